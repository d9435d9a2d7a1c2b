# Care plans for the diagnoses of ontologies/rheumatology.yaml.
# Model-written; not clinically reviewed. Format: docs/care.md

# Arthritis
rheumatoid_arthritis:
  tests:
    - rheumatoid factor and anti-CCP unless anti_ccp_antibody = both positive
    - crp = elevated
    - x-rays of the hands and feet unless marginal_erosions|joint_space_narrowing = periarticular osteopenia
    - &hepatitis hepatitis B and C serology unless hepatitis_b|hepatitis_c = negative
    - &counts complete blood count = no cytopenia
    - &liver hepatic function panel = normal
    - &kidneys creatinine unless chronic_kidney_disease = normal
  home:
    - prednisone (10 mg PO daily) 21d then 5 mg 21d
    - acetaminophen 14d
  later:
    - methotrexate|hydroxychloroquine|sulfasalazine long unless pregnant|cirrhosis|alcohol_use_disorder|heavy_alcohol_use|elevated_transaminases|chronic_kidney_disease
    - &folate folic_acid long unless pregnant|cirrhosis|alcohol_use_disorder|heavy_alcohol_use|elevated_transaminases|chronic_kidney_disease
    - hydroxychloroquine long if pregnant|cirrhosis|alcohol_use_disorder|heavy_alcohol_use|elevated_transaminases|chronic_kidney_disease
  consults: [Rheumatology]
  advice: ["Keep the joints moving, and avoid tobacco and alcohol."]
  return_for: fever, shortness of breath or a single hot joint
  outlook: controlled
  follow_up: Rheumatology 14d
  progress: The joints are more comfortable.
  monitor: &dmard_safety [crp = normal, complete blood count = stable, hepatic function panel = normal, creatinine = stable]
  every: 90
  reviews:
    - Morning stiffness lasts only minutes, and no joint is swollen.
    - Manages daily tasks, with no mouth ulcers or cough on treatment.
    - One brief flare subsided with rest.

felty_syndrome:
  admit_if: [fever]
  tests: [peripheral_blood_smear = few neutrophils and no blasts, flow_cytometry = no clonal lymphocytes, *hepatitis]
  acute: [cefepime|meropenem (IV) if fever]
  consults: [Rheumatology, Hematology and Oncology]
  return_for: any fever or sign of infection
  follow_up: Rheumatology 14d
  monitor: [absolute_neutrophil_count = improved, hepatic function panel = normal]

osteoarthritis:
  tests: [extremity_x_ray = joint space narrowing with osteophytes]
  home: [acetaminophen long, naproxen 14d unless elderly|peptic_ulcer_disease|chronic_kidney_disease]
  therapy: [physical_therapy 42d = improved strength and range of motion]
  advice: ["Stay active with low-impact exercise, and maintain a healthy weight."]
  return_for: a hot swollen joint or a sudden loss of function
  outlook: persists
  follow_up: Primary Care 42d
  progress: Daily activities are easier, though some pain remains.
  reviews: [Has some aching after a long day and continues the exercises., "Function is unchanged, and pain does not disturb sleep."]

knee_osteoarthritis:
  advice: ["Strengthen the thigh muscles, stay active and maintain a healthy weight."]
  return_for: a hot swollen knee or inability to bear weight
  progress: Is walking more comfortably, though some pain remains.

hip_osteoarthritis:
  tests: [pelvic_x_ray = narrowing of the hip joint with osteophytes]
  advice: ["Use a cane in the opposite hand, stay active and maintain a healthy weight."]
  return_for: fever or inability to bear weight
  progress: Is walking more comfortably, though some pain remains.

gout:
  tests: [uric_acid = elevated, creatinine unless chronic_kidney_disease = normal]
  home: [naproxen|prednisone|colchicine 5d]
  later: [allopurinol|febuxostat (100 mg PO daily) 28d then 200 mg 28d then 300 mg long, colchicine (0.6 mg PO daily) 90d unless chronic_kidney_disease]
  advice: ["Rest and ice the joint during an attack.", "Limit alcohol, red meat, shellfish and sweetened drinks."]
  return_for: fever, spreading redness or a new rash
  outlook: controlled
  follow_up: Primary Care 21d
  progress: The attack has resolved.
  monitor: [uric_acid = at target]
  reviews: [No attack since the last visit., Follows the diet and has no joint pain.]
  when:
    chronic_kidney_disease|elevated_creatinine|peptic_ulcer_disease|anticoagulant|heart_failure:
      home: [prednisone (40 mg PO daily) 5d]
      later: [allopurinol|febuxostat (50 mg PO daily) 28d then 100 mg 28d then 200 mg long]

