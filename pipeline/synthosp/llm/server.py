"""Send one request until it is answered: the openai SDK for the wire, tenacity for the retries."""

import json
import re
import threading
import time
from email.utils import parsedate_to_datetime
from typing import Any

import openai
from tenacity import (
    RetryCallState,
    Retrying,
    retry_if_exception_type,
    stop_after_attempt,
    wait_exponential,
    wait_random,
)

from synthosp.llm.keys import api_key, is_openai
from synthosp.llm.replies import TransientError, UnreachableError, check_prompt_was_read, read_reply
from synthosp.llm.requests import (
    NO_THINKING,
    Request,
    as_sent,
    server_url,
    with_completion_limit,
    without,
)
from synthosp.schema.settings import DEFAULT_MAX_TOKENS, Settings
from synthosp.support.errors import SynthospError

LONGEST_WAIT = 600  # seconds
# A shorter key is a placeholder, and its letters may be part of any answer.
SHORTEST_SECRET = 8
_BACK_OFF = wait_exponential(multiplier=0.25, max=30) + wait_random(0, 0.25)
_NAMES_THE_LIMIT = re.compile(rf"max_(?:completion_|new_)?tokens|\b{DEFAULT_MAX_TOKENS}\b")
_WANTS_NEWER_NAME = re.compile(r"(?i)\buse \W*max_completion_tokens")
_LIMITS = ("max_tokens", "max_completion_tokens")


class StoppedError(Exception):
    """Another request has ended the run."""


class _OtherProvider(openai.OpenAI):
    """The SDK without the headers that it fills from the OPENAI_* environment variables."""

    @property
    def default_headers(self) -> dict[str, str | openai.Omit]:
        return {
            "Accept": "application/json",
            "Content-Type": "application/json",
            "User-Agent": self.user_agent,
            "Authorization": f"Bearer {self.api_key}",
        }


class Server:
    def __init__(self, settings: Settings, stopped: threading.Event) -> None:
        self._key, self._is_openai = api_key(settings), is_openai(settings)
        self._settings, self._stopped = settings, stopped
        # Retry-After speaks of the whole account, so every request waits for it.
        self._not_before = 0.0
        self._sdk = (openai.OpenAI if self._is_openai else _OtherProvider)(
            api_key=self._key or "none",
            base_url=server_url(settings),
            timeout=settings.llm_timeout,
            max_retries=0,
        )

    def reply(self, request: Request) -> tuple[int, Any]:
        """The status and body of a reply that is worth keeping."""
        retrying = Retrying(
            retry=retry_if_exception_type(TransientError),
            stop=stop_after_attempt(self._settings.llm_tries),
            wait=self._wait,
            sleep=self._sleep,
            reraise=True,
        )
        return retrying(self._send, request)

    def close(self) -> None:
        self._sdk.close()

    def _wait(self, state: RetryCallState) -> float:
        error = state.outcome and state.outcome.exception()
        asked = getattr(error, "retry_after", None) or 0
        if asked > LONGEST_WAIT:
            raise SynthospError(
                f"The server asks for a pause of {asked:,.0f} seconds. Try again then."
            )
        self._not_before = max(self._not_before, time.monotonic() + asked)
        return _BACK_OFF(state)

    def _sleep(self, seconds: float) -> None:
        if self._stopped.wait(max(seconds, 0)):
            raise StoppedError

    def _send(self, request: Request) -> tuple[int, Any]:
        self._sleep(self._not_before - time.monotonic())
        try:
            status, text, retry_after = self._post_as_taken(request)
        except openai.APITimeoutError:
            raise TransientError(
                f"The server did not answer within {self._settings.llm_timeout:g} seconds"
            ) from None
        except openai.APIConnectionError:
            raise UnreachableError("Could not connect to the server") from None
        if len(self._key) >= SHORTEST_SECRET:
            text = text.replace(self._key, "[key]")
        try:
            body = json.loads(text)
        except (ValueError, RecursionError):
            body = None
        read_reply(status, body, retry_after)
        check_prompt_was_read(request, body)
        return status, body

    def _post_as_taken(self, request: Request) -> tuple[int, str, float | None]:
        """If the server refuses something that the user did not choose, it is sent without that."""
        body = as_sent(request.body, is_openai=self._is_openai)
        while True:
            status, text, retry_after = self._post(body)
            mended = _mended(body, text) if status in (400, 422) else body
            if mended == body:
                return status, text, retry_after
            body = mended

    def _post(self, body: dict[str, Any]) -> tuple[int, str, float | None]:
        try:
            # The typed call would hide an error inside HTTP 200.
            return 200, self._sdk.post("/chat/completions", cast_to=str, body=body), None
        except openai.APIStatusError as error:
            response = error.response
            return (
                response.status_code,
                response.text,
                _seconds(response.headers.get("retry-after")),
            )


def _mended(body: dict[str, Any], refusal: str) -> dict[str, Any]:
    if "max_tokens" in body and _WANTS_NEWER_NAME.search(refusal):
        return with_completion_limit(body)
    # A model that is too small for the default token limit is left to use its own.
    limits = [key for key in _LIMITS if body.get(key) == DEFAULT_MAX_TOKENS]
    if limits and _NAMES_THE_LIMIT.search(refusal):
        return without(body, *limits)
    if body.get("thinking") == NO_THINKING and "thinking" in refusal.lower():
        return without(body, "thinking")
    return body


def _seconds(retry_after: str | None) -> float | None:
    """The header is a number of seconds or a date."""
    if retry_after and re.fullmatch(r"\d+(?:\.\d+)?", retry_after):
        return float(retry_after)
    try:
        return max(0.0, parsedate_to_datetime(retry_after or "").timestamp() - time.time())
    except ValueError:
        return None
