"""The RL environment. `Env` and the /env routes both run these episodes."""

import json
import random
from collections.abc import Callable
from contextlib import suppress
from functools import lru_cache
from os import PathLike
from typing import Any

from synthosp.benchmark.environment.hospital import Hospital, RefusedError
from synthosp.benchmark.environment.tool_schemas import function_schemas
from synthosp.benchmark.environment.tools import SUBMITTERS, Json, Toolbox
from synthosp.benchmark.tasks.presenting import instructions
from synthosp.benchmark.tasks.registry import TASKS
from synthosp.release.reading import Release, TaskInstance, as_release
from synthosp.support.errors import SynthospError
from synthosp.support.ids import text_id

BUDGET, LARGEST_BUDGET, LONGEST_OBSERVATION, LONGEST_TRACED = 40, 500, 8000, 300
# Turns beyond the budget, in which a model is told to answer.
SPARE_TURNS = 2
# What an episode's steps change.
_PROGRESS = ("steps", "is_done", "is_submitted", "reward", "trace")


def unwrapped(arguments: Any, submit_tool: str) -> Any:
    """The forms of a submission that the reference accepts, as the task's own shape."""
    for _ in range(2):
        if isinstance(arguments, str):
            with suppress(ValueError, RecursionError):
                arguments = json.loads(arguments)
        if isinstance(arguments, dict) and "payload" in arguments:
            arguments = arguments["payload"]
    if not isinstance(arguments, dict):
        return arguments
    if submit_tool == "submit_diagnosis" and (
        code := arguments.get("icd10") or arguments.get("icd10_code")
    ):
        return {"active_diagnoses": [{"icd10": code}]} | arguments
    if submit_tool == "submit_summary":
        for key in ("text", "narrative", "assessment"):
            if key in arguments:
                return {"summary": arguments[key]} | arguments
    return arguments


class Episode:
    def __init__(
        self,
        hospital: Hospital,
        instance: TaskInstance,
        budget: int,
        episode_id: str = "",
    ) -> None:
        if type(budget) is not int or not 1 <= budget <= LARGEST_BUDGET:
            raise RefusedError(
                422, f"The budget must be a whole number from 1 to {LARGEST_BUDGET}."
            )
        self.id = episode_id or text_id("episode", instance.gt_id)
        self.instance, self.budget, self.access = instance, budget, hospital.access_to(instance)
        self.submit_tool = SUBMITTERS[instance.task]
        self._hospital, self._tools = hospital, Toolbox(self.access)
        self.steps, self.is_done, self.is_submitted = 0, False, False
        self.reward: float | None = 0.0
        self.trace: list[tuple[str, str]] = []

    @property
    def remaining(self) -> int:
        return max(0, self.budget - self.steps)

    def identity(self) -> Json:
        instance = self.instance
        return {
            "episode_id": self.id,
            "gt_id": instance.gt_id,
            "task": instance.task,
            "split": instance.split,
            "patient_id": instance.patient_id,
            "encounter_id": instance.encounter_id,
            "budget": self.budget,
        }

    def brief(self) -> Json:
        """These keys and no others: the reference's client fails on any more."""
        instance, wording = self.instance, self._hospital.wording
        submit = function_schemas([self.submit_tool], "submissions")
        return self.identity() | {
            "agent_token": None,
            "variant": instance.variant,
            "remaining": self.remaining,
            "submit_tool": self.submit_tool,
            "instructions": instructions(wording, instance.task, instance.variant, instance.inputs),
            "intro": wording.render(
                "intro", patient_id=instance.patient_id, encounter_id=instance.encounter_id
            ),
            "task_inputs": dict(instance.inputs),
            "tools": function_schemas(self._tools.names) + submit,
        }

    def opening(self) -> list[dict[str, str]]:
        """The messages that begin the conversation of a model that reads the chart with tools."""
        brief, render = self.brief(), self._hospital.wording.render
        system = render(
            "agent", strategy="self_retrieving", budget=self.budget, submit_tool=self.submit_tool
        )
        asked = f"{brief['intro']}\n{brief['instructions']}"
        return [{"role": "system", "content": system}, {"role": "user", "content": asked}]

    def nudge(self) -> str:
        """What to tell a model that neither calls a tool nor answers."""
        return self._hospital.wording.render("nudge", submit_tool=self.submit_tool)

    def spend(self, name: str, arguments: Any) -> bool:
        """Take one step from the budget, if there is one left."""
        if self.is_done:
            raise RefusedError(409, "The episode is over. Reset to begin another.")
        if not self.remaining:
            return False
        self.steps += 1
        self.trace.append((name[:LONGEST_TRACED], _brief_repr(arguments)))
        return True

    def step(self, name: str, arguments: Any = None) -> Json:
        name, info = str(name), dict[str, Any]()
        if self.is_done:
            raise RefusedError(409, "The episode is over. Reset to begin another.")
        observation: Any
        if name == self.submit_tool:
            info = self._submit(arguments)
            observation = {"status": "submitted", "malformed": info["malformed"]}
        elif name in SUBMITTERS.values():
            observation = {"error": f"Answer this task by calling {self.submit_tool}."}
        elif self.spend(name, arguments):
            observation = self._tools.call(name, arguments)
        else:
            observation = {"error": f"No steps are left. Answer by calling {self.submit_tool}."}
        return {
            "episode_id": self.id,
            "step": self.steps,
            "tool_name": name[:LONGEST_TRACED],
            "observation": observation,
            "observation_text": json.dumps(observation, ensure_ascii=False)[:LONGEST_OBSERVATION],
            "remaining": self.remaining,
            "reward": self.reward,
            "done": self.is_done,
            "info": {"steps": self.steps} | info,
        }

    def _submit(self, arguments: Any) -> Json:
        self.is_done = self.is_submitted = True
        self.trace.append((self.submit_tool, _brief_repr(arguments)))
        if not self._hospital.files.has_label(self.instance.gt_id):
            self.reward = None
            return {"forced": not self.remaining, "malformed": False, "withheld": True}
        score = self._hospital.release.score(
            self.instance.gt_id, unwrapped(arguments, self.submit_tool)
        )
        self.reward = score.reward
        return {
            "forced": not self.remaining,
            "malformed": bool(score.metrics.get("malformed")),
            "reward_metric": TASKS[self.instance.task].METRIC,
            "metrics": score.metrics,
        }

    def state(self) -> Json:
        trace = [
            {"step": n, "tool_name": name, "arguments": given}
            for n, (name, given) in enumerate(self.trace, 1)
        ]
        ended = {"done": self.is_done, "submitted": self.is_submitted, "reward": self.reward}
        return self.identity() | {"steps": self.steps, **ended, "trace": trace}


