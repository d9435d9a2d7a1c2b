import json

import pytest

from lives import visit
from synthosp.benchmark.tasks import imaging_indication as task


@pytest.fixture(scope="module")
def reward(rules):
    def score(label, question, name=None, **more):
        title = name or rules.ontology.diagnoses[label].title
        truth = {"diagnosis_id": label, "display_name": title, "neutral_diagnoses": []} | more
        return task.score(truth, {"clinical_question": question}, rules, None, strict=True).reward

    return score


@pytest.mark.parametrize(
    "question",
    [
        "Rule out X.",
        "r/o X",
        "Cannot exclude X.",
        "X cannot be ruled out.",
        "X must be excluded.",
        "X has not been excluded.",
        "Can X be ruled out?",
        "Is X present or absent?",
        "Is this X or not?",
        "No fever, evaluate for X.",
        "No trauma and signs that suggest X.",
        "CT without contrast for suspected X.",
        "Not improving on antibiotics; concern for X.",
        "This is not gout but X.",
        "X rather than gout or sarcoidosis?",
        "X, not gout.",
        "Gout is unlikely. Likely X.",
        "Evaluate for X. Not on anticoagulation.",
        "Is there X? No prior imaging.",
        "Patient with no cough presenting with possible X.",
        "Dyspnea without fever concerning for X.",
    ],
)
def test_a_hedge_still_asks(reward, question):
    assert reward("pulmonary_embolism", question.replace("X", "pulmonary embolism")) == 1


@pytest.mark.parametrize(
    "question",
    [
        "This is certainly not X.",
        "It isn't X.",
        "This cannot be X.",
        "I do not suspect X.",
        "I doubt that this is X.",
        "No evidence of X.",
        "No need to evaluate for X.",
        "This is not, in my view, X.",
        "Anything but X.",
        "Neither gout nor X.",
        "Not gout, sarcoidosis or X.",
        "X is very unlikely.",
        "X has been ruled out.",
        "X is not the cause.",
        "X: excluded.",
        "X? Certainly not.",
        "Is this X? It is not X.",
        "Low suspicion for X.",
    ],
)
def test_a_denial_earns_nothing(reward, question):
    assert reward("pulmonary_embolism", question.replace("X", "pulmonary embolism")) == 0


@pytest.mark.parametrize(
    ("label", "question", "expected"),
    [
        ("systolic_heart_failure", "Acute decompensated heart failure?", 1),
        ("heart_failure", "Acute decompensated heart failure?", 1),
        ("heart_failure", "Peripartum cardiomyopathy with pulmonary edema?", 1),
        ("mitral_stenosis", "Is the mitral valve stenotic?", 1),
        ("pancreatic_cancer", "Is there a malignancy in the head of the pancreas?", 1),
        ("diaphragmatic_rupture", "Is the left diaphragm torn?", 1),
        ("pneumocystis_pneumonia", "Pneumonia?", 1),
        ("pneumocystis_pneumonia", "Aspiration pneumonia?", 0.5),
        ("acute_appendicitis", "Appendicitis with an intra-abdominal abscess?", 1),
        ("acute_pancreatitis", "Chronic pancreatitis?", 0),
        ("hypertension", "Pulmonary hypertension?", 0),
        ("mitral_stenosis", "Aortic stenosis or mitral regurgitation?", 0),
    ],
)
def test_a_disease_may_be_named_in_other_words(reward, label, question, expected):
    assert reward(label, question) == expected


def test_the_wrong_side_earns_a_half(reward):
    rewards = [
        reward("pneumothorax", f"{side} pneumothorax?", "Pneumothorax, left")
        for side in ("Left", "A", "Right-sided")
    ]
    assert rewards == [1, 1, 0.5]


def test_the_label_is_what_the_order_was_placed_to_find(lab, context):
    chart = lab.chart(
        visit(
            50,
            "acute respiratory distress syndrome",
            "She has epigastric pain radiating to the back, vomiting, dyspnea and hypoxemia. "
            "Serum lipase is 2,400 U/L. CT of the abdomen shows acute pancreatitis.",
            complaint="abdominal pain",
        ),
        visit(
            53,
            "migraine",
            "She has photophobia and nausea. CT of the head shows no abnormalities.",
            complaint="a throbbing unilateral headache",
        ),
    )
    labels = [json.loads(label.ground_truth) for _, label in task.instances(context(chart))]
    assert len(chart.orders) == 2
    assert [each["diagnosis_id"] for each in labels] == ["acute_pancreatitis"]


def test_only_what_the_view_suggests_is_asked_and_the_report_gives_the_region(lab, context):
    chart = lab.chart(
        visit(
            57,
            "renal oncocytoma",
            "She has hematuria. CT of the abdomen shows a renal mass with a central stellate scar.",
            complaint="flank pain",
        ),
        visit(
            60,
            "pheochromocytoma",
            "She has palpitations and sweating. Plasma metanephrines are elevated. "
            "A CT scan shows a mass in the left adrenal gland.",
            complaint="episodic headaches",
        ),
    )
    [(instance, label)] = task.instances(context(chart))
    assert [each.body_region for each in chart.orders] == ["abdomen", None]
    assert json.loads(label.ground_truth)["diagnosis_id"] == "pheochromocytoma"
    assert json.loads(instance.inputs)["body_region"] == "abdomen"


@pytest.mark.parametrize(
    ("label", "more", "question", "expected"),
    [
        ("hemothorax", {"icd10": "S27.2XXA"}, "Traumatic pneumothorax?", 1),
        ("hemothorax", {"icd10": "S27.1XXA"}, "Traumatic pneumothorax?", 0),
        ("diffuse_esophageal_spasm", {"rival_diagnoses": ["achalasia"]}, "Achalasia?", 1),
        ("diffuse_esophageal_spasm", {}, "Achalasia?", 0),
        ("cholelithiasis", {"rival_diagnoses": ["acute_cholecystitis"]}, "Acute cholecystitis?", 1),
        ("plantar_fasciitis", {"rival_diagnoses": ["gout"]}, "Gout?", 0.5),
    ],
)
def test_a_rival_or_a_part_of_the_label_earns(reward, label, more, question, expected):
    assert reward(label, question, **more) == expected


def test_the_guidelines_name_only_diseases_of_the_packs(rules):
    own = rules.imaging
    same = (each for key, others in own.also_asked_as.items() for each in (key, *others))
    parts = (each for listed in own.parts.values() for each in listed)
    assert {
        *own.specific_enough,
        *parts,
        *own.complications,
        *same,
    } <= rules.ontology.diagnoses.keys()
