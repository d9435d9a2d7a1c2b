# Care plans for the diagnoses of ontologies/nephrology.yaml.
# Model-written; not clinically reviewed. Format: docs/care.md
acute_kidney_injury:
  tests: [renal_ultrasound unless hydronephrosis = no obstruction, ecg if hyperkalemia = no sustained arrhythmia]
  acute:
    - lactated_ringer_solution|normal_saline (IV) once unless heart_failure|crackles|pulmonary_edema|edema|peripheral_edema|periorbital_edema|anasarca|pitting_edema
    - hemodialysis if anuria|uremia|uremic_pericarditis|asterixis|pulmonary_edema
  support:
    - Strict intake and output, daily weights and daily electrolytes, with drug doses adjusted for kidney function.
  avoid: [nsaid, aminoglycoside, ace_inhibitor, angiotensin_receptor_blocker, metformin]
  consults: [Nephrology]
  advice: ["Avoid NSAIDs, and stay well hydrated."]
  return_for: swelling, shortness of breath or decreased urination
  stay: 5
  course: The creatinine peaked and then fell, with good urine output.
  outlook: resolves
  follow_up: Primary Care 7d
  progress: Urine output is normal, and oral intake is good.
  monitor: [creatinine = close to baseline, potassium = normal]
prerenal_azotemia:
  tests:
    - renal_ultrasound unless hydronephrosis = no obstruction
    - ecg if hyperkalemia = no sustained arrhythmia
    - fena = low
  acute:
    - lactated_ringer_solution|normal_saline 2d unless heart_failure|crackles|pulmonary_edema|cirrhosis
    - furosemide (IV) if crackles|pulmonary_edema
    - albumin_infusion once if cirrhosis
  consults: []
  stay: 3
  course: The creatinine fell promptly once kidney perfusion was restored.
  outlook: resolves
acute_tubular_necrosis:
  tests:
    - renal_ultrasound unless hydronephrosis = no obstruction
    - ecg if hyperkalemia = no sustained arrhythmia
    - urine microscopy = muddy brown granular casts
    - fena = elevated
  stay: 10
  course: The creatinine reached a plateau and then fell, and electrolytes were replaced during the diuretic phase.
  outlook: resolves
  follow_up: Nephrology 14d
contrast_induced_nephropathy:
  support:
    - Strict intake and output, daily weights and daily electrolytes, with drug doses adjusted for kidney function.
    - Give no further contrast.
  advice:
    - Avoid NSAIDs, and stay well hydrated.
    - Mention this episode before any scan with contrast.
  stay: 4
  outlook: resolves
acute_interstitial_nephritis:
  tests:
    - renal_ultrasound unless hydronephrosis = no obstruction
    - ecg if hyperkalemia = no sustained arrhythmia
    - urine microscopy = white cells and white cell casts
    - urine_culture = no growth
  home: [prednisone (40 mg PO daily) 14d then 20 mg 7d then 10 mg 7d]
  avoid: [nsaid, aminoglycoside, ace_inhibitor, angiotensin_receptor_blocker, metformin, proton_pump_inhibitor]
  advice: ["The drug that caused this must be avoided in future, as must NSAIDs."]
  course: The creatinine began to fall after the cause was withdrawn.
  outlook: resolves
  follow_up: Nephrology 10d
crystal_nephropathy:
  tests:
    - renal_ultrasound unless hydronephrosis = no obstruction
    - ecg if hyperkalemia = no sustained arrhythmia
    - urine microscopy = crystals
  acute:
    - normal_saline (IV) 3d unless heart_failure|pulmonary_edema
    - hemodialysis if anuria|uremia|uremic_pericarditis|asterixis|pulmonary_edema
  stay: 4
  course: The creatinine fell with hydration and a brisk urine flow.
  outlook: resolves
calcineurin_inhibitor_nephrotoxicity:
  tests:
    - calcineurin inhibitor trough level = above the target range
    - doppler_ultrasound = normal renal blood flow with no obstruction
  home: [amlodipine long if hypertension|elevated_blood_pressure]
  avoid: [nsaid, clarithromycin, erythromycin, diltiazem, verapamil]
  therapy: [a reduced calcineurin inhibitor dose guided by trough levels 28d = a level in the target range]
  consults: [Nephrology]
  advice: [Do not stop the immunosuppressant., "Avoid grapefruit, and check every new medicine for interactions."]
  return_for: swelling, shortness of breath or decreased urination
  outlook: controlled
  follow_up: Nephrology 5d
  progress: Urine output is good on the lower dose.
  monitor: [creatinine = improved, calcineurin inhibitor trough level = in the target range]
  every: 120
  reviews: ["No tremor or swelling, and no missed doses.", Home blood pressures are at goal.]
chronic_kidney_disease:
  admit_if: [asterixis, pericardial_friction_rub]
  tests:
    - repeat potassium and creatinine in 1 week unless end_stage_renal_disease|asterixis|pericardial_friction_rub = stable
    - urine_albumin_creatinine_ratio = elevated
    - renal_ultrasound unless hydronephrosis = no obstruction
    - pth = mildly elevated
  home:
    - lisinopril|losartan long unless end_stage_renal_disease
    - atorvastatin long unless child
    - furosemide (40 mg PO daily) long if edema|peripheral_edema|periorbital_edema|anasarca|pitting_edema
    - sodium_bicarbonate long if metabolic_acidosis|bicarbonate_low
  avoid: [nsaid]
  consults: [Nephrology, Nutrition]
  advice: ["Avoid NSAIDs, and limit salt.", Keep a log of home blood pressures.]
  return_for: swelling, shortness of breath, vomiting or confusion
  stay: 4
  course: The fluid balance and electrolytes were stable by discharge.
  outlook: persists
  follow_up: Nephrology 14d
  progress: Home blood pressures are acceptable, and appetite is steady.
  monitor: [basic metabolic panel = stable creatinine and potassium, hemoglobin = stable]
  every: 180
  reviews:
    - No swelling, nausea or itching.
    - Home blood pressures are at goal, and salt intake is low.
    - Energy is steady, and NSAIDs are avoided.
hypertensive_nephrosclerosis:
  home:
    - lisinopril|losartan long unless end_stage_renal_disease
    - atorvastatin long unless child
    - furosemide (40 mg PO daily) long if edema|peripheral_edema|periorbital_edema|anasarca|pitting_edema
    - sodium_bicarbonate long if metabolic_acidosis|bicarbonate_low
    - amlodipine long
  outlook: persists
analgesic_nephropathy:
  tests:
    - noncontrast CT of the kidneys = small, irregular kidneys with papillary calcification
    - urine_culture = no growth
    - urine cytology if hematuria = no malignant cells
  home: [lisinopril|losartan long if hypertension|proteinuria]
  avoid: [nsaid, aspirin]
  consults: [Nephrology, Nutrition]
  advice: [Stop all anti-inflammatory and combination painkillers., Other ways to manage pain were discussed.]
  return_for: blood in the urine, flank pain or swelling
  stay: 4
  course: The fluid balance and electrolytes were stable by discharge.
  outlook: persists
  follow_up: Nephrology 14d
  progress: Home blood pressures are acceptable, and appetite is steady.
  monitor: [basic metabolic panel = stable creatinine and potassium, hemoglobin = stable]
  every: 180
  reviews:
    - No swelling, nausea or itching.
    - Home blood pressures are at goal, and salt intake is low.
    - Energy is steady, and NSAIDs are avoided.
