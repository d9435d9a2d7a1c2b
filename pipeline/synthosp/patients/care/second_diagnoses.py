"""A serious disease beside the diagnosis, such as the dissection behind a cord infarct.

It may be named, proved by a pathognomonic finding, or suggested by the findings in `signs.yaml`.
Its own care plan gives the first steps, so that it needs no alert of its own.
"""

from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass

from synthosp.patients.care.alerts import (
    ACUTE_DAYS,
    RaisedAlert,
    Trigger,
    first_steps,
    shown_by,
    trigger_references,
)
from synthosp.patients.care.episode import Episode
from synthosp.patients.care.library import LEVELS
from synthosp.patients.care.references import Reference, check_ids, without_codes
from synthosp.patients.hospital import Hospital
from synthosp.schema.care import CarePlan
from synthosp.schema.packs import Phrases, Strict
from synthosp.schema.record import ChartItem
from synthosp.support.errors import SynthospError
from synthosp.support.yaml_files import YamlFile

# Only an operation that is this soon is among the first steps.
_URGENT_DAYS = 1
_MOST_TESTS = 2


class Sign(Strict):
    """docs/alerts.md explains each field."""

    when: tuple[Trigger, ...]
    not_for: Phrases = ()
    treated: bool = False


class Signs:
    def __init__(self, hospital: Hospital) -> None:
        file = YamlFile(hospital.workspace.file("ontologies/care/general", "signs.yaml"))
        self.by_disease, diseases = file.parse(dict[str, Sign]), hospital.ontology.diagnoses
        references: list[Reference] = []
        for key, sign in self.by_disease.items():
            references += trigger_references(key, sign.when)
            references.append(((key,), [key, *without_codes(sign.not_for)]))
        check_ids(file, references, hospital.ontology.entries)
        if others := [each for each in self.by_disease if each not in diseases]:
            raise SynthospError(file.fault(others[:1], "should be the id of a diagnosis"))
        proved = defaultdict(list)
        for disease in diseases:
            for finding in hospital.clinical.related(disease, "pathognomonic"):
                proved[finding].append(disease)
        # The disease that each pathognomonic finding proves, if it is only one.
        self.proves = {finding: each[0] for finding, each in proved.items() if len(each) == 1}


@dataclass(frozen=True)
class _Found:
    disease: str
    shown: list[ChartItem]
    is_certain: bool = True
    # Whether it is treated though it is not certain.
    is_treated: bool = False


def second_diagnoses(episode: Episode, raised: list[RaisedAlert]) -> list[RaisedAlert]:
    """Each gets the first steps of its own care plan, unless an alert already deals with it."""
    clinical, signs = episode.clinical, episode.hospital.part(Signs)
    dealt_with = {item.concept_id for each in raised for item in each.shown}
    diseases, found = [episode.story.diagnosis], []
    for each in (*_named(episode), *_proved(episode, signs), *_suggested(episode, signs)):
        is_covered = each.is_certain and each.shown[0].concept_id in dealt_with
        # Signs may show a graver kind of the diagnosis, such as an aneurysm that has burst.
        is_covered |= each.is_certain and any(clinical.are_kin(each.disease, e) for e in diseases)
        if is_covered or each.disease in clinical.closure(diseases):
            continue
        diseases.append(each.disease)
        name, plan = episode.name(each.disease), _first_steps(episode, each)
        if each.is_certain:
            found.append(first_steps(name, plan, each.shown, lists=each.disease))
        else:
            possible = episode.say("possible", diagnosis=name)
            suspected = None if each.is_treated else name
            found.append(first_steps(possible, plan, each.shown, suspected=suspected))
    return found


def _named(episode: Episode) -> Iterator[_Found]:
    for item in episode.patient.now:
        disease = item.concept_id or ""
        if disease in episode.hospital.ontology.diagnoses and _needs_care(episode, disease, item):
            yield _Found(disease, [item])


