"""One source visit and all that follows from it: its problems, its notes and its state."""

from collections.abc import Iterable
from dataclasses import dataclass, field, replace
from datetime import date, datetime, timedelta
from typing import Any

from synthosp.extract.demographics import ADULT_AGE
from synthosp.patients.care.library import CareLibrary
from synthosp.patients.care.presentation import Presentation
from synthosp.patients.care.words import interval, short
from synthosp.patients.hospital import Hospital
from synthosp.patients.timeline import BY_APPOINTMENT, Moment
from synthosp.schema.care import CarePlan, Line
from synthosp.schema.chart import CONCLUSIONS, StateItem, Visit
from synthosp.schema.record import ChartItem, PatientRecord
from synthosp.support.ids import integer_id, seeded, text_id

LAST_NOTE_DAY = date(2025, 12, 31)
FIRST_FOLLOW_UP = {"resolves": 14, "controlled": 28, "persists": 28, "grave": 14}
# A disease that lasts longer than this is not said to improve unless a plan says so.
SLOW_DAYS = 60
_PRONOUNS = {"F": ("she", "her", "her"), "M": ("he", "his", "him")}
_TUMORS = ("C", "D0", "D1", "D2", "D3", "D4")
_PLAN_KINDS = ("problem", "reasoning", "differential")


@dataclass
class Problem:
    """The diagnosis, or an alert. Alerts that are part of the diagnosis share its item."""

    item: ChartItem
    plan: CarePlan
    is_psychiatric: bool = False
    resumes: bool = False
    # The drugs that must go on, and that the plan therefore names.
    continues: tuple[str, ...] = ()


@dataclass
class Operation:
    concept_id: str
    name: str
    day: date
    service: str
    note: str | None = None
    is_done: bool = False
    # The question chose it, so no therapy comes first.
    is_chosen: bool = False


@dataclass
class Progress:
    """What has happened so far, which each later note reads and adds to."""

    level: str = "home"
    service: str = ""
    discharge: date | None = None
    # The test that will prove a suspected diagnosis, what it will show, and when.
    proof: tuple[str, str, date] | None = None
    proved: tuple[str, str, date] | None = None
    operation: Operation | None = None
    # The disease has had an operation, in this episode or in the question's own story.
    was_operated: bool = False
    # The service and the day of the visit that is booked.
    next_visit: tuple[str, date] | None = None
    # The plan's home drugs that have been started or ruled out.
    dealt_with: list[Line] = field(default_factory=list)
    consults: list[str] = field(default_factory=list)
    bedside: list[str] = field(default_factory=list)
    held: list[StateItem] = field(default_factory=list)
    stopped: list[StateItem] = field(default_factory=list)


