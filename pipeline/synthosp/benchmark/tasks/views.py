"""What a task may show of a chart. Hiding goes by descent, not by name."""

import re
from collections import defaultdict
from collections.abc import Collection
from dataclasses import dataclass, replace

from synthosp.notes.hiding import hidden_facts, is_concluding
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
    """Hide each source visit's assessment and plan, the notes that follow from that visit, and
    every line that descends from them. Routine care stays, with its own assessment and plan.

    With `until`, also hide every later visit, and that visit's sections of the types in `less`.
    """
    order = [each.encounter_id for each in chart.encounters]
    visits = {each.encounter_id: each for each in chart.encounters}
    later = set(order[order.index(until) + 1 :] if until else ())
    return redacted(
        chart,
        {
            each.section_id
            for each in chart.sections
            if is_concluding(visits[each.encounter_id], each.section_type)
            or each.encounter_id in later
            or (each.encounter_id == until and each.section_type in less)
        },
    )


def concluded_visits(view: View) -> set[int]:
    """The visits that still have an assessment or a plan, which are those of routine care."""
    return {each.encounter_id for each in view.sections if each.section_type in CONCLUSIONS}


def redacted(chart: Chart, hidden_sections: Collection[int]) -> View:
    hidden = hidden_facts(chart.facts, hidden_sections)
    view = View(sections=[], facts=[], encounters=[])
    facts_in = grouped(chart.facts, lambda fact: fact.section_id)
    gone = defaultdict[int, set[int]](set)
    for section in chart.sections:
        if section.section_id not in hidden_sections:
            _add_section(
                view, section, facts_in[section.section_id], hidden, gone[section.encounter_id]
            )
    seen = {each.encounter_id for each in view.sections}
    complaints = {
        s.encounter_id: s.text for s in view.sections if s.section_type == "chief_complaint"
    }
    view.encounters.extend(
        replace(
            each,
            chief_complaint=complaints.get(each.encounter_id, "").replace("\n", "; "),
            note_text="",
            question_id=None,
            # Where the patient went is a part of the plan.
            disposition=None,
        )
        for each in chart.encounters
        if each.encounter_id in seen
    )
    return view


def _unmarked(fact: Fact, shift: int) -> Fact:
    """The fact at its place in the view. Which findings are key is a summary's label."""
    if not shift and not fact.is_key:
        return fact
    return replace(fact, start=fact.start + shift, end=fact.end + shift, is_key=False)


def _add_section(
    view: View, section: Section, facts: list[Fact], hidden: set[str], gone: set[int]
) -> None:
    """A hidden fact takes its whole line, and a list that loses every line takes its heading.

    `gone` collects the numbers of the note's hidden problems. The others are numbered again, since a
    gap would show that one was hidden.
    """
    cut = [fact for fact in facts if fact.fact_id in hidden]
    if not cut and not gone:
        view.sections.append(section)
        view.facts.extend(_unmarked(fact, 0) for fact in facts)
        return
    lines = list(re.finditer(r".+\n*", section.text))
    kept = [not any(f.start < line.end() and line.start() < f.end for f in cut) for line in lines]
    for index, line in enumerate(lines):
        entries = index + 1
        while entries < len(lines) and lines[entries].group().startswith("- "):
            entries += 1
        if line.group().rstrip().endswith(":") and entries > index + 1:
            kept[index] = kept[index] and any(kept[index + 1 : entries])
    text = ""
    for line, keep in zip(lines, kept, strict=True):
        words = line.group()
        numbered = section.section_type in CONCLUSIONS and re.match(r"\d+(?=\. )", words)
        if not keep:
            gone |= (
                {int(numbered[0])} if numbered and section.section_type == "assessment" else set()
            )
            continue
        if numbered:
            number = int(numbered[0]) - sum(each < int(numbered[0]) for each in gone)
            words = f"{number}{words[numbered.end() :]}"
        shift = len(text) + len(words) - line.end()
        inside = (fact for fact in facts if line.start() <= fact.start < line.end())
        view.facts.extend(_unmarked(fact, shift) for fact in inside)
        text += words
    if text.strip():
        view.sections.append(replace(section, text=text.rstrip()))
