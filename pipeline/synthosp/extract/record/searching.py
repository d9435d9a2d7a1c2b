"""Search a sentence for many long cues, quickly.

`re` tries every alternative of an expression at every place. It passes over one that begins with
the wrong letter far faster when it need not ignore case, so here both are put in lower case.
"""

import re
import string
from collections.abc import Iterator
from functools import cache, lru_cache

from synthosp.nlp.cues import Cues

# An escape, the opening of a named group, or a capital letter.
_TOKEN = re.compile(r"\\.|\(\?P|[A-Z]")
# Unlike `str.lower`, it never changes a text's length.
_LOWER = str.maketrans(string.ascii_uppercase, string.ascii_lowercase)


@cache
def for_lowered_text(expression: str) -> re.Pattern[str]:
    return re.compile(
        _TOKEN.sub(lambda it: it[0].lower() if len(it[0]) == 1 else it[0], expression)
    )


@lru_cache(maxsize=8)
def lowered(text: str) -> str:
    return text.translate(_LOWER)


class Search:
    """The matches are in the lowered text. A cue that depends on case cannot be used here."""

    def __init__(self, cues: Cues) -> None:
        self.cues = cues
        self._pattern, self._family = cache(self._whole_words), cache(self._starting_with)

    def _whole_words(self, name: str) -> re.Pattern[str]:
        return for_lowered_text(self.cues.expand(rf"\b(?=\w)@{name}(?!\w)"))

    def _starting_with(self, prefix: str) -> dict[str, re.Pattern[str]]:
        names = (each for each in self.cues.expressions if each.startswith(prefix))
        return {each.removeprefix(prefix): self._pattern(each) for each in names}

    def first(self, name: str, text: str) -> re.Match[str] | None:
        return self._pattern(name).search(lowered(text))

    def of_family(self, prefix: str, text: str) -> Iterator[tuple[str, Iterator[re.Match[str]]]]:
        """The matches of each cue whose name has the prefix, by the rest of its name."""
        return ((name, cue.finditer(lowered(text))) for name, cue in self._family(prefix).items())
