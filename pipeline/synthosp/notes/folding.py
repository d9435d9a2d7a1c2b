"""Find the items of a section that share their words, so that the words are printed once."""

from dataclasses import dataclass, field, replace

from synthosp.nlp.results import DIASTOLIC, SYSTOLIC
from synthosp.schema.record import ChartItem

_ATTRIBUTES = (
    "when", "days_ago", "site", "side", "severity", "quality", "course", "radiation", "worse_with",
    "better_with", "circumstance", "frequency", "size", "dose", "route",
)  # fmt: skip


@dataclass(slots=True)
class Folded:
    """`shown` has the phrase and attributes to print, for the first item and those within it."""

    shown: ChartItem
    items: list[ChartItem] = field(default_factory=list)


def is_measurement(item: ChartItem) -> bool:
    return item.value is not None and item.result is not None and item.concept_id is not None


def _is_quoted(item: ChartItem) -> bool:
    return item.end - item.start == len(item.phrase) > 0


def folded(items: list[ChartItem]) -> list[Folded]:
    """In the order of the items."""
    groups: list[Folded] = []
    pressures = {(e.result, e.start): e for e in items if e.concept_id == SYSTOLIC}
    diastolic = []
    for item in items:
        if item.concept_id == DIASTOLIC and (item.result, item.start) in pressures:
            diastolic.append(item)
        elif not (item.end and any(_absorbs(group, item) for group in reversed(groups))):
            groups.append(Folded(shown=item, items=[item]))
    for item in diastolic:
        pair = pressures[item.result, item.start]
        group = next(each for each in groups if any(pair is own for own in each.items))
        group.items.append(item)
    return groups


def _absorbs(group: Folded, item: ChartItem) -> bool:
    head = group.shown
    overlaps = item.start < head.end and head.start < item.end
    if not overlaps and item.parent_id != head.item_id:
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


def _only_names(item: ChartItem, head: ChartItem) -> bool:
    """Whether the item names its parent again, to give attributes that the parent lacks."""
    return f" {item.phrase.lower()} " in f" {head.phrase.lower()} " and all(
        getattr(head, name) is None or getattr(item, name) in (None, getattr(head, name))
        for name in ("when", "side", "circumstance", "severity", "course", "frequency", "radiation")
    )


def _with_attributes(head: ChartItem, item: ChartItem) -> ChartItem:
    more = {
        name: value
        for name in _ATTRIBUTES
        if getattr(head, name) is None and (value := getattr(item, name)) is not None
    }
    return replace(head, **more) if more else head
