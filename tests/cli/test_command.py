import os
import pickle
import re
import shutil
import signal
from concurrent.futures import ThreadPoolExecutor, wait

import pytest
from distributed import LocalCluster

from helpers import ROOT, contents, invoke, run_command, write_settings
from synthosp.release.reading import ReleaseFiles
from synthosp.schema.chart import Encounter, Fact, Label, Patient
from synthosp.schema.settings import load_settings
from synthosp.support import shards
from synthosp.support.files import files_under
from synthosp.support.workspace import Workspace


def build_while_a_worker_is_killed(*arguments, cwd):
    with (
        LocalCluster(
            n_workers=2,
            threads_per_worker=1,
            host="127.0.0.1",
            dashboard_address=None,
            silence_logs=50,
        ) as cluster,
        ThreadPoolExecutor(1) as beside,
    ):
        arguments = (*arguments, "--scheduler", cluster.scheduler_address)
        build = beside.submit(run_command, "build", *arguments, cwd=cwd, hash_seed=2)
        busy = []
        while not busy:
            assert not wait([build], timeout=0.1).done, build.result().stderr
            busy = [
                each
                for each in list(cluster.scheduler.workers.values())
                if len(each.processing) > 1
            ]
        os.kill(busy[0].pid, signal.SIGKILL)
        done = build.result()
    assert done.returncode == 0, done.stderr


@pytest.mark.slow
def test_another_hash_seed_folder_and_file_order_on_a_failing_cluster_give_the_same_bytes(
    request, tmp_path
):
    write_settings(tmp_path)
    sources = [
        shutil.copy(path, tmp_path)
        for path in sorted((ROOT / "sources").glob("*.[cj]s*"), reverse=True)
    ]
    build_while_a_worker_is_killed(*sources, "--out", "elsewhere/again", cwd=tmp_path)
    first = files_under(request.getfixturevalue("demo"))
    second = files_under(tmp_path / "elsewhere" / "again")
    assert first.keys() == second.keys()
    assert [name for name in first if first[name].read_bytes() != second[name].read_bytes()] == []


@pytest.mark.slow
def test_a_cohort_on_a_failing_cluster_gives_the_same_bytes(tmp_path):
    write_settings(tmp_path)
    # Three shards of patients to sample, so that the worker dies with one waiting.
    cohort = ("--cohort", "all=100")
    done = run_command("build", *cohort, "--out", "here", "--cache-dir", "own", cwd=tmp_path)
    assert done.returncode == 0, done.stderr
    build_while_a_worker_is_killed(*cohort, "--out", "there", cwd=tmp_path)
    assert contents(tmp_path / "there") == contents(tmp_path / "here")


@pytest.mark.slow
def test_another_hash_seed_gives_the_same_patients_and_notes(demo, warm):
    for stage in ("patients", "notes"):
        for kept in (stage, f"{stage}_shards"):
            shutil.rmtree(next(warm.glob(f".synthosp/cache/stages/{kept}-*")))
    done = run_command("build", "--out", "again", cwd=warm, hash_seed=2)
    assert done.returncode == 0, done.stderr
    assert contents(warm / "again") == contents(demo)


@pytest.mark.parametrize(
    ("folder", "name"), [("prompts", "own.j2"), ("ontologies", "care/own.yaml")]
)
def test_a_workspace_takes_its_files_to_a_worker_that_has_no_such_folder(tmp_path, folder, name):
    (path := tmp_path / folder / name).parent.mkdir(parents=True)
    path.write_text("mine")
    sent = pickle.dumps(Workspace(tmp_path))
    shutil.rmtree(tmp_path / folder)
    assert pickle.loads(sent).file(folder, name).read_text() == "mine"


def make_doubler():
    return lambda number: 2 * number


def test_workers_keep_the_order():
    items = range(2 * shards.SHARD_SIZE * shards.SHARDS_A_WORKER)
    assert shards.map_shards(make_doubler, items, label="", pool=shards.Pool(2)) == [
        2 * each for each in items
    ]


