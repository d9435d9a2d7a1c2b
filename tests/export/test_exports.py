import csv
import json
import shutil
from dataclasses import replace
from datetime import datetime
from itertools import groupby

import pyarrow.parquet as pq
import pytest
import yaml

import synthosp
from helpers import invoke
from synthosp.export.hub import _restricted
from synthosp.export.spreadsheets import cell
from synthosp.release.reading import ReleaseFiles, files_of
from synthosp.release.verify import verify
from synthosp.release.writing import write_manifest
from synthosp.schema.arrow import to_table, write_parquet
from synthosp.schema.chart import Encounter, Section
from synthosp.schema.provenance import Case, Question
from synthosp.support.files import files_under, sha256
from synthosp.terminology.ontology import PACKLESS

PUBLISHED = (
    *("--license", "CC-BY-4.0", "--url", "https://example.org/data", "--date", "2026-03-01"),
    *("--creator", "A <b>Lab</b>", "--creator", "Another"),
)


def exported(kind, release, out, *more):
    result = invoke("export", kind, release, "--out", out, *more)
    assert result.exit_code == 0, result.output
    return out


@pytest.fixture(scope="module", autouse=True)
def _in_an_empty_folder(tmp_path_factory):
    with pytest.MonkeyPatch.context() as patch:
        patch.chdir(tmp_path_factory.mktemp("workspace"))
        yield


@pytest.fixture(scope="module")
def hub(demo, tmp_path_factory):
    folder = tmp_path_factory.mktemp("hub")
    return exported("hub", shutil.copytree(demo, folder / "full"), folder / "hub", *PUBLISHED)


@pytest.mark.slow
def test_a_hub_export_verifies_and_plays_as_the_full_release_does(hub, release):
    assert verify(hub) == []
    opened = synthosp.open_release(hub)
    assert opened.instances(split="train") == release.instances(split="train")
    blind = opened.instances(split="held_out")
    assert {e.variant or e.task for e in blind} == {
        "patient_diagnosis",
        "unconditioned",
        "current_visit",
    }
    full = synthosp.open_release(hub.parent / "full")
    own_ids = {e.gt_id: files_of(full).with_own_ids(e.gt_id, None)[0] for e in blind}
    for published, own in own_ids.items():
        texts = [each.text for each in opened.view(published).sections]
        assert texts == [each.text for each in full.view(own).sections]
    env, rewards = synthosp.Env(opened), []
    for split in ("public", "held_out"):
        brief = env.reset("patient_diagnosis", split, 0)
        oracle = release.oracle(own_ids.get(brief["gt_id"], brief["gt_id"]))
        rewards.append(env.step(brief["submit_tool"], oracle)["reward"])
    assert rewards == [1, None]
    with pytest.raises(synthosp.SynthospError, match="withholds the label"):
        opened.oracle(blind[0].gt_id)
    described = json.loads((hub / "croissant.json").read_text())["distribution"]
    assert all(sha256(hub / each["contentUrl"]) == each["sha256"] for each in described)


def test_a_hub_export_has_no_question_and_nothing_of_a_held_out_label(hub, release):
    texts = {
        name: str(pq.read_table(path).to_pydict())
        if path.suffix == ".parquet"
        else path.read_text()
        for name, path in files_under(hub).items()
    }
    files, whole = files_of(release), "".join(texts.values())
    assert not any(each.text[-60:] in whole for each in files.shared.rows(Question)[:40])
    assert not any(
        key in whole for key in files.splits["held_out"].column("encounters", "question_id") if key
    )
    held_out = "".join(text for name, text in texts.items() if name.startswith("held_out"))
    asked = release.instances("patient_diagnosis", "held_out")
    shown = {fact.concept_id for each in asked for fact in release.view(each.gt_id).facts}
    labels = {label for each in asked for label in files.truth(each.gt_id)["about"]} - shown
    assert len(labels) > 20
    assert [each for each in labels if f"'{each}'" in held_out] == []


def test_a_hub_exports_graph_has_no_code_that_only_a_held_out_label_has(hub, release):
    files, published = files_of(release), ReleaseFiles(hub)
    of_packs = files.shared.edges("coded_as") + files.shared.edges("also_coded_as")
    packs = files.rules.ontology.packs
    known = {e.target.removeprefix("icd10cm:") for e in of_packs if packs[e.source] != PACKLESS}
    known |= set(published.hospital.column("state", "icd10cm")) - {None}
    private = set(files.splits["held_out"].column("state", "icd10cm")) - known - {None}
    nodes = {e.removeprefix("icd10cm:") for e in published.shared.column("concepts", "concept_id")}
    assert private
    assert (private & nodes, known - nodes) == (set(), set())


