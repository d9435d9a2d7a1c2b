"""CSV and TSV, with whichever delimiter a spreadsheet chose."""

import csv
import io
import re
from collections.abc import Iterator
from itertools import islice

from synthosp.ingest.drafts import Broken, Draft, Record
from synthosp.ingest.limits import MOST_RECORDS, Unreadable, check_record_count
from synthosp.ingest.mapping import ColumnMapping
from synthosp.ingest.rows import Row, find_header, read_rows
from synthosp.support.decoding import decode

_DELIMITERS = ",;\t|"
_SAMPLE_ROWS = 200
_EXCEL_DELIMITER_LINE = re.compile(r'\A"?sep=."?[,;\t]*[\r\n]+')


def read(data: bytes, mapping: ColumnMapping) -> Iterator[Record]:
    if data.startswith((b"PK\x03\x04", b"\xd0\xcf\x11\xe0")):
        raise Unreadable("it is a workbook or an archive, not text; save it as CSV or .xlsx")
    text = _EXCEL_DELIMITER_LINE.sub("", decode(data))
    # Programs that write tabs often quote nothing, so a cell may begin with a quotation mark.
    dialects = [*((each, True) for each in _DELIMITERS), ("\t", False)]
    best = max(dialects, key=lambda dialect: _fit(_rows(text, *dialect), mapping))
    rows = list(islice(_rows(text, *best), MOST_RECORDS + 2))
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


def _rows(text: str, delimiter: str, is_quoted: bool) -> Iterator[Row | Broken]:
    rows = csv.reader(
        io.StringIO(text, newline=""),
        delimiter=delimiter,
        quoting=csv.QUOTE_MINIMAL if is_quoted else csv.QUOTE_NONE,
        skipinitialspace=True,
    )
    while True:
        try:
            row = next(rows)
        except StopIteration:
            return
        except csv.Error as error:
            yield Broken(f"not valid CSV: {error}")
            continue
        if "".join(row).strip():
            yield row
