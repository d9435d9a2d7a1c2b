"""The tasks by name, and the one way into their rewards."""

from collections.abc import Callable, Iterator
from typing import Any, Protocol

from synthosp.benchmark.tasks import (
    chart_errors,
    context_summarization,
    evidence_retrieval,
    imaging_indication,
    patient_diagnosis,
)
from synthosp.benchmark.tasks.rules import Rules
from synthosp.benchmark.tasks.scores import SPECIALTY_METRICS, MalformedError, Score, Truth
from synthosp.benchmark.tasks.task_context import Labelled, TaskContext
from synthosp.benchmark.tasks.views import View
from synthosp.schema.chart import Chart


class Task(Protocol):
    TASK: str
    REWARD_VERSION: int
    # The reward's name in the reference's API.
    METRIC: str

    @property
    def FIGURES(self) -> tuple[str, ...]:
        """The metrics that may be asked for in the reward's place."""

    def instances(self, context: TaskContext) -> Iterator[Labelled]: ...

    def view(self, chart: Chart, encounter_id: int | None) -> View: ...

    def oracle(self, truth: Truth) -> dict[str, Any]: ...

    def score(
        self,
        truth: Truth,
        prediction: dict[str, Any],
        rules: Rules,
        shown: Callable[[], View],
        *,
        strict: bool,
    ) -> Score: ...


_ALL: tuple[Task, ...] = (
    patient_diagnosis,
    context_summarization,
    evidence_retrieval,
    imaging_indication,
    chart_errors,
)
TASKS = {each.TASK: each for each in _ALL}


def score(
    task: str, truth: Truth, prediction: Any, rules: Rules, shown: Callable[[], View], mode: str
) -> Score:
    own = TASKS[task]
    try:
        if not isinstance(prediction, dict):
            raise MalformedError("the submission is not an object")
        result = own.score(truth, prediction, rules, shown, strict=mode != "reference")
    except MalformedError as error:
        result = Score.refused(str(error))
    names = (own.METRIC, *SPECIALTY_METRICS.get(truth.get("involvement", ""), ()))
    return result.reported(names, own.FIGURES, own.REWARD_VERSION)
