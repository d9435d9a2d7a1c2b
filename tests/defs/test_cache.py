"""A stage runs again when something that it reads has changed, and only then."""

import re
import shutil
from pathlib import Path

import dagster as dg
import pytest

from helpers import ROOT, ROUTINE_VISITS, contents, invoke, write_settings
from synthosp.defs import assets, code_versions
from synthosp.defs.assets import STAGES
from synthosp.defs.definitions import JOB, definitions
from synthosp.defs.failures import error_of
from synthosp.release.reading import ReleaseFiles
from synthosp.schema.provenance import Case
from synthosp.schema.settings import Settings

NAMES = [each.name for each in STAGES]


def materialize(folder, names, **launchpad):
    """As from the UI's launchpad."""
    job = definitions(Settings(routine_visits=ROUTINE_VISITS).anchored(folder)).resolve_job_def(JOB)
    return job.execute_in_process(
        {"resources": {"settings": {"config": {"routine_visits": ROUTINE_VISITS, **launchpad}}}},
        asset_selection=list(map(dg.AssetKey, names)),
        raise_on_error=False,
    )


def redone(result):
    assert result.success, error_of(result)
    made = (each.materialization for each in result.get_asset_materialization_events())
    return [each.asset_key.to_user_string() for each in made if not each.metadata["reused"].value]


@pytest.mark.slow
def test_an_unchanged_build_reuses_every_stage_and_a_damaged_one_is_made_again(demo, warm):
    next(warm.glob(".synthosp/cache/stages/public-*/facts.parquet")).write_text("damaged")
    output = invoke("build", "--out", "out").output
    assert re.findall(r"\] (\w+)\n(?!  unchanged)", output) == ["public"]
    assert contents(warm / "out") == contents(demo)


@pytest.mark.slow
def test_a_stage_is_redone_for_what_it_reads_and_no_more(warm):
    assert redone(materialize(warm, NAMES[:5], seed=1, version="2", workers=1)) == ["patients"]
    template = warm / "prompts" / "notes" / "list.j2"
    template.parent.mkdir(parents=True)
    template.write_text((ROOT / "prompts/notes/list.j2").read_text() + "{# no new words #}")
    assert redone(materialize(warm, NAMES[:-1])) == ["notes", "errors"]


@pytest.mark.slow
def test_new_questions_and_an_override_redo_what_they_touch_and_give_a_cold_builds_bytes(
    tmp_path, monkeypatch, short_report
):
    lines = next(iter(sorted((ROOT / "sources").glob("*.jsonl")))).read_text().splitlines(True)
    write_settings(tmp_path)
    monkeypatch.chdir(tmp_path)

    def build(*arguments):
        result = invoke("build", "q.jsonl", "--keep-single-visits", "--workers", 1, *arguments)
        assert result.exit_code == 0, result.output
        counts = re.findall(r"(\w+): (\d+) of (\d+) unchanged", result.output)
        return {stage: int(total) - int(kept) for stage, kept, total in counts}

    Path("q.jsonl").write_text("".join(lines[1:20]))
    assert build("--out", "out") == {}
    shutil.copytree("out", "first")
    cases = ReleaseFiles(Path("out")).shared.rows(Case)
    corrected = next(each.question_id for each in cases if each.status == "used")
    Path("overrides.yaml").write_text(f"{corrected}:\n  diagnosis: influenza\n  reason: A test\n")
    Path("q.jsonl").write_text("".join(lines[:20]))
    redone = build("--out", "out")
    assert redone.pop("cases") == 2
    assert redone.keys() == {"patients", "notes", "instances", "prompts"}
    assert all(1 <= count <= 3 for count in redone.values()), redone
    assert build("--out", "cold", "--previous", "first", "--cache-dir", "empty") == {}
    assert contents(tmp_path / "out") == contents(tmp_path / "cold")


@pytest.mark.slow
def test_over_its_own_release_a_build_redoes_only_the_stage_whose_code_changed(
    demo, warm, monkeypatch
):
    shutil.copytree(demo, warm / "out")
    monkeypatch.setitem(vars(assets.PUBLIC), "code_version", "edited")
    assert redone(materialize(warm, NAMES, out="out")) == ["public"]
    assert contents(warm / "out") == contents(demo)


def test_one_asset_alone_reads_the_tables_of_its_own_build_or_none(warm):
    assert redone(materialize(warm, ["public"], out="elsewhere", workers=1)) == []
    assert "materialize it too" in str(error_of(materialize(warm, ["public"], seed=5)))


def test_a_changed_check_runs_on_stored_tables_without_redoing_them(warm, monkeypatch):
    monkeypatch.setattr(type(assets.QUESTIONS), "faults", lambda *_: {"schemas": ["planted"]})
    assert redone(materialize(warm, ["questions"])) == []
    monkeypatch.setitem(vars(assets.QUESTIONS), "checks_version", "edited")
    assert "planted" in str(error_of(materialize(warm, ["questions"])))


@pytest.mark.parametrize(
    ("edited", "first_changed"),
    [
        ("terminology/stage.py", "ontology_graph"),
        ("ingest/formats/anki.py", "questions"),  # imported by name
        ("diagnose/resolver.py", "cases"),
        ("graph/knowledge.py", "knowledge_graph"),
        ("patients/clustering.py", "patients"),
        ("patients/continuity.py", "patients"),
        ("notes/writer.py", "notes"),
        ("benchmark/tasks/summary_reading.py", "instances"),  # imported inside a function
        ("release/splits.py", "held_out"),
        ("export/templates/report.html.j2", "release"),
        ("cli/main.py", None),
    ],
)
def test_an_edit_changes_the_version_of_its_stage_and_of_none_before(
    monkeypatch, edited, first_changed
):
    path, real = ROOT / "pipeline" / "synthosp" / edited, code_versions.sha256
    assert path.is_file()
    before = {each.name: each.code_version for each in STAGES}
    monkeypatch.setattr(code_versions, "sha256", lambda p: "edited" if Path(p) == path else real(p))
    changed = (
        s.name for s in STAGES if code_versions.code_version([s.work.__module__]) != before[s.name]
    )
    assert next(changed, None) == first_changed
