"""The /score routes, for whoever holds the scorer's token."""

import asyncio
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from typing import Annotated, Any, Literal, TypeVar

from fastapi import APIRouter, Depends, Query, Request
from pydantic import BaseModel, Field, ValidationError

from synthosp.benchmark.environment.hospital import Hospital, RefusedError
from synthosp.benchmark.environment.tools import Json
from synthosp.benchmark.tasks.context_summarization import SPECIALTY
from synthosp.benchmark.tasks.registry import TASKS
from synthosp.release.reading import TaskInstance
from synthosp.serve.web.gate import TheGate, gate_of
from synthosp.support.errors import SynthospError

Result = TypeVar("Result")
MOST_IN_BATCH = 256
# The reference names the reward by whether the specialty is involved, which is the label.
_SPECIALTY_METRICS = ("conditioned_f1", "abstention_accuracy")
# One thread: spaCy is not shared between threads, and reading steps go on while a summary is read.
_SCORER = ThreadPoolExecutor(1, "scorer")


async def in_scorer(work: Callable[..., Result], *arguments: Any) -> Result:
    return await asyncio.get_running_loop().run_in_executor(_SCORER, work, *arguments)


async def need_scorer(request: Request) -> None:
    gate_of(request).need_scorer(request)


router = APIRouter(prefix="/score", tags=["score"], dependencies=[Depends(need_scorer)])


class Item(BaseModel):
    gt_id: int
    prediction: Any = None
    task: str | None = None
    reward_metric: str | None = None
    mode: Literal["strict", "reference"] = "strict"


class Batch(BaseModel):
    items: list[Any] = Field(max_length=MOST_IN_BATCH)


def _described(instance: TaskInstance) -> Json:
    same = ("gt_id", "task", "split", "patient_id", "encounter_id", "variant")
    return {name: getattr(instance, name) for name in same}


def _score(hospital: Hospital, item: Item) -> Json:
    gt_id, prediction = hospital.files.with_own_ids(item.gt_id, item.prediction)
    if not (instance := hospital.files.instances.get(gt_id)):
        raise RefusedError(404, f"There is no instance {item.gt_id}.")
    if item.task not in (None, instance.task):
        raise RefusedError(422, f"Instance {item.gt_id} belongs to the task {instance.task}.")
    hospital.need_label(instance)
    score, own = (
        hospital.release.score(gt_id, prediction, item.mode),
        TASKS[instance.task],
    )
    wanted = item.reward_metric or own.METRIC
    names = _SPECIALTY_METRICS if instance.variant == SPECIALTY else ()
    reward = score.reward if wanted in (own.METRIC, *names) else None
    if wanted in own.FIGURES:
        reward = min(1.0, score.metrics.get(wanted, 0.0))
    if reward is None:
        raise RefusedError(
            422, f"reward_metric should be one of {', '.join((own.METRIC, *own.FIGURES))}"
        )
    return _described(instance) | {
        "gt_id": item.gt_id,
        "reward": reward,
        "reward_metric": wanted,
        "metrics": score.metrics,
    }


@router.get("/tasks")
async def tasks() -> Any:
    return [
        {"task": name, "reward_metric": each.METRIC, "note": each.__doc__}
        for name, each in TASKS.items()
    ]


@router.get("/instances")
async def instances(
    gate: TheGate,
    task: str | None = None,
    split: str | None = None,
    variant: str | None = None,
    limit: Annotated[int, Query(ge=1, le=5000)] = 500,
    offset: Annotated[int, Query(ge=0)] = 0,
) -> Any:
    try:
        found = [
            e for e in gate.hospital.release.instances(task, split) if variant in (None, e.variant)
        ]
    except SynthospError as error:
        raise RefusedError(422, str(error)) from None
    return [
        _described(each)
        | {
            "granularity": "encounter" if each.encounter_id else "patient",
            "difficulty": each.difficulty,
        }
        | {"clinical_question": each.inputs.get("clinical_question"), "specialty": each.specialty}
        for each in found[offset:][:limit]
    ]


@router.post("")
async def score(item: Item, gate: TheGate) -> Any:
    return await in_scorer(_score, gate.hospital, item)


@router.post("/batch")
async def batch(body: Batch, gate: TheGate) -> Any:
    """One bad item spoils no other."""
    results = []
    for each in body.items:
        result, cause = None, None
        try:
            result = await in_scorer(_score, gate.hospital, Item.model_validate(each))
        except RefusedError as error:
            cause = str(error)
        except ValidationError:
            cause = "Each item needs a whole number in gt_id."
        gt_id = each.get("gt_id") if isinstance(each, dict) else None
        results.append(
            {
                "gt_id": gt_id if isinstance(gt_id, int) else None,
                "ok": not cause,
                "result": result,
                "error": cause,
            }
        )
    return {"items": results}
