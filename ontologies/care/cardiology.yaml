# Care plans for the diagnoses of ontologies/cardiology.yaml. Model-written; docs/care.md has the format.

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
mitral_regurgitation:
  admit_if: [pulmonary_edema, respiratory_distress]
  tests: [ecg]
  confirm: {test: echocardiography, shows: a regurgitant jet across the mitral valve, days: 5}
  home: [furosemide long if crackles|orthopnea|pulmonary_edema]
  consults: [Cardiology]
  return_for: breathlessness, palpitations or leg swelling
  outlook: persists
  follow_up: Cardiology 21d
  progress: Exercise tolerance is steady, and the timing of repair was discussed.
mitral_valve_prolapse:
  tests: [ecg]
  confirm: {test: echocardiography, shows: systolic bowing of a mitral leaflet into the atrium, days: 10}
  home: []
  advice: [The condition is usually harmless and is followed with occasional echocardiograms.]
  return_for: fainting, sustained palpitations, breathlessness or unexplained fever
  outlook: controlled
  follow_up: Primary Care 42d
  progress: Active, with no new symptoms.
tricuspid_regurgitation:
  tests: [ecg, blood_culture if fever]
  confirm: {test: echocardiography, shows: a regurgitant jet across the tricuspid valve, days: 5}
  home: [furosemide long if peripheral_edema|ascites|jugular_venous_distension]
  consults: [Cardiology]
  advice: [Limit salt and record the weight every morning.]
  return_for: fever, increasing swelling or breathlessness
  outlook: persists
  follow_up: Cardiology 21d
  progress: The weight and exercise tolerance are steady.
wolff_parkinson_white_syndrome:
  tests: [ecg, echocardiography, holter_monitoring]
  home: []
  avoid: [digoxin, verapamil, diltiazem]
  consults: [Cardiology]
  advice: [Avoid stimulants and competitive sport until the pathway has been assessed for ablation.]
  return_for: fainting, chest pain or sustained palpitations
  outlook: controlled
  follow_up: Cardiology 10d
  progress: No fainting, and ablation was discussed.
acute_rheumatic_fever:
  tests: [ecg, echocardiography, antistreptolysin O, ESR, throat culture]
  acute: [naproxen|aspirin 21d]
  home: [penicillin_v|azithromycin (250 mg PO BID) long, naproxen|aspirin 21d]
  consults: [Cardiology]
  advice: [Preventive antibiotics are needed for years to protect the heart valves.]
  return_for: breathlessness, chest pain, sore throat or jerky movements
  stay: 5
  course: The inflammation settled with treatment and rest.
  outlook: controlled
  follow_up: Cardiology 14d
  progress: Feeling better and keeping to prophylaxis.
  monitor: [ESR, echocardiography]
carotid_sinus_hypersensitivity:
  tests: [ecg, holter_monitoring]
  home: []
  consults: [Cardiology]
  advice: ['Avoid tight collars and pressure on the neck, and do not drive until cleared.']
  return_for: fainting, a fall or chest pain
  outlook: controlled
  follow_up: Cardiology 14d
  progress: No further fainting, and the place of a pacemaker was discussed.
fibromuscular_dysplasia:
  tests: [basic metabolic panel, one-time imaging of the arteries from head to pelvis]
  confirm: {test: ct_angiography|mr_angiography|angiography, shows: beading of the affected artery, days: 7}
  home: [lisinopril|amlodipine long if hypertension, aspirin (81 mg PO daily) long]
  consults: [Vascular Surgery]
  advice: ["Avoid smoking and neck manipulation, and check the blood pressure at home."]
  return_for: sudden severe headache, neck pain or signs of a stroke
  outlook: controlled
  follow_up: Primary Care 14d
  progress: Home blood pressures are acceptable.
  monitor: [basic metabolic panel]
constrictive_pericarditis:
  tests: [ecg, echocardiography, BNP, tuberculosis testing]
  confirm: {test: cardiac_mri|chest_ct|cardiac_catheterization, shows: a thickened pericardium with constriction, days: 2}
  acute: [furosemide (IV)]
  support: [Daily weights and a low-sodium diet.]
  home: [furosemide long]
  operation: pericardiectomy 28d
  operation_note: The thickened pericardium was stripped, and the heart filled more freely.
  consults: [Cardiology, Cardiothoracic Surgery]
  advice: [Limit salt and record the weight every morning.]
  return_for: worsening swelling or breathlessness
  stay: 5
  course: The congestion eased with gentle diuresis.
  outlook: persists
  follow_up: Cardiology 14d
  progress: There is less swelling, though stamina is limited.
  monitor: [basic metabolic panel]
