"""Send one request until it is answered: the openai SDK for the wire, tenacity for the retries."""

import json
import os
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

from synthosp.llm.replies import TransientError, read_reply
from synthosp.llm.requests import PRESETS, Request
from synthosp.schema.settings import Settings
from synthosp.support.errors import SynthospError

KEY_VARIABLES = ("SYNTHOSP_LLM_API_KEY", "OPENAI_API_KEY")
LONGEST_WAIT = 600  # seconds
# A shorter key is a placeholder, and its letters may be part of any answer.
SHORTEST_SECRET = 8
_BACK_OFF = wait_exponential(multiplier=0.25, max=30) + wait_random(0, 0.25)


class StoppedError(Exception):
    """Another request has ended the run."""


class Server:
    def __init__(self, settings: Settings, stopped: threading.Event) -> None:
        preset = PRESETS[settings.llm_provider]
        self._key = next(filter(None, (os.environ.get(n, "").strip() for n in KEY_VARIABLES)), "")
        if not re.fullmatch(r"[!-~]*", self._key):
            raise SynthospError("the key has a space or a character outside ASCII")
        if preset.is_hosted and not self._key:
            raise SynthospError(f"{settings.llm_provider} needs a key; set {KEY_VARIABLES[0]}")
        self._settings, self._stopped = settings, stopped
        # Retry-After speaks of the whole account, so every request waits for it.
        self._not_before = 0.0
        self._sdk = openai.OpenAI(
            api_key=self._key or "none",
            base_url=settings.llm_base_url or preset.base_url,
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
            raise SynthospError(f"it asks for a pause of {asked:,.0f} seconds; try again then")
        self._not_before = max(self._not_before, time.monotonic() + asked)
        return _BACK_OFF(state)

    def _sleep(self, seconds: float) -> None:
        if self._stopped.wait(max(seconds, 0)):
            raise StoppedError

    def _send(self, request: Request) -> tuple[int, Any]:
        self._sleep(self._not_before - time.monotonic())
        try:
            # The typed call would hide an error inside HTTP 200.
            status, text, retry_after = self._post(request)
        except openai.APITimeoutError:
            raise TransientError(f"no answer in {self._settings.llm_timeout:g} seconds") from None
        except openai.APIConnectionError:
            raise TransientError("no connection") from None
        if len(self._key) >= SHORTEST_SECRET:
            text = text.replace(self._key, "[key]")
        try:
            body = json.loads(text)
        except (ValueError, RecursionError):
            body = None
        read_reply(status, body, retry_after)
        return status, body

    def _post(self, request: Request) -> tuple[int, str, float | None]:
        try:
            return (
                200,
                self._sdk.post("/chat/completions", cast_to=str, body=json.loads(request.body)),
                None,
            )
        except openai.APIStatusError as error:
            response = error.response
            return (
                response.status_code,
                response.text,
                _seconds(response.headers.get("retry-after")),
            )


def _seconds(retry_after: str | None) -> float | None:
    """The header is a number of seconds or a date."""
    if retry_after and re.fullmatch(r"\d+(?:\.\d+)?", retry_after):
        return float(retry_after)
    try:
        return max(0.0, parsedate_to_datetime(retry_after or "").timestamp() - time.time())
    except ValueError:
        return None
