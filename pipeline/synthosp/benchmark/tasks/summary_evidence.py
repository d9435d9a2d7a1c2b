"""The findings of one visit that a summary can earn by, each with its worth."""

from collections.abc import Collection, Iterable
from dataclasses import dataclass

from synthosp.benchmark.tasks.findings import FindingEntry, finding_entries
from synthosp.benchmark.tasks.task_context import STRONG, clues_of, strength_of
from synthosp.benchmark.tasks.views import View
from synthosp.schema.chart import Fact, Section
from synthosp.schema.packs import Drug, Lab, Procedure
from synthosp.support.grouping import grouped
from synthosp.terminology.ontology import Ontology

# A strong clue to the diagnosis; a usual clue, a key finding or what a study found; any other finding.
DECISIVE, SUPPORTING, LESSER = 2.0, 1.0, 0.5
_STUDIES = ("imaging", "pathology", "other_studies")


@dataclass(frozen=True)
class Evidence:
    entry: FindingEntry
    worth: float
    facts: list[Fact]

    @property
    def name(self) -> str:
        return str(self.entry["display_name"])


def evidence_of(
    view: View, visit: int, diagnosis: str, keys: Collection[str], ontology: Ontology
) -> list[Evidence]:
    """The best first. Among equals, a clue comes first, then a key finding, then one that says more."""
    clues = clues_of(diagnosis, ontology)
    sections = {each.section_id: each for each in view.sections if each.encounter_id == visit}

    def worth(fact: Fact) -> float:
        strength = strength_of(fact, clues, ontology)
        if strength == STRONG:
            return DECISIVE
        if strength or fact.finding_id in keys:
            return SUPPORTING
        is_finding = fact.origin == "source" and _is_abnormal(fact, ontology)
        return is_finding * _least_worth(sections[fact.section_id])

    worths = {
        fact: points
        for fact in view.facts
        if fact.encounter_id == visit and fact.origin != "generated"
        if fact.is_affirmed and fact.concept_id and (points := worth(fact))
    }

    def rank(each: Evidence) -> tuple[float, bool, bool, bool]:
        kinds = ontology.lineage(each.entry["concept_id"])
        return -each.worth, clues.keys().isdisjoint(kinds), kinds[0] not in keys, len(kinds) == 1

    same = grouped(worths, lambda fact: fact.finding_id).values()
    found = (
        Evidence(entry=entry, worth=max(worths[each] for each in facts), facts=facts)
        for entry, facts in zip(finding_entries(worths, view, ontology), same, strict=True)
    )
    return sorted(found, key=rank)


def _least_worth(section: Section) -> float:
    return SUPPORTING if section.section_type in _STUDIES else LESSER


def _is_abnormal(fact: Fact, ontology: Ontology) -> bool:
    entry = ontology.entries[fact.concept_id or ""]
    if isinstance(entry, Lab):
        return fact.flag in ("high", "low")
    if isinstance(entry, Procedure):
        return entry.type in ("surgery", "procedure")
    return not isinstance(entry, Drug)


def is_repeat(evidence: Evidence, earlier: Iterable[Evidence], ontology: Ontology) -> bool:
    """ "Tenderness" adds nothing to "rebound tenderness", nor does a second reading of the same words."""
    return any(
        evidence.name == each.name
        or ontology.are_kin(evidence.entry["concept_id"], each.entry["concept_id"])
        or any(
            a.section_id == b.section_id and a.start < b.end and b.start < a.end
            for a in evidence.facts
            for b in each.facts
        )
        for each in earlier
    )


def unnamed_findings(view: View, visit: int) -> list[tuple[str, float]]:
    """What the visit states in words that no pack has, each with its worth."""
    sections = {each.section_id: each for each in view.sections if each.encounter_id == visit}
    return [
        (section.text[fact.start : fact.end], _least_worth(section))
        for fact in view.facts
        if (section := sections.get(fact.section_id)) and fact.origin == "source"
        if fact.is_affirmed and not fact.concept_id
    ]
