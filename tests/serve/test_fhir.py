import base64
import json
import re
from dataclasses import replace
from datetime import datetime

import pytest
from fhirpy import SyncFHIRClient

from helpers import invoke
from served import fullest_chart, valid
from synthosp.benchmark.environment.roles import RESOURCES
from synthosp.release.reading import files_of
from synthosp.schema.chart import Encounter, stays_of
from synthosp.serve.fhir.dates import date_test
from synthosp.serve.fhir.people import patient, practitioner


@pytest.fixture(scope="module")
def chart(release):
    return fullest_chart(release)


@pytest.mark.slow
def test_exported_resources_are_valid_linked_and_those_that_are_served(demo, site, tmp_path):
    assert invoke("export", "fhir", demo, "--out", tmp_path, "--split", "held_out").exit_code == 0
    lines = {kind: (tmp_path / f"{kind}.ndjson").read_text().splitlines() for kind in RESOURCES}
    exported = {f"{k}/{r['id']}": r for k, own in lines.items() for r in map(json.loads, own)}
    # Validation is slow, and most resources differ from another only in their words and numbers.
    shapes = {re.sub(r':"[^"]*"|\d+', "", line): line for own in lines.values() for line in own}
    for line in shapes.values():
        valid(json.loads(line))
    assert (
        set(re.findall(r'"reference":"([^"]+)"', "".join(map("".join, lines.values()))))
        <= exported.keys()
    )
    for own in filter(None, lines.values()):
        first = json.loads(own[0])
        assert (
            site.get(f"/fhir/{first['resourceType']}/{first['id']}", site.staff("resident")).json()
            == first
        )
    assert sum(map(bool, lines.values())) >= 11
    listed = json.loads((tmp_path / "manifest.json").read_text())["output"]
    assert {each["url"]: each["count"] for each in listed} == {
        f"{kind}.ndjson": len(own) for kind, own in lines.items() if own
    }


def test_a_result_has_its_code_unit_time_and_range(site, release):
    files = files_of(release)
    chart, fact = next(
        (c, f)
        for c in files.charts.values()
        for f in c.facts
        if (f.concept_id, f.flag) == ("hemoglobin", "low") and f.value
    )
    [entry] = site.get(
        "/fhir/Observation",
        site.staff("lab_tech"),
        patient=chart.patient.patient_id,
        code="http://loinc.org|718-7",
        encounter=fact.encounter_id,
    ).json()["entry"]
    found = entry["resource"]
    assert (found["valueQuantity"]["value"], found["valueQuantity"]["code"]) == (fact.value, "g/dL")
    assert found["referenceRange"][0]["low"]["value"] > fact.value
    assert (found["interpretation"][0]["coding"][0]["code"], found["effectiveDateTime"][-1]) == (
        "L",
        "Z",
    )


def test_a_drug_has_its_dose_route_frequency_and_rxnorm(site, release):
    rows = [row for chart in files_of(release).charts.values() for row in chart.state]
    twice = next(each for each in rows if each.frequency == "BID")
    drug = next(
        each
        for each in rows
        if each.origin == "plan" and each.rxnorm and re.fullmatch(r"\d+ mg", each.dose or "")
    )
    found = valid(site.get(f"/fhir/MedicationRequest/{drug.item_id}", site.staff("nurse")).json())
    [dosage] = found["dosageInstruction"]
    assert dosage["text"] == f"{drug.dose} {drug.route} {drug.frequency}"
    assert (dosage["route"]["text"], dosage["timing"]["code"]["text"]) == (
        drug.route,
        drug.frequency,
    )
    assert "{value} {code}".format(**dosage["doseAndRate"][0]["doseQuantity"]) == drug.dose
    assert site.get(f"/fhir/MedicationRequest/{twice.item_id}", site.staff("nurse")).json()[
        "dosageInstruction"
    ][0]["timing"]["repeat"].items() >= {("frequency", 2), ("period", 1), ("periodUnit", "d")}
    rxnorm = {"system": "http://www.nlm.nih.gov/research/umls/rxnorm", "code": drug.rxnorm}
    assert rxnorm in found["medicationCodeableConcept"]["coding"]


def test_a_generated_blood_pressure_is_one_observation_with_two_components(site, chart):
    pressures = [f for f in chart.facts if f.origin == "generated" and f.value is not None]
    systolic, diastolic = (
        next(each for each in pressures if each.concept_id == f"{name}_blood_pressure")
        for name in ("systolic", "diastolic")
    )
    found = valid(site.get(f"/fhir/Observation/{systolic.fact_id}", site.staff("nurse")).json())
    values = [each["valueQuantity"]["value"] for each in found["component"]]
    assert values == [systolic.value, diastolic.value]


