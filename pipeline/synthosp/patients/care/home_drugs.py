"""The drugs that a patient comes with: their doses, and what becomes of those that did harm."""

import re
from dataclasses import replace
from datetime import date, timedelta
from typing import Any

from synthosp.patients.body import Body
from synthosp.patients.care.episode import Episode
from synthosp.patients.care.prescribing import Prescriber, needs_hospital
from synthosp.patients.formulary import Formulary, standard_route
from synthosp.patients.timeline import LAST_DAY
from synthosp.schema.care import Line

STANDING_DAYS, MOST_STEPS = 90, 5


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
        told = [e for e in record.items if not set(e.mention_ids).isdisjoint(state.mention_ids)]
        told = [each for each in told if each.concept_id == state.concept_id]
        dose, route, frequency = (
            (told[0].dose, told[0].route, told[0].frequency) if told else (None, None, None)
        )
        route = route and standard_route(route)
        # To name one member of a class would say more than the question does.
        is_class = episode.clinical.about(state.concept_id).get("is_class")
        # Prednisone that has been taken for months is not a two-week course.
        is_standing = episode.library.is_among(state.concept_id, episode.rules.essential)
        taken_for = (episode.day - state.start).days if state.start else None
        if state.stop and (is_standing if taken_for is None else taken_for > STANDING_DAYS):
            state = episode.change_state(state, stop=None, stop_reason=None)
        usual = None
        if not is_class:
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
            )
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


def culprits(episode: Episode) -> list[str]:
    """The drugs of the story that caused the visit's diagnosis, if that is a severe reaction."""
    story, clinical, library = episode.story, episode.clinical, episode.library
    if not library.is_among(story.diagnosis, episode.rules.severe_reactions):
        return []
    treatments = [o for line in (*episode.plan.acute, *episode.plan.home) for o in line.options]
    causes = clinical.inherited(story.diagnosis, "has_risk_factor") | set(episode.plan.avoid)
    only = episode.rules.only_causes.get(story.diagnosis)
    return [
        each
        for each in dict.fromkeys(story.drugs)
        if not only or library.is_among(each, only)
        if each not in story.answer and not any(clinical.are_kin(each, t) for t in treatments)
        if story.is_harmed_by(each)
        or library.is_among(each, causes)
        or library.is_among(story.diagnosis, clinical.inherited(each, "has_adverse_effect"))
    ]


def review_drugs(episode: Episode, prescriber: Prescriber) -> None:
    """Stop, hold or reduce each drug that did harm or that the patient's state now bars."""
    story, clinical, library, rules = (
        episode.story,
        episode.clinical,
        episode.library,
        episode.rules,
    )
    visit, allergens = episode.visit, culprits(episode)
    stopped = [each.concept_id for each in episode.told if each.status == "stopped"]
    stopped += story.withdrawn
    for drug in prescriber.active(episode.day):
        concept_id = drug.concept_id
        if any(clinical.are_kin(concept_id, each) for each in story.answer):
            continue
        is_allergen = any(clinical.are_kin(concept_id, each) for each in allergens)
        if is_allergen or any(e and clinical.are_kin(concept_id, e) for e in stopped):
            prescriber.stop(visit, drug, "contraindicated", episode.principal)
            continue
        if rule := prescriber.stop_rule(concept_id):
            prescriber.stop(visit, drug, "contraindicated", episode.principal)
            if rule.instead:
                line = Line(options=(rule.instead,), is_long_term=True)
                prescriber.order(visit, line, episode.principal, is_acute=False)
            elif library.is_among(concept_id, rules.essential):
                sentence = episode.say("restart_later", drug=drug.name)
                episode.advise(visit, sentence, episode.principal)
            continue
        against = [e for e in episode.problems if library.is_among(concept_id, e.plan.avoid)]
        is_barred = clinical.is_contraindicated(concept_id, story.conditions & {"pregnancy"})
        if is_barred or story.is_harmed_by(concept_id):
            against.insert(0, episode.problems[0])
        if not against:
            continue
        under = against[0].item
        if all(each.resumes for each in against):
            prescriber.hold(visit, drug, under)
        elif library.is_among(concept_id, rules.essential):
            sentence = episode.say("reduce_drug", drug=drug.name)
            episode.write(visit, "advice", sentence, "reduce_drug", under=under)
        elif library.is_among(concept_id, rules.restart_later):
            prescriber.stop(visit, drug, "contraindicated", under, status="hold")
            sentence = episode.say("restart_later", drug=drug.name)
            episode.write(visit, "advice", sentence, "restart_later", under=under)
        else:
            prescriber.stop(visit, drug, "contraindicated", under)
    _stop_doubles(episode, prescriber)
    _record_allergies(episode, allergens)
    if not allergens and library.is_among(story.diagnosis, rules.allergic_reactions):
        _record_other_allergen(episode)


def _stop_doubles(episode: Episode, prescriber: Prescriber) -> None:
    group, active = episode.rules.never_together, prescriber.active(episode.day)
    doubles = [each for each in active if episode.library.is_among(each.concept_id, group)]
    doubles.sort(key=lambda each: (each.start or date.min, bool(each.dose)))
    for drug in doubles[:-1]:
        prescriber.stop(episode.visit, drug, "replaced", episode.principal)


def _record_other_allergen(episode: Episode) -> None:
    """The food or venom of the story."""
    told = " ".join(each.phrase for each in episode.patient.items if each.is_affirmed).lower()
    known = {each.name for each in episode.record.state if each.kind == "allergy"}
    for name, allergen in episode.rules.allergens.items():
        if re.search(rf"\b(?:{'|'.join(map(re.escape, allergen.words))})s?\b", told):
            if name not in known:
                _add_allergy(episode, allergen.concept, name)
            return


def _record_allergies(episode: Episode, allergens: list[str]) -> None:
    clinical = episode.clinical
    for drug in allergens:
        known = (e.concept_id for e in episode.record.state if e.kind == "allergy")
        later = (each for story in episode.later for each in story.drugs)
        if any(clinical.are_kin(drug, each) for each in (*known, *later)):
            continue
        _add_allergy(episode, drug, episode.name(drug))


def _add_allergy(episode: Episode, concept_id: str, name: str) -> None:
    reaction = episode.name(episode.story.diagnosis)
    state = episode.add_state(episode.visit, "allergy", concept_id, name=name, reaction=reaction)
    episode.write(
        episode.visit,
        "advice",
        episode.say("new_allergy", drug=name),
        "new_allergy",
        under=episode.principal,
        concept_id=concept_id,
        state_id=state.item_id,
    )
