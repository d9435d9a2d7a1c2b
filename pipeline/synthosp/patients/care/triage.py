"""The level of care that a source visit ends in, and the problems that its alerts add."""

from dataclasses import replace
from datetime import timedelta

from synthosp.extract.demographics import ADULT_AGE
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


def raise_alerts(episode: Episode) -> list[RaisedAlert]:
    """Those that hold. Where nothing is urgent, the plan loses its emergency operation."""
    planned = (e.options[0] for e in episode.plan.acute if episode.patient.applies(e))
    # Ventilation that this visit begins makes the same orders needless as one already begun.
    episode.patient.facts |= episode.rules.ventilation & {*planned, *episode.story.answer}
    raised = [] if episode.story.dies else episode.hospital.part(Alerts).raised(episode.patient)
    raised = [each for each in raised if not _yields(episode, each.alert)]
    raised += [] if episode.story.dies else second_diagnoses(episode, raised)
    plan = episode.plan
    is_rushed = plan.operation and plan.operation.days is not None and plan.operation.days <= 1
    is_urgent = any(each.alert.plan.disposition for each in raised)
    if is_rushed and plan.disposition != "home" and not is_urgent and _is_slow(episode):
        changes = {
            "disposition": "admit",
            "acute": (),
            "support": (episode.say("work_up_first"),),
            "operation": None,
            "operation_note": None,
            "course": None,
            "progress": None,
            "stay": None,
        }
        episode.plan = plan.model_copy(update=changes)
    return raised


def _yields(episode: Episode, alert: Alert) -> bool:
    """Whether the question or the diagnosis's plan already treats what the alert is for."""
    library, plan = episode.library, episode.plan
    lines = (e for e in (*plan.acute, *plan.home) if e.route not in LOCAL_ROUTES)
    planned = (e.options[0] for e in lines if episode.patient.applies(e))
    drugs = [each for each in planned if not library.is_among(each, alert.plan.avoid)]
    drugs += [*episode.story.answer, *episode.story.receives]
    return any(library.is_among(each, alert.yields_to) for each in drugs)


def _is_slow(episode: Episode) -> bool:
    patient = episode.patient
    return (
        patient.has(["long_standing"])
        and patient.measurements.warning_score <= CALM_SCORE
        and not _needs_theatre(episode)
    )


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
            _add_problem(episode, each)
    if episode.is_admitted:
        _set_stay(episode)
        _set_service(episode)


def _add_problem(episode: Episode, raised: RaisedAlert) -> None:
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
        )
    )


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
    stays = [each.plan.stay for each in episode.problems if each.plan.stay]
    stay = max(stays + [USUAL_STAY[progress.level]] * (not episode.plan.stay))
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
