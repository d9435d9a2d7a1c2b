"""The chart browser: its files, and the routes that it reads."""

from pathlib import Path
from typing import Annotated, Any

from fastapi import APIRouter, Query, Request
from fastapi.responses import FileResponse

from synthosp.benchmark.environment.hospital import RefusedError
from synthosp.benchmark.environment.tools import Json, Toolbox, section_json, visit_json
from synthosp.benchmark.environment.visible_chart import VisibleChart
from synthosp.benchmark.tasks.rules import Rules
from synthosp.nlp.units import Units, to_own_unit
from synthosp.schema.packs import Lab
from synthosp.serve.web.fact_card import fact_card
from synthosp.serve.web.gate import Staff, TheGate
from synthosp.support.grouping import grouped

router = APIRouter(include_in_schema=False)
_HEADERS = {
    "Content-Security-Policy": "default-src 'self'; img-src data:; frame-ancestors 'none'; form-action 'none'",
    "X-Content-Type-Options": "nosniff",
}


@router.get("/")
@router.get("/browser.js")
@router.get("/drawing.js")
@router.get("/browser.css")
async def page(request: Request) -> FileResponse:
    name = request.url.path.strip("/") or "index.html"
    return FileResponse(Path(__file__).parent / "static" / name, headers=_HEADERS)


@router.get("/browser/patients")
async def patients(
    request: Request, caller: Staff, gate: TheGate, q: Annotated[str, Query(max_length=200)] = ""
) -> Any:
    user, manifest = caller.user, gate.hospital.files.manifest
    return request.app.state.patient_list.find(q, user.role) | {
        "release": f"{manifest['name']} {manifest['version']}",
        "who": "maintainer" if caller.is_operator else f"{user.display_name}, {user.role.name}",
        "finds_problems": "Condition" in user.role.resources,
    }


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
        return [{"id": f.fact_id, "start": f.start, "end": f.end, "origin": f.origin} for f in own]

    visits = [
        visit_json(visit)
        | {
            "note_type": visit.note_type,
            "is_source": caller.is_operator and bool(visit.question_id),
            "sections": [
                section_json(s) | {"facts": marks(s.section_id)}
                for s in chart.sections_of[visit.encounter_id]
            ],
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
    if chart := gate.access(caller.user.role).owner(fact_id):
        for fact in (each for each in chart.facts if each.fact_id == fact_id):
            return fact_card(fact, chart, gate.hospital.files)
    raise RefusedError(404, "There is no such fact.")
