"""Track facts through a template: mark their words, render, then turn the marks into spans."""

import re
from collections.abc import Iterable
from dataclasses import dataclass

# Private-use characters, which cleaning removes from every source.
_OPEN, _CLOSE, _END = "\ue000", "\ue001", "\ue002"
_MARK = re.compile(f"([{_OPEN}{_CLOSE}])(\\d+){_END}")


@dataclass(frozen=True)
class Statement:
    """A fact before it has a place. `identity` names it within its section."""

    identity: str
    origin: str
    rule: str
    concept_id: str | None = None
    assertion: str = "present"
    subject: str = "patient"
    time: str = "current"
    value: float | None = None
    unit: str | None = None
    is_key: bool = False
    mention_ids: tuple[str, ...] = ()
    # The identities of the statements that it comes from.
    parents: tuple[str, ...] = ()
    # A source fact's side, flag, normal range and meaning.
    details: tuple[str | None, ...] = ()


class Marker:
    def __init__(self) -> None:
        self._statements: list[Statement] = []

    def mark(self, text: str, statement: Statement) -> str:
        return self.mark_spans(text, [(0, len(text.rstrip()), statement)])

    def mark_spans(self, text: str, spans: Iterable[tuple[int, int, Statement]]) -> str:
        """Spans may overlap."""
        marks = []
        for start, end, statement in spans:
            number = len(self._statements)
            self._statements.append(statement)
            marks += [(start, f"{_OPEN}{number}{_END}"), (end, f"{_CLOSE}{number}{_END}")]
        for position, mark in sorted(marks, reverse=True):
            text = text[:position] + mark + text[position:]
        return text

    def resolve(self, rendered: str) -> tuple[str, list[tuple[int, int, Statement]]]:
        """The plain text, and the span of each statement that the template kept."""
        edges: dict[str, dict[int, int]] = {_OPEN: {}, _CLOSE: {}}
        removed = 0
        for mark in _MARK.finditer(rendered):
            edges[mark[1]].setdefault(int(mark[2]), mark.start() - removed)
            removed += len(mark.group())
        spans = [
            (start, edges[_CLOSE][number], self._statements[number])
            for number, start in edges[_OPEN].items()
            if edges[_CLOSE].get(number, 0) > start
        ]
        return _MARK.sub("", rendered), spans
