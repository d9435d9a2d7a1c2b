"""Family and social history: carried from earlier questions, or drawn where none speaks of it."""

from datetime import timedelta

from synthosp.patients.hospital import Hospital
from synthosp.patients.timeline import Moment
from synthosp.schema.chart import Visit
from synthosp.schema.packs import Strict
from synthosp.schema.record import ChartItem, PatientRecord
from synthosp.support.errors import SynthospError
from synthosp.support.ids import seeded
from synthosp.support.yaml_files import YamlFile

# A habit that a question gives is taken to hold for this long.
HABIT_LASTS = timedelta(365)
_HABITS = ("smoking", "alcohol_use")


class _Choice(Strict):
    phrase: str
    concept: str | None = None
    absent: str | None = None
    relation: str | None = None
    share: float = 1


class _Topic(Strict):
    choices: list[_Choice]
    traits: tuple[str, ...] = ()
    words: tuple[str, ...] = ()
    about: tuple[str, ...] = ()
    from_age: float = 0
    until_age: float = 200
    needs_independence: bool = False


def _topics(hospital: Hospital) -> dict[str, list[_Topic]]:
    file = YamlFile(hospital.workspace.file("ontologies", "charting/histories.yaml"))
    sections = file.parse(dict[str, list[_Topic]])
    topics = [topic for own in sections.values() for topic in own]
    named = {name for t in topics for c in t.choices for name in (c.concept, c.absent, *t.about)}
    if unknown := sorted(filter(None, named - hospital.ontology.entries.keys())):
        raise SynthospError(f"{file.path}: no pack has the id {', '.join(unknown)}")
    return sections


class Histories:
    def __init__(
        self, record: PatientRecord, moments: list[Moment], tied: frozenset[str], hospital: Hospital
    ) -> None:
        self._record, self._clinical = record, hospital.clinical
        self._days = {each.encounter_id: each.start for each in moments}
        self._stated = [each for each in record.items if each.origin == "source"]
        words = " ".join(f"{e.phrase} {e.circumstance or ''}" for e in self._stated).lower()
        traits = {name for each in moments for name in each.story.traits}
        is_dependent = any(each.story.grave for each in moments)
        self._drawn: list[tuple[str, _Topic, _Choice]] = []
        for section, topics in hospital.part(_topics).items():
            for number, topic in enumerate(topics):
                chance = seeded("history", record.patient.patient_id, section, number)
                [choice] = chance.choices(topic.choices, [each.share for each in topic.choices])
                if (
                    traits.isdisjoint(topic.traits)
                    and tied.isdisjoint((*topic.about, choice.concept))
                    and not any(each in words for each in topic.words)
                    and not (topic.needs_independence and is_dependent)
                ):
                    self._drawn.append((section, topic, choice))

    def add(self, visit: Visit, own: list[ChartItem]) -> None:
        age = self._record.age_on(visit.start.date())
        for section, topic, choice in self._drawn:
            if topic.from_age <= age < topic.until_age:
                self._record.add(
                    visit,
                    kind=section,
                    section=section,
                    phrase=choice.phrase,
                    rule="background_history",
                    concept_id=choice.concept or choice.absent,
                    assertion="absent" if choice.absent else "present",
                    subject="family" if choice.relation else "patient",
                    relation=choice.relation,
                )
        told = {self._topic_of(each) for each in own}
        for item in reversed([each for each in self._stated if self._still_holds(each, visit)]):
            if (topic_id := self._topic_of(item)) not in told:
                told.add(topic_id)
                self._carry(visit, item)

    def _topic_of(self, item: ChartItem) -> tuple[str, str | None]:
        kinds = self._clinical.lineage(item.concept_id) if item.concept_id else ()
        return item.kind, next((each for each in _HABITS if each in kinds), item.concept_id)

    def _still_holds(self, item: ChartItem, visit: Visit) -> bool:
        since = visit.start - self._days[item.encounter_id]
        if since <= timedelta(0) or not item.concept_id or item.parent_id:
            return False
        if item.kind == "family_history":
            is_disease = self._clinical.about(item.concept_id)["kind"] == "diagnosis"
            return is_disease and item.assertion == "present"
        is_habit = item.kind == "social_history" and self._topic_of(item)[1] in _HABITS
        return is_habit and item.subject == "patient" and since <= HABIT_LASTS

    def _carry(self, visit: Visit, item: ChartItem) -> None:
        names = ("concept_id", "assertion", "subject", "time", "relation", "amount", "frequency")
        is_family = item.kind == "family_history"
        self._record.add(
            visit,
            kind=item.kind,
            section=item.kind,
            phrase=self._clinical.about(item.concept_id or "")["name"]
            if is_family
            else item.phrase,
            rule="carried_history",
            origin="carried",
            derived_from=(item.item_id,),
            **{name: getattr(item, name) for name in names},
        )
