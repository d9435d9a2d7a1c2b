# Care plans for the diagnoses of ontologies/dermatology.yaml.
# Model-written; not clinically reviewed. Format: docs/care.md
atopic_dermatitis:
  home: [triamcinolone 14d, emollient long]
  later: [topical_hydrocortisone (2.5% topical BID PRN) long]
  advice: ["Take short lukewarm baths, moisturize right afterward and avoid fragranced products."]
  return_for: weeping, crusting, painful blisters or fever
  outlook: controlled
  follow_up: Primary Care 28d
  progress: The itch is much better, and the skin is smoother.
  reviews: [Had one mild flare that subsided with a few days of cream., "Sleeps well, and moisturizer is used daily."]
  when:
    infant|facial_rash:
      home: [topical_hydrocortisone 10d, emollient long]
contact_dermatitis:
  home: [triamcinolone 14d, cetirizine 10d]
  advice:
    - Avoid the substance that caused the rash, and wash anything that touched it.
    - Use cool compresses for the itch.
  return_for: facial swelling, spreading redness, pus or fever
  outlook: resolves
  follow_up: Primary Care 21d
  progress: The rash has cleared, and the itch has resolved.
allergic_contact_dermatitis:
  home: [clobetasol 14d, cetirizine 10d]
  outlook: resolves
  when:
    facial_rash|facial_swelling|generalized_rash:
      home: [prednisone (40 mg PO daily) 7d then 20 mg 7d then 10 mg 7d, cetirizine 10d]
    child:
      home: [triamcinolone 14d, cetirizine 10d]
irritant_contact_dermatitis:
  home: [triamcinolone 10d, emollient 21d]
  advice: ["Limit contact with water, soap and solvents, and wear protective gloves.", Moisturize after every wash.]
  return_for: spreading redness, pus or fever
  outlook: resolves
  progress: The rash is much better.
diaper_dermatitis:
  home: [zinc_oxide 14d, clotrimazole 10d if satellite_lesions]
  advice: ["Change diapers often, clean gently with water and allow time without a diaper."]
  return_for: blisters, sores or fever
  outlook: resolves
  follow_up: Primary Care 14d
  progress: The diaper area has healed.
seborrheic_dermatitis:
  home: [ketoconazole|selenium_sulfide (2% topical twice weekly) long, topical_hydrocortisone 7d]
  advice: [Leave medicated shampoo on for five minutes before rinsing., Continue treatment after the rash clears to prevent a relapse.]
  return_for: spreading redness, pus or fever
  outlook: controlled
  follow_up: Primary Care 42d
  progress: The scaling and redness are much less.
  reviews: [Has only slight flaking with regular treatment., Had a mild flare in cold weather that subsided quickly.]
  when:
    infant:
      home: [emollient 28d]
      advice:
        - Soften the scale with oil, then wash with baby shampoo and brush gently.
        - Reassured the family that the rash should clear within months.
      outlook: resolves
      reviews: []
stasis_dermatitis:
  tests: [ankle_brachial_index = normal, doppler_ultrasound unless chronic_venous_insufficiency = venous reflux without thrombosis]
  home: [triamcinolone 14d, emollient long]
  therapy: [graduated compression stockings long]
  advice: ["Elevate the legs several times a day, and walk regularly."]
  return_for: an open sore, spreading redness, pus or fever
  outlook: controlled
  follow_up: Primary Care 28d
  progress: The legs are less itchy and less swollen.
  reviews: ["Wears the stockings daily, and the skin is intact.", "Brown staining remains, with little itch."]
nummular_eczema:
  home: [triamcinolone 14d, emollient long]
  later: [triamcinolone (0.1% topical BID PRN) long]
  advice: ["Take short lukewarm baths, moisturize right afterward and avoid fragranced products."]
  return_for: weeping, crusting, painful blisters or fever
  outlook: controlled
  follow_up: Primary Care 28d
  progress: The itch is much better, and the skin is smoother.
  reviews: [Had one mild flare that subsided with a few days of cream., "Sleeps well, and moisturizer is used daily."]
dyshidrotic_eczema:
  home: [clobetasol 14d, emollient long]
  later: [triamcinolone (0.1% topical BID PRN) long]
  advice: ["Keep the hands and feet dry, wear gloves for wet work and moisturize often."]
  return_for: weeping, crusting, painful blisters or fever
  outlook: controlled
  follow_up: Primary Care 28d
  progress: The blisters have dried, and the itch is better.
  reviews: [Had one mild flare that subsided with a few days of cream., "Sleeps well, and moisturizer is used daily."]
lichen_simplex_chronicus:
  home: [clobetasol 21d, emollient long, cetirizine 21d]
  later: [triamcinolone (0.1% topical BID PRN) long]
  advice: ["Avoid scratching, cover the area and keep the nails short."]
  return_for: weeping, crusting, painful blisters or fever
  outlook: controlled
  follow_up: Primary Care 28d
  progress: The itch is much better.
  reviews: [Had one mild flare that subsided with a few days of cream., "Sleeps well, and moisturizer is used daily."]
eczema_herpeticum:
  tests: [bacterial skin culture = Staphylococcus aureus, slit_lamp_examination if facial_rash = no corneal involvement]
  confirm: {test: herpes simplex PCR, shows: herpes simplex virus, days: 1}
  acute: [acyclovir (IV) 4d, acetaminophen]
  support: ["Contact precautions, with gentle skin care and attention to fluids."]
  home: [acyclovir (400 mg PO 5 times daily) 7d, cephalexin|clindamycin 7d, emollient long]
  avoid: [topical_tacrolimus, pimecrolimus]
  consults: [Dermatology]
  advice: [Avoid close contact with anyone who has a cold sore.]
  return_for: eye pain, new blisters, fever or drowsiness
  stay: 4
  course: No new vesicles appeared, and the erosions crusted over.
  outlook: resolves
  follow_up: Dermatology 10d
  progress: The erosions have healed.
psoriasis:
  home: [clobetasol 28d, calcipotriene long, emollient long]
  consults: [Dermatology]
  advice:
    - Avoid tobacco, heavy drinking and injury to the skin.
    - Do not use the steroid on the face or in skin folds.
  return_for: joint swelling, widespread redness or pustules
  outlook: controlled
  follow_up: Dermatology 42d
  progress: The plaques are thinner and less scaly.
  every: 365
  reviews: ["A few thin plaques remain, with little itch.", No joint pain or morning stiffness.]
guttate_psoriasis:
  tests: [throat culture = group A streptococcus]
  home: [triamcinolone 21d, penicillin_v|azithromycin 10d, emollient 56d]
  therapy: [narrowband ultraviolet B phototherapy 56d = clearing of the rash]
  advice: [Discussed that the rash should clear within a few months and may recur after a sore throat.]
  outlook: resolves
  progress: The spots are fading.
  every: null
  reviews: []
