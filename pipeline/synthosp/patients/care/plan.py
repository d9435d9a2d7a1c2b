"""The plan of a source visit: the question's own choices first, then what its problems need."""

from dataclasses import replace

from synthosp.patients.care.advice import advise, give_stock_advice, is_said, support, warn
from synthosp.patients.care.choices import follow_the_question
from synthosp.patients.care.drug_review import ask_for_culprit, replace_stopped, review_drugs
from synthosp.patients.care.episode import Episode
from synthosp.patients.care.operations import plan_operation
from synthosp.patients.care.orders import arrange, order_test, order_tests
from synthosp.patients.care.prescribing import Prescriber
from synthosp.patients.care.progress import Problem
from synthosp.patients.care.risks import add_known_diseases, check_home_drugs, guard_procedures
from synthosp.patients.care.waiting import lacks_its_lead, must_wait, tell_waiting, wait_for_head_ct
from synthosp.schema.care import Line
from synthosp.schema.chart import Visit
from synthosp.schema.record import ChartItem

_DISPOSITIONS = {"home": "home", "admit": "admitted", "icu": "icu"}


def write_plan(episode: Episode, prescriber: Prescriber) -> None:
    visit, progress = episode.visit, episode.progress
    if not episode.story.dies:
        plan_operation(episode)
        review_drugs(episode, prescriber)
    follow_the_question(episode, prescriber)
    if episode.story.dies:
        episode.dispose(visit, "died", "died")
        return
    ask_for_culprit(episode)
    add_known_diseases(episode, prescriber)
    if progress.proof:
        order_test(episode, visit, progress.proof[0], episode.principal)
    for problem in episode.problems:
        _treat(episode, prescriber, problem)
    check_home_drugs(episode, prescriber)
    _join_headings(episode)
    if episode.is_admitted:
        if _needs_intensive_care(episode, prescriber):
            progress.level = "icu"
        if episode.has_notes and _has_hospital_treatment(episode, prescriber):
            _start_urgent_drugs(episode, prescriber)
        else:
            start_home_drugs(episode, prescriber, visit, episode.principal)
        key = f"{progress.level}_from_{episode.place}"
    else:
        start_home_drugs(episode, prescriber, visit, episode.principal)
        if _follows_usual_drugs(episode, prescriber):
            tell_waiting(episode, prescriber)
        send_home(episode, visit, episode.principal)
        key = f"home_from_{episode.place}"
    guard_procedures(episode, prescriber)
    wait_for_head_ct(episode)
    name_leavings(episode, visit)
    episode.dispose(visit, _DISPOSITIONS[progress.level], key, service=progress.service)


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
        if episode.type_of(first) != "drug":
            if episode.patient.applies(line):
                arrange(episode, first, under)
        elif is_alert or not (must_wait(episode, visit, first) or _is_outdone(episode, line)):
            prescriber.order(visit, line, under, is_acute=True)
    if not is_alert and not episode.library.is_written(episode.story.diagnosis):
        give_stock_advice(episode)
    for drug in prescriber.active(episode.day):
        is_own = drug not in prescriber.started() and drug not in episode.progress.held
        if is_own and episode.library.is_among(drug.concept_id, problem.continues):
            prescriber.mention(visit, drug, "continue", under)
    for sentence in plan.support if episode.is_admitted else ():
        support(episode, sentence, under, is_alert=is_alert)
    if is_alert and not (episode.is_admitted and plan.acute and episode.has_notes):
        for line in plan.home:
            episode.progress.dealt_with.append(line)
            prescriber.order(visit, line, under, is_acute=False)
    for sentence in plan.advice if is_alert and not episode.is_admitted else ():
        if not is_said(episode, sentence, besides=episode.plan.advice):
            advise(episode, visit, sentence, under)
    if is_alert:
        _refer_for_alert(episode, problem)
    else:
        _refer(episode, waits)


