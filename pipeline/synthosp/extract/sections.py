"""Decide which section of a chart a sentence or a table's row belongs to."""

import re
from dataclasses import dataclass

from synthosp.extract.time_spans import TimeSpan
from synthosp.nlp.context import SentenceContext
from synthosp.nlp.cues import Cues
from synthosp.schema.chart import CONCLUSIONS
from synthosp.schema.provenance import Mention

STEM = "stem"
RESULTS = ("labs", "imaging", "pathology", "other_studies")
OBJECTIVE = ("vitals", "physical_exam", *RESULTS)
BACKGROUND = ("pmh", "psh", "medications", "allergies", "family_history", "social_history")
_FINDING_KINDS = ("lab", "imaging", "pathology", "study", "vital", "sign")
# A cue within this many characters of the start is what the sentence is about.
_LEADING = 30
# So many values in one sentence make it a report of results.
_PANEL = 3
# Where each section's cue stands in the sentence.
Fits = dict[str, int]


@dataclass
class Segment:
    """A sentence, or a row of a flattened table."""

    start: int
    end: int
    text: str
    mentions: list[Mention]
    clues: list[Mention]
    context: SentenceContext
    time_spans: list[TimeSpan]
    section: str = "hpi"
    is_row: bool = False
    days_later: float | None = None

    def has(self, *kinds: str, time: str = "current") -> bool:
        return any(m.kind in kinds and m.is_affirmed and m.time == time for m in self.mentions)


class Sectioner:
    def __init__(self, cues: Cues) -> None:
        self._cues, self._sections = cues, cues.sought_family("section_")

    def section(self, segment: Segment, previous: Segment, has_examined: bool) -> str:
        if segment.is_row:
            return _row_section(segment, previous)
        cues, text = self._cues, segment.text
        fits = {name: match.start() for name, match in self._sections.first_matches(text)}
        is_past = bool(cues["past_anywhere"].search(text) or cues["recent_past"].search(text))
        if "family_history" in fits and not any(m.is_affirmed for m in segment.mentions):
            return self._of_relatives(segment, previous)
        if section := self._measured_earlier(segment):
            return section
        if cues["manoeuvre"].search(text):
            fits.pop("plan", None)
        if not is_past and (
            section := _conclusion(segment, fits, has_examined)
            or self._objective(segment, fits, has_examined)
        ):
            return section
        if cues["refers_back"].search(text) and not previous.is_row:
            return previous.section
        if section := _named_history(segment, fits):
            is_complaint = section == "social_history" and cues["about_complaint"].search(text)
            return "hpi" if is_complaint else section
        is_told = cues["patient_speaks"].match(text) or (
            cues["history_again"].match(text) and not segment.has("sign", "lab")
        )
        if has_examined and not is_past and not is_told:
            return _after_examination(segment, previous)
        return self._unnamed_history(segment, previous)

    def _measured_earlier(self, segment: Segment) -> str | None:
        if not any(m.kind == "vital" for m in segment.mentions):
            return None
        if self._cues["measured_at_birth"].search(segment.text):
            return "pmh"
        return "hpi" if self._cues["measured_before"].search(segment.text) else None

    def _of_relatives(self, segment: Segment, previous: Segment) -> str:
        if "family" in segment.text.lower():
            return "family_history"
        if self._cues["obstetric_history"].search(segment.text):
            return "pmh"
        if self._cues["relative_takes_part"].search(segment.text) and not segment.mentions:
            return previous.section if previous.section in CONCLUSIONS else "hpi"
        return "family_history"

    def _objective(self, segment: Segment, fits: Fits, has_examined: bool) -> str | None:
        if "physical_exam" in fits:
            return "physical_exam"
        is_report = has_examined or not self._cues["past_tense"].search(segment.text)
        at, result = min(
            ((fits[name], name) for name in RESULTS if name in fits), default=(0, None)
        )
        measured = [m for m in segment.mentions if m.kind == "vital" and m.value is not None]
        is_leading = measured and measured[0].start - segment.start < 2 * _LEADING
        if (
            is_leading
            and segment.has("vital")
            and not segment.has("symptom")
            and (not result or "vitals" in fits)
        ):
            return "physical_exam" if segment.mentions[0].kind == "sign" else "vitals"
        values = [m for m in segment.mentions if m.value is not None and m.time == "current"]
        is_plain = (
            at < _LEADING or len(values) >= _PANEL or self._cues["tested"].search(segment.text)
        )
        if result and is_report and (has_examined or is_plain):
            return result
        if is_report and self._cues["test_outcome"].match(segment.text):
            is_of_specimen = segment.has("lab") or self._cues["of_specimen"].search(segment.text)
            return "labs" if is_of_specimen else "physical_exam"
        if len(measured) > _PANEL and not segment.has("symptom"):
            return "vitals"
        return "vitals" if fits.get("vitals", _LEADING) < _LEADING else None

    def _unnamed_history(self, segment: Segment, previous: Segment) -> str:
        cues, text = self._cues, segment.text
        if (
            segment.has("symptom")
            or cues["recent_past"].search(text)
            or cues["lately"].search(text)
        ):
            return "hpi"
        if segment.has("procedure", time="past") and not segment.has(
            "sign", "symptom", time="past"
        ):
            return "psh"
        kinds = {m.kind for m in segment.mentions if m.is_affirmed}
        if kinds <= {"diagnosis", "drug", "history", "procedure"}:
            if "diagnosis" in kinds and cues["has_condition"].match(text):
                return "pmh"
            if "drug" in kinds and previous.section in ("pmh", "medications"):
                return previous.section
        is_of_illness = cues["about_complaint"].search(text) or any(
            m.kind == "symptom" for m in segment.mentions
        )
        if previous.section != "social_history" or is_of_illness or not kinds <= {"social"}:
            return "hpi"
        return "pmh" if re.search(r"\bno history of .*disease", text) else previous.section


