"""The tests and warnings that go with starting a drug."""

from synthosp.patients.care.episode import Episode
from synthosp.patients.care.orders import order_test, order_tests
from synthosp.patients.formulary import Prescription
from synthosp.schema.chart import Visit
from synthosp.schema.record import ChartItem


def add_precautions(episode: Episode, visit: Visit, drug: Prescription, under: ChartItem) -> None:
    patient = episode.patient
    for kind in episode.hospital.ontology.lineage(drug.concept_id):
        if precaution := patient.safety.precautions.get(kind):
            due = tuple(e for e in precaution.tests if not any(map(patient.is_done, e.options)))
            order_tests(episode, visit, due, under)
            if_fertile = precaution.if_fertile * patient.may_conceive
            if if_fertile and not patient.is_done(test := episode.say("pregnancy_test")):
                order_test(episode, visit, test, under)
            if_taking = (s for other, s in precaution.if_taking.items() if patient.has([other]))
            for each in (*precaution.advice, *if_fertile, *if_taking):
                sentence = each.replace("{drug}", drug.name)
                episode.advise(visit, sentence[0].upper() + sentence[1:], under)
    is_class = episode.clinical.about(drug.concept_id).get("is_class")
    if not drug.dose and not is_class and patient.has(["child"]):
        episode.advise(visit, episode.say("dose_by_weight", drug=drug.name), under)
