# Care plans for the diagnoses of ontologies/infectious_disease.yaml.
# Model-written; not clinically reviewed. Format: docs/care.md

sepsis:
  tests:
    - blood_culture = positive with susceptibility to the current regimen
    - lactate = elevated, and lower after fluids
    - basic metabolic panel = no new kidney injury
  acute:
    - lactated_ringer_solution|normal_saline
    - cefepime|meropenem|aztreonam (IV)
    - vancomycin|linezolid (IV)
    - acetaminophen
  support:
    - Check vital signs every hour until stable, and keep the mean arterial pressure above 65 mm Hg.
    - Strict intake and output.
  home: [amoxicillin_clavulanate|levofloxacin|cefpodoxime 5d]
  advice: [Explained that fatigue is common for several weeks after sepsis.]
  return_for: fever, confusion, shortness of breath or decreased urination
  stay: 6
  course: The fever subsided, perfusion returned to normal, and antibiotics were narrowed.
  outlook: resolves
  follow_up: Primary Care 7d
  progress: No fever since discharge, and strength is returning.
  when:
    child:
      acute:
        - lactated_ringer_solution|normal_saline
        - ceftriaxone|cefotaxime|meropenem (IV)
        - vancomycin|linezolid (IV)
        - acetaminophen
      support: ["Frequent checks of perfusion, mental status and urine output."]
      home: []
      stay: 10

septic_shock:
  disposition: icu
  admit_if: []
  tests:
    - blood_culture = positive with susceptibility to the current regimen
    - lactate = elevated, and lower after fluids
    - basic metabolic panel = no new kidney injury
  acute:
    - lactated_ringer_solution|normal_saline
    - norepinephrine 2d
    - cefepime|meropenem|aztreonam (IV)
    - vancomycin|linezolid (IV)
    - hydrocortisone (IV) 3d if hypotension_refractory_to_fluids|systemic_corticosteroid
  support:
    - Continuous arterial pressure monitoring, with the vasopressor titrated to perfusion.
    - Measure the urine output every hour.
  home: []
  avoid: []
  before_operation: []
  operation: null
  operation_note: null
  therapy: []
  later: []
  consults: [Infectious Disease]
  advice: [Explained that fatigue is common for several weeks after sepsis.]
  return_for: fever, confusion, shortness of breath or decreased urination
  stay: 10
  course: Vasopressor support was weaned off, organ function recovered, and the antibiotic course was completed.
  outlook: resolves
  follow_up: Primary Care 7d
  progress: No fever since discharge, and strength is returning.
  monitor: []
  every: null
  reviews: []

bacteremia:
  tests: [repeat blood cultures after 48 hours = no growth, echocardiography = no vegetation]
  acute: [vancomycin|linezolid (IV), cefepime|meropenem|aztreonam (IV)]
  consults: [Infectious Disease]
  return_for: fever, chills, new back pain or a swollen joint
  stay: 10
  course: The fever subsided, the blood cultures cleared, and a course of targeted antibiotic was completed.
  outlook: resolves
  follow_up: Infectious Disease 14d
  progress: No fever or chills since discharge.
  when:
    staphylococcus_aureus:
      acute: [vancomycin|daptomycin (IV) 28d]
      stay: 7
      course: The fever subsided and the blood cultures cleared.

central_line_associated_bloodstream_infection:
  confirm: {test: blood_culture, shows: the same organism in the catheter and peripheral samples, days: 2}
  acute: [vancomycin|daptomycin (IV) 14d, cefepime|meropenem|aztreonam (IV) 3d]
  support: [Remove the infected catheter and use peripheral access until the blood is sterile.]
  stay: 6
  course: The catheter was removed, the fever subsided and the blood cultures cleared.
  outlook: resolves
  when:
    budding_yeast|candida_albicans:
      acute: [micafungin|caspofungin|amphotericin_b (IV) 14d]
      consults: [Infectious Disease, Ophthalmology]

toxic_shock_syndrome:
  tests:
    - blood_culture = no growth
    - basic metabolic panel = normal by discharge
    - creatine_kinase = elevated
  acute:
    - lactated_ringer_solution|normal_saline
    - vancomycin|linezolid (IV)
    - clindamycin (IV)
    - cefepime|meropenem (IV) 3d
  support:
    - Remove any tampon, packing or other foreign material, and irrigate the site.
    - Continuous cardiac monitoring, with hourly urine output.
  home: [cephalexin|clindamycin 7d]
  consults: [Infectious Disease]
  advice:
    - Explained that peeling of the palms and soles is expected over the next weeks.
    - Explained that the illness can recur with tampons or wound packing.
  return_for: fever, rash, vomiting or faintness
  stay: 7
  course: The circulation stabilized, the fever subsided and organ function recovered.
  outlook: resolves
  follow_up: Primary Care 10d
  progress: No further fever, and the peeling skin is healing.

meningitis:
  tests: ["blood_culture = positive with susceptibility to the current regimen"]
  confirm: {test: lumbar_puncture, shows: an elevated white cell count in the spinal fluid, days: 0}
  acute:
    - dexamethasone (IV) 4d unless infant
    - ceftriaxone|cefotaxime|meropenem (IV)
    - vancomycin (IV) 3d
    - ampicillin|trimethoprim_sulfamethoxazole (IV) 3d if elderly|pregnant|newborn_period|organ_transplantation|stem_cell_transplantation|chemotherapy|immunosuppressant|hiv_infection|immunosuppression
    - acetaminophen
  support:
    - Droplet precautions for the first 24 hours of antibiotics.
    - Neurologic checks every 2 hours, with the head of the bed elevated.
  consults: [Infectious Disease, Audiology]
  advice: [Explained that headache and fatigue can take several weeks to subside.]
  return_for: fever, severe headache, a seizure, drowsiness or hearing loss
  stay: 12
  course: The fever and meningeal signs cleared, and the intravenous course was completed.
  outlook: resolves
  follow_up: Primary Care 14d
  progress: Is alert and free of fever, with no seizure since discharge.
  monitor: [audiometry = no new hearing loss]

bacterial_meningitis:
  tests:
    - blood_culture = no growth
    - spinal fluid Gram stain and culture = bacterial growth, susceptible to the antibiotics given
  confirm: {test: lumbar_puncture, shows: a neutrophilic pleocytosis with low glucose and high protein, days: 0}
  outlook: resolves

pneumococcal_meningitis:
  tests:
    - blood_culture = Streptococcus pneumoniae
    - spinal fluid culture = Streptococcus pneumoniae, susceptible to ceftriaxone
  confirm: {test: lumbar_puncture, shows: purulent fluid that grows Streptococcus pneumoniae, days: 2}
  later: [pneumococcal_vaccine]
  stay: 14
  outlook: resolves

meningococcal_meningitis:
  tests:
    - blood_culture = Neisseria meningitidis
    - ch50 unless terminal_complement_deficiency|recurrent_infections = normal
  confirm: {test: lumbar_puncture, shows: purulent fluid that grows Neisseria meningitidis, days: 2}
  acute:
    - ceftriaxone|cefotaxime|meropenem (IV)
    - vancomycin (IV) 2d
    - lactated_ringer_solution|normal_saline
    - acetaminophen
  support:
    - Droplet precautions for the first 24 hours of antibiotics.
    - Neurologic checks every 2 hours, with the head of the bed elevated.
    - Notify household and other close contacts today for antibiotic prophylaxis.
  later: [meningococcal_vaccine]
  consults: [Infectious Disease, Public Health, Audiology]
  stay: 8
  outlook: resolves

meningococcemia:
  tests:
    - coagulation studies = normal by discharge
    - lactate = elevated, and lower after fluids
  confirm: {test: blood_culture, shows: growth of Neisseria meningitidis, days: 2}
  acute:
    - ceftriaxone|cefotaxime|meropenem (2 g IV q12h)
    - lactated_ringer_solution|normal_saline
    - norepinephrine 2d if hypotension|shock
  support:
    - Droplet precautions for the first 24 hours of antibiotics.
    - Hourly checks of perfusion, urine output and the skin.
  home: []
  later: [meningococcal_vaccine]
  consults: [Infectious Disease, Public Health, Audiology]
  advice: [Advised that household and other close contacts need preventive antibiotics immediately.]
  return_for: fever, severe headache, a seizure, drowsiness or hearing loss
  stay: 9
  course: The circulation stabilized, no new skin lesions appeared, and the intravenous course was completed.
  outlook: resolves
  follow_up: Primary Care 14d
  progress: Is alert and free of fever, with no seizure since discharge.
  monitor: [audiometry = no new hearing loss]

waterhouse_friderichsen_syndrome:
  tests:
    - coagulation studies = normal by discharge
    - lactate = elevated, and lower after fluids
    - cortisol = low
    - abdominal_ct = hemorrhage in both adrenal glands
  confirm: {test: blood_culture, shows: growth of Neisseria meningitidis, days: 2}
  acute:
    - ceftriaxone|cefotaxime|meropenem (2 g IV q12h)
    - hydrocortisone (IV)
    - normal_saline
    - norepinephrine 3d
  support:
    - Droplet precautions for the first 24 hours of antibiotics.
    - Hourly checks of perfusion, urine output and the skin.
  home: [hydrocortisone (PO) long, fludrocortisone long]
  later: [meningococcal_vaccine]
  consults: [Infectious Disease, Endocrinology, Public Health]
  advice:
    - Advised that household and other close contacts need preventive antibiotics immediately.
    - Triple the hydrocortisone dose during fever, never stop it suddenly, and wear a medical alert bracelet.
  return_for: vomiting, faintness or fever
  stay: 14
  course: The circulation stabilized, no new skin lesions appeared, and the intravenous course was completed.
  outlook: controlled
  follow_up: Endocrinology 14d
  progress: No fever or dizziness, and strength is slowly returning.
  monitor: [electrolytes = normal]
  every: 180
  reviews:
    - No dizziness on standing and no adrenal crisis.
    - Knows the sick-day rules and carries emergency hydrocortisone.

viral_meningitis:
  tests:
    - spinal fluid culture = no bacterial growth
    - spinal fluid herpes simplex PCR unless herpes_simplex_infection = negative
  confirm: {test: lumbar_puncture, shows: a lymphocytic pleocytosis with normal glucose, days: 0}
  acute:
    - normal_saline
    - acetaminophen
    - ceftriaxone|cefotaxime|meropenem (IV) 2d
    - acyclovir (IV) if herpes_simplex_infection|genital_vesicles|newborn_period
  support: ["Neurologic checks every 4 hours in a quiet, dim room."]
  home: [acetaminophen 5d]
  consults: []
  advice: ["Rest, drink plenty of fluids and wash hands carefully."]
  return_for: confusion, a seizure, weakness or worsening headache
  stay: 2
  course: Bacterial cultures stayed negative, and the symptoms eased with supportive care.
  outlook: resolves
  follow_up: Primary Care 10d
  progress: Feels well and is back to usual activities.
  monitor: []

tuberculous_meningitis:
  tests:
    - hepatic function panel = no marked abnormality
    - HIV antigen and antibody test unless hiv_infection = negative
    - visual acuity and color vision testing unless infant = normal color vision
    - spinal fluid PCR and mycobacterial culture = Mycobacterium tuberculosis
    - brain_mri = enhancement of the basal meninges
  acute:
    - isoniazid 365d
    - rifampin|rifabutin 365d
    - pyrazinamide 56d
    - ethambutol 56d
    - pyridoxine 365d
    - dexamethasone (12 mg PO daily) 21d then 8 mg 7d then 6 mg 7d then 4 mg 7d then 2 mg 7d then 1 mg 7d
  support: [Airborne isolation in a negative-pressure room., Neurologic checks every 2 hours.]
  home:
    - isoniazid 365d
    - rifampin|rifabutin 365d
    - pyrazinamide 56d
    - ethambutol 56d
    - pyridoxine 365d
    - dexamethasone (12 mg PO daily) 21d then 8 mg 7d then 6 mg 7d then 4 mg 7d then 2 mg 7d then 1 mg 7d
  consults: [Infectious Disease, Neurology, Public Health]
  advice:
    - Finish the full course of directly observed therapy, with monthly checks at the health department.
    - Avoid alcohol.
    - Explained that rifampin turns urine and tears orange and makes hormonal contraception unreliable.
    - Advised that close contacts need testing.
  return_for: drowsiness, a seizure, new weakness, jaundice or a change in vision
  stay: 18
  course: The neurologic state slowly improved, and treatment was tolerated.
  outlook: cured
  follow_up: Infectious Disease 21d
  progress: Appetite and energy are improving, and no observed dose has been missed.
  monitor: [hepatic function panel = no sign of drug injury]
  every: 90
  reviews:
    - No fever or night sweats, and appetite is good.
    - No jaundice, numbness or change in vision.
    - Feels well, with no symptom that suggests relapse.

cryptococcosis:
  tests:
    - HIV antigen and antibody test unless hiv_infection = negative
    - lumbar_puncture = no sign of meningitis
  confirm: {test: serum cryptococcal antigen and fungal culture, shows: Cryptococcus, days: 2}
  acute: [fluconazole (400 mg PO daily) 270d]
  home: [fluconazole (400 mg PO daily) 270d]
  later:
    - dolutegravir|efavirenz long if hiv_infection unless antiretroviral
    - tenofovir long if hiv_infection unless antiretroviral
    - emtricitabine|lamivudine long if hiv_infection unless antiretroviral
  consults: [Infectious Disease]
  return_for: headache, confusion or shortness of breath
  stay: 4
  course: There was no spread to the nervous system, and treatment was tolerated.
  outlook: cured
  follow_up: Infectious Disease 14d
  progress: Energy is better, with no headache or fever.
  monitor: [hepatic function panel = no sign of drug injury]
  reviews: ["No fever, cough or headache.", "Remains well, with no sign of relapse."]

cryptococcal_meningitis:
  tests:
    - HIV antigen and antibody test unless hiv_infection = positive
    - cd4_count = low
    - serum cryptococcal antigen = positive
    - daily electrolytes and creatinine = kept in a safe range with replacement
  confirm: {test: lumbar_puncture, shows: cryptococcal antigen and yeast in the spinal fluid, days: 1}
  acute: [amphotericin_b (IV), flucytosine, normal_saline]
  support:
    - Neurologic checks every 4 hours.
    - Drain spinal fluid daily for as long as the opening pressure is above 25 cm of water.
  home: [fluconazole (800 mg PO daily) 56d then 200 mg 365d]
  later:
    - dolutegravir|raltegravir|efavirenz long unless antiretroviral
    - tenofovir|zidovudine long unless antiretroviral
    - emtricitabine|lamivudine long unless antiretroviral
    - trimethoprim_sulfamethoxazole|atovaquone (160-800 mg PO daily) 365d unless child
  consults: [Infectious Disease]
  advice: [Advised that the antifungal must be taken for at least a year to prevent relapse.]
  return_for: worsening headache, vomiting, confusion or a change in vision
  stay: 15
  course: Two weeks of induction treatment were completed, and the spinal fluid became sterile.
  outlook: controlled
  follow_up: Infectious Disease 14d
  progress: Is thinking clearly, with no fever or headache.
  monitor: [hiv_viral_load = suppressed, cd4_count = higher than before treatment]
  every: 120
  reviews:
    - No headache, fever or change in vision.
    - Takes the antiretroviral regimen every day and has had no new infection.
    - Appetite and energy have improved, with no fever or night sweats.
    - Keeps up with refills and has no side effects from treatment.
  when:
    hiv_infection:
      consults: [Infectious Disease, Social Work]
    organ_transplantation|stem_cell_transplantation|chemotherapy|immunosuppressant|systemic_corticosteroid|natalizumab|leukemia|lymphoma|primary_immunodeficiency|child:
      tests:
        - serum cryptococcal antigen = positive
        - daily electrolytes and creatinine = kept in a safe range with replacement
      later: []
      monitor: [hepatic function panel = no sign of drug injury]
      reviews: ["No headache, fever or change in vision.", "Remains well, with no sign of relapse."]

encephalitis:
  tests: [brain_mri = inflammatory change with no abscess, eeg = slowing of the background]
  confirm: {test: lumbar_puncture, shows: a lymphocytic pleocytosis, days: 0}
  acute: [acyclovir (IV), normal_saline, levetiracetam if seizure]
  support: ["Neurologic checks every 2 hours, with seizure and aspiration precautions."]
  home: [levetiracetam 180d if seizure]
  consults: [Neurology, Infectious Disease, Physical Therapy]
  advice: [Do not drive or swim alone until cleared by Neurology.]
  return_for: a seizure, fever or increasing confusion
  stay: 12
  course: Alertness improved gradually, though concentration was not yet back to normal.
  outlook: persists
  follow_up: Neurology 21d
  progress: More alert, though still forgetful and easily tired.
  reviews:
    - Memory and concentration continue to improve, and there has been no recent seizure.
    - Has returned to most usual activities, with mild forgetfulness.

viral_encephalitis:
  confirm: {test: lumbar_puncture, shows: a lymphocytic pleocytosis, days: 0}
  outlook: persists

herpes_simplex_encephalitis:
  tests:
    - brain_mri = temporal lobe swelling and signal change
    - eeg = temporal slowing with periodic discharges
    - daily creatinine = stable
  confirm: {test: spinal fluid herpes simplex PCR, shows: herpes simplex virus DNA, days: 1}
  acute: [acyclovir (IV) 21d, normal_saline, levetiracetam if seizure]
  stay: 21
  outlook: persists

west_nile_virus_infection:
  tests: [lumbar_puncture = a lymphocytic pleocytosis, spinal fluid herpes simplex PCR = negative]
  confirm: {test: West Nile virus IgM, shows: antibody of acute infection, days: 3}
  acute: [normal_saline, acetaminophen, acyclovir (IV) 2d]
  support: ["Neurologic checks every 2 hours, with seizure and aspiration precautions."]
  home: [levetiracetam 180d if seizure]
  consults: [Neurology, Infectious Disease, Physical Therapy]
  advice: [Do not drive or swim alone until cleared by Neurology.]
  return_for: a seizure, fever or increasing confusion
  stay: 8
  course: Alertness improved gradually, though concentration was not yet back to normal.
  outlook: persists
  follow_up: Neurology 21d
  progress: More alert, though still forgetful and easily tired.
  reviews:
    - Memory and concentration continue to improve, and there has been no recent seizure.
    - Has returned to most usual activities, with mild forgetfulness.

primary_amebic_meningoencephalitis:
  tests: [head_ct = diffuse cerebral edema]
  confirm: {test: lumbar_puncture, shows: motile amebae on a wet mount, days: 0}
  acute:
    - amphotericin_b (IV)
    - miltefosine
    - rifampin
    - fluconazole (600 mg IV daily)
    - azithromycin (IV)
    - dexamethasone (IV) 4d
  support: ["Hourly neurologic checks, with the head elevated and close control of intracranial pressure."]
  consults: [Infectious Disease, Neurosurgery, Public Health, Palliative Care]
  stay: 10
  course: Severe brain injury progressed despite treatment, and the family chose comfort care.
  outlook: grave
  survival_months: 1
  follow_up: Palliative Care 3d
  progress: Unresponsive and appears comfortable.
  reviews: ["Remains unresponsive, with the family at the bedside."]

