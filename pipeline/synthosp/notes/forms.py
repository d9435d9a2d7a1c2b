"""Tell what kind of phrase some words are, from the classes of ontologies/cues/words.yaml."""

import re
from collections.abc import Iterable
from enum import StrEnum
from functools import cache

from synthosp.nlp.word_classes import WordClasses
from synthosp.notes.wording import Grammar

WORD = re.compile(r"[\w'/+-]+")
# These match a phrase's shape, which has one letter a word. nlp/word_classes.py names the letters.
_VERB = re.compile(r"[XZW]|V(?!I)|[vz]D|z.|E[D#]|E[NJ]")
_STATEMENT = re.compile(r"P|.*[^IDT](?:[XZW]|V[EJ])")
_ADJECTIVE = re.compile(r"[IRST]|[^IST]*[JE]A*(?:[IST]|$)")
_CLAUSE = re.compile(r"[EN]D|E#|[ZW]|[^IT]*X")
_FINITE = re.compile(r"[XZzWE]")
_AFTER_COPULA = re.compile(r"[JGIY]")


class Form(StrEnum):
    NOUN = "noun"  # chest pain
    ADJECTIVE = "adjective"  # unable to walk
    VERB = "verb"  # smokes 1 pack
    STATEMENT = "statement"  # abdomen is soft


class Forms:
    def __init__(self, grammar: Grammar, classes: WordClasses, names: Iterable[str]) -> None:
        """`names` are those of the concepts."""
        self._classes = classes
        self._negated = re.compile(grammar.negated, re.IGNORECASE)
        # Words such as "shooting" and "decreased" that begin a concept's name describe a noun.
        self._modifiers = (
            grammar.noun_openers | grammar.leading | {each.split()[0] for each in names}
        )
        self.form, self.denial = cache(self._form), cache(self._denial)

    def is_preposition(self, word: str) -> bool:
        return self._classes.of(word) in "IST"

    def _core(self, text: str) -> tuple[list[str], str]:
        """The words of the main clause, less its opening adverbs, and their shape."""
        words = WORD.findall(text.lower())
        shape = "".join(map(self._classes.of, words))
        core = re.match(r"(?:A(?=.))*(.?[^RS]*)", shape)
        start, end = core.span(1) if core else (0, 0)
        return words[start:end], shape[start:end]

    def _form(self, text: str) -> Form:
        words, shape = self._core(text)
        # "Decreased appetite", "changes in vision" and "use of cocaine" only begin like a verb.
        is_known = bool(words) and words[0] in self._modifiers
        is_noun = words[1:2] == ["of"] or (is_known and shape[1:2] in tuple("NJIz"))
        is_led = shape == "z" and len(WORD.findall(text)) > 1
        if (is_led or _VERB.match(shape)) and not is_noun:
            return Form.VERB
        if _STATEMENT.match(shape):
            return Form.STATEMENT
        return Form.ADJECTIVE if _ADJECTIVE.match(shape) else Form.NOUN

    def is_name(self, text: str) -> bool:
        """Whether the words can stand in a list of findings."""
        return self.form(text) is Form.NOUN and not self.is_gerund(text)

    def is_gerund(self, text: str) -> bool:
        """Whether it is built on a verb: "feeling tired", but not "shooting pain"."""
        words, shape = self._core(text)
        return bool(re.match("G.", shape)) and words[0] not in self._modifiers

    def has_verb(self, text: str) -> bool:
        """Whether it cannot be a noun phrase."""
        return bool(_CLAUSE.match(self._core(text)[1]))

    def is_finite(self, predicate: str) -> bool:
        """Whether a subject can go straight before it: "fell", "worried about her weight"."""
        return bool(_FINITE.match(self._core(predicate)[1]))

    def follows_copula(self, predicate: str) -> bool:
        """Whether "is" can go before it: "unable to walk", "in pain"."""
        return bool(_AFTER_COPULA.match(self._core(predicate)[1]))

    def _denial(self, text: str) -> str | None:
        """The key of `words` that denies the phrase, or None if it says no itself."""
        if self._negated.search(text):
            return None
        form = self.form(text)
        if form is Form.VERB:
            return {"V": "does_not", "v": "does_not", "E": "has_not"}.get(
                self._core(text)[1][0], "untrue"
            )
        return {Form.NOUN: "no", Form.ADJECTIVE: "not"}.get(form, "untrue")
