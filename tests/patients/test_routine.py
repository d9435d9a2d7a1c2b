"""Background and routine care, on small charts drawn with several seeds."""

import re
from datetime import date, timedelta
from itertools import combinations, pairwise
from random import Random
from string import Template

import pytest

from lives import visit
from synthosp.patients.clinical_graph import ClinicalGraph
from synthosp.patients.hospital import Hospital
from synthosp.patients.people import load_people
from synthosp.patients.routine.calendar import working_day
from synthosp.patients.routine.library import Background, Library, Past
from synthosp.patients.routine.note import spin
from synthosp.schema.settings import Settings
from synthosp.support.errors import SynthospError
from synthosp.support.workspace import Workspace

SEEDS = range(4)
FRACTURE = {"diagnosis": "distal radius fracture", "complaint": "a 1-day history of wrist pain"}


def lives(lab, *questions, seeds=SEEDS, **settings):
    lab.load(*questions)
    settings = {"follow_ups": True, "keep_single_visits": True} | settings
    return [record for seed in seeds for record in lab.records(seed=seed, **settings)]


def routine(record):
    return [e for e in record.visits if not e.question_id and not e.follows_encounter_id]


def source(record):
    return next(each for each in record.visits if each.question_id)


def concepts(record, note):
    return {each.concept_id for each in record.items_of(note)}


def drawn(records, kind):
    rows = (each for record in records for each in record.state if each.kind == kind)
    return [each for each in rows if each.origin in ("background", "routine")]


@pytest.fixture(scope="module")
def adults(lab):
    return lives(lab, visit(58, **FRACTURE), seeds=range(20))


def test_a_choice_may_hold_choices_and_plain_brackets_stay():
    wordings = {spin("(a|the (dry|wet)) cough (mild)", Random(seed)) for seed in range(40)}
    assert wordings == {"a cough (mild)", "the dry cough (mild)", "the wet cough (mild)"}


def test_the_setting_decides_the_amount(lab):
    def count(**settings):
        records = lives(lab, visit(58, **FRACTURE), seeds=range(2), **settings)
        return sum(len(routine(each)) for each in records)

    assert count(follow_ups=False) == count(routine_visits=0) == 0
    assert 0 < count(routine_visits=2) < count(routine_visits=12)


def test_visits_are_on_working_days_and_have_a_history_and_a_plan(adults):
    for record in adults:
        assert routine(record)
        for each in routine(record):
            assert each.start.weekday() < 5
            assert each.start.date() <= date(2025, 12, 31)
            assert sum(i.kind == "follow_up" for i in record.items_of(each)) <= 1
            assert {"hpi", "assessment", "plan"} <= {i.section for i in record.items_of(each)}


def test_adults_get_conditions_allergies_operations_and_minor_illnesses(adults):
    problems = {each.concept_id: each for each in drawn(adults, "problem")}
    assert {"hypertension", "upper_respiratory_infection"} <= problems.keys()
    assert problems["hypertension"].stop is None
    assert problems["upper_respiratory_infection"].stop_reason == "resolved"
    assert all(each.reaction for each in drawn(adults, "allergy"))
    assert drawn(adults, "allergy")
    assert drawn(adults, "surgery")


def test_a_raised_dose_ends_one_row_and_begins_another(adults):
    changes = [(r, i) for r in adults for i in r.items if i.status == "change"]
    assert changes
    for record, item in changes:
        rows = [each for each in record.state if each.concept_id == item.concept_id]
        [(old, new)] = [(a, b) for a, b in pairwise(rows) if b.item_id == item.state_id]
        assert (old.stop, old.stop_reason) == (new.start, "replaced")
        assert float(old.dose.split()[0]) < float(new.dose.split()[0])


def test_no_visit_is_booked_on_a_moving_holiday():
    for day in (date(2020, 11, 26), date(2018, 9, 3), date(2019, 5, 27)):
        assert working_day(day) == day + timedelta(1)
        assert working_day(day + timedelta(7)) == day + timedelta(7)


def test_the_kidneys_are_checked_when_a_drug_that_bears_on_them_is_started_or_raised(adults):
    drugs = ("lisinopril", "losartan", "hydrochlorothiazide")
    changes = [
        [each for each in record.items if each.encounter_id == item.encounter_id]
        for record in adults
        for item in record.items
        if item.concept_id in drugs and item.status in ("start", "change")
    ]
    assert changes
    for note in changes:
        assert any(e.concept_id == "creatinine" or "metabolic panel" in e.phrase for e in note)
        assert any("creatinine in 2 weeks" in each.phrase for each in note)


