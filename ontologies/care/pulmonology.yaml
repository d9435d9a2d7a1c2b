# Care plans for the diagnoses of ontologies/pulmonology.yaml.
# Model-written; not clinically reviewed. Format: docs/care.md

# Airways
asthma_exacerbation:
  admit_if: [respiratory_distress, hypercapnia, cyanosis, pulsus_paradoxus]
  tests: [chest_x_ray if fever|crackles = no consolidation]
  acute: [albuterol (nebulized), ipratropium (nebulized), magnesium_sulfate (2 g IV once) once if hypercapnia|cyanosis|pulsus_paradoxus, prednisone (40 mg PO daily) 5d]
  support: ["Continuous pulse oximetry, with a check of air movement after each treatment."]
  home: [prednisone (40 mg PO daily) 5d, albuterol (inhaled) long, fluticasone (inhaled) long unless budesonide_formoterol|fluticasone_salmeterol]
  advice: [Inhaler technique and a written action plan were reviewed., Avoid smoke and known triggers.]
  return_for: shortness of breath that the rescue inhaler does not relieve, or trouble speaking
  stay: 2
  course: Air movement improved, and the breathing treatments were spaced out.
  outlook: controlled
  follow_up: Primary Care 7d
  progress: Breathing is back to its baseline.

exercise_induced_bronchoconstriction:
  tests: []
  confirm: {test: spirometry before and after exercise|spirometry|methacholine_challenge, shows: a reversible fall in airflow after exercise, days: 10}
  home: [albuterol (inhaled) long]
  advice: ["Use the inhaler 15 minutes before exercise, and warm up gradually.", Inhaler technique was reviewed.]
  return_for: symptoms at rest or at night
  outlook: controlled
  follow_up: Primary Care 42d
  progress: Exercises without limit when the inhaler is used first.
  monitor: []
  reviews: [No symptoms at rest or at night., Takes full part in exercise.]

occupational_asthma:
  tests: [peak flow diary at and away from work = lower readings on working days]
  confirm: {test: spirometry|methacholine_challenge, shows: reversible airflow obstruction, days: 7}
  home: [albuterol (inhaled) long, fluticasone (inhaled) long]
  consults: [Pulmonology]
  advice: [Stay away from the exposure at work; a letter was written to the employer., Inhaler technique was reviewed.]
  outlook: controlled
  follow_up: Pulmonology 28d
  progress: Breathing is much better away from the exposure.

aspirin_exacerbated_respiratory_disease:
  tests: [spirometry = mild reversible airflow obstruction]
  home: [albuterol (inhaled) long, fluticasone (inhaled) long, montelukast long]
  avoid: [aspirin, ibuprofen, naproxen, indomethacin, ketorolac, diclofenac, meloxicam, propranolol, nadolol, timolol]
  support: [Give no aspirin or other NSAID by any route.]
  consults: [Allergy and Immunology]
  advice: [Avoid aspirin and other NSAIDs., Inhaler technique and a written action plan were reviewed.]
  outlook: controlled
  follow_up: Allergy and Immunology 28d
  progress: Has had no further reaction.

copd:
  admit_if: [respiratory_distress]
  tests: [chest_x_ray = hyperinflated lungs, alpha_1_antitrypsin = normal]
  confirm: &obstructed {test: spirometry|pulmonary_function_testing, shows: airflow obstruction that persists after a bronchodilator, days: 7}
  acute: [albuterol (nebulized), ipratropium (nebulized)]
  support: [Keep the oxygen saturation between 88% and 92%.]
  home: [tiotropium|ipratropium long, albuterol (inhaled) long]
  therapy: [pulmonary rehabilitation 56d = improved exercise tolerance]
  later: [pneumococcal_vaccine once]
  advice: [Avoid all tobacco smoke., Inhaler technique was reviewed.]
  return_for: worsening shortness of breath, fever or a change in the sputum
  stay: 3
  course: The breathing returned to near its baseline.
  outlook: persists
  follow_up: Pulmonology 28d
  progress: Breathing is somewhat easier, and there has been no flare.
  monitor: [spirometry = stable obstruction, low-dose screening chest CT if smoking unless lung_cancer = no suspicious nodule]
  every: 365
  reviews:
    - Walks at a steady pace on level ground, and stops for breath on hills.
    - No flare since the last visit, and inhaler technique is good.
    - Exercise tolerance and weight are unchanged.

copd_exacerbation:
  disposition: admit
  tests: [chest_x_ray = hyperinflated lungs with no consolidation, arterial_blood_gas_analysis = mild carbon dioxide retention, ecg = no ischemic change]
  acute:
    - albuterol (nebulized)
    - ipratropium (nebulized)
    - prednisone (40 mg PO daily) 5d
    - azithromycin|doxycycline 5d
    - noninvasive_ventilation if acidemia|respiratory_acidosis unless mechanical_ventilation|endotracheal_intubation
  stay: 4
  follow_up: Pulmonology 14d
  progress: Breathing is back to its baseline.

chronic_bronchitis:
  tests: [chest_x_ray = thickened bronchial walls]
  confirm: *obstructed

emphysema:
  confirm: {test: pulmonary_function_testing|spirometry, shows: fixed airflow obstruction with a low diffusing capacity, days: 7}

alpha_1_antitrypsin_deficiency:
  tests: [pulmonary_function_testing if dyspnea|cough|wheezing = airflow obstruction with a low diffusing capacity, liver ultrasound = no focal lesion, hepatic function panel = mildly elevated transaminases]
  confirm: {test: serum alpha-1 antitrypsin measurement|alpha_1_antitrypsin, shows: a very low level, days: 5}
  home: [tiotropium|ipratropium long if dyspnea, albuterol (inhaled) long if dyspnea|wheezing]
  therapy: [weekly alpha-1 antitrypsin infusions long if dyspnea|emphysema|obstructive_spirometry]
  later: [pneumococcal_vaccine once]
  consults: [Pulmonology, Genetic Counseling]
  advice: ["Avoid tobacco smoke, dust and alcohol.", First-degree relatives should be tested.]
  return_for: worsening shortness of breath, jaundice or abdominal swelling
  outlook: persists
  follow_up: Pulmonology 28d
  progress: Symptoms are about the same.
  monitor: [spirometry = unchanged, liver ultrasound = no focal lesion]
  every: 365
  reviews: [No chest infection since the last visit., Exercise tolerance and weight are unchanged.]
  when:
    child:
      tests: [liver ultrasound = no focal lesion]
      home: [ursodiol long if jaundice|conjugated_hyperbilirubinemia, albuterol (inhaled) long if wheezing|dyspnea|cough]
      therapy: []
      later: []
      consults: [Gastroenterology, Genetic Counseling]
      advice: [Keep the home free of smoke., First-degree relatives should be tested.]
      follow_up: Gastroenterology 21d
      monitor: [hepatic function panel = stable]
      reviews: ["Is growing steadily, with no abdominal swelling or bleeding."]

bronchiectasis:
  admit_if: [respiratory_distress, hemoptysis]
  tests: [sputum culture = Haemophilus influenzae, serum immunoglobulins = normal, spirometry if adult = mild airflow obstruction]
  confirm: {test: chest_ct, shows: "dilated, thick-walled airways", days: 5}
  acute: [ceftriaxone|levofloxacin (IV) if fever|purulent_sputum|foul_sputum|hemoptysis]
  home: [amoxicillin_clavulanate|levofloxacin 14d if fever|purulent_sputum|foul_sputum|copious_sputum|hemoptysis, albuterol (inhaled) long]
  therapy: [daily airway clearance long]
  later: [pneumococcal_vaccine once]
  consults: [Pulmonology]
  advice: ["Avoid smoke, and drink enough to keep the sputum loose."]
  return_for: fever, increasing sputum or coughing up blood
  stay: 5
  outlook: persists
  follow_up: Pulmonology 21d
  progress: The chest feels clearer.
  monitor: [sputum culture = no Pseudomonas or mycobacteria]
  every: 365
  reviews: [Brings up a little sputum each morning., No chest infection since the last visit.]

