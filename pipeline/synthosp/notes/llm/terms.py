"""Reduce chart prose to terms, so that two wordings of one statement can be compared."""

import math
import re
from collections import defaultdict
from collections.abc import Container, Iterator, Sequence
from dataclasses import dataclass, field
from functools import lru_cache
from typing import NamedTuple

from synthosp.nlp.vocabulary import Vocabulary, are_alike, stem
from synthosp.nlp.word_classes import (
    GERUND,
    NOUN,
    PARTICIPLE,
    PAST,
    THIRD_PERSON,
    VERB,
    WordClasses,
)
from synthosp.notes.llm.language import TOKEN, CheckerLanguage, Words
from synthosp.terminology.lexicon import longest
from synthosp.terminology.ontology import Ontology
from synthosp.terminology.words import split_words, with_plain_digits, word_key

# A term's role is one of these, the name of a contrast, or the name of a list of denials.
WORD, NUMBER, CONNECTIVE, PUNCTUATION = "word", "number", "connective", "punctuation"
COPULAS = ("is", "are", "was", "were", "been")
AFFIRMED, DENIED, UNCLEAR = "affirmed", "denied", "unclear"
_LONGEST_PHRASE = 6
_CLASHING_FRAMES = [
    *({"age", each} for each in ("for", "ago", "every")),
    *({"every", each} for each in ("for", "ago", "in")),
    {"ago", "in"},
]
# The stemmer leaves these adverbs apart from their adjectives.
_ADVERB = re.compile(r"(?:(?<=ant)|(?<=ing)|(?<=ed)|(?<=ful))ly$")
# "Qshift". No English word has a q without a u.
_EVERY = re.compile(r"q([^\Wu\d][a-z]{3,})")
_NON = re.compile(r"non([a-z]{5,})")


class _Token(NamedTuple):
    word: str
    start: int
    end: int


@dataclass(slots=True, eq=False)
class Term:
    role: str
    # A word's stem, or the member of a contrast.
    key: str
    word: str
    start: int
    end: int
    # The stem of the word, whatever its role.
    root: str
    value: float | None = None
    days: float | None = None
    # What a number counts, where its neighbours tell: "age", "for", "ago", "in", "every",
    # "times", or "rate" for the times in a day or a week.
    frame: str = ""
    # A number's unit of time, mass, volume or length.
    unit: str = ""
    # A statement may leave it out, or add it.
    may_omit: bool = False
    may_add: bool = False
    # The groups of synonyms that it is in, and the concepts that it helps to name.
    senses: set[str] = field(default_factory=set)
    concepts: set[str] = field(default_factory=set)
    # Its meaning in plain stems, as "splenomegaly" has those of "spleen" and "enlarged".
    parts: set[str] = field(default_factory=set)
    # One of those in nlp/word_classes.py.
    word_class: str = ""
    polarity: str = AFFIRMED
    # Where the denied phrase that it is in starts.
    denial: int | None = None
    # Its letters if it is written in capitals, whatever it was read as: "AS" may be aortic stenosis.
    capitals: str = ""
    is_acronym: bool = False
    is_site: bool = False
    is_framing: bool = False
    is_yardstick: bool = False
    is_hedge: bool = False
    is_pointer: bool = False
    is_pronoun: bool = False
    is_reporting: bool = False
    ends_denial: bool = False

    @property
    def is_verb(self) -> bool:
        """Whether it can be one."""
        return self.word_class.upper() in (VERB, THIRD_PERSON, PAST, PARTICIPLE, GERUND)

    def equals(self, other: "Term") -> bool:
        if NUMBER in (self.role, other.role):
            return self.role == other.role and self._same_amount(other)
        if self.root == other.root or not self.senses.isdisjoint(other.senses):
            return True
        if self.role == other.role == WORD:
            return are_alike(self.key, other.key) and not self._is_named_apart(other)
        return (self.role, self.key) == (other.role, other.key)

    def _is_named_apart(self, other: "Term") -> bool:
        """Prednisone is not prednisolone, though "vagina" is "vaginal"."""
        if self.key.startswith(other.key) or other.key.startswith(self.key):
            return False
        return bool(self.concepts and other.concepts) and self.concepts.isdisjoint(other.concepts)

    def _same_amount(self, other: "Term") -> bool:
        if {self.frame, other.frame} in _CLASHING_FRAMES:
            return False
        for one, another in ((self, other), (other, self)):
            if one.frame == "rate" and another.frame not in ("rate", "times"):
                return False
            # "For 2 weeks" is not the 2 of "2 tablets".
            is_bare = not another.days and another.frame != "age"
            if one.days and is_bare and (one.value == 1 or one.frame not in ("", "age")):
                return False
        if self.days and other.days:
            if self.value is None or other.value is None:
                return self.key == other.key
            return math.isclose(self.days, other.days, rel_tol=0.015)
        if self.days is other.days is None and self.unit and other.unit not in ("", self.unit):
            return False
        return self.value is not None and self.value == other.value


