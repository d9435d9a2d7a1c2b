"""The plan, the disposition and the later notes of a source visit."""

from datetime import timedelta

import pytest

from care_cases import case, drugs, phrases
from synthosp.patients.care.episode import LAST_NOTE_DAY
from synthosp.patients.care.library import CareLibrary
from synthosp.schema.care import Line
from synthosp.support.errors import SynthospError
from synthosp.terminology.care_plans import load_care_plans

UNSTABLE = [
    (
        "hepatitis E",
        "A 27-year-old woman at 25 weeks' gestation is brought to the emergency department "
        "with vomiting and drowsiness. She has jaundice and asterixis. INR is 2.3, AST is "
        "3,900 U/L and ALT is 4,100 U/L.",
        "acute liver failure",
    ),
    (
        "hepatitis A",
        "A 44-year-old man comes to the physician with yellow eyes. He is confused. INR is "
        "1.9 and ALT is 2,800 U/L.",
        "acute liver failure",
    ),
    (
        "hepatitis B",
        "A 31-year-old man presents to the clinic with jaundice. A flapping tremor is "
        "present. Laboratory studies show an INR of 2.6.",
        "acute liver failure",
    ),
    (
        "autoimmune hepatitis",
        "A 22-year-old woman comes to the office with nausea. She is somnolent and has "
        "scleral icterus. AST is 1,500 U/L and INR is 3.1.",
        "acute liver failure",
    ),
    (
        "hypertrophic cardiomyopathy",
        "A 19-year-old man presents after collapsing during a soccer match. He regained "
        "consciousness after cardiopulmonary resuscitation. There is an S4.",
        "cardiac arrest, resuscitated",
    ),
    (
        "long QT syndrome",
        "A 16-year-old girl is brought to the emergency department after she collapsed while "
        "swimming. A lifeguard performed CPR.",
        "cardiac arrest, resuscitated",
    ),
    (
        "aortic stenosis",
        "A 70-year-old man is brought to the emergency department after he fainted at the gym"
        " this morning. He was successfully resuscitated by bystanders.",
        "collapse that needed resuscitation",
    ),
    (
        "Marfan syndrome",
        "A 24-year-old man is brought to the emergency department after a cardiac arrest. He "
        "was defibrillated in the field.",
        "cardiac arrest, resuscitated",
    ),
    (
        "vitamin B12 deficiency",
        "A 71-year-old woman comes to the physician with falls, dizziness and confusion. "
        "Blood pressure is 92/54 mm Hg. Hemoglobin is 5.6 g/dL.",
        "severe anemia",
    ),
    (
        "iron deficiency anemia",
        "A 34-year-old woman comes to the clinic with fatigue. Her hemoglobin concentration "
        "is 6.1 g/dL.",
        "severe anemia",
    ),
    (
        "folate deficiency",
        "A 58-year-old man comes to the office with dyspnea. Hematocrit is 17%.",
        "severe anemia",
    ),
    (
        "celiac disease",
        "A 9-year-old boy is brought to the physician with pallor. Hb is 52 g/L.",
        "severe anemia",
    ),
    (
        "acute gastroenteritis",
        "A 40-year-old man comes to the physician with diarrhea. Serum potassium is 2.3 mEq/L.",
        "severe hypokalemia",
    ),
    (
        "influenza",
        "A 52-year-old man comes to the physician with cough. Oxygen saturation is 87% on "
        "room air.",
        "hypoxemia",
    ),
    (
        "major depressive disorder",
        "A 30-year-old man is brought to the emergency department after a suicide attempt.",
        "risk of suicide",
    ),
]


@pytest.mark.parametrize(("diagnosis", "text", "problem"), UNSTABLE)
def test_an_unstable_patient_is_admitted_whatever_the_diagnosis(care, diagnosis, text, problem):
    record = care(case(diagnosis, text))
    assert record.visits[0].disposition in ("admitted", "icu")
    assert problem in phrases(record, "problem")
    assert {"admission", "discharge_summary"} <= {each.note_type for each in record.visits}


ED = "A 58-year-old man is brought to the emergency department "
VENTILATED = (
    ED + "with dyspnea. Oxygen saturation is 80%. He is intubated and on mechanical ventilation."
)
STAYS = [
    ("rabies", VENTILATED, "Lung-protective ventilation", "supplemental oxygen"),
    ("rabies", VENTILATED, "inpatient hospice", "Discharged home"),
    (
        "ischemic stroke",
        ED + "with right hemiparesis for 6 hours.",
        "inpatient rehabilitation",
        "Discharged home",
    ),
    (
        "acute pancreatitis",
        ED + "with epigastric pain. There is rebound tenderness.",
        "Nothing by mouth",
        "Start a low-fat diet",
    ),
    (
        "hemophilia A",
        ED + "with bleeding. Blood pressure is 80/50 mm Hg.",
        "type and crossmatch",
        "by Hospital Medicine",
    ),
    (
        "Lynch syndrome",
        ED + "after a seizure. CT shows a brain mass.",
        "Neurosurgery",
        "Home with return",
    ),
    ("hypoparathyroidism", ED + "after a seizure.", "fter a seizure, avoid", "Neurosurgery"),
    (
        "sarcoidosis",
        ED + "with vomiting. Serum calcium is 12.8 mg/dL.",
        "severe hypercalcemia",
        "Home with return",
    ),
]


