# Care plans for the diagnoses of ontologies/otolaryngology.yaml. Model-written; not clinically reviewed.
# Format: docs/care.md

upper_respiratory_infection:
  home: [acetaminophen 5d]
  advice:
    - Explained that the infection is viral and that antibiotics are not needed.
    - Rest, drink plenty of fluids and use saline nose drops.
  return_for: trouble breathing, poor fluid intake or fever beyond 3 days
  outlook: resolves
  follow_up: Primary Care 14d
  progress: The symptoms have cleared.
acute_pharyngitis:
  tests: [rapid strep test unless positive_rapid_strep_test|positive_throat_culture = negative]
  home: [ibuprofen|acetaminophen 5d]
  advice: [Take plenty of fluids and soft food.]
  return_for: drooling, or trouble breathing, swallowing or opening the mouth
  outlook: resolves
  follow_up: Primary Care 10d
  progress: The throat is comfortable again.
acute_tonsillitis:
  tests: [rapid strep test unless positive_rapid_strep_test|positive_throat_culture = negative]
  home: [ibuprofen|acetaminophen 5d]
  advice: [Take plenty of fluids and soft food.]
  return_for: drooling, or trouble breathing, swallowing or opening the mouth
  outlook: resolves
  follow_up: Primary Care 10d
  progress: The throat is comfortable again.
  when:
    positive_rapid_strep_test|positive_throat_culture:
      home: [amoxicillin|azithromycin (500 mg PO BID) 10d, ibuprofen|acetaminophen 5d]
streptococcal_pharyngitis:
  tests: [rapid strep test unless positive_rapid_strep_test|positive_throat_culture = positive]
  home: [amoxicillin|cephalexin|clindamycin (500 mg PO BID) 10d, ibuprofen|acetaminophen 5d]
  advice:
    - Finish all 10 days of the antibiotic to prevent rheumatic fever.
    - Stay home until a day after the first dose.
  return_for: dark urine, joint pain, drooling, trouble breathing or inability to swallow fluids
  follow_up: Primary Care 14d
peritonsillar_abscess:
  tests: [culture of the pus = streptococci and oral anaerobes]
  acute:
    - incision_and_drainage
    - ampicillin_sulbactam|clindamycin (IV)
    - dexamethasone (10 mg IV once) once
    - normal_saline
  support:
    - Watch the airway, with the head of the bed elevated.
  home: [amoxicillin_clavulanate|clindamycin 12d, ibuprofen|acetaminophen 5d]
  consults: [Otolaryngology]
  advice:
    - Take plenty of fluids, and finish the antibiotic.
  return_for: fever, drooling, bleeding from the throat, or trouble breathing or swallowing
  stay: 2
  course: Swallowing improved promptly after drainage.
  outlook: resolves
  follow_up: Otolaryngology 7d
  progress: Swallows normally and has no fever.
retropharyngeal_abscess:
  tests: [blood_culture = no growth]
  confirm: {test: neck_ct, shows: a rim-enhancing retropharyngeal collection, days: 0}
  acute: [ampicillin_sulbactam|clindamycin (IV), vancomycin (IV), normal_saline, acetaminophen]
  support:
    - Nothing by mouth, with continuous oximetry and airway equipment at the bedside.
  home: [amoxicillin_clavulanate|clindamycin 12d, ibuprofen|acetaminophen 5d]
  operation: incision_and_drainage 0d
  operation_note: The abscess was drained through the mouth under general anesthesia, and the pus was cultured.
  consults: [Otolaryngology]
  advice:
    - Take plenty of fluids, and finish the antibiotic.
  return_for: drooling, neck stiffness, chest pain, or trouble breathing or swallowing
  stay: 5
  course: The fever subsided, and swallowing improved after drainage.
  outlook: resolves
  follow_up: Otolaryngology 7d
  progress: Swallows normally and has no fever.
ludwig_angina:
  tests: [blood_culture = no growth]
  confirm: {test: neck_ct, shows: spreading infection of the submandibular space, days: 0}
  acute:
    - ampicillin_sulbactam|meropenem|clindamycin (IV)
    - endotracheal_intubation if stridor|respiratory_distress
    - normal_saline
    - morphine|hydromorphone (IV)
  support:
    - Keep the patient upright, with fiberoptic intubation and tracheostomy equipment at the bedside.
    - Nothing by mouth.
  home: [amoxicillin_clavulanate|clindamycin 12d, ibuprofen|acetaminophen 5d]
  operation: incision_and_drainage 0d
  operation_note: The submandibular spaces were opened and drained, and the source of infection was removed.
  consults: [Otolaryngology, Dentistry]
  advice:
    - Take plenty of fluids, and finish the antibiotic.
  return_for: drooling, neck stiffness, chest pain, or trouble breathing or swallowing
  stay: 7
  course: The swelling receded, and the airway was safe.
  outlook: resolves
  follow_up: Otolaryngology 7d
  progress: Swallows normally and has no fever.
lemierre_syndrome:
  tests: [blood_culture = Fusobacterium necrophorum, chest_ct = small septic emboli]
  confirm: {test: neck_ct, shows: thrombosis of the internal jugular vein, days: 0}
  acute: [piperacillin_tazobactam|meropenem (IV), normal_saline]
  home: [amoxicillin_clavulanate|metronidazole 28d]
  consults: [Infectious Disease, Otolaryngology]
  return_for: fever, neck swelling, chest pain or shortness of breath
  stay: 10
  course: The fever subsided slowly, and the blood cultures cleared.
  outlook: resolves
  follow_up: Infectious Disease 14d
  progress: Has no fever, and the neck is comfortable.
