import json

import pytest

from lives import visit
from synthosp.support.yaml_files import YamlFile
from synthosp.tasks import patient_diagnosis as task


@pytest.fixture(scope="module")
def severity(workspace):
    return YamlFile(workspace.file("ontologies", "cues/severity.yaml")).parse(task.Severity)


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
def test_the_papers_formula(severity, labels, codes, reward):
    assert task.score(labels, submit(*codes), severity, strict=False).reward == pytest.approx(
        reward, abs=1e-4
    )


def test_strict_mode_merges_duplicates_and_accepts_other_codes(severity):
    assert task.score(
        truth(*THREE), submit("I21.4", "i214 "), severity, strict=True
    ).reward == pytest.approx(2 / 3)
    labels = {"active_diagnoses": [{"icd10": "K35.80", "also": ["K37"]}], "chronic_conditions": []}
    assert [
        task.score(labels, submit("K37"), severity, strict=each).reward for each in (True, False)
    ] == [1, 0]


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
def test_a_malformed_submission_earns_nothing_with_a_reason(severity, prediction):
    score = task.score(truth(*THREE), prediction, severity, strict=True)
    assert score.reward == 0
    assert score.metrics["reason"]


def test_the_view_hides_by_descent_and_keeps_spans(lab):
    chart = lab.chart(
        visit(30, "hypothyroidism", "She has asthma."), visit(33, "influenza"), follow_ups=True
    )
    assert "Levothyroxine" in chart.encounters[-1].note_text
    view = task.view(chart)
    shown = "\n".join(each.text for each in view.sections)
    assert "Active Problem List:\n- Asthma" in shown
    assert not any(
        word in shown.lower() for word in ("thyr", "influenza", "home medications", "follow-up")
    )
    texts = {each.section_id: each.text for each in view.sections}
    words = {texts[f.section_id][f.start : f.end].lower() for f in view.facts}
    assert words == {"fever", "asthma"}


def test_a_diagnosis_that_the_view_names_is_neutral(lab, severity):
    chart = lab.chart(
        visit(30, "hypothyroidism"), visit(33, "influenza", "She has hypothyroidism.")
    )
    [(_, label)] = task.instances(chart, lab.knowledge.ontology, severity)
    labels = json.loads(label.ground_truth)
    assert ([e["icd10"] for e in labels["active_diagnoses"]], labels["chronic_conditions"]) == (
        ["J11.1"],
        [],
    )
    assert task.score(labels, submit("J11.1", "E03.9"), severity, strict=True).reward == 1
    assert task.score(labels, submit("E03.9"), severity, strict=True).reward == 0
