from dataclasses import replace
from datetime import timedelta

import pytest

from lives import visit, with_text
from synthosp.notes.audit import Auditor, load_audit_cues
from synthosp.notes.stage import NoteStage
from synthosp.release import audit_check
from synthosp.schema.chart import Section
from synthosp.schema.settings import Settings
from synthosp.schema.tables import Tables
from synthosp.support.shards import Pool


@pytest.fixture(scope="module")
def audit(ontology, ontology_tables, workspace):
    return Auditor(ontology, ontology_tables.edges("excludes1"), load_audit_cues(workspace)).faults


@pytest.fixture(scope="module")
def chart(lab):
    return lab.chart(
        visit(30, "influenza"), visit(32, "acute appendicitis"), visit(34, "type 2 diabetes")
    )


def test_a_sound_chart_has_no_fault(audit, chart):
    assert audit(chart) == []


def test_a_past_problem_bars_no_diagnosis(audit, chart):
    assert audit(with_text(chart, 2, "pmh", "Past problems:\n- Type 1 diabetes mellitus")) == []


@pytest.mark.parametrize(
    ("planted", "fault"),
    [
        ([(0, "hpi", "Which of the following is best?")], "exam wording"),
        ([(0, "imaging", "A chest x-ray is shown.")], "exam wording"),
        ([(0, "hpi", "You examine her.")], "exam wording"),
        ([(0, "psh", "- Cholecystectomy (05/2099)")], "a date in the future"),
        ([(0, "hpi", "Despite care, she dies.")], "a visit after death"),
        ([(0, "psh", "She had an appendectomy.")], "acute_appendicitis after appendectomy"),
        ([(2, "pmh", "- Type 1 diabetes mellitus")], "Excludes1"),
        (
            [(0, "allergies", "Allergic to penicillin."), (2, "plan", "- Start amoxicillin.")],
            "despite an allergy",
        ),
        ([(0, "pmh", "She is G3P3."), (2, "pmh", "She is G1P1.")], "parity goes down"),
        ([(0, "vitals", "Ht 160 cm"), (2, "vitals", "Ht 180 cm")], "height changes"),
        (
            [
                (0, "social_history", "She denies tobacco."),
                (1, "social_history", "She has smoked for 13 years."),
            ],
            "has smoked since before",
        ),
        ([(1, "pmh", "- Asthma\nShe is otherwise healthy.")], "called healthy"),
        ([(1, "medications", "- Metformin\nShe takes no medications.")], "takes no medications"),
    ],
)
def test_planted_words_are_caught(audit, chart, planted, fault):
    for change in planted:
        chart = with_text(chart, *change)
    assert any(fault in each.cause for each in audit(chart))


def test_a_wrong_age_sex_or_death_date_is_caught(audit, chart):
    def faults(**changes):
        return " ".join(map(str, audit(replace(chart, patient=replace(chart.patient, **changes)))))

    assert "stated age" in faults(birth_date=chart.patient.birth_date - timedelta(800))
    assert "stated sex" in faults(sex="M")
    assert "after death" in faults(death_date=chart.encounters[0].start.date())


def test_a_fact_from_a_later_visit_is_caught(audit, chart):
    planted = replace(chart.facts[0], parent_fact_ids=(chart.facts[-1].fact_id,))
    [fault] = audit(replace(chart, facts=[planted, *chart.facts[1:]]))
    assert (fault.encounter_id, fault.cause) == (
        planted.encounter_id,
        "a fact comes from a later visit",
    )


def test_a_once_only_disease_twice_is_caught(audit, chart):
    second = chart.encounters[1]
    again = replace(second, encounter_id=1, start=second.start + timedelta(1))
    sections = [
        replace(s, encounter_id=1, section_id=-s.section_id)
        for s in chart.sections
        if s.encounter_id == second.encounter_id
    ]
    facts = [
        replace(f, encounter_id=1, section_id=-f.section_id, fact_id="again")
        for f in chart.facts
        if f.encounter_id == second.encounter_id and f.origin == "derived"
    ]
    twice = replace(
        chart,
        encounters=[*chart.encounters, again],
        sections=chart.sections + sections,
        facts=chart.facts + facts,
    )
    assert any("diagnosed twice" in each.cause for each in audit(twice))


def test_a_barred_drug_in_pregnancy_is_caught(audit, lab):
    chart = lab.chart(
        visit(30, "influenza", sex="woman at 20 weeks' gestation"), keep_single_visits=True
    )
    faults = audit(with_text(chart, 0, "medications", "- Lisinopril"))
    assert any("lisinopril in pregnancy" in each.cause for each in faults)


def test_the_builds_check_reads_again_only_notes_that_changed_or_were_never_audited(
    lab, ontology, ontology_tables, workspace, monkeypatch
):
    lab.load(visit(30, "influenza"), visit(32, "gout"))
    records = Tables.of(**vars(lab.patients()), mentions=lab._all("mentions"), questions=())
    written = NoteStage(workspace, ontology, [], Pool()).write_tables(records)
    real, read = Auditor.faults, []
    monkeypatch.setattr(Auditor, "faults", lambda *given: read.append(1) or real(*given))

    def check(**changed):
        tables = Tables.merged([ontology_tables, records, written, Tables.of(**changed)])
        return list(audit_check.audit(Settings(workspace=str(workspace.root)), tables))

    assert (check(), read) == ([], [])
    assert (check(audits=[]), read) == ([], [1])
    first, *others = written.rows(Section)
    assert check(sections=[replace(first, text="Which of the following"), *others]) == [
        f"encounter {first.encounter_id}: exam wording: Which of the following"
    ]
