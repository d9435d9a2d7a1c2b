"""Book an episode's next visit, or say who takes over."""

from datetime import date, timedelta

from synthosp.patients.care.course import Course
from synthosp.patients.care.course_rules import MONTH_DAYS
from synthosp.schema.chart import Visit
from synthosp.schema.record import ChartItem
from synthosp.support.ids import seeded

# The days to the first and the second review of a lasting disease that primary care takes over.
QUARTER, HALF_YEAR = 91, 182
# A disease that stays with its specialist gets this many reviews at most.
MOST_REVIEWS = 4
EARLY_DAYS = 28
SOON_DAYS, SLOW_RECOVERY, LONGEST_RECOVERY = 14, 21, 125
# Around a birth, the notes are those of routine care.
BEFORE_TERM, AFTER_TERM = timedelta(28), timedelta(70)
# A review that could wait does not come this close to the story of the next question.
CLEARANCE = timedelta(30)
# The share of the usual survival after which hospice takes over.
HOSPICE_SHARE = 0.85
# Injuries, poisonings and mental disorders, whose cause may not be over when the illness is.
_CHAPTERS_WITH_CAUSES = ("S", "T", "F", "X", "Y")
# Bones, joints and injuries take months to heal after an operation.
_SLOW_TO_HEAL = ("M", "S", "T")


