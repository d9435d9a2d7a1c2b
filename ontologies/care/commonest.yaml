# Care plans for the commonest diagnoses. Model-written; not clinically reviewed. Format: docs/care.md
major_depressive_disorder:
  tests: [tsh, complete blood count]
  home: [sertraline|escitalopram|fluoxetine long unless child, fluoxetine long if child]
  consults: [Psychology]
  advice: [A safety plan and crisis contacts were reviewed., Antidepressants take four to six weeks to work fully.]
  return_for: worsening mood or thoughts of self-harm
  stay: 6
  course: Mood and sleep improved with treatment and group therapy, and there were no safety concerns by discharge.
  outlook: controlled
  follow_up: Primary Care 21d
  progress: Mood and energy are slowly improving, with no thoughts of self-harm.
schizophrenia:
  tests: [hemoglobin_a1c, lipid panel, urine drug screen]
  support: [Observe closely for safety.]
  home: [risperidone|aripiprazole|olanzapine long]
  consults: [Psychiatry]
  advice: ['The illness, its treatment and crisis contacts were discussed with the family.']
  return_for: agitation, high fever, muscle stiffness or thoughts of harm
  stay: 9
  course: Thinking became more organized and behavior settled.
  outlook: persists
  follow_up: Psychiatry 14d
  progress: Calmer and more organized, with some residual symptoms.
  monitor: [hemoglobin_a1c, lipid panel]
schizoaffective_disorder:
  tests: [hemoglobin_a1c, lipid panel]
  support: [Observe closely for safety.]
  home: [paliperidone|risperidone|olanzapine long]
  consults: [Psychiatry]
  advice: [A safety plan and crisis contacts were reviewed.]
  return_for: worsening mood, psychosis or thoughts of harm
  stay: 9
  course: Psychotic symptoms lessened and mood became steadier.
  outlook: persists
  follow_up: Psychiatry 14d
  progress: Mood is steadier and psychotic symptoms are less intrusive.
pulmonary_embolism:
  tests: [troponin, ecg, echocardiography]
  confirm: {test: ct_pulmonary_angiography, shows: a filling defect in a pulmonary artery, days: 0}
  acute: [enoxaparin|heparin]
  support: [Continuous cardiac monitoring and pulse oximetry.]
  home: [apixaban|warfarin 90d unless pregnant, enoxaparin 180d if pregnant]
  avoid: [hormonal_contraceptive, estrogen_therapy]
  advice: [Bleeding precautions were reviewed., Do not miss a dose of the anticoagulant.]
  return_for: breathlessness, chest pain, fainting or bleeding
  stay: 4
  course: Breathing improved on anticoagulation, with no bleeding.
  outlook: resolves
  follow_up: Primary Care 14d
  progress: Breathing is better, with no bleeding on anticoagulation.
  monitor: [complete blood count]
deep_vein_thrombosis:
  tests: [complete blood count, creatinine]
  confirm: {test: doppler_ultrasound, shows: a noncompressible deep vein with thrombus, days: 0}
  home: [apixaban|enoxaparin 90d unless pregnant, enoxaparin 180d if pregnant]
  avoid: [hormonal_contraceptive, estrogen_therapy]
  advice: ['Keep walking, and raise the limb when resting.', Bleeding precautions were reviewed.]
  return_for: chest pain, breathlessness or bleeding
  stay: 2
  course: The swelling eased on anticoagulation, with no bleeding.
  outlook: resolves
  follow_up: Primary Care 14d
  progress: The swelling is settling, with no bleeding.
infective_endocarditis:
  tests: [blood_culture, ecg, complete blood count]
  confirm: {test: transesophageal_echocardiography, shows: a valvular vegetation, days: 1}
  acute: [vancomycin (IV) 42d, ceftriaxone|gentamicin (IV) 42d]
  support: ['Telemetry, with blood cultures daily until they clear.']
  home: []
  consults: [Infectious Disease, Cardiology]
  advice: [Complete the full intravenous course., Antibiotic prophylaxis is needed before future dental procedures.]
  return_for: fever, breathlessness or new weakness
  stay: 12
  course: The fever resolved and repeat blood cultures were sterile.
  outlook: resolves
  follow_up: Infectious Disease 14d
  progress: No further fever, and the intravenous course is well tolerated.
  monitor: [complete blood count, creatinine]
heart_failure:
  tests: [ecg, bnp, basic metabolic panel, echocardiography]
  acute: [furosemide (IV)]
  support: [Daily weights and strict intake and output., Sodium-restricted diet.]
  home: [furosemide long, lisinopril|losartan long unless child|hypotension|hyperkalemia]
  avoid: [nsaid, thiazolidinedione]
  consults: [Cardiology]
  advice: [Weigh daily and call for a gain of more than 2 kg in a week., Limit salt.]
  return_for: worsening breathlessness or swelling
  stay: 5
  course: Diuresis relieved the congestion, and kidney function stayed stable.
  outlook: persists
  follow_up: Cardiology 14d
  progress: Less short of breath, and home weights are steady.
  monitor: [basic metabolic panel]
rheumatoid_arthritis:
  tests: [esr, crp, hepatic function panel, x-rays of the hands and feet]
  home: [methotrexate|hydroxychloroquine long, folic_acid long, prednisone (10 mg PO daily) 28d]
  consults: [Rheumatology]
  advice: [Keep the joints moving with gentle daily exercise.]
  return_for: fever, mouth sores or breathlessness
  outlook: controlled
  follow_up: Rheumatology 42d
  progress: Morning stiffness is shorter and the joints are less swollen.
  monitor: [complete blood count, hepatic function panel]
diabetic_ketoacidosis:
  tests: [basic metabolic panel, beta_hydroxybutyrate, hemoglobin_a1c]
  acute: [normal_saline, regular_insulin (IV), potassium_chloride (IV) unless hyperkalemia]
  support: [Check glucose hourly and electrolytes every 2 to 4 hours., Hold the insulin infusion while potassium is below
      3.3.]
  home: [insulin_glargine long, insulin_lispro long]
  avoid: [sglt2_inhibitor]
  consults: [Endocrinology]
  advice: ['Injection technique, glucose checks and sick-day rules were taught.']
  return_for: vomiting, drowsiness or glucose that stays high
  stay: 3
  course: The anion gap closed, and the infusion was changed to injections once meals were tolerated.
  outlook: resolves
  follow_up: Endocrinology 10d
  progress: Home glucose readings are improving, with no further ketosis.
multiple_myeloma:
  tests: [serum_protein_electrophoresis, calcium, creatinine, skeletal_survey]
  confirm: {test: bone_marrow_biopsy, shows: clonal plasma cells, days: 7}
  home: []
  avoid: [nsaid]
  consults: [Oncology]
  advice: [Drink plenty of fluids and avoid anti-inflammatory painkillers.]
  return_for: fever, confusion, new back pain or leg weakness
  stay: 5
  course: Pain was controlled, and calcium and kidney function were followed closely.
  outlook: grave
  follow_up: Oncology 10d
  progress: Tired, but managing at home under the care of Oncology.
  monitor: [complete blood count, creatinine]
