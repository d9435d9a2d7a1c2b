# Rules of prescribing and operating that hold for every diagnosis. Model-written; not clinically
# reviewed. Format: docs/care.md

# A patient gets one drug of each of these groups.
one_of:
  - [beta_lactam]
  - [macrolide]
  - [fluoroquinolone]
  - [aminoglycoside]
  - [tetracycline_class]
  - [azole]
  - [acyclovir, valacyclovir, famciclovir]
  - [albendazole, mebendazole, pyrantel_pamoate]
  - [anticoagulant]
  - [clopidogrel, prasugrel, ticagrelor]
  - [thrombolytic]
  - [renin_angiotensin_blocker, ace_inhibitor, angiotensin_receptor_blocker]
  - [beta_blocker, diltiazem, verapamil]
  - [calcium_channel_blocker]
  - [alpha_blocker]
  - [loop_diuretic]
  - [thiazide]
  - [potassium_sparing_diuretic]
  - [statin]
  - [sulfonylurea]
  - [systemic_corticosteroid]
  - [inhaled_corticosteroid]
  - [topical_corticosteroid]
  - [antithyroid_drug]
  - [bisphosphonate]
  - [hormonal_contraceptive, estrogen_therapy]
  - [dopamine_agonist]
  - [pde5_inhibitor]
  - [nsaid]
  - [opioid]
  - [benzodiazepine]
  - [triptan]
  - [cholinesterase_inhibitor]
  - [ssri, snri, maoi, tricyclic_antidepressant]
  - [antipsychotic]
  - [stimulant]
  - [antihistamine]
  - [proton_pump_inhibitor, h2_blocker]
  - [antiemetic]
  - [tnf_inhibitor]
  - [rifampin, rifabutin]
  - [dpp4_inhibitor, glp1_agonist]
  - [plasmapheresis, intravenous_immunoglobulin]
  - [allopurinol, febuxostat]
  - [epinephrine, racemic_epinephrine]
  - [ferrous_sulfate, iron_sucrose]
  - [normal_saline, lactated_ringer_solution]
# If the question chose a drug of one of these classes that the plan does not name, it has chosen
# another regimen, and the plan's drugs of that class are left out.
regimens: [antibiotic, antifungal, antiviral, antimalarial, antiparasitic, anticonvulsant, antidepressant, antiarrhythmic, chemotherapy, insulin, vasopressor]
anti_infectives: [antibiotic, antifungal, antiviral, antimalarial, antiparasitic]
# What "supportive care" still allows.
supportive: [intravenous_fluids, oral_rehydration_solution, supplemental_oxygen, analgesic, antiemetic]
# Not started at home until the diagnosis is proved.
needs_proof: [levothyroxine, antithyroid_drug, androgen, somatropin, dopamine_agonist, octreotide, metyrapone, ketoconazole, antiretroviral, antituberculous_drug, chelator, bisphosphonate, cholinesterase_inhibitor, dmard, desmopressin, spironolactone, riluzole, mesalamine]
# Started by the specialist at the first follow-up, unless the question chose it.
needs_specialist: [chemotherapy, targeted_cancer_drug, immunosuppressant, tnf_inhibitor, gnrh_agonist, aromatase_inhibitor, tamoxifen, bicalutamide, radioactive_iodine, interferon_beta, isotretinoin, clozapine]
# Dangerous to stop at once. They are held or reduced instead.
essential: [lithium, insulin, systemic_corticosteroid, levothyroxine, antiretroviral, tacrolimus, cyclosporine, mycophenolate, carbidopa_levodopa, methadone, benzodiazepine, anticonvulsant, antipsychotic]
# A long course of these ends in a taper.
tapered: [systemic_corticosteroid]
# Held when they do harm, with the restart left to the clinic.
restart_later: [anticoagulant, antiplatelet]
# Tried in turn when every drug of a line is barred.
substitutes:
  direct_oral_anticoagulant: [warfarin, enoxaparin]
  warfarin: [enoxaparin]
  doxycycline: [azithromycin]
  methimazole: [propylthiouracil]
  nsaid: [acetaminophen]
  morphine: [hydromorphone, fentanyl]
  hydromorphone: [fentanyl]
  oxycodone: [acetaminophen]
  risperidone: [quetiapine]
  ceftriaxone: [cefotaxime]
  amoxicillin: [azithromycin]
  penicillin_v: [azithromycin]
  cephalexin: [clindamycin]
  nitrofurantoin: [cephalexin]
  c1_esterase_inhibitor_concentrate: [fresh_frozen_plasma]
  albendazole: [pyrantel_pamoate]
  topical_corticosteroid: [topical_hydrocortisone]