diabetic_nephropathy:
  tests:
    - repeat potassium and creatinine in 1 week = stable
    - urine_albumin_creatinine_ratio = elevated
    - hemoglobin_a1c = above goal
    - renal_ultrasound = no obstruction
  home:
    - lisinopril|losartan long
    - atorvastatin long unless child
    - linagliptin|glipizide long if hyperglycemia|hemoglobin_a1c_high unless type_1_diabetes_mellitus|insulin|sulfonylurea|child
    - furosemide (40 mg PO daily) long if edema|peripheral_edema|periorbital_edema|anasarca|pitting_edema
  avoid: [nsaid]
  later: [empagliflozin long unless type_1_diabetes_mellitus|end_stage_renal_disease|child]
  consults: [Nephrology, Nutrition, Ophthalmology]
  advice:
    - Avoid NSAIDs, and limit salt.
    - Keep a log of home blood pressures.
    - Glucose goals and their role in protecting the kidneys were reviewed.
  return_for: swelling, shortness of breath, vomiting or confusion
  stay: 4
  course: The fluid balance and electrolytes were stable by discharge.
  outlook: persists
  follow_up: Nephrology 14d
  progress: Home blood pressures are acceptable, and appetite is steady.
  monitor:
    - basic metabolic panel = stable creatinine and potassium
    - urine_albumin_creatinine_ratio = lower than at diagnosis
    - hemoglobin_a1c = near goal
  every: 180
  reviews:
    - No swelling, nausea or itching.
    - Home blood pressures are at goal, and salt intake is low.
    - Energy is steady, and NSAIDs are avoided.
end_stage_renal_disease:
  admit_if: [hyperkalemia, pulmonary_edema, uremia, missed_dialysis]
  tests: [phosphorus = elevated, pth = elevated, hepatitis B serology unless hepatitis_b = no infection]
  acute: [hemodialysis]
  home: [sevelamer long, calcitriol long unless hypercalcemia, epoetin_alfa long]
  avoid: [nsaid, metformin, magnesium_hydroxide, sodium_phosphate]
  therapy: [maintenance hemodialysis long]
  advice:
    - Limit fluid, salt, potassium and phosphate, and attend every dialysis session.
    - Transplantation was discussed.
  outlook: persists
  follow_up: Nephrology 7d
  progress: Appetite is better, and dialysis is tolerated.
  monitor:
    - potassium = mildly elevated
    - hemoglobin = in the target range
    - phosphorus = near the target range
  every: 90
  reviews:
    - Attends dialysis three times a week, and the access works well.
    - Is tired after sessions, with modest weight gains between them.
uremia:
  admit_if: [hyperkalemia, pulmonary_edema, uremia, missed_dialysis]
  tests:
    - phosphorus = elevated
    - pth = elevated
    - hepatitis B serology unless hepatitis_b = no infection
    - ecg = no sustained arrhythmia
    - renal_ultrasound unless hydronephrosis = no obstruction
  acute: [central_venous_catheter_placement once unless hemodialysis|missed_dialysis, hemodialysis]
  support:
    - Keep the first dialysis sessions short and gentle.
    - Strict intake and output, daily weights and daily electrolytes, with drug doses adjusted for kidney function.
  home: [sevelamer long, calcitriol long unless hypercalcemia, epoetin_alfa long]
  avoid: [nsaid, metformin, magnesium_hydroxide, sodium_phosphate]
  therapy: [maintenance hemodialysis long]
  consults: [Nephrology, Nutrition]
  advice:
    - Limit fluid, salt, potassium and phosphate, and attend every dialysis session.
    - Transplantation was discussed.
  return_for: swelling, shortness of breath, vomiting or confusion
  stay: 7
  course: The uremic symptoms cleared with dialysis, and outpatient sessions were arranged.
  outlook: persists
  follow_up: Nephrology 7d
  progress: Appetite is better, and dialysis is tolerated.
  monitor:
    - potassium = mildly elevated
    - hemoglobin = in the target range
    - phosphorus = near the target range
  every: 90
  reviews:
    - Attends dialysis three times a week, and the access works well.
    - Is tired after sessions, with modest weight gains between them.
renal_osteodystrophy:
  tests: [pth = markedly elevated, phosphorus = elevated, alkaline_phosphatase = elevated]
  home: [sevelamer long, calcitriol long unless hypercalcemia, cinacalcet long if hypercalcemia]
  avoid: [nsaid]
  consults: [Nephrology, Nutrition]
  advice: ["Limit phosphate in the diet, and take the binder with meals."]
  return_for: sudden bone pain, cramps or painful skin patches
  stay: 4
  course: The fluid balance and electrolytes were stable by discharge.
  outlook: persists
  follow_up: Nephrology 28d
  progress: Bone pain is no worse.
  monitor: [pth = lower than at diagnosis, phosphorus = near the target range]
  every: 120
  reviews: ["Bone pain has eased, with no fracture.", Takes the binder with meals.]
renal_papillary_necrosis:
  tests: [urine_culture unless fever|acute_pyelonephritis = no growth]
  confirm: {test: abdominal_ct, shows: sloughed renal papillae, days: 1}
  acute: [normal_saline (IV) 2d, morphine (IV) if flank_pain, ceftriaxone (IV) 7d if fever]
  support:
    - Strict intake and output, daily weights and daily electrolytes, with drug doses adjusted for kidney function.
  home: [acetaminophen 5d]
  avoid: [nsaid]
  operation: ureteral_stent_placement 1d if hydronephrosis
  operation_note: A stent was placed past the obstructing tissue.
  consults: [Nephrology, Urology]
  advice: ["Avoid NSAIDs, and stay well hydrated."]
  return_for: fever, flank pain or clots in the urine
  stay: 3
  course: The urine cleared, and kidney function was stable.
  outlook: resolves
  follow_up: Nephrology 14d
  progress: Urine output is normal, and oral intake is good.
  monitor: [creatinine = close to baseline, potassium = normal]
renal_cortical_necrosis:
  admit_if: [hyperkalemia, pulmonary_edema, uremia, missed_dialysis]
  tests: [fibrinogen = low normal]
  confirm: {test: abdominal_ct|kidney_biopsy, shows: necrosis of the renal cortex, days: 2}
  acute: [hemodialysis]
  home: [sevelamer long, calcitriol long unless hypercalcemia, epoetin_alfa long]
  avoid: [nsaid, metformin, magnesium_hydroxide, sodium_phosphate]
  therapy: [maintenance hemodialysis long]
  consults: [Nephrology, Nutrition]
  advice:
    - Limit fluid, salt, potassium and phosphate, and attend every dialysis session.
    - Transplantation was discussed.
  return_for: swelling, shortness of breath, vomiting or confusion
  stay: 18
  course: Urine output stayed low, and dialysis was continued.
  outlook: persists
  follow_up: Nephrology 7d
  progress: Appetite is better, and dialysis is tolerated.
  monitor:
    - potassium = mildly elevated
    - hemoglobin = in the target range
    - phosphorus = near the target range
  every: 90
  reviews:
    - Attends dialysis three times a week, and the access works well.
    - Is tired after sessions, with modest weight gains between them.
renal_infarction:
  tests: [ldh = markedly elevated, echocardiography unless infective_endocarditis = no vegetation]
  confirm: {test: ct_angiography|abdominal_ct, shows: a wedge-shaped perfusion defect in the kidney, days: 0}
  acute: [heparin (IV) 3d, morphine (IV)]
  support: [Continuous cardiac monitoring.]
  home:
    - apixaban|warfarin|enoxaparin long if atrial_fibrillation
    - apixaban|warfarin|enoxaparin 180d unless atrial_fibrillation
  avoid: [nsaid]
  consults: [Nephrology]
  advice: ["Do not miss doses of the anticoagulant, and check the blood pressure at home."]
  return_for: flank pain, sudden weakness, a cold limb or bleeding
  stay: 4
  course: The pain subsided, and kidney function was stable.
  outlook: controlled
  follow_up: Nephrology 14d
  progress: The flank is comfortable, with no bleeding.
  monitor: [creatinine = stable]
  reviews: [No flank pain or blood in the urine., Home blood pressures are at goal.]
