"""A plan follows the story, and its drugs fit the patient."""

import pytest

from care_cases import case, drugs, phrases

MAN = "A 58-year-old man comes to the physician "
WOMAN = "A 29-year-old woman comes to the physician "
RUSHED = "A 58-year-old man is brought to the emergency department "


def plan(record):
    own = record.items_of(record.visits[0])
    return "\n".join(each.phrase for each in own if each.section == "plan")


def first(record, drug):
    return next(each for each in record.state if each.concept_id == drug)


@pytest.mark.parametrize(
    "told",
    [
        "Omeprazole has not helped.",
        "He tried omeprazole without relief.",
        "He was given omeprazole last month. There has been no improvement.",
    ],
)
def test_what_failed_is_not_started_again(care, told):
    text = MAN + "with heartburn. "
    assert "omeprazole" in drugs(care(case("gastroesophageal reflux disease", text)))
    record = care(case("gastroesophageal reflux disease", text + told))
    assert "omeprazole" not in drugs(record)


@pytest.mark.parametrize(
    ("answer", "line"),
    [
        ("Sleep hygiene education", "Recommend sleep hygiene education."),
        ("Elevate the head of the bed", "Elevate the head of the bed."),
        ("Obtain a stool antigen test", "stool antigen test"),
    ],
)
def test_a_plain_answer_reaches_the_plan(care, answer, line):
    assert line in plan(care(case("migraine", MAN + "with a headache.", answer))).split("\n")


def test_a_mechanism_does_not_reach_the_plan(care):
    record = care(case("migraine", MAN + "with a headache.", "Agonism at serotonin receptors"))
    assert "gonism" not in plan(record)


def test_the_drug_that_caused_it_is_stopped_and_replaced(care):
    text = MAN + "with blisters. He has a history of hypertension. He takes captopril."
    record = care(case("pemphigus vulgaris", text))
    assert drugs(record, "stop") == ["captopril"]
    assert "amlodipine" in drugs(record)


def test_a_cause_that_cannot_be_stopped_at_once_is_named(care):
    record = care(case("akathisia", MAN + "with restlessness. He takes risperidone."))
    assert "risperidone" in plan(record).lower()
    assert not drugs(record, "stop")


def test_a_treated_disease_gets_no_second_drug(care):
    text = WOMAN + "for follow-up. She has a history of epilepsy. She takes lamotrigine."
    record = care(case("epilepsy", text))
    assert "levetiracetam" not in drugs(record)
    assert "lamotrigine" in drugs(record, "continue")


def test_no_test_looks_for_what_is_known(care):
    text = MAN + "with fever. He uses intravenous drugs. "
    assert "HIV test" in phrases(care(case("cellulitis", text)), "order")
    known = care(case("cellulitis", text + "He has a history of HIV infection."))
    assert "HIV test" not in phrases(known, "order")


def test_a_known_organism_narrows_the_antibiotics(care):
    text = RUSHED + "with fever. "
    assert "vancomycin" in drugs(care(case("infective endocarditis", text)))
    grown = care(case("infective endocarditis", text + "Cultures grow viridans streptococci."))
    assert "vancomycin" not in drugs(grown)
    assert "ceftriaxone" in drugs(grown)


def test_nothing_goes_into_muscle_in_hemophilia(care):
    text = MAN + "with urethral discharge. He has a history of hemophilia A."
    assert first(care(case("gonorrhea", text)), "ceftriaxone").route == "IV"


@pytest.mark.parametrize(("creatinine", "frequency"), [(0.9, "q8h"), (3.6, "q24h")])
def test_the_dose_follows_the_kidneys(care, creatinine, frequency):
    text = f"{RUSHED}with fever. Creatinine is {creatinine} mg/dL."
    record = care(case("febrile neutropenia", text, "Cefepime"))
    assert first(record, "cefepime").frequency == frequency


def test_a_premature_baby_gets_a_smaller_dose(care):
    text = "A 3-day-old boy is brought to the emergency department with poor feeding. "
    term, early = (
        first(care(case("neonatal sepsis", text + birth)), "ampicillin").dose
        for birth in ("", "He was born at 30 weeks' gestation.")
    )
    assert float(early.split()[0]) < 0.6 * float(term.split()[0])


@pytest.mark.parametrize(
    ("told", "drug", "regimen"),
    [
        ("He takes chlordiazepoxide.", "chlordiazepoxide", "10 mg PO BID PRN"),
        ("He takes prednisone for giant cell arteritis.", "prednisone", "5 mg PO daily"),
        ("His medications include rectal mesalamine.", "mesalamine", "4 g PR nightly"),
        ("He takes lamotrigine 50 mg twice daily.", "lamotrigine", "50 mg PO"),
    ],
)
def test_a_listed_drug_gets_a_long_term_dose(care, told, drug, regimen):
    state = first(care(case("contact dermatitis", f"{MAN}with a rash. {told}")), drug)
    assert f"{state.dose} {state.route} {state.frequency}".startswith(regimen)


