"""Read a table's rows: under a header, or in MMLU's order if there is none."""

from collections import Counter
from collections.abc import Iterator, Sequence

from synthosp.ingest.columns import draft_of, find_columns
from synthosp.ingest.drafts import Broken, Draft, Record
from synthosp.ingest.limits import Unreadable
from synthosp.ingest.mapping import ColumnMapping, column_key

Row = Sequence[str | Broken]
# Titles and notes may stand above the header.
HEADER_WITHIN = 20
_LONGEST_NAME = 150
_MMLU_FIELDS = 6


def has_content(row: Row) -> bool:
    return any(isinstance(cell, Broken) or cell.strip() for cell in row)


def _names(row: Row | Broken) -> list[str]:
    return [] if isinstance(row, Broken) else [c if isinstance(c, str) else "" for c in row]


def find_header(rows: Sequence[Row | Broken], mapping: ColumnMapping) -> int | None:
    """The row that names the most columns; a title such as "Questions" names only one."""
    best, most = None, 0
    for index, names in enumerate(map(_names, rows[:HEADER_WITHIN])):
        if max(map(len, names), default=0) > _LONGEST_NAME:
            continue
        for each in (mapping, ColumnMapping()):
            columns = find_columns(names, each)
            known = sum(name in names for name in columns.used)
            is_alone = known == 1 and any(map(_is_mmlu, rows[index + 1 : index + 3]))
            if set(columns.question) & set(names) and known > most and not is_alone:
                best, most = index, known
    return best


def _is_mmlu(row: Row | Broken) -> bool:
    names = _names(row)
    return len(names) >= _MMLU_FIELDS and names[5].strip().upper() in tuple("ABCD")


def read_rows(rows: Sequence[Row | Broken], mapping: ColumnMapping) -> Iterator[Record]:
    """The rows are those that have content."""
    if mapping.header:
        return _under_header(list(mapping.header), rows, mapping)
    if (at := find_header(rows, mapping)) is not None:
        return _under_header(_names(rows[at]), rows[at + 1 :], mapping)
    if rows:
        mapping.for_columns(max(map(_names, rows[:HEADER_WITHIN]), key=len))
    return (row if isinstance(row, Broken) else _in_mmlu_order(row) for row in rows)


def _under_header(
    names: list[str], rows: Sequence[Row | Broken], mapping: ColumnMapping
) -> Iterator[Record]:
    columns = find_columns(names, mapping.for_columns(names))
    counts = Counter(map(column_key, names))
    if twice := [name for name in columns.used if counts[column_key(name)] > 1]:
        raise Unreadable(f"its header has two columns called '{twice[0].strip()}'")
    for row in rows:
        if isinstance(row, Broken):
            yield row
        elif has_content(row[len(names) :]):
            yield Broken(f"{len(row)} fields, but the header has {len(names)}")
        elif list(row) != names:  # files that were joined repeat their header
            yield draft_of(dict(zip(names, row, strict=False)), columns)


def _in_mmlu_order(row: Row) -> Record:
    if len(row) < _MMLU_FIELDS or has_content(row[_MMLU_FIELDS + 1 :]):
        return Broken(
            f"{len(row)} fields, but a table with no known header needs 6: "
            "the question, four options and the answer's letter"
        )
    if faults := [cell for cell in row if isinstance(cell, Broken)]:
        return faults[0]
    text, *options, answer, diagnosis = [*_names(row), ""][: _MMLU_FIELDS + 1]
    return Draft(
        text=text,
        options=dict(zip("ABCD", options, strict=True)),
        answer=answer,
        diagnosis=diagnosis,
        is_lettered=True,
    )
