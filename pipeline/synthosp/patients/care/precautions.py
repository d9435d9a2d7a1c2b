"""The tests and warnings that go with starting a drug."""

from synthosp.patients.care.episode import Episode
from synthosp.patients.care.orders import order_tests
from synthosp.patients.formulary import Prescription
from synthosp.schema.chart import Visit
from synthosp.schema.record import ChartItem


def add_precautions(episode: Episode, visit: Visit, drug: Prescription, under: ChartItem) -> None:
    patient = episode.patient
    for kind in episode.hospital.ontology.lineage(drug.concept_id):
        if precaution := patient.safety.precautions.get(kind):
            due = tuple(e for e in precaution.tests if not any(map(patient.is_done, e.options)))
            order_tests(episode, visit, due, under)
            for each in (*precaution.advice, *(precaution.if_fertile * patient.may_conceive)):
                sentence = each.replace("{drug}", drug.name)
                episode.advise(visit, sentence[0].upper() + sentence[1:], under)
    is_class = episode.clinical.about(drug.concept_id).get("is_class")
    if not drug.dose and not is_class and patient.has(["child"]):
        episode.advise(visit, episode.say("dose_by_weight", drug=drug.name), under)
