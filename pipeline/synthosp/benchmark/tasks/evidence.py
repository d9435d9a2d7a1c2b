"""The evidence that a whole chart gives for one diagnosis, and the sections that state it."""

from collections import Counter, defaultdict
from collections.abc import Iterator
from datetime import timedelta
from functools import cached_property

from synthosp.benchmark.tasks.task_context import (
    STRONG,
    USUAL,
    Conclusion,
    TaskContext,
    clues_of,
    strength_of,
)
from synthosp.schema.chart import CONCLUSIONS, RESULTS, Fact, Section
from synthosp.schema.packs import Finding, Lab
from synthosp.support.grouping import grouped

# What a statement weighs, and the grade of its section.
DECISIVE, TELLING, LESSER = 3, 2, 1
# Another visit's findings belong to an acute illness only if it is this close.
SAME_ILLNESS = timedelta(days=30)
# Or to a chronic one if it is this close. A reader may still count what is further off.
SAME_COURSE = timedelta(days=2 * 365)
# Another visit looks like the diagnosis if its clues to it have this strength in all.
LOOK_ALIKE = 3
# The sections that tell of the visit's own illness.
_PRESENTATION = ("chief_complaint", "hpi", "physical_exam", *RESULTS)
_HISTORIES = ("pmh", "psh", "medications", "social_history")

Sections = frozenset[int]


