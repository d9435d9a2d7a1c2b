"""The plan of a source visit: the question's own choices first, then what its problems need."""

import re

from synthosp.patients.care.episode import Episode, Problem
from synthosp.patients.care.home_drugs import increase_dose, review_drugs
from synthosp.patients.care.operations import is_operation, plan_operation
from synthosp.patients.care.prescribing import Prescriber
from synthosp.schema.care import Line
from synthosp.schema.chart import Visit
from synthosp.schema.record import ChartItem

_STARTS = re.compile(r"\b(?:start|begin)\b", re.IGNORECASE)
_FASTS = re.compile(r"\bnothing by mouth\b", re.IGNORECASE)
_FEEDS = re.compile(r"\b(?:diet|meals|early feeding)\b", re.IGNORECASE)
_DISPOSITIONS = {"home": "home", "admit": "admitted", "icu": "icu"}


def write_plan(episode: Episode, prescriber: Prescriber) -> None:
    visit, progress = episode.visit, episode.progress
    if not episode.story.dies:
        plan_operation(episode)
        review_drugs(episode, prescriber)
    _follow_the_question(episode, prescriber)
    if episode.story.dies:
        episode.dispose(visit, "died", "died")
        return
    if progress.proof:
        _order(episode, visit, progress.proof[0], episode.principal)
    for problem in episode.problems:
        _treat(episode, prescriber, problem)
    if episode.is_admitted:
        if not episode.plan.acute or not episode.has_notes:
            start_home_drugs(episode, prescriber, visit, episode.principal)
        key = f"{progress.level}_from_{episode.place}"
    else:
        start_home_drugs(episode, prescriber, visit, episode.principal)
        send_home(episode, visit, episode.principal)
        key = f"home_from_{episode.place}"
    name_leavings(episode, visit)
    episode.dispose(visit, _DISPOSITIONS[progress.level], key, service=progress.service)


def _follow_the_question(episode: Episode, prescriber: Prescriber) -> None:
    story, visit, principal = episode.story, episode.visit, episode.principal
    stopped = [each.concept_id for each in episode.progress.stopped]
    for concept_id, dated in story.receives.items():
        if episode.type_of(concept_id) != "drug":
            continue
        told = next((e for e in episode.patient.items if e.concept_id == concept_id), None)
        told = next((e for e in episode.told if e.concept_id == concept_id), told)
        is_harmful = story.is_harmed_by(concept_id) or any(
            episode.library.is_among(concept_id, each.plan.avoid) for each in episode.problems[:1]
        )
        is_allergen = any(
            e.kind == "allergy" and e.concept_id == concept_id for e in episode.record.state
        )
        if is_harmful or is_allergen or story.dies or concept_id in stopped:
            # It belongs to the story: it was given, and is not to be given again.
            if told in episode.told:
                episode.retell(told)
            if not story.dies and concept_id not in stopped:
                name = episode.name(concept_id)
                episode.write(
                    visit,
                    "medication",
                    name,
                    "stop",
                    under=principal,
                    concept_id=concept_id,
                    status="stop",
                )
        elif not (told and told.days_ago and told.days_ago > 1):
            prescriber.choose(visit, concept_id, dated.mention_ids, told)
    # "The physician prescribes it", told as the end of the story and not as a plan.
    last = max((each.start for each in episode.patient.now), default=0)
    for item in episode.patient.now:
        is_last = item.kind == "medication" and item.start == last and not item.when
        if (
            is_last
            and not item.status
            and item.concept_id
            and prescriber.is_planned(item.concept_id)
        ):
            prescriber.choose(visit, item.concept_id, item.mention_ids, item)
    for item in list(episode.told):
        is_planned = item.status == "planned" or item.assertion == "possible"
        if item.kind == "medication":
            episode.discard(item)
        elif item.kind == "study" and is_planned:
            episode.adopt(item, principal, kind="order", assertion="present")
        elif item.kind == "study":
            episode.retell(item)
        else:
            status = "planned" if is_planned else "done"
            episode.adopt(item, principal, status=status, assertion="present")
            episode.progress.bedside += (
                [item.concept_id] if item.concept_id and not is_planned else []
            )
    if story.plan == "conservative":
        episode.write(visit, "advice", episode.say("conservative"), "conservative", under=principal)
    for concept_id in () if story.dies else story.answer:
        if episode.type_of(concept_id) == "drug":
            if "increase" not in story.answer_says or not increase_dose(
                episode, prescriber, concept_id
            ):
                prescriber.choose(visit, concept_id, (), None)
        elif not episode.is_treatment(concept_id):
            _order(episode, visit, concept_id, principal)
        else:
            _arrange(episode, concept_id, principal)


