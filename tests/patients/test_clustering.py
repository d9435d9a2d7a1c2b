import json

import pytest

from lives import visit
from synthosp.benchmark.tasks import patient_diagnosis
from synthosp.patients.clinical_graph import ClinicalGraph
from synthosp.patients.clustering import Group, _Clusterer
from synthosp.patients.dated_case import DatedCase, diagnosed_questions
from synthosp.schema.settings import Settings

FLU, STREP, CYSTITIS = "influenza", "streptococcal pharyngitis", "acute cystitis"
PREGNANT = "woman, gravida {}, para {}, at 30 weeks' gestation"


def test_unrelated_cases_of_one_sex_can_be_one_life(lab):
    assert lab.conflict(visit(30, FLU), visit(33, STREP)) is None


@pytest.mark.parametrize(
    ("earlier", "later", "reason"),
    [
        (visit(30, FLU), visit(33, STREP, sex="man"), "sex"),
        (visit(30, FLU, "Despite treatment, she dies."), visit(33, STREP), "death"),
        (visit(30, FLU), visit(32, STREP, complaint="a 4-year history of cough"), "too close"),
        (
            visit(30, "acute appendicitis"),
            visit(33, "appendicitis", "She has nausea."),
            "same disease twice",
        ),
        (
            visit(30, FLU, "She had a cholecystectomy 5 years ago."),
            visit(33, "acute cholecystitis"),
            "removed organ",
        ),
        (
            visit(30, "acute cholecystitis"),
            visit(33, FLU, "She had a cholecystectomy 9 years ago."),
            "dates disagree",
        ),
        (visit(30, "type 1 diabetes"), visit(33, "type 2 diabetes"), "Excludes1"),
        (
            visit(30, FLU, "She is allergic to penicillin."),
            visit(33, STREP, "She takes amoxicillin."),
            "allergy",
        ),
        (
            visit(30, FLU, "She does not smoke."),
            visit(32, STREP, "She has smoked for 13 years."),
            "smoking",
        ),
        (visit(30, FLU, sex="Hispanic woman"), visit(33, STREP, sex="Caucasian woman"), "race"),
        (visit(30, FLU, "She is 160 cm tall."), visit(33, STREP, "She is 175 cm tall."), "height"),
        (
            visit(30, FLU, "Her mother died of a stroke."),
            visit(33, STREP, "Her mother says she is tired."),
            "mother",
        ),
        (
            visit(50, "angioedema", "She takes lisinopril."),
            visit(53, FLU, "She takes enalapril."),
            "a drug that did harm before",
        ),
        (visit(30, FLU), visit(33, STREP, "She recently immigrated."), "newcomer"),
        (
            visit(30, FLU, sex=PREGNANT.format(3, 2)),
            visit(34, STREP, sex=PREGNANT.format(2, 1)),
            "gravidity",
        ),
        (
            visit(30, FLU, sex=PREGNANT.format(1, 0)),
            visit(34, STREP, sex=PREGNANT.format(2, 0)),
            "parity",
        ),
        (
            visit(30, "asthma"),
            visit(33, FLU, "She has no history of asthma."),
            "denies its own past",
        ),
        (
            visit(30, FLU),
            visit(33, STREP, "She has had epilepsy for 10 years."),
            "missing from the earlier history",
        ),
        (visit(30, "alcohol withdrawal"), visit(35, FLU, "She does not drink alcohol."), "alcohol"),
        (visit(30, FLU, "She is a triathlete."), visit(32, STREP, "She is sedentary."), "exercise"),
        (
            visit(30, FLU),
            visit(33, STREP, "She had a cesarean delivery 2 years ago."),
            "a pregnancy that the earlier care does not know",
        ),
        (
            visit(24, FLU, sex=PREGNANT.format(1, 0)),
            visit(32, STREP, sex=PREGNANT.format(3, 2)),
            "gravidity",
        ),
        (
            visit(30, FLU, "Her father died of colon cancer."),
            visit(33, STREP, "Her father was recently diagnosed with gout."),
            "father",
        ),
        (visit(30, FLU), visit(33, STREP, "She is healthy except for acne."), "whole_history"),
        (visit(30, FLU), visit(33, STREP, "She has had eczema since infancy."), "lifelong_manner"),
        (visit(30, FLU, "Her BMI is 22 kg/m2."), visit(33, STREP, "She has obesity."), "bmi"),
        (visit(20, "Turner syndrome"), visit(24, FLU, "Menses are regular."), "menses"),
        (
            visit(20, FLU, "She has short stature."),
            visit(24, STREP, "She is 170 cm tall."),
            "height",
        ),
        (
            visit(30, FLU),
            visit(34, STREP, "She had a kidney transplant 2 years ago."),
            "no time for its history",
        ),
        (
            visit(30, FLU),
            visit(31, "schizophrenia", "She takes risperidone."),
            "known before it was diagnosed",
        ),
        (
            visit(30, FLU),
            visit(33, STREP, "Other than occasional nosebleeds, she is healthy."),
            "whole_history",
        ),
        (visit(60, "pancreatic cancer"), visit(63, FLU), "silent on a grave disease"),
        (
            visit(
                30, "aortic stenosis", "Examination shows a crescendo-decrescendo systolic murmur."
            ),
            visit(33, FLU, "Physical examination shows no abnormalities."),
            "a lasting sign is denied",
        ),
    ],
)
def test_each_hard_constraint(lab, earlier, later, reason):
    assert lab.conflict(earlier, later) == reason
    assert lab.conflict(later, earlier) == reason


