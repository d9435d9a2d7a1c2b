import json

import pytest

from lives import visit
from synthosp.benchmark.tasks import patient_diagnosis as task
from synthosp.benchmark.tasks import registry


@pytest.fixture(scope="module")
def score(rules):
    return lambda labels, prediction, mode="strict": registry.score(
        task.TASK, labels, prediction, rules, None, mode
    )


def truth(active, chronic=(), neutral=()):
    lists = ([{"icd10": code} for code in codes] for codes in (active, chronic))
    return dict(zip(task.LISTS, lists, strict=True), neutral_categories=neutral)


def submit(*codes):
    return {"active_diagnoses": [{"icd10": code} for code in codes]}


THREE = (["I21.4", "K35.80"], ["E11.9"])


@pytest.mark.parametrize(
    ("labels", "codes", "reward"),
    [
        (truth(*THREE), ["I21.9", "E11.9", "I10", "J45.909"], 0.5714),
        (truth(*THREE, ["I10"]), ["I21.9", "E11.9", "I10", "J45.909"], 0.6667),
        (truth(*THREE), ["I21.4", "I21.4"], 0.5),
        (truth(["K35.80"], ["I50.9", "E87.5"]), ["I50.22"], 0.4444),
        (truth(["S72.001A"]), ["S72.002A"], 1),
        (truth(["S72.001A"]), ["S72.90XA"], 0),
    ],
)
def test_the_papers_formula(score, labels, codes, reward):
    assert score(labels, submit(*codes), "reference").reward == pytest.approx(reward, abs=1e-4)


def test_strict_mode_merges_duplicates_and_accepts_other_codes(score):
    assert score(truth(*THREE), submit("I21.4", "i214 ")).reward == pytest.approx(2 / 3)
    labels = {"active_diagnoses": [{"icd10": "K35.80", "also": ["K37"]}], "chronic_conditions": []}
    assert [score(labels, submit("K37"), each).reward for each in ("strict", "reference")] == [1, 0]


@pytest.mark.parametrize(
    "prediction",
    [
        None,
        "I21",
        {},
        {"active_diagnoses": "I21"},
        {"active_diagnoses": ["I21"]},
        submit(7),
        submit(*["I21"] * 201),
    ],
)
def test_a_malformed_submission_earns_nothing_with_a_reason(score, prediction):
    result = score(truth(*THREE), prediction)
    assert result.reward == 0
    assert result.metrics["reason"]


def test_the_view_hides_by_descent_and_keeps_spans(lab):
    chart = lab.chart(
        visit(30, "hypothyroidism", "She has asthma."),
        visit(33, "influenza"),
        follow_ups=True,
        routine_visits=0,
    )
    assert "levothyroxine" in chart.encounters[-1].note_text.lower()
    view = task.view(chart, None)
    shown = "\n".join(each.text for each in view.sections).lower()
    assert (
        "asthma" in [each.text for each in view.sections if each.section_type == "pmh"][1].lower()
    )
    assert not any(word in shown for word in ("thyrox", "hypothyr", "influenza", "follow"))
    texts = {each.section_id: each.text for each in view.sections}
    words = {texts[f.section_id][f.start : f.end].lower() for f in view.facts}
    assert words >= {"fever", "asthma"}


def test_a_diagnosis_that_the_view_names_is_neutral(lab, score, context):
    chart = lab.chart(
        visit(30, "hypothyroidism", "She has a goiter.", complaint="cold intolerance"),
        visit(33, "influenza", "She has myalgias and a cough. She has hypothyroidism."),
    )
    [(_, label)] = task.instances(context(chart))
    labels = json.loads(label.ground_truth)
    assert ([e["icd10"] for e in labels["active_diagnoses"]], labels["chronic_conditions"]) == (
        ["J11.1"],
        [],
    )
    assert score(labels, submit("J11.1", "E03.9")).reward == 1
    assert score(labels, submit("E03.9")).reward == 0