iron_deficiency_anemia:
  tests: [ferritin, complete blood count, colonoscopy if elderly]
  home: [ferrous_sulfate 90d]
  advice: ['Take iron apart from milk, tea and antacids.', Eat iron-rich foods.]
  return_for: black stools, fainting or breathlessness
  stay: 2
  course: The hemoglobin rose and stayed stable.
  outlook: resolves
  follow_up: Primary Care 35d
  progress: Energy is improving on iron.
  monitor: [complete blood count]
type_2_diabetes_mellitus:
  tests: [hemoglobin_a1c, lipid panel, creatinine, urine albumin-to-creatinine ratio]
  home: [metformin|glipizide long]
  consults: [Ophthalmology]
  advice: ['Diet, daily exercise, foot care and home glucose checks were reviewed.']
  return_for: vomiting, confusion or very high readings
  outlook: controlled
  follow_up: Primary Care 84d
  progress: Home glucose readings are lower, with no hypoglycemia.
  monitor: [hemoglobin_a1c]
sarcoidosis:
  tests: [chest_x_ray, calcium, ecg, pulmonary_function_testing]
  confirm: {test: biopsy, shows: noncaseating granulomas, days: 12}
  home: [prednisone (20 mg PO daily) 60d if dyspnea|hypercalcemia|anterior_uveitis]
  consults: [Pulmonology, Ophthalmology]
  advice: [Avoid vitamin D supplements.]
  return_for: breathlessness, palpitations or a change in vision
  outlook: controlled
  follow_up: Pulmonology 42d
  progress: Symptoms have eased, with no new organ involvement.
  monitor: [calcium]
myocardial_infarction:
  tests: [troponin, ecg, echocardiography, lipid panel]
  acute: [aspirin (324 mg PO once) once, heparin|enoxaparin]
  support: [Continuous cardiac monitoring.]
  home: [aspirin long, clopidogrel 365d, atorvastatin long, metoprolol long unless hypotension|bradycardia|cocaine|heart_failure]
  avoid: [nsaid]
  operation: percutaneous_coronary_intervention 0d
  operation_note: The culprit artery was opened and stented, with good flow afterwards.
  consults: [Cardiology]
  advice: [Do not stop the antiplatelet drugs without speaking to Cardiology., Cardiac rehabilitation was arranged.]
  return_for: chest pain, breathlessness or fainting
  stay: 4
  course: There was no further chest pain or sustained arrhythmia.
  outlook: resolves
  follow_up: Cardiology 14d
  progress: Walking daily, with no further chest pain.
  monitor: [lipid panel]
stable_angina:
  tests: [ecg, lipid panel, hemoglobin_a1c]
  confirm: {test: stress_test, shows: inducible ischemia, days: 10}
  home: [aspirin long, atorvastatin long, metoprolol|amlodipine long, nitroglycerin long]
  consults: [Cardiology]
  advice: ['Stop and rest when the pain comes, and call emergency services if it lasts over 5 minutes.']
  return_for: chest pain at rest or with less effort
  outlook: controlled
  follow_up: Cardiology 28d
  progress: Episodes are less frequent, with none at rest.
  monitor: [lipid panel]
crohn_disease:
  tests: [crp, complete blood count, fecal calprotectin]
  confirm: {test: colonoscopy, shows: patchy ileocolitis with chronic inflammation on biopsy, days: 10}
  home: [prednisone|budesonide 42d]
  avoid: [nsaid]
  consults: [Gastroenterology]
  advice: [Avoid smoking and anti-inflammatory painkillers.]
  return_for: fever, vomiting or severe abdominal pain
  stay: 5
  course: Pain and stool frequency decreased, and the diet was advanced.
  outlook: controlled
  follow_up: Gastroenterology 28d
  progress: Fewer stools and less pain, with weight holding steady.
  monitor: [crp, complete blood count]
ulcerative_colitis:
  tests: [crp, complete blood count, stool studies for infection]
  confirm: {test: colonoscopy, shows: continuous colitis from the rectum with crypt abscesses, days: 10}
  home: [mesalamine long]
  avoid: [nsaid, loperamide]
  consults: [Gastroenterology]
  advice: [Keep taking maintenance treatment when well.]
  return_for: fever, abdominal distension or heavy bleeding
  stay: 5
  course: Bleeding and stool frequency decreased.
  outlook: controlled
  follow_up: Gastroenterology 35d
  progress: Stools are more formed, with little bleeding.
  monitor: [complete blood count]
pneumonia:
  admit_if: [hypoxemia, confusion, elderly]
  tests: [chest_x_ray, complete blood count]
  acute: [ceftriaxone|levofloxacin (IV), azithromycin unless infant]
  support: [Pulse oximetry with each set of vital signs.]
  home: [amoxicillin|doxycycline|azithromycin 5d]
  advice: [Rest and drink plenty of fluids. The cough may take some weeks to clear.]
  return_for: worsening breathlessness, confusion or fever beyond 3 days
  stay: 4
  course: The fever resolved and breathing improved.
  outlook: resolves
  follow_up: Primary Care 14d
  progress: The fever is gone and the cough is fading.
urinary_tract_infection:
  tests: [urinalysis, urine_culture]
  home: [nitrofurantoin|cephalexin 5d unless male|child|pregnant, cephalexin|trimethoprim_sulfamethoxazole 7d if male|child|pregnant]
  advice: [Drink plenty of fluids and finish the course.]
  return_for: fever, flank pain or vomiting
  stay: 3
  course: Symptoms settled with antibiotics.
  outlook: resolves
  follow_up: Primary Care 14d
  progress: The urinary symptoms have cleared.
acute_pyelonephritis:
  admit_if: [pregnant, vomiting, infant]
  tests: [urinalysis, urine_culture, creatinine]
  acute: [ceftriaxone|ciprofloxacin (IV), normal_saline]
  home: [ciprofloxacin|cefpodoxime 7d unless child|pregnant, cephalexin 10d if child|pregnant]
  advice: [Drink plenty of fluids and finish the course.]
  return_for: vomiting or fever beyond 3 days
  stay: 3
  course: The fever and flank pain settled.
  outlook: resolves
  follow_up: Primary Care 10d
  progress: No further fever or flank pain.
hypertrophic_cardiomyopathy:
  tests: [ecg, holter_monitoring]
  confirm: {test: echocardiography, shows: asymmetric septal hypertrophy, days: 3}
  home: [metoprolol|verapamil long]
  avoid: [nitrate, digoxin]
  consults: [Cardiology]
  advice: ['No competitive sport until cleared by Cardiology, and avoid dehydration.', First-degree relatives should be
      screened.]
  return_for: fainting, chest pain or palpitations
  stay: 3
  course: Telemetry showed no sustained arrhythmia, and the risk of sudden death was assessed.
  outlook: controlled
  follow_up: Cardiology 21d
  progress: No fainting or palpitations since the last visit.
marfan_syndrome:
  tests: [echocardiography, genetic_testing]
  home: [atenolol|losartan long]
  avoid: [fluoroquinolone]
  consults: [Cardiology, Ophthalmology, Medical Genetics]
  advice: [Avoid contact sports and heavy lifting.]
  return_for: sudden chest or back pain, breathlessness or loss of vision
  outlook: persists
  follow_up: Cardiology 42d
  progress: No chest or back pain, and activity limits are being kept.
  monitor: [echocardiography]
