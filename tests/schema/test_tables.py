import pickle
from dataclasses import FrozenInstanceError, replace
from datetime import date, datetime

import pyarrow as pa
import pytest

from synthosp.schema.arrow import values_of
from synthosp.schema.chart import Encounter, Patient, Section
from synthosp.schema.record import ChartItem
from synthosp.schema.tables import Tables
from synthosp.support.shards import PATIENTS_A_SHARD


@pytest.mark.parametrize(
    "values",
    [
        ["a", None, "a", ""],
        [1, 2**60 + 1, None, 0],
        [0.5, None, 2.0, -0.0],
        [True, None, False, True],
        [date(1901, 2, 3), date(2025, 1, 1), None, date(1970, 1, 1)],
        [datetime(2020, 1, 2, 3, 4), datetime(1960, 1, 1), None, datetime(2020, 1, 1)],
        [("a",), (), ("b", "c"), ()],
    ],
)
def test_a_column_and_each_slice_of_it_give_back_the_values_with_their_types(values):
    for start in range(len(values)):
        for end in range(start, len(values) + 1):
            assert repr(values_of(pa.array(values)[start:end])) == repr(values[start:end])


def test_a_decoded_row_is_an_ordinary_frozen_record():
    item = ChartItem("c-1", "", "result", 0, 0, "sodium", value=130.0, derived_from=("c-0",))
    [decoded] = Tables.of(chart_items=[item]).copy().rows(ChartItem)
    for row in (decoded, pickle.loads(pickle.dumps(item))):
        assert (type(row), row, hash(row)) == (ChartItem, item, hash(item))
        with pytest.raises(FrozenInstanceError):
            row.value = 1


def test_shards_hold_whole_patients_whatever_the_order_of_the_rows():
    ids = list(range(2 * PATIENTS_A_SHARD + 1, 0, -1))
    visit = Encounter(0, 0, datetime(2020, 1, 1), "ed", "", "", "", None, "", "template", None)
    tables = Tables.of(
        patients=[Patient(key, "", "F", date(1990, 1, 1), None, "", "", ()) for key in ids],
        encounters=[replace(visit, encounter_id=-key, patient_id=key) for key in sorted(ids)],
        sections=[Section(key, -key, n, "hpi", "x" * 9000) for n in (0, 1) for key in ids],
    )
    shards = tables.patient_shards("patients", "encounters", "sections")
    assert [each.count_patients() for each in shards] == [PATIENTS_A_SHARD, PATIENTS_A_SHARD, 1]
    for shard in (pickle.loads(pickle.dumps(each)) for each in shards):
        own = shard.column("patients", "patient_id")
        assert shard.column("encounters", "patient_id") == sorted(own)
        assert shard.rows(Section) == [e for e in tables.rows(Section) if e.section_id in own]
    assert len(pickle.dumps(shards[-1])) < len(pickle.dumps(tables)) / 10
