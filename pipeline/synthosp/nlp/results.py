"""Make a quantity the result of a test: choose the test and the unit, and judge the value."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, replace

from synthosp.nlp.quantities import Limits, Number, Quantity
from synthosp.nlp.units import (
    CELSIUS,
    FAHRENHEIT,
    PERCENTILE,
    Units,
    from_own_unit,
    property_of,
    to_own_unit,
)
from synthosp.schema.packs import Lab, NormalRange

SYSTOLIC, DIASTOLIC = "systolic_blood_pressure", "diastolic_blood_pressure"
ASSUMED_AGE = 40.0
# No living body is this warm in degrees Celsius, or this cold in degrees Fahrenheit.
_BETWEEN_THE_SCALES = 55
_ROUNDING = 1e-9
_PER_MINUTE = "/min"


@dataclass(frozen=True, kw_only=True)
class Measurement:
    concept_id: str
    start: int
    end: int
    value: float | None = None
    unit: str | None = None
    result: str | None = None
    flag: str | None = None
    normal_range: str | None = None
    is_critical: bool = False


@dataclass(frozen=True, kw_only=True)
class _Amount:
    number: Number
    # The unit that is recorded, and the one that the value is judged in. A bare number has no
    # unit to record, but its size may show which was meant.
    unit: str | None
    judged_in: str | None


class ResultMaker:
    """For one patient, whose age and sex choose the ranges."""

    def __init__(
        self, labs: Mapping[str, Lab], units: Units, age: float | None, sex: str | None
    ) -> None:
        self._labs, self._units = labs, units
        self._age, self._sex = ASSUMED_AGE if age is None else age, sex

    def fitting(self, quantity: Quantity, candidates: Sequence[str]) -> list[str]:
        """The candidates of one specimen that can be measured in the quantity's unit."""
        unit = quantity.unit
        fitting = [
            c for c in candidates if unit and to_own_unit(self._labs[c], 1, unit) is not None
        ]
        # An impossible value is not made possible by giving it to another specimen.
        return [c for c in fitting if self._labs[c].specimen == self._labs[fitting[0]].specimen]

    def results(self, quantity: Quantity, candidates: Sequence[str]) -> list[Measurement]:
        """One result, or two for a blood pressure. None if the value cannot be the test's."""
        fitting, unit = self.fitting(quantity, candidates), quantity.unit
        # "Calcium 500 mg" is a dose.
        if unit and not fitting and ("/" not in unit or unit.endswith("/d")):
            return []
        if quantity.rest[-1:].isalpha() and unit != PERCENTILE:
            return []
        tried = fitting or [c for c in candidates if self._labs[c].unit != PERCENTILE][:1]
        ways = ((each, way) for each in tried for way in self._amounts(self._labs[each], quantity))
        concept_id, amount = next(ways, ("", None))
        if not amount or (quantity.second and concept_id != SYSTOLIC):
            return []
        printed = quantity.comparator + amount.number.printed + quantity.rest
        values = {concept_id: amount.number.value}
        if quantity.second and DIASTOLIC in self._labs:
            values[DIASTOLIC] = quantity.second
        found = (
            Measurement(
                concept_id=each,
                start=quantity.start,
                end=quantity.end,
                value=value,
                unit=amount.unit,
                result=self._units.printed(printed, amount.unit) + quantity.unknown_unit,
            )
            for each, value in values.items()
            if each == concept_id or _is_possible(self._labs[each], value, amount.judged_in)
        )
        return [self._judged(each, quantity, amount.judged_in) for each in found]

    def _amounts(self, lab: Lab, quantity: Quantity) -> Iterator[_Amount]:
        """Each possible way to take the quantity, the likeliest first."""
        first, unit = quantity.readings[0], quantity.unit
        if quantity.unknown_unit:
            yield _Amount(number=first, unit=None, judged_in=None)
            return
        if not unit and lab.unit == CELSIUS:
            unit = FAHRENHEIT if first.value > _BETWEEN_THE_SCALES else CELSIUS
        elif not unit and lab.unit == _PER_MINUTE and "." in first.printed:
            # Beats and breaths are counted, so "RR 1.0" and "HR 2.4" are ratios of risk.
            return
        elif not unit and (lab.vital or lab.unit == "1") and not lab.conversions:
            unit = lab.unit
        if not unit:
            yield from self._without_unit(lab, quantity)
            return
        is_convertible = to_own_unit(lab, 1, unit) is not None
        if is_convertible or not lab.possible:
            for number in quantity.readings:
                if _is_possible(lab, number.value, unit, quantity.comparator):
                    yield _Amount(number=number, unit=unit, judged_in=unit)
        # "Hemoglobin 7.4 mg/dL" can only be a slip for g/dL. A unit of the same kind comes first.
        meant = _units_allowing(lab, first.value)
        alike = [each for each in meant if property_of(each) == property_of(unit)] or meant
        # A slip is likelier in the prefix than in both parts: 14 mg/dL is 14 g/dL, not 14 g/L.
        per = unit.partition("/")[2]
        alike = [each for each in alike if per and each.partition("/")[2] == per] or alike
        if len({to_own_unit(lab, 1, each) for each in alike}) == 1:
            yield _Amount(number=first, unit=alike[0], judged_in=alike[0])

    def _without_unit(self, lab: Lab, quantity: Quantity) -> Iterator[_Amount]:
        if not lab.possible:
            # Only a value on the range's own scale can be judged.
            number, normal = quantity.readings[0], self._range(lab.ranges)
            scale = normal[1] or normal[0] or 0
            is_in_scale = scale / 10 <= number.value <= scale * 10
            yield _Amount(number=number, unit=None, judged_in=lab.unit if is_in_scale else None)
            return
        for number in quantity.readings:
            if units := _units_allowing(lab, number.value):
                is_clear = units[0] == lab.unit or len({to_own_unit(lab, 1, u) for u in units}) == 1
                yield _Amount(number=number, unit=None, judged_in=units[0] if is_clear else None)

    def _range(self, ranges: Sequence[NormalRange]) -> Limits:
        for each in ranges:
            is_of_age = not each.age or each.age[0] <= self._age < each.age[1]
            if is_of_age and each.sex in (None, self._sex):
                return each.low, each.high
        return None, None

    def _limits(self, lab: Lab, ranges: Sequence[NormalRange], unit: str | None) -> Limits:
        if not unit or to_own_unit(lab, 1, unit) is None:
            return None, None
        low, high = self._range(ranges)
        return (
            None if low is None else from_own_unit(lab, low, unit),
            None if high is None else from_own_unit(lab, high, unit),
        )

    def _judged(self, found: Measurement, quantity: Quantity, unit: str | None) -> Measurement:
        lab, value = self._labs[found.concept_id], found.value or 0
        normal = quantity.stated_range or self._limits(lab, lab.ranges, unit)
        if normal == (None, None):
            return found
        flag = _flag(value, quantity.comparator, normal)
        critical = _flag(value, quantity.comparator, self._limits(lab, lab.critical, unit))
        return replace(
            found,
            flag=flag,
            normal_range=printed_range(normal),
            is_critical=flag in ("high", "low") and critical == flag,
        )


