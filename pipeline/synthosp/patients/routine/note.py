"""One routine visit, and the writing of a script's lines into its note as items."""

import re
from collections.abc import Iterable
from datetime import date, timedelta
from functools import cached_property
from random import Random
from string import Template
from typing import Any

from synthosp.nlp.amounts import YEAR
from synthosp.patients.formulary import Prescription
from synthosp.patients.results import Results
from synthosp.patients.routine.library import Fitting, Line, Script
from synthosp.patients.routine.life import Life
from synthosp.patients.timeline import start_on
from synthosp.schema.chart import StateItem, Visit
from synthosp.schema.record import ChartItem
from synthosp.support.ids import integer_id, seeded

_CHOICE = re.compile(r"\(([^()|]*(?:\|[^()|]*)+)\)")
_OPENING = re.compile(r"(?:^|(?<=\. ))[a-z]")
_ATTRIBUTES = "when severity quality course worse_with better_with circumstance".split()
CITED_WORDS = 5
_KINDS = {"hpi": "symptom", "physical_exam": "exam_finding", "labs": "result"}
_PRESSURES = ("systolic_blood_pressure", "diastolic_blood_pressure")
UNTOLD_COURSE_DAYS = 270
_PRONOUNS = {
    "F": {"he": "she", "him": "her", "his": "her"},
    "M": {"he": "he", "him": "him", "his": "his"},
}
# How often a line's words are drawn again, to find some that this chart has not used.
_TRIES = 4


def spin(wording: str, chance: Random) -> str:
    """Take one of each set of choices: "(a|the) cough" is "a cough" or "the cough"."""
    while "|" in wording:
        wording, count = _CHOICE.subn(lambda found: chance.choice(found[1].split("|")), wording)
        if not count:
            break
    return wording


def series(names: list[str]) -> str:
    return " and ".join(filter(None, (", ".join(names[:-1]), *names[-1:])))


