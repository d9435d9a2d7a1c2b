"""Build a patient's record item by item, and write its notes."""

from dataclasses import replace
from datetime import date, datetime

from helpers import question
from synthosp.notes.wording import load_grammar, load_wording
from synthosp.notes.writer import NoteSource
from synthosp.schema.chart import Patient, Visit
from synthosp.schema.items import UNREAD
from synthosp.schema.record import PatientRecord
from synthosp.support.workspace import Workspace, bundled

GRAMMAR = load_grammar(Workspace(bundled("prompts").parent))
WORDING = load_wording(Workspace(bundled("prompts").parent))
CLINICIANS = [f"Clinician {number}, MD" for number in range(1000)]


def clinician(**style):
    styles = ((each, WORDING.style_of(each)) for each in CLINICIANS)
    return next(name for name, own in styles if replace(own, **style) == own)


FULL = clinician(terse=False, lab_rows=False, voice=0, bullets=False, first_person=False)
TERSE = clinician(terse=True, lab_rows=False, voice=0)


class Draft:
    """A record that a test fills item by item."""

    def __init__(self, attending=FULL, born=date(1965, 1, 20), **visit):
        patient = Patient(
            patient_id=1,
            name="Ann Lee",
            sex="F",
            birth_date=born,
            death_date=None,
            race_ethnicity="White",
            insurance="Private",
            join_reasons=(),
        )
        self.record, self.attending, self.mentions = PatientRecord(patient), attending, {}
        self.questions = {}
        self.next_visit(**visit)

    def next_visit(self, **columns):
        number = len(self.record.visits)
        self.visit = Visit(
            encounter_id=number + 1,
            patient_id=1,
            start=datetime(2023 + number, 3, 4, 10, 30),
            encounter_type="outpatient",
            department="Family Medicine",
            attending=self.attending,
            follows_encounter_id=None,
            **{"question_id": None} | columns,
        )
        self.record.visits.append(self.visit)

    def add(self, phrase, kind="symptom", section="hpi", **columns):
        columns = {"rule": "test"} | columns
        return self.record.add(self.visit, kind=kind, section=section, phrase=phrase, **columns)

    def measure(self, concept_id, value, result, unit, section="labs", **columns):
        columns |= {"concept_id": concept_id, "value": value, "result": result, "unit": unit}
        return self.add(concept_id, "result", section, **columns)

    def diagnose(self, name="influenza", **columns):
        return self.add(name, "problem", "assessment", origin="derived", concept_id=name, **columns)

    def read(self, extractor, text):
        self.found = extractor(question(text, diagnosis="influenza"))
        self.visit = self.record.visits[-1] = replace(
            self.visit, question_id=self.found.case.question_id
        )
        self.questions = {self.visit.question_id: text}
        self.mentions = {each.mention_id: each for each in self.found.mentions}
        for item in (each for each in self.found.items if each.kind != UNREAD):
            first = self.mentions[item.mention_ids[0]] if item.mention_ids else None
            self.record.add_source(self.visit, item, result=first and first.result)
        return self

    def write(self, writer, **more):
        self.notes = writer(
            NoteSource(self.record, self.mentions, questions=self.questions, **more)
        )
        last = (e for e in self.notes.sections if e.encounter_id == self.visit.encounter_id)
        return {each.section_type: each.text for each in last}

    def words(self, fact):
        [section] = [each for each in self.notes.sections if each.section_id == fact.section_id]
        return section.text[fact.start : fact.end]

    def fact(self, item):
        return next(f for f in self.notes.facts if f.item_id == item.item_id and f.rule != "repeat")
