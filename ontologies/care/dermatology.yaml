# Care plans for the diagnoses of ontologies/dermatology.yaml. Model-written; docs/care.md has the format.

stevens_johnson_syndrome: &epidermal_necrolysis
  tests: [skin_biopsy, basic metabolic panel]
  acute: [lactated_ringer_solution, morphine (IV)]
  support: ["Stop every suspect drug, and give burn-unit care of the skin, eyes and mouth."]
  avoid: [lamotrigine, carbamazepine, phenytoin, sulfonamide, allopurinol]
  consults: [Dermatology, Ophthalmology]
  stay: 14
  course: The blistering stopped and the skin began to heal.
  outlook: resolves
  follow_up: Dermatology 10d
toxic_epidermal_necrolysis: *epidermal_necrolysis
cellulitis:
  admit_if: [hypotension, confusion]
  acute: [cefazolin|clindamycin (IV) if fever]
  home: [cephalexin|clindamycin 7d]
  advice: [Keep the area raised; its edge was marked.]
  return_for: spreading redness, fever or severe pain
  outlook: resolves
  follow_up: Primary Care 3d
  progress: The redness is receding.
scabies:
  home: [permethrin (topical)]
  advice: ['Leave the cream on overnight and repeat it in one week, and treat all close contacts at the same time.', Wash bedding and clothes in hot water., Itching can last for weeks after a cure.]
  return_for: new burrows, pus or spreading redness
  outlook: resolves
  follow_up: Primary Care 28d
  progress: No new lesions, and the itch is fading.
bullous_pemphigoid:
  confirm: {test: skin_biopsy, shows: a subepidermal blister with linear IgG and C3 along the basement membrane, days: 7}
  home: [clobetasol (topical) 90d]
  avoid: [dpp4_inhibitor]
  consults: [Dermatology]
  advice: [Leave the roofs of blisters in place and cover raw skin with nonstick dressings.]
  return_for: fever, pus or rapidly spreading blisters
  outlook: controlled
  follow_up: Dermatology 14d
  progress: Few new blisters, and the old ones are healing.
staphylococcal_scalded_skin_syndrome:
  tests: [complete blood count, basic metabolic panel, cultures of the nose and any infected site]
  acute: [nafcillin|cefazolin|vancomycin (IV), intravenous_fluids, acetaminophen]
  support: ['Handle gently, use nonstick dressings and watch the temperature and fluid balance.']
  home: [cephalexin|clindamycin 7d, emollient 14d]
  avoid: [nsaid]
  consults: [Dermatology]
  return_for: fever, new peeling or poor drinking
  stay: 5
  course: The peeling stopped and new skin began to form.
  outlook: resolves
  follow_up: Primary Care 10d
  progress: The skin has healed without scars.
pemphigus_vulgaris:
  tests: [complete blood count, desmoglein antibodies, hepatitis B and tuberculosis screening]
  confirm: {test: skin_biopsy, shows: suprabasal acantholysis with intercellular IgG, days: 3}
  acute: [prednisone (60 mg PO daily) 56d]
  support: ['Nonstick dressings, mouth care and a soft diet.']
  home: [prednisone (60 mg PO daily) 56d]
  avoid: [penicillamine, captopril]
  consults: [Dermatology]
  advice: [Do not stop the steroid suddenly., Steroid-sparing treatment will follow screening for infection.]
  return_for: fever, spreading erosions or inability to drink
  stay: 5
  course: New blisters stopped forming and the erosions began to heal.
  outlook: controlled
  follow_up: Dermatology 14d
  progress: The erosions are healing, and a taper was planned.
  monitor: [complete blood count, glucose]
acne_vulgaris:
  home: [benzoyl_peroxide (topical) long, adapalene (topical) long unless pregnant|infant]
  advice: ['Wash gently, do not pick, and allow two to three months for improvement.']
  return_for: painful nodules or scarring
  outlook: controlled
  follow_up: Primary Care 84d
  progress: There are fewer new lesions.
allergic_contact_dermatitis:
  home: [triamcinolone (topical) 14d]
  advice: ['Avoid the allergen, wash anything that touched it and use cool compresses.', Keep strong steroid creams off the face and skin folds.]
  return_for: facial swelling, pus or a spreading rash
  outlook: resolves
  follow_up: Primary Care 21d
  progress: The rash and itch have cleared.
skin_abscess:
  tests: [wound culture]
  acute: [incision_and_drainage]
  home: [trimethoprim_sulfamethoxazole|clindamycin 7d]
  advice: ['Keep the wound clean and covered, and do not share towels or razors.']
  return_for: fever, spreading redness or a new collection
  outlook: resolves
  follow_up: Primary Care 3d
  progress: The wound is clean and the redness is receding.
vitiligo:
  tests: [TSH]
  home: [topical_tacrolimus 180d]
  consults: [Dermatology]
  advice: ['Protect the pale skin from the sun, and expect color to return only slowly.']
  return_for: rapid spread of the patches
  outlook: persists
  follow_up: Dermatology 84d
  progress: The patches have not spread.
pressure_ulcer:
  support: [Reposition every two hours on a pressure-relieving surface.]
  advice: [Keep pressure off the wound and change position every two hours., Keep the dressing clean and eat enough protein.]
  return_for: fever, pus, a foul smell or spreading redness
  outlook: persists
  follow_up: Primary Care 10d
  progress: The wound is clean and healing slowly.
