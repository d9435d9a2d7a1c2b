"""Excel workbooks: each visible sheet that holds questions, in order."""

import io
import re
from collections.abc import Iterator
from typing import Any

import openpyxl
from openpyxl.utils.escape import unescape

from synthosp.ingest.drafts import Broken, Draft, Record
from synthosp.ingest.limits import MOST_COLUMNS, Unreadable, check_record_count, open_archive
from synthosp.ingest.mapping import ColumnMapping
from synthosp.ingest.rows import Row, find_header, has_content, read_rows

_LAST_ROW_OF_EXCEL = 2**20


def read(data: bytes, mapping: ColumnMapping) -> Iterator[Record]:
    if data.startswith(b"\xd0\xcf\x11\xe0"):
        raise Unreadable("it has a password, or is an old .xls; save it as .xlsx with no password")
    open_archive(data).close()
    book = openpyxl.load_workbook(io.BytesIO(data), read_only=True, data_only=True)
    sheets = [_rows(each) for each in book.worksheets if each.sheet_state == "visible"]
    # With no sheet of questions, the fullest one says what is wrong.
    kept = [rows for rows in sheets if _holds_questions(rows, mapping)]
    for rows in kept or [max(sheets, key=len, default=[])]:
        yield from read_rows(rows, mapping)


def _holds_questions(rows: list[Row], mapping: ColumnMapping) -> bool:
    if find_header(rows, mapping) is not None:
        return True
    drafts = read_rows(rows, ColumnMapping(header=mapping.header))
    return any(isinstance(each, Draft) and "?" in each.text for each in drafts)


def _rows(sheet: Any) -> list[Row]:
    sheet.reset_dimensions()  # some programs declare the wrong size
    rows: list[Row] = []
    previous = None
    for cells in sheet.iter_rows(max_row=_LAST_ROW_OF_EXCEL, max_col=MOST_COLUMNS):
        # A stray cell may lie a million rows down; openpyxl gives one tuple for each row between.
        if cells is previous:
            continue
        previous = cells
        row = ["" if cell.value is None else _shown(cell) for cell in cells]
        while row and row[-1] == "":
            row.pop()
        if has_content(row):
            rows.append(row)
            check_record_count(len(rows) - 1)
    width = max(map(len, rows), default=0)
    return [[*row, *[""] * (width - len(row))] for row in rows]


def _shown(cell: Any) -> str | Broken:
    """The cell as the sheet shows it, for a spreadsheet turns options such as 25% into numbers."""
    value = cell.value
    if cell.data_type == "e":
        return Broken(f"cell {cell.coordinate} holds the error {value}")
    if isinstance(value, str | bool):
        return unescape(str(value))
    if not isinstance(value, int | float):
        return Broken(f"cell {cell.coordinate} was turned into a date or time; format it as text")
    shape = re.fullmatch(r"(#,##)?0(?:\.(0+))?(%?)", cell.number_format)
    if not shape:
        return f"{value:.15g}"
    thousands, decimals, percent = shape.groups("")
    return f"{value:{',' * bool(thousands)}.{len(decimals)}{percent or 'f'}}"
