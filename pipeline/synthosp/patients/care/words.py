"""Put lists and lengths of time into words."""

import re
from collections.abc import Iterable
from functools import lru_cache

_TIMING = re.compile(
    r" (?:today|now|again|when|after|before|every|twice weekly|(?:at|in) \d+ (?:hour|day|week)s?)\b.*"
)
_LINKS = re.compile(r" (?:of|on|in|at|to|by|for|with|after|that|when|and|or|during) ")
_AFTER_HEAD = re.compile(
    r" (?:of|on|in|at|to|with|without|that|over|under|beneath|below|above|behind|beside|along|from"
    r"|measuring|crossing|covering|dilated to|completely) "
)
_IDLE_WORDS = re.compile(r"\b(?:of|the|an?|stud(?:y|ies)|test(?:s|ing)?|scan|examination)\b")
_METHOD = re.compile(r"(?<=\w)(scop|graph|metr)(?:y|ic)\b")


def listed(names: Iterable[str], last_word: str = "and") -> str:
    *first, last = dict.fromkeys(names)
    if not first:
        return last
    # "Type and screen, and lactate" needs its comma.
    comma = "," if any(f" {last_word} " in each for each in (*first, last)) else ""
    return f"{', '.join(first)}{comma} {last_word} {last}"


def short(diagnosis: str) -> str:
    """A diagnosis without the details that its code adds: "fracture of femur, left"."""
    head, _, rest = diagnosis.partition(", ")
    # "Hand, foot and mouth disease" is one name.
    return diagnosis if " " not in head and " and " in rest else head


def without_timing(order: str) -> str:
    """An order as the name of its test: "pulse oximetry now" as "pulse oximetry"."""
    return _TIMING.sub("", order)


@lru_cache(maxsize=4096)
def _stems(test: str) -> tuple[str, ...]:
    words = _METHOD.sub(r"\1", _IDLE_WORDS.sub("", test.lower())).split()
    return tuple(re.sub(r"(?<=us)es$|(?<!u)s$", "", each) for each in words)


def is_same_test(first: str, second: str) -> bool:
    """As "sinus CT" is "CT of the sinuses", and "videofluoroscopy" a "videofluoroscopic study"."""
    shorter, longer = sorted((_stems(first), _stems(second)), key=len)
    is_method = len(shorter) == 1 and shorter[0].endswith(("scop", "graph", "metr"))
    is_method &= not {"with", "and"} & set(longer)
    return bool(shorter) and (set(shorter) == set(longer) or (is_method and shorter == longer[:1]))


def is_simple(name: str) -> bool:
    """Whether it is a noun and its adjectives, which fit wherever a sentence has room for a noun."""
    return not _LINKS.search(name)


def head_noun(phrase: str) -> str:
    """The word that the rest describes: "murmur" in "harsh murmur at the apex"."""
    return _AFTER_HEAD.split(phrase, maxsplit=1)[0].rpartition(" ")[2]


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
