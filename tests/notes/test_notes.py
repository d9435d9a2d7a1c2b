import re
from datetime import datetime, time

import pytest

from helpers import question
from lives import section, visit
from synthosp.notes.context import age_in_words
from synthosp.notes.marks import Marker, Statement
from synthosp.support.errors import SynthospError
from synthosp.support.templates import Templates
from synthosp.support.workspace import Workspace

FLU, STREP = "influenza", "streptococcal pharyngitis"


def test_each_visit_is_at_its_stated_age(lab):
    chart = lab.chart(visit(30, FLU), visit(33, STREP))
    ages = [age_in_words(chart.patient.birth_date, each.start.date()) for each in chart.encounters]
    assert ages == ["30-year-old", "33-year-old"]
    assert all(each.start.weekday() < 5 for each in chart.encounters)


def test_problems_resolve_or_stay_and_drugs_run_out_or_stay(lab):
    chart = lab.chart(visit(30, "hypothyroidism"), visit(32, STREP), visit(34, FLU))
    first, last = section(chart, 0, "pmh"), section(chart, 2, "pmh").splitlines()
    assert first == ""
    assert [line.split(" (")[0] for line in last] == [
        "Active Problem List:",
        "- Hypothyroidism",
        "Past Problems:",
        "- Streptococcal pharyngitis",
    ]
    assert section(chart, 2, "medications") == "Home Medications:\n- Levothyroxine"


@pytest.mark.parametrize("who", ["woman at 20 weeks' gestation", "postpartum woman"])
def test_a_drug_stops_before_a_pregnancy(lab, who):
    pregnant = visit(33, FLU, sex=who)
    chart = lab.chart(visit(30, STREP, "She takes lisinopril and levothyroxine."), pregnant)
    assert section(chart, 1, "medications") == "Home Medications:\n- Levothyroxine"


def test_an_acute_disease_may_leave_a_lasting_one(lab):
    chart = lab.chart(visit(30, "acute HIV infection"), visit(33, FLU, "She has HIV infection."))
    assert "- HIV infection" in section(chart, 1, "pmh")
    assert "resolved" not in chart.encounters[1].note_text


def test_an_age_in_hours_and_a_time_of_day_set_the_clock(lab):
    newborn = question("A 40-hour-old girl has a fever.", diagnosis="neonatal sepsis")
    chart = lab.chart(newborn, keep_single_visits=True)
    midnight = datetime.combine(chart.patient.birth_date, time())
    assert 40 <= (chart.encounters[0].start - midnight).total_seconds() / 3600 < 40 + 24
    chart = lab.chart(visit(30, FLU, "It got worse this morning."), keep_single_visits=True)
    assert chart.encounters[0].start.hour < 12


def test_the_usual_plan_leaves_out_a_drug_that_did_harm(lab):
    alone = lab.chart(visit(53, "diabetic nephropathy"), keep_single_visits=True)
    assert "lisinopril" in section(alone, 0, "plan")
    chart = lab.chart(
        visit(50, "ACE inhibitor-induced angioedema", "She is uninsured."),
        visit(53, "diabetic nephropathy"),
    )
    assert "lisinopril" not in section(chart, 1, "plan")
    assert chart.patient.insurance == "Self-pay"


def test_the_usual_plan_leaves_out_a_drug_that_was_not_tolerated(lab):
    man = visit(70, "benign prostatic hyperplasia", "He could not tolerate tamsulosin.", sex="man")
    assert "tamsulosin" not in section(lab.chart(man, keep_single_visits=True), 0, "plan")


def test_surgery_and_allergies_stay_and_bar_the_usual_drug(lab):
    chart = lab.chart(
        visit(30, "acute appendicitis", "She is allergic to penicillin."), visit(33, STREP)
    )
    assert section(chart, 1, "psh").startswith("- Appendectomy (")
    assert section(chart, 1, "allergies").lower() == "- penicillin"
    assert "cillin" not in section(chart, 1, "plan")


def test_a_dated_condition_is_in_the_earlier_history(lab):
    chart = lab.chart(
        visit(30, STREP, "She is otherwise healthy."),
        visit(33, FLU, "She has had asthma since childhood."),
    )
    [since] = re.findall(r"- Asthma \(since (\d+)\)", section(chart, 0, "pmh"))
    assert 0 < int(since) - chart.patient.birth_date.year < 12
    assert "healthy" not in chart.encounters[0].note_text
    assert chart.encounters[0].dropped_denials == ("healthy",)
    [fact] = [each for each in chart.facts if each.rule == "backdated_history"]
    assert (fact.origin, len(fact.mention_ids)) == ("generated", 1)


def test_an_undated_later_condition_is_not_in_the_earlier_note(lab):
    chart = lab.chart(visit(50, STREP), visit(54, FLU, "She has hypertension."))
    assert "ypertension" not in chart.encounters[0].note_text


