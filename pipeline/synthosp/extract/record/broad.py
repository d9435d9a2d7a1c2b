"""Give a broad concept to a finding or an event that no other concept fits."""

import re
from collections.abc import Iterator
from typing import Any

from synthosp.extract.record.chunks import PHRASE, Chunk
from synthosp.extract.record.drafts import Draft, overlap
from synthosp.extract.record.searching import WordSearch
from synthosp.extract.sections import Segment
from synthosp.nlp.cues import Cues
from synthosp.nlp.reader import kind_of
from synthosp.schema.provenance import Mention
from synthosp.support.ids import text_id
from synthosp.terminology.ontology import Ontology

_OBSERVED = ("exam_finding", "study_finding", "result")
_FINDINGS = ("symptom", *_OBSERVED)
_DISEASES = ("condition", "procedure", "family_history")
_LIFE = ("social_history", "obstetric_history", "birth_history", "event")
_OWN = (*_FINDINGS, "condition", "procedure", *_LIFE)
# The families of cues that are tried last, in this order, each with the kinds of item that it fits.
_FAMILIES = {
    "tells_": _OWN,
    "images_": ("study_finding", "result"),
    "shows_": _OBSERVED,
}
# The families that are also sought within an item that has a concept, with the sections that they fit.
_STUDIES = ("labs", "imaging", "pathology", "other_studies")
_QUALIFY_IN = {
    "qualifies_": (),
    "images_": _STUDIES,
    "shows_": ("physical_exam", *_STUDIES),
    "history_of_": ("hpi", "pmh", "social_history"),
}
# In characters. More than this is a clause, and no longer the name of a finding.
_LONGEST = 70
_ABNORMAL_RESULT = "unexpected_test_result"
_ABNORMAL_IN = {
    "study_finding": "unexpected_study_finding",
    "exam_finding": "unexpected_exam_finding",
}


class _Family:
    """The cues whose names have one prefix. The rest of a name is a concept's id."""

    def __init__(self, cues: Cues, prefix: str) -> None:
        self._cues, self._prefix, self._names = cues, prefix, cues.family(prefix)
        every = "|".join(f"@{prefix}{name}" for name in self._names)
        self._every = cues.expand(rf"(?:{every})(?!\w)")
        self._any = cues.searcher(rf"(?<!\w)(?:{every})(?!\w)")

    def word_search(self) -> WordSearch:
        return WordSearch(self._every)

    def _each(self) -> Iterator[tuple[str, re.Pattern[str]]]:
        """They are compiled only as they are needed."""
        return ((name, self._cues[self._prefix + name]) for name in self._names)

    def first_in(self, words: str) -> str | None:
        """The first cue that is anywhere in the words."""
        if not self._any.search(words):
            return None
        return next(name for name, cue in self._each() if cue.search(words))

    def at(self, text: str, start: int) -> str | None:
        return next((name for name, cue in self._each() if cue.match(text, start)), None)


