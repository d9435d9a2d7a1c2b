"""What a plan orders is ordered once, and what it promises happens."""

import pytest

from care_cases import case, phrases
from synthosp.patients.care.words import is_same_test

MAN = "A 58-year-old man comes to the physician "
RUSHED = "A 30-year-old man is brought to the emergency department "


def days_to(record, note_type):
    first = record.visits[0].start.date()
    return [(e.start.date() - first).days for e in record.visits[1:] if e.note_type == note_type]


@pytest.mark.parametrize(
    ("first", "second", "is_same"),
    [
        ("videofluoroscopy", "videofluoroscopic swallow study", True),
        ("Sinus CT", "CT of the sinuses", True),
        ("calcium", "urine calcium", False),
        ("chest CT", "head CT", False),
        ("colonoscopy", "colonoscopy with biopsy", False),
    ],
)
def test_two_names_of_one_test(first, second, is_same):
    assert is_same_test(first, second) is is_same


@pytest.mark.parametrize(
    ("diagnosis", "results", "needless"),
    [
        ("infectious mononucleosis", "The monospot is reactive.", "heterophile antibody test"),
        ("acute appendicitis", "Leukocyte count is 15,000/mm3.", "complete blood count"),
        (
            "SIADH",
            "Sodium is 119 mEq/L. Serum osmolality is 250 mOsm/kg. Urine osmolality is 500 mOsm/kg.",
            "serum and urine osmolality",
        ),
    ],
)
def test_a_result_in_hand_is_not_ordered(care, diagnosis, results, needless):
    record = care(case(diagnosis, f"{RUSHED}with nausea. {results}"))
    assert needless not in phrases(record, "order")
    assert "severe hyponatremia" not in phrases(record, "problem")


@pytest.mark.parametrize(
    ("diagnosis", "answer", "delivery"),
    [
        ("placenta previa", None, "cesarean_delivery"),
        ("gestational hypertension", None, "induction_of_labor"),
        ("gestational diabetes", "Cesarean delivery", "cesarean_delivery"),
    ],
)
def test_a_planned_delivery_happens_at_term(care, diagnosis, answer, delivery):
    text = "A 30-year-old woman at 31 weeks' gestation comes to the physician for a prenatal visit."
    record = care(case(diagnosis, text, answer))
    [born] = days_to(record, "procedure")
    assert 42 <= born <= 44
    assert delivery in [each.concept_id for each in record.state]
    assert days_to(record, "discharge_summary")[-1] > born
    assert days_to(record, "office")[-1] < born + 45


def test_an_office_procedure_keeps_its_clinic_and_its_booked_visit(care):
    record = care(case("skin abscess", MAN + "with a fluctuant mass on the thigh."))
    assert len({each.department for each in record.visits}) == 1
    assert days_to(record, "office")[0] <= 5


def test_care_ends_soon_after_a_simple_repair(care):
    record = care(case("inguinal hernia", MAN + "with a groin bulge for 3 months."))
    assert days_to(record, "office")[-1] < 90


def test_shock_that_passes_with_its_cause_is_a_short_stay(care):
    record = care(case("anaphylaxis", RUSHED + "with hives. Blood pressure is 80/50 mm Hg."))
    assert days_to(record, "discharge_summary") == [2]


def test_prophylaxis_follows_the_acute_doses(care):
    text = "A 6-year-old boy is brought to the emergency department with hemarthrosis."
    record = care(case("hemophilia A", text))
    factor = [e.frequency for e in record.state if e.concept_id == "factor_viii_concentrate"]
    assert factor == ["q12h", "three times weekly"]


def test_a_young_infant_keeps_the_high_dose_of_levothyroxine(care):
    text = "A 5-week-old boy is brought to the physician with jaundice. He weighs 4.5 kg."
    record = care(case("congenital hypothyroidism", text))
    dose = next(each.dose for each in record.state if each.concept_id == "levothyroxine")
    assert 40 <= float(dose.removesuffix(" mcg")) <= 60


def test_a_chosen_series_of_sessions_stays_in_the_plan(care):
    text = MAN + "with depressed mood for 3 months."
    record = care(case("major depressive disorder", text, "Electroconvulsive therapy"))
    later = [e.phrase for e in record.items_of(record.visits[1]) if e.section == "plan"]
    assert any("electroconvulsive" in each for each in later)


def test_a_smoker_is_helped_to_stop(care):
    text = MAN + "with dyspnea for 2 years. He has smoked 20 cigarettes a day for 30 years."
    assert any("stop smoking" in each for each in phrases(care(case("COPD", text)), "advice"))


def test_a_drug_that_is_stopped_in_pregnancy_withholds_no_chart(lab):
    text = (
        "A 30-year-old woman at 10 weeks' gestation comes to the emergency department with fever and"
        " flank pain. She has a history of hyperthyroidism treated with methimazole."
    )
    lab.load(case("acute pyelonephritis", text))
    [chart] = lab.charts(keep_single_visits=True, follow_ups=True)
    assert any(each.note_type == "admission" for each in chart.encounters)
    assert "propylthiouracil" in chart.encounters[-1].note_text.lower()


def test_no_step_of_a_barred_drug_runs_into_a_later_pregnancy(care):
    first = case("Graves disease", "A 29-year-old woman comes to the physician with palpitations.")
    text = "A 30-year-old woman at 30 weeks' gestation comes to the physician with dysuria."
    record = care(first, case("acute cystitis", text))
    [_, day] = [each.start.date() for each in record.visits if each.question_id]
    rows = [each for each in record.state if each.concept_id == "methimazole"]
    assert rows
    assert not any(each.is_active(day) for each in rows)
