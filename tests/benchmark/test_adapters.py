"""Each adapter, driven by the real package. The packages are slow to import, so each test does."""

import asyncio
import importlib
import json
import os
import sys
import warnings

import pytest

from helpers import invoke

ADAPTERS = "synthosp.benchmark.adapters"


@pytest.fixture(scope="module")
def instance(release):
    return release.instances("patient_diagnosis", "public")[0]


def test_gymnasium_accepts_the_environment(release, instance):
    import gymnasium
    from gymnasium.utils.env_checker import check_env

    env = gymnasium.make(
        f"{ADAPTERS}.gymnasium_env:synthosp/Hospital-v0", release=release, budget=2
    )
    with warnings.catch_warnings(action="error"):
        check_env(env.unwrapped)

    env.reset(options={"gt_id": instance.gt_id})
    visit = release.view(instance.gt_id).encounters[0].encounter_id
    call = {"name": "view_encounter_detail", "arguments": {"encounter_id": visit}}
    seen, *ending, _ = env.step(json.dumps(call))
    assert (seen in env.observation_space, ending) == (True, [0, False, False])
    assert json.loads(seen)["encounter_id"] == visit
    assert [env.step("no call")[3] for _ in range(2)] == [False, True]

    for split in ("train", "held_out"):
        brief = json.loads(env.reset(seed=1, options={"task": instance.task, "split": split})[0])
        answer = {"name": brief["submit_tool"], "arguments": release.oracle(brief["gt_id"])}
        _, *ending, info = env.step(json.dumps(answer))
        assert (ending, "metrics" in info) == ([1, True, False], split == "train")


@pytest.mark.slow
@pytest.mark.parametrize("tools", [False, True])
def test_inspect_finds_the_task_by_its_entry_point(
    demo, release, instance, tmp_path, monkeypatch, tools
):
    monkeypatch.setenv("XDG_DATA_HOME", str(tmp_path))
    import inspect_ai
    from inspect_ai.model import ModelOutput, ModelUsage, get_model

    oracle = release.oracle(instance.gt_id)
    outputs = [ModelOutput.from_content("mockllm", f"So:\n```json\n{json.dumps(oracle)}\n```")]
    if tools:
        outputs = [
            ModelOutput.for_tool_call("mockllm", "open_chart", {"patient_id": instance.patient_id}),
            ModelOutput.from_content("mockllm", "Let me think."),
            ModelOutput.for_tool_call("mockllm", "submit_diagnosis", oracle),
        ]
    for each in outputs:
        # Or the mock would download a tokenizer to count them.
        each.usage = ModelUsage()
    [log] = inspect_ai.eval(
        "synthosp/hospital",
        task_args={"release": str(demo), "task": instance.task, "tools": tools},
        model=get_model("mockllm/model", custom_outputs=outputs),
        sample_id=instance.gt_id,
        log_dir=str(tmp_path),
        display="none",
    )
    assert log.status == "success", log.error
    [sample], metrics = log.samples, log.results.scores[0].metrics
    assert (metrics["mean"].value, metrics[instance.task].value, sample.target) == (1, 1, "")
    if tools:
        assert json.loads(sample.messages[3].text)["patient_id"] == instance.patient_id
    else:
        prompt = [each["content"] for each in release.prompt(instance.gt_id)]
        assert [each.text for each in sample.messages[:2]] == prompt


@pytest.mark.slow
def test_an_mcp_client_plays_one_episode(demo, release, instance, tmp_path):
    from mcp import Client, StdioServerParameters

    out = tmp_path / "answers.jsonl"
    arguments = ["-m", "synthosp", "mcp", demo, "--gt-id", instance.gt_id, "--out", out]
    server = StdioServerParameters(
        command=sys.executable, args=list(map(str, arguments)), env=dict(os.environ)
    )
    calls = [
        ("get_task", {}),
        ("open_chart", {"patient_id": instance.patient_id}),
        ("open_chart", {"patient_id": release.instances(split="held_out")[0].patient_id}),
        *[("submit_diagnosis", release.oracle(instance.gt_id))] * 2,
    ]

    async def play():
        async with Client(server) as client:
            names = [each.name for each in (await client.list_tools()).tools]
            return names, [await client.call_tool(*each) for each in calls]

    names, results = asyncio.run(play())
    assert [each for each in names if each.startswith("submit")] == ["submit_diagnosis"]
    assert [each.is_error for each in results] == [False, False, True, False, True]
    assert str(instance.patient_id) in results[0].content[0].text
    assert json.loads(results[3].content[0].text) == {"status": "submitted", "malformed": False}
    assert json.loads(out.read_text()) == {
        "gt_id": instance.gt_id,
        "prediction": release.oracle(instance.gt_id),
        "reward": 1,
        "steps": 2,
    }
    out.write_text("mine")
    assert "holds something else" in invoke(*arguments[2:]).output


@pytest.mark.parametrize(
    ("module", "package", "extra"),
    [
        ("gymnasium_env", "gymnasium", "gymnasium"),
        ("inspect_task", "inspect_ai", "inspect"),
        ("mcp_server", "mcp", "mcp"),
    ],
)
def test_a_missing_package_names_its_extra(monkeypatch, module, package, extra):
    monkeypatch.setitem(sys.modules, package, None)
    monkeypatch.delitem(sys.modules, f"{ADAPTERS}.{module}", raising=False)
    with pytest.raises(ImportError, match=rf"pip install '\.\[{extra}\]'"):
        importlib.import_module(f"{ADAPTERS}.{module}")
