"""The assessment of a source visit: the diagnosis and its reasons, the alerts, the level of care."""

from dataclasses import replace
from datetime import timedelta

from synthosp.patients.care.episode import Episode, Problem
from synthosp.patients.care.library import LEVELS
from synthosp.patients.care.words import listed
from synthosp.patients.people import ADULT_AGE
from synthosp.schema.care import Confirmation, Line
from synthosp.schema.chart import CONCLUSIONS
from synthosp.schema.record import ChartItem, PatientRecord

_STRENGTHS = ("pathognomonic", "highly_suggestive", "commonly_seen")
_FINDINGS = ("symptom", "exam_finding", "result", "study_finding", "event")
_TREATMENTS = ("medication", "procedure", "study")
_OWN_SECTIONS = {"family_history": "family_history", "social_history": "social_history"}
MOST_CITED, MOST_RIVALS = 4, 2
USUAL_STAY = {"admit": 3, "icu": 6}
TISSUE_DAYS = 10
# A patient in hospital stays for a result that comes within this many days.
LONGEST_WAIT = 5


def sort_conclusions(record: PatientRecord) -> None:
    """Of a question's assessment and plan, keep the treatments that a pack knows.

    A finding that a handoff needs moves to the story. The rest is the question's scaffolding.
    """
    kept = []
    for item in record.items:
        is_treatment = item.kind in _TREATMENTS and item.concept_id and item.subject == "patient"
        if item.section not in CONCLUSIONS:
            kept.append(item)
        elif item.kind in _OWN_SECTIONS:
            kept.append(replace(item, section=_OWN_SECTIONS[item.kind]))
        elif is_treatment and item.assertion != "absent":
            kept.append(replace(item, section="plan"))
        elif item.kind == "event" or (item.kind in _FINDINGS and item.is_key):
            kept.append(replace(item, section="hpi"))
    record.items[:] = kept


def assess(episode: Episode) -> None:
    story, state, patient = episode.story, episode.diagnosis, episode.patient
    evidence = set(story.evidence_ids)
    confirmation = None if story.dies else _confirmation(episode)
    principal = episode.record.add(
        episode.visit,
        kind="problem",
        section="assessment",
        phrase=state.name,
        rule="diagnosis",
        origin="derived",
        assertion="possible" if confirmation else "present",
        concept_id=state.concept_id,
        icd10cm=state.icd10cm,
        state_id=state.item_id,
        mention_ids=state.mention_ids,
        derived_from=tuple(
            each.item_id
            for each in patient.items
            if each.section != "plan" and not evidence.isdisjoint(each.mention_ids)
        ),
    )
    episode.problems.append(Problem(principal, episode.plan))
    _reason(episode)
    if confirmation:
        test = confirmation.test.options[0]
        episode.progress.proof = (
            test,
            confirmation.shows,
            episode.day + timedelta(confirmation.days),
        )
        _name_rivals(episode)
    if not story.dies:
        _add_alerts(episode)
        _set_level(episode)


def _confirmation(episode: Episode) -> Confirmation | None:
    """The test that the diagnosis still needs, unless the visit has already proved it."""
    story, clinical, patient = episode.story, episode.clinical, episode.patient
    needed = episode.plan.confirm
    if not needed and clinical.is_cancer(story.diagnosis):
        if episode.library.is_written(story.diagnosis) and episode.plan.operation:
            return None
        samples = (
            line for line in episode.plan.tests if episode.type_of(line.options[0]) == "pathology"
        )
        tests = episode.rules.tissue_tests
        usual = (tests[each] for each in tests if each in clinical.lineage(story.diagnosis))
        needed = Confirmation(
            test=next(samples, Line(options=(next(usual, episode.say("tissue_test")),))),
            shows=episode.say("tissue_shows", diagnosis=episode.name(story.diagnosis)),
            days=TISSUE_DAYS if episode.plan.disposition == "home" else TISSUE_DAYS // 2,
        )
    if not needed or story.is_old or story.is_named or not patient.applies(needed.test):
        return None
    proofs = clinical.inherited(story.diagnosis, "pathognomonic") | frozenset(
        each
        for each in clinical.inherited(story.diagnosis, "highly_suggestive")
        if clinical.about(each).get("type") == "pathology"
        or clinical.about(each).get("type") == episode.type_of(needed.test.options[0])
    )
    tested = [each for each in patient.now if each.kind in ("result", "study_finding")]
    is_proved = patient.has_tissue or patient.naming(proofs, tested)
    is_chosen = any(map(episode.is_treatment, story.answer)) and clinical.is_cancer(story.diagnosis)
    if is_proved or is_chosen or any(map(patient.is_done, needed.test.options)):
        return None
    return needed


