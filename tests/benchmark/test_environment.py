import json
import random
import re
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor

import pytest

import synthosp
from served import SCORER, Site, served
from synthosp.benchmark.environment.hospital import Hospital
from synthosp.benchmark.environment.roles import RESOURCES
from synthosp.benchmark.environment.tools import READERS
from synthosp.release.reading import files_of
from synthosp.serve.fhir.resources import resources_of

RESET_KEYS = (
    "episode_id agent_token gt_id task split variant patient_id encounter_id budget remaining "
    "submit_tool instructions intro task_inputs tools"
)


@pytest.fixture(scope="module")
def env(release):
    return synthosp.Env(release)


def test_a_seed_draws_as_the_reference_does_and_fixes_what_follows(env, release):
    pool = release.instances("evidence_retrieval", "held_out")
    draws = [
        [env.reset("evidence_retrieval", "heldout", seed)["gt_id"] for seed in (5, None, None)]
        for _ in range(2)
    ]
    assert draws[0] == draws[1]
    assert draws[0][0] == random.Random(5).choice(pool).gt_id != draws[0][1]
    brief = env.reset(seed=1)
    assert (sorted(brief), brief["split"], len(brief["tools"])) == (
        sorted(RESET_KEYS.split()),
        "train",
        10,
    )


def test_the_budget_counts_bad_calls_but_never_bars_submitting(env, release):
    gt_id = release.instances("context_summarization")[0].gt_id
    patient = {"patient_id": env.reset(gt_id=gt_id, budget=2)["patient_id"]}
    calls = [
        ("nope", {}),
        ("submit_rankings", {}),
        ("open_chart", {"patient_id": []}),
        ("open_chart", patient),
    ]
    steps = [env.step(*each) for each in calls]
    assert [(each["remaining"], each["reward"], each["done"]) for each in steps] == [
        (n, 0, False) for n in (1, 1, 0, 0)
    ]
    assert all("error" in each["observation"] for each in steps)
    last = env.step("submit_summary", {"payload": {"text": release.oracle(gt_id)["summary"]}})
    assert (last["reward"], last["done"], last["info"]["forced"]) == (1, True, True)
    with pytest.raises(synthosp.SynthospError, match="The episode is over"):
        env.step("submit_summary", {})


def every_call(chart, view, stranger):
    """Each tool, on every visit of the patient's, on what is hidden, and on another patient."""
    planned = (each for each in chart.state if each.origin in ("diagnosis", "plan"))
    words = {word for each in planned for word in each.name.split()[:2]}
    shown, visits = set(view.sections), {each.encounter_id for each in view.encounters}
    # Of a visit that is hidden whole, one section stands for the rest.
    hidden = {
        e.section_id if e.encounter_id in visits else e.encounter_id: e
        for e in chart.sections
        if e not in shown
    }
    for patient_id in (chart.patient.patient_id, stranger.patient.patient_id):
        for name in ("open_chart", "view_encounters", "view_problem_list", "view_medications"):
            yield name, {"patient_id": patient_id}
        for kind in ("labs", "imaging", "pathology"):
            yield "view_results", {"patient_id": patient_id, "result_type": kind}
    yield "search_patients", {}
    yield "search_patients", {"name": stranger.patient.name}
    yield from (
        ("search_chart", {"patient_id": chart.patient.patient_id, "query": each})
        for each in sorted(words)
    )
    for each in (*chart.encounters, *stranger.encounters[:2]):
        yield "view_encounter_detail", {"encounter_id": each.encounter_id}
    yield from (
        ("view_section", {"section_id": e.section_id})
        for e in (*hidden.values(), view.sections[0], *stranger.sections[:2])
    )


