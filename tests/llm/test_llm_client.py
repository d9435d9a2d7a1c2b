import json
import socket
import threading
from email.utils import formatdate

import pytest
from tenacity import wait_none

from model_server import completion, failure, model_server
from synthosp.llm import server as wire
from synthosp.llm.checked import Fault, Job, ask_checked
from synthosp.llm.client import Client
from synthosp.llm.replies import json_object_in
from synthosp.llm.requests import make_request
from synthosp.llm.store import export_requests
from synthosp.schema.settings import parse_settings
from synthosp.support.errors import SynthospError
from synthosp.support.templates import Templates
from synthosp.support.workspace import Workspace

KEY = "sk-secret-0123456789"


@pytest.fixture(autouse=True)
def _no_back_off(monkeypatch):
    monkeypatch.setattr(wire, "_BACK_OFF", wait_none())
    monkeypatch.setenv("SYNTHOSP_LLM_API_KEY", KEY)


def ask(settings, *texts):
    requests = [make_request(settings, [{"role": "user", "content": each}]) for each in texts]
    return Client(settings).answers(requests, "")


@pytest.mark.parametrize(
    "fault",
    [
        (200, {"error": {"code": 502, "message": "Provider returned error"}}),
        (200, {"choices": []}),
        (200, {"choices": None}),
        (200, "<html>gateway</html>"),
        completion("half", "error"),
        completion(None),
        failure(429, type="engine_overloaded_error"),
        failure(429, type="rate_limit_reached_error"),
        failure(402, {"Retry-After": 0.01}, message="too many credits in flight"),
        failure(408),
        failure(503),
    ],
)
def test_a_passing_fault_is_tried_again_and_not_stored(tmp_path, fault):
    with model_server(fault, completion("fine")) as server:
        settings = server.settings(tmp_path)
        assert [each.content for each in ask(settings, "a") + ask(settings, "a")] == ["fine"] * 2
    assert len(server.requests) == 2


@pytest.mark.parametrize(
    ("fault", "message"),
    [
        (failure(401, message=f"Incorrect API key {KEY[:12]}***"), "refused the API key"),
        (failure(404, type="resource_not_found_error"), "no such model"),
        (failure(400, message="m is not a valid model ID"), "no such model"),
        (
            failure(429, type="exceeded_current_quota_error", message="org-1 <ak-2>"),
            "run out of quota",
        ),
        (failure(429, code="insufficient_quota"), "run out of quota"),
        (failure(402, message="add more"), "run out of quota"),
        (failure(403, message="account balance too low"), "run out of quota"),
        ((200, {"error": {"code": 402, "message": "add more"}}), "run out of quota"),
        (
            failure(400, message=f"only 0.6 is allowed, {KEY}"),
            r"HTTP 400: only 0.6 is allowed, \[key",
        ),
        (failure(429, {"Retry-After": 7200}), "a pause of 7,200 seconds"),
    ],
)
def test_a_lasting_fault_stops_at_the_first_request(tmp_path, fault, message):
    with model_server(fault) as server, pytest.raises(SynthospError, match=message) as raised:
        ask(server.settings(tmp_path, llm_concurrency=1), *"abcdef")
    assert len(server.requests) == 1
    assert server.headers["Authorization"] == f"Bearer {KEY}"
    assert not any(secret in str(raised.value) for secret in (KEY[:12], "org-1", "ak-2"))


@pytest.mark.parametrize(
    ("reply", "outcome", "content"),
    [
        (completion('{"a": "cut', "length"), "truncated", '{"a": "cut'),
        (completion(None, "length", reasoning="Let me think"), "truncated", ""),
        (completion("", "content_filter"), "refused", ""),
        (failure(400, type="content_filter"), "refused", ""),
        (failure(403, message="Your input was flagged"), "refused", ""),
        (failure(400, type="exceed_context_size_error"), "refused", ""),
        (completion("<think>Is it {x}?</think>\nYes"), "ok", "Yes"),
        (completion("Yes", reasoning_content="Is it?"), "ok", "Yes"),
        (completion(f"I saw {KEY}"), "ok", "I saw [key]"),
    ],
)
def test_each_kind_of_answer_is_read_and_paid_for_once(tmp_path, reply, outcome, content):
    with model_server(reply) as server:
        settings = server.settings(tmp_path)
        [first], [again] = ask(settings, "a"), ask(settings, "a")
    assert (first.outcome, first.content, len(server.requests)) == (outcome, content, 1)
    assert again == first
    assert KEY not in (settings.cache_folder / "llm-answers.jsonl").read_text()


