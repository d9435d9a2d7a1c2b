"""Put lists and lengths of time into words."""

from collections.abc import Iterable


def listed(names: Iterable[str]) -> str:
    *first, last = dict.fromkeys(names)
    return f"{', '.join(first)} and {last}" if first else last


def interval(days: int) -> str:
    """A length of time as a clinician rounds it."""
    count, unit = (
        (days, "day")
        if days < 13 and days != 7
        else (round(days / 7), "week")
        if days < 60
        else (round(days / 30.4), "month")
    )
    return f"{count} {unit}{'' if count == 1 else 's'}"
