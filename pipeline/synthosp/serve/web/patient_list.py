"""Find the chart browser's patients by name, id, split, diagnosis or code."""

import re
import unicodedata
from collections import Counter, defaultdict
from dataclasses import dataclass
from functools import cached_property

from synthosp.benchmark.environment.hospital import Hospital
from synthosp.benchmark.environment.roles import Role
from synthosp.benchmark.environment.tools import Json
from synthosp.schema.chart import StateItem

MOST_LISTED = 200


def _words(text: str) -> list[str]:
    """Without case, accents or punctuation, so that I21.4 and i214 are one word."""
    plain = re.sub(r"[\u0300-\u036f.]|['’]s?\b", "", unicodedata.normalize("NFKD", text))
    return re.findall(r"[^\W_]+", plain.casefold())


def _searchable(*texts: str | None) -> str:
    return "".join(f" {word}" for text in texts for word in _words(text or ""))


@dataclass(frozen=True, kw_only=True)
class _Problem:
    shown: str
    searchable: str


class PatientList:
    def __init__(self, hospital: Hospital) -> None:
        self._hospital = hospital

    @cached_property
    def _rows(self) -> list[tuple[Json, str]]:
        files = self._hospital.files
        notes = Counter(files.hospital.column("encounters", "patient_id"))
        return [
            (
                {
                    "patient_id": each.patient_id,
                    "name": each.name,
                    "sex": each.sex,
                    "born": str(each.birth_date),
                    "split": files.split_of[each.patient_id],
                    "notes": notes[each.patient_id],
                },
                _searchable(each.name, str(each.patient_id), files.split_of[each.patient_id]),
            )
            for each in sorted(self._hospital.patients, key=lambda each: each.name.split()[::-1])
        ]

    @cached_property
    def _problems(self) -> dict[int, dict[_Problem, None]]:
        """A problem is also found by its abbreviations, and by the names of broader diseases."""
        files, found = self._hospital.files, defaultdict[int, dict[_Problem, None]](dict)
        ontology = files.rules.ontology
        for row in (each for each in files.hospital.rows(StateItem) if each.kind == "problem"):
            entries = (ontology.entries[each] for each in ontology.lineage(row.concept_id))
            names = (name for each in entries for name in (each.name, *each.abbreviations))
            problem = _Problem(
                shown=f"{row.name} ({row.icd10cm})" if row.icd10cm else row.name,
                searchable=_searchable(row.name, row.icd10cm, row.snomed, *names),
            )
            found[row.patient_id][problem] = None
        return found

    def find(self, query: str, role: Role) -> Json:
        """Each word must begin a word of who the patient is, or of one and the same problem."""
        asked, found = [f" {word}" for word in _words(query)], []
        for row, identity in self._rows:
            left = [word for word in asked if word not in identity]
            is_searched = left and "Condition" in role.resources
            problems = [
                each.shown
                for each in (self._problems[row["patient_id"]] if is_searched else ())
                if all(word in each.searchable for word in left)
            ]
            if problems or not left:
                found.append(row | {"problems": problems})
        return {"total": len(found), "patients": found[:MOST_LISTED]}
