"""The mentions engine: one reader for source questions, rendered notes and summaries."""

import re
from collections import defaultdict
from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import Any

from synthosp.nlp.context import CueFinder, SentenceContext
from synthosp.nlp.cues import Cues
from synthosp.nlp.document import Pipeline
from synthosp.nlp.measurements import Measurement, MeasurementReader, SentenceScope
from synthosp.nlp.vocabulary import Vocabulary
from synthosp.schema.packs import Diagnosis, Entry, Finding, Lab, Procedure
from synthosp.schema.provenance import Mention
from synthosp.support.ids import text_id
from synthosp.terminology.lexicon import Match, longest
from synthosp.terminology.ontology import Ontology
from synthosp.terminology.words import Word, split_words

INFANT_AGE = 2.0
_SIDELESS = ("drug", "lab", "vital", "social")
# What a pattern's gap may not jump over.
_CLAUSE_BREAK = re.compile(
    r";|, (?:and|but|with)\b|\b(?:but|however|while|whereas|although|denies|without|no)\b"
    r"|\band (?:he|she|his|her|the|there|an?|has|is)\b"
)


@dataclass(frozen=True)
class Reading:
    sentences: list[tuple[int, int]]
    mentions: list[Mention]
    # Words that point to a concept without stating it. They never become facts or codes.
    clues: list[Mention] = field(default_factory=list)
    # By the start of each sentence. It reads words that no concept matches in the same way.
    contexts: dict[int, SentenceContext] = field(default_factory=dict)


def kind_of(entry: Entry) -> str:
    if isinstance(entry, Lab):
        return "vital" if entry.vital else "lab"
    if isinstance(entry, Finding):
        return entry.type
    if isinstance(entry, Procedure) and entry.type not in ("surgery", "procedure"):
        return entry.type
    return entry.kind


