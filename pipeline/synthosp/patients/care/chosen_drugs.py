"""Start a drug that the question gave or chose, as the plan's line for it would."""

from dataclasses import replace

from synthosp.patients.care.bars import is_needless
from synthosp.patients.care.episode import Episode
from synthosp.patients.care.prescribing import Prescriber
from synthosp.patients.formulary import Prescription, standard_route
from synthosp.schema.care import Line
from synthosp.schema.record import ChartItem


def choose(
    episode: Episode,
    prescriber: Prescriber,
    drug: str,
    mention_ids: tuple[str, ...],
    told: ChartItem | None,
) -> None:
    """Start a drug that the question gave (`told`) or that its answer names."""
    visit, clinical, day = episode.visit, episode.clinical, episode.day
    line, is_acute = _line_for(episode, drug, is_answer=told is None)
    if line and clinical.about(drug).get("is_class"):
        members = (e for e in line.options if drug in clinical.lineage(e))
        if member := next((each for each in members if not prescriber.is_barred(each)), None):
            drug = member
    safety, is_given = episode.patient.safety, told is not None and episode.place != "clinic"
    is_given |= told is not None and episode.library.is_among(drug, safety.test_doses)
    if not line and is_given and episode.library.is_among(drug, safety.single_doses):
        line, is_acute = Line(options=(drug,), days=0), True
    elif not line and not is_planned(episode, drug):
        prescriber.off_plan.append(drug)
    for own in prescriber.active(day):
        if own.item_id in prescriber.started_ids and clinical.are_kin(own.concept_id, drug):
            return
        is_same = drug in clinical.lineage(own.concept_id)
        if is_same and not (told and told.route) and not (is_acute and episode.is_admitted):
            prescriber.mention(visit, own, "continue", episode.principal)
            return
        is_like = episode.library.are_doubles(own.concept_id, drug)
        if is_like and own.item_id not in prescriber.started_ids:
            if not is_acute or (line and line.is_long_term):
                prescriber.stop(visit, own, "replaced", episode.principal)
            elif episode.is_admitted and not (line and line.days == 0):
                prescriber.hold(visit, own, episode.principal)
    line = line or Line(options=(drug,))
    if told and told.route:
        route = standard_route(told.route)
        if route != line.route:
            line = Line(options=(drug,), route=route, days=line.days)
    is_vague = clinical.about(drug).get("is_class") and (
        drug in episode.rules.regimens
        or (told is not None and not episode.library.is_among(drug, episode.rules.supportive))
    )
    # The question is right about its own patient, whatever the year.
    found = (
        None
        if is_vague
        else prescriber.regimens.prescription(drug, line, day, is_acute, any_year=True)
    )
    found = found or Prescription(drug, episode.name(drug), days=clinical.drug_days(drug))
    if told:
        usual = None if episode.library.is_among(drug, safety.undosed) else found.dose
        found = replace(found, dose=told.dose or usual, frequency=told.frequency or found.frequency)
    is_infused = found.route in ("IV", "nebulized") and found.days is not None
    prescriber.start(
        visit,
        found,
        line,
        episode.principal,
        is_acute=is_acute or is_infused,
        mention_ids=mention_ids,
        told=told if told and told.concept_id == drug and told in episode.told else None,
    )


def is_planned(episode: Episode, drug: str) -> bool:
    return _line_for(episode, drug)[0] is not None


def _line_for(episode: Episode, drug: str, *, is_answer: bool = False) -> tuple[Line | None, bool]:
    """The plan's line that a drug fills, and whether it is for hospital only."""
    home = [(line, False) for line in episode.plan.home]
    acute = [(line, True) for each in episode.problems for line in each.plan.acute]
    acute = [each for each in acute if not is_needless(episode, each[0])]
    is_in_hospital = episode.place != "clinic" or episode.is_admitted
    if is_answer and episode.library.is_among(drug, episode.patient.safety.maintenance):
        # An answer's antipsychotic is for good, unless this patient needs an emergency dose.
        acute = [e for e in acute if e[0].days != 0 or episode.patient.applies(e[0])]
        is_in_hospital &= episode.place != "clinic"
    if is_answer and not is_in_hospital:
        acute = [e for e in acute if drug in e[0].options]
    lines = acute + home if is_in_hospital else home + acute
    for fits in (episode.clinical.are_kin, episode.library.are_doubles):
        for line, is_acute in lines:
            if any(fits(drug, each) for each in line.options):
                return line, is_acute
    is_supportive = episode.library.is_among(drug, episode.rules.supportive)
    return None, episode.is_admitted and is_supportive
