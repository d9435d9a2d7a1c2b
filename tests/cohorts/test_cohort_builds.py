from dataclasses import replace
from pathlib import Path

import pyarrow as pa
import pytest

from helpers import invoke, write_settings
from synthosp.release.cohorts import sampled_patients
from synthosp.release.reading import ReleaseFiles
from synthosp.schema.chart import Encounter, Label, Withheld
from synthosp.schema.provenance import READY, Case
from synthosp.schema.tables import Tables
from synthosp.support.errors import SynthospError


def cohort_of_two(charted):
    case = Case("cohort gout", 0, None, READY, concept_id="gout", cohort="gout=2")
    cases = [replace(case, question_id=f"g-{n}", cohort_patient=n) for n in (1, 2, 3, 4)]
    held = [Withheld(question_id=f"g-{n}", faults="a clash") for n in {1, 2, 3, 4} - set(charted)]
    visits = pa.table({"question_id": [f"g-{n}" for n in charted], "patient_id": charted})
    return Tables.merged([Tables.of(cases=cases, withheld=held), Tables({"encounters": visits})])


def test_a_spare_replaces_a_chart_that_was_held_back():
    assert sampled_patients(cohort_of_two([4, 3, 2, 1])) == ({1, 2}, {3, 4})
    assert sampled_patients(cohort_of_two([4, 3, 2])) == ({2, 3}, {4})
    with pytest.raises(SynthospError, match=r"only 1 charts .*\n  3 of gout, such as: a clash"):
        sampled_patients(cohort_of_two([4]))


@pytest.mark.slow
def test_a_cohort_is_exact_traceable_and_kept_when_it_grows(tmp_path, monkeypatch, short_report):
    monkeypatch.chdir(tmp_path)
    write_settings(tmp_path)

    def build(size):
        done = invoke(
            "build", "--cohort", f"deep vein thrombosis={size}", "--seed", 7, "--out", "out"
        )
        assert done.exit_code == 0, done.output
        files = ReleaseFiles(Path("out"))
        assert len(files.split_of) == size
        visits = files.hospital.rows(Encounter)
        return files, {(files.split_of[e.patient_id], e.patient_id, e.note_text) for e in visits}

    _, before = build(12)
    files, after = build(20)
    assert before < after
    assert invoke("verify", "out").exit_code == 0
    traced = invoke("trace", "out", files.hospital.rows(Label)[0].gt_id).output
    assert "of presentations/" in traced
    assert "with seed 7" in traced
    assert "**What it does not mean:**" in (tmp_path / "out/README.md").read_text()
    assert invoke("export", "hub", "out", "--out", "hub").exit_code == 0
    refused = invoke("build", "--cohort", "DVT=20", "--with-bank", "--seed", 7, "--out", "out")
    assert "they go to train only" in refused.output
