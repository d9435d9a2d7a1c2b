"""Check-ups, with the vaccines and screening tests that are due."""

from datetime import date

from synthosp.nlp.amounts import YEAR
from synthosp.patients.routine.library import Checkup, Service
from synthosp.patients.routine.life import Life
from synthosp.patients.routine.note import Note
from synthosp.schema.record import ChartItem

MOST_TESTS = 4


class Prevention:
    def __init__(self, life: Life) -> None:
        self._life = life
        self._done: dict[str, date] = {}
        self._last: tuple[date, Checkup] | None = None
        missed = (each.day for each in life.moments if each.story.stated("vaccines") == "missed")
        self._behind_from = min(missed, default=None)
        # A test that a source visit's own care orders is not offered again as screening.
        self._ordered = "".join(f" {e.phrase}" for e in life.record.items if e.kind == "order")
        self._ordered = self._ordered.lower()

    def due(self, note: Note) -> Checkup | None:
        """The check-up for this age, unless the patient has had it within a year."""
        checkup = next((each for each in self._life.library.checkups if note.fits(each)), None)
        if self._last and self._last[1] is checkup and (note.day - self._last[0]).days < 350:
            return None
        return checkup

    def begin(self, note: Note, checkup: Checkup) -> None:
        self._last = (note.day, checkup)
        note.reason(checkup.reason)

    def finish(self, note: Note, checkup: Checkup) -> list[Service]:
        """Return the services that were given."""
        note.tell(checkup, "checkup")
        under = note.heading(checkup.concept, "checkup", checkup.heading)
        given = self._give_services(note, under)
        if self._behind_from and self._behind_from < note.day:
            note.plan(self._life.library.wording.behind_on_vaccines, under, "checkup")
        note.plan(checkup, under, "checkup")
        return given

    def _give_services(self, note: Note, under: ChartItem) -> list[Service]:
        life, given, tests = self._life, [], 0
        for name, service in life.library.services.items():
            is_vaccine = any(each.kind == "immunization" for each in service.plan)
            if (
                (note.day - self._done.get(name, date.min)).days >= service.every_years * YEAR
                and life.limits.fits(service, note.day, life.limits.tied)
                and (self._may_vaccinate(service) if is_vaccine else tests < MOST_TESTS)
                and self._may_be_normal(service)
                and not any(f" {each}" in self._ordered for each in service.words)
                and (service.chance == 1 or note.chance("service", name).random() < service.chance)
            ):
                self._done[name], tests = note.day, tests + (not is_vaccine)
                note.tell(service, name)
                note.plan(service, under, name)
                given.append(service)
        return given

    def _may_vaccinate(self, service: Service) -> bool:
        clinical, limits = self._life.clinical, self._life.limits
        vaccines = (each.concept for each in service.plan if each.concept)
        return not self._behind_from and not any(
            clinical.is_contraindicated(each, limits.ever)
            or not limits.denied.isdisjoint(clinical.lineage(each))
            for each in vaccines
        )

    def _may_be_normal(self, service: Service) -> bool:
        labs = (self._life.hospital.ontology.entries[name] for name in service.results)
        meanings = (getattr(lab, side) for lab in labs for side in ("high", "low"))
        return self._life.limits.tied.isdisjoint(meanings)
