"""Join the lines that only a page's width broke, for a line break ends a sentence downstream."""

import re
from collections.abc import Sequence
from itertools import pairwise

# No one wraps at a width outside these, in characters.
_NARROWEST, _WIDEST = 40, 160
# Letters differ in width, so a full line of a PDF may have only this share of the usual count.
_FULL = 0.8
_HALVES = re.compile(r"\b([a-z]+)-\n([a-z]+)")
_TABLE_ROW = re.compile(r"\S+(?: \S+){0,3} [<>]?\d[\d.,]*[^\s.]*(?: [^\s.]+){0,2}")


class Unwrapper:
    """Learns from a whole document how it was wrapped, if at all, and then mends any part."""

    def __init__(self, lines: Sequence[str]) -> None:
        # A line that the next one carries on in lower case was surely wrapped.
        wrapped = sorted(
            len(line)
            for line, following in pairwise(lines)
            if _NARROWEST <= len(line) <= _WIDEST and re.match(r"[a-z]{2,}\b", following)
        )
        is_narrow = max(map(len, lines), default=0) <= _WIDEST
        is_wrapped = bool(wrapped) and (is_narrow or len(wrapped) > len(lines) / 20)
        self._width = wrapped[len(wrapped) // 2] if is_wrapped else None
        text = "\n".join(lines).lower() if is_wrapped else ""
        self._words = set(re.findall(r"[a-z]+", _HALVES.sub(" ", text)))
        is_split = [left + right in self._words for left, right in _HALVES.findall(text)]
        self._splits_words = sum(is_split) > len(is_split) / 4

    def __call__(self, text: str) -> str:
        if self._width is None:
            return text
        lines = text.split("\n")
        parts = lines[:1]
        for line, following in pairwise(lines):
            is_full = len(f"{line} {following.partition(' ')[0]}") >= _FULL * self._width
            if not (line and following and is_full) or _starts_row(line, following):
                parts.append("\n")
            elif self._is_split_word(line, following):
                parts[-1] = line[:-1]
            elif not re.search(r"\S[-/–\u00ad]$", line):
                parts.append(" ")
            parts.append(following)
        return "".join(parts)

    def _is_split_word(self, line: str, following: str) -> bool:
        """Whether the hyphen is the typesetter's, as in "hyper-tension", or the word's own."""
        halves = _HALVES.search(f"{line[-30:].lower()}\n{following[:30]}")
        if not halves or not self._splits_words:
            return False
        return halves[1] + halves[2] in self._words or not {halves[1], halves[2]} & self._words


def _starts_row(line: str, following: str) -> bool:
    if line.endswith((":", ".")) and _TABLE_ROW.fullmatch(following[:_NARROWEST]):
        return len(following) < _NARROWEST
    return line.endswith("|") or (line.endswith(":") and not re.match(r"[a-z]{2,}\b", following))
