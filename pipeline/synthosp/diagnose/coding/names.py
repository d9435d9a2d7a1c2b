"""Find the diagnosis that a name or a code stands for, whether or not a pack has it."""

import re
from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property
from typing import Any

from synthosp.diagnose.coding.name_index import NameIndex, Term, name_index, term_for
from synthosp.diagnose.coding.rules import CodingRules
from synthosp.diagnose.coding.titles import (
    BRACKETS,
    parse_title,
    plain_title,
    stem_of,
)
from synthosp.schema.graph import Definition
from synthosp.schema.packs import Diagnosis
from synthosp.terminology.icd10cm import in_range
from synthosp.terminology.ontology import PACKLESS, Ontology
from synthosp.terminology.words import word_keys

_CODE = re.compile(r"([A-Z]\d[\dA-Z])\.?([\dA-Z]{1,4})?", re.IGNORECASE)
# A code with its name, as in "M27.3 Alveolitis of jaws" or "Dry socket (M27.3)". It needs its dot,
# since "(B19)" is a virus and "(P53)" a gene.
_CODE_BESIDE_NAME = re.compile(r"^([A-Z]\d\d\.[\dA-Z]+)\b|[(\[]([A-Z]\d\d\.[\dA-Z]+)[)\]]$")
_TAIL = re.compile(
    r"(?i),? (?:associated with|secondary to|due to|caused by|related to|induced by|from|with|to|"
    r"(?P<place>involving|affecting|of|in|on)) "
)


@dataclass(frozen=True)
class Named:
    concept_id: str
    # The code that the words themselves give, if they are a code or a name in the tabular.
    code: str | None = None
    is_code_given: bool = False
    # The disease's own name, where the concept is a pack's broader one.
    name: str | None = None


