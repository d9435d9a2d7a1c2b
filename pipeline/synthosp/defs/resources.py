"""The build's settings as a Dagster resource, and the IO manager that keeps its tables."""

import os
import shutil
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

import dagster as dg
import pyarrow.parquet as pq

from synthosp.schema.arrow import write_parquet
from synthosp.schema.settings import Settings, parse_settings
from synthosp.schema.tables import TABLES, Tables
from synthosp.stages.inputs import fingerprint, workspace_of
from synthosp.support.errors import SynthospError

BUILDS_KEPT = 4


@contextmanager
def plain_failures() -> Iterator[None]:
    """Report a fault of the input as its message alone."""
    try:
        yield
    except SynthospError as error:
        raise dg.Failure(str(error), allow_retries=False) from None
    except OSError as error:
        raise dg.Failure(f"{error.filename or 'the build'}: {error.strerror or error}") from None


def settings_resource(defaults: Settings) -> dg.ResourceDefinition:
    """Its launchpad keys are the fields of Settings."""
    types: dict[Any, Any] = {list[str]: [str], list[int]: [int]}
    types |= {str | None: dg.Noneable(str), list[int] | None: dg.Noneable([int])}
    schema = {
        name: dg.Field(
            types.get(field.annotation, field.annotation),
            default_value=getattr(defaults, name),
            description=field.description,
        )
        for name, field in Settings.model_fields.items()
    }

    @dg.resource(config_schema=schema, description="The settings of the build")
    def settings(context: dg.InitResourceContext) -> Settings:
        with plain_failures():
            return parse_settings(dict(context.resource_config), "launchpad").anchored(
                Path(defaults.workspace)
            )

    return settings


class ParquetTables(dg.IOManager):
    """Keeps tables under the fingerprint of the inputs, so no run reads another build's."""

    def __init__(self, settings: Settings) -> None:
        self._cache = Path(settings.cache_dir or workspace_of(settings).state / "cache")
        self._folder = self._cache / fingerprint(settings)
        # The stages of one run share rows that are already decoded.
        self._in_memory: dict[str, Tables] = {}

    def handle_output(self, context: dg.OutputContext, obj: Tables) -> None:
        asset = context.asset_key.to_user_string()
        with plain_failures():
            for name, table in obj.arrow.items():
                unfinished = self._folder / asset / f".{name}.{os.getpid()}"
                write_parquet(unfinished, table)
                unfinished.replace(unfinished.with_name(f"{name}.parquet"))
            self._folder.touch()
            for old in sorted(self._cache.glob("build-" + "[0-9a-f]" * 16), key=os.path.getmtime)[
                :-BUILDS_KEPT
            ]:
                shutil.rmtree(old, ignore_errors=True)
        self._in_memory[asset] = obj
        context.add_output_metadata({"path": dg.MetadataValue.path(self._folder / asset)})

    def load_input(self, context: dg.InputContext) -> Tables:
        asset = context.asset_key.to_user_string()
        if asset not in self._in_memory:
            files = {name: self._folder / asset / f"{name}.parquet" for name in TABLES}
            found = {name: pq.read_table(path) for name, path in files.items() if path.exists()}
            if not found:
                raise dg.Failure(
                    f"{asset} has not been built from these inputs and settings; materialize it too"
                )
            self._in_memory[asset] = Tables(found)
        return self._in_memory[asset]


@dg.io_manager(required_resource_keys={"settings"}, description=ParquetTables.__doc__)
def parquet_tables(context: dg.InitResourceContext) -> ParquetTables:
    with plain_failures():
        return ParquetTables(context.resources.settings)
