"""The state that the questions give: each visit's history and its diagnosis."""

from dataclasses import replace
from datetime import date, timedelta

from synthosp.patients.clinical_graph import ClinicalGraph
from synthosp.patients.dated_case import DatedCase
from synthosp.patients.exclusions import without_excluded_codes
from synthosp.patients.timeline import Moment
from synthosp.schema.chart import StateItem
from synthosp.support.ids import text_id

# A cancer from longer ago than this belongs to the past history, not the problem list.
CANCER_REMOTE_DAYS = 5 * 365


def refines(row: StateItem, rows: list[StateItem], clinical: ClinicalGraph) -> bool:
    """Whether it only names more exactly what an earlier visit listed, as type 2 does diabetes."""
    return any(
        each.kind == row.kind and each.encounter_id != row.encounter_id
        for each in rows
        if each.concept_id != row.concept_id and each.concept_id in clinical.lineage(row.concept_id)
    )


class StateKeeper:
    def __init__(self, patient_id: int, birth: date, moments: list[Moment]) -> None:
        self._patient_id, self._birth, self._moments = patient_id, birth, moments
        self._clinical = moments[0].story.clinical
        self.items: list[StateItem] = []

    def arrive(self, index: int) -> None:
        """Add what one source visit says: its history, then its diagnosis."""
        moments, moment = self._moments, self._moments[index]
        self._stop_before(moment, moments[index - 1] if index else moment)
        self._take_history(moment, moment.story, "history")
        for later in moments[index + 1 :]:
            self._take_history(moment, later.story, "backdated")
        self._conclude(moment)
        days = {each.encounter_id: each.day for each in moments}
        self.items[:] = without_excluded_codes(self.items, days, self._clinical)

    def _of(self, kind: str, day: date | None = None) -> list[StateItem]:
        return [
            each
            for each in self.items
            if each.kind == kind and (day is None or each.is_active(day))
        ]

    def _kind(self, concept_id: str) -> str:
        kind = self._clinical.about(concept_id)["kind"]
        if kind == "procedure":
            return "surgery" if self._clinical.is_surgery(concept_id) else "procedure"
        return "medication" if kind == "drug" else "problem"

    def _add(
        self, moment: Moment, kind: str, concept_id: str, origin: str, mention_ids: tuple[str, ...],
        start: date | None, stop: date | None = None,
    ) -> None:  # fmt: skip
        clinical = self._clinical
        identity = "principal" if origin == "diagnosis" else concept_id
        reason = None if stop is None else "resolved" if kind == "problem" else "completed"
        item = StateItem(
            item_id=text_id("i", moment.encounter_id, kind, origin, identity),
            patient_id=self._patient_id,
            kind=kind,
            concept_id=concept_id,
            name=clinical.about(concept_id)["name"],
            icd10cm=clinical.code(concept_id),
            snomed=clinical.code(concept_id, "snomed"),
            encounter_id=moment.encounter_id,
            origin=origin,
            mention_ids=mention_ids,
            start=start,
            stop=stop,
            stop_reason=reason,
        )
        if origin == "diagnosis":
            story = moment.story
            item = replace(
                item, name=story.diagnosis_name, icd10cm=story.code, also_icd10cm=story.other_codes
            )
        self.items.append(item)

    def _stop(self, item: StateItem, day: date, reason: str, by: Moment | None = None) -> None:
        stopped = replace(
            item, stop=day, stop_reason=reason, stop_encounter_id=by.encounter_id if by else None
        )
        self.items[self.items.index(item)] = stopped

    def _stop_before(self, moment: Moment, previous: Moment) -> None:
        """Stop what the patient would no longer be taking on coming in."""
        story, clinical = moment.story, self._clinical
        known = clinical.closure(each for each in story.history if clinical.is_lasting(each))
        known |= {"pregnancy"} if story.is_pregnant or "postpartum" in story.quantities else set()
        earliest = max(
            previous.day + timedelta(1), moment.day - timedelta(round(story.lookback) + 1)
        )
        # Of a drug whose dose has stepped since then, it is the latest step that stops.
        steps = [e for e in self._of("medication", moment.day) if e.start and e.start > earliest]
        stepped = {each.concept_id for each in steps}
        taken = self._of("medication", min(earliest, moment.day))
        for item in [each for each in taken if each.concept_id not in stepped] + steps:
            # "An antihypertensive" in pregnancy does not keep an earlier lisinopril going.
            is_barred = clinical.is_contraindicated(item.concept_id, known)
            named = clinical.closure(story.takes)
            if item.concept_id in named or (
                not is_barred and any(clinical.are_kin(item.concept_id, e) for e in story.takes)
            ):
                continue
            before = max(earliest, item.start + timedelta(1)) if item.start else earliest
            is_allergen = any(
                clinical.provokes_allergy(item.concept_id, each) for each in story.allergies
            )
            if is_allergen or is_barred:
                self._stop(item, before, "contraindicated")
            elif any(
                clinical.duplicates(item.concept_id, each)
                for each in story.drugs
                # A past course of "antibiotics" does not take the place of a lasting penicillin.
                if each in story.takes or each not in clinical.lineage(item.concept_id)
            ):
                self._stop(item, before, "replaced")
            elif not story.denies.isdisjoint(clinical.lineage(item.concept_id)):
                self._stop(item, before, "completed")

    def _take_history(self, moment: Moment, story: DatedCase, origin: str) -> None:
        told = [
            (self._kind(c), c, dated)
            for c, dated in (story.history | story.procedures | story.takes).items()
        ]
        told += [("allergy", concept_id, dated) for concept_id, dated in story.allergies.items()]
        # The narrower of two names for one thing comes first, and stands for both.
        for kind, concept_id, dated in sorted(
            told, key=lambda each: -len(self._clinical.lineage(each[1]))
        ):
            start = None if dated.since is None else self._birth + timedelta(round(dated.since))
            is_old = (
                start < moment.day if start else self._was_there(kind, concept_id, story, moment)
            )
            if origin == "backdated" and not (
                is_old and self._is_worth_backdating(kind, concept_id, moment)
            ):
                continue
            active_on = moment.day if kind == "medication" and origin == "history" else None
            known = self._of(kind, active_on)
            if concept_id not in self._clinical.closure(each.concept_id for each in known):
                for vaguer in (
                    i
                    for i in known
                    if i.concept_id in self._clinical.lineage(concept_id)
                    and i.is_active(moment.day)
                ):
                    self._stop(vaguer, moment.day, "replaced")
                start = start and min(start, moment.day)
                self._add(
                    moment,
                    kind,
                    concept_id,
                    origin,
                    dated.mention_ids,
                    None if dated.is_assumed else start,
                    self._end(kind, concept_id, start, moment),
                )

    def _was_there(self, kind: str, concept_id: str, story: DatedCase, moment: Moment) -> bool:
        """Whether something that a later question leaves undated was there at this visit."""
        clinical = self._clinical
        before = [each.story for each in self._moments if each.story.day < story.day]
        if kind == "allergy":
            is_denied = any(each.stated("drug_allergy") == "none" for each in before)
            return not is_denied and not story.is_harmed_by(concept_id)
        # The patient already takes a drug for it, and for nothing else that the visit knows.
        now = moment.story
        return (
            kind == "problem"
            and clinical.about(concept_id)["background"]
            and not any(clinical.lineage(concept_id) & each.denies for each in before)
            and not any(clinical.are_kin(concept_id, e) for each in before for e in each.diseases)
            and any(
                clinical.treats(drug, concept_id) and not now.is_for_history(drug)
                for drug in now.takes
                if not clinical.treats(drug, now.diagnosis)
            )
        )

    def _is_worth_backdating(self, kind: str, concept_id: str, moment: Moment) -> bool:
        clinical, story = self._clinical, moment.story
        if any(
            clinical.are_kin(concept_id, each)
            for each in (story.diagnosis, *story.planned, *story.receives)
        ):
            return False
        if kind == "medication":
            is_doubled = any(
                clinical.duplicates(concept_id, i.concept_id) for i in self._of(kind, moment.day)
            )
            is_barred = story.is_pregnant and clinical.is_contraindicated(concept_id, {"pregnancy"})
            return clinical.drug_days(concept_id) is None and not (is_doubled or is_barred)
        return clinical.is_notable(concept_id) if kind == "problem" else kind != "procedure"

    def _end(self, kind: str, concept_id: str, start: date | None, moment: Moment) -> date | None:
        if kind == "medication":
            days = self._clinical.drug_days(concept_id)
            if days is None or moment.story.keeps_taking(concept_id):
                return None
            return moment.day + timedelta(max(days, 1))
        if kind == "problem" and start and self._clinical.is_cancer(concept_id):
            remote = start + timedelta(CANCER_REMOTE_DAYS)
            if remote < moment.day:
                return remote
        if kind == "problem" and moment.story.has_lost_organ(concept_id):
            return moment.day
        if kind == "problem" and not start and self._awaits_a_cure(concept_id):
            return None
        if kind == "problem" and not self._clinical.is_lasting(concept_id):
            return (
                min(start + timedelta(self._clinical.problem_days(concept_id) or 0), moment.day)
                if start
                else moment.day
            )
        return None

    def _awaits_a_cure(self, diagnosis: str) -> bool:
        """A chronic disease that only a course of drugs would end, as hepatitis C is."""
        clinical, about = self._clinical, self._clinical.about(diagnosis)
        usual = clinical.inherited(diagnosis, "treated_with")
        return (
            about["course"] == "chronic"
            and not about["nonspecific"]
            and not any(map(clinical.is_surgery, usual))
        )

    def _conclude(self, moment: Moment) -> None:
        story, clinical, day = moment.story, self._clinical, moment.day
        ends = day + timedelta(story.problem_days) if story.problem_days else None
        since = None
        for known in self._of("problem", day):
            if known.concept_id in clinical.lineage(story.diagnosis) and clinical.is_lasting(
                story.diagnosis
            ):
                since = known
                self._stop(known, day, "replaced", moment)
            elif clinical.supersedes(story.diagnosis, known.concept_id):
                self._stop(known, day, "replaced", moment)
        self._add(
            moment,
            "problem",
            story.diagnosis,
            "diagnosis",
            story.evidence_ids,
            since.start if since else None if story.is_old else day,
            ends,
        )
        if story.dies:
            return
        for concept_id in story.leaves:
            if not any(
                clinical.are_kin(concept_id, each.concept_id)
                for each in self._of("problem", day)
                if each.stop is None
            ):
                self._add(moment, "problem", concept_id, "plan", (), None)
