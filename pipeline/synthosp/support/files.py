"""Small file helpers with stable output."""

import hashlib
import json
from collections import deque
from dataclasses import dataclass
from pathlib import Path
from typing import Any


def sha256(path: Path) -> str:
    with path.open("rb") as file:
        return hashlib.file_digest(file, "sha256").hexdigest()


@dataclass
class Listing:
    """What a folder holds at any depth, by relative name, in order of name."""

    files: dict[str, Path]
    # What was left out, and why.
    skipped: dict[str, str]


def list_folder(folder: Path) -> Listing:
    """Links to folders are followed. Each folder is read once, under its own name if it has one."""
    files, skipped, seen = {}, {}, set[Path]()
    root, waiting = folder.resolve(), deque([folder] if folder.is_dir() else [])
    while waiting:
        current = waiting.popleft()
        name, real = current.relative_to(folder).as_posix(), current.resolve()
        if real in seen or real in root.parents:
            skipped[name] = "a link to a folder that is already being read"
            continue
        seen.add(real)
        try:
            paths = sorted(current.iterdir())
        except OSError as error:
            skipped[name] = f"cannot be opened ({error.strerror})"
            continue
        for path in paths:
            name = path.relative_to(folder).as_posix()
            if path.name.startswith("."):
                skipped[name] = "hidden"
            elif path.is_file():
                files[name] = path
            elif not path.is_dir():
                skipped[name] = "a broken link, or not an ordinary file"
            elif path.is_symlink():
                waiting.append(path)
            else:
                waiting.appendleft(path)
    return Listing(files=dict(sorted(files.items())), skipped=dict(sorted(skipped.items())))


def files_under(folder: Path) -> dict[str, Path]:
    """Every file that is not hidden, by its relative name, in order of name."""
    return list_folder(folder).files


_COMPACT = json.JSONEncoder(sort_keys=True, ensure_ascii=False, separators=(",", ":"))


def compact_json(value: Any) -> str:
    return _COMPACT.encode(value)


def write_json(path: Path, value: Any) -> None:
    write_text(path, json.dumps(value, sort_keys=True, ensure_ascii=False, indent=1) + "\n")


def write_text(path: Path, text: str) -> None:
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(text, encoding="utf-8", newline="\n")