def _reason(episode: Episode) -> None:
    """Cite the findings that speak most for the diagnosis, in the order of the note."""
    patient, clinical = episode.patient, episode.clinical
    findings = [each for each in patient.now if each.kind in _FINDINGS and each.section != "plan"]
    cited: dict[str, ChartItem] = {}
    for strength in _STRENGTHS:
        typical = patient.naming(clinical.inherited(episode.story.diagnosis, strength), findings)
        for item in sorted(typical, key=lambda each: not each.is_key):
            cited.setdefault(item.meaning_id or item.concept_id or "", item)
    best = list(cited.values())[:MOST_CITED]
    if len(best) > 1 or any(each.is_key for each in best):
        best = [each for each in findings if each in best]
        key = "reason_suspected" if episode.principal.assertion == "possible" else "reason"
        names = listed(episode.name(each.meaning_id or each.concept_id or "") for each in best)
        episode.write(
            episode.visit,
            "reasoning",
            episode.say(key, findings=names, diagnosis=episode.principal.phrase),
            "reasoning",
            under=episode.principal,
            cites=best,
            concept_id=episode.story.diagnosis,
            assertion=episode.principal.assertion,
        )


def _name_rivals(episode: Episode) -> None:
    """Only a rival that explains several of the findings is worth a clinician's line."""
    story, clinical = episode.story, episode.clinical
    rivals = [
        each
        for each in sorted(clinical.related(story.question_id, "has_differential"))
        if not any(clinical.are_kin(each, own) for own in story.diseases)
        and not clinical.about(each)["nonspecific"]
        and sum(len(clinical.inherited(each, s) & story.findings) for s in _STRENGTHS) >= 3
    ]
    for rival in rivals[:MOST_RIVALS]:
        episode.write(
            episode.visit,
            "differential",
            episode.name(rival),
            "differential",
            under=episode.principal,
            concept_id=rival,
            assertion="possible",
        )


def _add_alerts(episode: Episode) -> None:
    story = episode.story
    code = episode.principal.icd10cm or ""
    for alert, shown in episode.patient.alerts():
        is_diagnosis = not shown or any(each.meaning_id == story.diagnosis for each in shown)
        is_part = episode.library.is_among(story.diagnosis, alert.part_of)
        item = episode.principal
        if not (is_diagnosis or is_part or code.startswith(alert.part_of)):
            item = episode.record.add(
                episode.visit,
                kind="problem",
                section="assessment",
                phrase=alert.name,
                rule="care_alert",
                derived_from=tuple(each.item_id for each in shown),
            )
        episode.problems.append(Problem(item, alert.plan, alert.psychiatric, alert.resumes))


def _set_level(episode: Episode) -> None:
    """The highest level of care that the disease, an alert or the question itself asks for."""
    story, plan, rules, progress = episode.story, episode.plan, episode.rules, episode.progress
    is_routine = episode.place == "clinic" and story.diagnosis in episode.clinical.closure(
        each for each in story.history if episode.clinical.is_lasting(each)
    )
    own: list[str] = ["home" if is_routine else plan.disposition or "home"]
    own += ["admit"] * (episode.patient.has(plan.admit_if) or episode.place == "ward")
    own += ["admit"] * ("admit" in story.answer_says)
    own += ["icu"] * (story.setting == "icu")
    own += [each for each in LEVELS if each == story.stated("outcome")]
    own += ["admit"] * (episode.place == "ed" and _needs_theatre(episode))
    own += ["admit"] * any(
        episode.clinical.about(each).get("needs_admission")
        for each in episode.patient.facts
        if each in episode.clinical.graph and each not in rules.measured_by_alerts
    )
    alerts = episode.problems[1:]
    progress.level = max([*own, *(e.plan.disposition or "home" for e in alerts)], key=LEVELS.index)
    if not episode.is_admitted:
        return
    stays = [each.plan.stay for each in episode.problems if each.plan.stay]
    stay = max(stays + [USUAL_STAY[progress.level]] * (not plan.stay))
    if progress.proof and (wait := (progress.proof[2] - episode.day).days) <= LONGEST_WAIT:
        stay = max(stay, wait)
    progress.discharge = min(
        episode.day + timedelta(stay), max(episode.last_day, episode.day + timedelta(1))
    )
    is_medical = any(each.plan.disposition and not each.is_psychiatric for each in alerts)
    is_mental = episode.service() == rules.psychiatry and not episode.is_intoxication
    ward = episode.hospital.people.department("inpatient", episode.patient.age, None, 0)
    if episode.place == "ward" and story.setting != "icu":
        ward = episode.visit.department
    elif story.is_pregnant or "postpartum" in story.quantities:
        ward = rules.psychiatry if is_mental and not is_medical else rules.obstetrics
    elif is_mental and not is_medical and progress.level != "icu":
        ward = rules.psychiatry if episode.patient.age >= ADULT_AGE - 6 else ward
    progress.service = ward


def _needs_theatre(episode: Episode) -> bool:
    chosen = (*episode.story.answer, *(each.concept_id or "" for each in episode.told))
    return any(
        episode.type_of(each) == "surgery"
        and not episode.library.is_among(each, episode.rules.bedside)
        for each in chosen
    )
