"""Hold a model's retelling of a visit against the visit's facts, and find those facts in it."""

import math
import re
from collections import defaultdict
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Any

from synthosp.ingest.cleaning import clean
from synthosp.llm.checked import Fault
from synthosp.nlp.amounts import graded_amounts, implied_numbers, numbers_in, stretches_in
from synthosp.nlp.parsed_text import REACH, SURE, ParsedText, finding_of
from synthosp.nlp.reader import MentionReader
from synthosp.nlp.sides import side_names
from synthosp.nlp.support_checker import SupportChecker
from synthosp.nlp.vocabulary import are_alike
from synthosp.notes.drift import Drift
from synthosp.notes.placing import Placer, Span
from synthosp.notes.prose import Phrase, Prose
from synthosp.schema.provenance import Mention
from synthosp.terminology.ontology import Ontology
from synthosp.terminology.words import split_words, word_keys

# A retelling may be this many times as long as its source, and this many characters more.
LONGEST = 2, 150
# The share of its wording that shows a required finding to be kept.
KEPT = 0.5
TELLTALE_WEIGHT = 5.5
_OTHER_SEX = {
    "F": r"\b(?:he|his|him|old (?:man|boy|male))\b",
    "M": r"\b(?:she|her|old (?:woman|girl|female))\b",
}


@dataclass(frozen=True)
class Brief:
    """What a model is given to retell, and who it is about."""

    sections: Mapping[str, Prose]
    age: float | None
    sex: str
    # Known to the check alone.
    diagnosis: str


def is_required(mention: Mention, ontology: Ontology) -> bool:
    """Key findings, and what later notes are built on."""
    entry = ontology.entries[mention.concept_id]
    lasts = mention.kind in ("drug", "diagnosis") or getattr(entry, "type", "") == "surgery"
    return mention.is_key or (mention.is_affirmed and lasts)


def must_keep(prose: Prose, ontology: Ontology) -> list[str]:
    """The words of each fact that a retelling is rejected for losing."""
    spans = [(each.start, each.end) for each in prose.mentions if is_required(each, ontology)]
    spans += [(each.start, each.end) for each in prose.phrases if each.is_key]
    return list(dict.fromkeys(prose.text[start:end] for start, end in sorted(spans)))


class _Source:
    """One section as the template would word it."""

    def __init__(self, name: str, prose: Prose, brief: Brief, reader: MentionReader) -> None:
        self.name, self.facts, self.phrases = name, prose.mentions, prose.phrases
        self.parsed = _read(name, prose.text, brief, reader)
        # Read alone, a section can come out otherwise than the record has it.
        self.mentions = [*self.facts, *self.parsed.mentions]

    def readings(self, fact: Mention) -> list[Mention]:
        same = (fact.start, fact.concept_id)
        return [each for each in self.mentions if (each.start, each.concept_id) == same]


def _read(name: str, text: str, brief: Brief, reader: MentionReader) -> ParsedText:
    parsed = ParsedText(text, reader, brief.age, brief.sex)
    if name == "family_history":
        parsed.mentions = [replace(each, subject="family") for each in parsed.mentions]
    return parsed


