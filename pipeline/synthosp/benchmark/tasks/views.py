"""What a task may show of a chart. Hiding goes by descent, not by name."""

import re
from collections.abc import Collection
from dataclasses import dataclass, replace

from synthosp.schema.chart import CONCLUSIONS, Chart, Encounter, Fact, Section
from synthosp.support.grouping import grouped


@dataclass(frozen=True)
class View:
    """Redacted sections in chart order, with the facts and the visits that survive in them."""

    sections: list[Section]
    facts: list[Fact]
    encounters: list[Encounter]


def view_without_conclusions(
    chart: Chart, until: int | None = None, less: Collection[str] = ()
) -> View:
    """Less every assessment and plan, all that descends from one, and the visits that track one.

    With `until`, also less every visit after that one, and its own sections of the types in `less`.
    """
    order = [each.encounter_id for each in chart.encounters]
    hidden = {each.encounter_id for each in chart.encounters if each.follows_encounter_id}
    hidden |= set(order[order.index(until) + 1 :] if until else ())
    return redacted(
        chart,
        {
            each.section_id
            for each in chart.sections
            if each.section_type in CONCLUSIONS
            or each.encounter_id in hidden
            or (each.encounter_id == until and each.section_type in less)
        },
    )


def redacted(chart: Chart, hidden_sections: Collection[int]) -> View:
    hidden = {fact.fact_id for fact in chart.facts if fact.section_id in hidden_sections}
    while (
        more := {f.fact_id for f in chart.facts if not hidden.isdisjoint(f.parent_fact_ids)}
        - hidden
    ):
        hidden |= more
    view, facts_in = (
        View(sections=[], facts=[], encounters=[]),
        grouped(chart.facts, lambda fact: fact.section_id),
    )
    for section in chart.sections:
        if section.section_id not in hidden_sections:
            _add_section(view, section, facts_in[section.section_id], hidden)
    seen = {each.encounter_id for each in view.sections}
    complaints = {
        s.encounter_id: s.text for s in view.sections if s.section_type == "chief_complaint"
    }
    view.encounters.extend(
        replace(
            each,
            chief_complaint=complaints.get(each.encounter_id, ""),
            note_text="",
            question_id=None,
            dropped_denials=(),
        )
        for each in chart.encounters
        if each.encounter_id in seen
    )
    return view


def _add_section(view: View, section: Section, facts: list[Fact], hidden: set[str]) -> None:
    """A hidden fact takes its whole line, and a list that loses every line takes its heading."""
    cut = [fact for fact in facts if fact.fact_id in hidden]
    lines = list(re.finditer(r".+\n*", section.text))
    kept = [not any(f.start < line.end() and line.start() < f.end for f in cut) for line in lines]
    for index, line in enumerate(lines):
        entries = index + 1
        while entries < len(lines) and lines[entries].group().startswith("- "):
            entries += 1
        if line.group().rstrip().endswith(":") and entries > index + 1:
            kept[index] = kept[index] and any(kept[index + 1 : entries])
    text = ""
    for line in (each for each, keep in zip(lines, kept, strict=True) if keep):
        shift = len(text) - line.start()
        inside = (fact for fact in facts if line.start() <= fact.start < line.end())
        # Which findings are key is a summary's label.
        view.facts.extend(
            replace(f, start=f.start + shift, end=f.end + shift, is_key=False)
            if shift or f.is_key
            else f
            for f in inside
        )
        text += line.group()
    if text.strip():
        view.sections.append(replace(section, text=text.rstrip()))
