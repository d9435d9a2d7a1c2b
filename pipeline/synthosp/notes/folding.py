"""Find the items of a note that share their words, so that the words are printed once."""

from dataclasses import dataclass

from synthosp.nlp.results import DIASTOLIC, SYSTOLIC
from synthosp.schema.record import ChartItem


@dataclass(slots=True)
class Folded:
    """`shown` has the phrase and attributes to print, for the first item and those within it."""

    shown: ChartItem
    items: list[ChartItem]


def is_measurement(item: ChartItem) -> bool:
    return item.value is not None and item.result is not None and item.concept_id is not None


def _is_complaint(item: ChartItem) -> bool:
    """The history opens with such an item in full, and the chief complaint only names it."""
    return item.section == "chief_complaint" and item.kind == "symptom"


def folded(items: list[ChartItem]) -> dict[str, list[Folded]]:
    """By section, in the order of the items. A repeat goes with the item that holds its words."""
    groups = {each.item_id: Folded(each, [each]) for each in items}
    pressures = {
        (e.section, e.result, e.start): e.item_id for e in items if e.concept_id == SYSTOLIC
    }
    sections: dict[str, list[Folded]] = {}
    hosts = {}
    for item in items:
        if item.is_repeat and item.parent_id in groups:
            hosts[item.item_id] = item.parent_id or ""
        elif item.concept_id == DIASTOLIC and (item.section, item.result, item.start) in pressures:
            hosts[item.item_id] = pressures[item.section, item.result, item.start]
    for item in sorted(items, key=lambda each: not _is_complaint(each)):
        host = item.item_id
        while host in hosts:
            host = hosts[host]
        if host != item.item_id:
            groups[host].items.append(item)
        else:
            sections.setdefault("hpi" if _is_complaint(item) else item.section, []).append(
                groups[host]
            )
    return sections
