"""What a note says when it books no more visits."""

from synthosp.patients.care.episode import Episode
from synthosp.schema.chart import Visit

# Injuries, poisonings and mental disorders, whose cause may not be over when the illness is.
_CHAPTERS_WITH_CAUSES = ("S", "T", "F", "X", "Y")


def last_word(episode: Episode, visit: Visit, state: str | None, service: str) -> str:
    return episode.say(_key(episode, state, service), visit, service=service)


def _key(episode: Episode, state: str | None, service: str) -> str:
    row, rules = episode.diagnosis, episode.rules
    code = row.icd10cm or ""
    is_self_harm = "self-harm" in row.name or any(
        "self_harm" in (each.event, each.intent) for each in episode.patient.now
    )
    is_over = episode.outlook == "resolves" or state == "resolved"
    if episode.is_abuse:
        return "after_abuse"
    if is_self_harm or any(each.is_psychiatric for each in episode.problems[1:]):
        return "after_self_harm"
    if code.startswith(episode.course_rules.addictions):
        return "after_addiction"
    if episode.library.is_among(episode.story.diagnosis, rules.allergic_reactions):
        return "after_allergic_reaction"
    if is_over and not episode.leavings:
        is_minor = not episode.is_admitted and len(episode.problems) == 1
        is_minor &= not code.startswith(_CHAPTERS_WITH_CAUSES) and not episode.story.is_pregnant
        is_minor &= episode.plan.outlook == "resolves" and service == rules.primary_care
        return "no_more_visits" if is_minor and state == "resolved" else "routine_care"
    patient = episode.record.patient.patient_id
    own_clinic = episode.hospital.people.department(
        "outpatient", episode.patient.age, None, patient
    )
    if service == rules.primary_care or service == own_clinic:
        return "long_term_care"
    return "to_local_specialist" if episode.plan.every and row.stop is None else "to_primary_care"
