"""Whole sentences. Each row is a sentence and every item that a note would print for it."""

# ruff: noqa: E501

import pytest

from synthosp.extract.demographics import read_demographics
from synthosp.extract.layout import lay_out
from synthosp.extract.record.reader import RecordReader
from synthosp.schema.chart import CONCLUSIONS
from synthosp.schema.items import UNREAD

MAN = "A 45-year-old man comes to the physician because of a headache. "
WOMAN = "A 31-year-old woman comes to the physician because of a headache. "
PREGNANT = "A 31-year-old woman at 30 weeks' gestation comes to the physician. "
CHILD = "A 2-year-old boy is brought to the physician because of a cough. "
EXAMINED = MAN + "Physical examination shows pallor. "
STEM = " Which of the following is the most likely diagnosis?"


@pytest.fixture(scope="module")
def items_of(knowledge, reader):
    records = RecordReader(knowledge.ontology, knowledge.record_cues, knowledge.word_classes)

    def items(before, sentence):
        text = before + sentence + ("" if sentence.endswith("?") else STEM)
        patient = read_demographics(text, knowledge.cues)
        reading = reader.read(text, age=patient.age_years, sex=patient.sex)
        found = records.read("q", lay_out(text, reading, patient, knowledge.cues), patient)
        return [each for each in found if each.start >= len(before) and each.kind != UNREAD]

    return items


def printed(items):
    return [each for each in items if not each.is_repeat and each.section not in CONCLUSIONS]


def words(item):
    """With a sign before them if they are denied (-), possible (?) or not the patient's (@)."""
    sign = {"absent": "-", "possible": "?"}.get(item.assertion, "")
    text = " ".join(filter(None, (item.phrase, item.detail)))
    return f"{'@' * (item.subject != 'patient')}{sign}{text}"