mitral_stenosis:
  tests: [ecg]
  confirm: {test: echocardiography, shows: a thickened mitral valve with a reduced orifice, days: 5}
  home: [metoprolol long unless hypotension, furosemide long if dyspnea]
  consults: [Cardiology]
  advice: [Limit salt and avoid heavy exertion.]
  return_for: breathlessness at rest, palpitations or new weakness
  stay: 4
  course: Breathing eased with diuresis and rate control.
  outlook: persists
  follow_up: Cardiology 21d
  progress: Exercise tolerance is stable, and valve intervention is being discussed.
  monitor: [ecg]
aortic_stenosis:
  tests: [ecg]
  confirm: {test: echocardiography, shows: a stenotic aortic valve with a high gradient, days: 5}
  home: []
  avoid: [nitrate]
  operation: aortic_valve_replacement 35d if syncope|chest_pain|dyspnea
  operation_note: The stenotic valve was replaced with a prosthesis, which seated well.
  consults: [Cardiology]
  advice: [Avoid strenuous exertion.]
  return_for: fainting, chest pain or breathlessness
  stay: 5
  outlook: controlled
  follow_up: Cardiology 21d
  progress: No fainting or chest pain since the last visit.
vitamin_b12_deficiency:
  tests: [vitamin_b12_level, complete blood count, folate_level]
  home: [cyanocobalamin (1000 mcg IM weekly) 56d]
  advice: [Nerve symptoms may take months to improve.]
  return_for: worsening weakness or falls
  stay: 3
  course: The reticulocyte count rose with replacement.
  outlook: controlled
  follow_up: Primary Care 42d
  progress: Energy is better since replacement began.
  monitor: [complete blood count, vitamin_b12_level]
cystic_fibrosis:
  tests: [sputum culture]
  confirm: {test: sweat chloride test, shows: a raised sweat chloride, days: 5}
  home: [pancrelipase long, multivitamin long]
  consults: [Pulmonology]
  advice: ['Airway clearance twice daily, and a high-calorie diet with extra salt.']
  return_for: fever, more cough or trouble breathing
  stay: 8
  course: Breathing and intake improved with airway clearance and nutritional support.
  outlook: persists
  follow_up: Pulmonology 28d
  progress: Doing airway clearance daily, with weight being followed.
acute_lymphoblastic_leukemia:
  disposition: admit
  tests: [peripheral_blood_smear, uric_acid, coagulation studies]
  confirm: {test: bone_marrow_biopsy, shows: sheets of lymphoblasts, days: 2}
  acute: [normal_saline, allopurinol]
  support: ['Neutropenic precautions, with tumor lysis labs every 8 hours.']
  home: []
  consults: [Oncology]
  advice: [Any fever is an emergency. Avoid live vaccines and people who are ill.]
  return_for: fever, bleeding or unusual sleepiness
  stay: 14
  course: Induction chemotherapy was begun under Oncology, with transfusion support.
  outlook: grave
  follow_up: Oncology 7d
  progress: Continuing chemotherapy, with fatigue but no fever.
  monitor: [complete blood count]
anaphylaxis:
  acute: [epinephrine (IM) once, normal_saline, diphenhydramine (IV) once]
  support: [Observe on a monitor for a second reaction.]
  home: [cetirizine 5d]
  consults: [Allergy and Immunology]
  advice: [Avoid the trigger and carry two epinephrine auto-injectors. Their use was taught.]
  return_for: any swelling, wheeze or faintness
  stay: 1
  course: The reaction resolved and did not recur.
  outlook: resolves
  follow_up: Allergy and Immunology 21d
  progress: No further reactions.
hyperthyroidism:
  tests: [tsh, free_t4, ecg, thyroid_scan unless pregnant]
  home: [propranolol|diltiazem 42d]
  consults: [Endocrinology]
  advice: ['Avoid iodine supplements, and limit caffeine.']
  return_for: fever, confusion or a racing heart
  outlook: controlled
  follow_up: Endocrinology 28d
  progress: Palpitations and tremor have lessened.
  monitor: [tsh, free_t4]
graves_disease:
  tests: [tsh, free_t4, complete blood count]
  home: [methimazole long unless pregnant, propylthiouracil long if pregnant, propranolol|diltiazem 42d]
  consults: [Endocrinology]
  advice: [Stop the antithyroid drug and have a blood count at once for fever or sore throat.]
  return_for: fever, sore throat, jaundice or a change in vision
  outlook: controlled
  follow_up: Endocrinology 42d
  progress: Palpitations and heat intolerance have lessened.
  monitor: [tsh, free_t4]
hypothyroidism:
  tests: [tsh, free_t4]
  home: [levothyroxine long]
  advice: ['Take the tablet on an empty stomach, apart from iron and calcium.']
  return_for: palpitations, chest pain or drowsiness
  outlook: controlled
  follow_up: Primary Care 49d
  progress: Energy is improving on replacement.
  monitor: [tsh]
aortic_dissection:
  disposition: icu
  tests: [type and crossmatch, ecg, creatinine]
  confirm: {test: ct_angiography, shows: an intimal flap in the aorta, days: 0}
  acute: [esmolol|labetalol (IV) unless hypotension, morphine (IV)]
  support: ['Arterial line, with a goal heart rate near 60 and systolic pressure under 120.']
  home: [metoprolol long]
  avoid: [anticoagulant, thrombolytic]
  consults: [Cardiothoracic Surgery]
  advice: ['Strict blood pressure control for life, and no heavy lifting.']
  return_for: any chest or back pain, fainting or weakness
  stay: 10
  course: The dissection was managed with the surgical team, and pain and blood pressure came under control.
  outlook: persists
  follow_up: Cardiothoracic Surgery 21d
  progress: No recurrent pain, and home pressures are at goal.
  monitor: [ct_angiography]
systemic_lupus_erythematosus:
  tests: [urinalysis, c3, anti-dsDNA antibodies, complete blood count]
  home: [hydroxychloroquine long, prednisone (20 mg PO daily) 28d]
  consults: [Rheumatology]
  advice: [Use sunscreen and protective clothing every day.]
  return_for: fever, chest pain, leg swelling or foamy urine
  stay: 5
  course: The flare came under control.
  outlook: controlled
  follow_up: Rheumatology 35d
  progress: Fatigue persists, but there is no new flare.
  monitor: [urinalysis, c3]
pelvic_inflammatory_disease:
  admit_if: [pregnant, vomiting]
  tests: [hcg, gonorrhea and chlamydia testing, HIV and syphilis screening]
  acute: [ceftriaxone (IV)]
  home: [ceftriaxone (500 mg IM once) once, doxycycline|azithromycin 14d, metronidazole 14d]
  advice: ['Partners need treatment, and sex should wait until both have finished.']
  return_for: fever, vomiting or pain that is no better in 3 days
  stay: 3
  course: The fever and pelvic pain settled.
  outlook: resolves
  follow_up: Primary Care 7d
  progress: The pelvic pain is much better.
