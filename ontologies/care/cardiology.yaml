# Care plans for the diagnoses of ontologies/cardiology.yaml.
# Model-written; not clinically reviewed. Format: docs/care.md
hypertension:
  tests:
    - basic metabolic panel = nothing to suggest a secondary cause
    - urinalysis = bland sediment
    - ecg = no acute ischemic change
  home: [amlodipine|lisinopril|nifedipine long]
  avoid: [decongestant]
  advice: ["Limit salt and alcohol, exercise regularly and keep a log of home blood pressures."]
  return_for: severe headache, chest pain, shortness of breath or weakness
  outlook: controlled
  follow_up: Primary Care 28d
  progress: Home readings have come down.
  monitor: [basic metabolic panel = stable creatinine and potassium]
  reviews:
    - The home blood pressure log is mostly at goal.
    - No headache, chest pain or lightheadedness on standing.
    - Is keeping salt low and staying active.
  when:
    pregnant:
      tests: [urine_protein_creatinine_ratio = not in the range of preeclampsia, creatinine = no acute rise]
      home: [labetalol|nifedipine long]
      consults: [Obstetrics and Gynecology]
      follow_up: Obstetrics and Gynecology 7d
    child:
      tests:
        - basic metabolic panel = nothing to suggest a secondary cause
        - urinalysis = bland sediment
        - ecg = no acute ischemic change
        - renal_ultrasound = no scarring or obstruction
        - echocardiography = no coarctation
      advice: ["Limit salt and sugary drinks, and be active every day."]
      follow_up: Nephrology 21d
      every: 180
    diabetes_mellitus|albuminuria|proteinuria|chronic_kidney_disease:
      home: [lisinopril|losartan|amlodipine long]
hypertensive_emergency:
  tests:
    - ecg = no ST elevation
    - troponin = no rising pattern
    - creatinine = no further rise on repeat
    - head_ct if headache|confusion|seizure = no hemorrhage
  acute: [nicardipine|labetalol (IV) 2d]
  support:
    - Arterial line and hourly neurologic checks.
    - Lower the mean pressure by no more than a quarter in the first hour, then gradually over two days.
  home:
    - amlodipine|nifedipine (10 mg PO daily) long
    - labetalol|hydralazine long unless cocaine_intoxication|pheochromocytoma
  advice: ["Take the blood pressure medicines every day, and check the pressure at home."]
  stay: 4
  course: The pressure came down gradually and stayed controlled on oral treatment.
  outlook: controlled
  follow_up: Primary Care 7d
hypertensive_urgency:
  tests: [creatinine = no sign of acute kidney injury, ecg = no acute ischemic change]
  advice: ["Take the blood pressure medicine every day, and check the pressure at home twice a day."]
  outlook: controlled
  follow_up: Primary Care 5d
white_coat_hypertension:
  confirm: {test: 24-hour ambulatory blood pressure monitoring, shows: normal pressures outside the office, days: 10}
  advice: ["Check the blood pressure at home every few months, limit salt and stay active."]
  outlook: controlled
  follow_up: Primary Care 180d
  progress: Home readings remain normal.
  reviews:
    - The home log shows normal pressures without treatment.
    - Home readings are still normal, with no headache or chest pain.
hypertensive_heart_disease:
  tests: [ecg = left ventricular hypertrophy, creatinine = no acute rise]
  confirm: {test: echocardiography, shows: concentric left ventricular hypertrophy, days: 7}
  home: [losartan|amlodipine long, furosemide long if peripheral_edema|orthopnea|crackles|pitting_edema]
  avoid: [decongestant]
  advice: ["Limit salt and alcohol, exercise regularly and keep a log of home blood pressures."]
  return_for: severe headache, chest pain, shortness of breath or weakness
  outlook: controlled
  follow_up: Cardiology 21d
  progress: Home readings have come down.
  monitor: [basic metabolic panel = stable creatinine and potassium]
  reviews:
    - The home blood pressure log is mostly at goal.
    - No headache, chest pain or lightheadedness on standing.
    - Is keeping salt low and staying active.
orthostatic_hypotension:
  admit_if: [syncope]
  tests: [ecg = no conduction block, hemoglobin = stable, basic metabolic panel = stable electrolytes and kidney function]
  acute: [normal_saline (IV) once unless heart_failure]
  avoid: [alpha_blocker, tricyclic_antidepressant]
  advice:
    - Rise slowly, drink enough fluid and wear compression stockings.
    - Sit or lie down at the first lightheadedness.
  return_for: fainting or a fall
  stay: 2
  course: The standing blood pressure improved, and walking was safe by discharge.
  outlook: resolves
  follow_up: Primary Care 14d
  progress: Stands without lightheadedness and has not fallen.
  when:
    parkinson_disease|diabetic_neuropathy|multiple_system_atrophy:
      home: [midodrine long]
      outlook: persists
      progress: Is steadier on standing and has not fallen.
      reviews: ["Has to rise slowly, but has not fainted.", Wears the compression stockings and has had no fall.]
drug_induced_hypotension:
  admit_if: [syncope]
  tests: [ecg = no conduction block, complete blood count = no sign of acute blood loss]
  acute: [normal_saline (IV) once unless heart_failure]
  support: ["Hold the drugs that lower the blood pressure, with fall precautions."]
  advice:
    - Rise slowly, and check the blood pressure at home each day.
    - Do not restart the drug that lowered the pressure without advice.
  return_for: fainting or a fall
  stay: 2
  course: The standing blood pressure improved, and walking was safe by discharge.
  outlook: resolves
  follow_up: Primary Care 7d
  progress: Home pressures are back in the usual range, with no lightheadedness.
postural_tachycardia_syndrome:
  tests: [ecg = sinus rhythm with normal intervals, tsh = normal]
  confirm: {test: tilt_table_test, shows: a sustained rise in heart rate on tilt without a fall in pressure, days: 14}
  later: [propranolol|metoprolol (10 mg PO BID) long]
  consults: [Cardiology, Physical Therapy]
  advice:
    - Increase fluid and salt, wear compression garments, and build up exercise starting from a recumbent position.
  return_for: fainting or chest pain
  outlook: persists
  follow_up: Cardiology 28d
  progress: Can stay upright a little longer with more fluid and salt.
  reviews:
    - Has more good days than bad, and has not fainted.
    - Symptoms still flare in hot weather, but exercise tolerance is growing.
vasovagal_syncope:
  tests: ["ecg = no pre-excitation, heart block or QT prolongation"]
  advice:
    - The benign nature of the episode was explained.
    - Lie down or cross and tense the legs at the first warning, and stay well hydrated.
  return_for: chest pain, palpitations or fainting during exercise
  outlook: resolves
  follow_up: Primary Care 28d
  progress: Has had no further fainting.
carotid_sinus_hypersensitivity:
  tests: [ecg = no high-grade block at rest]
  confirm: {test: monitored carotid sinus massage, shows: a long sinus pause that reproduces the symptoms, days: 5}
  avoid: [digoxin, diltiazem, verapamil]
  operation: pacemaker_placement 14d if syncope
  operation_note: A dual-chamber pacemaker was implanted, with good lead thresholds.
  consults: [Cardiology]
  advice:
    - Avoid tight collars, pressure on the neck and sudden head turning.
    - Do not drive until cleared by Cardiology.
  return_for: fainting or a fall
  outlook: controlled
  follow_up: Cardiology 10d
  progress: Is avoiding pressure on the neck and has not fainted again.
  every: 365
  reviews: [No fainting or falls since the last visit., Shaves and turns the head without lightheadedness.]
atherosclerosis:
  tests: [lipid panel = LDL cholesterol above goal]
  home:
    - atorvastatin|rosuvastatin (40 mg PO daily) long
    - aspirin|clopidogrel (81 mg PO daily) long
    - nicotine_replacement_therapy (21 mg transdermal daily) 42d then 14 mg 14d then 7 mg 14d if smoking unless former_smoker|child
  advice: ["Avoid tobacco, walk daily and eat a diet low in saturated fat."]
  return_for: chest pain, sudden weakness or a cold painful limb
  outlook: controlled
  follow_up: Primary Care 56d
  progress: Is walking regularly and has changed to a healthier diet.
  monitor: [lipid panel = LDL cholesterol at goal]
  reviews: ["No chest pain, calf pain on walking or spells of weakness.", Stays active and has no muscle aches.]
stable_angina:
  tests: [ecg = no acute ischemic change at rest, lipid panel = LDL cholesterol above goal]
  confirm: {test: stress_test|myocardial_perfusion_scan|coronary_angiography, shows: inducible ischemia without high-risk features, days: 7}
  home:
    - aspirin|clopidogrel (81 mg PO daily) long
    - atorvastatin|rosuvastatin (80 mg PO daily) long
    - metoprolol|amlodipine long
    - nitroglycerin (SL) long
    - nicotine_replacement_therapy (21 mg transdermal daily) 42d then 14 mg 14d then 7 mg 14d if smoking unless former_smoker|child
  avoid: [triptan]
  consults: [Cardiology]
  advice:
    - Stop and rest when chest pain comes, and call 911 if it lasts more than five minutes.
    - Avoid tobacco and maintain regular walking.
  return_for: chest pain at rest or with less effort than before
  outlook: controlled
  follow_up: Cardiology 21d
  progress: Episodes are less frequent, and none has come at rest.
  monitor: [lipid panel = LDL cholesterol at goal]
  every: 365
  reviews:
    - Manages daily activities without chest pain.
    - Has had only rare chest tightness on hills, relieved promptly by rest.
    - No rest pain, shortness of breath or palpitations.
angina_pectoris:
  tests: [ecg = no acute ischemic change at rest, lipid panel = LDL cholesterol above goal]
  confirm: {test: stress_test|myocardial_perfusion_scan|coronary_angiography, shows: inducible ischemia without high-risk features, days: 7}
  home:
    - aspirin|clopidogrel (81 mg PO daily) long
    - atorvastatin|rosuvastatin (80 mg PO daily) long
    - metoprolol|amlodipine long
    - nitroglycerin (SL) long
    - nicotine_replacement_therapy (21 mg transdermal daily) 42d then 14 mg 14d then 7 mg 14d if smoking unless former_smoker|child
  avoid: [triptan]
  consults: [Cardiology]
  advice:
    - Stop and rest when chest pain comes, and call an ambulance if it lasts more than five minutes.
    - Avoid tobacco and maintain regular walking.
  return_for: chest pain at rest or with less effort than before
  outlook: controlled
  follow_up: Cardiology 21d
  progress: Episodes are less frequent, and none has come at rest.
  monitor: [lipid panel = LDL cholesterol at goal]
  every: 365
  reviews:
    - Manages daily activities without chest pain.
    - Has had only rare chest tightness on hills, relieved promptly by rest.
    - No rest pain, shortness of breath or palpitations.
coronary_artery_disease:
  tests: [ecg = no acute ischemic change at rest, lipid panel = LDL cholesterol above goal]
  confirm: {test: stress_test|myocardial_perfusion_scan|coronary_angiography, shows: inducible ischemia without high-risk features, days: 7}
  home:
    - aspirin|clopidogrel (81 mg PO daily) long
    - atorvastatin|rosuvastatin (80 mg PO daily) long
    - metoprolol|amlodipine long
    - nitroglycerin (SL) long
    - nicotine_replacement_therapy (21 mg transdermal daily) 42d then 14 mg 14d then 7 mg 14d if smoking unless former_smoker|child
  avoid: [triptan]
  consults: [Cardiology]
  advice:
    - Stop and rest when chest pain comes, and call an ambulance if it lasts more than five minutes.
    - Avoid tobacco and maintain regular walking.
  return_for: chest pain at rest or with less effort than before
  outlook: controlled
  follow_up: Cardiology 21d
  progress: Has had no chest pain at rest and is walking regularly.
  monitor: [lipid panel = LDL cholesterol at goal]
  every: 365
  reviews:
    - Manages daily activities without chest pain.
    - Has had only rare chest tightness on hills, relieved promptly by rest.
    - No rest pain, shortness of breath or palpitations.
vasospastic_angina:
  tests: [troponin = not elevated, ecg = no persistent ST change]
  confirm: {test: coronary_angiography, shows: inducible coronary spasm without a fixed obstruction, days: 7}
  home:
    - diltiazem|amlodipine long
    - nitroglycerin (SL) long
    - nicotine_replacement_therapy (21 mg transdermal daily) 42d then 14 mg 14d then 7 mg 14d if smoking unless former_smoker|child
  avoid: [beta_blocker, triptan, ergotamine, decongestant]
  advice:
    - Avoid tobacco, decongestants and other stimulants.
    - Call 911 for fainting, or for chest pain that lasts more than five minutes.
  return_for: more frequent attacks or palpitations
  outlook: controlled
  follow_up: Cardiology 14d
  progress: The attacks have become much less frequent.
  monitor: []
  reviews: [No chest pain at night or at rest., "Has had no attack, palpitations or fainting since the last visit."]
acute_coronary_syndrome:
  tests:
    - ecg = ischemic changes
    - lipid panel = LDL cholesterol above goal
    - echocardiography = no mechanical complication
  acute:
    - aspirin (324 mg PO once) once
    - ticagrelor|clopidogrel (180 mg PO once) once unless anticoagulant
    - heparin (IV) 2d
    - atorvastatin|rosuvastatin (80 mg PO daily) long
    - nitroglycerin (SL) unless hypotension|right_ventricular_infarction
  support:
    - Continuous cardiac monitoring, with serial troponins and a repeat ECG for any recurrent pain.
    - After the loading doses, continue antiplatelet therapy daily at maintenance doses.
    - Check the aPTT every 6 hours, and titrate the anticoagulant by protocol.
  home:
    - aspirin (81 mg PO daily) long
    - ticagrelor|clopidogrel 365d unless anticoagulant
    - clopidogrel 365d if anticoagulant
    - atorvastatin|rosuvastatin (80 mg PO daily) long
    - metoprolol long
    - nitroglycerin (SL) long
    - nicotine_replacement_therapy (21 mg transdermal daily) 42d then 14 mg 14d then 7 mg 14d if smoking unless former_smoker|child
  avoid: [ibuprofen, naproxen, diclofenac, celecoxib, indomethacin, ketorolac, meloxicam, oral_contraceptive, triptan]
  operation: percutaneous_coronary_intervention 1d
  operation_note: Angiography showed a tight culprit stenosis, which was treated with a stent with good flow afterward.
  consults: [Cardiology, Cardiac Rehabilitation]
  advice:
    - Do not stop the antiplatelet drugs without advice from Cardiology.
    - Avoid tobacco, and build up walking gradually.
    - Call 911 for fainting, or for chest pain that lasts more than five minutes.
  return_for: recurrent angina, shortness of breath or bleeding
  stay: 3
  course: There was no recurrent ischemia, and the rhythm stayed stable.
  outlook: controlled
  follow_up: Cardiology 14d
  progress: Is walking daily without chest pain.
  monitor: [lipid panel = LDL cholesterol at goal, basic metabolic panel = stable creatinine and potassium]
  every: 365
  reviews:
    - Has finished cardiac rehabilitation and has no angina.
    - No chest pain, shortness of breath or bleeding.
    - Stays active and follows a heart-healthy diet.
unstable_angina:
  disposition: admit
  tests:
    - ecg = ischemic changes
    - lipid panel = LDL cholesterol above goal
    - echocardiography = preserved left ventricular function
    - troponin = not elevated on serial testing
  acute:
    - aspirin (324 mg PO once) once
    - clopidogrel (300 mg PO once) once unless anticoagulant
    - heparin (IV) 2d
    - atorvastatin|rosuvastatin (80 mg PO daily) long
    - nitroglycerin (SL) unless hypotension|right_ventricular_infarction
  support:
    - Continuous cardiac monitoring, with serial troponins and a repeat ECG for any recurrent pain.
    - After the loading doses, continue antiplatelet therapy daily at maintenance doses.
    - Check the aPTT every 6 hours, and titrate the anticoagulant by protocol.
  home:
    - aspirin (81 mg PO daily) long
    - clopidogrel|ticagrelor 365d
    - atorvastatin|rosuvastatin (80 mg PO daily) long
    - metoprolol long
    - nitroglycerin (SL) long
    - nicotine_replacement_therapy (21 mg transdermal daily) 42d then 14 mg 14d then 7 mg 14d if smoking unless former_smoker|child
  avoid: [ibuprofen, naproxen, diclofenac, celecoxib, indomethacin, ketorolac, meloxicam, oral_contraceptive, triptan]
  operation: percutaneous_coronary_intervention 1d
  operation_note: Angiography showed a tight culprit stenosis, which was treated with a stent with good flow afterward.
  consults: [Cardiology, Cardiac Rehabilitation]
  advice:
    - Do not stop the antiplatelet drugs without advice from Cardiology.
    - Avoid tobacco, and build up walking gradually.
    - Call 911 for fainting, or for chest pain that lasts more than five minutes.
  return_for: recurrent angina, shortness of breath or bleeding
  stay: 3
  course: There was no recurrent ischemia, and the rhythm stayed stable.
  outlook: controlled
  follow_up: Cardiology 14d
  progress: Is walking daily without chest pain.
  monitor: [lipid panel = LDL cholesterol at goal, basic metabolic panel = stable creatinine and potassium]
  every: 365
  reviews:
    - Has finished cardiac rehabilitation and has no angina.
    - No chest pain, shortness of breath or bleeding.
    - Stays active and follows a heart-healthy diet.
myocardial_infarction:
  tests:
    - ecg = acute ischemic changes
    - troponin = elevated on serial testing
    - lipid panel = LDL cholesterol above goal
    - echocardiography = a regional wall motion abnormality
  home:
    - aspirin (81 mg PO daily) long
    - ticagrelor|clopidogrel 365d unless anticoagulant
    - clopidogrel 365d if anticoagulant
    - atorvastatin|rosuvastatin (80 mg PO daily) long
    - metoprolol long
    - nitroglycerin (SL) long
    - nicotine_replacement_therapy (21 mg transdermal daily) 42d then 14 mg 14d then 7 mg 14d if smoking unless former_smoker|child
    - lisinopril|losartan (5 mg PO daily) long
  operation: percutaneous_coronary_intervention 0d
  operation_note: The culprit artery was opened and stented, with good flow afterward.
  stay: 4
  outlook: controlled
  when:
    st_elevation:
      disposition: icu
      acute: [aspirin (324 mg PO once) once, ticagrelor|clopidogrel (180 mg PO once) once, heparin (4000 units IV once) once, atorvastatin|rosuvastatin (80 mg PO daily) long]
      support:
        - Activate the catheterization laboratory.
        - Continuous cardiac monitoring with defibrillator pads in place.
        - After the loading doses, continue antiplatelet therapy daily at maintenance doses.
