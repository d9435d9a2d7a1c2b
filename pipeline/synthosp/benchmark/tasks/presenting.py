"""An instance as text, for a model or a person to read."""

from typing import Any

from synthosp.benchmark.tasks.evidence_retrieval import passage_id
from synthosp.benchmark.tasks.views import View
from synthosp.support.grouping import grouped
from synthosp.support.templates import Templates

# The tasks whose answers point to sections.
CITING_TASKS = ("evidence_retrieval", "chart_errors")
# The notes of one hospital stay share an encounter type, which does not tell them apart.
_STAY_NOTES = ("admission", "consult", "discharge_summary")


def chart_text(view: View, *, with_ids: bool = False) -> str:
    sections, lines = grouped(view.sections, lambda each: each.encounter_id), []
    for visit in view.encounters:
        note = f", {visit.note_type}" * (with_ids and visit.note_type in _STAY_NOTES)
        lines.append(f"\n# {visit.start.date()}, {visit.department} ({visit.encounter_type}{note})")
        for each in sections[visit.encounter_id]:
            label = f" [{passage_id(each.section_id)}]" * with_ids
            lines += [f"## {each.section_type}{label}", each.text]
    return "\n".join(lines).strip()


def instructions(wording: Templates, task: str, variant: str | None, inputs: dict[str, Any]) -> str:
    return wording.render("instructions", task=task, variant=variant, inputs=inputs)
