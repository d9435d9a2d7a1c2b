import pytest

from helpers import question
from vignettes import EXAM, OPENING, extract

CUT_SHORT = "His parents explain that over the past week, he has been confused."


def item_with(extractor, text, words):
    items = extract(extractor, OPENING + text).items
    return next(each for each in items if words in each.phrase and not each.is_repeat)


@pytest.mark.parametrize(
    ("text", "words", "columns"),
    [
        ("Upon asking, he reports a headache.", "headache", {"opener": None}),
        ("After climbing stairs, he has a headache.", "headache", {"opener": "After climbing stairs"}),
        (CUT_SHORT, "explain", {"kind": "unread"}),
        (CUT_SHORT, "confused", {"when": "over the past week"}),
        (EXAM + "His oncologist reassures him.", "oncologist", {"kind": "unread"}),
        (EXAM + "This cachexia is mediated by cytokines.", "cachexia", {"phrase": "cachexia", "form": None}),
        ("Examination shows a 2-cm (0.8-in), tender mass.", "mass", {"phrase": "2-cm (0.8-in), tender mass"}),
        ("Physical examination is normal except that the skin is dry.", "dry", {"phrase": "the skin is dry"}),
        ("For 3 days, he has had a high fever of 39.5°C.", "39.5", {"kind": "symptom"}),
        ("He takes metformin and has well-controlled sugars.", "sugars", {"section": "hpi"}),
        ("He takes metformin and does not smoke.", "smoke", {"section": "social_history"}),
        ("He has been taking ibuprofen to relieve his symptoms.", "ibuprofen", {"section": "hpi"}),
        ("He has taken warfarin for 6 years.", "warfarin", {"status": "taken"}),
        ("He has used warfarin since his stroke.", "warfarin", {"status": "taken"}),
        ("His medication history includes only warfarin.", "warfarin", {"phrase": "warfarin", "status": "taken"}),
        ("He is being evaluated for cholecystectomy.", "cholecystectomy", {"status": "planned"}),
        ("He comes about a cholecystectomy.", "cholecystectomy", {"status": "planned"}),
        ("He would like to discuss cholecystectomy.", "cholecystectomy", {"status": "planned"}),
        ("He needs an ECG prior to cholecystectomy.", "cholecystectomy", {"status": "planned"}),
        ("His wife says that she has seen him fall and also exhibits a tremor.", "tremor", {"subject": "patient"}),
        ("He has unprotected sex with his girlfriend. They have parted.", "parted", {"section": "social_history"}),
        ("Cardiac examination shows a rub, and a CT of the chest shows a mass.", "mass", {"topic": None}),
        (EXAM + "Ultrasound is normal, and a urine toxicology screen is negative.", "toxicology", {"section": "labs"}),
        (EXAM + "Internal rotation is limited.", "rotation", {"system": "musculoskeletal"}),
        ("He is oriented only to person.", "oriented", {"section": "physical_exam", "system": "neurologic"}),
        (EXAM + "An x-ray of the chest is shown.", "x-ray", {"section": "imaging", "status": None}),
        ("Examination shows a rash. He has a dimple.", "dimple", {"system": None}),
        ("Examination shows generalized scattered black maculae.", "maculae", {"system": "skin"}),
        ("Examination shows icteric sclera.", "sclera", {"system": "eyes"}),
        ("Examination shows scleral jaundice.", "jaundice", {"system": "eyes"}),
        ("Examination shows a thyroid gland with a nodule on the left.", "thyroid", {"system": "head_and_neck"}),
        ("On examination, the left humeral head is palpable in front.", "humeral", {"system": "musculoskeletal"}),
        ("Examination shows dilated lateral ventricles.", "ventricles", {"system": "neurologic"}),
        ("Examination shows nonfluent speech.", "speech", {"system": "neurologic"}),
        ("Examination shows pressured speech.", "speech", {"system": "psychiatric"}),
        ("Examination shows bruises on the legs.", "bruises", {"system": "skin"}),
        ("Examination shows redness of the forearm.", "redness", {"system": "extremities"}),
        (EXAM + "The heart, lungs and abdomen are normal.", "heart", {"system": None}),
        (EXAM + "Oxygen is administered. He now has wheezing.", "wheezing", {"phase": "after_treatment"}),
        (EXAM + "Oxygen is administered. He now has wheezing.", "crackles", {"phase": None}),
    ],
)  # fmt: skip
def test_an_item_is_edited_for_its_chart(extractor, text, words, columns):
    item = item_with(extractor, text, words)
    assert {name: getattr(item, name) for name in columns} == columns


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        (EXAM + "Oxygen is administered, and the cough soon resolves.", "passes"),
        (EXAM + "He is given an antibiotic. How does this drug act?", "never names"),
        (
            "He collapses. The wound is sutured. He is placed on a stretcher. They argue. " + EXAM,
            "scene",
        ),
    ],
)
def test_a_story_that_no_chart_could_tell_is_set_aside(extractor, text, cause):
    case = extract(extractor, OPENING + text).case
    assert case.status == "not_chartable"
    assert cause in case.detail


def test_the_answer_names_the_drug_that_was_given(extractor):
    text = OPENING + EXAM + "He is given an antibiotic. Which drug was most likely given?"
    found = extractor(question(text, "Azithromycin", ("Insulin",), diagnosis="pneumonia"))
    assert found.case.status == "ready"
    assert ("managed_with", "azithromycin") in {(e.relation, e.target) for e in found.claims}


def test_to_rush_to_the_hospital_is_an_arrival(extractor):
    items = extract(extractor, OPENING.replace("comes to", "rushes to") + EXAM).items
    assert [each.kind for each in items if "rushes" in each.phrase] == ["encounter"]


@pytest.mark.parametrize(
    "text",
    [
        "She had her first pregnancy at 26 years of age.",
        "She had gestational diabetes during her pregnancy.",
        "Her first pregnancy was uncomplicated.",
        "She had one pregnancy, which ended in a miscarriage.",
    ],
)
def test_an_earlier_pregnancy_is_not_a_present_one(extractor, text):
    woman = OPENING.replace("50-year-old man", "35-year-old woman")
    found = extract(extractor, f"{woman}{text} {EXAM}")
    assert found.claims
    assert "quantity:gestation_weeks" not in {each.target for each in found.claims}