def test_ldl_stays_at_goal_on_a_statin_and_no_plan_restates_a_result(adults):
    items = [each for record in adults for each in record.items]
    courses = {each.course for each in items if each.concept_id == "hyperlipidemia"}
    assert "controlled" in courses
    assert "above goal" not in courses
    assert not any(e.section == "plan" and re.search("(is|are) normal", e.phrase) for e in items)


def test_a_young_woman_is_checked_for_pregnancy_before_an_ace_inhibitor(lab):
    told = "She was diagnosed with hypertension 2 years ago. She takes lisinopril."
    [record] = lives(lab, visit(40, more=told, **FRACTURE), seeds=[0])
    items = (i for each in routine(record) for i in record.items_of(each))
    assert any("negative pregnancy test" in each.phrase for each in items)


def test_a_patient_on_methotrexate_has_blood_counts_and_no_minor_illness(lab):
    told = "She has had rheumatoid arthritis for 12 years. She takes methotrexate."
    [record] = lives(lab, visit(58, more=told, **FRACTURE), seeds=[0])
    items = [i for each in routine(record) for i in record.items_of(each)]
    assert any(e.kind == "order" and "complete blood count" in e.phrase for e in items)
    assert not any(each.stop_reason == "resolved" for each in drawn([record], "problem"))


def test_a_review_continues_the_drug_that_a_source_visit_started_for_the_condition(lab):
    told = "She has had type 2 diabetes mellitus for 15 years."
    [record] = lives(lab, visit(58, "hyperosmolar hyperglycemic state", told), seeds=[0])
    items = [i for each in routine(record) for i in record.items_of(each)]
    insulin = [e for e in items if e.status == "continue" and "insulin" in (e.concept_id or "")]
    assert insulin
    assert all(each.derived_from for each in insulin)


def test_no_drug_is_doubled_or_given_against_an_allergy(lab, adults):
    clinical = ClinicalGraph(lab.graph)
    for record in adults:
        days = {each.encounter_id: each.start.date() for each in record.visits}
        drugs = [each for each in record.state if each.kind == "medication"]
        for allergy in (each for each in record.state if each.kind == "allergy"):
            assert not any(
                clinical.provokes_allergy(e.concept_id, allergy.concept_id) for e in drugs
            )
        for one, other in combinations(drugs, 2):
            if {one.origin, other.origin} & {"background", "routine"}:
                is_same = clinical.duplicates(one.concept_id, other.concept_id)
                assert not (is_same and one.overlaps(other, days))


def test_no_visit_falls_within_a_source_visits_story(lab):
    story = visit(45, "acute bronchitis", complaint="a 14-month history of cough")
    for record in lives(lab, story):
        day = source(record).start
        assert routine(record)
        assert not any(
            day - timedelta(425) < e.start < day + timedelta(21) for e in routine(record)
        )


def test_nothing_routine_follows_a_grave_diagnosis(lab):
    records = lives(lab, visit(62, "pancreatic cancer", complaint="a 2-week history of jaundice"))
    assert any(map(routine, records))
    assert all(each.start < source(r).start for r in records for each in routine(r))


def test_a_newcomer_has_no_earlier_visit(lab):
    records = lives(lab, visit(40, more="She recently immigrated from Peru.", **FRACTURE))
    assert any(map(routine, records))
    assert all(each.start > source(r).start for r in records for each in routine(r))


def test_a_patient_who_takes_nothing_gets_no_drug_for_good_until_later(lab):
    records = lives(lab, visit(58, more="She takes no medications.", **FRACTURE), seeds=range(8))
    lasting = [
        (row.start, source(record).start.date())
        for record in records
        for row in drawn([record], "medication")
        if row.stop_reason != "completed"
    ]
    assert lasting
    assert all(start > day for start, day in lasting)


def test_routine_care_is_no_evidence_for_a_lasting_label(lab):
    story = visit(55, "hypothyroidism", complaint="a 2-month history of fatigue")
    items = [i for r in lives(lab, story) for v in routine(r) for i in r.items_of(v)]
    items = [each for each in items if not each.derived_from]
    tied = {"tsh", "ldl", "fatigue", "cold_intolerance", "constipation", "dry_skin", "myalgia"}
    assert items
    assert not tied & {each.concept_id for each in items}


def test_a_line_about_a_source_diagnosis_descends_from_it(lab):
    story = visit(55, "hypothyroidism", complaint="a 2-month history of fatigue")
    sections = set()
    for record in lives(lab, story):
        descent = {each.item_id for each in record.items if each.origin == "derived"}
        for item in record.items:
            descent |= {item.item_id} if descent & set(item.derived_from) else set()
        for item in (i for each in routine(record) for i in record.items_of(each)):
            is_named = item.concept_id in ("hypothyroidism", "levothyroxine", "tsh")
            assert (item.item_id in descent) == is_named
            sections |= {item.section} if is_named else set()
    assert {"plan", "labs"} <= sections


