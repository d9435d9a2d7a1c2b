"""Train as conversations for fine-tuning: the prompt that `eval` gives, and the oracle's answer."""

from collections.abc import Iterator, Sequence
from typing import Any

from synthosp.benchmark.evaluate.strategies import Prompter
from synthosp.release.reading import Release
from synthosp.support.shards import progress
from synthosp.support.templates import Templates
from synthosp.support.workspace import Workspace


def conversations(
    release: Release, tasks: Sequence[str], patient_ids: list[int], workspace: Workspace
) -> Iterator[dict[str, Any]]:
    prompter, wanted = Prompter(release, Templates.of_prompts(workspace, "tasks")), set(patient_ids)
    chosen = [
        e
        for e in release.instances(split="train")
        if e.patient_id in wanted and (not tasks or e.task in tasks)
    ]
    with progress("instances", len(chosen)) as bar:
        for each in chosen:
            yield {"messages": [*prompter.messages(each), prompter.answered(each)]}
            bar.update()
