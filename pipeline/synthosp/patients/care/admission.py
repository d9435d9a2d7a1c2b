"""The notes of a stay in hospital: admission, consults and operation, up to the discharge."""

from datetime import datetime, time, timedelta

from synthosp.patients.care.course import Course
from synthosp.patients.care.discharge import is_dying, write_discharge
from synthosp.patients.care.episode import Episode
from synthosp.patients.care.operations import write_operation
from synthosp.patients.care.plan import start_home_drugs
from synthosp.patients.care.progress import Operation
from synthosp.patients.care.results import is_for
from synthosp.patients.care.words import listed, short
from synthosp.schema.chart import Visit
from synthosp.schema.record import ChartItem
from synthosp.support.ids import seeded

MOST_CONSULT_NOTES = 2
TRANSFER_MINUTES, OPERATION_MINUTES = 45, 60
_DISPOSITIONS = {"admit": "admitted", "icu": "icu"}


def write_stay(course: Course) -> None:
    episode = course.episode
    progress, chance = episode.progress, seeded("stay", episode.visit.encounter_id)
    assert progress.discharge
    operation, services = progress.operation, _consultants(course)
    is_due = bool(operation and not operation.is_done and episode.is_in_stay(operation))
    now = episode.visit.start + timedelta(minutes=TRANSFER_MINUTES * (episode.place == "clinic"))
    if operation and is_due and operation.day == episode.day:
        # The operation comes before the admission note, and in intensive care before any note.
        if operation.service in services:
            services.remove(operation.service)
            if progress.level != "icu":
                now += timedelta(minutes=chance.randrange(35, 70))
                _consult(course, operation.service, now)
        now += timedelta(minutes=chance.randrange(40, 75))
        _operate(course, operation, now)
        now += timedelta(minutes=OPERATION_MINUTES)
    if episode.place != "ward":
        now += timedelta(minutes=chance.randrange(100, 200))
        _admit(course, now)
    for service in services:
        now += timedelta(minutes=chance.randrange(45, 150))
        _consult(course, service, now)
    if operation and is_due and not operation.is_done:
        hour = time(chance.randrange(8, 15), 15 * chance.randrange(4))
        now = max(now + timedelta(hours=1), datetime.combine(operation.day, hour))
        _operate(course, operation, now)
    hour = time(chance.randrange(10, 16), chance.randrange(60))
    write_discharge(
        course, max(now + timedelta(hours=2), datetime.combine(progress.discharge, hour))
    )


def _operate(course: Course, operation: Operation, start: datetime) -> None:
    episode, progress = course.episode, course.episode.progress
    visit, _ = write_operation(episode, operation, start, course.ends.confirm)
    key = f"{progress.level}_from_ward"
    episode.dispose(visit, _DISPOSITIONS[progress.level], key, service=progress.service)


def _consultants(course: Course) -> list[str]:
    """The services that write a note: the one that operates, and the first that each problem asks."""
    episode, progress = course.episode, course.episode.progress
    own = (*episode.rules.allied, _primary_team(episode))
    asked = [each for each in progress.consults if each not in own]
    lines = episode.record.items_of(episode.visit)
    ordered = {
        each.problem_id
        for each in lines
        if _is_open(episode, each)
        or (each.kind == "order" and episode.course_rules.says("awaited", each.phrase))
    }
    # A second problem with no order of its own would leave its consultant nothing to say.
    problems = [episode.problems[0], *(e for e in course.others if e.item.item_id in ordered)]
    if progress.operation and not _has_own_drugs(course):
        problems.pop(0)
    first = [next((e for e in p.plan.consults if e in asked), None) for p in problems]
    others = [
        e
        for e in (*first, *asked[: not (any(first) or progress.operation)])
        if e != progress.service
    ]
    operation = progress.operation
    # A surgeon who takes the patient writes the admission note, unless the operation comes first.
    is_first = operation and operation.day == episode.day
    is_first = is_first and operation and operation.service != episode.rules.obstetrics
    can_lead = progress.consults if is_first else asked
    leading = [operation.service] if operation and operation.service in can_lead else []
    return list(dict.fromkeys(filter(None, [*leading, *others])))[:MOST_CONSULT_NOTES]


def _primary_team(episode: Episode) -> str:
    """The service that the patient is on at the start of the stay."""
    if episode.progress.level == "icu":
        return episode.hospital.people.department("icu", episode.patient.age, None, 0)
    return episode.progress.service


