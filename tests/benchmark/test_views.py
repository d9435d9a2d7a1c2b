"""What a view keeps of routine care, and that it gives no label away."""

import json
import re
from functools import partial

import pytest

from lives import visit
from synthosp.benchmark.environment.visible_chart import VisibleChart
from synthosp.benchmark.tasks import registry
from synthosp.benchmark.tasks.presenting import chart_text
from synthosp.benchmark.tasks.registry import TASKS
from synthosp.benchmark.tasks.views import concluded_visits, view_without_conclusions
from synthosp.release.reading import files_of

DIAGNOSIS, SUMMARY = "patient_diagnosis", "context_summarization"


@pytest.fixture(scope="module")
def views(release):
    """Each chart with its widest view. Any other view of it only hides more."""
    return [(each, view_without_conclusions(each)) for each in files_of(release).charts.values()]


def words_of(facts, sections):
    texts = {each.section_id: each.text for each in sections}
    return [texts[each.section_id][each.start : each.end] for each in facts]


def test_no_view_names_a_diagnosis_or_its_drugs_unless_a_question_does(views, ontology):
    leaks, sought = [], 0
    for chart, view in views:
        stated = [each for each in view.facts if each.origin == "source"]
        # A question's history is listed before its visit too, and routine care has its own drugs.
        own = [
            each
            for each in chart.state
            if each.origin in ("history", "backdated")
            or (each.kind == "medication" and each.origin in ("background", "routine"))
        ]
        concepts = {each.concept_id for each in (*stated, *own) if each.concept_id}
        told = [*words_of(stated, view.sections), *(each.name for each in own)]
        told = "\n".join(
            told + [ontology.entries[e].name for e in concepts & ontology.entries.keys()]
        )
        rows = VisibleChart.of_view(chart, view).state
        shown = "\n".join([chart_text(view), *(each.name for each in rows)])
        shown_concepts = {each.concept_id for each in (*view.facts, *rows)}
        for row in chart.state:
            is_hidden = row.origin == "diagnosis" or (row.origin, row.kind) == (
                "plan",
                "medication",
            )
            name = re.compile(rf"\b{re.escape(row.name)}\b", re.IGNORECASE)
            if is_hidden and row.concept_id not in concepts and not name.search(told):
                sought += 1
                if row.concept_id in shown_concepts or name.search(shown):
                    lines = [each for each in shown.splitlines() if name.search(each)]
                    leaks.append((chart.patient.patient_id, row.name, lines[:1]))
    assert leaks == []
    assert sought > 3 * len(views)


def test_a_view_keeps_routine_care_and_all_that_a_question_found(views):
    for chart, view in views:
        types = {each.section_id: each.section_type for each in chart.sections}
        routine = {
            each.encounter_id
            for each in chart.encounters
            if not each.question_id and not each.follows_encounter_id
        }
        concluding = [f for f in chart.facts if types[f.section_id] in ("assessment", "plan")]
        # A routine visit may also continue a label's treatment, which it carries from that visit.
        kept = [f for f in concluding if f.encounter_id in routine and f.rule != "repeat"]
        kept = [fact for fact in kept if fact.origin == "generated"]
        kept += [f for f in chart.facts if f.origin == "source" and types[f.section_id] != "plan"]
        assert {each.fact_id for each in kept} <= {each.fact_id for each in view.facts}
        assert concluded_visits(view) == routine & {fact.encounter_id for fact in concluding}
        assert [each.encounter_id for each in view.encounters] == [
            each.encounter_id for each in chart.encounters if not each.follows_encounter_id
        ]
    assert sum(len(concluded_visits(view)) for _, view in views) > 2 * len(views)


