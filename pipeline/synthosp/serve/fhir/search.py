"""Read and search resources, over whatever the caller may see."""

import re
from collections.abc import Callable, Iterator, Sequence
from typing import Any
from urllib.parse import urlencode

from synthosp.benchmark.environment.hospital import Access, RefusedError
from synthosp.benchmark.environment.visible_chart import VisibleChart
from synthosp.schema.chart import stays_of
from synthosp.serve.fhir.datatypes import Resource
from synthosp.serve.fhir.dates import date_test
from synthosp.serve.fhir.encounters import encounter
from synthosp.serve.fhir.people import patient, practitioner
from synthosp.serve.fhir.resources import resources_of

PAGE, LARGEST_PAGE = 10, 100
Query = Sequence[tuple[str, str]]
_OF_PATIENT = {"patient": ("reference", "subject"), "subject": ("reference", "subject")}
_OF_VISIT = _OF_PATIENT | {"encounter": ("reference", "encounter")}
_CODED = {name: ("token", name) for name in ("code", "category", "status")}
_ORDERED = _CODED | {"intent": ("token", "intent")}
_PERSON = {
    "name": ("string", "name.text"),
    "family": ("string", "name.family"),
    "given": ("string", "name.given"),
    "identifier": ("token", "identifier"),
}
# Each resource's search parameters, with their type and the path that they look at.
PARAMETERS: dict[str, dict[str, tuple[str, str]]] = {
    "Patient": _PERSON | {"gender": ("token", "gender"), "birthdate": ("date", "birthDate")},
    "Encounter": _OF_PATIENT
    | {name: ("token", name) for name in ("class", "type", "status", "identifier")}
    | {"date": ("date", "period")},
    "Condition": _OF_VISIT
    | {name: _CODED[name] for name in ("code", "category")}
    | {"clinical-status": ("token", "clinicalStatus"), "recorded-date": ("date", "recordedDate")},
    "Observation": _OF_VISIT
    | _CODED
    | {"date": ("date", "effectiveDateTime"), "component-code": ("token", "component.code")},
    "DiagnosticReport": _OF_VISIT | _CODED | {"date": ("date", "effectiveDateTime")},
    "DocumentReference": _OF_PATIENT
    | {name: ("token", name) for name in ("type", "category", "status", "identifier")}
    | {"encounter": ("reference", "context.encounter"), "date": ("date", "date")},
    "MedicationRequest": _OF_VISIT
    | _ORDERED
    | {"code": ("token", "medicationCodeableConcept"), "authoredon": ("date", "authoredOn")},
    "AllergyIntolerance": {
        "patient": ("reference", "patient"),
        "code": _CODED["code"],
        "clinical-status": ("token", "clinicalStatus"),
    },
    "ServiceRequest": _OF_VISIT | _ORDERED | {"authored": ("date", "authoredOn")},
    "Procedure": _OF_VISIT
    | {name: _CODED[name] for name in ("code", "status")}
    | {"date": ("date", "performedDateTime")},
    "Immunization": {
        "patient": ("reference", "patient"),
        "status": _CODED["status"],
        "vaccine-code": ("token", "vaccineCode"),
        "date": ("date", "occurrenceDateTime"),
    },
    "Practitioner": _PERSON,
}
_PAGING = ("_count", "_offset", "_sort", "_summary")


def _at(value: Any, path: Sequence[str]) -> Iterator[Any]:
    if isinstance(value, list):
        yield from (each for item in value for each in _at(item, path))
    elif not path:
        yield value
    elif path[0] in value:
        yield from _at(value[path[0]], path[1:])


def _is_token(value: Any, wanted: str) -> bool:
    system, bar, code = wanted.rpartition("|")
    if isinstance(value, str):
        return value == code
    return any(
        code in (each.get("code", each.get("value")), "" if bar else None)
        and (not bar or each.get("system", "") == system)
        for each in value.get("coding", [value])
    )


def _test(search_type: str, wanted: str) -> Callable[[Any], bool]:
    match search_type:
        case "date":
            return date_test(wanted)
        case "string":
            return lambda value: f" {wanted.casefold()}" in f" {value.casefold()}"
        case "reference":
            return lambda value: value["reference"].split("/")[1] == wanted.rpartition("/")[2]
    return lambda value: _is_token(value, wanted)


def _sort_key(found: Resource, path: str) -> str:
    value = next(_at(found, path.split(".")), "")
    return str(value["start"] if isinstance(value, dict) else value)


def row_id(text: str) -> int | str:
    return int(text) if re.fullmatch(r"[1-9][0-9]{0,17}", text) else text


