"""Answers on disk, by the hash of their request. The store is itself a Batch output file."""

import json
import threading
from collections.abc import Iterable, Iterator
from contextlib import suppress
from dataclasses import replace
from pathlib import Path
from typing import Any

import pyarrow as pa
import pyarrow.parquet as pq

from synthosp.llm.replies import FAILED, TransientError, read_reply
from synthosp.llm.requests import Request
from synthosp.schema.arrow import from_table
from synthosp.schema.provenance import Answer
from synthosp.schema.settings import Settings
from synthosp.support.decoding import read_lines
from synthosp.support.errors import SynthospError
from synthosp.support.files import write_text
from synthosp.support.shards import announce

STORE_FILE = "llm-answers.jsonl"
_IN_RELEASE = "provenance/answers.parquet"


class AnswerStore:
    def __init__(self, settings: Settings) -> None:
        self.path = settings.cache_folder / STORE_FILE
        self._lock = threading.Lock()
        self._answers: dict[str, Answer] = {}
        # The release that is about to be replaced holds answers that were paid for.
        with suppress(SynthospError):
            former = _in_release(Path(settings.out))
            self._answers = {a.request_id: a for a in former if a.outcome != FAILED}
        for line in self.path.read_bytes().splitlines() if self.path.exists() else ():
            # A kill can leave half a line.
            with suppress(ValueError, SynthospError, TransientError):
                key, status, body = _batch_reply(json.loads(line))
                self._answers[key] = read_reply(status, body)
        for path in map(Path, filter(None, (settings.previous, *settings.llm_answers))):
            if path.is_dir():
                self._answers |= {each.request_id: each for each in _in_release(path)}
            else:
                self._import(path)

    def get(self, request: Request) -> Answer | None:
        found = self._answers.get(request.id)
        return found and replace(found, request_id=request.id, request=request.body)

    def put(self, request_id: str, status: int, body: Any) -> None:
        answer = read_reply(status, body)
        if self._answers.get(request_id) == answer:
            return
        line = {"custom_id": request_id, "response": {"status_code": status, "body": body}}
        with self._lock:
            self.path.parent.mkdir(parents=True, exist_ok=True)
            # One write, and the break first, so that half a line spoils no other.
            with self.path.open("ab", buffering=0) as file:
                file.write(b"\n" + json.dumps(line).encode())
            self._answers[request_id] = answer

    def _import(self, path: Path) -> None:
        replies, unanswered = [], 0
        for number, line in read_lines(path):
            try:
                replies.append(_batch_reply(json.loads(line)))
            except ValueError as error:
                raise SynthospError(f"{path}, line {number}: {error}") from error
        for reply in replies:
            try:
                self.put(*reply)
            except (TransientError, SynthospError):
                unanswered += 1
        if unanswered:
            announce(f"  {path}: {unanswered} of its lines hold an error; those requests stay open")


def _batch_reply(line: Any) -> tuple[str, int, Any]:
    is_reply = isinstance(line, dict) and isinstance(line.get("custom_id"), str)
    if not is_reply or not {"response", "error"} & line.keys():
        raise ValueError("not a line of Batch output, with `custom_id` and `response`")
    response = line.get("response")
    if not isinstance(response, dict):
        return line["custom_id"], 500, {"error": line.get("error")}
    status = response.get("status_code")
    return line["custom_id"], status if isinstance(status, int) else 200, response.get("body")


def _in_release(folder: Path) -> list[Answer]:
    try:
        return from_table(Answer, pq.read_table(folder / _IN_RELEASE))
    except (OSError, pa.ArrowException) as error:
        raise SynthospError(f"{folder} is not a release with {_IN_RELEASE}") from error


def export_requests(path: Path, pending: Iterable[Answer]) -> None:
    """As OpenAI Batch input."""
    if path.exists() and any('"url"' not in line for _, line in read_lines(path)):
        raise SynthospError(f"{path} holds something other than Batch requests; name another file")

    def lines() -> Iterator[str]:
        for each in pending:
            head = {"custom_id": each.request_id, "method": "POST", "url": "/v1/chat/completions"}
            yield json.dumps(head | {"body": json.loads(each.request)}) + "\n"

    write_text(path, "".join(lines()))