@pytest.mark.parametrize(("diagnosis", "text", "wanted", "unwanted"), STAYS)
def test_the_stay_fits_how_ill_the_patient_is(care, diagnosis, text, wanted, unwanted):
    written = "\n".join(each.phrase for each in care(case(diagnosis, text)).items)
    assert wanted in written
    assert unwanted not in written


def test_psychiatry_follows_a_suicide_attempt(care):
    record = care(case("acetaminophen overdose", ED + "after a suicide attempt with pills."))
    assert "Psychiatry" in phrases(record, "referral")
    assert any("safety plan" in each for each in phrases(record, "advice"))


def test_a_consult_is_asked_by_the_team_that_called_it(care):
    record = care(case("long QT syndrome", ED + "after a cardiac arrest. He was defibrillated."))
    team = record.visits[0].department
    asked = [each.phrase for each in record.items if each.rule == "care_consult_asked"]
    assert asked
    assert all(team in each for each in asked)


def test_a_pack_without_a_plan_gives_the_time_of_the_recheck(hospital):
    library = CareLibrary(hospital)
    library.plans = {}
    assert library.plan_for("transient_synovitis").follow_up.days == 2


def test_a_stable_patient_goes_home(care):
    text = "A 34-year-old woman comes to the clinic with fatigue. Hemoglobin is 10.1 g/dL."
    record = care(case("iron deficiency anemia", text))
    assert {each.disposition for each in record.visits} == {"home"}
    assert drugs(record) == ["ferrous_sulfate"]


CROUP = "A 3-year-old girl is brought to the emergency department with a barking cough and stridor at rest."


@pytest.mark.parametrize(
    "answer",
    [
        "Nebulized adrenalin and steroid, then observation for 3 hours",
        "Observe after racemic epinephrine",
        "Supportive care with nebulized epinephrine and dexamethasone",
        "Inhaled adrenaline followed by a period of observation",
    ],
)
def test_the_answers_drugs_are_given(care, answer):
    given = drugs(care(case("croup", CROUP, answer)))
    assert sum("epinephrine" in each for each in given) == 1
    assert given.count("dexamethasone") == 1


@pytest.mark.parametrize(
    ("told", "drug"),
    [
        ("A tape test is positive and mebendazole is prescribed.", "mebendazole"),
        ("She is started on pyrantel pamoate.", "pyrantel_pamoate"),
        ("The physician prescribes mebendazole.", "mebendazole"),
        ("Treatment with albendazole is begun.", "albendazole"),
    ],
)
def test_no_second_drug_is_added_to_the_one_prescribed(care, told, drug):
    text = f"A 7-year-old girl is brought to the physician for perianal itching at night. {told}"
    record = care(case("pinworm infection", text))
    assert set(drugs(record, "start", "given", "continue")) == {drug}


def test_an_answer_can_stop_one_drug_and_start_another(care):
    text = "A 60-year-old man comes to the physician with a headache. He takes lisinopril."
    record = care(case("hypertension", text, "Discontinue lisinopril and start losartan"))
    assert (drugs(record, "stop"), drugs(record)) == (["lisinopril"], ["losartan"])


def test_an_answer_can_raise_a_dose(care):
    text = "A 50-year-old woman comes to the physician with fatigue. She takes levothyroxine."
    record = care(case("hypothyroidism", text, "Increase the levothyroxine dose"))
    before, after = (each for each in record.state if each.concept_id == "levothyroxine")
    assert before.stop == after.start
    assert before.dose != after.dose


@pytest.mark.parametrize(
    ("diagnosis", "text", "barred"),
    [
        (
            "streptococcal pharyngitis",
            "A 20-year-old man comes to the physician with a sore throat. He is allergic to "
            "penicillin.",
            "penicillin_class",
        ),
        (
            "deep vein thrombosis",
            "A 29-year-old woman at 20 weeks' gestation comes to the physician with leg swelling.",
            "direct_oral_anticoagulant",
        ),
        (
            "acne vulgaris",
            "A 6-year-old boy is brought to the physician with pimples.",
            "tetracycline_class",
        ),
        (
            "gout",
            "A 66-year-old man with chronic kidney disease comes to the physician with toe pain.",
            "nsaid",
        ),
    ],
)
def test_a_barred_drug_is_not_started(care, hospital, diagnosis, text, barred):
    started = drugs(care(case(diagnosis, text)))
    assert started
    assert barred not in hospital.clinical.closure(started)


