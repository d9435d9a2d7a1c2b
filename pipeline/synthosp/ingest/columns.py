"""Find a question's parts among a record's named columns."""

import re
import string
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, fields
from functools import lru_cache
from itertools import takewhile
from typing import Any

from synthosp.ingest.cells import as_options, as_text, is_empty, structured
from synthosp.ingest.drafts import Broken, Draft, Record
from synthosp.ingest.mapping import ColumnMapping, column_key, listed

# Each in order of preference, as `column_key` spells it.
_VIGNETTE = "vignette clinicalvignette casevignette scenario sent1".split()
_STEM = "stem questionstem".split()
_QUESTION = "question questiontext questions leadin sent2".split()
_LAST_RESORT = ["prompt", "text"]
_OPTIONS = "options choices answerchoices answeroptions".split()
_ANSWER = (
    "answeridx answer label answerindex answerletter answerkey correctanswer correctoption "
    "correctchoice correct rightanswer cop answertext answers ans key"
).split()
_ANSWER_LETTER = "answeridx label answerindex answerletter answerkey cop key".split()
_EXPLANATION = "explanation rationale exp explanations answerexplanation discussion".split()
_DIAGNOSIS = "diagnosis finaldiagnosis".split()
_OPTION_COLUMN = re.compile(
    r"(?P<stem>option|choice|answer|opt|op|ending|answerchoice|answeroption|(?=[a-j]$))"
    r"(?P<place>[a-j]|[0-9]|10)"
)
WRAPPERS = ("question", "data")


@dataclass(frozen=True)
class Columns:
    """The columns that hold each part of a question, under the source's own names."""

    question: tuple[str, ...]
    options: tuple[str, ...]
    answer: tuple[str, ...]
    explanation: tuple[str, ...]
    diagnosis: tuple[str, ...]

    @property
    def used(self) -> list[str]:
        return [name for part in fields(self) for name in getattr(self, part.name)]


def find_columns(names: Sequence[str], mapping: ColumnMapping) -> Columns:
    return _find_columns(tuple(names), tuple(mapping.columns.items()))


@lru_cache(maxsize=64)
def _find_columns(
    names: tuple[str, ...], mapped: tuple[tuple[str, tuple[str, ...]], ...]
) -> Columns:
    by_key = {column_key(name): name for name in reversed(names)}
    # A record may lack a mapped option, which keeps its letter all the same.
    own = {
        part: tuple(by_key.pop(column_key(name), name) for name in named) for part, named in mapped
    }

    def among(keys: Iterable[str]) -> tuple[str, ...]:
        return tuple(by_key[key] for key in keys if key in by_key)

    question = among(_VIGNETTE)[:1] + among(_STEM)[:1] + among(_QUESTION)[:1]
    last_resort = among(["prompt"]) if question else among(_LAST_RESORT)[:1]
    usual = {
        "question": question if among(_STEM + _QUESTION) else question + last_resort,
        "options": among(_OPTIONS)[:1] or among(_option_keys(by_key)),
        "answer": among(_ANSWER),
        "explanation": among(_EXPLANATION)[:1],
        "diagnosis": among(_DIAGNOSIS)[:1],
    }
    return Columns(**usual | own)


def _option_keys(keys: Iterable[str]) -> list[str]:
    """The largest family of columns such as option_a, option_b, in order and without a gap."""
    places: dict[str, set[str]] = {}
    for found in filter(None, map(_OPTION_COLUMN.fullmatch, sorted(keys))):
        places.setdefault(found["stem"], set()).add(found["place"])
    families: list[list[str]] = [[]]
    for stem, present in places.items():
        for order in ("abcdefghij", map(str, range("0" not in present, 11))):
            families.append([stem + each for each in takewhile(present.__contains__, order)])
    largest = max(families, key=len)
    return largest if len(largest) > 1 else []


