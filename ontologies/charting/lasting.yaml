# What stays with a patient for good, though it is no problem, operation, drug or allergy of the
# `state` table. Once a question states it, later notes keep it. Model-written. Format: docs/charts.md

# Devices and treatments that are listed with the operations.
procedures: [angioplasty, balloon_valvuloplasty, catheter_ablation, gastrostomy, implantable_cardioverter_defibrillator_placement, inferior_vena_cava_filter_placement,
  pacemaker_placement, percutaneous_coronary_intervention, radiation_therapy, stem_cell_transplantation, transjugular_intrahepatic_portosystemic_shunt]
# Operations whose names say too little to be listed.
too_vague: [surgery, surgical_excision]
# What is listed in the medical history. A malformation goes here since it may have been repaired.
history: [dialysis, cleft_palate, lumbosacral_sac, syndactyly, polydactyly, clubfoot, coloboma, ambiguous_genitalia, limb_hypoplasia, thumb_and_radial_anomalies, lens_dislocation]
# Findings that are listed there only if a question has them in its own medical history.
if_history: [anxiety, arthritis, prematurity, seizure]
# Signs that a later examination finds again.
signs: [dysmorphic_features, flat_facial_profile, epicanthal_folds, upslanting_palpebral_fissures, downslanting_palpebral_fissures, short_palpebral_fissures, hypertelorism,
  low_set_ears, large_ears, long_face, micrognathia, smooth_philtrum, high_arched_palate, almond_shaped_eyes, elfin_facies, microcephaly, webbed_neck, shield_chest,
  single_palmar_crease, sandal_gap, clinodactyly, arachnodactyly, pectus_deformity, rhizomelic_shortening, joint_hypermobility, hyperextensible_skin, blue_sclerae,
  cafe_au_lait_spots, axillary_freckling, neurofibromas, facial_angiofibromas, shagreen_patch, port_wine_stain, generalized_absence_of_pigment, heterochromia,
  mucocutaneous_pigmented_macules, calf_pseudohypertrophy]

# A few words of the history that name no concept are kept as they are if they end in one of these.
operation_words: \w*(?:ectomy|plasty|[or]tomy|ostomy|rrhaphy|pexy)|repair|replacement|transplant(?:ation)?|implants?|bypass|graft|shunt|stents?|fusion|prosthesis|pacemaker
disease_words: disorder|syndrome|disease|deficiency|malformation|defect|palsy|\w+(?:osis|pathy|emia|plasia|trophy)
