"""Complete every note of a patient, after all the visits are known."""

from datetime import timedelta

from synthosp.patients.body import Body
from synthosp.patients.charting.drug_lines import DrugTests, hold_in_hospital, without_overruled
from synthosp.patients.charting.histories import Histories
from synthosp.patients.charting.lasting import Lasting
from synthosp.patients.charting.lists import Lists
from synthosp.patients.charting.measurements import Measurements
from synthosp.patients.charting.normals import Normals
from synthosp.patients.charting.other_problems import add_other_problems
from synthosp.patients.charting.outside_care import OutsideCare
from synthosp.patients.charting.sources import SourceSorter
from synthosp.patients.evidence import EvidenceRule
from synthosp.patients.hospital import Hospital
from synthosp.patients.pregnancies import add_pregnancy, source_pregnancies
from synthosp.patients.timeline import Moment
from synthosp.schema.chart import Visit
from synthosp.schema.record import ChartItem, PatientRecord
from synthosp.support.grouping import grouped

# A check-up reviews the family and social history at most this often.
HISTORY_INTERVAL = timedelta(330)


def complete_notes(record: PatientRecord, moments: list[Moment], hospital: Hospital) -> None:
    sorter, measurements = hospital.part(SourceSorter), hospital.part(Measurements)
    rule, body = EvidenceRule(record, moments, hospital), Body(record, hospital)
    normal_vitals = {each.encounter_id for each in record.items if sorter.says_normal_vitals(each)}
    record.items = _sorted_in(record, sorter)
    lasting, outside = Lasting(record, hospital), OutsideCare(record, moments, hospital)
    lists = Lists(record, moments, lasting, hospital)
    histories = Histories(record, moments, rule.of_whole_life(), hospital)
    pregnancies = source_pregnancies(record, moments, hospital)
    stories = {each.encounter_id: each.story for each in moments}
    cited = {parent for each in record.items for parent in each.derived_from}
    drug_tests = DrugTests(record, hospital)
    notes, record.items = grouped(record.items, lambda each: each.encounter_id), []
    reviewed, finished = None, []
    for visit in record.visits:
        own = without_overruled(notes[visit.encounter_id], cited)
        silence = rule.silence(visit, own)
        lists.add(visit, own)
        add_pregnancy(record, visit, pregnancies)
        outside.explain(visit, own)
        is_checkup = any(each.rule == "routine_checkup" for each in own)
        is_due = visit.note_type == "office" and (
            reviewed is None or (is_checkup and visit.start - reviewed > HISTORY_INTERVAL)
        )
        if visit.question_id or visit.note_type == "admission" or is_due:
            histories.add(visit, own)
            reviewed = visit.start
        is_seen = visit.note_type == "office" or (visit.question_id and visit.note_type != "phone")
        if is_seen and visit.disposition != "died":
            if is_due and not visit.question_id:
                lasting.add(visit, "physical_exam", own)
            hospital.part(Normals).add(record, visit, own, silence, stories.get(visit.encounter_id))
            whole, are_normal = [*own, *record.items], visit.encounter_id in normal_vitals
            measurements.add_vitals(record, visit, whole, silence, are_normal=are_normal)
            measurements.add_sizes(record, visit, whole, silence, body)
        if visit.question_id:
            if visit.note_type in ("ed", "admission") and visit.disposition == "admitted":
                measurements.add_tests(record, visit, own, silence)
            add_other_problems(record, visit, [*own, *record.items], silence, hospital)
            hold_in_hospital(record, visit, [*own, *record.items], hospital)
        drug_tests.add(visit, [*own, *record.items])
        finished += [*own, *record.items]
        record.items = []
    record.items = finished


def _carried_kinds(record: PatientRecord, visit: Visit) -> set[str]:
    """The kinds of state on a visit's lists that its own question does not give."""
    earlier = {each.encounter_id for each in record.visits if each.start < visit.start}
    day = visit.start.date()
    return {
        each.kind
        for each in record.state
        if each.encounter_id in earlier or each.origin in ("background", "backdated")
        if each.is_active(day) and (each.start or day) <= day
    }


def _sorted_in(record: PatientRecord, sorter: SourceSorter) -> list[ChartItem]:
    """A dropped statement takes with it the items that only say more about it."""
    items = record.items
    carried = {e.encounter_id: _carried_kinds(record, e) for e in record.visits if e.question_id}
    has_family = any(
        e.kind == "family_history" and e.assertion == "present" and e.concept_id for e in items
    )
    cited = {parent for each in items for parent in each.derived_from}
    dropped = {
        each.item_id
        for each in items
        if each.origin == "source" and each.item_id not in cited
        if sorter.says_normal_vitals(each)
        or sorter.is_blanket(each, has_family_history=has_family)
        or sorter.denied_lists(each) & carried[each.encounter_id]
    }
    return sorter.sorted_in(
        [
            each
            for each in items
            if each.item_id not in dropped
            if each.parent_id not in dropped or each.is_key or each.item_id in cited
        ]
    )
