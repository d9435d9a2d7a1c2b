"""Join the lines that only a page's width broke, and leave a table's rows as they are.

Later stages end a sentence at each line break, so "no / fever" would be read as fever.
"""

import re
from collections.abc import Iterable, Sequence
from itertools import pairwise
from statistics import median

from synthosp.ingest import lines as kinds

# No one wraps at a width outside these, in characters.
_NARROWEST, _WIDEST = 30, 160
# Letters differ in width, so a full line of a PDF may have only this share of the usual count.
_FULL = 0.75
_LOWER_CASE_WORD = re.compile(r"[a-z]{2,}\b(?![-/])")
_HALVES = re.compile(r"\b([A-Za-z][a-z]*)-\n([a-z]+)(\S*) ?")
_OPTION_LETTER = re.compile(r"\(?[A-Ja-j]\)?")


class Unwrapper:
    """Learns the width of a text's page from its lines, and then unwraps any part of the text."""

    def __init__(self, lines: Sequence[str]) -> None:
        # A line that the next one carries on in lower case was surely wrapped.
        wrapped = [
            (len(line), _needed(line, following))
            for line, following in pairwise(lines)
            if _NARROWEST / 2 <= len(line) <= _WIDEST and _LOWER_CASE_WORD.match(following)
        ]
        longest = max(map(len, lines), default=0)
        usual = median(length for length, _ in wrapped) if wrapped else min(longest, _WIDEST)
        self._nearly_full = max(_FULL * usual, _FULL * _NARROWEST)
        # Where a program wrapped at a fixed column, the test can be exact.
        is_exact = all(needed > longest for _, needed in wrapped[1:])
        self._full = max(longest + 1 if is_exact else 0, self._nearly_full)

    def __call__(self, text: str) -> str:
        lines = _without_false_paragraphs(text.split("\n"))
        joined = lines[:1]
        for line, following, after in zip(lines, lines[1:], [*lines[2:], ""], strict=False):
            if line and following and self._runs_on(joined[-1], line, following, after):
                joined[-1] = _joined(joined[-1], following)
            else:
                joined.append(following)
        return "\n".join(joined)

    def _runs_on(self, so_far: str, line: str, following: str, after: str) -> bool:
        """Whether `following` continues `line`, which is the end of the joined line `so_far`."""
        so_far = so_far[-4 * _WIDEST :]
        in_prose = kinds.is_prose(so_far)
        is_full = _needed(line, following) >= (self._nearly_full if in_prose else self._full)
        # A short line with no sentence in it is a row or a heading.
        stands_alone = not (
            kinds.is_prose(following)
            or kinds.ends_sentence(following)
            or (after and _needed(following, after) >= self._full)
        )
        if kinds.ends_sentence(line) or _OPTION_LETTER.fullmatch(so_far):
            return False
        if line.endswith(":"):
            is_value = kinds.is_value(following.partition(" ")[0])
            return (
                is_full
                and is_value
                and not kinds.is_list_item(following)
                and (not stands_alone or not in_prose)
            )
        if kinds.is_list_item(following) and not line.endswith("/"):
            in_list = kinds.is_list_item(so_far) or kinds.is_list_item(after)
            return is_full and in_prose and not in_list
        if _is_cut_short(line, following):
            return is_full or in_prose or not (stands_alone and kinds.is_row(following))
        if kinds.opens_sentence(following):
            return False
        if kinds.starts_name(following):
            if in_prose:
                return is_full and not (stands_alone and not following.endswith(":"))
            is_whole_row = kinds.is_row(so_far) and not _has_several_rows(so_far)
            return is_full and not is_whole_row and not (stands_alone and kinds.is_row(following))
        if stands_alone and kinds.is_row(following) and not kinds.is_value(following.split()[0]):
            return is_full and not kinds.is_row(so_far)
        if is_full or in_prose:
            return True
        is_sentence = kinds.is_prose(following) or kinds.ends_sentence(following)
        return is_sentence and (following[0].islower() or not kinds.is_row(so_far))


def _needed(line: str, following: str) -> int:
    """The width that the line would need to hold the next word too."""
    return len(line) + 1 + len(following.partition(" ")[0])


