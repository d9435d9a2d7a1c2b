"""$lookup, $validate-code and $expand: all of ICD-10-CM, and the packs' SNOMED CT and LOINC codes."""

from datetime import UTC, datetime
from functools import cached_property

from synthosp.benchmark.environment.hospital import RefusedError
from synthosp.release.reading import ReleaseFiles
from synthosp.serve.fhir.datatypes import SYSTEMS, Resource, pruned
from synthosp.serve.fhir.search import LARGEST_PAGE, Query, number_in
from synthosp.terminology.icd10cm import bundled_tabular

_TITLES = {"icd10cm": "ICD-10-CM", "snomed": "SNOMED CT", "loinc": "LOINC"}


def _parameters(**values: str | bool | None) -> Resource:
    listed = [
        {"name": name, "valueBoolean" if isinstance(value, bool) else "valueString": value}
        for name, value in values.items()
        if value is not None
    ]
    return {"resourceType": "Parameters", "parameter": listed}


class Terminology:
    def __init__(self, files: ReleaseFiles) -> None:
        self._files = files

    @cached_property
    def _names(self) -> dict[str, dict[str, str]]:
        names: dict[str, dict[str, str]] = {"snomed": {}, "loinc": {}}
        for entry in self._files.rules.ontology.entries.values():
            for system, own in names.items():
                if code := getattr(entry, system, None):
                    own.setdefault(code, entry.title)
        icd = {code: each.title for code, each in bundled_tabular().codes.items() if each.parent}
        return names | {"icd10cm": icd}

    def _system(self, query: Query) -> str:
        given = dict(query)
        url = given.get("system") or given.get("url", "").partition("?")[0]
        for name in _TITLES:
            if url in (SYSTEMS[name], name):
                return name
        raise RefusedError(
            400, f"The parameter `system` must be one of {', '.join(SYSTEMS[e] for e in _TITLES)}."
        )

    def _members(self, system: str, query: Query) -> dict[str, str]:
        """The codes of the value set that `url` names: a whole system, or a code and its kinds."""
        names, value_set = self._names[system], dict(query).get("url", "").partition("?")[2]
        if value_set in ("", "fhir_vs"):
            return names
        root = value_set.removeprefix("fhir_vs=isa/")
        if root == value_set:
            raise RefusedError(
                400, "A value set's `url` must end in ?fhir_vs or ?fhir_vs=isa/CODE."
            )
        if root not in names:
            raise RefusedError(404, "This server does not know the code after isa/.")
        kinds = self._kinds_of(system, root)
        return {code: name for code, name in names.items() if code in kinds}

    def _kinds_of(self, system: str, root: str) -> set[str | None]:
        if system == "icd10cm":
            tabular = bundled_tabular()
            return {
                code
                for code in tabular.codes
                if code[0] == root[0] and any(e.code == root for e in tabular.lineage(code))
            }
        ontology = self._files.rules.ontology
        codes = {name: getattr(entry, system, None) for name, entry in ontology.entries.items()}
        return {
            code
            for name, code in codes.items()
            if code and root in map(codes.get, ontology.lineage(name))
        }

    def _display(self, query: Query) -> str | None:
        system, code = self._system(query), dict(query).get("code")
        if not code:
            raise RefusedError(400, "The parameter `code` is required.")
        return self._members(system, query).get(code)

    def lookup(self, query: Query) -> Resource:
        if not (display := self._display(query)):
            raise RefusedError(404, "This server does not know that code.")
        return _parameters(name=_TITLES[self._system(query)], display=display)

    def validate(self, query: Query) -> Resource:
        display = self._display(query)
        message = None if display else "That code is not among those that this server knows there."
        return _parameters(result=bool(display), display=display, message=message)

    def expand(self, query: Query) -> Resource:
        given = dict(query)
        systems = [self._system(query)] if given.keys() & {"system", "url"} else list(_TITLES)
        words = given.get("filter", "").casefold().split()[:10]
        found = [
            {"system": SYSTEMS[system], "code": code, "display": name}
            for system in systems
            for code, name in self._members(system, query).items()
            if all(word in f"{code} {name}".casefold() for word in words)
        ]
        count, offset = (
            min(number_in(query, "count", 20), LARGEST_PAGE),
            number_in(query, "offset", 0),
        )
        expansion = {
            "timestamp": datetime.now(UTC).isoformat(timespec="seconds"),
            "total": len(found),
            "offset": offset,
            "contains": found[offset : offset + count],
        }
        return dict(
            pruned({"resourceType": "ValueSet", "status": "active", "expansion": expansion})
        )