def test_a_severe_reaction_stops_the_drug_and_becomes_an_allergy(care):
    text = "A 25-year-old woman comes to the emergency department with a blistering rash. She takes lamotrigine."
    record = care(case("Stevens-Johnson syndrome", text))
    assert drugs(record, "stop") == ["lamotrigine"]
    assert [each.concept_id for each in record.state if each.kind == "allergy"] == ["lamotrigine"]


def test_a_home_drug_keeps_the_questions_dose(care):
    text = (
        "A 60-year-old man comes to the physician with a sore throat. He takes lisinopril 40 "
        "mg daily and atorvastatin."
    )
    record = care(case("streptococcal pharyngitis", text))
    doses = {each.concept_id: each.dose for each in record.state if each.rxnorm}
    assert doses["lisinopril"] == "40 mg"
    assert doses["atorvastatin"]


PANCREATITIS = (
    "A 58-year-old woman comes to the emergency department with epigastric pain. Serum "
    "lipase is 1,240 U/L. Ultrasound of the abdomen shows gallstones."
)


def test_an_admission_runs_to_its_aftercare_and_repeats_no_test(care):
    record = care(case("acute pancreatitis", PANCREATITIS))
    notes = [each.note_type for each in record.visits]
    assert notes[:5] == ["ed", "admission", "consult", "procedure", "discharge_summary"]
    assert notes[5] == "office"
    assert "triglycerides" in phrases(record, "order")
    assert not {"lipase", "abdominal ultrasound"} & set(phrases(record, "order"))


def test_every_later_item_descends_from_the_diagnosis(care):
    record = care(case("acute pancreatitis", PANCREATITIS))
    [principal] = [each for each in record.items if each.origin == "derived"]
    hidden = {principal.item_id}
    for item in record.items:
        hidden |= {item.item_id} if hidden & set(item.derived_from) else set()
    later = [each for each in record.items if each.encounter_id != principal.encounter_id]
    assert later
    assert {each.item_id for each in later} <= hidden


def test_a_cancer_is_suspected_until_its_result_and_is_never_resolved(care):
    text = "A 68-year-old man comes to the physician with weight loss and blood in the stool."
    record = care(case("colorectal cancer", text))
    problems = [each for each in record.items if each.kind == "problem"]
    assert (problems[0].assertion, problems[1].assertion) == ("possible", "present")
    assert record.visits[1].note_type == "phone"
    assert not {"resolved", "improving"} & {each.course for each in problems}
    assert record.visits[-1].start.date() <= LAST_NOTE_DAY


def test_a_stroke_leaves_an_antiplatelet(care):
    text = (
        "A 70-year-old man is brought to the emergency department with weakness of the right arm."
    )
    record = care(case("ischemic stroke", text))
    day = record.visits[0].start.date() + timedelta(400)
    assert "aspirin" in [each.concept_id for each in record.state if each.is_active(day)]


def test_the_drugs_of_one_regimen_do_not_double_each_other(care):
    text = "A 3-day-old boy is brought to the emergency department with poor feeding. The pregnancy was uncomplicated."
    assert drugs(care(case("neonatal sepsis", text)))[:2] == ["ampicillin", "gentamicin"]


def test_a_heart_attack_keeps_the_aspirin_and_leaves_one_statin(care):
    text = "A 66-year-old man comes to the emergency department with chest pain. He takes aspirin and simvastatin."
    record = care(case("myocardial infarction", text))
    day = record.visits[0].start.date() + timedelta(60)
    taken = [each.concept_id for each in record.state if each.is_active(day)]
    assert not drugs(record, "hold")
    assert [taken.count(each) for each in ("aspirin", "atorvastatin", "simvastatin")] == [1, 1, 0]


def test_abuse_is_admitted_and_never_resolved(care):
    record = care(case("child abuse", "A 2-year-old boy is brought to the physician with bruises."))
    assert record.visits[0].disposition == "admitted"
    assert not {"resolved", "improving"} & {each.course for each in record.items}
    assert "resolved" not in {each.stop_reason for each in record.state}


def test_nothing_follows_a_death(care):
    text = (
        "A 70-year-old man is brought to the emergency department with chest pain. Despite "
        "appropriate care, he dies."
    )
    record = care(case("myocardial infarction", text))
    assert [each.disposition for each in record.visits] == ["died"]
    assert not drugs(record)


def test_a_line_is_read_in_its_parts():
    assert Line.model_validate("a|b (40 mg PO daily) 5d if c unless d|e") == Line(
        options=("a", "b"),
        dose="40 mg",
        route="PO",
        frequency="daily",
        days=5,
        only_if=("c",),
        unless=("d", "e"),
    )


def test_a_plan_with_an_unknown_drug_names_the_place(tmp_path, hospital):
    (tmp_path / "care").mkdir()
    (tmp_path / "care" / "own.yaml").write_text("asthma:\n  home: [albutarol]\n")
    with pytest.raises(SynthospError, match=r"own\.yaml, line 2: asthma\.home: .*albuterol"):
        load_care_plans([tmp_path], hospital.ontology.entries)
