"""What follows once the patient is home: the result call, a planned operation, and follow-up."""

from datetime import date, datetime, time, timedelta

from synthosp.patients.care.admission import continue_drugs
from synthosp.patients.care.episode import Episode, Operation
from synthosp.patients.care.operations import write_operation
from synthosp.patients.care.plan import order_tests, start_home_drugs
from synthosp.patients.care.prescribing import NEEDS_TAPER_DAYS, Prescriber
from synthosp.patients.care.words import interval, listed
from synthosp.patients.timeline import start_on
from synthosp.schema.care import Line
from synthosp.schema.chart import Visit
from synthosp.schema.record import ChartItem

# The days from each follow-up visit to the next one.
LATER_VISITS = {"resolves": (), "controlled": (91, 182), "persists": (91, 182), "grave": (42, 91)}
POSTOPERATIVE_DAYS, ELECTIVE_STAY, LONGEST_RECOVERY = 14, 3, 125
# A steroid is tapered at home if it was given for longer than this, or this long by vein.
BURST_DAYS = 5
_FRIDAY = 4


class Aftercare:
    def __init__(self, episode: Episode, prescriber: Prescriber) -> None:
        self._episode, self._prescriber = episode, prescriber
        self._visits = 0
        self._has_told_progress = False
        self._last = episode.progress.discharge or episode.day

    def write(self) -> None:
        episode, progress = self._episode, self._episode.progress
        self._taper_steroid()
        if progress.proof and not self._call_with_result(progress.proof):
            return
        operation = progress.operation
        if operation and not operation.is_done:
            due = progress.next_visit
            if due and due[1] + timedelta(3) < operation.day:
                self._follow_up(None)
            self._operate(operation)
        gaps = list(LATER_VISITS[episode.outlook])
        # With no drug or test to review, a third visit would have nothing to say.
        if not episode.plan.monitor and not self._prescriber.started() and not episode.plan.home:
            del gaps[1:]
        while progress.next_visit and self._follow_up(gaps.pop(0) if gaps else None):
            pass

    def _taper_steroid(self) -> None:
        episode, prescriber, rules = self._episode, self._prescriber, self._episode.rules
        visit = episode.record.visits[-1]
        if (visit.follows_encounter_id, visit.note_type) != (
            episode.visit.encounter_id,
            "discharge_summary",
        ):
            return
        problem = next((e for e in episode.record.items_of(visit) if e.kind == "problem"), None)
        for drug in prescriber.started() if problem else ():
            is_cut = drug.stop == visit.start.date() and drug.stop_reason == "completed"
            days = (visit.start.date() - drug.start).days if drug.start else 0
            is_long = days > BURST_DAYS or (days == BURST_DAYS and drug.route == "IV")
            is_steroid = episode.library.is_among(drug.concept_id, rules.tapered)
            if problem and is_cut and is_long and is_steroid:
                oral = rules.by_mouth.get(drug.concept_id, drug.concept_id)
                line = Line(options=(oral,), route="PO", days=NEEDS_TAPER_DAYS)
                prescriber.order(visit, line, problem, is_acute=False)

    def _replace_lost_gland(self, visit: Visit, problem: ChartItem) -> None:
        episode, operation = self._episode, self._episode.progress.operation
        if operation and operation.is_done:
            for drug in episode.rules.always_needs.get(operation.concept_id, ()):
                line = Line(options=(drug,), is_long_term=True)
                self._prescriber.order(visit, line, problem, is_acute=False)

    def _start(self, purpose: str, day: date) -> datetime | None:
        """A weekday in office hours after the last note, or None if that is too late."""
        day = max(day, self._last + timedelta(1))
        day += timedelta(7 - day.weekday() if day.weekday() > _FRIDAY else 0)
        if day > self._episode.last_day:
            return None
        self._last = day
        seed = self._episode.visit.encounter_id + len(purpose) + day.toordinal()
        return start_on(seed, day, is_booked=True, can_move=False)

    def _call_with_result(self, proof: tuple[str, str, date]) -> bool:
        episode = self._episode
        if not (start := self._start("result", proof[2])):
            return False
        department = episode.progress.service or episode.visit.department
        visit = episode.new_visit(
            "result", start, note_type="phone", setting="telehealth", department=department
        )
        episode.progress.proof, test = None, episode.name(proof[0])
        episode.keep_active(start.date() + timedelta(1))
        reason = episode.say("result_reason", test=test)
        episode.write(visit, "encounter", reason, "reason", section="chief_complaint")
        episode.narrate(visit, "result", test=test, shows=proof[1])
        episode.narrate(visit, "result_told")
        problem = episode.restate(visit, "confirmed")
        start_home_drugs(episode, self._prescriber, visit, problem)
        if due := episode.progress.next_visit:
            episode.book(visit, due[0], max(3, (due[1] - start.date()).days), problem)
        return True

    def _operate(self, operation: Operation) -> None:
        episode = self._episode
        is_today = operation.day == episode.day == self._last
        start = episode.visit.start + timedelta(hours=2)
        if not is_today and not (start := self._start("operation", operation.day)):  # type: ignore[assignment]
            return
        visit, problem = write_operation(episode, operation, start)
        is_surgery = episode.clinical.is_surgery(operation.concept_id)
        if is_surgery and not episode.library.is_among(
            operation.concept_id, episode.rules.day_cases
        ):
            episode.dispose(visit, "admitted", "admit_from_ed", service=operation.service)
            stay = timedelta(min(episode.plan.stay or ELECTIVE_STAY, 7))
            self._last = max(
                min(operation.day + stay, episode.last_day), operation.day + timedelta(1)
            )
            visit = episode.new_visit(
                "discharge after operation",
                datetime.combine(self._last, time(11, 20)),
                note_type="discharge_summary",
                setting="inpatient",
                department=operation.service,
            )
            episode.keep_active(self._last + timedelta(1))
            diagnosis, name = episode.principal.phrase, episode.name(operation.concept_id)
            episode.write(visit, "encounter", diagnosis, "reason", section="chief_complaint")
            episode.narrate(visit, "course_elective", operation=name, diagnosis=diagnosis)
            episode.narrate(visit, "course_recovery")
            problem = episode.restate(visit)
        if is_surgery:
            episode.advise(visit, episode.say("wound_care", visit), problem)
        self._replace_lost_gland(visit, problem)
        episode.book(visit, operation.service, POSTOPERATIVE_DAYS, problem)
        episode.dispose(visit, "home", "home_from_hospital")

    def _follow_up(self, next_gap: int | None) -> bool:
        """Write the visit that is booked, and say whether it booked another."""
        episode, progress = self._episode, self._episode.progress
        assert progress.next_visit
        service, day = progress.next_visit
        progress.next_visit, before = None, self._last
        is_past_term = episode.story.is_pregnant and not self._is_delivered()
        is_past_term &= (day - episode.day).days > episode.story.days_to_term - 10
        if is_past_term or not (start := self._start("follow-up", day)):
            return False
        self._visits += 1
        visit = episode.new_visit(
            f"follow-up {self._visits}",
            start,
            note_type="office",
            setting="follow_up",
            department=service,
        )
        course = self._course(start.date())
        self._tell(visit, before, course)
        problem = episode.restate(visit, course, episode.followed(start.date()))
        continue_drugs(episode, self._prescriber, visit, problem)
        self._replace_lost_gland(visit, problem)
        if course != "resolved":
            start_home_drugs(episode, self._prescriber, visit, problem)
        if course != "resolved" or self._visits == 1:
            order_tests(episode, visit, episode.plan.monitor, problem)
        if episode.outlook == "grave" and self._visits > 1:
            episode.advise(visit, episode.say("goals_of_care", visit), problem)
        elif episode.is_cancer:
            episode.advise(visit, episode.say("cancer_care", visit), problem)
        self._book_next(visit, problem, course, next_gap)
        episode.dispose(visit, "home", "home_from_clinic")
        return progress.next_visit is not None

    def _is_delivered(self) -> bool:
        operation, episode = self._episode.progress.operation, self._episode
        return bool(
            operation
            and operation.is_done
            and episode.library.is_among(operation.concept_id, episode.rules.deliveries)
        )

    def _course(self, day: date) -> str:
        episode = self._episode
        operation, ends = episode.progress.operation, episode.diagnosis.stop
        if operation and not operation.is_done:
            episode.keep_active(operation.day)
            return "unchanged"
        if episode.outlook != "resolves":
            if episode.followed(day) == episode.diagnosis:
                episode.keep_active(day + timedelta(1))
            return {"controlled": "stable", "persists": "stable", "grave": "ongoing"}[
                episode.outlook
            ]
        return "resolved" if ends and ends <= day else "improving"

    def _tell(self, visit: Visit, before: date, course: str) -> None:
        episode, operation, day = (
            self._episode,
            self._episode.progress.operation,
            visit.start.date(),
        )
        diagnosis = episode.followed(day).name if self._visits > 1 else episode.principal.phrase
        words = {"diagnosis": diagnosis, "interval": interval((day - before).days)}
        reason, since = "follow_up_reason", "since_visit"
        is_postoperative = bool(operation and operation.is_done and not self._has_told_progress)
        if operation and is_postoperative:
            words["operation"] = episode.name(operation.concept_id)
            words["interval"] = interval((day - operation.day).days)
            reason, since = "postoperative_reason", "since_operation"
        elif self._visits == 1 and episode.progress.discharge:
            words["interval"] = interval((day - episode.progress.discharge).days)
            reason, since = "hospital_follow_up_reason", "since_discharge"
        elif self._visits == 1:
            words["interval"] = interval((day - episode.day).days)
        episode.write(
            visit,
            "encounter",
            episode.say(reason, visit, **words),
            "reason",
            section="chief_complaint",
        )
        episode.narrate(visit, since, **words)
        if course == "unchanged":
            assert operation
            episode.narrate(visit, "awaits_operation", operation=episode.name(operation.concept_id))
            return
        if is_postoperative:
            episode.narrate(visit, "healing")
        self._tell_progress(visit, course)
        drugs = [each for each in self._prescriber.started() if each.start and each.start < day]
        if taking := [each.name for each in drugs if each.is_active(day)]:
            episode.narrate(visit, "taking", drugs=listed(taking))
        finished = [
            each
            for each in drugs
            if each.stop and before + timedelta(1) < each.stop <= day and each.name not in taking
        ]
        rules = episode.rules
        for key, kinds in (("completed", rules.anti_infectives), ("tapered_off", rules.tapered)):
            names = [
                each.name
                for each in finished
                if episode.library.is_among(each.concept_id, kinds)
                if key == "completed"
                or (each.stop and each.start and (each.stop - each.start).days >= NEEDS_TAPER_DAYS)
            ]
            if names:
                episode.narrate(visit, key, drugs=listed(names))

    def _tell_progress(self, visit: Visit, course: str) -> None:
        episode, plan = self._episode, self._episode.plan
        operation = episode.progress.operation
        # A plan's own sentence supposes its own outlook and its own operation.
        is_usual = episode.outlook == (plan.outlook or episode.outlook) and (
            not plan.operation or bool(plan.operation.only_if) or bool(operation)
        )
        is_untreated = (
            bool(plan.home)
            and episode.outlook == "controlled"
            and not (episode.progress.dealt_with or self._prescriber.started())
        )
        if episode.is_abuse:
            episode.narrate(visit, "progress_unsafe")
        elif is_untreated and episode.story.plan == "default":
            episode.narrate(visit, "progress_persists")
            return
        elif plan.progress and is_usual and not self._has_told_progress:
            episode.write(visit, "narrative", plan.progress, "progress", section="hpi")
        else:
            key = course if episode.outlook == "resolves" else episode.outlook
            episode.narrate(visit, f"progress_{key}")
        self._has_told_progress = True

    def _last_word(self, otherwise: str) -> str:
        """What is said when no more visits are booked. The diagnosis's cause may not be over."""
        episode = self._episode
        if "self-harm" in episode.diagnosis.name or any(
            "self_harm" in (each.event, each.intent) for each in episode.patient.now
        ):
            return "after_self_harm"
        if episode.library.is_among(episode.story.diagnosis, episode.rules.allergic_reactions):
            return "after_allergic_reaction"
        if any(each.is_psychiatric for each in episode.problems[1:]):
            return "after_self_harm"
        return otherwise

    def _is_passing_event(self) -> bool:
        episode = self._episode
        about = episode.clinical.about(episode.story.diagnosis)
        lasts = episode.plan.outlook or about["life_changing"] or episode.is_abuse
        return about["course"] == "acute" and not lasts and not episode.is_cancer

    def _book_next(self, visit: Visit, problem: ChartItem, course: str, gap: int | None) -> None:
        episode, day = self._episode, visit.start.date()
        service, ends = episode.follow_up()[0], episode.followed(day).stop
        if course == "unchanged":
            return
        if course == "resolved":
            episode.advise(visit, episode.say(self._last_word("no_more_visits"), visit), problem)
        elif episode.outlook == "resolves":
            if ends and 21 < (ends - day).days < LONGEST_RECOVERY and not episode.story.is_pregnant:
                episode.book(visit, service, (ends - day).days, problem)
            else:
                last_word = self._last_word("return_if_worse")
                episode.advise(visit, episode.say(last_word, visit), problem)
        elif gap and (not ends or day + timedelta(gap) < ends):
            episode.book(visit, service, gap, problem)
        elif ends and self._is_passing_event():
            episode.advise(visit, episode.say("return_if_worse", visit), problem)
        else:
            # From here on the patient's routine visits keep the problem under review.
            episode.advise(visit, episode.say("long_term_care", visit), problem)
