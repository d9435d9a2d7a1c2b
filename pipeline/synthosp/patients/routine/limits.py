"""What the source visits leave open: whether something may be said of the patient, or given."""

from datetime import date, timedelta

from synthosp.patients.evidence import EvidenceRule, Ties
from synthosp.patients.habits import habits_of
from synthosp.patients.hospital import Hospital
from synthosp.patients.routine.library import Fitting, Library
from synthosp.patients.timeline import Moment
from synthosp.schema.chart import StateItem
from synthosp.schema.record import PatientRecord

# A finding this close to a source visit could be read as part of its story.
NEAR = timedelta(120)
# A lasting disease may be felt for this long before it is diagnosed.
UNWELL_BEFORE = timedelta(540)


class Limits:
    def __init__(self, record: PatientRecord, moments: list[Moment], hospital: Hospital) -> None:
        self._record, self._moments, self._ties = record, moments, hospital.part(Ties)
        self._clinical = clinical = hospital.clinical
        self._cautions = hospital.part(Library).cautions
        self._habits = habits_of(record, moments)
        self.rule = EvidenceRule(record, moments, hospital)
        stories = [each.story for each in moments]
        self.diagnoses = [each.diagnosis for each in stories]
        self._rivals = {
            each.encounter_id: list(clinical.related(each.story.question_id, "has_differential"))
            for each in moments
        }
        self.suspects = self.diagnoses + [e for own in self._rivals.values() for e in own]
        self.sources = [each for each in record.items if each.origin == "source"]
        self._words = "".join(
            f" {e.topic or ''} {e.phrase} {e.circumstance or ''}" for e in self.sources
        ).lower()
        self._traits = {name for each in stories for name in each.traits}
        self._denials = {e.encounter_id: {*e.story.says, *e.story.traits} for e in moments}
        for item in self.sources:
            if item.assertion == "absent" and item.kind == "procedure" and not item.concept_id:
                self._denials.get(item.encounter_id, set()).add("no_surgery")
        named = [each.concept_id for each in record.state if each.kind != "allergy"]
        named += [
            each.concept_id
            for each in record.items
            if each.concept_id and each.is_affirmed and each.concept_id in clinical.graph
            if each.kind not in ("result", "differential", "allergy", "order")
        ]
        named += [e for each in stories for e in (*each.drugs, *each.conditions, *each.findings)]
        # All that the patient has, takes or undergoes at any date.
        self.ever = clinical.closure(named)
        self.evidence = self._ties.of(self.diagnoses)
        lasting = (each.diagnosis for each in stories if each.problem_days is None)
        self.lasting_evidence = self._ties.findings_of(lasting)
        self.tied_to_suspects = self._ties.of(self.suspects)
        self.tied = self.rule.of_whole_life() | self.ever
        self.denied = frozenset().union(*(each.denies for each in stories))
        operations = [each for each in self.ever if clinical.about(each)["kind"] == "procedure"]
        self._lost = set(stories[0].removed_by(operations))

    def include(self, concept_id: str) -> None:
        """Take account of something that the simulation gives the patient."""
        self.ever |= self._clinical.lineage(concept_id)
        self.tied |= self._ties.of([concept_id])
        self._lost |= self._clinical.inherited(concept_id, "removes")

    def fits(self, what: Fitting, day: date, tied: frozenset[str]) -> bool:
        return (
            what.ages[0] <= self._record.age_on(day) < what.ages[1]
            and (not what.months or day.month in what.months)
            and day.year >= what.since
            and self.allows(what, tied)
            and (not what.when_well or self.is_well(day))
            and (not what.habit or what.habit in self._habits_on(day))
        )

    def _habits_on(self, day: date) -> list[str]:
        return [f"{e.name}={e.value}" for e in self._habits if e.first < day <= e.last]

    def allows(self, what: Fitting, tied: frozenset[str]) -> bool:
        """The part of `fits` that holds at every date."""
        return (
            what.sex in (None, self._record.patient.sex)
            and tied.isdisjoint(what.about)
            and self.ever.isdisjoint(what.about)
            and self._traits.isdisjoint(what.traits)
            and f"organ:{what.organ}" not in self._lost
            and not any(f" {each}" in self._words for each in what.words)
        )

    def is_new(self, concept_id: str, *, among: list[str]) -> bool:
        """Whether it is none of these, is no evidence for a label, and no question denies it."""
        clinical = self._clinical
        return (
            concept_id not in self.evidence
            and self.denied.isdisjoint(clinical.lineage(concept_id))
            and not any(clinical.are_kin(concept_id, each) for each in among)
        )

    def evidence_near(self, day: date) -> frozenset[str]:
        """What would speak for or against a label because this day is close to its story."""
        diseases, found = [], frozenset[str]()
        for moment in self._moments:
            story = moment.story
            first = moment.day - timedelta(story.lookback) - NEAR
            if first <= day <= moment.day + timedelta(story.aftermath):
                diseases += [story.diagnosis, *self._rivals[moment.encounter_id]]
                found |= story.findings | story.lacks
        return self._ties.of(diseases) | found

    def never_before(self, day: date) -> frozenset[str]:
        """What a later question says that the patient has never had."""
        return frozenset().union(*(e.story.denies for e in self._moments if e.day > day))

    def is_well(self, day: date) -> bool:
        """Whether a note may say that the patient is active and has no complaints."""
        for problem in (e for e in self._record.state if e.kind == "problem" and e.stop is None):
            about, start = self._clinical.about(problem.concept_id), problem.start or day
            is_mild = (about["background"] or about["quiet"]) and not about["life_changing"]
            has_begun = about["course"] == "congenital" or start - UNWELL_BEFORE <= day
            is_new_label = problem.origin == "diagnosis" and day < start + NEAR
            if has_begun and (is_new_label or not is_mild):
                return False
        return True

    def last_denial(self, *denials: str) -> date:
        """The day of the last question that says `healthy`, `no_medications` or the like."""
        days = (
            each.day
            for each in self._moments
            if not self._denials[each.encounter_id].isdisjoint(denials)
        )
        return max(days, default=date.min)

    def may_take(self, drug: str, day: date, *, for_good: bool) -> bool:
        """Whether the drug is safe with all that the patient ever has, and doubles nothing."""
        clinical, state = self._clinical, self._record.state
        kinds, age = clinical.lineage(drug), self._record.age_on(day)
        cautions = [self._cautions[each] for each in kinds if each in self._cautions]
        others = (
            each
            for each in state
            if each.kind == "medication" and each.is_active(day)
            if for_good or (each.start or day) <= day + timedelta(30)
        )
        return not (
            any(clinical.provokes_allergy(drug, e.concept_id) for e in state if e.kind == "allergy")
            or clinical.is_contraindicated(drug, self.ever)
            or self.is_cautioned(drug)
            or any(age >= each.until_age for each in cautions)
            or (self._record.patient.sex == "F" and any(age < e.women_from_age for e in cautions))
            or any(clinical.duplicates(drug, each.concept_id) for each in others)
            or any(each.story.is_harmed_by(drug) for each in self._moments)
            or any(e.stop_reason == "contraindicated" and e.concept_id in kinds for e in state)
            or not self.denied.isdisjoint(kinds)
            or drug in self.evidence
            or (for_good and self._could_explain_a_label(drug))
        )

    def is_cautioned(self, drug: str) -> bool:
        """Whether the patient ever has something with which the drug is not started or raised."""
        kinds = self._clinical.lineage(drug) & self._cautions.keys()
        return any(not self.ever.isdisjoint(self._cautions[each].avoid_with) for each in kinds)

    def _could_explain_a_label(self, drug: str) -> bool:
        clinical = self._clinical
        effects = clinical.inherited(drug, "has_adverse_effect")
        causes = (
            cause
            for each in self.suspects
            for tie in ("requires", "has_risk_factor")
            for cause in clinical.inherited(each, tie)
        )
        return (
            not effects.isdisjoint(self.ever)
            or not clinical.lineage(drug).isdisjoint(causes)
            or any(clinical.treats(drug, each) for each in self.diagnoses)
        )

    def may_continue(self, drug: str) -> bool:
        """A routine note does not endorse a drug that one of the patient's diseases bars."""
        return not self._clinical.is_contraindicated(drug, self.ever - {"pregnancy"}) and not any(
            each.story.is_harmed_by(drug) for each in self._moments
        )

    def may_change(self, drug: StateItem, day: date) -> bool:
        """Whether no later note already names the drug, and so holds it to its dose."""
        later = {each.encounter_id for each in self._record.visits if each.start.date() > day}
        return drug.stop is None and not any(
            each.state_id == drug.item_id
            or (each.concept_id and each.concept_id in self._clinical.lineage(drug.concept_id))
            or each.concept_id == drug.concept_id
            for each in self._record.items
            if each.kind == "medication" and each.encounter_id in later
            if each.origin != "source" or each.dose
        )
