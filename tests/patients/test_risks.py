"""How a plan, and a join, allow for what the patient already has."""

import re
from dataclasses import replace

import pytest

from care_cases import case, drugs, phrases
from contradictions import contradictions
from lives import visit
from synthosp.patients.care.words import is_simple, short, without_timing

OFFICE = "A 58-year-old man comes to the physician "
ED = "A 58-year-old man comes to the emergency department "


def whole(lab, *told):
    lab.load(case(*told))
    [record] = lab.records(keep_single_visits=True, follow_ups=True)
    return record


def plan(record):
    return " ".join(each.phrase for each in record.items if each.section == "plan")


@pytest.mark.parametrize(
    ("diagnosis", "text", "words"),
    [
        ("cholecystitis", ED + "with pain. He has hemophilia A.", "Hematology"),
        ("cholecystitis", ED + "with pain. He has heart failure.", "cardiac risk"),
        ("cellulitis", ED + "with a red leg. He takes lithium.", "lithium level"),
        (
            "colorectal cancer",
            OFFICE + "with fatigue. He takes warfarin.",
            "when to pause warfarin",
        ),
        ("tinea pedis", OFFICE + "with itch. Platelet count is 70,000/mm3.", "repeat platelet"),
        ("tinea pedis", OFFICE + "with itch. His pulse is 118/min.", "Recheck vital signs"),
        ("rabies", ED + "with fever and confusion.", "acyclovir"),
    ],
)
def test_the_plan_names_what_makes_the_case_unusual(care, diagnosis, text, words):
    assert words in plan(care(case(diagnosis, text)))


def test_a_known_disease_bars_the_drugs_that_its_plan_avoids(care):
    usual = care(case("ankle sprain", OFFICE + "with ankle pain."))
    record = care(case("ankle sprain", OFFICE + "with ankle pain. He has diabetic nephropathy."))
    assert {"ibuprofen", "naproxen"} & set(drugs(usual))
    assert not {"ibuprofen", "naproxen"} & set(drugs(record))


def test_a_disease_that_loses_its_drug_goes_to_its_specialist(care):
    text = OFFICE + "with a sore throat. He has Graves disease and takes methimazole."
    assert "now untreated, so Endocrinology" in plan(care(case("agranulocytosis", text)))


def test_a_reaction_that_is_over_gets_no_resuscitation(care):
    text = OFFICE + "because of hives 2 days ago after a bee sting. The hives have resolved."
    record = care(case("anaphylaxis", text))
    assert record.visits[0].disposition == "home"
    assert "normal_saline" not in drugs(record)


@pytest.mark.parametrize(("found", "is_open"), [("", False), ("an open ", True)])
def test_only_an_open_fracture_is_washed_out(care, found, is_open):
    text = f"{ED}after a fall. An x-ray shows {found or 'a '}fracture of the tibia."
    assert ("washout" in plan(care(case("tibial fracture", text)))) == is_open


def test_a_second_disease_enters_the_problem_list(care):
    record = care(case("cellulitis", ED + "with a red leg. An ECG shows atrial fibrillation."))
    assert "atrial_fibrillation" in {each.concept_id for each in record.state}


def test_a_drug_that_needs_tests_has_them_at_later_visits(lab):
    record = whole(lab, "gout", OFFICE + "with toe pain. He takes warfarin.")
    assert "INR: in the target range." in phrases(record, "narrative")


def test_a_stay_keeps_the_lists_that_the_patient_came_with(lab):
    text = ED + "with skin sloughing. He has gout and takes allopurinol."
    record = whole(lab, "Stevens-Johnson syndrome", text)
    [admission] = [each for each in record.visits if each.note_type == "admission"]
    named = {e.section for e in record.items_of(admission) if e.concept_id == "allopurinol"}
    assert {"medications", "allergies"} <= named
    assert not list(contradictions(record))
    [chart] = lab.charts(keep_single_visits=True, follow_ups=True)
    [note] = [each.note_text for each in chart.encounters if each.note_type == "admission"]
    assert re.search(r"(?i)allopurinol[^\n;]*stopped", note), note
    record.items = [
        replace(e, concept_id=None, state_id=None)
        if e.encounter_id == admission.encounter_id
        else e
        for e in record.items
    ]
    assert {kind for kind, _ in contradictions(record)} == {
        "a stay's notes disagree on a home drug",
        "an allergy is missing",
    }


@pytest.mark.parametrize(
    ("later", "more", "is_joined"),
    [
        ("acute appendicitis", "", False),
        ("acute appendicitis", "She has systemic lupus erythematosus.", True),
        ("tinea pedis", "", True),
        ("tinea pedis", "She has no history of serious illness.", False),
        ("fibromyalgia", "", False),
    ],
)
def test_no_case_follows_a_disease_that_it_should_have_told(lab, later, more, is_joined):
    lab.load(visit(30, "systemic lupus erythematosus"), visit(36, later, more))
    assert len(lab.patients().patients) == is_joined


def test_only_a_plain_name_goes_into_a_sentence():
    assert without_timing("bladder scan now with a catheter if it is full") == "bladder scan"
    assert without_timing("chest x-ray at 6 hours") == "chest x-ray"
    assert short("hand, foot and mouth disease") == "hand, foot and mouth disease"
    assert short("gout, left foot") == "gout"
    assert is_simple("chest pain")
    assert not is_simple("pain relieved by leaning forward")
