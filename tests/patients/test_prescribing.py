"""Drugs over time, and what is said when care ends. Each record goes through every step."""

import pytest

from helpers import question
from synthosp.patients import stage


@pytest.fixture
def chart(lab, hospital, monkeypatch):
    records, simulate = [], stage.simulate

    def keep(record, moments, hospital):
        records.append(record)
        return simulate(record, moments, hospital)

    monkeypatch.setattr(stage, "simulate", keep)

    def build(diagnosis, text):
        lab.load(question(text, diagnosis=diagnosis))
        hospital.clinical.related.cache_clear()
        sources = stage.Sources(lab._all("items"), lab._all("mentions"))
        assert not stage.build_patients(hospital, sources).withheld
        return records[-1]

    return build


def states(record, concept_id):
    return [each for each in record.state if each.concept_id == concept_id]


def advice(record):
    return " ".join(each.phrase for each in record.items if each.kind == "advice")


WOMAN = "A 52-year-old woman comes to the physician with fatigue. "
RUSHED = "A 30-year-old man is brought to the emergency department "


@pytest.mark.parametrize(
    ("diagnosis", "text", "drug"),
    [
        ("Graves disease", "She has a tremor. She takes levothyroxine.", "levothyroxine"),
        ("lung cancer", "She takes chlorthalidone. Serum calcium is 12.2 mg/dL.", "chlorthalidone"),
        ("renal artery stenosis", "She takes lisinopril.", "lisinopril"),
        ("acute intermittent porphyria", "She takes phenytoin for epilepsy.", "phenytoin"),
        ("renal artery stenosis", "She takes metformin. Creatinine is 2.1 mg/dL.", "metformin"),
    ],
)
def test_a_barred_home_drug_is_stopped(chart, diagnosis, text, drug):
    record = chart(diagnosis, WOMAN + text)
    assert {each.stop_reason for each in states(record, drug)} == {"contraindicated"}
    assert bool(states(record, "levetiracetam")) == (drug == "phenytoin")


def test_only_one_renin_angiotensin_blocker_goes_on(chart):
    record = chart("migraine", WOMAN + "She takes lisinopril and losartan for hypertension.")
    both = states(record, "lisinopril") + states(record, "losartan")
    [source] = [each.start.date() for each in record.visits if each.question_id]
    assert len({each.concept_id for each in both if not each.stop or each.stop > source}) == 1
    assert len([each for each in both if not each.stop]) == 1


def test_an_intravenous_drug_does_not_go_home(chart):
    text = RUSHED + "with agitation. His medications include intravenous diazepam."
    [diazepam] = states(chart("cocaine intoxication", text), "diazepam")
    assert diazepam.stop


def test_high_dose_steroid_ends_in_a_taper(chart):
    record = chart("pineal tumor", RUSHED + "with headache, confusion and papilledema.")
    by_vein, *by_mouth = states(record, "dexamethasone")
    assert (by_vein.route, {each.route for each in by_mouth}) == ("IV", {"PO"})
    assert "Then taper dexamethasone" in advice(record)


def test_no_plan_gives_a_high_dose_of_steroid_for_good(chart):
    record = chart("giant cell arteritis", WOMAN + "She has a headache and jaw claudication.")
    courses = states(record, "prednisone")
    assert courses
    assert all(each.stop for each in courses)
    assert "Then taper prednisone" in advice(record)


def test_a_drip_ends_with_the_stay(chart):
    told = "with chest pain after using cocaine. Blood pressure is 210/124 mm Hg. "
    record = chart("cocaine intoxication", RUSHED + told + "He is given intravenous nitroglycerin.")
    [left] = [each.start.date() for each in record.visits if each.note_type == "discharge_summary"]
    drips = [each for each in record.state if each.route == "IV"]
    assert drips
    assert all(each.stop <= left for each in drips)


def test_type_1_diabetes_is_listed_with_insulin(chart):
    record = chart("migraine", WOMAN + "She has a history of type 1 diabetes mellitus.")
    assert not states(record, "insulin_glargine")[0].stop
    assert any(e.concept_id == "insulin_glargine" and e.section != "plan" for e in record.items)


def test_levothyroxine_follows_thyroidectomy(chart):
    record = chart("medullary thyroid carcinoma", WOMAN + "She has a thyroid nodule.")
    assert not states(record, "levothyroxine")[0].stop


def test_an_amebic_abscess_gets_a_whole_course(chart):
    record = chart("amebic liver abscess", RUSHED + "with fever and abdominal pain.")
    assert sum((e.stop - e.start).days for e in states(record, "metronidazole")) >= 7


def test_an_overdose_gets_an_infusion_and_further_care(chart):
    text = RUSHED + "after a suicide attempt with an overdose of acetaminophen."
    record = chart("acetaminophen overdose", text)
    assert "21-hour protocol" in states(record, "n_acetylcysteine")[0].frequency
    assert "Continue mental health care" in advice(record)


@pytest.mark.parametrize(
    ("cause", "allergen"),
    [("after eating lobster", "shellfish"), ("after a bee sting", "insect venom")],
)
def test_the_cause_of_anaphylaxis_becomes_an_allergy(chart, cause, allergen):
    record = chart("anaphylaxis", f"{RUSHED}with wheezing and hives {cause}.")
    assert allergen in [each.name for each in record.state if each.kind == "allergy"]
    assert "No further follow-up" not in advice(record)


def test_a_miscarriage_needs_no_long_term_follow_up(chart):
    text = "A 28-year-old woman at 9 weeks' gestation comes to the physician with vaginal bleeding."
    assert "long-term follow-up" not in advice(chart("spontaneous abortion", text))


def test_nitrous_oxide_is_not_blamed_for_malignant_hyperthermia(chart):
    text = "A 30-year-old man has fever and rigidity. He was given nitrous oxide and isoflurane."
    record = chart("malignant hyperthermia", text)
    allergies = {each.concept_id for each in record.state if each.kind == "allergy"}
    assert allergies & {"isoflurane", "nitrous_oxide"} == {"isoflurane"}
