"""Read a user's text file in whichever encoding an editor or a spreadsheet saved it."""

import codecs
import json
import re
from pathlib import Path
from typing import Any

from synthosp.support.errors import SynthospError

_MARKED_ENCODINGS = {
    "utf-32": (codecs.BOM_UTF32_LE, codecs.BOM_UTF32_BE),  # first: its mark begins with UTF-16's
    "utf-16": (codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE),
    "utf-8-sig": (codecs.BOM_UTF8,),
}


def _encoding(data: bytes) -> str:
    for name, marks in _MARKED_ENCODINGS.items():
        if data.startswith(marks):
            return name
    for name, high_bytes in (("utf-16-le", data[1:4096:2]), ("utf-16-be", data[:4096:2])):
        if high_bytes.count(0) > len(high_bytes) / 2:
            return name
    # Damaged UTF-8 still has other characters that decode; Windows-1252 has none.
    return "cp1252" if data.decode("utf-8", errors="ignore").isascii() else "utf-8"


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
