"""Read a quantity as people write it: a comparator, a number, a unit and a normal range."""

import re
from dataclasses import dataclass

from synthosp.nlp.cues import Cues
from synthosp.nlp.units import Units

Limits = tuple[float | None, float | None]

_WHOLE = (
    r"\d{1,2},\d\d,\d{3}"  # 1,50,000
    r"|\d{1,3}(?:,\d{3})+"
    r"|\d{1,3}(?:\.\d{3}){2,}"  # 4.500.000
    r"|\d{1,3}(?:[ \u00a0\u2009\u202f]\d{3})+(?= ?(?:/|cells|per |[a-zμ]+/))"  # 45 000/mm3
    r"|\d+"
)
NUMBER = rf"[-−]?(?:{_WHOLE})(?:\.\d+|,\d\d?(?!\d|[.,]\d))?|\.\d+"
_STATED_RANGE = re.compile(
    rf" ?[(\[](?:(?:N|nl|normal|ref)[a-z ]*[=:,]? ?)?(?:(?P<low>{NUMBER})%? ?(?:[-–]|to) ?"
    rf"(?P<high>{NUMBER})|[<≤] ?(?P<under>{NUMBER})|[>≥] ?(?P<over>{NUMBER}))[^()\[\]]*[)\]]",
    re.IGNORECASE,
)
# The same quantity again in other units, as in "37°C (98.6°F)".
_CONVERSION = re.compile(r" ?\( ?\d[^()]{0,18}\)")
_UNKNOWN_UNIT = re.compile(r" ?[^\W\d]*/[^\W\d][\w/^]*")
_POUND = "[lb_av]"
_OUNCES = re.compile(r",? (\d\d?)[ -]?(?:oz|ounces?)\b")
_INCH = "[in_i]"
_FEET = re.compile(
    r""" ?(?:ft\.?|feet|foot|'),? ?(?:and )?(\d\d?(?:\.\d)?) ?(?:in(?:ch(?:es)?)?\b|"|'')"""
)
_THOUSANDS = re.compile(r"[kK]\b(?!/)")
_COMPARATORS = {"below": "<", "above": ">", "at_most": "≤", "at_least": "≥"}


@dataclass(frozen=True, kw_only=True)
class Number:
    """One way to read a written number."""

    value: float
    printed: str


@dataclass(frozen=True, kw_only=True)
class Quantity:
    start: int
    end: int
    comparator: str
    # The likelier comes first. "17.500" is 17.5 or 17,500, and only the test tells which.
    readings: tuple[Number, ...]
    # What is printed after the number: "/80" of a blood pressure, or "-88" of a range.
    rest: str
    second: float | None
    unit: str | None
    # A unit that units.yaml does not list, as it is written.
    unknown_unit: str
    stated_range: Limits | None


def readings_of(written: str) -> tuple[Number, ...]:
    written = re.sub(r"\s", ",", written).replace("−", "-")
    swapped = written.translate(str.maketrans(".,", ",."))
    if written.count(".") > 1 or re.search(r",\d\d?$|^0,", written):
        forms = [swapped]
    elif re.fullmatch(r"[1-9]\d{0,2}[.,]\d{3}", written):
        forms = [written, swapped]
    else:
        forms = [written]
    return tuple(Number(value=float(each.replace(",", "")), printed=each) for each in forms)


def _exactly(value: float) -> tuple[Number, ...]:
    return (Number(value=value, printed=f"{value:,.10g}"),)


class QuantityReader:
    def __init__(self, cues: Cues, units: Units) -> None:
        self._cues, self._units = cues, units
        in_words = "|".join(f"(?P<{name}>@comparator_{name})" for name in _COMPARATORS)
        number = rf"(?:(?P<sign>[<>]=?|[≤≥]) ?|(?:{in_words}) (?:the )?)?(?P<value>{NUMBER})"
        unit = (
            r"(?!\d|[.,]\d|\+|:\d)(?P<ordinal>(?:st|nd|rd|th)\b)?"
            rf"(?:[ -]?(?P<unit>{units.expression})(?![a-z]|/[a-z]))?"
        )
        second = r"(?:(?:/| over )(?P<second>\d\d\d?)(?!\d| ?@time_unit))?"
        spread = r"(?: ?[-–] ?\d[\d.,]*(?<![.,]))?"
        # For use inside other expressions, whose matches `of` then reads.
        self.expression = rf"{number}(?P<rest>{second}{spread}){unit}"
        self._whole = cues.compile(self.expression)
        self._before_slash = cues.compile(rf"{number}(?P<rest>(?P<second>(?!))?){unit}")
        self._not_a_value = cues.compile(r"[ -]?@not_a_value\b")

    def at(self, text: str, start: int, *, stops_at_slash: bool = False) -> Quantity | None:
        match = (self._before_slash if stops_at_slash else self._whole).match(text, start)
        return self.of(match) if match else None

    def of(self, match: re.Match[str]) -> Quantity | None:
        """None if the number counts something else, such as days or tablets."""
        text, end = match.string, match.end()
        feet = None if match["unit"] else _FEET.match(text, end)
        if not match["unit"] and not feet and self._not_a_value.match(text, end):
            return None
        readings, unit = readings_of(match["value"]), self._units.ucum(match["unit"] or "")
        if feet:
            inches = readings[0].value * 12 + float(feet[1])
            readings, unit, end = _exactly(inches), _INCH, feet.end()
        elif ounces := _OUNCES.match(text, end) if unit == _POUND else None:
            readings, end = _exactly(readings[0].value + int(ounces[1]) / 16), ounces.end()
        elif thousands := None if unit else _THOUSANDS.match(text, end):
            readings, end = _exactly(readings[0].value * 1000), thousands.end()
        unknown = None if match["unit"] else _UNKNOWN_UNIT.match(text, end)
        end = unknown.end() if unknown else end
        stated = _STATED_RANGE.match(text, end)
        extra = stated or _CONVERSION.match(text, end)
        word = next((name for name in _COMPARATORS if match[name]), None)
        sign = (match["sign"] or "").replace("<=", "≤").replace(">=", "≥")
        return Quantity(
            start=match.start(word or ("sign" if sign else "value")),
            end=extra.end() if extra else end,
            comparator=_COMPARATORS[word] if word else sign,
            readings=readings,
            rest=match["rest"].replace(" over ", "/") + (match["ordinal"] or ""),
            second=float(match["second"]) if match["second"] else None,
            unit=unit,
            unknown_unit=unknown.group() if unknown else "",
            stated_range=_limits(stated) if stated else None,
        )


def _limits(stated: re.Match[str]) -> Limits:
    low, high = stated["low"] or stated["over"], stated["high"] or stated["under"]
    return (
        readings_of(low)[0].value if low else None,
        readings_of(high)[0].value if high else None,
    )