esophageal_perforation:
  disposition: icu
  tests: [complete blood count, type and crossmatch]
  confirm: {test: chest_ct, shows: a contrast leak from the esophagus, days: 0}
  acute: [piperacillin_tazobactam|meropenem, pantoprazole (IV), lactated_ringer_solution, hydromorphone (IV)]
  support: [Nothing by mouth.]
  home: [pantoprazole 56d]
  operation: thoracotomy 0d
  operation_note: The tear was repaired and the mediastinum was drained.
  consults: [Cardiothoracic Surgery]
  advice: [Soft diet until seen by the surgeon.]
  return_for: fever, chest pain or trouble swallowing
  stay: 12
  course: A later contrast study showed no leak, and the diet was slowly advanced.
  outlook: resolves
  follow_up: Cardiothoracic Surgery 14d
  progress: Swallowing soft food without pain.
cushing_syndrome:
  tests: [acth, hemoglobin_a1c, basic metabolic panel]
  home: []
  consults: [Endocrinology]
  advice: [Do not stop any steroid suddenly.]
  return_for: fever, severe weakness or a painful swollen leg
  outlook: persists
  follow_up: Endocrinology 21d
  progress: Symptoms are unchanged while the cause is being treated.
  monitor: [basic metabolic panel]
zollinger_ellison_syndrome:
  tests: [gastrin, calcium, abdominal_ct]
  home: [omeprazole (40 mg PO BID) long]
  avoid: [nsaid]
  consults: [Gastroenterology]
  advice: [Do not interrupt acid suppression.]
  return_for: black stools, vomiting blood or sudden severe pain
  outlook: controlled
  follow_up: Gastroenterology 28d
  progress: Pain and loose stools have eased on acid suppression.
placenta_previa:
  tests: [type and crossmatch, complete blood count, nonstress_test]
  confirm: {test: obstetric_ultrasound, shows: a placenta that covers the internal os, days: 0}
  acute: [lactated_ringer_solution]
  support: [No digital cervical examination., Continuous fetal monitoring and pad counts.]
  home: []
  consults: [Obstetrics and Gynecology]
  advice: [Pelvic rest. Delivery will be by cesarean.]
  return_for: any bleeding or contractions
  stay: 3
  course: The bleeding settled and fetal monitoring stayed reassuring.
  outlook: persists
  follow_up: Obstetrics and Gynecology 7d
  progress: No further bleeding.
g6pd_deficiency:
  tests: [complete blood count, reticulocyte_count, peripheral_blood_smear]
  home: [folic_acid 30d]
  avoid: [sulfonamide, dapsone, primaquine, nitrofurantoin, rasburicase]
  advice: ['A list of drugs and foods to avoid, including fava beans, was given.']
  return_for: dark urine, jaundice or breathlessness
  stay: 3
  course: The hemolysis stopped and the hemoglobin stabilized.
  outlook: controlled
  follow_up: Primary Care 14d
  progress: No jaundice or dark urine.
  monitor: [complete blood count]
infectious_mononucleosis:
  tests: [heterophile antibody test, hepatic function panel]
  home: [ibuprofen|acetaminophen 7d]
  avoid: [amoxicillin, ampicillin]
  advice: ['Rest and fluids, and no contact sports for at least 4 weeks.']
  return_for: abdominal pain, or trouble breathing or swallowing
  outlook: resolves
  follow_up: Primary Care 28d
  progress: The throat is better and energy is slowly returning.
nephrolithiasis:
  tests: [urinalysis, creatinine]
  confirm: {test: abdominal_ct, shows: a stone in the urinary tract, days: 0}
  acute: [ketorolac|morphine (IV), ondansetron (IV)]
  home: [ibuprofen|acetaminophen 7d, tamsulosin 28d unless child|pregnant]
  advice: ['Drink 2 to 3 liters a day, and strain the urine.']
  return_for: fever, vomiting or pain that cannot be controlled
  stay: 2
  course: The pain was controlled and urine output stayed good.
  outlook: resolves
  follow_up: Urology 21d
  progress: No further flank pain.
hiv_infection:
  tests: [cd4_count, hiv_viral_load, hepatitis and syphilis screening, creatinine]
  home: [tenofovir long, emtricitabine long, dolutegravir|raltegravir|efavirenz long]
  consults: [Infectious Disease]
  advice: ['Daily adherence, condom use and partner notification were discussed.']
  return_for: fever, rash, cough or severe headache
  outlook: controlled
  follow_up: Infectious Disease 28d
  progress: Taking every dose, without troublesome side effects.
  monitor: [hiv_viral_load, cd4_count]
migraine:
  acute: [metoclopramide (IV) once]
  home: [sumatriptan long unless child|pregnant, ibuprofen|acetaminophen 10d]
  advice: ['Keep a headache diary and regular hours, and use painkillers on fewer than 10 days a month.']
  return_for: a sudden severe headache, fever or new weakness
  outlook: controlled
  follow_up: Primary Care 56d
  progress: Attacks are fewer and respond to early treatment.
cluster_headache:
  tests: [brain_mri]
  home: [sumatriptan long, verapamil 90d]
  consults: [Neurology]
  advice: [Avoid alcohol during a cluster. High-flow oxygen can stop an attack.]
  return_for: a new kind of headache or any weakness
  outlook: controlled
  follow_up: Neurology 28d
  progress: The attacks have become much less frequent.
  monitor: [ecg]
panic_disorder:
  tests: [tsh, ecg]
  home: [sertraline|escitalopram long]
  consults: [Psychology]
  advice: ['Slow breathing was practiced, and caffeine should be cut back.']
  return_for: fainting or thoughts of self-harm
  outlook: controlled
  follow_up: Primary Care 28d
  progress: Attacks are fewer and less intense.
generalized_anxiety_disorder:
  tests: [tsh]
  home: [escitalopram|sertraline long]
  consults: [Psychology]
  advice: ['Regular exercise and sleep, and less caffeine.']
  return_for: worsening mood or thoughts of self-harm
  outlook: controlled
  follow_up: Primary Care 35d
  progress: Worries less and sleeps better.
acute_diverticulitis:
  admit_if: [vomiting, abdominal_guarding]
  tests: [complete blood count, crp]
  confirm: {test: abdominal_ct, shows: colonic diverticula with surrounding fat stranding, days: 0}
  acute: [ceftriaxone|ciprofloxacin (IV), metronidazole (IV), lactated_ringer_solution]
  home: [amoxicillin_clavulanate|ciprofloxacin 7d]
  advice: ['Clear liquids at first, then a high-fiber diet once recovered.']
  return_for: fever, vomiting or worsening pain
  stay: 4
  course: The pain and fever settled, and the diet was advanced.
  outlook: resolves
  follow_up: Primary Care 14d
  progress: The pain has gone and the bowels are regular.
  monitor: [colonoscopy]
prostate_cancer:
  tests: [psa, bone_scan]
  confirm: {test: prostate_biopsy, shows: adenocarcinoma, days: 14}
  home: []
  consults: [Urology, Oncology]
  advice: [Staging and the options for treatment were discussed.]
  return_for: leg weakness, severe back pain or inability to pass urine
  outlook: grave
  follow_up: Urology 21d
  progress: Coping at home while treatment is planned with Urology.
  monitor: [psa]