def _in_plan(episode: Episode, visit: Visit, concept_id: str) -> bool:
    name, clinical = episode.name(concept_id).lower(), episode.clinical
    return any(
        (each.kind in ("order", "procedure") and f"{each.phrase.lower()} ".startswith(f"{name} "))
        or (each.concept_id and clinical.are_kin(concept_id, each.concept_id))
        for each in episode.record.items
        if each.encounter_id == visit.encounter_id and each.section == "plan"
    )


def _order(episode: Episode, visit: Visit, test: str, under: ChartItem) -> None:
    if not _in_plan(episode, visit, test):
        concept_id = test if test in episode.hospital.ontology.entries else None
        episode.write(
            visit, "order", episode.name(test), "order", under=under, concept_id=concept_id
        )


def order_tests(episode: Episode, visit: Visit, lines: tuple[Line, ...], under: ChartItem) -> None:
    patient, is_first = episode.patient, visit.encounter_id == episode.visit.encounter_id
    for line in filter(patient.applies, lines):
        if is_first and any(
            patient.is_done(e) or _in_plan(episode, visit, e) for e in line.options
        ):
            continue
        if test := next(
            (each for each in line.options if not _irradiates_fetus(episode, each)), None
        ):
            _order(episode, visit, test, under)


def _irradiates_fetus(episode: Episode, test: str) -> bool:
    return episode.story.is_pregnant and (
        episode.library.is_among(test, episode.rules.not_in_pregnancy) or "CT" in test.split()
    )


def _arrange(episode: Episode, concept_id: str, under: ChartItem) -> None:
    """A bedside procedure or a course of therapy."""
    visit = episode.visit
    if _in_plan(episode, visit, concept_id) or concept_id in episode.story.receives:
        return
    is_bedside = episode.library.is_among(concept_id, episode.rules.bedside)
    status = "done" if is_bedside and not episode.is_admitted else "planned"
    name = episode.name(concept_id)
    episode.write(
        visit, "procedure", name, "procedure", under=under, concept_id=concept_id, status=status
    )
    if episode.is_admitted and (is_bedside or not is_operation(episode, concept_id)):
        episode.progress.bedside.append(concept_id)


def _treat(episode: Episode, prescriber: Prescriber, problem: Problem) -> None:
    visit, plan, under = episode.visit, problem.plan, problem.item
    is_alert = problem is not episode.problems[0]
    waits = episode.story.plan == "conservative" and not is_alert
    if not waits or episode.is_admitted:
        order_tests(episode, visit, plan.tests, under)
    for line in plan.acute if episode.is_admitted or episode.place == "ed" else ():
        first = line.options[0]
        if waits and not episode.library.is_among(first, episode.rules.supportive):
            continue
        if first == "supplemental_oxygen" and _is_past_cannula(episode):
            continue
        if episode.type_of(first) != "drug":
            if episode.patient.applies(line):
                _arrange(episode, first, under)
        elif is_alert or not _must_wait(episode, visit, first):
            prescriber.order(visit, line, under, is_acute=True)
    if not is_alert and not episode.library.is_written(episode.story.diagnosis):
        _give_stock_advice(episode)
    for sentence in plan.support if episode.is_admitted else ():
        if not _breaks_fast(episode, sentence):
            episode.advise(visit, sentence, under)
    for sentence in plan.advice if is_alert and not episode.is_admitted else ():
        episode.advise(visit, sentence, under)
    consults = list(plan.consults)
    if not is_alert and not consults and episode.outlook != "resolves":
        is_written = episode.library.is_written(episode.story.diagnosis)
        is_common = episode.clinical.about(episode.story.diagnosis)["background"]
        consults += filter(None, [] if is_written or is_common else [episode.service()])
        if episode.is_cancer and not is_written:
            consults.append(episode.rules.oncology)
    consults = [each for each in consults if each != episode.rules.primary_care]
    asked = episode.progress.consults
    for service in dict.fromkeys(consults if is_alert else [*asked, *consults]):
        if service in (visit.department, episode.progress.service) or (
            is_alert and service in asked
        ):
            continue
        if not waits or service in asked:
            asked += [service] * (service not in asked)
            episode.write(visit, "referral", service, "referral", under=under)


