"""`Env` as a Gymnasium environment, whose observations and actions are JSON text."""

import json
import re
import string
from os import PathLike
from typing import Any

from synthosp.benchmark.adapters.extras import needs_extra
from synthosp.benchmark.environment.episodes import BUDGET, LONGEST_OBSERVATION, Env
from synthosp.benchmark.environment.tool_schemas import LONGEST_ARGUMENT
from synthosp.benchmark.tasks.replies import submission_in
from synthosp.benchmark.tasks.scores import MalformedError
from synthosp.release.reading import Release
from synthosp.support.errors import SynthospError

with needs_extra("gymnasium"):
    import gymnasium

ENV_ID = "synthosp/Hospital-v0"
# A Text space lists its characters, so all others are written as JSON escapes of up to this length.
LONGEST_ESCAPE = 12
_NOT_ASCII = re.compile(r"[^ -~]")


class HospitalEnv(gymnasium.Env):
    """An action is a tool call, {"name": ..., "arguments": {...}}. Only a submission is rewarded."""

    def __init__(
        self,
        release: Release | str | PathLike[str],
        task: str | None = None,
        split: str = "train",
        *,
        budget: int = BUDGET,
        icd_lookup: bool = False,
    ) -> None:
        self._env = Env(release, icd_lookup=icd_lookup)
        self._choice: dict[str, Any] = {"task": task, "split": split, "budget": budget}
        self._remaining, self._is_held_out = 0, False
        text = gymnasium.spaces.Text
        self.observation_space = text(
            LONGEST_ESCAPE * LONGEST_OBSERVATION, charset=string.printable
        )
        self.action_space = text(LONGEST_ARGUMENT, charset=string.printable)

    def reset(
        self, *, seed: int | None = None, options: dict[str, Any] | None = None
    ) -> tuple[str, dict[str, Any]]:
        """`options` may set `gt_id`, `task`, `split` and `budget` for one episode."""
        super().reset(seed=seed)
        if unknown := sorted((options or {}).keys() - {"gt_id", *self._choice}):
            raise SynthospError(
                f"There is no option called {unknown[0]!r}. The choices are gt_id, task, split, budget."
            )
        brief = self._env.reset(seed=seed, **self._choice | (options or {}))
        self._remaining, self._is_held_out = brief["remaining"], brief["split"] == "held_out"
        return json.dumps(brief), {key: brief[key] for key in ("gt_id", "task", "patient_id")}

    def step(self, action: str | dict[str, Any]) -> tuple[str, float, bool, bool, dict[str, Any]]:
        """With no steps left, any call but the submission truncates the episode."""
        try:
            call = action if isinstance(action, dict) else submission_in(str(action))
        except MalformedError:
            call = {}
        result = self._env.step(call.get("name", ""), call.get("arguments"))
        is_truncated = not (result["done"] or self._remaining)
        self._remaining = result["remaining"]
        info = result["info"] | {"remaining": self._remaining}
        if self._is_held_out:
            # They can name what the answer missed.
            info.pop("metrics", None)
        text = _NOT_ASCII.sub(lambda found: json.dumps(found[0])[1:-1], result["observation_text"])
        return text, result["reward"] or 0.0, result["done"], is_truncated, info


gymnasium.register(ENV_ID, entry_point=f"{__name__}:HospitalEnv")
