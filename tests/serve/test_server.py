import base64
import json
import re

import jwt
import pytest
from fhir.resources.R4B import get_fhir_model_class
from fhirpy import SyncFHIRClient

from helpers import invoke
from served import OPERATOR, PASSWORD
from synthosp.benchmark.environment.roles import RESOURCES, ROLES
from synthosp.release.reading import files_of
from synthosp.release.verify import file_faults


@pytest.fixture(scope="module")
def chart(release):
    """The chart with the most kinds of section, of those with an order."""
    charts = (each for each in files_of(release).charts.values() if each.orders)
    return max(charts, key=lambda each: len({section.section_type for section in each.sections}))


def valid(resource):
    get_fhir_model_class(resource["resourceType"]).model_validate(resource)
    return resource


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
    assert sum(map(bool, lines.values())) >= 9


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
    rows = (row for chart in files_of(release).charts.values() for row in chart.state)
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
        each.encounter_id for each in chart.encounters[::-1] if each.start.date() >= day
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
    assert len(valid(site.get("/fhir/metadata").json())["rest"][0]["resource"]) == 12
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
        ("CodeSystem/$lookup?code=1", 400),
    ],
)
def test_a_fhir_error_is_an_operation_outcome(site, path, status):
    reply = site.get(f"/fhir/{path}", site.staff("resident"))
    assert (reply.status_code, valid(reply.json())["resourceType"]) == (status, "OperationOutcome")


def test_accounts_need_the_operator_and_tokens_cannot_be_forged(site):
    body = {
        "username": "mallory",
        "password": "secret-word",
        "role": "attending",
        "display_name": "M",
    }
    assert [
        site.post("/auth/register", body, each).status_code
        for each in ({}, site.staff("attending"))
    ] == [401, 401]
    refused = site.post("/auth/register", body | {"role": 7}, OPERATOR)
    assert (refused.status_code, "secret-word" in refused.text) == (422, False)
    assert (
        site.post("/auth/register", body | {"username": "attending"}, OPERATOR).status_code == 409
    )
    assert site.post("/auth/token", {"username": "attending", "password": "x"}).status_code == 401
    assert site.post("/auth/token", data=iter([b"x" * 9000] * 2)).status_code == 413
    assert site.gate.accounts.check("attending", PASSWORD).password_hash.startswith("$argon2")
    claims = jwt.decode(
        site.staff("attending")["Authorization"].split()[1], options={"verify_signature": False}
    )
    for forged in (jwt.encode(claims, "k" * 32), jwt.encode(claims, None, "none"), ""):
        assert site.get("/auth/me", {"Authorization": f"Bearer {forged}"}).status_code == 401


def test_the_oauth2_endpoint_grants_only_a_roles_scopes(site, chart):
    site.staff("nurse")
    path = (
        site.get("/fhir/.well-known/smart-configuration")
        .json()["token_endpoint"]
        .removeprefix(site.url)
    )
    login = {"grant_type": "password", "username": "nurse", "password": PASSWORD}
    whole = site.post(
        path,
        data={"grant_type": "client_credentials", "scope": "system/*.read"},
        auth=("nurse", PASSWORD),
    ).json()
    assert (whole["token_type"], whole["scope"].split()) == ("Bearer", ROLES["nurse"].scopes)
    assert PASSWORD not in str(whole)
    faults = [{"scope": "patient/Condition.read"}, {"password": "x"}, {"grant_type": "other"}]
    assert [site.post(path, data=login | each).json()["error"] for each in faults] == [
        "invalid_scope",
        "invalid_grant",
        "unsupported_grant_type",
    ]
    narrow = {
        "Authorization": "Bearer "
        + site.post(path, data=login | {"scope": "user/Patient.read"}).json()["access_token"]
    }
    paths = (
        "/fhir/Patient",
        "/fhir/Observation?patient=1",
        f"/epic/chart/{chart.patient.patient_id}/summary",
    )
    assert [site.get(each, narrow).status_code for each in paths] == [200, 403, 403]


