# Model-written; not clinically reviewed. Format: docs/care.md
acute_coronary_syndrome:
  disposition: admit
  tests: [ecg, serial troponin, lipid panel, echocardiography]
  acute: [aspirin (324 mg PO once) once, heparin (IV), atorvastatin (80 mg PO daily) long]
  support: [Continuous cardiac monitoring.]
  home: [aspirin (81 mg PO daily) long, clopidogrel|ticagrelor 365d, metoprolol long]
  avoid: [ibuprofen, naproxen, diclofenac, celecoxib, triptan]
  consults: [Cardiology]
  advice: [Attend cardiac rehabilitation and do not stop the antiplatelet drugs without advice.]
  return_for: chest pain, breathlessness or fainting
  stay: 4
  course: There was no further chest pain and the rhythm stayed stable.
  outlook: controlled
  follow_up: Cardiology 14d
  progress: Walking daily with no recurrence of chest pain.
  monitor: [lipid panel]
myocardial_infarction:
  operation: percutaneous_coronary_intervention 0d if st_elevation
  operation_note: The culprit artery was opened and stented, with good flow afterward.
stemi:
  disposition: icu
  operation: percutaneous_coronary_intervention 0d
stable_angina:
  tests: [ecg, stress_test, lipid panel]
  home: [aspirin (81 mg PO daily) long, atorvastatin long, metoprolol|amlodipine long, nitroglycerin (SL) long]
  consults: [Cardiology]
  return_for: chest pain at rest or lasting more than 10 minutes
  outlook: controlled
  follow_up: Cardiology 21d
  progress: Episodes are less frequent and none has come at rest.
heart_failure:
  admit_if: [pulmonary_edema, respiratory_distress]
  tests: [echocardiography, ecg, basic metabolic panel, BNP]
  acute: [furosemide (IV)]
  support: ["Daily weights, strict intake and output, and a low-sodium diet."]
  home: [furosemide long, lisinopril|losartan long]
  avoid: [ibuprofen, naproxen, thiazolidinedione, cilostazol]
  consults: [Cardiology]
  advice: [Limit salt and record the weight every morning.]
  return_for: worsening breathlessness or rapid weight gain
  stay: 4
  course: Diuresis was good and the breathing improved.
  outlook: persists
  follow_up: Cardiology 14d
  progress: Breathing is easier and the home weight is steady, though stamina is limited.
  monitor: [basic metabolic panel]
acute_decompensated_heart_failure: {disposition: admit}
cor_pulmonale: {home: [furosemide long]}
hypertension:
  tests: [basic metabolic panel, lipid panel, urinalysis]
  home: [amlodipine|lisinopril|nifedipine long]
  advice: ["Limit salt, exercise regularly and keep a log of home blood pressures."]
  outlook: controlled
  follow_up: Primary Care 28d
  progress: Home readings have come down.
hypertensive_emergency:
  disposition: icu
  tests: [ecg, troponin, basic metabolic panel, urinalysis]
  acute: [nicardipine|labetalol (IV) 2d]
  support: ["Lower the pressure gradually, by no more than a quarter in the first hour."]
  stay: 4
  course: The pressure came down gradually and the symptoms eased.
  follow_up: Primary Care 7d
infective_endocarditis:
  tests: [blood_culture, echocardiography, ecg]
  confirm: {test: transesophageal_echocardiography|echocardiography|blood_culture, shows: a valve vegetation, days: 2}
  acute: [vancomycin (IV) 42d, ceftriaxone (2 g IV daily) 42d]
  support: [Repeat blood cultures daily until they clear.]
  consults: [Infectious Disease, Cardiology]
  advice: [Take antibiotic prophylaxis before dental work from now on.]
  return_for: fever, breathlessness or new weakness
  stay: 10
  course: The fever settled and repeat blood cultures were sterile; home infusion was arranged.
  outlook: resolves
  follow_up: Infectious Disease 14d
  progress: No further fever, and energy is returning.
  monitor: [complete blood count, creatinine]
aortic_dissection:
  tests: [ecg, type and crossmatch]
  confirm: {test: ct_angiography|chest_ct|transesophageal_echocardiography, shows: an intimal flap in the aorta, days: 0}
  acute: [esmolol|labetalol (IV) 2d, morphine|fentanyl (IV) 2d]
  support: ["Arterial line, aiming for a heart rate under 60 and a systolic pressure of 100 to 120 mm Hg."]
  home: [metoprolol long]
  avoid: [anticoagulant, thrombolytic]
  operation: aortic_repair 0d if aortic_regurgitation|cardiac_tamponade|diastolic_murmur|hypotension|syncope|marfan_syndrome
  consults: [Cardiothoracic Surgery]
  advice: [Avoid heavy lifting and check the blood pressure daily.]
  return_for: any new chest, back or abdominal pain
  stay: 8
  course: The pain resolved and the blood pressure stayed at goal.
  outlook: controlled
  follow_up: Cardiothoracic Surgery 14d
  progress: No recurrent pain, and home pressures are at goal.
  monitor: [ct_angiography]