nstemi:
  operation: percutaneous_coronary_intervention 1d
  operation_note: Angiography showed a tight culprit stenosis, which was treated with a stent with good flow afterward.
  outlook: controlled
stemi:
  acute: [aspirin (324 mg PO once) once, ticagrelor|clopidogrel (180 mg PO once) once, heparin (4000 units IV once) once, atorvastatin|rosuvastatin (80 mg PO daily) long]
  support:
    - Activate the catheterization laboratory.
    - Continuous cardiac monitoring with defibrillator pads in place.
    - After the loading doses, continue antiplatelet therapy daily at maintenance doses.
  home:
    - aspirin (81 mg PO daily) long
    - ticagrelor|clopidogrel 365d
    - atorvastatin|rosuvastatin (80 mg PO daily) long
    - metoprolol long
    - nitroglycerin (SL) long
    - lisinopril|losartan (5 mg PO daily) long
    - nicotine_replacement_therapy (21 mg transdermal daily) 42d then 14 mg 14d then 7 mg 14d if smoking unless former_smoker|child
  course: The ST segments normalized after reperfusion, and there was no sustained arrhythmia.
  outlook: controlled
anterior_myocardial_infarction:
  outlook: controlled
  monitor:
    - lipid panel = LDL cholesterol at goal
    - basic metabolic panel = stable creatinine and potassium
    - echocardiography = partial recovery of the anterior wall, with no thrombus
inferior_myocardial_infarction:
  support:
    - Activate the catheterization laboratory.
    - Continuous cardiac monitoring with defibrillator pads in place.
    - After the loading doses, continue antiplatelet therapy daily at maintenance doses.
    - Record right-sided leads, and watch for heart block.
  avoid: [ibuprofen, naproxen, diclofenac, celecoxib, indomethacin, ketorolac, meloxicam, oral_contraceptive, triptan, nitrate]
  outlook: controlled
right_ventricular_infarction:
  acute:
    - aspirin (324 mg PO once) once
    - ticagrelor|clopidogrel (180 mg PO once) once
    - heparin (4000 units IV once) once
    - normal_saline (500 mL IV once) once unless pulmonary_edema
  support:
    - Activate the catheterization laboratory.
    - Continuous cardiac monitoring with defibrillator pads in place.
    - After the loading doses, continue antiplatelet therapy daily at maintenance doses.
    - Maintain preload, and watch for heart block.
  home:
    - aspirin (81 mg PO daily) long
    - ticagrelor|clopidogrel 365d
    - atorvastatin|rosuvastatin (80 mg PO daily) long
    - nicotine_replacement_therapy (21 mg transdermal daily) 42d then 14 mg 14d then 7 mg 14d if smoking unless former_smoker|child
  avoid:
    - ibuprofen
    - naproxen
    - diclofenac
    - celecoxib
    - indomethacin
    - ketorolac
    - meloxicam
    - triptan
    - nitrate
    - diuretic
    - morphine
  later: [metoprolol long, lisinopril|losartan (5 mg PO daily) long]
  stay: 5
  course: Right ventricular function and the blood pressure recovered after reperfusion.
  outlook: controlled
reinfarction:
  tests:
    - ecg = acute ischemic changes
    - troponin = elevated on serial testing
    - lipid panel = LDL cholesterol above goal
    - echocardiography = a regional wall motion abnormality
    - ck_mb = a second rise
  stay: 5
  course: There was no further ischemia after the artery was reopened.
  outlook: controlled
papillary_muscle_rupture:
  tests: [type and crossmatch = compatible units reserved]
  confirm: {test: echocardiography|transesophageal_echocardiography, shows: a flail mitral leaflet with severe regurgitation, days: 0}
  acute:
    - furosemide (IV) unless hypotension
    - nitroprusside (IV) 1d unless hypotension|shock
    - dobutamine (IV) 2d if hypotension|shock
    - supplemental_oxygen
  support: [Arterial line and intra-aortic balloon pump support until the operation., Nothing by mouth.]
  home: [aspirin|clopidogrel (81 mg PO daily) long, atorvastatin|rosuvastatin (80 mg PO daily) long, warfarin 90d]
  operation: mitral_valve_replacement 0d
  operation_note: The ruptured papillary muscle was excised, and the valve was replaced with a bioprosthesis.
  later: [metoprolol long, lisinopril|losartan (5 mg PO daily) long]
  consults: [Cardiothoracic Surgery, Cardiology, Cardiac Rehabilitation]
  advice:
    - Avoid lifting for six weeks, and record the weight each morning.
    - Antibiotic prophylaxis is needed before dental work.
  return_for: shortness of breath, chest pain, fever or bleeding
  stay: 12
  course: Circulatory support was weaned over several days after the operation.
  outlook: persists
  follow_up: Cardiology 14d
  progress: Is walking a little farther each day.
  monitor: ["echocardiography = an intact repair, with mildly reduced ventricular function"]
  every: 180
  reviews:
    - Stamina is below what it was, but there is no shortness of breath at rest.
    - No angina, orthopnea or ankle swelling.
ventricular_septal_rupture:
  tests: [type and crossmatch = compatible units reserved]
  confirm: {test: echocardiography, shows: a defect in the infarcted septum with a left-to-right shunt, days: 0}
  acute:
    - furosemide (IV) unless hypotension
    - nitroprusside (IV) 1d unless hypotension|shock
    - dobutamine (IV) 2d if hypotension|shock
    - supplemental_oxygen
  support: [Arterial line and intra-aortic balloon pump support until the operation., Nothing by mouth.]
  home: [aspirin|clopidogrel (81 mg PO daily) long, atorvastatin|rosuvastatin (80 mg PO daily) long]
  operation: thoracotomy 0d = patch closure of the septum
  operation_note: On cardiopulmonary bypass, the ruptured septum was closed with a patch.
  later: [metoprolol long, lisinopril|losartan (5 mg PO daily) long]
  consults: [Cardiothoracic Surgery, Cardiology, Cardiac Rehabilitation]
  advice: ["Avoid lifting for six weeks, and record the weight each morning."]
  return_for: shortness of breath, chest pain, fever or bleeding
  stay: 12
  course: Circulatory support was weaned over several days after the operation.
  outlook: persists
  follow_up: Cardiology 14d
  progress: Is walking a little farther each day.
  monitor: ["echocardiography = an intact repair, with mildly reduced ventricular function"]
  every: 180
  reviews:
    - Stamina is below what it was, but there is no shortness of breath at rest.
    - No angina, orthopnea or ankle swelling.
ventricular_free_wall_rupture:
  tests: [type and crossmatch = compatible units reserved]
  confirm: {test: echocardiography, shows: blood in the pericardium with tamponade, days: 0}
  acute: [normal_saline (IV) once, norepinephrine (IV) 2d, pericardiocentesis once]
  support: [Arterial line and immediate transfer to the operating room.]
  home: [aspirin|clopidogrel (81 mg PO daily) long, atorvastatin|rosuvastatin (80 mg PO daily) long]
  avoid: [anticoagulant, thrombolytic, nitrate]
  operation: thoracotomy 0d = repair of the ventricle
  operation_note: Clot was evacuated from the pericardium, and the tear in the ventricle was closed with a patch.
  later: [metoprolol long, lisinopril|losartan (5 mg PO daily) long]
  consults: [Cardiothoracic Surgery, Cardiology, Cardiac Rehabilitation]
  advice: ["Avoid lifting for six weeks, and record the weight each morning."]
  return_for: shortness of breath, chest pain, fever or bleeding
  stay: 12
  course: Circulatory support was weaned over several days after the operation.
  outlook: persists
  follow_up: Cardiology 14d
  progress: Is walking a little farther each day.
  monitor: ["echocardiography = an intact repair, with mildly reduced ventricular function"]
  every: 180
  reviews:
    - Stamina is below what it was, but there is no shortness of breath at rest.
    - No angina, orthopnea or ankle swelling.
heart_failure:
  admit_if: [pulmonary_edema, respiratory_distress, crackles, hypoxemia, anasarca, pulmonary_infiltrate, kerley_b_lines]
  tests:
    - bnp = elevated
    - ecg = no acute ST elevation
    - basic metabolic panel = stable potassium and creatinine
    - echocardiography = impaired ventricular function with elevated filling pressures
  acute: [furosemide (IV)]
  support: ["Daily weights, strict intake and output, and a low-sodium diet."]
  home: [furosemide (40 mg PO daily) long, lisinopril|losartan|hydralazine (5 mg PO daily) long]
  avoid:
    - ibuprofen
    - naproxen
    - diclofenac
    - celecoxib
    - indomethacin
    - ketorolac
    - meloxicam
    - thiazolidinedione
    - cilostazol
    - diltiazem
    - verapamil
  later:
    - carvedilol|metoprolol (3.125 mg PO BID) 14d then 6.25 mg 14d then 12.5 mg long
    - spironolactone long unless chronic_kidney_disease|elevated_creatinine
  consults: [Cardiology]
  advice: [Limit salt and record the weight every morning.]
  return_for: worsening shortness of breath, leg swelling or rapid weight gain
  stay: 4
  course: Diuresis was good, and the weight and creatinine were steady on oral treatment.
  outlook: persists
  follow_up: Cardiology 10d
  progress: Breathing is easier and the home weight is steady, though stamina is limited.
  monitor: [basic metabolic panel = stable creatinine and potassium]
  every: 180
  reviews:
    - Sleeps flat and has no ankle swelling, but tires on stairs.
    - The weight log is steady, and there has been no admission for fluid overload.
    - Manages daily activities at an easy pace and keeps salt low.
systolic_heart_failure:
  tests:
    - bnp = elevated
    - ecg = no acute ST elevation
    - basic metabolic panel = stable potassium and creatinine
    - echocardiography = a reduced ejection fraction
    - myocardial_perfusion_scan if adult unless coronary_artery_disease|myocardial_infarction|coronary_angiography = no inducible ischemia
  outlook: persists
  monitor:
    - basic metabolic panel = stable creatinine and potassium
    - echocardiography = partial recovery of the ejection fraction, with no indication for a defibrillator
diastolic_heart_failure:
  tests:
    - bnp = elevated
    - ecg = no acute ST elevation
    - basic metabolic panel = stable potassium and creatinine
    - echocardiography = a preserved ejection fraction with diastolic dysfunction
  home: [furosemide long, losartan|amlodipine long if hypertension]
  avoid: [ibuprofen, naproxen, diclofenac, celecoxib, indomethacin, ketorolac, meloxicam, thiazolidinedione, cilostazol]
  later: [empagliflozin|spironolactone long unless type_1_diabetes_mellitus|end_stage_renal_disease]
  outlook: persists
acute_decompensated_heart_failure:
  tests:
    - bnp = elevated
    - ecg = no acute ST elevation
    - basic metabolic panel = stable potassium and creatinine
    - echocardiography = impaired ventricular function with elevated filling pressures
    - troponin = no rising pattern
    - chest_x_ray = pulmonary venous congestion
  acute:
    - furosemide (IV)
    - supplemental_oxygen if hypoxemia|pulmonary_edema
    - noninvasive_ventilation if respiratory_distress
  support: ["Daily weights, strict intake and output, and a low-sodium diet.", Continuous cardiac monitoring.]
  stay: 5
  outlook: persists
  follow_up: Cardiology 7d
left_heart_failure:
  outlook: persists
right_heart_failure:
  tests:
    - bnp = elevated
    - basic metabolic panel = stable potassium and creatinine
    - echocardiography = a dilated, weak right ventricle
    - chest_x_ray = no consolidation
  home: [furosemide (40 mg PO daily) long]
  later: [spironolactone long unless chronic_kidney_disease|elevated_creatinine]
  outlook: persists
  progress: The swelling has gone down and the home weight is steady.
high_output_heart_failure:
  tests:
    - bnp = elevated
    - echocardiography = dilated chambers with a high cardiac output
    - basic metabolic panel = stable potassium and creatinine
  acute: [furosemide (IV), thiamine (IV) if heavy_alcohol_use|thiamine_deficiency|malnutrition]
  home: [furosemide long, thiamine long if heavy_alcohol_use|thiamine_deficiency|malnutrition]
  therapy: [surgical closure of the fistula once if arteriovenous_fistula|continuous_bruit]
  later: []
  outlook: controlled
  reviews: ["Breathing is comfortable, with no ankle swelling.", The weight is steady and stamina has improved.]
cardiomyopathy:
  admit_if: [pulmonary_edema, respiratory_distress, crackles, hypoxemia, anasarca, pulmonary_infiltrate, kerley_b_lines]
  tests:
    - bnp = elevated
    - ecg = nonspecific repolarization changes
    - tsh = normal
    - basic metabolic panel = stable potassium and creatinine
  confirm: {test: echocardiography, shows: impaired ventricular function, days: 2}
  acute: [furosemide (IV)]
  support: ["Daily weights, strict intake and output, and a low-sodium diet."]
  home: [furosemide (40 mg PO daily) long, lisinopril|losartan|hydralazine (5 mg PO daily) long]
  avoid:
    - ibuprofen
    - naproxen
    - diclofenac
    - celecoxib
    - indomethacin
    - ketorolac
    - meloxicam
    - thiazolidinedione
    - cilostazol
    - diltiazem
    - verapamil
  later:
    - carvedilol|metoprolol (3.125 mg PO BID) 14d then 6.25 mg 14d then 12.5 mg long
    - spironolactone long unless chronic_kidney_disease|elevated_creatinine
  consults: [Cardiology]
  advice: [Limit salt and record the weight every morning.]
  return_for: worsening shortness of breath, leg swelling or rapid weight gain
  stay: 4
  course: Diuresis was good, and the weight and creatinine were steady on oral treatment.
  outlook: persists
  follow_up: Cardiology 10d
  progress: Breathing is easier and the home weight is steady, though stamina is limited.
  monitor:
    - basic metabolic panel = stable creatinine and potassium
    - echocardiography = no further decline in ventricular function
  every: 180
  reviews:
    - Sleeps flat and has no ankle swelling, but tires on stairs.
    - The weight log is steady, and there has been no admission for fluid overload.
    - Manages daily activities at an easy pace and keeps salt low.
dilated_cardiomyopathy:
  confirm: {test: echocardiography, shows: a dilated left ventricle with a reduced ejection fraction, days: 2}
  advice: [Limit salt and record the weight every morning., Avoid alcohol.]
  outlook: persists
  monitor:
    - basic metabolic panel = stable creatinine and potassium
    - echocardiography = partial recovery of the ejection fraction, with no indication for a defibrillator
alcoholic_cardiomyopathy:
  confirm: {test: echocardiography, shows: a dilated left ventricle with a reduced ejection fraction, days: 2}
  acute: [furosemide (IV), thiamine (IV)]
  support:
    - Daily weights, strict intake and output, and a low-sodium diet.
    - CIWA-Ar assessment every 4 hours.
  home:
    - furosemide (40 mg PO daily) long
    - lisinopril|losartan|hydralazine (5 mg PO daily) long
    - thiamine long
    - folic_acid 90d
  later:
    - carvedilol|metoprolol (3.125 mg PO BID) 14d then 6.25 mg 14d then 12.5 mg long
    - spironolactone long unless chronic_kidney_disease|elevated_creatinine
    - naltrexone|acamprosate 180d unless cirrhosis|opioid
  consults: [Cardiology, Social Work]
  advice:
    - Complete abstinence from alcohol gives the heart its best chance to recover.
    - Limit salt and record the weight every morning.
  outlook: persists
  reviews:
    - Reports staying off alcohol, and stamina is improving.
    - Attends a recovery group and has no orthopnea or ankle swelling.
drug_induced_cardiomyopathy:
  confirm: {test: echocardiography, shows: impaired ventricular function, days: 2}
  avoid:
    - ibuprofen
    - naproxen
    - diclofenac
    - celecoxib
    - indomethacin
    - ketorolac
    - meloxicam
    - thiazolidinedione
    - cilostazol
    - diltiazem
    - verapamil
    - anthracycline
    - trastuzumab
  outlook: persists
ischemic_cardiomyopathy:
  tests:
    - bnp = elevated
    - ecg = changes of an old infarct
    - coronary_angiography = diffuse coronary disease with no target for revascularization
  confirm: {test: echocardiography, shows: a reduced ejection fraction with regional akinesis, days: 2}
  home:
    - furosemide (40 mg PO daily) long
    - lisinopril|losartan|hydralazine (5 mg PO daily) long
    - aspirin|clopidogrel (81 mg PO daily) long
    - atorvastatin|rosuvastatin (80 mg PO daily) long
    - carvedilol|metoprolol (3.125 mg PO BID) long
  operation: implantable_cardioverter_defibrillator_placement 120d
  operation_note: A defibrillator was implanted for an ejection fraction that stayed low on treatment, and the leads tested well.
  later: []
  outlook: persists
left_ventricular_aneurysm:
  admit_if: [pulmonary_edema, respiratory_distress, crackles, hypoxemia, anasarca, pulmonary_infiltrate, kerley_b_lines]
  tests: [ecg = persistent ST elevation over the old infarct]
  confirm: {test: echocardiography, shows: "a thin, dyskinetic segment of the left ventricle", days: 2}
  acute: [furosemide (IV)]
  support: ["Daily weights, strict intake and output, and a low-sodium diet."]
  home:
    - aspirin|clopidogrel (81 mg PO daily) long
    - atorvastatin|rosuvastatin (80 mg PO daily) long
    - lisinopril|losartan long
    - furosemide long if dyspnea|peripheral_edema|pitting_edema
    - warfarin 180d if thrombus|stroke
  avoid:
    - ibuprofen
    - naproxen
    - diclofenac
    - celecoxib
    - indomethacin
    - ketorolac
    - meloxicam
    - thiazolidinedione
    - cilostazol
    - diltiazem
    - verapamil
  later:
    - carvedilol|metoprolol (3.125 mg PO BID) 14d then 6.25 mg 14d then 12.5 mg long
    - spironolactone long unless chronic_kidney_disease|elevated_creatinine
  consults: [Cardiology]
  advice: [Limit salt and record the weight every morning.]
  return_for: worsening shortness of breath, leg swelling or rapid weight gain
  stay: 4
  course: Diuresis was good, and the weight and creatinine were steady on oral treatment.
  outlook: persists
  follow_up: Cardiology 10d
  progress: Breathing is easier and the home weight is steady, though stamina is limited.
  monitor:
    - basic metabolic panel = stable creatinine and potassium
    - echocardiography = no further decline in ventricular function
  every: 180
  reviews:
    - Sleeps flat and has no ankle swelling, but tires on stairs.
    - The weight log is steady, and there has been no admission for fluid overload.
    - Manages daily activities at an easy pace and keeps salt low.