renal_vein_thrombosis:
  tests: [urine_protein_creatinine_ratio = elevated, albumin = low]
  confirm: {test: ct_angiography|doppler_ultrasound, shows: thrombus in the renal vein, days: 0}
  acute: [heparin (IV) 3d, morphine (IV)]
  support:
    - Strict intake and output, daily weights and daily electrolytes, with drug doses adjusted for kidney function.
  home: [warfarin|enoxaparin 365d, lisinopril|losartan long if proteinuria|nephrotic_syndrome]
  avoid: [nsaid]
  consults: [Nephrology]
  advice: ["Do not miss doses of the anticoagulant, and check the blood pressure at home."]
  return_for: chest pain, shortness of breath, flank pain or bleeding
  stay: 4
  course: The pain subsided, and kidney function was stable.
  outlook: controlled
  follow_up: Nephrology 7d
  progress: The flank is comfortable, with no bleeding.
  monitor: [creatinine = stable]
  every: 180
  reviews: [No flank pain or blood in the urine., Home blood pressures are at goal.]
minimal_change_disease:
  tests:
    - urine_protein_creatinine_ratio = in the nephrotic range
    - albumin = low
    - c3 = normal
    - kidney_biopsy if adult = normal glomeruli with effaced foot processes
  home: [prednisone (60 mg PO daily) 42d then 30 mg 21d then 15 mg 14d then 5 mg 14d, cholecalciferol 91d]
  avoid: [nsaid, live_vaccine]
  therapy: [daily home urine protein monitoring 28d = negative results for the past 2 weeks]
  advice: ["Limit salt, and check weight every morning.", Do not stop the steroid suddenly.]
  return_for: fever, abdominal pain, shortness of breath or returning swelling
  outlook: controlled
  progress: The swelling has gone down, with no fever or abdominal pain.
  monitor: [urine_protein_creatinine_ratio = normal, albumin = normal]
  every: 180
  reviews: ["Home urine tests are negative, with no swelling.", "Remains in remission, with no serious infection."]
nephrotic_syndrome:
  admit_if: [anasarca, fever]
  tests:
    - urine_protein_creatinine_ratio = in the nephrotic range
    - albumin = low
    - hepatitis B, hepatitis C and HIV tests unless hiv_infection|hepatitis_b|hepatitis_c = negative
    - kidney_biopsy = a glomerular lesion with podocyte injury
  acute: [albumin_infusion once if anasarca, furosemide (IV) if anasarca]
  support: ["Low-salt diet, with daily weights."]
  home:
    - furosemide (40 mg PO daily) 180d
    - lisinopril|losartan long unless hyperkalemia
    - atorvastatin long
    - warfarin|enoxaparin 180d if deep_vein_thrombosis|leg_vein_thrombus|noncompressible_vein|renal_vein_thrombosis|pulmonary_embolism
  avoid: [nsaid]
  later: [pneumococcal_vaccine once]
  consults: [Nephrology]
  advice: ["Avoid NSAIDs, and limit salt.", Check and record weight every morning.]
  return_for: leg pain, shortness of breath, flank pain or fever
  stay: 4
  course: The weight fell as diuresis began.
  outlook: persists
  follow_up: Nephrology 14d
  progress: The swelling is going down.
  monitor:
    - urine_protein_creatinine_ratio = lower than at diagnosis
    - basic metabolic panel = stable creatinine and potassium
  every: 120
  reviews:
    - Has only slight ankle swelling, and weight is steady.
    - The urine is less frothy, and home blood pressures are at goal.
  when:
    child:
      tests:
        - urine_protein_creatinine_ratio = in the nephrotic range
        - albumin = low
        - c3 = normal
        - kidney_biopsy if adult = normal glomeruli with effaced foot processes
      home: [prednisone (60 mg PO daily) 42d then 30 mg 21d then 15 mg 14d then 5 mg 14d, cholecalciferol 91d]
      avoid: [nsaid, live_vaccine]
      therapy: [daily home urine protein monitoring 28d = negative results for the past 2 weeks]
      advice: ["Limit salt, and check weight every morning.", Do not stop the steroid suddenly.]
      return_for: fever, abdominal pain, shortness of breath or returning swelling
      outlook: controlled
      progress: The swelling has gone down, with no fever or abdominal pain.
      monitor: [urine_protein_creatinine_ratio = normal, albumin = normal]
      every: 180
      reviews: ["Home urine tests are negative, with no swelling.", "Remains in remission, with no serious infection."]
focal_segmental_glomerulosclerosis:
  tests:
    - repeat potassium and creatinine in 1 week = stable
    - urine_protein_creatinine_ratio = in the nephrotic range
    - HIV test unless hiv_infection = negative
  confirm: {test: kidney_biopsy, shows: segmental sclerosis in some glomeruli, days: 7}
  home: [furosemide (40 mg PO daily) 180d, lisinopril|losartan long, atorvastatin long unless child]
  later:
    - prednisone (60 mg PO daily) 56d then 40 mg 28d then 20 mg 28d then 10 mg 28d then 5 mg 28d unless hiv_infection|obesity|sickle_cell_disease|injection_drug_use|diabetes_mellitus
    - tacrolimus (2 mg PO BID) 365d if diabetes_mellitus unless hiv_infection|obesity|sickle_cell_disease|injection_drug_use
    - pneumococcal_vaccine once
  outlook: persists
  when:
    hiv_infection:
      therapy: [antiretroviral therapy adjusted for kidney function long]
      later: []
      consults: [Nephrology, Infectious Disease]
membranous_nephropathy:
  tests:
    - repeat potassium and creatinine in 1 week = stable
    - urine_protein_creatinine_ratio = in the nephrotic range
    - hepatitis B and C tests unless hepatitis_b|hepatitis_c = negative
    - chest_x_ray unless lung_cancer|lung_mass = no mass
  confirm: {test: kidney_biopsy, shows: thickened capillary walls with subepithelial deposits, days: 7}
  therapy:
    - monthly monitoring of urine protein and kidney function 90d = persistent heavy proteinuria
    - rituximab therapy 180d unless hepatitis_b|hepatitis_c|lung_cancer|colorectal_cancer = a partial remission
  later: []
  advice:
    - Avoid NSAIDs, and limit salt.
    - Check and record weight every morning.
    - Keep age-appropriate cancer screening up to date.
  outlook: controlled
glomerulonephritis:
  admit_if: [oliguria, pulmonary_edema, elevated_creatinine]
  tests:
    - urine microscopy = dysmorphic red cells and red cell casts
    - urine_protein_creatinine_ratio = elevated
    - renal_ultrasound = no obstruction
  confirm: {test: kidney_biopsy, shows: proliferative glomerulonephritis, days: 7}
  support:
    - Strict intake and output, daily weights and daily electrolytes, with drug doses adjusted for kidney function.
  home: [furosemide 14d if edema|peripheral_edema|periorbital_edema|anasarca|pitting_edema, lisinopril|amlodipine long]
  avoid: [nsaid]
  consults: [Nephrology]
  advice: ["Avoid NSAIDs, and limit salt.", Check the blood pressure at home.]
  return_for: severe headache, swelling, shortness of breath or decreased urination
  stay: 5
  course: The blood pressure and creatinine were stable by discharge.
  outlook: controlled
  follow_up: Nephrology 10d
  progress: Urine output is good, with no new swelling.
  monitor:
    - urine_protein_creatinine_ratio = lower than at diagnosis
    - basic metabolic panel = stable creatinine and potassium
  every: 180
  reviews: [No visible blood in the urine or swelling., Home blood pressures are at goal.]
