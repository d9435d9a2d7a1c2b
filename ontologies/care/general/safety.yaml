# How a usual plan is fitted to one patient. Model-written; not clinically reviewed.
# Format: docs/alerts.md

# A continuous infusion of one of these needs intensive care.
intensive_care_drips: [vasopressor, norepinephrine, dopamine_infusion, dobutamine, milrinone, vasopressin, nicardipine, clevidipine, nitroprusside, nitroglycerin, esmolol, procainamide, propofol, dexmedetomidine, alprostadil, inhaled_nitric_oxide, insulin]
# If the question gives one of these in hospital and the plan has no line for it, it was one dose.
single_doses: [edrophonium, adenosine, sedative, antipsychotic, antihistamine, analgesic, antiemetic, antidote, bronchodilator, muscle_relaxant, intravenous_fluids, blood_product, dextrose, thiamine]
# So was one of these, even in an office.
test_doses: [edrophonium, adenosine]
# If the question gives one of these and no amount, the chart makes none up.
undosed: [blood_product, dextrose]

# Drugs that can cause a disease, beyond the adverse effects in the packs.
causes:
  clostridioides_difficile_colitis: [cephalosporin, clindamycin, fluoroquinolone, penicillin_class]
  pemphigus_vulgaris: [ace_inhibitor, penicillamine]
  bullous_pemphigoid: [dpp4_inhibitor, furosemide]
  essential_tremor: [ssri, snri, lithium, valproate, stimulant, theophylline]
  pill_esophagitis: [ferrous_sulfate, potassium_chloride, nsaid]
  bipolar_disorder: [antidepressant, stimulant]
  cyclothymic_disorder: [antidepressant, stimulant]
  psoriasis: [lithium, hydroxychloroquine]
  heat_stroke: [antipsychotic, anticholinergic, diuretic]
  acute_pancreatitis: [loop_diuretic, thiazide, valproate, azathioprine, didanosine, glp1_agonist, dpp4_inhibitor]
  ischemic_colitis: [loperamide, nsaid, decongestant, triptan]
  acute_tubular_necrosis: [aminoglycoside, nsaid]
  gout: [loop_diuretic, niacin]
  hypervitaminosis_d: [cholecalciferol, ergocalciferol, calcitriol, calcium_supplement, multivitamin]
  idiopathic_intracranial_hypertension: [tetracycline_class, vitamin_a]
  delirium: [anticholinergic, diphenhydramine, sedative, opioid, tricyclic_antidepressant]
  orthostatic_hypotension: [antihypertensive, diuretic]
  urinary_retention: [diphenhydramine, decongestant]
  erythema_multiforme: [sulfonamide, penicillin_class]
  drug_eruption: [antibiotic, allopurinol, nsaid]
  microscopic_colitis: [nsaid, proton_pump_inhibitor]
  ischemic_stroke: &clotting [combined_oral_contraceptive, oral_contraceptive, estrogen_therapy]
  pulmonary_embolism: *clotting
  cerebral_venous_thrombosis: *clotting
  budd_chiari_syndrome: *clotting
  cavernous_sinus_thrombosis: *clotting
  deep_vein_thrombosis: *clotting
  myocardial_infarction: *clotting
  transfusion_associated_circulatory_overload: [blood_product, intravenous_fluids]
  febrile_nonhemolytic_transfusion_reaction: [blood_product]
  transfusion_related_acute_lung_injury: [blood_product]
  acute_hemolytic_transfusion_reaction: [blood_product]
  anaphylactic_transfusion_reaction: [blood_product]