peripartum_cardiomyopathy:
  tests:
    - bnp = elevated
    - ecg = sinus rhythm without ischemia
    - urine_protein_creatinine_ratio = not in the range of preeclampsia
  confirm: {test: echocardiography, shows: a reduced left ventricular ejection fraction, days: 0}
  home: [furosemide 90d, enalapril|hydralazine (2.5 mg PO BID) long]
  later: [metoprolol long]
  consults: [Cardiology, Obstetrics and Gynecology]
  advice:
    - Another pregnancy could be dangerous, so reliable contraception without estrogen is important.
    - Limit salt and record the weight every morning.
  outlook: controlled
  follow_up: Cardiology 7d
  monitor: [echocardiography = an improving ejection fraction, basic metabolic panel = stable creatinine and potassium]
  reviews:
    - Sleeps flat and manages daily activities without shortness of breath.
    - No ankle swelling or palpitations.
restrictive_cardiomyopathy:
  tests:
    - bnp = elevated
    - cardiac_mri = a normal pericardium with abnormal myocardial enhancement
    - basic metabolic panel = stable potassium and creatinine
  confirm: {test: echocardiography, shows: restrictive filling with enlarged atria, days: 2}
  home: [furosemide long]
  avoid:
    - ibuprofen
    - naproxen
    - diclofenac
    - celecoxib
    - indomethacin
    - ketorolac
    - meloxicam
    - thiazolidinedione
    - cilostazol
    - diltiazem
    - verapamil
    - digoxin
  later: [spironolactone long unless chronic_kidney_disease|elevated_creatinine]
  outlook: persists
cardiac_amyloidosis:
  admit_if: [pulmonary_edema, respiratory_distress, crackles, hypoxemia, anasarca, pulmonary_infiltrate, kerley_b_lines]
  tests:
    - bnp = elevated
    - echocardiography = thick ventricular walls with restrictive filling
    - serum free light chains = a normal ratio
  confirm: {test: technetium pyrophosphate scan, shows: intense myocardial uptake typical of transthyretin amyloid, days: 7}
  acute: [furosemide (IV)]
  support: ["Daily weights, strict intake and output, and a low-sodium diet."]
  home: [furosemide long]
  avoid:
    - ibuprofen
    - naproxen
    - diclofenac
    - celecoxib
    - indomethacin
    - ketorolac
    - meloxicam
    - thiazolidinedione
    - cilostazol
    - diltiazem
    - verapamil
    - digoxin
  therapy: []
  later: [tafamidis long]
  consults: [Cardiology]
  advice: [Limit salt and record the weight every morning.]
  return_for: worsening shortness of breath, leg swelling or rapid weight gain
  stay: 4
  course: Diuresis was good, and the weight and creatinine were steady on oral treatment.
  outlook: grave
  follow_up: Cardiology 14d
  progress: Breathing is easier and the home weight is steady, though stamina is limited.
  monitor:
    - basic metabolic panel = stable creatinine and potassium
    - echocardiography = no further decline in ventricular function
  every: 120
  reviews:
    - Tires with light effort, and the weight needs close watching.
    - Is more breathless than before and needs help with errands.
  when:
    multiple_myeloma|monoclonal_protein|bence_jones_protein|free_light_chains|macroglossia|periorbital_purpura:
      tests:
        - bnp = elevated
        - echocardiography = thick ventricular walls with restrictive filling
        - serum free light chains = an abnormal ratio
      confirm: {test: fat pad and bone marrow biopsy, shows: light-chain amyloid, days: 7}
      therapy: [bortezomib-based chemotherapy 168d = a partial hematologic response]
      later: []
      consults: [Cardiology, Hematology and Oncology]
      survival_months: 24
    rheumatoid_arthritis:
      tests: [bnp = elevated, echocardiography = thick ventricular walls with restrictive filling]
      confirm: {test: fat pad biopsy, shows: AA amyloid, days: 7}
      later: []
      consults: [Cardiology, Rheumatology]
loeffler_endocarditis:
  tests:
    - absolute_eosinophil_count = markedly elevated
    - Strongyloides serology = negative
    - bone_marrow_biopsy = eosinophilia with no excess of blasts
  confirm: {test: cardiac_mri|echocardiography, shows: endocardial thickening with apical thrombus, days: 1}
  home:
    - furosemide long
    - prednisone (60 mg PO daily) 14d then 40 mg 14d then 20 mg 28d then 10 mg 56d then 5 mg long
    - warfarin long
  consults: [Cardiology, Hematology and Oncology]
  outlook: persists
  monitor:
    - basic metabolic panel = stable creatinine and potassium
    - echocardiography = no further decline in ventricular function
    - absolute_eosinophil_count = normal
hypertrophic_cardiomyopathy:
  admit_if: [syncope, cardiac_arrest, ventricular_tachycardia, pulmonary_edema]
  tests:
    - ecg = left ventricular hypertrophy with repolarization changes
    - holter_monitoring = no sustained ventricular arrhythmia
    - cardiac_mri unless infant = septal hypertrophy with little fibrosis
  confirm: {test: echocardiography, shows: asymmetric hypertrophy of the septum, days: 2}
  acute: []
  support: []
  home: [metoprolol|verapamil long]
  avoid: [nitrate, digoxin, nifedipine, amlodipine]
  operation: implantable_cardioverter_defibrillator_placement 10d if syncope|exertional_syncope|collapse_during_exertion|family_history_sudden_death|sudden_death|cardiac_arrest|ventricular_tachycardia|ventricular_fibrillation|cardiopulmonary_resuscitation|defibrillation|unresponsive_pulseless unless infant
  operation_note: A defibrillator was implanted for a high risk of sudden death, and the leads tested well.
  later: []
  consults: [Cardiology, Genetic Counseling]
  advice:
    - Avoid competitive sports, heavy lifting and dehydration.
    - First-degree relatives should be screened with an ECG and an echocardiogram.
  return_for: fainting, chest pain or palpitations
  stay: 3
  course: Telemetry showed no sustained arrhythmia.
  outlook: controlled
  follow_up: Cardiology 7d
  progress: Has avoided strenuous exercise and has not fainted.
  monitor:
    - echocardiography = unchanged wall thickness, with a low outflow gradient
    - holter_monitoring = no sustained ventricular arrhythmia
  every: 365
  reviews:
    - No fainting, palpitations or chest pain with daily activity.
    - No dizziness or shortness of breath on exertion.
    - Tolerates light exercise.
takotsubo_cardiomyopathy:
  admit_if: []
  tests: [troponin = modestly elevated, coronary_angiography = no obstructive coronary disease]
  confirm: {test: echocardiography, shows: apical ballooning of the left ventricle, days: 0}
  acute: [aspirin (324 mg PO once) once, furosemide (IV) if pulmonary_edema|crackles]
  support: ["Continuous cardiac monitoring, with a daily check of the QT interval."]
  home: [metoprolol 90d, lisinopril|losartan (5 mg PO daily) 90d]
  avoid: []
  later: []
  advice:
    - The heart muscle usually recovers within weeks.
    - Avoid heavy exertion until then, and seek support for stress.
  return_for: chest pain, shortness of breath or fainting
  course: The rhythm stayed stable, and ventricular function began to recover.
  outlook: resolves
  follow_up: Cardiology 42d
  progress: Is back to usual activities without chest pain or shortness of breath.
  monitor: [echocardiography = recovery of normal wall motion]
  every: null
  reviews: []
arrhythmogenic_right_ventricular_cardiomyopathy:
  admit_if: [syncope, ventricular_tachycardia]
  tests:
    - ecg = T-wave inversion in the right precordial leads
    - holter_monitoring = frequent ventricular ectopy of right ventricular origin
  confirm: {test: cardiac_mri, shows: a dilated right ventricle with regional akinesis and fibrofatty change, days: 5}
  acute: []
  support: []
  home: [metoprolol long]
  avoid: []
  operation: implantable_cardioverter_defibrillator_placement 10d if syncope|exertional_syncope|collapse_during_exertion|family_history_sudden_death|sudden_death|cardiac_arrest|ventricular_tachycardia|ventricular_fibrillation unless infant
  operation_note: A defibrillator was implanted for a high risk of sudden death, and the leads tested well.
  later: []
  consults: [Cardiology, Genetic Counseling]
  advice: [Avoid endurance and competitive sports., First-degree relatives should be screened.]
  return_for: fainting, chest pain or palpitations
  stay: 3
  course: Telemetry showed no sustained arrhythmia.
  outlook: controlled
  follow_up: Cardiology 7d
  progress: Has avoided strenuous exercise and has not fainted.
  monitor:
    - echocardiography = stable right ventricular size and function
    - holter_monitoring = no sustained ventricular arrhythmia
  every: 365
  reviews:
    - No fainting, palpitations or chest pain with daily activity.
    - No dizziness or shortness of breath on exertion.
    - Tolerates light exercise.
myocarditis:
  tests:
    - troponin = elevated
    - ecg = nonspecific ST and T-wave changes
    - echocardiography = reduced left ventricular function
  confirm: {test: cardiac_mri, shows: myocardial edema with nonischemic enhancement, days: 2}
  acute: [furosemide (IV) if crackles|peripheral_edema|pulmonary_edema|hepatomegaly|pitting_edema]
  support: [Continuous cardiac monitoring., Daily weights and strict intake and output.]
  home:
    - lisinopril|losartan (5 mg PO daily) 180d
    - furosemide 30d if crackles|peripheral_edema|pulmonary_edema|hepatomegaly|pitting_edema
  avoid: [nsaid]
  later: [metoprolol 180d]
  consults: [Cardiology]
  advice: [Avoid strenuous activity for six months and until cleared by Cardiology.]
  return_for: shortness of breath, chest pain, palpitations or fainting
  stay: 6
  course: The troponin fell, and there was no sustained arrhythmia or heart block.
  outlook: controlled
  follow_up: Cardiology 14d
  progress: Energy is returning, and breathing is comfortable at rest.
  monitor: [echocardiography = recovered ventricular function]
  reviews:
    - Stamina is much better, with no palpitations or swelling.
    - Is back to usual daily activity without shortness of breath.
acute_pericarditis:
  admit_if: [fever, pericardial_effusion, troponin_high, anticoagulant]
  tests: [ecg = changes of pericarditis, crp = elevated, troponin = no rising pattern, echocardiography = no tamponade]
  home:
    - ibuprofen (600 mg PO TID) 14d
    - colchicine 90d unless chronic_kidney_disease|elevated_creatinine
    - omeprazole 14d
  consults: [Cardiology]
  advice: [Avoid strenuous exercise until the pain and inflammation have resolved.]
  return_for: shortness of breath, lightheadedness, fever or worsening pain
  stay: 2
  course: The pain eased, and no tamponade developed.
  outlook: resolves
  follow_up: Cardiology 10d
  progress: The chest pain has resolved.
  monitor: [crp = normal]
  when:
    myocardial_infarction|coronary_artery_bypass_grafting:
      home:
        - aspirin (650 mg PO TID) 14d then 81 mg daily long
        - colchicine 90d unless chronic_kidney_disease|elevated_creatinine
        - pantoprazole 30d
        - atorvastatin long unless child|pregnant
      avoid: [ibuprofen, naproxen, diclofenac, celecoxib, indomethacin, ketorolac, meloxicam]
uremic_pericarditis:
  tests:
    - ecg = no acute infarct pattern
    - echocardiography = a pericardial effusion without tamponade
    - urea_nitrogen = markedly elevated
  acute: [hemodialysis]
  support: ["Dialyze daily without heparin, and check for pulsus paradoxus every shift."]
  home: [acetaminophen 5d]
  avoid: [nsaid, anticoagulant, colchicine]
  therapy: [maintenance hemodialysis long]
  consults: [Nephrology, Cardiology]
  advice: [Attend every dialysis session.]
  stay: 7
  course: The pericardial inflammation subsided with daily dialysis.
  outlook: persists
  follow_up: Nephrology 7d
  monitor: [echocardiography = no pericardial effusion]
  every: 90
  reviews:
    - Attends dialysis three times a week, with no chest pain.
    - The access works well, and weight gains between sessions are modest.
dressler_syndrome:
  home:
    - aspirin (650 mg PO TID) 14d then 81 mg daily long
    - colchicine 90d unless chronic_kidney_disease|elevated_creatinine
    - pantoprazole 30d
  avoid: [ibuprofen, naproxen, diclofenac, celecoxib, indomethacin, ketorolac, meloxicam]
  outlook: resolves
peri_infarction_pericarditis:
  tests: [ecg = no new infarct pattern, echocardiography = no tamponade or ventricular rupture]
  support: [Continuous cardiac monitoring.]
  home: [aspirin (650 mg PO TID) 7d then 81 mg daily long, pantoprazole 30d]
  avoid: [ibuprofen, naproxen, diclofenac, celecoxib, indomethacin, ketorolac, meloxicam]
  stay: 3
  outlook: resolves
constrictive_pericarditis:
  tests: [echocardiography = a septal bounce with respiratory variation in filling, chest_ct = a thickened pericardium, sputum acid-fast smear and culture if fever|night_sweats|apical_infiltrate]
  confirm: {test: cardiac_catheterization, shows: equal diastolic pressures with ventricular interdependence, days: 2}
  acute: [furosemide (IV)]
  support: [Daily weights and a low-sodium diet.]
  home: [furosemide (40 mg PO daily) 120d]
  operation: pericardiectomy 28d
  operation_note: The thick, adherent pericardium was stripped from both ventricles, and the venous pressure fell.
  consults: [Cardiology, Cardiothoracic Surgery]
  advice: [Limit salt and record the weight every morning.]
  return_for: worsening shortness of breath or swelling
  stay: 5
  course: The congestion eased with diuresis.
  outlook: controlled
  follow_up: Cardiology 14d
  progress: The home weight is steady, though stamina is still limited.
  monitor: [echocardiography = no residual constriction]
  every: 365
  reviews: ["Walks farther than before the operation, with no swelling.", No shortness of breath or abdominal distension.]
pericardial_effusion:
  tests:
    - ecg = no acute infarct pattern
    - tsh unless hypothyroidism = normal
    - chest_x_ray = an enlarged cardiac silhouette
  confirm: {test: echocardiography, shows: a pericardial effusion, days: 0}
  acute:
    - pericardiocentesis once if hypotension|pulsus_paradoxus|electrical_alternans|diastolic_chamber_collapse|dyspnea
  support: [Continuous cardiac monitoring., Check for pulsus paradoxus every shift.]
  avoid: [anticoagulant]
  consults: [Cardiology]
  advice: [Avoid strenuous exercise until the fluid has cleared.]
  return_for: shortness of breath, lightheadedness or fainting
  stay: 3
  course: The circulation was stable, and the effusion was smaller on repeat imaging.
  outlook: resolves
  follow_up: Cardiology 14d
  progress: Breathing is comfortable, with no lightheadedness.
  monitor: [echocardiography = only a trace of fluid]
cardiac_tamponade:
  tests:
    - ecg = sinus tachycardia
    - type and crossmatch = compatible units reserved
    - pericardial fluid culture unless tuberculosis|fever = no growth
    - pericardial fluid cytology unless spread|lung_cancer|breast_cancer|weight_loss = no malignant cells
    - tsh unless hypothyroidism = normal
    - chest_x_ray = an enlarged cardiac silhouette
  confirm: {test: echocardiography|fast_examination, shows: a pericardial effusion with diastolic collapse of the right heart, days: 0}
  acute: [normal_saline (500 mL IV once) once]
  support: [Continuous cardiac monitoring., Avoid positive-pressure ventilation until the pericardium is drained.]
  avoid: [anticoagulant, nitrate, diuretic, beta_blocker]
  operation: pericardiocentesis 0d
  operation_note: The pericardium was drained under echocardiographic guidance, with a prompt rise in blood pressure, and a drain was left.
  consults: [Cardiology]
  advice: [Avoid strenuous exercise until cleared by Cardiology.]
  return_for: shortness of breath, lightheadedness or fainting
  stay: 5
  course: The drain was removed once its output fell, and the fluid did not return.
  outlook: resolves
  follow_up: Cardiology 10d
  progress: Breathing is comfortable, with no lightheadedness.
  monitor: [echocardiography = no reaccumulation of fluid]
  when:
    trauma|aortic_dissection:
      tests: [ecg = sinus tachycardia, type and crossmatch = compatible units reserved]
      acute:
        - normal_saline (500 mL IV once) once
        - pericardiocentesis once unless aortic_dissection
        - packed_red_blood_cells once
      operation: thoracotomy 0d
      operation_note: Blood and clot were evacuated from the pericardium, and the source of bleeding was repaired.
      consults: [Cardiothoracic Surgery]
      stay: 8
      follow_up: Cardiothoracic Surgery 14d
