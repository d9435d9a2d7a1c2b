"""Reduce wording to terms that survive a paraphrase, and weigh each by how much it tells."""

import math
import re
from collections import Counter, defaultdict
from functools import cache, lru_cache
from typing import NamedTuple

import Stemmer
from rapidfuzz.distance import Prefix

from synthosp.nlp.cues import Cues
from synthosp.schema.packs import Lab
from synthosp.support.precompiled import precompiled
from synthosp.terminology.ontology import Ontology
from synthosp.terminology.patterns import GAP, expand
from synthosp.terminology.words import split_words, word_keys

_STEMMER = Stemmer.Stemmer("porter")
_LONGEST_PHRASE = 3
_NON_WORD = re.compile(r"non([a-z]{5,})")
_DENIAL = "no"


class Term(NamedTuple):
    key: str
    start: int
    end: int
    # The word denies itself, as "afebrile" does.
    is_denial: bool = False


@lru_cache(maxsize=50_000)
def stem(key: str) -> str:
    return str(_STEMMER.stemWord(key))


def are_alike(first: str, second: str) -> bool:
    """Stems that differ only in their endings, as those of "pharynx" and "pharyngeal" do."""
    if first[:4] != second[:4]:
        return False
    shared, (short, long) = Prefix.similarity(first, second), sorted(map(len, (first, second)))
    return first == second or (shared >= max(5, short - 1) and long - shared <= 3)


class Vocabulary:
    def __init__(self, ontology: Ontology, cues: Cues) -> None:
        self._ontology = ontology
        self._is_idle = lru_cache(50_000)(cues.compile("@idle_word").fullmatch)
        self._paraphrases = cues.paraphrases
        self._equivalents = {
            tuple(map(stem, word_keys(phrase))): [stem(key) for key in word_keys(meaning)]
            for meaning, phrases in cues.equivalents.items()
            for phrase in phrases.split(",")
        }
        self._openings = {phrase[0] for phrase in self._equivalents if phrase}
        self.keys, self.forms = lru_cache(200_000)(self._keys), cache(self._forms)
        self._results_meaning = defaultdict(list)
        for lab in ontology.of_kind(Lab).values():
            for direction in ("high", "low"):
                self._results_meaning[getattr(lab, direction)].append((direction, lab))
        self._common = {
            key
            for word in re.findall(r"\w+", cues.expressions["common_word"])
            for key in self.keys(word)
        }
        self._concepts_with = Counter(
            precompiled(
                "terms",
                lambda: (ontology.fingerprint(), cues.equivalents, cues.expand("@idle_word")),
                self._count_concepts,
            )
        )

    def _count_concepts(self) -> dict[str, int]:
        """How many concepts have each term in one of their names."""
        names = (" ".join((each.name, *each.synonyms)) for each in self._ontology.entries.values())
        words = (set(re.findall(r"\w+", each)) for each in names)
        return dict(Counter(key for own in words for key in set().union(*map(self.keys, own))))

    def terms(self, text: str, offset: int = 0, *, with_originals: bool = False) -> list[Term]:
        words, terms, at = split_words(text), list[Term](), 0
        stems = [stem(word.key) for word in words]
        while at < len(words):
            size = 0
            if stems[at] in self._openings:
                sizes = range(min(_LONGEST_PHRASE, len(words) - at), 0, -1)
                size = next((n for n in sizes if tuple(stems[at : at + n]) in self._equivalents), 0)
            if size:
                keys = self._equivalents[tuple(stems[at : at + size])]
                span = words[at].start + offset, words[at + size - 1].end + offset
                terms += [Term(key, *span, _DENIAL in keys) for key in keys if key != _DENIAL]
            elif words[at].key == "non" and at + 1 < len(words):
                terms.append(
                    Term(stems[at + 1], words[at].start + offset, words[at + 1].end + offset, True)
                )
                size = 2
            elif prefixed := _NON_WORD.fullmatch(words[at].key):
                span = words[at].start + offset, words[at].end + offset
                terms.append(Term(stem(prefixed[1]), *span, is_denial=True))
                size = 1
            for index in range(at, at + max(size, 1)) if with_originals or not size else ():
                word = words[index]
                if not self._is_idle(word.key) and not (size and terms[-1].is_denial):
                    terms.append(Term(stems[index], word.start + offset, word.end + offset))
            if with_originals and at and text[words[at - 1].end : words[at].start] == "-":
                joined = stem(words[at - 1].key + words[at].key)
                terms.append(Term(joined, words[at - 1].start + offset, words[at].end + offset))
            at += max(size, 1)
        return terms

    def _keys(self, words: str) -> frozenset[str]:
        return frozenset(each.key for each in self.terms(words))

    def is_clinical(self, key: str) -> bool:
        return key in self._concepts_with and key not in self._common

    def weight(self, key: str) -> float:
        """The fewer concepts use a word, the more it says of which one is meant."""
        if key.isdigit() or key in self._common:
            return 1.0
        return math.log(len(self._ontology.entries) / (3 + self._concepts_with[key]))

    def _forms(self, concept_id: str) -> list[str]:
        """Each way that the packs have of saying it, once for each set of terms."""
        entry = self._ontology.entries[concept_id]
        phrases = [each for each in (entry.name, *entry.synonyms) if not each.isupper()]
        phrases += re.findall(r"\w[\w -]*", self._paraphrases.get(concept_id, ""))
        for direction, lab in self._results_meaning[concept_id]:
            phrases += [f"{direction} {each}" for each in (lab.name, *lab.abbreviations)]
        forms = (
            " ".join(key for key in form if key != GAP)
            for phrase in phrases
            for form in expand(phrase)
        )
        return list(
            {self.keys(each): each for each in reversed(list(forms)) if self.keys(each)}.values()
        )
