"""The level of care and the added problems follow the patient, whatever the diagnosis."""

from dataclasses import replace

import pytest

from care_cases import case, drugs, phrases
from synthosp.patients.care.alerts import Alerts
from synthosp.patients.care.library import CareLibrary
from synthosp.patients.care.safety import load_safety
from synthosp.support.errors import SynthospError
from synthosp.support.workspace import Workspace

MAN = "A 58-year-old man comes to the physician with a rash. "
WOMAN = "A 29-year-old woman comes to the physician with a rash. "
CHILD = "A 3-year-old boy is brought to the physician with a rash. "
RUSHED = "A 58-year-old man is brought to the emergency department with a rash. "
CHRONIC = "A 58-year-old man comes to the physician with a rash for 2 years. "
# No alert is part of it, and its own plan sends the patient home.
MILD = "contact dermatitis"


@pytest.mark.parametrize(
    ("text", "disposition"),
    [
        (MAN + "Pulse is 104/min and respirations are 18/min.", "home"),
        (MAN + "Pulse is 118/min, respirations are 24/min and temperature is 38.2 C.", "admitted"),
        (CHILD + "Pulse is 118/min, respirations are 28/min and temperature is 38.2 C.", "home"),
        (CHILD + "Pulse is 180/min and respirations are 48/min.", "admitted"),
        (
            MAN + "Pulse is 132/min, respirations are 28/min, temperature is 39.6 C and oxygen "
            "saturation is 93%.",
            "icu",
        ),
        (RUSHED + "His nose is bleeding. Pulse is 112/min and BP is 92/54 mm Hg.", "icu"),
        (RUSHED + "He has chest pain. Blood pressure is 204/118 mm Hg.", "icu"),
        (RUSHED + "An ECG shows ST elevation in leads V2 to V4.", "admitted"),
        (MAN + "Leukocyte count is 1,200/mm3 with 10% neutrophils.", "admitted"),
        (MAN + "Funduscopy shows papilledema.", "admitted"),
        (RUSHED + "Pulse is 126/min and blood pressure is 98/64 mm Hg.", "admitted"),
        (RUSHED + "Pulse is 126/min and blood pressure is 80/50 mm Hg.", "icu"),
        (CHRONIC + "Pulse is 98/min, respirations are 25/min and saturation is 94%.", "home"),
    ],
)
def test_the_disposition_follows_the_patient(care, text, disposition):
    assert care(case(MILD, text)).visits[0].disposition == disposition


@pytest.mark.parametrize(
    ("text", "problem", "line"),
    [
        (RUSHED + "He also has chest pain.", "chest pain", "troponin"),
        (MAN + "He has had rectal bleeding.", "blood in the stool", "colonoscopy"),
        (MAN + "A chest x-ray shows a lung mass.", "lung mass", "chest CT"),
        (WOMAN + "There is a breast mass.", "breast mass", "breast ultrasound"),
        (MAN + "Serum glucose is 280 mg/dL.", "hyperglycemia", "metformin"),
        (MAN + "Blood pressure is 168/102 mm Hg.", "high blood pressure", "urinalysis"),
        (MAN + "CD4 count is 120/mm3.", "low CD4 count", "trimethoprim-sulfamethoxazole"),
        (MAN + "Serum potassium is 2.9 mEq/L.", "hypokalemia", "potassium chloride"),
        (MAN + "Doppler shows a deep vein thrombosis.", "venous thrombosis", "enoxaparin"),
        (MAN + "He has dyspnea. BNP is 900 pg/mL.", "signs of heart failure", "echocardiography"),
        (WOMAN + "She was sexually assaulted 2 weeks ago.", "sexual assault", "pregnancy test"),
        (RUSHED + "He has sickle cell disease. He has chest pain.", "sickle cell", "chest x-ray"),
        (MAN + "Examination shows a distended bladder.", "distended bladder", "bladder scan"),
        (RUSHED + "A CT shows an aortic dissection.", "aortic dissection", "esmolol"),
        (MAN + "He had an ischemic stroke 2 weeks ago.", "recent ischemic stroke", "aspirin"),
        (MAN + "He has fever. X-ray shows lobar consolidation.", "pneumonia", "amoxicillin"),
        (MAN + "He has fever. There are track marks and a murmur.", "endocarditis", "cultures"),
        (RUSHED + "Examination shows an open fracture of the tibia.", "open fracture", "cefazolin"),
        (RUSHED + "Pulse is 134/min. ECG shows atrial fibrillation.", "rapid atrial", "metoprolol"),
        (MAN + "He has cirrhosis. Ultrasound of the liver shows a lesion.", "liver lesion", "MRI"),
        (MAN + "Prothrombin time is 26 seconds.", "prothrombin time", "vitamin K"),
        # A second disease that is named, proved by a finding, or only suggested.
        (RUSHED + "An x-ray shows a clavicle fracture.", "clavicle fracture", "Orthopedics"),
        (RUSHED + "A CT of the head shows a biconvex hematoma.", "epidural", "neurologic checks"),
        (MAN + "Examination shows a prostate nodule.", "possible prostate cancer", "biopsy"),
        (RUSHED + "Carboxyhemoglobin is 28%.", "possible carbon monoxide", "oxygen"),
    ],
)
def test_a_red_flag_gets_a_problem_and_a_plan(care, text, problem, line):
    items = care(case(MILD, text)).items
    heading = next(e for e in items if e.rule == "care_alert" and problem in e.phrase)
    assert any(line in each.phrase for each in items if each.problem_id == heading.item_id)


