"""The format of care plans, as docs/care.md describes it."""

import re
from collections.abc import Container, Iterator
from typing import Annotated, Any, Literal

from pydantic import NonNegativeInt, PositiveInt, StringConstraints, model_validator

from synthosp.schema.packs import Phrases, Strict

ROUTES = (
    "PO", "IV", "IM", "SC", "SL", "PR", "inhaled", "nebulized", "topical", "ophthalmic", "otic",
    "intranasal", "vaginal", "transdermal",
)  # fmt: skip
# What a condition may name besides a concept.
GROUPS = (
    "infant", "child", "adult", "elderly", "female", "male", "pregnant", "late_pregnancy", "spread",
    "just_begun", "newborn", "at_term", "long_standing",
)  # fmt: skip
_STEP = re.compile(r" then ([\d.]+ [\w/]+)(?: ([A-Za-z][\w ]*?))? (\d+d|long)\b")
_LINE = re.compile(
    rf"""(?P<options>.+?)
    (?:\ \((?:(?P<dose>.+?)\ )?(?P<route>{"|".join(ROUTES)})(?:\ (?P<frequency>.+))?\))?
    (?:\ (?P<days>\d+d|once|long))?
    (?P<steps>(?:\ then\ \d.*?\ (?:\d+d|long))*)
    (?:\ if\ (?P<only_if>[a-z0-9_|]+))?
    (?:\ unless\ (?P<unless>[a-z0-9_|]+))?""",
    re.VERBOSE,
)
Sentence = Annotated[str, StringConstraints(pattern=r"^\S.*\.$")]


class Step(Strict):
    """A later dose of a drug. With no `days`, it is kept for good."""

    dose: str
    frequency: str | None = None
    days: PositiveInt | None = None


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
    steps: tuple[Step, ...] = ()
    # What a test shows, or how a therapy ends.
    result: str | None = None

    @model_validator(mode="before")
    @classmethod
    def _from_text(cls, text: Any) -> Any:
        if not isinstance(text, str):
            return text
        order, _, result = " ".join(text.split()).partition(" = ")
        if not (found := _LINE.fullmatch(order)):
            raise ValueError("should name a drug, test or operation")
        days = found["days"]
        steps = [
            {"dose": dose, "frequency": often or None, "days": None if n == "long" else int(n[:-1])}
            for dose, often, n in _STEP.findall(found["steps"])
        ]
        if len(steps) != found["steps"].count(" then ") or (
            steps and not (found["dose"] and str(days).endswith("d"))
        ):
            example = "prednisone (40 mg PO daily) 14d then 20 mg 14d then 5 mg long"
            raise ValueError(f"should give each step a dose and a length, as in '{example}'")
        return {
            "steps": steps,
            "result": result or None,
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
    before_operation: tuple[Line, ...] = ()
    therapy: tuple[Line, ...] = ()
    later: tuple[Line, ...] = ()
    outlook: Literal["normal", "resolves", "cured", "controlled", "persists", "grave"] | None = None
    survival_months: PositiveInt | None = None
    follow_up: Line | None = None
    progress: Sentence | None = None
    monitor: tuple[Line, ...] = ()
    reviews: tuple[Sentence, ...] = ()
    every: PositiveInt | None = None
    # Fields that replace the ones above, by the conditions under which they do.
    when: dict[str, "CarePlan"] = {}

    @model_validator(mode="before")
    @classmethod
    def _clear(cls, fields: Any) -> Any:
        """`null` empties a field, so that it is not inherited."""
        if not isinstance(fields, dict):
            return fields
        known = cls.model_fields
        return {n: known[n].default if v is None and n in known else v for n, v in fields.items()}

    def for_patient(self, facts: Container[str]) -> "CarePlan":
        """The plan with the first of its `when` cases that holds."""
        for condition, case in self.when.items():
            if any(each in facts for each in condition.split("|")):
                fields = {name: getattr(case, name) for name in case.model_fields_set}
                return self.model_copy(update=fields)
        return self

    def lines(self) -> Iterator[tuple[str, int, Line]]:
        """Each line with its field and position."""
        for name in ("tests", "acute", "home", "before_operation", "therapy", "later", "monitor"):
            yield from ((name, place, line) for place, line in enumerate(getattr(self, name)))
        if self.confirm:
            yield "confirm", 0, self.confirm.test
        if self.operation:
            yield "operation", 0, self.operation
