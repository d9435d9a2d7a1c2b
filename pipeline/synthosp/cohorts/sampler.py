"""Sample one case of a diagnosis, with enough evidence to be told from its rivals."""

import random
from dataclasses import dataclass, replace

from synthosp.cohorts.concepts import ConceptFinder
from synthosp.cohorts.drawing import Sample, draw
from synthosp.cohorts.evidence import evidence_of
from synthosp.cohorts.library import Library
from synthosp.cohorts.record import CaseRecord, RecordMaker
from synthosp.cohorts.workup import Workup
from synthosp.diagnose.extraction import Knowledge
from synthosp.diagnose.resolver import Resolver
from synthosp.extract.evidence import Evidence
from synthosp.extract.record.attributes import AttributeReader
from synthosp.nlp.units import Units
from synthosp.support.workspace import Workspace

MOST_SET_ASIDE = 4


@dataclass(frozen=True)
class Attempt:
    sample: Sample
    record: CaseRecord
    evidence: Evidence
    # The diagnosis that the findings fit better, or "nothing" if they fit none.
    rival: str | None


class Sampler:
    def __init__(self, workspace: Workspace, knowledge: Knowledge) -> None:
        self.ontology, self.finder = knowledge.ontology, ConceptFinder(knowledge.ontology)
        self.library = Library(workspace, self.finder)
        self.resolver = Resolver(self.ontology, knowledge.weights)
        self._workup = Workup(workspace, self.ontology)
        self._units, self._attributes = (
            Units(knowledge.cues.units),
            AttributeReader(knowledge.record_cues),
        )

    def attempt(
        self, concept_id: str, question_id: str, age_years: float, sex: str, chance: random.Random
    ) -> Attempt:
        sample = draw(self.library[concept_id], age_years, sex, self.finder, chance)
        sample = self._workup.dated(sample, chance)
        record = RecordMaker(question_id, self.ontology, self._units, self._attributes).make(sample)
        evidence = evidence_of(sample, record, self.ontology)
        return Attempt(sample, record, evidence, rival=self._rival(concept_id, evidence))

    def _rival(self, concept_id: str, evidence: Evidence) -> str | None:
        evidence = replace(evidence, roles={})
        known = {e for each in evidence.present for e in self.ontology.lineage(each)}
        while first := self.resolver.resolve(evidence):
            best = first.candidate.concept_id
            if self.ontology.are_kin(best, concept_id):
                return None
            entry = self.ontology.diagnoses[best]
            # Eclampsia is no rival without a seizure, nor is a mere state such as anemia.
            is_barred = entry.requires and known.isdisjoint(entry.requires)
            is_barred = is_barred or entry.nonspecific or best in known
            if not is_barred or best in evidence.roles or len(evidence.roles) == MOST_SET_ASIDE:
                return best
            evidence.roles[best] = {"denied"}
        return "nothing"
