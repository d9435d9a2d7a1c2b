from dataclasses import replace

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


@pytest.mark.slow
def test_a_models_notes_are_accepted_and_its_faults_rejected(check):
    """A floor under the figures of docs/llm.md."""
    right = measure(FIXTURE, check)
    faithful, planted = right.pop("faithful"), [e for own in right.values() for e in own]
    assert sum(faithful) >= 0.83 * len(faithful) > 0
    assert sum(planted) >= 0.9 * len(planted) > 0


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
        # Shorthand: with several readings, with a digit, with a denial, and unlisted.
        ("refer to Gastroenterology; gastrointestinal bleeding", "[1|Refer to GI]: [2|GI bleed]."),
        ("blood culture; coagulation studies", "[1|Blood cx], [2|coags]."),
        ("supplemental oxygen 2 L/min", "[1|Supplemental O2 2 L/min]."),
        ("avoid anti-inflammatory painkillers", "[1|Avoid NSAIDs]."),
        ("Clostridioides difficile toxin", "[1|C. diff toxin]."),
        ("intraventricular conduction delay", "[1|IVCD]."),
        ("breastfeeding", "[1|Brstfdng]."),
        ("metoprolol 25 mg PO BID", "[1|Metoprolol 25 mg by mouth twice daily]."),
        ("saline 1 L IV once", "[1|NS 1 L IV x1]."),
        ("heart rate of 78/min", "[1|HR 78]."),
        ("smokes 1/2 ppd", "[1|Smokes half a pack a day]."),
        ("pain in the third finger", "[1|Pain in the 3rd finger]."),
        # Synonyms, irregular forms and framing words.
        ("copies adults", "She [1|imitates adults]."),
        ("cut back on cheese", "She has [1|reduced her intake of cheese]."),
        ("a dog bites her hand", "She was [1|bitten on the hand by a dog]."),
        ("uses 3 pillows", "Notably, she now [1|requires 3 pillows]."),
        ("brought by her son; no fever", "[1|Brought by her son]. Son denies [2|fever]."),
        ("says that wife is snoring", "They [1|say she is snoring]."),
        ("oriented to place, but not to time", "[1|Oriented to place]. [1|Not oriented to time]."),
        ("pain in both knee caps", "[1|Pain in both kneecaps]."),
        ("right-sided pain", "[1|R-sided pain]."),
        ("all evaluations unremarkable", "[1|All evals unremarkable]."),
        ("ready to leave on postoperative day 5", "[1|Ready to leave on POD 5]."),
        ("visit at 36w0d", "[1|Visit at 36 weeks 0 days]."),
        ("Regarding diet, she skips lunch.", "[1|She skips lunch]."),
        ("do not share towels", "[1|Towels are not to be shared]."),
        ("not a tumor, and fat or fluid can do it", "[1|Not a tumor; fat or fluid can do it]."),
        ("rash for 4 days; no fever", "[1|Rash for 4 days]. During those 4 days, [2|no fever]."),
        ("leaving no tumor", "[1|No tumor left]."),
        ("oriented to person, place and time", "[1|Oriented x3]."),
        ("rash on the arm", "A [1|rash] lies on the [1|arm]."),
        ("presents to primary care physician; cough", "She [1|presents] with [2|cough]."),
        ("the concern is for gout, given toe pain", "[1|Toe pain raises the concern for gout]."),
        ("fell when she attempted to stand", "[1|Fell when she tried to stand]."),
        ("strict intake and output", "[1|Keep strict intake and output]."),
        ("discharged home", "I [1|discharged her home]."),
        ("no alcohol consumption", "[1|No alcohol]."),
        ("tingling sensation in the foot", "[1|Tingling in the foot]."),
        ("stenosis of the mitral valve", "[1|Mitral stenosis]."),
        ("spleen span 15 cm (H)", "[1|Spleen span 15 cm]."),
        # Capitals that spell the item, whatever else they mean.
        ("suspected aortic stenosis", "[1|Suspected AS]."),
        ("seen in Internal Medicine", "[1|Seen in IM]."),
        ("lupus glomerulonephritis", "[1|Lupus GN]."),
        # Words that grammar alone shows to be harmless.
        ("a small amount of pus", "[1|Small amt of pus]."),
        ("weigh her every shift", "[1|Weigh qshift]."),
        ("the work-up is complete", "[1|W/u complete]."),
        ("significant swelling", "[1|Significantly swollen]."),
        ("her sugars run about 140", "[1|Sugars are about 140]."),
        ("walks unaided", "Developmentally, she [1|walks unaided]."),
        ("the dye stains urine", "I warned her that [1|the dye stains urine]."),
        (
            "a mole; a lump that was not present on the mole",
            "A [1|mole] has [2|a lump that was not present on the mole].",
        ),
        ("gout; she remains abstinent", "She has [1|gout], and [2|she remains abstinent]."),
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
        ("dry skin", "Her lungs are clear and her [1|skin is dry].", "invented"),
        ("RPR negative", "[1|RPR positive].", "changed"),
        ("fell several times", "[1|Fell once].", "changed"),
        ("previously ran daily", "[1|Now runs daily].", "changed"),
        (
            "names 5/5 coins; spells 2/5 words",
            "[1|Names 2/5 coins], [2|spells 5/5 words].",
            "changed",
        ),
        ("loss of sensation in the foot", "[1|Loss in the foot].", "dropped"),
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
        ("atrial septal defect", "[1|Ventricular septal defect].", "changed"),
        ("mass in the upper outer quadrant", "[1|Mass in the upper inner quadrant].", "changed"),
        ("hypertension", "[1|Hypotension].", "changed"),
        ("takes prednisone", "[1|Takes prednisolone].", "changed"),
        ("no hepatomegaly", "[1|No hepatomegaly] or splenomegaly.", "invented"),
        ("rash on the chest", "[1|Rash on the chest] and back.", "invented"),
        ("cough", "[1|Cough]. She has had several prior episodes.", "invented"),
        ("surgery 3 days ago", "[1|Surgery in 3 days].", "changed"),
        ("a male partner", "[1|A female partner].", "changed"),
        ("back pain", "[1|Chest pain].", "changed"),
        ("smoked since the age of 16", "[1|Smoked for 16 years].", "invented"),
        ("base excess -4", "[1|Base excess 4].", "changed"),
        ("insulin 0.1 units/kg/h", "[1|Insulin 0.1 units/kg/min].", "changed"),
        ("heparin 18 units/kg/h", "[1|Heparin 18 units/h].", "dropped"),
        ("excision is planned", "[1|Excision was performed].", "changed"),
        ("They will refill it.", "[1|We will refill it].", "changed"),
        ("order colonoscopy", "Consider [1|colonoscopy].", "changed"),
        ("hot hands and cold feet", "[1|Cold hands and hot feet].", "changed"),
        ("hot hands and cold feet", "[1|Cold hands]. [1|Hot feet].", "changed"),
        ("lax on varus, no laxity on valgus", "[1|Lax on valgus, no laxity on varus].", "polarity"),
        ("physical, speech and music therapy", "[1|Physical and music therapy].", "dropped"),
        ("sister has a rash", "She [1|has a rash], too.", "dropped"),
        ("fainted", "She [1|nearly fainted].", "invented"),
        ("weight at goal", "[1|Weight above goal].", "invented"),
        ("cough", "[1|Cough], needing no imaging.", "invented"),
        ("magnesium 2 g IV", "[1|Magnesium 2 mg IV].", "changed"),
        ("2 puffs daily", "[1|2 puffs twice daily].", "invented"),
        ("cefalexin 500 mg BID", "[1|Cefalexin 500 mg BID] for two weeks.", "invented"),
        ("1 or 2 beers a week", "[1|1 or 2 beers a night].", "dropped"),
        ("syphilis serology: nonreactive", "[1|Syphilis serology was reactive].", "polarity"),
        ("no rise with rest or salt", "[1|No rise with rest, but a rise with salt].", "polarity"),
        ("no rash; no itch", "[1|Rash is present], and [2|itch is absent].", "polarity"),
        ("order urine culture", "A [1|urine culture was ordered] and is negative.", "polarity"),
        ("capillary refill", "[1|Capillary refill] is brisk.", "invented"),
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