cystic_fibrosis:
  admit_if: [respiratory_distress, meconium_ileus]
  tests: [fecal_elastase = low, respiratory culture = Staphylococcus aureus, CFTR genetic testing unless cftr_mutation = two disease-causing variants]
  confirm: &sweat {test: sweat test|sweat_chloride|genetic_testing, shows: a chloride level in the diagnostic range, days: 4}
  acute: [cefepime|meropenem (IV) if fever|pneumonia|respiratory_distress, tobramycin (IV) if fever|pneumonia|respiratory_distress]
  support: [Contact precautions and chest physiotherapy.]
  home: [pancrelipase long, multivitamin long, albuterol (inhaled) long, amoxicillin_clavulanate|azithromycin 14d if fever|purulent_sputum]
  therapy: [daily airway clearance long]
  later: [dornase_alfa long unless infant]
  consults: [Pulmonology, Nutrition, Genetic Counseling]
  advice: ["Follow a high-calorie diet with extra salt, and take enzymes with all meals.", Avoid smoke and close contact with others who have cystic fibrosis.]
  return_for: fever, more cough, a swollen abdomen or weight loss
  stay: 10
  course: Airway clearance and nutrition were established before discharge.
  outlook: persists
  follow_up: Pulmonology 14d
  progress: The daily treatments are going well at home.
  monitor: [respiratory culture = no new organism, fat-soluble vitamin levels = within range]
  every: 120
  reviews:
    - Weight is on target, and stools are formed.
    - Respiratory symptoms are at baseline, with no recent infection.
    - Keeps up with airway clearance on most days.
  when:
    infertility|absent_vas_deferens|azoospermia:
      tests: [spirometry = mild airflow obstruction, CFTR genetic testing unless cftr_mutation = two disease-causing variants]
      home: [pancrelipase long if steatorrhea|chronic_diarrhea, albuterol (inhaled) long]
      later: []
      consults: [Pulmonology, Urology, Genetic Counseling]
      advice: ["Fathering a child is possible with sperm retrieval, and a partner should have carrier testing first."]
      monitor: [spirometry = unchanged]

primary_ciliary_dyskinesia:
  tests: [chest_ct unless infant = bronchiectasis of the lower lobes, sweat_chloride = normal, respiratory culture = Haemophilus influenzae]
  confirm: {test: nasal ciliary biopsy|genetic_testing, shows: a defect of the dynein arms, days: 21}
  home: [amoxicillin_clavulanate|azithromycin 14d if fever|purulent_sputum]
  therapy: [daily airway clearance long]
  avoid: [dextromethorphan]
  consults: [Pulmonology, Otolaryngology]
  advice: ["Rinse the nose with saline daily, and avoid smoke."]
  return_for: fever, more sputum, ear pain or shortness of breath
  outlook: persists
  follow_up: Pulmonology 35d
  progress: Breathing is stable.
  monitor: [respiratory culture = no new organism]
  every: 180
  reviews: [No chest infection since the last visit., Keeps up with airway clearance on most days.]

bronchitis:
  home: [dextromethorphan 5d if adult, albuterol (inhaled) 10d if wheezing]
  advice: [Explained that the cough may last three weeks and that antibiotics will not shorten it., "Rest, drink fluids and avoid smoke."]
  return_for: high fever, shortness of breath or blood in the sputum
  outlook: resolves
  follow_up: Primary Care 21d
  progress: The cough has resolved.

acute_bronchitis:
  outlook: resolves

bronchiolitis:
  tests: [respiratory viral panel = respiratory syncytial virus]
  acute: [normal_saline 1d if poor_feeding|poor_oral_intake|dehydration|decreased_skin_turgor|sunken_eyes|sunken_fontanelle]
  support: ["Nasal suction before small, frequent feeds.", Continuous pulse oximetry., Contact and droplet precautions.]
  home: []
  advice: ["Clear the nose with saline before feeds, and keep the home free of smoke."]
  return_for: fast or labored breathing, pauses in breathing or fewer wet diapers
  stay: 3
  course: The breathing eased, and feeding was normal by discharge.
  outlook: resolves
  follow_up: Primary Care 3d
  progress: Feeding well and breathing comfortably.

bronchiolitis_obliterans:
  tests: [pulmonary_function_testing = fixed airflow obstruction, bronchoscopy = no infection in the lavage fluid]
  confirm: {test: chest_ct, shows: mosaic air trapping on expiration, days: 5}
  home: [fluticasone (inhaled) long, azithromycin (250 mg PO three times weekly) long, montelukast long]
  therapy: [pulmonary rehabilitation 56d if adult = improved exercise tolerance]
  consults: [Pulmonology]
  advice: [Avoid smoke and fumes.]
  return_for: fever or worsening shortness of breath
  outlook: persists
  follow_up: Pulmonology 21d
  progress: Breathing is about the same.
  monitor: [spirometry = stable obstruction]
  every: 120
  reviews: [Exertion is limited as before., No chest infection since the last visit.]

allergic_bronchopulmonary_aspergillosis:
  disposition: home
  tests: [chest_ct = central bronchiectasis with mucus plugs, hepatic function panel = normal]
  confirm: {test: total and Aspergillus-specific IgE, shows: markedly elevated levels, days: 3}
  acute: []
  home: [prednisone (40 mg PO daily) 14d then 20 mg 28d then 10 mg 28d then 5 mg 14d, itraconazole (200 mg PO BID) 112d]
  operation: null
  therapy: []
  later: []
  consults: [Pulmonology]
  advice: ["Avoid compost, damp buildings and other sources of mold."]
  return_for: fever, coughing up blood or worsening shortness of breath
  course: The breathing improved.
  outlook: controlled
  follow_up: Pulmonology 28d
  progress: The chest feels much clearer.
  monitor: [ige = well below its first level, chest_x_ray = no new opacity]
  reviews: [No flare since the last visit., Breathing is at its baseline.]

foreign_body_aspiration:
  tests: [chest_x_ray = air trapping on the affected side]
  support: ["Nothing by mouth, with continuous pulse oximetry.", Keep the patient calm and upright.]
  operation: bronchoscopy 0d = rigid bronchoscopy
  operation_note: The foreign body was removed under general anesthesia, and the airways beyond it were clear.
  consults: [Pulmonology]
  advice: [Eat slowly and sitting upright.]
  return_for: fever, cough or noisy breathing
  stay: 1
  course: Air entry was equal on both sides by discharge.
  outlook: resolves
  follow_up: Primary Care 10d
  progress: Breathing normally.
  when:
    child:
      consults: [Otolaryngology]
      advice: ["Keep nuts, hard candy and small objects away from young children."]

ace_inhibitor_cough:
  home: [losartan|amlodipine long]
  avoid: [ace_inhibitor]
  advice: [Explained that the cough should fade within a month of stopping the drug.]
  return_for: swelling of the lips or tongue, or shortness of breath
  outlook: resolves
  follow_up: Primary Care 28d
  progress: The cough has nearly resolved.
  monitor: [potassium = normal]

upper_airway_cough_syndrome:
  tests: [chest_x_ray = clear lungs]
  home: [fluticasone (intranasal) 56d, chlorpheniramine|loratadine 21d unless elderly]
  advice: ["Rinse the nose with saline daily, and avoid smoke."]
  return_for: fever, shortness of breath, weight loss or blood in the sputum
  outlook: resolves
  follow_up: Primary Care 28d
  progress: The cough has nearly resolved.

