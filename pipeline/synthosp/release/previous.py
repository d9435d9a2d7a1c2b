"""Open the release that a build continues."""

from pathlib import Path

from synthosp.release.reading import MANIFEST, ReleaseFiles
from synthosp.schema.previous import PreviousRelease
from synthosp.schema.settings import Settings
from synthosp.schema.tables import SPLITS, Tables
from synthosp.support.errors import SynthospError
from synthosp.support.files import sha256

_TABLES_READ = (
    *(("provenance", name) for name in ("questions", "cases", "ledger")),
    *((split, "patients") for split in SPLITS),
)


def open_previous(settings: Settings) -> PreviousRelease | None:
    if not settings.previous:
        return None
    files = ReleaseFiles(Path(settings.previous))
    folder, seed = files.folder, files.manifest["settings"]["seed"]
    if files.is_hub:
        raise SynthospError(f"{folder} is a hub export, which has no ledger; give its full release")
    if seed != settings.seed:
        raise SynthospError(
            f"{folder} was built with seed {seed}; its patients need the same --seed"
        )
    for place, name in _TABLES_READ:
        file = f"{place}/{name}.parquet"
        if sha256(folder / file) != files.manifest["files"].get(file):
            raise SynthospError(f"{folder} cannot be continued: {file} has changed")
    return PreviousRelease(
        manifest=files.manifest,
        manifest_sha256=sha256(folder / MANIFEST),
        tables=Tables.stacked(Tables({n: files.table(place, n)}) for place, n in _TABLES_READ),
    )
