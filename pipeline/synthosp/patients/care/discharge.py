"""The discharge summary: the course of the stay, the plan for home, and where the patient goes."""

import re
from datetime import datetime, timedelta

from synthosp.patients.care.course import Course
from synthosp.patients.care.episode import Episode
from synthosp.patients.care.plan import name_leavings, send_home, start_home_drugs
from synthosp.patients.care.recap import fits_stay
from synthosp.patients.care.words import listed, short
from synthosp.schema.chart import Visit
from synthosp.schema.record import ChartItem

# A patient who is expected to live no longer than this leaves the hospital for a hospice.
LAST_MONTHS = 2
_FACILITIES = ("to_rehabilitation", "to_nursing_care", "to_hospice", "to_own_facility")


def write_discharge(course: Course, start: datetime) -> None:
    episode, prescriber = course.episode, course.prescriber
    progress, operation = episode.progress, episode.progress.operation
    visit = episode.new_visit(
        "discharge",
        start,
        note_type="discharge_summary",
        setting="inpatient",
        department=progress.service,
    )
    episode.keep_active(start.date() + timedelta(1))
    episode.give_reason(visit, episode.say("stay_reason", diagnosis=episode.named_diagnosis()))
    _tell_treatment(course, visit)
    _tell_outcome(course, visit)
    is_mending = episode.outlook == "resolves" and not episode.has_delivered
    problem = episode.restate(visit, "improving" if is_mending else None)
    headings = course.restate_others(visit, is_treated=True)
    course.drugs.end_hospital_drugs(visit)
    course.review.go_on(visit, problem, headings)
    start_home_drugs(episode, prescriber, visit, problem)
    course.drugs.bridge_steroid(visit, problem)
    course.therapies.go_on(visit, problem)
    if operation and operation.is_done and episode.clinical.is_surgery(operation.concept_id):
        course.drugs.order(visit, (episode.course_rules.after_surgery,), problem)
        episode.advise(visit, episode.say("wound_care", visit), problem)
    elif operation and not operation.is_done:
        name = operation.name
        columns = {"concept_id": operation.concept_id, "status": "planned"}
        episode.write(visit, "procedure", name, "operation", under=problem, **columns)  # type: ignore[arg-type]
    if tests := course.ends.tests(before=visit):
        episode.advise(visit, episode.say("tests_pending", tests=course.ends.names(tests)), problem)
    if is_dying(episode):
        course.start_hospice(visit, problem)
    else:
        course.name_other_specialists(visit, problem)
        send_home(episode, visit, problem)
        course.leave(visit, problem, headings)
    _drop_stale_advice(episode, visit)
    course.drugs.carry_over(visit)
    _arrange_infusions(course, visit, problem)
    name_leavings(episode, visit)
    key = _destination(episode)
    episode.dispose(visit, "transferred" if key in _FACILITIES else "home", key)


def _tell_treatment(course: Course, visit: Visit) -> None:
    episode, day = course.episode, visit.start.date()
    progress, operation = episode.progress, episode.progress.operation
    key = "course_icu" if progress.level == "icu" else "course_admitted"
    key = "course_ward" if episode.place == "ward" else key
    episode.narrate(
        visit, key, diagnosis=short(episode.named_diagnosis()), service=progress.service
    )
    course.recap.tell(visit, in_full=False)
    is_operated, begun = bool(operation and operation.is_done), episode.day + timedelta(1)
    if progress.proof and (
        progress.proof[2] <= day or (is_operated and episode.outlook == "resolves")
    ):
        begun = max(begun, progress.proof[2])
        course.ends.confirm(visit, "course_confirmed")
    elif proof := progress.proof or progress.proved:
        key = "course_pending" if progress.proof else "course_confirmed"
        episode.narrate(visit, key, test=episode.name(proof[0]), shows=proof[1])
    course.ends.report(visit, is_last=is_dying(episode))
    course.ends.tell_treatments(visit, [each.name for each in course.prescriber.started()])
    if progress.stopped:
        episode.narrate(
            visit, "course_stopped", drugs=listed(each.name for each in progress.stopped)
        )
    course.ends.tell_referrals(visit, "course_consults", unless={progress.service})
    if operation and is_operated:
        number = (operation.day - episode.day).days + 1
        name = operation.name
        episode.narrate(visit, "course_operation", operation=name, day=number)
    course.therapies.begin_in_hospital(visit, min(begun, day))


