"""What a case gives that a code may rest on. Nothing denied, doubted or a relative's counts as present."""

import re
from collections import defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from functools import cache, cached_property, lru_cache
from math import inf

from synthosp.diagnose.candidates import STRONG, Candidate
from synthosp.diagnose.coding.rules import CodingRules
from synthosp.extract.evidence import Evidence
from synthosp.extract.sections import BACKGROUND, RESULTS, Segment
from synthosp.schema.items import Item
from synthosp.schema.provenance import Mention, Question
from synthosp.terminology.ontology import Ontology
from synthosp.terminology.patterns import PatternIndex
from synthosp.terminology.words import Word, split_words, word_keys

# How much a sentence has to do with the diagnosis. A site or a side is chosen by these weights.
NAMING, STRONG_CLUE, CLUE, OPENING, OTHER = 8.0, 4.0, 2.0, 2.0, 0.5
# How many words on either side of a diagnosis can be part of its name.
_WORDS_BEFORE, _WORDS_AFTER = 4, 6
_EXPLANATION_READ = 600
YOUNGEST_MOTHER = 10
_LAST_PERIOD = re.compile(r"(?i)\blast (?:menstrual period|menses|period)\D{1,25}(\d\d?) weeks ago")
_BLANK = "\0"
_CLAUSE_END = re.compile(
    r"[;:.()]|\b(?:but|however|although|whereas|while|which|except|who|presents|comes|is brought"
    r"|and (?:has|is|reports))\b"
)


@dataclass(frozen=True)
class Sentence:
    text: str
    words: Sequence[Word]
    # The key of each word, blanked where the patient does not have what it says.
    keys: tuple[str, ...]
    # The positions of the words that are about the past.
    past: frozenset[int]
    weight: float


@dataclass(frozen=True)
class Hit:
    sentence: Sentence
    positions: tuple[int, ...]

    @property
    def is_past(self) -> bool:
        return not self.sentence.past.isdisjoint(self.positions)

    @property
    def quote(self) -> str:
        first, last = (self.sentence.words[self.positions[at]] for at in (0, -1))
        return self.sentence.text[first.start : last.end]


class DetailReader:
    def __init__(self, ontology: Ontology, rules: CodingRules) -> None:
        self.ontology, self.cues = ontology, rules.vocabulary.cues
        self.index = _pattern_index(rules)
        self.concepts_called = cache(self._concepts_called)

    def _concepts_called(self, pattern: str) -> list[str]:
        """A concept's own name also matches its other wordings. A synonym may be narrower."""
        keys, entries = word_keys(pattern), self.ontology.entries
        named = self.ontology.lexicon.named(pattern)
        return [each for each in named if keys in (word_keys(entries[each].name), word_keys(each))]

    def has_cue(self, name: str, text: str) -> bool:
        found = self.index.find([word.key for word in split_words(text)])
        return any(pattern in self.cues[name] for _, pattern in found)

    def sentence(
        self, text: str, weight: float, statements: Iterable[Item | Mention] = (), start: int = 0
    ) -> Sentence:
        words = split_words(text)
        keys, past = [word.key for word in words], set[int]()
        for statement in statements:
            for at, word in enumerate(words):
                if statement.start < start + word.end and start + word.start < statement.end:
                    if statement.assertion != "present" or statement.subject in ("family", "other"):
                        keys[at] = _BLANK
                    elif statement.time == "past":
                        past.add(at)
        for at in self._denied(text, words):
            keys[at] = _BLANK
        return Sentence(
            text=text, words=words, keys=tuple(keys), past=frozenset(past), weight=weight
        )

    def _denied(self, text: str, words: Sequence[Word]) -> Iterable[int]:
        """The record may hold no item for a denied phrase, so a denial blanks its own clause."""
        for positions, pattern in self.index.find([word.key for word in words]):
            first, last = positions[0], positions[-1]
            if pattern in self.cues["denies_next_word"]:
                yield from range(last + 1, min(last + 2, len(words)))
            elif pattern in self.cues["denies_what_follows"]:
                end = _CLAUSE_END.search(text, words[last].end)
                stop = end.start() if end else len(text)
                yield from (at for at in range(last + 1, len(words)) if words[at].start < stop)
            elif pattern in self.cues["denies_what_precedes"]:
                breaks = re.finditer(rf",| and |{_CLAUSE_END.pattern}", text[: words[first].start])
                begin = max((each.end() for each in breaks), default=0)
                yield from (at for at in range(first) if words[at].start >= begin)


