"""Tell what a server's reply means, whether it came live or in a Batch file."""

import json
import math
import re
from contextlib import suppress
from dataclasses import replace
from typing import Any

from synthosp.llm.requests import Request, prompt_of, prompt_tokens_in
from synthosp.schema.provenance import Answer
from synthosp.support.errors import SynthospError

OK, TRUNCATED, REFUSED, FAILED, PENDING = "ok", "truncated", "refused", "failed", "pending"
_FILTERED = re.compile(r"content.?(?:filter|policy)|moderat|flagged|high risk")
_TOO_LONG = re.compile(
    r"context.?(?:length|size|window)|token limit|too (?:long|large|many tokens)"
)
_LIMIT_TOO_HIGH = re.compile(
    r"max_(?:completion_|new_|output_)?tokens\W*(?:\(?\d+\)? )?(?:is |value )?"
    r"(?:too (?:large|high|big)|must be (?:less|at most|<)|exceeds|cannot be greater|> ?\d)"
)
# vLLM's and OpenRouter's account of a request that does not fit.
_SHARES = re.compile(r"context length is (\d+).*?(\d+) (?:in the messages|of text input)")
_SPENT = re.compile(r"exceeded_current_quota|insufficient.?(?:quota|balance|credit)|balance")
_NO_MODEL = re.compile(r"model.*(?:not.?found|not exist)|(?:not a valid|unknown|invalid) model")
_BAD_KEY = re.compile(r"invalid.?(?:authentication|api.?key)")
THINKING = re.compile(r"\A.*</think(?:ing)?>|\A\s*<think(?:ing)?>.*", re.DOTALL)
_SURROGATE = re.compile("[\ud800-\udfff]")
# The key of a reply's first tool call, under which the rest of what must be sent back is kept.
ECHO = "echo"
_ECHOED = ("reasoning_details", "extra_content")
# No tokenizer gets this many characters of a prompt into a token, and few get the second figure.
_IMPOSSIBLE_RATIO, _UNLIKELY_RATIO = 8, 5.5
_SMALLEST_CONTEXT = 1024  # tokens


class TransientError(Exception):
    """The same request may do better later."""

    def __init__(self, cause: str, retry_after: float | None = None) -> None:
        super().__init__(cause)
        self.retry_after = retry_after


class UnreachableError(TransientError):
    """No connection could be made, so other requests would fail too."""


def read_reply(status: int, body: Any, retry_after: float | None = None) -> Answer:
    """An answer without its request. Raises TransientError, or SynthospError if all would fail."""
    body = body if isinstance(body, dict) else {}
    choices = body.get("choices")
    choice = _as_object(choices[0]) if isinstance(choices, list) and choices else {}
    error = body.get("error") or choice.get("error")
    if status != 200 or error:
        code = str(_as_object(error).get("code"))
        inner = int(code) if re.fullmatch(r"[45]\d\d", code) else 500
        return _refusal(inner if status == 200 else status, error or body, retry_after)
    message, ended = _as_object(choice.get("message")), choice.get("finish_reason")
    usage = _as_object(body.get("usage"))
    calls = message.get("tool_calls")
    answer = Answer(
        request_id="",
        request="",
        outcome=OK,
        content=THINKING.sub("", _as_text(message.get("content"))).strip(),
        reasoning=_as_text(message.get("reasoning_content") or message.get("reasoning")),
        tool_calls=json.dumps(_with_echo(calls, message) if isinstance(calls, list) else []),
        prompt_tokens=_as_count(usage.get("prompt_tokens")),
        completion_tokens=_as_count(usage.get("completion_tokens")),
    )
    if ended == "length":
        return replace(answer, outcome=TRUNCATED)
    if ended == "content_filter" or message.get("refusal"):
        return replace(answer, outcome=REFUSED)
    if ended == "error" or not (answer.content or calls):
        raise TransientError("The server sent an empty answer", retry_after)
    return answer


def _with_echo(calls: list[Any], message: dict[str, Any]) -> list[Any]:
    echo = {key: message[key] for key in _ECHOED if message.get(key)}
    if message.get("reasoning_content") == "":
        # Kimi wants the field back even when it had nothing to think.
        echo["reasoning_content"] = ""
    if not (echo and calls and isinstance(calls[0], dict)):
        return calls
    return [calls[0] | {ECHO: echo}, *calls[1:]]


