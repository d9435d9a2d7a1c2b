"""Open a release. This imports neither Dagster nor spaCy, and reads no installed pack."""

import json
from dataclasses import dataclass
from functools import cached_property
from os import PathLike
from pathlib import Path
from typing import Any

import pyarrow as pa
import pyarrow.parquet as pq

from synthosp.schema.chart import Chart, Instance, Label
from synthosp.schema.tables import (
    FORMAT_VERSION,
    SHARED_FILES,
    SPLIT_FILES,
    SPLITS,
    STATE_FILES,
    Tables,
)
from synthosp.support.errors import SynthospError
from synthosp.tasks import patient_diagnosis
from synthosp.tasks.scores import MODES, Score
from synthosp.tasks.views import View

MANIFEST = "manifest.json"
REWARDS = "scoring/rewards.json"
AUDIT_CUES = "provenance/audit.json"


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
        raise SynthospError(f"{folder} is not a release: its {MANIFEST} is another program's")
    if manifest["format_version"] > FORMAT_VERSION:
        raise SynthospError(
            f"{folder} has format {manifest['format_version']}, and this synthosp reads up to "
            f"format {FORMAT_VERSION}; upgrade synthosp"
        )
    return dict(manifest)


class ReleaseFiles:
    """A release's tables, read when first asked for."""

    def __init__(self, folder: Path) -> None:
        self.folder, self.manifest = folder, read_manifest(folder)

    def table(self, folder: str, name: str) -> pa.Table:
        path = self.folder / folder / f"{name}.parquet"
        try:
            return pq.ParquetFile(path).read()
        except (OSError, pa.ArrowException) as error:
            cause = "the file is damaged" if path.exists() else "the file is missing"
            raise SynthospError(f"{path}: {cause}; run `synthosp verify`") from error

    @cached_property
    def splits(self) -> dict[str, Tables]:
        return {
            split: Tables.stacked(
                Tables({"state" if name in STATE_FILES else name: self.table(split, name)})
                for name in SPLIT_FILES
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
        self._files = ReleaseFiles(Path(path))

    @property
    def manifest(self) -> dict[str, Any]:
        return self._files.manifest

    @cached_property
    def _instances(self) -> dict[int, TaskInstance]:
        return {
            row.gt_id: TaskInstance(
                *(row.gt_id, row.task, row.variant, row.patient_id, row.encounter_id),
                *(row.difficulty, row.specialty),
                inputs=json.loads(row.inputs),
                split=self._files.split_of[row.patient_id],
            )
            for row in sorted(self._files.hospital.rows(Instance), key=lambda row: row.gt_id)
        }

    @cached_property
    def _labels(self) -> dict[int, Label]:
        return {label.gt_id: label for label in self._files.hospital.rows(Label)}

    @cached_property
    def _severity(self) -> patient_diagnosis.Severity:
        rewards = read_json(self._files.folder / REWARDS)[patient_diagnosis.TASK]
        if rewards["reward_version"] > patient_diagnosis.REWARD_VERSION:
            raise SynthospError(
                f"{self._files.folder}: its rewards are newer than this synthosp; upgrade it"
            )
        return patient_diagnosis.Severity(**rewards["weights"])

    def _instance(self, gt_id: int) -> TaskInstance:
        if gt_id not in self._instances:
            raise SynthospError(f"{self._files.folder} has no instance {gt_id!r}")
        return self._instances[gt_id]

    def _truth(self, gt_id: int) -> Any:
        return json.loads(self._labels[self._instance(gt_id).gt_id].ground_truth)

    def instances(self, task: str | None = None, split: str | None = None) -> list[TaskInstance]:
        """In order of gt_id."""
        _check_choice("task", task, (patient_diagnosis.TASK,))
        _check_choice("split", split, SPLITS)
        return [
            i
            for i in self._instances.values()
            if task in (None, i.task) and split in (None, i.split)
        ]

    def view(self, gt_id: int) -> View:
        return patient_diagnosis.view(self._files.charts[self._instance(gt_id).patient_id])

    def oracle(self, gt_id: int) -> dict[str, Any]:
        """A submission that earns 1."""
        return patient_diagnosis.oracle(self._truth(gt_id))

    def score(self, gt_id: int, prediction: Any, mode: str = "strict") -> Score:
        _check_choice("mode", mode, MODES)
        return patient_diagnosis.score(
            self._truth(gt_id), prediction, self._severity, strict=mode != "reference"
        )


def _check_choice(name: str, value: str | None, choices: tuple[str, ...]) -> None:
    if value is not None and value not in choices:
        raise SynthospError(f"no {name} is called {value!r}; there is {', '.join(choices)}")


def open_release(path: str | PathLike[str]) -> Release:
    return Release(path)
