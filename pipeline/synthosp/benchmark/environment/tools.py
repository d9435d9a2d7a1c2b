"""The reference's 13 tools in its shapes, and two more, over whatever the caller may see."""

from collections import Counter
from typing import Any

from synthosp.benchmark.environment.hospital import Access, RefusedError
from synthosp.benchmark.environment.tool_schemas import checked_arguments
from synthosp.benchmark.environment.visible_chart import VisibleChart, age_of
from synthosp.schema.chart import Encounter, Order, Section
from synthosp.terminology.icd10cm import bundled_tabular
from synthosp.terminology.words import word_keys

READERS = (
    "search_patients",
    "open_chart",
    "view_encounters",
    "view_encounter_detail",
    "view_section",
    "view_results",
    "search_chart",
    "view_problem_list",
    "view_medications",
)
SUBMITTERS = {
    "patient_diagnosis": "submit_diagnosis",
    "context_summarization": "submit_summary",
    "evidence_retrieval": "submit_rankings",
    "imaging_indication": "submit_pre_read",
    "chart_errors": "submit_errors",
}
LOOK_UP = "lookup_icd10"
MOST_PATIENTS, MOST_HITS, RECENT_VISITS = 10, 20, 5
Json = dict[str, Any]


def visit_json(visit: Encounter) -> Json:
    return {
        "encounter_id": visit.encounter_id,
        "date": visit.start.date().isoformat(),
        "type": visit.encounter_type,
        "note_type": visit.note_type,
        "chief_complaint": visit.chief_complaint,
        "department": visit.department,
        "attending": visit.attending,
    }


def section_json(section: Section) -> Json:
    return {
        "section_id": section.section_id,
        "encounter_id": section.encounter_id,
        "section_type": section.section_type,
        "section_text": section.text,
        "section_order": section.section_order,
    }


