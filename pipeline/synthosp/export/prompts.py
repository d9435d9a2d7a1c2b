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
from synthosp.support.shard_cache import ShardCache, fingerprint, packed_shards
from synthosp.support.shards import Pool, progress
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
# On average.
PATIENTS_A_ROW_GROUP = 8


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


def _patient_ids(instances: Sequence[TaskInstance]) -> list[int]:
    return list(dict.fromkeys(each.patient_id for each in instances))


def _packing(
    release: Release, workspace: Workspace
) -> Callable[[Sequence[list[TaskInstance]]], bytes]:
    prompter = _prompter(release, workspace)

    def pack(groups: Sequence[list[TaskInstance]]) -> bytes:
        """Compressed, since each of a patient's prompts repeats most of the chart."""
        [instances] = groups
        files_of(release).hold_only(_patient_ids(instances))
        table = pa.Table.from_pylist([_row(prompter, each) for each in instances], SCHEMA)
        pq.write_table(table, packed := pa.BufferOutputStream(), compression="zstd")
        return bytes(packed.getvalue())

    return pack


def _row_groups(release: Release, split: str) -> list[list[TaskInstance]]:
    """A group begins at a patient with a round id, so a new patient changes no group but its own."""
    groups: list[list[TaskInstance]] = []
    patients = grouped(release.instances(split=split), lambda each: each.patient_id)
    for patient_id, own in sorted(patients.items()):
        if not groups or patient_id % PATIENTS_A_ROW_GROUP == 0:
            groups.append([])
        groups[-1] += own
    return groups


def write_prompts(
    release: Release, workspace: Workspace, workers: int = 1, cache: ShardCache | None = None
) -> None:
    """Add each split's prompts, by patient, to a release that is being written."""
    files = files_of(release)
    groups = [each for split in SPLITS for each in _row_groups(release, split)]

    def key(group: list[TaskInstance]) -> str:
        return fingerprint(
            group, [files.chart_tables[each].fingerprint() for each in _patient_ids(group)]
        )

    keys, shards = packed_shards(
        partial(_packing, release, workspace),
        groups,
        key=key,
        shard_size=1,
        label="prompts",
        pool=Pool(workers=workers),
        cache=cache,
    )
    packed = {own: data for [own], data in shards}
    for split in SPLITS:
        with pq.ParquetWriter(files.folder / split / PROMPTS, SCHEMA, compression="zstd") as writer:
            for group, own in zip(groups, keys, strict=True):
                if group[0].split == split:
                    writer.write_table(pq.ParquetFile(pa.BufferReader(packed[own])).read())
