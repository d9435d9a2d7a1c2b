"""Recognise units as they are written, and convert between them."""

import re
from functools import cache

from synthosp.schema.packs import Lab

_EQUIVALENT = {
    "μ": "[μµu]",
    "u": "[μµu]",
    "x": "[x×*]",
    "3": "[3³]",
    "2": "[2²₂]",
    " ": " ?",
    "/": "(?: ?/ ?| ?per )",
}
FAHRENHEIT, CELSIUS, PERCENTILE = "[degF]", "Cel", "{percentile}"
_LITERS = {"L": "lit(?:er|re)", "dL": "decilit(?:er|re)", "mL": "millilit(?:er|re)"}
_CONCENTRATION = re.compile(r"(?P<amount>[munp]?)(?P<of>g|mol|eq)/(?P<volume>[dm]?)L")
_PREFIXES = {"": 1, "d": 1e-1, "m": 1e-3, "u": 1e-6, "n": 1e-9, "p": 1e-12}


def _folded(spelling: str) -> str:
    spelling = re.sub(r"(?:\b|(?<=\d))per ", "/", spelling.lower())
    for short, long in _LITERS.items():
        spelling = re.sub(f"/ ?{long}", f"/{short.lower()}", spelling)
    return spelling.replace(" ", "").translate(str.maketrans("μµ×*³²₂", "uuxx322"))


def _expression(spelling: str) -> str:
    volume = spelling.rpartition("/")[2] if "/" in spelling else ""
    ending = f"(?:{_LITERS[volume]}|{volume})" if volume in _LITERS else ""
    rest = spelling.removesuffix(volume) if ending else spelling
    return "".join(_EQUIVALENT.get(c, re.escape(c)) for c in rest.replace("°", "° ")) + ending


class Units:
    def __init__(self, spellings: dict[str, list[str]]) -> None:
        self._printed = {unit: written[0] if written else "" for unit, written in spellings.items()}
        pairs = [(each, unit) for unit, written in spellings.items() for each in written]
        self._units = {_folded(spelling): unit for spelling, unit in pairs}
        longest_first = sorted(pairs, key=lambda pair: -len(pair[0]))
        self.expression = "|".join(_expression(spelling) for spelling, _ in longest_first)

    def ucum(self, spelling: str) -> str | None:
        return self._units.get(_folded(spelling))

    def printed(self, amount: str, unit: str | None) -> str:
        spelling = self._printed.get(unit or "", "")
        return amount + ("" if spelling[:1] in ("", "/", "%") else " ") + spelling


@cache
def property_of(unit: str | None) -> str | None:
    """Whether a concentration is of "mass" or of "moles". LOINC has a code for each."""
    if match := _CONCENTRATION.fullmatch(unit or ""):
        return "mass" if match["of"] == "g" else "moles"
    return "moles" if unit == "mmol/mol" else None


def loinc_of(lab: Lab, unit: str | None) -> str | None:
    """The code of a result in that unit. A molar result never gets the code of a mass."""
    own, given = property_of(lab.unit), property_of(unit)
    if given == "moles" and own != "moles":
        return lab.molar_loinc
    return lab.mass_loinc if (given, own) == ("mass", "moles") else lab.loinc


def _conversion(lab: Lab, unit: str) -> tuple[float, float] | None:
    """The factor and the offset that turn a value into the lab's own unit."""
    if (unit, lab.unit) == (FAHRENHEIT, CELSIUS):
        return 1 / 1.8, -32 / 1.8
    if unit == lab.unit:
        return 1, 0
    known = {**lab.conversions, lab.unit: 1.0}
    if (rule := known.get(unit)) is not None:
        return rule if isinstance(rule, tuple) else (rule, 0)
    # Concentrations that differ only in their prefixes need no rule.
    if given := _CONCENTRATION.fullmatch(unit):
        for other, rule in known.items():
            listed = _CONCENTRATION.fullmatch(other)
            if listed and listed["of"] == given["of"] and not isinstance(rule, tuple):
                return rule * _size(given) / _size(listed), 0
    return None


def _size(concentration: re.Match[str]) -> float:
    return _PREFIXES[concentration["amount"]] / _PREFIXES[concentration["volume"]]


def to_own_unit(lab: Lab, value: float, unit: str) -> float | None:
    rule = _conversion(lab, unit)
    return value * rule[0] + rule[1] if rule else None


def from_own_unit(lab: Lab, value: float, unit: str) -> float:
    factor, offset = _conversion(lab, unit) or (1, 0)
    return (value - offset) / factor