postinfectious_cough:
  home: [dextromethorphan 7d if adult]
  advice: [Explained that the cough should fade over the next few weeks., Avoid smoke.]
  return_for: fever, shortness of breath or blood in the sputum
  outlook: resolves
  follow_up: Primary Care 28d
  progress: The cough has nearly resolved.

# Infection
pneumonia:
  admit_if: [elderly, infant, pleural_effusion, respiratory_distress, immunosuppression, altered_mental_status, immunosuppressant, chemotherapy, organ_transplantation]
  tests: [chest_x_ray = an area of consolidation, complete blood count = an elevated leukocyte count]
  acute: [ceftriaxone|levofloxacin (IV), azithromycin|doxycycline 5d]
  home: [amoxicillin|doxycycline|azithromycin (1 g PO TID) 5d]
  advice: ["Rest, drink fluids and finish the antibiotic.", Resume usual activity gradually.]
  return_for: worsening shortness of breath, confusion or persistent fever
  stay: 4
  course: The breathing improved, and the temperature was normal for two days before discharge.
  outlook: resolves
  follow_up: Primary Care 10d
  progress: Breathing comfortably, and strength is returning.
  when: &pneumonia_cases
    child:
      acute: [ampicillin|ceftriaxone|azithromycin (IV)]
      home: [amoxicillin|azithromycin 7d]
      advice: ["Offer fluids often, and finish the antibiotic."]
      return_for: fast or labored breathing, poor fluid intake or persistent fever
      stay: 3
      follow_up: Primary Care 3d
    copd|diabetes_mellitus|heart_failure|chronic_kidney_disease|alcohol_use_disorder|cirrhosis:
      home: [amoxicillin_clavulanate|levofloxacin 5d, azithromycin|doxycycline 5d]

community_acquired_pneumonia:
  when: *pneumonia_cases

atypical_pneumonia:
  tests: [chest_x_ray = patchy interstitial opacities]
  acute: [azithromycin|doxycycline|levofloxacin 5d]
  home: [azithromycin|doxycycline|levofloxacin 5d]
  stay: 3

viral_pneumonia:
  tests: [chest_x_ray = patchy opacities in both lungs, procalcitonin = low]
  acute: [oseltamivir 5d if influenza, acetaminophen]
  support: [Droplet precautions and continuous pulse oximetry.]
  home: [oseltamivir 5d if influenza, acetaminophen 5d]
  advice: ["Rest, drink fluids and stay home until well."]

hospital_acquired_pneumonia:
  tests: [chest_x_ray = a new area of consolidation, blood_culture = no growth, sputum culture = pansensitive Klebsiella pneumoniae]
  acute: [piperacillin_tazobactam|cefepime|meropenem|aztreonam (IV) 7d, vancomycin|linezolid (IV) 3d]
  support: ["Raise the head of the bed, with mouth care and incentive spirometry."]
  home: []
  advice: [Full strength may take a few weeks to return.]
  stay: 8

ventilator_associated_pneumonia:
  tests: [chest_x_ray = a new area of consolidation, blood_culture = no growth, tracheal aspirate culture = mixed oral flora]
  support: ["Raise the head of the bed, with mouth care and a daily breathing trial."]
  stay: 14
  course: Oxygenation improved, and ventilator support was weaned.

aspiration_pneumonia:
  tests: [chest_x_ray = consolidation in a dependent part of the lung, complete blood count = an elevated leukocyte count, swallowing assessment = safe with upright posture and small mouthfuls]
  acute: [ampicillin_sulbactam|clindamycin (IV)]
  support: ["Raise the head of the bed, and give nothing by mouth until swallowing is assessed."]
  home: [amoxicillin_clavulanate|clindamycin 5d]
  advice: ["Sit upright for meals, and keep the mouth and teeth clean."]
  return_for: fever, choking or shortness of breath
  stay: 5
  follow_up: Primary Care 14d

aspiration_pneumonitis:
  tests: [chest_x_ray = opacities in the dependent parts of the lungs]
  acute: [supplemental_oxygen]
  support: ["Suction the airway, raise the head of the bed and keep on continuous pulse oximetry."]
  home: []
  advice: [Sit upright for meals.]
  return_for: fever, cough or shortness of breath
  stay: 3
  course: Oxygenation recovered within two days, and no infection followed.
  outlook: resolves
  follow_up: Primary Care 14d
  progress: Breathing normally.

lung_abscess:
  tests: [chest_ct = an abscess cavity with patent central airways, sputum culture = mixed oral flora, blood_culture = no growth, sputum acid-fast smear = negative]
  confirm: {test: chest_ct|chest_x_ray, shows: a thick-walled cavity with an air-fluid level, days: 0}
  acute: [ampicillin_sulbactam|clindamycin (IV)]
  support: [Airborne isolation until the acid-fast smears are negative.]
  home: [amoxicillin_clavulanate|clindamycin 35d]
  consults: [Pulmonology]
  advice: ["Finish the whole course of antibiotics, and keep the mouth and teeth clean."]
  return_for: fever, coughing up blood or severe diarrhea
  stay: 7
  course: The temperature was normal by the end of the first week.
  outlook: resolves
  follow_up: Pulmonology 35d
  progress: Appetite and strength have returned.
  monitor: [chest_ct = a small scar at the site of the abscess and no mass]

empyema:
  tests: [chest_ct = a loculated pleural collection, blood_culture = no growth, culture of the drainage = bacteria susceptible to the chosen antibiotics]
  confirm: {test: thoracentesis, shows: pus with a low pH and glucose, days: 0}
  acute: [ampicillin_sulbactam|meropenem|clindamycin (IV), vancomycin|linezolid (IV) 3d, acetaminophen]
  home: [amoxicillin_clavulanate|clindamycin 21d]
  operation: chest_tube_placement 0d
  operation_note: A chest tube was placed under ultrasound guidance and drained infected fluid.
  consults: [Thoracic Surgery]
  return_for: fever, chest pain or shortness of breath
  stay: 9
  course: The drainage decreased, the lung re-expanded and the tube was removed.
  outlook: resolves
  follow_up: Pulmonology 21d
  progress: Breathing comfortably, and strength is returning.
  monitor: [chest_x_ray = only slight pleural thickening]

mediastinitis:
  tests: [blood_culture = no growth, lactate = mildly elevated]
  confirm: {test: chest_ct, shows: fluid and gas in the mediastinum, days: 0}
  acute: [piperacillin_tazobactam|meropenem (IV), vancomycin|linezolid (IV), lactated_ringer_solution 2d, morphine (IV) 4d]
  support: [Nothing by mouth before the operation.]
  home: [amoxicillin_clavulanate|levofloxacin 21d]
  operation: thoracotomy 0d
  operation_note: The mediastinum was opened, cleared of infected tissue and drained.
  consults: [Thoracic Surgery, Infectious Disease]
  return_for: fever, chest pain or drainage from the wound
  stay: 16
  course: The infection came under control, and the drains were removed.
  outlook: resolves
  follow_up: Thoracic Surgery 14d
  progress: Strength is slowly returning.

# Pleura
pleural_effusion:
  admit_if: [respiratory_distress, fever]
  tests: [chest_x_ray = a pleural effusion, thoracentesis unless heart_failure = free-flowing fluid with no organisms or malignant cells]
  home: []
  consults: [Pulmonology]
  return_for: fever, chest pain or worsening shortness of breath
  stay: 3
  course: The breathing improved as the fluid cleared.
  outlook: resolves
  follow_up: Pulmonology 14d
  progress: Breathing is easier.
  monitor: [chest_x_ray = little remaining fluid]

