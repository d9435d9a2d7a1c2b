"""The evidence rule: what the simulation adds must never speak for or against a label."""

from collections.abc import Iterable
from dataclasses import dataclass
from datetime import timedelta
from functools import cache

from synthosp.patients.hospital import Hospital
from synthosp.patients.timeline import Moment
from synthosp.schema.chart import Visit
from synthosp.schema.record import ChartItem, PatientRecord
from synthosp.terminology.graph import related

_FINDINGS = ("pathognomonic", "highly_suggestive", "commonly_seen", "rules_out", "requires")
# A follow-up visit sooner than this still has the vital signs of the illness.
ACUTE_DAYS = 5


class Ties:
    """The findings that the graph ties to each disease."""

    def __init__(self, hospital: Hospital) -> None:
        self._clinical = hospital.clinical
        self._tied = cache(self._read)

    def _read(self, disease: str, relations: tuple[str, ...]) -> frozenset[str]:
        found = (name for each in relations for name in self._clinical.inherited(disease, each))
        return self._clinical.closure([disease, *found])

    def of(self, diseases: Iterable[str]) -> frozenset[str]:
        """The diseases, their findings and their risk factors, with all that those are kinds of."""
        relations = (*_FINDINGS, "has_risk_factor")
        return frozenset().union(*(self._tied(each, relations) for each in diseases))

    def findings_of(self, diseases: Iterable[str]) -> frozenset[str]:
        """The same without the risk factors, which a disease does not bring about."""
        return frozenset().union(*(self._tied(each, _FINDINGS) for each in diseases))


@dataclass(frozen=True)
class Silence:
    """What a generated statement in one note must say nothing of."""

    concepts: frozenset[str]
    # Those of them that belong to this very day, and not just to a lasting disease.
    of_the_day: frozenset[str]
    # The findings of the lasting diseases that a later source visit will diagnose.
    coming: frozenset[str]
    # The diseases whose story this note lies within, and the weighty ones of the problem list.
    diseases: tuple[str, ...]
    # What the questions say that may still be true, and what the note itself says.
    told: list[ChartItem]
    is_unwell: bool

    def covers(self, concept_ids: Iterable[str | None]) -> bool:
        return not self.concepts.isdisjoint(concept_ids)


class EvidenceRule:
    def __init__(self, record: PatientRecord, moments: list[Moment], hospital: Hospital) -> None:
        self._record, self._moments, self._clinical = record, moments, hospital.clinical
        self._ties = hospital.part(Ties)
        self._stated = {
            each.encounter_id: [
                item
                for item in record.items
                if item.encounter_id == each.encounter_id and item.origin == "source"
            ]
            for each in moments
        }

    def silence(self, visit: Visit, own: list[ChartItem]) -> Silence:
        day, graph = visit.start.date(), self._clinical.graph
        near = [each for each in self._moments if self._reaches(each, visit)]
        diseases = [each.story.diagnosis for each in near]
        rivals = [
            rival
            for each in near
            if each.encounter_id == visit.encounter_id
            for rival in related(graph, each.story.question_id, "has_differential")
        ]
        problems = [
            each.concept_id
            for each in self._record.state
            if each.kind == "problem" and each.is_active(day) and (each.start or day) <= day
        ]
        told = [*own, *(item for each in near for item in self._stated[each.encounter_id])]
        found = [each for each in told if each.subject == "patient" and each.assertion != "absent"]
        current = [each for each in near if self._is_within_story(each, visit)]
        days = {visit.encounter_id, *(each.encounter_id for each in current)}
        passing = [each for each in problems if not self._clinical.is_lasting(each)]
        stories = [
            each.story
            for each in near
            if each.encounter_id in (visit.encounter_id, visit.follows_encounter_id)
        ]
        # A visit that follows from a diagnosis is hidden with it, so its vital signs tell nothing.
        is_aftercare = any(
            each.encounter_id == visit.follows_encounter_id and (day - each.day).days >= ACUTE_DAYS
            for each in near
        )
        of_the_day = self._ties.of([*(e.story.diagnosis for e in current), *rivals, *passing])
        of_the_day |= self._named_by(each for each in found if each.encounter_id in days)
        return Silence(
            concepts=self._ties.of([*diseases, *rivals, *problems]) | self._named_by(found),
            of_the_day=frozenset() if is_aftercare else of_the_day,
            coming=self._ties.findings_of(e.story.diagnosis for e in near if e.start > visit.start),
            diseases=(*diseases, *filter(self._is_weighty, problems)),
            told=[
                each
                for each in told
                if each.subject == "patient"
                if each.encounter_id in days or (each.kind == "exam_finding" and each.is_affirmed)
            ],
            is_unwell=visit.disposition not in (None, "home")
            or (not is_aftercare and any(each.is_unwell for each in stories)),
        )

    def _is_weighty(self, problem: str) -> bool:
        about = self._clinical.about(problem)
        return self._clinical.is_notable(problem) and not (about["background"] or about["quiet"])

    def _named_by(self, items: Iterable[ChartItem]) -> frozenset[str]:
        names = (name for each in items for name in (each.concept_id, each.meaning_id) if name)
        return self._clinical.closure(e for e in names if self._clinical.about(e)["kind"] != "lab")

    def _reaches(self, moment: Moment, visit: Visit) -> bool:
        """A lasting disease may have shown for years before it was named."""
        return moment.story.problem_days is None or self._is_within_story(moment, visit)

    def _is_within_story(self, moment: Moment, visit: Visit) -> bool:
        story, day = moment.story, visit.start.date()
        if moment.encounter_id in (visit.encounter_id, visit.follows_encounter_id):
            return True
        first = moment.day - timedelta(story.lookback + 14)
        return first <= day <= moment.day + timedelta(story.aftermath)

    def of_whole_life(self) -> frozenset[str]:
        """What is tied to any disease of the patient's, at any date."""
        diseases = [each.concept_id for each in self._record.state if each.kind == "problem"]
        graph = self._clinical.graph
        for moment in self._moments:
            diseases += related(graph, moment.story.question_id, "has_differential")
        findings = (name for each in self._moments for name in each.story.findings)
        return self._ties.of(diseases).union(findings)
