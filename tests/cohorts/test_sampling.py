import re
from collections import Counter
from itertools import islice

import pytest

from helpers import ROOT
from synthosp.cohorts.checking import attempts, fault_in
from synthosp.cohorts.patients import PatientSampler, Slot
from synthosp.cohorts.requests import Cohort, cohorts_asked
from synthosp.schema.settings import load_settings
from synthosp.support.errors import SynthospError
from synthosp.support.workspace import Workspace

LUPUS, DVT = "systemic_lupus_erythematosus", "deep_vein_thrombosis"


@pytest.fixture(scope="module")
def sample(workspace, knowledge):
    return PatientSampler(workspace, knowledge, seed=0)


@pytest.fixture(scope="module")
def sampler(sample):
    return sample.sampler


@pytest.fixture
def written(sampler, tmp_path, monkeypatch):
    """The sampler, with one file of a workspace's presentations and no bundled ones."""

    def write(text):
        (tmp_path / "presentations").mkdir()
        (tmp_path / "presentations" / "own.yaml").write_text(text)
        monkeypatch.setattr(Workspace, "layers", lambda self, name: [tmp_path])
        library = type(sampler.library)(Workspace(tmp_path), sampler.finder)
        monkeypatch.setattr(sampler, "library", library)
        return sampler

    return write


def own_cases(sample, concept_id, count):
    cohort = Cohort(concept_id, count, (concept_id,))
    return [sample(Slot(cohort, number + 1, concept_id))[0] for number in range(count)]


@pytest.mark.slow
def test_nine_in_ten_patients_have_their_own_key_findings_and_values(sample):
    sets = Counter(
        frozenset((m.concept_id, m.value) for m in case.found.mentions if m.is_key)
        for case in own_cases(sample, LUPUS, 200)
    )
    assert sum(count == 1 for count in sets.values()) >= 180


def test_a_case_has_its_own_code_and_spans_that_hold_its_words(sample):
    codes = set()
    for case in own_cases(sample, DVT, 12):
        text, found = case.question.text, case.found
        assert all(text[each.start : each.end] == each.phrase for each in found.items)
        assert all(text[each.start : each.end] == each.text for each in found.mentions)
        complaint = next(each for each in found.items if each.kind == "symptom")
        assert complaint.side in ("left", "right")
        assert complaint.quality in ("aching", "cramping", "dull")
        assert complaint.worse_with in ("walking", "standing")
        assert 2 <= complaint.days_ago <= 7
        assert 30 <= found.case.age_years <= 82
        assert "deep_vein_thrombosis of presentations/examples.yaml" in found.case.reason
        codes.add((re.search(r"noncompressible (\w+ \w+)", text)[1], found.case.icd10cm))
    assert codes == {
        ("right femoral", "I82.411"),
        ("left femoral", "I82.412"),
        ("right popliteal", "I82.431"),
        ("left popliteal", "I82.432"),
    }


def test_a_larger_cohort_begins_with_a_smaller_one(sample, ontology):
    small, large = (Cohort("all", size, (LUPUS, DVT)) for size in (3, 30))
    dealt = list(islice(large.dealt(ontology, 0), 30))
    assert list(islice(small.dealt(ontology, 0), 3)) == dealt[:3]
    assert set(dealt) == {LUPUS, DVT}
    first, second = ([e.question for e in sample(Slot(c, 2, DVT))] for c in (small, large))
    assert first == second


def test_lines_keep_their_conditions_denials_and_ranges(written):
    sampler = written(
        f"{DVT}:\n  age: 40-60\n  onset: 2d-4d\n"
        "  symptoms: productive cough; fever 50% else no; no cough; heavy menses if female\n"
        "  vitals: temperature 38.5-39.0 if fever\n"
        "  labs: hemoglobin 8.0-11.0 & hematocrit 24-33\n"
    )
    fevers = set()
    for each in attempts(sampler, DVT, 20):
        text, values = each.record.text, {m.concept_id: m.value for m in each.record.mentions}
        fevers.add(has_fever := "no fever" not in text)
        assert (values["temperature"] >= 38.5) == has_fever
        assert ("heavy menses" in text) == (each.sample.sex == "F")
        assert "no cough" not in text
        assert abs(values["hematocrit"] - 3 * values["hemoglobin"]) <= 2.2
    assert fevers == {True, False}


