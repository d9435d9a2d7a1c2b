"""Measure how much of the vignettes no item holds."""

import re
from collections.abc import Iterable

from synthosp.schema.items import UNREAD, Item

# The attributes whose words lie outside an item's phrase.
_BESIDE_PHRASE = (
    "when",
    "radiation",
    "worse_with",
    "better_with",
    "circumstance",
    "detail",
    "opener",
)


def unread_share(items: Iterable[Item]) -> float:
    """Of the content words in items. Framing words, such as "examination shows", count for neither."""
    from spacy.lang.en.stop_words import STOP_WORDS

    def content(text: str) -> int:
        return sum(word not in STOP_WORDS for word in re.findall(r"[^\W_]+", text.lower()))

    unread, read = 0, set[tuple[str, str]]()
    for item in items:
        if item.kind == UNREAD:
            unread += content(item.phrase)
        elif not item.is_repeat:
            words = (item.phrase, *(getattr(item, name) for name in _BESIDE_PHRASE))
            read.update((item.question_id, each) for each in words if each)
    return round(unread / max(1, unread + sum(content(words) for _, words in read)), 3)
