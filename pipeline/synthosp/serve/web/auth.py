"""The OAuth2 token endpoint, SMART discovery, and the reference's /auth routes."""

import base64
from contextlib import suppress
from typing import Annotated, Any
from urllib.parse import parse_qsl, unquote_plus, urlencode

from fastapi import APIRouter, Depends, Request, Response
from fastapi.concurrency import run_in_threadpool
from oauthlib.oauth2 import OAuth2Error, UnsupportedGrantTypeError
from pydantic import BaseModel, StringConstraints, ValidationError

from synthosp.benchmark.environment.hospital import RefusedError
from synthosp.benchmark.environment.roles import RESOURCES
from synthosp.serve.accounts import GRANTS, TOKEN_SECONDS, User
from synthosp.serve.web.gate import Name, Reply, TheGate, gate_of

router = APIRouter(tags=["auth"])
Password = Annotated[str, StringConstraints(min_length=1, max_length=200)]


class Login(BaseModel):
    username: Name
    password: Password


class Registration(Login):
    role: Name
    display_name: Name
    department: Name | None = None


def _described(user: User) -> dict[str, Any]:
    return {
        "user_id": user.user_id,
        "username": user.username,
        "role": user.role.name,
        "department": user.department,
    }


async def _operator(request: Request) -> None:
    if not gate_of(request).is_operator(request):
        raise RefusedError(401, "To register staff, send the operator's token in X-Operator-Token.")


@router.post("/auth/register", status_code=201, dependencies=[Depends(_operator)])
def register(body: Registration, gate: TheGate) -> Any:
    user = gate.accounts.register(**body.model_dump())
    return _described(user) | {"display_name": user.display_name}


@router.post("/oauth/token")
@router.post("/auth/token")
async def token(request: Request, gate: TheGate) -> Response:
    """A form is an OAuth2 grant. JSON with a username and password is the reference's login."""
    body = await request.body()
    if not body.lstrip().startswith(b"{"):
        return await run_in_threadpool(_grant, request, body.decode(errors="replace"))
    try:
        login = Login.model_validate_json(body)
    except ValidationError:
        raise RefusedError(422, "Give a username and a password.") from None
    if not (user := await run_in_threadpool(gate.accounts.check, login.username, login.password)):
        raise RefusedError(401, "The username or password is wrong.")
    scopes = user.role.scopes
    issued = {"access_token": gate.accounts.token(user, scopes), "token_type": "bearer"}
    issued |= {"scope": " ".join(scopes), "role": user.role.name}
    return Reply({**issued, "expires_in": TOKEN_SECONDS}, headers={"Cache-Control": "no-store"})


def _grant(request: Request, form: str) -> Response:
    basic = None
    scheme, _, encoded = request.headers.get("authorization", "").partition(" ")
    with suppress(ValueError):
        name, secret = base64.b64decode(encoded).decode().split(":", 1)
        basic = (unquote_plus(name), unquote_plus(secret)) if scheme.lower() == "basic" else None
    endpoint = gate_of(request).accounts.endpoint
    # `curl -d` sends a space as it is, and oauthlib takes such a form for an empty one.
    fields = parse_qsl(form, keep_blank_values=True)
    form, grant = urlencode(fields), dict(fields).get("grant_type")
    try:
        # oauthlib takes an unknown grant for its default one, and reports that grant's faults.
        if grant and grant not in GRANTS:
            raise UnsupportedGrantTypeError(f"The grant must be one of {', '.join(GRANTS)}.")
        headers, text, status = endpoint.create_token_response(
            str(request.url), "POST", form, {}, {"basic": basic}
        )
    except OAuth2Error as error:
        headers, text, status = error.headers, error.json, error.status_code
    except ValueError:
        return Reply({"error": "invalid_request"}, 400)
    return Response(text, status, headers, "application/json")


@router.get("/auth/me")
async def me(request: Request, gate: TheGate) -> Any:
    caller = gate.caller(request)
    return _described(caller.user) | {"scopes": caller.scopes}


@router.get("/.well-known/smart-configuration")
@router.get("/fhir/.well-known/smart-configuration")
async def smart_configuration(request: Request) -> Any:
    """No app can be launched, so there is no authorization endpoint, PKCE or patient context."""
    scopes = [f"{level}/{each}.read" for level in ("user", "system") for each in ("*", *RESOURCES)]
    return {
        "token_endpoint": f"{request.base_url}oauth/token",
        "token_endpoint_auth_methods_supported": ["client_secret_basic", "client_secret_post"],
        "grant_types_supported": GRANTS,
        "scopes_supported": scopes,
        "capabilities": ["client-confidential-symmetric", "permission-user", "permission-v1"],
    }
