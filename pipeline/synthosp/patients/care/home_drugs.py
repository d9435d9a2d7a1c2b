"""The doses of the drugs that a patient comes with."""

import re
from dataclasses import replace
from datetime import date, timedelta
from typing import Any

from synthosp.patients.body import Body
from synthosp.patients.care.episode import Episode
from synthosp.patients.care.prescribing import Prescriber
from synthosp.patients.care.regimens import needs_hospital
from synthosp.patients.dated_case import PUERPERIUM_DAYS
from synthosp.patients.formulary import Formulary, route_in, standard_route
from synthosp.patients.timeline import LAST_DAY
from synthosp.schema.chart import StateItem
from synthosp.schema.record import ChartItem

STANDING_DAYS, MOST_STEPS, MENOPAUSE_AGE = 90, 6, 50
_SELDOM = re.compile(r"\b(?:occasional|as.needed|sometimes|intermittent)", re.IGNORECASE)
_BRIEF = re.compile(r"\b(?:taper|course|burst|days?)\b", re.IGNORECASE)


def dose_history(episode: Episode, body: Body) -> None:
    """Dose the drugs that the visit's history adds. The question's own dose wins."""
    record, formulary = episode.record, episode.hospital.part(Formulary)
    new = [
        each
        for each in record.state
        if each.encounter_id == episode.visit.encounter_id
        and each.kind == "medication"
        and each.origin in ("history", "backdated")
    ]
    for state in new:
        told = _told_of(episode, state)
        dose = next((each.dose for each in told if each.dose), None)
        frequency = next((each.frequency for each in told if each.frequency), None)
        # "Once; twice a month" tells how often it was needed, and is no prescription.
        frequency = None if frequency and ";" in frequency else frequency
        is_seldom = not frequency and any(
            _SELDOM.search(f"{each.phrase} {each.course} {each.when}") for each in told
        )
        routes = (
            standard_route(e.route) if e.route else route_in(e.phrase.replace(state.name, ""))
            for e in told
        )
        route = next(filter(None, routes), None)
        state = _with_last_use(episode, _with_true_end(episode, state, told))
        usual = None
        # To name one member of a class would say more than the question does.
        if not episode.clinical.about(state.concept_id).get("is_class"):
            diseases = (*episode.story.history, episode.story.diagnosis)
            treated = (e for e in diseases if episode.clinical.treats(state.concept_id, e))
            usual = formulary.prescribe(
                state.concept_id,
                day=max(episode.day, LAST_DAY),
                age_years=episode.patient.age,
                weight_kg=body.weight_kg(episode.day),
                diagnosis=next(treated, None),
                route=route,
                is_long_term=state.stop is None,
                is_taken=True,
                has_low_gfr=episode.patient.has(episode.patient.safety.poor_kidneys),
            )
        if is_seldom and usual and usual.frequency and "PRN" not in usual.frequency:
            frequency = f"{usual.frequency} PRN"
        state = episode.change_state(
            state,
            dose=dose or (usual and usual.dose),
            route=route or (usual and usual.route),
            frequency=frequency or (usual and usual.frequency),
            rxnorm=usual and usual.rxnorm,
        )
        if route == "IV" and not state.stop and needs_hospital(episode, state):
            episode.change_state(state, stop=episode.day + timedelta(1), stop_reason="completed")
    _add_vital_drugs(episode, body)


def _told_of(episode: Episode, state: StateItem) -> list[ChartItem]:
    """Every item by which the question that lists a drug tells how it is taken."""
    same = [each for each in episode.record.items if each.concept_id == state.concept_id]
    listing = {e.encounter_id for e in same if not set(e.mention_ids).isdisjoint(state.mention_ids)}
    return [e for e in same if e.encounter_id in listing and e.section != "plan" and e.is_affirmed]


def _with_true_end(episode: Episode, state: StateItem, told: list[ChartItem]) -> StateItem:
    """A course that began long ago is either over, or no course but a standing drug."""
    library, safety, drug = episode.library, episode.patient.safety, state.concept_id
    days = episode.clinical.drug_days(drug)
    if not state.stop or days is None:
        return state
    taken_for = (episode.day - state.start).days if state.start else None
    is_prophylaxis = any(
        library.is_among(drug, (kind,)) and episode.patient.has(conditions)
        for kind, conditions in safety.prophylaxis.items()
    )
    is_course = library.is_among(drug, episode.rules.anti_infectives) and not is_prophylaxis
    # "For two years" goes on; "two years ago" is over.
    goes_on = any((each.when or "").lower().startswith(("for", "since", "over")) for each in told)
    is_over = is_course and taken_for is not None and taken_for > 2 * days and not goes_on
    if is_over or library.is_among(drug, ("vaccine",)):
        ended = min(state.start + timedelta(days), episode.day) if state.start else episode.day
        _move_to_the_past(episode, told)
        return episode.change_state(state, stop=ended)
    if taken_for is None:
        is_brief = any(_BRIEF.search(f"{each.phrase} {each.when}") for each in told)
        is_standing = library.is_among(drug, episode.rules.essential | safety.standing)
        is_standing &= not is_brief
    else:
        is_standing = taken_for > STANDING_DAYS
    if is_standing or is_prophylaxis:
        return episode.change_state(state, stop=None, stop_reason=None)
    return state