parapneumonic_effusion:
  tests: [chest_x_ray = consolidation with an adjacent effusion, thoracentesis = an exudate with a negative Gram stain, blood_culture = no growth]
  acute: [ampicillin_sulbactam|ceftriaxone|levofloxacin (IV), acetaminophen]
  home: [amoxicillin_clavulanate|levofloxacin 10d]
  stay: 6

malignant_pleural_effusion:
  tests: [chest_ct = an effusion with nodular pleural thickening]
  confirm: {test: thoracentesis, shows: an exudate with malignant cells, days: 3}
  operation: pleurodesis 10d
  operation_note: The fluid was drained, and talc was instilled into the pleural space.
  therapy: [palliative systemic therapy 126d = stable disease on CT]
  consults: [Pulmonology, Hematology and Oncology]
  outlook: grave
  survival_months: 9
  follow_up: Hematology and Oncology 14d
  reviews: &declining
    - Tires easily but manages daily activities.
    - Rests more during the day, but is comfortable and eating.
    - Needs more help, and now has home health and palliative care visits.

chylothorax:
  tests: [chest_ct = a pleural effusion]
  confirm: {test: thoracentesis, shows: milky fluid that is rich in triglycerides, days: 0}
  operation: chest_tube_placement 0d
  operation_note: A chest tube was placed and drained milky fluid.
  support: [Very low-fat diet with medium-chain triglycerides.]
  consults: [Thoracic Surgery, Nutrition]
  advice: [Stick to the low-fat diet for four weeks.]
  stay: 9
  course: The drainage decreased, and the tube was removed.
  follow_up: Thoracic Surgery 21d

pleurisy:
  tests: [chest_x_ray = clear lungs, ecg = no ischemia or pericarditis, d_dimer if adult = normal]
  home: [ibuprofen|acetaminophen 7d]
  advice: [Take a few deep breaths every hour despite the pain.]
  return_for: shortness of breath, high fever or coughing up blood
  outlook: resolves
  follow_up: Primary Care 10d
  progress: Can take a deep breath without pain.

pneumothorax:
  tests: []
  confirm: &pleural_air {test: chest_x_ray|chest_ct, shows: a pneumothorax, days: 0}
  acute: [needle_decompression if hypotension|tracheal_deviation, supplemental_oxygen, acetaminophen]
  support: [Continuous pulse oximetry.]
  home: [acetaminophen 5d]
  operation: chest_tube_placement 0d if dyspnea|hypotension|tracheal_deviation|respiratory_distress|hypoxemia|copd|trauma|mechanical_ventilation
  operation_note: A chest tube was placed, and air escaped from the pleural space.
  consults: [Thoracic Surgery]
  advice: ["Do not smoke or scuba dive, and do not fly for two weeks."]
  return_for: sudden chest pain or shortness of breath
  stay: 3
  course: The lung re-expanded and remained expanded on a repeat film.
  outlook: resolves
  follow_up: Thoracic Surgery 14d
  progress: Breathing normally.
  monitor: [chest_x_ray = fully expanded lungs]

spontaneous_pneumothorax:
  confirm: *pleural_air

iatrogenic_pneumothorax:
  confirm: *pleural_air

tension_pneumothorax:
  tests: [chest x-ray after decompression = a re-expanded lung with the tube in place, chest_ct if trauma = a re-expanded lung with intact great vessels]
  acute: [needle_decompression, supplemental_oxygen (15 L/min inhaled continuous), fentanyl (IV) 2d]
  support: ["Decompress the chest at once, before any imaging.", Continuous pulse oximetry.]
  operation: chest_tube_placement 0d
  operation_note: A chest tube was placed, with a rush of air.
  stay: 4

pneumomediastinum:
  tests: [contrast esophagram if vomiting|dysphagia = no leak]
  confirm: {test: chest_x_ray|chest_ct, shows: air in the mediastinum, days: 0}
  acute: [supplemental_oxygen, acetaminophen]
  home: [acetaminophen 5d]
  advice: ["Avoid straining, smoking, diving and flying for two weeks."]
  return_for: fever, worsening chest pain or trouble breathing or swallowing
  stay: 2
  course: The air was resolving on a repeat film.
  outlook: resolves
  follow_up: Primary Care 10d
  progress: Back to usual activities.

atelectasis:
  tests: [chest_x_ray = an area of volume loss]
  acute: [acetaminophen]
  support: ["Hourly incentive spirometry, chest physiotherapy and early walking."]
  advice: ["Take deep breaths every hour, and walk several times a day."]
  return_for: fever, cough or shortness of breath
  stay: 2
  course: The lung re-expanded with breathing exercises.
  outlook: resolves
  follow_up: Primary Care 14d
  progress: Breathing normally.

# Circulation and respiratory failure
pulmonary_embolism:
  tests: [ecg = no ischemic change, echocardiography = preserved right ventricular function]
  confirm: {test: ct_pulmonary_angiography|ventilation_perfusion_scan|chest_ct, shows: a filling defect in the pulmonary arteries, days: 0}
  acute: [enoxaparin|heparin]
  support: [Continuous cardiac monitoring and oximetry.]
  home: [apixaban|warfarin|enoxaparin (10 mg PO BID) 5d then 5 mg 175d]
  avoid: [oral_contraceptive, estrogen_therapy, nsaid]
  advice:
    - Do not miss a dose of the anticoagulant, and avoid NSAIDs.
    - Walk daily, and take walking breaks on long trips.
    - Call 911 for sudden shortness of breath, fainting or heavy bleeding.
  return_for: chest pain, a swollen leg or any bleeding
  stay: 3
  course: The breathing improved, and there was no bleeding.
  outlook: resolves
  follow_up: Primary Care 10d
  progress: Breathing is easier, and there has been no bleeding.
  monitor: [complete blood count = stable]
  when:
    hypotension:
      disposition: icu
      tests: [ecg = right heart strain, echocardiography = a dilated right ventricle]
      acute: [heparin (IV), alteplase (100 mg IV once) once unless recent_surgery|trauma|stroke|bleeding, supplemental_oxygen]
      stay: 7
      course: The circulation and the breathing recovered, and there was no bleeding.
    pregnant:
      home: [enoxaparin 180d]
      consults: [Obstetrics and Gynecology]
    elevated_creatinine|end_stage_renal_disease:
      acute: [heparin (IV)]

fat_embolism:
  tests: [arterial_blood_gas_analysis = hypoxemia, chest_x_ray = patchy opacities in both lungs, ct_pulmonary_angiography = no thrombus]
  acute: [supplemental_oxygen, lactated_ringer_solution 2d]
  support: [Continuous pulse oximetry and hourly neurologic checks.]
  home: []
  consults: [Pulmonology]
  return_for: shortness of breath or confusion
  stay: 9
  course: Oxygenation recovered with supportive care.
  outlook: resolves
  follow_up: Primary Care 14d
  progress: Breathing and thinking are normal.

air_embolism:
  tests: [echocardiography = air in the heart chambers, ecg = no ischemic change]
  acute: [supplemental_oxygen, normal_saline 1d, hyperbaric_oxygen_therapy if hemiparesis|confusion|seizure|scuba_diving]
  support: ["Close the source of the air, and keep the patient lying flat on 100% oxygen.", Continuous cardiac monitoring and hourly neurologic checks.]
  return_for: chest pain, shortness of breath or new weakness
  stay: 4
  course: The circulation and oxygenation recovered.
  outlook: resolves
  follow_up: Primary Care 14d
  progress: Strength is returning.

