"""The mentions engine: one reader for source questions, rendered notes and summaries."""

from collections import defaultdict
from collections.abc import Collection, Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import Any

from synthosp.nlp.context import SentenceContext
from synthosp.nlp.cues import Cues
from synthosp.nlp.document import Pipeline
from synthosp.nlp.matching import SentenceMatches, is_solid
from synthosp.nlp.measurements import MeasurementReader
from synthosp.nlp.results import Measurement
from synthosp.nlp.sentence import CueFinder
from synthosp.nlp.sites import SitedFindings
from synthosp.nlp.specimens import Headings, SentenceScope
from synthosp.nlp.units import loinc_of
from synthosp.nlp.vocabulary import Vocabulary
from synthosp.schema.packs import Diagnosis, Drug, Entry, Finding, Lab, Procedure
from synthosp.schema.provenance import Mention
from synthosp.support.ids import text_id
from synthosp.terminology.lexicon import Match, longest
from synthosp.terminology.ontology import Ontology

INFANT_AGE = 2.0
# "Two days after delivery" and "breastfeeding" say neither of an infant.
_OF_A_MOTHER = ("postpartum", "lactating")
_SIDELESS = ("drug", "lab", "vital", "social")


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


def _assertion(
    entry: Entry, context: SentenceContext, start: int, end: int, own: Collection[int]
) -> str:
    """That of the words, as far as it holds for a concept of this kind."""
    sentence, kind = context.sentence, kind_of(entry)
    assertion = context.assertion(start, end, own)
    if assertion == "absent":
        if isinstance(entry, Procedure):
            return "present" if sentence.follows("seen_by", start) else assertion
        is_ailment = kind in ("symptom", "sign", "diagnosis")
        return "present" if is_ailment and context.is_known_finding(start, end) else assertion
    # In "a biopsy of the mass is scheduled", only the biopsy is yet to be.
    if kind in ("sign", "diagnosis") and sentence.at(r" @is_planned\b", end):
        return "present" if sentence.follows("object_of_plan", start) else assertion
    # The "not" of "has not received the vaccine" is a finding's word, and still denies it.
    if kind == "drug" and sentence.follows("not_given", start):
        return "absent"
    is_negative = (
        isinstance(entry, Finding)
        and (entry.name.startswith("positive ") or "antibod" in entry.name)
        and sentence.follows("came_negative", start)
        and not sentence.within("said_positive", start, sentence.end)
    )
    return "absent" if is_negative else assertion


