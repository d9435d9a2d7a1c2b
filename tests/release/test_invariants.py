"""The checks that run on whole columns find each fault, and only in the row that has it."""

from dataclasses import replace

import pyarrow as pa
import pytest

from synthosp.release.invariants import facts_traceable, labels_traceable, unique_ids
from synthosp.schema.chart import Fact, Label
from synthosp.schema.tables import Tables

STATED = Fact(
    fact_id="stated",
    encounter_id=1,
    section_id=10,
    start=0,
    end=5,
    concept_id="fever",
    assertion="present",
    subject="patient",
    time="current",
    value=None,
    unit=None,
    is_key=True,
    origin="source",
    mention_ids=("own",),
    parent_fact_ids=(),
    rule="case_record",
)
CARRIED = replace(
    STATED, fact_id="carried", origin="carried", mention_ids=(), parent_fact_ids=("stated",)
)
COLUMNS = {
    "encounters": {"encounter_id": [1, 2], "patient_id": [7, 8], "question_id": ["q1", "q2"]},
    "sections": {"section_id": [10], "encounter_id": [1], "text": ["Fièvre"]},
    "mentions": {"mention_id": ["own", "other"], "question_id": ["q1", "q2"]},
    "cases": {"question_id": ["q1"], "icd10cm": ["J11.1"]},
    "instances": {"gt_id": [100], "patient_id": [7], "task": ["patient_diagnosis"]},
}


def tables(*facts, labels=()):
    """Each fact is a chunk of its own, as the rows of a large table are in many."""
    others = Tables({name: pa.table(columns) for name, columns in COLUMNS.items()})
    chunks = (Tables.of(facts=[each]) for each in facts)
    return Tables.stacked([others, Tables.of(facts=(), labels=labels), *chunks])


@pytest.mark.parametrize(
    ("change", "fault"),
    [
        ({"end": 6}, None),
        ({"end": 7}, "lies outside its section"),
        ({"start": -1}, "lies outside its section"),
        ({"start": 5}, "lies outside its section"),
        ({"section_id": 11}, "lies outside its section"),
        ({"encounter_id": 3}, "lies outside its section"),
        ({"parent_fact_ids": ("stated", "lost")}, "refers to a mention or a fact that is missing"),
        ({"mention_ids": ("lost",)}, "refers to a mention or a fact that is missing"),
        ({"parent_fact_ids": ()}, "does not say where it came from"),
        ({"rule": ""}, "does not say where it came from"),
        ({"origin": "guessed"}, "does not say where it came from"),
        ({"origin": "derived"}, "has no mention or item in its visit's question"),
        (
            {"origin": "source", "mention_ids": ("other",)},
            "has no mention or item in its visit's question",
        ),
    ],
)
def test_a_fact_that_cannot_be_traced_is_named(change, fault):
    found = list(facts_traceable(tables(STATED, replace(CARRIED, **change))))
    assert found == ([f"fact carried {fault}"] if fault else [])


def test_no_facts_have_no_faults():
    assert list(facts_traceable(tables())) == []


@pytest.mark.parametrize(
    ("fact_ids", "code", "fault"),
    [
        (("stated",), "J11.1", None),
        (("stated",), "J18.9", "has a code that none of its cases has"),
        (("stated", "carried"), "J11.1", "rests on a fact that did not come from its own"),
        (("elsewhere",), "J11.1", "rests on a fact that did not come from its own"),
        ((), "J11.1", "has no label with facts"),
    ],
)
def test_a_label_that_cannot_be_traced_is_named(fact_ids, code, fault):
    truth = f'{{"active_diagnoses": [{{"icd10": "{code}"}}]}}'
    label = Label(gt_id=100, ground_truth=truth, fact_ids=fact_ids)
    elsewhere = replace(STATED, fact_id="elsewhere", encounter_id=2)
    found = list(labels_traceable(tables(STATED, CARRIED, elsewhere, labels=[label])))
    assert [f"100 {fault}" in each for each in found] == [True] * bool(fault)


def test_an_id_may_not_repeat_within_a_table_or_across_two():
    assert list(unique_ids(tables(STATED, CARRIED))) == []
    twice = Tables.merged(
        [tables(STATED, STATED), Tables({"orders": pa.table({"order_id": [10]})})]
    )
    assert list(unique_ids(twice)) == ["the id 10 is used 2 times", "the id stated is used 2 times"]
