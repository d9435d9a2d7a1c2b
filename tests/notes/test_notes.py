import re
from dataclasses import replace
from datetime import date

import pytest

from drafts import CLINICIANS, FULL, GRAMMAR, TERSE, WORDING, Draft, clinician
from synthosp.notes.context import age_on
from synthosp.notes.marks import Marker, Statement
from synthosp.notes.overlap import MOST_OVERLAP, TABULAR, word_runs
from synthosp.notes.phrases import Phrasing, compiled, stretch_of
from synthosp.notes.variants import Varier
from synthosp.notes.wording import check_workspace, load_wording
from synthosp.notes.writer import NoteWriter
from synthosp.release.invariants import facts_traceable
from synthosp.schema.chart import NOTE_TYPES
from synthosp.schema.record import ChartItem
from synthosp.schema.tables import Tables
from synthosp.support.errors import SynthospError
from synthosp.support.workspace import Workspace, bundled


@pytest.fixture(scope="module")
def writer(workspace, ontology):
    return NoteWriter(workspace, ontology)


@pytest.fixture(scope="module")
def phrasing(ontology, knowledge):
    return Phrasing(GRAMMAR, WORDING, ontology, knowledge.word_classes)


VIGNETTE = (
    "A 58-year-old woman comes to the emergency department because of 9 hours of severe pain in the "
    "upper abdomen that radiates to her back. She has vomited four times. She has had no diarrhea. "
    "She has hypertension treated with amlodipine. Her temperature is 37.9°C, pulse is 108/min and "
    "blood pressure is 132/84 mm Hg. Examination shows a fluctuant, painless left inguinal swelling. "
    "Serum lipase is 1,240 U/L. Ultrasound of the abdomen shows several gallstones."
)


@pytest.mark.parametrize(
    "rule",
    [
        *GRAMMAR.shorthand,
        *GRAMMAR.rewording,
        *GRAMMAR.times,
        *GRAMMAR.clauses,
        *GRAMMAR.observations,
        *GRAMMAR.terse,
    ],
    ids=lambda rule: rule.example[0],
)
def test_each_rule_turns_its_example(rule):
    [(pattern, replacement)] = compiled([rule])
    assert pattern.sub(replacement, rule.example[0]) == rule.example[1]


@pytest.mark.parametrize("variant", GRAMMAR.variants, ids=lambda each: each.example[0])
def test_each_variant_turns_its_example_only_in_a_questions_words(knowledge, variant):
    before, after = (f"One two three four five six seven. {each}" for each in variant.example)
    varier = Varier([variant], knowledge.word_classes)
    assert varier.varied(before, [], word_runs(before), last_resort=True)[0] == after
    assert varier.varied(before, [], word_runs(""), last_resort=True)[0] == before


@pytest.mark.parametrize(
    ("form", "phrases"),
    [
        (
            "noun",
            [
                "cough",
                "decreased appetite",
                "left arm weakness",
                "changes in vision",
                "use of cocaine",
            ],
        ),
        (
            "noun",
            ["pain that is worse at night", "progressively worsening headache", "trouble walking"],
        ),
        (
            "adjective",
            ["nontender", "mildly tender", "unable to walk", "oriented to person", "in pain"],
        ),
        (
            "verb",
            ["smokes 1 pack", "went on a camping trip", "occasionally drinks", "tried ibuprofen"],
        ),
        ("statement", ["abdomen is soft", "feet seem stuck", "it hurts"]),
    ],
)
def test_the_form_of_a_phrase(phrasing, form, phrases):
    assert {each: phrasing.forms.form(each) for each in phrases} == dict.fromkeys(phrases, form)


@pytest.mark.parametrize(
    ("when", "printed"),
    [
        ("12-month", "for 12 months"),
        ("1-day", "for 1 day"),
        ("for the past week", "for 1 week"),
        ("for the last eleven days", "for 11 days"),
        ("Two weeks ago", "2 weeks ago"),
        ("in the past month", "in the past month"),
        ("7 hours later", "7 hours later"),
    ],
)
def test_a_time_keeps_its_meaning(phrasing, when, printed):
    assert phrasing.time(when) == printed


def test_a_series_of_verbs_keeps_its_subject(phrasing):
    assert phrasing.shortened("when she eats", False) == "when eating"
    assert phrasing.shortened("when she eats, yawns", False) == "when she eats, yawns"


def test_days_are_told_in_the_largest_unit_that_they_fill():
    told = [stretch_of(days) for days in (1 / 48, 0.375, 1, 10, 21, 91, 1826)]
    assert told == ["30 minutes", "9 hours", "1 day", "10 days", "3 weeks", "3 months", "5 years"]


@pytest.mark.parametrize(
    ("day", "age"),
    [
        ((2020, 1, 4), (3, "day")),
        ((2020, 1, 22), (3, "week")),
        ((2021, 12, 31), (23, "month")),
        ((2030, 1, 1), (10, "year")),
    ],
)
def test_ages(day, age):
    assert age_on(date(2020, 1, 1), date(*day)) == age


