# Care plans for the diagnoses of ontologies/otolaryngology.yaml. Model-written; docs/care.md has the format.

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
croup:
  acute: [dexamethasone (PO) once, racemic_epinephrine once if stridor|respiratory_distress]
  home: [dexamethasone (PO) once]
  return_for: stridor at rest, drooling or labored breathing
  stay: 1
  course: The stridor resolved and did not return.
  outlook: resolves
  follow_up: Primary Care 5d
acute_otitis_media:
  home: [amoxicillin|cefdinir|azithromycin 10d, acetaminophen 3d]
  return_for: swelling behind the ear, or a fever that lasts three more days
  outlook: resolves
  progress: The ear pain has gone.
allergic_rhinitis:
  home: [fluticasone long unless infant, loratadine|cetirizine long unless infant]
  advice: [Avoid known allergens and rinse the nose with saline.]
  return_for: wheezing, fever or facial pain
  outlook: controlled
  follow_up: Primary Care 42d
  progress: The nasal symptoms are much less troublesome.
acute_sinusitis:
  home: [amoxicillin_clavulanate|doxycycline 7d, acetaminophen 5d]
  advice: [Rinse the nose with saline and drink plenty of fluids.]
  return_for: swelling around an eye, a change in vision, severe headache or a stiff neck
  outlook: resolves
  follow_up: Primary Care 14d
  progress: The congestion and discomfort have cleared.
meniere_disease:
  tests: [audiometry]
  home: [hydrochlorothiazide long, meclizine 7d]
  consults: [Otolaryngology]
  advice: ['Limit salt, caffeine and alcohol, and do not drive when dizzy.']
  return_for: sudden hearing loss, weakness, double vision or slurred speech
  outlook: persists
  follow_up: Otolaryngology 28d
  progress: Attacks are less frequent.
  monitor: [basic metabolic panel]
laryngeal_cancer:
  admit_if: [stridor, respiratory_distress]
  tests: [neck_ct, chest_ct]
  confirm: {test: laryngoscopy|biopsy, shows: a laryngeal lesion that is squamous cell carcinoma on biopsy, days: 7}
  consults: [Otolaryngology, Hematology and Oncology]
  advice: [Avoid tobacco and alcohol., The tumor board will advise on radiation or surgery.]
  return_for: noisy breathing, coughing blood or inability to swallow
  outlook: grave
  follow_up: Otolaryngology 14d
  progress: The airway is adequate, and the stage and treatment were discussed.
cholesteatoma:
  tests: [audiometry, CT of the temporal bones]
  operation: mastoidectomy 42d
  operation_note: The keratin sac was removed and the eardrum was repaired.
  consults: [Otolaryngology]
  advice: [Keep the ear dry.]
  return_for: vertigo, facial weakness, fever or severe headache
  stay: 1
  outlook: controlled
  follow_up: Otolaryngology 21d
  progress: The ear is dry, and the need for long-term checks was explained.
streptococcal_pharyngitis:
  tests: [rapid strep test]
  home: [amoxicillin|cephalexin|azithromycin 10d, acetaminophen 3d]
  advice: ['Finish the whole course, and stay home for the first day of it.']
  return_for: drooling, trouble breathing, dark urine or joint swelling
  outlook: resolves
  follow_up: Primary Care 14d
  progress: The throat is back to normal.
nasal_foreign_body:
  home: []
  advice: ['Keep small objects, magnets and button batteries out of reach.']
  return_for: bleeding, foul discharge, fever or trouble breathing
  outlook: resolves
  follow_up: Otolaryngology 2d
  progress: The nose is clear on examination.
thyroglossal_duct_cyst:
  tests: [TSH]
  confirm: {test: thyroid_ultrasound|ultrasound|neck_ct, shows: a midline neck cyst with a normally placed thyroid, days: 5}
  operation: surgical_excision 35d
  operation_note: The cyst was removed with its tract and the middle of the hyoid bone.
  consults: [Otolaryngology]
  return_for: redness, rapid swelling or trouble swallowing
  outlook: resolves
  follow_up: Otolaryngology 14d
  progress: There is no sign of infection in the neck.
branchial_cleft_cyst:
  tests: [fine_needle_aspiration if adult]
  confirm: {test: ultrasound|neck_ct, shows: a well-defined cyst in the side of the neck, days: 5}
  operation: surgical_excision 42d
  operation_note: The cyst and its tract were removed intact.
  consults: [Otolaryngology]
  return_for: redness, rapid swelling or trouble swallowing
  outlook: resolves
  follow_up: Otolaryngology 14d
  progress: There is no sign of infection in the neck.
otitis_externa:
  home: [ofloxacin (10 drops otic daily) 7d, acetaminophen 5d]
  advice: [Keep the ear dry for 10 days and put nothing else in it.]
  return_for: fever, severe pain, swelling behind the ear or facial weakness
  outlook: resolves
  follow_up: Primary Care 14d
  progress: The ear is no longer painful and the canal is clear.
drug_induced_gingival_hyperplasia:
  advice: [The prescriber will consider another drug; do not stop the present one without advice., Brush and floss carefully and see a dentist for cleaning.]
  outlook: resolves
  follow_up: Primary Care 42d
  progress: The gums are less swollen.
ludwig_angina:
  tests: [neck_ct, blood_culture, complete blood count]
  acute: [ampicillin_sulbactam|clindamycin (IV)]
  support: ["Keep upright with nothing by mouth, ready for awake fiberoptic intubation or a surgical airway.", Drain any collection and remove the dental source.]
  home: [amoxicillin_clavulanate|clindamycin 10d]
  consults: [Otolaryngology]
  advice: [See a dentist promptly.]
  return_for: neck swelling, drooling or trouble breathing
  stay: 7
  course: The swelling subsided and the airway was safe.
  outlook: resolves
  follow_up: Otolaryngology 10d
  progress: Swallowing is normal and the swelling has gone.
malignant_otitis_externa:
  disposition: admit
  tests: [culture of the ear canal, ESR, CT of the temporal bone, hemoglobin A1c]
  acute: [ciprofloxacin|cefepime (400 mg IV q8h)]
  support: [Check the cranial nerves daily and keep the glucose controlled.]
  home: [ciprofloxacin (750 mg PO BID) 42d]
  consults: [Otolaryngology, Infectious Disease]
  advice: [Keep the ear dry and finish the whole course of antibiotic.]
  stay: 6
  follow_up: Otolaryngology 10d
  progress: The ear is less painful and drains less.
  monitor: [ESR]
