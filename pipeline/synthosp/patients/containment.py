"""Cluster the cases, leaving out any that makes the clustering raise an unexpected error."""

import traceback
from collections.abc import Callable

from synthosp.patients.clinical_graph import ClinicalGraph
from synthosp.patients.clustering import Group, cluster
from synthosp.patients.continuity import Continuity
from synthosp.patients.dated_case import DatedCase, diagnosed_questions
from synthosp.schema.settings import Settings
from synthosp.support.containment import InternalError, are_too_many


def cluster_contained(
    clinical: ClinicalGraph,
    settings: Settings,
    before: Continuity,
    foresee: Callable[[DatedCase], None],
) -> tuple[list[Group], dict[str, InternalError]]:
    """The patients' cases, and the error of each question that was left out."""
    asked = diagnosed_questions(clinical.graph)
    cases, failed = [], {}
    for question_id in asked:
        try:
            case = DatedCase(clinical, question_id, settings.seed)
            foresee(case)
            cases.append(case)
        except Exception as error:
            failed[question_id] = InternalError.of(error)
    records = len(asked)
    while True:
        try:
            usable = [each for each in cases if each.question_id not in failed]
            return cluster(usable, settings, before), failed
        except Exception as error:
            culprits = _cases_in_hand(error) - failed.keys()
            # Each new try costs a whole clustering, so a bug that is everywhere ends the build.
            if not culprits or are_too_many(len(failed) + len(culprits), records):
                raise
            failed |= dict.fromkeys(sorted(culprits), InternalError.of(error))


def _cases_in_hand(error: Exception) -> set[str]:
    """The case, or the pair, that the innermost function which had any was working on.

    Clustering weighs every case against many others, so no one loop could catch the error.
    """
    for frame, _ in reversed(list(traceback.walk_tb(error.__traceback__))):
        values = frame.f_locals.values()
        if held := {each.question_id for each in values if isinstance(each, DatedCase)}:
            return held
    return set()
