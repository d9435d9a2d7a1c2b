"""The strength of a steroid's dose, its usual taper, and any drug's steps in words."""

from datetime import date, timedelta

from synthosp.patients.body import Body
from synthosp.patients.care.doses import amount_of, dose_of
from synthosp.patients.care.episode import Episode
from synthosp.patients.care.words import interval
from synthosp.patients.formulary import ADULT_KG
from synthosp.schema.care import Step
from synthosp.schema.chart import StateItem

# A steroid that is taken this long is not stopped at once.
NEEDS_TAPER_DAYS = 14
# In mg of prednisone a day: the most that is kept up, and the least that needs prophylaxis.
MAINTENANCE_MG, SUPPRESSIVE_MG = 10, 20
FULL_DOSE_DAYS, STEP_DAYS, BONE_LOSS_DAYS = 28, 21, 90
_TIMES_A_DAY = {"BID": 2, "q12h": 2, "TID": 3, "q8h": 3, "QID": 4, "q6h": 4}


class Tapers:
    def __init__(self, episode: Episode, body: Body) -> None:
        self._episode, self._body, self._rules = episode, body, episode.course_rules

    def prednisone_mg(self, drug: StateItem, dose: str | None, frequency: str | None) -> float:
        """The daily dose as mg of prednisone for an adult; 0 for any other kind of drug."""
        steroid, amount = self._rules.steroids.get(drug.concept_id), amount_of(dose)
        if not (steroid and amount) or drug.route != "PO" or amount[1] != "mg":
            return 0
        size = min(1.0, self._body.weight_kg(self._episode.day) / ADULT_KG)
        return amount[0] * _TIMES_A_DAY.get(frequency or "", 1) * steroid.potency / size

    def usual(self, drug: StateItem, day: date) -> tuple[date | None, list[Step]]:
        """The usual taper of a long high dose of steroid whose plan gives none."""
        strength, amount = (
            self.prednisone_mg(drug, drug.dose, drug.frequency),
            amount_of(drug.dose),
        )
        start = drug.start or day
        is_short = drug.stop and (drug.stop <= day or (drug.stop - start).days < NEEDS_TAPER_DAYS)
        if not amount or strength <= MAINTENANCE_MG or is_short:
            return None, []
        steroid, daily = self._rules.steroids[drug.concept_id], amount[0]
        daily *= _TIMES_A_DAY.get(drug.frequency or "", 1)
        size = daily * steroid.potency / strength
        doses = [dose_of(e * size, "mg") for e in steroid.doses if e * size <= 0.7 * daily][-4:]
        left = (drug.stop - day).days if drug.stop else None
        if left is not None and left <= FULL_DOSE_DAYS:
            first, each = max(3, left // 2), 3 if left <= NEEDS_TAPER_DAYS else 7
        else:
            first, each = max(7, FULL_DOSE_DAYS - (day - start).days), STEP_DAYS
        steps = [Step(dose=dose, frequency="daily", days=each) for dose in doses]
        if left is None or left > first + each * len(steps):
            rest = left and left - first - each * (len(steps) - 1)
            steps[-1:] = [step.model_copy(update={"days": rest}) for step in steps[-1:]]
        ends = day + timedelta(first)
        return ends, steps

    def in_words(self, drug: StateItem, steps: list[Step]) -> str:
        episode, parts, frequency = self._episode, [], drug.frequency
        for step in steps:
            frequency = step.frequency or frequency
            dose = f"{step.dose} {frequency}"
            key, length = ("step", interval(step.days)) if step.days else ("last_step", "")
            parts.append(episode.say(key, dose=dose, interval=length))
        if steps[-1].days:
            parts.append(episode.say("then_stop"))
        own, last = amount_of(drug.dose), amount_of(steps[-1].dose)
        down = "steps_tapered" if drug.concept_id in self._rules.steroids else "steps_down"
        key = "steps_up" if own and last and last[0] > own[0] else down
        return episode.say(key, drug=drug.name, steps=", then ".join(parts))
