# ruff: noqa: E501

import pytest

from helpers import question

MAN = "A 48-year-old man is brought to the emergency department "


def keys(extractor, story, diagnosis):
    mentions = extractor(question(MAN + story, diagnosis=diagnosis)).mentions
    return [each.text for each in mentions if each.is_key]


@pytest.mark.parametrize(
    ("story", "diagnosis", "words"),
    [
        ("with sudden loss of vision. Fundoscopy shows a pale retina with a cherry-colored area at the macula.", "central retinal artery occlusion", "cherry-colored"),
        ("beside an empty bottle of imipramine. ECG shows a QRS complex width of 150 ms.", "tricyclic antidepressant overdose", "150 ms"),
        ("with a cough. Examination shows crackles. Serum potassium is 7.4 mEq/L.", "pneumonia", "7.4"),
        ("with a cough. Paramedics performed CPR. Examination shows crackles.", "pneumonia", "CPR"),
        ("with a cough. Examination shows a bizarre gait.", "pneumonia", "bizarre gait"),
        ("with abnormal movements. His father had Huntington disease.", "Huntington disease", "Huntington"),
    ],
)  # fmt: skip
def test_what_a_handoff_needs_is_key(extractor, story, diagnosis, words):
    assert any(words in each for each in keys(extractor, story, diagnosis))


@pytest.mark.parametrize(
    ("story", "words"),
    [
        ("with a cough. A chest x-ray shows lobar consolidation.", "x-ray"),
        ("with a cough. He has no fever.", "fever"),
        ("with a cough. His wife has a fever.", "fever"),
        ("with a cough. He has a history of gout.", "gout"),
        ("with a cough. Serum sodium is 140 mEq/L.", "140"),
        ("for a routine examination. He has a cough.", "routine"),
    ],
)
def test_what_is_idle_is_not_key(extractor, story, words):
    marked = keys(extractor, story, "pneumonia")
    assert "cough" in marked
    assert not any(words in each for each in marked)


def test_a_broad_finding_counts_once_at_each_site(extractor):
    story = "with a cough. Examination shows a scar on the knee and a scar on the ear."
    assert sum("scar" in each for each in keys(extractor, story, "pneumonia")) == 2
    story = "with chest pain. The pain is like no other."
    assert keys(extractor, story, "pneumonia") == ["chest pain"]


def test_what_goes_with_most_illnesses_gives_way_to_a_low_blood_pressure(extractor):
    story = (
        "with cough, fever, dyspnea, hemoptysis, headache, and malaise. His blood pressure is "
        "88/58 mm Hg. Examination shows crackles and egophony."
    )
    marked = keys(extractor, story, "pneumonia")
    assert any("88/58" in each for each in marked)
    assert "malaise" not in marked


def test_there_are_at_most_eight(extractor):
    story = (
        "with cough, fever, chills, dyspnea, hemoptysis, nausea, diarrhea, headache, dizziness, "
        "and palpitations. Examination shows crackles."
    )
    assert len(keys(extractor, story, "pneumonia")) == 8