epiglottitis:
  tests: [blood culture after the airway is secure = no growth]
  acute:
    - endotracheal_intubation if child|stridor|respiratory_distress|tripod_position
    - ceftriaxone|levofloxacin (2 g IV q24h)
    - vancomycin (IV)
    - supplemental_oxygen
  support:
    - Keep the patient upright and calm, and do not examine the throat with a tongue blade.
    - Any intubation is done in the operating room, with a surgeon ready for tracheostomy.
    - Droplet precautions.
  home: [amoxicillin_clavulanate|cefdinir|levofloxacin 5d]
  later: [haemophilus_influenzae_type_b_vaccine once if unvaccinated]
  consults: [Otolaryngology, Anesthesiology]
  advice: [Advised that household contacts should be assessed for preventive antibiotics and vaccination.]
  return_for: drooling, or trouble breathing or swallowing
  stay: 5
  course: The swelling of the epiglottis receded, and the airway was safe.
  outlook: resolves
  follow_up: Otolaryngology 10d
  progress: Breathing, voice and swallowing are normal.
bacterial_tracheitis:
  tests: [bronchoscopy = thick purulent secretions in the trachea, tracheal culture = Staphylococcus aureus]
  acute:
    - endotracheal_intubation if child|stridor|respiratory_distress|tripod_position
    - ceftriaxone|levofloxacin (2 g IV q24h)
    - vancomycin (IV)
    - supplemental_oxygen
  support:
    - Humidified oxygen with frequent suctioning, and airway equipment at the bedside.
  home: [amoxicillin_clavulanate|cefdinir|levofloxacin 5d]
  consults: [Otolaryngology, Anesthesiology]
  advice: [Finish the antibiotic.]
  return_for: drooling, or trouble breathing or swallowing
  stay: 7
  course: The secretions cleared, and the airway was safe.
  outlook: resolves
  follow_up: Otolaryngology 10d
  progress: Breathing, voice and swallowing are normal.
croup:
  admit_if: [retractions, respiratory_distress, cyanosis]
  acute: [dexamethasone (10 mg PO once) once, racemic_epinephrine (nebulized) once if stridor|respiratory_distress]
  support:
    - Keep the child calm, and observe for 3 hours after any nebulized epinephrine.
  home: [dexamethasone (10 mg PO once) once, acetaminophen 3d]
  advice: [Keep the child calm and offer fluids., Explained that the cough is worst at night and lasts a few days.]
  return_for: noisy breathing at rest, pulling in of the chest, drooling or blue lips
  stay: 1
  course: The breathing became quiet at rest.
  outlook: resolves
  follow_up: Primary Care 3d
  progress: The breathing is quiet, and the cough is fading.
acute_laryngitis:
  home: [acetaminophen 5d]
  advice:
    - Rest the voice, drink plenty of fluids and avoid smoke.
  return_for: trouble breathing or hoarseness beyond 3 weeks
  outlook: resolves
  follow_up: Primary Care 14d
  progress: The voice is back to normal.
laryngomalacia:
  admit_if: [cyanosis, poor_weight_gain]
  confirm: {test: laryngoscopy, shows: collapse of the supraglottic tissue on inspiration, days: 7}
  consults: [Otolaryngology]
  advice:
    - Feed upright, with pauses, and always put the baby to sleep on the back.
    - Reassured the family that the noise is usually outgrown by 18 months.
  return_for: blue spells, pauses in breathing or poor weight gain
  stay: 2
  course: Feeding and oxygen levels were satisfactory.
  outlook: resolves
  follow_up: Otolaryngology 28d
  progress: Is feeding well and gaining weight, though the breathing is still noisy at times.
tracheomalacia:
  admit_if: [cyanosis, poor_weight_gain]
  confirm: {test: bronchoscopy, shows: collapse of the trachea on expiration, days: 10}
  consults: [Otolaryngology]
  advice:
    - Avoid smoke, and seek care early for chest infections.
    - Explained that the airway firms up with growth.
  return_for: blue spells, pauses in breathing or poor weight gain
  stay: 2
  course: Feeding and oxygen levels were satisfactory.
  outlook: resolves
  follow_up: Otolaryngology 28d
  progress: Is feeding well and gaining weight, though the breathing is still noisy at times.
vocal_cord_paralysis:
  admit_if: [stridor]
  tests:
    - CT from the skull base to the chest unless recent_surgery|thyroidectomy = no new lesion along the nerve
  confirm: {test: laryngoscopy, shows: an immobile vocal fold, days: 3}
  therapy: [voice therapy 84d = a stronger voice]
  consults: [Otolaryngology, Speech Therapy]
  advice:
    - Take small sips, and do not strain the voice.
  return_for: noisy breathing, choking or fever
  stay: 3
  course: The airway remained adequate.
  outlook: persists
  follow_up: Otolaryngology 21d
  progress: The voice is still breathy, and swallowing is safe.
  reviews: [The voice is adequate for conversation but tires., No choking or chest infection.]
vocal_cord_nodules:
  confirm: {test: laryngoscopy, shows: paired nodules of the vocal folds, days: 10}
  therapy: [voice therapy 56d = resolution of the hoarseness]
  consults: [Otolaryngology, Speech Therapy]
  advice:
    - Avoid shouting and throat clearing, and drink plenty of fluids.
  return_for: trouble breathing or swallowing, or coughing up blood
  outlook: resolves
  follow_up: Otolaryngology 28d
  progress: The voice is a little clearer.