def _is_outdone(episode: Episode, line: Line) -> bool:
    """Whether an alert gives the drug at a dose of its own, or the answer treats in its place."""
    drug = line.options[0]
    graver = (each for problem in episode.problems[1:] for each in problem.plan.acute)
    return any(
        each.options[0] == drug and each.dose and not line.dose and episode.patient.applies(each)
        for each in graver
    ) or any(
        episode.type_of(each) != "drug" and episode.library.are_doubles(drug, each)
        for each in episode.story.answer
    )


def _has_hospital_treatment(episode: Episode, prescriber: Prescriber) -> bool:
    """The plan's own, or an alert's antibiotic by vein that stands in for its tablets."""
    return any(map(episode.patient.applies, episode.plan.acute)) or any(
        each.route == "IV" and episode.library.is_among(each.concept_id, ("antibiotic",))
        for each in prescriber.started()
    )


def _start_urgent_drugs(episode: Episode, prescriber: Prescriber) -> None:
    """The home drugs that cannot wait for discharge, if nothing of their kind has been started."""
    visit, library = episode.visit, episode.library
    lasting = [each.concept_id for each in prescriber.started() if each.frequency != "once"]
    given = episode.clinical.closure(lasting)
    if not given.isdisjoint(episode.rules.anti_infectives):
        given |= episode.rules.anti_infectives
    urgent = episode.patient.safety.started_on_admission - given
    for line in episode.plan.home if episode.story.plan != "conservative" else ():
        drug = line.options[0]
        if library.is_among(drug, urgent) and not must_wait(episode, visit, drug):
            prescriber.order(visit, line, episode.principal, is_acute=False)


def _write_referral(episode: Episode, service: str, under: ChartItem) -> None:
    """An agency is told or asked. It does not see the patient."""
    if sentence := episode.patient.safety.agencies.get(service):
        if not is_said(episode, sentence):
            episode.advise(episode.visit, sentence, under)
    else:
        episode.write(episode.visit, "referral", service, "referral", under=under)


def _refer(episode: Episode, waits: bool) -> None:
    diagnosis, asked = episode.story.diagnosis, episode.progress.consults
    consults = list(episode.plan.consults)
    if not consults and episode.outlook != "resolves" and not episode.library.is_written(diagnosis):
        is_common = episode.clinical.about(diagnosis)["background"]
        consults += filter(None, [] if is_common else [episode.service()])
        consults += [episode.rules.oncology] * episode.is_cancer
    for service in dict.fromkeys([*asked, *consults]):
        if _is_elsewhere(episode, service) and (not waits or service in asked):
            asked += [service] * (service not in asked)
            _write_referral(episode, service, episode.principal)


def _refer_for_alert(episode: Episode, problem: Problem) -> None:
    """Out of hospital, the service sees to its own problem and not to the diagnosis."""
    written = [e.phrase for e in episode.record.items_of(episode.visit) if e.kind == "referral"]
    has_surgeon = any("Surgery" in each for each in written)
    for service in problem.plan.consults:
        if service == episode.rules.general_surgery and has_surgeon:
            continue
        if _is_elsewhere(episode, service) and service not in written:
            episode.progress.consults += [service] * episode.is_admitted
            _write_referral(episode, service, problem.item)


def _is_elsewhere(episode: Episode, service: str) -> bool:
    own = (episode.visit.department, episode.progress.service, episode.rules.primary_care)
    return service not in own


def _join_headings(episode: Episode) -> None:
    """An alert has no heading of its own if it adds nothing, or if another has the same one."""
    items, seen = episode.record.items, {episode.principal.phrase: episode.principal}
    for problem in episode.problems[1:]:
        own = problem.item
        lines = [place for place, each in enumerate(items) if each.problem_id == own.item_id]
        kept = seen.setdefault(own.phrase, own) if lines else episode.principal
        if own is episode.principal or kept is own:
            continue
        for place in lines:
            items[place] = replace(
                items[place], problem_id=kept.item_id, derived_from=(kept.item_id,)
            )
        items.remove(own)
        problem.item = kept


def _needs_intensive_care(episode: Episode, prescriber: Prescriber) -> bool:
    drips = episode.patient.safety.intensive_care_drips
    return any(
        each.frequency == "continuous" and episode.library.is_among(each.concept_id, drips)
        for each in prescriber.started()
    )


