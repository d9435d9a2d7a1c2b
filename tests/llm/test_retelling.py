"""The note route on one whole patient, in this process."""

import json
from dataclasses import replace

import pytest

from lives import visit
from model_server import completion, data_of, model_server
from synthosp.llm.client import Client
from synthosp.notes.stage import NoteStage, note_sources
from synthosp.schema.settings import Settings

OPENING = "Seen in person. "


@pytest.fixture(scope="module")
def patient(lab, ontology):
    lab.load(
        visit(40, "cystitis", "She has dysuria and no flank pain. She works as a teacher."),
        visit(46, "influenza", "She has a cough. The cough wakes her. She has myalgias."),
    )
    mentions = [mention for each in lab.found for mention in each.mentions]
    sources = note_sources(lab.records(follow_ups=True), mentions)
    stage = NoteStage(lab.workspace, ontology, [], Settings(workers=1).pool)
    return stage, sources, stage.write(sources)


def retold_by(hpi, patient, folder):
    def reply(request):
        given = {name: each["source"] for name, each in data_of(request)["sections"].items()}
        return completion(given | {"hpi": hpi(given["hpi"])})

    stage, sources, drafts = patient
    with model_server(reply) as server:
        settings = server.settings(folder, llm_max_fallbacks=1.0)
        return *stage.retell(sources, drafts, Client(settings)), server.requests


def stated(notes):
    texts = {each.section_id: each.text for each in notes.sections}
    return {
        replace(each, start=0, end=0): texts[each.section_id][each.start : each.end]
        for each in notes.facts
    }


def test_only_source_visits_cost_a_call_and_every_fact_keeps_its_words(patient, tmp_path):
    drafts = patient[2]
    notes, _, requests = retold_by(lambda text: OPENING + text, patient, tmp_path)
    assert len(requests) == 2 < len(notes.encounters)
    for each in notes.encounters:
        assert bool(each.question_id) == (each.renderer == "llm") == (OPENING in each.note_text)
    assert stated(notes) == stated(drafts)
    [last] = [each for each in requests if data_of(each)["patient"]["age"] == "46-year-old"]
    assert "influenza" not in json.dumps(last).lower()


def test_a_rejected_note_is_the_templates(patient, tmp_path):
    notes, transcript, requests = retold_by(
        lambda text: f"{text} Takes colchicine.", patient, tmp_path
    )
    assert notes == patient[2]
    assert len(requests) == 2 * 3
    assert all("invented: hpi: colchicine" in each.faults for each in transcript.attempts)
