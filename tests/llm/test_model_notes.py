"""The note route on one whole patient, in this process."""

import json
from dataclasses import replace

import pytest
from note_checker import point_of

from lives import visit
from model_notes import plain_note
from model_server import completion, data_of, model_server
from synthosp.benchmark.tasks.views import view_without_conclusions
from synthosp.llm.client import Client
from synthosp.notes.llm.brief import direction_of
from synthosp.notes.llm.jobs import check_prompts
from synthosp.notes.overlap import word_runs
from synthosp.notes.stage import NoteStage, note_sources
from synthosp.schema.chart import Chart
from synthosp.schema.settings import Settings
from synthosp.support.errors import SynthospError
from synthosp.support.workspace import Workspace

SENTENCE = "She works as a teacher."


@pytest.fixture(scope="module")
def patient(lab, ontology):
    lab.load(
        visit(40, "hypothyroidism", f"She has fatigue and no flank pain. {SENTENCE}"),
        visit(44, "influenza", "She has a cough. The cough wakes her. She has myalgias."),
    )
    mentions = [mention for each in lab.found for mention in each.mentions]
    sources = note_sources(lab.records(follow_ups=True), mentions)
    stage = NoteStage(lab.workspace, ontology, [], Settings(workers=1).pool)
    return stage, sources, stage.write(sources)


def written(patient, folder, edit=lambda text: text, **settings):
    def reply(request):
        return completion({name: edit(text) for name, text in plain_note(request).items()})

    stage, sources, drafts = patient
    with model_server(reply) as server:
        client = Client(server.settings(folder, llm_max_fallbacks=1.0, **settings))
        return *stage.write_by_model(sources, drafts, client), server.requests


def stated(notes):
    own = (each for each in notes.facts if each.rule != "repeat" and each.origin != "generated")
    return {replace(each, start=0, end=0, parent_fact_ids=()) for each in own}


def test_every_note_costs_one_call_and_keeps_its_facts(patient, tmp_path):
    notes, transcript, requests = written(patient, tmp_path)
    assert [each.faults for each in transcript.attempts if each.faults] == []
    assert len(requests) == len(notes.encounters) > 8
    assert {each.renderer for each in notes.encounters} == {"llm"}
    assert {e.encounter_id for e in transcript.attempts} == {
        e.encounter_id for e in notes.encounters
    }
    assert stated(notes) == stated(patient[2])
    assert not any("[" in each.note_text for each in notes.encounters)


def test_the_model_sees_neither_the_question_nor_the_future(patient, tmp_path):
    notes, _, requests = written(patient, tmp_path, llm_notes="source")
    assert all(bool(e.question_id) == (e.renderer == "llm") for e in notes.encounters)
    first, _ = sorted(requests, key=lambda each: data_of(each)["patient"]["age"])
    assert "teacher" in json.dumps(first)
    assert SENTENCE not in json.dumps(first)
    assert "myalgia" not in json.dumps(first)


def test_a_view_hides_the_diagnosis_from_a_note_of_one_paragraph(patient, tmp_path):
    notes, _, _ = written(patient, tmp_path, lambda text: text.replace("]\n[", "]. Also ["))
    record = patient[1][0].record
    assert {each.renderer for each in notes.encounters} == {"llm"}
    chart = Chart(
        patient=record.patient,
        encounters=notes.encounters,
        sections=notes.sections,
        facts=notes.facts,
        state=record.state,
    )
    whole, shown = (
        " ".join(each.text for each in sections).lower()
        for sections in (notes.sections, view_without_conclusions(chart).sections)
    )
    for secret in ("hypothyroid", "levothyroxine"):
        assert secret in whole
        assert secret not in shown
    assert "fatigue" in shown


def test_a_rejected_note_is_the_templates(patient, tmp_path):
    notes, transcript, requests = written(
        patient, tmp_path, lambda text: f"{text}\nTakes colchicine.", llm_notes="source"
    )
    assert notes == patient[2]
    assert len(requests) == 2 * 3
    assert all("invented: hpi: colchicine" in each.faults for each in transcript.attempts)


@pytest.mark.parametrize(
    ("copied", "renderer"),
    [
        ("She has a dry cough despite a week of rest in bed", "llm"),
        ("Dry cough, sore throat, runny nose, red eyes, stiff neck", "template"),
    ],
)
def test_a_note_that_repeats_its_question_is_reworded_or_replaced(patient, copied, renderer):
    stage, (source,), _ = patient
    first = next(each for each in source.record.visits if each.question_id)
    notes = stage.write(
        [
            replace(
                source,
                questions={first.question_id: copied},
                by_model={first.encounter_id: {"hpi": (f"{copied}.", [])}},
            )
        ]
    )
    (note,) = (each for each in notes.encounters if each.encounter_id == first.encounter_id)
    assert note.renderer == renderer
    assert word_runs(note.note_text).isdisjoint(word_runs(copied))


def test_a_change_of_dose_may_be_told_by_its_direction():
    listed = point_of(1, "medications", "", "medication").item
    listed = replace(listed, concept_id="amlodipine", dose="5 mg", frequency="daily")
    change = replace(listed, status="change")
    told = [
        direction_of(replace(change, **each), [listed])
        for each in ({"dose": "10 mg"}, {"dose": "2.5 mg"}, {"dose": "2.5 mg", "frequency": "BID"})
    ]
    assert told == ["increase", "decrease", None]


def test_a_prompt_that_asks_for_no_marks_is_refused(tmp_path):
    prompt = tmp_path / "prompts" / "llm" / "note_system.j2"
    prompt.parent.mkdir(parents=True)
    prompt.write_text("Rewrite the `source` of each section in your own words.")
    with pytest.raises(SynthospError, match=r"note_system\.j2: this prompt does not ask for marks"):
        check_prompts(Workspace(tmp_path))
