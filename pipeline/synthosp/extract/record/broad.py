"""Give a broad concept to a finding or an event that no other concept fits."""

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

_FINDINGS = ("symptom", "exam_finding", "study_finding", "result")
_HISTORY = ("condition", "procedure", "family_history")
_ABNORMAL_RESULT = "unexpected_test_result"
_ABNORMAL_IN = {
    "study_finding": "unexpected_study_finding",
    "exam_finding": "unexpected_exam_finding",
}


class BroadConcepts:
    def __init__(self, ontology: Ontology, cues: Cues) -> None:
        self._entries, self._cues = ontology.entries, cues
        self._stating, self._affecting = (
            cues.starting_with("states_"),
            cues.starting_with("affects_"),
        )
        self._telling = cues.starting_with("tells_")
        any_stated = "|".join(f"@states_{name}" for name in self._stating)
        self._any_stated = WordSearch(cues.expand(rf"(?:{any_stated})\b"))
        self._modifiers = cues.compile(r"(?:(?<![\w'-])(?!@no_modifier\b)[\w-]+ ){0,2}$")

    def stated_in(self, segment: Segment, chunks: list[Chunk]) -> Iterator[tuple[Chunk, str]]:
        """Words such as "resection" that no mention holds, each with its modifiers and concept."""
        for at, until in self._any_stated.spans(segment.text):
            start, end = segment.start + at, segment.start + until
            around = (e for e in chunks if e.start <= start and end <= e.end)
            holder = next((e for e in around if e.role in (PHRASE, "circumstance")), None)
            is_sure = holder and not self._cues["impression"].search(holder.text)
            if (
                holder
                and is_sure
                and not any(m.start < end and start < m.end for m in segment.mentions)
            ):
                first = max([holder.start, *(m.end for m in segment.mentions if m.end <= start)])
                before = segment.text[first - segment.start : at]
                modifiers = self._modifiers.search(before)
                start -= len(modifiers.group()) if modifiers else 0
                words = segment.text[start - segment.start : until]
                concept_id = self._stated(segment.text[at:])
                if concept_id and concept_id in self._entries:
                    yield Chunk(PHRASE, start, end, words), concept_id

    def _stated(self, words: str) -> str | None:
        """The concept that the first of the words to state one states."""
        first = self._any_stated.spans(words)
        fitting = (n for n, cue in self._stating.items() if first and cue.match(words, first[0][0]))
        return next(fitting, None)

    def mention_of(self, question_id: str, segment: Segment, draft: Draft) -> Mention | None:
        """Only what is present gets one: "no bladder infection" does not deny every infection."""
        columns, chunk = draft.columns, draft.chunk
        if draft.mentions or chunk.role != PHRASE or columns.get("assertion") != "present":
            return None
        if any(overlap(each, chunk) == len(each.text) for each in segment.mentions):
            return None
        concept_id = self._concept(draft) or self._last_resort(draft.columns["kind"], chunk.text)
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

    def _concept(self, draft: Draft) -> str | None:
        columns, phrase = draft.columns, draft.chunk.text
        if event := columns.get("event"):
            return f"{event}_event"
        kind = columns["kind"]
        if kind not in (*_FINDINGS, *_HISTORY) or self._cues["reassuring"].search(phrase):
            return None
        if stated := self._stated(phrase):
            return stated
        if kind == "result" and self._cues["abnormal_result"].search(phrase):
            return _ABNORMAL_RESULT
        is_complaint = kind == "symptom" and draft.is_complaint
        if kind in _FINDINGS and (is_complaint or self._cues["plainly_abnormal"].search(phrase)):
            for words in filter(None, (phrase, columns.get("topic"), columns.get("site"))):
                for name, cue in self._affecting.items():
                    if cue.search(words):
                        return name
        return None

    def _last_resort(self, kind: str, phrase: str) -> str | None:
        """By the kind of item and a family of words, where no part of the body is named."""
        cues = self._cues
        if kind == "family_history" or cues["reassuring"].search(phrase):
            return None
        if cues["not_found"].search(phrase):
            return None
        if kind == "medication":
            return "drug_treatment" if cues["drug_name"].search(phrase) else None
        if kind in (*_FINDINGS, *_HISTORY, "social_history"):
            for name, cue in self._telling.items():
                if cue.search(phrase):
                    return name
        if kind == "study_finding" and cues["abnormal_in_study"].search(phrase):
            return _ABNORMAL_IN[kind]
        # A lone "increased" is a scrap of some other finding.
        if kind in _ABNORMAL_IN and " " in phrase and cues["plainly_abnormal"].search(phrase):
            return _ABNORMAL_IN[kind]
        return None