infective_endocarditis:
  tests:
    - blood_culture = positive in all sets
    - ecg = no new heart block
    - creatinine = stable
  confirm: {test: transesophageal_echocardiography|echocardiography, shows: a valve vegetation, days: 2}
  acute: [vancomycin|daptomycin (IV) 42d, ceftriaxone (2 g IV q24h) 3d]
  support:
    - Draw three sets of blood cultures before the first antibiotic dose.
    - Repeat blood cultures daily until they clear.
    - Continuous cardiac monitoring.
  operation: valve_replacement 5d if heart_failure|pulmonary_edema|atrioventricular_block
  operation_note: The infected valve was excised and replaced with a bioprosthesis.
  consults: [Infectious Disease, Cardiology]
  advice: [Antibiotic prophylaxis is needed before dental work from now on., Maintain good dental care.]
  return_for: fever, shortness of breath, new weakness or redness at the catheter site
  stay: 12
  course: Repeat blood cultures became sterile, and the rest of the intravenous course was arranged.
  outlook: resolves
  follow_up: Infectious Disease 14d
  progress: Has had no fever, and energy is returning.
  monitor: [blood_culture = no growth, creatinine = stable, echocardiography = stable valve function with no new vegetation]
  when:
    injection_drug_use:
      tests:
        - blood_culture = positive in all sets
        - ecg = no new heart block
        - creatinine = stable
        - HIV test unless hiv_infection = negative
      support:
        - Draw three sets of blood cultures before the first antibiotic dose.
        - Repeat blood cultures daily until they clear.
        - Continuous cardiac monitoring.
        - Watch for drug withdrawal.
      home: [buprenorphine_naloxone long if opioid_use_disorder]
      consults: [Infectious Disease, Cardiology, Psychiatry, Social Work]
      advice:
        - Antibiotic prophylaxis is needed before dental work from now on.
        - Maintain good dental care.
        - The risk of reinfection with injecting, overdose prevention and addiction treatment were discussed.
      stay: 42
      course: Repeat blood cultures became sterile, and the intravenous course was completed in hospital with addiction counseling.
    streptococcus_gallolyticus|viridans_streptococci:
      tests:
        - blood_culture = positive in all sets
        - ecg = no new heart block
        - creatinine = stable
        - colonoscopy if streptococcus_gallolyticus unless colorectal_cancer = an adenomatous polyp, which was removed
      acute: [ceftriaxone|vancomycin (2 g IV q24h) 28d]
    enterococcus:
      acute: [ampicillin|vancomycin (2 g IV q4h) 42d, gentamicin (3 mg/kg IV q24h) 14d]
    valve_replacement:
      acute: [vancomycin|daptomycin (IV) 42d, gentamicin (3 mg/kg IV q24h) 14d]
      consults: [Infectious Disease, Cardiology, Cardiothoracic Surgery]
nonbacterial_thrombotic_endocarditis:
  tests: [blood_culture = no growth, brain_mri = no hemorrhage]
  confirm: {test: transesophageal_echocardiography|echocardiography, shows: small valve vegetations without leaflet destruction, days: 1}
  home: [enoxaparin long]
  consults: [Cardiology, Hematology and Oncology]
  advice: [Do not miss doses of the anticoagulant injections.]
  return_for: sudden weakness, speech difficulty, a cold limb or bleeding
  stay: 5
  course: Cultures stayed sterile, and there was no further embolism.
  outlook: persists
  follow_up: Cardiology 14d
  progress: Has had no new neurologic symptom or bleeding.
  monitor: [echocardiography = smaller vegetations, platelet_count = stable]
  every: 180
  reviews: ["No new weakness, limb pain or bleeding.", "Manages the injections at home, with minor bruising."]
libman_sacks_endocarditis:
  disposition: home
  tests: [blood_culture = no growth, antiphospholipid antibodies = positive]
  confirm: {test: transesophageal_echocardiography|echocardiography, shows: small valve vegetations without leaflet destruction, days: 1}
  home: [hydroxychloroquine long, warfarin|enoxaparin long]
  consults: [Cardiology, Rheumatology]
  advice: ["Keep the INR checks, and avoid estrogen and strong sun."]
  outlook: controlled
  follow_up: Rheumatology 14d
  monitor: [echocardiography = smaller vegetations with stable valve function]
  reviews: ["No new weakness, shortness of breath or bleeding.", "The lupus is quiet, with no rash or joint swelling."]
acute_rheumatic_fever:
  tests:
    - aso_titer = elevated
    - esr = elevated
    - ecg = no high-grade block
    - echocardiography if heart_murmur = mitral regurgitation with good ventricular function
    - echocardiography unless heart_murmur = good valve and ventricular function
  acute: [benzathine_penicillin_g|azithromycin once, naproxen 28d]
  support: [Bed rest until the inflammation subsides.]
  home: [naproxen 28d, penicillin_v|azithromycin (250 mg PO BID) long]
  consults: [Cardiology]
  advice:
    - The need for years of antibiotic prophylaxis was explained.
    - Have every sore throat checked promptly.
  return_for: shortness of breath, joint swelling or jerky movements
  stay: 5
  course: The inflammatory markers fell, and there was no heart failure.
  outlook: controlled
  follow_up: Cardiology 21d
  progress: Energy is returning, and the joints are comfortable.
  monitor: [esr = normal, echocardiography = no progression of valve disease]
  every: 365
  reviews:
    - Has kept up the prophylaxis, with no recurrence.
    - No shortness of breath, joint pain or involuntary movements.
rheumatic_carditis:
  tests: [aso_titer = elevated, esr = elevated, ecg = no high-grade block, echocardiography = valvulitis with regurgitation]
  home:
    - naproxen 28d
    - penicillin_v|azithromycin (250 mg PO BID) long
    - furosemide 30d if dyspnea|heart_failure|crackles|peripheral_edema|pitting_edema
  stay: 7
  course: The inflammatory markers fell, and ventricular function was stable.
  outlook: controlled
rheumatic_heart_disease:
  tests: [ecg = no acute ischemic change]
  confirm: {test: echocardiography, shows: thickened valve leaflets with commissural fusion, days: 5}
  home:
    - penicillin_v|azithromycin (250 mg PO BID) long unless elderly
    - furosemide long if dyspnea|orthopnea
    - warfarin long if atrial_fibrillation
  consults: [Cardiology]
  advice: [Maintain good dental care., Report any fall in exercise tolerance.]
  return_for: shortness of breath, chest pain, fainting or unexplained fever
  outlook: controlled
  follow_up: Cardiology 28d
  progress: Manages daily activities without new symptoms.
  monitor: ["echocardiography = no progression, with preserved ventricular function"]
  every: 365
  reviews:
    - No shortness of breath, chest pain or fainting with usual activity.
    - Exercise tolerance is unchanged, and dental care is up to date.
aortic_stenosis:
  tests: [ecg = no acute ischemic change]
  confirm: {test: echocardiography, shows: a stenotic aortic valve with an elevated gradient, days: 5}
  avoid: [nitrate]
  consults: [Cardiology]
  advice: [Maintain good dental care., Report any fall in exercise tolerance.]
  return_for: shortness of breath, chest pain, fainting or unexplained fever
  outlook: controlled
  follow_up: Cardiology 28d
  progress: Manages daily activities without new symptoms.
  monitor: ["echocardiography = no progression, with preserved ventricular function"]
  every: 365
  reviews:
    - No shortness of breath, chest pain or fainting with usual activity.
    - Exercise tolerance is unchanged, and dental care is up to date.
  when:
    syncope|presyncope|chest_pain|dyspnea|orthopnea|heart_failure|pulmonary_edema|reduced_ejection_fraction:
      admit_if: [pulmonary_edema, respiratory_distress, crackles, syncope]
      tests: [ecg = no acute ischemic change, coronary_angiography unless child = no disease that needs bypass grafting]
      confirm: {test: echocardiography, shows: severe aortic stenosis, days: 2}
      acute: [furosemide (IV) if pulmonary_edema|crackles]
      operation: aortic_valve_replacement 21d
      operation_note: The stenotic valve was replaced with a bioprosthesis, which was well seated with no leak.
      later: [aspirin (81 mg PO daily) long]
      consults: [Cardiology, Cardiothoracic Surgery]
      advice:
        - Avoid strenuous exertion until the valve has been treated.
        - Maintain good dental care.
      stay: 5
      course: The rhythm and the fluid balance were stable by discharge.
      follow_up: Cardiology 14d
      progress: Symptoms are no worse while exertion is limited.
      monitor: [echocardiography = good valve function after the procedure]
      reviews:
        - Exercise tolerance is much better since the valve was treated.
        - No shortness of breath, chest pain or fainting.
        - Dental care is up to date, and there has been no unexplained fever.
aortic_regurgitation:
  tests: [ecg = no acute ischemic change]
  confirm: {test: echocardiography, shows: aortic regurgitation, days: 5}
  home: [lisinopril|nifedipine long if hypertension]
  consults: [Cardiology]
  advice: [Maintain good dental care., Report any fall in exercise tolerance.]
  return_for: shortness of breath, chest pain, fainting or unexplained fever
  outlook: controlled
  follow_up: Cardiology 28d
  progress: Manages daily activities without new symptoms.
  monitor: ["echocardiography = no progression, with preserved ventricular function"]
  every: 365
  reviews:
    - No shortness of breath, chest pain or fainting with usual activity.
    - Exercise tolerance is unchanged, and dental care is up to date.
  when:
    dyspnea|orthopnea|heart_failure|pulmonary_edema|reduced_ejection_fraction:
      admit_if: [pulmonary_edema, respiratory_distress, crackles, syncope]
      tests: [ecg = no acute ischemic change, coronary_angiography if adult unless pregnant = no lesion that needs bypass grafting]
      confirm: {test: echocardiography, shows: severe aortic regurgitation, days: 2}
      acute: [furosemide (IV) if pulmonary_edema|crackles]
      home: [furosemide 60d, lisinopril|nifedipine long]
      operation: aortic_valve_replacement 28d
      operation_note: The leaking valve was replaced with a bioprosthesis, which was well seated.
      later: [aspirin (81 mg PO daily) long]
      consults: [Cardiology, Cardiothoracic Surgery]
      advice:
        - Avoid strenuous exertion until the valve has been treated.
        - Maintain good dental care.
      stay: 5
      course: The rhythm and the fluid balance were stable by discharge.
      follow_up: Cardiology 14d
      progress: Symptoms are no worse while exertion is limited.
      monitor: [echocardiography = good valve function after the procedure]
      reviews:
        - Exercise tolerance is much better since the valve was treated.
        - No shortness of breath, chest pain or fainting.
        - Dental care is up to date, and there has been no unexplained fever.
mitral_stenosis:
  tests: [ecg = no acute ischemic change]
  confirm: {test: echocardiography, shows: a narrowed mitral valve with an enlarged left atrium, days: 5}
  home:
    - warfarin|enoxaparin long if atrial_fibrillation|irregularly_irregular_rhythm|stroke
    - metoprolol long if atrial_fibrillation|irregularly_irregular_rhythm|palpitations
  consults: [Cardiology]
  advice: [Maintain good dental care., Report any fall in exercise tolerance.]
  return_for: shortness of breath, chest pain, fainting or unexplained fever
  outlook: controlled
  follow_up: Cardiology 28d
  progress: Manages daily activities without new symptoms.
  monitor: ["echocardiography = no progression, with preserved ventricular function"]
  every: 365
  reviews:
    - No shortness of breath, chest pain or fainting with usual activity.
    - Exercise tolerance is unchanged, and dental care is up to date.
  when:
    hemoptysis|dyspnea|orthopnea|heart_failure|pulmonary_edema|reduced_ejection_fraction:
      admit_if: [pulmonary_edema, respiratory_distress, crackles, syncope]
      confirm: {test: echocardiography, shows: severe mitral stenosis with an enlarged left atrium, days: 2}
      acute: [furosemide (IV) if pulmonary_edema|crackles]
      home:
        - metoprolol long
        - furosemide 60d
        - warfarin|enoxaparin long if atrial_fibrillation|irregularly_irregular_rhythm|stroke
      operation: balloon_valvuloplasty 28d
      operation_note: With no clot in the atrium, the fused mitral commissures were split by balloon, and the gradient fell.
      advice: [Avoid strenuous exertion until the valve has been treated., Maintain good dental care.]
      stay: 5
      course: The rhythm and the fluid balance were stable by discharge.
      follow_up: Cardiology 14d
      progress: Symptoms are no worse while exertion is limited.
      monitor: [echocardiography = good valve function after the procedure]
      reviews:
        - Exercise tolerance is much better since the valve was treated.
        - No shortness of breath, chest pain or fainting.
        - Dental care is up to date, and there has been no unexplained fever.
mitral_regurgitation:
  tests: [ecg = no acute ischemic change]
  confirm: {test: echocardiography, shows: mitral regurgitation, days: 5}
  consults: [Cardiology]
  advice: [Maintain good dental care., Report any fall in exercise tolerance.]
  return_for: shortness of breath, chest pain, fainting or unexplained fever
  outlook: controlled
  follow_up: Cardiology 28d
  progress: Manages daily activities without new symptoms.
  monitor: ["echocardiography = no progression, with preserved ventricular function"]
  every: 365
  reviews:
    - No shortness of breath, chest pain or fainting with usual activity.
    - Exercise tolerance is unchanged, and dental care is up to date.
  when:
    dyspnea|orthopnea|heart_failure|pulmonary_edema|reduced_ejection_fraction:
      admit_if: [pulmonary_edema, respiratory_distress, crackles, syncope]
      tests: [ecg = no acute ischemic change, coronary_angiography if adult unless pregnant = no lesion that needs bypass grafting]
      confirm: {test: echocardiography, shows: severe mitral regurgitation, days: 2}
      acute: [furosemide (IV) if pulmonary_edema|crackles]
      home: [furosemide 90d, lisinopril|losartan long]
      operation: valve_repair 42d = mitral valve repair
      operation_note: The mitral valve was repaired with an annuloplasty ring, leaving only trace regurgitation.
      later: [aspirin (81 mg PO daily) long unless anticoagulant]
      consults: [Cardiology, Cardiothoracic Surgery]
      advice: [Avoid strenuous exertion until the valve has been treated., Maintain good dental care.]
      stay: 5
      course: The rhythm and the fluid balance were stable by discharge.
      follow_up: Cardiology 14d
      progress: Symptoms are no worse while exertion is limited.
      monitor: [echocardiography = good valve function after the procedure]
      reviews:
        - Exercise tolerance is much better since the valve was treated.
        - No shortness of breath, chest pain or fainting.
        - Dental care is up to date, and there has been no unexplained fever.
mitral_valve_prolapse:
  tests: [ecg = no acute ischemic change, holter_monitoring if palpitations|syncope = occasional premature beats]
  confirm: {test: echocardiography, shows: systolic prolapse of the mitral valve, days: 10}
  home: [metoprolol long if palpitations]
  consults: [Cardiology]
  advice:
    - Reassurance was given, and exercise is not restricted.
    - Limit caffeine and maintain good dental care.
  return_for: shortness of breath, chest pain, fainting or unexplained fever
  outlook: controlled
  follow_up: Cardiology 42d
  progress: Manages daily activities without new symptoms.
  monitor: ["echocardiography = no progression, with preserved ventricular function"]
  every: 730
  reviews:
    - No shortness of breath, chest pain or fainting with usual activity.
    - Exercise tolerance is unchanged, and dental care is up to date.
  when:
    crackles|pulmonary_edema|orthopnea|heart_failure:
      disposition: admit
      confirm: {test: echocardiography, shows: a prolapsing mitral valve with severe regurgitation, days: 1}
      acute: [furosemide (IV)]
      home: [furosemide 90d, lisinopril|losartan long]
      operation: valve_repair 42d = mitral valve repair
      operation_note: The prolapsing leaflet was repaired and an annuloplasty ring was placed.
      consults: [Cardiology, Cardiothoracic Surgery]
      advice: [Avoid strenuous exertion until the valve has been treated., Maintain good dental care.]
      stay: 4
      course: The rhythm and the fluid balance were stable by discharge.
      follow_up: Cardiology 14d
      monitor: [echocardiography = good valve function after the procedure]
tricuspid_regurgitation:
  tests: [ecg = no acute ischemic change]
  confirm: {test: echocardiography, shows: tricuspid regurgitation with a dilated right heart, days: 5}
  home: [furosemide long if edema|peripheral_edema|ascites|jugular_venous_distension]
  consults: [Cardiology]
  advice: [Maintain good dental care., Report any fall in exercise tolerance., Limit salt.]
  return_for: shortness of breath, chest pain, fainting or unexplained fever
  outlook: controlled
  follow_up: Cardiology 28d
  progress: Manages daily activities without new symptoms.
  monitor: [echocardiography = stable regurgitation and right ventricular function]
  every: 365
  reviews:
    - No shortness of breath, chest pain or fainting with usual activity.
    - Exercise tolerance is unchanged, and dental care is up to date.
tricuspid_stenosis:
  tests: [ecg = no acute ischemic change]
  confirm: {test: echocardiography, shows: "a thickened, narrowed tricuspid valve", days: 5}
  home: [furosemide long if edema|peripheral_edema|ascites|jugular_venous_distension]
  consults: [Cardiology]
  advice: [Maintain good dental care., Report any fall in exercise tolerance., Limit salt.]
  return_for: shortness of breath, chest pain, fainting or unexplained fever
  outlook: controlled
  follow_up: Cardiology 28d
  progress: Manages daily activities without new symptoms.
  monitor: [echocardiography = a stable gradient across the valve]
  every: 365
  reviews:
    - No shortness of breath, chest pain or fainting with usual activity.
    - Exercise tolerance is unchanged, and dental care is up to date.
pulmonic_stenosis:
  tests: [ecg = no acute ischemic change]
  confirm: {test: echocardiography, shows: a doming pulmonary valve with an elevated gradient, days: 5}
  consults: [Cardiology]
  advice: [Maintain good dental care., Report any fall in exercise tolerance.]
  return_for: shortness of breath, chest pain, fainting or unexplained fever
  outlook: controlled
  follow_up: Cardiology 28d
  progress: Manages daily activities without new symptoms.
  monitor: ["echocardiography = no progression, with preserved ventricular function"]
  every: 365
  reviews:
    - No shortness of breath, chest pain or fainting with usual activity.
    - Exercise tolerance is unchanged, and dental care is up to date.
  when:
    dyspnea|cyanosis|syncope|right_ventricular_hypertrophy:
      admit_if: [pulmonary_edema, respiratory_distress, crackles, syncope]
      confirm: {test: echocardiography, shows: severe pulmonary valve stenosis, days: 2}
      operation: balloon_valvuloplasty 14d
      operation_note: The pulmonary valve was dilated by balloon, and the gradient fell.
      advice: [Avoid strenuous exertion until the valve has been treated., Maintain good dental care.]
      stay: 5
      course: The rhythm and the fluid balance were stable by discharge.
      follow_up: Cardiology 14d
      progress: Symptoms are no worse while exertion is limited.
      monitor: [echocardiography = good valve function after the procedure]
      reviews:
        - Exercise tolerance is much better since the valve was treated.
        - No shortness of breath, chest pain or fainting.
        - Dental care is up to date, and there has been no unexplained fever.
