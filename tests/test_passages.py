import pytest
from helpers import question

from synthosp.cases.denials import DENIALS, without_denials
from synthosp.support.tracked import Tracked

OPENING = "A 50-year-old man comes to the physician because of a 3-day history of fever and cough. "
EXAM = "Examination shows crackles. "


def extract(extractor, text):
    return extractor(question(text, diagnosis="pneumonia"))


def charted(extractor, text):
    found = extract(extractor, text)
    assert found.case.status == "ready", found.case.detail
    return [(each.section_type, each.text) for each in found.passages if each.form != "dropped"]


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
    ("sentence", "section"),
    [
        ("He has hypertension and gout.", "pmh"),
        ("He underwent an appendectomy 20 years ago.", "psh"),
        ("He takes lisinopril.", "medications"),
        ("He is allergic to penicillin.", "allergies"),
        ("His father died of colon cancer.", "family_history"),
        ("He smokes a pack of cigarettes daily.", "social_history"),
        ("His pulse is 90/min and blood pressure is 120/80 mm Hg.", "vitals"),
        ("Examination shows a zorblat on the left elbow.", "physical_exam"),
        ("An x-ray of the chest shows a lobar infiltrate.", "imaging"),
        ("An ECG shows no abnormalities.", "other_studies"),
        (EXAM + "A diagnosis of pneumonia is made.", "assessment"),
        (EXAM + "He is started on ceftriaxone.", "plan"),
    ],
)
def test_a_sentence_finds_its_section_with_its_words_whole(extractor, sentence, section):
    assert charted(extractor, OPENING + sentence)[-1] == (section, sentence.removeprefix(EXAM))


def test_a_sentence_stays_with_one_that_refers_to_it(extractor):
    passages = charted(
        extractor, OPENING + "He uses cocaine and smokes. The last use was three hours ago."
    )
    assert len({section for section, _ in passages[-2:]}) == 1


@pytest.mark.parametrize(
    ("sentence", "left"),
    [
        ("An x-ray of the chest is shown.", None),
        ("Examination is notable for the finding in Figure A.", None),
        (
            "An x-ray shows a lobar consolidation (see image).",
            "An x-ray shows a lobar consolidation.",
        ),
        (
            "An x-ray shows a lobar consolidation, as seen in Figure A.",
            "An x-ray shows a lobar consolidation.",
        ),
        ("You note that he is wheezing.", "He is wheezing."),
        ("The physician prescribes a drug that binds the ribosome.", None),
        ("Which of the following is the most likely diagnosis?", None),
    ],
)
def test_nothing_of_the_exam_survives(extractor, sentence, left):
    text = OPENING + EXAM + "A diagnosis of pneumonia is made. " + sentence
    assert [words for _, words in charted(extractor, text)[4:]] == ([left] if left else [])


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


def test_spans_survive_rewording(extractor):
    found = extract(
        extractor,
        OPENING + "You note that he has a rash (see image). A diagnosis of pneumonia is made.",
    )
    words = {each.mention_id: each.text for each in found.mentions}
    placed = [
        (each.text[start:end].lower(), words[mention_id].lower())
        for each in found.passages
        for mention_id, start, end in zip(each.mention_ids, each.starts, each.ends, strict=True)
    ]
    assert ("rash", "rash") in placed
    assert all(charted_words == source_words for charted_words, source_words in placed)


@pytest.mark.parametrize(
    ("sentence", "left"),
    [
        ("He is otherwise healthy.", ""),
        ("She is otherwise healthy and takes no medications.", ""),
        (
            "Previously healthy 40-year-old man presents with a cough.",
            "40-year-old man presents with a cough.",
        ),
        ("He has no history of serious illness and works as a baker.", "He works as a baker."),
        ("She has asthma and takes no medications.", "She has asthma."),
        ("His parents are healthy.", "His parents are healthy."),
    ],
)
def test_a_denial_is_cut_out_cleanly(knowledge, sentence, left):
    assert without_denials(Tracked.of(sentence), DENIALS, knowledge.cues).text == left
