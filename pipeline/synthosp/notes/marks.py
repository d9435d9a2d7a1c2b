"""Track facts through a template: mark their words, render, then turn the marks into spans."""

import re
from collections.abc import Iterable
from dataclasses import dataclass

from synthosp.schema.provenance import Mention
from synthosp.schema.record import ChartItem

# Private-use characters, which cleaning removes from every source.
_OPEN, _CLOSE, _END = "\ue000", "\ue001", "\ue002"
_MARK = re.compile(f"([{_OPEN}{_CLOSE}])(\\d+){_END}")
_FIRST_LETTER = re.compile(f'^((?:{_OPEN}\\d+{_END}|")*)([a-z])(?![A-Z]|-?[A-Z]{{2}}|\\(\\d)')
_FIRST_CAPITAL = re.compile(f"^((?:{_OPEN}\\d+{_END})*)([A-Z])")
_STOP = re.compile(f'[.!?:]"?(?:{_CLOSE}\\d+{_END})*$')


@dataclass(slots=True)
class Statement:
    """A fact before it has a place: an item, or one more concept within the item's phrase."""

    item: ChartItem
    mention: Mention | None = None
    # The note has stated the item elsewhere, as a plan's heading repeats its problem.
    is_repeat: bool = False
    # Which of a section's repeats of the item it is, where there may be several.
    ordinal: int = 0

    @property
    def identity(self) -> str:
        """What names it within its section."""
        name = (
            f"{self.item.item_id}/{self.mention.mention_id}" if self.mention else self.item.item_id
        )
        return f"{name}/repeat{self.ordinal or ''}" if self.is_repeat else name


Span = tuple[int, int, Statement]
# A section's text, and where its facts are.
Marked = tuple[str, list[Span]]


def has_marks(text: str) -> bool:
    return _OPEN in text


def unmarked(text: str) -> str:
    return _MARK.sub("", text)


def capitalized(text: str) -> str:
    """Marked text with a capital first letter, unless the first word is like pH."""
    return _FIRST_LETTER.sub(lambda found: found[1] + found[2].upper(), text)


def continued(text: str) -> str:
    """Marked text with a small first letter, to go on from other words."""
    return _FIRST_CAPITAL.sub(lambda found: found[1] + found[2].lower(), text)


def sentence(text: str, capital: bool = True) -> str:
    """Marked text with a capital and a full stop."""
    text = capitalized(text) if capital else text
    return text if _STOP.search(text) else f"{text}."


class Marker:
    def __init__(self) -> None:
        self._statements: list[Statement] = []

    def mark(self, text: str, statement: Statement) -> str:
        number = len(self._statements)
        self._statements.append(statement)
        return f"{_OPEN}{number}{_END}{text}{_CLOSE}{number}{_END}"

    def mark_spans(self, text: str, spans: Iterable[Span]) -> str:
        """Spans may overlap."""
        marks = []
        for start, end, statement in spans:
            number = len(self._statements)
            self._statements.append(statement)
            marks += [(start, f"{_OPEN}{number}{_END}"), (end, f"{_CLOSE}{number}{_END}")]
        for position, mark in sorted(marks, reverse=True):
            text = text[:position] + mark + text[position:]
        return text

    def resolve(self, rendered: str) -> tuple[str, list[Span]]:
        """The plain text, and the span of each statement that the template kept."""
        parts = _MARK.split(rendered)
        starts: dict[str, int] = {}
        ends: dict[str, int] = {}
        position = 0
        for text, edge, number in zip(parts[::3], parts[1::3], parts[2::3], strict=False):
            position += len(text)
            (starts if edge == _OPEN else ends).setdefault(number, position)
        spans = [
            (start, ends[number], self._statements[int(number)])
            for number, start in starts.items()
            if ends.get(number, 0) > start
        ]
        return "".join(parts[::3]), spans