def test_follow_ups_track_a_problem_and_add_no_diagnosis(lab):
    lab.load(visit(30, FLU), visit(33, STREP), visit(36, "acute cystitis"))
    charts = [chart for seed in range(6) for chart in lab.charts(follow_ups=True, seed=seed)]
    generated = [
        (chart, each) for chart in charts for each in chart.encounters if not each.question_id
    ]
    assert generated
    for chart, each in generated:
        assert each.encounter_type == "follow_up"
        assert (
            each.follows_encounter_id
            == chart.encounters[chart.encounters.index(each) - 1].encounter_id
        )
        assert {f.origin for f in chart.facts if f.encounter_id == each.encounter_id} <= {
            "carried",
            "generated",
        }


def test_vitals_make_a_line_and_labs_a_table(lab):
    more = (
        "Her temperature is 39°C (102.2°F), pulse is 110/min, and blood pressure is 100/60 mm Hg. The fetal heart rate "
        "is 150/min. Laboratory studies show:\nSodium 128 mEq/L\nZorblat titer 1:64\nWhat is next?"
    )
    chart = lab.chart(visit(30, FLU, more), keep_single_visits=True)
    assert section(chart, 0, "vitals").splitlines()[0] == "T 39 °C, HR 110/min, BP 100/60 mm Hg"
    assert "fetal heart rate is 150/min" in chart.encounters[0].note_text
    rows = [" ".join(line.split()) for line in section(chart, 0, "labs").splitlines()]
    assert rows[-2:] == ["Sodium 128 mEq/L (135-146) L", "Zorblat titer 1:64"]
    texts = {each.section_id: each.text for each in chart.sections}
    [pulse] = [each for each in chart.facts if each.concept_id == "heart_rate"]
    assert (texts[pulse.section_id][pulse.start : pulse.end], pulse.value) == ("HR 110/min", 110)


def test_the_diagnosis_is_in_the_assessment_only_and_the_department_follows_the_complaint(lab):
    chart = lab.chart(visit(30, "lichen planus"), keep_single_visits=True)
    assert [s.section_type for s in chart.sections if "ichen planus" in s.text] == ["assessment"]
    assert chart.encounters[0].department in ("Family Medicine", "Internal Medicine")


def test_a_vignettes_text_is_never_run_as_a_template(lab):
    chart = lab.chart(visit(30, FLU, "She has a tattoo of {{ 7 * 7 }}."), keep_single_visits=True)
    assert "{{ 7 * 7 }}" in chart.encounters[0].note_text


def test_marks_may_overlap():
    marker, (first, second) = Marker(), (Statement(name, "source", "rule") for name in "ab")
    text, spans = marker.resolve(
        "> " + marker.mark_spans("abcdef", [(0, 4, first), (2, 6, second)])
    )
    assert (text, spans) == ("> abcdef", [(2, 6, first), (4, 8, second)])


@pytest.mark.parametrize("broken", ["{% if %}", "{{ missing.name }}"])
def test_a_bad_template_gets_its_file_and_line(tmp_path, broken):
    (tmp_path / "prompts" / "notes").mkdir(parents=True)
    (tmp_path / "prompts" / "notes" / "hpi.j2").write_text(f"Fine\n{broken}\n")
    with pytest.raises(SynthospError, match=r"hpi\.j2, line 2"):
        Templates.of_prompts(Workspace(tmp_path), "notes").render("hpi")


def test_a_drug_that_maintains_a_lasting_disease_outlasts_its_usual_course(lab):
    chart = lab.chart(visit(30, "primary adrenal insufficiency"), visit(33, FLU))
    assert "- Hydrocortisone" in section(chart, 1, "medications")


def test_the_carried_list_is_not_headed_as_whole_when_the_story_names_drugs_too(lab):
    later = visit(33, FLU, "She has hypertension treated with amlodipine.")
    chart = lab.chart(visit(30, "hypothyroidism"), later)
    assert (
        section(chart, 1, "medications")
        == "Home Medications (besides those noted above):\n- Levothyroxine"
    )


def test_a_diagnosis_takes_the_place_of_one_that_it_rules_out(lab):
    mania = visit(30, "bipolar I disorder", "She has a history of major depressive disorder.")
    problems = section(lab.chart(mania, visit(33, FLU)), 1, "pmh")
    assert "Bipolar I" in problems
    assert "depressive" not in problems


@pytest.mark.parametrize(
    ("diagnosis", "more", "line"),
    [
        (STREP, "She looks ill. Examination shows pallor. She is started on IV fluids.", "cillin"),
        ("C. difficile colitis", "She takes an antibiotic.", "- Start vancomycin."),
        ("second-degree AV block", "", "for admission"),
        ("Alzheimer disease", "She has confusion.", "Disposition: Home"),
    ],
)
def test_the_plan_suits_the_case(lab, diagnosis, more, line):
    chart = lab.chart(visit(70, diagnosis, more), keep_single_visits=True)
    assert line in section(chart, 0, "plan")