def test_fhirpy_pages_and_searches(site, release, chart):
    client = SyncFHIRClient(
        f"{site.url}/fhir", authorization=site.staff("resident")["Authorization"]
    )
    patients = client.resources("Patient").limit(7).fetch_all()
    assert sorted(int(each.id) for each in patients) == sorted(files_of(release).charts)
    assert client.resources("Patient").search(gender="female").count() == sum(
        e.gender == "female" for e in patients
    )
    assert client.resources("Patient").search(name=chart.patient.name).get().id == str(
        chart.patient.patient_id
    )
    day = chart.encounters[-2].start.date()
    later = (
        client.resources("Encounter")
        .search(patient=chart.patient.patient_id, date__ge=day)
        .sort("-date")
        .fetch_all()
    )
    assert [int(each.id) for each in later] == [
        stay[0].encounter_id
        for stay in stays_of(chart.encounters)[::-1]
        if stay[-1].start.date() >= day
    ]
    document = (
        client.resources("DocumentReference")
        .search(patient=f"Patient/{chart.patient.patient_id}", type="hpi")
        .first()
    )
    assert base64.b64decode(document.content[0].attachment.data).decode() == next(
        each.text for each in chart.sections if each.section_type == "hpi"
    )
    assert document.subject.to_resource().birthDate == str(chart.patient.birth_date)


def test_metadata_and_terminology_need_no_token(site):
    assert len(valid(site.get("/fhir/metadata").json())["rest"][0]["resource"]) == 14
    system = "http://hl7.org/fhir/sid/icd-10-cm"
    assert "hypertension" in str(
        valid(site.get("/fhir/CodeSystem/$lookup", system=system, code="I10").json())
    )
    results = [
        valid(site.get("/fhir/ValueSet/$validate-code", system="http://loinc.org", code=c).json())
        for c in ("718-7", "1-1")
    ]
    assert [each["parameter"][0]["valueBoolean"] for each in results] == [True, False]
    found = valid(
        site.get(
            "/fhir/ValueSet/$expand", system=system, filter="cholera", count=2, offset=1
        ).json()
    )
    assert [each["code"] for each in found["expansion"]["contains"]] == ["A00.0", "A00.1"]


@pytest.mark.parametrize(
    ("path", "status"),
    [
        ("Patient/7", 404),
        ("Nothing", 404),
        ("Patient/1/2/3", 404),
        ("Observation", 400),
        ("Patient?_count=-1", 400),
        ("Patient?name:exact=x", 400),
        ("Encounter?date=soon", 400),
        ("Observation?patient=7&date=2020-13", 400),
        ("Encounter?date=2021-02-29", 400),
        ("Encounter?date=2021-02-01T25:00:00Z", 400),
        ("CodeSystem/$lookup?code=1", 400),
        ("ValueSet/$expand?url=http://snomed.info/sct?fhir_vs=isa/1", 404),
        ("ValueSet/$expand?url=http://snomed.info/sct?fhir_vs=refset/1", 400),
    ],
)
def test_a_fhir_error_is_an_operation_outcome(site, path, status):
    reply = site.get(f"/fhir/{path}", site.staff("resident"))
    assert (reply.status_code, valid(reply.json())["resourceType"]) == (status, "OperationOutcome")


def found(site, kind, **query):
    reply = site.get(f"/fhir/{kind}", site.staff("resident"), _count=100, **query).json()
    return [each["resource"] for each in reply.get("entry", ())]


def first_row(release, kind):
    return next(e for c in files_of(release).charts.values() for e in c.state if e.kind == kind)


def test_the_notes_of_a_stay_share_an_encounter(site, release):
    chart, summary = next(
        (c, e)
        for c in files_of(release).charts.values()
        for e in c.encounters
        if e.note_type == "discharge_summary"
        and {n.encounter_id: n.note_type for n in c.encounters}[e.follows_encounter_id] == "ed"
    )
    patient_id, arrival = chart.patient.patient_id, summary.follows_encounter_id
    [stay] = found(site, "Encounter", patient=patient_id, identifier=summary.encounter_id)
    assert (stay["id"], stay["class"]["code"]) == (str(arrival), "IMP")
    assert stay["period"]["end"] == f"{summary.start.isoformat()}Z"
    query = {"encounter": summary.encounter_id, "category": "clinical-note"}
    documents = found(site, "DocumentReference", **query, type="http://loinc.org|18842-5")
    assert {each["context"]["encounter"][0]["reference"] for each in documents} == {
        f"Encounter/{arrival}"
    }
    assert {each["identifier"][0]["value"] for each in documents} == {str(summary.encounter_id)}


def test_an_office_visit_and_a_later_operation_are_not_part_of_a_stay():
    def note(number, encounter_type, note_type, disposition):
        words = dict.fromkeys(
            ("department", "attending", "chief_complaint", "note_text", "renderer"), ""
        )
        return Encounter(
            encounter_id=number,
            patient_id=1,
            start=datetime(2020, 1, number),
            encounter_type=encounter_type,
            question_id=None,
            follows_encounter_id=1 if number > 1 else None,
            note_type=note_type,
            disposition=disposition,
            **words,
        )

    notes = [
        note(1, "outpatient", "office", "admitted"),
        note(2, "inpatient", "consult", None),
        note(3, "inpatient", "admission", "admitted"),
        note(4, "inpatient", "discharge_summary", "home"),
        note(5, "follow_up", "office", "home"),
        note(6, "procedure", "procedure", "admitted"),
        note(7, "inpatient", "discharge_summary", "home"),
    ]
    assert [[e.encounter_id for e in stay] for stay in stays_of(notes)] == [
        [1],
        [2, 3, 4],
        [5],
        [6, 7],
    ]


