"""What every route shares: the server's state, who is calling, and how bodies go in and out."""

import json
import secrets
from dataclasses import dataclass, field
from datetime import UTC, datetime
from typing import Annotated, Any

from fastapi import Depends, Request
from fastapi.responses import JSONResponse
from pydantic import StringConstraints

from synthosp.benchmark.environment.episodes import Episode
from synthosp.benchmark.environment.hospital import Hospital, RefusedError, StaffAccess
from synthosp.benchmark.environment.roles import ROLES, Role
from synthosp.serve.accounts import Accounts, User
from synthosp.serve.expiring import Expiring
from synthosp.support.errors import SynthospError

EPISODE_SECONDS, MOST_EPISODES = 7200, 1024
Name = Annotated[str, StringConstraints(strip_whitespace=True, min_length=1, max_length=200)]
Text = Annotated[str, StringConstraints(max_length=20_000)]


class Reply(JSONResponse):
    def render(self, content: Any) -> bytes:
        """In ASCII, so that half a surrogate pair in a caller's text can be sent back."""
        return json.dumps(content, separators=(",", ":")).encode()


def now() -> str:
    return datetime.now(UTC).isoformat(timespec="seconds")


def is_same(given: str | None, secret: str | None) -> bool:
    return bool(given and secret and secrets.compare_digest(given.encode(), secret.encode()))


def bearer_of(request: Request) -> str:
    scheme, _, token = request.headers.get("authorization", "").partition(" ")
    return token.strip() if scheme.lower() == "bearer" else ""


@dataclass
class Served:
    """An episode, with the token that lets an agent play it without seeing its reward."""

    episode: Episode
    agent_token: str
    created_at: str = field(default_factory=now)


@dataclass(frozen=True)
class Caller:
    user: User
    scopes: list[str]
    is_operator: bool = False


class Gate:
    def __init__(
        self,
        hospital: Hospital,
        scorer_token: str | None,
        operator_token: str,
        most_episodes: int = MOST_EPISODES,
        episode_seconds: float = EPISODE_SECONDS,
    ) -> None:
        if scorer_token == operator_token:
            raise SynthospError(
                "SYNTHOSP_OPERATOR_TOKEN and SYNTHOSP_SCORER_TOKEN are the same. Give them different "
                "values, because the operator's token opens every chart, including held-out ones."
            )
        self.hospital, self.accounts = hospital, Accounts()
        self._scorer_token, self._operator_token = scorer_token, operator_token
        self.episodes = Expiring[Served](
            "episode", most_episodes, episode_seconds, lambda e: not e.episode.is_done
        )

    def is_operator(self, request: Request) -> bool:
        given = (request.headers.get("x-operator-token"), bearer_of(request))
        return any(is_same(each, self._operator_token) for each in given)

    def is_scorer(self, request: Request) -> bool:
        return is_same(request.headers.get("x-scorer-token"), self._scorer_token)

    def need_scorer(self, request: Request) -> None:
        if not self._scorer_token:
            raise RefusedError(
                503, "Scoring is off. Start the server with SYNTHOSP_SCORER_TOKEN set."
            )
        if not self.is_scorer(request):
            raise RefusedError(401, "The X-Scorer-Token header is missing or wrong.")

    def episode_of(self, token: str) -> Served:
        """An agent's token begins with its episode's id."""
        try:
            served = self.episodes.get(token.partition(".")[0])
        except RefusedError:
            served = None
        if not served or not is_same(token, served.agent_token):
            raise RefusedError(401, "The episode's token is wrong, or the episode has expired.")
        return served

    def caller(self, request: Request) -> Caller:
        """The operator's token, as a bearer, is an attending who may also see sources."""
        token = bearer_of(request)
        if is_same(token, self._operator_token):
            operator = User(
                user_id=0,
                username="operator",
                role=ROLES["attending"],
                display_name="Operator",
                department=None,
                password_hash="",
            )
            return Caller(user=operator, scopes=operator.role.scopes, is_operator=True)
        user, scopes = self.accounts.bearer(token)
        return Caller(user=user, scopes=scopes)

    def access(self, role: Role) -> StaffAccess:
        return StaffAccess(self.hospital, role)


def gate_of(request: Request) -> Gate:
    gate: Gate = request.app.state.gate
    return gate


async def _gate(request: Request) -> Gate:
    return gate_of(request)


async def _staff(request: Request) -> Caller:
    """Scopes name FHIR resources, so a token that was narrowed to some is good for FHIR alone."""
    caller = gate_of(request).caller(request)
    if not {each for each in caller.user.role.scopes if each.endswith(".read")} <= {*caller.scopes}:
        raise RefusedError(
            403, "This token was narrowed to some scopes, so it works only for /fhir."
        )
    return caller


TheGate = Annotated[Gate, Depends(_gate)]
Staff = Annotated[Caller, Depends(_staff)]