congenital_pulmonic_stenosis:
  confirm: {test: echocardiography, shows: a doming pulmonary valve with an elevated gradient, days: 5}
  outlook: controlled
  when:
    dyspnea|cyanosis|syncope|right_ventricular_hypertrophy:
      admit_if: [pulmonary_edema, respiratory_distress, crackles, syncope]
      confirm: {test: echocardiography, shows: severe pulmonary valve stenosis, days: 2}
      operation: balloon_valvuloplasty 14d
      operation_note: The pulmonary valve was dilated by balloon, and the gradient fell.
      advice: [Avoid strenuous exertion until the valve has been treated., Maintain good dental care.]
      stay: 5
      course: The rhythm and the fluid balance were stable by discharge.
      follow_up: Cardiology 14d
      progress: Symptoms are no worse while exertion is limited.
      monitor: [echocardiography = good valve function after the procedure]
      reviews:
        - Exercise tolerance is much better since the valve was treated.
        - No shortness of breath, chest pain or fainting.
        - Dental care is up to date, and there has been no unexplained fever.
pulmonic_regurgitation:
  tests: [ecg = no acute ischemic change]
  confirm: {test: echocardiography, shows: pulmonary regurgitation, days: 7}
  consults: [Cardiology]
  advice: [Maintain good dental care., Report any fall in exercise tolerance.]
  return_for: shortness of breath, chest pain, fainting or unexplained fever
  outlook: controlled
  follow_up: Cardiology 28d
  progress: Manages daily activities without new symptoms.
  monitor: ["echocardiography = no progression, with preserved ventricular function"]
  every: 365
  reviews:
    - No shortness of breath, chest pain or fainting with usual activity.
    - Exercise tolerance is unchanged, and dental care is up to date.
bicuspid_aortic_valve:
  tests: [ecg = no acute ischemic change]
  confirm: {test: echocardiography, shows: a bicuspid aortic valve, days: 7}
  consults: [Cardiology]
  advice:
    - Maintain good dental care.
    - Report any fall in exercise tolerance.
    - First-degree relatives should have an echocardiogram.
  return_for: shortness of breath, chest pain, fainting or unexplained fever
  outlook: controlled
  follow_up: Cardiology 28d
  progress: Manages daily activities without new symptoms.
  monitor: [echocardiography = stable valve function and aortic diameter]
  every: 365
  reviews:
    - No shortness of breath, chest pain or fainting with usual activity.
    - Exercise tolerance is unchanged, and dental care is up to date.
innocent_murmur:
  advice: ["The murmur is harmless and needs no tests, treatment or limit on activity."]
  return_for: shortness of breath, fainting or poor growth
  outlook: normal
cardiac_myxoma:
  tests: [blood_culture if fever = no growth, ecg = no conduction block]
  confirm: {test: echocardiography|transesophageal_echocardiography, shows: a mobile atrial mass on a stalk, days: 0}
  support: [Continuous cardiac monitoring.]
  operation: thoracotomy 3d = resection of the myxoma
  operation_note: On cardiopulmonary bypass, the tumor was removed whole with its stalk, and the septum was closed.
  consults: [Cardiothoracic Surgery, Cardiology]
  advice: [Avoid lifting for six weeks after the operation.]
  return_for: sudden weakness, shortness of breath or fainting
  stay: 9
  course: Pathology showed a myxoma with clear margins, and there was no embolism after the operation.
  outlook: cured
  follow_up: Cardiology 21d
  progress: Is walking daily, and stamina is returning.
  monitor: [echocardiography = no recurrent mass]
  every: 365
  reviews: ["No shortness of breath, fainting or fever.", "Is fully active, with no neurologic symptoms that are new."]
cardiac_rhabdomyoma:
  tests: [ecg = no sustained arrhythmia, brain_mri = cortical tubers, renal_ultrasound = no large lesion]
  confirm: {test: echocardiography, shows: ventricular masses that do not obstruct flow, days: 2}
  consults: [Cardiology, Neurology, Medical Genetics]
  advice:
    - These tumors usually shrink without treatment.
    - They are often part of tuberous sclerosis, so watch for seizures.
  return_for: fast breathing, poor feeding, fainting or a seizure
  outlook: controlled
  follow_up: Cardiology 30d
  progress: Breathing and color are normal.
  monitor: [echocardiography = shrinking masses with no obstruction]
  every: 180
  reviews: ["No fainting or shortness of breath, and growth is steady.", There has been no sign of arrhythmia.]
cardiac_arrhythmia:
  admit_if: [syncope, hypotension, chest_pain]
  tests: [tsh unless hyperthyroidism|hypothyroidism = normal, echocardiography = no major structural disease]
  confirm: {test: ecg|holter_monitoring, shows: a rhythm disturbance that matches the symptoms, days: 3}
  support: [Continuous cardiac monitoring.]
  consults: [Cardiology]
  advice: ["Limit caffeine and alcohol, and avoid stimulants."]
  return_for: fainting, chest pain or palpitations that do not stop
  stay: 2
  course: The rhythm was stable on telemetry.
  outlook: controlled
  follow_up: Cardiology 14d
  progress: Has had no fainting or prolonged palpitations.
  monitor: [ecg = no new conduction or rhythm change]
  reviews: [No fainting or sustained palpitations., Manages usual activities without lightheadedness.]
atrial_fibrillation:
  admit_if: [rapid_ventricular_response, hypotension, syncope, chest_pain, pulmonary_edema]
  tests:
    - tsh unless hyperthyroidism|hypothyroidism = normal
    - creatinine unless chronic_kidney_disease = normal
    - echocardiography = left atrial enlargement
  confirm: {test: ecg, shows: atrial fibrillation, days: 0}
  acute:
    - metoprolol|diltiazem (5 mg IV once) once if tachycardia|rapid_ventricular_response unless hypotension|wolff_parkinson_white_syndrome|pulmonary_edema
    - cardioversion once if hypotension|shock
  home:
    - metoprolol|diltiazem long unless wolff_parkinson_white_syndrome
    - apixaban|warfarin|enoxaparin long if elderly|hypertension|diabetes_mellitus|heart_failure|stroke|transient_ischemic_attack|mitral_stenosis|coronary_artery_disease|peripheral_artery_disease|acute_limb_ischemia
  advice:
    - The risk of stroke and how to lower it were discussed.
    - Limit alcohol, and check the pulse daily.
    - Call 911 for sudden weakness, speech difficulty or fainting.
  return_for: bleeding, shortness of breath or a racing pulse
  stay: 3
  course: The ventricular rate came under control.
  outlook: controlled
  progress: The resting pulse has been in range at home.
  monitor: [ecg = rate-controlled atrial fibrillation, creatinine = stable]
  every: 365
  reviews:
    - No palpitations, bleeding or symptoms of stroke.
    - The home pulse is in range.
    - Manages usual activities without shortness of breath.
atrial_flutter:
  admit_if: [rapid_ventricular_response, hypotension, syncope, chest_pain, pulmonary_edema]
  tests:
    - tsh unless hyperthyroidism|hypothyroidism = normal
    - creatinine unless chronic_kidney_disease = normal
    - echocardiography = left atrial enlargement
  confirm: {test: ecg, shows: atrial flutter, days: 0}
  acute:
    - metoprolol|diltiazem (5 mg IV once) once if tachycardia|rapid_ventricular_response unless hypotension|wolff_parkinson_white_syndrome|pulmonary_edema
    - cardioversion once if hypotension|shock
  home: [metoprolol|diltiazem long, apixaban|warfarin|enoxaparin long]
  operation: catheter_ablation 35d
  operation_note: The cavotricuspid isthmus was ablated, with block in both directions.
  advice:
    - The risk of stroke and how to lower it were discussed.
    - Limit alcohol, and check the pulse daily.
    - Call 911 for sudden weakness, speech difficulty or fainting.
  return_for: bleeding, shortness of breath or a racing pulse
  stay: 3
  course: The ventricular rate came under control.
  outlook: controlled
  progress: The resting pulse has been in range at home.
  monitor: [ecg = sinus rhythm]
  every: 365
  reviews:
    - No palpitations, bleeding or symptoms of stroke.
    - The home pulse is in range.
    - Manages usual activities without shortness of breath.
supraventricular_tachycardia:
  admit_if: [hypotension, syncope, infant]
  tests: [tsh unless hyperthyroidism|hypothyroidism = normal, echocardiography = no major structural disease]
  confirm: {test: ecg, shows: a regular narrow-complex tachycardia, days: 0}
  acute:
    - adenosine (IV) once unless asthma
    - diltiazem (15 mg IV once) once if asthma unless child
    - cardioversion once if hypotension|shock
  support: ["Continuous cardiac monitoring, with vagal maneuvers tried first."]
  home: [metoprolol|diltiazem long unless caffeine_intake|wolff_parkinson_white_syndrome|syncope|episodic_course, metoprolol|diltiazem 60d if syncope|episodic_course unless wolff_parkinson_white_syndrome]
  operation: catheter_ablation 56d if wolff_parkinson_white_syndrome|syncope|episodic_course
  operation_note: The re-entrant circuit was mapped and ablated, and the tachycardia could no longer be induced.
  consults: [Cardiology]
  advice: [The Valsalva maneuver was taught for use in an attack., Limit caffeine and avoid stimulants.]
  return_for: fainting, chest pain or palpitations that do not stop
  stay: 1
  course: Sinus rhythm was restored and maintained.
  outlook: controlled
  follow_up: Cardiology 14d
  progress: Has had no fainting or prolonged palpitations.
  monitor: [ecg = sinus rhythm]
  reviews: [No fainting or sustained palpitations., Manages usual activities without lightheadedness.]
  when:
    infant:
      home: [propranolol 365d]
      operation: null
      operation_note: null
      advice: [The family was taught to check the heart rate.]
      return_for: poor feeding, pallor or a very fast heartbeat
      reviews: [Has had no further episode and is growing well., The heart rate has been normal on home checks.]
    pregnant:
      home: [metoprolol 180d]
      operation: null
      operation_note: null
multifocal_atrial_tachycardia:
  tests: [magnesium = low normal, chest_x_ray = no pneumothorax]
  confirm: {test: ecg, shows: an irregular tachycardia with at least three P-wave shapes, days: 0}
  acute: [magnesium_sulfate (IV) once, supplemental_oxygen if hypoxemia|copd]
  home: [verapamil|metoprolol 30d]
  avoid: [theophylline]
  stay: 4
  course: Sinus rhythm returned as the underlying illness improved.
  outlook: resolves
  follow_up: Primary Care 10d
  monitor: [ecg = sinus rhythm]
  reviews: []
wolff_parkinson_white_syndrome:
  admit_if: [syncope, hypotension, atrial_fibrillation, wide_complex_tachycardia]
  tests: [echocardiography = no major structural disease]
  confirm: {test: ecg, shows: a short PR interval with a delta wave, days: 0}
  acute:
    - procainamide (IV) 1d if atrial_fibrillation|wide_complex_tachycardia|irregularly_irregular_rhythm unless hypotension
    - cardioversion once if hypotension|shock
  avoid: [digoxin, verapamil, diltiazem]
  operation: catheter_ablation 21d unless infant
  operation_note: The accessory pathway was mapped and ablated, with loss of pre-excitation.
  advice: [Avoid competitive sports and stimulants until cleared by Cardiology.]
  outlook: controlled
  monitor: [ecg = sinus rhythm without pre-excitation]
ventricular_tachycardia:
  tests:
    - troponin = no pattern of acute infarction
    - magnesium = not low enough to be the cause
    - echocardiography = reduced left ventricular function
    - coronary_angiography unless child = no new culprit lesion
  confirm: {test: ecg, shows: a wide-complex tachycardia of ventricular origin, days: 0}
  acute: [amiodarone|procainamide (1 mg/min IV continuous) 1d, cardioversion once if hypotension|shock|altered_mental_status]
  support:
    - Continuous cardiac monitoring with defibrillator pads in place.
    - Load the antiarrhythmic at once, and halve the infusion rate after 6 hours.
    - Synchronized cardioversion under sedation for instability or failure to convert.
    - Keep potassium and magnesium in the high-normal range.
  home: [metoprolol long, lisinopril|losartan (5 mg PO daily) long if coronary_artery_disease]
  operation: implantable_cardioverter_defibrillator_placement 4d unless myocardial_infarction|hyperkalemia|hypokalemia
  operation_note: A defibrillator was implanted, and the leads tested well.
  advice: [Do not drive until cleared by Cardiology., Call 911 for fainting or a sustained racing heartbeat.]
  return_for: lightheadedness, palpitations or chest pain
  stay: 6
  course: Sinus rhythm was restored, and the arrhythmia did not recur.
  outlook: controlled
  monitor:
    - ecg = sinus rhythm
    - defibrillator check unless myocardial_infarction|hyperkalemia|hypokalemia = normal function, with no shocks
  every: 180
ventricular_fibrillation:
  tests:
    - troponin = no pattern of acute infarction
    - magnesium = not low enough to be the cause
    - echocardiography = reduced left ventricular function
    - coronary_angiography unless child = no new culprit lesion
  acute: [defibrillation once, amiodarone (IV) 2d]
  support:
    - Continuous cardiac monitoring with defibrillator pads in place.
    - Keep potassium and magnesium in the high-normal range.
    - Prevent fever, and check the neurologic state hourly.
  home: [metoprolol long]
  operation: implantable_cardioverter_defibrillator_placement 4d unless myocardial_infarction|hyperkalemia|hypokalemia
  operation_note: A defibrillator was implanted, and the leads tested well.
  advice: [Do not drive until cleared by Cardiology.]
  return_for: fainting, palpitations or chest pain
  stay: 8
  course: Sinus rhythm was restored, and the arrhythmia did not recur.
  outlook: controlled
  every: 180
torsades_de_pointes:
  tests: [ecg = a prolonged QT interval, echocardiography = no major structural disease]
  acute:
    - magnesium_sulfate (IV) once
    - potassium_chloride (IV) if hypokalemia
    - defibrillation once if unresponsive_pulseless|cardiac_arrest
  support:
    - Continuous cardiac monitoring with defibrillator pads in place.
    - Keep potassium and magnesium in the high-normal range.
  home: [nadolol|metoprolol long if long_qt_syndrome]
  avoid:
    - macrolide
    - fluoroquinolone
    - ondansetron
    - haloperidol
    - ziprasidone
    - thioridazine
    - citalopram
    - sotalol
    - dofetilide
    - quinidine
    - procainamide
    - amiodarone
    - methadone
  operation: null
  operation_note: null
  advice: [Check every new medicine against a list of drugs that prolong the QT interval.]
  stay: 4
  course: The QT interval shortened, and the arrhythmia did not recur.
  outlook: controlled
  monitor: [ecg = a shorter QT interval than on admission]
  every: null
cardiac_arrest:
  tests:
    - ecg = an organized rhythm after resuscitation
    - troponin = elevated
    - lactate = elevated
    - echocardiography = globally reduced contraction
    - head_ct = no hemorrhage
  acute:
    - cardiopulmonary_resuscitation once
    - epinephrine (1 mg IV once) once
    - mechanical_ventilation
    - norepinephrine (IV) 2d
  support:
    - Continuous cardiac monitoring with defibrillator pads in place.
    - Targeted temperature management, with hourly neurologic checks.
  operation: implantable_cardioverter_defibrillator_placement 8d if ventricular_fibrillation|ventricular_tachycardia unless myocardial_infarction
  operation_note: A defibrillator was implanted, and the leads tested well.
  consults: [Cardiology, Neurology, Physical Therapy]
  advice: [Do not drive until cleared by Cardiology.]
  return_for: chest pain, shortness of breath or fainting
  stay: 12
  course: Circulation was maintained, and alertness slowly returned.
  outlook: persists
  follow_up: Cardiology 14d
  progress: Is regaining strength, though memory and concentration are not back to normal.
  monitor: [echocardiography = improved ventricular function]
  every: 180
  reviews:
    - No fainting or palpitations, but still tires easily.
    - Mild forgetfulness remains, and daily tasks are manageable.
pulseless_electrical_activity:
  tests:
    - ecg = an organized rhythm after resuscitation
    - troponin = elevated
    - lactate = elevated
    - echocardiography = globally reduced contraction
    - head_ct = no hemorrhage
    - bedside ultrasound of the heart and lungs unless cardiac_tamponade|tension_pneumothorax = no tamponade or pneumothorax
  acute:
    - cardiopulmonary_resuscitation once
    - epinephrine (1 mg IV once) once
    - mechanical_ventilation
    - norepinephrine (IV) 2d
    - normal_saline (IV) once
  operation: null
  operation_note: null
  outlook: persists
long_qt_syndrome:
  tests:
    - echocardiography = a structurally normal heart
    - genetic_testing = a pathogenic variant in a cardiac ion channel gene
  confirm: {test: ecg, shows: a prolonged corrected QT interval, days: 0}
  home: [nadolol|propranolol|metoprolol long]
  avoid:
    - macrolide
    - fluoroquinolone
    - ondansetron
    - haloperidol
    - ziprasidone
    - thioridazine
    - citalopram
    - sotalol
    - dofetilide
    - quinidine
  operation: implantable_cardioverter_defibrillator_placement 5d if cardiac_arrest|ventricular_fibrillation
  operation_note: A defibrillator was implanted, and the leads tested well.
  consults: [Cardiology, Genetic Counseling]
  advice:
    - Avoid drugs that prolong the QT interval, and never swim alone.
    - First-degree relatives should have an ECG.
  outlook: controlled
  monitor: [ecg = a stable QT interval]
  every: 365
  reviews:
    - No fainting, seizure or palpitations.
    - Misses no doses, and new medicines are checked for their effect on the QT interval.
jervell_lange_nielsen_syndrome:
  tests:
    - echocardiography = a structurally normal heart
    - genetic_testing = a pathogenic variant in a cardiac ion channel gene
    - audiometry = profound sensorineural hearing loss
  confirm: {test: ecg, shows: a prolonged corrected QT interval, days: 0}
  operation: implantable_cardioverter_defibrillator_placement 10d unless infant
  therapy: [cochlear implantation once]
  consults: [Cardiology, Genetic Counseling, Otolaryngology, Audiology]
  outlook: controlled
