"""The small language of a presentation's lines. A fault in one raises ValueError."""

import math
import random
import re
from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass
from functools import cache

from synthosp.nlp.amounts import DAYS_IN

EVENTS = ("injury", "overdose", "self_harm", "exposure", "journey", "collapse")
LEVELS = ("normal", "high", "low")
_UNITS = {"min": "minute", "h": "hour", "d": "day", "w": "week", "mo": "month", "y": "year"}
_NUMBER = r"-?\d+(?:\.\d+)?"
_RANGE = rf"({_NUMBER})(?:-| to )({_NUMBER})"
_CHOICE = re.compile(r"\(([^()]*\|[^()]*)\)")
_BLANK = re.compile(r"<([^<>]+)>")
_LINE = re.compile(
    r"(?P<parts>.+?)(?:(?<! as) (?P<test>if|unless) (?P<condition>[^\[\]()<>%]+?))?"
    r"(?: (?P<percent>\d+)%)?(?: else (?P<otherwise>no|normal))?"
)
_MISPLACED = re.compile(r"(?<! as) (?:if|unless|else) | \d+%(?: [=&] |$)")
_VALUE = re.compile(rf"(\w+) ({'|'.join(LEVELS)}|{_RANGE}(?:/{_RANGE})?)")
# A bracket that begins otherwise is set off by a comma.
_GOES_ON = re.compile(
    r"(?:that|which|who|and|but|or|of|to|in|on|at|by|for|from|with|without|within|after|before|"
    r"when|while|since|as|over|under|around|along|across|behind|below|above|between|near|into|"
    r"through|toward|despite|until|every|each|\w+(?:ing|ed))\b"
)
_LEADS = {"worse with ": "worse_with", "better with ": "better_with", "radiating to ": "radiation"}


@dataclass(frozen=True)
class Range:
    low: float
    high: float
    decimals: int = 0

    def at(self, place: float) -> float:
        """The value at a place from 0 to 1. A range that spans a power of ten is logarithmic."""
        if self.low > 0 and self.high >= 10 * self.low:
            return self.low * math.pow(self.high / self.low, place)
        return self.low + (self.high - self.low) * place


def number_range(text: str) -> Range:
    if not (match := re.fullmatch(_RANGE, text)):
        raise ValueError(f"'{text}' should be a range, such as 2-5 or -3.0 to -2.5")
    if float(match[1]) > float(match[2]):
        raise ValueError(f"in '{text}', the lower limit comes first")
    decimals = max(len(each.partition(".")[2]) for each in match.groups())
    return Range(float(match[1]), float(match[2]), decimals)


def day_range(text: str, *, bare_unit: str = "") -> Range:
    """`6h-2d` or `2-6w`, in days."""
    end = rf"(\d+(?:\.\d+)?)({'|'.join(_UNITS)})?"
    match = re.fullmatch(f"{end}-{end}", text)
    if not match or not (last := match[4] or bare_unit):
        raise ValueError(f"'{text}' should be a range such as 6h-2d, in {', '.join(_UNITS)}")
    low = float(match[1]) * DAYS_IN[_UNITS[match[2] or last]]
    high = float(match[3]) * DAYS_IN[_UNITS[last]]
    if low > high:
        raise ValueError(f"in '{text}', the lower limit comes first")
    return Range(low, high)


@dataclass(frozen=True)
class Span:
    """A length of time as a patient would give it."""

    count: int
    unit: str

    @classmethod
    def of(cls, days: float) -> "Span":
        limits = {"minute": 1 / 24, "hour": 1, "day": 11, "week": 56, "month": 700}
        unit = next((each for each, limit in limits.items() if days < limit), "year")
        step = 5 if unit == "minute" else 1
        return cls(step * max(1, round(days / DAYS_IN[unit] / step)), unit)

    @property
    def days(self) -> float:
        return self.count * DAYS_IN[self.unit]

    def __str__(self) -> str:
        return f"{self.count} {self.unit}{'s' * (self.count != 1)}"


@dataclass(frozen=True)
class Line:
    """Findings that come together, with how likely they are and in whom."""

    text: str
    parts: tuple[str, ...]
    likelihood: float
    condition: str | None
    is_unless: bool
    # "no" or "normal": what is recorded if the line is not drawn.
    otherwise: str | None


def parse_lines(text: str) -> tuple[Line, ...]:
    return tuple(_line(" ".join(each.split())) for each in text.split(";") if each.strip())


