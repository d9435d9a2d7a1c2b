"""Find the care that a record promises or needs and that never happens.

It reads the finished record alone, and shares no code with the simulation.
"""

import re
from datetime import timedelta
from itertools import pairwise

from synthosp.support.grouping import grouped

# A promise is broken only if the chart has a note this long after it was due.
GRACE = timedelta(45)
LONGEST_HIGH_STEROID = timedelta(200)
_DAYS = {"day": 1, "week": 7, "month": 30.4, "year": 365.25}
_REPEATS = re.compile(r"\b(?:again|every|serial|daily|repeat)", re.IGNORECASE)


def open_loops(record):
    """Each fault as its kind and the words that it is about."""
    visits = {each.encounter_id: each for each in record.visits}
    end = max(each.start for each in record.visits)
    items = grouped(
        record.items, lambda e: visits[e.encounter_id].follows_encounter_id or e.encounter_id
    )
    for source in (e for e in record.visits if e.question_id and e.disposition != "died"):
        own = [e for e in record.visits if e.follows_encounter_id == source.encounter_id]
        lines = items[source.encounter_id]
        for line in (each for each in lines if each.section in ("plan", "assessment")):
            start = visits[line.encounter_id].start
            later = [each for each in lines if visits[each.encounter_id].start > start]
            notes = [each for each in own if each.start > start]
            yield from _broken(line, start, later, notes, end)
            if line.rule == "care_hospice" and end > start:
                yield "a note after hospice", line.phrase
        yield from _untreated_cancer(lines, source, end)
    yield from _drugs(record, end.date())


def _broken(line, start, later, notes, end):
    is_cited = any(line.item_id in each.derived_from for each in later)
    is_overdue = end - start > 2 * GRACE
    if line.kind == "follow_up" and line.when:
        count, unit = re.search(r"(\d+) (day|week|month|year)", line.when).groups()
        due = start + timedelta(1.15 * int(count) * _DAYS[unit]) + GRACE
        if end > due and not any(each.start <= due for each in notes):
            yield "a booked visit never happens", line.phrase
    elif not is_overdue or is_cited:
        return
    elif line.kind == "order" and not _REPEATS.search(line.phrase):
        yield "a test has no result", line.phrase
    elif line.kind == "referral":
        is_seen = any(each.department == line.phrase for each in notes)
        if not is_seen and line.rule != "care_open_order":
            yield "a referral is never kept", line.phrase
    elif line.kind == "procedure" and line.status == "planned":
        if not any(e.concept_id == line.concept_id and e.status == "done" for e in later):
            yield "a planned procedure is never done", line.phrase
    elif line.kind == "problem" and line.rule == "care_alert":
        is_first = notes and notes[0].follows_encounter_id == line.encounter_id
        if is_first:
            yield "a second problem is never taken up", line.phrase


def _untreated_cancer(lines, source, end):
    [diagnosis] = [e for e in lines if e.origin == "derived"]
    is_treated = any(
        e.rule in ("care_therapy", "care_course_therapy", "care_hospice")
        or (e.kind == "procedure" and e.status == "done")
        or (e.kind == "medication" and e.status == "start")
        for e in lines
    )
    if (
        (diagnosis.icd10cm or "").startswith("C")
        and not is_treated
        and end - source.start > 2 * GRACE
    ):
        yield "a cancer is never treated", diagnosis.phrase


def _drugs(record, end):
    days = {each.encounter_id: each.start.date() for each in record.visits}
    homes = [
        each.start.date()
        for each in record.visits
        if each.note_type == "discharge_summary" and each.follows_encounter_id
    ]
    drugs = [each for each in record.state if each.kind == "medication"]
    for drug in drugs:
        start = max(drug.start or days[drug.encounter_id], days[drug.encounter_id])
        last, amount = min(drug.stop or end, end), re.fullmatch(r"([\d.]+) mg", drug.dose or "")
        is_high = (
            drug.concept_id in ("prednisone", "prednisolone") and amount and float(amount[1]) >= 20
        )
        if is_high and last - start > LONGEST_HIGH_STEROID:
            yield "a high dose of steroid goes on", f"{drug.name} {drug.dose}"
        is_drip = drug.route == "IV" and (drug.frequency or "").startswith("continuous")
        if is_drip and any(start <= day and drug.is_active(day) for day in homes):
            yield "a drip goes home", drug.name
        if drug.stop and drug.start and drug.stop < drug.start:
            yield "a drug ends before it starts", drug.name
    for same in grouped((e for e in drugs if e.start), lambda e: (e.concept_id, e.route)).values():
        same.sort(key=lambda each: each.start)
        for first, second in pairwise(same):
            if first.is_active(second.start + timedelta(1)) and second.is_active(
                second.start + timedelta(1)
            ):
                yield "a drug is listed twice", first.name
