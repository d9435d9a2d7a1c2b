"""What the notes after one source visit share."""

from datetime import date, timedelta

from synthosp.patients.care.doses import Doses
from synthosp.patients.care.drug_courses import DrugCourses
from synthosp.patients.care.drug_follow_up import DrugFollowUp
from synthosp.patients.care.episode import Episode
from synthosp.patients.care.loose_ends import LooseEnds
from synthosp.patients.care.prescribing import Prescriber
from synthosp.patients.care.progress import Problem
from synthosp.patients.care.recap import Recap
from synthosp.patients.care.therapies import Therapies
from synthosp.schema.chart import Visit
from synthosp.schema.record import ChartItem


class Course:
    def __init__(self, episode: Episode, prescriber: Prescriber, doses: Doses) -> None:
        self.episode, self.prescriber = episode, prescriber
        self.drugs = DrugCourses(episode, prescriber, doses)
        self.review = DrugFollowUp(episode, prescriber, doses)
        self.ends, self.recap, self.therapies = (
            LooseEnds(episode),
            Recap(episode),
            Therapies(episode),
        )
        # Hospice has taken over.
        self.has_ended = False
        # The visits that other problems need with their own services.
        self.side_visits: list[tuple[Problem, str, date]] = []

    @property
    def others(self) -> list[Problem]:
        """The source visit's problems that have headings of their own."""
        episode = self.episode
        first: dict[str, Problem] = {}
        for each in episode.problems:
            first.setdefault(each.item.item_id, each)
        return [each for each in first.values() if each.item is not episode.principal]

    @property
    def awaits_operation(self) -> bool:
        operation = self.episode.progress.operation
        return bool(operation and not operation.is_done)

    @property
    def is_treated(self) -> bool:
        """Whether no operation and no therapy with an end remains."""
        return self.therapies.are_over and not self.awaits_operation

    def start_hospice(self, visit: Visit, under: ChartItem) -> None:
        episode = self.episode
        episode.change_state(episode.diagnosis, stop=None, stop_reason=None)
        episode.write(visit, "advice", episode.say("hospice"), "hospice", under=under)
        episode.progress.operation = episode.progress.next_visit = None
        self.has_ended = True

    def name_other_specialists(self, visit: Visit, under: ChartItem) -> None:
        """Say who goes on treating a serious disease that the patient came with."""
        episode, clinical = self.episode, self.episode.clinical
        followed = [episode.story.diagnosis, *(each.diagnosis for each in episode.earlier)]
        for row in episode.record.state:
            is_known = row.kind == "problem" and row.concept_id in episode.story.history
            if not (is_known and not row.stop) or any(
                clinical.are_kin(row.concept_id, each) for each in followed
            ):
                continue
            service = episode.library.specialist_for(row.concept_id)
            if service and episode.library.plan_for(row.concept_id).every:
                sentence = episode.say("other_specialist", disease=row.name, service=service)
                episode.advise(visit, sentence, under)

    def restate(self, visit: Visit, problem: Problem, course: str | None = None) -> ChartItem:
        item = problem.item
        columns = {name: getattr(item, name) for name in ("concept_id", "icd10cm", "state_id")}
        return self.episode.write(
            visit,
            "problem",
            item.phrase,
            "alert",
            cites=[item],
            course=course,
            assertion=item.assertion,
            **columns,
        )

    def restate_others(self, visit: Visit, *, is_treated: bool = False) -> dict[str, ChartItem]:
        """Their headings in this note, by the ids of their first ones."""
        return {
            each.item.item_id: self.restate(
                visit, each, self._outcome(each) if is_treated else None
            )
            for each in self.others
            # A drug that must not be missed in hospital is no discharge diagnosis.
            if not (is_treated and each.continues and self.episode.place != "ward")
        }

    def verdict(self, problem: Problem) -> str | None:
        """How a suspected second disease stands once its tests are back."""
        is_open = any(each.problem_id == problem.item.item_id for each in self.ends.tests())
        is_settled = problem.suspected and problem.plan.tests and not is_open
        return self.episode.say("not_confirmed") if is_settled else None

    def _outcome(self, problem: Problem) -> str | None:
        """How a discharge summary lists a second problem, so that no emergency seems to go on."""
        episode = self.episode
        if problem.suspected:
            return self.verdict(problem)
        stays = episode.course_rules.says("never_better", problem.item.phrase)
        if problem.plan.course and not stays and episode.outlook != "grave":
            return "improved"
        is_acute = problem.plan.disposition in ("admit", "icu")
        return episode.say("on_admission") if is_acute else None

    def leave(self, visit: Visit, under: ChartItem, headings: dict[str, ChartItem]) -> None:
        """Complete the plan of the note with which the patient first goes home."""
        episode = self.episode
        self.therapies.begin_at_home(visit, under)
        self.drugs.after_operations(visit, under)
        self.drugs.settle(visit, under)
        booked = {e.phrase for e in episode.record.items_of(visit) if e.kind == "follow_up"}
        main = episode.progress.next_visit
        for problem in episode.problems[1:] if episode.has_notes else ():
            line = problem.plan.follow_up
            if not (line and line.options) or line.options[0] in episode.rules.allied:
                continue
            service, days = line.options[0], line.days or 14
            is_seen = service in [each[1] for each in self.side_visits]
            day = visit.start.date() + timedelta(days)
            if is_seen or (main and main[0] == service) or day > episode.last_day:
                continue
            self.side_visits.append((problem, service, day))
            if service not in booked:
                episode.book(visit, service, days, headings.get(problem.item.item_id, under))
                episode.progress.next_visit = main
        # The appointments stay the last lines of their problems.
        items = episode.record.items
        last = [e for e in episode.record.items_of(visit) if e.kind in ("follow_up", "disposition")]
        moved = {each.item_id for each in last}
        items[:] = [each for each in items if each.item_id not in moved] + last
