"""Open a release. This imports neither Dagster nor, until a summary is scored, spaCy."""

import json
import re
from collections.abc import Hashable, Iterable, Iterator
from dataclasses import dataclass
from functools import cached_property, lru_cache, partial
from os import PathLike
from pathlib import Path
from typing import Any

import pyarrow as pa
import pyarrow.compute as pc

from synthosp.benchmark.tasks import registry
from synthosp.benchmark.tasks.prompting import system_message, user_message
from synthosp.benchmark.tasks.registry import TASKS
from synthosp.benchmark.tasks.replies import submission_in
from synthosp.benchmark.tasks.rules import Rules
from synthosp.benchmark.tasks.scores import MODES, MalformedError, Score, Truth
from synthosp.benchmark.tasks.views import View
from synthosp.release.held_out_key import key_files, read_keys
from synthosp.release.migration import (
    is_outdated,
    is_stored,
    upgraded,
    upgraded_rules,
    upgraded_truth,
)
from synthosp.schema.arrow import from_table, read_parquet, schema_of
from synthosp.schema.chart import Chart, Instance
from synthosp.schema.graph import Definition
from synthosp.schema.tables import (
    CHART_TABLES,
    FORMAT_VERSION,
    SHARED_FILES,
    SPLITS,
    STATE_FILES,
    Tables,
    has_errors,
    record_type_of,
    split_files,
)
from synthosp.support.errors import SynthospError
from synthosp.support.ids import text_id
from synthosp.support.templates import Templates
from synthosp.support.workspace import Workspace
from synthosp.terminology.ontology import Ontology

MANIFEST = "manifest.json"
REWARDS = "scoring/rewards.json"
VIEWS_KEPT, RELEASES_KEPT = 2048, 4
RULES = "scoring/rules.json"
RUBRICS = "rubrics.jsonl"
AUDIT_CUES = "provenance/audit.json"
_INTEGER_ID = re.compile(r"(?<!\d)\d{15}(?!\d)")


@dataclass(frozen=True)
class TaskInstance:
    gt_id: int
    task: str
    variant: str | None
    patient_id: int
    encounter_id: int | None
    difficulty: str
    specialty: str | None
    inputs: dict[str, Any]
    split: str


def read_json(path: Path) -> Any:
    try:
        return json.loads(path.read_bytes())
    except OSError as error:
        raise SynthospError(f"{path}: {error.strerror}") from error
    except ValueError as error:
        raise SynthospError(f"{path}: not valid JSON: {error}") from error


def read_manifest(folder: Path) -> dict[str, Any]:
    if not (folder / MANIFEST).is_file():
        cause = f"it has no {MANIFEST}" if folder.is_dir() else "there is no such folder"
        raise SynthospError(f"{folder} is not a release: {cause}")
    manifest = read_json(folder / MANIFEST)
    is_ours = isinstance(manifest, dict) and isinstance(manifest.get("files"), dict)
    if not is_ours or not isinstance(manifest.get("format_version"), int):
        raise SynthospError(
            f"{folder} is not a release: its {MANIFEST} was not written by synthosp."
        )
    if manifest["format_version"] > FORMAT_VERSION:
        raise SynthospError(
            f"{folder} has format {manifest['format_version']}, and this synthosp reads up to "
            f"format {FORMAT_VERSION}. Upgrade synthosp to open it."
        )
    return dict(manifest)