lichen_planus:
  tests: [hepatitis C antibody unless hepatitis_c = negative]
  confirm: {test: skin_biopsy, shows: a band-like lymphocytic infiltrate with sawtooth ridges, days: 7}
  home: [clobetasol 28d, cetirizine 28d]
  later: [triamcinolone (0.1% topical BID PRN) 365d]
  advice: [Avoid scratching., Discussed that dark marks may take months to fade.]
  return_for: painful mouth or genital sores, or an ulcer that does not heal
  outlook: controlled
  follow_up: Dermatology 35d
  progress: The lesions are flatter and less itchy.
  reviews: ["No new lesions, and only flat dark marks remain.", No mouth soreness or nail change.]
pityriasis_rosea:
  tests: [syphilis serology if sexually_active = nonreactive]
  home: [cetirizine 14d if pruritus, emollient 28d]
  advice: [Reassured that the rash is not contagious and should fade within two months.]
  return_for: fever, mouth sores or a rash on the palms or soles
  outlook: resolves
  follow_up: Primary Care 56d
  progress: The rash has faded.
acne_vulgaris:
  home:
    - benzoyl_peroxide long
    - tretinoin|azelaic_acid long
    - doxycycline (100 mg PO daily) 84d if pustules|skin_nodules|scar unless infant|pregnant
  advice: ["Wash gently twice a day, use oil-free sunscreen and do not pick.", Allow two to three months for improvement.]
  return_for: painful nodules or scarring
  outlook: controlled
  follow_up: Primary Care 84d
  progress: Has fewer new pimples, with mild dryness from treatment.
  reviews: ["The skin is mostly clear, with no new scars.", Has an occasional pimple and continues the creams.]
  when:
    infant:
      home: []
      advice: [Reassured the family that the rash should clear without treatment., Wash gently and avoid oils.]
      outlook: resolves
      follow_up: Primary Care 56d
      progress: The skin has cleared.
      reviews: []
rosacea:
  home:
    - azelaic_acid long
    - doxycycline (50 mg PO daily) 56d if pustules|papules|facial_papules_and_pustules unless pregnant
  advice:
    - Use sunscreen daily, and avoid triggers such as alcohol, hot drinks and spicy food.
    - Keep steroid creams off the face.
  return_for: eye pain or blurred vision
  outlook: controlled
  follow_up: Primary Care 56d
  progress: The face is less red, with fewer bumps.
  reviews: ["Has occasional flushing, with few bumps.", "No eye irritation, and sunscreen is used daily."]
perioral_dermatitis:
  home: [azelaic_acid 56d, doxycycline|erythromycin (100 mg PO daily) 42d unless child]
  avoid: [topical_corticosteroid]
  advice: [Avoid steroid creams and heavy moisturizers on the face., Discussed that the rash may flare briefly before it improves.]
  return_for: a spreading rash or eye irritation
  outlook: resolves
  follow_up: Primary Care 56d
  progress: The rash has cleared.
hidradenitis_suppurativa:
  home:
    - doxycycline|clindamycin 84d
    - benzoyl_peroxide long
    - nicotine_replacement_therapy (21 mg transdermal daily) 42d then 14 mg 14d then 7 mg 14d if smoking unless former_smoker|child
  later: [clindamycin (1% topical BID) long]
  consults: [Dermatology]
  advice:
    - Wear loose clothing and avoid tobacco.
    - Maintain a healthy weight, and do not squeeze the lumps.
  return_for: fever or a large painful swelling
  outlook: persists
  follow_up: Dermatology 84d
  progress: There are fewer painful lumps and less drainage.
  every: 180
  reviews: [Has an occasional tender lump that subsides without drainage., "The scars are unchanged, and mood is good."]
urticaria:
  home: [cetirizine 14d]
  advice: ["Avoid any suspected trigger, as well as heat and NSAIDs."]
  return_for: swelling of the lips or throat, wheezing or faintness
  outlook: resolves
  follow_up: Primary Care 21d
  progress: The hives have stopped.
drug_eruption:
  tests: [complete blood count = no marked eosinophilia, hepatic function panel = no sign of drug hepatitis]
  home: [cetirizine 10d, triamcinolone 10d]
  advice: [Discussed that the rash should fade within two weeks off the drug.]
  return_for: fever, blisters, mouth sores or facial swelling
  outlook: resolves
  follow_up: Primary Care 7d
  progress: The rash is fading, with mild peeling.
fixed_drug_eruption:
  home: [triamcinolone 10d]
  advice: ["Discussed that the rash will recur if the drug is taken again, and may leave a dark mark."]
  return_for: fever, blisters, mouth sores or facial swelling
  outlook: resolves
  follow_up: Primary Care 14d
  progress: The patch has healed, leaving a flat dark mark.
phototoxic_drug_reaction:
  home: [triamcinolone 7d, emollient 14d]
  advice:
    - Use cool compresses, and stay out of the sun until the drug has cleared.
    - Use sunscreen and protective clothing, and avoid tanning.
  return_for: fever, blisters, mouth sores or facial swelling
  outlook: resolves
  follow_up: Primary Care 14d
  progress: The redness has resolved.
dress_syndrome:
  tests:
    - absolute_eosinophil_count = elevated
    - hepatic function panel = elevated transaminases
    - troponin = normal
    - skin_biopsy = a drug reaction with eosinophils
  support: ["Follow the blood count, liver tests and creatinine daily."]
  home:
    - prednisone (60 mg PO daily) 14d then 40 mg 14d then 20 mg 14d then 10 mg 14d then 5 mg 14d
    - triamcinolone 21d
    - levetiracetam long if epilepsy
  consults: [Dermatology]
  advice: [Counseled on lifelong avoidance of the causative drug and related drugs., Do not stop the steroid early.]
  return_for: fever, a returning rash, jaundice or chest pain
  stay: 8
  course: The fever and rash subsided, and the liver tests improved.
  outlook: resolves
  follow_up: Dermatology 10d
  progress: The rash is fading, with some peeling.
  monitor: [hepatic function panel = improved, tsh = normal]
erythema_multiforme:
  admit_if: [poor_oral_intake]
  home: [triamcinolone 10d, cetirizine 10d, azithromycin 5d if cough|pneumonia]
  advice: [Discussed that the rash should fade within a few weeks and may recur.]
  return_for: blistering, eye pain or inability to drink
  outlook: resolves
  follow_up: Primary Care 10d
  progress: The spots are fading, with no new ones.