# A drug that may have caused the diagnosis is stopped if it is one of these. Any other is left
# for its prescriber to lower or replace.
dispensable: [loperamide, triptan, nsaid, antibiotic, thiazide, ace_inhibitor, statin, fibrate, niacin, bisphosphonate, hormonal_contraceptive, estrogen_therapy, androgen, retinoid, supplement, potassium_chloride, antihistamine, anticholinergic, decongestant, dpp4_inhibitor, sglt2_inhibitor, glp1_agonist, hydralazine, methyldopa, procainamide, metoclopramide, prochlorperazine, dapsone, primaquine, chloramphenicol, penicillamine, tamoxifen, trazodone, pde5_inhibitor, blood_product, intravenous_fluids]
# One of these that did harm is stopped, and not reduced, if the plan starts another of its kind.
switched: [antipsychotic]
# What takes the place of a drug that is stopped, unless the question's answer names one.
replacements:
  ace_inhibitor: &pressure {line: amlodipine long if hypertension unless pregnant|calcium_channel_blocker}
  angiotensin_receptor_blocker: *pressure
  thiazide: *pressure
  hydralazine: *pressure
  metformin: {line: linagliptin|glipizide long if diabetes_mellitus unless pregnant|insulin|sulfonylurea|type_1_diabetes_mellitus}
  warfarin: &clots {line: enoxaparin if pregnant}
  direct_oral_anticoagulant: *clots
  methimazole: {line: propylthiouracil long if pregnant}
  valproate: &seizures {line: levetiracetam long unless bipolar_disorder|trigeminal_neuralgia|migraine|essential_tremor}
  carbamazepine: *seizures
  phenytoin: *seizures
  lamotrigine: *seizures
  phenobarbital: *seizures
  topiramate: *seizures
  hormonal_contraceptive: {advice: "Use condoms until another method, such as a copper intrauterine device, is in place."}

# An allergy to one drug of a list bars the others, though not the rest of their class.
related:
  - [codeine, morphine, hydromorphone, oxycodone, hydrocodone]
# A reduced dose is a multiple of this amount, which tablets, halves or syringes give. Any other
# drug's new dose is left to its prescriber.
dose_steps: {
  insulin: 1 units, levothyroxine: 25 mcg, lithium: 150 mg, methadone: 5 mg,
  prednisone: 2.5 mg, prednisolone: 2.5 mg, methylprednisolone: 2 mg, dexamethasone: 0.5 mg, hydrocortisone: 2.5 mg,
  tacrolimus: 0.5 mg, cyclosporine: 25 mg, mycophenolate: 250 mg,
  alprazolam: 0.25 mg, clonazepam: 0.25 mg, lorazepam: 0.25 mg, diazepam: 2.5 mg,
  carbamazepine: 100 mg, valproate: 125 mg, phenytoin: 50 mg, lamotrigine: 25 mg, levetiracetam: 250 mg, topiramate: 25 mg, gabapentin: 100 mg,
  haloperidol: 0.5 mg, fluphenazine: 0.5 mg, risperidone: 0.25 mg, olanzapine: 2.5 mg, aripiprazole: 2.5 mg, quetiapine: 25 mg, clozapine: 25 mg, chlorpromazine: 25 mg}

# A patient who takes one of these for a known disease is not started on a second of the class.
maintenance: [antipsychotic, anticonvulsant, antidepressant, antiretroviral, antiarrhythmic, mood_stabilizer, dmard]
# These are still given after they have failed to help at home.
rescue: [bronchodilator, insulin, epinephrine, nitroglycerin, supplemental_oxygen, intravenous_fluids, acetaminophen]
# Once the organism is known to be one of these, the drug adds nothing to another antibiotic.
needless:
  vancomycin: [viridans_streptococci, streptococcus_gallolyticus, streptococcus_pyogenes, group_b_streptococcus, gram_negative_bacteria, listeria_monocytogenes]
  cefepime: &gram_positive [gram_positive_cocci, catalase_positive_cocci, staphylococcus_aureus, coagulase_negative_staphylococci]
  ceftazidime: *gram_positive
  aztreonam: *gram_positive