calcium_pyrophosphate_deposition_disease:
  tests: [extremity_x_ray = calcification of the cartilage, calcium unless hyperparathyroidism = normal, ferritin unless hereditary_hemochromatosis = normal]
  confirm: {test: arthrocentesis, shows: "rhomboid, weakly positively birefringent crystals", days: 0}
  home: [colchicine|prednisone 7d]
  advice: [Rest and ice the joint during a flare.]
  return_for: fever or a joint that grows hotter or more swollen
  outlook: controlled
  follow_up: Primary Care 14d
  progress: The attack has resolved.
  reviews: [No flare since the last visit.]

ankylosing_spondylitis:
  tests: [HLA-B27 unless hla_b27_positive = positive, crp = elevated, *kidneys]
  confirm: {test: pelvic_x_ray|pelvic_mri|spine_x_ray, shows: sacroiliitis on both sides, days: 2}
  home: [naproxen|celecoxib long, omeprazole long]
  therapy: [physical_therapy 56d = improved mobility]
  consults: [Rheumatology]
  advice: ["Do posture and stretching exercises daily, and avoid tobacco."]
  return_for: a painful red eye, or new back or neck pain after a fall
  outlook: controlled
  follow_up: Rheumatology 42d
  progress: Moves more freely in the mornings.
  monitor: [crp = near normal, creatinine = stable]
  every: 365
  reviews: ["Morning stiffness is brief, and sleep is unbroken.", "Continues the exercises, with no eye symptoms."]

psoriatic_arthritis:
  tests: [rheumatoid factor = negative, extremity_x_ray = erosions with new bone formation, *hepatitis, *counts, *liver, *kidneys]
  home: [naproxen 28d]
  later: [methotrexate|sulfasalazine long unless pregnant|cirrhosis|alcohol_use_disorder|heavy_alcohol_use|elevated_transaminases|chronic_kidney_disease|tnf_inhibitor, *folate]
  consults: [Rheumatology]
  advice: [Keep the joints moving and limit alcohol.]
  return_for: a red painful eye, fever or a hot swollen joint
  outlook: controlled
  follow_up: Rheumatology 21d
  progress: The joints are somewhat more comfortable.
  monitor: *dmard_safety
  every: 90
  reviews: ["No joint is swollen, and the skin is stable.", Manages daily tasks with little stiffness.]

reactive_arthritis:
  tests:
    - gonorrhea and chlamydia testing unless diarrhea|child|dysuria|urethral_discharge = negative
    - crp = elevated
    - HIV test if adult = negative
    - arthrocentesis if joint_effusion|joint_swelling = inflammatory fluid with no crystals or organisms
  home: [naproxen 28d, doxycycline|azithromycin 7d if urethral_discharge|dysuria unless diarrhea|child]
  consults: [Rheumatology]
  advice: ["Keep the joints moving gently, and allow a few months for recovery."]
  return_for: a painful eye, blurred vision or fever
  outlook: resolves
  follow_up: Rheumatology 28d
  progress: The joints are much more comfortable.

enteropathic_arthritis:
  tests: [crp = elevated, fecal_calprotectin = elevated, rheumatoid factor = negative]
  home: [sulfasalazine long unless tnf_inhibitor, acetaminophen 14d]
  avoid: [ibuprofen, naproxen, indomethacin, diclofenac]
  therapy: [physical_therapy 42d = improved mobility]
  consults: [Rheumatology, Gastroenterology]
  advice: ["Avoid NSAIDs, which can flare the bowel."]
  return_for: bloody diarrhea, fever or a painful red eye
  outlook: controlled
  follow_up: Rheumatology 28d
  progress: The joints are more comfortable.
  monitor: *dmard_safety
  every: 90
  reviews: [Has no joint or bowel symptoms., Manages daily tasks with little stiffness.]

juvenile_idiopathic_arthritis:
  tests: [esr = elevated, peripheral_blood_smear = no blasts, slit_lamp_examination unless uveitis = no uveitis, *liver, *kidneys]
  home: [naproxen|ibuprofen 90d]
  later: [methotrexate long, folic_acid long]
  consults: [Rheumatology, Ophthalmology, Physical Therapy]
  advice: ["Stay active, since movement protects the joints.", Discussed the need for regular eye examinations even without symptoms.]
  return_for: high fever, bruising, a red eye or refusal to walk
  outlook: controlled
  follow_up: Rheumatology 21d
  progress: Moves more freely in the mornings.
  monitor: [esr = normal, complete blood count = stable, hepatic function panel = normal, slit_lamp_examination = no active uveitis]
  every: 90
  reviews: ["No joint is swollen, and growth is on track.", Keeps up with peers at play.]
  when:
    quotidian_fever|evanescent_rash|evanescent_salmon_colored_rash:
      disposition: admit
      tests: [ferritin = markedly elevated, blood_culture = no growth, peripheral_blood_smear = no blasts]
      acute: [naproxen|ibuprofen]
      home: [naproxen|ibuprofen 28d, prednisone (40 mg PO daily) 14d then 20 mg 14d then 10 mg 14d then 5 mg 14d]
      therapy: [daily anakinra injections 365d = inactive disease]
      later: []
      follow_up: Rheumatology 10d