def test_a_dated_condition_is_diagnosed_at_a_routine_visit(lab):
    told = "She was diagnosed with hypertension 2 years ago. She takes amlodipine."
    for record in lives(lab, visit(58, more=told, **FRACTURE), seeds=range(4)):
        [row] = [each for each in record.state if each.concept_id == "hypertension"]
        [first] = [each for each in routine(record) if each.encounter_id == row.encounter_id]
        said = {(i.concept_id, i.status or i.flag) for i in record.items_of(first)}
        assert {("amlodipine", "start"), ("systolic_blood_pressure", "high")} <= said
        assert ("amlodipine", "taken") not in said
        assert abs((source(record).start - first.start).days - 730) < 30
        earlier = (i for e in record.visits if e.start < first.start for i in record.items_of(e))
        assert not any(each.concept_id in ("hypertension", "amlodipine") for each in earlier)


def test_an_old_condition_is_listed_from_the_first_note(lab):
    told = "She has had type 2 diabetes mellitus for 15 years. She takes metformin."
    for record in lives(lab, visit(58, more=told, **FRACTURE), seeds=range(4)):
        first = record.visits[0]
        assert first in routine(record)
        assert {"type_2_diabetes_mellitus", "metformin"} <= {
            i.concept_id for i in record.items_of(first)
        }


@pytest.mark.parametrize(
    ("diagnosis", "told", "first", "second"),
    [
        (
            "hypoparathyroidism",
            "She has a history of thyroidectomy and hypothyroidism. She takes levothyroxine.",
            "thyroidectomy",
            "levothyroxine",
        ),
        (
            "diabetic retinopathy",
            "She has type 2 diabetes mellitus. She takes metformin.",
            "metformin",
            "type_2_diabetes_mellitus",
        ),
    ],
)
def test_no_earlier_note_lists_the_one_without_the_other(lab, diagnosis, told, first, second):
    records = lives(lab, visit(58, diagnosis, told, complaint="tingling"), seeds=range(3))
    listed = [
        concepts(e, note) for e in records for note in routine(e) if note.note_type == "office"
    ]
    assert any(first in each for each in listed)
    assert all(second in each for each in listed if first in each)


def test_an_organ_that_a_case_needs_is_not_removed(lab, adults, monkeypatch):
    library = lab._parts[Library]
    certain = {"appendectomy": Past(share=1, ages=(9, 32))}
    monkeypatch.setattr(library, "background", Background(allergies={}, operations=certain))

    def operations(question):
        return [each.concept_id for each in drawn(lives(lab, question, seeds=[0]), "surgery")]

    assert operations(visit(50, **FRACTURE)) == ["appendectomy"]
    assert not operations(visit(50, "acute appendicitis"))


def test_a_small_child_has_well_visits_with_vaccines_unless_unvaccinated(lab):
    def vaccines(more):
        child = visit(
            2, "acute otitis media", more, sex="girl", complaint="a 1-day history of ear pain"
        )
        return {
            i.phrase
            for r in lives(lab, child, seeds=range(4))
            for i in r.items
            if i.kind == "immunization"
        }

    assert "DTaP vaccine" in vaccines("")
    assert not vaccines("She has not received any vaccinations.")


def test_a_pregnancy_comes_only_after_the_last_source_visit(lab):
    found = 0
    for record in lives(lab, visit(27, **FRACTURE), seeds=range(10)):
        prenatal = [e for e in routine(record) if e.department == "Obstetrics and Gynecology"]
        if prenatal:
            found += 1
            assert source(record).start < prenatal[0].start
            between = [
                e for e in record.visits if prenatal[0].start <= e.start <= prenatal[-1].start
            ]
            assert between == prenatal
            heard = [e for e in record.items if e.concept_id == "fetal_heart_rate"]
            assert {(e.section, e.system) for e in heard} == {("physical_exam", "fetal")}
            assert "postpartum" in concepts(record, prenatal[-1])
    assert found


def test_a_questions_pregnancy_is_known_to_every_note_and_followed_to_its_end(lab):
    asked = visit(28, "acute cystitis", sex="woman, gravida 1, para 0, at 18 weeks' gestation")
    for record in lives(lab, asked, seeds=range(2)):
        began = source(record).start - timedelta(weeks=18)
        during = [e for e in record.visits if began < e.start < began + timedelta(weeks=38)]
        assert len(during) >= 4
        assert all("pregnancy" in concepts(record, e) for e in during if e.note_type == "office")
        [after] = [each for each in record.visits if "postpartum" in concepts(record, each)]
        assert after.follows_encounter_id == source(record).encounter_id