pulmonary_hypertension:
  admit_if: [syncope, respiratory_distress]
  tests: [bnp = elevated, ventilation_perfusion_scan unless pulmonary_embolism = no mismatched defect, antinuclear antibody unless systemic_sclerosis|systemic_lupus_erythematosus = negative]
  confirm: {test: echocardiography|right_heart_catheterization, shows: an elevated pulmonary artery pressure with an enlarged right ventricle, days: 5}
  home: [furosemide long if edema|jugular_venous_distension]
  avoid: [phentermine, pseudoephedrine]
  consults: [Pulmonology]
  advice: ["Limit salt, and avoid high altitude and exertion that causes faintness.", The risks of pregnancy and the need for reliable contraception were discussed.]
  return_for: fainting, chest pain, leg swelling or worsening shortness of breath
  stay: 4
  course: The circulation stayed stable.
  outlook: persists
  follow_up: Pulmonology 14d
  progress: Stamina is still limited.
  monitor: [bnp = lower than at diagnosis, echocardiography = stable right ventricular function]
  every: 180
  reviews:
    - Walks farther than before treatment, with no fainting.
    - Manages daily activities at a slow pace, and weight is steady.

pulmonary_arterial_hypertension:
  tests: [echocardiography = an enlarged right ventricle, bnp = elevated, ventilation_perfusion_scan = no mismatched defect, HIV test = negative, hepatic function panel = normal, pregnancy test if female unless child|elderly|pregnant|hysterectomy|menopause = negative]
  confirm: &precapillary {test: right_heart_catheterization, shows: an elevated pulmonary artery pressure with a normal wedge pressure, days: 10}
  later: [sildenafil (20 mg PO TID) long unless mitral_stenosis, ambrisentan|bosentan long unless pregnant|mitral_stenosis]
  outlook: grave

idiopathic_pulmonary_arterial_hypertension:
  confirm: *precapillary

chronic_thromboembolic_pulmonary_hypertension:
  tests: [echocardiography = an enlarged right ventricle, right_heart_catheterization = an elevated pulmonary artery pressure with a normal wedge pressure]
  confirm: {test: ventilation_perfusion_scan|ct_pulmonary_angiography, shows: several mismatched perfusion defects, days: 3}
  home: [warfarin|enoxaparin long, furosemide long if edema|jugular_venous_distension]
  operation: thrombectomy 60d = pulmonary endarterectomy
  operation_note: Organized thrombus was removed from both pulmonary arteries by endarterectomy.
  consults: [Pulmonology, Cardiothoracic Surgery]
  stay: 10
  outlook: controlled
  monitor: [inr = within the target range, echocardiography = a lower pulmonary artery pressure]

cor_pulmonale:
  tests: [echocardiography = a dilated right ventricle with preserved left ventricular function, arterial_blood_gas_analysis = hypoxemia]
  acute: [furosemide (IV), supplemental_oxygen]
  home: [furosemide long]
  therapy: [nightly CPAP long if sleep_apnea|snoring|witnessed_apneas|large_neck_circumference|polysomnography, home oxygen long unless sleep_apnea|snoring|witnessed_apneas|large_neck_circumference|polysomnography]
  later: []
  consults: [Pulmonology]
  advice: ["Limit salt and weigh daily.", Avoid all tobacco smoke.]
  outlook: persists
  follow_up: Pulmonology 14d
  progress: Breathing is a little easier.
  monitor: [basic metabolic panel = stable]
  every: 180
  reviews: ["Weight is steady, and the treatment is used every day.", Manages daily activities at a slow pace.]

pulmonary_edema:
  tests: [chest_x_ray = opacities around both hila, ecg = no acute ST elevation, troponin = no rise on repeat testing]
  acute: [supplemental_oxygen, furosemide (IV) unless hypotension, noninvasive_ventilation if respiratory_distress unless mechanical_ventilation|endotracheal_intubation]
  support: ["Sit upright, with strict intake and output and daily weights."]
  home: [furosemide long if heart_failure|myocardial_infarction|mitral_stenosis]
  avoid: [nsaid]
  consults: [Cardiology]
  advice: [Limit salt and weigh daily.]
  return_for: shortness of breath, chest pain or rapid weight gain
  stay: 4
  course: The lungs cleared, and oxygen was weaned off.
  outlook: resolves
  follow_up: Cardiology 10d
  progress: Breathing comfortably.
  when:
    high_altitude_exposure:
      tests: [chest_x_ray = patchy opacities with a normal heart size]
      acute: [supplemental_oxygen, nifedipine 3d]
      support: ["Descend immediately, and keep warm and at rest."]
      home: []
      avoid: [loop_diuretic]
      consults: []
      advice: ["Do not climb again until fully recovered, and then ascend slowly."]
      return_for: shortness of breath, cough or confusion
      stay: 2
      follow_up: Primary Care 10d

acute_respiratory_distress_syndrome:
  tests: [chest_x_ray = diffuse opacities in both lungs, arterial_blood_gas_analysis = severe hypoxemia, blood_culture unless sepsis|positive_blood_culture = no growth, echocardiography unless heart_failure = normal left ventricular function]
  acute: [mechanical_ventilation, propofol 6d if adult, fentanyl (IV) 6d, piperacillin_tazobactam|meropenem (IV) 7d if sepsis|pneumonia|fever|aspiration_risk, pantoprazole (40 mg IV daily) 6d]
  support: ["Ventilate at 6 mL/kg of predicted weight, with PEEP and a plateau pressure under 30 cm H2O.", Raise the head of the bed and avoid excess fluid.]
  home: []
  consults: [Pulmonology, Physical Therapy]
  advice: [Build up activity gradually over the coming months.]
  return_for: fever or shortness of breath
  stay: 16
  course: Oxygenation slowly improved, and extubation was uneventful.
  outlook: resolves
  follow_up: Pulmonology 28d
  progress: Stamina is slowly returning.
  monitor: [chest_x_ray = nearly clear lungs]

respiratory_failure:
  tests: [arterial_blood_gas_analysis = impaired gas exchange that improved with support, chest_x_ray = no pneumothorax, ecg = no ischemic change]
  acute: [supplemental_oxygen, noninvasive_ventilation unless mechanical_ventilation|endotracheal_intubation|coma|apnea, mechanical_ventilation if coma|apnea|unresponsiveness, albuterol (nebulized) if wheezing|copd|asthma]
  support: [Continuous pulse oximetry and cardiac monitoring.]
  avoid: [benzodiazepine]
  consults: [Pulmonology]
  return_for: shortness of breath, drowsiness or confusion
  stay: 7
  course: Gas exchange improved, and breathing support was weaned.
  outlook: resolves
  follow_up: Pulmonology 14d
  progress: Breathing is near its baseline.

diffuse_alveolar_hemorrhage:
  tests: [chest_ct = ground-glass opacities in both lungs, ANCA and anti-GBM antibodies, coagulation studies unless anticoagulant = normal]
  confirm: {test: bronchoscopy, shows: increasingly bloody lavage fluid, days: 1}
  acute: [supplemental_oxygen, methylprednisolone (1 g IV daily) 3d]
  home: [prednisone (60 mg PO daily) 14d then 40 mg 14d then 20 mg 28d then 10 mg 56d]
  avoid: [anticoagulant, antiplatelet, nsaid]
  consults: [Pulmonology, Rheumatology]
  return_for: coughing up blood, shortness of breath or dark urine
  stay: 9
  course: The bleeding stopped, and oxygenation recovered.
  outlook: controlled
  follow_up: Pulmonology 14d
  progress: There has been no further bleeding.
  monitor: [hemoglobin = improved, chest_x_ray = clear lungs]
  reviews: [No blood in the sputum or urine., Back to usual activities.]