adult_onset_still_disease:
  tests: [ferritin = markedly elevated, blood_culture = no growth, antinuclear antibody and rheumatoid factor = negative, &tpmt thiopurine methyltransferase activity = normal]
  home: [&moderate_taper prednisone (40 mg PO daily) 21d then 20 mg 28d then 10 mg 56d then 5 mg 56d]
  later: &steroid_sparing [azathioprine|mycophenolate long unless methotrexate, folic_acid long if methotrexate]
  consults: [Rheumatology]
  advice: [&steroid Do not stop the steroid suddenly.]
  return_for: constant fever, bruising, jaundice or chest pain
  outlook: controlled
  follow_up: Rheumatology 14d
  progress: Feeling much better.
  monitor: [ferritin = normal, complete blood count = stable, hepatic function panel = normal]
  every: 90
  reviews: ["No fever, rash or swollen joint.", Back to usual activities.]

arthritis:
  tests: [crp = elevated, extremity_x_ray = no fracture or erosion, arthrocentesis if joint_effusion|hot_swollen_joint = no organisms]
  home: [naproxen|acetaminophen 14d]
  consults: [Rheumatology]
  advice: [Keep the joints moving gently.]
  return_for: fever or a hot swollen joint
  outlook: controlled
  follow_up: Rheumatology 21d
  progress: The joints are more comfortable.
  reviews: [Manages daily tasks with little stiffness.]

# Connective tissue disease
systemic_lupus_erythematosus:
  admit_if: [seizure, pleural_effusion, pancytopenia, elevated_creatinine, pericardial_effusion, red_cell_casts, psychosis]
  tests: [anti-dsDNA antibody = positive, c3 = low, urinalysis unless proteinuria|hematuria|edema|lupus_nephritis = no protein or casts, antiphospholipid antibodies unless antiphospholipid_antibodies|antiphospholipid_syndrome|false_positive_syphilis_test|recurrent_pregnancy_loss|deep_vein_thrombosis = negative]
  confirm: {test: antinuclear antibody, shows: a high titer, days: 3}
  home: [hydroxychloroquine long, prednisone (20 mg PO daily) 14d then 10 mg 14d then 5 mg 28d]
  consults: [Rheumatology]
  advice: ["Protect the skin from the sun, and avoid tobacco."]
  return_for: fever, chest pain, shortness of breath or swelling of the legs
  stay: 5
  course: The flare came under control.
  outlook: controlled
  follow_up: Rheumatology 14d
  progress: Energy is better, and no new organ is involved.
  monitor: [c3 = normal, complete blood count = stable, urinalysis = no active sediment]
  every: 180
  reviews:
    - No new rash, mouth ulcers or swollen joints.
    - Tires at times but continues usual activities, and uses sunscreen daily.
    - The yearly eye examination showed no retinal toxicity.
  when:
    red_cell_casts|proteinuria|lupus_nephritis|elevated_creatinine:
      tests: [anti-dsDNA antibody = positive, c3 = low, kidney_biopsy = lupus nephritis]
      home: [hydroxychloroquine long, &high_taper prednisone (60 mg PO daily) 28d then 40 mg 14d then 20 mg 28d then 10 mg 56d then 5 mg 180d, lisinopril long unless pregnant|acute_kidney_injury|hyperkalemia]
      later: [mycophenolate|azathioprine long]
      avoid: [nsaid]
      consults: [Rheumatology, Nephrology]
      monitor: [c3 = normal, complete blood count = stable, creatinine = stable, urine_protein_creatinine_ratio = much lower]
      every: 120

drug_induced_lupus:
  tests: [antihistone antibody unless antihistone_antibody|tnf_inhibitor = positive, urinalysis = no protein or casts, echocardiography if chest_pain|diffuse_st_elevation = no tamponade]
  home: [naproxen 14d]
  avoid: [hydralazine, procainamide, isoniazid, minocycline, quinidine, methyldopa, tnf_inhibitor]
  advice: [Discussed that the symptoms should fade over several weeks off the drug.]
  return_for: chest pain or shortness of breath
  outlook: resolves
  follow_up: Primary Care 21d
  progress: The symptoms are fading.
  when:
    hydralazine:
      advice:
        - Discussed that the symptoms should fade over several weeks off hydralazine.
        - Check the blood pressure at home daily, and call if it rises.