laryngeal_papillomatosis:
  admit_if: [stridor]
  confirm: {test: laryngoscopy, shows: warty growths that are papillomas on biopsy, days: 5}
  operation: surgical_excision 14d = microlaryngoscopic excision
  operation_note: The papillomas were removed by microlaryngoscopy, and the vocal folds were preserved.
  consults: [Otolaryngology]
  advice:
    - The growths tend to return, so report any change in voice or breathing.
  return_for: noisy or labored breathing
  stay: 2
  course: The airway remained adequate.
  outlook: persists
  follow_up: Otolaryngology 10d
  progress: The voice is still hoarse, and breathing is comfortable.
  monitor: [laryngoscopy = no obstructing regrowth]
  every: 180
  reviews:
    - The voice is slightly rough, with quiet breathing.
    - No trouble breathing on exertion.
head_and_neck_cancer:
  admit_if: [stridor]
  tests:
    - neck_ct = an enhancing primary tumor with no carotid involvement
    - chest_ct = no distant metastases
    - dental assessment = no extractions needed
    - complete blood count = adequate for treatment
    - creatinine unless chronic_kidney_disease = normal
  confirm: {test: biopsy, shows: squamous cell carcinoma, days: 7}
  therapy:
    - cisplatin chemoradiation 49d = a complete clinical response
    - speech and swallowing therapy 56d
  consults: [Otolaryngology, Hematology and Oncology, Radiation Oncology, Nutrition]
  advice:
    - Avoid tobacco and alcohol, and keep the weight up with soft, high-calorie food.
  return_for: noisy breathing, bleeding or inability to swallow
  stay: 4
  course: The airway was safe, and nutrition was supported.
  outlook: cured
  follow_up: Otolaryngology 14d
  progress: Symptoms are unchanged.
  monitor: [laryngoscopy = no recurrence, tsh = normal]
  every: 120
  reviews:
    - The mouth is dry, but swallowing is adequate and weight is steady.
    - No new lump, pain or change in voice.
  when:
    spread:
      tests: [neck_ct = an enhancing primary tumor with no carotid involvement]
      therapy: [palliative platinum-based chemotherapy 126d = a partial response on CT]
      outlook: grave
      survival_months: 10
      follow_up: Hematology and Oncology 14d
      monitor: []
      every: 60
      reviews:
        - Is losing weight and takes mostly liquids.
        - Tires easily, and the pain is controlled.
laryngeal_cancer:
  admit_if: [stridor]
  tests:
    - neck_ct = an enhancing primary tumor with no carotid involvement
    - chest_ct = no distant metastases
    - dental assessment = no extractions needed
    - complete blood count = adequate for treatment
    - creatinine unless chronic_kidney_disease = normal
  confirm: {test: laryngoscopy, shows: a laryngeal tumor that is squamous cell carcinoma on biopsy, days: 7}
  therapy:
    - cisplatin chemoradiation 49d = a complete clinical response
    - speech and swallowing therapy 56d
  consults: [Otolaryngology, Hematology and Oncology, Radiation Oncology, Nutrition]
  advice:
    - Avoid tobacco and alcohol, and keep the weight up with soft, high-calorie food.
  return_for: noisy breathing, bleeding or inability to swallow
  stay: 4
  course: The airway was safe, and nutrition was supported.
  outlook: cured
  follow_up: Otolaryngology 14d
  progress: Symptoms are unchanged.
  monitor: [laryngoscopy = no recurrence, tsh = normal]
  every: 120
  reviews:
    - The mouth is dry, but swallowing is adequate and weight is steady.
    - No new lump, pain or change in voice.
  when:
    spread:
      tests: [neck_ct = an enhancing primary tumor with no carotid involvement]
      therapy: [palliative platinum-based chemotherapy 126d = a partial response on CT]
      outlook: grave
      survival_months: 10
      follow_up: Hematology and Oncology 14d
      monitor: []
      every: 60
      reviews:
        - Is losing weight and takes mostly liquids.
        - Tires easily, and the pain is controlled.
oropharyngeal_cancer:
  confirm: {test: biopsy, shows: squamous cell carcinoma, days: 7}
  when:
    spread:
      tests: [neck_ct = an enhancing primary tumor with no carotid involvement]
      therapy: [palliative platinum-based chemotherapy 126d = a partial response on CT]
      outlook: grave
      survival_months: 10
      follow_up: Hematology and Oncology 14d
      monitor: []
      every: 60
      reviews:
        - Is losing weight and takes mostly liquids.
        - Tires easily, and the pain is controlled.
nasopharyngeal_carcinoma:
  tests:
    - neck_ct = an enhancing primary tumor with no carotid involvement
    - chest_ct = no distant metastases
    - dental assessment = no extractions needed
    - plasma Epstein-Barr virus DNA = detected
    - complete blood count = adequate for treatment
    - creatinine unless chronic_kidney_disease = normal
  confirm: {test: biopsy, shows: nasopharyngeal carcinoma, days: 7}
  monitor: [nasal endoscopy = no recurrence, tsh = normal]
  when:
    spread:
      tests: [neck_ct = an enhancing primary tumor with no carotid involvement]
      therapy: [palliative platinum-based chemotherapy 126d = a partial response on CT]
      outlook: grave
      survival_months: 10
      follow_up: Hematology and Oncology 14d
      monitor: []
      every: 60
      reviews:
        - Is losing weight and takes mostly liquids.
        - Tires easily, and the pain is controlled.
oral_cancer:
  confirm: {test: biopsy, shows: squamous cell carcinoma, days: 7}
  operation: surgical_excision 24d = resection with neck dissection
  operation_note: The tumor was removed with grossly clear margins, and the neck nodes were dissected.
  therapy:
    - adjuvant radiation 42d = no evidence of disease
    - speech and swallowing therapy 56d
  monitor: [neck_ct = no recurrence, tsh = normal]
  when:
    spread:
      tests: [neck_ct = an enhancing primary tumor with no carotid involvement]
      operation: null
      therapy: [palliative platinum-based chemotherapy 126d = a partial response on CT]
      outlook: grave
      survival_months: 10
      follow_up: Hematology and Oncology 14d
      monitor: []
      every: 60
      reviews:
        - Is losing weight and takes mostly liquids.
        - Tires easily, and the pain is controlled.
