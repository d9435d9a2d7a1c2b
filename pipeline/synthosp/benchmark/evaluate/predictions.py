"""Read answers made elsewhere: JSONL from a program, or a spreadsheet that a person filled in."""

import csv
import io
import json
import re
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from synthosp.support.decoding import read_lines, read_text
from synthosp.support.errors import SynthospError

_ID_KEYS = ("gt_id", "prompt_id", "id")
_ANSWER_KEYS = ("prediction", "completion", "answer", "response")


@dataclass(frozen=True)
class Prediction:
    # The file and line, for messages.
    place: str
    id: int | str
    answer: Any
    is_cut_off: bool


def read_predictions(path: Path) -> Iterator[Prediction]:
    rows = _spreadsheet_rows(path) if path.suffix.lower() in (".csv", ".tsv") else _json_rows(path)
    for number, row in rows:
        place = f"{path}, line {number}"
        ids = [key for key in _ID_KEYS if isinstance(row.get(key), str | int)]
        answers = [key for key in _ANSWER_KEYS if key in row]
        if not ids or not answers:
            raise SynthospError(
                f"{place}: each row needs `gt_id` (or `prompt_id`) and `prediction` (or `answer`)."
            )
        key = str(row[ids[0]]).strip()
        if re.fullmatch(r"\d[.,]\d+E\+\d+", key, re.IGNORECASE):
            raise SynthospError(
                f"{place}: a spreadsheet has rounded the id to {key}. "
                "Format the column as text and enter the ids again."
            )
        is_number = ids[0] != "prompt_id" and re.fullmatch(r"[0-9]{1,18}", key)
        yield Prediction(
            place=place,
            id=int(key) if is_number else key,
            answer=row[answers[0]],
            is_cut_off=row.get("cut_off") is True,
        )


def _json_rows(path: Path) -> Iterator[tuple[int, dict[str, Any]]]:
    for number, line in read_lines(path):
        try:
            row = json.loads(line)
        except (ValueError, RecursionError) as error:
            raise SynthospError(
                f"{path}, line {number}: the line is not valid JSON: {error}"
            ) from error
        yield number, row if isinstance(row, dict) else {}


def _spreadsheet_rows(path: Path) -> Iterator[tuple[int, dict[str, Any]]]:
    text = read_text(path)
    heading = re.search(r"(?im)^.*\b(?:gt_id|prompt_id|id)\b.*$", text)
    if not heading:
        raise SynthospError(f"{path}: the file has no column headed `gt_id`.")
    rows = csv.reader(
        io.StringIO(text[heading.start() :], newline=""),
        delimiter=max(",;\t", key=heading.group().count),
    )
    skipped = text.count("\n", 0, heading.start())
    try:
        names = [each.strip().lower() for each in next(rows)]
        for row in rows:
            if any(each.strip() for each in row[len(names) :]):
                raise csv.Error(
                    "the row has more cells than headings. Put quotes around an answer that has commas."
                )
            if any(each.strip() for each in row):
                yield (
                    skipped + rows.line_num,
                    dict(zip(names, row + [""] * len(names), strict=False)),
                )
    except csv.Error as error:
        raise SynthospError(f"{path}, line {skipped + rows.line_num}: {error}") from error