antiphospholipid_syndrome:
  tests: [antinuclear antibody unless systemic_lupus_erythematosus = negative]
  confirm: {test: antiphospholipid antibody panel, shows: a lupus anticoagulant and high anticardiolipin titers, days: 3}
  home: [aspirin (81 mg PO daily) long unless anticoagulant, enoxaparin (40 mg SC daily) 240d if pregnant]
  avoid: [estrogen_therapy, oral_contraceptive, direct_oral_anticoagulant]
  consults: [Hematology and Oncology]
  advice: ["Avoid estrogen and smoking, and walk on long trips."]
  return_for: leg swelling, chest pain, shortness of breath, bleeding or signs of a stroke
  outlook: controlled
  follow_up: Hematology and Oncology 7d
  progress: Has had no leg swelling, chest pain or bleeding.
  monitor: [antiphospholipid antibody panel = still positive, platelet_count = stable]
  every: 365
  reviews: [No clot or bleeding since the last visit., Has missed no doses.]
  when:
    deep_vein_thrombosis|pulmonary_embolism|stroke|blood_clot|unilateral_leg_swelling:
      acute: [enoxaparin|heparin]
      home: [enoxaparin 5d unless pregnant|warfarin, warfarin|enoxaparin long]
      monitor: [antiphospholipid antibody panel = still positive, inr unless pregnant = within the target range]

sjogren_syndrome:
  tests: [anti-Ro and anti-La antibodies unless anti_ro_antibody|anti_la_antibody = positive, Schirmer test unless abnormal_schirmer_test = reduced tear production]
  home: [artificial_tears long]
  later: [pilocarpine|cevimeline (5 mg PO TID) long unless asthma|copd, hydroxychloroquine long if arthralgia]
  avoid: [diphenhydramine, oxybutynin]
  consults: [Rheumatology, Ophthalmology]
  advice: ["Sip water often, use sugar-free gum and see a dentist regularly."]
  return_for: eye pain, a change in vision or persistent gland swelling
  outlook: persists
  follow_up: Rheumatology 28d
  progress: The dryness continues but is easier to manage.
  monitor: [complete blood count = stable, serum_protein_electrophoresis = no monoclonal band]
  every: 365
  reviews: ["No new gland swelling, night sweats or weight loss.", Dental and eye checks are up to date.]

systemic_sclerosis:
  tests:
    - scleroderma antibody panel unless anti_scl_70_antibody|anticentromere_antibody|anti_rna_polymerase_3_antibody = positive
    - chest_ct if dyspnea|cough|crackles = fibrosis at the lung bases
    - high-resolution chest CT unless dyspnea|cough|crackles|interstitial_lung_disease = no interstitial lung disease
    - *counts
    - pulmonary_function_testing = a mildly reduced diffusing capacity
    - &no_pulmonary_hypertension echocardiography unless dyspnea|pulmonary_hypertension = a normal pulmonary artery pressure
  home: &scleroderma [nifedipine|amlodipine long if raynaud_phenomenon|cold_induced_finger_color_change|digital_ulcers, omeprazole long if heartburn|dysphagia|gastroesophageal_reflux_disease]
  later: [mycophenolate long if diffuse_skin_thickening|interstitial_lung_disease|crackles|anti_scl_70_antibody]
  avoid: &constrictors [pseudoephedrine, ergotamine, triptan]
  consults: [Rheumatology]
  advice: [Keep the hands warm and avoid tobacco., Check the blood pressure at home several times a week.]
  return_for: a sudden rise in blood pressure, shortness of breath or a new finger ulcer
  outlook: persists
  follow_up: Rheumatology 21d
  progress: Symptoms are about the same.
  monitor: [complete blood count = stable, creatinine = stable, pulmonary_function_testing = little change]
  every: 180
  reviews: ["The skin is unchanged, with no new finger ulcer.", Weight and exercise tolerance are steady.]

limited_cutaneous_systemic_sclerosis:
  tests: [anticentromere antibody unless anticentromere_antibody = positive, pulmonary_function_testing = a mildly reduced diffusing capacity, *no_pulmonary_hypertension]
  later: []
  advice: ["Keep the hands warm, avoid tobacco and raise the head of the bed."]
  return_for: shortness of breath, a severe headache or a new finger ulcer
  monitor: [pulmonary_function_testing = little change, echocardiography = unchanged]
  every: 365

scleroderma_renal_crisis:
  disposition: admit
  tests: [urinalysis = mild proteinuria, peripheral_blood_smear = schistocytes]
  acute: [captopril long]
  support: ["Check the blood pressure hourly, and lower it gradually over three days.", Strict intake and output.]
  home: []
  later: []
  avoid: [nsaid]
  consults: [Nephrology, Rheumatology]
  advice: ["Check the blood pressure daily, and do not stop the ACE inhibitor."]
  stay: 7
  course: The blood pressure came down, and kidney function leveled off.
  follow_up: Nephrology 7d
  monitor: [creatinine = improved, potassium = normal]

