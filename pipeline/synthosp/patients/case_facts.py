"""What one case states, read from the knowledge graph. Days count from birth."""

from dataclasses import dataclass
from typing import Any

from synthosp.nlp.amounts import YEAR
from synthosp.patients.clinical_graph import ClinicalGraph
from synthosp.schema.provenance import UNSURE_BASES
from synthosp.support.ids import seeded
from synthosp.terminology.graph import related

# A visit may later move off a weekend, and calendar months are not all of one length.
_MARGIN_DAYS = 6
_HOUR_OF_BIRTH = 7


@dataclass(frozen=True)
class Dated:
    """Something that began on a day, if the vignette says when."""

    since: float | None
    mention_ids: tuple[str, ...] = ()
    # The day is only the latest that the disease's nature allows.
    is_assumed: bool = False


class CaseFacts:
    def __init__(self, clinical: ClinicalGraph, question_id: str, seed: int) -> None:
        self.clinical, self.question_id = clinical, question_id
        about, self._own_edges = clinical.about(question_id), clinical.edges_of(question_id)
        self.sex: str = about["sex"]
        self.setting: str = about["setting"]
        # Set if another case has nearly the same vignette.
        self.vignette_group: str | None = about.get("vignette_group")
        first, length = (
            round(about["age_years"] * YEAR, 3),
            round(about["age_span_years"] * YEAR, 3),
        )
        margin = _MARGIN_DAYS if length > 20 else 1 if length > 2 else 0
        self.can_move = margin > 0
        self.day = int(
            first + margin + seeded(seed, "day", question_id).random() * max(0, length - 2 * margin)
        )
        # An age in hours counts from a birth in the morning.
        self.hour: int | None = None
        if length < 1:
            self.day, self.hour = divmod(round(first * 24) + _HOUR_OF_BIRTH, 24)
        [(self.diagnosis, edge)] = self._edges("has_diagnosis").items()
        self.is_inferred: bool = edge["basis"] in UNSURE_BASES
        [(code, coding)] = self._edges("has_code").items()
        self.code: str = code.removeprefix("icd10cm:")
        self.diagnosis_name: str = coding["diagnosis"]
        self.other_codes: tuple[str, ...] = tuple(coding["also"])
        self.evidence_ids = tuple(edge["mention_ids"])
        self.quantities: dict[str, float] = {
            node.partition(":")[2]: edge["value"] for node, edge in self._edges("measures").items()
        }
        # Someone who only fears a pregnancy, and whose test is negative, has none.
        is_ruled_out = "negative_pregnancy_test" in self._edges(
            "has_finding"
        ) or "positive_pregnancy_test" in self._edges("lacks_finding")
        # Nor has someone on the pill whose story only mentions one.
        is_ruled_out |= "positive_pregnancy_test" not in self._edges("has_finding") and (
            "hormonal_contraceptive" in clinical.closure(self._edges("takes"))
        )
        if is_ruled_out and "gestation_told" not in self.quantities:
            self.quantities.pop("gestation_weeks", None)
        found_now = {
            each: dated
            for each, dated in self._dated("found_to_have").items()
            if clinical.is_lasting(each)
            and (clinical.about(each)["background"] or clinical.is_cancer(each))
            and not clinical.are_kin(each, self.diagnosis)
        }
        # Found at this visit, so that no earlier note knows of them.
        self.newly_found = found_now.keys() - self._edges("has_history").keys()
        also = {
            each: dated
            for each, dated in self._dated("also_has").items()
            if clinical.is_lasting(each) and clinical.about(each)["background"]
            if not clinical.are_kin(each, self.diagnosis)
        }
        self.history = (
            found_now
            | also
            | {
                each: self._dated_by_nature(each, dated)
                for each, dated in self._dated("has_history").items()
            }
        )
        self.procedures = self._dated("had_procedure")
        self.takes = self._dated("takes")
        self._has_had = clinical.closure([*self.takes, *self._edges("took")])
        named = [each for each in self._edges("also_has") if clinical.are_kin(each, self.diagnosis)]
        is_treated = not self._has_had.isdisjoint(
            related(clinical.graph, self.diagnosis, "treated_with")
        )
        # Named in the story, or already treated: not new today, though no date is given.
        self.is_old = clinical.is_lasting(self.diagnosis) and bool(named or is_treated)
        self.is_named = bool(named)
        self.allergies = self._dated("allergic_to")
        self.receives = self._dated("receives")
        self.traits = {
            clinical.about(node)["trait"]: (node, dated)
            for node, dated in self._dated("states").items()
        }
        # "Is admitted" does not say that a disease which needs intensive care goes without it.
        if (
            self.stated("outcome") == "admit"
            and clinical.about(self.diagnosis)["disposition"] == "icu"
        ):
            del self.traits["outcome"]
        self.says = {node.partition(":")[2] for node in self._edges("says")}
        self.denies = frozenset(self._edges("denies"))
        self.dies = bool(self._edges("dies"))
        self.findings = clinical.closure(self._edges("has_finding"))
        self.lacks = frozenset(self._edges("lacks_finding")) - self.findings
        self.diseases = [
            self.diagnosis,
            *self.history,
            *self._edges("also_has"),
            *self._edges("found_to_have"),
        ]
        # What the answer starts, and the drugs that it stops.
        self.answer = [each for each in self._edges("managed_with") if ":" not in each]
        # `conservative`, `admit` or `increase`.
        self.answer_says = {e[5:] for e in self._edges("managed_with") if e.startswith("plan:")}
        self.withdrawn = list(self._edges("withdraws"))

    def __getstate__(self) -> dict[str, Any]:
        """A case goes to a worker without the graph, and is given the worker's own there."""
        return vars(self) | {"clinical": None}

    def _edges(self, relation: str) -> dict[str, dict[str, Any]]:
        return self._own_edges.get(relation, {})

    def _dated(self, relation: str) -> dict[str, Dated]:
        return {
            target: Dated(
                max(0.0, self.day - edge["days_ago"]) if "days_ago" in edge else None,
                (edge["mention_id"],) if "mention_id" in edge else (),
            )
            for target, edge in self._edges(relation).items()
        }

    def _dated_by_nature(self, diagnosis: str, dated: Dated) -> Dated:
        """An undated disease of birth or of youth did not begin between two adult visits."""
        about = self.clinical.about(diagnosis)
        latest = (
            0 if about["course"] == "congenital" else about.get("typical_age", [0, 200])[1] * YEAR
        )
        return (
            Dated(latest, dated.mention_ids, is_assumed=True)
            if dated.since is None and latest < self.day
            else dated
        )

    def stated(self, trait: str) -> str | None:
        return self.clinical.about(self.traits[trait][0])["name"] if trait in self.traits else None