def _proved(episode: Episode, signs: Signs) -> Iterator[_Found]:
    """A finding that the visit's own diagnosis explains proves no other."""
    patient = episode.patient
    for item in patient.now:
        disease = signs.proves.get(item.concept_id or "")
        if not disease or item.kind == "result" or not _needs_care(episode, disease, item):
            continue
        # A bedside sign is easily misread, so it counts only for a disease that needs a hospital.
        is_seen = item.kind == "study_finding"
        if is_seen or episode.library.plan_for(disease).disposition != "home":
            yield _Found(disease, [item], is_certain=is_seen)


def _suggested(episode: Episode, signs: Signs) -> Iterator[_Found]:
    patient = episode.patient
    for disease, sign in signs.by_disease.items():
        shown = next(filter(None, (shown_by(each, patient) for each in sign.when)), None)
        is_ruled_out = any(e.concept_id == disease and not e.is_affirmed for e in patient.items)
        if shown and not is_ruled_out and not patient.is_diagnosed_with(sign.not_for):
            yield _Found(disease, shown, is_certain=False, is_treated=sign.treated)


def _needs_care(episode: Episode, disease: str, item: ChartItem) -> bool:
    """Whether it is serious, is found at this visit, and is more than a part of the diagnosis."""
    clinical, patient = episode.clinical, episode.patient
    plan, code = episode.library.plan_for(disease), clinical.code(disease) or ""
    level = LEVELS.index(plan.disposition or "home")
    is_acute = clinical.about(disease)["course"] == "acute"
    is_graver = level > LEVELS.index(episode.plan.disposition or "home")
    is_serious = (
        (is_acute and level > 0)
        or (is_acute and code.startswith("S") and bool(plan.consults))
        or (item.kind == "study_finding" and bool(level or plan.operation))
        or (clinical.is_cancer(disease) and not episode.is_tumor)
    )
    return (
        is_serious
        and patient.is_examined(item)
        and (item.days_ago or 0) <= (0 if is_acute else ACUTE_DAYS)
        and disease not in episode.story.history
        # A slide's "cholangitis" is no emergency, and a mental state belongs to its cause.
        and (clinical.is_cancer(disease) or "pathology" not in (item.section, item.modality))
        and not code.startswith("F")
        and (
            not patient.is_typical(item) or (is_graver and is_acute and item.concept_id == disease)
        )
    )


def _first_steps(episode: Episode, found: _Found) -> CarePlan:
    """An emergency is treated. Any other disease gets its tests and its specialist."""
    plan = episode.library.plan_for(found.disease).for_patient(episode.patient.facts)
    about, services = episode.clinical.about(found.disease), episode.rules.services
    is_acute = about["course"] == "acute"
    is_treated = is_acute if found.is_certain else found.is_treated
    operation = plan.operation if found.is_certain and is_acute else None
    is_urgent = operation and operation.days is not None and operation.days <= _URGENT_DAYS
    specialists = [
        services[each][bool(plan.operation)]
        for each in about.get("specialties", ())
        if each in services
    ]
    can_wait = plan.disposition == "home" or (found.is_certain and about["course"] == "chronic")
    level = None if can_wait else plan.disposition
    proof = (plan.confirm.test,) if plan.confirm else ()
    tests = () if found.is_certain and is_acute else (*proof, *plan.tests)[:_MOST_TESTS]
    if not (found.is_certain or is_treated):
        # The plan's results are those of a patient who has the disease, which would need treating.
        tests = tuple(each.model_copy(update={"result": None}) for each in tests)
    return CarePlan.model_construct(
        disposition=level if is_treated or not level else "admit",
        tests=tests,
        acute=plan.acute if is_treated else (),
        support=plan.support if is_treated else (),
        avoid=plan.avoid if is_acute else (),
        operation=operation if is_urgent else None,
        consults=plan.consults[:1] or tuple(specialists[:1]),
    )
