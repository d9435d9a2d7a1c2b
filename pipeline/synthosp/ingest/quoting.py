"""Split delimited text into rows, so that one unclosed quotation mark spoils only its own row."""

import csv
import io
import re
from collections.abc import Iterable, Iterator

from synthosp.ingest.drafts import Broken


def split_rows(
    text: str, delimiter: str, *, is_quoted: bool = True, first_line: int = 1
) -> Iterator[list[str] | Broken]:
    """The rows that have content."""

    def first_row(source: Iterable[str], *, strict: bool) -> tuple[list[str], int]:
        reader = csv.reader(
            source,
            delimiter=delimiter,
            quoting=csv.QUOTE_MINIMAL if is_quoted else csv.QUOTE_NONE,
            skipinitialspace=delimiter != " ",
            strict=strict,
        )
        return next(reader), reader.line_num

    # With a line to spare, a quotation mark that is open in the last row runs over too.
    lines, at = [*io.StringIO(text, newline=""), "\n"], 0
    space_after_quote = re.compile(rf'" +(?={re.escape(delimiter)}|\s*$)')
    while at < len(lines):
        try:
            row, length = first_row(map(lines.__getitem__, range(at, len(lines))), strict=False)
            if length > 1:
                # Within one line, a stray mark is harmless. Across lines it swallows other rows.
                own = (space_after_quote.sub('"', each) for each in lines[at : at + length])
                first_row(own, strict=True)
        except csv.Error as error:
            is_too_long = len(lines[at]) > csv.field_size_limit()
            cause = (
                f"is not valid CSV ({error})"
                if is_too_long
                else 'has an unclosed quote: a cell opens with " and no " ends it'
            )
            yield Broken(f"line {at + first_line} {cause}")
            row, length = [], 1
        if "".join(row).strip():
            yield row
        at += length