stevens_johnson_syndrome:
  tests: [skin and blood cultures = no growth, slit_lamp_examination = no corneal ulcer]
  confirm: {test: skin_biopsy, shows: full-thickness necrosis of the epidermis, days: 1}
  acute: [lactated_ringer_solution (IV) 5d, morphine|hydromorphone (IV), enoxaparin (40 mg SC daily) unless child]
  support:
    - Burn-unit care in a warm room, with nonadherent dressings and strict intake and output.
    - Give mouth, eye and genital care every few hours, with early tube feeding.
  home: [artificial_tears 90d, emollient 90d, levetiracetam long if epilepsy]
  consults: [Dermatology, Ophthalmology]
  advice:
    - Counseled on avoiding the trigger for life and wearing a medical alert bracelet.
    - Protect the new skin from the sun.
  return_for: fever, new blisters, eye pain or trouble passing urine
  stay: 14
  course: The detachment stopped, and the skin healed over without sepsis.
  outlook: resolves
  follow_up: Dermatology 14d
  progress: The skin has healed with patchy color change, and eating is comfortable.
toxic_epidermal_necrolysis:
  tests: [skin and blood cultures = no growth, slit_lamp_examination = no corneal ulcer]
  confirm: {test: skin_biopsy, shows: full-thickness necrosis of the epidermis, days: 1}
  acute:
    - lactated_ringer_solution (IV) 5d
    - morphine|hydromorphone (IV)
    - enoxaparin (40 mg SC daily) unless child
    - cyclosporine (150 mg PO BID) 10d unless elevated_creatinine
  support:
    - Burn-unit care in a warm room, with nonadherent dressings and strict intake and output.
    - Give mouth, eye and genital care every few hours, with early tube feeding.
  home: [artificial_tears 90d, emollient 90d, levetiracetam long if epilepsy]
  consults: [Dermatology, Ophthalmology]
  advice:
    - Counseled on avoiding the trigger for life and wearing a medical alert bracelet.
    - Protect the new skin from the sun.
  return_for: fever, new blisters, eye pain or trouble passing urine
  stay: 24
  course: The detachment stopped, and the skin healed over without sepsis.
  outlook: resolves
  follow_up: Dermatology 14d
  progress: The skin has healed with patchy color change, and eating is comfortable.
erythema_nodosum:
  tests:
    - chest_x_ray unless sarcoidosis|hilar_lymphadenopathy|cough = no hilar enlargement or infiltrate
    - interferon-gamma release assay unless tuberculosis = negative
    - esr = elevated
  home: [naproxen 14d unless crohn_disease|ulcerative_colitis, acetaminophen 14d if crohn_disease|ulcerative_colitis]
  advice: [Rest with the legs elevated., Discussed that the lumps should fade over several weeks.]
  return_for: cough, bloody diarrhea or ulceration
  outlook: resolves
  follow_up: Primary Care 28d
  progress: The lumps have flattened and are no longer tender.
pyoderma_gangrenosum:
  tests:
    - wound culture = no pathogen
    - colonoscopy unless crohn_disease|ulcerative_colitis|rheumatoid_arthritis = no colitis
  confirm: {test: skin_biopsy, shows: a sterile neutrophilic infiltrate, days: 5}
  home:
    - prednisone (60 mg PO daily) 21d then 40 mg 14d then 20 mg 21d then 10 mg 28d then 5 mg 28d
    - clobetasol 42d
    - cholecalciferol 120d
    - acetaminophen 21d
  consults: [Dermatology]
  advice: ["Use moist, nonadherent dressings.", Avoid debridement and any other injury to the ulcer.]
  return_for: fever or rapid enlargement of the ulcer
  outlook: controlled
  follow_up: Dermatology 10d
  progress: The ulcer has stopped growing and is less painful.
  reviews:
    - The ulcer is filling in from the edges.
    - The ulcer has healed with a thin scar, and there are no new ones.
sweet_syndrome:
  tests: [peripheral_blood_smear unless leukemia = neutrophilia without blasts, esr = elevated]
  confirm: {test: skin_biopsy, shows: a dense neutrophilic infiltrate without vasculitis, days: 5}
  home: [prednisone (40 mg PO daily) 10d then 20 mg 10d then 10 mg 10d]
  consults: [Dermatology]
  return_for: fever, new plaques, bruising or weight loss
  outlook: resolves
  follow_up: Dermatology 14d
  progress: The plaques have flattened, and there is no fever.
  monitor: [complete blood count = no new abnormality]
pemphigus_vulgaris:
  tests: [desmoglein antibodies = positive, hepatitis B and tuberculosis screen = negative]
  confirm: {test: skin_biopsy, shows: suprabasal acantholysis with intercellular IgG, days: 3}
  acute: [acetaminophen]
  support: ["Nonadherent dressings, mouth care and a soft diet."]
  home:
    - prednisone (60 mg PO daily) 28d then 40 mg 21d then 20 mg 28d then 10 mg 56d then 5 mg 90d
    - cholecalciferol 240d
    - omeprazole 77d
  avoid: [captopril, penicillamine]
  therapy: [outpatient rituximab infusions 15d unless pregnant = a good response]
  consults: [Dermatology]
  advice: ["Handle the skin gently, eat soft foods and do not stop the steroid suddenly."]
  return_for: fever, spreading blisters or inability to drink
  stay: 6
  course: New blistering slowed, and oral intake was adequate.
  outlook: controlled
  follow_up: Dermatology 14d
  progress: The erosions are healing, and eating is easier.
  monitor: [desmoglein antibodies = lower than at diagnosis, complete blood count = stable]
  every: 120
  reviews: ["No new blisters, and the mouth is comfortable.", "The skin remains healed, with no infection."]
bullous_pemphigoid:
  tests: [BP180 antibodies = positive]
  confirm: {test: skin_biopsy, shows: a subepidermal blister with linear IgG and C3, days: 5}
  home: [clobetasol 120d, doxycycline 180d]
  avoid: [dpp4_inhibitor]
  consults: [Dermatology]
  advice: ["Leave the blister roofs in place, and cover raw areas with nonadherent dressings."]
  return_for: fever, pus or rapidly spreading blisters
  outlook: controlled
  follow_up: Dermatology 14d
  progress: There are few new blisters, and the itch is better.
  every: 180
  reviews: ["The skin has healed, with no new blisters.", Has only occasional itch and sleeps well.]
pemphigoid_gestationis:
  tests: [BP180 antibodies = positive, obstetric_ultrasound if pregnant = normal fetal growth]
  confirm: {test: skin_biopsy, shows: a subepidermal blister with linear C3, days: 5}
  home:
    - clobetasol 28d
    - cetirizine 28d
    - prednisone (30 mg PO daily) 14d then 20 mg 14d then 10 mg 28d if bullae|tense_bullae
  consults: [Dermatology, Obstetrics and Gynecology]
  advice: [Discussed that the rash may flare at delivery and recur in a later pregnancy.]
  return_for: spreading blisters, contractions or reduced fetal movement
  outlook: resolves
  follow_up: Dermatology 14d
  progress: There are few new blisters, and the itch is better.
