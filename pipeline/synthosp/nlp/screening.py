"""Search a text quickly for expressions that are seldom there.

RE2 reads a text once, however many alternatives an expression has, but it has no lookaround.
So RE2 searches for the expression without its lookarounds, which matches at least as much, and
`re` runs only where RE2 found something. For one expression and one sentence, `re` is as fast.
"""

import re
from collections.abc import Iterable, Sequence
from functools import lru_cache

import re2

# An escape, a character class, the opening of a lookaround, or any other character.
_TOKEN = re.compile(r"\\.|\[\^?\]?(?:\\.|[^\]\\])*\]|\(\?<?[=!]|.", re.DOTALL)
_LOOKAROUNDS = ("(?=", "(?!", "(?<=", "(?<!")
# RE2's \w, \d, \s and \b know only ASCII, and its $ does not match before a final line break.
_READ_DIFFERENTLY = re.compile(r"[^\W\x00-\x7f]|[^\S \t\n\r]|\n\Z")

# The symbols of units are letters to `re`. RE2 is given a word character in their place.
_SYMBOLS = re.compile("[α-ωµ²³]")
_OTHER_FLAGS = ~(re.IGNORECASE | re.UNICODE)
_MOST_BYTES = 32 * 2**20


def _without_lookarounds(expression: str) -> str:
    kept, depth = [], 0
    for token in _TOKEN.findall(expression):
        if depth:
            depth += token.startswith("(") - (token == ")")
        elif token in _LOOKAROUNDS:
            kept.append("(?:)")
            depth = 1
        else:
            kept.append(token)
    # To RE2, `{,3}` is plain text.
    return "".join(kept).replace("{,", "{0,")


@lru_cache(maxsize=16)
def _for_re2(text: str) -> bytes | None:
    if text.isascii() and text.isprintable():
        return text.encode()
    text = _SYMBOLS.sub("_", text)
    return None if _READ_DIFFERENTLY.search(text) else text.encode(errors="replace")


def _options() -> re2.Options:
    options = re2.Options()
    options.never_capture, options.log_errors, options.max_mem = True, False, _MOST_BYTES
    return options


class Screen:
    """Tells, in one pass over a text, which of some patterns may match it."""

    def __init__(self, patterns: Iterable[re.Pattern[str]]) -> None:
        self._set = re2.Set.SearchSet(_options())
        self._places, self._unscreened = list[int](), list[int]()
        for place, pattern in enumerate(patterns):
            (self._places if self._add(pattern) else self._unscreened).append(place)
        try:
            self._set.Compile()
        except re2.error:
            self._places, self._unscreened = [], sorted(self._places + self._unscreened)

    def _add(self, pattern: re.Pattern[str]) -> bool:
        if pattern.flags & _OTHER_FLAGS or _SYMBOLS.search(pattern.pattern.lower()):
            return False
        flags = "(?i)" if pattern.flags & re.IGNORECASE else ""
        try:
            self._set.Add((flags + _without_lookarounds(pattern.pattern)).encode())
        except re2.error:
            # It refuses some expressions, such as those with a back reference.
            return False
        return True

    def places(self, text: str) -> list[int]:
        """The places in their list of those that may match, in order."""
        encoded = _for_re2(text)
        found = self._places
        if found and encoded is not None:
            found = [found[each] for each in self._set.Match(encoded) or ()]
        return sorted(found + self._unscreened)


class ScreenedPattern:
    """Finds just what the pattern finds."""

    def __init__(self, pattern: re.Pattern[str]) -> None:
        self._pattern, self._screen = pattern, Screen([pattern])

    def search(self, text: str) -> re.Match[str] | None:
        return self._pattern.search(text) if self._screen.places(text) else None


class Rewriter:
    """Applies rules in order, each a pattern and its replacement, and skips those that cannot match."""

    def __init__(self, rules: Sequence[tuple[re.Pattern[str], str]]) -> None:
        self._rules, self._screen = rules, Screen(pattern for pattern, _ in rules)

    def __call__(self, text: str, *, trims: bool = False) -> str:
        """If it `trims`, each result loses its outer spaces, and one that is empty is not taken."""
        text = (text.strip() or text) if trims and self._rules else text
        waiting = self._screen.places(text)
        while waiting:
            place = waiting.pop(0)
            pattern, replacement = self._rules[place]
            changed = pattern.sub(replacement, text)
            changed = (changed.strip() or text) if trims else changed
            if changed != text:
                text = changed
                waiting = [each for each in self._screen.places(text) if each > place]
        return text
