"""Search a sentence for many long cues, quickly.

`re` tries every alternative of an expression at every character. Two things spare it most of that.
It passes over an alternative that begins with the wrong letter far faster when it need not ignore
case, so the cue and the text are both put in lower case. And it skips ahead to a character class
that opens an expression, so each cue opens with the gap before a word.
"""

import re
import string
from collections.abc import Iterator
from functools import cache, lru_cache

from synthosp.nlp.cues import Cues
from synthosp.nlp.screening import searcher

# An escape, the opening of a named group, or a capital letter.
_TOKEN = re.compile(r"\\.|\(\?P|[A-Z]")
# Unlike `str.lower`, it never changes a text's length.
_LOWER = str.maketrans(string.ascii_uppercase, string.ascii_lowercase)


def _for_lowered_text(expression: str) -> str:
    return _TOKEN.sub(lambda it: it[0].lower() if len(it[0]) == 1 else it[0], expression)


@lru_cache(maxsize=8)
def lowered(text: str) -> str:
    return text.lower() if text.isascii() else text.translate(_LOWER)


class WordSearch:
    """An expression that begins where a word does. It cannot depend on case, or use `^`."""

    def __init__(self, expression: str) -> None:
        self._pattern = searcher(_for_lowered_text(rf"\W(?:{expression})"), re.NOFLAG)

    def spans(self, text: str) -> list[tuple[int, int]]:
        matches = self._pattern.finditer(" " + lowered(text))
        return [(each.start(), each.end() - 1) for each in matches]


class Search:
    """Finds cues by name, as whole words."""

    def __init__(self, cues: Cues) -> None:
        self.cues = cues
        self.cue, self._family = cache(self._whole_words), cache(self._starting_with)

    def _whole_words(self, name: str) -> WordSearch:
        return WordSearch(self.cues.expand(rf"@{name}(?!\w)"))

    def _starting_with(self, prefix: str) -> dict[str, WordSearch]:
        return {each: self.cue(prefix + each) for each in self.cues.family(prefix)}

    def spans(self, name: str, text: str) -> list[tuple[int, int]]:
        return self.cue(name).spans(text)

    def of_family(self, prefix: str, text: str) -> Iterator[tuple[str, list[tuple[int, int]]]]:
        """The spans of each cue whose name has the prefix, by the rest of its name."""
        return ((name, cue.spans(text)) for name, cue in self._family(prefix).items())