def check_prompt_was_read(request: Request, body: Any) -> None:
    """Some servers cut a prompt to fit their context, and only their count of tokens shows it."""
    usage = _as_object(_as_object(body).get("usage"))
    read = _as_count(usage.get("prompt_tokens"))
    # Some servers leave the tokens that they had cached out of the count.
    cached = _as_object(usage.get("prompt_tokens_details")).get("cached_tokens")
    if read < _SMALLEST_CONTEXT or cached or usage.get("cache_read_input_tokens"):
        return
    ratio = len(prompt_of(json.loads(request.body))) / read
    fills_context = abs(read / 2 ** round(math.log2(read)) - 1) < 0.01
    if ratio > (_UNLIKELY_RATIO if fills_context else _IMPOSSIBLE_RATIO):
        raise SynthospError(
            f"The server read only {read:,} tokens of a prompt of about "
            f"{prompt_tokens_in(request.body):,}, so it has cut the prompt. Give it a larger context: "
            "for Ollama, set OLLAMA_CONTEXT_LENGTH."
        )


def as_reply(answer: Answer) -> dict[str, Any]:
    """The body of a reply that `read_reply` reads as this answer."""
    message = {
        "content": answer.content,
        "reasoning_content": answer.reasoning or None,
        "tool_calls": json.loads(answer.tool_calls),
    }
    ended = {TRUNCATED: "length", REFUSED: "content_filter"}.get(answer.outcome, "stop")
    usage = {"prompt_tokens": answer.prompt_tokens, "completion_tokens": answer.completion_tokens}
    return {"choices": [{"message": message, "finish_reason": ended}], "usage": usage}


def _refusal(status: int, error: Any, retry_after: float | None) -> Answer:
    """A message about a key or an account is never passed on: it may quote them."""
    words = json.dumps(error).lower()
    shares = _SHARES.search(words)
    if status in (400, 413, 422, 500) and (
        int(shares[2]) < int(shares[1]) if shares else _LIMIT_TOO_HIGH.search(words)
    ):
        raise SynthospError(
            f"The model cannot take this token limit. Lower --llm-max-tokens. {_said(error)}"
        )
    if status in (400, 403, 413, 422, 500) and (_FILTERED.search(words) or _TOO_LONG.search(words)):
        return Answer(request_id="", request="", outcome=REFUSED)
    if _SPENT.search(words) and "load balanc" not in words and not (status == 402 and retry_after):
        raise SynthospError("The account has run out of quota or credit.")
    if status == 402 and retry_after is None:
        raise SynthospError("The account has run out of quota or credit.")
    if status in (401, 403) or _BAD_KEY.search(words):
        raise SynthospError(
            "The server refused the API key. Set SYNTHOSP_LLM_API_KEY to a key for this server."
        )
    if "no endpoints" in words and "tool" in words:
        raise SynthospError(
            "No provider of this model supports tool use. Choose another model, or a strategy "
            "that calls no tools."
        )
    if "no endpoints" in words:
        raise SynthospError(f"No provider of this model takes the request. {_said(error)}")
    if status == 404 or _NO_MODEL.search(words):
        raise SynthospError(
            "The server has no such model or route. Check llm_model and llm_base_url."
        )
    if status in (402, 408, 409, 429) or status >= 500:
        cause = f" ({own})" if (own := _providers_cause(error)) else ""
        raise TransientError(f"The server answered with HTTP {status}{cause}", retry_after)
    raise SynthospError(f"The server refused the request with HTTP {status}: {_said(error)}")


def _said(error: Any) -> str:
    said = _one_line(_as_object(error).get("message") or error)
    return f"{said} ({own})" if (own := _providers_cause(error)) else said


def _providers_cause(error: Any) -> str:
    """A router says only "Provider returned error", and passes the provider's reply on beside it."""
    metadata = _as_object(_as_object(error).get("metadata"))
    raw = metadata.get("raw")
    inner = _as_object((json_object_in(raw) if isinstance(raw, str) else raw) or {})
    cause = _one_line(_as_object(inner.get("error")).get("message") or inner.get("message") or raw)
    return cause and f"{_one_line(metadata.get('provider_name')) or 'The provider'} says: {cause}"


def _one_line(value: Any) -> str:
    text = json.dumps(value) if isinstance(value, dict) and value else _as_text(value)
    return " ".join(text.split())[:300]


def _as_object(value: Any) -> dict[str, Any]:
    return value if isinstance(value, dict) else {}


def _as_count(value: Any) -> int:
    return value if isinstance(value, int) and 0 <= value < 2**31 else 0


def _as_text(value: Any) -> str:
    if isinstance(value, list):
        return "".join(_as_text(_as_object(part).get("text")) for part in value)
    return _SURROGATE.sub("", value) if isinstance(value, str) else ""


def json_object_in(content: str) -> dict[str, Any] | None:
    """The last object in the text, which may have fences or reasoning around it."""
    found, position, decoder = None, 0, json.JSONDecoder(strict=False)
    while (start := content.find("{", position)) >= 0:
        position = start + 1
        with suppress(ValueError, RecursionError):
            found, position = decoder.raw_decode(content, start)
    return found
