"""What may and may not decide a diagnosis."""

from dataclasses import replace

import pytest

from helpers import WHICH_DIAGNOSIS, question
from synthosp.extract.layout import question_type

NEXT_STEP = "What is the best next step in management?"


def case_of(extractor, text, answer, wrong=("Observation",), explanation=None):
    return extractor(replace(question(text, answer, wrong), explanation=explanation)).case


def is_among(case, codes):
    """`None` among the codes allows the case to have no diagnosis."""
    if case.icd10cm is None:
        return None in codes
    return case.icd10cm.startswith(tuple(filter(None, codes)))


@pytest.mark.parametrize(
    ("stem", "kind"),
    [
        ("Which of the following drugs is NOT likely to be the cause?", "exception"),
        ("All of the following may cause this, except:", "exception"),
        ("Which of the following is the least likely diagnosis?", "exception"),
        ("Which finding would you not expect?", "exception"),
        ("Which of the following is most likely if he is not treated?", "other"),
        ("Which test should be repeated while she takes this drug?", "monitoring"),
        ("Which of the following should be closely monitored?", "monitoring"),
        ("He should be screened for which of the following?", "monitoring"),
        ("Which complication is most likely the cause of his presenting symptoms?", "cause"),
        ("Which complication is he most likely to develop?", "future"),
    ],
)
def test_what_a_stem_asks(knowledge, stem, kind):
    assert question_type(stem, knowledge.cues) == kind


@pytest.mark.parametrize(
    ("text", "answer", "codes"),
    [
        (
            "A 35-year-old woman with schizophrenia comes for follow-up. Three antipsychotics failed, and she "
            "began clozapine 3 weeks ago. She feels much better. Examination is unremarkable. Which of the "
            "following tests should be ordered while she continues this drug?",
            "Complete blood count",
            ["F20", None],
        ),
        (
            "A 28-year-old man with bipolar disorder has done well on lithium for a year. He has no complaints. "
            "Which of the following should be checked periodically?",
            "Thyroid-stimulating hormone",
            ["F31", None],
        ),
        (
            "A 66-year-old man with atrial fibrillation started amiodarone last month and feels well. "
            "He should be monitored for which of the following?",
            "Pulmonary fibrosis",
            ["I48", None],
        ),
        (
            "A 30-year-old woman with Graves disease began methimazole 2 weeks ago. Which test is needed to "
            "monitor her treatment?",
            "Absolute neutrophil count",
            ["E05", None],
        ),
        (
            "A 37-year-old man with schizophrenia, stable on medication, comes to the physician with milky "
            "nipple discharge and low libido for 2 months. The physician thinks that one of his drugs is "
            "responsible. Which of the following drugs is NOT likely to be the cause?",
            "Bromocriptine",
            ["E22.1", "N64.3", None],
        ),
        (
            "A 60-year-old man has had chest pain for an hour. Which of the following is the least likely diagnosis?",
            "Acute pericarditis",
            [None],
        ),
        (
            "A 40-year-old woman has fatigue and weight gain. Which of the following is not a likely cause of "
            "her symptoms?",
            "Hyperthyroidism",
            ["E03", None],
        ),
        (
            "A 25-year-old man has had fever and cough for 3 days. Each of the following may be the cause, EXCEPT:",
            "Clostridium tetani",
            ["J", None],
        ),
    ],
)
def test_a_risk_or_an_exception_is_not_the_diagnosis(extractor, text, answer, codes):
    case = case_of(extractor, text, answer)
    assert is_among(case, codes)
    assert case.basis not in ("answer", "implied")


@pytest.mark.parametrize(
    "stem",
    [
        "What is the positive likelihood ratio of this test?",
        "What is the post-test probability of disease?",
        "What is the chance that her next child will be affected?",
    ],
)
def test_a_statistics_item_is_no_case(extractor, stem):
    text = "A 30-year-old woman is diagnosed with cystic fibrosis after a sweat test. "
    assert case_of(extractor, text + stem, "25%").status == "not_clinical"


