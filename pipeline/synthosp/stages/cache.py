"""Keep each stage's tables under a hash of all that it reads, since Dagster skips nothing itself."""

import os
import shutil
import tempfile
from collections.abc import Mapping
from functools import cached_property
from pathlib import Path

import pyarrow.parquet as pq

from synthosp.llm.spending import Usage, counted_in
from synthosp.release.previous import Previous
from synthosp.release.reading import MANIFEST, read_json
from synthosp.release.writing import publish
from synthosp.schema.arrow import write_parquet
from synthosp.schema.provenance import Input
from synthosp.schema.settings import Settings
from synthosp.schema.tables import Tables
from synthosp.stages.flow import STAGES, Stage
from synthosp.stages.inputs import code_version, input_hashes
from synthosp.support.errors import SynthospError
from synthosp.support.files import compact_json, files_under, sha256, write_json, write_text
from synthosp.support.ids import text_id
from synthosp.support.memory import give_back_memory
from synthosp.support.shards import announce

ENTRIES_KEPT = 4
# Decoded rows save the next stage time, but take several times a table's bytes.
LARGE_TABLE = 32 * 2**20
_INDEX = ".index.json"


class Entry(Tables):
    """A stage's tables, and where they are kept."""

    def __init__(self, tables: Tables, folder: Path, hashes: dict[str, str]) -> None:
        super().__init__(tables.arrow)
        self._rows = {
            name: rows
            for name, rows in tables._rows.items()
            if self.arrow[name].nbytes < LARGE_TABLE
        }
        self.folder, self.digest = folder, text_id("tables", compact_json(hashes))
        self.is_reused = False


class StageCache:
    def __init__(self, settings: Settings) -> None:
        self._settings, self._root = settings, settings.cache_folder / "stages"
        self._code, self._inputs = code_version(), input_hashes(settings)
        if previous := Previous.of(settings):
            previous.check()
            self._inputs.append(
                Input("previous", MANIFEST, sha256(previous.files.folder / MANIFEST))
            )
        self._spent = Usage()

    @cached_property
    def fingerprint(self) -> str:
        """Two builds share it only if they have the same code, settings and input files."""
        return text_id("build", self._code, compact_json(self._settings.content()), self._inputs)

    def run(
        self, stage: Stage, upstream: Mapping[str, Entry]
    ) -> tuple[Tables, dict[str, list[str]]]:
        """The stage's tables, and what each check finds. Only tables that pass are kept."""
        settings = stage.own_settings(self._settings)
        inputs = [each for each in self._inputs if stage.reads_file(each)]
        digests = [upstream[name].digest for name in stage.reads]
        key = text_id(stage.name, self._code, compact_json(settings.content()), inputs, digests)
        faults: dict[str, list[str]] = {name: [] for name in stage.checks}
        # What a model has answered so far is no part of the key.
        is_open = stage.asks_model(settings)
        entry = None if is_open else self._load(self._root / key)
        if entry is None:
            self._root.mkdir(parents=True, exist_ok=True)
            with tempfile.TemporaryDirectory(dir=self._root, prefix=".") as scratch:
                folder = Path(scratch) / "entry"
                if stage.is_final:
                    settings = settings.model_copy(update={"out": str(folder / "release")})
                with counted_in(self._spent):
                    made = stage.run(settings, {name: upstream[name] for name in stage.reads})
                if is_open:
                    announce(f"  bought so far: {self._spent.described(settings.llm_prices)}")
                faults = stage.faults(settings, upstream, made)
                if any(faults.values()):
                    return made, faults
                entry = self._save(made, folder, stage.name, None if is_open else key)
        if stage.is_final:
            publish(entry.folder / "release", Path(self._settings.out))
        self._remember(stage.name, entry)
        give_back_memory()
        return entry, faults

    def through(self, last: str) -> list[Tables]:
        """The tables of every stage up to that one, without Dagster."""
        made: dict[str, Entry] = {}
        for stage in STAGES[: [each.name for each in STAGES].index(last) + 1]:
            tables, faults = self.run(stage, made)
            if not isinstance(tables, Entry):
                raise SynthospError(f"the checks of {stage.name} failed: {faults}")
            made[stage.name] = tables
        return list(made.values())

    def latest(self, stage_name: str) -> Entry | None:
        """What a stage last gave under this fingerprint, for a run of only the later stages."""
        pointer = self._root / self.fingerprint / stage_name
        return self._load(self._root / pointer.read_text()) if pointer.is_file() else None

    def _load(self, folder: Path) -> Entry | None:
        """An entry that is damaged or half removed is made again."""
        try:
            index = read_json(folder / _INDEX)
            if _hashes(folder) != index["hashes"]:
                return None
            arrow = {name: pq.read_table(folder / f"{name}.parquet") for name in index["tables"]}
        except (SynthospError, OSError):
            return None
        entry = Entry(Tables(arrow), folder, index["hashes"])
        entry.is_reused = True
        return entry

    def _save(self, made: Tables, folder: Path, stage_name: str, key: str | None) -> Entry:
        for name, table in made.arrow.items():
            write_parquet(folder / f"{name}.parquet", table)
        hashes = _hashes(folder)
        write_json(folder / _INDEX, {"tables": list(made.arrow), "hashes": hashes})
        home = self._root / (key or text_id(stage_name, compact_json(hashes)))
        if not self._load(home):
            shutil.rmtree(home, ignore_errors=True)
            try:
                folder.rename(home)
            except OSError:
                # Another build got there first, with the same bytes.
                if not self._load(home):
                    raise
        return Entry(made, home, hashes)

    def _remember(self, stage_name: str, entry: Entry) -> None:
        write_text(self._root / self.fingerprint / stage_name, entry.folder.name)
        for used, prefix in ((entry.folder, stage_name), (self._root / self.fingerprint, "build")):
            used.touch()
            same_kind = self._root.glob(f"{prefix}-" + "[0-9a-f]" * 16)
            for old in sorted(same_kind, key=os.path.getmtime)[:-ENTRIES_KEPT]:
                shutil.rmtree(old, ignore_errors=True)


def _hashes(folder: Path) -> dict[str, str]:
    return {name: sha256(path) for name, path in files_under(folder).items()}