# If no drug of such a line is safe, the plan says that another must be found.
needs_alternative: [antibiotic, antifungal, antiviral, antimalarial, anticonvulsant]
not_in_pregnancy: [abdominal_ct, abdominal_x_ray, pelvic_x_ray, nuclear_scan, pet_scan, bone_densitometry, contrast_enema, barium_swallow, hysterosalpingography]
# Findings marked `needs_admission` whose alerts go by the measured value instead.
measured_by_alerts: [hypotension, hypoxemia]
# Bars beyond the packs' own contraindications: the least age in years, and conditions. For a
# diagnosis in `except_for`, neither these nor the packs' apply. A bar is lifted for a patient who has
# one of its `unless`.
bars:
  tetracycline_class: {under: 8, except_for: [rocky_mountain_spotted_fever, ehrlichiosis]}
  fluoroquinolone: {under: 18, conditions: [aortic_dissection]}
  aspirin: {under: 18, except_for: [kawasaki_disease, acute_rheumatic_fever]}
  nsaid: {under: 0.5, conditions: [anticoagulant, cirrhosis, heart_failure, elevated_creatinine, thrombocytopenia, melena, inflammatory_bowel_disease, bariatric_surgery, lithium], except_for: [patent_ductus_arteriosus]}
  ceftriaxone: {under: 0.08}
  sulfonamide: {under: 0.17, conditions: [warfarin, methotrexate, hyperkalemia], except_for: [congenital_toxoplasmosis, pneumocystis_pneumonia, nocardiosis]}
  nitrofurantoin: {under: 0.08, conditions: [chronic_kidney_disease]}
  codeine: {under: 18}
  tramadol: {under: 18, conditions: [epilepsy, ssri, snri, maoi]}
  promethazine: {under: 2}
  loperamide: {under: 12, conditions: [bloody_diarrhea, fever]}
  decongestant: {under: 6, conditions: [hypertension, maoi]}
  dextromethorphan: {under: 6, conditions: [maoi]}
  cyclobenzaprine: {under: 15, conditions: [maoi, elderly]}
  antihistamine: {under: 0.5}
  statin: {under: 8}
  triptan: {under: 12, conditions: [stroke, myocardial_infarction, maoi, peripheral_artery_disease]}
  beta_blocker: {conditions: [bradycardia, wheezing, cocaine_intoxication, second_degree_av_block]}
  diltiazem: {conditions: [bradycardia, heart_failure, wolff_parkinson_white_syndrome]}
  verapamil: {conditions: [bradycardia, heart_failure, wolff_parkinson_white_syndrome]}
  nitrate: {conditions: [pde5_inhibitor, hypertrophic_cardiomyopathy, aortic_stenosis, inferior_st_elevation]}
  anticoagulant: {conditions: [intracranial_hemorrhage, aortic_dissection, hematemesis, melena, hemophilia, hemorrhagic_shock, cardiac_tamponade]}
  thrombolytic: {conditions: [anticoagulant, head_trauma, intracranial_hemorrhage, pregnant]}
  direct_oral_anticoagulant: {conditions: [mitral_stenosis, valve_replacement, antiphospholipid_syndrome]}
  low_molecular_weight_heparin: {conditions: [end_stage_renal_disease, heparin_induced_thrombocytopenia]}
  metformin: {under: 10, conditions: [elevated_creatinine]}
  lithium: {conditions: [elevated_creatinine]}
  bisphosphonate: {conditions: [end_stage_renal_disease]}
  oral_contraceptive: {under: 11, conditions: [hypertension, stroke, male]}
  antidepressant: {conditions: [bipolar_disorder]}
  bupropion: {conditions: [seizure, maoi]}
  azathioprine: {conditions: [allopurinol, febuxostat]}
  febuxostat: {conditions: [azathioprine, mercaptopurine]}
  allopurinol: {conditions: [azathioprine, mercaptopurine]}
  potassium_chloride: {conditions: [end_stage_renal_disease]}
  ondansetron: {conditions: [long_qt_syndrome]}
  haloperidol: {conditions: [long_qt_syndrome, lewy_body_dementia]}
  intravenous_fluids: {conditions: [cardiogenic_shock], except_for: [right_ventricular_infarction]}
  normal_saline: &overload {conditions: [heart_failure, crackles, mitral_stenosis, end_stage_renal_disease, pulmonary_edema], unless: [hypotension, shock, sepsis, dehydration, bleeding, diabetic_ketoacidosis, hyperosmolar_hyperglycemic_state, hypercalcemia]}
  lactated_ringer_solution: *overload
  supplemental_oxygen: {conditions: [endotracheal_intubation, mechanical_ventilation]}
  misoprostol: {conditions: [normal_pregnancy]}
  triamcinolone: &thin_skin {under: 1, conditions: [periorbital_rash, perioral_papules, diaper_area_rash]}
  clobetasol: *thin_skin
  fluocinonide: *thin_skin
  tetrabenazine: {conditions: [depressed_mood, major_depressive_disorder, suicidal_ideation]}
  risperidone: &dopamine {conditions: [parkinson_disease, lewy_body_dementia, prolactinoma]}
  paliperidone: *dopamine
  prochlorperazine: *dopamine
  oxybutynin: {conditions: [dementia, myasthenia_gravis]}
  tricyclic_antidepressant: {conditions: [long_qt_syndrome, myocardial_infarction, dementia, urinary_retention, angle_closure_glaucoma]}
  linezolid: {conditions: [maoi]}
  stimulant: {conditions: [maoi, hypertrophic_cardiomyopathy, long_qt_syndrome, psychosis]}
  morphine: {conditions: [end_stage_renal_disease]}
  colchicine: {conditions: [end_stage_renal_disease, clarithromycin, cyclosporine]}
  methotrexate: {conditions: [end_stage_renal_disease, alcohol_use_disorder, trimethoprim_sulfamethoxazole]}
  potassium_sparing_diuretic: {conditions: [end_stage_renal_disease]}
  sulfonylurea: {conditions: [end_stage_renal_disease]}
  live_vaccine: {conditions: [immunosuppressant, chemotherapy, organ_transplantation]}
  hydroxychloroquine: {conditions: [myasthenia_gravis, long_qt_syndrome]}
