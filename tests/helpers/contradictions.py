"""Find statements of one finished record that cannot both be true.

It reads the record alone, and shares no code with the simulation.
"""

from collections import Counter
from itertools import pairwise

from synthosp.support.grouping import grouped

_STAY = ("admission", "consult")


def contradictions(record):
    """Each fault as its kind and the words that it is about."""
    notes = grouped(record.items, lambda each: each.encounter_id)
    visits = sorted(record.visits, key=lambda each: each.start)
    for visit in visits:
        own = notes[visit.encounter_id]
        yield from _within(visit, own)
        if visit.note_type in _STAY and not visit.question_id:
            yield from _against_arrival(record, own, notes[visit.follows_encounter_id])
    yield from _allergies(visits, notes)
    yield from _drugs_between_notes(record, visits, notes)
    yield from _problems(record, visits, notes)


def _listed(items, section):
    return {e.state_id: e for e in items if e.section == section and e.state_id}


def _plan(items):
    return [e for e in items if (e.kind, e.section) == ("medication", "plan") and e.state_id]


def _within(visit, own):
    drugs, plan = _listed(own, "medications"), _plan(own)
    for lines in grouped(plan, lambda each: (each.concept_id, each.route)).values():
        statuses = Counter(each.status for each in lines)
        if statuses["continue"] > 1 or (statuses["continue"] and statuses["change"]):
            yield "a drug has two decisions", lines[0].phrase
    for lines in grouped(plan, lambda each: each.state_id).values():
        statuses = {each.status for each in lines}
        if statuses & {"continue", "start"} and statuses & {"stop", "hold"}:
            yield "a drug has two decisions", lines[0].phrase
    for section in ("medications", "allergies"):
        if _listed(own, section) and any(
            (each.rule, each.section) == ("empty_list", section) for each in own
        ):
            yield "a list is both empty and not", section
    is_whole = visit.note_type in ("office", "discharge_summary") and not visit.question_id
    named = {each.concept_id for each in drugs.values()}
    for line in plan if is_whole else ():
        if line.status == "continue" and line.concept_id not in named:
            yield "a drug that is not listed is continued", line.phrase
    for each in Counter((e.concept_id, e.route) for e in drugs.values() if e.dose).items():
        if each[1] > 1:
            yield "a drug is listed twice", each[0][0]


def _against_arrival(record, own, first):
    drips = {e.item_id for e in record.state if (e.frequency or "").startswith("continuous")}
    now, before = _listed(own, "medications"), _listed(first, "medications")
    for key in (before.keys() ^ now.keys()) - drips:
        drug = before.get(key) or now[key]
        if drug.origin != "source" or key in before:
            yield "a stay's notes disagree on a home drug", drug.phrase


def _allergies(visits, notes):
    known = {}
    for visit in visits:
        own = notes[visit.encounter_id]
        listed = {each.concept_id for each in own if each.section == "allergies"}
        for concept_id in known.keys() - listed if listed else ():
            yield "an allergy is missing", known[concept_id]
        known |= {e.concept_id: e.phrase for e in own if e.rule == "care_new_allergy"}


def _drugs_between_notes(record, visits, notes):
    """A drug with no end leaves the list only if some note says so."""
    offices = [e for e in visits if e.note_type == "office" and not e.question_id]
    for first, second in pairwise(offices):
        between = [e for e in visits if first.start <= e.start <= second.start]
        if any(each.question_id for each in between):
            continue
        said = {e.concept_id for visit in between for e in _plan(notes[visit.encounter_id])}
        later = {e.concept_id for e in _listed(notes[second.encounter_id], "medications").values()}
        ends = {e.item_id for e in record.state if e.stop_reason in ("completed", "replaced")}
        for key, drug in _listed(notes[first.encounter_id], "medications").items():
            if key not in ends and drug.concept_id not in later | said:
                yield "a drug vanishes", drug.phrase


def _problems(record, visits, notes):
    """A diagnosis that is left with its specialist stays in every later history."""
    rows = {each.item_id: each for each in record.state}
    followed = {}
    for visit in visits:
        own = notes[visit.encounter_id]
        listed = {each.concept_id for each in own if each.section == "pmh"}
        for key, row in followed.items() if visit.note_type in ("office", "ed") else ():
            is_over = row.stop_reason in ("replaced", "resolved")
            if not (is_over or visit.question_id or row.concept_id in listed):
                yield "a problem vanishes", rows[key].name
        headings = {each.item_id: each for each in own if each.kind == "problem"}
        for line in own:
            row = rows.get(getattr(headings.get(line.problem_id), "state_id", None))
            is_kept = any(e in line.phrase for e in ("regular review with", "yearly", "every year"))
            if row and is_kept and (row.icd10cm or "Z")[0] not in "ZR":
                followed[row.item_id] = row
