"""Stop, hold or reduce the drugs that did harm, or that the patient's state now bars."""

import re
from datetime import date
from itertools import islice

from synthosp.patients.care.bars import acts_locally, is_blamed, is_withheld
from synthosp.patients.care.doses import lowered
from synthosp.patients.care.episode import Episode
from synthosp.patients.care.prescribing import Prescriber
from synthosp.schema.care import Line
from synthosp.schema.chart import StateItem, Visit
from synthosp.schema.record import ChartItem

# Poisoning by any drug but a hormone, which the patient cannot go without.
_POISONINGS = ("T36", "T37", "T39", "T4", "T5")


def culprits(episode: Episode) -> list[str]:
    """The drugs of the story that caused the visit's diagnosis, if that is a severe reaction."""
    story, clinical, library = episode.story, episode.clinical, episode.library
    if not library.is_among(story.diagnosis, episode.rules.severe_reactions):
        return []
    treatments = [o for line in (*episode.plan.acute, *episode.plan.home) for o in line.options]
    causes = clinical.inherited(story.diagnosis, "has_risk_factor") | set(episode.plan.avoid)
    only = episode.rules.only_causes.get(story.diagnosis)
    found = [
        each
        for each in dict.fromkeys(story.drugs)
        if not only or library.is_among(each, only)
        if each not in story.answer and not any(clinical.are_kin(each, t) for t in treatments)
        if story.is_harmed_by(each)
        or library.is_among(each, causes)
        or library.is_among(story.diagnosis, clinical.inherited(each, "has_adverse_effect"))
    ]
    suspects = [e for e in story.drugs if e not in story.answer and e not in story.receives]
    likeliest = (e for kind in only or () for e in suspects if library.is_among(e, (kind,)))
    return found or list(islice(likeliest, 1))


def review_drugs(episode: Episode, prescriber: Prescriber) -> None:
    story, clinical = episode.story, episode.clinical
    allergens = culprits(episode)
    stopped = [e.concept_id for e in episode.told if e.status == "stopped" and e.concept_id]
    stopped += [*story.withdrawn, *allergens]
    for drug in prescriber.active(episode.day):
        if any(clinical.are_kin(drug.concept_id, each) for each in story.answer):
            continue
        if any(clinical.are_kin(drug.concept_id, each) for each in stopped):
            prescriber.stop(episode.visit, drug, "contraindicated", episode.principal)
        else:
            _review(episode, prescriber, drug)
    _stop_doubles(episode, prescriber)
    _record_allergies(episode, allergens)
    if not allergens and episode.library.is_among(
        story.diagnosis, episode.rules.allergic_reactions
    ):
        _record_other_allergen(episode)


def _review(episode: Episode, prescriber: Prescriber, drug: StateItem) -> None:
    story, library, rules, safety = (
        episode.story,
        episode.library,
        episode.rules,
        episode.patient.safety,
    )
    visit, concept_id, principal = episode.visit, drug.concept_id, episode.principal
    is_essential = library.is_among(concept_id, rules.essential)
    is_replaced = not episode.clinical.lineage(concept_id).isdisjoint(safety.replacements)
    is_teratogen = episode.clinical.is_contraindicated(concept_id, story.conditions & {"pregnancy"})
    is_teratogen &= not acts_locally(episode, concept_id, drug.route)
    if prescriber.stop_rule(concept_id, drug.route) or (
        is_teratogen and is_replaced and not is_essential
    ):
        prescriber.stop(visit, drug, "contraindicated", principal)
        if is_essential and is_replaced:
            replace_stopped(episode, prescriber, visit, principal)
        elif is_essential:
            episode.advise(visit, episode.say("restart_later", drug=drug.name), principal)
        return
    against = [e for e in episode.problems if library.is_among(concept_id, e.plan.avoid)]
    blamed = is_blamed(episode, concept_id)
    is_dispensable = library.is_among(concept_id, safety.dispensable)
    is_unwise = (blamed and is_dispensable) or is_withheld(episode, concept_id, drug.route)
    # In acetaminophen poisoning, the unnamed "painkiller" is the poison.
    is_unwise |= story.code.startswith(_POISONINGS) and any(
        concept_id in episode.clinical.lineage(each) for each in episode.plan.avoid
    )
    if is_teratogen or story.is_harmed_by(concept_id) or is_unwise:
        against.insert(0, episode.problems[0])
    if not against:
        if blamed:
            _note(episode, "likely_cause", drug, principal)
            episode.progress.doubted.append(drug)
        elif library.is_among(concept_id, safety.paused_for_operation):
            _pause_for_operation(episode, prescriber, drug)
        return
    under = against[0].item
    needed = (
        e
        for disease, own in rules.always_needs.items()
        if episode.patient.has([disease])
        for e in own
    )
    if any(
        library.is_among(each, episode.clinical.lineage(concept_id) & rules.essential)
        for each in needed
    ):
        _reduce(episode, prescriber, drug, under)
    elif all(each.resumes for each in against):
        prescriber.hold(visit, drug, under)
    elif is_essential and episode.is_admitted and story.code.startswith(_POISONINGS):
        prescriber.stop(visit, drug, "contraindicated", under, status="hold")
        _note(episode, "restart_later", drug, under)
    elif is_essential and _has_successor(episode, prescriber, concept_id):
        prescriber.stop(visit, drug, "replaced", under)
    elif is_essential:
        _reduce(episode, prescriber, drug, under)
    elif library.is_among(concept_id, rules.restart_later):
        prescriber.stop(visit, drug, "contraindicated", under, status="hold")
        _note(episode, "restart_later", drug, under)
    else:
        prescriber.stop(visit, drug, "contraindicated", under)


