import pickle

import pytest

from synthosp.terminology.icd10cm import bundled_tabular


@pytest.mark.parametrize(
    ("first", "second", "is_barred"),
    [
        ("E10.10", "E11.9", True),  # a category's note
        ("K50.90", "K58.9", True),  # a section's
        ("I63.9", "S06.5X0A", True),
        ("O14.03", "Z34.03", True),  # a chapter's
        ("E16.2", "P70.4", True),
        ("E11.9", "I10", False),
        ("K50.90", "K57.30", False),
    ],
)
def test_excludes1_notes_are_read_at_every_level(first, second, is_barred):
    assert bundled_tabular().exclude_each_other(first, second) == is_barred
    assert bundled_tabular().exclude_each_other(second, first) == is_barred


def test_a_fatal_brain_injury_has_no_later_encounter():
    tabular = bundled_tabular()
    fatal = [code for code in tabular.billable_under("S06") if code[6] in "78"]
    assert {code[7] for code in fatal} == {"A"}
    assert "is not in ICD-10-CM" in tabular.fault("S06.5X7D")
    assert tabular.fault("S06.5X6D") is None


def test_the_bundled_tabular_is_not_copied_to_workers():
    assert pickle.loads(pickle.dumps(bundled_tabular())) is bundled_tabular()
