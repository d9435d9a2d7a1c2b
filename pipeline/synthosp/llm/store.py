"""Answers on disk, by the hash of their request. The store is itself a Batch output file."""

import json
import threading
from collections.abc import Iterable
from contextlib import suppress
from dataclasses import replace
from pathlib import Path
from typing import Any

import pyarrow as pa
import pyarrow.parquet as pq

from synthosp.llm.replies import FAILED, TransientError, as_reply, read_reply
from synthosp.llm.requests import Request, as_sent
from synthosp.schema.arrow import from_table
from synthosp.schema.provenance import Answer
from synthosp.schema.settings import Settings
from synthosp.support.decoding import read_lines
from synthosp.support.errors import SynthospError
from synthosp.support.files import write_text
from synthosp.support.shards import announce

STORE_FILE = "llm-answers.jsonl"
# The limits of one Batch input file.
MOST_REQUESTS, MOST_BYTES = 50_000, 200_000_000
_IN_RELEASE = "provenance/answers.parquet"


class AnswerStore:
    """Replays what it has read, and appends each new answer to the file at `path`."""

    def __init__(self, path: Path) -> None:
        self.path = path
        self._lock = threading.Lock()
        self._answers: dict[str, Answer] = {}

    @classmethod
    def for_build(cls, settings: Settings) -> "AnswerStore":
        """A build replays an answer whichever server gave it, so that a release can be rebuilt."""
        store, out = cls(settings.cache_folder / STORE_FILE), Path(settings.out)
        store._answers = {each.request_id: each for each in _paid_answers(out)}
        store.read(store.path)
        if settings.previous and Path(settings.previous).resolve() != out.resolve():
            store.add_given([settings.previous])
        store.add_given(settings.llm_answers)
        return store

    def read(self, path: Path) -> None:
        """Replay a file that a store wrote. Its answers replace any that were read before."""
        for line in path.read_bytes().splitlines() if path.exists() else ():
            # A kill can leave half a line.
            with suppress(ValueError, SynthospError, TransientError):
                key, status, body = _batch_reply(json.loads(line))
                self._answers[key] = read_reply(status, body)

    def add_given(self, paths: Iterable[str]) -> None:
        """Replay the releases and Batch output files that the user named."""
        for path in map(Path, paths):
            if path.is_dir():
                self._answers |= {each.request_id: each for each in _in_release(path)}
            else:
                self._import(path)

    def get(self, request: Request) -> Answer | None:
        """The answer comes with the request that it was really given for."""
        if request.id not in self._answers:
            request = request.under_former_default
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
        replies, errors = [], list[Exception]()
        for number, line in read_lines(path):
            try:
                replies.append(_batch_reply(json.loads(line)))
            except ValueError as error:
                raise SynthospError(f"{path}, line {number}: {error}") from error
        for reply in replies:
            try:
                self.put(*reply)
            except (TransientError, SynthospError) as error:
                errors.append(error)
        if errors:
            announce(
                f"  {path}: {len(errors)} of its lines hold an error, so those requests are still "
                f"unanswered. The first: {errors[0]}"
            )


def keep_paid_answers(settings: Settings) -> None:
    """Copy the answers of the release at `out` to the cache, before a build replaces that release."""
    if answers := _paid_answers(Path(settings.out)):
        store = AnswerStore(settings.cache_folder / STORE_FILE)
        store.read(store.path)
        for each in answers:
            store.put(each.request_id, 200, as_reply(each))


def _paid_answers(folder: Path) -> list[Answer]:
    with suppress(SynthospError):
        return [each for each in _in_release(folder) if each.outcome != FAILED]
    return []


def _batch_reply(line: Any) -> tuple[str, int, Any]:
    is_reply = isinstance(line, dict) and isinstance(line.get("custom_id"), str)
    if not is_reply or not {"response", "error"} & line.keys():
        raise ValueError(
            "This is not a line of Batch output, which has `custom_id` and `response`."
        )
    response = line.get("response")
    if not isinstance(response, dict):
        return line["custom_id"], 500, {"error": line.get("error")}
    status = response.get("status_code")
    return line["custom_id"], status if isinstance(status, int) else 200, response.get("body")


def _in_release(folder: Path) -> list[Answer]:
    try:
        return from_table(Answer, pq.read_table(folder / _IN_RELEASE))
    except (OSError, pa.ArrowException) as error:
        raise SynthospError(
            f"{folder} has no answers to replay: {_IN_RELEASE} is missing or damaged."
        ) from error


def export_requests(
    path: Path, pending: Iterable[Answer], *, is_openai: bool = False
) -> list[Path]:
    """As OpenAI Batch input. What does not fit in one file goes on in NAME.part2.jsonl, and so on."""
    parts, size = [list[str]()], 0
    for each in pending:
        head = {"custom_id": each.request_id, "method": "POST", "url": "/v1/chat/completions"}
        # It is ASCII, so its length is its size.
        line = json.dumps(head | {"body": as_sent(each.request, is_openai=is_openai)}) + "\n"
        if parts[-1] and (len(parts[-1]) == MOST_REQUESTS or size + len(line) > MOST_BYTES):
            parts, size = [*parts, []], 0
        parts[-1].append(line)
        size += len(line)
    paths = [path]
    # A part that an earlier, longer export left would be run and paid for again.
    while (part := path.with_stem(f"{path.stem}.part{len(paths) + 1}")).exists() or len(
        paths
    ) < len(parts):
        paths.append(part)
    for file in paths:
        if file.exists() and any('"url"' not in line for _, line in read_lines(file)):
            raise SynthospError(
                f"{file} holds something other than Batch requests. Name another file."
            )
    for file, lines in zip(paths, parts, strict=False):
        write_text(file, "".join(lines))
    for file in paths[len(parts) :]:
        file.unlink()
    return paths[: len(parts)]
