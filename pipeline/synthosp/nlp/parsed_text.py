"""A text that has been read, and can be asked whether it states a finding, in whatever words."""

import math
import re
from collections import defaultdict
from collections.abc import Iterator
from dataclasses import replace
from functools import cached_property
from typing import NamedTuple

from synthosp.nlp.reader import MentionReader, Reading
from synthosp.nlp.vocabulary import Term, are_alike
from synthosp.schema.provenance import Mention

# Assertions where the reach of a denial is in doubt.
UNCLEAR = MAYBE_PRESENT, MAYBE_ABSENT = "maybe_present", "maybe_absent"
# The share of a wording that shows a finding to be there for sure.
SURE = 0.95
# The least share that counts if the wording's rarest term is missing.
WITHOUT_RAREST = 0.6
# How far apart, in characters, its words may stand.
NEAR, REACH = 40, 100


def finding_of(mention: Mention) -> str:
    """A high or low result stands for what it means."""
    return mention.meaning_id or mention.concept_id


def is_own(mention: Mention) -> bool:
    return mention.subject in ("patient", "fetus")


class Echo(NamedTuple):
    """Words that resemble a finding's, with the share of its wording's weight that they carry."""

    mention: Mention
    share: float


class ParsedText:
    def __init__(
        self,
        text: str,
        reader: MentionReader,
        age: float | None = None,
        sex: str | None = None,
        *,
        is_read: bool = True,
    ) -> None:
        """One that is not read has no mentions, and can only be searched for echoes."""
        self.text, self._reader, self._vocabulary = text, reader, reader.vocabulary
        reading = (
            reader.read(text, age=age, sex=sex) if is_read else Reading(reader.sentences(text), [])
        )
        self.sentences = reading.sentences
        self.mentions = list(map(self._doubted, reading.mentions))
        self._places: dict[str, list[tuple[int, Term]]] = {}

    def _doubted(self, mention: Mention) -> Mention:
        """In "no breath sounds, hyperresonant", nothing says whether the denial runs on."""
        cues = self._reader.cues
        start, end = next((each for each in self.sentences if mention.start < each[1]), (0, 0))
        denials = list(cues["plain_denial"].finditer(self.text, start, mention.end))
        if mention.assertion != "absent":
            before = re.split(
                r"[;:]| but ", self.text[max(start, mention.start - REACH) : mention.start]
            )[-1]
            is_hedged = mention.assertion == "present" and (
                cues["unsure_denial"].search(before)
                or cues["denied_after"].search(self.text, mention.end, end)
            )
            return replace(mention, assertion=MAYBE_PRESENT) if is_hedged else mention
        if not denials:
            return mention
        cue = denials[-1]
        between, after = self.text[cue.end() : mention.start], self.text[cue.end() : end]
        is_list = after.count(",") > 1 or re.search(r"\bn?or\b", after)
        is_plain = (is_list or "," not in between) and not cues["ends_denial"].search(between)
        is_plain = is_plain and (cue.start() < mention.start or cue.end() + NEAR // 2 > mention.end)
        return mention if is_plain else replace(mention, assertion=MAYBE_ABSENT)

    @cached_property
    def _by_opening(self) -> dict[str, list[tuple[int, Term]]]:
        found = defaultdict(list)
        for number, (start, end) in enumerate(self.sentences):
            for term in self._vocabulary.terms(self.text[start:end], start, with_originals=True):
                found[term.key[:4]].append((number, term))
        return found

    def places(self, key: str) -> list[tuple[int, Term]]:
        """The terms like that one, each with the number of its sentence."""
        if key not in self._places:
            near = self._by_opening.get(key[:4], ())
            self._places[key] = [each for each in near if are_alike(each[1].key, key)]
        return self._places[key]

    def sentence_at(self, position: int) -> str:
        return next((self.text[a:b] for a, b in self.sentences if position < b), "")

    def naming(self, concept_id: str) -> list[Mention]:
        """The mentions of the concept, or of a kind of it."""
        lineage = self._reader.ontology.lineage
        return [
            each
            for each in self.mentions
            if concept_id in (*lineage(each.concept_id), *lineage(finding_of(each)))
        ]

    def echoes(
        self, words: str, concept_id: str, least: float, reach: int, *, needs_rarest: bool = True
    ) -> list[Echo]:
        """Where `least` of the wording stands, or all of a form in the packs; the best first.

        Its terms may be in any order, within `reach` characters of the rarest of them.
        """
        rarest = max(sorted(self._vocabulary.keys(words)), key=self._vocabulary.weight, default="")
        if needs_rarest and not self.places(rarest):
            least = max(least, WITHOUT_RAREST)
        found = list(self._echoes(words, concept_id, least, reach))
        for form in self._vocabulary.forms(concept_id):
            if all(map(self.places, self._vocabulary.keys(form))):
                found += self._echoes(form, concept_id, 1, reach, is_one_sentence=True)
        return sorted(found, key=lambda each: (-each.share, len(each.mention.text)))

    def _echoes(
        self,
        words: str,
        concept_id: str,
        least: float,
        reach: int,
        *,
        is_one_sentence: bool = False,
    ) -> Iterator[Echo]:
        weights = {
            key: self._vocabulary.weight(key) for key in sorted(self._vocabulary.keys(words))
        }
        present = sorted(
            (key for key in weights if self.places(key)), key=lambda key: -weights[key]
        )
        whole = math.fsum(weights.values())
        if not present or math.fsum(weights[key] for key in present) < least * whole:
            return
        for number, anchor in self.places(present[0]):
            nearest = {
                key: min(
                    self.places(key),
                    key=lambda each: (each[0] != number, abs(each[1].start - anchor.start)),
                )
                for key in present
            }
            near = {
                key: (own, term)
                for key, (own, term) in nearest.items()
                if abs(term.start - anchor.start) <= reach
                and abs(own - number) <= (not is_one_sentence)
            }
            if (share := math.fsum(weights[key] for key in near) / whole) >= least:
                terms = [term for own, term in near.values() if own == number]
                yield Echo(self._read(words, concept_id, number, anchor, terms), share)

    def _read(
        self, words: str, concept_id: str, sentence: int, anchor: Term, terms: list[Term]
    ) -> Mention:
        """The rarest term's context gives the polarity, turned if the wording itself is a denial."""
        reader, bounds = self._reader, self.sentences[sentence]
        mention = reader.mention_at(self.text, bounds, (anchor.start, anchor.end), concept_id)
        start, end = min(each.start for each in terms), max(each.end for each in terms)
        denial = reader.cues["denial_word"]
        is_denied = mention.assertion == "absent" or any(each.is_denial for each in terms)
        if denial.search(words) or any(each.is_denial for each in self._vocabulary.terms(words)):
            is_denied = not is_denied and not denial.search(self.text, *bounds)
        elif reader.cues["lacking"].search(words) and not reader.cues["lacking"].search(
            self.text, *bounds
        ):
            is_denied = False
        assertion = "absent" if is_denied else mention.assertion.replace("absent", "present")
        mention = replace(
            mention, start=start, end=end, text=self.text[start:end], assertion=assertion
        )
        return self._doubted(mention)
