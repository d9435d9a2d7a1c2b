"""Each kind of wording that was once misread, in several forms."""

import pytest

# A row is a text, words in it, and the values of a mention over those words.
ASSERTIONS = {
    "checklist": [
        ("Checklist - fever: no, vomiting: yes, rash: no.", "vomiting", "present"),
        ("Cough: no; headache: yes; nausea: no.", "headache", "present"),
        ("Chest pain? No, palpitations? Yes.", "palpitations", "present"),
        ("Fever - no, chills - yes.", "chills", "present"),
    ],
    "answer after": [
        ("Prior blood transfusion: No.", "blood transfusion", "absent"),
        ("Fever\nNo\nCough\nYes", "Fever", "absent"),
        ("He is seizure-free.", "seizure", "absent"),
        ("Weight loss: denied.", "Weight loss", "absent"),
        ("Night sweats - no, cough - yes.", "Night sweats", "absent"),
        ("Hemoptysis in the past: never", "Hemoptysis", "absent"),
    ],
    "marks": [
        ("Jaundice (-), pallor (+).", "Jaundice", "absent"),
        ("Jaundice (-), pallor (+).", "pallor", "present"),
        ("(+) nausea, (-) vomiting.", "vomiting", "absent"),
        ("Clubbing [-], cyanosis [+].", "Clubbing", "absent"),
        ("Splenomegaly (-ve), ascites (+ve).", "Splenomegaly", "absent"),
    ],
    "telegraphic": [
        ("She has no known allergies, heavy alcohol use, no drug use.", "alcohol use", "present"),
        ("No medications, smokes daily, no alcohol.", "smokes", "present"),
        ("No fever, no chills, vomiting twice, no diarrhea.", "vomiting", "present"),
        ("No fever, occasional cough, no rash.", "cough", "present"),
        ("No fever, severe headache, or vomiting.", "headache", "absent"),
    ],
    "one denial in a list": [
        ("Exam shows pallor, but no jaundice, marked splenomegaly, and petechiae.", "petechiae", "present"),
        ("Examination shows ascites, no rash, hepatomegaly, and jaundice.", "hepatomegaly", "present"),
        ("She has a cough without fever, and headache.", "headache", "present"),
        ("He has no fever or chills, and nausea is present.", "nausea", "present"),
        ("She has no fever, chills, and cough.", "cough", "absent"),
        ("Exam shows pallor, but no jaundice, rash, or petechiae.", "rash", "absent"),
    ],
    "cannot exclude": [
        ("The scan cannot rule out appendicitis.", "appendicitis", "possible"),
        ("Pneumonia cannot be excluded.", "Pneumonia", "possible"),
        ("The film does not exclude a pneumothorax.", "pneumothorax", "possible"),
        ("Meningitis has not been ruled out.", "Meningitis", "possible"),
    ],
    "double negative": [
        ("She cannot walk to the mailbox without shortness of breath.", "shortness", "present"),
        ("He is unable to climb stairs without chest pain.", "chest pain", "present"),
        ("She can't eat without nausea.", "nausea", "present"),
        ("He never goes a day without a headache.", "headache", "present"),
        ("She did not have chest pain until this morning.", "chest pain", "present"),
        ("He cannot sleep and is without fever.", "fever", "absent"),
    ],
    "a denied quality": [
        ("She has had three bouts of non-bloody vomiting.", "vomiting", "present"),
        ("He has non-bloody diarrhea.", "diarrhea", "present"),
        ("She has a non-productive cough.", "cough", "present"),
        ("He has had non-bilious vomiting.", "vomiting", "present"),
    ],
    "shorthand": [
        ("ROS neg for dysuria.", "dysuria", "absent"),
        ("Nil hematuria.", "hematuria", "absent"),
        ("Cough w/out fever.", "fever", "absent"),
        ("Murphy sign neg.", "Murphy sign", "absent"),
    ],
    "a word that denies itself": [
        ("She is afebrile.", "afebrile", "absent"),
        ("He remains apyrexial.", "apyrexial", "absent"),
        ("The sclerae are anicteric.", "anicteric", "absent"),
        ("He is a nonsmoker.", "nonsmoker", "absent"),
    ],
    "a doubt stays in its clause": [
        ("Pulmonary embolism is suspected and intravenous heparin is started.", "heparin", "present"),
        ("Pulmonary embolism is suspected and heparin is started.", "embolism", "possible"),
        ("There is concern for meningitis and ceftriaxone is given.", "ceftriaxone", "present"),
        ("He is at risk for sepsis and vancomycin is begun.", "vancomycin", "present"),
    ],
    "a doubt that is settled": [
        ("A test for syphilis is negative.", "syphilis", "absent"),
        ("You suspect that this rash is viral.", "rash", "present"),
        ("He wants to quit smoking.", "smoking", "present"),
    ],
    "where a denial ends": [
        ("She did not have a scan at 20 weeks' gestation.", "20 weeks", "present"),
        ("A woman with no medical history is recovering from a stroke.", "stroke", "present"),
        ("She cannot find, and does not know of, a trigger for the dizziness.", "dizziness", "present"),
        ("It brought no alleviation and also gave him a rash.", "rash", "present"),
        ("She has not left town this year, tried any new foods, or had a fever.", "fever", "absent"),
    ],
    "a suspicion": [
        ("It reported a lesion suggestive of colorectal cancer.", "colorectal cancer", "possible"),
        ("The film is worrisome for lung cancer.", "lung cancer", "possible"),
        ("He was admitted with probable pneumonia.", "pneumonia", "possible"),
        ("Appendicitis is being considered.", "Appendicitis", "possible"),
    ],
    "what a cue does not reach": [
        ("There is no fracture on chest x-ray.", "chest x-ray", "present"),
        ("Walking does not worsen the headache.", "headache", "present"),
        ("He does not finish meals and often vomits.", "vomits", "present"),
        ("She is worried that the rash is spreading.", "rash", "present"),
        ("Antibiotic prophylaxis was given.", "Antibiotic", "present"),
    ],
    "a verdict before the name": [
        ("Tests show absent anti-thyroid peroxidase antibody.", "peroxidase", "absent"),
        ("There is an absent Romberg sign.", "Romberg", "absent"),
        ("Tests show a negative rheumatoid factor and ANA.", "ANA", "absent"),
    ],
    "not yet done": [
        ("A biopsy of the mass is scheduled.", "mass", "present"),
        ("A biopsy of the mass is scheduled.", "biopsy", "possible"),
        ("She may require insulin.", "insulin", "possible"),
        ("He is being prepared for appendectomy.", "appendectomy", "possible"),
    ],
}  # fmt: skip
SUBJECTS = {
    "a relative with no verb": [
        ("Mother with breast cancer, father had a stroke at 58.", "breast cancer", "family"),
        ("Father: hypertension.", "hypertension", "family"),
        ("His aunt, whom he lives with, has gout.", "gout", "family"),
        ("He lives with his aunt, who says he has a cough, fever and chills.", "fever", "patient"),
        ("Maternal aunt with asthma.", "asthma", "family"),
        ("Gout (father), asthma (sister).", "Gout", "family"),
        ("He is brought in by his mother with a cough.", "cough", "patient"),
    ],
    "in the family": [
        ("Epilepsy runs in her family.", "Epilepsy", "family"),
        ("Asthma, gout and hypertension run in the family.", "Asthma", "family"),
        ("Migraine is common on her mother's side.", "Migraine", "family"),
        ("Breast cancer affected two of her aunts.", "Breast cancer", "family"),
    ],
    "another person": [
        ("She nurses patients who have tuberculosis.", "tuberculosis", "other"),
        ("He had contact with a man with measles.", "measles", "other"),
        ("She volunteers with people with AIDS.", "AIDS", "other"),
        ("She was exposed to measles.", "measles", "other"),
        ("His cellmate has a cough.", "cough", "other"),
    ],
    "back to the patient": [
        ("His wife reports that her husband has had a cough.", "cough", "patient"),
        ("The parents are very much concerned about her rash.", "rash", "patient"),
        ("She has a family history of asthma and reports a cough.", "cough", "patient"),
        ("He and his partner have had a cough.", "cough", "patient"),
        ("Her mother has asthma and takes albuterol.", "albuterol", "family"),
    ],
    "named in passing": [
        ("A man with several sex partners has dysuria.", "dysuria", "patient"),
        ("His wife is insisting that her husband has a fever.", "fever", "patient"),
        ("He lost his brother to leukemia.", "leukemia", "family"),
        ("He has seen friends use cocaine.", "cocaine", "other"),
    ],
}  # fmt: skip
TIMES = {
    "youth": [
        ("As a youth he had many blistering sunburns.", "sunburns", "past"),
        ("In her twenties she had headaches.", "headaches", "past"),
        ("He used to have nosebleeds.", "nosebleeds", "past"),
        ("As a young girl she had a rash.", "rash", "past"),
    ],
    "an episode that is over": [
        ("Three weeks ago, he had four days of bloody diarrhea.", "bloody diarrhea", "past"),
        ("Six weeks ago, she was brought in because of a rash.", "rash", "past"),
        ("Last month she had a sore throat.", "sore throat", "past"),
        ("She had a cough that resolved without treatment.", "cough", "past"),
        ("He has recovered from an illness with fever.", "fever", "past"),
        ("Three weeks ago, he began to have diarrhea.", "diarrhea", "current"),
        ("She has episodes of chest pain that resolved with rest.", "chest pain", "current"),
        ("He presents with a history of cough for the past 3 days.", "cough", "current"),
    ],
    "a drug": [
        ("She was diagnosed with asthma when she was 4 and uses albuterol.", "albuterol", "current"),
        ("He has a history of hypertension treated with lisinopril.", "lisinopril", "current"),
        ("He had a stroke 2 years ago, for which he takes aspirin.", "aspirin", "current"),
        ("Two years ago she was started on metformin.", "metformin", "current"),
        ("A year ago she was treated with doxycycline.", "doxycycline", "past"),
        ("He stopped taking warfarin.", "warfarin", "past"),
        ("She takes aspirin but stopped her metformin.", "aspirin", "current"),
        ("Lisinopril was discontinued.", "Lisinopril", "past"),
    ],
    "what a history covers": [
        ("A man with a history of gout has been experiencing fatigue.", "fatigue", "current"),
        ("A man with a history of gout is being evaluated for a cough.", "cough", "current"),
        ("A man with a history of gout was admitted with a cough.", "cough", "current"),
        ("He feels tired after a move that took place 1 year ago.", "tired", "current"),
        ("At the time of presentation, her pulse is 68/min.", "pulse", "current"),
        ("There is no history of fever or vomiting.", "vomiting", "current"),
        ("She denies chills or similar symptoms in the past.", "chills", "current"),
        ("It is worse when she was tired, with a headache.", "headache", "current"),
    ],
    "a habit": [
        ("He has a history of asthma and smokes daily.", "smokes", "current"),
        ("He smoked for 20 years but quit in 2010.", "smoked", "past"),
        ("He has tried to quit smoking.", "smoking", "current"),
    ],
    "the sentence before": [
        ("Five years ago, he had pneumonia. He was treated with azithromycin.", "azithromycin", "past"),
        ("Results from 3 months ago:\nSodium 140 mEq/L\nPotassium 4 mEq/L", "Potassium", "past"),
        ("Five years ago, he had pneumonia. He has a cough.", "cough", "current"),
    ],
    "told by the wording": [
        ("Her last HbA1c was 9.1%.", "HbA1c", "past"),
        ("His creatinine three months ago was 1.1 mg/dL.", "creatinine", "past"),
        ("She has had two cesarean deliveries.", "cesarean", "past"),
        ("She has had two generalized tonic-clonic seizures in the past day.", "seizures", "current"),
        ("He has a recent history of headache.", "headache", "current"),
        ("On that occasion, endoscopy showed esophageal varices.", "varices", "past"),
        ("He has a week-long history of vomiting.", "vomiting", "current"),
        ("The history is limited by confusion.", "confusion", "current"),
        ("He had gout and is being treated for edema with furosemide.", "furosemide", "current"),
        ("There is a lung mass that was not seen on a film 3 years ago.", "mass", "current"),
    ],
}  # fmt: skip
# The expected values are those of concept_id, value, unit and flag, as far as they go.
RESULTS = {
    "a unit with an offset": [
        ("HbA1c is 64 mmol/mol.", "hemoglobin_a1c", 64, "mmol/mol", "high"),
        ("Glycated hemoglobin: 36 mmol/mol", "hemoglobin_a1c", 36, "mmol/mol", "normal"),
        ("Her A1c was 75 mmol/mol (9%).", "hemoglobin_a1c", 75, "mmol/mol", "high"),
    ],
    "decimal comma": [
        ("Potassium is 6,4 mmol/L.", "potassium", 6.4, "mmol/L", "high"),
        ("Temperature is 38,5 °C.", "temperature", 38.5, "Cel", "high"),
        ("Creatinine 0,95 mg/dL, urea 30 mg/dL", "creatinine", 0.95, "mg/dL", "normal"),
        ("Urine specific gravity is 1,025.", "urine_specific_gravity", 1.025, "1", "normal"),
    ],
    "thousands": [
        ("Platelet count is 45 000/mm3.", "platelet_count", 45000, "/uL", "low"),
        ("WBC 18 200 cells/μL", "leukocyte_count", 18200, "/uL", "high"),
        ("Platelets 1 200 000 per mm3", "platelet_count", 1200000, "/uL", "high"),
        ("Platelets: 1,50,000/mm3", "platelet_count", 150000, "/uL", "normal"),
        ("The leukocyte count is 17.500/μL.", "leukocyte_count", 17500, "/uL", "high"),
        ("Platelets 250.000/mm3", "platelet_count", 250000, "/uL", "normal"),
        ("Erythrocytes 4.500.000/mm3", "erythrocyte_count", 4500000, "/uL", "normal"),
        ("Birth weight was 3.200 g.", "birth_weight", 3200, "g", "normal"),
        ("TSH is 2.500 mIU/L.", "tsh", 2.5, "m[IU]/L", "normal"),
    ],
    "after a qualifier": [
        ("Her potassium is mildly raised at 5.6 mEq/L.", "potassium", 5.6),
        ("Sodium is dangerously low at 118 mEq/L.", "sodium", 118),
        ("Her glucose in the office today is 320 mg/dL.", "glucose", 320),
        ("Platelets fell from 245,000/mm3 to 90,000/mm3.", "platelet_count", 90000),
    ],
    "in brackets": [
        ("Tests show a low albumin (2.6 g/dL).", "albumin", 2.6, "g/dL"),
        ("Calcium is raised (11.4 mg/dL).", "calcium", 11.4, "mg/dL"),
        ("He has a high ESR (88 mm/h) and a rash.", "esr", 88, "mm/h"),
        ("Thyroxine (T4) 15 μg/dL", "t4", 15, "ug/dL"),
        ("Sodium (135-145) 128 mEq/L", "sodium", 128),
    ],
    "after its abnormality": [
        ("She has hyponatremia (124 mmol/L).", "sodium", 124, "mmol/L", "low"),
        ("There is a leukocytosis of 18,000/mm3.", "leukocyte_count", 18000),
        ("Hyponatremia of 124 is noted.", "sodium", 124, None, "low"),
        ("He is tachycardic to 130/min.", "heart_rate", 130),
        ("She is hypotensive (80/40 mm Hg).", "systolic_blood_pressure", 80),
    ],
    "slashes": [
        ("BUN/creatinine is 48/2.1 mg/dL.", "creatinine", 2.1, "mg/dL"),
        ("BUN/creatinine is 48/2.1 mg/dL.", "urea_nitrogen", 48, "mg/dL"),
        ("AST/ALT 210/95 U/L", "alt", 95, "U/L"),
        ("Na/K: 130/5.8", "potassium", 5.8, None, "high"),
        ("Hb/Hct 8.1 g/dL/25%", "hematocrit", 25, "%"),
    ],
    "respectively": [
        ("Sodium and potassium are 129 and 5.9 mEq/L, respectively.", "potassium", 5.9, "meq/L"),
        ("AST, ALT, and ALP are 80, 95, and 300 U/L, respectively.", "alt", 95, "U/L"),
        ("Her height and weight are 1.68 m (5 ft 6 in) and 70 kg.", "weight", 70, "kg"),
        ("Serum and urine osmolality are 260 and 600 mOsm/kg.", "urine_osmolality", 600),
        ("Urine and serum sodium are 10 and 128 mEq/L, respectively.", "sodium", 128),
        ("Pulse and blood pressure are 88/min and 150/90 mm Hg.", "heart_rate", 88),
    ],
    "the specimen": [
        ("With poor urine output, she has a creatinine of 5.2 mg/dL.", "creatinine", 5.2),
        ("He has dark urine and a glucose of 300 mg/dL.", "glucose", 300),
        ("A urinary catheter is placed, and sodium is 150 mEq/L.", "sodium", 150),
        ("Urine sodium is 10 mEq/L and osmolality is 600 mOsm/kg.", "urine_osmolality", 600),
        ("Glucose in the CSF is 20 mg/dL.", "csf_glucose", 20),
        ("Synovial fluid is aspirated. The findings are:\nWBC 24,000 cells/μL", "synovial_wbc", 24000),
        ("A lumbar puncture is done. Analysis shows a protein of 200 mg/dL.", "csf_protein", 200),
        ("Thoracentesis is done. Results:\nLDH 400 U/L\nGlucose 30 mg/dL", "pleural_glucose", 30),
        ("Urinalysis shows:\nNa 52 mEq/L\nGlu 0 mg/dL", "urine_glucose", 0),
        ("A repeat test shows 6 RBCs/hpf.", "urine_rbc", 6),
        ("Urine\nHemoglobin 9 g/dL\nSodium 130 mEq/L", "sodium", 130),
    ],
    "unit spellings": [
        ("Her AST is 260 U/liter.", "ast", 260, "U/L"),
        ("Glucose is 90 mg per deciliter.", "glucose", 90, "mg/dL"),
        ("Sodium is 130 mmol per litre.", "sodium", 130, "mmol/L"),
        ("Ferritin is 0.5 μg/dL.", "ferritin", 0.5, "ug/dL", "low"),
    ],
    "a number before its name": [
        ("She is 161 cm in height and 74 kg in weight.", "weight", 74, "kg"),
        ("He is 1.82 m tall.", "height", 1.82, "m"),
        ("He is 180 lb (82 kg) in weight.", "weight", 180, "[lb_av]"),
        ("It shows 92% HbA, 2% HbF, and 6% HbA2.", "hemoglobin_a", 92),
        ("It shows 92% HbA, 2% HbF, and 6% HbA2.", "hemoglobin_f", 2),
        ("There are 70% neutrophils, 5% bands, and 20% lymphocytes.", "bands", 5),
    ],
    "other names": [
        ("Chloride 99 mEq/L and carbon dioxide 17 mEq/L.", "bicarbonate", 17, "meq/L"),
        ("CO2 content is 30 mmol/L.", "bicarbonate", 30),
        ("TCO2 12 mEq/L", "bicarbonate", 12),
        ("Carbon dioxide is 60 mm Hg.", "pco2", 60),
    ],
    "shorthand": [
        ("T 38.9, P 120, BP 80/40", "heart_rate", 120),
        ("T 38.9, P 120, BP 80/40", "temperature", 38.9, "Cel"),
        ("Her blood pressure is 90 over 60.", "diastolic_blood_pressure", 60),
        ("Platelets are 45k.", "platelet_count", 45000),
        ("He weighs 7 lb 4 oz.", "weight", 7.25, "[lb_av]"),
    ],
    "subscripts": [
        ("Her PaO₂ is 58 mm Hg.", "po2", 58, "mm[Hg]"),
        ("HCO₃⁻ 14 mEq/L", "bicarbonate", 14),
        ("SpO₂ 88%", "oxygen_saturation", 88),
        ("Ca²⁺ 12 mg/dL", "calcium", 12),
    ],
    "percentiles": [
        ("She is at the 90th percentile for weight.", "weight_percentile", 90),
        ("He is at the 2nd percentile for height and weight.", "weight_percentile", 2, "{percentile}", "low"),
        ("Head circumference is above the 97th centile.", "head_circumference_percentile", 97),
        ("Height and weight are in the 60th and 70th percentiles.", "height_percentile", 60),
    ],
    "ECG intervals": [
        ("The QRS complex is 0.16 seconds.", "qrs_duration", 0.16, "s", "high"),
        ("There is a widened QRS (150 ms).", "qrs_duration", 150, "ms", "high"),
        ("PR 240 msec, QTc 520", "qtc_interval", 520, None, "high"),
        ("The QT interval is 400 ms.", "qt_interval", 400, "ms", "normal"),
    ],
    "a plainly wrong unit": [
        ("Hemoglobin 7.4 mg/dL", "hemoglobin", 7.4, "g/dL", "low"),
        ("Temperature is 102.2°C.", "temperature", 102.2, "[degF]", "high"),
        ("Creatinine 300 mmol/L", "creatinine", 300, "umol/L", "high"),
        ("Potassium 6.5 mg/dL", "potassium", 6.5, "meq/L", "high"),
    ],
    "birth weight": [
        ("At birth, he weighed 3289 g.", "birth_weight", 3289),
        ("She was born at term and weighed 2.1 kg.", "birth_weight", 2.1, "kg", "low"),
        ("He was born at term and now weighs 6 kg.", "weight", 6),
    ],
    "a slip in the prefix": [
        ("Hemoglobin 15 mg/dL", "hemoglobin", 15, "g/dL", "normal"),
        ("Albumin 4.2 mg/dL", "albumin", 4.2, "g/dL", "normal"),
    ],
    "the pH of another fluid": [("Gastric pH is 1.5.", "gastric_ph", 1.5)],
    "feet and inches": [
        ("She is 5 ft 3 in and slim.", "height", 63, "[in_i]"),
        ("Height is 6 feet 1 inch.", "height", 73, "[in_i]"),
        ("She is 160 cm (5 ft 3 in) tall.", "height", 160, "cm"),
    ],
}  # fmt: skip


