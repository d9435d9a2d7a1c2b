import hashlib
import json
from pathlib import Path

import pytest

from model_server import completion, failure, model_server
from synthosp.llm.client import Client
from synthosp.llm.requests import make_request
from synthosp.llm.store import keep_paid_answers
from synthosp.schema.arrow import to_table, write_parquet
from synthosp.schema.provenance import Answer
from synthosp.support.errors import SynthospError


def ask(settings, *texts):
    requests = [make_request(settings, [{"role": "user", "content": each}]) for each in texts]
    return Client(settings).answers(requests, "")


def test_an_answer_stored_under_the_former_token_limit_replays(tmp_path):
    body = '{"model":"m","messages":[{"role":"user","content":"a"}],"max_tokens":2048,"seed":0}'
    key = hashlib.sha256(body.encode()).hexdigest()
    line = {"custom_id": key, "response": {"status_code": 200, "body": completion("old")[1]}}
    with model_server(completion("new")) as server:
        settings = server.settings(tmp_path)
        settings.cache_folder.mkdir(parents=True)
        (settings.cache_folder / "llm-answers.jsonl").write_text("\n" + json.dumps(line))
        [answer] = ask(settings, "a")
        assert (answer.content, answer.request_id, answer.request) == ("old", key, body)
        assert ask(server.settings(tmp_path, llm_max_tokens=4000), "a")[0].content == "new"


def test_a_releases_answers_are_copied_whole_to_the_cache(tmp_path):
    replies = (
        completion("Yes", reasoning_content="Is it?"),
        completion(None, "tool_calls", tool_calls=[{"id": "c"}], reasoning_details=[{"data": "x"}]),
        completion("half", "length"),
        failure(400, type="content_filter"),
    )
    with model_server(*replies) as server:
        settings = server.settings(tmp_path, llm_concurrency=1)
        bought = ask(settings, *"abcd")
    in_release = Path(settings.out) / "provenance" / "answers.parquet"
    write_parquet(in_release, to_table(Answer, bought))
    (settings.cache_folder / "llm-answers.jsonl").unlink()
    keep_paid_answers(settings)
    keep_paid_answers(settings)
    in_release.unlink()
    assert ask(server.settings(tmp_path, llm_offline=True), *"abcd") == bought
    assert (settings.cache_folder / "llm-answers.jsonl").read_text().count("custom_id") == 4


@pytest.mark.parametrize(
    "message",
    [
        "'max_tokens' is too large. This model's maximum context length is 4096 tokens",
        "maximum context length is 8192 tokens (20 in the messages, 16384 in the completion)",
    ],
)
def test_a_model_too_small_for_the_default_limit_uses_its_own(tmp_path, message):
    def reply(request):
        return failure(400, message=message) if "max_tokens" in request else completion("fine")

    with model_server(reply) as server:
        assert ask(server.settings(tmp_path), "a")[0].content == "fine"
        for _ in range(2):
            with pytest.raises(SynthospError, match="Lower --llm-max-tokens"):
                ask(server.settings(tmp_path, llm_max_tokens=9000), "a")
    # The refusal was not stored, so it was asked both times.
    assert [each.get("max_tokens") for each in server.requests] == [16384, None, 9000, 9000]
