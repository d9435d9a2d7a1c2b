"""The care plans, the general rules and the wording, loaded once."""

import math
import re
from collections.abc import Iterable, Iterator
from functools import cache
from typing import Any

from synthosp.patients.care.course_rules import CourseRules, treatment_days
from synthosp.patients.care.references import Reference, check_ids
from synthosp.patients.care.risk_rules import Monitoring, load_risk_rules
from synthosp.patients.dated_case import DatedCase
from synthosp.patients.hospital import Hospital
from synthosp.schema.care import CarePlan, Line
from synthosp.schema.packs import Phrases, Strict
from synthosp.support.errors import SynthospError
from synthosp.support.ids import seeded
from synthosp.support.yaml_files import YamlFile
from synthosp.terminology.care_plans import load_care_plans
from synthosp.terminology.words import split_words

LEVELS = ("home", "admit", "icu")
ADULT_DAYS = 18 * 365.25
_WORDING = ("case_care.yaml", "aftercare.yaml")
# A pack's plan may say when the patient is seen again: "Recheck in 48 hours".
_RECHECK = re.compile(
    r"(?:[Rr]echeck|[Rr]eview|[Rr]eassess|[Ff]ollow-up)[\w ]* (?:in|within) (\d+|one|two)(?: to \d+)? (hour|day|week)"
)
_SURGEON = re.compile(r"[Ss]urgical (?:consult|review|evaluation)")
_COUNTS, _DAYS = {"one": "1", "two": "2"}, {"hour": 1 / 24, "day": 1, "week": 7}
_CONDITION = re.compile(
    r"\b(?:if|or|when|unless|once|for|planned|later|avoid|no|consider\w*|evaluat\w+)\b",
    re.IGNORECASE,
)


class Bar(Strict):
    under: float = 0
    conditions: Phrases = ()
    except_for: Phrases = ()
    unless: Phrases = ()


class Stop(Strict):
    has: Phrases = ()
    diagnosis: Phrases = ()
    gfr_below: float = 0
    unless: Phrases = ()


class Allergen(Strict):
    concept: str
    words: Phrases


class Rules(Strict):
    """ontologies/care/general/rules.yaml explains each field."""

    one_of: tuple[Phrases, ...]
    regimens: frozenset[str]
    anti_infectives: frozenset[str]
    supportive: frozenset[str]
    needs_proof: frozenset[str]
    needs_specialist: frozenset[str]
    essential: frozenset[str]
    tapered: frozenset[str]
    tissue_tests: dict[str, str]
    oncology: str
    restart_later: frozenset[str]
    needs_alternative: frozenset[str]
    substitutes: dict[str, Phrases]
    not_in_pregnancy: frozenset[str]
    measured_by_alerts: frozenset[str]
    too_vague: frozenset[str]
    bars: dict[str, Bar]
    stops: dict[str, Stop]
    never_together: frozenset[str]
    always_needs: dict[str, Phrases]
    by_mouth: dict[str, str]
    infused_at_home: frozenset[str]
    severe_reactions: frozenset[str]
    only_causes: dict[str, Phrases]
    allergic_reactions: frozenset[str]
    allergens: dict[str, Allergen]
    never_resolved: Phrases
    day_cases: frozenset[str]
    bedside: frozenset[str]
    therapies: frozenset[str]
    never_scheduled: frozenset[str]
    deliveries: frozenset[str]
    metastases: frozenset[str]
    ventilation: frozenset[str]
    disabling: frozenset[str]
    panels: dict[str, Phrases]
    services: dict[str, tuple[str, str]]
    general_surgery: str
    psychiatry: str
    obstetrics: str
    primary_care: str
    allied: frozenset[str]


def _references(rules: Rules) -> Iterator[Reference]:
    for name, value in rules:
        if isinstance(value, frozenset) and name != "allied":
            yield (name,), value
    yield from ((("one_of", place), group) for place, group in enumerate(rules.one_of))
    for name in ("substitutes", "always_needs", "only_causes"):
        yield from (((name, key), (key, *ids)) for key, ids in getattr(rules, name).items())
    for name in ("by_mouth", "tissue_tests"):
        yield from (((name, key), (key, other)) for key, other in getattr(rules, name).items())
    yield from ((("panels", name), tests) for name, tests in rules.panels.items())
    yield from ((("allergens", name), [each.concept]) for name, each in rules.allergens.items())
    for drug, bar in rules.bars.items():
        yield ("bars", drug), (drug, *bar.conditions, *bar.except_for, *bar.unless)
    for drug, stop in rules.stops.items():
        yield ("stops", drug), (drug, *stop.has, *stop.diagnosis, *stop.unless)