poststreptococcal_glomerulonephritis:
  admit_if: [oliguria, elevated_creatinine, pulmonary_edema, seizure]
  tests: [urine microscopy = dysmorphic red cells and red cell casts, c3 = low, streptococcal antibody titers = elevated]
  home:
    - furosemide 7d if edema|peripheral_edema|periorbital_edema|anasarca|pitting_edema|hypertension|elevated_blood_pressure
    - amlodipine 21d if hypertension|elevated_blood_pressure
    - penicillin_v|azithromycin 10d
  advice: [Limit salt and fluid until the swelling has resolved., Counseled that traces of blood can stay in the urine for months.]
  stay: 4
  course: Diuresis began, and the blood pressure came down.
  outlook: resolves
  follow_up: Nephrology 5d
  monitor: [creatinine = normal, c3 = normal, urinalysis = no protein or casts]
  every: null
  reviews: []
iga_nephropathy:
  admit_if: [oliguria, pulmonary_edema]
  tests:
    - repeat potassium and creatinine in 1 week if proteinuria|hypertension|elevated_blood_pressure|adult = stable
    - urine microscopy = dysmorphic red cells and red cell casts
    - urine_protein_creatinine_ratio = elevated
    - renal_ultrasound = no obstruction
    - c3 = normal
  confirm: {test: kidney_biopsy, shows: mesangial IgA deposits, days: 14}
  home: [lisinopril|losartan long if proteinuria|hypertension|elevated_blood_pressure|adult]
  advice:
    - Avoid NSAIDs, and limit salt.
    - Check the blood pressure at home.
    - Counseled that the urine may turn dark again during colds.
  outlook: controlled
  follow_up: Nephrology 21d
membranoproliferative_glomerulonephritis:
  tests:
    - urine microscopy = dysmorphic red cells and red cell casts
    - urine_protein_creatinine_ratio = elevated
    - renal_ultrasound = no obstruction
    - c3 = low
    - hepatitis B and C tests unless hepatitis_b|hepatitis_c|hepatitis_c_antibody_positive = negative
    - serum_protein_electrophoresis if adult = no monoclonal band
  confirm: {test: kidney_biopsy, shows: a membranoproliferative pattern with double contours, days: 7}
  home: [furosemide 90d if edema|peripheral_edema|periorbital_edema|anasarca|pitting_edema, lisinopril|losartan long]
  therapy:
    - antiviral treatment of the hepatitis 84d if hepatitis_b|hepatitis_c|hepatitis_c_antibody_positive = a suppressed viral load
    - mycophenolate with a tapering corticosteroid 365d unless hepatitis_b|hepatitis_c|hepatitis_c_antibody_positive|pregnant = a partial remission
  outlook: persists
  follow_up: Nephrology 14d
  every: 120
rapidly_progressive_glomerulonephritis:
  tests:
    - urine microscopy = dysmorphic red cells and red cell casts
    - urine_protein_creatinine_ratio = elevated
    - renal_ultrasound = no obstruction
    - hepatitis B and tuberculosis screen = negative
  confirm: {test: kidney_biopsy, shows: crescents in most glomeruli, days: 2}
  acute:
    - methylprednisolone (1000 mg IV q24h) 3d
    - plasmapheresis 14d if hemoptysis|anti_gbm_antibodies
    - hemodialysis if anuria|uremia|uremic_pericarditis|asterixis|pulmonary_edema
  home:
    - prednisone (60 mg PO daily) 14d then 40 mg 14d then 20 mg 28d then 10 mg 56d then 5 mg 70d
    - cholecalciferol 182d
    - amlodipine long if hypertension|elevated_blood_pressure
  therapy: [cyclophosphamide induction 90d = a remission with partial recovery of kidney function]
  later: [azathioprine 540d]
  advice:
    - Avoid NSAIDs, and limit salt.
    - Check the blood pressure at home.
    - Go to the emergency department for any fever during treatment.
  return_for: fever, coughing up blood, swelling, shortness of breath or decreased urination
  stay: 12
  course: The creatinine stopped rising and began to improve.
  outlook: persists
  follow_up: Nephrology 7d
  monitor:
    - creatinine = stable, above the earlier baseline
    - complete blood count = adequate counts
    - urinalysis = no red cell casts
  every: 90
  reviews: ["No blood in the urine or sputum, and no fever.", "Energy is better, and home blood pressures are at goal."]
goodpasture_syndrome:
  tests:
    - anti-GBM antibodies = positive
    - ANCA = negative
    - chest_x_ray if hemoptysis|dyspnea|cough = bilateral alveolar infiltrates
    - hepatitis B and tuberculosis screen = negative
  confirm: {test: kidney_biopsy, shows: crescents with linear IgG along the basement membrane, days: 2}
  acute:
    - methylprednisolone (1000 mg IV q24h) 3d
    - plasmapheresis 14d
    - supplemental_oxygen if hypoxemia
    - hemodialysis if anuria|uremia|uremic_pericarditis|asterixis|pulmonary_edema
  home:
    - prednisone (60 mg PO daily) 14d then 40 mg 14d then 20 mg 28d then 10 mg 56d then 5 mg 70d
    - cholecalciferol 182d
    - amlodipine long if hypertension|elevated_blood_pressure
  therapy: [cyclophosphamide induction 90d = a remission with partial recovery of kidney function]
  advice:
    - Avoid NSAIDs, and limit salt.
    - Check the blood pressure at home.
    - Go to the emergency department for any fever during treatment.
    - Avoid tobacco and solvent fumes, which can set off bleeding in the lungs.
  return_for: fever, coughing up blood, swelling, shortness of breath or decreased urination
  stay: 16
  course: The antibody level fell with daily exchange, and the lungs and kidney function were stable by discharge.
  outlook: persists
  follow_up: Nephrology 7d
  monitor:
    - creatinine = stable, above the earlier baseline
    - complete blood count = adequate counts
    - urinalysis = no red cell casts
    - anti-GBM antibodies = undetectable
  every: 90
  reviews: ["No blood in the urine or sputum, and no fever.", "Energy is better, and home blood pressures are at goal."]
lupus_nephritis:
  admit_if: [oliguria, pulmonary_edema, elevated_creatinine]
  tests:
    - urine microscopy = dysmorphic red cells and red cell casts
    - urine_protein_creatinine_ratio = elevated
    - renal_ultrasound = no obstruction
    - anti-dsDNA antibodies = elevated
    - c3 = low
    - pregnancy test if female unless pregnant = negative
  confirm: {test: kidney_biopsy, shows: lupus nephritis with immune deposits, days: 3}
  acute: [methylprednisolone (500 mg IV q24h) 3d]
  support:
    - Strict intake and output, daily weights and daily electrolytes, with drug doses adjusted for kidney function.
  home:
    - prednisone (40 mg PO daily) 21d then 30 mg 21d then 20 mg 28d then 10 mg 56d then 5 mg long
    - mycophenolate|azathioprine long
    - hydroxychloroquine long
    - lisinopril|losartan long
    - cholecalciferol long
  avoid: [nsaid]
  before_operation: []
  therapy: [weekly monitoring of blood counts and kidney function 42d = stable results]
  later: []
  consults: [Nephrology, Rheumatology]
  advice: [Use sun protection and avoid NSAIDs.]
  return_for: fever, swelling, shortness of breath or decreased urination
  stay: 6
  course: The blood pressure and creatinine were stable by discharge.
  outlook: controlled
  follow_up: Nephrology 10d
  progress: Urine output is good, with no new swelling.
  monitor:
    - urine_protein_creatinine_ratio = lower than at diagnosis
    - basic metabolic panel = stable creatinine and potassium
    - c3 = improved
    - complete blood count = adequate counts
  every: 90
  reviews: ["No swelling, rash or joint pain.", "Home blood pressures are at goal, and eye checks are up to date."]