@pytest.mark.parametrize(
    ("earlier", "later", "reason"),
    [
        (
            "She has had hypertension for 8 years.",
            "She has recently diagnosed hypertension.",
            "dates disagree",
        ),
        (
            "She is at the 5th percentile for height.",
            "She is at the 95th percentile for height.",
            "stature",
        ),
        (
            "She has diabetes.",
            "A year ago, she was diagnosed with type 2 diabetes.",
            "dates disagree",
        ),
        ("She has a rash.", "She has no history of rash.", "denies its own past"),
        ("She has eczema.", "She has no history of skin problems.", "clean_record"),
        ("She lives in a foster home.", "Her mother says she is tired.", "raised_by"),
        ("She lost her parents in a flood.", "Her mother says she is tired.", "mother"),
        ("She has type 1 diabetes.", "She takes glipizide.", "contraindicated drug"),
        ("She is on hemodialysis.", "She feels tired.", "gravely_ill"),
        ("She ate a lobster dinner.", "She is a strict vegan.", "diet"),
        ("She has been cutting her forearms.", "She has no history of self-harm.", "self_harm"),
        ("She does not drink.", "She drinks a bottle of gin daily.", "alcohol"),
        ("She smokes.", "There is no history of substance use.", "smoking"),
        ("She is a model.", "She is a baker by profession.", "occupation"),
        ("She is from Peru.", "She was born in Ghana.", "origin"),
        ("She was adopted.", "Her aunt had gout.", "family_history"),
        ("She has Turner syndrome.", "She is gravida 1, para 1.", "incompatible diseases"),
        ("She is sexually active.", "She has not had a romantic partner.", "sexual_debut"),
        ("She takes metformin.", "She has diet-controlled diabetes.", "untreated"),
    ],
)
def test_statements_that_cannot_both_hold(lab, earlier, later, reason):
    assert lab.conflict(visit(15, FLU, earlier), visit(17, STREP, later)) == reason


def test_a_date_far_along_the_sentence_does_not_date_the_smoking(lab):
    smoker = (
        "She has a 40-pack-year history, has lately been through a long and trying course of "
        "physical therapy for her left shoulder, and moved house eight months ago."
    )
    never = visit(60, FLU, "She has never smoked.")
    assert lab.conflict(never, visit(63, STREP, smoker)) == "smoking"


def test_a_long_marriage_does_not_follow_a_single_life(lab):
    married = visit(42, STREP, "She lives with her husband of 15 years.")
    assert lab.conflict(visit(40, FLU, "She is single."), married) == "marriage"


def test_a_crisis_does_not_follow_a_visit_that_is_silent_on_its_inborn_disease(lab):
    crisis = visit(23, "sickle cell vaso-occlusive crisis")
    assert "crisis" in lab.conflict(visit(20, FLU), crisis)


