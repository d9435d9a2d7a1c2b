"""The /fhir routes, which are read-only."""

from typing import Any
from urllib.parse import parse_qsl

from fastapi import APIRouter, Request

from synthosp.benchmark.environment.hospital import Access, RefusedError
from synthosp.benchmark.environment.roles import RESOURCES
from synthosp.serve.fhir.datatypes import Resource, coded
from synthosp.serve.fhir.search import PARAMETERS, Finder, Query
from synthosp.serve.fhir.terminology import Terminology
from synthosp.serve.web.gate import Reply, bearer_of, gate_of, now

_OPERATIONS = {
    "Patient": {"everything": "Patient-everything"},
    "CodeSystem": {"lookup": "CodeSystem-lookup"},
    "ValueSet": {"validate-code": "ValueSet-validate-code", "expand": "ValueSet-expand"},
}
_OAUTH_URIS = "http://fhir-registry.smarthealthit.org/StructureDefinition/oauth-uris"


class FhirReply(Reply):
    media_type = "application/fhir+json"


router = APIRouter(prefix="/fhir", tags=["fhir"], default_response_class=FhirReply)


def _opened(request: Request, kind: str) -> tuple[Finder, list[str]]:
    """With the types that the caller may read. An episode pays a step for each request."""
    gate, bearer = gate_of(request), bearer_of(request)
    access: Access
    if token := request.headers.get("x-episode-token") or bearer * (
        bearer.count(".") == 1 and not gate.is_operator(request)
    ):
        episode = gate.episode_of(token).episode
        if not episode.spend("fhir", request.url.path):
            raise RefusedError(429, f"No steps are left. Answer by calling {episode.submit_tool}.")
        access, kinds = episode.access, list(RESOURCES)
    else:
        caller = gate.caller(request)
        access = gate.access(caller.user.role)
        kinds = [each for each in RESOURCES if f"patient/{each}.read" in caller.scopes]
    if kind not in RESOURCES:
        raise RefusedError(404, f"This server has only these resources: {', '.join(RESOURCES)}.")
    if kind not in kinds:
        raise RefusedError(403, f"This token lacks the scope patient/{kind}.read.")
    return Finder(access), kinds


def _query(request: Request) -> Query:
    return request.query_params.multi_items()


def _capability(kind: str) -> Resource:
    described: Resource = {"type": kind}
    if kind in PARAMETERS:
        parameters = {"_id": ("token", "")} | PARAMETERS[kind]
        described["interaction"] = [{"code": "read"}, {"code": "search-type"}]
        described["searchParam"] = [{"name": n, "type": t} for n, (t, _) in parameters.items()]
    if kind in _OPERATIONS:
        described["operation"] = [
            {"name": name, "definition": f"http://hl7.org/fhir/OperationDefinition/{definition}"}
            for name, definition in _OPERATIONS[kind].items()
        ]
    return described


@router.get("/metadata")
async def metadata(request: Request) -> Any:
    token = {"url": "token", "valueUri": f"{request.base_url}oauth/token"}
    security = {
        "extension": [{"url": _OAUTH_URIS, "extension": [token]}],
        "service": [
            coded("http://terminology.hl7.org/CodeSystem/restful-security-service", "OAuth")
        ],
    }
    kinds = list(map(_capability, (*RESOURCES, "CodeSystem", "ValueSet")))
    return {
        "resourceType": "CapabilityStatement",
        "status": "active",
        "date": now(),
        "kind": "instance",
        "software": {"name": "synthosp"},
        "implementation": {
            "description": "A synthetic hospital, not for clinical use",
            "url": f"{request.base_url}fhir",
        },
        "fhirVersion": "4.0.1",
        "format": ["json"],
        "rest": [{"mode": "server", "security": security, "resource": kinds}],
    }


def _terminology(request: Request) -> Terminology:
    terminology: Terminology = request.app.state.terminology
    return terminology


@router.get("/CodeSystem/$lookup")
def lookup(request: Request) -> Any:
    return _terminology(request).lookup(_query(request))


@router.get("/CodeSystem/$validate-code")
@router.get("/ValueSet/$validate-code")
def validate_code(request: Request) -> Any:
    return _terminology(request).validate(_query(request))


@router.get("/ValueSet/$expand")
def expand(request: Request) -> Any:
    return _terminology(request).expand(_query(request))


@router.get("/Patient/{patient_id}/$everything")
async def everything(patient_id: str, request: Request) -> FhirReply:
    finder, kinds = _opened(request, "Patient")
    url = f"{request.base_url}fhir/Patient/{patient_id}/$everything"
    return FhirReply(finder.everything(patient_id, kinds, _query(request), url))


@router.get("/{kind}")
@router.post("/{kind}/_search")
async def search(kind: str, request: Request) -> FhirReply:
    finder, _ = _opened(request, kind)
    query = [*_query(request), *parse_qsl((await request.body()).decode(errors="replace"))]
    is_strict = "handling=strict" in request.headers.get("prefer", "")
    return FhirReply(
        finder.search(kind, query, f"{request.base_url}fhir/{kind}", is_strict=is_strict)
    )


@router.get("/{kind}/{wanted}")
async def read(kind: str, wanted: str, request: Request) -> FhirReply:
    return FhirReply(_opened(request, kind)[0].read(kind, wanted))
