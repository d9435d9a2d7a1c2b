"""A format 1 release that a user stored, from a fork whose pack is not installed."""

import json
import shutil
import zipfile

import pytest

import synthosp
from helpers import ROOT, contents, invoke
from served import served
from synthosp.release.reading import ReleaseFiles, files_of
from synthosp.release.verify import verify
from synthosp.schema.chart import Encounter, Fact
from synthosp.schema.provenance import LedgerEntry, Question

FIXTURES = ROOT / "tests" / "fixtures"


@pytest.fixture(scope="module")
def stored(tmp_path_factory):
    folder = tmp_path_factory.mktemp("stored")
    with zipfile.ZipFile(FIXTURES / "release_format_1.zip") as archive:
        archive.extractall(folder)
    return folder


def test_it_verifies_and_its_rewards_are_as_they_were(stored, ontology):
    release = synthosp.open_release(stored)
    assert verify(stored) == []
    pinned = list(map(json.loads, (FIXTURES / "pinned_rewards.jsonl").read_text().splitlines()))
    about = {name for each in pinned for name in files_of(release).truth(each["gt_id"])["about"]}
    assert about - ontology.entries.keys()
    for each in pinned:
        for mode in ("strict", "reference"):
            reward = release.score(each["gt_id"], each["prediction"], mode).reward
            assert reward == pytest.approx(each[mode], abs=1e-6), (each, mode)
    assert len({each["strict"] for each in pinned}) > 10


def said(*arguments):
    result = invoke(*arguments)
    assert result.exit_code == 0, result.output
    return result.output


def test_its_notes_get_a_type_and_are_shown_and_traced(stored):
    before, hospital = contents(stored), ReleaseFiles(stored).hospital
    types = {each.encounter_type: each.note_type for each in hospital.rows(Encounter)}
    assert types.items() >= {"ed": "ed", "outpatient": "office", "follow_up": "office"}.items()
    visit = hospital.rows(Encounter)[0]
    assert visit.note_text in said("show", stored, visit.patient_id)
    derived = next(each for each in hospital.rows(Fact) if each.origin == "derived")
    for wanted in (visit.encounter_id, derived.fact_id, hospital.column("labels", "gt_id")[0]):
        assert ".jsonl, record " in said("trace", stored, wanted)
    assert "0 changed" in said("diff", stored, stored)
    assert contents(stored) == before


def test_it_is_served_and_scored(stored, tmp_path):
    release = synthosp.open_release(stored)
    instance = release.instances("patient_diagnosis")[0]
    oracle = release.oracle(instance.gt_id)
    with served(release) as site:
        found = site.get(f"/fhir/Patient/{instance.patient_id}/$everything", site.staff("resident"))
        assert "Observation" in {each["resource"]["resourceType"] for each in found.json()["entry"]}
        episode = site.reset(gt_id=instance.gt_id)
        assert site.step(episode, "submit_diagnosis", oracle).json()["reward"] == 1
    (answers := tmp_path / "a.jsonl").write_text(
        json.dumps({"gt_id": instance.gt_id, "prediction": oracle})
    )
    assert " 1.000 " in said("score", stored, answers, "--answered-only", "--out", tmp_path / "out")


@pytest.mark.parametrize(
    ("kind", "written"),
    [("csv", "train/encounters.csv"), ("fhir", "Condition.ndjson"), ("profiles", ""), ("chat", "")],
)
def test_it_is_exported(stored, tmp_path, kind, written):
    said("export", kind, stored, "--out", tmp_path / "out")
    assert len((tmp_path / "out" / written).read_text().splitlines()) > 5


def test_its_wording_is_published_only_if_it_is_declared(stored, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    export = ("export", "hub", shutil.copytree(stored, tmp_path / "full"), "--out", "hub")
    refused = invoke(*export)
    assert (refused.exit_code, "bank.jsonl: " in refused.output) == (1, True)
    said(*export, "--redistributable", "*")
    assert verify(tmp_path / "hub") == []
    assert "keep the wording" in (tmp_path / "hub" / "README.md").read_text()


@pytest.mark.slow
def test_a_build_continues_it(stored, warm):
    old = ReleaseFiles(stored)
    records = (
        {
            "question": e.text,
            "options": e.options,
            "answer": e.answer,
            "diagnosis": e.given_diagnosis,
        }
        for e in old.shared.rows(Question)
    )
    (warm / "bank.jsonl").write_text("".join(json.dumps(each) + "\n" for each in records))
    said("build", "bank.jsonl", "--previous", stored, "--release-version", "2", "--out", "next")
    new = ReleaseFiles(warm / "next")
    before, after = (
        {each.question_id: each.split for each in files.shared.rows(LedgerEntry)}
        for files in (old, new)
    )
    assert before.items() <= after.items()
    kept = old.split_of.items() & new.split_of.items()
    assert len(kept) > len(old.split_of) / 2
    assert (new.manifest["format_version"], verify(new.folder)) == (2, [])
    assert "changed patient" in said("diff", stored, "next")