def test_a_build_ends_with_its_funnel_and_commands_that_work(demo, monkeypatch):
    printed = (demo.parent / "stdout.txt").read_text()
    assert re.search(r"400 records\n +\d+ cases\n +\d+ diagnosed\n +\d+ placed", printed)
    assert "no_diagnosis" in printed
    monkeypatch.chdir(demo.parent)
    commands = re.findall(r"synthosp ((?:show|trace) .*)", printed)
    assert [invoke(*each.split()).exit_code for each in commands] == [0, 0]


def test_show_prints_every_note(demo):
    hospital = ReleaseFiles(demo).hospital
    patient = hospital.rows(Patient)[0]
    shown = invoke("show", demo, patient.patient_id).output
    assert all(
        e.note_text in shown for e in hospital.rows(Encounter) if e.patient_id == patient.patient_id
    )
    assert len(invoke("show", demo).output.splitlines()) == len(hospital.rows(Patient))


def test_trace_reaches_the_rule_the_words_and_the_record(demo):
    hospital = ReleaseFiles(demo).hospital
    derived = {each.fact_id for each in hospital.rows(Fact) if each.origin == "derived"}
    carried = next(
        each
        for each in hospital.rows(Fact)
        if each.origin == "carried" and derived.intersection(each.parent_fact_ids)
    )
    for wanted in (hospital.rows(Label)[0].gt_id, carried.fact_id, carried.section_id):
        traced = invoke("trace", demo, wanted).output
        assert re.search(
            r'(?s)by the rule \w+.*mention m-.*"[^\n]*\[.+\].*\.(?:jsonl|csv), record \d+', traced
        )


@pytest.mark.parametrize(
    ("files", "arguments", "message"),
    [
        ({}, ["build", "nowhere.jsonl"], "nowhere.jsonl: no such file or folder"),
        ({"mine.txt": "keep"}, ["build", "--out", "."], "is not a release"),
        ({"synthosp.toml": "sede = 1"}, ["build"], "synthosp.toml: sede: no such field"),
        ({"synthosp.toml": "seed = "}, ["build"], "synthosp.toml: Invalid value"),
        ({}, ["build", "--workers", "0"], "command line: workers"),
        ({}, ["build", "--split-counts", "1:2"], "give three counts"),
        ({}, ["build", "--overrides", "none.yaml"], "none.yaml: no such overrides file"),
        (
            {"ontologies/own.yaml": "findings:\n  x: {name: x}"},
            ["build"],
            "own.yaml, line 2: findings.x.type",
        ),
        ({}, ["verify", "."], "is not a release: it has no manifest.json"),
        ({"manifest.json": "{"}, ["show", "."], "manifest.json: not valid JSON"),
    ],
)
def test_bad_input_gets_a_plain_error_and_loses_nothing(
    tmp_path, monkeypatch, files, arguments, message
):
    monkeypatch.chdir(tmp_path)
    for name, text in files.items():
        (tmp_path / name).parent.mkdir(exist_ok=True)
        (tmp_path / name).write_text(text)
    result = invoke(*arguments)
    assert result.exit_code != 0
    assert message in result.output
    assert "Traceback" not in result.output
    assert {name: (tmp_path / name).read_text() for name in files} == files


def test_an_unknown_id_is_an_error(demo):
    assert "has no patient 7" in invoke("show", demo, 7).output
    assert "with the id 7" in invoke("trace", demo, 7).output


def test_init_lists_valid_settings_and_overwrites_nothing(tmp_path):
    invoke("init", tmp_path)
    config = tmp_path / "synthosp.toml"
    config.write_text(
        re.sub(r"(?m)^# (?=\w+ = )", "", config.read_text()).replace("seed = 0", "seed = 5")
    )
    assert "Kept" in invoke("init", tmp_path).output
    settings = load_settings(config, workers=3)
    assert (settings.seed, settings.workers, settings.out) == (
        5,
        3,
        str(tmp_path / "outputs" / "release"),
    )
