import pytest

from vignettes import CONCLUDED, EXAM, OPENING, extract

GIBBERISH = "Zib zab zob wibble wobble wubble flim flam florp glim glam glorp. "


@pytest.mark.parametrize(
    ("text", "status"),
    [
        (OPENING + "An x-ray of the chest is shown.", "needs_picture"),
        (OPENING + EXAM + "Two weeks later, he returns with a rash.", "not_chartable"),
        (OPENING + "Results:\nBefore After\nSodium 130 140\nPotassium 4 5", "not_chartable"),
        ("A patient has fever and cough. Examination shows crackles.", "no_age_or_sex"),
    ],
)
def test_what_cannot_be_one_visit_is_set_aside(extractor, text, status):
    case = extract(extractor, text).case
    assert (case.status, case.concept_id) == (status, "pneumonia")


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        (OPENING + CONCLUDED + "He has entered a clinical trial.", "lesson"),
        (OPENING + CONCLUDED + "A field medic splints the arm.", "outside a hospital"),
        (OPENING + CONCLUDED + "He is started on oxygen and 2 days later has crackles.", "several days"),
        (OPENING + CONCLUDED + "At the next visit, he is better.", "several days"),
        (OPENING + CONCLUDED + "Results:\nSodium (mEq/L) 131 136–145\nWhat is next?", "several columns"),
        (OPENING + CONCLUDED + "He dies. An autopsy shows consolidation.", "autopsy"),
        (OPENING + 2 * GIBBERISH + CONCLUDED, "could not be read"),
        ("An infant boy is brought in for a cough. " + CONCLUDED, "no age"),
    ],
)  # fmt: skip
def test_the_cause_is_named(extractor, text, cause):
    assert cause in extract(extractor, text).case.detail
