"""The notes of a stay in hospital: admission, consults, operation and discharge summary."""

from datetime import datetime, time, timedelta

from synthosp.patients.care.episode import Episode
from synthosp.patients.care.operations import write_operation
from synthosp.patients.care.plan import name_leavings, send_home, start_home_drugs
from synthosp.patients.care.prescribing import Prescriber
from synthosp.patients.care.words import listed
from synthosp.schema.chart import Visit
from synthosp.schema.record import ChartItem
from synthosp.support.ids import seeded

MOST_SYMPTOMS, MOST_CONSULT_NOTES = 3, 2
_FACILITIES = ("to_rehabilitation", "to_nursing_care")
_OPEN_ORDERS = ("advice", "referral", "procedure")
_DISPOSITIONS = {"admit": "admitted", "icu": "icu"}


def write_stay(episode: Episode, prescriber: Prescriber) -> None:
    progress, chance = episode.progress, seeded("stay", episode.visit.encounter_id)
    assert progress.discharge
    operation = progress.operation
    is_due = bool(operation and not operation.is_done and episode.is_in_stay(operation))
    is_rushed = bool(is_due and operation and operation.day == episode.day)
    now = episode.visit.start
    if episode.place != "ward":
        now += timedelta(minutes=chance.randrange(*(30, 50) if is_rushed else (100, 240)))
        _admit(episode, prescriber, now)
    own = (*episode.rules.allied, progress.service, _primary_team(episode))
    services = [each for each in progress.consults if each not in own]
    for service in services[:MOST_CONSULT_NOTES]:
        now += timedelta(minutes=chance.randrange(*(10, 25) if is_rushed else (45, 150)))
        _consult(episode, prescriber, service, now)
    if operation and is_due:
        start = datetime.combine(
            operation.day, time(chance.randrange(8, 15), 15 * chance.randrange(4))
        )
        now = max(now + timedelta(minutes=40), datetime.min if is_rushed else start)
        visit, _ = write_operation(episode, operation, now)
        key = f"{progress.level}_from_ward"
        episode.dispose(visit, _DISPOSITIONS[progress.level], key, service=progress.service)
    leaves = datetime.combine(
        progress.discharge, time(chance.randrange(10, 16), chance.randrange(60))
    )
    _discharge(episode, prescriber, leaves, services)


def _presenting(episode: Episode, visit: Visit) -> None:
    """The main symptoms again, by their concepts' names."""
    symptoms = [
        each
        for each in episode.patient.now
        if each.kind == "symptom" and each.concept_id and each.section == "hpi"
        if episode.type_of(each.concept_id) == "symptom" and not each.parent_id
        if each.concept_id not in episode.rules.too_vague
    ]
    names = [episode.name(each.concept_id or "") for each in symptoms[:MOST_SYMPTOMS]]
    if names:
        sentence = episode.say("presented_with", visit, symptoms=listed(names))
        episode.write(
            visit,
            "narrative",
            sentence,
            "presented_with",
            section="hpi",
            cites=symptoms[:MOST_SYMPTOMS],
        )


def _alerts(episode: Episode) -> list[ChartItem]:
    return [each.item for each in episode.problems if each.item is not episode.principal]


def _primary_team(episode: Episode) -> str:
    """The service that the patient is on at the start of the stay."""
    if episode.progress.level == "icu":
        return episode.hospital.people.department("icu", episode.patient.age, None, 0)
    return episode.progress.service


