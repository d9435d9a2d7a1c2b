"""The concept pack format, as docs/packs.md describes it."""

from collections.abc import Iterator
from typing import Annotated, ClassVar, Literal

from pydantic import AfterValidator, BaseModel, ConfigDict, Field, PositiveInt, StringConstraints

from synthosp.support.titles import as_title

Sex = Literal["F", "M"]
Phrases = tuple[Annotated[str, StringConstraints(min_length=1)], ...]
ConceptId = Annotated[str, StringConstraints(pattern=r"^[a-z0-9][a-z0-9_]*$")]


def _ascending(limits: tuple[float, float]) -> tuple[float, float]:
    if limits[0] > limits[1]:
        raise ValueError("the lower limit comes first")
    return limits


AgeRange = Annotated[tuple[float, float], AfterValidator(_ascending)]


class Strict(BaseModel):
    model_config = ConfigDict(extra="forbid", frozen=True)


class Entry(Strict):
    kind: ClassVar[str] = "concept"
    # The fields whose values refer to other concepts.
    references: ClassVar[tuple[str, ...]] = ("is_a",)

    name: str = Field(min_length=1)
    synonyms: Phrases = ()
    abbreviations: Phrases = ()
    # Words that point to the concept without stating it. Only the resolver sees them.
    clues: Phrases = ()
    is_a: Phrases = ()
    snomed: str | None = Field(default=None, pattern=r"^\d{6,18}$")

    @property
    def title(self) -> str:
        return as_title(self.name)


class TypicalFindings(Strict):
    pathognomonic: Phrases = ()
    highly_suggestive: Phrases = ()
    commonly_seen: Phrases = ()
    rules_out: Phrases = ()


class Pointers(Strict):
    pathogen: Phrases = ()
    gene: Phrases = ()
    enzyme: Phrases = ()
    antibody: Phrases = ()
    lesion: Phrases = ()
    test: Phrases = ()
    treatment: Phrases = ()
    mechanism: Phrases = ()


class Diagnosis(Entry):
    kind = "diagnosis"
    references = (
        "is_a", "requires", "risk_factors", "complications", "incompatible", "leaves", "drugs",
        "procedures",
    )  # fmt: skip

    icd10cm: str
    also: Phrases = ()
    course: Literal["acute", "chronic", "congenital"]
    recurs: bool = True
    days: PositiveInt | None = None
    leaves: Phrases = ()
    rarity: Literal["common", "uncommon", "rare"] = "uncommon"
    sex: Sex | None = None
    age: AgeRange | None = None
    typical_age: AgeRange | None = None
    pregnancy: Literal["pregnant", "postpartum"] | None = None
    organ: str | None = None
    specialties: Phrases | None = None
    background: bool = False
    nonspecific: bool = False
    permanent: bool = False
    quiet: bool = False
    refines: bool = False
    symptom_days: AgeRange | None = None
    life_changing: bool = False
    keeps_drugs: bool = False
    incompatible: Phrases = ()
    requires: Phrases = ()
    risk_factors: Phrases = ()
    complications: Phrases = ()
    findings: TypicalFindings = TypicalFindings()
    pointers: Pointers = Pointers()
    plan: str
    drugs: Phrases = ()
    procedures: Phrases = ()
    disposition: Literal["home", "admit", "icu"] = "home"

    @property
    def needed_state(self) -> str | None:
        """The id of the finding that `pregnancy` asks for."""
        return "pregnancy" if self.pregnancy == "pregnant" else self.pregnancy


class Finding(Entry):
    kind = "finding"

    type: Literal["symptom", "sign", "lab", "imaging", "pathology", "study", "history", "social"]
    hpo: str | None = Field(default=None, pattern=r"^HP:\d{7}$")
    icd10cm: str | None = None
    needs_admission: bool = False
    # Read from a lab's result, never from its own name.
    derived: bool = False


class NormalRange(Strict):
    sex: Sex | None = None
    age: AgeRange | None = None
    low: float | None = None
    high: float | None = None


Loinc = Annotated[str, StringConstraints(pattern=r"^\d{1,6}-\d$")]


class Lab(Entry):
    kind = "lab"
    references = ("is_a", "high", "low")

    specimen: Literal[
        "blood", "arterial", "urine", "csf", "pleural", "ascitic", "synovial", "stool", "sweat",
        "body",
    ] = "blood"  # fmt: skip
    vital: bool = False
    loinc: Loinc | None = None
    # The codes for a concentration in moles where `unit` is a mass, and the other way round.
    molar_loinc: Loinc | None = None
    mass_loinc: Loinc | None = None
    unit: str
    # A factor, or a factor and an offset.
    conversions: dict[str, float | tuple[float, float]] = {}
    ranges: tuple[NormalRange, ...] = ()
    critical: tuple[NormalRange, ...] = ()
    possible: Annotated[tuple[float, float], AfterValidator(_ascending)] | None = None
    high: str | None = None
    low: str | None = None


class Drug(Entry):
    kind = "drug"
    references = ("is_a", "contraindications", "adverse_effects")

    is_class: bool = False
    cross_reacts: bool = False
    cvx: Annotated[str, StringConstraints(pattern=r"^\d{2,3}$")] | None = None
    duration: Literal["once", "chronic"] | PositiveInt | None = None
    contraindications: Phrases = ()
    adverse_effects: Phrases = ()


class Procedure(Entry):
    kind = "procedure"

    type: Literal["surgery", "procedure", "imaging", "pathology", "study"]
    removes: Phrases = ()
    life_changing: bool = False
    sex: Sex | None = None
    modality: (
        Literal[
            "xray", "ct", "ct_angio", "mri", "ultrasound", "nuclear", "fluoroscopy",
            "mammography", "pet_ct", "other",
        ]
        | None
    ) = None  # fmt: skip
    body_region: str | None = None


ENTRY_TYPES: dict[str, type[Entry]] = {
    entry.kind: entry for entry in (Diagnosis, Finding, Lab, Drug, Procedure)
}


class Pack(Strict):
    specialty: str | None = None
    diagnoses: dict[ConceptId, Diagnosis] = {}
    findings: dict[ConceptId, Finding] = {}
    labs: dict[ConceptId, Lab] = {}
    drugs: dict[ConceptId, Drug] = {}
    procedures: dict[ConceptId, Procedure] = {}

    def entries(self) -> Iterator[tuple[str, str, Entry]]:
        """Each entry with its section and id."""
        for section in ("diagnoses", "findings", "labs", "drugs", "procedures"):
            for concept_id, entry in getattr(self, section).items():
                yield section, concept_id, entry
