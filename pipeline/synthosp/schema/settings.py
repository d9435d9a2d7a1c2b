"""The settings of a build. Each is a key of synthosp.toml and of the Dagster launchpad."""

import tomllib
from pathlib import Path
from typing import Any, Self

from pydantic import BaseModel, ConfigDict, Field, ValidationError, model_validator

from synthosp.support.errors import SynthospError
from synthosp.support.yaml_files import plain_cause

CONFIG_FILE = "synthosp.toml"
# Where and how fast a build runs changes no byte of it, so the manifest leaves these out.
_NOT_CONTENT = {"sources", "with_bank", "out", "workspace", "cache_dir", "overrides", "workers"}
_PATHS = ("out", "workspace", "cache_dir", "overrides")


class Settings(BaseModel):
    model_config = ConfigDict(extra="forbid", frozen=True, strict=True)

    sources: list[str] = Field([], description="Question files or folders; none means sources/")
    with_bank: bool = Field(False, description="Add the bundled bank to the sources")
    out: str = Field("outputs/release", description="The folder of the release")
    workspace: str = Field(".", description="Holds your own ontologies/, prompts/ and sources/")
    cache_dir: str | None = Field(None, description="Each asset's tables; else .synthosp/cache")
    overrides: str | None = Field(None, description="The overrides file; else overrides.yaml")
    workers: int = Field(2, ge=1, description="Processes for the sharded stages")
    name: str = Field("synthosp", min_length=1, description="The release's name")
    version: str = Field("1.0", min_length=1, description="The release's version")
    seed: int = Field(0, description="Seeds patients, dates, names and splits")
    specialty: str | None = Field(None, description="Keep the patients with a diagnosis in it")
    min_confidence: float = Field(
        0.7, gt=0, le=1, description="The resolver abstains below this probability"
    )
    max_visits: int = Field(6, ge=1, description="The most source visits a patient")
    max_span_years: float = Field(15.0, gt=0, description="From a first visit to the last")
    max_rare_diseases: int = Field(1, ge=1, description="The most rare diagnoses a patient")
    max_cancers: int = Field(1, ge=1, description="The most cancers a patient")
    keep_single_visits: bool = Field(False, description="A case that joins no other is a patient")
    follow_ups: bool = Field(True, description="Generate follow-up visits")
    inferred_in_train_only: bool = Field(
        True, description="Keep patients with an inferred label out of public and held_out"
    )
    split_ratio: list[int] = Field([200, 268, 800], description="public : held_out : train")
    split_counts: list[int] | None = Field(
        None, description="Exact patients in public, held_out and train, instead of the ratio"
    )

    @model_validator(mode="after")
    def _check_splits(self) -> Self:
        for name in ("split_ratio", "split_counts"):
            sizes = getattr(self, name)
            if sizes is not None and (len(sizes) != 3 or min(sizes) < 0 or not sum(sizes)):
                raise ValueError(f"{name} takes three counts, for public, held_out and train")
        return self

    def content(self) -> dict[str, Any]:
        return self.model_dump(exclude=_NOT_CONTENT)

    def anchored(self, folder: Path) -> "Settings":
        """The same settings with every path absolute, counted from `folder`."""

        def absolute(path: str) -> str:
            return str((folder / Path(path).expanduser()).resolve())

        paths = {name: absolute(path) for name in _PATHS if (path := getattr(self, name))}
        return self.model_copy(update={**paths, "sources": list(map(absolute, self.sources))})


def parse_settings(values: dict[str, Any], origin: str) -> Settings:
    try:
        return Settings(**values)
    except ValidationError as error:
        faults = [": ".join([origin, *map(str, e["loc"]), plain_cause(e)]) for e in error.errors()]
        raise SynthospError("\n".join(faults)) from error


def load_settings(config: Path | None = None, **flags: Any) -> Settings:
    """Flags win over the file. A file's paths count from its folder, a flag's from here."""
    path = config or Path(CONFIG_FILE)
    values: dict[str, Any] = {}
    if config or path.is_file():
        try:
            values = tomllib.loads(path.read_text(encoding="utf-8-sig"))
        except OSError as error:
            raise SynthospError(f"{path}: {error.strerror}") from error
        except (tomllib.TOMLDecodeError, UnicodeDecodeError) as error:
            raise SynthospError(f"{path}: {error}") from error
    from_file = parse_settings(values, str(path)).anchored(path.absolute().parent)
    given = {name: value for name, value in flags.items() if value is not None}
    return parse_settings(from_file.model_dump() | given, "command line").anchored(Path.cwd())