inferior_myocardial_infarction:
  tests: [ecg, ECG with right-sided leads, serial troponin, lipid panel, echocardiography]
  support: ["Continuous cardiac monitoring, watching for heart block.", Give fluid for low blood pressure if the right ventricle is involved.]
  avoid: [nitrate, ibuprofen, naproxen, diclofenac, celecoxib, triptan]
dressler_syndrome:
  tests: [ecg, troponin, CRP, echocardiography]
  home: [aspirin (650 mg PO TID) 14d, colchicine 90d unless chronic_kidney_disease, pantoprazole 28d]
  avoid: [ibuprofen, naproxen, indomethacin]
  advice: [Return to the usual low dose of aspirin when the high-dose course ends., Avoid strenuous exercise until the pain has gone.]
vasospastic_angina:
  tests: [ecg, troponin, holter_monitoring, coronary_angiography]
  home: [diltiazem|amlodipine long, nitroglycerin (SL) long]
  avoid: [propranolol, nadolol, triptan, ergotamine, pseudoephedrine]
  consults: [Cardiology]
  advice: ["Avoid tobacco, cocaine and other stimulants."]
  return_for: chest pain lasting more than 10 minutes, or fainting
  stay: 2
  outlook: controlled
  follow_up: Cardiology 14d
  progress: Attacks are much less frequent.
unstable_angina:
  tests: [ecg, serial troponin, lipid panel, echocardiography, coronary_angiography]
  home: [aspirin (81 mg PO daily) long, clopidogrel|ticagrelor 365d, metoprolol long, nitroglycerin (SL) long]
  stay: 3
coarctation_of_aorta:
  admit_if: [infant]
  tests: [blood pressure in all four limbs, ecg]
  confirm: {test: echocardiography|ct_angiography|mr_angiography, shows: a narrowed segment of the aorta, days: 1}
  support: ["In a newborn, keep the ductus open with prostaglandin until the repair."]
  operation: aortic_repair 21d unless infant
  operation_note: The narrowed segment was repaired, and the pressure gradient fell.
  consults: [Cardiology, Cardiothoracic Surgery]
  advice: [The blood pressure and aorta need lifelong checks.]
  return_for: chest pain, severe headache or breathlessness
  stay: 7
  outlook: controlled
  follow_up: Cardiology 10d
  progress: There are no new symptoms, and the limb pressures were compared.
  monitor: [echocardiography]
torsades_de_pointes:
  tests: [ecg, basic metabolic panel, magnesium, calcium, echocardiography]
  acute: [magnesium_sulfate (2 g IV once) once, potassium_chloride if hypokalemia]
  support: [Continuous cardiac monitoring with defibrillator pads in place., "Keep the potassium at 4.5 to 5 mEq/L, and pace if the arrhythmia recurs."]
  home: []
  avoid: [macrolide, fluoroquinolone, ondansetron, haloperidol, ziprasidone, thioridazine, chlorpromazine, citalopram, escitalopram, methadone, sotalol, dofetilide, ibutilide, quinidine, procainamide, disopyramide, amiodarone]
  operation: null
  consults: [Cardiology]
  advice: [Check every new drug for its effect on the QT interval.]
  return_for: fainting or palpitations
  stay: 4
  course: The QT interval shortened and the arrhythmia did not recur.
  outlook: controlled
  follow_up: Cardiology 10d
  progress: There has been no fainting or palpitation.
  monitor: [ecg, basic metabolic panel]
vasovagal_syncope:
  disposition: home
  tests: [ecg, orthostatic vital signs]
  home: []
  advice: [Drink enough fluid and avoid known triggers., "At the first warning, lie down or tense the legs and arms."]
  return_for: fainting during exercise or without warning
  outlook: resolves
  follow_up: Primary Care 21d
  progress: There has been no further fainting.
reinfarction:
  tests: [ecg, serial troponin, CK-MB, echocardiography, coronary_angiography]
chronic_venous_insufficiency:
  tests: [doppler_ultrasound, ankle-brachial index]
  home: [emollient long]
  advice: [Raise the legs and walk daily., Wear compression stockings once the arterial supply is known to be adequate.]
  return_for: a new ulcer, spreading redness or sudden swelling of one leg
  outlook: controlled
  follow_up: Primary Care 42d
  progress: The legs are less swollen and heavy.
shock:
  tests: [lactate, complete blood count, comprehensive metabolic panel, ecg, echocardiography]
  support: ["Continuous monitoring with hourly urine output, and lactate every 2 to 4 hours.", Find and treat the cause urgently.]
