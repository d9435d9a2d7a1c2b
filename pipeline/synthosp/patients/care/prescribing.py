"""Start the drugs of one episode: none doubled, and none that the patient must not have."""

from datetime import date, timedelta
from typing import Any

from synthosp.patients.body import Body
from synthosp.patients.care.bars import acts_locally, has_failed, is_barred, is_needless
from synthosp.patients.care.drug_list import DrugList
from synthosp.patients.care.episode import Episode
from synthosp.patients.care.library import Stop
from synthosp.patients.care.precautions import add_precautions
from synthosp.patients.care.regimens import Regimens, is_daily_infusion, is_less
from synthosp.patients.care.words import interval
from synthosp.patients.formulary import Prescription
from synthosp.schema.care import Line
from synthosp.schema.chart import StateItem, Visit
from synthosp.schema.record import ChartItem


class Prescriber(DrugList):
    def __init__(self, episode: Episode, body: Body) -> None:
        super().__init__(episode)
        self.body = body
        self._clinical, self._library = episode.clinical, episode.library
        self._rules, self.regimens = episode.rules, Regimens(episode, body, self.started)
        # The drugs that the question gave or chose, and that no line of the plan allows for.
        self.off_plan: list[str] = []
        self._acute_doses: list[str] = []
        self._lines: dict[str, Line] = {}
        self._resumed: list[Line] = []

    def is_barred(self, drug: str, *, is_acute: bool = True, route: str | None = None) -> bool:
        started = [each.concept_id for each in self.started()]
        return bool(self.stop_rule(drug, route)) or is_barred(
            self._episode, drug, started=started, is_acute=is_acute, route=route
        )

    def can_start(self, drug: str, line: Line) -> bool:
        """Whether it is on sale, is safe to take at home, and has not already failed."""
        found = self.regimens.prescription(drug, line, self._episode.day, False)
        return bool(
            found
            and not self.is_barred(drug, is_acute=False, route=found.route)
            and not has_failed(self._episode, drug, is_acute=False)
        )

    def stop_rule(self, drug: str, route: str | None = None) -> Stop | None:
        """The rule by which this patient must not go on with a drug."""
        patient, diagnosis = self._episode.patient, self._episode.story.diagnosis
        holding = (
            rule
            for name, rule in self._rules.stops.items()
            if name in self._clinical.lineage(drug) and not patient.has(rule.unless)
            if patient.has(rule.has)
            or self._library.is_among(diagnosis, rule.diagnosis)
            or (patient.gfr is not None and patient.gfr < rule.gfr_below)
        )
        return None if acts_locally(self._episode, drug, route) else next(holding, None)

    def order(self, visit: Visit, line: Line, under: ChartItem, *, is_acute: bool) -> None:
        """Give the first of a line's drugs that is safe, unless the patient has its like."""
        episode, library, day = self._episode, self._library, visit.start.date()
        if not episode.patient.applies(line) or self._is_other_regimen(line, day):
            return
        if is_needless(episode, line):
            return
        alike = [each for each in self.active(day) if self._stands_for(each, line, is_acute)]
        # The lines of one list are meant to be given together.
        lists = [e for each in episode.problems for e in (each.plan.acute, each.plan.home)]
        partners = [e for each in lists if line in each for e in each if e != line]
        partners = list(filter(episode.patient.applies, partners))
        alike = [
            each
            for each in alike
            if self._lines.get(each.item_id) not in partners
            or self._clinical.are_kin(each.concept_id, line.options[0])
        ]
        is_carried = library.is_among(line.options[0], episode.patient.safety.carried)
        if not is_acute and (line.days or line.is_long_term or is_carried):
            # One dose in the emergency department is no prescription.
            alike = [each for each in alike if each.item_id not in self._acute_doses]
        if started := [each for each in alike if each.item_id in self.started_ids]:
            if line.is_long_term and not is_acute:
                self._keep_for_good(started, line)
            return
        line = self._after_titration(line)
        substitutes = (
            each
            for broader in episode.hospital.ontology.lineage(line.options[0])
            for each in self._rules.substitutes.get(broader, ())
        )
        # A second dose is of the drug that the question gave first.
        repeats = [
            each.concept_id
            for each in (episode.record.state if line.days == 0 and not is_acute else ())
            if (each.encounter_id, each.frequency) == (episode.visit.encounter_id, "once")
            if library.are_doubles(each.concept_id, line.options[0])
        ]
        safe = (
            found
            for each in (*repeats, *line.options, *substitutes)
            if (found := self.regimens.prescription(each, line, day, is_acute))
            and not self.is_barred(found.concept_id, is_acute=is_acute, route=found.route)
            # A fentanyl patch is no stand-in for a few tablets.
            and (found.route != "transdermal" or each in line.options)
        )
        failed = [each for each in line.options if has_failed(episode, each, is_acute=is_acute)]
        untried = [each for each in safe if each.concept_id not in failed]
        # A drug with no dose for this age is seldom given at this age.
        prescription = min(untried, key=lambda each: not each.dose, default=None)
        if failed and not prescription and not is_acute:
            sentence = episode.say("did_not_help", drug=episode.name(failed[0]))
            episode.advise(visit, sentence, under)
            return
        for own in (each for each in alike if each not in episode.progress.held or not is_acute):
            if not self._gives_way(visit, own, prescription, under, is_acute, line.is_long_term):
                self._go_on_with(visit, own, prescription, line, under)
                return
        if prescription:
            if not is_acute and line.days and self._is_only_antiplatelet(prescription, partners):
                line = line.model_copy(update={"days": None, "is_long_term": True})
            self.start(visit, prescription, line, under, is_acute=is_acute)
        elif library.is_among(line.options[0], self._rules.needs_alternative):
            sentence = episode.say("needs_alternative", drug=episode.name(line.options[0]))
            episode.write(visit, "advice", sentence, "needs_alternative", under=under)

    def _after_titration(self, line: Line) -> Line:
        """A titration that began in hospital goes on from its next step, and skips none."""
        is_titration = line.steps and not line.steps[-1].days and line in self._lines.values()
        if not is_titration or self._library.is_among(line.options[0], self._rules.tapered):
            return line
        step, *rest = line.steps
        dosing = {"dose": step.dose, "frequency": step.frequency or line.frequency}
        course = {"steps": tuple(rest), "days": step.days, "is_long_term": not rest}
        self._resumed.append(line.model_copy(update=dosing | course))
        return self._resumed[-1]

    def resumed_line(self, drug: StateItem) -> Line | None:
        """What is left of the titration that this row takes up again, if it has further steps."""
        line = self._lines.get(drug.item_id)
        return line if line and line.steps and line in self._resumed else None

    def _keep_for_good(self, started: list[StateItem], line: Line) -> None:
        """An alert's short course, such as potassium, does not stand in for a lasting drug."""
        lists = (each.plan.home for each in self._episode.problems[1:])
        short_courses = [each for home in lists for each in home]
        for drug in started:
            if drug.concept_id in line.options and self._lines.get(drug.item_id) in short_courses:
                self._episode.change_state(drug, stop=None, stop_reason=None)
                self.reword(drug, duration=None)

    def _is_only_antiplatelet(self, drug: Prescription, partners: list[Line]) -> bool:
        """Whether the lifelong aspirin that should outlast this drug is barred."""
        return self._library.is_among(drug.concept_id, ("antiplatelet",)) and any(
            each.is_long_term and each.options == ("aspirin",) and self.is_barred("aspirin")
            for each in partners
        )

    def _overlap(self, visit: Visit, drug: Prescription, under: ChartItem) -> None:
        """Cover the days that a drug takes to act, as heparin does for warfarin."""
        episode, day = self._episode, visit.start.date()
        line = episode.patient.safety.overlaps.get(drug.concept_id)
        if not line or not episode.patient.applies(line):
            return
        others = (e for e in self.active(day) if e.concept_id != drug.concept_id)
        alike = (e for e in others if self._library.are_doubles(e.concept_id, line.options[0]))
        cover = next((each.name for each in alike if each.route != "PO"), None)
        found = self.regimens.prescription(line.options[0], line, day, False)
        if not cover and found and not self.is_barred(found.concept_id, is_acute=False):
            self.start(visit, found, line, under, is_acute=False)
            cover = found.name
        key = "overlap" if cover else "overlap_unnamed"
        episode.advise(visit, episode.say(key, drug=drug.name, cover=cover or ""), under)

    def _stands_for(self, own: StateItem, line: Line, is_acute: bool) -> bool:
        """Whether a drug that the patient has does the work of a line."""
        story, lineage = self._episode.story, self._clinical.lineage(own.concept_id)
        is_known = story.plan == "known" or story.is_old
        is_upkeep = is_known and not is_acute and own.item_id not in self.started_ids
        classes = lineage & self._episode.patient.safety.maintenance if is_upkeep else frozenset()
        if own.concept_id in story.answer:
            # The answer's mirtazapine is the antidepressant, though no list pairs it with an SSRI.
            classes |= lineage & self._episode.patient.safety.maintenance & self._rules.regimens
        # Amlodipine is like diltiazem, but does not do the work of `metoprolol|diltiazem`.
        alike = line.options if own.item_id in self.started_ids else line.options[:1]
        return any(self._library.are_doubles(own.concept_id, each) for each in alike) or any(
            self._clinical.are_kin(own.concept_id, each) or self._library.is_among(each, classes)
            for each in line.options
        )

    def _go_on_with(
        self, visit: Visit, own: StateItem, new: Prescription | None, line: Line, under: ChartItem
    ) -> None:
        """Continue the patient's own drug, at a higher dose if this disease needs one."""
        episode = self._episode
        is_steroid = self._library.is_among(own.concept_id, self._rules.tapered)
        is_weaker = line.dose and line.is_long_term and own.concept_id not in line.options
        if new and is_weaker and self._library.is_among(own.concept_id, ("statin",)):
            self.stop(visit, own, "replaced", under)
            self.start(visit, new, line, under, is_acute=False)
        elif not new or not (line.dose or is_steroid) or not is_less(own, new):
            self.mention(visit, own, "continue", under)
        elif line.is_long_term or (line.steps and (own.stop or not line.steps[-1].days)):
            episode.change_state(own, stop=visit.start.date(), stop_reason="replaced")
            self.start(visit, new, line, under, is_acute=False, status="change")
        else:
            dose = f"{new.dose} {new.frequency}"
            episode.advise(visit, episode.say("raise_for_a_time", drug=own.name, dose=dose), under)

    def _is_other_regimen(self, line: Line, day: date) -> bool:
        chosen = (e.concept_id for e in self.active(day) if e.concept_id in self.off_plan)
        classes = self._clinical.closure(chosen) & self._rules.regimens
        return self._library.is_among(line.options[0], classes)

    def _gives_way(
        self,
        visit: Visit,
        own: StateItem,
        new: Prescription | None,
        under: ChartItem,
        is_acute: bool,
        is_long_term: bool,
    ) -> bool:
        """Whether a drug that the patient came with is held or stopped for a like one."""
        episode = self._episode
        if new and is_acute and new.days == 0:
            return True
        if not new or (new.concept_id == own.concept_id and new.route == own.route):
            return False
        if is_acute and is_long_term:
            self.stop(visit, own, "replaced", under)
            return True
        if is_acute and episode.is_admitted:
            self.hold(visit, own, under, is_told=new.concept_id != own.concept_id)
            return True
        if (
            own.stop
            and own.start
            and self._library.is_among(own.concept_id, self._rules.anti_infectives)
        ):
            self.stop(visit, own, "replaced", under)
            return True
        return is_acute and new.route != own.route

    def start(
        self,
        visit: Visit,
        found: Prescription,
        line: Line,
        under: ChartItem,
        *,
        is_acute: bool,
        mention_ids: tuple[str, ...] = (),
        told: ChartItem | None = None,
        status: str = "start",
    ) -> None:
        episode, day = self._episode, visit.start.date()
        days = self.regimens.length(found, line, day, is_acute)
        earlier = [each for each in self.started() if each.concept_id == found.concept_id]
        is_spent = days is not None and days < 0
        is_for_hospital = not is_acute and is_daily_infusion(found) and line.days is None
        is_given_already = earlier and line not in episode.plan.later
        if is_spent or (is_given_already and (days == 0 or is_for_hospital)):
            return
        is_single = days == 0 and found.frequency and not found.frequency.startswith("continuous")
        dosing = {
            "dose": found.dose,
            "route": found.route,
            "frequency": "once" if is_single else found.frequency,
        }
        stop = None if days is None else day + timedelta(max(days, 1))
        if days == 0 and episode.progress.discharge:
            stop = min(day + timedelta(1), max(episode.progress.discharge, day))
        state = episode.add_state(
            visit,
            "medication",
            found.concept_id,
            mention_ids=mention_ids,
            stop=stop,
            stop_reason="completed" if stop else None,
            rxnorm=found.rxnorm,
            **dosing,
        )
        self.started_ids.append(state.item_id)
        self._lines[state.item_id] = line
        self._acute_doses += [state.item_id] * (is_acute and days == 0)
        is_open = not days or (is_acute and line.days is None)
        is_given = days == 0 and self._is_at_hand(visit, found, is_told=bool(mention_ids))
        columns: dict[str, Any] = dosing | {
            "concept_id": found.concept_id,
            "state_id": state.item_id,
            "status": "given" if is_given else status,
            "duration": None if is_open or not days else _duration(days),
        }
        if told:
            episode.adopt(told, under, **columns)
        else:
            episode.write(visit, "medication", found.name, "drug", under=under, **columns)
        if not earlier and not mention_ids:
            self._overlap(visit, found, under)
            add_precautions(episode, visit, found, under)
        if self._library.is_among(found.concept_id, self._rules.anti_infectives):
            self._end_failed_courses(visit, found.concept_id, under)
        if days != 0:
            self._stop_clashes(visit, found.concept_id, under)

    def _is_at_hand(self, visit: Visit, drug: Prescription, *, is_told: bool) -> bool:
        """Whether a single dose has been given by the time that the note is signed."""
        episode = self._episode
        if not is_told and visit.encounter_id == episode.visit.encounter_id:
            is_sent_in = episode.place == "clinic" and episode.is_admitted
            waiting = episode.patient.safety.given_after_tests
            if is_sent_in or self._library.is_among(drug.concept_id, waiting):
                return False
        return episode.place != "clinic" or drug.route != "PO"


def _duration(days: int) -> str:
    return interval(days) if days > 21 else f"{days} day{'s' * (days > 1)}"
