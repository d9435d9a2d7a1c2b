"""Read numbers and stretches of time."""

import re
from dataclasses import dataclass

from synthosp.nlp.amounts import DAYS_IN, NUMBER_WORDS, YEAR
from synthosp.nlp.cues import Cues

_NUMBERS = NUMBER_WORDS | {
    "a": 1,
    "an": 1,
    "couple": 2,
    "few": 3,
    "some": 3,
    "several": 4,
    "multiple": 4,
}
_NUMBERS |= {"many": 8}
_LIFE_STAGES = {"since_birth": 0.0, "since_childhood": 7.0, "since_adolescence": 14.0}
_LONG_STANDING_YEARS = 5
NEWLY_DAYS = 45
_UNCOUNTED_DAYS = {
    "since_today": 0.25,
    "since_yesterday": 1.0,
    "for_weeks": 21.0,
    "for_months": 120.0,
}


@dataclass(frozen=True)
class TimeSpan:
    start: int
    end: int
    days: float
    # "A 3-year history of" dates what follows it; the other forms date what precedes them.
    looks_ahead: bool = False
    # It gives a number of days, weeks or years, as "long-standing" does not.
    is_counted: bool = False


def number(written: str) -> float:
    if written[0].isdigit():
        return float(written)
    words = re.split(r"[- ]", written.lower())
    return sum(_NUMBERS.get(word, 0) for word in (words[1:] if words[0] == "a" else words)) or 1


def long_standing_days(age: float) -> float:
    return min(_LONG_STANDING_YEARS, age) * YEAR


def time_spans(text: str, start: int, end: int, age: float, cues: Cues) -> list[TimeSpan]:
    """How far back each expression of time in the stretch reaches."""
    spans = []
    counted = cues.compile(
        r"(?<![\w.])(?:(?P<amount>@number|@vague_amount)[ -](?:more )?|(?:past|last) )(?P<unit>@time_unit)s?\b"
        r"(?!'?[ -](?:old|of age|(?:of )?(?:estimated )?gestation|pregnan))(?P<ahead>'?[ -](?:history|of)\b)?"
    )
    aged = cues.compile(
        r"\b(?:(?:at|since|from)(?: the)? age(?: of)? |(?:when|since) s?he was (?=\d\d?\b(?! weeks))"
        r"|(?:at|since) (?=\w+ \w+ of age))"
        r"(?P<amount>@number)(?: (?P<unit>@time_unit)s?)?"
    )
    for match in aged.finditer(text, start, end):
        at_age = number(match["amount"]) * DAYS_IN[(match["unit"] or "year").lower()]
        spans.append(TimeSpan(*match.span(), max(0.0, age * YEAR - at_age)))
    for match in counted.finditer(text, start, end):
        before = text[max(start, match.start() - 12) : match.start()]
        amount = match["amount"] or "1"
        is_rate = cues.compile(r"\b@frequency $").search(before) and not match.group().startswith(
            ("past", "last")
        )
        is_rate = is_rate or (
            amount.lower() == "a"
            and not re.search(r"(?:^|for |about |over |than )$", before)
            and not text.startswith(
                (" ago", " after", " before", " earlier", " prior"), match.end()
            )
        )
        if not is_rate and not any(s.start <= match.start() < s.end for s in spans):
            days = number(amount) * DAYS_IN[match["unit"].lower()]
            spans.append(TimeSpan(*match.span(), days, bool(match["ahead"]), is_counted=True))
    for name, from_age in _LIFE_STAGES.items():
        for match in cues[name].finditer(text, start, end):
            spans.append(TimeSpan(*match.span(), max(age - from_age, age / 2) * YEAR))
    for name, days in _UNCOUNTED_DAYS.items():
        spans += [TimeSpan(*m.span(), days) for m in cues[name].finditer(text, start, end)]
    if not spans:
        for match in cues["newly_diagnosed"].finditer(text, start, end):
            spans.append(TimeSpan(*match.span(), NEWLY_DAYS, looks_ahead=True))
    for match in cues["long_standing"].finditer(text, start, end):
        days = long_standing_days(age)
        spans.append(TimeSpan(*match.span(), days, match.group().lower().startswith("long")))
    return sorted(spans, key=lambda span: span.start)
