"""What follows a source visit. Each test gives its own plan, so the bundled ones are free to change."""

import json
from datetime import timedelta

import pytest
import yaml

from contradictions import contradictions
from helpers import ROOT, question
from loops import open_loops
from synthosp.patients import stage, timeline
from synthosp.patients.care.library import CareLibrary
from synthosp.patients.care.stage import add_care
from synthosp.patients.care.words import interval, listed
from synthosp.patients.constraints import conflict
from synthosp.patients.dated_case import DatedCase
from synthosp.schema.care import GROUPS, CarePlan, Line, Step
from synthosp.terminology.care_plans import load_care_plans

WOMAN = "A 52-year-old woman comes to the physician with fatigue. "
RUSHED = "A 58-year-old man is brought to the emergency department with "
CURABLE = """
confirm: {test: colonoscopy, shows: adenocarcinoma, days: 10}
before_operation: [chemoradiation 42d = a smaller tumor]
operation: colectomy 28d
therapy: [FOLFOX chemotherapy 168d = a clear scan]
later: [aspirin long]
outlook: cured
follow_up: Hematology and Oncology 21d
monitor: [cea = normal]
every: 180
reviews: [Weight is steady.]
"""


@pytest.fixture
def plans(hospital, monkeypatch):
    """Gives every diagnosis one plan."""

    def use(plan):
        own = CarePlan.model_validate({"disposition": "home"} | yaml.safe_load(plan))
        monkeypatch.setattr(hospital.part(CareLibrary), "plan_for", lambda _: own)

    return use


@pytest.fixture
def care(lab, hospital, plans, monkeypatch):
    """One patient's record after the care step, early enough for years of notes to follow."""
    records = []

    def simulate(record, moments, hospital):
        add_care(record, moments, hospital)
        record.sort()
        records.append(record)

    monkeypatch.setattr(stage, "simulate", simulate)
    monkeypatch.setattr(timeline, "LAST_DAY", timeline.LAST_DAY.replace(year=2017))

    def build(diagnosis, text, plan):
        plans(plan)
        lab.load(question(text, diagnosis=diagnosis))
        hospital.clinical.related.cache_clear()
        built = stage.build_patients(
            hospital, stage.Sources(lab._all("items"), lab._all("mentions"))
        )
        assert not built.withheld, built.withheld
        assert not list(open_loops(records[-1]))
        return records[-1]

    return build


def text(record, note_type=None):
    notes = {e.encounter_id for e in record.visits if note_type in (None, e.note_type)}
    return "\n".join(e.phrase for e in record.items if e.encounter_id in notes)


def rows(record, concept_id):
    return [each for each in record.state if each.concept_id == concept_id]


@pytest.mark.slow
def test_charts_of_the_bundled_questions_leave_no_promise_open(lab):
    lines = [
        e
        for path in sorted((ROOT / "sources").glob("*.jsonl"))
        for e in path.read_text().splitlines()
    ]
    rows = [json.loads(each) for each in lines[::6]]
    asked = [
        question(each["question"], diagnosis=each.get("diagnosis"), answer=each.get("answer", ""))
        for each in rows
    ]
    lab.load(*(each for each in asked if lab.extractor(each).case.status == "ready"))
    records = lab.records(follow_ups=True, keep_single_visits=True)
    assert sum(each.rule == "care_test_showed" for r in records for each in r.items) > 20
    assert [fault for each in records for fault in open_loops(each)] == []
    assert [fault for each in records for fault in contradictions(each)] == []


@pytest.mark.parametrize(
    ("rule", "fault"),
    [
        ("care_test_at_first_visit", "a test has no result"),
        ("care_referral_kept", "a referral is never kept"),
        ("care_sessions_begun", "a planned procedure is never done"),
    ],
)
def test_the_check_finds_a_promise_that_is_not_kept(care, rule, fault):
    plan = "{tests: [esr = raised], acute: [physical_therapy], consults: [Nutrition], every: 180}"
    record = care("hypothyroidism", RUSHED + "fatigue.", plan)
    record.items = [each for each in record.items if each.rule != rule]
    assert [kind for kind, _ in open_loops(record)] == [fault]


