"""The imaging_indication task: from a vague order, ask the question that the study must answer."""

import re
from collections import Counter
from collections.abc import Iterator
from dataclasses import replace
from functools import partial
from typing import Any

from synthosp.benchmark.tasks.clinical_question import ClinicalQuestion
from synthosp.benchmark.tasks.differential import Differential, are_tied
from synthosp.benchmark.tasks.findings import finding_entries
from synthosp.benchmark.tasks.guidelines import is_under
from synthosp.benchmark.tasks.rules import Rules
from synthosp.benchmark.tasks.scores import MalformedError, Score, Truth, harmonic_mean, text_field
from synthosp.benchmark.tasks.task_context import (
    Conclusion,
    Labelled,
    TaskContext,
    clues_of,
    named_in,
    strength_of,
)
from synthosp.benchmark.tasks.views import View, view_without_conclusions
from synthosp.schema.chart import SECTION_TYPES, Chart, Fact, Order
from synthosp.schema.packs import Diagnosis, Finding, Procedure
from synthosp.support.grouping import grouped
from synthosp.terminology.icd10cm import in_range
from synthosp.terminology.lexicon import longest
from synthosp.terminology.ontology import Ontology
from synthosp.terminology.words import split_words

TASK, REWARD_VERSION, METRIC = "imaging_indication", 2, "clinical_question_concept_f1"
FIGURES = (
    "recall",
    "precision",
    "clinical_question_concept_recall",
    "clinical_question_concept_precision",
)
MOST_WORDS = 100
# For a broader disease, the wrong side, a rival, or another disease that the report found.
PART_CREDIT = 0.5
# How many causes, complications and rivals of the diagnosis a question may add for nothing.
MOST_BESIDE = 3
# A view that supports more diseases than these as well as the label singles none out.
MOST_RIVALS = 2
_REPORT_ONWARDS = SECTION_TYPES[SECTION_TYPES.index("imaging") :]


def view(chart: Chart, encounter_id: int | None) -> View:
    return view_without_conclusions(chart, until=encounter_id, less=_REPORT_ONWARDS)


def instances(context: TaskContext) -> Iterator[Labelled]:
    chart, ontology = context.chart, context.ontology
    orders = grouped(chart.orders, lambda each: each.encounter_id)
    for concluded in context.conclusions:
        encounter_id = concluded.visit.encounter_id
        if not orders[encounter_id]:
            continue
        shown = view(chart, encounter_id)
        reports = dict(_reported(each, context) for each in orders[encounter_id])
        if not (purpose := next(_expected(reports, concluded, shown, context), None)):
            continue
        order, reached, rivals = purpose
        visible = {fact.fact_id for fact in shown.facts}
        found = {f.concept_id for f in reports[order] if f.is_affirmed} - {
            *named_in(shown, ontology)
        }
        keys = [
            f for f in context.key_facts if f.encounter_id == encounter_id and f.fact_id in visible
        ]
        listed = [
            fact.concept_id
            for fact in chart.facts
            if (fact.encounter_id, fact.rule) == (encounter_id, "differential") and fact.concept_id
        ]
        names = [each["display_name"] for each in finding_entries(keys, context.view, ontology)]
        truth = {
            "diagnosis_id": reached.concept_id,
            "display_name": reached.name,
            "icd10": reached.entry.icd10cm,
            "inferred_clinical_question": context.wording.render(
                "imaging_answer", name=reached.entry.name
            ),
            "must_include_findings": names,
            "differential_context": [
                {
                    "diagnosis": ontology.diagnoses[each].title,
                    "icd10": ontology.diagnoses[each].icd10cm,
                }
                for each in listed
            ],
            "reported_diagnoses": sorted(
                each for each in found if each and each in ontology.diagnoses
            ),
            "rival_diagnoses": rivals,
            "neutral_diagnoses": sorted({*listed, *named_in(shown, ontology)}),
        }
        yield context.labelled(
            task=TASK,
            truth=truth,
            facts=[reached.fact],
            about=[reached],
            anchor=encounter_id,
            encounter_id=encounter_id,
            inputs={
                "order_id": order.order_id,
                "modality": order.modality,
                "body_region": order.body_region,
                "clinical_indication": shown.encounters[-1].chief_complaint,
            },
        )


