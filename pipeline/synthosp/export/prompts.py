"""Instances as a dataset of prompts, with no label. A reward function finds each by its `gt_id`."""

from collections.abc import Callable, Iterator, Sequence
from functools import partial
from typing import Any

import pyarrow as pa
import pyarrow.parquet as pq

from synthosp.benchmark.evaluate.strategies import Prompter
from synthosp.release.reading import Release, TaskInstance, files_of
from synthosp.schema.tables import SPLITS
from synthosp.support.grouping import grouped
from synthosp.support.shards import Pool, batched, progress, run_shards
from synthosp.support.templates import Templates
from synthosp.support.workspace import Workspace

PROMPTS = "prompts.parquet"
SCHEMA = pa.schema(
    {
        "prompt": pa.list_(pa.struct({"role": pa.string(), "content": pa.string()})),
        "gt_id": pa.int64(),
        "task": pa.string(),
        "patient_id": pa.int64(),
    }
)
PATIENTS_A_ROW_GROUP = 32


def _prompter(release: Release, workspace: Workspace) -> Prompter:
    return Prompter(release, Templates.of_prompts(workspace, "tasks"))


def _row(prompter: Prompter, instance: TaskInstance) -> dict[str, Any]:
    return {
        "prompt": prompter.messages(instance),
        "gt_id": instance.gt_id,
        "task": instance.task,
        "patient_id": instance.patient_id,
    }


def prompt_rows(
    release: Release, instances: Sequence[TaskInstance], workspace: Workspace
) -> Iterator[dict[str, Any]]:
    prompter = _prompter(release, workspace)
    with progress("instances", len(instances)) as bar:
        for each in instances:
            yield _row(prompter, each)
            bar.update()


def conversations(
    release: Release, instances: Sequence[TaskInstance], workspace: Workspace
) -> Iterator[dict[str, Any]]:
    """For fine-tuning: each prompt, followed by the oracle's answer."""
    prompter = _prompter(release, workspace)
    for instance, row in zip(instances, prompt_rows(release, instances, workspace), strict=True):
        prompt = row.pop("prompt")
        yield {"messages": [*prompt, prompter.answered(instance)], **row}


def _packing(release: Release, workspace: Workspace) -> Callable[[list[TaskInstance]], bytes]:
    prompter = _prompter(release, workspace)

    def pack(instances: list[TaskInstance]) -> bytes:
        """Compressed, since each of a patient's prompts repeats most of the chart."""
        files_of(release).hold_only(instances[0].split, [each.patient_id for each in instances])
        table = pa.Table.from_pylist([_row(prompter, each) for each in instances], SCHEMA)
        pq.write_table(table, packed := pa.BufferOutputStream(), compression="zstd")
        return bytes(packed.getvalue())

    return pack


def write_prompts(release: Release, workspace: Workspace, workers: int = 1) -> None:
    """Add each split's prompts, by patient, to a release that is being written."""
    shards: list[list[TaskInstance]] = []
    for split in SPLITS:
        patients = grouped(release.instances(split=split), lambda each: each.patient_id)
        for batch in batched(list(patients.values()), PATIENTS_A_ROW_GROUP):
            shards.append([each for own in batch for each in own])
    packed = run_shards(
        partial(_packing, release, workspace),
        shards,
        size=len,
        label="prompts",
        pool=Pool(workers=workers),
    )
    for split in SPLITS:
        path = files_of(release).folder / split / PROMPTS
        with pq.ParquetWriter(path, SCHEMA, compression="zstd") as writer:
            for shard, data in zip(shards, packed, strict=True):
                if shard[0].split == split:
                    writer.write_table(pq.ParquetFile(pa.BufferReader(data)).read())
