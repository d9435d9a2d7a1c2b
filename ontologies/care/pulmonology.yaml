# Care plans for the diagnoses of ontologies/pulmonology.yaml. Model-written; docs/care.md has the format.

cor_pulmonale: {home: [furosemide long]}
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
asbestosis:
  tests: [pulmonary_function_testing]
  confirm: {test: chest_ct, shows: fibrosis at the lung bases, days: 7}
  home: []
  consults: [Pulmonology]
  advice: ['Avoid tobacco and further asbestos exposure, and keep vaccinations up to date.']
  return_for: worsening breathlessness, chest pain, coughing blood or weight loss
  outlook: persists
  follow_up: Pulmonology 28d
  progress: Breathing is about the same, and surveillance for cancer was discussed.
idiopathic_pulmonary_arterial_hypertension:
  tests: [echocardiography, ecg, BNP, ventilation_perfusion_scan, pulmonary_function_testing]
  confirm: {test: right_heart_catheterization, shows: a raised pulmonary artery pressure with a normal wedge pressure, days: 10}
  home: []
  avoid: [phentermine, pseudoephedrine]
  consults: [Pulmonology]
  advice: [Vasodilator treatment will be chosen from the results of catheterization., Avoid high altitude and exertion that causes faintness.]
  return_for: fainting, chest pain, leg swelling or worsening breathlessness
  outlook: grave
  follow_up: Pulmonology 14d
  progress: Stamina is still limited, and targeted treatment was discussed.
ace_inhibitor_cough:
  home: [losartan long]
  avoid: [ace_inhibitor]
  advice: [The cough usually fades within a month of the change.]
  return_for: swelling of the lips or tongue, or breathlessness
  outlook: resolves
  follow_up: Primary Care 28d
  progress: The cough has nearly gone.
  monitor: [basic metabolic panel]
chronic_bronchitis:
  home: [tiotropium long, albuterol (inhaled) long]
  advice: ['Avoid all smoke, keep vaccinations up to date and attend pulmonary rehabilitation.']
  outlook: persists
emphysema:
  home: [tiotropium long, albuterol (inhaled) long]
  advice: ['Avoid all smoke, keep vaccinations up to date and attend pulmonary rehabilitation.']
  outlook: persists
aspiration_pneumonia:
  tests: [chest_x_ray, complete blood count, swallowing assessment]
  acute: [ampicillin_sulbactam|clindamycin (IV)]
  support: ['Raise the head of the bed, and give nothing by mouth until swallowing is assessed.']
  home: [amoxicillin_clavulanate|clindamycin 5d]
  advice: [Sit upright for meals and keep the mouth and teeth clean.]
  return_for: fever, choking or breathlessness
  stay: 5
  course: The fever settled and the breathing improved.
  outlook: resolves
  follow_up: Primary Care 14d
  progress: The cough is fading and there is no fever.
squamous_cell_lung_cancer:
  tests: [chest_ct, pet_scan, brain_mri, calcium, pulmonary_function_testing]
  confirm: {test: lung_biopsy|biopsy|bronchoscopy, shows: squamous cell carcinoma, days: 7}
  consults: [Hematology and Oncology, Pulmonology]
  advice: [Avoid tobacco., The tumor board will choose treatment once staging is complete.]
  return_for: coughing up blood, breathlessness or confusion
  outlook: grave
  follow_up: Hematology and Oncology 14d
  progress: Tires easily, and the stage and treatment options were discussed.
pulmonary_arterial_hypertension:
  admit_if: [syncope]
  tests: [echocardiography, ecg, BNP, pulmonary_function_testing, ventilation_perfusion_scan]
  confirm: {test: right_heart_catheterization, shows: raised pulmonary artery pressure with a normal wedge pressure, days: 10}
  home: [furosemide long if edema]
  avoid: [phentermine, pseudoephedrine]
  consults: [Pulmonology]
  advice: [The specialist will choose a pulmonary vasodilator from the catheter findings., Avoid heavy exertion and high altitude.]
  return_for: fainting, chest pain or worsening breathlessness
  stay: 4
  outlook: grave
  follow_up: Pulmonology 14d
  progress: Exertion is still limited by breathlessness.
  monitor: [BNP]
