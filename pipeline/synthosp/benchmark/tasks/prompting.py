"""An instance as chat messages. `eval`, `Release.prompt` and the exports all use these."""

from collections.abc import Sequence
from typing import Any

from synthosp.benchmark.tasks.presenting import CITING_TASKS, chart_text, instructions
from synthosp.benchmark.tasks.views import View
from synthosp.support.templates import Templates


def system_message(wording: Templates, strategy: str = "zero_shot") -> dict[str, str]:
    return {"role": "system", "content": wording.render("system", strategy=strategy)}


def user_message(
    wording: Templates,
    view: View,
    *,
    task: str,
    variant: str | None,
    inputs: dict[str, Any],
    hints: Sequence[dict[str, Any]] = (),
) -> dict[str, str]:
    text = wording.render(
        "user",
        chart=chart_text(view, with_ids=task in CITING_TASKS),
        hints=hints,
        instructions=instructions(wording, task, variant, inputs),
    )
    return {"role": "user", "content": text}
