"""CSV and TSV, with whichever delimiter a spreadsheet chose."""

import re
from collections.abc import Iterator
from itertools import islice

from synthosp.ingest.drafts import Broken, Draft, Record
from synthosp.ingest.formats import anki_text
from synthosp.ingest.limits import MOST_RECORDS, Unreadable, check_record_count
from synthosp.ingest.mapping import ColumnMapping
from synthosp.ingest.quoting import split_rows
from synthosp.ingest.rows import Row, find_header, read_rows
from synthosp.support.decoding import decode

_DELIMITERS = ",;\t|"
_SAMPLE_ROWS = 200
_EXCEL_DELIMITER_LINE = re.compile(r'\A"?sep=."?[,;\t]*(?=[\r\n])')


def read(data: bytes, mapping: ColumnMapping) -> Iterator[Record]:
    if data.startswith((b"PK\x03\x04", b"\xd0\xcf\x11\xe0")):
        raise Unreadable("it is a workbook or an archive, not text; save it as CSV or .xlsx")
    text = decode(data)
    if anki_text.is_export(text):
        return anki_text.read(text, mapping)
    text = _EXCEL_DELIMITER_LINE.sub("", text)

    def rows_of(dialect: tuple[str, bool]) -> Iterator[Row | Broken]:
        return split_rows(text, dialect[0], is_quoted=dialect[1])

    # Programs that write tabs often quote nothing, so a cell may begin with a quotation mark.
    dialects = [*((each, True) for each in _DELIMITERS), ("\t", False)]
    best = max(dialects, key=lambda dialect: _fit(rows_of(dialect), mapping))
    rows = list(islice(rows_of(best), MOST_RECORDS + 2))
    check_record_count(len(rows) - 1)
    return read_rows(rows, mapping)


def _fit(rows: Iterator[Row | Broken], mapping: ColumnMapping) -> tuple[int, bool, int]:
    """How many of the first rows are whole under this dialect; then what else speaks for it."""
    sample = list(islice(rows, _SAMPLE_ROWS))
    try:
        drafts = [each for each in read_rows(sample, mapping) if isinstance(each, Draft)]
    except Unreadable:
        drafts = []
    return (
        sum(bool(each.answer.strip() or each.diagnosis.strip()) for each in drafts),
        find_header(sample, mapping) is not None,
        len(sample[0]) if sample and not isinstance(sample[0], Broken) else 0,
    )