kaposi_sarcoma:
  tests: [HIV test, CD4 count, chest_x_ray]
  confirm: {test: skin_biopsy|biopsy, shows: a spindle-cell vascular tumor that stains for HHV-8, days: 7}
  consults: [Hematology and Oncology, Infectious Disease]
  advice: [Restoring immune function is the main treatment where it is impaired.]
  return_for: breathlessness, coughing blood, black stools or limb swelling
  outlook: persists
  follow_up: Hematology and Oncology 21d
  progress: The lesions are stable, and treatment was reviewed.
basal_cell_carcinoma:
  confirm: {test: skin_biopsy|excisional_biopsy, shows: nests of basaloid cells with peripheral palisading, days: 7}
  operation: mohs_surgery|surgical_excision 28d
  operation_note: The tumor was removed with clear margins and the wound was closed.
  consults: [Dermatology]
  advice: [Protect the skin from the sun and have it checked every year.]
  return_for: a new or bleeding skin lesion
  outlook: controlled
  follow_up: Dermatology 14d
  progress: No new lesions.
seborrheic_dermatitis:
  home: [ketoconazole (2% topical BID) 28d unless infant, emollient 28d if infant]
  advice: [Wash regularly with a gentle shampoo and loosen the scale softly., The rash may come back from time to time.]
  outlook: controlled
  follow_up: Primary Care 35d
  progress: There is much less scale and redness.
dermatitis_herpetiformis:
  tests: [tissue transglutaminase IgA, G6PD level, complete blood count]
  confirm: {test: skin_biopsy, shows: granular IgA deposits in the dermal papillae, days: 7}
  home: [clobetasol 14d]
  consults: [Dermatology, Nutrition]
  advice: [Follow a strict gluten-free diet for life., Dapsone can be started once the G6PD level is known to be normal.]
  outlook: controlled
  follow_up: Dermatology 10d
  progress: The itch is easing.
  monitor: [complete blood count]
atopic_dermatitis:
  home: [emollient long, topical_hydrocortisone 14d if child, triamcinolone (0.1% topical BID) 14d unless child]
  advice: ["Moisturize after short lukewarm baths, and avoid fragrances and other irritants."]
  return_for: crusting, painful blisters or fever
  outlook: controlled
  follow_up: Primary Care 28d
  progress: The skin is less itchy and inflamed.
contact_dermatitis:
  home: [triamcinolone (0.1% topical BID) 14d unless infant, topical_hydrocortisone 7d if infant, emollient 21d]
  advice: ["Avoid the trigger, and wash anything that touched it.", Keep strong steroid creams off the face and skin folds.]
  return_for: spreading rash, facial swelling or pus
  outlook: resolves
  follow_up: Primary Care 21d
  progress: The rash has faded.
alopecia_areata:
  tests: [TSH]
  home: [clobetasol|fluocinonide (0.05% topical daily) 42d]
  consults: [Dermatology]
  advice: ["Hair often regrows within a year, but patches can recur."]
  outlook: persists
  follow_up: Dermatology 56d
  progress: Fine hairs have begun to regrow.
erythema_multiforme:
  home: [triamcinolone (0.1% topical BID) 10d unless infant, cetirizine 10d]
  advice: [The rash usually clears in two to four weeks., Frequent recurrences can be prevented with an antiviral.]
  return_for: peeling skin, eye pain or inability to drink
  outlook: resolves
  follow_up: Primary Care 14d
  progress: The lesions are fading.
lichen_planus:
  tests: [hepatitis C antibody]
  home: [clobetasol|triamcinolone 21d, cetirizine 21d if pruritus]
  consults: [Dermatology]
  advice: [Avoid scratching., The lesions may take a year or more to clear and can leave dark marks.]
  return_for: a sore that does not heal
  outlook: persists
  follow_up: Dermatology 35d
  progress: The lesions are flatter and less bothersome.
actinic_keratosis:
  home: [fluorouracil (5% topical BID) 21d unless pregnant|child]
  advice: ["Use sunscreen and a hat, and have the skin checked yearly.", Treated skin becomes red and crusted before it heals.]
  return_for: a lesion that grows, bleeds or becomes tender
  outlook: resolves
  follow_up: Dermatology 56d
  progress: The treated skin has healed.
tinea_capitis:
  tests: [fungal culture of the scalp]
  home: [griseofulvin|terbinafine 56d unless pregnant, selenium_sulfide 28d]
  advice: ["Do not share combs or hats, and have household members examined."]
  return_for: a painful boggy swelling of the scalp
  outlook: resolves
  follow_up: Primary Care 35d
  progress: The scaling has lessened and hair is regrowing.
melanoma:
  confirm: {test: excisional_biopsy, shows: invasive melanoma, days: 7}
  operation: surgical_excision 21d
  operation_note: The site was widely excised with a margin of normal skin.
  consults: [Dermatology]
  advice: [Protect the skin from the sun and check it every month.]
  outlook: persists
  follow_up: Dermatology 14d
cutaneous_squamous_cell_carcinoma:
  confirm: {test: skin_biopsy, shows: squamous cell carcinoma, days: 7}
  operation: surgical_excision 21d
  operation_note: The lesion was excised with a margin of normal skin.
  consults: [Dermatology]
  advice: [Protect the skin from the sun and check it every month.]
  outlook: resolves
  follow_up: Dermatology 14d
