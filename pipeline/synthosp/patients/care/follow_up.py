"""Write the follow-up visits of an episode."""

from datetime import date, datetime, timedelta

from synthosp.patients.care.advice import advise
from synthosp.patients.care.booking import Booking
from synthosp.patients.care.course import Course
from synthosp.patients.care.course_rules import ELECTIVE_DAYS
from synthosp.patients.care.operations import URGENT_DAYS, has_specimen
from synthosp.patients.care.plan import start_home_drugs
from synthosp.patients.care.progress import Operation, Problem
from synthosp.patients.care.recap import fits, fits_drugs
from synthosp.patients.care.words import interval, short
from synthosp.schema.chart import Visit
from synthosp.schema.record import ChartItem

# By this day of an acute illness, a patient who has left the hospital is rid of its symptoms.
RECOVERED_DAYS = 10


class FollowUp:
    def __init__(self, course: Course) -> None:
        self._course, self._episode, self._booking = course, course.episode, Booking(course)
        self._seen_after: Operation | None = None
        self._has_later_drugs = self.is_cured = False
        self._has_told_symptoms = False
        # The plan's sentences for reviews that no visit has used yet.
        self._sentences = list(course.episode.plan.reviews)

    @property
    def service(self) -> str:
        return self._booking.service

    def _new_visit(self, purpose: str, service: str, start: datetime) -> Visit:
        return self._episode.new_visit(
            purpose, start, note_type="office", setting="follow_up", department=service
        )

    def _reason(self, visit: Visit, key: str, **words: object) -> None:
        if self._episode.story.code.startswith("Z34"):
            key = "prenatal_reason"
        self._episode.give_reason(visit, self._episode.say(key, visit, **words))

    def _say(self, visit: Visit, sentence: str) -> None:
        self._episode.quote(visit, sentence, "progress")

    def write_other(self, problem: Problem, service: str, start: datetime) -> None:
        """The one visit that a second problem has with its own service."""
        episode, visit = self._episode, self._new_visit(f"follow-up {service}", service, start)
        self._reason(visit, "follow_up_reason", diagnosis=short(problem.item.phrase))
        if problem.plan.progress:
            self._say(visit, problem.plan.progress)
        else:
            key = "progress_psychiatric" if problem.is_psychiatric else "progress_other"
            episode.narrate(visit, key)
        self._course.ends.report(visit, only_for=problem.item)
        heading = self._course.restate(visit, problem)
        key = "long_term_care" if service == episode.rules.primary_care else "specialist_goes_on"
        key = "after_self_harm" if problem.is_psychiatric else key
        episode.advise(visit, episode.say(key, visit, service=service), heading)
        episode.dispose(visit, "home", "home_from_clinic")

    def write(self, service: str, start: datetime, before: date) -> None:
        """`before` is the day of the episode's last note."""
        course, episode, booking = self._course, self._episode, self._booking
        booking.visits += 1
        visit = self._new_visit(f"follow-up {booking.visits}", service, start)
        operation, day, is_first = episode.progress.operation, start.date(), booking.visits == 1
        is_postoperative = bool(
            operation and operation.is_done and operation is not self._seen_after
        )
        self._seen_after = operation if is_postoperative else self._seen_after
        self._open(visit, is_postoperative)
        is_review = course.is_treated and not (is_first or is_postoperative)
        has_outcome = course.therapies.tell(visit)
        if booking.hospice and day >= booking.hospice - timedelta(3) and not is_first:
            self._end_in_hospice(visit)
            return
        state = self._state(day, is_settled=not (is_first or is_postoperative))
        if is_review and episode.outlook != "resolves":
            self._review(visit)
        elif is_first or (state in ("improving", "resolved") and not has_outcome):
            self._tell_progress(visit, state, is_postoperative)
        is_reported = "atholog" in (episode.plan.course or "")
        if operation and is_postoperative and has_specimen(episode, operation) and not is_reported:
            episode.narrate(visit, "specimen_showed")
        said = " ".join(each.phrase for each in episode.record.items_of(visit))
        if state == "stable" and episode.course_rules.says_so("decline", said):
            state = episode.say("declining_state")
        elif state == "improving" and episode.course_rules.says_so("gone", said):
            state = None
        is_asked = (is_first or booking.reviews == 2) and not episode.course_rules.says(
            "adherence", said
        )
        course.review.tell(visit, before, with_adherence=is_asked)
        begun = course.ends.tell_procedures(visit)
        seen = {service, booking.service, *(each[1] for each in course.side_visits)}
        seen |= {operation.service} if operation else set()
        course.ends.tell_referrals(visit, "referral_kept", unless=seen)
        course.ends.report(visit)
        if is_review or state == "resolved":
            course.ends.monitor(visit, [*course.drugs.monitor * is_review, *episode.plan.monitor])
        if not is_first and service == episode.rules.psychiatry and not course.is_treated:
            episode.narrate(visit, "progress_psychiatric")
        if not any(each.section == "hpi" for each in episode.record.items_of(visit)):
            episode.narrate(visit, "progress_other")
        is_nearly = state == "resolved" and episode.course_rules.says_so("not_yet", said)
        shown = episode.say("nearly_resolved") if is_nearly else state
        problem = self._assess(visit, shown, is_review=is_review or state == "stable")
        others = self._take_up_others(visit) if is_first else {}
        course.review.go_on(visit, problem, others)
        if begun and state != "resolved":
            sentence = episode.say("sessions_go_on", treatments=course.ends.names(begun))
            episode.advise(visit, sentence, problem)
        by_surgeon = is_postoperative and service != booking.service
        self._treat(visit, problem, is_over=state == "resolved", by_surgeon=by_surgeon)
        booking.close(visit, problem, is_over=state == "resolved", by_surgeon=by_surgeon)
        episode.dispose(visit, "home", "home_from_clinic")

    def _open(self, visit: Visit, is_postoperative: bool) -> None:
        episode, day, is_first = self._episode, visit.start.date(), self._booking.visits == 1
        operation, left = episode.progress.operation, episode.progress.discharge
        name = episode.principal.phrase if is_first else episode.followed(day).name
        words = {"diagnosis": episode.as_proved(short(name))}
        if operation and is_postoperative:
            words["operation"] = operation.name
            reason, since, then = "postoperative_reason", "since_operation", operation.day
        elif not is_first:
            key = "after_event_reason" if self._is_past_event(day) else "follow_up_reason"
            self._reason(visit, "surveillance_reason" if self.is_cured else key, **words)
            return
        elif left:
            reason, since, then = "hospital_follow_up_reason", "since_discharge", left
        else:
            own = episode.department(episode.rules.primary_care, visit.start)
            is_referred = visit.department not in (episode.visit.department, own)
            since = "since_referral" if is_referred else "since_visit"
            reason, then = "follow_up_reason", episode.day
        self._reason(visit, reason, **words)
        episode.narrate(visit, since, interval=interval((day - then).days), **words)
        if is_postoperative:
            episode.narrate(visit, "healing")

    def _is_past_event(self, day: date) -> bool:
        """Whether the visits are for what an acute illness, such as a stroke, has left behind."""
        episode = self._episode
        is_acute = episode.clinical.about(episode.story.diagnosis)["course"] == "acute"
        is_acute &= not (episode.is_tumor or episode.is_abuse or episode.story.is_pregnant)
        is_over = episode.is_admitted and episode.outlook in ("controlled", "persists")
        is_over &= episode.plan.outlook != "cured"
        return is_acute and is_over and episode.followed(day) == episode.diagnosis

    def _is_told_later(self) -> bool:
        """Whether a later question has this disease, which then cannot be declared over."""
        episode = self._episode
        later = (each for story in episode.later for each in story.diseases)
        return any(episode.clinical.are_kin(episode.story.diagnosis, each) for each in later)

    def _state(self, day: date, *, is_settled: bool) -> str | None:
        """How the problem stands, with its row brought into line."""
        course, episode, row = self._course, self._episode, self._episode.diagnosis
        cured = episode.say("no_disease") if episode.is_tumor else None
        if self.is_cured:
            return cured
        if episode.plan.outlook == "normal":
            return None
        is_on_drugs = course.review.course_ends(day) is not None
        if episode.outlook == "resolves" and course.is_treated:
            if is_on_drugs:
                episode.keep_active(day + timedelta(1))
                return "improving"
            is_due = is_settled and not episode.is_pregnant_on(day) and not self._is_told_later()
            if is_due and row.is_active(day):
                row = episode.change_state(row, stop=day, stop_reason="resolved")
            return "improving" if row.is_active(day) else "resolved"
        if episode.followed(day) == row:
            episode.keep_active(day + timedelta(1))
        if not (is_settled and course.is_treated and self._has_treatment()):
            return None
        if episode.plan.outlook != "cured":
            return None if episode.outlook == "grave" else "stable"
        if not episode.is_tumor and (
            is_on_drugs or (episode.plan.later and not self._has_later_drugs)
        ):
            return "improving"
        if not self._is_told_later():
            self.is_cured = True
            episode.change_state(row, stop=day, stop_reason="resolved")
        return cured if self.is_cured or cured else "stable"

    def _has_treatment(self) -> bool:
        """Whether the patient has had the treatment that the plan's sentences suppose."""
        course, episode, plan = self._course, self._episode, self._episode.plan
        if episode.progress.was_operated or course.therapies.has_begun:
            return True
        definitive = (*plan.therapy, *filter(None, [plan.operation]))
        if plan.outlook == "cured" and any(map(episode.patient.applies, definitive)):
            return False
        has_drugs = episode.progress.dealt_with or course.prescriber.started()
        return bool(has_drugs) or not any(map(episode.patient.applies, (*plan.home, *definitive)))

    def _tell_progress(self, visit: Visit, state: str | None, is_postoperative: bool) -> None:
        """At the first visit, and until an illness that resolves is over."""
        course, episode, outlook = self._course, self._episode, self._episode.outlook
        if episode.is_abuse:
            episode.narrate(visit, "progress_unsafe")
            return
        is_usual = self._has_treatment() or not course.is_treated
        own = episode.plan.progress if self._booking.visits == 1 and is_usual else None
        own = own if own and fits(episode, own) and not self._is_early_operation() else None
        own = own if own and fits_drugs(episode, own, visit.start.date()) else None
        is_better = outlook == "resolves" or (outlook == "controlled" and is_usual)
        is_better &= not (course.awaits_operation or episode.is_cancer)
        has_left = is_postoperative or episode.is_admitted
        has_passed = has_left and (visit.start - episode.visit.start).days >= RECOVERED_DAYS
        is_over = state == "resolved" or (has_passed and episode.diagnosis.stop is not None)
        if own:
            self._say(visit, own)
            return
        if episode.plan.outlook == "normal" or (
            episode.story.code.startswith("Z") and not course.recap.symptoms
        ):
            episode.narrate(visit, "progress_well")
            return
        is_told = is_better and not self._has_told_symptoms
        is_told = is_told and course.recap.tell_progress(visit, is_over=is_over)
        self._has_told_symptoms |= is_told and is_over
        if state == "resolved" or not (is_told or is_postoperative):
            usual = {"resolves": "improving" if is_better else "persists"}.get(outlook, outlook)
            key = state or (usual if is_usual else "persists")
            is_home = key == "persists" and episode.is_admitted and self._booking.visits == 1
            episode.narrate(visit, "progress_since_discharge" if is_home else f"progress_{key}")

    def _is_early_operation(self) -> bool:
        """Whether the operation is over, though the plan's first visit usually comes before it."""
        line, visit = self._episode.plan.operation, self._episode.plan.follow_up
        if not (line and self._episode.progress.was_operated):
            return False
        usual = ELECTIVE_DAYS if line.days is None else line.days
        return usual > max(URGENT_DAYS, (visit and visit.days) or 0)

    def _review(self, visit: Visit) -> None:
        """How a lasting disease stands once its treatment is under way or over."""
        episode, is_usual = self._episode, self._has_treatment()
        self._booking.reviews += 1
        usable = [
            each
            for each in self._sentences
            if is_usual and fits(episode, each, may_add_symptoms=True)
            if fits_drugs(episode, each, visit.start.date())
        ]
        if usable:
            self._say(visit, usable[0])
            self._sentences = usable[1:]
        else:
            key = "unsafe" if episode.is_abuse else episode.outlook if is_usual else "persists"
            episode.narrate(visit, f"progress_{key}")

    def _assess(self, visit: Visit, state: str | None, *, is_review: bool) -> ChartItem:
        episode, row = self._episode, self._episode.followed(visit.start.date())
        if not (self.is_cured or (is_review and self._is_past_event(visit.start.date()))):
            operation = episode.progress.operation
            is_operated = operation and operation.is_done and row == episode.diagnosis
            if operation and is_operated and state in (None, "stable", "improving"):
                state = episode.say("after_operation", operation=operation.name)
            # Neither "stable angina, stable" nor "emergency contraception, resolved".
            is_idle = (state or "") in row.name.lower() or (row.icd10cm or "").startswith("Z3")
            is_idle |= episode.is_abuse
            return episode.restate(visit, None if is_idle else state, row)
        state = state if self.is_cured else None
        name = episode.say("history_of", diagnosis=short(row.name))
        return episode.write(
            visit, "problem", name, "problem", state_id=row.item_id, course=state, time="past"
        )

    def _take_up_others(self, visit: Visit) -> dict[str, ChartItem]:
        """The source visit's other problems that neither a stay nor another service has closed."""
        course, episode, headings = self._course, self._episode, {}
        elsewhere = [each[0] for each in course.side_visits]
        for problem in course.others:
            lasts = problem.plan.outlook not in (None, "resolves")
            lasts |= bool(problem.specialist and problem.plan.follow_up)
            is_closed = episode.is_admitted and not (lasts or problem.plan.later)
            if problem in elsewhere or is_closed:
                continue
            verdict = course.verdict(problem)
            heading = headings[problem.item.item_id] = course.restate(visit, problem, verdict)
            if problem.plan.progress:
                self._say(visit, problem.plan.progress)
            course.drugs.order(visit, problem.plan.later, heading)
            if tests := [e for e in course.ends.tests() if e.problem_id == problem.item.item_id]:
                episode.advise(
                    visit, episode.say("follow_tests", tests=course.ends.names(tests)), heading
                )
            elif problem.plan.advice and not (
                problem.plan.tests or problem.is_psychiatric or problem.specialist
            ):
                advise(episode, visit, problem.plan.advice[0], heading)
            elif problem.is_psychiatric or not (problem.plan.home or problem.plan.later):
                self._hand_over(visit, problem, heading)
        return headings

    def _hand_over(self, visit: Visit, problem: Problem, heading: ChartItem) -> None:
        """Say who goes on with a second problem."""
        episode, rules = self._episode, self._episode.rules
        asked = [
            e for e in (problem.specialist, *problem.plan.consults) if e and e not in rules.allied
        ]
        service = asked[0] if asked else episode.department(rules.primary_care, visit.start)
        key = "other_with_service" if asked else "other_reviewed"
        key = "other_kept" if service == visit.department else key
        key = "other_retreated" if problem.specialist and problem.plan.follow_up else key
        key = "after_self_harm" if problem.is_psychiatric else key
        episode.write(visit, "advice", episode.say(key, visit, service=service), key, under=heading)

    def _treat(self, visit: Visit, problem: ChartItem, *, is_over: bool, by_surgeon: bool) -> None:
        course, episode = self._course, self._episode
        therapies = course.therapies
        course.review.review_held(visit, problem, is_first=self._booking.visits == 1)
        if self._booking.visits == 1:
            course.review.review_doubted(visit, problem)
            if episode.is_cancer and not episode.progress.was_operated:
                is_planned = not course.is_treated or self._has_treatment()
                key = "cancer_care" if is_planned else "symptom_care"
                episode.advise(visit, episode.say(key), problem)
        if not (is_over or self.is_cured):
            start_home_drugs(episode, course.prescriber, visit, problem)
        therapies.go_on(visit, problem)
        if episode.is_cancer and episode.is_pregnant_on(visit.start.date()):
            episode.advise(visit, episode.say("therapy_after_delivery"), problem)
        elif not by_surgeon:
            therapies.begin(visit, problem)
        # The therapy that has just begun may be a second operation.
        operation = episode.progress.operation
        if operation and course.awaits_operation and not therapies.precede_operation:
            name = operation.name
            episode.advise(visit, episode.say("awaits_operation", operation=name), problem)
        if course.is_treated and not self._has_later_drugs:
            self._has_later_drugs = True
            if episode.story.plan != "conservative" or episode.progress.was_operated:
                course.drugs.order(visit, episode.plan.later, problem)
        course.drugs.after_operations(visit, problem)
        course.drugs.settle(visit, problem)
        if episode.outlook == "grave" and self._booking.reviews == 1:
            episode.advise(visit, episode.say("goals_of_care", visit), problem)
        if self._booking.hospice and self._booking.reviews:
            episode.advise(visit, episode.say("palliative_care"), problem)

    def _end_in_hospice(self, visit: Visit) -> None:
        episode = self._episode
        episode.narrate(visit, "declining")
        self._course.ends.report(visit, is_last=True)
        self._course.start_hospice(visit, episode.restate(visit, "progressing"))
        episode.dispose(visit, "home", "home_from_clinic")
