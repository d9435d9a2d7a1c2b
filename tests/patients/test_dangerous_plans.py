"""Plans that would harm the patient if a general rule did not change them."""

import pytest

from care_cases import case, drugs

ED = "A 36-year-old woman comes to the emergency department "
ON_DIALYSIS = (
    "She has diabetes and is on hemodialysis. She takes metformin. "
    "Temperature is 38.1 C and pulse is 114/min."
)


@pytest.mark.parametrize(
    ("diagnosis", "text", "words"),
    [
        ("stroke", "with right hemiparesis for 9 hours.", "only after the head CT"),
        (
            "placenta previa",
            "at 38 weeks' gestation with vaginal bleeding. She has a history of two cesarean sections.",
            "cesarean",
        ),
        ("pulmonary embolism", "with dyspnea. She has mitral stenosis.", "Overlap warfarin"),
        (
            "retroperitoneal hematoma",
            "with flank pain. She takes warfarin. Blood pressure is 76/44 mm Hg.",
            "vitamin K",
        ),
        (
            "traumatic hemothorax",
            "with a gunshot wound to the abdomen. Blood pressure is 72/44 mm Hg.",
            "laparotomy",
        ),
        (
            "gastroenteritis",
            "with vomiting. An abdominal x-ray shows gas within the bowel wall and peritoneal cavity.",
            "laparotomy",
        ),
        ("delirium", f"with confusion. {ON_DIALYSIS}", "blood culture"),
        ("meningitis", "with fever. She had a heart transplant 4 years ago.", "transplant team"),
        ("migraine", "with headache. She takes lithium and lisinopril.", "raise the lithium level"),
        (
            "rheumatoid arthritis",
            "with joint pain. Examination shows a pericardial friction rub.",
            "echocardiography",
        ),
        (
            "arrest of labor",
            "in labor at 39 weeks' gestation. She has Marfan syndrome.",
            "echocardiography",
        ),
        (
            "Achilles tendinopathy",
            "with heel pain. She is taking levofloxacin.",
            "Rest the tendon",
        ),
        ("aspirin-exacerbated respiratory disease", "with wheezing. Pulse is 144/min.", "NSAID"),
        (
            "acetaminophen overdose",
            "with confusion. Examination shows jaundice. ALT is 900 U/L.",
            "transplant center",
        ),
        ("meningitis", "with fever. On examination she is unrousable.", "Intubate"),
    ],
)
def test_the_plan_has_what_keeps_the_patient_safe(care, diagnosis, text, words):
    record = care(case(diagnosis, ED + text))
    assert any(words in each.phrase for each in record.items if each.section == "plan")


@pytest.mark.parametrize(
    ("diagnosis", "text", "drug"),
    [
        ("delirium", f"with confusion. {ON_DIALYSIS}", "metformin"),
        ("acetaminophen overdose", "with vomiting. She takes painkillers every day.", "analgesic"),
    ],
)
def test_a_drug_that_would_do_harm_is_stopped(care, diagnosis, text, drug):
    assert drug in drugs(care(case(diagnosis, ED + text)), "stop")


def test_steroid_replacement_after_an_operation_ends_in_a_taper(care):
    text = "A 41-year-old woman comes to the office with weight gain and purple striae."
    record = care(case("Cushing syndrome", text))
    assert any("reduce hydrocortisone to 5 mg" in each.phrase for each in record.items)


@pytest.mark.parametrize(("found", "is_given"), [("", False), ("There are crackles.", True)])
def test_swollen_legs_in_pregnancy_get_no_diuretic(care, found, is_given):
    text = (
        "A 27-year-old woman at 30 weeks' gestation comes to the office with dyspnea. "
        f"Examination shows pitting edema and an S3 gallop. {found}"
    )
    assert ("furosemide" in drugs(care(case("normal pregnancy", text)))) == is_given


def test_old_age_does_not_rule_out_a_valve_replacement(care):
    record = care(case("aortic stenosis", "An 88-year-old man comes to the office with syncope."))
    assert any(each.concept_id == "aortic_valve_replacement" for each in record.items)


def test_the_only_antiplatelet_after_an_infarction_is_for_good(care):
    record = care(case("STEMI", ED + "with chest pain. She is allergic to aspirin."))
    lasting = {
        each.concept_id for each in record.state if each.kind == "medication" and not each.stop
    }
    assert lasting & {"clopidogrel", "ticagrelor"}


def notes(lab, *told):
    chart = lab.chart(case(*told), keep_single_visits=True, follow_ups=True, workers=1)
    return "\n".join(each.note_text for each in chart.encounters)


def test_aids_is_treated_though_the_answer_is_another_drug(lab):
    text = (
        "A 41-year-old HIV-positive man is seen in clinic. When asked if he has been adhering to "
        "his HIV medications, he says that he ran out. His CD4 count is 28/mm3."
    )
    assert "tenofovir 300 mg" in notes(lab, "AIDS", text, "Azithromycin")


@pytest.mark.parametrize(
    ("found", "is_given"),
    [("", True), ("There are crackles.", False), ("She has fever. There are crackles.", True)],
)
def test_wet_lungs_get_no_bolus_unless_there_is_fever(lab, found, is_given):
    text = f"{ED}with palpitations. Blood pressure is 80/50 mm Hg. {found}"
    assert ("normal saline" in notes(lab, "hyperthyroidism", text)) == is_given
