"""What the later notes of an episode say of its drugs: taken, finished, grown out of or held."""

from datetime import date, timedelta

from synthosp.patients.care.doses import Doses
from synthosp.patients.care.episode import Episode
from synthosp.patients.care.prescribing import Prescriber
from synthosp.patients.care.tapers import Tapers
from synthosp.patients.care.words import listed
from synthosp.schema.chart import StateItem, Visit
from synthosp.schema.record import ChartItem

NEARLY_OVER_DAYS = 14
# No antithrombotic is restarted this soon after a bleed in the head.
HEALING_DAYS = 56
_SELF_TAKEN = ("PO", "SC", "inhaled")


class DrugFollowUp:
    def __init__(self, episode: Episode, prescriber: Prescriber, doses: Doses) -> None:
        self._episode, self._prescriber, self._doses = episode, prescriber, doses
        self._rules, self._is_among = episode.course_rules, episode.library.is_among
        self._tapers = Tapers(episode, prescriber.body)
        # The held drugs whose restart was put off to a later visit.
        self._put_off: list[StateItem] = []

    def _own(self) -> list[StateItem]:
        """Every row of the drugs that the episode started, or went on with for its diagnosis."""
        episode = self._episode
        left, notes = episode.progress.discharge, {e.encounter_id for e in episode.visits()}
        # A drug that ended with the stay is not this episode's if another starts it again.
        drugs = {
            each.concept_id
            for each in self._prescriber.started()
            if not (left and each.stop and each.stop <= left) or each.stop_reason == "replaced"
        }
        rows = {each.item_id: each for each in episode.record.state}
        headings = {
            each.item_id
            for each in episode.record.items
            if each.encounter_id in notes and each.kind == "problem" and each.rule != "care_alert"
            if each.state_id in (episode.diagnosis.item_id, *(e.item_id for e in episode.leavings))
        }
        drugs |= {
            each.concept_id or ""
            for each in episode.record.items
            if each.status == "continue" and each.problem_id in headings and each.state_id in rows
            if not rows[each.state_id].stop or each.state_id not in self._prescriber.started_ids
        }
        return [e for e in episode.record.state if e.kind == "medication" and e.concept_id in drugs]

    def taken(self, day: date) -> list[StateItem]:
        self._doses.advance(day)
        return [each for each in self._own() if each.is_active(day) and (each.start or day) <= day]

    def course_ends(self, day: date) -> date | None:
        """When the diagnosis's own drugs end, if that is more than a few days off."""
        own = [option for _, _, line in self._episode.plan.lines() for option in line.options]
        stops = [
            each.stop
            for each in self.taken(day)
            if each.stop and "PRN" not in (each.frequency or "")
            if self._is_among(each.concept_id, tuple(own))
        ]
        return max((each for each in stops if (each - day).days > NEARLY_OVER_DAYS), default=None)

    def go_on(self, visit: Visit, under: ChartItem, headings: dict[str, ChartItem]) -> None:
        """A line for each drug that is still taken. `headings` are the other problems', by first id."""
        episode, day = self._episode, visit.start.date()
        reasons = {
            each.concept_id: headings.get(each.problem_id or "", under)
            for each in episode.record.items_of(episode.visit)
            if each.kind == "medication" and each.section == "plan"
        }
        for drug in self.taken(day):
            heading = reasons.get(drug.concept_id, under)
            if grown := self._doses.grow(drug, day, visit):
                self._prescriber.go_on(visit, grown, heading, "change")
                episode.advise(visit, episode.say("outgrown", drugs=drug.name), heading)
            else:
                self._prescriber.go_on(visit, drug, heading)
                if steps := self._doses.steps_after(drug):
                    episode.advise(visit, self._tapers.in_words(drug, steps), heading)

    def tell(self, visit: Visit, before: date, *, with_adherence: bool) -> None:
        """What is being taken, and which courses have ended since the note of `before`."""
        episode, day = self._episode, visit.start.date()
        taken = self.taken(day)
        regular = [
            each.name
            for each in taken
            if each.route in _SELF_TAKEN and "PRN" not in (each.frequency or "PRN")
            if each.start != day
        ]
        if regular and with_adherence:
            episode.narrate(visit, "taking", drugs=listed(regular))
        ended = [
            each
            for each in self._own()
            if each.stop_reason == "completed"
            and before + timedelta(1) < (each.stop or before) <= day
            if each.name not in {other.name for other in taken}
            and "PRN" not in (each.frequency or "")
        ]
        tapered = [e for e in ended if self._tapers.prednisone_mg(e, e.dose, e.frequency)]
        tapered = [each for each in tapered if self._doses.is_scheduled(each)]
        if others := [each.name for each in ended if each not in tapered]:
            episode.narrate(visit, "completed", drugs=listed(others))
        if tapered:
            episode.narrate(visit, "tapered_off", drugs=listed(each.name for each in tapered))

    def _needs_antithrombotic(self) -> bool:
        episode, rule = self._episode, self._rules.restart
        is_unsafe = episode.story.code.startswith(rule.not_after) or episode.outlook == "grave"
        is_unsafe |= self._is_among(episode.story.diagnosis, episode.rules.severe_reactions)
        return episode.patient.has(rule.needed_for) and not is_unsafe

    def review_held(self, visit: Visit, under: ChartItem, *, is_first: bool) -> None:
        """Restart a drug that was held for a passing danger, or say that it stays stopped."""
        episode = self._episode
        drugs, self._put_off = episode.progress.stopped if is_first else self._put_off, []
        if not drugs:
            return
        held = {e.state_id: e for e in episode.record.items_of(episode.visit) if e.status == "hold"}
        taken = self._prescriber.active(visit.start.date())
        is_healing = (visit.start.date() - episode.day).days < HEALING_DAYS
        is_healing &= episode.story.code.startswith(self._rules.restart.late_after)
        for drug in drugs:
            if drug.item_id not in held or any(
                episode.library.are_doubles(drug.concept_id, each.concept_id) for each in taken
            ):
                continue
            is_passing = held[drug.item_id].problem_id != episode.principal.item_id
            is_safe = is_passing and episode.outlook == "resolves"
            if not (is_safe or self._needs_antithrombotic()) or episode.story.is_pregnant:
                episode.advise(visit, episode.say("stays_stopped", drug=drug.name), under)
            elif is_healing:
                self._put_off.append(drug)
                episode.advise(visit, episode.say("restart_put_off", drug=drug.name), under)
            else:
                dosing = {name: getattr(drug, name) for name in ("dose", "route", "frequency")}
                row = episode.add_state(
                    visit, "medication", drug.concept_id, rxnorm=drug.rxnorm, **dosing
                )
                self._prescriber.go_on(visit, row, under, "start")

    def review_doubted(self, visit: Visit, under: ChartItem) -> None:
        """Give the prescriber's answer on a drug that may have caused the diagnosis."""
        episode = self._episode
        active = {each.item_id for each in self._prescriber.active(visit.start.date())}
        for drug in (each for each in episode.progress.doubted if each.item_id in active):
            episode.advise(visit, episode.say("doubt_settled", drug=drug.name), under)