# A drug that the patient takes is stopped, and is not started, if the patient `has` one of these or
# the visit has this `diagnosis` or the GFR is under `gfr_below`, `unless` the patient has one of those.
stops:
  levothyroxine: {diagnosis: [hyperthyroidism], unless: [total_thyroidectomy, postprocedural_hypothyroidism, congenital_hypothyroidism]}
  thiazide: {has: [hypercalcemia, primary_hyperparathyroidism]}
  ace_inhibitor: &renin {has: [renal_artery_stenosis]}
  angiotensin_receptor_blocker: *renin
  renin_angiotensin_blocker: *renin
  phenytoin: &porphyria {has: [acute_intermittent_porphyria]}
  phenobarbital: *porphyria
  metformin: {has: [acute_kidney_injury, end_stage_renal_disease, dialysis], gfr_below: 35}
  nsaid: {has: [aplastic_anemia, end_stage_renal_disease, acute_kidney_injury, cirrhosis, anticoagulant, hemophilia], gfr_below: 35}
  pde5_inhibitor: {has: [nitrate], unless: [pulmonary_hypertension]}
  hydroxychloroquine: {diagnosis: [myasthenia_gravis]}
  clozapine: {has: [neutropenia, agranulocytosis, leukopenia]}
  carbamazepine: {has: [agranulocytosis, aplastic_anemia]}
  azathioprine: {diagnosis: [leukemia, lymphoma]}
  aspirin: {diagnosis: [aspirin_exacerbated_respiratory_disease]}
  bleomycin: {has: [pulmonary_fibrosis]}
  lithium: {diagnosis: [neuroleptic_malignant_syndrome]}
