"""The packs' pattern language, and a trie that finds every pattern in one pass."""

import itertools
import marshal
import math
import re
from collections.abc import Sequence
from functools import lru_cache
from typing import Any, Generic, TypeVar

from synthosp.terminology.words import word_keys

T = TypeVar("T")
GAP = "..."
LONGEST_GAP = 5
MOST_EXPANSIONS = 2000
_END = ""
_GROUP = re.compile(r"\(([^()]*\|[^()]*)\)")


@lru_cache(maxsize=4096)
def _gapped(side: str) -> tuple[str, ...]:
    form: tuple[str, ...] = ()
    for run in side.split(GAP):
        if keys := word_keys(run):
            form += (GAP, *keys)
    return form


def expand(pattern: str) -> list[tuple[str, ...]]:
    """Every sequence of word keys and gaps that the pattern stands for."""
    parts = _GROUP.split(pattern)
    if any("|" in part for part in parts[::2]):
        raise ValueError(f"'{pattern}': a | must stand inside one pair of parentheses")
    choices = [part.split("|") if index % 2 else [part] for index, part in enumerate(parts)]
    if math.prod(map(len, choices)) > MOST_EXPANSIONS:
        raise ValueError(f"'{pattern}' has more than {MOST_EXPANSIONS} forms; split it")
    forms: dict[tuple[str, ...], None] = {}
    for choice in itertools.product(*choices):
        sides = "".join(choice).split("~")
        if len(sides) > 2:
            raise ValueError(f"'{pattern}' has more than one ~")
        # Each side is its runs of words, each with a gap before it.
        first, second = (*map(_gapped, sides), ())[:2]
        forms[(first + second)[1:]] = forms[(second + first)[1:]] = None
    if () in forms:
        raise ValueError(f"'{pattern}' can match no word at all")
    return list(forms)


class PatternIndex(Generic[T]):
    def __init__(self, packed: dict[str, bytes] | None = None) -> None:
        """An index that is made from `packed()` takes no more patterns."""
        self._root: dict[str, Any] = dict(packed or {})

    def packed(self) -> dict[str, bytes]:
        """The branch of each first word, to be unpacked when a text first has that word."""
        return {key: marshal.dumps(branch) for key, branch in self._root.items()}

    def add(self, pattern: str, value: T) -> None:
        for form in expand(pattern):
            node = self._root
            for key in form:
                node = node.setdefault(key, {})
            values = node.setdefault(_END, [])
            if value not in values:
                values.append(value)

    def find(self, keys: Sequence[str]) -> list[tuple[tuple[int, ...], T]]:
        """Each match as the positions of its words, with the pattern's value."""
        found: list[tuple[tuple[int, ...], T]] = []
        root = self._root
        for start, key in enumerate(keys):
            if key in root:
                if type(branch := root[key]) is bytes:
                    branch = root[key] = marshal.loads(branch)
                _follow(branch, keys, (start,), found)
        return found


def _follow(
    node: dict[str, Any], keys: Sequence[str], positions: tuple[int, ...], found: list[Any]
) -> None:
    if _END in node:
        found += [(positions, value) for value in node[_END]]
    after = positions[-1] + 1
    if after < len(keys) and keys[after] in node:
        _follow(node[keys[after]], keys, (*positions, after), found)
    if gap := node.get(GAP):
        for position, key in enumerate(keys[after : after + LONGEST_GAP + 1], after):
            if key in gap:
                _follow(gap[key], keys, (*positions, position), found)