class ReleaseFiles:
    """A release's tables, read when first asked for."""

    def __init__(self, folder: Path) -> None:
        self.folder, self.manifest = folder, read_manifest(folder)
        self._charts: dict[int, Chart] = {}

    def table(self, folder: str, name: str) -> pa.Table:
        path = self.folder / folder / f"{name}.parquet"
        version = self.manifest["format_version"]
        if not is_stored(name, version):
            return schema_of(record_type_of(name)).empty_table()
        try:
            table = read_parquet(path)
            return table if version == FORMAT_VERSION else upgraded(name, table)
        except (OSError, pa.ArrowException) as error:
            cause = "the file is damaged" if path.exists() else "the file is missing"
            raise SynthospError(
                f"{path}: {cause}. Run `synthosp verify` to check the whole release."
            ) from error

    @cached_property
    def splits(self) -> dict[str, Tables]:
        return {
            split: Tables.stacked(
                Tables({"state" if name in STATE_FILES else name: self.table(split, name)})
                for name in split_files(with_errors=has_errors(self.manifest))
            )
            for split in SPLITS
        }

    @cached_property
    def hospital(self) -> Tables:
        """The three splits together."""
        return Tables.stacked(self.splits.values())

    @cached_property
    def shared(self) -> Tables:
        return Tables(
            {
                name: self.table(folder, name)
                for folder, names in SHARED_FILES.items()
                for name in names
            }
        )

    @cached_property
    def charts(self) -> dict[int, Chart]:
        return self.hospital.charts()

    def chart(self, patient_id: int) -> Chart:
        """One patient's, without decoding the others."""
        if "charts" in vars(self):
            return self.charts[patient_id]
        if patient_id not in self._charts:
            self._charts |= (
                self.splits[self.split_of[patient_id]].of_patients([patient_id]).charts()
            )
        return self._charts[patient_id]

    @cached_property
    def chart_tables(self) -> dict[int, Tables]:
        """Each patient's rows. Filtering a split for every few patients would take quadratic time."""
        return {
            patient_id: own
            for split in self.splits.values()
            for patient_id, own in zip(
                split.column("patients", "patient_id"),
                split.patient_shards(*CHART_TABLES, size=1),
                strict=True,
            )
        }

    def hold_only(self, patient_ids: Iterable[int]) -> None:
        """Decode these charts in one pass and forget the others, so that a long export stays small."""
        self._charts = Tables.stacked(map(self.chart_tables.__getitem__, patient_ids)).charts()

    @cached_property
    def rules(self) -> Rules:
        versions = read_json(self.folder / REWARDS)
        for name, task in TASKS.items():
            if name in versions and versions[name]["reward_version"] > task.REWARD_VERSION:
                raise SynthospError(
                    f"{self.folder}: its rewards are newer than this version of synthosp. Upgrade synthosp to score it."
                )
        return Rules(
            upgraded_rules(read_json(self.folder / RULES)),
            lambda: Ontology.from_definitions(
                from_table(Definition, self.table("scoring", "lexicon"))
            ),
        )

    @cached_property
    def instances(self) -> dict[int, TaskInstance]:
        return {
            row.gt_id: TaskInstance(
                gt_id=row.gt_id,
                task=row.task,
                variant=row.variant,
                patient_id=row.patient_id,
                encounter_id=row.encounter_id,
                difficulty=row.difficulty,
                specialty=row.specialty,
                inputs=json.loads(row.inputs),
                split=self.split_of[row.patient_id],
            )
            for row in sorted(self.hospital.rows(Instance), key=lambda row: row.gt_id)
        }

    def instance(self, gt_id: int) -> TaskInstance:
        if not isinstance(gt_id, Hashable) or gt_id not in self.instances:
            raise SynthospError(f"{self.folder} has no instance {gt_id!r}")
        return self.instances[gt_id]

    @cached_property
    def _own_ids(self) -> dict[int, int]:
        """The id of each held-out instance, section, visit and patient, by its id in a hub export."""
        columns = {
            "instances": "gt_id",
            "sections": "section_id",
            "encounters": "encounter_id",
            "patients": "patient_id",
        }
        return {
            key.published(own): own
            for path in key_files(self.folder, Workspace(Path.cwd()))
            for key in read_keys(path)
            for table, column in columns.items()
            for own in self.splits["held_out"].column(table, column)
        }

    def with_own_ids(self, gt_id: Any, answer: Any) -> tuple[Any, Any]:
        """Map an instance's id from a hub export, and the ids in its answer, back to this release's."""
        if not isinstance(gt_id, int) or gt_id in self.instances or gt_id not in self._own_ids:
            return gt_id, answer
        try:
            text = json.dumps(answer)
        except (TypeError, ValueError, RecursionError):
            return self._own_ids[gt_id], answer
        own = _INTEGER_ID.sub(lambda found: str(self._own_ids.get(int(found[0]), found[0])), text)
        return self._own_ids[gt_id], json.loads(own)

    @cached_property
    def _label_rows(self) -> dict[int, int]:
        return {key: row for row, key in enumerate(self.hospital.column("labels", "gt_id"))}

    def has_label(self, gt_id: int) -> bool:
        return self.instance(gt_id).gt_id in self._label_rows

    def truth(self, gt_id: int) -> Truth:
        if not self.has_label(gt_id):
            raise SynthospError(f"{self.folder} withholds the label of instance {gt_id}")
        truths = self.hospital.arrow["labels"]["ground_truth"]
        truth = dict(json.loads(truths[self._label_rows[gt_id]].as_py()))
        if is_outdated(truth):
            return upgraded_truth(truth, self.chart(self.instance(gt_id).patient_id), self.rules)
        return truth

    @property
    def built_as(self) -> int:
        """The format of the build that wrote the charts. A hub export may store them in a later one."""
        return int(self.manifest.get("built_as_format", self.manifest["format_version"]))

    @property
    def is_hub(self) -> bool:
        """The publishable profile has no source text, and no held-out labels."""
        return bool(self.manifest.get("profile") == "hub")

    def sources_of(self, mention_ids: tuple[str, ...]) -> Iterator[tuple[str, int, int, str]]:
        """Each mention's question, its span there, and the record that the question came from."""

        def rows(name: str, key: str, values: list[str]) -> list[dict[str, Any]]:
            table = self.shared.arrow[name]
            return list(
                table.filter(pc.is_in(table[key], pa.array(values, pa.string()))).to_pylist()
            )

        for mention in () if self.is_hub else rows("mentions", "mention_id", list(mention_ids)):
            [question] = rows("questions", "question_id", [mention["question_id"]])
            case = min(
                rows("cases", "question_id", [mention["question_id"]]),
                key=lambda c: c["status"] == "duplicate",
            )
            place = f"{case['source_file']}, record {case['source_row']}"
            yield question["text"], mention["start"], mention["end"], place

    @cached_property
    def split_of(self) -> dict[int, str]:
        return {
            key: split
            for split, own in self.splits.items()
            for key in own.column("patients", "patient_id")
        }