def test_a_curable_cancer_is_treated_in_stages_and_then_watched(care):
    record = care("colorectal cancer", WOMAN, CURABLE)
    steps = [
        "Colonoscopy showed adenocarcinoma",
        "Start chemoradiation, planned for 6 weeks",
        "Reassessment after treatment showed a smaller tumor",
        "Underwent colectomy",
        "Start FOLFOX chemotherapy",
        "Reassessment after treatment showed a clear scan",
        "history of colorectal cancer",
        "Weight is steady",
    ]
    places = [text(record).index(each) for each in steps]
    assert places == sorted(places)
    [cancer], [aspirin] = rows(record, "colorectal_cancer"), rows(record, "aspirin")
    assert aspirin.start == cancer.stop


def test_a_cancer_that_has_spread_is_not_cured_and_ends_in_hospice(care):
    record = care("colorectal cancer", WOMAN + "CT shows liver metastases.", CURABLE)
    assert "palliative" in text(record)
    assert not rows(record, "colectomy")
    assert not rows(record, "colorectal_cancer")[0].stop
    assert "care_hospice" in [each.rule for each in record.items_of(record.visits[-1])]
    assert record.visits[-1].start - record.visits[0].start < timedelta(2 * 365)


def test_a_dying_patient_leaves_the_hospital_for_a_hospice(care):
    record = care(
        "rabies", RUSHED + "fever.", "{disposition: icu, outlook: grave, survival_months: 1}"
    )
    assert (record.visits[-1].note_type, record.visits[-1].disposition) == (
        "discharge_summary",
        "transferred",
    )
    assert "follow_up" not in {each.kind for each in record.items}


@pytest.mark.parametrize(
    "told", ["She undergoes a colectomy.", "A colectomy is performed, and shows a mass."]
)
def test_an_operation_that_the_question_reports_is_not_planned_again(care, told):
    record = care("colorectal cancer", WOMAN + told, CURABLE)
    assert len(rows(record, "colectomy")) == 1
    assert "procedure" not in {each.note_type for each in record.visits}
    assert "Start FOLFOX" in text(record)


def test_a_splenectomy_brings_its_vaccines(care):
    record = care(
        "hereditary spherocytosis", WOMAN, "{operation: splenectomy 28d, outlook: resolves}"
    )
    given = [each.concept_id for each in record.items if each.kind == "immunization"]
    assert given.count("pneumococcal_vaccine") == 1


@pytest.mark.parametrize(
    ("line", "doses", "ends"),
    [
        ("28d then 30 mg 14d then 5 mg 14d", ["60 mg", "30 mg", "5 mg"], True),
        ("long", ["60 mg", "40 mg", "20 mg", "10 mg", "5 mg"], False),
    ],
)
def test_a_steroid_steps_down_with_prophylaxis_while_it_is_high(care, line, doses, ends):
    plan = f"{{home: [prednisone (60 mg PO daily) {line}], outlook: controlled}}"
    record = care("pemphigus vulgaris", WOMAN, plan)
    steps = rows(record, "prednisone")
    assert [each.dose for each in steps] == doses
    assert [each.stop for each in steps[:-1]] == [each.start for each in steps[1:]]
    assert bool(steps[-1].stop) == ends
    [cover] = rows(record, "trimethoprim_sulfamethoxazole")
    assert cover.stop == next(each.start for each in steps if each.dose in ("10 mg", "5 mg"))


def test_a_childs_dose_grows(care):
    plan = "{home: [penicillin_v long], outlook: persists, every: 365, reviews: [Is well., Plays.]}"
    record = care(
        "sickle cell disease", "A 7-month-old boy is brought to the physician with pallor.", plan
    )
    doses = [float(each.dose.split()[0]) for each in rows(record, "penicillin_v")]
    assert len(doses) > 1
    assert doses == sorted(set(doses))


@pytest.mark.parametrize(
    ("told", "is_printed"),
    [("", True), ("She has jaundice.", False), ("She has no ascites.", False)],
)
def test_a_usual_result_never_contradicts_the_question(care, told, is_printed):
    plan = "{tests: ['abdominal_mri = ascites, but no jaundice'], outlook: persists}"
    assert ("but no jaundice" in text(care("cirrhosis", WOMAN + told, plan))) == is_printed


@pytest.mark.parametrize(("symptom", "is_printed"), [("agitation", True), ("chest pain", False)])
def test_a_course_names_only_what_the_patient_had(care, symptom, is_printed):
    plan = "{disposition: admit, course: The agitation cleared., outlook: resolves}"
    summary = text(care("cocaine intoxication", f"{RUSHED}{symptom}.", plan), "discharge_summary")
    assert ("agitation cleared" in summary) == is_printed
    assert ("chest pain had" in summary) != is_printed


