"""Compare a retelling with its source word by word, for faults in what no pack has a concept for."""

import math
import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from synthosp.nlp.parsed_text import ParsedText
from synthosp.nlp.reader import MentionReader
from synthosp.nlp.sides import side_names, sides_in
from synthosp.nlp.vocabulary import Term, are_alike
from synthosp.support.grouping import grouped

# A term that weighs less is too common to hold a clause to.
TELLING_WEIGHT = 3.0
# In a phrase of more terms than this, one shared by chance proves nothing.
SHORT_PHRASE, MOSTLY = 4, 0.6
# How many characters before or after a term a word may stand and still deny it.
DOUBT_BEFORE, DOUBT_AFTER = 90, 40
_CLAUSE = re.compile(r"(?:(?!; |,? (?:but|though|although|whereas|while) ).)+")
_DENYING_PREFIXES = ("non", "un", "ir", "ab")
_OTHER_SIDE = {"left": "right", "right": "left"}


@dataclass(frozen=True)
class _Clause:
    text: str
    terms: list[Term]
    # For each denial, the terms that follow it closely.
    denials: list[list[str]]
    # Where a word stands that may be a denial.
    doubts: list[int]

    def may_deny(self, keys: list[str]) -> bool:
        places = [t.start for t in self.terms if any(are_alike(t.key, key) for key in keys)]
        return any(
            -DOUBT_AFTER <= at - doubt <= DOUBT_BEFORE for at in places for doubt in self.doubts
        )

    def has(self, *keys: str) -> bool:
        return all(any(are_alike(each.key, key) for each in self.terms) for key in keys)

    def around(self, key: str) -> set[str]:
        """The terms that a word such as "high" may be about."""
        places = [index for index, each in enumerate(self.terms) if each.key == key]
        return {each.key for at in places for each in self.terms[max(0, at - 2) : at + 3]} - {key}


