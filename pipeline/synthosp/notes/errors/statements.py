"""Where a note could have stale text, a swapped side, a wrong unit or a wrong code, or be lost."""

import re
from collections.abc import Iterator
from dataclasses import replace
from itertools import combinations, pairwise

from synthosp.notes.errors.periods import episode_of
from synthosp.notes.errors.sites import Period, Site, Span, days_in, sentences
from synthosp.schema.chart import (
    MISSING_NOTE,
    STALE_TEXT,
    SWAPPED_SIDE,
    WRONG_CODE,
    WRONG_DOSE,
    Fact,
    Section,
)
from synthosp.support.grouping import grouped
from synthosp.support.ids import text_id

_SIDE = re.compile(r"(?<![\w/(])(?:[Ll]eft|[Rr]ight|L|R)(?![\w/)])")
_OTHER_SIDE = {"left": "right", "Left": "Right", "L": "R"}
_OTHER_SIDE |= {other: side for side, other in _OTHER_SIDE.items()}
_CODE = re.compile(r" \(([A-Z]\d[\dA-Z](?:\.[\dA-Z]+)?)\)")
_POUNDS = "[lb_av]"
# A copied interval must be out by this much at least, since notes round theirs.
_FEWEST_DAYS_STALE = 14
_FEWEST_DAYS_OLDER = 425
# The notes whose loss the rest of a chart shows, and the cue of a history that tells of each event.
LOSABLE_NOTES = {"discharge_summary": "discharged", "procedure": "operated"}


def stale_openings(period: Period) -> Iterator[Site]:
    """A follow-up opens as an earlier one of its episode did, with an interval that is now wrong."""
    follow_ups = [
        sentences(each)[0]
        for each in period.sections("hpi")
        if (visit := period.visits[each.encounter_id]).follows_encounter_id
        and visit.note_type == "office"
    ]
    for earlier, later in combinations(follow_ups, 2):
        interval = period.cues["interval"].search(earlier.text)
        if not interval or episode_of(period.visit(earlier)) != episode_of(period.visit(later)):
            continue
        stated = days_in(interval)
        is_whole = all(f.end <= e.end for e in (earlier, later) for f in period.within(e))
        if not is_whole or _days(period, earlier, later) < max(_FEWEST_DAYS_STALE, stated):
            continue
        section, shift = later.section, later.start - earlier.start
        yield Site(
            kind=STALE_TEXT,
            encounter_id=section.encounter_id,
            topic=earlier.text,
            span=later,
            text=earlier.text,
            true_value=later.text,
            evidence=[earlier],
            dropped=period.within(later),
            added=[
                replace(
                    each,
                    fact_id=text_id("f", section.section_id, each.fact_id),
                    encounter_id=section.encounter_id,
                    section_id=section.section_id,
                    start=each.start + shift,
                    end=each.end + shift,
                )
                for each in period.within(earlier)
            ],
        )


def stale_ages(period: Period) -> Iterator[Site]:
    """A history keeps the age that the note before it gave, well over a year earlier."""
    openings = {each: sentences(each)[0].text for each in period.sections("hpi")}
    ages = [
        (Span(section, *age.span()), age["years"])
        for section, opening in openings.items()
        if (age := period.cues["age"].search(section.text, endpos=len(opening)))
    ]
    for (earlier, then), (later, now) in pairwise(ages):
        is_older = _days(period, earlier, later) >= _FEWEST_DAYS_OLDER and int(then) < int(now)
        # An opening that came out just like the earlier one could be found without reading it.
        if is_older and openings[later.section].replace(now, then) != openings[earlier.section]:
            yield Site(
                kind=STALE_TEXT,
                encounter_id=later.section.encounter_id,
                topic="age",
                span=later,
                text=later.text.replace(now, then),
                true_value=later.text,
                evidence=[earlier],
            )


def _days(period: Period, earlier: Span, later: Span) -> int:
    return (period.day(later) - period.day(earlier)).days