class Evidence:
    def __init__(self, context: TaskContext, reached: list[Conclusion]) -> None:
        self._context, self._ontology, self._first = context, context.ontology, reached[0]
        self._own = {each.visit.encounter_id for each in reached}
        self._clues = clues_of(self._first.concept_id, self._ontology)
        # A broader disease's risk factors need not be its own, so they are only clues.
        self._risks = set(self._first.entry.risk_factors)
        self._optional = set(context.rules.evidence.optional)
        self._keys = {fact.fact_id for fact in context.chart.facts if fact.is_key}
        self._since = {
            each.encounter_id: each.start - self._first.visit.start
            for each in context.view.encounters
        }
        self._types = {each.section_id: each.section_type for each in context.view.sections}
        self._facts = context.view.facts
        self._facts_in = grouped(self._facts, lambda fact: fact.section_id)
        self._weights = {fact.fact_id: self._weight(fact) for fact in self._facts}

    def _kinds(self, fact: Fact) -> tuple[str, ...]:
        is_stated = fact.is_affirmed and fact.finding_id
        return self._ontology.lineage(fact.finding_id or "") if is_stated else ()

    def _strength(self, fact: Fact) -> int:
        return strength_of(fact, self._clues, self._ontology)

    def _names_it(self, fact: Fact) -> bool:
        return self._first.concept_id in self._kinds(fact)

    def _background(self, fact: Fact) -> str | None:
        """The risk factor, drug or lasting condition that it states, if that is a clue."""
        for each in self._kinds(fact):
            entry = self._ontology.entries.get(each)
            is_passing = isinstance(entry, Finding) and entry.type not in ("history", "social")
            if each in self._risks or (each in self._clues and not is_passing):
                return each
        return None

    def _weight(self, fact: Fact) -> int:
        """Only what is surely evidence has a weight, since leaving it out costs."""
        strength, kind = self._strength(fact), self._types[fact.section_id]
        if self._names_it(fact) or not self._optional.isdisjoint(self._kinds(fact)):
            return 0
        if fact.encounter_id in self._own:
            is_key = fact.fact_id in self._keys
            if is_key and (strength or kind in _PRESENTATION):
                return DECISIVE if strength == STRONG else TELLING
            is_sure = strength == STRONG or not self._risks.isdisjoint(self._kinds(fact))
            return strength if is_sure or kind in RESULTS else 0
        since = self._since[fact.encounter_id]
        if self._background(fact):
            # What began only after the illness did not lead to it, nor did what had long passed.
            is_lasting = kind not in (*_PRESENTATION, *CONCLUSIONS) or abs(since) <= SAME_ILLNESS
            is_risk = not self._risks.isdisjoint(self._kinds(fact))
            return LESSER * (is_risk and is_lasting and since <= timedelta())
        # A later list only repeats what the illness left.
        is_repeat = kind in _HISTORIES and since > timedelta()
        if strength < STRONG or is_repeat or abs(since) > SAME_COURSE or not self._may_belong(fact):
            return 0
        return (
            0 if strength_of(fact, self._explained[fact.encounter_id], self._ontology) else TELLING
        )

    def _may_belong(self, fact: Fact) -> bool:
        """Whether a finding at another visit is close enough in time to be of this illness."""
        is_acute = self._first.entry.course == "acute"
        return not is_acute or abs(self._since[fact.encounter_id]) <= SAME_ILLNESS

    @cached_property
    def _explained(self) -> dict[int, dict[str, int]]:
        """The clues to what each visit was found to be. There they only look like evidence."""
        chart = self._context.chart
        assessed = {each.section_id for each in chart.sections if each.section_type == "assessment"}
        explained = defaultdict[int, dict[str, int]](dict)
        for fact in (each for each in chart.facts if each.section_id in assessed):
            is_disease = fact.is_affirmed and fact.concept_id in self._ontology.diagnoses
            if is_disease and not self._names_it(fact):
                explained[fact.encounter_id] |= clues_of(fact.concept_id or "", self._ontology)
        return explained

    def _related_visits(self) -> Iterator[Sections]:
        """The key sections of each earlier visit for a cause, and each later one for a complication."""
        entry, concept_id = self._first.entry, self._first.concept_id
        for other in self._context.supported:
            visit, kinds = other.visit.encounter_id, self._ontology.lineage(other.concept_id)
            if self._since[visit] < timedelta():
                is_tied = (
                    not self._risks.isdisjoint(kinds) or concept_id in other.entry.complications
                )
                is_tied = is_tied and (
                    other.entry.course != "acute" or -self._since[visit] <= SAME_ILLNESS
                )
            else:
                is_tied = (
                    other.concept_id in entry.complications
                    or concept_id in other.entry.risk_factors
                )
                is_tied = is_tied and (
                    entry.course != "acute" or self._since[visit] <= SAME_ILLNESS
                )
            keys = (f for f in self._facts if f.encounter_id == visit and f.fact_id in self._keys)
            if is_tied and visit not in self._own and (sections := {f.section_id for f in keys}):
                yield frozenset(sections)

    @cached_property
    def _stated(self) -> list[tuple[Sections, int]]:
        """For each thing that is evidence, the sections that state it and its weight.

        A finding that recurs at another visit is new evidence; background is the same anywhere.
        """
        facts = {fact.fact_id: fact for fact in self._facts}
        weights = defaultdict[tuple[str, bool], int](int)
        sections = defaultdict[tuple[str, bool], set[int]](set)
        for fact in self._facts:
            said = (facts[e] for e in fact.parent_fact_ids if e in facts and fact.rule == "repeat")
            first = next(said, fact)
            weight, background = self._weights[first.fact_id], self._background(first)
            is_own = first.encounter_id in self._own
            if weight or background or (is_own and self._strength(first)):
                subject = (
                    background or first.finding_id or first.fact_id,
                    bool(background) or is_own,
                )
                weights[subject] = max(weight, weights[subject])
                sections[subject].add(fact.section_id)
        stated = [(frozenset(sections[key]), weight) for key, weight in weights.items() if weight]
        return stated + [(each, LESSER) for each in self._related_visits()]

    @cached_property
    def pieces(self) -> dict[Sections, int]:
        """The weight of each piece of evidence, by the sections of which any one gives it.

        What a reader is sure to meet while reading another piece is a part of that piece.
        """
        pieces: dict[Sections, int] = {}
        for sections, weight in sorted(self._stated, key=lambda each: (len(each[0]), -each[1])):
            hosts = [each for each in pieces if each <= sections]
            host = max(hosts, key=pieces.__getitem__, default=sections)
            pieces[host] = max(weight, pieces.get(host, 0))
        return pieces

    @property
    def source_facts(self) -> list[Fact]:
        """The weightier evidence that a question states."""
        return [
            f for f in self._facts if f.origin == "source" and self._weights[f.fact_id] >= TELLING
        ]

    @property
    def takes_a_search(self) -> bool:
        """Whether the evidence is scattered, or another visit only looks like the diagnosis.

        Otherwise one visit's presentation is the whole answer. So it is if that visit names the diagnosis.
        """
        own = [fact for fact in self._facts if fact.encounter_id in self._own]
        if any(map(self._names_it, own)):
            return False
        presented = {f.section_id for f in own if self._types[f.section_id] in _PRESENTATION}
        clues = {
            (fact.encounter_id, fact.finding_id): self._strength(fact)
            for fact in self._facts
            if fact.encounter_id not in self._own and not self._background(fact)
        }
        likeness = Counter[int]()
        for (visit, _), strength in clues.items():
            likeness[visit] += strength
        return any(map(presented.isdisjoint, self.pieces)) or any(
            each >= LOOK_ALIKE for each in likeness.values()
        )

    def grade(self, section: Section) -> int:
        """The weight of the best that it states, or 1 if a reader could fairly count it."""
        facts = self._facts_in[section.section_id]
        weights = [weight for sections, weight in self._stated if section.section_id in sections]
        if section.encounter_id not in self._own:
            # A line of background that every note repeats makes none of them relevant.
            return max((self._weights[f.fact_id] for f in facts), default=0) or int(
                bool(weights) or any(map(self._is_arguable, facts))
            )
        return max(weights, default=int(any(map(self._is_arguable, facts))))

    @cached_property
    def _remote_risks(self) -> set[str]:
        """What leads to one of its causes, as smoking does to cor pulmonale by way of COPD."""
        entry = self._first.entry
        causes = map(self._ontology.diagnoses.get, (*entry.requires, *entry.risk_factors))
        return {*entry.requires, *(risk for each in causes if each for risk in each.risk_factors)}

    def _is_arguable(self, fact: Fact) -> bool:
        if self._names_it(fact) or self._background(fact):
            return True
        is_listed = self._types[fact.section_id] in _HISTORIES
        if is_listed and not self._remote_risks.isdisjoint(self._kinds(fact)):
            return True
        if fact.encounter_id not in self._own:
            least = USUAL if self._types[fact.section_id] in RESULTS else STRONG
            return self._strength(fact) >= least and self._may_belong(fact)
        if fact.fact_id in self._keys or self._strength(fact):
            return True
        # The packs do not know every clue, so what is abnormal at its own visit has a grade.
        entry, kind = (
            self._ontology.entries.get(fact.concept_id or ""),
            self._types[fact.section_id],
        )
        if fact.origin != "source" or fact.assertion != "present":
            return fact.origin == "source" and not entry and kind in _HISTORIES
        if isinstance(entry, Lab):
            return fact.flag in ("high", "low")
        if isinstance(entry, Finding) and entry.type not in ("history", "social"):
            return True
        return kind in ("hpi", "family_history", *RESULTS) or (not entry and kind in _HISTORIES)
