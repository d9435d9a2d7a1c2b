"""The imaging_indication task: from a vague order, ask the question that the study must answer."""

from collections.abc import Iterator
from typing import Any

from synthosp.benchmark.tasks.findings import finding_entries
from synthosp.benchmark.tasks.rules import Rules
from synthosp.benchmark.tasks.scores import MalformedError, Score, Truth, harmonic_mean, text_field
from synthosp.benchmark.tasks.task_context import Labelled, TaskContext, named_in
from synthosp.benchmark.tasks.views import View, view_without_conclusions
from synthosp.schema.chart import SECTION_TYPES, Chart
from synthosp.schema.packs import Diagnosis, Finding
from synthosp.support.grouping import grouped
from synthosp.terminology.lexicon import longest
from synthosp.terminology.ontology import Ontology
from synthosp.terminology.words import split_words

TASK, REWARD_VERSION, METRIC = "imaging_indication", 1, "clinical_question_concept_f1"
FIGURES = ("recall", "precision")
MOST_WORDS = 100
# For a disease that the diagnosis is a kind of, in another ICD category.
BROADER_CREDIT = 0.5
_REPORT_ONWARDS = SECTION_TYPES[SECTION_TYPES.index("imaging") :]


def view(chart: Chart, encounter_id: int | None) -> View:
    return view_without_conclusions(chart, until=encounter_id, less=_REPORT_ONWARDS)


def instances(context: TaskContext) -> Iterator[Labelled]:
    chart, ontology = context.chart, context.ontology
    orders = grouped(chart.orders, lambda each: each.encounter_id)
    for reached in context.conclusions:
        encounter_id = reached.visit.encounter_id
        if not orders[encounter_id] or not context.is_open(
            reached, shown := view(chart, encounter_id)
        ):
            continue
        order, visible = orders[encounter_id][0], {fact.fact_id for fact in shown.facts}
        keys = [
            f for f in context.key_facts if f.encounter_id == encounter_id and f.fact_id in visible
        ]
        rivals = [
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
                for each in rivals
            ],
            "neutral_diagnoses": sorted({*rivals, *named_in(shown, ontology)}),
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


def oracle(truth: Truth) -> dict[str, Any]:
    return {
        "clinical_question": truth["inferred_clinical_question"],
        "pre_read_summary": ", ".join(truth["must_include_findings"]),
        "must_include_findings": truth["must_include_findings"],
        "differential": [{"diagnosis": truth["display_name"], "icd10": truth["icd10"]}],
    }


def _concepts(text: str, ontology: Ontology, *kinds: type) -> list[list[str]]:
    """For each run of words that names one, the concepts that it may be."""
    found = ontology.lexicon.find(text, split_words(text))
    matches = [m for m in longest(found) if isinstance(ontology.entries[m.concept_id], kinds)]
    runs = grouped(matches, lambda match: match.positions).values()
    return list(map(list, dict.fromkeys(tuple(m.concept_id for m in each) for each in runs)))


def score(
    truth: Truth, prediction: dict[str, Any], rules: Rules, shown: Any, *, strict: bool
) -> Score:
    """Strict mode counts diseases alone, so that neither a finding nor a turn of phrase matters."""
    question, ontology = text_field(prediction, "clinical_question", MOST_WORDS), rules.ontology
    if not question.strip():
        raise MalformedError("the submission has no `clinical_question`")
    if not strict:
        asked, wanted = (
            {each[0] for each in _concepts(text, ontology, Diagnosis, Finding)}
            for text in (question, truth["inferred_clinical_question"])
        )
        shared = len(asked & wanted)
        return Score(harmonic_mean(shared / len(asked), shared / len(wanted)) if shared else 0.0)
    label, neutral = truth["diagnosis_id"], truth["neutral_diagnoses"]
    recall, wrong = 0.0, []
    for same in _concepts(question, ontology, Diagnosis):
        credit = max(_credit(each, label, neutral, rules) for each in same)
        recall = max(recall, credit)
        if not credit and not any(
            n in ontology.lineage(each) or each in ontology.lineage(n)
            for each in same
            for n in neutral
        ):
            wrong.append(ontology.diagnoses[same[0]].title)
    precision = 1 / (1 + len(wrong)) if recall else 0.0
    missed = [truth["display_name"]] if recall < 1 else []
    metrics = {"recall": recall, "precision": precision, "missed": missed, "wrong": wrong}
    return Score(reward=harmonic_mean(recall, precision), metrics=metrics)


def _credit(asked: str, label: str, neutral: list[str], rules: Rules) -> float:
    """A broader name earns nothing if the chart or the differential already has a kind of it."""
    ontology = rules.ontology
    if label in ontology.lineage(asked):
        return 1.0
    if asked not in ontology.lineage(label) or any(asked in ontology.lineage(n) for n in neutral):
        return 0.0
    categories = {
        rules.severity.category(ontology.diagnoses[each].icd10cm) for each in (asked, label)
    }
    return 1.0 if len(categories) == 1 else BROADER_CREDIT
