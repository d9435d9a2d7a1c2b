"""Choose, among all the patterns that match in a sentence, those that it really states."""

import re
from collections.abc import Mapping, Sequence

from synthosp.nlp.context import SentenceContext
from synthosp.schema.packs import Diagnosis, Drug, Finding, Lab
from synthosp.terminology.lexicon import Match, longest
from synthosp.terminology.ontology import Ontology
from synthosp.terminology.words import Word, split_words

# What a pattern's gap may not jump over.
_CLAUSE_BREAK = re.compile(
    r";|, (?:and|but|with)\b|\b(?:but|however|while|whereas|although|denies|without|no)\b"
    r"|\band (?:he|she|his|her|the|there|an?|has|is)\b"
)
_LIST_JOINT = re.compile(r"(?:,|\band|\bor) $")
_BEFORE_VERDICT = re.compile(r"(?: (?:is|was|are|were))?[ :=-]*$")
_PLURAL = re.compile(r"[^isu]s$")
_PREGNANCY = "pregnancy"
# The name of a sign or a result may end in "test", as "Romberg test" does.
_NEVER_A_TEST = ("symptom", "history", "social")


class SentenceMatches:
    def __init__(
        self, ontology: Ontology, context: SentenceContext, defined: Mapping[str, list[str]]
    ) -> None:
        """`defined` has the concepts of each abbreviation that the text itself defines."""
        self._ontology, self._context, self._sentence = ontology, context, context.sentence
        text, shift = self._sentence.text, self._sentence.start
        self.words = [
            Word(key, start + shift, end + shift)
            for key, start, end in split_words(text[shift : self._sentence.end])
        ]
        found = [
            match
            for match in ontology.lexicon.find(text, self.words, with_clues=True)
            if text[slice(*self.span(match))] not in defined
            and self._holds_together(match)
            and self._is_meant(match)
        ]
        self.all = [
            match._replace(is_clue=True) if self._names_remedy(match) else match
            for match in found
            if not self._takes_next_finding(match, found)
        ]
        for short, concepts in defined.items() if self.words else ():
            for use in re.finditer(rf"(?<![\w(]){re.escape(short)}\b", text):
                places = enumerate(self.words)
                inside = tuple(at for at, word in places if use.start() <= word.start < use.end())
                known = concepts or ontology.lexicon.named(short)
                self.all += [Match(concept_id, inside) for concept_id in known if inside]

    def span(self, match: Match) -> tuple[int, int]:
        return self.words[match.positions[0]].start, self.words[match.positions[-1]].end

    def is_lab(self, match: Match) -> bool:
        return isinstance(self._ontology.entries[match.concept_id], Lab)

    def _holds_together(self, match: Match) -> bool:
        text, words = self._sentence.text, self.words
        pairs = zip(match.positions, match.positions[1:], strict=False)
        between = [text[words[left].end : words[right].start] for left, right in pairs]
        ends_gap = self._sentence.cues["ends_gap"]
        if any(len(g) > 1 and (_CLAUSE_BREAK.search(g) or ends_gap.search(g)) for g in between):
            return False
        # In "blood 3+ protein 1+", the first grade is the blood's.
        is_graded = between and between[0].startswith("+")
        if is_graded and self._sentence.at(r":? ?@own_grade", self.span(match)[1]):
            return False
        # In "HbA, 2%" and "HbA 2.5%", the number is a value and no part of the name.
        last = words[match.positions[-1]]
        if between and between[-1] and last.key.isdigit() and self.is_lab(match):
            return len(between[-1]) == 1 and not re.match(r"%|[.,]\d", text[last.end :])
        # Adjectives pile up with commas; the two words of a disease's name do not.
        is_finding = isinstance(self._ontology.entries[match.concept_id], Finding | Lab)
        return is_finding or len(between) != 1 or not is_solid(match) or "," not in between[0]

    def _is_meant(self, match: Match) -> bool:
        """False for words in another sense, and for the weeks at which the patient was born."""
        sentence, (start, end) = self._sentence, self.span(match)
        senses = (*sentence.all("idiom"), *sentence.all("other_sense"))
        if any(each.start() <= start and end <= each.end() for each in senses):
            return False
        if self._is_ailment(match) and sentence.at(r"[ -]@another_thing\b", end):
            return False
        is_drug = isinstance(self._ontology.entries[match.concept_id], Drug)
        if is_drug and (
            sentence.at(r"[ -]@not_taken\b", end) or sentence.follows("tested_against", start)
        ):
            return False
        if self._borrows_words(match):
            return False
        # In "the pulse is irregular, respirations are 16/min", the comma ends a clause.
        if ", " in sentence.text[start:end] and sentence.at(r" (?:is|are|was|were) \d", end):
            return False
        if sentence.text[start:end].isupper() and any(
            each.start() <= start and end <= each.end() for each in sentence.all("lay_abbreviation")
        ):
            return False
        return not (
            _PREGNANCY in self._ontology.lineage(match.concept_id)
            and sentence.within("was_born", sentence.start, start)
        )

    def _borrows_words(self, match: Match) -> bool:
        """Whether a finding is made with words that belong to something else."""
        sentence, words = self._sentence, [self.words[at] for at in match.positions]
        if len(words) < 2 or not isinstance(self._ontology.entries[match.concept_id], Finding):
            return False
        taken = sentence.all("borrowed_words")
        if any(each.start() <= word.start < each.end() for each in taken for word in words):
            return True
        before, last = words[-2:]
        gap = sentence.text[before.end : last.start]
        # "No leukocytes, casts or bacteria" lists things, where "red, swollen" describes one.
        if (
            len(words) == 2
            and gap == ", "
            and _PLURAL.search(sentence.text, before.start, before.end)
        ):
            return True
        # In "normal strength and decreased sensation", no strength is decreased.
        return bool(_LIST_JOINT.search(gap) and sentence.at(r"@leading_adjective\b", last.start))

    def _is_ailment(self, match: Match) -> bool:
        entry = self._ontology.entries[match.concept_id]
        return isinstance(entry, Diagnosis) or (
            isinstance(entry, Finding) and entry.type in _NEVER_A_TEST
        )

    def _names_remedy(self, match: Match) -> bool:
        return self._is_ailment(match) and bool(
            self._sentence.at(r" @its_remedy\b", self.span(match)[1])
        )

    def _takes_next_finding(self, match: Match, found: Sequence[Match]) -> bool:
        """In "swelling and knee pain", the knee is the pain's, and no swollen knee is told."""
        last = match.positions[-1]
        if len(match.positions) < 2:
            return False
        gap = self._sentence.text[self.words[match.positions[-2]].end : self.words[last].start]
        if not _LIST_JOINT.search(gap):
            return False
        lineage = set(self._ontology.lineage(match.concept_id))
        return any(
            other.positions[:2] == (last, last + 1)
            and lineage.isdisjoint(self._ontology.lineage(other.concept_id))
            for other in found
        )

    def after_non(self, match: Match) -> int | None:
        """The position of the match's word that "non" denies, if there is one."""
        words, own = self.words, match.positions
        return next(
            (at for at in own if at and words[at - 1].key == "non" and at - 1 not in own), None
        )

    def outermost(self, matches: Sequence[Match]) -> list[Match]:
        """The longest matches, and of one concept's overlapping matches the tightest."""
        outer = longest(list(matches))
        # "Non-bloody vomiting" denies the blood, and still states the vomiting.
        for match in list(outer):
            if (denied := self.after_non(match)) is not None:
                rest = set(match.positions) - {denied}
                outer += longest([each for each in matches if rest.issuperset(each.positions)])
        kept: list[Match] = []
        for match in sorted(outer, key=lambda m: (m.positions[-1] - m.positions[0], m)):
            first, last = match.positions[0], match.positions[-1]
            if not any(
                other.concept_id == match.concept_id
                and other.positions[0] <= last
                and first <= other.positions[-1]
                for other in kept
            ):
                kept.append(match)
        return kept

    def self_denying(self) -> list[tuple[str, int, int]]:
        """The concept and the span of each word that denies itself, as "afebrile" does."""
        spans = list(map(self.span, self.all)) if self._sentence.all("self_denying") else []
        return [
            (concept_id, *word.span())
            for word in self._sentence.all("self_denying")
            if not any(start <= word.start() and word.end() <= end for start, end in spans)
            for concept_id in self._ontology.lexicon.named(
                re.sub("^(?:non|an(?=[aeiou])|a)", "", word.group().lower())
            )[:1]
        ]

    def denied_by_last_word(self) -> list[tuple[str, int, int]]:
        """The concept and the span of each finding whose wording ends in its opposite.

        "The Coombs test is negative" denies a positive Coombs test, and "the abdomen is nontender"
        denies abdominal tenderness. A test's span leaves its verdict out.
        """
        sentence = self._sentence
        opposite = {e.start(): "positive" for e in sentence.all("test_negative")}
        opposite |= {e.start(): e[0][len("non") :].lower() for e in sentence.all("denies_own_stem")}
        if not opposite:
            return []
        turned = [word._replace(key=opposite.get(word.start, word.key)) for word in self.words]
        taken = {at for each in self.all if not each.is_clue for at in each.positions}
        matches = [
            match
            for match in self._ontology.lexicon.find(sentence.text, turned)
            if self._is_turned(match, turned, opposite)
            if taken.isdisjoint(match.positions) and self._holds_together(match)
            if isinstance(self._ontology.entries[match.concept_id], Finding)
        ]
        denied = []
        for match in self.outermost(matches):
            start, end = self.span(match)
            last = turned[match.positions[-1]]
            if last.key == "positive":
                name = _BEFORE_VERDICT.sub("", sentence.text[start : last.start])
                if "," in name:
                    continue
                end = start + len(name)
            denied.append((match.concept_id, start, end))
        return denied

    def _is_turned(self, match: Match, turned: Sequence[Word], opposite: Mapping[int, str]) -> bool:
        """A verdict follows its test's name. "Nontender" may also lead, or stand alone."""
        first, last = (opposite.get(turned[match.positions[at]].start) for at in (0, -1))
        if first and first != "positive":
            return is_solid(match)
        return bool(last) and len(match.positions) > 1


def is_solid(match: Match) -> bool:
    """Whether its words stand side by side."""
    return match.positions[-1] - match.positions[0] + 1 == len(match.positions)