raynaud_phenomenon:
  tests: [antinuclear antibody unless sclerodactyly|digital_ulcers|systemic_sclerosis|systemic_lupus_erythematosus = negative]
  home: [nifedipine|amlodipine long unless child|hypotension]
  avoid: *constrictors
  advice: ["Keep the hands and body warm, and avoid nicotine."]
  return_for: a fingertip sore or a finger that stays discolored
  outlook: controlled
  follow_up: Primary Care 42d
  progress: Attacks are fewer and shorter.
  reviews: ["Attacks are rare, with no fingertip sores or skin tightening."]

mixed_connective_tissue_disease:
  tests: [anti-U1 RNP antibody unless anti_u1_rnp_antibody = a high titer, pulmonary_function_testing = a mildly reduced diffusing capacity, *no_pulmonary_hypertension]
  home: [hydroxychloroquine long, prednisone (20 mg PO daily) 14d then 10 mg 14d then 5 mg 28d, nifedipine|amlodipine long if raynaud_phenomenon|cold_induced_finger_color_change]
  consults: [Rheumatology]
  advice: ["Keep the hands warm, and protect the skin from the sun."]
  return_for: shortness of breath, chest pain or new weakness
  outlook: controlled
  follow_up: Rheumatology 21d
  progress: Feeling better.
  monitor: [creatine_kinase = normal, pulmonary_function_testing = stable]
  every: 180
  reviews: [No swollen joints or new weakness., Exercise tolerance is steady.]

relapsing_polychondritis:
  admit_if: [stridor]
  tests: [crp = elevated, ANCA = negative, chest_ct unless stridor|dyspnea = no airway narrowing, echocardiography = a normal aortic root, *tpmt]
  home: [*moderate_taper]
  later: *steroid_sparing
  consults: [Rheumatology]
  advice: [*steroid]
  return_for: hoarseness, noisy breathing, a red eye or hearing loss
  outlook: controlled
  follow_up: Rheumatology 14d
  progress: The inflammation has resolved.
  monitor: *dmard_safety
  every: 90
  reviews: [No new pain in the ears or nose., Voice and breathing are unchanged.]

igg4_related_disease:
  tests: [serum IgG4 unless elevated_igg4 = elevated]
  confirm: {test: biopsy, shows: storiform fibrosis with IgG4-positive plasma cells, days: 7}
  home: [*moderate_taper]
  consults: [Rheumatology]
  advice: [*steroid]
  return_for: jaundice, flank pain or a new swelling
  outlook: controlled
  follow_up: Rheumatology 21d
  monitor: [serum IgG4 = lower, creatinine = stable]
  every: 180
  reviews: [No new swelling or jaundice., Weight and energy are steady.]

familial_mediterranean_fever:
  tests: [crp = elevated, urinalysis unless edema|proteinuria = no protein]
  confirm: {test: genetic_testing, shows: disease-causing MEFV variants, days: 21}
  home: [colchicine long]
  consults: [Rheumatology]
  advice: ["Take the medicine every day, even between attacks."]
  return_for: an attack that lasts more than three days, or leg swelling
  outlook: controlled
  follow_up: Rheumatology 28d
  progress: There has been no further attack.
  monitor: [crp = normal, creatinine = stable]
  every: 365
  reviews: [No attack since the last visit., Rarely misses a dose.]

# Muscle and pain
dermatomyositis:
  admit_if: [respiratory_distress]
  tests:
    - creatine_kinase = elevated
    - myositis antibody panel unless anti_jo_1_antibody|anti_mi_2_antibody|anti_srp_antibody = positive
    - CT of the chest, abdomen and pelvis if adult unless weight_loss = no tumor
    - *counts
    - *tpmt
  confirm: {test: muscle_biopsy|skin_biopsy, shows: perimysial inflammation with perifascicular atrophy, days: 7}
  home: [*high_taper]
  later: *steroid_sparing
  consults: [Rheumatology, Physical Therapy]
  advice: [Protect the skin from the sun.]
  return_for: trouble swallowing, shortness of breath or fever
  outlook: controlled
  follow_up: Rheumatology 14d
  progress: Strength is beginning to improve.
  monitor: &myositis [creatine_kinase = normal, complete blood count = stable, hepatic function panel = normal]
  every: 90
  reviews: &stronger [Rises from a chair and climbs stairs more easily., "Strength is near normal, with no trouble swallowing.", Weight is steady.]

