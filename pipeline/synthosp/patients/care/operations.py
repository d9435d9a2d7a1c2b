"""Decide on an episode's operation, and write the note of it."""

from collections.abc import Callable
from datetime import date, datetime, timedelta
from typing import Any

from synthosp.patients.care.course_rules import DONOR_DAYS, ELECTIVE_DAYS
from synthosp.patients.care.episode import Episode
from synthosp.patients.care.progress import Operation
from synthosp.patients.care.words import listed, short
from synthosp.patients.dated_case import PUERPERIUM_DAYS
from synthosp.patients.pregnancies import EARLY_WEEKS
from synthosp.schema.care import Line
from synthosp.schema.chart import Visit
from synthosp.schema.record import ChartItem

# An operation that is planned further ahead than this waits for another admission.
URGENT_DAYS = 7
IN_STAY_DAYS = 3
OLDEST_ELECTIVE = 85
# An operation of the question's story that is older than this was for something else.
RECENT_DAYS = 60
SPECIMEN_DAYS = 3
_REMOVALS = ("ectomy", "excision", "resection")


def is_operation(episode: Episode, concept_id: str) -> bool:
    """Whether it is a treatment with a note of its own."""
    rules = episode.rules
    return episode.type_of(concept_id) in ("surgery", "procedure") and not (
        episode.library.is_among(concept_id, rules.bedside | rules.therapies)
    )


def plan_operation(episode: Episode) -> None:
    """The operation that the question reports or chooses, else the plan's usual one."""
    story, clinical, line = episode.story, episode.clinical, episode.plan.operation
    # An alert's operation cannot wait for the usual one.
    urgent = (each.plan.operation for each in episode.problems[1:] if each.plan.operation)
    if not line or line.days is None or line.days > 1 or not episode.patient.applies(line):
        line = next(urgent, line)
    usual = line.options if line else ()
    _record_reported(episode, line)
    told = [e for e in episode.told if e.concept_id and is_operation(episode, e.concept_id)]
    chosen = [each.concept_id or "" for each in told]
    chosen += [each for each in story.answer if is_operation(episode, each)]
    if told and told[0].status != "planned" and told[0].assertion == "present":
        _record_told(episode, told[0])
        _prove_by_specimen(episode)
        return
    _prove_by_specimen(episode)
    if chosen:
        concept_id = chosen[0]
        narrower = (e for e in usual if concept_id in clinical.lineage(e) and _may_have(episode, e))
        concept_id = next(narrower, concept_id)
    elif line and _follows_usual(episode, line) and episode.patient.applies(line):
        concept_id = next((each for each in usual if _may_have(episode, each)), "")
    else:
        _plan_birth(episode)
        return
    if not concept_id or (not chosen and contradicts_later(episode, concept_id)):
        return
    is_birth = episode.library.is_among(concept_id, episode.rules.deliveries)
    if (
        chosen
        and is_birth
        and not (episode.is_admitted or told)
        and _plan_birth(episode, concept_id)
    ):
        return
    is_usual = any(clinical.are_kin(concept_id, each) for each in usual)
    days = line.days if line and is_usual else None
    if days is None:
        is_urgent = episode.is_admitted and (bool(chosen) or episode.plan.disposition != "home")
        # The cure of a lasting disease that is usually treated at home is no emergency.
        is_calm = not any(e.plan.disposition in ("admit", "icu") for e in episode.problems)
        is_urgent &= not (is_calm and clinical.is_lasting(story.diagnosis))
        is_emergency = episode.progress.level == "icu" or episode.place == "ed"
        days = ELECTIVE_DAYS if not is_urgent else 0 if is_emergency else 1
        if is_urgent and not chosen and clinical.is_lasting(story.diagnosis):
            days = 2
    elif chosen and episode.place == "ed" and days > URGENT_DAYS:
        days = 1
    is_unsafe = any(each.plan.disposition in ("admit", "icu") for each in episode.problems[1:])
    if is_unsafe and episode.library.is_among(concept_id, episode.library.risks.before_discharge):
        days = min(days, IN_STAY_DAYS)
    if episode.course_rules.says("waits", episode.name(concept_id)):
        days = max(days, DONOR_DAYS)
    if not chosen and any(map(episode.patient.applies, episode.plan.before_operation)):
        days = max(days, ELECTIVE_DAYS)
    if days > URGENT_DAYS and not chosen and not _is_fit(episode, concept_id):
        return
    if days > URGENT_DAYS and not chosen and _waits_for_birth(episode):
        days += story.days_to_term + PUERPERIUM_DAYS
    day = episode.day + timedelta(days)
    if proof := episode.progress.proof:
        is_proof = clinical.are_kin(proof[0], concept_id) if proof[0] in clinical.graph else False
        if days > URGENT_DAYS and not is_proof:
            day = max(day, proof[2] + timedelta(14))
    if episode.later and days > URGENT_DAYS:
        # It must be over before the story of the next question begins.
        day = min(day, max(episode.last_day - timedelta(21), episode.day + timedelta(8)))
    is_plans = line == episode.plan.operation and is_usual
    note = episode.plan.operation_note if is_plans else None
    # A plan names its operation in words where the id is a broad one.
    is_same = line and is_plans and concept_id in line.options[:1]
    name = (line.result if line and is_same else None) or episode.name(concept_id)
    is_here = days == 0 and not episode.is_admitted and not is_operation(episode, concept_id)
    service = episode.visit.department if is_here else operating_service(episode, concept_id)
    operation = Operation(concept_id, name, day, service, note, is_chosen=bool(chosen))
    _fit_into_stay(episode, operation, days)
    is_dated = _can_be_written(episode, operation)
    columns: dict[str, Any] = {"concept_id": concept_id, "status": "planned"}
    when = (
        "today" if days == 0 else "during this admission" if episode.is_in_stay(operation) else None
    )
    if told:
        episode.adopt(told[0], episode.principal, when=when, assertion="present", status="planned")
    else:
        episode.write(
            episode.visit,
            "procedure",
            name,
            "operation",
            under=episode.principal,
            when=when,
            **columns,
        )
    is_surgical = episode.type_of(concept_id) == "surgery" and days <= 1 and episode.place != "ward"
    if is_surgical and episode.progress.level == "admit" and episode.patient.age >= 18:
        episode.progress.service = operation.service
    if operation.service != episode.visit.department:
        episode.progress.consults.append(operation.service)
    if is_dated and episode.has_notes:
        episode.progress.operation = operation


