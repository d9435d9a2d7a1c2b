"""Decide what is printed for a concept that was found in words which could not be parsed."""

from dataclasses import replace

from synthosp.notes.folding import Folded, is_measurement
from synthosp.notes.phrases import Phrasing
from synthosp.schema.record import ChartItem
from synthosp.terminology.ontology import Ontology

# Such a mention's words may be a scrap of a sentence, so the concept's name stands for them.
_NAMED = ("exam_finding", "study_finding", "result", "medication", "procedure", "allergy")
_SAME = ("concept_id", "assertion", "subject", "relation", "time", "parent_id")


class Sieve:
    def __init__(self, phrasing: Phrasing, ontology: Ontology) -> None:
        self._phrasing, self._entries = phrasing, ontology.entries

    def sifted(self, groups: list[Folded]) -> list[Folded]:
        """A scrap gives way to its concept's name or is left out, and nothing is said twice."""
        kept: list[Folded] = []
        for group in filter(None, map(self._named, groups)):
            if first := next((e for e in kept if _says_again(group.shown, e.shown)), None):
                first.items = [*first.items, *group.items]
            else:
                kept.append(group)
        return kept

    def _named(self, group: Folded) -> Folded | None:
        item = group.shown
        if (
            item.form
            or not item.end
            or is_measurement(item)
            or item.kind in ("person", "encounter")
        ):
            return group
        entry = self._entries.get(item.concept_id or "")
        is_key = any(each.is_key for each in group.items)
        # A symptom in words that were left out may only have been feared, or be long past.
        is_sure = item.kind in _NAMED and item.assertion != "possible" and item.subject == "patient"
        if not entry or self._phrasing.is_vague(entry.name):
            return group if is_key else None
        if not (is_key or is_sure or item.section == "plan"):
            return None
        shown = replace(
            item, phrase=entry.name, site=None, quality=None, severity=None, course=None
        )
        return replace(group, shown=shown)


def _says_again(item: ChartItem, first: ChartItem) -> bool:
    """As "headache" does after "severe headaches"."""
    is_bare = item.end and not (item.when or item.detail or item.circumstance or item.topic)
    if not is_bare or is_measurement(item) or item.list_id:
        return False
    if any(getattr(item, name) != getattr(first, name) for name in _SAME):
        return False
    is_named = item.concept_id and " " not in item.phrase and item.assertion == "present"
    return bool(is_named) or item.phrase.lower() == first.phrase.lower()