tongue_cancer:
  confirm: {test: biopsy, shows: squamous cell carcinoma, days: 7}
  operation_note: A partial glossectomy was done with grossly clear margins, and the neck nodes were dissected.
  when:
    spread:
      tests: [neck_ct = an enhancing primary tumor with no carotid involvement]
      operation: null
      therapy: [palliative platinum-based chemotherapy 126d = a partial response on CT]
      outlook: grave
      survival_months: 10
      follow_up: Hematology and Oncology 14d
      monitor: []
      every: 60
      reviews:
        - Is losing weight and takes mostly liquids.
        - Tires easily, and the pain is controlled.
mucoepidermoid_carcinoma:
  admit_if: [stridor]
  tests:
    - neck_ct = an enhancing primary tumor with no carotid involvement
    - chest_ct = no distant metastases
    - dental assessment = no extractions needed
  confirm: {test: fine_needle_aspiration, shows: mucoepidermoid carcinoma, days: 7}
  operation: parotidectomy 24d
  operation_note: The tumor was removed with the gland, and the uninvolved branches of the facial nerve were preserved.
  therapy: [adjuvant radiation 42d = no evidence of disease]
  consults: [Otolaryngology, Hematology and Oncology, Radiation Oncology, Nutrition]
  advice:
    - Avoid tobacco and alcohol, and keep the weight up with soft, high-calorie food.
  return_for: noisy breathing, bleeding or inability to swallow
  stay: 4
  course: The airway was safe, and nutrition was supported.
  outlook: cured
  follow_up: Otolaryngology 14d
  progress: Symptoms are unchanged.
  monitor: [neck_ct = no recurrence, tsh = normal]
  every: 120
  reviews:
    - The mouth is dry, but swallowing is adequate and weight is steady.
    - No new lump, pain or change in voice.
oral_leukoplakia:
  confirm: {test: biopsy, shows: hyperkeratosis with mild dysplasia and no invasion, days: 10}
  operation: surgical_excision 35d
  operation_note: The patch was removed with a margin of normal mucosa.
  consults: [Otolaryngology]
  advice:
    - Use no tobacco in any form, and limit alcohol.
  return_for: an ulcer, a lump or a red patch in the mouth
  outlook: controlled
  follow_up: Otolaryngology 21d
  progress: The patch is unchanged.
  every: 365
  reviews:
    - No new patch or ulcer in the mouth.
    - No neck lump, and tobacco is avoided.
juvenile_nasopharyngeal_angiofibroma:
  tests: [complete blood count = no need for transfusion]
  confirm: {test: CT of the sinuses with contrast, shows: a vascular mass of the nasopharynx, days: 3}
  avoid: [nsaid]
  operation: surgical_excision 28d = endoscopic resection
  operation_note: After embolization of its feeding vessels, the tumor was removed endoscopically.
  consults: [Otolaryngology]
  advice: [Avoid nose picking and hard blowing.]
  return_for: a nosebleed that lasts over 15 minutes, or a change in vision
  outlook: cured
  follow_up: Otolaryngology 10d
  progress: Has had no heavy bleeding.
  monitor: [nasal endoscopy = no recurrence]
  every: 365
  reviews: [Breathes freely through the nose., No further nosebleeds.]
otitis_media:
  home: [amoxicillin|cefdinir|azithromycin (875 mg PO BID) 10d, ibuprofen|acetaminophen 3d]
  advice:
    - Finish the antibiotic, and avoid tobacco smoke.
  return_for: swelling behind the ear, a stiff neck, or fever or pain after 3 days
  outlook: resolves
  follow_up: Primary Care 21d
  progress: The ear is comfortable, and there is no fever.
acute_otitis_media:
  when:
    recent_antibiotic_use|purulent_eye_discharge:
      home: [amoxicillin_clavulanate|cefdinir|azithromycin 10d, ibuprofen|acetaminophen 3d]
otitis_media_with_effusion:
  tests: [tympanometry = a flat tracing, nasal endoscopy if adult = no nasopharyngeal mass]
  home: []
  advice:
    - Explained that the fluid usually clears within 3 months and that antibiotics are not needed.
    - Avoid tobacco smoke.
  return_for: ear pain, fever or worsening hearing
  follow_up: Primary Care 84d
  progress: Hearing seems normal again.
  monitor: [audiometry = normal hearing]
chronic_suppurative_otitis_media:
  tests: [audiometry = conductive hearing loss, culture of the discharge = mixed bacterial growth]
  home: [ofloxacin|ciprofloxacin (10 drops otic BID) 14d unless child]
  therapy:
    - ofloxacin ear drops with ear cleaning 14d if child = a dry ear
    - tympanoplasty once = a closed eardrum
  consults: [Otolaryngology]
  advice: [Keep the ear dry.]
  return_for: fever, headache, vertigo or facial weakness
  outlook: controlled
  follow_up: Otolaryngology 14d
  progress: The discharge is less.
  reviews: [The ear has stayed dry., Hearing is adequate for conversation.]
otitis_externa:
  home:
    - ofloxacin|ciprofloxacin (10 drops otic daily) 7d
    - ibuprofen|acetaminophen 3d
  advice:
    - Keep the ear dry for a week, and put nothing in it but the drops.
  return_for: fever, severe pain at night or swelling around the ear
  outlook: resolves
  follow_up: Primary Care 10d
  progress: The ear is dry and comfortable.