def test_hospital_notes_retell_the_key_results(care):
    told = RUSHED + "epigastric pain for 2 days. Serum lipase is 1,240 U/L."
    record = care("acute pancreatitis", told, "{disposition: admit, outlook: resolves}")
    assert "2 days of epigastric pain" in text(record, "admission")
    assert "1,240 U/L" in text(record, "discharge_summary")


@pytest.mark.parametrize(
    ("diagnosis", "plan", "last"),
    [
        ("common cold", "{outlook: resolves, follow_up: Primary Care 42d}", "No further follow-up"),
        (
            "alcohol intoxication",
            "{outlook: resolves, follow_up: Primary Care 42d}",
            "substance use",
        ),
        ("psoriasis", "{outlook: controlled, follow_up: Dermatology 28d}", "rimary care"),
        (
            "psoriasis",
            "{outlook: controlled, follow_up: Dermatology 28d, every: 180}",
            "Dermatology",
        ),
    ],
)
def test_the_last_note_says_who_takes_over(care, diagnosis, plan, last):
    record = care(diagnosis, WOMAN, plan)
    assert last in [e.phrase for e in record.items_of(record.visits[-1]) if e.kind == "advice"][-1]


@pytest.mark.parametrize(
    ("diagnosis", "test", "said"),
    [
        ("psoriasis", "hepatitis C antibody", "Hepatitis C antibody: negative."),
        ("cirrhosis", "hepatitis C antibody = negative", None),
        ("psoriasis", "zinc level", None),
    ],
)
def test_a_common_result_is_given_only_where_it_is_likely(care, diagnosis, test, said):
    record = care(diagnosis, WOMAN, f"{{tests: [{test}], outlook: persists}}")
    assert [each.phrase for each in record.items if each.rule == "care_test_showed"] == (
        [said] if said else []
    )


def test_a_test_under_treatment_does_not_show_the_untreated_disease(care):
    plan = """{confirm: {test: tsh, shows: a suppressed level, days: 3}, home: [methimazole long],
        outlook: controlled}"""
    assert text(care("hyperthyroidism", WOMAN, plan)).count("a suppressed level") == 1


def test_an_urgent_operation_comes_before_the_admission_note(care):
    plan = "{disposition: icu, operation: splenectomy 0d, outlook: resolves}"
    visits = care("splenic rupture", RUSHED + "abdominal pain.", plan).visits
    assert [each.note_type for each in visits[:3]] == ["ed", "procedure", "admission"]
    assert visits[1].start - visits[0].start >= timedelta(minutes=40)


@pytest.mark.parametrize("outlook", ["resolves", "cured"])
def test_an_illness_is_not_over_while_it_is_treated(care, outlook):
    plan = f"{{home: [doxycycline 200d], outlook: {outlook}, every: 180}}"
    record = care("Whipple disease", WOMAN, plan)
    [illness], [drug] = rows(record, "whipple_disease"), rows(record, "doxycycline")
    assert illness.stop >= drug.stop - timedelta(14)
    assert "no evidence of disease" not in {each.course for each in record.items}


def test_a_visit_in_the_middle_of_a_taper_gives_the_steps_that_remain(care):
    plan = "{home: [prednisone (60 mg PO daily) 56d then 5 mg long], outlook: controlled}"
    record = care("pemphigus vulgaris", WOMAN, plan)
    assert text(record).count("Then taper prednisone to 5 mg") == 2


@pytest.mark.parametrize(
    ("sentence", "written"),
    [
        ("Sleeps well.", "She sleeps well."),
        ("Feeds well.", "She feeds well."),
        ("Feeds are kept down.", "Feeds are kept down."),
        ("Eating and drinking well.", "She is eating and drinking well."),
        ("Breathing is easier.", "Breathing is easier."),
        ("No new headache.", "No new headache."),
    ],
)
def test_a_plans_sentence_gets_its_subject(hospital, sentence, written):
    assert hospital.part(CareLibrary).course_rules.with_subject(sentence, "She") == written


