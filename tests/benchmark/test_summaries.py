import json

import pytest

from lives import visit
from synthosp.benchmark.tasks import context_summarization as task
from synthosp.benchmark.tasks import registry

FINDINGS = "painful, swollen left knee; urate 11.2 on hydrochlorothiazide"
GOUT = f"Gout: {FINDINGS}."
APPENDICITIS = "Appendicitis: right lower quadrant pain, rebound tenderness, appendicolith."


@pytest.fixture(scope="module")
def score(lab, context, rules):
    chart = lab.chart(
        visit(
            50,
            "gout",
            "She takes hydrochlorothiazide. She has no rash. Her respirations are 20/min. "
            "Examination shows swelling of the left knee. Serum uric acid is 11.2 mg/dL.",
            complaint="knee pain",
        ),
        visit(
            53,
            "acute appendicitis",
            "Examination shows rebound tenderness. CT of the abdomen shows an appendicolith.",
            complaint="right lower quadrant pain",
        ),
    )
    truths = {
        instance.specialty or instance.variant: json.loads(label.ground_truth)
        for instance, label in task.instances(context(chart))
    }
    view = task.view(chart, None)

    def scored(summary, asked="Rheumatology", **more):
        given = task.oracle(truths[asked]) if summary is None else {"summary": summary, **more}
        return registry.score(task.TASK, truths[asked], given, rules, lambda: view, "strict")

    return scored


@pytest.mark.parametrize(
    ("summary", "reward"),
    [
        (None, 1),
        (GOUT, 1),
        (
            "Knee pain and swelling with hyperuricemia on hydrochlorothiazide. No rash. Likely gout.",
            1,
        ),
        (
            "Possible gout with knee pain, knee swelling, hydrochlorothiazide and a high uric acid.",
            1,
        ),
        ("Knee pain, swelling, hydrochlorothiazide and hyperuricemia but no rash (gout).", 1),
        ("Gout: knee pain, no rash, swollen knee, hyperuricemia, tachypnea, on a diuretic.", 1),
        (f"{FINDINGS}.", 0.15),
        ("Gout.", 0.15),
        (f"Gout complicated by nephrolithiasis: {FINDINGS}.", 1),
        (f"Septic arthritis: {FINDINGS}.", 0.15),
        (
            "Septic arthritis: painful, swollen left knee, urate 11.2, hydrochlorothiazide, gout.",
            0.15,
        ),
        (f"Gout or osteomyelitis: {FINDINGS}.", 0.575),
        ("This is certainly not gout.", 0),
    ],
)
def test_a_summary_earns_by_one_diagnosis_and_the_findings_that_show_it(score, summary, reward):
    assert score(summary).reward == pytest.approx(reward, abs=0.02)


@pytest.mark.parametrize(
    ("summary", "kind", "faults"),
    [
        (GOUT.replace("11.2", "8.9"), "wrong", ["urate 8.9"]),
        ("Gout: urate 11.2, swollen right knee.", "wrong", ["swollen right knee"]),
        ("Gout: knee pain, urate 11.2. No knee swelling.", "wrong", ["no knee swelling"]),
        (f"{GOUT} Rash. Hemoptysis.", "wrong", ["Rash", "Hemoptysis"]),
        (f"{GOUT} Possible hemoptysis.", "wrong", ["hemoptysis"]),
        (f"{GOUT} Possible lupus, possible sarcoidosis.", "wrong", ["lupus", "sarcoidosis"]),
        (f"{GOUT} Podagra. Tophi.", "unconfirmed", ["Tophi"]),
        (f"{GOUT} Appendicolith.", "off_target", ["Appendicolith"]),
        (f"{GOUT} Lorem ipsum.", "idle", ["Lorem", "ipsum"]),
        (f"{GOUT} It is as it is.", "idle", ["It", "is", "as", "it", "is"]),
        (f"{GOUT} Gout gout gout gout.", "idle", ["gout", "gout"]),
    ],
)
def test_what_is_false_or_tells_nothing_costs(score, summary, kind, faults):
    scored = score(summary)
    assert scored.metrics[kind] == faults
    assert 0 < scored.reward < 1
    assert (scored.metrics["hallucination_rate"] > 0) == (kind == "wrong")


def test_each_visit_has_an_equal_share(score):
    assert score(f"{GOUT} {APPENDICITIS}", "unconditioned").reward == 1
    assert score(GOUT, "unconditioned").reward == 0.5
    mistaken = f"Osteomyelitis: {FINDINGS}; {APPENDICITIS}"
    assert score(mistaken, "unconditioned").reward == pytest.approx(0.575)


def test_a_budget_cannot_be_dodged_nor_an_abstention_hedged(score):
    assert score(GOUT + " and so on" * 20).reward == score(GOUT + "-and-more" * 30).reward == 0
    assert score(GOUT, abstain=True).reward == score("No relevant findings.").reward == 0


def test_interpretations_are_of_known_concepts(rules):
    named = {each for term, own in rules.interpretations.items() for each in (term, *own)}
    assert not named - rules.ontology.entries.keys()