def _admit(episode: Episode, prescriber: Prescriber, start: datetime) -> None:
    progress, is_icu = episode.progress, episode.progress.level == "icu"
    setting = "icu" if is_icu else "inpatient"
    department = _primary_team(episode)
    visit = episode.new_visit(
        "admission", start, note_type="admission", setting=setting, department=department
    )
    diagnosis = episode.named_diagnosis()
    episode.write(visit, "encounter", diagnosis, "reason", section="chief_complaint")
    episode.narrate(visit, f"admitted_from_{episode.place}", diagnosis=diagnosis)
    _presenting(episode, visit)
    given = [
        e for e in episode.record.items_of(episode.visit) if e.status == "given" and e.state_id
    ]
    if given:
        names = listed(episode.name(each.concept_id or "") for each in given)
        episode.narrate(visit, "treated_so_far", treatments=names)
    headings = {episode.principal.item_id: episode.restate(visit)}
    for alert in _alerts(episode):
        headings[alert.item_id] = episode.write(
            visit, "problem", alert.phrase, "alert", cites=[alert]
        )
    _carry_plan(episode, prescriber, visit, headings)
    key = f"{progress.level}_from_ward"
    episode.dispose(visit, _DISPOSITIONS[progress.level], key, service=progress.service)


def _carry_plan(
    episode: Episode, prescriber: Prescriber, visit: Visit, headings: dict[str, ChartItem]
) -> None:
    """Repeat the orders that are still open, each under its own problem."""
    state = {each.item_id: each for each in episode.record.state}
    for line in episode.record.items_of(episode.visit):
        under = headings.get(line.problem_id or "")
        if not under or line.section != "plan" or line.status in ("given", "done", "stop"):
            continue
        if line.kind == "medication" and line.state_id:
            status = "hold" if line.status == "hold" else "continue"
            prescriber.mention(visit, state[line.state_id], status, under)
        elif line.kind in _OPEN_ORDERS and not line.state_id and line.phrase != visit.department:
            episode.write(
                visit,
                line.kind,
                episode.name(line.concept_id) if line.concept_id else line.phrase,
                "open_order",
                under=under,
                concept_id=line.concept_id,
                status=line.status,
            )
    ordered = [e.phrase for e in episode.record.items_of(episode.visit) if e.kind == "order"]
    if ordered:
        sentence = episode.say("follow_tests", visit, tests=listed(ordered))
        episode.advise(visit, sentence, headings[episode.principal.item_id])


def _consult(episode: Episode, prescriber: Prescriber, service: str, start: datetime) -> None:
    visit = episode.new_visit(
        f"consult {service}", start, note_type="consult", setting="inpatient", department=service
    )
    asking = next((e for e in episode.problems if service in e.plan.consults), episode.problems[0])
    is_own = asking.item is episode.principal
    reason = episode.named_diagnosis() if is_own else asking.item.phrase
    episode.write(visit, "encounter", reason, "reason", section="chief_complaint")
    episode.narrate(visit, "consult_asked", service=_primary_team(episode), diagnosis=reason)
    _presenting(episode, visit)
    if is_own:
        problem = episode.restate(visit)
    else:
        problem = episode.write(visit, "problem", reason, "alert", cites=[asking.item])
    operation = episode.progress.operation
    if operation and not operation.is_done and operation.service == service:
        name = episode.name(operation.concept_id)
        episode.write(
            visit,
            "procedure",
            name,
            "operation",
            under=problem,
            concept_id=operation.concept_id,
            status="planned",
        )
        episode.advise(visit, episode.say("consent", visit, operation=name), problem)
        return
    lines = [
        e for e in episode.record.items_of(episode.visit) if e.problem_id == asking.item.item_id
    ]
    for drug in prescriber.active(start.date()):
        is_new = any(e.state_id == drug.item_id and e.status == "start" for e in lines)
        if is_new and not episode.library.is_among(drug.concept_id, episode.rules.supportive):
            prescriber.mention(visit, drug, "continue", problem)
    if is_own and episode.progress.proof:
        test = episode.name(episode.progress.proof[0])
        episode.advise(visit, episode.say("follow_tests", visit, tests=test), problem)
    episode.advise(visit, episode.say("consult_agrees", visit), problem)


