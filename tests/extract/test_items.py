"""The case record. Each row is a sentence, some words, and the columns of the shortest item with them."""

# ruff: noqa: E501

from functools import cache

import pytest

from helpers import question
from synthosp.extract.demographics import read_demographics
from synthosp.extract.layout import lay_out
from synthosp.extract.record.reader import RecordReader
from synthosp.extract.record.unread import unread_share
from synthosp.graph.items import item_edges, item_nodes
from synthosp.schema.items import ITEM_KINDS, UNREAD

MAN = "A 45-year-old man comes to the physician because of a headache. "
WOMAN = "A 31-year-old woman comes to the physician because of a headache. "
CHILD = "A 2-year-old boy is brought to the physician because of a cough. "
EXAM = "Physical examination shows pallor. "
STEM = " Which of the following is the most likely diagnosis?"
PANCREATITIS = (
    "A 58-year-old woman comes to the emergency department because of 9 hours of severe pain in "
    "the upper abdomen that goes through to her back. She has vomited four times. She has had no "
    "diarrhea. She has hypertension treated with amlodipine. She does not drink alcohol. Her "
    "temperature is 37.9°C, pulse is 108/min and blood pressure is 132/84 mm Hg. Examination shows "
    "epigastric tenderness with guarding but no rebound. Serum lipase is 1,240 U/L and ALT is 210 "
    "U/L. Ultrasound shows several gallstones and a common bile duct of 5 mm. Which of the "
    "following is the most appropriate next step?"
)


@pytest.fixture(scope="module")
def read(knowledge, reader):
    records = RecordReader(knowledge.ontology, knowledge.record_cues, knowledge.word_classes)

    @cache
    def items(text):
        text = text if text.startswith("A ") and "-old" in text[:20] else MAN + text
        text += "" if text.endswith("?") else STEM
        patient = read_demographics(text, knowledge.cues)
        reading = reader.read(text, age=patient.age_years, sex=patient.sex)
        found = records.read("q", lay_out(text, reading, patient, knowledge.cues), patient)
        assert all(text[each.start : each.end] == each.phrase for each in found)
        return found

    return items


def told(items):
    return [each for each in items if each.kind != UNREAD]


def check(items, phrase, columns):
    named = sorted((e for e in told(items) if phrase in e.phrase), key=lambda e: len(e.phrase))
    assert named, [(each.kind, each.phrase) for each in items]
    assert {name: getattr(named[0], name) for name in columns} == columns