trigeminal_neuralgia:
  tests: [brain_mri, complete blood count, sodium]
  home: [carbamazepine|oxcarbazepine|gabapentin long]
  consults: [Neurology]
  advice: [Stop the drug and call at once for any rash.]
  return_for: rash, fever or inability to eat
  outlook: controlled
  follow_up: Neurology 28d
  progress: The attacks of facial pain are much less frequent.
  monitor: [sodium]
primary_hyperaldosteronism:
  tests: [aldosterone_renin_ratio, basic metabolic panel, abdominal_ct]
  home: [spironolactone|eplerenone long]
  consults: [Endocrinology]
  advice: [Limit salt and record blood pressure at home.]
  return_for: palpitations or marked weakness
  outlook: controlled
  follow_up: Endocrinology 21d
  progress: Home blood pressures are lower.
  monitor: [basic metabolic panel]
copd:
  tests: [chest_x_ray]
  confirm: {test: spirometry, shows: airflow obstruction that does not reverse, days: 10}
  acute: [albuterol (nebulized), ipratropium (nebulized)]
  home: [tiotropium|ipratropium long, albuterol (inhaled) long]
  advice: [Avoid all tobacco smoke. Inhaler technique and vaccines were reviewed.]
  return_for: worsening breathlessness, fever or a change in sputum
  stay: 4
  course: Breathing returned to its usual level.
  outlook: persists
  follow_up: Pulmonology 42d
  progress: Short of breath on hills, with no exacerbation.
gastroesophageal_reflux_disease:
  home: [omeprazole|famotidine 56d unless infant]
  advice: ['Smaller meals, and stay upright after eating.']
  return_for: trouble swallowing, vomiting blood or weight loss
  outlook: controlled
  follow_up: Primary Care 56d
  progress: Reflux symptoms are much better.
ventricular_septal_defect:
  tests: [ecg]
  confirm: {test: echocardiography, shows: a defect in the ventricular septum with a left-to-right shunt, days: 7}
  home: []
  consults: [Cardiology]
  advice: [Signs of heart failure were explained.]
  return_for: fast breathing, sweating, blueness or poor weight gain
  outlook: persists
  follow_up: Cardiology 42d
  progress: No new breathlessness, and growth is being followed.
celiac_disease:
  tests: [tissue transglutaminase IgA, ferritin, vitamin_d_level]
  confirm: {test: small_bowel_biopsy, shows: villous atrophy with intraepithelial lymphocytes, days: 14}
  home: []
  consults: [Gastroenterology, Nutrition]
  advice: ['A strict gluten-free diet for life, once testing is complete.']
  return_for: weight loss or diarrhea that continues
  outlook: controlled
  follow_up: Gastroenterology 70d
  progress: Feels better on a gluten-free diet.
  monitor: [tissue transglutaminase IgA]
carpal_tunnel_syndrome:
  tests: [tsh]
  home: []
  advice: ['Wear a neutral wrist splint at night, and take breaks from repetitive hand work.']
  return_for: constant numbness or a weak grip
  outlook: controlled
  follow_up: Primary Care 49d
  progress: Less tingling at night with the splint.
alpha_1_antitrypsin_deficiency:
  tests: [alpha_1_antitrypsin, hepatic function panel, pulmonary_function_testing unless child]
  home: [albuterol (inhaled) long if dyspnea]
  consults: [Pulmonology]
  advice: [Avoid all smoke and alcohol. Relatives should be tested.]
  return_for: worsening breathlessness or jaundice
  outlook: persists
  follow_up: Pulmonology 42d
  progress: Symptoms are about the same.
  monitor: [hepatic function panel]
sickle_cell_disease:
  tests: [complete blood count, reticulocyte_count]
  confirm: {test: hemoglobin_electrophoresis, shows: mostly hemoglobin S, days: 4}
  acute: [morphine (IV) unless infant]
  home: [folic_acid long, penicillin_v long if infant]
  consults: [Hematology]
  advice: [Keep well hydrated and warm. Any fever needs care the same day.]
  return_for: fever, chest pain, weakness or severe pain
  stay: 4
  course: The pain came under control, with no chest complication.
  outlook: persists
  follow_up: Hematology 21d
  progress: No new pain crisis or fever.
  monitor: [complete blood count]
phencyclidine_intoxication:
  tests: [creatine_kinase, basic metabolic panel, ecg]
  acute: [lorazepam (IV), normal_saline]
  support: [Observe in a quiet room until the mental state clears.]
  home: []
  advice: [Drug counseling was offered.]
  return_for: confusion, dark urine or thoughts of harm
  stay: 2
  course: The agitation settled and the mental state cleared.
  outlook: resolves
  follow_up: Primary Care 14d
  progress: Thinking is back to normal.
paget_disease_of_bone:
  tests: [alkaline_phosphatase, calcium, bone_scan]
  home: [alendronate (40 mg PO daily) 180d, cholecalciferol long]
  consults: [Endocrinology]
  advice: [Take care to avoid falls.]
  return_for: sudden or worsening bone pain
  outlook: controlled
  follow_up: Endocrinology 84d
  progress: Bone pain has lessened.
  monitor: [alkaline_phosphatase]
hypertension:
  tests: [basic metabolic panel, urinalysis, lipid panel, ecg]
  home: [amlodipine|lisinopril long unless pregnant|child, labetalol|nifedipine long if pregnant]
  advice: ['Less salt, regular exercise, and a log of home readings.']
  return_for: severe headache, chest pain or weakness
  outlook: controlled
  follow_up: Primary Care 28d
  progress: Home readings are lower, with no dizziness.
carcinoid_syndrome:
  tests: [24-hour urine 5-HIAA, abdominal_ct, echocardiography]
  home: [octreotide long]
  consults: [Oncology]
  advice: [Avoid alcohol and other triggers of flushing.]
  return_for: wheeze, faintness or dehydration
  outlook: persists
  follow_up: Oncology 21d
  progress: Flushing and diarrhea are less frequent.
attention_deficit_hyperactivity_disorder:
  home: [methylphenidate|atomoxetine long]
  advice: [Behavioral strategies and support at school or work were discussed.]
  return_for: palpitations, poor appetite or a change in mood
  outlook: controlled
  follow_up: Primary Care 28d
  progress: Attention is better, and sleep and appetite are acceptable.
myasthenia_gravis:
  admit_if: [dyspnea]
  tests: [acetylcholine receptor antibodies, chest_ct, tsh]
  support: [Measure vital capacity every 6 hours.]
  home: [pyridostigmine long]
  avoid: [aminoglycoside, fluoroquinolone, magnesium_sulfate]
  consults: [Neurology]
  advice: [A list of drugs that worsen the weakness was given.]
  return_for: trouble breathing or swallowing
  stay: 7
  course: Strength improved and breathing stayed safe.
  outlook: controlled
  follow_up: Neurology 28d
  progress: Tires less through the day, with no trouble swallowing.
pancreatic_cancer:
  tests: [ca_19_9, hepatic function panel, abdominal_ct]
  confirm: {test: endoscopic_ultrasound, shows: a pancreatic mass that is adenocarcinoma on biopsy, days: 7}
  home: []
  consults: [Oncology, Gastroenterology]
  advice: ['Goals of care, nutrition and pain control were discussed.']
  return_for: fever, vomiting, worsening jaundice or uncontrolled pain
  stay: 5
  course: Symptoms were controlled and staging was completed.
  outlook: grave
  follow_up: Oncology 14d
  progress: Weak, with a poor appetite.
