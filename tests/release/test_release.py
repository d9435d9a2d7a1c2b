import json
import shutil
import subprocess
import sys
from dataclasses import replace
from functools import cache

import pandas as pd
import pyarrow as pa
import pytest

import synthosp
from helpers import invoke
from synthosp.release import invariants
from synthosp.release.accounting import settle
from synthosp.release.reading import ReleaseFiles
from synthosp.release.splits import assign_splits
from synthosp.release.verify import verify
from synthosp.release.writing import staged, write_manifest
from synthosp.schema.arrow import to_table
from synthosp.schema.graph import Definition
from synthosp.schema.provenance import READY, USED, Case
from synthosp.schema.settings import Settings
from synthosp.schema.tables import SPLITS, TABLES, Tables
from synthosp.support.errors import SynthospError


@pytest.fixture(scope="module")
def whole(demo):
    files = ReleaseFiles(demo)
    return Tables.merged([files.shared, files.hospital])


@pytest.fixture(scope="module")
def faults_of_the_demo(whole):
    return cache(lambda invariant: list(invariant(whole)))


@pytest.fixture
def copy(demo, tmp_path):
    return shutil.copytree(demo, tmp_path / "copy")


def test_the_demo_verifies_and_is_large_enough(demo):
    assert invoke("verify", demo).exit_code == 0
    manifest = synthosp.open_release(demo).manifest
    assert manifest["funnel"]["records"] >= 300
    assert sum(manifest["counts"][split]["patients"] for split in SPLITS) >= 50
    assert "failed_audit" not in manifest["funnel"]["set_aside"]
    assert str(demo.parent) not in json.dumps(manifest)


@pytest.mark.slow
def test_pandas_opens_each_table_and_datasets_each_config(demo, tmp_path, monkeypatch):
    monkeypatch.setenv("HF_HUB_OFFLINE", "1")
    monkeypatch.setenv("HF_HOME", str(tmp_path))
    import datasets

    rows = {}
    for path in demo.rglob("*.parquet"):
        rows[path.stem] = rows.get(path.stem, 0) + len(pd.read_parquet(path))
    configs = datasets.get_dataset_config_names(str(demo))
    assert set(configs) == {name for name, count in rows.items() if count}
    for name in configs:
        loaded = datasets.load_dataset(str(demo), name, cache_dir=str(tmp_path))
        assert sum(loaded.num_rows.values()) == rows[name]
    default = datasets.load_dataset(str(demo), split="train", cache_dir=str(tmp_path))
    assert default[0]["prompt"] == synthosp.open_release(demo).prompt(default[0]["gt_id"])


def test_opening_a_release_imports_neither_dagster_nor_spacy(demo):
    program = (
        f"import sys, synthosp; r = synthosp.open_release({str(demo)!r}); "
        "i = r.instances('patient_diagnosis')[0].gt_id; "
        "r.view(i); r.score(i, {}); print(sorted({'dagster', 'spacy'} & set(sys.modules)))"
    )
    assert subprocess.check_output([sys.executable, "-c", program], text=True).strip() == "[]"


def test_inferred_labels_are_in_train_only_and_a_tenth_of_it_is_for_tuning(demo, whole):
    inferred = {each.question_id for each in whole.rows(Case) if each.basis == "inferred"}
    splits = ReleaseFiles(demo).splits
    assert [
        bool(inferred & set(splits[each].column("encounters", "question_id"))) for each in SPLITS
    ] == [False, False, True]
    tuning = [splits[each].column("patients", "tuning") for each in SPLITS]
    assert [sum(each) for each in tuning] == [0, 0, round(len(tuning[2]) / 10)]
    total = sum(map(len, tuning))
    assert [len(each) for each in tuning] == pytest.approx(
        [total * n / 1268 for n in (200, 268, 800)], abs=1
    )


def test_exact_counts_or_a_clear_error(whole):
    cases = Tables.of(
        cases=(replace(c, status=READY) if c.status == USED else c for c in whole.rows(Case))
    )
    tables = Tables.merged([whole, cases])
    assigned = assign_splits(tables, Settings(split_counts=[5, 7, 20]))
    assert [len(assigned[each]) for each in (*SPLITS, "tuning")] == [5, 7, 20, 2]
    assert len({each for split in SPLITS for each in assigned[split]}) == 32
    with pytest.raises(SynthospError, match="asks for 1268 patients, but the input gives"):
        assign_splits(tables, Settings(split_counts=[200, 268, 800]))
    with pytest.raises(SynthospError, match="have no inferred label"):
        assign_splits(tables, Settings(split_counts=[whole.arrow["patients"].num_rows, 0, 0]))


