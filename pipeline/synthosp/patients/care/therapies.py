"""The therapies of a plan, one after another: those before its operation, then those after."""

from datetime import date, timedelta

from synthosp.patients.care.advice import was_tried
from synthosp.patients.care.course_rules import DONOR_DAYS, REST_DAYS
from synthosp.patients.care.episode import Episode
from synthosp.patients.care.operations import OLDEST_ELECTIVE, contradicts_later, operating_service
from synthosp.patients.care.progress import Operation
from synthosp.patients.care.recap import stated
from synthosp.patients.care.words import interval
from synthosp.schema.care import Line
from synthosp.schema.chart import Visit
from synthosp.schema.record import ChartItem

# A therapy that is longer than this gets one or two visits along the way.
UNWATCHED_DAYS, UNWATCHED_CANCER_DAYS = 190, 65
LONGEST_CANCER_GAP = 84


class Therapies:
    def __init__(self, episode: Episode) -> None:
        self._episode, plan = episode, episode.plan
        operation = episode.progress.operation
        is_elective = operation and not operation.is_done and not episode.is_in_stay(operation)
        is_first = is_elective and operation and not operation.is_chosen
        self._before = list(filter(self._is_due, plan.before_operation if is_first else ()))
        is_inoperable = not (operation or episode.progress.was_operated)
        after = plan.before_operation * is_inoperable + plan.therapy
        is_untreated = not (plan.operation or plan.therapy or plan.home or plan.later or operation)
        is_watched = episode.library.is_written(episode.story.diagnosis) and (
            plan.outlook != "grave" or plan.survival_months
        )
        if episode.is_cancer and is_untreated and not is_watched:
            after = (episode.course_rules.cancer_therapy,)
        self._after = list(filter(self._is_due, after))
        # The therapy that is under way, with its first and last day.
        self._current: tuple[Line, date, date] | None = None
        self._lasting: list[Line] = []
        self.has_begun = False

    def _surgeries(self, line: Line) -> list[str]:
        episode = self._episode
        named = (each for each, _ in stated(episode, self._name(line)))
        # A transplant of cells belongs in the surgical history too.
        is_transplant = episode.course_rules.says("waits", self._name(line))
        kinds = ("surgery", "procedure") if is_transplant and line.days == 0 else ("surgery",)
        return [each for each in named if episode.type_of(each) in kinds]

    def _is_due(self, line: Line) -> bool:
        episode, story = self._episode, self._episode.story
        is_too_old = episode.is_cancer and episode.patient.age > OLDEST_ELECTIVE
        if is_too_old or (story.plan == "conservative" and not episode.is_cancer):
            return False
        if was_tried(episode, self._name(line)):
            return False
        own = episode.progress.operation
        done = [e.concept_id for e in episode.record.state if e.kind == "surgery"]
        done += [own.concept_id] if own else []
        return episode.patient.applies(line) and not any(
            contradicts_later(episode, each) or each in done for each in self._surgeries(line)
        )

    def _name(self, line: Line) -> str:
        return self._episode.name(line.options[0])

    def _is_under_way(self, line: Line) -> bool:
        """Whether the question itself gave or chose it."""
        episode, story = self._episode, self._episode.story
        given = episode.clinical.closure([*story.takes, *story.receives, *story.answer])
        given |= episode.clinical.closure(story.procedures if line.is_long_term else ())
        named = (each for each, _ in stated(episode, self._name(line)))
        is_told = line.is_long_term or not self.has_begun
        return is_told and any(e in given and episode.is_treatment(e) for e in named)

    def _waiting(self) -> list[Line]:
        operation = self._episode.progress.operation
        return self._before if operation and not operation.is_done else self._after

    @property
    def precede_operation(self) -> bool:
        return bool(self._before or self._current)

    @property
    def are_over(self) -> bool:
        return not (self._before or self._after or self._current)

    @property
    def have_no_end(self) -> bool:
        return bool(self._lasting)

    def begin_in_hospital(self, visit: Visit, day: date) -> None:
        """Begin the first courses during the stay. A cancer's waits, unless it is always admitted."""
        episode, waiting = self._episode, self._waiting()
        is_elective = episode.is_cancer and episode.plan.disposition == "home"
        if is_elective or episode.progress.proof or episode.progress.operation:
            return
        while waiting and waiting[0].days != 0 and not self._current and day <= visit.start.date():
            if episode.course_rules.says("outpatient", self._name(waiting[0])):
                return
            line = waiting.pop(0)
            number, ends = (day - episode.day).days + 1, day + timedelta(line.days or 0)
            if line.days and ends <= visit.start.date():
                key = "course_therapy_done" + "_with" * bool(line.result)
                episode.narrate(visit, key, therapy=self._name(line), outcome=line.result)
                self.has_begun, day = True, ends
            else:
                episode.narrate(visit, "course_therapy", therapy=self._name(line), day=number)
                self._take(line, day)

    def begin_at_home(self, visit: Visit, under: ChartItem) -> None:
        """A therapy that needs no specialist starts when the patient goes home."""
        episode, waiting = self._episode, self._waiting()
        is_simple = episode.outlook == "resolves" or episode.follow_up()[0] in (
            episode.rules.primary_care,
            visit.department,
        )
        is_ready = not (episode.is_cancer or episode.progress.proof or episode.progress.operation)
        if is_simple and is_ready and waiting and waiting[0].days != 0:
            self.begin(visit, under)

    def _take(self, line: Line, day: date) -> None:
        self.has_begun = True
        if line.days is None:
            self._lasting.append(line)
            return
        waits = self._episode.course_rules.says("waits", self._name(line))
        days = line.days or (DONOR_DAYS if waits else 2 * REST_DAYS)
        self._current = (line, day, day + timedelta(days))

    def tell(self, visit: Visit) -> bool:
        """How the therapy that is under way has gone. True if that gives its outcome."""
        if not self._current:
            return False
        episode, (line, first, last) = self._episode, self._current
        day, name = visit.start.date(), self._name(line)
        if day < last - timedelta(3):
            if line.days:
                so_far = interval((day - first).days)
                episode.narrate(visit, "therapy_partway", therapy=name, interval=so_far)
                if episode.is_cancer and not episode.course_rules.says("outpatient", name):
                    episode.narrate(visit, "therapy_borne")
            else:
                episode.narrate(visit, "awaits_donor", treatments=name)
            return False
        episode.narrate(visit, "therapy_done" if line.days else "therapy_had", therapy=name)
        if line.result:
            is_felt = episode.course_rules.says("felt", line.result) and not episode.is_cancer
            key = "outcome_felt" if is_felt else "outcome_found"
            episode.narrate(visit, key, outcome=line.result)
        for each in self._surgeries(line)[: not line.days]:
            episode.add_state(visit, "surgery", each, start=max(first, day - timedelta(REST_DAYS)))
        self._current = None
        if (operation := episode.progress.operation) and not operation.is_done:
            operation.day = max(operation.day, day + timedelta(REST_DAYS))
        return bool(line.result)

    def go_on(self, visit: Visit, under: ChartItem) -> None:
        for line in self._lasting + ([self._current[0]] if self._current else []):
            if line.days != 0:
                self._write(visit, "therapy_continue", line, under)

    def begin(self, visit: Visit, under: ChartItem) -> None:
        """Start the next therapy, and any that goes on for good before it."""
        waiting = self._waiting()
        while waiting and not self._current:
            line = waiting.pop(0)
            if self._schedule(line, visit):
                return
            keys = {None: "therapy_start_long", 0: "therapy_once"}
            key = keys.get(line.days, "therapy_start")
            is_under_way = line.days != 0 and self._is_under_way(line)
            self._write(visit, "therapy_continue" if is_under_way else key, line, under)
            self._take(line, visit.start.date())

    def _schedule(self, line: Line, visit: Visit) -> bool:
        """A therapy that is one operation gets the notes of an operation."""
        episode, surgeries = self._episode, self._surgeries(line)
        current, day = episode.progress.operation, visit.start.date() + timedelta(REST_DAYS)
        is_single = line.days == 0 and len(surgeries) == 1 and (not current or current.is_done)
        if not is_single or episode.course_rules.says("waits", self._name(line)):
            return False
        if episode.name(surgeries[0]).lower() not in self._name(line).lower():
            return False
        service = operating_service(episode, surgeries[0])
        episode.progress.operation = Operation(surgeries[0], self._name(line), day, service)
        self.has_begun = True
        return True

    def _write(self, visit: Visit, key: str, line: Line, under: ChartItem) -> None:
        episode = self._episode
        sentence = episode.say(key, therapy=self._name(line), interval=interval(line.days or 0))
        episode.write(visit, "advice", sentence, "therapy", under=under)
        if episode.course_rules.says("chemotherapy", self._name(line)):
            episode.advise(visit, episode.say("therapy_checks"), under)

    def days_to_next_visit(self, day: date) -> int | None:
        if not self._current:
            return None
        line, first, last = self._current
        left, length = (last - day).days + 4, (last - first).days
        part = length // (2 if length < 2 * UNWATCHED_DAYS else 3)
        part = min(part, LONGEST_CANCER_GAP) if self._episode.is_cancer else part
        unwatched = UNWATCHED_CANCER_DAYS if self._episode.is_cancer else UNWATCHED_DAYS
        return part if line.days and length > unwatched and left > 1.4 * part else left