def test_no_tool_or_resource_of_any_episode_gives_hidden_text(env, release):
    files, hospital, used = files_of(release), Hospital(release), set()
    charts = list(files.charts.values())
    # Instances with the same view give the same replies.
    distinct = {
        (each.patient_id, each.encounter_id, each.task == "imaging_indication"): each
        for each in release.instances()
    }
    for instance in distinct.values():
        chart, view = files.chart(instance.patient_id), release.view(instance.gt_id)
        stranger = charts[charts.index(chart) - 1]
        seen, errors = [json.dumps(env.reset(gt_id=instance.gt_id, budget=500)["intro"])], set()
        for name, arguments in every_call(chart, view, stranger):
            step = env.step(name, arguments)
            seen.append(json.dumps(step["observation"], ensure_ascii=False))
            errors |= {step["observation"]["error"]} if "error" in step["observation"] else set()
            used.add(name)
        record = hospital.access_to(instance).chart(instance.patient_id)
        for kind in (
            "Patient",
            "Encounter",
            "Condition",
            "MedicationRequest",
            "AllergyIntolerance",
            "ServiceRequest",
        ):
            seen += [
                json.dumps(each, ensure_ascii=False)
                for each in resources_of(kind, record, lambda: files.rules.ontology)
            ]
        told, shown = (
            "\n".join(seen).lower(),
            "\n".join(each.text for each in view.sections).lower(),
        )
        visible = {fact.concept_id for fact in view.facts}
        hidden = {
            line.lower()
            for each in chart.sections
            for line in each.text.splitlines()
            if len(line) > 25
        }
        hidden |= {
            e.name.lower()
            for e in chart.state
            if e.origin in ("diagnosis", "plan") and e.concept_id not in visible
        }
        hidden |= {str(e.section_id) for e in chart.sections} - {
            str(e.section_id) for e in view.sections
        }
        hidden |= {str(e.encounter_id) for e in chart.encounters} - {
            str(e.encounter_id) for e in view.encounters
        }
        hidden |= {str(stranger.patient.patient_id), "deceased"}
        named = " ".join(
            files.rules.ontology.entries[each].name for each in visible if each
        ).lower()
        known = shown + named
        leaks = [
            e
            for e in hidden
            if e not in known and e in told and re.search(rf"\b{re.escape(e)}", told)
        ]
        assert leaks == [], instance
        assert errors == {
            f"There is no such {each}." for each in ("patient", "encounter", "section")
        }
        assert set(view.sections) == set(record.sections)
        assert set(map(int, re.findall(r'"section_id": (\d+)', told))) == {
            each.section_id for each in view.sections
        }
    assert used == set(READERS)


@pytest.mark.slow
def test_an_oracle_plays_every_instance_over_http_and_none_is_mixed_up(site, release):
    def play(instances):
        own = Site(site.url, None)
        for each in instances:
            episode = own.reset(gt_id=each.gt_id)
            oracle = own.get(f"/env/oracle/{episode['episode_id']}", SCORER).json()
            assert (oracle["gt_id"], episode["patient_id"]) == (each.gt_id, each.patient_id)
            yield own.step(episode, oracle["submit_tool"], oracle["arguments"]).json()["reward"]

    with ThreadPoolExecutor(4) as pool:
        rewards = pool.map(lambda start: list(play(release.instances()[start::4])), range(4))
    assert [each for own in rewards for each in own] == [1] * len(release.instances())


def test_an_agents_token_opens_its_own_episode_and_hides_the_reward(site, release):
    instance = release.instances("patient_diagnosis")[0]
    episode, other = site.reset(gt_id=instance.gt_id, budget=20), site.reset(seed=1)
    agent, key = {"X-Episode-Token": episode["agent_token"]}, episode["episode_id"]
    assert site.step(other, "search_patients", headers=agent).status_code == 401
    assert [
        site.get(path, agent).status_code
        for path in (f"/env/oracle/{key}", "/score/tasks", "/epic/radiology/worklist")
    ] == [401] * 3
    found = site.get(f"/fhir/Patient/{instance.patient_id}/$everything", agent).json()["entry"]
    documents = {
        int(e["resource"]["id"])
        for e in found
        if e["resource"]["resourceType"] == "DocumentReference"
    }
    assert documents == {each.section_id for each in release.view(instance.gt_id).sections}
    assert (
        site.get("/fhir/Patient", {"Authorization": f"Bearer {episode['agent_token']}"}).json()[
            "total"
        ]
        == 1
    )
    for kind in set(RESOURCES) - {"Practitioner", "Patient"}:
        assert site.get(f"/fhir/{kind}", agent, patient=other["patient_id"]).json()["total"] == 0
    done = site.step(episode, "submit_diagnosis", release.oracle(instance.gt_id), agent).json()
    assert (done["reward"], done["info"]) == (
        None,
        {"steps": len(RESOURCES), "forced": False, "malformed": False},
    )
    assert [site.get(f"/env/state/{key}", each).json()["reward"] for each in (agent, SCORER)] == [
        None,
        1,
    ]
    assert (
        site.step(episode, "search_patients").status_code
        == site.get("/fhir/Patient", agent).status_code
        == 409
    )


