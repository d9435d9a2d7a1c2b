"""Write each follow-up visit of an episode, and book the next or say who takes over."""

from datetime import date, datetime, timedelta

from synthosp.patients.care.course import Course
from synthosp.patients.care.course_rules import MONTH_DAYS
from synthosp.patients.care.episode import Problem
from synthosp.patients.care.last_words import last_word
from synthosp.patients.care.plan import start_home_drugs
from synthosp.patients.care.recap import fits
from synthosp.patients.care.words import interval
from synthosp.schema.chart import Visit
from synthosp.schema.record import ChartItem
from synthosp.support.ids import seeded

# The days from each review of a lasting disease to the next, until primary care takes over.
GAPS = (91, 182)
# A disease that stays with its specialist gets this many reviews at most.
MOST_REVIEWS = 5
HANDOFF_DAYS, LONGEST_RECOVERY = 14, 125
# Around the birth, the notes are those of routine care.
BEFORE_TERM, AFTER_TERM = timedelta(28), timedelta(70)
# The share of the usual survival after which hospice takes over.
HOSPICE_SHARE = 0.85


class FollowUp:
    def __init__(self, course: Course) -> None:
        self._course, self._episode = course, course.episode
        episode = course.episode
        self._visits = self._reviews = 0
        self._has_seen_wound = self._has_later_drugs = self.is_cured = False
        self._sentences = list(episode.plan.reviews)
        self._term = episode.day + timedelta(episode.story.days_to_term)
        months = episode.plan.survival_months
        self._hospice = (
            episode.day + timedelta(round(months * MONTH_DAYS * HOSPICE_SHARE))
            if months and not episode.later
            else None
        )

    @property
    def _service(self) -> str:
        """Who leads the care. A surgeon does not give a cancer's drugs or radiation."""
        episode = self._episode
        service = episode.follow_up()[0]
        is_general = service == episode.rules.primary_care or "urgery" in service
        has_therapy = self._course.therapies.has_begun or not self._course.therapies.are_over
        return (
            episode.rules.oncology if episode.is_cancer and has_therapy and is_general else service
        )

    @property
    def _awaits_operation(self) -> bool:
        operation = self._episode.progress.operation
        return bool(operation and not operation.is_done)

    def _new_visit(self, purpose: str, service: str, start: datetime) -> Visit:
        return self._episode.new_visit(
            purpose, start, note_type="office", setting="follow_up", department=service
        )

    def _reason(self, visit: Visit, key: str, **words: object) -> None:
        reason = self._episode.say(key, visit, **words)
        self._episode.write(visit, "encounter", reason, "reason", section="chief_complaint")

    def _say(self, visit: Visit, sentence: str) -> None:
        self._episode.write(visit, "narrative", sentence, "progress", section="hpi")

    def write_other(self, problem: Problem, service: str, start: datetime) -> None:
        """The one visit that a second problem has with its own service."""
        episode, visit = self._episode, self._new_visit(f"follow-up {service}", service, start)
        self._reason(visit, "follow_up_reason", diagnosis=problem.item.phrase)
        if problem.plan.progress:
            self._say(visit, problem.plan.progress)
        else:
            episode.narrate(
                visit, "progress_psychiatric" if problem.is_psychiatric else "progress_other"
            )
        heading = self._course.restate(visit, problem)
        key = "after_self_harm" if problem.is_psychiatric else "to_primary_care"
        key = "long_term_care" if service == episode.rules.primary_care else key
        episode.advise(visit, episode.say(key, visit), heading)
        episode.dispose(visit, "home", "home_from_clinic")

    def write(self, service: str, start: datetime, before: date) -> None:
        course, episode, day = self._course, self._episode, start.date()
        self._visits += 1
        visit = self._new_visit(f"follow-up {self._visits}", service, start)
        operation = episode.progress.operation
        is_postoperative = bool(operation and operation.is_done and not self._has_seen_wound)
        self._has_seen_wound |= is_postoperative
        self._open(visit, is_postoperative)
        was_running = course.therapies.is_running
        course.therapies.tell(visit)
        if self._hospice and day >= self._hospice and self._visits > 1:
            self._end_in_hospice(visit)
            return
        is_treated = course.therapies.are_over and not self._awaits_operation
        is_review = is_treated and self._visits > 1 and not (is_postoperative or was_running)
        state = self._state(day, is_treated, is_postoperative)
        self._tell_progress(visit, state, is_review, is_postoperative)
        course.drugs.tell(visit, before, with_adherence=self._visits == 1 or self._reviews == 1)
        course.ends.tell_procedures(visit)
        others = {service, self._service, *(each[1] for each in course.side_visits)}
        others |= {operation.service} if operation else set()
        course.ends.tell_referrals(visit, "referral_kept", unless=others)
        course.ends.report(visit)
        if is_review or state == "resolved":
            course.ends.monitor(visit, [*course.drugs.monitor * is_review, *episode.plan.monitor])
        problem = self._assess(visit, state)
        is_first = self._visits == 1 and not episode.is_admitted
        course.drugs.go_on(visit, problem, course.restate_others(visit) if is_first else {})
        is_surgeon = is_postoperative and service != self._service
        self._treat(visit, problem, state, may_begin=not is_surgeon)
        self._book_next(visit, problem, state, service)
        episode.dispose(visit, "home", "home_from_clinic")

    def _open(self, visit: Visit, is_postoperative: bool) -> None:
        episode, day = self._episode, visit.start.date()
        operation = episode.progress.operation
        name = episode.followed(day).name if self._visits > 1 else episode.principal.phrase
        if operation and is_postoperative:
            words = {"operation": episode.name(operation.concept_id), "diagnosis": name}
            self._reason(visit, "postoperative_reason", **words)
            ago = interval((day - operation.day).days)
            episode.narrate(visit, "since_operation", interval=ago, **words)
            episode.narrate(visit, "healing")
        elif self._visits > 1:
            self._reason(
                visit,
                "surveillance_reason" if self.is_cured else "follow_up_reason",
                diagnosis=name,
            )
        elif left := episode.progress.discharge:
            self._reason(visit, "hospital_follow_up_reason", diagnosis=name)
            episode.narrate(
                visit, "since_discharge", diagnosis=name, interval=interval((day - left).days)
            )
        else:
            self._reason(visit, "follow_up_reason", diagnosis=name)
            ago = interval((day - episode.day).days)
            episode.narrate(visit, "since_visit", diagnosis=name, interval=ago)

    def _is_told_later(self) -> bool:
        """Whether a later question has this disease, which then cannot be declared over."""
        episode = self._episode
        later = (each for story in episode.later for each in story.diseases)
        return any(episode.clinical.are_kin(episode.story.diagnosis, each) for each in later)

    def _state(self, day: date, is_treated: bool, is_postoperative: bool) -> str | None:
        """How the problem stands, with its row brought into line."""
        episode, row = self._episode, self._episode.diagnosis
        if self.is_cured:
            return episode.say("no_disease")
        if not is_treated:
            episode.keep_active(day + timedelta(1))
            return None
        if episode.outlook == "resolves":
            is_due = self._visits > 1 and not episode.is_pregnant_on(day) and not is_postoperative
            if is_due and row.is_active(day) and not self._is_told_later():
                row = episode.change_state(row, stop=day, stop_reason="resolved")
            return "improving" if row.is_active(day) else "resolved"
        is_removed = episode.progress.was_operated or self._course.therapies.has_begun
        if episode.plan.outlook == "cured" and is_removed and not self._is_told_later():
            if is_postoperative or self._visits == 1:
                episode.keep_active(day + timedelta(1))
                return None
            self.is_cured = True
            episode.change_state(row, stop=day, stop_reason="resolved")
            return episode.say("no_disease")
        if episode.followed(day) == row:
            episode.keep_active(day + timedelta(1))
        is_settled = self._visits > 1 and not is_postoperative and episode.outlook != "grave"
        return "stable" if is_settled and self._has_treatment() else None

    def _has_treatment(self) -> bool:
        """Whether the patient has had any of the treatment that the plan's sentences suppose."""
        course, episode, plan = self._course, self._episode, self._episode.plan
        lines = (*plan.home, *plan.therapy, *filter(None, [plan.operation]))
        return (
            not any(map(episode.patient.applies, lines))
            or episode.progress.was_operated
            or course.therapies.has_begun
            or bool(episode.progress.dealt_with or course.prescriber.started())
        )

    def _tell_progress(
        self, visit: Visit, state: str | None, is_review: bool, is_postoperative: bool
    ) -> None:
        episode, plan, outlook = self._episode, self._episode.plan, self._episode.outlook
        if episode.is_abuse:
            episode.narrate(visit, "progress_unsafe")
            return
        is_usual = self._has_treatment()
        is_better = outlook == "resolves" and state is not None
        is_better |= (
            outlook == "controlled"
            and is_usual
            and self._visits == 1
            and not (
                self._awaits_operation or episode.is_cancer or not self._course.therapies.are_over
            )
        )
        is_told = is_better and self._course.recap.tell_progress(visit, is_over=state == "resolved")
        own = plan.progress if self._visits == 1 else None
        if is_review and outlook != "resolves":
            self._reviews += 1
            usable = [e for e in self._sentences if fits(episode, e, may_add_symptoms=True)]
            own, self._sentences = next(iter(usable), None), usable[1:]
        elif own and not fits(episode, own):
            own = None
        if own and (is_usual or (not is_review and outlook != "controlled")):
            self._say(visit, own)
        elif state in ("resolved", "improving"):
            if not (is_told or is_postoperative):
                episode.narrate(visit, f"progress_{state}")
        elif (is_review or self._visits == 1) and not (is_told or is_postoperative):
            key = outlook if is_usual and outlook != "resolves" else "persists"
            episode.narrate(visit, f"progress_{key}")

    def _assess(self, visit: Visit, state: str | None) -> ChartItem:
        episode, row = self._episode, self._episode.followed(visit.start.date())
        if not self.is_cured:
            return episode.restate(visit, state, row)
        name = episode.say("history_of", diagnosis=row.name)
        return episode.write(
            visit, "problem", name, "problem", state_id=row.item_id, course=state, time="past"
        )

    def _treat(
        self, visit: Visit, problem: ChartItem, state: str | None, *, may_begin: bool
    ) -> None:
        course, episode = self._course, self._episode
        therapies, operation = course.therapies, episode.progress.operation
        if self._visits == 1:
            course.drugs.review_held(visit, problem)
            if episode.is_cancer and not episode.progress.was_operated:
                is_treated = operation or not therapies.are_over or self._has_treatment()
                episode.advise(
                    visit, episode.say("cancer_care" if is_treated else "symptom_care"), problem
                )
        if state != "resolved" and not self.is_cured:
            start_home_drugs(episode, course.prescriber, visit, problem)
        therapies.go_on(visit, problem)
        must_wait = episode.is_cancer and episode.is_pregnant_on(visit.start.date())
        if must_wait and not therapies.are_over:
            episode.advise(visit, episode.say("therapy_after_delivery"), problem)
        elif may_begin:
            therapies.begin(visit, problem)
        if operation and not operation.is_done and not therapies.precede_operation:
            name = episode.name(operation.concept_id)
            episode.advise(visit, episode.say("awaits_operation", operation=name), problem)
        if therapies.are_over and not (self._awaits_operation or self._has_later_drugs):
            self._has_later_drugs = True
            if episode.story.plan != "conservative":
                course.drugs.order(visit, episode.plan.later, problem)
        course.drugs.after_operations(visit, problem)
        course.drugs.settle(visit, problem)
        if episode.outlook == "grave" and self._reviews == 1:
            episode.advise(visit, episode.say("goals_of_care", visit), problem)

    def _end_in_hospice(self, visit: Visit) -> None:
        episode = self._episode
        episode.narrate(visit, "declining")
        self._course.ends.report(visit, is_last=True)
        episode.change_state(episode.diagnosis, stop=None, stop_reason=None)
        problem = episode.restate(visit, "progressing")
        episode.write(visit, "advice", episode.say("hospice"), "hospice", under=problem)
        episode.dispose(visit, "home", "home_from_clinic")
        episode.progress.operation = None

    def _gap(self, day: date, state: str | None, service: str) -> int | None:
        """The days until the next visit, or None if there is none."""
        course, episode, plan = self._course, self._episode, self._episode.plan
        if days := course.therapies.days_to_next_visit(day):
            return days
        if self._awaits_operation:
            return None
        if not course.therapies.are_over:
            return HANDOFF_DAYS if service != self._service else GAPS[0]
        if self._hospice:
            left = (self._hospice - day).days
            return left if left < 1.5 * GAPS[0] or self._reviews > 1 else max(GAPS[0], left // 3)
        if state == "resolved":
            return None
        if episode.outlook == "resolves":
            ends = episode.diagnosis.stop
            left = (ends - day).days if ends else GAPS[0]
            is_worth = not ends or left > 21 or course.ends.tests() or plan.monitor
            return (
                min(max(left, HANDOFF_DAYS), LONGEST_RECOVERY)
                if is_worth and self._visits < 3
                else None
            )
        if not plan.every:
            # With no drug or test to review, a third visit would have nothing to say.
            has_more = plan.monitor or self._sentences or course.drugs.taken(day)
            return next(iter(GAPS[self._reviews : 2 if has_more else 1]), None)
        if self._reviews >= min(MOST_REVIEWS, len(plan.reviews) + 2):
            return None
        return (
            min(plan.every, GAPS[0])
            if not self._reviews
            else max(plan.every, 365 * (self._reviews > 2))
        )

    def _book_next(self, visit: Visit, problem: ChartItem, state: str | None, service: str) -> None:
        episode, day = self._episode, visit.start.date()
        gap = self._gap(day, state, service)
        if self._hospice and gap:
            gap = max(HANDOFF_DAYS, min(gap, (self._hospice - day).days))
        if self._awaits_operation and not gap:
            return
        is_pregnant = episode.is_pregnant_on(day)
        if is_pregnant and (not gap or day + timedelta(gap) > self._term - BEFORE_TERM):
            episode.advise(visit, episode.say("prenatal_care"), problem)
            if not (episode.diagnosis.stop and self._course.therapies.are_over):
                episode.progress.next_visit = (self._service, self._term + AFTER_TERM)
            return
        if not gap:
            episode.advise(visit, last_word(episode, visit, state, self._service), problem)
        elif episode.later and day + timedelta(gap) > episode.last_day + timedelta(HANDOFF_DAYS):
            # The chart has no room for the visit, so this note names no date.
            if episode.plan.every or not self._course.therapies.are_over:
                episode.advise(
                    visit, episode.say("specialist_goes_on", service=self._service), problem
                )
                episode.progress.next_visit = (self._service, day + timedelta(gap))
            else:
                episode.advise(visit, last_word(episode, visit, state, self._service), problem)
        else:
            episode.book(visit, self._service, gap, problem)
            self._vary_day(visit, gap)

    def _vary_day(self, visit: Visit, gap: int) -> None:
        """Nobody comes back after exactly six months."""
        episode = self._episode
        if (due := episode.progress.next_visit) and gap >= GAPS[0]:
            late = timedelta(seeded("late", visit.encounter_id).randrange(min(gap // 8, 21)))
            if due[1] + late <= episode.last_day:
                episode.progress.next_visit = (due[0], due[1] + late)
