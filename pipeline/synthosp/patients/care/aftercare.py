"""The calendar of what follows once the patient is home: calls, a planned operation, follow-up."""

from datetime import date, datetime, time, timedelta

from synthosp.patients.care.course import Course
from synthosp.patients.care.follow_up import FollowUp
from synthosp.patients.care.operations import write_operation
from synthosp.patients.care.plan import start_home_drugs
from synthosp.patients.care.progress import Operation
from synthosp.patients.care.words import short
from synthosp.patients.timeline import start_on
from synthosp.schema.chart import Visit

POSTOPERATIVE_DAYS, ELECTIVE_STAY, LONGEST_STAY, RESULT_DAYS = 14, 3, 7, 10
_FRIDAY = 4
# An operation takes the place of a visit that is booked this shortly before it.
SAME_WEEK = timedelta(3)


class Aftercare:
    def __init__(self, course: Course) -> None:
        self._course, self._episode = course, course.episode
        self._follow_up = FollowUp(course)
        # The day of the last note.
        self.last = self._episode.progress.discharge or self._episode.day

    def write(self) -> None:
        """All that happens before the story of the patient's next question begins."""
        progress = self._episode.progress
        if self._course.has_ended:
            return
        for problem, service, day in self._course.side_visits:
            if start := self._time_on(f"side {service}", day, self.last):
                self._follow_up.write_other(problem, service, start)
        operation = self._due_operation()
        if operation and progress.proof and operation.day <= progress.proof[2]:
            self._operate(operation)
        if progress.proof and not self._call(progress.proof[2]):
            return
        self._meet_end_of_course()
        self._go_on()
        if self._course.ends.tests() and not self._course.has_ended:
            self._call(self.last + timedelta(RESULT_DAYS))

    def resume(self, first: date, last: date) -> None:
        """Go on with a lasting disease's visits, between two days that no question's story covers."""
        episode = self._episode
        due, state = episode.progress.next_visit, episode.followed(first)
        is_current = state.is_active(first) or self._follow_up.is_cured
        is_unfinished = episode.outlook != "resolves" or not self._course.is_treated
        if not (is_current and is_unfinished) or episode.progress.proof:
            return
        episode.last_day = last
        episode.progress.next_visit = due and (due[0], max(due[1], first))
        if (operation := episode.progress.operation) and not operation.is_done:
            operation.day = max(operation.day, first)
        self._go_on()

    def is_taken_over(self, by: "Aftercare") -> bool:
        """Whether the visits of a later episode, with the same service, now serve this one too."""
        due, other = self._episode.progress.next_visit, by._episode
        is_same = due is not None and due[0] == by._follow_up.service != other.rules.primary_care
        return is_same and self._course.is_treated and other.outlook != "resolves"

    def _meet_end_of_course(self) -> None:
        """The visit that starts an antibiotic's sequel comes a few days early, to leave no gap."""
        episode, due = self._episode, self._episode.progress.next_visit
        is_among, kinds = episode.library.is_among, episode.rules.anti_infectives
        if not due or not any(is_among(each.options[0], kinds) for each in episode.plan.later):
            return
        ends = [
            each.stop
            for each in self._course.prescriber.started()
            if each.stop and is_among(each.concept_id, kinds)
        ]
        if ends and due[1] - timedelta(7) <= max(ends) < due[1]:
            episode.progress.next_visit = (due[0], max(ends))

    def _due_operation(self) -> Operation | None:
        operation = self._episode.progress.operation
        is_due = (
            operation and not operation.is_done and not self._course.therapies.precede_operation
        )
        return operation if is_due else None

    def _go_on(self) -> None:
        progress = self._episode.progress
        while True:
            operation, due = self._due_operation(), progress.next_visit
            if operation and (not due or due[1] + SAME_WEEK >= operation.day):
                if not self._operate(operation):
                    return
            elif due and due[1] <= self._episode.last_day:
                before = self.last
                if not (start := self._start("follow-up", due[1])):
                    return
                progress.next_visit = None
                self._follow_up.write(due[0], start, before)
                self._call_about_slow_tests()
            else:
                return

    def _call_about_slow_tests(self) -> None:
        """The first visit's biopsy or scan does not wait months for the next appointment."""
        episode, due = self._episode, self._episode.progress.next_visit
        is_open = any(
            e.encounter_id == episode.visit.encounter_id for e in self._course.ends.tests()
        )
        if (
            is_open
            and due
            and (due[1] - self.last).days > 6 * RESULT_DAYS
            and not episode.progress.proof
        ):
            self._call(self.last + timedelta(RESULT_DAYS))

    def _time_on(self, purpose: str, day: date, after: date) -> datetime | None:
        """A weekday in office hours near this day, or None if that is too late."""
        last_day = self._episode.last_day
        day = max(day, after + timedelta(1))
        if day.weekday() > _FRIDAY:
            monday = day + timedelta(7 - day.weekday())
            day = monday if monday <= last_day else monday - timedelta(3)
        if not after < day <= last_day:
            return None
        seed = self._episode.visit.encounter_id + len(purpose) + day.toordinal()
        return start_on(seed, day, is_booked=True, can_move=False)

    def _start(self, purpose: str, day: date) -> datetime | None:
        if start := self._time_on(purpose, day, self.last):
            self.last = start.date()
        return start

    def _call(self, day: date) -> bool:
        """Give by phone the result that proves the diagnosis, or else any that remain."""
        course, episode, progress = self._course, self._episode, self._episode.progress
        if not (start := self._start("result", min(day, episode.last_day))):
            return False
        department = progress.service or episode.visit.department
        if not progress.proof:
            department = episode.visits()[-1].department
        elif progress.next_visit and (episode.place == "ed" or episode.is_admitted):
            department = progress.next_visit[0]
        visit = episode.new_visit(
            f"result {self.last}",
            start,
            note_type="phone",
            setting="telehealth",
            department=department,
        )
        proof = progress.proof
        reason = episode.say(
            "result_reason" if proof else "results_reason", test=proof and episode.name(proof[0])
        )
        episode.give_reason(visit, reason)
        if not proof:
            episode.narrate(visit, "results_told")
            course.ends.report(visit, is_last=True)
            episode.restate(visit)
            return True
        episode.keep_active(start.date() + timedelta(1))
        course.ends.confirm(visit, "result")
        episode.narrate(visit, "result_told")
        course.ends.report(visit)
        problem = episode.restate(visit, "confirmed")
        start_home_drugs(episode, course.prescriber, visit, problem)
        course.drugs.settle(visit, problem)
        operation, due = self._due_operation(), progress.next_visit
        if operation and (not due or due[1] + SAME_WEEK >= operation.day):
            name = operation.name
            episode.advise(visit, episode.say("awaits_operation", operation=name), problem)
        elif due:
            episode.book(visit, due[0], max(3, (due[1] - start.date()).days), problem)
        return True

    def _operate(self, operation: Operation) -> bool:
        course, episode = self._course, self._episode
        is_today = operation.day == episode.day == self.last
        start = (
            episode.visit.start + timedelta(hours=2)
            if is_today
            else self._start("operation", operation.day)
        )
        if not start:
            return False
        course.drugs.bridge_to(start.date())
        visit, problem = write_operation(episode, operation, start, course.ends.confirm)
        if not is_today:
            course.ends.report(visit)
        is_surgery = episode.clinical.is_surgery(operation.concept_id)
        is_day_case = episode.library.is_among(operation.concept_id, episode.rules.day_cases)
        # An excision is a day case on the skin, but not for a disease whose plan gives a stay.
        is_day_case &= not (operation.concept_id == "surgical_excision" and episode.plan.stay)
        is_birth = operation.concept_id in episode.rules.deliveries
        stays = is_birth or (is_surgery and not is_day_case)
        if stays:
            episode.dispose(visit, "admitted", "admit_from_ed", service=operation.service)
            visit = self._discharge(operation)
            problem = episode.restate(visit)
            course.review.go_on(visit, problem, {})
        if is_surgery:
            episode.advise(visit, episode.say("wound_care", visit), problem)
            course.drugs.order(visit, (episode.course_rules.after_surgery,), problem)
        course.drugs.after_operations(visit, problem)
        service, days = operation.service, POSTOPERATIVE_DAYS
        if is_today and not stays and (due := episode.progress.next_visit):
            # The visit that was booked two hours ago stands.
            service, days = due[0], (due[1] - episode.day).days
        episode.book(visit, service, days, problem)
        episode.dispose(visit, "home", "home_from_hospital")
        return True

    def _discharge(self, operation: Operation) -> Visit:
        episode = self._episode
        stay = timedelta(min(episode.plan.stay or ELECTIVE_STAY, LONGEST_STAY))
        self.last = max(min(operation.day + stay, episode.last_day), operation.day + timedelta(1))
        visit = episode.new_visit(
            "discharge after operation",
            datetime.combine(self.last, time(11, 20)),
            note_type="discharge_summary",
            setting="inpatient",
            department=operation.service,
        )
        episode.keep_active(self.last + timedelta(1))
        diagnosis, name = short(episode.principal.phrase), operation.name
        episode.give_reason(visit, diagnosis)
        episode.narrate(visit, "course_elective", operation=name, diagnosis=diagnosis)
        if operation.note:
            episode.write(visit, "narrative", operation.note, "operation_note", section="hpi")
        is_birth = operation.concept_id in episode.rules.deliveries
        key = "course_after_birth" if is_birth else "course_recovery"
        episode.narrate(visit, key, day=(self.last - operation.day).days)
        return visit
