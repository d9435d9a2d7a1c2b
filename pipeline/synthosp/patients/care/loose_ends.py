"""Close what an episode's notes promise: each test's result, each referral, each procedure.

The sentence that closes a line of a plan cites it in `derived_from`.
"""

from synthosp.patients.care.episode import Episode
from synthosp.patients.care.recap import stated
from synthosp.patients.care.words import listed
from synthosp.schema.care import Line
from synthosp.schema.chart import Visit
from synthosp.schema.record import ChartItem
from synthosp.support.grouping import grouped

SLOW_RESULT_DAYS = 10
MOST_MONITORED = 3
_SECTIONS = {"lab": "labs", "imaging": "imaging", "pathology": "pathology"}


class LooseEnds:
    def __init__(self, episode: Episode) -> None:
        self._episode, self._closed = episode, set[str]()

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
        return self._episode.name(line.concept_id) if line.concept_id else line.phrase

    def _is_for(self, order: ChartItem, test: str) -> bool:
        episode = self._episode
        if order.concept_id and test in episode.hospital.ontology.entries:
            return episode.clinical.are_kin(order.concept_id, test)
        return self._name(order).lower() == episode.name(test).lower()

    def tests(self) -> list[ChartItem]:
        """The orders that wait for a result."""
        says = self._episode.course_rules.says
        orders = self._open("order")
        return [e for e in orders if not says("repeated", e.phrase) or self._usual_result(e)]

    def names(self, lines: list[ChartItem]) -> str:
        return listed(map(self._name, lines))

    def confirm(self, visit: Visit, key: str) -> None:
        """Give the result that proves the diagnosis."""
        episode = self._episode
        assert episode.progress.proof
        test, shows, _ = episode.progress.proof
        orders = [each for each in self._open("order") if self._is_for(each, test)]
        self._close(visit, key, orders, test=episode.name(test), shows=shows)
        episode.progress.proof, episode.progress.proved = None, episode.progress.proof

    def report(
        self, visit: Visit, *, is_last: bool = False, only_for: ChartItem | None = None
    ) -> None:
        """Give every result that is back, other than the proof."""
        episode, says = self._episode, self._episode.course_rules.says
        is_early = not is_last and (visit.start - episode.visit.start).days < SLOW_RESULT_DAYS
        proof, unknown = episode.progress.proof, []
        for order in self.tests():
            if only_for and order.problem_id != only_for.item_id:
                continue
            is_slow = says("slow", order.phrase)
            is_slow |= says("booked", order.phrase) and not episode.is_admitted
            if (is_early and is_slow) or (proof and self._is_for(order, proof[0])):
                continue
            name, section = self._name(order), self._section(order.concept_id or order.phrase)
            if shows := self._usual_result(order):
                self._close(visit, "test_showed", [order], section, test=name, shows=shows)
            else:
                unknown.append(
                    (section, "test_fits" if self._is_usual(order) else "test_reviewed", order)
                )
        for (section, key), same in grouped(unknown, lambda each: each[:2]).items():
            orders = [each[2] for each in same]
            self._close(visit, key, orders, section, tests=self.names(orders))

    def _is_usual(self, order: ChartItem) -> bool:
        """Whether it is one of the tests that the packs give for the diagnosis."""
        episode = self._episode
        usual = episode.clinical.inherited(episode.story.diagnosis, "treated_with")
        return not episode.progress.proof and order.concept_id in usual

    def _usual_result(self, order: ChartItem) -> str | None:
        episode = self._episode
        results = [
            (test, line.result)
            for problem in episode.problems
            for line in filter(episode.patient.applies, problem.plan.tests)
            for test in line.options
        ]
        if (confirm := episode.plan.confirm) and not episode.progress.proof:
            results.append((confirm.test.options[0], confirm.shows))
        found = [(test, shows) for test, shows in results if shows and self._is_for(order, test)]
        if not found or not self._agrees(*found[0]):
            return None
        # A plan's "normal" is for its usual patient, and not for one who has another problem too.
        is_denial = episode.course_rules.says("denial", found[0][1])
        asking = sum(
            any(self._is_for(order, e.options[0]) for e in p.plan.tests) for p in episode.problems
        )
        return None if is_denial and asking > 1 else found[0][1]

    def _agrees(self, test: str, shows: str) -> bool:
        """Whether a usual result can stand beside what the question says."""
        episode, patient = self._episode, self._episode.patient
        if any(map(patient.is_done, episode.rules.panels.get(test, ()))):
            return False
        if patient.has(["spread"]) and episode.course_rules.says("denial", shows):
            return False
        return not any(
            patient.has([concept_id]) if is_denied else concept_id in episode.story.lacks
            for concept_id, is_denied in stated(episode, shows)
            if episode.type_of(concept_id) != "lab"
        )

    def _section(self, test: str) -> str:
        episode = self._episode
        name, says = episode.name(test), episode.course_rules.says
        if section := _SECTIONS.get(episode.type_of(test) or ""):
            return section
        if section := next((e for e in ("pathology", "imaging", "labs") if says(e, name)), None):
            return section
        is_lab = any(episode.type_of(each) == "lab" for each, _ in stated(episode, name))
        return "labs" if is_lab else "other_studies"

    def monitor(self, visit: Visit, lines: list[Line]) -> None:
        """The tests that were done for a follow-up visit."""
        episode = self._episode
        due = [each for each in lines if each.result and episode.patient.applies(each)]
        for line in due[:MOST_MONITORED]:
            test, section = line.options[0], self._section(line.options[0])
            if not (section == "imaging" and episode.is_pregnant_on(visit.start.date())):
                self._close(
                    visit, "test_showed", [], section, test=episode.name(test), shows=line.result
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
        own = episode.progress.operation
        return [
            each
            for each in self._open("procedure", visit)
            if each.status == "planned" and not (own and own.concept_id == each.concept_id)
        ]

    def tell_treatments(self, visit: Visit, drugs: list[str]) -> None:
        """All that was given and done during a stay."""
        episode = self._episode
        lines = [each for each in self.procedures(visit) if not self._waits(each)]
        names = [*drugs, *map(episode.name, episode.progress.bedside), *map(self._name, lines)]
        if names:
            self._close(visit, "course_treated", lines, treatments=listed(names))
            self._record(visit, lines)

    def tell_procedures(self, visit: Visit) -> None:
        """What has been done since the last note."""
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

        for key, lines in grouped(self.procedures(visit), key_of).items():
            self._close(visit, key, lines, treatments=self.names(lines))
            self._record(visit, lines if key == "procedure_had" else [])

    def _waits(self, line: ChartItem) -> bool:
        return self._episode.course_rules.says("waits", self._name(line))

    def _record(self, visit: Visit, lines: list[ChartItem]) -> None:
        episode = self._episode
        for concept_id in dict.fromkeys(each.concept_id for each in lines):
            if concept_id and episode.clinical.is_surgery(concept_id):
                episode.add_state(visit, "surgery", concept_id)
                episode.progress.was_operated = True
