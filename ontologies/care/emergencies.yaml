# Model-written; not clinically reviewed. Format: docs/care.md
sepsis:
  tests: [blood_culture, lactate, urine_culture, chest_x_ray]
  acute: [lactated_ringer_solution 2d, vancomycin (IV), piperacillin_tazobactam|cefepime|meropenem (IV)]
  support: [Find and control the source and narrow the antibiotics by the cultures.]
  return_for: fever, confusion or breathlessness
  stay: 7
  course: The fever settled and the circulation stayed stable.
  outlook: resolves
septic_shock:
  acute: [lactated_ringer_solution 2d, norepinephrine (IV) 2d, vancomycin (IV), piperacillin_tazobactam|cefepime|meropenem (IV)]
  stay: 10
neonatal_sepsis:
  tests: [blood_culture, urine_culture, lumbar_puncture]
  acute: [ampicillin (IV), gentamicin|cefotaxime (IV)]
  support: [Continuous cardiorespiratory monitoring.]
  stay: 10
  course: Feeding and activity returned to normal.
  follow_up: Primary Care 3d
toxic_shock_syndrome:
  tests: [blood_culture, lactate, creatine kinase]
  acute: [lactated_ringer_solution 2d, vancomycin (IV), clindamycin (IV)]
  support: [Remove any tampon or packing and drain any focus.]
  stay: 8
  outlook: resolves
listeria_meningitis:
  tests: [blood_culture, lumbar_puncture]
  acute: [ampicillin|trimethoprim_sulfamethoxazole (IV) 21d, gentamicin (IV) 7d]
  consults: [Infectious Disease]
  stay: 21
  outlook: resolves
herpes_simplex_encephalitis:
  tests: [brain_mri, eeg]
  confirm: {test: lumbar_puncture, shows: herpes simplex DNA by PCR, days: 1}
  acute: [acyclovir (IV) 21d, levetiracetam 90d if seizure]
  consults: [Neurology]
  stay: 14
  outlook: persists
  follow_up: Neurology 14d
epiglottitis:
  acute: [endotracheal_intubation if stridor|drooling|respiratory_distress, ceftriaxone (IV), vancomycin (IV)]
  support: [Keep upright and calm; the airway is to be secured in the operating room.]
  consults: [Otolaryngology]
  stay: 6
  course: The swelling of the airway resolved.
  outlook: resolves
peritonsillar_abscess:
  acute: [incision_and_drainage, ampicillin_sulbactam|clindamycin (IV), dexamethasone (IV) once]
  home: [amoxicillin_clavulanate|clindamycin 10d]
  consults: [Otolaryngology]
  stay: 2
  course: Swallowing improved and fluids were tolerated.
  outlook: resolves
status_epilepticus:
  tests: [glucose, basic metabolic panel, head_ct, eeg]
  acute: [lorazepam (IV) once, levetiracetam]
  home: [levetiracetam long]
  consults: [Neurology]
  advice: ["No driving, climbing or swimming alone until cleared."]
  stay: 4
  course: The seizures stopped and did not recur.
  outlook: controlled
  follow_up: Neurology 14d
transient_ischemic_attack:
  tests: [brain_mri, ct_angiography, ecg, lipid panel]
  home: [aspirin|clopidogrel (81 mg PO daily) long unless atrial_fibrillation|anticoagulant, apixaban long if atrial_fibrillation, atorvastatin long]
  consults: [Neurology]
  return_for: any weakness, numbness or trouble with speech
  stay: 1
  course: The symptoms did not recur.
  outlook: resolves
  follow_up: Neurology 14d
intracerebral_hemorrhage:
  tests: [head_ct, coagulation studies]
  acute: [nicardipine (IV) 2d if elevated_blood_pressure, prothrombin_complex_concentrate once if warfarin]
  support: ["Hourly neurologic checks, with the head raised and the systolic pressure near 140 mm Hg."]
  home: [amlodipine long if hypertension|elevated_blood_pressure]
  avoid: [anticoagulant, antiplatelet]
  consults: [Neurosurgery, Physical Therapy]
  stay: 10
  outlook: persists