alport_syndrome:
  tests:
    - urine_protein_creatinine_ratio = elevated
    - audiometry = high-frequency sensorineural loss
    - slit_lamp_examination unless lenticonus = no change that needs treatment
  confirm: {test: genetic_testing|kidney_biopsy, shows: a type IV collagen defect, days: 21}
  home: [lisinopril|losartan long]
  avoid: [nsaid]
  therapy: [hearing aids long if hearing_loss|sensorineural_hearing_loss]
  consults: [Nephrology, Audiology, Genetic Counseling]
  advice:
    - Avoid loud noise and NSAIDs.
    - Relatives should have their urine tested.
  return_for: swelling, shortness of breath, vomiting or confusion
  stay: 4
  course: The fluid balance and electrolytes were stable by discharge.
  outlook: persists
  follow_up: Nephrology 28d
  progress: Is tolerating treatment, with no swelling.
  monitor:
    - urine_protein_creatinine_ratio = lower than at diagnosis
    - basic metabolic panel = stable creatinine and potassium
  every: 180
  reviews: ["Hearing is stable, with no swelling.", Home blood pressures are at goal.]
thin_basement_membrane_disease:
  tests: [urine_protein_creatinine_ratio = normal, creatinine = normal, renal_ultrasound = normal kidneys]
  advice: ["Reassured that the outlook is very good, and only yearly checks of the urine and blood pressure are needed."]
  return_for: swelling or visible blood in the urine
  outlook: controlled
  follow_up: Primary Care 180d
  progress: Feels well.
  monitor: [urinalysis = microscopic blood without protein, creatinine = normal]
  reviews: [No visible blood in the urine or swelling., Blood pressure checks have been normal.]
orthostatic_proteinuria:
  confirm: {test: first-morning urine protein to creatinine ratio, shows: a normal ratio, days: 3}
  advice: [Reassured that the finding is harmless and usually disappears with age.]
  return_for: swelling or frothy urine
  outlook: normal
autosomal_dominant_polycystic_kidney_disease:
  admit_if: [fever]
  tests:
    - repeat potassium and creatinine in 1 week if hypertension|elevated_blood_pressure|proteinuria unless fever = stable
    - urine_culture if fever
    - urine_albumin_creatinine_ratio = mildly elevated
    - mr_angiography if headache|family_history_sudden_death unless subarachnoid_hemorrhage = no intracranial aneurysm
  confirm: {test: renal_ultrasound|abdominal_ct, shows: enlarged kidneys with many cysts, days: 3}
  acute: [ciprofloxacin|ceftriaxone (IV) 14d if fever]
  home: [lisinopril|losartan long if hypertension|elevated_blood_pressure|proteinuria, acetaminophen 7d if flank_pain]
  avoid: [nsaid]
  consults: [Nephrology, Genetic Counseling]
  advice:
    - Drink plenty of water, limit salt, and avoid contact sports and NSAIDs.
    - Screening of adult relatives was recommended.
  return_for: a sudden severe headache, fever with flank pain, or heavy bleeding in the urine
  stay: 4
  course: The fluid balance and electrolytes were stable by discharge.
  outlook: persists
  follow_up: Nephrology 14d
  progress: Home blood pressures are acceptable, and appetite is steady.
  monitor: [basic metabolic panel = stable creatinine and potassium, hemoglobin = stable]
  every: 180
  reviews:
    - Has an occasional flank ache, with no fever or visible blood.
    - Home blood pressures are at goal, with no severe headache.
autosomal_recessive_polycystic_kidney_disease:
  admit_if: [infant]
  tests: [abdominal_ultrasound = signs of hepatic fibrosis, genetic_testing = pathogenic PKHD1 variants]
  confirm: {test: renal_ultrasound, shows: "large, echogenic kidneys", days: 0}
  acute: [supplemental_oxygen if respiratory_distress]
  support:
    - Strict intake and output, daily weights and daily electrolytes, with drug doses adjusted for kidney function.
  home: [enalapril|amlodipine long]
  avoid: [nsaid]
  consults: [Nephrology, Gastroenterology, Genetic Counseling]
  advice: [Maintain calories and fluids., "The risk in future pregnancies was explained, and siblings should be tested."]
  return_for: fever, vomiting blood, fast breathing or swelling
  stay: 14
  course: Breathing, blood pressure and feeding were stable by discharge.
  outlook: persists
  follow_up: Nephrology 10d
  progress: Home blood pressures are acceptable, and appetite is steady.
  monitor: [basic metabolic panel = stable creatinine and potassium, hemoglobin = stable]
  every: 90
  reviews: ["Growth is slow but steady, and the blood pressure is controlled.", No fever or gastrointestinal bleeding.]
multicystic_dysplastic_kidney:
  tests: [creatinine = normal for age]
  confirm: {test: renal_ultrasound, shows: "a kidney replaced by cysts, with a normal opposite kidney", days: 3}
  consults: [Nephrology]
  advice:
    - Counseled that the affected kidney usually shrinks by itself.
    - Protect the working kidney by avoiding NSAIDs.
  return_for: fever without a clear cause, or blood in the urine
  outlook: controlled
  follow_up: Nephrology 90d
  progress: Is well, with normal urine output.
  monitor: [renal_ultrasound = healthy growth of the working kidney, urinalysis = no protein]
  every: 365
  reviews: [Has had no urinary infection., Blood pressure checks have been normal.]
renal_agenesis:
  tests: [creatinine = normal for age]
  confirm: {test: renal_ultrasound, shows: "a single, enlarged kidney", days: 3}
  consults: [Nephrology]
  advice: [Reassured that one kidney is enough for a normal life., Avoid NSAIDs.]
  return_for: fever without a clear cause, or blood in the urine
  outlook: controlled
  follow_up: Nephrology 90d
  progress: Is well, with normal urine output.
  monitor: [renal_ultrasound = healthy growth of the working kidney, urinalysis = no protein]
  every: 365
  reviews: [Has had no urinary infection., Blood pressure checks have been normal.]
  when:
    pulmonary_hypoplasia|oligohydramnios|anuria:
      disposition: admit
      tests: []
      confirm: {test: renal_ultrasound|obstetric_ultrasound, shows: absence of both kidneys, days: 0}
      support: ["Comfort care, with support for the family."]
      consults: [Palliative Care, Genetic Counseling]
      advice: ["The condition is not survivable, and the family's wishes were discussed."]
      return_for: any distress
      stay: 2
      course: Care was focused on comfort.
      outlook: grave
      follow_up: Palliative Care 3d
      progress: The family is being supported.
      monitor: []
      every: null
      reviews: [The family continues to receive support., Counseling about future pregnancies was given.]
horseshoe_kidney:
  tests: [creatinine = normal for age]
  confirm: {test: renal_ultrasound|abdominal_ct, shows: kidneys fused at their lower poles, days: 3}
  advice: [No treatment is needed., "Drink plenty of water, because stones and infections are more common."]
  return_for: flank pain, fever or blood in the urine
  outlook: controlled
  follow_up: Primary Care 180d
  progress: Is well, with normal urine output.
  monitor: [creatinine = stable]
  reviews: [Has had no urinary infection., Blood pressure checks have been normal.]
medullary_sponge_kidney:
  tests: [urine_calcium = elevated, urine_culture unless fever|dysuria = no growth]
  confirm: {test: abdominal_ct|intravenous_pyelography, shows: dilated collecting ducts with small medullary stones, days: 5}
  home: [potassium_citrate long]
  advice: ["Drink enough to keep the urine pale, and limit salt."]
  return_for: flank pain, fever or blood in the urine
  outlook: controlled
  follow_up: Nephrology 42d
  progress: Is well, with normal urine output.
  monitor: [creatinine = stable, renal_ultrasound = no obstructing stone]
  every: 365
  reviews: [Has had no stone episode or urinary infection., Continues a high fluid intake.]
