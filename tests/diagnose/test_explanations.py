from dataclasses import replace

import pytest

from helpers import WHICH_DIAGNOSIS, question

# Too little for the resolver alone, but enough to bear out an explanation.
SORE_TOE = (
    "A 55-year-old man with hypertension comes to the physician because of a 1-day history of pain in his "
    "right knee. His mother has rheumatoid arthritis. The joint is red, warm and swollen. "
)
CRYSTALS = SORE_TOE + "Arthrocentesis shows needle-shaped, negatively birefringent crystals. "
NEXT_STEP = "What is the best next step in management?"


def explained(
    extractor, explanation, text=SORE_TOE + NEXT_STEP, answer="Rest", wrong=("Splinting",)
):
    return extractor(replace(question(text, answer, wrong), explanation=explanation))


@pytest.mark.parametrize(
    "explanation",
    [
        "This patient has gout.",
        "This patient most likely has an acute attack of gout, as the red joint shows.",
        "The most likely diagnosis is gout. Septic arthritis would cause fever.",
        "This patient's red, warm and swollen joint is most consistent with gout.",
        "Option A is correct. These findings suggest gout.",
        "This patient has hypertension and gout.",
        "This patient has gout, not pseudogout.\n(Choice B) These findings suggest septic arthritis.",
    ],
)
def test_an_asserted_diagnosis_labels_a_case_that_had_none(extractor, explanation):
    case = explained(extractor, explanation).case
    assert (case.status, case.concept_id, case.basis) == ("ready", "gout", "stated")
    assert case.reason.startswith("the source's explanation asserts it; supported by ")
    assert case.evidence_ids


@pytest.mark.parametrize(
    "explanation",
    [
        "Gout causes a red, warm and swollen joint.",
        "If this patient has gout, colchicine helps.",
        "It is unlikely that this patient has gout.",
        "This patient does not have gout.",
        "This patient's findings are not consistent with gout.",
        "This patient's findings are less suggestive of gout.",
        "These findings suggest gout, but the fluid must be examined.",
        "This patient has gout or septic arthritis.",
        "This patient has gout and septic arthritis.",
        "This patient has gout. The diagnosis is septic arthritis.",
        "This patient has gout medication at home.",
        "This patient has a family history of gout.",
        "This patient's mother has findings consistent with gout.",
        "A patient who has gout needs colchicine.",
        "Choice B: needle-shaped crystals. These findings are typical of gout.",
        "Splinting suits another picture. These findings are typical of gout.",
        "This patient has hypertension.",
        "This patient has acute pancreatitis.",
        "This patient has juvenile idiopathic arthritis.",
    ],
)
def test_any_other_mention_changes_nothing(extractor, explanation):
    alone = explained(extractor, None).case
    assert alone.status == "no_diagnosis"
    assert explained(extractor, explanation).case == alone


def test_the_answer_outranks_the_explanation(extractor):
    asked = SORE_TOE + WHICH_DIAGNOSIS
    case = explained(extractor, "This patient has gout.", asked, "Septic arthritis").case
    assert (case.concept_id, case.basis) == ("septic_arthritis", "answer")
    unknown = explained(extractor, "This patient has gout.", asked, "Beekeeper's knee").case
    assert (unknown.status, unknown.concept_id) == ("no_diagnosis", None)


def test_an_inferred_label_is_confirmed_replaced_or_withdrawn(extractor):
    cases = [
        explained(extractor, text, CRYSTALS + NEXT_STEP, "Indomethacin").case
        for text in (
            None,
            "This patient has gout.",
            "This patient has septic arthritis.",
            "This patient has acute pancreatitis.",
        )
    ]
    assert [(each.concept_id, each.basis) for each in cases] == [
        ("gout", "inferred"),
        ("gout", "stated"),
        ("septic_arthritis", "stated"),
        (None, None),
    ]
    assert cases[3].detail == (
        "the explanation asserts acute pancreatitis, but the question points to gout"
    )


def test_nothing_of_an_explanation_is_charted(extractor):
    plain, told = (
        explained(extractor, text, CRYSTALS + NEXT_STEP, "Indomethacin")
        for text in (None, "This patient has gout. He has a fever and takes warfarin.")
    )
    assert told.items
    assert (told.items, told.mentions, told.claims) == (
        plain.items,
        plain.mentions,
        plain.claims,
    )