brugada_syndrome:
  tests: [echocardiography = a structurally normal heart]
  confirm: {test: ecg, shows: coved ST elevation in the right precordial leads, days: 0}
  avoid: [flecainide, propafenone, procainamide, tricyclic_antidepressant]
  operation: implantable_cardioverter_defibrillator_placement 3d if syncope|cardiac_arrest|ventricular_fibrillation|ventricular_tachycardia
  operation_note: A defibrillator was implanted, and the leads tested well.
  consults: [Cardiology, Genetic Counseling]
  advice:
    - Treat any fever promptly, and avoid heavy drinking and cocaine.
    - First-degree relatives should have an ECG.
  stay: 4
  outlook: controlled
  every: 365
premature_ventricular_contractions:
  tests:
    - tsh unless hyperthyroidism|hypothyroidism = normal
    - echocardiography = no major structural disease
    - holter_monitoring = a low burden of ectopy with no sustained runs
  confirm: {test: ecg, shows: isolated premature ventricular beats, days: 0}
  consults: []
  advice: [The extra beats are benign., "Cut down on caffeine, alcohol and tobacco, and keep a regular sleep schedule."]
  outlook: resolves
  follow_up: Primary Care 42d
  progress: Rarely notices an extra beat now.
  monitor: []
  reviews: []
premature_atrial_contractions:
  tests: [tsh unless hyperthyroidism|hypothyroidism = normal]
  confirm: {test: ecg, shows: isolated premature atrial beats, days: 0}
  consults: []
  advice: [The extra beats are benign., "Cut down on caffeine, alcohol and tobacco, and keep a regular sleep schedule."]
  outlook: resolves
  follow_up: Primary Care 42d
  progress: Rarely notices an extra beat now.
  monitor: []
  reviews: []
sick_sinus_syndrome:
  confirm: {test: holter_monitoring|ecg, shows: sinus bradycardia with pauses, days: 2}
  avoid: [beta_blocker, diltiazem, verapamil, digoxin, clonidine]
  operation: pacemaker_placement 4d
  operation_note: A dual-chamber pacemaker was implanted, with good lead thresholds.
  advice: [Do not drive until cleared by Cardiology.]
  return_for: fainting, lightheadedness or shortness of breath
  stay: 5
  outlook: controlled
  progress: Energy is better, with no fainting.
  monitor: [pacemaker check = normal function and good battery life]
  every: 365
  reviews:
    - No lightheadedness or fainting, and the device site is well healed.
    - Manages usual activities with good energy.
atrioventricular_block:
  confirm: {test: ecg, shows: delayed or blocked atrioventricular conduction, days: 0}
  avoid: [beta_blocker, diltiazem, verapamil, digoxin]
  advice: [Check with a clinician before taking any medicine that slows the heart.]
  return_for: fainting, lightheadedness or shortness of breath
  outlook: controlled
  progress: Has had no lightheadedness or fainting.
  reviews: [No lightheadedness or fainting., Exercise tolerance is unchanged.]
first_degree_av_block:
  disposition: home
  admit_if: [syncope]
  tests: []
  confirm: {test: ecg, shows: a prolonged PR interval with every beat conducted, days: 0}
  avoid: []
  consults: []
  advice: [The finding is benign and needs no treatment or limit on activity.]
  outlook: controlled
  follow_up: Primary Care 180d
  monitor: [ecg = an unchanged PR interval]
second_degree_av_block:
  disposition: admit
  confirm: {test: ecg, shows: intermittently blocked P waves, days: 0}
  support: [Continuous cardiac monitoring with pacing pads at the bedside.]
  operation: pacemaker_placement 2d if constant_pr_with_dropped_beats|syncope unless lyme_disease
  operation_note: A dual-chamber pacemaker was implanted, with good lead thresholds.
  stay: 3
  outlook: controlled
mobitz_1_block:
  disposition: home
  tests:
    - holter_monitoring = no higher-grade block
    - basic metabolic panel = normal electrolytes
    - tsh unless hyperthyroidism|hypothyroidism = normal
    - echocardiography = no major structural disease
  confirm: {test: ecg, shows: progressive PR prolongation before a dropped beat, days: 0}
  acute: [atropine (IV) once if hypotension]
  operation: null
  operation_note: null
  outlook: controlled
  follow_up: Cardiology 28d
mobitz_2_block:
  disposition: admit
  tests:
    - tsh unless hyperthyroidism|hypothyroidism = normal
    - echocardiography = no major structural disease
    - troponin unless myocardial_infarction = no rising pattern
  confirm: {test: ecg, shows: dropped beats with a constant PR interval, days: 0}
  support: [Continuous cardiac monitoring with transcutaneous pacing pads in place.]
  avoid: [beta_blocker, diltiazem, verapamil, digoxin, clonidine]
  operation: pacemaker_placement 1d
  advice: [Do not drive until cleared by Cardiology.]
  course: Pacing was reliable, and the chest film showed good lead position.
  outlook: controlled
  progress: Energy is better, with no fainting.
  monitor: [pacemaker check = normal function and good battery life]
  every: 365
  reviews:
    - No lightheadedness or fainting, and the device site is well healed.
    - Manages usual activities with good energy.
complete_heart_block:
  tests:
    - tsh unless hyperthyroidism|hypothyroidism = normal
    - echocardiography = no major structural disease
    - troponin unless myocardial_infarction = no rising pattern
  confirm: {test: ecg, shows: complete atrioventricular dissociation with a slow escape rhythm, days: 0}
  acute: [atropine (IV) once]
  support: ["Continuous cardiac monitoring, with temporary pacing to maintain perfusion."]
  avoid: [beta_blocker, diltiazem, verapamil, digoxin, clonidine]
  operation: pacemaker_placement 1d
  operation_note: A dual-chamber pacemaker was implanted, with good lead thresholds.
  advice: [Do not drive until cleared by Cardiology.]
  stay: 3
  course: Pacing was reliable, and the chest film showed good lead position.
  outlook: controlled
  progress: Energy is better, with no fainting.
  monitor: [pacemaker check = normal function and good battery life]
  every: 365
  reviews:
    - No lightheadedness or fainting, and the device site is well healed.
    - Manages usual activities with good energy.
  when:
    lyme_disease|erythema_migrans|tick_exposure:
      acute: [atropine (IV) once, ceftriaxone|doxycycline (2 g IV q24h) 21d]
      operation: null
      operation_note: null
      consults: [Cardiology, Infectious Disease]
      stay: 7
      course: Conduction recovered, and temporary pacing was withdrawn.
      outlook: resolves
      monitor: [ecg = normal conduction]
      every: null
      reviews: []
    myocardial_infarction|inferior_st_elevation:
      admit_if: []
      tests:
        - ecg = acute ischemic changes
        - troponin = elevated on serial testing
        - lipid panel = LDL cholesterol above goal
        - echocardiography = a regional wall motion abnormality
      confirm: null
      acute:
        - aspirin (324 mg PO once) once
        - ticagrelor|clopidogrel (180 mg PO once) once
        - heparin (4000 units IV once) once
        - atropine (IV) once
      home: [aspirin (81 mg PO daily) long, ticagrelor|clopidogrel 365d, atorvastatin|rosuvastatin (80 mg PO daily) long]
      avoid:
        - ibuprofen
        - naproxen
        - diclofenac
        - celecoxib
        - indomethacin
        - ketorolac
        - meloxicam
        - triptan
        - nitrate
        - beta_blocker
        - diltiazem
        - verapamil
        - digoxin
      operation: percutaneous_coronary_intervention 0d
      operation_note: The culprit artery was opened and stented, with good flow afterward.
      consults: [Cardiology, Cardiac Rehabilitation]
      advice:
        - Do not stop the antiplatelet drugs without advice from Cardiology.
        - Avoid tobacco, and build up walking gradually.
      return_for: chest pain, shortness of breath or fainting
      stay: 6
      course: Conduction recovered after reperfusion, and temporary pacing was withdrawn.
      progress: Is walking daily without chest pain.
      monitor: [lipid panel = LDL cholesterol at goal, basic metabolic panel = stable creatinine and potassium]
      reviews:
        - Has finished cardiac rehabilitation and has no angina.
        - No chest pain, shortness of breath or bleeding.
        - Stays active and follows a heart-healthy diet.
congenital_heart_block:
  disposition: admit
  tests: [echocardiography = a structurally normal heart, maternal anti-Ro and anti-La antibodies = positive]
  confirm: {test: ecg, shows: complete atrioventricular dissociation with a slow escape rhythm, days: 0}
  acute: []
  support: [Continuous cardiorespiratory monitoring.]
  operation: pacemaker_placement 5d
  operation_note: An epicardial pacemaker was implanted, with good lead thresholds.
  advice: ["The block is permanent, and future pregnancies in the family need early fetal heart monitoring."]
  return_for: poor feeding, pallor or fast breathing
  stay: 10
  outlook: controlled
  progress: Is feeding well, with good color.
  every: 180
  reviews: [Growth and activity are normal., "No fainting or shortness of breath, and the device site is healthy."]
left_bundle_branch_block:
  admit_if: [syncope, hypotension, chest_pain]
  tests: [echocardiography = dyssynchronous septal motion, myocardial_perfusion_scan = no inducible ischemia]
  confirm: {test: ecg, shows: a left bundle branch block, days: 0}
  support: [Continuous cardiac monitoring.]
  consults: [Cardiology]
  advice: [Keep a copy of the ECG for comparison in an emergency.]
  return_for: chest pain, shortness of breath or fainting
  stay: 2
  course: The rhythm was stable on telemetry.
  outlook: controlled
  follow_up: Cardiology 28d
  progress: Has had no fainting or prolonged palpitations.
  monitor: [ecg = no new conduction or rhythm change]
  reviews: [No fainting or sustained palpitations., Manages usual activities without lightheadedness.]
right_bundle_branch_block:
  admit_if: [syncope]
  tests: [echocardiography = no major structural disease]
  confirm: {test: ecg, shows: a right bundle branch block, days: 0}
  support: [Continuous cardiac monitoring.]
  advice: [The finding is benign and needs no treatment or limit on activity.]
  return_for: fainting, lightheadedness or shortness of breath
  stay: 2
  course: The rhythm was stable on telemetry.
  outlook: controlled
  follow_up: Primary Care 180d
  progress: Has had no lightheadedness or fainting.
  monitor: [ecg = an unchanged conduction pattern]
  reviews: [No lightheadedness or fainting., Exercise tolerance is unchanged.]
shock:
  tests: [lactate = elevated, ecg = no primary arrhythmia, bedside echocardiography = no tamponade]
  acute: [lactated_ringer_solution|normal_saline (IV) once, norepinephrine (IV) 2d]
  support: ["Arterial line and hourly urine output, aiming for an adequate mean pressure and a falling lactate."]
  return_for: lightheadedness, fever, bleeding or decreased urination
  stay: 7
  course: Perfusion recovered, and circulatory support was withdrawn.
  outlook: resolves
  follow_up: Primary Care 7d
  progress: Strength is returning, with no lightheadedness.
  monitor: [creatinine = back to baseline]
cardiogenic_shock:
  admit_if: [pulmonary_edema, respiratory_distress, crackles, hypoxemia, anasarca, pulmonary_infiltrate, kerley_b_lines]
  tests:
    - lactate = elevated
    - troponin = elevated
    - ecg = ischemic changes
    - echocardiography = severely reduced ventricular function
  acute:
    - norepinephrine (IV) 3d
    - dobutamine (IV) 4d
    - supplemental_oxygen
    - aspirin (324 mg PO once) once if myocardial_infarction|st_elevation|chest_pain
    - heparin (IV) 2d if myocardial_infarction|st_elevation
  support: ["Arterial line and pulmonary artery catheter, with hourly urine output."]
  home:
    - furosemide long
    - aspirin (81 mg PO daily) long if myocardial_infarction|st_elevation
    - clopidogrel 365d if myocardial_infarction|st_elevation
    - atorvastatin|rosuvastatin (80 mg PO daily) long if myocardial_infarction|st_elevation
  avoid:
    - ibuprofen
    - naproxen
    - diclofenac
    - celecoxib
    - indomethacin
    - ketorolac
    - meloxicam
    - thiazolidinedione
    - cilostazol
    - diltiazem
    - verapamil
    - beta_blocker
    - nitrate
  operation: percutaneous_coronary_intervention 0d if myocardial_infarction|st_elevation
  operation_note: The culprit artery was opened and stented.
  later: [lisinopril|losartan (2.5 mg PO daily) long, spironolactone long unless chronic_kidney_disease]
  consults: [Cardiology]
  advice: [Limit salt and record the weight every morning.]
  return_for: worsening shortness of breath, leg swelling or rapid weight gain
  stay: 10
  course: Perfusion recovered, and inotropic support was weaned.
  outlook: persists
  follow_up: Cardiology 10d
  progress: Breathing is easier and the home weight is steady, though stamina is limited.
  monitor: [basic metabolic panel = stable creatinine and potassium]
  every: 180
  reviews:
    - Sleeps flat and has no ankle swelling, but tires on stairs.
    - The weight log is steady, and there has been no admission for fluid overload.
    - Manages daily activities at an easy pace and keeps salt low.
hypovolemic_shock:
  tests: [lactate = elevated, type and crossmatch = compatible units reserved]
  acute: [lactated_ringer_solution|normal_saline (IV), packed_red_blood_cells once if bleeding|trauma]
  support:
    - After the bolus, continue isotonic fluid, titrated to perfusion and urine output.
    - Two large-bore IV lines, with hourly urine output.
    - Replace continuing losses volume for volume.
  stay: 5
  course: The pulse, blood pressure and urine output recovered with volume replacement.
  outlook: resolves
hemorrhagic_shock:
  tests: [lactate = elevated, type and crossmatch = compatible units reserved, fibrinogen = low normal]
  acute:
    - packed_red_blood_cells once
    - fresh_frozen_plasma once
    - platelet_concentrate once
    - tranexamic_acid (IV) once if trauma
    - calcium_gluconate (IV) once
  support:
    - Two large-bore IV lines and the massive transfusion protocol.
    - Keep the patient warm, with direct pressure on any external bleeding.
  home: [ferrous_sulfate 60d]
  avoid: [anticoagulant, antiplatelet, nsaid]
  operation: laparotomy 0d if free_fluid|peritoneal_signs|abdominal_distension|rebound_tenderness|abdominal_rigidity
  operation_note: Blood was evacuated from the abdomen, and the source of bleeding was controlled.
  consults: [General Surgery]
  stay: 7
  course: The bleeding was controlled, and the hemoglobin held steady.
  outlook: resolves
  monitor: [hemoglobin = improved]
neurogenic_shock:
  tests: [spine_mri = an injury of the spinal cord, fast_examination = no free fluid]
  acute:
    - lactated_ringer_solution|normal_saline (IV) once
    - norepinephrine (IV) 2d
    - atropine (IV) once if bradycardia
    - urinary_catheterization
  support:
    - Full spinal precautions, with the mean arterial pressure kept high for cord perfusion.
    - Turn every two hours.
  home: [enoxaparin (40 mg SC daily) 56d]
  operation: spinal_fusion 1d if trauma
  operation_note: The cord was decompressed, and the unstable segment was fused.
  therapy: [inpatient spinal cord rehabilitation 56d = partial recovery of function]
  consults: [Neurosurgery, Physical Therapy, Occupational Therapy]
  stay: 14
  outlook: persists
  follow_up: Neurosurgery 28d
  progress: The blood pressure is steady when sitting, and weakness remains.
  monitor: []
  reviews:
    - Uses mobility aids and follows a bladder and bowel routine.
    - The skin is intact, and strength is unchanged.
aortic_dissection:
  tests: [ecg = no acute infarct pattern, type and crossmatch = compatible units reserved]
  confirm: {test: ct_angiography|chest_ct|transesophageal_echocardiography, shows: an intimal flap in the aorta, days: 0}
  acute: [esmolol|labetalol (IV) 2d unless hypotension|shock, morphine|fentanyl (IV) 2d]
  support:
    - Arterial line; titrate to a systolic pressure of 100 to 120 mm Hg and a heart rate near 60.
    - Check the pulses, neurologic state and urine output hourly.
  home: [metoprolol (50 mg PO BID) long, losartan|amlodipine long]
  avoid: [anticoagulant, thrombolytic, fluoroquinolone]
  operation: aortic_repair 0d if chest_pain|aortic_regurgitation|cardiac_tamponade|diastolic_murmur|hypotension|syncope|marfan_syndrome|interarm_pressure_difference|widened_mediastinum
  operation_note: The segment with the entry tear was repaired with a graft, restoring flow to the true lumen.
  consults: [Cardiothoracic Surgery]
  advice:
    - Avoid heavy lifting and stimulants, and check the blood pressure daily.
    - First-degree relatives should have the aorta imaged.
    - Call 911 for sudden severe pain, weakness or fainting.
  return_for: any new chest, back or abdominal pain
  stay: 9
  course: The blood pressure stayed at goal, and there was no sign of poor organ perfusion by discharge.
  outlook: controlled
  follow_up: Cardiothoracic Surgery 14d
  progress: No recurrent pain, and home pressures are at goal.
  monitor: [ct_angiography = a stable aorta with no new dissection]
  every: 365
  reviews: ["No chest or back pain, and the home pressure log is at goal.", Walks regularly and avoids heavy lifting.]
aortic_aneurysm:
  admit_if: [chest_pain, syncope]
  confirm: {test: ct_angiography|abdominal_ultrasound|chest_ct, shows: an aortic aneurysm below the size for repair, days: 5}
  home: [atorvastatin|rosuvastatin (40 mg PO daily) long, nicotine_replacement_therapy (21 mg transdermal daily) 42d then 14 mg 14d then 7 mg 14d if smoking unless former_smoker|child]
  avoid: [fluoroquinolone]
  consults: [Vascular Surgery]
  advice:
    - Avoid tobacco and heavy straining, and keep the blood pressure controlled.
    - First-degree relatives should be screened.
    - Call 911 for sudden severe pain or fainting.
  return_for: any new chest, back or abdominal pain
  outlook: controlled
  follow_up: Vascular Surgery 21d
  progress: Has had no new back or abdominal pain.
  monitor: [ct_angiography = no significant growth of the aneurysm]
  every: 365
  reviews: ["No new chest, back or abdominal pain.", Home blood pressures are at goal.]