def changed(tables, name, /, **changes):
    """With one row changed: the first, or of the encounters the first that has a question."""
    rows = tables.rows(TABLES[name])
    at = next(n for n, each in enumerate(rows) if name != "encounters" or each.question_id)
    row, table = replace(rows[at], **changes), tables.arrow[name]
    parts = [table.slice(0, at), to_table(TABLES[name], [row]), table.slice(at + 1)]
    return Tables.merged([tables, Tables({name: pa.concat_tables(parts)})])


@pytest.mark.parametrize(
    ("invariant", "name", "changes"),
    [
        (invariants.schemas, "patients", {"name": None}),
        (invariants.records_accounted_for, "cases", {"status": "lost"}),
        (invariants.records_accounted_for, "cases", {"source_row": 9999}),
        (invariants.records_accounted_for, "encounters", {"question_id": None}),
        (invariants.no_shared_source, "encounters", {"patient_id": 1}),
        (invariants.mentions_quote_their_source, "mentions", {"start": 0, "end": 1}),
        (invariants.facts_traceable, "facts", {"end": 99_999}),
        (invariants.facts_traceable, "facts", {"mention_ids": ("m-0",)}),
        (invariants.labels_traceable, "labels", {"fact_ids": ("f-0",)}),
        (
            invariants.labels_traceable,
            "labels",
            {"ground_truth": '{"active_diagnoses": [{"icd10": "A00.0"}]}'},
        ),
        (invariants.codes_valid, "cases", {"icd10cm": "I21"}),
        (invariants.codes_valid, "mentions", {"loinc": "1-1"}),
    ],
)
def test_each_invariant_can_fail(whole, faults_of_the_demo, invariant, name, changes):
    assert faults_of_the_demo(invariant) == []
    assert list(invariant(changed(whole, name, **changes)))


def test_a_source_or_id_used_twice_is_caught(whole):
    other = next(each for each in reversed(whole.rows(TABLES["encounters"])) if each.question_id)
    assert "is the source of 2 visits" in next(
        invariants.no_shared_source(changed(whole, "encounters", question_id=other.question_id))
    )
    assert "used 2 times" in next(
        invariants.unique_ids(changed(whole, "sections", section_id=other.encounter_id))
    )


def test_verify_names_a_changed_missing_or_added_file(copy):
    (copy / "README.md").write_text("other")
    (copy / "train" / "facts.parquet").unlink()
    (copy / "extra.txt").write_text("mine")
    assert verify(copy) == [
        "README.md has changed since it was built",
        "extra.txt is not in the manifest",
        "train/facts.parquet is missing",
    ]
    assert invoke("verify", copy).exit_code == 1


def test_verify_looks_past_hashes_that_were_made_to_fit(copy):
    shutil.copy(copy / "public" / "patients.parquet", copy / "held_out" / "patients.parquet")
    manifest = ReleaseFiles(copy).manifest
    manifest["counts"]["held_out"]["patients"] = manifest["counts"]["public"]["patients"]
    write_manifest(copy, manifest)
    assert "which is not in that split" in verify(copy)[0]


def test_a_newer_format_is_refused_by_name(copy):
    write_manifest(copy, ReleaseFiles(copy).manifest | {"format_version": 99})
    with pytest.raises(SynthospError, match="has format 99"):
        synthosp.open_release(copy)


def test_a_failed_write_leaves_the_former_release_and_a_good_one_keeps_hidden_files(copy):
    (copy / ".git").write_text("mine")
    before = (copy / "manifest.json").read_bytes()
    with pytest.raises(ZeroDivisionError), staged(copy) as folder:
        (folder / "manifest.json").write_text(str(1 / 0))
    assert (copy / "manifest.json").read_bytes() == before
    with staged(copy) as folder:
        (folder / "manifest.json").write_text("new")
    assert {path.name: path.read_text() for path in copy.iterdir()} == {
        ".git": "mine",
        "manifest.json": "new",
    }


def test_a_case_of_the_specialty_that_joins_nobody_is_not_called_another_specialtys(demo):
    shared = ReleaseFiles(demo).shared
    cases = [
        replace(each, status=READY)
        for each in shared.rows(Case)
        if each.concept_id in ("scabies", "heat_stroke")
    ]
    nobody = Tables.of(
        cases=cases, lexicon=shared.rows(Definition), visits=[], withheld=[], records=[]
    )
    settled = settle(nobody, {}, Settings(specialty="Dermatology"), {})
    assert {each.concept_id: each.status for each in settled.rows(Case)} == {
        "scabies": "unplaced",
        "heat_stroke": "other_specialty",
    }
