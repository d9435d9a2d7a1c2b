"""Find who the patient is: age and sex."""

import re
from dataclasses import dataclass

from synthosp.extract.time_spans import number
from synthosp.nlp.amounts import DAYS_IN, YEAR
from synthosp.nlp.cues import Cues

OLDEST = 115
_AGE = (
    r"(?<![\w.])(?P<amount>@number)[ –-]{0,3}(?:(?P<unit>@time_unit|yr)s?[ –-]{0,3}"
    r"(?:old|(?=(?:@female|@male)\b))|y/?o\b|y\.o\.)"
)
_AGED = (
    r"^[^.]*?\b(?:@female|@male|patient|child|toddler|infant|adolescent|teenager),? "
    r"(?:aged?|who is) (?P<amount>\d+)(?: (?P<unit>@time_unit))?"
)
_AFTER_BIRTH = (
    r"(?P<amount>@number) (?P<unit>@time_unit)s? (?:after|following) [\w ]{0,20}(?:birth|delivery)"
)
ADULT_AGE = 18


@dataclass(frozen=True)
class Demographics:
    age_years: float | None = None
    age_span_years: float | None = None
    sex: str | None = None
    # False where the story is told about the mother, and the question is about her baby.
    leads_story: bool = True


def _years(match: re.Match[str]) -> tuple[float, float]:
    unit = DAYS_IN.get((match["unit"] or "year").lower(), YEAR) / YEAR
    return number(match["amount"]) * unit, unit


def read_demographics(text: str, cues: Cues) -> Demographics:
    opening = re.split(r"(?<=[a-z)])\. ", text, maxsplit=1)[0]
    ages = [m for m in cues.compile(_AGE).finditer(text) if _years(m)[0] <= OLDEST]
    ages = ages or list(cues.compile(_AGED).finditer(text))
    first = ages[0] if ages else None
    newborn = cues.compile(r"\b@newborn\b|\b(?:@female|@male) is (?:born|delivered)").search(
        opening
    )
    if first and len(ages) > 1 and cues["brings"].search(text, first.end(), ages[1].start()):
        is_adult_with_child = _years(ages[1])[0] < min(18, _years(first)[0])
        first = ages[1] if is_adult_with_child and ages[1].start() < len(opening) else first
    is_mothers = (
        first
        and _years(first)[0] > 12
        and (
            first.start() > len(opening)
            or re.search(r"\b(?:to|by|from|of) an? (?:[\w-]+,? ){0,2}$", text[: first.start()])
        )
    )
    if newborn and (not first or is_mothers):
        since_birth = cues.compile(_AFTER_BIRTH).search(opening)
        age = _years(since_birth)[0] if since_birth else 0.0
        return Demographics(age, 1 / YEAR, _baby_sex(text, cues))
    if not first:
        return Demographics(sex=_sex(text, 0, cues) if cues["stem"].search(text) else None)
    stem = text[text.rstrip("?. ").rfind(". ") :]
    is_about_baby = cues.compile(r"\b(?:this|the) (?:@newborn|child)\b").search(stem)
    birth = cues["gives_birth"].search(text)
    is_babys = birth and (is_about_baby or cues["baby_findings"].search(text, birth.start()))
    if is_babys and _years(first)[0] > 12:
        return Demographics(0.0, 1 / YEAR, _baby_sex(text, cues), leads_story=False)
    age, unit = _years(first)
    is_baby = age < 1 and not cues.compile(r"[\w ,-]{0,25}?\b(?:@female|@male)\b").match(
        text, first.end()
    )
    return Demographics(
        age, unit, _baby_sex(text, cues) if is_baby else _sex(text, first.end(), cues)
    )


def _baby_sex(text: str, cues: Cues) -> str | None:
    named = cues.compile(
        r"\b(?:(?P<F>girl|daughter|female (?=@newborn)|(?:@newborn) female)|boy|son|male)\b"
    ).search(text)
    if named:
        return "F" if named["F"] else "M"
    if re.search(r"\b(?:he|his|him)\b", text, re.IGNORECASE):
        return "M"
    return (
        "F"
        if re.search(r"\b(?:her (?:mother|parents)|she was born)", text, re.IGNORECASE)
        else None
    )


def _sex(text: str, after_age: int, cues: Cues) -> str | None:
    noun = cues.compile(
        r"[ ,]*(?:(?!by |with |and |to )[\w/()-]+,? ){0,5}?(?:(?P<F>@female)|@male)\b"
    )
    if named := noun.match(text, after_age):
        return "F" if named["F"] else "M"
    if named := cues.compile(r"an? (?:(?P<F>@female)|@male)\b").match(text, 0, after_age):
        return "F" if named["F"] else "M"
    women = len(re.findall(r"\b(?:she|her)\b", text, re.IGNORECASE))
    men = len(re.findall(r"\b(?:he|his|him)\b", text, re.IGNORECASE))
    return None if women == men else "F" if women > men else "M"