abdominal_aortic_aneurysm:
  confirm: {test: abdominal_ultrasound|abdominal_ct|ct_angiography, shows: an aneurysm of the abdominal aorta, days: 3}
  home:
    - atorvastatin|rosuvastatin (40 mg PO daily) long
    - nicotine_replacement_therapy (21 mg transdermal daily) 42d then 14 mg 14d then 7 mg 14d if smoking unless former_smoker|child
    - aspirin|clopidogrel (81 mg PO daily) long
  outlook: controlled
  monitor: [abdominal_ultrasound = no significant growth of the aneurysm]
  when:
    abdominal_pain|back_pain|flank_pain:
      disposition: admit
      tests: [type and crossmatch = compatible units reserved]
      confirm: {test: ct_angiography|abdominal_ct, shows: a large abdominal aortic aneurysm without rupture, days: 0}
      support: [Two large-bore IV lines and close control of the blood pressure.]
      operation: aortic_repair 1d = endovascular aneurysm repair
      operation_note: The aneurysm was excluded with a stent graft, with no endoleak.
      stay: 4
      course: The distal pulses and kidney function were preserved.
      monitor: [ct_angiography = a patent graft and a shrinking sac]
    pulsatile_abdominal_mass:
      tests:
        - creatinine = adequate for contrast
        - ct_angiography = an aneurysm with anatomy suitable for a stent graft
      operation: aortic_repair 21d = endovascular aneurysm repair
      follow_up: Vascular Surgery 7d
      operation_note: The aneurysm was excluded with a stent graft, with no endoleak.
      monitor: [ct_angiography = a patent graft and a shrinking sac]
ruptured_abdominal_aortic_aneurysm:
  tests: [type and crossmatch = compatible units reserved]
  confirm: {test: bedside ultrasound of the aorta, shows: a large aneurysm with surrounding blood, days: 0}
  acute: [packed_red_blood_cells once, fresh_frozen_plasma once, fentanyl (IV) 2d]
  support:
    - Two large-bore IV lines and the massive transfusion protocol, with permissive hypotension until the aorta is controlled.
  avoid: [fluoroquinolone, anticoagulant, antiplatelet]
  operation: aortic_repair 0d
  operation_note: The aorta was controlled above the rupture and repaired with a graft.
  stay: 12
  course: The bleeding was controlled, and bowel and kidney function recovered.
  outlook: controlled
  progress: Is slowly regaining strength and appetite.
  monitor: [ct_angiography = an intact graft]
thoracic_aortic_aneurysm:
  tests: [echocardiography = preserved ventricular function]
  confirm: {test: ct_angiography|chest_ct, shows: an aneurysm of the thoracic aorta, days: 3}
  home: [metoprolol|losartan long, nicotine_replacement_therapy (21 mg transdermal daily) 42d then 14 mg 14d then 7 mg 14d if smoking unless former_smoker|child]
  consults: [Cardiothoracic Surgery]
  outlook: controlled
  follow_up: Cardiothoracic Surgery 21d
  when:
    chest_pain|hoarseness|dysphagia|back_pain:
      operation: aortic_repair 14d
      operation_note: The aneurysmal segment was replaced with a graft.
      monitor: [ct_angiography = an intact graft]
popliteal_artery_aneurysm:
  admit_if: [skin_necrosis, cold_pale_limb]
  tests: [abdominal_ultrasound unless abdominal_aortic_aneurysm = no aortic aneurysm that needs repair]
  confirm: {test: doppler_ultrasound|ct_angiography, shows: a popliteal aneurysm lined with thrombus, days: 3}
  home:
    - aspirin|clopidogrel (81 mg PO daily) long
    - atorvastatin|rosuvastatin (40 mg PO daily) long
    - nicotine_replacement_therapy (21 mg transdermal daily) 42d then 14 mg 14d then 7 mg 14d if smoking unless former_smoker|child
  operation: peripheral_bypass 21d
  operation_note: The aneurysm was excluded and bypassed, with good distal pulses.
  consults: [Vascular Surgery]
  advice: [Avoid tobacco and check the feet daily.]
  return_for: a cold, painful or numb leg
  outlook: controlled
  follow_up: Vascular Surgery 14d
  progress: The foot is warm, with no rest pain.
  monitor: [doppler_ultrasound = a patent graft]
  every: 365
  reviews: [Walks without leg pain., The foot is warm and the skin is intact.]
femoral_artery_aneurysm:
  admit_if: [skin_necrosis, cold_pale_limb]
  tests: [abdominal_ultrasound unless abdominal_aortic_aneurysm = no aortic aneurysm that needs repair]
  confirm: {test: doppler_ultrasound|ct_angiography, shows: a true aneurysm of the femoral artery, days: 3}
  home:
    - aspirin|clopidogrel (81 mg PO daily) long
    - atorvastatin|rosuvastatin (40 mg PO daily) long
    - nicotine_replacement_therapy (21 mg transdermal daily) 42d then 14 mg 14d then 7 mg 14d if smoking unless former_smoker|child
  operation: peripheral_bypass 21d
  operation_note: The aneurysm was replaced with an interposition graft, with good distal pulses.
  consults: [Vascular Surgery]
  advice: [Avoid tobacco and check the feet daily.]
  return_for: a cold, painful or numb leg
  outlook: controlled
  follow_up: Vascular Surgery 14d
  progress: The foot is warm, with no rest pain.
  monitor: [doppler_ultrasound = a patent graft]
  every: 365
  reviews: [Walks without leg pain., The foot is warm and the skin is intact.]
femoral_pseudoaneurysm:
  disposition: admit
  tests: [hemoglobin = stable on repeat testing]
  confirm: {test: doppler_ultrasound, shows: a pseudoaneurysm with to-and-fro flow in its neck, days: 0}
  support: ["Bed rest, with checks of the groin and the foot pulses."]
  home: [acetaminophen 5d]
  operation: embolization 0d
  operation_note: Thrombin was injected under ultrasound guidance, and the sac thrombosed with the artery still patent.
  consults: [Vascular Surgery]
  advice: [Avoid lifting and straining for a week.]
  return_for: growing groin swelling or a cold, numb foot
  stay: 1
  course: Repeat ultrasound showed no flow in the sac.
  outlook: resolves
  follow_up: Vascular Surgery 14d
  progress: The groin swelling is going down.
  monitor: [doppler_ultrasound = no recurrence]
arteriovenous_fistula:
  tests: [echocardiography = preserved ventricular contraction]
  confirm: {test: doppler_ultrasound|ct_angiography, shows: a direct connection between artery and vein, days: 3}
  therapy:
    - surgical repair of the fistula once unless end_stage_renal_disease|hemodialysis
    - banding of the fistula to reduce its flow once if end_stage_renal_disease|hemodialysis
  consults: [Vascular Surgery]
  return_for: shortness of breath, limb swelling or a cold, painful limb
  outlook: controlled
  follow_up: Vascular Surgery 14d
  progress: The limb is warm and the skin is intact.
  monitor: [doppler_ultrasound = good flow to the distal limb]
  reviews: ["The limb is comfortable, with no swelling.", "Exercise tolerance is good, with no shortness of breath."]
peripheral_artery_disease:
  tests: [lipid panel = LDL cholesterol above goal]
  confirm: {test: ankle_brachial_index|doppler_ultrasound|ct_angiography, shows: reduced arterial flow to the leg, days: 3}
  home:
    - aspirin|clopidogrel (81 mg PO daily) long
    - atorvastatin|rosuvastatin (80 mg PO daily) long
    - nicotine_replacement_therapy (21 mg transdermal daily) 42d then 14 mg 14d then 7 mg 14d if smoking unless former_smoker|child
  therapy: [supervised walking therapy 84d = improved walking distance]
  later: [cilostazol long if claudication|leg_pain_on_walking]
  consults: [Vascular Surgery]
  advice:
    - Avoid tobacco, and walk most days to the point of discomfort.
    - Inspect the feet daily and wear well-fitting shoes.
  return_for: foot pain at rest, a sore that does not heal, or a cold pale leg
  outlook: controlled
  follow_up: Vascular Surgery 28d
  progress: Is walking regularly, and the feet are warm.
  monitor: [ankle_brachial_index = no decline, lipid panel = LDL cholesterol at goal]
  every: 365
  reviews:
    - Walks farther before having to stop, with no rest pain.
    - The skin of the feet is intact.
    - Continues daily walking and foot checks.
  when:
    pain_at_rest|arterial_ulcer|punched_out_ulcer|skin_necrosis:
      disposition: admit
      acute: [acetaminophen]
      stay: 6
      tests:
        - lipid panel = LDL cholesterol above goal
        - ct_angiography = a tight stenosis suitable for angioplasty
      operation: angioplasty 3d
      operation_note: The stenosis was dilated and stented, restoring flow to the foot.
      therapy: []
      later: []
      advice: [Avoid tobacco., Protect the feet and inspect them daily.]
      follow_up: Vascular Surgery 14d
      every: 180
aortoiliac_occlusive_disease:
  confirm: {test: ct_angiography, shows: occlusive disease of the distal aorta and iliac arteries, days: 7}
  before_operation: [supervised walking therapy 84d = only a small gain in walking distance]
  operation: angioplasty 100d
  operation_note: The iliac arteries were dilated and stented, restoring the femoral pulses.
  therapy: []
  later: []
  outlook: controlled
acute_limb_ischemia:
  tests: [ecg = no acute infarct pattern, creatine_kinase = mildly elevated, echocardiography = no valve vegetation]
  confirm: {test: ct_angiography|doppler_ultrasound|angiography, shows: an abrupt arterial occlusion, days: 0}
  acute: [heparin|argatroban (IV) 3d, morphine|hydromorphone (IV) 2d]
  support:
    - Nothing by mouth before the operation.
    - Check the pulses, sensation and compartments of the limb hourly.
    - Check the aPTT every 6 hours, and titrate the anticoagulant by protocol.
  home:
    - apixaban|warfarin|enoxaparin long
    - atorvastatin|rosuvastatin (40 mg PO daily) long
    - nicotine_replacement_therapy (21 mg transdermal daily) 42d then 14 mg 14d then 7 mg 14d if smoking unless former_smoker|child
  operation: thrombectomy 0d
  operation_note: Clot was removed from the artery with a balloon catheter, and distal flow returned.
  consults: [Vascular Surgery]
  advice:
    - Do not miss doses of the anticoagulant, and check the pulses and skin daily.
    - Call 911 for sudden limb pain, coldness or numbness.
  return_for: bleeding, wound drainage or new limb pain
  stay: 5
  course: The limb stayed warm, and no compartment syndrome developed.
  outlook: controlled
  follow_up: Vascular Surgery 14d
  progress: The limb is warm and comfortable.
  monitor: [doppler_ultrasound = a patent artery]
  every: 365
  reviews: ["No limb pain or color change, and no bleeding.", Uses the limb normally in daily activities.]
cholesterol_embolism:
  tests: [absolute_eosinophil_count = elevated, creatinine = elevated, urinalysis = no red cell casts]
  confirm: {test: skin_biopsy|kidney_biopsy, shows: cholesterol clefts in small arteries, days: 3}
  acute: [acetaminophen]
  support:
    - Follow the urine output and creatinine daily, and avoid further arterial catheters and contrast.
    - Protect the feet.
  home: [atorvastatin|rosuvastatin (80 mg PO daily) long, aspirin|clopidogrel (81 mg PO daily) long]
  avoid: [nsaid, thrombolytic]
  consults: [Nephrology, Vascular Surgery]
  advice: [Inspect the feet daily and avoid tobacco.]
  return_for: blackening of a toe, abdominal pain or decreased urination
  stay: 6
  course: The creatinine leveled off without dialysis, and there was no new embolism.
  outlook: persists
  follow_up: Nephrology 14d
  progress: There is no new skin discoloration, and urine output is good.
  monitor: ["creatinine = stable, somewhat above the earlier baseline", lipid panel = LDL cholesterol at goal]
  every: 180
  reviews: ["The skin of the feet is intact, with no new mottling.", No ankle swelling or loss of appetite.]
carotid_artery_stenosis:
  tests: [lipid panel = LDL cholesterol above goal]
  confirm: {test: doppler_ultrasound|ct_angiography, shows: stenosis of the internal carotid artery, days: 2}
  home:
    - aspirin|clopidogrel (81 mg PO daily) long
    - atorvastatin|rosuvastatin (80 mg PO daily) long
    - nicotine_replacement_therapy (21 mg transdermal daily) 42d then 14 mg 14d then 7 mg 14d if smoking unless former_smoker|child
  operation: carotid_endarterectomy 7d if transient_ischemic_attack|stroke|amaurosis_fugax
  operation_note: The plaque was removed, and the artery was closed with a patch.
  consults: [Vascular Surgery]
  advice:
    - Avoid tobacco, walk daily and eat a diet low in saturated fat.
    - Call 911 for sudden weakness, speech difficulty or loss of vision, even if it passes.
  return_for: bleeding, muscle pain or any new neurologic symptom
  outlook: controlled
  follow_up: Vascular Surgery 14d
  progress: Has had no new neurologic symptom.
  monitor: [lipid panel = LDL cholesterol at goal, doppler_ultrasound = no progression of carotid disease]
  every: 365
  reviews:
    - No new weakness, speech difficulty or loss of vision.
    - Stays active, and home blood pressures are at goal.
subclavian_steal_syndrome:
  tests: [lipid panel = LDL cholesterol above goal]
  confirm: {test: doppler_ultrasound|ct_angiography, shows: proximal subclavian stenosis with reversed vertebral flow, days: 5}
  home:
    - aspirin|clopidogrel (81 mg PO daily) long
    - atorvastatin|rosuvastatin (80 mg PO daily) long
    - nicotine_replacement_therapy (21 mg transdermal daily) 42d then 14 mg 14d then 7 mg 14d if smoking unless former_smoker|child
  operation: angioplasty 28d
  operation_note: The subclavian stenosis was stented, and vertebral flow became antegrade.
  consults: [Vascular Surgery]
  advice: ["Avoid tobacco, and have the blood pressure taken in the unaffected arm."]
  return_for: sudden weakness, speech difficulty or loss of vision
  outlook: controlled
  follow_up: Vascular Surgery 14d
  progress: Has had no new neurologic symptom.
  monitor: [doppler_ultrasound = a patent stent with antegrade vertebral flow, lipid panel = LDL cholesterol at goal]
  every: 365
  reviews: [Uses the arm without pain or dizziness., "No fainting, vertigo or visual symptoms."]
deep_vein_thrombosis:
  tests: [creatinine unless chronic_kidney_disease = normal, platelet_count = normal]
  confirm: {test: doppler_ultrasound, shows: a noncompressible deep vein, days: 0}
  home: [apixaban|enoxaparin (10 mg PO BID) 7d then 5 mg 83d]
  avoid:
    - combined_oral_contraceptive
    - oral_contraceptive
    - estrogen_therapy
    - raloxifene
    - ibuprofen
    - naproxen
    - diclofenac
    - celecoxib
    - indomethacin
    - ketorolac
    - meloxicam
  advice: ["Keep walking, elevate the limb at rest and do not miss doses of the anticoagulant."]
  return_for: chest pain, shortness of breath or bleeding
  stay: 3
  course: The swelling began to subside, and there was no bleeding.
  outlook: resolves
  follow_up: Primary Care 14d
  progress: The swelling is going down, and there has been no bleeding.
  monitor: [hemoglobin = stable]
  when:
    pregnant:
      home: [enoxaparin 240d]
      consults: [Obstetrics and Gynecology, Hematology and Oncology]
      follow_up: Obstetrics and Gynecology 7d
    gastrointestinal_bleeding|intracranial_hemorrhage|melena|hematemesis:
      disposition: admit
      home: []
      operation: inferior_vena_cava_filter_placement 0d
      operation_note: A retrievable filter was placed below the renal veins.
      consults: [Hematology and Oncology]
      advice: ["Keep walking, and raise the limb at rest."]
      follow_up: Hematology and Oncology 14d
    recurrent_thrombosis|thrombophilia|antiphospholipid_syndrome|pancreatic_cancer|lung_cancer|spread:
      home: [apixaban|enoxaparin (10 mg PO BID) 7d then 5 mg long]
      outlook: controlled
      follow_up: Hematology and Oncology 14d
      every: 365
      reviews: ["No new limb swelling, chest pain or bleeding.", Misses no doses of the anticoagulant.]
dvt_in_pregnancy:
  confirm: {test: doppler_ultrasound, shows: a noncompressible deep vein, days: 0}
  home: [enoxaparin 240d]
  consults: [Obstetrics and Gynecology, Hematology and Oncology]
  advice:
    - The injections continue until at least six weeks after delivery.
    - Hold the dose and call the obstetric team when labor starts.
  outlook: resolves
  follow_up: Obstetrics and Gynecology 7d
superficial_thrombophlebitis:
  tests: ["doppler_ultrasound = thrombus in a superficial vein, with no deep extension"]
  home: [ibuprofen 7d]
  advice: ["Use warm compresses and compression, and stay active."]
  return_for: spreading redness, fever, limb swelling or shortness of breath
  outlook: resolves
  follow_up: Primary Care 10d
  progress: The tenderness along the vein is improving.
chronic_venous_insufficiency:
  tests: [doppler_ultrasound = superficial venous reflux with patent deep veins, ankle_brachial_index = normal]
  home: [emollient long]
  therapy:
    - multilayer compression bandaging 84d if skin_ulcer|medial_malleolar_ulcer = healing of the ulcer
    - graduated compression stockings long
  advice: ["Elevate the legs several times a day, walk regularly and avoid prolonged standing."]
  return_for: a new sore, spreading redness or sudden swelling of one leg
  outlook: controlled
  follow_up: Primary Care 28d
  progress: The legs feel lighter with compression.
  reviews: ["Wears the stockings most days, and the skin is intact.", There is only mild ankle swelling by evening.]
varicose_veins:
  tests: [doppler_ultrasound = saphenous reflux without deep thrombosis]
  therapy:
    - compression therapy 90d = partial relief
    - endovenous ablation of the saphenous vein once unless pregnant
  advice: ["Elevate the legs several times a day, walk regularly and avoid prolonged standing."]
  return_for: a new sore, spreading redness or sudden swelling of one leg
  outlook: controlled
  follow_up: Vascular Surgery 42d
  progress: Symptoms are about the same.
  reviews: ["Leg symptoms are much better, and the skin is intact.", No bleeding or tenderness over the veins.]
