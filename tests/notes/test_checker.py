import json

import pytest
from note_checker import FIXTURE, brief_of, measure

from synthosp.benchmark.tasks.summary_reading import SummaryReading
from synthosp.nlp.cues import compiled
from synthosp.notes.checker import NoteChecker


def test_faithful_notes_are_accepted_and_planted_faults_rejected(reader, workspace):
    right = measure(FIXTURE, reader, workspace, planted_in=slice(0, None, 5))

    def share(group):
        results = [each for (name, _), own in right.items() if name == group for each in own]
        return sum(results) / len(results)

    assert share("faithful") >= 0.85
    assert share("by rule") >= 0.95
    assert share("by a model") >= 0.75
    assert len(right) == 1 + 6 + 7


def given(text, mentions, phrases=()):
    def span(words):
        return {"start": text.index(words), "end": text.index(words) + len(words)}

    return {
        "source": text,
        "mentions": [span(words) | {"kind": "symptom"} | more for words, more in mentions.items()],
        "phrases": [span(words) | {"is_key": is_key} for words, is_key in phrases],
    }


GIVEN = {
    "hpi": given(
        "70 y/o F here with pain in left knee x3 days. No fever.",
        {
            "pain in left knee": {"concept_id": "knee_pain", "side": "left", "is_key": True},
            "fever": {"concept_id": "fever", "assertion": "absent"},
        },
        [("70 y/o F", False)],
    ),
    "social_history": given(
        "Lays carpets. Lives alone.", {}, [("Lays carpets", True), ("Lives alone", False)]
    ),
}
NOTE = {
    "hpi": "A 70-year-old woman has had three days of left knee pain, without fever.",
    "social_history": "She lays carpets.",
}


def checker(reader, sections):
    item = {"given": sections, "age": 70, "sex": "F", "diagnosis": "gout"}
    return NoteChecker(brief_of(item), reader, compiled(r"\bis shown\b"))


@pytest.fixture(scope="module")
def check(reader):
    return checker(reader, GIVEN)


def test_facts_get_their_spans_in_the_new_text(check):
    retold, faults = check(NOTE)
    assert faults == []
    assert [
        p.text[each.start : each.end] for p in retold.values() for each in (*p.phrases, *p.mentions)
    ] == ["70-year-old woman", "knee pain", "fever", "lays carpets"]


@pytest.mark.parametrize("words", ["She lives alone.", "She does not lay carpets."])
def test_a_key_fact_that_names_no_concept_must_be_kept(check, words):
    faults = check(NOTE | {"social_history": words})[1]
    assert ("dropped", "social_history", "Lays carpets") in faults


def test_two_facts_of_one_concept_each_get_their_own_words(reader):
    facts = {"cough": {"concept_id": "cough"}, "Coughing": {"concept_id": "cough"}}
    check = checker(reader, {"hpi": given("Has cough. Coughing wakes her.", facts)})
    retold, faults = check({"hpi": "She is woken by coughing. She has a cough."})
    assert (faults, [each.text for each in retold["hpi"].mentions]) == ([], ["cough", "coughing"])


def test_a_relatives_disease_may_not_become_the_patients(reader):
    check = checker(reader, {"family_history": given("Father: asthma.", {})})
    assert check({"family_history": "Her father has asthma."})[1] == []
    assert check({"family_history": "She has asthma."})[1] == [
        ("dropped", "family_history", "Father")
    ]


def test_a_terse_age_in_months_may_be_spelled_out(reader):
    check = checker(reader, {"hpi": given("5 m/o F here with cough.", {})})
    assert check({"hpi": "A 5-month-old girl has a cough."})[1] == []


@pytest.mark.parametrize(
    ("hpi", "kind"),
    [
        ("Three days of malaise, without fever.", "dropped"),
        ("Three days of left knee pain, with fever.", "polarity"),
        ("Three days of right knee pain, without fever.", "side"),
        ("Three weeks of left knee pain, without fever.", "number"),
        ("Three days of left knee pain, without fever. Possibly gout.", "invented"),
        ("Three days of left knee pain, without fever. Takes zorbamycin.", "invented"),
        ("Three days of left knee pain and a rash, without fever.", "invented"),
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
