"""Where a note could give a wrong dose, list a stopped drug, or leave out an allergy."""

import re
from collections.abc import Iterator
from dataclasses import replace
from datetime import timedelta

from synthosp.notes.errors.sites import Period, Site, Span, days_in, sentences, whole
from synthosp.schema.chart import (
    MISSING_ALLERGY,
    STOPPED_DRUG,
    WRONG_DOSE,
    Fact,
    Section,
    StateItem,
)
from synthosp.schema.packs import Drug
from synthosp.support.grouping import grouped
from synthosp.support.ids import text_id

_DOSE = re.compile(r" (\d+(?:\.\d+)?) (mg|mcg|g)(?= [A-Za-z])")
_REGIMEN = re.compile(r" \d.*?(?= for \d|;|, |\.(?!\d)|$)", re.MULTILINE)
_OTHER_UNIT = {"mg": "mcg", "mcg": "mg", "g": "mg"}
_FACTORS = (2, 2, 0.5, 10)
_UNIT_SHARE = 0.25
# A reader cannot be sure that a course is over until well after its last day.
_AFTER_COURSE = timedelta(days=30)


def drugs_in(period: Period, *types: str) -> Iterator[tuple[Section, Fact]]:
    entries = period.ontology.entries
    return (
        e for e in period.stated(*types) if isinstance(entries.get(e[1].concept_id or ""), Drug)
    )


def wrong_listed_doses(period: Period) -> Iterator[Site]:
    return _wrong_doses(period, "medications")


def wrong_ordered_doses(period: Period) -> Iterator[Site]:
    return _wrong_doses(period, "plan")


def _wrong_doses(period: Period, section_type: str) -> Iterator[Site]:
    """Only of a drug that has one dose throughout, so that no change of dose explains it."""
    for drug, own in grouped(
        drugs_in(period, "medications", "plan"), lambda each: each[1].concept_id or ""
    ).items():
        dosed = {
            Span(section, fact.start, dose.end()): dose
            for section, fact in own
            if (dose := _DOSE.match(section.text, fact.end))
        }
        if len({dose.group() for dose in dosed.values()}) != 1:
            continue
        for span, dose in dosed.items():
            order = span.section.text[: span.start].rpartition("\n")[2]
            # An order to start a drug may give any dose, and one to continue it may not.
            is_free = section_type == "plan" and not period.cues["continued"].search(order)
            if is_free or span.section.section_type != section_type:
                continue
            amount, unit = dose.groups()
            if period.chance.random() < _UNIT_SHARE:
                unit = _OTHER_UNIT[unit]
            else:
                amount = f"{float(amount) * period.chance.choice(_FACTORS):g}"
            yield Site(
                kind=WRONG_DOSE,
                encounter_id=span.section.encounter_id,
                topic=drug,
                span=span,
                text=f"{span.text.removesuffix(dose.group())} {amount} {unit}",
                true_value=dose.group().strip(),
                evidence=period.nearest(span, dosed),
            )


def stopped_drugs(period: Period) -> Iterator[Site]:
    """A drug comes back on a later list, in the words that an earlier note gave it."""
    rows = grouped(
        (each for each in period.chart.state if each.kind == "medication"),
        lambda each: each.concept_id,
    )
    for drug, own in grouped(
        drugs_in(period, "medications", "plan"), lambda each: each[1].concept_id or ""
    ).items():
        entries = [
            (Span(section, fact.start, regimen.end()), fact)
            for section, fact in own
            if (regimen := _REGIMEN.match(section.text, fact.end))
        ]
        if not entries or not any(each.stop for each in rows[drug]):
            continue
        entry, donor = entries[-1]
        if re.search(r"\b(?:IV|IM|once|continuous|PRN)\b", entry.text):
            continue  # No home list has the first kinds, and the last may be kept for need.
        name = entry.section.text[donor.start : donor.end]
        names = re.compile(f"{re.escape(name)}|{re.escape(rows[drug][0].name)}", re.IGNORECASE)
        named = [
            each
            for section in period.sections("hpi", "medications", "plan")
            if names.search(section.text)
            for each in sentences(section)
            if names.search(each.text)
        ]
        for section in period.sections("medications") if named else ():
            listed = whole(section)
            if period.place(listed) > period.place(named[-1]) and (
                stopped := _last_day(rows[drug], listed, period)
            ):
                evidence = _ends(period, named, names, listed)
                yield from _listed_again(period, section, entry, donor, evidence, stopped)


def _last_day(rows: list[StateItem], listed: Span, period: Period) -> str | None:
    day = period.day(listed)
    begun = [each for each in rows if not each.start or each.start <= day]
    if not begun or any(each.is_active(day) for each in begun):
        return None
    return str(max(each.stop for each in begun if each.stop))


