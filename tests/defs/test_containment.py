"""A bug that one question or one patient triggers costs the build only that one."""

from dataclasses import replace

import pytest

from helpers import invoke
from lives import visit
from synthosp.benchmark.tasks import stage as task_stage
from synthosp.diagnose.extraction import Extractor
from synthosp.notes.writer import NoteWriter
from synthosp.patients import clustering
from synthosp.patients import stage as patient_stage
from synthosp.patients.dated_case import DatedCase
from synthosp.release.invariants import few_internal_errors
from synthosp.release.reading import ReleaseFiles
from synthosp.release.verify import verify
from synthosp.schema.provenance import INTERNAL_ERROR, READY, Case
from synthosp.schema.tables import Tables
from synthosp.support import containment
from synthosp.support.containment import InternalError, contained
from synthosp.support.errors import SynthospError


def break_first_call(monkeypatch, owner, name, message):
    real, calls = getattr(owner, name), []

    def broken(*arguments, **named):
        calls.append(None)
        if len(calls) == 1:
            raise KeyError(message)
        return real(*arguments, **named)

    monkeypatch.setattr(owner, name, broken)


@pytest.mark.slow
def test_an_error_in_each_stage_sets_aside_its_own_records_and_is_reported(
    warm, write_bank, monkeypatch
):
    write_bank(60)
    places = {
        "extraction": (Extractor, "__call__"),
        "dating": (DatedCase, "__init__"),
        "timeline": (patient_stage, "schedule"),
        "notes": (NoteWriter, "__call__"),
        "instances": (task_stage, "TaskContext"),
    }
    for message, (owner, name) in places.items():
        break_first_call(monkeypatch, owner, name, message)
    monkeypatch.setattr(containment, "FEW_FAILED", 20)
    result = invoke("build", "myq.jsonl", "--out", "out", "--workers", 1, "--cache-dir", "empty")
    assert result.exit_code == 0, result.output
    cases = ReleaseFiles(warm / "out").shared.rows(Case)
    failed = [each for each in cases if each.status == INTERNAL_ERROR]
    assert {each.detail.split("'")[1] for each in failed} == places.keys()
    assert f"myq.jsonl, record {failed[0].source_row}: KeyError" in result.stdout
    assert f"{len(failed)} internal_error" in result.stdout
    assert sum(each.status == "used" for each in cases) > len(failed)
    assert verify(warm / "out") == []


@pytest.mark.slow
def test_a_case_that_breaks_the_clustering_is_left_out_and_the_others_are_placed(lab, monkeypatch):
    asked = [visit(30, "acute appendicitis"), visit(33, "influenza"), visit(36, "gout")]
    lab.load(*asked)
    real = clustering._difficulty

    def difficulty(case):
        return 1 / 0 if case.question_id == asked[1].question_id else real(case)

    monkeypatch.setattr(clustering, "_difficulty", difficulty)
    built = lab.patients(may_withhold=True)
    assert [(e.question_id, e.status) for e in built.withheld] == [
        (asked[1].question_id, INTERNAL_ERROR)
    ]
    assert [each.question_id for each in built.visits] == [
        asked[0].question_id,
        asked[2].question_id,
    ]


@pytest.mark.parametrize(
    ("failed", "records", "passes"),
    [(6, 20, True), (7, 20, False), (10, 1000, True), (11, 1000, False)],
)
def test_the_build_fails_past_the_stated_share(failed, records, passes):
    cases = [Case("q.csv", row, f"q-{row}", READY) for row in range(1, records + 1)]
    cases[:failed] = (replace(c, status=INTERNAL_ERROR, detail="KeyError") for c in cases[:failed])
    faults = list(few_internal_errors(Tables.of(cases=cases)))
    assert faults[1:2] == ([] if passes else ["q.csv, record 1: KeyError"])


def raising(error):
    def work(item):
        raise error

    return contained(work)


@pytest.mark.parametrize("error", [SynthospError("hpi.j2, line 3"), OSError("disk"), MemoryError()])
def test_a_deliberate_error_or_the_machines_still_stops_the_build(error):
    with pytest.raises(type(error)):
        raising(error)(None)


def test_the_cause_is_the_same_on_every_machine():
    outcome = raising(ValueError(object()))(None)
    assert isinstance(outcome, InternalError)
    assert outcome.cause.startswith("ValueError: <object object> (in support/containment.py, line ")
