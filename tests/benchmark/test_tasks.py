import json
import random

import ir_measures
import pytest

from lives import visit
from synthosp.benchmark.evaluate.policies import SHORTCUT, TRAINED
from synthosp.benchmark.tasks import registry
from synthosp.benchmark.tasks.registry import TASKS
from synthosp.benchmark.tasks.views import concluded_visits
from synthosp.release.reading import files_of

SUMMARY, RETRIEVAL, IMAGING = "context_summarization", "evidence_retrieval", "imaging_indication"
# The demo has no planted errors.
CLEAN_TASKS = [each for each in TASKS if each != "chart_errors"]


@pytest.fixture(scope="module")
def reference(rules):
    return lambda task, truth, given: registry.score(task, truth, given, rules, None, "reference")


def named(*names, **more):
    return [{"display_name": each, **more} for each in names]


def ranking(*ids):
    return {"rankings": [{"passage_id": each} for each in ids]}


def test_the_papers_summary_examples(reference):
    findings = named("Hypertension", "Chest pain", "Fever", "Elevated serum troponin level")
    said = {"summary": "HTN with CP. No fever. Troponin elevated."}
    assert reference(SUMMARY, {"must_include_findings": findings}, said).reward == 0.75
    tiers = {
        "primary": named("Hyperkalemia", "Peaked T waves", "Oliguria", importance="critical"),
        "relevant": [],
        "excluded_sample": named("Rash", "Cough", "Tremor", "Ptosis"),
    }
    said = {"summary": "Potassium 6.1 (3.5-5.0). Peaked T waves. No oliguria. Rash present."}
    assert reference(SUMMARY, {"tiers": tiers}, said).reward == pytest.approx(0.7059, abs=1e-4)
    optional = tiers | {"primary": named("Oliguria", importance="optional")}
    assert reference(SUMMARY, {"tiers": optional}, {"summary": "Oliguria."}).reward == 0
    assert reference(SUMMARY, {"involvement": "absent"}, {}).reward == 1


JUDGED = {"judgments": {"ees_1": 3, "ees_2": 2, "ees_3": 1, "ees_4": 0}}


@pytest.mark.parametrize(
    ("ids", "papers", "ndcg", "strict"),
    [
        (["ees_3", 1, "ees_4", "ees_2"], 0.5, 0.7142, 0.5),
        (["ees_1"] * 5, 1, 2.1973, 0.072),
        (["1"], 1, 0.7453, 0.36),
    ],
)
def test_the_papers_retrieval_examples_and_what_strict_mode_makes_of_them(
    reference, rules, ids, papers, ndcg, strict
):
    score = reference(RETRIEVAL, JUDGED, ranking(*ids))
    assert (score.reward, score.metrics["ndcg_10"]) == pytest.approx((papers, ndcg), abs=1e-4)
    ours = registry.score(RETRIEVAL, JUDGED, ranking(*ids), rules, None, "strict")
    assert (ours.reward, ours.metrics["ndcg_10"] <= 1) == (pytest.approx(strict), True)


def test_the_papers_imaging_example(reference):
    truth = {"inferred_clinical_question": "Pneumonia, pneumothorax or lung cancer?"}
    asked = {"clinical_question": "Pneumonia or sarcoidosis?"}
    assert reference(IMAGING, truth, asked).reward == pytest.approx(0.4)


def test_ndcg_is_that_of_ir_measures(release):
    measure, chance = ir_measures.nDCG(gains={0: 0, 1: 1, 2: 3, 3: 7}) @ 10, random.Random(0)
    qrels, run, ours = {}, {}, {}
    for each in release.instances(RETRIEVAL)[:60]:
        key, judged = str(each.gt_id), files_of(release).truth(each.gt_id)["judgments"]
        # Most of a long chart has no grade, so a draw from all of it would seldom score.
        pool = sorted(judged, key=lambda passage: (-judged[passage], passage))[:30]
        ids = chance.sample(pool, min(len(pool), chance.randint(3, 20)))
        qrels[key], run[key] = judged, {passage: -float(rank) for rank, passage in enumerate(ids)}
        ours[key] = release.score(each.gt_id, ranking(*ids)).metrics["ndcg_10"]
    theirs = {each.query_id: each.value for each in ir_measures.iter_calc([measure], qrels, run)}
    assert ours == pytest.approx(theirs)
    assert len(set(ours.values())) > 30


