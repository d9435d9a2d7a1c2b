"""Where a clean period has, or may have, faults of its own that look like planted errors."""

import re

from synthosp.notes.errors.drugs import drugs_in
from synthosp.notes.errors.periods import episode_of
from synthosp.notes.errors.sites import Period, sentences
from synthosp.notes.errors.statements import LOSABLE_NOTES
from synthosp.support.grouping import grouped

_AMOUNT = re.compile(r" (?:to )?(\d[\d.,-]* ?[^\s.;,]+)")


def question_sections(period: Period) -> list[int]:
    """The sections that state what a question said, which nothing has made consistent."""
    return [
        each.section_id
        for each in period.sections()
        if any(fact.origin in ("source", "derived") for fact in period.facts[each.section_id])
    ]


def unwritten_events(period: Period) -> list[int]:
    """The sections of each note that tells of an operation or a discharge with no note here."""
    written = {(episode_of(each), each.note_type) for each in period.encounters}
    telling = {
        section.encounter_id
        for section in period.sections("hpi", "assessment")
        for note_type, cue in LOSABLE_NOTES.items()
        if (episode_of(period.visits[section.encounter_id]), note_type) not in written
        and period.cues[cue].search(section.text)
    }
    return [each.section_id for each in period.sections() if each.encounter_id in telling]


def unsteady_drugs(period: Period) -> list[str]:
    """The names of the drugs whose dose changes, or that are listed after a note has stopped them."""
    places = {each.encounter_id: place for place, each in enumerate(period.encounters)}
    stops = [
        (places[section.encounter_id], each.text[stop.end() :].casefold())
        for section in period.sections("hpi", "medications", "plan")
        if period.cues["stopped"].search(section.text)
        for each in sentences(section)
        if (stop := period.cues["stopped"].search(each.text))
    ]
    found = set()
    for own in grouped(drugs_in(period, "medications", "plan"), lambda e: e[1].concept_id).values():
        names = {section.text[fact.start : fact.end].casefold() for section, fact in own}
        doses = {dose[1] for s, fact in own if (dose := _AMOUNT.match(s.text, fact.end))}
        listed = [places[s.encounter_id] for s, _ in own if s.section_type == "medications"]
        stopped = [place for place, words in stops if any(name in words for name in names)]
        if len(doses) > 1 or (listed and stopped and min(stopped) < max(listed)):
            found |= names
    return sorted(found)
