"""Keep scraps of a question's sentences out of the notes: a missing remark is better than a broken one."""

import re
from dataclasses import replace

from synthosp.notes.folding import Folded, is_measurement
from synthosp.notes.phrases import Form, Phrasing
from synthosp.schema.record import ChartItem
from synthosp.terminology.ontology import Ontology

# A longer topic is a clause that was not split, so what is said of it cannot be placed.
LONGEST_TOPIC = 5
# Of any other kind, what is only possible was feared, supposed or foretold, and is no finding.
_SUSPECTED = ("condition", "study_finding", "exam_finding", "event", "family_history")
_RETOLD = ("symptom", "medication", "condition", "social_history")
_TOLD = (
    "when", "site", "side", "circumstance", "radiation", "worse_with", "better_with", "status", "dose",
    "frequency", "course", "quality", "severity", "amount", "relation", "topic",
)  # fmt: skip
_OBSERVED = ("exam_finding", "study_finding", "result", "study")


class Sieve:
    def __init__(self, phrasing: Phrasing, ontology: Ontology) -> None:
        self._phrasing, self._entries, grammar = phrasing, ontology.entries, phrasing.grammar
        self._pronouns = grammar.pronouns - {"patient", "this", "these"}
        self._scraps = [re.compile(each.find, re.IGNORECASE) for each in grammar.scraps]
        self._exam_wording = re.compile(grammar.exam_wording, re.IGNORECASE)
        self._sound = [(each, re.compile(each.find, re.IGNORECASE)) for each in grammar.sound]
        self._attributes = {
            name: re.compile(find, re.IGNORECASE) for name, find in grammar.attributes.items()
        }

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
        if not group.shown.end or is_measurement(group.shown) or group.shown.kind == "person":
            return [group]
        item = self._trimmed(group.shown)
        group = replace(group, shown=item)
        is_key = any(each.is_key for each in group.items)
        if item.kind == "encounter" and re.search(self._phrasing.grammar.arrival, item.phrase):
            return (
                [group] if item.is_affirmed and (not item.when or self._stands_alone(item)) else []
            )
        if item.assertion == "possible" and item.kind not in _SUSPECTED and not is_key:
            return []
        is_lapse = re.search(self._phrasing.grammar.lapse, item.when or "")
        if is_lapse and item.assertion == "present" and not is_key:
            return []
        named = [each for each in group.items if each.concept_id in self._entries]
        is_scrap = self.is_scrap(item.phrase) and not self._names_a_visit(item)
        is_whole = not is_scrap and self._stands_alone(item)
        if not named:
            return [group] if is_key or (is_whole and self._is_worth_printing(item)) else []
        if is_whole and not self._reads_better_by_name(item, named):
            return [group]
        exact = [each for each in named if not self._is_vague(each)]
        if not is_scrap and any(each.is_key and each not in exact for each in group.items):
            return [group]
        if is_whole and not exact:
            return [group]
        if not is_whole:
            # A concept that was inferred from a scrap is too unsure to state.
            exact = [each for each in exact if self._is_spelled_out(each, item)]
        return self._by_name(group, [each for each in named if each in exact or each.is_key])

    def _trimmed(self, item: ChartItem) -> ChartItem:
        """The item without the attributes, or parts of them, that would not read after its phrase."""
        changes: dict[str, str | None] = {}
        if item.topic and self._pronouns.intersection(item.topic.lower().split()):
            changes["topic"] = None
        # Only the patient feels, whatever noun came before.
        if re.match(
            r"(?:has been |is )?(?:feel(?:s|ing)|felt) (?:short|tired|weak|ill)", item.phrase
        ):
            changes["topic"] = None
        for name, pattern in self._attributes.items():
            if value := getattr(item, name):
                parts = [each for each in value.split("; ") if self._fits(each, pattern)]
                # A second time was said of something else. Of two ages, either may be its own.
                if name in ("when", "circumstance"):
                    parts = [] if sum(e.startswith("at ") for e in parts) > 1 else parts[:1]
                changes[name] = "; ".join(parts) or None
        return replace(item, **changes) if changes else item  # type: ignore[arg-type]

    def _fits(self, part: str, pattern: re.Pattern[str]) -> bool:
        is_cut = re.search(self._phrasing.grammar.cut_short, part, re.IGNORECASE)
        return bool(pattern.search(part)) and not is_cut and not self._exam_wording.search(part)

    def _stands_alone(self, item: ChartItem) -> bool:
        """Whether the phrase has one of the shapes that a chart's sentence can have."""
        phrasing = self._phrasing
        phrase = phrasing.shortened(item.phrase, False)
        form = phrasing.form(phrase)
        if re.search(phrasing.grammar.cut_short, phrase, re.IGNORECASE):
            return False
        if item.assertion == "absent" and phrasing.denial(phrase) == "untrue":
            return bool(re.search(r"\b(?:is|are|was|were|can)\b", phrase))
        if phrasing.is_known(phrase) or phrase.isupper() or self._names_a_visit(item):
            return True
        if form is Form.VERB:
            return phrasing.is_finite(phrase, is_denied=item.assertion == "absent")
        if phrasing.is_dependent(phrase):
            return False
        if form is Form.NOUN:
            is_free = item.kind not in ("symptom", "event", "condition", "family_history")
            is_name = is_free or phrasing.is_name(phrase) or self._ends_as_a_synonym(item)
            return is_name and phrasing.is_noun_phrase(phrase)
        return True

    def _names_a_visit(self, item: ChartItem) -> bool:
        is_told = item.section in ("chief_complaint", "hpi") and item.kind in (
            "encounter",
            "symptom",
        )
        return is_told and bool(re.search(self._phrasing.grammar.visit, item.phrase, re.IGNORECASE))

    def _ends_as_a_synonym(self, item: ChartItem) -> bool:
        entry, words = self._entries.get(item.concept_id or ""), item.phrase.lower().split()
        if not entry or (item.kind == "symptom" and len(words) == 1):
            return False
        names = (each.lower().split() for each in (entry.name, *entry.synonyms))
        return any(name[-1] in words[-1:] or name == words[: len(name)] for name in names)

    def _is_spelled_out(self, item: ChartItem, shown: ChartItem) -> bool:
        """Whether a scrap plainly states the concept, so that its name can stand for it."""
        if item.item_id != shown.item_id and item.kind not in ("symptom", "exam_finding"):
            return False
        if re.search(self._phrasing.grammar.supposed, shown.phrase, re.IGNORECASE):
            return False
        # "Does not wait his turn" denies no symptom, though it names one.
        if item.kind in ("symptom", "study") and item.assertion == "present":
            return True
        name, phrase = self._entries[item.concept_id or ""].name.lower(), item.phrase.lower()
        return all(word[:4] in phrase for word in re.findall(r"\w{4,}", name))

    def _reads_better_by_name(self, item: ChartItem, named: list[ChartItem]) -> bool:
        """ "Confusion" can be a complaint or follow "reports", and "acutely confused" cannot."""
        phrase = self._phrasing.shortened(item.phrase, False)
        form = self._phrasing.form(phrase)
        if item.kind == "exam_finding" and phrase.endswith("ing") and " " not in phrase:
            return not self._phrasing.is_name(phrase)
        if item.kind == "medication":
            return form is Form.NOUN and bool(re.search(r" (?:of|to|with|for) ", phrase))
        if item.kind != "symptom" or form is Form.NOUN or item.topic:
            return False
        if any(each.assertion != item.assertion for each in named):
            return False
        is_site_apart = bool(item.site) and (item.site or "").lower() not in item.phrase.lower()
        return is_site_apart or (form is Form.ADJECTIVE and len(phrase.split()) <= 2)

    def _is_worth_printing(self, item: ChartItem) -> bool:
        """Whether a phrase that names no concept is known to say something by itself."""
        phrasing = self._phrasing
        topic = item.topic if item.topic and item.topic not in item.phrase else ""
        if len(topic.split()) > LONGEST_TOPIC:
            return False
        if item.subject != "patient" and item.kind not in ("family_history", *_OBSERVED):
            return False
        phrase = phrasing.shortened(item.phrase, False)
        is_denied = item.assertion == "absent" and phrasing.denial(phrase) == "no"
        if is_denied and item.kind not in _OBSERVED:
            is_deniable = re.search(phrasing.grammar.deniable, phrase, re.IGNORECASE)
            if not (is_deniable or phrasing.is_clinical(phrase)):
                return False
        if item.kind not in _OBSERVED and phrasing.is_gerund(phrase):
            return False
        form = phrasing.form(phrase)
        if item.kind == "symptom" and item.topic and form in (Form.STATEMENT, Form.ADJECTIVE):
            # It must be said of a symptom or of a part of the body.
            is_placed = phrasing.is_clinical(item.topic) or (item.site or "\n") in item.topic
            return is_placed and (form is Form.ADJECTIVE or self.is_sound(item.kind, phrase))
        return self.is_sound(item.kind, "no " * is_denied + phrase)

    def _is_vague(self, item: ChartItem) -> bool:
        return self._phrasing.is_vague(self._entries[item.concept_id or ""].name)

    def _by_name(self, group: Folded, named: list[ChartItem]) -> list[Folded]:
        found: dict[tuple[str | None, str], Folded] = {}
        for each in named:
            shown = group.shown if each is group.items[0] else self._trimmed(each)
            name = self._entries[each.concept_id or ""].name
            if self._is_vague(each) and not self.is_scrap(each.phrase) and self._stands_alone(each):
                own = Folded(shown=self._trimmed(each), items=[])
            else:
                own = Folded(shown=self._renamed(shown, name), items=[])
            found.setdefault((each.concept_id, each.assertion), own).items.append(each)
        return list(found.values())

    def _renamed(self, item: ChartItem, name: str) -> ChartItem:
        """A name keeps only the attributes that read well beside any name."""
        grammar = self._phrasing.grammar
        nouns = grammar.unsided.union(*grammar.site_prepositions.values())
        site = item.site if name.split()[-1] in nouns else None
        is_said = any(word in name for word in re.findall(r"\w{5,}", item.circumstance or ""))
        # A finding about drugs, such as nonadherence, is no drug that is taken.
        is_finding = self._entries[item.concept_id or ""].kind == "finding"
        return replace(
            item,
            kind="condition" if is_finding and item.kind == "medication" else item.kind,
            phrase=name,
            topic=None,
            site=site,
            side=item.side if item.site or item.kind != "symptom" else None,
            quality=None,
            circumstance=None if is_said else item.circumstance,
            radiation=item.radiation if site else None,
            severity=item.severity if item.severity in grammar.leading else None,
            course=item.course if item.course in grammar.leading else None,
        )

    def without_repeats(self, groups: list[Folded]) -> list[Folded]:
        """A source item that says nothing new is marked in the earlier words that say the same."""
        kept: list[Folded] = []
        for group in groups:
            if first := next((e for e in kept if self._says_again(group.shown, e.shown)), None):
                first.items = [*first.items, *group.items]
            else:
                kept.append(group)
        return kept

    def _says_again(self, item: ChartItem, first: ChartItem) -> bool:
        if not (item.end and first.end) or item.kind not in _RETOLD or first.kind != item.kind:
            return False
        if (item.assertion, item.subject) != (first.assertion, first.subject):
            return False
        if any(getattr(item, each) not in (None, getattr(first, each)) for each in _TOLD):
            return False
        if item.assertion != "present" and item.concept_id != first.concept_id:
            return False
        words, known = (
            {word.removesuffix("s") for word in self._phrasing.shortened(e.phrase, False).split()}
            for e in (item, first)
        )
        is_same = item.concept_id and item.concept_id == first.concept_id and len(words) == 1
        is_said = is_same or words - {"associated"} <= known
        return is_said and (item.time == first.time or not first.when)
