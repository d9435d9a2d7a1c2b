"""The files of ontologies/routine/, as docs/routine-care.md describes them."""

import re
from collections.abc import Iterator
from typing import Annotated, Any, Literal, TypeVar

from pydantic import AfterValidator, BaseModel, BeforeValidator, Field, model_validator

from synthosp.patients.hospital import Hospital
from synthosp.schema.packs import AgeRange, Sex, Strict
from synthosp.support.errors import SynthospError
from synthosp.support.yaml_files import YamlFile

T = TypeVar("T")
_SPAN = re.compile(r"\d+(\.\d+)?-\d+(\.\d+)?")
# The fields that hold ids, with the kind of concept that each must be. None allows any kind.
_VALUES_ARE = {
    "has": None, "denies": None, "about": None, "serious": None, "concept": None, "avoid_with": None,
    "drug": "drug", "drugs": "drug", "treated_by": "drug", "also": "diagnosis",
    "harmless": "diagnosis", "endings": "procedure", "strict_with": "diagnosis",
}  # fmt: skip
_KEYS_ARE = {"results": "lab", "monitoring": "lab", "strict_results": "lab"}


def _checked_span(span: str) -> str:
    if not _SPAN.fullmatch(span):
        raise ValueError("should be the lowest and the highest value, as in 3.8-4.6")
    return span


Span = Annotated[str, AfterValidator(_checked_span)]
Ids = Annotated[tuple[str, ...], BeforeValidator(lambda v: [v] if isinstance(v, str) else v)]
Share = Annotated[float, Field(ge=0, le=1)]


class Fitting(Strict):
    """Whom something is for, and what keeps it out of a chart."""

    ages: AgeRange = (0, 200)
    sex: Sex | None = None
    months: tuple[int, ...] = ()
    since: int = 0
    about: Ids = ()
    words: tuple[str, ...] = ()
    traits: tuple[str, ...] = ()
    organ: str | None = None
    when_well: bool = False
    habit: Annotated[str, Field(pattern=r"^\w+=\w+$")] | None = None


class Line(Fitting):
    """One statement. Plain text is short for `say`."""

    say: str | None = None
    has: str | None = None
    denies: str | None = None
    system: str | None = None
    kind: Literal["order", "referral", "procedure", "immunization"] | None = None
    concept: str | None = None
    drug: Ids = ()
    days: int | None = None
    route: str | None = None
    required: bool = False
    chance: Share = 1
    steady: bool = False
    once: bool = False
    topic: str | None = None
    when: str | None = None
    severity: str | None = None
    quality: str | None = None
    course: str | None = None
    worse_with: str | None = None
    better_with: str | None = None
    circumstance: str | None = None

    @model_validator(mode="before")
    @classmethod
    def _from_text(cls, given: Any) -> Any:
        return {"say": given} if isinstance(given, str) else given

    @model_validator(mode="after")
    def _says_something(self) -> "Line":
        if not (self.say or self.has or self.denies or self.concept or self.drug):
            raise ValueError("a line needs one of say, has, denies, concept and drug")
        return self


class Script(Fitting):
    """What one problem adds to a note."""

    reason: str | None = None
    complaint: Line | None = None
    history: tuple[Line, ...] = ()
    exam: tuple[Line, ...] = ()
    office_tests: tuple[Line, ...] = ()
    results: dict[str, Span] = {}
    plan: tuple[Line, ...] = ()
    course: str | None = None
    follow_up: str | None = None


class Illness(Script):
    weight: float = Field(default=1, gt=0)
    days: int = 14
    # It is found at a check-up, and is nobody's reason to come.
    incidental: bool = False
    call: Script | None = None


class Condition(Fitting):
    called: str | None = None
    also: Ids = ()
    share: Share = 0
    # It is drawn only from this age, though a question's history may have it diagnosed earlier.
    drawn_from: float = 0
    drugs: Ids = ()
    treated_by: Ids = ()
    months_between: int = 12
    monitoring: dict[str, Span] = {}
    # What is ordered where the results of `monitoring` may not be shown.
    panel: str | None = None
    onset: Script | None = None
    review: Script
    at_goal: Script = Script()
    above_goal: Script | None = None
    recheck_weeks: int = 6
    # The plan when it is above goal and no dose can be raised. Without one, that never happens.
    otherwise: Script | None = None
    treated_above_goal: Share = 0.22
    untreated_above_goal: Share = 0.3
    # After one of these diseases the goal is stricter, and these results replace those of `at_goal`.
    strict_with: Ids = ()
    strict_results: dict[str, Span] = {}


