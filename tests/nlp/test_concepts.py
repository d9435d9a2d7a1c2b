"""The words around a pack's wording change which concept it states."""

import pytest


def found(reader, text):
    return {each.concept_id: each for each in reader.read(text).mentions}


@pytest.mark.parametrize(
    ("text", "other"),
    [
        ("A pregnancy test is ordered.", "pregnancy"),
        ("She is followed in a pain clinic.", "pain"),
        ("He forgot his seizure medication.", "seizure"),
        ("He was burned with a cigarette lighter.", "smoking"),
        ("She has gained weight since becoming pregnant.", "prospect_of_pregnancy"),
        ("The cough reflex is intact.", "cough"),
        ("She is in labor and delivery.", "in_labor"),
        ("The isolate is vancomycin-resistant.", "vancomycin"),
        ("He follows a low-sodium diet.", "hyponatremia"),
        ("He follows a low-sodium diet.", "sodium"),
        ("Sensation to pain and temperature is reduced.", "temperature"),
        ("The film shows a rib fracture and a collapsed lung.", "collapse"),
        ("The trial found RR 1.0 for the drug.", "respiratory_rate"),
        ("Urine: blood 3+ protein 1+", "heavy_dipstick_proteinuria"),
        ("The aspirate has numerous neutrophils.", "absolute_neutrophil_count"),
        ("He has facial swelling and knee pain.", "joint_swelling"),
        ("There is a diffusely enlarged thyroid gland.", "enlarged_prostate"),
        ("Antacids do not help.", "relief_with_antacids"),
        ("There is a mass in the head of the pancreas.", "head_mass"),
        ("A lesion is seen on chest x-ray.", "chest_lesion"),
        ("There are no blisters on the arms.", "arm_lesion"),
        ("He makes flapping motions with his hands.", "asterixis"),
        ("She repeats seven digits.", "polydactyly"),
        ("She burns her arms with cigarettes.", "smoking"),
        (
            "Foot pulses are weak and brachial pulses are strong.",
            "diminished_upper_extremity_pulses",
        ),
        ("The isolate is sensitive to ampicillin and gentamicin.", "ampicillin"),
        ("The isolate is sensitive to ampicillin and gentamicin.", "gentamicin"),
        ("Colonies grow on methylene blue agar.", "methylene_blue"),
        ("There is a mass on the apex of the tongue.", "apical_lung_mass"),
        ("The eardrum has reduced mobility on pneumatic otoscopy.", "bedbound"),
        ("She is immune to rubella.", "rubella"),
        ("There is normal strength and decreased sensation.", "weakness"),
        ("The urine has no leukocytes, casts or crystals.", "white_cell_casts"),
        ("Ear, nose and throat examination shows erythema of the eardrum.", "pharyngeal_erythema"),
        ("The fibroid uterus is consistent in size with a 12-week gestation.", "first_trimester"),
        ("He has trouble with heel-to-toe walking.", "toe_walking"),
        ("The stool shows egg-shaped cysts.", "helminth_eggs_in_stool"),
        ("The organelles are shaped like tennis rackets.", "birbeck_granules"),
        ("There are erosions with honey-colored crusts.", "honey_intake"),
        ("She has not yet had her period this month.", "primary_amenorrhea"),
        ("There is limited mobility of the shoulder.", "bedbound"),
        ("He has weak and delayed femoral pulses.", "pulsus_parvus_et_tardus"),
        ("The femoral pulses are weak and delayed.", "pulsus_parvus_et_tardus"),
    ],
)
def test_words_in_another_sense_state_no_concept(reader, ontology, text, other):
    assert other in ontology.entries
    assert other not in found(reader, text)


@pytest.mark.parametrize(
    ("text", "stated"),
    [
        ("The Romberg test is positive.", "romberg_sign"),
        ("The organelles are shaped like tennis rackets.", "racket_shaped_organelles"),
        ("There is a rash at the nape of the neck.", "neck_rash"),
        ("Urinalysis shows 3+ protein.", "heavy_dipstick_proteinuria"),
        ("Vitals: HR 88, RR 18.", "respiratory_rate"),
        ("The knee has pain and swelling.", "joint_swelling"),
        ("He is in the neonatal intensive care unit.", "neonatal_intensive_care"),
        ("His pacifier is coated with honey.", "honey_intake"),
        ("There are erosions with honey-colored crusts.", "honey_colored_crust"),
        ("At 16, she has not yet had her period.", "primary_amenorrhea"),
        ("The femoral pulses are weak and delayed.", "radiofemoral_delay"),
        ("The carotid pulses are weak and delayed.", "pulsus_parvus_et_tardus"),
    ],
)
def test_the_same_words_in_their_own_sense_do(reader, text, stated):
    assert stated in found(reader, text)


def test_a_remedy_is_still_a_clue_to_what_it_treats(reader):
    clues = reader.read("He forgot his migraine pills.").clues
    assert "migraine" in {each.concept_id for each in clues}


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("She has a rash on the back of her left hand.", {"hand_rash"}),
        ("Bruising is noted over the neck, back, and thighs.", {"neck_bruising", "back_bruising", "leg_bruising"}),
        ("There are blisters on the forearm.", {"bullae", "arm_lesion"}),
        ("There is tenderness over the occiput.", {"head_tenderness"}),
        ("The pain localizes to the right lower abdomen.", {"right_lower_quadrant_pain"}),
    ],
)  # fmt: skip
def test_a_finding_is_composed_with_its_site(reader, text, expected):
    assert set(found(reader, text)) == expected


def test_a_composed_finding_keeps_its_denial(reader):
    assert found(reader, "There is no rash on the feet.")["foot_rash"].assertion == "absent"


@pytest.mark.parametrize(
    ("text", "concept_id", "words"),
    [
        ("The Coombs test is negative.", "positive_direct_coombs_test", "Coombs test"),
        ("HBsAg negative, anti-HBc positive.", "hepatitis_b_surface_antigen_positive", "HBsAg"),
        ("The abdomen is nontender.", "abdominal_tenderness", "abdomen is nontender"),
    ],
)
def test_a_last_word_can_deny_a_finding(reader, text, concept_id, words):
    denied = found(reader, text)[concept_id]
    assert (denied.assertion, denied.text) == ("absent", words)


@pytest.mark.parametrize(
    ("text", "denied"),
    [
        ("Examination shows a soft, nontender abdomen.", "abdominal_tenderness"),
        ("The swelling is firm and nontender.", "tenderness"),
    ],
)
def test_nontender_denies_tenderness_wherever_it_stands(reader, text, denied):
    assert found(reader, text)[denied].assertion == "absent"
