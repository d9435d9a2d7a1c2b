import pytest

from synthosp.extract.rewording.denials import DENIALS, without_denials
from synthosp.support.tracked import Tracked
from vignettes import CONCLUDED, EXAM, OPENING, charted, extract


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
        (
            OPENING + EXAM + "He is admitted, and on hospital day 4 he becomes confused.",
            "not_chartable",
        ),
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


@pytest.mark.parametrize(
    ("sentence", "worded"),
    [
        ("He often presents to the emergency department.", None),
        ("A repeat film is booked for the following month.", None),
        ("He is referred to a pulmonologist, who agrees.", None),
        ("He wheezes only on cold days.", None),
        ('He says, "I knew you would see it."', None),
        (
            "The cough eases when he comes into your office.",
            "The cough eases when he comes into the office.",
        ),
        (
            "On exam, you note a frail man who is shivering.",
            "Exam shows a frail man who is shivering.",
        ),
        ("You learn that he keeps doves and that he fishes.", "He keeps doves and he fishes."),
        ("Current medications are aspirin.", "Current medications include aspirin."),
        ("A rash on the shin is found and shown in Figure B.", "A rash on the shin is found."),
    ],
)
def test_a_rewrite_leaves_a_whole_sentence(extractor, sentence, worded):
    passages = charted(extractor, OPENING + CONCLUDED + sentence)
    assert passages[-1][1] == (worded or sentence)


@pytest.mark.parametrize(
    "hint",
    [
        "The doctor suggests an older drug that blocks a pump. This drug is cheap.",
        "The physician suspects a disorder caused by a faulty channel.",
        "His alveolar cells begin secreting a cytokine.",
        "Recovery was no faster in those given placebo (p = 0.4).",
        "Please refer to the table for details.",
    ],
)
def test_a_hint_is_dropped_from_any_section(extractor, hint):
    plain = charted(extractor, OPENING + CONCLUDED)
    assert charted(extractor, f"{OPENING}{hint} {CONCLUDED}") == plain


def test_a_drug_that_the_patient_cannot_name_is_kept(extractor):
    sentence = "He was given a medication that he cannot name."
    assert sentence in dict(map(reversed, charted(extractor, f"{OPENING}{sentence} {CONCLUDED}")))


def test_an_opening_is_turned_to_the_patients_side(extractor):
    text = "A medical student examines a 50-year-old man who has a cough. " + CONCLUDED
    assert charted(extractor, text)[1] == ("hpi", "50-year-old man has a cough.")


def test_a_value_on_the_line_under_its_name_is_kept(extractor):
    found = extract(
        extractor, OPENING + "Laboratory studies show:\nBilirubin\nTotal 16.1 mg/dL\nWhat is next?"
    )
    [bilirubin] = [each for each in found.mentions if each.value == 16.1]
    assert found.passages[-1].mention_ids == (bilirubin.mention_id,)


def test_words_that_no_pack_knows_outlast_their_picture(extractor):
    text = (
        OPENING
        + EXAM
        + "A zorblat is seen on the left shin, as shown in Figure A. A diagnosis of pneumonia is made."
    )
    assert ("physical_exam", "A zorblat is seen on the left shin.") in charted(extractor, text)


@pytest.mark.parametrize(
    ("sentence", "worded"),
    [
        ("Analysis of his urine analysis shows casts.", "Analysis of his urine shows casts."),
        (
            "He had a upper limb injury and a unilateral rash.",
            "He had an upper limb injury and a unilateral rash.",
        ),
        ("He is currently is in pain.", "He currently is in pain."),
        ("He has prescribed a cream.", "He was prescribed a cream."),
        (
            "After counseling him, examination shows a rash.",
            "After counseling, examination shows a rash.",
        ),
        ("Oxygen and appropriate pharmacotherapy are begun.", "Oxygen is begun."),
        (
            "Aspirin is stopped and he is switched to another drug that blocks a receptor.",
            "Aspirin is stopped.",
        ),
        (
            "Therapy with ampicillin and a second drug is started.",
            "Therapy that includes ampicillin is started.",
        ),
        ("He is calm but wants to know how long he will live.", "He is calm."),
        ("His physician orders a sleep study.", "Orders are placed for a sleep study."),
        ("The doctor obtains a film, which shows a cavity.", "A film shows a cavity."),
        ("The physician prescribes doxycycline.", "The patient is prescribed doxycycline."),
        (
            "The physician prescribes doxycycline and asks him to rest.",
            "The patient is prescribed doxycycline and is asked to rest.",
        ),
    ],
)
def test_what_is_clinical_outlasts_the_teaser_and_the_narrator(extractor, sentence, worded):
    assert charted(extractor, OPENING + CONCLUDED + sentence)[-1][1] == worded


