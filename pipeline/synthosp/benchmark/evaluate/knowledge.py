"""The part of the graph that a model may consult: the packs' edges, and those of train patients."""

from collections import Counter, defaultdict
from collections.abc import Iterable
from functools import cached_property
from typing import Any

import pyarrow.compute as pc

from synthosp.benchmark.tasks.differential import evidence_for
from synthosp.benchmark.tasks.task_context import STRONG, clues_of
from synthosp.release.reading import ReleaseFiles
from synthosp.schema.arrow import from_table
from synthosp.schema.chart import Fact
from synthosp.terminology.lexicon import longest
from synthosp.terminology.ontology import Ontology
from synthosp.terminology.words import split_words

MOST_HITS, MOST_LISTED = 8, 12


class Knowledge:
    def __init__(self, ontology: Ontology, files: ReleaseFiles | None = None) -> None:
        self.ontology, self._files = ontology, files

    def ranked(self, findings: Iterable[str]) -> list[tuple[str, float]]:
        """Diagnoses by the packs' clues, a rare or a strong clue counting for more."""
        scores = evidence_for(findings, self.ontology)
        return sorted(scores.items(), key=lambda each: (-each[1], each[0]))

    @cached_property
    def _train_visits(self) -> list[tuple[int, str, set[str]]]:
        """Each train visit's patient, diagnosis and findings."""
        if not self._files:
            return []
        train = self._files.splits["train"]
        owners = dict(
            zip(
                *(train.column("encounters", c) for c in ("encounter_id", "patient_id")),
                strict=True,
            )
        )
        findings = defaultdict(set)
        own = train.arrow["facts"].filter(pc.field("origin").isin(["source", "derived"]))
        facts = from_table(Fact, own)
        for fact in facts:
            if fact.origin == "source" and fact.is_affirmed and fact.finding_id:
                findings[fact.encounter_id].add(fact.finding_id)
        return [
            (owners[fact.encounter_id], fact.concept_id, findings[fact.encounter_id])
            for fact in facts
            if fact.origin == "derived" and fact.concept_id
        ]

    def search(self, query: str, patient_id: int | None = None) -> dict[str, Any]:
        """The patient at hand is left out of the train edges, which would else hold the label."""
        ontology = self.ontology
        named = list(
            dict.fromkeys(
                m.concept_id for m in longest(ontology.lexicon.find(query, split_words(query)))
            )
        )
        clues = [each for each in named if each not in ontology.diagnoses]
        visits = [each for each in self._train_visits if each[0] != patient_id]
        seen = Counter(dx for _, dx, findings in visits if clues and findings.issuperset(clues))
        return {
            "understood": self._names(named),
            "diagnoses": [self._described(each) for each in named if each in ontology.diagnoses][
                :MOST_HITS
            ],
            "suggested_by_packs": [self._coded(each) for each, _ in self.ranked(clues)[:MOST_HITS]],
            "seen_in_train": [
                self._coded(dx) | {"visits": n} for dx, n in seen.most_common(MOST_HITS)
            ],
        }

    def _names(self, concept_ids: Iterable[str]) -> list[str]:
        return [self.ontology.entries[each].name for each in concept_ids][:MOST_LISTED]

    def _coded(self, concept_id: str) -> dict[str, Any]:
        entry = self.ontology.diagnoses[concept_id]
        return {"name": entry.name, "icd10": entry.icd10cm}

    def _described(self, concept_id: str) -> dict[str, Any]:
        clues = clues_of(concept_id, self.ontology)
        del clues[concept_id]
        return self._coded(concept_id) | {
            "strong_clues": self._names(
                each for each, strength in clues.items() if strength == STRONG
            ),
            "usual_clues": self._names(
                each for each, strength in clues.items() if strength < STRONG
            ),
            "usual_plan": self.ontology.diagnoses[concept_id].plan,
        }
