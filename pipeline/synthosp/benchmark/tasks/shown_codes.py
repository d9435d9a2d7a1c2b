"""The ICD-10-CM codes that a view bears out, whatever its labels are."""

import re
from collections.abc import Collection
from dataclasses import dataclass
from functools import cached_property, lru_cache

from synthosp.benchmark.tasks.guidelines import is_under
from synthosp.benchmark.tasks.rules import Rules
from synthosp.benchmark.tasks.views import View
from synthosp.schema.chart import Fact
from synthosp.support.grouping import grouped
from synthosp.terminology.icd10cm import bundled_tabular
from synthosp.terminology.ontology import Ontology
from synthosp.terminology.words import split_words, word_keys

# The week in which the second and the third trimester begin.
TRIMESTER_WEEKS = (14, 28)
_VAGUE = re.compile(r"^(?:other|unspecified)( specified)? |,? (?:unspecified|NOS)\b.*", re.I)


def dotted(plain: str) -> str:
    return f"{plain[:3]}.{plain[3:]}".rstrip(".")


@lru_cache(maxsize=4096)
def _named_by(code: str, ontology: Ontology) -> set[str]:
    """The concepts that the code's titles name. A symptom's title need only hold one."""
    lexicon, named = ontology.lexicon, set[str]()
    for entry in bundled_tabular().lineage(code)[:-1]:
        for title in (entry.title, *entry.terms):
            if code.startswith("R"):
                named.update(each.concept_id for each in lexicon.find(title, split_words(title)))
            for name in (title, *_VAGUE.sub("", title).split(" and ")):
                named.update(lexicon.named(name))
    return named


@dataclass(frozen=True)
class ShownVisit:
    facts: list[Fact]
    # Those of its affirmed statements.
    words: frozenset[str]
    # pregnancy, puerperium or newborn
    state: str | None = None
    trimester: str | None = None


class ShownCodes:
    def __init__(self, view: View, rules: Rules, neutral_categories: Collection[str]) -> None:
        self._view, self._rules, self._neutral = view, rules, neutral_categories
        self._ontology = rules.ontology
        self._sections = {each.section_id: each for each in view.sections}
        self._affirmed = grouped((f for f in view.facts if f.is_affirmed), lambda f: f.encounter_id)
        self._visits: dict[int | None, ShownVisit] = {}

    def _kinds(self, facts: Collection[Fact]) -> set[str]:
        named = {each for fact in facts for each in (fact.concept_id, fact.meaning_id) if each}
        return {kind for each in named for kind in self._ontology.lineage(each)}

    @cached_property
    def _concepts(self) -> set[str]:
        return self._kinds([fact for own in self._affirmed.values() for fact in own])

    @cached_property
    def conditions(self) -> set[str]:
        """The codes of the diseases that the view gives the patient."""
        diagnoses = self._ontology.diagnoses
        return {diagnoses[each].icd10cm for each in self._concepts if each in diagnoses}

    def visit(self, encounter_id: int | None) -> ShownVisit:
        if encounter_id not in self._visits:
            self._visits[encounter_id] = self._visit(encounter_id or 0)
        return self._visits[encounter_id]

    def _visit(self, encounter_id: int) -> ShownVisit:
        facts, guidelines = self._affirmed[encounter_id], self._rules.codings
        said = [self._sections[f.section_id].text[f.start : f.end] for f in facts]
        said += [{"both": "bilateral"}.get(f.side, f.side) for f in facts if f.side]
        said += [each.name for each in map(self._ontology.entries.get, self._kinds(facts)) if each]
        history = " ".join(
            each.text
            for each in self._view.sections
            if each.encounter_id == encounter_id and each.section_type == "hpi"
        )
        now, state, trimester = self._kinds([f for f in facts if f.time == "current"]), None, None
        if re.search(guidelines.newborn, history.partition(". ")[0], re.IGNORECASE):
            state = "newborn"
        elif "postpartum" in now:
            state = "puerperium"
        elif "pregnancy" in now:
            state = "pregnancy"
            if weeks := re.search(guidelines.weeks, history, re.IGNORECASE):
                passed = sum(int(weeks[1]) >= each for each in TRIMESTER_WEEKS)
                trimester = ("first", "second", "third")[passed]
        words = frozenset(word for each in said for word in word_keys(each))
        return ShownVisit(facts=facts, words=words, state=state, trimester=trimester)

    @cached_property
    def _statuses(self) -> list[str]:
        guidelines = self._rules.codings
        stated = (f for f in self._view.facts if f.assertion == "present" and f.concept_id)
        sections = {self._sections[fact.section_id].section_type for fact in stated}
        states = {self.visit(each.encounter_id).state for each in self._view.encounters}
        tables = (
            (guidelines.shown_by_concept, self._concepts),
            (guidelines.shown_by_section, sections),
            (guidelines.shown_by_state, states),
        )
        return [
            each for table, keys in tables for key in table if key in keys for each in table[key]
        ]

    def shows(self, code: str) -> bool:
        """Whether it is a real code for a condition, symptom or status that the view states."""
        return code in bundled_tabular().codes and (
            code[:3] in self._neutral
            or not self._concepts.isdisjoint(_named_by(code, self._ontology))
            or is_under(code, self._statuses)
        )