class BroadConcepts:
    def __init__(self, ontology: Ontology, cues: Cues) -> None:
        self._entries, self._cues = ontology.entries, cues
        prefixes = ("states_", "qualifies_", "well_", "affects_", "lacks_", "history_of_")
        self._families = {prefix: _Family(cues, prefix) for prefix in (*prefixes, *_FAMILIES)}
        self._stated = self._families["states_"].word_search()
        self._qualifiers = {each: self._families[each].word_search() for each in _QUALIFY_IN}
        self._told = {each: self._families[each].word_search() for each in ("lacks_", "tells_")}
        self._dangling = cues.compile(r"(?:\W+@dangling\b)*\W*$")
        self._modifiers = cues.compile(r"(?:(?<![\w'-])(?!@no_modifier\b)[\w-]+ ){0,2}$")

    def stated_in(self, segment: Segment, chunks: list[Chunk]) -> Iterator[tuple[Chunk, str]]:
        """Words that state a concept and that no mention holds: "resection", "worse at night"."""
        for at, until in self._stated.spans(segment.text):
            if holder := self._holder(segment, chunks, at, until):
                ends = (m.end for m in segment.mentions if m.end <= segment.start + at)
                before = segment.text[max([holder.start, *ends]) - segment.start : at]
                modifiers = self._modifiers.search(before)
                first = at - len(modifiers.group()) if modifiers else at
                yield from self._found("states_", segment, at, (first, until))
        for prefix, sections in _QUALIFY_IN.items():
            is_fitting = not sections or segment.section in sections
            for at, until in self._qualifiers[prefix].spans(segment.text) if is_fitting else ():
                holder = self._holder(segment, chunks, at, until)
                doubt = "not_so" if prefix == "history_of_" else "not_found"
                if holder and not (sections and self._has(doubt, holder.text)):
                    yield from self._found(prefix, segment, at, (at, until))
        for prefix, search in self._told.items():
            for at, until in search.spans(segment.text):
                holder = self._holder(segment, chunks, at, until)
                if holder and not self._has("not_found", self._before(segment, holder, at)):
                    end = self._end_of_phrase(segment, holder, until)
                    words = segment.text[at:end]
                    is_whole = words.count(" ") > 1 and self._dangling.sub("", words) == words
                    if is_whole and len(words) <= _LONGEST:
                        yield from self._found(prefix, segment, at, (at, end))
                    elif self._stands_alone(segment.text[at:until]):
                        yield from self._found(prefix, segment, at, (at, until))

    def _stands_alone(self, words: str) -> bool:
        """Whether a cue's own words will do, where the rest of the phrase is too long or cut off."""
        return " " in words and self._dangling.sub("", words) == words

    def _before(self, segment: Segment, holder: Chunk, at: int) -> str:
        return segment.text[holder.start - segment.start : at]

    def _end_of_phrase(self, segment: Segment, holder: Chunk, until: int) -> int:
        """That of the holder, less any words that lead on to something else."""
        rest = segment.text[until : holder.end - segment.start]
        return until + len(self._dangling.sub("", rest))

    def _holder(self, segment: Segment, chunks: list[Chunk], at: int, until: int) -> Chunk | None:
        """The chunk that the words are in, unless it is an opinion or a mention has them."""
        start, end = segment.start + at, segment.start + until
        if any(each.start < end and start < each.end for each in segment.mentions):
            return None
        holder = next((each for each in chunks if each.start <= start and end <= each.end), None)
        return None if not holder or self._cues["impression"].search(holder.text) else holder

    def _found(
        self, prefix: str, segment: Segment, at: int, span: tuple[int, int]
    ) -> Iterator[tuple[Chunk, str]]:
        concept_id = self._families[prefix].at(segment.text, at)
        if concept_id and concept_id in self._entries:
            start, end = (segment.start + each for each in span)
            yield Chunk(PHRASE, start, end, segment.text[slice(*span)]), concept_id

    def mention_of(self, question_id: str, segment: Segment, draft: Draft) -> Mention | None:
        """Only what is present gets one: "no bladder infection" does not deny every infection."""
        columns, chunk = draft.columns, draft.chunk
        if draft.mentions or chunk.role != PHRASE or columns.get("assertion") != "present":
            return None
        if len(chunk.text) > _LONGEST or any(
            overlap(each, chunk) == len(each.text) for each in segment.mentions
        ):
            return None
        is_out_of_range = columns["kind"] == "result" and self._is_out_of_range(segment, chunk)
        concept_id = _ABNORMAL_RESULT if is_out_of_range else self._concept(draft)
        if concept_id is None or concept_id not in self._entries:
            return None
        return self.mention(question_id, chunk, concept_id, columns)

    def mention(
        self, question_id: str, chunk: Chunk, concept_id: str, columns: dict[str, Any]
    ) -> Mention:
        return Mention(
            mention_id=text_id("m", question_id, chunk.start, chunk.end, concept_id),
            question_id=question_id,
            start=chunk.start,
            end=chunk.end,
            text=chunk.text,
            concept_id=concept_id,
            kind=kind_of(self._entries[concept_id]),
            subject=columns["subject"],
            time=columns["time"],
            side=columns.get("side"),
        )

    def _is_out_of_range(self, segment: Segment, chunk: Chunk) -> bool:
        """Whether the text's own normal range shows its value to be abnormal."""
        told = self._cues["value_and_range"].search(segment.text, chunk.start - segment.start)
        if not told or told.start() >= chunk.end - segment.start:
            return False
        return not float(told["low"] or 0) <= float(told["value"]) <= float(told["high"])

    def _concept(self, draft: Draft) -> str | None:
        columns, phrase = draft.columns, draft.chunk.text
        kind, event = columns["kind"], columns.get("event")
        if self._has("not_assessed", phrase):
            return None
        if event:
            return None if self._has("no_event", phrase) else f"{event}_event"
        if kind == "medication":
            is_drug = self._has("drug_name", phrase) or self._has("some_drug", phrase)
            is_taken = not self._has("not_so", phrase)
            return "drug_treatment" if is_drug and is_taken else None
        if kind in _OWN and (lacking := self._families["lacks_"].first_in(phrase)):
            return lacking
        is_well = kind in _OWN and not self._has("not_well", phrase)
        if is_well and (well := self._families["well_"].first_in(phrase)):
            return well
        if not self._has("reassuring", phrase) and (abnormal := self._abnormality(draft)):
            return abnormal
        is_history = kind in ("symptom", *_DISEASES, *_LIFE) and not self._has("not_so", phrase)
        return self._families["history_of_"].first_in(phrase) if is_history else None

    def _abnormality(self, draft: Draft) -> str | None:
        """What the words state, else the part that is abnormal, else the kind of abnormality."""
        columns, phrase = draft.columns, draft.chunk.text
        kind = columns["kind"]
        if kind in (*_FINDINGS, *_DISEASES) and (stated := self._stated.spans(phrase)):
            return self._families["states_"].at(phrase, stated[0][0])
        if kind == "result" and " " in phrase and self._has("abnormal_result", phrase):
            return _ABNORMAL_RESULT
        is_abnormal = self._has("plainly_abnormal", phrase)
        is_telling = (
            draft.is_complaint if kind == "symptom" else self._has("looks_abnormal", phrase)
        )
        if kind in _FINDINGS and (is_abnormal or is_telling) and not self._has("bare_part", phrase):
            # A complaint must name the part itself: the site of "found him lying" is a guess.
            beside = (
                (columns.get("topic"), columns.get("site"))
                if is_abnormal or kind != "symptom"
                else ()
            )
            for words in filter(None, (phrase, *beside)):
                if part := self._families["affects_"].first_in(words):
                    return part
        if self._has("not_found", phrase):
            return None
        for prefix, kinds in _FAMILIES.items():
            if kind in kinds and (told := self._families[prefix].first_in(phrase)):
                return told
        if kind == "study_finding" and self._has("abnormal_in_study", phrase):
            return _ABNORMAL_IN[kind]
        # A lone "increased" is a scrap of some other finding.
        return _ABNORMAL_IN.get(kind) if is_abnormal and " " in phrase else None

    def _has(self, cue: str, phrase: str) -> re.Match[str] | None:
        return self._cues[cue].search(phrase)