hypertrophic_cardiomyopathy:
  tests: [ecg, holter_monitoring]
  confirm: {test: echocardiography, shows: asymmetric hypertrophy of the septum, days: 3}
  home: [metoprolol|verapamil long]
  avoid: [nitrate, digoxin]
  consults: [Cardiology]
  advice: [No competitive sports until the risk of sudden death has been assessed., First-degree relatives should be screened.]
  return_for: fainting, chest pain or palpitations
  outlook: controlled
  follow_up: Cardiology 10d
  progress: Keeping to light activity, with no fainting since the last visit.
mitral_stenosis:
  tests: [ecg]
  confirm: {test: echocardiography, shows: a thickened and narrowed mitral valve, days: 5}
  home: [warfarin long if atrial_fibrillation|irregularly_irregular_rhythm, metoprolol long if atrial_fibrillation|tachycardia, furosemide long if crackles|orthopnea]
  consults: [Cardiology]
  return_for: worsening breathlessness, palpitations or signs of a stroke
  outlook: persists
  follow_up: Cardiology 14d
  progress: Exercise tolerance is about the same, and the timing of valve intervention was discussed.
aortic_stenosis:
  tests: [ecg]
  confirm: {test: echocardiography, shows: a narrowed aortic valve with a high gradient, days: 5}
  operation: aortic_valve_replacement 35d if syncope|chest_pain|dyspnea
  consults: [Cardiology, Cardiothoracic Surgery]
  advice: [Avoid strenuous exertion until the valve has been assessed.]
  return_for: fainting, chest pain or breathlessness
  stay: 5
  outlook: persists
  follow_up: Cardiology 14d
aortic_regurgitation:
  tests: [ecg]
  confirm: {test: echocardiography, shows: a regurgitant jet across the aortic valve, days: 5}
  consults: [Cardiology]
  return_for: breathlessness or chest pain
  outlook: persists
  follow_up: Cardiology 21d
ventricular_septal_defect:
  confirm: {test: echocardiography, shows: a defect in the ventricular septum, days: 7}
  consults: [Cardiology]
  return_for: fast breathing, poor feeding or a blue color
  outlook: persists
  follow_up: Cardiology 21d
atrial_septal_defect:
  tests: [ecg]
  confirm: {test: echocardiography, shows: a defect in the atrial septum, days: 7}
  consults: [Cardiology]
  outlook: persists
  follow_up: Cardiology 21d
patent_ductus_arteriosus:
  confirm: {test: echocardiography, shows: flow through a patent ductus, days: 4}
  consults: [Cardiology]
  outlook: persists
  follow_up: Cardiology 14d
atrial_fibrillation:
  tests: [ecg, tsh, echocardiography]
  home: [metoprolol|diltiazem long, apixaban long if elderly|hypertension|diabetes_mellitus|heart_failure|stroke|mitral_stenosis]
  consults: [Cardiology]
  return_for: chest pain, fainting, bleeding or signs of a stroke
  stay: 2
  course: The ventricular rate came under control.
  outlook: controlled
  follow_up: Cardiology 14d
  progress: The resting pulse at home has been in a good range.
acute_pericarditis:
  tests: [ecg, troponin, echocardiography]
  home: [ibuprofen (600 mg PO TID) 14d unless myocardial_infarction, colchicine 90d unless chronic_kidney_disease]
  advice: [Avoid strenuous exercise until the symptoms have gone.]
  return_for: breathlessness, fainting or fever
  outlook: resolves
  follow_up: Cardiology 10d
  progress: The chest pain has eased.
cardiac_tamponade:
  tests: [echocardiography, ecg]
  acute: [normal_saline 1d]
  avoid: [anticoagulant]
  operation: pericardiocentesis 0d
  operation_note: The pericardial space was drained under ultrasound guidance, and the pressure improved at once.
  consults: [Cardiology]
  return_for: breathlessness, chest pain or fainting
  stay: 5
  course: The effusion did not come back.
  outlook: resolves
  follow_up: Cardiology 10d
myocarditis:
  tests: [ecg, troponin, echocardiography, cardiac_mri]
  acute: [furosemide (IV) if crackles|pulmonary_edema]
  support: [Continuous cardiac monitoring.]
  consults: [Cardiology]
  advice: [No sports or strenuous exercise for at least three months.]
  stay: 5
  outlook: persists
  follow_up: Cardiology 14d
