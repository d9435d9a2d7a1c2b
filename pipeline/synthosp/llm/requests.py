"""Put together a request as the chosen provider wants it."""

import hashlib
import json
import math
from dataclasses import dataclass
from functools import cached_property
from typing import Any

from synthosp.schema.settings import Settings

Message = dict[str, Any]
CHARACTERS_A_TOKEN = 3.5


@dataclass(frozen=True)
class Preset:
    base_url: str
    extra: dict[str, Any]
    # A hosted server needs a key, and is not sure to take a schema.
    is_hosted: bool = True


PRESETS = {
    "local": Preset("http://127.0.0.1:8080/v1", {"seed": 0}, is_hosted=False),
    "moonshot": Preset("https://api.moonshot.ai/v1", {"thinking": {"type": "disabled"}}),
    "openrouter": Preset(
        "https://openrouter.ai/api/v1", {"provider": {"require_parameters": True}}
    ),
}


def tokens_in(text: str) -> int:
    """An estimate: each model has a tokenizer of its own."""
    return math.ceil(len(text) / CHARACTERS_A_TOKEN)


@dataclass(frozen=True)
class Request:
    body: str
    # For a dry run's estimate.
    likely_answer_tokens: int

    @cached_property
    def id(self) -> str:
        return hashlib.sha256(self.body.encode()).hexdigest()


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
    if schema and preset.is_hosted:
        body["response_format"] = {"type": "json_object"}
    elif schema:
        named = {"name": "answer", "schema": schema}
        body["response_format"] = {"type": "json_schema", "json_schema": named}
    body |= preset.extra | json.loads(settings.llm_extra)
    # Not sorted: a server writes a schema's fields in the order given.
    kept = {key: value for key, value in body.items() if value is not None}
    return Request(json.dumps(kept, separators=(",", ":")), likely_answer_tokens)


def object_schema(**fields: dict[str, Any]) -> dict[str, Any]:
    return {
        "type": "object",
        "properties": fields,
        "required": list(fields),
        "additionalProperties": False,
    }