subdural_hematoma:
  tests: [head_ct, coagulation studies]
  support: ["Head of the bed raised, with hourly neurologic checks."]
  avoid: [anticoagulant, antiplatelet]
  operation: craniotomy 0d if midline_shift|hemiparesis|altered_mental_status|coma
  consults: [Neurosurgery]
  return_for: headache, drowsiness or weakness
  stay: 6
  follow_up: Neurosurgery 14d
cauda_equina_syndrome:
  confirm: {test: spine_mri, shows: compression of the cauda equina, days: 0}
  acute: [urinary_catheterization]
  operation: laminectomy 0d
  operation_note: The nerve roots were decompressed.
  consults: [Neurosurgery, Physical Therapy]
  stay: 5
  outlook: persists
  follow_up: Neurosurgery 14d
wernicke_encephalopathy:
  acute: [thiamine (500 mg IV TID) 3d, folic_acid]
  home: [thiamine (PO) long]
  advice: [Avoid alcohol and eat regular meals.]
  stay: 6
  outlook: persists
small_bowel_obstruction:
  tests: [abdominal_ct, lactate, basic metabolic panel]
  acute: [nasogastric_tube_placement, lactated_ringer_solution 3d, ondansetron (IV)]
  support: ["Nothing by mouth, with serial abdominal examinations."]
  operation: laparotomy 0d if fever|rebound_tenderness|peritoneal_signs|abdominal_guarding
  consults: [General Surgery]
  return_for: vomiting, swelling or pain in the abdomen
  stay: 5
  course: Bowel function returned and the diet was advanced.
  outlook: resolves
sigmoid_volvulus:
  acute: [lactated_ringer_solution 3d]
  support: [Nothing by mouth; urgent endoscopic detorsion unless there is peritonitis.]
  operation: colectomy 2d
  operation_note: The redundant sigmoid colon was resected.
  consults: [General Surgery]
  stay: 7
  follow_up: General Surgery 14d
gallstone_ileus:
  acute: [nasogastric_tube_placement, lactated_ringer_solution 3d]
  operation: laparotomy 0d
  operation_note: The stone was removed through an enterotomy.
  consults: [General Surgery]
  stay: 7
  outlook: resolves
intussusception:
  confirm: {test: abdominal_ultrasound, shows: a target sign, days: 0}
  acute: [normal_saline 1d]
  operation: air_enema 0d unless adult|pneumoperitoneum|peritoneal_signs
  operation_note: The bowel was reduced and air flowed freely into the ileum.
  consults: [General Surgery]
  return_for: recurrent pain, vomiting or bloody stool
  stay: 2
  course: Feeding was resumed and the pain did not recur.
  outlook: resolves
gallstone_pancreatitis:
  operation: laparoscopic_cholecystectomy 3d
  consults: [General Surgery]
  follow_up: General Surgery 14d
choledocholithiasis:
  tests: [hepatic function panel, lipase]
  acute: [lactated_ringer_solution 2d, morphine (IV) 2d]
  support: [Clear the duct by ERCP before the operation.]
  operation: laparoscopic_cholecystectomy 3d
  consults: [Gastroenterology, General Surgery]
  stay: 4
  course: The duct was cleared and the liver tests improved.
  outlook: resolves
acalculous_cholecystitis:
  acute: [piperacillin_tazobactam|meropenem (IV)]
  operation: percutaneous_drainage 0d
  operation_note: A drain was placed in the gallbladder.
  stay: 8
testicular_torsion:
  acute: [morphine (IV) once]
  home: [ibuprofen 5d]
  operation: orchiopexy 0d
  operation_note: The testis was untwisted and both sides were fixed.
  consults: [Urology]
  stay: 1
  outlook: resolves
  follow_up: Urology 14d
urethral_injury:
  tests: [retrograde_urethrography]
  support: [No urethral catheter; Urology is to drain the bladder by a suprapubic route.]
  consults: [Urology]
  follow_up: Urology 14d
retinal_detachment:
  operation: retinal_detachment_repair 1d
  consults: [Ophthalmology]
  advice: [Keep the head positioned as instructed and do not fly until cleared.]
  stay: 2
  outlook: persists
  follow_up: Ophthalmology 7d