def workups(written, setting, onset):
    """The items of a few cases by their phrases, of which some take days to come back."""
    sampler = written(
        f"{DVT}:\n  age: 40-60\n  setting: {setting}\n  onset: {onset}\n  symptoms: cough\n"
        "  labs: positive blood cultures; renin 0.1-0.2; positive urine nitrite\n"
        "  studies: {chest CT: lung mass, lung biopsy: granulomas, brain MRI: edema, ECG: U waves}\n"
    )
    return [{e.phrase: e for e in each.record.items} for each in attempts(sampler, DVT, 4)]


def test_slow_results_are_dated_within_the_illness_as_an_outside_workup(written):
    for items in workups(written, "outpatient", "3w-8w"):
        days = {phrase: each.days_ago for phrase, each in items.items()}
        assert 5 <= days["lung biopsy"] <= days["chest CT"] < days["cough"]
        assert days["brain MRI"] == days["outside labs"] == days["chest CT"]
        assert days["ECG"] is None
        outside = items["outside labs"].item_id
        held = {each.concept_id for each in items.values() if each.parent_id == outside}
        assert held == {"positive_blood_culture", "renin"}


def test_a_patient_comes_to_the_hospital_as_soon_as_the_result_is_back(written):
    assert {each["lung biopsy"].days_ago for each in workups(written, "ed", "3w-8w")} == {5}


@pytest.mark.parametrize(("setting", "has_mri"), [("ed", True), ("outpatient", False)])
def test_a_result_that_cannot_be_back_yet_is_left_out(written, setting, has_mri):
    for items in workups(written, setting, "1d-2d"):
        assert {"chest CT", "ECG", "positive urine nitrite"} <= items.keys()
        assert items.keys().isdisjoint({"lung biopsy", "granulomas", "positive blood cultures"})
        assert ("brain MRI" in items) == ("edema" in items) == has_mri
        assert [phrase for phrase, each in items.items() if each.when] == ["cough"]


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        (
            "labs: ddimer 900-4800",
            "line 5: .*labs: no lab has the id 'ddimer'; the nearest are d_dimer",
        ),
        ("labs: leukocyte_count 12-18", "leukocyte_count is in /uL"),
        ("labs: sodium 140-120", "the lower limit comes first"),
        ("story: fell if dizzy", "no earlier line has the words 'dizzy'"),
        ("story: fell 50% if female", "the order is"),
        ("story: (fell|(slipped|tripped))", "choices do not nest"),
        ("story: hurt the <limb>", "<limb> is not a range"),
        ("studies: {ultrasound: deep vein thrombosis}", "names the diagnosis"),
        ("setting: home", "should be of outpatient, ed"),
        ("story: is tired", "too little evidence: 12 of 12 .* no case had noncompressible_vein"),
    ],
)
def test_a_fault_in_a_presentation_is_named(written, line, cause):
    sampler = written(f"{DVT}:\n  age: 40-60\n  onset: 2d-4d\n  symptoms: cough\n  {line}\n")
    assert re.search(cause, fault_in(sampler, DVT))


def test_the_documented_presentation_can_be_sampled(written):
    text = re.search(r"```yaml\n(.*?)```", (ROOT / "docs/cohorts.md").read_text(), re.DOTALL)[1]
    assert fault_in(written(text), DVT) is None


def test_a_cohort_is_a_diagnosis_a_category_a_specialty_or_all(written):
    sampler = written((ROOT / "ontologies/presentations/examples.yaml").read_text())
    asked = cohorts_asked(["SLE=2", "i82=3", "rheumatology=4", f"{LUPUS}=1", "all=5"], sampler)
    assert [(each.name, each.size, each.diagnoses) for each in asked] == [
        ("I82", 3, (DVT,)),
        ("Rheumatology", 4, (LUPUS,)),
        ("all", 5, tuple(sampler.library)),
        (LUPUS, 3, (LUPUS,)),
    ]
    with pytest.raises(SynthospError, match=r"nearest are: systemic lupus erythematosus;"):
        cohorts_asked(["sistemic lupus eritematosus=1"], sampler)
    with pytest.raises(SynthospError, match=r"gout \(gout, in rheumatology\) has no presentation"):
        cohorts_asked(["gout=1"], sampler)


@pytest.mark.parametrize(
    ("cohort", "cause"),
    [
        ("gout", "NAME=N"),
        ("gout=0", "at least 1"),
        ("=3", "NAME=N"),
        ("all=100001", "at most 100,000"),
    ],
)
def test_a_bad_request_is_refused_with_the_settings(cohort, cause):
    with pytest.raises(SynthospError, match=cause):
        load_settings(cohorts=[cohort])


@pytest.mark.slow
def test_every_bundled_presentation_can_be_sampled(sampler):
    assert list(filter(None, (fault_in(sampler, each) for each in sampler.library))) == []
    assert len(list(sampler.library)) >= 600