def swapped_sides(period: Period) -> Iterator[Site]:
    """A complaint has one side throughout its note, and a diagnosis throughout the chart."""
    sided = []
    for section in period.sections("chief_complaint", "hpi", "pmh", "physical_exam", "assessment"):
        visit = period.visits[section.encounter_id]
        is_routine = not (visit.question_id or visit.follows_encounter_id)
        for fact in period.facts[section.section_id]:
            span = Span(section, fact.start, fact.end)
            if len(found := list(_SIDE.finditer(span.text))) != 1 or not fact.is_affirmed:
                continue
            # In "right heart failure" the side is a part of the name.
            is_qualifier = span.text[: found[0].start()].endswith(", ")
            if is_qualifier and fact.concept_id in period.ontology.diagnoses:
                sided.append((fact.concept_id, span, fact))
            elif is_routine and fact.side:
                sided.append((str(section.encounter_id), span, fact))
    for topic, own in grouped(sided, lambda each: each[0] or "").items():
        spans = {span: fact for _, span, fact in own}
        sides = {_SIDE.findall(each.text)[0][0].upper() for each in spans}
        # Two other statements tell which side is the true one.
        if len(sides) > 1 or len({each.section for each in spans}) < 3:
            continue
        for span, fact in spans.items():
            if span.section.section_type == "chief_complaint":
                continue
            text = _SIDE.sub(lambda side: _OTHER_SIDE[side.group()], span.text)
            yield Site(
                kind=SWAPPED_SIDE,
                encounter_id=fact.encounter_id,
                topic=topic,
                span=span,
                text=text,
                true_value="left" if sides == {"L"} else "right",
                evidence=period.nearest(span, spans),
                dropped=[fact],
                added=[
                    replace(fact, end=fact.start + len(text), side=_OTHER_SIDE.get(fact.side or ""))
                ],
            )


def wrong_units(period: Period) -> Iterator[Site]:
    """A weight in kilograms is charted as that many pounds."""
    weights = {
        Span(section, fact.start, fact.end): fact
        for section, fact in period.stated("vitals")
        if fact.unit == "kg" and section.text[: fact.end].endswith(" kg")
    }
    for span, fact in weights.items():
        if len(evidence := period.nearest(span, weights)) > 1:
            yield Site(
                kind=WRONG_DOSE,
                encounter_id=fact.encounter_id,
                topic="weight",
                span=span,
                text=span.text.removesuffix("kg") + "lb",
                true_value=f"{fact.value:g} kg",
                evidence=evidence,
                dropped=[fact],
                added=[replace(fact, unit=_POUNDS)],
            )


def wrong_codes(period: Period) -> Iterator[Site]:
    """A real code with the same letter, of an unrelated disease that the patient never has."""
    coded: list[tuple[Section, Fact, re.Match[str]]] = [
        (section, fact, code)
        for section, fact in period.stated("assessment")
        if (code := _CODE.match(section.text, fact.end))
    ]
    own = {each.icd10cm[:2] for each in period.chart.problems if each.icd10cm}
    usual = [each.icd10cm for each in period.ontology.diagnoses.values()]
    for true_code, same in grouped(coded, lambda each: each[2][1]).items():
        taken = {*own, true_code[:2]}
        others = sorted(e for e in usual if e[0] == true_code[0] and e[:2] not in taken)
        spans = {Span(section, fact.start, code.end()): fact for section, fact, code in same}
        for span, fact in spans.items() if others else ():
            yield Site(
                kind=WRONG_CODE,
                encounter_id=fact.encounter_id,
                topic=true_code,
                span=span,
                text=span.text.replace(true_code, period.chance.choice(others)),
                true_value=true_code,
                # The name beside the code shows it, if no other note does.
                evidence=[*period.nearest(span, spans), Span(span.section, fact.start, fact.end)],
            )


def missing_notes(period: Period) -> Iterator[Site]:
    """Only a note that follows from a source visit, which no other task's view has."""
    for visit in period.encounters[:-1]:
        cue = LOSABLE_NOTES.get(visit.note_type or "")
        episode = [each for each in period.encounters if episode_of(each) == episode_of(visit)]
        alike = [each for each in episode if each.note_type == visit.note_type]
        if not cue or not visit.follows_encounter_id or alike != [visit]:
            continue
        later = {each.encounter_id for each in episode[episode.index(visit) + 1 :]}
        yield Site(
            kind=MISSING_NOTE,
            encounter_id=visit.encounter_id,
            topic=str(episode_of(visit)),
            true_value=f"{(visit.note_type or '').replace('_', ' ')} of {visit.start.date()}",
            evidence=[
                each
                for section in period.sections("hpi")
                if section.encounter_id in later
                for each in sentences(section)
                if period.cues[cue].search(each.text)
            ],
        )