@pytest.mark.parametrize(
    "content",
    ['```json\n{"a": {"b": 1}}\n```', 'Say {"a": 0}? No {so}:\n{"a": {"b": 1}}\nDone.'],
)
def test_json_is_found_in_fences_and_after_reasoning(content):
    assert json_object_in(content) == {"a": {"b": 1}}


def test_a_time_out_is_tried_again(tmp_path):
    released = threading.Event()
    with model_server(
        lambda _: released.wait(30) and completion("late"), completion("b")
    ) as server:
        [answer] = ask(server.settings(tmp_path, llm_timeout=0.5), "a")
        released.set()
    assert answer.content == "b"


@pytest.mark.parametrize("as_date", [False, True])
def test_retry_after_is_waited_for(tmp_path, monkeypatch, as_date):
    waits = []
    monkeypatch.setattr(wire.Server, "_sleep", lambda self, seconds: waits.append(seconds))
    header = formatdate(wire.time.time() + 90, usegmt=True) if as_date else 90
    with model_server(failure(429, {"Retry-After": header}), completion("a")) as server:
        ask(server.settings(tmp_path), "a")
    assert 60 < max(waits) <= 90


def test_one_hopeless_request_is_lost_but_a_dead_server_stops_the_run(tmp_path):
    def reply(request):
        return failure(500) if request["messages"][0]["content"] < "b" else completion("fine")

    with model_server(reply) as server:
        settings = server.settings(tmp_path, llm_concurrency=1, llm_tries=2)
        assert [each.outcome for each in ask(settings, "a", "b")] == ["failed", "ok"]
        assert len(server.requests) == 3
        with pytest.raises(SynthospError, match="HTTP 500, after 2 tries"):
            ask(settings, *"123456789")
    with socket.socket() as unheard:
        unheard.bind(("127.0.0.1", 0))
        url = f"http://127.0.0.1:{unheard.getsockname()[1]}/v1"
        with pytest.raises(SynthospError, match=f"{url}: Could not connect"):
            ask(server.settings(tmp_path, llm_base_url=url), "c")


def test_concurrency_is_reached_and_bounded(tmp_path):
    together, inside, most = threading.Barrier(4, timeout=30), [], []

    def reply(request):
        inside.append(1)
        most.append(len(inside))
        together.wait()
        inside.pop()
        return completion(request["messages"][0]["content"])

    with model_server(reply) as server:
        answers = ask(server.settings(tmp_path, llm_concurrency=4), *"abcdefghijkl")
    assert ("".join(each.content for each in answers), max(most)) == ("abcdefghijkl", 4)


def test_the_key_of_an_answer_is_the_whole_request_and_half_a_line_spoils_nothing(tmp_path):
    with model_server(completion("x")) as server:
        settings = server.settings(tmp_path)
        ask(settings, "a", "a")
        with (settings.cache_folder / "llm-answers.jsonl").open("a") as store:
            store.write('\n{"custom_id": "cut sho')
        changes = [{}, {"llm_model": "n"}, {"llm_temperature": 0.5}, {"llm_max_tokens": 9}]
        for change in changes * 2:
            ask(server.settings(tmp_path, **change), "a")
    assert len(server.requests) == 4


@pytest.mark.parametrize(
    ("limit", "calls"),
    [
        ({"llm_max_calls": 3}, 3),
        ({"llm_budget": 0.35, "llm_prices": [0.0, 1e4], "llm_max_tokens": 10}, 3),
    ],
)
def test_a_budget_stops_cleanly_and_the_next_run_goes_on(tmp_path, limit, calls):
    with model_server(completion("x")) as server:
        with pytest.raises(SynthospError, match=rf"(?s)exceed the budget.*made {calls} calls"):
            ask(server.settings(tmp_path, **limit), *"abcde")
        assert len(server.requests) == calls
        ask(server.settings(tmp_path, **limit), *"abcde")
    assert len(server.requests) == 5


