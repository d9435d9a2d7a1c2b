import json

import pytest

from lives import visit
from synthosp.benchmark.tasks import evidence_retrieval as task
from synthosp.benchmark.tasks.evidence import Evidence


@pytest.fixture(scope="module")
def chart(lab):
    return lab.chart(
        visit(
            50,
            "acute pyelonephritis",
            "She has flank pain and dysuria. Examination shows costovertebral angle tenderness.",
            complaint="fever",
        ),
        visit(
            53,
            "nephrolithiasis",
            "She has hematuria, nausea and dysuria. CT of the abdomen shows a ureteral stone.",
            complaint="flank pain",
        ),
        visit(
            56,
            "hypothyroidism",
            "Examination shows dry skin and a goiter.",
            complaint="cold intolerance",
        ),
    )


@pytest.fixture(scope="module")
def labels(chart, context):
    return {
        json.loads(instance.inputs)["diagnosis_names"]: json.loads(label.ground_truth)
        for instance, label in task.instances(context(chart))
    }


def test_only_a_diagnosis_whose_evidence_takes_a_search_is_asked_about(labels):
    assert "Acute pyelonephritis" in labels
    assert "Hypothyroidism" not in labels


def test_another_illness_with_like_findings_costs_and_so_does_a_repeat(chart, labels):
    visits = [each.encounter_id for each in chart.encounters if each.question_id]
    ids = {(s.encounter_id, s.section_type): s.section_id for s in task.view(chart, None).sections}

    def reward(*places):
        ranked = {"rankings": [ids[visits[at], kind] for at, kind in places]}
        return task.score(labels["Acute pyelonephritis"], ranked, None, None, strict=True).reward

    history, examination = (0, "hpi"), (0, "physical_exam")
    assert reward(history, examination) == 1
    assert (reward(history), reward(history, (0, "chief_complaint"))) == (1 / 4, 1 / 8)
    assert reward(history, (1, "hpi"), examination) == pytest.approx(2 / 3)
    assert reward((1, "hpi"), (1, "chief_complaint")) == 0


def test_any_section_that_states_a_piece_gives_it_once():
    truth = {
        "judgments": {"ees_1": 3, "ees_2": 1, "ees_3": 1, "ees_4": 0},
        "evidence": [
            {"weight": 3, "passage_ids": ["ees_1"]},
            {"weight": 1, "passage_ids": ["ees_2", "ees_3"]},
        ],
    }
    rankings = ([1], [1, 2], [3, 1], [2, 3], [1, 2, 4], [4, 1, 2])
    rewards = [task.score(truth, {"rankings": e}, None, None, strict=True).reward for e in rankings]
    assert rewards == pytest.approx([9 / 16, 1, 1, 1 / 32, 1, 2 / 3])


def test_an_old_sign_is_not_wanted_and_the_cause_of_a_cause_has_a_grade(lab, context):
    chart = lab.chart(
        visit(50, "nephrolithiasis", "Examination shows peripheral edema.", complaint="flank pain"),
        visit(59, "influenza", "She has smoked one pack daily for 30 years."),
        visit(60, "cor pulmonale", "Examination shows a loud P2.", complaint="dyspnea"),
    )
    own = context(chart)
    evidence = Evidence(own, own.conclusions[-1:])
    visits = [each.visit.encounter_id for each in own.conclusions]
    sections = {(s.encounter_id, s.section_type): s for s in own.view.sections}
    edema, smoking = sections[visits[0], "physical_exam"], sections[visits[1], "social_history"]
    assert not any(edema.section_id in each for each in evidence.pieces)
    assert evidence.grade(edema) == evidence.grade(smoking) == 1


def test_the_guidelines_name_only_findings_of_the_packs(rules):
    assert set(rules.evidence.optional) <= rules.ontology.entries.keys()
