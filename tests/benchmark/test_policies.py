import pytest

from synthosp.benchmark.evaluate.skimming import hidden_visits, positive_clauses
from synthosp.benchmark.evaluate.word_model import WordModel
from synthosp.release.reading import files_of


@pytest.mark.parametrize(
    ("section_type", "text", "clauses"),
    [
        ("hpi", "20 y/o M here with cough, fever x2 days. He denies rash.", ("cough", "fever")),
        ("physical_exam", "CV: RRR. No murmur.\nAbd: Tender mass.", ("Tender mass",)),
        ("labs", "WBC 16,000/mm3 (H), Hgb 13.8; Na 131 (L)", ("high WBC", "low Na")),
        ("labs", "Na 130 mEq/L L (ref 135-146)\nK 4 mEq/L (ref 3.5-5)", ("low Na",)),
        ("vitals", "T 39 °C, HR 80, BP 86/44", ("fever", "hypotension")),
        ("family_history", "Mother: gout.", ()),
    ],
)
def test_a_shortcut_copies_what_looks_abnormal(section_type, text, clauses):
    assert positive_clauses(section_type, text) == clauses


def test_a_trained_shortcut_knows_train_but_not_the_patient_at_hand(release):
    files = files_of(release)
    model = WordModel(files.splits["train"])
    instance = release.instances("patient_diagnosis", "train")[0]
    visit = hidden_visits(release.view(instance.gt_id))[0]
    assert model.ranked(visit, 0)[0][0].patient_id == instance.patient_id
    others = {each.patient_id for each, _ in model.ranked(visit, instance.patient_id)}
    assert others
    assert instance.patient_id not in others