def _tell_outcome(course: Course, visit: Visit) -> None:
    episode, day = course.episode, visit.start.date()
    progress, outlook = episode.progress, episode.outlook
    last = (day - episode.day).days + 1
    operation = progress.operation
    better = max((last + 2) // 2, (operation.day - episode.day).days + 2 if operation else 0)
    is_treated = not (operation and not operation.is_done) and not progress.proof
    # In a grave disease, only a measured value is sure to have been put right.
    measured = {e.item_id for e in episode.patient.now if e.value is not None}
    own = (
        episode.plan.course
        if episode.plan.course and fits_stay(episode, episode.plan.course)
        else None
    )
    if outlook in ("resolves", "controlled") and is_treated and not episode.is_cancer:
        course.recap.tell_recovery(visit, min(better, last), beside=own)
    others = [
        each.plan.course
        for each in episode.problems[1:]
        if not own or each.item is not episode.principal
        if outlook != "grave" or each.is_psychiatric or measured & set(each.item.derived_from)
    ]
    told = [own] if own else []
    for sentence in filter(None, others):
        if fits_stay(episode, sentence) and not any(_repeats(sentence, each) for each in told):
            told.append(sentence)
    for sentence in told:
        episode.quote(visit, sentence, "course")
    key = _destination(episode)
    is_told = any("ventilat" in each.lower() or "extubat" in each for each in told)
    if episode.patient.is_ventilated and outlook != "grave" and not (is_told or is_dying(episode)):
        episode.narrate(visit, "course_weaned", day=max(1, min(better, last - 1) - 1))
    if progress.level == "icu" and last > 2 and key not in ("to_nursing_care", "to_hospice"):
        episode.narrate(visit, "course_left_icu", day=min(better, last - 1))
    active = {each.item_id for each in course.prescriber.active(day)}
    # A drug that was given by vein meanwhile was not held.
    given = {each.concept_id for each in course.prescriber.started()}
    held = (each for each in progress.held if each.concept_id not in given)
    if resumed := [each.name for each in held if each.item_id in active]:
        episode.narrate(visit, "course_resumed", drugs=listed(resumed))
    is_assessed = any(
        (each.note_type, each.department) == ("consult", episode.rules.psychiatry)
        for each in episode.visits()
    )
    if is_assessed and not is_dying(episode):
        episode.narrate(visit, "course_safety")
    if not episode.is_abuse:
        episode.narrate(visit, f"course_{outlook}", day=last)


def _arrange_infusions(course: Course, visit: Visit, under: ChartItem) -> None:
    episode, day = course.episode, visit.start.date()
    drugs = [
        each.name
        for each in course.prescriber.started()
        if each.route == "IV" and each.stop and each.stop > day
    ]
    if drugs and _destination(episode) not in _FACILITIES:
        episode.advise(visit, episode.say("home_infusion", drugs=listed(drugs)), under)


def _drop_stale_advice(episode: Episode, visit: Visit) -> None:
    """Advice that the operation has overtaken, or that other advice has already given."""
    said: set[str] = set()
    for line in (each for each in episode.record.items_of(visit) if each.rule == "care_advice"):
        own = _long_words(line.phrase)
        is_stale = episode.course_rules.says("until_operation", line.phrase)
        is_said = len(own & said) >= max(3, len(own) / 2)
        is_born = episode.story.is_pregnant and not episode.is_pregnant_on(visit.start.date())
        is_said |= is_born and episode.course_rules.says("prenatal", line.phrase)
        if is_said or (is_stale and episode.progress.was_operated):
            episode.record.items.remove(line)
        else:
            said |= own


def _long_words(sentence: str) -> set[str]:
    return set(re.findall(r"[a-z]{5,}", sentence.lower()))


def _repeats(sentence: str, other: str) -> bool:
    """Whether two sentences are about the same thing, to judge by their longer words."""
    own = _long_words(sentence)
    return len(own & _long_words(other)) >= min(2, max(1, len(own)))


def is_dying(episode: Episode) -> bool:
    months = episode.plan.survival_months
    return bool(
        months and not episode.later and (months <= LAST_MONTHS or episode.patient.is_ventilated)
    )


def _destination(episode: Episode) -> str:
    patient, outlook = episode.patient, episode.outlook
    if is_dying(episode):
        return "to_hospice"
    if episode.is_abuse:
        return "safe_placement"
    if patient.has(["nursing_home_resident"]):
        return "to_own_facility"
    if outlook == "grave":
        return "to_nursing_care" if patient.is_ventilated else "home_with_care"
    is_weak = outlook == "persists" and patient.naming(episode.rules.disabling, patient.now)
    if patient.age >= 1 and (is_weak or (patient.is_ventilated and outlook == "persists")):
        return "to_rehabilitation"
    needs_help = patient.is_ventilated or patient.has(["dementia"])
    return "home_with_care" if needs_help else "home_from_hospital"
