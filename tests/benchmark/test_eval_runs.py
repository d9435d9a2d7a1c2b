"""What `eval` asks the server, what it replays, and what it says of answers that were cut off."""

import json
from pathlib import Path

import pytest

from helpers import invoke
from model_server import completion, failure, model_server

TASK, WRONG = "patient_diagnosis", completion({"diagnoses": [{"icd10": "Z99.89"}]})


@pytest.fixture
def evaluate(demo, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "synthosp.toml").write_text("llm_tries = 1\nllm_concurrency = 1")

    def run(server, *more):
        asked = ("eval", demo, "--task", TASK, "--limit", 3, "--model", "m", "--out", "out")
        return invoke(*asked, "--llm-base-url", server.url, *more).output

    return run


def table_in(folder):
    return json.loads((Path(folder) / "results.json").read_text())["runs"][0]["tasks"][TASK]


def test_a_stopped_run_resumes_only_at_its_own_server(evaluate):
    with model_server(WRONG) as first, model_server(WRONG) as second:
        assert "could exceed the budget" in evaluate(first, "--llm-max-calls", 2)
        assert "0 of 3 answers were replayed" in evaluate(second)
        assert "2 of 3 answers were replayed" in evaluate(first)
    assert (len(first.requests), len(second.requests)) == (3, 3)


def test_a_new_checkpoint_at_the_same_url_is_asked_and_no_answer_is_lost(evaluate, tmp_path):
    with model_server(*[completion("first")] * 3, completion("second")) as server:
        evaluate(server)
        assert "0 of 3 answers were replayed" in evaluate(server)
        assert "3 of 3 answers were replayed" in evaluate(server, "--llm-offline")
    assert (tmp_path / "out" / "predictions.jsonl").read_text().count("second") == 3
    stored = "".join(each.read_text() for each in (tmp_path / ".synthosp").rglob("*.jsonl"))
    assert (len(server.requests), stored.count('"first"'), stored.count('"second"')) == (6, 3, 3)


def test_only_the_failed_calls_are_asked_again(evaluate):
    with model_server(WRONG, failure(500), WRONG) as server:
        assert "1 calls failed" in evaluate(server)
        assert "2 of 3 answers were replayed" in evaluate(server)
    assert len(server.requests) == 4


def test_a_reasoning_model_has_room_and_a_cut_off_is_not_called_malformed(evaluate, demo):
    def think(request):
        is_short = request["max_tokens"] < 10_000
        return completion(None, "length", reasoning="Hmm") if is_short else WRONG

    with model_server(think) as server:
        assert "cut off" not in evaluate(server)
        assert "3 answers were cut off" in evaluate(server, "--llm-max-tokens", 500)
    assert (table_in("out")["cut_off"], table_in("out")["malformed"]) == (3, 0)
    invoke("score", demo, "out", "--out", "again")
    assert table_in("again") == table_in("out")
