"""The assets as Dagster's users meet them: definitions, runs, checks and what the UI shows."""

import os
import re
import shutil
import subprocess
import sys
from pathlib import Path

import dagster as dg
import pyarrow.parquet as pq
import pytest
from markdown_it import MarkdownIt

from helpers import ROOT, invoke, question
from synthosp.defs.definitions import JOB, definitions
from synthosp.defs.flows import WHICH_QUESTIONS, WHY_DROPPED
from synthosp.defs.listings import set_aside_listing
from synthosp.defs.stage import Stage
from synthosp.release.reading import ReleaseFiles
from synthosp.schema.chart import Encounter
from synthosp.schema.provenance import Case, SourceRecord
from synthosp.schema.settings import Settings
from synthosp.schema.tables import Tables

ASSETS = [
    *"ontology_graph questions cases knowledge_graph patients notes instances errors".split(),
    *"public held_out train release".split(),
]


@pytest.fixture(scope="module")
def history(demo):
    with dg.DagsterInstance.from_config(str(demo.parent / ".synthosp" / "dagster")) as instance:
        yield instance


@pytest.fixture(scope="module")
def shown(history):
    """Each asset's metadata in the demo's run."""
    events = {name: history.get_latest_materialization_event(dg.AssetKey(name)) for name in ASSETS}
    return {
        name: {key: each.value for key, each in event.asset_materialization.metadata.items()}
        for name, event in events.items()
    }


@pytest.mark.slow
def test_the_definitions_load_from_the_root_of_the_repository(tmp_path):
    done = subprocess.run(
        [sys.executable, "-m", "dagster", "definitions", "validate"],
        cwd=ROOT,
        env=os.environ
        | {"DAGSTER_HOME": str(Path(shutil.copy(ROOT / "dagster.yaml", tmp_path)).parent)},
        capture_output=True,
        text=True,
    )
    assert done.returncode == 0, done.stderr
    assert "synthosp.defs.location" in done.stdout + done.stderr


def test_every_asset_has_a_description_a_version_blocking_checks_and_links_to_its_source():
    assets = definitions(Settings()).assets
    assert {each.key.to_user_string() for each in assets} == set(ASSETS)
    for asset in assets:
        [spec] = asset.specs
        assert spec.description
        assert spec.code_version
        assert all(check.blocking and check.description for check in asset.check_specs)
        work, wiring = spec.metadata["dagster/code_references"].code_references
        line = Path(work.file_path).read_text().splitlines()[work.line_number - 1]
        assert line.startswith(f"def {work.label}(")
        assert wiring.file_path.endswith("assets.py")
    checks = {spec.name for each in assets for spec in each.check_specs}
    assert checks >= {
        "schemas",
        "records_accounted_for",
        "no_shared_source",
        "codes_valid",
        "audit",
    }


def test_nothing_private_is_imported_from_dagster():
    sources = (ROOT / "pipeline").rglob("*.py")
    assert [path for path in sources if re.search(r"\b(dagster|dg)\._", path.read_text())] == []


def test_the_build_is_a_run_whose_tables_are_stored_as_parquet(demo, history, shown):
    [run] = history.get_runs()
    assert (run.job_name, run.is_success) == (JOB, True)
    assert run.run_config["resources"]["settings"]["config"].keys() == Settings.model_fields.keys()
    assert all(each["dagster/column_schema"].columns for each in shown.values())
    assert pq.read_table(Path(shown["cases"]["path"]) / "cases.parquet").num_rows == 400
    assert shown["release"]["Release folder"] == str(demo)


def test_what_the_assets_set_aside_adds_up_to_the_funnel(demo, shown):
    funnel = ReleaseFiles(demo).manifest["funnel"]
    for reason, count in funnel["set_aside"].items():
        counts = [shown[name].get(f"Set aside: {reason}", 0) for name in ASSETS]
        assert sum(counts[:-1]) == counts[-1] == count
    ready = 400 - shown["questions"]["Set aside"] - shown["cases"]["Set aside"]
    assert shown["cases"]["Came out"] == shown["patients"]["Went in"] == f"{ready} diagnosed cases"
    assert shown["cases"]["dagster/row_count"] == ready < 400


@pytest.mark.parametrize("asset", ["patients", "release"])
def test_every_dropped_question_and_every_patient_is_listed(demo, shown, asset):
    files = ReleaseFiles(demo)
    for case in files.shared.rows(Case):
        line = f"{case.source_file}, record {case.source_row}  {case.question_id}  {case.status}"
        assert (line in shown[asset][WHY_DROPPED]) == (case.status != "used")
    listed = {
        (int(block.split()[0]), question_id)
        for block in shown[asset][WHICH_QUESTIONS].split("\nPatient ")[1:]
        for question_id in re.findall(r"record \d+  (q-\w+)", block)
    }
    visits = files.hospital.rows(Encounter)
    assert listed == {(each.patient_id, each.question_id) for each in visits if each.question_id}


def test_a_users_text_stays_text_in_a_listing():
    text = "```\n# Title <b>bold</b> ![a](b.png)\n````\n[link](page)"
    asked = question(text)
    record = SourceRecord("a\n```\n*b*.csv", 1, asked.question_id, "no_patient", detail=text)
    html = MarkdownIt().render(set_aside_listing([record], Tables.of(questions=[asked])).value)
    assert re.findall(r"<(\w+)", html) == ["pre", "code", "p"]
    assert html.count("&lt;b&gt;bold") == 2


def test_a_failed_check_stops_the_build_and_its_tables_are_not_kept(warm, monkeypatch):
    source = shutil.copy(min((ROOT / "sources").glob("*.jsonl")), warm)
    before = set(warm.glob(".synthosp/cache/stages/questions-*"))
    monkeypatch.setattr(Stage, "faults", lambda *_: {"schemas": ["planted"]})
    result = invoke("build", source, "--out", "out")
    assert result.exit_code == 1
    assert "the check schemas of questions failed:\nplanted" in result.output
    assert "] cases" not in result.output
    assert not (warm / "out").exists()
    assert set(warm.glob(".synthosp/cache/stages/questions-*")) == before
