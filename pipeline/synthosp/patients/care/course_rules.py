"""The rules of aftercare that hold for every diagnosis, and how long a plan's care takes."""

import re
from collections.abc import Container
from functools import cached_property

from synthosp.schema.care import CarePlan, Line
from synthosp.schema.packs import Phrases, Strict

MONTH_DAYS = 30.4
ELECTIVE_DAYS, DONOR_DAYS = 28, 150
# The days from the end of one stage of treatment to the start of the next.
REST_DAYS = 21
_STATE = re.compile(
    r"\w+ing(?: and \w+ing)? (?:well|better|normally|freely|comfortably)\b|Back to "
)


class Steroid(Strict):
    doses: tuple[float, ...]
    potency: float


class Restart(Strict):
    needed_for: Phrases
    not_after: Phrases
    late_after: Phrases = ()


class UsualResult(Strict):
    tests: Phrases
    shows: str
    admitted: bool = False
    cancer: bool = False
    unless: Phrases = ()


class CourseRules(Strict):
    """ontologies/care/course/rules.yaml explains each field."""

    after_operation: dict[str, CarePlan]
    unable: Phrases
    unable_for_now: Phrases
    after_surgery: Line
    restart: Restart
    usual_results: tuple[UsualResult, ...]
    spread: CarePlan
    cancer_therapy: Line
    steroids: dict[str, Steroid]
    against_pneumocystis: Line
    for_bones: Line
    hospital_only: frozenset[str]
    loaded: frozenset[str]
    weaned: frozenset[str]
    until_birth: frozenset[str]
    cytotoxic: frozenset[str]
    words: dict[str, Phrases]
    countable: frozenset[str]
    verbs: frozenset[str]
    after_noun: frozenset[str]
    addictions: Phrases
    start_at_discharge: Phrases
    early_losses: Phrases

    @cached_property
    def _patterns(self) -> dict[str, re.Pattern[str]]:
        # An abbreviation is matched as it is written, so that CT is not found in other words.
        return {
            name: re.compile(
                "|".join(
                    rf"\b{re.escape(e)}\b" if e.isupper() else rf"\b(?i:{re.escape(e)})"
                    for e in words
                )
            )
            for name, words in self.words.items()
        }

    def says(self, name: str, text: str) -> bool:
        """Whether the text has one of the words of a list."""
        return bool(self._patterns[name].search(text))

    def says_so(self, name: str, text: str) -> bool:
        """Whether a clause that denies nothing has one of the words of a list."""
        clauses = re.split(r"[.;]|, (?:and|but|with) ", text)
        return any(self.says(name, each) and not self.says("denial", each) for each in clauses)

    def with_subject(self, sentence: str, pronoun: str) -> str:
        """ "Sleeps well." as "She sleeps well."."""
        first, second, *_ = *sentence.split(), ""
        if _STATE.match(sentence):
            return f"{pronoun} is {first.lower()}{sentence.removeprefix(first)}"
        if first not in self.verbs or second in self.after_noun:
            return sentence
        return f"{pronoun} {first.lower()}{sentence.removeprefix(first)}"

    def fitted(self, plan: CarePlan, facts: Container[str]) -> CarePlan:
        """The plan for one patient. No cure is promised to one whose cancer has spread."""
        has_case = any("spread" in condition.split("|") for condition in plan.when)
        own = plan.for_patient(facts)
        if "spread" not in facts or has_case or own.outlook == "grave":
            return own
        fields = {name: getattr(self.spread, name) for name in self.spread.model_fields_set}
        return own.model_copy(update=fields)


def treatment_days(plan: CarePlan) -> int:
    """About how long it is from the visit to the end of the operation and the therapies."""
    lines = [e for e in (*plan.before_operation, *plan.therapy) if not e.only_if]
    days = sum((each.days or 0) + REST_DAYS for each in lines)
    if plan.operation:
        days += (ELECTIVE_DAYS if plan.operation.days is None else plan.operation.days) + REST_DAYS
    return days + (plan.confirm.days + REST_DAYS if days and plan.confirm else 0)
