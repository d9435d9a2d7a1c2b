"""The settings of a build. Each is a key of synthosp.toml and of the Dagster launchpad."""

import json
import re
import tomllib
from pathlib import Path
from typing import Any, Literal, Self

from pydantic import BaseModel, ConfigDict, Field, ValidationError, field_validator, model_validator

from synthosp.support.errors import SynthospError
from synthosp.support.shards import Pool
from synthosp.support.workspace import Workspace
from synthosp.support.yaml_files import plain_cause

CONFIG_FILE = "synthosp.toml"
# Room for a reasoning model to think before it answers.
DEFAULT_MAX_TOKENS = 16_384
# Where and how fast a build runs changes no byte of it, so the manifest leaves these out.
_NOT_CONTENT = set(
    "sources with_bank out workspace cache_dir overrides workers scheduler previous fresh "
    "llm_base_url llm_concurrency llm_timeout llm_tries llm_prices llm_budget llm_max_calls "
    "llm_answers llm_offline llm_export dry_run".split()
)
_PATHS = ("out", "workspace", "cache_dir", "overrides", "previous", "llm_export")
_PATH_LISTS = ("sources", "llm_answers")
MOST_SAMPLED = 100_000


def cohort_parts(request: str) -> tuple[str, int]:
    """The name and the size in `NAME=N`."""
    match = re.fullmatch(r"\s*(\S.{0,200}?)\s*=\s*([0-9]{1,18})\s*", request)
    if not match or not int(match[2]):
        raise ValueError(f"'{request[:80]}' should be NAME=N with N at least 1, such as gout=200")
    return match[1], int(match[2])


class Settings(BaseModel):
    model_config = ConfigDict(extra="forbid", frozen=True, strict=True, allow_inf_nan=False)

    sources: list[str] = Field([], description="Question files or folders; by default sources/")
    with_bank: bool = Field(False, description="Add the bundled bank to the sources")
    cohorts: list[str] = Field(
        [], description="Patients to sample from the packs, each as NAME=N, such as gout=200"
    )
    out: str = Field("outputs/release", description="The folder of the release")
    workspace: str = Field(".", description="Holds your own ontologies/, prompts/ and sources/")
    cache_dir: str | None = Field(
        None, description="Where tables and LLM answers are kept; by default .synthosp/cache"
    )
    overrides: str | None = Field(
        None, description="A file that sets or vetoes diagnoses; by default overrides.yaml"
    )
    workers: int = Field(2, ge=1, description="How many processes share the work")
    scheduler: str | None = Field(None, description="A Dask scheduler to send the work to")
    previous: str | None = Field(
        None,
        description="The release whose patients and splits to keep; by default the one at `out`",
    )
    fresh: bool = Field(False, description="Draw patients and splits anew, whatever is at `out`")
    name: str = Field("synthosp", min_length=1, description="The release's name")
    version: str = Field("1.0", min_length=1, description="The release's version")
    seed: int = Field(0, description="Seeds patients, dates, names and splits")
    specialty: str | None = Field(
        None, description="Build only patients with a diagnosis in this specialty"
    )
    min_confidence: float = Field(
        0.7, gt=0, le=1, description="A diagnosis less likely than this is not given"
    )
    max_visits: int = Field(6, ge=1, description="The most questions in one patient")
    max_span_years: float = Field(
        15.0, gt=0, description="The most years that a patient's visits span"
    )
    max_rare_diseases: int = Field(1, ge=1, description="The most rare diagnoses in one patient")
    max_cancers: int = Field(1, ge=1, description="The most cancers in one patient")
    keep_single_visits: bool = Field(
        False, description="Make a one-visit patient of a case that fits no other"
    )
    follow_ups: bool = Field(True, description="Generate follow-up visits")
    routine_visits: int = Field(
        10, ge=0, le=100, description="About how many routine visits a patient has; 0 gives none"
    )
    errors: float = Field(
        0.0, ge=0, le=1, description="The chance that a note gets a planted error; 0 plants none"
    )
    inferred_in_train_only: bool = Field(
        True, description="Keep patients with an inferred label out of public and held_out"
    )
    split_ratio: list[int] = Field([200, 268, 800], description="public : held_out : train")
    split_counts: list[int] | None = Field(
        None, description="Exact patients in public, held_out and train, instead of the ratio"
    )
    renderer: Literal["template", "llm"] = Field(
        "template", description="Write the notes from templates, or with a model"
    )
    extractor: Literal["rules", "llm"] = Field(
        "rules", description="With llm, a model reads the cases that the rules cannot"
    )
    llm_notes: Literal["all", "source"] = Field(
        "all", description="The llm renderer writes all notes, or those of source visits alone"
    )
    llm_everywhere: bool = Field(False, description="The llm extractor reads every case")
    llm_provider: Literal["local", "openai", "moonshot", "openrouter"] = Field(
        "local", description="The preset; local is any OpenAI-compatible server"
    )
    llm_base_url: str | None = Field(None, description="The server's URL; else the preset's")
    llm_model: str | None = Field(None, description="The model's name at its server")
    llm_temperature: float | None = Field(None, ge=0, description="By default the server's own")
    llm_max_tokens: int = Field(
        DEFAULT_MAX_TOKENS, ge=1, description="The longest answer, reasoning included"
    )
    llm_extra: str = Field("{}", description="JSON to add to each request; null removes a key")
    llm_retries: int = Field(2, ge=0, description="How often a faulty answer is sent back")
    llm_max_fallbacks: float = Field(
        0.2, ge=0, le=1, description="The build fails if more than this share of answers is lost"
    )
    llm_concurrency: int = Field(8, ge=1, le=512, description="Requests at once")
    llm_timeout: float = Field(600.0, gt=0, description="Seconds to wait for an answer")
    llm_tries: int = Field(5, ge=1, description="How often a request is sent if the server fails")
    llm_prices: list[float] | None = Field(
        None, description="Dollars a million tokens, in and out, for costs and the budget"
    )
    llm_budget: float | None = Field(None, ge=0, description="The most dollars that a run spends")
    llm_max_calls: int | None = Field(None, ge=0, description="The most answers that a run buys")
    llm_answers: list[str] = Field([], description="Releases or Batch output files to replay")
    llm_offline: bool = Field(False, description="Fail rather than call the server")
    llm_export: str | None = Field(None, description="Write open requests as Batch JSONL, and stop")
    dry_run: bool = Field(False, description="Print the calls, tokens and cost, and stop")

    @field_validator("llm_base_url")
    @classmethod
    def _check_url(cls, url: str | None) -> str | None:
        if url and re.search(r"[@?]", url):
            raise ValueError("settings are stored, so give the key in SYNTHOSP_LLM_API_KEY")
        if url is not None and not re.fullmatch(
            r"https?://(?:[\w.-]+|\[[\da-f:]+\])(?::\d+)?(?:/\S*)?", url
        ):
            raise ValueError("should be a URL such as http://127.0.0.1:8080/v1")
        return url

    @field_validator("cohorts")
    @classmethod
    def _check_cohorts(cls, cohorts: list[str]) -> list[str]:
        if sum(size for _, size in map(cohort_parts, cohorts)) > MOST_SAMPLED:
            raise ValueError(f"one build samples at most {MOST_SAMPLED:,} patients")
        return cohorts

    @field_validator("llm_extra")
    @classmethod
    def _check_extra(cls, extra: str) -> str:
        if not isinstance(json.loads(extra), dict):
            raise ValueError("should be a JSON object")
        return extra

    @model_validator(mode="after")
    def _check_llm(self) -> Self:
        if "llm" in (self.renderer, self.extractor) and not self.llm_model:
            raise ValueError("name the model with --llm-model; there is no default")
        if self.llm_prices is not None and (len(self.llm_prices) != 2 or min(self.llm_prices) < 0):
            raise ValueError("llm_prices takes two prices, for tokens in and out")
        if self.llm_budget is not None and not self.llm_prices:
            raise ValueError("llm_budget needs llm_prices; llm_max_calls does not")
        if self.llm_provider == "moonshot" and self.llm_temperature is not None:
            raise ValueError("Moonshot fixes the temperature; leave llm_temperature out")
        return self

    @model_validator(mode="after")
    def _check_splits(self) -> Self:
        if self.fresh and self.previous:
            raise ValueError(
                "`fresh` starts anew and `previous` continues a release; give only one"
            )
        for name in ("split_ratio", "split_counts"):
            sizes = getattr(self, name)
            if sizes is not None and (len(sizes) != 3 or min(sizes) < 0 or not sum(sizes)):
                raise ValueError(
                    f"{name} takes three counts, for public, held_out and train, none below 0 and not all 0"
                )
        return self

    def content(self) -> dict[str, Any]:
        return self.model_dump(exclude=_NOT_CONTENT)

    @property
    def pool(self) -> Pool:
        return Pool(self.workers, self.scheduler)

    @property
    def cache_folder(self) -> Path:
        return Path(self.cache_dir or Workspace(Path(self.workspace)).state / "cache")

    def anchored(self, folder: Path) -> "Settings":
        """The same settings with every path absolute, counted from `folder`."""

        def absolute(path: str) -> str:
            return str((folder / Path(path).expanduser()).resolve())

        paths = {name: absolute(path) for name in _PATHS if (path := getattr(self, name))}
        lists = {name: list(map(absolute, getattr(self, name))) for name in _PATH_LISTS}
        return self.model_copy(update={**paths, **lists})