guillain_barre_syndrome:
  disposition: admit
  tests: [lumbar_puncture, nerve_conduction_study]
  acute: [intravenous_immunoglobulin 5d]
  support: ['Measure vital capacity every 4 hours, with telemetry.', Physical therapy and leg compression devices.]
  home: []
  consults: [Neurology]
  advice: [Continue physical therapy. Recovery takes weeks to months.]
  return_for: trouble breathing or swallowing, or new weakness
  stay: 12
  course: The weakness reached a plateau and began to improve.
  outlook: resolves
  follow_up: Neurology 28d
  progress: Strength is slowly returning with therapy.
pertussis:
  admit_if: [infant]
  tests: [nasopharyngeal PCR]
  support: [Droplet precautions.]
  home: [azithromycin|trimethoprim_sulfamethoxazole 5d]
  advice: [Stay home until 5 days of treatment are done. Household contacts need prophylaxis.]
  return_for: pauses in breathing, blueness or dehydration
  stay: 5
  course: The coughing spells became milder, with no apnea.
  outlook: resolves
  follow_up: Primary Care 14d
  progress: The cough lingers but is less violent.
alzheimer_disease:
  tests: [vitamin_b12_level, tsh, brain_mri]
  home: [donepezil long]
  avoid: [anticholinergic, diphenhydramine]
  consults: [Neurology]
  advice: ['Home safety, driving, advance directives and caregiver support were discussed.']
  return_for: falls, wandering or sudden confusion
  outlook: grave
  follow_up: Neurology 84d
  progress: Memory remains poor, and help is needed with daily tasks.
vascular_dementia:
  tests: [vitamin_b12_level, tsh, brain_mri, lipid panel]
  home: [aspirin long, atorvastatin long]
  avoid: [anticholinergic]
  consults: [Neurology]
  advice: [Home safety and control of blood pressure were discussed with the caregiver.]
  return_for: new weakness, falls or sudden confusion
  outlook: grave
  follow_up: Neurology 84d
  progress: Cognition is unchanged, with no new stroke symptoms.
pulmonary_tuberculosis:
  tests: [chest_x_ray, HIV screening, hepatic function panel]
  confirm: {test: sputum acid-fast smear and PCR, shows: Mycobacterium tuberculosis, days: 3}
  support: [Airborne isolation.]
  home: [isoniazid 180d, rifampin 180d, pyrazinamide 60d, ethambutol 60d, pyridoxine 180d]
  consults: [Infectious Disease]
  advice: ['Public health was notified, and will observe therapy and trace contacts.']
  return_for: jaundice, a change in vision or coughing blood
  stay: 10
  course: The fever settled and treatment was tolerated.
  outlook: resolves
  follow_up: Infectious Disease 28d
  progress: The cough is better, and no doses were missed.
  monitor: [hepatic function panel]
huntington_disease:
  confirm: {test: genetic_testing, shows: an expanded CAG repeat in HTT, days: 21}
  home: []
  consults: [Neurology, Medical Genetics]
  advice: ['Genetic counseling, fall safety and screening for depression were discussed.']
  return_for: falls, choking or thoughts of self-harm
  outlook: grave
  follow_up: Neurology 42d
  progress: The involuntary movements continue.
lead_poisoning:
  tests: [lead_level, complete blood count, ferritin]
  home: []
  consults: [Toxicology]
  advice: ['The source of lead must be found and removed, and public health was notified.', Chelation will depend on the
      blood level.]
  return_for: vomiting, drowsiness or seizures
  stay: 5
  course: Symptoms eased away from the source of lead.
  outlook: resolves
  follow_up: Primary Care 21d
  progress: Symptoms are improving since the exposure ended.
  monitor: [lead_level]
ovarian_cancer:
  tests: [ca_125, abdominal_ct]
  home: []
  consults: [Gynecologic Oncology]
  advice: [Surgical staging and genetic counseling were discussed.]
  return_for: vomiting, breathlessness or worsening distension
  stay: 5
  outlook: grave
  follow_up: Gynecologic Oncology 14d
  progress: Tires easily, and treatment is under way with Gynecologic Oncology.
  monitor: [ca_125]
preeclampsia:
  disposition: admit
  tests: [complete blood count, creatinine, hepatic function panel, nonstress_test]
  acute: [labetalol|hydralazine (IV), magnesium_sulfate if headache|blurred_vision]
  support: ['Fetal monitoring, with blood pressure every hour.', The timing of delivery is to be decided with Obstetrics.]
  home: [labetalol|nifedipine 42d]
  consults: [Obstetrics and Gynecology]
  advice: [Check blood pressure twice daily at home.]
  return_for: headache, visual changes or upper abdominal pain
  stay: 4
  course: Blood pressure came under control, with no seizure.
  outlook: resolves
  follow_up: Obstetrics and Gynecology 7d
  progress: No headache or visual symptoms.
acute_otitis_media:
  home: [amoxicillin|azithromycin 10d, acetaminophen 5d]
  advice: [Finish the whole course.]
  return_for: swelling behind the ear or fever beyond 3 days
  outlook: resolves
  follow_up: Primary Care 21d
  progress: The ear pain and fever are gone.
pheochromocytoma:
  tests: [metanephrines]
  confirm: {test: abdominal_ct, shows: an adrenal mass, days: 5}
  home: [phenoxybenzamine|doxazosin 21d]
  avoid: [beta_blocker, metoclopramide]
  operation: adrenalectomy 21d
  operation_note: After alpha blockade, the adrenal tumor was removed intact.
  consults: [Endocrinology]
  advice: ['Take extra salt and fluids while on the alpha blocker, and rise slowly.']
  return_for: severe headache, chest pain or fainting
  stay: 4
  outlook: resolves
  follow_up: Endocrinology 10d
  progress: The spells have become less frequent.
peripheral_artery_disease:
  tests: [ankle-brachial index, lipid panel, hemoglobin_a1c]
  home: [aspirin|clopidogrel long, atorvastatin long]
  consults: [Vascular Surgery]
  advice: ['Walk for 30 minutes most days, inspect the feet daily, and avoid tobacco.']
  return_for: pain at rest, a cold foot or a wound that does not heal
  outlook: persists
  follow_up: Vascular Surgery 56d
  progress: Walks a little farther before the pain begins.
atrial_fibrillation:
  tests: [ecg, tsh, echocardiography]
  support: [Continuous cardiac monitoring.]
  home: [metoprolol|diltiazem long unless hypotension, apixaban|warfarin long if elderly|hypertension|diabetes_mellitus|heart_failure]
  consults: [Cardiology]
  advice: [Limit alcohol. The risks of stroke and bleeding were discussed.]
  return_for: chest pain, fainting, weakness or bleeding
  stay: 3
  course: The ventricular rate came under control.
  outlook: controlled
  follow_up: Cardiology 21d
  progress: Few palpitations, and no stroke symptoms.
  monitor: [ecg]
gout:
  tests: [uric_acid, creatinine]
  home: [naproxen|colchicine|prednisone 7d]
  advice: ['Rest and ice the joint, and cut back on alcohol, red meat and sweetened drinks.']
  return_for: fever or spreading redness
  outlook: controlled
  follow_up: Primary Care 21d
  progress: The flare has settled.
  monitor: [uric_acid]
