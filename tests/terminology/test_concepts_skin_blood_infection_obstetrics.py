"""A wording gets the concept that it states, and a finding that it only points to is a clue."""

import pytest

# The text, the concept that it states, and the concept that it only points to.
WORDINGS = [
    ("The fetus has a hypoplastic nasal bone.", "fetal_nasal_bone_hypoplasia", "increased_nuchal_translucency"),
    ("He has bouts of cough at night.", "coughing_fits", "paroxysmal_cough_with_whoop"),
    ("There is a mass in the left upper quadrant.", "left_upper_quadrant_mass", "splenomegaly"),
    ("She has brittle nails.", "brittle_nails", "koilonychia"),
    ("He has multiple bruises.", "multiple_bruises", "easy_bruising"),
    ("The smear shows oval macrocytes.", "oval_macrocytes", "hypersegmented_neutrophils"),
    ("The smear shows Döhle bodies.", "dohle_bodies", "toxic_granulation"),
    ("He has a nonblanching rash.", "nonblanching_rash", "purpura"),
    ("She has stretch marks.", "striae", "purple_striae"),
    ("There is thinning of the lateral eyebrows.", "eyebrow_thinning", "coarse_hair"),
    ("There is lid retraction.", "eyelid_retraction", "lid_lag"),
    ("He has widely spaced teeth.", "widely_spaced_teeth", "prognathism"),
    ("The infant has craniotabes.", "craniotabes", "rachitic_rosary"),
    ("There is a macular rash.", "macular_rash", "maculopapular_rash"),
    ("There are papules in the web spaces.", "web_space_rash", "skin_burrows"),
    ("The culture grows mucoid colonies.", "mucoid_colonies", "klebsiella"),
    ("The isolate is optochin resistant.", "optochin_resistance", "viridans_streptococci"),
    ("Gram stain shows gram-negative bacteria.", "gram_negative_bacteria", "gram_negative_rods"),
    ("There is circumoral pallor.", "circumoral_pallor", "sandpaper_rash"),
    ("He has a thin upper lip.", "thin_upper_lip", "smooth_philtrum"),
    ("She has widely spaced nipples.", "widely_spaced_nipples", "shield_chest"),
    ("The grasp reflex is absent.", "absent_grasp_reflex", "claw_hand"),
    ("The film shows portal venous gas.", "portal_venous_gas", "pneumatosis_intestinalis"),
    ("She is trying to conceive.", "trying_to_conceive", "infertility"),
    ("Her last menstrual period was 7 weeks ago.", "late_menstrual_period", "amenorrhea"),
    ("Ultrasound shows a low-lying placenta.", "low_lying_placenta", "placenta_over_os"),
]  # fmt: skip
# The text, and a concept that its words resemble.
LOOKALIKES = [
    ("There is radiation of the murmur into the neck.", "neck_irradiation"),
    ("He has coarse pubic hair.", "coarse_hair"),
    ("He plays with a tennis racket.", "birbeck_granules"),
    ("A dihydrorhodamine test is ordered.", "abnormal_neutrophil_oxidative_burst"),
    ("The tuberculin test shows 3 mm of induration.", "positive_tuberculin_or_interferon_gamma_test"),
    ("She sees black spots.", "pigmented_skin_lesion"),
]  # fmt: skip


def concepts(mentions):
    return {mention.concept_id for mention in mentions}


@pytest.mark.parametrize(("text", "stated", "hinted"), WORDINGS)
def test_a_related_finding_is_only_a_clue(reader, text, stated, hinted):
    reading = reader.read(text)
    assert stated in concepts(reading.mentions)
    assert hinted in concepts(reading.clues) - concepts(reading.mentions)


@pytest.mark.parametrize(("text", "not_stated"), LOOKALIKES)
def test_lookalike_words_do_not_get_the_concept(reader, ontology, text, not_stated):
    assert not_stated in ontology.entries
    assert not_stated not in concepts(reader.read(text).mentions)


@pytest.mark.parametrize(
    ("text", "is_pregnant"),
    [
        ("He was delivered at 39 weeks' gestation by cesarean section.", False),
        ("She was born to a 24-year-old woman at 38 weeks of gestation.", False),
        ("He was born by cesarean section at 30 weeks gestational age.", False),
        ("She comes to the delivery floor at 39 weeks' gestation.", True),
    ],
)
def test_weeks_at_birth_are_no_trimester(reader, text, is_pregnant):
    assert ("third_trimester" in concepts(reader.read(text).mentions)) == is_pregnant


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("She made a rash decision to move.", set()),
        ("He is scaling back his hours.", set()),
        ("He is itching to leave.", set()),
        ("After a rash choice of soap she has a rash.", {"rash"}),
    ],
)
def test_an_idiom_names_no_finding(reader, text, expected):
    assert concepts(reader.read(text).mentions) == expected