@lru_cache(50_000)
def _stem(word: str) -> str:
    """A phrase has the stem of its words run together, as "work-up" has that of "workup"."""
    return stem(word_key(_ADVERB.sub("", word.removesuffix("'s").replace(" ", ""))))


class TermReader:
    def __init__(
        self, language: CheckerLanguage, ontology: Ontology, words: Vocabulary, classes: WordClasses
    ) -> None:
        self.ontology, self.vocabulary, self._grammar = ontology, words, language.grammar
        self.language, self._classes = language, classes
        grammar, shorthand = language.grammar, language.shorthand
        self._irregular = {
            form: base for base, forms in language.thesaurus.irregular.items() for (form,) in forms
        }
        self._expansions = {
            short: TOKEN.findall(long)
            for long, shorts in shorthand.expansions.items()
            for short in shorts
        }
        self._roles: dict[Words, tuple[str, str]] = {}
        for phrase in (*grammar.connectives, *grammar.framing, *grammar.denials.lookalikes):
            self._roles[phrase] = CONNECTIVE, " ".join(phrase)
        for name, contrast in grammar.contrasts.items():
            for member, phrases in contrast.members.items():
                self._roles |= dict.fromkeys(phrases, (name, member))
        for name in ("before", "before_list", "either_side", "after"):
            self._roles |= dict.fromkeys(getattr(grammar.denials, name), (name, ""))
        self._sites = {self._root(each[0]) for each in grammar.headings}
        self._reporting = {self._root(each[0]) for each in grammar.reporting}
        self._ends = set(grammar.denials.ends)
        self._framing, joining = (
            {self._root(each[0]) for each in phrases if len(each) == 1}
            for phrases in (grammar.framing, grammar.connectives)
        )
        self._connective_roots = self._framing | joining
        self._synonyms = defaultdict[Words, set[str]](set)
        for number, group in enumerate(language.alike):
            for phrase in group:
                roots = tuple(self._root(each.word) for each in self._tokens(" ".join(phrase)))
                self._synonyms[roots].add(f"synonym {number}")

    def _root(self, word: str) -> str:
        return _stem(self._irregular.get(word, word))

    def read(self, text: str) -> list[Term]:
        text = with_plain_digits(text)
        tokens = list(self._tokens(text))
        terms = list(self._with_durations(list(self._terms(tokens, text))))
        for at, term in enumerate(terms):
            _place(term, terms[max(0, at - 3) : at], terms[at + 1 : at + 3])
        roots = [self._root(each.word) for each in tokens]
        for at, token in enumerate(tokens):
            for size in range(1, min(_LONGEST_PHRASE, len(tokens) - at) + 1):
                if senses := self._synonyms.get(tuple(roots[at : at + size])):
                    for each in _within(terms, token.start, tokens[at + size - 1].end):
                        if size > 1 or each.word == token.word:
                            each.senses |= senses
        for known in self.vocabulary.terms(text):
            for each in _within(terms, known.start, known.end):
                if each.end - each.start >= len(each.word):
                    each.parts.add(known.key)
        words = split_words(text)
        for match in longest(self.ontology.lexicon.find(text, words)):
            for word in (words[at] for at in match.positions):
                for each in _within(terms, word.start, word.end):
                    each.concepts.add(match.concept_id)
        return terms

    def _tokens(self, text: str) -> Iterator[_Token]:
        """The words, with shorthand written out. Each new word has the shorthand's span."""
        raw = [_Token(m[0].lower().replace("’", "'"), *m.span()) for m in TOKEN.finditer(text)]
        at = 0
        while at < len(raw):
            size = _longest_at(raw, at, self._expansions)
            start, end = raw[at].start, raw[at + max(size, 1) - 1].end
            if size:
                long = self._expansions[tuple(each.word for each in raw[at : at + size])]
                yield from (_Token(each, start, end) for each in long)
            elif found := _NON.fullmatch(raw[at].word):
                yield from (_Token(each, start, end) for each in ("non", found[1]))
            elif found := _EVERY.fullmatch(raw[at].word):
                yield from (_Token(each, start, end) for each in ("every", found[1]))
            elif raw[at].word.endswith("n't"):
                yield _Token("not", start, end)
            else:
                yield raw[at]
            at += max(size, 1)

    def _terms(self, tokens: list[_Token], text: str) -> Iterator[Term]:
        at = 0
        while at < len(tokens):
            size = _longest_at(tokens, at, self._roles)
            phrase = tuple(each.word for each in tokens[at : at + max(size, 1)])
            word, start, end = " ".join(phrase), tokens[at].start, tokens[at + len(phrase) - 1].end
            term = Term(WORD, key=word, word=word, start=start, end=end, root=self._root(word))
            if size:
                term.role, term.key = self._roles[phrase]
                if contrast := self._grammar.contrasts.get(term.role):
                    term.may_omit = term.key in contrast.may_omit
                    term.may_add = term.key in contrast.may_add
            elif word[-1] in "0123456789":
                term.role, term.value = NUMBER, float(word.replace(",", "").replace("−", "-"))
            elif word in self._grammar.numbers:
                term.role, term.value = NUMBER, self._grammar.numbers[word]
                # "One" is as often a pronoun.
                term.may_add, term.may_omit = word == "one", term.value == 1
            elif not word[0].isalpha():
                term.role = PUNCTUATION
            else:
                term.key = term.root
                own = text[start:end]
                term.is_acronym = own.lower() == word and own[1:].removesuffix("s").isupper()
                if term.key in self._sites:
                    term.is_site = term.may_add = term.may_omit = True
                elif term.key in self._connective_roots and not term.is_acronym:
                    # "Personality" has the stem of "person", and may not be left out.
                    term.may_add = True
                    if word in self._irregular or word.endswith(("s", "ed", "ing", "ly")):
                        term.role = CONNECTIVE
            if (own := text[start:end]).isupper() and own.isalpha():
                term.capitals = own.lower()
            term.is_framing = term.role == CONNECTIVE and term.root in self._framing
            term.word_class = self._classes.of(word)
            term.is_yardstick = phrase in self._grammar.yardsticks
            term.is_hedge = phrase in self._grammar.hedges
            term.is_pointer = phrase in self._grammar.pointers
            term.is_pronoun = phrase in self._grammar.pronouns
            term.is_reporting = term.root in self._reporting
            term.ends_denial = phrase in self._ends
            yield term
            at += len(phrase)

    def _with_durations(self, terms: list[Term]) -> Iterator[Term]:
        """A number and its unit of time become one term, so that 48 hours are 2 days."""
        # "HR" is no hour.
        units = [
            None if each.is_acronym else self._grammar.days.get(each.word.rstrip("'s"))
            for each in terms
        ]
        for at, (term, days) in enumerate(zip(terms, units, strict=True)):
            if term.role == NUMBER and at + 1 < len(terms) and (unit := units[at + 1]):
                term.days, term.key, term.end = (
                    (term.value or 0) * unit,
                    str(unit),
                    terms[at + 1].end,
                )
                term.unit = terms[at + 1].word
                term.may_add = term.may_omit = False
            elif days and at and terms[at - 1].role == NUMBER:
                continue
            elif days and len(term.word) > 1 and term.word != "second":
                term.role, term.key, term.days = NUMBER, str(days), days
                term.value = None if term.word.endswith("s") else 1
                term.may_add = term.word in ("day", "hour")
            yield term