# As home drugs, these are kept for an emergency and not given now.
carried: [glucagon, epinephrine, naloxone]
# The plan's drugs of these kinds are started even if the answer treats the disease in another way.
protective: [antiretroviral, anticoagulant, antiplatelet, epinephrine, naloxone]
# The first drug only goes with one of the others, and waits if that does.
goes_with:
  folic_acid: [methotrexate]
  pyridoxine: [isoniazid, penicillamine]
  cholecalciferol: [systemic_corticosteroid]
  calcium_supplement: [systemic_corticosteroid]
# Advice with these words is left out while the plan's drug waits, or if the plan gives none of these
# drugs. An empty list stands for any drug.
about_the_drug:
  the steroid: [corticosteroid]
  the antithyroid drug: [antithyroid_drug]
  the thyroid hormone: [levothyroxine]
  the anticoagulant: [anticoagulant]
  the antibiotic: [antibiotic]
  the weekly tablet: [bisphosphonate, methotrexate]
  the medicine: []
  the infusion: []
  the injection: []
  the tablet: []
  the cream: []
  the doses: []
  every dose: []
  treatment is for life: []
  hormone treatment: []
# These patients get a hospital drug by vein, if the formulary has that route.
cannot_swallow: [endotracheal_intubation, mechanical_ventilation, coma, unresponsiveness, small_bowel_obstruction, hypertrophic_pyloric_stenosis]
# A fluid that a plan gives for days runs at the maintenance rate, unless the patient has one of these.
needs_bolus: [hypotension, shock, sepsis, dehydration, diabetic_ketoacidosis, hyperosmolar_hyperglycemic_state]
# A home drug of these classes starts on admission, unless the hospital's drugs have its like.
started_on_admission: [systemic_corticosteroid, antibiotic, antifungal, antiviral, antimalarial, antiparasitic, antituberculous_drug, antipsychotic, mood_stabilizer, anticonvulsant]
# The note orders these, and does not say that they were given, since a result must come first.
given_after_tests: [thrombolytic, antiplatelet]
# At a visit that orders a head CT, these wait for its result.
after_head_ct: [thrombolytic, antiplatelet, aspirin, anticoagulant]
# Having had one of these before does not spare the patient another.
repeatable: [cesarean_delivery, vaginal_delivery, operative_vaginal_delivery, induction_of_labor, percutaneous_coronary_intervention]
# A story may name these only to say that they were missed. They count if the medication list has them.
taken_only_if_listed: [antiretroviral]
# A drug that is slow to act, and what is given beside it at first.
overlaps:
  warfarin: enoxaparin 5d if deep_vein_thrombosis|pulmonary_embolism|pulmonary_artery_filling_defect|leg_vein_thrombus|noncompressible_vein|budd_chiari_syndrome|portal_vein_thrombosis|renal_vein_thrombosis|cerebral_venous_thrombosis|thrombus
# These are paused for an operation.
paused_for_operation: [anticoagulant]
# What bars another drug does not bar its creams and drops. It does bar these.
harmful_by_any_route: [retinoid, podofilox, timolol, fluorouracil, nitrate, estrogen_therapy, androgen, misoprostol, topical_corticosteroid, nsaid]
# If the question does not name the drug that caused one of these, the plan asks for it to be found.
drug_caused: [toxic_optic_neuropathy, torsades_de_pointes, pill_esophagitis, drug_induced_cardiomyopathy, drug_induced_hypotension, drug_induced_diabetes, drug_induced_hypothyroidism, drug_induced_hyperprolactinemia, drug_induced_liver_injury, drug_induced_hemolytic_anemia, drug_induced_folate_deficiency_anemia, drug_induced_agranulocytosis, drug_induced_sideroblastic_anemia, drug_induced_neuropathy, drug_induced_corneal_deposits, drug_induced_gingival_hyperplasia, drug_induced_parkinsonism, drug_induced_lung_disease, drug_induced_lupus, neuroleptic_malignant_syndrome, serotonin_syndrome, stevens_johnson_syndrome, toxic_epidermal_necrolysis, dress_syndrome, acute_interstitial_nephritis, drug_eruption]
# These are treated while they are still suspected.
treated_before_proof: [E24.1, E241, A15, A17, A19, myxedema_coma, thyroid_storm, giant_cell_arteritis, polymyalgia_rheumatica, adrenal_insufficiency, congenital_adrenal_hyperplasia, optic_neuritis, H91, J44, J45]
# In these diseases a drug is not injected into muscle, if it is one that can be given by vein.
bleeds_into_muscle: [hemophilia, von_willebrand_disease]
by_vein_instead: [ceftriaxone, haloperidol, benztropine, vitamin_k, glucagon, meperidine]
# These patients get the formulary's `low_gfr` doses, whatever their creatinine.
poor_kidneys: [end_stage_renal_disease, dialysis]
# An equally good drug that has an RxNorm id is given in place of one that has none.
equals:
  lactated_ringer_solution: {drug: normal_saline, not_for: [K85, T2, T3, A00, S]}

