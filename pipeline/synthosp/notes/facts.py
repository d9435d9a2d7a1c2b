"""Turn a patient's marked statements into facts, each with the facts that it comes from."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass

from synthosp.notes.clauses import Ties
from synthosp.notes.marks import Statement
from synthosp.schema.chart import CONCLUSIONS, Fact, Section
from synthosp.schema.provenance import Mention
from synthosp.schema.record import ChartItem
from synthosp.support.ids import text_id


@dataclass(slots=True)
class Placed:
    section: Section
    start: int
    end: int
    statement: Statement


def _parents(item: ChartItem) -> tuple[str, ...]:
    return (*item.derived_from, item.problem_id) if item.problem_id else item.derived_from


class Descent:
    """What each item of one patient comes from, and which mentions it speaks for."""

    def __init__(self, items: Iterable[ChartItem], mentions: Mapping[str, Mention]) -> None:
        self._items = {each.item_id: each for each in items}
        self._mentions = mentions
        self.ties: dict[str, Ties] = {}
        for each in self._items.values():
            self._tie(each)
        # The mentions of a source item's own concept, and the other concepts within its phrase.
        self._own: dict[str, list[Mention]] = {}
        self.further: dict[str, list[Mention]] = {}
        sourced = [e for e in self._items.values() if e.origin == "source" and e.mention_ids]
        for item in sourced:
            self._own[item.item_id] = [
                each for each in self._within(item) if each.concept_id == item.concept_id
            ]
        taken = {each.mention_id for own in self._own.values() for each in own}
        for item in sorted(
            sourced, key=lambda each: (each.kind == "person", each.end - each.start)
        ):
            if others := [each for each in self._within(item) if each.mention_id not in taken]:
                self.further[item.item_id] = others
                taken.update(each.mention_id for each in others)

    def _within(self, item: ChartItem) -> list[Mention]:
        return [self._mentions[each] for each in item.mention_ids if each in self._mentions]

    def _tie(self, item: ChartItem) -> Ties:
        """The assessment and plan items that it descends from, which is what views hide by."""
        if item.item_id not in self.ties:
            ties = self.ties[item.item_id] = frozenset[str]()
            for parent in (self._items[each] for each in _parents(item) if each in self._items):
                above = self._tie(parent)
                is_root = parent.origin == "derived" or (
                    parent.section in CONCLUSIONS and not above
                )
                ties |= above | {parent.item_id} if is_root else above
            self.ties[item.item_id] = ties
        return self.ties[item.item_id]

    def facts(self, placed: Iterable[Placed]) -> list[Fact]:
        by_id = {
            text_id("f", each.section.section_id, each.statement.identity): each for each in placed
        }
        printed = {
            each.statement.item.item_id: fact_id
            for fact_id, each in by_id.items()
            if not each.statement.mention and not each.statement.is_repeat
        }
        return [self._fact(fact_id, each, printed) for fact_id, each in by_id.items()]

    def _sources(self, item_ids: Iterable[str], printed: Mapping[str, str]) -> tuple[str, ...]:
        """The facts of the items. One that was not printed gives way to what it comes from."""
        found, waiting = [], list(dict.fromkeys(item_ids))
        for item_id in waiting:
            if item_id in printed:
                found.append(printed[item_id])
            elif item_id in self._items:
                waiting += [e for e in _parents(self._items[item_id]) if e not in waiting]
        return tuple(found)

    def _fact(self, fact_id: str, placed: Placed, printed: Mapping[str, str]) -> Fact:
        statement = placed.statement
        item, mention, is_repeat = statement.item, statement.mention, statement.is_repeat
        above = (item.item_id,) if is_repeat else _parents(item)
        parents = self._sources(above, printed) if above else ()
        origin, rule = item.origin, "differential" if item.kind == "differential" else item.rule
        if is_repeat:
            origin, rule = "carried", "repeat"
        # Background that is older than the chart has no earlier statement to be carried from.
        if origin == "carried" and not parents:
            origin = "generated"
        mention_ids, is_key = item.mention_ids, item.is_key
        if mention:
            mention_ids, is_key = (mention.mention_id,), mention.is_key and item.is_key
        elif (own := self._own.get(item.item_id)) is not None:
            mention_ids = tuple(each.mention_id for each in own)
            is_elsewhere = any(each.is_key for each in self._within(item))
            is_key = is_key and (any(each.is_key for each in own) or not is_elsewhere)
        stated = mention or item
        return Fact(
            fact_id=fact_id,
            encounter_id=placed.section.encounter_id,
            section_id=placed.section.section_id,
            start=placed.start,
            end=placed.end,
            concept_id=stated.concept_id,
            assertion=stated.assertion,
            subject=stated.subject,
            time=stated.time,
            value=stated.value,
            unit=stated.unit,
            is_key=is_key and not is_repeat,
            origin=origin,
            mention_ids=mention_ids,
            parent_fact_ids=parents,
            rule=rule,
            side=stated.side,
            flag=stated.flag,
            normal_range=stated.normal_range,
            meaning_id=stated.meaning_id,
            item_id=item.item_id,
        )
