"""What a task may show of a chart. Hiding goes by descent, not by name."""

import re
from collections.abc import Collection
from dataclasses import dataclass, replace

from synthosp.schema.chart import CONCLUSIONS, Chart, Fact, Section
from synthosp.support.grouping import grouped


@dataclass(frozen=True)
class View:
    """Redacted sections in chart order, and the facts that survive in them."""

    sections: list[Section]
    facts: list[Fact]


def view_without_conclusions(chart: Chart) -> View:
    """Less every assessment and plan, all that descends from one, and the visits that track one."""
    follow_ups = {each.encounter_id for each in chart.encounters if each.follows_encounter_id}
    return redacted(
        chart,
        {
            s.section_id
            for s in chart.sections
            if s.section_type in CONCLUSIONS or s.encounter_id in follow_ups
        },
    )


def redacted(chart: Chart, hidden_sections: Collection[int]) -> View:
    hidden = {fact.fact_id for fact in chart.facts if fact.section_id in hidden_sections}
    while (
        more := {f.fact_id for f in chart.facts if not hidden.isdisjoint(f.parent_fact_ids)}
        - hidden
    ):
        hidden |= more
    view, facts_in = View([], []), grouped(chart.facts, lambda fact: fact.section_id)
    for section in chart.sections:
        if section.section_id not in hidden_sections:
            _add_section(view, section, facts_in[section.section_id], hidden)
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
        view.facts.extend(
            replace(fact, start=fact.start + shift, end=fact.end + shift) for fact in inside
        )
        text += line.group()
    if text.strip():
        view.sections.append(replace(section, text=text.rstrip()))