# What goes with starting a drug.
precautions:
  antithyroid_drug:
    tests: [tsh, free_t4, complete blood count, hepatic function panel]
  antibiotic: {tests: &warfarin [INR again in 3 days if warfarin]}
  azole: {tests: *warfarin}
  triptan: {advice: ["Take {drug} as soon as the headache begins."]}
  opioid: {if_taking: {elderly: "Use the lowest effective dose of {drug}, and watch for sedation and falls."}}
  nsaid:
    if_taking:
      methotrexate: "Keep the course of {drug} short, and check creatinine and blood counts because of methotrexate."
      ace_inhibitor: &kidneys "{drug} can harm the kidneys together with the blood pressure medicine, so check creatinine and potassium if it is taken for over a week."
      angiotensin_receptor_blocker: *kidneys
  nicardipine: &drip {advice: ["Titrate {drug} every 5 to 15 minutes to the blood pressure goal."]}
  clevidipine: *drip
  hydroxychloroquine: {advice: ["Have a retinal exam in the first year of {drug}, and yearly after 5 years."]}
  trimethoprim_sulfamethoxazole: {if_taking: {potassium_sparing_diuretic: "Hold the potassium-sparing diuretic, and check potassium and creatinine within 3 days of starting {drug}."}}
  clarithromycin: &statins {if_taking: {statin: "Hold the statin until {drug} is finished.", colchicine: "Hold colchicine until {drug} is finished."}}
  itraconazole: *statins
  posaconazole: *statins
  voriconazole: *statins
  rifampin: {if_taking: {hormonal_contraceptive: "{drug} weakens hormonal contraception, so add a barrier method.", anticoagulant: "{drug} weakens anticoagulants, so review the anticoagulant with pharmacy today."}}
  amiodarone: {if_taking: {warfarin: "Lower the warfarin dose by a third, and check the INR weekly.", digoxin: "Halve the digoxin dose, and check its level in a week."}}
  systemic_corticosteroid: {if_taking: {diabetes_mellitus: "Check the glucose more often during treatment with {drug}."}}
  potassium_sparing_diuretic: {tests: [potassium again in 1 week]}
  intravenous_fluids: {if_taking: {infant: "Add dextrose to any maintenance fluid, and check the glucose while feeds are held."}}
  ondansetron: {if_taking: {hypokalemia: "Check the ECG and magnesium before {drug} is repeated."}}
  methimazole: {if_fertile: ["Report a pregnancy at once, since {drug} would have to be changed."]}
  levothyroxine: {tests: [tsh]}
  tnf_inhibitor: &screen {tests: [tuberculosis and hepatitis B screening before the first dose]}
  rituximab: *screen
  methotrexate:
    advice: &marrow ["Repeat the blood count and liver tests after 4 weeks of {drug}, then every 3 months."]
    if_fertile: &harms ["{drug} can cause fetal harm, so a negative pregnancy test and reliable contraception are needed."]
  azathioprine: {advice: *marrow}
  sulfasalazine: {advice: *marrow}
  leflunomide: {advice: *marrow, if_fertile: *harms}
  mycophenolate: {advice: *marrow, if_fertile: *harms}
  modafinil: {if_fertile: ["{drug} can cause fetal harm and weakens hormonal contraception, so use another reliable method."]}
  alendronate: {advice: ["Take {drug} with water 30 minutes before breakfast, and stay upright."]}
  tamoxifen: {advice: ["Report leg swelling or sudden shortness of breath at once while taking {drug}."]}
  dapsone:
    tests: &g6pd [G6PD level before the first dose]
    advice: ["Repeat the blood count weekly for the first month of {drug}."]
  primaquine: &oxidant {tests: *g6pd}
  rasburicase: *oxidant
  lithium: {tests: [tsh], if_fertile: *harms}
  clozapine: {tests: [weekly neutrophil count]}
  warfarin: {tests: [INR twice weekly until stable], if_fertile: *harms}
  thiazide: {if_taking: &lithium {lithium: "{drug} raises the lithium level, so check the level within a week."}}
  loop_diuretic: {if_taking: *lithium}
  ace_inhibitor: &renin {tests: [basic metabolic panel], if_fertile: *harms, if_taking: *lithium}
  angiotensin_receptor_blocker: *renin
  isotretinoin: &teratogen {if_fertile: *harms}
  acitretin: *teratogen
  valproate: *teratogen
  topiramate: *teratogen
  carbamazepine: *teratogen
  phenytoin: *teratogen
  bosentan: *teratogen
  ambrisentan: *teratogen
  hydroxyurea: *teratogen
