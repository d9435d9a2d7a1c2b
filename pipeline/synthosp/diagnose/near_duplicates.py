"""Decide which questions of a vignette group to chart, now that each has its diagnosis.

A vignette group is a set of questions whose vignettes are nearly the same. Members with the same
diagnosis are one case, and only one of them is charted. Members with different diagnoses are all
charted. Clustering keeps those in different patients, and the splits keep them together.
"""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from synthosp.ingest.duplicates import word_runs
from synthosp.schema.provenance import (
    INTERNAL_ERROR,
    READY,
    UNSURE_BASES,
    Case,
    Question,
    SourceRecord,
)
from synthosp.support.grouping import grouped

# The user needs to see these statuses, so "near_duplicate" never replaces them.
_ALWAYS_SHOWN = ("vetoed", INTERNAL_ERROR)


@dataclass(frozen=True)
class _Member:
    record: SourceRecord
    question: Question
    case: Case

    @property
    def rank(self) -> tuple[bool, bool, bool, str]:
        """The lowest is the best one to keep."""
        return (
            self.case.status != READY,
            self.case.basis != "override",
            self.case.basis in UNSURE_BASES,
            self.question.question_id,
        )

    def repeats(self, kept: "_Member") -> bool:
        """Whether nothing shows this question to be a different case from the kept one."""
        own, other = self.case.concept_id, kept.case.concept_id
        if not own:
            named = self.question.given_diagnosis
            return not named or named == kept.question.given_diagnosis
        if own == other:
            return True
        # One vignette under two stems is one patient, so a guess does not get a second label.
        is_guess = self.case.basis in UNSURE_BASES and kept.case.status == READY
        return is_guess and word_runs(self.question.text) == word_runs(kept.question.text)


def near_duplicates(
    records: Sequence[SourceRecord], questions: Mapping[str, Question], cases: Mapping[str, Case]
) -> dict[str, SourceRecord]:
    """For each question to set aside, the record that is kept in its place."""
    members = (
        _Member(record=each, question=questions[each.question_id], case=cases[each.question_id])
        for each in records
        if each.question_id and each.vignette_group and each.status == READY
    )
    replaced: dict[str, SourceRecord] = {}
    for group in grouped(members, lambda each: each.record.vignette_group).values():
        replaced |= _within_group(sorted(group, key=lambda each: each.rank))
    return replaced


def _within_group(members: list[_Member]) -> dict[str, SourceRecord]:
    members = [each for each in members if each.case.status not in _ALWAYS_SHOWN]
    # A question that an earlier release charted stays, whatever has come to resemble it.
    kept = [each for each in members if each.record.was_used]
    replaced = {}
    for member in (each for each in members if not each.record.was_used):
        is_ready = member.case.status == READY
        twins = [
            each
            for each in kept
            if member.repeats(each) and (each.case.status == READY or not is_ready)
        ]
        if twins:
            replaced[member.question.question_id] = min(twins, key=lambda each: each.rank).record
        else:
            kept.append(member)
    return replaced
