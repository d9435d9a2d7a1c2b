"""Diagnoses that a source gives or an answer names, with or without a pack."""

import pytest

from helpers import question
from synthosp.diagnose.coding.names import DiagnosisNames
from synthosp.diagnose.extraction import Extractor
from synthosp.diagnose.overrides import load_overrides

RASH = (
    "A 4-year-old boy presents with 5 days of a rash. He had an upper respiratory infection two "
    "weeks ago. Examination shows symmetric papules on the buttocks and legs. "
)
WHICH = "What is the most likely diagnosis?"
SOCKET = "A 24-year-old man presents with 2 days of jaw pain and fever after a molar extraction."


@pytest.fixture(scope="module")
def names(knowledge):
    return DiagnosisNames(knowledge.ontology, knowledge.coding)


@pytest.mark.parametrize(
    ("text", "code"),
    [
        ("M27.3", "M27.3"),
        ("m273", "M27.3"),
        ("Dry socket (M27.3)", "M27.3"),
        ("Alveolitis of jaws", "M27.3"),  # a title
        ("Alveolar osteitis", "M27.3"),  # an inclusion term
        ("Localized scleroderma", "L94.0"),  # the qualifier is part of the name
        ("Lichen nitidus, generalized", "L44.1"),
        ("Severe lichen striatus", "L44.2"),
        ("Pityriasis lichenoides chronica (PLC)", "L41.1"),
        ("Myocardial infarction (heart attack)", "I21.9"),
        ("Cushing syndrome (iatrogenic)", "E24.2"),
        ("Iatrogenic hypoglycemia", "E16.2"),
        ("Pityriasis ruba pilaris", "L44.0"),  # a slip of one letter
        ("Hailey-Hailey syndrome", "Q82.8"),
        ("Halo nevus", "D22.9"),
        ("Erythema infectiosum (B19)", "B08.3"),
        ("E11", None),  # not billable
        ("Lichen nitidus (ruled out)", None),
        ("Lichen nitidus, family history", None),
        ("Pseudo lichen nitidus", None),
        ("Congenital lichen striatus", None),
        ("Chronic epiglottitis (pseudo)", None),
        ("Zorblat disease", None),
    ],
)
def test_a_name_or_code_is_looked_up_without_changing_its_meaning(names, text, code):
    named = names.look_up(text)
    found = named and (named.code or names.ontology.diagnoses[named.concept_id].icd10cm)
    assert found == code


def test_diseases_that_share_a_code_stay_distinct(names):
    darier, hailey = map(names.look_up, ("Darier disease", "benign familial pemphigus"))
    assert darier.code == hailey.code
    assert darier.concept_id != hailey.concept_id
    assert hailey == names.look_up("Hailey-Hailey disease")


def test_every_listed_name_finds_its_own_category(names, knowledge):
    """Where a pack claims the name too, the two must agree."""
    for code, diseases in knowledge.coding.names.items():
        for name in (name for each in diseases for name in each.split(" = ")):
            named = names.look_up(name)
            entry = names.ontology.diagnoses[named.concept_id]
            assert code[:3] in {each[:3] for each in (entry.icd10cm, *entry.also)}, name


@pytest.mark.parametrize("stem", [WHICH, ""])
@pytest.mark.parametrize(
    ("answer", "code"),
    [
        ("Gianotti-Crosti syndrome", "L44.4"),
        ("Anetoderma associated with varicella", "L90.8"),
        ("Acute cutaneous lupus erythematosus", "L93.2"),  # not the pack's discoid lupus
        ("Zorblat-Quill syndrome", None),
        ("Varicella zorblatosis", None),
    ],
)
def test_the_answers_disease_is_the_diagnosis_or_there_is_none(extractor, stem, answer, code):
    case = extractor(question((RASH + stem).strip(), answer, ["Scabies", "Atopic dermatitis"])).case
    assert case.icd10cm == code
    assert case.basis == ("answer" if code else None)


def test_the_answer_to_a_not_question_is_no_diagnosis(extractor):
    asked = question(
        RASH + "Which of the following is the least likely diagnosis?", "Lichen nitidus"
    )
    assert extractor(asked).case.icd10cm != "L44.1"


@pytest.mark.parametrize(
    ("text", "code"),
    [
        ("Morphea of the leg", "L94.0"),
        ("Poison ivy allergic contact dermatitis", "L23.9"),
        ("Giant cell tumor of the larynx", None),
        ("Lichen nitidus in pregnancy", None),
    ],
)
def test_an_ending_is_dropped_only_if_the_disease_stays_the_same(names, text, code):
    named = names.look_up_head(text)
    assert (named and names.ontology.diagnoses[named.concept_id].icd10cm) == code


def test_the_cause_of_the_symptoms_may_be_the_diagnosis(extractor):
    text = (
        "A 15-year-old girl is seen for 3 months of brief jerks of both arms. Examination is normal. "
        "Which of the following is the most likely cause of this patient's symptoms?"
    )
    case = extractor(question(text, "Juvenile myoclonic epilepsy", ["Tic disorder"])).case
    assert (case.icd10cm, case.basis) == ("G40.B09", "answer")


def test_a_diagnosis_without_a_pack_may_have_a_family_history(extractor):
    case = extractor(question(RASH + "His mother has psoriasis.", diagnosis="lichen nitidus")).case
    assert (case.icd10cm, case.status) == ("L44.1", "ready")


def test_an_unbillable_code_says_what_is_under_it(extractor):
    case = extractor(question(SOCKET, diagnosis="M27")).case
    assert case.status == "no_diagnosis"
    assert case.detail.startswith("M27 is not billable; under it are")


def test_one_questions_diagnosis_does_not_change_how_another_is_read(knowledge):
    extractor = Extractor(knowledge, 0.7, [])
    other = question(RASH + "His history includes lichen nitidus.", diagnosis="scabies")
    before = extractor(other)
    assert extractor(question(RASH, diagnosis="lichen nitidus")).definition
    assert extractor(other) == before


def test_an_override_needs_no_pack(knowledge, names, tmp_path):
    asked = question(SOCKET)
    (tmp_path / "o.yaml").write_text(f"{asked.question_id}: {{diagnosis: M27.3, reason: seen}}")
    overrides = load_overrides(tmp_path / "o.yaml", names, {asked.question_id})
    case = Extractor(knowledge, 0.7, overrides)(asked).case
    assert (case.icd10cm, case.diagnosis, case.basis) == ("M27.3", "Alveolitis of jaws", "override")