@pytest.mark.parametrize(
    ("diagnosis", "text", "unwanted"),
    [
        ("alcohol intoxication", RUSHED + "He collapsed. Fluid resuscitation is begun.", "resusc"),
        ("lung cancer", MAN + "A chest x-ray shows a lung mass.", "lung mass"),
        ("type 2 diabetes mellitus", MAN + "Serum glucose is 280 mg/dL.", "hyperglycemia"),
        (MILD, MAN + "A liver biopsy shows destructive cholangitis.", "cholangitis"),
        (MILD, RUSHED + "He had a brief episode of unconsciousness.", "level of consciousness"),
        ("prostate cancer", MAN + "Examination shows a prostate nodule.", "possible"),
        (MILD, MAN + "Ultrasound of the thyroid shows a lesion. He has cirrhosis.", "liver"),
    ],
)
def test_no_problem_says_more_than_the_question(care, diagnosis, text, unwanted):
    assert not [e for e in phrases(care(case(diagnosis, text)), "problem") if unwanted in e]


def test_a_disease_that_is_only_suggested_is_tested_for_and_not_treated(care):
    record = care(case(MILD, RUSHED + "He has tearing chest pain."))
    assert "possible aortic dissection" in phrases(record, "problem")
    assert record.visits[0].disposition == "admitted"
    assert "esmolol" not in drugs(record)


@pytest.mark.parametrize(("onset", "is_rushed"), [("3 hours", True), ("2 years", False)])
def test_only_an_acute_illness_gets_an_emergency_operation(care, onset, is_rushed):
    text = f"A 75-year-old woman comes to the office with abdominal pain for {onset}."
    record = care(case("acute mesenteric ischemia", text))
    assert any(each.kind == "procedure" and each.when == "today" for each in record.items) == (
        is_rushed
    )
    assert record.visits[0].disposition != "home"


@pytest.mark.parametrize("drug", ["prednisone", "insulin"])
def test_a_vital_drug_goes_on_in_hospital(care, drug):
    text = f"{RUSHED}He has epigastric pain. His medications include {drug}."
    assert drug in drugs(care(case("acute pancreatitis", text)), "continue")


@pytest.mark.parametrize(
    ("name", "old", "new", "load", "cause"),
    [
        ("alerts.yaml", "lab: potassium", "lab: potasium", Alerts, "nearest are potassium"),
        ("alerts.yaml", "[low_sodium]", "[low_salt]", Alerts, "no alert has the id 'low_salt'"),
        ("red_flags.yaml", "platelet_count, below: 50000", "platelet_count", Alerts, "needs below"),
        ("rules.yaml", "[macrolide]", "[macrolid]", CareLibrary, "nearest are macrolide"),
        ("safety.yaml", "  dapsone:", "  dapsome:", load_safety, "nearest are dapsone"),
    ],
)
def test_a_slip_in_a_users_file_is_named_with_its_line(
    hospital, tmp_path, name, old, new, load, cause
):
    bundled = hospital.workspace.file("ontologies/care/general", name)
    own = tmp_path / "ontologies" / "care" / "general" / name
    own.parent.mkdir(parents=True)
    own.write_text(bundled.read_text().replace(old, new, 1))
    with pytest.raises(SynthospError, match=rf"{name}, line \d+: .*{cause}"):
        load(replace(hospital, workspace=Workspace(tmp_path)))


def test_the_signs_of_a_grave_illness_get_no_headings(care):
    text = RUSHED + "He is confused. Oxygen saturation is 80% and blood pressure is 82/50 mm Hg."
    record = care(case("fat embolism syndrome", text))
    assert not [each for each in record.items if each.rule == "care_alert"]
    assert next(e.dose for e in record.state if e.concept_id == "supplemental_oxygen") == "15 L/min"


@pytest.mark.parametrize(
    ("told", "drug"),
    [
        ("for 1 hour.", "alteplase"),
        ("for 2 days.", "aspirin"),
        ("for 1 hour. He takes warfarin.", None),
    ],
)
def test_only_an_eligible_stroke_gets_thrombolysis(care, told, drug):
    text = f"A 58-year-old man comes to the emergency department with left arm weakness {told}"
    record = care(case("ischemic stroke", text))
    own = [e.concept_id for e in record.items_of(record.visits[0]) if e.section == "plan"]
    assert [each for each in own if each in ("alteplase", "aspirin")] == [drug] * bool(drug)
