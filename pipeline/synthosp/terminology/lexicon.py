"""Find the packs' concepts in a run of words."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from synthosp.schema.packs import Entry, Finding
from synthosp.terminology.patterns import PatternIndex
from synthosp.terminology.words import Word, split_words


class Match(NamedTuple):
    concept_id: str
    positions: tuple[int, ...]


def _letters(text: str) -> str:
    return "".join(character for character in text if character.isalnum())


def _is_acronym(phrase: str) -> bool:
    return phrase.isalpha() and phrase.isupper()


class Lexicon:
    def __init__(self, entries: Mapping[str, Entry] | None = None) -> None:
        # Values are a concept id and, for an abbreviation, the letters that must be written.
        self._index: PatternIndex[tuple[str, str | None]] = PatternIndex()
        for concept_id, entry in (entries or {}).items():
            self.add_entry(concept_id, entry)

    def add_entry(self, concept_id: str, entry: Entry) -> None:
        if isinstance(entry, Finding) and entry.derived:
            return
        for phrase in (entry.name, *entry.synonyms):
            self.add(concept_id, phrase)
        for abbreviation in entry.abbreviations:
            self.add(concept_id, abbreviation, keep_case=True)

    def add(self, concept_id: str, phrase: str, *, keep_case: bool = False) -> None:
        exact = _letters(phrase) if keep_case or _is_acronym(phrase) else None
        self._index.add(phrase, (concept_id, exact))

    def find(self, text: str, words: Sequence[Word]) -> list[Match]:
        """Every match, nested ones too."""
        matches = []
        for positions, (concept_id, exact) in self._index.find([word.key for word in words]):
            if exact:
                written = _letters(text[words[positions[0]].start : words[positions[-1]].end])
                if written not in (exact, exact + "s"):
                    continue
            matches.append(Match(concept_id, positions))
        return list(dict.fromkeys(matches))

    def named(self, phrase: str) -> list[str]:
        """The concepts that the whole phrase names, best fit first."""
        words = split_words(phrase)
        whole = [
            match
            for match in self.find(phrase, words)
            if match.positions[0] == 0 and match.positions[-1] == len(words) - 1
        ]
        whole.sort(key=lambda match: -len(match.positions))
        return list(dict.fromkeys(match.concept_id for match in whole))


def longest(matches: list[Match]) -> list[Match]:
    """Drop each match whose words all lie in a longer one."""
    covers = {frozenset(match.positions) for match in matches if len(match.positions) > 1}
    return [m for m in matches if not any(cover > frozenset(m.positions) for cover in covers)]
