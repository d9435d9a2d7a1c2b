"""A case's whole code. Each kind of detail has several wordings, and cases where it is not given."""

from dataclasses import replace

import pytest

from helpers import question
from synthosp.diagnose.candidates import Candidate
from synthosp.diagnose.coding.coder import Coder
from synthosp.diagnose.coding.names import DiagnosisNames
from synthosp.diagnose.coding.rules import CodingRules
from synthosp.diagnose.coding.titles import parse_title, plain_title
from synthosp.diagnose.extraction import Extractor
from synthosp.schema.items import Item
from synthosp.schema.packs import Diagnosis
from synthosp.schema.provenance import Case
from synthosp.support.errors import SynthospError
from synthosp.support.workspace import Workspace
from synthosp.terminology.icd10cm import bundled_tabular
from synthosp.terminology.patterns import GAP, expand


def coded(extractor, who, diagnosis, story):
    text = f"A {who} comes to the emergency department. {story}"
    return extractor(question(text, diagnosis=diagnosis)).case


WOMAN, MAN, OLD = "34-year-old woman", "58-year-old man", "79-year-old woman"
DVT, TCA = "deep vein thrombosis", "tricyclic overdose"
KINDS = {
    "denial": [
        (MAN, "concussion", "He hit his head and did not lose consciousness.", "S06.0X0A"),
        (MAN, "concussion", "He hit his head and lost consciousness briefly.", "S06.0X9A"),
        (MAN, "concussion", "He hit his head. His wife did not lose consciousness.", "S06.0XAA"),
    ],
    "side": [
        (WOMAN, DVT, "Her right calf is swollen. Ultrasound shows a thrombus in the right popliteal vein.", "I82.431"),
        (MAN, DVT, "He has swelling and pain of the left leg. The right leg is normal.", "I82.402"),
        (WOMAN, "carpal tunnel syndrome", "She has numbness of both hands at night.", "G56.03"),
        (MAN, "Meniere disease", "He has vertigo with hearing loss on the left.", "H81.02"),
        (OLD, "middle cerebral artery stroke", "She has aphasia and right-sided weakness.", "I63.512"),
        (WOMAN, "carpal tunnel syndrome", "She is right-handed and has numbness of the thumb.", "G56.00"),
        (WOMAN, "fibroadenoma", "She has a breast lump. Her mother had a mass in the left breast.", "D24.9"),
    ],
    "site": [
        (MAN, "colorectal cancer", "Colonoscopy shows an ulcerated mass in the sigmoid colon.", "C18.7"),
        (OLD, "colorectal cancer", "She has fatigue. CT shows a cecal mass.", "C18.0"),
        (MAN, "basal cell carcinoma", "He has a pearly nodule on the nose.", "C44.311"),
        (MAN, "lung cancer", "He has hemoptysis. CT shows a mass in the right upper lobe.", "C34.11"),
        (MAN, "cellulitis", "His left shin is red, warm and tender.", "L03.116"),
        (MAN, "colorectal cancer", "He has weight loss. There is no mass in the sigmoid colon.", "C18.9"),
    ],
    "intent": [
        (WOMAN, TCA, "She is drowsy after swallowing her amitriptyline in a suicide attempt.", "T43.012A"),
        (WOMAN, "acetaminophen overdose", "She has vomiting. She took 40 tablets to end her life.", "T39.1X2A"),
        (MAN, "salicylate poisoning", "He has tinnitus after he deliberately swallowed aspirin.", "T39.012A"),
        (MAN, "carbon monoxide poisoning", "He has a headache. A suicide note lay beside him.", "T58.92XA"),
        (WOMAN, TCA, "She is drowsy after an overdose. She denies any suicidal intent.", "T43.011A"),
    ],
    "adverse effect": [
        (OLD, "digoxin toxicity", "She has nausea. She takes digoxin exactly as prescribed.", "T46.0X5A"),
        (MAN, "lithium toxicity", "He has a tremor. He is maintained on lithium; a thiazide was added.", "T43.595A"),
        (MAN, "phenytoin toxicity", "He has ataxia. His medications include phenytoin.", "T42.0X5A"),
        (OLD, "theophylline toxicity", "She has a tremor. She is treated with theophylline.", "T48.6X5A"),
        (OLD, "digoxin toxicity", "She has nausea. She takes digoxin, and took extra pills by mistake.", "T46.0X1A"),
    ],
    "pregnancy": [
        (f"{WOMAN} at 31 weeks' gestation", "pulmonary embolism", "She has sudden dyspnea.", "O88.213"),
        (WOMAN, DVT, "She is 10 weeks pregnant and has a swollen calf.", "O22.31"),
        (WOMAN, "iron deficiency anemia", "She is pregnant, in her second trimester, and has fatigue.", "O99.012"),
        (f"{WOMAN} at 34 weeks' gestation", "placenta previa", "She has painless vaginal bleeding.", "O44.13"),
        (WOMAN, "pulmonary embolism", "She has dyspnea 5 days after giving birth.", "O88.23"),
        (WOMAN, "pulmonary embolism", "She has dyspnea. She is not pregnant.", "I26.99"),
    ],
    "newborn": [
        ("12-day-old boy", "vitamin K deficiency", "He has bruising.", "P53"),
        ("2-day-old girl", "hypocalcemia", "She has a seizure.", "P71.1"),
        ("3-week-old boy", "urinary tract infection", "He has a fever.", "P39.3"),
        ("5-day-old girl", "sepsis", "She has a fever. Cultures grow group B streptococcus.", "P36.0"),
        ("3-month-old boy", "urinary tract infection", "He has a fever.", "N39.0"),
    ],
    "combination": [
        (WOMAN, "acute cholecystitis", "She has a fever. Ultrasound shows several gallstones.", "K80.00"),
        (MAN, "acute cholecystitis", "He has a fever. Ultrasound shows a stone in the cystic duct.", "K80.00"),
        (MAN, "alcoholic cirrhosis", "He has jaundice. There is shifting dullness.", "K70.31"),
        (MAN, "duodenal ulcer", "He has epigastric pain and melena.", "K26.4"),
        (WOMAN, "acute cholecystitis", "She has a fever. Ultrasound shows no gallstones.", "K81.0"),
    ],
    "stone": [
        (MAN, "nephrolithiasis", "He has flank pain. CT shows a 5-mm stone in the distal left ureter.", "N20.1"),
        (MAN, "kidney stone", "He has flank pain. CT shows a calculus at the ureterovesical junction.", "N20.1"),
        (WOMAN, "nephrolithiasis", "She has hematuria. Imaging shows a ureteral stone.", "N20.1"),
        (WOMAN, "nephrolithiasis", "She has flank pain. CT shows a ureteral stone and hydronephrosis.", "N13.2"),
        (MAN, "nephrolithiasis", "He has flank pain. CT shows a stone in the lower pole.", "N20.0"),
    ],
    "hypertensive heart": [
        (f"{OLD} with long-standing hypertension", "heart failure", "She has orthopnea.", "I11.0"),
        (MAN, "heart failure", "He has dyspnea. He has a history of hypertension.", "I11.0"),
        (MAN, "systolic heart failure", "He has leg edema. His history includes HTN and gout.", "I11.0"),
        (MAN, "heart failure", "He has dyspnea. He has hypertension and chronic kidney disease.", "I13.0"),
        (MAN, "heart failure", "He has dyspnea. His father had hypertension.", "I50.9"),
    ],
    "type": [
        (WOMAN, "hyperthyroidism", "She has a tremor and bilateral exophthalmos.", "E05.00"),
        (WOMAN, "thyrotoxicosis", "She has palpitations and pretibial myxedema.", "E05.00"),
        (WOMAN, "hyperthyroidism", "She has a tremor. A scan shows diffusely increased uptake.", "E05.00"),
        (MAN, "leishmaniasis", "He has a fever. A diagnosis of visceral leishmaniasis is made.", "B55.0"),
        (WOMAN, "hyperthyroidism", "She has a tremor. There is no exophthalmos.", "E05.90"),
    ],
    "adenoma": [
        (MAN, "colonic polyp", "Colonoscopy shows a polyp in the transverse colon. It is a tubular adenoma.", "D12.3"),
        (MAN, "colonic polyp", "He has hematochezia. An adenomatous polyp is found in the sigmoid colon.", "D12.5"),
        (OLD, "colonic polyp", "She has anemia. Biopsy of an ascending colon polyp shows villous adenoma.", "D12.2"),
        (MAN, "colonic polyp", "Colonoscopy shows a hyperplastic polyp in the sigmoid colon.", "K63.5"),
    ],
}  # fmt: skip


