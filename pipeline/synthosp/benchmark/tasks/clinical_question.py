"""Read which diseases a clinical question asks about, in whatever words."""

import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass

from synthosp.benchmark.tasks.rules import Rules
from synthosp.schema.packs import Drug, Finding
from synthosp.support.grouping import grouped
from synthosp.terminology.lexicon import longest
from synthosp.terminology.words import split_words, word_key, word_keys

# A name's words may have so many others among them, and a denial reaches so many words.
MOST_GAPS, DENIAL_REACH = 3, 9
# An adjective and its noun, such as "pancreatic" and "pancreas", end in these.
_ENDING = re.compile(r"(?<=\w{5})(?:atic|as|eal|al|ic|ed|ion|ing|us|um|ar|e|a)$")
_LIST_GAP = re.compile(r"[\s,/]*(?:n?or|and)?\s*(?:an?\s+)?")
_LINK = re.compile(r" (?:with|due to|from|causing) (?:an? )?")
_SENTENCE_END = re.compile(r"[.;?!\n]")


@dataclass(frozen=True)
class Named:
    """A run of words that names a disease."""

    positions: frozenset[int]
    # The diseases that it may be.
    concept_ids: tuple[str, ...]
    is_denied: bool


class ClinicalQuestion:
    def __init__(self, text: str, rules: Rules) -> None:
        self._text, self._words = text, split_words(text)
        self._ontology, self._cues = rules.ontology, rules.imaging
        self._same = {word_key(w): line[0] for line in self._cues.same_words for w in line}
        self._qualifiers = set(map(word_key, self._cues.qualifiers))
        self._stems = [self._stem(word.key) for word in self._words]
        self._matches = longest(self._ontology.lexicon.find(text, self._words))
        self._plain = re.sub(
            self._cues.denies_nothing, lambda found: "_" * len(found[0]), text, flags=re.IGNORECASE
        )

    def _stem(self, key: str) -> str:
        return "" if key in self._qualifiers else _ENDING.sub("", self._same.get(key, key))

    def diseases(self, sought: str, names: Iterable[str]) -> list[Named]:
        """All that it names. The disease `sought` is also found by the words of one of its `names`."""
        matches = [m for m in self._matches if m.concept_id in self._ontology.diagnoses]
        runs = {
            frozenset(positions): tuple(
                kind for each in same for kind in self._unqualified(each.concept_id)
            )
            for positions, same in grouped(matches, lambda each: each.positions).items()
        }
        for name in names:
            for positions in self._loosely(name):
                touched = [run for run in runs if run & positions]
                # "Hypertension" is not found in "pulmonary hypertension".
                if not any(self._stems[at] for run in touched for at in run - positions):
                    kept = (each for run in touched for each in runs.pop(run) if run >= positions)
                    runs[positions] = (sought, *kept)
        named: list[Named] = []
        for positions in sorted(runs, key=min):
            is_denied = self._is_denied(positions, named[-1] if named else None)
            named.append(Named(positions, runs[positions], is_denied))
        return named

    def _unqualified(self, concept_id: str) -> Iterator[str]:
        """The disease, and each broader one that it only qualifies, as "acute" does."""
        diagnoses = self._ontology.diagnoses
        kinds = [each for each in self._ontology.lineage(concept_id) if each in diagnoses]
        stems = [set(map(self._stem, word_keys(diagnoses[each].name))) - {""} for each in kinds]
        return (each for each, own in zip(kinds, stems, strict=True) if own == stems[0])

    def _loosely(self, name: str) -> Iterator[frozenset[int]]:
        """Where the name's words stand close together, in any order and with any qualifiers."""
        keys = word_keys(name)
        wanted = set(map(self._stem, keys)) - {""}
        for first, stem in enumerate(self._stems):
            if stem not in wanted:
                continue
            window = range(first, min(len(self._stems), first + len(wanted) + MOST_GAPS))
            places = {self._stems[at]: at for at in reversed(window) if self._stems[at] in wanted}
            positions = frozenset(places.values())
            between = self._text[slice(*self._span(positions))]
            is_whole = len(places) == len(wanted) and not re.search(r"[.;?!,\n]| or ", between)
            # One word alone, such as "heart" of "heart disease", needs the rest of its name.
            is_enough = len(wanted) > 1 or set(keys) <= {word.key for word in self._words}
            if is_whole and is_enough and not self.opposes(positions, name):
                yield positions

    def opposes(self, positions: frozenset[int], name: str) -> bool:
        """Whether the words there have a qualifier, such as a side, of which the name has the opposite."""
        first, last = min(positions), max(positions)
        while first and not self._stems[first - 1] and min(positions) - first < MOST_GAPS:
            first -= 1
        said, own = {word.key for word in self._words[first : last + 1]}, set(word_keys(name))
        return any(
            one in own and other in said and one not in said and other not in own
            for pair in self._cues.opposites
            for one, other in (pair, pair[::-1])
        )

    def _span(self, positions: frozenset[int]) -> tuple[int, int]:
        return self._words[min(positions)].start, self._words[max(positions)].end

    def _is_denied(self, positions: frozenset[int], previous: Named | None) -> bool:
        cues, text, (start, end) = self._cues, self._plain, self._span(positions)
        opening = max((each.end() for each in _SENTENCE_END.finditer(text, 0, start)), default=0)
        is_question = re.match(cues.question, text[opening:], re.IGNORECASE)
        after = re.match(cues.denies_last, text[end:], re.IGNORECASE)
        if after and ("?" in after[0] or not is_question) and not re.search(r"[.;]\s*\w", after[0]):
            return True
        if previous and (last := self._span(previous.positions)[1]) >= opening:
            # A denial runs on through a list, and otherwise ends with the disease that it denies.
            if _LIST_GAP.fullmatch(text[last:start]):
                return previous.is_denied and bool(re.search(r"\b(?:n?or|and)\b", text[last:]))
            if previous.is_denied and _LINK.fullmatch(text[last:start]):
                return True
            opening = last
        denials = list(re.finditer(cues.denies_next, text[opening:start], re.IGNORECASE))
        if not denials:
            return False
        denial_end = opening + denials[-1].end()
        # An aside, as in "not, in my view, gout", does not end the denial.
        between = re.sub(r"^\s*,[^,]*,", "", text[denial_end:start])
        asked = re.search(cues.asks, between, re.IGNORECASE)
        return not (
            re.search(rf"[,(]|{cues.turns}", between, re.IGNORECASE)
            or len(between.split()) > DENIAL_REACH
            # "I do not suspect gout" denies it; "no fall and signs that suggest gout" does not.
            or (asked and re.search(r"\b(?:and|with)\b", between[: asked.start()]))
            or self._denies_a_finding(denial_end, start)
        )

    def _denies_a_finding(self, denial_end: int, start: int) -> bool:
        """Whether the denial is spent before the disease, as in "no fever in a man with gout"."""
        entries = self._ontology.entries
        others = (m for m in self._matches if isinstance(entries[m.concept_id], Finding | Drug))
        spans = (self._span(frozenset(each.positions)) for each in others)
        ends = [end for first, end in spans if denial_end <= first and end < start]
        return bool(ends) and not _LIST_GAP.fullmatch(self._text[max(ends) : start])
