"""A child's dose under a plan's line, and what takes the place of a drug that did harm."""

import pytest

from care_cases import case

CHILD = "A {}-year-old boy is brought to the physician with fatigue."
MAN = "A 50-year-old man comes to the physician with "


def rows(record, drug):
    return [each for each in record.state if each.concept_id == drug]


@pytest.mark.parametrize(
    ("diagnosis", "age", "drug", "frequency", "milligrams"),
    [
        ("croup", 2, "dexamethasone", "once", (6, 10)),
        ("rheumatic fever", 10, "penicillin_v", "BID", (250, 250)),
        ("vesicoureteral reflux", 3, "nitrofurantoin", "nightly", (15, 30)),
        (
            "severe combined immunodeficiency",
            1,
            "trimethoprim_sulfamethoxazole",
            "three times weekly",
            (40, 60),
        ),
    ],
)
def test_a_child_has_the_regimen_that_the_line_means(
    care, diagnosis, age, drug, frequency, milligrams
):
    first = rows(care(case(diagnosis, CHILD.format(age))), drug)[0]
    assert first.frequency == frequency
    assert milligrams[0] <= float(first.dose.removesuffix(" mg")) <= milligrams[1]


@pytest.mark.parametrize(
    ("diagnosis", "text", "old", "new"),
    [
        ("tardive dyskinesia", "lip smacking. He has schizophrenia.", "haloperidol", "quetiapine"),
        ("statin myopathy", "muscle pain. He has hyperlipidemia.", "simvastatin", "pravastatin"),
    ],
)
def test_a_harmful_drug_gives_way_to_the_plans_safer_one(care, diagnosis, text, old, new):
    record = care(case(diagnosis, f"{MAN}{text} He takes {old}."))
    assert all(each.stop for each in rows(record, old))
    assert rows(record, new)[-1].stop is None


def test_a_titration_from_hospital_neither_restarts_nor_skips_a_step(care):
    text = "A 30-year-old man is brought to the emergency department after a suicide attempt."
    record = care(case("bipolar II disorder", text))
    assert "discharge_summary" in [each.note_type for each in record.visits]
    assert [each.dose for each in rows(record, "quetiapine")] == ["50 mg", "150 mg", "300 mg"]
