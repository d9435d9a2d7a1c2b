"""Reword a vignette's sentences as passages of a chart, keeping each mention's span."""

import re
from dataclasses import dataclass, field

from synthosp.extract.rewording.chartable import stray_pronoun, why_not_one_visit
from synthosp.extract.rewording.complaints import chief_complaint
from synthosp.extract.rewording.wording import QUOTATION, Wording, rewritten
from synthosp.extract.sections import RESULTS, STEM, Segment
from synthosp.schema.chart import CONCLUSIONS, SECTION_TYPES
from synthosp.schema.provenance import Passage
from synthosp.support.tracked import Tracked
from synthosp.terminology.ontology import Ontology

# A sentence of no more words than this, and with no finding, only introduces something.
_INTRODUCTION_WORDS = 14
_BULLET = re.compile(r"^[-*•] ")
_HINT = "hints at the answer"
_PICTURE = "points to a picture"
_NARRATOR = "tells only of the examiner"


class _UnchartableError(Exception):
    """The vignette cannot be told as one visit without losing or garbling something."""


@dataclass
class Charting:
    passages: list[Passage] = field(default_factory=list)
    points_to_picture: bool = False
    # Why the vignette cannot become a note, if it cannot.
    fault: str | None = None


class PassageWriter:
    def __init__(self, ontology: Ontology, wording: Wording) -> None:
        self._ontology, self._wording, self._cues = ontology, wording, wording.cues

    def write(
        self, question_id: str, text: str, segments: list[Segment], sex: str | None
    ) -> Charting:
        charting = Charting(
            points_to_picture=any(self._cues["picture"].search(s.text) for s in segments)
        )
        told = [each for each in segments if each.section != STEM]
        try:
            if fault := why_not_one_visit(told, self._cues):
                raise _UnchartableError(fault)
            for segment, after in zip(told, [*told[1:], None], strict=True):
                sentence = Tracked.of(text, segment.start, segment.end)
                form, worded = self._word(sentence, segment, after, is_opening=segment is told[0])
                if self._goes_on_hinting(segment, charting.passages):
                    form, worded = "dropped", Tracked.new(_HINT)
                home = (
                    "vitals"
                    if form == "measurements" and segment.has("vital") and not segment.is_row
                    else segment.home
                )
                if form == "prose" and worded.text.endswith(":") and segment is not told[0]:
                    home, form, worded = self._place_lead_in(worded, segment, after)
                if segment is told[0]:
                    if self._cues["examiner_opening"].search(worded.text):
                        raise _UnchartableError("it is told from the examiner's side")
                    self._check_is_whole(worded, segment)
                    complaint = chief_complaint(worded, told, self._ontology, self._wording)
                    charting.passages.append(
                        _passage(question_id, segment, "chief_complaint", form, complaint)
                    )
                elif form == "prose":
                    home = self._after_its_antecedent(segment, home, charting.passages[-1])
                    worded = self._in_context(worded, home, charting.passages)
                    if reason := self._why_unfit(worded, segment, after, charting.passages[-1]):
                        form, worded = "dropped", Tracked.new(reason)
                charting.passages.append(_passage(question_id, segment, home, form, worded))
            if sex and (stray := stray_pronoun(charting.passages, sex, self._cues)):
                raise _UnchartableError(f"a pronoun stands for nobody: {stray[:80]}")
        except _UnchartableError as error:
            charting.fault = str(error)
        return charting

    def _after_its_antecedent(self, segment: Segment, home: str, last: Passage) -> str:
        """A sentence that carries on from the one before is never printed ahead of it."""
        if last.form == "dropped" or SECTION_TYPES.index(home) >= SECTION_TYPES.index(
            last.section_type
        ):
            return home
        is_concluded = last.section_type in CONCLUSIONS
        carries_on = self._cues["carries_on"].search(segment.text) or (
            is_concluded and self._cues["responds"].search(segment.text)
        )
        if not carries_on or not (is_concluded or {home, last.section_type} <= set(RESULTS)):
            return home
        # A task hides the conclusions, and must not hide the evidence with them.
        if is_concluded and any(m.is_key for m in segment.mentions):
            raise _UnchartableError(f"a key finding follows the treatment: {segment.text[:80]}")
        return last.section_type

    def _check_is_whole(self, worded: Tracked, segment: Segment) -> None:
        if self._cues["garbled"].search(QUOTATION.sub('""', worded.text)):
            raise _UnchartableError(f"a sentence is garbled: {segment.text[:80]}")

    def _why_unfit(
        self, worded: Tracked, segment: Segment, after: Segment | None, last: Passage
    ) -> str | None:
        """Why the finished sentence is dropped. If something would be lost, the vignette goes."""
        cues, text = self._cues, QUOTATION.sub('""', worded.text)
        self._check_is_whole(worded, segment)
        follows_hint = (last.form, last.text) == ("dropped", _HINT)
        if follows_hint and any(
            cues[each].search(segment.text) for each in ("responds", "carries_on")
        ):
            raise _UnchartableError(f"a sentence leans on a hint: {segment.text[:80]}")
        if (last.form, last.text) == ("dropped", _PICTURE) and cues["the_others"].match(text):
            raise _UnchartableError(f"a sentence leans on a picture: {segment.text[:80]}")
        if not cues["narrated"].search(text):
            return None
        if after or any(m.is_key or (m.is_affirmed and m.kind == "drug") for m in segment.mentions):
            raise _UnchartableError(f"it is told by a narrator: {segment.text[:80]}")
        return _NARRATOR

    def _in_context(self, worded: Tracked, home: str, written: list[Passage]) -> Tracked:
        """In the writer's own voice, and leaning on no sentence that the reader will not see."""
        last, rules = written[-1], list(self._wording.voice)
        is_first = not any(p.section_type == home and p.form != "dropped" for p in written)
        if is_first or last.form == "dropped":
            rules += self._wording.standing_alone
        if last.section_type != home or last.form == "dropped":
            rules += self._wording.parted
        if (last.form, last.text) == ("dropped", _PICTURE):
            rules += self._wording.after_picture
        return rewritten(worded, rules)

    def _without_hint(self, worded: Tracked, segment: Segment, after: Segment | None) -> Tracked:
        """The clinical part of a hint, if that can stand alone and has every key finding."""
        if not self._is_hint(worded.text, segment, after):
            return worded
        cut = rewritten(worded, self._wording.hint_cuts)
        is_whole = all(cut.find(m.start, m.end) for m in segment.mentions if m.is_key)
        return cut if is_whole and not self._is_hint(cut.text, segment, after) else worded

    def _goes_on_hinting(self, segment: Segment, written: list[Passage]) -> bool:
        """Whether it only says more of the remedy in a hint that was just dropped."""
        return bool(
            written
            and (written[-1].form, written[-1].text) == ("dropped", _HINT)
            and self._cues["same_remedy"].search(segment.text)
            and not any(m.is_key for m in segment.mentions)
        )

    def _place_lead_in(
        self, worded: Tracked, segment: Segment, after: Segment | None
    ) -> tuple[str, str, Tracked]:
        """A lead-in's section, form and text, such that it is not parted from its table."""
        # What it led into was a picture, and the story has moved on to the treatment.
        if after and after.section == "plan" and worded.text.endswith("as follows:"):
            return segment.home, "dropped", Tracked.new(_PICTURE)
        if after and after.home == segment.home:
            return segment.home, "prose", worded
        clause = self._cues.compile("@lead_in_clause").search(worded.text)
        if clause and self._cues["finite_verb"].search(worded.text[: clause.start()]):
            return segment.home, "prose", worded[: clause.start()] + Tracked.new(".")
        if after:
            return after.home, "prose", worded
        if segment.mentions:
            return segment.home, "prose", worded.strip(":") + Tracked.new(".")
        return segment.home, "dropped", Tracked.new("leads into a table")

    def _word(
        self, sentence: Tracked, segment: Segment, after: Segment | None, *, is_opening: bool
    ) -> tuple[str, Tracked]:
        """The passage's form and text. A dropped one's text is the reason."""
        cues = self._cues
        if segment.home in ("vitals", "labs", "physical_exam") and self._only_measures(segment):
            return "measurements", sentence
        if segment.is_row and not segment.mentions and cues["idle_row"].fullmatch(segment.text):
            return "dropped", Tracked.new("exam wording")
        if segment.is_row and not cues["exam_wording"].search(segment.text):
            if cues["specimen_blood"].fullmatch(segment.text.rstrip(":")) or not self._is_filler(
                segment.text
            ):
                return "row", sentence.sub(_BULLET, "")
            return "dropped", Tracked.new("leads into a table")
        worded = self._wording.reword(sentence, is_opening=is_opening)
        worded = self._without_hint(worded, segment, after)
        if reason := self._why_dropped(worded, segment, after, is_opening=is_opening):
            return "dropped", Tracked.new(reason)
        return "prose", worded if re.search(
            r"[.!?:][\"')]*$", worded.text
        ) else worded + Tracked.new(".")

    def _why_dropped(
        self, worded: Tracked, segment: Segment, after: Segment | None, *, is_opening: bool
    ) -> str | None:
        cues = self._cues
        findings = [
            m for m in segment.mentions if self._ontology.entries[m.concept_id].kind != "procedure"
        ]
        is_needed = is_opening or any(m.is_key for m in findings)
        is_introduction = (
            not findings and not is_opening and len(worded.text.split()) <= _INTRODUCTION_WORDS
        )
        has_picture = bool(cues["picture"].search(segment.text))
        if (
            after
            and after.is_row
            and is_introduction
            and segment.section == "labs"
            and not segment.mentions
            and not cues["sampled"].search(segment.text)
        ):
            return "leads into a table"
        if not is_opening and cues["caption"].fullmatch(segment.text) and has_picture:
            return _PICTURE
        is_dangling = has_picture and cues["picture_remnant"].search(worded.text)
        unquoted = QUOTATION.sub('""', worded.text)
        if is_dangling or cues["exam_wording"].search(unquoted) or re.search(r'\?(?!")', unquoted):
            if (
                is_needed
                or any(m.is_affirmed for m in findings)
                or not (has_picture or segment.is_row or self._is_hint(unquoted, segment, after))
                or (after and cues["refers_back"].search(after.text))
            ):
                raise _UnchartableError(
                    f"exam wording that cannot be reworded: {segment.text[:80]}"
                )
            return _PICTURE if has_picture else "exam wording"
        if has_picture and is_introduction and cues["no_result"].search(worded.text):
            return _PICTURE
        if is_needed and cues["riddle"].search(unquoted):
            raise _UnchartableError(f"a key finding is told as a riddle: {segment.text[:80]}")
        return _HINT if not is_needed and self._is_hint(unquoted, segment, after) else None

    def _is_hint(self, text: str, segment: Segment, after: Segment | None) -> bool:
        """Earlier in the story, a drug that goes unnamed may be the patient's own vagueness."""
        if self._cues["riddle"].search(text):
            return True
        if not after and not segment.mentions and self._cues["leading_question"].search(text):
            return True
        is_late = segment.section in CONCLUSIONS or segment.section in RESULTS or not after
        if is_late and self._cues["teaser"].search(text):
            return True
        has_finding = segment.has(
            "symptom", "sign", "vital", "lab", "imaging", "pathology", "study"
        )
        return not has_finding and bool(self._cues["lecture"].search(text))

    def _is_filler(self, text: str) -> bool:
        return not re.search(r"\w", self._cues["filler"].sub("", text))

    def _only_measures(self, segment: Segment) -> bool:
        """Whether a line of values would say all that the sentence does."""
        measured = [m for m in segment.mentions if m.value is not None]
        if not measured or any(m.subject != "patient" or m.time != "current" for m in measured):
            return False
        if len({m.kind for m in measured}) > 1:
            return False
        rest = list(segment.text)
        for mention in measured:
            if self._cues["circumstance"].search(mention.text):
                return False
            rest[mention.start - segment.start : mention.end - segment.start] = " " * len(
                mention.text
            )
        left = self._cues["oxygen_source"].sub("", "".join(rest))
        for specimen in sorted({m.specimen or "body" for m in measured} - {"body"}):
            left = self._cues[f"specimen_{specimen}"].sub("", left)
        return self._is_filler(left)


def _passage(
    question_id: str, source: Segment, section: str, form: str, worded: Tracked
) -> Passage:
    found = [(m.mention_id, worded.find(m.start, m.end)) for m in source.mentions]
    kept = [(mention_id, *span) for mention_id, span in found if span]
    mention_ids, starts, ends = zip(*kept, strict=True) if kept else ((), (), ())
    return Passage(
        question_id, source.start, source.end, section, form, worded.text, mention_ids, starts, ends
    )