amyotrophic_lateral_sclerosis:
  tests: [pulmonary_function_testing, spine_mri]
  confirm: {test: electromyography, shows: widespread denervation, days: 14}
  home: [riluzole long]
  consults: [Neurology]
  advice: ['The course of the illness, therapy services and advance care planning were discussed.']
  return_for: breathlessness or choking
  outlook: grave
  follow_up: Neurology 42d
  progress: The weakness has slowly progressed.
  monitor: [hepatic function panel]
disseminated_gonococcal_infection:
  disposition: admit
  tests: [blood_culture, gonorrhea and chlamydia testing, HIV and syphilis screening]
  acute: [ceftriaxone (1 g IV q24h) 7d]
  home: [doxycycline|azithromycin 7d]
  consults: [Infectious Disease]
  advice: ['Partners need treatment, and condoms were advised.']
  return_for: fever or a swollen joint
  stay: 4
  course: The fever and joint pain resolved.
  outlook: resolves
  follow_up: Primary Care 14d
  progress: The joints are back to normal.
gonorrhea:
  tests: [gonorrhea and chlamydia testing, HIV and syphilis screening]
  home: [ceftriaxone (IM) once, doxycycline|azithromycin 7d]
  advice: [No sex for 7 days. Partners need treatment.]
  return_for: fever, joint pain or pelvic or testicular pain
  outlook: resolves
  follow_up: Primary Care 84d
  progress: The symptoms cleared with treatment.
biliary_colic:
  tests: [hepatic function panel, lipase]
  confirm: {test: abdominal_ultrasound, shows: gallstones without wall thickening, days: 1}
  home: [ibuprofen|acetaminophen 5d]
  operation: laparoscopic_cholecystectomy 28d unless pregnant
  operation_note: The gallbladder held stones and was removed intact.
  consults: [General Surgery]
  advice: [Avoid fatty meals.]
  return_for: fever, jaundice or pain that lasts over 6 hours
  stay: 1
  outlook: resolves
  follow_up: General Surgery 14d
  progress: No prolonged pain or fever.
vulvovaginal_candidiasis:
  home: [fluconazole once unless pregnant, clotrimazole 7d if pregnant]
  advice: [Avoid douching and scented products.]
  return_for: symptoms that persist or come back
  outlook: resolves
lactose_intolerance:
  home: [lactase_supplement long]
  advice: ['Limit milk products, and keep up calcium and vitamin D from other foods.']
  return_for: weight loss or blood in the stool
  outlook: controlled
  follow_up: Primary Care 56d
  progress: Much less bloating on the new diet.
cellulitis:
  tests: [complete blood count if fever]
  acute: [cefazolin|vancomycin (IV)]
  home: [cephalexin|clindamycin 7d]
  advice: [Raise the area. The edge of the redness was marked.]
  return_for: spreading redness, severe pain or fever
  stay: 3
  course: The redness receded and the fever settled.
  outlook: resolves
  follow_up: Primary Care 7d
  progress: The redness and swelling have nearly gone.
endometriosis:
  tests: [pelvic_ultrasound]
  home: [naproxen|acetaminophen 30d]
  consults: [Obstetrics and Gynecology]
  advice: ['Hormonal suppression, surgery and plans for pregnancy were discussed.']
  return_for: sudden severe pelvic pain
  outlook: persists
  follow_up: Obstetrics and Gynecology 70d
  progress: The pelvic pain is more manageable.
organophosphate_poisoning:
  disposition: icu
  tests: [ecg, red cell cholinesterase]
  acute: [atropine (2 mg IV q5min PRN), pralidoxime]
  support: ['Remove the clothes and wash the skin, with staff in protective gear.', Repeat atropine until the chest is
      clear.]
  home: []
  avoid: [succinylcholine]
  consults: [Toxicology]
  advice: [Safe handling and storage of pesticides were reviewed.]
  return_for: weakness or trouble breathing
  stay: 5
  course: The secretions dried and strength returned.
  outlook: resolves
  follow_up: Primary Care 14d
  progress: No weakness or numbness.
hereditary_angioedema:
  tests: [c4, C1 inhibitor level and function]
  acute: [c1_esterase_inhibitor_concentrate|fresh_frozen_plasma once]
  support: [Watch the airway closely.]
  home: []
  avoid: [ace_inhibitor, estrogen_therapy]
  consults: [Allergy and Immunology]
  advice: [An emergency plan for attacks was given. Relatives should be tested.]
  return_for: any swelling of the tongue or throat
  stay: 2
  course: The swelling resolved and the airway stayed open.
  outlook: controlled
  follow_up: Allergy and Immunology 21d
  progress: No further attack.
ace_inhibitor_angioedema:
  support: [Watch the airway closely until the swelling recedes.]
  home: []
  avoid: [ace_inhibitor]
  advice: [Never take an ACE inhibitor again.]
  return_for: any swelling of the tongue or throat
  stay: 1
  course: The swelling resolved and the airway stayed open.
  outlook: resolves
  follow_up: Primary Care 7d
  progress: No further swelling.
cirrhosis:
  tests: [hepatic function panel, inr, abdominal_ultrasound, upper_endoscopy]
  home: [spironolactone long if ascites]
  avoid: [nsaid]
  consults: [Gastroenterology]
  advice: ['No alcohol or anti-inflammatory painkillers, and a low-salt diet.']
  return_for: confusion, fever, black stools or vomiting blood
  stay: 5
  outlook: persists
  follow_up: Gastroenterology 28d
  progress: No confusion or bleeding.
  monitor: [hepatic function panel, inr]
ankylosing_spondylitis:
  tests: [crp, pelvic_x_ray]
  home: [naproxen|celecoxib long]
  consults: [Rheumatology, Physical Therapy]
  advice: [Daily stretching and posture exercises.]
  return_for: a painful red eye or new weakness
  outlook: controlled
  follow_up: Rheumatology 56d
  progress: Morning stiffness is shorter with treatment and exercise.
  monitor: [crp]
breast_cancer:
  tests: [mammography]
  confirm: {test: breast_biopsy, shows: invasive carcinoma, days: 7}
  home: []
  avoid: [estrogen_therapy, hormonal_contraceptive]
  consults: [Oncology, General Surgery]
  advice: ['Staging, receptor testing and the options for treatment were discussed.']
  return_for: bone pain, breathlessness or headache
  outlook: grave
  follow_up: Oncology 14d
  progress: Coping with treatment, with support at home.
lung_cancer:
  tests: [chest_ct, pet_scan, brain_mri]
  confirm: {test: lung_biopsy, shows: carcinoma, days: 10}
  home: []
  consults: [Oncology, Pulmonology]
  advice: [Staging and goals of care were discussed.]
  return_for: coughing blood, breathlessness or confusion
  stay: 5
  outlook: grave
  follow_up: Oncology 14d
  progress: Tires easily, and treatment is being planned with Oncology.
hodgkin_lymphoma:
  tests: [complete blood count, esr, pet_scan]
  confirm: {test: lymph_node_biopsy, shows: Reed-Sternberg cells, days: 8}
  home: []
  consults: [Oncology]
  advice: ['Staging, chemotherapy and fertility preservation were discussed.']
  return_for: fever, breathlessness or facial swelling
  outlook: persists
  follow_up: Oncology 14d
  progress: Tired, and treatment is under way with Oncology.
  monitor: [complete blood count]
