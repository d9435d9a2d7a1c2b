"""The assessment of a source visit: the diagnosis and its reasons, the alerts, the level of care."""

import re
from dataclasses import replace
from datetime import timedelta

from synthosp.patients.care.episode import Episode
from synthosp.patients.care.presentation import STRENGTHS
from synthosp.patients.care.progress import Problem
from synthosp.patients.care.reasoning import FINDINGS, write_reasoning
from synthosp.patients.care.triage import raise_alerts, triage
from synthosp.schema.care import Confirmation, Line
from synthosp.schema.chart import CONCLUSIONS
from synthosp.schema.record import PatientRecord

_TREATMENTS = ("medication", "procedure", "study")
_OWN_SECTIONS = {"family_history": "family_history", "social_history": "social_history"}
_CONFIRMS = re.compile(r"\bconfirm(?:s|ed)? (?:the diagnosis|.*(?:carcinoma|oma|cancer)\b)")
MOST_RIVALS = 2
TISSUE_DAYS = 10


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
        elif item.kind == "event" or (item.kind in FINDINGS and item.is_key):
            kept.append(replace(item, section="hpi"))
    record.items[:] = kept


def assess(episode: Episode) -> None:
    story, state, patient = episode.story, episode.diagnosis, episode.patient
    evidence, raised = set(story.evidence_ids), raise_alerts(episode)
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
    write_reasoning(episode)
    if confirmation:
        test = confirmation.test.options[0]
        episode.progress.proof = (
            test,
            confirmation.shows,
            episode.day + timedelta(confirmation.days),
        )
        _name_rivals(episode)
    if not story.dies:
        triage(episode, raised)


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
    is_known = clinical.is_lasting(story.diagnosis) and story.diagnosis in story.history
    if not needed or is_known or story.is_old or story.is_named or not patient.applies(needed.test):
        return None
    proofs = clinical.inherited(story.diagnosis, "pathognomonic") | frozenset(
        each
        for each in clinical.inherited(story.diagnosis, "highly_suggestive")
        if clinical.about(each).get("type") == "pathology"
        or clinical.about(each).get("type") == episode.type_of(needed.test.options[0])
    )
    tested = [each for each in patient.now if each.kind in ("result", "study_finding")]
    is_proved = patient.has_tissue or bool(patient.naming(proofs, tested))
    is_chosen = any(map(episode.is_treatment, story.answer)) and clinical.is_cancer(story.diagnosis)
    is_proved = is_proved or any(_CONFIRMS.search(each.phrase) for each in patient.affirmed)
    if is_proved or is_chosen or any(map(patient.is_done, needed.test.options)):
        return None
    return needed


def _name_rivals(episode: Episode) -> None:
    """Only a rival that explains several of the findings is worth a clinician's line."""
    story, clinical = episode.story, episode.clinical
    rivals = [
        each
        for each in sorted(clinical.related(story.question_id, "has_differential"))
        if not any(clinical.are_kin(each, own) for own in story.diseases)
        and not clinical.about(each)["nonspecific"]
        and sum(len(clinical.inherited(each, s) & story.findings) for s in STRENGTHS) >= 3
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