class Note:
    """Nothing is in the record until `open` is called."""

    def __init__(
        self,
        life: Life,
        day: date,
        *,
        is_call: bool = False,
        department: str | None = None,
        follows: ChartItem | None = None,
    ) -> None:
        """`follows` is a source visit's diagnosis, if the whole note descends from it."""
        self._parents = (follows.item_id,) if follows else ()
        self.life, self.day, self.age = life, day, life.record.age_on(day)
        hospital, patient_id = life.hospital, life.record.patient.patient_id
        encounter_id = integer_id("encounter", patient_id, "routine", day, is_call)
        people = hospital.people
        department = department or people.department("outpatient", self.age, None, patient_id)
        self.visit = Visit(
            encounter_id=encounter_id,
            patient_id=patient_id,
            start=start_on(encounter_id, day, is_booked=True, can_move=False),
            encounter_type="telehealth" if is_call else "follow_up" if follows else "outpatient",
            department=department,
            attending=people.clinician(
                department, hospital.settings.seed, seeded("rota", patient_id)
            ),
            question_id=None,
            follows_encounter_id=follows.encounter_id if follows else None,
            concept_id=follows.concept_id if follows else None,
            note_type="phone" if is_call else "office",
        )
        self._near = life.limits.evidence_near(day)
        self.evidence = self._near | life.limits.lasting_evidence
        # The tests by which a listed condition is followed. A far-off label does not bar them.
        self.followed_by: set[str] = set()
        self.words = {"side": self.chance("side").choice(("left", "right"))}
        self.words |= _PRONOUNS[life.record.patient.sex]
        self._said: set[str | None] = set()
        self._bookings: list[tuple[float, str, ChartItem]] = []
        self.measured: dict[str, ChartItem] = {}
        self.ordered: set[str] = set()
        self.continued: set[str] = set()

    def open(self) -> None:
        self.life.record.visits.append(self.visit)
        self.life.calendar.close(self.day - timedelta(3), self.day + timedelta(3))

    def chance(self, *purpose: object) -> Random:
        return seeded("routine", self.visit.encounter_id, *purpose)

    @cached_property
    def silent(self) -> frozenset[str]:
        """What a label, or any of the patient's problems, keeps this note from calling normal."""
        return self.life.limits.rule.silence(self.visit, []).concepts | self.evidence

    def fits(self, what: Fitting) -> bool:
        return self.life.limits.fits(what, self.day, self.evidence)

    def can_tell(self, script: Script, diagnosis: str) -> bool:
        """Whether all that the script cannot do without may be said, measured and prescribed."""
        lines = filter(None, (script.complaint, *script.history, *script.exam))
        needed = [each.has for each in lines if each.has and each.chance == 1]
        return (
            self.fits(script)
            and self.evidence.isdisjoint(needed)
            and self.life.limits.never_before(self.day).isdisjoint(
                self.life.clinical.closure(needed)
            )
            and not any(self.is_tied(name) for name in script.results)
            and all(self._prescription(e, diagnosis) for e in script.plan if e.required)
        )

    def is_tied(self, lab_id: str) -> bool:
        lab = self.life.hospital.part(Results).labs[lab_id]
        evidence = self._near if lab_id in self.followed_by else self.evidence
        return not evidence.isdisjoint((lab.high, lab.low))

    def add(self, kind: str, section: str, phrase: str, rule: str, **columns: Any) -> ChartItem:
        columns.setdefault("derived_from", self._parents)
        return self.life.record.add(
            self.visit, kind=kind, section=section, phrase=phrase, rule=f"routine_{rule}", **columns
        )

    def reason(self, wording: str | None, **words: str) -> None:
        """With no wording, the note's first symptom is its reason."""
        self.words |= words
        if wording:
            phrase = self._worded(wording, self.chance("reason"))
            self.add("encounter", "chief_complaint", phrase, "reason")

    def tell(
        self, script: Script, rule: str, own: Iterable[str] = (), key: str = ""
    ) -> list[ChartItem]:
        """Write the history, examination and results, and return what was found.

        `own` are findings of the script's own disease, which it may deny. A note says a line once
        for each `key`.
        """
        chance, found = self.chance(rule, "tell", len(self._said)), []
        lines = [("hpi", each) for each in (script.complaint, *script.history) if each]
        lines += [("physical_exam", each) for each in script.exam]
        lines += [("labs", each) for each in script.office_tests]
        for section, line in lines:
            words = f"{key if section == 'hpi' else ''}{line.say}"
            topic = line.has or line.denies or line.topic or words
            is_new = chance.random() < line.chance and topic not in self._said
            if is_new and self._may_say(line, frozenset(own)):
                self._said |= self.life.clinical.lineage(line.has) if line.has else {topic}
                item = self._state(line, section, rule, chance)
                found += [item] if line.has else []
        return found + self.measure(script.results)

    def _may_say(self, line: Line, own: frozenset[str]) -> bool:
        concept = line.has or line.denies
        if concept in self.evidence or not self.fits(line):
            return False
        if line.once and line.say in self.life.said:
            return False
        # A finding is not called absent or normal where another of the patient's problems gives it.
        against = (line.denies, *line.about)
        return not any(
            each in self._said or (each in self.silent and each not in own)
            for each in against
            if each
        )

    def _state(self, line: Line, section: str, rule: str, chance: Random) -> ChartItem:
        concept = line.has or line.denies
        if line.steady:
            chance = self.life.chance("steady", line.say)
        phrase = self._line(line, chance)
        if section == "hpi" and not (concept or line.when):
            return self.add("narrative", section, _sentence(phrase), rule)
        written = {name: getattr(line, name) for name in _ATTRIBUTES}
        return self.add(
            _KINDS[section],
            section,
            phrase,
            rule,
            concept_id=concept,
            assertion="absent" if line.denies else "present",
            system=line.system,
            side=self.words["side"] if "$side" in (line.say or "") else None,
            **{name: self._worded(each, chance) for name, each in written.items() if each},
        )

    def _line(self, line: Line, chance: Random) -> str:
        wording = line.say or self.life.name(line.has or line.denies or line.concept or "")
        phrase, said = self._worded(wording, chance), self.life.said
        for _ in range(0 if line.steady or line.system else _TRIES):
            phrase = self._worded(wording, chance) if phrase in said else phrase
        said |= {line.say, phrase}
        return phrase

    def narrate(self, wording: str, rule: str, **columns: Any) -> None:
        phrase = _sentence(self._worded(wording, self.chance(rule, len(self.life.said))))
        self.life.said.add(phrase)
        self.add("narrative", "hpi", phrase, rule, **columns)

    def _worded(self, wording: str, chance: Random) -> str:
        text = spin(wording, chance)
        return Template(text).safe_substitute(self.words) if "$" in text else text

    def measure(self, spans: dict[str, str]) -> list[ChartItem]:
        results, amounts = self.life.hospital.part(Results), {}
        for name, span in spans.items():
            if name not in self.measured and not self.is_tied(name):
                amounts[name] = self.life.value(name, span, self.visit.encounter_id)
        pressure = "/".join(amounts.get(each, "") for each in _PRESSURES)
        for name, amount in amounts.items():
            if name not in _PRESSURES or amounts.keys() >= set(_PRESSURES):
                system = self.life.library.pregnancy.examined.get(name)
                section = "vitals" if results.labs[name].vital else "labs"
                self.measured[name] = results.add(
                    self.life.record,
                    self.visit,
                    name,
                    float(amount),
                    "physical_exam" if system else section,
                    pressure if name in _PRESSURES else amount,
                    self._parents,
                    system=system,
                )
        return [self.measured[name] for name in amounts if name in self.measured]

    def heading(self, concept_id: str, rule: str, phrase: str = "", **columns: Any) -> ChartItem:
        columns = {"icd10cm": self.life.clinical.code(concept_id), **columns}
        phrase = phrase or self.life.name(concept_id)
        return self.add("problem", "assessment", phrase, rule, concept_id=concept_id, **columns)

    def explain(self, under: ChartItem, found: list[ChartItem]) -> None:
        """Cite the first symptom, the first sign and the first result that is out of range."""
        telling = [each for each in found if each.kind != "result" or each.meaning_id]
        firsts = {each.kind: each for each in reversed(telling)}
        # A long description makes the sentence hard to follow, and the examination has it already.
        heads = [each.phrase.partition(",")[0] for each in firsts.values()]
        if len(firsts) > 1 and all(
            " and " not in e and len(e.split()) <= CITED_WORDS for e in heads
        ):
            self.add(
                "reasoning",
                "assessment",
                under.phrase,
                "reasoning",
                concept_id=under.concept_id,
                problem_id=under.item_id,
                derived_from=tuple(each.item_id for each in telling if each in firsts.values()),
            )

    def plan(self, script: Script, under: ChartItem, rule: str) -> None:
        chance = self.chance(rule, "plan", under.phrase, len(self._said))
        for line in script.plan:
            key = line.say or line.concept
            if chance.random() >= line.chance or (key and key in self._said) or not self.fits(line):
                continue
            if (line.once and line.say in self.life.said) or key in self.ordered:
                continue
            self._said.add(key)
            if key and line.kind == "order":
                self.ordered.add(key)
            if not line.drug:
                phrase = self._line(line, chance)
                self.add(
                    line.kind or "advice",
                    "plan",
                    phrase if line.kind else _sentence(phrase),
                    rule,
                    concept_id=line.concept,
                    problem_id=under.item_id,
                    status="done" if line.kind == "procedure" else None,
                )
            elif given := self._prescription(line, under.concept_id or ""):
                self._give_course(given, line.days, under)
        if script.follow_up:
            self.book(under, self._worded(script.follow_up, chance))

    def _prescription(self, line: Line, diagnosis: str) -> Prescription | None:
        life = self.life
        safe = (e for e in line.drug if life.limits.may_take(e, self.day, for_good=False))
        given = (life.prescribe(each, self.day, diagnosis, route=line.route) for each in safe)
        return next(filter(None, given), None)

    def _give_course(self, given: Prescription, days: int | None, under: ChartItem) -> None:
        lasts = days or UNTOLD_COURSE_DAYS
        row = self.life.add_drug(
            given,
            self.visit.encounter_id,
            "routine",
            start=self.day,
            stop=self.day + timedelta(lasts),
            stop_reason="completed",
        )
        duration = f"{lasts // 7} weeks" if lasts > 14 and lasts % 7 == 0 else f"{lasts} days"
        self.drug(row, "start", under, duration=duration if days else None)

    def drug(self, row: StateItem, status: str, under: ChartItem, **columns: Any) -> None:
        regimen = {name: getattr(row, name) for name in ("dose", "route", "frequency")}
        self.add(
            "medication",
            "plan",
            row.name,
            "drug",
            concept_id=row.concept_id,
            state_id=row.item_id,
            status=status,
            problem_id=under.item_id,
            **regimen,
            **columns,
        )

    def book(self, under: ChartItem, when: str, days: float = YEAR) -> None:
        """Ask for a next visit. The note ends with the soonest that was asked for."""
        self._bookings.append((days, when, under))

    def close(self) -> None:
        if self._bookings:
            _, when, under = min(self._bookings, key=lambda each: each[0])
            department = self.visit.department
            self.add(
                "follow_up", "plan", department, "follow_up", problem_id=under.item_id, when=when
            )


def _sentence(text: str) -> str:
    return _OPENING.sub(lambda found: found[0].upper(), text)
