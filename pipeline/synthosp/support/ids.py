"""Ids and random streams that depend on identity alone, never on order, clock or hash seed."""

import hashlib
import random


def _digest(parts: tuple[object, ...]) -> bytes:
    return hashlib.sha256("\x1f".join(map(str, parts)).encode()).digest()


def integer_id(kind: str, *identity: object) -> int:
    """Fifteen digits: below 2^53, and exact in a spreadsheet too."""
    return 10**14 + int.from_bytes(_digest((kind, *identity))[:8]) % (9 * 10**14)


def text_id(prefix: str, *identity: object) -> str:
    return f"{prefix}-{_digest((prefix, *identity))[:8].hex()}"


def seeded(*identity: object) -> random.Random:
    return random.Random(int.from_bytes(_digest(identity)[:16]))
