import pytest
from note_checker import FIXTURE, measure, point_of

from synthosp.notes.llm.brief import Brief
from synthosp.notes.stage import note_checker


@pytest.fixture(scope="module")
def check(workspace, ontology):
    return note_checker(workspace, ontology)


def brief(*points, is_source=True):
    return Brief(
        points=list(points), age=(70, "year"), sex="F", department="Medicine", is_source=is_source
    )


def faults(check, items, text, section="hpi"):
    points = (point_of(n, section, e) for n, e in enumerate(items.split("; "), start=1))
    return {each.kind for each in check(brief(*points), {section: text})[1]}


def test_a_models_notes_are_accepted_and_its_faults_rejected(check):
    right = measure(FIXTURE, check)
    faithful, planted = right.pop("faithful"), [e for own in right.values() for e in own]
    assert sum(faithful) >= 0.9 * len(faithful) > 0
    assert sum(planted) >= 0.95 * len(planted) > 0


@pytest.mark.parametrize(
    ("items", "text"),
    [
        ("lungs clear to auscultation", "[1|Lungs CTA]."),
        ("regular rate and rhythm; no murmur", "CV: [1,2|RRR, no murmurs]."),
        ("unable to hike", "She is [1|no longer able to hike]."),
        ("takes aspirin daily", "Takes [1|ASA daily]."),
        ("nulligravid", "70F, [1|G0]."),
        ("no fever; no chills; cough", "Denies [1|fever] or [2|chills], but has a [3|cough]."),
        ("no fever", "She has been [1|afebrile]."),
        ("left knee pain for 2 days", "A 48-hour history of [1|pain in the L knee]."),
        ("ceftriaxone 1 g IV every 24 hours", "[1|Ceftriaxone 1 g intravenously q24h]."),
        ("pain in the right lower quadrant", "Reports [1|RLQ pain]."),
        ("shortness of breath", "She reports [1|dyspnea]."),
        ("no radiation of the pain", "[1|The pain does not radiate]."),
        ("no Murphy sign", "[1|Murphy sign is negative]."),
        ("cough for 3 days, worse at night", "[1|Cough x3d]. It is [1|worse at night]."),
    ],
)
def test_ordinary_chart_prose_is_accepted(check, items, text):
    assert faults(check, items, text) == set()


@pytest.mark.parametrize(
    ("items", "text", "kind"),
    [
        ("cough", "[1|Cough]. Neck: supple. Lungs: CTAB. CV: RRR.", "invented"),
        ("cough", "[1|Cough]. The exam is otherwise normal.", "invented"),
        ("cough", "[1|Cough] and a rash.", "invented"),
        ("cough", "[1|Severe cough].", "invented"),
        ("cough", "[1|Cough] for 3 days.", "invented"),
        ("cough", "[1|Cough], on zorbamycin.", "invented"),
        ("cough; no fever", "[1|Cough] and [2|fever].", "polarity"),
        ("cough; no fever", "Denies [2|fever] or [1|cough].", "polarity"),
        ("abdomen nontender", "[1|Abdomen tender].", "polarity"),
        ("left knee pain", "[1|Right knee pain].", "changed"),
        ("works as a plumber", "[1|Works as an electrician].", "changed"),
        ("cough for 3 days; rash for 2 weeks", "[1|Cough] x2 wk and [2|rash] x3 d.", "changed"),
        ("mother: gout; father: asthma", "Father has [1|gout], mother [2|asthma].", "changed"),
        ("stop warfarin", "Continue [1|warfarin].", "changed"),
        ("suspected lymphoma", "[1|Lymphoma].", "dropped"),
        ("cough; rash", "[1|Cough].", "dropped"),
        ("chest pain radiating to the jaw", "[1|Chest pain].", "dropped"),
        ("cough", "[2|Cough].", "bad_mark"),
        ("cough", "[1|Cough [1|cough]].", "bad_mark"),
        ("cough", "He has a [1|cough].", "wrong_sex"),
        ("rash", "The [1|rash] is shown.", "exam_wording"),
        ("cough", "[1|Cough]. " * 200, "too_long"),
        ("cough", ["[1|Cough]."], "wrong_shape"),
    ],
)
def test_each_kind_of_fault_is_named(check, items, text, kind):
    assert kind in faults(check, items, text)


VISIT = (
    point_of(1, "hpi", "cough"),
    point_of(2, "ros", "no chest pain"),
    point_of(3, "pmh", "lupus", origin="carried", is_hidden=True),
    point_of(4, "assessment", "pneumonia", "problem", "derived", is_hidden=True),
)
NOTE = {"hpi": "[1|Cough], with [2|no chest pain].", "ros": "", "assessment": "[4|Pneumonia]."}


@pytest.mark.parametrize(
    ("hpi", "kinds"),
    [
        (NOTE["hpi"], set()),
        (f"She has [3|lupus]. {NOTE['hpi']}", set()),
        ("With [3|lupus], she has a [1|cough] and [2|no chest pain].", {"not_apart"}),
        ("With lupus, she has a [1|cough] and [2|no chest pain].", {"invented"}),
        ("[1|Cough] from pneumonia, with [2|no chest pain].", {"invented"}),
        (f"{NOTE['hpi']} She has [4|pneumonia].", {"wrong_section"}),
    ],
)
def test_no_section_that_a_view_shows_gives_a_diagnosis_away(check, hpi, kinds):
    assert {each.kind for each in check(brief(*VISIT), NOTE | {"hpi": hpi})[1]} == kinds


def test_a_hidden_problem_gets_a_line_and_a_fact_wherever_it_is_named(check):
    note = {"hpi": "[1|Cough]. Her [3|lupus] is known. With lupus, [2|no chest pain].", "ros": ""}
    sections, found = check(brief(*VISIT[:3], is_source=False), note)
    text, spans = sections["hpi"]
    assert found == []
    assert text == "Cough.\nHer lupus is known. With lupus, no chest pain."
    assert {text[start:end] for start, end, _ in spans} == {"lupus"}
    assert len({each.identity for _, _, each in spans}) == 2