def _has_several_rows(line: str) -> bool:
    words = kinds.without_asides(line).split()
    first_value = next((at for at, word in enumerate(words) if kinds.is_value(word)), len(words))
    return any(map(kinds.starts_name, words[first_value + 1 :]))


def _is_cut_short(line: str, following: str) -> bool:
    closes_bracket = line.rfind("(") > line.rfind(")") and ")" in following.partition("(")[0]
    return closes_bracket or kinds.dangles(line) or _is_one_word(line, following)


def _is_one_word(line: str, following: str) -> bool:
    """As "48-year-" and "old" are, and "mg/" and "dL"; but not "Cl-" and "98"."""
    if re.match(r"(?:and|or|to) ", following):
        return False  # a 2- to 3-day history
    if re.search(r"\b(?:Cl|[A-Z]+\d|Rh)-$", line[-8:]) and not following.startswith(("neg", "pos")):
        return False  # an ion's charge
    if following[:1].isdigit():
        return bool(re.search(r"(?:[a-z]{3}|(?<!\w)\d+)[-–]$|\w/$", line[-12:]))
    return bool(re.search(r"\S[-/–]$", line[-2:])) and following[:1].isalpha()


def _joined(line: str, following: str) -> str:
    return line + following if _is_one_word(line, following) else f"{line} {following}"


def _without_false_paragraphs(lines: list[str]) -> list[str]:
    """A blank line within a sentence comes from a page break, or from double spacing."""
    padded = ["", *lines, ""]
    return [
        line
        for before, line, after in zip(padded, lines, padded[2:], strict=False)
        if line or not before or not after or not _is_within_sentence(before, after)
    ]


def _is_within_sentence(before: str, after: str) -> bool:
    if kinds.ends_sentence(before) or before.endswith(":") or kinds.is_row(before):
        return False
    return kinds.dangles(before) or (kinds.is_prose(before) and not kinds.starts_name(after))


def one_line(text: str) -> str:
    """For what is never a table, such as an option."""
    joined = ""
    for line in filter(None, (" ".join(each.split()) for each in text.split("\n"))):
        joined = _joined(joined, line) if joined else line
    return joined


def unwrapped(text: str) -> str:
    """With each paragraph on one line, so that where it was wrapped leaves no trace."""
    if "\n" not in text:
        return text
    first, *rest = Unwrapper(text.split("\n"))(text).split("\n")
    paragraphs = [first]
    for line in rest:
        if _is_same_paragraph(paragraphs[-1], line):
            paragraphs[-1] += f" {line}"
        else:
            paragraphs.append(line)
    return "\n".join(paragraphs)


def _is_same_paragraph(line: str, following: str) -> bool:
    if kinds.is_list_item(line) or kinds.is_list_item(following) or not kinds.is_prose(line):
        return False
    has_sentence = kinds.ends_sentence(following) or bool(kinds.SENTENCE_GAP.search(following))
    if line.endswith(":"):
        return has_sentence and not kinds.opens_sentence(following)
    return kinds.ends_sentence(line) and (has_sentence or kinds.is_prose(following))


class SplitWords:
    """Mends words that a typesetter split at a line's end, as in "hyper- / tension".

    The hyphen may be the word's own, so it goes only in a file that is seen to split its words.
    """

    def __init__(self, texts: Iterable[str]) -> None:
        text = "\n".join(texts).lower()
        halves = (
            [(left, right) for left, right, _ in _HALVES.findall(text)] if "-\n" in text else []
        )
        whole = _HALVES.sub(" ", text) if halves else ""
        self._words = set(re.findall(r"[a-z]+", whole))
        self._hyphenated = set(re.findall(r"\b(?=([a-z]+-[a-z]+))", whole))
        known = sum(
            left + right in self._words and f"{left}-{right}" not in self._hyphenated
            for left, right in halves
        )
        self._splits_words = known > len(halves) / 4

    def __call__(self, text: str) -> str:
        return _HALVES.sub(self._mended, text) if self._splits_words else text

    def _mended(self, found: re.Match[str]) -> str:
        left, right = found[1].lower(), found[2]
        is_word = left + right in self._words or not {left, right} & self._words
        if not is_word or f"{left}-{right}" in self._hyphenated:
            return found[0]
        # The line break moves behind the word, so that the lines keep their usual length.
        return found[1] + right + found[3] + "\n" * found[0].endswith(" ")
