"""The diseases that a summary names: which of them earn, and which are other guesses."""

from collections.abc import Collection, Sequence
from functools import cached_property

from synthosp.benchmark.tasks.rules import Rules
from synthosp.benchmark.tasks.summary_grounds import Grounds
from synthosp.benchmark.tasks.summary_reading import Span, SummaryReading, overlaps
from synthosp.benchmark.tasks.task_context import STRONG, clues_of
from synthosp.nlp.parsed_text import MAYBE_ABSENT
from synthosp.schema.provenance import Mention
from synthosp.terminology.ontology import Ontology

# For a broader disease, one of the same ICD-10-CM category, or the diagnosis's cause or effect.
NEAR_CREDIT = 0.5
# The words of a diagnosis's name may stand in any order, with so many others among them.
WORDS_BETWEEN, NAME_REACH = 2, 40
# A syndrome such as shock follows from so many usual clues, or from one strong one.
ENOUGH_CLUES = 2
# The strength of a pathognomonic finding.
SETTLING = 2 * STRONG


def _strengths(diagnosis: str, findings: Sequence[str], ontology: Ontology) -> list[int]:
    """How strongly each finding points to it."""
    settling = ontology.diagnoses[diagnosis].findings.pathognomonic
    clues = clues_of(diagnosis, ontology) | dict.fromkeys(settling, SETTLING)
    return [max(clues.get(clue, 0) for clue in ontology.lineage(each)) for each in findings]


class NamedDiseases:
    """One that is only suspected is named too. One that is denied, or a relative's, is not."""

    def __init__(self, reading: SummaryReading, grounds: Grounds, rules: Rules) -> None:
        self._reading, self._grounds, self._rules = reading, grounds, rules
        self._ontology = rules.ontology

    def _is_claimed(self, told: Mention) -> bool:
        return told.assertion not in ("absent", MAYBE_ABSENT) and self._reading.is_patients(told)

    @cached_property
    def mentions(self) -> list[Mention]:
        diagnoses = self._ontology.diagnoses
        return [
            m for m in self._reading.mentions if m.concept_id in diagnoses and self._is_claimed(m)
        ]

    def credit(self, label: str, name: str, findings: Sequence[str]) -> tuple[float, list[Span]]:
        """What the best name for the diagnosis earns, and where any name for it stands."""
        if named := self._reading.named.get(name.lower()):
            return 1.0, [named]
        found = [(self._credit(m.concept_id, label), (m.start, m.end)) for m in self.mentions]
        found += [
            (1.0, (m.start, m.end)) for m in self.mentions if self._is_rival(m, label, findings)
        ]
        found += [(1.0, span) for span in self._reworded(label, name)]
        best = max((credit for credit, _ in found), default=0.0)
        # Beside the diagnosis itself, another disease of its category is a second guess.
        return best, sorted(span for credit, span in found if credit == best > 0)

    def _credit(self, told: str, label: str) -> float:
        ontology, category = self._ontology, self._rules.severity.category
        if label in ontology.lineage(told):
            return 1.0
        if told in self._grounds.stated:
            return 0.0
        codes = {category(ontology.diagnoses[each].icd10cm) for each in (told, label)}
        is_broader, is_alike = told in ontology.lineage(label), len(codes) == 1
        if is_broader and is_alike:
            return 1.0
        return NEAR_CREDIT * (is_broader or is_alike or self._are_linked(told, label))

    def _is_rival(self, told: Mention, label: str, findings: Sequence[str]) -> bool:
        """Whether the packs say that the visit's findings show it better than they show the label."""
        ontology, concept_id = self._ontology, told.concept_id
        if ontology.diagnoses[concept_id].nonspecific or concept_id in self._grounds.stated:
            return False
        own, labelled = (_strengths(each, findings, ontology) for each in (concept_id, label))
        if not any(labelled) or max(own) < STRONG:
            return False
        return sum(own) > sum(labelled) or max(own) == SETTLING > max(labelled)

    def _are_linked(self, first: str, second: str) -> bool:
        """One is a complication of the other, or cannot be had without it."""
        diagnoses, lineage = self._ontology.diagnoses, self._ontology.lineage
        return any(
            linked in lineage(other)
            for one, other in ((first, second), (second, first))
            for linked in (*diagnoses[one].complications, *diagnoses[one].requires)
        )

    def _reworded(self, label: str, name: str) -> list[Span]:
        """ "Shoulder dislocated anteriorly" has every word of a name for the diagnosis."""
        if not self._reading.has_prose:
            return []
        echoes = (e.mention for e in self._reading.parsed.echoes(name, label, 1, NAME_REACH))
        others = [(m.start, m.end) for m in self.mentions if not self._credit(m.concept_id, label)]
        return [
            (each.start, each.end)
            for each in echoes
            if self._is_claimed(each) and not any(mark in each.text for mark in ",;:")
            # "Lung breast cancer" names one disease, and not two.
            if len(each.text.split()) - len(name.split())
            <= (0 if overlaps((each.start, each.end), others) else WORDS_BETWEEN)
            if not any(start <= each.start and each.end <= end for start, end in others)
        ]

    def guesses(self, labels: Collection[str], true: Sequence[Span]) -> list[Mention]:
        """One mention of each disease that is neither true nor to be inferred beside the labels."""
        ontology, found = self._ontology, list[Mention]()
        known = [(m.start, m.end) for m in self.mentions if self._is_true(m, labels)]
        for told in self.mentions:
            taken = [*true, *known, *((each.start, each.end) for each in found)]
            if not overlaps((told.start, told.end), taken) and not any(
                ontology.are_kin(told.concept_id, each.concept_id) for each in found
            ):
                found.append(told)
        return found

    def _is_true(self, told: Mention, labels: Collection[str]) -> bool:
        ontology, concept_id = self._ontology, told.concept_id
        if concept_id in self._grounds.stated or any(
            ontology.are_kin(concept_id, each) for each in labels
        ):
            return True
        entry, clues = ontology.diagnoses[concept_id], clues_of(concept_id, ontology)
        shown = self._grounds.findings.intersection(clues).difference(entry.risk_factors)
        weight = sum(ENOUGH_CLUES if clues[each] == STRONG else 1 for each in shown)
        goes_with_label = any(
            self._are_linked(concept_id, each)
            or concept_id in clues_of(each, ontology)
            or each in entry.risk_factors
            for each in labels
        )
        if (goes_with_label and weight) or (entry.nonspecific and weight >= ENOUGH_CLUES):
            return True
        return not self._grounds.why_unfounded(told, self._reading.parsed)
