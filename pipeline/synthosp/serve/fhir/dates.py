"""FHIR's date search, in which each date stands for the range of time that its precision gives."""

import re
from collections.abc import Callable
from datetime import UTC, datetime, timedelta
from typing import Any, NamedTuple

from dateutil.parser import isoparse
from dateutil.relativedelta import relativedelta

from synthosp.benchmark.environment.hospital import RefusedError

_TICK = timedelta(microseconds=1)
_ASKED = re.compile(
    r"(?P<prefix>eq|ne|ge|le|gt|lt|sa|eb)?(?P<date>\d{4}(?P<months>-\d\d(?P<days>-\d\d"
    r"(?P<minutes>T\d\d:\d\d(?P<seconds>:\d\d(?P<fraction>\.\d+)?)?(?:Z|[-+]\d\d:\d\d)?)?)?)?)",
    re.ASCII,
)


class _Range(NamedTuple):
    first: datetime
    last: datetime


def _range(date: re.Match[str]) -> _Range:
    first = isoparse(date["date"])
    first = first.astimezone(UTC) if first.tzinfo else first.replace(tzinfo=UTC)
    if date["fraction"]:
        return _Range(first, first)
    unit = next((each for each in ("seconds", "minutes", "days", "months") if date[each]), "years")
    length: dict[str, Any] = {unit: 1}
    if first.year == datetime.max.year and unit in ("years", "months", "days"):
        return _Range(first, datetime.max.replace(tzinfo=UTC))
    return _Range(first, first + relativedelta(**length) - _TICK)


def _own_range(value: str | dict[str, str]) -> _Range:
    """A resource's day, moment or period."""
    if isinstance(value, dict):
        return _Range(_own_range(value["start"]).first, _own_range(value["end"]).last)
    first = datetime.fromisoformat(value).replace(tzinfo=UTC)
    return _Range(first, first if "T" in value else first + timedelta(days=1) - _TICK)


def date_test(wanted: str) -> Callable[[Any], bool]:
    """A time with no offset is in UTC."""
    # A plus that is not escaped in a URL arrives as a space.
    date = _ASKED.fullmatch(wanted.replace(" ", "+"))
    try:
        asked = _range(date) if date else None
    except (ValueError, OverflowError):
        asked = None
    if not date or not asked:
        raise RefusedError(
            400, f"{wanted[:40]!r} is not a date, such as ge2020-01-15 or lt2020-01-15T09:30:00Z"
        )

    def matches(value: Any) -> bool:
        own = _own_range(value)
        is_within = asked.first <= own.first and own.last <= asked.last
        is_after, is_before = own.last > asked.last, own.first < asked.first
        return {
            "eq": is_within,
            "ne": not is_within,
            "gt": is_after,
            "lt": is_before,
            "ge": is_after or is_within,
            "le": is_before or is_within,
            "sa": own.first > asked.last,
            "eb": own.last < asked.first,
        }[date["prefix"] or "eq"]

    return matches