def test_a_view_keeps_spans_true_and_leaves_no_heading_or_outcome_behind(views):
    for chart, view in views:
        whole = dict(
            zip(
                (f.fact_id for f in chart.facts), words_of(chart.facts, chart.sections), strict=True
            )
        )
        assert words_of(view.facts, view.sections) == [whole[each.fact_id] for each in view.facts]
        assert not [
            s.text for s in view.sections if re.search(r"(?m)^Past problems:\n?(?!\n?- )", s.text)
        ]
        assert not any(e.disposition or e.note_text or e.question_id for e in view.encounters)
        assert not {e.note_type for e in view.encounters} & {"discharge_summary", "consult"}
        listed = {}
        for each in view.sections:
            problems = re.findall(r"(?m)^(\d+)\. ", each.text)
            if each.section_type == "assessment":
                listed[each.encounter_id] = problems
                assert problems == [str(n + 1) for n in range(len(problems))], each.text
            elif each.section_type == "plan" and listed.get(each.encounter_id):
                assert set(problems) <= set(listed[each.encounter_id]), each.text
        visible = VisibleChart.of_view(chart, view)
        assert {e.stop_encounter_id for e in visible.state} <= {None, *concluded_visits(view)}


@pytest.mark.slow
def test_what_a_routine_visit_shows_is_neutral(release):
    files, tried = files_of(release), [0, 0]
    for instance in release.instances(DIAGNOSIS):
        chart, answer = files.chart(instance.patient_id), release.oracle(instance.gt_id)
        shown = {each.concept_id for each in release.view(instance.gt_id).facts}
        own = [e for e in chart.problems if e.origin in ("routine", "background")]
        codes = [{"icd10": each.icd10cm} for each in own if each.concept_id in shown]
        answer["chronic_conditions"] += codes
        assert release.score(instance.gt_id, answer).reward == 1
        tried[0] += len(codes)
    entries = files.rules.ontology.entries
    for instance in [e for e in release.instances(SUMMARY) if e.variant == "unconditioned"][:20]:
        found = (
            entries[fact.concept_id].title
            for fact in release.view(instance.gt_id).facts
            if fact.origin == "generated" and fact.is_affirmed and fact.concept_id
            if getattr(entries[fact.concept_id], "type", None) == "symptom"
        )
        if name := next(found, None):
            summary = f"{release.oracle(instance.gt_id)['summary']} {name}."
            if len(summary.split()) <= instance.inputs["word_budget"]:
                assert release.score(instance.gt_id, {"summary": summary}).reward == 1, summary
                tried[1] += 1
    assert min(tried) >= 5


@pytest.mark.parametrize(
    ("more", "is_label"),
    [("", False), ("A chest x-ray shows a central lung mass.", True)],
)
def test_a_label_that_the_view_does_not_support_is_neutral(lab, context, rules, more, is_label):
    chart = lab.chart(
        visit(55, "gout", "Examination shows podagra.", complaint="toe pain"),
        visit(58, "hypothyroidism", "Examination shows a goiter.", complaint="cold intolerance"),
        visit(
            62,
            "small cell lung cancer",
            f"She smokes. Serum sodium is 121 mEq/L. {more}",
            complaint="nausea",
        ),
    )
    pairs = [pair for task in TASKS.values() for pair in task.instances(context(chart))]
    truths = [(instance, json.loads(label.ground_truth)) for instance, label in pairs]
    asked = {i.task for i, truth in truths if "small_cell_lung_cancer" in truth["about"]}
    assert asked >= {DIAGNOSIS, SUMMARY, "evidence_retrieval"} if is_label else not asked
    [truth] = [truth for instance, truth in truths if instance.task == DIAGNOSIS]
    answers = [["M10.9", "E03.9"], ["M10.9", "E03.9", "C34.90"]]
    shown = partial(TASKS[DIAGNOSIS].view, chart, None)
    without, named = (
        registry.score(
            DIAGNOSIS, truth, {"diagnoses": [{"icd10": e} for e in codes]}, rules, shown, "strict"
        ).reward
        for codes in answers
    )
    assert (without < 1, named) == (is_label, 1)
