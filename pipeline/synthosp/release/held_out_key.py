"""The maintainer's secret key, which gives held-out rows the ids that a hub export publishes.

A release's own ids are hashes of its questions, so anyone with a question could recompute them.
The key is a hidden file in the full release. A build keeps hidden files, and no export copies them.
"""

import hmac
import os
import re
import secrets
from pathlib import Path
from typing import TypeVar

from synthosp.support.errors import SynthospError
from synthosp.support.ids import integer_id, text_id
from synthosp.support.workspace import Workspace

KEY_FILE = ".held-out-key"
Id = TypeVar("Id", int, str)


class HeldOutKey:
    def __init__(self, secret: str) -> None:
        self.secret = secret

    def digest(self, value: object) -> str:
        return hmac.new(self.secret.encode(), str(value).encode(), "sha256").hexdigest()

    def published(self, own_id: Id) -> Id:
        """The id that a hub export gives the row. It has the same form as the row's own."""
        if isinstance(own_id, int):
            return integer_id("published", self.digest(own_id))
        return text_id(own_id.partition("-")[0], self.digest(own_id))


def key_files(release: Path, workspace: Workspace) -> list[Path]:
    """The workspace has a copy, since a release may be deleted and built again."""
    return [release / KEY_FILE, workspace.state / KEY_FILE]


def read_keys(path: Path) -> list[HeldOutKey]:
    """A file has one key on each line."""
    lines = path.read_bytes().split() if path.is_file() else []
    if not all(re.fullmatch(rb"[0-9a-f]{64}", each) for each in lines):
        raise SynthospError(
            f"{path} is damaged: each line should be a key of 64 hexadecimal digits. Restore it "
            "from a copy, because the hub exports that were made with it cannot be scored without it."
        )
    return [HeldOutKey(each.decode()) for each in lines]


def key_for_export(paths: list[Path]) -> tuple[HeldOutKey, list[Path]]:
    """The first key in these files, or else a new one, with the files that now hold it."""
    known = {path: read_keys(path) for path in paths}
    first = next((key for keys in known.values() for key in keys), None)
    key, holders = first or HeldOutKey(secrets.token_hex(32)), []
    for path, keys in known.items():
        if key.secret in (each.secret for each in keys) or _append(path, key):
            holders.append(path)
    if not holders:
        raise SynthospError(
            f"The key for held-out ids cannot be saved in {' or '.join(map(str, paths))}. "
            "Make one of those folders writable."
        )
    return key, holders


def _append(path: Path, key: HeldOutKey) -> bool:
    """False if the folder is read-only. Only the file's owner may read it."""
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        with os.fdopen(os.open(path, os.O_WRONLY | os.O_APPEND | os.O_CREAT, 0o600), "w") as file:
            file.write(f"\n{key.secret}\n")
    except OSError:
        return False
    return True