peripheral_artery_disease:
  tests: [ankle-brachial index, lipid panel]
  home: [aspirin (81 mg PO daily) long, atorvastatin long]
  advice: ["Follow a supervised walking program, avoid tobacco and check the feet daily."]
  return_for: pain at rest, a cold foot or a wound that does not heal
  outlook: persists
  follow_up: Vascular Surgery 42d
  progress: Walks a little farther before needing to rest.
acute_limb_ischemia:
  tests: [ct_angiography, ecg]
  acute: [heparin (IV), morphine (IV) 2d]
  home: [apixaban long]
  operation: thrombectomy 0d
  operation_note: The clot was removed and distal flow was restored.
  consults: [Vascular Surgery]
  stay: 5
  course: The limb stayed warm and well perfused.
  follow_up: Vascular Surgery 14d
abdominal_aortic_aneurysm:
  admit_if: [abdominal_pain, back_pain]
  confirm: {test: abdominal_ultrasound|abdominal_ct, shows: an aneurysm of the abdominal aorta, days: 1}
  home: [atorvastatin long]
  consults: [Vascular Surgery]
  return_for: sudden abdominal or back pain, or fainting
  outlook: persists
  follow_up: Vascular Surgery 14d
deep_vein_thrombosis:
  confirm: {test: doppler_ultrasound, shows: a noncompressible deep vein, days: 0}
  home: [apixaban|enoxaparin 90d]
  avoid: [combined_oral_contraceptive, estrogen_therapy]
  return_for: chest pain, breathlessness or bleeding
  outlook: resolves
  follow_up: Primary Care 14d
  progress: The swelling is going down, and there has been no bleeding.
pulmonary_embolism:
  tests: [ecg, troponin]
  confirm: {test: ct_pulmonary_angiography|ventilation_perfusion_scan|chest_ct, shows: a filling defect in the pulmonary arteries, days: 0}
  acute: [enoxaparin|heparin]
  support: [Continuous cardiac monitoring and oximetry.]
  home: [apixaban|enoxaparin 180d]
  avoid: [combined_oral_contraceptive, estrogen_therapy]
  return_for: chest pain, breathlessness or bleeding
  stay: 3
  course: The breathing improved and the circulation stayed stable.
  outlook: resolves
  follow_up: Primary Care 10d
  progress: Breathing is easier, and there has been no bleeding.
asthma_exacerbation:
  tests: [peak flow unless infant]
  home: [prednisone (40 mg PO daily) 5d, albuterol (inhaled) long, fluticasone (inhaled) long]
  follow_up: Primary Care 7d
copd:
  admit_if: [respiratory_distress]
  confirm: {test: spirometry|pulmonary_function_testing, shows: airflow obstruction that does not reverse, days: 10}
  home: [tiotropium long, albuterol (inhaled) long]
  advice: [Avoid tobacco smoke; inhaler technique was reviewed.]
  return_for: worsening breathlessness, fever or a change in the sputum
  outlook: persists
  follow_up: Pulmonology 28d
  progress: Still breathless on exertion, but has had no flare.
copd_exacerbation:
  disposition: admit
  tests: [chest_x_ray, arterial_blood_gas_analysis]
  acute: [albuterol (nebulized), ipratropium (nebulized), prednisone (40 mg PO daily) 5d, azithromycin|doxycycline 5d]
  support: [Keep the oxygen saturation between 88% and 92%.]
  stay: 4
  course: The breathing returned to near its baseline.
  follow_up: Pulmonology 14d
pneumonia:
  admit_if: [elderly, infant, confusion, pleural_effusion]
  tests: [chest_x_ray, complete blood count]
  acute: [ceftriaxone|levofloxacin (IV), azithromycin 5d]
  home: [amoxicillin|doxycycline|azithromycin 5d]
  return_for: worsening breathlessness or a fever that lasts three more days
  stay: 4
  course: The fever settled and the breathing improved.
  outlook: resolves
  follow_up: Primary Care 10d
  progress: The cough is fading and there is no fever.
pneumocystis_pneumonia:
  tests: [chest_x_ray, arterial_blood_gas_analysis, CD4 count]
  acute: [trimethoprim_sulfamethoxazole (320-1600 mg PO TID) 21d, prednisone (40 mg PO BID) 5d if hypoxemia]
  home: []
  consults: [Infectious Disease]
  advice: [Prophylaxis must follow once this course ends.]
  stay: 7
  follow_up: Infectious Disease 7d
