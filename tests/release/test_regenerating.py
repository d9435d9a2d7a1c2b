"""From release to release: --previous and diff, and a release that is whole or absent."""

import errno
import json
import shutil
import subprocess
import sys
import threading
from dataclasses import replace

import pytest

from helpers import contents, invoke
from lives import visit
from synthosp.ingest.duplicates import word_runs
from synthosp.ingest.sources import read_questions
from synthosp.ingest.stage import question_tables
from synthosp.patients.continuity import Continuity, Founded
from synthosp.release.previous import open_previous
from synthosp.release.reading import ReleaseFiles
from synthosp.release.verify import verify
from synthosp.release.writing import publish
from synthosp.schema.provenance import Case, LedgerEntry, Question, SourceRecord
from synthosp.schema.settings import Settings
from synthosp.schema.tables import Tables


def as_line(question, text=None):
    record = {
        "question": text or question.text,
        "options": list(question.options),
        "answer": question.answer,
    }
    return json.dumps(record) + "\n"


@pytest.mark.slow
def test_a_release_follows_the_one_before(demo, warm):
    """The bank's first release, then: one label corrected, one question dropped, some added."""
    old = ReleaseFiles(demo)
    questions = {each.question_id: each for each in old.shared.rows(Question)}
    corrected, shortened = [c for key, c in old.charts.items() if old.split_of[key] == "held_out"][
        :2
    ]
    source_visit = next(each for each in corrected.encounters if each.question_id)
    mended, dropped = source_visit.question_id, shortened.patient.join_reasons[0].split(":")[0]
    twins = {each.question_id for each in old.shared.rows(Case) if each.duplicate_of == dropped}
    fresh = [
        json.dumps(
            {
                "question": f"A {age}-year-old man comes to the physician because of {why}.",
                "diagnosis": name,
            }
        )
        + "\n"
        for age, why, name in (
            (31, "a sore throat", "pharyngitis"),
            (33, "ankle pain", "ankle sprain"),
            (35, "heartburn", "GERD"),
        )
    ]
    kept = [as_line(each) for key, each in questions.items() if key not in (dropped, *twins)]
    (warm / "bank.jsonl").write_text("".join(kept + fresh))
    (warm / "overrides.yaml").write_text(
        f"{mended}: {{diagnosis: influenza, reason: A reader wrote in}}"
    )
    result = invoke(
        "build", "bank.jsonl", "--previous", demo, "--release-version", "1.1", "--out", "next"
    )
    assert result.exit_code == 0, result.output
    new = ReleaseFiles(warm / "next")
    assert (verify(new.folder), new.manifest["previous"]["version"]) == ([], "1.0")
    assert {key: new.split_of[key] for key in old.split_of} == old.split_of

    found = json.loads(invoke("diff", demo, "next", "--json").output)
    changes = {each["patient_id"]: each for each in found["patients"]}
    first, second = (changes.pop(each.patient.patient_id) for each in (corrected, shortened))
    assert found["unchanged"] == len(old.charts) - 2
    assert {each["change"] for each in changes.values()} == {"added"}
    assert first["causes"] == [f"overrides.yaml, {mended}: A reader wrote in"]
    assert "became J11.1 influenza" in first["diagnoses"][0]
    assert source_visit.encounter_id in first["notes"]["changed"]
    assert second["causes"][0].endswith(f"({dropped}) was removed")
    assert "because overrides.yaml" in invoke("diff", demo, "next").output

    # Two releases on, a near duplicate of the dropped question is still bound to its split.
    [entry] = [each for each in new.shared.rows(LedgerEntry) if each.question_id == dropped]
    assert (entry.split, entry.patient_id) == ("held_out", None)
    (warm / "later.jsonl").write_text(
        as_line(questions[dropped], "Today: " + questions[dropped].text)
    )
    settings = Settings(previous=str(new.folder), sources=[str(warm / "later.jsonl")])
    [record] = question_tables(settings, Tables(), open_previous(settings)).rows(SourceRecord)
    assert (record.status, record.split) == ("ready", "held_out")
    assert "needs the same --seed" in invoke("build", "--previous", demo, "--seed", 1).output


def test_a_question_that_resembles_two_splits_is_set_aside(tmp_path):
    words = [f"{letter}{number}" for letter in "ab" for number in range(30)]
    texts = [" ".join(each) + ". Why?" for each in (words[:30], words[30:], words)]
    lines = [json.dumps({"question": each, "diagnosis": "gout"}) + "\n" for each in texts]
    (path := tmp_path / "q.jsonl").write_text("".join(lines[:2]))
    records, questions = read_questions({"q": path})
    ledger = {
        each.question_id: LedgerEntry(each.question_id, split, None, word_runs(each.text))
        for each, split in zip(questions, ("train", "held_out"), strict=True)
    }
    path.write_text(lines[2])
    assert [each.status for each in records] == ["ready", "ready"]
    assert read_questions({"q": path}, lambda _: ledger)[0][0].status == "ledger_conflict"


def test_a_correction_that_no_longer_fits_leaves_its_patient_but_not_its_split(lab):
    asked = [visit(30, "acute appendicitis"), visit(33, "influenza"), visit(36, "gout")]
    chart = lab.chart(*asked)
    before = Continuity(
        [Founded(chart.patient.patient_id, chart.patient.join_reasons)],
        {each.case.question_id: each.case.concept_id for each in lab.found},
        splits={each.question_id: "held_out" for each in asked}
        | {(other := visit(38, "acute otitis media")).question_id: "train"},
    )
    lab.load(*asked[:2], replace(asked[2], given_diagnosis="acute appendicitis"), other)
    built = lab.patients(before=before)
    assert [(e.patient_id, e.question_id) for e in built.visits] == [
        (chart.patient.patient_id, e.question_id) for e in asked[:2]
    ]


KILLED_AT = """
import os, pathlib, shutil, sys
from synthosp.release import writing
setattr(writing if sys.argv[3] == "_exchange" else pathlib.Path, sys.argv[3], lambda *_: os._exit(9))
writing.publish(pathlib.Path(sys.argv[1]), pathlib.Path(sys.argv[2]))
"""


def disk_is_full(*_):
    raise OSError(errno.ENOSPC, "No space left")


@pytest.mark.slow
def test_a_full_disk_a_kill_or_a_second_build_leaves_a_whole_release(demo, tmp_path, monkeypatch):
    out, other = shutil.copytree(demo, tmp_path / "out"), shutil.copytree(demo, tmp_path / "other")
    (other / "README.md").write_text("another")
    (out / ".git").write_text("mine")
    whole = [contents(demo), contents(other)]
    with monkeypatch.context() as patch:
        patch.setattr(shutil, "copyfile", disk_is_full)
        with pytest.raises(OSError, match="No space"):
            publish(other, out)
    assert contents(out) == whole[0]
    for step in ("_exchange", "rename"):
        assert subprocess.call([sys.executable, "-c", KILLED_AT, other, out, step]) == 9
        assert contents(out) in whole
    builds = [threading.Thread(target=publish, args=(each, out)) for each in (demo, other) * 2]
    for action in (threading.Thread.start, threading.Thread.join):
        for each in builds:
            action(each)
    assert contents(out) in whole
    assert (out / ".git").read_text() == "mine"
