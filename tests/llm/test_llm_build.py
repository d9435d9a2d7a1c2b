import json
import os
import re
import subprocess
import sys
import threading

import pytest

from helpers import WHICH_DIAGNOSIS, invoke, question
from model_server import completion, data_of, echo, model_server
from synthosp.diagnose.proposals import read_proposal
from synthosp.diagnose.stage import extract_cases
from synthosp.release.reading import ReleaseFiles
from synthosp.schema.chart import Encounter
from synthosp.schema.provenance import READY, Attempt, SourceRecord
from synthosp.support.files import files_under

KEY = "sk-secret-0123456789"
BUILD = ("build", "--specialty", "Ophthalmology", "--renderer", "llm", "--llm-model", "m")


def retell(request):
    """New wording for the history; but for one patient in five, a drug that was never given."""
    sections = json.loads(echo(request)[1]["choices"][0]["message"]["content"])
    is_invented = int(re.match(r"\d*", data_of(request)["patient"]["age"])[0] or 1) % 10 == 0
    sections["hpi"] = f"Seen in person. {sections['hpi']}" + " Takes colchicine." * is_invented
    return completion(f"```json\n{json.dumps(sections)}\n```")


@pytest.mark.slow
def test_a_killed_build_resumes_and_its_release_replays_offline(warm, tmp_path, monkeypatch):
    monkeypatch.setenv("SYNTHOSP_LLM_API_KEY", KEY)
    (tmp_path / "synthosp.toml").write_text("follow_ups = false")
    stalled, killed = threading.Event(), threading.Event()

    def stall(request):
        stalled.set()
        killed.wait(60)
        return retell(request)

    with model_server(*[retell] * 10, stall, retell) as server:
        arguments = (*BUILD, "--llm-base-url", server.url, "--llm-concurrency", "1", "--out", "out")
        with subprocess.Popen(
            [sys.executable, "-m", "synthosp", *arguments], env=os.environ
        ) as build:
            assert stalled.wait(120)
            build.kill()
        killed.set()
        assert not (tmp_path / "out").exists()
        result = invoke(*arguments)
    assert result.exit_code == 0, result.output
    sent = [json.dumps(each) for each in server.requests]
    assert [each for each in set(sent) if sent.count(each) > 1] == [sent[10]]

    files = ReleaseFiles(tmp_path / "out")
    visits = {each.question_id: each for each in files.hospital.rows(Encounter) if each.question_id}
    attempts = files.shared.rows(Attempt)
    assert sorted(each.question_id for each in attempts if each.attempt == 1) == sorted(visits)
    lost = {each.question_id for each in attempts if each.attempt == 3}
    assert lost == {key for key, each in visits.items() if each.renderer == "template"} != set()
    assert all(("Seen in person." in e.note_text) == (e.renderer == "llm") for e in visits.values())
    assert not any("Takes colchicine" in each.note_text for each in visits.values())
    assert not [
        path for path in tmp_path.rglob("*") if path.is_file() and KEY.encode() in path.read_bytes()
    ]

    (tmp_path / ".synthosp" / "cache" / "llm-answers.jsonl").unlink()
    result = invoke(*BUILD, "--llm-answers", "out", "--llm-offline", "--out", "again")
    assert result.exit_code == 0, result.output
    first, second = (
        {n: p.read_bytes() for n, p in files_under(tmp_path / each).items()}
        for each in ("out", "again")
    )
    assert first == second

    # A prompt that changes for one setting changes only those requests.
    prompt = tmp_path / "prompts" / "llm" / "note_user.j2"
    prompt.parent.mkdir(parents=True)
    prompt.write_text(
        '{{ {"patient": patient, "background": state, "sections": sections} | data }}{{ " !" if setting == "ed" }}'
    )
    result = invoke(*BUILD, "--out", "out", "--dry-run", "--llm-prices", 1, 4)
    changed = sum(each.encounter_type == "ed" for each in visits.values())
    assert result.exit_code == 0
    assert 0 < changed < len(visits)
    assert re.search(
        rf"Dry run: about {changed} calls, [\d,]+ tokens in, .* cost \$0\.\d+", result.output
    )

    # The cache's copy was deleted above, and a build without a model now replaces the release.
    paid = files.shared.column("answers", "request_id")
    assert invoke(*BUILD[:3], "--out", "out").exit_code == 0
    kept = (tmp_path / ".synthosp" / "cache" / "llm-answers.jsonl").read_text()
    assert ReleaseFiles(tmp_path / "out").shared.column("answers", "request_id") == []
    assert [each for each in paid if each not in kept] == []


VAGUE = question(
    "A 52-year-old man comes to the physician because his big toe is grumbling and puffed up. "
    f"He has no rash. {WHICH_DIAGNOSIS}",
    "The disease of kings",
    wrong=["Cellulitis"],
)
PUFFED = {"quote": "toe is  GRUMBLING and puffed up", "name": "joint swelling"}


def test_the_model_is_asked_where_the_rules_abstain(knowledge, tmp_path):
    plain = question("A 30-year-old woman has fever and dysuria.", diagnosis="cystitis")
    questions = [VAGUE, plain]
    records = [SourceRecord("f", n, q.question_id, READY) for n, q in enumerate(questions, 1)]
    misquoted = {"diagnosis": "Gout", "findings": [{"quote": "podagra", "name": "podagra"}]}
    mended = {"diagnosis": "Gout (I21.4)", "icd10": "I21.4", "findings": [PUFFED]}
    with model_server(completion(misquoted), completion(mended)) as server:
        found = extract_cases(
            records, questions, knowledge, [], server.settings(tmp_path, extractor="llm")
        )
    assert [data_of(each)["question"] for each in server.requests] == [VAGUE.text] * 2
    assert [(c.status, c.basis, c.icd10cm[:3]) for c in found.cases] == [
        (READY, "llm", "M10"),
        (READY, "stated", "N30"),
    ]
    [quoted] = [each for each in found.mentions if each.found_by == "llm"]
    assert (quoted.text, quoted.concept_id, quoted.is_key) == (
        "toe is grumbling and puffed up",
        "joint_swelling",
        True,
    )
    assert [each.faults for each in found.attempts] == [("misquoted: podagra",), ()]


@pytest.mark.parametrize(
    ("diagnosis", "finding", "detail"),
    [
        ("M10.9", PUFFED, "the model names 'M10.9', which no pack has"),
        ("Kingly toe", PUFFED, "which no pack has"),
        (None, PUFFED, "the model names none"),
        ("Cellulitis", PUFFED, "which the question rules out"),
        ("Endometriosis", PUFFED, "which the question rules out"),
        ("Gout", {"quote": "rash", "name": "rash"}, "quotes no finding that the patient has"),
    ],
)
def test_a_proposal_that_cannot_be_looked_up_or_shown_gives_no_label(
    extractor, ontology, diagnosis, finding, detail
):
    proposal, faults = read_proposal(
        VAGUE, ontology, {"diagnosis": diagnosis, "findings": [finding]}
    )
    case = extractor(VAGUE, proposal).case
    assert (faults, case.status, case.icd10cm) == ([], "no_diagnosis", None)
    assert detail in case.detail
