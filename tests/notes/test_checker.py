import json

import pytest
from note_checker import FIXTURE, brief_of, measure

from synthosp.benchmark.tasks.summary_reading import SummaryReading
from synthosp.nlp.cues import compiled
from synthosp.notes.checker import NoteChecker


def test_faithful_notes_are_accepted_and_planted_faults_rejected(reader, workspace):
    right = measure(FIXTURE, reader, workspace)

    def share(group):
        results = [each for (name, _), own in right.items() if name == group for each in own]
        return sum(results) / len(results)

    assert share("faithful") >= 0.85
    assert share("by rule") >= 0.95
    assert share("by a model") >= 0.85
    assert len(right) == 1 + 6 + 6


GIVEN = {
    "hpi": {
        "source": "She has had pain in the left knee for 3 days. She has no fever.",
        "must_keep": ["pain in the left knee"],
    },
    "imaging": {"source": "An x-ray shows chondrocalcinosis.", "must_keep": ["chondrocalcinosis"]},
}
NOTE = {
    "hpi": "Three days of left knee pain, without fever.",
    "imaging": "Chondrocalcinosis on x-ray.",
}


@pytest.fixture(scope="module")
def check(reader):
    item = {"given": GIVEN, "age": 70, "sex": "F", "diagnosis": "gout"}
    return NoteChecker(brief_of(item, reader), reader, compiled(r"\bis shown\b"))


def test_facts_get_their_spans_in_the_new_text(check):
    retold, faults = check(NOTE)
    assert faults == []
    spans = {
        (p.text[m.start : m.end], m.assertion, m.side) for p in retold.values() for m in p.mentions
    }
    assert spans >= {
        ("knee pain", "present", "left"),
        ("fever", "absent", None),
        ("Chondrocalcinosis", "present", None),
    }


@pytest.mark.parametrize(
    ("hpi", "kind"),
    [
        ("Three days of malaise, without fever.", "dropped"),
        ("Three days of left knee pain, with fever.", "polarity"),
        ("Three days of right knee pain, without fever.", "side"),
        ("Three weeks of left knee pain, without fever.", "number"),
        ("Three days of left knee pain, without fever. Possibly gout.", "invented"),
        ("Three days of left knee pain, without fever. Takes zorbamycin.", "invented"),
        ("Three days of left knee pain and chondrocalcinosis, without fever.", "invented"),
        ("He has three days of left knee pain, without fever.", "wrong_sex"),
        ("Three days of left knee pain is shown, without fever.", "exam_wording"),
        ("Left knee pain. " * 30, "too_long"),
        (["Left knee pain."], "missing_section"),
    ],
)
def test_each_kind_of_fault_is_named(check, hpi, kind):
    assert kind in {each.kind for each in check(NOTE | {"hpi": hpi})[1]}


def test_the_summary_reward_agrees_with_model_made_labels_of_free_prose(rules):
    agreed = []
    for line in (FIXTURE.parent / "summaries.jsonl").read_text().splitlines():
        item = json.loads(line)
        reading = SummaryReading(item["summary"], rules, item["findings"])
        agreed += [
            bool(reading.spans(e)) == (e["concept_id"] in item["stated"]) for e in item["findings"]
        ]
    print(f"{sum(agreed)} of {len(agreed)} findings agree")
    assert sum(agreed) >= 0.9 * len(agreed)