def _discharge(
    episode: Episode, prescriber: Prescriber, start: datetime, seen_by: list[str]
) -> None:
    progress, operation = episode.progress, episode.progress.operation
    visit = episode.new_visit(
        "discharge",
        start,
        note_type="discharge_summary",
        setting="inpatient",
        department=progress.service,
    )
    episode.keep_active(start.date() + timedelta(1))
    diagnosis = episode.named_diagnosis()
    episode.write(visit, "encounter", diagnosis, "reason", section="chief_complaint")
    _presenting(episode, visit)
    key = "course_icu" if progress.level == "icu" else "course_admitted"
    key = "course_ward" if episode.place == "ward" else key
    episode.narrate(visit, key, diagnosis=diagnosis, service=progress.service)
    if alerts := _alerts(episode):
        episode.narrate(visit, "also_had", problems=listed(each.phrase for each in alerts))
    is_operated = bool(operation and operation.is_done)
    if proof := progress.proof or progress.proved:
        if proof[2] <= start.date() or (is_operated and episode.outlook == "resolves"):
            progress.proof = None
        key = "course_pending" if progress.proof else "course_confirmed"
        episode.narrate(visit, key, test=episode.name(proof[0]), shows=proof[1])
    treatments = [each.name for each in prescriber.started()]
    if treatments := treatments + [episode.name(each) for each in progress.bedside]:
        episode.narrate(visit, "course_treated", treatments=listed(treatments))
    if progress.stopped:
        episode.narrate(
            visit, "course_stopped", drugs=listed(each.name for each in progress.stopped)
        )
    if seen_by:
        episode.narrate(visit, "course_consults", services=listed(seen_by))
    if operation and is_operated:
        day = (operation.day - episode.day).days + 1
        episode.narrate(
            visit, "course_operation", operation=episode.name(operation.concept_id), day=day
        )
    _tell_course(episode, visit, is_operated)
    active = {each.item_id for each in prescriber.active(start.date())}
    if resumed := [each.name for each in progress.held if each.item_id in active]:
        episode.narrate(visit, "course_resumed", drugs=listed(resumed))
    problem = episode.restate(visit, "improving" if episode.outlook == "resolves" else None)
    continue_drugs(episode, prescriber, visit, problem)
    start_home_drugs(episode, prescriber, visit, problem)
    if operation and is_operated and episode.clinical.is_surgery(operation.concept_id):
        episode.advise(visit, episode.say("wound_care", visit), problem)
    send_home(episode, visit, problem)
    name_leavings(episode, visit)
    key = _destination(episode)
    episode.dispose(visit, "transferred" if key in _FACILITIES else "home", key)


def _destination(episode: Episode) -> str:
    patient, outlook = episode.patient, episode.outlook
    if episode.is_abuse:
        return "safe_placement"
    if outlook == "grave":
        return "to_nursing_care" if patient.is_ventilated else "home_with_care"
    is_weak = outlook == "persists" and patient.naming(episode.rules.disabling, patient.now)
    if patient.age >= 1 and (is_weak or (patient.is_ventilated and outlook == "persists")):
        return "to_rehabilitation"
    needs_help = patient.is_ventilated or patient.has(["dementia"])
    return "home_with_care" if needs_help else "home_from_hospital"


def _tell_course(episode: Episode, visit: Visit, is_operated: bool) -> None:
    plan = episode.plan
    # A plan's course may speak of its operation, which this patient did not have.
    own = plan.course if is_operated or not plan.operation or plan.operation.only_if else None
    others = [
        e.plan.course for e in episode.problems[1:] if not own or e.item is not episode.principal
    ]
    for sentence in dict.fromkeys(filter(None, [*others, own])):
        episode.write(visit, "narrative", sentence, "course", section="hpi")
    if not own and not episode.is_abuse:
        episode.narrate(visit, f"course_{episode.outlook}")


def continue_drugs(
    episode: Episode, prescriber: Prescriber, visit: Visit, under: ChartItem
) -> None:
    """A line for each drug that the patient still takes for the diagnosis."""
    own = {each.item_id for each in prescriber.started()} | {
        each.state_id
        for each in episode.record.items_of(episode.visit)
        if each.status == "continue" and each.problem_id == episode.principal.item_id
    }
    for drug in prescriber.active(visit.start.date()):
        if drug.item_id in own:
            prescriber.mention(visit, drug, "continue", under)
