"""What holds for the care plan of every bundled diagnosis."""

import re

import pytest

from synthosp.patients.care.library import CareLibrary

LASTING = ("cured", "controlled", "persists", "grave")
# Words that say a test was done, and not what it showed.
NO_RESULT = re.compile(
    r"\b(?:recorded|reviewed|documented|were staged|no bar to)\b|^(?:sent|drawn|measured)\b"
)


@pytest.fixture(scope="module")
def plans(hospital):
    library = hospital.part(CareLibrary)
    return {each: library.plan_for(each) for each in hospital.ontology.diagnoses}


def test_every_plan_says_how_the_disease_ends(plans):
    assert [diagnosis for diagnosis, plan in plans.items() if not plan.outlook] == []


def test_a_lasting_disease_has_reviews_unless_it_kills_within_months(plans):
    lasting = {name: plan for name, plan in plans.items() if plan.outlook in LASTING}
    unreviewed = [
        name
        for name, plan in lasting.items()
        if not plan.reviews and (plan.survival_months or 12) > 3
    ]
    assert lasting
    assert unreviewed == []


def test_a_result_says_what_the_test_showed(plans):
    results = {
        line.result
        for plan in plans.values()
        for case in (plan, *plan.when.values())
        for line in (*case.tests, *case.monitor)
        if line.result
    }
    assert results
    assert sorted(filter(NO_RESULT.search, results)) == []


def test_a_cancer_that_has_spread_is_not_staged_as_free_of_metastases(plans):
    results = [
        line.result
        for plan in plans.values()
        if "spread" in plan.when
        for line in plan.when["spread"].tests
        if line.result
    ]
    assert results
    assert [each for each in results if re.search("no (?:distant )?metastases", each)] == []


@pytest.mark.parametrize(
    "diagnosis", ["hypovolemic_shock", "diabetic_ketoacidosis", "adrenal_crisis", "septic_shock"]
)
def test_resuscitation_begins_with_a_bolus(plans, diagnosis):
    # A fluid with a length runs at the maintenance rate.
    fluids = ("normal_saline", "lactated_ringer_solution")
    assert [each.days for each in plans[diagnosis].acute if each.options[0] in fluids] == [None]
