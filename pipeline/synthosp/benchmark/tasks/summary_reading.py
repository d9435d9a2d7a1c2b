"""Read a free-text answer: which of a chart's findings it states."""

import math
import re
from collections import Counter
from collections.abc import Collection, Iterable, Iterator
from functools import cached_property, lru_cache

from synthosp.benchmark.tasks.findings import FindingEntry
from synthosp.benchmark.tasks.rules import Rules
from synthosp.nlp.amounts import numbers_in
from synthosp.nlp.cues import Cues
from synthosp.nlp.parsed_text import MAYBE_ABSENT, ParsedText, is_own
from synthosp.nlp.units import to_own_unit
from synthosp.schema.packs import Lab
from synthosp.schema.provenance import Mention
from synthosp.terminology.ontology import Ontology

Span = tuple[int, int]
# The share of a finding's wording that states it, and how many characters its words may span.
STATED, REACH = 0.6, 60
# A value may be rounded by this share.
ROUNDING = 0.02
# So many clinical words in one clause retell a finding that has no concept.
SHARED_WORDS = 2
_CLAUSE = re.compile(r"(?:[^,;:.\n]|[,.](?=\d))+")
_STOP = re.compile(r"[;\n]|\.(?!\d)|$")


def overlaps(span: Span, others: Iterable[Span]) -> bool:
    return any(start < span[1] and span[0] < end for start, end in others)


def is_value(
    told: Mention, lab_id: str, value: float, unit: str | None, *, ontology: Ontology
) -> bool:
    """Whether it gives that result, perhaps rounded or in another unit."""
    lab = ontology.entries[lab_id]
    if told.concept_id != lab_id or told.value is None or not isinstance(lab, Lab):
        return False
    converted = [
        to_own_unit(lab, v, u) if u else None for v, u in ((told.value, told.unit), (value, unit))
    ]
    pairs = [(told.value, value), (told.value * 1000, value), (converted[0], converted[1])]
    return any(
        a is not None and b is not None and math.isclose(a, b, rel_tol=ROUNDING) for a, b in pairs
    )


def _with_scopes_closed(text: str, cues: Cues) -> str:
    """Terse prose denies or doubts one thing at a time, so put a stop where that ends.

    "Does not reduce (hydrocele)" and "dyspnea, no breath sounds, hyperresonance" affirm their last
    words. A list stays denied if "or" closes it, or if its denial opens the sentence.
    """
    ends = cues.compile(r",(?!\d)|:|\((?!\d)|[=→—]|->| (?=- |(?:@impression|from)\b)")
    hedges = "|".join(map(re.escape, cues.negation.possible_before))
    letters = list(text)
    for cue in cues.compile(rf"\b(?:(?P<denial>@plain_denial)|{hedges})\b").finditer(text):
        stop = (_STOP.search(text, cue.end()) or cue).start()
        closing = ends if cue["denial"] else cues.compile(rf"{ends.pattern}| (?=(?:with|given) )")
        if not (end := closing.search(text, cue.end() + 1, stop)):
            continue
        rest, before = text[end.start() : stop], text[: cue.start()].rstrip(" ")
        opens = not before or before[-1] in ".\n" or cue[0].lower().startswith("deni")
        is_list = re.search(r"\bn?or\b", rest) or (opens and rest.count(",") > 1)
        if not (cue["denial"] and end[0] == "," and is_list):
            # A semicolon is read as one only before a space.
            letters[end.start()] = ";" if text[end.start() + 1 :][:1] == " " else "\n"
    return "".join(letters)