# Interstitial disease
interstitial_lung_disease:
  admit_if: [respiratory_distress]
  tests: [&restricted pulmonary_function_testing = restriction with a low diffusing capacity]
  confirm: {test: chest_ct, shows: interstitial opacities in both lungs, days: 7}
  home: []
  therapy: &rehabilitation [home oxygen long if hypoxemia, pulmonary rehabilitation 56d if adult = improved exercise tolerance]
  later: [pneumococcal_vaccine once]
  consults: [Pulmonology]
  advice: [Avoid smoke and dust.]
  return_for: fever or worsening shortness of breath
  stay: 5
  course: Oxygenation was stable by discharge.
  outlook: persists
  follow_up: Pulmonology 21d
  progress: Breathing is about the same.
  monitor: [pulmonary_function_testing = little change]
  every: 180
  reviews: [Manages daily activities at a slower pace., No chest infection since the last visit., Exercise tolerance is unchanged.]

pulmonary_fibrosis:
  confirm: {test: chest_ct, shows: reticulation and traction bronchiectasis, days: 7}
  avoid: [amiodarone, bleomycin, nitrofurantoin]

idiopathic_pulmonary_fibrosis:
  tests: [*restricted, antinuclear antibody and rheumatoid factor = negative, hepatic function panel = normal]
  confirm: {test: chest_ct|lung_biopsy, shows: subpleural honeycombing at the lung bases, days: 7}
  therapy: [home oxygen long if hypoxemia]
  later: [pirfenidone|nintedanib (267 mg PO TID) 7d then 534 mg 7d then 801 mg long, pneumococcal_vaccine once]
  consults: [Pulmonology, Pulmonary Rehabilitation]
  outlook: grave
  monitor: [pulmonary_function_testing = a slow fall in vital capacity, hepatic function panel = stable, walking oximetry unless hypoxemia = adequate saturation on room air]
  reviews: [Manages daily activities at a slower pace., Needs more rests on stairs than at the last visit., Walks only short distances and has help with chores.]

radiation_pulmonary_fibrosis:
  confirm: {test: chest_ct, shows: fibrosis that follows the edge of the radiation field, days: 7}

drug_induced_lung_disease:
  tests: [*restricted, bnp unless heart_failure = normal]
  confirm: {test: chest_ct|chest_x_ray, shows: interstitial and ground-glass opacities, days: 2}
  home: [&lung_taper prednisone (40 mg PO daily) 21d then 20 mg 28d then 10 mg 28d then 5 mg 14d]
  therapy: []
  avoid: [amiodarone, bleomycin, nitrofurantoin, methotrexate, busulfan]
  advice: ["Do not take the responsible drug again, and avoid smoke."]
  progress: Breathing is somewhat easier.
  monitor: [pulmonary_function_testing = partly recovered]

radiation_pneumonitis:
  admit_if: [respiratory_distress]
  tests: [sputum culture = no pathogen]
  confirm: {test: chest_ct|chest_x_ray, shows: opacities within the radiation field, days: 1}
  home: [prednisone (60 mg PO daily) 14d then 40 mg 14d then 20 mg 21d then 10 mg 21d]
  consults: [Pulmonology]
  return_for: fever or worsening shortness of breath
  outlook: resolves
  follow_up: Pulmonology 21d
  progress: Breathing is much easier.
  monitor: [chest_x_ray = clearing opacities]

sarcoidosis:
  admit_if: [atrioventricular_block, syncope]
  tests: [chest_ct = enlarged hilar and mediastinal lymph nodes, pulmonary_function_testing = a mildly reduced diffusing capacity, ecg = no conduction block, comprehensive metabolic panel = adequate kidney and liver function, interferon-gamma release assay = negative]
  confirm: {test: bronchoscopy with biopsy|biopsy, shows: noncaseating granulomas, days: 7}
  home:
    - prednisone (30 mg PO daily) 28d then 20 mg 28d then 10 mg 120d then 5 mg 90d if dyspnea|hypercalcemia|uveitis|facial_droop|lupus_pernio
    - naproxen 14d if erythema_nodosum|arthralgia unless dyspnea|hypercalcemia|uveitis
  avoid: [cholecalciferol, ergocalciferol, calcium_supplement]
  consults: [Pulmonology, Ophthalmology]
  advice: [Avoid smoke and dust.]
  return_for: palpitations, fainting, a change in vision or worsening shortness of breath
  outlook: controlled
  follow_up: Pulmonology 21d
  progress: Symptoms are no worse, and there are no new ones.
  monitor: [calcium = normal, pulmonary_function_testing = stable]
  every: 180
  reviews: ["Energy is better, with no eye symptoms or palpitations.", Back to usual activities.]

hypersensitivity_pneumonitis:
  tests: [*restricted, serum precipitins = positive]
  confirm: {test: chest_ct|lung_biopsy, shows: centrilobular ground-glass nodules with air trapping, days: 5}
  home: [prednisone (40 mg PO daily) 14d then 20 mg 14d then 10 mg 14d if hypoxemia|reduced_dlco|restrictive_spirometry|weight_loss]
  therapy: []
  advice: ["Stay completely away from the source of the dust, since further exposure scars the lungs."]
  outlook: controlled
  progress: Breathing is much better away from the exposure.
  monitor: [pulmonary_function_testing = improved]
  every: null
  reviews: ["Has stayed away from the exposure, with no relapse.", Back to usual activities.]

pneumoconiosis:
  confirm: {test: chest_ct|chest_x_ray, shows: small opacities throughout both lungs, days: 7}
  advice: [Avoid tobacco and any further dust exposure., Occupational disease reporting and compensation were discussed.]
  return_for: worsening shortness of breath, fever, coughing up blood or weight loss
  every: 365

asbestosis:
  confirm: {test: chest_ct, shows: fibrosis at the lung bases with pleural plaques, days: 7}
  advice: [Avoid all tobacco and any further asbestos exposure., Occupational disease reporting and compensation were discussed.]
  monitor: [pulmonary_function_testing = little change, chest_ct = no new nodule or effusion]

silicosis:
  tests: [*restricted, interferon-gamma release assay unless tuberculosis = negative]
  confirm: {test: chest_ct|chest_x_ray, shows: small nodules in the upper lobes, days: 7}
  monitor: [pulmonary_function_testing = little change, interferon-gamma release assay unless tuberculosis = negative]

coal_workers_pneumoconiosis:
  confirm: {test: chest_ct|chest_x_ray, shows: small rounded opacities in the upper lobes, days: 7}

berylliosis:
  tests: [*restricted, chest_ct = small nodules with enlarged hilar nodes]
  confirm: {test: beryllium lymphocyte proliferation test, shows: sensitization to beryllium, days: 10}
  home: [prednisone (30 mg PO daily) 56d then 20 mg 56d then 10 mg long]

byssinosis:
  tests: [spirometry before and after a work shift = a fall in airflow over the shift, chest_x_ray = clear lungs]
  home: [albuterol (inhaled) long]
  consults: [Pulmonology]
  advice: [Avoid textile dust and tobacco; a letter was written to the employer.]
  return_for: worsening shortness of breath
  outlook: controlled
  follow_up: Pulmonology 28d
  progress: Breathing is better away from the dust.
  monitor: [spirometry = stable]
  reviews: [No symptoms at work since the exposure ended.]

cryptogenic_organizing_pneumonia:
  tests: [chest_ct = patchy peripheral consolidation, *restricted]
  confirm: {test: lung_biopsy, shows: organizing pneumonia, days: 7}
  home: [prednisone (60 mg PO daily) 28d then 40 mg 28d then 20 mg 42d then 10 mg 42d then 5 mg 42d]
  therapy: []
  outlook: controlled
  monitor: [chest_x_ray = clear lungs]
  every: null
  reviews: ["Breathing is normal, with no relapse.", Back to usual activities.]

