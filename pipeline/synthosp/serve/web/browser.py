"""The chart browser: its files, and the routes that it reads."""

from pathlib import Path
from typing import Any

from fastapi import APIRouter, Request
from fastapi.responses import FileResponse

from synthosp.benchmark.environment.hospital import RefusedError
from synthosp.benchmark.environment.tools import Json, Toolbox, section_json, visit_json
from synthosp.benchmark.environment.visible_chart import VisibleChart
from synthosp.benchmark.tasks.rules import Rules
from synthosp.nlp.units import Units, to_own_unit
from synthosp.schema.chart import Fact
from synthosp.schema.packs import Lab
from synthosp.serve.web.gate import Staff, TheGate
from synthosp.support.grouping import grouped

router = APIRouter(include_in_schema=False)
_HEADERS = {
    "Content-Security-Policy": "default-src 'self'; img-src data:; frame-ancestors 'none'; form-action 'none'",
    "X-Content-Type-Options": "nosniff",
}
QUOTED_AROUND = 80  # characters


@router.get("/")
@router.get("/browser.js")
@router.get("/browser.css")
async def page(request: Request) -> FileResponse:
    name = request.url.path.strip("/") or "index.html"
    return FileResponse(Path(__file__).parent / "static" / name, headers=_HEADERS)


@router.get("/browser/patients")
async def patients(caller: Staff, gate: TheGate) -> Any:
    files = gate.hospital.files
    visits = grouped(files.hospital.column("encounters", "patient_id"), int)
    listed = [
        {
            "patient_id": each.patient_id,
            "name": each.name,
            "sex": each.sex,
            "born": str(each.birth_date),
        }
        | {"split": files.split_of[each.patient_id], "visits": len(visits[each.patient_id])}
        for each in sorted(gate.hospital.patients, key=lambda each: each.name.split()[::-1])
    ]
    release = f"{files.manifest['name']} {files.manifest['version']}"
    who = (
        "maintainer"
        if caller.is_operator
        else f"{caller.user.display_name}, {caller.user.role.name}"
    )
    return {"release": release, "who": who, "patients": listed}


def _trends(chart: VisibleChart, rules: Rules) -> list[Json]:
    """Each measurement in its pack's unit, so that one line can join them."""
    trends = []
    facts = (
        f
        for f in chart.facts
        if f.value is not None and f.concept_id and (f.subject, f.time) == ("patient", "current")
    )
    for concept_id, own in grouped(facts, lambda fact: fact.concept_id or "").items():
        lab, points = rules.ontology.entries[concept_id], {}
        for fact in own:
            value = (
                to_own_unit(lab, fact.value or 0, fact.unit)
                if isinstance(lab, Lab) and fact.unit
                else None
            )
            if value is not None:
                day = str(chart.visits[fact.encounter_id].start.date())
                points[day, round(value, 1)] = {
                    "date": day,
                    "value": float(f"{value:.4g}"),
                    "flag": fact.flag,
                }
        if points and isinstance(lab, Lab):
            trends.append(
                {
                    "name": lab.title,
                    "unit": Units(rules.cues.units).printed("", lab.unit).strip(),
                    "points": list(points.values()),
                }
            )
    return sorted(trends, key=lambda each: (-len(each["points"]), each["name"]))


@router.get("/browser/patients/{patient_id}")
async def read_chart(patient_id: int, caller: Staff, gate: TheGate) -> Any:
    tools = Toolbox(gate.access(caller.user.role))
    chart = tools.chart(patient_id)

    def marks(section_id: int) -> list[Json]:
        own = chart.facts_of[section_id] if caller.is_operator else ()
        return [
            {"id": f.fact_id, "start": f.start, "end": f.end, "origin": f.origin}
            for f in own
            if f.concept_id
        ]

    visits = [
        visit_json(visit)
        | {
            "sections": [
                section_json(s) | {"facts": marks(s.section_id)}
                for s in chart.sections_of[visit.encounter_id]
            ]
        }
        for visit in chart.encounters
    ]
    born = {"born": str(chart.patient.birth_date)}
    return (
        tools.open_chart(patient_id)
        | born
        | {"visits": visits, "trends": _trends(chart, gate.hospital.files.rules)}
    )


@router.get("/browser/facts/{fact_id}")
async def provenance(fact_id: str, caller: Staff, gate: TheGate) -> Any:
    if not caller.is_operator:
        raise RefusedError(403, "Only the operator may see a fact's sources.")
    files, chart = gate.hospital.files, gate.access(caller.user.role).owner(fact_id)
    fact: Fact | None = (
        next((f for f in chart.facts if f.fact_id == fact_id), None) if chart else None
    )
    if not fact or not fact.concept_id:
        raise RefusedError(404, "There is no such fact.")
    entry = files.rules.ontology.entries[fact.concept_id]
    codes = {system: getattr(entry, system, None) for system in ("icd10cm", "snomed", "loinc")}
    # A problem may have a fuller code than its pack's, and a drug has an RxNorm id.
    rows = [e for e in (chart.state if chart else ()) if e.concept_id == fact.concept_id]
    for row in [e for e in rows if e.encounter_id == fact.encounter_id][:1] or rows[:1]:
        codes |= {"icd10cm": row.icd10cm or codes["icd10cm"], "rxnorm": row.rxnorm}
    titles = {"icd10cm": "ICD-10-CM", "snomed": "SNOMED CT", "loinc": "LOINC", "rxnorm": "RxNorm"}
    return {
        "name": entry.title,
        "codes": {titles[system]: code for system, code in codes.items() if code},
        "about": [fact.assertion, fact.subject, fact.time, *["key finding"] * fact.is_key],
        "origin": f"{fact.origin}, by the rule {fact.rule}",
        "sources": [
            {
                "before": text[max(0, start - QUOTED_AROUND) : start],
                "words": text[start:end],
                "after": text[end : end + QUOTED_AROUND],
                "place": place,
            }
            for text, start, end, place in files.sources_of(fact.mention_ids)
        ],
    }