def _reported(order: Order, context: TaskContext) -> tuple[Order, list[Fact]]:
    """What the imaging section states after the order's study, up to the next study.

    An order that has no body region takes the one that its report speaks of most.
    """
    chart, ontology = context.chart, context.ontology
    texts = {e.section_id: e.text for e in chart.sections if e.section_type == "imaging"}
    own = (f for f in chart.facts if f.encounter_id == order.encounter_id and f.section_id in texts)
    report, lines, is_own = [], dict[str, None](), False
    for fact in sorted(own, key=lambda each: each.start):
        study = ontology.entries.get(fact.concept_id or "")
        if isinstance(study, Procedure) and study.modality:
            is_own = fact.concept_id == order.concept_id
        elif is_own:
            report.append(fact)
        if is_own:
            text = texts[fact.section_id]
            lines[text.split("\n")[text.count("\n", 0, fact.start)]] = None
    places = sorted(
        (found.start(), region)
        for region, words in context.rules.imaging.region_words.items()
        for found in re.finditer(words, " ".join(lines), re.IGNORECASE)
    )
    counts = Counter(region for _, region in places)
    region = order.body_region or max(counts, key=counts.__getitem__, default=None)
    return replace(order, body_region=region), report


def _can_show(order: Order, rules: Rules, disease: Diagnosis) -> bool:
    finds = rules.imaging.finds
    regions = [order.body_region] if order.body_region in finds else list(finds)
    return any(is_under(disease.icd10cm, finds[each or ""]) for each in regions)


def _expected(
    reports: dict[Order, list[Fact]], reached: Conclusion, shown: View, context: TaskContext
) -> Iterator[tuple[Order, Conclusion, list[str]]]:
    """The purposes that the view's own evidence puts first, each with its rivals."""
    lineage = context.ontology.lineage
    for order, sought in _purposes(reports, reached, context):
        if context.is_open(sought, shown):
            can_show = partial(_can_show, order, context.rules)
            differential = Differential(sought, shown, context, can_show)
            rivals = differential.rivals
            unlike = [each for each in rivals if set(lineage(each)[1:]).isdisjoint(rivals)]
            if differential.is_first and len(unlike) <= MOST_RIVALS:
                yield order, sought, rivals


def _purposes(
    reports: dict[Order, list[Fact]], reached: Conclusion, context: TaskContext
) -> Iterator[tuple[Order, Conclusion]]:
    """Each order with a disease that it may have been placed to find, the likeliest first.

    That is the visit's diagnosis if a study of that region can show it, and else a disease that
    the report names. A study with no region is for the diagnosis only if that explains its report.
    """
    ontology, clues = context.ontology, clues_of(reached.concept_id, context.ontology)

    def can_show(order: Order, sought: Conclusion) -> bool:
        entries = (sought.entry, ontology.diagnoses[sought.concept_id])
        return any(_can_show(order, context.rules, each) for each in entries)

    able = [order for order in reports if can_show(order, reached)]
    explained = [e for e in able if any(strength_of(f, clues, ontology) for f in reports[e])]
    yield from ((order, reached) for order in explained)
    yield from ((order, reached) for order in able if order.body_region and order not in explained)
    for order, report in reports.items():
        for fact in (each for each in report if each.origin == "source"):
            if fact.is_affirmed and (entry := ontology.diagnoses.get(fact.concept_id or "")):
                sought = replace(
                    reached,
                    fact=fact,
                    concept_id=fact.concept_id or "",
                    entry=entry,
                    name=entry.title,
                )
                if can_show(order, sought):
                    yield order, sought


def oracle(truth: Truth) -> dict[str, Any]:
    return {
        "clinical_question": truth["inferred_clinical_question"],
        "pre_read_summary": ", ".join(truth["must_include_findings"]),
        "must_include_findings": truth["must_include_findings"],
        "differential": [{"diagnosis": truth["display_name"], "icd10": truth["icd10"]}],
    }


