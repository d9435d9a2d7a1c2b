"""What a test that an episode orders will show, and the section in which that is printed."""

from synthosp.patients.care.course_rules import UsualResult
from synthosp.patients.care.episode import Episode
from synthosp.patients.care.recap import stated
from synthosp.schema.packs import Lab
from synthosp.schema.record import ChartItem

_SECTIONS = {"lab": "labs", "imaging": "imaging", "pathology": "pathology"}


def name_of(episode: Episode, line: ChartItem) -> str:
    return episode.name(line.concept_id) if line.concept_id else line.phrase


def is_for(episode: Episode, order: ChartItem, test: str) -> bool:
    if order.concept_id and test in episode.hospital.ontology.entries:
        return episode.clinical.are_kin(order.concept_id, test)
    return name_of(episode, order).lower() == episode.name(test).lower()


def is_diagnostic(episode: Episode, order: ChartItem) -> bool:
    """Whether it is the biopsy, the answer's test or one of the packs', for a diagnosis that is now certain."""
    usual = episode.clinical.inherited(episode.story.diagnosis, "treated_with")
    is_first = order.encounter_id == episode.visit.encounter_id
    is_tissue = section_of(episode, order.concept_id or order.phrase) == "pathology"
    is_tissue &= order.problem_id == episode.principal.item_id and "biops" in order.phrase
    chosen = episode.clinical.related(episode.story.question_id, "managed_with")
    is_chosen = order.concept_id in chosen or f"test:{order.phrase}" in chosen
    is_telling = order.concept_id in usual or is_tissue or is_chosen
    return is_first and not episode.progress.proof and is_telling


def result_of(episode: Episode, order: ChartItem) -> str | None:
    """The plans' own result for an order, else the one that it has for most patients."""
    is_first = order.encounter_id == episode.visit.encounter_id
    # A test that is ordered again under treatment does not show the untreated disease.
    lines = [e for each in episode.problems for e in each.plan.tests] if is_first else []
    results = [
        (test, line.result)
        for line in filter(episode.patient.applies, lines if is_first else episode.plan.monitor)
        for test in line.options
    ]
    if is_first and (confirm := episode.plan.confirm) and not episode.progress.proof:
        results.append((confirm.test.options[0], confirm.shows))
    found = [(test, shows) for test, shows in results if shows and is_for(episode, order, test)]
    if not found:
        return None if is_diagnostic(episode, order) else _common_result(episode, order)
    if found[0][1] == "negative" and (screen := _common(episode, order)):
        return found[0][1] if any(_holds(episode, each) for each in screen) else None
    # A plan's "normal" is for its usual patient, and not for one who has another problem too.
    asked = filter(episode.patient.applies, lines)
    asking = sum(is_for(episode, order, each.options[0]) for each in asked)
    if episode.course_rules.says("denial", found[0][1]) and asking > 1:
        return _common_result(episode, order)
    return found[0][1] if _agrees(episode, *found[0]) else None


def _common(episode: Episode, order: ChartItem) -> list[UsualResult]:
    name = name_of(episode, order).lower()
    is_in_stay = episode.is_admitted and order.encounter_id == episode.visit.encounter_id
    return [
        each
        for each in episode.course_rules.usual_results
        if name in map(str.lower, each.tests)
        if (is_in_stay or not each.admitted) and (episode.is_cancer or not each.cancer)
    ]


def _holds(episode: Episode, usual: UsualResult) -> bool:
    """Whether nothing that the patient has, or will have, makes the result unlikely."""
    stories = (episode.story, *episode.later)
    codes = [each.icd10cm for each in episode.record.state if each.kind == "problem"]
    codes += [episode.clinical.code(e) for story in stories for e in story.diseases]
    codes += [each.code for each in stories]
    is_unlikely = any(each.startswith(usual.unless) for each in filter(None, codes))
    return not (is_unlikely or episode.patient.has(usual.unless))


def _common_result(episode: Episode, order: ChartItem) -> str | None:
    shows = next((e.shows for e in _common(episode, order) if _holds(episode, e)), None)
    if not shows or episode.course_rules.says("trend", shows):
        return shows
    return shows if _agrees(episode, order.concept_id or order.phrase, shows) else None


def _agrees(episode: Episode, test: str, shows: str) -> bool:
    """Whether a usual result can stand beside what the question says."""
    patient = episode.patient
    if any(map(patient.is_done, episode.rules.panels.get(test, ()))):
        return False
    if patient.has(["spread"]) and episode.course_rules.says("denial", shows):
        return False
    lab = episode.hospital.ontology.entries.get(test)
    if isinstance(lab, Lab) and not episode.course_rules.says("denial", shows):
        meanings = episode.clinical.closure(filter(None, (lab.high, lab.low)))
        if not meanings.isdisjoint(episode.story.lacks):
            return False
    return not any(
        patient.has([concept_id]) if is_denied else concept_id in episode.story.lacks
        for concept_id, is_denied in stated(episode, shows)
        if episode.type_of(concept_id) != "lab"
    )


def denies_known_disease(episode: Episode, shows: str) -> bool:
    known = episode.clinical.closure(each.concept_id for each in episode.known)
    return bool(known) and any(is_denied and e in known for e, is_denied in stated(episode, shows))


def section_of(episode: Episode, test: str) -> str:
    name, says = episode.name(test), episode.course_rules.says
    if section := _SECTIONS.get(episode.type_of(test) or ""):
        return section
    if section := next((e for e in ("pathology", "imaging", "labs") if says(e, name)), None):
        return section
    is_lab = any(episode.type_of(each) == "lab" for each, _ in stated(episode, name))
    return "labs" if is_lab else "other_studies"
