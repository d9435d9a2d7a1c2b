"""Read and search resources, over whatever the caller may see."""

import re
from collections.abc import Callable, Iterator, Sequence
from typing import Any
from urllib.parse import urlencode

from synthosp.benchmark.environment.hospital import Access, RefusedError
from synthosp.benchmark.environment.visible_chart import VisibleChart
from synthosp.serve.fhir import resources
from synthosp.serve.fhir.datatypes import Resource

PAGE, LARGEST_PAGE = 10, 100
Query = Sequence[tuple[str, str]]
_OF_PATIENT = {"patient": ("reference", "subject"), "subject": ("reference", "subject")}
_OF_VISIT = _OF_PATIENT | {"encounter": ("reference", "encounter")}
_CODED = {name: ("token", name) for name in ("code", "category", "status")}
# Each resource's search parameters, with their type and the path that they look at.
PARAMETERS: dict[str, dict[str, tuple[str, str]]] = {
    "Patient": {
        "name": ("string", "name.text"),
        "family": ("string", "name.family"),
        "given": ("string", "name.given"),
        "gender": ("token", "gender"),
        "identifier": ("token", "identifier"),
        "birthdate": ("date", "birthDate"),
    },
    "Encounter": _OF_PATIENT | {"date": ("date", "period.start"), "class": ("token", "class")},
    "Condition": _OF_VISIT
    | {name: _CODED[name] for name in ("code", "category")}
    | {"clinical-status": ("token", "clinicalStatus"), "recorded-date": ("date", "recordedDate")},
    "Observation": _OF_VISIT | _CODED | {"date": ("date", "effectiveDateTime")},
    "DiagnosticReport": _OF_VISIT | _CODED | {"date": ("date", "effectiveDateTime")},
    "DocumentReference": _OF_PATIENT
    | {
        "encounter": ("reference", "context.encounter"),
        "type": ("token", "type"),
        "date": ("date", "date"),
    },
    "MedicationRequest": _OF_VISIT
    | {"code": ("token", "medicationCodeableConcept"), "status": _CODED["status"]}
    | {"authoredon": ("date", "authoredOn")},
    "AllergyIntolerance": {"patient": ("reference", "patient"), "code": _CODED["code"]},
    "ServiceRequest": _OF_VISIT | _CODED | {"authored": ("date", "authoredOn")},
    "Practitioner": {"name": ("string", "name.text")},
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


def _is_date(value: str, wanted: str) -> bool:
    """To the precision asked for, so that le2020 takes in all of that year."""
    asked = re.fullmatch(
        r"(eq|ne|ge|le|gt|lt)?(\d{4}(?:-\d\d(?:-\d\d(?:T\d\d:\d\d(?::\d\d)?)?)?)?)(?:Z|[+ ]00:00)?",
        wanted,
    )
    if not asked:
        raise RefusedError(400, f"{wanted[:40]!r} is not a date in UTC, such as ge2020-01-15")
    own, limit = value[: len(asked[2])], asked[2][: len(value)]
    order = (own > limit) - (own < limit)
    return order in {"ne": (-1, 1), "ge": (0, 1), "le": (-1, 0), "gt": (1,), "lt": (-1,)}.get(
        asked[1], (0,)
    )


_TESTS: dict[str, Callable[[Any, str], bool]] = {
    "string": lambda value, wanted: f" {wanted.casefold()}" in f" {value.casefold()}",
    "reference": lambda value, wanted: (
        value["reference"].split("/")[1] == wanted.rpartition("/")[2]
    ),
    "token": _is_token,
    "date": _is_date,
}


def row_id(text: str) -> int | str:
    return int(text) if re.fullmatch(r"[1-9][0-9]{0,17}", text) else text


class Finder:
    def __init__(self, access: Access) -> None:
        self._access = access

    def _of(self, kind: str, chart: VisibleChart | None) -> list[Resource]:
        files = self._access.hospital.files
        return (
            list(resources.resources_of(kind, chart, lambda: files.rules.ontology)) if chart else []
        )

    def _chart(self, text: str) -> VisibleChart | None:
        patient_id = row_id(text.rpartition("/")[2])
        return self._access.chart(patient_id) if isinstance(patient_id, int) else None

    def _everyones(self, kind: str) -> list[Resource]:
        if kind == "Patient":
            return list(map(resources.patient, self._access.patients()))
        if kind == "Encounter":
            return list(map(resources.encounter, self._access.encounters()))
        if kind == "Practitioner":
            return list(
                map(
                    resources.practitioner, sorted({e.attending for e in self._access.encounters()})
                )
            )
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
            test, path, choices = _TESTS[known[name][0]], known[name][1].split("."), text.split(",")
            found = [
                r for r in found if any(test(value, c) for value in _at(r, path) for c in choices)
            ]
        if order := dict(query).get("_sort"):
            sort_type, place = known.get(order.removeprefix("-"), ("", ""))
            if sort_type not in ("date", "string") and place != "id":
                raise RefusedError(400, f"{kind} cannot be sorted by {order[:40]!r}")
            found.sort(
                key=lambda each: next(_at(each, place.split(".")), ""), reverse=order[0] == "-"
            )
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
