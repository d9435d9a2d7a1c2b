"""Put together a request as the chosen provider wants it."""

import hashlib
import json
import math
import re
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Any

from synthosp.schema.settings import DEFAULT_MAX_TOKENS, Settings

Message = dict[str, Any]
CHARACTERS_A_TOKEN = 3.8
# The default of synthosp 0.1, which is part of the hash of every answer that it stored.
FORMER_MAX_TOKENS = 2048
NO_THINKING = {"type": "disabled"}
# Kimi models that refuse to have their thinking turned off.
_ALWAYS_THINKS = re.compile(r"kimi-(?:k[3-9]|k2\.[7-9]|.*thinking)", re.IGNORECASE)


@dataclass(frozen=True)
class Preset:
    base_url: str
    extra: dict[str, Any]
    # The environment variable that the provider's own docs name for its key.
    key_variable: str | None = None
    # Hosted models are not sure to accept a JSON schema, so they are only asked for JSON.
    takes_schema: bool = False


PRESETS = {
    "local": Preset(base_url="http://127.0.0.1:8080/v1", extra={"seed": 0}, takes_schema=True),
    "openai": Preset(base_url="https://api.openai.com/v1", extra={}, key_variable="OPENAI_API_KEY"),
    "moonshot": Preset(
        base_url="https://api.moonshot.ai/v1",
        extra={"thinking": NO_THINKING},
        key_variable="MOONSHOT_API_KEY",
    ),
    "openrouter": Preset(
        base_url="https://openrouter.ai/api/v1",
        extra={"provider": {"require_parameters": True}},
        key_variable="OPENROUTER_API_KEY",
    ),
}


def server_url(settings: Settings) -> str:
    return (settings.llm_base_url or PRESETS[settings.llm_provider].base_url).rstrip("/")


def tokens_in(text: str) -> int:
    """An estimate: each model has a tokenizer of its own."""
    return math.ceil(len(text) / CHARACTERS_A_TOKEN)


def prompt_of(body: dict[str, Any]) -> str:
    """The text that a model reads. A response schema only constrains what it writes."""
    messages = body.get("messages") or []
    parts = [each.get(key) for each in messages for key in ("content", "tool_calls")]
    return "\n".join(
        each if isinstance(each, str) else json.dumps(each)
        for each in (*parts, body.get("tools"))
        if each
    )


def prompt_tokens_in(request: str) -> int:
    return tokens_in(prompt_of(json.loads(request))) if request else 0


def with_completion_limit(body: dict[str, Any]) -> dict[str, Any]:
    """With OpenAI's name for the token limit, since its current models refuse the older one."""
    if "max_tokens" not in body:
        return body
    return {"max_completion_tokens": body["max_tokens"]} | without(body, "max_tokens")


def without(body: dict[str, Any], *keys: str) -> dict[str, Any]:
    return {key: value for key, value in body.items() if key not in keys}


def as_sent(request: str, *, is_openai: bool) -> dict[str, Any]:
    """The body for the server or a Batch file. These changes are no part of a request's hash."""
    body: dict[str, Any] = json.loads(request)
    if body.get("thinking") == NO_THINKING and _ALWAYS_THINKS.search(str(body.get("model"))):
        body = without(body, "thinking")
    return with_completion_limit(body) if is_openai else body


@dataclass(frozen=True)
class Request:
    body: str
    # For a dry run's estimate.
    likely_answer_tokens: int

    @cached_property
    def id(self) -> str:
        return hashlib.sha256(self.body.encode()).hexdigest()

    @cached_property
    def under_former_default(self) -> "Request":
        """This request as it was sent when the default token limit was lower."""
        body = json.loads(self.body)
        if body.get("max_tokens") != DEFAULT_MAX_TOKENS:
            return self
        return replace(self, body=_serialized(body | {"max_tokens": FORMER_MAX_TOKENS}))


def _serialized(body: dict[str, Any]) -> str:
    # Not sorted: a server writes a schema's fields in the order given.
    return json.dumps(body, separators=(",", ":"))


def make_request(
    settings: Settings,
    messages: list[Message],
    *,
    schema: dict[str, Any] | None = None,
    tools: list[dict[str, Any]] | None = None,
    likely_answer_tokens: int = 200,
) -> Request:
    preset = PRESETS[settings.llm_provider]
    body: dict[str, Any] = {
        "model": settings.llm_model,
        "messages": messages,
        "max_tokens": settings.llm_max_tokens,
        "temperature": settings.llm_temperature,
        "tools": tools,
    }
    if schema and not preset.takes_schema:
        body["response_format"] = {"type": "json_object"}
    elif schema:
        named = {"name": "answer", "schema": schema}
        body["response_format"] = {"type": "json_schema", "json_schema": named}
    body |= preset.extra | json.loads(settings.llm_extra)
    kept = {key: value for key, value in body.items() if value is not None}
    return Request(body=_serialized(kept), likely_answer_tokens=likely_answer_tokens)


def object_schema(**fields: dict[str, Any]) -> dict[str, Any]:
    return {
        "type": "object",
        "properties": fields,
        "required": list(fields),
        "additionalProperties": False,
    }
