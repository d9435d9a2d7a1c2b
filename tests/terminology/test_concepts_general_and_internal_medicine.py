"""Wordings of the general, heart, lung, abdominal, emergency and urinary packs, and their concepts."""

import pytest

# Each text, the concept that it states, and a concept that it only resembles or points to.
STATED_AND_NOT = [
    ("He worked in a shipyard.", "shipyard_work", "asbestos_exposure"),
    ("Her clothes have become looser.", "loose_clothes", "weight_loss"),
    ("The anterior fontanelle is sunken.", "sunken_fontanelle", "sunken_eyes"),
    ("Her immunization records are unavailable.", "unknown_vaccination_status", "unvaccinated"),
    ("She has a faint rash.", "rash", "syncope"),
    ("He collapsed during soccer practice.", "collapse_during_exertion", "exertional_syncope"),
    ("He has chest pain radiating to the back.", "chest_pain_radiating_to_back", "tearing_chest_pain"),
    ("He sleeps on three pillows.", "sleeping_propped_up", "orthopnea"),
    ("S2 is widely split.", "wide_split_s2", "fixed_split_s2"),
    ("There is a systolic murmur at the apex.", "apical_systolic_murmur", "apical_holosystolic_murmur"),
    ("An ECG shows flattened T waves.", "flat_t_waves", "u_waves"),
    ("An ECG shows narrow QRS complexes.", "narrow_qrs", "narrow_complex_tachycardia"),
    ("There is dullness on percussion above the pubis.", "percussion_dullness", "dullness_to_percussion"),
    ("The left lung base is dull to percussion.", "dullness_to_percussion", "percussion_dullness"),
    ("Crackles are heard at the right lung base.", "focal_crackles", "bibasilar_crackles"),
    ("CT shows a mediastinal mass.", "mediastinal_mass", "anterior_mediastinal_mass"),
    ("She has upper abdominal pain.", "upper_abdominal_pain", "epigastric_pain"),
    ("He has noticed dark stools.", "dark_stools", "melena"),
    ("Bowel sounds are high-pitched.", "high_pitched_bowel_sounds", "hyperactive_bowel_sounds"),
    ("Anti-HBc is positive.", "hepatitis_b_core_antibody_positive", "hepatitis_b_surface_antigen_positive"),
    ("Ultrasound shows pericholecystic fluid.", "pericholecystic_fluid", "gallbladder_wall_thickening"),
    ("Empty pill bottles lay beside her.", "pills_found_nearby", "toxic_ingestion"),
    ("There is hemotympanum.", "hemotympanum", "battle_sign"),
    ("Urinalysis shows granular casts.", "granular_casts", "muddy_brown_casts"),
    ("His urine is red.", "red_urine", "hematuria"),
    ("He has a low sperm count.", "oligospermia", "azoospermia"),
    ("He has thrombosis of the axillary vein.", "thrombus", "leg_vein_thrombus"),
]  # fmt: skip

NOT_STATED = [
    ("He has bouts of cough at night.", "paroxysmal_cough_with_whoop"),
    ("He works as an electrician.", "electrical_contact"),
    ("She withdraws to painful stimuli.", "pain"),
    ("There is a yellow crust on the skin.", "jaundice"),
    ("Potassium hydroxide is added to the slide.", "caustic_exposure"),
    ("She has never had a reaction to a vaccine.", "unvaccinated"),
    ("CT shows several small kidney stones.", "small_kidneys"),
    ("A stent was deployed in the artery.", "military_service"),
    ("He smokes marijuana.", "smoking"),
    ("She inhaled smoke in a house fire.", "smoking"),
    ("She eats smoked salmon.", "smoking"),
    ("He asks for pain medication.", "pain"),
]


def concepts(reader, text):
    return {mention.concept_id for mention in reader.read(text).mentions}


@pytest.mark.parametrize(("text", "stated", "other"), STATED_AND_NOT)
def test_a_wording_gets_the_concept_that_it_states(reader, ontology, text, stated, other):
    found = concepts(reader, text)
    assert other in ontology.entries
    assert stated in found
    assert other not in found


@pytest.mark.parametrize(("text", "other"), NOT_STATED)
def test_a_wording_gets_no_concept_that_it_only_resembles(reader, ontology, text, other):
    assert other in ontology.entries
    assert other not in concepts(reader, text)


def test_a_wording_that_points_to_a_finding_is_still_a_clue_to_it(reader):
    clues = reader.read("He worked in a shipyard.").clues
    assert "asbestos_exposure" in {clue.concept_id for clue in clues}