def _plan_birth(episode: Episode, chosen: str | None = None) -> bool:
    """Book for term the delivery that the answer chose, or that the plan would do at term."""
    story, rules = episode.story, episode.rules
    weeks = story.quantities.get("gestation_weeks", 0)
    if not (story.is_pregnant and episode.patient.has(["late_pregnancy"])) or weeks >= EARLY_WEEKS:
        return False
    plan = episode.library.plan_for(story.diagnosis).for_patient(
        episode.patient.facts | {"at_term"}
    )
    line = plan.operation
    usual = line.options[0] if line and line != episode.plan.operation else ""
    concept_id = chosen or usual
    if concept_id not in rules.deliveries or contradicts_later(episode, concept_id):
        return False
    days, name = round(7 * (EARLY_WEEKS - weeks)), episode.name(concept_id)
    note = plan.operation_note if concept_id == usual else None
    operation = Operation(concept_id, name, episode.day + timedelta(days), rules.obstetrics, note)
    _fit_into_stay(episode, operation, days)
    columns: dict[str, Any] = {"concept_id": concept_id, "status": "planned"}
    columns["when"] = f"at {EARLY_WEEKS} weeks"
    episode.write(episode.visit, "procedure", name, "operation", under=episode.principal, **columns)
    episode.progress.operation = operation if episode.has_notes else None
    return True


def _prove_by_specimen(episode: Episode) -> None:
    """No scan can show the disease in an organ that the question has already removed."""
    progress = episode.progress
    is_removed = episode.is_tumor or any(
        word in each.name
        for each in episode.record.state
        if each.kind == "surgery" and each.encounter_id == episode.visit.encounter_id
        for word in _REMOVALS
    )
    if progress.proof and progress.was_operated and is_removed:
        day = max(progress.proof[2], episode.day + timedelta(SPECIMEN_DAYS))
        progress.proof = (episode.say("specimen_test"), episode.name(episode.story.diagnosis), day)


def _follows_usual(episode: Episode, line: Line) -> bool:
    """Not if the question chose to wait or to treat in another way, or it was done before."""
    story, clinical = episode.story, episode.clinical
    if story.plan in ("conservative", "none") or episode.progress.was_operated:
        return False
    before = [*story.procedures, *story.receives]
    before += [e.concept_id for e in episode.record.state if e.kind == "surgery"]
    if episode.library.is_among(line.options[0], episode.patient.safety.repeatable):
        today = (e for e in episode.patient.now if (e.days_ago or 0) <= 1 and e.status != "planned")
        before = [*story.receives, *(e.concept_id for e in today if e.concept_id)]
    # An excision for one disease does not stand for that of another.
    own = [each for each in line.options if not _is_vague(episode, each)]
    if any(each in clinical.lineage(done) for each in own for done in before):
        return False
    # A drug for a tumor, or one of the plan's own, goes with the operation and not in its place.
    planned = [each for _, _, other in episode.plan.lines() for each in other.options]
    instead = [
        each
        for each in filter(episode.is_treatment, story.answer)
        if not any(episode.library.are_doubles(each, other) for other in planned)
    ]
    return episode.is_admitted or _is_tumor(episode) or not instead


