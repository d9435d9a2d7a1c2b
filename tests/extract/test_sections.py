import pytest

from vignettes import EXAM, OPENING, charted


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
        (EXAM + "He also eats a great deal of cheese.", "hpi"),
        (EXAM + "Examination with light microscopy shows thick membranes.", "pathology"),
        (EXAM + "He has a 90-year-old aunt who lives alone and has gout.", "family_history"),
        (EXAM + "A urine drug screen is negative.", "labs"),
    ],
)
def test_a_sentence_finds_its_section_with_its_words_whole(extractor, sentence, section):
    assert charted(extractor, OPENING + sentence)[-1] == (section, sentence.removeprefix(EXAM))


def test_a_sentence_stays_with_one_that_refers_to_it(extractor):
    passages = charted(
        extractor, OPENING + "He uses cocaine and smokes. The last use was three hours ago."
    )
    assert len({section for section, _ in passages[-2:]}) == 1


def test_a_lead_in_is_not_parted_from_its_table(extractor):
    table = "Examination shows crackles, and blood tests show the following:\nSodium 130 mEq/L\n"
    passages = charted(extractor, OPENING + table + "A diagnosis of pneumonia is made.")
    assert ("physical_exam", "Examination shows crackles.") in passages


@pytest.mark.parametrize(
    ("first", "second", "section"),
    [
        ("He is started on oxygen.", "Despite therapy, he remains unwell.", "plan"),
        ("Bronchoscopy shows a polyp.", "The biopsy shows bland cells.", "other_studies"),
        (
            "Bronchoscopy shows a polyp.",
            "Analysis of the specimen shows granulomas.",
            "other_studies",
        ),
    ],
)
def test_a_sentence_is_not_printed_ahead_of_what_it_follows(extractor, first, second, section):
    passages = charted(extractor, f"{OPENING}{EXAM}{first} {second}")
    assert passages[-2:] == [(section, first), (section, second)]


def test_a_connective_goes_when_its_sentence_is_parted_from_the_one_before(extractor):
    passages = charted(extractor, OPENING + EXAM + "However, a chest x-ray is clear.")
    assert passages[-1] == ("imaging", "A chest x-ray is clear.")


def test_what_the_patient_reports_today_is_history_though_it_follows_the_vitals(extractor):
    told = "Today, the patient reports complete adherence to metformin."
    assert ("hpi", told) in charted(extractor, f"{OPENING}His pulse is 90/min. {told}")
