"""Read one file of any format into questions, record by record."""

import gzip
import io
import warnings
from collections.abc import Callable, Iterator
from importlib import import_module
from pathlib import Path

from synthosp.ingest.drafts import Broken, Record
from synthosp.ingest.limits import (
    LARGEST_FILE,
    MEGABYTE,
    Unreadable,
    check_unpacked,
    unpacking_allowance,
)
from synthosp.ingest.mapping import ColumnMapping, load_mapping
from synthosp.ingest.questions import to_questions
from synthosp.schema.provenance import Question
from synthosp.support.errors import SynthospError

# A module of `formats` and its function, by name: a library loads only when its format is read.
READERS = {
    ".jsonl": ("json_records", "read_lines"),
    ".ndjson": ("json_records", "read_lines"),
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


def format_of(path: Path) -> str:
    """The suffix that names the file's format: ".jsonl" for both q.jsonl and q.jsonl.gz."""
    return Path(path.name.lower().removesuffix(".gz")).suffix


def read_records(path: Path) -> list[Question | Broken]:
    suffix = format_of(path)
    module, function = READERS[suffix]
    read: Callable[[bytes, ColumnMapping], Iterator[Record]] = getattr(
        import_module(f"synthosp.ingest.formats.{module}"), function
    )
    mapping = ColumnMapping() if suffix in PROSE else load_mapping(path)
    data = _contents(path)
    try:
        with warnings.catch_warnings(action="ignore", category=UserWarning):
            # A browser may unpack a download and leave its name as it was.
            is_packed = path.suffix.lower() == ".gz" and data.startswith(b"\x1f\x8b")
            data = _unpacked(data) if is_packed else data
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


def _unpacked(data: bytes) -> bytes:
    with gzip.open(io.BytesIO(data)) as file:
        unpacked = file.read(unpacking_allowance(len(data)) + 1)
    check_unpacked(len(unpacked), len(data))
    return unpacked


def _contents(path: Path) -> bytes:
    try:
        check_file_size(path)
        return path.read_bytes()
    except OSError as error:
        raise SynthospError(f"{path}: {error.strerror}") from error