@pytest.mark.parametrize(
    ("attending", "expected"),
    [
        (
            FULL,
            "58-year-old woman with past history of hypertension presents with 9 hours of severe pain in the "
            "upper abdomen, radiating to back. Vomited 4 times. Denies diarrhea or shortness of breath.",
        ),
        (
            TERSE,
            "58 y/o F with h/o HTN presents with severe pain in upper abdomen x9 hours, radiating to back. "
            "Vomited 4 times. Denies diarrhea or SOB.",
        ),
    ],
)
def test_a_history_goes_from_the_complaint_to_the_negatives(writer, attending, expected):
    draft = Draft(attending)
    draft.add("pain", site="upper abdomen", severity="severe", when="9 hours", radiation="her back")
    draft.add("diarrhea", assertion="absent", concept_id="diarrhea")
    draft.add("vomited four times")
    draft.add("shortness of breath", assertion="absent", concept_id="dyspnea")
    draft.add("hypertension", "condition", "pmh", concept_id="hypertension")
    sections = draft.write(writer)
    assert sections["hpi"] == expected
    assert sections["chief_complaint"] == draft.notes.encounters[0].chief_complaint
    assert re.fullmatch("Pain in (the )?upper abdomen", sections["chief_complaint"])


@pytest.mark.parametrize(
    ("phrase", "columns", "expected"),
    [
        ("eat meat", {"assertion": "absent"}, "Does not eat meat."),
        ("sexually active", {"assertion": "absent"}, "Not sexually active."),
        ("traveled abroad", {"assertion": "absent"}, "Has not traveled abroad."),
        ("non-smoker", {"assertion": "absent"}, "Non-smoker."),
        ("diet is varied", {"assertion": "absent"}, "Diet is not varied."),
        ("tobacco use", {"assertion": "absent"}, "No tobacco use."),
        ("mold exposure", {"assertion": "possible"}, "Possible mold exposure."),
        (
            "smokes one pack",
            {"frequency": "a day", "when": "for 20 years"},
            "Smokes 1 pack a day for 20 years.",
        ),
        ("went on a camping trip", {"days_ago": 14}, "Went on a camping trip 2 weeks ago."),
        ("smokes indoors", {"subject": "other", "relation": "husband"}, "Husband: smokes indoors."),
        ("smokes indoors", {"subject": "other"}, "Contact: smokes indoors."),
    ],
)
def test_any_phrase_keeps_its_polarity_time_and_person(writer, phrase, columns, expected):
    draft = Draft()
    draft.add(phrase, "social_history", "social_history", **columns)
    assert draft.write(writer)["social_history"] == expected


def test_a_concept_in_unparsed_words_is_printed_by_name_only_if_it_is_key(writer):
    draft = Draft()
    quoted(draft, "like her heart is racing", concept_id="palpitations", is_key=True, form=None)
    quoted(draft, "lose weight", concept_id="weight_loss", form=None)
    assert draft.write(writer)["hpi"].endswith("with palpitations.")


def quoted(draft, phrase, kind="symptom", section="hpi", **columns):
    """Add an item as if it were cut from a question, well after the one before it."""
    start, columns = 200 * len(draft.record.items), {"form": "noun"} | columns
    return draft.add(phrase, kind, section, start=start, end=start + len(phrase), **columns)


def asked(draft, text):
    """Make the visit a question's."""
    draft.visit = draft.record.visits[-1] = replace(draft.visit, question_id="q")
    draft.questions = {"q": text}


@pytest.mark.parametrize(
    ("phrase", "kept"),
    [
        ("stiff swollen fingers and cold blue toes limit daily work", "fingers & cold blue toes"),
        ("stiff swollen cold blue fingers limit most daily work", None),
    ],
)
def test_no_visit_repeats_too_much_of_its_question(writer, phrase, kept):
    draft = Draft()
    quoted(draft, "headache", concept_id="headache")
    quoted(draft, phrase, form="statement")
    asked(draft, phrase)
    sections = draft.write(writer)
    prose = "\n".join(text for name, text in sections.items() if name not in TABULAR)
    assert len(word_runs(prose) & word_runs(phrase)) <= MOST_OVERLAP * len(word_runs(phrase))
    assert "headache" in prose
    assert kept in prose if kept else "fingers" not in prose


def test_an_item_that_no_rewording_breaks_is_printed_by_its_concepts(writer, extractor):
    phrase = "dull constant deep heavy nagging daily morning frontal headache"
    draft = Draft().read(extractor, f"A 58-year-old woman comes with cough. She has a {phrase}.")
    history = draft.write(writer)["hpi"].lower()
    assert "headache" in history
    assert "nagging" not in history
    assert "headache" in {each.concept_id for each in draft.notes.facts}