polymorphic_eruption_of_pregnancy:
  home: [triamcinolone 14d, cetirizine 14d, emollient 28d]
  advice: [Reassured that the rash does not harm the baby and should clear soon after delivery.]
  return_for: blisters, itching of the palms and soles, or reduced fetal movement
  outlook: resolves
  follow_up: Obstetrics and Gynecology 10d
  progress: The itch is much better.
dermatitis_herpetiformis:
  tests:
    - tissue transglutaminase antibodies = positive
    - G6PD activity unless g6pd_deficiency = normal
    - complete blood count = normal
    - hepatic function panel = normal
  confirm: {test: skin_biopsy, shows: granular IgA in the dermal papillae, days: 7}
  home: [clobetasol 14d]
  later: [dapsone (50 mg PO daily) 540d]
  consults: [Dermatology, Gastroenterology, Nutrition]
  advice: [Follow a strict gluten-free diet for life.]
  return_for: fever, spreading blisters or shortness of breath
  outlook: controlled
  follow_up: Dermatology 10d
  progress: Is following the gluten-free diet, and the itch is a little better.
  monitor: [complete blood count = stable, hepatic function panel = normal, tissue transglutaminase antibodies = falling]
  every: 90
  reviews:
    - The skin is clear, apart from a brief flare after eating gluten.
    - Follows the diet and has normal bowel movements.
epidermolysis_bullosa:
  admit_if: [infant]
  confirm: {test: genetic_testing|skin_biopsy, shows: an inherited defect of skin adhesion, days: 14}
  support: ["Handle gently, with no adhesive tape on the skin."]
  home: [emollient long, mupirocin 10d, acetaminophen 14d]
  consults: [Dermatology, Genetic Counseling, Nutrition]
  advice: ["Drain new blisters with a sterile needle, and use nonadherent dressings and soft clothing."]
  return_for: spreading redness, pus or fever
  stay: 7
  course: Feeding was adequate, and the family learned the dressings.
  outlook: persists
  follow_up: Dermatology 14d
  progress: The dressings are going well, with no infection.
  monitor: [hemoglobin = stable]
  every: 180
  reviews: [Blisters still form with friction and heal with care., "No wound that fails to heal, and weight is steady."]
cellulitis:
  admit_if: [chills, hypotension, immunosuppression, bullae, immunosuppressant, chemotherapy, organ_transplantation, altered_mental_status]
  tests: [blood_culture if fever = no growth]
  acute: [cefazolin|vancomycin (IV) if fever]
  home:
    - cephalexin|clindamycin 7d
    - trimethoprim_sulfamethoxazole|doxycycline 7d if purulent_wound_drainage|purulent_discharge|injection_drug_use|skin_abscess
    - clotrimazole 28d if tinea_pedis|toe_web_maceration
  advice: ["The border of the redness was marked; watch for spread, and elevate the area."]
  return_for: spreading redness, fever, blisters or severe pain
  stay: 3
  course: The redness receded from the marked border.
  outlook: resolves
  follow_up: Primary Care 3d
  progress: The redness is receding, and there is no fever.
erysipelas:
  admit_if: [chills, hypotension, immunosuppression, bullae, immunosuppressant, chemotherapy, organ_transplantation, altered_mental_status]
  tests: [blood_culture if fever = no growth]
  acute: [cefazolin|vancomycin (IV) if fever]
  home: [amoxicillin|clindamycin 7d]
  advice: ["The border of the redness was marked; watch for spread, and elevate the area."]
  return_for: spreading redness, fever, blisters or severe pain
  stay: 3
  course: The redness receded from the marked border.
  outlook: resolves
  follow_up: Primary Care 2d
  progress: The redness is receding, and there is no fever.
lymphangitis:
  admit_if: [hypotension, immunosuppression, bullae, immunosuppressant, chemotherapy, organ_transplantation, altered_mental_status]
  tests: [blood_culture if fever = no growth]
  acute: [cefazolin|vancomycin (IV) if fever]
  home: [cephalexin|clindamycin 10d]
  advice: ["The border of the redness was marked; watch for spread, and elevate the area."]
  return_for: spreading redness, fever, blisters or severe pain
  stay: 3
  course: The redness receded from the marked border.
  outlook: resolves
  follow_up: Primary Care 3d
  progress: The red streaks have faded, and there is no fever.
acute_lymphadenitis:
  admit_if: [hypotension, immunosuppression, bullae, immunosuppressant, chemotherapy, organ_transplantation, altered_mental_status]
  tests: [ultrasound = an enlarged node with no drainable abscess]
  acute: [clindamycin (IV) if fever]
  home: [clindamycin|cephalexin 10d, acetaminophen 5d]
  advice: [Use warm compresses., Discussed that the node may take weeks to shrink.]
  return_for: a growing or soft swelling, high fever or trouble swallowing
  stay: 3
  course: The node became smaller and less tender.
  outlook: resolves
  follow_up: Primary Care 3d
  progress: The gland is smaller and less tender.
impetigo:
  home: [mupirocin 5d]
  advice: ["Wash the crusts gently, do not share towels, and stay home until a day after treatment starts."]
  return_for: spreading sores, fever, dark urine or puffy eyes
  outlook: resolves
  follow_up: Primary Care 10d
  progress: The sores have healed.
bullous_impetigo:
  tests: [culture of blister fluid = Staphylococcus aureus]
  home: [cephalexin|clindamycin 7d, mupirocin 5d]
  outlook: resolves
staphylococcal_scalded_skin_syndrome:
  tests: [cultures of the nose and skin folds = Staphylococcus aureus, blood_culture = no growth]
  acute: [nafcillin|vancomycin (IV), normal_saline (IV) once, acetaminophen, morphine (IV) 2d]
  support: ["Handle gently in a warm room, with nonadherent dressings and strict intake and output."]
  home: [cephalexin|clindamycin 7d, emollient 21d]
  avoid: [nsaid]
  consults: [Dermatology]
  advice: [Discussed that the skin should peel and then heal without scarring.]
  return_for: fever, new blisters or poor fluid intake
  stay: 5
  course: The redness faded, and the skin began to heal.
  outlook: resolves
  follow_up: Primary Care 7d
  progress: The skin has healed, with a little dry peeling.
skin_abscess:
  tests: [wound culture = Staphylococcus aureus]
  acute: [vancomycin|clindamycin (IV) if fever|chills]
  home: [trimethoprim_sulfamethoxazole|clindamycin 7d, acetaminophen 3d]
  operation: incision_and_drainage 0d
  operation_note: The abscess was opened under local anesthesia, and the pus was drained.
  advice: ["Keep the wound covered, and do not share towels or razors."]
  return_for: fever, spreading redness or a returning swelling
  outlook: resolves
  follow_up: Primary Care 3d
  progress: The pain is much improved, with little drainage.