# A patient who comes with two of these keeps only the newer.
never_together: [renin_angiotensin_blocker, ace_inhibitor, angiotensin_receptor_blocker]
# Nobody lives with one of these diseases, or after this operation, without the drugs.
always_needs:
  type_1_diabetes_mellitus: [insulin_glargine, insulin_lispro]
  total_thyroidectomy: [levothyroxine]
  postprocedural_hypothyroidism: [levothyroxine]
  congenital_hypothyroidism: [levothyroxine]
  primary_adrenal_insufficiency: [hydrocortisone, fludrocortisone]
# What a patient goes home on in place of an intravenous drug.
by_mouth: {methylprednisolone: prednisone}
# Other drugs that are given by vein daily or more often end with the hospital stay.
infused_at_home: [antibiotic, antifungal, antiviral, chemotherapy]
# The drug that caused one of these becomes an allergy.
severe_reactions: [anaphylaxis, angioedema, stevens_johnson_syndrome, toxic_epidermal_necrolysis, dress_syndrome, heparin_induced_thrombocytopenia, malignant_hyperthermia, neuroleptic_malignant_syndrome, serum_sickness, acute_interstitial_nephritis, agranulocytosis]
# No other drug is blamed for these reactions. Failing other evidence, the first kind that fits is.
only_causes: {malignant_hyperthermia: [inhaled_anesthetic, succinylcholine], acute_interstitial_nephritis: [antibiotic, nsaid, proton_pump_inhibitor, allopurinol, diuretic]}
# If no drug caused one of these, an allergen whose words are in the story becomes an allergy.
allergic_reactions: [anaphylaxis]
allergens:
  shellfish: {concept: food_allergy, words: [shellfish, lobster, shrimp, prawn, crab, oyster, clam, mussel]}
  seafood: {concept: food_allergy, words: [seafood]}
  peanuts: {concept: food_allergy, words: [peanut]}
  nuts: {concept: food_allergy, words: [nut, walnut, cashew, almond, pecan, hazelnut, pistachio]}
  insect venom: {concept: insect_sting_reaction, words: [bee, wasp, hornet, yellow jacket, fire ant, stung, insect sting]}
# Codes of states that are never called resolved: abuse and assault.
never_resolved: [T74, T76]