KINDS = [
    ("He has a fever.", "A 45-year-old man", {"kind": "person"}),
    ("He has a fever.", "comes to the physician", {"kind": "encounter"}),
    ("He has a fever.", "fever", {"kind": "symptom", "concept_id": "fever"}),
    ("Examination shows hepatomegaly.", "hepatomegaly", {"kind": "exam_finding", "system": "abdomen"}),
    (EXAM + "Serum sodium is 121 mEq/L.", "sodium is 121 mEq/L", {"kind": "result", "value": 121, "flag": "low"}),
    (EXAM + "An ECG shows sinus rhythm.", "ECG", {"kind": "study"}),
    (EXAM + "An ECG shows sinus rhythm.", "sinus rhythm", {"kind": "study_finding"}),
    ("He takes lisinopril 10 mg orally daily.", "lisinopril", {"kind": "medication", "status": "taken", "dose": "10 mg", "route": "orally", "frequency": "daily"}),
    ("He has a history of asthma.", "asthma", {"kind": "condition", "time": "past"}),
    ("He underwent an appendectomy 3 years ago.", "appendectomy", {"kind": "procedure", "status": "done", "when": "3 years ago"}),
    ("He is allergic to penicillin, which caused a rash when it was taken for a sore throat.", "penicillin", {"kind": "allergy", "reaction": "rash"}),
    ("He is allergic to penicillin, which causes hives.", "penicillin", {"kind": "allergy", "reaction": "hives"}),
    ("He was struck by a car.", "struck by a car", {"kind": "event", "event": "injury"}),
    ("His father had colon cancer.", "colon cancer", {"kind": "family_history", "relation": "father"}),
    ("He works as a baker.", "works as a baker", {"kind": "social_history"}),
    (WOMAN + "She is G2P1.", "G2P1", {"kind": "obstetric_history", "gravidity": 2, "parity": 1}),
    (CHILD + "He was born at term.", "born at term", {"kind": "birth_history"}),
]  # fmt: skip
ATTRIBUTES = [
    ("He has a 3-day history of cough and fever.", "fever", {"when": "3-day", "days_ago": 3}),
    ("He has had a cough since childhood.", "cough", {"when": "since childhood"}),
    ("He has severe, sharp chest pain.", "severe, sharp chest pain", {"severity": "severe", "quality": "sharp"}),
    ("He has had nausea on and off.", "nausea", {"course": "on and off"}),
    ("He has chest pain that radiates to the left arm.", "chest pain", {"radiation": "left arm"}),
    ("It is worse with noise and improves with rest.", "headache", {"worse_with": "noise", "better_with": "rest"}),
    ("The headache began 2 days ago.", "headache", {"days_ago": 2}),
    ("The headache is throbbing.", "headache", {"quality": "throbbing"}),
    ("He had palpitations while running.", "palpitations", {"circumstance": "while running"}),
    ("Examination shows a 3-cm mass in the left groin.", "3-cm mass", {"size": "3-cm", "site": "left groin", "side": "left"}),
    ("Examination shows a 3/6 systolic murmur.", "3/6 systolic murmur", {"grade": "3/6"}),
    ("Examination of the right knee shows crepitus.", "crepitus", {"site": "right knee"}),
    ("His pulse is 72/min and regular.", "pulse is 72/min", {"quality": "regular"}),
    ("His oxygen saturation is 91% on room air.", "oxygen saturation is 91%", {"circumstance": "on room air"}),
    ("He drinks 3 beers daily.", "drinks 3 beers", {"amount": "3 beers", "frequency": "daily"}),
    ("He stopped warfarin last week.", "stopped warfarin", {"status": "stopped"}),
    ("He has a history of gout and takes allopurinol.", "allopurinol", {"time": "current"}),
    ("He takes omeprazole for heartburn.", "omeprazole", {"status": "taken"}),
    ("He has back pain, rating it as 8/10.", "rating it", {"severity": "8/10"}),
    ("He describes the headache as severe.", "describes", {"severity": "severe"}),
    ("He reports for the past week, he has had floaters.", "headache", {"when": None}),
    ("He had a cough 2 weeks ago, which resolved within 3 days.", "cough", {"days_ago": 14, "time": "past"}),
    ("Last year, he underwent mastectomy for breast cancer.", "mastectomy", {"kind": "procedure"}),
    (EXAM + "Ultrasound shows a cyst posterior to the bladder.", "cyst", {"site": "bladder"}),
    ("He put the remote control in the refrigerator.", "put the remote control in the refrigerator", {"form": "predicate"}),
]  # fmt: skip
LISTS = [
    ("He has redness and swelling of the hands and wrists for a week.", "redness", {"site": "hands and wrists", "days_ago": 7}),
    ("He has fever, malaise, and pain in his legs.", "fever", {"site": None}),
    ("Examination shows atrophy and weakness of proximal muscle groups.", "atrophy", {"site": "proximal muscle groups"}),
    ("Examination shows lesions on the trunk, including the groin.", "lesions", {"site": "trunk", "detail": "including the groin"}),
    (EXAM + "Patellar and Achilles reflexes are normal.", "Patellar and Achilles reflexes are normal", {}),
    (EXAM + "He is oriented to person, place, and time.", "oriented to person, place, and time", {}),
    (EXAM + "Pupils are reactive to light and accommodation.", "Pupils are reactive to light and accommodation", {}),
    ("He has no blood in his stool or urine.", "blood in his stool or urine", {"assertion": "absent"}),
    (EXAM + "The abdomen is soft and distended.", "distended", {"topic": "The abdomen", "form": "statement"}),
    (EXAM + "The trachea is midline and no murmurs are heard.", "murmurs", {"topic": None, "assertion": "absent"}),
    ("Examination shows ankles that are warm and swollen.", "ankles", {"detail": "that are warm and swollen"}),
    ("He has no changes in bowel or bladder habits.", "changes in bowel or bladder habits", {"assertion": "absent"}),
    (EXAM + "Laboratory studies show:\nCasts: none\nZonulin: positive\n", "Zonulin: positive", {"kind": "result"}),
    ("Examination shows a 9-cm, tender, firm mass.", "9-cm, tender, firm mass", {"size": "9-cm"}),
    ("He has a rash around his ears as well as on his neck.", "rash", {"phrase": "rash around his ears as well as on his neck"}),
]  # fmt: skip
CONTEXT = [
    ("He denies fever, hiccups, or odd dreams.", "odd dreams", {"assertion": "absent"}),
    ("He does not use illicit drugs.", "illicit drugs", {"assertion": "absent"}),
    ("He does not smoke and works as a baker.", "works as a baker", {"assertion": "present"}),
    (WOMAN + "Her menses have not changed.", "menses have not changed", {"assertion": "absent"}),
    ("His medical history is negative for asthma.", "asthma", {"kind": "condition", "assertion": "absent"}),
    ("Examination shows a non-tender ulcer.", "non-tender ulcer", {"assertion": "present"}),
    ("Examination shows a non-tender ulcer.", "tender", {"assertion": "absent", "is_repeat": True}),
    (EXAM + "Echocardiography shows no hypertrophy and intact valves.", "intact valves", {"assertion": "present"}),
    ("He is told that side effects include nausea and dizziness.", "dizziness", {"assertion": "possible"}),
    ("He spoke with his girlfriend, and she has gonorrhea.", "gonorrhea", {"subject": "other"}),
    ("His wife says that he has been forgetful.", "forgetful", {"subject": "patient"}),
    (CHILD + "Today, she noted a rash.", "rash", {"subject": "patient"}),
    ("It is worse with coughing.", "coughing", {"assertion": "possible", "is_repeat": True}),
    ("He denies pain associated with the rash.", "rash", {"assertion": "present"}),
    (EXAM + "Gram stain is negative.", "Gram stain is negative", {"assertion": "present"}),
    (EXAM + "Urine toxicology screening is positive for opiates.", "opiates", {"kind": "result"}),
    ("He has no itching from the rash.", "rash", {"assertion": "present"}),
    ("He denies any change in the cough.", "change in the cough", {"assertion": "absent", "concept_id": None}),
    ("Examination shows a non-distended, very tender abdomen.", "distended", {"assertion": "absent"}),
    ("He borrows money without asking and has insomnia.", "insomnia", {"assertion": "present"}),
    ("He leaves his seat without asking.", "leaves his seat without asking", {"assertion": "present"}),
    ("He denies fever and lives alone.", "lives alone", {"assertion": "present"}),
    ("He has no appetite as he has nausea.", "nausea", {"assertion": "present"}),
    (EXAM + "No hernias or bruits are palpable.", "hernias", {"assertion": "absent"}),
    (EXAM + "No joints are swollen.", "swollen", {"assertion": "absent", "form": "statement"}),
    ("He denies past or current smoking.", "past or current smoking", {"assertion": "absent"}),
    ("His mother died of breast cancer.", "died of breast cancer", {"assertion": "present", "subject": "family"}),
    ("His roommate came down with diarrhea.", "diarrhea", {"subject": "other"}),
    (EXAM + "He avoids eye contact and has a flat tone.", "flat tone", {"subject": "patient"}),
    (CHILD + "He was born to a woman whose pregnancy had no complications.", "born to a woman whose pregnancy had no complications", {"kind": "birth_history"}),
    ("He drinks wine and used to smoke, but quit in 2010.", "drinks wine", {"time": "current"}),
    ("He smokes and has a remote history of cocaine use.", "cocaine use", {"time": "past"}),
    (EXAM + "Serum sodium is 128 mEq/L, compared with 139 mEq/L two weeks ago.", "sodium is 128 mEq/L", {"time": "current"}),
    ("He has had a cough for a month and for 2 days has had fever.", "fever", {"days_ago": 2}),
    ("He sleeps for 13 hours every day.", "sleeps for 13 hours every day", {"when": None}),
    ("He often loses keys and gloves.", "often loses keys and gloves", {"assertion": "present"}),
    ("Examination shows swelling and edema of the tongue.", "edema", {"system": "head_and_neck"}),
    (WOMAN + "Examination shows cervical motion tenderness.", "cervical motion tenderness", {"system": "genitourinary"}),
    ("Examination shows pale conjunctivae.", "pale conjunctivae", {"system": "eyes"}),
    ("Examination shows a drowsy man.", "drowsy man", {"system": "neurologic"}),
    ("Examination shows erythema and reduced mobility of the left tympanic membrane.", "erythema", {"site": "left tympanic membrane"}),
    (CHILD + "He would not eat and vomited.", "vomited", {"assertion": "present"}),
    (CHILD + "His parents are worried that he has been limping.", "limping", {"assertion": "present"}),
    ("He has no recent history of hiccups or odd dreams.", "odd dreams", {"kind": "symptom", "time": "current"}),
    ("His medical history is unremarkable except for asthma.", "asthma", {"topic": None}),
    ("He has no motor or sensory deficits.", "motor or sensory deficits", {"assertion": "absent"}),
    ("He and his wife returned from Peru.", "returned from Peru", {"subject": "patient"}),
    ("He has had chills for 2 days. He saw a nurse for these symptoms 3 months ago.", "chills", {"when": "for 2 days"}),
    (WOMAN + "Her first child was delivered by cesarean section.", "first child was delivered by cesarean section", {"kind": "obstetric_history"}),
]  # fmt: skip
BROAD = [
    (EXAM + "Fundoscopy shows a coarse retina.", "coarse retina", {"concept_id": "retina_abnormality"}),
    ("Examination shows a bizarre gait.", "bizarre gait", {"concept_id": "gait_abnormality"}),
    ("He recalls a similar episode last month.", "similar episode", {"concept_id": "similar_illness"}),
    ("He has signs concerning for a sand flea infection.", "signs concerning for a sand flea infection", {"concept_id": None}),
    ("Examination shows a normal gait.", "normal gait", {"concept_id": None}),
    ("Examination shows a steady gait.", "steady gait", {"concept_id": None}),
    ("He has a history of a sand flea infection.", "sand flea infection", {"concept_id": "infection_found"}),
    ("He has no history of a sand flea infection.", "sand flea infection", {"concept_id": None}),
    ("He had a fever after undergoing wrist arthrodesis.", "wrist arthrodesis", {"concept_id": "operation_done", "is_repeat": True}),
    (EXAM + "Laboratory studies show elevated serum zonulin.", "elevated serum zonulin", {"concept_id": "unexpected_test_result"}),
]  # fmt: skip