polymyositis:
  admit_if: [respiratory_distress, dysphagia]
  tests: [creatine_kinase = markedly elevated, tsh unless hypothyroidism = normal, electromyography = an irritable myopathy, *counts, *tpmt]
  confirm: {test: muscle_biopsy, shows: endomysial inflammation with T cells invading muscle fibers, days: 7}
  home: [*high_taper]
  later: *steroid_sparing
  avoid: [statin]
  consults: [Rheumatology, Physical Therapy]
  advice: [Use a handrail on stairs to prevent falls.]
  return_for: trouble swallowing or breathing
  outlook: controlled
  follow_up: Rheumatology 14d
  progress: Strength is beginning to improve.
  monitor: *myositis
  every: 90
  reviews: *stronger

inclusion_body_myositis:
  tests: [creatine_kinase = mildly elevated, electromyography = a myopathic pattern]
  confirm: {test: muscle_biopsy, shows: endomysial inflammation with rimmed vacuoles, days: 14}
  therapy: [physical and occupational therapy 84d = improved balance]
  consults: [Neurology]
  advice: [Remove tripping hazards at home.]
  return_for: choking or falls
  outlook: persists
  follow_up: Neurology 28d
  progress: Strength is unchanged.
  every: 365
  reviews: [Grip is a little weaker than last year., Walks with a cane and manages at home.]

statin_myopathy:
  admit_if: [dark_urine, elevated_creatinine]
  tests: [creatine_kinase = mildly elevated, tsh unless hypothyroidism = normal]
  acute: [normal_saline 2d]
  avoid: [simvastatin, lovastatin, atorvastatin, gemfibrozil]
  later: [pravastatin|ezetimibe (20 mg PO daily) long]
  advice: [Drink plenty of fluids and avoid hard exercise until the muscles recover.]
  return_for: dark urine or worsening weakness
  outlook: resolves
  follow_up: Primary Care 28d
  progress: The muscles feel normal again.
  monitor: [creatine_kinase = normal]

glucocorticoid_myopathy:
  tests: [creatine_kinase = normal, tsh unless hypothyroidism = normal]
  therapy: [physical_therapy 84d = improved strength]
  advice: [*steroid, Eat enough protein and take care on stairs.]
  return_for: falls or worsening weakness
  outlook: resolves
  follow_up: Primary Care 28d
  progress: Strength is slowly returning.

polymyalgia_rheumatica:
  tests: [esr = markedly elevated, creatine_kinase = normal, rheumatoid factor = negative]
  home: [prednisone (15 mg PO daily) 28d then 12.5 mg 28d then 10 mg 56d then 7.5 mg 56d then 5 mg 90d then 2.5 mg 90d]
  advice: [*steroid]
  return_for: a new headache, jaw pain on chewing or any change in vision
  outlook: controlled
  follow_up: Primary Care 14d
  progress: Felt much better within days of starting treatment.
  monitor: [esr = normal]
  reviews: ["No morning stiffness, headache or change in vision.", Can dress and rise from a chair with ease.]
  when:
    jaw_claudication|temporal_artery_tenderness|temporal_headache|scalp_tenderness|giant_cell_arteritis:
      tests: [esr = markedly elevated, temporal_artery_biopsy = granulomatous arteritis]
      home: [prednisone (60 mg PO daily) 28d then 40 mg 28d then 20 mg 56d then 10 mg 120d then 5 mg 180d]
      consults: [Rheumatology]
      follow_up: Rheumatology 10d

fibromyalgia:
  tests: [crp = normal, tsh unless hypothyroidism = normal, creatine_kinase = normal]
  home: [duloxetine|amitriptyline|pregabalin long unless child|pregnant]
  therapy: [graded exercise therapy 84d = improved stamina]
  advice: [Keep a regular sleep schedule., Reassured that the condition does not damage the joints or muscles.]
  return_for: joint swelling, fever or low mood
  outlook: persists
  follow_up: Primary Care 42d
  progress: Pain persists, but sleep and activity are a little better.
  reviews: ["Has good and bad days, and walks most days.", Is coping better with daily tasks.]

chronic_fatigue_syndrome:
  tests: [complete blood count = normal, tsh unless hypothyroidism = normal, comprehensive metabolic panel = normal]
  advice: ["Pace activity to avoid setbacks, and keep a regular sleep schedule."]
  return_for: fever, weight loss or low mood
  outlook: persists
  follow_up: Primary Care 42d
  progress: Energy is still limited, but setbacks are fewer.
  reviews: [Manages essential tasks with planned rests.]

