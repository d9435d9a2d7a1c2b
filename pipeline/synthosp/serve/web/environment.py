"""The /env routes: episodes over HTTP."""

import json
import secrets
from typing import Any

from fastapi import APIRouter, Depends, Request
from pydantic import BaseModel

from synthosp.benchmark.environment.episodes import BUDGET, Episode, Sampler
from synthosp.benchmark.environment.hospital import RefusedError
from synthosp.benchmark.environment.tools import Json
from synthosp.serve.web.gate import Gate, Reply, Served, TheGate, gate_of, is_same
from synthosp.serve.web.scoring import in_scorer, need_scorer

router = APIRouter(prefix="/env", tags=["env"])
_SCORER_ONLY = [Depends(need_scorer)]


class Reset(BaseModel):
    gt_id: int | None = None
    task: str | None = None
    split: str | None = None
    seed: int | None = None
    budget: int = BUDGET


class Step(BaseModel):
    episode_id: str
    name: str
    arguments: dict[str, Any] = {}


class Close(BaseModel):
    episode_id: str


def begin(gate: Gate, sampler: Sampler, asked: Reset) -> Served:
    instance = sampler.pick(asked.gt_id, asked.task, asked.split, asked.seed)
    episode = Episode(gate.hospital, instance, asked.budget, secrets.token_hex(16))
    served = Served(episode=episode, agent_token=f"{episode.id}.{secrets.token_urlsafe(24)}")
    gate.episodes.add(episode.id, served)
    return served


def _brief(served: Served) -> Json:
    return served.episode.brief() | {"agent_token": served.agent_token}


def _opened(request: Request, episode_id: str) -> tuple[Served, bool]:
    """With whether the caller may see its reward."""
    gate, token = gate_of(request), request.headers.get("x-episode-token")
    if not token or gate.is_scorer(request):
        gate.need_scorer(request)
        return gate.episodes.get(episode_id), True
    served = gate.episode_of(token)
    if not is_same(episode_id, served.episode.id):
        raise RefusedError(401, "This token belongs to another episode.")
    return served, False


def _state(served: Served, *, is_scorer: bool = True) -> Json:
    hidden = {} if is_scorer else {"reward": None}
    return served.episode.state() | {"created_at": served.created_at} | hidden


@router.post("/reset", dependencies=_SCORER_ONLY)
async def reset(asked: Reset, gate: TheGate, request: Request) -> Reply:
    return Reply(_brief(begin(gate, request.app.state.sampler, asked)))


_STEP_BODY = {"content": {"application/json": {"schema": Step.model_json_schema()}}}


@router.post("/step", openapi_extra={"requestBody": _STEP_BODY})
async def step(request: Request) -> Reply:
    """The busiest route, so it reads its own body and takes no dependency."""
    try:
        body = json.loads(await request.body())
        episode_id, name = body["episode_id"], body["name"]
    except (ValueError, RecursionError, TypeError, KeyError):
        episode_id = name = None
    if not isinstance(episode_id, str) or not isinstance(name, str):
        raise RefusedError(422, "Send a JSON object with episode_id, name and arguments.")
    served, is_scorer = _opened(request, episode_id)
    episode, arguments = served.episode, body.get("arguments")
    is_submission = name == episode.submit_tool
    result = (
        await in_scorer(episode.step, name, arguments)
        if is_submission
        else episode.step(name, arguments)
    )
    if not is_scorer:
        result["reward"] = None
        result["info"] = {key: each for key, each in result["info"].items() if "metric" not in key}
    return Reply(result)


@router.get("/state/{episode_id}")
async def state(episode_id: str, request: Request) -> Any:
    served, is_scorer = _opened(request, episode_id)
    return _state(served, is_scorer=is_scorer)


@router.post("/close", dependencies=_SCORER_ONLY)
async def close(body: Close, gate: TheGate) -> Any:
    served = gate.episodes.get(body.episode_id)
    # Behind any submission that is being scored.
    await in_scorer(setattr, served.episode, "is_done", True)
    return _state(served)


@router.get("/oracle/{episode_id}", dependencies=_SCORER_ONLY)
async def oracle(episode_id: str, gate: TheGate) -> Any:
    episode = gate.episodes.get(episode_id).episode
    gate.hospital.need_label(episode.instance)
    gt_id, task = episode.instance.gt_id, episode.instance.task
    return {
        "gt_id": gt_id,
        "task": task,
        "submit_tool": episode.submit_tool,
        "arguments": gate.hospital.release.oracle(gt_id),
    }


@router.get("/current")
async def current(request: Request) -> Any:
    """For a sandboxed agent, which is given no token."""
    if not (served := request.app.state.current):
        raise RefusedError(
            404, "There is no current episode, because the server was started without --autostart."
        )
    return _brief(served)