def rows(table):
    return [pytest.param(row, id=f"{kind}: {row[0]}") for kind in table for row in table[kind]]


def values_over(reader, text, words, attribute):
    start = text.index(words)
    mentions = reader.read(text, age=40, sex="F").mentions
    return {
        getattr(m, attribute) for m in mentions if m.start < start + len(words) and start < m.end
    }


@pytest.mark.parametrize("row", rows(ASSERTIONS))
def test_assertion(reader, row):
    text, words, expected = row
    found = values_over(reader, text, words, "assertion")
    assert expected in found if "non-" in text else found == {expected}


@pytest.mark.parametrize("row", rows(SUBJECTS))
def test_subject(reader, row):
    text, words, expected = row
    assert values_over(reader, text, words, "subject") == {expected}


@pytest.mark.parametrize("row", rows(TIMES))
def test_time(reader, row):
    text, words, expected = row
    assert values_over(reader, text, words, "time") == {expected}


@pytest.mark.parametrize("row", rows(RESULTS))
def test_result(reader, row):
    text, *expected = row
    mentions = reader.read(text, age=40, sex="F").mentions
    assert expected in [[m.concept_id, m.value, m.unit, m.flag][: len(expected)] for m in mentions]


def only_result(reader, text, age=40):
    [found] = [m for m in reader.read(text, age=age).mentions if m.value is not None]
    return found