def test_what_describes_the_last_of_a_list_is_said_of_it_alone(writer):
    draft = Draft()
    quoted(draft, "fatigue", concept_id="fatigue", list_id="l")
    quoted(draft, "cough", concept_id="cough", list_id="l", worse_with="night")
    assert draft.write(writer)["hpi"].endswith("fatigue and cough, the latter worse at night.")


@pytest.mark.parametrize(
    ("attending", "expected"),
    [
        (FULL, "Pain is worse at the end of a shift."),
        (TERSE, "Pain worse at end of shift."),
    ],
)
def test_only_a_terse_clinician_drops_articles_and_verbs(writer, attending, expected):
    draft = Draft(attending)
    quoted(draft, "headache", concept_id="headache")
    phrase = "the pain is worse at the end of a shift"
    quoted(draft, phrase, form="statement")
    assert draft.write(writer)["hpi"].endswith(f"headache. {expected}")


def test_a_value_that_was_read_apart_from_its_test_stays_with_it(writer):
    draft = Draft()
    draft.add("TSH", "result", "labs", start=10, end=13, form="statement")
    draft.add("0.3 mIU/L", "result", "labs", start=14, end=23, form="statement")
    assert draft.write(writer)["labs"] == "TSH 0.3 mIU/L."


def test_a_vital_sign_in_an_examination_goes_with_the_others(writer):
    draft = Draft()
    quoted(draft, "blood pressure is 90/60", "exam_finding", "physical_exam", form="statement")
    quoted(draft, "pallor", "exam_finding", "physical_exam")
    sections = draft.write(writer)
    assert (sections["vitals"], sections["physical_exam"]) == ("BP 90/60.", "Pallor.")


def test_a_story_tells_a_time_and_a_symptom_once(writer):
    draft = Draft()
    quoted(draft, "headaches", concept_id="headache", when="for 6 months", radiation="the neck")
    quoted(draft, "nausea", concept_id="nausea", when="for 6 months")
    again = quoted(draft, "headache", concept_id="headache")
    assert draft.write(writer)["hpi"].endswith(
        "6 months of headaches, radiating to neck. Also reports nausea."
    )
    assert draft.words(draft.fact(again)) == "headache"


def test_a_study_with_no_result_is_left_out(writer):
    draft = Draft()
    quoted(draft, "chest radiograph", "study", "imaging")
    assert "imaging" not in draft.write(writer)


def test_a_finding_of_no_system_has_no_label(writer):
    draft = Draft()
    quoted(draft, "abnormalities", "exam_finding", "physical_exam", assertion="absent")
    draft.add("pallor", "exam_finding", "physical_exam", system="skin")
    assert draft.write(writer)["physical_exam"] == "Skin: Pallor.\nOtherwise unremarkable."


@pytest.mark.parametrize(
    ("attending", "phrases", "expected"),
    [
        (FULL, ["fell", "hit her head"], "Patient fell. Patient hit head."),
        (FULL, ["unsteady on stairs"], "Patient is unsteady on stairs."),
        (FULL, ["was robbed at work"], "Patient was robbed at work."),
        (FULL, ["does not recall any fall"], "Recalls no fall."),
        (FULL, ["becomes agitated when asked"], "Patient becomes agitated when asked."),
        (FULL, ["undergoes a biopsy"], "Patient underwent a biopsy."),
        (FULL, ["feels dizzy"], "Feels dizzy."),
        (FULL, ['says "the walls are a trap."'], 'Patient says "the walls are a trap".'),
        (TERSE, ["believes she is ill"], "Pt believes she is ill."),
        (TERSE, ["scratches her hands and feet"], "Pt scratches hands/feet."),
    ],
)
def test_a_story_says_who_did_each_thing(writer, attending, phrases, expected):
    draft = Draft(attending)
    quoted(draft, "headache", concept_id="headache")
    for phrase in phrases:
        quoted(draft, phrase, form="predicate")
    assert draft.write(writer)["hpi"].endswith(f"headache. {expected}")


def test_what_an_informant_did_is_not_said_of_the_patient(writer):
    draft = Draft()
    quoted(draft, "is brought in by her husband", "encounter", form=None)
    quoted(draft, "called an ambulance", form="predicate", topic="He")
    assert draft.write(writer)["hpi"].endswith("by husband. Husband called an ambulance.")


@pytest.mark.parametrize(
    ("section", "phrase", "columns", "expected"),
    [
        ("ros", "Review of systems is unremarkable", {}, "Negative except as noted. Skin: Rash."),
        (
            "physical_exam",
            "Physical examination is normal",
            {},
            "Skin: Rash. Otherwise unremarkable.",
        ),
        (
            "physical_exam",
            "abnormalities",
            {"form": "noun", "assertion": "absent", "topic": "Scalp examination", "system": "skin"},
            "Skin: Scalp exam unremarkable. Rash.",
        ),
        ("physical_exam", "The diagnosis is confirmed", {}, "Skin: Rash."),
        ("physical_exam", "the bilateral findings", {"form": "noun"}, "Skin: Rash."),
        (
            "physical_exam",
            "skin findings",
            {"form": "noun", "assertion": "absent", "system": "skin"},
            "Skin: No skin findings. Rash.",
        ),
        (
            "physical_exam",
            "pallor",
            {"form": "noun", "topic": "Current examination", "system": "general"},
            "General: Pallor. Skin: Rash.",
        ),
    ],
)
def test_a_blanket_statement_leaves_room_for_the_findings(
    writer, section, phrase, columns, expected
):
    draft = Draft()
    quoted(draft, phrase, "exam_finding", section, **{"form": "statement"} | columns)
    quoted(draft, "rash", "exam_finding", section, system="skin")
    assert " ".join(draft.write(writer)[section].split()) == expected


