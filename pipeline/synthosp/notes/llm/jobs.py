"""The request for one note."""

import re
from collections.abc import Iterable
from functools import partial
from typing import Any

from synthosp.llm.checked import Job
from synthosp.llm.requests import object_schema, tokens_in
from synthosp.notes.llm.brief import PRINTED, Brief, Point
from synthosp.notes.llm.checker import NoteChecker
from synthosp.notes.marks import Marked
from synthosp.schema.chart import CONCLUSIONS, Visit
from synthosp.schema.record import ChartItem
from synthosp.support.errors import SynthospError
from synthosp.support.grouping import grouped
from synthosp.support.ids import seeded
from synthosp.support.workspace import Workspace

# An answer's tokens for each token of its items' words, and for each item's mark.
TOKENS_A_TOKEN, TOKENS_A_MARK = 1.5, 3.75


def check_prompts(workspace: Workspace) -> None:
    """Refuse a prompt that asks for no marks, before any call is paid for."""
    path = workspace.file("prompts", "llm/note_system.j2")
    if not re.search(r"\[\w+\|", path.read_text(encoding="utf-8", errors="replace")):
        raise SynthospError(
            f"{path}: this prompt does not ask for marks such as [7|words], so every note would be "
            "rejected. Delete it to use the bundled one, or copy that and make your changes again."
        )


def note_job(
    visit: Visit, brief: Brief, items: list[ChartItem], checker: NoteChecker
) -> Job[dict[str, Marked]]:
    """`items` are the visit's."""
    written = [each for each in brief.points if each.section not in PRINTED]
    return Job(
        question_id=visit.question_id or f"encounter {visit.encounter_id}",
        context=_prompt_context(visit, brief, items),
        schema=object_schema(**{name: {"type": "string"} for name in brief.sections}),
        likely_answer_tokens=round(
            sum(TOKENS_A_TOKEN * tokens_in(each.says) + TOKENS_A_MARK for each in written)
        ),
        check=partial(checker, brief),
    )


def _prompt_context(visit: Visit, brief: Brief, items: list[ChartItem]) -> dict[str, Any]:
    """Plain values of this visit alone, so that no template can reach the question or the future."""
    numbers = {s.item.item_id: each.number for each in brief.points for _, _, s in each.spans}

    def worded(point: Point) -> str:
        parent = numbers.get(point.item.parent_id or "", point.number)
        about = (point.label, f"of {parent}" * (parent != point.number))
        label = " ".join(filter(None, about))
        return f"({label}) {point.says}" if label else point.says

    listed = {
        section: {str(each.number): worded(each) for each in points}
        for section, points in grouped(brief.points, lambda each: each.section).items()
    }
    problems = {}
    for point in (each for each in brief.points if each.item.kind == "problem"):
        own = [each for each in items if each.problem_id == point.item.item_id]
        cited = (
            numbers.get(e) for each in own if each.kind == "reasoning" for e in each.derived_from
        )
        problems[str(point.number)] = {
            "rests_on": _series(each for each in cited if each and each != point.number),
            "items": _series(numbers[each.item_id] for each in own if each.item_id in numbers),
        }
    count, unit = brief.age
    return {
        "patient": {"age": f"{count}-{unit}-old", "sex": brief.sex},
        "setting": visit.encounter_type,
        "note_type": visit.note_type,
        "department": visit.department,
        "clinician_number": seeded("voice", visit.attending).randrange(1000),
        "state": {name: own for name, own in listed.items() if name in PRINTED},
        "sections": {name: own for name, own in listed.items() if name not in PRINTED},
        "problems": problems,
        "apart": _series(
            each.number
            for each in brief.points
            if brief.is_source and each.is_hidden and each.section not in CONCLUSIONS
        ),
    }


def _series(numbers: Iterable[int]) -> str:
    return ", ".join(map(str, sorted(set(numbers))))
