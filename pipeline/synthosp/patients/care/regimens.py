"""The dose, the route and the length of a drug that an episode starts."""

import re
from collections.abc import Callable
from dataclasses import replace
from datetime import date
from functools import partial

from synthosp.patients.body import Body
from synthosp.patients.care.episode import Episode
from synthosp.patients.formulary import (
    ADULT_KG,
    NEWBORN_YEARS,
    Formulary,
    Prescription,
    at_most,
    measurable,
)
from synthosp.patients.timeline import LAST_DAY
from synthosp.schema.care import Line
from synthosp.schema.chart import StateItem

TAPERED_DAYS = 56
# From this age a line's own dose applies.
_ADULT_DOSE_YEARS = 16
# Drops and sprays are dosed alike from two years of age.
_BY_ANY_AGE = ("ophthalmic", "otic", "intranasal")
_GRAMS = re.compile(r"([\d.]+) g")
_SYSTEMIC = ("PO", "IV", "IM", "SC")
# What is left of a course at discharge is not prescribed if it is shorter than this.
SHORTEST_REST = 2
# An anti-infective that is taken this long, and at most once a day, is prophylaxis.
PROPHYLAXIS_DAYS = 90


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
        is_prophylaxis = age < _ADULT_DOSE_YEARS and self._is_prophylaxis(drug, line)
        prescribe = partial(
            self._formulary.prescribe,
            drug,
            day=LAST_DAY if any_year else day,
            age_years=age,
            weight_kg=self._body.weight_kg(day),
            diagnosis=episode.story.diagnosis,
            in_hospital=is_acute,
            is_long_term=line.is_long_term or is_prophylaxis,
            has_low_gfr=is_reduced,
        )
        found = prescribe(route=route)
        is_free = is_acute and not (any_year or line.route or line.is_long_term)
        if found and found.route == "PO" and is_free and self._cannot_swallow():
            by_vein = prescribe(route="IV")
            found = by_vein if by_vein and by_vein.dose else found
        is_for_age = age >= _ADULT_DOSE_YEARS or (route in _BY_ANY_AGE and age >= 2)
        # A cream's strength and a dose by weight hold for a child too. A newborn clears drugs
        # differently, so it has the formulary's own dose for a course.
        dose = line.dose or ""
        is_for_age |= dose.endswith("%")
        is_for_age |= dose.endswith("/kg") and (line.is_long_term or age >= NEWBORN_YEARS)
        is_own_dose = line.dose and drug == line.options[0] and is_for_age
        if found and not (found.dose or is_own_dose or any_year) and route in _SYSTEMIC:
            # The line's route is its first drug's: in `apixaban|enoxaparin (PO)`, not enoxaparin's.
            usual = prescribe(route=None)
            found = usual if usual and usual.route in _SYSTEMIC else found
        if found and is_own_dose and (not is_reduced or line.steps or line.frequency == "once"):
            frequency = line.frequency or found.frequency
            days = 0 if frequency == "once" else self._clinical.drug_days(drug)
            found = replace(found, dose=line.dose, frequency=frequency, days=days)
        elif found and line.dose and drug == line.options[0] and not is_reduced:
            found = self._high_dose_for_child(found, line, day)
            found = _within_line(found, line, is_prophylaxis=is_prophylaxis)
        return found and self._adapted(found, line, day, is_kept=not (is_acute or any_year))

    def _is_prophylaxis(self, drug: str, line: Line) -> bool:
        frequency = line.frequency or "daily"
        return (
            (line.is_long_term or (line.days or 0) >= PROPHYLAXIS_DAYS)
            and (frequency in ("daily", "nightly") or frequency.endswith("weekly"))
            and self._library.is_among(drug, self._rules.anti_infectives)
        )

    def _cannot_swallow(self) -> bool:
        episode = self._episode
        return episode.patient.has(episode.patient.safety.cannot_swallow) or episode.is_fasting

    def _high_dose_for_child(self, found: Prescription, line: Line, day: date) -> Prescription:
        """A line's 2 g or more of a beta-lactam, as in meningitis, in proportion to the weight."""
        grams = _GRAMS.fullmatch(line.dose or "")
        is_high = grams and float(grams[1]) >= 2 and found.route == "IV"
        is_newborn = self._episode.record.age_on(day) < NEWBORN_YEARS
        if (
            not (grams and is_high)
            or is_newborn
            or not self._library.is_among(found.concept_id, ("beta_lactam",))
        ):
            return found
        share = self._body.weight_kg(day) / ADULT_KG
        amount = measurable(float(f"{1000 * float(grams[1]) * share:.2g}"))
        dose = line.dose if share >= 1 else f"{amount:,.10g} mg"
        return replace(found, dose=dose, frequency=line.frequency or found.frequency)

    def _adapted(
        self, found: Prescription, line: Line, day: date, *, is_kept: bool
    ) -> Prescription:
        """`is_kept` is for a drug that the plan sends home with the patient."""
        patient, safety = self._episode.patient, self._episode.patient.safety
        is_among = partial(self._library.is_among, found.concept_id)
        is_bolus = found.frequency == "once" and is_among(("intravenous_fluids",))
        if is_bolus and line.days and not line.dose and not patient.has(safety.needs_bolus):
            rate = _maintenance_rate(self._body.weight_kg(day))
            return replace(found, dose=f"{rate} mL/h", frequency="continuous", days=line.days)
        if is_kept and found.frequency == "once" and is_among(safety.carried):
            return replace(found, frequency="PRN", days=None)
        is_risky = found.route == "IM" and patient.has(safety.bleeds_into_muscle)
        return (
            replace(found, route="IV") if is_risky and is_among(safety.by_vein_instead) else found
        )

    def length(self, found: Prescription, line: Line, day: date, is_acute: bool) -> int | None:
        """Days of treatment: 0 for one dose, None for good."""
        episode, story = self._episode, self._episode.story
        if found.frequency == "once":
            return 0
        leaves = episode.progress.discharge
        if is_acute and not episode.is_admitted and is_daily_infusion(found):
            return 0
        if leaves and (is_acute or day < leaves) and needs_hospital(episode, found):
            left, days = max(1, (leaves - day).days), line.days or found.days
            if line.days or not is_acute:
                return left if days is None else min(days, left)
        if line.steps and found.route != line.route and found.concept_id != line.options[0]:
            # The steps are another drug's, so this one keeps its dose for the whole course.
            lengths = [line.days, *(each.days for each in line.steps)]
            return sum(filter(None, lengths)) if lengths[-1] else None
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