def test_a_study_that_was_done_heads_what_its_reading_shows(writer):
    draft = Draft()
    quoted(draft, "A skin biopsy is performed", "study", "pathology", form="statement")
    reading = quoted(draft, "Pathology", "study", "pathology")
    quoted(draft, "atypical cells", "study_finding", "pathology", parent_id=reading.item_id)
    quoted(draft, "An endoscopy is performed", "study", "other_studies", form="statement")
    sections = draft.write(writer)
    assert sections["pathology"] == "Skin biopsy: Atypical cells."
    assert "other_studies" not in sections


def test_a_list_of_denials_ends_with_its_longest_entry(writer):
    draft = Draft()
    for phrase, concept_id in [("blood in stool", "hematochezia"), ("fever",) * 2, ("nausea",) * 2]:
        quoted(draft, phrase, concept_id=concept_id, assertion="absent", list_id="l")
    assert draft.write(writer)["hpi"].endswith("Denies fever, nausea or blood in stool.")


def test_a_reworded_stretch_keeps_its_facts_in_place(writer):
    draft = Draft()
    quoted(draft, "headache", concept_id="headache")
    long = quoted(draft, "Stiffness lasts all day despite rest or gentle heat", form="statement")
    last = quoted(draft, "nausea", concept_id="nausea")
    asked(draft, long.phrase)
    draft.write(writer)
    assert (
        draft.words(draft.fact(long)) == "Stiffness lasts all day in spite of rest or gentle heat"
    )
    assert draft.words(draft.fact(last)) == "nausea"


def test_an_empty_list_says_none(writer):
    draft = Draft()
    draft.add("medications", "medication", "medications", assertion="absent")
    draft.add("known drug allergies", "allergy", "allergies", assertion="absent")
    sections = draft.write(writer)
    assert (sections["medications"], sections["allergies"]) == ("None.", "NKDA.")


def test_a_repeat_is_marked_in_the_attribute_that_holds_it(writer):
    draft = Draft()
    held = quoted(draft, "flushing", concept_id="flushing", circumstance="after drinking alcohol")
    repeat = draft.add(
        "alcohol",
        "social_history",
        "social_history",
        start=24,
        end=31,
        is_repeat=True,
        parent_id=held.item_id,
        concept_id="alcohol_use",
    )
    sections = draft.write(writer)
    assert sections["hpi"].endswith("presents with flushing after drinking alcohol.")
    assert "social_history" not in sections
    assert draft.words(draft.fact(repeat)) == "alcohol"


def test_a_sentence_that_gives_the_reason_finishes_the_opening(writer):
    draft = Draft(TERSE, note_type="admission")
    draft.add("sepsis", "encounter", "chief_complaint")
    draft.add("Admitted from the ED with sepsis.", "narrative")
    assert draft.write(writer)["hpi"] == "58 y/o F admitted from the ED with sepsis."


def test_a_story_names_a_shared_site_once_and_tells_what_a_study_showed(writer):
    draft = Draft()
    draft.add("Seen last week.", "narrative")
    for phrase in ("pain", "swelling"):
        draft.add(phrase, site="knee", side="right")
    draft.add("x-ray", "study")
    draft.add("effusion", "study_finding")
    draft.add("fracture", "study_finding", assertion="absent")
    expected = "Reports pain and swelling of the right knee. X-ray showed effusion and no fracture."
    assert draft.write(writer)["hpi"].endswith(expected)


def test_a_symptom_given_as_the_chief_complaint_opens_the_history(writer):
    draft = Draft()
    draft.add("It began after a hike.", "narrative")
    draft.add("heel pain", section="chief_complaint", side="right", days_ago=21)
    sections = draft.write(writer)
    assert sections["chief_complaint"] == "Right heel pain"
    assert sections["hpi"].endswith("with 3 weeks of right heel pain. It began after a hike.")