@pytest.mark.parametrize("role", ROLES.values(), ids=list(ROLES))
def test_a_role_reads_its_sections_and_resources_and_no_others_on_any_route(site, chart, role):
    user, patient = site.staff(role.name), chart.patient.patient_id
    paths = [f"/epic/chart/{patient}/{each}" for each in ("summary", "encounters", "problems")]
    paths += [f"/epic/chart/{patient}/encounters/{each.encounter_id}" for each in chart.encounters]
    paths += [f"/epic/results/{patient}/{each}" for each in ("labs", "imaging", "pathology")]
    paths += [
        f"/epic/radiology/pre-read/{chart.orders[0].order_id}",
        f"/browser/patients/{patient}",
    ]
    told = [site.get(each, user).text for each in paths]
    session = site.post(
        "/epic/sessions", {"patient_id": patient, "max_api_calls": 500}, user
    ).json()["session_id"]
    calls = [("view_section", {"section_id": each.section_id}) for each in chart.sections]
    calls += [
        (name, {"patient_id": patient, "query": "of"})
        for name in ("search_chart", "view_medications", "view_problem_list")
    ]
    told += [
        site.post(
            "/agent/tools", {"session_id": session, "tool_name": n, "arguments": a}, user
        ).text
        for n, a in calls
    ]
    everything = valid(site.get(f"/fhir/Patient/{patient}/$everything", user).json())
    assert {each["resource"]["resourceType"] for each in everything["entry"]} <= set(role.resources)
    whole = "".join(told) + json.dumps(everything)
    assert {s.section_type for s in chart.sections if str(s.section_id) in whole} == {
        s.section_type for s in chart.sections
    } & set(role.sections)
    readable = "\n".join(s.text for s in chart.sections if s.section_type in role.sections)
    assert not [s for s in chart.sections if s.text not in readable and json.dumps(s.text) in whole]
    assert ("icd10_code" in whole) == ("Condition" in role.resources)
    observed = {each["resource"]["id"] for each in everything["entry"]}
    types = {each.section_id: each.section_type for each in chart.sections}
    assert {types[f.section_id] for f in chart.facts if f.fact_id in observed} <= set(role.sections)
    allowed = [
        kind
        for kind in RESOURCES
        if site.get(f"/fhir/{kind}", user, _id=patient).status_code == 200
    ]
    assert set(allowed) == set(role.resources)


def test_a_session_counts_calls_and_cannot_raise_its_role_or_leave_its_view(site, release):
    instance, nurse, doctor = (
        release.instances("patient_diagnosis")[0],
        site.staff("nurse"),
        site.staff("attending"),
    )
    assert (
        site.post(
            "/epic/sessions", {"gt_id": instance.gt_id, "role": "attending"}, nurse
        ).status_code
        == 403
    )
    key = site.post("/epic/sessions", {"gt_id": instance.gt_id, "max_api_calls": 2}, doctor).json()[
        "session_id"
    ]

    def call(name, user=doctor, **arguments):
        return site.post(
            "/agent/tools", {"session_id": key, "tool_name": name, "arguments": arguments}, user
        )

    assert (call("open_chart", nurse).status_code, call("nope").status_code) == (404, 400)
    own = files_of(release).chart(instance.patient_id)
    hidden = next(each for each in own.facts if each.origin == "derived")
    assert call("view_section", section_id=hidden.section_id).json()["result"] == {
        "error": "There is no such section."
    }
    assert call("lookup_icd10", query="essential hypertension").json()["result"][0]["code"] == "I10"
    assert call("search_patients").status_code == 429
    assert len(site.get("/agent/tools").json()) == 13 + 1


def test_what_staff_write_reaches_neither_the_release_nor_an_episode(site, release):
    instance = release.instances("imaging_indication", "train")[0]
    patient, doctor = instance.patient_id, site.staff("attending")
    order = {
        "patient_id": patient,
        "encounter_id": instance.encounter_id,
        "test_name": "Quuxin level",
        "loinc_code": "718-7",
    }
    writes = {
        f"/epic/chart/{patient}/problems": {"display_name": "Quux <b>"},
        "/epic/orders/lab": order,
    }
    writes["/epic/orders/imaging"] = order | {"modality": "ct", "body_region": "quux"}
    for path, body in writes.items():
        assert [
            site.post(path, body, each).status_code for each in (site.staff("resident"), doctor)
        ] == [403, 201]
    path = f"/fhir/Patient/{patient}/$everything"
    assert str(valid(site.get(path, doctor).json())).lower().count("quux") == 3
    assert site.get("/epic/radiology/worklist", doctor).json()[-1]["body_region"] == "quux"
    assert (
        "quux"
        not in site.get(
            path, {"X-Episode-Token": site.reset(gt_id=instance.gt_id)["agent_token"]}
        ).text.lower()
    )
    assert list(file_faults(files_of(release))) == []


def test_only_a_maintainer_sees_a_facts_code_and_source(site, chart):
    fact = next(each for each in chart.facts if each.origin == "derived")
    assert site.get(f"/browser/facts/{fact.fact_id}", site.staff("attending")).status_code == 403
    shown = site.get(f"/browser/facts/{fact.fact_id}", {"Authorization": "Bearer operator"}).json()
    assert shown["codes"]["ICD-10-CM"] in {each.icd10cm for each in chart.problems}
    assert len(shown["sources"]) == len(set(fact.mention_ids)) > 0
    assert all(
        re.search(r"record \d+$", each["place"]) and each["words"] for each in shown["sources"]
    )


def test_a_form_may_have_a_bare_space_as_curl_sends_it(site):
    site.staff("nurse")
    form = f"grant_type=password&username=nurse&password={PASSWORD}&scope=user/Patient.read "
    assert "access_token" in site.post("/oauth/token", data=form).json()


def test_the_step_route_is_described(site):
    step = site.get("/openapi.json").json()["paths"]["/env/step"]["post"]
    assert step["requestBody"]["content"]["application/json"]["schema"]["required"] == [
        "episode_id",
        "name",
    ]
