"""Write a release beside its folder, then move it in, so that it appears whole or not at all."""

import ctypes
import os
import shutil
import sys
import tempfile
from collections.abc import Collection, Iterator, Mapping
from contextlib import contextmanager
from pathlib import Path
from typing import Any

import pyarrow.compute as pc
from filelock import FileLock

from synthosp.benchmark.tasks.registry import TASKS
from synthosp.benchmark.tasks.rules import Rules
from synthosp.release.reading import MANIFEST, REWARDS, RUBRICS, RULES, read_manifest
from synthosp.schema.arrow import write_parquet
from synthosp.schema.large_tables import slices
from synthosp.schema.settings import Settings
from synthosp.schema.tables import STATE_FILES, Tables, release_files
from synthosp.support.errors import SynthospError
from synthosp.support.files import files_under, sha256, write_json
from synthosp.support.shards import in_threads

# AT_FDCWD, and RENAME_EXCHANGE or RENAME_SWAP.
_HERE, _SWAP = -100, 2


def check_output_folder(settings: Settings) -> None:
    """Refuse, before any work is done, a folder that the release could not be moved into."""
    out = Path(settings.out)
    try:
        check_replaceable(out)
        _restore_interrupted(out)
        for name, path in (("workspace", settings.workspace), ("cache", settings.cache_folder)):
            if Path(path).is_relative_to(out):
                raise SynthospError(
                    f"{out} holds the {name}, and a build replaces the whole folder; "
                    "choose another --out"
                )
        if os.path.ismount(out):
            raise SynthospError(
                f"{out} is a mount point, which cannot be replaced; give --out a folder inside it"
            )
        existing = next(each for each in out.parents if each.exists())
        if not existing.is_dir():
            raise SynthospError(
                f"{existing} is a file, so {out} cannot be made; choose another --out"
            )
        # Only trying shows whether the disk, the permissions and the names allow it.
        with tempfile.TemporaryDirectory(dir=existing, prefix=".") as trial:
            (Path(trial) / _beside(out, "lock").relative_to(existing)).mkdir(parents=True)
    except OSError as error:
        raise SynthospError(
            f"{out} cannot be written: {error.strerror}; choose another --out"
        ) from error


def _beside(out: Path, ending: str) -> Path:
    return out.with_name(f".{out.name}.{ending}")


def check_replaceable(out: Path) -> None:
    """`out` must be missing, empty, or a release that holds no file of the user's."""
    if out.is_file():
        raise SynthospError(f"{out} is a file; --out takes a folder")
    if not out.exists() or not any(out.iterdir()):
        return
    try:
        listed = {MANIFEST, *read_manifest(out)["files"]}
    except SynthospError as error:
        raise SynthospError(f"{error}. It is left as it is; choose another --out") from error
    if own := sorted(files_under(out).keys() - listed):
        raise SynthospError(
            f"{out} holds {own[0]}, which is not part of the release; move it, or choose another --out"
        )


def _exchange(first: Path, second: Path) -> bool:
    """Swap two folders in one step, where the system and the file system can."""
    if sys.platform not in ("linux", "darwin"):
        return False
    system, paths = ctypes.CDLL(None), (os.fsencode(first), os.fsencode(second))
    if hasattr(system, "renameat2"):
        return bool(system.renameat2(_HERE, paths[0], _HERE, paths[1], _SWAP) == 0)
    return hasattr(system, "renamex_np") and system.renamex_np(*paths, _SWAP) == 0


def _clear(leftovers: tuple[Path, Path], out: Path) -> None:
    """Undo what a killed build left. A release is often a git checkout, so hidden files are kept."""
    if leftovers[1].exists() and not out.exists():
        leftovers[1].rename(out)
    for folder in leftovers:
        for hidden in folder.glob(".*") if out.exists() else ():
            if not (out / hidden.name).exists():
                hidden.rename(out / hidden.name)
        shutil.rmtree(folder, ignore_errors=True)


@contextmanager
def staged(out: Path) -> Iterator[Path]:
    """An empty folder that takes the place of `out` if the block ends well."""
    staging, former, lock = (_beside(out, ending) for ending in ("new", "old", "lock"))
    out.parent.mkdir(parents=True, exist_ok=True)
    with FileLock(lock):
        _clear((staging, former), out)
        staging.mkdir()
        try:
            yield staging
            check_replaceable(out)
            if not (out.exists() and _exchange(staging, out)):
                if out.exists():
                    out.rename(former)
                staging.rename(out)
        finally:
            _clear((staging, former), out)


def publish(built: Path, out: Path, expected: Collection[str] | None = None) -> None:
    """With `expected`, a release at `out` is replaced only if its manifest has one of these hashes."""
    with staged(out) as folder:
        found = sha256(out / MANIFEST) if (out / MANIFEST).is_file() else None
        if expected is not None and found and found not in (*expected, sha256(built / MANIFEST)):
            raise SynthospError(
                f"another build wrote {out} while this one ran. That release is left as it is; "
                "run this command again to continue from it"
            )
        for name, path in files_under(built).items():
            (folder / name).parent.mkdir(exist_ok=True)
            shutil.copyfile(path, folder / name)


def write_tables(
    folder: Path, shared: Tables, splits: Mapping[str, Tables]
) -> dict[str, dict[str, int]]:
    """Returns the rows of each file, by folder."""

    def write(file: tuple[str, str]) -> int:
        place, name = file
        tables = splits.get(place, shared)
        if name in STATE_FILES:
            table = tables.arrow["state"].filter(pc.field("kind").isin(STATE_FILES[name]))
        else:
            table = tables.arrow[name]
        write_parquet(folder / place / f"{name}.parquet", table)
        return int(table.num_rows)

    files = release_files(with_errors=splits["train"].has_errors)
    counts: dict[str, dict[str, int]] = {}
    for (place, name), rows in zip(files, in_threads(write, files), strict=True):
        counts.setdefault(place, {})[name] = rows
    for split, tables in splits.items():
        with (folder / split / RUBRICS).open("w", encoding="utf-8", newline="\n") as file:
            for piece in slices(tables.arrow["rubrics"]):
                for chunk in piece["example"].chunks:
                    file.writelines(f"{each.as_py()}\n" for each in chunk)
    return counts


def write_scoring(folder: Path, rules: Rules) -> None:
    write_json(folder / RULES, rules.stored)
    write_json(
        folder / REWARDS,
        {name: {"reward_version": each.REWARD_VERSION} for name, each in TASKS.items()},
    )


def write_manifest(folder: Path, description: dict[str, Any]) -> None:
    hashes = {name: sha256(path) for name, path in files_under(folder).items() if name != MANIFEST}
    write_json(folder / MANIFEST, description | {"files": hashes})


def _restore_interrupted(out: Path) -> None:
    """Put back a release that a killed build had moved aside, so that it can be continued."""
    if _beside(out, "old").exists():
        with FileLock(_beside(out, "lock")):
            _clear((_beside(out, "new"), _beside(out, "old")), out)