@pytest.mark.parametrize(
    ("text", "result", "flag"),
    [
        ("CRP is less than 5 mg/L.", "<5 mg/L", "normal"),
        ("Glucose is greater than 600 mg/dL.", ">600 mg/dL", "high"),
        ("TSH is below 0.01 mIU/L.", "<0.01 mIU/L", "low"),
        ("LDL is at least 190 mg/dL.", "≥190 mg/dL", "high"),
        ("Sodium is under 140 mEq/L.", "<140 mEq/L", None),
    ],
)
def test_a_comparator_in_words(reader, text, result, flag):
    found = only_result(reader, text)
    assert (found.result, found.flag) == (result, flag)


@pytest.mark.parametrize(
    ("text", "loinc"),
    [
        ("Serum creatinine is 180 µmol/L.", "14682-9"),
        ("Serum creatinine is 2 mg/dL.", "2160-0"),
        ("Magnesium is 0.5 mmol/L.", "2601-3"),
        ("Lactate is 40 mg/dL.", "14118-4"),
        ("Cortisol is 90 nmol/L.", None),
        ("HbA1c is 64 mmol/mol.", None),
    ],
)
def test_the_code_is_for_the_unit(reader, text, loinc):
    assert only_result(reader, text).loinc == loinc


@pytest.mark.parametrize(
    ("text", "age", "is_critical"),
    [
        ("QRS is 150 ms.", 40, True),
        ("QRS is 0.12 s.", 40, False),
        ("Potassium is 6.8 mmol/L.", 40, True),
        ("Potassium is 5.3 mmol/L.", 40, False),
        ("Glucose is 2 mmol/L.", 40, True),
        ("Pulse is 150/min.", 40, True),
        ("Pulse is 150/min.", 0.5, False),
        ("Temperature is 100.8°F.", 0.05, True),
    ],
)
def test_critical_values(reader, text, age, is_critical):
    assert only_result(reader, text, age).is_critical is is_critical


