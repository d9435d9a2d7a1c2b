"""The evidence_retrieval task: rank a chart's sections by their evidence for one diagnosis."""

import math
from collections import Counter
from collections.abc import Iterator, Sequence
from typing import Any

from synthosp.benchmark.tasks.rules import Rules
from synthosp.benchmark.tasks.scores import MalformedError, Score, Truth
from synthosp.benchmark.tasks.task_context import (
    STRONG,
    Conclusion,
    Labelled,
    TaskContext,
    clues_of,
    strength_of,
)
from synthosp.benchmark.tasks.views import View, view_without_conclusions
from synthosp.schema.chart import Chart, Fact
from synthosp.support.grouping import grouped

TASK, REWARD_VERSION, METRIC = "evidence_retrieval", 1, "precision_5"
FIGURES = ("ndcg_10", "map_10", "mrr", "recall_5", "recall_10", "recall_20")
FEWEST_VISITS = 3
RELEVANT, DEPTH, NDCG_DEPTH = 2, 5, 10
MOST_RANKINGS = 500


def passage_id(section_id: int) -> str:
    return f"ees_{section_id}"


def view(chart: Chart, encounter_id: int | None) -> View:
    return view_without_conclusions(chart)


def instances(context: TaskContext) -> Iterator[Labelled]:
    if len(context.conclusions) < FEWEST_VISITS:
        return
    for concept_id, reached in grouped(context.conclusions, lambda each: each.concept_id).items():
        if not any(each in context.supported for each in reached):
            continue
        graded = list(_graded(context, reached))
        grades = {passage_id(each.section_id): 0 for each in context.view.sections}
        for fact, grade in graded:
            grades[passage_id(fact.section_id)] = max(grade, grades[passage_id(fact.section_id)])
        if evidence := [f for f, grade in graded if grade >= RELEVANT and f.origin == "source"]:
            truth = {
                "query_diagnoses": [{"diagnosis_id": concept_id}],
                "num_passages": len(grades),
                "grade_distribution": Counter(map(str, grades.values())),
                "judgments": grades,
            }
            entry = reached[0].entry
            yield context.labelled(
                task=TASK,
                truth=truth,
                facts=evidence,
                about=reached,
                anchor=reached[0].visit.encounter_id,
                specialty=next(iter(reached[0].specialties), None),
                inputs={"diagnosis_names": entry.title},
            )


def _graded(context: TaskContext, reached: list[Conclusion]) -> Iterator[tuple[Fact, int]]:
    """By what a section really states, whatever its type. Routine care is never evidence."""
    clues = clues_of(reached[0].concept_id, context.ontology)
    own = {each.visit.encounter_id for each in reached}
    keys = {fact.fact_id for fact in context.key_facts}
    grades = {}
    for fact in context.view.facts:
        if fact.origin == "source":
            grade = strength_of(fact, clues, context.ontology)
            if fact.encounter_id in own and fact.fact_id in keys:
                grade = 3 if grade == STRONG else 2
            grades[fact.fact_id] = grade
            yield fact, grade
    # A note may say the same thing twice, as in its chief complaint and its history.
    for fact in context.view.facts:
        if fact.rule == "repeat":
            yield fact, max((grades.get(each, 0) for each in fact.parent_fact_ids), default=0)


def oracle(truth: Truth) -> dict[str, Any]:
    ranked = sorted(truth["judgments"].items(), key=lambda each: (-each[1], each[0]))
    return {"rankings": [{"passage_id": key, "grade": grade} for key, grade in ranked if grade]}


def _ranked_ids(prediction: dict[str, Any]) -> list[str]:
    rankings = prediction.get("rankings") or []
    if not isinstance(rankings, list):
        raise MalformedError("`rankings` is not a list")
    if not 0 < len(rankings) <= MOST_RANKINGS:
        raise MalformedError(f"`rankings` must have 1 to {MOST_RANKINGS} entries")
    ids = [each.get("passage_id") if isinstance(each, dict) else each for each in rankings]
    if not all(isinstance(e, str) or (isinstance(e, int) and e.bit_length() < 64) for e in ids):
        raise MalformedError("each ranking must have a `passage_id`")
    return ["ees_" + str(each).strip().removeprefix("ees_") for each in ids]


def _dcg(grades: Sequence[int]) -> float:
    ranked = enumerate(grades[:NDCG_DEPTH], 1)
    return math.fsum((2**grade - 1) / math.log2(rank + 1) for rank, grade in ranked)


def score(
    truth: Truth, prediction: dict[str, Any], rules: Rules, shown: Any, *, strict: bool
) -> Score:
    """In strict mode an id counts once, and a short list is not flattered."""
    ids, judged = _ranked_ids(prediction), truth["judgments"]
    first = {key: index for index, key in reversed(list(enumerate(ids)))}
    grades = [
        0 if strict and first[key] < index else judged.get(key, 0) for index, key in enumerate(ids)
    ]
    relevant = sorted(key for key, grade in judged.items() if grade >= RELEVANT)
    depth = min(DEPTH, len(relevant) if strict else len(ids))
    hits = [rank for rank, grade in enumerate(grades, 1) if grade >= RELEVANT]
    ideal, wanted = _dcg(sorted(judged.values(), reverse=True)), max(1, len(relevant))
    precisions = (count / rank for count, rank in enumerate(hits, 1) if rank <= NDCG_DEPTH)
    metrics = {
        "ndcg_10": _dcg(grades) / ideal if ideal else 0.0,
        "map_10": math.fsum(precisions) / min(NDCG_DEPTH, wanted),
        "mrr": 1 / hits[0] if hits else 0.0,
        **{f"recall_{n}": sum(rank <= n for rank in hits) / wanted for n in (5, 10, 20)},
        "missed": [key for key in relevant if key not in ids[:depth]],
    }
    return Score(
        reward=sum(rank <= depth for rank in hits) / depth if depth else 0.0, metrics=metrics
    )
