"""Sort a question's sentences into chart sections, and tell what its stem asks."""

import re
from dataclasses import dataclass, replace

from synthosp.mentions.cues import Cues
from synthosp.mentions.reader import Reading
from synthosp.schema.provenance import Mention

STEM = "stem"
RESULTS = ("labs", "imaging", "pathology", "other_studies")
OBJECTIVE = ("vitals", "physical_exam", *RESULTS)
CONCLUSIONS = ("assessment", "plan")
BACKGROUND = ("pmh", "psh", "medications", "allergies", "family_history", "social_history")
_SECTION_OF_KIND = {"lab": "labs", "imaging": "imaging", "pathology": "pathology"}
_SECTION_OF_KIND |= {"study": "other_studies", "vital": "vitals", "sign": "physical_exam"}


@dataclass
class Segment:
    """A sentence, or a row of a flattened table."""

    start: int
    end: int
    text: str
    mentions: list[Mention]
    section: str = "hpi"
    is_row: bool = False
    # Told in the present, but before the visit that is charted.
    is_earlier: bool = False

    def has(self, *kinds: str, time: str = "current") -> bool:
        return any(m.kind in kinds and m.is_affirmed and m.time == time for m in self.mentions)


def lay_out(text: str, reading: Reading, cues: Cues) -> list[Segment]:
    segments = [
        Segment(
            start, end, text[start:end], [m for m in reading.mentions if start <= m.start < end]
        )
        for start, end in reading.sentences
    ]
    stem = _stem_index(segments, cues)
    sections = cues.starting_with("section_")
    has_examined = False
    for index, segment in enumerate(segments[1:stem], start=1):
        previous = segments[index - 1]
        is_line = text[segment.start - 1] == "\n" and text[segment.end : segment.end + 1] in "\n"
        segment.is_row = is_line and not re.search(r"\w+ \w+ \w+.*[.]\"?$", segment.text)
        if _moves_on(segment, has_examined or previous.section in CONCLUSIONS, cues):
            for earlier in segments[:index]:
                earlier.is_earlier = earlier.section not in BACKGROUND
            has_examined = False
        elif segment.is_row:
            segment.section = _row_section(segment, previous)
        else:
            segment.section = _sentence_section(segment, previous, has_examined, sections, cues)
        has_examined = has_examined or segment.section in OBJECTIVE
    for segment in segments[stem:]:
        segment.section = STEM
    for index, segment in enumerate(segments):
        segment.mentions = [_dated(m, segment, index == 0, cues) for m in segment.mentions]
    return segments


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


def _moves_on(segment: Segment, has_been_seen: bool, cues: Cues) -> bool:
    if not cues["moves_on"].search(segment.text):
        return False
    return has_been_seen or bool(re.search(r"\b(?:returns|presents again)\b", segment.text))


def _row_section(row: Segment, previous: Segment) -> str:
    if row.has("vital") and not (previous.is_row and previous.section == "labs"):
        return "vitals"
    is_list = previous.is_row or previous.text.endswith(":")
    if is_list and previous.section not in ("hpi", "vitals", *CONCLUSIONS) and not row.has("lab"):
        return previous.section
    return previous.section if previous.section in RESULTS[1:] and is_list else "labs"