@pytest.mark.parametrize(
    "text",
    [
        "The temperature outside is -4°C.",
        "He ran a race on a 38°C day.",
        "The air temperature was 41°C.",
        "The room temperature is raised to 80°F (26.7°C).",
        "He has had a 10 kg weight loss.",
        "She lost 5 kg (11 lb) of weight.",
        "Oxygen saturation is 140%.",
        "Sodium is 14 mEq/L.",
        "Arterial pH is 74.",
        "BUN/creatinine is 25.",
        "Glucose-6-phosphate dehydrogenase is low.",
    ],
)
def test_what_is_no_result(reader, text):
    assert [m.text for m in reader.read(text).mentions if m.value is not None] == []


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("She lives in Detroit, MI.", "MI"),
        ("He moved here from Jackson, MS, in May.", "MS"),
        ("She fainted in PE class.", "PE"),
        ("He was born in MI.", "MI"),
    ],
)
def test_capitals_that_are_no_disease(reader, text, words):
    assert values_over(reader, text, words, "concept_id") == set()


@pytest.mark.parametrize(
    "text",
    [
        "He was delivered at 39 weeks' gestation by cesarean section.",
        "She was born to a healthy 30-year-old woman by forceps at 31 weeks' gestation.",
        "The infant was vaginally delivered at home in the third trimester.",
    ],
)
def test_a_birth_is_no_pregnancy_of_the_child(reader, ontology, text):
    mentions = reader.read(text, age=5).mentions
    assert [m.text for m in mentions if "pregnancy" in ontology.lineage(m.concept_id)] == []


def test_no_ends_a_sentence_unless_a_number_follows(reader):
    assert len(reader.sentences("Transfusion: No. Bed No. 4 is free.")) == 2


def test_a_labs_clue_is_no_result_of_it(reader):
    reading = reader.read("Cardiac enzymes are elevated.")
    assert "troponin" not in [each.concept_id for each in reading.mentions]
    assert [each.meaning_id for each in reading.clues] == ["troponin_high"]


def test_an_infant_is_not_postpartum(reader):
    text = "Vomiting began 12 hours after delivery."
    assert "postpartum" not in {m.concept_id for m in reader.read(text, age=0.01).mentions}
    assert "postpartum" in {m.concept_id for m in reader.read(text, age=30).mentions}