class CareLibrary:
    def __init__(self, hospital: Hospital) -> None:
        workspace = hospital.workspace
        self._ontology, self._clinical = hospital.ontology, hospital.clinical
        self.plans = load_care_plans(workspace.layers("ontologies"), hospital.ontology.entries)
        general = "ontologies/care/general"
        file = YamlFile(workspace.file(general, "rules.yaml"))
        self.rules = file.parse(Rules)
        check_ids(file, _references(self.rules), hospital.ontology.entries)
        self.risks = load_risk_rules(workspace, hospital.ontology.entries)
        course = workspace.file("ontologies/care/course", "rules.yaml")
        self.course_rules = YamlFile(course, keeps_null=True).parse(CourseRules)
        self._wording_files = [workspace.file("prompts/care", each) for each in _WORDING]
        self._wording = {
            key: sentences
            for path in self._wording_files
            for key, sentences in YamlFile(path).parse(dict[str, Phrases]).items()
        }
        self.plan_for = cache(self._plan_for)
        self.are_doubles = cache(self._are_doubles)
        self.is_for, self.monitoring_of = cache(self._is_for), cache(self._monitoring_of)

    def can_say(self, key: str) -> bool:
        return key in self._wording

    def say(self, key: str, identity: object, **words: object) -> str:
        """One of the sentences under `key`, filled in."""
        try:
            return seeded("care wording", key, identity).choice(self._wording[key]).format(**words)
        except (LookupError, ValueError) as error:
            known = ", ".join(f"{{{each}}}" for each in words) or "no words in braces"
            cause = f"'{key}' needs at least one sentence, which may use {known}"
            files = " or ".join(map(str, self._wording_files))
            raise SynthospError(f"{files}: {cause}") from error

    def is_among(self, concept_id: str, concepts: frozenset[str] | Phrases) -> bool:
        return not self._clinical.lineage(concept_id).isdisjoint(concepts)

    def _are_doubles(self, first: str, second: str) -> bool:
        """Whether a patient who has one drug should not be given the other."""
        return self._clinical.are_kin(first, second) or any(
            self.is_among(first, group) and self.is_among(second, group)
            for group in self.rules.one_of
        )

    def _is_for(self, drug: str, disease: str) -> bool:
        """Whether the packs, or the disease's plan, treat it with that drug."""
        plan = self.plan_for(disease)
        return self._clinical.treats(drug, disease) or any(
            self._clinical.are_kin(drug, each)
            for line in (*plan.home, *plan.later)
            for each in line.options
        )

    def _monitoring_of(self, drug: str) -> Monitoring | None:
        known = self.risks.monitoring
        return next((known[each] for each in self._ontology.lineage(drug) if each in known), None)

    def specialist_for(self, disease: str) -> str | None:
        line = self.plan_for(disease).follow_up
        others = self.rules.allied | {self.rules.primary_care}
        return next((each for each in line.options if each not in others), None) if line else None

    def is_governing(self, disease: str, drugs: Iterable[str]) -> bool:
        """Whether a lasting disease, treated with these drugs, bears on all other care."""
        code, risks = self._clinical.code(disease) or "", self.risks
        is_listed = code.startswith(risks.governing) or self.is_among(disease, risks.governing)
        return (is_listed and not self._clinical.is_minor_cancer(disease)) or any(
            self.is_among(each, risks.governing_drugs) for each in drugs
        )

    def foresee(self, story: DatedCase) -> None:
        """Tell the clustering how much time a case's care needs, and what can follow it."""
        facts = story.findings | story.conditions
        if self._clinical.is_cancer(story.diagnosis) and not facts.isdisjoint(
            self.rules.metastases
        ):
            facts |= {"spread"}
        facts |= {"child" if story.day < ADULT_DAYS else "adult"}
        plan = self.course_rules.fitted(self.plan_for(story.diagnosis), facts)
        story.is_terminal = bool(plan.survival_months)
        story.treatment_days = 0 if story.plan == "conservative" else treatment_days(plan)
        self._foresee_lasting(story, plan)
        is_acute = plan.disposition != "home" or story.is_unwell
        story.is_demanding = is_acute or story.is_pregnant or bool(plan.operation)

    def _foresee_lasting(self, story: DatedCase, plan: CarePlan) -> None:
        clinical = self._clinical
        lines = (each for each in (*plan.home, *plan.later) if not each.only_if)
        started = [each.options[0] for each in lines if each.is_long_term]
        drugs, lasting = (*started, *story.takes), [story.diagnosis] * bool(started) + story.lasting
        story.governing = tuple(
            each
            for each in dict.fromkeys(lasting)
            if self.is_governing(each, [drug for drug in drugs if self.is_for(drug, each)])
        )
        followed = (
            each
            for each in story.lasting
            if clinical.is_notable(each)
            and (self.specialist_for(each) or clinical.needs_drugs(each))
        )
        story.under_care = tuple(dict.fromkeys([*story.governing, *followed]))

    def is_written(self, diagnosis: str) -> bool:
        return diagnosis in self.plans

    def _plan_for(self, diagnosis: str) -> CarePlan:
        """Each field comes from the nearest plan that has it."""
        entry = self._ontology.diagnoses[diagnosis]
        fields: dict[str, Any] = {}
        for each in reversed(self._ontology.lineage(diagnosis)):
            if plan := self.plans.get(each):
                fields |= {name: getattr(plan, name) for name in plan.model_fields_set}
        if diagnosis not in self.plans:
            # The pack's own treatment is more particular than that of a broader diagnosis.
            own = dict(self._from_pack(diagnosis))
            lines = (*fields.get("acute", ()), *fields.get("home", ()), fields.get("operation"))
            inherited = [each for line in lines if line for each in line.options]
            usual = [*entry.drugs, *(own["operation"].options if "operation" in own else ())]
            if all(any(self.are_doubles(e, each) for each in inherited) for e in usual):
                own = {name: own[name] for name in own.keys() - {"acute", "home", "operation"}}
            else:
                fields = {
                    name: value
                    for name, value in fields.items()
                    if name not in ("acute", "home", "operation", "operation_note", "course")
                }
                fields |= {name: own[name] for name in own.keys() & {"acute", "home", "operation"}}
            fields = own | fields
        # How ill a patient is, and what proves it, are not true of every kind of a disease.
        if diagnosis not in self.plans or not self.plans[diagnosis].disposition:
            levels = (entry.disposition, fields.get("disposition") or "home")
            fields["disposition"] = max(levels, key=LEVELS.index)
        written = self.plans[diagnosis].model_fields_set if diagnosis in self.plans else set()
        for name in {"confirm", "when", "survival_months"} - written:
            fields.pop(name, None)
        return CarePlan.model_construct(**fields)

    def _operations_in(self, sentences: str) -> list[str]:
        """The operations that a pack's plan names with no condition or alternative."""
        clauses = [each for each in re.split(r"[.;]", sentences) if not _CONDITION.search(each)]
        return [
            match.concept_id
            for clause in clauses
            for match in self._ontology.lexicon.find(clause, split_words(clause))
            if self._clinical.is_surgery(match.concept_id)
            and match.concept_id not in self.rules.too_vague
        ]

    def _from_pack(self, diagnosis: str) -> Iterator[tuple[str, Any]]:
        """A cautious plan from the fields that every pack has."""
        entry = self._ontology.diagnoses[diagnosis]
        types = {each: self._clinical.about(each)["type"] for each in entry.procedures}
        treatments = [each for each, kind in types.items() if kind in ("surgery", "procedure")]
        operations = [each for each in treatments if types[each] == "surgery"]
        if entry.disposition != "home" or self._clinical.is_minor_cancer(diagnosis):
            operations = operations or self._operations_in(entry.plan)
        drugs = tuple(Line(options=(each,)) for each in entry.drugs)
        if drugs:
            yield "home", drugs
        if drugs and entry.disposition != "home":
            yield "acute", drugs
        if operations:
            yield "operation", Line(options=(operations[0],))
        if _SURGEON.search(entry.plan) and entry.disposition != "home":
            known = (
                self.rules.services[e][1]
                for e in entry.specialties or ()
                if e in self.rules.services
            )
            yield "consults", (next(known, self.rules.general_surgery),)
        if (soon := _RECHECK.search(entry.plan)) and entry.disposition == "home":
            days = math.ceil(int(_COUNTS.get(soon[1], soon[1])) * _DAYS[soon[2]])
            yield "follow_up", Line(options=(), days=days)
        yield "tests", tuple(Line(options=(each,)) for each in types if each not in treatments)
