"""Questions with nearly the same vignette, from reading to the ledger."""

import json
from dataclasses import replace

import pytest

from lives import visit
from synthosp.diagnose.stage import extract_cases
from synthosp.ingest.sources import read_questions
from synthosp.patients.continuity import Continuity
from synthosp.release.accounting import settle
from synthosp.release.invariants import no_shared_source
from synthosp.release.splits import assign_splits
from synthosp.schema.chart import Encounter
from synthosp.schema.provenance import Case, LedgerEntry, Override, SourceRecord
from synthosp.schema.settings import Settings
from synthosp.schema.tables import SPLITS, Tables
from synthosp.support.errors import SynthospError

STORY = (
    "A 41-year-old woman comes to the physician because of a 2-day history of fever and cough. She "
    "also has a sore throat, a headache and muscle aches, but no rash, nausea or chest pain. {}"
)


def cases_of(tmp_path, knowledge, rows, used=(), vetoed=()):
    """`rows` are (last sentence, diagnosis); `used` and `vetoed` are positions among them."""
    records = (
        {"question": STORY.format(end), "diagnosis": name, "answer": "Rest"} for end, name in rows
    )
    (path := tmp_path / "q.jsonl").write_text("\n".join(map(json.dumps, records)))
    ids = [each.question_id for each in read_questions({"q": path})[0]]
    read = read_questions({"q": path}, used=[ids[at] for at in used])
    vetoes = [Override(ids[at], None, "wrong", None, True) for at in vetoed]
    return extract_cases(*read, knowledge, vetoes, Settings(workers=1)).cases


ENDS = ["She is pale.", "She is tired.", "She has chills."]


def test_each_diagnosis_is_kept_once_and_by_a_question_that_has_it(tmp_path, knowledge):
    rows = zip(ENDS, ["influenza", "pneumonia", None], strict=True)
    cases = cases_of(tmp_path, knowledge, rows)
    assert [each.status for each in cases] == ["ready", "ready", "near_duplicate"]
    assert cases[2].duplicate_of in (cases[0].question_id, cases[1].question_id)
    assert {each.vignette_group for each in cases} == {min(each.question_id for each in cases)}


@pytest.mark.parametrize("kept", [0, 1])
@pytest.mark.slow
def test_of_one_diagnosis_the_charted_one_stays_and_a_vetoed_one_gives_way(
    tmp_path, knowledge, kept
):
    rows = [(end, "influenza") for end in ENDS[:2]]
    cases = cases_of(tmp_path, knowledge, rows, used=[kept])
    assert (cases[kept].status, cases[1 - kept].detail) == ("ready", f"see q, record {kept + 1}")
    cases = cases_of(tmp_path, knowledge, rows, vetoed=[1 - kept])
    assert (cases[kept].status, cases[1 - kept].status) == ("ready", "vetoed")


@pytest.mark.slow
def test_of_two_copies_the_one_that_can_be_charted_is_kept(tmp_path, knowledge):
    cases = cases_of(
        tmp_path, knowledge, [(ENDS[0], "quillfeather syndrome"), (ENDS[0], "influenza")]
    )
    assert [(each.status, each.detail) for each in cases] == [
        ("duplicate", "see q, record 2"),
        ("ready", None),
    ]
    assert cases[1].concept_id == "influenza"


ILLNESSES = ("influenza", "acute otitis media", "acute bronchitis", "pharyngitis")
ASKED = [visit(20 + n, ILLNESSES[n % 4]) for n in range(40)]
# Six pairs of neighbours in age, which clustering would otherwise like to join.
GROUPS = {ASKED[n + side].question_id: f"g{n}" for n in range(0, 36, 6) for side in (0, 1)}


def load_grouped(lab):
    lab.load(*ASKED)
    for key, group in GROUPS.items():
        lab.graph.nodes[key]["vignette_group"] = group


@pytest.fixture(scope="module")
def hospital(lab, ontology_tables):
    load_grouped(lab)
    charts = lab.charts(max_visits=2, keep_single_visits=True)
    cases = [replace(e.case, vignette_group=GROUPS.get(e.case.question_id)) for e in lab.found]
    own = Tables.of(
        cases=cases,
        records=(
            SourceRecord("q", row, each.question_id, "ready", vignette_group=each.vignette_group)
            for row, each in enumerate(cases, 1)
        ),
        visits=lab.patients(max_visits=2, keep_single_visits=True).visits,
        encounters=(each for chart in charts for each in chart.encounters),
        state=(each for chart in charts for each in chart.state),
        withheld=(),
    )
    return Tables.merged([ontology_tables, own])


def settled(hospital, assigned):
    splits = {name: hospital.of_patients(assigned[name]) for name in SPLITS}
    return Tables.merged([hospital, settle(hospital, splits, Settings(), {})])


def test_a_group_is_in_one_split_and_never_in_one_patient(hospital):
    patients = len(set(hospital.column("encounters", "patient_id")))
    counts, seen = [4, 5, patients - 9], set()
    for seed in range(4):
        for settings in (Settings(seed=seed), Settings(seed=seed, split_counts=counts)):
            assigned = assign_splits(hospital, settings)
            whole = settled(hospital, assigned)
            entries = [each for each in whole.rows(LedgerEntry) if each.question_id in GROUPS]
            assert all(each.patient_id for each in entries)
            assert len({(GROUPS[e.question_id], e.patient_id) for e in entries}) == len(GROUPS)
            assert len({(GROUPS[e.question_id], e.split) for e in entries}) == len(GROUPS) / 2
            assert list(no_shared_source(whole)) == []
            seen |= {each.split for each in entries}
        assert [len(assigned[name]) for name in SPLITS] == counts
    assert seen == set(SPLITS)


def test_counts_that_would_part_a_group_are_refused(hospital):
    tied = {e.patient_id for e in hospital.rows(Encounter) if GROUPS.get(e.question_id) == "g0"}
    pair = Tables.merged([hospital, hospital.of_patients(tied)])
    with pytest.raises(SynthospError, match="must share a split"):
        assign_splits(pair, Settings(split_counts=[1, 0, 1]))


def test_the_check_catches_a_group_in_two_splits_or_in_one_patient(hospital):
    whole = settled(hospital, assign_splits(hospital, Settings()))
    merged = Tables.of(cases=(replace(each, vignette_group="g") for each in whole.rows(Case)))
    faults = " ".join(no_shared_source(Tables.merged([whole, merged])))
    assert "is in more than one split" in faults
    assert "has 2 visits from the vignette group g" in faults


def test_an_unplaced_member_is_bound_to_its_groups_split(hospital):
    first, second = (each.question_id for each in ASKED[:2])
    [patient] = (e.patient_id for e in hospital.rows(Encounter) if e.question_id == first)
    whole = settled(hospital, {"public": [], "held_out": [patient], "train": []})
    assert LedgerEntry(second, "held_out", None) in whole.rows(LedgerEntry)


def test_a_new_group_joins_no_case_that_the_ledger_binds(lab):
    load_grouped(lab)
    others = [each.question_id for each in ASKED if each.question_id not in GROUPS]
    before = Continuity(splits=dict.fromkeys(others, "train"))
    built = lab.patients(before=before)
    tied = {each.patient_id for each in built.visits if each.question_id in GROUPS}
    assert tied
    assert tied.isdisjoint(each.patient_id for each in built.visits if each.question_id in others)
