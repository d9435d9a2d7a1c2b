"""Find the items of a section that share their words, so that the words are printed once."""

import re
from dataclasses import dataclass, replace

from synthosp.nlp.results import DIASTOLIC, SYSTOLIC
from synthosp.schema.record import ChartItem

LISTS = ("pmh", "psh", "medications", "allergies")
_WORD = re.compile(r"[\w-]+")
_LINKS = frozenset(("it", "is", "are", "and", "the", "a", "an", "at", "with", "in", "to", "nature"))
# The words that an attribute stands for.
_SAID_BY = {
    "worse_with": ("worse", "worsens"),
    "better_with": ("better", "improves"),
    "radiation": ("radiates", "radiating"),
}
_ATTRIBUTES = (
    "when", "days_ago", "site", "side", "severity", "quality", "course", "radiation", "worse_with",
    "better_with", "circumstance", "frequency", "size", "dose", "route", "reaction",
)  # fmt: skip


@dataclass(slots=True)
class Folded:
    """`shown` has the phrase and attributes to print, for the first item and those within it."""

    shown: ChartItem
    items: list[ChartItem]
    place: int = 0


def is_measurement(item: ChartItem) -> bool:
    return item.value is not None and item.result is not None and item.concept_id is not None


def _is_quoted(item: ChartItem) -> bool:
    return item.end - item.start == len(item.phrase) > 0


def _is_complaint(item: ChartItem) -> bool:
    """The history opens with such an item in full, and the chief complaint only names it."""
    return item.section == "chief_complaint" and item.kind == "symptom"


def sections_of(items: list[ChartItem]) -> dict[str, list[ChartItem]]:
    """A repeat goes with the item that holds its words, unless it is an entry of a list."""
    sections: dict[str, list[ChartItem]] = {}
    for item in sorted(items, key=lambda each: not _is_complaint(each)):
        section = "hpi" if _is_complaint(item) else item.section
        if item.is_repeat and section not in LISTS:
            hosts = [e.section for e in items if not e.is_repeat and _holds(e, item)]
            section = hosts[0] if hosts and section not in hosts else section
        sections.setdefault(section, []).append(item)
    return sections


def folded(items: list[ChartItem]) -> list[Folded]:
    """In the order of the items."""
    groups: list[Folded] = []
    pressures = {(e.result, e.start): e for e in items if e.concept_id == SYSTOLIC}
    # These wait until the item that holds their words has its group.
    waiting = []
    for place, item in enumerate(items):
        is_second = item.concept_id == DIASTOLIC and (item.result, item.start) in pressures
        if is_second or item.is_repeat:
            waiting.append((place, item))
        elif not (item.end and any(_absorbs(group, item) for group in reversed(groups))):
            groups.append(Folded(shown=item, items=[item], place=place))
    for place, item in waiting:
        nearest = sorted(groups, key=lambda each: abs(each.shown.start - item.start))
        if not item.is_repeat:
            pair = pressures[item.result, item.start]
            next(e for e in groups if any(pair is own for own in e.items)).items.append(item)
        elif host := next((each for each in nearest if _holds(each.shown, item)), None):
            host.items.append(item)
        elif not any(_absorbs(group, item) for group in nearest):
            groups.append(Folded(shown=item, items=[item], place=place))
    return sorted(groups, key=lambda each: each.place) if waiting else groups


def _holds(head: ChartItem, item: ChartItem) -> bool:
    """Whether a repeat's words are printed with this item, in its phrase, topic or attributes."""
    if head.kind in ("person", "encounter") or not head.end:
        return False
    if head.start <= item.start and item.end <= head.end:
        return not is_measurement(head)
    texts = (getattr(head, name) for name in ("topic", *_ATTRIBUTES))
    return any(isinstance(text, str) and item.phrase in text for text in texts)


def _absorbs(group: Folded, item: ChartItem) -> bool:
    head = group.shown
    overlaps = item.start < head.end and head.start < item.end
    if not overlaps and item.parent_id != head.item_id and not _is_named_again(item, head):
        return False
    if head.kind in ("person", "encounter") or is_measurement(head):
        return False
    is_alike = (item.assertion, item.subject) == (head.assertion, head.subject)
    if overlaps and _is_quoted(head) and _is_quoted(item):
        if head.start <= item.start and item.end <= head.end:
            group.shown = _with_attributes(head, item) if is_alike else head
        elif is_alike and not is_measurement(item):
            first, last = (head, item) if head.start <= item.start else (item, head)
            phrase = first.phrase + last.phrase[first.end - last.start :]
            joined = replace(head, phrase=phrase, start=first.start, end=first.start + len(phrase))
            group.shown = _with_attributes(joined, item)
        else:
            return False
    elif is_alike and _only_names(item, head):
        group.shown = _with_attributes(head, item)
    else:
        return False
    group.items.append(item)
    return True


def _is_named_again(item: ChartItem, head: ChartItem) -> bool:
    is_same = item.concept_id and (item.concept_id, item.time) == (head.concept_id, head.time)
    is_bare = item.value is None and item.topic is None and item.parent_id is None
    return bool(is_same and is_bare and not any(getattr(item, name) for name in _ATTRIBUTES))


def _only_names(item: ChartItem, head: ChartItem) -> bool:
    """Whether the item says only what its parent says, or gives attributes that the parent lacks."""
    told = (getattr(head, name) for name in ("phrase", "topic", *_ATTRIBUTES))
    known = _WORD.findall(" ".join(each for each in told if isinstance(each, str)).lower())
    known += [word for name, words in _SAID_BY.items() if getattr(head, name) for word in words]
    return set(_WORD.findall(item.phrase.lower())) - _LINKS <= set(known) and all(
        getattr(head, name) is None or getattr(item, name) in (None, getattr(head, name))
        for name in ("when", "side", "circumstance", "severity", "frequency", "radiation")
    )


def _with_attributes(head: ChartItem, item: ChartItem) -> ChartItem:
    more = {
        name: value
        for name in _ATTRIBUTES
        if getattr(head, name) is None and (value := getattr(item, name)) is not None
    }
    return replace(head, **more) if more else head
