"""Staff accounts and their tokens: argon2 for passwords, oauthlib for the grants, JWTs to carry them."""

import re
import secrets
import time
from dataclasses import dataclass
from functools import cached_property
from typing import Any

import jwt
from argon2 import PasswordHasher
from argon2.exceptions import VerificationError
from oauthlib.oauth2 import (
    BearerToken,
    ClientCredentialsGrant,
    RequestValidator,
    ResourceOwnerPasswordCredentialsGrant,
    TokenEndpoint,
)

from synthosp.benchmark.environment.hospital import RefusedError
from synthosp.benchmark.environment.roles import ROLES, Role

TOKEN_SECONDS, MOST_USERS = 12 * 3600, 10_000
GRANTS = ("password", "client_credentials")
_SCOPE = re.compile(r"(?:patient|user|system)/(\w+|\*)\.(read|rs|write|\*)")


@dataclass(frozen=True)
class User:
    user_id: int
    username: str
    role: Role
    display_name: str
    department: str | None
    password_hash: str


@dataclass(frozen=True)
class _Client:
    client_id: str


def granted(asked: list[str], role: Role) -> list[str] | None:
    """The role's scopes that SMART scopes stand for; None if one of them stands for none."""
    scopes: dict[str, None] = {}
    for each in asked:
        resource, right = match.groups() if (match := _SCOPE.fullmatch(each)) else ("", "")
        pattern = f"patient/{resource}.{right.replace('rs', 'read')}".replace("*", r"\w+")
        if not (fitting := [own for own in role.scopes if re.fullmatch(pattern, own)]):
            return None
        scopes |= dict.fromkeys(fitting)
    return list(scopes)


class Accounts:
    """They last as long as the process, as does the key that signs their tokens."""

    def __init__(self) -> None:
        self._users: dict[str, User] = {}
        self._key, self._hasher = secrets.token_bytes(32), PasswordHasher()
        validator = _Validator(self)
        grants = (
            ResourceOwnerPasswordCredentialsGrant(validator),
            ClientCredentialsGrant(validator),
        )
        for each in grants:
            each.refresh_token = False
        bearer = BearerToken(
            validator, lambda request: self.token(request.user, request.scopes), TOKEN_SECONDS
        )
        self.endpoint = TokenEndpoint(GRANTS[0], bearer, dict(zip(GRANTS, grants, strict=True)))

    def register(
        self, username: str, password: str, role: str, display_name: str, department: str | None
    ) -> User:
        if role not in ROLES:
            raise RefusedError(422, f"The role must be one of {', '.join(ROLES)}.")
        if len(self._users) >= MOST_USERS:
            raise RefusedError(429, f"This server already has its limit of {MOST_USERS:,} users.")
        hashed = self._hasher.hash(password)
        user = User(
            user_id=len(self._users) + 1,
            username=username,
            role=ROLES[role],
            display_name=display_name,
            department=department,
            password_hash=hashed,
        )
        if self._users.setdefault(username, user) is not user:
            raise RefusedError(409, "That username is taken.")
        return user

    @cached_property
    def _nobody(self) -> str:
        return self._hasher.hash(secrets.token_hex())

    def check(self, username: str, password: str) -> User | None:
        """An unknown name takes as long as a wrong password."""
        user = self._users.get(username)
        try:
            self._hasher.verify(user.password_hash if user else self._nobody, password)
        except (VerificationError, UnicodeEncodeError):
            return None
        return user

    def token(self, user: User, scopes: list[str]) -> str:
        claims = {"sub": user.username, "role": user.role.name, "scope": " ".join(scopes)}
        return jwt.encode(claims | {"exp": int(time.time()) + TOKEN_SECONDS}, self._key, "HS256")

    def bearer(self, token: str) -> tuple[User, list[str]]:
        try:
            claims = jwt.decode(token, self._key, ["HS256"], {"require": ["exp", "sub"]})
        except jwt.PyJWTError:
            raise RefusedError(401, "The token is missing, wrong or expired.") from None
        return self._users[claims["sub"]], claims["scope"].split()


class _Validator(RequestValidator):  # type: ignore[misc]
    """An account is also a confidential client: its name is the id, and its password the secret."""

    def __init__(self, accounts: Accounts) -> None:
        self._accounts = accounts

    def client_authentication_required(self, request: Any, *_: Any, **__: Any) -> bool:
        return bool(request.grant_type != "password")

    def authenticate_client_id(
        self, client_id: str | None, request: Any, *_: Any, **__: Any
    ) -> bool:
        request.client = _Client(client_id or "public")
        return True

    def authenticate_client(self, request: Any, *_: Any, **__: Any) -> bool:
        name, secret = request.extra_credentials.pop("basic") or (
            request.client_id,
            request.client_secret,
        )
        request.client = _Client(name)
        return self.validate_user(name or "", secret or "", request.client, request)

    def validate_user(
        self, username: str, password: str, client: Any, request: Any, *_: Any, **__: Any
    ) -> bool:
        request.user = self._accounts.check(username, password)
        return request.user is not None

    def validate_grant_type(self, client_id: str, grant_type: str, *_: Any, **__: Any) -> bool:
        return grant_type in GRANTS

    def get_default_scopes(self, client_id: str, request: Any, *_: Any, **__: Any) -> list[str]:
        return list(request.user.role.scopes)

    def validate_scopes(
        self, client_id: str, scopes: list[str], client: Any, request: Any, *_: Any, **__: Any
    ) -> bool:
        request.scopes = granted(scopes, request.user.role)
        return bool(request.scopes)

    def save_bearer_token(self, token: dict[str, Any], request: Any, *_: Any, **__: Any) -> None:
        """A JWT needs no store, and nothing but the token's own fields may go out."""
        token.pop("basic", None)
        token["role"] = request.user.role.name
