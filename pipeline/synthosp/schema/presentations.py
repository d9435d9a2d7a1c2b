"""The presentation format, as docs/cohorts.md describes it."""

from typing import Annotated, Literal

from pydantic import StringConstraints

from synthosp.schema.packs import ConceptId, Strict

BodySystem = Literal[
    "general", "skin", "eyes", "head_and_neck", "lymphatic", "cardiovascular", "respiratory",
    "breast", "abdomen", "gastrointestinal", "genitourinary", "fetal", "musculoskeletal",
    "neurologic", "psychiatric",
]  # fmt: skip
Percent = Annotated[str, StringConstraints(pattern=r"^(100|\d{1,2})%$")]


class Presentation(Strict):
    """How one diagnosis presents. Most fields hold lines, with a semicolon between them."""

    age: str
    female: Percent = "50%"
    setting: str = "outpatient"
    onset: str | None = None
    pregnant: str | None = None
    postpartum: str | None = None
    born_at: str | None = None
    vary: dict[ConceptId, str] = {}

    history: str = ""
    medications: str = ""
    social: str = ""
    family: str = ""
    reason: str = ""
    symptoms: str = ""
    story: str = ""
    misleading: str = ""
    vitals: str = ""
    exam: dict[BodySystem, str] = {}
    labs: str = ""
    studies: dict[str, str] = {}