DENIALS = [
    (MAN, "He denies hiccups, odd dreams, and bloody stools.", ["-hiccups", "-odd dreams", "-bloody stools"]),
    (MAN, "He does not smoke, drinks alcohol, or uses cocaine.", ["-does not smoke, drinks alcohol, or uses cocaine"]),
    (MAN, "He does not smoke and consumes two beers a night.", ["-does not smoke", "consumes two beers a night"]),
    (MAN, "He has not left his bed for 3 days.", ["-has not left his bed for 3 days"]),
    (MAN, "He is HIV and hepatitis B-negative.", ["-HIV and hepatitis B-negative"]),
    (MAN, "He is worried about colon cancer.", ["?worried about colon cancer"]),
    (CHILD, "His parents deny rash, changes in appetite, or vomiting but endorse fatigue.", ["-rash", "-changes in appetite", "-vomiting", "fatigue"]),
    (EXAMINED, "You do not see petechiae or bruises.", ["-petechiae", "-bruises"]),
]  # fmt: skip
PEOPLE = [
    (CHILD, "His 6-year-old sister has asthma.", ["@asthma"]),
    (CHILD, "His mother says that her son's left eye is red.", ["left eye is red"]),
    (CHILD, "His mother says that the child has had a fever.", ["fever"]),
    (WOMAN, "The baby was born at 34 weeks.", ["@The baby was born at 34 weeks"]),
    (PREGNANT, "The baby has been kicking as usual.", ["The baby has been kicking as usual"]),
    (MAN, "His daughter is with him. She says that her father has had a tremor.", ["His daughter is with him", "tremor"]),
    (MAN, "He has a brother who has gout.", ["@brother who has gout"]),
    (MAN, "He has no rash and no family history of gout.", ["-rash", "@-gout"]),
    (MAN, "He says that the neighbors are poisoning his food.", ["says that the neighbors are poisoning his food"]),
    (MAN, "He says that he would rather be dead.", ["says that he would rather be dead"]),
]  # fmt: skip
# Words that cannot stand alone stay with those that they need.
WHOLES = [
    (EXAMINED, "There is a salmon-colored, blanching, macular rash.", ["salmon-colored, blanching, macular rash"]),
    (EXAMINED, "A malar rash is seen, and several firm, flat, red papules are present.", ["malar rash", "several firm, flat, red papules"]),
    (EXAMINED, "Examination shows edema, most marked in the ankles.", ["edema, most marked in the ankles"]),
    (EXAMINED, "Examination shows the liver edge to be firm.", ["Examination shows the liver edge to be firm"]),
    (EXAMINED, "He was restless and experienced a coarse tremor; he also had brisk reflexes.", ["was restless", "experienced a coarse tremor", "had brisk reflexes"]),
    (MAN, "He was given naproxen but stopped because of heartburn.", ["was given naproxen but stopped because of heartburn"]),
    (MAN, "He has been seeing spiders, although there were no spiders.", ["has been seeing spiders, although there were no spiders"]),
    (MAN, "He has been dozing during meals and his favorite shows.", ["has been dozing during meals and his favorite shows"]),
    (MAN, "He says that the rash appeared 2 days ago and that, over the last 6 hours, it has spread.", ["the rash appeared 2 days ago", "it has spread"]),
    (MAN, "He says that he hides because the government is monitoring him.", ["says that he hides because the government is monitoring him"]),
    (MAN, "His symptoms gradually onset 2 days ago and have worsened.", ["His symptoms gradually onset 2 days ago and have worsened"]),
    (MAN, "He has a history of IV drug and alcohol abuse.", ["IV drug and alcohol abuse"]),
    (EXAMINED, "Culture shows resistance to rifampin and isoniazid.", ["Culture", "resistance to rifampin and isoniazid"]),
    (MAN, "He has mouth ulcers, now so severe that he cannot eat.", ["mouth ulcers, now so severe that he cannot eat"]),
    (MAN, "The pain is getting worse, and sinus and allergy tablets do not help.", ["The pain is getting worse", "sinus and allergy tablets do not help"]),
    (EXAMINED, "There are short arms and legs with bowing.", ["short arms and legs with bowing"]),
    (EXAMINED, "He is given a snack but develops a rash.", ["is given a snack", "develops a rash"]),
    (MAN, "He comes to the clinic in hope of a cure.", ["comes to the clinic in hope of a cure"]),
    (MAN, "No past surgeries and the patient does not smoke.", ["-No past surgeries", "-does not smoke"]),
    ("", "A sexually active 23-year-old man has dysuria.", ["A sexually active 23-year-old man", "sexually active", "dysuria"]),
    ("", "A 9-year-old girl brought to the clinic by her aunt has a fever.", ["A 9-year-old girl", "brought to the clinic by her aunt", "fever"]),
    ("", "A mother calls because her 6-year-old son has a rash.", ["her 6-year-old son", "rash"]),
]  # fmt: skip
PHRASES = [
    (MAN, "He has a nagging, dull ache in the groin.", ["nagging, dull ache in the groin"]),
    (MAN, "He has foamy, dark urine.", ["foamy, dark urine"]),
    (MAN, "He reports seeing halos.", ["reports seeing halos"]),
    (MAN, "He has had vomiting and looks unwell.", ["vomiting", "looks unwell"]),
    (MAN, "He has trouble chewing meat and drinking milk.", ["trouble chewing meat and drinking milk"]),
    (MAN, "He has not yet passed urine.", ["-has not yet passed urine"]),
    (EXAMINED, "There is a scaly rash on his back, shoulders, and upper arms, which spares the face and the scalp.", ["scaly rash on his back, shoulders, and upper arms which spares the face and the scalp"]),
    (EXAMINED, "There is decreased grip strength and dexterity in the left hand.", ["decreased grip strength and dexterity in the left hand"]),
    (MAN, "He has a 2-week history of right calf and ankle pain.", ["right calf and ankle pain"]),
    (MAN, "He is denied a loan.", ["is denied a loan"]),
    (MAN, "He is tired but otherwise has no complaints.", ["tired", "otherwise has no complaints"]),
    (EXAMINED, "His pupils are dilated and fixed, he is limp.", ["His pupils are dilated and fixed", "limp"]),
    (EXAMINED, "The patient shows ptosis and miosis.", ["ptosis", "miosis"]),
    (EXAMINED, "Serum studies show hypokalemia and further studies show low renin.", ["hypokalemia", "low renin"]),
    (EXAMINED, "Laboratory studies show normal electrolytes, lipid panel, and cortisol level.", ["normal electrolytes, lipid panel, and cortisol level"]),
    (EXAMINED, "There is a lacy, purplish rash.", ["lacy, purplish rash"]),
    (EXAMINED, "Pelvic MR angiography shows a stenosis.", ["Pelvic MR angiography", "stenosis"]),
    (MAN, "He denies drug use and stopped smoking in May.", ["-drug use", "stopped smoking in May"]),
    (MAN, "He has fever and neck and shoulder stiffness.", ["fever", "neck and shoulder stiffness"]),
    (EXAMINED, "A bruit is heard on auscultation of the left flank.", ["A bruit is heard on auscultation of the left flank"]),
    (EXAMINED, "The rash seen in Figure B is coarse.", ["coarse"]),
    (EXAMINED, "An ultrasound is performed, showing gallstones.", ["ultrasound", "gallstones"]),
    (EXAMINED, "His vitals are HR 88, T 99.1 F, RR 14.", ["HR 88", "T 99.1 F", "RR 14"]),
    (EXAMINED, "Urinalysis shows glucose Which of the following is the cause?", ["Urinalysis", "glucose"]),
]  # fmt: skip


