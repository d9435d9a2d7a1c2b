"""Handoff questions with rubrics, in HealthBench's shape. A criterion with a `check` needs no grader."""

from collections.abc import Iterator
from typing import Any

from synthosp.benchmark.tasks.findings import FindingEntry, finding_entries
from synthosp.benchmark.tasks.presenting import chart_text
from synthosp.benchmark.tasks.rules import Rules
from synthosp.benchmark.tasks.scores import is_over
from synthosp.benchmark.tasks.task_context import Conclusion, TaskContext, named_in
from synthosp.schema.chart import Rubric
from synthosp.schema.packs import Finding
from synthosp.support.files import compact_json
from synthosp.support.ids import text_id

WORDS_A_VISIT, MOST_FINDINGS, MOST_PITFALLS = 70, 8, 3
# Each kind of criterion, with its axis and points.
CRITERIA = {
    "diagnosis": ("accuracy", 10),
    "rival": ("accuracy", -6),
    "denied": ("accuracy", -4),
    "finding": ("completeness", 3),
    "allergy": ("context_awareness", 6),
    "background": ("context_awareness", 2),
    "unknowns": ("context_awareness", 3),
    "order": ("communication_quality", 4),
    "jargon": ("communication_quality", -3),
    "short": ("instruction_following", 3),
    "pasted": ("instruction_following", -10),
}
Criterion = tuple[str, str, dict[str, Any] | None]


def rubrics(context: TaskContext) -> Iterator[Rubric]:
    reached = context.conclusions
    themes = {"latest_visit": reached[-1:]} | ({"whole_history": reached} if reached[1:] else {})
    chart = chart_text(context.view)
    for theme, visits in themes.items():
        limit = (
            WORDS_A_VISIT * len(visits) if len(visits) == 1 else WORDS_A_VISIT * len(visits) // 2
        )
        clinical = list(_clinical(context, visits))
        if not any(CRITERIA[kind][1] > 0 for kind, _, _ in clinical):
            continue
        criteria: list[Criterion] = [
            *clinical,
            *((kind, "", None) for kind in ("unknowns", "order", "jargon")),
            (
                "short",
                str(limit),
                {
                    "words_at_most": limit,
                    "with_finding": [
                        c["states"] for k, _, c in clinical if c and CRITERIA[k][1] > 0
                    ],
                },
            ),
            ("pasted", str(limit), {"words_over": limit}),
        ]
        patient_id = context.chart.patient.patient_id
        question = context.wording.render(
            "handoff", theme=theme, limit=limit, visit=visits[-1].visit
        )
        example = {
            "prompt_id": text_id("r", patient_id, theme),
            "prompt": [{"role": "user", "content": f"{chart}\n\n{question}"}],
            "rubrics": [_worded(context, *each) for each in criteria],
            "example_tags": [f"theme:{theme}"],
            "ideal_completions_data": None,
            "patient_id": patient_id,
            "question": question,
        }
        yield Rubric(patient_id=patient_id, example=compact_json(example))


def _worded(
    context: TaskContext, kind: str, name: str, check: dict[str, Any] | None
) -> dict[str, Any]:
    axis, points = CRITERIA[kind]
    text = context.wording.render("criterion", kind=kind, name=name)
    worded = {"criterion": text, "points": points, "tags": ["level:example", f"axis:{axis}"]}
    return worded | ({"check": check} if check else {})


def _by_name(concept_id: str, context: TaskContext) -> FindingEntry:
    title = context.ontology.entries[concept_id].title
    return {
        "concept_id": concept_id,
        "display_name": title,
        "wordings": [],
        "values": [],
        "sides": ["any"],
    }


def _clinical(context: TaskContext, visits: list[Conclusion]) -> Iterator[Criterion]:
    ontology, view = context.ontology, context.view
    own = {each.visit.encounter_id for each in visits}
    named = named_in(view, ontology)
    true = [*named, *(each.concept_id for each in context.conclusions)]

    def criteria(kind: str, concept_ids: list[str | None], most: int) -> Iterator[Criterion]:
        for concept_id in list(dict.fromkeys(filter(None, concept_ids)))[:most]:
            entry = _by_name(concept_id, context)
            yield (
                kind,
                ontology.entries[concept_id].name,
                {"states": entry, "or_suspects": kind == "diagnosis"},
            )

    yield from criteria(
        "diagnosis", [c.concept_id for c in visits if context.is_open(c, view)], len(visits)
    )
    for each in visits:
        keys = [fact for fact in context.key_facts if fact.encounter_id == each.visit.encounter_id]
        for entry in finding_entries(keys, view, ontology)[: MOST_FINDINGS // len(visits)]:
            yield (
                "finding",
                f"{ontology.entries[entry['concept_id']].name} ({each.visit.start.date()})",
                {"states": entry},
            )
    shown = {fact.concept_id for fact in view.facts if fact.is_affirmed}
    state = [
        i
        for i in context.chart.state
        if i.origin in ("history", "backdated") or (i.origin, i.kind) == ("background", "allergy")
        if i.concept_id in shown
    ]
    yield from criteria(
        "allergy", [i.concept_id for i in state if i.kind == "allergy"], MOST_FINDINGS
    )
    yield from criteria(
        "background",
        [i.concept_id for i in state if i.kind == "problem" and not i.stop],
        MOST_PITFALLS,
    )
    rivals = [
        f.concept_id
        for f in context.chart.facts
        if f.encounter_id in own and f.rule == "differential"
    ]
    yield from criteria(
        "rival",
        [r for r in rivals if r and not any(ontology.are_kin(r, t) for t in true)],
        MOST_PITFALLS,
    )
    affirmed = {fact.finding_id for fact in view.facts if fact.is_affirmed and fact.finding_id}
    denied = [
        fact.concept_id
        for fact in view.facts
        if fact.encounter_id in own and (fact.assertion, fact.subject) == ("absent", "patient")
        if fact.origin == "source"
        if fact.concept_id and isinstance(ontology.entries[fact.concept_id], Finding)
        if not any(ontology.are_kin(fact.concept_id, each) for each in affirmed)
    ]
    yield from criteria("denied", list(denied), MOST_PITFALLS)


def is_met(check: dict[str, Any], answer: str, rules: Rules) -> bool:
    """Brevity counts only in an answer that says something, so that silence earns nothing."""
    from synthosp.benchmark.tasks.summary_reading import SummaryReading

    if "words_over" in check:
        return is_over(answer, check["words_over"])
    if "words_at_most" in check:
        wanted = check["with_finding"]
        return not is_over(answer, check["words_at_most"]) and any(
            is_met({"states": e}, answer, rules) for e in wanted
        )
    reading = SummaryReading.of(answer, rules)
    return bool(reading.spans(check["states"], or_suspected=check.get("or_suspects", False)))
