"""What an asset declares about its work, so that the cache knows when to do it again."""

import inspect
import warnings
from collections.abc import Callable, Iterable
from dataclasses import dataclass
from functools import cached_property
from typing import Any, TypedDict

import dagster as dg

from synthosp.defs.code_versions import code_version
from synthosp.release import invariants
from synthosp.schema.provenance import Input
from synthosp.schema.settings import Settings
from synthosp.schema.tables import Tables
from synthosp.support.ids import text_id

# A check yields its faults. Its docstring is its description in the UI.
Check = Callable[[Tables], Iterable[str]]
CheckWithSettings = Callable[[Settings, Tables], Iterable[str]]


class AssetArguments(TypedDict):
    """What `dg.asset` is told of every stage."""

    group_name: str
    kinds: set[str]
    code_version: str
    check_specs: list[dg.AssetCheckSpec]
    metadata: dict[str, Any]


@dataclass(frozen=True, kw_only=True)
class Stage:
    name: str
    # A plain function from the settings and the input tables to the stage's own tables.
    work: Callable[..., Tables]
    # The input files and the settings that it reads, by how their names begin.
    files: tuple[str, ...] = ()
    settings: tuple[str, ...] = ()
    # If true, `work` also takes `previous`, the release that the build continues.
    reads_previous: bool = False
    # If true, `work` also takes `folder`, where it writes files that are kept with its tables.
    writes_files: bool = False
    # If true, `work` also takes `shards`, the cache of what it made of each file, question or patient.
    # Its keys must cover all that it reads but the lexicon, the ontologies and the prompts.
    keeps_shards: bool = False
    # A stage that asks a model always runs, since the stored answers are no part of its cache key.
    asks_model: Callable[[Settings], bool] = lambda settings: False
    # Each sees the input tables and the new ones. Every stage's schemas are checked as well.
    checks: tuple[Check, ...] = ()
    checks_with_settings: tuple[CheckWithSettings, ...] = ()

    @cached_property
    def code_version(self) -> str:
        return code_version([self.work.__module__])

    @property
    def _all_checks(self) -> tuple[Callable[..., Iterable[str]], ...]:
        return (invariants.schemas, *self.checks, *self.checks_with_settings)

    @cached_property
    def checks_version(self) -> str:
        """An edit to a check makes the checks run again, but not the work."""
        code = code_version(each.__module__ for each in self._all_checks)
        return text_id("checks", code, [each.name for each in self.check_specs])

    @property
    def check_specs(self) -> list[dg.AssetCheckSpec]:
        return [
            dg.AssetCheckSpec(
                each.__name__, asset=self.name, description=each.__doc__, blocking=True
            )
            for each in self._all_checks
        ]

    @property
    def _source_link(self) -> dict[str, Any]:
        """Asset metadata that the UI shows as a link to the work's source."""
        work = self.work
        with warnings.catch_warnings():
            warnings.filterwarnings("ignore", ".*CodeReference", dg.BetaWarning)
            link = dg.LocalFileCodeReference(
                file_path=inspect.getfile(work),
                line_number=work.__code__.co_firstlineno,
                label=work.__name__,
            )
            return {
                "dagster/code_references": dg.CodeReferencesMetadataValue(code_references=[link])
            }

    def asset_arguments(self, *, group: str) -> AssetArguments:
        return {
            "group_name": group,
            "kinds": {"python", "parquet"},
            "code_version": self.code_version,
            "check_specs": self.check_specs,
            "metadata": self._source_link,
        }

    def reads_file(self, file: Input) -> bool:
        return f"{file.kind}/{file.name.removeprefix('workspace/')}".startswith(self.files)

    def own_settings(self, settings: Settings) -> Settings:
        """Undeclared settings are reset to their defaults, so they cannot affect a cached result."""
        own = self.settings
        if "llm" in (getattr(settings, name) for name in ("extractor", "renderer") if name in own):
            own += ("llm_",)
        if "cohorts" in own and settings.cohorts:
            own += ("seed",)
        others = (name for name in settings.content() if not name.startswith(own))
        return settings.model_copy(update={n: Settings.model_fields[n].default for n in others})

    def faults(self, settings: Settings, inputs: Tables, made: Tables) -> dict[str, list[str]]:
        """What each check finds."""
        tables = Tables.merged([inputs, made])
        return {
            invariants.schemas.__name__: list(invariants.schemas(made)),
            **{each.__name__: list(each(tables)) for each in self.checks},
            **{each.__name__: list(each(settings, tables)) for each in self.checks_with_settings},
        }
