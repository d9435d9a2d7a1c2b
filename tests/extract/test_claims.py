import pytest

from synthosp.extract.demographics import read_demographics
from synthosp.extract.time_spans import time_spans
from vignettes import EXAM, OPENING, extract, last_section


@pytest.mark.parametrize(
    ("rest", "is_one_visit"),
    [
        ("Five weeks later, he says that he has developed a tremor.", False),
        (EXAM + "A radiograph taken ten days later shows a cavity.", False),
        (EXAM + "The fever persists into the third week.", False),
        (EXAM + "On follow-up, he feels stronger.", False),
        (EXAM + "He is advised to come back two weeks later.", True),
        ("Two days later, he noticed a rash. " + EXAM, True),
    ],
)
def test_a_story_that_runs_past_the_visit_is_set_aside(extractor, rest, is_one_visit):
    assert (extract(extractor, OPENING + rest).case.status == "ready") == is_one_visit


@pytest.mark.parametrize(
    ("sentence", "denials"),
    [
        ("He is otherwise healthy.", {"denial:healthy"}),
        ("He has no history of serious illness.", {"denial:healthy"}),
        ("He takes no medications.", {"denial:no_medications"}),
        ("He has a younger brother who is healthy.", set()),
        ("His family has no history of gout.", set()),
    ],
)
def test_a_blanket_statement_is_claimed(extractor, sentence, denials):
    claims = extract(extractor, OPENING + sentence).claims
    assert {each.target for each in claims if each.relation == "says"} == denials


@pytest.mark.parametrize(
    ("rest", "section"),
    [
        (EXAM + "Bronchoscopy shows a polyp. A biopsy of this polyp is benign.", "pathology"),
        (EXAM + "A central line is placed.", "plan"),
        (EXAM + "A wet mount shows yeast.", "labs"),
        (EXAM + "He admits to skipping meals.", "hpi"),
        (EXAM + "He asks for a note for his employer.", "hpi"),
        (EXAM + "Further history reveals a trip to a cave.", "hpi"),
        (EXAM + "He has gout, asthma, and psoriasis.", "pmh"),
        (EXAM + "A tuning fork is placed on his forehead.", "physical_exam"),
        (EXAM + "Ultrasonographic examination shows an effusion.", "imaging"),
        (EXAM + "Clinical pathology reports a low ferritin.", "labs"),
        ("He was born at home and weighed 2900 g.", "pmh"),
        ("Yesterday his temperature reached 39.4°C.", "hpi"),
        ("He smokes cigars. Pulse oximetry is reassuring.", "physical_exam"),
        ("Coarse crackles are heard at the left base.", "physical_exam"),
        ("He smokes cigars. He denies nausea.", "hpi"),
        ("He began to wheeze last week. Since then, he has not had any medical problems.", "hpi"),
        ("He has gout that flares each spring.", "pmh"),
    ],
)
def test_the_last_sentence_has_the_section_where_it_makes_sense(extractor, rest, section):
    assert last_section(extractor, OPENING + rest) == section


@pytest.mark.parametrize(
    ("rest", "leads_story"),
    [("The infant's temperature is 35°C.", False), ("Her uterus is soft.", True)],
)
def test_a_story_of_the_babys_findings_is_not_the_mothers(knowledge, rest, leads_story):
    text = f"A 31-year-old woman gives birth to a boy. {rest} What is the diagnosis?"
    assert read_demographics(text, knowledge.cues).leads_story == leads_story


@pytest.mark.parametrize(
    "opening",
    [
        "Four days after being admitted for a fall, a 70-year-old man has fever and cough.",
        "A 70-year-old man has fever and cough 20 hours after a colectomy.",
        "A 70-year-old man in the recovery room has fever and cough.",
        "A 70-year-old man who is undergoing a liver transplantation has fever and cough.",
    ],
)
def test_a_patient_on_a_ward_is_an_inpatient(extractor, opening):
    assert extract(extractor, opening).case.setting == "inpatient"


@pytest.mark.parametrize(
    ("contact", "setting"),
    [("calls his doctor", "telehealth"), ("comes to the clinic", "outpatient")],
)
def test_a_stay_that_is_over_is_not_the_setting(extractor, contact, setting):
    opening = f"A 70-year-old man {contact} with fever and cough nine days after surgery."
    assert extract(extractor, opening).case.setting == setting


