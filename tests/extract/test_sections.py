import pytest

from vignettes import EXAM, OPENING, last_section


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
def test_a_sentence_finds_its_section(extractor, sentence, section):
    assert last_section(extractor, OPENING + sentence) == section


def test_what_the_patient_reports_today_is_history_though_it_follows_the_vitals(extractor):
    told = "His pulse is 90/min. Today, the patient reports complete adherence to metformin."
    assert last_section(extractor, OPENING + told) == "hpi"