@lru_cache(maxsize=1)
def _pattern_index(rules: CodingRules) -> PatternIndex[str]:
    vocabulary, index = rules.vocabulary, PatternIndex[str]()
    lists = [*vocabulary.cues.values(), *vocabulary.sites.values(), *vocabulary.clauses.values()]
    lists += [(*each.words, *each.opposite) for each in vocabulary.regions.values()]
    lists += [
        rule.patterns
        for targets in rules.rules.values()
        for alternatives in targets.values()
        for rule in alternatives
    ]
    for pattern in dict.fromkeys(pattern for each in lists for pattern in each):
        index.add(pattern, pattern)
    return index


class Details:
    def __init__(
        self,
        reader: DetailReader,
        *,
        question: Question,
        segments: list[Segment],
        items: Sequence[Item],
        evidence: Evidence,
        chosen: Candidate,
        given_name: str | None,
    ) -> None:
        self._reader, self._ontology, self._chosen = reader, reader.ontology, chosen
        self.age, self.sex = evidence.patient.age_years, evidence.patient.sex
        self.days, self.items = evidence.days, [each for each in items if each.is_affirmed]
        self._mentions = [m for each in segments for m in each.mentions if m.is_affirmed]
        self._absent = [
            m
            for e in segments
            for m in e.mentions
            if (m.assertion, m.subject) == ("absent", "patient")
        ]
        self._opening_end = segments[0].end
        self.sentences: list[Sentence] = []
        # The words that the source uses in naming the diagnosis.
        self.own_name = frozenset(word_keys(self._ontology.entries[chosen.concept_id].name))
        self.naming = set(self.own_name)
        for position, segment in enumerate(segments):
            self._add_segment(segment, items, is_opening=position == 0)
        if given_name:
            self._add_naming(given_name)
        self._add_answer(question, segments, evidence)
        self._add_explanation((question.explanation or "")[:_EXPLANATION_READ])

    def _names_it(self, concept_id: str) -> bool:
        is_diagnosis = concept_id in self._ontology.diagnoses
        return is_diagnosis and self._ontology.are_kin(concept_id, self._chosen.concept_id)

    def _add_segment(self, segment: Segment, items: Sequence[Item], *, is_opening: bool) -> None:
        if segment.section == "family_history":
            return
        own = [m for m in (*segment.mentions, *segment.clues) if m.is_affirmed]
        clues = (self._chosen.clues.get(m.meaning_id or m.concept_id) for m in own)
        relations = {clue.relation for clue in clues if clue}
        naming = [m for m in segment.mentions if m.is_affirmed and self._names_it(m.concept_id)]
        is_abnormal = self._reader.has_cue("abnormal", segment.text)
        if naming:
            weight = NAMING
        elif not relations.isdisjoint(STRONG):
            weight = STRONG_CLUE
        elif "commonly_seen" in relations or segment.section in RESULTS or is_abnormal:
            weight = CLUE
        else:
            weight = OTHER
        weight += OPENING * is_opening
        within = [each for each in items if segment.start <= each.start < segment.end]
        statements: list[Item | Mention] = [*segment.mentions, *within]
        is_history = segment.section in BACKGROUND and not (naming or is_opening or is_abnormal)
        sentence = self._reader.sentence(segment.text, weight, statements, segment.start)
        if is_history:
            sentence = replace(sentence, past=frozenset(range(len(sentence.keys))))
        self.sentences.append(sentence)
        for mention in naming:
            start, end = mention.start - segment.start, mention.end - segment.start
            self.naming |= set(word_keys(self._name_around(segment.text, start, end)))

    def _name_around(self, text: str, start: int, end: int) -> str:
        """The noun phrase that the name of a disease stands in."""
        ends = "|".join(self._reader.cues["ends_a_name"])
        breaks = re.compile(rf"(?i)[,;:.()]|\b(?:{ends})\b")
        before = breaks.split(text[:start])[-1].split()[-_WORDS_BEFORE:]
        after = breaks.split(text[end:])[0].split()[:_WORDS_AFTER]
        return " ".join([*before, text[start:end], *after])

    def _add_naming(self, text: str) -> None:
        sentence = self._reader.sentence(text, NAMING)
        self.sentences.append(sentence)
        self.naming |= set(sentence.keys)

    def _add_answer(self, question: Question, segments: list[Segment], evidence: Evidence) -> None:
        """What might happen later, and the odd one out of a NOT question, are not the patient's."""
        if evidence.asks == "future" or self._reader.has_cue("negative_stem", segments[-1].text):
            return
        is_naming = evidence.asks == "diagnosis" or any(map(self._names_it, evidence.in_answer))
        if is_naming and evidence.asks != "antecedent":
            self._add_naming(question.answer)
        else:
            self.sentences.append(self._reader.sentence(question.answer, CLUE))

    def _add_explanation(self, text: str) -> None:
        """Only the phrase that first names the diagnosis; the rest teaches about other patients."""
        words = split_words(text)
        for match in self._ontology.lexicon.find(text, words):
            if self._names_it(match.concept_id):
                start, end = words[match.positions[0]].start, words[match.positions[-1]].end
                self._add_naming(self._name_around(text, start, end))
                return

    @cached_property
    def _hits(self) -> dict[str, list[Hit]]:
        hits = defaultdict(list)
        for sentence in self.sentences:
            for positions, pattern in self._reader.index.find(sentence.keys):
                hits[pattern].append(Hit(sentence, positions))
        return hits

    def hits(self, patterns: Iterable[str], *, with_past: bool = False) -> list[Hit]:
        found = (hit for pattern in patterns for hit in self._hits.get(pattern, ()))
        return [hit for hit in found if with_past or not hit.is_past]

    def quote(self, patterns: Sequence[str], *, with_past: bool = False) -> str | None:
        """The case's own words for the first of the patterns that it has."""
        if hits := self.hits(patterns, with_past=with_past):
            return hits[0].quote
        concepts = {each for pattern in patterns for each in self._reader.concepts_called(pattern)}
        for mention in self._mentions if concepts else ():
            is_normal = mention.result and not mention.meaning_id
            lineage = self._ontology.lineage(mention.meaning_id or mention.concept_id)
            is_timely = with_past or mention.time == "current"
            if is_timely and not is_normal and not concepts.isdisjoint(lineage):
                return mention.text
        return None

    def denial(self, names: Sequence[str]) -> str | None:
        """The first of these concepts that the patient is said not to have had, as "no X"."""
        concepts = {each: name for name in names for each in self._reader.concepts_called(name)}
        denied = (concepts.get(each.concept_id) for each in self._absent)
        return next((f"no {each}" for each in denied if each), None)

    def has_phrase(self, phrase: str) -> bool:
        """Whether the words stand in the case as they are, about the present."""
        keys = word_keys(phrase)
        return any(
            each.keys[at : at + len(keys)] == keys and at not in each.past
            for each in self.sentences
            for at in range(len(each.keys))
        )

    def result_beyond(self, over: dict[str, float], under: dict[str, float]) -> str | None:
        for each in self._mentions:
            if each.value is not None and each.time == "current":
                limits = under.get(each.concept_id, -inf), over.get(each.concept_id, inf)
                if not limits[0] < each.value < limits[1]:
                    return each.text
        return None

    @cached_property
    def weeks(self) -> int | None:
        """How far on the patient's pregnancy is, if the case says."""
        told = (e for e in self.items if e.time == "current" or e.start < self._opening_end)
        weeks = [each.gestation_weeks for each in told if each.gestation_weeks is not None]
        return weeks[0] if weeks and self._can_be_pregnant else None

    @cached_property
    def weeks_since_period(self) -> int | None:
        """It dates a pregnancy, but does not show that there is one."""
        found = next(filter(None, (_LAST_PERIOD.search(e.text) for e in self.sentences)), None)
        return int(found[1]) if found else None

    @property
    def _can_be_pregnant(self) -> bool:
        return self.sex == "F" and (self.age is None or self.age >= YOUNGEST_MOTHER)

    @cached_property
    def is_postpartum(self) -> bool:
        return self._can_be_pregnant and bool(self.quote(self._reader.cues["postpartum"]))

    @cached_property
    def is_pregnant(self) -> bool:
        is_told = self.weeks is not None or self.quote(self._reader.cues["pregnant"])
        return self._can_be_pregnant and bool(is_told) and not self.is_postpartum
