"""Describe a candidate diagnosis by named figures, which ontologies/cues/resolver.yaml weighs.

No figure names a disease, so the weights serve any pack.
"""

import math
from collections import defaultdict
from collections.abc import Iterator

from synthosp.diagnose.candidates import NATURE_POINTERS, STRONG, Candidate, ClueIndex
from synthosp.extract.evidence import Evidence

Features = dict[str, float]
_COMPLAINT_KINDS = ("symptom", "sign", "lab", "vital", "imaging", "pathology", "study")
WHOLE_ANSWER = 0.6


class Describer:
    """Describes the candidates of one question."""

    def __init__(self, index: ClueIndex, evidence: Evidence) -> None:
        self._index, self._evidence, self._ontology = index, evidence, index.ontology
        lineage = self._ontology.lineage
        self._present = {broader for each in evidence.present for broader in lineage(each)}
        self._absent = evidence.absent - self._present
        self._not_own = self._absent | evidence.in_others
        self._known = self._present | evidence.in_others
        self._known |= {each for name in evidence.in_answer for each in lineage(name)}
        self._abnormal = {
            concept_id: index.rarity[concept_id]
            for concept_id, mentions in evidence.present.items()
            if concept_id in index.rarity and any(m.kind in _COMPLAINT_KINDS for m in mentions)
            if not any(each in index.rarity for each in evidence.hinted.get(concept_id, ()))
        }
        self._answers = [each for each in evidence.in_answer if each in self._ontology.diagnoses]

    def abstention(self) -> Features:
        evidence = self._evidence
        return {
            "abstain": 1.0,
            f"abstain_asks_{evidence.asks}": 1.0,
            "abstain_unknown_diagnosis": float(evidence.asks == "diagnosis" and not self._answers),
            "abstain_no_age": float(evidence.patient.age_years is None),
            "abstain_findings": math.log1p(len(self._abnormal)),
        }

    def describe(self, candidate: Candidate) -> Features:
        features: Features = defaultdict(float)
        for part in (self._findings, self._fit, self._naming, self._answer):
            for name, value in part(candidate):
                if value:
                    features[name] += float(value)
        return features

    def _findings(self, candidate: Candidate) -> Iterator[tuple[str, float]]:
        clues = set(candidate.clues.values())
        typical = self._index.clues_of[candidate.concept_id]
        totals: Features = defaultdict(float)
        for clue in sorted(clues, key=lambda each: each.concept_id):
            totals[clue.relation] += clue.rarity
        for relation, total in totals.items():
            yield relation, total
            yield f"{relation}_root", math.sqrt(total)
        strong = [clue for clue in clues if clue.relation in STRONG]
        usual = len(strong) + sum(clue.relation == "commonly_seen" for clue in clues)
        yield f"strong_clues_{min(len(strong), 3)}", 1
        yield f"clues_{min(usual, 5)}", 1
        yield "rarest_strong_clue", max((clue.rarity for clue in strong), default=0) ** 2
        yield "share_of_strong", len(strong) / (1 + self._index.strong_clues[candidate.concept_id])
        yield "share_of_typical", len(clues) / (1 + len(typical))
        explained = sum(
            rarity for each, rarity in self._abnormal.items() if each in candidate.clues
        )
        yield "share_explained", explained / (0.5 + sum(self._abnormal.values()))
        unexplained = [r for each, r in self._abnormal.items() if each not in candidate.clues]
        yield "rarest_unexplained", max(unexplained, default=0) ** 2
        distinctive = sum(self._index.is_distinctive(c, candidate.concept_id) for c in strong)
        yield "distinctive_clues", math.sqrt(distinctive)
        yield "other_organism", candidate.has_other_organism
        if complaints := self._evidence.complaints:
            yield "complaint_explained", len(complaints & candidate.clues.keys()) / len(complaints)
        for clue, concept_id in {clue: key for key, clue in candidate.clues.items()}.items():
            mentions = self._evidence.present[concept_id]
            if clue.relation in STRONG:
                yield "strong_in_past", all(each.time == "past" for each in mentions)
                yield (
                    "strong_test",
                    mentions[0].kind in ("imaging", "pathology", "study")
                    or (mentions[0].kind == "lab" and not mentions[0].flag),
                )
                yield "strong_is_disease", mentions[0].kind == "diagnosis"
        for clue_id in filter(self._not_own.__contains__, typical):
            relation = typical[clue_id]
            if clue_id in self._absent and relation in (*STRONG, "commonly_seen"):
                yield f"absent_{'strong' if relation in STRONG else 'common'}", 1
            elif clue_id in self._evidence.in_others and clue_id not in self._present:
                yield "clue_in_others", self._index.rarity[clue_id]
        for kind in dict.fromkeys(pointer.kind for pointer in candidate.text_pointers):
            best = max(p.exclusiveness for p in candidate.text_pointers if p.kind == kind)
            yield f"text_pointer_{kind}", best

    def _fit(self, candidate: Candidate) -> Iterator[tuple[str, float]]:
        entry, age = (
            self._ontology.diagnoses[candidate.concept_id],
            self._evidence.patient.age_years,
        )
        yield f"rarity_{entry.rarity}", 1
        yield f"course_{entry.course}", 1
        yield "background", entry.background
        yield "nonspecific", entry.nonspecific
        yield "is_subtype", any(each in self._ontology.diagnoses for each in entry.is_a)
        yield "ruled_out", not self._present.isdisjoint(entry.findings.rules_out)
        yield "requirement_missing", bool(entry.requires) and self._known.isdisjoint(entry.requires)
        yield (
            "not_pregnant",
            bool(entry.pregnancy) and self._present.isdisjoint(("pregnancy", "postpartum")),
        )
        yield "pregnant", entry.needed_state in self._present
        if (days := self._evidence.days) is not None:
            yield f"duration_{entry.course}", math.log((days + 0.5) / 14) / 3
            if entry.symptom_days:
                nearest = min(max(days, entry.symptom_days[0]), entry.symptom_days[1])
                yield "duration_typical" if nearest == days else "duration_atypical", 1
                yield "duration_distance", min(3.0, abs(math.log((days + 0.5) / (nearest + 0.5))))
        if age is not None and entry.typical_age:
            youngest, oldest = entry.typical_age
            nearest = min(max(age, youngest), oldest)
            yield "age_distance", min(2.0, abs(math.log((age + 1) / (nearest + 1))))
            yield "age_typical", nearest == age
            yield "age_narrow", nearest == age and oldest <= 18

    def _naming(self, candidate: Candidate) -> Iterator[tuple[str, float]]:
        entry, evidence = self._ontology.diagnoses[candidate.concept_id], self._evidence
        roles = evidence.roles.get(candidate.concept_id, set())
        for role in sorted(roles):
            yield f"named_{role}", 1
        if roles - {"others", "denied"}:
            is_old = roles <= {"history", "others"}
            when = "before" if is_old else "now"
            yield f"named_{when}_background", entry.background
            yield f"named_{when}_nonspecific", entry.nonspecific
            yield f"named_{when}_acute", entry.course == "acute"
            yield f"named_{when}_no_complaint", not evidence.complaints
            yield f"named_{when}_asks_{evidence.asks}", 1
            yield f"named_{when}_pointed", bool(candidate.answer_pointers or candidate.answer_clues)
            yield f"named_{when}_alone", len(evidence.roles) == 1
            if evidence.complaints:
                is_apart = evidence.complaints.isdisjoint(candidate.clues)
                yield f"named_{when}_other_complaint", is_apart
        for broader in self._ontology.lineage(candidate.concept_id)[1:]:
            if roles := evidence.roles.get(broader, set()) - {"others", "denied"}:
                yield f"kind_of_named_{'before' if roles == {'history'} else 'now'}", 1
                break
        causes = [
            self._ontology.entries[clue.concept_id]
            for clue in candidate.clues.values()
            if clue.relation != "treated_with"
        ]
        yield (
            "caused_by_drug_taken",
            bool(entry.requires) and any(each.kind == "drug" for each in causes),
        )
        yield (
            "complicates_named",
            any(
                candidate.concept_id in self._ontology.diagnoses[each].complications
                for each in evidence.roles
                if each in self._present
            ),
        )
        if candidate.concept_id not in evidence.in_answer:
            share = evidence.in_wrong_options.get(candidate.concept_id, 0)
            yield "wrong_option_cause" if evidence.asks == "cause" else "wrong_option", share

    def _answer(self, candidate: Candidate) -> Iterator[tuple[str, float]]:
        evidence, own = self._evidence, candidate.concept_id
        if share := evidence.in_answer.get(own):
            yield f"answer_{'is' if share >= WHOLE_ANSWER else 'names'}_asks_{evidence.asks}", 1
            yield "answer_has_other_words", share < 1
            yield "answer_nonspecific", self._ontology.diagnoses[own].nonspecific
        elif self._answers:
            is_kind = any(each in self._ontology.lineage(own) for each in self._answers)
            yield "kind_of_answer" if is_kind else f"other_answer_asks_{evidence.asks}", 1
        for clue in candidate.answer_clues.values():
            yield f"answer_{clue.relation}", clue.rarity
        pointers = candidate.answer_pointers
        for kind in dict.fromkeys(pointer.kind for pointer in pointers):
            yield f"pointer_{kind}", max(p.exclusiveness for p in pointers if p.kind == kind)
        if pointers:
            yield "pointed_without_clues", not candidate.clues
            if all(each.kind == "treatment" for each in pointers):
                yield f"treatment_asks_{evidence.asks}", 1
            yield f"pointed_asks_{evidence.asks}", 1
            yield "pointer_share", max(p.words for p in pointers) / len(evidence.answer_words)
            yield "pointer_exclusiveness", math.sqrt(max(p.exclusiveness for p in pointers))
        else:
            yield "parent_pointed", candidate.is_parent_pointed
            natures = [
                p.exclusiveness for p in candidate.wrong_pointers if p.kind in NATURE_POINTERS
            ]
            yield "wrong_option_pointer", max(natures, default=0)
            yield "wrong_option_management", len(natures) < len(candidate.wrong_pointers)
