"""Repeat each clearly abnormal result that no alert deals with."""

from dataclasses import replace

from synthosp.patients.care.alerts import RaisedAlert, first_steps
from synthosp.patients.care.episode import Episode
from synthosp.patients.care.words import listed
from synthosp.schema.care import CarePlan, Line
from synthosp.schema.record import ChartItem

# The limits are those of anyone past infancy.
LEAST_AGE = 2
_COUNTS = ("repeat blood count", "daily blood count")


def abnormal_results(episode: Episode, raised: list[RaisedAlert]) -> list[RaisedAlert]:
    """Those that the diagnosis explains go under its heading, and the rest under one of their own."""
    patient = episode.patient
    shown = {item.concept_id for each in raised for item in each.shown}
    shown |= {each.options[0] for each in episode.plan.monitor if not episode.is_admitted}
    asked = [line.options[0] for each in raised for line in each.alert.plan.tests]
    if any(each in _COUNTS for each in asked):
        shown |= set(episode.rules.panels["complete blood count"])
    abnormal = [
        value.items[0]
        for lab, (low, high) in episode.library.risks.rechecked.items()
        for value in patient.measurements.of(lab)[:1]
        if patient.age >= LEAST_AGE and lab not in shown and not low <= value.amount <= high
        if value.items[0].meaning_id
    ]
    # Nothing is new in the result of a disease that the patient is known to have.
    known = frozenset().union(*(patient.findings_of(each.concept_id) for each in episode.known))
    explained = episode.library.risks.explained_by
    own = [
        each
        for each in abnormal
        if each.is_key
        or patient.is_typical(each)
        or patient.naming(known, [each])
        or episode.story.code.startswith(explained.get(each.concept_id or "", ()))
    ]
    others = [each for each in abnormal if each not in own]
    return [_repeated(episode, items, is_part=items is own) for items in (own, others) if items]


def _repeated(episode: Episode, items: list[ChartItem], *, is_part: bool) -> RaisedAlert:
    mending = ("resolves", "controlled") if episode.is_admitted else ("resolves",)
    key = "repeat_in_hospital" if episode.is_admitted else "repeat_at_home"
    is_treated = is_part and episode.outlook in mending and not episode.is_cancer
    shows = episode.say("repeat_improved" if is_treated else key)
    names = listed(episode.name(each.concept_id or "") for each in items)
    test = Line(options=(episode.say("repeat_test", tests=names),), result=shows)
    heading = listed(episode.name(each.meaning_id or "") for each in items)
    alert = first_steps(heading, CarePlan.model_construct(tests=(test,)), items)
    return replace(alert, is_part=is_part)