def test_a_therapy_that_is_an_operation_has_its_note_and_its_drugs(care):
    plan = (
        "{operation: adrenalectomy 28d, therapy: [total thyroidectomy once], outlook: controlled}"
    )
    record = care("pheochromocytoma", WOMAN, plan)
    assert [each.note_type for each in record.visits].count("procedure") == 2
    [operation], [drug] = rows(record, "total_thyroidectomy"), rows(record, "levothyroxine")
    assert drug.start - operation.start <= timedelta(7)


def test_a_carrier_is_never_said_to_have_recovered(care):
    record = care("alpha thalassemia", WOMAN, "{outlook: normal, consults: [Genetic Counseling]}")
    assert not {"improving", "resolved"} & {each.course for each in record.items}
    assert len(record.visits) == 2


def test_an_operation_goes_by_the_name_that_its_plan_gives(care):
    plan = "{operation: surgical_excision 14d = diverticulectomy, outlook: resolves}"
    said = text(care("Zenker diverticulum", WOMAN, plan))
    assert "Underwent diverticulectomy" in said
    assert "surgical excision" not in said


def test_a_drug_that_goes_home_unchanged_is_continued(care):
    plan = "{disposition: admit, acute: [doxycycline (PO)], home: [doxycycline 4d]}"
    record = care("Rocky Mountain spotted fever", RUSHED + "fever.", plan)
    [summary] = [each for each in record.visits if each.note_type == "discharge_summary"]
    assert [e.status for e in record.items_of(summary) if e.kind == "medication"] == ["continue"]


def test_a_taper_that_began_in_hospital_goes_home_on_its_next_step(care):
    line = "prednisone (40 mg PO BID) 5d then 40 mg daily 5d then 20 mg 11d"
    record = care(
        "Pneumocystis pneumonia",
        RUSHED + "fever.",
        f"{{disposition: admit, stay: 7, acute: [{line}]}}",
    )
    [summary] = [each for each in record.visits if each.note_type == "discharge_summary"]
    assert [e.frequency for e in record.items_of(summary) if e.kind == "medication"] == ["daily"]


def test_a_single_dose_is_not_continued_on_the_ward(care):
    plan = "{disposition: admit, acute: [dexamethasone (IV) once], consults: [Otolaryngology]}"
    record = care("peritonsillar abscess", WOMAN, plan)
    assert [e.concept_id for e in record.items if e.frequency == "once"] == ["dexamethasone"]


def test_an_old_result_is_dated_in_a_later_note(care):
    record = care("iron deficiency anemia", WOMAN, "{tests: [ferritin = low], outlook: resolves}")
    assert "Ferritin, ordered earlier: low." in text(record)


@pytest.mark.parametrize(
    ("diagnosis", "told", "plan", "said", "unsaid"),
    [
        (
            "acute tubular necrosis",
            "Four days after being admitted to the hospital, a 58-year-old man has oliguria.",
            "{disposition: admit, outlook: resolves, tests: [esr = raised]}",
            "treatment day",
            "hospital day",
        ),
        (
            "thermal burn",
            RUSHED + "burns. He is intubated.",
            "{disposition: icu, operation: skin_graft 4d, consults: [Burn Surgery]}",
            "with his family, and consent",
            "with him, and consent",
        ),
        (
            "colorectal cancer",
            WOMAN + "She undergoes a colectomy.",
            CURABLE,
            "urgical pathology",
            "Colonoscopy showed",
        ),
        (
            "psoriasis",
            WOMAN,
            "{outlook: persists, progress: The rescue medicine is in date., reviews: [Sleeps well.]}",
            "sleeps well",
            "rescue",
        ),
        (
            "acetaminophen overdose",
            RUSHED + "vomiting.",
            "{disposition: admit, outlook: resolves, consults: [Psychiatry]}",
            "Psychiatry completed",
            "Resume routine care",
        ),
        (
            "pneumonia",
            RUSHED + "a chronic cough and a productive cough.",
            "{disposition: admit, outlook: resolves}",
            "cough",
            "cough and",
        ),
    ],
)
def test_later_notes_suppose_nothing_against_the_story(care, diagnosis, told, plan, said, unsaid):
    record = care(diagnosis, told, plan)
    assert said in text(record)
    assert unsaid not in text(record)


def test_a_second_operation_is_not_mistaken_for_the_first(care):
    plan = "{disposition: admit, acute: [normal_saline], operation: ercp 1d, "
    plan += "therapy: [cholecystectomy once], outlook: resolves}"
    record = care("choledocholithiasis", RUSHED + "jaundice.", plan)
    notes = text(record)
    assert [(each.stop - each.start).days for each in rows(record, "normal_saline")] == [1]
    assert "cholecystectomy is scheduled" in notes
    assert "ERCP is scheduled" not in notes
    assert "has had ERCP" not in notes


