"""The format of care plans, as docs/care.md describes it."""

import re
from collections.abc import Iterator
from typing import Annotated, Any, Literal

from pydantic import NonNegativeInt, PositiveInt, StringConstraints, model_validator

from synthosp.schema.packs import Phrases, Strict

ROUTES = (
    "PO", "IV", "IM", "SC", "SL", "PR", "inhaled", "nebulized", "topical", "ophthalmic", "otic",
    "intranasal", "vaginal", "transdermal",
)  # fmt: skip
# What a condition may name besides a concept.
GROUPS = ("infant", "child", "adult", "elderly", "female", "male", "pregnant", "late_pregnancy")
_LINE = re.compile(
    rf"""(?P<options>.+?)
    (?:\ \((?:(?P<dose>.+?)\ )?(?P<route>{"|".join(ROUTES)})(?:\ (?P<frequency>.+))?\))?
    (?:\ (?P<days>\d+d|once|long))?
    (?:\ if\ (?P<only_if>[a-z0-9_|]+))?
    (?:\ unless\ (?P<unless>[a-z0-9_|]+))?""",
    re.VERBOSE,
)
Sentence = Annotated[str, StringConstraints(pattern=r"^\S.*\.$")]


class Line(Strict):
    """A drug, test or operation, such as `amoxicillin|azithromycin (PO) 7d unless infant`."""

    options: tuple[str, ...]
    dose: str | None = None
    route: str | None = None
    frequency: str | None = None
    days: int | None = None
    is_long_term: bool = False
    only_if: tuple[str, ...] = ()
    unless: tuple[str, ...] = ()

    @model_validator(mode="before")
    @classmethod
    def _from_text(cls, text: Any) -> Any:
        if not isinstance(text, str):
            return text
        if not (found := _LINE.fullmatch(" ".join(text.split()))):
            raise ValueError("should name a drug, test or operation")
        days = found["days"]
        return {
            **{name: found[name] for name in ("dose", "route", "frequency")},
            **{n: found[n].split("|") for n in ("options", "only_if", "unless") if found[n]},
            "days": None if days in (None, "long") else 0 if days == "once" else int(days[:-1]),
            "is_long_term": days == "long",
        }


class Confirmation(Strict):
    test: Line
    shows: str
    days: NonNegativeInt = 2


class CarePlan(Strict):
    """The usual care of one diagnosis."""

    disposition: Literal["home", "admit", "icu"] | None = None
    admit_if: Phrases = ()
    tests: tuple[Line, ...] = ()
    confirm: Confirmation | None = None
    acute: tuple[Line, ...] = ()
    support: tuple[Sentence, ...] = ()
    home: tuple[Line, ...] = ()
    avoid: Phrases = ()
    operation: Line | None = None
    operation_note: Sentence | None = None
    consults: Phrases = ()
    advice: tuple[Sentence, ...] = ()
    return_for: str | None = None
    stay: PositiveInt | None = None
    course: Sentence | None = None
    outlook: Literal["resolves", "controlled", "persists", "grave"] | None = None
    follow_up: Line | None = None
    progress: Sentence | None = None
    monitor: tuple[Line, ...] = ()

    def lines(self) -> Iterator[tuple[str, int, Line]]:
        """Each line with its field and position."""
        for name in ("tests", "acute", "home", "monitor"):
            yield from ((name, place, line) for place, line in enumerate(getattr(self, name)))
        if self.confirm:
            yield "confirm", 0, self.confirm.test
        if self.operation:
            yield "operation", 0, self.operation