folliculitis:
  home: [mupirocin 7d unless hot_tub_exposure]
  advice: ["Use warm compresses, and avoid shaving and hot tubs until the rash clears."]
  return_for: a painful lump, spreading redness or fever
  outlook: resolves
  follow_up: Primary Care 14d
  progress: The bumps have cleared.
necrotizing_fasciitis:
  tests: [lactate = elevated, blood and tissue cultures = bacteria susceptible to the antibiotics given, creatine_kinase = elevated]
  acute:
    - vancomycin|linezolid (IV) 14d
    - piperacillin_tazobactam|meropenem (IV) 14d
    - clindamycin (IV) 4d
    - lactated_ringer_solution (IV)
    - hydromorphone|morphine (IV)
  support:
    - After the bolus, continue isotonic fluid, titrated to perfusion and urine output.
    - Nothing by mouth.
    - Hourly urine output and checks of the wound edge.
  home: [acetaminophen 14d]
  operation: debridement 0d
  operation_note: Gray, necrotic fascia was widely excised back to bleeding tissue, and the wound was left open.
  therapy: [negative-pressure wound therapy 28d = good wound healing, split-thickness skin grafting once]
  consults: [General Surgery, Infectious Disease]
  advice: ["Keep the wound packed with moist gauze, and change the dressing daily."]
  return_for: fever, spreading redness or foul drainage
  stay: 18
  course: A second look removed the remaining dead tissue, and the infection was controlled.
  outlook: resolves
  follow_up: General Surgery 7d
  progress: Dressing changes are going well, with no fever.
fournier_gangrene:
  acute:
    - vancomycin|linezolid (IV) 14d
    - piperacillin_tazobactam|meropenem (IV) 14d
    - clindamycin (IV) 4d
    - lactated_ringer_solution (IV)
    - hydromorphone|morphine (IV)
    - urinary_catheterization
  support:
    - After the bolus, continue isotonic fluid, titrated to perfusion and urine output.
  consults: [Urology, General Surgery, Infectious Disease]
  outlook: resolves
  follow_up: Urology 7d
paronychia:
  acute: [incision_and_drainage once if fluctuant_mass|purulent_discharge]
  home: [mupirocin 7d]
  advice: ["Soak the nail in warm water several times a day, and avoid biting or picking the nails."]
  return_for: spreading redness or a throbbing fingertip
  outlook: resolves
  follow_up: Primary Care 7d
  progress: The nail fold is no longer tender.
erythrasma:
  tests: [Wood lamp examination = coral-red fluorescence]
  home: [clindamycin (1% topical BID) 14d]
  advice: [Keep the skin folds clean and dry.]
  outlook: resolves
  follow_up: Primary Care 28d
  progress: The patches have faded.
cutaneous_candidiasis:
  admit_if: []
  tests: [potassium hydroxide preparation = budding yeast with pseudohyphae]
  acute: []
  support: []
  home: [clotrimazole|nystatin (topical) 14d, zinc_oxide 14d if infant]
  avoid: []
  before_operation: []
  therapy: []
  later: []
  consults: []
  advice: ["Keep the skin folds clean, dry and open to the air."]
  return_for: spreading redness, pus or fever
  outlook: resolves
  follow_up: Primary Care 21d
  progress: The rash has cleared.
  monitor: []
  reviews: []
dermatophytosis:
  tests: [potassium hydroxide preparation = septate hyphae]
  home: [clotrimazole|terbinafine (topical) 28d]
  avoid: [topical_corticosteroid]
  advice: ["Keep the skin dry, do not share towels or clothing, and use the cream for a week after the rash clears."]
  return_for: spreading redness, pus or fever
  outlook: resolves
  follow_up: Primary Care 28d
  progress: The rash has cleared.
tinea_corporis:
  outlook: resolves
tinea_cruris:
  advice:
    - Keep the skin dry, do not share towels or clothing, and use the cream for a week after the rash clears.
    - Wear loose cotton underwear.
  outlook: resolves
tinea_pedis:
  advice: ["Dry between the toes, change socks daily and wear sandals in shared showers."]
  outlook: resolves
tinea_capitis:
  tests: [fungal culture of the scalp = positive for a dermatophyte]
  home: [griseofulvin|terbinafine 56d, selenium_sulfide (2.5% topical twice weekly) 28d]
  advice: [Give the medicine with fatty food., "Do not share combs or hats, and have the household use the shampoo."]
  return_for: a boggy, painful swelling of the scalp
  outlook: resolves
  follow_up: Primary Care 56d
  progress: The scaling has cleared, and hair is regrowing.
onychomycosis:
  tests: [nail clipping for fungal stain = positive, alt unless cirrhosis = normal]
  home: [terbinafine 84d unless pregnant|cirrhosis]
  avoid: []
  advice: [Discussed that the nails will clear slowly as they grow out., Keep the nails short and dry.]
  return_for: jaundice, dark urine or a rash
  outlook: resolves
  follow_up: Primary Care 120d
  progress: Clear nail is growing in from the base.
tinea_versicolor:
  tests: [potassium hydroxide preparation = short hyphae and round yeast]
  home: [selenium_sulfide|ketoconazole 14d]
  advice: [Discussed that the color may take months to even out and the rash may recur.]
  outlook: resolves
  follow_up: Primary Care 56d
  progress: The scale has resolved, and the color is evening out.
scabies:
  home: [permethrin (5% topical weekly) 14d, cetirizine 14d]
  advice:
    - Apply the cream to the whole body, wash it off after 8 to 14 hours, and repeat in a week.
    - Treat all close contacts at the same time, and wash bedding and clothes in hot water.
    - Discussed that the itch may last for a few weeks after treatment.
  return_for: new burrows or infected sores
  outlook: resolves
  follow_up: Primary Care 28d
  progress: The itch has resolved, with no new burrows.
pediculosis:
  home: [permethrin (1% topical weekly) 14d]
  advice:
    - Comb out the nits, and repeat the treatment in a week.
    - Check close contacts, and wash bedding and clothes in hot water.
  return_for: live lice after the second treatment, or infected sores
  outlook: resolves
  follow_up: Primary Care 21d
  progress: No live lice have been seen.
bed_bug_bites:
  home: [topical_hydrocortisone 7d, cetirizine 7d]
  advice: [Arrange professional pest control for the home., Wash and dry bedding and clothes on high heat.]
  return_for: spreading redness, pus or fever
  outlook: resolves
  follow_up: Primary Care 21d
  progress: The bites have healed, with no new ones.
molluscum_contagiosum:
  tests: [HIV test if adult unless hiv_infection = negative]
  therapy: [cryotherapy of the lesions once if adult]
  advice:
    - Reassured that the bumps are benign and should clear over months.
    - Keep the bumps covered, and avoid scratching them or sharing towels.
  return_for: spreading redness, pus or fever
  outlook: resolves
  follow_up: Primary Care 120d
  progress: Most of the bumps have resolved.
