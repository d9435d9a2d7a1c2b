"""Cut an item down, when no rewording keeps a visit from repeating too much of its question."""

from collections import Counter
from collections.abc import Iterable, Mapping
from dataclasses import replace

from synthosp.notes.phrases import Phrasing
from synthosp.schema.chart import CONCLUSIONS
from synthosp.schema.items import STATEMENT
from synthosp.schema.provenance import Mention
from synthosp.schema.record import ChartItem
from synthosp.terminology.ontology import Ontology


class Abridger:
    """An item first gives way to the names of its concepts, and is left out only after that."""

    def __init__(
        self, phrasing: Phrasing, ontology: Ontology, mentions: Mapping[str, Mention]
    ) -> None:
        self._phrasing, self._entries, self._mentions = phrasing, ontology.entries, mentions
        self._named: set[str] = set()

    def shorter(
        self, items: list[ChartItem], repeating: Iterable[ChartItem]
    ) -> list[ChartItem] | None:
        """The items with one of `repeating` cut down, or None if they are all conclusions."""
        by_id = {each.item_id: each for each in items}

        def host(item: ChartItem) -> str:
            is_within = item.is_repeat and item.parent_id in by_id
            return host(by_id[item.parent_id or ""]) if is_within else item.item_id

        counts = Counter(
            each.item_id
            for each in repeating
            if host(each) == each.item_id and (each.end or each.section not in CONCLUSIONS)
        )
        if not counts:
            return None
        key = {host(each) for each in items if each.is_key}
        # A key finding keeps its words unless that would cost two other items theirs.
        chosen = max(
            counts,
            key=lambda e: (not (e in key and e in self._named), counts[e] / (1 + (e in key))),
        )
        group = [each for each in items if host(each) == chosen]
        named = None if chosen in self._named else self._by_name(by_id[chosen], group)
        self._named.add(chosen)
        if named:
            return [named if each.item_id == chosen else each for each in items]
        return [each for each in items if host(each) != chosen]

    def _by_name(self, item: ChartItem, group: list[ChartItem]) -> ChartItem | None:
        ids = dict.fromkeys(e for each in group for e in each.mention_ids if e in self._mentions)
        mentions = sorted(map(self._mentions.__getitem__, ids), key=lambda each: each.start)
        if not mentions or not item.end:
            return None
        names = dict.fromkeys(self._name(each, item) for each in mentions)
        return replace(
            item,
            phrase="; ".join(names),
            form=STATEMENT,
            **dict.fromkeys(("detail", "circumstance", "list_id"), None),  # type: ignore[arg-type]
        )

    def _name(self, mention: Mention, item: ChartItem) -> str:
        """With its value, side, polarity, time and person, since no sentence is left to say them."""
        word, entry = self._phrasing.word, self._entries.get(mention.concept_id)
        is_exact = entry and not self._phrasing.is_vague(entry, item) and mention.value is None
        text = entry.name if entry and is_exact else mention.text
        if mention.side and mention.side not in text and "bilateral" not in text:
            text = word(f"{mention.side}_after", text)
        if mention.time == "past" and not item.when and "history" not in text:
            text = word("past", text)
        if mention.assertion != "present":
            text = word("no" if mention.assertion == "absent" else "possible", text)
        if mention.subject != "patient":
            text = f"{item.relation or word(mention.subject)}: {text}"
        return text
