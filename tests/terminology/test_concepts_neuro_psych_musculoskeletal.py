"""Wordings of the nervous system, mind, eye, ear, nose, throat, bones and joints."""

import pytest

# A sentence, the concept that it states, and one that it only points to.
WORDINGS = [
    ("Chest expansion is decreased.", "reduced_chest_expansion", "reduced_spinal_mobility"),
    ("Her pupils react sluggishly to light.", "sluggish_pupils", "nonreactive_pupil"),
    (
        "Biopsy shows transmural granulomatous inflammation of the artery.",
        "transmural_arteritis",
        "transmural_necrotizing_arteritis",
    ),
    ("She has trouble climbing stairs.", "difficulty_climbing_stairs", "proximal_muscle_weakness"),
    ("He has a broad-based gait.", "wide_based_gait", "ataxia"),
    ("He has difficulty speaking.", "speech_difficulty", "aphasia"),
    ("Muscle tone is increased.", "hypertonia", "spasticity"),
    ("There is atrophy of the tongue.", "tongue_atrophy", "tongue_fasciculations"),
    ("Both feet have hammer toes.", "hammer_toes", "pes_cavus"),
    ("He is unresponsive.", "unresponsiveness", "coma"),
    ("Proprioception is impaired.", "impaired_proprioception", "impaired_vibration_sense"),
    ("He has a stooped posture.", "stooped_posture", "shuffling_gait"),
    ("She has racing thoughts.", "racing_thoughts", "flight_of_ideas"),
    ("She has not slept in 3 days.", "reduced_sleep", "decreased_need_for_sleep"),
    ("He often thinks about death.", "thoughts_of_death", "suicidal_ideation"),
    ("He mutters and talks to himself.", "talking_to_self", "auditory_hallucinations"),
    ("There are scars on both wrists.", "wrist_scars", "self_harm"),
    ("She had a similar episode 2 years ago.", "similar_past_episodes", "prior_depressive_episode"),
    ("He reports vision changes.", "visual_disturbance", "blurred_vision"),
    ("He has an absent red reflex.", "abnormal_red_reflex", "leukocoria"),
    ("The eardrum is erythematous.", "tympanic_membrane_erythema", "tympanic_membrane_bulge"),
    ("The infant has noisy breathing.", "noisy_breathing", "stridor"),
    ("There is swelling of the neck.", "neck_swelling", "neck_mass"),
    ("He has bloody nasal discharge.", "bloody_nasal_discharge", "saddle_nose_deformity"),
    ("There is tenderness over the sacroiliac joints.", "sacroiliac_tenderness", "sacroiliitis"),
    ("There is a tremor of the outstretched hands.", "action_tremor", "fall_on_outstretched_hand"),
    ("He fell onto his outstretched hand.", "fall_on_outstretched_hand", "action_tremor"),
    ("The infant is crying.", "crying", "tearfulness"),
    ("She is minimally responsive.", "reduced_responsiveness", "coma"),
    ("There is swelling of the left great toe.", "toe_swelling", "podagra"),
    ("His lips are bright red.", "red_lips", "red_cracked_lips"),
]
# A sentence whose words look like a concept that it does not state.
LOOKALIKES = [
    ("The inferior wall is thin.", "entitlement"),
    ("The doctor shakes her hand.", "tremor"),
    ("Bowel sounds are hyperactive.", "hyperactivity"),
    ("There are multiple bilateral pulmonary cavities.", "poor_dentition"),
    ("He has a painful, itchy rash on the shoulder.", "shoulder_pain"),
    ("The urine is port wine colored.", "port_wine_stain"),
    ("There is a lesion on the shaft of the penis.", "diaphyseal_bone_lesion"),
    ("The skull is depressed.", "depressed_mood"),
    ("Sensation is intact over the deltoid.", "lateral_shoulder_numbness"),
    ("He often falls asleep at work.", "frequent_falls"),
    ("She has a low-grade fever and poor appetite.", "functional_decline_at_work"),
    ("She is worried about the health of her baby.", "health_preoccupation"),
    ("He keeps moving his tongue in and out.", "mass_moving_with_tongue"),
    ("The pupillary reflex is brisk.", "hyperreflexia"),
    ("There is drooping of the upper and lower half of the face.", "forehead_sparing"),
]


def concepts(mentions):
    return {mention.concept_id for mention in mentions}


@pytest.mark.parametrize(("text", "stated", "not_stated"), WORDINGS)
def test_a_wording_gets_the_concept_that_it_states(reader, text, stated, not_stated):
    found = concepts(reader.read(text).mentions)
    assert stated in found
    assert not_stated not in found


@pytest.mark.parametrize(("text", "not_stated"), LOOKALIKES)
def test_lookalike_words_do_not_get_the_concept(reader, ontology, text, not_stated):
    assert not_stated in ontology.entries
    assert not_stated not in concepts(reader.read(text).mentions)


def test_a_related_sign_is_still_a_clue(reader):
    assert "reduced_spinal_mobility" in concepts(reader.read("Chest expansion is decreased.").clues)