def _row_section(row: Segment, previous: Segment) -> str:
    if row.has("vital") and not (previous.is_row and previous.section == "labs"):
        return "vitals"
    is_list = previous.is_row or previous.text.endswith(":")
    if is_list and previous.section not in ("hpi", "vitals", *CONCLUSIONS) and not row.has("lab"):
        return previous.section
    return previous.section if previous.section in RESULTS[1:] and is_list else "labs"


def _conclusion(segment: Segment, fits: Fits, has_examined: bool) -> str | None:
    """A sentence that also gives a finding stays with the findings, where no task hides it."""
    gives_result = any(each in fits for each in RESULTS) and segment.has(*_FINDING_KINDS)
    if segment.has("symptom") or (gives_result and has_examined):
        return None
    if "assessment" in fits:
        return "assessment"
    return "plan" if "plan" in fits and has_examined else None


def _named_history(segment: Segment, fits: Fits) -> str | None:
    for name in ("allergies", "ros"):
        if name in fits:
            return name
    for name in ("psh", "pmh"):
        if name in fits and fits[name] < (_LEADING if segment.has("symptom") else 2 * _LEADING):
            return name
    if segment.has("symptom"):
        return None
    if "medications" in fits and (segment.has("drug") or "medic" in segment.text):
        return "medications"
    if "social_history" in fits:
        lists_diseases = sum(m.kind == "diagnosis" for m in segment.mentions) > 1
        return "pmh" if lists_diseases else "social_history"
    return None


def _after_examination(segment: Segment, previous: Segment) -> str:
    if any(m.kind == "lab" and m.specimen != "body" for m in segment.mentions) and not segment.has(
        "sign"
    ):
        return "labs"
    if segment.mentions and all(m.kind == "social" for m in segment.mentions):
        return "social_history"
    lists_diseases = (
        len(segment.mentions) > 2
        and all(m.kind == "diagnosis" for m in segment.mentions)
        and re.match(r"(?:He|She|The patient) has ", segment.text)
    )
    if lists_diseases or segment.has("diagnosis", "procedure", time="past"):
        return "pmh"
    is_of_patient = segment.has("sign") or re.match(
        r"(?:He|She|His|Her|The patient)\b", segment.text
    )
    follows_on = previous.section in CONCLUSIONS and not segment.has(*_FINDING_KINDS, "symptom")
    return (
        previous.section
        if follows_on or (previous.section in RESULTS and not is_of_patient)
        else "physical_exam"
    )
