"""Join the lines that only a page's width broke, for a line break ends a sentence downstream."""

import re
from collections.abc import Sequence
from itertools import pairwise

# No one wraps at a width outside these, in characters.
_NARROWEST, _WIDEST = 40, 160
# Letters differ in width, so a full line of a PDF may have this share of the longest's letters.
_FULL = 0.8


class Unwrapper:
    def __init__(self, lines: Sequence[str]) -> None:
        widest = max(map(len, lines), default=0)
        # A line that the next one carries on in lower case was surely wrapped.
        wrapped = sorted(
            len(line)
            for line, following in pairwise(lines)
            if _NARROWEST <= len(line) <= _WIDEST and re.match(r"[a-z]{2,}\b", following)
        )
        is_wrapped = bool(wrapped) and (widest <= _WIDEST or len(wrapped) > len(lines) / 20)
        self._width = wrapped[len(wrapped) // 2] if is_wrapped else None
        self._words = set(re.findall(r"[a-z]+", " ".join(lines).lower())) if is_wrapped else set()

    def __call__(self, text: str) -> str:
        if self._width is None:
            return text
        lines = text.split("\n")
        parts = lines[:1]
        for line, following in pairwise(lines):
            needed = len(line) + 1 + len(following.partition(" ")[0])
            if (
                not line
                or not following
                or needed < _FULL * self._width
                or _ends_row(line, following)
            ):
                parts.append("\n")
            elif self._is_hyphenated(line, following):
                parts[-1] = line[:-1]
            elif not re.search(r"\S[-/–\u00ad]$", line):
                parts.append(" ")
            parts.append(following)
        return "".join(parts)

    def _is_hyphenated(self, line: str, following: str) -> bool:
        """Whether the hyphen is the typesetter's: the document has the word whole elsewhere."""
        halves = re.search(r"\b([a-z]+)-\n([a-z]+)", f"{line[-30:].lower()}\n{following[:30]}")
        return halves is not None and halves[1] + halves[2] in self._words


def _ends_row(line: str, following: str) -> bool:
    return line.endswith("|") or (line.endswith(":") and following[0].isupper())
