"""The patient_diagnosis task: code every diagnosis that the chart's visits reached."""

from collections.abc import Callable, Iterator
from functools import partial
from operator import mul
from typing import Any

from rapidfuzz.distance import Prefix

from synthosp.benchmark.tasks.codings import Codings
from synthosp.benchmark.tasks.differential import Differential, are_tied
from synthosp.benchmark.tasks.rules import Rules, Severity, plain_code
from synthosp.benchmark.tasks.scores import MalformedError, Score, Truth, harmonic_mean
from synthosp.benchmark.tasks.shown_codes import ShownCodes, dotted
from synthosp.benchmark.tasks.task_context import Conclusion, Labelled, TaskContext, named_in
from synthosp.benchmark.tasks.views import View, view_without_conclusions
from synthosp.schema.chart import Chart
from synthosp.support.grouping import grouped

TASK, REWARD_VERSION, METRIC = "patient_diagnosis", 2, "weighted_problem_list_f1_neutral"
LISTS = ("active_diagnoses", "chronic_conditions")
FIGURES = (
    "weighted_recall", "precision", "weighted_problem_list_recall", "weighted_problem_list_f1",
    "problem_list_recall", "problem_list_precision", "problem_list_precision_neutral",
    "problem_list_f1",
)  # fmt: skip
# How many more codes may stand beside one label for nothing, unless the chart itself shows them.
MOST_BESIDE = 3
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
        truth[LISTS[same[0].entry.course != "acute"]].append(_entry(same[0], context))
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
    truth["neutral_categories"] = sorted(categories)
    dates = dict.fromkeys(each.visit.start.date().isoformat() for each in labels)
    facts = (each.fact for each in labels)
    yield context.labelled(TASK, truth, facts, labels, inputs={"visit_dates": list(dates)})


def _entry(reached: Conclusion, context: TaskContext) -> dict[str, Any]:
    entry, ontology = reached.entry, context.ontology
    rivals = Differential(reached, context.view, context).rivals
    tied = (each for each in rivals if are_tied(each, reached.concept_id, ontology))
    return {
        "diagnosis_id": reached.concept_id,
        "display_name": reached.name,
        "icd10": entry.icd10cm,
        "also": list(entry.also),
        "tied": sorted({ontology.diagnoses[each].icd10cm for each in tied}),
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
    truth: Truth,
    prediction: dict[str, Any],
    rules: Rules,
    shown: Callable[[], View],
    *,
    strict: bool,
) -> Score:
    """Severity-weighted F1. In strict mode a code may earn a part of a label."""
    codes = _predicted_codes(prediction)
    labels = [entry for name in LISTS for entry in truth[name]]
    weights = [
        rules.severity.weight(plain_code(entry["icd10"]), is_active=name == LISTS[0])
        for name in LISTS
        for entry in truth[name]
    ]
    neutral = truth.get("neutral_categories", ())
    if strict:
        codes = [dotted(code) for code in dict.fromkeys(codes) if code]
        credits, spare, wrong = _judged(labels, codes, ShownCodes(shown(), rules, neutral), rules)
    else:
        credits, spare = _matched_by_category(labels, codes, rules.severity)
        wrong = [code for code in spare if code[:3] not in neutral]
    earned, matched = sum(credits), sum(map(bool, credits))
    recall = sum(map(mul, weights, credits)) / sum(weights) if earned else 0.0
    precision = earned / (matched + len(wrong)) if earned else 0.0
    plain_recall = earned / len(labels) if earned else 0.0
    plain_precision = earned / (matched + len(spare)) if earned else 0.0
    metrics = {
        "weighted_recall": recall,
        "precision": precision,
        "weighted_problem_list_recall": recall,
        "weighted_problem_list_f1": harmonic_mean(recall, plain_precision),
        "problem_list_recall": plain_recall,
        "problem_list_precision": plain_precision,
        "problem_list_precision_neutral": precision,
        "problem_list_f1": harmonic_mean(plain_recall, plain_precision),
        "missed": [e["icd10"] for e, credit in zip(labels, credits, strict=True) if credit < 1],
        "wrong": wrong,
    }
    return Score(reward=harmonic_mean(recall, precision), metrics=metrics)


def _judged(
    labels: list[dict[str, Any]], codes: list[str], chart: ShownCodes, rules: Rules
) -> tuple[list[float], list[str], list[str]]:
    """Each label's credit, the codes that earn nothing, and those of them that cost."""
    conditions = chart.conditions | {each["icd10"] for each in labels}
    allowed = [Codings(each, chart, conditions, rules) for each in labels]
    offers = sorted(
        (-credit, index, code)
        for index, each in enumerate(allowed)
        for code in codes
        if (credit := each.credit(code))
    )
    credits, used = [0.0] * len(labels), set[str]()
    for loss, index, code in offers:
        # Only a whole answer may serve two labels, as a combination code does.
        if not credits[index] and (code not in used or loss == -1):
            credits[index] = -loss
            used.add(code)
    spare, wrong = [code for code in codes if code not in used], []
    room = [MOST_BESIDE] * len(labels)
    for code in spare:
        # A second try in a label's category is a hedge, whatever else the chart has there.
        is_hedge = any(each.is_hedge(code) for each in allowed)
        if not is_hedge and chart.shows(code):
            continue
        hosts = (
            index
            for index, each in enumerate(allowed)
            if room[index] and (each.credit(code) == 1 or (not is_hedge and each.goes_with(code)))
        )
        if (host := next(hosts, None)) is None:
            wrong.append(code)
        else:
            room[host] -= 1
    return credits, spare, wrong


def _matched_by_category(
    labels: list[dict[str, Any]], codes: list[str], severity: Severity
) -> tuple[list[float], list[str]]:
    """The paper's matching, one to one: whole codes first, then categories."""
    credits, spare = [0.0] * len(labels), list(codes)
    for key in (str, severity.category):
        for index, entry in enumerate(labels):
            right = plain_code(entry["icd10"])
            fitting = [code for code in spare if key(code) == key(right)]
            if fitting and not credits[index]:
                credits[index] = 1.0
                spare.remove(max(fitting, key=partial(Prefix.similarity, right)))
    return credits, spare
