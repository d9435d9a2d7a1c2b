"""Search a text quickly for expressions that are seldom there.

RE2 reads a text once, however many alternatives an expression has, but it has no lookaround.
So RE2 searches for the expression without its lookarounds, which matches at least as much, and
`re` runs only where RE2 found something. For one short expression and one sentence, `re` is as fast.
"""

import re
import sys
from collections.abc import Iterable, Iterator, Mapping, Sequence
from functools import cache, cached_property, lru_cache

import re2

# An escape, a character class, the opening of a lookaround, plain text, or any other character.
_TOKEN = re.compile(r"\\.|\[\^?\]?(?:\\.|[^\]\\])*\]|\(\?<?[=!]|[^\\[()]+|.", re.DOTALL)
_LOOKAROUNDS = ("(?=", "(?!", "(?<=", "(?<!")
# RE2's \w, \d, \s and \b know only ASCII, and its $ does not match before a final line break.
_READ_DIFFERENTLY = re.compile(r"[^\W\x00-\x7f]|[^\S \t\n\r]|\n\Z")

# The symbols of units are letters to `re`. RE2 is given a word character in their place.
_SYMBOLS = re.compile("[α-ωµ²³]")
_OTHER_FLAGS = ~(re.IGNORECASE | re.UNICODE)
_MOST_BYTES = 32 * 2**20
# From this many characters on, an expression is worth a screen of its own.
_LONG = 1000
# "Not after a word character" and "not before one", at the very ends of an expression.
_WORD_START = re.compile(r"\A\(\?<!(?:\\w|\[\\w[-'.]*\])\)(?![?*{])")
_WORD_END = re.compile(r"(?<=\))\(\?!(?:\\w|\[\\w[-'.]*\])\)\Z")


def _without_lookarounds(expression: str) -> str:
    # Or "no" would be found in "normal", and the screen would rule out little.
    expression = _WORD_END.sub(r"(?:\\W|$)", _WORD_START.sub(r"(?:^|\\W)", expression))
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

    def __init__(self, patterns: Iterable["Searcher"]) -> None:
        self._set = re2.Set.SearchSet(_options())
        self._places, self._unscreened = list[int](), list[int]()
        for place, pattern in enumerate(patterns):
            (self._places if self._add(pattern) else self._unscreened).append(place)
        try:
            self._set.Compile()
        except re2.error:
            self._places, self._unscreened = [], sorted(self._places + self._unscreened)

    def _add(self, pattern: "Searcher") -> bool:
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

    def may_match(self, text: str) -> bool:
        encoded = None if self._unscreened else _for_re2(text)
        return encoded is None or bool(self._set.Match(encoded))


class ScreenedPattern:
    """Finds just what the expression finds. `re` is slow to compile it, and does so only if needed."""

    def __init__(self, pattern: str, flags: int = re.IGNORECASE) -> None:
        self.pattern, self.flags = pattern, flags

    @cached_property
    def _screen(self) -> Screen:
        return Screen([self])

    @cached_property
    def _compiled(self) -> re.Pattern[str]:
        return re.compile(self.pattern, self.flags)

    def _may_match(self, text: str, start: int, end: int) -> bool:
        # The character before the start decides whether a word begins there.
        return self._screen.may_match(text[start and start - 1 : end])

    def search(self, text: str, start: int = 0, end: int = sys.maxsize) -> re.Match[str] | None:
        may_match = self._may_match(text, start, end)
        return self._compiled.search(text, start, end) if may_match else None

    def finditer(
        self, text: str, start: int = 0, end: int = sys.maxsize
    ) -> Iterator[re.Match[str]]:
        may_match = self._may_match(text, start, end)
        return self._compiled.finditer(text, start, end) if may_match else iter(())


Searcher = re.Pattern[str] | ScreenedPattern


@cache
def searcher(expression: str, flags: int = re.IGNORECASE) -> Searcher:
    """The quicker of the two for this expression."""
    is_long = len(expression) >= _LONG
    return ScreenedPattern(expression, flags) if is_long else re.compile(expression, flags)


class Family:
    """Named patterns that are all sought in the same texts."""

    def __init__(self, members: Mapping[str, Searcher]) -> None:
        self._members, self._screen = list(members.items()), Screen(members.values())

    def first_matches(self, text: str) -> Iterator[tuple[str, re.Match[str]]]:
        """Of each member that has one, in the members' order."""
        possible = (self._members[each] for each in self._screen.places(text))
        return ((name, match) for name, each in possible if (match := each.search(text)))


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