@pytest.mark.parametrize(
    ("text", "answer", "codes"),
    [
        (
            "A 41-year-old man comes to the physician with fever and a painful swelling in the right groin after "
            "a trip to Madagascar. There are large, tender inguinal lymph nodes. Node aspirate shows "
            "gram-negative coccobacilli, and anti-F1 antibody titers rise fourfold.",
            "Streptomycin",
            ["A20", None],
        ),
        (
            "A 50-year-old hunter who skins rabbits has fever, a skin ulcer on his hand and tender "
            "lymphadenopathy after a tick bite. Blood culture grows Yersinia pestis.",
            "Gentamicin",
            ["A20", None],
        ),
        (
            "A 24-year-old woman has rice-water stools and vomiting after travel to India. Her mucous membranes "
            "are dry. Stool PCR is positive for Giardia lamblia.",
            "Oral rehydration",
            ["A07.1", None],
        ),
        (
            "A 70-year-old man has watery diarrhea and fever after a course of clindamycin. Stool culture grows "
            "Campylobacter jejuni.",
            "Stop the antibiotic",
            ["A04.5", None],
        ),
    ],
)
def test_a_stated_organism_is_not_overridden(extractor, text, answer, codes):
    assert is_among(case_of(extractor, f"{text} {NEXT_STEP}", answer), codes)


@pytest.mark.parametrize(
    "text",
    [
        "She has 8 months of aching all over and poor sleep. She has stopped doing things she used to enjoy. "
        "There is point tenderness at the occiput, both elbows and both knees. Blood tests are normal.",
        "She has had widespread pain, low mood and insomnia for a year. There are multiple tender points.",
        "She says that she hurts all over, sleeps badly and has lost interest in her hobbies over 6 months.",
        "She has had fatigue and poor concentration for 2 years. There is diffuse soft tissue tenderness.",
    ],
)
def test_an_antidepressant_does_not_make_fibromyalgia_a_depression(extractor, text):
    asked = f"A 44-year-old woman comes to the physician. {text} What is the best treatment?"
    assert is_among(case_of(extractor, asked, "Paroxetine"), ["M79.7", None])


@pytest.mark.parametrize(
    ("text", "answer"),
    [
        (
            "A 33-year-old man comes to the emergency department with one day of profuse, watery diarrhea. His "
            "blood pressure is 86/60 mm Hg and his pulse is 128/min. His mucous membranes are dry. He improves "
            "after a liter of saline.",
            "Rest and oral rehydration",
        ),
        (
            "A 29-year-old woman has had watery diarrhea and vomiting for 2 days after recent travel. Her pulse "
            "is 112/min and skin turgor is decreased.",
            "Oral rehydration",
        ),
        (
            "A 35-year-old man has had fever, chills, headache and tender lymph nodes for 3 days after a tick bite.",
            "Gentamicin",
        ),
        (
            "A 45-year-old woman has headaches, palpitations and sweating. Her blood pressure is 150/95 mm Hg.",
            "Repeat the measurement",
        ),
    ],
)
def test_a_rare_disease_is_not_inferred_from_common_findings(extractor, text, answer):
    case = case_of(extractor, f"{text} {NEXT_STEP}", answer)
    assert case.concept_id not in ("cholera", "tularemia", "plague", "pheochromocytoma")


@pytest.mark.parametrize(
    ("text", "answer", "code"),
    [
        (
            "A 15-year-old girl is seen for 3 months of brief jerks of both arms. They come soon after waking "
            "and after short nights. She takes no medications. Examination is normal.",
            "Juvenile myoclonic epilepsy",
            "G40.B",
        ),
        ("A 50-year-old woman has been tired for 6 months.", "Hypothyroidism", "E03"),
        (
            "A 55-year-old man has a red, warm and swollen right great toe. He has tophi and takes a thiazide.",
            "Septic arthritis",
            "M00",
        ),
        ("A 62-year-old man has felt dizzy on and off for a month.", "Meniere disease", "H81.0"),
    ],
)
def test_an_answer_that_gives_the_cause_outranks_inference(extractor, text, answer, code):
    stem = " Which of the following is the most likely cause of this patient's symptoms?"
    case = case_of(extractor, text + stem, answer)
    assert is_among(case, [code])
    assert case.basis == "answer"


MARATHON = (
    "A 26-year-old man is brought to the emergency department with confusion after he finished a marathon. His "
    "temperature is 40.1°C, blood pressure is 144/86 mm Hg, pulse is 170/min, and respirations are 32/min. His "
    "skin is hot and flushed and his mucous membranes are dry. Sodium is 162 mEq/L, bicarbonate is 19 mEq/L, and "
    "creatinine is 1.6 mg/dL. "
)


