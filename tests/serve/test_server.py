import json
import re

import jwt
import pytest

from served import OPERATOR, PASSWORD, fullest_chart, valid
from synthosp.benchmark.environment.roles import RESOURCES, ROLES
from synthosp.release.reading import files_of
from synthosp.release.verify import file_faults


@pytest.fixture(scope="module")
def chart(release):
    return fullest_chart(release)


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
    launch = site.post(path, data={"grant_type": "authorization_code", "code": "x"})
    assert (launch.status_code, launch.json()["error"]) == (400, "unsupported_grant_type")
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


def test_every_scope_that_discovery_lists_is_granted(site):
    site.staff("resident")
    listed = site.get("/.well-known/smart-configuration").json()
    form = {"grant_type": "client_credentials", "scope": " ".join(listed["scopes_supported"])}
    granted = site.post("/oauth/token", data=form, auth=("resident", PASSWORD)).json()
    assert granted["scope"].split() == ROLES["resident"].scopes
    assert not {"authorization_endpoint", "code_challenge_methods_supported"} & listed.keys()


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
    assert len(site.get("/agent/tools").json()) == 13 + 2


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