infertile: [hysterectomy, tubal_ligation, bilateral_oophorectomy, postmenopausal, menopause, turner_syndrome, absent_uterus, androgen_insensitivity_syndrome]

# A drug of these classes that a question lists with no date is taken for good.
standing: [proton_pump_inhibitor, h2_blocker, antihistamine]
# So is each of these anti-infectives, by a patient with one of its conditions.
prophylaxis:
  trimethoprim_sulfamethoxazole: [hiv_infection, organ_transplantation, chronic_granulomatous_disease, spontaneous_bacterial_peritonitis]
  penicillin_class: [sickle_cell_disease, splenectomy, rheumatic_heart_disease]

# A test with these words in its name is not ordered if the patient has, or was tested for, one of these.
settled:
  HIV test: [hiv_infection, positive_hiv_test]
  pregnancy test: [pregnant, male, elderly, hysterectomy, postmenopausal, menopause, positive_pregnancy_test, negative_pregnancy_test]
  complete blood count: [leukocyte_count, platelet_count]
  heterophile: [positive_heterophile_test]
  strep: [positive_rapid_strep_test, positive_throat_culture]
  blood culture: [positive_blood_culture]
  urine culture: [urine_colony_count_high]
  troponin: [normal_cardiac_enzymes]
  BCR-ABL: [philadelphia_chromosome]
  ANCA: [c_anca, p_anca]
  dsDNA: [anti_dsdna_antibody]
  antinuclear: [positive_antinuclear_antibody]
  rheumatoid factor: [positive_rheumatoid_factor]
  TSH receptor: [tsh_receptor_antibody]
  acetylcholine receptor: [acetylcholine_receptor_antibodies]
  transglutaminase: [positive_tissue_transglutaminase_antibody]
  pylori: [positive_helicobacter_pylori_test]
  Coombs: [positive_direct_coombs_test]
  sweat: [positive_sweat_test, sweat_chloride_high]
  electrophoresis: [hemoglobin_s_on_electrophoresis, monoclonal_protein]
  karyotyp: [abnormal_karyotype, xx_karyotype, xy_karyotype]
  genetic testing: [gene_mutation]
  flow cytometry: [loss_of_cd55_and_cd59, cd5_positive_b_cells]
  Shiga: [hemolytic_uremic_syndrome]
  difficile: [clostridioides_difficile_toxin_in_stool]
  G6PD: [g6pd_deficiency]
  factor VIII and IX: [factor_viii_low, factor_ix_low]
  spirometry: [obstructive_spirometry, restrictive_spirometry]
  pulmonary function: [obstructive_spirometry, restrictive_spirometry]
  urinalysis: [pyuria, urinary_casts, red_cell_casts, white_cell_casts, muddy_brown_casts, positive_leukocyte_esterase, positive_urine_nitrite]
  urine microscopy: [red_cell_casts, white_cell_casts, muddy_brown_casts]
  JAK2: [jak2_mutation]
  GBM: [anti_gbm_antibodies]
  thyroid scan: [diffusely_increased_radioiodine_uptake, low_radioiodine_uptake, patchy_radioiodine_uptake, tsh_receptor_antibody]
  hepatitis B serology: [hepatitis_b]
  hepatitis B and C serology: [hepatitis_b, hepatitis_c]
  chest x-ray: [chest_ct]
  head CT: [brain_mri]
