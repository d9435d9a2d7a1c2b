"""The chart_errors task: find the documentation errors in a period of a chart."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from typing import Any

from synthosp.benchmark.tasks.error_claims import Claim, claims_in
from synthosp.benchmark.tasks.evidence_retrieval import passage_id
from synthosp.benchmark.tasks.rules import Rules
from synthosp.benchmark.tasks.scores import Score, Truth, harmonic_mean
from synthosp.benchmark.tasks.task_context import Labelled, TaskContext
from synthosp.benchmark.tasks.views import View
from synthosp.notes.errors import own_faults
from synthosp.notes.errors.periods import episode_of, periods_of
from synthosp.notes.errors.sites import Period
from synthosp.schema.chart import (
    MISSING_ALLERGY,
    MISSING_NOTE,
    STALE_TEXT,
    STOPPED_DRUG,
    WRONG_DOSE,
    Chart,
    Encounter,
    PlantedError,
)

TASK, REWARD_VERSION, METRIC = "chart_errors", 1, "error_f1"
FIGURES = ("recall", "precision")
# For the wrong words, quoted under another kind's name.
OTHER_KIND_CREDIT = 0.5
# A list that still has a stopped drug was copied forward, so either name is right.
_ALSO_CALLED = {STOPPED_DRUG: STALE_TEXT}


def period_of(chart: Chart, encounter_id: int | None) -> list[Encounter]:
    periods = periods_of(chart.encounters)
    return next((e for e in periods if e[-1].encounter_id == encounter_id), periods[-1])


def view(chart: Chart, encounter_id: int | None) -> View:
    """One period's notes, whole. It has no facts, and so no coded rows to check the notes against."""
    own = {each.encounter_id for each in period_of(chart, encounter_id)}
    sections = [each for each in chart.sections if each.encounter_id in own]
    written = {each.encounter_id for each in sections}
    encounters = [
        replace(each, note_text="", question_id=None, follows_encounter_id=None, disposition=None)
        for each in chart.encounters
        if each.encounter_id in written
    ]
    return View(sections=sections, facts=[], encounters=encounters)


def instances(context: TaskContext) -> Iterator[Labelled]:
    """A chart has none until errors are planted, and `labelled` sets them then."""
    yield from ()


def labelled(context: TaskContext, period: Period, errors: Sequence[PlantedError]) -> Labelled:
    """The context has the chart with its errors, and the period has the clean notes."""
    truth = {
        "errors": [entry_of(each, context.chart, period.encounters) for each in errors],
        "neutral_sections": own_faults.question_sections(period),
        "neutral_missing_notes": own_faults.unwritten_events(period),
        "neutral_drugs": own_faults.unsteady_drugs(period),
    }
    last = period.encounters[-1].encounter_id
    return context.labelled(
        task=TASK, truth=truth, facts=(), about=(), anchor=last, encounter_id=last
    )


def entry_of(error: PlantedError, chart: Chart, period: list[Encounter]) -> dict[str, Any]:
    texts = {each.section_id: each.text for each in chart.sections}

    def place(section_id: int, start: int, end: int) -> dict[str, Any]:
        quote = texts[section_id][start:end]
        return {"section_id": section_id, "start": start, "end": end, "quote": quote}

    shown = (error.evidence_section_ids, error.evidence_starts, error.evidence_ends)
    entry: dict[str, Any] = {
        "error_id": error.error_id,
        "kind": error.kind,
        "true_value": error.true_value,
        "place": None,
        "evidence": [place(*each) for each in zip(*shown, strict=True)],
    }
    if error.section_id is None:
        [episode] = [episode_of(e) for e in period if e.encounter_id == error.encounter_id]
        notes = [each.encounter_id for each in period if episode_of(each) == episode]
        return entry | {"episode_encounter_ids": notes}
    start, end = error.start or 0, error.end or 0
    if error.kind == MISSING_ALLERGY:
        start, end = 0, len(texts[error.section_id])
    elif error.kind == STALE_TEXT:
        start, end = 0, max(end, len(texts[error.section_id].partition(". ")[0]))
    elif error.kind == STOPPED_DRUG:
        # The list may have been laid out again around the entry, which comes first.
        end = start + len(error.text.partition("\n")[0])
    return entry | {"place": place(error.section_id, start, end)}


def oracle(truth: Truth) -> dict[str, Any]:
    places = [each["place"] or each["evidence"][0] for each in truth["errors"]]
    return {
        "errors": [
            {
                "kind": error["kind"],
                "passage_id": passage_id(place["section_id"]),
                "quote": place["quote"].strip(" ;-"),
                "correction": error["true_value"],
            }
            for error, place in zip(truth["errors"], places, strict=True)
        ]
    }


def _credit(claim: Claim, error: dict[str, Any], notes: dict[int, int]) -> float:
    is_named = claim.kind in (error["kind"], _ALSO_CALLED.get(error["kind"], error["kind"]))
    if not error["place"]:
        episode = error["episode_encounter_ids"]
        return float(is_named and claim.is_within(lambda key: notes[key] in episode))
    if is_named and claim.points_to([error["place"], *error["evidence"]]):
        return 1.0
    return OTHER_KIND_CREDIT if claim.is_quoted and claim.points_to([error["place"]]) else 0.0


def _is_neutral(claim: Claim, truth: Truth) -> bool:
    """The clean chart's own faults, which a careful reader may well report."""
    is_of_drug = claim.kind in (WRONG_DOSE, STOPPED_DRUG)
    if is_of_drug and any(name in claim.lines.casefold() for name in truth["neutral_drugs"]):
        return True
    neutral = truth["neutral_missing_notes" if claim.kind == MISSING_NOTE else "neutral_sections"]
    return claim.is_within(neutral.__contains__)


def score(
    truth: Truth,
    prediction: dict[str, Any],
    rules: Rules,
    shown: Callable[[], View],
    *,
    strict: bool,
) -> Score:
    """F1 over errors, in both modes. Entries for one error, such as its two sides, count as one."""
    sections, errors = shown().sections, truth["errors"]
    notes = {each.section_id: each.encounter_id for each in sections}
    found, wrong, neutral = [0.0] * len(errors), [], 0
    for claim in claims_in(prediction, sections):
        credits = [_credit(claim, each, notes) for each in errors]
        if any(credits):
            best = max(range(len(errors)), key=lambda n: (credits[n], -found[n]))
            found[best] = max(found[best], credits[best])
        elif _is_neutral(claim, truth):
            neutral += 1
        else:
            wrong.append(claim.title)
    counted = sum(map(bool, found)) + len(wrong)
    recall = sum(found) / len(errors) if errors else 1.0
    precision = sum(found) / counted if counted else float(not errors)
    metrics = {
        "recall": recall,
        "precision": precision,
        "is_clean": not errors,
        "missed": [each["kind"] for each, credit in zip(errors, found, strict=True) if not credit],
        "wrong": wrong,
        "neutral": neutral,
    }
    return Score(reward=harmonic_mean(recall, precision), metrics=metrics)
