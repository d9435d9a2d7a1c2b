"""The evidence_retrieval task: rank a chart's sections by their evidence for one diagnosis."""

import math
from collections import Counter
from collections.abc import Iterator, Sequence
from typing import Any

from synthosp.benchmark.tasks.evidence import Evidence
from synthosp.benchmark.tasks.rules import Rules
from synthosp.benchmark.tasks.scores import MalformedError, Score, Truth
from synthosp.benchmark.tasks.task_context import Labelled, TaskContext
from synthosp.benchmark.tasks.views import View, view_without_conclusions
from synthosp.schema.chart import Chart
from synthosp.support.grouping import grouped

TASK, REWARD_VERSION, METRIC = "evidence_retrieval", 2, "precision_5"
FIGURES = (
    "ndcg_10",
    "map_10",
    "mrr",
    "recall_5",
    "recall_10",
    "recall_20",
    "evidence_recall",
    "evidence_precision",
)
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
        evidence = Evidence(context, reached)
        if not (facts := evidence.source_facts) or not evidence.takes_a_search:
            continue
        grades = {passage_id(s.section_id): evidence.grade(s) for s in context.view.sections}
        truth = {
            "query_diagnoses": [{"diagnosis_id": concept_id}],
            "num_passages": len(grades),
            "grade_distribution": Counter(map(str, grades.values())),
            "judgments": grades,
            "evidence": [
                {"weight": weight, "passage_ids": sorted(map(passage_id, sections))}
                for sections, weight in evidence.pieces.items()
            ],
        }
        yield context.labelled(
            task=TASK,
            truth=truth,
            facts=facts,
            about=reached,
            anchor=reached[0].visit.encounter_id,
            specialty=next(iter(reached[0].specialties), None),
            inputs={"diagnosis_names": reached[0].entry.title},
        )


def _pieces(truth: Truth) -> list[tuple[int, list[str]]]:
    """Each piece's weight and the sections that state it, the weightiest first.

    In a label that lists no pieces, each relevant section is one.
    """
    pieces = [(each["weight"], each["passage_ids"]) for each in truth.get("evidence", ())]
    graded = [(grade, [key]) for key, grade in truth["judgments"].items() if grade >= RELEVANT]
    return sorted(pieces or graded, key=lambda each: (-each[0], each[1]))


def oracle(truth: Truth) -> dict[str, Any]:
    """A section for each piece, then the other graded ones."""
    judged, ranked = truth["judgments"], list[str]()
    for _, keys in _pieces(truth):
        if set(keys).isdisjoint(ranked):
            ranked.append(max(keys, key=judged.__getitem__))
    rest = (key for key in sorted(judged) if judged[key] and key not in ranked)
    ranked += sorted(rest, key=lambda key: -judged[key])[: MOST_RANKINGS - len(ranked)]
    return {"rankings": [{"passage_id": key, "grade": judged[key]} for key in ranked]}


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


def _read(ids: list[str], truth: Truth) -> tuple[float, float, list[str], list[str]]:
    """Recall and precision, with the sections missed and the wrong ones, of the first five.

    Reading stops once all is found. Until then, a section that adds no evidence is wrong.
    """
    left = _pieces(truth)
    wanted = sum(weight for weight, _ in left[:DEPTH])
    found, useful, wrong = 0, 0, []
    for key in ids[:DEPTH]:
        if found >= wanted:
            break
        gain = sum(weight for weight, keys in left if key in keys)
        left = [each for each in left if key not in each[1]]
        found, useful = found + gain, useful + bool(gain)
        if not gain:
            wrong.append(key)
    missed = [keys[0] for _, keys in left] if found < wanted else []
    if not found:
        return 0.0, 0.0, missed, wrong
    return min(1.0, found / wanted), useful / (useful + len(wrong)), missed, wrong


def score(
    truth: Truth, prediction: dict[str, Any], rules: Rules, shown: Any, *, strict: bool
) -> Score:
    """In strict mode, the share of the evidence found, squared, times the share of sections that
    added some. Most of the evidence is easy to find, so the last of it is worth the most.
    """
    ids, judged = _ranked_ids(prediction), truth["judgments"]
    first = {key: index for index, key in reversed(list(enumerate(ids)))}
    grades = [
        0 if strict and first[key] < index else judged.get(key, 0) for index, key in enumerate(ids)
    ]
    hits = [rank for rank, grade in enumerate(grades, 1) if grade >= RELEVANT]
    wanted = max(1, sum(grade >= RELEVANT for grade in judged.values()))
    ideal = _dcg(sorted(judged.values(), reverse=True))
    precisions = (count / rank for count, rank in enumerate(hits, 1) if rank <= NDCG_DEPTH)
    recall, precision, missed, wrong = _read(ids, truth)
    metrics = {
        "ndcg_10": _dcg(grades) / ideal if ideal else 0.0,
        "map_10": math.fsum(precisions) / min(NDCG_DEPTH, wanted),
        "mrr": 1 / hits[0] if hits else 0.0,
        **{f"recall_{n}": sum(rank <= n for rank in hits) / wanted for n in (5, 10, 20)},
        "evidence_recall": recall,
        "evidence_precision": precision,
        "missed": missed,
        "wrong": wrong,
    }
    papers = sum(rank <= DEPTH for rank in hits) / min(DEPTH, len(ids))
    return Score(reward=recall**2 * precision if strict else papers, metrics=metrics)
