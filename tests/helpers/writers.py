"""Writers of question files, in each format."""

import csv
import io
import json
import sqlite3
import zipfile
from contextlib import closing

import openpyxl
import pyarrow as pa
import pyarrow.parquet as pq
import zstandard
from fpdf import FPDF


def delimited(rows, delimiter=",", newline="\n"):
    text = io.StringIO()
    csv.writer(text, delimiter=delimiter, lineterminator=newline).writerows(rows)
    return text.getvalue()


def workbook(*sheets, formats=None):
    book, data = openpyxl.Workbook(), io.BytesIO()
    for rows in sheets:
        sheet = book.create_sheet()
        for row in rows:
            sheet.append(row)
        for cell, number_format in (formats or {}).items():
            sheet[cell].number_format = number_format
    book.save(data)
    return data.getvalue()


def parquet(records):
    data = io.BytesIO()
    table = records if isinstance(records, pa.Table) else pa.Table.from_pylist(records)
    pq.write_table(table, data, compression="zstd", store_schema=False)
    return data.getvalue()


def pdf(*pages, password=None):
    """A page that is None is a picture."""
    document = FPDF()
    document.set_font("Helvetica", size=16)
    if password:
        document.set_encryption(owner_password=password, user_password=password)
    for text in pages:
        document.add_page()
        if text is None:
            document.image(io.BytesIO(b"P1 1 1 1"), w=100)
        else:
            document.multi_cell(0, text=text, align="L")
    return bytes(document.output())


def archive(members):
    data = io.BytesIO()
    with zipfile.ZipFile(data, "w", zipfile.ZIP_DEFLATED) as packed:
        for name, content in members.items():
            packed.writestr(name, content)
    return data.getvalue()


def _collection(names, notes, *, is_new):
    with closing(sqlite3.connect(":memory:")) as database:
        database.executescript("CREATE TABLE col (models); CREATE TABLE notes (id, mid, flds)")
        rows = enumerate("\x1f".join(note) for note in notes)
        database.executemany("INSERT INTO notes VALUES (?, 7, ?)", rows)
        if is_new:
            database.execute("CREATE TABLE fields (ntid, ord, name)")
            database.executemany("INSERT INTO fields VALUES (7, ?, ?)", enumerate(names))
        else:
            models = {"7": {"flds": [{"name": name} for name in names]}}
            database.execute("INSERT INTO col VALUES (?)", [json.dumps(models)])
        database.commit()
        return database.serialize()


def deck(names, notes, *, is_new=False):
    collection = _collection(names, notes, is_new=is_new)
    if not is_new:
        return archive({"collection.anki2": collection})
    notice = _collection(["Front", "Back"], [["Please update Anki", ""]], is_new=False)
    return archive(
        {"collection.anki2": notice, "collection.anki21b": zstandard.compress(collection)}
    )
