"""Choose the sampled patients that a release holds: exactly as many as each cohort asks for."""

from collections import defaultdict

from synthosp.schema.chart import Withheld
from synthosp.schema.provenance import Case
from synthosp.schema.settings import cohort_parts
from synthosp.schema.tables import Tables
from synthosp.support.errors import SynthospError, first_faults

MOST_CAUSES_SHOWN = 5


def sampled_patients(tables: Tables) -> tuple[set[int], set[int]]:
    """The patients who fill the cohorts, and the spares. A spare replaces a chart that was held back."""
    cases = {each.question_id: each for each in tables.rows(Case) if each.cohort}
    charted: dict[str, dict[int, int]] = {each.cohort or "": {} for each in cases.values()}
    visits = (tables.column("encounters", name) for name in ("question_id", "patient_id"))
    for question_id, patient_id in zip(*visits, strict=True):
        if case := cases.get(question_id):
            charted[case.cohort or ""][case.cohort_patient or 0] = patient_id
    wanted, spares = set[int](), set[int]()
    for cohort, patients in charted.items():
        size, in_order = cohort_parts(cohort)[1], [patients[each] for each in sorted(patients)]
        if len(in_order) < size:
            raise SynthospError(_why_short(cohort, len(in_order), cases, tables))
        wanted.update(in_order[:size])
        spares.update(in_order[size:])
    return wanted, spares


def _why_short(cohort: str, made: int, cases: dict[str | None, Case], tables: Tables) -> str:
    causes = defaultdict(list)
    for each in tables.rows(Withheld):
        if (case := cases.get(each.question_id)) and case.cohort == cohort:
            causes[case.concept_id].append(each.faults)
    lines = [f"  {len(own)} of {name}, such as: {own[0]}" for name, own in causes.items()]
    first = f"cohort {cohort}: only {made} charts could be made. These were held back:"
    return "\n".join([first, *first_faults(lines, MOST_CAUSES_SHOWN)])