class NoteChecker:
    def __init__(self, brief: Brief, reader: MentionReader, exam_wording: re.Pattern[str]) -> None:
        self._brief, self._reader, self._exam_wording = brief, reader, exam_wording
        self._cues = reader.cues

    def __call__(self, written: dict[str, Any]) -> tuple[dict[str, Prose], list[Fault]]:
        sources = [
            _Source(*each, self._brief, self._reader) for each in self._brief.sections.items()
        ]
        retold, faults = {}, []
        for source in sources:
            raw = written.get(source.name)
            text = " ".join(clean(raw).split()) if isinstance(raw, str) else ""
            if not re.search(r"\w\w", text):
                faults.append(Fault("missing_section", source.name))
            elif len(text) > LONGEST[0] * len(source.parsed.text) + LONGEST[1]:
                faults.append(Fault("too_long", source.name))
            else:
                told = _read(source.name, text, self._brief, self._reader)
                check = _SectionCheck(source, sources, told, self._reader)
                retold[source.name] = Prose(text, check.found, check.phrases)
                faults += [*check.faults(), *self._manner(source.name, text, sources)]
        return retold, list(dict.fromkeys(faults))

    def _hints(self, text: str, sources: list[_Source]) -> Iterator[str]:
        """Words of the diagnosis's names that alone give it away, as "nephrotic" or "Ewing's" does."""
        ontology, vocabulary = self._reader.ontology, self._reader.vocabulary
        entry = ontology.diagnoses[self._brief.diagnosis]
        named = (m.concept_id for each in sources for m in each.mentions if m.assertion != "absent")
        if any(ontology.are_kin(self._brief.diagnosis, each) for each in named):
            return
        own = word_keys(entry.name)
        others = word_keys(" ".join((*entry.synonyms, *entry.pointers.pathogen)))
        telltales = {key for key in own if len(key) > 2} | {key for key in others if len(key) > 5}
        known = {key for each in sources for key in word_keys(each.parsed.text)}
        for word in split_words(text):
            written = text[word.start : word.end]
            if word.key in known or not any(are_alike(word.key, each) for each in telltales):
                continue
            keys = vocabulary.keys(word.key)
            is_rare = any(vocabulary.weight(key) >= TELLTALE_WEIGHT for key in keys)
            is_founded = all(any(each.parsed.places(key) for each in sources) for key in keys)
            if self._cues["clinical_word"].fullmatch(written) or (is_rare and not is_founded):
                yield written

    def _manner(self, name: str, text: str, sources: list[_Source]) -> Iterator[Fault]:
        whole = " ".join(each.parsed.text for each in sources)
        if found := self._exam_wording.search(re.sub(r'"[^"]*"', "", text)):
            yield Fault("exam_wording", name, found.group())
        if not self._cues["impression"].search(whole) and (
            found := self._cues["impression"].search(text)
        ):
            yield Fault("invented", name, text[found.start() : found.end() + 30])
        yield from (Fault("invented", name, each) for each in self._hints(text, sources))
        other_sex = re.compile(_OTHER_SEX[self._brief.sex], re.IGNORECASE)
        has_others = other_sex.search(whole) or self._cues.compile(
            r"\b(?:@relative|@companion)\b"
        ).search(whole)
        if not has_others and (found := other_sex.search(text)):
            yield Fault("wrong_sex", name, found.group())


def _counted(number: re.Match[str]) -> str:
    """What it is a number of, as "nights" or "of 200"."""
    after = re.match(
        r" (?!(?:and|or|to|in|on|at|with|from|for)\b)(?:of \d+|[a-z]{3,}s\b)",
        number.string[number.end() :],
    )
    return after.group() if after else ""