def _is_past_cannula(episode: Episode) -> bool:
    """The formulary's oxygen is by nasal cannula, which is too little for these patients."""
    arrest = episode.library.alerts.get("cardiac_arrest")
    return episode.patient.is_ventilated or any(
        arrest and each.plan is arrest.plan for each in episode.problems
    )


def _breaks_fast(episode: Episode, sentence: str) -> bool:
    """Whether it orders food for a patient whom another order keeps fasting."""
    orders = (order for each in episode.problems for order in each.plan.support)
    is_food = _FEEDS.search(sentence) and not _FASTS.search(sentence)
    return bool(is_food) and episode.is_admitted and any(map(_FASTS.search, orders))


def _give_stock_advice(episode: Episode) -> None:
    """A pack's own sentence, where nothing about this patient departs from the usual care."""
    story, entry = episode.story, episode.hospital.ontology.diagnoses[episode.story.diagnosis]
    is_usual = story.plan in ("default", "known") or (
        story.plan == "answer" and episode.is_admitted
    )
    is_premature = _STARTS.search(entry.plan) and (story.plan == "known" or episode.progress.proof)
    is_safe = not story.is_pregnant or entry.pregnancy or not (entry.drugs or episode.is_cancer)
    if is_usual and is_safe and not is_premature and not _breaks_fast(episode, entry.plan):
        episode.advise(episode.visit, entry.plan, episode.principal)


def _must_wait(episode: Episode, visit: Visit, drug: str) -> bool:
    """Whether a drug waits for the proof of the diagnosis, or for the specialist."""
    library, rules, story = episode.library, episode.rules, episode.story
    is_cancer = episode.clinical.is_cancer(story.diagnosis)
    if episode.progress.proof and not library.is_among(drug, rules.supportive):
        if library.is_among(drug, rules.needs_proof | rules.needs_specialist):
            return True
        if is_cancer and not episode.is_admitted:
            return True
    is_specialist = visit.department in (episode.service(), episode.follow_up()[0])
    is_specialist &= visit.note_type == "office"
    is_inpatient = episode.plan.disposition != "home" and visit.note_type != "phone"
    return library.is_among(drug, rules.needs_specialist) and not (is_specialist or is_inpatient)


def start_home_drugs(
    episode: Episode, prescriber: Prescriber, visit: Visit, under: ChartItem
) -> None:
    """Start each of the plan's home drugs that has not been dealt with and need wait no longer."""
    story, rules = episode.story, episode.rules
    chosen = [each for each in story.answer if episode.is_treatment(each)]
    chosen += [each.concept_id for each in prescriber.started() if each.mention_ids]
    is_otherwise = any(
        each in prescriber.off_plan or episode.library.is_among(each, rules.therapies)
        for each in chosen
        if not episode.library.is_among(each, rules.supportive) or each in story.answer
    )
    if story.plan == "conservative" or (is_otherwise and not episode.is_admitted):
        usual = [option for line in episode.plan.home for option in line.options]
        for drug in prescriber.active(visit.start.date()):
            is_usual = any(episode.library.are_doubles(drug.concept_id, each) for each in usual)
            if is_usual and drug not in prescriber.started():
                prescriber.mention(visit, drug, "continue", under)
        return
    for line in episode.plan.home:
        if line not in episode.progress.dealt_with and not _must_wait(
            episode, visit, line.options[0]
        ):
            episode.progress.dealt_with.append(line)
            prescriber.order(visit, line, under, is_acute=False)


def send_home(episode: Episode, visit: Visit, under: ChartItem) -> None:
    """Advice, warning signs and the next appointment."""
    plan = episode.plan
    alerts = episode.problems[1:] if episode.is_admitted else []
    for sentence in (*plan.advice, *(s for each in alerts for s in each.plan.advice)):
        episode.advise(visit, sentence, under)
    key = "return_for" if plan.return_for else "return_if_worse"
    episode.advise(visit, episode.say(key, visit, signs=plan.return_for), under)
    service, days = episode.follow_up()
    if proof := episode.progress.proof:
        days = max(days, (proof[2] - visit.start.date()).days + 4)
    episode.book(visit, service, days, under)


def name_leavings(episode: Episode, visit: Visit) -> None:
    """List what the diagnosis reveals or leaves behind, such as diabetes after ketoacidosis."""
    for state in episode.leavings:
        episode.write(
            visit,
            "problem",
            state.name,
            "leaves",
            concept_id=state.concept_id,
            icd10cm=state.icd10cm,
            state_id=state.item_id,
        )
