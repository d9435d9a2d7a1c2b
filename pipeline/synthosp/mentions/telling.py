"""A text that has been read, and can be asked whether it states a finding, in whatever words."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import cached_property, lru_cache

import snowballstemmer

from synthosp.mentions.reader import MentionReader
from synthosp.schema.provenance import Mention
from synthosp.terminology.words import split_words

# How many other words may stand among a finding's own.
MOST_WORDS_AMONG = 5
_STEMMER = snowballstemmer.stemmer("porter")


@lru_cache(maxsize=50_000)
def stem(key: str) -> str:
    return str(_STEMMER.stemWord(key))


def finding_of(mention: Mention) -> str:
    """A high or low result stands for what it means."""
    return mention.meaning_id or mention.concept_id


def is_own(mention: Mention) -> bool:
    return mention.subject in ("patient", "fetus")


@dataclass(frozen=True)
class Stem:
    key: str
    start: int
    end: int


class Telling:
    def __init__(
        self, text: str, reader: MentionReader, age: float | None = None, sex: str | None = None
    ) -> None:
        self.text, self._reader = text, reader
        reading = reader.read(text, age=age, sex=sex)
        self.sentences, self.mentions = reading.sentences, reading.mentions

    def stems_of(self, words: str, offset: int = 0) -> list[Stem]:
        idle = self._reader.cues.compile("@idle_word")
        return [
            Stem(stem(word.key), word.start + offset, word.end + offset)
            for word in split_words(words)
            if not idle.fullmatch(words[word.start : word.end])
        ]

    @cached_property
    def stems(self) -> list[list[Stem]]:
        """By sentence."""
        return [self.stems_of(self.text[start:end], start) for start, end in self.sentences]

    def naming(self, concept_id: str) -> list[Mention]:
        """The mentions of the concept, or of a kind of it."""
        lineage = self._reader.ontology.lineage
        return [
            each
            for each in self.mentions
            if concept_id in (*lineage(each.concept_id), *lineage(finding_of(each)))
        ]

    def wording(self, words: str, concept_id: str) -> Iterator[Mention]:
        """Where the same words stand close together, in any order or form, read as the concept."""
        wanted = {each.key for each in self.stems_of(words)}
        for sentence, stems in zip(self.sentences, self.stems, strict=True):
            if not wanted or not wanted <= {each.key for each in stems}:
                continue
            for first in (index for index, each in enumerate(stems) if each.key in wanted):
                missing = set(wanted)
                for each in stems[first : first + len(wanted) + MOST_WORDS_AMONG]:
                    missing.discard(each.key)
                    if not missing:
                        span = stems[first].start, each.end
                        yield from self._read_as(concept_id, sentence, span, words)
                        break

    def _read_as(
        self, concept_id: str, sentence: tuple[int, int], span: tuple[int, int], words: str
    ) -> Iterator[Mention]:
        inside = self.text[slice(*span)]
        if ";" in inside:
            return
        mention = self._reader.mention_at(self.text, sentence, span, concept_id)
        # A denial among the words belongs to them only if they have one, as in "cannot walk".
        denial = self._reader.cues["denial_word"]
        is_prefixed = self.text[: span[0]].lower().endswith(("non-", "non "))
        is_denied = is_prefixed or (denial.search(inside) and not denial.search(words))
        yield replace(mention, assertion="absent") if is_denied else mention
