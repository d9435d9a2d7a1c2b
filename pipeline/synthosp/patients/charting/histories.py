"""Family and social history: carried from earlier questions, or drawn where none speaks of it."""

from typing import Any

from synthosp.nlp.cues import compiled
from synthosp.patients.habits import habits_of
from synthosp.patients.hospital import Hospital
from synthosp.patients.timeline import Moment
from synthosp.schema.chart import Visit
from synthosp.schema.packs import Strict
from synthosp.schema.record import ChartItem, PatientRecord
from synthosp.support.errors import SynthospError
from synthosp.support.ids import seeded
from synthosp.support.yaml_files import YamlFile

# A word such as "carrier" qualifies a disease that is named within this many characters of it.
_REACH = 60
# The ICD-10-CM chapters of infections and injuries.
_NOT_INHERITED = ("A", "B", "J0", "J1", "S", "T")


class _Choice(Strict):
    phrase: str
    concept: str | None = None
    absent: str | None = None
    relation: str | None = None
    share: float = 1

    @property
    def names(self) -> str:
        return self.concept or self.absent or ""


class _Topic(Strict):
    choices: list[_Choice]
    traits: tuple[str, ...] = ()
    words: tuple[str, ...] = ()
    about: tuple[str, ...] = ()
    from_age: float = 0
    until_age: float = 200
    needs_independence: bool = False


class _File(Strict):
    drawn: dict[str, list[_Topic]]
    habits: dict[str, dict[str, _Choice]]
    relatives: str
    qualifiers: str


def _file(hospital: Hospital) -> _File:
    file = YamlFile(hospital.workspace.file("ontologies", "charting/histories.yaml"))
    parsed = file.parse(_File)
    topics = [topic for own in parsed.drawn.values() for topic in own]
    topics += [_Topic(choices=list(own.values())) for own in parsed.habits.values()]
    named = {name for t in topics for c in t.choices for name in (c.concept, c.absent, *t.about)}
    if unknown := sorted(filter(None, named - hospital.ontology.entries.keys())):
        raise SynthospError(f"{file.path}: no pack has the id {', '.join(unknown)}")
    return parsed


class Histories:
    def __init__(
        self, record: PatientRecord, moments: list[Moment], tied: frozenset[str], hospital: Hospital
    ) -> None:
        self._record, self._clinical = record, hospital.clinical
        self._days = {each.encounter_id: each.start for each in moments}
        self._file, self._habits = hospital.part(_file), habits_of(record, moments)
        stated = [each for each in record.items if each.origin == "source"]
        family = [each for each in stated if each.kind == "family_history"]
        self._family = [each for each in family if self._is_worth_carrying(each, family)]
        words = " ".join(f"{e.phrase} {e.circumstance or ''}" for e in stated).lower()
        traits = {name for each in moments for name in each.story.traits}
        is_dependent = any(each.story.grave for each in moments)
        self._drawn: list[tuple[str, _Topic, _Choice]] = []
        for section, topics in self._file.drawn.items():
            for number, topic in enumerate(topics):
                chance = seeded("history", record.patient.patient_id, section, number)
                [choice] = chance.choices(topic.choices, [each.share for each in topic.choices])
                if (
                    traits.isdisjoint(topic.traits)
                    and not (section == "family_history" and family)
                    and tied.isdisjoint((*topic.about, choice.concept))
                    and not any(each in words for each in topic.words)
                    and not (topic.needs_independence and is_dependent)
                ):
                    self._drawn.append((section, topic, choice))

    def add(self, visit: Visit, own: list[ChartItem]) -> None:
        age = self._record.age_on(visit.start.date())
        for section, topic, choice in self._drawn:
            if topic.from_age <= age < topic.until_age:
                self._write(visit, section, choice, rule="background_history")
        named = [each.concept_id for each in own if each.concept_id and each.subject == "patient"]
        told = self._clinical.closure(named)
        for habit in self._habits:
            words = self._file.habits.get(habit.name, {}).get(habit.value)
            holds = habit.first < visit.start.date() < habit.last
            if words and holds and told.isdisjoint(self._clinical.lineage(words.names)):
                self._write(visit, "social_history", words, **_carried_from(habit.item))
        known = {(each.concept_id, _relative(each)) for each in own if each.subject == "family"}
        for item in reversed(self._family):
            key = (item.concept_id, _relative(item))
            if self._days[item.encounter_id] < visit.start and key not in known:
                known.add(key)
                name = self._clinical.about(item.concept_id or "")["name"]
                choice = _Choice(phrase=name, concept=item.concept_id, relation=item.relation)
                self._write(visit, "family_history", choice, **_carried_from(item))

    def _write(self, visit: Visit, section: str, choice: _Choice, **columns: Any) -> None:
        self._record.add(
            visit,
            kind=section,
            section=section,
            phrase=choice.phrase,
            concept_id=choice.concept or choice.absent,
            assertion="absent" if choice.absent else "present",
            subject="family" if section == "family_history" else "patient",
            relation=choice.relation,
            **columns,
        )

    def _is_worth_carrying(self, item: ChartItem, family: list[ChartItem]) -> bool:
        """A blood relative's lasting disease, where its bare name says all that the question does."""
        clinical, concept_id = self._clinical, item.concept_id
        if not concept_id or clinical.about(concept_id)["kind"] != "diagnosis":
            return False
        beside = (
            each.phrase
            for each in family
            if each.question_id == item.question_id and abs(each.start - item.start) < _REACH
        )
        return (
            item.assertion == "present"
            and clinical.is_notable(concept_id)
            and not (clinical.code(concept_id) or "").startswith(_NOT_INHERITED)
            and bool(not item.relation or compiled(self._file.relatives).search(item.relation))
            and not any(map(compiled(self._file.qualifiers).search, beside))
        )


def _relative(item: ChartItem) -> str:
    return (item.relation or "").lower().rpartition(" ")[2]


def _carried_from(item: ChartItem) -> dict[str, Any]:
    return {"rule": "carried_history", "origin": "carried", "derived_from": (item.item_id,)}