medullary_cystic_kidney_disease:
  tests: [renal_ultrasound = small or normal-sized kidneys with medullary cysts, urinalysis = a bland sediment]
  confirm: {test: genetic_testing, shows: a pathogenic variant for tubulointerstitial kidney disease, days: 21}
  home: [allopurinol long if gout|hyperuricemia, amlodipine long if hypertension]
  avoid: [nsaid]
  consults: [Nephrology, Genetic Counseling]
  advice:
    - Stay well hydrated, and avoid NSAIDs.
    - Relatives should be tested before offering a kidney.
  return_for: swelling, shortness of breath, vomiting or confusion
  stay: 4
  course: The fluid balance and electrolytes were stable by discharge.
  outlook: persists
  follow_up: Nephrology 14d
  progress: Home blood pressures are acceptable, and appetite is steady.
  monitor: [creatinine = slowly rising, hemoglobin = stable]
  every: 180
  reviews:
    - No swelling, nausea or itching.
    - Home blood pressures are at goal, and salt intake is low.
    - Energy is steady, and NSAIDs are avoided.
simple_renal_cyst:
  advice: [Reassured that the cyst is benign and needs no treatment or further imaging.]
  return_for: flank pain or blood in the urine
  outlook: normal
renal_artery_stenosis:
  tests: [creatinine = no further rise on repeat]
  confirm: {test: doppler_ultrasound|ct_angiography|mr_angiography, shows: a tight stenosis of the renal artery, days: 5}
  home:
    - amlodipine (10 mg PO daily) long
    - atorvastatin|rosuvastatin (40 mg PO daily) long unless child|fibromuscular_dysplasia|string_of_beads_artery
    - aspirin|clopidogrel (81 mg PO daily) long
    - nicotine_replacement_therapy (21 mg transdermal daily) 42d then 14 mg 14d then 7 mg 14d if smoking unless former_smoker|child
  avoid: [nsaid]
  operation: angioplasty 21d if resistant_hypertension|pulmonary_edema|fibromuscular_dysplasia|string_of_beads_artery|creatinine_rise_after_ace_inhibitor
  operation_note: The renal artery stenosis was dilated, with good flow afterward.
  consults: [Nephrology]
  advice: ["Limit salt, and keep a log of home blood pressures."]
  return_for: sudden shortness of breath, severe headache or decreased urination
  outlook: controlled
  follow_up: Nephrology 14d
  progress: Home blood pressures are lower.
  monitor: [basic metabolic panel = stable creatinine and potassium, doppler_ultrasound = no progression]
  every: 180
  reviews: [Home blood pressures are near goal., No shortness of breath or swelling.]
renal_tubular_acidosis:
  disposition: home
  tests: [basic metabolic panel = a metabolic acidosis with a normal anion gap]
  acute: []
  support: []
  home: [potassium_citrate long unless hyperkalemia, sodium_bicarbonate long if hyperkalemia]
  avoid: [acetazolamide, topiramate]
  consults: [Nephrology]
  advice: [Take the alkali every day to protect the bones and kidneys.]
  return_for: marked weakness, palpitations, vomiting or flank pain
  course: The potassium and bicarbonate were corrected.
  outlook: controlled
  follow_up: Nephrology 14d
  progress: Strength and appetite are better.
  monitor: [bicarbonate = near normal, potassium = normal]
  every: 180
  reviews: [No muscle weakness or kidney stone., "Takes the treatment regularly, and weight is on track."]
distal_renal_tubular_acidosis:
  disposition: home
  tests:
    - basic metabolic panel = a metabolic acidosis with a normal anion gap
    - urine_ph = inappropriately high
    - renal_ultrasound = no obstruction
  home: [potassium_citrate long]
  outlook: controlled
proximal_renal_tubular_acidosis:
  disposition: home
  tests:
    - basic metabolic panel = a metabolic acidosis with a normal anion gap
    - serum_protein_electrophoresis if adult unless multiple_myeloma = no monoclonal band
  home: [potassium_citrate long, sodium_bicarbonate (1300 mg PO TID) long]
  outlook: controlled
fanconi_syndrome:
  tests:
    - basic metabolic panel = a metabolic acidosis with a normal anion gap
    - serum_protein_electrophoresis if adult unless multiple_myeloma = no monoclonal band
    - urinalysis = glucose and protein
    - phosphorus = low
  home:
    - potassium_citrate long
    - sodium_bicarbonate (1300 mg PO TID) long
    - potassium_phosphate (PO) long
    - calcitriol long
  avoid: [acetazolamide, topiramate, tenofovir, ifosfamide]
  consults: [Nephrology]
  advice: [Take the alkali every day to protect the bones and kidneys.]
  return_for: marked weakness, palpitations, vomiting or flank pain
  stay: 3
  course: The potassium and bicarbonate were corrected.
  outlook: controlled
  follow_up: Nephrology 14d
  progress: Strength and appetite are better.
  monitor: [bicarbonate = near normal, potassium = normal, phosphorus = near normal]
  every: 180
  reviews: [No muscle weakness or kidney stone., "Takes the treatment regularly, and weight is on track."]
type_4_renal_tubular_acidosis:
  disposition: home
  tests:
    - basic metabolic panel = a metabolic acidosis with a normal anion gap
    - ecg = no conduction change
    - cortisol unless adrenal_insufficiency = normal
  home: [furosemide long unless hypotension|adrenal_insufficiency, sodium_bicarbonate long]
  avoid:
    - nsaid
    - potassium_sparing_diuretic
    - potassium_chloride
    - trimethoprim_sulfamethoxazole
    - ace_inhibitor
    - angiotensin_receptor_blocker
  advice: ["Stick to a low-potassium diet, and avoid salt substitutes."]
  outlook: controlled
  follow_up: Nephrology 5d
gitelman_syndrome:
  tests: [urine_chloride = high, urine_calcium = low, urine diuretic screen = negative, ecg = no arrhythmia]
  confirm: {test: genetic_testing, shows: pathogenic SLC12A3 variants, days: 21}
  home: [potassium_chloride (20 mEq PO BID) long, magnesium_oxide (400 mg PO BID) long]
  avoid: [thiazide, loop_diuretic]
  consults: [Nephrology]
  advice: ["Eat salt freely, along with foods rich in potassium and magnesium."]
  return_for: palpitations, marked weakness, vomiting or diarrhea
  stay: 3
  course: The electrolytes improved with replacement.
  outlook: controlled
  follow_up: Nephrology 10d
  progress: Cramps and fatigue are less.
  monitor: [potassium = low normal, magnesium = low normal]
  every: 180
  reviews: ["Has only occasional cramps, with no palpitations.", Takes the supplements regularly.]
bartter_syndrome:
  tests: [urine_chloride = high, urine_calcium = elevated, renin = elevated, renal_ultrasound = no obstruction]
  confirm: {test: genetic_testing, shows: pathogenic variants in a salt transporter of the loop of Henle, days: 21}
  home: [potassium_chloride (20 mEq PO BID) long, spironolactone long, indomethacin (25 mg PO TID) long]
  avoid: [thiazide, loop_diuretic]
  consults: [Nephrology]
  advice: ["Allow salt and water freely, along with foods rich in potassium."]
  return_for: palpitations, marked weakness, vomiting or diarrhea
  stay: 3
  course: The electrolytes improved with replacement.
  outlook: controlled
  follow_up: Nephrology 10d
  progress: Cramps and fatigue are less.
  monitor: [potassium = low normal, creatinine = stable]
  every: 180
  reviews: ["Has only occasional cramps, with no palpitations.", Takes the supplements regularly.]
liddle_syndrome:
  tests: [renin = suppressed, aldosterone = low, ecg = no arrhythmia]
  confirm: {test: genetic_testing, shows: a pathogenic variant in the epithelial sodium channel, days: 21}
  home: [amiloride (10 mg PO daily) long]
  consults: [Nephrology]
  advice: [Limit salt., Relatives should have their blood pressure and potassium checked.]
  return_for: severe headache, palpitations or marked weakness
  stay: 3
  course: The electrolytes improved with replacement.
  outlook: controlled
  follow_up: Nephrology 10d
  progress: Home blood pressures are lower.
  monitor: [potassium = normal]
  every: 180
  reviews: [Home blood pressures are at goal., No cramps or weakness.]
