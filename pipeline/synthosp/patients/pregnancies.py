"""The pregnancies that the questions tell of, from their first day to their last."""

from dataclasses import dataclass
from datetime import date, timedelta

from synthosp.patients.hospital import Hospital
from synthosp.patients.routine.library import Library
from synthosp.patients.timeline import Moment
from synthosp.schema.chart import Visit
from synthosp.schema.record import ChartItem, PatientRecord

# The week of birth in a pregnancy with a disease of its own, and in any other.
EARLY_WEEKS, USUAL_WEEKS = 37, 39
# The week by which labor is induced, and the last in which an outcome can fall.
LATE_WEEKS, LAST_WEEKS = 41, 43
# The categories of ICD-10-CM that are diagnosed in labor.
_IN_LABOR = ("O61", "O62", "O63", "O64", "O65", "O66", "O69", "O7", "O8")


@dataclass(frozen=True)
class SourcePregnancy:
    moment: Moment
    began: date
    ends: date
    # The visit's own care tells how it ended.
    has_outcome: bool
    # The question gives the week, so a note may count on from it.
    is_dated: bool
    diagnosis: ChartItem


def source_pregnancies(
    record: PatientRecord, moments: list[Moment], hospital: Hospital
) -> list[SourcePregnancy]:
    found, ways_to_end = [], hospital.part(Library).pregnancy.endings
    for moment in (each for each in moments if each.story.is_pregnant):
        story, day = moment.story, moment.day
        if story.dies or story.is_terminal:
            continue
        began = day - timedelta(weeks=story.quantities.get("gestation_weeks", 0))
        last = began + timedelta(weeks=LAST_WEEKS)
        endings = [
            each.start
            for each in record.state
            if each.start and day <= each.start <= last
            if not hospital.clinical.lineage(each.concept_id).isdisjoint(ways_to_end)
        ]
        code = hospital.clinical.code(story.diagnosis) or ""
        if story.ends_pregnancy or code.startswith(_IN_LABOR):
            endings.append(day)
        planned = began + timedelta(weeks=EARLY_WEEKS if code.startswith("O") else USUAL_WEEKS)
        # A note of the visit's own care before the last weeks supposes that she is still pregnant.
        seen = (
            each.start.date()
            for each in record.visits
            if each.follows_encounter_id == moment.encounter_id
            if each.start.date() < began + timedelta(weeks=LATE_WEEKS)
        )
        [diagnosis] = (
            e
            for e in record.items
            if (e.encounter_id, e.origin) == (moment.encounter_id, "derived")
        )
        found.append(
            SourcePregnancy(
                moment=moment,
                began=began,
                ends=min(endings, default=max(planned, max([day, *seen]) + timedelta(2))),
                has_outcome=bool(endings),
                is_dated="gestation_told" in story.quantities,
                diagnosis=diagnosis,
            )
        )
    return found


def add_pregnancy(record: PatientRecord, visit: Visit, pregnancies: list[SourcePregnancy]) -> None:
    """List the pregnancy in each later note of its months that has a problem list."""
    day = visit.start.date()
    for each in pregnancies if visit.note_type in ("office", "admission", "consult") else ():
        if each.moment.start < visit.start and day < each.ends:
            record.add(
                visit,
                kind="condition",
                section="pmh",
                phrase="pregnancy",
                when=f"at {(day - each.began).days // 7} weeks" if each.is_dated else None,
                rule="carried_pregnancy",
                origin="carried",
                derived_from=(each.diagnosis.item_id,),
                concept_id="pregnancy",
            )
