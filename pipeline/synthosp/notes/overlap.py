"""Measure how much of a question's wording its notes repeat."""

import re
from collections.abc import Iterable, Iterator

from synthosp.notes.marks import Marked
from synthosp.schema.record import ChartItem

# The length, in words, from which a stretch counts as the question's wording.
RUN = 8
# The share of a question's runs that its visit and the notes that follow from it may repeat.
MOST_OVERLAP = 0.15
# These list tests and their values, which read the same whoever writes them.
TABULAR = ("vitals", "labs")
TOKEN = re.compile(r"[^\W_]+")

Run = tuple[str, ...]
Runs = frozenset[Run]


def word_runs(text: str) -> Runs:
    words = TOKEN.findall(text.lower())
    return frozenset(zip(*(words[offset:] for offset in range(RUN)), strict=False))


def repeated(sections: Iterable[Marked], runs: Runs) -> Runs:
    """A run may go on from one section into the next."""
    return runs & word_runs("\n".join(text for text, _ in sections))


def repeating_items(sections: Iterable[Marked], runs: Runs) -> Iterator[ChartItem]:
    """Each item, once for each repeated run that holds some of its words."""
    tokens = [
        (
            found.group().lower(),
            [e.item for a, b, e in spans if a < found.end() and found.start() < b],
        )
        for text, spans in sections
        for found in TOKEN.finditer(text)
    ]
    words, last = [word for word, _ in tokens], list[ChartItem]()
    owners = []
    for _, own in tokens:
        # An item's time and details follow its marked words.
        last = own or last
        owners.append(last)
    for at in range(len(words) - RUN + 1):
        if tuple(words[at : at + RUN]) in runs:
            yield from {e.item_id: e for own in owners[at : at + RUN] for e in own}.values()