def _brief_repr(arguments: Any) -> str:
    try:
        return json.dumps(arguments)[:LONGEST_TRACED]
    except (TypeError, ValueError, RecursionError):
        return "not JSON"


class Sampler:
    """As the reference samples, so that a seed means the same to its clients."""

    def __init__(self, hospital: Hospital) -> None:
        self._files = hospital.files
        # None until a seed is given, so that copies of an unseeded sampler draw apart.
        self.seeded: random.Random | None = None
        self._pool: Callable[[str | None, str], list[TaskInstance]] = lru_cache(
            hospital.release.instances
        )

    def pick(
        self, gt_id: int | None, task: str | None, split: str | None, seed: int | None
    ) -> TaskInstance:
        try:
            pool = (
                [self._files.instance(gt_id)]
                if gt_id is not None
                else self._pool(task, split or "train")
            )
        except SynthospError as error:
            raise RefusedError(
                422 if gt_id is None else 404, str(error).removeprefix(f"{self._files.folder} has ")
            ) from None
        if not pool:
            raise RefusedError(
                404, f"The {split or 'train'} split has no instance of {task or 'any task'}."
            )
        if task not in (None, pool[0].task):
            raise RefusedError(422, f"Instance {gt_id} belongs to the task {pool[0].task}.")
        if seed is not None:
            # As in Gymnasium, the resets that follow a seeded one go on from its seed.
            self.seeded = random.Random(seed)
        return (self.seeded or random.SystemRandom()).choice(pool)


class Env:
    """One episode at a time, in this process. `reset` and `step` return what /env does."""

    def __init__(self, release: Release | str | PathLike[str], *, icd_lookup: bool = False) -> None:
        self._hospital = Hospital(as_release(release), icd_lookup=icd_lookup)
        self._sampler = Sampler(self._hospital)
        self._episode: Episode | None = None

    def __getstate__(self) -> Json:
        """A copy goes on from the same step and the same seed. It holds no chart and no label."""
        episode = self._episode
        return {
            "release": self._hospital.release,
            "icd_lookup": self._hospital.icd_lookup,
            "seeded": self._sampler.seeded,
            "begun": episode and (episode.instance.gt_id, episode.budget),
            "progress": episode and {name: getattr(episode, name) for name in _PROGRESS},
        }

    def __setstate__(self, state: Json) -> None:
        Env.__init__(self, state["release"], icd_lookup=state["icd_lookup"])
        self._sampler.seeded = state["seeded"]
        if state["begun"]:
            gt_id, budget = state["begun"]
            self._episode = Episode(self._hospital, self._hospital.files.instance(gt_id), budget)
            vars(self._episode).update(state["progress"])

    def reset(
        self,
        task: str | None = None,
        split: str | None = None,
        seed: int | None = None,
        *,
        gt_id: int | None = None,
        budget: int = BUDGET,
    ) -> Json:
        """Begin that instance, or a draw from the task and split (train, unless named)."""
        self._episode = Episode(
            self._hospital, self._sampler.pick(gt_id, task, split, seed), budget
        )
        return self._episode.brief()

    def step(self, name: str, arguments: Any = None) -> Json:
        """A bad call costs a step and observes {"error": ...}. Submitting is free, and ends it."""
        return episode_of(self).step(name, arguments)


def episode_of(env: Env) -> Episode:
    """For this package's own use: an episode is no part of the public interface."""
    if not env._episode:
        raise SynthospError("No episode has begun. Call reset first.")
    return env._episode
