"""Shorten and reword a phrase as a chart would."""

import re
from collections.abc import Iterable
from functools import cache

from synthosp.nlp.amounts import YEAR
from synthosp.nlp.screening import Rewriter
from synthosp.nlp.word_classes import PARTICIPLE, WordClasses, gerund_of
from synthosp.notes.forms import WORD, Forms
from synthosp.notes.wording import Grammar, Rule, Wording
from synthosp.schema.packs import Entry
from synthosp.schema.record import ChartItem
from synthosp.terminology.ontology import Ontology

_QUOTED = re.compile(r'"[^"]+"|“[^”]+”')
# Stands for a quotation while the words around it are shortened.
_HELD = '"\ue003"'
_POSSESSIVE = re.compile(r"(\b[\w']+ |^)[Hh]er (?=([\w-]+))")
_REDUCIBLE = re.compile(
    r"\b(?:(when |while |after |before )s?he|(?:^|(?<=\w ))that(?! (?:seems|appears|tends)\b)) (\w+)\b"
)
_PAIR = re.compile(
    r"(?<![\w/'-])(?<!between )([a-z]{3,}) (and|or) ([a-z]{3,})(?=$|[,;]| (?!of\b)([a-z/]+))"
)
# The second verb of "when she eats, yawns or talks", which no word list may have.
_NEXT_VERB = re.compile(r"(?:,| and| or) \w+s\b")
_JOINED = re.compile(r"(?:,|\b(?:and|or|but)) (?:\w+ly |then |often )?(\w+)")
# The value of a table's row, which its cell gave a capital: "Color Dark yellow".
_CELL = re.compile(r"(?<=\w )[A-Z][a-z]+(?=(?: [a-z]+)?$)")
# Each unit of time, its length in days, and the fewest days that are told in it.
_UNITS = (
    ("year", YEAR, 700), ("month", YEAR / 12, 60), ("week", 7, 14), ("day", 1, 1),
    ("hour", 1 / 24, 1 / 24), ("minute", 1 / 1440, 0),
)  # fmt: skip


def compiled(rules: Iterable[Rule], in_full: bool = False) -> list[tuple[re.Pattern[str], str]]:
    return [(re.compile(e.find, re.IGNORECASE), e.put) for e in rules if not (in_full and e.terse)]


def _any_of(phrases: Iterable[str]) -> re.Pattern[str]:
    longest_first = sorted(phrases, key=lambda each: (-len(each), each))
    choices = "|".join(map(re.escape, longest_first)) or "(?!)"
    return re.compile(rf"(?<![\w-])(?:{choices})(?![\w-])", re.IGNORECASE)


def stretch_of(days: float) -> str:
    """A length of time, in the largest unit that it fills."""
    unit, size = next((unit, size) for unit, size, least in _UNITS if days >= least)
    count = max(1, round(days / size))
    return f"{count} {unit}{'s' * (count != 1)}"