def _within_line(found: Prescription, line: Line, *, is_prophylaxis: bool) -> Prescription:
    """A child keeps a line's PRN or its days of prophylaxis, and never exceeds its dose."""
    own, wanted = found.frequency, line.frequency
    if not (found.dose and line.dose and own and wanted) or found.route != line.route:
        return found
    if wanted == f"{own} PRN" or (is_prophylaxis and own in ("daily", "nightly")):
        own = wanted
    dose = at_most(found.dose, line.dose) if own == wanted else found.dose
    return replace(found, dose=dose, frequency=own)


def _maintenance_rate(weight_kg: float) -> int:
    """Fluid in mL/h by the 4-2-1 rule, up to an adult's usual rate."""
    rate = min(4 * weight_kg, 20 + 2 * weight_kg, 40 + weight_kg, 125)
    return round(rate) if rate < 50 else 5 * round(rate / 5)


def is_less(own: StateItem, new: Prescription) -> bool:
    """Whether it is the same drug, taken in the same way, at a lower dose."""
    (amount, _, unit), (wanted, _, same) = ((e.dose or "").partition(" ") for e in (own, new))
    is_alike = (own.concept_id, own.route, unit) == (new.concept_id, new.route, same)
    is_alike &= own.frequency == new.frequency or (
        own.frequency == "daily" and new.frequency in ("BID", "TID", "QID", "q6h")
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