class MentionReader:
    def __init__(self, ontology: Ontology, cues: Cues) -> None:
        self.ontology, self.cues = ontology, cues
        self._pipeline = Pipeline(cues)
        self._cue_finder = CueFinder(self._pipeline.nlp, cues)
        self._measurements = MeasurementReader(ontology, cues)
        self._sites = SitedFindings(ontology, cues)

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
        sentences, mentions, clues = [], [], []
        contexts: dict[int, SentenceContext] = {}
        headings, context = Headings(text, self._measurements.specimens, self.cues), None
        for sentence in self._pipeline.sentences(text, doc):
            start, end = sentence.start_char, sentence.end_char
            place = SentenceScope(
                text=text,
                start=start,
                end=end,
                age=age,
                sex=sex,
                specimen=headings.enter(start, end),
                question_id=question_id,
            )
            cued = self._cue_finder.find(sentence)
            context = contexts[start] = SentenceContext(
                text, start, end, cued, self.cues, before=context, age=age
            )
            found, hinted = self._read_sentence(place, context, defined)
            headings.leave(start, end, [each.specimen for each in found if each.specimen])
            sentences.append((start, end))
            mentions += found
            clues += hinted
        mentions.sort(key=lambda each: (each.start, each.end, each.concept_id))
        distinct = list({each.mention_id: each for each in mentions}.values())
        return Reading(sentences=sentences, mentions=distinct, clues=clues, contexts=contexts)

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
        place = SentenceScope(text=own_text, start=0, end=len(own_text))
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
        found = SentenceMatches(self.ontology, context, defined)
        stated = [match for match in found.all if not match.is_clue]
        concepts = [match for match in found.outermost(stated) if not found.is_lab(match)]
        own = {found.words[at].end - 1 for match in concepts for at in match.positions}
        measured = self._results(place, found, stated, concepts)
        mentions = [self._measured(place, context, each, own) for each in measured]
        lab_names = {found.span(match) for match in stated if found.is_lab(match)}
        for match in concepts:
            start, end = found.span(match)
            # "Lithium" is no drug where it names a level.
            if (start, end) in lab_names and any(m.start <= start < m.end for m in measured):
                continue
            known = {} if found.after_non(match) is None else {"assertion": "absent"}
            mentions.append(
                self._mention(place, context, match.concept_id, start, end, own, **known)
            )
        mentions += [
            self._mention(place, context, concept_id, start, end, own, assertion="absent")
            for concept_id, start, end in (*found.self_denying(), *found.denied_by_last_word())
        ]
        if place.age is not None and place.age < INFANT_AGE:
            mentions = [
                m for m in mentions if m.subject != "patient" or m.concept_id not in _OF_A_MOTHER
            ]
        mentions, unsited = self._sited(place, context, mentions, own)
        if len(stated) == len(found.all):
            return mentions, unsited
        # A clue still counts inside a longer finding, but not inside the name of anything else.
        entries = self.ontology.entries
        rivals = [m for m in found.all if m.is_clue or entries[m.concept_id].kind != "finding"]
        hinted = [match for match in found.outermost(rivals) if match.is_clue]
        own |= {found.words[at].end - 1 for match in hinted for at in match.positions}
        clues = [
            self._mention(place, context, match.concept_id, *found.span(match), own)
            for match in hinted
            if not found.is_lab(match)
        ]
        if any(map(found.is_lab, hinted)):
            results = [
                each for each in self._results(place, found, hinted, []) if each not in measured
            ]
            clues += [self._measured(place, context, each, own) for each in results]
        return mentions, clues + unsited

    def _sited(
        self, place: SentenceScope, context: SentenceContext, found: list[Mention], own: set[int]
    ) -> tuple[list[Mention], list[Mention]]:
        """The mentions with their sites composed in, and those that a sited one has replaced."""
        kept, replaced = list[Mention](), list[Mention]()
        for mention in found:
            is_replaced = False
            for sited in self._sites.of(mention, context.sentence, found):
                is_replaced = is_replaced or sited.says_all
                kept.append(
                    self._mention(
                        place,
                        context,
                        sited.concept_id,
                        sited.start,
                        sited.end,
                        own,
                        assertion=mention.assertion,
                        subject=mention.subject,
                    )
                )
            (replaced if is_replaced else kept).append(mention)
        return kept, replaced

    def _results(
        self,
        place: SentenceScope,
        found: SentenceMatches,
        matches: Sequence[Match],
        concepts: Sequence[Match],
    ) -> list[Measurement]:
        names = defaultdict(list)
        for match in longest([each for each in matches if found.is_lab(each)]):
            names[found.span(match)].append(match.concept_id)
        if names and self.cues["lists_vitals"].search(place.text, place.start, place.end):
            for concept_id, cue in self.cues.starting_with("vital_letter_").items():
                for letter in cue.finditer(place.text, place.start, place.end):
                    names.setdefault(letter.span(), [concept_id])
        findings = {found.span(match): match.concept_id for match in concepts}
        # A word such as "low" adds nothing to a concept that already holds it.
        spans = [found.span(match) for match in concepts if is_solid(match)]
        return [
            each
            for each in self._measurements.read(place, names, findings)
            if not self._is_incubation(place, each)
            if each.value is not None
            or not any(start <= each.start and each.end <= end for start, end in spans)
        ]

    def _is_incubation(self, place: SentenceScope, found: Measurement) -> bool:
        """In a sentence about growing a microbe, a temperature is nobody's unless it says so."""
        if found.unit != "Cel":
            return False
        sentence = place.text[place.start : place.end]
        is_of_microbe = self.cues["grows_microbe"].search(sentence)
        return bool(is_of_microbe) and not self.cues["own_temperature"].search(sentence)

    def _is_lasting(self, concept_id: str) -> bool:
        """Whether it is a drug that is usually taken for good."""
        entries = (self.ontology.entries[each] for each in self.ontology.lineage(concept_id))
        durations = (each.duration for each in entries if isinstance(each, Drug))
        return next(filter(None, durations), None) == "chronic"

    def _mention(
        self,
        place: SentenceScope,
        context: SentenceContext,
        concept_id: str,
        start: int,
        end: int,
        own: Collection[int],
        **known: Any,
    ) -> Mention:
        entry = self.ontology.entries[concept_id]
        kind, is_infant = kind_of(entry), place.age is not None and place.age < INFANT_AGE
        if "assertion" not in known:
            known["assertion"] = _assertion(entry, context, start, end, own)
        if kind == "diagnosis" and context.sentence.is_just_before("exposed_to", start):
            known["subject"] = "other"
        if "subject" not in known:
            known["subject"] = context.subject(start, end, is_infant=is_infant)
        is_lasting = kind == "drug" and self._is_lasting(concept_id)
        return Mention(
            mention_id=text_id("m", place.question_id, start, end, concept_id),
            question_id=place.question_id,
            start=start,
            end=end,
            text=place.text[start:end],
            concept_id=concept_id,
            kind=kind,
            time=context.time(start, kind, end, is_lasting=is_lasting),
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
        if found.value is not None or found.flag == "normal":
            known["assertion"] = "present"
        if self.cues["fetal"].match(place.text[found.start : found.end]):
            known["subject"] = "fetus"
        return self._mention(
            place,
            context,
            found.concept_id,
            found.start,
            found.end,
            own | set(range(found.start, found.end)),
            value=found.value,
            unit=found.unit,
            result=found.result,
            specimen=lab.specimen,
            flag=found.flag,
            normal_range=found.normal_range,
            meaning_id={"high": lab.high, "low": lab.low}.get(found.flag or ""),
            loinc=loinc_of(lab, found.unit),
            is_critical=found.is_critical,
            **known,
        )