angle_closure_glaucoma:
  acute: [acetazolamide once, timolol, pilocarpine]
  operation: laser_iridotomy 1d
  consults: [Ophthalmology]
  stay: 2
  course: The eye pressure fell and the pain resolved.
  follow_up: Ophthalmology 5d
slipped_capital_femoral_epiphysis:
  support: [Strictly no weight bearing.]
  operation: open_reduction_and_internal_fixation 1d
  operation_note: The epiphysis was pinned where it lay.
  home: [acetaminophen 7d]
  consults: [Orthopedics]
  advice: [Use crutches until cleared.]
  follow_up: Orthopedics 14d
traumatic_aortic_injury:
  tests: [ct_angiography, type and crossmatch]
  acute: [esmolol (IV) 2d, fentanyl (IV) 2d]
  operation: aortic_repair 0d
  consults: [Vascular Surgery]
  stay: 10
  follow_up: Vascular Surgery 14d
papillary_muscle_rupture:
  tests: [echocardiography]
  operation: mitral_valve_replacement 0d
  consults: [Cardiothoracic Surgery, Cardiology]
  stay: 12
  outlook: persists
cardiac_myxoma:
  confirm: {test: echocardiography, shows: a mobile mass in the atrium, days: 0}
  support: [Urgent surgical removal is to be arranged.]
  consults: [Cardiothoracic Surgery]
  outlook: persists
  follow_up: Cardiothoracic Surgery 7d
hypovolemic_shock:
  tests: [type and crossmatch]
  acute: [lactated_ringer_solution 2d, packed_red_blood_cells once if bleeding|trauma]
  support: [Find and control the source of the loss.]
  outlook: resolves
uterine_rupture:
  acute: [lactated_ringer_solution 2d]
  tests: [type and crossmatch]
  operation: cesarean_delivery 0d unless postpartum
  stay: 5
  outlook: resolves
vasa_previa:
  support: [Continuous fetal monitoring until delivery.]
  operation: cesarean_delivery 0d if vaginal_bleeding
  stay: 4
arrest_of_labor:
  operation: cesarean_delivery 0d
  home: [acetaminophen 5d]
  stay: 3
  outlook: resolves
chorioamnionitis:
  acute: [ampicillin (IV) 2d, gentamicin (IV) 2d, acetaminophen]
  support: [Continuous fetal monitoring until delivery.]
  operation: vaginal_delivery 0d unless postpartum
  stay: 3
  outlook: resolves
hydatidiform_mole:
  tests: [quantitative hCG, chest_x_ray, type and screen]
  operation: dilation_and_curettage 1d
  advice: [Use contraception until the hCG has been negative for six months.]
  stay: 2
  outlook: resolves
  follow_up: Obstetrics and Gynecology 7d
  monitor: [quantitative hCG]
hemolytic_disease_of_the_newborn:
  tests: [bilirubin every 6 hours, direct Coombs test]
  acute: [phototherapy]
  stay: 5
  course: The bilirubin fell and stayed down.
  outlook: resolves
  follow_up: Primary Care 2d
acetaminophen_overdose:
  tests: [acetaminophen level, hepatic function panel, inr]
  acute: [n_acetylcysteine (IV) 2d]
  support: ["Load the antidote with 150 mg/kg over 1 hour and 50 mg/kg over 4 hours, then infuse it until acetaminophen is undetectable and the liver tests are improving."]
  avoid: [acetaminophen]
  stay: 3
  outlook: resolves
salicylate_poisoning:
  tests: [salicylate level every 2 hours, arterial_blood_gas_analysis]
  acute: [sodium_bicarbonate (IV) 1d]
  support: [Dialyze for confusion or a rising level.]
  avoid: [aspirin]
  outlook: resolves
tricyclic_overdose:
  tests: [ecg]
  acute: [sodium_bicarbonate (IV) 1d]
  support: [Continuous cardiac monitoring until the QRS is narrow.]
  avoid: [tricyclic_antidepressant]
  consults: [Psychiatry]
  stay: 4
  outlook: resolves
methanol_poisoning:
  tests: [serum osmolality, arterial_blood_gas_analysis]
  acute: [fomepizole 2d, hemodialysis, folic_acid]
  consults: [Nephrology, Ophthalmology]
  stay: 5
