"""Shorten a phrase as a chart would, and tell what kind of phrase it is."""

import re
from collections.abc import Iterable
from dataclasses import replace
from enum import StrEnum
from functools import cache
from itertools import pairwise
from typing import Any

from synthosp.nlp.amounts import YEAR
from synthosp.nlp.word_classes import PARTICIPLE, WordClasses, gerund_of
from synthosp.notes.wording import Grammar, Rule, Wording
from synthosp.schema.record import ChartItem
from synthosp.terminology.ontology import Ontology

_WORD = re.compile(r"[\w'/+-]+")
_POSSESSIVE = re.compile(r"(\b[\w']+ |^)[Hh]er (?=([\w-]+))")
_REDUCIBLE = re.compile(r"\b(?:(when |while |after |before )s?he|(?:^|(?<=\w ))that) (\w+)\b")
_SECOND_VERB = re.compile(
    r",? and (?:also )?(?:(is|are|has been|have been) (?!an? |the |to ))?(\w+)"
)
_JOINED = re.compile(r"(?:,|\b(?:and|or|but)) (?:\w+ly |then |often )?(\w+)")
# Each unit of time, its length in days, and the fewest days that are told in it.
_UNITS = (
    ("year", YEAR, 700), ("month", YEAR / 12, 60), ("week", 7, 14), ("day", 1, 1),
    ("hour", 1 / 24, 1 / 24), ("minute", 1 / 1440, 0),
)  # fmt: skip


class Form(StrEnum):
    NOUN = "noun"  # chest pain
    ADJECTIVE = "adjective"  # unable to walk
    VERB = "verb"  # smokes 1 pack
    STATEMENT = "statement"  # abdomen is soft


def compiled(rules: Iterable[Rule]) -> list[tuple[re.Pattern[str], str]]:
    return [(re.compile(rule.find, re.IGNORECASE), rule.put) for rule in rules]


def _any_of(phrases: Iterable[str]) -> re.Pattern[str]:
    longest_first = sorted(phrases, key=lambda each: (-len(each), each))
    choices = "|".join(map(re.escape, longest_first)) or "(?!)"
    return re.compile(rf"(?<![\w-])(?:{choices})(?![\w-])", re.IGNORECASE)


def stretch_of(days: float) -> str:
    """A length of time, in the largest unit that it fills."""
    unit, size = next((unit, size) for unit, size, least in _UNITS if days >= least)
    count = max(1, round(days / size))
    return f"{count} {unit}{'s' * (count != 1)}"


