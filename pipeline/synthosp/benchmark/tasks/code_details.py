"""Whether a visit bears out the details that one code's title adds to a vaguer one's."""

import re
from functools import lru_cache

from synthosp.benchmark.tasks.guidelines import CodingGuidelines
from synthosp.terminology.icd10cm import bundled_tabular
from synthosp.terminology.words import word_key, word_keys

_ASIDE = r"\bwithout\b[^,]*|[(\[].*?[)\]]"
# What a title leaves open, as in "of unspecified bone".
_LEFT_OPEN = r"(?<=of )unspecified \w+|(?<=, )unspecified \w+$"


def is_unspecified(code: str) -> bool:
    entry = bundled_tabular().codes.get(code)
    return bool(entry and "unspecified" in entry.title.lower())


@lru_cache(maxsize=8192)
def _title_words(code: str, less: str = _ASIDE) -> frozenset[str]:
    return frozenset(word_keys(re.sub(less, "", bundled_tabular().codes[code].title)))


def are_opposite_sides(first: str, second: str) -> bool:
    codes = (each for each in (first, second) if each in bundled_tabular().codes)
    sides = [_title_words(each) & {"left", "right"} for each in codes]
    return all(len(each) == 1 for each in sides) and len(set(sides)) == 2


class CodeDetails:
    def __init__(self, words: frozenset[str], guidelines: CodingGuidelines) -> None:
        """`words` are those of the visit's affirmed statements."""
        self._words, self._guidelines = words, guidelines

    def _added(self, code: str, vague: str) -> frozenset[str]:
        """The words that it adds, or none if it is no kind of the vague code."""
        if code[:3] != vague[:3] or not {code, vague} <= bundled_tabular().codes.keys():
            return frozenset()
        words = _title_words(code).difference(self._guidelines.filler)
        known = _title_words(vague, f"{_ASIDE}|{_LEFT_OPEN}").difference(self._guidelines.filler)
        return words - _title_words(vague) if known <= words else frozenset()

    def _unstated(self, words: frozenset[str]) -> frozenset[str]:
        others = self._guidelines.stated_as.items()
        said = (word_key(w) for w, own in others if not self._words.isdisjoint(map(word_key, own)))
        return words.difference(self._words, said)

    def are_stated(self, code: str, vague: str) -> bool:
        added = self._added(code, vague)
        return bool(added) and not self._unstated(added)

    def are_unseen(self, code: str, vague: str) -> bool:
        added = self._added(code, vague)
        return bool(added) and self._unstated(added) == added

    def are_uncontradicted(self, code: str, vague: str) -> bool:
        """A side or a complication must be stated. Any other detail, only if a rival one is."""
        if not (added := self._added(code, vague)):
            return False
        if not (unstated := self._unstated(added)):
            return True
        complications = added - _title_words(code, r"\b(?:with|due to)\b.*")
        needed = complications.union(map(word_key, self._guidelines.must_be_stated))
        return unstated.isdisjoint(needed) and not any(
            self.are_stated(other, vague) and self._added(other, vague) - added - needed
            for other in bundled_tabular().billable_under(code[:3])
        )