def read_objects(records: Sequence[Any], mapping: ColumnMapping) -> Iterator[Record]:
    """Records that each name their own fields. One that is already broken passes through."""
    flat = [flattened(each) if isinstance(each, dict) else each for each in records]
    names = list(dict.fromkeys(name for each in flat if isinstance(each, dict) for name in each))
    mapping = mapping.for_columns(names) if names else mapping
    has_questions = bool(find_columns(names, mapping).question)
    for record in flat:
        if not isinstance(record, dict):
            yield record if isinstance(record, Broken) else Broken("not a JSON object")
        elif has_questions:
            yield draft_of(record, find_columns(list(record), mapping))
        else:
            yield no_question_column(names)


def no_question_column(names: Iterable[str]) -> Broken:
    return Broken(
        f"the question has no text: none of the columns ({listed(names)}) has a name that synthosp "
        "knows; name the question's column in a mapping file"
    )


def flattened(record: dict[str, Any]) -> dict[str, Any]:
    """With the fields of a `question` or `data` object brought up a level."""
    flat: dict[str, Any] = {}
    for name, value in record.items():
        is_wrapper = isinstance(value, dict) and column_key(name) in WRAPPERS
        flat |= value if is_wrapper else {name: value}
    return flat


def draft_of(record: Mapping[str, Any], columns: Columns) -> Record:
    for name in columns.used:
        if isinstance(fault := record.get(name), Broken):
            return Broken(f"column {name}: {fault.cause}")
    options = _options(record, columns.options)
    if isinstance(options, Broken):
        return options
    answer = _answer(record, columns, options)
    if isinstance(answer, Broken):
        return answer
    diagnosis, explanation = (
        record.get(named[0]) if named else None
        for named in (columns.diagnosis, columns.explanation)
    )
    if not is_empty(diagnosis) and not isinstance(diagnosis, str):
        return Broken("the diagnosis is not text")
    paragraphs = explanation if isinstance(explanation, list) else [explanation]
    return Draft(
        text=_joined([record.get(name) for name in columns.question]),
        options=options,
        answer=answer,
        explanation="\n".join(each for each in paragraphs if isinstance(each, str)),
        diagnosis=as_text(diagnosis) or "",
        is_lettered=_is_lettered(record, columns, options, answer),
    )


def _is_lettered(
    record: Mapping[str, Any], columns: Columns, options: dict[str, str], answer: str
) -> bool:
    """By the name of the answer's column, or by the option's text in a second answer column."""
    given = [name for name in columns.answer if not is_empty(record.get(name))]
    if not given or structured(record[given[0]]) not in (answer, [answer]):
        return False
    is_confirmed = any(record[name] == options.get(answer) for name in given[1:])
    return is_confirmed or column_key(given[0]) in _ANSWER_LETTER


def _joined(values: list[Any]) -> str:
    """Vignette, then stem. A column that another one repeats is left out."""
    parts = list(dict.fromkeys(each for each in values if isinstance(each, str) and each.strip()))
    parts = [each for each in parts if not any(each in other != each for other in parts)]
    return " ".join(sorted(parts, key=lambda each: each.rstrip().endswith("?")))


def _options(record: Mapping[str, Any], names: tuple[str, ...]) -> dict[str, str] | Broken:
    if len(names) == 1:
        return as_options(record.get(names[0]))
    cells = zip(string.ascii_uppercase, map(record.get, names), strict=False)
    return as_options({letter: cell for letter, cell in cells if not is_empty(cell)})


def _answer(record: Mapping[str, Any], columns: Columns, options: dict[str, str]) -> str | Broken:
    given = [record[name] for name in columns.answer if not is_empty(record.get(name))]
    if not given:
        return ""
    first = given[0] if given[0] in options.values() else structured(given[0])
    if isinstance(first, list):
        if len(first) != 1:
            return Broken(f"the record has {len(first)} answers, not one")
        first = first[0]
    if (answer := as_text(first)) is None:
        return Broken("the answer is not text")
    if answer.strip().isdigit():
        # An option's text beside its number settles where the numbers count from.
        texts = (each for each in given[1:] if isinstance(each, str) and not each.isdigit())
        return next((each for each in texts if each in options or each in options.values()), answer)
    keys = list(map(column_key, columns.options))
    if len(keys) > 1 and answer not in options.values() and len(key := column_key(answer)) > 1:
        return dict(zip(keys, string.ascii_uppercase, strict=False)).get(key, answer)
    return answer