malignant_otitis_externa:
  tests:
    - culture of the ear canal = Pseudomonas aeruginosa
    - esr = markedly elevated
    - biopsy = granulation tissue with no cancer
  confirm: {test: CT of the temporal bone, shows: erosion of the bone of the ear canal, days: 0}
  acute: [ciprofloxacin|cefepime (400 mg IV q8h), morphine|hydromorphone (IV)]
  support: [Clean the canal and check the cranial nerves daily., Keep the glucose controlled.]
  home: [ciprofloxacin|cefepime (750 mg PO BID) 42d, acetaminophen 7d]
  consults: [Otolaryngology, Infectious Disease]
  advice:
    - Keep the ear dry, and finish all 6 weeks of the antibiotic.
  return_for: facial weakness, hoarseness, fever or worse pain
  stay: 7
  course: The pain eased, and no new cranial nerve deficit appeared.
  follow_up: Otolaryngology 10d
  progress: The pain and discharge are much less.
  monitor: [esr = falling toward normal]
mastoiditis:
  tests: [culture of the middle ear fluid = pansensitive Streptococcus pneumoniae]
  confirm: {test: CT of the temporal bone, shows: opacified mastoid air cells with loss of their walls, days: 0}
  acute: [ceftriaxone|meropenem (2 g IV q24h), vancomycin (IV), acetaminophen]
  support: [Neurologic checks every 4 hours.]
  home: [amoxicillin_clavulanate|clindamycin 21d]
  operation: mastoidectomy 1d
  operation_note: Pus and infected bone were cleared from the mastoid, and a ventilation tube was placed.
  consults: [Otolaryngology]
  advice: [Keep the ear dry.]
  return_for: headache, vomiting, fever or facial weakness
  stay: 5
  course: The fever and swelling subsided after drainage.
  outlook: resolves
  follow_up: Otolaryngology 10d
  progress: The ear is comfortable, and there is no fever.
  monitor: [audiometry = hearing back to baseline]
cholesteatoma:
  tests: [audiometry = conductive hearing loss]
  confirm: {test: CT of the temporal bone, shows: a soft tissue mass of the middle ear with bone erosion, days: 7}
  home: [ofloxacin (10 drops otic BID) 10d if otorrhea unless child]
  operation: mastoidectomy 42d
  operation_note: The cholesteatoma was removed completely, and the eardrum was rebuilt.
  consults: [Otolaryngology]
  advice: [Keep the ear dry.]
  return_for: vertigo, facial weakness, headache or fever
  outlook: cured
  follow_up: Otolaryngology 14d
  progress: The ear is unchanged, with no vertigo or facial weakness.
  monitor: [audiometry = stable hearing]
  every: 365
  reviews:
    - The ear is dry, and hearing is stable.
    - No discharge or pain to suggest a recurrence.
tympanic_membrane_perforation:
  tests: [audiometry = mild conductive hearing loss]
  home: [acetaminophen 3d]
  advice:
    - Keep the ear dry, and do not blow the nose hard.
    - Explained that most perforations close within 2 months.
  return_for: discharge, vertigo or worsening hearing
  outlook: resolves
  follow_up: Primary Care 42d
  progress: The eardrum has healed, and hearing is back to normal.
eustachian_tube_dysfunction:
  home: [fluticasone (2 sprays intranasal daily) 42d]
  advice:
    - Swallow, yawn or gently pop the ears several times a day.
  return_for: ear pain, fever or hearing loss
  outlook: resolves
  follow_up: Primary Care 42d
  progress: The ear feels normal again.
otic_barotrauma:
  home: [oxymetazoline 3d, ibuprofen|acetaminophen 5d]
  advice: [No diving or flying until the ear has healed.]
  return_for: vertigo, discharge or worsening hearing
  outlook: resolves
  follow_up: Primary Care 21d
  progress: The ear feels normal again.
cerumen_impaction:
  advice: ["The wax was removed at this visit, and the eardrum was intact.", Do not use cotton swabs in the ears.]
  return_for: ear pain, discharge or hearing that does not recover
  outlook: resolves
  follow_up: Primary Care 28d
  progress: The ear feels clear.
presbycusis:
  confirm: {test: audiometry, shows: symmetric high-frequency sensorineural hearing loss, days: 10}
  therapy: [a hearing aid trial 84d]
  consults: [Audiology]
  advice:
    - Face the speaker, reduce background noise and protect the ears from loud sound.
  return_for: a sudden drop in hearing, ear pain or vertigo
  outlook: persists
  follow_up: Primary Care 56d
  progress: Is getting used to the hearing aids.
  reviews: [Wears the hearing aids daily and follows conversation better., Noisy rooms are still difficult.]
noise_induced_hearing_loss:
  confirm: {test: audiometry, shows: sensorineural hearing loss with a notch near 4 kHz, days: 10}
  therapy: [a hearing aid trial 84d]
  consults: [Audiology]
  advice: [Wear hearing protection in all loud settings to prevent further loss.]
  return_for: a sudden drop in hearing, ear pain or vertigo
  outlook: persists
  follow_up: Primary Care 56d
  progress: Is getting used to the hearing aids.
  reviews: [Wears the hearing aids daily and follows conversation better., Noisy rooms are still difficult.]
ototoxicity:
  confirm: {test: audiometry, shows: high-frequency sensorineural hearing loss, days: 3}
  avoid: [aminoglycoside]
  therapy: [a hearing aid trial 84d]
  consults: [Otolaryngology, Audiology]
  advice:
    - Tell every prescriber about this hearing loss, and protect the ears from loud sound.
  return_for: sudden or one-sided hearing loss, or vertigo
  outlook: persists
  follow_up: Otolaryngology 21d
  progress: Hearing is unchanged.
  reviews: [Wears the hearing aids daily and follows conversation better., Noisy rooms are still difficult.]