class SummaryReading:
    def __init__(self, text: str, rules: Rules, names: Collection[str] = ()) -> None:
        """A sentence that is just a list of these names states them, and nothing else."""
        self._rules, self.named = rules, dict[str, Span]()
        text = re.sub(r"[^\S\n]+", " ", "".join(c for c in text if c.isprintable() or c.isspace()))
        text = self._without_names(text, Counter(each.lower() for each in names))
        self.text = _with_scopes_closed(text, rules.cues)
        self.has_prose = bool(self.text.strip(". \n"))

    def _without_names(self, text: str, unused: Counter[str]) -> str:
        """Blank out the sentences that only list names, none too often. No character moves."""
        names = sorted(unused, key=len, reverse=True)
        for start in [each.end() for each in re.finditer(r"^|\. |\n", text)]:
            at, found, left = start, {}, unused.copy()
            while name := next((n for n in names if left[n] and _stands_at(n, text, at)), None):
                found[name] = at, at + len(name)
                left[name] -= 1
                at += len(name) + 2
                if text[at - 2] == ".":
                    self.named, unused = found | self.named, left
                    text = text[:start] + " " * (at - 2 - start) + text[at - 2 :]
                    break
        return text

    @classmethod
    @lru_cache(maxsize=1)
    def of(cls, text: str, rules: Rules) -> "SummaryReading":
        """For an answer that is asked about one criterion after another."""
        return cls(text, rules)

    @cached_property
    def parsed(self) -> ParsedText:
        return ParsedText(self.text, self._rules.reader)

    @cached_property
    def mentions(self) -> list[Mention]:
        return self.parsed.mentions if self.has_prose else []

    def spans(self, entry: FindingEntry, *, or_suspected: bool = False) -> list[Span]:
        """Where it is said of the patient, with no other polarity, side or value than the chart's."""
        if named := self.named.get(entry["display_name"].lower()):
            return [named]
        if not self.has_prose:
            return []
        ontology, labs = self._rules.ontology, {lab for lab, _, _ in entry["values"]}
        measured = [m for m in self.parsed.mentions if m.concept_id in labs and m.value is not None]
        right = [
            m
            for m in measured
            if any(is_value(m, *each, ontology=ontology) for each in entry["values"])
        ]
        wrong = [m for m in measured if m.meaning_id == entry["concept_id"] and m not in right]
        if wrong and not right:
            return []
        return [
            (each.start, each.end)
            for each in (*right, *self._candidates(entry))
            if each.assertion not in ("absent", MAYBE_ABSENT, "" if or_suspected else "possible")
            and self.is_patients(each)
            if each.side in (None, "both", *entry["sides"]) or {"any", "both"} & set(entry["sides"])
        ]

    def is_patients(self, mention: Mention) -> bool:
        """In an infant's or a terse story, a relative is often named just before the patient's findings."""
        before = self.text[max(0, mention.start - REACH) : mention.start].rpartition(";")[2]
        return is_own(mention) or not self._rules.cues.compile(
            r"\b(?:@relative|@companion|family)\b"
        ).search(before)

    def _candidates(self, entry: FindingEntry) -> Iterator[Mention]:
        parsed, concept_id = self.parsed, entry["concept_id"]
        named = [
            each for each in parsed.naming(concept_id) if each.value is None or not entry["values"]
        ]
        yield from named
        # "Weight loss" states an unintentional weight loss; "pain" does not state a chest pain.
        keys, entries = self._rules.reader.vocabulary.keys, self._rules.ontology.entries
        for broader in entries[concept_id].is_a if not named else ():
            if len(own := keys(entries[broader].name)) > 1 and own < keys(entry["display_name"]):
                yield from (each for each in parsed.mentions if each.concept_id == broader)
        if named or (concept_id in self._rules.ontology.diagnoses and not entry["wordings"]):
            return
        values = {value for _, value, _ in entry["values"]}
        for words in (entry["display_name"], *entry["wordings"]):
            has_value = bool(values) and words != entry["display_name"]
            least = 1 if words == entry["display_name"] else STATED
            for echo in parsed.echoes(
                re.split(r" ?[(\d]", words)[0] if has_value else words, concept_id, least, REACH
            ):
                near = self.text[max(0, echo.mention.start - 12) : echo.mention.end + 20]
                if not has_value or values & {n for n, _ in numbers_in(near, self._rules.cues)}:
                    yield echo.mention

    def retellings(self, words: str) -> list[Span]:
        """The clauses that retell a statement which has no concept."""
        if not self.has_prose:
            return []
        vocabulary, denial = self._rules.reader.vocabulary, self._rules.cues["denial_word"]
        keys = set(filter(vocabulary.is_clinical, vocabulary.keys(words)))
        return [
            clause.span()
            for clause in _CLAUSE.finditer(self.text)
            if len(keys & vocabulary.keys(clause[0])) >= SHARED_WORDS
            if bool(denial.search(clause[0])) <= bool(denial.search(words))
        ]


def _stands_at(name: str, text: str, at: int) -> bool:
    end = at + len(name)
    return text[at:end].lower() == name and bool(
        re.match(r"[:;,] |\.(?:\s|$)", text[end : end + 2])
    )
