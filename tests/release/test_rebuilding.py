"""Building over the release at --out keeps its splits, or stops and says why it cannot."""

import json
import os
import shutil
from pathlib import Path

import pytest

from helpers import ROOT, ROUTINE_VISITS, contents, invoke
from synthosp.defs.launchpad import launchpad_defaults
from synthosp.ingest.stage import question_files
from synthosp.release.previous import open_previous
from synthosp.release.reading import ReleaseFiles
from synthosp.release.verify import verify
from synthosp.release.writing import check_output_folder, publish
from synthosp.schema.provenance import LedgerEntry
from synthosp.schema.settings import Settings
from synthosp.support.errors import SynthospError
from synthosp.support.files import sha256


def splits_in(folder):
    return {each.question_id: each.split for each in ReleaseFiles(folder).shared.rows(LedgerEntry)}


@pytest.mark.slow
def test_more_questions_move_none_and_repeating_gives_the_same_bytes(warm, write_bank):
    def build(*arguments):
        result = invoke("build", "myq.jsonl", "--out", "out", *arguments)
        assert result.exit_code == 0, result.output
        return result.output

    out = warm / "out"
    write_bank(50)
    build("--fresh")
    first = splits_in(out)
    assert len(set(first.values())) == 3
    counts = [
        ReleaseFiles(out).manifest["counts"][s]["patients"] for s in ("public", "held_out", "train")
    ]
    assert launchpad_defaults(warm) == Settings(
        sources=["myq.jsonl"], out="out", routine_visits=ROUTINE_VISITS
    ).anchored(warm)

    # Few enough that some new patients are in no split, and have to be formed again alike.
    grow = ("--release-version", "1.1", "--split-counts", ":".join(str(n + 1) for n in counts))
    write_bank(110)
    build(*grow)
    manifest, second = ReleaseFiles(out).manifest, contents(out)
    assert first.items() < splits_in(out).items()
    assert manifest["previous"]["version"] == "1.0"
    assert manifest["funnel"]["set_aside"]["not_requested"] > 0
    assert verify(out) == []

    assert build(*grow).count("unchanged") == 12
    assert contents(out) == second
    for folder in (warm / ".synthosp/cache/stages").iterdir():
        if not folder.name.startswith("ontology_graph"):
            shutil.rmtree(folder)
    assert build(*grow).count("unchanged") == 1
    assert contents(out) == second


@pytest.fixture
def over(demo, tmp_path):
    """Settings that build over a copy of the demo."""
    out = shutil.copytree(demo, tmp_path / "out")
    return lambda **changes: Settings(out=str(out), workspace=str(tmp_path), **changes)


def edit_manifest(settings, change):
    path = Path(settings.out) / "manifest.json"
    change(manifest := json.loads(path.read_text()))
    path.write_text(json.dumps(manifest))


@pytest.mark.parametrize(
    "change",
    [
        {"seed": 1},
        {"specialty": "Cardiology"},
        {"max_visits": 8},
        {"split_ratio": [1, 1, 1]},
        {"inferred_in_train_only": False},
    ],
)
def test_a_setting_that_kept_patients_cannot_follow_stops_the_build(over, change):
    with pytest.raises(SynthospError, match=rf"(?s){next(iter(change))}.*--fresh"):
        open_previous(over(**change))
    assert open_previous(over(**change, fresh=True)) is None


@pytest.mark.parametrize(
    "change",
    [{"max_visits": 3}, {"keep_single_visits": True}, {"follow_ups": False}, {"name": "x"}],
)
def test_a_setting_that_kept_patients_do_follow_continues_the_release(over, change):
    assert open_previous(over(**change)).used


def test_with_previous_such_a_setting_is_said_to_apply_to_new_patients_only(over, capsys):
    assert open_previous(over(previous=over().out, max_visits=8))
    assert "max_visits was 6, and is now 8" in capsys.readouterr().err


def test_a_release_whose_ledger_is_damaged_is_not_replaced_unasked(over, tmp_path):
    (tmp_path / "out" / "report.html").unlink()
    assert open_previous(over())
    (tmp_path / "out" / "provenance" / "ledger.parquet").write_text("damaged")
    with pytest.raises(SynthospError, match=r"(?s)ledger\.parquet.*--fresh"):
        open_previous(over())


def test_the_bundled_bank_replaces_a_users_release_only_if_it_is_named(over):
    edit_manifest(over(), lambda manifest: manifest["inputs"].update(sources={"myq.jsonl": ""}))
    with pytest.raises(SynthospError, match=r"(?s)your own questions, such as myq\.jsonl.*--fresh"):
        open_previous(over())
    assert open_previous(over(sources=[str(ROOT / "sources")]))


def test_a_release_in_a_source_folder_is_not_read_as_questions(over, tmp_path):
    shutil.copyfile(min((ROOT / "sources").glob("*.jsonl")), tmp_path / "q.jsonl")
    assert list(question_files(over(sources=[str(tmp_path)]))) == ["q.jsonl"]


def test_a_release_that_appeared_during_the_build_is_not_replaced(demo, over, tmp_path):
    edit_manifest(over(), lambda manifest: manifest.update(version="theirs"))
    theirs = contents(out := tmp_path / "out")
    with pytest.raises(SynthospError, match="another build wrote"):
        publish(demo, out, expected=[])
    assert contents(out) == theirs
    publish(demo, out, expected=[sha256(out / "manifest.json")])
    assert contents(out) == contents(demo)


def test_a_release_that_a_killed_build_moved_aside_is_still_continued(over, tmp_path):
    (tmp_path / "out").rename(tmp_path / ".out.old")
    check_output_folder(over())
    assert open_previous(over())


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (["--out", "mine.txt/release"], "mine.txt is a file"),
        (["--out", "x" * 252], "cannot be written: File name too long"),
        (["--out", "new", "--cache-dir", "new/cache"], "holds the cache"),
        (["--fresh", "--previous", "old"], "give only one"),
        pytest.param(
            ["--out", "locked/release"],
            "cannot be written: Permission denied",
            marks=pytest.mark.skipif(os.geteuid() == 0, reason="root may write anywhere"),
        ),
    ],
)
def test_a_bad_output_folder_is_refused_before_any_work(tmp_path, monkeypatch, arguments, message):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "mine.txt").write_text("mine")
    (tmp_path / "locked").mkdir(mode=0o500)
    result = invoke("build", *arguments)
    assert (result.exit_code, message in result.output, "[1/" in result.output) == (1, True, False)
    assert {each.name for each in tmp_path.iterdir()} <= {"mine.txt", "locked", ".synthosp"}