def start_home_drugs(
    episode: Episode, prescriber: Prescriber, visit: Visit, under: ChartItem
) -> None:
    """Start each of the plan's home drugs that has not been dealt with and need wait no longer."""
    _start_own_drugs(episode, prescriber, visit, under)
    if visit.encounter_id != episode.visit.encounter_id:
        for line in (line for each in episode.problems[1:] for line in each.plan.home):
            if line not in episode.progress.dealt_with:
                episode.progress.dealt_with.append(line)
                prescriber.order(visit, line, under, is_acute=False)
    if not episode.is_admitted or visit.encounter_id != episode.visit.encounter_id:
        replace_stopped(episode, prescriber, visit, under)


def _follows_usual_drugs(episode: Episode, prescriber: Prescriber) -> bool:
    """Not if the question chose to wait, or to treat in another way at home."""
    story, rules = episode.story, episode.rules
    chosen = [each for each in story.answer if episode.is_treatment(each)]
    chosen += [each.concept_id for each in prescriber.started() if each.mention_ids]
    is_otherwise = any(
        each in prescriber.off_plan or episode.library.is_among(each, rules.therapies)
        for each in chosen
        if not episode.library.is_among(each, rules.supportive) or each in story.answer
    )
    return story.plan != "conservative" and (episode.is_admitted or not is_otherwise)


def _start_own_drugs(
    episode: Episode, prescriber: Prescriber, visit: Visit, under: ChartItem
) -> None:
    story = episode.story
    is_followed = _follows_usual_drugs(episode, prescriber)
    # A line that is left out may be so because the patient already takes its drug.
    unused = (e for e in episode.plan.home if not (is_followed and episode.patient.applies(e)))
    usual = [option for line in unused for option in line.options]
    for drug in prescriber.active(visit.start.date()):
        is_usual = any(episode.library.are_doubles(drug.concept_id, each) for each in usual)
        is_own = drug not in prescriber.started() and drug not in episode.progress.held
        is_named = not episode.clinical.about(drug.concept_id).get("is_class")
        if is_usual and is_own and (not is_followed or (story.plan == "known" and is_named)):
            prescriber.mention(visit, drug, "continue", under)
    if story.plan == "conservative":
        return
    has_analgesic = any(episode.library.is_among(each, ("analgesic",)) for each in story.answer)
    is_early = episode.is_admitted and visit == episode.visit and episode.has_notes
    held = tuple(
        e for each in episode.problems if each.resumes and is_early for e in each.plan.avoid
    )
    for line in episode.plan.home:
        first = line.options[0]
        is_wanted = is_followed or episode.library.is_among(
            first, episode.patient.safety.protective
        )
        if not is_wanted or episode.library.is_among(first, held):
            continue
        if lacks_its_lead(episode, prescriber, visit, first):
            continue
        if line in episode.progress.dealt_with or must_wait(episode, visit, first):
            continue
        episode.progress.dealt_with.append(line)
        if _takes_unnamed_drug(episode) and episode.library.is_among(
            first, episode.patient.safety.maintenance
        ):
            episode.advise(visit, episode.say("already_treated"), under)
        elif not (has_analgesic and episode.library.is_among(first, ("analgesic",))):
            prescriber.order(visit, line, under, is_acute=False)


def _takes_unnamed_drug(episode: Episode) -> bool:
    """Whether a known disease is being treated with a drug that the question does not name."""
    return episode.story.plan == "known" and any(
        each.kind == "medication" and episode.type_of(each.concept_id or "") != "drug"
        for each in episode.patient.now
    )


def send_home(episode: Episode, visit: Visit, under: ChartItem) -> None:
    """Advice, warning signs and the next appointment."""
    plan = episode.plan
    alerts = episode.problems[1:] if episode.is_admitted else []
    for sentence in (*plan.advice, *(s for each in alerts for s in each.plan.advice)):
        advise(episode, visit, sentence, under)
    warn(episode, visit, under)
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