@pytest.mark.parametrize(
    ("text", "phrase", "columns"), KINDS + ATTRIBUTES + LISTS + CONTEXT + BROAD
)
def test_an_item_has_its_columns(read, text, phrase, columns):
    check(read(text), phrase, columns)


@pytest.mark.parametrize(
    ("text", "values"),
    [
        ("At a temperature of 25°C, the organism forms spores.", []),
        ("The isolate makes germ tubes at 37°C.", []),
        ("His temperature is 39°C and a smear shows bacteria.", [39]),
    ],
)
def test_an_incubation_temperature_is_not_the_patients(read, text, values):
    assert [each.value for each in read(EXAM + text) if each.concept_id == "temperature"] == values


def test_every_kind_has_an_example():
    assert {columns["kind"] for _, _, columns in KINDS} == ITEM_KINDS.keys() - {UNREAD}


@pytest.mark.parametrize(
    ("text", "words"),
    [
        (EXAM + "Carotid bruits are heard on auscultation.", "auscultation"),
        ("Examination shows the finding in Figure A.", "Figure"),
        (EXAM + "The physician decides to add pioglitazone.", "physician decides"),
        (EXAM + "Laboratory studies show:\nUrine\nProtein 2+\n", "Urine"),
        (EXAM + "The physician explains that the drug blocks a potassium channel.", "blocks"),
        ("He has insomnia despite 2 weeks of rest.", "despite"),
    ],
)
def test_scraps_and_the_examiners_words_are_in_no_phrase(read, text, words):
    assert not [each.phrase for each in told(read(text)) if words in each.phrase]


