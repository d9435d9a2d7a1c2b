"""The shapes of the files in ontologies/rewards/."""

import re
from typing import Annotated

from pydantic import AfterValidator, Field, StringConstraints

from synthosp.schema.packs import Strict
from synthosp.terminology.icd10cm import in_range

CodeRange = Annotated[str, StringConstraints(pattern=r"^[A-Z][\dA-Z.]*(-[A-Z][\dA-Z.]*)?$")]
Ranges = list[CodeRange]


def _compilable(expression: str) -> str:
    try:
        re.compile(expression)
    except re.error as error:
        raise ValueError(f"this is no regular expression: {error}") from error
    return expression


Expression = Annotated[str, AfterValidator(_compilable)]


def is_under(code: str, ranges: Ranges) -> bool:
    return any(in_range(code, each) for each in ranges)


class Alternative(Strict):
    label: Ranges
    beside: list[Ranges] = Field(default_factory=list)
    accept: Ranges


class CodingGuidelines(Strict):
    alternatives: list[Alternative]
    additional: dict[CodeRange, Ranges]
    shown_by_concept: dict[str, Ranges]
    shown_by_section: dict[str, Ranges]
    shown_by_state: dict[str, Ranges]
    newborn: Expression
    weeks: Expression
    filler: list[str]
    must_be_stated: list[str] = Field(default_factory=list)
    stated_as: dict[str, list[str]] = Field(default_factory=dict)


class EvidenceGuidelines(Strict):
    optional: list[str]


class ChapterCodes(Strict):
    """coding/chapters.yaml: the code that a disease takes in each state."""

    pregnancy: dict[CodeRange, str] = Field(default_factory=dict)
    beside_pregnancy: dict[CodeRange, str] = Field(default_factory=dict)
    puerperium: dict[CodeRange, str] = Field(default_factory=dict)
    newborn: dict[CodeRange, str] = Field(default_factory=dict)


class ImagingGuidelines(Strict):
    finds: dict[str, Ranges]
    region_words: dict[str, Expression] = Field(default_factory=dict)
    parts: dict[CodeRange, list[str]] = Field(default_factory=dict)
    specific_enough: list[str]
    also_asked_as: dict[str, list[str]]
    complications: list[str]
    same_words: list[list[str]]
    qualifiers: list[str]
    opposites: list[tuple[str, str]]
    denies_next: Expression
    denies_last: Expression
    denies_nothing: Expression
    turns: Expression
    asks: Expression
    question: Expression