irritable_bowel_syndrome:
  tests: [complete blood count, tissue transglutaminase IgA]
  home: [psyllium long, dicyclomine 30d unless child|elderly]
  advice: ['Regular meals, soluble fiber and a trial of a low-FODMAP diet.']
  return_for: weight loss, blood in the stool or symptoms at night
  outlook: controlled
  follow_up: Primary Care 56d
  progress: Less cramping, and the bowels are more regular.
hemolytic_uremic_syndrome:
  disposition: admit
  tests: [peripheral_blood_smear, basic metabolic panel, stool Shiga toxin]
  support: ['Strict fluid balance, with daily weights and blood pressure checks.', No antibiotics or antimotility drugs.]
  home: []
  avoid: [nsaid, loperamide]
  consults: [Nephrology]
  advice: [Kidney function and blood pressure need long-term checks.]
  return_for: less urine, swelling or seizures
  stay: 10
  course: Kidney function and the platelet count recovered with supportive care.
  outlook: resolves
  follow_up: Nephrology 14d
  progress: Urine output and energy are back to normal.
  monitor: [creatinine, urinalysis]
septic_arthritis:
  disposition: admit
  tests: [blood_culture, crp]
  confirm: {test: arthrocentesis, shows: purulent joint fluid, days: 0}
  acute: [vancomycin (IV) 21d, ceftriaxone (IV)]
  home: []
  operation: arthroscopy 0d
  operation_note: The joint was irrigated and debrided.
  consults: [Orthopedics, Infectious Disease]
  advice: [Complete the antibiotics and keep the joint moving.]
  return_for: fever or increasing joint pain
  stay: 6
  course: The fever settled and movement improved after drainage.
  outlook: resolves
  follow_up: Orthopedics 14d
  progress: The joint is less painful and moves more freely.
  monitor: [crp]
subarachnoid_hemorrhage:
  disposition: icu
  tests: [ct_angiography, coagulation studies]
  confirm: {test: head_ct, shows: blood in the subarachnoid space, days: 0}
  acute: [nimodipine 21d, labetalol (IV) if elevated_blood_pressure]
  support: ['Neurologic checks every hour, with the head of the bed raised.']
  home: [acetaminophen 14d]
  avoid: [anticoagulant, antiplatelet]
  consults: [Neurosurgery]
  advice: [No straining or heavy lifting.]
  return_for: a sudden headache, weakness or seizure
  stay: 14
  course: The source of bleeding was treated by Neurosurgery, and there was no rebleeding.
  outlook: persists
  follow_up: Neurosurgery 28d
  progress: Headaches and fatigue are slowly improving.
cardiac_tamponade:
  disposition: icu
  tests: [ecg]
  confirm: {test: echocardiography, shows: a pericardial effusion with chamber collapse, days: 0}
  acute: [normal_saline]
  home: []
  avoid: [diuretic, nitrate]
  operation: pericardiocentesis 0d
  operation_note: Pericardial fluid was drained, with prompt relief of the compression.
  consults: [Cardiology]
  advice: [Limit exertion until seen by Cardiology.]
  return_for: breathlessness, chest pain or faintness
  stay: 5
  course: The blood pressure recovered and the effusion did not recur.
  outlook: resolves
  follow_up: Cardiology 14d
  progress: No breathlessness or faintness.
  monitor: [echocardiography]
acute_appendicitis:
  tests: [complete blood count, hcg if female]
  acute: [ceftriaxone|ciprofloxacin (IV), metronidazole (IV), lactated_ringer_solution, morphine (IV)]
  support: [Nothing by mouth.]
  home: [acetaminophen 5d]
  operation: appendectomy 0d
  operation_note: The appendix was inflamed and was removed laparoscopically.
  consults: [General Surgery]
  advice: [No heavy lifting for 2 weeks.]
  return_for: fever, vomiting or redness of the wound
  stay: 2
  course: Recovery was uneventful, and a regular diet was tolerated.
  outlook: resolves
  follow_up: General Surgery 14d
  progress: Eating normally, and the incisions are healing.
alcohol_withdrawal:
  disposition: admit
  tests: [basic metabolic panel, magnesium, hepatic function panel]
  acute: [lorazepam (IV), thiamine (IV), normal_saline]
  support: ['Score withdrawal every 2 hours, with seizure precautions.']
  home: [thiamine 30d, folic_acid 30d]
  advice: [Treatment for alcohol use and support groups were offered.]
  return_for: confusion, seizure or vomiting blood
  stay: 4
  course: The withdrawal settled, and sedation was tapered off.
  outlook: resolves
  follow_up: Primary Care 10d
  progress: No tremor, and is working on staying off alcohol.
parkinson_disease:
  home: [carbidopa_levodopa long]
  avoid: [metoclopramide, typical_antipsychotic, prochlorperazine]
  consults: [Neurology, Physical Therapy]
  advice: [Exercise daily and remove trip hazards at home.]
  return_for: falls, hallucinations or trouble swallowing
  outlook: persists
  follow_up: Neurology 56d
  progress: Moves more easily after each dose.
bipolar_1_disorder:
  tests: [tsh, creatinine, hcg if female]
  support: [Observe closely for safety.]
  home: [lithium|quetiapine|olanzapine long]
  avoid: [antidepressant, stimulant]
  consults: [Psychiatry]
  advice: [Keep regular sleep. Early signs of relapse and crisis contacts were reviewed.]
  return_for: sleeplessness, risky behavior or thoughts of self-harm
  stay: 9
  course: Sleep returned and mood became steadier.
  outlook: controlled
  follow_up: Psychiatry 14d
  progress: Sleeping regularly, with a steadier mood.
  monitor: [creatinine, tsh]
benign_prostatic_hyperplasia:
  tests: [urinalysis, psa, creatinine]
  home: [tamsulosin long]
  avoid: [anticholinergic, decongestant]
  advice: [Limit fluids and caffeine in the evening.]
  return_for: inability to pass urine, fever or blood in the urine
  outlook: controlled
  follow_up: Primary Care 49d
  progress: The stream is better, with less waking at night.
kawasaki_disease:
  disposition: admit
  tests: [echocardiography, crp, complete blood count]
  acute: [intravenous_immunoglobulin once]
  home: [aspirin 42d]
  avoid: [ibuprofen]
  consults: [Cardiology]
  advice: [Live vaccines must wait 11 months.]
  return_for: a return of fever
  stay: 4
  course: The fever resolved after the infusion.
  outlook: resolves
  follow_up: Cardiology 14d
  progress: No further fever.
  monitor: [echocardiography]
acute_pericarditis:
  tests: [ecg, troponin, crp, echocardiography]
  home: [ibuprofen|aspirin 14d, colchicine 90d]
  advice: [No strenuous exercise until the pain has gone.]
  return_for: breathlessness, fainting or fever
  stay: 2
  course: The pain eased, with no sign of tamponade.
  outlook: resolves
  follow_up: Cardiology 14d
  progress: The chest pain has gone.
  monitor: [crp]
