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


def test_aids_is_treated_though_the_answer_is_another_drug(care):
    text = (
        "A 41-year-old HIV-positive man is seen in clinic. When asked if he has been adhering to "
        "his HIV medications, he says that he ran out. His CD4 count is 28/mm3."
    )
    record = care(case("AIDS", text, answer="Azithromycin"))
    assert {"tenofovir", "emtricitabine"} <= {each.concept_id for each in record.state}
