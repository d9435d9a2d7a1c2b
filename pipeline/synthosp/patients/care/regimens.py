"""The dose, the route and the length of a drug that an episode starts."""

from collections.abc import Callable
from dataclasses import replace
from datetime import date
from functools import partial

from synthosp.patients.body import Body
from synthosp.patients.care.episode import Episode
from synthosp.patients.formulary import ADULT_YEARS, Formulary, Prescription
from synthosp.patients.timeline import LAST_DAY
from synthosp.schema.care import Line
from synthosp.schema.chart import StateItem

TAPERED_DAYS = 56
_SYSTEMIC = ("PO", "IV", "IM", "SC")
# What is left of a course at discharge is not prescribed if it is shorter than this.
SHORTEST_REST = 2


class Regimens:
    def __init__(
        self, episode: Episode, body: Body, started: Callable[[], list[StateItem]]
    ) -> None:
        self._episode, self._body, self._started = episode, body, started
        self._clinical, self._library = episode.clinical, episode.library
        self._rules, self._formulary = episode.rules, episode.hospital.part(Formulary)

    def prescription(
        self, drug: str, line: Line, day: date, is_acute: bool, any_year: bool = False
    ) -> Prescription | None:
        episode = self._episode
        age = episode.record.age_on(day)
        if episode.is_admitted and not is_acute and not line.route and not line.dose:
            is_given = any(each.concept_id == drug for each in self._started())
            drug = drug if is_given else self._rules.by_mouth.get(drug, drug)
        patient, safety = episode.patient, episode.patient.safety
        route = line.route if drug in line.options else None
        equal = safety.equals.get(drug)
        if equal and not any_year and not patient.is_diagnosed_with(equal.not_for):
            drug = equal.drug
        is_reduced = patient.has_low_gfr and self._formulary.is_cleared_slowly(drug)
        prescribe = partial(
            self._formulary.prescribe,
            drug,
            day=LAST_DAY if any_year else day,
            age_years=age,
            weight_kg=self._body.weight_kg(day),
            diagnosis=episode.story.diagnosis,
            in_hospital=is_acute,
            is_long_term=line.is_long_term,
            has_low_gfr=is_reduced,
        )
        found = prescribe(route=route)
        is_own_dose = line.dose and drug == line.options[0] and age >= ADULT_YEARS
        if found and not (found.dose or is_own_dose or any_year) and route in _SYSTEMIC:
            # The line's route is its first drug's: in `apixaban|enoxaparin (PO)`, not enoxaparin's.
            usual = prescribe(route=None)
            found = usual if usual and usual.route in _SYSTEMIC else found
        if found and is_own_dose and (not is_reduced or line.steps or line.frequency == "once"):
            frequency = line.frequency or found.frequency
            days = 0 if frequency == "once" else self._clinical.drug_days(drug)
            found = replace(found, dose=line.dose, frequency=frequency, days=days)
        is_fluid = self._library.is_among(drug, ("intravenous_fluids",)) and not line.dose
        if found and is_fluid and line.days and found.frequency == "once":
            rate = _maintenance_rate(self._body.weight_kg(day))
            found = replace(found, dose=f"{rate} mL/h", frequency="continuous", days=line.days)
        is_rescue = self._library.is_among(drug, safety.carried) and not is_acute and not any_year
        if found and is_rescue and found.frequency == "once":
            found = replace(found, frequency="PRN", days=None)
        if found and found.route == "IM" and patient.has(safety.bleeds_into_muscle):
            is_movable = self._library.is_among(found.concept_id, safety.by_vein_instead)
            return replace(found, route="IV") if is_movable else found
        return found

    def length(self, found: Prescription, line: Line, day: date, is_acute: bool) -> int | None:
        """Days of treatment: 0 for one dose, None for good."""
        episode, story = self._episode, self._episode.story
        if found.frequency == "once":
            return 0
        leaves = episode.progress.discharge
        if leaves and (is_acute or day < leaves) and needs_hospital(episode, found):
            left, days = max(1, (leaves - day).days), line.days or found.days
            if line.days or not is_acute:
                return left if days is None else min(days, left)
        if line.is_long_term or line.days is not None:
            return line.days
        if is_acute:
            discharge = episode.progress.discharge
            return 0 if found.days == 0 or not discharge else max(1, (discharge - day).days)
        if found.days != 0 and self._clinical.maintains(found.concept_id, story.diagnosis):
            return None
        ends = episode.diagnosis.stop
        if (
            found.days
            and not ends
            and self._library.is_among(found.concept_id, self._rules.tapered)
        ):
            return TAPERED_DAYS
        goes_on = self._clinical.about(story.diagnosis)["keeps_drugs"]
        if (
            found.days is None
            and ends
            and not goes_on
            and not story.is_for_history(found.concept_id)
        ):
            return max(1, (ends - day).days)
        if found.days and not episode.library.is_written(story.diagnosis):
            # A pack's course counts from the first dose, which was given in hospital.
            given = [e.start for e in self._started() if e.concept_id == found.concept_id]
            if given and given[0]:
                rest = found.days - (day - given[0]).days
                return rest if rest >= SHORTEST_REST and found.days >= 7 else -1
        return found.days


def _maintenance_rate(weight_kg: float) -> int:
    """Fluid in mL/h by the 4-2-1 rule, up to an adult's usual rate."""
    rate = min(4 * weight_kg, 20 + 2 * weight_kg, 40 + weight_kg, 125)
    return round(rate) if rate < 50 else 5 * round(rate / 5)


def is_less(own: StateItem, new: Prescription) -> bool:
    """Whether it is the same drug, taken in the same way, at a lower dose."""
    (amount, _, unit), (wanted, _, same) = ((e.dose or "").partition(" ") for e in (own, new))
    is_alike = (own.concept_id, own.route, own.frequency, unit) == (
        new.concept_id,
        new.route,
        new.frequency,
        same,
    )
    is_numeric = all(each.replace(".", "", 1).isdigit() for each in (amount, wanted))
    return is_alike and is_numeric and float(amount) < float(wanted)


def is_daily_infusion(drug: Prescription | StateItem) -> bool:
    frequency = drug.frequency or ""
    return drug.route == "IV" and "week" not in frequency and "month" not in frequency


def needs_hospital(episode: Episode, drug: Prescription | StateItem) -> bool:
    """Whether a drug is given in a way that cannot go on at home."""
    is_portable = episode.library.is_among(drug.concept_id, episode.rules.infused_at_home)
    return is_daily_infusion(drug) and not is_portable
