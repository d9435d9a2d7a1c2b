"""Put an episode's visits, items and state into the record, in the workspace's wording."""

from collections.abc import Iterable
from dataclasses import replace
from datetime import datetime
from typing import Any

from synthosp.extract.demographics import ADULT_AGE
from synthosp.patients.care.library import CareLibrary
from synthosp.patients.care.presentation import Presentation
from synthosp.patients.care.progress import Problem
from synthosp.patients.care.words import head_noun
from synthosp.patients.hospital import Hospital
from synthosp.patients.timeline import BY_APPOINTMENT, Moment
from synthosp.schema.chart import CONCLUSIONS, StateItem, Visit
from synthosp.schema.record import ChartItem, PatientRecord
from synthosp.support.ids import integer_id, seeded, text_id

_PRONOUNS = {"F": ("she", "her", "her"), "M": ("he", "his", "him")}
_PLAN_KINDS = ("problem", "reasoning", "differential")


def _names_its_disease(words: dict[str, object]) -> bool:
    """Whether an operation does, as "hernia repair" names the hernia."""
    if "operation" not in words:
        return False
    operation, diagnosis = str(words["operation"]).split(), str(words.get("diagnosis"))
    return head_noun(diagnosis) in operation or len({*diagnosis.split()} & {*operation}) > 2


class Charter:
    def __init__(self, record: PatientRecord, moment: Moment, hospital: Hospital) -> None:
        self.record, self.hospital, self.clinical = record, hospital, hospital.clinical
        self.library = hospital.part(CareLibrary)
        self.rules, self.course_rules = self.library.rules, self.library.course_rules
        self.story, self.day = moment.story, moment.day
        [self.visit] = [e for e in record.visits if e.encounter_id == moment.encounter_id]
        self.patient = Presentation(record, moment, hospital)
        self.problems: list[Problem] = []

    @property
    def principal(self) -> ChartItem:
        return self.problems[0].item

    @property
    def place(self) -> str:
        setting = self.story.setting
        return "clinic" if setting in BY_APPOINTMENT else "ed" if setting == "ed" else "ward"

    def visits(self) -> list[Visit]:
        """The source visit, and the notes that have followed from it so far."""
        own = self.visit.encounter_id
        return [e for e in self.record.visits if own in (e.encounter_id, e.follows_encounter_id)]

    def name(self, concept_id: str) -> str:
        """A concept's name. A test that a plan gives in words is its own name."""
        entry = self.hospital.ontology.entries.get(concept_id)
        return entry.name if entry else concept_id

    def say(self, key: str, visit: Visit | None = None, **words: object) -> str:
        visit, (he, his, him) = visit or self.visit, _PRONOUNS[self.record.patient.sex]
        listener = him if self._can_decide(visit) else f"{his} family"
        usual = {"he": he, "his": his, "him": him, "listener": listener}
        usual["counted"] = self.library.say(self._fitted("counted"), visit.encounter_id)
        if _names_its_disease(words) and self.library.can_say(f"{key}_alone"):
            key += "_alone"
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

    def advise(self, visit: Visit, sentence: str, under: ChartItem) -> None:
        if not any(each.phrase == sentence for each in self.record.items_of(visit)):
            self.write(visit, "advice", sentence, "advice", under=under)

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
            "icd10cm": None,
            "start": visit.start.date(),
        }
        state.append(
            StateItem(
                item_id=item_id,
                patient_id=self.record.patient.patient_id,
                kind=kind,
                concept_id=concept_id,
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
