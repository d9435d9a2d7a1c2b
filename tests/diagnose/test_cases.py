import pytest

from helpers import WHICH_DIAGNOSIS, question
from synthosp.diagnose.coding.names import DiagnosisNames
from synthosp.diagnose.extraction import Extractor
from synthosp.diagnose.overrides import load_overrides
from synthosp.extract.demographics import read_demographics
from synthosp.extract.time_spans import time_spans
from synthosp.support.errors import SynthospError

GOUT = (
    "A 55-year-old man with hypertension comes to the physician because of a 1-day history of severe pain in his "
    "right great toe. His mother has rheumatoid arthritis. The joint is red, warm and swollen. Arthrocentesis "
    "shows needle-shaped, negatively birefringent crystals. "
)
VAGUE = "A 55-year-old man with hypertension comes to the physician because of fatigue. His mother has gout. "


@pytest.mark.parametrize(
    ("text", "age", "sex"),
    [
        ("A previously healthy 35-year-old woman has a cough.", 35, "F"),
        ("A female toddler, aged 2 years, has a fever.", 2, "F"),
        ("A six year-old boy is brought by his mother.", 6, "M"),
        ("A 34-year-old G2P1 presents with bleeding.", 34, "F"),
        ("A 48-year-old presents for a visit. He feels well.", 48, "M"),
        ("A 30-year-old woman brings her 6-month-old son in.", 0.5, "M"),
        ("A female newborn is delivered at term to a 27-year-old woman. She is blue.", 0, "F"),
        ("One hour after the delivery of a male newborn, a 27-year-old woman faints.", 27, "F"),
    ],
)
def test_age_and_sex(knowledge, text, age, sex):
    found = read_demographics(text, knowledge.cues)
    assert (round(found.age_years, 2), found.sex) == (age, sex)


@pytest.mark.parametrize(
    ("text", "days"),
    [
        ("with a 3-day history of cough", [3]),
        ("for the past two weeks", [14]),
        ("a month ago", [30]),
        ("since the age of 30", [3652]),
        ("three times a week, every 4 hours", []),
        ("a 40-year-old at 12 weeks' gestation", []),
    ],
)
def test_time_spans(knowledge, text, days):
    assert [round(span.days) for span in time_spans(text, 0, len(text), 40, knowledge.cues)] == days


@pytest.mark.parametrize(
    ("text", "answer", "basis"),
    [
        (GOUT + WHICH_DIAGNOSIS, "Gout", "answer"),
        (GOUT + "A diagnosis of gout is made. Which drug is best?", "Naproxen", "stated"),
        (GOUT + "What is the underlying cause?", "Monosodium urate deposition", "implied"),
        (GOUT + "What is the best next step in management?", "Indomethacin", "inferred"),
        (
            GOUT + "He is at greatest risk for which of the following?",
            "Nephrolithiasis",
            "inferred",
        ),
    ],
)
def test_each_basis_finds_the_principal_diagnosis(extractor, text, answer, basis):
    found = extractor(question(text, answer, ["Septic arthritis"]))
    assert (found.case.concept_id, found.case.icd10cm, found.case.basis) == ("gout", "M10.9", basis)
    keys = [each for each in found.mentions if each.is_key]
    assert 1 <= len(keys) <= 8
    assert any("birefringent" in each.text for each in keys)
    assert set(found.case.evidence_ids) & {each.mention_id for each in keys}


@pytest.mark.parametrize(
    ("text", "answer", "wrong", "status"),
    [
        (VAGUE + "What is the best next step?", "Blood tests", [], "no_diagnosis"),
        (
            VAGUE + "He is at greatest risk for which condition?",
            "Aortic dissection",
            [],
            "no_diagnosis",
        ),
        (GOUT + WHICH_DIAGNOSIS, "Zorblat disease", ["Gout"], "no_diagnosis"),
        (
            "An investigator studies gout in a cohort of 900 men. What is the bias?",
            "Recall",
            [],
            "not_clinical",
        ),
        (GOUT + "What is the sensitivity of this test?", "90%", [], "not_clinical"),
        ("Which enzyme makes uric acid?", "Xanthine oxidase", [], "no_patient"),
    ],
)
def test_the_resolver_abstains(extractor, text, answer, wrong, status):
    case = extractor(question(text, answer, wrong)).case
    assert (case.status, case.icd10cm) == (status, None)


def test_a_diagnosis_of_the_other_sex_is_never_taken(extractor):
    text = "A 60-year-old woman has a weak urinary stream and nocturia. " + WHICH_DIAGNOSIS
    assert extractor(question(text, "Benign prostatic hyperplasia")).case.concept_id is None


def test_wrong_options_that_are_diseases_are_the_differential(extractor):
    case = extractor(
        question(GOUT + WHICH_DIAGNOSIS, "Gout", ["Septic arthritis", "Bad luck"])
    ).case
    assert case.differential == ("septic_arthritis",)


def test_a_site_refines_the_code(extractor):
    text = "A 70-year-old woman has had pain in her right knee for 2 years. " + WHICH_DIAGNOSIS
    assert extractor(question(text, "Osteoarthritis")).case.icd10cm == "M17.11"


def test_a_source_may_give_the_diagnosis(extractor):
    assert extractor(question(VAGUE, diagnosis="Hypothyroidism")).case.icd10cm == "E03.9"
    unknown = extractor(question(VAGUE, diagnosis="Zorblat disease"))
    assert unknown.gaps[0] == ("unmapped_diagnosis", "Zorblat disease")


def test_overrides_set_veto_and_report(knowledge, tmp_path):
    first, second = question(VAGUE + "Why?", "x"), question(GOUT + WHICH_DIAGNOSIS, "Gout")
    path = tmp_path / "overrides.yaml"
    path.write_text(
        f"{first.question_id}: {{diagnosis: hypothyroidism, reason: TSH was high, author: AB}}\n"
        f"{second.question_id}: {{veto: true, reason: doubtful}}\nq-gone: {{veto: true, reason: old}}\n"
    )
    names = DiagnosisNames(knowledge.ontology, knowledge.coding)
    overrides = load_overrides(path, names, {first.question_id, second.question_id})
    assert [each.question_id for each in overrides if not each.matched] == ["q-gone"]
    extract = Extractor(knowledge, 0.7, overrides)
    case = extract(first).case
    assert (case.concept_id, case.basis, case.reason) == (
        "hypothyroidism",
        "override",
        "overrides file (AB): TSH was high",
    )
    assert (extract(second).case.status, extract(second).case.icd10cm) == ("vetoed", None)
    path.write_text("q-1:\n  diagnosis: zorblat\n  reason: x\n")
    with pytest.raises(SynthospError, match=r"overrides\.yaml, line 2: .*zorblat"):
        load_overrides(path, names, set())
