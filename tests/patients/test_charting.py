from dataclasses import replace
from datetime import datetime, time, timedelta

import pytest

from lives import visit
from synthosp.patients.body import Body
from synthosp.patients.hospital import Hospital
from synthosp.schema.record import PatientRecord

GOUT = {"diagnosis": "gout", "complaint": "a 2-day history of pain in the great toe", "sex": "man"}


def record_of(lab, *questions, **settings):
    lab.load(*questions)
    [record] = lab.records(keep_single_visits=True, **settings)
    return record


def notes_of(record):
    return [record.items_of(each) for each in record.visits if each.question_id]


def generated(items, section):
    return {
        e.concept_id or e.phrase for e in items if (e.origin, e.section) == ("generated", section)
    }


def test_nothing_is_added_that_bears_on_the_diagnosis(lab, ontology):
    [note] = notes_of(record_of(lab, visit(40, "pneumonia", complaint="pleuritic chest pain")))
    added = {name for part in ("ros", "physical_exam", "vitals") for name in generated(note, part)}
    assert added
    assert added.isdisjoint({"fever", "cough", "dyspnea", "temperature", "respiratory_rate"})
    assert not any(each.system == "respiratory" and each.origin == "generated" for each in note)


def test_a_question_that_calls_the_vital_signs_normal_gets_normal_values(lab):
    asked = visit(40, "pneumonia", "Vital signs are within normal limits.", complaint="a cough")
    [note] = notes_of(record_of(lab, asked))
    vitals = {each.concept_id: each.flag for each in note if each.section == "vitals"}
    assert vitals["temperature"] == vitals["heart_rate"] == "normal"
    assert not any("Vital signs" in each.phrase for each in note)


def test_a_stated_value_is_never_given_twice(lab):
    [note] = notes_of(record_of(lab, visit(50, more="His pulse is 91/min.", **GOUT)))
    assert [each.value for each in note if each.concept_id == "heart_rate"] == [91]


def test_lists_are_carried(lab):
    first = visit(
        50, more="He has hypertension. He takes amlodipine. He is allergic to penicillin.", **GOUT
    )
    before, after = notes_of(record_of(lab, first, visit(53, "influenza", sex="man")))
    carried = {each.concept_id: each for each in after if each.origin == "carried"}
    assert {"hypertension", "amlodipine", "penicillin", "gout"} <= carried.keys()
    [diagnosis] = [each for each in before if each.origin == "derived"]
    assert carried["gout"].derived_from == (diagnosis.item_id,)
    assert "gout" not in {each.concept_id for each in before if each.section == "pmh"}


def test_a_blanket_denial_gives_way_to_the_lists(lab):
    first = visit(50, "cellulitis", "He takes aspirin. He is allergic to penicillin.", sex="man")
    second = visit(53, "influenza", "He is otherwise healthy. He takes no medications.", sex="man")
    _, after = notes_of(record_of(lab, first, second))
    assert {"aspirin", "penicillin"} <= {each.concept_id for each in after}
    assert not any(e.assertion == "absent" and e.kind in ("medication", "allergy") for e in after)
    assert not any("healthy" in each.phrase for each in after)


def test_an_empty_list_is_said_to_be_empty(lab):
    [note] = notes_of(record_of(lab, visit(20, "influenza")))
    assert {e.section for e in note if e.rule == "empty_list"} == {
        "pmh",
        "medications",
        "allergies",
    }


def test_a_habit_is_drawn_only_where_no_question_or_disease_speaks_of_it(lab):
    silent, smoker, tied = (
        generated(notes_of(record_of(lab, asked))[0], "social_history")
        for asked in (
            visit(50, **GOUT),
            visit(50, more="He smokes a pack of cigarettes daily.", **GOUT),
            visit(60, "lung cancer", complaint="hemoptysis"),
        )
    )
    assert "smoking" in silent
    assert "smoking" not in smoker | tied


def test_a_stated_size_holds_on_its_day_and_stays_near_it(lab, ontology, workspace):
    record = record_of(lab, visit(50, more="He is 160 cm tall and weighs 110 kg.", **GOUT))
    body, day = (
        Body(record, Hospital(None, ontology, None, None, workspace)),
        record.visits[0].start.date(),
    )
    assert (body.height_cm(day), body.weight_kg(day)) == (160, 110)
    assert body.weight_kg(day + timedelta(700)) == pytest.approx(110, abs=4)


