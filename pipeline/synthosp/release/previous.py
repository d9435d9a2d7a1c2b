"""Find the release that a build continues, and make sure that it can be continued."""

from collections.abc import Iterator
from pathlib import Path
from typing import Any

from synthosp.ingest.sources import files_read
from synthosp.ingest.stage import question_files, source_paths
from synthosp.release.reading import MANIFEST, ReleaseFiles, read_json
from synthosp.schema.previous import UNRELEASED_PATIENTS, PreviousRelease
from synthosp.schema.settings import Settings
from synthosp.schema.tables import SPLITS, Tables
from synthosp.support.errors import SynthospError
from synthosp.support.files import sha256
from synthosp.support.shards import announce
from synthosp.support.workspace import bundled

_TABLES_READ = [("provenance", name) for name in ("questions", "cases", "ledger")]
_TABLES_READ += [(split, "patients") for split in SPLITS]
_START_AGAIN = (
    "Choose another --out, or pass --fresh (`fresh: true` in the launchpad) to replace it and "
    "draw the patients and splits anew, which may move held-out questions to other splits."
)


def open_previous(settings: Settings) -> PreviousRelease | None:
    """The release named by `previous`; else the one at `out`, unless `fresh` is set."""
    if settings.previous:
        previous = _open(Path(settings.previous), settings)
        for change in _changes_beyond_reach(previous.manifest["settings"], settings):
            announce(f"{change}. The change applies only to new patients.")
        return previous
    out = Path(settings.out)
    if settings.fresh or not (out / MANIFEST).exists():
        return None
    try:
        previous = _open(out, settings)
    except SynthospError as error:
        raise SynthospError(f"{error}\n{_START_AGAIN}") from error
    _check_sources_are_named(previous, settings)
    if changes := list(_changes_beyond_reach(previous.manifest["settings"], settings)):
        lines = [
            f"{out} holds a release whose patients and splits would be kept, "
            "and they cannot follow these changes:",
            *(f"  {each}" for each in changes),
            _START_AGAIN,
            f"To keep them, and apply the changes to new patients only, pass --previous {out}.",
        ]
        raise SynthospError("\n".join(lines))
    announce(f"Keeping the patients and splits of the release in {out}; --fresh starts anew")
    return previous


def _open(folder: Path, settings: Settings) -> PreviousRelease:
    files, refusal = ReleaseFiles(folder), f"{folder} cannot be continued"
    listed, seed = files.manifest["files"], files.manifest.get("settings", {}).get("seed")
    if files.is_hub:
        raise SynthospError(f"{refusal}: it is a hub export, and only a full release has a ledger.")
    if seed != settings.seed:
        raise SynthospError(f"{refusal}: it was built with seed {seed}, and needs the same --seed.")
    has_unreleased = UNRELEASED_PATIENTS in listed
    read = [f"{place}/{name}.parquet" for place, name in _TABLES_READ]
    for name in read + [UNRELEASED_PATIENTS] * has_unreleased:
        if not (folder / name).is_file() or sha256(folder / name) != listed.get(name):
            raise SynthospError(f"{refusal}: {name} is missing, or has changed since it was built.")
    unreleased = read_json(folder / UNRELEASED_PATIENTS) if has_unreleased else {}
    return PreviousRelease(
        manifest=files.manifest,
        manifest_sha256=sha256(folder / MANIFEST),
        tables=Tables.stacked(Tables({n: files.table(place, n)}) for place, n in _TABLES_READ),
        unreleased={int(key): tuple(reasons) for key, reasons in unreleased.items()},
    )


def _changes_beyond_reach(before: dict[str, Any], settings: Settings) -> Iterator[str]:
    """The changed settings that would have no effect on a patient who is kept.

    A kept patient is checked against the limits again, so a lower limit does take effect. It takes
    no new case and never changes its split, so a higher limit or another ratio does not.
    """
    for name, now in settings.content().items():
        if name not in before or (then := before[name]) == now:
            continue
        if (
            name in ("specialty", "inferred_in_train_only")
            or (name.startswith("max_") and now > then)
            or (name == "keep_single_visits" and then)
            or (name in ("split_ratio", "split_counts") and not settings.split_counts)
        ):
            shown = ["not set" if each is None else str(each).lower() for each in (then, now)]
            yield f"{name} was {shown[0]}, and is now {shown[1]}"


def _check_sources_are_named(previous: PreviousRelease, settings: Settings) -> None:
    """The bundled bank is only a default, and a default must not replace a user's own release."""
    if settings.sources or set(source_paths(settings)) - {bundled("sources")}:
        return
    bank = files_read(question_files(settings))
    if own := sorted(previous.manifest["inputs"]["sources"].keys() - bank.keys()):
        raise SynthospError(
            f"{settings.out} was built from your own questions, such as {own[0]}. This build names "
            f"no sources, so it would leave them out. Name the sources again.\n{_START_AGAIN}"
        )
