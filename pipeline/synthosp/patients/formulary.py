"""Choose a drug's dose, route and frequency for one patient on one day."""

import math
import re
from dataclasses import dataclass
from datetime import date
from typing import Annotated

from pydantic import AfterValidator, Field, PositiveFloat

from synthosp.patients.hospital import Hospital
from synthosp.schema.packs import Drug, Strict
from synthosp.support.errors import SynthospError
from synthosp.support.yaml_files import YamlFile

NEWBORN_YEARS, CHILD_YEARS, ADULT_YEARS = 28 / 365.25, 12, 18
_INFANT_YEARS = 0.5
# A teenager who is lighter than this is dosed as a child.
ADULT_KG = 40
# A dose by these routes does not depend on the patient's size.
_LOCAL_ROUTES = ("topical", "ophthalmic", "otic")
_ROUTES = (
    "PO IV IM SC SL PR inhaled nebulized intranasal nasal transdermal vaginal subdermal intrauterine "
    "intrathecal intravitreal intracavernosal endotracheal topical ophthalmic otic"
).split()
_REGIMEN = re.compile(rf"(?P<dose>.+?) (?P<route>{'|'.join(_ROUTES)}) (?P<frequency>.+)")
_AMOUNT = re.compile(r"(?P<amount>[\d.]+) (?P<unit>[a-zA-Z]+)(?P<by_weight>/kg)?")
_ROUND_AMOUNTS = (1, 1.25, 1.5, 2, 2.5, 3, 3.5, 4, 4.5, 5, 6, 7.5, 8, 9, 10)
_MILLIGRAMS = {"mcg": 0.001, "mg": 1.0, "g": 1000.0}
_WRITTEN_ROUTES = {
    "oral": "PO",
    "orally": "PO",
    "by mouth": "PO",
    "intravenous": "IV",
    "intramuscular": "IM",
    "subcutaneous": "SC",
    "sublingual": "SL",
    "rectal": "PR",
    "enema": "PR",
    "suppository": "PR",
    "cream": "topical",
    "ointment": "topical",
    "inhaler": "inhaled",
    "patch": "transdermal",
    "eye drops": "ophthalmic",
}


def _checked(regimen: str) -> str:
    if not _REGIMEN.fullmatch(regimen):
        raise ValueError("should be a dose, a route and a frequency, as in 10 mg PO daily")
    return regimen


Regimen = Annotated[str, AfterValidator(_checked)]


class Dosing(Strict):
    """One drug of ontologies/formulary/, as docs/formulary.md describes it."""

    usual: str | None = None
    adult: Regimen | None = None
    steps: tuple[str, ...] = ()
    long_term: Regimen | None = None
    titrated: bool = False
    low_gfr: tuple[Regimen, ...] = ()
    hospital: Regimen | None = None
    other_route: Regimen | None = None
    child: Regimen | None = None
    child_long_term: Regimen | None = None
    child_hospital: Regimen | None = None
    infant: Regimen | None = None
    newborn: Regimen | None = None
    newborn_hospital: Regimen | None = None
    adult_for: dict[str, Regimen] = {}
    child_for: dict[str, Regimen] = {}
    sizes: tuple[PositiveFloat, ...] = ()
    rounds_down: bool = False
    since: int | None = None
    rxnorm: str | None = Field(default=None, pattern=r"^\d+$")


@dataclass(frozen=True)
class Prescription:
    # A class is prescribed as one of its members.
    concept_id: str
    name: str
    dose: str | None = None
    route: str | None = None
    frequency: str | None = None
    rxnorm: str | None = None
    # None for a drug that is taken for good, and 0 for one dose.
    days: int | None = None


