"""The level of care that a source visit ends in, and the problems that its alerts add."""

from dataclasses import replace
from datetime import timedelta
from typing import Any

from synthosp.extract.demographics import ADULT_AGE
from synthosp.patients.care.abnormal_results import abnormal_results
from synthosp.patients.care.alerts import Alert, Alerts, RaisedAlert
from synthosp.patients.care.bars import LOCAL_ROUTES
from synthosp.patients.care.episode import Episode
from synthosp.patients.care.library import LEVELS
from synthosp.patients.care.progress import Problem
from synthosp.patients.care.second_diagnoses import second_diagnoses
from synthosp.schema.care import Line

USUAL_STAY = {"admit": 3, "icu": 6}
# A patient in hospital stays for a result that comes within this many days.
LONGEST_WAIT = 5
# Long-standing symptoms with a warning score no higher than this are no emergency.
CALM_SCORE = 1
WORK_UP_DAYS = 2


def raise_alerts(episode: Episode) -> list[RaisedAlert]:
    """Those that hold. Where nothing is urgent, the plan loses its emergency operation."""
    planned = (e.options[0] for e in episode.plan.acute if episode.patient.applies(e))
    # Ventilation that this visit begins makes the same orders needless as one already begun.
    episode.patient.facts |= episode.rules.ventilation & {*planned, *episode.story.answer}
    raised = [] if episode.story.dies else episode.hospital.part(Alerts).raised(episode.patient)
    raised = [each for each in raised if not _yields(episode, each.alert)]
    raised += [] if episode.story.dies else second_diagnoses(episode, raised)
    if episode.plan.disposition != "home" and not any(e.alert.plan.disposition for e in raised):
        _calm_plan(episode)
    return raised


def _calm_plan(episode: Episode) -> None:
    """A steady patient with no acute symptom gets no emergency treatment on the diagnosis alone."""
    plan, patient, risks = episode.plan, episode.patient, episode.library.risks
    if patient.measurements.warning_score > CALM_SCORE or _needs_theatre(episode):
        return
    symptoms = [e for e in patient.affirmed if e.kind == "symptom" and e.time == "current"]
    is_well = episode.place == "clinic" and patient.has(["routine_visit", "asymptomatic"])
    is_well &= not any(each.course != "resolved" and patient.is_typical(each) for each in symptoms)
    is_rushed = plan.operation and plan.operation.days is not None and plan.operation.days <= 1
    unneeded = [
        e for e in plan.acute if episode.library.is_among(e.options[0], risks.resuscitation)
    ]
    changes: dict[str, Any] = {"disposition": "admit", "course": None, "stay": None}
    if patient.is_diagnosed_with(risks.passing) and _is_over(episode):
        changes = {"disposition": "home", "acute": ()}
    elif is_rushed and patient.has(["long_standing"]):
        rest = [each for each in plan.support if episode.course_rules.says("protective", each)]
        changes |= {"acute": (), "support": (*rest, episode.say("work_up_first")), "progress": None}
        if plan.operation and plan.disposition == "admit":
            changes["operation"] = plan.operation.model_copy(update={"days": WORK_UP_DAYS})
        else:
            changes |= {"operation": None, "operation_note": None}
    elif (is_well or patient.has(["long_standing"])) and plan.disposition == "icu":
        kept = tuple(each for each in plan.acute if each not in unneeded)
        changes |= {"acute": kept, "support": (episode.say("observe_first"),)}
    else:
        return
    episode.plan = plan.model_copy(update=changes)


def _is_over(episode: Episode) -> bool:
    """Whether the illness began before today, has resolved, and has left no sign."""
    patient = episode.patient
    typical = list(filter(patient.is_typical, patient.affirmed))
    onsets = [each.days_ago for each in typical if each.days_ago is not None]
    return (
        min(onsets, default=0) >= 1
        and any("resolved" in f"{each.course} {each.phrase}" for each in patient.items)
        and not any(each.kind == "exam_finding" for each in typical)
    )


def _yields(episode: Episode, alert: Alert) -> bool:
    """Whether the question or the diagnosis's plan already treats what the alert is for."""
    library, plan = episode.library, episode.plan
    # The tablets that are enough at home are not for a patient whom the alert admits.
    is_sicker = alert.plan.disposition and plan.disposition == "home"
    usual = plan.acute if is_sicker else (*plan.acute, *plan.home)
    lines = (each for each in usual if each.route not in LOCAL_ROUTES)
    planned = (e.options[0] for e in lines if episode.patient.applies(e))
    drugs = [each for each in planned if not library.is_among(each, alert.plan.avoid)]
    drugs += [*episode.story.answer, *episode.story.receives]
    return any(library.is_among(each, alert.yields_to) for each in drugs)


def triage(episode: Episode, raised: list[RaisedAlert]) -> None:
    """The level is the highest that the disease, an alert or the question itself asks for."""
    level = _own_level(episode)
    kept: list[RaisedAlert] = []
    for each in sorted(raised, key=lambda each: each.alert.last_resort):
        asked = each.alert.plan.disposition or "home"
        is_higher = LEVELS.index(asked) > LEVELS.index(level)
        if each.alert.last_resort and not is_higher:
            shown = {item.item_id for other in kept for item in other.shown}
            each = replace(each, shown=[e for e in each.shown if e.item_id not in shown])
            if asked != "home" or not each.shown:
                continue
        level = asked if is_higher else level
        kept.append(each)
    episode.progress.level = level
    for each in kept:
        if each.alert.only in (None, "admitted" if episode.is_admitted else "home"):
            add_problem(episode, each)
    for each in abnormal_results(episode, kept):
        add_problem(episode, each)
    if episode.is_admitted:
        _set_stay(episode)
        _set_service(episode)


