"""JSON Lines, and JSON that is an array of records or an object that holds some."""

import contextlib
import json
import re
from collections.abc import Iterator
from typing import Any

from synthosp.ingest.columns import find_columns, flattened, read_objects
from synthosp.ingest.drafts import Broken, Record
from synthosp.ingest.limits import LONGEST_RECORD, Unreadable, check_record_count
from synthosp.ingest.mapping import ColumnMapping
from synthosp.support.decoding import decode

_DEEPEST = 4
# `str.splitlines` also breaks at characters that a JSON string may hold.
_LINE_BREAK = re.compile(r"\r\n?|\n")


def read_lines(data: bytes, mapping: ColumnMapping) -> Iterator[Record]:
    text, array = decode(data), []
    if text.lstrip().startswith("["):
        with contextlib.suppress(ValueError, RecursionError):
            array = _questions_in(json.loads(text), mapping, _DEEPEST)
    return read_objects(array or _lines(text), mapping)


def read_document(data: bytes, mapping: ColumnMapping) -> Iterator[Record]:
    text = decode(data)
    try:
        records = _records_in(json.loads(text), mapping) if text.strip() else []
    except json.JSONDecodeError as error:
        # Many data sets call their JSON Lines `.json`.
        if not isinstance(_parsed(_LINE_BREAK.split(text.lstrip(), maxsplit=1)[0]), dict):
            place = f"line {error.lineno}, column {error.colno}"
            raise Unreadable(f"not valid JSON at {place}: {error.msg}") from error
        records = _lines(text)
    check_record_count(len(records))
    return read_objects(records, mapping)


def _lines(text: str) -> list[Any]:
    lines = [line for line in _LINE_BREAK.split(text) if line.strip()]
    check_record_count(len(lines))
    return list(map(_parsed, lines))


def _parsed(line: str) -> Any:
    if len(line) > LONGEST_RECORD:
        return Broken(f"the record is longer than {LONGEST_RECORD:,} characters")
    try:
        return json.loads(line.lstrip("\ufeff"))
    except (ValueError, RecursionError) as error:
        return Broken(f"not valid JSON: {error}")


def _records_in(document: Any, mapping: ColumnMapping) -> list[Any]:
    """Failing any questions, an array that may be them, so that its columns are reported."""
    if found := _questions_in(document, mapping, _DEEPEST):
        return found
    if isinstance(document, dict) and (found := _questions_in(_by_row(document), mapping, 1)):
        return found
    inside = list(document.values()) if isinstance(document, dict) else [document]
    arrays = [each for each in inside if isinstance(each, list) and any(map(_asks, each))]
    return max(arrays, key=len, default=[])


def _by_row(table: dict[str, Any]) -> list[dict[str, Any]]:
    """A table kept by column, which is how pandas writes JSON unless told otherwise."""
    rows: dict[Any, dict[str, Any]] = {}
    for name, column in table.items():
        if isinstance(column, dict | list):
            for row, value in column.items() if isinstance(column, dict) else enumerate(column):
                rows.setdefault(row, {})[name] = value
    return list(rows.values())


def _asks(record: Any) -> bool:
    values = record.values() if isinstance(record, dict) else ()
    return any(isinstance(each, str) and "?" in each and " " in each for each in values)


def _questions_in(value: Any, mapping: ColumnMapping, depth: int) -> list[Any]:
    """In the order of the file: its one array, each of its splits, or its records by id."""
    if _is_question(value, mapping):
        return [value]
    if not isinstance(value, list | dict) or not depth:
        return []
    items = list(value.values()) if isinstance(value, dict) else value
    if isinstance(value, list) and any(_is_question(each, mapping) for each in items):
        return items
    return [found for each in items for found in _questions_in(each, mapping, depth - 1)]


def _is_question(value: Any, mapping: ColumnMapping) -> bool:
    if not isinstance(value, dict):
        return False
    record = flattened(value)
    found = (find_columns(list(record), each) for each in (mapping, ColumnMapping()))
    return any(
        any(isinstance(record.get(name), str) for name in columns.question)
        and ("?" in str(record.get(columns.question[-1])) or len(columns.used) > 1)
        for columns in found
    )