def _is_possible(lab: Lab, value: float, unit: str | None, comparator: str = "") -> bool:
    own = to_own_unit(lab, value, unit) if unit else None
    if own is None or not lab.possible:
        return True
    return (lab.possible[0] <= own or comparator in (">", "≥")) and own <= lab.possible[1]


def _units_allowing(lab: Lab, value: float) -> list[str]:
    """The lab's units in which the value is possible."""
    units = [lab.unit, *lab.conversions, *([FAHRENHEIT] if lab.unit == CELSIUS else [])]
    return [each for each in units if lab.possible and _is_possible(lab, value, each)]


def _flag(value: float, comparator: str, limits: Limits) -> str | None:
    """None where a bound leaves it open, as "<10" does if the upper limit is 5."""
    low, high = limits
    if high is not None and value > high + (-_ROUNDING if comparator == ">" else _ROUNDING):
        return None if comparator in ("<", "≤") else "high"
    if low is not None and value < low + (_ROUNDING if comparator == "<" else -_ROUNDING):
        return None if comparator in (">", "≥") else "low"
    is_open = low if comparator in ("<", "≤") else high if comparator else None
    return None if is_open else "normal"


def _short(value: float) -> str:
    return f"{value:,.0f}" if abs(value) >= 100 else f"{float(f'{value:.3g}'):g}"


def printed_range(limits: Limits) -> str:
    low, high = limits
    if low is not None and high is not None:
        return f"{_short(low)}{' to ' if low < 0 else '-'}{_short(high)}"
    return f"≤{_short(high)}" if high is not None else f"≥{_short(low or 0)}"