# Vasculitis
vasculitis:
  admit_if: [hemoptysis, elevated_creatinine]
  tests: [crp = elevated, *hepatitis, urinalysis unless hematuria|proteinuria|elevated_creatinine = no blood or casts]
  confirm: {test: biopsy, shows: inflammation of the vessel walls, days: 5}
  home: [*moderate_taper]
  consults: [Rheumatology]
  return_for: &organ_signs "fever, coughing up blood, dark urine or new weakness"
  outlook: controlled
  follow_up: Rheumatology 14d
  progress: &no_new_organ "Feeling better, and no new organ is involved."
  monitor: [crp = normal, creatinine = stable]
  every: 180
  reviews: &in_remission ["No new rash, numbness or blood in the urine.", "Back to usual activities, with no serious infection."]

takayasu_arteritis:
  tests: [esr = elevated, echocardiography = preserved ventricular function, *tpmt]
  confirm: {test: mr_angiography|ct_angiography|angiography, shows: wall thickening and narrowing of the aorta and its branches, days: 2}
  home: [*high_taper, aspirin (81 mg PO daily) long]
  later: *steroid_sparing
  consults: [Rheumatology]
  advice: [Measure the blood pressure in an unaffected limb.]
  return_for: chest pain, loss of vision or signs of a stroke
  outlook: controlled
  follow_up: Rheumatology 14d
  progress: Feeling better.
  monitor: [esr = normal, complete blood count = stable, mr_angiography = no new narrowing]
  every: 90
  reviews: ["No fever, dizziness or new limb pain with use.", Back to usual activities.]

polyarteritis_nodosa:
  tests: [ANCA = negative, esr = markedly elevated, *hepatitis, *tpmt]
  confirm: {test: angiography|ct_angiography|biopsy, shows: small aneurysms and narrowings of medium-sized arteries, days: 2}
  acute: [&pulse methylprednisolone (1 g IV daily) 3d]
  support: ["Check the blood pressure, abdomen and limb strength every shift."]
  home: [*high_taper]
  therapy: [monthly cyclophosphamide infusions 168d = remission]
  later: [azathioprine|methotrexate 540d]
  consults: [Rheumatology]
  advice: [*steroid]
  return_for: severe abdominal pain, chest pain, fever or new weakness
  stay: 6
  course: &subsided "The inflammation subsided, and no new organ was affected."
  outlook: controlled
  follow_up: Rheumatology 14d
  progress: *no_new_organ
  monitor: [esr = normal, creatinine = stable, complete blood count = stable]
  every: 120
  reviews: *in_remission
  when:
    hepatitis_b:
      tests: [ANCA = negative, hepatitis B DNA = detected]
      home: [entecavir|tenofovir long, prednisone (60 mg PO daily) 14d then 20 mg 7d then 10 mg 7d]
      therapy: [plasma exchange 42d = remission]
      later: []
      consults: [Rheumatology, Gastroenterology]

granulomatosis_with_polyangiitis:
  tests: [ANCA = positive for proteinase 3, chest_ct if cough|hemoptysis|dyspnea = nodules in both lungs, *hepatitis, *tpmt]
  confirm: {test: biopsy|kidney_biopsy|lung_biopsy, shows: necrotizing pauci-immune vasculitis, days: 3}
  acute: [*pulse]
  home: [*high_taper]
  therapy: &induction [rituximab induction 28d = a good early response]
  later: [azathioprine|mycophenolate 730d]
  avoid: [nsaid]
  consults: [Rheumatology, Nephrology]
  advice: [*steroid]
  return_for: *organ_signs
  stay: 8
  course: *subsided
  outlook: controlled
  follow_up: Rheumatology 10d
  progress: *no_new_organ
  monitor: &renal_vasculitis [creatinine = stable, urinalysis = no active sediment, complete blood count = stable]
  every: 120
  reviews: *in_remission

microscopic_polyangiitis:
  tests: [ANCA = positive for myeloperoxidase, anti-GBM antibody = negative, *hepatitis, *tpmt]
  confirm: {test: kidney_biopsy|biopsy, shows: pauci-immune necrotizing glomerulonephritis, days: 3}
  acute: [*pulse]
  home: [*high_taper]
  therapy: *induction
  later: [azathioprine|mycophenolate 730d]
  avoid: [nsaid]
  consults: [Rheumatology, Nephrology]
  advice: [*steroid]
  return_for: *organ_signs
  stay: 8
  course: *subsided
  outlook: controlled
  follow_up: Rheumatology 10d
  progress: *no_new_organ
  monitor: *renal_vasculitis
  every: 120
  reviews: *in_remission

