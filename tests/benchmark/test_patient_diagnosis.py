import json
import re

import pytest

from lives import visit
from synthosp.benchmark.tasks import patient_diagnosis as task
from synthosp.benchmark.tasks import registry
from synthosp.benchmark.tasks.rules import Rules
from synthosp.benchmark.tasks.views import View
from synthosp.terminology.icd10cm import bundled_tabular

NO_CHART = View(sections=[], facts=[], encounters=[])


@pytest.fixture(scope="module")
def score(rules):
    return lambda labels, prediction, mode="strict", view=NO_CHART: registry.score(
        task.TASK, labels, prediction, rules, lambda: view, mode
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


@pytest.mark.parametrize(
    ("label", "codes", "reward"),
    [
        ("I21.4", ["I21.4"], 1),
        ("I21.4", ["I21.9"], 0.8),
        ("I21.4", ["I21.19"], 0.5),
        ("I21.4", ["I21"], 0.5),
        ("I21.4", ["I21.ZZZ"], 0),
        ("I21.4", ["I21.44"], 0),
        ("I21.4", ["I21.4", "I21.19", "I21.9"], 0.5),
        ("I21.4", ["I21.4", "I10.ZZZ"], 2 / 3),
        ("S72.001A", ["S72.002A"], 0.8),
        ("S72.001A", ["S72.001A", "W19.XXXA"], 1),
        ("F32.9", ["F32.1"], 1),
        ("F32.9", ["F32.3"], 0.8),
        ("G30.9", ["G30.9", "F02.80"], 1),
        ("G30.9", ["F02.80"], 0),
        ("N10", ["N10", "B96.20"], 1),
        ("N10", ["N10", "B96.20", "B96.1", "B96.4", "B96.5"], 2 / 3),
        ("I50.9", ["I50.9", "I11.0"], 2 / 3),
    ],
)
def test_what_a_code_earns_and_costs(score, label, codes, reward):
    assert score(truth([label], neutral=["I10"]), submit(*codes)).reward == pytest.approx(reward)


@pytest.fixture(scope="module")
def coded(lab, score):
    """Score codes against a bare label, as an older release has it, on one small chart."""
    chart = lab.chart(
        visit(
            30,
            "pulmonary embolism",
            "She is pregnant at 32 weeks' gestation. She has hemoptysis and hypertension. "
            "She smokes. Serum sodium is 124 mEq/L.",
            complaint="shortness of breath",
        ),
        visit(33, "influenza", "She has swelling of the left knee."),
    )
    visits = [each.encounter_id for each in chart.encounters if each.question_id]

    def reward(label, at, codes):
        entry = {"icd10": label, "first_encounter_id": visits[at]}
        labels = {"active_diagnoses": [entry], "chronic_conditions": []}
        return score(labels, submit(*codes), view=task.view(chart, None)).reward

    return reward


@pytest.mark.parametrize(
    ("label", "at", "codes", "reward"),
    [
        ("I26.99", 0, ["O88.213"], 1),
        ("I26.99", 0, ["O88.213", "I26.99", "Z3A.32"], 1),
        ("I26.99", 0, ["O88.211"], 0.8),
        ("I26.99", 1, ["O88.213"], 0),
        ("J18.9", 0, ["O99.513"], 0.5),
        ("J18.9", 0, ["O99.513", "J18.9"], 1),
        ("I50.9", 1, ["I11.0"], 1),
        ("I50.9", 1, ["I11.0", "I50.9"], 1),
        ("I26.99", 0, ["I26.99", "R04.2", "R06.02", "E87.1", "F17.210"], 1),
        ("I26.99", 0, ["I26.99", "R19.7"], 2 / 3),
        ("M10.9", 1, ["M10.062"], 1),
        ("M10.9", 1, ["M10.061"], 0.8),
        ("M10.9", 1, ["M10.072"], 0.8),
        ("M88.9", 1, ["M88.1"], 1),
        ("C81.90", 1, ["C81.98"], 1),
        ("K50.90", 1, ["K50.911"], 0.8),
        ("G57.31", 1, ["S84.11XA"], 1),
        ("G57.31", 1, ["S84.12XA"], 0.8),
        ("M19.90", 1, ["M15.9"], 1),
    ],
)
def test_the_chart_decides_which_codings_are_allowed(coded, label, at, codes, reward):
    assert coded(label, at, codes) == pytest.approx(reward)


def test_the_broader_disease_earns_all_if_the_visit_shows_no_more(lab, score):
    chart = lab.chart(
        visit(
            40, "Crohn disease", "She has diarrhea. A smear shows Auer rods. She drinks heavily."
        ),
        visit(43, "influenza", "Colonoscopy shows ulcers in the colon. Karyotype shows t(15;17)."),
    )
    view = task.view(chart, None)

    def rewards(label, disease, code):
        for each in (each for each in chart.encounters if each.question_id):
            entry = {"icd10": label, "diagnosis_id": disease}
            entry["first_encounter_id"] = each.encounter_id
            labels = {"active_diagnoses": [entry], "chronic_conditions": []}
            yield round(score(labels, submit(code), view=view).reward, 2)

    assert list(rewards("K50.10", "crohn_disease", "K50.90")) == [1, 0.8]
    assert list(rewards("C92.40", "acute_promyelocytic_leukemia", "C92.00")) == [1, 0.5]
    assert next(rewards("K85.20", "alcoholic_pancreatitis", "K85.90")) == 0.8


def test_the_guidelines_hold_only_real_codes_and_serve_a_release_that_lacks_them(rules):
    written = json.dumps([rules.stored["codings"], rules.stored["imaging"]])
    codes = set(re.findall(r"\b[A-Z]\d[\dA-Z](?:\.[\dA-Z]+)?", written))
    assert codes
    assert codes <= bundled_tabular().codes.keys()
    older = Rules({"severity": rules.stored["severity"]}, lambda: rules.ontology)
    assert (older.codings, older.chapters) == (rules.codings, rules.chapters)


@pytest.mark.parametrize("mode", ["strict", "reference"])
def test_the_references_metric_keys(score, mode):
    right, refused = (score(truth(*THREE), each, mode).metrics for each in (submit("I21.4"), {}))
    assert (right["n_scored"], right["weighted_problem_list_recall"]) == (1, 0.5)
    assert right["weighted_problem_list_f1_neutral"] == pytest.approx(2 / 3)
    assert (refused["n_scored"], refused["weighted_problem_list_recall"]) == (0, 0)
    assert right["reward_version"] == refused["reward_version"] == task.REWARD_VERSION