@pytest.mark.parametrize(
    "teaser",
    [
        "He wonders when he may fly again.",
        "An inherited disease is suspected.",
        "A fungal infection is suspected.",
        "Medical therapy is begun.",
        "You review the chart and discover an old film.",
        "His sputum contains the material shown in Figure C.",
    ],
)
def test_a_closing_teaser_is_dropped(extractor, teaser):
    plain = charted(extractor, OPENING + CONCLUDED)
    assert charted(extractor, OPENING + CONCLUDED + teaser) == plain


def test_a_key_finding_in_a_riddle_sets_the_case_aside(extractor):
    riddle = "After administration of a drug, he has crackles and a productive cough. "
    text = "A 50-year-old man comes to the physician because of fever. " + riddle
    assert "riddle" in extract(extractor, text).case.detail


@pytest.mark.parametrize(
    ("reason", "worded"),
    [
        ("with a cough 2 hours ago", "with a cough that began 2 hours ago"),
        ("with the onset of cough 2 hours ago", "with the onset of cough 2 hours ago"),
    ],
)
def test_a_symptom_begins_at_the_time_given(extractor, reason, worded):
    passages = charted(extractor, f"A 50-year-old man presents {reason}. {CONCLUDED}")
    assert passages[1][1] == f"50-year-old man presents {worded}."


@pytest.mark.parametrize(
    ("sentence", "worded"),
    [
        ("Crackles are also heard.", "Crackles are heard."),
        ("A similar rash is seen on the back.", "A rash is seen on the back."),
    ],
)
def test_no_sentence_leans_on_a_dropped_picture(extractor, sentence, worded):
    text = f"{OPENING}A photograph of the shin is shown. {sentence} {CONCLUDED}"
    assert worded in [each for _, each in charted(extractor, text)]


@pytest.mark.parametrize(
    ("rest", "reason"),
    [
        ("The surgeon lifts the dressing and frowns. It smells foul.", "narrator"),
        ("He is given a drug that blocks a pump. After the second dose, he faints.", "leans on a hint"),
        ("A film is shown. Other views are clear.", "leans on a picture"),
        ("Her pulse is thready.", "pronoun"),
        ("The left calf, left calf is warm.", "garbled"),
        ("He has entered a clinical trial.", "lesson"),
        ("A field medic splints the arm.", "outside a hospital"),
        ("He is started on oxygen and 2 days later has crackles.", "several days"),
        ("At the next visit, he is better.", "several days"),
        ("Results:\nSodium (mEq/L) 131 136–145\nWhat is next?", "several columns"),
    ],
)  # fmt: skip
def test_a_story_that_would_read_as_broken_is_set_aside(extractor, rest, reason):
    assert reason in extract(extractor, OPENING + CONCLUDED + rest).case.detail


def test_a_patient_who_changes_sex_in_the_opening_is_set_aside(extractor):
    text = "A 60-year-old woman is brought in by his son for a fever and a cough. " + CONCLUDED
    assert "pronoun" in extract(extractor, text).case.detail


def test_a_stated_date_outranks_a_long_standing_history(extractor):
    opening = "A 50-year-old man with a long-standing history of asthma has a fever and a cough. "
    found = extract(extractor, f"{opening}His asthma was diagnosed 10 years ago. {CONCLUDED}")
    [claim] = [each for each in found.claims if each.target == "asthma"]
    assert round(claim.days_ago / 365) == 10


def test_an_infant_of_no_age_is_not_charted_as_a_newborn(extractor):
    text = "An infant boy is brought in for a cough. " + CONCLUDED
    assert extract(extractor, text).case.detail == "it gives the baby no age"


def test_a_lead_in_to_a_picture_does_not_lead_into_the_plan(extractor):
    rest = "An ECG is listed below. He is given aspirin."
    assert all(":" not in text for _, text in charted(extractor, OPENING + CONCLUDED + rest))


@pytest.mark.parametrize(("age", "called"), [(11, "boy"), (21, "man")])
def test_a_child_is_not_called_a_man(extractor, age, called):
    [(_, opening)] = charted(extractor, f"A {age}-year-old man has a cough.")[-1:]
    assert opening.startswith(f"{age}-year-old {called} ")
