"""Run a stage only if something that it reads has changed. Dagster itself skips nothing."""

import shutil
import uuid
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from functools import partial
from pathlib import Path
from typing import Any

from synthosp.defs.failures import plain_failures
from synthosp.defs.stage import Stage
from synthosp.defs.store import StoredTables, mark_used, read_tables
from synthosp.llm.spending import Usage, counted_in
from synthosp.release.inputs import input_hashes
from synthosp.release.previous import open_previous
from synthosp.schema.settings import Settings
from synthosp.schema.tables import Tables
from synthosp.support.files import compact_json, write_text
from synthosp.support.ids import text_id
from synthosp.support.shard_cache import ShardCache
from synthosp.support.shards import announce

# The files that every question and patient shares. The others are covered by their own keys.
_SHARED_KINDS = ("ontologies", "prompts")


@dataclass(frozen=True, kw_only=True)
class StageResult:
    """What an asset hands to the IO manager. Dagster holds it until the run ends."""

    stage: Stage
    # These are `StoredTables` if they came from the cache.
    tables: Tables
    # Calling it reads them, if they are stored.
    inputs: Callable[[], Tables]
    faults: dict[str, list[str]]
    # A hash of all that the stage read, but for the previous release.
    recipe: str
    # The name to store it under; None if a model's answers went into it.
    key: str | None
    # A folder for it to be written in.
    draft: Path

    @property
    def is_reused(self) -> bool:
        return isinstance(self.tables, StoredTables)


def _together(inputs: Sequence[Tables], splits: Mapping[str, Tables] | None) -> Tables:
    return Tables.merged([*inputs, Tables.stacked(splits.values() if splits else ())])