class DiagnosisNames:
    def __init__(self, ontology: Ontology, rules: CodingRules) -> None:
        self._packs, self._rules, self._tabular = ontology, rules, rules.tabular
        # The packs' concepts, and every other diagnosis that has been looked up. The lexicon stays
        # the packs', so that what one question names cannot change how another is read.
        self.ontology = Ontology(dict(ontology.entries), dict(ontology.packs))
        self.ontology.lexicon = ontology.lexicon
        cues = rules.vocabulary.cues
        self._qualifiers = sorted(map(word_keys, cues["qualifier"]), key=len, reverse=True)
        self._places = {word for site in rules.vocabulary.sites for word in word_keys(site)}
        self._essential = {word for each in cues["changes_meaning"] for word in word_keys(each)}

    @cached_property
    def _index(self) -> NameIndex:
        return name_index(self._rules)

    @cached_property
    def _by_code(self) -> dict[str, list[str]]:
        coded = defaultdict(list)
        for concept_id, entry in self._packs.diagnoses.items():
            coded[entry.icd10cm].append(concept_id)
        return coded

    def look_up(self, text: str) -> Named | None:
        """The diagnosis with this id, code or name. Words that only qualify a name are set aside."""
        text = text.strip().rstrip(".")
        if text in self._packs.diagnoses:
            return Named(text)
        if (code := self._code_in(text)) in self._tabular.codes:
            return self._coded(code) if self._tabular.codes[code].billable else None
        wordings = list(dict.fromkeys(self._wordings(text)))
        for wording in wordings:
            if named := self._exactly(wording):
                return named if self._keeps_meaning(text, named) else None
        terms = filter(None, map(self._index.look_up_loosely, wordings))
        return next((self._of_term(term) for term in terms), None)

    def look_up_head(self, text: str) -> Named | None:
        """The disease that a longer phrase is a kind of, as in "anetoderma associated with lupus"."""
        for tail in reversed(list(_TAIL.finditer(text))):
            if self.changes_meaning(text[tail.end() :]):
                return None
            # "Of the arm" only places a disease. "Of tendon sheath" may make it another.
            is_place = not self._places.isdisjoint(word_keys(text)[-1:])
            if tail["place"] and not is_place:
                return None
            if named := self.look_up(text[: tail.start()]):
                return named
        # A kind of a pack's disease. One last word is too little: "German measles" is not measles.
        words = _TAIL.split(BRACKETS.sub("", text))[0].split()
        for start in range(1, len(words) - 1):
            if self.changes_meaning(words[start - 1]) or "and" in words:
                return None
            named = self._exactly(" ".join(words[start:]))
            if named and named.concept_id in self._packs.entries:
                return named if self._keeps_meaning(text, named) else None
        return None

    def packless(self, concept_id: str) -> Definition | None:
        """The definition that a release needs for a diagnosis that no pack has."""
        return None if concept_id in self._packs.entries else self.ontology.definition(concept_id)

    def why_unknown(self, text: str) -> str:
        if code := self._code_in(text.strip()):
            return self._tabular.fault(code) or ""
        return f"neither the packs nor ICD-10-CM have a diagnosis called '{text}'"

    def is_unspecified(self, code: str) -> bool:
        return "unspecified" in self._tabular.codes[code].title.lower()

    def changes_meaning(self, words: str) -> bool:
        return not self._essential.isdisjoint(word_keys(words))

    @staticmethod
    def _code_in(text: str) -> str:
        beside = _CODE_BESIDE_NAME.search(text)
        code = _CODE.fullmatch(beside[1] or beside[2] if beside else text)
        return ".".join(filter(None, code.groups())).upper() if code else ""

    def _wordings(self, text: str) -> Iterator[str]:
        """The name as it is written, then with less and less of what only qualifies it."""
        yield text
        asides = [each.strip()[1:-1] for each in BRACKETS.findall(text)]
        name, *after_commas = BRACKETS.sub("", text).split(", ")
        yield " ".join([*after_commas, *asides, name])
        if any(map(self.changes_meaning, asides)) or any(map(self._unqualified, after_commas)):
            return
        yield name
        words = re.split(r"(?<=[\s-])", name)
        for start in range(1, len(words)):
            if not self._unqualified("".join(words[:start])):
                yield "".join(words[start:])
        # What is in brackets is another name for the same disease.
        yield from (each for each in asides if self._unqualified(each))

    def _unqualified(self, text: str) -> tuple[str, ...]:
        """The words that are left once the leading qualifiers are taken off."""
        words = word_keys(text)
        while found := next((q for q in self._qualifiers if words[: len(q)] == q), None):
            words = words[len(found) :]
        return words

    def _keeps_meaning(self, text: str, named: Named) -> bool:
        """A dropped "chronic" may not leave a disease that is called acute, nor the reverse."""
        title = self._tabular.codes[named.code].title if named.code else ""
        found = set(word_keys(f"{self.ontology.entries[named.concept_id].name} {title}"))
        written = set(word_keys(text))
        return not any(
            one in written - found and other in found - written
            for pair in self._rules.vocabulary.cues["opposites"]
            for one, other in (word_keys(pair), word_keys(pair)[::-1])
        )

    def _exactly(self, name: str) -> Named | None:
        term = self._index.look_up(name)
        in_packs = (e for e in self._packs.lexicon.named(name) if e in self._packs.diagnoses)
        if concept_id := next(in_packs, None):
            entry = self._packs.diagnoses[concept_id]
            is_own_name = word_keys(entry.name) == word_keys(name)
            if term and term.is_listed and not is_own_name:
                return self._of_term(term, concept_id)
            is_akin = term and term.code[:3] in {each[:3] for each in (entry.icd10cm, *entry.also)}
            return Named(concept_id, code=term.code if term and is_akin else None)
        return self._of_term(term) if term else None

    def _of_term(self, term: Term, in_packs: str | None = None) -> Named:
        """A pack's synonyms take in related diseases, so its concept stands only if its code does."""
        named = (e for e in self._packs.lexicon.named(term.name) if e in self._packs.diagnoses)
        if concept_id := in_packs or next(named, None):
            usual = self._packs.diagnoses[concept_id].icd10cm
            if usual == term.code or (usual[:3] == term.code[:3] and self.is_unspecified(usual)):
                return Named(concept_id, code=term.code, name=term.name if term.is_listed else None)
        self.ontology.add(term.concept_id, self._entry(term), PACKLESS)
        return Named(term.concept_id, code=term.code)

    def _coded(self, code: str) -> Named:
        stem = stem_of(self._tabular, code)
        title = self._tabular.codes[stem].title
        term = term_for(code, plain_title(title), is_title=True)
        concept_id = self._pack_with(code, title) or self._of_term(term).concept_id
        return Named(concept_id, code=code, is_code_given=True)

    def _pack_with(self, code: str, title: str) -> str | None:
        """The pack's diagnosis with this code, give or take a side or a trimester."""
        if title.startswith("Other"):
            return None  # Many diseases share such a code, and a pack has only one of them.
        own = parse_title(title)
        for other in (code, *(each for each in self._by_code if each[:3] == code[:3])):
            theirs = parse_title(self._tabular.codes[stem_of(self._tabular, other)].title)
            sharing = self._by_code.get(other, [])
            if other == code or (theirs.words, theirs.clauses) == (own.words, own.clauses):
                for broadest in sharing:
                    if all(broadest in self._packs.lineage(each) for each in sharing):
                        return broadest
        return None

    def _entry(self, term: Term) -> Diagnosis:
        fields: dict[str, Any] = {}
        for codes, defaults in self._rules.defaults.items():
            fields |= defaults if in_range(term.code, codes) else {}
        if "acute" in word_keys(term.name) and term.code[0] != "C":
            fields |= {"course": "acute", "life_changing": False}
        name = self._tabular.as_in_sentence(term.name)
        return Diagnosis(name=name, icd10cm=term.code, **fields)
