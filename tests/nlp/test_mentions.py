import subprocess
import sys

import pytest

from helpers import ROOT, SHARED, needs_shared


def mention(reader, text, concept_id, **patient):
    [found] = [m for m in reader.read(text, **patient).mentions if m.concept_id == concept_id]
    assert text[found.start : found.end] == found.text
    return found


@pytest.mark.parametrize(
    ("text", "concept_id", "expected"),
    [
        ("He noticed blood in his urine.", "hematuria", "present patient current"),
        (
            "The liver edge is palpable 4 cm below the costal margin.",
            "hepatomegaly",
            "present patient current",
        ),
        ("The liver is not enlarged.", "hepatomegaly", "absent patient current"),
        ("She denies fever, chills, or cough.", "cough", "absent patient current"),
        ("She has no fever but reports a cough.", "cough", "present patient current"),
        ("The pain has not improved, and he has a cough.", "cough", "present patient current"),
        ("The chest pain is non-pleuritic.", "pleuritic_chest_pain", "absent patient current"),
        ("She is at risk for pneumonia.", "pneumonia", "possible patient current"),
        (
            "He came for influenza vaccination and asthma screening.",
            "asthma",
            "possible patient current",
        ),
        ("His mother has asthma.", "asthma", "present family current"),
        ("His mother reports that he has a cough.", "cough", "present patient current"),
        ("Her roommate has a cough.", "cough", "present other current"),
        ("The headache is not associated with an aura.", "aura", "absent patient current"),
        ("He has no change in bowel habits.", "change_in_bowel_habits", "absent patient current"),
        ("There is no change in his cough.", "cough", "present patient current"),
        (
            "She has insulin-dependent diabetes mellitus type 2.",
            "type_2_diabetes_mellitus",
            "present patient current",
        ),
        ("He has a history of asthma.", "asthma", "present patient past"),
        ("He has a 3-day history of cough.", "cough", "present patient current"),
        ("He had an appendectomy 10 years ago.", "appendectomy", "present patient past"),
        ("The fetal heart rate is 150/min.", "fetal_heart_rate", "present fetus current"),
    ],
)
def test_assertion_subject_and_time(reader, text, concept_id, expected):
    found = mention(reader, text, concept_id)
    assert f"{found.assertion} {found.subject} {found.time}" == expected


@pytest.mark.parametrize(
    ("text", "concept_id", "value", "unit", "flag"),
    [
        ("Her pulse is 115/min.", "heart_rate", 115, "/min", "high"),
        ("Temperature is 38.9°C (102°F).", "temperature", 38.9, "Cel", "high"),
        ("Temperature is 98.6°F (37°C).", "temperature", 98.6, "[degF]", "normal"),
        ("Blood pressure is 82/52 mmHg.", "systolic_blood_pressure", 82, "mm[Hg]", "low"),
        ("Blood pressure is 150/95 mm Hg.", "diastolic_blood_pressure", 95, "mm[Hg]", "high"),
        ("She is 180 cm (5 ft 11 in) tall.", "height", 180, "cm", None),
        ("Labs:\nLeukocyte count 7,500/mm3\nWhat?", "leukocyte_count", 7500, "/uL", "normal"),
        ("Platelets: 90 x 109/L", "platelet_count", 90, "10*9/L", "low"),
        ("Serum\nNa+ 128 mEq/L\nHCO3-: 24 mEq/L", "sodium", 128, "meq/L", "low"),
        ("Serum\nNa+ 128 mEq/L\nHCO3-: 24 mEq/L", "bicarbonate", 24, "meq/L", "normal"),
        (
            "Serum\nNa+ 128 mEq/L\nUrine\nOsmolality 600 mOsm/kg\nNa+ 60 mEq/L",
            "urine_sodium",
            60,
            "meq/L",
            ...,
        ),
        ("CSF analysis shows glucose of 20 mg/dL.", "csf_glucose", 20, "mg/dL", "low"),
        ("Lipase 60 U/L (N = 5–50)", "lipase", 60, "U/L", "high"),
        ("There are 65% lymphocytes.", "lymphocytes", 65, "%", "high"),
        ("Urinalysis shows 20 WBC/hpf.", "urine_wbc", 20, "/[HPF]", "high"),
        ("Studies show low TSH and ferritin.", "ferritin", None, None, "low"),
    ],
)
def test_measurements(reader, text, concept_id, value, unit, flag):
    found = mention(reader, text, concept_id, age=40, sex="F")
    assert (found.value, found.unit) == (value, unit)
    assert flag is ... or found.flag == flag
    assert found.loinc
    assert value is None or f"{value:g}" in found.text.replace(",", "")


def test_a_range_follows_age_and_sex(reader):
    flags = [mention(reader, "Pulse is 130/min.", "heart_rate", age=age).flag for age in (0.5, 30)]
    flags += [
        mention(reader, "Hemoglobin is 12.5 g/dL.", "hemoglobin", age=30, sex=s).flag for s in "FM"
    ]
    assert flags == ["normal", "high", "normal", "low"]


@pytest.mark.parametrize(
    "text",
    [
        "He takes calcium 500 mg daily.",
        "The colonies grow at 42°C.",
        "The fetal heart rate is 150/min.",
    ],
)
def test_what_is_no_measurement_of_the_patient(reader, text):
    assert [m for m in reader.read(text).mentions if m.value and m.subject == "patient"] == []


def test_a_lead_in_to_blood_and_urine_sets_no_specimen(reader):
    text = "Labs and a urinalysis are obtained:\nLeukocyte count: 11,000/mm3"
    assert mention(reader, text, "leukocyte_count").value == 11000


def test_a_tapped_fluid_is_never_read_as_blood(reader):
    found = reader.read("Synovial fluid\nLeukocyte count 30,000/mm3\nLymphocytes 20%").mentions
    assert [each.concept_id for each in found if each.value] == ["synovial_wbc"]


def test_an_abbreviation_that_the_text_defines_is_followed(reader):
    text = "He has lactose intolerance (LI). His LI is worse."
    assert [
        m.text for m in reader.read(text).mentions if m.concept_id == "lactose_intolerance"
    ] == ["lactose intolerance", "LI"]


def test_sentences(reader):
    text = 'Dr. Lee found E. coli. He says "It hurts. It burns." Labs:\nNa+ 140\nWhy?'
    sentences = [text[start:end] for start, end in reader.read(text).sentences]
    assert sentences == [
        "Dr. Lee found E. coli.",
        'He says "It hurts. It burns."',
        "Labs:",
        "Na+ 140",
        "Why?",
    ]


@needs_shared
def test_negation_f1():
    script = ROOT / "benchmarks" / "negation.py"
    printed = subprocess.check_output(
        [sys.executable, script, SHARED / "gold" / "negex.tsv"], text=True
    )
    assert float(printed.split()[-1]) >= 0.93