class Finder:
    def __init__(self, access: Access) -> None:
        self._access = access

    def _of(self, kind: str, chart: VisibleChart | None) -> list[Resource]:
        files = self._access.hospital.files
        return list(resources_of(kind, chart, lambda: files.rules.ontology)) if chart else []

    def _chart(self, text: str) -> VisibleChart | None:
        patient_id = row_id(text.rpartition("/")[2])
        return self._access.chart(patient_id) if isinstance(patient_id, int) else None

    def _stay(self, text: str) -> str:
        """The tools give each note's id, and any note of a stay stands for its Encounter."""
        note_id = row_id(text.rpartition("/")[2])
        chart = self._access.owner(note_id)
        return (
            str(chart.stay_ids.get(note_id, text)) if chart and isinstance(note_id, int) else text
        )

    def _everyones(self, kind: str) -> list[Resource]:
        if kind == "Patient":
            return list(map(patient, self._access.patients()))
        if kind == "Encounter":
            return list(map(encounter, stays_of(self._access.encounters())))
        if kind == "Practitioner":
            return list(map(practitioner, sorted({e.attending for e in self._access.encounters()})))
        raise RefusedError(400, f"A search of {kind} needs `patient`, `encounter` or `_id`.")

    def _candidates(self, kind: str, query: Query) -> list[Resource]:
        for name, text in query:
            if kind != "Practitioner" and name in ("_id", "patient", "subject", "encounter"):
                is_patient = name in ("patient", "subject") or kind == "Patient"
                charts = (
                    self._chart(each)
                    if is_patient
                    else self._access.owner(row_id(each.rpartition("/")[2]))
                    for each in text.split(",")[:LARGEST_PAGE]
                )
                distinct = {each.patient.patient_id: each for each in charts if each}
                return [found for each in distinct.values() for found in self._of(kind, each)]
        return self._everyones(kind)

    def read(self, kind: str, wanted: str) -> Resource:
        for each in self._candidates(kind, [("_id", wanted)]):
            if each["id"] == wanted:
                return each
        raise RefusedError(404, f"There is no such {kind}.")

    def search(self, kind: str, query: Query, url: str, *, is_strict: bool = False) -> Resource:
        known = PARAMETERS[kind] | {"_id": ("token", "id")}
        for name, _ in query:
            is_modified = ":" in name and name.partition(":")[0] in known
            if is_modified or (is_strict and name not in (*known, *_PAGING)):
                raise RefusedError(400, f"{kind} cannot be searched by {name[:40]!r}")
        query = [(name, text) for name, text in query if text and name in (*known, *_PAGING)]
        found = self._candidates(kind, query)
        for name, text in (each for each in query if each[0] in known):
            (search_type, path), choices = known[name], text.split(",")
            if name == "encounter":
                choices = list(map(self._stay, choices))
            tests = [_test(search_type, each) for each in choices]
            found = [
                each
                for each in found
                if any(test(value) for value in _at(each, path.split(".")) for test in tests)
            ]
        if order := dict(query).get("_sort"):
            sort_type, place = known.get(order.removeprefix("-"), ("", ""))
            if sort_type not in ("date", "string") and place != "id":
                raise RefusedError(400, f"{kind} cannot be sorted by {order[:40]!r}")
            found.sort(key=lambda each: _sort_key(each, place), reverse=order[0] == "-")
        return bundle(found, query, url)

    def everything(self, patient_id: str, kinds: Sequence[str], query: Query, url: str) -> Resource:
        if not (chart := self._chart(patient_id)):
            raise RefusedError(404, "There is no such Patient.")
        query = [each for each in query if each[0] in ("_count", "_offset", "_type")]
        wanted = dict(query).get("_type", ",".join(kinds)).split(",")
        found = [each for kind in kinds if kind in wanted for each in self._of(kind, chart)]
        return bundle(found, query, url, page=len(found))


def number_in(query: Query, name: str, default: int) -> int:
    text = dict(query).get(name, str(default))
    if not re.fullmatch(r"[0-9]{1,9}", text):
        raise RefusedError(400, f"{name} should be a whole number")
    return int(text)


def bundle(found: list[Resource], query: Query, url: str, page: int = PAGE) -> Resource:
    """`url` has no query. Its links are whole, and name only the parameters that were applied."""
    count, offset = (
        min(number_in(query, "_count", page), max(page, LARGEST_PAGE)),
        number_in(query, "_offset", 0),
    )
    count = 0 if dict(query).get("_summary") == "count" else count
    kept = [each for each in query if each[0] not in ("_count", "_offset")]
    starts = {"self": offset}
    starts |= {"next": offset + count} if count and offset + count < len(found) else {}
    starts |= {"previous": max(0, offset - count)} if count and offset else {}
    base = url[: url.index("/fhir/") + len("/fhir/")]
    links = [
        {
            "relation": name,
            "url": f"{url}?{urlencode([*kept, ('_count', count), ('_offset', start)])}",
        }
        for name, start in starts.items()
    ]
    entries = [
        {
            "fullUrl": f"{base}{each['resourceType']}/{each['id']}",
            "resource": each,
            "search": {"mode": "match"},
        }
        for each in found[offset : offset + count]
    ]
    head = {"resourceType": "Bundle", "type": "searchset", "total": len(found), "link": links}
    return head | ({"entry": entries} if entries else {})
