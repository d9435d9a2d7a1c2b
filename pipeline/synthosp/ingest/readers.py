"""Read one file of any format into questions, record by record."""

import warnings
from collections.abc import Callable, Iterator
from importlib import import_module
from pathlib import Path

from synthosp.ingest.drafts import Broken, Record
from synthosp.ingest.limits import LARGEST_FILE, MEGABYTE, Unreadable
from synthosp.ingest.mapping import ColumnMapping, load_mapping
from synthosp.ingest.questions import to_questions
from synthosp.schema.provenance import Question
from synthosp.support.errors import SynthospError

# A module of `formats` and its function, by name: a library loads only when its format is read.
READERS = {
    ".jsonl": ("json_records", "read_lines"),
    ".json": ("json_records", "read_document"),
    ".csv": ("delimited", "read"),
    ".tsv": ("delimited", "read"),
    ".xlsx": ("workbook", "read"),
    ".parquet": ("parquet", "read"),
    ".txt": ("text", "read_plain"),
    ".md": ("text", "read_markdown"),
    ".markdown": ("text", "read_markdown"),
    ".pdf": ("pdf", "read"),
    ".apkg": ("anki", "read"),
}
# These have no columns to map.
PROSE = (".txt", ".md", ".markdown", ".pdf")


def read_records(path: Path) -> list[Question | Broken]:
    suffix = path.suffix.lower()
    module, function = READERS[suffix]
    read: Callable[[bytes, ColumnMapping], Iterator[Record]] = getattr(
        import_module(f"synthosp.ingest.formats.{module}"), function
    )
    mapping = ColumnMapping() if suffix in PROSE else load_mapping(path)
    data = _contents(path)
    try:
        with warnings.catch_warnings(action="ignore", category=UserWarning):
            return to_questions(read(data, mapping), mapping.count_from)
    except Unreadable as error:
        raise SynthospError(f"{path}: {error}") from error
    except Exception as error:
        # On a damaged file, the libraries raise whatever their parsers happen to hit.
        cause = f"{type(error).__name__}: {error}".partition("\n")[0][:200]
        raise SynthospError(f"{path}: damaged, or not a {suffix} file ({cause})") from error


def check_file_size(path: Path) -> None:
    if path.stat().st_size > LARGEST_FILE:
        raise SynthospError(f"{path}: larger than {LARGEST_FILE // MEGABYTE} MB; split it")


def _contents(path: Path) -> bytes:
    try:
        check_file_size(path)
        return path.read_bytes()
    except OSError as error:
        raise SynthospError(f"{path}: {error.strerror}") from error
