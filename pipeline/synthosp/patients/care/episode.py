"""One source visit and all that follows from it: how its disease stands, and who follows it."""

from dataclasses import replace
from datetime import date, timedelta
from functools import cached_property
from typing import Any

from synthosp.patients.care.charter import Charter
from synthosp.patients.care.progress import Operation, Progress
from synthosp.patients.care.words import interval, short
from synthosp.patients.hospital import Hospital
from synthosp.patients.timeline import Moment
from synthosp.schema.chart import StateItem, Visit
from synthosp.schema.record import ChartItem, PatientRecord

LAST_NOTE_DAY = date(2025, 12, 31)
FIRST_FOLLOW_UP = {"resolves": 14, "controlled": 28, "persists": 28, "grave": 14}
# A disease that lasts longer than this is not said to improve unless a plan says so.
SLOW_DAYS = 60
FASTS = "nothing by mouth"
_TUMORS = ("C", "D0", "D1", "D2", "D3", "D4")


class Episode(Charter):
    def __init__(
        self, record: PatientRecord, moments: list[Moment], index: int, hospital: Hospital
    ) -> None:
        moment = moments[index]
        super().__init__(record, moment, hospital)
        self.earlier = [each.story for each in moments[:index]]
        self.later = [each.story for each in moments[index + 1 :]]
        if self.is_cancer and self.patient.has(self.rules.metastases):
            self.patient.facts |= {"spread"}
        self.plan = self.course_rules.fitted(
            self.library.plan_for(self.story.diagnosis), self.patient.facts
        )
        self.progress = Progress()
        # The question's own treatments, until the plan has placed each of them.
        self.told = [each for each in self.patient.items if each.section == "plan"]
        self.leavings = [
            each
            for each in record.state
            if (each.encounter_id, each.origin) == (moment.encounter_id, "plan")
        ]
        # The last day on which a note of this episode may be dated.
        self.last_day = min(
            [LAST_NOTE_DAY]
            + [
                each.day - timedelta(round(each.story.lookback) + 2)
                for each in moments[index + 1 :]
            ]
        )
        self.has_notes = hospital.settings.follow_ups and not self.story.dies

    @property
    def diagnosis(self) -> StateItem:
        """The state item of the visit's diagnosis, as it now stands."""
        return next(
            each
            for each in self.record.state
            if (each.encounter_id, each.origin) == (self.visit.encounter_id, "diagnosis")
        )

    @cached_property
    def known(self) -> list[StateItem]:
        """The other diseases that the patient has on coming in."""
        own = (self.story.diagnosis, *self.story.leaves, *self.story.newly_found)
        return [
            each
            for each in self.record.state
            if each.kind == "problem" and each.is_active(self.day)
            if each.concept_id in self.hospital.ontology.diagnoses
            if not any(self.clinical.are_kin(each.concept_id, other) for other in own)
        ]

    def worsened_by(self, drug: str) -> StateItem | None:
        """A known disease whose plan says to avoid the drug."""
        library = self.library
        return next(
            (e for e in self.known if library.is_among(drug, library.plan_for(e.concept_id).avoid)),
            None,
        )

    @property
    def is_admitted(self) -> bool:
        return self.progress.level != "home"

    @property
    def is_fasting(self) -> bool:
        orders = (order.lower() for each in self.problems for order in each.plan.support)
        return self.is_admitted and any(FASTS in each for each in orders)

    @property
    def outlook(self) -> str:
        """The plan's own, unless that would call a cancer or abuse resolved."""
        clinical, diagnosis = self.clinical, self.story.diagnosis
        is_cancer = self.is_cancer
        if self.patient.has(["spread"]) and self.plan.outlook != "cured":
            return "grave"
        lasts = self.story.problem_days is None
        if self.is_abuse or (self.plan.outlook == "resolves" and is_cancer):
            return "persists"
        if self.plan.outlook:
            # A disease that will be cured is followed like one that is under control.
            alike = {"normal": "resolves", "cured": "controlled"}
            return alike.get(self.plan.outlook, self.plan.outlook)
        is_serious = self.plan.disposition == "icu" and (self.story.problem_days or 0) > SLOW_DAYS
        is_serious = is_serious or clinical.about(diagnosis)["life_changing"]
        is_slow = (self.story.problem_days or 0) > SLOW_DAYS and not self.plan.operation
        is_slow &= clinical.about(diagnosis)["course"] != "acute" or self.story.is_pregnant
        return "persists" if lasts or is_slow or is_serious or self.story.leaves else "resolves"

    @property
    def is_cancer(self) -> bool:
        diagnosis = self.story.diagnosis
        return self.clinical.is_cancer(diagnosis) and not self.clinical.is_minor_cancer(diagnosis)

    @property
    def is_tumor(self) -> bool:
        return self.story.code.startswith(_TUMORS)

    @property
    def is_abuse(self) -> bool:
        return (self.diagnosis.icd10cm or "").startswith(self.rules.never_resolved)

    @property
    def is_intoxication(self) -> bool:
        return (self.diagnosis.icd10cm or "").startswith(("F0", "F1", "F50", "T", "G"))

    @property
    def has_delivered(self) -> bool:
        operation = self.progress.operation
        return bool(
            operation
            and operation.is_done
            and self.library.is_among(operation.concept_id, self.rules.deliveries)
        )

    def is_pregnant_on(self, day: date) -> bool:
        story = self.story
        is_over = story.code.startswith(self.course_rules.early_losses) or self.has_delivered
        # The question itself may tell of the birth.
        is_over = is_over or any(
            each.start == self.day and self.library.is_among(each.concept_id, self.rules.deliveries)
            for each in self.record.state
            if each.kind == "surgery" and each.encounter_id == self.visit.encounter_id
        )
        return story.is_pregnant and not is_over and (day - self.day).days < story.days_to_term

    def is_in_stay(self, operation: Operation) -> bool:
        return bool(self.progress.discharge and operation.day < self.progress.discharge)

    def type_of(self, concept_id: str) -> str | None:
        """A finding's or procedure's type, else the concept's kind; None for plain words."""
        if concept_id not in self.clinical.graph:
            return None
        about = self.clinical.about(concept_id)
        return str(about.get("type") or about["kind"])

    def is_treatment(self, concept_id: str) -> bool:
        return self.type_of(concept_id) in ("drug", "surgery", "procedure")

    def follow_up(self) -> tuple[str, int]:
        """Who sees the patient first after going home, and in how many days."""
        lines = [each.plan.follow_up for each in self.problems if each.plan.follow_up]
        days = min((e.days for e in lines if e.days), default=FIRST_FOLLOW_UP[self.outlook])
        days = min(days, 14) if self.is_admitted or self.story.is_pregnant else days
        days = min(days, 7) if self.place == "ed" and not self.is_admitted else days
        named = next((s for e in lines for s in e.options if s not in self.rules.allied), None)
        is_maternity = self.story.is_pregnant or "postpartum" in self.story.quantities
        if is_maternity and named in (None, self.rules.primary_care):
            return self.rules.obstetrics, days
        if named:
            return named, days
        asked = [each for each in self.progress.consults if each not in self.rules.allied]
        if asked:
            return asked[0], days
        return self.visit.department if self.place == "clinic" else self.rules.primary_care, days

    def book(self, visit: Visit, service: str, days: int, under: ChartItem) -> None:
        if self.plan.outlook == "normal" and len(self.problems) == 1 and not self.progress.consults:
            return
        if self.later:
            # The visit must come before the story of the next question begins.
            days = max(1, min(days, (self.last_day - visit.start.date()).days))
        self.progress.next_visit = (service, visit.start.date() + timedelta(days))
        if (
            visit.note_type == "office"
            and self.department(service, visit.start) == visit.department
        ):
            service = visit.department
        self.write(
            visit, "follow_up", service, "follow_up", under=under, when=f"in {interval(days)}"
        )

    def keep_active(self, until: date) -> None:
        """The diagnosis is not over while its notes still treat it."""
        if (state := self.diagnosis).stop and state.stop < until:
            self.change_state(state, stop=until)

    def service(self, operates: bool = False) -> str | None:
        """The service that follows the diagnosis, or the one that operates for it."""
        specialties = self.clinical.about(self.story.diagnosis).get("specialties", ())
        known = (self.rules.services[e][operates] for e in specialties if e in self.rules.services)
        return next(known, None)

    def followed(self, day: date) -> StateItem:
        """What aftercare is for: the diagnosis, or the lasting disease of which it was a crisis."""
        is_crisis = self.outlook in ("controlled", "persists") and self.diagnosis.stop is not None
        lasting = (
            each
            for each in self.record.state
            if is_crisis and each.kind == "problem" and each.is_active(day) and not each.stop
            if any(self.clinical.are_kin(each.concept_id, left) for left in self.story.leaves)
        )
        return next(lasting, self.diagnosis)

    def restate(
        self, visit: Visit, course: str | None = None, problem: StateItem | None = None
    ) -> ChartItem:
        """The diagnosis as a heading of a later note's assessment."""
        problem = problem or self.diagnosis
        return self.write(
            visit,
            "problem",
            self.as_proved(self.as_of(visit, problem.name)),
            "problem",
            concept_id=problem.concept_id,
            icd10cm=problem.icd10cm,
            state_id=problem.item_id,
            assertion="possible" if self.progress.proof else "present",
            course=course,
        )

    def as_of(self, visit: Visit, name: str) -> str:
        """A diagnosis without a detail, such as its trimester, that is out of date by this note."""
        is_dated = self.course_rules.says("passing_detail", name.partition(", ")[2])
        is_later = visit.start.date() > (self.progress.discharge or self.day)
        return short(name) if is_dated and (is_later or self.has_delivered) else name

    def as_proved(self, name: str) -> str:
        """A diagnosis such as "suspected fetal anomaly" loses its first word once it is proved."""
        return name.removeprefix("suspected ") if self.progress.proved else name

    def named_diagnosis(self) -> str:
        name = self.principal.phrase
        is_open = self.progress.proof and not name.lower().startswith("suspected")
        return self.say("suspected", diagnosis=name) if is_open else name

    def discard(self, told: ChartItem) -> None:
        self.told.remove(told)
        self.record.items.remove(told)

    def adopt(self, told: ChartItem, under: ChartItem, **columns: Any) -> None:
        """Make one of the question's treatments the next line of a problem's plan."""
        self.discard(told)
        parent: dict[str, Any] = {"problem_id": under.item_id, "derived_from": (under.item_id,)}
        name = self.name(told.concept_id or told.phrase)
        self.record.items.append(replace(told, phrase=name, **parent | columns))

    def retell(self, told: ChartItem) -> None:
        """Move one of the question's treatments from the plan to the story."""
        self.discard(told)
        self.record.items.append(replace(told, section="hpi"))