class MentionReader:
    def __init__(self, ontology: Ontology, cues: Cues) -> None:
        self.ontology, self.cues = ontology, cues
        self._pipeline = Pipeline(cues)
        self._cue_finder = CueFinder(self._pipeline.nlp, cues)
        self._measurements = MeasurementReader(ontology, cues)

    @cached_property
    def vocabulary(self) -> Vocabulary:
        return Vocabulary(self.ontology, self.cues)

    def read(
        self, text: str, *, question_id: str = "", age: float | None = None, sex: str | None = None
    ) -> Reading:
        """`age` and `sex` pick the normal ranges."""
        doc = self._pipeline.nlp.make_doc(text)
        defined = {
            short: self.ontology.lexicon.named(long)
            for short, long in self._pipeline.abbreviations(text, doc).items()
        }
        sentences, mentions, clues, header = [], [], [], None
        contexts = {}
        for sentence in self._pipeline.sentences(text, doc):
            start, end = sentence.start_char, sentence.end_char
            if text[:start].endswith(("\n\n", ". ")) and not text[:start].rstrip().endswith(":"):
                header = None
            place = SentenceScope(text, start, end, age, sex, header, question_id)
            cued = self._cue_finder.find(sentence)
            contexts[start] = SentenceContext(text, start, end, cued, self.cues)
            found, hinted = self._read_sentence(place, contexts[start], defined)
            if text[end : end + 1] == "\n" and not any(each.result for each in found):
                is_mixed = self.cues["blood_too"].search(text, start, end)
                header = (
                    None if is_mixed else self._measurements.specimen_in(text, start, end) or header
                )
            sentences.append((start, end))
            mentions += found
            clues += hinted
        mentions.sort(key=lambda each: (each.start, each.end, each.concept_id))
        return Reading(
            sentences, list({each.mention_id: each for each in mentions}.values()), clues, contexts
        )

    def sentences(self, text: str) -> list[tuple[int, int]]:
        spans = self._pipeline.sentences(text, self._pipeline.nlp.make_doc(text))
        return [(each.start_char, each.end_char) for each in spans]

    def mention_at(
        self, text: str, sentence: tuple[int, int], span: tuple[int, int], concept_id: str
    ) -> Mention:
        """Words that no pattern matched, read as a concept in the context of their sentence."""
        own_text, (start, end) = text[slice(*sentence)], (at - sentence[0] for at in span)
        found = self._cue_finder.find(self._pipeline.nlp.make_doc(own_text)[:])
        context = SentenceContext(own_text, 0, len(own_text), found, self.cues)
        place = SentenceScope(own_text, 0, len(own_text), None, None)
        mention = self._mention(place, context, concept_id, start, end, set(range(start, end)))
        return replace(mention, start=span[0], end=span[1])

    def assertion(self, text: str, start: int, end: int) -> str:
        """The assertion of any stretch of one sentence, whether or not the packs know it."""
        found = self._cue_finder.find(self._pipeline.nlp.make_doc(text)[:])
        context = SentenceContext(text, 0, len(text), found, self.cues)
        return context.assertion(start, end, range(start, end))

    def _read_sentence(
        self, place: SentenceScope, context: SentenceContext, defined: dict[str, list[str]]
    ) -> tuple[list[Mention], list[Mention]]:
        """The sentence's mentions, and its clues."""
        text, entries = place.text, self.ontology.entries
        shift = place.start
        words = [
            Word(key, start + shift, end + shift)
            for key, start, end in split_words(text[shift : place.end])
        ]
        with_clues = self._matches(text, words, defined)
        matches = [match for match in with_clues if not match.is_clue]
        labs = longest([m for m in matches if isinstance(entries[m.concept_id], Lab)])
        names = defaultdict(list)
        for match in labs:
            names[_span(match, words)].append(match.concept_id)
        measured = self._measurements.read(place, names)
        concepts = [
            match
            for match in self._outermost(matches)
            if not isinstance(entries[match.concept_id], Lab)
        ]
        # A word such as "low" adds nothing to a concept that already holds it.
        spans = [_span(match, words) for match in concepts if _is_solid(match)]
        measured = [
            each
            for each in measured
            if each.value is not None
            or not any(start <= each.start and each.end <= end for start, end in spans)
        ]
        own = {words[at].end - 1 for match in concepts for at in match.positions}
        mentions = [self._measured(place, context, each, own) for each in measured]
        for match in concepts:
            start, end = _span(match, words)
            is_lab_name = (start, end) in names and any(m.start <= start < m.end for m in measured)
            if not is_lab_name:
                mention = self._mention(place, context, match.concept_id, start, end, own)
                is_negated = any(
                    at and words[at - 1].key == "non" and at - 1 not in match.positions
                    for at in match.positions
                )
                mentions.append(replace(mention, assertion="absent") if is_negated else mention)
        if len(matches) == len(with_clues):
            return mentions, []
        hinted = [match for match in self._outermost(with_clues) if match.is_clue]
        own |= {words[at].end - 1 for match in hinted for at in match.positions}
        return mentions, [
            self._mention(place, context, match.concept_id, *_span(match, words), own)
            for match in hinted
        ]

    def _matches(self, text: str, words: list[Word], defined: dict[str, list[str]]) -> list[Match]:
        matches = []
        bounds = (words[0].start, words[-1].end) if words else (0, 0)
        idioms = [each.span() for each in self.cues["idiom"].finditer(text, *bounds)]
        for match in self.ontology.lexicon.find(text, words, with_clues=True):
            start, end = _span(match, words)
            if any(first <= start and end <= last for first, last in idioms):
                continue
            if text[start:end] not in defined and self._holds_together(match, text, words):
                matches.append(match)
        for short, concepts in defined.items() if words else ():
            for use in re.finditer(rf"(?<![\w(]){re.escape(short)}\b", text):
                inside = tuple(i for i, w in enumerate(words) if use.start() <= w.start < use.end())
                known = concepts or self.ontology.lexicon.named(short)
                matches += [Match(concept_id, inside) for concept_id in known if inside]
        return matches

    def _holds_together(self, match: Match, text: str, words: list[Word]) -> bool:
        pairs = zip(match.positions, match.positions[1:], strict=False)
        between = [text[words[left].end : words[right].start] for left, right in pairs]
        if any(len(gap) > 1 and _CLAUSE_BREAK.search(gap) for gap in between):
            return False
        # Adjectives pile up with commas; the two words of a disease's name do not.
        is_finding = isinstance(self.ontology.entries[match.concept_id], Finding | Lab)
        return is_finding or len(between) != 1 or not _is_solid(match) or "," not in between[0]

    def _outermost(self, matches: list[Match]) -> list[Match]:
        """The longest matches, and of one concept's overlapping matches the tightest."""
        kept: list[Match] = []
        for match in sorted(longest(matches), key=lambda m: (m.positions[-1] - m.positions[0], m)):
            first, last = match.positions[0], match.positions[-1]
            if not any(
                other.concept_id == match.concept_id
                and other.positions[0] <= last
                and first <= other.positions[-1]
                for other in kept
            ):
                kept.append(match)
        return kept

    def _mention(
        self,
        place: SentenceScope,
        context: SentenceContext,
        concept_id: str,
        start: int,
        end: int,
        own: set[int],
        **known: Any,
    ) -> Mention:
        entry = self.ontology.entries[concept_id]
        kind, is_infant = kind_of(entry), place.age is not None and place.age < INFANT_AGE
        if "assertion" not in known:
            known["assertion"] = context.assertion(start, end, own)
        if "subject" not in known:
            known["subject"] = context.subject(start, end, is_infant=is_infant)
        return Mention(
            mention_id=text_id("m", place.question_id, start, end, concept_id),
            question_id=place.question_id,
            start=start,
            end=end,
            text=place.text[start:end],
            concept_id=concept_id,
            kind=kind,
            time=context.time(start, kind),
            icd10cm=entry.icd10cm if isinstance(entry, Diagnosis | Finding) else None,
            snomed=entry.snomed,
            side=None if kind in _SIDELESS else context.side(start, end),
            **known,
        )

    def _measured(
        self, place: SentenceScope, context: SentenceContext, found: Measurement, own: set[int]
    ) -> Mention:
        lab = self.ontology.entries[found.concept_id]
        assert isinstance(lab, Lab)
        known: dict[str, Any] = {}
        if found.value is not None:
            known["assertion"] = "present"
        if self.cues["fetal"].match(place.text[found.start : found.end]):
            known["subject"] = "fetus"
        return self._mention(
            *(place, context, found.concept_id, found.start, found.end),
            own | set(range(found.start, found.end)),
            value=found.value,
            unit=found.unit,
            result=found.result,
            specimen=lab.specimen,
            flag=found.flag,
            normal_range=found.normal_range,
            meaning_id={"high": lab.high, "low": lab.low}.get(found.flag or ""),
            loinc=lab.loinc,
            **known,
        )


def _span(match: Match, words: list[Word]) -> tuple[int, int]:
    return words[match.positions[0]].start, words[match.positions[-1]].end


def _is_solid(match: Match) -> bool:
    return match.positions[-1] - match.positions[0] + 1 == len(match.positions)
