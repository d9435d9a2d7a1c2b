"""The paper's summary rewards, faults and all, for comparison with its figures."""

import re
from collections.abc import Iterable

from synthosp.benchmark.tasks.rules import ReferenceWords
from synthosp.benchmark.tasks.scores import Score, Truth, harmonic_mean

SHARED_TOKENS = 0.7
LONGEST_ABSTENTION = 12  # words
NEGATION_REACH, ANALYTE_NEGATION_REACH, VALUE_REACH = 30, 25, 60  # characters
_NUMBER = r"\d+(?:\.\d+)?"


class _Summary:
    def __init__(self, text: str, words: ReferenceWords) -> None:
        self._words, self._text = words, text.lower()
        self._normal = self._normalised(text)
        self._tokens = set(self._normal.split())

    def _normalised(self, text: str) -> str:
        tokens = re.findall(r"[a-z0-9]+", text.lower().replace("n/v", "nausea and vomiting"))
        return " ".join(self._words.abbreviations.get(each, each) for each in tokens)

    def mentions(self, name: str) -> bool:
        normal = self._normalised(name)
        tokens = set(normal.split()) - set(self._words.stop_words)
        is_shared = bool(tokens) and len(tokens & self._tokens) >= SHARED_TOKENS * len(tokens)
        return bool(normal) and (normal in self._normal or is_shared)

    def hits(self, name: str) -> bool:
        places = [m.start() for m in re.finditer(re.escape(name.lower()), self._text)]
        is_negated = places and all(self._is_denied(each, NEGATION_REACH) for each in places)
        return (self.mentions(name) and not is_negated) or self._has_value(name.lower())

    def _is_denied(self, position: int, reach: int) -> bool:
        before = re.split(r"but|however|;|\. ", self._text[max(0, position - reach) : position])[-1]
        return any(cue in before for cue in self._words.negations)

    def _direction(
        self, text: str, high: Iterable[str] = (), low: Iterable[str] = ()
    ) -> str | None:
        tokens = set(re.findall("[a-z]+", text))
        is_high, is_low = tokens & {*high, *self._words.high}, tokens & {*low, *self._words.low}
        return "high" if is_high else "low" if is_low else None

    def _has_value(self, name: str) -> bool:
        for names, high, low in self._words.analytes:
            wanted = self._direction(name, high, low)
            if not wanted or not _any_of([*names, *high, *low]).search(name):
                continue
            for named in _any_of(names).finditer(self._text):
                after = self._text[named.end() : named.end() + VALUE_REACH]
                is_given = wanted == (self._direction(after) or _against_range(after))
                if is_given and not self._is_denied(named.start(), ANALYTE_NEGATION_REACH):
                    return True
        return False


def _any_of(phrases: list[str]) -> re.Pattern[str]:
    return re.compile(rf"\b(?:{'|'.join(map(re.escape, phrases))})\b")


def _against_range(text: str) -> str | None:
    found = re.search(rf"({_NUMBER})[^\d.]\D*?({_NUMBER}) ?[-–] ?({_NUMBER})", text)
    value, low, high = map(float, found.groups()) if found else (0, 0, 0)
    return "high" if value > high else "low" if value < low else None


def _share(hits: list[bool]) -> float:
    return sum(hits) / len(hits) if hits else 0.0


def score(truth: Truth, text: str, words: ReferenceWords) -> Score:
    summary = _Summary(text, words)
    if truth.get("involvement") == "absent":
        is_short = len(text.split()) <= LONGEST_ABSTENTION
        right = float(is_short or any(each in text.lower() for each in words.abstentions))
        return Score(reward=right, metrics={"abstention_accuracy": right})
    if tiers := truth.get("tiers"):
        critical = [
            e for e in (*tiers["primary"], *tiers["relevant"]) if e["importance"] == "critical"
        ]
        recall = _share([summary.hits(each["display_name"]) for each in critical])
        leakage = _share([summary.hits(each["display_name"]) for each in tiers["excluded_sample"]])
        return Score(
            reward=harmonic_mean(recall, 1 - leakage),
            metrics={"recall": recall, "leakage": leakage},
        )
    recall = _share([summary.mentions(e["display_name"]) for e in truth["must_include_findings"]])
    return Score(reward=recall, metrics={"recall": recall})
