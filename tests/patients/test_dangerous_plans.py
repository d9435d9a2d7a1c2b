"""Plans that would harm the patient if a general rule did not change them."""

import pytest

from care_cases import case

ED = "A 36-year-old woman comes to the emergency department "


@pytest.mark.parametrize(
    ("diagnosis", "text", "words"),
    [
        ("stroke", "with right hemiparesis for 9 hours.", "only after the head CT"),
        (
            "placenta previa",
            "at 38 weeks' gestation with vaginal bleeding. She has a history of two cesarean sections.",
            "cesarean",
        ),
        ("pulmonary embolism", "with dyspnea. She has mitral stenosis.", "Overlap warfarin"),
    ],
)
def test_the_plan_has_what_keeps_the_patient_safe(care, diagnosis, text, words):
    record = care(case(diagnosis, ED + text))
    assert any(words in each.phrase for each in record.items if each.section == "plan")


def test_the_only_antiplatelet_after_an_infarction_is_for_good(care):
    record = care(case("STEMI", ED + "with chest pain. She is allergic to aspirin."))
    lasting = {
        each.concept_id for each in record.state if each.kind == "medication" and not each.stop
    }
    assert lasting & {"clopidogrel", "ticagrelor"}


def notes(lab, *told):
    chart = lab.chart(case(*told), keep_single_visits=True, follow_ups=True, workers=1)
    return "\n".join(each.note_text for each in chart.encounters)


def test_aids_is_treated_though_the_answer_is_another_drug(lab):
    text = (
        "A 41-year-old HIV-positive man is seen in clinic. When asked if he has been adhering to "
        "his HIV medications, he says that he ran out. His CD4 count is 28/mm3."
    )
    assert "tenofovir 300 mg" in notes(lab, "AIDS", text, "Azithromycin")


@pytest.mark.parametrize(
    ("found", "is_given"),
    [("", True), ("There are crackles.", False), ("She has fever. There are crackles.", True)],
)
def test_wet_lungs_get_no_bolus_unless_there_is_fever(lab, found, is_given):
    text = f"{ED}with palpitations. Blood pressure is 80/50 mm Hg. {found}"
    assert ("normal saline" in notes(lab, "hyperthyroidism", text)) == is_given
