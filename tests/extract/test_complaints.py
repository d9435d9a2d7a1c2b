import pytest

from vignettes import CONCLUDED, EXAM, OPENING, charted


@pytest.mark.parametrize(
    ("opening", "complaint", "worded"),
    [
        (
            OPENING,
            "Fever and cough",
            "50-year-old man presents with a 3-day history of fever and cough.",
        ),
        (
            "A 5-year-old girl is brought to the emergency department by her mother because of a cough for 2 days.",
            "Cough",
            "5-year-old girl is brought in by her mother for a cough for 2 days.",
        ),
        (
            "A 30-year-old woman presents to your office complaining of fever that began today.",
            "Fever",
            "30-year-old woman presents with fever that began today.",
        ),
    ],
)
def test_the_opening_becomes_a_charts(extractor, opening, complaint, worded):
    assert charted(extractor, opening) == [("chief_complaint", complaint), ("hpi", worded)]


@pytest.mark.parametrize(
    ("reason", "complaint"),
    [
        ("presents with chills and a 3-kg (7-lb) weight loss.", "Chills and a 3-kg weight loss"),
        ("presents with cough and a nagging feeling that he is ill.", "Cough"),
        ("presents with chills and with a cough.", "Chills and a cough"),
        ("presents with pain during coughing.", "Pain during coughing"),
        ("presents with chills as well as a cough.", "Chills as well as a cough"),
        ("presents with his niece for a chief concern of wheezing.", "Wheezing"),
        ("is brought in an hour after the abrupt onset of rigors.", "Rigors"),
        (
            "presents because he has had trouble climbing hills for a week.",
            "Trouble climbing hills",
        ),
        ("presents because he has been coughing.", "Cough"),
        ("is brought in after a car crash on an icy bridge.", "Motor vehicle collision"),
        ("is brought in after a porter found him unconscious.", "Found unresponsive"),
        ("presents after a spider bite.", "Spider bite"),
        ("with a history of seizures is brought in by a porter.", "Evaluation"),
    ],
)
def test_the_complaint_is_a_whole_phrase(extractor, reason, complaint):
    text = f"A 50-year-old man {reason} {CONCLUDED}"
    assert charted(extractor, text)[0] == ("chief_complaint", complaint)


def test_a_complaint_names_nothing_twice(extractor):
    text = "A 50-year-old man is brought in. He has a cough, and it is a productive cough. "
    assert charted(extractor, text + CONCLUDED)[0][1] == "Productive cough"


@pytest.mark.parametrize(
    ("story", "complaint"),
    [
        ("He keeps misplacing his keys.", "Memory problems"),
        ("He reports an odd zorblat sensation.", "Odd zorblat sensation"),
    ],
)
def test_the_complaint_may_come_after_the_opening(extractor, story, complaint):
    text = f"A 50-year-old man is brought in. {story} {EXAM}{CONCLUDED}"
    assert charted(extractor, text)[0][1] == complaint


def test_the_complaint_is_not_an_earlier_visits_reason(extractor):
    opening = "A 50-year-old man presents 2 months after he was weighed at a routine visit. "
    assert charted(extractor, opening + "He has a cough. " + CONCLUDED)[0][1] == "Cough"
