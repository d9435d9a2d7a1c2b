"""The build's settings as a Dagster resource, and the IO manager that keeps its tables."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any, Literal, get_args, get_origin

import dagster as dg

from synthosp.schema.settings import Settings, parse_settings
from synthosp.schema.tables import Tables
from synthosp.stages.cache import Entry, StageCache
from synthosp.support.errors import Paused, SynthospError


class Pause(dg.Failure):
    """The run stopped where its settings asked it to."""


@contextmanager
def plain_failures() -> Iterator[None]:
    """Report a fault of the input as its message alone."""
    try:
        yield
    except Paused as error:
        raise Pause(str(error), allow_retries=False) from None
    except SynthospError as error:
        raise dg.Failure(str(error), allow_retries=False) from None
    except OSError as error:
        raise dg.Failure(f"{error.filename or 'the build'}: {error.strerror or error}") from None


def _config_type(hint: Any) -> Any:
    if get_origin(hint) is Literal:
        return str
    if get_origin(hint) is list:
        return [get_args(hint)[0]]
    return dg.Noneable(_config_type(get_args(hint)[0])) if get_args(hint) else hint


def settings_resource(defaults: Settings) -> dg.ResourceDefinition:
    """Its launchpad keys are the fields of Settings."""
    schema = {
        name: dg.Field(
            _config_type(field.annotation),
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


@dg.resource(required_resource_keys={"settings"}, description="Each stage's tables, by content")
def stage_cache(context: dg.InitResourceContext) -> StageCache:
    with plain_failures():
        return StageCache(context.resources.settings)


class ParquetTables(dg.IOManager):
    """Finds tables by the fingerprint of the inputs, so no run reads another build's."""

    def __init__(self, cache: StageCache) -> None:
        self._cache = cache
        # The stages of one run share rows that are already decoded.
        self._in_memory: dict[str, Tables] = {}

    def handle_output(self, context: dg.OutputContext, obj: Tables) -> None:
        self._in_memory[context.asset_key.to_user_string()] = obj
        if isinstance(obj, Entry):
            path = dg.MetadataValue.path(obj.folder)
            context.add_output_metadata({"path": path, "reused": obj.is_reused})

    def load_input(self, context: dg.InputContext) -> Tables:
        asset = context.asset_key.to_user_string()
        if asset not in self._in_memory:
            if not (found := self._cache.latest(asset)):
                raise dg.Failure(
                    f"{asset} has not been built from these inputs and settings; materialize it too"
                )
            self._in_memory[asset] = found
        return self._in_memory[asset]


@dg.io_manager(required_resource_keys={"cache"}, description=ParquetTables.__doc__)
def parquet_tables(context: dg.InitResourceContext) -> ParquetTables:
    return ParquetTables(context.resources.cache)
