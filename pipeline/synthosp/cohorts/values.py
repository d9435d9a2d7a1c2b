"""Draw a test's value, and judge it as the reader would."""

import math
from dataclasses import dataclass

from synthosp.cohorts.lines import Range
from synthosp.nlp.quantities import Limits
from synthosp.nlp.results import printed_range
from synthosp.nlp.units import CELSIUS
from synthosp.schema.packs import Lab, NormalRange

# How far past its limit a `high` or `low` value lies, as shares of that limit, if it is a vital sign or not.
_BEYOND = {True: (0.04, 0.22), False: (0.15, 0.6)}
# Where in its normal range a `normal` value lies.
_USUAL = {CELSIUS: (0.46, 0.76), "vital": (0.3, 0.8), "lab": (0.15, 0.85)}
_NARROW = 0.3


@dataclass(frozen=True)
class Result:
    value: float
    printed: str
    flag: str | None
    normal_range: str | None
    is_critical: bool


def _limits(ranges: tuple[NormalRange, ...], age: float, sex: str) -> Limits:
    for each in ranges:
        if (not each.age or each.age[0] <= age < each.age[1]) and each.sex in (None, sex):
            return each.low, each.high
    return None, None


def _flag(value: float, limits: Limits) -> str:
    low, high = limits
    if high is not None and value > high:
        return "high"
    return "low" if low is not None and value < low else "normal"


def _range_of(level: str, lab: Lab, limits: Limits) -> Range | None:
    given = [each for each in limits if each is not None]
    if not given or (level != "normal" and limits[level == "high"] is None):
        return None
    # A test that has only an upper limit, such as the INR, is still far from nothing.
    floor = math.sqrt(max(0, lab.possible[0] * given[0])) if lab.possible else 0
    low = limits[0] if limits[0] is not None else max(floor, given[0] * 0.3)
    high = limits[1] if limits[1] is not None else given[0] * 1.3
    high = min(high, lab.possible[1]) if lab.possible else high
    width = high - low
    decimals = max(len(f"{each:f}".rstrip("0").partition(".")[2]) for each in given)
    decimals = max(decimals, int(width < 6 and not lab.vital))
    if level == "normal":
        first, last = _USUAL[lab.unit if lab.unit == CELSIUS else "vital" if lab.vital else "lab"]
        return Range(low + width * first, low + width * last, decimals)
    # Sodium and temperature stray by a share of their range, and an enzyme by its own size.
    limit = abs(high if level == "high" else low)
    scale = width * (1 + lab.vital) if width < _NARROW * limit else limit
    near, far = (max(each * scale, 10**-decimals) for each in _BEYOND[lab.vital])
    if level == "high":
        return Range(high + near, high + far, decimals)
    return Range(low - max(near, far * 0.7), low - near, decimals)


def draw_result(lab: Lab, wanted: Range | str, place: float, age: float, sex: str) -> Result | None:
    """The value at `place` in its range. None if a level is asked for, and this age has no range."""
    normal = _limits(lab.ranges, age, sex)
    limits = _range_of(wanted, lab, normal) if isinstance(wanted, str) else wanted
    if not limits:
        return None
    decimals = 1 if lab.unit == CELSIUS else limits.decimals
    value = round(limits.at(place), decimals)
    if lab.unit == "/uL" and value >= 1000:
        value = float(f"{value:.3g}" if value >= 10_000 else f"{value:.2g}")
    flag = None if normal == (None, None) else _flag(value, normal)
    return Result(
        value=value,
        printed=f"{value:,.{decimals}f}",
        flag=flag,
        normal_range=printed_range(normal) if flag else None,
        is_critical=flag != "normal" and flag == _flag(value, _limits(lab.critical, age, sex)),
    )