class Episode:
    def __init__(
        self, record: PatientRecord, moments: list[Moment], index: int, hospital: Hospital
    ) -> None:
        self.record, self.hospital, self.clinical = record, hospital, hospital.clinical
        self.library = hospital.part(CareLibrary)
        self.rules, self.course_rules = self.library.rules, self.library.course_rules
        moment = moments[index]
        self.story, self.day = moment.story, moment.day
        self.earlier = [each.story for each in moments[:index]]
        self.later = [each.story for each in moments[index + 1 :]]
        [self.visit] = [e for e in record.visits if e.encounter_id == moment.encounter_id]
        self.patient = Presentation(record, moment, hospital)
        if self.is_cancer and self.patient.has(self.rules.metastases):
            self.patient.facts |= {"spread"}
        self.plan = self.course_rules.fitted(
            self.library.plan_for(self.story.diagnosis), self.patient.facts
        )
        self.problems: list[Problem] = []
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
    def principal(self) -> ChartItem:
        return self.problems[0].item

    @property
    def diagnosis(self) -> StateItem:
        """The state item of the visit's diagnosis, as it now stands."""
        return next(
            each
            for each in self.record.state
            if (each.encounter_id, each.origin) == (self.visit.encounter_id, "diagnosis")
        )

    @property
    def is_admitted(self) -> bool:
        return self.progress.level != "home"

    @property
    def place(self) -> str:
        setting = self.story.setting
        return "clinic" if setting in BY_APPOINTMENT else "ed" if setting == "ed" else "ward"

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

    def visits(self) -> list[Visit]:
        """The source visit, and the notes that have followed from it so far."""
        own = self.visit.encounter_id
        return [e for e in self.record.visits if own in (e.encounter_id, e.follows_encounter_id)]

    def is_pregnant_on(self, day: date) -> bool:
        operation, story = self.progress.operation, self.story
        is_over = story.code.startswith(self.course_rules.early_losses) or bool(
            operation
            and operation.is_done
            and self.library.is_among(operation.concept_id, self.rules.deliveries)
        )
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

    def advise(self, visit: Visit, sentence: str, under: ChartItem) -> None:
        if not any(each.phrase == sentence for each in self.record.items_of(visit)):
            self.write(visit, "advice", sentence, "advice", under=under)

    def keep_active(self, until: date) -> None:
        """The diagnosis is not over while its notes still treat it."""
        if (state := self.diagnosis).stop and state.stop < until:
            self.change_state(state, stop=until)

    def name(self, concept_id: str) -> str:
        """A concept's name. A test that a plan gives in words is its own name."""
        entry = self.hospital.ontology.entries.get(concept_id)
        return entry.name if entry else concept_id

    def say(self, key: str, visit: Visit | None = None, **words: object) -> str:
        visit, (he, his, him) = visit or self.visit, _PRONOUNS[self.record.patient.sex]
        listener = him if self._can_decide(visit) else f"{his} family"
        usual = {"he": he, "his": his, "him": him, "listener": listener}
        usual["counted"] = self.library.say(self._fitted("counted"), visit.encounter_id)
        sentence = self.library.say(self._fitted(key), visit.encounter_id, **usual | words)
        return sentence[0].upper() + sentence[1:] if sentence.endswith(".") else sentence

    def _fitted(self, key: str) -> str:
        """A stay that began before the question has no known first day, and no known cause."""
        own = f"{key}_on_ward"
        return own if self.place == "ward" and self.library.can_say(own) else key

    def _can_decide(self, visit: Visit) -> bool:
        """Whether consent and results are for the patient, and not for the family."""
        patient, rules = self.patient, self.course_rules
        is_out = visit.note_type == "consult" and (
            patient.is_ventilated or patient.has(rules.unable_for_now)
        )
        is_adult = self.record.age_on(visit.start.date()) >= ADULT_AGE
        return is_adult and not (is_out or patient.has(rules.unable))

    def service(self, operates: bool = False) -> str | None:
        """The service that follows the diagnosis, or the one that operates for it."""
        specialties = self.clinical.about(self.story.diagnosis).get("specialties", ())
        known = (self.rules.services[e][operates] for e in specialties if e in self.rules.services)
        return next(known, None)

    def department(self, service: str, start: datetime) -> str:
        """A service's name, with the patient's own clinic in place of primary care."""
        if service != self.rules.primary_care:
            return service
        age, patient_id = self.record.age_on(start.date()), self.record.patient.patient_id
        return self.hospital.people.department("outpatient", age, None, patient_id)

    def new_visit(
        self, purpose: str, start: datetime, *, note_type: str, setting: str, department: str
    ) -> Visit:
        record, people = self.record, self.hospital.people
        encounter_id = integer_id("encounter", self.visit.encounter_id, purpose)
        while any(each.encounter_id == encounter_id for each in record.visits):
            encounter_id = integer_id("encounter", encounter_id, purpose)
        patient_id = record.patient.patient_id
        department = self.department(department, start)
        # One clinician of each service sees the patient throughout.
        is_ward = setting in ("inpatient", "icu") and department == self.visit.department
        rota = seeded("rota", self.visit.encounter_id if is_ward else patient_id)
        record.visits.append(
            Visit(
                encounter_id=encounter_id,
                patient_id=patient_id,
                start=start,
                encounter_type=setting,
                department=department,
                attending=people.clinician(department, self.hospital.settings.seed, rota),
                question_id=None,
                follows_encounter_id=self.visit.encounter_id,
                note_type=note_type,
                concept_id=self.story.diagnosis,
            )
        )
        return record.visits[-1]

    def write(
        self,
        visit: Visit,
        kind: str,
        phrase: str,
        rule: str,
        *,
        under: ChartItem | None = None,
        section: str | None = None,
        cites: Iterable[ChartItem] = (),
        **columns: Any,
    ) -> ChartItem:
        """Add an item that follows from the problem `under`, or else from the diagnosis."""
        parents = [under or self.principal, *cites]
        section = section or ("assessment" if kind in _PLAN_KINDS else "plan")
        is_line = under is not None and kind != "problem" and section in CONCLUSIONS
        return self.record.add(
            visit,
            kind=kind,
            section=section,
            phrase=phrase,
            rule=f"care_{rule}",
            derived_from=tuple(each.item_id for each in parents),
            problem_id=parents[0].item_id if is_line else None,
            **columns,
        )

    def give_reason(self, visit: Visit, phrase: str) -> None:
        """The concept keeps the note's opening from naming the diagnosis a second time."""
        columns: dict[str, Any] = {"section": "chief_complaint", "concept_id": self.story.diagnosis}
        self.write(visit, "encounter", phrase, "reason", **columns)

    def narrate(self, visit: Visit, key: str, **words: object) -> None:
        self.write(visit, "narrative", self.say(key, visit, **words), key, section="hpi")

    def quote(self, visit: Visit, sentence: str, rule: str) -> None:
        """One of a plan's own sentences, as part of the note's story."""
        pronoun = _PRONOUNS[self.record.patient.sex][0].capitalize()
        sentence = self.course_rules.with_subject(sentence, pronoun)
        self.write(visit, "narrative", sentence, rule, section="hpi")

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
        is_dated = self.course_rules.says("passing_detail", problem.name.partition(", ")[2])
        name = short(problem.name) if is_dated and visit.note_type == "office" else problem.name
        return self.write(
            visit,
            "problem",
            self.as_proved(name),
            "problem",
            concept_id=problem.concept_id,
            icd10cm=problem.icd10cm,
            state_id=problem.item_id,
            assertion="possible" if self.progress.proof else "present",
            course=course,
        )

    def as_proved(self, name: str) -> str:
        """A diagnosis such as "suspected fetal anomaly" loses its first word once it is proved."""
        return name.removeprefix("suspected ") if self.progress.proved else name

    def named_diagnosis(self) -> str:
        name = self.principal.phrase
        is_open = self.progress.proof and not name.lower().startswith("suspected")
        return self.say("suspected", diagnosis=name) if is_open else name

    def dispose(self, visit: Visit, disposition: str, key: str, **words: object) -> None:
        self.write(visit, "disposition", self.say(key, visit, **words), "disposition")
        visits = self.record.visits
        place = next(i for i, each in enumerate(visits) if each.encounter_id == visit.encounter_id)
        visits[place] = replace(visits[place], disposition=disposition)

    def add_state(self, visit: Visit, kind: str, concept_id: str, **columns: Any) -> StateItem:
        state = self.record.state
        item_id = text_id("i", visit.encounter_id, kind, "plan", concept_id)
        while any(each.item_id == item_id for each in state):
            item_id = text_id("i", item_id)
        defaults: dict[str, Any] = {
            "name": self.name(concept_id),
            "mention_ids": (),
            "start": visit.start.date(),
        }
        state.append(
            StateItem(
                item_id=item_id,
                patient_id=self.record.patient.patient_id,
                kind=kind,
                concept_id=concept_id,
                icd10cm=None,
                snomed=self.clinical.code(concept_id, "snomed"),
                encounter_id=visit.encounter_id,
                origin="plan",
                **defaults | columns,
            )
        )
        return state[-1]

    def change_state(self, item: StateItem, **columns: Any) -> StateItem:
        state = self.record.state
        place = next(i for i, each in enumerate(state) if each.item_id == item.item_id)
        state[place] = replace(state[place], **columns)
        return state[place]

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