pulmonary_tuberculosis:
  tests: [chest_x_ray, HIV test, hepatic function panel]
  confirm: {test: sputum smear and PCR, shows: Mycobacterium tuberculosis, days: 2}
  support: [Airborne isolation; notify the health department.]
  home: [isoniazid 180d, rifampin 180d, pyrazinamide 60d, ethambutol 60d, pyridoxine 180d]
  consults: [Infectious Disease]
  advice: [Treatment will be directly observed and close contacts will be tested.]
  return_for: jaundice, a change in vision or coughing blood
  stay: 7
  outlook: resolves
  follow_up: Infectious Disease 21d
  progress: The cough is easing and the appetite is returning.
  monitor: [hepatic function panel]
sarcoidosis:
  tests: [chest_x_ray, pulmonary_function_testing, calcium, ecg]
  confirm: {test: bronchoscopy with biopsy, shows: noncaseating granulomas, days: 10}
  home: [prednisone (20 mg PO daily) 90d if dyspnea|hypercalcemia|anterior_uveitis]
  consults: [Pulmonology]
  outlook: controlled
  follow_up: Pulmonology 21d
  progress: The symptoms have eased.
cystic_fibrosis:
  confirm: {test: sweat chloride|genetic_testing, shows: a level in the diagnostic range, days: 7}
  home: [pancrelipase long, dornase_alfa long unless infant]
  consults: [Pulmonology, Nutrition]
  advice: ["Daily airway clearance, a high-calorie diet and fat-soluble vitamins."]
  return_for: fever, more cough or weight loss
  outlook: persists
  follow_up: Pulmonology 14d
  progress: Keeping up with airway clearance at home.
  monitor: [sputum culture]
alpha_1_antitrypsin_deficiency:
  tests: [pulmonary_function_testing unless infant, hepatic function panel]
  confirm: {test: alpha-1 antitrypsin level, shows: a very low level, days: 7}
  home: [tiotropium long if dyspnea, albuterol (inhaled) long if dyspnea]
  advice: ["Avoid tobacco smoke and alcohol, and have relatives tested."]
  outlook: persists
  follow_up: Pulmonology 28d
bronchiectasis:
  tests: [sputum culture, pulmonary_function_testing]
  confirm: {test: chest_ct, shows: dilated and thickened airways, days: 7}
  advice: [Do airway clearance every day.]
  return_for: fever or blood in the sputum
  outlook: persists
  follow_up: Pulmonology 21d
spontaneous_pneumothorax:
  tests: [chest_x_ray]
  acute: [supplemental_oxygen, acetaminophen]
  support: [Repeat the chest film in 6 hours and drain the air if it is large or growing.]
  advice: ["No smoking or diving, and no flying until the lung has been shown to be fully expanded."]
  return_for: sudden chest pain or breathlessness
  stay: 3
  course: The lung re-expanded.
  outlook: resolves
hemothorax:
  tests: [chest_x_ray, complete blood count, type and crossmatch]
  acute: [morphine (IV)]
  operation: chest_tube_placement 0d
  consults: [General Surgery]
  stay: 5
  course: The drainage tapered and the tube was removed.
lung_cancer:
  tests: [chest_ct, pet_scan, pulmonary_function_testing]
  confirm: {test: lung_biopsy, shows: a primary lung carcinoma, days: 10}
  consults: [Hematology and Oncology, Pulmonology]
  return_for: coughing blood or worsening breathlessness
  outlook: grave
  follow_up: Hematology and Oncology 14d
bronchiolitis:
  support: ["Nasal suction and help with feeding, with oxygen if the saturation falls."]
  return_for: fast or labored breathing, or fewer wet diapers
  stay: 3
  course: The breathing eased and feeding returned to normal.
  outlook: resolves
  follow_up: Primary Care 3d
croup:
  acute: [dexamethasone (PO) once, racemic_epinephrine once if stridor|respiratory_distress]
  home: [dexamethasone (PO) once]
  return_for: stridor at rest, drooling or labored breathing
  stay: 1
  course: The stridor resolved and did not return.
  outlook: resolves
  follow_up: Primary Care 5d
pertussis:
  admit_if: [infant]
  tests: [nasopharyngeal pertussis PCR]
  home: [azithromycin|trimethoprim_sulfamethoxazole 5d]
  advice: [Stay home for five days; household contacts need prophylaxis.]
  return_for: pauses in breathing or a blue color
  outlook: resolves
  progress: The coughing fits are less frequent.
anaphylaxis:
  acute: [epinephrine (IM) once, normal_saline 1d, diphenhydramine (IV) once]
  support: [Observe for a second wave and repeat the epinephrine if it comes.]
  advice: [Carry two epinephrine autoinjectors at all times and avoid the trigger.]
  return_for: swelling of the throat, wheeze or faintness
  stay: 1
  course: The reaction resolved and did not recur.
  outlook: resolves
  follow_up: Allergy and Immunology 21d
  progress: No further reaction.
