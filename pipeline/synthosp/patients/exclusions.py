"""Keep a problem list free of two codes that an Excludes1 note forbids together."""

from dataclasses import replace
from datetime import date
from itertools import combinations

from synthosp.patients.clinical_graph import ClinicalGraph
from synthosp.schema.chart import StateItem


def without_excluded_codes(
    items: list[StateItem], days: dict[int, date], clinical: ClinicalGraph
) -> list[StateItem]:
    """Of such a pair a coder reports one code. The other problem stays on the list, without a code.

    Clustering never joins two visits that would make a pair. What is left comes from one vignette,
    such as ketoacidosis (E10.10) in a patient with "diabetes" (E11.9). `days` dates each encounter.
    """
    problems = [each for each in items if each.kind == "problem" and each.icd10cm]
    # A visit's diagnosis keeps its code before a history does, and a narrower name before a broader.
    problems.sort(key=lambda i: (i.origin != "diagnosis", -len(clinical.lineage(i.concept_id))))
    uncoded = set()
    for kept, other in combinations(problems, 2):
        is_barred = kept.item_id not in uncoded and other.origin != "diagnosis"
        is_barred = is_barred and clinical.codes_exclude(kept.icd10cm, other.icd10cm)
        if is_barred and kept.overlaps(other, days):
            uncoded.add(other.item_id)
    return [replace(each, icd10cm=None) if each.item_id in uncoded else each for each in items]
