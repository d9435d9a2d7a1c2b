"""Put lists and lengths of time into words."""

from collections.abc import Iterable


def listed(names: Iterable[str], last_word: str = "and") -> str:
    *first, last = dict.fromkeys(names)
    if not first:
        return last
    # "Type and screen, and lactate" needs its comma.
    comma = "," if any(f" {last_word} " in each for each in (*first, last)) else ""
    return f"{', '.join(first)}{comma} {last_word} {last}"


def short(diagnosis: str) -> str:
    """A diagnosis without the details that its code adds: "fracture of femur, left"."""
    return diagnosis.partition(", ")[0]


def interval(days: int) -> str:
    """A length of time as a clinician rounds it."""
    months = round(days / 30.4)
    count, unit = (
        (days, "day")
        if days < 13 and days != 7
        else (round(days / 7), "week")
        if days < 60 or 63 <= days <= 84
        else (months, "month")
        if months < 24 and months != 12
        else (round(days / 365.25), "year")
    )
    return f"{count} {unit}{'' if count == 1 else 's'}"