def test_the_unread_share_counts_content_words(read):
    assert unread_share(read("He has a fever.")) == 0
    assert 0.2 < unread_share(read("A tartan umbrella stands in the corner.")) < 0.6


def events(items, name):
    return [each for each in items if each.event == name and each.is_affirmed]


@pytest.mark.parametrize(
    ("text", "event", "intent"),
    [
        (EXAM + "Despite treatment, he dies.", "death", None),
        (EXAM + "He passed away the next day.", "death", None),
        (EXAM + "The patient is pronounced dead.", "death", None),
        (EXAM + "He cannot be resuscitated.", "death", None),
        (EXAM + "His condition worsens and he succumbs to his illness.", "death", None),
        (EXAM + "Autopsy shows a pale liver.", "death", None),
        (EXAM + "Resuscitation efforts are terminated.", "death", None),
        ("His father died last year. He has a fit in the waiting room and he dies.", "death", None),
        ("Paramedics began CPR.", "resuscitation", None),
        ("He had a cardiac arrest in the ambulance.", "resuscitation", None),
        ("He was defibrillated twice.", "resuscitation", None),
        ("He took an overdose of aspirin.", "overdose", None),
        ("He swallowed 40 acetaminophen tablets to end his life.", "overdose", "self_harm"),
        ("He was found beside an empty pill bottle. He left a suicide note.", "overdose", "self_harm"),
        ("He accidentally drank antifreeze.", "overdose", "accidental"),
        ("He took too many sleeping pills by mistake.", "overdose", "accidental"),
        ("He intentionally ingested a handful of pills.", "overdose", "self_harm"),
        ("He tried to hang himself.", "self_harm", "self_harm"),
        ("He slit his wrists.", "self_harm", "self_harm"),
        ("He was stabbed in a bar fight.", "injury", "assault"),
        ("He collapsed at work.", "collapse", None),
        ("He had a fever after returning from Peru.", "journey", None),
        ("He was exposed to paint fumes.", "exposure", None),
    ],
)  # fmt: skip
def test_an_event_and_its_intent(read, text, event, intent):
    assert {each.intent for each in events(read(text), event)} == {intent}