serotonin_syndrome:
  tests: [creatine kinase]
  acute: [lorazepam (IV) 2d, normal_saline 2d]
  avoid: [antidepressant, tramadol, linezolid, meperidine, dextromethorphan, triptan, st_johns_wort]
  stay: 3
  course: The fever and the clonus resolved.
  outlook: resolves
heat_stroke:
  tests: [creatine kinase, comprehensive metabolic panel, coagulation studies]
  acute: [normal_saline 2d]
  support: ["Cool rapidly with ice water or evaporation, to 39 °C."]
  stay: 4
  course: The temperature and the mental status returned to normal.
  outlook: resolves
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
aplastic_anemia:
  tests: [reticulocyte_count, type and screen]
  confirm: {test: bone_marrow_biopsy, shows: a hypocellular and fatty marrow, days: 3}
  acute: [cefepime (IV) if fever]
  support: [Transfuse irradiated blood products as needed.]
  avoid: [carbamazepine, chloramphenicol, methimazole, propylthiouracil, nsaid]
  consults: [Hematology and Oncology]
  return_for: any fever or bleeding
  stay: 6
  outlook: persists
  follow_up: Hematology and Oncology 5d
  monitor: [complete blood count]
thrombotic_thrombocytopenic_purpura:
  tests: [ADAMTS13 activity, peripheral_blood_smear]
  acute: [plasmapheresis, prednisone 28d]
  consults: [Hematology and Oncology]
  stay: 10
  course: The platelet count recovered.
  follow_up: Hematology and Oncology 5d
  monitor: [complete blood count]
microangiopathic_hemolytic_anemia:
  tests: [ADAMTS13 activity, peripheral_blood_smear, coagulation studies]
  support: [Start plasma exchange at once if thrombotic thrombocytopenic purpura is likely.]
  consults: [Hematology and Oncology]
  stay: 6
disseminated_intravascular_coagulation:
  tests: [fibrinogen, coagulation studies]
  acute: [fresh_frozen_plasma once if bleeding]
  support: ["Treat the cause, and replace platelets and fibrinogen as needed."]
  consults: [Hematology and Oncology]
  stay: 8
siadh:
  tests: [serum and urine osmolality]
  support: [Restrict fluids to one liter a day.]
  advice: [Keep to the fluid limit.]
  course: The sodium was corrected slowly.
  follow_up: Primary Care 7d
  monitor: [sodium]
hyperosmolar_hyperglycemic_state:
  tests: [basic metabolic panel every 4 hours, hemoglobin_a1c]
  acute: [normal_saline 2d, regular_insulin (IV) 1d, potassium_chloride (IV) 1d]
  home: [insulin_glargine long]
  stay: 5
  course: The glucose and the osmolality were corrected gradually.
  outlook: controlled
  follow_up: Primary Care 7d
acute_tubular_necrosis:
  tests: [urinalysis, daily basic metabolic panel]
  support: ["Strict intake and output, with dialysis if it is needed."]
  avoid: [nsaid, aminoglycoside, renin_angiotensin_blocker, metformin]
  consults: [Nephrology]
  stay: 7
  course: The urine output and the creatinine began to recover.
  outlook: resolves
  monitor: [creatinine]
sickle_cell_vaso_occlusive_crisis:
  acute: [morphine (IV), normal_saline 2d, ceftriaxone (IV) if fever]
  support: [Incentive spirometry every 2 hours while awake.]
  stay: 4
  course: The pain came under control.
  outlook: controlled
hereditary_angioedema:
  tests: [C4 and C1 inhibitor levels]
  acute: [c1_esterase_inhibitor_concentrate|icatibant once]
  avoid: [ace_inhibitor, estrogen_therapy, combined_oral_contraceptive]
  advice: [Carry on-demand treatment and seek care at once for any swelling of the throat.]
  outlook: controlled
  follow_up: Allergy and Immunology 14d
suspected_fetal_trisomy_21:
  consults: [Maternal-Fetal Medicine, Genetic Counseling]
  advice: [Diagnostic testing and the options that follow it were discussed.]
  outlook: persists
  follow_up: Obstetrics and Gynecology 14d
  progress: Counseling continues and the pregnancy is being followed closely.