def test_a_finished_course_is_no_current_drug(care):
    text = WOMAN + "with a rash. She was started on metronidazole 2 years ago."
    record = care(case("contact dermatitis", text))
    day = record.visits[0].start.date()
    assert not [e for e in record.state if e.concept_id == "metronidazole" and e.is_active(day)]


def test_a_drug_comes_with_its_precautions(care):
    assert "cause fetal harm" in plan(
        care(case("hypertension", WOMAN + "with a headache.", "Lisinopril"))
    )
    assert "pregnancy" not in plan(
        care(case("hypertension", MAN + "with a headache.", "Lisinopril"))
    )


def test_an_infant_gets_no_adult_advice(care):
    adult = plan(care(case("HIV infection", MAN + "with diarrhea.")))
    infant = "A 5-month-old boy is brought to the physician with diarrhea."
    assert "partner" in adult.lower()
    assert "partner" not in plan(care(case("HIV infection", infant))).lower()


def test_the_reasons_name_no_finding_twice(care):
    text = RUSHED + "with chest pain. He has substernal chest pain, diaphoresis and dyspnea."
    [reason] = phrases(care(case("myocardial infarction", text)), "reasoning")
    assert reason.count("chest pain") == 1


def test_the_diagnosis_is_not_its_own_reason(care):
    text = RUSHED + "after a fall. He has a headache. Examination shows raccoon eyes. "
    record = care(case("basilar skull fracture", text + "CT shows a basilar skull fracture."))
    [reason] = [each for each in record.items if each.kind == "reasoning"]
    cited = [e for e in record.items if e.item_id in reason.derived_from and e.origin == "source"]
    assert cited
    assert not [each for each in cited if "fracture" in each.phrase]


def test_a_drug_that_waits_takes_its_companions_and_advice_with_it(care):
    text = "A 22-year-old man comes to the physician with dysarthria and jaundice."
    lines = plan(care(case("Wilson disease", text))).split("\n")
    assert any("penicillamine once the diagnosis is confirmed" in each for each in lines)
    assert not [each for each in lines if each == "pyridoxine" or "is for life" in each]


@pytest.mark.parametrize(
    ("diagnosis", "text", "line"),
    [
        ("acute appendicitis", RUSHED + "with pain. He takes warfarin.", "reverse the effect"),
        (
            "neuroleptic malignant syndrome",
            RUSHED + "with fever and confusion.",
            "the one responsible",
        ),
        ("gonorrhea", MAN + "with urethral discharge.", "Report the case to public health"),
        ("Helicobacter pylori infection", MAN + "with pain. He takes simvastatin.", "the statin"),
    ],
)
def test_the_plan_says_what_this_patient_needs(care, diagnosis, text, line):
    assert line in plan(care(case(diagnosis, text)))


@pytest.mark.parametrize(
    ("diagnosis", "told", "drug", "status"),
    [
        ("acute pancreatitis", "He has type 2 diabetes. He takes metformin.", "metformin", "hold"),
        ("atrial fibrillation", "He takes amlodipine.", "metoprolol", "start"),
        ("pemphigus vulgaris", "He is admitted to the hospital.", "prednisone", "start"),
        ("gout", "He has cirrhosis. He takes ibuprofen.", "ibuprofen", "stop"),
    ],
)
def test_the_patients_own_drugs_are_weighed(care, diagnosis, told, drug, status):
    assert drug in drugs(care(case(diagnosis, f"{MAN}with pain. {told}")), status)


def test_a_known_disease_is_not_suspected(care):
    text = WOMAN + "for follow-up. She has a history of epilepsy."
    assert "EEG" not in phrases(care(case("epilepsy", text)), "order")


def test_an_office_orders_the_hospitals_drugs_and_lists_its_tests_together(care):
    record = care(case("acute cholangitis", MAN + "with fever and confusion."))
    own = [each for each in record.items_of(record.visits[0]) if each.section == "plan"]
    assert "given" not in {each.status for each in own}
    places = [place for place, each in enumerate(own) if each.kind == "order"]
    assert places == list(range(places[0], places[-1] + 1))


def test_an_answer_for_the_rhythm_leaves_the_anticoagulant_in_the_plan(care):
    text = MAN + "with palpitations. He has hypertension. He takes ibuprofen."
    record = care(case("atrial fibrillation", text, "Flecainide"))
    assert {"apixaban", "warfarin"} & set(drugs(record))
    assert drugs(record, "stop") == ["ibuprofen"]