class Drift:
    def __init__(
        self, told: ParsedText, grounds: Sequence[ParsedText], reader: MentionReader
    ) -> None:
        self._told, self._grounds = told, grounds
        self._cues, self._vocabulary = reader.cues, reader.vocabulary
        self._said = self._clauses(told)
        self._known = [clause for each in grounds for clause in self._clauses(each)]

    def faults(self) -> Iterator[tuple[str, str]]:
        for clause in self._said:
            if self._is_turned(clause):
                yield "polarity", clause.text
        yield from (("polarity", each) for each in self._prefixed())
        yield from (("invented", each) for each in self._new_sentences())
        yield from (("side", each) for each in self._swapped_sides())
        yield from (("side", each) for each in self._crossed_sides())

    def _clauses(self, parsed: ParsedText) -> list[_Clause]:
        clauses = []
        for bounds in parsed.sentences:
            for text in _CLAUSE.findall(parsed.text, *bounds):
                terms = self._vocabulary.terms(text)
                prefixed = grouped((t for t in terms if t.is_denial), lambda term: term.start)
                denials = [[term.key for term in each] for each in prefixed.values()]
                for cue in self._cues["plain_denial"].finditer(text):
                    reach = re.split(r"[,.:()]| and ", text[cue.end() :])[0]
                    items = (self._vocabulary.terms(each) for each in re.split(" n?or ", reach))
                    denials += [[each.key for each in item[:2]] for item in items]
                if self._cues["denied_after"].search(text):
                    prefixed |= {each.start: [] for each in terms}
                doubts = [*prefixed, *(m.start() for m in self._cues["soft_denial"].finditer(text))]
                telling_ones = [
                    keys
                    for keys in denials
                    if math.fsum(map(self._vocabulary.weight, keys)) >= TELLING_WEIGHT
                ]
                clauses.append(_Clause(text, terms, telling_ones, doubts))
        return clauses

    def _overlap(self, clause: _Clause, other: _Clause) -> float:
        keys = sorted({each.key for each in clause.terms})
        return math.fsum(self._vocabulary.weight(key) for key in keys if other.has(key))

    def _is_turned(self, clause: _Clause) -> bool:
        """Denied in one telling and plainly affirmed in the other, or high in one and low there."""
        for keys in clause.denials:
            known = [each for each in self._known if each.has(*keys)]
            is_kept = any(each.has(*keys) and not each.may_deny(keys) for each in self._said)
            if known and not is_kept and not any(each.may_deny(keys) for each in known):
                return True
        for source, keys in ((each, keys) for each in self._known for keys in each.denials):
            if clause.has(*keys) and not clause.may_deny(keys):
                is_kept = any(each.has(*keys) and each.may_deny(keys) for each in self._said)
                is_only_denied = all(keys in e.denials for e in self._known if e.has(*keys))
                if not is_kept and (is_only_denied or self._retells(clause, source)):
                    return True
        return self._has_opposite(clause)

    def _retells(self, clause: _Clause, source: _Clause) -> bool:
        """Whether most of the clause comes from that one of the source, and from no other as much."""
        shared, *others = (self._overlap(clause, each) for each in (source, *self._known))
        return shared >= max(*others, MOSTLY * self._overlap(clause, clause))

    def _denies(self, clause: _Clause) -> bool:
        return bool(self._cues["plain_denial"].search(clause.text))

    def _has_opposite(self, clause: _Clause) -> bool:
        overlaps = [self._overlap(clause, each) for each in self._known]
        least = max(TELLING_WEIGHT, max(overlaps) / 2)
        near = [each for each, shared in zip(self._known, overlaps, strict=True) if shared >= least]
        if self._denies(clause):
            return False
        for key, opposite in self._vocabulary.verdicts:
            is_new = clause.has(key) and not any(each.has(key) for each in self._known)
            said, known = (
                sum(each.has(opposite) for each in own) for own in (self._said, self._known)
            )
            if is_new and said < known:
                return True
        if any(map(self._denies, near)):
            return False
        for key, opposites in self._vocabulary.opposites.items():
            about = clause.around(key)
            if about and not any(each.has(key) for each in near):
                lost = (each for each in opposites if not clause.has(each))
                if any(about & other.around(each) for each in lost for other in near):
                    return True
        return False

    def _prefixed(self) -> Iterator[str]:
        """An irreducible hernia for a reducible one, or the reverse, where no denial makes up for it."""
        said, known = (
            {w for c in own for w in re.findall("[a-z]+", c.text.lower())}
            for own in (self._said, self._known)
        )
        for word in sorted(said - known):
            twins = {each + word for each in _DENYING_PREFIXES}
            twins |= {word.removeprefix(each) for each in _DENYING_PREFIXES}
            for twin in twins & (known - said):
                clauses = [
                    c
                    for c in (*self._said, *self._known)
                    if re.search(rf"\b(?:{word}|{twin})\b", c.text.lower())
                ]
                if min(len(word), len(twin)) > 5 and not any(map(self._denies, clauses)):
                    yield word

    def _new_sentences(self) -> Iterator[str]:
        for start, end in self._told.sentences:
            keys = filter(
                self._vocabulary.is_clinical, self._vocabulary.keys(self._told.text[start:end])
            )
            founded = [any(each.places(key) for each in self._grounds) for key in keys]
            if len(founded) > 2 and not any(founded):
                yield self._told.text[start:end]

    def _swapped_sides(self) -> Iterator[str]:
        """A right knee, where the source's sentences about a knee name only the left."""
        text = self._told.text
        anywhere = {name for each in self._grounds for name in self._sides(each.text)}
        for side in sides_in(text, 0, len(text), self._cues):
            before = re.split(r"[.,;]", text[: side.start])[-1]
            after = re.split(r"[.,;]", text[side.end :])[0]
            site = self._vocabulary.terms(after)[:1] or self._vocabulary.terms(before)[-1:]
            there = {
                name
                for each in self._grounds
                for _, term in (each.places(site[0].key) if site else ())
                for name in self._sides(each.sentence_at(term.start))
            }
            # "Worse on the right" may be retold as "right more than left".
            is_compared = len(self._sides(self._told.sentence_at(side.start)) - {"both"}) == 2
            other, known = _OTHER_SIDE.get(side.name), there or anywhere
            is_wrong = other in known or not anywhere & {side.name, "both"}
            if (
                other
                and is_wrong
                and side.name not in known
                and not (is_compared and "both" in anywhere)
            ):
                yield (before[-30:] + text[side.start : side.end] + after[:30]).strip()

    def _crossed_sides(self) -> Iterator[str]:
        """Where the source has both sides: words that it puts on one, and the retelling on the other."""
        known = [each for parsed in self._grounds for each in self._sided_phrases(parsed.text)]
        for side, phrase, keys in self._sided_phrases(self._told.text):
            fits = {
                name: max(
                    (len(keys & theirs) for own, _, theirs in known if own == name), default=0
                )
                for name in _OTHER_SIDE
            }
            if fits[_OTHER_SIDE[side]] > fits[side] + (len(keys) > SHORT_PHRASE):
                yield phrase.strip()

    def _sided_phrases(self, text: str) -> Iterator[tuple[str, str, set[str]]]:
        for phrase in re.split(r"[,;:] |\. | (?:and|but|while|versus|vs) ", text):
            sides = self._sides(phrase) - {"both"}
            if len(sides) == 1:
                words = {key[:5] for key in self._vocabulary.keys(phrase) if not key.isdigit()}
                yield (
                    sides.pop(),
                    phrase,
                    words | set(re.findall(r"\d[\d./]*\+?", phrase.rstrip("."))),
                )

    def _sides(self, text: str) -> set[str]:
        return side_names(text, self._cues)
