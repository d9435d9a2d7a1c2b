"""Lay a question out as segments with their chart sections, and tell what its stem asks."""

import re
from dataclasses import replace
from itertools import pairwise

from synthosp.extract.demographics import Demographics
from synthosp.extract.sections import (
    BACKGROUND,
    OBJECTIVE,
    STEM,
    Sectioner,
    Segment,
)
from synthosp.extract.time_spans import time_spans
from synthosp.nlp.cues import Cues
from synthosp.nlp.reader import Reading
from synthosp.schema.chart import CONCLUSIONS
from synthosp.schema.provenance import Mention

NEWBORN_DAYS = 3
NEONATAL_DAYS = 28
UNSTABLE_VITALS = 3


def lay_out(text: str, reading: Reading, patient: Demographics, cues: Cues) -> list[Segment]:
    segments = _segments(text, reading, patient.age_years or 0, cues)
    stem, sectioner = _stem_index(segments, cues), Sectioner(cues)
    has_examined = is_under_way = False
    for previous, segment in pairwise(segments[:stem]):
        is_line = text[segment.start - 1] == "\n" and text[segment.end : segment.end + 1] in "\n"
        segment.is_row = is_line and not re.search(r"\w+ \w+ \w+.*[.]\"?$", segment.text)
        segment.days_later = _days_later(text, segment, has_examined, cues)
        if is_under_way and not segment.days_later:
            segment.days_later = _days_run_on(text, segment, cues) or segment.days_later
        if segment.days_later is None:
            segment.section = sectioner.section(segment, previous, has_examined)
        has_examined = segment.days_later is None and (has_examined or segment.section in OBJECTIVE)
        is_under_way = is_under_way or has_examined or segment.section in CONCLUSIONS
    for segment in segments[stem:]:
        segment.section = STEM
    for index, segment in enumerate(segments):
        segment.mentions = [_dated(m, segment, index == 0, cues) for m in segment.mentions]
        segment.clues = [_dated(m, segment, index == 0, cues) for m in segment.clues]
    return segments


def _segments(text: str, reading: Reading, age: float, cues: Cues) -> list[Segment]:
    """A table's row that has its value on the next line is one segment with it."""
    spans: list[tuple[int, int]] = []
    for start, end in reading.sentences:
        if spans and any(m.start < start < m.end for m in reading.mentions):
            start = spans.pop()[0]
        spans.append((start, end))
    return [
        Segment(
            start=start,
            end=end,
            text=text[start:end],
            mentions=[m for m in reading.mentions if start <= m.start < end],
            clues=[m for m in reading.clues if start <= m.start < end],
            context=reading.contexts[start],
            time_spans=time_spans(text, start, end, age, cues),
        )
        for start, end in spans
    ]


def _stem_index(segments: list[Segment], cues: Cues) -> int:
    """A vignette given with its diagnosis may have no stem."""
    asking = [
        index
        for index, each in enumerate(segments)
        if re.search(r'\?(?!")', each.text) or cues["stem"].search(each.text)
    ]
    if not asking:
        return len(segments) - bool(segments and not segments[-1].text.endswith((".", '"')))
    return asking[-2] if asking[-2:-1] == [asking[-1] - 1] else asking[-1]


def _days_later(text: str, segment: Segment, has_examined: bool, cues: Cues) -> float | None:
    """How far the sentence moves the story on. A patient's own account of the past does not."""
    lapse = cues.sought("moves_on").search(segment.text)
    if not lapse or (not has_examined and _is_told_as_past(segment.text, cues)):
        return None
    spans = time_spans(text, segment.start + lapse.start(), segment.start + lapse.end(), 0, cues)
    return max(
        (span.days for span in spans), default=0 if cues["same_day"].search(lapse.group()) else 1
    )


def _is_told_as_past(sentence: str, cues: Cues) -> bool:
    """The first verb decides: "reports that he has developed" is of the present."""
    past, present = cues["past_tense"].search(sentence), cues["present_tense"].search(sentence)
    return bool(past and not (present and present.start() < past.start()))


def _days_run_on(text: str, segment: Segment, cues: Cues) -> float | None:
    lapse = cues["runs_on"].search(segment.text)
    if not lapse or cues["only_planned"].search(segment.text):
        return None
    if _is_told_as_past(segment.text, cues):
        return None
    spans = time_spans(text, segment.start + lapse.start(), segment.start + lapse.end(), 0, cues)
    return max((span.days for span in spans), default=1)


def _dated(mention: Mention, segment: Segment, is_opening: bool, cues: Cues) -> Mention:
    """A disease listed in the history, or after "a man with", predates this illness."""
    if segment.section == "family_history" and mention.subject == "patient":
        return replace(mention, subject="family")
    if mention.kind not in ("diagnosis", "procedure") or mention.time == "past":
        return mention
    at, is_known = mention.start - segment.start, segment.section in BACKGROUND
    if mention.kind == "diagnosis" and segment.section == "hpi":
        is_known = bool(cues.compile(r"\b@known_before $").search(segment.text, 0, at))
        is_known = is_known and not cues["onset"].search(
            segment.text, at, at + len(mention.text) + 12
        )
        # "His diabetes is complicated by retinopathy."
        is_known = is_known or bool(
            cues.compile(r"(?:his|her) [\w -]+ is complicated by").match(segment.text, 0, at)
        )
    if is_opening and (known := cues.compile("@known_condition ").match(segment.text)):
        verb = cues["present_again"].search(segment.text)
        is_known = is_known or bool(verb and known.end() <= at < verb.start())
    if is_opening and cues["person_follows"].match(segment.text, mention.end - segment.start + 1):
        is_known = is_known or mention.kind == "diagnosis"
    return replace(mention, time="past") if is_known else mention


def question_type(stem: str, cues: Cues) -> str:
    """What the answer is: the diagnosis, a later event, an earlier one, a cause or a treatment.

    It may also be the one option that does not fit, or a test that watches for a risk.
    """
    for name in ("exception", "monitoring"):
        if cues[f"asks_{name}"].search(stem):
            return name
    if cues["asks_diagnosis"].search(stem) and not cues["about_diagnosis"].search(stem):
        return "diagnosis"
    if cues["asks_present_cause"].search(stem):
        return "cause"
    for name in ("future", "antecedent", "management", "cause"):
        if cues[f"asks_{name}"].search(stem):
            return name
    return "other"


def _named_setting(opening: str, cues: Cues) -> str | None:
    named = [name for name, cue in cues.starting_with("setting_").items() if cue.search(opening)]
    if cues["from_outside"].search(opening) and not cues["stays_now"].search(opening):
        named = [name for name in named if name != "inpatient"]
    return next(iter(named), None)


def setting_of(segments: list[Segment], age_days: float | None, cues: Cues) -> str:
    """Where the opening names no place, the rest of the story and the vital signs decide."""
    named = _named_setting(segments[0].text, cues)
    if named in ("ed", "icu", "inpatient"):
        return named
    story = " ".join(each.text for each in segments if each.section == "hpi")
    ward_days = NEWBORN_DAYS if named else NEONATAL_DAYS
    is_newborn = (
        age_days is not None and age_days < ward_days and not cues["from_home"].search(story)
    )
    if is_newborn or (named != "follow_up" and cues["on_a_ward"].search(story)):
        return "inpatient"
    vitals = [m for each in segments for m in each.mentions if m.kind == "vital" and m.is_affirmed]
    is_unstable = len({m.meaning_id for m in vitals if m.meaning_id}) >= UNSTABLE_VITALS
    return named or ("ed" if is_unstable or cues["setting_ed"].search(story) else "outpatient")