class Booking:
    def __init__(self, course: Course) -> None:
        self._course, self._episode = course, course.episode
        episode, plan = course.episode, course.episode.plan
        # The visits so far, and those of them that came after the treatment was over.
        self.visits = self.reviews = 0
        self._term = episode.day + timedelta(episode.story.days_to_term)
        is_grave = episode.is_cancer or episode.outlook == "grave"
        self._every = plan.every or (HALF_YEAR if is_grave else None)
        days = (plan.survival_months or 0) * MONTH_DAYS * HOSPICE_SHARE
        self.hospice = episode.day + timedelta(round(days)) if days and not episode.later else None

    @property
    def service(self) -> str:
        """Who leads the care. Only an oncologist gives chemotherapy, and no surgeon radiation."""
        episode, therapies = self._episode, self._course.therapies
        service = episode.follow_up()[0]
        is_general = service == episode.rules.primary_care or "urgery" in service
        says = episode.course_rules.says
        has_chemotherapy = any(says("chemotherapy", e.options[0]) for e in episode.plan.therapy)
        is_general |= has_chemotherapy and "Oncology" not in service
        needs_oncology = episode.is_cancer and (therapies.has_begun or not therapies.are_over)
        return episode.rules.oncology if needs_oncology and is_general else service

    @property
    def _is_primary(self) -> bool:
        episode, name = self._episode, self._episode.rules.primary_care
        return self.service in (name, episode.department(name, episode.visit.start))

    @property
    def _is_unreviewed(self) -> bool:
        episode = self._episode
        is_specialist = self.service != episode.rules.primary_care
        return is_specialist and episode.outlook != "resolves" and not self.reviews

    def close(self, visit: Visit, problem: ChartItem, *, is_over: bool, by_surgeon: bool) -> None:
        """End a visit's plan. `is_over` if the problem has resolved."""
        course, episode, day = self._course, self._episode, visit.start.date()
        gap = None if is_over else self._gap(day, by_surgeon)
        if gap and self.visits == 1 and self._needs_early_visit(day):
            gap = min(gap, EARLY_DAYS)
        if self.hospice and gap:
            gap = max(SOON_DAYS, min(gap, (self.hospice - day).days))
        if course.awaits_operation and not gap:
            if episode.is_pregnant_on(day):
                episode.advise(visit, episode.say("prenatal_care"), problem)
            return
        due = day + timedelta(gap or 0)
        room = episode.last_day - CLEARANCE if course.is_treated else episode.last_day
        if episode.is_pregnant_on(day) and (
            not gap or self.reviews or due > self._term - BEFORE_TERM
        ):
            episode.advise(visit, episode.say("prenatal_care"), problem)
            if not (episode.diagnosis.stop and course.is_treated):
                episode.progress.next_visit = (self.service, self._term + AFTER_TERM)
        elif gap and (due <= room or not episode.later):
            episode.book(visit, self.service, gap, problem)
            # Nobody comes back after exactly six months.
            late = seeded("late", visit.encounter_id).randrange(1 + min(gap // 12, 21))
            if course.is_treated and due + timedelta(late) <= episode.last_day:
                episode.progress.next_visit = (self.service, due + timedelta(late))
        elif gap and (self._every or not course.is_treated or self._is_unreviewed):
            # The chart has no room for the visit, so the note names no date.
            key = "long_term_care" if self._is_primary else "specialist_goes_on"
            episode.advise(visit, episode.say(key, service=self.service), problem)
            episode.progress.next_visit = (self.service, max(due, episode.last_day + timedelta(1)))
        else:
            sentence = episode.say(self._last_word(is_over), visit, service=self.service)
            episode.advise(visit, sentence, problem)

    def _needs_early_visit(self, day: date) -> bool:
        """Neither a pregnancy nor a mental illness is left for months after its first follow-up."""
        episode = self._episode
        is_mental = self.service == episode.rules.psychiatry
        is_mental &= episode.outlook != "resolves" or episode.is_admitted
        return is_mental or episode.is_pregnant_on(day)

    def _gap(self, day: date, by_surgeon: bool) -> int | None:
        """The days until the next visit, or None if there is none."""
        course, plan = self._course, self._episode.plan
        if days := course.therapies.days_to_next_visit(day):
            return days
        if course.awaits_operation or plan.outlook == "normal":
            return None
        is_slight = self._episode.outlook == "resolves" or self._episode.story.code.startswith("Z")
        if is_slight and self._episode.is_pregnant_on(day) and course.therapies.are_over:
            return None
        if not course.therapies.are_over:
            return SOON_DAYS if by_surgeon else QUARTER
        if self.hospice:
            left = (self.hospice - day).days
            return max(SOON_DAYS, left) if left < 1.5 * QUARTER else QUARTER
        if self._episode.outlook == "resolves":
            return self._days_to_recovery(day)
        if not self._every:
            # Without both a drug and a test to go over, a second review would have little to say.
            has_more = len(plan.reviews) > 1 and plan.monitor and course.review.taken(day)
            return {0: QUARTER, 1: HALF_YEAR if has_more else None}.get(self.reviews)
        if self.reviews >= min(MOST_REVIEWS, max(2, len(plan.reviews))):
            return None
        return self._every if self.reviews else min(self._every, QUARTER)

    def _days_to_recovery(self, day: date) -> int | None:
        episode = self._episode
        ends = episode.diagnosis.stop
        if ends and (treated := self._course.review.course_ends(day)):
            ends = max(ends, treated)
        left = (ends - day).days if ends else QUARTER
        is_mended = episode.progress.was_operated and not episode.story.code.startswith(
            _SLOW_TO_HEAL
        )
        if episode.story.ends_pregnancy or is_mended:
            # Its row is dated by a term that will not come, or as if there had been no operation.
            left = min(left, EARLY_DAYS)
        is_needed = left > SLOW_RECOVERY or self._course.ends.tests() or episode.plan.monitor
        return (
            min(max(left, SOON_DAYS), LONGEST_RECOVERY) if is_needed and self.visits < 3 else None
        )

    def _last_word(self, is_over: bool) -> str:
        """What is said when no more visits are booked. The diagnosis's cause may not be over."""
        episode = self._episode
        row, rules, code = episode.diagnosis, episode.rules, episode.diagnosis.icd10cm or ""
        is_self_harm = "self-harm" in row.name or any(
            "self_harm" in (each.event, each.intent) for each in episode.patient.now
        )
        if episode.is_abuse:
            return "after_abuse"
        is_self_harm |= self.service == rules.psychiatry and code.startswith("T")
        is_own = self._every and episode.outlook != "resolves" and not self._is_primary
        if not is_own and (is_self_harm or any(e.is_psychiatric for e in episode.problems[1:])):
            return "after_self_harm"
        if not is_own and code.startswith(episode.course_rules.addictions):
            return "after_addiction"
        if not is_own and code.startswith("T") and rules.psychiatry in episode.progress.consults:
            return "after_poisoning"
        if episode.library.is_among(episode.story.diagnosis, rules.allergic_reactions):
            return "after_allergic_reaction"
        is_primary = self._is_primary
        if episode.plan.outlook == "normal":
            return "long_term_care" if is_primary else "routine_care"
        if episode.outlook == "resolves" and not episode.leavings:
            is_minor = not episode.is_admitted and len(episode.problems) == 1 and is_primary
            is_minor &= not (code.startswith(_CHAPTERS_WITH_CAUSES) or episode.story.is_pregnant)
            is_sure = is_over and episode.plan.outlook == "resolves"
            if is_minor and is_sure:
                return "no_more_visits"
            return "routine_care" if is_over or code.startswith("Z") else "until_recovered"
        if is_primary:
            return "long_term_care"
        is_frequent = self._every is not None and self._every <= QUARTER
        if is_frequent or self._course.therapies.have_no_end:
            return "specialist_goes_on"
        return "shared_care" if self._every else "to_primary_care"
