"""Add the normal review of systems and examination that a clinician records.

The default is silence: a line is written only where nothing in the record bears on it.
"""

from functools import cache

from synthosp.nlp.cues import compiled
from synthosp.nlp.screening import Screen
from synthosp.patients.dated_case import DatedCase
from synthosp.patients.evidence import Silence
from synthosp.patients.hospital import Hospital
from synthosp.schema.chart import CONCLUSIONS, Visit
from synthosp.schema.packs import Strict
from synthosp.schema.record import ChartItem, PatientRecord
from synthosp.support.errors import SynthospError
from synthosp.support.ids import seeded
from synthosp.support.yaml_files import YamlFile

UNSTABLE = ("icu", "died", "transferred")
_FINDINGS = ("symptom", "exam_finding", "study_finding", "condition", "event", "narrative")


class _Line(Strict):
    system: str
    phrase: str
    absent: str | None = None
    about: tuple[str, ...] = ()
    from_age: float = 0
    until_age: float = 200
    when_well: bool = False
    when_comfortable: bool = False
    brief: bool = False


class _File(Strict):
    ros: list[_Line]
    exam: list[_Line]
    specialties: dict[str, tuple[str, ...]]
    systems: dict[str, str]
    discomfort: str


class Normals:
    def __init__(self, hospital: Hospital) -> None:
        file = YamlFile(hospital.workspace.file("ontologies", "charting/normals.yaml"))
        self._file, self._ontology = file.parse(_File), hospital.ontology
        lines = self._file.ros + self._file.exam
        named = {name for each in lines for name in (each.absent, *each.about) if name}
        if unknown := sorted(named - self._ontology.entries.keys()):
            raise SynthospError(f"{file.path}: no pack has the id {', '.join(unknown)}")
        self._words = {
            name: compiled(rf"\b(?:{'|'.join(words.splitlines())})")
            for name, words in (self._file.systems | {"": self._file.discomfort}).items()
        }
        self._discomfort = self._words.pop("")
        self._screen = Screen(self._words.values())
        self._systems_in = cache(self._read_systems)
        self._touched = cache(self._systems_of)

    def _read_systems(self, words: str) -> frozenset[str]:
        cues = list(self._words.items())
        likely = (cues[place] for place in self._screen.places(words))
        return frozenset(name for name, cue in likely if cue.search(words))

    def _touched_by(self, item: ChartItem) -> frozenset[str]:
        """The body systems that its words, its site or its concept could belong to."""
        texts = (item.phrase, item.topic, item.site, item.radiation)
        return self._touched(item.system, item.concept_id, texts)

    def _systems_of(
        self, system: str | None, concept_id: str | None, texts: tuple[str | None, ...]
    ) -> frozenset[str]:
        entry = self._ontology.entries.get(concept_id or "")
        named = filter(None, (*texts, entry.name if entry else None))
        return frozenset(filter(None, [system])).union(*map(self._systems_in, named))

    def add(
        self,
        record: PatientRecord,
        visit: Visit,
        own: list[ChartItem],
        silence: Silence,
        story: DatedCase | None,
    ) -> None:
        """`story` is the note's own question, if it has one."""
        age, told = record.age_on(visit.start.date()), {each.concept_id for each in own}
        is_brief = not story and not any(each.rule == "routine_checkup" for each in own)
        is_comfortable = self._is_comfortable(visit, own, story)
        for section, lines in (("ros", self._file.ros), ("physical_exam", self._file.exam)):
            kind = "symptom" if section == "ros" else "exam_finding"
            closed = self._closed(kind, visit, silence, story)
            # A clinician has a habit of what to write down, with a little change from day to day.
            habit = seeded("thoroughness", visit.attending, section)
            chance = seeded("normals", visit.encounter_id, section)
            share = habit.uniform(0.6, 0.95) * (0.8 if section == "ros" else 1)
            for line in lines:
                if (
                    0.7 * habit.random() + 0.3 * chance.random() < share
                    and line.from_age <= age < line.until_age
                    and (line.brief or not is_brief)
                    and line.system not in closed
                    and not (line.absent and line.absent in told)
                    and not silence.covers((line.absent, *line.about))
                    and not (line.when_well and silence.is_unwell)
                    and (is_comfortable or not line.when_comfortable)
                ):
                    record.add(
                        visit,
                        kind=kind,
                        section=section,
                        phrase=line.phrase,
                        rule="normal_finding",
                        concept_id=line.absent,
                        assertion="absent" if line.absent else "present",
                        system=line.system,
                    )

    def _closed(
        self, kind: str, visit: Visit, silence: Silence, story: DatedCase | None
    ) -> set[str]:
        """The systems that get no normal symptom, or no normal examination finding."""
        everything = set(self._file.systems)
        diseases = (self._ontology.diagnoses[each] for each in silence.diseases)
        specialties = (name for each in diseases for name in each.specialties or ())
        closed = {each for name in specialties for each in self._file.specialties.get(name, ())}
        found = [e for e in silence.told if e.kind in _FINDINGS and e.section not in CONCLUSIONS]
        for item in found:
            systems = self._touched_by(item)
            is_source = item.origin == "source"
            is_today = is_source and item.encounter_id == visit.encounter_id
            if is_today and item.kind == kind and not (systems or item.is_repeat or item.parent_id):
                return everything
            # A routine visit's own script leaves room for the rest of the examination.
            if is_source or item.kind == kind or visit.follows_encounter_id:
                closed |= systems
        if kind == "exam_finding":
            # A stock examination does not fit someone who is critically ill.
            is_barred = visit.disposition in UNSTABLE or (story and "refuses_exam" in story.traits)
            return everything if is_barred else closed
        # Someone who is very ill, or whose mind is in question, answers no list of questions.
        cannot_answer = visit.disposition in UNSTABLE or (
            story and silence.is_unwell and not closed.isdisjoint(("neurologic", "psychiatric"))
        )
        return everything if cannot_answer else closed

    def _is_comfortable(self, visit: Visit, own: list[ChartItem], story: DatedCase | None) -> bool:
        if story:
            is_mild = self._ontology.diagnoses[story.diagnosis].disposition == "home"
            return is_mild and visit.note_type == "office" and "distress" not in story.traits
        told = (e for e in own if e.section in ("hpi", "chief_complaint") and e.is_affirmed)
        return not any(self._discomfort.search(each.phrase) for each in told)