@pytest.mark.parametrize(
    ("phrase", "columns", "expected"),
    [
        ("spots on trunk", {"site": "trunk and extremities"}, "Spots on trunk and extremities."),
        ("pharyngeal erythema", {"site": "pharynx"}, "Pharyngeal erythema."),
        (
            "tender to palpation",
            {"site": "lower quadrant", "side": "left"},
            "Tender in the left lower quadrant.",
        ),
        ("warm", {"site": "knee", "side": "right"}, "Warm (right knee)."),
        ("weakness", {"side": "both", "assertion": "absent"}, "No weakness bilaterally."),
    ],
)
def test_a_site_and_a_side_are_said_once(writer, phrase, columns, expected):
    draft = Draft()
    draft.add(phrase, "exam_finding", "physical_exam", **columns)
    assert draft.write(writer)["physical_exam"] == expected


def test_a_pregnancy_is_in_the_first_sentence(writer, extractor):
    text = "A 58-year-old woman, gravida 2, para 1, at 30 weeks' gestation comes to the physician because of fever."
    hpi = Draft(TERSE).read(extractor, text).write(writer)["hpi"]
    assert hpi == "58 y/o F, G2P1 at 30 weeks, presents with fever."


def test_a_finding_that_is_only_named_again_is_printed_once(writer):
    draft = Draft()
    quoted(draft, "dry cough", concept_id="cough")
    again = quoted(draft, "cough", concept_id="cough")
    quoted(draft, "cough", concept_id="cough", when="2 years ago")
    assert draft.write(writer)["hpi"].endswith("with dry cough. Had cough 2 years ago.")
    assert draft.words(draft.fact(again)) == "cough"


@pytest.mark.parametrize(
    ("columns", "expected"),
    [
        ({"worse_with": "night"}, "pain, worse at night."),
        ({"worse_with": "when she eats"}, "pain, worse when eating."),
        ({"course": "worse", "circumstance": "when she coughs"}, "pain, worse when coughing."),
    ],
)
def test_what_changes_a_symptom_follows_it(writer, columns, expected):
    draft = Draft()
    draft.add("pain", **columns)
    assert draft.write(writer)["hpi"].endswith(f"presents with {expected}")


def test_a_time_is_shared_only_by_the_items_that_have_it(writer):
    draft = Draft()
    draft.add("fever", when="for 2 days")
    draft.add("cough", when="for 2 days")
    draft.add("weight loss", when="for 3 months")
    assert draft.write(writer)["hpi"].endswith(
        "2 days of fever and cough. Also reports weight loss for 3 months."
    )


def test_a_young_child_reports_and_denies_nothing(writer):
    draft = Draft(born=date(2022, 9, 1))
    draft.add("fever")
    draft.add("rash", days_ago=1)
    draft.add("cough", assertion="absent", concept_id="cough")
    expected = "6-month-old girl presents with fever. Also with rash for 1 day. No cough."
    assert draft.write(writer)["hpi"] == expected


def test_an_examination_goes_by_system_with_sides_and_topics(writer):
    draft = Draft()
    for phrase, columns in [
        ("swelling", {"site": "knee", "side": "left", "system": "musculoskeletal"}),
        ("soft", {"system": "abdomen"}),
        ("nontender", {"system": "abdomen"}),
        ("guarding", {"assertion": "absent", "system": "abdomen"}),
        ("enlarged", {"topic": "spleen", "system": "abdomen"}),
        ("Crackles", {"side": "both", "system": "respiratory"}),
    ]:
        draft.add(phrase, "exam_finding", "physical_exam", **columns)
    assert draft.write(writer)["physical_exam"].splitlines() == [
        "Respiratory: Bilateral crackles.",
        "Abdomen: Soft, nontender. No guarding. Spleen: enlarged.",
        "Musculoskeletal: Swelling of the left knee.",
    ]


def test_vitals_make_a_line_and_labs_a_line_a_panel(writer):
    draft = Draft()
    low = draft.measure("diastolic_blood_pressure", 84, "132/84 mm Hg", "mm[Hg]", "vitals")
    draft.measure("systolic_blood_pressure", 132, "132/84 mm Hg", "mm[Hg]", "vitals")
    draft.measure("heart_rate", 108, "108/min", "/min", "vitals", flag="high")
    draft.measure("heart_rate", 80, "80/min", "/min", "vitals")
    draft.measure("lipase", 1240, "1,240 U/L", "U/L", flag="high")
    draft.measure("glucose", 2.1, "2.1 mmol/L", "mmol/L", flag="low")
    draft.measure("sodium", 138, "138 mEq/L", "meq/L", flag="normal")
    sections = draft.write(writer)
    assert sections["vitals"] == "HR 108, BP 132/84\nRepeat: HR 80"
    assert sections["labs"] == "Na 138, glucose 2.1 mmol/L (L)\nLipase 1,240 U/L (H)"
    assert (draft.words(draft.fact(low)), draft.fact(low).value) == ("BP 132/84", 84)


