"""Reword a vignette's sentences as passages of a chart, keeping each mention's span."""

import re
from dataclasses import dataclass, field

from synthosp.cases.layout import BACKGROUND, CONCLUSIONS, STEM, Segment
from synthosp.cases.wording import Wording, tidy
from synthosp.schema.packs import Entry
from synthosp.schema.provenance import Mention, Passage
from synthosp.support.tracked import Tracked
from synthosp.terminology.ontology import Ontology
from synthosp.terminology.words import word_keys

LONGEST_COMPLAINT = 110  # characters
_LEAD_IN = re.compile(
    r",? (?:and |which |with )?(?:the |his |her )?(?:\w+ )?(?:results? |findings? )?(?:is |are |were |was )?"
    r"(?:as )?(?:shown|seen|given|listed|presented|follows|below|(?:shows?|reveals?) the following)\b[\w ]*[:.]?$"
    r"|,? (?:and |which )?(?:shows?|reveals?|(?:is |are )?(?:notable|significant) for)(?: the following[\w ]*)?:$"
)


@dataclass
class Charting:
    passages: list[Passage] = field(default_factory=list)
    points_to_picture: bool = False
    # Why the vignette cannot become a note, if it cannot.
    fault: str | None = None


class PassageWriter:
    def __init__(self, ontology: Ontology, wording: Wording) -> None:
        self._ontology, self._wording, self._cues = ontology, wording, wording.cues

    def write(self, question_id: str, text: str, segments: list[Segment]) -> Charting:
        charting = Charting()
        told = [each for each in segments if each.section != STEM]
        charting.points_to_picture = any(self._cues["picture"].search(s.text) for s in segments)
        for index, segment in enumerate(told):
            sentence = Tracked.of(text, segment.start, segment.end)
            leads_table = index + 1 < len(told) and told[index + 1].is_row and not segment.is_row
            form, worded = self._word(sentence, segment, index == 0, leads_table)
            if form == "fault":
                charting.fault = f"exam wording that cannot be reworded: {segment.text[:80]}"
                form = "dropped"
            section = "hpi" if segment.is_earlier else segment.section
            if form == "measurements":
                section = (
                    "vitals"
                    if all(m.specimen in (None, "body") for m in segment.mentions)
                    and segment.has("vital")
                    else section
                )
            if index == 0 and form == "prose":
                complaint = self._complaint(worded, told)
                charting.passages.append(
                    _passage(question_id, segment, "chief_complaint", "prose", complaint, told)
                )
            charting.passages.append(
                _passage(question_id, segment, section, form, worded, [segment])
            )
        if not charting.passages or charting.passages[0].section_type != "chief_complaint":
            charting.fault = charting.fault or "no opening sentence"
        return charting

    def _word(
        self, sentence: Tracked, segment: Segment, is_opening: bool, leads_table: bool
    ) -> tuple[str, Tracked]:
        """The passage's form and text. A dropped one's text is the reason."""
        cues = self._cues
        if (
            segment.section in ("vitals", "labs", "physical_exam")
            and not segment.is_earlier
            and self._only_measures(segment)
        ):
            return "measurements", sentence
        if (
            segment.is_row
            and not cues["exam_wording"].search(segment.text)
            and not self._is_filler(segment.text)
        ):
            return "row", sentence
        has_picture = bool(cues["picture"].search(segment.text))
        worded = self._wording.reword(sentence, is_opening=is_opening)
        if leads_table or worded.text.endswith(":"):
            worded = tidy(worded.sub(_LEAD_IN, "")).strip(":. ")
            is_heading = len(worded.text.split()) <= 7 and not re.search(
                r"\b(?:is|are|was|were)\b", worded.text
            )
            if self._is_filler(worded.text) and not segment.is_earlier:
                return (
                    ("row", worded)
                    if segment.is_row and worded.text.lower() in ("serum", "blood")
                    else ("dropped", Tracked.new("leads into a table"))
                )
            worded += Tracked.new(":" if is_heading else ".")
        findings = [m for m in segment.mentions if self._is_finding(m)]
        if cues["exam_wording"].search(worded.text) or re.search(r'\?(?!")', worded.text):
            if (
                re.search(r'"[^"]*\byour?\b[^"]*"', worded.text)
                or is_opening
                or any(m.is_key for m in findings)
            ):
                return "fault", Tracked.new("exam wording")
            return "dropped", Tracked.new("points to a picture" if has_picture else "exam wording")
        if has_picture and not findings and not is_opening and len(worded.text.split()) < 14:
            return "dropped", Tracked.new("points to a picture")
        if (
            (segment.section in CONCLUSIONS or not findings)
            and not is_opening
            and cues["teaser"].search(worded.text)
        ):
            return "dropped", Tracked.new("hints at the answer")
        if segment.is_earlier and segment.section not in BACKGROUND:
            worded = self._wording.in_past_tense(worded)
        if not re.search(r'[.!?:]"?\)?$', worded.text):
            worded += Tracked.new(".")
        return "prose", worded

    def _is_finding(self, mention: Mention) -> bool:
        return self._ontology.entries[mention.concept_id].kind != "procedure"

    def _is_filler(self, text: str) -> bool:
        return not re.search(r"\w", self._cues["filler"].sub("", text))

    def _only_measures(self, segment: Segment) -> bool:
        """Whether a line of values would say all that the sentence does."""
        measured = [m for m in segment.mentions if m.result and m.value is not None]
        if not measured or any(m.subject != "patient" or m.time != "current" for m in measured):
            return False
        rest = list(segment.text)
        for mention in measured:
            if (
                self._cues["circumstance"].search(mention.text)
                or len(re.findall(r"\d[\d.,]* ?[-–] ?\d", mention.text)) > 1
            ):
                return False
            rest[mention.start - segment.start : mention.end - segment.start] = " " * len(
                mention.text
            )
        left = self._cues["oxygen_source"].sub("", "".join(rest))
        specimens = {m.specimen for m in measured}
        for specimen in specimens - {"body"}:
            left = self._cues[f"specimen_{specimen}"].sub("", left)
        return self._is_filler(left)

    def _complaint(self, opening: Tracked, told: list[Segment]) -> Tracked:
        """The opening's own words, else the first symptoms, else the kind of visit."""
        own_words = None if told[0].is_earlier else self._stated_complaint(opening)
        if own_words and (
            self._cues["visit_purpose"].search(own_words.text)
            or any(own_words.find(m.start, m.end) for m in told[0].mentions)
        ):
            return own_words
        for kinds in (("symptom",), ("sign", "diagnosis")):
            for segment in (each for each in told if each.section == "hpi" and not each.is_earlier):
                names = [
                    entry.name
                    for m in segment.mentions
                    if m.kind in kinds and m.is_affirmed and m.time == "current"
                    if is_plainly_named(m, entry := self._ontology.entries[m.concept_id])
                ]
                if names and not own_words:
                    return Tracked.new(", ".join(list(dict.fromkeys(names))[:3])).capitalized()
        return own_words or Tracked.new(self._wording.unspecified_complaint)

    def _stated_complaint(self, opening: Tracked) -> Tracked | None:
        if not (lead := self._cues.compile("@complaint").search(opening.text)):
            return None
        rest = opening[lead.end() :]
        if end := self._cues.compile("@complaint_end").search(rest.text):
            rest = rest[: end.start()]
        rest = rest.strip(" ,.")
        is_whole = (
            not self._cues.compile("@no_complaint").search(rest.text)
            and rest.text.count('"') % 2 == 0
        )
        return rest.capitalized() if is_whole and 2 < len(rest.text) <= LONGEST_COMPLAINT else None


def is_plainly_named(mention: Mention, entry: Entry) -> bool:
    """Whether the concept's name can stand for the words. A loose pattern's name may say more."""
    name, words = set(word_keys(entry.name)), set(word_keys(mention.text))
    return name <= words or (len(name) == 1 and len(words) <= 4 and bool(entry.snomed))


def _passage(
    question_id: str,
    source: Segment,
    section: str,
    form: str,
    worded: Tracked,
    holders: list[Segment],
) -> Passage:
    found = [(m.mention_id, worded.find(m.start, m.end)) for each in holders for m in each.mentions]
    kept = [(mention_id, *span) for mention_id, span in found if span]
    mention_ids, starts, ends = zip(*kept, strict=True) if kept else ((), (), ())
    return Passage(
        question_id, source.start, source.end, section, form, worded.text, mention_ids, starts, ends
    )