def _is_tumor(episode: Episode) -> bool:
    return episode.is_tumor or episode.plan.outlook == "cured"


def _is_vague(episode: Episode, concept_id: str) -> bool:
    return concept_id in episode.rules.too_vague or concept_id == "surgical_excision"


def _record_reported(episode: Episode, line: Line | None) -> None:
    """List each operation that the story reports, and note whether it was the plan's own."""
    story, clinical = episode.story, episode.clinical
    usual = list(line.options) if line else []
    for item in episode.patient.items:
        concept_id = item.concept_id or ""
        is_done = item.kind == "procedure" and item.is_affirmed and item.status != "planned"
        if not is_done or item.section == "plan" or episode.type_of(concept_id) != "surgery":
            continue
        is_recent = item.time == "current" and (item.days_ago or 0) <= RECENT_DAYS
        is_same = any(
            clinical.are_kin(concept_id, each) for each in usual if not _is_vague(episode, each)
        ) and not _is_vague(episode, concept_id)
        is_same |= bool(story.removed_by([concept_id]) & story.removed_by(usual))
        # A tumor that is found in what was just removed has had its operation.
        is_cut_out = _is_tumor(episode) and (
            _is_vague(episode, concept_id) or episode.patient.has_tissue or not usual
        )
        episode.progress.was_operated |= is_recent and (is_same or is_cut_out)
        known = (e.concept_id for e in episode.record.state if e.kind == "surgery")
        if is_recent and concept_id not in clinical.closure(known):
            start = episode.day - timedelta(round(item.days_ago or 0))
            episode.add_state(
                episode.visit, "surgery", concept_id, mention_ids=item.mention_ids, start=start
            )


def _may_have(episode: Episode, concept_id: str) -> bool:
    story, about = episode.story, episode.clinical.about(concept_id)
    before = [each.concept_id for each in episode.record.state if each.kind == "surgery"]
    is_gone = story.removed_by([concept_id]) & story.removed_by(before)
    return about.get("sex", story.sex) == story.sex and not is_gone


def _is_fit(episode: Episode, concept_id: str) -> bool:
    """For an elective operation that the question did not ask for."""
    is_small = episode.clinical.is_minor_cancer(episode.story.diagnosis)
    is_vital = episode.library.is_among(concept_id, episode.library.risks.at_any_age)
    return is_small or is_vital or episode.patient.age <= OLDEST_ELECTIVE


def _waits_for_birth(episode: Episode) -> bool:
    is_obstetric = episode.clinical.about(episode.story.diagnosis).get("pregnancy")
    return episode.story.is_pregnant and not is_obstetric


def operating_service(episode: Episode, concept_id: str) -> str:
    rules = episode.rules
    consults = [service for each in episode.problems for service in each.plan.consults]
    operators = {each[1] for each in rules.services.values()}
    if episode.library.is_among(concept_id, rules.deliveries):
        return rules.obstetrics
    if service := episode.library.risks.operators.get(concept_id):
        return service
    if episode.type_of(concept_id) == "surgery":
        named = [each for each in consults if "urgery" in each or each in operators]
        return named[0] if named else episode.service(operates=True) or rules.general_surgery
    named = [each for each in consults if each not in rules.allied]
    return named[0] if named else episode.service() or rules.general_surgery


def _fit_into_stay(episode: Episode, operation: Operation, days: int) -> None:
    progress = episode.progress
    if progress.discharge and days <= URGENT_DAYS:
        is_day_case = episode.library.is_among(operation.concept_id, episode.rules.day_cases)
        recovery = 1 if is_day_case or episode.plan.stay else 3
        wanted = max(progress.discharge, operation.day + timedelta(recovery))
        progress.discharge = min(wanted, max(episode.last_day, progress.discharge))
    elif progress.discharge:
        operation.day = max(operation.day, progress.discharge + timedelta(7))


def _can_be_written(episode: Episode, operation: Operation) -> bool:
    """Whether it can take place without contradicting a later question."""
    concept_id = operation.concept_id
    if episode.library.is_among(concept_id, episode.rules.never_scheduled):
        return False
    return not contradicts_later(episode, concept_id)


def contradicts_later(episode: Episode, concept_id: str) -> bool:
    """Whether a later question denies the operation, or needs the organ that it removes."""
    removed, lineage = episode.story.removed_by([concept_id]), episode.clinical.lineage(concept_id)
    return any(lineage & each.denies or removed & each.organs_needed for each in episode.later)