# Nor is it ordered if a result or a finding has one of these words.
reported_as:
  arthrocentesis: [synovial, joint fluid]
  heterophile: [monospot, mono spot, heterophil]
  G6PD: [g6pd, glucose-6-phosphate dehydrogenase]
  urine drug screen: [drug screen, toxicology, amphetamine]
  thyroid scan: [123i, 131i, scintigra, iodine uptake]
  thyroid-stimulating hormone: [thyroid hormone, thyroid function]
  funduscopy: [retina, fundus]
  tumor receptor: [estrogen-receptor, estrogen receptor]
  influenza PCR: [influenza]
  colonoscopy: [colonoscop]
  lumbar puncture: [cerebrospinal, csf]
  electrophoresis: [electrophoresis]
  vanillylmandelic: [vanillylmandelic]
  dihydrorhodamine: [nitroblue, oxidative burst]
  wet mount: [wet mount, clue cell, trichomonad, pseudohyph]
  potassium hydroxide: [koh prep, potassium hydroxide]
  tonometry: [intraocular pressure]
  gonioscopy: [gonioscop]
  slit-lamp: [slit-lamp, slit lamp, anterior chamber, lisch, fluorescein stain]
  fluorescein examination: [fluorescein]
  dilated retinal: [dilated exam]
  CT of the orbits: [orbital ct]
  head impulse: [head impulse, head thrust]
  direct antiglobulin: [direct coombs]
  streptococcal antibody: [antistreptolysin]
  HFE: [c282y]
  GnRH stimulation: [after gnrh]
  emergency spine MRI: [disc extrusion, spine mri]
  bladder scan: [postvoid residual]
  thoracentesis: [pleural fluid ph, pleural fluid glucose, pleural fluid ldh]
  blood smear: [lymphoblast, auer rod, smudge cell, schistocyte, maltese cross]
  obstetric ultrasound: [intrauterine pregnancy, covering the internal os]
# A test with these words in its name is unsafe for a patient who has one of these.
unsafe_tests:
  lumbar puncture: [midline_shift, brain_mass, brain_herniation, cushing_triad, anticoagulant, hemophilia, leukemia]
  MRI: [pacemaker_placement, cochlear_implantation]
  stress test: [chest_pain_at_rest, troponin_high]
# A plan orders one test of each list. Each entry is some words of a test's name.
same_tests:
  - [type and screen, type and crossmatch, blood type]
  - [complete blood count, daily blood count, repeat blood count]
  - [basic metabolic panel, comprehensive metabolic panel, electrolytes, creatinine]
  - [TSH, thyroid-stimulating hormone, thyroid function]
  - [head CT, CT of the head]
  - [chest CT, CT of the chest]
  - [acetaminophen level, acetaminophen and salicylate levels]
  - [ECG, ECGs]
  - [barium swallow, contrast esophagram]
  - [pregnancy test, urine pregnancy test, beta-hCG]
  - [INR, coagulation studies]
  - [arterial blood gas, blood gas]
  - [BNP, B-type natriuretic peptide]
  - [hemoglobin A1c, HbA1c]