def test_operations_and_vaccines_are_served(site, release):
    operation, vaccine = first_row(release, "surgery"), first_row(release, "immunization")
    operations = found(site, "Procedure", patient=operation.patient_id, code=operation.concept_id)
    assert valid(operations[0])["code"]["text"] == operation.name
    given = found(site, "Immunization", patient=vaccine.patient_id, date=vaccine.start)
    assert vaccine.item_id in [valid(each)["id"] for each in given]
    chart = files_of(release).chart(vaccine.patient_id)
    plans = (e.text for e in chart.sections if e.encounter_id == vaccine.encounter_id)
    assert vaccine.name.lower() in "".join(plans).lower()


@pytest.mark.parametrize(
    ("kind", "name", "some", "none"),
    [
        ("MedicationRequest", "intent", "order", "proposal"),
        ("MedicationRequest", "category", "community", "outpatient"),
        ("ServiceRequest", "intent", "order", "proposal"),
        ("DocumentReference", "category", "clinical-note", "other"),
        ("Observation", "component-code", "8480-6", "718-7"),
        ("Observation", "code", "2708-6", "8480-6"),
    ],
)
def test_a_parameter_filters(site, release, kind, name, some, none):
    patients = ",".join(map(str, list(files_of(release).charts)[:8]))
    counts = [len(found(site, kind, patient=patients, **{name: each})) for each in (some, none)]
    assert counts[0] > counts[1] == 0


@pytest.mark.parametrize(
    ("wanted", "value", "is_match"),
    [
        ("2020", "2020-12-31T23:59:59Z", True),
        ("le2020-02", "2020-02-29", True),
        ("gt2020-02", "2020-02-29", False),
        ("2020-01-15T05:00:00-05:00", "2020-01-15T10:00:00Z", True),
        ("lt2020-01-15T12:00:00 02:00", "2020-01-15T10:00:00Z", False),
        ("ge2020-01-15T10:00:00.000Z", "2020-01-15T10:00:00Z", True),
        ("ge2020-01-15T10:00:00.001+00:00", "2020-01-15T10:00:00Z", False),
        ("le9999-12-31", "2020-01-15", True),
        ("ge2020-01-16", {"start": "2020-01-15T10:00:00Z", "end": "2020-01-18T10:00:00Z"}, True),
        ("sa2020-01-16", {"start": "2020-01-15T10:00:00Z", "end": "2020-01-18T10:00:00Z"}, False),
    ],
)
def test_a_date_is_a_range_of_time(wanted, value, is_match):
    assert date_test(wanted)(value) is is_match


@pytest.mark.parametrize(
    ("stated", "codes"),
    [
        ("Asian", ["2028-9", "2186-5"]),
        ("Hispanic or Latino", ["UNK", "2135-2"]),
        ("Maori", ["UNK"]),
    ],
)
def test_race_and_ethnicity_are_coded_apart(chart, stated, codes):
    extensions = valid(patient(replace(chart.patient, race_ethnicity=stated)))["extension"]
    assert [each["url"].rpartition("-")[2] for each in extensions] == ["race", "ethnicity"]
    parts = [part for each in extensions for part in each["extension"]]
    assert [each["valueCoding"]["code"] for each in parts if "valueCoding" in each] == codes


def test_a_practitioner_has_an_identifier_and_a_family_name():
    made = valid(practitioner("Ana Maria Rios, DO"))
    assert (made["name"][0]["family"], made["name"][0]["suffix"]) == ("Rios", ["DO"])
    assert made["identifier"][0]["value"] == made["id"]


def test_a_value_set_of_a_code_holds_its_kinds_alone(site):
    def expanded(url):
        reply = valid(site.get("/fhir/ValueSet/$expand", url=url, count=100).json())
        return {each["code"]: each["display"] for each in reply["expansion"]["contains"]}

    cholera = "http://hl7.org/fhir/sid/icd-10-cm?fhir_vs=isa/A00"
    assert list(expanded(cholera)) == ["A00", "A00.0", "A00.1", "A00.9"]
    diabetes = expanded("http://snomed.info/sct?fhir_vs=isa/73211009")
    assert "Type 2 diabetes mellitus" in diabetes.values()
    assert "Gout" not in diabetes.values()
    outside = site.get("/fhir/ValueSet/$validate-code", url=cholera, code="I10").json()
    assert outside["parameter"][0]["valueBoolean"] is False
