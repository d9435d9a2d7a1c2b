"""Find the packs' concepts in a run of words."""

from collections.abc import Mapping, Sequence
from functools import lru_cache
from typing import NamedTuple

from synthosp.schema.packs import Entry, Finding
from synthosp.support.precompiled import precompiled
from synthosp.terminology.patterns import PatternIndex
from synthosp.terminology.words import Word, split_words, with_plain_digits

# Each with the letters that must be written, if it is an abbreviation, and whether it is a clue.
Phrases = tuple[tuple[str, str | None, bool], ...]
_Index = PatternIndex[tuple[str, str | None, bool]]


class Match(NamedTuple):
    concept_id: str
    positions: tuple[int, ...]
    is_clue: bool = False


def _letters(text: str) -> str:
    return "".join(character for character in with_plain_digits(text) if character.isalnum())


def _is_acronym(phrase: str) -> bool:
    return phrase.isalpha() and phrase.isupper()


def phrases_of(entry: Entry) -> Phrases:
    clues = tuple(
        (each, _letters(each) if _is_acronym(each) else None, True) for each in entry.clues
    )
    if isinstance(entry, Finding) and entry.derived:
        return clues
    names = (entry.name, *entry.synonyms)
    return (
        *((each, _letters(each) if _is_acronym(each) else None, False) for each in names),
        *((each, _letters(each), False) for each in entry.abbreviations),
        *clues,
    )


@lru_cache(maxsize=2)
def _index_of(named: tuple[tuple[str, Phrases], ...]) -> _Index:
    """Stage after stage asks for the same two: with and without the diagnoses that no pack has."""

    def packed() -> dict[str, bytes]:
        index: _Index = PatternIndex()
        for concept_id, phrases in named:
            for phrase, exact, is_clue in phrases:
                index.add(phrase, (concept_id, exact, is_clue))
        return index.packed()

    return PatternIndex(precompiled("lexicon", lambda: named, packed))


class Lexicon:
    def __init__(self, entries: Mapping[str, Entry]) -> None:
        self._index = _index_of(tuple((key, phrases_of(each)) for key, each in entries.items()))

    def find(self, text: str, words: Sequence[Word], *, with_clues: bool = False) -> list[Match]:
        """Every match, nested ones too."""
        matches = []
        for positions, (concept_id, exact, is_clue) in self._index.find(
            [word.key for word in words]
        ):
            if is_clue and not with_clues:
                continue
            if exact:
                written = _letters(text[words[positions[0]].start : words[positions[-1]].end])
                if written not in (exact, exact + "s"):
                    continue
            matches.append(Match(concept_id, positions, is_clue))
        return list(dict.fromkeys(matches))

    def named(self, phrase: str, *, with_clues: bool = False) -> list[str]:
        """The concepts that the whole phrase names, best fit first."""
        words = split_words(phrase)
        whole = [
            match
            for match in self.find(phrase, words, with_clues=with_clues)
            if match.positions[0] == 0 and match.positions[-1] == len(words) - 1
        ]
        whole.sort(key=lambda match: (match.is_clue, -len(match.positions)))
        return list(dict.fromkeys(match.concept_id for match in whole))


def longest(matches: list[Match]) -> list[Match]:
    """Drop each match whose words all lie in a longer one."""
    if len(matches) < 2:
        return matches
    covers = {frozenset(match.positions) for match in matches if len(match.positions) > 1}
    return [m for m in matches if not any(cover > frozenset(m.positions) for cover in covers)]
