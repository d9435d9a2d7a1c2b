"""One case as a moment in a life: what it starts, and what it means for other visits."""

import math
from functools import cached_property

from synthosp.nlp.amounts import YEAR
from synthosp.patients.case_facts import CaseFacts
from synthosp.patients.clinical_graph import ClinicalGraph
from synthosp.terminology.graph import Graph, related

TERM_DAYS = 280
PUERPERIUM_DAYS = 56
SUPPORTIVE_DAYS = 3
# A birth this recent is part of the visit's own story.
RECENT_BIRTH_DAYS = 365
# Pulse over systolic pressure, and the age from which that much is not normal.
SHOCK_INDEX, SHOCK_INDEX_AGE = 1.2, 13
_CLUES = ("pathognomonic", "highly_suggestive", "commonly_seen")


class DatedCase(CaseFacts):
    # From its care plan: the days that its treatment takes, and whether the disease soon kills.
    treatment_days, is_terminal = 0, False
    # The diseases that stay under care, and those of them that bear on all later care.
    under_care: tuple[str, ...] = ()
    governing: tuple[str, ...] = ()
    # The visit needs a hospital, an operation or the care of a pregnancy.
    is_demanding = False

    def __init__(self, clinical: ClinicalGraph, question_id: str, seed: int) -> None:
        super().__init__(clinical, question_id, seed)
        self.diseases += self.leaves
        self.plan, self.planned = self._plan()

    def _plan(self) -> tuple[str, list[str]]:
        """What is started here, beyond what the vignette itself reports."""
        clinical, answer = self.clinical, self.answer
        if self.dies:
            return "none", []
        if "conservative" in self.answer_says or self._is_cut_out:
            return "conservative", []

        def is_treatment(concept_id: str) -> bool:
            about = clinical.about(concept_id)
            return about["kind"] == "drug" or about.get("type") in ("surgery", "procedure")

        answer = [
            each
            for each in answer
            if clinical.about(each)["kind"] == "drug" or each not in self.findings
        ]
        if any(map(is_treatment, answer)):
            return "answer", answer
        # The usual tests are in the plan's own words, and the vignette may have done them.
        usual = sorted(
            filter(is_treatment, related(clinical.graph, self.diagnosis, "treated_with"))
        )
        is_known = clinical.is_lasting(self.diagnosis) and self.diagnosis in clinical.closure(
            self.history
        )
        is_known = is_known or (self.is_old and not self._has_had.isdisjoint(usual))
        is_known = is_known or self.has_lost_organ(self.diagnosis, "plan_needs_organ")
        if is_known or any(each in clinical.closure(self.procedures) for each in usual):
            return "known", answer
        # Fluids, oxygen and the like do not stand in for the disease's own treatment.
        given = [
            each
            for each in filter(is_treatment, self.receives)
            if clinical.about(each)["kind"] != "drug"
            or not 0 < (clinical.drug_days(each) or 0) <= SUPPORTIVE_DAYS
            or clinical.treats(each, self.diagnosis)
        ]
        # Nor does the treatment of another disease.
        if any(clinical.treats(e, self.diagnosis) or not self.is_for_history(e) for e in given):
            return "answer", answer
        to_do = [
            each
            for each in usual
            if clinical.about(each)["kind"] == "drug"
            or (clinical.is_surgery(each) and each not in self.findings)
        ]
        return "default", answer + [each for each in to_do if each not in answer]

    @cached_property
    def _is_cut_out(self) -> bool:
        """A benign disease that is found in an organ after its removal."""
        return not self.clinical.is_cancer(self.diagnosis) and self.has_lost_organ(self.diagnosis)

    def has_lost_organ(self, diagnosis: str, relation: str = "needs_organ") -> bool:
        """Whether an operation of the history took an organ that the disease, or its plan, needs."""
        removed = self.removed_by(list(self.procedures))
        return not removed.isdisjoint(self.clinical.inherited(diagnosis, relation))

    def is_for_history(self, treatment: str) -> bool:
        """Whether it treats a lasting disease that the patient came with."""
        clinical = self.clinical
        return any(clinical.is_lasting(e) and clinical.treats(treatment, e) for e in self.history)

    @cached_property
    def is_unwell(self) -> bool:
        """Too ill to be sent home, whatever the diagnosis."""
        is_shocked = self.quantities.get("shock_index", 0) >= SHOCK_INDEX
        return (is_shocked and self.day >= SHOCK_INDEX_AGE * YEAR) or any(
            self.clinical.about(each).get("needs_admission") for each in self.findings
        )

    @cached_property
    def lookback(self) -> float:
        """The days before the visit that its own story fills."""
        pregnant = self.quantities.get("gestation_weeks", 0) * 7
        delivered = (TERM_DAYS + PUERPERIUM_DAYS) * self.quantities.get("postpartum", 0)
        if (birth := self.quantities.get("last_birth_days", math.inf)) <= RECENT_BIRTH_DAYS:
            delivered = max(delivered, birth + TERM_DAYS)
        return max(
            self.quantities.get("lookback_days", 0), pregnant + 30 * bool(pregnant), delivered
        )

    @cached_property
    def is_pregnant(self) -> bool:
        return (
            "gestation_weeks" in self.quantities
            or self.clinical.about(self.diagnosis).get("pregnancy") == "pregnant"
        )

    @cached_property
    def ends_pregnancy(self) -> bool:
        """Whether the diagnosis is a pregnancy that is lost or cannot go on."""
        return (self.clinical.code(self.diagnosis) or self.code).startswith(("O0", "O36.4"))

    @cached_property
    def last_pregnancy(self) -> tuple[float, float] | None:
        """The first and last day of the latest past pregnancy that the question dates."""
        if (ago := self.quantities.get("last_birth_days")) is None:
            return None
        return self.day - ago - TERM_DAYS, self.day - ago + PUERPERIUM_DAYS

    @cached_property
    def days_to_term(self) -> int:
        return max(1, round(TERM_DAYS - 7 * self.quantities.get("gestation_weeks", 0)))

    @cached_property
    def problem_days(self) -> int | None:
        """How long the visit's diagnosis stays active; None if for good."""
        about, clinical = self.clinical.about(self.diagnosis), self.clinical
        if about.get("pregnancy") == "pregnant" or self._outlasts_pregnancy:
            return self.days_to_term + 14
        # An operation that the vignette reports may have been for something else.
        usual = clinical.inherited(self.diagnosis, "treated_with")
        done = (each for each in self.receives if not usual.isdisjoint(clinical.lineage(each)))
        is_cured = self._is_cut_out or any(map(clinical.is_surgery, (*self.planned, *done)))
        if not clinical.is_lasting(self.diagnosis):
            return clinical.problem_days(self.diagnosis)
        is_cured = is_cured and not clinical.is_cancer(self.diagnosis) and not about["background"]
        return 90 if is_cured or clinical.is_minor_cancer(self.diagnosis) else None

    @cached_property
    def aftermath(self) -> float:
        """The days after the visit in which no unrelated one can be told."""
        pregnancy = self.days_to_term + PUERPERIUM_DAYS if self.is_pregnant else 0
        return max(self.problem_days or 0, pregnancy, min(45, 7 + self.day / 10))

    @cached_property
    def conditions(self) -> frozenset[str]:
        """What may bar a drug at this visit."""
        active = [
            each
            for each in self.diseases
            if each not in self.history or self.clinical.is_lasting(each)
        ]
        active += [
            left for each in self.history for left in self.clinical.inherited(each, "leaves")
        ]
        return self.clinical.closure(active) | ({"pregnancy"} if self.is_pregnant else set())

    @cached_property
    def leaves(self) -> list[str]:
        own = [self.diagnosis] if self._outlasts_pregnancy else []
        return own + sorted(related(self.clinical.graph, self.diagnosis, "leaves"))

    @cached_property
    def _outlasts_pregnancy(self) -> bool:
        """A lasting disease that has a code of the pregnancy chapter only for now."""
        is_recoded = self.code[0] == "O" and (self.clinical.code(self.diagnosis) or "O")[0] != "O"
        return is_recoded and self.is_pregnant and self.clinical.is_lasting(self.diagnosis)

    def codes_of(self, disease: str) -> set[str | None]:
        """The disease's usual code, and the case's own if it is the diagnosis."""
        return {self.clinical.code(disease), self.code if disease == self.diagnosis else None}

    @cached_property
    def lasting(self) -> list[str]:
        """The diseases that are still there at a later visit."""
        own = [self.diagnosis] if self.problem_days is None else self.leaves
        return own + [each for each in self.history if self.clinical.is_lasting(each)]

    @cached_property
    def lasting_signs(self) -> frozenset[str]:
        """The key signs of a diagnosis that stays."""
        clinical = self.clinical
        clues = frozenset().union(*(clinical.inherited(self.diagnosis, each) for each in _CLUES))
        is_inborn = clinical.about(self.diagnosis)["course"] == "congenital"
        keys = (e for e, edge in self._edges("has_finding").items() if edge["is_key"] or is_inborn)
        signs = (
            each
            for each in keys
            if clinical.about(each).get("type") == "sign" and clinical.lineage(each) & clues
        )
        return frozenset(signs if self.problem_days is None else ())

    @cached_property
    def grave(self) -> list[str]:
        """The diseases that a later visit could not pass over in silence."""
        clinical = self.clinical
        cancers = (
            [self.diagnosis]
            if clinical.is_cancer(self.diagnosis) and not clinical.is_minor_cancer(self.diagnosis)
            else []
        )
        return cancers + [each for each in self.diseases if clinical.about(each)["life_changing"]]

    @cached_property
    def rare(self) -> list[str]:
        others = [each for each in self.lasting if not self.clinical.are_kin(each, self.diagnosis)]
        return [each for each in (self.diagnosis, *others) if self.clinical.is_rare(each)]

    @cached_property
    def drugs(self) -> list[str]:
        given = (*self.takes, *self.receives, *self._edges("took"), *self._edges("managed_with"))
        return [each for each in given if self.clinical.about(each)["kind"] == "drug"]

    def keeps_taking(self, drug: str) -> bool:
        """Whether a drug of the history is long-term, though its usual course is short."""
        return any(self.clinical.maintains(drug, each) for each in self.lasting)

    def is_harmed_by(self, drug: str) -> bool:
        """Whether the visit's diagnosis is that drug's doing, or bars it."""
        clinical = self.clinical
        causes = clinical.inherited(self.diagnosis, "requires")
        causes -= clinical.closure(clinical.inherited(self.diagnosis, "treated_with"))
        return not causes.isdisjoint(clinical.lineage(drug)) or clinical.is_contraindicated(
            drug, clinical.lineage(self.diagnosis)
        )

    @cached_property
    def operations(self) -> list[str]:
        return [
            each
            for each in (*self.procedures, *self.receives, *self.planned)
            if self.clinical.is_surgery(each)
        ]

    @cached_property
    def organs_needed(self) -> frozenset[str]:
        own = self.clinical.inherited(self.diagnosis, "needs_organ") | set(
            self._edges("needs_organ")
        )
        own |= self.clinical.inherited(self.diagnosis, "plan_needs_organ")
        removed_here = self.removed_by([*self.receives, *self.planned])
        return (own | removed_here) - self.removed_by(list(self.procedures))

    def removed_by(self, procedures: list[str]) -> frozenset[str]:
        return frozenset().union(*(self.clinical.inherited(each, "removes") for each in procedures))


def diagnosed_questions(graph: Graph) -> list[str]:
    """The id of every case that has a diagnosis in the graph."""
    cases = sorted(node for node, data in graph.nodes(data=True) if data["kind"] == "case")
    return [each for each in cases if related(graph, each, "has_diagnosis")]