def _line(text: str) -> Line:
    match = _LINE.fullmatch(text)
    assert match
    rest = _CHOICE.sub("", match["parts"])
    if "|" in rest or rest.count("(") != rest.count(")"):
        raise ValueError(f"in '{text}', a choice is written (a|b), and choices do not nest")
    if _MISPLACED.search(re.sub(r" ?\[.*?\]", "", rest)):
        raise ValueError(f"in '{text}', the order is: finding, if or unless, likelihood, else")
    if not 0 < (percent := int(match["percent"] or 100)) <= 100:
        raise ValueError(f"in '{text}', the likelihood should be from 1% to 100%")
    return Line(
        text=text,
        parts=tuple(match["parts"].split(" & ")),
        likelihood=percent / 100,
        condition=match["condition"],
        is_unless=match["test"] == "unless",
        otherwise=match["otherwise"],
    )


def _filled(
    text: str, words: Mapping[str, str], choose: Callable[[list[str]], str], place: float
) -> str:
    def fill(blank: re.Match[str]) -> str:
        if blank[1] in words:
            return words[blank[1]]
        if not blank[1][-1].isdigit():
            raise ValueError(f"<{blank[1]}> is not a range, nor one of {', '.join(words)}")
        limits = number_range(blank[1])
        return f"{limits.at(place):.{limits.decimals}f}"

    chosen = _CHOICE.sub(lambda each: choose(each[1].split("|")), text)
    return " ".join(_BLANK.sub(fill, chosen).split())


def drawn_wording(text: str, words: Mapping[str, str], chance: random.Random) -> str:
    """The text with its choices made and its blanks filled."""
    return _filled(text, words, chance.choice, chance.random())


def wordings(text: str, words: Mapping[str, str]) -> Iterator[str]:
    """Enough wordings for each choice to be in one."""
    most = max((each.count("|") for each in _CHOICE.findall(text)), default=0)
    for turn in range(most + 1):
        yield _filled(text, words, lambda each, at=turn: each[at % len(each)], 0.5)  # type: ignore[misc]


@dataclass(frozen=True)
class Value:
    lab_id: str
    # A range, or one of LEVELS.
    wanted: Range | str


@dataclass(frozen=True)
class Phrase:
    words: str
    concept_id: str | None = None
    is_denied: bool = False
    # Columns of the item, such as `worse_with`.
    attributes: tuple[tuple[str, str], ...] = ()
    # "for", "ago" or "onset", with the range of the first two.
    timing: str | None = None
    days: Range | None = None


@cache
def parse_values(wording: str) -> tuple[Value, ...]:
    """Empty unless it is a name and a range or a level. A blood pressure gives two values."""
    if not (match := _VALUE.fullmatch(wording)):
        return ()
    names = [match[1]]
    if match[1] == "blood_pressure":
        names = ["systolic_blood_pressure", "diastolic_blood_pressure"]
    if match[2] in LEVELS:
        return tuple(Value(each, match[2]) for each in names)
    if len(ranges := match[2].split("/")) != len(names):
        raise ValueError(f"in '{wording}', only blood_pressure has two ranges, and it needs both")
    return tuple(map(Value, names, map(number_range, ranges)))


@cache
def parse_phrase(wording: str) -> Phrase:
    attributes: dict[str, str] = {}
    timing, days, details = None, None, []
    for note in filter(None, map(str.strip, re.findall(r"\[(.*?)\]", wording))):
        lead = next((each for each in _LEADS if note.startswith(each)), None)
        if lead:
            attributes[_LEADS[lead]] = note.removeprefix(lead)
        elif note in EVENTS:
            # An overdose that is an act of self-harm stays an overdose.
            is_intent = note == "self_harm"
            attributes["event"] = attributes.get("event", note) if is_intent else note
            attributes |= {"intent": note} if is_intent else {}
        elif note == "at onset":
            timing = "onset"
        elif dated := re.fullmatch(r"for (\d\S*)|(\d\S*) ago", note):
            timing, days = "for" if dated[1] else "ago", day_range(dated[1] or dated[2])
        else:
            details.append(note if _GOES_ON.match(note) else f", {note}")
    if details:
        attributes["detail"] = " ".join(details).replace(" ,", ",")
    words, _, concept_id = " ".join(re.sub(r"\[.*?\]", "", wording).split()).partition(" = ")
    if not words or re.search(r"[\[\]_=]", words):
        raise ValueError(f"'{wording}' should be plain words, or a lab's id and a range")
    return Phrase(
        words=words.removeprefix("no "),
        concept_id=concept_id or None,
        is_denied=words.startswith("no "),
        attributes=tuple(attributes.items()),
        timing=timing,
        days=days,
    )