@pytest.mark.parametrize(
    ("text", "event"),
    [
        ("His father died at 50.", "death"),
        ("His wife passed away last month.", "death"),
        ("His aunt, whom he was very fond of, died in May.", "death"),
        ("In May his best friend, with whom he shared a flat, passed away from leukemia.", "death"),
        ("His brother was a smoker. He died at 40.", "death"),
        ("His father died suddenly. An autopsy showed a large heart.", "death"),
        ("He has slept badly since her death.", "death"),
        (WOMAN + "Her mother died in May. Since her death, she has been sad.", "death"),
        (WOMAN + "Her first baby was born early and died.", "death"),
        ("He nearly died of sepsis.", "death"),
        ("Several of his cattle died.", "death"),
        ("His uncle committed suicide.", "death"),
        ("His uncle committed suicide.", "self_harm"),
        ("His sister attempted suicide last year.", "self_harm"),
        ("He denies any suicide attempts.", "self_harm"),
        ("He accidentally cut himself.", "self_harm"),
        ("He has thoughts of cutting himself.", "self_harm"),
        ("His friend died of an overdose.", "overdose"),
        ("He dresses sitting down to avoid falling.", "injury"),
        ("He drank a bottle of wine.", "overdose"),
        ("His mother needed CPR last year.", "resuscitation"),
        ("He receives fluid resuscitation.", "resuscitation"),
        ("He is breathless after a flight of stairs.", "journey"),
    ],
)
def test_what_is_no_event_of_the_patients(read, text, event):
    assert not events(read(text), event)


@pytest.fixture(scope="module")
def pancreatitis(extractor):
    return extractor(question(PANCREATITIS, "Intravenous fluids", diagnosis="acute pancreatitis"))


@pytest.mark.parametrize(
    ("phrase", "columns"),
    [
        ("severe pain", {"site": "upper abdomen", "when": "9 hours", "severity": "severe", "radiation": "back", "is_key": True}),
        ("vomited", {"kind": "symptom", "frequency": "four times"}),
        ("diarrhea", {"assertion": "absent", "is_key": False}),
        ("hypertension", {"kind": "condition", "is_key": False}),
        ("amlodipine", {"kind": "medication", "status": "taken"}),
        ("alcohol", {"kind": "social_history", "assertion": "absent"}),
        ("pulse is 108/min", {"kind": "result", "value": 108, "unit": "/min"}),
        ("epigastric tenderness", {"kind": "exam_finding", "system": "abdomen", "is_key": True}),
        ("guarding", {"assertion": "present"}),
        ("rebound", {"assertion": "absent"}),
        ("lipase is 1,240 U/L", {"value": 1240, "flag": "high", "is_key": True}),
        ("Ultrasound", {"kind": "study", "modality": "ultrasound", "is_key": False}),
        ("several gallstones", {"is_key": True}),
    ],
)  # fmt: skip
def test_a_whole_question(pancreatitis, phrase, columns):
    check(pancreatitis.items, phrase, columns)


def test_every_mention_has_an_item_and_nothing_is_unread(pancreatitis):
    held = {each for item in pancreatitis.items for each in item.mention_ids}
    assert held == {each.mention_id for each in pancreatitis.mentions}
    assert unread_share(pancreatitis.items) == 0


def test_items_are_nodes_of_the_graph(pancreatitis):
    names = {each.concept_id: each.name for each in item_nodes(pancreatitis.items)}
    stones = next(each for each in pancreatitis.items if each.phrase == "several gallstones")
    own = (each for each in item_edges(pancreatitis.items) if each.source == stones.item_id)
    edges = {each.relation: each.target for each in own}
    assert edges["item_of"] == pancreatitis.case.question_id
    assert edges["names"] == stones.concept_id
    assert names[edges["part_of"]] == "Ultrasound"


def test_no_edge_leads_to_an_item_that_the_graph_lacks(pancreatitis):
    parts = [each for each in pancreatitis.items if each.phrase == "several gallstones"]
    assert {each.relation for each in item_edges(parts)} == {"item_of", "names"}


def test_a_death_in_the_record_becomes_a_claim(extractor):
    text = MAN + "Examination shows neck stiffness. Despite treatment, he passes away."
    claims = extractor(question(text, diagnosis="bacterial meningitis")).claims
    assert "dies" in {each.relation for each in claims}