cutaneous_warts:
  home: [salicylic_acid 84d]
  advice: ["Soak and file the wart before each application, and do not pick it."]
  return_for: bleeding, pain or rapid growth
  outlook: resolves
  follow_up: Primary Care 84d
  progress: The skin has cleared.
skin_cancer:
  confirm: {test: skin_biopsy|excisional_biopsy, shows: a skin carcinoma, days: 7}
  operation: surgical_excision 21d
  operation_note: The lesion was excised with a margin of normal skin, and the specimen was sent to pathology.
  consults: [Dermatology]
  advice: ["Use sunscreen and protective clothing, and avoid tanning.", Check the skin every month.]
  return_for: a new, growing or bleeding skin lesion
  outlook: cured
  follow_up: Dermatology 35d
  progress: The incision is healing well, and the margins were clear.
  every: 365
  reviews:
    - The scar is well healed, with no new or changing lesion.
    - Uses sun protection and checks the skin monthly.
basal_cell_carcinoma:
  confirm: {test: skin_biopsy|excisional_biopsy, shows: basal cell carcinoma, days: 7}
  operation: mohs_surgery 28d
  operation_note: The tumor was removed in stages until the margins were clear, and the defect was repaired.
  outlook: cured
  follow_up: Dermatology 42d
cutaneous_squamous_cell_carcinoma:
  confirm: {test: skin_biopsy|excisional_biopsy, shows: invasive squamous cell carcinoma, days: 7}
  outlook: cured
  every: 180
  when:
    spread|lymph_node_metastasis|lymphadenopathy:
      tests: [ct_scan = enlarged regional lymph nodes]
      therapy: [regional lymph node dissection once, adjuvant radiation 42d = no residual disease]
      consults: [Dermatology, Hematology and Oncology]
      follow_up: Dermatology 14d
      monitor: [ct_scan = no recurrence]
      every: 120
bowen_disease:
  confirm: {test: skin_biopsy, shows: squamous cell carcinoma in situ, days: 7}
  operation: surgical_excision 21d
  operation_note: The lesion was excised with a margin of normal skin, and the specimen was sent to pathology.
  consults: [Dermatology]
  advice: ["Use sunscreen and protective clothing, and avoid tanning.", Check the skin every month.]
  return_for: a new, growing or bleeding skin lesion
  outlook: cured
  follow_up: Dermatology 35d
  progress: The site is clean and comfortable.
  every: 365
  reviews:
    - The scar is well healed, with no new or changing lesion.
    - Uses sun protection and checks the skin monthly.
keratoacanthoma:
  confirm: {test: skin_biopsy|excisional_biopsy, shows: "a crater-shaped, well-differentiated squamous tumor", days: 7}
  operation: surgical_excision 21d
  operation_note: The lesion was excised with a margin of normal skin, and the specimen was sent to pathology.
  consults: [Dermatology]
  advice: ["Use sunscreen and protective clothing, and avoid tanning.", Check the skin every month.]
  return_for: a new, growing or bleeding skin lesion
  outlook: cured
  follow_up: Dermatology 35d
  progress: The site is clean and comfortable.
  every: 365
  reviews:
    - The scar is well healed, with no new or changing lesion.
    - Uses sun protection and checks the skin monthly.
melanoma:
  confirm: {test: excisional_biopsy|skin_biopsy, shows: invasive melanoma, days: 7}
  operation: surgical_excision 21d = wide local excision with sentinel node biopsy
  operation_note: A wide excision was done with a sentinel node biopsy, and the specimen was sent to pathology.
  advice:
    - Use sunscreen and protective clothing, and avoid tanning.
    - Check the skin every month.
    - Advised skin examinations for first-degree relatives.
  return_for: another changing mole, a new lump, headache or weight loss
  outlook: cured
  progress: The incision is healing well, and the margins and sentinel node were free of tumor.
  every: 180
  reviews:
    - No new lump at the scar or in the nearby lymph nodes.
    - No changing mole, headache or weight loss.
    - Uses sun protection and checks the skin monthly.
  when:
    spread:
      tests: [pet_scan = metastatic disease, ldh = elevated, BRAF testing = a V600 mutation]
      operation: null
      operation_note: null
      therapy: [systemic immunotherapy 365d = a partial response on CT]
      consults: [Hematology and Oncology, Dermatology]
      return_for: headache, a seizure, shortness of breath or severe diarrhea
      outlook: grave
      survival_months: 24
      follow_up: Hematology and Oncology 10d
      progress: Symptoms are unchanged, and the treatment was explained.
      monitor: [CT of the chest and abdomen = residual metastases]
      every: 90
      reviews: [Tires easily but manages daily activities., Has lost weight and needs more help at home.]
    lymph_node_metastasis|lymphadenopathy:
      tests: [pet_scan = regional nodal disease only]
      operation: surgical_excision 21d = wide local excision with lymph node dissection
      operation_note: A wide excision was done, and the involved lymph nodes were removed.
      therapy: [adjuvant immunotherapy 365d = no evidence of disease on CT]
      consults: [Dermatology, Hematology and Oncology]
      progress: The incision is healing well.
      monitor: [CT of the chest and abdomen = no recurrence]
actinic_keratosis:
  operation: cryotherapy 0d
  operation_note: Each lesion was frozen with liquid nitrogen.
  advice: [Discussed that the lesions are precancerous., "Use sunscreen and protective clothing, and avoid tanning."]
  return_for: a lesion that thickens, bleeds or becomes tender
  outlook: resolves
  follow_up: Dermatology 84d
  progress: The treated spots have healed smoothly.
seborrheic_keratosis:
  advice: [Reassured that this is benign; no treatment is needed.]
  return_for: growth, bleeding or a change in color
  outlook: normal
melanocytic_nevus:
  advice: [Reassured that the mole looks benign., "Use sunscreen and protective clothing, and avoid tanning."]
  return_for: growth, bleeding or a change in color
  outlook: normal
dysplastic_nevus:
  confirm: {test: excisional_biopsy|skin_biopsy, shows: a dysplastic nevus with clear margins and no melanoma, days: 7}
  consults: [Dermatology]
  advice: ["Use sunscreen and protective clothing, and avoid tanning.", Check the skin every month.]
  return_for: a mole that changes in size, shape or color
  outlook: controlled
  follow_up: Dermatology 90d
  progress: The site is clean and comfortable.
  every: 365
  reviews: [No mole has changed from the baseline photographs., Uses sun protection and checks the skin monthly.]
cherry_angioma:
  advice: [Reassured that this is benign; no treatment is needed.]
  return_for: growth, bleeding or a change in color
  outlook: normal
dermatofibroma:
  advice: [Reassured that the nodule is benign; no treatment is needed.]
  return_for: growth, bleeding or a change in color
  outlook: normal