# A stock sentence with one of these words is only for patients of this age, `unless` they are these,
# and only `before` this test has been done.
audiences:
  - {words: [condom, partner, no sex, intercourse, driving, drive, cannabis, avoid alcohol], age: [12, 200]}
  - {words: [contracepti, avoid pregnancy, before pregnancy, before any pregnancy, planning pregnancy, childbearing], age: [12, 52], unless: [male, hysterectomy, tubal_ligation, menopause, postmenopausal, pregnant]}
  - {words: [walking, neck pain, exercise, heavy lifting], age: [1, 200]}
  - {words: [before the first antibiotic dose, cultures before the first dose], unless: [positive_blood_culture]}
  - {words: [allow a raised blood pressure], unless: [just_begun, thrombolytic, long_standing]}
  - {words: [lower the pressure gradually], unless: [aortic_dissection, pregnant, postpartum]}
  - {words: [for reperfusion], unless: [long_standing]}
  - {words: [keep the mean arterial pressure], unless: [aortic_dissection]}
  - {words: [exposure was deliberate], unless: [fire_exposure]}
  - {words: [fertility], age: [0, 50], unless: [hysterectomy, tubal_ligation, menopause, postmenopausal]}
  - {words: [until colonoscopy], before: colonoscopy}
  - {words: [aspirate the joint], before: arthrocentesis}
  - {words: [vaginal bleeding, abnormal vaginal], unless: [male]}
  - {words: [poor feeding, wet diapers], age: [0, 4]}
  - {words: [school], age: [2, 22]}
  - {words: [fall precautions, fall and aspiration], age: [2, 200]}
  - {words: [intubate, intubation equipment, avoid positive-pressure, ventilatory support if, support the airway], unless: [endotracheal_intubation, mechanical_ventilation]}
  - {words: [add a vasopressor], unless: [vasopressor, trauma, bleeding, hematemesis, melena, hemorrhagic_shock]}
  - {words: [treat it if it stays above], unless: [brain_herniation, cushing_triad, ischemic_stroke]}
# An alert's sentence on one of these is left out if the plan already has one. `|` joins the wordings of one topic.
topics: [no driving|do not drive, by no more than a quarter, stop smok|stopping smok|quit|smoking cessation|nicotine, poison control, public health, serial abdominal, bleeding precautions, safety checks|close observation, one-to-one, pacing pads, defibrillator pads, bladder scan|scan the bladder, vital capacity, exposure was deliberate|assess for self-harm, vasopressor|norepinephrine, home blood pressures|blood pressure at home, drink plenty, steroid must|dexamethasone|methylprednisolone, tidal volume|lung-protective, anti-d|rho(d), glucose hourly|glucose every|hourly glucose, albumin for each|albumin infusion, suicide risk|risk of suicide, for kidney function|for the kidney function, urine output|intake and output, active cooling|cool actively, neurologic checks, cardiac monitoring|telemetry|ecg monitoring, oximetry, nothing by mouth, head of the bed|head raised, fetal monitoring, seizure precautions|seizure and aspiration|seizure and fall, aspiration precautions|fall precautions, transplant center, watch the airway, withdrawal|ciwa, alcohol, large-bore, protective services, prenatal, factor]
# These are told or asked, and do not see the patient.
agencies:
  Public Health: Report the case to public health.
  Poison Control: Discuss with poison control.
  Child Protective Services: Report to child protective services.
  Adult Protective Services: Report to adult protective services.
# An adult is admitted to one of these, if the plan consults it.
admitting_services: [Trauma Surgery, Burn Surgery]

# These findings are too vague to be cited as reasons.
no_reason: [negative_pregnancy_test, obesity, wound, death, death_event, sudden_death, pain, mass, swelling, lesion, tenderness, asymptomatic, bleeding, worsening_course, inflammation, routine_visit, aneuploidy_screening, contraception_request]