# Operations after which the patient goes home the same day.
day_cases: [cervical_cerclage, laparoscopy, surgical_excision, mohs_surgery, carpal_tunnel_release, cataract_surgery, tympanostomy, tonsillectomy, adenoidectomy, hernia_repair, hemorrhoidectomy, sphincterotomy, fistulotomy, arthroscopy, cervical_conization, dilation_and_curettage, lumpectomy, orchiopexy, orchiectomy, circumcision, vasectomy, laparoscopic_cholecystectomy, parathyroidectomy, incision_and_drainage, vitrectomy, retinal_detachment_repair, ovarian_cystectomy, transurethral_resection_of_bladder_tumor, tubal_ligation, debridement]
# Done at the bedside, with no note of their own.
bedside: [splinting, closed_reduction, laceration_repair, cryotherapy, endotracheal_intubation, mechanical_ventilation, noninvasive_ventilation, cardiopulmonary_resuscitation, defibrillation, urinary_catheterization, nasogastric_tube_placement, gastric_lavage, needle_decompression, blood_transfusion, epley_maneuver, nasal_packing, central_venous_catheter_placement, incision_and_drainage, arthrocentesis, lumbar_puncture]
# Given as a series of sessions.
therapies: [psychotherapy, cognitive_behavioral_therapy, dialectical_behavior_therapy, physical_therapy, radiation_therapy, phototherapy, dialysis, therapeutic_phlebotomy, electroconvulsive_therapy, hyperbaric_oxygen_therapy, plasmapheresis, in_vitro_fertilization]
# Never dated by the simulation: they wait for a donor, or are too vague to write about.
never_scheduled: [organ_transplantation]
too_vague: [pain, mass, swelling, weakness, surgery, abdominal_surgery, cardiac_surgery, dental_procedure]
deliveries: [cesarean_delivery, vaginal_delivery, operative_vaginal_delivery, induction_of_labor]
metastases: [bone_metastases, brain_metastases, liver_metastases, lung_metastases, multiple_liver_lesions]
ventilation: [endotracheal_intubation, mechanical_ventilation]
# If one of these lasts, the stay ends in rehabilitation.
disabling: [hemiparesis, flaccid_paralysis, leg_weakness]
# How a cancer is proved where no plan says.
tissue_tests: {leukemia: bone_marrow_biopsy, lymphoma: lymph_node_biopsy, skin_cancer: skin_biopsy}
# The tests in each panel. A panel is not ordered if the visit has results for two of them.
panels:
  complete blood count: [hemoglobin, hematocrit, leukocyte_count, platelet_count, mcv]
  basic metabolic panel: [sodium, potassium, creatinine, bicarbonate, urea_nitrogen]
  comprehensive metabolic panel: [sodium, potassium, creatinine, ast, alt]
  electrolytes: [sodium, potassium, bicarbonate]
  hepatic function panel: [ast, alt, bilirubin, alkaline_phosphatase]
  lipid panel: [cholesterol, triglycerides, ldl, hdl]
  serum and urine osmolality: [osmolality, urine_osmolality]
  iron studies: [ferritin, iron_level, tibc]
  coagulation studies: [inr, prothrombin_time, ptt]
  urinalysis: [urine_protein, urine_rbc, urine_wbc, urine_glucose]
  arterial_blood_gas_analysis: [arterial_ph, pco2, po2]
  lumbar_puncture: [csf_protein, csf_glucose, csf_wbc]

# For each pack's specialty: the service that follows its diseases, and the one that operates.
services:
  Cardiology: [Cardiology, Cardiothoracic Surgery]
  Dermatology: [Dermatology, Dermatology]
  Endocrinology: [Endocrinology, General Surgery]
  Gastroenterology: [Gastroenterology, General Surgery]
  General_Surgery: [General Surgery, General Surgery]
  Hematology_Oncology: [Hematology and Oncology, General Surgery]
  Infectious_Disease: [Infectious Disease, General Surgery]
  Medical_Genetics: [Medical Genetics, General Surgery]
  Neonatology: [Primary Care, Pediatric Surgery]
  Nephrology: [Nephrology, Urology]
  Neurology: [Neurology, Neurosurgery]
  Obstetrics_Gynecology: [Obstetrics and Gynecology, Obstetrics and Gynecology]
  Ophthalmology: [Ophthalmology, Ophthalmology]
  Orthopedics: [Orthopedics, Orthopedics]
  Otolaryngology: [Otolaryngology, Otolaryngology]
  Psychiatry: [Psychiatry, General Surgery]
  Pulmonology: [Pulmonology, Thoracic Surgery]
  Rheumatology: [Rheumatology, Orthopedics]
  Urology: [Urology, Urology]
general_surgery: General Surgery
oncology: Hematology and Oncology
psychiatry: Psychiatry
obstetrics: Obstetrics and Gynecology
primary_care: Primary Care
# Services that are asked to help, but write no consult note and hold no follow-up visit.
allied: [Social Work, Physical Therapy, Occupational Therapy, Speech Therapy, Nutrition, Dietitian, Poison Control, Genetic Counseling, Child Protective Services, Adult Protective Services, Public Health, Audiology, Lactation, Cardiac Rehabilitation, Pulmonary Rehabilitation]
