"""Fit a source visit's plan to the diseases and drugs that the patient already has."""

from collections.abc import Iterator

from synthosp.patients.care.alerts import RaisedAlert, first_steps
from synthosp.patients.care.episode import Episode
from synthosp.patients.care.orders import order_tests
from synthosp.patients.care.prescribing import Prescriber
from synthosp.patients.care.triage import add_problem
from synthosp.patients.care.words import listed, short, without_timing
from synthosp.schema.care import CarePlan, Line
from synthosp.schema.chart import StateItem

MOST_HEADINGS = 2
# The days within which a disease that has lost its treatment is seen.
UNTREATED_DAYS = 7


def add_known_diseases(episode: Episode, prescriber: Prescriber) -> None:
    """A heading for each disease that today's illness puts at risk, which names who decides."""
    for each in list(_at_risk(episode, prescriber))[:MOST_HEADINGS]:
        add_problem(episode, each)


def _at_risk(episode: Episode, prescriber: Prescriber) -> Iterator[RaisedAlert]:
    library, occasion = episode.library, _occasion(episode)
    named = [each.item.phrase.lower() for each in episode.problems]
    taken = prescriber.active(episode.day)
    for row in episode.known:
        name, service = short(row.name), library.specialist_for(row.concept_id)
        if not service or row.stop or any(name.lower() in e or e in name.lower() for e in named):
            continue
        own = [each for each in taken if library.is_for(each.concept_id, row.concept_id)]
        lost = [] if own else _lost(episode, row)
        is_governing = library.is_governing(row.concept_id, [each.concept_id for each in own])
        if not (lost or (occasion and is_governing)):
            continue
        key = "lost_treatment" if lost else f"known_{occasion}"
        sentence = episode.say(key, service=service, disease=name, drugs=lost and listed(lost))
        plan = CarePlan.model_construct(
            support=(sentence,) * episode.is_admitted,
            advice=(sentence,) * (not episode.is_admitted),
            consults=(service,) * bool(lost or occasion in ("admission", "pregnancy")),
            follow_up=Line(options=(service,), days=UNTREATED_DAYS) if lost else None,
        )
        named.append(name.lower())
        yield first_steps(
            name, plan, episode.patient.origins((row.concept_id,)), specialist=service
        )


def _occasion(episode: Episode) -> str | None:
    operation = episode.progress.operation
    holds = {
        "admission": episode.is_admitted,
        "operation": operation and not operation.is_done,
        "pregnancy": episode.story.is_pregnant and not episode.story.ends_pregnancy,
        "illness": episode.place == "ed"
        or episode.patient.is_diagnosed_with(episode.library.risks.infections),
    }
    return next((name for name, value in holds.items() if value), None)


def _lost(episode: Episode, disease: StateItem) -> list[str]:
    """Its drugs that were stopped today, and that no rule replaces."""
    replaced, library = tuple(episode.patient.safety.replacements), episode.library
    is_allergy = library.is_among(episode.story.diagnosis, episode.rules.severe_reactions)
    return [
        each.name
        for each in episode.progress.stopped
        if library.is_for(each.concept_id, disease.concept_id)
        if is_allergy or not library.is_among(each.concept_id, replaced)
        if not library.is_among(each.concept_id, episode.rules.supportive)
    ]


def check_home_drugs(episode: Episode, prescriber: Prescriber) -> None:
    """In an emergency, or with bleeding, order the tests that the patient's own drugs need."""
    if episode.place == "clinic" and not (episode.is_admitted or episode.patient.has(["bleeding"])):
        return
    for drug in (*prescriber.active(episode.day), *episode.progress.stopped):
        needs = episode.library.monitoring_of(drug.concept_id)
        if needs and drug.item_id not in prescriber.started_ids:
            tests = tuple(Line(options=(e,)) for e in (needs.level, *needs.tests) if e)
            order_tests(episode, episode.visit, tests, episode.principal)


def guard_procedures(episode: Episode, prescriber: Prescriber) -> None:
    """Make the plan's needles wait for the blood to clot, and its surgery for the heart."""
    risks, visit, operation = episode.library.risks, episode.visit, episode.progress.operation
    lines = [each for each in episode.record.items_of(visit) if each.section == "plan"]
    invasive = [
        without_timing(each.phrase)
        for each in lines
        if each.kind == "order" or (each.kind, each.status) == ("procedure", "planned")
        if any(words in each.phrase for words in risks.invasive)
    ]
    thinners = [
        each.name
        for each in prescriber.active(episode.day)
        if episode.library.is_among(each.concept_id, risks.bleeding_drugs)
        if each.frequency != "once" and each not in episode.progress.held
    ]
    if invasive and thinners:
        sentence = episode.say("time_procedure", tests=listed(invasive), drugs=listed(thinners))
        episode.write(visit, "advice", sentence, "time_procedure", under=episode.principal)
    if not operation or operation.is_done or not episode.clinical.is_surgery(operation.concept_id):
        return
    has_heart_disease = any(
        (each.icd10cm or "").startswith(risks.heart_diseases) for each in episode.known
    )
    is_major = episode.is_admitted or not episode.library.is_among(
        operation.concept_id, episode.rules.day_cases
    )
    if is_major and (has_heart_disease or episode.patient.age >= risks.assessed_from_age):
        order_tests(episode, visit, (Line(options=("ecg",)),), episode.principal)
        sentence = episode.say("cardiac_risk")
        episode.write(visit, "advice", sentence, "cardiac_risk", under=episode.principal)