def test_episodes_are_capped_and_expire(release):
    gt_id = release.instances()[0].gt_id
    with served(release, autostart=gt_id, most_episodes=2, episode_seconds=100) as site:
        current, second = site.get("/env/current").json(), site.reset()
        assert (current["gt_id"], site.post("/env/reset", {}, SCORER).status_code) == (gt_id, 429)
        closed = site.post("/env/close", {"episode_id": second["episode_id"]}, SCORER).json()
        assert (closed["done"], closed["submitted"], closed["reward"]) == (True, False, 0)
        assert "episode_id" in site.reset()
        site.gate.episodes.clock = lambda: 10**9
        assert site.step(current, "search_patients").status_code == 404
        assert "episode_id" in site.reset()


@pytest.mark.parametrize(
    ("path", "body", "status"),
    [
        ("/env/reset", {"gt_id": 7}, 404),
        ("/env/reset", {"task": "nope"}, 422),
        ("/env/reset", {"budget": 0}, 422),
        ("/env/step", [], 422),
        ("/env/step", {"episode_id": "\ud800", "name": "x"}, 404),
        ("/env/step", {"episode_id": "x" * 2**20, "name": "x"}, 413),
        ("/score", {"gt_id": 7}, 404),
        ("/score/batch", {"items": [{}] * 257}, 422),
    ],
)
def test_a_bad_request_gets_its_status_and_a_cause(site, path, body, status):
    reply = site.post(path, body, SCORER)
    assert (reply.status_code, type(reply.json()["detail"])) == (status, str)


def test_the_score_routes(site, release):
    [listed] = site.get(
        "/score/instances", SCORER, task="evidence_retrieval", split="heldout", limit=1
    ).json()
    gt_id = listed["gt_id"]
    item = {"gt_id": gt_id, "prediction": release.oracle(gt_id)}
    assert site.post("/score", item, {"X-Scorer-Token": "guess"}).status_code == 401
    items = [
        item,
        item | {"reward_metric": "ndcg_10"},
        item | {"prediction": ["x"]},
        item | {"task": "other"},
        7,
    ]
    results = site.post("/score/batch", {"items": items}, SCORER).json()["items"]
    assert [each["ok"] and each["result"]["reward"] for each in results] == [1, 1, 0, False, False]
    assert len(site.get("/score/tasks", SCORER).json()) == 5


def test_the_command_serves_with_no_default_secret(demo, monkeypatch):
    for name in ("SYNTHOSP_SCORER_TOKEN", "SYNTHOSP_OPERATOR_TOKEN"):
        monkeypatch.delenv(name, raising=False)
    command = [sys.executable, "-m", "synthosp", "serve", demo, "--port", "0"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as server:
        try:
            site = Site(re.search(r"http://[\d.:]+", server.stdout.readline())[0], None)
            token = server.stdout.readline().split()[-1]
            assert site.get("/health").json()["status"] == "ok"
            assert site.post("/env/reset", {}, {"X-Scorer-Token": ""}).status_code == 503
            assert (
                site.get("/browser/patients", {"Authorization": f"Bearer {token}"}).json()["who"]
                == "maintainer"
            )
            assert "default-src 'self'" in site.get("/").headers["Content-Security-Policy"]
        finally:
            server.terminate()