def _sentence_section(
    segment: Segment,
    previous: Segment,
    has_examined: bool,
    sections: dict[str, re.Pattern[str]],
    cues: Cues,
) -> str:
    text = segment.text
    fits = {name: match for name, cue in sections.items() if (match := cue.search(text))}
    is_past = bool(cues["past_anywhere"].search(text) or cues["recent_past"].search(text))
    has_complaint = segment.has("symptom")
    for name in (*CONCLUSIONS, "family_history", "physical_exam"):
        if name not in fits or (name != "family_history" and is_past):
            continue
        gives_result = any(each in fits for each in RESULTS) and segment.has(*_SECTION_OF_KIND)
        if name in CONCLUSIONS and (gives_result or has_complaint or not has_examined):
            if has_examined or name == "plan" or has_complaint:
                continue
        if name == "family_history" and any(m.is_affirmed for m in segment.mentions):
            continue
        return name
    results = sorted((fits[name].start(), name) for name in RESULTS if name in fits)
    is_report = not is_past and (has_examined or not cues["past_tense"].search(text))
    if segment.has("vital") and not is_past and (not results or "vitals" in fits):
        is_numeric = any(m.kind == "vital" and m.value is not None for m in segment.mentions)
        if is_numeric and not has_complaint:
            return "physical_exam" if segment.has("sign") and _leads(segment, "sign") else "vitals"
    if results and is_report and (has_examined or results[0][0] < 30):
        return results[0][1]
    if "vitals" in fits and not is_past and fits["vitals"].start() < 30:
        return "vitals"
    if cues["refers_back"].search(text) and not previous.is_row:
        return previous.section
    for name in ("allergies", "ros", "psh", "pmh", "medications", "social_history"):
        if name in fits and (
            name in ("ros", "allergies")
            or not has_complaint
            or (fits[name].start() < 25
            and name == "pmh")
        ):
            return name
    if (
        has_examined
        and not is_past
        and not re.match(
            r"(?:He|She|The patient) (?:\w+ )?(?:reports|says|states|denies|admits|complains|mentions)",
            text,
        )
    ):
        measured = [m for m in segment.mentions if m.kind == "lab" and m.specimen != "body"]
        if measured and not segment.has("sign"):
            return "labs"
        if segment.mentions and all(m.kind == "social" for m in segment.mentions):
            return "social_history"
        if not segment.has("diagnosis", "procedure", time="past"):
            is_of_patient = segment.has("sign") or re.match(
                r"(?:He|She|His|Her|The patient)\b", text
            )
            return (
                previous.section
                if previous.section in RESULTS and not is_of_patient
                else "physical_exam"
            )
    return _history_section(segment, previous, has_complaint, cues)


def _leads(segment: Segment, kind: str) -> bool:
    return bool(segment.mentions) and segment.mentions[0].kind == kind


def _history_section(segment: Segment, previous: Segment, has_complaint: bool, cues: Cues) -> str:
    if (
        has_complaint
        or cues["recent_past"].search(segment.text)
        or cues["lately"].search(segment.text)
    ):
        return "hpi"
    own = [m for m in segment.mentions if m.is_affirmed]
    if segment.has("procedure", time="past") and not segment.has("sign", "symptom", time="past"):
        return "psh"
    if own and all(m.kind in ("diagnosis", "drug", "history", "procedure") for m in own):
        has_diagnosis = any(m.kind == "diagnosis" for m in own)
        if has_diagnosis and re.match(
            r"(?:He|She|The patient) (?:also )?(?:has|had|suffers|was diagnosed)\b(?! (?:been|had) \w+ing)",
            segment.text,
        ):
            return "pmh"
        if previous.section in ("pmh", "medications") and any(m.kind == "drug" for m in own):
            return previous.section
    if previous.section == "social_history" and all(m.kind == "social" for m in own):
        return "social_history"
    return "hpi"


def _dated(mention: Mention, segment: Segment, is_opening: bool, cues: Cues) -> Mention:
    """A disease listed in the history, or after "a man with", predates this illness."""
    if segment.section == "family_history" and mention.subject == "patient":
        return replace(mention, subject="family")
    if mention.kind not in ("diagnosis", "procedure") or mention.time == "past":
        return mention
    is_known = segment.section in BACKGROUND
    if mention.kind == "diagnosis" and segment.section == "hpi":
        is_known = bool(
            re.search(
                r"\b(?:his|her) $", segment.text[: mention.start - segment.start], re.IGNORECASE
            )
        )
    if is_opening and (known := cues.compile("@known_condition ").match(segment.text)):
        verb = cues["present_again"].search(segment.text)
        is_known = is_known or bool(
            verb and known.end() <= mention.start - segment.start < verb.start()
        )
    return replace(mention, time="past") if is_known else mention


def question_type(stem: str, cues: Cues) -> str:
    """What the answer is: the diagnosis, a later event, an earlier one, a cause or a treatment."""
    if cues["asks_diagnosis"].search(stem) and not cues["about_diagnosis"].search(stem):
        return "diagnosis"
    for name in ("future", "antecedent", "management", "cause"):
        if cues[f"asks_{name}"].search(stem):
            return name
    return "other"


def setting_of(segments: list[Segment], cues: Cues) -> str:
    """The complaint decides where the vignette names no place."""
    current = [each for each in segments if not each.is_earlier and each.section == "hpi"]
    for segment in (*current[:1], *segments[:1]):
        for name, cue in cues.starting_with("setting_").items():
            if cue.search(segment.text):
                return name
    vitals = [m for each in segments for m in each.mentions if m.kind == "vital" and m.is_affirmed]
    return "ed" if len({m.meaning_id for m in vitals if m.meaning_id}) >= 3 else "outpatient"