otosclerosis:
  confirm: {test: audiometry, shows: conductive hearing loss with absent stapedial reflexes, days: 10}
  therapy: [stapedectomy once = closure of the air-bone gap]
  consults: [Otolaryngology, Audiology]
  advice: [Discussed hearing aids and stapes surgery.]
  return_for: a sudden drop in hearing, ear pain or vertigo
  outlook: controlled
  follow_up: Otolaryngology 28d
  progress: Hearing is unchanged.
  monitor: [audiometry = improved hearing]
  reviews: [Hears conversation well., No vertigo or further loss of hearing.]
childhood_hearing_loss:
  tests: [genetic_testing = no significant findings]
  confirm: {test: audiometry, shows: hearing loss that needs amplification, days: 10}
  therapy: [hearing aids with speech and language therapy long]
  consults: [Otolaryngology, Audiology, Speech Therapy]
  advice:
    - Talk face to face, and tell the school or daycare about the hearing loss.
  return_for: sudden or one-sided hearing loss, or vertigo
  outlook: persists
  follow_up: Otolaryngology 21d
  progress: Hearing is unchanged.
  monitor: [audiometry = stable thresholds]
  every: 365
  reviews:
    - Wears the hearing aids through the day, and language is advancing.
    - Is keeping up with support.
sudden_sensorineural_hearing_loss:
  tests: [brain_mri = no vestibular schwannoma or infarct]
  confirm: {test: audiometry, shows: sensorineural hearing loss across three frequencies, days: 1}
  home: [prednisone (60 mg PO daily) 7d then 40 mg 3d then 20 mg 3d]
  consults: [Otolaryngology]
  advice: [Protect the ears from loud sound.]
  return_for: vertigo, facial weakness or further loss of hearing
  outlook: resolves
  follow_up: Otolaryngology 7d
  progress: Hearing has begun to return.
  monitor: [audiometry = improved thresholds]
meniere_disease:
  tests:
    - audiometry = low-frequency sensorineural hearing loss
    - brain_mri = no vestibular schwannoma
    - basic metabolic panel = normal
  home: [hydrochlorothiazide|betahistine (25 mg PO daily) long, meclizine 14d]
  consults: [Otolaryngology]
  advice:
    - Limit salt, caffeine and alcohol.
    - Do not drive or climb during an attack.
    - Have the sodium and potassium drawn 2 weeks after starting any diuretic.
  return_for: sudden hearing loss, a fall, double vision or weakness
  outlook: controlled
  follow_up: Otolaryngology 42d
  progress: The attacks are less frequent.
  monitor: [basic metabolic panel = normal sodium and potassium, audiometry = stable thresholds]
  every: 365
  reviews:
    - Has had only one mild attack since the last visit.
    - Some tinnitus remains, and balance is good between attacks.
labyrinthitis:
  tests: [audiometry = sensorineural hearing loss in the affected ear, brain_mri = no infarct or tumor]
  acute: [ondansetron (IV), normal_saline]
  home: [meclizine 3d, prednisone (60 mg PO daily) 7d then 40 mg 3d then 20 mg 3d]
  therapy: [vestibular rehabilitation 28d = steady balance]
  advice:
    - Start moving around as soon as possible, and do not drive while dizzy.
  return_for: fever, a severe headache, double vision or weakness
  outlook: resolves
  follow_up: Otolaryngology 7d
  progress: The vertigo has resolved, and hearing is improving.
motion_sickness:
  home: [meclizine|dimenhydrinate 7d unless scopolamine]
  advice:
    - Take the medicine an hour before travel, and do not drive after it.
    - Face forward and look at the horizon.
  return_for: dizziness when not traveling, or hearing loss
  outlook: resolves
  follow_up: Primary Care 56d
  progress: Travels with little nausea.
sinusitis:
  home:
    - fluticasone (2 sprays intranasal daily) 14d
    - ibuprofen|acetaminophen 5d
    - amoxicillin_clavulanate|doxycycline 7d if double_worsening|fever|purulent_nasal_discharge
  advice:
    - Rinse the nose with saline, made with sterile or boiled water.
  return_for: swelling around the eye, a change in vision, a severe headache or a stiff neck
  outlook: resolves
  follow_up: Primary Care 14d
  progress: The nose and sinuses have cleared.
acute_sinusitis:
  admit_if: [proptosis, periorbital_edema, ophthalmoplegia]
  acute: [ampicillin_sulbactam|ceftriaxone (IV) if proptosis|periorbital_edema|ophthalmoplegia]
  home:
    - amoxicillin_clavulanate|doxycycline|cefdinir 10d
    - fluticasone (2 sprays intranasal daily) 14d
    - ibuprofen|acetaminophen 5d
chronic_sinusitis:
  confirm: {test: CT of the sinuses, shows: mucosal thickening with blocked drainage, days: 10}
  home: [fluticasone (2 sprays intranasal daily) long]
  consults: [Otolaryngology]
  outlook: controlled
  follow_up: Otolaryngology 42d
  progress: Has less congestion.
  reviews: [Breathes well through the nose with daily rinses., Has needed no antibiotic since the last visit.]
nasal_polyps:
  tests: [sweat_chloride if child unless cystic_fibrosis = normal]
  confirm: {test: nasal endoscopy, shows: pale polyps in the middle meatus, days: 10}
  home: [fluticasone (2 sprays intranasal daily) long, prednisone (30 mg PO daily) 7d unless child|pregnant]
  consults: [Otolaryngology]
  advice:
    - Rinse the nose with saline, made with sterile or boiled water.
  return_for: swelling around the eye, a change in vision, a severe headache or a stiff neck
  outlook: controlled
  follow_up: Otolaryngology 42d
  progress: Has less congestion.
  reviews: [Breathes well through the nose with daily rinses., Has needed no antibiotic since the last visit.]
