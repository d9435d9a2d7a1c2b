"""Recognise units as they are written, and convert between them."""

import re

from synthosp.schema.packs import Lab

_EQUIVALENT = {"μ": "[μu]", "u": "[μu]", "x": "[x×*]", "3": "[3³]", " ": " ?", "/": " ?/ ?"}
FAHRENHEIT, CELSIUS = "[degF]", "Cel"


def _folded(spelling: str) -> str:
    return spelling.lower().replace(" ", "").translate(str.maketrans("μ×*³", "uxx3"))


class Units:
    def __init__(self, spellings: dict[str, list[str]]) -> None:
        self._printed = {unit: written[0] if written else "" for unit, written in spellings.items()}
        pairs = [(each, unit) for unit, written in spellings.items() for each in written]
        self._units = {_folded(spelling): unit for spelling, unit in pairs}
        self.expression = "|".join(
            "".join(_EQUIVALENT.get(c, re.escape(c)) for c in spelling.replace("°", "° "))
            for spelling, _ in sorted(pairs, key=lambda pair: -len(pair[0]))
        )

    def ucum(self, spelling: str) -> str | None:
        return self._units.get(_folded(spelling))

    def printed(self, amount: str, unit: str | None) -> str:
        spelling = self._printed.get(unit or "", "")
        return amount + ("" if spelling[:1] in ("", "/", "%") else " ") + spelling


def to_own_unit(lab: Lab, value: float, unit: str) -> float | None:
    if (unit, lab.unit) == (FAHRENHEIT, CELSIUS):
        return (value - 32) / 1.8
    factor = 1.0 if unit == lab.unit else lab.conversions.get(unit)
    return None if factor is None else value * factor


def from_own_unit(lab: Lab, value: float, unit: str) -> float:
    if unit == FAHRENHEIT:
        return value * 1.8 + 32
    return value / lab.conversions.get(unit, 1.0)