def test_overlapping_items_are_printed_once_and_each_has_its_fact(writer):
    draft = Draft()
    text = "firm, non-tender spike and wave discharge"
    made = [quoted(draft, text, "exam_finding", "physical_exam")]
    for phrase, columns in [("tender", {"assertion": "absent"}), ("spike and wave discharge", {})]:
        span = {"start": text.index(phrase), "end": text.index(phrase) + len(phrase)}
        columns |= span | {"is_repeat": True, "parent_id": made[0].item_id}
        made.append(draft.add(phrase, "exam_finding", "physical_exam", **columns))
    assert draft.write(writer)["physical_exam"] == "Firm, non-tender spike and wave discharge."
    assert [draft.words(draft.fact(each)) for each in made[1:]] == [
        "tender",
        "spike and wave discharge",
    ]


def treated(attending=FULL):
    draft = Draft(attending)
    fever = draft.add("fever", concept_id="fever")
    flu = draft.diagnose(derived_from=(fever.item_id,))
    under = {"problem_id": flu.item_id}
    hot = draft.measure("temperature", 39, "39.0 °C", "Cel", "vitals", flag="high")
    calm = draft.measure("heart_rate", 70, "70/min", "/min", "vitals", flag="normal")
    cited = (fever.item_id, hot.item_id, calm.item_id)
    draft.add("influenza", "reasoning", "assessment", derived_from=cited, **under)
    draft.add("pneumonia", "differential", "assessment", assertion="possible", **under)
    regimen = {"dose": "75 mg", "route": "PO", "frequency": "BID", "duration": "5 days"}
    drug = draft.add("oseltamivir", "medication", "plan", status="start", **regimen, **under)
    draft.add("chest x-ray", "order", "plan", **under)
    draft.add("blood culture", "order", "plan", **under)
    other = draft.add("hypertension", "problem", "assessment", course="above goal")
    regimen = {"dose": "10 mg", "route": "PO", "frequency": "daily", "problem_id": other.item_id}
    draft.add("amlodipine", "medication", "plan", status="change", **regimen)
    draft.add("Home", "disposition", "plan")
    return draft, flu, drug


def test_an_assessment_and_plan_go_problem_by_problem(writer):
    draft, flu, drug = treated(clinician(terse=False, first_person=True, numbered=True))
    sections = draft.write(writer)
    assert sections["assessment"].splitlines() == [
        "1. Influenza.",
        "Given fever and temperature of 39.0 °C, this is most consistent with influenza.",
        "I also considered pneumonia, which I think less likely.",
        "2. Hypertension, above goal.",
    ]
    assert sections["plan"].splitlines() == [
        "1. Influenza:",
        "- Start oseltamivir 75 mg PO BID for 5 days.",
        "- Will order chest x-ray and blood culture.",
        "2. Hypertension:",
        "- Change amlodipine to 10 mg PO daily.",
        "Disposition: Home.",
    ]
    assert [f for f in draft.notes.facts if f.origin == "derived"] == [draft.fact(flu)]
    assert draft.fact(drug).parent_fact_ids == (draft.fact(flu).fact_id,)
    assert [draft.words(f) for f in draft.notes.facts if f.rule == "differential"] == ["pneumonia"]


@pytest.mark.parametrize("attending", CLINICIANS[:12])
def test_what_follows_from_a_diagnosis_shares_no_line_with_what_does_not(writer, attending):
    draft, flu, drug = treated(attending)
    draft.next_visit()
    from_flu, from_drug = ({"origin": "carried", "derived_from": (e.item_id,)} for e in (flu, drug))
    free = [draft.add("cough"), draft.add("asthma", "condition", "pmh", concept_id="asthma")]
    draft.add("fatigue", **from_flu)
    draft.add("gout", "condition", "pmh", concept_id="gout", **from_flu)
    draft.add("oseltamivir", "medication", "medications", **from_drug)
    free += [draft.add("albuterol", "medication", "medications"), draft.add("wheezing")]
    lines = "\n".join(draft.write(writer).values()).lower().splitlines()
    kept = [each for each in lines if not re.search("fatigue|gout|oseltamivir", each)]
    assert len(lines) - len(kept) == 3
    for item in free:
        assert (
            sum(item.phrase in line for line in kept)
            == sum(item.phrase in line for line in lines)
            > 0
        )


def test_a_list_gives_the_month_only_of_what_a_visit_dated(writer):
    draft, flu, _ = treated()
    draft.next_visit()
    entry = {"kind": "condition", "section": "pmh", "origin": "carried", "state_id": "s"}
    old = draft.add("asthma", since=date(2011, 6, 1), **entry)
    over = draft.add(
        "influenza", since=date(2023, 3, 4), time="past", derived_from=(flu.item_id,), **entry
    )
    assert draft.write(writer)["pmh"] == "- Asthma (2011)\nPast problems:\n- Influenza (03/2023)"
    assert draft.fact(old).origin == "generated"
    assert draft.fact(over).parent_fact_ids == (draft.fact(flu).fact_id,)


