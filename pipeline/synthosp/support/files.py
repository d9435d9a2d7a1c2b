"""Small file helpers with stable output."""

import codecs
import hashlib
import json
import re
from pathlib import Path
from typing import Any

from synthosp.support.errors import SynthospError


def sha256(path: Path) -> str:
    with path.open("rb") as file:
        return hashlib.file_digest(file, "sha256").hexdigest()


def files_under(folder: Path) -> dict[str, Path]:
    """Every file that is not hidden, by its relative name, in order of name."""
    named = {path.relative_to(folder).as_posix(): path for path in folder.rglob("*")}
    return {
        name: named[name]
        for name in sorted(named)
        if named[name].is_file() and not any(part.startswith(".") for part in name.split("/"))
    }


def compact_json(value: Any) -> str:
    return json.dumps(value, sort_keys=True, ensure_ascii=False, separators=(",", ":"))


def write_json(path: Path, value: Any) -> None:
    write_text(path, json.dumps(value, sort_keys=True, ensure_ascii=False, indent=1) + "\n")


def write_text(path: Path, text: str) -> None:
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(text, encoding="utf-8", newline="\n")


def read_lines(path: Path) -> list[tuple[int, str]]:
    """The lines that are not blank, with their numbers, of a file in UTF-8 or UTF-16."""
    try:
        data = path.read_bytes()
        is_wide = data.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE))
        text = data.decode("utf-16" if is_wide else "utf-8-sig")
    except OSError as error:
        raise SynthospError(f"{path}: {error.strerror}") from error
    except UnicodeDecodeError as error:
        line = data.count(b"\n", 0, error.start) + 1
        raise SynthospError(f"{path}, line {line}: not text in UTF-8; save it as that") from error
    return [(n, line) for n, line in enumerate(re.split(r"\r\n?|\n", text), 1) if line.strip()]