def score(
    truth: Truth, prediction: dict[str, Any], rules: Rules, shown: Any, *, strict: bool
) -> Score:
    """Strict mode counts diseases alone, so that neither a finding nor a turn of phrase matters."""
    question = text_field(prediction, "clinical_question", MOST_WORDS)
    if not question.strip():
        raise MalformedError("the submission has no `clinical_question`")
    metrics: dict[str, Any] = {}
    if strict:
        recall, wrong = _judged(question, truth, rules)
        precision = recall / (1 + len(wrong))
        metrics = {"missed": [truth["display_name"]] if recall < 1 else [], "wrong": wrong}
    else:
        asked, wanted = (
            _concepts(text, rules.ontology)
            for text in (question, truth["inferred_clinical_question"])
        )
        shared = len(asked & wanted)
        recall, precision = shared / max(1, len(wanted)), shared / max(1, len(asked))
    metrics |= dict(zip(FIGURES, (recall, precision) * 2, strict=True))
    return Score(reward=harmonic_mean(recall, precision), metrics=metrics)


def _concepts(text: str, ontology: Ontology) -> set[str]:
    """One for each run of words that names a disease or a finding."""
    found = longest(ontology.lexicon.find(text, split_words(text)))
    matches = (m for m in found if isinstance(ontology.entries[m.concept_id], Diagnosis | Finding))
    return {same[0].concept_id for same in grouped(matches, lambda m: m.positions).values()}


def _judged(text: str, truth: Truth, rules: Rules) -> tuple[float, list[str]]:
    """The credit for the diagnosis, and the other diseases asked about that cost."""
    ontology, label, name = rules.ontology, truth["diagnosis_id"], truth["display_name"]
    entry, question = ontology.diagnoses[label], ClinicalQuestion(text, rules)
    plain = (each for each in entry.synonyms if re.fullmatch(r"[a-z '-]+", each))
    named = question.diseases(label, [entry.name, name, *plain])
    if any(each.is_denied and label in each.concept_ids for each in named):
        named = [each for each in named if label not in each.concept_ids]
    credits: dict[str, float] = {}
    for each in (each for each in named if not each.is_denied):
        credit, asked = max((_credit(e, truth, rules), e) for e in each.concept_ids)
        credit = min(credit, PART_CREDIT) if question.opposes(each.positions, name) else credit
        credits[asked] = max(credit, credits.get(asked, 0.0))
    best = max(credits, key=credits.__getitem__, default=label)
    # The same disease in broader or narrower words is no second guess.
    others = [each for each in credits if not ontology.are_kin(each, best) or not credits[each]]
    related = {
        *truth["neutral_diagnoses"],
        *truth.get("reported_diagnoses", ()),
        *truth.get("rival_diagnoses", ()),
        *rules.imaging.complications,
    }
    related |= {*clues_of(label, ontology), *entry.complications} - {*ontology.lineage(label)}
    beside = [
        each
        for each in others
        if credits[each] == 1
        or label in ontology.diagnoses[each].complications
        or any(ontology.are_kin(each, other) for other in related)
    ]
    listed = {*truth["neutral_diagnoses"], *_concepts(name, ontology)}
    free = listed | {*[each for each in beside if each not in listed][:MOST_BESIDE]}
    wrong = [ontology.diagnoses[each].title for each in others if each not in free]
    return credits.get(best, 0.0), wrong


def _credit(asked: str, truth: Truth, rules: Rules) -> float:
    """A broader name earns nothing if the chart or the differential already has a kind of it."""
    ontology, label = rules.ontology, truth["diagnosis_id"]
    same = (
        e for kind in ontology.lineage(label) for e in rules.imaging.also_asked_as.get(kind, ())
    )
    combined = rules.imaging.parts.items()
    parts = (e for codes, own in combined if in_range(truth.get("icd10", ""), codes) for e in own)
    if not {label, *same, *parts}.isdisjoint(ontology.lineage(asked)):
        return 1.0
    if any(asked in ontology.lineage(each) for each in truth["neutral_diagnoses"]):
        return 0.0
    codes = [ontology.diagnoses[each].icd10cm for each in (asked, label)]
    is_close = len(set(map(rules.severity.category, codes))) == 1
    if asked in truth.get("rival_diagnoses", ()):
        return 1.0 if is_close or are_tied(asked, label, ontology) else PART_CREDIT
    if asked in ontology.lineage(label):
        return 1.0 if is_close or asked in rules.imaging.specific_enough else PART_CREDIT
    shared = set(ontology.lineage(asked)) & set(ontology.lineage(label))
    is_near = codes[0] in (codes[1], truth.get("icd10")) or shared & {
        *rules.imaging.specific_enough
    }
    return PART_CREDIT * bool(is_near or asked in truth.get("reported_diagnoses", ()))
