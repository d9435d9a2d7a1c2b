"""Read MedQA and MedXpertQA JSONL and MMLU CSV into questions, record by record."""

import codecs
import csv
import io
import json
import re
import string
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from synthosp.ingest.cleaning import clean, question_id
from synthosp.schema.provenance import Question
from synthosp.support.errors import SynthospError

LONGEST_QUESTION = 20_000  # characters


@dataclass(frozen=True)
class Broken:
    cause: str


def _decode(path: Path) -> str:
    try:
        data = path.read_bytes()
    except OSError as error:
        raise SynthospError(f"{path}: {error.strerror}") from error
    if data.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)):
        return data.decode("utf-16", errors="replace")
    text = data.decode("utf-8-sig", errors="replace")
    # A UTF-8 file with one damaged record still has other characters that decode.
    is_utf8 = "\ufffd" not in text or not text.replace("\ufffd", "").isascii()
    return text if is_utf8 else data.decode("cp1252", errors="replace")


def _question(text: Any, options: dict[str, Any], answer: Any, diagnosis: Any) -> Question | Broken:
    text = text if isinstance(text, str) else ""
    if len(text) > LONGEST_QUESTION:
        return Broken(f"the question is longer than {LONGEST_QUESTION:,} characters")
    if "\ufffd" in text:
        return Broken("the question has bytes that are not valid in the file's encoding")
    text = clean(re.split(r"Answer Choices:\s*\(A\)", text)[0])
    if not re.search(r"[^\W_]", text):
        return Broken("the question has no text")
    if not all(isinstance(option, str | int | float) for option in options.values()):
        return Broken("an option is not text")
    if not isinstance(diagnosis, str | None):
        return Broken("the diagnosis is not text")
    choices = {letter.upper(): clean(str(option)) for letter, option in options.items()}
    given = clean(diagnosis or "") or None
    answer = clean("" if answer is None else str(answer))
    if answer not in choices.values():
        answer = choices.get(answer.upper(), answer)
    if not answer and not given:
        return Broken("the record has no answer")
    if choices and answer and answer not in choices.values():
        return Broken(f"the answer '{answer[:60]}' is none of the options")
    return Question(question_id(text), text, tuple(choices.values()), answer, given)


def _from_json(line: str) -> Question | Broken:
    try:
        record = json.loads(line)
    except (ValueError, RecursionError) as error:
        return Broken(f"not valid JSON: {error}")
    if not isinstance(record, dict):
        return Broken("not a JSON object")
    options = record.get("options") or {}
    if isinstance(options, list):
        texts = [each.get("content") if isinstance(each, dict) else each for each in options]
        options = dict(zip(string.ascii_uppercase, texts, strict=False))
    if not isinstance(options, dict):
        return Broken("the options are neither a list nor an object")
    answer = record.get("answer_idx") or record.get("answer") or record.get("label")
    if isinstance(answer, list):
        if len(answer) != 1:
            return Broken(f"the record has {len(answer)} answers, not one")
        answer = answer[0]
    return _question(record.get("question"), options, answer, record.get("diagnosis"))


def _read_jsonl(text: str) -> Iterator[Question | Broken]:
    return (_from_json(line) for line in re.split(r"\r\n?|\n", text) if line.strip())


def _read_csv(text: str) -> Iterator[Question | Broken]:
    """With the delimiter that gives the most questions: a spreadsheet may have used any."""
    readings = (list(_read_delimited(text, delimiter)) for delimiter in ",;\t")
    return iter(
        max(readings, key=lambda records: sum(isinstance(each, Question) for each in records))
    )


def _read_delimited(text: str, delimiter: str) -> Iterator[Question | Broken]:
    rows = csv.reader(io.StringIO(text, newline=""), delimiter=delimiter)
    while True:
        try:
            row = next(rows)
        except StopIteration:
            return
        except csv.Error as error:
            yield Broken(f"not valid CSV: {error}")
            continue
        if not any(cell.strip() for cell in row):
            continue
        if len(row) not in (6, 7):
            yield Broken(f"{len(row)} fields, not 6: question, four options and a letter")
        else:
            options = dict(zip("ABCD", row[1:5], strict=True))
            yield _question(row[0], options, row[5], row[6] if len(row) == 7 else None)


READERS: dict[str, Callable[[str], Iterator[Question | Broken]]] = {
    ".jsonl": _read_jsonl,
    ".csv": _read_csv,
}


def read_records(path: Path) -> Iterator[Question | Broken]:
    return READERS[path.suffix.lower()](_decode(path))