@pytest.mark.parametrize(("before", "sentence", "expected"), DENIALS + PEOPLE + WHOLES + PHRASES)
def test_a_sentence_gives_its_items(items_of, before, sentence, expected):
    assert [words(each) for each in printed(items_of(before, sentence))] == expected


@pytest.mark.parametrize(
    ("before", "sentence", "phrase", "columns"),
    [
        (MAN, "A urine pregnancy test is negative.", "pregnancy test", {"section": "labs"}),
        (MAN, "The straight leg raise test is positive.", "leg raise", {"section": "physical_exam"}),
        (EXAMINED, "He also notes night sweats.", "night sweats", {"section": "hpi"}),
        (EXAMINED, "He is admitted, and his troponin is elevated.", "troponin", {"section": "labs"}),
        (EXAMINED, "There is ankle edema, and urinalysis shows casts.", "casts", {"section": "labs"}),
        (EXAMINED, "His current temperature is 39.2°C.", "temperature", {"section": "vitals", "is_repeat": False}),
        (EXAMINED, "Vital signs include an irregular pulse of 112/min.", "pulse of", {"value": 112, "quality": "irregular"}),
        (EXAMINED, "Vital signs are T 101.3, P 104, BP 118/70.", "T 101.3", {"concept_id": "temperature", "flag": "high"}),
        (EXAMINED, "His pulse is 120/min and irregularly irregular, respirations are 16/min.", "respirations", {"section": "vitals", "is_repeat": False}),
        (EXAMINED, "He is referred to a surgeon, but he becomes hypotensive.", "hypotensive", {"section": "hpi"}),
        (MAN, "His hemoglobin A1c two weeks ago was 9.1%.", "A1c", {"when": "two weeks ago", "days_ago": 14}),
        (MAN, "He takes morphine (15 mg twice daily).", "morphine", {"dose": "15 mg", "frequency": "twice daily"}),
        (MAN, "He has back pain that is worsened by bending.", "back pain", {"course": None, "worse_with": "bending"}),
        (MAN + "His wife is with him. ", "She is worried about his memory.", "worried", {"relation": "wife"}),
        ("", "A 70-year-old man is brought in 12 hours after the onset of slurred speech.", "slurred", {"days_ago": 0.5}),
        (EXAMINED, "Leukocyte count is 15,200 mm3.", "Leukocyte", {"value": 15200, "flag": "high"}),
        (MAN, "He has a history of cellulitis treated with cephalexin.", "cephalexin", {"status": "stopped"}),
        (MAN, "He has a history of gout treated with allopurinol.", "allopurinol", {"status": "taken"}),
        (MAN, "Two months ago, he was prescribed amoxicillin.", "amoxicillin", {"status": "stopped"}),
        (MAN, "Two days ago, he was prescribed amoxicillin.", "amoxicillin", {"status": "taken"}),
        (MAN, "You do not note any clubbing.", "clubbing", {"section": "physical_exam", "assertion": "absent"}),
        (MAN, "He has back pain that is worsened by sitting for several hours at work.", "back pain", {"when": None}),
        (MAN, "Over the past month he has experienced fatigue and gained 9 pounds.", "gained", {"when": "Over the past month"}),
        (MAN, "He caught a cough from his teammate, who was diagnosed with pertussis.", "pertussis", {"subject": "other"}),
        (MAN, "The rash was misdiagnosed as psoriasis.", "psoriasis", {"assertion": "possible"}),
        (MAN, "His brother says that he found him on the floor.", "found him", {"relation": "brother"}),
        (CHILD, "Several other children have had a rash.", "rash", {"subject": "other"}),
        (MAN, "The symptoms began while he was gardening.", "symptoms began", {"kind": "symptom"}),
        (EXAMINED, "There is erythema, warmth, and swelling of the left knee.", "erythema", {"site": "left knee"}),
        (EXAMINED, "He is afebrile and the rest of the vital signs include: pulse 70/min.", "pulse", {"is_repeat": False}),
        (MAN, "He has nausea that is worse at night and feels dizzy.", "dizzy", {"assertion": "present"}),
        (MAN, "The physician mentions cough and rash as possible side effects.", "rash", {"assertion": "possible"}),
        (EXAMINED, "Vital signs are T 37C, HR 80, BP 120/80.", "T 37C", {"value": 37}),
        (EXAMINED, "At this office visit, his pulse is 80/min.", "pulse", {"section": "vitals", "is_repeat": False}),
        (EXAMINED, "Previous reports show a creatinine of 1.0 mg/dL.", "creatinine", {"is_repeat": True}),
        (MAN, "He recalls living with his wife and how much he misses her.", "recalls living", {"form": "predicate"}),
        ("A 2-month-old girl is brought in by her mother. ", "She denies ever seeing blood in the diaper.", "denies ever", {"relation": "mother"}),
        (MAN, "The physician prescribes naproxen.", "naproxen", {"section": "plan", "status": "given"}),
        (MAN, "Last month, warfarin was switched to apixaban.", "warfarin", {"status": "stopped"}),
        (MAN, "Last month, warfarin was switched to apixaban.", "apixaban", {"status": "taken"}),
        (MAN, "He is allergic to codeine, latex, and penicillin.", "penicillin", {"kind": "allergy"}),
        (MAN, "The pain is worse in the morning and lasts an hour.", "worse in the morning", {"assertion": "present"}),
        (EXAMINED, "He asks whether he can fly.", "fly", {"section": "hpi"}),
        (EXAMINED, "Incision and drainage of the abscess are performed.", "drainage", {"section": "plan"}),
        (EXAMINED, "His temperature is 37°C, blood pressure is 140/90 mm Hg, 51/min, and respirations are 19/min.", "blood pressure", {"section": "vitals", "form": None}),
        (EXAMINED, "Examination shows scleral icterus and a dimple.", "dimple", {"system": None}),
        (CHILD + "His father is with him. ", "He scolded his son for coughing.", "scolded", {"relation": "father"}),
        (MAN, "He is waiting for a hip replacement.", "hip replacement", {"status": "planned"}),
        (MAN, "His father adds that his grades have fallen.", "grades", {"section": "hpi"}),
        (MAN, "His wife found him among bottles of alcohol.", "found him", {"section": "hpi"}),
        (MAN + "He has a history of gout. ", "He has been on allopurinol.", "allopurinol", {"section": "medications"}),
        (EXAMINED, "Ultrasound shows a mass, and a biopsy shows granulomas.", "granulomas", {"section": "pathology"}),
        ("", "A 1-year-old boy is brought to the clinic with a history of stridor.", "stridor", {"time": "current"}),
        (MAN, "There is no history of vomiting.", "vomiting", {"time": "current"}),
        ("", "A 45-year-old man with a history of gout has nausea and dizziness.", "dizziness", {"time": "current"}),
    ],
)  # fmt: skip
def test_a_clause_settles_its_own_columns(items_of, before, sentence, phrase, columns):
    def is_named(item):
        is_drug = item.kind == "medication" and item.concept_id
        return item.concept_id == phrase if is_drug else phrase in item.phrase

    item = min(filter(is_named, items_of(before, sentence)), key=lambda each: len(each.phrase))
    assert {name: getattr(item, name) for name in columns} == columns


@pytest.mark.parametrize(
    "sentence",
    [
        "A photograph of the lesion is shown.",
        "The physician suspects sarcoidosis.",
        "The physician feels that the patient has gout and recommends colchicine.",
        "You treat him with ceftriaxone.",
        "Serologic testing confirms the diagnosis.",
        "A medical student asks about the mechanism of his anemia.",
        "The attending physician asks the resident which nerve causes the pain.",
        "He is told that the drug acts by blocking a receptor.",
        "Which of the following best explains his fever and jaundice?",
    ],
)
def test_the_examiners_sentence_gives_nothing_to_print(items_of, sentence):
    assert not printed(items_of(EXAMINED, sentence))


@pytest.mark.parametrize(
    "sentence",
    [
        "He has noticed a color change in his nails as demonstrated in Figure A.",
        "He has had numbness in that area and now cannot feel light touch on your exam.",
    ],
)
def test_no_items_words_run_on_into_the_narrators(items_of, sentence):
    phrases = [each.phrase for each in items_of(MAN, sentence)]
    assert phrases
    assert not [each for each in phrases if "Figure" in each or "your" in each]
