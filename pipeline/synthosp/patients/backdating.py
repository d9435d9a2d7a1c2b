"""Hold the history that a later case tells against an earlier visit."""

from collections.abc import Iterator

from synthosp.nlp.amounts import YEAR
from synthosp.patients.case_facts import Dated
from synthosp.patients.dated_case import DatedCase

# "Five years ago" may be off by this much, plus a share of itself.
DATE_SLACK, DATE_SLACK_SHARE = 0.6 * YEAR, 0.03
# The least time between two visits in which something undated can have come.
DAYS_FOR_UNDATED, DAYS_FOR_GRAVE, DAYS_AFTER_DENIAL = 150, 3 * YEAR, 2 * YEAR
Faults = Iterator[str]


def history_faults(earlier: DatedCase, later: DatedCase) -> Faults:
    done_then = earlier.clinical.closure([earlier.diagnosis, *earlier.receives, *earlier.planned])
    for concept_id, dated in (later.history | later.procedures | later.takes).items():
        told, since = _told_before(concept_id, earlier), dated.since
        if told or concept_id in done_then:
            if since is not None and not _dates_agree(concept_id, since, told, earlier, later):
                yield "dates disagree"
        elif since is None:
            yield from _between_visits(concept_id, earlier, later.day - earlier.day)
        elif since <= earlier.day + 3:
            yield from _before_visit(concept_id, since, earlier)
        elif not earlier.clinical.lineage(concept_id).isdisjoint(earlier.lasting):
            # Type 2 diabetes is not diagnosed after a visit that already lists diabetes.
            yield "dates disagree"
        elif (
            earlier.clinical.about(concept_id).get("life_changing")
            and since - earlier.day < DAYS_FOR_GRAVE
        ):
            # A transplant or a dementia has years of illness before it.
            yield "no time for its history"


def _told_before(concept_id: str, earlier: DatedCase) -> Dated | None:
    """A vaguer drug or operation may be the same one; a vaguer disease need not be."""
    clinical, told = earlier.clinical, earlier.history | earlier.procedures | earlier.takes
    same = [each for each in told if concept_id in clinical.lineage(each)]
    if clinical.about(concept_id)["kind"] != "diagnosis":
        same += [each for each in told if each in clinical.lineage(concept_id)]
    return told[same[0]] if same else None


def _dates_agree(
    concept_id: str, since: float, told: Dated | None, earlier: DatedCase, later: DatedCase
) -> bool:
    clinical, about = earlier.clinical, earlier.clinical.about(concept_id)
    if about["kind"] == "diagnosis":
        can_repeat = about["recurs"] and not clinical.is_notable(concept_id)
    else:
        can_repeat = about["kind"] == "procedure" and not clinical.is_surgery(concept_id)
    slack = DATE_SLACK + DATE_SLACK_SHARE * (later.day - since)
    if told is None:
        return abs(earlier.day - since) <= slack or (can_repeat and since >= earlier.day)
    return can_repeat or (
        since <= earlier.day and (told.since is None or abs(told.since - since) <= slack)
    )


def _between_visits(concept_id: str, earlier: DatedCase, gap: float) -> Faults:
    clinical, about = earlier.clinical, earlier.clinical.about(concept_id)
    if about["kind"] != "diagnosis" and not clinical.is_surgery(concept_id):
        return
    is_grave = about["life_changing"] or clinical.is_cancer(concept_id)
    # A small child's life moves faster.
    if gap < (DAYS_FOR_GRAVE if is_grave else DAYS_FOR_UNDATED * min(1, earlier.day / (5 * YEAR))):
        yield "no time for its history"
    if gap < DAYS_AFTER_DENIAL and not earlier.denies.isdisjoint(clinical.lineage(concept_id)):
        yield "denied just before"


def _before_visit(concept_id: str, since: float, earlier: DatedCase) -> Faults:
    clinical, about = earlier.clinical, earlier.clinical.about(concept_id)
    is_drug, is_disease = about["kind"] == "drug", about["kind"] == "diagnosis"
    if not is_drug and since > earlier.day - DATE_SLACK:
        yield "an event that the earlier visit would have told"
    if not (earlier.denies | earlier.lacks).isdisjoint(clinical.lineage(concept_id)):
        yield "denied earlier"
    if not earlier.organs_needed.isdisjoint(clinical.inherited(concept_id, "removes")):
        yield "removed organ"
    # Only a commonplace can be added to a vignette without changing its case.
    is_weighty = is_disease and (
        clinical.is_notable(concept_id)
        or about["course"] == "congenital"
        or about["disposition"] != "home"
    )
    is_weighty = is_weighty and not about["quiet"]
    is_weighty = is_weighty or about.get("life_changing") or about.get("type") == "procedure"
    if is_weighty or earlier.traits.keys() & {"newcomer", "whole_history"}:
        yield "missing from the earlier history"
    if is_disease and clinical.are_kin(concept_id, earlier.diagnosis):
        yield "known before it was diagnosed"
    if is_disease and any(
        clinical.codes_exclude(clinical.code(concept_id), code)
        for each in earlier.diseases
        for code in earlier.codes_of(each)
    ):
        yield "Excludes1"
    if is_drug and clinical.is_contraindicated(concept_id, earlier.conditions):
        yield "contraindicated drug"