class Phrasing:
    """The same phrases recur in thousands of notes, so every answer is cached."""

    def __init__(
        self, grammar: Grammar, wording: Wording, ontology: Ontology, word_classes: WordClasses
    ) -> None:
        self.grammar, self.wording, self._classes = grammar, wording, word_classes
        self._plain = {each.lower(): short for each, short in wording.vocabulary.items()}
        self._wordy = _any_of(self._plain)
        self._shorthand, self._times = compiled(grammar.shorthand), compiled(grammar.times)
        self._clauses, self._observations = (
            compiled(grammar.clauses),
            compiled(grammar.observations),
        )
        self._terse = compiled(grammar.terse)
        self._number = re.compile(
            rf"(?<![\w-])(?<!twenty )(?<!thirty )({'|'.join(grammar.numbers)})"
            rf"(?=(?: (?:to|or) \w+)?[ -](?:{'|'.join(sorted(grammar.counted))})\b)"
            rf"|(?<=\d to )({'|'.join(grammar.numbers)})\b",
            re.IGNORECASE,
        )
        self._short = {long.lower(): short for long, short in wording.abbreviations.items()}
        self._long = _any_of(self._short)
        self._negated = re.compile(grammar.negated, re.IGNORECASE)
        self._third_person = {
            re.sub(r"(?<=[^aeiou])y$", "ie", verb) + ("es" if verb.endswith(("o", "sh", "ch", "ss")) else "s")
            for verb in grammar.verbs | grammar.noun_verbs
        }  # fmt: skip
        self._before_nouns = grammar.prepositions | grammar.determiners
        entries = ontology.entries.values()
        names = set(_WORD.findall(" ".join(each.name for each in entries)))
        known = names | set(_WORD.findall(" ".join(" ".join(each.synonyms) for each in entries)))
        known |= {word for _, words in grammar if isinstance(words, frozenset) for word in words}
        # An eponym has a capital in its concept's name, and keeps it.
        self._ordinary = {w.title() for w in known if w.islower() and len(w) > 1} - names
        # Words such as "shooting" that begin a concept's name, and so describe a noun.
        self._participles = grammar.leading | {each.name.split()[0] for each in entries}
        self._heads = {self._head(each.name) for each in entries} - grammar.adjectives
        self._noun_endings = tuple(grammar.noun_endings)
        self.is_name = cache(self._is_name)
        self.shortened = cache(self._shortened)
        self.abbreviated = cache(self._abbreviated)
        self.form = cache(self._form)
        self.time = cache(self._time)
        self.denial = cache(self._denial)

    def word(self, name: str, text: object = "") -> str:
        return self.wording.words[name].replace("{}", str(text))

    def series(self, texts: list[str], joint: str = "and") -> str:
        if len(texts) < 2:
            return "".join(texts)
        word = self.wording.words[joint]
        comma = "," * (len(texts) > 2 and any(f" {word} " in each for each in texts))
        return f"{', '.join(texts[:-1])}{comma} {word} {texts[-1]}"

    def _digits(self, text: str) -> str:
        return self._number.sub(lambda found: self.grammar.numbers[found.group().lower()], text)

    def _shortened(self, text: str, terse: bool) -> str:
        text = self._digits(" ".join(text.split()))
        text = _REDUCIBLE.sub(self._reduced, _POSSESSIVE.sub(self._unowned, text))
        text = _SECOND_VERB.sub(self._listed, text)
        text = self._wordy.sub(lambda found: self._plain[found.group().lower()], text)
        for pattern, replacement in self._shorthand:
            text = pattern.sub(replacement, text).strip() or text
        first, *others = _WORD.findall(text) or [""]
        if first in self._ordinary and not (others and others[0].istitle()):
            text = text[0].lower() + text[1:]
        if not terse:
            return text
        for pattern, replacement in self._terse:
            text = pattern.sub(replacement, text)
        return self._abbreviated(text)

    def _unowned(self, found: re.Match[str]) -> str:
        """ "Her" goes from "her arm", and stays in "gave her aspirin" and "wakes her up"."""
        before, after = (found[1] or "").strip().lower(), self._classes.of(found[2].lower())
        is_owner = after in "NJzv#EG" and not re.fullmatch(self.grammar.takes_person, before)
        return (found[1] or "") if is_owner and found[2] != "own" else found.group()

    def _listed(self, found: re.Match[str]) -> str:
        """ "Is dull and is worse at night" becomes "is dull, worse at night"."""
        if found[1]:
            return f", {found[2]}"
        return f", {found[2]}" if self._classes.of(found[2]) in "ZW" else found.group()

    def _reduced(self, found: re.Match[str]) -> str:
        """ "When he walks" becomes "when walking", and "that causes" becomes "causing"."""
        link, verb = found[1] or "", found[2]
        is_past = self._classes.of(verb) == PARTICIPLE and verb.endswith("ed") and link == "after "
        plain = verb if is_past else self._classes.plain_verbs.get(verb)
        # A second verb would be left hanging.
        later = (self._classes.of(each) for each in _JOINED.findall(found.string, found.end()))
        return (
            link + gerund_of(plain) if plain and set(later).isdisjoint("XZzEWP") else found.group()
        )

    def with_patient_named(self, item: ChartItem, pronoun: str) -> ChartItem:
        """The item with "patient" for "he" or "she", unless its words name somebody else."""
        texts = {
            name: getattr(item, name) for name in ("phrase", "detail", "circumstance", "opener")
        }
        said = " ".join(filter(None, texts.values()))
        own = re.compile(rf"\b{pronoun}(?= )", re.IGNORECASE)
        if not own.search(said) or re.search(self.grammar.somebody_else, said):
            return item
        named: dict[str, Any] = {
            name: own.sub(self.word("patient"), text, 1) for name, text in texts.items() if text
        }
        return replace(item, **named)

    def as_charted(self, clause: str, is_observed: bool) -> str:
        """A clause in a chart's tense, and without the verbs that a chart leaves out."""
        for pattern, replacement in self._clauses + self._observations * is_observed:
            clause = pattern.sub(replacement, clause)
        verb, gap, rest = clause.partition(" ")
        return clause if is_observed else self.grammar.past_tenses.get(verb, verb) + gap + rest

    def _abbreviated(self, text: str) -> str:
        return self._long.sub(lambda found: self._short[found.group().lower()], text)

    def _time(self, when: str) -> str:
        parts = []
        for part in when.split("; "):
            text = self._digits(part[:1].lower() + part[1:])
            for pattern, replacement in self._times:
                text = pattern.sub(replacement, text)
            parts.append(text)
        return ", ".join(dict.fromkeys(parts))

    def _core(self, text: str) -> list[str]:
        """The words of the main clause, less its opening adverbs."""
        grammar, words = self.grammar, _WORD.findall(text.lower())
        while len(words) > 1 and (
            words[0] in grammar.adverbs
            or (words[0].endswith("ly") and words[0] not in grammar.nouns | grammar.adjectives)
        ):
            words = words[1:]
        ends = [i for i, word in enumerate(words) if i and word in grammar.connectives]
        return words[: ends[0]] if ends else words

    def _form(self, text: str) -> Form:
        grammar, words = self.grammar, self._core(text)
        if not words:
            return Form.NOUN
        first, second = words[0], words[1] if len(words) > 1 else ""
        if first in grammar.auxiliaries or self._is_verb(first, second):
            return Form.VERB
        if first in grammar.pronouns or self._has_verb(words):
            return Form.STATEMENT
        if first in grammar.prepositions or first in grammar.connectives:
            return Form.ADJECTIVE
        ends = [i for i, word in enumerate(words) if word in grammar.prepositions]
        head = [w for w in (words[: ends[0]] if ends else words) if not w.endswith("ally")]
        return Form.ADJECTIVE if head and self._is_adjective(head[-1]) else Form.NOUN

    def _head(self, text: str) -> str:
        """The last word before any preposition, less a plural's "s"."""
        words = self._core(text)
        ends = [i for i, word in enumerate(words) if i and word in self.grammar.prepositions]
        return (words[: ends[0]] if ends else words or [""])[-1].removesuffix("s")

    def _is_name(self, text: str) -> bool:
        """Whether a noun phrase is built on a word that some concept's name is built on."""
        text = self.shortened(text, False)
        words = self._core(text)
        if len(words) > 1 and words[0] in ("difficulty", "trouble", "inability"):
            return True
        head = self._head(text)
        is_noun = (
            head in self._heads or head in self.grammar.nouns or head.endswith(self._noun_endings)
        )
        return is_noun and not self.is_gerund(text)

    def is_vague(self, name: str) -> bool:
        """Whether a concept's name says more, or much less, than the words that it was found in."""
        return bool(re.search(self.grammar.vague, name))

    def is_gerund(self, text: str) -> bool:
        words = self._core(text)
        return len(words) > 1 and words[0].endswith("ing") and words[0] not in self._participles

    def _is_verb(self, first: str, second: str) -> bool:
        grammar = self.grammar
        if second in ("the", "his", "her", "their") and first.endswith("s"):
            return first not in grammar.prepositions
        if first in grammar.verbs:
            return second != "of"
        if first in self._third_person:
            is_also_noun = first.removesuffix("s") in grammar.noun_verbs
            return not is_also_noun or second not in ("", "of")
        is_past = first in grammar.irregular_past or (
            first.endswith("ed") and first not in grammar.nouns | grammar.adjectives
        )
        if not is_past or "-" in first:
            return False
        if not second or second in grammar.prepositions:
            return first in grammar.irregular_past and first != "born"
        return first not in grammar.modifiers or second in grammar.determiners

    def _has_verb(self, words: list[str]) -> bool:
        grammar = self.grammar
        for before, word in pairwise(words):
            if before in self._before_nouns or word in grammar.also_nouns:
                continue
            is_third = word in self._third_person and word[:-1] not in grammar.noun_verbs
            is_past = word in grammar.irregular_past and word not in grammar.modifiers
            if word in grammar.auxiliaries or word in grammar.verbs or is_third or is_past:
                return True
        return False

    def _is_adjective(self, word: str) -> bool:
        grammar, word = self.grammar, word.removeprefix("non-")
        return word not in grammar.nouns and (
            word in grammar.adjectives
            or word in grammar.irregular_past
            or word.endswith(tuple(grammar.adjective_endings))
        )

    def _denial(self, text: str) -> str | None:
        """The key of `words` that denies the phrase, or None if it says no itself."""
        if self._negated.search(text):
            return None
        form = self.form(text)
        if form is Form.VERB:
            first = self._core(text)[0]
            if first in self.grammar.verbs:
                return "does_not"
            return "has_not" if first.endswith(("ed", "en", "ne")) or first == "had" else "untrue"
        return {Form.NOUN: "no", Form.ADJECTIVE: "not"}.get(form, "untrue")