@pytest.mark.parametrize(
    ("who", "diagnosis", "story", "code"),
    [pytest.param(*row, id=f"{kind}-{row[-1]}") for kind, rows in KINDS.items() for row in rows],
)
def test_the_code_has_the_given_details_and_no_others(extractor, who, diagnosis, story, code):
    case = coded(extractor, who, diagnosis, story)
    assert case.icd10cm == code, case.coding_reason


def test_the_name_fits_the_code_and_the_reason_quotes_the_case(extractor):
    case = coded(extractor, *KINDS["side"][0][:3])
    assert case.diagnosis == "Deep vein thrombosis, right popliteal vein"
    assert "I82.431: the site, from 'popliteal vein'" in case.coding_reason
    assert coded(extractor, *KINDS["stone"][0][:3]).diagnosis == "Ureteral stone"


def test_other_codings_are_kept_unless_excludes1_bars_them(extractor):
    assert "I50.9" in coded(extractor, *KINDS["hypertensive heart"][0][:3]).also_icd10cm
    assert "K81.0" not in coded(extractor, *KINDS["combination"][0][:3]).also_icd10cm
    pregnant = coded(extractor, f"{WOMAN} at 20 weeks' gestation", "asthma", "She has wheezing.")
    assert (pregnant.icd10cm, "O99.512" in pregnant.also_icd10cm) == ("J45.909", True)


