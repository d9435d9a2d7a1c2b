"""The patient_diagnosis task: code every diagnosis that the chart's visits reached."""

from collections.abc import Iterator
from typing import Any

from rapidfuzz.distance import Prefix

from synthosp.benchmark.tasks.rules import Rules, plain_code
from synthosp.benchmark.tasks.scores import MalformedError, Score, Truth, harmonic_mean
from synthosp.benchmark.tasks.task_context import Conclusion, Labelled, TaskContext, named_in
from synthosp.benchmark.tasks.views import View, view_without_conclusions
from synthosp.schema.chart import Chart
from synthosp.support.grouping import grouped

TASK, REWARD_VERSION, METRIC = "patient_diagnosis", 1, "weighted_problem_list_f1_neutral"
LISTS = ("active_diagnoses", "chronic_conditions")
FIGURES = ("weighted_recall", "precision")
MOST_PREDICTIONS, LONGEST_CODE = 200, 20


def view(chart: Chart, encounter_id: int | None) -> View:
    return view_without_conclusions(chart)


def instances(context: TaskContext) -> Iterator[Labelled]:
    """A diagnosis that the view names, or does not support, is neutral and no label."""
    labels = [each for each in context.conclusions if context.is_open(each, context.view)]
    if not labels:
        return
    named = named_in(context.view, context.ontology)
    neutral = [context.ontology.diagnoses[each] for each, how in named.items() if how == "present"]
    neutral += [context.ontology.diagnoses[each] for each in context.routine_diagnoses]
    neutral += [each.entry for each in context.conclusions if each not in labels]
    truth: Truth = {name: [] for name in LISTS}
    for same in grouped(labels, lambda each: each.entry.icd10cm).values():
        truth[LISTS[same[0].entry.course != "acute"]].append(_entry(same[0]))
    truth["encounter_diagnosis_map"] = {
        str(each.visit.encounter_id): [{"diagnosis_id": each.concept_id, "role": "correct"}]
        for each in labels
    }
    categories = {c[:3] for each in neutral for c in (each.icd10cm, *each.also)}
    # A listed problem may have a code of its own, in another category than its pack's.
    categories |= {
        each.icd10cm[:3]
        for each in context.chart.problems
        if each.icd10cm and each.origin != "diagnosis" and named.get(each.concept_id) == "present"
    }
    # A combination code (I11.0) is reported together with the disease's own (I50.9).
    usual = ((context.ontology.diagnoses[e.concept_id].icd10cm[:3], e.entry.also) for e in labels)
    categories |= {own for own, also in usual if any(code[:3] == own for code in also)} - {
        each.entry.icd10cm[:3] for each in labels
    }
    truth["neutral_categories"] = sorted(categories)
    yield context.labelled(TASK, truth, (each.fact for each in labels), labels)


def _entry(reached: Conclusion) -> dict[str, Any]:
    entry = reached.entry
    return {
        "diagnosis_id": reached.concept_id,
        "display_name": reached.name,
        "icd10": entry.icd10cm,
        "also": list(entry.also),
        "snomed_id": entry.snomed,
        "first_encounter_id": reached.visit.encounter_id,
        "first_encounter_date": reached.visit.start.date().isoformat(),
        "acuity": "acute" if entry.course == "acute" else "chronic",
    }


def oracle(truth: Truth) -> dict[str, Any]:
    return {
        name: [
            {"icd10": e["icd10"], "name": e["display_name"], "acuity": e["acuity"]}
            for e in truth[name]
        ]
        for name in LISTS
    }


def _predicted_codes(prediction: dict[str, Any]) -> list[str]:
    lists = [prediction.get(name) or [] for name in LISTS]
    lists = lists if any(lists) else [prediction.get("diagnoses") or []]
    if not all(isinstance(each, list) for each in lists):
        raise MalformedError("the diagnoses are not in a list")
    entries = [entry for each in lists for entry in each]
    if len(entries) > MOST_PREDICTIONS:
        raise MalformedError(f"the submission has more than {MOST_PREDICTIONS} diagnoses")
    if not all(isinstance(e, dict) and isinstance(e.get("icd10") or "", str) for e in entries):
        raise MalformedError("each diagnosis must be an object with a text `icd10`")
    if not any(entry.get("icd10") for entry in entries):
        raise MalformedError("the submission has no diagnosis with an `icd10`")
    return [plain_code((entry.get("icd10") or "")[:LONGEST_CODE]) for entry in entries]


def score(
    truth: Truth, prediction: dict[str, Any], rules: Rules, shown: Any, *, strict: bool
) -> Score:
    """Severity-weighted F1. Strict mode merges duplicates and accepts a label's other codes."""
    codes, severity = _predicted_codes(prediction), rules.severity
    unmatched = list(dict.fromkeys(codes)) if strict else list(codes)
    labels = [(entry, name == LISTS[0]) for name in LISTS for entry in truth[name]]
    accepted = [
        [plain_code(c) for c in (e["icd10"], *(e.get("also", ()) if strict else ()))]
        for e, _ in labels
    ]
    weights = [
        severity.weight(own[0], is_active=active)
        for own, (_, active) in zip(accepted, labels, strict=True)
    ]
    matched: set[int] = set()
    for exact in (True, False):
        for index, own in enumerate(accepted):
            fitting = [
                (Prefix.similarity(code, right), -position)
                for position, code in enumerate(unmatched)
                for right in own
                if (code == right if exact else severity.category(code) == severity.category(right))
            ]
            if fitting and index not in matched:
                matched.add(index)
                del unmatched[-max(fitting)[1]]
    wrong = [code for code in unmatched if code[:3] not in truth.get("neutral_categories", ())]
    recall = sum(weights[index] for index in matched) / sum(weights) if weights else 0.0
    precision = len(matched) / (len(matched) + len(wrong)) if matched else 0.0
    missed = [entry["icd10"] for index, (entry, _) in enumerate(labels) if index not in matched]
    metrics = {"weighted_recall": recall, "precision": precision, "missed": missed, "wrong": wrong}
    return Score(reward=harmonic_mean(recall, precision), metrics=metrics)