lung_adenocarcinoma:
  tests: [chest_ct, pet_scan, brain_mri, pulmonary_function_testing]
  confirm: {test: lung_biopsy|biopsy|bronchoscopy, shows: adenocarcinoma, days: 7}
  consults: [Hematology and Oncology, Pulmonology]
  advice: [Avoid tobacco., Treatment will depend on the stage and on molecular testing of the tumor.]
  return_for: coughing up blood, breathlessness or new weakness
  outlook: grave
  follow_up: Hematology and Oncology 14d
  progress: Tires easily, and the stage and treatment options were discussed.
small_cell_lung_cancer:
  tests: [chest_ct, brain_mri, pet_scan, basic metabolic panel]
  confirm: {test: lung_biopsy|biopsy|bronchoscopy, shows: small cell carcinoma, days: 5}
  home: []
  operation: null
  consults: [Hematology and Oncology]
  advice: [Platinum-based chemotherapy should begin promptly after staging., Avoid tobacco.]
  return_for: breathlessness, facial swelling, confusion or fever
  outlook: grave
  follow_up: Hematology and Oncology 7d
  progress: Tires easily, and the treatment and its goals were discussed.
  monitor: [complete blood count, basic metabolic panel]
obstructive_sleep_apnea:
  confirm: {test: polysomnography, shows: repeated obstructive apneas and hypopneas, days: 21}
  home: []
  avoid: [benzodiazepine, zolpidem]
  operation: tonsillectomy 42d if adenotonsillar_hypertrophy unless adult
  advice: ["Treatment, such as positive airway pressure, is guided by the sleep study.", Keep to a healthy weight and avoid sedatives.]
  return_for: sleepiness that makes daily activities unsafe
  outlook: controlled
  follow_up: Pulmonology 56d
  progress: Sleep is more refreshing with treatment.
fat_embolism:
  tests: [arterial_blood_gas_analysis, chest_x_ray, complete blood count, coagulation studies]
  acute: [supplemental_oxygen, lactated_ringer_solution]
  support: ["Continuous pulse oximetry and frequent neurologic checks, with ventilation if needed.", Stabilize any fracture early.]
  home: []
  consults: [Pulmonology]
  return_for: breathlessness or confusion
  stay: 9
  course: Oxygenation and alertness recovered with supportive care.
  outlook: resolves
  follow_up: Primary Care 14d
  progress: Breathing and thinking are back to normal.
primary_ciliary_dyskinesia:
  tests: [chest_ct, sputum culture, sweat chloride test, audiometry]
  confirm: {test: genetic_testing|nasal ciliary biopsy, shows: findings diagnostic of a ciliary defect, days: 21}
  avoid: [dextromethorphan]
  consults: [Pulmonology, Otolaryngology]
  advice: ["Do airway clearance every day, avoid smoke and keep vaccinations up to date."]
  return_for: fever, more sputum or breathlessness
  outlook: persists
  follow_up: Pulmonology 35d
  progress: Breathing is stable with daily airway clearance.
aspirin_exacerbated_respiratory_disease:
  home: [albuterol (inhaled) long, fluticasone (inhaled) long, montelukast long]
  avoid: [aspirin, ibuprofen, naproxen, indomethacin, ketorolac, diclofenac, meloxicam, propranolol, nadolol, timolol]
  consults: [Allergy and Immunology]
  advice: [Avoid aspirin and other anti-inflammatory painkillers., Inhaler technique and a written action plan were reviewed.]
drug_induced_lung_disease:
  admit_if: [respiratory_distress]
  tests: [chest_ct, pulmonary_function_testing, complete blood count, BNP]
  home: [prednisone (40 mg PO daily) 56d]
  avoid: [amiodarone, bleomycin, nitrofurantoin, methotrexate, busulfan]
  consults: [Pulmonology]
  advice: ["Do not take the responsible drug again, and avoid smoke."]
  return_for: worsening breathlessness or fever
  stay: 5
  outlook: persists
  follow_up: Pulmonology 21d
  progress: Breathing is somewhat easier.
  monitor: [pulmonary_function_testing]