eosinophilic_pneumonia:
  tests: [chest_ct = peripheral ground-glass opacities, Strongyloides serology = negative, ANCA = negative]
  confirm: {test: bronchoscopy, shows: many eosinophils in the lavage fluid, days: 1}
  home: [*lung_taper]
  acute: [methylprednisolone (60 mg IV q6h) 3d]
  avoid: [daptomycin, nitrofurantoin]
  consults: [Pulmonology]
  advice: [Avoid smoking and vaping.]
  return_for: fever or shortness of breath
  stay: 5
  course: The breathing improved within two days.
  outlook: resolves
  follow_up: Pulmonology 21d
  progress: Breathing normally.
  monitor: [chest_x_ray = clear lungs]

pulmonary_alveolar_proteinosis:
  tests: [chest_ct = a crazy-paving pattern, GM-CSF antibodies = positive]
  confirm: {test: bronchoscopy|lung_biopsy, shows: milky PAS-positive material in the alveoli, days: 7}
  therapy: [whole-lung lavage once = much better oxygenation]
  consults: [Pulmonology]
  advice: [Avoid smoke and dust.]
  return_for: fever or worsening shortness of breath
  outlook: controlled
  follow_up: Pulmonology 14d
  monitor: [pulmonary_function_testing = improved]
  every: 180
  reviews: [Back to usual activities., No chest infection since the last visit.]

lymphangioleiomyomatosis:
  tests: [pulmonary_function_testing = airflow obstruction with a low diffusing capacity, serum VEGF-D = elevated]
  confirm: {test: chest_ct, shows: thin-walled cysts throughout both lungs, days: 5}
  later: [sirolimus long unless pregnant]
  avoid: [estrogen_therapy, oral_contraceptive]
  consults: [Pulmonology]
  advice: ["Avoid estrogen, smoking and diving."]
  return_for: sudden chest pain, flank pain or shortness of breath
  outlook: persists
  follow_up: Pulmonology 21d
  progress: Breathing is about the same.
  monitor: [spirometry = stable]
  every: 180
  reviews: [Exercise tolerance is unchanged., No new chest pain.]

pulmonary_langerhans_cell_histiocytosis:
  tests: [pulmonary_function_testing = a low diffusing capacity]
  confirm: {test: chest_ct|lung_biopsy, shows: nodules and irregular cysts in the upper lobes, days: 7}
  home: [nicotine_replacement_therapy (21 mg transdermal daily) 42d then 14 mg 14d then 7 mg 14d if smoking unless former_smoker]
  therapy: []
  advice: [Avoiding all tobacco smoke is the main treatment.]
  return_for: sudden chest pain, shortness of breath or great thirst

# Tumors
lung_cancer:
  admit_if: [hypercalcemia, pleural_effusion, superior_vena_cava_syndrome, seizure, respiratory_distress, malignant_pleural_effusion, malignant_pleural_cytology, altered_mental_status]
  tests: [chest_ct = a lung mass with enlarged mediastinal nodes, pet_scan = no distant metastases, brain_mri = no metastases, complete blood count = adequate for treatment, comprehensive metabolic panel = adequate kidney and liver function]
  confirm: {test: lung_biopsy|biopsy|bronchoscopy, shows: non-small cell carcinoma, days: 7}
  acute: [normal_saline (200 mL/h IV continuous) 2d if hypercalcemia, pamidronate|zoledronic_acid (IV) once if hypercalcemia]
  therapy: [cisplatin-etoposide chemoradiation 49d = a partial response on CT, consolidation immunotherapy 365d = stable disease on CT]
  consults: [Hematology and Oncology, Pulmonology]
  advice: ["Avoid tobacco, and maintain calories and protein."]
  return_for: more than streaks of blood in the sputum, fever, new weakness or worsening shortness of breath
  stay: 5
  outlook: grave
  survival_months: 28
  follow_up: Hematology and Oncology 14d
  progress: Symptoms are unchanged, and daily activities are still manageable.
  monitor: [chest_ct = residual tumor at the treated site]
  every: 90
  reviews: *declining
  when: &lung_spread
    spread|malignant_pleural_effusion|malignant_pleural_cytology|pleural_effusion: &metastatic
      tests: [CT of the chest and abdomen = a lung tumor with metastases, thoracentesis if pleural_effusion unless malignant_pleural_cytology = malignant cells]
      before_operation: []
      operation: null
      therapy: [whole-brain radiation 14d if brain_metastases, palliative carboplatin and paclitaxel chemotherapy 84d = stable disease on CT]
      later: [oxycodone long, senna long]
      consults: [Hematology and Oncology, Palliative Care]
      outlook: grave
      survival_months: 11
      monitor: []
      every: 60
      reviews: *declining

non_small_cell_lung_cancer:
  confirm: {test: lung_biopsy|biopsy|bronchoscopy, shows: non-small cell carcinoma, days: 7}
  survival_months: 28
  when: *lung_spread

squamous_cell_lung_cancer:
  confirm: {test: lung_biopsy|biopsy|bronchoscopy, shows: squamous cell carcinoma, days: 7}
  survival_months: 28
  when: *lung_spread

large_cell_lung_cancer:
  confirm: {test: lung_biopsy|biopsy|bronchoscopy, shows: large cell carcinoma, days: 7}
  survival_months: 24
  when: *lung_spread

lung_adenocarcinoma:
  tests: [chest_ct = a lung tumor with no enlarged mediastinal nodes, pet_scan = no distant metastases, brain_mri = no metastases, comprehensive metabolic panel = adequate kidney and liver function, pulmonary_function_testing = enough reserve for resection]
  confirm: {test: lung_biopsy|biopsy|bronchoscopy, shows: adenocarcinoma, days: 7}
  operation: lobectomy 28d
  operation_note: The lobe with the tumor was removed with grossly clear margins, and the mediastinal nodes were sampled.
  therapy: [adjuvant cisplatin-based chemotherapy 84d = no evidence of disease on CT]
  consults: [Hematology and Oncology, Thoracic Surgery]
  outlook: cured
  monitor: [chest_ct = no recurrence]
  every: 180
  reviews: ["Weight is steady, with no new cough or bone pain.", Walks daily and is short of breath only on hills.]
  when:
    spread|malignant_pleural_effusion|malignant_pleural_cytology|pleural_effusion: *metastatic

small_cell_lung_cancer:
  tests: [chest_ct = a central lung mass with enlarged mediastinal nodes, pet_scan = no distant metastases, brain_mri = no metastases, complete blood count = adequate for treatment, comprehensive metabolic panel = adequate kidney and liver function]
  confirm: {test: lung_biopsy|biopsy|bronchoscopy, shows: small cell carcinoma, days: 5}
  therapy: [cisplatin-etoposide chemoradiation 84d = a good partial response on CT, prophylactic cranial irradiation 14d]
  survival_months: 18
  follow_up: Hematology and Oncology 10d
  when:
    spread|malignant_pleural_effusion|malignant_pleural_cytology|pleural_effusion:
      tests: [CT of the chest and abdomen = a central lung tumor with metastases, thoracentesis if pleural_effusion unless malignant_pleural_cytology = malignant cells]
      therapy: [whole-brain radiation 14d if brain_metastases, palliative carboplatin and etoposide chemotherapy 84d = a partial response on CT]
      later: [oxycodone long, senna long]
      consults: [Hematology and Oncology, Palliative Care]
      survival_months: 9
      monitor: []
      every: 60

