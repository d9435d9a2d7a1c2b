"""The build's resources: its settings, its cache, and the IO managers that store its tables."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any, ClassVar

import dagster as dg
from pydantic import Field, PrivateAttr, create_model

from synthosp.defs.assets import STAGES
from synthosp.defs.cache import StageCache, StageResult
from synthosp.defs.failures import plain_failures
from synthosp.defs.history import mark_running
from synthosp.defs.store import StoredTables, write_tables
from synthosp.llm.store import keep_paid_answers
from synthosp.release.reading import MANIFEST
from synthosp.release.writing import check_output_folder, publish
from synthosp.schema.settings import Settings, parse_settings
from synthosp.support.files import sha256
from synthosp.support.memory import give_back_memory, spilling_to
from synthosp.support.shards import collect_garbage_rarely


class SettingsResource(dg.ConfigurableResource[Settings]):
    """The settings of the build. The keys are those of synthosp.toml."""

    # Relative paths in the launchpad count from here.
    folder: ClassVar[Path]

    @classmethod
    def with_defaults(cls, defaults: Settings) -> type["SettingsResource"]:
        """A subclass with one launchpad key for each field of `Settings`."""
        fields: dict[str, Any] = {
            name: (field.annotation, Field(getattr(defaults, name), description=field.description))
            for name, field in Settings.model_fields.items()
        }
        resource = create_model("BuildSettings", __base__=cls, __doc__=cls.__doc__, **fields)
        resource.folder = Path(defaults.workspace)
        return resource

    def create_resource(self, context: dg.InitResourceContext) -> Settings:
        with plain_failures():
            return parse_settings(self.model_dump(), "launchpad").anchored(self.folder)


class CacheResource(dg.ConfigurableResource[StageCache]):
    """Runs a stage's work, or finds its tables if nothing that it reads has changed."""

    settings: dg.ResourceDependency[Settings]

    @contextmanager
    def yield_for_execution(self, context: dg.InitResourceContext) -> Iterator[StageCache]:
        collect_garbage_rarely()
        with plain_failures():
            if context.instance and context.run:
                mark_running(context.instance, context.run.run_id)
            check_output_folder(self.settings)
            cache = StageCache(self.settings, STAGES)
        try:
            with spilling_to(self.settings.cache_folder):
                yield cache
        finally:
            cache.remove_drafts()


class ParquetIOManager(dg.ConfigurableIOManager):
    """Stores each asset's tables as Parquet files in the cache, and loads them for later assets."""

    cache: dg.ResourceDependency[StageCache]
    # The assets of one run share rows that are already decoded.
    _in_memory: dict[str, StoredTables] = PrivateAttr(default_factory=dict)

    def handle_output(self, context: dg.OutputContext, obj: StageResult) -> None:
        """Tables that failed a check are not stored, so no later run can use them."""
        if any(obj.faults.values()):
            return
        with plain_failures():
            stored = obj.tables
            if not isinstance(stored, StoredTables):
                stored = write_tables(stored, obj.draft, stage=obj.stage.name, key=obj.key)
            self.cache.remember(obj, stored)
            folder = self.deliver(stored)
        self._in_memory[obj.stage.name] = stored
        context.add_output_metadata(
            {"path": dg.MetadataValue.path(folder), "reused": obj.is_reused}
        )
        give_back_memory()

    def deliver(self, stored: StoredTables) -> Path:
        """Returns the folder where a user finds the asset."""
        return stored.folder

    def load_input(self, context: dg.InputContext) -> StoredTables:
        asset = context.asset_key.to_user_string()
        if asset not in self._in_memory:
            if not (found := self.cache.latest(asset)):
                raise dg.Failure(
                    f"{asset} has not been built from these inputs and settings; materialize it too"
                )
            self._in_memory[asset] = found
        return self._in_memory[asset]


class ReleaseIOManager(ParquetIOManager):
    """Stores the release in the cache, then swaps a copy of it into the output folder."""

    def deliver(self, stored: StoredTables) -> Path:
        settings, previous = self.cache.settings, self.cache.previous
        built, out = stored.folder / "release", Path(settings.out)
        keep_paid_answers(settings)
        if settings.fresh or settings.previous:
            publish(built, out)
        else:
            publish(built, out, expected=[previous.manifest_sha256] if previous else [])
        self.cache.remember_release(sha256(built / MANIFEST))
        return out


def resources(defaults: Settings) -> dict[str, Any]:
    # Configured at launch, so that they all share the run's one `settings` and one `cache`.
    settings = SettingsResource.with_defaults(defaults).configure_at_launch()
    cache: Any = CacheResource.configure_at_launch(settings=settings)
    return {
        "settings": settings,
        "cache": cache,
        "io_manager": ParquetIOManager(cache=cache),
        "release_io_manager": ReleaseIOManager(cache=cache),
    }