allergic_rhinitis:
  home: [fluticasone (2 sprays intranasal daily) long, loratadine|cetirizine 30d]
  advice:
    - Use the spray daily, aimed away from the septum.
    - Ways to reduce exposure to pollen, dust and pets were reviewed.
  return_for: wheezing, facial pain with fever, or nosebleeds
  outlook: controlled
  follow_up: Primary Care 42d
  progress: The nose is much clearer.
  reviews:
    - The symptoms are mild with the daily spray.
    - Sleeps well, with no wheezing.
nonallergic_rhinitis:
  home: [fluticasone (2 sprays intranasal daily) long]
  advice:
    - Use the spray daily, and avoid smoke and strong scents.
  return_for: wheezing, facial pain with fever, or nosebleeds
  outlook: controlled
  follow_up: Primary Care 42d
  progress: The nose is much clearer.
  reviews:
    - The symptoms are mild with the daily spray.
    - Sleeps well, with no wheezing.
rhinitis_medicamentosa:
  home: [fluticasone (2 sprays intranasal daily) 42d]
  avoid: [oxymetazoline, decongestant]
  advice:
    - Stop the decongestant spray, and expect a week of worse congestion before it clears.
  return_for: wheezing, facial pain with fever, or nosebleeds
  outlook: resolves
  follow_up: Primary Care 28d
  progress: The nose is much clearer.
epistaxis:
  admit_if: [hypotension, syncope]
  tests:
    - complete blood count = no need for transfusion
    - inr if warfarin|cirrhosis = not high enough to need reversal
  acute: [oxymetazoline once, nasal_packing if anticoagulant|tachycardia|hypotension]
  advice:
    - For a bleed, lean forward and pinch the soft part of the nose for 15 minutes.
    - Keep the nose moist, and avoid picking and hard blowing.
  return_for: bleeding that lasts over 20 minutes, or faintness
  stay: 2
  course: The bleeding stopped and did not recur.
  outlook: resolves
  follow_up: Otolaryngology 3d
  progress: Has had no further bleeding.
nasal_septal_hematoma:
  acute: [incision_and_drainage, nasal_packing]
  home: [amoxicillin_clavulanate|clindamycin 7d, acetaminophen 5d]
  consults: [Otolaryngology]
  advice:
    - Do not blow the nose, and avoid contact sports.
  return_for: fever or a blocked nose
  outlook: resolves
  follow_up: Otolaryngology 2d
  progress: The hematoma has not returned.
nasal_septal_perforation:
  tests: [ANCA and syphilis serology = negative]
  consults: [Otolaryngology]
  advice: [Keep the nose moist with saline and ointment., Put no drug or finger in the nose.]
  return_for: heavy bleeding or a change in the shape of the nose
  outlook: persists
  follow_up: Otolaryngology 42d
  progress: There is less crusting.
  reviews:
    - The perforation has not enlarged.
    - Crusting is mild, with no bleeding.
deviated_nasal_septum:
  home: [fluticasone (2 sprays intranasal daily) 56d]
  therapy: [septoplasty once = a clear nasal airway]
  consults: [Otolaryngology]
  return_for: nosebleeds or facial pain with fever
  outlook: resolves
  follow_up: Otolaryngology 56d
  progress: The spray has helped only a little.
nasal_foreign_body:
  advice:
    - The object was removed at this visit, and both nostrils were clear afterward.
    - Keep small objects and batteries out of reach.
  return_for: fever, bleeding, cough or discharge that continues
  outlook: resolves
  follow_up: Primary Care 7d
  progress: The nose is clear, with no discharge.
choanal_atresia:
  tests:
    - echocardiography = no critical heart defect
    - newborn hearing and eye examination = no further anomaly
  confirm: {test: CT of the sinuses, shows: obstruction of the posterior nasal passage, days: 1}
  support:
    - Keep an oral airway in place, with continuous oximetry and tube feeding.
  operation: surgical_excision 4d = endoscopic choanal repair
  operation_note: The atretic plate was removed endoscopically, and the nasal passage was open.
  consults: [Otolaryngology, Medical Genetics]
  advice: [Saline drops and gentle suctioning were taught.]
  return_for: noisy breathing, blue spells or poor feeding
  stay: 8
  course: Breathing and feeding were comfortable after the repair.
  outlook: resolves
  follow_up: Otolaryngology 14d
  progress: Breathes through the nose and feeds well.
adenotonsillar_hypertrophy:
  tests: [polysomnography = obstructive events in sleep]
  operation: tonsillectomy 42d = adenotonsillectomy
  operation_note: The enlarged tonsils and adenoids were removed, with good hemostasis.
  consults: [Otolaryngology]
  return_for: long pauses in breathing or trouble swallowing
  outlook: resolves
  follow_up: Otolaryngology 21d
  progress: Breathing at night is unchanged.
thyroglossal_duct_cyst:
  tests: [tsh = normal]
  confirm: {test: thyroid_ultrasound, shows: a midline cyst with a normally placed thyroid, days: 7}
  home: [amoxicillin_clavulanate|clindamycin 10d if fever]
  operation: surgical_excision 42d = Sistrunk excision
  operation_note: The cyst was removed with its tract and the middle of the hyoid bone.
  consults: [Otolaryngology]
  return_for: redness, rapid swelling or trouble swallowing
  outlook: resolves
  follow_up: Otolaryngology 21d
  progress: Has had no pain or redness at the lump.