class Checkup(Script):
    concept: str
    heading: str


class Service(Script):
    """A vaccine or a screening test."""

    every_years: float = 200
    chance: Share = 1
    call: Script | None = None


class Past(Fitting):
    """An allergy or an operation from before the chart."""

    share: Share
    reaction: str | None = None


class Background(Strict):
    allergies: dict[str, Past]
    operations: dict[str, Past]
    serious: Ids = ()
    birth_words: tuple[str, ...] = ()


class Caution(Strict):
    avoid_with: Ids = ()
    until_age: float = 200
    women_from_age: float = 0
    # What the plan adds when the drug is started, and whenever it is started or raised.
    starting: Script = Script()
    dosing: Script = Script()


class Prenatal(Script):
    weeks: int
    # What she has gained by then.
    gain_kg: float = 0


class Pregnancy(Fitting):
    share: Share
    concept: str
    department: str
    harmless: Ids = ()
    endings: Ids = ()
    visits: tuple[Prenatal, ...]
    postpartum: Script
    # For a pregnancy that a question tells of. These suppose nothing about how it goes.
    told_visits: tuple[Prenatal, ...]
    told_postpartum: Script
    results_reviewed: str
    heading: str
    postpartum_heading: str
    examined: dict[str, str] = {}


class Wording(Strict):
    follow_up_of: str
    result_call: str
    progress_call: str
    with_parent: Script
    taking: Script
    dose_raised: Script
    other_condition: Condition
    # The order of a drug's tests, by about how many days apart they are.
    drug_tests: dict[int, str] = Field(default={365: "$tests"}, min_length=1)
    behind_on_vaccines: Script = Script()
    # What is said of a lasting disease, a past illness or an operation from another practice:
    # as a note's first news, and as more.
    news: dict[Literal["lasting", "past", "surgery"], tuple[str, str]]
    from_outside: dict[Literal["pmh", "medications"], str]
    after_gap: str
    nothing_on_file: str


class Library:
    def __init__(self, hospital: Hospital) -> None:
        self._hospital = hospital
        self.conditions = self._read("conditions", dict[str, Condition], "diagnosis")
        self.illnesses = self._read("illnesses", dict[str, Illness], "diagnosis")
        self.checkups = self._read("checkups", list[Checkup])
        self.services = self._read("services", dict[str, Service])
        self.cautions = self._read("cautions", dict[str, Caution], "drug")
        self.background = self._read("background", Background)
        self.pregnancy = self._read("pregnancy", Pregnancy)
        file = hospital.workspace.file("prompts", "care/routine.yaml")
        self.wording = YamlFile(file).parse(Wording)

    def _read(self, name: str, model: type[T], keys_are: str | None = None) -> T:
        file = YamlFile(self._hospital.workspace.file("ontologies", f"routine/{name}.yaml"))
        parsed, entries = file.parse(model), self._hospital.ontology.entries
        faults = [
            file.fault(place, f"no pack has a {kind or 'concept'} with the id {each}")
            for place, each, kind in _ids_in(parsed, (), keys_are)
            if each not in entries or kind not in (None, entries[each].kind)
        ]
        if faults:
            raise SynthospError("\n".join(faults))
        return parsed


Place = tuple[str | int, ...]


def _ids_in(
    value: object, place: Place, keys_are: str | None = None
) -> Iterator[tuple[Place, str, str | None]]:
    """Each id under the value, with its place in the file and the kind that it must be."""
    if isinstance(value, BaseModel):
        keys = _KEYS_ARE | {"allergies": "drug", "operations": "procedure"}
        for name, own in value:
            if name in _VALUES_ARE:
                for each in [own] if isinstance(own, str) else own or ():
                    yield (*place, name), each, _VALUES_ARE[name]
            else:
                yield from _ids_in(own, (*place, name), keys.get(name))
    elif isinstance(value, dict):
        for key, own in value.items():
            if keys_are:
                yield (*place, key), key, keys_are
            yield from _ids_in(own, (*place, key))
    elif isinstance(value, list | tuple):
        for index, own in enumerate(value):
            yield from _ids_in(own, (*place, index))
