"""Search long texts quickly for an expression that is seldom there.

RE2 reads a text once, however many alternatives an expression has, but it has no lookaround.
So RE2 searches for the expression without its lookarounds, which matches at least as much, and
`re` runs only where RE2 found something. On a single sentence, `re` alone is as fast.
"""

import re
from contextlib import suppress
from functools import lru_cache

import re2

# An escape, a character class, the opening of a lookaround, or any other character.
_TOKEN = re.compile(r"\\.|\[\^?\]?(?:\\.|[^\]\\])*\]|\(\?<?[=!]|.", re.DOTALL)
_LOOKAROUNDS = ("(?=", "(?!", "(?<=", "(?<!")
# RE2's \w, \d, \s and \b know only ASCII, and its $ does not match before a final line break.
_READ_DIFFERENTLY = re.compile(r"[^\W\x00-\x7f]|[^\S \t\n\r]|\n\Z")

# The symbols of units are letters to `re`. RE2 is given a word character in their place.
_SYMBOLS = re.compile("[α-ωµ²³]")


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
    text = _SYMBOLS.sub("_", text)
    return None if _READ_DIFFERENTLY.search(text) else text.encode(errors="replace")


class ScreenedPattern:
    """Finds just what the pattern finds."""

    def __init__(self, pattern: re.Pattern[str]) -> None:
        self._pattern = pattern
        options = re2.Options()
        options.case_sensitive, options.never_capture, options.log_errors = False, True, False
        self._screen = None
        # RE2 refuses some expressions, such as those with a back reference.
        with suppress(re2.error):
            if not _SYMBOLS.search(pattern.pattern.lower()):
                self._screen = re2.compile(_without_lookarounds(pattern.pattern).encode(), options)

    def search(self, text: str) -> re.Match[str] | None:
        encoded = _for_re2(text)
        if self._screen and encoded is not None and not self._screen.search(encoded):
            return None
        return self._pattern.search(text)