def _with_last_use(episode: Episode, state: StateItem) -> StateItem:
    """The drugs of a pregnancy end after the birth, and contraception at the menopause."""
    story, risks, is_among = episode.story, episode.library.risks, episode.library.is_among
    if state.stop or state.origin != "history":
        return state
    if story.is_pregnant and is_among(state.concept_id, risks.for_pregnancy):
        days = story.days_to_term + PUERPERIUM_DAYS
    elif is_among(state.concept_id, ("hormonal_contraceptive",)):
        days = max(365, round((MENOPAUSE_AGE - episode.patient.age) * 365))
    else:
        return state
    return episode.change_state(state, stop=episode.day + timedelta(days), stop_reason="completed")


def _move_to_the_past(episode: Episode, told: list[ChartItem]) -> None:
    items = episode.record.items
    for item in (each for each in told if each.status == "taken"):
        section = "pmh" if item.section == "medications" else item.section
        items[items.index(item)] = replace(item, time="past", status=None, section=section)


def _add_vital_drugs(episode: Episode, body: Body) -> None:
    """List the drugs that a disease of the history always needs, if the question names none."""
    record, clinical, day = episode.record, episode.clinical, episode.day
    formulary = episode.hospital.part(Formulary)
    history = [
        each
        for each in record.state
        if each.encounter_id == episode.visit.encounter_id and each.is_active(day)
        if each.kind in ("problem", "surgery") and each.origin in ("history", "backdated")
    ]
    for condition, drugs in episode.rules.always_needs.items():
        known = next((e for e in history if condition in clinical.lineage(e.concept_id)), None)
        taken = (e.concept_id for e in record.state if e.kind == "medication" and e.is_active(day))
        if not known or any(clinical.duplicates(each, drugs[0]) for each in taken):
            continue
        for drug in drugs:
            usual = formulary.prescribe(
                drug,
                day=day,
                age_years=episode.patient.age,
                weight_kg=body.weight_kg(day),
                is_long_term=True,
                is_taken=True,
            )
            if usual:
                state = episode.add_state(
                    episode.visit,
                    "medication",
                    drug,
                    start=known.start and max(known.start, formulary.first_sold(drug) or date.min),
                    dose=usual.dose,
                    route=usual.route,
                    frequency=usual.frequency,
                    rxnorm=usual.rxnorm,
                )
                episode.change_state(state, origin="background")


def update_doses(episode: Episode) -> None:
    """A question that gives the dose of a drug from an earlier visit is right from then on."""
    told = [each for each in episode.patient.items if each.status == "taken" and each.dose]
    for item in told:
        for state in list(episode.record.state):
            is_same = (state.kind, state.concept_id) == ("medication", item.concept_id)
            is_earlier = state.encounter_id != episode.visit.encounter_id
            if is_same and is_earlier and state.is_active(episode.day) and state.dose != item.dose:
                episode.change_state(state, stop=episode.day, stop_reason="replaced")
                episode.record.state.append(
                    replace(
                        state,
                        item_id=f"{state.item_id}-{episode.day:%Y%m%d}",
                        encounter_id=episode.visit.encounter_id,
                        origin="history",
                        mention_ids=item.mention_ids,
                        start=episode.day,
                        dose=item.dose,
                        frequency=item.frequency or state.frequency,
                    )
                )


def increase_dose(episode: Episode, prescriber: Prescriber, drug: str) -> bool:
    """Raise the dose of a drug that the patient takes. False if there is no such drug."""
    visit, day = episode.visit, episode.day
    own = next(
        (e for e in prescriber.active(day) if episode.clinical.are_kin(e.concept_id, drug)), None
    )
    if not own:
        return False
    ladder = (
        episode.hospital.part(Formulary).prescribe(
            own.concept_id,
            day=LAST_DAY,
            age_years=episode.patient.age,
            weight_kg=prescriber.body.weight_kg(day),
            step=step,
        )
        for step in range(MOST_STEPS)
    )
    doses = list(dict.fromkeys(each.dose for each in ladder if each))
    dose = doses[doses.index(own.dose) + 1] if own.dose in doses[:-1] else None
    episode.change_state(own, stop=day, stop_reason="replaced")
    dosing: dict[str, Any] = (
        {"dose": dose, "route": own.route, "frequency": own.frequency} if dose else {}
    )
    state = episode.add_state(visit, "medication", own.concept_id, rxnorm=own.rxnorm, **dosing)
    prescriber.started_ids.append(state.item_id)
    phrase = own.name if dose else episode.say("increase_drug", drug=own.name)
    episode.write(
        visit,
        "medication" if dose else "advice",
        phrase,
        "increase",
        under=episode.principal,
        concept_id=own.concept_id,
        state_id=state.item_id,
        status="change",
        **dosing,
    )
    return True