def test_a_later_questions_history_never_appears_unexplained(lab):
    told = "She has gout, hypertension and psoriasis. She takes allopurinol and lisinopril."
    later = visit(58, "influenza", told)
    for record in lives(lab, visit(52, **FRACTURE), later):
        assert sum(bool(each.question_id) for each in record.visits) == 2
        for name in ("gout", "hypertension", "psoriasis"):
            first = next(each for each in record.visits if name in concepts(record, each))
            assert first in routine(record)
            own = [each for each in record.items_of(first) if each.concept_id == name]
            assert any(e.course == "new diagnosis" or e.rule == "routine_outside" for e in own)


def test_a_condition_with_no_script_is_reviewed_with_its_drug(lab):
    told = "She has had rheumatoid arthritis for 12 years. She takes hydroxychloroquine."
    for record in lives(lab, visit(58, more=told, **FRACTURE), seeds=range(2)):
        items = (i for each in routine(record) for i in record.items_of(each))
        assert ("hydroxychloroquine", "continue") in {(i.concept_id, i.status) for i in items}


@pytest.mark.parametrize(
    ("told", "days"),
    [
        ("She has a history of progressive weakness.", 700),
        ("She had a stillbirth 2 years ago.", 990),
    ],
)
def test_no_routine_note_falls_in_a_past_that_it_could_not_tell(lab, told, days):
    for record in lives(lab, visit(36, more=told, **FRACTURE), seeds=range(2)):
        day = source(record).start
        assert routine(record)
        assert not any(day - timedelta(days) < each.start < day for each in routine(record))


def test_nothing_routine_needs_a_removed_organ(lab):
    def screened(told):
        records = lives(lab, visit(45, more=told, **FRACTURE), seeds=range(2))
        return any("Pap test" in each.phrase for record in records for each in record.items)

    assert screened("")
    assert not screened("She had a hysterectomy 10 years ago.")


@pytest.mark.parametrize("told", ["lung cancer", "myasthenia gravis", "acromegaly"])
def test_no_routine_visit_passes_over_a_grave_history(lab, told):
    [record] = lives(lab, visit(58, more=f"She has a history of {told}.", **FRACTURE), seeds=[0])
    assert not routine(record)


def test_what_a_question_calls_recent_is_in_no_earlier_note(lab):
    [record] = lives(lab, visit(58, more="She has newly diagnosed gout.", **FRACTURE), seeds=[0])
    before = [each for each in routine(record) if each.start < source(record).start]
    assert before
    assert not any("gout" in concepts(record, each) for each in before)


def test_no_condition_of_youth_is_drawn_late_in_life(adults):
    assert "acne_vulgaris" not in {each.concept_id for each in drawn(adults, "problem")}


def test_a_smoker_is_advised_to_stop(lab):
    records = lives(lab, visit(50, more="She smokes a pack of cigarettes daily.", **FRACTURE))
    assert any(each.rule == "routine_smoking" for record in records for each in record.items)


def test_every_wording_is_a_clean_sentence(lab, adults):
    library, words = lab._parts[Library], dict.fromkeys(("he", "him", "his", "side"), "x")
    scripts = [*library.illnesses.values(), *library.checkups, *library.services.values()]
    scripts += [e for c in library.conditions.values() for e in (c.onset, c.review, c.at_goal) if e]
    for line in (e for script in scripts for e in script.plan if e.say and not e.kind):
        for seed in range(6):
            text = Template(spin(line.say, Random(seed))).substitute(words)
            assert text.endswith(".")
            assert not re.search(r"\||  | [,.;]|\b(\w+) \1\b", text), text


def test_an_unknown_id_is_reported_with_its_file_and_line(lab, tmp_path):
    folder = tmp_path / "ontologies" / "routine"
    folder.mkdir(parents=True)
    (folder / "illnesses.yaml").write_text("ankle_sprain:\n  plan:\n    - {drug: ibuprofn}\n")
    workspace = Workspace(tmp_path)
    hospital = Hospital(
        clinical=ClinicalGraph(lab.graph),
        ontology=lab.knowledge.ontology,
        people=load_people(workspace),
        settings=Settings(),
        workspace=workspace,
    )
    with pytest.raises(SynthospError, match=r"illnesses.yaml, line 3: .*drug with the id ibuprofn"):
        Library(hospital)
