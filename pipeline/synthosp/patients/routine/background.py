"""Draw the allergies, operations and chronic conditions that no question speaks of."""

from datetime import date, timedelta

from synthosp.nlp.amounts import YEAR
from synthosp.patients.formulary import Prescription
from synthosp.patients.routine.library import Condition
from synthosp.patients.routine.life import Life

MOST_CONDITIONS = 3
# The share of conditions that were diagnosed before the chart begins, where that is possible.
SHARE_KNOWN_BEFORE = 0.55


def add_background(life: Life) -> dict[str, date]:
    """Return the conditions that are left to be diagnosed, each with its earliest day."""
    _add_allergy(life)
    _add_operations(life)
    limits, coming = life.limits, {}
    first = min(life.calendar.first, life.moments[0].day)
    denied = limits.last_denial(
        "healthy", "no_medications", "clean_record", "untreated", "whole_history"
    )
    drawn = 0
    for concept_id, condition in life.library.conditions.items():
        chance = life.chance("condition", concept_id)
        if chance.random() >= condition.share or drawn == MOST_CONDITIONS:
            continue
        ages = (max(condition.ages[0], condition.drawn_from), min(condition.ages[1], 120))
        youngest, oldest = (_day_at(life, age) for age in ages)
        # What belongs to one time of life, as acne does, is not drawn after it.
        is_of_age = youngest <= life.calendar.last and first < oldest
        if not is_of_age or not _may_have(life, concept_id, condition, first):
            continue
        is_old = chance.random() < SHARE_KNOWN_BEFORE or not condition.onset
        latest = min(oldest, first - timedelta(200))
        if is_old and denied == date.min and youngest < latest:
            earliest = max(youngest, latest - timedelta(8 * YEAR))
            start = earliest + (latest - earliest) * chance.random()
            if not _add_known(life, concept_id, condition, start):
                continue
        elif condition.onset:
            earliest = max(youngest, denied, first)
            coming[concept_id] = earliest + (life.calendar.last - earliest) * chance.random() * 0.6
        else:
            continue
        drawn += 1
        limits.include(concept_id)
    return coming


def _day_at(life: Life, age: float) -> date:
    return life.record.patient.birth_date + timedelta(age * YEAR)


def _may_have(life: Life, concept_id: str, condition: Condition, first: date) -> bool:
    limits, clinical = life.limits, life.clinical
    diseases = [each for each in limits.ever if clinical.about(each)["kind"] == "diagnosis"]
    labs = life.hospital.ontology.entries
    measured = (labs[name] for name in condition.at_goal.results)
    meanings = [getattr(lab, side) for lab in measured for side in ("high", "low")]
    signs = [*clinical.inherited(concept_id, "highly_suggestive"), *meanings]
    return (
        limits.allows(condition, limits.evidence)
        and concept_id not in limits.tied_to_suspects
        and limits.is_new(concept_id, among=[*diseases, *limits.suspects])
        and limits.ever.isdisjoint((*signs, *condition.treated_by))
        and limits.evidence.isdisjoint(signs)
        and not any(each.concept_id in signs for each in limits.sources)
        # A test that a question gives was not known to be abnormal, or treated.
        and not any(
            e.concept_id in condition.at_goal.results and e.section != "vitals"
            for e in limits.sources
        )
        and life.is_codable(concept_id, first)
    )


def first_drug(life: Life, concept_id: str, condition: Condition, day: date) -> Prescription | None:
    """One of the condition's usual drugs that is safe from this day on."""
    drugs = list(condition.drugs)
    life.chance("drug", concept_id).shuffle(drugs)
    safe = (each for each in drugs if life.limits.may_take(each, day, for_good=True))
    return next(filter(None, (life.prescribe(each, day, concept_id) for each in safe)), None)


def _add_known(life: Life, concept_id: str, condition: Condition, start: date) -> bool:
    given, visit = first_drug(life, concept_id, condition, start), life.moments[0].encounter_id
    if condition.drugs and not given:
        return False
    life.add_state("problem", concept_id, visit, "background", start=start)
    if given:
        life.add_drug(given, visit, "background", start=start)
        life.limits.include(given.concept_id)
    return True


def _add_allergy(life: Life) -> None:
    limits, clinical, items = life.limits, life.clinical, life.record.items
    if (
        life.record.age_on(life.calendar.first) < 2
        or limits.last_denial("drug_allergy") > date.min
        or any(each.kind == "allergy" for each in items)
        # A drug that no pack knows might be the allergen.
        or any(
            each.kind == "medication" and each.is_affirmed and not each.concept_id for each in items
        )
    ):
        return
    usual = (e for each in limits.diagnoses for e in clinical.inherited(each, "treated_with"))
    drugs = [each for each in (*limits.ever, *usual) if clinical.about(each)["kind"] == "drug"]
    # A class counts only where it is named itself, and not as the parent of another drug.
    named = {each.concept_id for each in items} | {each.concept_id for each in life.record.state}
    drugs = [each for each in drugs if each in named or not clinical.about(each).get("is_class")]
    for drug, allergy in life.library.background.allergies.items():
        chance = life.chance("allergy", drug)
        if (
            chance.random() < allergy.share
            and limits.fits(allergy, life.calendar.first, limits.evidence)
            and not any(clinical.provokes_allergy(each, drug) for each in drugs)
        ):
            reaction = chance.choice((allergy.reaction or "").split("|")) or None
            visit = life.moments[0].encounter_id
            life.add_state("allergy", drug, visit, "background", start=None, reaction=reaction)
            return


def _add_operations(life: Life) -> None:
    limits, clinical = life.limits, life.clinical
    if limits.last_denial("no_surgery", "care_so_far") > date.min:
        return
    needed = set().union(*(each.story.organs_needed for each in life.moments))
    diseases = [each for each in limits.ever if clinical.about(each)["kind"] == "diagnosis"]
    for each in (*limits.suspects, *diseases):
        needed |= clinical.inherited(each, "needs_organ")
    told = [each.concept_id for each in limits.sources if each.concept_id]
    done = [each.concept_id for each in life.record.state if each.kind == "surgery"]
    first = min(
        life.calendar.first, life.moments[0].day - timedelta(life.moments[0].story.lookback)
    )
    for concept_id, operation in life.library.background.operations.items():
        chance = life.chance("operation", concept_id)
        is_drawn, start = (
            chance.random() < operation.share,
            _day_at(life, chance.uniform(*operation.ages)),
        )
        if (
            is_drawn
            and start < first - timedelta(365)
            and start.year >= operation.since
            and limits.allows(operation, limits.tied)
            and limits.is_new(concept_id, among=told + done)
            and needed.isdisjoint(clinical.inherited(concept_id, "removes"))
        ):
            visit = life.moments[0].encounter_id
            life.add_state("surgery", concept_id, visit, "background", start=start)
            limits.include(concept_id)