class Toolbox:
    """Each tool is a method. A method raises RefusedError where `call` gives {"error": ...}."""

    def __init__(self, access: Access, *, can_submit: bool = False) -> None:
        self._access = access
        self.names = [*READERS, *[LOOK_UP] * access.hospital.icd_lookup]
        self.names += SUBMITTERS.values() if can_submit else ()

    def call(self, name: str, arguments: Any) -> Any:
        if name not in self.names:
            return {"error": f"There is no tool called {name[:60]!r}."}
        try:
            return getattr(self, name)(**checked_arguments(name, arguments))
        except (RefusedError, ValueError) as error:
            return {"error": str(error)}

    def chart(self, patient_id: int) -> VisibleChart:
        if not (chart := self._access.chart(patient_id)):
            raise RefusedError(404, "There is no such patient.")
        return chart

    def order(self, order_id: int) -> tuple[Order, VisibleChart]:
        self._allow("ServiceRequest")
        chart = self._access.owner(order_id)
        for each in chart.orders if chart else ():
            if chart and each.order_id == order_id:
                return each, chart
        raise RefusedError(404, "There is no such order.")

    def _allow(self, wanted: str) -> None:
        role = self._access.role
        if wanted not in role.sections and wanted not in role.resources:
            raise RefusedError(403, f"The role {role.name} may not read {wanted}.")

    def search_patients(self, name: str = "", gender: str = "", mrn: str = "") -> list[Json]:
        words = name.casefold().split()
        found = [
            each
            for each in self._access.patients()
            if gender[:1].upper() in ("", each.sex) and mrn.strip() in ("", str(each.patient_id))
            # The reference calls each patient "Patient <id>".
            if all(word in f"{each.name.casefold()} patient {each.patient_id}" for word in words)
        ]
        return [self._identity(self.chart(each.patient_id)) for each in found[:MOST_PATIENTS]]

    def _identity(self, chart: VisibleChart) -> Json:
        patient = chart.patient
        age = age_of(patient, chart.encounters[-1])
        return {
            "patient_id": patient.patient_id,
            "name": patient.name,
            "age": age,
            "sex": patient.sex,
        }

    def open_chart(self, patient_id: int) -> Json:
        chart = self.chart(patient_id)
        # A phone call or a procedure note has no list of drugs.
        listing = [
            s.encounter_id for s in chart.sections if s.section_type in ("pmh", "medications")
        ]
        latest = listing[-1] if listing else chart.encounters[-1].encounter_id
        newest = {each.section_type: each.text for each in chart.sections_of[latest]}
        clinic = [
            e.attending for e in chart.encounters if e.encounter_type in ("outpatient", "follow_up")
        ]
        return self._identity(chart) | {
            "race_ethnicity": chart.patient.race_ethnicity,
            "insurance": chart.patient.insurance,
            "pcp": Counter(clinic).most_common(1)[0][0] if clinic else None,
            "active_problems": _problems(chart),
            "recent_encounters": [visit_json(e) for e in chart.encounters[::-1][:RECENT_VISITS]],
            **{
                kind: [
                    e.removeprefix("- ")
                    for e in newest.get(kind, "").splitlines()
                    if e and e[-1] != ":"
                ]
                for kind in ("medications", "allergies")
            },
        }

    def view_encounters(self, patient_id: int) -> list[Json]:
        return list(map(visit_json, self.chart(patient_id).encounters))

    def view_encounter_detail(self, encounter_id: int) -> Json:
        chart = self._access.owner(encounter_id)
        if not chart or encounter_id not in chart.visits:
            raise RefusedError(404, "There is no such encounter.")
        return visit_json(chart.visits[encounter_id]) | {
            "patient_id": chart.patient.patient_id,
            "sections": list(map(section_json, chart.sections_of[encounter_id])),
        }

    def view_section(self, section_id: int) -> Json:
        chart = self._access.owner(section_id)
        if not chart or section_id not in chart.sections_by_id:
            raise RefusedError(404, "There is no such section.")
        return section_json(chart.sections_by_id[section_id])

    def view_results(self, patient_id: int, result_type: str) -> list[Json]:
        self._allow(result_type)
        chart = self.chart(patient_id)
        ordered = {each.encounter_id for each in chart.orders if each.modality != "lab"}
        return [
            {
                "encounter_id": each.encounter_id,
                "encounter_date": chart.visits[each.encounter_id].start.date().isoformat(),
                "section_text": each.text,
                "section_id": each.section_id,
                **({"has_order": each.encounter_id in ordered} if result_type == "imaging" else {}),
            }
            for each in chart.sections
            if each.section_type == result_type
        ]

    def search_chart(self, patient_id: int, query: str) -> list[Json]:
        chart, wanted = self.chart(patient_id), set(word_keys(query))
        hits = [
            (s, sum(map(n.__getitem__, wanted)))
            for s, n in chart.words
            if wanted and wanted <= n.keys()
        ]
        return [section_json(each) for each, _ in sorted(hits, key=lambda hit: -hit[1])[:MOST_HITS]]

    def view_problem_list(self, patient_id: int) -> list[Json]:
        self._allow("Condition")
        return _problems(self.chart(patient_id))

    def view_medications(self, patient_id: int) -> list[Json]:
        self._allow("medications")
        return [
            section_json(s)
            for s in self.chart(patient_id).sections
            if s.section_type == "medications"
        ]

    def lookup_icd10(self, query: str) -> list[Json]:
        """In the whole of ICD-10-CM: the release's own codes would narrow down its labels."""
        found = bundled_tabular().search(query)[:MOST_HITS]
        return [{"code": each.code, "description": each.title} for each in found]

    def _recorded(self, patient_id: int, **_: Any) -> Json:
        return {"status": "recorded", "patient_id": self.chart(patient_id).patient.patient_id}

    submit_diagnosis = submit_summary = submit_rankings = submit_errors = _recorded

    def submit_pre_read(self, order_id: int, **_: Any) -> Json:
        return {"status": "recorded", "order_id": self.order(order_id)[0].order_id}


def _problems(chart: VisibleChart) -> list[Json]:
    active = [each for each in chart.state if each.kind == "problem" and not each.stop]
    if chart.is_view:
        return [
            {"display_name": name, "source": "chart_history"}
            for name in dict.fromkeys(e.name for e in active)
        ]
    return [
        {
            "diagnosis_id": e.concept_id,
            "display_name": e.name,
            "icd10_code": e.icd10cm,
            "snomed_id": e.snomed,
        }
        for e in active
    ]
