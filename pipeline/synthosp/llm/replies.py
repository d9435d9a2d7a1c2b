"""Tell what a server's reply means, whether it came live or in a Batch file."""

import json
import re
from contextlib import suppress
from dataclasses import replace
from typing import Any

from synthosp.schema.provenance import Answer
from synthosp.support.errors import SynthospError

OK, TRUNCATED, REFUSED, FAILED, PENDING = "ok", "truncated", "refused", "failed", "pending"
_FILTERED = re.compile(r"content.?(?:filter|policy)|moderat|flagged|high risk")
_TOO_LONG = re.compile(
    r"context.?(?:length|size|window)|token limit|too (?:long|large|many tokens)"
)
_SPENT = re.compile(r"exceeded_current_quota|insufficient.?(?:quota|balance|credit)|balance")
_NO_MODEL = re.compile(r"model.*(?:not.?found|not exist)|(?:not a valid|unknown|invalid) model")
_BAD_KEY = re.compile(r"invalid.?(?:authentication|api.?key)")
_THINKING = re.compile(r"\A.*</think(?:ing)?>|\A\s*<think(?:ing)?>.*", re.DOTALL)
_SURROGATE = re.compile("[\ud800-\udfff]")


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
        content=_THINKING.sub("", _as_text(message.get("content"))).strip(),
        reasoning=_as_text(message.get("reasoning_content") or message.get("reasoning")),
        tool_calls=json.dumps(calls if isinstance(calls, list) else []),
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


def as_reply(answer: Answer) -> dict[str, Any]:
    """The body of a reply that `read_reply` reads as this answer."""
    message = {
        "content": answer.content,
        "reasoning_content": answer.reasoning,
        "tool_calls": json.loads(answer.tool_calls),
    }
    ended = {TRUNCATED: "length", REFUSED: "content_filter"}.get(answer.outcome, "stop")
    usage = {"prompt_tokens": answer.prompt_tokens, "completion_tokens": answer.completion_tokens}
    return {"choices": [{"message": message, "finish_reason": ended}], "usage": usage}


def _refusal(status: int, error: Any, retry_after: float | None) -> Answer:
    """A message about a key or an account is never passed on: it may quote them."""
    words = json.dumps(error).lower()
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
    if status == 404 or _NO_MODEL.search(words):
        raise SynthospError(
            "The server has no such model or route. Check llm_model and llm_base_url."
        )
    if status in (402, 408, 409, 429) or status >= 500:
        raise TransientError(f"The server answered with HTTP {status}", retry_after)
    said = _as_text(_as_object(error).get("message") or error)
    raise SynthospError(
        f"The server refused the request with HTTP {status}: {' '.join(said.split())[:300]}"
    )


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
