"""The server: its routes, its limits and its errors."""

from typing import Any

import uvicorn
from fastapi import FastAPI, Request
from fastapi.exceptions import RequestValidationError
from starlette.exceptions import HTTPException
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from synthosp.benchmark.environment.episodes import Sampler
from synthosp.benchmark.environment.hospital import RefusedError
from synthosp.serve.expiring import Expiring
from synthosp.serve.fhir.datatypes import outcome
from synthosp.serve.fhir.terminology import Terminology
from synthosp.serve.web import auth, browser, environment, epic, fhir, scoring, sessions
from synthosp.serve.web.gate import EPISODE_SECONDS, MOST_EPISODES, Gate, Reply
from synthosp.serve.web.patient_list import PatientList

LARGEST_BODY, LARGEST_BATCH, LARGEST_LOGIN = 1 << 20, 8 << 20, 16 << 10  # bytes


def _refusal(path: str, status: int, cause: str) -> Reply:
    headers = {"WWW-Authenticate": "Bearer"} if status == 401 else None
    if path.startswith("/fhir"):
        return fhir.FhirReply(outcome(status, cause), status, headers)
    return Reply({"detail": cause}, status, headers)


class _BodyLimit:
    """Counts what arrives, since a body may come in chunks with no length stated."""

    def __init__(self, app: ASGIApp) -> None:
        self._app = app

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] != "http":
            return await self._app(scope, receive, send)
        path = scope["path"]
        left = limit = (
            LARGEST_LOGIN
            if "auth/" in path
            else LARGEST_BATCH
            if path == "/score/batch"
            else LARGEST_BODY
        )

        async def counted() -> Message:
            nonlocal left
            message = await receive()
            left -= len(message.get("body", b""))
            if left < 0:
                raise HTTPException(
                    413, f"The request's body is over the limit of {limit:,} bytes."
                )
            return message

        return await self._app(scope, counted, send)


async def _handled(request: Request, error: Exception) -> Reply:
    """A validation error names its field and cause but not its input, which may be a password."""
    if isinstance(error, RefusedError):
        status, cause = error.status, str(error)
    elif isinstance(error, HTTPException):
        status, cause = error.status_code, str(error.detail)
    else:
        faults = error.errors()[:5] if isinstance(error, RequestValidationError) else []
        status, cause = (
            422,
            "; ".join(f"{'.'.join(map(str, e['loc']))}: {e['msg']}" for e in faults),
        )
    return _refusal(request.url.path, status, cause)


async def _health() -> Any:
    return {"status": "ok", "redis": False}


def make_app(gate: Gate, autostart: int | None = None) -> FastAPI:
    # The interactive docs would load their scripts from another host.
    app = FastAPI(title="synthosp", docs_url=None, redoc_url=None, default_response_class=Reply)
    state = app.state
    state.gate, state.sampler, state.terminology = (
        gate,
        Sampler(gate.hospital),
        Terminology(gate.hospital.files),
    )
    state.patient_list = PatientList(gate.hospital)
    state.sessions = Expiring[sessions.Session](
        "session", MOST_EPISODES, EPISODE_SECONDS, lambda each: each.is_open
    )
    state.current = autostart and environment.begin(
        gate, state.sampler, environment.Reset(gt_id=autostart)
    )
    # Matched first, which spares it the work of the route that describes it.
    app.add_route("/env/step", environment.step, ["POST"])
    app.add_api_route("/health", _health)
    for module in (environment, scoring, auth, fhir, epic, sessions, browser):
        app.include_router(module.router)
    for kind in (RefusedError, HTTPException, RequestValidationError):
        app.add_exception_handler(kind, _handled)
    app.add_middleware(_BodyLimit)
    return app


def make_server(app: FastAPI) -> uvicorn.Server:
    return uvicorn.Server(
        uvicorn.Config(app, log_level="warning", access_log=False, ws="none", timeout_keep_alive=75)
    )
