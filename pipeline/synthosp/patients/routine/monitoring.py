"""Give a visit for a source visit's lasting diagnosis the test by which that disease is followed."""

from datetime import date, timedelta

from synthosp.patients.results import Results
from synthosp.patients.routine.library import Condition
from synthosp.patients.routine.life import Life
from synthosp.support.grouping import grouped

# Treatment takes this long to show in a test, and the test is not repeated sooner.
INTERVAL = timedelta(80)


def add_monitoring(life: Life, conditions: dict[str, Condition]) -> None:
    """Each result descends from the note's own heading, so a view hides it with the diagnosis."""
    record, results = life.record, life.hospital.part(Results)
    labels = {e.item_id: e for e in record.state if e.origin == "diagnosis" and not e.stop}
    labels = {key: each for key, each in labels.items() if each.concept_id in conditions}
    notes = grouped(record.items if labels else (), lambda each: each.encounter_id)
    tested: dict[str, date] = {key: life.recorded_on(each) for key, each in labels.items()}
    for visit in sorted(record.visits, key=lambda each: each.start):
        own, day = notes[visit.encounter_id], visit.start.date()
        is_treated = any(each.status == "continue" for each in own)
        is_changed = any(each.status in ("change", "start") for each in own)
        if visit.note_type != "office" or visit.question_id or not is_treated or is_changed:
            continue
        for heading in (e for e in own if e.kind == "problem" and e.state_id in labels):
            key, spans = (
                heading.state_id or "",
                conditions[heading.concept_id or ""].at_goal.results,
            )
            is_told = any(
                each.concept_id in spans or each.rule != "routine_measurement"
                for each in own
                if each.section == "labs"
            )
            if day - tested[key] < INTERVAL or is_told:
                continue
            tested[key] = day
            for name, span in spans.items():
                if not results.labs[name].vital:
                    amount = life.value(name, span, visit.encounter_id)
                    results.add(
                        record, visit, name, float(amount), "labs", amount, (heading.item_id,)
                    )