apparent_mineralocorticoid_excess:
  tests: [renin = suppressed, aldosterone = low, ecg = no arrhythmia]
  confirm: {test: urine cortisol to cortisone ratio, shows: an elevated ratio, days: 10}
  home: [spironolactone|eplerenone (50 mg PO daily) long, potassium_chloride 7d]
  consults: [Nephrology]
  advice: ["Limit salt, and avoid licorice in any form."]
  return_for: severe headache, palpitations or marked weakness
  stay: 3
  course: The electrolytes improved with replacement.
  outlook: controlled
  follow_up: Nephrology 10d
  progress: Home blood pressures are lower.
  monitor: [potassium = normal]
  every: 180
  reviews: [Home blood pressures are at goal., No cramps or weakness.]
  when:
    licorice_ingestion:
      home: [potassium_chloride 14d, amlodipine 42d]
      outlook: resolves
      follow_up: Primary Care 10d
      every: null
      reviews: []
hyponatremia:
  tests: [osmolality = low, tsh unless hypothyroidism = normal, cortisol unless adrenal_insufficiency = normal]
  acute:
    - hypertonic_saline (IV) once if seizure|coma|confusion|altered_mental_status
    - normal_saline (IV) once if dehydration|vomiting|diarrhea|dry_mucous_membranes|decreased_skin_turgor|sunken_eyes|sunken_fontanelle unless heart_failure|cirrhosis
  support: [Limit free water., "Check the sodium every 4 to 6 hours, and raise it by no more than 8 mEq/L a day."]
  avoid: [thiazide, desmopressin]
  advice: [Avoid drinking large amounts of plain water.]
  return_for: headache, vomiting, confusion or a seizure
  stay: 4
  course: The sodium rose at a safe rate.
  outlook: resolves
  follow_up: Primary Care 7d
  progress: Is alert and steady.
  monitor: [sodium = normal]
thiazide_induced_hyponatremia:
  home: [amlodipine long if hypertension]
  advice: [Avoid drinking large amounts of plain water., Thiazide diuretics should not be taken again.]
  outlook: resolves
hypernatremia:
  tests: [glucose unless diabetes_mellitus = not markedly elevated]
  acute: [normal_saline (IV) once if hypotension|tachycardia, half_normal_saline (IV) 3d]
  support:
    - Replace the water deficit slowly, lowering the sodium by no more than 10 mEq/L a day.
    - Check the sodium every 4 to 6 hours.
  advice: [Offer fluids regularly through the day.]
  return_for: drowsiness, confusion or poor fluid intake
  stay: 4
  course: The sodium fell at a safe rate.
  outlook: resolves
  follow_up: Primary Care 7d
  progress: Is alert and drinking well.
  monitor: [sodium = normal]
hypokalemia:
  tests: [ecg = no sustained arrhythmia, magnesium = low normal]
  acute: [potassium_chloride]
  support: ["Cardiac monitoring, with the potassium repeated after each replacement."]
  home: [potassium_chloride (20 mEq PO BID) 7d]
  advice: [Eat foods rich in potassium.]
  return_for: palpitations, marked weakness or fainting
  stay: 2
  course: The potassium was corrected, with no arrhythmia.
  outlook: resolves
  follow_up: Primary Care 5d
  progress: Feels well and is back to usual activities.
  monitor: [potassium = normal]
diuretic_induced_hypokalemia:
  tests: [repeat potassium in 3 days = normal, ecg = no sustained arrhythmia, magnesium = low normal]
  home: [potassium_chloride 14d]
  outlook: resolves
hyperkalemia:
  tests: [ecg = no sustained arrhythmia, potassium = elevated on a repeat sample without hemolysis]
  acute:
    - calcium_gluconate (IV) once
    - regular_insulin (10 units IV once) once
    - dextrose (IV) once
    - furosemide (IV) once unless end_stage_renal_disease|dehydration|hypotension
    - hemodialysis if end_stage_renal_disease|missed_dialysis|anuria
  support: ["Cardiac monitoring, with the glucose checked hourly and the potassium every 2 to 4 hours."]
  avoid:
    - potassium_chloride
    - potassium_sparing_diuretic
    - ace_inhibitor
    - angiotensin_receptor_blocker
    - nsaid
    - trimethoprim_sulfamethoxazole
  advice: ["Stick to a low-potassium diet, and avoid salt substitutes."]
  return_for: palpitations, weakness or fainting
  stay: 2
  course: The potassium came down and did not rebound.
  outlook: resolves
  follow_up: Primary Care 5d
  progress: Has had no weakness or palpitations.
  monitor: [potassium = normal, creatinine = stable]
hypocalcemia:
  admit_if: [tetany, seizure, carpopedal_spasm, prolonged_qt]
  tests: [ionized_calcium = low, ecg = no arrhythmia, magnesium unless hypomagnesemia = normal]
  acute: [calcium_gluconate (IV) once, magnesium_sulfate (IV) once if hypomagnesemia]
  support: ["Cardiac monitoring, with the calcium checked every 6 hours."]
  home: [calcium_carbonate (1000 mg PO TID) 90d, cholecalciferol 90d]
  advice: [Take the calcium with meals.]
  return_for: tingling, spasms, a seizure or trouble breathing
  stay: 2
  course: The calcium rose and held steady on oral treatment.
  outlook: resolves
  follow_up: Primary Care 7d
  progress: Has had no tingling or cramps.
  monitor: [calcium = normal]
  when:
    thyroidectomy|total_thyroidectomy|parathyroidectomy|hypoparathyroidism|pth_low:
      admit_if: [tetany, seizure, carpopedal_spasm, prolonged_qt, stridor]
      tests: [pth = inappropriately low, magnesium = not low enough to be the cause, ecg = no arrhythmia]
      acute: [calcium_gluconate (IV) once]
      home: [calcium_carbonate (1000 mg PO TID) long, calcitriol (0.25 mcg PO BID) long]
      consults: [Endocrinology]
      advice: ["Take the calcium with meals, and do not miss doses."]
      return_for: tingling, muscle spasms, a seizure or trouble breathing
      stay: 3
      outlook: controlled
      follow_up: Endocrinology 7d
      monitor: [calcium = low normal, urine_calcium = not elevated]
      every: 180
      reviews: ["No tingling, cramps or spasms.", "No kidney stones, and doses are rarely missed."]
    chronic_kidney_disease|end_stage_renal_disease:
      home: [calcium_carbonate long, calcitriol long]
      outlook: controlled
      follow_up: Nephrology 7d
      every: 120
      reviews: [No tingling or cramps., Takes the calcium with meals.]
hypercalcemia:
  tests: [ecg = no arrhythmia, ionized_calcium = elevated]
  acute:
    - normal_saline (200 mL/h IV continuous) 2d
    - calcitonin 2d
    - zoledronic_acid (4 mg IV once) once if confusion|spread|multiple_myeloma|lung_cancer|pthrp_high
  support: ["Strict intake and output, with the calcium checked twice a day."]
  avoid: [thiazide, calcium_carbonate, calcium_supplement, cholecalciferol, calcitriol]
  consults: [Endocrinology]
  advice: ["Drink plenty of water, and avoid calcium and vitamin D supplements."]
  return_for: confusion, vomiting or flank pain
  stay: 3
  course: The calcium came down with treatment.
  outlook: controlled
  follow_up: Endocrinology 7d
  progress: Is thinking clearly, and thirst has eased.
  monitor: [calcium = near normal, creatinine = stable]
  reviews: ["No thirst, constipation or confusion.", Continues a good fluid intake.]
  when:
    pth_high:
      operation: parathyroidectomy 35d unless chronic_kidney_disease|hypocalciuria
      operation_note: An enlarged parathyroid gland was removed, and the hormone level fell during the operation.
      consults: [Endocrinology, General Surgery]