branchial_cleft_cyst:
  tests: [fine_needle_aspiration if adult = benign cyst contents]
  confirm: {test: ultrasound, shows: a cyst in front of the sternocleidomastoid muscle, days: 7}
  home: [amoxicillin_clavulanate|clindamycin 10d if fever]
  operation: surgical_excision 42d
  operation_note: The cyst and its tract were removed intact.
  consults: [Otolaryngology]
  return_for: redness, rapid swelling or trouble swallowing
  outlook: resolves
  follow_up: Otolaryngology 21d
  progress: Has had no pain or redness at the lump.
sialolithiasis:
  tests: [salivary gland ultrasound = a stone in the duct]
  home: [ibuprofen|acetaminophen 7d, amoxicillin_clavulanate|clindamycin 7d if fever|pus_from_salivary_duct]
  therapy: [sialendoscopy and stone removal once]
  advice:
    - Drink plenty of fluids, apply warm compresses, massage the gland and suck on sour candy.
  return_for: fever, pus or swelling under the tongue
  outlook: resolves
  follow_up: Otolaryngology 14d
  progress: Is more comfortable, but the gland still swells at times.
suppurative_parotitis:
  tests:
    - culture of pus from the duct = Staphylococcus aureus
    - ultrasound = an inflamed gland with no abscess
  acute: [ampicillin_sulbactam|clindamycin (IV), vancomycin (IV), normal_saline]
  support:
    - Warm compresses and massage of the gland, with mouth care every 4 hours.
  home: [amoxicillin_clavulanate|clindamycin 7d]
  avoid: [diphenhydramine, oxybutynin]
  consults: [Otolaryngology]
  advice:
    - Drink plenty of fluids, and keep the mouth clean.
  return_for: fever, more swelling or facial weakness
  stay: 4
  course: The swelling and fever subsided.
  outlook: resolves
  follow_up: Primary Care 10d
  progress: The gland is no longer tender.
juvenile_recurrent_parotitis:
  tests: [ultrasound = small cystic spaces in the parotid gland]
  home: [ibuprofen|acetaminophen 7d, amoxicillin_clavulanate|clindamycin 7d if fever|pus_from_salivary_duct]
  advice:
    - Give plenty to drink, with warmth and massage of the gland.
    - Explained that the episodes usually stop by puberty.
  return_for: fever, pus or swelling under the tongue
  outlook: resolves
  follow_up: Otolaryngology 14d
  progress: The swelling has resolved.
pleomorphic_adenoma:
  tests: [MRI of the neck = a well-defined mass of the parotid gland]
  confirm: {test: fine_needle_aspiration, shows: a pleomorphic adenoma, days: 10}
  operation: parotidectomy 42d
  operation_note: The tumor was removed with a cuff of gland, and the facial nerve was preserved.
  consults: [Otolaryngology]
  return_for: rapid growth, pain or facial weakness
  outlook: cured
  follow_up: Otolaryngology 21d
  progress: The lump is unchanged, and facial movement is normal.
  reviews:
    - No new lump, and facial movement is normal.
    - The numbness near the ear is fading.
warthin_tumor:
  tests: [MRI of the neck = a well-defined mass of the parotid gland]
  confirm: {test: fine_needle_aspiration, shows: a Warthin tumor, days: 10}
  operation: parotidectomy 42d
  operation_note: The tumor was removed with a cuff of gland, and the facial nerve was preserved.
  consults: [Otolaryngology]
  advice: [Do not smoke.]
  return_for: rapid growth, pain or facial weakness
  outlook: cured
  follow_up: Otolaryngology 21d
  progress: The lump is unchanged, and facial movement is normal.
  reviews:
    - No new lump, and facial movement is normal.
    - The numbness near the ear is fading.
temporomandibular_disorder:
  home: [naproxen|acetaminophen 14d]
  therapy: [a course of jaw exercises 56d]
  consults: [Dentistry]
  advice: ["Eat soft food, use heat, and avoid gum and clenching.", Wear a night guard once it has been fitted.]
  return_for: a locked jaw, facial swelling or fever
  outlook: controlled
  follow_up: Primary Care 42d
  progress: The jaw is less painful.
  reviews: [Chews comfortably on most days., The jaw has not locked.]
dental_abscess:
  admit_if: [trismus, submandibular_swelling]
  acute: [ampicillin_sulbactam|clindamycin (IV) if trismus|submandibular_swelling]
  home: [amoxicillin|clindamycin 7d, ibuprofen|acetaminophen 5d]
  therapy: [drainage and root canal treatment once]
  consults: [Dentistry]
  advice: [Rinse with warm salt water., Explained that the tooth needs dental treatment even if the pain improves.]
  return_for: swelling of the face or neck, fever or trouble swallowing
  stay: 3
  course: The swelling receded.
  outlook: resolves
  follow_up: Dentistry 2d
  progress: The swelling has not spread.
aphthous_stomatitis:
  home: [triamcinolone (0.1% dental paste topical TID) 7d]
  advice:
    - Avoid sharp, spicy and acidic food.
    - Explained that the ulcers heal within 2 weeks.
  return_for: an ulcer that lasts over 3 weeks, genital sores or a red eye
  outlook: resolves
  follow_up: Primary Care 21d
  progress: The ulcers have healed.
drug_induced_gingival_hyperplasia:
  home: [levetiracetam long if phenytoin]
  avoid: [phenytoin, nifedipine, amlodipine]
  therapy: [professional dental cleaning and gum care 84d = regression of the overgrowth]
  consults: [Dentistry]
  advice:
    - Explained that the overgrowth is a side effect of medicine.
    - Brush and floss carefully, and change a medicine only as instructed.
  return_for: bleeding gums, loose teeth or trouble chewing
  outlook: resolves
  follow_up: Primary Care 28d
  progress: The gums are less swollen.