def test_a_hub_export_leads_with_prompts_and_states_its_publication(hub):
    _, header, card = (hub / "README.md").read_text().split("---\n", 2)
    front, described = yaml.safe_load(header), json.loads((hub / "croissant.json").read_text())
    assert (front["configs"][0]["config_name"], front["configs"][0]["default"]) == ("prompts", True)
    assert "`encounters.note_text`: it holds the answers" in card
    assert front["license"] == "cc-by-4.0"
    assert "Created by: A &lt;b&gt;Lab&lt;/b&gt;; Another" in card
    assert [described[each] for each in ("license", "url", "datePublished")] == list(
        PUBLISHED[1:6:2]
    )
    assert [each["name"] for each in described["creator"]] == ["A <b>Lab</b>", "Another"]
    assert described["recordSet"][0]["name"] == "public_prompts"
    opened, rows = synthosp.open_release(hub), pq.read_table(hub / "held_out" / "prompts.parquet")
    assert {row["gt_id"]: row["prompt"] for row in rows.to_pylist()} == {
        each.gt_id: opened.prompt(each.gt_id) for each in opened.instances(split="held_out")
    }


@pytest.mark.parametrize(
    ("flag", "value"),
    [("--license", "a: b"), ("--url", "example"), ("--date", "2026-13-01"), ("--creator", "a\nb")],
)
def test_a_hub_export_refuses_bad_publication_details(demo, tmp_path, flag, value):
    result = invoke("export", "hub", demo, "--out", tmp_path / "hub", flag, value)
    assert (bool(result.exit_code), flag in result.output) == (True, True)
    assert not (tmp_path / "hub").exists()


def test_prompts_are_of_train_unless_asked_and_hold_no_label(demo, release, tmp_path):
    def rows(*more):
        out = exported("prompts", demo, tmp_path / "p.jsonl", "--task", "patient_diagnosis", *more)
        return list(map(json.loads, out.read_text().splitlines()))

    assert rows() == [
        {
            "prompt": release.prompt(e.gt_id),
            "gt_id": e.gt_id,
            "task": e.task,
            "patient_id": e.patient_id,
        }
        for e in release.instances("patient_diagnosis", "train")
    ]
    public = release.instances("patient_diagnosis", "public")
    assert [each["gt_id"] for each in rows("--split", "public")] == [e.gt_id for e in public]
    assert "is JSONL" in invoke("export", "prompts", demo, "--out", tmp_path / "p.parquet").output
    assert (
        "not an earlier export"
        in invoke("export", "chat", demo, "--out", tmp_path / "p.jsonl", "--part", "tuning").output
    )


def test_meds_passes_its_own_schemas_and_has_no_held_out_patient(demo, release, tmp_path):
    import meds

    out, files = exported("meds", demo, tmp_path / "meds"), files_of(release)
    codes = pq.read_table(out / meds.code_metadata_filepath)
    splits = pq.read_table(out / meds.subject_splits_filepath)
    meds.CodeMetadataSchema.validate(codes)
    meds.SubjectSplitSchema.validate(splits)
    meds.DatasetMetadataSchema.validate(
        json.loads((out / meds.dataset_metadata_filepath).read_text())
    )
    assert {(files.split_of[e["subject_id"]], e["split"]) for e in splits.to_pylist()} == {
        ("train", meds.train_split),
        ("train", meds.tuning_split),
        ("public", meds.held_out_split),
    }
    rows = []
    for path in (out / meds.data_subdirectory).rglob("*.parquet"):
        meds.DataSchema.validate(table := pq.read_table(path))
        rows += table.to_pylist()
    assert {each["code"] for each in rows} == set(codes["code"].to_pylist())
    subjects = [(key, list(own)) for key, own in groupby(rows, lambda each: each["subject_id"])]
    assert sorted(key for key, _ in subjects) == sorted(splits["subject_id"].to_pylist())
    for key, own in subjects:
        chart, times = files.chart(key), [each["time"] or datetime.min for each in own]
        assert times == sorted(times)
        assert next(each["code"] for each in own if each["time"]) == meds.birth_code
        assert (own[-1]["code"] == meds.death_code) == bool(chart.patient.death_date)
        starts = {each.encounter_id: each.start for each in chart.encounters}
        assert {(each["code"], each["time"]) for each in own} >= {
            (f"PROBLEM//ICD10CM//{each.icd10cm}", starts[each.encounter_id])
            for each in chart.problems
            if each.origin == "diagnosis"
        }
    assert any(e["code"].startswith("LAB//") and e["numeric_value"] for e in rows)


def test_verify_catches_a_label_in_a_hub_export(hub, demo, tmp_path):
    copy = shutil.copytree(hub, tmp_path / "copy")
    manifest = ReleaseFiles(copy).manifest
    shutil.copy(demo / "held_out" / "rubrics.jsonl", copy / "held_out")
    write_manifest(copy, manifest)
    assert verify(copy) == ["held_out has labels"]