class Release:
    """A release's instances, with their views, oracles and rewards."""

    def __init__(self, path: str | PathLike[str]) -> None:
        self._files, self._path = ReleaseFiles(Path(path)), Path(path).absolute()
        self._view = lru_cache(VIEWS_KEPT)(self._make_view)

    def __reduce__(self) -> tuple[Any, ...]:
        """A worker process opens it again."""
        return _reopened, (self._path, text_id("release", self.manifest["files"]))

    @property
    def manifest(self) -> dict[str, Any]:
        return self._files.manifest

    def instances(self, task: str | None = None, split: str | None = None) -> list[TaskInstance]:
        """In order of gt_id."""
        split = "held_out" if split == "heldout" else split
        _check_choice("task", task, tuple(TASKS))
        _check_choice("split", split, SPLITS)
        everything = self._files.instances.values()
        return [i for i in everything if task in (None, i.task) and split in (None, i.split)]

    def view(self, gt_id: int) -> View:
        instance = self._files.instance(gt_id)
        view = self._view(instance.task, instance.patient_id, instance.encounter_id)
        return View(
            sections=list(view.sections), facts=list(view.facts), encounters=list(view.encounters)
        )

    def _make_view(self, task: str, patient_id: int, encounter_id: int | None) -> View:
        return TASKS[task].view(self._files.chart(patient_id), encounter_id)

    @cached_property
    def _wording(self) -> Templates:
        return Templates.of_prompts(Workspace(Path.cwd()), "tasks")

    def prompt(self, gt_id: int) -> list[dict[str, str]]:
        """The system and user messages that `eval` sends, with the current folder's prompts/."""
        instance = self._files.instance(gt_id)
        asked = user_message(
            self._wording,
            self.view(gt_id),
            task=instance.task,
            variant=instance.variant,
            inputs=instance.inputs,
        )
        return [system_message(self._wording), asked]

    def oracle(self, gt_id: int) -> dict[str, Any]:
        """A submission that earns 1."""
        return TASKS[self._files.instance(gt_id).task].oracle(self._files.truth(gt_id))

    def score(self, gt_id: int, prediction: Any, mode: str = "strict") -> Score:
        """`prediction` is a submission, or a model's reply as text that ends with one.

        An answer to a held-out instance may use the ids of this release's hub export.
        """
        _check_choice("mode", mode, MODES)
        gt_id, prediction = self._files.with_own_ids(gt_id, prediction)
        files, shown = self._files, partial(self.view, gt_id)
        task, truth = files.instance(gt_id).task, files.truth(gt_id)
        if isinstance(prediction, str):
            try:
                prediction = submission_in(prediction)
            except MalformedError as error:
                return Score.refused(str(error))
        return registry.score(task, truth, prediction, files.rules, shown, mode)


@lru_cache(RELEASES_KEPT)
def _reopened(path: Path, content: str) -> Release:
    """Once a process, since a pool sends the release again with every piece of work."""
    release = Release(path)
    if text_id("release", release.manifest["files"]) != content:
        raise SynthospError(f"{path} was rebuilt after it was opened. Open it again.")
    return release


def files_of(release: Release) -> ReleaseFiles:
    """For this package's own use: the tables are no part of the public interface."""
    return release._files


def _check_choice(name: str, value: str | None, choices: tuple[str, ...]) -> None:
    if value is not None and value not in choices:
        raise SynthospError(
            f"There is no {name} called {value!r}. The choices are {', '.join(choices)}."
        )


def open_release(path: str | PathLike[str]) -> Release:
    return Release(path)


def as_release(release: Release | str | PathLike[str]) -> Release:
    return release if isinstance(release, Release) else Release(release)