rabies:
  confirm: {test: rabies PCR of saliva and nuchal skin, shows: rabies virus RNA, days: 2}
  acute: [midazolam (2 mg IV q2h PRN), morphine (IV), normal_saline]
  support: ["Contact precautions in a quiet, dim room, with comfort as the aim of care."]
  home: [morphine long, lorazepam long]
  consults: [Infectious Disease, Public Health, Palliative Care]
  advice: [Advised that anyone exposed to the patient's saliva or to the same animal needs urgent prophylaxis.]
  stay: 7
  course: The encephalitis progressed, and care was directed at comfort.
  outlook: grave
  survival_months: 1
  follow_up: Palliative Care 2d
  progress: Unresponsive and appears comfortable.
  reviews: ["Remains unresponsive, with the family at the bedside."]

poliomyelitis:
  tests: [lumbar_puncture = a lymphocytic pleocytosis, spine_mri = signal change in the anterior horns]
  confirm: {test: stool poliovirus PCR, shows: poliovirus, days: 4}
  acute: [acetaminophen, physical_therapy]
  support: [Contact precautions., Check breathing strength and swallowing every 4 hours.]
  therapy: [physical therapy with bracing 180d = partial return of strength]
  later: [polio_vaccine]
  consults: [Neurology, Infectious Disease, Public Health, Physical Therapy]
  advice: [Advised that household contacts need their polio vaccination brought up to date.]
  return_for: trouble breathing or swallowing
  stay: 14
  course: The weakness stopped progressing, and breathing remained adequate.
  outlook: persists
  follow_up: Neurology 21d
  progress: No new weakness.
  reviews:
    - Some weakness remains, and a brace helps with walking.
    - Strength is stable, with no contracture.

tetanus:
  tests: [creatine_kinase = elevated]
  acute: [tetanus_immune_globulin once, metronidazole (IV) 10d, diazepam|midazolam (IV), tetanus_vaccine once]
  support:
    - Nurse in a dark, quiet room with airway equipment at the bedside.
    - Clean any wound and remove dead tissue.
    - Continuous cardiac and respiratory monitoring.
  later: [tetanus_vaccine]
  consults: [Infectious Disease, Physical Therapy]
  advice: ["The illness gives no immunity, so the full vaccine series is needed."]
  return_for: spasms or trouble breathing or swallowing
  stay: 24
  course: The spasms subsided over three weeks, and sedation was tapered off.
  outlook: resolves
  follow_up: Primary Care 14d
  progress: No further spasms, and the stiffness is easing.

botulism:
  tests:
    - serum and stool botulinum toxin assay = positive
    - serial vital capacity = improving by discharge
  acute:
    - botulinum_antitoxin once
    - penicillin_g|metronidazole (IV) 10d if injection_drug_use|contaminated_wound
  support:
    - Check breathing strength every 4 hours, and intubate early for a falling vital capacity.
    - Nothing by mouth until swallowing is safe.
  avoid: [aminoglycoside]
  consults: [Neurology, Infectious Disease, Public Health, Physical Therapy]
  advice: [Advised that anyone exposed to the same source needs urgent assessment.]
  return_for: trouble breathing or swallowing
  stay: 18
  course: The paralysis stopped progressing, and strength slowly began to return.
  outlook: resolves
  follow_up: Neurology 21d
  progress: Swallowing safely, and strength continues to improve.

infant_botulism:
  tests: [stool botulinum toxin assay = positive]
  acute: [botulism_immune_globulin once, nasogastric_tube_placement]
  support: [Continuous cardiorespiratory monitoring., Feed by tube until sucking and swallowing are safe.]
  advice: [Give no honey before the first birthday.]
  outlook: resolves
  follow_up: Primary Care 7d
  progress: Feeding well by mouth, with better head control.

tuberculosis:
  admit_if: [hemoptysis, hepatomegaly, generalized_lymphadenopathy, meningeal_signs, neck_stiffness]
  tests:
    - hepatic function panel = no marked abnormality
    - HIV antigen and antibody test unless hiv_infection = negative
    - visual acuity and color vision testing unless infant = normal color vision
  confirm: {test: mycobacterial PCR and culture, shows: Mycobacterium tuberculosis with no rifampin resistance, days: 1}
  acute: [isoniazid 180d, rifampin|rifabutin 180d, pyrazinamide 56d, ethambutol 56d, pyridoxine 180d]
  support: [Airborne isolation in a negative-pressure room.]
  home: [isoniazid 180d, rifampin|rifabutin 180d, pyrazinamide 56d, ethambutol 56d, pyridoxine 180d]
  consults: [Infectious Disease, Public Health]
  advice:
    - Finish the full course of directly observed therapy, with monthly checks at the health department.
    - Avoid alcohol.
    - Explained that rifampin turns urine and tears orange and makes hormonal contraception unreliable.
    - Advised that close contacts need testing.
  return_for: jaundice, persistent vomiting, a change in vision or coughing up blood
  stay: 7
  course: Treatment was tolerated, and the health department arranged observed therapy at home.
  outlook: cured
  follow_up: Infectious Disease 21d
  progress: Appetite and energy are improving, and no observed dose has been missed.
  monitor: [hepatic function panel = no sign of drug injury]
  every: 90
  reviews:
    - No fever or night sweats, and appetite is good.
    - No jaundice, numbness or change in vision.
    - Feels well, with no symptom that suggests relapse.
  when:
    antiretroviral:
      acute: [isoniazid 180d, rifabutin 180d, pyrazinamide 56d, ethambutol 56d, pyridoxine 180d]
      home: [isoniazid 180d, rifabutin 180d, pyrazinamide 56d, ethambutol 56d, pyridoxine 180d]
      advice:
        - Finish the full course of directly observed therapy, with monthly checks at the health department.
        - Avoid alcohol.
        - Advised that close contacts need testing.
    hiv_infection:
      later:
        - efavirenz long
        - tenofovir long
        - emtricitabine|lamivudine long
        - trimethoprim_sulfamethoxazole|atovaquone (160-800 mg PO daily) 365d unless child

pulmonary_tuberculosis:
  tests:
    - hepatic function panel = no marked abnormality
    - HIV antigen and antibody test unless hiv_infection = negative
    - visual acuity and color vision testing unless infant = normal color vision
    - chest_x_ray = infiltrates consistent with tuberculosis
  confirm: {test: sputum PCR and mycobacterial culture, shows: Mycobacterium tuberculosis with no rifampin resistance, days: 1}
  outlook: cured
  monitor:
    - hepatic function panel = no sign of drug injury
    - sputum mycobacterial culture = no growth
    - chest_x_ray = improving infiltrates
  when:
    antiretroviral:
      acute: [isoniazid 180d, rifabutin 180d, pyrazinamide 56d, ethambutol 56d, pyridoxine 180d]
      home: [isoniazid 180d, rifabutin 180d, pyrazinamide 56d, ethambutol 56d, pyridoxine 180d]
      advice:
        - Finish the full course of directly observed therapy, with monthly checks at the health department.
        - Avoid alcohol.
        - Advised that close contacts need testing.
    hiv_infection:
      later:
        - efavirenz long
        - tenofovir long
        - emtricitabine|lamivudine long
        - trimethoprim_sulfamethoxazole|atovaquone (160-800 mg PO daily) 365d unless child

miliary_tuberculosis:
  tests:
    - hepatic function panel = no marked abnormality
    - HIV antigen and antibody test unless hiv_infection = negative
    - visual acuity and color vision testing unless infant = normal color vision
    - mycobacterial cultures of sputum and blood = drug-susceptible Mycobacterium tuberculosis
    - chest_ct = innumerable tiny nodules in both lungs
  stay: 12
  outlook: cured
  when:
    antiretroviral:
      acute: [isoniazid 180d, rifabutin 180d, pyrazinamide 56d, ethambutol 56d, pyridoxine 180d]
      home: [isoniazid 180d, rifabutin 180d, pyrazinamide 56d, ethambutol 56d, pyridoxine 180d]
      advice:
        - Finish the full course of directly observed therapy, with monthly checks at the health department.
        - Avoid alcohol.
        - Advised that close contacts need testing.
    hiv_infection:
      later:
        - efavirenz long
        - tenofovir long
        - emtricitabine|lamivudine long
        - trimethoprim_sulfamethoxazole|atovaquone (160-800 mg PO daily) 365d unless child

latent_tuberculosis_infection:
  tests:
    - chest_x_ray = no sign of active tuberculosis
    - hepatic function panel = no marked abnormality
    - HIV antigen and antibody test unless hiv_infection = negative
  home: [isoniazid|rifampin 270d unless pregnant, pyridoxine 270d unless pregnant]
  advice: [Explained that latent infection is not contagious., Avoid alcohol while on preventive treatment.]
  return_for: jaundice, dark urine, numb feet, a lasting cough or night sweats
  outlook: cured
  follow_up: Primary Care 30d
  progress: No cough, fever, nausea or jaundice.
  monitor: [hepatic function panel = no sign of drug injury]
  reviews: ["No cough, night sweats or weight loss.", No jaundice or tingling in the feet.]

tuberculous_spondylitis:
  tests:
    - hepatic function panel = no marked abnormality
    - HIV antigen and antibody test unless hiv_infection = negative
    - visual acuity and color vision testing unless infant = normal color vision
    - spine_mri = vertebral destruction with a paraspinal collection
  confirm: {test: bone_biopsy, shows: caseating granulomas with a positive tuberculosis PCR, days: 3}
  acute: [isoniazid 270d, rifampin|rifabutin 270d, pyrazinamide 56d, ethambutol 56d, pyridoxine 270d]
  support: ["Check leg strength and bladder function every 4 hours, and use a brace when out of bed."]
  home: [isoniazid 270d, rifampin|rifabutin 270d, pyrazinamide 56d, ethambutol 56d, pyridoxine 270d]
  consults: [Infectious Disease, Neurosurgery, Public Health]
  return_for: leg weakness, loss of bladder control, jaundice or a change in vision
  outlook: cured

mycobacterium_avium_complex_infection:
  tests:
    - hepatic function panel = no marked abnormality
    - visual acuity and color vision testing = normal color vision
  confirm: {test: mycobacterial culture, shows: growth of Mycobacterium avium complex, days: 14}
  home: [azithromycin|clarithromycin 450d, ethambutol 450d, rifampin 450d unless hiv_infection]
  consults: [Infectious Disease]
  return_for: a change in vision or hearing, jaundice or worsening fever
  outlook: controlled
  follow_up: Infectious Disease 21d
  progress: Appetite and energy are slowly improving.
  monitor: [mycobacterial culture = no growth]
  every: 120
  reviews: ["No fever or night sweats, and appetite is good.", Vision and hearing are unchanged.]
  when:
    hiv_infection:
      later:
        - dolutegravir|raltegravir|efavirenz long unless antiretroviral
        - tenofovir|zidovudine long unless antiretroviral
        - emtricitabine|lamivudine long unless antiretroviral
        - trimethoprim_sulfamethoxazole|atovaquone (160-800 mg PO daily) 365d unless child
      monitor: [hiv_viral_load = suppressed, cd4_count = higher than before treatment]

leprosy:
  tests:
    - G6PD level unless g6pd_deficiency = normal
    - hepatic function panel = no marked abnormality
  confirm: {test: skin_biopsy, shows: "granulomatous inflammation around the dermal nerves, diagnostic of leprosy", days: 7}
  home: [dapsone|minocycline 365d, rifampin (600 mg PO monthly) 365d, clofazimine (50 mg PO daily) 365d]
  consults: [Infectious Disease, Dermatology, Public Health]
  advice: [Check numb hands and feet every day for burns and cuts., Advised that household contacts should be examined.]
  return_for: painful nerves, new weakness, tender skin nodules or a red eye
  outlook: cured
  follow_up: Infectious Disease 28d
  progress: No new skin lesion or nerve pain.
  monitor: [complete blood count = no significant hemolysis]
  every: 120
  reviews:
    - The skin lesions are fading, and there has been no lepra reaction.
    - Sensation is unchanged, with no new weakness or ulcer.

hiv_infection:
  tests:
    - cd4_count = reduced
    - hiv_viral_load = detectable
    - HIV resistance sequencing unless antiretroviral = no major resistance mutations
    - hepatitis B serology unless antiretroviral = no active infection
    - interferon-gamma release assay unless antiretroviral = negative
    - syphilis serology unless antiretroviral|syphilis = nonreactive
  confirm: {test: HIV antibody differentiation assay, shows: HIV-1 infection, days: 2}
  home:
    - dolutegravir|raltegravir|efavirenz long unless antiretroviral
    - tenofovir|zidovudine long unless antiretroviral
    - emtricitabine|lamivudine long unless antiretroviral
    - trimethoprim_sulfamethoxazole|atovaquone (160-800 mg PO daily) 365d if oral_candidiasis|aids unless child
  later: [influenza_vaccine, pneumococcal_vaccine]
  consults: [Infectious Disease, Social Work]
  advice:
    - Counseled on taking antiretroviral therapy every day without gaps.
    - Use condoms and do not share needles.
    - Advised that partners need testing.
  return_for: fever, shortness of breath, severe headache or a rash
  outlook: controlled
  follow_up: Infectious Disease 21d
  progress: Is adjusting to daily treatment and has missed no doses.
  monitor: [hiv_viral_load = suppressed, cd4_count = higher than before treatment, creatinine = stable]
  every: 180
  reviews:
    - Takes the antiretroviral regimen every day and has had no new infection.
    - Appetite and energy have improved, with no fever or night sweats.
    - Keeps up with refills and has no side effects from treatment.
  when:
    infant:
      tests: [cd4_count = reduced, hiv_viral_load = detectable]
      confirm: {test: HIV nucleic acid test, shows: HIV-1 infection, days: 3}
      home:
        - zidovudine long
        - lamivudine long
        - raltegravir|nevirapine long
        - trimethoprim_sulfamethoxazole|atovaquone 365d
      advice: ["Give every dose on time, and feed with formula."]
      return_for: fever, fast breathing or poor feeding
      reviews: [Is growing along the curve and has had no serious infection., The caregiver gives every dose.]
    child:
      advice: [Counseled on taking antiretroviral therapy every day without gaps.]

aids:
  tests:
    - cd4_count = very low
    - hiv_viral_load = detectable
    - HIV resistance sequencing = no major resistance mutations
    - hepatitis B serology = no active infection
    - interferon-gamma release assay = negative
    - serum cryptococcal antigen = negative
  confirm: {test: HIV antibody differentiation assay, shows: HIV-1 infection, days: 2}
  outlook: controlled
  when:
    infant:
      tests: [cd4_count = very low, hiv_viral_load = detectable]
      confirm: {test: HIV nucleic acid test, shows: HIV-1 infection, days: 3}
      home:
        - zidovudine long
        - lamivudine long
        - raltegravir|nevirapine long
        - trimethoprim_sulfamethoxazole|atovaquone 365d
      advice: ["Give every dose on time, and feed with formula."]
      return_for: fever, fast breathing or poor feeding
      reviews: [Is growing along the curve and has had no serious infection., The caregiver gives every dose.]
    child:
      advice: [Counseled on taking antiretroviral therapy every day without gaps.]

acute_hiv_infection:
  tests:
    - cd4_count = reduced
    - HIV resistance sequencing = no major resistance mutations
    - syphilis serology = nonreactive
    - hepatitis B serology = no active infection
    - hiv_viral_load = very high
  confirm: {test: hiv_viral_load, shows: a very high level of HIV-1 RNA, days: 2}
  home:
    - dolutegravir|raltegravir|efavirenz long unless antiretroviral
    - tenofovir|zidovudine long unless antiretroviral
    - emtricitabine|lamivudine long unless antiretroviral
  advice:
    - Avoid sex and do not share needles while the viral load is high.
    - Advised that recent partners need testing.
    - Take the antiretroviral regimen every day.
  outlook: controlled
  follow_up: Infectious Disease 14d
  progress: The acute illness has resolved.

immune_reconstitution_inflammatory_syndrome:
  tests: [cd4_count = higher than before treatment, hiv_viral_load = falling, blood_culture = no growth]
  home: [ibuprofen 10d]
  consults: [Infectious Disease]
  advice: [Keep taking the antiretrovirals and the treatment for the underlying infection.]
  return_for: severe headache, shortness of breath or a change in vision
  outlook: resolves
  follow_up: Infectious Disease 7d
  progress: The inflammation is improving with no break in treatment.

pneumocystis_pneumonia:
  disposition: admit
  admit_if: []
  tests:
    - HIV antigen and antibody test unless hiv_infection = positive
    - cd4_count = low
    - arterial_blood_gas_analysis = a widened alveolar-arterial gradient
    - ldh = elevated
    - daily potassium and creatinine = stable
  confirm: {test: Pneumocystis PCR of induced sputum, shows: Pneumocystis jirovecii, days: 2}
  acute:
    - trimethoprim_sulfamethoxazole|atovaquone 21d
    - prednisone (40 mg PO BID) 5d then 40 mg daily 5d then 20 mg daily 11d if hypoxemia|respiratory_distress|a_a_gradient_high
    - supplemental_oxygen if hypoxemia
  support: [Continuous pulse oximetry.]
  home: []
  avoid: []
  before_operation: []
  operation: null
  operation_note: null
  therapy: []
  later:
    - dolutegravir|raltegravir|efavirenz long unless antiretroviral
    - tenofovir|zidovudine long unless antiretroviral
    - emtricitabine|lamivudine long unless antiretroviral
    - trimethoprim_sulfamethoxazole|atovaquone (160-800 mg PO daily) 365d unless child
  consults: [Infectious Disease]
  advice: [Explained that prophylaxis must follow the three-week course without a gap.]
  return_for: worsening shortness of breath, sudden chest pain, fever or a rash
  stay: 7
  course: Breathing improved slowly, and oxygenation was adequate on room air by discharge.
  outlook: cured
  follow_up: Infectious Disease 14d
  progress: Breathing is much easier, with no fever.
  monitor: [hiv_viral_load = suppressed, cd4_count = higher than before treatment]
  every: 120
  reviews:
    - No cough or shortness of breath.
    - Takes the antiretroviral regimen every day and has had no new infection.
    - Appetite and energy have improved, with no fever or night sweats.
    - Keeps up with refills and has no side effects from treatment.
  when:
    hiv_infection:
      consults: [Infectious Disease, Social Work]
    organ_transplantation|stem_cell_transplantation|chemotherapy|immunosuppressant|systemic_corticosteroid|natalizumab|leukemia|lymphoma|primary_immunodeficiency|child:
      tests: [arterial_blood_gas_analysis = a widened alveolar-arterial gradient, ldh = elevated]
      later:
        - trimethoprim_sulfamethoxazole|atovaquone (160-800 mg PO daily) long unless child
        - atovaquone long if child
      monitor: []
      every: null
      reviews: ["No cough, fever or shortness of breath.", Exercise tolerance is back to baseline.]

toxoplasmosis:
  tests: [HIV antigen and antibody test unless hiv_infection = negative]
  confirm: {test: Toxoplasma serology, shows: antibodies in keeping with active infection, days: 3}
  home: [acetaminophen 5d]
  advice: [Cook meat thoroughly and avoid handling cat litter.]
  return_for: a change in vision, severe headache or confusion
  outlook: resolves
  follow_up: Primary Care 21d
  progress: Energy is returning, with no new symptom.
  when:
    newborn:
      disposition: admit
      home: []
      advice: [Explained that treatment lasts a full year.]
      tests: [head_ct = scattered calcifications, funduscopy = chorioretinitis]
      confirm: {test: Toxoplasma IgM and IgA, shows: positive titers, days: 3}
      acute: [pyrimethamine 365d, sulfadiazine 365d, leucovorin 372d, phenobarbital (IV) 7d if seizure]
      support: [Measure the head daily.]
      consults: [Infectious Disease, Ophthalmology]
      return_for: a seizure, a bulging fontanelle, rash or fever
      stay: 7
      course: Feeding was established before discharge.
      follow_up: Infectious Disease 14d
      progress: Growing slowly.
    pregnant:
      tests: [obstetric_ultrasound = no sign of fetal infection]
      home: [spiramycin (1 g PO TID) 120d]
      consults: [Maternal-Fetal Medicine, Infectious Disease]
      follow_up: Maternal-Fetal Medicine 14d
      progress: The pregnancy is continuing under close ultrasound surveillance.
    chorioretinitis|chorioretinal_lesion|blurred_vision|floaters|organ_transplantation|stem_cell_transplantation|chemotherapy|immunosuppressant|hiv_infection|immunosuppression:
      home: [pyrimethamine 42d, sulfadiazine|clindamycin 42d, leucovorin 49d]
      consults: [Infectious Disease, Ophthalmology]
      follow_up: Infectious Disease 7d
      progress: Symptoms are improving on treatment.
      monitor: [complete blood count = no marrow suppression]

cerebral_toxoplasmosis:
  tests:
    - HIV antigen and antibody test unless hiv_infection = positive
    - cd4_count = low
    - Toxoplasma IgG = positive
    - brain_mri = ring-enhancing lesions with surrounding edema
  acute:
    - levetiracetam if seizure
    - pyrimethamine (50 mg PO daily) 42d then 25 mg 323d
    - sulfadiazine|clindamycin (1000 mg PO QID) 42d then 1000 mg BID 323d
    - leucovorin 365d
  support: ["Neurologic checks every 4 hours, with seizure precautions."]
  home:
    - levetiracetam 365d if seizure
    - pyrimethamine (50 mg PO daily) 42d then 25 mg 323d
    - sulfadiazine|clindamycin (1000 mg PO QID) 42d then 1000 mg BID 323d
    - leucovorin 365d
  later:
    - dolutegravir|raltegravir|efavirenz long unless antiretroviral
    - tenofovir|zidovudine long unless antiretroviral
    - emtricitabine|lamivudine long unless antiretroviral
  consults: [Infectious Disease, Neurology]
  advice:
    - Advised that suppressive treatment must continue until the immune system has recovered.
    - Do not drive until cleared.
  return_for: a seizure, new weakness, worsening headache or a rash
  stay: 10
  course: The neurologic findings improved within the first ten days of treatment.
  outlook: controlled
  follow_up: Infectious Disease 14d
  progress: Neurologic symptoms continue to improve.
  monitor: [brain_mri = smaller lesions and no new ones, hiv_viral_load = suppressed, cd4_count = higher than before treatment]
  every: 120
  reviews:
    - No seizure, headache or new weakness.
    - Takes the antiretroviral regimen every day and has had no new infection.
    - Appetite and energy have improved, with no fever or night sweats.
    - Keeps up with refills and has no side effects from treatment.
  when:
    hiv_infection:
      consults: [Infectious Disease, Neurology, Social Work]
    organ_transplantation|stem_cell_transplantation|chemotherapy|immunosuppressant|systemic_corticosteroid|natalizumab|leukemia|lymphoma|primary_immunodeficiency|child:
      tests: [Toxoplasma IgG = positive, brain_mri = ring-enhancing lesions with surrounding edema]
      later: []
      monitor: [brain_mri = smaller lesions and no new ones]
      reviews: ["No seizure, headache or new weakness.", "Remains well, with no sign of relapse."]

cytomegalovirus_infection:
  admit_if: [dyspnea, hypoxemia]
  tests: [creatinine = stable]
  confirm: {test: cytomegalovirus PCR, shows: a high level of viral DNA, days: 2}
  acute: [ganciclovir (IV)]
  home: [valganciclovir (900 mg PO BID) 21d then 900 mg daily 60d]
  consults: [Infectious Disease]
  return_for: fever, shortness of breath, bloody diarrhea or a change in vision
  stay: 7
  course: The fever subsided and the viral load fell.
  outlook: resolves
  follow_up: Infectious Disease 10d
  progress: Symptoms are improving on treatment.
  monitor: [cytomegalovirus PCR = undetectable, complete blood count = no significant neutropenia]
  when:
    newborn:
      disposition: admit
      home: [valganciclovir 180d if infant]
      advice: ['Wash hands after diaper changes, especially around anyone who is pregnant.']
      tests: [cranial_ultrasound if infant = periventricular calcifications, auditory brainstem response unless hearing_loss|failed_hearing_screen = a mild sensorineural loss]
      confirm: {test: urine cytomegalovirus PCR, shows: cytomegalovirus DNA, days: 2}
      acute: [phenobarbital (IV) 7d if seizure]
      support: []
      consults: [Infectious Disease, Audiology, Ophthalmology]
      return_for: a seizure, fever or poor feeding
      stay: 7
      course: Feeding was established before discharge.
      follow_up: Infectious Disease 14d
      progress: Growing slowly.

cytomegalovirus_retinitis:
  admit_if: []
  tests:
    - HIV antigen and antibody test unless hiv_infection = positive
    - cd4_count = low
    - funduscopy = hemorrhagic retinitis along the vessels
    - complete blood count = no significant neutropenia
    - repeat counts and creatinine every week during induction
    - dilated retinal examination every month
  acute: [valganciclovir (900 mg PO BID) 21d then 900 mg daily 180d]
  home: [valganciclovir (900 mg PO BID) 21d then 900 mg daily 180d]
  later:
    - dolutegravir|raltegravir|efavirenz long unless antiretroviral
    - tenofovir|zidovudine long unless antiretroviral
    - emtricitabine|lamivudine long unless antiretroviral
    - trimethoprim_sulfamethoxazole|atovaquone (160-800 mg PO daily) 365d unless child
  consults: [Ophthalmology, Infectious Disease]
  return_for: new floaters, flashes, a shadow or any loss of vision
  stay: null
  course: null
  outlook: persists
  follow_up: Ophthalmology 7d
  progress: Vision has not worsened.
  monitor:
    - funduscopy = inactive retinitis with an attached retina
    - complete blood count = no significant neutropenia
  every: 120
  reviews:
    - Vision is stable, with no new floaters or flashes.
    - A fixed blind spot remains and has not grown.
  when:
    hiv_infection:
      consults: [Ophthalmology, Infectious Disease, Social Work]
    organ_transplantation|stem_cell_transplantation|chemotherapy|immunosuppressant|systemic_corticosteroid|natalizumab|leukemia|lymphoma|primary_immunodeficiency|child:
      tests:
        - funduscopy = hemorrhagic retinitis along the vessels
        - repeat counts and creatinine every week during induction
        - dilated retinal examination every month
      later: []

cytomegalovirus_colitis:
  tests: [creatinine = stable, funduscopy = no retinitis]
  confirm: {test: colonoscopy, shows: ulcers with cytomegalovirus inclusions on biopsy, days: 3}
  acute: [ganciclovir (IV), lactated_ringer_solution|normal_saline]
  home: [valganciclovir 21d]
  later:
    - dolutegravir|raltegravir|efavirenz long if hiv_infection unless antiretroviral
    - tenofovir|zidovudine long if hiv_infection unless antiretroviral
    - emtricitabine|lamivudine long if hiv_infection unless antiretroviral
  consults: [Infectious Disease, Gastroenterology]
  course: The stools slowed and oral intake improved.
  outlook: resolves

cytomegalovirus_mononucleosis:
  admit_if: []
  tests: [HIV antigen and antibody test unless hiv_infection = negative]
  confirm: {test: cytomegalovirus IgM, shows: antibody of acute infection, days: 3}
  acute: []
  home: [acetaminophen 5d]
  consults: []
  advice: ["Rest as needed, and avoid sharing saliva, above all with anyone who is pregnant."]
  return_for: jaundice, shortness of breath or severe abdominal pain
  stay: null
  course: null
  outlook: resolves
  follow_up: Primary Care 21d
  progress: The fever has resolved, and energy is returning.
  monitor: []

infectious_mononucleosis:
  admit_if: [stridor, drooling]
  tests: [complete blood count = lymphocytosis with atypical lymphocytes]
  confirm: {test: heterophile antibody test, shows: a positive reaction, days: 0}
  home: [ibuprofen|acetaminophen 7d]
  avoid: [amoxicillin, ampicillin]
  advice:
    - Avoid contact sports and heavy lifting for at least 4 weeks to protect the spleen.
    - Rest, drink plenty of fluids and do not share drinks.
    - Go to the emergency department for left upper abdominal pain or faintness.
  return_for: trouble breathing or swallowing
  outlook: resolves
  follow_up: Primary Care 28d
  progress: The fever has resolved and energy is returning, with no abdominal pain.

oral_hairy_leukoplakia:
  tests: [HIV antigen and antibody test unless hiv_infection = positive, cd4_count = low]
  later:
    - dolutegravir|raltegravir|efavirenz long unless antiretroviral
    - tenofovir|zidovudine long unless antiretroviral
    - emtricitabine|lamivudine long unless antiretroviral
  consults: [Infectious Disease]
  advice: [Reassured that the patches are harmless and fade as immunity recovers.]
  return_for: mouth pain, trouble swallowing or fever
  outlook: controlled
  follow_up: Infectious Disease 14d
  progress: The patches remain painless.
  monitor: [hiv_viral_load = suppressed, cd4_count = higher than before treatment]
  reviews:
    - The tongue patches have faded.
    - Takes the antiretroviral regimen every day and has had no new infection.
    - Appetite and energy have improved, with no fever or night sweats.
    - Keeps up with refills and has no side effects from treatment.
  when:
    hiv_infection:
      consults: [Infectious Disease, Social Work]
    organ_transplantation|stem_cell_transplantation|chemotherapy|immunosuppressant|systemic_corticosteroid|natalizumab|leukemia|lymphoma|primary_immunodeficiency|child:
      tests: [HIV antigen and antibody test unless hiv_infection = negative]
      later: []
      monitor: []
      reviews: [The tongue patches have faded., No new mouth lesion.]

influenza:
  admit_if: [hypoxemia, altered_mental_status]
  tests: [influenza PCR = positive]
  acute: [oseltamivir 5d, acetaminophen 5d]
  support: [Droplet precautions.]
  home: [oseltamivir 5d, acetaminophen 5d]
  advice: ["Rest, drink plenty of fluids and stay home until free of fever for 24 hours."]
  return_for: shortness of breath, chest pain, confusion or fever that comes back
  stay: 3
  course: The fever subsided and breathing was comfortable on room air.
  outlook: resolves
  follow_up: Primary Care 10d
  progress: The fever and aches have resolved.

covid_19:
  admit_if: [hypoxemia]
  confirm: {test: SARS-CoV-2 PCR, shows: viral RNA, days: 0}
  acute:
    - dexamethasone (6 mg PO daily) if hypoxemia
    - remdesivir 5d if hypoxemia
    - heparin (SC) if hypoxemia unless child
  support: ["Airborne and contact precautions, with continuous pulse oximetry."]
  home: [acetaminophen 5d]
  advice: [Stay home and wear a mask around others until improving and free of fever.]
  return_for: shortness of breath, chest pain or confusion
  stay: 6
  course: Breathing improved and was comfortable on room air by discharge.
  outlook: resolves
  follow_up: Primary Care 14d
  progress: The fever has resolved, and energy is returning.

adenovirus_infection:
  admit_if: [dehydration, decreased_skin_turgor, sunken_eyes, sunken_fontanelle]
  acute: [normal_saline if dehydration|decreased_skin_turgor|sunken_eyes|sunken_fontanelle|dry_mucous_membranes]
  home: [acetaminophen 5d]
  advice: ["Drink plenty of fluids, wash hands often and do not share towels."]
  return_for: trouble breathing, poor fluid intake, eye pain or fever for more than 5 days
  outlook: resolves
  follow_up: Primary Care 10d
  progress: The fever has resolved, and appetite and energy are back to normal.

measles:
  admit_if: [infant, pregnant]
  confirm: {test: measles IgM and PCR, shows: evidence of acute infection, days: 2}
  acute: [vitamin_a once if child, acetaminophen 5d]
  support: [Airborne isolation.]
  home: [acetaminophen 5d, vitamin_a once if child]
  consults: [Public Health]
  advice:
    - Stay in isolation until 4 days after the rash began.
    - Tell unvaccinated contacts to get prophylaxis today.
  return_for: trouble breathing, ear pain, drowsiness or a seizure
  stay: 4
  course: The fever subsided, with no pneumonia or encephalitis.
  outlook: resolves
  follow_up: Primary Care 10d
  progress: The fever has resolved, and appetite and energy are back to normal.

rubella:
  confirm: {test: rubella IgM, shows: a positive titer, days: 3}
  home: [acetaminophen 5d]
  consults: [Public Health]
  advice: [Stay home and away from anyone who is pregnant until 7 days after the rash began.]
  return_for: bruising, severe headache or drowsiness
  outlook: resolves
  follow_up: Primary Care 10d
  progress: The fever has resolved, and appetite and energy are back to normal.
  when:
    newborn:
      disposition: admit
      home: []
      advice: ['The baby may shed the virus for a year, so keep away from anyone pregnant and not immune.']
      tests: [echocardiography = a patent ductus arteriosus, auditory brainstem response unless hearing_loss|failed_hearing_screen = a mild sensorineural loss]
      confirm: {test: rubella IgM, shows: a positive titer, days: 3}
      acute: []
      support: [Contact precautions.]
      consults: [Cardiology, Ophthalmology, Audiology, Public Health]
      return_for: poor feeding, sweating with feeds or labored breathing
      course: Feeding was established before discharge.
      follow_up: Cardiology 14d
      progress: Growing slowly.
    pregnant:
      tests: [obstetric_ultrasound = a live fetus]
      consults: [Maternal-Fetal Medicine, Public Health]
      advice:
        - The risk of fetal infection and the options for the pregnancy were discussed.
        - Stay away from others who are pregnant for 7 days.
      follow_up: Maternal-Fetal Medicine 7d

mumps:
  confirm: {test: mumps PCR of a buccal swab, shows: viral RNA, days: 2}
  home: [ibuprofen|acetaminophen 7d]
  consults: [Public Health]
  advice:
    - Stay in isolation for 5 days after the swelling began.
    - Explained that soft food and cold packs ease the discomfort.
  return_for: severe headache, a stiff neck, abdominal pain, hearing loss or genital pain
  outlook: resolves
  follow_up: Primary Care 10d
  progress: The fever has resolved, and appetite and energy are back to normal.

roseola:
  home: [acetaminophen 3d]
  advice: [Reassured that the rash is harmless and fades within a few days., Offer plenty of fluids.]
  return_for: a seizure, unusual sleepiness, poor fluid intake or fever that comes back
  outlook: resolves
  follow_up: Primary Care 10d
  progress: The fever has resolved, and appetite and energy are back to normal.

parvovirus_b19_infection:
  tests: [parvovirus B19 IgM = positive]
  home: [ibuprofen|acetaminophen 7d]
  advice:
    - Explained that the illness clears by itself, though rash or joint aches can come and go for several weeks.
    - Tell any close contact who is pregnant or has a blood disorder.
  return_for: pallor, shortness of breath or joint swelling that lasts
  outlook: resolves
  follow_up: Primary Care 21d
  progress: Feels well and is back to usual activities.
  when:
    pregnant:
      tests:
        - parvovirus B19 IgM = positive
        - fetal ultrasound with middle cerebral artery Doppler = no sign of fetal anemia
      consults: [Maternal-Fetal Medicine]
      advice: ["The fetus can become anemic over the next 12 weeks, so every scan matters."]
      return_for: reduced fetal movement or rapid swelling
      follow_up: Maternal-Fetal Medicine 7d
      progress: Feels better, and fetal surveillance continues.

erythema_infectiosum:
  tests: []
  home: [acetaminophen 3d]
  advice:
    - Explained that the illness is no longer contagious once the rash appears.
    - Explained that the rash can return with heat or sunlight for several weeks.
  outlook: resolves

varicella:
  admit_if: [organ_transplantation, stem_cell_transplantation, chemotherapy, immunosuppressant, hiv_infection, immunosuppression, dyspnea]
  acute: [acyclovir (IV)]
  support: [Airborne and contact isolation.]
  home:
    - acyclovir (800 mg PO 5 times daily) 7d if adult|organ_transplantation|stem_cell_transplantation|chemotherapy|immunosuppressant|hiv_infection|immunosuppression
    - calamine 7d
    - acetaminophen 5d
  advice:
    - Stay home until every blister has crusted, and keep away from newborns and anyone pregnant or immunocompromised.
    - Do not use aspirin or ibuprofen for the fever.
  return_for: spreading redness, shortness of breath, unsteadiness or drowsiness
  stay: 5
  course: No new lesions appeared, and the fever subsided.
  outlook: resolves
  follow_up: Primary Care 10d
  progress: All the lesions have crusted, with no sign of skin infection.

herpes_zoster:
  admit_if: [chemotherapy, organ_transplantation, stem_cell_transplantation]
  acute: [acyclovir (IV) if chemotherapy|organ_transplantation|stem_cell_transplantation]
  home: [valacyclovir|acyclovir 7d, acetaminophen 10d, gabapentin (300 mg PO nightly) 21d unless child]
  advice:
    - Keep the rash covered, and avoid newborns and anyone pregnant or immunocompromised until it has crusted.
  return_for: a rash near the eye, a spreading rash, weakness or uncontrolled pain
  stay: 5
  course: No new lesions appeared, and the rash began to crust.
  outlook: resolves
  follow_up: Primary Care 14d
  progress: The rash has crusted, and the pain is easing.

herpes_simplex_infection:
  tests: [herpes simplex PCR of a lesion = positive]
  home: [valacyclovir|acyclovir 7d]
  advice:
    - Avoid skin contact with others until the sores have healed.
    - Explained that the virus stays in the body and can recur.
  return_for: eye pain, spreading sores, severe headache or confusion
  outlook: resolves
  follow_up: Primary Care 14d
  progress: The sores have healed.
  when:
    newborn:
      disposition: admit
      home: [acyclovir (PO) 180d]
      advice: ['Put the baby to sleep on the back, and keep the home free of smoke.']
      tests: [lumbar_puncture unless seizure|lethargy|bulging_fontanelle = no sign of brain involvement, blood_culture = no growth]
      confirm: {test: herpes simplex PCR, shows: herpes simplex virus DNA, days: 1}
      acute: [acyclovir (IV) 21d, phenobarbital (IV) 7d if seizure]
      support: [Contact precautions and continuous cardiorespiratory monitoring.]
      consults: [Infectious Disease, Ophthalmology]
      return_for: new blisters, fever, a seizure or poor feeding
      stay: 21
      course: The infection came under control, and full feeds were reached.
      follow_up: Infectious Disease 21d
      progress: Feeding well and growing steadily.
    child:
      home: [acyclovir 7d]

herpes_labialis:
  tests: []
  home: [valacyclovir|acyclovir (2 g PO BID) 1d]
  advice:
    - Avoid kissing and sharing cups until the sore has healed.
    - Explained that lip sunscreen helps to prevent recurrences.
  outlook: resolves
  when:
    child:
      home: [acyclovir 7d]

herpetic_gingivostomatitis:
  admit_if: [hiv_infection, chemotherapy, organ_transplantation, dehydration, decreased_skin_turgor, sunken_eyes, sunken_fontanelle]
  tests: []
  acute: [acyclovir (IV) if hiv_infection|chemotherapy|organ_transplantation, normal_saline if dehydration|decreased_skin_turgor|sunken_eyes|sunken_fontanelle]
  home: [acyclovir 7d, ibuprofen|acetaminophen 5d]
  advice: ["Offer cold drinks and soft food often, and do not share cups."]
  return_for: refusal to drink, decreased urination, a red eye or drowsiness
  outlook: resolves
  follow_up: Primary Care 7d
  progress: Eating and drinking normally, and the sores are healing.

herpetic_whitlow:
  advice:
    - Keep the finger covered with a dry dressing, and do not cut or squeeze the blisters.
    - Avoid touching the eyes or other people with it until healed.
  outlook: resolves
  when:
    child:
      home: [acyclovir 7d]

genital_herpes:
  tests:
    - herpes simplex PCR of a lesion = positive
    - HIV antigen and antibody test unless hiv_infection = negative
    - syphilis serology = nonreactive
  home: [valacyclovir|acyclovir 10d, acetaminophen 5d]
  advice:
    - Avoid sex while there are sores or tingling, use condoms and tell partners.
    - Explained that the virus can be passed on between outbreaks.
  return_for: inability to urinate, severe headache or a stiff neck
  outlook: controlled
  follow_up: Primary Care 21d
  reviews: [Recurrences have been infrequent and mild., "No sores at present, and uses condoms."]
  when:
    pregnant:
      home: [acyclovir 10d]
      later: [acyclovir (400 mg PO TID) 90d if late_pregnancy]
      consults: [Obstetrics and Gynecology]
      advice:
        - Tell the delivery team about any sore or tingling at the onset of labor, because it calls for a cesarean birth.
      follow_up: Obstetrics and Gynecology 14d

hand_foot_and_mouth_disease:
  admit_if: [dehydration, decreased_skin_turgor, sunken_eyes, sunken_fontanelle]
  acute: [normal_saline if dehydration|decreased_skin_turgor|sunken_eyes|sunken_fontanelle]
  home: [acetaminophen 5d]
  advice:
    - Offer cold drinks and soft food, and wash hands after toileting or diaper changes.
    - Reassured that peeling skin or nails can follow and is harmless.
  return_for: poor fluid intake, decreased urination, drowsiness or a stiff neck
  outlook: resolves
  follow_up: Primary Care 10d
  progress: The fever has resolved, and appetite and energy are back to normal.

herpangina:
  admit_if: [dehydration, decreased_skin_turgor, sunken_eyes, sunken_fontanelle]
  acute: [normal_saline if dehydration|decreased_skin_turgor|sunken_eyes|sunken_fontanelle]
  home: [acetaminophen 5d]
  advice: ["Offer cold drinks and soft food, and wash hands often.", Explained that the sores heal within a week.]
  return_for: poor fluid intake, decreased urination, drowsiness or a stiff neck
  outlook: resolves
  follow_up: Primary Care 10d
  progress: The fever has resolved, and appetite and energy are back to normal.

scarlet_fever:
  tests: [rapid strep test = positive]
  home: [amoxicillin|cephalexin|azithromycin 10d, acetaminophen 3d]
  advice:
    - Finish the whole antibiotic course to prevent rheumatic fever.
    - Stay home for the first 24 hours of treatment.
    - Explained that the skin may peel as the rash fades.
  return_for: trouble swallowing, dark urine, facial swelling or joint pain
  outlook: resolves
  follow_up: Primary Care 14d
  progress: The fever has resolved, and appetite and energy are back to normal.

diphtheria:
  disposition: icu
  tests: [ecg = no conduction block]
  confirm: {test: throat culture, shows: toxigenic Corynebacterium diphtheriae, days: 3}
  acute: [diphtheria_antitoxin once, erythromycin|penicillin_g 14d]
  support: ["Droplet isolation and continuous cardiac monitoring, with airway equipment at the bedside."]
  later: [tetanus_vaccine]
  consults: [Infectious Disease, Otolaryngology, Public Health]
  advice: ["Advised that close contacts need throat cultures, preventive antibiotics and a booster."]
  return_for: trouble breathing or swallowing, palpitations or weakness
  stay: 14
  course: The membrane cleared and the airway remained secure.
  outlook: resolves
  follow_up: Infectious Disease 14d
  progress: Swallowing normally, with no palpitations or weakness.
  monitor: [ecg = normal conduction]

pertussis:
  admit_if: [infant, apnea, cyanosis]
  confirm: {test: pertussis PCR of a nasopharyngeal swab, shows: Bordetella pertussis, days: 2}
  acute: [azithromycin|trimethoprim_sulfamethoxazole (500 mg PO daily) 1d then 250 mg 4d]
  support: ["Droplet precautions, with continuous monitoring for apnea."]
  home: [azithromycin|trimethoprim_sulfamethoxazole (500 mg PO daily) 1d then 250 mg 4d]
  consults: [Public Health]
  advice:
    - Stay home until the fifth day of antibiotics is over.
    - Advised that household contacts need preventive antibiotics.
    - Explained that the cough can last for many weeks.
  return_for: pauses in breathing, blue lips or inability to keep fluids down
  stay: 5
  course: The coughing spells shortened, with no apnea before discharge.
  outlook: resolves
  follow_up: Primary Care 14d
  progress: The coughing fits are less frequent.
  when:
    child:
      acute: [azithromycin|trimethoprim_sulfamethoxazole 5d]
      home: [azithromycin|trimethoprim_sulfamethoxazole 5d]

legionnaires_disease:
  disposition: admit
  admit_if: []
  tests:
    - chest_x_ray = patchy consolidation
    - sodium = normal by discharge
    - Legionella urinary antigen = positive
    - blood_culture = no growth
  confirm: {test: Legionella urinary antigen, shows: detectable antigen, days: 1}
  acute: [levofloxacin|azithromycin (IV), supplemental_oxygen if hypoxemia]
  support: []
  home: [levofloxacin|azithromycin 5d]
  avoid: []
  before_operation: []
  operation: null
  operation_note: null
  therapy: []
  later: []
  consults: [Public Health]
  advice: ["Rest, drink plenty of fluids and do not smoke."]
  return_for: worsening shortness of breath, chest pain, confusion or fever that lasts more than 3 days
  stay: 5
  course: The fever subsided, and breathing was comfortable on room air by discharge.
  outlook: resolves
  follow_up: Primary Care 10d
  progress: The fever has resolved and breathing is easier, though some cough remains.
  monitor: [chest_x_ray = clearing of the infiltrate]
  every: null
  reviews: []

mycoplasma_pneumonia:
  disposition: home
  admit_if: []
  tests: [chest_x_ray = patchy interstitial infiltrates, Mycoplasma PCR = positive]
  acute: [azithromycin|doxycycline|levofloxacin 5d]
  support: []
  home: [azithromycin|doxycycline|levofloxacin 5d]
  avoid: []
  before_operation: []
  operation: null
  operation_note: null
  therapy: []
  later: []
  consults: []
  advice: [Rest and drink plenty of fluids., Explained that the cough can linger for several weeks.]
  return_for: worsening shortness of breath, chest pain, confusion or fever that lasts more than 3 days
  stay: 3
  course: The fever subsided, and breathing was comfortable on room air by discharge.
  outlook: resolves
  follow_up: Primary Care 10d
  progress: The fever has resolved and breathing is easier, though some cough remains.
  monitor: []
  every: null
  reviews: []

psittacosis:
  admit_if: [hypoxemia, altered_mental_status]
  tests: [chest_x_ray = patchy consolidation]
  confirm: {test: Chlamydia psittaci serology, shows: a diagnostic titer, days: 7}
  home: [doxycycline|azithromycin 10d]
  consults: [Public Health]
  advice: [Advised that the birds need to be seen by a veterinarian., Wear a mask when cleaning cages.]
  return_for: worsening shortness of breath, chest pain, confusion or fever that lasts more than 3 days
  outlook: resolves
  follow_up: Primary Care 10d
  progress: The fever has resolved and breathing is easier, though some cough remains.

q_fever:
  admit_if: [hypoxemia, altered_mental_status]
  tests: [echocardiography = no vegetation]
  confirm: {test: Coxiella burnetii serology, shows: phase II antibodies of acute infection, days: 7}
  home: [doxycycline|trimethoprim_sulfamethoxazole 14d]
  consults: [Infectious Disease, Public Health]
  advice: [Avoid birthing livestock and unpasteurized milk.]
  return_for: fever that comes back, shortness of breath or night sweats
  outlook: resolves
  follow_up: Infectious Disease 21d
  progress: The fever has resolved, and energy is returning.
  monitor: [Coxiella burnetii serology = no sign of chronic infection]

nocardiosis:
  tests:
    - chest_ct = nodular opacities
    - brain_mri
  confirm: {test: culture with modified acid-fast stain, shows: Nocardia, days: 5}
  acute: [trimethoprim_sulfamethoxazole|linezolid (320-1600 mg PO BID), imipenem|meropenem|amikacin (IV) 21d]
  home: [trimethoprim_sulfamethoxazole|minocycline (320-1600 mg PO BID) 365d]
  consults: [Infectious Disease]
  advice: ["Explained that treatment lasts many months, and stopping early leads to relapse."]
  return_for: headache, a seizure, shortness of breath or a rash
  stay: 12
  course: The fever subsided and treatment was tolerated.
  outlook: cured
  follow_up: Infectious Disease 14d
  progress: Energy and appetite are improving.
  monitor:
    - basic metabolic panel = stable potassium and creatinine
    - complete blood count = no marrow suppression
  every: 120
  reviews: ["No fever, cough or headache.", "Remains well, with no sign of relapse."]

actinomycosis:
  confirm: {test: anaerobic culture of the lesion, shows: Actinomyces with sulfur granules, days: 7}
  home: [amoxicillin|doxycycline (1000 mg PO TID) 180d]
  consults: [Infectious Disease]
  advice: ["Explained that treatment lasts for months, and stopping early leads to relapse."]
  return_for: fever, increasing swelling or trouble swallowing
  outlook: cured
  follow_up: Infectious Disease 21d
  progress: The lesion is smaller and less tender.
  reviews: ["The lesion has healed, with no drainage.", No sign of relapse.]

anthrax:
  tests: ["blood_culture = Bacillus anthracis"]
  confirm: {test: Bacillus anthracis PCR and culture, shows: Bacillus anthracis, days: 2}
  acute: [ciprofloxacin|doxycycline (IV)]
  home: [ciprofloxacin|doxycycline|amoxicillin 56d]
  consults: [Infectious Disease, Public Health]
  advice: [Advised that others exposed to the same source need preventive treatment.]
  return_for: fever, shortness of breath, headache or spreading swelling
  stay: 4
  course: The infection was contained, with no sign of meningitis.
  outlook: resolves
  follow_up: Infectious Disease 14d
  progress: No fever, and recovery continues.
  when:
    dyspnea|widened_mediastinum|hypotension:
      disposition: icu
      acute: [ciprofloxacin (400 mg IV q8h), meropenem (2 g IV q8h), clindamycin (IV)]
      support: [Continuous cardiorespiratory monitoring.]
      stay: 16
      course: Breathing and circulation slowly recovered.

listeriosis:
  confirm: {test: blood_culture, shows: Listeria monocytogenes, days: 2}
  acute: [ampicillin|meropenem|trimethoprim_sulfamethoxazole (IV) 14d]
  consults: [Infectious Disease]
  advice: [Avoid unpasteurized dairy products and cold deli meat.]
  return_for: fever, severe headache or confusion
  stay: 7
  course: The fever subsided and the blood cultures cleared.
  outlook: resolves
  follow_up: Primary Care 14d
  progress: No fever since discharge.
  when:
    pregnant:
      support: [Monitor the fetal heart rate every shift.]
      consults: [Infectious Disease, Maternal-Fetal Medicine]
      return_for: fever, contractions, bleeding or reduced fetal movement
      follow_up: Obstetrics and Gynecology 7d

infectious_gastroenteritis:
  admit_if: [hypotension, lethargy]
  acute:
    - lactated_ringer_solution|normal_saline if dehydration|tachycardia|dry_mucous_membranes|hypotension|decreased_skin_turgor|sunken_eyes|sunken_fontanelle
    - ondansetron once if vomiting unless infant
  support: ["Contact precautions, with strict intake and output."]
  home: [oral_rehydration_solution 3d]
  advice:
    - Take small, frequent sips of fluid and return to a normal diet as soon as possible.
    - Wash hands with soap, and do not prepare food for others until 48 hours after symptoms stop.
  return_for: bloody stool, high fever, inability to keep fluids down or decreased urination
  stay: 2
  course: Hydration was restored and oral fluids were tolerated.
  outlook: resolves
  follow_up: Primary Care 7d
  progress: Eating and drinking well, with normal stools.
  when:
    infant:
      advice:
        - Continue breast milk or formula, with extra rehydration solution after each loose stool.
        - Wash hands after every diaper change.
      return_for: fewer wet diapers, unusual sleepiness, green vomit or bloody stool
      follow_up: Primary Care 2d
      progress: Feeding well, with plenty of wet diapers.
    child:
      advice:
        - Offer small, frequent drinks and return to a normal diet as soon as possible.
        - Wash hands with soap, and stay home until 48 hours after symptoms stop.

viral_gastroenteritis:
  outlook: resolves
  when:
    infant:
      advice:
        - Continue breast milk or formula, with extra rehydration solution after each loose stool.
        - Wash hands after every diaper change.
      return_for: fewer wet diapers, unusual sleepiness, green vomit or bloody stool
      follow_up: Primary Care 2d
      progress: Feeding well, with plenty of wet diapers.
    child:
      advice:
        - Offer small, frequent drinks and return to a normal diet as soon as possible.
        - Wash hands with soap, and stay home until 48 hours after symptoms stop.

norovirus_gastroenteritis:
  outlook: resolves
  when:
    infant:
      advice:
        - Continue breast milk or formula, with extra rehydration solution after each loose stool.
        - Wash hands after every diaper change.
      return_for: fewer wet diapers, unusual sleepiness, green vomit or bloody stool
      follow_up: Primary Care 2d
      progress: Feeding well, with plenty of wet diapers.
    child:
      advice:
        - Offer small, frequent drinks and return to a normal diet as soon as possible.
        - Wash hands with soap, and stay home until 48 hours after symptoms stop.

rotavirus_gastroenteritis:
  admit_if: [hypotension, lethargy, dehydration, decreased_skin_turgor, sunken_eyes, sunken_fontanelle]
  tests: [stool rotavirus antigen = positive]
  outlook: resolves
  when:
    infant:
      advice:
        - Continue breast milk or formula, with extra rehydration solution after each loose stool.
        - Wash hands after every diaper change.
      return_for: fewer wet diapers, unusual sleepiness, green vomit or bloody stool
      follow_up: Primary Care 2d
      progress: Feeding well, with plenty of wet diapers.
    child:
      advice:
        - Offer small, frequent drinks and return to a normal diet as soon as possible.
        - Wash hands with soap, and stay home until 48 hours after symptoms stop.

food_poisoning:
  home: [oral_rehydration_solution (250 mL PO q2h PRN) 2d]
  advice:
    - Take small, frequent sips of fluid.
    - Explained that the illness passes in a day or two without antibiotics.
    - Discard the suspect food and refrigerate leftovers promptly.
  outlook: resolves

staphylococcal_food_poisoning:
  home: [oral_rehydration_solution (250 mL PO q2h PRN) 2d]
  advice:
    - Take small, frequent sips of fluid.
    - Explained that the illness passes in a day or two without antibiotics.
    - Discard the suspect food and refrigerate leftovers promptly.
  outlook: resolves

bacillus_cereus_food_poisoning:
  home: [oral_rehydration_solution (250 mL PO q2h PRN) 2d]
  advice:
    - Take small, frequent sips of fluid.
    - Explained that the illness passes in a day or two without antibiotics.
    - Discard the suspect food and refrigerate leftovers promptly.
  outlook: resolves

travelers_diarrhea:
  home: [oral_rehydration_solution 3d, azithromycin|ciprofloxacin 3d]
  advice: [Stay well hydrated., "When traveling, drink sealed or boiled water and eat freshly cooked food."]
  outlook: resolves
  when:
    infant:
      advice:
        - Continue breast milk or formula, with extra rehydration solution after each loose stool.
        - Wash hands after every diaper change.
      return_for: fewer wet diapers, unusual sleepiness, green vomit or bloody stool
      follow_up: Primary Care 2d
      progress: Feeding well, with plenty of wet diapers.
    child:
      advice:
        - Offer small, frequent drinks and return to a normal diet as soon as possible.
        - Wash hands with soap, and stay home until 48 hours after symptoms stop.

stec_infection:
  tests: [daily blood count and creatinine = no sign of hemolytic uremic syndrome]
  confirm: {test: stool Shiga toxin assay, shows: Shiga toxin-producing Escherichia coli, days: 1}
  acute: [normal_saline]
  avoid: [loperamide, diphenoxylate_atropine, nsaid, fluoroquinolone, trimethoprim_sulfamethoxazole]
  consults: [Public Health]
  advice: [Do not take antibiotics or medicines that slow the bowel., Cook ground beef thoroughly.]
  return_for: pallor, bruising, swelling or decreased urination
  stay: 4
  course: The diarrhea eased, and the platelet count and kidney function stayed stable.
  outlook: resolves
  follow_up: Primary Care 3d
  monitor: [complete blood count = normal, creatinine = normal]

cholera:
  tests: [electrolytes = corrected with rehydration]
  confirm: {test: stool culture unless positive_stool_culture, shows: Vibrio cholerae, days: 2}
  acute:
    - lactated_ringer_solution (2 L IV once)
    - oral_rehydration_solution
    - azithromycin|doxycycline (1 g PO once) once
  support: [Contact precautions., Measure the stool output and replace it volume for volume.]
  consults: [Public Health]
  advice: ["Drink only boiled or treated water, and wash hands with soap."]
  stay: 3
  outlook: resolves

shigellosis:
  confirm: {test: stool culture unless positive_stool_culture, shows: Shigella, days: 2}
  acute: [azithromycin|ciprofloxacin 3d, normal_saline 1d]
  home: [oral_rehydration_solution 3d, azithromycin|ciprofloxacin 3d]
  avoid: [loperamide, diphenoxylate_atropine]
  consults: [Public Health]
  return_for: a seizure, worsening bleeding, pallor or decreased urination
  outlook: resolves
  when:
    infant:
      advice:
        - Continue breast milk or formula, with extra rehydration solution after each loose stool.
        - Wash hands after every diaper change.
      return_for: fewer wet diapers, unusual sleepiness, green vomit or bloody stool
      follow_up: Primary Care 2d
      progress: Feeding well, with plenty of wet diapers.
    child:
      advice:
        - Offer small, frequent drinks and return to a normal diet as soon as possible.
        - Wash hands with soap, and stay home until 48 hours after symptoms stop.

salmonella_gastroenteritis:
  confirm: {test: stool culture unless positive_stool_culture, shows: nontyphoidal Salmonella, days: 2}
  home:
    - oral_rehydration_solution 3d
    - azithromycin|ciprofloxacin 7d if infant|elderly|sickle_cell_disease|organ_transplantation|stem_cell_transplantation|chemotherapy|immunosuppressant|hiv_infection|immunosuppression
  avoid: [loperamide]
  return_for: high fever, bone or joint pain, or inability to keep fluids down
  outlook: resolves
  when:
    infant:
      advice:
        - Continue breast milk or formula, with extra rehydration solution after each loose stool.
        - Wash hands after every diaper change.
      return_for: fewer wet diapers, unusual sleepiness, green vomit or bloody stool
      follow_up: Primary Care 2d
      progress: Feeding well, with plenty of wet diapers.
    child:
      advice:
        - Offer small, frequent drinks and return to a normal diet as soon as possible.
        - Wash hands with soap, and stay home until 48 hours after symptoms stop.

typhoid_fever:
  confirm: {test: blood_culture, shows: Salmonella Typhi, days: 2}
  acute: [ceftriaxone|azithromycin (2 g IV q24h), lactated_ringer_solution|normal_saline, acetaminophen]
  support: ["Contact precautions, with an abdominal examination every shift."]
  home: [azithromycin|ciprofloxacin 7d]
  consults: [Infectious Disease, Public Health]
  advice: [Do not prepare food for others until the health department gives clearance.]
  return_for: severe abdominal pain, black stool or fever that comes back
  stay: 6
  course: The fever fell over five days, with no bleeding or perforation.
  outlook: resolves
  follow_up: Primary Care 14d
  progress: No further fever, and appetite is back.
  monitor: [stool culture = no Salmonella]

campylobacter_enteritis:
  confirm: {test: stool culture unless positive_stool_culture, shows: Campylobacter jejuni, days: 2}
  home:
    - oral_rehydration_solution 3d
    - azithromycin 3d if bloody_diarrhea|fever|pregnant|elderly|organ_transplantation|stem_cell_transplantation|chemotherapy|immunosuppressant|hiv_infection|immunosuppression
  avoid: [loperamide]
  advice:
    - Take small, frequent sips of fluid and return to a normal diet as soon as possible.
    - Wash hands with soap, and do not prepare food for others until 48 hours after symptoms stop.
    - Cook poultry thoroughly.
  return_for: leg weakness or tingling, a swollen joint or inability to keep fluids down
  outlook: resolves
  when:
    infant:
      advice:
        - Continue breast milk or formula, with extra rehydration solution after each loose stool.
        - Wash hands after every diaper change.
      return_for: fewer wet diapers, unusual sleepiness, green vomit or bloody stool
      follow_up: Primary Care 2d
      progress: Feeding well, with plenty of wet diapers.
    child:
      advice:
        - Offer small, frequent drinks and return to a normal diet as soon as possible.
        - Wash hands with soap, and stay home until 48 hours after symptoms stop.

yersinia_enterocolitis:
  confirm: {test: stool culture unless positive_stool_culture, shows: Yersinia enterocolitica, days: 3}
  home:
    - oral_rehydration_solution 3d
    - trimethoprim_sulfamethoxazole|ciprofloxacin 5d if infant|hereditary_hemochromatosis|thalassemia|organ_transplantation|stem_cell_transplantation|chemotherapy|immunosuppressant|hiv_infection|immunosuppression
  return_for: worsening abdominal pain, high fever or a swollen joint
  outlook: resolves
  when:
    infant:
      advice:
        - Continue breast milk or formula, with extra rehydration solution after each loose stool.
        - Wash hands after every diaper change.
      return_for: fewer wet diapers, unusual sleepiness, green vomit or bloody stool
      follow_up: Primary Care 2d
      progress: Feeding well, with plenty of wet diapers.
    child:
      advice:
        - Offer small, frequent drinks and return to a normal diet as soon as possible.
        - Wash hands with soap, and stay home until 48 hours after symptoms stop.

vibrio_vulnificus_infection:
  tests: ["lactate = elevated, and lower after fluids"]
  confirm: {test: blood and wound cultures, shows: Vibrio vulnificus, days: 2}
  acute: [lactated_ringer_solution|normal_saline, ceftriaxone|ciprofloxacin (2 g IV q24h), doxycycline 14d]
  operation: debridement 0d if bullae|hemorrhagic_bullae|necrosis|cellulitis|open_wound
  operation_note: Necrotic skin and soft tissue were excised back to bleeding margins.
  consults: [Infectious Disease, General Surgery]
  advice: ["Never eat raw shellfish, and keep wounds out of seawater."]
  return_for: fever, new blisters or spreading redness
  stay: 12
  course: The circulation stabilized and the infection stopped spreading.
  outlook: resolves
  follow_up: Infectious Disease 14d
  progress: No fever, and strength is returning.

clostridioides_difficile_colitis:
  tests: ["creatinine = stable by discharge"]
  confirm: {test: stool Clostridioides difficile toxin assay, shows: toxin in the stool, days: 1}
  acute:
    - lactated_ringer_solution|normal_saline
    - vancomycin|fidaxomicin (PO) 10d
    - metronidazole (IV) if hypotension|toxic_megacolon|paralytic_ileus
  support:
    - Contact precautions, with handwashing with soap and water.
    - Record stool output and examine the abdomen each shift.
  avoid: [loperamide, diphenoxylate_atropine, clindamycin, fluoroquinolone]
  advice:
    - Wash hands with soap and clean the bathroom with bleach.
    - Tell every prescriber about this infection.
  return_for: diarrhea that comes back, fever or a swollen abdomen
  stay: 4
  course: The stools became fewer and firmer, and the abdomen stayed soft.
  outlook: resolves
  follow_up: Primary Care 14d
  progress: Stools are formed, with no recurrence.

giardiasis:
  admit_if: [dehydration, decreased_skin_turgor, sunken_eyes, sunken_fontanelle]
  confirm: {test: stool Giardia antigen unless pear_shaped_trophozoites, shows: detectable antigen, days: 2}
  acute: [normal_saline if dehydration|decreased_skin_turgor|sunken_eyes|sunken_fontanelle|dry_mucous_membranes]
  home: [metronidazole|nitazoxanide 7d]
  advice:
    - Boil or filter water from streams and lakes.
    - Avoid dairy products for a few weeks, and avoid alcohol during treatment.
  return_for: dehydration, weight loss or diarrhea that comes back
  outlook: resolves
  follow_up: Primary Care 21d
  progress: Stools are back to normal.

amebiasis:
  confirm: {test: stool Entamoeba histolytica antigen, shows: detectable antigen, days: 2}
  acute: [metronidazole (750 mg PO TID) 10d]
  home: [metronidazole (750 mg PO TID) 10d]
  avoid: [loperamide]
  later: [paromomycin 7d]
  advice: [Avoid alcohol during treatment., Explained that a second drug is needed to clear the cysts from the bowel.]
  return_for: right upper abdominal pain, fever or heavy bleeding
  outlook: resolves
  follow_up: Primary Care 10d
  progress: Stools are formed, with no blood.

amebic_liver_abscess:
  tests:
    - abdominal_ultrasound unless liver_mass = a round hypoechoic liver abscess
    - blood_culture = no growth
    - Entamoeba histolytica serology = positive
  confirm: {test: Entamoeba histolytica serology, shows: a high antibody titer, days: 3}
  acute: [metronidazole (750 mg PO TID) 10d]
  home: [metronidazole (750 mg PO TID) 10d]
  avoid: [loperamide]
  operation: null
  operation_note: null
  later: [paromomycin 7d]
  consults: [Infectious Disease]
  advice: [Avoid alcohol during treatment.]
  return_for: fever, chest pain, shortness of breath or sudden abdominal pain
  stay: 5
  course: The fever and pain subsided on treatment.
  outlook: resolves
  follow_up: Infectious Disease 7d
  progress: No fever or abdominal pain.
  monitor: []

cryptosporidiosis:
  admit_if: [dehydration, decreased_skin_turgor, sunken_eyes, sunken_fontanelle]
  confirm: {test: stool Cryptosporidium antigen, shows: detectable antigen, days: 2}
  acute: [lactated_ringer_solution|normal_saline]
  home: [nitazoxanide 3d, oral_rehydration_solution 7d]
  advice: ["Wash hands with soap, and stay out of swimming pools until 2 weeks after the diarrhea stops."]
  return_for: dizziness, decreased urination or right upper abdominal pain
  stay: 4
  course: Hydration was restored and the stools slowed.
  outlook: resolves
  follow_up: Primary Care 14d
  progress: The diarrhea has resolved.
  when:
    hiv_infection:
      tests: [cd4_count = low]
      home:
        - nitazoxanide 14d
        - oral_rehydration_solution 14d
        - dolutegravir|raltegravir|efavirenz long unless antiretroviral
        - tenofovir|zidovudine long unless antiretroviral
        - emtricitabine|lamivudine long unless antiretroviral
        - trimethoprim_sulfamethoxazole|atovaquone (160-800 mg PO daily) 365d unless child
      consults: [Infectious Disease]
      outlook: controlled
      follow_up: Infectious Disease 14d
      progress: The stools are less frequent.
      monitor: [hiv_viral_load = suppressed, cd4_count = rising]
      reviews:
        - The diarrhea has stopped as immunity has recovered.
        - Takes the antiretroviral regimen every day and has had no new infection.
        - Appetite and energy have improved, with no fever or night sweats.
        - Keeps up with refills and has no side effects from treatment.

syphilis:
  tests:
    - HIV antigen and antibody test unless hiv_infection = negative
    - gonorrhea and chlamydia NAAT = negative
  confirm: {test: syphilis serology unless positive_syphilis_serology, shows: reactive treponemal and RPR tests, days: 2}
  home: [benzathine_penicillin_g (2.4 million units IM weekly) 21d]
  consults: [Public Health]
  advice:
    - Avoid sex until treatment is complete and any sores have healed.
    - Advised that partners need testing and treatment.
    - Explained that fever and aches can occur in the first day after treatment.
  return_for: a change in vision or hearing, severe headache or a new rash
  outlook: cured
  follow_up: Primary Care 90d
  progress: No sores, rash or neurologic symptoms.
  monitor: [RPR titer = at least fourfold lower than before treatment]
  every: 180
  reviews: ["No new sores, rash or neurologic symptoms.", Feels well and reports no new exposure.]
  when:
    newborn:
      disposition: admit
      home: []
      advice: [Advised that the mother and her partner need testing and treatment.]
      tests: [lumbar_puncture = a nonreactive CSF VDRL, long-bone x-rays if infant = periostitis, HIV test = negative]
      confirm: {test: quantitative RPR, shows: a high titer, days: 1}
      acute: [penicillin_g (IV) 10d]
      support: []
      consults: [Infectious Disease, Public Health]
      return_for: fever, rash or a change in hearing or vision
      stay: 10
      course: The full course was given with no missed dose.
      follow_up: Infectious Disease 60d
      progress: Is growing steadily.
    pregnant:
      home: [benzathine_penicillin_g (2.4 million units IM weekly) 21d]
      consults: [Maternal-Fetal Medicine, Public Health]
      follow_up: Obstetrics and Gynecology 14d

primary_syphilis:
  confirm: {test: syphilis serology unless positive_syphilis_serology, shows: reactive treponemal and RPR tests, days: 2}
  home: [benzathine_penicillin_g|doxycycline 14d]
  when:
    pregnant:
      home: [benzathine_penicillin_g]
      consults: [Maternal-Fetal Medicine, Public Health]
      follow_up: Obstetrics and Gynecology 14d

secondary_syphilis:
  confirm: {test: syphilis serology unless positive_syphilis_serology, shows: reactive treponemal and RPR tests, days: 2}
  home: [benzathine_penicillin_g|doxycycline 14d]
  when:
    pregnant:
      home: [benzathine_penicillin_g]
      consults: [Maternal-Fetal Medicine, Public Health]
      follow_up: Obstetrics and Gynecology 14d

tertiary_syphilis:
  tests:
    - HIV antigen and antibody test unless hiv_infection = negative
    - lumbar_puncture = no sign of neurosyphilis
    - echocardiography = a mildly dilated aortic root
  confirm: {test: syphilis serology unless positive_syphilis_serology, shows: reactive treponemal and RPR tests, days: 2}
  consults: [Infectious Disease, Public Health]
  return_for: chest pain, shortness of breath, unsteadiness or a change in vision
  outlook: persists
  follow_up: Infectious Disease 28d
  progress: No new symptom since treatment.
  every: 180
  reviews: ["Existing damage is unchanged, with no new lesion.", No chest pain or neurologic change.]
  when:
    pregnant:
      home: [benzathine_penicillin_g (2.4 million units IM weekly) 21d]
      consults: [Maternal-Fetal Medicine, Public Health]
      follow_up: Obstetrics and Gynecology 14d

neurosyphilis:
  tests: [HIV antigen and antibody test unless hiv_infection = negative, syphilis serology = reactive]
  confirm: {test: lumbar_puncture, shows: a reactive VDRL with a lymphocytic pleocytosis, days: 2}
  acute: [penicillin_g|ceftriaxone (IV) 14d]
  support: [Fall precautions.]
  home: []
  consults: [Infectious Disease, Neurology, Public Health]
  advice: ["Explained that treatment halts the infection, but some damage may be permanent.", Advised that partners need testing.]
  return_for: chest pain, shortness of breath, unsteadiness or a change in vision
  stay: 5
  course: Treatment was tolerated, and home infusion was set up.
  outlook: persists
  follow_up: Infectious Disease 28d
  progress: No new symptom since treatment.
  every: 180
  reviews: ["Neurologic deficits are stable, with no new symptom.", Has had no falls or change in vision.]

jarisch_herxheimer_reaction:
  admit_if: [pregnant, hypotension]
  acute: [normal_saline, acetaminophen]
  home: [acetaminophen 2d]
  advice:
    - Explained that this reaction to dying bacteria passes within a day and is not an allergy.
    - Continue the antibiotic as planned.
  return_for: faintness, wheezing, hives or fever for more than a day
  stay: 1
  course: The fever subsided within a day.
  outlook: resolves
  follow_up: Primary Care 7d
  progress: The reaction passed and has not recurred.

gonorrhea:
  admit_if: [joint_swelling, tenosynovitis]
  tests: [chlamydia NAAT if gram_negative_diplococci = negative, HIV antigen and antibody test unless hiv_infection = negative, syphilis serology = nonreactive]
  confirm: {test: gonorrhea and chlamydia NAAT unless gram_negative_diplococci, shows: Neisseria gonorrhoeae, days: 2}
  acute: [ceftriaxone (1 g IV q24h) 7d if joint_swelling|tenosynovitis]
  home:
    - ceftriaxone|gentamicin (500 mg IM once)
    - doxycycline 7d unless pregnant
    - azithromycin (1 g PO once) if pregnant
  consults: [Public Health]
  advice: ["Avoid sex until 7 days after treatment, and until partners have been treated.", Use condoms.]
  return_for: fever, lower abdominal or genital pain, or a swollen joint
  outlook: resolves
  follow_up: Primary Care 21d
  progress: The symptoms have cleared, and partners have been told.

disseminated_gonococcal_infection:
  tests:
    - HIV antigen and antibody test unless hiv_infection = negative
    - syphilis serology = nonreactive
    - blood_culture = no growth
    - arthrocentesis if joint_effusion|monoarthritis|hot_swollen_joint = inflammatory fluid with no crystals
  confirm: {test: gonorrhea and chlamydia NAAT, shows: Neisseria gonorrhoeae, days: 2}
  acute:
    - ceftriaxone|cefotaxime (1 g IV q24h) 7d
    - doxycycline 7d unless pregnant
    - azithromycin (1 g PO once) if pregnant
    - acetaminophen
  home: []
  consults: [Infectious Disease, Public Health]
  stay: 7
  course: The fever and joint symptoms improved quickly.
  outlook: resolves
  follow_up: Primary Care 14d

chlamydia_infection:
  tests: [HIV antigen and antibody test unless hiv_infection = negative, syphilis serology = nonreactive]
  confirm: {test: gonorrhea and chlamydia NAAT, shows: Chlamydia trachomatis alone, days: 2}
  home: [doxycycline|azithromycin 7d]
  advice: ["Avoid sex until 7 days after treatment, and until partners have been treated.", Use condoms.]
  return_for: fever, or lower abdominal or genital pain
  outlook: resolves
  follow_up: Primary Care 90d
  progress: No symptoms, and partners have been treated.
  monitor: [chlamydia NAAT = negative]
  when:
    pregnant:
      home: [azithromycin|amoxicillin]
      follow_up: Obstetrics and Gynecology 28d

lymphogranuloma_venereum:
  tests: [HIV antigen and antibody test unless hiv_infection = negative, syphilis serology = nonreactive]
  confirm: {test: chlamydia NAAT with genotyping, shows: a lymphogranuloma venereum strain of Chlamydia trachomatis, days: 5}
  home: [doxycycline|erythromycin 21d]
  advice: [Avoid sex until treatment is complete., Advised that partners need testing and treatment.]
  return_for: fever, or lower abdominal or genital pain
  outlook: resolves
  follow_up: Primary Care 21d
  progress: The swelling and discomfort are improving.

chancroid:
  tests:
    - HIV antigen and antibody test unless hiv_infection = negative
    - syphilis serology = nonreactive
    - herpes simplex PCR of the ulcer = negative
  home: [azithromycin|ceftriaxone]
  consults: [Public Health]
  advice: [Avoid sex until the ulcers have healed., Advised that recent partners need treatment.]
  return_for: a growing or draining groin swelling
  outlook: resolves
  follow_up: Primary Care 7d
  progress: The ulcers are less painful and are healing.

granuloma_inguinale:
  tests: [HIV antigen and antibody test unless hiv_infection = negative, syphilis serology = nonreactive]
  confirm: {test: tissue smear of the ulcer, shows: Donovan bodies, days: 3}
  home: [azithromycin|doxycycline 28d]
  consults: [Public Health]
  advice: [Avoid sex until the ulcers have healed., Advised that recent partners need treatment.]
  return_for: a growing or draining groin swelling
  outlook: resolves
  follow_up: Primary Care 21d
  progress: The ulcers are closing from the edges.

anogenital_warts:
  tests: [HIV antigen and antibody test unless hiv_infection = negative, syphilis serology = nonreactive]
  home: [imiquimod 84d unless pregnant|child]
  later: [hpv_vaccine unless pregnant|elderly]
  advice: [Explained that warts can recur after treatment., Explained that condoms lower the risk of passing on the virus.]
  return_for: bleeding, ulceration or rapid growth
  outlook: resolves
  follow_up: Primary Care 28d
  progress: The warts are shrinking.
  when:
    pregnant:
      therapy: [cryotherapy once]
    child:
      consults: [Dermatology, Social Work]
      advice: [Explained that warts can recur after treatment.]

lyme_disease:
  admit_if: [atrioventricular_block, syncope, meningeal_signs, neck_stiffness]
  tests: [Lyme serology unless erythema_migrans = positive on two-tier testing]
  acute: [ceftriaxone (2 g IV q24h) if atrioventricular_block|syncope|meningeal_signs]
  support: [Continuous cardiac monitoring.]
  home: [doxycycline|amoxicillin|cefuroxime 14d, artificial_tears 28d if facial_droop]
  advice: [Use repellent and check the skin for ticks after time outdoors.]
  return_for: palpitations, fainting, facial droop, severe headache or a swollen joint
  stay: 4
  course: Symptoms improved, with a stable heart rhythm by discharge.
  outlook: resolves
  follow_up: Primary Care 21d
  progress: The symptoms have resolved, with no palpitations or joint swelling.

lyme_arthritis:
  tests: [arthrocentesis = inflammatory fluid with no crystals and no bacterial growth]
  confirm: {test: Lyme serology, shows: a positive IgG immunoblot, days: 3}
  home: [doxycycline|amoxicillin|cefuroxime 28d, ibuprofen 10d]
  outlook: resolves
  follow_up: Primary Care 28d
  progress: The joint swelling has gone down, and movement is easier.

rocky_mountain_spotted_fever:
  tests:
    - Rickettsia PCR = positive
    - daily platelet count and sodium = normal by discharge
  acute: [doxycycline, normal_saline, acetaminophen]
  support: [Neurologic checks every 4 hours.]
  home: [doxycycline 4d]
  consults: [Infectious Disease]
  advice: [Use repellent and check the skin for ticks after time outdoors.]
  return_for: fever that comes back, confusion or a spreading rash
  stay: 4
  course: The fever broke within three days of treatment.
  outlook: resolves
  follow_up: Primary Care 10d
  progress: No further fever, and energy is returning.

typhus:
  tests:
    - Rickettsia serology = a rise in titer between paired samples
    - daily platelet count and sodium = normal by discharge
  acute: [doxycycline, normal_saline, acetaminophen]
  support: [Neurologic checks every 4 hours.]
  home: [doxycycline 4d]
  consults: [Infectious Disease]
  advice: ["Wash clothes and bedding in hot water, and treat the home and pets for lice and fleas."]
  return_for: fever that comes back, confusion or a spreading rash
  stay: 4
  course: The fever broke within three days of treatment.
  outlook: resolves
  follow_up: Primary Care 10d
  progress: No further fever, and energy is returning.

ehrlichiosis:
  tests: [daily blood count and liver tests = improving on treatment]
  confirm: {test: Ehrlichia PCR, shows: DNA of the organism in the blood, days: 2}
  acute: [doxycycline, normal_saline, acetaminophen]
  support: [Neurologic checks every 4 hours.]
  home: [doxycycline 7d]
  consults: [Infectious Disease]
  advice: [Use repellent and check the skin for ticks after time outdoors.]
  return_for: fever that comes back, confusion or a spreading rash
  stay: 4
  course: The fever broke within three days of treatment.
  outlook: resolves
  follow_up: Primary Care 10d
  progress: No further fever, and energy is returning.

anaplasmosis:
  admit_if: [hypoxemia, altered_mental_status]
  tests: [blood smear for Babesia = no parasites]
  confirm: {test: Anaplasma PCR, shows: DNA of the organism in the blood, days: 2}
  acute: [doxycycline, normal_saline, acetaminophen]
  support: [Neurologic checks every 4 hours.]
  home: [doxycycline|rifampin 10d]
  advice: [Use repellent and check the skin for ticks after time outdoors.]
  return_for: fever that comes back, confusion or a spreading rash
  stay: 4
  course: The fever broke within three days of treatment.
  outlook: resolves
  follow_up: Primary Care 10d
  progress: No further fever, and energy is returning.

babesiosis:
  admit_if: [asplenia, splenectomy, elderly, jaundice, organ_transplantation, stem_cell_transplantation, chemotherapy, immunosuppressant, hiv_infection, immunosuppression]
  tests:
    - Lyme and Anaplasma PCR = negative
    - ldh = elevated
    - creatinine unless elevated_creatinine = normal
    - repeat parasite count = falling
  confirm: {test: peripheral_blood_smear, shows: Babesia within the red cells, days: 0}
  acute: [atovaquone 10d, azithromycin 10d]
  home: [atovaquone 10d, azithromycin 10d]
  consults: [Infectious Disease]
  advice: [Use repellent and check the skin for ticks after time outdoors., Do not donate blood.]
  return_for: shortness of breath, dark urine, jaundice or left upper abdominal pain
  stay: 5
  course: The parasite count fell and the fever subsided.
  outlook: resolves
  follow_up: Infectious Disease 3d
  progress: The fever is subsiding.
  monitor: [peripheral_blood_smear = no parasites, hemoglobin = normal, platelet_count = normal]

malaria:
  tests:
    - G6PD level unless g6pd_deficiency = normal
    - daily parasite count = falling to zero
    - glucose = normal by discharge
  confirm: {test: thick and thin blood smears, shows: Plasmodium parasites, days: 0}
  acute: [artemether_lumefantrine|atovaquone_proguanil 3d, acetaminophen]
  support: [Check the mental status and urine output every 4 hours.]
  home: [primaquine 14d if schuffner_dots, primaquine 14d unless schuffner_dots|banana_shaped_gametocytes|africa_exposure]
  consults: [Infectious Disease]
  advice: [Take malaria prophylaxis and use bed nets and repellent on future trips.]
  return_for: any fever, dark urine, pallor or confusion
  stay: 3
  course: The parasites cleared and the fever subsided.
  outlook: resolves
  follow_up: Infectious Disease 14d
  progress: No further fever.
  monitor: ["complete blood count = recovering, with no delayed hemolysis"]
  when:
    altered_mental_status|confusion|seizure|coma|hypotension|respiratory_distress:
      disposition: icu
      acute: [artesunate|quinine 2d, acetaminophen]
      home: [artemether_lumefantrine|atovaquone_proguanil 3d]
      stay: 6

falciparum_malaria:
  tests: [daily parasite count = falling to zero, "glucose = normal by discharge"]
  confirm: {test: thick and thin blood smears, shows: Plasmodium falciparum, days: 0}
  home: []
  outlook: resolves
  when:
    altered_mental_status|confusion|seizure|coma|hypotension|respiratory_distress:
      disposition: icu
      acute: [artesunate|quinine 2d, acetaminophen]
      home: [artemether_lumefantrine|atovaquone_proguanil 3d]
      stay: 6

dengue_fever:
  admit_if: [abdominal_pain, vomiting, mucosal_bleeding, gingival_bleeding, bleeding, lethargy, pregnant]
  tests:
    - dengue NS1 antigen and PCR = positive
    - daily hematocrit and platelet count = no hemoconcentration or steep fall in platelets
    - malaria smear = no parasites
  acute: [lactated_ringer_solution|normal_saline, acetaminophen]
  support: [Check the pulse pressure and urine output every 4 hours.]
  home: [acetaminophen 5d]
  avoid: [nsaid, aspirin]
  advice:
    - Drink plenty of fluids, and avoid aspirin and ibuprofen.
    - Watch closely for warning signs in the two days after the fever breaks.
  return_for: abdominal pain, repeated vomiting, bleeding or drowsiness
  stay: 4
  course: The critical phase passed without shock, and the platelet count rose.
  outlook: resolves
  follow_up: Primary Care 2d
  progress: Drinking well, with no bleeding or abdominal pain.
  monitor: [platelet_count = normal]

chikungunya:
  tests: [dengue antigen and PCR = negative]
  confirm: {test: chikungunya PCR and IgM, shows: evidence of acute infection, days: 4}
  home: [acetaminophen 14d]
  advice:
    - Avoid mosquito bites for the next week so that the virus is not passed on.
    - Explained that joint pain can last for several weeks.
  return_for: bleeding, confusion or joint swelling that lasts
  outlook: resolves
  follow_up: Primary Care 14d
  progress: The fever has resolved, and the joints are less painful.

zika_virus_infection:
  tests: [dengue antigen and PCR = negative]
  confirm: {test: Zika virus PCR and IgM, shows: evidence of acute infection, days: 4}
  home: [acetaminophen 5d]
  advice:
    - Avoid mosquito bites for the next week so that the virus is not passed on.
    - Use condoms and put off conception for 3 months.
  return_for: limb weakness or tingling
  outlook: resolves
  follow_up: Primary Care 10d
  progress: The fever has resolved, and appetite and energy are back to normal.
  when:
    pregnant:
      tests:
        - dengue antigen and PCR = negative
        - obstetric_ultrasound = a live fetus
      consults: [Maternal-Fetal Medicine]
      advice:
        - The risk to the fetal brain was discussed.
        - Avoid mosquito bites for the next week so that the virus is not passed on.
      follow_up: Maternal-Fetal Medicine 14d

yellow_fever:
  disposition: icu
  tests: [daily INR and liver tests = abnormal at first and then improving, malaria smear = no parasites]
  confirm: {test: yellow fever PCR and IgM, shows: evidence of acute infection, days: 4}
  acute: [lactated_ringer_solution|normal_saline, pantoprazole (IV), vitamin_k (IV) once]
  support: ["Bleeding precautions, with glucose checks every 4 hours."]
  avoid: [nsaid, aspirin]
  consults: [Infectious Disease, Public Health]
  advice: [Avoid alcohol while the liver recovers.]
  return_for: bleeding, confusion or deepening jaundice
  stay: 12
  course: Liver and kidney function slowly recovered.
  outlook: resolves
  follow_up: Infectious Disease 14d
  progress: No fever or bleeding, and strength is returning.
  monitor: [hepatic function panel = near normal]

ebola_virus_disease:
  tests: [malaria smear = no parasites, daily electrolytes and coagulation studies = corrected with treatment]
  confirm: {test: Ebola virus PCR, shows: viral RNA, days: 1}
  acute: [lactated_ringer_solution|normal_saline, ondansetron (IV), acetaminophen]
  support:
    - Strict isolation in a biocontainment unit, with full protective equipment and a log of all who enter.
    - Replace fluid losses volume for volume.
  avoid: [nsaid, aspirin]
  consults: [Infectious Disease, Public Health]
  advice:
    - The virus can persist in semen and breast milk, so avoid unprotected sex and breastfeeding until cleared by the health department.
    - Do not donate blood.
    - Explained that contacts are monitored for 21 days.
  return_for: fever, eye pain, a change in vision or severe headache
  stay: 21
  course: Organ function recovered, and two blood PCR tests were negative before isolation ended.
  outlook: cured
  follow_up: Infectious Disease 14d
  progress: Still tired and achy, with no fever.
  monitor: [slit_lamp_examination = no uveitis]
  reviews: ["Stamina is improving, with no eye pain or headache.", Has returned to usual activities.]

hantavirus_pulmonary_syndrome:
  tests: [chest_x_ray = bilateral interstitial edema, echocardiography = reduced cardiac output]
  confirm: {test: hantavirus IgM, shows: antibody of acute infection, days: 3}
  acute: [supplemental_oxygen, ceftriaxone|levofloxacin (IV) 3d, doxycycline 3d]
  support: ["Give fluids sparingly, with continuous hemodynamic monitoring and early ventilatory support."]
  consults: [Infectious Disease, Pulmonology, Public Health]
  advice: ["Seal the home against rodents, and wet droppings with bleach before cleaning."]
  return_for: shortness of breath or fever
  stay: 10
  course: The lung edema cleared and oxygen was weaned.
  outlook: resolves
  follow_up: Primary Care 14d
  progress: Breathing comfortably, and stamina is returning.

leptospirosis:
  admit_if: [jaundice, elevated_creatinine, hemoptysis, meningeal_signs, neck_stiffness]
  tests: [creatinine = stable by discharge]
  confirm: {test: Leptospira PCR and serology, shows: evidence of acute infection, days: 4}
  acute: [ceftriaxone|penicillin_g (IV), normal_saline]
  home: [doxycycline|azithromycin 7d]
  advice: [Avoid wading or swimming in water that animals may have fouled.]
  return_for: jaundice, decreased urination, coughing up blood or severe headache
  stay: 6
  course: The fever subsided, and kidney and liver function improved.
  outlook: resolves
  follow_up: Primary Care 10d
  progress: The fever and aches have resolved.

brucellosis:
  admit_if: [hypoxemia, altered_mental_status]
  tests: [hepatic function panel = no marked abnormality]
  confirm: {test: Brucella serology and blood culture, shows: Brucella infection, days: 5}
  home: [doxycycline|trimethoprim_sulfamethoxazole 42d, rifampin 42d]
  consults: [Infectious Disease, Public Health]
  advice: ["Finish all six weeks of treatment, and avoid unpasteurized dairy products."]
  return_for: back pain, shortness of breath or fever that comes back
  outlook: resolves
  follow_up: Infectious Disease 28d
  progress: The fevers and sweats have stopped.

tularemia:
  confirm: {test: Francisella tularensis PCR and serology, shows: evidence of acute infection, days: 4}
  acute: [gentamicin|ciprofloxacin (IV), acetaminophen]
  home: [ciprofloxacin|doxycycline 10d]
  consults: [Infectious Disease, Public Health]
  advice:
    - Wear gloves when handling wild animals.
    - Use repellent and check the skin for ticks after time outdoors.
  return_for: fever, shortness of breath or a draining lymph node
  stay: 5
  course: The fever subsided on treatment.
  outlook: resolves
  follow_up: Infectious Disease 14d
  progress: No fever, and recovery continues.

plague:
  tests: [chest_x_ray = no pneumonia]
  confirm: {test: culture of blood and lymph node aspirate, shows: Yersinia pestis, days: 2}
  acute: [gentamicin|ciprofloxacin (IV), acetaminophen, lactated_ringer_solution|normal_saline]
  support: [Droplet isolation for the first 48 hours of treatment.]
  home: [ciprofloxacin|doxycycline 10d]
  consults: [Infectious Disease, Public Health]
  advice: [Advised that close contacts need preventive antibiotics., Treat pets for fleas and avoid wild rodents.]
  return_for: fever, shortness of breath or a draining lymph node
  stay: 7
  course: The fever subsided on treatment.
  outlook: resolves
  follow_up: Infectious Disease 14d
  progress: No fever, and recovery continues.

cat_scratch_disease:
  tests: [Bartonella henselae serology = positive]
  home: [azithromycin (500 mg PO daily) 1d then 250 mg 4d]
  advice: [Explained that the lymph nodes can take two months to shrink., "Treat the cat for fleas, and wash any scratch."]
  return_for: a draining node, persistent fever or a change in vision
  outlook: resolves
  follow_up: Primary Care 28d
  progress: The lymph nodes are smaller and no longer tender.
  when:
    child:
      home: [azithromycin 5d]

bacillary_angiomatosis:
  tests: [HIV antigen and antibody test unless hiv_infection = positive, cd4_count = low]
  confirm: {test: skin_biopsy, shows: vascular proliferation with bacilli on silver stain, days: 5}
  home: [doxycycline|erythromycin 90d]
  later:
    - dolutegravir|raltegravir|efavirenz long unless antiretroviral
    - tenofovir|zidovudine long unless antiretroviral
    - emtricitabine|lamivudine long unless antiretroviral
  consults: [Infectious Disease]
  advice: [Avoid cat scratches and fleas.]
  return_for: fever, abdominal pain or bleeding lesions
  outlook: cured
  follow_up: Infectious Disease 21d
  progress: The lesions are shrinking.
  reviews: [The lesions have cleared., No fever or new lesion.]
  when:
    hiv_infection:
      monitor: [hiv_viral_load = suppressed, cd4_count = rising]
    organ_transplantation|stem_cell_transplantation|chemotherapy|immunosuppressant|systemic_corticosteroid|natalizumab|leukemia|lymphoma|primary_immunodeficiency|child:
      tests: []
      later: []

pasteurella_infection:
  admit_if: [fever, lymphangitis]
  tests: [wound culture = Pasteurella multocida]
  acute: [ampicillin_sulbactam|levofloxacin (IV)]
  home: [amoxicillin_clavulanate|doxycycline|trimethoprim_sulfamethoxazole 10d, tetanus_vaccine once]
  advice: [Wash the wound daily and keep the limb elevated., Advised that the animal's rabies vaccination must be confirmed.]
  return_for: spreading redness, fever or pain on moving a joint
  outlook: resolves
  follow_up: Primary Care 2d
  progress: The redness and swelling are receding.

gas_gangrene:
  tests: [tissue culture = Clostridium, creatine_kinase = elevated]
  acute:
    - lactated_ringer_solution|normal_saline
    - piperacillin_tazobactam|meropenem (IV)
    - clindamycin (IV)
    - vancomycin (IV) 2d
    - hydromorphone|morphine (IV)
    - tetanus_vaccine once
  support: [Nothing by mouth before surgery., Inspect the wound margins every 2 hours.]
  operation: debridement 0d
  operation_note: Necrotic, gas-filled muscle was excised back to bleeding, contractile tissue, and the wound was left open.
  therapy: [split-thickness skin grafting once]
  consults: [General Surgery, Infectious Disease, Physical Therapy]
  return_for: fever, increasing pain or foul drainage
  stay: 16
  course: The infection was controlled after further debridement, and the wound began to granulate.
  outlook: resolves
  follow_up: General Surgery 7d
  progress: The wound is clean and granulating.

histoplasmosis:
  tests:
    - chest_x_ray = patchy nodular opacities
    - hepatic function panel = no marked abnormality
  confirm: {test: Histoplasma antigen, shows: detectable antigen, days: 3}
  home: [itraconazole 84d]
  consults: [Infectious Disease]
  advice: [Take itraconazole with food and without antacids., Avoid caves and bird or bat droppings.]
  return_for: shortness of breath, jaundice, ankle swelling or worsening fever
  outlook: resolves
  follow_up: Infectious Disease 28d
  progress: The fever has resolved, and energy is returning.
  monitor: [hepatic function panel = no sign of drug injury]
  when:
    pancytopenia|hepatosplenomegaly|organ_transplantation|stem_cell_transplantation|chemotherapy|immunosuppressant|hiv_infection|immunosuppression:
      disposition: admit
      acute: [amphotericin_b (IV), normal_saline]
      home: [itraconazole 365d]
      later:
        - dolutegravir|raltegravir|efavirenz long if hiv_infection unless antiretroviral
        - tenofovir|zidovudine long if hiv_infection unless antiretroviral
        - emtricitabine|lamivudine long if hiv_infection unless antiretroviral
      stay: 12
      course: The fever subsided during induction treatment, and kidney function stayed adequate.
      outlook: cured
      follow_up: Infectious Disease 14d
      monitor: [Histoplasma antigen = falling, hepatic function panel = no sign of drug injury]
      reviews: ["No fever or night sweats, and appetite is good.", No sign of relapse.]

blastomycosis:
  tests:
    - chest_x_ray = patchy nodular opacities
    - hepatic function panel = no marked abnormality
  confirm: {test: fungal smear and culture, shows: broad-based budding yeast of Blastomyces, days: 3}
  home: [itraconazole 270d]
  consults: [Infectious Disease]
  advice: [Take itraconazole with food and without antacids., Explained that stopping early leads to relapse.]
  return_for: shortness of breath, jaundice, ankle swelling or worsening fever
  outlook: cured
  follow_up: Infectious Disease 28d
  progress: The fever has resolved, and energy is returning.
  monitor: [hepatic function panel = no sign of drug injury]
  reviews: ["No fever, cough or new skin lesion.", "Remains well, with no sign of relapse."]
  when:
    hypoxemia|organ_transplantation|stem_cell_transplantation|chemotherapy|immunosuppressant|hiv_infection|immunosuppression:
      disposition: admit
      acute: [amphotericin_b (IV), normal_saline]
      home: [itraconazole 365d]
      stay: 12
      course: The infection came under control during induction treatment.

coccidioidomycosis:
  tests:
    - chest_x_ray = patchy nodular opacities
    - hepatic function panel = no marked abnormality
  confirm: {test: Coccidioides serology, shows: a high antibody titer, days: 4}
  home: [fluconazole (400 mg PO daily) 90d]
  consults: [Infectious Disease]
  advice: [Explained that fatigue can last for months., Avoid exposure to desert dust.]
  return_for: persistent headache, bone pain, new skin sores or shortness of breath
  outlook: resolves
  follow_up: Infectious Disease 28d
  progress: The fever has resolved, and energy is slowly returning.
  monitor: [Coccidioides antibody titer = falling, chest_x_ray = no residual infiltrate or cavity]
  when:
    meningeal_signs|csf_pleocytosis|organ_transplantation|stem_cell_transplantation|chemotherapy|immunosuppressant|hiv_infection|immunosuppression:
      disposition: admit
      acute: [fluconazole (800 mg PO daily) 56d then 400 mg long]
      home: [fluconazole (800 mg PO daily) 56d then 400 mg long]
      stay: 8
      course: Symptoms improved on treatment.
      outlook: controlled
      every: 180
      reviews: ["No headache, fever or new lesion.", Takes the antifungal every day.]
    pregnant:
      disposition: admit
      acute: [amphotericin_b (IV) 14d]
      home: []
      consults: [Infectious Disease, Maternal-Fetal Medicine]
      stay: 7
      course: Symptoms improved on treatment.

paracoccidioidomycosis:
  tests:
    - chest_x_ray = patchy nodular opacities
    - hepatic function panel = no marked abnormality
  confirm: {test: fungal smear and culture, shows: multiple-budding yeast of Paracoccidioides, days: 3}
  home: [itraconazole|trimethoprim_sulfamethoxazole (200 mg PO daily) 365d]
  consults: [Infectious Disease]
  advice: [Take itraconazole with food and without antacids., Explained that stopping early leads to relapse.]
  return_for: shortness of breath, jaundice, ankle swelling or worsening fever
  outlook: cured
  follow_up: Infectious Disease 28d
  progress: The fever has resolved, and energy is returning.
  monitor: [hepatic function panel = no sign of drug injury]
  reviews: ["No fever, cough or new skin lesion.", "Remains well, with no sign of relapse."]
  when:
    hypoxemia|organ_transplantation|stem_cell_transplantation|chemotherapy|immunosuppressant|hiv_infection|immunosuppression:
      disposition: admit
      acute: [amphotericin_b (IV), normal_saline]
      home: [itraconazole 365d]
      stay: 12
      course: The infection came under control during induction treatment.

sporotrichosis:
  tests: [hepatic function panel = no marked abnormality]
  confirm: {test: fungal culture of a nodule, shows: Sporothrix schenckii, days: 10}
  home: [itraconazole|terbinafine (200 mg PO daily) 120d]
  advice:
    - Take itraconazole with food and without antacids.
    - Wear gloves and long sleeves when handling plants.
  return_for: new nodules, a swollen joint or jaundice
  outlook: resolves
  follow_up: Primary Care 42d
  progress: The nodules are shrinking, and no new ones have appeared.
  monitor: [hepatic function panel = no sign of drug injury]

aspergillosis:
  tests:
    - chest_ct = nodular opacities in keeping with invasive fungal infection
    - serum galactomannan = positive
  confirm: {test: bronchoscopy, shows: Aspergillus in the lavage fluid, days: 3}
  acute: [voriconazole|amphotericin_b (IV)]
  home: [voriconazole|posaconazole 84d]
  consults: [Infectious Disease, Pulmonology]
  advice: ["Protect the skin from sun, and avoid soil and building dust."]
  return_for: coughing up blood, shortness of breath, headache or a change in vision
  stay: 12
  course: The fever subsided and breathing improved.
  outlook: cured
  follow_up: Infectious Disease 14d
  progress: No fever, and breathing is easier.
  monitor: [voriconazole level = in the target range, chest_ct = shrinking lesions]
  reviews: [No fever or coughing of blood., Remains free of relapse.]

aspergilloma:
  admit_if: [hemoptysis]
  tests: [Aspergillus IgG = positive, pulmonary_function_testing = enough reserve for resection]
  confirm: {test: chest_ct, shows: a fungus ball within a lung cavity, days: 1}
  acute: []
  home: []
  operation: lobectomy 28d if hemoptysis
  operation_note: The lobe with the cavity and its fungus ball was removed without spillage.
  consults: [Pulmonology, Thoracic Surgery]
  advice: []
  return_for: coughing up blood or shortness of breath
  stay: 3
  course: There was no major bleeding.
  outlook: controlled
  follow_up: Pulmonology 14d
  progress: No heavy bleeding, and breathing is unchanged.
  monitor: [chest_x_ray = no new cavity]
  reviews: [No coughing of blood., Weight and breathing are stable.]

mucormycosis:
  tests:
    - CT of the sinuses and orbits = invasive soft tissue disease
    - daily electrolytes and creatinine = kept in a safe range with replacement
  confirm: {test: tissue biopsy, shows: broad nonseptate hyphae that invade blood vessels, days: 1}
  acute: [amphotericin_b (1 mg/kg IV q24h), normal_saline, regular_insulin (IV) 2d if diabetic_ketoacidosis]
  support: ["Check vision and the cranial nerves every 4 hours, and keep the glucose tightly controlled."]
  home: [posaconazole 180d]
  avoid: [deferoxamine]
  operation: debridement 0d
  operation_note: Necrotic tissue was removed back to bleeding margins.
  consults: [Otolaryngology, Infectious Disease, Ophthalmology]
  return_for: new facial pain, black tissue, fever or a change in vision
  stay: 24
  course: The infection stopped advancing after repeated debridement.
  outlook: cured
  follow_up: Infectious Disease 10d
  progress: The surgical site is healing, with no new necrosis.
  monitor: [hepatic function panel = no sign of drug injury]
  reviews: ["No new pain, swelling or discharge.", "The site has healed, with no sign of relapse."]

candidiasis:
  tests: [potassium hydroxide preparation = budding yeast with pseudohyphae]
  home: [fluconazole|clotrimazole 7d]
  advice: [Keep the affected area clean and dry.]
  return_for: fever, spreading infection or painful swallowing
  outlook: resolves
  follow_up: Primary Care 14d
  progress: The infection has cleared.

oral_candidiasis:
  tests: []
  home: [nystatin 14d]
  advice: ["Rinse the mouth after using any steroid inhaler, and replace the toothbrush."]
  return_for: painful swallowing or poor fluid intake
  outlook: resolves
  progress: The white patches have cleared.
  when:
    infant:
      advice: [Boil bottle nipples and pacifiers after each use.]
      return_for: poor feeding or fewer wet diapers
    hiv_infection:
      tests: [cd4_count = low]
      home: [fluconazole|nystatin (100 mg PO daily) 14d]
      later:
        - dolutegravir|raltegravir|efavirenz long unless antiretroviral
        - tenofovir|zidovudine long unless antiretroviral
        - emtricitabine|lamivudine long unless antiretroviral
        - trimethoprim_sulfamethoxazole|atovaquone (160-800 mg PO daily) 365d unless child
      consults: [Infectious Disease]

invasive_candidiasis:
  tests:
    - funduscopy = no endophthalmitis
    - echocardiography = no vegetation
    - daily blood cultures = sterile after treatment began
  confirm: {test: blood_culture, shows: growth of Candida, days: 2}
  acute: [micafungin|caspofungin|amphotericin_b (IV)]
  support: [Remove any central venous catheter.]
  home: [fluconazole (400 mg PO daily) 12d]
  consults: [Infectious Disease]
  advice: []
  return_for: fever or a change in vision
  stay: 8
  course: The fever subsided and the blood cultures cleared.
  outlook: resolves
  follow_up: Infectious Disease 14d
  progress: No fever or visual symptom.

enterobiasis:
  home: [albendazole|pyrantel_pamoate (400 mg PO once) once]
  later: [albendazole|pyrantel_pamoate (400 mg PO once) once]
  advice:
    - Advised that the whole household should be treated at the same time.
    - Wash bedding in hot water, keep nails short and wash hands before meals.
  return_for: itching that comes back or abdominal pain
  outlook: resolves
  follow_up: Primary Care 14d
  progress: The itching has stopped.

ascariasis:
  admit_if: [obstipation, bilious_vomiting]
  confirm: {test: stool examination for ova and parasites, shows: Ascaris eggs, days: 2}
  home: [albendazole|pyrantel_pamoate (400 mg PO once) once]
  advice: [Wash hands and raw produce before eating.]
  return_for: severe abdominal pain, vomiting or jaundice
  outlook: resolves
  follow_up: Primary Care 21d
  progress: Feels well and is back to usual activities.
  monitor: [stool examination for ova and parasites = negative]

hookworm_infection:
  tests: [ferritin = low]
  confirm: {test: stool examination for ova and parasites, shows: hookworm eggs, days: 2}
  home: [albendazole|pyrantel_pamoate 3d, ferrous_sulfate 90d]
  advice: [Wear shoes outdoors.]
  return_for: shortness of breath, faintness or black stool
  outlook: resolves
  follow_up: Primary Care 21d
  progress: Feels well and is back to usual activities.
  monitor: [stool examination for ova and parasites = negative, hemoglobin = improved]

strongyloidiasis:
  admit_if: [systemic_corticosteroid, organ_transplantation]
  confirm: {test: Strongyloides serology and stool examination, shows: Strongyloides stercoralis infection, days: 4}
  acute: [ivermectin (0.2 mg/kg PO daily) 14d if systemic_corticosteroid|organ_transplantation]
  home: [ivermectin|albendazole (0.2 mg/kg PO daily) 2d]
  advice: [Wear shoes outdoors., Tell any prescriber of steroids about this infection.]
  return_for: fever, shortness of breath or severe abdominal pain
  stay: 7
  course: Symptoms improved as the larvae cleared.
  outlook: resolves
  follow_up: Primary Care 21d
  progress: Feels well and is back to usual activities.
  monitor: [stool examination for ova and parasites = negative]

cutaneous_larva_migrans:
  home: [ivermectin|albendazole, cetirizine 7d]
  advice: [Wear shoes and sit on a mat on beaches.]
  return_for: spreading redness or pus
  outlook: resolves
  follow_up: Primary Care 14d
  progress: The itch has resolved, and the track is fading.

trichinellosis:
  tests: [creatine_kinase = elevated, ecg = no sign of myocarditis]
  confirm: {test: Trichinella serology, shows: a high antibody titer, days: 5}
  home: [albendazole (400 mg PO BID) 14d, prednisone (40 mg PO daily) 10d]
  consults: [Public Health]
  advice: [Cook pork and game thoroughly., Advised that others who shared the meat need assessment.]
  return_for: chest pain, shortness of breath or confusion
  outlook: resolves
  follow_up: Primary Care 14d
  progress: The muscle aches are easing.

toxocariasis:
  tests: [funduscopy = no retinal granuloma]
  confirm: {test: Toxocara serology, shows: a high antibody titer, days: 5}
  home: [albendazole (400 mg PO BID) 5d]
  advice: ["Deworm pets, cover sandboxes and wash hands after play or gardening."]
  return_for: wheezing or a change in vision
  outlook: resolves
  follow_up: Primary Care 28d
  progress: Feels well and is back to usual activities.
  monitor: [absolute_eosinophil_count = falling]

tapeworm_infection:
  confirm: {test: stool examination for ova and parasites, shows: tapeworm eggs and segments, days: 2}
  home: [praziquantel (10 mg/kg PO once) once]
  advice: ["Cook meat and fish thoroughly, and wash hands after using the toilet."]
  return_for: a seizure, severe headache or passing more segments
  outlook: resolves
  follow_up: Primary Care 30d
  progress: Feels well and is back to usual activities.
  monitor: [stool examination for ova and parasites = negative]

neurocysticercosis:
  tests: [funduscopy = no cyst in the eye, cysticercosis immunoblot = positive]
  confirm: {test: brain_mri, shows: cystic lesions typical of cysticercosis, days: 1}
  acute:
    - dexamethasone (6 mg PO daily) 14d then 4 mg 4d then 2 mg 4d
    - albendazole (400 mg PO BID) 14d unless hydrocephalus|papilledema
    - levetiracetam 730d if seizure
  support: ["Seizure precautions, with neurologic checks every 4 hours."]
  home:
    - dexamethasone (6 mg PO daily) 14d then 4 mg 4d then 2 mg 4d
    - albendazole (400 mg PO BID) 14d unless hydrocephalus|papilledema
    - levetiracetam 730d if seizure
  consults: [Neurology, Infectious Disease]
  advice:
    - Do not drive or swim alone until cleared by Neurology.
    - Advised that household members should be checked for tapeworm.
  return_for: a seizure, severe headache, vomiting or drowsiness
  stay: 4
  course: Treatment was started with no neurologic worsening.
  outlook: controlled
  follow_up: Neurology 21d
  progress: No seizure or severe headache since discharge.
  monitor: [brain_mri = involuting cysts with no new lesion]
  every: 180
  reviews: [No seizure or new headache., Back to usual activities.]

echinococcosis:
  tests: [Echinococcus serology = positive, hepatic function panel = no marked abnormality]
  home: [albendazole (400 mg PO BID) 90d]
  operation: surgical_excision 28d = removal of the hydatid cyst
  operation_note: The field was protected with hypertonic saline, and the cyst was removed without spillage.
  consults: [General Surgery, Infectious Disease]
  advice: ["Avoid contact sports, because a ruptured cyst can cause anaphylaxis.", Have dogs dewormed.]
  return_for: sudden pain, hives, wheezing or jaundice
  outlook: cured
  follow_up: Infectious Disease 14d
  progress: No fever, jaundice or allergic symptom.
  monitor: [imaging of the cyst site = no recurrence]
  every: 180
  reviews: [No pain or fullness., "Remains well, with no sign of recurrence."]

schistosomiasis:
  confirm: {test: Schistosoma serology and microscopy for eggs, shows: Schistosoma infection, days: 4}
  home: [praziquantel 1d]
  later: [praziquantel 1d]
  consults: [Infectious Disease]
  advice: [Avoid swimming or wading in fresh water where the parasite occurs.]
  return_for: vomiting blood, blood in the urine or leg weakness
  outlook: resolves
  follow_up: Infectious Disease 42d
  progress: Symptoms have eased since treatment.
  monitor: [urine and stool microscopy = no viable eggs]

clonorchiasis:
  tests: [abdominal_ultrasound = no bile duct mass]
  confirm: {test: stool examination for ova and parasites, shows: Clonorchis eggs, days: 2}
  home: [praziquantel (25 mg/kg PO TID) 2d]
  advice: [Do not eat raw freshwater fish.]
  return_for: jaundice, fever or weight loss
  outlook: resolves
  follow_up: Primary Care 21d
  progress: Feels well and is back to usual activities.
  monitor: [stool examination for ova and parasites = negative]

lymphatic_filariasis:
  tests: [testing for Onchocerca and Loa loa = negative]
  confirm: {test: filarial antigen test and night blood smear, shows: filarial infection, days: 4}
  home: [diethylcarbamazine 12d unless pregnant, doxycycline 42d unless pregnant|child]
  consults: [Infectious Disease, Physical Therapy]
  advice: ["Wash and dry the swollen part every day, keep it elevated and treat any break in the skin."]
  return_for: fever or a red, painful limb
  outlook: persists
  follow_up: Infectious Disease 28d
  progress: The skin is intact, and the swelling is no worse.
  reviews: [The swelling is stable with daily skin care., No episode of cellulitis.]

onchocerciasis:
  tests: [blood smear for Loa loa = negative, slit_lamp_examination]
  confirm: {test: skin snip microscopy, shows: Onchocerca microfilariae, days: 3}
  home: [ivermectin (0.15 mg/kg PO every 6 months) long]
  consults: [Infectious Disease, Ophthalmology]
  advice: [Explained that itching can flare for a few days after each dose.]
  return_for: eye pain or worsening vision
  outlook: controlled
  follow_up: Infectious Disease 28d
  progress: The itching has eased.
  every: 180
  reviews: ["No new nodule, and vision is stable.", The skin is comfortable.]

chagas_disease:
  tests:
    - ecg = right bundle branch block
    - echocardiography
  confirm: {test: Trypanosoma cruzi serology, shows: antibodies on two assays, days: 5}
  home: [benznidazole 60d unless heart_failure|dilated_cardiomyopathy|elderly]
  consults: [Infectious Disease, Cardiology]
  advice: [Do not donate blood or organs., Advised that family members should be tested.]
  return_for: fainting, palpitations, shortness of breath, trouble swallowing or a rash
  outlook: persists
  follow_up: Infectious Disease 21d
  progress: No fainting or new symptom.
  monitor: [ecg = unchanged]
  every: 365
  reviews: [No fainting or palpitations., "Swallowing, bowel habit and exercise tolerance are unchanged."]
  when:
    heart_failure|dilated_cardiomyopathy|cardiomegaly|orthopnea:
      home: [lisinopril|losartan long, furosemide long]
      later: [carvedilol|metoprolol (3.125 mg PO BID) long]
      follow_up: Cardiology 14d
      every: 120
    dysphagia|megaesophagus_or_megacolon|achalasia:
      tests:
        - ecg = right bundle branch block
        - echocardiography
        - barium_swallow if dysphagia = a dilated esophagus that empties slowly
      operation: heller_myotomy 42d if dysphagia
      operation_note: The lower esophageal muscle was divided, and a partial fundoplication was added.
      consults: [Infectious Disease, Gastroenterology, Cardiology]

african_trypanosomiasis:
  tests: [lumbar_puncture = examined to stage the disease]
  confirm: {test: microscopy of blood and lymph node aspirate, shows: trypanosomes, days: 1}
  acute: [suramin (1 g IV weekly) 35d]
  support: [Neurologic checks every 4 hours.]
  consults: [Infectious Disease, Public Health]
  return_for: fever, sleepiness, confusion or a seizure
  stay: 14
  course: The parasites cleared and alertness was normal by discharge.
  outlook: cured
  follow_up: Infectious Disease 21d
  progress: No fever, and sleep is more regular.
  every: 180
  reviews: ["No fever, headache or daytime sleepiness.", No sign of relapse.]
  when:
    somnolence|daytime_sleepiness|confusion|csf_pleocytosis:
      acute: [melarsoprol (2.2 mg/kg IV q24h) 10d, prednisolone 10d]

leishmaniasis:
  tests: [HIV antigen and antibody test unless hiv_infection = negative]
  confirm: {test: tissue smear and PCR, shows: Leishmania amastigotes, days: 4}
  home: [miltefosine|fluconazole 28d]
  consults: [Infectious Disease]
  advice: [Use repellent and fine bed nets against sand flies.]
  return_for: fever, new sores or lesions in the nose or mouth
  outlook: resolves
  follow_up: Infectious Disease 28d
  progress: The lesions are healing.
  when:
    splenomegaly|hepatosplenomegaly|pancytopenia|fever:
      disposition: admit
      acute: [amphotericin_b (IV), normal_saline]
      home: []
      return_for: fever, bleeding or abdominal swelling
      stay: 21
      course: The fever subsided, and the blood counts began to recover.
      follow_up: Infectious Disease 21d
      progress: No fever, and appetite is good.
      monitor: [complete blood count = recovering]

brain_abscess:
  tests: [blood_culture = no growth, echocardiography = no vegetation]
  confirm: {test: brain_mri, shows: a ring-enhancing collection with restricted diffusion, days: 0}
  acute:
    - ceftriaxone|meropenem (2 g IV q12h) 42d
    - metronidazole (500 mg PO TID) 42d
    - vancomycin (IV) 4d
    - levetiracetam 90d if seizure
  support: ["Neurologic checks every 2 hours, with the head elevated and seizure precautions."]
  operation: craniotomy 1d
  operation_note: The abscess was drained under image guidance, and pus was sent for culture.
  consults: [Neurosurgery, Infectious Disease]
  advice: [Do not drive until cleared.]
  return_for: a seizure, worsening headache, weakness or fever
  stay: 12
  course: The neurologic findings improved after drainage, and home infusion was set up.
  outlook: cured
  follow_up: Infectious Disease 14d
  progress: No fever, and neurologic recovery continues.
  monitor: [brain_mri = a resolving cavity]
  reviews: [No headache or seizure., Has returned to most usual activities.]

progressive_multifocal_leukoencephalopathy:
  tests:
    - HIV antigen and antibody test unless hiv_infection = positive
    - cd4_count = low
    - brain_mri = nonenhancing white matter lesions with no mass effect
  confirm: {test: spinal fluid JC virus PCR, shows: JC virus DNA, days: 3}
  acute:
    - dolutegravir|raltegravir|efavirenz long unless antiretroviral
    - tenofovir|zidovudine long unless antiretroviral
    - emtricitabine|lamivudine long unless antiretroviral
    - trimethoprim_sulfamethoxazole|atovaquone (160-800 mg PO daily) 365d unless child
  support: [Fall and aspiration precautions.]
  home:
    - dolutegravir|raltegravir|efavirenz long unless antiretroviral
    - tenofovir|zidovudine long unless antiretroviral
    - emtricitabine|lamivudine long unless antiretroviral
    - trimethoprim_sulfamethoxazole|atovaquone (160-800 mg PO daily) 365d unless child
  avoid: [natalizumab, rituximab]
  consults: [Neurology, Infectious Disease, Physical Therapy, Palliative Care]
  advice: [Do not drive., Explained that restoring immunity is the only treatment.]
  return_for: a seizure, choking or rapid worsening
  stay: 7
  course: The deficits persisted, and help at home was set up.
  outlook: grave
  survival_months: 12
  follow_up: Neurology 21d
  progress: The deficits are a little worse, and more help is needed.
  reviews: [Needs help with walking and self-care., Speech and swallowing have declined.]
  when:
    hiv_infection:
      consults: [Neurology, Infectious Disease, Physical Therapy, Social Work]
    natalizumab|multiple_sclerosis:
      tests: [brain_mri = new white matter lesions with no mass effect]
      acute: [plasmapheresis]
      home: []
      outlook: persists
      survival_months: null
      reviews: ["The deficits have stabilized, with no new lesion.", Needs help with some daily tasks.]
    organ_transplantation|stem_cell_transplantation|chemotherapy|immunosuppressant|systemic_corticosteroid|natalizumab|leukemia|lymphoma|primary_immunodeficiency|child:
      tests: [brain_mri = nonenhancing white matter lesions with no mass effect]
      acute: []
      home: []
      outlook: grave
      survival_months: 4

subacute_sclerosing_panencephalitis:
  tests: [eeg = periodic high-amplitude complexes, brain_mri = white matter change]
  confirm: {test: spinal fluid measles antibody titer, shows: a markedly elevated titer, days: 4}
  acute: [levetiracetam|clonazepam long]
  support: ["Seizure, fall and aspiration precautions."]
  home: [levetiracetam|clonazepam long]
  consults: [Neurology, Palliative Care, Social Work]
  return_for: a prolonged seizure, choking or fever
  stay: 5
  course: The jerks lessened, but cognition did not improve.
  outlook: grave
  survival_months: 18
  follow_up: Neurology 21d
  progress: Needs more help with daily activities.
  reviews:
    - Speech and walking have declined further.
    - Is now fully dependent and is kept comfortable at home.

postherpetic_neuralgia:
  home: [gabapentin|pregabalin (300 mg PO nightly) 7d then 300 mg TID 180d, lidocaine (topical) 90d]
  advice: [Explained that the medicine can cause drowsiness and unsteadiness at first.]
  return_for: falls, confusion or uncontrolled pain
  outlook: controlled
  follow_up: Primary Care 28d
  progress: The pain is milder, and sleep is better.
  reviews: [The skin is less sensitive to clothing., Only occasional twinges remain.]

ramsay_hunt_syndrome:
  tests: [audiometry = a mild sensorineural loss]
  home:
    - valacyclovir|acyclovir 7d
    - prednisone (60 mg PO daily) 5d then 40 mg 2d then 20 mg 2d
    - artificial_tears 60d
  consults: [Otolaryngology]
  advice: [Tape the affected eye shut at night until it closes fully.]
  return_for: eye pain, worsening hearing or severe vertigo
  outlook: persists
  follow_up: Otolaryngology 14d
  progress: The blisters have crusted, and the eye is comfortable.
  reviews:
    - Facial movement is gradually returning.
    - The eye closes fully, and only slight asymmetry remains.

esophageal_candidiasis:
  admit_if: [dehydration, decreased_skin_turgor, sunken_eyes, sunken_fontanelle]
  tests: [HIV antigen and antibody test unless hiv_infection = negative]
  acute: [normal_saline if dehydration|decreased_skin_turgor|sunken_eyes|sunken_fontanelle]
  home: [fluconazole|nystatin (400 mg PO daily) 1d then 200 mg 20d]
  later:
    - dolutegravir|raltegravir|efavirenz long if hiv_infection unless antiretroviral
    - tenofovir|zidovudine long if hiv_infection unless antiretroviral
    - emtricitabine|lamivudine long if hiv_infection unless antiretroviral
  advice: [Take soft food and plenty of fluids.]
  return_for: inability to swallow or pain that is no better in 3 days
  outlook: resolves
  progress: Swallows without pain.

herpes_esophagitis:
  admit_if: [dehydration, decreased_skin_turgor, sunken_eyes, sunken_fontanelle]
  tests: [HIV antigen and antibody test unless hiv_infection = negative]
  confirm: {test: upper_endoscopy, shows: punched-out ulcers with herpes simplex inclusions on biopsy, days: 3}
  acute: [normal_saline if dehydration|decreased_skin_turgor|sunken_eyes|sunken_fontanelle]
  home: [acyclovir (400 mg PO 5 times daily) 14d]
  later:
    - dolutegravir|raltegravir|efavirenz long if hiv_infection unless antiretroviral
    - tenofovir|zidovudine long if hiv_infection unless antiretroviral
    - emtricitabine|lamivudine long if hiv_infection unless antiretroviral
  consults: [Gastroenterology]
  advice: ["Take soft, cool food and plenty of fluids."]
  return_for: inability to swallow or vomiting blood
  outlook: resolves
  progress: Swallows without pain.

cytomegalovirus_esophagitis:
  tests: [creatinine = stable, funduscopy = no retinitis]
  confirm: {test: upper_endoscopy, shows: linear ulcers with cytomegalovirus inclusions on biopsy, days: 3}
  acute: [ganciclovir (IV), lactated_ringer_solution|normal_saline]
  home: [valganciclovir 21d]
  later:
    - dolutegravir|raltegravir|efavirenz long if hiv_infection unless antiretroviral
    - tenofovir|zidovudine long if hiv_infection unless antiretroviral
    - emtricitabine|lamivudine long if hiv_infection unless antiretroviral
  consults: [Infectious Disease, Gastroenterology]
  return_for: inability to swallow, vomiting blood or a change in vision
  stay: 5
  course: Swallowing improved enough for oral treatment.
  outlook: resolves

hiv_associated_dementia:
  disposition: home
  admit_if: []
  tests:
    - HIV antigen and antibody test unless hiv_infection = positive
    - cd4_count = low
    - hiv_viral_load = detectable
    - brain_mri = atrophy and symmetric white matter change with no mass
    - lumbar_puncture = no opportunistic infection
  acute: []
  support: []
  home:
    - dolutegravir|raltegravir|efavirenz long unless antiretroviral
    - tenofovir|zidovudine long unless antiretroviral
    - emtricitabine|lamivudine long unless antiretroviral
    - trimethoprim_sulfamethoxazole|atovaquone (160-800 mg PO daily) 365d if oral_candidiasis|aids unless child
  avoid: []
  before_operation: []
  operation: null
  operation_note: null
  therapy: []
  later: [influenza_vaccine, pneumococcal_vaccine]
  consults: [Infectious Disease, Neurology, Social Work]
  advice: [Advised that a caregiver should supervise medicines and finances., Do not drive.]
  return_for: fever, shortness of breath, severe headache or a rash
  stay: null
  course: null
  outlook: persists
  follow_up: Infectious Disease 21d
  progress: Doses are supervised at home, and there has been no further decline.
  monitor: [hiv_viral_load = suppressed, cd4_count = higher than before treatment, creatinine = stable]
  every: 180
  reviews:
    - Attention is somewhat better, though thinking remains slow.
    - Manages self-care with reminders and has had no falls.

spinal_epidural_abscess:
  tests:
    - blood_culture = methicillin-resistant Staphylococcus aureus
    - crp = markedly elevated
    - echocardiography = no vegetation
  confirm: {test: spine_mri, shows: an epidural collection that compresses the thecal sac, days: 0}
  acute: [vancomycin|daptomycin (IV) 42d, ceftriaxone|meropenem (2 g IV q12h) 4d, hydromorphone|morphine (IV)]
  support: [Check limb strength and bladder function every 2 hours.]
  operation: laminectomy 0d
  operation_note: The canal was decompressed, and epidural pus was drained and cultured.
  consults: [Neurosurgery, Infectious Disease, Physical Therapy]
  return_for: new weakness, loss of bladder control, fever or worsening back pain
  stay: 10
  course: The fever subsided, there was no further neurologic loss, and intravenous treatment was set up to continue.
  outlook: cured
  follow_up: Infectious Disease 14d
  progress: The pain is easing, and the wound is healing.
  monitor: [crp = falling toward normal]
  reviews: ["Strength and mobility have improved, with no fever.", No sign of relapse.]

psoas_abscess:
  tests: ["blood_culture = no growth"]
  confirm: {test: abdominal_ct, shows: a rim-enhancing collection in the psoas muscle, days: 0}
  acute: [vancomycin|linezolid (IV), piperacillin_tazobactam|meropenem|ciprofloxacin (IV), acetaminophen]
  home: [amoxicillin_clavulanate|moxifloxacin|clindamycin 21d]
  operation: percutaneous_drainage 1d
  operation_note: A drain was placed under CT guidance, and pus was sent for culture.
  consults: [General Surgery, Infectious Disease]
  return_for: fever or worsening back or hip pain
  stay: 8
  course: The fever subsided, and the drain was removed when its output stopped.
  outlook: resolves
  follow_up: Infectious Disease 14d
  progress: Walking more easily, with no fever.
  monitor: [crp = normal]

tick_paralysis:
  support:
    - Search the whole skin and scalp, and remove the tick with fine forceps.
    - Check breathing strength every 2 hours.
  advice: [Use repellent and check the skin for ticks after time outdoors.]
  return_for: weakness, fever or a rash
  stay: 2
  course: Strength returned within a day of removing the tick.
  outlook: resolves
  follow_up: Primary Care 7d
  progress: Strength and gait are normal.

pneumococcal_sepsis:
  tests: ["lactate = elevated, and lower after fluids"]
  confirm: {test: blood_culture, shows: Streptococcus pneumoniae, days: 2}
  acute: [lactated_ringer_solution|normal_saline, ceftriaxone|meropenem (2 g IV q24h), vancomycin (IV) 3d]
  support: ["Frequent checks of perfusion, mental status and urine output."]
  home: [amoxicillin|levofloxacin 7d]
  later:
    - pneumococcal_vaccine
    - meningococcal_vaccine if asplenia|splenectomy|sickle_cell_disease
    - haemophilus_influenzae_type_b_vaccine if asplenia|splenectomy|sickle_cell_disease
    - penicillin_v|azithromycin (250 mg PO BID) long if asplenia|splenectomy|sickle_cell_disease
  consults: [Infectious Disease]
  stay: 8
  outlook: resolves

klebsiella_pneumonia:
  disposition: admit
  admit_if: []
  tests: [chest_x_ray = dense lobar consolidation]
  confirm: {test: sputum culture, shows: Klebsiella pneumoniae, days: 2}
  acute:
    - ceftriaxone|levofloxacin (2 g IV q24h)
    - supplemental_oxygen if hypoxemia
    - thiamine if heavy_alcohol_use|alcohol_use_disorder
  support: []
  home: [levofloxacin|cefpodoxime 7d]
  avoid: []
  before_operation: []
  operation: null
  operation_note: null
  therapy: []
  later: []
  consults: []
  advice: []
  return_for: worsening shortness of breath, chest pain, confusion or fever that lasts more than 3 days
  stay: 6
  course: The fever subsided, and breathing was comfortable on room air by discharge.
  outlook: resolves
  follow_up: Primary Care 10d
  progress: The fever has resolved and breathing is easier, though some cough remains.
  monitor: [chest_x_ray = clearing consolidation]
  every: null
  reviews: []

pseudomonas_pneumonia:
  disposition: admit
  admit_if: []
  tests: [chest_x_ray = patchy consolidation]
  confirm: {test: sputum culture, shows: Pseudomonas aeruginosa, days: 2}
  acute:
    - cefepime|piperacillin_tazobactam|meropenem (IV)
    - tobramycin (IV) if cystic_fibrosis|shock
    - supplemental_oxygen if hypoxemia
  support: []
  home: []
  avoid: []
  before_operation: []
  operation: null
  operation_note: null
  therapy: []
  later: []
  consults: [Infectious Disease]
  advice: []
  return_for: worsening shortness of breath, chest pain, confusion or fever that lasts more than 3 days
  stay: 12
  course: The fever subsided and the intravenous course was completed.
  outlook: resolves
  follow_up: Primary Care 10d
  progress: The fever has resolved and breathing is easier, though some cough remains.
  monitor: [chest_x_ray = clearing consolidation]
  every: null
  reviews: []

pseudomonas_wound_infection:
  tests: ["blood_culture = no growth"]
  confirm: {test: wound culture, shows: Pseudomonas aeruginosa, days: 2}
  acute: [piperacillin_tazobactam|cefepime|meropenem (IV), acetaminophen]
  home: [ciprofloxacin (750 mg PO BID) 7d unless child|pregnant]
  operation: debridement 1d
  operation_note: Infected and dead tissue was removed down to a healthy base.
  consults: [General Surgery, Infectious Disease]
  return_for: fever, spreading redness or more drainage
  stay: 8
  course: The drainage stopped and the wound began to granulate.
  outlook: resolves
  follow_up: General Surgery 7d
  progress: The wound is clean and healing.

meningococcal_exposure:
  home:
    - ciprofloxacin (500 mg PO once) once unless child|pregnant
    - ceftriaxone (250 mg IM once) once if pregnant
    - rifampin 2d if child
  consults: [Public Health]
  advice: [Watch for symptoms over the next 10 days.]
  return_for: fever, headache, a stiff neck or a rash
  outlook: normal

listeria_meningitis:
  tests: [blood_culture = Listeria monocytogenes]
  confirm: {test: lumbar_puncture, shows: a pleocytosis with growth of Listeria monocytogenes, days: 2}
  acute:
    - ampicillin|meropenem|trimethoprim_sulfamethoxazole (2 g IV q4h) 21d
    - gentamicin (IV) 7d unless chronic_kidney_disease|elevated_creatinine
  support: [Neurologic checks every 2 hours.]
  return_for: fever, severe headache, a seizure, drowsiness or hearing loss
  stay: 21
  course: The fever and neurologic signs cleared, and three weeks of treatment were completed.
  outlook: resolves
  monitor: [audiometry = no new hearing loss]

neonatal_tetanus:
  acute: [tetanus_immune_globulin once, metronidazole (IV) 10d, midazolam|diazepam (IV)]
  support:
    - Nurse in a dark, quiet room with airway equipment at the bedside.
    - Clean the umbilical stump and feed by tube.
  consults: [Infectious Disease]
  advice: ["Advised that the infant needs the full routine vaccine series, and the mother needs tetanus vaccination."]
  outlook: resolves
  follow_up: Primary Care 7d
  progress: Feeding well, with no further spasms.

genitourinary_tuberculosis:
  tests:
    - hepatic function panel = no marked abnormality
    - HIV antigen and antibody test unless hiv_infection = negative
    - visual acuity and color vision testing unless infant = normal color vision
    - renal_ultrasound = no obstruction that needs drainage
    - chest_x_ray = no active lung disease
  confirm: {test: urine PCR and mycobacterial culture, shows: Mycobacterium tuberculosis, days: 5}
  consults: [Infectious Disease, Urology, Public Health]
  outlook: cured
  when:
    antiretroviral:
      acute: [isoniazid 180d, rifabutin 180d, pyrazinamide 56d, ethambutol 56d, pyridoxine 180d]
      home: [isoniazid 180d, rifabutin 180d, pyrazinamide 56d, ethambutol 56d, pyridoxine 180d]
      advice:
        - Finish the full course of directly observed therapy, with monthly checks at the health department.
        - Avoid alcohol.
        - Advised that close contacts need testing.
    hiv_infection:
      later:
        - efavirenz long
        - tenofovir long
        - emtricitabine|lamivudine long
        - trimethoprim_sulfamethoxazole|atovaquone (160-800 mg PO daily) 365d unless child

tuberculous_lymphadenitis:
  tests:
    - hepatic function panel = no marked abnormality
    - HIV antigen and antibody test unless hiv_infection = negative
    - visual acuity and color vision testing unless infant = normal color vision
    - chest_x_ray = no active lung disease
  confirm: {test: lymph_node_biopsy, shows: caseating granulomas with a positive tuberculosis PCR, days: 5}
  outlook: cured
  when:
    antiretroviral:
      acute: [isoniazid 180d, rifabutin 180d, pyrazinamide 56d, ethambutol 56d, pyridoxine 180d]
      home: [isoniazid 180d, rifabutin 180d, pyrazinamide 56d, ethambutol 56d, pyridoxine 180d]
      advice:
        - Finish the full course of directly observed therapy, with monthly checks at the health department.
        - Avoid alcohol.
        - Advised that close contacts need testing.
    hiv_infection:
      later:
        - efavirenz long
        - tenofovir long
        - emtricitabine|lamivudine long
        - trimethoprim_sulfamethoxazole|atovaquone (160-800 mg PO daily) 365d unless child

mycobacterium_marinum_infection:
  confirm: {test: skin biopsy with mycobacterial culture, shows: Mycobacterium marinum, days: 21}
  home: [clarithromycin|doxycycline 120d, ethambutol 120d]
  consults: [Infectious Disease]
  advice: [Wear waterproof gloves when handling fish or cleaning tanks.]
  return_for: a stiff or swollen joint, new nodules or a change in vision
  outlook: resolves
  follow_up: Infectious Disease 42d
  progress: The nodules are flattening, and no new ones have appeared.

vibrio_parahaemolyticus_gastroenteritis:
  tests: [stool culture = Vibrio parahaemolyticus]
  advice: ["Stay well hydrated, and avoid raw or undercooked shellfish."]
  outlook: resolves

clostridium_perfringens_food_poisoning:
  advice:
    - Take small, frequent sips of fluid.
    - Explained that the illness passes in a day or two without antibiotics.
    - Discard the suspect food and refrigerate leftovers promptly.
  outlook: resolves

diphyllobothriasis:
  tests: [vitamin_b12_level = low]
  confirm: {test: stool examination for ova and parasites, shows: tapeworm eggs and segments, days: 2}
  home: [praziquantel (10 mg/kg PO once) once, cyanocobalamin (1000 mcg PO daily) 90d]
  advice: [Cook or deep-freeze freshwater fish before eating it.]
  return_for: numbness, unsteadiness or passing more segments
  outlook: resolves
  monitor: [stool examination for ova and parasites = negative, complete blood count = improving]

loiasis:
  tests: [microfilarial count = low enough for safe treatment, testing for Onchocerca = negative]
  confirm: {test: daytime blood smear, shows: Loa loa microfilariae, days: 2}
  avoid: [ivermectin]
  later: [diethylcarbamazine (3 mg/kg PO TID) 21d unless pregnant]
  consults: [Infectious Disease]
  return_for: confusion, severe headache or eye pain
  outlook: resolves
  follow_up: Infectious Disease 7d
  progress: No new swelling or eye symptom.

trichuriasis:
  confirm: {test: stool examination for ova and parasites, shows: Trichuris eggs, days: 2}
  home: [mebendazole|albendazole 3d]
  advice: [Wash hands and raw produce before eating.]
  return_for: bloody stool or rectal prolapse
  outlook: resolves
  follow_up: Primary Care 21d
  progress: Feels well and is back to usual activities.
  monitor: [stool examination for ova and parasites = negative]
