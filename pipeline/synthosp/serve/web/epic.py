"""The /epic routes: charts, results, orders and the radiology worklist."""

from datetime import datetime
from typing import Annotated, Any, Literal

from fastapi import APIRouter, Depends
from pydantic import BaseModel, StringConstraints

from synthosp.benchmark.environment.hospital import RefusedError
from synthosp.benchmark.environment.tools import Json, Toolbox, section_json, visit_json
from synthosp.schema.chart import Order, StateItem
from synthosp.serve.web.gate import Caller, Name, Staff, Text, TheGate
from synthosp.support.ids import integer_id, text_id

router = APIRouter(prefix="/epic", tags=["epic"])
LAB = "lab"
_HISTORY = ("chief_complaint", "hpi", "pmh", "medications", "labs")


async def _tools(caller: Staff, gate: TheGate) -> Toolbox:
    return Toolbox(gate.access(caller.user.role))


Tools = Annotated[Toolbox, Depends(_tools)]


class Problem(BaseModel):
    display_name: Name
    icd10_code: (
        Annotated[str, StringConstraints(pattern=r"^[A-Z]\d[\dA-Z](\.?[\dA-Z]{1,4})?$")] | None
    ) = None


class NewOrder(BaseModel):
    patient_id: int
    encounter_id: int
    clinical_indication: Annotated[
        str, StringConstraints(strip_whitespace=True, max_length=2000)
    ] = ""
    priority: Literal["routine", "urgent", "stat"] = "routine"


class ImagingOrder(NewOrder):
    modality: Name
    body_region: Name


class LabOrder(NewOrder):
    test_name: Name
    loinc_code: Annotated[str, StringConstraints(pattern=r"^\d{1,6}-\d$")] | None = None


class PreRead(BaseModel):
    summary: Text
    impression: Text | None = None
    findings: Text | list[Text] | None = None


def _may_write(caller: Caller, kind: str) -> None:
    if f"patient/{kind}.write" not in caller.scopes:
        raise RefusedError(403, f"This token lacks the scope patient/{kind}.write.")


@router.get("/chart/{patient_id}/summary")
async def summary(patient_id: int, tools: Tools) -> Any:
    return tools.open_chart(patient_id)


@router.get("/chart/{patient_id}/encounters")
async def encounters(patient_id: int, tools: Tools) -> Any:
    return tools.view_encounters(patient_id)


@router.get("/chart/{patient_id}/encounters/{encounter_id}")
async def encounter(patient_id: int, encounter_id: int, tools: Tools) -> Any:
    if encounter_id not in tools.chart(patient_id).visits:
        raise RefusedError(404, "There is no such encounter.")
    return tools.view_encounter_detail(encounter_id)


@router.get("/chart/{patient_id}/problems")
async def problems(patient_id: int, tools: Tools) -> Any:
    return tools.view_problem_list(patient_id)


@router.post("/chart/{patient_id}/problems", status_code=201)
async def add_problem(
    patient_id: int, body: Problem, caller: Staff, tools: Tools, gate: TheGate
) -> Any:
    _may_write(caller, "Condition")
    visit, item_id = (
        tools.chart(patient_id).encounters[-1],
        text_id("written", gate.hospital.writes),
    )
    gate.hospital.write(
        StateItem(
            item_id=item_id,
            patient_id=patient_id,
            kind="problem",
            concept_id=item_id,
            name=body.display_name,
            icd10cm=body.icd10_code,
            snomed=None,
            encounter_id=visit.encounter_id,
            origin="written",
            mention_ids=(),
            start=None,
        )
    )
    return tools.view_problem_list(patient_id)[-1]


@router.get("/results/{patient_id}/{kind}")
async def results(
    patient_id: int, kind: Literal["labs", "imaging", "pathology"], tools: Tools
) -> Any:
    return tools.view_results(patient_id, kind)


def _place(
    body: NewOrder,
    caller: Caller,
    tools: Toolbox,
    gate: TheGate,
    *,
    code: str,
    modality: str,
    subject: str,
) -> Json:
    """`subject` is the region to image, or the name of the test."""
    _may_write(caller, "ServiceRequest")
    if body.encounter_id not in tools.chart(body.patient_id).visits:
        raise RefusedError(404, "There is no such encounter.")
    order_id, placed = (
        integer_id("written", gate.hospital.writes),
        datetime.now().replace(microsecond=0),
    )
    gate.hospital.write(
        Order(
            order_id=order_id,
            patient_id=body.patient_id,
            encounter_id=body.encounter_id,
            concept_id=code,
            modality=modality,
            body_region=subject,
            clinical_indication=body.clinical_indication,
            ordering_provider=caller.user.display_name,
            priority=body.priority,
            start=placed,
            stop=placed,
        )
    )
    return {"order_id": order_id, "status": "active"}


@router.post("/orders/imaging", status_code=201)
async def order_imaging(body: ImagingOrder, caller: Staff, tools: Tools, gate: TheGate) -> Any:
    return _place(
        body, caller, tools, gate, code="", modality=body.modality, subject=body.body_region
    )


@router.post("/orders/lab", status_code=201)
async def order_lab(body: LabOrder, caller: Staff, tools: Tools, gate: TheGate) -> Any:
    return _place(
        body, caller, tools, gate, code=body.loinc_code or "", modality=LAB, subject=body.test_name
    )


def _order_json(order: Order, patient_name: str) -> Json:
    fields = (
        "order_id",
        "patient_id",
        "encounter_id",
        "modality",
        "body_region",
        "clinical_indication",
        "priority",
    )
    named = {"patient_name": patient_name, "order_datetime": order.start.isoformat()}
    return {name: getattr(order, name) for name in fields} | named


@router.get("/radiology/worklist")
async def worklist(caller: Staff, gate: TheGate) -> Any:
    if "ServiceRequest" not in caller.user.role.resources:
        raise RefusedError(403, f"The role {caller.user.role.name} may not read ServiceRequest.")
    hospital = gate.hospital
    names = {each.patient_id: each.name for each in hospital.patients}
    orders = sorted(
        [*hospital.files.hospital.rows(Order), *hospital.written_orders], key=lambda o: o.start
    )
    return [_order_json(each, names[each.patient_id]) for each in orders if each.modality != LAB]


@router.get("/radiology/pre-read/{order_id}")
async def pre_read(order_id: int, tools: Tools) -> Any:
    """What was known when the study was ordered."""
    order, chart = tools.order(order_id)
    visit = chart.visits[order.encounter_id]
    known = (s for s in chart.sections if chart.visits[s.encounter_id].start <= visit.start)
    return {
        "order": _order_json(order, chart.patient.name),
        "encounter": visit_json(visit),
        "relevant_history": [section_json(each) for each in known if each.section_type in _HISTORY],
    }


@router.post("/radiology/pre-read/{order_id}")
async def submit_pre_read(order_id: int, body: PreRead, tools: Tools) -> Any:
    return tools.submit_pre_read(order_id)