hypomagnesemia:
  admit_if: [seizure, tetany, prolonged_qt]
  tests: [ecg = no sustained arrhythmia]
  acute: [magnesium_sulfate (IV) once]
  support: ["Cardiac monitoring, with magnesium, potassium and calcium checked daily."]
  home:
    - magnesium_oxide (400 mg PO BID) 30d
    - potassium_chloride 5d if hypokalemia
    - thiamine 90d if heavy_alcohol_use|alcohol_use_disorder
  avoid: [proton_pump_inhibitor]
  advice: ["Eat nuts, legumes and leafy vegetables, and avoid alcohol."]
  return_for: palpitations, marked weakness or fainting
  stay: 2
  course: The magnesium was corrected, with no arrhythmia.
  outlook: resolves
  follow_up: Primary Care 5d
  progress: Feels well and is back to usual activities.
  monitor: [magnesium = normal, potassium = normal]
hypermagnesemia:
  admit_if: [seizure, tetany, prolonged_qt]
  tests: [ecg = no sustained arrhythmia]
  acute:
    - calcium_gluconate (IV) once
    - normal_saline (IV) once unless end_stage_renal_disease|pulmonary_edema
    - furosemide (IV) once unless end_stage_renal_disease|hypotension
    - hemodialysis if end_stage_renal_disease|anuria
  support: ["Cardiac monitoring, with hourly checks of the reflexes and breathing."]
  avoid: [magnesium_sulfate, magnesium_oxide, magnesium_hydroxide, magnesium_citrate]
  advice: [Avoid laxatives and antacids that contain magnesium.]
  return_for: palpitations, marked weakness or fainting
  stay: 2
  course: The magnesium fell, and the reflexes were normal.
  outlook: resolves
  follow_up: Primary Care 5d
  progress: Feels well and is back to usual activities.
  monitor: [magnesium = normal, potassium = normal]
hypophosphatemia:
  tests: [magnesium = low normal, creatine_kinase = not markedly elevated]
  acute: [potassium_phosphate|sodium_phosphate (IV) once]
  support: [Check the phosphate and calcium twice a day.]
  home: [potassium_phosphate (PO) 7d]
  avoid: [aluminum_hydroxide, sevelamer]
  advice: ["Eat dairy products, meat and legumes."]
  return_for: weakness, confusion or shortness of breath
  stay: 2
  course: The phosphate was corrected.
  outlook: resolves
  follow_up: Primary Care 5d
  progress: Feels well and is back to usual activities.
  monitor: [phosphorus = normal]
hyperphosphatemia:
  tests: [pth unless hypoparathyroidism = elevated]
  home:
    - sevelamer long if chronic_kidney_disease|end_stage_renal_disease
    - sevelamer 14d unless chronic_kidney_disease|end_stage_renal_disease
  avoid: [sodium_phosphate, potassium_phosphate]
  consults: [Nutrition]
  advice: ["Limit cola, processed foods and dairy products, and take the binder with meals."]
  return_for: cramps, tingling or painful skin patches
  outlook: controlled
  follow_up: Nephrology 14d
  progress: Is keeping to the diet.
  monitor: [phosphorus = near normal, calcium = normal]
  reviews: [No itching or cramps., Follows the diet.]
metabolic_acidosis:
  tests: [arterial_blood_gas_analysis = a metabolic acidosis with respiratory compensation]
  acute: [lactated_ringer_solution (IV) once unless heart_failure|pulmonary_edema|end_stage_renal_disease]
  support: [Repeat the blood gas and electrolytes every 4 to 6 hours.]
  avoid: [metformin, acetazolamide]
  return_for: fast breathing, vomiting or confusion
  stay: 3
  course: The acidosis cleared as its cause was corrected.
  outlook: resolves
  follow_up: Primary Care 7d
  progress: Breathing and appetite are normal.
  monitor: [bicarbonate = normal]
lactic_acidosis:
  tests:
    - arterial_blood_gas_analysis = a metabolic acidosis with respiratory compensation
    - lactate = elevated
    - blood_culture unless sepsis = no growth
  acute:
    - lactated_ringer_solution (IV) once unless heart_failure|pulmonary_edema|end_stage_renal_disease
    - thiamine (IV) if heavy_alcohol_use|malnutrition
    - piperacillin_tazobactam|meropenem (IV) 3d if fever
  support: ["Repeat the lactate every 2 to 4 hours, with hourly urine output."]
  stay: 4
  course: The lactate cleared.
  outlook: resolves
metabolic_alkalosis:
  tests: [ecg = no arrhythmia, urine_chloride if vomiting = low]
  acute: [normal_saline (IV) once unless heart_failure|hypertension]
  home: [potassium_chloride 5d, ondansetron 3d if vomiting]
  avoid: [sodium_bicarbonate]
  advice: ["Keep up fluid and salt intake, and avoid baking soda and excess antacids."]
  return_for: persistent vomiting, weakness or palpitations
  stay: 2
  course: The chloride, potassium and bicarbonate were corrected.
  outlook: resolves
  follow_up: Primary Care 7d
  progress: Is eating and drinking normally.
  monitor: [basic metabolic panel = normal electrolytes]
respiratory_acidosis:
  tests: [arterial_blood_gas_analysis = an elevated carbon dioxide with a low pH, chest_x_ray = no pneumothorax]
  acute:
    - noninvasive_ventilation unless coma|unresponsiveness
    - mechanical_ventilation if coma|unresponsiveness
    - naloxone (IV) once if opioid
    - albuterol (nebulized) if copd|asthma|wheezing
  support: ["Continuous oximetry, avoiding excess oxygen, with the blood gas repeated in an hour."]
  avoid: [benzodiazepine]
  consults: [Pulmonology]
  advice: [Avoid sedatives and alcohol.]
  return_for: drowsiness, morning headache or shortness of breath
  stay: 4
  course: Ventilation improved, and the pH returned to normal.
  outlook: resolves
  follow_up: Pulmonology 14d
  progress: Is alert, and breathing is at baseline.
respiratory_alkalosis:
  tests: [ecg = no acute ischemic change, salicylate_level unless salicylate_level_high = undetectable]
  advice: ["Slow breathing was taught, and the link between overbreathing and tingling was explained."]
  return_for: chest pain, fainting or shortness of breath at rest
  outlook: resolves
  follow_up: Primary Care 14d
  progress: Breathing is normal, with no tingling.
dehydration:
  admit_if: [lethargy, hypotension]
  tests: [basic metabolic panel = changes of volume depletion]
  acute: [normal_saline (IV) once, ondansetron once if vomiting]
  home: [oral_rehydration_solution 3d]
  advice: ["Take small, frequent sips of fluid until the urine is pale."]
  return_for: being unable to drink, drowsiness or decreased urination
  stay: 2
  course: Urine output and oral intake recovered.
  outlook: resolves
  follow_up: Primary Care 5d
  progress: Is drinking well, with normal urine output.
rhabdomyolysis:
  tests: [creatine_kinase = markedly elevated, ecg = no sustained arrhythmia, urinalysis = heme with few red cells]
  acute:
    - normal_saline (250 mL/h IV continuous) 3d unless anuria|pulmonary_edema
    - acetaminophen
    - hemodialysis if anuria|uremia|uremic_pericarditis|asterixis|pulmonary_edema
  support:
    - Keep the urine output brisk, and check the potassium, calcium and creatinine every 6 to 12 hours.
    - Check the limbs for compartment syndrome.
  avoid: [statin, fibrate, nsaid]
  advice: ["Drink plenty of water, and return to exercise gradually."]
  return_for: dark urine, decreased urination or a tight, painful limb
  stay: 4
  course: The creatine kinase fell steadily, and urine output was good.
  outlook: resolves
  follow_up: Primary Care 7d
  progress: Muscle soreness has eased, and the urine is clear.
  monitor: [creatine_kinase = near normal, creatinine = at baseline]
