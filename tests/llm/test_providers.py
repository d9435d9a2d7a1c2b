"""What each provider wants, played by the mock server."""

import json

import pytest

from model_server import completion, failure, model_server
from synthosp.benchmark.evaluate.agents import Agent
from synthosp.llm import store
from synthosp.llm.checked import Transcript
from synthosp.llm.client import Client
from synthosp.llm.pausing import pause_if_asked
from synthosp.llm.requests import make_request
from synthosp.schema.settings import Settings
from synthosp.support.errors import Paused, SynthospError


@pytest.fixture(autouse=True)
def _key(monkeypatch):
    monkeypatch.setenv("SYNTHOSP_LLM_API_KEY", "sk-secret-0123456789")


def ask(settings, *texts):
    requests = [make_request(settings, [{"role": "user", "content": each}]) for each in texts]
    return Client(settings).answers(requests, "")


def exported(folder, *texts, **more):
    """The bodies in each Batch file. An export sends nothing."""
    settings = Settings(**{"llm_model": "m", "llm_export": "in.jsonl"} | more).anchored(folder)
    with pytest.raises(Paused) as paused:
        pause_if_asked(Transcript(ask(settings, *texts)), settings, is_last=True)
    files = sorted(folder.glob("in*.jsonl"))
    assert all(each.name in str(paused.value) for each in files)
    return [[json.loads(e)["body"] for e in file.read_text().splitlines()] for file in files]


def like_openai(request):
    if "max_tokens" in request:
        message = "Unsupported parameter: 'max_tokens'. Use 'max_completion_tokens' instead."
        return failure(400, message=message)
    return completion("fine")


@pytest.mark.parametrize(("provider", "calls"), [("openai", 1), ("local", 2)])
def test_a_model_of_openais_gets_the_newer_name_of_the_limit(tmp_path, provider, calls):
    with model_server(like_openai) as server:
        [answer] = ask(server.settings(tmp_path, llm_provider=provider, llm_max_tokens=900), "a")
    assert (answer.content, len(server.requests)) == ("fine", calls)
    assert server.requests[-1]["max_completion_tokens"] == 900


@pytest.mark.parametrize(
    "chosen", [{"llm_provider": "openai"}, {"llm_base_url": "https://api.openai.com/v1"}]
)
def test_so_does_a_batch_file_for_openai(tmp_path, chosen):
    [[body]] = exported(tmp_path, "a", **chosen)
    assert [key for key in body if "tokens" in key] == ["max_completion_tokens"]


def test_batch_files_are_split_at_their_limits_and_no_old_part_stays(tmp_path, monkeypatch):
    monkeypatch.setattr(store, "MOST_REQUESTS", 2)
    monkeypatch.setattr(store, "MOST_BYTES", 2000)
    assert list(map(len, exported(tmp_path, *"abcde"))) == [2, 2, 1]
    assert list(map(len, exported(tmp_path, "a" * 1000, "b" * 1000, "c"))) == [1, 2]
    assert max(each.stat().st_size for each in tmp_path.glob("in*")) <= 2000


@pytest.mark.parametrize(("model", "calls"), [("kimi-k3", 1), ("kimi-k2.7-code", 1), ("new", 2)])
def test_a_kimi_that_always_thinks_is_let_think(tmp_path, model, calls):
    def reply(request):
        refusal = failure(400, message="invalid thinking: only type=enabled is allowed")
        return refusal if "thinking" in request else completion("fine", reasoning_content="Hm.")

    with model_server(reply) as server:
        [answer] = ask(server.settings(tmp_path, llm_provider="moonshot", llm_model=model), "a")
    assert (answer.content, len(server.requests)) == ("fine", calls)
    [[body]] = exported(tmp_path, "b", llm_provider="moonshot", llm_model=model)
    assert ("thinking" in body) == (calls == 2)


def routed(status, raw):
    metadata = {"raw": raw, "provider_name": "Google"}
    return failure(status, message="Provider returned error", metadata=metadata)


@pytest.mark.parametrize(
    ("fault", "message"),
    [
        (routed(400, '{"error": {"message": "No signature"}}'), "Google says: No signature"),
        (routed(502, "upstream\nis asleep"), r"HTTP 502 \(Google says: upstream is asleep\)"),
        (routed(400, "max_tokens is too large: 900"), "Lower --llm-max-tokens"),
        (failure(400, message="max_tokens: 900 > 512, the most"), "Lower --llm-max-tokens"),
        (failure(404, message="No endpoints found that support tool use."), "supports tool use"),
        (failure(404, message="No endpoints found matching your data policy"), "data policy"),
    ],
)
def test_the_real_cause_is_shown_and_nothing_is_stored(tmp_path, fault, message):
    with model_server(fault) as server:
        settings = server.settings(tmp_path, llm_tries=1, llm_concurrency=1, llm_max_tokens=900)
        with pytest.raises(SynthospError, match=message):
            ask(settings, *"abc")
    assert not (settings.cache_folder / store.STORE_FILE).exists()


def test_a_prompt_that_is_too_long_by_itself_is_still_refused_alone(tmp_path):
    message = "maximum context length is 4096 tokens (5000 in the messages, 900 in the completion)"
    with model_server(failure(400, message=message)) as server:
        assert ask(server.settings(tmp_path, llm_max_tokens=900), "a")[0].outcome == "refused"


@pytest.mark.parametrize(
    ("characters", "usage", "is_cut"),
    [
        (24_000, {"prompt_tokens": 4096}, True),
        (24_000, {"prompt_tokens": 2050}, True),
        (24_000, {"prompt_tokens": 1500}, True),
        (24_000, {"prompt_tokens": 5000}, False),
        (17_000, {"prompt_tokens": 4096}, False),
        (24_000, {"prompt_tokens": 1500, "cache_read_input_tokens": 4500}, False),
        (24_000, {}, False),
    ],
)
def test_a_server_that_cut_the_prompt_is_noticed(tmp_path, characters, usage, is_cut):
    with model_server((200, completion("x")[1] | {"usage": usage})) as server:
        settings = server.settings(tmp_path)
        if is_cut:
            with pytest.raises(SynthospError, match="it has cut the prompt"):
                ask(settings, "a" * characters)
        else:
            ask(settings, "a" * characters)
    assert (settings.cache_folder / store.STORE_FILE).exists() != is_cut


@pytest.mark.parametrize(
    ("on_message", "on_call"),
    [
        ({"reasoning_details": [{"type": "reasoning.encrypted", "data": "c2ln"}]}, {}),
        ({}, {"extra_content": {"google": {"thought_signature": "c2ln"}}}),
        ({"reasoning_content": ""}, {}),
    ],
)
def test_a_tool_loop_sends_the_reasoning_back_as_it_came(tmp_path, on_message, on_call):
    call = {"id": "c", "type": "function", "function": {"name": "look", "arguments": "{}"}}
    said = {"tool_calls": [call | on_call], **on_message}

    def like_gemini(request):
        is_whole = request["messages"][1] == {"role": "assistant", "content": None, **said}
        return completion("Done.") if is_whole else failure(400, message="No signature")

    with model_server(completion(None, "tool_calls", **said), like_gemini) as server:
        settings = server.settings(tmp_path)
        agent = Agent(settings, None, "assistant", 3, None, None)
        # The second time, the first reply comes from the store.
        for _ in range(2):
            loop = agent._loop([{"role": "user", "content": "a"}], [], lambda *_: 1, None, None)
            [trace] = Client(settings).converse([loop], "")
            assert trace.answer == "Done."
    assert len(server.requests) == 2
