"""The history of runs, and the launchpad's defaults, after things have gone wrong."""

import subprocess
import sys
from pathlib import Path

import dagster as dg
import pytest

from helpers import contents, invoke
from synthosp.defs.history import abandoned_runs, open_history
from synthosp.defs.launchpad import launchpad_defaults, remember_build
from synthosp.schema.settings import load_settings
from synthosp.support.errors import SynthospError
from synthosp.support.workspace import Workspace

STALLED_RUN = """
import pathlib, sys, uuid
import dagster as dg
from synthosp.defs.history import open_history, recording
from synthosp.support.workspace import Workspace

@dg.asset
def stalled():
    print("started", flush=True)
    sys.stdin.read()

instance, run_id = open_history(Workspace(pathlib.Path(sys.argv[1]))), str(uuid.uuid4())
job = dg.Definitions([stalled], jobs=[dg.define_asset_job("j")]).resolve_job_def("j")
with recording(instance, run_id):
    job.execute_in_process(instance=instance, run_id=run_id)
"""


@pytest.mark.slow
def test_a_killed_run_is_marked_as_failed_and_a_live_one_is_not(tmp_path):
    command = [sys.executable, "-c", STALLED_RUN, tmp_path]
    with subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE) as build:
        assert build.stdout.readline() == b"started\n"
        instance = open_history(Workspace(tmp_path))
        assert [run.status for run in instance.get_runs()] == [dg.DagsterRunStatus.STARTED]
        build.kill()
        build.wait()
    with instance:
        abandoned_runs(dg.build_sensor_context(instance))
        assert [run.status for run in instance.get_runs()] == [dg.DagsterRunStatus.FAILURE]


@pytest.mark.slow
def test_a_build_goes_on_after_its_run_database_was_damaged(demo, warm):
    (history := warm / ".synthosp/dagster/history").mkdir(parents=True)
    (history / "runs.db").write_text("not a database, and longer than a header" * 10)
    result = invoke("build", "--out", "out")
    assert (result.exit_code, "history of runs was damaged" in result.output) == (0, True)
    assert contents(warm / "out") == contents(demo)
    assert (history.parent / "damaged-1/history/runs.db").read_text().startswith("not a database")


def test_a_database_that_was_cut_short_is_set_aside(tmp_path):
    open_history(Workspace(tmp_path)).dispose()
    index = tmp_path / ".synthosp/dagster/history/runs/index.db"
    index.write_bytes(index.read_bytes()[:10_000])
    with open_history(Workspace(tmp_path)) as instance:
        assert instance.get_asset_keys() == []
    assert (tmp_path / ".synthosp/dagster/damaged-1").is_dir()


@pytest.mark.parametrize("text", ["telemetry: [", "no_such_key: 1"])
def test_a_broken_dagster_yaml_is_named(tmp_path, text):
    (home := tmp_path / ".synthosp/dagster").mkdir(parents=True)
    (home / "dagster.yaml").write_text(text)
    with pytest.raises(SynthospError, match=r"dagster\.yaml"):
        open_history(Workspace(tmp_path))


def test_the_launchpad_follows_the_last_build_and_later_edits_of_the_settings(
    tmp_path, monkeypatch
):
    monkeypatch.chdir(tmp_path)
    given = {"sources": ["myq"], "seed": 4, "dry_run": True}
    remember_build(load_settings(**given), None, set(given))
    Path("synthosp.toml").write_text("seed = 1\nmax_visits = 3")
    Path("other.toml").write_text("")
    monkeypatch.chdir(tmp_path.parent)
    found = launchpad_defaults(tmp_path)
    assert (found.sources, found.seed, found.max_visits) == ([str(tmp_path / "myq")], 4, 3)
    assert not found.dry_run
    assert launchpad_defaults(tmp_path, tmp_path / "other.toml").sources == []
    (tmp_path / ".synthosp/last-build.json").write_text("{")
    assert launchpad_defaults(tmp_path).seed == 1