def test_only_a_note_that_keeps_undeclared_wording_is_refused(demo, tmp_path):
    copy = shutil.copytree(demo, tmp_path / "copy")
    files = ReleaseFiles(copy)
    manifest, sources = files.manifest, files.manifest["inputs"]["sources"]
    sources |= dict.fromkeys(sources, "another file's hash")
    write_manifest(copy, manifest)
    wordy = {e.patient_id for own in _restricted(ReleaseFiles(copy), ()).values() for e in own}
    assert len(wordy) < len(files.split_of) / 20

    visits = files.splits["train"].rows(Encounter)
    visit = next(each for each in visits if each.question_id and each.patient_id not in wordy)
    [asked] = [
        each for each in files.shared.rows(Question) if each.question_id == visit.question_id
    ]
    name = next(
        each.source_file
        for each in files.shared.rows(Case)
        if (each.question_id, each.status) == (visit.question_id, "used")
    )
    sections = [
        replace(each, text=f"{each.text} {asked.text.upper()}")
        if (each.encounter_id, each.section_type) == (visit.encounter_id, "hpi")
        else each
        for each in files.splits["train"].rows(Section)
    ]
    write_parquet(copy / "train" / "sections.parquet", to_table(Section, sections))
    write_manifest(copy, manifest)
    refused = invoke("export", "hub", copy, "--out", tmp_path / "hub")
    assert (refused.exit_code, f"{name}: " in refused.output, (tmp_path / "hub").exists()) == (
        1,
        True,
        False,
    )
    assert name not in _restricted(ReleaseFiles(copy), [name])
    hub = ReleaseFiles(exported("hub", copy, tmp_path / "hub", "--drop-restricted"))
    assert visit.patient_id not in hub.split_of
    assert len(files.split_of) - len(hub.split_of) == 1 + len(wordy)
    assert "is a full release" in invoke("export", "hub", demo, "--out", copy).output


def test_csv_cells_stay_text(demo, release, tmp_path):
    risky = ["=1+1", " @A1", "- Asthma", "+1", "\tx", "'quoted"]
    assert [cell(each) for each in (*risky, "plain", -1.5)] == [
        *(f"'{each}" for each in risky),
        "plain",
        -1.5,
    ]
    with (exported("csv", demo, tmp_path, "--split", "public") / "public" / "sections.csv").open(
        encoding="utf-8-sig", newline=""
    ) as file:
        texts = [row["text"].removeprefix("'") for row in csv.DictReader(file)]
    assert texts == files_of(release).splits["public"].column("sections", "text")


def test_profiles_have_the_references_shape(demo, release, tmp_path):
    rows = list(
        map(json.loads, exported("profiles", demo, tmp_path / "p.jsonl").read_text().splitlines())
    )
    chart = files_of(release).chart(rows[0]["patient_id"])
    assert len(rows) == len(files_of(release).split_of)
    assert [each["note_text"] for each in rows[0]["encounters"]] == [
        e.note_text for e in chart.encounters
    ]
    assert json.loads(rows[0]["primary_diagnoses"]) == [
        e.name for e in chart.problems if e.origin == "diagnosis"
    ]
    drugs = [drug for each in rows for drug in json.loads(each["profile"])["home_medications"]]
    for column in ("dose", "route", "frequency", "rxnorm"):
        assert sum(bool(each[column]) for each in drugs) > len(drugs) / 2
    assert {"current", None} <= {json.loads(each["profile"])["smoking_status"] for each in rows}


@pytest.mark.slow
def test_chat_is_train_with_answers_that_earn_one(demo, release, tmp_path):
    lines = exported("chat", demo, tmp_path / "train.jsonl").read_text().splitlines()
    for line, instance in zip(lines, release.instances(split="train"), strict=True):
        system, user, answer = json.loads(line)["messages"]
        assert json.loads(line)["gt_id"] == instance.gt_id
        assert system["role"] == "system"
        view = release.view(instance.gt_id)
        assert user["content"].count("## assessment") == sum(
            each.section_type == "assessment" for each in view.sections
        )
        assert release.score(instance.gt_id, json.loads(answer["content"])).reward == 1


@pytest.mark.parametrize(("kind", "out"), [("profiles", "mine.txt"), ("csv", "."), ("hub", ".")])
def test_an_export_never_replaces_a_users_file(demo, tmp_path, kind, out):
    (tmp_path / "mine.txt").write_text("keep")
    assert invoke("export", kind, demo, "--out", tmp_path / out).exit_code == 1
    assert {path.name: path.read_text() for path in tmp_path.iterdir()} == {"mine.txt": "keep"}
    assert "overlap" in invoke("export", kind, demo, "--out", demo / "inside").output
