"""The patient_diagnosis task: code every diagnosis that the chart's visits reached."""

import re
from collections.abc import Iterator
from typing import Any

from rapidfuzz.distance import Prefix

from synthosp.schema.chart import Chart, Instance, Label, StateItem
from synthosp.schema.packs import Strict
from synthosp.support.files import compact_json
from synthosp.support.ids import integer_id
from synthosp.tasks.scores import Score, harmonic_mean
from synthosp.tasks.views import View, view_without_conclusions
from synthosp.terminology.ontology import Ontology

TASK = "patient_diagnosis"
REWARD_VERSION = 1
LISTS = ("active_diagnoses", "chronic_conditions")
MOST_PREDICTIONS = 200
Truth = dict[str, Any]


class Severity(Strict):
    critical_categories: list[str]
    serious_letters: list[str]
    injury_letters: list[str]

    def weight(self, code: str, *, is_active: bool) -> int:
        if code[:3] in self.critical_categories:
            return 3
        return 1 + (code[0] in self.serious_letters) + is_active

    def category(self, code: str) -> str:
        return code[:5] if code[:1] in self.injury_letters else code[:3]


def _plain(code: str) -> str:
    return re.sub(r"[.\s]", "", code).upper()


def view(chart: Chart) -> View:
    return view_without_conclusions(chart)


def instances(
    chart: Chart, ontology: Ontology, severity: Severity
) -> Iterator[tuple[Instance, Label]]:
    """A diagnosis that the view names, or gives no evidence for, is neutral and no label."""
    shown = view(chart).facts
    visible = {fact.fact_id for fact in shown}
    named = [
        ontology.diagnoses[fact.concept_id]
        for fact in shown
        if fact.concept_id in ontology.diagnoses
        and (fact.assertion, fact.subject) == ("present", "patient")
    ]
    hinted = {f.concept_id for f in shown if f.assertion == "possible" and f.subject == "patient"}
    neutral = {_plain(code) for each in named for code in (each.icd10cm, *each.also)}
    given_away = {severity.category(_plain(each.icd10cm)) for each in named}
    concluded = {fact.encounter_id: fact for fact in chart.facts if fact.origin == "derived"}
    truth: Truth = {name: [] for name in LISTS} | {"encounter_diagnosis_map": {}}
    fact_ids = []
    for problem in (each for each in chart.problems if each.origin == "diagnosis"):
        entry, fact = ontology.diagnoses[problem.concept_id], concluded.get(problem.encounter_id)
        codes = [_plain(code) for code in (entry.icd10cm, *entry.also)]
        is_named = problem.concept_id in hinted or any(
            severity.category(c) in given_away for c in codes
        )
        if is_named or not fact or visible.isdisjoint(fact.parent_fact_ids):
            neutral.update(codes)
            continue
        truth[LISTS[entry.course != "acute"]].append(_entry(problem, chart, ontology))
        truth["encounter_diagnosis_map"][str(problem.encounter_id)] = [
            {"diagnosis_id": problem.concept_id, "role": "correct"}
        ]
        fact_ids.append(fact.fact_id)
    if fact_ids:
        truth["neutral_categories"] = sorted({code[:3] for code in neutral})
        gt_id = integer_id("instance", chart.patient.patient_id, TASK, None, None)
        instance = Instance(
            gt_id,
            TASK,
            None,
            chart.patient.patient_id,
            None,
            _difficulty(chart, ontology),
            None,
            "{}",
        )
        yield instance, Label(gt_id, compact_json(truth), tuple(fact_ids))


def _entry(problem: StateItem, chart: Chart, ontology: Ontology) -> dict[str, Any]:
    entry = ontology.diagnoses[problem.concept_id]
    visit = next(each for each in chart.encounters if each.encounter_id == problem.encounter_id)
    return {
        "diagnosis_id": problem.concept_id,
        "display_name": entry.title,
        "icd10": problem.icd10cm,
        "also": list(entry.also),
        "snomed_id": problem.snomed,
        "first_encounter_id": problem.encounter_id,
        "first_encounter_date": visit.start.date().isoformat(),
        "acuity": "acute" if entry.course == "acute" else "chronic",
    }


def _difficulty(chart: Chart, ontology: Ontology) -> str:
    """The paper's rule, with a code's letter for its organ system."""
    reached = [
        ontology.diagnoses[each.concept_id] for each in chart.problems if each.origin == "diagnosis"
    ]
    systems = len({each.icd10cm[0] for each in reached})
    points = (len(reached) >= 3) + (len(reached) >= 6) + (0, 0, 0.5, 1.5)[min(systems, 3)]
    points += len({each.course == "acute" for each in reached}) == 2
    return "easy" if points <= 1 else "medium" if points <= 3 else "hard"


def oracle(truth: Truth) -> dict[str, Any]:
    return {
        name: [
            {"icd10": e["icd10"], "name": e["display_name"], "acuity": e["acuity"]}
            for e in truth[name]
        ]
        for name in LISTS
    }


def _predicted_codes(prediction: Any) -> list[str]:
    if not isinstance(prediction, dict):
        raise ValueError("the submission is not an object")
    lists = [prediction.get(name) or [] for name in LISTS]
    lists = lists if any(lists) else [prediction.get("diagnoses") or []]
    if not all(isinstance(each, list) for each in lists):
        raise ValueError("the diagnoses are not in a list")
    entries = [entry for each in lists for entry in each]
    if not entries:
        raise ValueError("the submission has no diagnosis")
    if len(entries) > MOST_PREDICTIONS:
        raise ValueError(f"the submission has more than {MOST_PREDICTIONS} diagnoses")
    if not all(isinstance(e, dict) and isinstance(e.get("icd10") or "", str) for e in entries):
        raise ValueError("each diagnosis must be an object with a text `icd10`")
    return [_plain(entry.get("icd10") or "") for entry in entries]


def score(truth: Truth, prediction: Any, severity: Severity, *, strict: bool) -> Score:
    """Severity-weighted F1. Strict mode merges duplicates and accepts a label's other codes."""
    try:
        codes = _predicted_codes(prediction)
    except ValueError as error:
        return Score.refused(str(error))
    unmatched = list(dict.fromkeys(codes)) if strict else list(codes)
    labels = [(entry, name == LISTS[0]) for name in LISTS for entry in truth[name]]
    accepted = [
        [_plain(c) for c in (e["icd10"], *(e.get("also", ()) if strict else ()))] for e, _ in labels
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
    return Score(harmonic_mean(recall, precision), metrics)
