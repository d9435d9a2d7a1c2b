"""Staff sessions, which count an agent's calls, and the /agent routes that it makes them through."""

import secrets
from dataclasses import dataclass, field
from typing import Any

from fastapi import APIRouter, Request
from pydantic import BaseModel, Field

from synthosp.benchmark.environment.hospital import Access, RefusedError
from synthosp.benchmark.environment.roles import ROLES
from synthosp.benchmark.environment.tool_schemas import tool_schema
from synthosp.benchmark.environment.tools import Json, Toolbox
from synthosp.serve.expiring import Expiring
from synthosp.serve.web.gate import Caller, Name, Staff, TheGate, now

router = APIRouter(tags=["agent"])


class NewSession(BaseModel):
    gt_id: int | None = None
    patient_id: int | None = None
    role: Name | None = None
    department: Name | None = None
    max_api_calls: int = Field(50, ge=1, le=10_000)


class ToolCall(BaseModel):
    session_id: str
    tool_name: str
    arguments: Any = None


@dataclass
class Session:
    session_id: str
    owner: str
    access: Access
    patient_id: int
    department: str | None
    max_api_calls: int
    calls: int = 0
    is_open: bool = True
    created_at: str = field(default_factory=now)

    def described(self) -> Json:
        same = ("session_id", "patient_id", "department", "max_api_calls", "created_at")
        status = "active" if self.is_open else "closed"
        own = {"role": self.access.role.name, "api_call_count": self.calls, "status": status}
        return {name: getattr(self, name) for name in same} | own


def _sessions(request: Request) -> Expiring[Session]:
    sessions: Expiring[Session] = request.app.state.sessions
    return sessions


def _own(request: Request, session_id: str, caller: Caller) -> Session:
    session = _sessions(request).get(session_id)
    if session.owner != caller.user.username:
        raise RefusedError(404, "There is no such session. It may have expired.")
    return session


@router.post("/epic/sessions", status_code=201)
async def open_session(body: NewSession, caller: Staff, gate: TheGate, request: Request) -> Any:
    """One on an instance sees only that instance's view."""
    role, hospital = ROLES.get(body.role or caller.user.role.name), gate.hospital
    if not role or (body.gt_id is None and body.patient_id is None):
        raise RefusedError(
            422, f"Give gt_id or patient_id. A role must be one of {', '.join(ROLES)}."
        )
    if not caller.user.role.covers(role):
        raise RefusedError(403, f"The role {caller.user.role.name} may not act as {role.name}.")
    instance = hospital.files.instances.get(body.gt_id or 0)
    patient_id = (
        instance.patient_id if instance else body.patient_id if body.gt_id is None else None
    )
    if patient_id is None or patient_id not in hospital.files.split_of:
        raise RefusedError(404, "There is no such instance or patient.")
    access: Access = hospital.access_to(instance, role) if instance else gate.access(role)
    session = Session(
        session_id=secrets.token_hex(16),
        owner=caller.user.username,
        access=access,
        patient_id=patient_id,
        department=body.department,
        max_api_calls=body.max_api_calls,
    )
    _sessions(request).add(session.session_id, session)
    return session.described()


@router.get("/epic/sessions/{session_id}")
async def read_session(session_id: str, caller: Staff, request: Request) -> Any:
    return _own(request, session_id, caller).described()


@router.delete("/epic/sessions/{session_id}")
async def close_session(session_id: str, caller: Staff, request: Request) -> Any:
    session = _own(request, session_id, caller)
    session.is_open = False
    return session.described()


@router.get("/agent/tools")
async def list_tools(gate: TheGate) -> Any:
    return list(map(tool_schema, Toolbox(gate.access(ROLES["attending"]), can_submit=True).names))


@router.post("/agent/tools")
async def call_tool(body: ToolCall, caller: Staff, request: Request) -> Any:
    session = _own(request, body.session_id, caller)
    tools = Toolbox(session.access, can_submit=True)
    if not session.is_open:
        raise RefusedError(409, "The session is closed.")
    if body.tool_name not in tools.names:
        raise RefusedError(400, f"There is no tool called {body.tool_name[:60]!r}.")
    if session.calls >= session.max_api_calls:
        raise RefusedError(429, f"The session has used all of its {session.max_api_calls} calls.")
    session.calls += 1
    return {
        "session_id": session.session_id,
        "tool_name": body.tool_name,
        "result": tools.call(body.tool_name, body.arguments),
        "api_call_count": session.calls,
        "remaining_calls": session.max_api_calls - session.calls,
    }
