import json

import pytest

import synthosp
from helpers import contents, invoke
from served import SCORER, served
from synthosp.release.reading import files_of
from synthosp.schema.chart import PlantedError

TASK = "chart_errors"


@pytest.mark.parametrize("rate", ["-0.1", "1.5", "nan"])
def test_a_rate_outside_0_to_1_is_refused(tmp_path, monkeypatch, rate):
    monkeypatch.chdir(tmp_path)
    done = invoke("build", "--errors", rate)
    assert done.exit_code == 1
    assert "command line: errors:" in done.output


@pytest.mark.slow
def test_a_release_with_errors_from_the_build_to_its_exports(warm, demo, release):
    def run(*arguments):
        done = invoke(*arguments)
        assert done.exit_code == 0, done.output
        return done.output

    built = run("build", "--out", "messy", "--errors", 0.2)
    assert built.split("notes", 1)[1].split()[0] == "unchanged"
    assert "planted errors" in built
    run("verify", "messy")
    messy, before, after = synthosp.open_release("messy"), contents(demo), contents(warm / "messy")
    truths = ("patients", "problems", "medications", "allergies", "procedures", "orders")
    assert all(before[f"train/{n}.parquet"] == after[f"train/{n}.parquet"] for n in truths)
    assert "train/errors.parquet" in after.keys() - before.keys()
    assert [each for each in messy.instances() if each.task != TASK] == release.instances()
    for each in messy.instances():
        assert messy.score(each.gt_id, messy.oracle(each.gt_id)).reward == 1, each
    assert "rarest lines in train" in (warm / "messy" / "report.html").read_text()

    asked = next(e for e in messy.instances(TASK, "train") if messy.oracle(e.gt_id)["errors"])
    answer = messy.oracle(asked.gt_id)
    error_id = files_of(messy).truth(asked.gt_id)["errors"][0]["error_id"]
    assert error_id in run("show", "messy", asked.patient_id)
    assert error_id not in (shown := run("show", "messy", asked.gt_id))
    assert "[ees_" in shown
    assert all("shown by" in run("trace", "messy", each) for each in (asked.gt_id, error_id))
    (warm / "answers.jsonl").write_text(json.dumps({"gt_id": asked.gt_id, "prediction": answer}))
    assert TASK in run("score", "messy", "answers.jsonl")

    with served(messy) as site:
        episode = site.reset(gt_id=asked.gt_id)
        chart = site.step(episode, "open_chart", {"patient_id": asked.patient_id}).json()
        assert chart["observation"]["active_problems"] == []
        assert site.step(episode, episode["submit_tool"], answer).json()["reward"] == 1
        item = {"gt_id": asked.gt_id, "prediction": answer}
        assert site.post("/score", item, SCORER).json()["reward"] == 1

    run("export", "fhir", "messy", "--out", "fhir")
    run("export", "csv", "messy", "--out", "csv")
    assert (warm / "csv" / "train" / "errors.csv").exists()
    run("export", "hub", "messy", "--out", "hub")
    run("verify", "hub")
    hub = synthosp.open_release("hub")
    assert hub.instances(TASK, "train")
    assert not hub.instances(TASK, "held_out")
    held_out = files_of(hub).splits["held_out"]
    assert not held_out.rows(PlantedError)
    assert not any(held_out.column("state", "dose") + held_out.column("state", "icd10cm"))