@pytest.mark.parametrize(
    ("rest", "is_new"), [("He has never felt anything like this.", True), ("He rests.", False)]
)
def test_a_complaint_is_new_only_if_it_is_called_so(extractor, rest, is_new):
    claims = extract(extractor, f"A 50-year-old man has cough and chest pain. {rest} {EXAM}").claims
    assert (("denies", "chest_pain") in {(e.relation, e.target) for e in claims}) == is_new


@pytest.mark.parametrize(
    ("rest", "target", "days"),
    [
        ("She has psoriasis. It was diagnosed by biopsy 5 years ago.", "psoriasis", 1826.25),
        ("She recently started taking captopril.", "captopril", 45),
        ("She smokes. She came with her 2-year-old daughter.", "quantity:last_birth_days", 730.5),
        ("She had a miscarriage 3 years ago.", "quantity:last_birth_days", 1095.75),
    ],
)
def test_a_date_is_found_beyond_the_items_own_words(extractor, rest, target, days):
    claims = extract(extractor, f"A 36-year-old woman has a cough. {rest}").claims
    [claim] = [each for each in claims if each.target == target]
    assert (claim.days_ago or claim.value) == pytest.approx(days)


@pytest.mark.parametrize(
    ("sentence", "trait"),
    [
        ("This is his third admission.", "care_so_far=stated"),
        ("He has no history of alcohol or tobacco use.", "smoking=never"),
        ("He has no history of alcohol or tobacco use.", "alcohol=never"),
        ("He reports no current smoking, after 12 pack-years.", "smoking=former"),
        ("His father was killed in a flood.", "father=dead"),
        ("His mother lives next door.", "mother=alive"),
        ("His 44-year-old sister drove him here.", "siblings_age=stated"),
        ("His sister drove him here.", "only_child=has_siblings"),
        ("He does not have children.", "parenthood=childless"),
        ("He enlisted in the navy.", "occupation=stated"),
        ("He arrived in Ohio two months ago.", "newcomer=stated"),
        ("He is seen in February.", "season=2"),
        ("It began on a humid August afternoon.", "season=8"),
        ("He drinks half a bottle of port each night.", "alcohol=heavy"),
        ("He leads a sedentary life.", "exercise=sedentary"),
        ("He has a history of progressive weakness.", "long_story=stated"),
        ("His asthma is poorly controlled.", "poor_control=stated"),
        ("He once had hives after taking an antibiotic.", "reaction=stated"),
        ("He swallows two pills each morning.", "medicines=some"),
        ("He does not take any medications.", "medicines=none"),
        ("He is moaning.", "distress=stated"),
        ("He refuses a physical exam.", "refuses_exam=stated"),
        ("His coworkers drove him here.", "at_work=stated"),
        ("He is a nondrinker.", "alcohol=none"),
        ("He enjoys a glass of red wine on Sundays.", "alcohol=some"),
        ("Physical examination discloses no abnormalities.", "normal_exam=stated"),
    ],
)
def test_a_trait_is_claimed(extractor, sentence, trait):
    claims = extract(extractor, OPENING + sentence).claims
    assert f"trait:{trait}" in {each.target for each in claims}


@pytest.mark.parametrize(
    ("text", "days"),
    [
        ("hoarse for the last 3 weeks", [21]),
        ("hoarse for weeks", [21]),
        ("seen a week after a fall", [7]),
        ("the attacks last 2 days", []),
    ],
)
def test_a_duration_reaches_back(knowledge, text, days):
    assert [each.days for each in time_spans(text, 0, len(text), 50, knowledge.cues)] == days


def test_an_opening_date_also_dates_what_was_then_found(extractor):
    text = OPENING + "Two years ago, he had a headache and was diagnosed with hypertension."
    [claim] = [each for each in extract(extractor, text).claims if each.relation == "has_history"]
    assert claim.days_ago == pytest.approx(730.5)


@pytest.mark.parametrize(
    "sentence",
    [
        "He was on sertraline in the past but it did not help.",
        "Two years ago, he was diagnosed with acne and treated with doxycycline.",
        EXAM + "A culture grows on agar with vancomycin.",
    ],
)
def test_a_drug_of_the_past_or_of_the_laboratory_is_not_taken_now(extractor, sentence):
    relations = {each.relation for each in extract(extractor, OPENING + sentence).claims}
    assert relations & {"took", "takes"} == {"took"}