eosinophilic_granulomatosis_with_polyangiitis:
  admit_if: [respiratory_distress, hemoptysis, mononeuritis_multiplex, foot_drop, elevated_creatinine]
  tests: [ANCA = positive for myeloperoxidase, echocardiography unless heart_failure = normal ventricular function, chest_ct = patchy opacities, *tpmt]
  confirm: {test: biopsy|skin_biopsy|lung_biopsy|kidney_biopsy, shows: eosinophilic vasculitis, days: 4}
  acute: [*pulse]
  home: [*high_taper]
  later: [azathioprine|methotrexate long]
  consults: [Rheumatology]
  return_for: chest pain, shortness of breath, new weakness or fever
  stay: 5
  course: *subsided
  outlook: controlled
  follow_up: Rheumatology 10d
  progress: *no_new_organ
  monitor: [absolute_eosinophil_count = normal, urinalysis = no active sediment, complete blood count = stable]
  every: 120
  reviews: *in_remission

kawasaki_disease:
  tests: [echocardiography unless coronary_artery_aneurysm_on_imaging = no coronary aneurysm, crp = markedly elevated]
  acute: [intravenous_immunoglobulin once, aspirin 2d]
  support: [Continuous cardiac monitoring during the infusion.]
  therapy: [low-dose aspirin at 5 mg/kg/day 42d]
  avoid: [ibuprofen]
  consults: [Cardiology]
  advice: [Defer measles and varicella vaccines for 11 months., Expect some peeling of the fingers and toes.]
  return_for: fever that comes back, or exposure to influenza or chickenpox
  stay: 4
  course: The fever resolved within two days.
  outlook: resolves
  follow_up: Cardiology 14d
  progress: Is active and eating well.
  monitor: [echocardiography unless coronary_artery_aneurysm_on_imaging = normal coronary arteries, crp = normal]

iga_vasculitis:
  admit_if: [melena, hematochezia, intussusception, acute_kidney_injury, oliguria]
  tests: [urinalysis unless hematuria|proteinuria = no blood or protein, creatinine = normal, platelet_count = normal, abdominal_ultrasound if abdominal_pain unless intussusception = no intussusception]
  acute: [normal_saline 1d if vomiting|hematochezia|melena]
  home: [acetaminophen 7d, prednisone (40 mg PO daily) 7d then 20 mg 7d if melena|hematochezia]
  advice:
    - Rest and drink plenty of fluids.
    - Discussed that the rash may recur, and that urine and blood pressure checks are needed for six months.
  return_for: severe abdominal pain, bloody stools, swelling or dark urine
  outlook: controlled
  follow_up: Primary Care 10d
  progress: The rash is fading.
  monitor: [urinalysis = no new blood or protein]
  reviews: ["The rash has not returned, and the urine looks normal.", "Has had no swelling, joint pain or abdominal pain."]

cryoglobulinemia:
  admit_if: [elevated_creatinine]
  tests: [c4 = very low, rheumatoid factor = positive, hepatitis C RNA if hepatitis_c|injection_drug_use = detected]
  confirm: {test: serum cryoglobulins, shows: mixed cryoglobulins, days: 7}
  home: [prednisone (30 mg PO daily) 14d then 20 mg 14d then 10 mg 14d]
  therapy: [antiviral treatment of hepatitis C 84d if hepatitis_c|injection_drug_use = an undetectable viral load, rituximab 28d unless hepatitis_c|injection_drug_use = remission]
  consults: [Rheumatology]
  advice: [Keep the hands and feet warm.]
  return_for: skin ulcers, new numbness, leg swelling or dark urine
  outlook: controlled
  follow_up: Rheumatology 14d
  monitor: [serum cryoglobulins = not detected, creatinine = stable]
  reviews: *in_remission

cutaneous_small_vessel_vasculitis:
  tests: [urinalysis = no blood or casts, ANCA = negative, *hepatitis]
  confirm: {test: skin_biopsy, shows: leukocytoclastic vasculitis, days: 5}
  home: [cetirizine 14d, acetaminophen 7d]
  advice: ["Rest with the legs elevated."]
  return_for: skin ulcers, abdominal pain, dark urine or fever
  outlook: resolves
  follow_up: Primary Care 21d
  progress: The rash has faded, with no new spots.

behcet_disease:
  tests: [crp = elevated, herpes simplex PCR of an ulcer = negative, slit_lamp_examination unless uveitis|blurred_vision|eye_pain|red_eye = no uveitis]
  home: [colchicine long, triamcinolone (topical) 14d, prednisone (40 mg PO daily) 14d then 20 mg 14d then 10 mg 28d if uveitis]
  later: [azathioprine long if uveitis|deep_vein_thrombosis]
  consults: [Rheumatology, Ophthalmology]
  return_for: a red eye, a change in vision, severe headache, a swollen leg or coughing up blood
  outlook: controlled
  follow_up: Rheumatology 21d
  progress: The ulcers are healing.
  monitor: [complete blood count = stable]
  every: 180
  reviews: [Ulcers are rare and heal quickly., No eye symptoms or leg swelling.]
