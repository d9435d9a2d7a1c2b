"""Later sentences retell a visit as a clinician would, and agree with its record."""

import re

import pytest

from care_cases import case, drugs, phrases
from synthosp.patients.care.doses import lowered
from synthosp.patients.care.library import CareLibrary
from synthosp.patients.care.words import head_noun
from synthosp.patients.charting.drug_lines import DrugTests
from synthosp.support.titles import article_for

MAN = "A 58-year-old man comes to the physician "
RUSHED = "A 58-year-old man is brought to the emergency department "


def said(record, note_type):
    visits = {each.encounter_id for each in record.visits if each.note_type == note_type}
    return " ".join(each.phrase for each in record.items if each.encounter_id in visits)


@pytest.mark.parametrize(
    ("phrase", "head", "article"),
    [
        ("harsh murmur at the apex", "murmur", "a"),
        ("ulcer with a rolled border", "ulcer", "an"),
        ("ureteral stone", "stone", "a"),
        ("S3 gallop", "gallop", "an"),
    ],
)
def test_the_main_noun_and_the_article(phrase, head, article):
    assert (head_noun(phrase), article_for(phrase)) == (head, article)


def test_a_finding_is_cited_once_in_the_notes_words(care):
    text = RUSHED + "with fever. Examination shows splinter hemorrhages and a new holosystolic "
    record = care(case("infective endocarditis", text + "murmur at the apex."))
    for sentences in (*phrases(record, "reasoning"), said(record, "admission")):
        assert "a new holosystolic murmur at the apex" in sentences
        assert sentences.count("murmur") == 1
    assert "Home IV therapy" in said(record, "discharge_summary")


def test_a_coded_name_has_no_capital_within_a_sentence(care):
    text = MAN + "with cough and fever. Chest x-ray shows lobar consolidation."
    record = care(case("pneumonia", text))
    assert "lobar pneumonia" in phrases(record, "problem")[0]


def test_an_operation_that_names_its_disease_is_not_said_to_be_for_it(care):
    record = care(case("inguinal hernia", MAN + "with a groin bulge for 3 months."))
    assert re.search(r"Underwent hernia repair \d+ \w+ ago\.", said(record, "office"))


def test_what_has_cleared_is_not_called_improving(care):
    record = care(case("tinea corporis", MAN + "with an itchy rash for 3 weeks."))
    own = record.items_of(record.visits[1])
    assert any("has cleared" in each.phrase for each in own)
    assert "improving" not in [each.course for each in own]


def test_a_reduced_drug_is_listed_at_its_new_dose(care):
    text = MAN + "with lip smacking for 3 months. He has Tourette syndrome, and takes haloperidol."
    record = care(case("tardive dyskinesia", text))
    old, new = (each for each in record.state if each.concept_id == "haloperidol")
    assert old.stop == new.start
    assert float(new.dose.split()[0]) < float(old.dose.split()[0])


def test_a_birth_ends_the_care_of_the_pregnancy(care):
    woman = "A 30-year-old woman at {} weeks' gestation comes to the physician with {}."
    record = care(case("intrahepatic cholestasis of pregnancy", woman.format(34, "itching")))
    assert "ursodiol" in said(record, "office")
    assert "ursodiol" not in said(record, "discharge_summary")


def test_the_titer_of_syphilis_is_followed_for_a_year(care):
    record = care(case("secondary syphilis", MAN + "with a rash on the palms and soles."))
    days = {e.encounter_id: (e.start - record.visits[0].start).days for e in record.visits}
    months = [days[e.encounter_id] // 30 for e in record.items if e.phrase.startswith("RPR titer")]
    assert any(5 <= each <= 7 for each in months)
    assert any(11 <= each <= 13 for each in months)


def test_no_operative_note_knows_the_final_pathology(hospital):
    library = hospital.part(CareLibrary)
    plans = [library.plan_for(each) for each in hospital.ontology.diagnoses]
    notes = {e.operation_note for plan in plans for e in (plan, *plan.when.values())} - {None}
    foretold = re.compile(r"athology (?:was|showed|confirmed)|on pathology|, and the margins")
    assert len(notes) > 100
    assert not list(filter(foretold.search, notes))


@pytest.mark.parametrize(
    ("dose", "step", "new"),
    [
        ("600 mg", "150 mg", "450 mg"),
        ("300 mg", "150 mg", "150 mg"),
        ("112 mcg", "25 mcg", "75 mcg"),
        ("0.5 mg", "0.5 mg", None),
        ("1 g", "250 mg", None),
        ("25-100 mg", None, None),
    ],
)
def test_a_reduced_dose_is_one_that_tablets_give(dose, step, new):
    assert lowered(dose, step=step) == new


def test_a_codeine_allergy_bars_its_relatives_and_brings_no_patch(care):
    record = care(case("kidney stone", RUSHED + "with flank pain. He is allergic to codeine."))
    assert {"morphine", "hydromorphone", "oxycodone"}.isdisjoint(drugs(record))
    assert "transdermal" not in [each.route for each in record.items]


def test_a_loading_dose_is_followed_by_daily_doses_in_hospital(care):
    record = care(case("NSTEMI", RUSHED + "with chest pain for 2 hours."))
    [admission] = (each for each in record.visits if each.note_type == "admission")
    daily = {e.concept_id for e in record.items_of(admission) if e.frequency in ("daily", "BID")}
    assert "aspirin" in daily
    assert daily & {"clopidogrel", "ticagrelor"}


def test_the_outcome_of_a_therapy_has_its_own_sentence(care):
    office = said(care(case("adjustment disorder", MAN + "with low mood.")), "office")
    assert re.search(r"has completed [^,.]+\. He reports better coping", office)


def test_a_finding_is_retold_with_its_study(care):
    text = RUSHED + "with headache. A CT scan of the head shows a crescent-shaped hyperdensity."
    assert "Head CT showed" in said(care(case("subdural hematoma", text)), "admission")


def test_an_office_screen_is_answered_at_the_visit(care):
    record = care(case("tardive dyskinesia", MAN + "with lip smacking for 3 months."))
    assert not any("movement scale" in each for each in phrases(record, "order"))
    assert any("movement scale today: " in each for each in phrases(record, "advice"))


def test_a_complaint_that_is_a_sign_is_retold_and_its_result_improves(care):
    text = RUSHED + "with jaundice and abdominal pain. Total bilirubin is 6 mg/dL."
    record = care(case("acute cholangitis", text))
    assert re.search("(presented|came in) with jaundice", said(record, "admission"))
    assert "bilirubin: stable" not in said(record, "discharge_summary")


def test_a_marrow_toxic_drug_starts_with_a_plan_for_blood_counts(care):
    record = care(case("rheumatoid arthritis", MAN + "with swollen wrists for 3 months."))
    assert any("4 weeks of methotrexate" in each for each in phrases(record, "advice"))


@pytest.mark.parametrize(("other", "is_reported"), [("ldl", True), ("hemoglobin", False)])
def test_other_results_do_not_put_off_a_drugs_blood_count(care, hospital, other, is_reported):
    record = care(case("tinea pedis", MAN + "with itch."))
    visit = record.visits[-1]
    drug = {"kind": "medication", "section": "medications", "concept_id": "methotrexate"}
    own = [
        record.add(visit, phrase="methotrexate", rule="list", state_id="row", **drug),
        record.add(visit, kind="result", section="labs", phrase="", rule="lab", concept_id=other),
    ]
    DrugTests(record, hospital).add(visit, own)
    assert ("Complete blood count" in record.items[-1].phrase) is is_reported
