"""Scored answers, and their tables: by task, by slice, and one run against another."""

from collections import defaultdict
from collections.abc import Hashable, Iterable, Iterator, Sequence
from dataclasses import asdict, dataclass, field, replace
from itertools import combinations
from typing import Any

from synthosp.benchmark.evaluate.readable import readable
from synthosp.benchmark.evaluate.statistics import estimate
from synthosp.benchmark.tasks.scores import Score
from synthosp.release.reading import Release, files_of
from synthosp.schema.chart import Chart
from synthosp.support.grouping import grouped
from synthosp.support.shards import progress

SKIPPED = {"skipped": True, "reason": "No answer was given."}


@dataclass(frozen=True)
class Outcome:
    id: int | str
    patient: Hashable
    task: str
    # Null for a rubric question with no criterion that could be graded.
    reward: float | None
    metrics: dict[str, Any]
    answer: Any
    # The score that it adds to each slice, which is named by a facet and a value.
    slices: dict[tuple[str, str], float]
    # The answer, what it missed and what it got wrong, each as lines for a person to read.
    shown: dict[str, list[str]]


@dataclass
class Run:
    name: str
    # By gt_id or prompt_id. None stands for an answer that was not given.
    answers: dict[Any, Any]
    about: dict[str, Any] = field(default_factory=dict)
    outcomes: list[Outcome] = field(default_factory=list)
    # The ids of the answers that the token limit cut off.
    cut_off: set[int | str] = field(default_factory=set)

    def add(self, outcomes: Iterable[Outcome]) -> None:
        self.outcomes += (_cut_off(e) if e.id in self.cut_off else e for e in outcomes)


def is_skipped(answer: Any) -> bool:
    """No row, or an empty cell."""
    return answer is None or (isinstance(answer, str) and not answer.strip())


def shown_of(
    answer: Any, metrics: dict[str, Any], chart: Chart | None = None
) -> dict[str, list[str]]:
    return {
        "answer": readable(answer, chart),
        "missed": readable(metrics.get("missed"), chart),
        "wrong": readable([*metrics.get("wrong", ()), *metrics.get("off_target", ())], chart),
    }


def _cut_off(outcome: Outcome) -> Outcome:
    """An answer that the token limit made unreadable is not the model's mistake of form."""
    metrics = outcome.metrics | {"cut_off": True}
    if metrics.pop("malformed", False) | metrics.pop("skipped", False):
        metrics["reason"] = "The answer was cut off at the token limit."
    return replace(outcome, metrics=metrics)


def score_instances(release: Release, answers: dict[int, Any], mode: str) -> Iterator[Outcome]:
    files = files_of(release)
    state = files.splits["train"].arrow["state"].select(["concept_id", "origin"]).to_pylist()
    in_train = {each["concept_id"] for each in state if each["origin"] == "diagnosis"}
    with progress("scoring", len(answers)) as bar:
        for gt_id, answer in sorted(answers.items()):
            instance, about = files.instance(gt_id), files.truth(gt_id)["about"]
            score = (
                Score(reward=0.0, metrics=dict(SKIPPED))
                if is_skipped(answer)
                else release.score(gt_id, answer, mode)
            )
            own = (files.rules.ontology.diagnoses[each].specialties or () for each in about)
            specialties = [instance.specialty] if instance.specialty else [e[0] for e in own if e]
            seen = {each in in_train for each in about}
            in_words = "partly seen" if len(seen) == 2 else "seen" if True in seen else "unseen"
            slices = [
                *([("variant", instance.variant)] if instance.variant else []),
                ("split", instance.split),
                ("difficulty", instance.difficulty),
                *([("diagnosis in train", in_words)] if seen else []),
                *(("specialty", each) for each in specialties),
            ]
            yield Outcome(
                id=gt_id,
                patient=instance.patient_id,
                task=instance.task,
                reward=score.reward,
                metrics=score.metrics,
                answer=answer,
                slices=dict.fromkeys(slices, score.reward),
                shown=shown_of(answer, score.metrics, files.chart(instance.patient_id)),
            )
            bar.update()


def _task_table(outcomes: list[Outcome]) -> dict[str, Any]:
    scored = [(each.patient, each.reward) for each in outcomes if each.reward is not None]
    slices, numbers = defaultdict(list), defaultdict(list)
    for each in outcomes:
        for key, score in each.slices.items():
            slices[key].append((each.patient, score))
        for name, value in each.metrics.items():
            if isinstance(value, float):
                numbers[name].append(value)
    by_facet = grouped(sorted(slices), lambda key: key[0])
    unread = sum("reason" in each.metrics for each in outcomes)
    return {
        "reward": asdict(estimate(scored)) if scored else None,
        "reward_version": next(
            filter(None, (e.metrics.get("reward_version") for e in outcomes)), None
        ),
        "malformed": sum(bool(each.metrics.get("malformed")) for each in outcomes),
        "skipped": sum("skipped" in each.metrics for each in outcomes),
        "cut_off": sum("cut_off" in each.metrics for each in outcomes),
        "ungraded_questions": len(outcomes) - len(scored),
        "ungraded_criteria": sum(each.metrics.get("ungraded", 0) for each in outcomes),
        # An answer that could not be read counts as 0 in each figure, and as omitting everything.
        "metrics": {
            name: round(
                (sum(own) + (name == "omission_rate") * unread) / (len(own) + unread),
                4,
            )
            for name, own in sorted(numbers.items())
        },
        "by": {
            facet: {key[1]: asdict(estimate(slices[key])) for key in keys}
            for facet, keys in by_facet.items()
        },
    }


def _compared(first: Run, second: Run) -> Iterator[dict[str, Any]]:
    """On the instances that both were set, resampling the same patients for both."""
    theirs = {each.id: each.reward for each in second.outcomes}
    for task, own in grouped(first.outcomes, lambda each: each.task).items():
        gaps = [
            (each.patient, each.reward - other)
            for each in own
            if each.reward is not None and (other := theirs.get(each.id)) is not None
        ]
        if gaps:
            difference = asdict(estimate(gaps, is_clipped=False))
            yield {
                "first": first.name,
                "second": second.name,
                "task": task,
                "difference": difference,
            }


def results_of(runs: Sequence[Run], mode: str) -> dict[str, Any]:
    return {
        "mode": mode,
        "runs": [
            {
                "name": run.name,
                "about": run.about,
                "tasks": {
                    task: _task_table(own)
                    for task, own in sorted(grouped(run.outcomes, lambda each: each.task).items())
                },
                "answers": [
                    {"id": e.id, "task": e.task, "reward": e.reward, "metrics": e.metrics}
                    for e in run.outcomes
                ],
            }
            for run in runs
        ],
        "comparisons": [each for pair in combinations(runs, 2) for each in _compared(*pair)],
    }
