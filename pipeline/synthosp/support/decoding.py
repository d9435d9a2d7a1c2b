"""Read a user's text file in whichever encoding an editor or a spreadsheet saved it."""

import json
import re
from pathlib import Path
from typing import Any

import chardet

from synthosp.support.errors import SynthospError

_ENCODINGS = ("utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "cp1252")


def _encoding(data: bytes) -> str:
    # All of the file is examined, since its first accented letter may come late.
    # The padding keeps a last "é" from looking like the start of a UTF-8 character.
    padded = data + b"\n" * 4
    found = chardet.detect(
        padded, include_encodings=_ENCODINGS, max_bytes=len(padded), no_match_encoding="utf-8"
    )
    return found["encoding"] or "utf-8"


def decode(data: bytes) -> str:
    """A damaged character becomes U+FFFD, so that it spoils only its own record."""
    return data.decode(_encoding(data), errors="replace")


def read_lines(path: Path) -> list[tuple[int, str]]:
    """The lines that are not blank, with their numbers."""
    return [(n, line) for n, line in enumerate(read_text(path).split("\n"), 1) if line.strip()]


def read_text(path: Path) -> str:
    """With every line ending as a newline. A damaged character is an error."""
    data = path.read_bytes()
    encoding = _encoding(data)
    try:
        text = data.decode(encoding)
    except UnicodeDecodeError as error:
        line = data[: error.start].decode(encoding, errors="replace").count("\n") + 1
        raise SynthospError(
            f"{path}, line {line}: damaged, or not text in UTF-8, UTF-16 or Windows-1252"
        ) from error
    if "\0" in text:
        line = text.count("\n", 0, text.index("\0")) + 1
        raise SynthospError(f"{path}, line {line}: binary data, not text")
    return re.sub(r"\r\n?", "\n", text)


def parse_json(text: str, path: Path, first_line: int = 1) -> Any:
    try:
        return json.loads(text)
    except (ValueError, RecursionError) as error:
        line = first_line + getattr(error, "lineno", 1) - 1
        cause = getattr(error, "msg", "too large or too deeply nested")
        raise SynthospError(f"{path}, line {line}: not valid JSON: {cause}") from error
