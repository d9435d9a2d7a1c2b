import json
from dataclasses import replace
from types import SimpleNamespace

import pytest

from synthosp.benchmark.environment.visible_chart import VisibleChart
from synthosp.benchmark.evaluate.error_policies import ErrorPolicies
from synthosp.benchmark.tasks import chart_errors, registry
from synthosp.benchmark.tasks.error_claims import typed_errors
from synthosp.benchmark.tasks.error_stage import error_tables
from synthosp.benchmark.tasks.views import View, view_without_conclusions
from synthosp.notes.audit import load_audit_cues
from synthosp.release.error_check import clean_chart, errors_recorded
from synthosp.release.reading import files_of
from synthosp.release.verify import audit_faults
from synthosp.schema.chart import ERROR_KINDS, Encounter, Instance, Label, PlantedError, Section
from synthosp.schema.settings import Settings
from synthosp.schema.tables import Tables
from synthosp.support.ids import seeded

PATIENTS = 30


@pytest.fixture(scope="module")
def planted(release, workspace):
    files = files_of(release)
    patient_ids = files.hospital.column("patients", "patient_id")[:PATIENTS]
    clean = Tables.merged([files.shared, files.hospital.of_patients(patient_ids)])
    settings = Settings(errors=0.4, workers=1, workspace=str(workspace.root))
    messy = Tables.merged([clean, error_tables(settings, clean)])
    labels = {each.gt_id: json.loads(each.ground_truth) for each in messy.rows(Label)}
    charts = messy.charts()
    asked = [
        (each, labels[each.gt_id], chart_errors.view(charts[each.patient_id], each.encounter_id))
        for each in messy.rows(Instance)
        if each.task == chart_errors.TASK
    ]
    errors = messy.rows(PlantedError)
    return SimpleNamespace(clean=clean, messy=messy, charts=charts, asked=asked, errors=errors)


def score(truth, view, answer):
    return registry.score(chart_errors.TASK, truth, answer, None, lambda: view, "strict")


def test_every_kind_is_planted_and_the_oracle_finds_them_all(planted):
    assert {each.kind for each in planted.errors} == set(ERROR_KINDS)
    assert {bool(truth["errors"]) for _, truth, _ in planted.asked} == {True, False}
    for _, truth, view in planted.asked:
        assert score(truth, view, chart_errors.oracle(truth)).reward == 1
        texts = {each.section_id: each.text for each in view.sections}
        for error in truth["errors"]:
            for place in filter(None, (error["place"], *error["evidence"])):
                assert texts[place["section_id"]][place["start"] : place["end"]] == place["quote"]


def test_the_other_tasks_keep_their_labels_their_evidence_and_their_hidden_answers(planted):
    assert set(planted.clean.rows(Label)) < set(planted.messy.rows(Label))
    for key, clean in planted.clean.charts().items():
        before, after = map(view_without_conclusions, (clean, planted.charts[key]))
        assert [e.section_id for e in before.sections] == [e.section_id for e in after.sections]
        assert {f.concept_id for f in after.facts} - {None} <= {f.concept_id for f in before.facts}
        assert source_words(before) == source_words(after)


def source_words(view):
    texts = {each.section_id: each.text for each in view.sections}
    return {
        f.fact_id: texts[f.section_id][f.start : f.end] for f in view.facts if f.origin == "source"
    }


def test_a_note_has_its_sections_and_taking_the_errors_out_gives_the_clean_text(planted):
    for key, clean in planted.clean.charts().items():
        chart = planted.charts[key]
        notes = {each.encounter_id: each.note_text for each in chart.encounters}
        assert all(each.text in notes[each.encounter_id] for each in chart.sections)
        own = [each for each in planted.errors if each.patient_id == key]
        assert clean_chart(chart, own).encounters == clean.encounters


def test_the_audit_accepts_exactly_the_recorded_errors(planted, workspace):
    cues = load_audit_cues(workspace)
    error = next(each for each in planted.errors if each.text.endswith(("-old", "y/o")))
    own = Tables.merged([planted.messy, planted.messy.of_patients([error.patient_id])])
    errors, sections = own.rows(PlantedError), own.rows(Section)

    def faults(**rows):
        return " ".join(errors_recorded(Tables.merged([own, Tables.of(**rows)])))

    assert not list(errors_recorded(planted.messy))
    assert not list(audit_faults(own, cues))
    fewer = [each for each in errors if each != error]
    assert "no error records" in faults(errors=fewer)
    [fault] = audit_faults(Tables.merged([own, Tables.of(errors=fewer)]), cues)
    assert "the stated age does not fit" in fault
    changed = [*sections[:-1], replace(sections[-1], text=sections[-1].text + " Fine.")]
    assert "no error records" in faults(sections=changed)
    notes = own.rows(Encounter)
    assert "no error records" in faults(encounters=[replace(notes[0], note_text="x"), *notes[1:]])
    clean = planted.clean.of_patients([error.patient_id])
    assert "does not have it" in faults(sections=clean.rows(Section))
    lied = [replace(each, true_value="another") for each in errors]
    assert "does not list the errors" in faults(errors=lied)


