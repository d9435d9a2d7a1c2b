"""Regular expressions that first look for the words they cannot match without.

A cue is a long list of alternatives, which `re` tries at every character. Most texts have none of
them, and a few substring tests tell that many times faster.
"""

import re
from collections.abc import Callable, Iterator
from functools import cached_property, lru_cache
from re import _parser  # type: ignore[attr-defined]
from typing import Any, cast

_SHORTEST = 2
# In one run of an expression, only the most telling parts are worth testing.
_MOST_PARTS = 3


def _condition(nodes: Any) -> str | None:
    """A Python test of `text` that every match passes, or None if there is no such test."""
    words, others = [""], []
    for operator, argument in nodes:
        name = str(operator)
        if name == "LITERAL" and argument < 128:
            words[-1] += chr(argument).lower()
            continue
        words.append("")
        if name == "SUBPATTERN" or (name.endswith("_REPEAT") and argument[0] > 0):
            others.append(_condition(argument[-1]))
        elif name == "BRANCH":
            branches = [_condition(each) for each in argument[1]]
            others.append(
                f"({' or '.join(dict.fromkeys(filter(None, branches)))})" if all(branches) else None
            )
    longest = sorted((each for each in words if len(each) >= _SHORTEST), key=len, reverse=True)
    parts = [*(f"{each!r} in text" for each in longest[:2]), *sorted(filter(None, others), key=len)]
    return " and ".join(parts[:_MOST_PARTS]) or None


class _Guarded:
    def __init__(self, expression: str) -> None:
        self.pattern = expression

    def __reduce__(self) -> tuple[Any, ...]:
        return guarded, (self.pattern,)

    @cached_property
    def _compiled(self) -> re.Pattern[str]:
        return re.compile(self.pattern, re.IGNORECASE)

    @cached_property
    def _may_match(self) -> Callable[[str], bool]:
        # The source is made of `repr`s, `in`, `and` and `or` alone.
        test: Callable[[str], bool] = eval(
            f"lambda text: {_condition(_parser.parse(self.pattern)) or True}"
        )
        return test

    def __getattr__(self, name: str) -> Any:
        vars(self)[name] = found = getattr(self._compiled, name)
        return found

    def search(self, text: str, start: int = 0, end: int = 2**62) -> re.Match[str] | None:
        if self._may_match((text[start:end] if start > 0 else text).casefold()):
            return self._compiled.search(text, start, end)
        return None

    def finditer(self, text: str, start: int = 0, end: int = 2**62) -> Iterator[re.Match[str]]:
        may_match = self._may_match(text[max(start, 0) : end].casefold())
        return self._compiled.finditer(text, start, end) if may_match else iter(())


@lru_cache(maxsize=8192)
def guarded(expression: str) -> re.Pattern[str]:
    """As `re.compile` with IGNORECASE, though compiled only when it is first needed."""
    return cast("re.Pattern[str]", _Guarded(expression))