def parse_settings(
    values: dict[str, Any], origin: str, other_origins: dict[str, str] | None = None
) -> Settings:
    try:
        return Settings(**values)
    except ValidationError as error:
        faults = []
        for each in error.errors():
            place = list(map(str, each["loc"]))
            source = (other_origins or {}).get(place[0], origin) if place else "settings"
            faults.append(": ".join([source, *place, plain_cause(each)]))
        raise SynthospError("\n".join(faults)) from error


def load_settings(
    config: Path | None = None, folder: Path | None = None, /, **flags: Any
) -> Settings:
    """Flags win over the file. A file's paths count from its folder, a flag's from here.

    With no `config`, the file is looked for in `folder`, or else in the current folder.
    """
    path = config or (folder or Path()) / CONFIG_FILE
    values: dict[str, Any] = {}
    if config or path.is_file():
        try:
            values = tomllib.loads(path.read_text(encoding="utf-8-sig"))
        except OSError as error:
            raise SynthospError(f"{path}: {error.strerror}") from error
        except (tomllib.TOMLDecodeError, UnicodeDecodeError) as error:
            raise SynthospError(f"{path}: {error}") from error
    given = {name: value for name, value in flags.items() if value is not None}
    # The two are checked together, since the file may choose an LLM and a flag name the model.
    origins = dict.fromkeys(given, "command line")
    settings = parse_settings(values | given, str(path) if values else "command line", origins)
    by_flag = settings.anchored(Path.cwd()).model_dump(include=set(given))
    return settings.anchored(path.absolute().parent).model_copy(update=by_flag)


def workspace_of(settings: Settings) -> Workspace:
    return Workspace(Path(settings.workspace))


def overrides_file(settings: Settings) -> Path | None:
    path = Path(settings.overrides or Path(settings.workspace) / "overrides.yaml")
    if settings.overrides and not path.is_file():
        raise SynthospError(f"{path}: no such overrides file")
    return path if path.is_file() else None