class _SectionCheck:
    def __init__(
        self, source: _Source, sources: list[_Source], told: ParsedText, reader: MentionReader
    ) -> None:
        self._source, self._told = source, told
        self._ontology, self._cues, self._vocabulary = (
            reader.ontology,
            reader.cues,
            reader.vocabulary,
        )
        parsed_texts = [each.parsed for each in sources]
        self._grounds = SupportChecker(
            parsed_texts, [m for each in sources for m in each.mentions], reader
        )
        self._drift = Drift(told, parsed_texts, reader)
        self._placer = Placer(source.parsed, told, reader)

    def faults(self) -> list[Fault]:
        found = [*self._losses(), *self._additions(), *self._amounts(), *self._drift.faults()]
        return [Fault(kind, self._source.name, words) for kind, words in found]

    @cached_property
    def _places(self) -> dict[str, Mention]:
        """Where the retelling states each fact of the source."""
        places: dict[str, Mention] = {}
        taken = defaultdict[str, list[Span]](list)
        for fact in sorted(self._source.facts, key=lambda each: each.start):
            own = fact.start, fact.end
            span = self._placer.copied(own)
            if not span:
                agreeing = [each for each in self._candidates(fact) if self._restates(each, fact)]
                sided = [each for each in agreeing if fact.side and each.side == fact.side]
                spans = [(each.start, each.end) for each in sided or agreeing]
                span = self._placer.best(own, spans, taken[fact.concept_id])
            if span:
                taken[fact.concept_id].append(span)
                words = self._told.text[slice(*span)]
                places[fact.mention_id] = replace(fact, start=span[0], end=span[1], text=words)
        return places

    @property
    def found(self) -> tuple[Mention, ...]:
        return tuple(self._places.values())

    @cached_property
    def phrases(self) -> tuple[Phrase, ...]:
        """Where the retelling has the words of each fact that names no concept."""
        return tuple(
            replace(each, start=span[0], end=span[1])
            for each in self._source.phrases
            if (span := self._placer.by_words((each.start, each.end), KEPT))
        )

    def _candidates(self, fact: Mention) -> Iterator[Mention]:
        concept_id = fact.concept_id if fact.value is not None else finding_of(fact)
        named = self._told.naming(concept_id)
        yield from sorted(
            named, key=lambda m: (m.side != fact.side, m.concept_id != fact.concept_id)
        )
        least = KEPT if is_required(fact, self._ontology) else SURE
        for echo in self._told.echoes(fact.text, concept_id, least, REACH):
            yield echo.mention

    def _restates(self, told: Mention, fact: Mention) -> bool:
        stated = {value for value, _ in numbers_in(self._told.sentence_at(told.start), self._cues)}
        if fact.value is not None and stated.isdisjoint(self._grounds.values_of(fact)):
            return False
        told = replace(told, subject="family") if self._source.name == "family_history" else told
        return any(self._grounds.agree(told, m, self._told) for m in self._source.readings(fact))

    def _losses(self) -> Iterator[tuple[str, str]]:
        given, told = (side_names(e.text, self._cues) for e in (self._source.parsed, self._told))
        lost_sides = given - told - {"both"}
        for fact in self._source.facts:
            is_needed = is_required(fact, self._ontology)
            if fact.mention_id not in self._places:
                near = next(self._candidates(fact), None)
                # A lesser fact may be left out, but not reversed.
                if near and {near.assertion, fact.assertion} == {"present", "absent"}:
                    yield "polarity", fact.text
                elif is_needed:
                    yield "value" if near and fact.value else "dropped", fact.text
            elif is_needed and fact.side in lost_sides:
                yield "side", f"{fact.text} ({fact.side})"
        # All that this section says is read as a relative's, so it must still name one.
        kin = self._cues.compile(r"\b(?:@relative|parents?|famil\w+|[mp]aternal)\b")
        if self._source.name == "family_history" and not kin.search(self._told.text):
            named = self._cues.compile(r"\b(?:@relative)\b").findall(self._source.parsed.text)
            yield from (("dropped", each) for each in named)
        kept = {each.identity for each in self.phrases}
        for each in self._source.phrases:
            if each.is_key and each.identity not in kept:
                yield "dropped", self._source.parsed.text[each.start : each.end]

    def _additions(self) -> Iterator[tuple[str, str]]:
        for told in self._told.mentions:
            if kind := self._grounds.why_unfounded(told, self._told):
                yield kind, told.text
        for word in self._cues["clinical_word"].finditer(self._told.text):
            is_read = any(m.start <= word.start() < m.end for m in self._told.mentions)
            keys = self._vocabulary.keys(word.group())
            if not is_read and not all(
                any(s.places(k) for s in self._grounds.sources) for k in keys
            ):
                yield "invented", word.group()

    def _amounts(self) -> Iterator[tuple[str, str]]:
        text, cues = self._told.text, self._cues
        stretches = [days for days, _ in stretches_in(self._grounds.text, cues, loosely=True)]
        converted = []
        for days, words in stretches_in(text, cues):
            if any(math.isclose(days, each, rel_tol=0.02) for each in stretches):
                converted.append(words)
            else:
                yield "number", words
        known = graded_amounts(self._grounds.text)
        for form, written in graded_amounts(text).items():
            if known.get(form, set()) - written:
                yield from (("number", each) for each in sorted(written - known[form]))
        given = numbers_in(self._grounds.text, cues)
        stated = {value for value, _ in given} | implied_numbers(self._grounds.text)
        named = [m.span() for m in cues["numbered_name"].finditer(text)]
        named += [
            (m.start, m.end) for m in self._told.mentions if m.value is None and " " not in m.text
        ]
        named += [m.span() for words in converted for m in re.finditer(re.escape(words), text)]
        for value, match in numbers_in(text, cues):
            if any(start <= match.start() < end for start, end in named):
                continue
            counted = _counted(match)
            same = re.compile(rf"{counted.removesuffix('s')}s?\b")
            others = {v for v, m in given if same.match(m.string, m.end())}
            if value not in stated or (counted and others and value not in others):
                yield "number", match.group()
