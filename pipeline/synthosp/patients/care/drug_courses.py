"""Give each drug of an episode its course: its steps, its end, and what must go with it."""

from dataclasses import replace
from datetime import date, timedelta

from synthosp.patients.care.doses import Doses, amount_of, dose_of
from synthosp.patients.care.episode import Episode
from synthosp.patients.care.prescribing import Prescriber
from synthosp.patients.care.recap import RECENT_OPERATION_DAYS
from synthosp.patients.care.tapers import (
    BONE_LOSS_DAYS,
    FULL_DOSE_DAYS,
    NEEDS_TAPER_DAYS,
    SUPPRESSIVE_MG,
    Tapers,
)
from synthosp.patients.care.words import interval
from synthosp.schema.care import Line, Step
from synthosp.schema.chart import StateItem, Visit
from synthosp.schema.record import ChartItem

# One that was given in hospital for longer than this, or this long by vein, is tapered at home.
BURST_DAYS = 5


class DrugCourses:
    def __init__(self, episode: Episode, prescriber: Prescriber, doses: Doses) -> None:
        self._episode, self._prescriber, self._doses = episode, prescriber, doses
        self._rules, self._is_among = episode.course_rules, episode.library.is_among
        self._tapers = Tapers(episode, prescriber.body)
        self._settled: set[str] = set()
        self._provided_for: set[str] = set()
        # The tests that the patient's operations make necessary.
        self.monitor: list[Line] = []

    def order(self, visit: Visit, lines: tuple[Line, ...], under: ChartItem) -> None:
        episode = self._episode
        for line in filter(episode.patient.applies, lines):
            # A second course is of the drug that the patient had for the first.
            had = {each.concept_id for each in self._prescriber.started()}
            used = [each for each in line.options if each in had]
            if used and line.options[0] not in had:
                line = line.model_copy(update={"options": tuple(used), "dose": None, "steps": ()})
            drug = line.options[0]
            if not self._is_among(drug, ("vaccine",)):
                self._prescriber.order(visit, line, under, is_acute=False)
            elif any(each.stated("vaccines") == "missed" for each in episode.later) or any(
                each.concept_id == drug for each in self._prescriber.started()
            ):
                continue
            elif drug not in self._provided_for and not self._prescriber.is_barred(drug):
                self._provided_for.add(drug)
                name = episode.name(drug)
                episode.write(visit, "immunization", name, "vaccine", under=under, concept_id=drug)

    def after_operations(self, visit: Visit, under: ChartItem) -> None:
        """Start what the operations of this episode, and of its story, have made necessary."""
        episode = self._episode
        own = {each.encounter_id for each in episode.visits()}
        done = episode.clinical.closure(
            each.concept_id
            for each in episode.record.state
            if each.kind in ("surgery", "procedure") and each.origin == "plan"
            if each.encounter_id in own
        )
        done |= episode.clinical.closure(
            each.concept_id
            for each in episode.record.state
            if each.kind == "surgery" and each.encounter_id == episode.visit.encounter_id
            if each.start and (episode.day - each.start).days <= RECENT_OPERATION_DAYS
        )
        # The story's own operation may have no date, so it gets only what is needed for good.
        undated = episode.clinical.closure(
            each.concept_id
            for each in episode.patient.affirmed
            if each.concept_id and (each.kind, each.section) == ("procedure", "hpi")
            if each.days_ago is None and each.status != "planned"
        )
        for operation, needs in self._rules.after_operation.items():
            if operation in done | undated and operation not in self._provided_for:
                self._provided_for.add(operation)
                lines = tuple(e for e in needs.home if operation in done or e.is_long_term)
                self.order(visit, lines, under)
                self.monitor += needs.monitor
                for sentence in needs.advice:
                    episode.advise(visit, sentence, under)

    def end_hospital_drugs(self, visit: Visit) -> None:
        episode, day = self._episode, visit.start.date()
        started = self._prescriber.started()
        for drug in self._prescriber.active(day):
            is_drip = drug.route == "IV" and (drug.frequency or "").startswith("continuous")
            # An infusion that the question was giving on the ward was for an illness that is over.
            is_drip |= (
                episode.place == "ward"
                and drug.route == "IV"
                and drug not in started
                and not (drug.frequency or "").startswith("every")
            )
            # Nobody goes home with a line for one more day of it.
            is_drip |= drug.route == "IV" and bool(drug.stop and (drug.stop - day).days <= 1)
            is_drip |= bool(drug.stop) and drug.concept_id in self._rules.weaned
            if is_drip or self._is_among(drug.concept_id, self._rules.hospital_only):
                episode.change_state(drug, stop=day, stop_reason="completed")

    def bridge_steroid(self, visit: Visit, under: ChartItem) -> None:
        """Send a long course of steroid home by mouth, unless the plan has already done so."""
        episode, day = self._episode, visit.start.date()
        for drug in self._prescriber.started():
            days = (day - (drug.start or day)).days
            is_long = days > BURST_DAYS or (days == BURST_DAYS and drug.route == "IV")
            oral = episode.rules.by_mouth.get(drug.concept_id, drug.concept_id)
            is_cut = drug.stop == day and not self._stepped_line(drug, day)
            if is_cut and is_long and oral in self._rules.steroids:
                line = Line(options=(oral,), route="PO", days=NEEDS_TAPER_DAYS)
                self._prescriber.order(visit, line, under, is_acute=False)

    def bridge_to(self, day: date) -> None:
        """A drug that prepares for an operation lasts until it, though its day has slipped."""
        episode = self._episode
        is_first = not episode.progress.was_operated
        planned = episode.plan.operation.days if episode.plan.operation and is_first else None
        for drug in self._prescriber.started():
            length = drug.start and drug.stop and (drug.stop - drug.start).days
            is_ready = planned and length == planned and not self._doses.is_scheduled(drug)
            if is_ready and drug.stop and drug.stop < day and drug.stop_reason == "completed":
                episode.change_state(drug, stop=day)

    def end_cytotoxics(self) -> None:
        """A cytotoxic infusion that the question chose is a part of a regimen, and no home drug."""
        episode = self._episode
        for drug in self._prescriber.started() if episode.is_cancer else ():
            if self._is_among(drug.concept_id, self._rules.cytotoxic) and drug.route != "PO":
                bare = {"dose": None, "route": None, "frequency": None}
                stop = (drug.start or episode.day) + timedelta(1)
                episode.change_state(drug, stop=stop, stop_reason="completed", **bare)
                self._prescriber.reword(drug, duration=None, **bare)

    def carry_over(self, visit: Visit) -> None:
        """A drug that goes home just as it was given in hospital is continued, and not started."""
        day, started = visit.start.date(), self._prescriber.started()
        given = {(e.concept_id, e.dose, e.route, e.frequency) for e in started if e.stop == day}
        items = self._episode.record.items
        for drug in (each for each in started if each.encounter_id == visit.encounter_id):
            if (drug.concept_id, drug.dose, drug.route, drug.frequency) not in given:
                continue
            left = self._prescriber.time_left(drug.stop, day) if drug.stop else None
            for place, item in enumerate(items):
                if item.state_id == drug.item_id and item.status == "start":
                    items[place] = replace(item, status="continue", duration=left)

    def settle(self, visit: Visit, under: ChartItem) -> None:
        """Lay out the later doses of each drug that the patient leaves this visit with."""
        day = visit.start.date()
        started = self._prescriber.started()
        for drug in [*started, *self._prescriber.active(day)]:
            if drug.item_id in self._settled or self._doses.is_scheduled(drug):
                continue
            self._settled.add(drug.item_id)
            line = self._stepped_line(drug, day) if drug in started else None
            ends, steps = self._steps_of(drug, line) if line else self._tapers.usual(drug, day)
            if ends and not line:
                self._prescriber.reword(drug, duration=interval((ends - (drug.start or day)).days))
            if ends and steps:
                self._lay_out(visit, drug, max(ends, day), steps, under)
        self._doses.advance(day)

    def _stepped_line(self, drug: StateItem, day: date) -> Line | None:
        """The plan's line with steps that this drug was started by."""
        episode, length = self._episode, drug.stop and drug.start and (drug.stop - drug.start).days
        lines = (
            line
            for problem in episode.problems
            for line in (*problem.plan.home, *problem.plan.later, *problem.plan.acute)
            if drug.is_active(day) or line in problem.plan.acute
            if line.steps and episode.patient.applies(line)
            if line.days == length and drug.route in (line.route, None)
            if any(episode.library.are_doubles(drug.concept_id, each) for each in line.options)
        )
        return self._prescriber.resumed_line(drug) or next(lines, None)

    def _steps_of(self, drug: StateItem, line: Line) -> tuple[date | None, list[Step]]:
        """The line's steps, in proportion if the patient's first dose is not the line's."""
        is_first = drug.concept_id == line.options[0]
        if is_first and drug.dose == line.dose:
            return drug.stop, list(line.steps)
        own, first = amount_of(drug.dose), amount_of(line.dose)
        amounts = [amount_of(each.dose) for each in line.steps]
        if own and first and all(amounts) and (is_first or drug.concept_id in self._rules.steroids):
            sizes = [own[0] * each[0] / first[0] for each in amounts if each]
            return drug.stop, [
                step.model_copy(update={"dose": dose_of(size, own[1])})
                for step, size in zip(line.steps, sizes, strict=True)
            ]
        # Another drug than the line's first keeps its one dose for the whole course.
        total = (line.days or 0) + sum(each.days or 0 for each in line.steps)
        days = total if line.steps[-1].days else None
        stop = drug.start + timedelta(days) if drug.start and days else None
        self._episode.change_state(drug, stop=stop, stop_reason="completed" if stop else None)
        self._prescriber.reword(drug, duration=interval(days) if days else None)
        return None, []

    def _lay_out(
        self, visit: Visit, drug: StateItem, ends: date, steps: list[Step], under: ChartItem
    ) -> None:
        episode, day = self._episode, visit.start.date()
        self._doses.schedule(drug, ends, steps, visit)
        if ends <= day and len(steps) > 1:
            # The first dose ended in hospital, so the patient leaves on the second.
            self._doses.advance(day)
            same = (e for e in self._prescriber.active(day) if e.concept_id == drug.concept_id)
            drug = next(each for each in same if self._doses.is_scheduled(each))
            ends, steps = drug.stop or day, steps[1:]
        sentence = self._tapers.in_words(drug, steps)
        items = episode.record.items
        said = [e for e in episode.record.items_of(visit) if e.state_id == drug.item_id]
        said = [each for each in said if each.section == "plan"]
        if not said:
            self._prescriber.go_on(visit, episode.change_state(drug), under)
        elif said[-1].status == "continue":
            items[items.index(said[-1])] = replace(
                said[-1], duration=self._prescriber.time_left(ends, day)
            )
        after = items.index(next(e for e in reversed(items) if e.state_id == drug.item_id))
        heading = next(e for e in items if e.item_id == (items[after].problem_id or under.item_id))
        episode.write(visit, "advice", sentence, "steps", under=heading)
        # The schedule reads on from its drug's own line.
        items.insert(after + 1, items.pop())
        self._protect(visit, drug, (ends - day).days, steps, heading)

    def _protect(
        self, visit: Visit, drug: StateItem, days: int, steps: list[Step], under: ChartItem
    ) -> None:
        """Prophylaxis for as long as a steroid's dose calls for it."""
        if not (strength := self._tapers.prednisone_mg(drug, drug.dose, drug.frequency)):
            return
        high = days * (strength >= SUPPRESSIVE_MG) + sum(
            each.days or 0
            for each in steps
            if self._tapers.prednisone_mg(drug, each.dose, each.frequency) >= SUPPRESSIVE_MG
        )
        total = days + sum(each.days or 0 for each in steps) if steps[-1].days else None
        lines = []
        if high >= FULL_DOSE_DAYS:
            self._episode.advise(visit, self._episode.say("steroid_checks", drug=drug.name), under)
            lines.append(self._rules.against_pneumocystis.model_copy(update={"days": high}))
        if total is None or total >= BONE_LOSS_DAYS:
            length = {"days": total, "is_long_term": total is None}
            lines.append(self._rules.for_bones.model_copy(update=length))
        for line in lines:
            if any(not self._prescriber.is_barred(e, is_acute=False) for e in line.options):
                self.order(visit, (line,), under)