def _admit(course: Course, start: datetime) -> None:
    episode = course.episode
    progress, is_icu = episode.progress, episode.progress.level == "icu"
    setting = "icu" if is_icu else "inpatient"
    department = _primary_team(episode)
    visit = episode.new_visit(
        "admission", start, note_type="admission", setting=setting, department=department
    )
    diagnosis = episode.named_diagnosis()
    episode.give_reason(visit, diagnosis)
    if progress.operation and progress.operation.is_done:
        name = progress.operation.name
        episode.narrate(
            visit, "admitted_after_operation", operation=name, diagnosis=short(diagnosis)
        )
    else:
        episode.narrate(visit, f"admitted_from_{episode.place}", diagnosis=short(diagnosis))
    course.recap.tell(visit, in_full=True)
    given = [
        each
        for each in episode.record.items_of(episode.visit)
        if each.kind == "medication" and each.state_id and each.status in ("given", "start")
        if each.section == "plan" and "PRN" not in (each.frequency or "")
    ]
    done = [e for e in progress.bedside if episode.library.is_among(e, episode.rules.bedside)]
    if given or done:
        names = listed(map(episode.name, [*(each.concept_id or "" for each in given), *done]))
        episode.narrate(visit, "treated_so_far", treatments=names)
    if progress.proof and progress.proof[2] <= episode.day:
        course.ends.confirm(visit, "course_confirmed")
    problem = episode.restate(visit)
    _carry_plan(course, visit, {episode.principal.item_id: problem} | course.restate_others(visit))
    if _can_start_home_drugs(course):
        start_home_drugs(episode, course.prescriber, visit, problem)
    _follow_loading_doses(course, visit, problem)
    if _is_after_surgery(episode):
        episode.advise(visit, episode.say("postoperative_orders"), problem)
    elif not any(each.problem_id == problem.item_id for each in episode.record.items_of(visit)):
        episode.advise(visit, episode.say("supportive_orders"), problem)
    says, proof = episode.course_rules.says, progress.proof
    awaited = [
        each
        for each in course.ends.tests()
        if says("awaited", each.phrase) or (proof and is_for(episode, each, proof[0]))
    ]
    if awaited:
        episode.advise(
            visit, episode.say("follow_tests", tests=course.ends.names(awaited)), problem
        )
    seen = {each.department for each in episode.visits()} | episode.patient.safety.agencies.keys()
    if services := [each for each in progress.consults if each not in seen]:
        episode.advise(visit, episode.say("consults_called", services=listed(services)), problem)
    key = f"{progress.level}_from_ward"
    episode.dispose(visit, _DISPOSITIONS[progress.level], key, service=progress.service)


def _follow_loading_doses(course: Course, visit: Visit, under: ChartItem) -> None:
    """The daily dose of a drug that was loaded on arrival does not wait for the discharge."""
    episode, is_among = course.episode, course.episode.library.is_among
    kinds = episode.course_rules.loaded
    is_loaded = any(
        each.frequency == "once" and is_among(each.concept_id, kinds)
        for each in course.prescriber.started()
    )
    if is_loaded and not episode.story.code.startswith(episode.course_rules.start_at_discharge):
        for line in (each for each in episode.plan.home if is_among(each.options[0], kinds)):
            course.prescriber.order(visit, line, under, is_acute=False)


def _has_own_drugs(course: Course) -> bool:
    """Whether more than supportive drugs are given. On Psychiatry, one injection is no treatment."""
    episode = course.episode
    is_mental = episode.progress.service == episode.rules.psychiatry
    return any(
        not episode.library.is_among(each.concept_id, episode.rules.supportive)
        for each in course.prescriber.started()
        if not (is_mental and each.frequency == "once")
    )


def _can_start_home_drugs(course: Course) -> bool:
    """Whether a steady patient would otherwise go through the stay with no treatment."""
    episode, progress = course.episode, course.episode.progress
    is_unsteady = any(e.plan.disposition and not e.is_psychiatric for e in episode.problems[1:])
    is_unsteady |= episode.story.code.startswith(episode.course_rules.start_at_discharge)
    is_surgical = progress.operation and episode.is_in_stay(progress.operation)
    is_waiting = progress.level == "icu" or is_unsteady or is_surgical or progress.proof
    return not (is_waiting or _has_own_drugs(course))


def _carry_plan(course: Course, visit: Visit, headings: dict[str, ChartItem]) -> None:
    """Repeat the orders that are still open, each under its own problem."""
    episode = course.episode
    state = {each.item_id: each for each in episode.record.state}
    for line in episode.record.items_of(episode.visit):
        under = headings.get(line.problem_id or "")
        if not under or line.section != "plan" or line.status in ("given", "done", "stop"):
            continue
        if line.frequency == "once":
            continue
        if line.kind == "medication" and line.state_id:
            status = "hold" if line.status == "hold" else "continue"
            course.prescriber.mention(visit, state[line.state_id], status, under)
        elif _is_open(episode, line):
            episode.write(
                visit,
                line.kind,
                line.phrase,
                "open_order",
                under=under,
                concept_id=line.concept_id,
                status=line.status,
                when=line.when,
            )