def test_the_view_has_no_coded_row_to_check_the_notes_against(planted):
    for instance, _, view in planted.asked:
        visible = VisibleChart.of_view(planted.charts[instance.patient_id], view)
        assert (visible.facts, visible.state, instance.inputs) == ([], [], "{}")
        lost = {each.encounter_id for each in planted.errors if not each.section_id}
        assert lost.isdisjoint(visible.visits)


def test_flagging_everything_nothing_or_the_rarest_lines_earns_little(planted, release):
    policies, rewards = ErrorPolicies(files_of(release)), {}
    for instance, truth, view in planted.asked:
        for name, answer in policies.attempts(view, seeded(instance.gt_id)):
            if name.startswith(("flag", "rarest")):
                rewards.setdefault(name, []).append(score(truth, view, answer).reward)
    assert len(rewards) == 5
    assert max(sum(own) / len(own) for own in rewards.values()) <= 0.3


TEXTS = {
    101: "- Aspirin 81 mg PO daily\n- Lisinopril 10 mg PO daily\n- Prednisone 20 mg PO daily",
    102: "- Aspirin 81 mg PO daily\n- Lisinopril 20 mg PO daily\n- Prednisone 5 mg PO daily",
    103: "She underwent appendectomy 2 weeks ago.",
    104: "Pain in the left knee. Swelling of the right knee.",
}
VIEW = View([Section(key, key + 100, 0, "hpi", text) for key, text in TEXTS.items()], [], [])
DOSE, NOTE = "wrong_dose_or_unit", "missing_note"
TRUTH = {
    "errors": [
        {
            "kind": DOSE,
            "place": {"section_id": 102, "start": 27, "end": 43},
            "evidence": [{"section_id": 101, "start": 27, "end": 43}],
        }
    ],
    "neutral_sections": [104],
    "neutral_missing_notes": [103],
    "neutral_drugs": ["prednisone"],
}
RIGHT = (DOSE, "ees_102", "Lisinopril 20 mg")


@pytest.mark.parametrize(
    ("entries", "reward"),
    [
        ([RIGHT], 1),
        ([(DOSE, "ees_101", "lisinopril 10mg")], 1),
        ([RIGHT, (DOSE, 101, "Lisinopril 10 mg")], 1),
        ([("Wrong dose", "102", None)], 1),
        ([(DOSE, 202, "20 mg")], 1),
        ([(DOSE, None, "Lisinopril 20 mg PO daily")], 1),
        ([(DOSE, "ees_102", "lisinopril is listed at 20 mg")], 1),
        ([("stale_text", "ees_102", "Lisinopril 20 mg")], 0.5),
        ([("stale_text", "ees_102", None)], 0),
        ([("stale_text", "ees_101", "Lisinopril 10 mg")], 0),
        ([(DOSE, "ees_102", "Aspirin 81 mg")], 0),
        ([(DOSE, None, "PO daily")], 0),
        ([RIGHT, (DOSE, "ees_102", "Aspirin 81 mg")], 2 / 3),
        ([RIGHT, (DOSE, "ees_999", "no such words")], 2 / 3),
        ([RIGHT, (DOSE, "ees_102", "5 mg")], 1),
        ([RIGHT, ("swapped_side", "ees_104", "right knee"), (NOTE, "ees_103", "underwent")], 1),
        ([RIGHT, (NOTE, "ees_101", None)], 2 / 3),
        ([], 0),
    ],
)
def test_either_side_of_a_conflict_earns_and_a_false_report_costs(entries, reward):
    errors = [dict(zip(("kind", "passage_id", "quote"), each, strict=True)) for each in entries]
    assert score(TRUTH, VIEW, {"errors": errors}).reward == pytest.approx(reward)


def test_a_clean_chart_pays_only_for_saying_so():
    clean = TRUTH | {"errors": []}
    assert score(clean, VIEW, {"errors": []}).reward == 1
    assert score(clean, VIEW, typed_errors("No errors.")).reward == 1
    assert score(clean, VIEW, typed_errors('wrong dose: "Lisinopril 20 mg"')).reward == 0
    assert score(TRUTH, VIEW, typed_errors('1. wrong dose: "Lisinopril 20 mg"\n')).reward == 1
    junk = [None, "none", [1], [{"quote": 7}], [{"quote": "x" * 3000}], [{}] * 21]
    for given in ({}, typed_errors(""), *({"errors": each} for each in junk)):
        assert score(clean, VIEW, given).metrics["malformed"]