def test_no_list_is_called_empty_beside_an_illness_that_no_pack_knows(lab):
    plain = visit(40, "influenza", sex="man")
    asked = visit(40, "influenza", "He has a history of a rare gland disorder.", sex="man")
    for question, denied in ((plain, {"medication"}), (asked, set())):
        record = record_of(lab, question)
        empty = {each.kind for each in record.items if each.rule == "empty_list"}
        assert empty - {"allergy"} == denied


def test_a_lasting_disease_keeps_a_pulse_out_of_its_own_story_alone(lab):
    asked = visit(45, "graves_disease", complaint="a 2-month history of palpitations")
    record = record_of(lab, visit(39, "influenza"), asked, follow_ups=True)
    _, source = [each for each in record.visits if each.question_id]
    with_pulse = {each.encounter_id for each in record.items if each.concept_id == "heart_rate"}
    earlier = {e.encounter_id for e in record.visits if e.start < source.start - timedelta(200)}
    assert source.encounter_id not in with_pulse
    assert earlier & with_pulse


def test_a_small_baby_catches_up(lab, ontology, workspace):
    asked = visit(30, "influenza", sex="man")
    record = record_of(lab, asked)
    born = replace(record.visits[0], start=datetime.combine(record.patient.birth_date, time()))
    baby = PatientRecord(patient=record.patient, visits=[born])
    weight = {"concept_id": "weight", "value": 1.8, "unit": "kg", "origin": "source"}
    baby.add(born, kind="result", section="vitals", phrase="weight", rule="", **weight)
    body = Body(baby, Hospital(None, ontology, None, None, workspace))
    assert body.weight_kg(born.start.date()) == 1.8
    assert body.weight_kg(born.start.date() + timedelta(4 * 365)) > 13


def normals(note):
    return [each for each in note if each.rule == "normal_finding"]


def test_no_normal_line_is_in_a_system_that_the_question_touches(lab):
    [plain] = notes_of(record_of(lab, visit(50, **GOUT)))
    [note] = notes_of(record_of(lab, visit(50, more="His belly rumbles. He is winded.", **GOUT)))
    assert {"abdomen", "respiratory"} <= {each.system for each in normals(plain)}
    assert not {"abdomen", "respiratory"} & {each.system for each in normals(note)}
    assert not any("distress" in each.phrase for each in normals(plain))


def test_a_patient_who_refuses_is_not_examined(lab):
    [note] = notes_of(record_of(lab, visit(50, more="He refuses a physical exam.", **GOUT)))
    assert {each.section for each in normals(note)} <= {"ros"}


@pytest.mark.parametrize(
    ("told", "section"),
    [
        ("She once had hives after taking an antibiotic.", "allergies"),
        ("She swallows two pills each morning.", "medications"),
    ],
)
def test_no_list_is_called_empty_beside_a_word_of_it(lab, told, section):
    [note] = notes_of(record_of(lab, visit(20, "influenza", told)))
    assert section not in {each.section for each in note if each.rule == "empty_list"}


def test_what_a_question_establishes_stays_with_or_without_a_concept(lab):
    told = "His past surgical history includes a Z-plasty. He had a pacemaker placed 3 years ago."
    first = visit(50, more=f"{told} He smokes cigarettes.", **GOUT)
    _, after = notes_of(record_of(lab, first, visit(55, "influenza", sex="man")))
    carried = [each for each in after if each.origin == "carried"]
    assert {"pacemaker_placement", "smoking"} <= {each.concept_id for each in carried}
    assert any(each.phrase.endswith("plasty") for each in carried)


@pytest.mark.parametrize(("told", "is_carried"), [("has", True), ("is a carrier of", False)])
def test_a_relatives_disease_is_carried_only_where_its_name_says_it_all(lab, told, is_carried):
    first = visit(50, more=f"His mother {told} cystic fibrosis.", **GOUT)
    _, after = notes_of(record_of(lab, first, visit(55, "influenza", sex="man")))
    assert ("cystic_fibrosis" in {each.concept_id for each in after}) == is_carried


def test_an_allergy_that_a_later_question_tells_was_there_before(lab):
    later = visit(55, "influenza", "He is allergic to penicillin.", sex="man")
    before, _ = notes_of(record_of(lab, visit(50, **GOUT), later))
    assert [each.concept_id for each in before if each.section == "allergies"] == ["penicillin"]