class StageCache:
    """The cache, as one build sees it."""

    def __init__(self, settings: Settings, stages: Sequence[Stage]) -> None:
        self.settings, self._root = settings, settings.cache_folder / "stages"
        self._stages = list(stages)
        self._files, self.previous = input_hashes(settings), open_previous(settings)
        self._previous_hash = self.previous.manifest_sha256 if self.previous else None
        self._spent, self._drafts = Usage(), list[Path]()

    @plain_failures()
    def run(
        self,
        stage: Stage,
        inputs: Sequence[StoredTables] = (),
        *,
        splits: Mapping[str, StoredTables] | None = None,
        **arguments: str,
    ) -> StageResult:
        """Of two input tables with one name, the later is read."""
        announce(f"[{self._stages.index(stage) + 1}/{len(self._stages)}] {stage.name}")
        settings = stage.own_settings(self.settings)
        recipe = text_id(
            "recipe",
            stage.code_version,
            stage.work.__name__,
            compact_json([settings.content(), arguments]),
            list(filter(stage.reads_file, self._files)),
            [each.digest for each in (*inputs, *(splits or {}).values())],
        )
        key = text_id(stage.name, recipe, self._previous_hash if stage.reads_previous else None)
        asks_model = stage.asks_model(settings)
        draft = self._root / f".{uuid.uuid4().hex}"
        self._drafts.append(draft)
        made: Tables | None = None if asks_model else self._find(stage, recipe, key)
        # The work and the checks share the rows that they decode.
        read: Sequence[Tables] = inputs
        if made:
            announce("  unchanged")
        else:
            more: dict[str, Any] = {**arguments, **({"splits": splits} if splits else {})}
            more |= {"folder": draft / stage.name} if stage.writes_files else {}
            read = [Tables.merged(inputs)]
            made = self._do_work(stage, settings, read[0], more)
        if isinstance(made, StoredTables) and (made.folder / f".{stage.checks_version}").exists():
            faults: dict[str, list[str]] = {each.name: [] for each in stage.check_specs}
        else:
            faults = stage.faults(settings, _together(read, splits), made)
        return StageResult(
            stage=stage,
            tables=made,
            inputs=partial(_together, inputs, splits),
            faults=faults,
            recipe=recipe,
            key=None if asks_model else key,
            draft=draft,
        )

    def _do_work(
        self, stage: Stage, settings: Settings, tables: Tables, arguments: dict[str, Any]
    ) -> Tables:
        if stage.reads_previous and self.previous:
            arguments = arguments | {"previous": self.previous}
        with counted_in(self._spent), self._shards(stage, settings, tables) as shards:
            made = stage.work(settings, tables, **arguments, **shards)
        if stage.asks_model(settings):
            announce(f"  bought so far: {self._spent.described(settings.llm_prices)}")
        return made

    @contextmanager
    def _shards(
        self, stage: Stage, settings: Settings, tables: Tables
    ) -> Iterator[dict[str, ShardCache]]:
        """The argument `shards`, if the stage takes it. Its folder is named for what units share.

        That includes the code of the earlier stages, which turned the packs into the graph.
        """
        if not stage.keeps_shards:
            yield {}
            return
        folder = self._root / text_id(
            f"{stage.name}_shards",
            [each.code_version for each in self._stages[: self._stages.index(stage) + 1]],
            # The cohorts decide which units there are, and nothing about any one of them.
            compact_json(settings.content() | {"cohorts": None}),
            [e for e in self._files if stage.reads_file(e) and e.kind in _SHARED_KINDS],
            Tables({n: e for n, e in tables.arrow.items() if n == "lexicon"}).fingerprint(),
        )
        folder.mkdir(parents=True, exist_ok=True)
        mark_used(folder)
        yield {"shards": (shards := ShardCache(folder))}
        shards.prune()

    def _find(self, stage: Stage, recipe: str, key: str) -> StoredTables | None:
        """Continuing a release from the very inputs that made it changes nothing.

        So a stage that reads the previous release may reuse what it gave when that was built.
        """
        if stage.reads_previous and self.previous:
            recipe_then, name = self._pointer(self._made(self.previous.manifest_sha256), stage.name)
            if recipe_then == recipe and (found := read_tables(self._root / name)):
                return found
        return read_tables(self._root / key)

    def latest(self, asset: str) -> StoredTables | None:
        """What an asset last gave in this same build, for a run of only the later assets."""
        _, name = self._pointer(self._build(self._previous_hash), asset)
        return read_tables(self._root / name) if name else None

    def remember(self, result: StageResult, stored: StoredTables) -> None:
        """Note that these tables passed their checks, and that they belong to this build."""
        (stored.folder / f".{result.stage.checks_version}").touch()
        build = self._build(self._previous_hash)
        write_text(build / result.stage.name, f"{result.recipe} {stored.folder.name}")
        mark_used(stored.folder)
        mark_used(build)

    def remember_release(self, manifest_sha256: str) -> None:
        """Note which tables made a release, for the builds that continue it."""
        build = self._build(self._previous_hash)
        for folder in {self._made(manifest_sha256), self._build(manifest_sha256)} - {build}:
            shutil.copytree(build, folder, dirs_exist_ok=True)
            mark_used(folder)

    def remove_drafts(self) -> None:
        for draft in self._drafts:
            shutil.rmtree(draft, ignore_errors=True)

    def _build(self, previous_hash: str | None) -> Path:
        """Two builds share this folder only if code, settings and input files are all the same."""
        code, settings = [each.code_version for each in self._stages], self.settings.content()
        return self._root / text_id(
            "build", code, compact_json(settings), self._files, previous_hash
        )

    def _made(self, manifest_sha256: str) -> Path:
        return self._root / text_id("made", manifest_sha256)

    @staticmethod
    def _pointer(folder: Path, asset: str) -> tuple[str, str]:
        """An asset's recipe and the name of its tables' folder; both empty if none is noted."""
        path = folder / asset
        recipe, _, name = (path.read_text(errors="replace") if path.is_file() else "").partition(
            " "
        )
        return recipe, name
