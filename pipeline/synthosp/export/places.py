"""Put an export in its place whole, and never over something that is not such an export."""

import json
import shutil
import tempfile
from collections.abc import Iterable, Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import Any

from synthosp.support.errors import SynthospError
from synthosp.support.files import files_under


def check_outside(out: Path, release: Path) -> None:
    if out.resolve().is_relative_to(release.resolve()) or release.resolve().is_relative_to(
        out.resolve()
    ):
        raise SynthospError(
            f"{out} and the release {release} overlap. Choose a folder outside the release for --out."
        )


@contextmanager
def _scratch(out: Path) -> Iterator[Path]:
    out.parent.mkdir(parents=True, exist_ok=True)
    with tempfile.TemporaryDirectory(dir=out.parent, prefix=".export-") as folder:
        yield Path(folder)


@contextmanager
def folder_at(out: Path) -> Iterator[Path]:
    with _scratch(out) as scratch:
        yield scratch
        written = files_under(scratch)
        if out.is_file() or (out.is_dir() and files_under(out).keys() - written.keys()):
            raise SynthospError(
                f"{out} holds files that are not part of this export. Choose another --out."
            )
        for name, path in written.items():
            (out / name).parent.mkdir(parents=True, exist_ok=True)
            shutil.move(path, out / name)


def write_lines(out: Path, rows: Iterable[dict[str, Any]]) -> int:
    """As JSONL. A file that is there is replaced only if its first line has no other keys.

    It must have the first key too. An export of an earlier version may lack the others.
    """
    if out.suffix.lower() in (".parquet", ".csv"):
        raise SynthospError(f"This export is JSONL, so {out} is the wrong name for it.")
    count, keys = 0, list[str]()
    with _scratch(out) as scratch:
        with (scratch / "lines").open("w", encoding="utf-8", newline="\n") as file:
            for row in rows:
                count, keys = count + 1, list(row)
                file.write(json.dumps(row) + "\n")
        if not count:
            raise SynthospError("There is nothing to export.")
        held = set(_first_keys(out) or ())
        if out.exists() and not {keys[0]} <= held <= set(keys):
            raise SynthospError(
                f"{out} exists and is not an earlier export of this kind. Choose another --out."
            )
        (scratch / "lines").replace(out)
    return count


def check_appendable(out: Path, key: str) -> None:
    """Make the JSONL file if it is missing. One that has lines must be of the kind with that key."""
    out.parent.mkdir(parents=True, exist_ok=True)
    with out.open("ab") as file:
        if file.tell() and key not in (_first_keys(out) or ()):
            raise SynthospError(f"{out} exists and holds something else. Choose another --out.")


def _first_keys(path: Path) -> Any:
    with suppress(OSError, ValueError, AttributeError), path.open("rb") as file:
        return json.loads(file.readline()).keys()
    return None