def _has_successor(episode: Episode, prescriber: Prescriber, drug: str) -> bool:
    """Whether the plan starts a safer drug of the same kind, so that this one can be stopped."""
    kinds = episode.clinical.lineage(drug) & episode.patient.safety.switched
    return episode.story.plan != "conservative" and any(
        episode.library.is_among(each, kinds) and each != drug and prescriber.can_start(each, line)
        for line in filter(episode.patient.applies, (*episode.plan.home, *episode.plan.later))
        for each in line.options
    )


def _reduce(episode: Episode, prescriber: Prescriber, drug: StateItem, under: ChartItem) -> None:
    """Later lists have the lower dose, or none if it cannot be worked out."""
    visit, steps = episode.visit, episode.patient.safety.dose_steps
    episode.change_state(
        drug, stop=episode.day, stop_reason="replaced", stop_encounter_id=visit.encounter_id
    )
    kinds = episode.hospital.ontology.lineage(drug.concept_id)
    dose = lowered(drug.dose, step=next((steps[e] for e in kinds if e in steps), None))
    kept = {name: getattr(drug, name) for name in ("name", "route", "frequency", "rxnorm", "stop")}
    lower = episode.add_state(visit, "medication", drug.concept_id, dose=dose, **kept)
    episode.progress.reduced += [drug, lower]
    if dose:
        prescriber.mention(visit, lower, "change", under)
    sentence = episode.say("watch_reduced" if dose else "reduce_drug", drug=drug.name)
    episode.write(visit, "advice", sentence, "reduce_drug", under=under)


def _pause_for_operation(episode: Episode, prescriber: Prescriber, drug: StateItem) -> None:
    operation = episode.progress.operation
    if not operation or operation.is_done or not episode.clinical.is_surgery(operation.concept_id):
        return
    if episode.is_in_stay(operation):
        prescriber.hold(episode.visit, drug, episode.principal)
        _note(episode, "reverse_for_operation", drug, episode.principal)
    else:
        _note(episode, "pause_for_operation", drug, episode.principal)


def ask_for_culprit(episode: Episode) -> None:
    """A drug caused the diagnosis, and the question has not said which."""
    is_caused = episode.library.is_among(
        episode.story.diagnosis, episode.patient.safety.drug_caused
    )
    if is_caused and not any(
        each.status in ("stop", "hold")
        or each.rule in ("care_likely_cause", "care_reduce_drug", "care_new_allergy")
        for each in episode.record.items_of(episode.visit)
    ):
        sentence = episode.say("find_culprit")
        episode.write(episode.visit, "advice", sentence, "find_culprit", under=episode.principal)


def _note(episode: Episode, key: str, drug: StateItem, under: ChartItem) -> None:
    episode.write(episode.visit, "advice", episode.say(key, drug=drug.name), key, under=under)


def replace_stopped(
    episode: Episode, prescriber: Prescriber, visit: Visit, under: ChartItem
) -> None:
    """Give what takes the place of each stopped drug, unless the answer has chosen a drug."""
    story, replacements = episode.story, episode.patient.safety.replacements
    if story.withdrawn and any(episode.type_of(each) == "drug" for each in story.answer):
        return
    for drug in episode.progress.stopped:
        kinds = episode.hospital.ontology.lineage(drug.concept_id)
        instead = next((replacements[each] for each in kinds if each in replacements), None)
        if instead and instead.line and not _is_replaced(episode, prescriber, instead.line):
            episode.progress.dealt_with.append(instead.line)
            prescriber.order(visit, instead.line, under, is_acute=False)
        is_first = visit.note_type == "discharge_summary" or visit == episode.visit
        if instead and instead.advice and is_first and episode.patient.may_conceive:
            episode.advise(visit, instead.advice, under)


def _is_replaced(episode: Episode, prescriber: Prescriber, line: Line) -> bool:
    """Whether the line has been dealt with, or the plan has its own new drug for that disease."""
    diseases = [each for each in line.only_if if episode.type_of(each) == "diagnosis"]
    lasting = [each.concept_id for each in prescriber.started() if not each.stop]
    return line in episode.progress.dealt_with or any(
        episode.library.is_for(drug, disease) for drug in lasting for disease in diseases
    )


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