def test_the_oracle_earns_one_and_no_view_has_what_it_hides(release):
    files = files_of(release)
    assert {(e.task, e.split) for e in release.instances()} == {
        (t, s) for t in CLEAN_TASKS for s in files.splits
    }
    for each in release.instances():
        view, chart = release.view(each.gt_id), files.chart(each.patient_id)
        assert release.score(each.gt_id, release.oracle(each.gt_id)).reward == 1, each
        assert not concluded_visits(view) & {
            e.encounter_id for e in chart.encounters if e.question_id
        }
        assert not any(fact.is_key or fact.origin == "derived" for fact in view.facts)
        assert not any(visit.note_text or visit.question_id for visit in view.encounters)
        if each.encounter_id:
            assert view.encounters[-1].encounter_id == each.encounter_id
        if each.task == IMAGING:
            own = {s.section_type for s in view.sections if s.encounter_id == each.encounter_id}
            assert not own & {"imaging", "pathology", "other_studies"}
        if each.task == RETRIEVAL:
            assert sum(bool(visit.question_id) for visit in chart.encounters) >= 3


def test_no_shortcut_pays_and_abstaining_is_seldom_right(release):
    policies = release.manifest["policies"]
    for each in policies:
        if each["kind"] == SHORTCUT:
            assert each["reward"] <= (0.55 if each["policy"].startswith(TRAINED) else 0.35), each
    assert all(each["reward"] > 0.4 for each in policies if each["policy"] == "rule engine")
    for split in files_of(release).splits:
        asked = [
            e for e in release.instances(SUMMARY, split) if e.variant == "specialty_conditioned"
        ]
        assert (
            0
            < sum(release.score(e.gt_id, {"abstain": True}).reward for e in asked)
            <= len(asked) / 5
        )


JUNK = [
    None,
    7,
    float("nan"),
    True,
    "",
    "x" * 10**6,
    [],
    [[]],
    [None],
    [{"icd10": []}],
    {"a": 1},
    [10**5000],
]


@pytest.mark.parametrize("task", CLEAN_TASKS)
def test_junk_earns_nothing_with_a_reason(release, task):
    gt_id = release.instances(task)[0].gt_id
    field = next(iter(release.oracle(gt_id)))
    for given in [{}, *JUNK[:-2], *({field: each} for each in JUNK)]:
        score = release.score(gt_id, given)
        assert (score.reward, bool(score.metrics["reason"])) == (0, True)
        assert release.score(gt_id, given, mode="reference").reward in (0, 1)


@pytest.fixture(scope="module")
def tasks(lab, context, rules):
    """Score an answer to the first instance of a kind, on one small chart."""
    chart = lab.chart(
        visit(
            50,
            "gout",
            "She has no rash. Examination shows swelling of the left knee. "
            "Serum uric acid is 11.2 mg/dL.",
            complaint="knee pain",
        ),
        visit(
            53,
            "acute appendicitis",
            "Examination shows rebound tenderness and a positive Rovsing sign. "
            "CT of the abdomen shows an appendicolith.",
            complaint="right lower quadrant pain",
        ),
        visit(
            56,
            "hypothyroidism",
            "Examination shows dry skin and a goiter.",
            complaint="cold intolerance",
        ),
    )

    def score(task, given, **wanted):
        pairs = TASKS[task].instances(context(chart))
        instance, label = next(
            p
            for p in pairs
            if all(value in f"{getattr(p[0], key)}" for key, value in wanted.items())
        )
        view = TASKS[task].view(chart, instance.encounter_id)
        given = given(view) if callable(given) else given
        return registry.score(
            task, json.loads(label.ground_truth), given, rules, lambda: view, "strict"
        )

    return score


@pytest.mark.parametrize(
    ("question", "reward"),
    [
        ("RLQ pain and rebound: rule out appendicitis?", 1),
        ("Appendicitis, diverticulitis or ovarian torsion?", 0.5),
        ("Right lower quadrant pain", 0),
    ],
)
def test_an_imaging_question_is_scored_on_its_diseases_alone(tasks, question, reward):
    rivals = [{"diagnosis": "Gout"}, {"diagnosis": "Acute appendicitis"}]
    assert tasks(IMAGING, {"clinical_question": question, "differential": rivals}).reward == reward


def test_any_diagnosis_can_be_asked_for_by_its_name(rules):
    for concept_id, entry in rules.ontology.diagnoses.items():
        truth = {"diagnosis_id": concept_id, "display_name": entry.title, "neutral_diagnoses": []}
        asked = {"clinical_question": f"Is this {entry.name}?"}
        assert registry.score(IMAGING, truth, asked, rules, None, "strict").reward == 1, concept_id
