"""Put an error into a chart, and take the recorded errors out again."""

import hashlib
from collections.abc import Collection, Iterable, Sequence
from dataclasses import replace
from functools import reduce

from synthosp.notes.errors.sites import Site, Span
from synthosp.schema.chart import MISSING_NOTE, Chart, Fact, PlantedError, Section
from synthosp.support.files import compact_json


def with_errors(chart: Chart, sites: Iterable[Site]) -> Chart:
    # Notes are lost last, so that the facts which came from them include the planted ones.
    return reduce(_with_error, sorted(sites, key=lambda each: not each.span), chart)


def _with_error(chart: Chart, site: Site) -> Chart:
    if not site.span:
        return _without_note(chart, site.encounter_id)
    dropped = {each.fact_id for each in site.dropped}
    kept = replace(chart, facts=[each for each in chart.facts if each.fact_id not in dropped])
    edited, section_id = _replaced(kept, site.span, site.text), site.span.section.section_id
    # The new facts go where the writer would have put them, or their rows would stand out.
    first = next((n for n, each in enumerate(chart.facts) if each.section_id == section_id), 0)
    others = [each for each in edited.facts if each.section_id != section_id]
    own = [each for each in edited.facts if each.section_id == section_id] + site.added
    own.sort(key=lambda each: each.start)
    return replace(edited, facts=others[:first] + own + others[first:])


def _replaced(chart: Chart, span: Span, text: str) -> Chart:
    old = span.section
    new = replace(old, text=old.text[: span.start] + text + old.text[span.end :])
    note = [each for each in chart.sections if each.encounter_id == old.encounter_id]
    return replace(
        chart,
        encounters=[
            replace(each, note_text=_in_note(each.note_text, note, new))
            if each.encounter_id == old.encounter_id
            else each
            for each in chart.encounters
        ],
        sections=[new if each.section_id == old.section_id else each for each in chart.sections],
        facts=[
            _moved(each, span, text) if each.section_id == old.section_id else each
            for each in chart.facts
        ],
    )


def _moved(fact: Fact, span: Span, text: str) -> Fact:
    if fact.end <= span.start:
        return fact
    growth = len(text) - (span.end - span.start)
    if fact.start >= span.end:
        return replace(fact, start=fact.start + growth, end=fact.end + growth)
    at = text.rfind(span.section.text[fact.start : fact.end])
    if at < 0:
        return replace(fact, end=fact.end + growth)
    return replace(fact, start=span.start + at, end=span.start + at + fact.end - fact.start)


def _in_note(note_text: str, sections: Sequence[Section], new: Section) -> str:
    """The note with one section changed. A workspace's template may leave that section out."""
    starts, end = {}, 0
    for each in sections:
        # A section begins a line or follows its heading, which may hold the same words.
        found = (note_text.find(before + each.text + "\n", end) for before in ("\n", ": "))
        if (at := min((n for n in found if n >= 0), default=-1)) >= 0:
            starts[each.section_id] = start = at + (1 if note_text[at] == "\n" else 2)
            end = start + len(each.text)
    [old] = [each for each in sections if each.section_id == new.section_id]
    if (start := starts.get(new.section_id, note_text.rfind(old.text))) < 0:
        return note_text
    before = note_text[:start]
    # After a short heading, one line follows on the same line and a list on the next.
    if before.endswith((": ", ":\n")) and any(note_text[n - 1] == " " for n in starts.values()):
        before = before[:-1] + ("\n" if "\n" in new.text or new.text[:1] in "-#" else " ")
    return before + new.text + note_text[start + len(old.text) :]


def _without_note(chart: Chart, encounter_id: int) -> Chart:
    """The visit took place, so its row stays. What came from its note now comes from the diagnosis,
    and so is hidden in the same views.
    """
    [visit] = [each for each in chart.encounters if each.encounter_id == encounter_id]
    lost = {each.fact_id for each in chart.facts if each.encounter_id == encounter_id}
    diagnosis = [
        each.fact_id
        for each in chart.facts
        if (each.encounter_id, each.origin) == (visit.follows_encounter_id, "derived")
    ]

    def adopted(fact: Fact) -> Fact:
        if lost.isdisjoint(fact.parent_fact_ids):
            return fact
        parents = [each for each in fact.parent_fact_ids if each not in lost] + diagnosis
        return replace(fact, parent_fact_ids=tuple(dict.fromkeys(parents)))

    return replace(
        _with_note_text(chart, encounter_id, ""),
        sections=[each for each in chart.sections if each.encounter_id != encounter_id],
        facts=[adopted(each) for each in chart.facts if each.fact_id not in lost],
    )


def _with_note_text(chart: Chart, encounter_id: int, text: str) -> Chart:
    encounters = [
        replace(each, note_text=text) if each.encounter_id == encounter_id else each
        for each in chart.encounters
    ]
    return replace(chart, encounters=encounters)


def is_in(chart: Chart, error: PlantedError) -> bool:
    """Whether the chart has the error just as it is recorded, and the places that show it."""
    sections = {each.section_id: each for each in chart.sections}
    shown = (error.evidence_section_ids, error.evidence_starts, error.evidence_ends)
    if len(set(map(len, shown))) > 1 or not error.evidence_section_ids:
        return False
    for section_id, start, end in zip(*shown, strict=True):
        if section_id not in sections or not 0 <= start < end <= len(sections[section_id].text):
            return False
    if error.kind == MISSING_NOTE:
        notes = [e.note_text for e in chart.encounters if e.encounter_id == error.encounter_id]
        return notes == [""] and all(e.encounter_id != error.encounter_id for e in chart.sections)
    section = sections.get(error.section_id or 0)
    return (
        section is not None
        and section.encounter_id == error.encounter_id
        and section.text[error.start : error.end] == error.text != error.clean_text
    )


def restored(chart: Chart, errors: Iterable[PlantedError]) -> Chart:
    """The chart's clean text. A missing note gets its text back, but not its sections."""
    for error in errors:
        if error.kind == MISSING_NOTE:
            chart = _with_note_text(chart, error.encounter_id, error.clean_text)
        else:
            [section] = [each for each in chart.sections if each.section_id == error.section_id]
            span = Span(section, error.start or 0, error.end or 0)
            chart = _replaced(chart, span, error.clean_text)
    return chart


def clean_sha256(chart: Chart, errors: Collection[PlantedError]) -> str:
    """Of the text that `restored` gives back. It is the same for the chart before planting."""
    lost = {each.encounter_id for each in errors if each.kind == MISSING_NOTE}
    notes = [(each.encounter_id, " ".join(each.note_text.split())) for each in chart.encounters]
    sections = [(e.section_id, e.text) for e in chart.sections if e.encounter_id not in lost]
    return hashlib.sha256(compact_json([notes, sections]).encode()).hexdigest()
