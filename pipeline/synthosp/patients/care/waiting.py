"""The drugs that wait for the proof of the diagnosis or for a specialist, and how a plan says so."""

from dataclasses import replace

from synthosp.patients.care.episode import Episode
from synthosp.patients.care.prescribing import Prescriber
from synthosp.patients.care.words import listed
from synthosp.schema.care import Line
from synthosp.schema.chart import Visit


def must_wait(episode: Episode, visit: Visit, drug: str) -> bool:
    """A drug that only goes with another, as folic acid does with methotrexate, waits for it."""
    leads = episode.patient.safety.goes_with.get(drug, ())
    return _waits_for(episode, visit, drug) is not None or any(
        episode.library.is_among(line.options[0], leads)
        and _waits_for(episode, visit, line.options[0])
        for line in filter(episode.patient.applies, episode.plan.home)
    )


def lacks_its_lead(episode: Episode, prescriber: Prescriber, visit: Visit, drug: str) -> bool:
    """Whether it only goes with a drug of the plan that the patient is not given."""
    leads, is_among = episode.patient.safety.goes_with.get(drug, ()), episode.library.is_among
    lines = filter(episode.patient.applies, episode.plan.home)
    is_planned = any(is_among(each.options[0], leads) for each in lines)
    taken = prescriber.active(visit.start.date())
    return is_planned and not any(is_among(each.concept_id, leads) for each in taken)


def _waits_for(episode: Episode, visit: Visit, drug: str) -> str | None:
    """`proof`, `specialist`, or None for a drug that can start now."""
    library, rules, patient = episode.library, episode.rules, episode.patient
    if any(library.are_doubles(drug, each) for each in episode.story.answer):
        return None
    is_grafted = patient.has(["organ_transplantation"]) or patient.is_diagnosed_with(("T86",))
    if is_grafted and library.is_among(drug, rules.essential):
        return None
    cannot_wait = patient.is_diagnosed_with(patient.safety.treated_before_proof)
    if episode.progress.proof and not cannot_wait and not library.is_among(drug, rules.supportive):
        is_cancer = episode.clinical.is_cancer(episode.story.diagnosis)
        if library.is_among(drug, rules.needs_proof | rules.needs_specialist) or (
            not episode.is_admitted and (is_cancer or library.is_among(drug, rules.tapered))
        ):
            return "proof"
    is_specialist = visit.department in (episode.service(), episode.follow_up()[0])
    is_specialist &= visit.note_type == "office"
    is_inpatient = episode.plan.disposition != "home" and visit.note_type != "phone"
    if library.is_among(drug, rules.needs_specialist) and not (is_specialist or is_inpatient):
        return "specialist"
    return None


def waiting_lines(episode: Episode, visit: Visit) -> list[Line]:
    """The plan's home drugs that wait at this visit, other than those that the patient has."""
    day, library = visit.start.date(), episode.library
    taken = [e for e in episode.record.state if e.kind == "medication" and e.is_active(day)]
    return [
        line
        for line in filter(episode.patient.applies, episode.plan.home)
        if line not in episode.progress.dealt_with and _waits_for(episode, visit, line.options[0])
        if not any(library.are_doubles(e.concept_id, each) for e in taken for each in line.options)
    ]


def tell_waiting(episode: Episode, prescriber: Prescriber) -> None:
    visit, drugs = episode.visit, dict[str, list[str]]()
    for line in waiting_lines(episode, visit):
        if drug := next((e for e in line.options if prescriber.can_start(e, line)), None):
            reason = _waits_for(episode, visit, line.options[0]) or ""
            drugs.setdefault(reason, []).append(episode.name(drug))
    for reason, names in drugs.items():
        sentence = episode.say(f"waits_for_{reason}", drugs=listed(names))
        episode.write(visit, "advice", sentence, "waiting", under=episode.principal)


def wait_for_head_ct(episode: Episode) -> None:
    """Make each new antithrombotic depend on a head CT that the same plan orders."""
    own, items = episode.record.items_of(episode.visit), episode.record.items
    if not any((each.kind, each.concept_id) == ("order", "head_ct") for each in own):
        return
    for item in own:
        is_new = item.rule == "care_drug" and item.status in ("start", "given")
        kinds = episode.patient.safety.after_head_ct
        if is_new and episode.library.is_among(item.concept_id or "", kinds):
            drug = " ".join(filter(None, (item.phrase, item.dose, item.route, item.frequency)))
            sentence = episode.say("after_head_ct", drug=drug)
            items[items.index(item)] = replace(
                item,
                kind="advice",
                phrase=sentence,
                status=None,
                dose=None,
                route=None,
                frequency=None,
                duration=None,
            )