def test_the_usual_plan_leaves_out_a_drug_that_an_old_infarction_bars(lab):
    headache = visit(55, "cluster headache", "She had a myocardial infarction 2 years ago.")
    assert "triptan" not in section(lab.chart(headache, keep_single_visits=True), 0, "plan")


def test_an_operation_for_something_else_cures_no_lasting_disease(lab):
    bleeder = visit(
        30, "von Willebrand disease", "Examination shows bruises. She undergoes an appendectomy."
    )
    chart = lab.chart(bleeder, visit(33, FLU))
    assert "resolved" not in section(chart, 1, "pmh")


def test_no_medications_is_cut_where_a_listed_disease_needs_one(lab):
    chart = lab.chart(
        visit(30, STREP, "She has type 1 diabetes."), visit(33, FLU, "She takes no medications.")
    )
    assert chart.encounters[1].dropped_denials == ("no_medications",)


def test_a_decision_to_wait_is_not_followed_by_the_usual_drugs(lab):
    waits = "Examination shows exudates. A decision is made to observe."
    assert "cillin" not in section(
        lab.chart(visit(30, STREP, waits), keep_single_visits=True), 0, "plan"
    )


def test_vitals_taken_twice_are_two_lines(lab):
    twice = "Her pulse is 127/min and respirations are 16/min. She coughs. Her pulse is 90/min."
    chart = lab.chart(visit(30, FLU, twice), keep_single_visits=True)
    assert section(chart, 0, "vitals") == "HR 127/min, RR 16/min\nRepeat: HR 90/min"


def test_the_plan_does_not_start_what_a_known_disease_is_already_getting(lab):
    known = "She has major depressive disorder and takes fluoxetine."
    plans = [
        section(lab.chart(visit(30, "major depression", more), keep_single_visits=True), 0, "plan")
        for more in (known, "")
    ]
    assert ["Start" in each for each in plans] == [False, True]
    assert "Review antidepressant therapy" in plans[0]


def test_nor_does_it_where_the_answer_is_a_procedure(lab):
    known = "A 70-year-old man with major depressive disorder is admitted because of weight loss. "
    asked = question(
        known + "Which of the following is the most appropriate next step in management?",
        "Electroconvulsive therapy",
        diagnosis="major depression",
    )
    plan = section(lab.chart(asked, keep_single_visits=True), 0, "plan")
    assert ("electroconvulsive" in plan, "Start" in plan) == (True, False)


def test_a_drug_for_another_disease_outlasts_the_visit_and_displaces_nothing(lab):
    more = "She has HIV infection. Examination shows crackles. She is started on antiretroviral therapy."
    chart = lab.chart(visit(30, "Pneumocystis pneumonia", more), visit(33, FLU))
    assert "Start trimethoprim" in section(chart, 0, "plan")
    assert "Antiretroviral therapy" in section(chart, 1, "medications")


@pytest.mark.parametrize(
    ("age", "pulse", "goes_home"), [(30, 126, False), (30, 104, True), (4, 126, True)]
)
def test_an_adult_whose_pulse_outruns_her_pressure_is_not_sent_home(lab, age, pulse, goes_home):
    vitals = f"Her pulse is {pulse}/min and blood pressure is 100/60 mm Hg."
    chart = lab.chart(visit(age, FLU, vitals, sex="female"), keep_single_visits=True)
    assert ("Disposition: Home" in section(chart, 0, "plan")) == goes_home


@pytest.mark.parametrize(
    ("diagnosis", "listed"),
    [
        ("inflammatory bowel disease", "Active Problem List:\n- Inflammatory bowel disease"),
        ("hemolytic anemia", "Past Problems:\n- Hemolytic anemia"),
    ],
)
def test_a_nonspecific_state_leaves_the_list_unless_it_is_permanent(lab, diagnosis, listed):
    assert listed in section(lab.chart(visit(30, diagnosis), visit(33, FLU)), 1, "pmh")


def test_a_disease_of_an_organ_that_is_already_out_needs_no_plan_and_is_over(lab):
    removed = visit(40, "adenomyosis", "She had a hysterectomy a month ago.")
    chart = lab.chart(removed, visit(43, FLU))
    assert "hysterectomy" not in section(chart, 0, "plan")
    assert "Past Problems:\n- Adenomyosis" in section(chart, 1, "pmh")


def test_a_grunt_that_is_a_tic_admits_nobody(lab):
    tics = visit(9, "Tourette syndrome", sex="boy", complaint="shrugging and grunting")
    assert "Disposition: Home" in section(lab.chart(tics, keep_single_visits=True), 0, "plan")
