"""What the visits asked about give grounds for, in whatever words a summary has it."""

import re
from collections.abc import Collection
from dataclasses import replace
from functools import cached_property, lru_cache
from math import fsum

from synthosp.benchmark.tasks.rules import Rules
from synthosp.benchmark.tasks.summary_reading import is_value
from synthosp.benchmark.tasks.views import View, concluded_visits
from synthosp.nlp.amounts import numbers_in
from synthosp.nlp.parsed_text import ParsedText, finding_of
from synthosp.nlp.reader import kind_of
from synthosp.nlp.support_checker import SupportChecker
from synthosp.nlp.units import to_own_unit
from synthosp.schema.chart import Fact
from synthosp.schema.packs import Drug, Lab
from synthosp.schema.provenance import Mention
from synthosp.terminology.words import split_words

CHARTS_KEPT = 32
# The share of a wording that, in one sentence of the chart, is grounds for a finding.
REWORDED = 0.6
_SENTENCE = re.compile(r"(?:[^.\n]|\.(?=\S))+")


@lru_cache(CHARTS_KEPT)
def _searchable(text: str, rules: Rules) -> ParsedText:
    """Many answers in a row are scored against the same visits."""
    return ParsedText(text, rules.reader, is_read=False)


class Grounds:
    """Each part is made when a summary first needs it."""

    def __init__(self, view: View, visits: Collection[int], rules: Rules) -> None:
        self._view, self._visits, self._rules = view, visits, rules
        self._ontology = rules.ontology
        self._texts = {s.section_id: s.text for s in view.sections if s.encounter_id in visits}
        self._text = "\n".join(dict.fromkeys(self._texts.values()))
        self._facts = [fact for fact in view.facts if fact.encounter_id in visits]

    def _concepts(self, facts: Collection[Fact]) -> set[str]:
        own = (f for f in facts if f.assertion != "absent" and f.subject in ("patient", "fetus"))
        named = {each for fact in own for each in (fact.concept_id, fact.meaning_id) if each}
        return {broader for each in named for broader in self._ontology.lineage(each)}

    @cached_property
    def findings(self) -> set[str]:
        """What these visits state of the patient, and all that it is a kind of."""
        return self._concepts(self._facts)

    @cached_property
    def stated(self) -> set[str]:
        """The same, of the whole view."""
        return self._concepts(self._view.facts)

    @cached_property
    def background(self) -> set[str]:
        """The same, of routine care and of the patient's lists."""
        routine = concluded_visits(self._view)
        return self._concepts(
            [f for f in self._view.facts if f.encounter_id in routine or f.origin == "generated"]
        )

    @cached_property
    def _sentences(self) -> list[frozenset[str]]:
        """The terms of each sentence that has more than stock wording."""
        own = [fact for fact in self._facts if fact.origin != "generated"]
        sentences = [
            sentence[0]
            for section_id, text in self._texts.items()
            for starts in [[f.start for f in own if f.section_id == section_id]]
            for sentence in _SENTENCE.finditer(text)
            if any(sentence.start() <= each < sentence.end() for each in starts)
        ]
        return list(map(self._rules.reader.vocabulary.keys, sentences))

    @cached_property
    def words(self) -> set[str]:
        """Those terms, and the terms of the visits' headings."""
        headings = (
            f"{each.start:%B %b} {each.department} {each.encounter_type}"
            for each in self._view.encounters
            if each.encounter_id in self._visits
        )
        return set[str]().union(
            *self._sentences, *map(self._rules.reader.vocabulary.keys, headings)
        )

    def likeness(self, told: Mention) -> float:
        """The largest share of any wording of the finding that one sentence has."""
        vocabulary = self._rules.reader.vocabulary
        wordings = map(vocabulary.keys, (told.text, *vocabulary.forms(finding_of(told))))
        return max(
            (
                fsum(map(vocabulary.weight, shared)) / fsum(map(vocabulary.weight, keys))
                for keys in wordings
                for sentence in self._sentences
                if (shared := keys & sentence)
            ),
            default=0.0,
        )

    @cached_property
    def _known(self) -> list[Mention]:
        return [
            Mention(
                mention_id="",
                question_id="",
                start=fact.start,
                end=fact.end,
                text=self._texts[fact.section_id][fact.start : fact.end],
                concept_id=fact.concept_id,
                kind=kind_of(self._ontology.entries[fact.concept_id]),
                assertion=fact.assertion,
                subject=fact.subject,
                value=fact.value,
                unit=fact.unit,
                flag=fact.flag,
                meaning_id=fact.meaning_id,
                side=fact.side,
            )
            for fact in self._facts
            if fact.concept_id
        ]

    @cached_property
    def _checker(self) -> SupportChecker:
        return SupportChecker(
            [_searchable(self._text, self._rules)], self._known, self._rules.reader
        )

    def why_unfounded(self, told: Mention, parsed: ParsedText) -> str | None:
        """invented, polarity, value or side. A suspicion needs the same grounds as a statement."""
        if told.value is not None:
            if self._has_value(told):
                return None
            # A result that the chart lacks may have been worked out, as a neutrophil count is.
            is_measured = any(each.concept_id == told.concept_id for each in self._known)
            return "value" if is_measured else "invented"
        if told.assertion != "absent":
            told = replace(told, assertion="present")
            if not told.side and finding_of(told) in self.findings:
                return None
            named = self._rules.interpretations.get(told.concept_id, ())
            if not self.findings.isdisjoint(named) or self._interprets_value(finding_of(told)):
                return None
        fault = self._checker.why_unfounded(told, parsed)
        is_reworded = fault == "invented" and told.assertion == "present" and self._rewords(told)
        return None if is_reworded else fault

    @cached_property
    def _numbers(self) -> set[float]:
        return {value for value, _ in numbers_in(self._text, self._rules.cues)}

    def _has_value(self, told: Mention) -> bool:
        """An earlier visit's value may be given for comparison."""
        return told.value in self._numbers or any(
            is_value(told, told.concept_id, fact.value, fact.unit, ontology=self._ontology)
            for fact in self._view.facts
            if fact.concept_id == told.concept_id and fact.value is not None
        )

    def _interprets_value(self, finding: str) -> bool:
        """A rate of 50 is "tachypnea", since it is outside some age's range, flagged or not."""
        for each in self._known:
            lab = self._ontology.entries[each.concept_id]
            if not isinstance(lab, Lab) or each.value is None:
                continue
            value = to_own_unit(lab, each.value, each.unit) if each.unit else each.value
            if value is None:
                continue
            for limits in lab.ranges:
                is_high = limits.high is not None and value >= limits.high and each.flag != "low"
                is_low = limits.low is not None and value <= limits.low and each.flag != "high"
                meaning = lab.high if is_high else lab.low if is_low else None
                if meaning and finding in self._ontology.lineage(meaning):
                    return True
        return False

    @cached_property
    def _hinted(self) -> set[str]:
        """The findings that the packs say these visits' words point to."""
        found = self._ontology.lexicon.find(self._text, split_words(self._text), with_clues=True)
        return {each.concept_id for each in found if each.is_clue} - self._ontology.diagnoses.keys()

    def _rewords(self, told: Mention) -> bool:
        """A drug's class, or the term for what the note describes."""
        ontology = self._ontology
        entry = ontology.entries[finding_of(told)]
        if isinstance(entry, Drug):
            return entry.is_class and not self.findings.isdisjoint(
                ontology.lineage(told.concept_id)
            )
        if told.concept_id in ontology.diagnoses:
            return False
        return finding_of(told) in self._hinted or self.likeness(told) >= REWORDED
