"""The tests and warnings that go with starting a drug."""

from collections.abc import Iterable

from synthosp.patients.care.bars import LOCAL_ROUTES
from synthosp.patients.care.episode import Episode
from synthosp.patients.care.orders import in_plan, order_test, order_tests
from synthosp.patients.care.words import short
from synthosp.patients.formulary import Prescription
from synthosp.schema.care import Line
from synthosp.schema.chart import Visit
from synthosp.schema.record import ChartItem


def add_precautions(episode: Episode, visit: Visit, drug: Prescription, under: ChartItem) -> None:
    patient = episode.patient
    for kind in episode.hospital.ontology.lineage(drug.concept_id):
        if precaution := patient.safety.precautions.get(kind):
            _order_baseline(episode, visit, precaution.tests, under)
            if_fertile = precaution.if_fertile * patient.may_conceive
            if if_fertile and not patient.is_done(test := episode.say("pregnancy_test")):
                order_test(episode, visit, test, under)
            if_taking = (s for other, s in precaution.if_taking.items() if patient.has([other]))
            for each in (*precaution.advice, *if_fertile, *if_taking):
                sentence = each.replace("{drug}", drug.name)
                episode.advise(visit, sentence[0].upper() + sentence[1:], under)
    is_systemic = drug.route not in LOCAL_ROUTES
    if is_systemic and (needs := episode.library.monitoring_of(drug.concept_id)):
        _order_baseline(episode, visit, [Line(options=(e,)) for e in needs.tests], under)
    is_rescue = episode.library.is_among(drug.concept_id, patient.safety.rescue)
    if is_systemic and not is_rescue and (disease := episode.worsened_by(drug.concept_id)):
        sentence = episode.say("needs_caution", drug=drug.name, disease=short(disease.name))
        episode.write(visit, "advice", sentence, "needs_caution", under=under)
    is_class = episode.clinical.about(drug.concept_id).get("is_class")
    if not drug.dose and not is_class and patient.has(["child"]):
        episode.advise(visit, episode.say("dose_by_weight", drug=drug.name), under)


def _order_baseline(
    episode: Episode, visit: Visit, tests: Iterable[Line], under: ChartItem
) -> None:
    """A drug that starts on a result call has the source visit's tests for its baseline."""
    is_call = visit.note_type == "phone" and visit != episode.visit
    due = tuple(
        each
        for each in tests
        if not any(map(episode.patient.is_done, each.options))
        if not (is_call and in_plan(episode, episode.visit, each.options[0]))
    )
    order_tests(episode, visit, due, under)
