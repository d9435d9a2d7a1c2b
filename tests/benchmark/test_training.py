import json
import multiprocessing
import pickle
import shutil
from concurrent.futures import ProcessPoolExecutor

import pytest

import synthosp
from synthosp.benchmark.evaluate.plain_text import as_submission
from synthosp.benchmark.evaluate.strategies import Prompter
from synthosp.benchmark.tasks.replies import submission_in
from synthosp.benchmark.tasks.scores import MalformedError
from synthosp.support.templates import Templates

ANSWER = {"summary": 'Fever, "{high}".', "list": [{"a": 1}, {"a": 2}]}
TEXT = json.dumps(ANSWER)


@pytest.fixture(scope="module")
def one_of_each(release):
    return list({each.task: each for each in release.instances(split="train")}.values())


@pytest.mark.parametrize(
    "reply",
    [
        TEXT,
        f"```json\n{json.dumps(ANSWER, indent=2)}\n```\nI hope that {{this}} helps {{}}.",
        f"The set {{fever, cough}} and an open {{ suggest:\n{TEXT}",
        f'The shape is {{"summary": "... so my answer is: {TEXT}',
        f'<think>Perhaps {{"summary": "no"}}</think>{TEXT}',
        f'Perhaps {{"summary": "no"}}</think>\n{TEXT}',
        f'First {{"summary": "no"}}, but then {TEXT}',
    ],
)
def test_the_answer_is_found_in_a_reply(reply):
    assert submission_in(reply) == ANSWER
    assert as_submission(reply, "context_summarization", None) == ANSWER


@pytest.mark.parametrize(
    ("reply", "cause"),
    [
        ("Gout, I think.", "no JSON object"),
        (f"<think>{TEXT}", "no JSON object"),
        (f"<think>{TEXT}</think>I cannot say.", "no JSON object"),
        (TEXT[:-2], "no JSON object"),
        ('{"a":' * 5000, "broken JSON"),
        (TEXT * 20_000, "longer than"),
    ],
    ids=range(6),
)
def test_a_reply_with_no_whole_answer_is_malformed(reply, cause):
    with pytest.raises(MalformedError, match=cause):
        submission_in(reply)


def test_a_reply_earns_what_its_last_answer_does(release, one_of_each):
    for each in one_of_each:
        right, wrong = json.dumps(release.oracle(each.gt_id)), {"summary": "Nothing."}
        assert release.score(each.gt_id, f"{json.dumps(wrong)} No:\n```{right}```").reward == 1
        hedged = release.score(each.gt_id, f"{right} or {json.dumps(wrong)}")
        assert hedged == release.score(each.gt_id, wrong)
        assert release.score(each.gt_id, "Gout.").metrics["malformed"]


def test_the_prompt_is_the_one_that_eval_sends(release, workspace, one_of_each):
    prompter = Prompter(release, Templates.of_prompts(workspace, "tasks"))
    assert [release.prompt(e.gt_id) for e in one_of_each] == list(
        map(prompter.messages, one_of_each)
    )


def test_the_reward_function_takes_what_trl_passes(release):
    gt_id = release.instances("patient_diagnosis", "train")[0].gt_id
    right, reward = json.dumps(release.oracle(gt_id)), synthosp.RewardFunction(release)
    completions = [
        right,
        [{"role": "assistant", "content": right}],
        [{"role": "assistant", "content": [{"type": "text", "text": right}]}],
        [{"role": "assistant", "content": None}, {"role": "tool", "content": right}],
        right,
    ]
    rewards = pickle.loads(pickle.dumps(reward))(
        prompts=[""] * 5,
        completions=completions,
        completion_ids=[[1]] * 5,
        gt_id=[gt_id] * 4 + [None],
        task=["patient_diagnosis"] * 5,
        trainer_state=None,
    )
    assert (rewards, reward.__name__) == ([1, 1, 1, 0, None], "synthosp")
    with pytest.raises(synthosp.SynthospError, match="gt_id column"):
        reward(prompts=[""], completions=[right])


@pytest.mark.slow
def test_an_env_goes_on_in_a_spawned_process(release):
    env = synthosp.Env(release)
    brief = env.reset("patient_diagnosis", seed=3)
    env.step("open_chart", {"patient_id": brief["patient_id"]})
    assert len(pickle.dumps(release)) < 500
    assert len(pickle.dumps(env)) < 5000
    with ProcessPoolExecutor(1, multiprocessing.get_context("spawn")) as pool:
        ended = pool.submit(env.step, brief["submit_tool"], release.oracle(brief["gt_id"])).result()
        drawn = pool.submit(env.reset).result()
    assert (ended["reward"], ended["step"]) == (1, 1)
    assert drawn == env.reset()


def test_a_pickle_refuses_a_release_that_was_rebuilt(demo, tmp_path):
    shutil.copy(demo / "manifest.json", tmp_path)
    opened = synthosp.open_release(tmp_path)
    (tmp_path / "manifest.json").write_text(json.dumps(opened.manifest | {"files": {}}))
    with pytest.raises(synthosp.SynthospError, match="was rebuilt"):
        pickle.loads(pickle.dumps(opened))
