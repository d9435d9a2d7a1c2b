"""The Inspect task `synthosp/hospital`. Inspect finds it through the package's entry point."""

from typing import Any

from synthosp.benchmark.adapters.extras import needs_extra
from synthosp.benchmark.environment.episodes import BUDGET, SPARE_TURNS, Env, episode_of, unwrapped
from synthosp.benchmark.tasks.registry import TASKS
from synthosp.benchmark.tasks.replies import submission_in
from synthosp.benchmark.tasks.scores import MalformedError
from synthosp.release.reading import Release, TaskInstance, files_of, open_release
from synthosp.support.errors import SynthospError

with needs_extra("inspect"):
    from inspect_ai import Task
    from inspect_ai import task as inspect_task
    from inspect_ai.dataset import Sample
    from inspect_ai.model import (
        ChatMessageSystem,
        ChatMessageTool,
        ChatMessageUser,
        get_model,
    )
    from inspect_ai.scorer import Score, Scorer, Target, grouped, mean, scorer, stderr
    from inspect_ai.solver import Generate, Solver, TaskState, generate, solver
    from inspect_ai.tool import ToolInfo

_SUBMISSION = "synthosp:submission"


@inspect_task
def hospital(
    release: str,
    task: str | None = None,
    split: str = "public",
    tools: bool = False,
    budget: int = BUDGET,
    icd_lookup: bool = False,
) -> Task:
    """With `tools`, the model reads the chart through `Env`. Without, it gets `eval`'s prompt."""
    opened = open_release(release)
    if not (instances := opened.instances(task, split)):
        raise SynthospError(f"{release} has no instance of {task or 'any task'} in {split}.")
    if not files_of(opened).has_label(instances[0].gt_id):
        raise SynthospError(
            f"{release} withholds the labels of {split}. Run `synthosp eval` on it, and send the "
            "answers to its maintainer."
        )
    env = Env(opened, icd_lookup=icd_lookup)
    inputs = (
        _opening(env, each, budget) if tools else _messages(opened.prompt(each.gt_id))
        for each in instances
    )

    @solver
    def episode() -> Solver:
        async def solve(state: TaskState, generate: Generate) -> TaskState:
            await _play(Env(opened, icd_lookup=icd_lookup), state, budget)
            return state

        return solve

    return Task(
        dataset=list(map(_sample, instances, inputs)),
        solver=episode() if tools else generate(),
        scorer=_scorer(opened),
        metadata={
            "release": f"{opened.manifest['name']} {opened.manifest['version']}",
            "reward_versions": {name: each.REWARD_VERSION for name, each in TASKS.items()},
        },
    )


def _sample(instance: TaskInstance, messages: list[Any]) -> Sample:
    """It has no target, so that a log holds no label."""
    about = {"task": instance.task, "variant": instance.variant, "patient_id": instance.patient_id}
    return Sample(id=instance.gt_id, input=messages, metadata=about)


def _messages(prompt: list[dict[str, str]]) -> list[Any]:
    kinds = {"system": ChatMessageSystem, "user": ChatMessageUser}
    return [kinds[each["role"]](content=each["content"]) for each in prompt]


def _opening(env: Env, instance: TaskInstance, budget: int) -> list[Any]:
    env.reset(gt_id=instance.gt_id, budget=budget)
    return _messages(episode_of(env).opening())


async def _play(env: Env, state: TaskState, budget: int) -> None:
    """Until the model submits, writes its answer as text, or runs out of turns."""
    brief = env.reset(gt_id=int(state.sample_id), budget=budget)
    tools = [ToolInfo(**each["function"]) for each in brief["tools"]]
    nudges = 0
    for _ in range(budget + SPARE_TURNS):
        state.output = await get_model().generate(state.messages, tools=tools)
        state.messages.append(state.output.message)
        for call in state.output.message.tool_calls or ():
            result = env.step(call.function, call.arguments)
            state.messages.append(
                ChatMessageTool(
                    content=result["observation_text"], tool_call_id=call.id, function=call.function
                )
            )
            if result["done"]:
                state.store.set(_SUBMISSION, unwrapped(call.arguments, call.function))
                return
        if not state.output.message.tool_calls:
            if _has_answer(state.output.completion) or nudges == SPARE_TURNS:
                return
            nudges += 1
            state.messages.append(ChatMessageUser(content=episode_of(env).nudge()))


def _has_answer(reply: str) -> bool:
    try:
        return bool(submission_in(reply))
    except MalformedError:
        return False


def _scorer(release: Release) -> Scorer:
    # A patient's instances are not independent, so the error is clustered by patient.
    @scorer(metrics=[mean(), stderr(cluster="patient_id"), grouped(mean(), "task", all=False)])
    def reward() -> Scorer:
        async def score(state: TaskState, target: Target) -> Score:
            gt_id = int(state.sample_id)
            earned = release.score(gt_id, state.store.get(_SUBMISSION, state.output.completion))
            # The metrics can name what the answer missed.
            is_held_out = files_of(release).instance(gt_id).split == "held_out"
            return Score(
                value=earned.reward,
                explanation=earned.metrics.get("reason"),
                metadata=None if is_held_out else earned.metrics,
            )

        return score

    return reward()
