"""Read answers made elsewhere: JSONL from a program, or a spreadsheet that a person filled in."""

import csv
import io
import json
import re
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from synthosp.release.reading import ReleaseFiles
from synthosp.support.decoding import read_lines, read_text
from synthosp.support.errors import SynthospError

_ID_KEYS = ("gt_id", "prompt_id", "id")
_ANSWER_KEYS = ("prediction", "completion", "answer", "response")
_CODE = re.compile(r"\b[A-Z]\d[\dA-Z](?:\.?[\dA-Z]{1,4})?\b", re.IGNORECASE)


def read_predictions(path: Path) -> Iterator[tuple[str, int | str, Any]]:
    """Each answer with its place in the file and its id."""
    rows = _spreadsheet_rows(path) if path.suffix.lower() in (".csv", ".tsv") else _json_rows(path)
    for number, row in rows:
        place = f"{path}, line {number}"
        ids = [key for key in _ID_KEYS if isinstance(row.get(key), str | int)]
        answers = [key for key in _ANSWER_KEYS if key in row]
        if not ids or not answers:
            raise SynthospError(
                f"{place}: needs `gt_id` (or `prompt_id`) and `prediction` (or `answer`)"
            )
        key = str(row[ids[0]]).strip()
        if re.fullmatch(r"\d[.,]\d+E\+\d+", key, re.IGNORECASE):
            raise SynthospError(
                f"{place}: a spreadsheet has rounded the id to {key}; format the column as text"
            )
        is_number = ids[0] != "prompt_id" and re.fullmatch(r"[0-9]{1,18}", key)
        yield place, int(key) if is_number else key, row[answers[0]]


def _json_rows(path: Path) -> Iterator[tuple[int, dict[str, Any]]]:
    for number, line in read_lines(path):
        try:
            row = json.loads(line)
        except (ValueError, RecursionError) as error:
            raise SynthospError(f"{path}, line {number}: not valid JSON: {error}") from error
        yield number, row if isinstance(row, dict) else {}


def _spreadsheet_rows(path: Path) -> Iterator[tuple[int, dict[str, Any]]]:
    text = read_text(path)
    heading = re.search(r"(?im)^.*\b(?:gt_id|prompt_id|id)\b.*$", text)
    if not heading:
        raise SynthospError(f"{path}: no heading names a `gt_id` column")
    rows = csv.reader(
        io.StringIO(text[heading.start() :], newline=""),
        delimiter=max(",;\t", key=heading.group().count),
    )
    skipped = text.count("\n", 0, heading.start())
    try:
        names = [each.strip().lower() for each in next(rows)]
        for row in rows:
            if any(each.strip() for each in row[len(names) :]):
                raise csv.Error("more cells than headings; put an answer that has commas in quotes")
            if any(each.strip() for each in row):
                yield (
                    skipped + rows.line_num,
                    dict(zip(names, row + [""] * len(names), strict=False)),
                )
    except csv.Error as error:
        raise SynthospError(f"{path}, line {skipped + rows.line_num}: {error}") from error


def as_submission(answer: Any, task: str, files: ReleaseFiles) -> Any:
    """Plain text as the task's shape. A diagnosis may be a code or a name; `;` parts several."""
    if not isinstance(answer, str):
        return answer
    if answer.lstrip().startswith("{"):
        try:
            return json.loads(answer)
        except (ValueError, RecursionError):
            return answer
    if task == "evidence_retrieval":
        return {"rankings": [{"passage_id": each} for each in re.findall(r"\d+", answer)]}
    if task == "patient_diagnosis":
        parts = [each.strip() for each in re.split(r"[;\n]", answer) if each.strip()]
        return {"diagnoses": [{"icd10": c, "name": p} for p in parts for c in _codes(p, files)]}
    return {"summary" if task == "context_summarization" else "clinical_question": answer}


def _codes(words: str, files: ReleaseFiles) -> list[str]:
    """A name that no pack knows stays as it is, and counts as a wrong code."""
    ontology = files.rules.ontology
    named = [each for each in ontology.lexicon.named(words) if each in ontology.diagnoses]
    return (
        [ontology.diagnoses[named[0]].icd10cm] if named else _CODE.findall(words) or [f"? {words}"]
    )
