"""Keep scraps of a question's sentences out of the notes: a missing remark is better than a broken one."""

import re
from dataclasses import replace

from synthosp.notes.folding import Folded, is_measurement
from synthosp.notes.phrases import Phrasing
from synthosp.terminology.ontology import Ontology

# A longer topic is a clause that was not split, so what is said of it cannot be placed.
LONGEST_TOPIC = 5


class Sieve:
    def __init__(self, phrasing: Phrasing, ontology: Ontology) -> None:
        self._phrasing, self._ontology, grammar = phrasing, ontology, phrasing.grammar
        self._pronouns = grammar.pronouns - {"patient", "this", "these"}
        self._scraps = [re.compile(each.find, re.IGNORECASE) for each in grammar.scraps]
        self._exam_wording = re.compile(grammar.exam_wording, re.IGNORECASE)
        self._sound = [(each, re.compile(each.find, re.IGNORECASE)) for each in grammar.sound]

    def is_scrap(self, phrase: str) -> bool:
        return any(each.search(phrase) for each in (self._exam_wording, *self._scraps))

    def is_sound(self, kind: str, phrase: str) -> bool:
        form = self._phrasing.form(phrase)
        return any(
            (not rule.kinds or kind in rule.kinds) and (not rule.forms or form in rule.forms)
            for rule, pattern in self._sound
            if pattern.search(phrase)
        )

    def sifted(self, group: Folded) -> list[Folded]:
        """The group as it is, or each of its concepts by name, or nothing."""
        item = group.shown
        if not item.end or is_measurement(item) or item.kind == "person":
            return [group]
        if item.topic and self._pronouns.intersection(item.topic.lower().split()):
            item = replace(item, topic=None)
        if item.circumstance and self._exam_wording.search(item.circumstance):
            item = replace(item, circumstance=None)
        group = replace(group, shown=item)
        is_scrap = item.kind != "encounter" and self.is_scrap(item.phrase)
        entries = self._ontology.entries
        if is_scrap and (named := [each for each in group.items if each.concept_id in entries]):
            return [
                Folded(
                    shown=replace(
                        item if each is group.items[0] else each,
                        phrase=entries[each.concept_id or ""].name,
                        topic=None,
                    ),
                    items=[each],
                )
                for each in named
            ]
        if any(each.is_key or each.mention_ids or each.concept_id for each in group.items):
            return [group]
        topic = item.topic if item.topic and item.topic not in item.phrase else ""
        if is_scrap or len(topic.split()) > LONGEST_TOPIC:
            return []
        phrase = self._phrasing.shortened(item.phrase, False)
        is_denied = item.assertion == "absent" and self._phrasing.denial(phrase) == "no"
        return [group] if self.is_sound(item.kind, "no " * is_denied + phrase) else []
