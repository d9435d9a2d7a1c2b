"""Read the numbers of a text, in digits or in words, and know the length of each unit of time."""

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
NUMBER_WORDS = {word: value for value, word in enumerate(_UNITS.split())}
NUMBER_WORDS |= {word: 20 + 10 * step for step, word in enumerate(_TENS.split())}
_DIGITS = r"(?:\d{1,3}(?:,\d{3})+|\d+)(?:\.\d+)?|(?<![\w.])\.\d+"


def _value(written: str) -> float:
    if re.match(r"[\d.]", written):
        return float(written.replace(",", ""))
    return sum(NUMBER_WORDS.get(word, 0) for word in re.split(r"[- ]", written.lower())) or 1


def numbers_in(text: str, cues: Cues) -> list[tuple[float, re.Match[str]]]:
    found = cues.compile(rf"{_DIGITS}|\b(?!one\b)@number_word\b").finditer(text)
    return [(_value(each.group()), each) for each in found]