@pytest.mark.parametrize(("denial", "is_printed"), [("no", False), ("no further", True)])
def test_a_course_does_not_deny_what_the_patient_came_with(care, denial, is_printed):
    plan = f"{{disposition: admit, course: There was {denial} vomiting., outlook: resolves}}"
    summary = text(care("acute pancreatitis", RUSHED + "vomiting.", plan), "discharge_summary")
    assert ("There was no" in summary) == is_printed


def test_a_transplant_enters_the_surgical_history(care):
    plan = "{therapy: [allogeneic stem cell transplantation once], outlook: controlled}"
    record = care("aplastic anemia", WOMAN, plan)
    assert [each.kind for each in rows(record, "stem_cell_transplantation")] == ["surgery"]


def test_a_pregnancy_loss_is_seen_again_within_weeks(care):
    told = "A 28-year-old woman at 8 weeks' gestation comes to the physician with vaginal bleeding."
    record = care("spontaneous abortion", told, "{outlook: resolves, monitor: [hcg = falling]}")
    assert record.visits[-1].start - record.visits[0].start < timedelta(80)


def test_a_healthy_person_is_not_followed_up(care):
    assert len(care("common cold", WOMAN, "outlook: normal").visits) == 1


@pytest.mark.parametrize(
    ("plan", "reason"),
    [
        ("outlook: persists", None),
        ("{outlook: grave, survival_months: 12}", "death"),
        ("{outlook: persists, therapy: [light therapy 1500d]}", "no time for the treatment"),
    ],
)
def test_clustering_leaves_room_for_a_plan(lab, hospital, plans, plan, reason):
    plans(plan)
    asked = [
        question(WOMAN, diagnosis="psoriasis"),
        question(WOMAN.replace("52", "55"), diagnosis="gout"),
    ]
    lab.load(*asked)
    hospital.clinical.related.cache_clear()
    stories = [DatedCase(hospital.clinical, each.question_id, 0) for each in asked]
    for each in stories:
        hospital.part(CareLibrary).foresee(each)
    assert conflict(*stories) == reason


def test_a_line_gives_its_steps_and_its_result():
    line = Line.model_validate("a (4 mg PO BID) 7d then 2 mg daily 7d then 1 mg long if b = c, d")
    assert line.steps == (Step(dose="2 mg", frequency="daily", days=7), Step(dose="1 mg"))
    assert (line.days, line.only_if, line.result) == (7, ("b",), "c, d")
    with pytest.raises(ValueError, match="each step a dose and a length"):
        Line.model_validate("a 7d then 2 mg long")


def test_null_clears_an_inherited_field(tmp_path, hospital):
    (tmp_path / "care").mkdir()
    text = "asthma:\n  operation: lobectomy\n  when:\n    child: {operation: null, home: null}\n"
    (tmp_path / "care" / "own.yaml").write_text(text)
    plan = load_care_plans([tmp_path], hospital.ontology.entries)["asthma"]
    assert plan.for_patient({"adult"}).operation
    assert (plan.for_patient({"child"}).operation, plan.for_patient({"child"}).home) == (None, ())


def test_the_rules_of_aftercare_name_only_what_exists(hospital):
    rules = hospital.part(CareLibrary).course_rules
    lines = [line for each in rules.after_operation.values() for line in each.home]
    named = {*rules.after_operation, *rules.steroids, *rules.hospital_only, *rules.cytotoxic}
    named |= {e for each in rules.usual_results for e in each.unless if e.islower()}
    named |= {*rules.restart.needed_for, *rules.unable, *rules.unable_for_now, *rules.weaned}
    for line in (*lines, rules.against_pneumocystis, rules.for_bones, rules.after_surgery):
        named |= {*line.options, *line.only_if, *line.unless}
    assert not named - {*hospital.ontology.entries, *GROUPS}


def test_words():
    assert [interval(each) for each in (3, 14, 70, 180, 365)] == [
        "3 days", "2 weeks", "10 weeks", "6 months", "1 year",
    ]  # fmt: skip
    assert listed(["type and screen", "lactate"]) == "type and screen, and lactate"
