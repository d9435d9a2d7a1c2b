"""The notes that a study draws on, as they were written: the user's and a release's."""

import csv
import io
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from pathlib import Path

from synthosp.release.reading import ReleaseFiles
from synthosp.support.decoding import parse_json, read_text
from synthosp.support.errors import SynthospError
from synthosp.support.files import files_under

TEXT_COLUMNS = ("text", "note_text", "note", "transcription")
_NOTE_FILES = (".txt", ".md")
_TABLE_FILES = (".csv", ".tsv", ".jsonl")
_LONGEST_CELL = 2**31 - 1  # the csv module's default is shorter than some notes


@dataclass(frozen=True)
class Original:
    source: str
    text: str


def release_notes(folder: Path) -> list[Original]:
    """Held-out notes stay unseen, and a generated follow-up has no case behind it."""
    files = ReleaseFiles(folder)
    return [
        Original(source=f"encounter {row['encounter_id']}", text=row["note_text"])
        for split in ("public", "train")
        for row in files.table(split, "encounters").to_pylist()
        if row["question_id"]
    ]


def real_notes(path: Path, column: str | None = None) -> list[Original]:
    if not path.exists():
        raise SynthospError(f"{path}: no such file or folder")
    files = files_under(path).values() if path.is_dir() else [path]
    files = [file for file in files if file.stem.lower() != "readme"]
    # A table beside note files is their index, not more notes.
    if singles := [file for file in files if file.suffix.lower() in _NOTE_FILES]:
        return [Original(source=str(file), text=read_text(file)) for file in singles]
    if tables := [file for file in files if file.suffix.lower() in _TABLE_FILES]:
        return [
            note
            for file in tables
            for note in (_jsonl if file.suffix.lower() == ".jsonl" else _csv)(file, column)
        ]
    raise SynthospError(
        f"{path}: no notes were found. Give a folder of .txt or .md files, or a .csv, .tsv or .jsonl file."
    )


def _text_column(names: Iterable[str], column: str | None) -> str | None:
    spelled = {name.strip().casefold(): name for name in names}
    wanted = (column.casefold(),) if column else TEXT_COLUMNS
    return next((spelled[name] for name in wanted if name in spelled), None)


def _no_column(place: str, column: str | None) -> SynthospError:
    # The names found are not quoted: in a file without a header they are a patient's note.
    wanted = column or " or ".join(TEXT_COLUMNS)
    return SynthospError(
        f"{place}: there is no column called {wanted}. Name the notes' column with --text-column."
    )


def _jsonl(path: Path, column: str | None) -> Iterator[Original]:
    for number, line in enumerate(read_text(path).split("\n"), start=1):
        if not line.strip():
            continue
        record, place = parse_json(line, path, number), f"{path}, line {number}"
        if not isinstance(record, dict):
            raise SynthospError(f"{place}: the line is not a JSON object.")
        if (name := _text_column(record, column)) is None:
            raise _no_column(place, column)
        if not isinstance(record[name], str | None):
            raise SynthospError(f"{place}: {name} is not text")
        yield Original(source=place, text=record[name] or "")


def _csv(path: Path, column: str | None) -> Iterator[Original]:
    text = read_text(path).lstrip("\n")
    csv.field_size_limit(_LONGEST_CELL)
    delimiter = max(",;\t", key=text.partition("\n")[0].count)
    rows = csv.reader(io.StringIO(text), delimiter=delimiter, strict=True)
    place = f"{path}, line 1"
    try:
        header = next(rows, [])
        if (name := _text_column(header, column)) is None:
            raise _no_column(place, column)
        while True:
            place = f"{path}, line {rows.line_num + 1}"
            if (row := next(rows, None)) is None:
                return
            if len(row) == len(header):
                yield Original(source=place, text=row[header.index(name)])
            elif any(row):
                raise SynthospError(
                    f"{place}: the row has {len(row)} fields, but the header has {len(header)}."
                )
    except csv.Error as error:
        raise SynthospError(f"{place}: not valid CSV: {error}") from error
