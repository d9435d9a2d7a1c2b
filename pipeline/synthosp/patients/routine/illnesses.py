"""Minor illnesses and injuries, and the harmless findings of a check-up."""

from datetime import timedelta

from synthosp.patients.care.library import CareLibrary
from synthosp.patients.evidence import Ties
from synthosp.patients.routine.library import Illness
from synthosp.patients.routine.life import Life
from synthosp.patients.routine.note import Note

# Where the common illnesses are all barred, the rare ones must not take their place.
MOST_TRIED = 14
# How many minor illnesses a chart has at most, and how many harmless findings.
MOST_ILLNESSES, MOST_FINDINGS = 5, 1
# A chart with this many notes is long enough, and has fewer.
LONG_CHART_NOTES, MOST_IN_LONG_CHART = 27, 1


class Illnesses:
    def __init__(self, life: Life) -> None:
        self._life = life
        self._had: set[str] = set()
        clinical = life.clinical
        self._diseases = [each.concept_id for each in life.record.state if each.kind == "problem"]
        # Within the specialty of a lasting diagnosis, a minor complaint could be an early sign.
        self._specialties = {
            name
            for each in life.moments
            if each.story.problem_days is None
            for name in clinical.about(each.story.diagnosis).get("specialties", ())
        }
        self._clean_until = life.limits.last_denial("clean_record")

    def draw(self, note: Note, *, incidental: bool = False) -> str | None:
        life, chance = self._life, note.chance("illness", incidental)
        had = sum(life.library.illnesses[each].incidental == incidental for each in self._had)
        is_long = len(life.record.visits) >= LONG_CHART_NOTES
        most = MOST_FINDINGS if incidental else MOST_IN_LONG_CHART if is_long else MOST_ILLNESSES
        if note.day <= self._clean_until or had >= most:
            return None
        if not incidental and self._is_governed(note):
            return None
        # Each illness in turn, the commoner ones more often first.
        order = {
            name: chance.expovariate(each.weight)
            for name, each in life.library.illnesses.items()
            if each.incidental == incidental and each.ages[0] <= note.age < each.ages[1]
        }
        names = sorted(order, key=lambda name: order[name])[:MOST_TRIED]
        return next((name for name in names if self._may_have(note, name)), None)

    def _is_governed(self, note: Note) -> bool:
        """Whether the patient has a disease, or takes a drug, with which no illness is minor."""
        life, care = self._life, self._life.hospital.part(CareLibrary)
        drugs = [each.concept_id for each in life.listed("medication", note.day)]
        return any(care.is_governing(e.concept_id, drugs) for e in life.listed("problem", note.day))

    def _may_have(self, note: Note, name: str) -> bool:
        life, illness = self._life, self._life.library.illnesses[name]
        return (
            name not in self._had
            and note.can_tell(illness, name)
            and self._specialties.isdisjoint(life.clinical.about(name).get("specialties", ()))
            and life.limits.is_new(name, among=[*life.limits.suspects, *self._diseases])
            and not self._is_denied_later(note, illness)
            and not any(
                note.day < each.day <= note.day + timedelta(illness.days + each.story.lookback + 21)
                for each in life.moments
            )
            and life.is_codable(name, note.day)
        )

    def _is_denied_later(self, note: Note, illness: Illness) -> bool:
        """A finding that stays must not be one that a later examination lacks."""
        found = (each.has for each in illness.exam if each.has and illness.incidental)
        kinds = self._life.clinical.closure(found)
        return any(not kinds.isdisjoint(each.story.lacks) for each in self._life.moments)

    def write(self, note: Note, name: str) -> None:
        life, illness = self._life, self._life.library.illnesses[name]
        self._had.add(name)
        found = note.tell(illness, "illness", life.hospital.part(Ties).of([name]))
        state_id = None
        if not illness.incidental:
            state_id = life.add_state(
                "problem",
                name,
                note.visit.encounter_id,
                "routine",
                start=note.day,
                stop=note.day + timedelta(illness.days),
                stop_reason="resolved",
            ).item_id
        under = note.heading(name, "illness", state_id=state_id)
        if not illness.incidental:
            note.explain(under, found)
        note.plan(illness, under, "illness")
