"""Index every disease that the tabular or ontologies/coding/names.yaml has a name for."""

import re
from bisect import bisect_left
from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import cached_property, lru_cache

from rapidfuzz import process
from rapidfuzz.distance import OSA

from synthosp.diagnose.coding.rules import CodingRules
from synthosp.diagnose.coding.titles import BRACKETS, default_code, plain_title
from synthosp.support.grouping import grouped
from synthosp.support.precompiled import precompiled
from synthosp.terminology.icd10cm import Tabular
from synthosp.terminology.words import word_keys

ID_PREFIX = "icd_"
Key = tuple[str, ...]
# Each code that a key names, with the name as it is written and whether that is the code's title.
Codes = list[tuple[str, str, bool]]
_IGNORED = frozenset({"of", "nos", "unspecified", "and", "et"})
# With these words, the order of the others matters.
_LINKS = frozenset({"with", "without", "due", "not", "to", "in", "by", "from"})
_GENERIC = frozenset({"disease", "syndrome", "disorder", "infection"})
_SAME = {"nevi": "nevus", "lentigine": "lentigo"}
_PLURAL_OF_OSIS = re.compile(r"(?<=..[^a])ose$")
_SHORTEST_CORRECTED = 4


@dataclass(frozen=True)
class Term:
    """A disease with the id that it has as a concept."""

    concept_id: str
    name: str
    code: str
    # It is in names.yaml.
    is_listed: bool = False


def term_for(code: str, name: str, *, is_title: bool) -> Term:
    """Diseases that share a code, as many under "Other specified ..." do, stay distinct."""
    words = re.findall(r"[a-z0-9]+", code.lower()) + ([] if is_title else list(word_keys(name)))
    return Term(concept_id=ID_PREFIX + "_".join(words), name=name, code=code)


def _key(name: str) -> Key:
    keys = (_PLURAL_OF_OSIS.sub("osis", each) for each in word_keys(name.lower()))
    words = tuple(_SAME.get(each, each) for each in keys if each not in _IGNORED)
    return tuple(sorted(words)) if _LINKS.isdisjoint(words) else words


def _loose(key: Key) -> Key:
    return tuple(each for each in key if each not in _GENERIC)


def _wordings(text: str) -> Iterator[str]:
    """Words in parentheses may be there or not, and words in square brackets are a synonym."""
    yield BRACKETS.sub("", text)
    if "(" in text:
        yield re.sub(r"\[.*?\]", "", text)
        for kept in re.findall(r"\(([^()]*)\)", text):
            yield BRACKETS.sub("", text.replace(f"({kept})", kept))
    if synonym := re.search(r"\[([^\[\]]*)\](?:, unspecified| NOS)?$", text):
        yield synonym[1]


def _named_in(tabular: Tabular) -> dict[Key, Codes]:
    found: dict[Key, Codes] = defaultdict(list)
    for code, entry in tabular.codes.items():
        is_disease = entry.parent and len(code) < 8 and code[0] not in "VWXY"
        for text in (entry.title, *entry.terms) if is_disease else ():
            for wording in _wordings(text):
                found[_key(wording)].append((code, text, text == entry.title))
    return dict(found)


class NameIndex:
    def __init__(self, rules: CodingRules) -> None:
        tabular = self._tabular = rules.tabular
        self._found = precompiled("names", lambda: tabular.sha256, lambda: _named_in(tabular))
        # The names of the list replace the tabular's.
        self._listed = set[str]()
        for code, diseases in rules.names.items():
            for names in (disease.split(" = ") for disease in diseases):
                self._listed.add(names[0])
                self._found |= {_key(name): [(code, names[0], False)] for name in names}

    @cached_property
    def _loose(self) -> dict[Key, list[Key]]:
        return grouped(self._found, _loose)

    @cached_property
    def _words(self) -> list[str]:
        return sorted({word for key in self._found for word in key})

    def look_up(self, name: str) -> Term | None:
        """The one disease with this name, in any order of its words."""
        return self._term(self._found.get(_key(name), []))

    def look_up_loosely(self, name: str) -> Term | None:
        """As `look_up`, but "Sweet disease" finds "Sweet syndrome" and a slip of one letter passes."""
        for key in (_key(name), *self._respellings(name)):
            keys = self._loose.get(_loose(key), []) if _loose(key) else []
            if term := self._term([each for own in keys for each in self._found[own]]):
                return term
        return None

    def _respellings(self, name: str) -> Iterator[Key]:
        """A lone word is never respelled, since nothing else in the name would confirm the guess."""
        words = _key(name)
        unknown = [each for each in words if not self._is_known(each)]
        if len(_loose(words)) > 1 and len(unknown) == 1 and len(unknown[0]) >= _SHORTEST_CORRECTED:
            near = process.extract(unknown[0], self._words, scorer=OSA.distance, score_cutoff=1)
            for word, _, _ in near:
                yield _key(" ".join(word if each == unknown[0] else each for each in words))

    def _is_known(self, word: str) -> bool:
        at = bisect_left(self._words, word)
        return self._words[at : at + 1] == [word]

    def _term(self, found: Codes) -> Term | None:
        """Several codes for one name are no conflict if each lies under the one before."""
        if not found:
            return None
        code, text, is_title = max(found, key=lambda each: (len(each[0]), each[2]))
        lineage = {each.code for each in self._tabular.lineage(code)}
        billable = default_code(self._tabular, code)
        if billable is None or not all(other in lineage for other, _, _ in found):
            return None
        term = term_for(billable, plain_title(text), is_title=is_title and billable == code)
        return replace(term, name=text, is_listed=True) if text in self._listed else term


@lru_cache(maxsize=1)
def name_index(rules: CodingRules) -> NameIndex:
    """All readers of the same rules share one index."""
    return NameIndex(rules)
