"""Step 1 of the simulation: the care of each source visit, and every note that follows from it."""

from datetime import timedelta

from synthosp.patients.body import Body
from synthosp.patients.care.admission import write_stay
from synthosp.patients.care.aftercare import Aftercare
from synthosp.patients.care.assessment import assess, sort_conclusions
from synthosp.patients.care.course import Course
from synthosp.patients.care.doses import Doses
from synthosp.patients.care.episode import LAST_NOTE_DAY, Episode
from synthosp.patients.care.home_drugs import dose_history, update_doses
from synthosp.patients.care.layout import lay_out_plan
from synthosp.patients.care.plan import write_plan
from synthosp.patients.care.prescribing import Prescriber
from synthosp.patients.hospital import Hospital
from synthosp.patients.state import StateKeeper
from synthosp.patients.timeline import Moment
from synthosp.schema.chart import StateItem
from synthosp.schema.record import PatientRecord

# An earlier disease's visits go on no sooner than this after a new source visit.
QUIET_DAYS = 120
# A chart goes on for about this long after its last source visit.
LAST_YEARS = 2


def add_care(record: PatientRecord, moments: list[Moment], hospital: Hospital) -> None:
    sort_conclusions(record)
    body = Body(record, hospital)
    keeper = StateKeeper(record.patient.patient_id, record.patient.birth_date, moments)
    # The keeper adds what each question says, and the episode what its care changes.
    record.state = keeper.items
    doses, earlier = Doses(record, hospital, body), list[Aftercare]()
    for index, moment in enumerate(moments):
        doses.advance(moment.day - timedelta(1))
        doses.grow_until(moment.day - timedelta(1))
        taken = [each for each in record.state if each.kind == "medication"]
        keeper.arrive(index)
        doses.advance(moment.day)
        episode = Episode(record, moments, index, hospital)
        update_doses(episode)
        dose_history(episode, body)
        prescriber = Prescriber(episode, body)
        assess(episode)
        write_plan(episode, prescriber)
        _tell_stopped(episode, taken)
        if not episode.story.dies:
            _follow(Course(episode, prescriber, doses), earlier)
        lay_out_plan(episode)
        # A lasting deficit or abuse leaves the list, but has not resolved.
        is_lasting = episode.outlook != "resolves" and episode.plan.outlook != "cured"
        if is_lasting and episode.diagnosis.stop_reason == "resolved":
            episode.change_state(episode.diagnosis, stop_reason="completed")
    if not moments[-1].story.dies:
        doses.advance(LAST_NOTE_DAY)
        doses.grow_until(min(LAST_NOTE_DAY, episode.day + timedelta(LAST_YEARS * 365)))


def _follow(course: Course, earlier: list[Aftercare]) -> None:
    """The notes of one episode, and then the visits that earlier diseases still need."""
    episode, last_day = course.episode, course.episode.last_day
    row = episode.diagnosis
    is_lasting = episode.clinical.is_lasting(row.concept_id) or _stays_under_review(episode)
    is_lasting &= episode.outlook != "resolves"
    if is_lasting and row.stop and not (episode.story.is_pregnant or episode.story.leaves):
        # The packs expect it to end, but the plan says that it lasts.
        episode.change_state(row, stop=None, stop_reason=None)
    course.drugs.end_cytotoxics()
    if episode.is_admitted and episode.has_notes:
        write_stay(course)
    else:
        course.leave(episode.visit, episode.principal, {})
    if not episode.has_notes:
        return
    aftercare = Aftercare(course)
    aftercare.write()
    earlier[:] = [each for each in earlier if not each.is_taken_over(aftercare)]
    # A review of another disease would not know of a cancer's treatment, so it waits for the end.
    treated = max(episode.story.aftermath, episode.story.treatment_days) * episode.is_cancer
    busy = max(QUIET_DAYS, treated)
    for place, each in enumerate([] if episode.plan.survival_months else earlier):
        each.resume(episode.day + timedelta(round(busy) + 17 * place), last_day)
    earlier.append(aftercare)


def _stays_under_review(episode: Episode) -> bool:
    """Whether a specialist follows it for years, and no later question has a disease that bars it."""
    clinical, story, plan = episode.clinical, episode.story, episode.plan
    if not plan.every or plan.outlook == "cured":
        return False
    return clinical.about(story.diagnosis)["course"] != "acute" and not any(
        clinical.are_kin(story.diagnosis, disease) or clinical.codes_exclude(story.code, code)
        for later in episode.later
        for disease in later.diseases
        for code in later.codes_of(disease)
    )


def _tell_stopped(episode: Episode, taken: list[StateItem]) -> None:
    """Name each drug that had to leave the list before this visit, as its question rules it out."""
    record, clinical = episode.record, episode.clinical
    now = {each.item_id: each for each in record.state}
    active = [
        e.concept_id for e in record.state if e.kind == "medication" and e.is_active(episode.day)
    ]
    for drug in taken:
        row = now.get(drug.item_id)
        if not (row and row.stop and row.stop < episode.day and row.stop != drug.stop):
            continue
        if not drug.is_active(episode.day) or any(
            clinical.are_kin(e, row.concept_id) for e in active
        ):
            continue
        started = (e for e in record.items if e.concept_id == row.concept_id and e.state_id)
        first = next((e for e in started if e.encounter_id != episode.visit.encounter_id), None)
        record.add(
            episode.visit,
            kind="narrative",
            section="medications",
            phrase=episode.say("stopped_elsewhere", drugs=row.name),
            rule="care_stopped_elsewhere",
            derived_from=(first.item_id,) if first else (),
        )
