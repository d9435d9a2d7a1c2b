"""Patients in the shape of the reference's patient_profiles.jsonl."""

import json
from collections import defaultdict
from collections.abc import Iterator
from statistics import median
from typing import Any

import pyarrow.compute as pc

from synthosp.benchmark.environment.visible_chart import age_of
from synthosp.release.reading import ReleaseFiles
from synthosp.schema.chart import Chart

_HABITS = {"smoking": "smoking_status", "alcohol": "alcohol_use"}


def profiles(files: ReleaseFiles, patient_ids: list[int]) -> Iterator[dict[str, Any]]:
    edges, habits = files.table("graph", "edges"), defaultdict[str, dict[str, str]](dict)
    for edge in edges.filter(pc.starts_with(edges["target"], "trait:")).to_pylist():
        trait, _, value = edge["target"].removeprefix("trait:").partition("=")
        if trait in _HABITS:
            habits[edge["source"]][_HABITS[trait]] = value
    for chart in (files.charts[each] for each in patient_ids):
        patient, visits = chart.patient, chart.encounters
        stated = {
            name: value for each in visits for name, value in habits[each.question_id or ""].items()
        }
        problems = {
            "primary": [each.name for each in chart.problems if each.origin == "diagnosis"],
            # A minor illness that is over is no comorbidity.
            "other": [
                each.name
                for each in chart.problems
                if each.origin != "diagnosis" and not (each.origin == "routine" and each.stop)
            ],
        }
        yield {
            "patient_id": patient.patient_id,
            "profile": json.dumps(_profile(chart) | stated),
            "age": int(median(age_of(patient, each) for each in visits)),
            "sex": patient.sex,
            "race_ethnicity": patient.race_ethnicity,
            "insurance": patient.insurance,
            "num_encounters": len(visits),
            "primary_diagnoses": json.dumps(problems["primary"]),
            "comorbidities": json.dumps(problems["other"]),
            "generation_seed": next(
                (each.partition(":")[0] for each in patient.join_reasons), None
            ),
            "encounters": [
                {
                    "encounter_id": each.encounter_id,
                    "patient_id": each.patient_id,
                    "encounter_date": each.start.date().isoformat(),
                    "encounter_type": each.encounter_type,
                    "chief_complaint": each.chief_complaint,
                    "attending_name": each.attending,
                    "department": each.department,
                    "encounter_order": order,
                    "note_text": each.note_text,
                    "generation_method": "hybrid" if each.renderer == "llm" else "template",
                }
                for order, each in enumerate(visits)
            ],
        }


def _profile(chart: Chart) -> dict[str, Any]:
    """The history and background, without what a label's visit added. An unknown field is null."""
    told = [each for each in chart.state if each.origin not in ("diagnosis", "plan")]

    def names(kind: str) -> list[str]:
        return list(
            dict.fromkeys(
                e.name for e in told if e.kind == kind and (kind == "surgery" or not e.stop)
            )
        )

    patient = chart.patient
    drugs = {each.name: each for each in told if each.kind == "medication" and not each.stop}
    return {
        "age_at_first_encounter": age_of(patient, chart.encounters[0]),
        "sex": patient.sex,
        "race_ethnicity": patient.race_ethnicity,
        "insurance": patient.insurance,
        **dict.fromkeys(("occupation", *_HABITS.values())),
        "chronic_conditions": names("problem"),
        "surgical_history": names("surgery"),
        "family_history": list(
            dict.fromkeys(s.text for s in chart.sections if s.section_type == "family_history")
        ),
        "allergies": names("allergy"),
        "home_medications": [
            {
                "name": each.name,
                "dose": each.dose,
                "route": each.route,
                "frequency": each.frequency,
                "rxnorm": each.rxnorm,
            }
            for each in drugs.values()
        ],
    }