def _place(term: Term, before: Sequence[Term], after: Sequence[Term]) -> None:
    """Settle what only a term's neighbours tell."""
    last = [each.word for each in before if each.word not in ("the", "of", "past", "last")][-1:]
    following = [each.word for each in after[:1]]
    if term.role == "bound":
        is_bound = any(each.role == NUMBER or each.is_yardstick for each in (*before, *after))
        term.may_add = term.may_omit = not is_bound
    if term.key in ("before", "after") and before and before[-1].days:
        term.may_omit = False
    if term.key == "kg" and last in (["/"], ["per"]):
        term.may_add = term.may_omit = False
    # "No tumor left."
    if term.word == "left" and following in ([], ["."]) and any(e.word == "no" for e in before):
        term.may_add = True
    if last == ["regarding"] and term.role == WORD:
        term.may_omit = True
    # Alone after "with", a framing word names a thing: "walks with support", "better with rest".
    is_alone = not after or after[0].role == PUNCTUATION or following[0] in ("and", "or", "but")
    is_thing = (
        term.is_framing and term.word_class in (NOUN, VERB.lower()) and term.word != "patient"
    )
    if is_thing and is_alone and before and before[-1].word in ("with", "without"):
        term.role, term.key = WORD, term.root
    if term.role != NUMBER:
        return
    if after and after[0].role == "unit" and not term.days:
        term.unit = after[0].key
    # "HD 5" has no "day".
    if term.word == "day" and after and after[0].role == NUMBER:
        term.may_omit = True
    is_once = term.value == 1 and not term.days and "x" in (*last, *following)
    is_rate = last in (["/"], ["per"]) and term.word in ("min", "minute")
    if is_once or is_rate:
        term.may_add = term.may_omit = True
    if not term.days and following in (["times"], ["x"]):
        term.frame = "rate" if after[-1].days and after[-1].value == 1 else "times"
    elif last in (["age"], ["aged"]) or following == ["old"] or (last == ["was"] and not term.days):
        term.frame = "age"
    elif term.days and following == ["ago"]:
        term.frame = "ago"
    elif term.days and last in (["for"], ["x"]):
        term.frame = "for"
    elif term.days and before and before[-1].word in ("in", "every"):
        term.frame = before[-1].word


def _longest_at(tokens: Sequence[_Token], at: int, phrases: Container[Words]) -> int:
    words = tuple(each.word for each in tokens[at : at + _LONGEST_PHRASE])
    return next((size for size in range(len(words), 0, -1) if words[:size] in phrases), 0)


def _within(terms: list[Term], start: int, end: int) -> Iterator[Term]:
    return (each for each in terms if each.start < end and start < each.end)
