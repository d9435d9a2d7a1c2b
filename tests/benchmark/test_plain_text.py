import pytest

from synthosp.benchmark.evaluate.plain_text import as_submission, unknown_names


def categories(text, rules):
    diagnoses = as_submission(text, "patient_diagnosis", rules)["diagnoses"]
    return [each["icd10"][:3] for each in diagnoses]


@pytest.mark.parametrize(
    "text",
    [
        "Gout; pneumonia; asthma",
        "1. Gout\n2. Pneumonia\n3. Asthma",
        "1) Gout 2) Pneumonia 3) Asthma.",
        "(1) gout, (2) pneumonia, (3) asthma",
        "1.Gout\r\n2.Pneumonia\r\n10 - Asthma",
        "a) Gout\nb) Pneumonia\nc) Asthma",
        "- Gout\n* Pneumonia\n  • Asthma",
        "Diagnoses:\n1. **Gout**\n2. **Pneumonia**\n3. **Asthma**",
        "Gout, pneumonia, asthma",
        "Gout, pneumonia, and asthma",
        "Gout, pneumonia and asthma",
        "Gout, Pneumonia, unspecified organism, Asthma",
        "Gout, left foot, pneumonia (lobar, severe), asthma, uncomplicated",
        "M10.9, J18.9,J45.909",
        "Gout (M10.9), pneumonia, J45.909 Unspecified asthma, uncomplicated",
        "1. Gout, unspecified (M10.9)\n2. J18.9 - Pneumonia, unspecified organism\n3. Asthma",
    ],
)
def test_a_list_is_read_however_it_is_typed(text, rules):
    assert categories(text, rules) == ["M10", "J18", "J45"]


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("Pneumonia, unspecified organism", ["J18"]),
        ("Diabetes mellitus, type 2, gout", ["E11", "M10"]),
        ("1. Diabetes mellitus type 1 2. Gout", ["E10", "M10"]),
        ("Hand, foot, and mouth disease, gout", ["B08", "M10"]),
        ("Major depressive disorder, recurrent, moderate, gout", ["F33", "M10"]),
    ],
)
def test_a_name_keeps_its_own_commas_and_numbers(text, expected, rules):
    assert categories(text, rules) == expected


def test_an_unknown_name_still_counts_and_is_named(rules):
    submission = as_submission("Gout, kingly toe, left foot", "patient_diagnosis", rules)
    assert len(submission["diagnoses"]) == 2
    assert unknown_names(submission) == ["kingly toe, left foot"]


def test_the_numbers_of_a_ranked_list_are_not_section_ids(rules):
    text = "1. ees_123456789012345\n2) 223456789012345, 323456789012345"
    rankings = as_submission(text, "evidence_retrieval", rules)["rankings"]
    assert [each["passage_id"] for each in rankings] == [f"{n}23456789012345" for n in "123"]