def test_presets_follow_their_providers(tmp_path, monkeypatch):
    with model_server(completion("x")) as server:
        for provider in ("moonshot", "openrouter", "local"):
            settings = server.settings(tmp_path, llm_provider=provider)
            Client(settings).answers([make_request(settings, [], schema={"type": "object"})], "")
        monkeypatch.delenv("SYNTHOSP_LLM_API_KEY")
        monkeypatch.delenv("MOONSHOT_API_KEY", raising=False)
        with pytest.raises(SynthospError, match="needs an API key"):
            ask(server.settings(tmp_path, llm_provider="moonshot"), "a")
    moonshot, openrouter, local = server.requests
    assert moonshot["thinking"] == {"type": "disabled"}
    assert not {"temperature", "seed", "top_p"} & moonshot.keys()
    assert moonshot["response_format"] == {"type": "json_object"}
    assert openrouter["provider"] == {"require_parameters": True}
    assert local["response_format"]["json_schema"]["schema"] == {"type": "object"}


@pytest.mark.parametrize(
    ("values", "message"),
    [
        ({"renderer": "llm"}, "name the model"),
        (
            {"llm_base_url": f"https://me:{KEY}@127.0.0.1/v1"},
            "give the key in SYNTHOSP_LLM_API_KEY",
        ),
        ({"llm_base_url": "127.0.0.1:8080"}, "should be a URL"),
        ({"llm_budget": 1.0}, "needs llm_prices"),
        ({"llm_extra": "[1]"}, "should be a JSON object"),
    ],
)
def test_bad_settings_are_named(values, message):
    with pytest.raises(SynthospError, match=message) as raised:
        parse_settings(values, "here")
    assert KEY not in str(raised.value)


def test_requests_go_out_and_answers_come_in_as_batch_files(tmp_path):
    requests, answers = tmp_path / "in.jsonl", tmp_path / "out.jsonl"
    with model_server(failure(401)) as server:
        export_requests(
            requests, ask(server.settings(tmp_path, llm_export=str(requests)), "a", "b")
        )
        first, second = map(json.loads, requests.read_text().splitlines())
        assert (first["url"], first["body"]["messages"][0]["content"]) == (
            "/v1/chat/completions",
            "a",
        )
        lines = [
            {
                "custom_id": second["custom_id"],
                "response": None,
                "error": {"code": "batch_expired"},
            },
            {
                "custom_id": first["custom_id"],
                "response": {"status_code": 200, "body": completion("A")[1]},
            },
        ]
        answers.write_text("\r\n".join(map(json.dumps, lines)), encoding="utf-8-sig")
        settings = server.settings(tmp_path, llm_answers=[str(answers)], dry_run=True)
        assert [(a.outcome, a.content) for a in ask(settings, "a", "b")] == [
            ("ok", "A"),
            ("pending", ""),
        ]
        with pytest.raises(SynthospError, match="1 requests have no stored answer"):
            ask(server.settings(tmp_path, llm_offline=True), "a", "b")
        with pytest.raises(
            SynthospError, match=r"in\.jsonl, line 1: This is not a line of Batch output"
        ):
            ask(server.settings(tmp_path, llm_answers=[str(requests)]), "a")
        with pytest.raises(SynthospError, match="holds something other than Batch requests"):
            export_requests(answers, [])
    assert server.requests == []


def checked(server, folder, jobs=1, **settings):
    def check(written):
        return written, [] if written.get("n") == 1 else [Fault("invented", "hpi", "gout")]

    asked = [Job(f"q-{n}", {"case": n}, {}, 1, check) for n in range(jobs)]
    prompts = Templates.of_prompts(Workspace(folder), "llm")
    return ask_checked(Client(server.settings(folder, **settings)), prompts, "extraction", asked)


def test_a_faulty_answer_is_sent_back_with_its_faults_named(tmp_path):
    replies = (
        completion("{", "length"),
        completion("Sure!"),
        completion({"n": 2}),
        completion({"n": 1}),
    )
    with model_server(*replies) as server:
        values, transcript = checked(server, tmp_path, llm_retries=3)
    assert values == [{"n": 1}]
    assert [each.faults for each in transcript.attempts] == [
        ("truncated",),
        ("not_json",),
        ("invented: hpi: gout",),
        (),
    ]
    assert (
        'hpi: No marked item of this sentence says this. Remove it, or mark its item: "gout"'
        in server.requests[-1]["messages"][-1]["content"]
    )


def test_too_many_lost_answers_fail_the_run_and_say_why(tmp_path):
    with model_server(completion({"n": 2})) as server:
        with pytest.raises(
            SynthospError, match=r"(?s)2 of 5 extraction.*2 invented, as in q-0: .*gout"
        ):
            checked(server, tmp_path, jobs=5)
        assert checked(server, tmp_path, jobs=5, llm_max_fallbacks=1.0)[0] == [None] * 5
    assert len(server.requests) == 15