@pytest.mark.parametrize("other", ["has smoked daily", "has worked in a mine"])
def test_a_duration_does_not_date_another_predicate(extractor, other):
    found = extract(extractor, f"{OPENING}He has asthma and gout and {other} for 25 years.")
    assert [e.days_ago for e in found.claims if e.relation == "has_history"] == [None, None]


def test_a_length_of_history_dates_both_of_a_pair(extractor):
    found = extract(extractor, OPENING + "He has a 4-year history of gout and asthma.")
    days = {e.target: e.days_ago for e in found.claims if e.relation == "has_history"}
    assert days == {"gout": pytest.approx(1461), "asthma": pytest.approx(1461)}


@pytest.mark.parametrize(
    ("sentence", "is_postpartum"),
    [
        ("It began after an emergency cesarean delivery of a healthy boy.", True),
        ("She has been breastfeeding.", True),
        ("She had a vaginal birth 4 weeks ago.", True),
        ("She had mastitis after the birth of a daughter 9 years ago.", False),
    ],
)
def test_a_recent_birth_is_claimed(extractor, sentence, is_postpartum):
    claims = extract(extractor, f"A 36-year-old woman has a cough. {sentence}").claims
    assert ("quantity:postpartum" in {each.target for each in claims}) == is_postpartum


def test_an_emergency_cesarean_is_not_the_newborns_own(extractor):
    text = "A 2-day-old boy has a cough after an emergency cesarean section. " + EXAM
    found = extract(extractor, text)
    assert "cesarean_delivery" not in {each.target for each in found.claims}
    assert found.case.setting == "inpatient"


@pytest.mark.parametrize(
    "sentence",
    [
        "Last spring, his uncle, who raised him, passed away from leukemia.",
        "He came with his wife. She has a history of gout.",
        "He is worried about an upcoming cholecystectomy.",
    ],
)
def test_what_is_not_the_patients_own_past_is_not_claimed(extractor, sentence):
    relations = {each.relation for each in extract(extractor, OPENING + sentence).claims}
    assert relations.isdisjoint({"has_history", "had_procedure", "receives", "also_has"})


def test_a_hospitalized_patient_is_on_a_ward(extractor):
    text = "A hospitalized 50-year-old man has a cough. " + EXAM
    assert extract(extractor, text).case.setting == "inpatient"


@pytest.mark.parametrize(
    "hint",
    [
        "He is started on a drug that blocks testosterone.",
        "He is given a medication which directly inhibits dopamine.",
    ],
)
def test_a_hint_at_the_answer_claims_nothing(extractor, hint):
    found = extract(extractor, OPENING + EXAM + hint)
    assert "receives" not in {each.relation for each in found.claims}


@pytest.mark.parametrize(
    ("text", "claim"),
    [
        ("A 50-year-old HIV-positive male has a cough.", ("has_history", "hiv_infection")),
        ("A 50-year-old diabetic man has a cough.", ("has_history", "diabetes_mellitus")),
        (OPENING + "Paroxetine therapy was initiated 6 weeks ago.", ("takes", "paroxetine")),
    ],
)
def test_history_that_is_told_in_passing_is_claimed(extractor, text, claim):
    assert claim in {(each.relation, each.target) for each in extract(extractor, text).claims}


@pytest.mark.parametrize("after", ["", " He had an appendectomy 2 years ago. " + EXAM])
def test_a_table_with_subheadings_does_not_shift_a_traits_date(extractor, after):
    table = "Laboratory studies show:\nSerum\nFerritin 4 ng/mL\nBilirubin\nTotal 0.4 mg/dL\n"
    found = extract(extractor, f"{OPENING}{table}He has smoked daily for 20 years.{after}")
    [claim] = [each for each in found.claims if each.target == "trait:smoking=current"]
    assert claim.days_ago == pytest.approx(20 * 365.25)


@pytest.mark.parametrize("sentence", ["He was hospitalized last year.", "He is discharged home."])
def test_only_a_disease_is_claimed_as_history(extractor, ontology, sentence):
    claims = extract(extractor, OPENING + sentence + " He had gout.").claims
    told = {each.target for each in claims if each.relation in ("has_history", "also_has")}
    assert "gout" in told
    assert told <= ontology.diagnoses.keys()


def test_a_stated_date_outranks_a_long_standing_history(extractor):
    told = "He has long-standing hypertension. His hypertension was diagnosed 20 years ago."
    claims = extract(extractor, OPENING + told).claims
    [claim] = [each for each in claims if each.relation == "has_history"]
    assert claim.days_ago == pytest.approx(20 * 365.25)