def test_pregnancies_that_add_up_are_allowed(lab):
    assert (
        lab.conflict(
            visit(30, FLU, sex=PREGNANT.format(1, 0)), visit(34, STREP, sex=PREGNANT.format(2, 1))
        )
        is None
    )


def test_related_cases_are_preferred_and_the_reason_is_kept(lab):
    diabetes, stranger = visit(50, "type 2 diabetes"), visit(52, FLU)
    complication = visit(55, "diabetic retinopathy", "She has type 2 diabetes.")
    lab.load(diabetes, stranger, complication)
    built = lab.patients(max_visits=2, specialty="Ophthalmology")
    assert {each.question_id for each in built.visits} == {
        diabetes.question_id,
        complication.question_id,
    }
    assert "a later history lists: type 2 diabetes mellitus" in built.patients[0].join_reasons[1]


def test_limits_and_single_visits_are_settings(lab):
    lab.load(visit(30, "Whipple disease"), visit(33, "Behcet disease"))
    assert lab.patients().patients == []
    assert len(lab.patients(keep_single_visits=True).patients) == 2
    assert len(lab.patients(max_rare_diseases=2).patients) == 1
    assert lab.patients(max_rare_diseases=2, max_span_years=1.0).patients == []


def test_removing_an_edge_changes_the_patients_and_the_labels(lab, context):
    def labels():
        pairs = [p for c in lab.charts() for p in patient_diagnosis.instances(context(c))]
        return sorted(
            e["icd10"]
            for _, label in pairs
            for e in json.loads(label.ground_truth)["active_diagnoses"]
        )

    cases = [
        visit(30, FLU, "She has chills, myalgia and a cough."),
        visit(33, STREP, "She has a sore throat. Examination shows tonsillar exudates."),
        visit(36, "acute pyelonephritis"),
    ]
    lab.load(*cases)
    assert (len(lab.patients().visits), labels()) == (3, ["J02.0", "J11.1", "N10"])
    lab.graph.remove_edge(cases[1].question_id, lab.found[1].case.concept_id, "has_diagnosis")
    assert (len(lab.patients().visits), labels()) == (2, ["J11.1", "N10"])


def test_removing_a_constraints_edge_lets_two_cases_join(lab):
    allergic = visit(30, FLU, "She is allergic to penicillin.")
    lab.load(allergic, visit(33, CYSTITIS, "She takes amoxicillin."))
    assert lab.patients().patients == []
    [edge] = [
        e for e in lab.graph.out_edges(allergic.question_id, keys=True) if e[2] == "allergic_to"
    ]
    lab.graph.remove_edge(*edge)
    assert len(lab.patients().patients) == 1


def test_two_uncommon_inborn_diseases_count_as_two_rare_ones(lab):
    lab.load(visit(8, "hemophilia A", sex="boy"), visit(12, "Marfan syndrome", sex="boy"))
    assert [len(lab.patients(max_rare_diseases=most).patients) for most in (1, 2)] == [0, 1]


@pytest.mark.parametrize(("size", "sizes"), [(6, [5, 2]), (5, [5])])
def test_a_case_that_fits_nobody_borrows_one_from_a_large_patient(lab, size, sizes):
    members = [FLU, STREP, "scabies", "ankle sprain", "cystitis", "impetigo"][:size]
    lab.load(visit(20, FLU), *(visit(22 + 2 * n, each) for n, each in enumerate(members)))
    clinical = ClinicalGraph(lab.graph)
    cases = [DatedCase(clinical, each, 0) for each in diagnosed_questions(lab.graph)]
    left_over, *own = sorted(cases, key=lambda each: each.day)
    clusterer = _Clusterer([left_over], Settings(), {})
    clusterer.groups.append(Group(own, [f"{each.question_id}: set" for each in own]))
    clusterer.adopt(left_over)
    assert clusterer.is_free(left_over)
    clusterer.borrow(left_over)
    assert [len(each.stories) for each in clusterer.groups] == sizes
    assert [len(each.reasons) for each in clusterer.groups] == sizes