@pytest.mark.parametrize(
    ("item", "text", "kind"),
    [
        ("was given zoster vaccine", "[1|Was offered zoster vaccine].", "invented"),
        ("seen by a surgeon", "She has [1|yet to be seen by a surgeon].", "invented"),
        ("sister has gout", "She and her [1|sister have gout].", "invented"),
        ("gout", "A family history of [1|gout].", "invented"),
        ("cough", "[1|Cough] despite treatment.", "invented"),
        ("partners need treatment", "[1|Partners need treatment] only if so.", "invented"),
        ("advised to rest", "[1|Advised to rest], and she agreed.", "invented"),
        ("takes antacids", "[1|Takes antacids], which helped.", "invented"),
        ("pain at night", "[1|Pain only at night].", "invented"),
        ("has falls", "[1|Has many falls].", "invented"),
        ("a head injury", "[1|A recent head injury].", "invented"),
        ("father died of colon cancer at 39", "[1|Father had colon cancer at 39].", "dropped"),
        ("no new field loss", "[1|No field loss].", "dropped"),
        ("it may spread to the hand", "[1|It has spread to the hand].", "dropped"),
        ("has thought about quitting", "[1|Has quit].", "dropped"),
        ("aim the spray away from the septum", "[1|Aim the spray at the septum].", "dropped"),
        ("keep vaccinations up to date", "[1|Vaccinations UTD].", "dropped"),
        ("ultrasound at 20 weeks", "[1|Ultrasound in 20 weeks].", "changed"),
        ("dose increased to 50 mg", "[1|Dose increased by 50 mg].", "changed"),
        ("fetus head down", "[1|Fetus head up].", "changed"),
        ("total colectomy", "[1|Partial colectomy].", "changed"),
        ("salpingectomy", "[1|Salpingostomy].", "changed"),
        ("plan for chest tube placement", "[1|A chest tube has been placed].", "changed"),
        ("has completed prednisone", "[1|Is completing prednisone].", "changed"),
        ("restrained driver", "[1|Unrestrained driver].", "changed"),
        ("call for fever or chills", "[1|Call for fever and chills].", "changed"),
        ("husband says she snores", "[1|She says her husband snores].", "changed"),
        ("weaker in legs than arms", "[1|Weaker in arms than legs].", "changed"),
        ("from warfarin to apixaban", "[1|From apixaban to warfarin].", "changed"),
        ("vomiting after the pain", "[1|Pain after the vomiting].", "changed"),
        ("never smoked", "[1|No longer smokes].", "changed"),
        ("smokes cigars", "[1|Smoked cigars].", "changed"),
        ("refer to Cardiology", "[1|Was seen by Cardiology].", "changed"),
        ("take it before meals", "[1|Take it with meals].", "dropped"),
        ("concerned about cancer", "[1|Has cancer].", "dropped"),
        ("cough; asthma", "[1|Cough] caused by [2|asthma].", "invented"),
        ("her sons should be tested", "[1|Her sons have been tested].", "changed"),
        ("has been seen by Urology", "[1|Will be seen by Urology].", "changed"),
        ("it can affect hearing", "[1|It will affect hearing].", "changed"),
        ("prefers tablets to injections", "[1|Prefers injections to tablets].", "changed"),
        ("eats out on Fridays", "[1|Eats in on Fridays].", "changed"),
        ("stiffness eases with use", "[1|Stiffness eases with rest].", "invented"),
        ("sits with support; stands with support", "[1|Sits with support]. [2|Stands].", "dropped"),
        (
            "avoid soap, use cream and do not scratch or rub",
            "[1|Avoid soap, use cream and scratch or rub].",
            "polarity",
        ),
        ("no pus or redness", "[1|No pus, with redness].", "polarity"),
        ("intravenous morphine", "[1|IM morphine].", "changed"),
        ("requested an x-ray", "[1|Was advised an x-ray].", "changed"),
    ],
)
def test_a_small_word_that_changes_the_meaning_is_a_fault(check, item, text, kind):
    assert kind in faults(check, item, text, "plan")