class Phrasing:
    """The same phrases recur in thousands of notes, so every answer is cached."""

    def __init__(
        self, grammar: Grammar, wording: Wording, ontology: Ontology, word_classes: WordClasses
    ) -> None:
        self.grammar, self.wording, self._classes = grammar, wording, word_classes
        self._plain = {each.lower(): short for each, short in wording.vocabulary.items()}
        self._wordy = _any_of(self._plain)
        self._times, self._terse = compiled(grammar.times), Rewriter(compiled(grammar.terse))
        self._observations = compiled(grammar.observations)
        # By whether the clinician writes in full.
        self._clauses = {each: compiled(grammar.clauses, each) for each in (False, True)}
        self._shorthand = {
            each: Rewriter(compiled(grammar.shorthand + grammar.rewording, each))
            for each in (False, True)
        }
        self._number = re.compile(
            rf"(?<![\w-])(?<!twenty )(?<!thirty )({'|'.join(grammar.numbers)})"
            rf"(?=(?: (?:to|or) \w+)?[ -](?:{'|'.join(sorted(grammar.counted))})\b)"
            rf"|(?<=\d to )({'|'.join(grammar.numbers)})\b",
            re.IGNORECASE,
        )
        self._short = {long.lower(): short for long, short in wording.abbreviations.items()}
        self._long = _any_of(self._short)
        entries = ontology.entries.values()
        names = set(WORD.findall(" ".join(each.name for each in entries)))
        known = names | set(WORD.findall(" ".join(" ".join(each.synonyms) for each in entries)))
        known |= {word for _, words in word_classes.lists for word in words} | grammar.leading
        # An eponym has a capital in its concept's name, and keeps it.
        self._ordinary = {w.title() for w in known if w.islower() and len(w) > 1} - names
        self.forms = Forms(grammar, word_classes, (each.name for each in entries))
        self.shortened = cache(self._shortened)
        self.abbreviated = cache(self._abbreviated)
        self.time = cache(self._time)

    def word(self, name: str, text: object = "") -> str:
        return self.wording.words[name].replace("{}", str(text))

    def series(self, texts: list[str], joint: str = "and") -> str:
        if len(texts) < 2:
            return "".join(texts)
        word = self.wording.words[joint]
        comma = "," * (len(texts) > 2 and any(f" {word} " in each for each in texts))
        return f"{', '.join(texts[:-1])}{comma} {word} {texts[-1]}"

    def _digits(self, text: str) -> str:
        return self._number.sub(lambda found: self.grammar.numbers[found.group().lower()], text)

    def printed(self, text: str, terse: bool) -> str:
        """As `shortened`, but a clinician who is not terse keeps the articles."""
        return self.shortened(text, terse, not terse)

    def _shortened(self, text: str, terse: bool, in_full: bool = False) -> str:
        """What somebody said stays as they said it."""
        quotations = iter(_QUOTED.findall(text))
        text = self._reworded(_QUOTED.sub(_HELD, text), terse, in_full)
        return re.sub(_HELD, lambda _: re.sub(r'[.,](?=["”]$)', "", next(quotations)), text)

    def _reworded(self, text: str, terse: bool, in_full: bool) -> str:
        text = self._digits(" ".join(text.split()))
        text = _REDUCIBLE.sub(self._reduced, _POSSESSIVE.sub(self._unowned, text))
        text = self._wordy.sub(lambda found: self._plain[found.group().lower()], text)
        text = self._shorthand[in_full](text, trims=True)
        first, *others = WORD.findall(text) or [""]
        if first in self._ordinary and not (others and others[0].istitle()):
            text = text[0].lower() + text[1:]
        if not terse:
            return text
        return _PAIR.sub(self._paired, self._abbreviated(self._terse(text)))

    def _paired(self, found: re.Match[str]) -> str:
        """ "Hands and feet" becomes "hands/feet", and "red and itchy" becomes "red, itchy"."""
        first, second, after = (self._classes.of(found[at] or "of") for at in (1, 3, 4))
        is_last = after in "ISTR" or found[4] in ("w/", "w/o")
        words = [{each, each.removesuffix("s")} for each in (found[1], found[3])]
        if is_last and any(all(each & kind for each in words) for kind in self.grammar.pairs):
            return f"{found[1]}/{found[3]}"
        if (
            first in "JE"
            and second == "J"
            and found[2] == "and"
            and is_last
            and found[3] != "right"
        ):
            return f"{found[1]}, {found[3]}"
        return found.group()

    def _unowned(self, found: re.Match[str]) -> str:
        """ "Her" goes from "her arm", and stays in "gave her aspirin" and "wakes her up"."""
        before, after = (found[1] or "").strip().lower(), self._classes.of(found[2].lower())
        is_owner = after in "NJzv#EG" and not re.fullmatch(self.grammar.takes_person, before)
        return (
            (found[1] or "")
            if is_owner and found[2] not in ("own", "fault", "age")
            else found.group()
        )

    def _reduced(self, found: re.Match[str]) -> str:
        """ "When he walks" becomes "when walking", and "that causes" becomes "causing"."""
        link, verb = found[1] or "", found[2]
        is_past = self._classes.of(verb) == PARTICIPLE and verb.endswith("ed") and link == "after "
        plain = verb if is_past else self._classes.plain_verbs.get(verb)
        # A second verb would be left hanging.
        later = (self._classes.of(each) for each in _JOINED.findall(found.string, found.end()))
        is_last = not link and found.end() == len(found.string)
        if is_last or (link and _NEXT_VERB.match(found.string, found.end())):
            return found.group()
        return (
            link + gerund_of(plain) if plain and set(later).isdisjoint("XZzEWP") else found.group()
        )

    def as_charted(self, clause: str, *, is_observed: bool, is_dated: bool, in_full: bool) -> str:
        """A clause in a chart's tense, and without the verbs that a chart leaves out."""
        for pattern, replacement in self._clauses[in_full] + self._observations * is_observed:
            clause = pattern.sub(replacement, clause)
        verb, gap, rest = clause.partition(" ")
        if verb in self.grammar.habitual and not is_dated:
            return clause
        return self.grammar.past_tenses.get(verb, verb) + gap + rest

    def as_result(self, row: str) -> str:
        return _CELL.sub(lambda e: e.group().lower() if e.group() in self._ordinary else e[0], row)

    def _abbreviated(self, text: str) -> str:
        return self._long.sub(lambda found: self._short[found.group().lower()], text)

    def _time(self, when: str) -> str:
        parts = []
        for part in when.split("; "):
            text = self._digits(part[:1].lower() + part[1:])
            for pattern, replacement in self._times:
                text = pattern.sub(replacement, text)
            parts.append(text)
        return ", ".join(dict.fromkeys(parts))

    def is_vague(self, entry: Entry, item: ChartItem) -> bool:
        """Whether a concept's name says more, or much less, than the words that it was found in."""
        # A broad concept names a category, which serves only for an event: "trauma".
        is_broad = getattr(entry, "derived", False) and item.kind != "event"
        return is_broad or bool(re.search(self.grammar.vague, entry.name))