def test_a_given_code_is_kept_as_given(extractor):
    story = KINDS["side"][0][2]
    for code in ("I82.409", "I82.402"):
        case = coded(extractor, WOMAN, code, story)
        assert (case.icd10cm, case.concept_id) == (code, "deep_vein_thrombosis")


def test_the_answer_gives_details_unless_the_stem_denies_it(extractor):
    text = f"A {MAN} has fever and cough. He is diagnosed with pneumonia. Which organism is "

    def code(stem):
        asked = question(text + stem, "Streptococcus pneumoniae", diagnosis="pneumonia")
        return extractor(asked).case.icd10cm

    assert (code("the cause?"), code("least likely?")) == ("J13", "J18.9")


PREGNANCY = Item(item_id="i", question_id="q", kind="obstetric_history", start=0, end=0, phrase="")


def _example(rule):
    """A case that has the first wording of each of the rule's conditions."""
    phrases = [expand(each[0])[0] for each in (rule.when, rule.plus, rule.history) if each]
    story = " ".join(f"There is {' '.join(w for w in each if w != GAP)}." for each in phrases)
    story += "".join(f" There is no {each}." for each in rule.denied[:1])
    age = int(rule.age[0]) if rule.age else 40
    who = f"{f'{age}-year' if age else '3-month'}-old {'woman' if rule.sex == 'F' or rule.weeks else 'man'}"
    days = f"{int(rule.days[0]) + 2}-day history of " if rule.days else ""
    return f"A {who} has a {days}malaise. {story}"


def test_every_rule_fires_on_its_own_example(extractor, knowledge):
    """A rule that an earlier one hides, or whose words can never match, would be dead."""
    diagnoses, dead = knowledge.ontology.diagnoses, []
    names = DiagnosisNames(knowledge.ontology, knowledge.coding)
    coder = Coder(names, knowledge.coding)
    for start, targets in knowledge.coding.rules.items():
        if start not in diagnoses:
            plain = Diagnosis(
                name="illness",
                icd10cm=bundled_tabular().billable_under(start)[0],
                course="acute",
                plan="",
            )
            names.ontology.add(start, plain, "test")
        for code, rule in ((code, rule) for code, rules in targets.items() for rule in rules):
            asked = question(_example(rule))
            segments, evidence = extractor.examine(asked)
            weeks = int(rule.weeks[1]) - 4 if rule.weeks else None
            case = coder.coded(
                Case(source_file="", source_row=1, question_id="q", status="ready"),
                question=asked,
                segments=segments,
                items=[replace(PREGNANCY, gestation_weeks=weeks)],
                evidence=evidence,
                chosen=Candidate(start),
                given=None,
            )
            if f"; {code}: " not in case.coding_reason:
                dead.append((start, code))
    assert dead == []


def test_titles_are_taken_apart():
    title = parse_title("Placenta previa with hemorrhage, third trimester")
    assert (title.clauses, title.trimester) == ({("with", "hemorrhage")}, "third")
    assert parse_title("Left ventricular failure, unspecified").side is None
    assert (
        plain_title("Migraine, unspecified, not intractable, without status migrainosus")
        == "Migraine"
    )


def _workspace(folder, rules):
    (folder / "ontologies" / "coding").mkdir(parents=True)
    (folder / "ontologies" / "coding" / "rules.yaml").write_text(rules)
    return Workspace(folder)


def test_a_workspace_replaces_the_rules_of_a_code(knowledge, tmp_path):
    workspace = _workspace(tmp_path, "E05.90: {E05.20: [lumpy goiter]}\n")
    own = replace(knowledge, coding=CodingRules.load(workspace, ()))
    extractor = Extractor(own, 0.7, [])
    assert (
        coded(extractor, WOMAN, "hyperthyroidism", "Examination shows a lumpy goiter.").icd10cm
        == "E05.20"
    )
    assert coded(extractor, *KINDS["type"][0][:3]).icd10cm == "E05.90"


@pytest.mark.parametrize(
    ("rules", "fault"),
    [
        ("gouty:\n  M10.9: [toe]\n", r"rules\.yaml, line 1: .*neither an ICD-10-CM code"),
        ("E05.90:\n  E05.2: [goiter]\n", r"rules\.yaml, line 2: .*E05\.2 is not billable"),
        ("E05.90:\n  E05.20: {wen: [goiter]}\n", r"rules\.yaml, line 2: .*no such field"),
        ("E05.90:\n  E05.20: [a|b]\n", r"rules\.yaml, line 2: .*parentheses"),
    ],
)
def test_a_faulty_rule_is_named_with_its_line(tmp_path, rules, fault):
    with pytest.raises(SynthospError, match=fault):
        CodingRules.load(_workspace(tmp_path, rules), ())