def _ends(period: Period, named: list[Span], names: re.Pattern[str], listed: Span) -> list[Span]:
    """What the last note to name the drug says of its end, if that is clear by the list's day."""
    ends = []
    for each in (e for e in named if period.place(e) == period.place(named[-1])):
        before, after = names.split(each.text, maxsplit=1)
        course = period.cues["course"].search(after)
        lasts = course and timedelta(days=days_in(course))
        if period.cues["stopped"].search(before) or (
            lasts and period.day(each) + lasts + _AFTER_COURSE <= period.day(listed)
        ):
            ends.append(each)
    return ends


def _listed_again(
    period: Period, section: Section, entry: Span, donor: Fact, evidence: list[Span], stopped: str
) -> Iterator[Site]:
    """The list is laid out as the writer would lay out one with that entry."""
    text, facts, tasks = section.text, period.facts[section.section_id], period.tasks
    # So a view that hides the drug's prescription hides this entry too.
    parents = donor.parent_fact_ids if donor.origin == "carried" else (donor.fact_id,)
    words, dropped = entry.text[0].upper() + entry.text[1:], []
    rules = [each.rule for each in facts]
    bullets = [each.start() for each in re.finditer(r"^- ", text, re.MULTILINE)]
    joints = [each.end() for each in re.finditer("; ", text)]
    # The other tasks' view hides a line at a time, and must neither gain nor lose a section.
    shown = {each.fact_id in tasks.shown_facts for each in facts}
    is_shown = all(each in tasks.shown_facts for each in parents)
    is_alike = section.encounter_id not in tasks.shown_notes or shown == {is_shown}
    if not is_alike and (True not in shown or joints or "empty_list" in rules):
        return
    if bullets:
        at = period.chance.choice(bullets)
        span, new, offset = Span(section, at, at), f"- {words}\n", 2
    elif "\n" in text or not facts:
        return
    elif rules == ["empty_list"]:
        span, new, offset, dropped = whole(section), f"{words}.", 0, facts
    elif joints:
        at = period.chance.choice(joints)
        words = words if words[1].isupper() else words[0].lower() + words[1:]
        span, new, offset = Span(section, at, at), f"{words}; ", 0
    elif len(facts) == 1 and facts[0].concept_id and not facts[0].start:
        span, new, offset = whole(section), f"- {words}\n- {text.removesuffix('.')}", 2
    else:
        return
    start = span.start + offset
    fact = replace(
        donor,
        fact_id=text_id("f", section.section_id, donor.fact_id),
        encounter_id=section.encounter_id,
        section_id=section.section_id,
        start=start,
        end=start + donor.end - donor.start,
        is_key=False,
        origin="carried",
        rule="carried_medication",
        parent_fact_ids=parents,
    )
    yield Site(
        kind=STOPPED_DRUG,
        encounter_id=section.encounter_id,
        topic=donor.concept_id or "",
        span=span,
        text=new,
        true_value=f"stopped on {stopped}",
        evidence=evidence,
        dropped=dropped,
        added=[fact],
    )


def missing_allergies(period: Period) -> Iterator[Site]:
    """An earlier note must list it, or it would read as an allergy that is found later."""
    listed = {
        Span(section, fact.start, fact.end): fact for section, fact in drugs_in(period, "allergies")
    }
    for span, fact in listed.items():
        section, text = span.section, span.section.text
        same = [each for each, other in listed.items() if other.concept_id == fact.concept_id]
        is_in_view = section.encounter_id in period.tasks.shown_notes
        if span == same[0] or (is_in_view and period.is_hidden(whole(section))):
            continue
        added = []
        if period.facts[section.section_id] == [fact]:
            cut, new = whole(section), f"{period.no_allergies}."
            added = [_denial(fact, len(period.no_allergies))]
        elif text.count("\n- ") >= 2 and text.startswith("\n- ", span.start - 3):
            line_end = (text + "\n").index("\n", span.end)
            cut, new = Span(section, span.start - 3, line_end), ""
        elif text.startswith("; ", span.start - 2) and "\n" not in text:
            entry_end = (text.removesuffix(".") + ";").index(";", span.end)
            cut, new = Span(section, span.start - 2, entry_end), ""
        else:
            continue
        yield Site(
            kind=MISSING_ALLERGY,
            encounter_id=section.encounter_id,
            topic="allergies",
            span=cut,
            text=new,
            true_value=span.text,
            evidence=period.nearest(span, same),
            dropped=period.within(cut),
            added=added,
        )


def _denial(allergy: Fact, length: int) -> Fact:
    return replace(
        allergy,
        fact_id=text_id("f", allergy.fact_id),
        start=0,
        end=length,
        concept_id=None,
        assertion="absent",
        time="current",
        origin="generated",
        rule="empty_list",
        mention_ids=(),
        parent_fact_ids=(),
    )