SUSPECTED = "suspected obsessive-compulsive personality disorder"
REASON = "Given insomnia, the concern is for obsessive-compulsive personality disorder."


@pytest.mark.parametrize(
    ("assessment", "plan", "kinds"),
    [
        (f"[1|{SUSPECTED}]. [2|This rests on insomnia].", "", set()),
        ("[1|Obsessive-compulsive personality disorder], [2|given insomnia].", "", {"dropped"}),
        ("[1|Suspected obsessive-compulsive disorder], [2|given insomnia].", "", {"dropped"}),
        (f"[1|{SUSPECTED}], [2|given insomnia].", "Labs were ordered.", {"invented"}),
    ],
)
def test_a_problem_keeps_its_name_and_hedge_but_its_reasoning_need_not(
    check, assessment, plan, kinds
):
    points = (
        point_of(1, "assessment", SUSPECTED, "problem"),
        point_of(2, "assessment", REASON, "reasoning"),
        point_of(3, "plan", "refer to Psychiatry", "referral"),
    )
    note = {"assessment": assessment, "plan": f"[1|{SUSPECTED}]:\n[3|Refer to psych]. {plan}"}
    found = {each.kind for each in check(brief(*points), note)[1]}
    assert found >= kinds
    assert bool(found) == bool(kinds)


@pytest.mark.parametrize(
    ("plan", "kinds"),
    [
        ("[1|Gout]\n[3|Start colchicine].\n[2|Asthma]", set()),
        ("[3|Start colchicine].", set()),
        ("[1|Gout]\n[2|Asthma]\n[3|Start colchicine].", {"changed"}),
        ("[3|Start colchicine] for [2|asthma].", {"changed"}),
    ],
)
def test_a_drug_stays_under_its_own_problem(check, plan, kinds):
    drug = point_of(3, "plan", "start colchicine", "medication")
    points = (
        point_of(1, "assessment", "gout", "problem"),
        point_of(2, "assessment", "asthma", "problem"),
        replace(drug, item=replace(drug.item, problem_id="1")),
    )
    note = {"assessment": "[1|Gout]. [2|Asthma].", "plan": plan}
    assert {each.kind for each in check(brief(*points), note)[1]} == kinds


@pytest.mark.parametrize(("side", "kinds"), [("Right", set()), ("Left", {"invented"})])
def test_a_heading_may_take_its_side_from_the_chief_complaint(check, side, kinds):
    points = (
        point_of(1, "chief_complaint", "right hand pain"),
        point_of(2, "physical_exam", "a cut"),
    )
    note = {"physical_exam": f"{side} hand: [2|a cut]."}
    assert {each.kind for each in check(brief(*points), note)[1]} == kinds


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