def test_a_visit_for_hypertension_has_a_blood_pressure(lab):
    record = record_of(lab, visit(50, "hypertension", complaint="headache"), follow_ups=True)
    follow_ups = [e for e in record.visits if e.follows_encounter_id and e.note_type == "office"]
    assert follow_ups
    for each in follow_ups:
        assert "systolic_blood_pressure" in {i.concept_id for i in record.items_of(each)}


def test_sizes_follow_a_percentile_and_a_loss_of_weight(lab, ontology, workspace):
    def weights(asked, *days_before):
        record = record_of(lab, asked)
        body = Body(record, Hospital(None, ontology, None, None, workspace))
        return [body.weight_kg(record.visits[0].start.date() - timedelta(n)) for n in days_before]

    before, now = weights(
        visit(50, more="He has lost 10 kg over the past 3 months.", **GOUT), 95, 0
    )
    assert before - now == pytest.approx(10, abs=1.5)
    [small] = weights(visit(8, "influenza", "She is at the 3rd percentile for weight.", "girl"), 0)
    assert 19 < small < 23


@pytest.mark.parametrize(("age", "is_explained"), [(51, False), (56, True)])
def test_years_with_no_note_of_a_lasting_problem_are_accounted_for(lab, age, is_explained):
    _, note = notes_of(record_of(lab, visit(50, **GOUT), visit(age, "influenza", sex="man")))
    assert any(each.rule == "outside_care" for each in note) == is_explained


def test_a_history_that_cannot_be_denied_still_has_a_line(lab):
    [note] = notes_of(record_of(lab, visit(20, "influenza", complaint="recurrent fevers")))
    assert [each.rule for each in note if each.section == "pmh"] == ["none_on_file"]


def test_a_patient_in_intensive_care_gets_no_stock_examination(lab):
    [note] = notes_of(record_of(lab, visit(50, "septic shock", "She is intubated.")))
    assert not any(each.rule == "normal_finding" for each in note)


def test_a_wasted_adult_was_not_always_thin(lab):
    record = record_of(lab, visit(50, "influenza", "She appears cachectic."))
    body, day = Body(record, lab.hospital()), record.visits[0].start.date()
    assert body.weight_kg(day) < 0.85 * body.weight_kg(day - timedelta(1000))


def test_a_chronic_disease_of_the_history_is_not_cured_untold(lab):
    record = record_of(lab, visit(50, "influenza", "She has a history of chronic hepatitis C."))
    assert [each.stop for each in record.state if each.concept_id == "hepatitis_c"] == [None]


def test_no_relative_is_drawn_beside_a_denied_family_history(lab):
    [note] = notes_of(record_of(lab, visit(50, "influenza", "Family history is unremarkable.")))
    assert not generated(note, "family_history")


@pytest.mark.parametrize(
    ("told", "word"),
    [
        ("His past medical history is not significant.", "significant"),
        ("He has been healthy until now.", "healthy"),
        ("He has previously been healthy without any childhood illnesses.", "healthy"),
    ],
)
def test_a_history_that_is_called_empty_gives_way_to_the_list(lab, told, word):
    _, note = notes_of(record_of(lab, visit(50, **GOUT), visit(53, "influenza", told, sex="man")))
    assert not any(word in each.phrase for each in note)


def test_marijuana_makes_no_former_smoker(lab):
    first = visit(50, more="He used to smoke marijuana.", **GOUT)
    _, note = notes_of(record_of(lab, first, visit(53, "influenza", sex="man")))
    assert "former_smoker" not in {each.concept_id for each in note}


def test_a_stroke_of_the_history_stays_among_the_past_problems(lab):
    first = visit(60, more="He had a stroke 3 years ago.", **GOUT)
    _, note = notes_of(record_of(lab, first, visit(62, "influenza", sex="man")))
    assert ("stroke", "past") in {(e.concept_id, e.time) for e in note if e.section == "pmh"}


def test_an_allergy_is_listed_once(lab):
    first = visit(50, more="He takes lisinopril but has an allergy to aspirin.", **GOUT)
    _, note = notes_of(record_of(lab, first, visit(53, "influenza", sex="man")))
    assert [each.phrase for each in note if each.section == "allergies"] == ["aspirin"]


def test_a_feared_pregnancy_with_a_negative_test_is_none(lab):
    told = "She is very concerned about pregnancy. A urine pregnancy test is negative."
    record = record_of(lab, visit(24, "influenza", told))
    assert not any("prenatal" in each.phrase for each in record.items)
