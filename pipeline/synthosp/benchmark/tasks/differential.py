"""The diseases that a visit's own evidence suggests, by the packs' clues."""

import math
from collections import defaultdict
from collections.abc import Callable, Iterable
from functools import lru_cache

from synthosp.benchmark.tasks.task_context import Conclusion, TaskContext, clues_of, named_in
from synthosp.benchmark.tasks.views import View
from synthosp.schema.packs import Diagnosis
from synthosp.terminology.ontology import PACKLESS, Ontology

# What is left of a disease's evidence for its rarity, and for each thing that speaks against it.
RARITY, AGAINST = {"common": 1.0, "uncommon": 0.9, "rare": 0.75}, 0.6
# With this share of another's evidence, a disease is supported as well.
AS_WELL = 0.9


@lru_cache(maxsize=2)
def _suggested_by(ontology: Ontology) -> dict[str, dict[str, int]]:
    suggests: dict[str, dict[str, int]] = defaultdict(dict)
    for diagnosis in ontology.diagnoses:
        for clue, strength in clues_of(diagnosis, ontology).items():
            suggests[clue][diagnosis] = strength
    return dict(suggests)


@lru_cache(maxsize=8192)
def _weights(finding: str, ontology: Ontology) -> dict[str, float]:
    """What the finding says for each disease, a rare or a strong clue counting for more."""
    best: dict[str, float] = {}
    for clue in ontology.lineage(finding):
        fitting = _suggested_by(ontology).get(clue, {})
        rarity = math.log(len(ontology.diagnoses) / (1 + len(fitting)))
        for diagnosis, strength in fitting.items():
            best[diagnosis] = max(best.get(diagnosis, 0), rarity * strength)
    return best


def evidence_for(findings: Iterable[str], ontology: Ontology) -> dict[str, float]:
    scores: dict[str, float] = defaultdict(float)
    for finding in sorted(set(findings)):
        for diagnosis, weight in _weights(finding, ontology).items():
            scores[diagnosis] += weight
    return dict(scores)


def are_tied(first: str, second: str, ontology: Ontology) -> bool:
    """Whether one is a known cause or complication of the other."""
    pairs = ((ontology.diagnoses.get(first), second), (ontology.diagnoses.get(second), first))
    return any(one and other in (*one.risk_factors, *one.complications) for one, other in pairs)


class Differential:
    """A label against the other diseases that its visit suggests and the view does not name."""

    def __init__(
        self,
        label: Conclusion,
        view: View,
        context: TaskContext,
        is_candidate: Callable[[Diagnosis], bool] = bool,
    ) -> None:
        ontology, patient, visit = context.ontology, context.chart.patient, label.visit
        facts = (f for f in view.facts if f.encounter_id == visit.encounter_id and f.is_affirmed)
        findings = {fact.finding_id for fact in facts if fact.finding_id}
        self._shown = {kind for each in findings for kind in ontology.lineage(each)}
        self._sex, self._age = patient.sex, (visit.start.date() - patient.birth_date).days / 365.25
        known = {kind for each in named_in(view, ontology) for kind in ontology.lineage(each)}
        self._evidence, self._others = 0.0, dict[str, float]()
        # The packs cannot weigh a disease that none of them has.
        if ontology.packs[label.concept_id] == PACKLESS:
            return
        scores, diagnoses = evidence_for(findings, ontology), ontology.diagnoses
        kin = {key for key in scores if ontology.are_kin(key, label.concept_id)}
        self._evidence = max((scores[key] * self._fit(diagnoses[key]) for key in kin), default=0.0)
        # No fit makes a disease likelier than this, so most need no closer look.
        least = AS_WELL * self._evidence / max(RARITY.values())
        for key in (each for each, evidence in scores.items() if evidence >= least):
            entry = diagnoses[key]
            if (
                key not in kin
                and key not in known
                and self._is_possible(entry)
                and is_candidate(entry)
            ):
                self._others[key] = scores[key] * self._fit(entry)

    def _is_of_age(self, ages: tuple[float, float] | None) -> bool:
        return not ages or ages[0] <= self._age < ages[1] + 1

    def _is_possible(self, entry: Diagnosis) -> bool:
        return (
            entry.sex in (None, self._sex)
            and self._is_of_age(entry.age)
            and entry.needed_state in (None, *self._shown)
        )

    def _fit(self, entry: Diagnosis) -> float:
        against = (
            (not self._is_of_age(entry.typical_age))
            + (bool(entry.requires) and self._shown.isdisjoint(entry.requires))
            + len(self._shown.intersection(entry.findings.rules_out))
        )
        return RARITY[entry.rarity] * AGAINST**against

    @property
    def is_first(self) -> bool:
        """Whether the label has about as much evidence as any other disease."""
        return self._evidence >= AS_WELL * max(self._others.values(), default=0.0)

    @property
    def rivals(self) -> list[str]:
        """The diseases that the visit supports as well as the label, the likeliest first."""
        level = (key for key, each in self._others.items() if each >= AS_WELL * self._evidence)
        return sorted(level, key=lambda key: (-self._others[key], key))
