"""An emergency that is found beside the diagnosis, such as the dissection behind a cord infarct."""

from synthosp.patients.care.alerts import Alert, RaisedAlert
from synthosp.patients.care.episode import Episode
from synthosp.schema.care import CarePlan
from synthosp.schema.record import ChartItem

# Only an operation that is this soon is among the first steps.
_URGENT_DAYS = 1


def second_diagnoses(episode: Episode, raised: list[RaisedAlert]) -> list[RaisedAlert]:
    """Each gets the first steps of its own care plan, unless an alert already deals with it."""
    dealt_with = {item.concept_id for each in raised for item in each.shown}
    found: list[RaisedAlert] = []
    for item in episode.patient.now:
        if item.concept_id in dealt_with or not _is_emergency(episode, item):
            continue
        diagnosis = item.concept_id or ""
        dealt_with |= episode.clinical.lineage(diagnosis)
        name = episode.name(diagnosis)
        alert = Alert.model_construct(name=name, when=(), plan=_first_steps(episode, diagnosis))
        found.append(RaisedAlert(alert=alert, name=name, shown=[item], is_part=False))
    return found


def _is_emergency(episode: Episode, item: ChartItem) -> bool:
    clinical, patient, diagnosis = episode.clinical, episode.patient, item.concept_id or ""
    return (
        diagnosis in episode.hospital.ontology.diagnoses
        and patient.is_examined(item)
        # A slide's "cholangitis" is no emergency, and a mental state belongs to its cause.
        and "pathology" not in (item.section, item.modality)
        and not (clinical.code(diagnosis) or "").startswith("F")
        and not item.days_ago
        and clinical.about(diagnosis)["course"] == "acute"
        and episode.library.plan_for(diagnosis).disposition != "home"
        and not clinical.are_kin(diagnosis, episode.story.diagnosis)
        and not patient.is_typical(item)
    )


def _first_steps(episode: Episode, diagnosis: str) -> CarePlan:
    plan = episode.library.plan_for(diagnosis).for_patient(episode.patient.facts)
    services, operation = episode.rules.services, plan.operation
    specialties = episode.clinical.about(diagnosis).get("specialties", ())
    surgeons = [services[each][1] for each in specialties if each in services]
    is_urgent = operation and operation.days is not None and operation.days <= _URGENT_DAYS
    return CarePlan.model_construct(
        disposition=plan.disposition,
        acute=plan.acute,
        support=plan.support,
        avoid=plan.avoid,
        operation=operation if is_urgent else None,
        consults=plan.consults or tuple(surgeons[:1] if is_urgent else ()),
    )