def _record_told(episode: Episode, told: ChartItem) -> None:
    concept_id = told.concept_id or ""
    kind = "surgery" if episode.clinical.is_surgery(concept_id) else "procedure"
    state = episode.add_state(episode.visit, kind, concept_id, mention_ids=told.mention_ids)
    episode.adopt(told, episode.principal, status="done", state_id=state.item_id)
    service = operating_service(episode, concept_id)
    episode.progress.operation = Operation(
        concept_id, episode.name(concept_id), episode.day, service, is_done=True
    )
    episode.progress.was_operated = True


def has_specimen(episode: Episode, operation: Operation) -> bool:
    """Whether it removes a tumor."""
    return episode.is_tumor and any(e in operation.name for e in _REMOVALS)


def write_operation(
    episode: Episode, operation: Operation, start: datetime, confirm: Callable[[Visit, str], None]
) -> tuple[Visit, ChartItem]:
    """`confirm` gives the result that proves the diagnosis, if that has come by now."""
    visit = episode.new_visit(
        "operation", start, note_type="procedure", setting="procedure", department=operation.service
    )
    concept_id, name = operation.concept_id, operation.name
    is_emergency = episode.progress.level == "icu" and operation.day == episode.day
    operation.is_done, operation.day = True, start.date()
    kind = "surgery" if episode.clinical.is_surgery(concept_id) else "procedure"
    state = episode.add_state(visit, kind, concept_id, name=name)
    episode.give_reason(visit, name)
    episode.progress.was_operated = True
    if (proof := episode.progress.proof) and proof[2] <= start.date():
        confirm(visit, "course_confirmed")
    indication = short(episode.named_diagnosis())
    episode.narrate(visit, "procedure_indication", diagnosis=indication)
    episode.narrate(visit, "emergency_start" if is_emergency else "procedure_start")
    thinners = [
        each.name
        for each in episode.record.state
        if each.kind == "medication" and each.is_active(operation.day)
        if episode.library.is_among(each.concept_id, ("anticoagulant",))
    ]
    if thinners and kind == "surgery" and not episode.is_in_stay(operation):
        episode.narrate(visit, "bleeding_risk", drugs=listed(thinners))
    on_steroid = any(
        each.kind == "medication" and each.route == "PO" and each.is_active(operation.day)
        for each in episode.record.state
        if each.concept_id in (*episode.course_rules.steroids, "hydrocortisone")
    )
    if on_steroid and kind == "surgery" and "steroid" not in (operation.note or ""):
        episode.narrate(visit, "steroid_cover")
    if operation.note:
        episode.write(visit, "narrative", operation.note, "operation_note", section="hpi")
    if has_specimen(episode, operation) and "patholog" not in (operation.note or ""):
        episode.narrate(visit, "specimen_sent")
    episode.narrate(visit, "procedure_end")
    problem = episode.restate(visit)
    episode.write(
        visit,
        "procedure",
        name,
        "operation",
        under=problem,
        concept_id=concept_id,
        state_id=state.item_id,
        status="done",
    )
    if concept_id in episode.rules.deliveries:
        _stop_drugs_of_pregnancy(episode, visit)
        _end_with_birth(episode, operation.day)
    episode.keep_active(operation.day + timedelta(1))
    return visit, problem


def _stop_drugs_of_pregnancy(episode: Episode, birth: Visit) -> None:
    own, day = {each.encounter_id for each in episode.visits()}, birth.start.date()
    for drug in episode.record.state:
        is_own = drug.origin == "plan" and drug.encounter_id in own and drug.is_active(day)
        if is_own and drug.concept_id in episode.course_rules.until_birth:
            episode.change_state(drug, stop=day + timedelta(1), stop_reason="completed")


def _end_with_birth(episode: Episode, day: date) -> None:
    """A disease of pregnancy ends with it, though its plan was written for the months before."""
    plan = episode.plan
    is_for_birth = plan.operation and plan.operation.options[0] in episode.rules.deliveries
    is_obstetric = episode.clinical.about(episode.story.diagnosis).get("pregnancy")
    if is_for_birth or not is_obstetric or episode.story.leaves:
        return
    advice = tuple(e for e in plan.advice if episode.course_rules.says("after_birth", e))
    over: dict[str, Any] = dict.fromkeys(("home", "later", "monitor", "reviews"), ())
    over |= dict.fromkeys(("course", "progress", "return_for", "every"))
    episode.plan = plan.model_copy(update=over | {"outlook": "resolves", "advice": advice})
    episode.change_state(episode.diagnosis, stop=day, stop_reason="resolved")
