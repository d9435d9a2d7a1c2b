"""Read the numbers of a text, in digits or in words, and the stretches of time that they count."""

import re

from synthosp.nlp.cues import Cues

YEAR = 365.25
DAYS_IN = {"minute": 1 / 1440, "hour": 1 / 24, "day": 1, "week": 7, "month": YEAR / 12}
DAYS_IN |= {"year": YEAR, "decade": 10 * YEAR}
_UNITS = (
    "zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen "
    "fifteen sixteen seventeen eighteen nineteen"
)
_TENS = "twenty thirty forty fifty sixty seventy eighty ninety"
_ORDINALS = "first second third fourth fifth sixth seventh eighth ninth tenth eleventh twelfth"
NUMBER_WORDS = {word: value for value, word in enumerate(_UNITS.split())}
NUMBER_WORDS |= {word: 20 + 10 * step for step, word in enumerate(_TENS.split())}
# Words that may be retold as a number, though they are too vague to be held against one.
_IMPLIED: dict[str, float] = {word: value for value, word in enumerate(_ORDINALS.split(), 1)}
_IMPLIED |= {
    "a": 1,
    "an": 1,
    "one": 1,
    "once": 1,
    "twice": 2,
    "both": 2,
    "extremities": 4,
    "couple": 2,
    "half": 0.5,
}
_IMPLIED |= {"ii": 2, "iii": 3, "iv": 4, "vi": 6, "primigravid": 1, "primigravida": 1}
_DIGITS = r"(?:\d{1,3}(?:,\d{3})+|\d+)(?:\.\d+)?|(?<![\w.])\.\d+"
_GRADED = re.compile(
    r"(?<![\w./])\d+(?:\.\d+)?(?:(?P<size>[ -]?[cm]m\b(?! ?H))|(?P<grade>\+)|(?P<ratio>/\d+\b))"
)
_SHORT_UNITS = {"min": "minute", "h": "hour", "hr": "hour", "d": "day", "wk": "week"}
_SHORT_UNITS |= {"mo": "month", "yr": "year", "y": "year", "yo": "year", "m/o": "month"}


def _value(written: str) -> float:
    if re.match(r"[\d.]", written):
        return float(written.replace(",", ""))
    return sum(NUMBER_WORDS.get(word, 0) for word in re.split(r"[- ]", written.lower())) or 1


def numbers_in(text: str, cues: Cues) -> list[tuple[float, re.Match[str]]]:
    found = cues.compile(rf"{_DIGITS}|\b(?!one\b)@number_word\b").finditer(text)
    return [(_value(each.group()), each) for each in found]


def graded_amounts(text: str) -> dict[str, set[str]]:
    """Each size, grade or ratio as written, by its form: "1.8cm" is a size, and "3+" a grade."""
    found: dict[str, set[str]] = {}
    for match in _GRADED.finditer(text):
        found.setdefault(match.lastgroup or "", set()).add(
            re.sub("[ -]", "", match.group()).lower()
        )
    return found


def implied_numbers(text: str) -> set[float]:
    return {_IMPLIED[word] for word in re.findall(r"[a-z]+", text.lower()) if word in _IMPLIED}


def stretches_in(text: str, cues: Cues, *, loosely: bool = False) -> list[tuple[float, str]]:
    """Each stretch of time in days, with its words. Loosely, "a week" and "last week" count too."""
    short, vague = "|".join(_SHORT_UNITS), "|@single_unit" if loosely else "|(?<=for )an?"
    counted = cues.compile(
        # A terse note writes "for 4 days" as "x4 days".
        r"(?:(?<![\w.])|(?<=\bx))"
        rf"(?:(?P<from>{_DIGITS}|@number_word) ?(?:(?<=\d)[-–](?: to)?|to|or|and) ?)?"
        rf"(?P<amount>{_DIGITS}|@number_word{vague})[ -]?(?:more |full )?(?P<unit>@time_unit|{short})s?\b"
    )
    found = []
    for match in counted.finditer(text):
        unit = match["unit"].lower()
        if unit in DAYS_IN or match["amount"][0].isdigit():
            days = DAYS_IN[_SHORT_UNITS.get(unit, unit)]
            amounts = filter(None, (match["from"], match["amount"]))
            found += [(_value(each) * days, match.group()) for each in amounts]
    aged = cues.compile(rf"\baged?(?: of)? ({_DIGITS})").finditer(text) if loosely else ()
    return found + [(_value(each[1]) * YEAR, each.group()) for each in aged]