def _is_after_surgery(episode: Episode) -> bool:
    operation = episode.progress.operation
    return bool(
        operation and operation.is_done and episode.clinical.is_surgery(operation.concept_id)
    )


def _is_open(episode: Episode, line: ChartItem) -> bool:
    """Whether an order of the source visit still stands once the patient is on the ward."""
    operation = episode.progress.operation
    done = operation.concept_id if operation and operation.is_done else None
    if line.kind == "procedure":
        is_bedside = episode.library.is_among(line.concept_id or "", episode.rules.bedside)
        is_bedside |= episode.course_rules.says("done_at_once", line.phrase)
        is_overtaken = _is_after_surgery(episode) and line.problem_id == episode.principal.item_id
        return not (
            line.state_id or is_bedside or is_overtaken or (done and line.concept_id == done)
        )
    # The diagnosis's own orders were for the time before its operation.
    is_over = _is_after_surgery(episode) and line.problem_id == episode.principal.item_id
    is_over &= not episode.course_rules.says("postoperative", line.phrase)
    is_over |= episode.has_delivered and episode.course_rules.says("until_birth", line.phrase)
    is_done = is_over or episode.course_rules.says("done_at_once", line.phrase)
    is_operated = bool(done) or episode.progress.was_operated
    is_done = is_done or (is_operated and episode.course_rules.says("until_operation", line.phrase))
    is_standing = episode.course_rules.says("standing", line.phrase)
    return line.rule == "care_advice" and is_standing and not is_done


def _consult(course: Course, service: str, start: datetime) -> None:
    episode, prescriber = course.episode, course.prescriber
    visit = episode.new_visit(
        f"consult {service}", start, note_type="consult", setting="inpatient", department=service
    )
    asking = next((e for e in episode.problems if service in e.plan.consults), episode.problems[0])
    is_own = asking.item is episode.principal
    reason = episode.named_diagnosis() if is_own else asking.item.phrase
    episode.give_reason(visit, reason)
    team, first = _primary_team(episode), episode.record.items_of(episode.visit)
    is_asked = any((each.kind, each.phrase) == ("referral", service) for each in first)
    team = episode.visit.department if is_asked or team == service else team
    episode.narrate(visit, "consult_asked", service=team, diagnosis=short(reason))
    course.recap.tell(visit, in_full=False)
    problem = episode.restate(visit) if is_own else course.restate(visit, asking)
    operation = episode.progress.operation
    if operation and not operation.is_done and operation.service == service:
        name = operation.name
        episode.write(
            visit,
            "procedure",
            name,
            "operation",
            under=problem,
            concept_id=operation.concept_id,
            status="planned",
        )
        key = "consent" if episode.is_in_stay(operation) else "operation_later"
        episode.advise(visit, episode.say(key, visit, operation=name), problem)
        return
    lines = [each for each in first if each.problem_id == asking.item.item_id]
    is_aside = service == episode.rules.psychiatry and not episode.story.code.startswith("F")
    for drug in () if is_aside else prescriber.active(start.date()):
        is_new = any(e.state_id == drug.item_id and e.status == "start" for e in lines)
        is_new |= (
            is_own
            and drug.encounter_id != episode.visit.encounter_id
            and drug in prescriber.started()
        )
        is_new &= drug.frequency != "once"
        if is_new and not episode.library.is_among(drug.concept_id, episode.rules.supportive):
            prescriber.mention(visit, drug, "continue", problem)
    for line in () if is_aside else lines:
        if line.status == "planned" and line.concept_id in episode.rules.therapies:
            episode.advise(visit, episode.say("sessions_agreed", treatments=line.phrase), problem)
    has_drugs = any(each.kind == "medication" for each in episode.record.items_of(visit))
    for line in () if is_own and (has_drugs or is_aside) else lines:
        if line.kind == "advice" and _is_open(episode, line):
            episode.advise(visit, line.phrase, problem)
    is_empty = not (is_aside or any(e.problem_id for e in episode.record.items_of(visit)))
    if (not is_own or (is_empty and not episode.progress.proof)) and (
        tests := [e for e in course.ends.tests() if e in lines]
    ):
        episode.advise(visit, episode.say("follow_tests", tests=course.ends.names(tests)), problem)
    if service == episode.rules.psychiatry:
        episode.advise(visit, episode.say("consult_psychiatry", visit), problem)
    if is_own and episode.progress.proof:
        test = episode.name(episode.progress.proof[0])
        episode.advise(visit, episode.say("follow_tests", visit, tests=test), problem)
    key = "consult_in_clinic" if episode.follow_up()[0] == service else "consult_agrees"
    episode.advise(
        visit, episode.say("consult_agrees" if is_dying(episode) else key, visit), problem
    )