freckles:
  advice: [Reassured that the freckles are benign., "Use sunscreen and protective clothing, and avoid tanning."]
  return_for: growth, bleeding or a change in color
  outlook: normal
solar_lentigo:
  advice: [Reassured that the spots are benign., "Use sunscreen and protective clothing, and avoid tanning."]
  return_for: growth, bleeding or a change in color
  outlook: normal
lipoma:
  advice: [Reassured that the lump is benign; no treatment is needed.]
  return_for: rapid growth, pain or hardening
  outlook: normal
epidermoid_cyst:
  operation: surgical_excision 28d = excision of the cyst
  operation_note: The cyst was removed intact with its wall.
  advice: [Reassured that the cyst is benign., Do not squeeze the cyst.]
  return_for: redness, pain or drainage
  outlook: resolves
  follow_up: Dermatology 42d
  progress: The site has healed well.
pyogenic_granuloma:
  operation: surgical_excision 7d
  operation_note: The lesion was removed and its base cauterized, and the specimen was sent to pathology.
  advice: [Apply firm pressure for any bleeding.]
  return_for: bleeding that does not stop, or regrowth
  outlook: resolves
  follow_up: Dermatology 28d
  progress: The site has healed, with no regrowth.
glomus_tumor:
  tests: [extremity_mri = a small enhancing nodule]
  home: [acetaminophen 5d]
  operation: surgical_excision 21d
  operation_note: The tumor was removed whole, and the specimen was sent to pathology.
  advice: [Protect the area from cold and knocks.]
  return_for: returning pain
  outlook: resolves
  follow_up: Dermatology 42d
  progress: The pain has resolved, and the site has healed.
kaposi_sarcoma:
  tests:
    - HIV test unless hiv_infection|elderly|organ_transplantation = positive
    - chest_x_ray unless cough|dyspnea = no pulmonary involvement
  confirm: {test: skin_biopsy, shows: a spindle cell vascular tumor that stains for HHV-8, days: 7}
  home:
    - tenofovir long unless antiretroviral
    - emtricitabine long unless antiretroviral
    - dolutegravir|efavirenz long unless antiretroviral
    - trimethoprim_sulfamethoxazole|atovaquone (160-800 mg PO daily) 365d unless antiretroviral
  therapy: [liposomal doxorubicin chemotherapy 126d = flattening of the lesions]
  consults: [Infectious Disease, Hematology and Oncology]
  advice: [Take the HIV treatment every day.]
  return_for: cough, shortness of breath, black stools or fever
  outlook: controlled
  follow_up: Infectious Disease 14d
  progress: There are no new lesions.
  monitor: [hiv_viral_load = suppressed, cd4_count = higher than before treatment]
  every: 120
  reviews: [The lesions are flat and fading., "No swelling, cough or bleeding."]
  when:
    hiv_infection|cd4_count_low:
      tests: [chest_x_ray unless cough|dyspnea = no pulmonary involvement, cd4_count = low]
    elderly|organ_transplantation|kidney_transplantation:
      tests: [HIV test = negative]
      home: []
      therapy: [local radiation 21d = flattening of the lesions]
      consults: [Dermatology, Hematology and Oncology]
      advice: ["Keep the legs elevated at rest, and protect the lesions from injury."]
      follow_up: Dermatology 14d
      monitor: []
      every: 180
cutaneous_angiosarcoma:
  tests: [CT of the chest and abdomen unless spread = no distant metastases]
  confirm: {test: skin_biopsy, shows: angiosarcoma, days: 7}
  operation: surgical_excision 21d unless spread = wide resection of the tumor
  operation_note: The tumor was widely excised, and the defect was reconstructed.
  therapy: [radiation 42d = local control, weekly paclitaxel chemotherapy 126d = stable disease]
  consults: [Hematology and Oncology, General Surgery]
  advice: ["Cover the area, and apply firm pressure for any bleeding."]
  return_for: bleeding, new purple patches or shortness of breath
  outlook: grave
  survival_months: 30
  follow_up: Hematology and Oncology 14d
  progress: The treatment was explained, and there is no heavy bleeding.
  monitor: [chest_ct = no rapid progression]
  every: 90
  reviews: ["The treated skin is tight, and energy is low.", New small patches have appeared near the scar.]
infantile_hemangioma:
  advice: [Discussed the expected growth and slow fading of the lesion with the family; will observe.]
  return_for: ulceration, bleeding, noisy breathing or growth near the eye
  outlook: controlled
  follow_up: Primary Care 42d
  progress: The mark has grown slightly, with no bleeding.
  reviews: [The lesion has stopped growing., The lesion is paler and flatter.]
  when:
    ulcerated_lesion|skin_ulcer|ptosis|stridor:
      tests: [ecg = a normal rate and conduction]
      home: [propranolol 365d]
      consults: [Dermatology]
      advice: ["Give the medicine with feeds, and hold it during vomiting, poor feeding or wheezing."]
      follow_up: Dermatology 14d
      progress: The mark has stopped growing.
keloid:
  therapy: [monthly intralesional triamcinolone injections 120d = flattening of the scar]
  advice: [Avoid piercings and unnecessary skin surgery.]
  outlook: controlled
  follow_up: Dermatology 28d
  progress: The scar is unchanged.
  reviews: [The scar is flatter and softer., The scar has not regrown.]
vitiligo:
  tests: [tsh unless hypothyroidism|hyperthyroidism = normal]
  home: [topical_tacrolimus (0.1% topical BID) 180d]
  therapy: [narrowband ultraviolet B phototherapy 180d unless child = partial repigmentation]
  consults: [Dermatology]
  advice: [Use sunscreen on the pale patches., Reassured that the condition is not contagious.]
  return_for: rapid spread of the patches
  outlook: persists
  follow_up: Dermatology 84d
  progress: The patches have not spread.
  every: 365
  reviews: [Some color has returned around the hair follicles., "The patches are stable, and mood is good."]
albinism:
  tests:
    - eye examination = foveal hypoplasia and reduced acuity
    - genetic_testing = pathogenic variants in a pigment gene
  therapy: [corrective tinted lenses with low-vision support long]
  consults: [Ophthalmology, Dermatology, Genetic Counseling]
  advice: ["Use sunscreen, protective clothing and sunglasses for life."]
  return_for: a new or nonhealing skin lesion
  outlook: persists
  follow_up: Dermatology 60d
  progress: Sun protection is in place.
  every: 365
  reviews: [No sunburn or new skin lesion., Vision is stable with the aids.]
melasma:
  home: [hydroquinone 84d unless pregnant, azelaic_acid 180d]
  avoid: [oral_contraceptive]
  advice:
    - Use a tinted mineral sunscreen and a hat every day.
    - Discussed that the patches fade slowly and may recur with sun or estrogen.
  outlook: controlled
  follow_up: Dermatology 84d
  progress: The patches are a little lighter.
  reviews: [The patches are faint with daily sunscreen., There was slight darkening over the summer.]