def add_problem(episode: Episode, raised: RaisedAlert) -> None:
    alert, item = raised.alert, episode.principal
    is_explained = alert.merges == "in_grave_illness" and episode.plan.disposition != "home"
    if not (raised.is_part or is_explained or alert.merges == "always"):
        tests = " and ".join(dict.fromkeys(episode.name(e.concept_id or "") for e in raised.shown))
        item = episode.record.add(
            episode.visit,
            kind="problem",
            section="assessment",
            phrase=raised.name.replace("{test}", tests),
            rule="care_alert",
            derived_from=tuple(each.item_id for each in raised.shown),
            state_id=_list(episode, raised.lists) if raised.lists else None,
        )
    plan = alert.plan.for_patient(episode.patient.facts)
    if alert.recheck:
        plan = plan.model_copy(update={"follow_up": Line(options=(), days=alert.recheck)})
    episode.problems.append(
        Problem(
            item=item,
            plan=plan,
            is_psychiatric=alert.psychiatric,
            resumes=alert.resumes,
            continues=alert.continues,
            specialist=raised.specialist,
            suspected=raised.suspected,
        )
    )


def _list(episode: Episode, disease: str) -> str | None:
    """Put a second disease on the problem list, unless a question, early or late, has it."""
    clinical, code = episode.clinical, episode.clinical.code(disease)
    told = [e.concept_id for e in episode.record.state if e.kind == "problem"]
    told += [each for story in episode.later for each in story.diseases]
    codes = [*map(clinical.code, told), *(each.code for each in (episode.story, *episode.later))]
    is_denied = any(clinical.lineage(disease) & each.denies for each in episode.later)
    if is_denied or any(clinical.are_kin(disease, each) for each in told):
        return None
    if clinical.about(disease)["nonspecific"] or any(
        clinical.codes_exclude(code, e) for e in codes
    ):
        return None
    days = clinical.problem_days(disease)
    ends = {"stop": episode.day + timedelta(days), "stop_reason": "resolved"} if days else {}
    return episode.add_state(episode.visit, "problem", disease, icd10cm=code, **ends).item_id


def _own_level(episode: Episode) -> str:
    story, plan, patient = episode.story, episode.plan, episode.patient
    clinical, rules = episode.clinical, episode.rules
    is_routine = episode.place == "clinic" and story.diagnosis in clinical.closure(
        each for each in story.history if clinical.is_lasting(each)
    )
    is_admitted = (
        episode.place == "ward"
        or patient.has(plan.admit_if)
        or "admit" in story.answer_says
        or (episode.place == "ed" and _needs_theatre(episode))
        or (patient.has(["at_term"]) and not rules.deliveries.isdisjoint(story.answer))
        or any(
            clinical.about(each).get("needs_admission")
            for each in patient.facts
            if each in clinical.graph and each not in rules.measured_by_alerts
        )
    )
    planned = [e.options[0] for e in plan.acute if patient.applies(e)]
    is_intensive = story.setting == "icu" or any(
        episode.library.is_among(each, rules.ventilation) for each in story.answer
    )
    is_intensive |= plan.disposition == "admit" and "endotracheal_intubation" in planned
    own: list[str] = ["home" if is_routine else plan.disposition or "home"]
    own += ["admit"] * is_admitted + ["icu"] * is_intensive
    own += [each for each in LEVELS if each == story.stated("outcome")]
    return max(own, key=LEVELS.index)


def _needs_theatre(episode: Episode) -> bool:
    chosen = (*episode.story.answer, *(each.concept_id or "" for each in episode.told))
    return any(
        episode.type_of(each) == "surgery"
        and not episode.library.is_among(each, episode.rules.bedside)
        for each in chosen
    )


def _set_stay(episode: Episode) -> None:
    progress = episode.progress
    # Shock that is part of an anaphylaxis passes with it, so it at most doubles the usual stay.
    usual = episode.plan.stay
    stays = [
        min(each.plan.stay, 2 * usual)
        if usual and each.item is episode.principal
        else each.plan.stay
        for each in episode.problems
        if each.plan.stay
    ]
    stay = max(stays + [USUAL_STAY[progress.level]] * (not usual))
    if progress.proof and (wait := (progress.proof[2] - episode.day).days) <= LONGEST_WAIT:
        stay = max(stay, wait)
    progress.discharge = min(
        episode.day + timedelta(stay), max(episode.last_day, episode.day + timedelta(1))
    )


def _set_service(episode: Episode) -> None:
    story, rules, progress = episode.story, episode.rules, episode.progress
    is_medical = any(e.plan.disposition and not e.is_psychiatric for e in episode.problems[1:])
    is_mental = episode.service() == rules.psychiatry and not episode.is_intoxication
    ward = episode.hospital.people.department("inpatient", episode.patient.age, None, 0)
    if episode.place == "ward" and story.setting != "icu":
        ward = episode.visit.department
    elif story.is_pregnant or "postpartum" in story.quantities:
        ward = rules.psychiatry if is_mental and not is_medical else rules.obstetrics
    elif is_mental and not is_medical and progress.level != "icu":
        ward = rules.psychiatry if episode.patient.age >= ADULT_AGE - 6 else ward
    elif episode.patient.age >= ADULT_AGE:
        surgical = episode.patient.safety.admitting_services
        ward = next((each for each in episode.plan.consults if each in surgical), ward)
    progress.service = ward
