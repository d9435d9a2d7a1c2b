"""The patient's own results and findings of one section, as Observations."""

import re
from collections.abc import Iterator
from typing import Any

from synthosp.benchmark.environment.visible_chart import VisibleChart
from synthosp.nlp.units import loinc_of
from synthosp.schema.chart import CONCLUSIONS, RESULTS, Fact, Section
from synthosp.schema.packs import Finding, Lab
from synthosp.serve.fhir.datatypes import (
    HL7,
    SYSTEMS,
    Resource,
    coded,
    concept,
    instant,
    quantity,
    reference,
    resource,
)
from synthosp.terminology.ontology import Ontology

_CATEGORIES = {"symptom": "survey", "history": "survey", "sign": "exam", "social": "social-history"}
_CATEGORIES |= {
    "lab": "laboratory",
    "pathology": "laboratory",
    "imaging": "imaging",
    "study": "procedure",
}
_FLAGS = {"high": "H", "low": "L", "normal": "N"}
_COMPARATORS = {"<": "<", ">": ">", "≤": "<=", "≥": ">="}
_PRESSURES = ("systolic_blood_pressure", "diastolic_blood_pressure")
_PRESSURE_PANEL = "85354-9"
# US Core gives pulse oximetry the code of the vital sign as well as its own.
_ALSO_CODED = {"59408-5": "2708-6"}
_NUMBER = r"-?[\d,]*\.?\d+(?:e-?\d+)?"


def _range(fact: Fact) -> dict[str, Any] | None:
    limits = re.fullmatch(
        rf"(?:≥({_NUMBER}))|(?:≤({_NUMBER}))|({_NUMBER})(?:-| to )({_NUMBER})",
        fact.normal_range or "",
    )
    if not limits:
        return None
    ends = {"low": limits[1] or limits[3], "high": limits[2] or limits[4]}
    numbers = {
        name: quantity(float(n.replace(",", "")), fact.unit) for name, n in ends.items() if n
    }
    return numbers | {"text": fact.normal_range}


def _result(fact: Fact, words: str, lab: Lab) -> dict[str, Any]:
    loinc = loinc_of(lab, fact.unit)
    fields: dict[str, Any] = {"code": concept(lab.name, loinc=loinc, concept=fact.concept_id)}
    if loinc in _ALSO_CODED:
        fields["code"]["coding"].insert(1, {"system": SYSTEMS["loinc"], "code": _ALSO_CODED[loinc]})
    if fact.value is None:
        fields["valueString"] = " ".join(words.split())
    else:
        bound = re.match(r"[^(]*?([<>≤≥]) ?\d", words)
        comparator = {"comparator": _COMPARATORS[bound[1]]} if bound else {}
        fields["valueQuantity"] = quantity(fact.value, fact.unit) | comparator
    flag = fact.flag and coded(f"{HL7}v3-ObservationInterpretation", _FLAGS[fact.flag])
    return fields | {"interpretation": [flag], "referenceRange": [_range(fact)]}


def observations(section: Section, chart: VisibleChart, ontology: Ontology) -> Iterator[Resource]:
    """Whatever the note itself observes, be it from a question or generated.

    A result that the note gives as an earlier one has no time, and is left in the note.
    """
    if section.section_type in CONCLUSIONS:
        return
    facts = [
        fact
        for fact in chart.facts_of[section.section_id]
        if fact.origin in ("source", "generated") and fact.concept_id not in (None, _PRESSURES[1])
        if fact.subject == "patient" and fact.assertion != "possible"
        if section.section_type != "chief_complaint"
    ]
    visit = chart.visits[section.encounter_id]
    for fact in facts:
        entry, words = ontology.entries[fact.concept_id or ""], section.text[fact.start : fact.end]
        if isinstance(entry, Finding):
            category, site = _CATEGORIES[entry.type], {"text": fact.side}
            code = concept(entry.name, snomed=entry.snomed, concept=fact.concept_id)
            fields = {"code": code, "valueBoolean": fact.assertion == "present", "bodySite": site}
        elif isinstance(entry, Lab) and fact.assertion == "present" and fact.time == "current":
            is_bedside = entry.specimen == "body" and section.section_type not in RESULTS
            category = "vital-signs" if entry.vital else "exam" if is_bedside else "laboratory"
            fields = _panel(fact, words, chart, ontology) or _result(fact, words, entry)
        else:
            continue
        yield resource(
            "Observation",
            fact.fact_id,
            status="final",
            category=[coded(f"{HL7}observation-category", category)],
            subject=reference("Patient", visit.patient_id),
            encounter=reference("Encounter", chart.stay_ids[visit.encounter_id]),
            effectiveDateTime=instant(visit.start),
            **fields,
        )


def _panel(
    fact: Fact, words: str, chart: VisibleChart, ontology: Ontology
) -> dict[str, Any] | None:
    """A blood pressure is one Observation with two components."""
    same = [
        f
        for f in chart.facts_of[fact.section_id]
        if f.start == fact.start and f.concept_id in _PRESSURES
    ]
    if len(same) != 2 or fact not in same:
        return None
    parts = (
        (each, ontology.entries[each.concept_id or ""])
        for each in sorted(same, key=lambda f: f is not fact)
    )
    components = [_result(each, words, lab) for each, lab in parts if isinstance(lab, Lab)]
    return {"code": concept("blood pressure", loinc=_PRESSURE_PANEL), "component": components}