acanthosis_nigricans:
  tests:
    - hemoglobin_a1c unless diabetes_mellitus = in the prediabetic range
    - upper_endoscopy if weight_loss = no lesion
  consults: [Nutrition]
  advice: [Counseled on diet and exercise to reduce insulin resistance., Avoid scrubbing the skin.]
  return_for: rapid spread, weight loss or marked thirst
  outlook: controlled
  follow_up: Primary Care 84d
  progress: Has changed to a healthier diet and is more active.
  monitor: [hemoglobin_a1c = no higher than before]
  reviews: [The skin is a little lighter., Continues regular exercise.]
alopecia_areata:
  tests: [tsh unless hypothyroidism|hyperthyroidism = normal]
  home: [fluocinonide 84d if child]
  therapy: [intralesional triamcinolone injections 84d unless child = regrowth in the patches]
  advice: [Discussed that regrowth is likely and that new patches may appear.]
  outlook: controlled
  follow_up: Dermatology 42d
  progress: The hair loss has not spread.
  reviews: [The patches have filled in., There are no new patches.]
androgenetic_alopecia:
  tests: [ferritin if female = normal, tsh if female = normal]
  home: [minoxidil long unless pregnant, finasteride (1 mg PO daily) long if male unless child]
  advice: [Discussed that treatment takes about six months to work and must be continued.]
  outlook: controlled
  follow_up: Primary Care 180d
  progress: Shedding has slowed.
  reviews: ["Hair density is stable, with some regrowth.", Has no side effects from treatment.]
telogen_effluvium:
  tests: [ferritin = adequate, tsh = normal]
  advice: [Reassured that the shedding is temporary and regrowth is expected within six months.]
  return_for: bald patches or a sore scalp
  outlook: resolves
  follow_up: Primary Care 120d
  progress: Shedding has stopped, and short new hairs are growing.
ichthyosis_vulgaris:
  home: [emollient long]
  advice: ["Apply a urea or lactic acid moisturizer to damp skin after bathing, and use a humidifier in winter."]
  return_for: painful cracks or signs of infection
  outlook: controlled
  follow_up: Primary Care 60d
  progress: The skin is smoother and less scaly.
  reviews: [Scaling is mild with daily moisturizer., "The skin is drier in winter, with no cracks."]
pressure_ulcer:
  admit_if: [fever, osteomyelitis]
  tests: [prealbumin = low]
  acute: [vancomycin (IV) if osteomyelitis|cellulitis|purulent_wound_drainage|purulent_discharge|sepsis, piperacillin_tazobactam|meropenem (IV) if osteomyelitis|cellulitis|purulent_wound_drainage|purulent_discharge|sepsis]
  support: [Turn every two hours on a pressure-relieving mattress.]
  home: [acetaminophen 14d]
  operation: debridement 2d if eschar|skin_necrosis|necrotic_wound|purulent_wound_drainage
  operation_note: Dead tissue was removed down to a bleeding base.
  therapy: [moist wound care with pressure relief 84d = healing of the skin]
  consults: [Nutrition, Physical Therapy]
  advice: ["Change position every two hours, keep the skin clean and dry, and eat extra protein."]
  return_for: fever, odor, pus or a deepening wound
  stay: 6
  course: The wound bed was clean by discharge.
  outlook: controlled
  follow_up: Primary Care 14d
  progress: The area is clean and slowly improving.
  reviews: [The skin over the pressure points is intact., The turning schedule and cushions are in use.]
sunburn:
  home: [ibuprofen 3d, emollient 10d]
  advice: [Use cool compresses and drink extra fluid., "Use sunscreen and protective clothing, and avoid tanning."]
  return_for: widespread blisters, fever or faintness
  outlook: resolves
  follow_up: Primary Care 14d
  progress: The skin has peeled and healed.
granuloma_annulare:
  home: [clobetasol 28d]
  advice: [Reassured that the rash is benign and should fade over time.]
  outlook: resolves
  follow_up: Primary Care 84d
  progress: The rings are flatter and fading.
cutaneous_mastocytosis:
  tests: [tryptase = not markedly elevated]
  confirm: {test: skin_biopsy, shows: a dense infiltrate of mast cells, days: 7}
  home: [cetirizine long, epinephrine (0.3 mg IM PRN) long if flushing|bullae|wheezing]
  avoid: [morphine, codeine]
  consults: [Dermatology]
  advice: [Avoid rubbing the spots and sudden changes of temperature.]
  return_for: wheezing, faintness or widespread blistering
  outlook: controlled
  follow_up: Dermatology 42d
  progress: Itching is less.
  monitor: [tryptase = stable]
  every: 365
  reviews: ["The spots are stable, with little itch.", "No flushing, wheezing or faintness."]
discoid_lupus_erythematosus:
  tests:
    - urinalysis unless proteinuria = no protein or blood
    - complete blood count = no cytopenia
    - baseline retinal examination = normal
  confirm: {test: skin_biopsy, shows: interface dermatitis with follicular plugging, days: 7}
  home: [clobetasol 21d, nicotine_replacement_therapy (21 mg transdermal daily) 42d then 14 mg 14d then 7 mg 14d if smoking unless former_smoker|child]
  later: [hydroxychloroquine long, topical_tacrolimus (0.1% topical BID) 180d]
  consults: [Dermatology]
  advice: [Use strict sun protection and avoid tobacco.]
  return_for: joint swelling, fever, mouth ulcers or a change in vision
  outlook: controlled
  follow_up: Dermatology 21d
  progress: The plaques are less red and scaly.
  monitor: [urinalysis = no protein or blood]
  every: 180
  reviews:
    - No new plaques, and the old scars are unchanged.
    - No joint pain or mouth ulcers, and eye checks are up to date.
radiation_dermatitis:
  home: [emollient 60d, triamcinolone 14d]
  advice: ["Wash gently, wear loose clothing and keep the area out of the sun."]
  return_for: open, weeping skin or fever
  outlook: resolves
  follow_up: Primary Care 21d
  progress: The skin is healing, with mild darkening.
pseudofolliculitis_barbae:
  home: [benzoyl_peroxide long, tretinoin|azelaic_acid 120d]
  advice: ["Stop shaving for a month, then use clippers and leave a short stubble."]
  return_for: painful lumps or thick scars
  outlook: controlled
  follow_up: Primary Care 56d
  progress: There are far fewer bumps.
  reviews: [The skin stays clear with clippers., A few dark marks remain.]
miliaria:
  advice: ["Keep cool, wear light clothing and avoid heavy ointments.", Reassured that the rash should clear within days.]
  return_for: fever or pus
  outlook: resolves
  follow_up: Primary Care 14d
  progress: The rash has cleared.