@pytest.mark.parametrize(
    "explanation",
    [
        "This patient has hypernatremia and heat stroke, so he needs an isotonic fluid.",
        "This young male patient who presents with confusion after a race most likely has heat stroke.",
        "This patient is presenting with a temperature of 40.1°C and confusion, suggesting a diagnosis of heat stroke.",
        "This patient with hot skin has a presentation consistent with exertional heat stroke.",
    ],
)
def test_an_explanation_outranks_inference(extractor, explanation):
    case = case_of(extractor, MARATHON + NEXT_STEP, "Lactated Ringer solution", (), explanation)
    assert (case.icd10cm[:5], case.basis) == ("T67.0", "stated")


def test_a_pointer_without_a_strong_clue_implies_nothing(extractor):
    text = "A 55-year-old obese man has knee pain and joint swelling. What is the underlying cause?"
    case = case_of(extractor, text, "Monosodium urate deposition")
    assert (case.concept_id or case.best_guess, case.basis != "implied") == ("gout", True)


@pytest.mark.parametrize(
    ("name", "code"),
    [
        ("uveitis", "H20.9"),
        ("shoulder dislocation", "S43.006A"),
        ("anterior shoulder dislocation", "S43.016A"),
        ("spinal stenosis", "M48.00"),
        ("femur fracture", "S72.90XA"),
        ("sleep apnea", "G47.30"),
        ("bronchitis", "J40"),
        ("mastitis", "N61.0"),
        ("herniated disc", None),
        ("facial palsy", None),
        ("panic attacks", None),
    ],
)
def test_a_broad_name_is_not_read_as_one_of_its_kinds(knowledge, name, code):
    ontology = knowledge.ontology
    entry = ontology.diagnoses.get(ontology.diagnosis_called(name))
    assert (entry and (entry.name, entry.icd10cm)) == (code and (name, code))


def test_a_clue_to_a_disease_does_not_state_it(extractor):
    text = "A 30-year-old woman comes to the physician because of panic attacks. " + NEXT_STEP
    _, evidence = extractor.examine(question(text, "Sertraline"))
    assert evidence.roles["panic_disorder"] == {"mentioned"}


def test_a_reason_quotes_a_clue_and_does_not_name_its_finding(extractor):
    text = "A 44-year-old woman has had fatigue and pain all over for a year. " + WHICH_DIAGNOSIS
    reason = case_of(extractor, text, "Fibromyalgia").reason
    assert 'the words "pain all over"' in reason
    assert "tender points" not in reason


def test_words_that_are_both_a_finding_and_a_clue_count_once(extractor):
    text = "A 25-year-old man has back pain. Chest expansion is decreased. " + WHICH_DIAGNOSIS
    asked = question(text, "Ankylosing spondylitis")
    _, evidence = extractor.examine(asked)
    [stated] = evidence.hinted["reduced_spinal_mobility"]
    clues = extractor.resolver.candidate("ankylosing_spondylitis", evidence).clues
    assert clues[stated] == clues["reduced_spinal_mobility"]
    found = extractor(asked)
    [mention] = [each for each in found.mentions if each.concept_id == stated]
    assert mention.is_key
    assert mention.mention_id in found.case.evidence_ids


def test_a_clue_counts_inside_a_longer_finding(reader):
    reading = reader.read("There are multiple tender points.")
    assert [each.text for each in reading.mentions] == ["multiple tender points"]
    assert [each.text for each in reading.clues] == ["tender points"]


@pytest.mark.parametrize(
    ("text", "answer", "wrong"),
    [
        (
            "A 19-year-old man has thirst and glucosuria. What is the most common cause of death "
            "in people with his illness?",
            "Myocardial infarction",
            "myocardial_infarction",
        ),
        (
            "A 70-year-old man has flank pain, nausea and oliguria. Creatinine is 2.9 mg/dL and "
            f"BUN is 40 mg/dL. {NEXT_STEP}",
            "Intravenous fluids",
            "crystal_nephropathy",
        ),
        (
            "A 38-year-old woman who injects heroin comes for follow-up. She feels well on her "
            "oxycodone. Which receptor does it act on?",
            "Mu opioid receptor",
            "opioid_overdose",
        ),
    ],
)
def test_a_disease_needs_its_own_evidence(extractor, text, answer, wrong):
    assert case_of(extractor, text, answer).concept_id != wrong
