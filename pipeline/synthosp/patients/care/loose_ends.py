"""Close what an episode's notes promise: each test's result, each referral, each procedure.

The sentence that closes a line of a plan cites it in `derived_from`.
"""

import re

from synthosp.patients.care.episode import Episode
from synthosp.patients.care.results import (
    denies_known_disease,
    is_diagnostic,
    is_for,
    name_of,
    result_of,
    section_of,
)
from synthosp.patients.care.words import listed, without_timing
from synthosp.schema.care import Line
from synthosp.schema.chart import Visit
from synthosp.schema.record import ChartItem
from synthosp.support.grouping import grouped

SLOW_RESULT_DAYS = 10
MOST_MONITORED = 3


class LooseEnds:
    def __init__(self, episode: Episode) -> None:
        self._episode, self._closed = episode, set[str]()
        self._monitored: set[Line] = set()

    def _open(self, kind: str, before: Visit | None = None) -> list[ChartItem]:
        own = {each.encounter_id for each in self._episode.visits() if each != before}
        return [
            each
            for each in self._episode.record.items
            if each.kind == kind and each.section == "plan" and each.encounter_id in own
            if each.item_id not in self._closed
        ]

    def _close(
        self, visit: Visit, key: str, lines: list[ChartItem], section: str = "hpi", **words: object
    ) -> None:
        sentence = self._episode.say(key, visit, **words)
        self._episode.write(visit, "narrative", sentence, key, section=section, cites=lines)
        self._closed |= {each.item_id for each in lines}

    def _name(self, line: ChartItem) -> str:
        return without_timing(name_of(self._episode, line))

    def tests(self, before: Visit | None = None) -> list[ChartItem]:
        """The orders that wait for a result."""
        says = self._episode.course_rules.says
        orders = self._open("order", before)
        return [e for e in orders if not says("repeated", e.phrase) or result_of(self._episode, e)]

    def names(self, lines: list[ChartItem]) -> str:
        return listed(map(self._name, lines))

    def confirm(self, visit: Visit, key: str) -> None:
        """Give the result that proves the diagnosis."""
        episode = self._episode
        assert episode.progress.proof
        test, shows, _ = episode.progress.proof
        name = episode.name(test)
        orders = [
            each
            for each in self._open("order")
            if is_for(episode, each, test) or each.phrase == f"{name}ing"
        ]
        # "Gastrin showed" needs its noun.
        is_analyte = episode.type_of(test) == "lab" and not re.search("test|culture|count", name)
        key = f"lab_{key}" if is_analyte else key
        self._close(visit, key, orders, test=name, shows=shows)
        episode.progress.proof, episode.progress.proved = None, episode.progress.proof

    def report(
        self, visit: Visit, *, is_last: bool = False, only_for: ChartItem | None = None
    ) -> None:
        """Give every result that is back, other than the proof."""
        episode, says = self._episode, self._episode.course_rules.says
        is_early = not is_last and (visit.start - episode.visit.start).days < SLOW_RESULT_DAYS
        is_summary, proof = visit.note_type == "discharge_summary", episode.progress.proof
        suspected = {each.item.item_id: each.suspected for each in episode.problems}
        # Tests with the same result share a sentence.
        told: dict[tuple[str, str, str], list[ChartItem]] = {}
        for order in self.tests():
            if only_for and order.problem_id != only_for.item_id:
                continue
            is_slow = says("slow", order.phrase)
            is_slow |= says("booked", order.phrase) and not episode.is_admitted
            if self._is_too_soon(order, visit) and not is_last:
                continue
            if (is_early and is_slow) or (proof and is_for(episode, order, proof[0])):
                continue
            section = section_of(episode, order.concept_id or order.phrase)
            if shows := result_of(episode, order):
                # "Lipase: elevated" in a later note would read as that day's value.
                is_old = (is_summary and episode.is_admitted) or visit.note_type == "office"
                is_passing = section == "other_studies" and episode.outlook == "resolves"
                is_old &= section == "labs" or (is_passing and visit.note_type == "office")
                is_old &= order.encounter_id == episode.visit.encounter_id
                is_old &= not (says("trend", shows) or says("denial", shows))
                is_old &= not any(
                    says(each, order.phrase) for each in ("awaited", "repeated", "slow", "trend")
                )
                dated = "test_on_admission" if episode.is_admitted else "test_at_first_visit"
                key = dated if is_old else "test_showed"
                told.setdefault((section, key, shows), []).append(order)
            elif is_diagnostic(episode, order):
                told.setdefault((section, "test_fits", ""), []).append(order)
            elif disease := suspected.get(order.problem_id or ""):
                told.setdefault((section, "test_rules_out", disease), []).append(order)
            elif visit.note_type != "procedure":
                # A procedure note's story is the operation, so this waits for the next note.
                key = "test_in_stay" if is_summary else "test_reviewed"
                told.setdefault(("hpi", key, ""), []).append(order)
        for (section, key, shows), orders in told.items():
            self._close(visit, key, orders, section, tests=self.names(orders), shows=shows)

    def _is_too_soon(self, order: ChartItem, visit: Visit) -> bool:
        """A test of how a drug works, ordered with it on a call, shows nothing within days."""
        episode = self._episode
        [ordered] = (each for each in episode.visits() if each.encounter_id == order.encounter_id)
        is_watched = any(is_for(episode, order, each.options[0]) for each in episode.plan.monitor)
        is_soon = (visit.start - ordered.start).days < SLOW_RESULT_DAYS
        return is_watched and is_soon and ordered.note_type == "phone"

    def monitor(self, visit: Visit, lines: list[Line]) -> None:
        """The tests that were done for a follow-up visit."""
        episode = self._episode
        items = {each.item_id: each for each in episode.record.items}
        told = [items[e] for each in episode.record.items_of(visit) for e in each.derived_from]
        drugs = [each for each in episode.record.state if each.kind == "medication"]
        ended = {e.name for e in drugs} - {e.name for e in drugs if e.is_active(visit.start.date())}
        due = [
            line
            for line in {each.options[0]: each for each in lines}.values()
            if line.result and episode.patient.applies(line)
            if not denies_known_disease(episode, line.result)
            if episode.name(line.options[0]).removesuffix(" level") not in ended
            if not (
                line in self._monitored and episode.course_rules.says("on_the_way", line.result)
            )
            if not any(e.kind == "order" and is_for(episode, e, line.options[0]) for e in told)
        ]
        for line in due[:MOST_MONITORED]:
            self._monitored.add(line)
            test, section = line.options[0], section_of(episode, line.options[0])
            if not (section == "imaging" and episode.is_pregnant_on(visit.start.date())):
                self._close(
                    visit, "test_showed", [], section, tests=episode.name(test), shows=line.result
                )

    def tell_referrals(self, visit: Visit, key: str, *, unless: set[str]) -> None:
        """Say who has seen the patient. The services in `unless` write notes of their own."""
        referrals = self._open("referral", visit)
        self._closed |= {each.item_id for each in referrals}
        if others := [each for each in referrals if each.phrase not in unless]:
            self._close(visit, key, others, services=listed(each.phrase for each in others))

    def procedures(self, visit: Visit) -> list[ChartItem]:
        """What is planned and will have no note of its own."""
        episode = self._episode
        own, notes = episode.progress.operation, {e.encounter_id for e in episode.visits()}
        written = {
            each.concept_id
            for each in episode.record.items
            if each.encounter_id in notes and (each.rule, each.status) == ("care_operation", "done")
        }
        return [
            each
            for each in self._open("procedure", visit)
            if each.status == "planned" and not (own and own.concept_id == each.concept_id)
            if each.concept_id not in written
        ]

    def tell_treatments(self, visit: Visit, drugs: list[str]) -> None:
        """All that was given and done during a stay."""
        episode = self._episode
        lines = [each for each in self.procedures(visit) if not self._waits(each)]
        names = [*drugs, *map(episode.name, episode.progress.bedside), *map(self._name, lines)]
        if names:
            self._close(visit, "course_treated", lines, treatments=listed(names))
            self._record(visit, lines)

    def tell_procedures(self, visit: Visit) -> list[ChartItem]:
        """Say what has been done since the last note. Returns each series of sessions that began."""
        episode = self._episode

        def key_of(line: ChartItem) -> str:
            is_series = episode.library.is_among(line.concept_id or "", episode.rules.therapies)
            return (
                "awaits_donor"
                if self._waits(line)
                else "sessions_begun"
                if is_series
                else "procedure_had"
            )

        groups = grouped(self.procedures(visit), key_of)
        for key, lines in groups.items():
            self._close(visit, key, lines, treatments=self.names(lines))
            self._record(visit, lines if key == "procedure_had" else [])
        return groups.get("sessions_begun", [])

    def _waits(self, line: ChartItem) -> bool:
        return self._episode.course_rules.says("waits", self._name(line))

    def _record(self, visit: Visit, lines: list[ChartItem]) -> None:
        episode = self._episode
        for concept_id in dict.fromkeys(each.concept_id for each in lines):
            if concept_id and episode.clinical.is_surgery(concept_id):
                episode.add_state(visit, "surgery", concept_id)
                episode.progress.was_operated = True