pancoast_tumor:
  tests: [MRI of the thoracic inlet = an apical tumor that invades the chest wall, pet_scan = no distant metastases, brain_mri = no metastases]
  confirm: {test: lung_biopsy|biopsy, shows: non-small cell carcinoma, days: 7}
  home: [oxycodone 60d if pain|shoulder_pain|arm_pain|chest_pain, senna 60d if pain|shoulder_pain|arm_pain|chest_pain]
  before_operation: [chemoradiation with cisplatin and etoposide 35d = a smaller tumor]
  operation: lobectomy 42d
  operation_note: The upper lobe was removed together with the involved chest wall.
  therapy: []
  consults: [Hematology and Oncology, Thoracic Surgery]
  stay: 7
  outlook: cured
  monitor: [chest_ct = no recurrence]
  every: 120
  reviews: [Some stiffness of the shoulder remains from treatment., "Weight is steady, with no new pain."]
  when: *lung_spread

bronchial_carcinoid:
  tests: [chest_ct = a well-defined airway tumor, somatostatin receptor scan = uptake in the tumor alone]
  confirm: {test: bronchoscopy|lung_biopsy|biopsy, shows: a typical carcinoid tumor on biopsy, days: 7}
  home: [octreotide 28d if flushing]
  operation: lobectomy 28d
  operation_note: The lobe with the tumor was removed with grossly clear margins.
  consults: [Thoracic Surgery]
  return_for: coughing up blood, fever or shortness of breath
  stay: 4
  outlook: cured
  follow_up: Thoracic Surgery 14d
  monitor: [chest_ct = no recurrence]
  every: 365
  reviews: [No flushing or blood in the sputum., Back to usual activities.]

lung_metastases:
  tests: [CT of the chest and abdomen = nodules in both lungs]
  confirm: {test: lung_biopsy|biopsy, shows: metastatic cancer, days: 7}
  therapy: [palliative systemic therapy 126d = stable disease on CT]
  consults: [Hematology and Oncology, Palliative Care]
  return_for: coughing up blood, fever or worsening shortness of breath
  outlook: grave
  survival_months: 14
  follow_up: Hematology and Oncology 14d
  every: 60
  reviews: *declining

mesothelioma:
  tests: [chest_ct = nodular thickening of the pleura, pet_scan = disease confined to one side of the chest]
  confirm: {test: thoracoscopic pleural biopsy|biopsy, shows: malignant mesothelioma, days: 10}
  operation: pleurodesis 14d if pleural_effusion|pleural_fluid
  operation_note: The fluid was drained, and talc was instilled into the pleural space.
  therapy: [palliative cisplatin and pemetrexed chemotherapy 126d = stable disease on CT]
  later: [oxycodone long, senna long]
  consults: [Hematology and Oncology, Palliative Care]
  advice: [A disease caused by asbestos may qualify for compensation.]
  return_for: fever, uncontrolled pain or worsening shortness of breath
  stay: 4
  outlook: grave
  survival_months: 13
  follow_up: Hematology and Oncology 14d
  every: 60
  reviews: *declining

pulmonary_nodule:
  tests: [chest_ct = a solitary nodule with no enlarged nodes]
  consults: [Pulmonology]
  advice: ["Most nodules are benign, but this one must be watched for growth.", Avoid tobacco.]
  return_for: coughing up blood, a lasting cough or weight loss
  outlook: controlled
  follow_up: Pulmonology 90d
  progress: No new chest symptoms.
  monitor: [chest_ct = no growth of the nodule]
  reviews: ["Weight is steady, with no blood in the sputum."]

pulmonary_hamartoma:
  confirm: {test: chest_ct|biopsy, shows: a smooth nodule that contains fat and calcium, days: 7}
  advice: [The nodule is benign and needs no treatment.]
  return_for: coughing up blood or a lasting cough
  outlook: controlled
  follow_up: Primary Care 180d
  progress: No new chest symptoms.
  monitor: [chest_x_ray = no growth of the nodule]
  reviews: ["Weight is steady, with no cough."]

hypertrophic_osteoarthropathy:
  tests: [chest_ct, extremity_x_ray = periosteal new bone along the long bones]
  home: [naproxen|acetaminophen 28d]
  consults: [Pulmonology]
  advice: [Avoid tobacco.]
  return_for: coughing up blood, shortness of breath or weight loss
  outlook: persists
  follow_up: Pulmonology 10d
  progress: The limbs ache less.
  reviews: ["The limbs ache little, and weight is steady."]

pulmonary_sequestration:
  confirm: {test: ct_angiography|chest_ct, shows: a segment of lung that is fed by an artery from the aorta, days: 5}
  home: [amoxicillin_clavulanate|azithromycin 10d if fever]
  operation: lobectomy 42d
  operation_note: The feeding artery was tied, and the abnormal lung was removed.
  consults: [Thoracic Surgery]
  return_for: fever, cough or coughing up blood
  stay: 4
  outlook: resolves
  follow_up: Thoracic Surgery 21d

# Sleep and the control of breathing
sleep_apnea:
  confirm: {test: polysomnography, shows: repeated apneas with falls in oxygen saturation, days: 21}
  home: []
  therapy: [nightly CPAP long]
  avoid: [benzodiazepine, zolpidem]
  advice: [Work toward a healthy weight., Avoid alcohol and sedatives at night., Avoid driving when sleepy.]
  return_for: sleepiness that makes daily activities unsafe
  outlook: controlled
  follow_up: Pulmonology 28d
  progress: Sleep is unchanged so far.
  monitor: [CPAP download = good nightly use with few remaining events]
  reviews: ["Wakes refreshed, and is alert through the day.", The mask fits well and is worn on most nights.]

obstructive_sleep_apnea:
  confirm: {test: polysomnography, shows: repeated obstructive apneas and hypopneas, days: 21}
  when:
    child:
      operation: tonsillectomy 42d
      operation_note: The tonsils and adenoids were removed.
      therapy: []
      consults: [Otolaryngology]
      advice: ["Keep a regular sleep schedule, and keep the home free of smoke."]
      return_for: long pauses in breathing or blue lips during sleep
      outlook: resolves
      follow_up: Otolaryngology 28d
      progress: null
      monitor: []
      reviews: ["Sleeps quietly, and is alert through the day."]

central_sleep_apnea:
  tests: [echocardiography unless heart_failure = normal ventricular function]
  confirm: {test: polysomnography, shows: repeated apneas with no breathing effort, days: 21}

obesity_hypoventilation_syndrome:
  admit_if: [acidemia, altered_mental_status]
  tests: [polysomnography = sustained hypoventilation during sleep, tsh unless hypothyroidism = normal]
  confirm: {test: arterial_blood_gas_analysis, shows: an elevated carbon dioxide level while awake, days: 0}
  acute: [noninvasive_ventilation]
  support: [Keep the oxygen saturation between 88% and 92%.]
  therapy: [nightly bilevel positive airway pressure long]
  avoid: [benzodiazepine, zolpidem]
  consults: [Pulmonology, Nutrition]
  advice: [Weight loss options were discussed., Avoid alcohol and sedatives., Avoid driving when sleepy.]
  return_for: drowsiness, confusion or leg swelling
  outlook: controlled
  follow_up: Pulmonology 10d
  progress: Symptoms are unchanged so far.
  monitor: [bicarbonate = near normal]
  every: 365
  reviews: [Is more alert through the day., The mask is worn on most nights.]

diaphragmatic_paralysis:
  admit_if: [respiratory_distress, infant]
  tests: [spirometry sitting and supine if adult = a fall in vital capacity when lying down]
  confirm: {test: fluoroscopic sniff test, shows: paradoxical movement of the diaphragm, days: 3}
  consults: [Pulmonology]
  advice: [Sleep with the head of the bed elevated.]
  return_for: worsening shortness of breath or fever
  outlook: persists
  follow_up: Pulmonology 28d
  progress: Breathing is about the same.
  reviews: [Breathing is comfortable at rest and during sleep.]