@pytest.mark.parametrize("attending", [FULL, TERSE])
def test_a_question_loses_no_item_or_mention_and_lends_no_sentence(writer, extractor, attending):
    draft = Draft(attending).read(extractor, VIGNETTE)
    draft.write(writer)
    facts = [each for each in draft.notes.facts if each.origin == "source"]
    needed = {each.item_id for each in draft.record.items if each.concept_id or each.is_key}
    assert needed < {each.item_id for each in facts}
    held = {mention_id for each in draft.record.items for mention_id in each.mention_ids}
    for mention in map(draft.mentions.get, held):
        own = [each for each in facts if mention.mention_id in each.mention_ids]
        assert {each.concept_id for each in own} == {mention.concept_id}
        assert any(each.is_key for each in own) or not mention.is_key

    def runs(text):
        words = re.findall(r"[a-z0-9]+", text.lower())
        return {tuple(words[at : at + 8]) for at in range(len(words) - 7)}

    assert not runs(VIGNETTE) & runs(draft.notes.encounters[0].note_text)
    assert [each.modality for each in draft.notes.orders] == ["ultrasound"]


def test_a_source_fact_must_name_an_item_of_its_own_question(writer, extractor):
    draft = Draft().read(extractor, VIGNETTE)
    draft.write(writer)
    notes, found = draft.notes, draft.found

    def faults(facts):
        rows = {"encounters": notes.encounters, "sections": notes.sections, "facts": facts}
        return list(facts_traceable(Tables.of(**rows, items=found.items, mentions=found.mentions)))

    bare = next(each for each in notes.facts if each.origin == "source" and not each.mention_ids)
    assert faults(notes.facts) == []
    assert len(faults([replace(bare, item_id="i-other")])) == 1
    assert len(faults([replace(bare, item_id=None)])) == 1


@pytest.mark.parametrize("note_type", NOTE_TYPES)
def test_a_note_has_a_header_and_a_signature_and_its_sections_no_name(writer, note_type):
    draft = Draft(note_type=note_type, disposition="home")
    draft.add("follow-up of asthma", "encounter", "chief_complaint")
    draft.add("Doing well since the last visit.", "narrative")
    sections = draft.write(writer)
    [note] = draft.notes.encounters
    lines = note.note_text.splitlines()
    assert (note.note_type, note.disposition) == (note_type, "home")
    assert lines[0] != "NOTE"
    assert "Ann Lee" in lines[1]
    assert lines[-1].endswith(FULL)
    assert sections["hpi"].endswith("Doing well since the last visit.")
    assert all(text in note.note_text and "Lee" not in text for text in sections.values())


def test_clinicians_differ_and_each_keeps_a_style(writer):
    def text(attending):
        draft = treated(attending)[0]
        draft.write(writer)
        return draft.notes.encounters[0].note_text.replace(attending, "")

    assert text(FULL) == text(FULL)
    assert len({text(each) for each in CLINICIANS[:20]}) >= 12


def test_a_phrase_is_never_run_as_a_template(writer):
    draft = Draft()
    draft.add("{{ 7 * 7 }} {He} {}", "social_history", "social_history")
    assert draft.write(writer)["social_history"] == "{{ 7 * 7 }} {He} {}."


def test_marks_may_overlap():
    item = ChartItem(item_id="i", question_id="", kind="symptom", start=0, end=0, phrase="pain")
    marker, spans = Marker(), [(0, 10, Statement(item)), (6, 15, Statement(item, is_repeat=True))]
    text, found = marker.resolve(f"> {marker.mark_spans('chest pain, now', spans)}")
    assert [text[start:end] for start, end, _ in found] == ["chest pain", "pain, now"]


def with_file(tmp_path, name, text):
    (tmp_path / "prompts/notes").mkdir(parents=True)
    (tmp_path / "prompts/notes" / name).write_text(text)
    return Workspace(tmp_path)


def test_a_workspace_template_replaces_the_bundled_one(tmp_path, ontology):
    workspace = with_file(
        tmp_path, "ros.j2", "{% for each in clauses %}* {{ each.full }}\n{% endfor %}"
    )
    check_workspace(workspace)
    draft = Draft()
    rash = draft.add("rash", section="ros", assertion="absent")
    assert draft.write(NoteWriter(workspace, ontology))["ros"] == "* no rash"
    assert draft.words(draft.fact(rash)) == "rash"


@pytest.mark.parametrize(
    "broken", ["\n{% if %}", "\n{{ note.nothing }}", "\n{{ note.__class__.__mro__ }}"]
)
def test_a_bad_template_gets_its_file_and_line(tmp_path, ontology, broken):
    draft = Draft()
    draft.add("cough")
    with pytest.raises(SynthospError, match=r"hpi\.j2, line 2"):
        draft.write(NoteWriter(with_file(tmp_path, "hpi.j2", broken), ontology))