lymphedema:
  tests: [doppler_ultrasound = no deep vein thrombosis]
  home: [emollient long]
  therapy:
    - decongestive therapy 42d = less swelling
    - daily use of a compression garment long
  consults: [Physical Therapy]
  advice: ["Protect the skin of the limb from cuts and burns, and keep it moving and elevated."]
  return_for: redness, warmth, fever or a new purple patch on the limb
  outlook: persists
  follow_up: Primary Care 42d
  progress: The skin is softer and has stayed intact.
  reviews:
    - The swelling is stable with the garment, and there has been no cellulitis.
    - Some heaviness remains by evening, and the skin is intact.
postmastectomy_lymphedema:
  advice:
    - Protect the skin of the limb from cuts and burns, and keep it moving and elevated.
    - Have blood draws and blood pressure readings done on the other arm.
  outlook: persists
congenital_heart_disease:
  admit_if: [cyanosis, respiratory_distress]
  tests: [ecg = no conduction block]
  confirm: {test: echocardiography, shows: a structural heart defect, days: 2}
  consults: [Cardiology]
  advice: [Keep vaccinations and routine checkups up to date.]
  return_for: fast breathing, blue color, poor feeding or fainting
  stay: 4
  course: Breathing and intake were stable by discharge.
  outlook: controlled
  follow_up: Cardiology 14d
  progress: Breathing is no worse, and there are no new symptoms.
  monitor: [echocardiography = stable findings with good ventricular function]
  every: 365
  reviews:
    - Is active, with no shortness of breath or blue spells.
    - No fainting or palpitations, and the weight is satisfactory.
ventricular_septal_defect:
  confirm: {test: echocardiography, shows: a ventricular septal defect, days: 5}
  advice: [Explained that a small defect often closes on its own and needs no activity restriction.]
  outlook: controlled
  follow_up: Cardiology 42d
  monitor: [echocardiography = a small shunt with normal chamber sizes]
  when:
    failure_to_thrive|poor_weight_gain|feeding_diaphoresis|poor_feeding|heart_failure|dyspnea|tachypnea:
      confirm: {test: echocardiography, shows: a large ventricular septal defect with a dilated left heart, days: 1}
      home: [furosemide 90d]
      therapy: [surgical patch closure of the defect once]
      consults: [Cardiology, Cardiothoracic Surgery, Nutrition]
      advice: ["Maintain calorie intake, and avoid people with respiratory infections."]
      follow_up: Cardiology 10d
      monitor: [echocardiography = no residual shunt]
atrial_septal_defect:
  confirm: {test: echocardiography, shows: an atrial septal defect with a dilated right heart, days: 7}
  home: [aspirin (81 mg PO daily) 270d if adult unless pregnant|eisenmenger_syndrome|anticoagulant]
  therapy: [transcatheter closure of the defect once unless infant|pregnant|eisenmenger_syndrome]
  return_for: shortness of breath, palpitations or sudden weakness
  progress: Symptoms are no worse.
  monitor: [echocardiography = no enlargement of the right heart]
  reviews: [No shortness of breath or palpitations with usual activity., Exercise tolerance is good.]
  outlook: controlled
  follow_up: Cardiology 28d
patent_foramen_ovale:
  confirm: {test: echocardiography, shows: passage of bubbles across the atrial septum, days: 3}
  advice: [This is a common finding that needs no treatment by itself., Seek advice before scuba diving.]
  return_for: sudden weakness, speech difficulty or loss of vision
  outlook: normal
  when:
    stroke|transient_ischemic_attack|hemiparesis|aphasia:
      disposition: admit
      tests:
        - brain_mri = a small embolic infarct
        - doppler_ultrasound unless deep_vein_thrombosis = no clot in the leg veins
      support: ["Neurologic checks every 4 hours, with cardiac monitoring."]
      home:
        - aspirin|clopidogrel (81 mg PO daily) long unless deep_vein_thrombosis
        - apixaban|warfarin|enoxaparin 180d if deep_vein_thrombosis
      therapy: [transcatheter closure of the foramen ovale once]
      consults: [Neurology, Cardiology]
      advice: [Move the legs often on long trips.]
      stay: 3
      course: There was no further embolism, and telemetry showed no atrial fibrillation.
      outlook: controlled
      follow_up: Cardiology 21d
      progress: Has had no new neurologic symptom.
      monitor: [echocardiography = no residual shunt]
      reviews: [No new weakness or speech difficulty., No palpitations or bleeding.]
atrioventricular_septal_defect:
  tests: [ecg = no conduction block, karyotyping if upslanting_palpebral_fissures|single_palmar_crease = trisomy 21]
  confirm: {test: echocardiography, shows: an atrioventricular septal defect with a common valve, days: 1}
  home: [furosemide 120d]
  therapy: [surgical repair of the septal defect and valve once]
  consults: [Cardiology, Cardiothoracic Surgery, Nutrition]
  outlook: controlled
  monitor: [echocardiography = an intact repair with mild valve regurgitation]
patent_ductus_arteriosus:
  confirm: {test: echocardiography, shows: a patent ductus arteriosus, days: 2}
  home:
    - furosemide 30d if failure_to_thrive|poor_weight_gain|feeding_diaphoresis|poor_feeding|heart_failure|dyspnea|tachypnea
  therapy:
    - transcatheter closure of the ductus once unless differential_cyanosis|lower_limb_cyanosis|eisenmenger_syndrome
  outlook: controlled
  monitor: [echocardiography unless differential_cyanosis|lower_limb_cyanosis|eisenmenger_syndrome = no residual shunt]
  when:
    prematurity:
      admit_if: [infant]
      acute: [indomethacin|ibuprofen (IV) 2d if infant]
      support:
        - Continuous cardiorespiratory monitoring, with modest fluid restriction and a close watch on the urine output.
      home: []
      therapy: [transcatheter closure of the ductus once unless infant]
      stay: 10
      course: Breathing and feeding were steady, and the shunt was no longer significant by discharge.
tetralogy_of_fallot:
  tests: [ecg = no conduction block, genetic_testing unless digeorge_syndrome = no 22q11 deletion]
  confirm: {test: echocardiography, shows: a ventricular septal defect with an overriding aorta and right ventricular outflow obstruction, days: 0}
  acute: [supplemental_oxygen]
  support: ["Continuous oximetry, with the knee-chest position and calming for any cyanotic spell."]
  home: [propranolol 45d]
  therapy: [complete surgical repair of the tetralogy once]
  consults: [Cardiology, Cardiothoracic Surgery]
  advice:
    - Bring the knees to the chest and call an ambulance for a blue spell.
    - Avoid dehydration, and maintain good dental care.
  course: The oxygen saturation was stable, with no severe spell.
  outlook: controlled
  follow_up: Cardiology 7d
  monitor: [echocardiography = an intact repair with mild pulmonary regurgitation]
transposition_of_great_arteries:
  tests: [chest_x_ray = no lung disease to explain the cyanosis]
  confirm: {test: echocardiography, shows: transposition of the great arteries, days: 0}
  acute: [alprostadil (IV) 5d]
  support: ["Continuous pre- and postductal oximetry, with a close watch for apnea."]
  operation: cardiac_catheterization 0d = balloon atrial septostomy
  operation_note: A balloon atrial septostomy was done, and the oxygen saturation rose.
  consults: [Cardiology, Cardiothoracic Surgery]
  stay: 21
  course: The arterial switch operation was done once the circulation was stable, and full feeds were reached before discharge.
  outlook: controlled
  follow_up: Cardiology 10d
  progress: Is pink and feeding well, with steady weight gain.
  monitor: [echocardiography = an intact repair with good ventricular function]
truncus_arteriosus:
  tests:
    - genetic_testing if digeorge_syndrome|hypocalcemia = a 22q11 deletion
    - chest_x_ray = increased pulmonary blood flow
  confirm: {test: echocardiography, shows: a single arterial trunk overriding a ventricular septal defect, days: 0}
  acute: [furosemide (IV)]
  support: ["Continuous oximetry, with calorie-dense feeds."]
  home: [furosemide 90d]
  operation: aortic_repair 7d
  operation_note: The pulmonary arteries were detached from the trunk and joined to the right ventricle by a conduit, and the septal defect was closed.
  consults: [Cardiology, Cardiothoracic Surgery]
  stay: 24
  course: Support was weaned after the repair, and full feeds were reached.
  outlook: controlled
  follow_up: Cardiology 10d
  progress: Is pink and feeding well, with steady weight gain.
  monitor: [echocardiography = an intact repair with good ventricular function]
total_anomalous_pulmonary_venous_return:
  tests: [chest_x_ray = pulmonary venous congestion]
  confirm: {test: echocardiography, shows: pulmonary veins that drain to the systemic venous side, days: 0}
  acute: [supplemental_oxygen, furosemide (IV)]
  support: ["Continuous pre- and postductal oximetry, with a close watch for apnea."]
  operation: thoracotomy 1d = repair of the pulmonary veins
  operation_note: On cardiopulmonary bypass, the pulmonary venous confluence was joined to the left atrium.
  consults: [Cardiology, Cardiothoracic Surgery]
  stay: 18
  course: Support was weaned after the repair, and full feeds were reached.
  outlook: controlled
  follow_up: Cardiology 10d
  progress: Is pink and feeding well, with steady weight gain.
  monitor: [echocardiography = an intact repair with good ventricular function]
tricuspid_atresia:
  tests: [chest_x_ray = no lung disease to explain the cyanosis]
  confirm: {test: echocardiography, shows: an absent tricuspid valve with a small right ventricle, days: 0}
  acute: [alprostadil (IV) 5d]
  support: ["Continuous pre- and postductal oximetry, with a close watch for apnea."]
  operation: thoracotomy 5d = systemic-to-pulmonary shunt placement
  operation_note: A shunt was placed from the systemic to the pulmonary circulation.
  therapy:
    - antiplatelet shunt prophylaxis and home oximetry 120d = stable saturations
    - the bidirectional Glenn operation once
    - cardiac surveillance 900d = steady growth
    - the Fontan operation once
  consults: [Cardiology, Cardiothoracic Surgery]
  stay: 24
  course: The saturations were stable after the first operation, and full feeds were reached.
  outlook: persists
  follow_up: Cardiology 7d
  progress: Home saturations are in the expected range, and weight is rising.
  monitor: [echocardiography = good function of the single ventricle]
  every: 180
  reviews: [Tires sooner than peers but is growing., "No swelling, fainting or deepening cyanosis."]
hypoplastic_left_heart_syndrome:
  tests: [chest_x_ray = no lung disease to explain the cyanosis]
  confirm: {test: echocardiography, shows: a tiny left ventricle and ascending aorta, days: 0}
  acute: [alprostadil (IV) 5d]
  support:
    - Continuous pre- and postductal oximetry, with a close watch for apnea.
    - Avoid extra oxygen, which draws flow away from the body.
  operation: aortic_repair 5d
  operation_note: The Norwood operation was done, with reconstruction of the arch and a shunt to the pulmonary arteries.
  therapy:
    - antiplatelet shunt prophylaxis and home oximetry 120d = stable saturations
    - the bidirectional Glenn operation once
    - cardiac surveillance 900d = steady growth
    - the Fontan operation once
  consults: [Cardiology, Cardiothoracic Surgery]
  stay: 35
  course: The saturations were stable after the first operation, and full feeds were reached.
  outlook: persists
  follow_up: Cardiology 7d
  progress: Home saturations are in the expected range, and weight is rising.
  monitor: [echocardiography = good function of the single ventricle]
  every: 180
  reviews: [Tires sooner than peers but is growing., "No swelling, fainting or deepening cyanosis."]
ebstein_anomaly:
  tests: [holter_monitoring = no sustained arrhythmia]
  confirm: {test: echocardiography, shows: apical displacement of the tricuspid valve with an atrialized right ventricle, days: 1}
  acute: [supplemental_oxygen if cyanosis]
  home: [furosemide long if heart_failure|peripheral_edema|hepatomegaly|pitting_edema]
  operation: valve_repair 120d if cyanosis|heart_failure|dyspnea = tricuspid valve repair
  operation_note: The tricuspid valve was reconstructed, and the atrialized ventricle was plicated.
  outlook: controlled
  every: 180
coarctation_of_aorta:
  tests:
    - ecg = no conduction block
    - mr_angiography unless infant = a discrete narrowing of the aorta with collateral vessels
  confirm: {test: echocardiography, shows: narrowing of the aorta beyond the left subclavian artery, days: 2}
  home: [metoprolol|amlodipine long if hypertension|elevated_blood_pressure]
  operation: aortic_repair 28d = coarctation repair
  operation_note: The narrowed segment was repaired, and the gradient was abolished.
  consults: [Cardiology, Cardiothoracic Surgery]
  advice: [Avoid heavy lifting until cleared by Cardiology., Lifelong blood pressure follow-up was discussed.]
  return_for: severe headache, chest pain or fainting
  outlook: controlled
  progress: Has had no severe headache or chest pain.
  monitor: [echocardiography = no recurrent narrowing]
  reviews: [Is active without leg fatigue or headache., Arm and leg pressures are similar.]
  when:
    infant:
      disposition: icu
      acute:
        - alprostadil (IV) 3d if shock|hypotension|poor_feeding|respiratory_distress|lethargy|cyanosis|metabolic_acidosis
      support: ["Continuous monitoring, with arm and leg pressures and hourly urine output."]
      home: []
      operation: aortic_repair 3d = coarctation repair
      operation_note: The narrowed segment was resected, and the aorta was joined end to end.
      advice: [Lifelong blood pressure follow-up was discussed.]
      return_for: poor feeding, fast breathing or pallor
      stay: 12
      course: The femoral pulses were strong after the repair, and full feeds were reached.
      progress: Is feeding well and gaining weight.
eisenmenger_syndrome:
  tests: [echocardiography = a right-to-left shunt with a hypertrophied right ventricle, hemoglobin = elevated]
  confirm: {test: right_heart_catheterization, shows: "severe, fixed pulmonary hypertension", days: 7}
  avoid: [oral_contraceptive, estrogen_therapy]
  later: [bosentan|sildenafil long]
  consults: [Cardiology, Pulmonology]
  advice: ["Avoid dehydration, high altitude and heavy exertion.", Antibiotic prophylaxis is needed before dental work.]
  return_for: coughing up blood, fainting, severe headache or fever
  outlook: grave
  follow_up: Cardiology 14d
  progress: Is comfortable at rest but limited on exertion.
  monitor: [hepatic function panel = stable, ferritin = adequate]
  every: 120
  reviews: [Walks slowly on the level and has not fainted., "The cyanosis is unchanged, with no hemoptysis."]
  when:
    female:
      advice:
        - Avoid dehydration, high altitude and heavy exertion.
        - Antibiotic prophylaxis is needed before dental work.
        - Pregnancy would be life-threatening, so reliable contraception without estrogen is essential.
vascular_ring:
  admit_if: [cyanosis, respiratory_distress]
  tests: [echocardiography = no defect within the heart, bronchoscopy = pulsatile compression of the trachea]
  confirm: {test: ct_angiography, shows: a vascular ring around the trachea and esophagus, days: 5}
  operation: thoracotomy 21d = division of the vascular ring
  operation_note: The ring was divided, freeing the trachea and esophagus.
  consults: [Cardiothoracic Surgery]
  advice: ["Give small, slow feeds in an upright position."]
  return_for: labored breathing, choking or blue color
  stay: 4
  course: Breathing and intake were stable by discharge.
  outlook: controlled
  follow_up: Cardiothoracic Surgery 14d
  progress: Breathing is no worse, and there are no new symptoms.
  reviews: ["Breathing is quieter, and swallowing is easy.", "Is growing well, with no chest infection."]
thromboangiitis_obliterans:
  admit_if: [skin_necrosis, cold_pale_limb]
  tests: [autoimmune and thrombophilia screen = negative, echocardiography = no source of emboli]
  confirm: {test: angiography|ct_angiography, shows: segmental occlusions of distal arteries with corkscrew collaterals, days: 5}
  home: [varenicline|bupropion 84d, nifedipine long, acetaminophen 14d]
  consults: [Vascular Surgery]
  advice:
    - Stopping all tobacco and nicotine is the only way to prevent amputation.
    - Keep the hands and feet warm and protected.
  return_for: a blackened digit, spreading redness or worsening pain
  outlook: controlled
  follow_up: Vascular Surgery 14d
  progress: Has stopped using tobacco, and the pain is easing.
  every: 180
  reviews:
    - Remains off tobacco, with no new ulcer.
    - The digits are still sensitive to cold, but the skin is intact.
fibromuscular_dysplasia:
  tests: [creatinine = no acute rise, MR angiography of the head and neck = no aneurysm]
  confirm: {test: ct_angiography|angiography, shows: a string-of-beads appearance of the artery, days: 5}
  home: [amlodipine|nifedipine long if hypertension|elevated_blood_pressure, aspirin|clopidogrel (81 mg PO daily) long]
  operation: angioplasty 28d if hypertension|elevated_blood_pressure|abdominal_bruit = renal artery angioplasty
  operation_note: The beaded renal artery was dilated by balloon, and the gradient resolved.
  consults: [Vascular Surgery]
  advice: ["Avoid tobacco and neck manipulation, and keep a log of home blood pressures."]
  return_for: sudden severe headache, neck pain, flank pain or weakness
  outlook: controlled
  follow_up: Vascular Surgery 21d
  progress: Home blood pressures are acceptable.
  monitor: [doppler_ultrasound = no recurrent stenosis, creatinine = stable]
  every: 365
  reviews: [Home blood pressures are at goal., "No new headache, neck pain or pulsatile tinnitus."]
post_catheterization_retroperitoneal_hematoma:
  tests: [type and crossmatch = compatible units reserved, hemoglobin = low]
  confirm: {test: abdominal_ct|ct_angiography, shows: a retroperitoneal hematoma, days: 0}
  acute: [normal_saline (IV) once, packed_red_blood_cells once, protamine (IV) once if heparin]
  support: ["Two large-bore IV lines and strict bed rest, with the hemoglobin checked every 4 hours."]
  avoid: [anticoagulant]
  operation: angioplasty 0d if hypotension|shock
  operation_note: The bleeding point in the artery was sealed with a covered stent.
  consults: [Vascular Surgery, Cardiology]
  advice: [Avoid lifting and straining for two weeks.]
  return_for: lightheadedness, or new back or groin pain
  stay: 5
  course: The bleeding stopped, and the hemoglobin held steady.
  outlook: resolves
  follow_up: Cardiology 10d
  progress: Is walking comfortably, with no lightheadedness.
  monitor: [hemoglobin = improved]
