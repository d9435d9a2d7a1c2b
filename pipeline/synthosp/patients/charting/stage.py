"""Complete every note of a patient, after all the visits are known."""

from datetime import timedelta

from synthosp.patients.body import Body
from synthosp.patients.charting.histories import Histories
from synthosp.patients.charting.lists import Lists
from synthosp.patients.charting.normals import Normals
from synthosp.patients.charting.other_problems import add_other_problems
from synthosp.patients.charting.sources import SourceSorter
from synthosp.patients.evidence import EvidenceRule
from synthosp.patients.hospital import Hospital
from synthosp.patients.timeline import Moment
from synthosp.schema.record import ChartItem, PatientRecord
from synthosp.support.grouping import grouped

# An office note reviews the family and social history about this often.
HISTORY_INTERVAL = timedelta(330)


def complete_notes(record: PatientRecord, moments: list[Moment], hospital: Hospital) -> None:
    sorter, normals = hospital.part(SourceSorter), hospital.part(Normals)
    rule, body = EvidenceRule(record, moments, hospital), Body(record, hospital)
    normal_vitals = {each.encounter_id for each in record.items if sorter.says_normal_vitals(each)}
    # A percentile gives no number, and a drawn size would contradict it.
    has_percentile = any("percentile" in each.phrase for each in record.items)
    record.items = _sorted_in(record.items, sorter)
    lists, histories = (
        Lists(record, hospital),
        Histories(record, moments, rule.of_whole_life(), hospital),
    )
    notes, record.items = grouped(record.items, lambda each: each.encounter_id), []
    reviewed, finished = None, []
    for visit in record.visits:
        own = notes[visit.encounter_id]
        silence = rule.silence(visit, own)
        lists.add(visit, own)
        is_due = reviewed is None or visit.start - reviewed > HISTORY_INTERVAL
        if (
            visit.question_id
            or visit.note_type == "admission"
            or (visit.note_type == "office" and is_due)
        ):
            histories.add(visit, own)
            reviewed = visit.start
        is_seen = visit.note_type == "office" or (visit.question_id and visit.note_type != "phone")
        if is_seen and visit.disposition != "died":
            normals.add_findings(record, visit, own, silence)
            normals.add_vitals(
                record, visit, own, silence, are_normal=visit.encounter_id in normal_vitals
            )
            if not has_percentile:
                normals.add_sizes(record, visit, own, silence, body)
        if (
            visit.question_id
            and visit.note_type in ("ed", "admission")
            and visit.disposition == "admitted"
        ):
            normals.add_tests(record, visit, own, silence)
        if visit.question_id:
            add_other_problems(record, visit, [*own, *record.items], silence, hospital)
        finished += [*own, *record.items]
        record.items = []
    record.items = finished


def _sorted_in(items: list[ChartItem], sorter: SourceSorter) -> list[ChartItem]:
    """A dropped statement takes with it the items that only say more about it."""
    has_family = any(
        e.kind == "family_history" and e.assertion == "present" and e.concept_id for e in items
    )
    cited = {parent for each in items for parent in each.derived_from}
    dropped = {
        each.item_id
        for each in items
        if each.origin == "source" and each.item_id not in cited
        if sorter.says_normal_vitals(each) or sorter.is_blanket(each, has_family_history=has_family)
    }
    return sorter.sorted_in(
        [
            each
            for each in items
            if each.item_id not in dropped
            if each.parent_id not in dropped or each.is_key or each.item_id in cited
        ]
    )