class Formulary:
    def __init__(self, hospital: Hospital) -> None:
        self._ontology, self._clinical = hospital.ontology, hospital.clinical
        self._dosing: dict[str, Dosing] = {}
        for layer in hospital.workspace.layers("ontologies"):
            for path in sorted((layer / "formulary").glob("[!.]*.yaml")):
                self._dosing |= self._read(YamlFile(path))

    def _read(self, file: YamlFile) -> dict[str, Dosing]:
        dosings = file.parse(dict[str, Dosing])
        for drug, dosing in dosings.items():
            for each in (drug, dosing.usual or drug):
                if not isinstance(self._ontology.entries.get(each), Drug):
                    raise SynthospError(
                        file.fault([drug], f"no pack has a drug with the id {each}")
                    )
            for each in (*dosing.adult_for, *dosing.child_for):
                if each not in self._ontology.entries:
                    raise SynthospError(file.fault([drug], f"no pack has a diagnosis {each}"))
        return dosings

    def first_sold(self, drug: str) -> date | None:
        """None for a drug that is older than any chart. Of the first year, only its end is sure."""
        since = self._dosing.get(self._member(drug), Dosing()).since
        return date(since, 12, 31) if since else None

    def is_cleared_slowly(self, drug: str) -> bool:
        """Whether poor kidneys need a lower dose than a plan gives."""
        return bool(self._dosing.get(self._member(drug), Dosing()).low_gfr)

    def _member(self, drug: str) -> str:
        return self._dosing.get(drug, Dosing()).usual or drug

    def prescribe(
        self,
        drug: str,
        *,
        day: date,
        age_years: float,
        weight_kg: float,
        diagnosis: str | None = None,
        in_hospital: bool = False,
        route: str | None = None,
        step: int = 0,
        is_long_term: bool = False,
        is_taken: bool = False,
        has_low_gfr: bool = False,
    ) -> Prescription | None:
        """None if the drug was not yet sold. `step` 1 is the next dose up, if there is one.

        `is_taken` is for a drug that the patient is already on, and not one that is being started.
        Where the formulary has no regimen for this age and route, the dose is left out.
        """
        drug = self._member(drug)
        if (first := self.first_sold(drug)) and day < first:
            return None
        dosing, route = self._dosing.get(drug, Dosing()), route and standard_route(route)
        problems = self._ontology.lineage(diagnosis) if diagnosis else ()
        is_settled = is_long_term and (is_taken or not dosing.titrated)
        long_term = [dosing.long_term] * is_settled
        particular = [dosing.adult_for.get(each) for each in problems]
        adult = [
            *(long_term + particular if is_taken else particular + long_term),
            dosing.hospital if in_hospital else None,
            dosing.adult,
            *([dosing.hospital, dosing.other_route] if route else []),
        ]
        is_child = age_years < CHILD_YEARS or (age_years < ADULT_YEARS and weight_kg < ADULT_KG)
        own = adult
        if is_child:
            own = [dosing.child_long_term] * is_settled
            own += _of_child(dosing, problems, adult, age_years, in_hospital)
            # A light teenager gets the adult's dose of a drug that has none for a child.
            own += adult if age_years >= CHILD_YEARS and not any(own) else []
        if is_taken and is_long_term:
            own = [each for each in own if each and not each.endswith((" once", " continuous"))]
        name, days = self._ontology.entries[drug].name, self._clinical.drug_days(drug)
        if not (regimen := _first(own, route)):
            return Prescription(drug, name, route=route, rxnorm=dosing.rxnorm, days=days)
        if has_low_gfr and not is_child and regimen["frequency"] != "once":
            regimen = _first(list(dosing.low_gfr), regimen["route"]) or regimen
        dose = regimen["dose"]
        if step and dosing.steps and regimen.string == dosing.adult:
            dose = dosing.steps[min(step, len(dosing.steps)) - 1]
        ceiling = _first(adult, regimen["route"]) if is_child else None
        sizes = () if in_hospital or regimen["route"] == "IV" else dosing.sizes
        dose = _by_weight(dose, weight_kg, sizes=sizes, rounds_down=dosing.rounds_down)
        is_scaled = ceiling and regimen["dose"].endswith("/kg")
        return Prescription(
            concept_id=drug,
            name=name,
            dose=at_most(dose, ceiling["dose"]) if ceiling and is_scaled else dose,
            route=regimen["route"],
            frequency=regimen["frequency"],
            rxnorm=dosing.rxnorm,
            days=0 if regimen["frequency"] == "once" else days,
        )


