"""Step 1 of the simulation: the care of each source visit, and every note that follows from it."""

from synthosp.patients.body import Body
from synthosp.patients.care.admission import write_stay
from synthosp.patients.care.aftercare import Aftercare
from synthosp.patients.care.assessment import assess, sort_conclusions
from synthosp.patients.care.episode import Episode
from synthosp.patients.care.home_drugs import dose_history, update_doses
from synthosp.patients.care.plan import write_plan
from synthosp.patients.care.prescribing import Prescriber
from synthosp.patients.hospital import Hospital
from synthosp.patients.state import StateKeeper
from synthosp.patients.timeline import Moment
from synthosp.schema.record import PatientRecord


def add_care(record: PatientRecord, moments: list[Moment], hospital: Hospital) -> None:
    sort_conclusions(record)
    body = Body(record, hospital)
    keeper = StateKeeper(record.patient.patient_id, record.patient.birth_date, moments)
    # The keeper adds what each question says, and the episode what its care changes.
    record.state = keeper.items
    for index in range(len(moments)):
        keeper.arrive(index)
        episode = Episode(record, moments, index, hospital)
        update_doses(episode)
        dose_history(episode, body)
        prescriber = Prescriber(episode, body)
        assess(episode)
        write_plan(episode, prescriber)
        if episode.has_notes:
            if episode.is_admitted:
                write_stay(episode, prescriber)
            Aftercare(episode, prescriber).write()
        # A lasting deficit or abuse leaves the list, but has not resolved.
        if episode.outlook != "resolves" and episode.diagnosis.stop_reason == "resolved":
            episode.change_state(episode.diagnosis, stop_reason="completed")
