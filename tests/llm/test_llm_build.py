import json
import os
import re
import subprocess
import sys
import threading

import pytest

from helpers import ROOT, invoke
from model_notes import plain_note
from model_server import completion, data_of, model_server
from synthosp.release.reading import ReleaseFiles
from synthosp.schema.chart import Encounter
from synthosp.schema.provenance import Attempt
from synthosp.support.files import files_under

KEY = "sk-secret-0123456789"
BUILD = ("build", "--specialty", "Ophthalmology", "--renderer", "llm", "--llm-model", "m")


def retell(request):
    """A plain note; but for one patient in ten, a drug that was never given."""
    sections = plain_note(request)
    is_invented = int(re.match(r"\d*", data_of(request)["patient"]["age"])[0] or 1) % 10 == 0
    sections["hpi"] = f"Seen in person.\n{sections['hpi']}" + "\nTakes colchicine." * is_invented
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
    bundled = (ROOT / "prompts" / "llm" / "note_user.j2").read_text().rstrip()
    prompt.write_text(bundled + '{{ " !" if setting == "ed" }}')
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