def standard_route(written: str) -> str:
    """A route as a prescription has it: "intravenously" is IV."""
    words = written.lower()
    found = _WRITTEN_ROUTES.get(words) or _WRITTEN_ROUTES.get(words.removesuffix("ly"))
    return found or next((each for each in _ROUTES if each.lower() == words), written)


def route_in(phrase: str) -> str | None:
    """The route that some words about a drug name: "rectal mesalamine" is PR."""
    names = "|".join([*_WRITTEN_ROUTES, *(each for each in _ROUTES if each.islower())])
    found = re.search(rf"\b({names})(?:ly|s)?\b", phrase.lower())
    return standard_route(found[1]) if found else None


def _of_child(
    dosing: Dosing,
    problems: tuple[str, ...],
    adult: list[str | None],
    age: float,
    in_hospital: bool,
) -> list[str | None]:
    local = [each for each in adult if each and any(f" {r} " in each for r in _LOCAL_ROUTES)]
    # An ear infection gets drops at any age, though the same drug has a child's dose by mouth.
    for_problem = [each for each in local if each in dosing.adult_for.values()]
    if age < NEWBORN_YEARS:
        return [
            *for_problem,
            dosing.newborn_hospital if in_hospital else None,
            dosing.newborn,
            dosing.newborn_hospital,
            *local,
        ]
    return [
        *(dosing.child_for.get(each) for each in problems),
        *for_problem,
        dosing.child_hospital if in_hospital else None,
        dosing.infant if age < _INFANT_YEARS else None,
        dosing.child,
        dosing.child_hospital,
        *local,
    ]


def _first(regimens: list[str | None], route: str | None) -> re.Match[str] | None:
    matches = (_REGIMEN.fullmatch(each) for each in regimens if each)
    return next((each for each in matches if each and route in (None, each["route"])), None)


def measurable(amount: float) -> float:
    """The nearest amount that tablets and syringes give, if it is within a tenth: 260 is 250."""
    scale = 10.0 ** math.floor(math.log10(amount)) if amount else 1.0
    nearest = min((each * scale for each in _ROUND_AMOUNTS), key=lambda each: abs(each - amount))
    return round(nearest, 6) if abs(nearest - amount) <= amount / 10 else amount


def _by_weight(dose: str, weight_kg: float, *, sizes: tuple[float, ...], rounds_down: bool) -> str:
    """To the nearest size, or else to two figures. A rate such as units/kg/h stays as it is."""
    own = _AMOUNT.fullmatch(dose)
    if not own or not own["by_weight"]:
        return dose
    exact = float(own["amount"]) * weight_kg
    amount = float(f"{exact:.2g}")
    amount = max(1, round(amount)) if own["unit"] == "units" and amount < 50 else measurable(amount)
    if sizes:
        amount = min(sizes, key=lambda each: (round(abs(each - exact), 6), -each))
    elif rounds_down and amount > exact:
        unit = 10.0 ** (math.floor(math.log10(exact)) - 1)
        amount = math.floor(exact / unit) * unit
    return f"{amount:,.10g} {own['unit']}"


def at_most(dose: str, limit: str) -> str:
    """The lower of two plain doses. If they cannot be compared, the first."""
    own, most = (_AMOUNT.fullmatch(each.replace(",", "")) for each in (dose, limit))
    if not (own and most) or own["by_weight"] or most["by_weight"]:
        return dose
    if own["unit"] != most["unit"] and not {own["unit"], most["unit"]} <= set(_MILLIGRAMS):
        return dose
    amount, ceiling = (float(e["amount"]) * _MILLIGRAMS.get(e["unit"], 1.0) for e in (own, most))
    return limit if amount >= ceiling else dose