@pytest.mark.parametrize(
    ("name", "text", "message"),
    [
        ("rewrites.yaml", "{}", r"rewrites\.yaml is no longer read.*Delete it"),
        (
            "hpi.j2",
            "Story:\n{{ passages(note, pieces) }}",
            r"hpi\.j2, line 2: .*earlier version.*Delete it",
        ),
    ],
)
def test_a_file_for_the_old_notes_is_told_what_to_do(tmp_path, name, text, message):
    with pytest.raises(SynthospError, match=message):
        check_workspace(with_file(tmp_path, name, text))


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ('"Reports {}"', '"Reports"', "a frame needs one {}"),
        ("  ago:", "  agone:", "required: ago"),
    ],
)
def test_bad_wording_gets_its_line_and_cause(tmp_path, old, new, message):
    text = (bundled("prompts") / "notes/wording.yaml").read_text().replace(old, new)
    with pytest.raises(SynthospError, match=rf"wording\.yaml, line \d+: .*{re.escape(message)}"):
        load_wording(with_file(tmp_path, "wording.yaml", text))


def test_the_course_ends_the_history_and_stays_out_of_the_examination(writer, extractor):
    later = " Oxygen is administered. Despite therapy, she becomes confused."
    sections = Draft().read(extractor, VIGNETTE + later).write(writer)
    last = sections["hpi"].splitlines()[-1]
    assert last == "After initial treatment: Despite therapy, patient became confused."
    assert "confused" not in sections["physical_exam"]


def test_only_what_one_sentence_tells_shares_its_subject(writer, extractor):
    text = VIGNETTE.replace("She has vomited", "She fell and broke a tooth. She has vomited")
    assert "Patient fell; broke a tooth. " in Draft().read(extractor, text).write(writer)["hpi"]


@pytest.mark.parametrize(
    ("text", "section", "expected"),
    [
        ("Sputum staining fails to reveal acid-fast bacilli, but it does reveal yeast forms.",
         "labs", "staining: no acid-fast bacilli. Yeast forms."),
        ("Her calculated BMI is 17 kg/m2, and her urine pregnancy test is negative.", "vitals", "BMI 17"),
        ("\nUrinalysis\nColor Dark yellow\nClarity Turbid\nBacteria Many\n",
         "labs", "Color dark yellow. Clarity turbid."),
        ("She reports a cough that seems to linger.", "hpi", "cough that seems to linger"),
    ],
)  # fmt: skip
def test_a_finding_keeps_its_sense_and_has_its_place(writer, extractor, text, section, expected):
    assert expected in Draft().read(extractor, f"{VIGNETTE} {text}").write(writer)[section]


def test_a_denied_amount_takes_not(writer, extractor):
    text = VIGNETTE.replace("She has had no diarrhea", "She does not have much energy")
    assert "Not much energy." in Draft().read(extractor, text).write(writer)["hpi"]


def test_what_only_a_picture_shows_is_left_out(writer, extractor):
    pictured = "Her stools contain the substance shown in the photograph"
    text = VIGNETTE.replace("She has had no diarrhea", pictured)
    assert "substance" not in Draft().read(extractor, text).write(writer)["hpi"]


def test_a_measurement_of_the_examination_is_under_its_system(writer):
    draft = Draft()
    measured = {"concept_id": "fundal_height", "value": 28.0, "unit": "cm", "result": "28 cm"}
    draft.add("fundal height", "result", "physical_exam", system="fetal", **measured)
    assert draft.write(writer)["physical_exam"] == "Obstetric: Fundal height 28 cm."


def test_a_described_complaint_with_no_concept_is_the_chief_one(writer):
    draft = Draft()
    quoted(draft, "a bump on the chin", when="for 5 months")
    quoted(draft, "itching", concept_id="pruritus")
    assert draft.write(writer)["chief_complaint"].startswith("Bump on")


def test_a_chief_complaint_keeps_the_patients_words(writer, extractor):
    text = "A 78-year-old woman comes to the physician. She fell. She has pain over her ribs."
    sections = Draft().read(extractor, f"{text} Examination shows crackles.").write(writer)
    assert "chest" not in sections["chief_complaint"].lower()


@pytest.mark.parametrize(
    "phrase",
    [
        "caught a cold",
        "paints for a living",
        "is not a worrier",
        "swelling that transilluminates",
        "convulsions, each followed by confusion",
        "did not have it at birth",
    ],
)
def test_shorthand_keeps_the_words_that_carry_the_sense(phrasing, phrase):
    assert phrasing.shortened(phrase, True) == phrase


@pytest.mark.parametrize(
    ("phrase", "detail", "told"),
    [
        ("lump in the groin", None, "a lump in the groin for 6 months."),
        ("groin pain", None, "6 months of groin pain."),
        (
            "spells of vertigo",
            "that last 9 minutes",
            "spells of vertigo that last 9 minutes, for 6 months.",
        ),
    ],
)
def test_a_complaint_and_its_duration(writer, phrase, detail, told):
    draft = Draft()
    quoted(draft, phrase, when="for 6 months", detail=detail)
    quoted(draft, "fatigue", concept_id="fatigue")
    sections = draft.write(writer)
    assert f"presents with {told}" in sections["hpi"]
    assert sections["chief_complaint"].lower() == phrase
