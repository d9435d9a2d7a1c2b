# Care plans for the diagnoses of ontologies/infectious_disease.yaml. Model-written; docs/care.md has the format.

bacterial_meningitis:
  tests: [blood_culture, lumbar_puncture]
  acute: [ceftriaxone|meropenem (2 g IV q12h) 10d, vancomycin (IV) 3d, dexamethasone (IV) 4d unless infant, ampicillin (IV) 3d if elderly]
  support: [Droplet isolation and frequent neurologic checks.]
  consults: [Infectious Disease]
  advice: [Have a hearing test within a month.]
  stay: 10
  course: The fever and the meningeal signs resolved.
  outlook: resolves
meningococcal_meningitis:
  support: [Droplet isolation and frequent neurologic checks., Notify the health department; close contacts need prophylaxis.]
sepsis:
  tests: [blood_culture, lactate, urine_culture, chest_x_ray]
  acute: [lactated_ringer_solution 2d, vancomycin (IV), piperacillin_tazobactam|cefepime|meropenem (IV)]
  support: [Find and control the source and narrow the antibiotics by the cultures.]
  return_for: fever, confusion or breathlessness
  stay: 7
  course: The fever settled and the circulation stayed stable.
  outlook: resolves
septic_shock:
  acute: [lactated_ringer_solution 2d, norepinephrine (IV) 2d, vancomycin (IV), piperacillin_tazobactam|cefepime|meropenem (IV)]
  stay: 10
toxic_shock_syndrome:
  tests: [blood_culture, lactate, creatine kinase]
  acute: [lactated_ringer_solution 2d, vancomycin (IV), clindamycin (IV)]
  support: [Remove any tampon or packing and drain any focus.]
  stay: 8
  outlook: resolves
listeria_meningitis:
  tests: [blood_culture, lumbar_puncture]
  acute: [ampicillin|trimethoprim_sulfamethoxazole (IV) 21d, gentamicin (IV) 7d]
  consults: [Infectious Disease]
  stay: 21
  outlook: resolves
herpes_simplex_encephalitis:
  tests: [brain_mri, eeg]
  confirm: {test: lumbar_puncture, shows: herpes simplex DNA by PCR, days: 1}
  acute: [acyclovir (IV) 21d, levetiracetam 90d if seizure]
  consults: [Neurology]
  stay: 14
  outlook: persists
  follow_up: Neurology 14d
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
pertussis:
  admit_if: [infant]
  tests: [nasopharyngeal pertussis PCR]
  home: [azithromycin|trimethoprim_sulfamethoxazole 5d]
  advice: [Stay home for five days; household contacts need prophylaxis.]
  return_for: pauses in breathing or a blue color
  outlook: resolves
  progress: The coughing fits are less frequent.
gonorrhea:
  tests: [gonorrhea and chlamydia NAAT, HIV and syphilis tests]
  home: [ceftriaxone (500 mg IM once) once, doxycycline|azithromycin 7d]
  advice: [Partners need treatment; no sex for seven days.]
  outlook: resolves
disseminated_gonococcal_infection:
  tests: [blood_culture, gonorrhea and chlamydia NAAT, HIV and syphilis tests]
  acute: [ceftriaxone (1 g IV daily) 7d, doxycycline|azithromycin 7d]
  home: []
  stay: 4
  course: The fever and the joint pain subsided.
chlamydia_infection:
  tests: [gonorrhea and chlamydia NAAT, HIV and syphilis tests]
  home: [doxycycline|azithromycin 7d]
  advice: [Partners need treatment; no sex for seven days.]
  outlook: resolves
hiv_infection:
  tests: [CD4 count, HIV viral load, hepatitis B and C serology]
  home: [dolutegravir long, tenofovir long, emtricitabine long]
  consults: [Infectious Disease]
  advice: [Use condoms; partners should be tested.]
  outlook: controlled
  follow_up: Infectious Disease 21d
  progress: Has had no new infection.
  monitor: [HIV viral load, CD4 count]
infectious_mononucleosis:
  tests: [heterophile antibody test, complete blood count]
  home: [ibuprofen 5d]
  avoid: [amoxicillin, ampicillin]
  advice: [No contact sports for at least four weeks.]
  return_for: abdominal pain or trouble with swallowing or breathing
  outlook: resolves
  follow_up: Primary Care 21d
  progress: The throat is better and energy is slowly returning.
lyme_disease:
  home: [doxycycline|amoxicillin 14d]
  return_for: fainting, facial weakness or a swollen joint
  outlook: resolves
  follow_up: Primary Care 21d
clostridioides_difficile_colitis:
  tests: [stool toxin test, complete blood count, creatinine]
  acute: [vancomycin (125 mg PO QID) 10d, normal_saline 2d]
  support: [Contact precautions.]
  avoid: [loperamide, clindamycin]
  return_for: recurrent diarrhea, fever or abdominal swelling
  stay: 4
  course: The diarrhea slowed and the abdomen stayed soft.
  outlook: resolves
genital_herpes:
  tests: [HSV PCR of a lesion, HIV test, syphilis serology]
  acute: []
  home: [valacyclovir|acyclovir 10d]
  advice: ['Avoid sex during outbreaks, use condoms and tell partners.', The virus stays in the body and outbreaks may recur.]
  return_for: inability to pass urine, severe headache or a stiff neck
  outlook: controlled
  follow_up: Primary Care 21d
  progress: The sores have healed.
mucormycosis:
  tests: [CT of the affected region, basic metabolic panel, complete blood count]
  confirm: {test: biopsy, shows: broad nonseptate hyphae invading tissue, days: 1}
  acute: [amphotericin_b (1 mg/kg IV q24h)]
  support: ['Correct hyperglycemia and acidosis, and reduce immunosuppression where possible.', 'Check creatinine, potassium and magnesium daily.']
  home: [posaconazole 90d]
  avoid: [deferoxamine]
  operation: debridement 0d
  operation_note: Necrotic tissue was removed back to bleeding margins and sent for histology and culture.
  consults: [Infectious Disease]
  return_for: fever, new black tissue, headache or a change in vision
  stay: 21
  course: The spread of infection was halted and recovery was slow.
  outlook: persists
  follow_up: Infectious Disease 7d
  progress: Healing slowly, with no sign of further spread.
  monitor: [basic metabolic panel, hepatic function panel]
campylobacter_enteritis:
  tests: [basic metabolic panel]
  confirm: {test: stool culture, shows: Campylobacter, days: 2}
  home: [oral_rehydration_solution 3d, azithromycin (500 mg PO daily) 3d if bloody_diarrhea|fever|pregnant|elderly|hiv_infection]
  avoid: [loperamide, diphenoxylate_atropine]
  advice: ['Drink plenty of fluids, wash hands well and cook poultry through.']
  return_for: dehydration, joint swelling, or tingling or weakness of the legs
  outlook: resolves
  follow_up: Primary Care 14d
  progress: The stools are back to normal.
herpes_zoster:
  home: [valacyclovir|acyclovir (1000 mg PO TID) 7d, acetaminophen 7d]
  advice: ['Keep the rash covered, and stay away from newborns and pregnant or immunocompromised people until it crusts.']
  return_for: a rash near the eye, spreading blisters, facial weakness or confusion
  outlook: resolves
  follow_up: Primary Care 21d
  progress: The rash has crusted and the pain is fading.
rocky_mountain_spotted_fever:
  tests: [complete blood count, basic metabolic panel, hepatic function panel, Rickettsia serology]
  acute: [doxycycline 7d]
  support: ['Treat without waiting for serology, and follow the platelets and sodium daily.']
  home: [doxycycline 7d]
  consults: [Infectious Disease]
  advice: [Use repellent and check for ticks after time outdoors.]
  return_for: fever, confusion, bleeding or breathlessness
  stay: 4
  course: The fever settled within three days of treatment.
  outlook: resolves
  follow_up: Primary Care 14d
  progress: No fever, and energy is returning.
  monitor: [complete blood count]
influenza:
  admit_if: [respiratory_distress]
  tests: [influenza PCR]
  acute: [oseltamivir 5d]
  support: [Droplet precautions.]
  home: [oseltamivir 5d, acetaminophen 5d]
  advice: ['Rest, drink fluids and stay home until a day after the fever ends.', Have the influenza vaccine every year.]
  return_for: breathlessness, confusion or a fever that comes back
  stay: 3
  course: The fever settled and the breathing was comfortable.
  outlook: resolves
  follow_up: Primary Care 14d
  progress: No fever, and energy is returning.
enterobiasis:
  home: [albendazole|pyrantel_pamoate (400 mg PO once) once]
  advice: ['Treat the whole household, and repeat the dose in two weeks.', 'Wash bedding in hot water, wash hands often and keep nails short.']
  return_for: abdominal pain or itching that continues after the second dose
  outlook: resolves
  follow_up: Primary Care 21d
  progress: The itching has stopped.
dengue_fever:
  admit_if: [hypotension, ascites, pleural_effusion, hematemesis, lethargy, pregnant, infant]
  tests: [complete blood count, hepatic function panel, dengue NS1 antigen and IgM, malaria smear]
  acute: [acetaminophen]
  support: ['Careful fluid replacement, guided by the hematocrit and urine output.']
  home: [acetaminophen 5d]
  avoid: [nsaid, aspirin]
  advice: [Drink plenty of fluids and avoid mosquito bites., The riskiest time is the two days after the fever falls.]
  return_for: abdominal pain, repeated vomiting, bleeding or drowsiness
  stay: 4
  course: The critical phase passed and the platelet count began to rise.
  outlook: resolves
  follow_up: Primary Care 2d
  progress: Drinking well, with no warning signs.
  monitor: [complete blood count]
strongyloidiasis:
  tests: [complete blood count, Strongyloides serology, stool ova and parasites]
  home: [ivermectin|albendazole (0.2 mg/kg PO daily) 2d]
  advice: ['Wear shoes outdoors, and mention this infection before taking any steroid.']
  return_for: fever, breathlessness or severe abdominal pain
  outlook: resolves
  follow_up: Primary Care 28d
  progress: The symptoms have cleared.
  monitor: [complete blood count, stool ova and parasites]
cholera:
  tests: [basic metabolic panel, glucose]
  confirm: {test: stool culture, shows: Vibrio cholerae, days: 2}
  acute: [lactated_ringer_solution, oral_rehydration_solution, doxycycline|azithromycin (300 mg PO once) once]
  support: [Measure stool losses and replace them in full., 'Contact precautions, and notify public health.']
  home: [oral_rehydration_solution 3d]
  avoid: [loperamide, diphenoxylate_atropine]
  advice: [Drink only safe water and wash hands well.]
  return_for: faintness, little urine or inability to drink
  stay: 3
  course: Hydration was restored and the diarrhea slowed.
  outlook: resolves
  follow_up: Primary Care 7d
  progress: The stools are back to normal.
cryptococcal_meningitis:
  tests: [cryptococcal antigen, HIV test, head_ct, basic metabolic panel]
  confirm: {test: lumbar_puncture, shows: Cryptococcus in the cerebrospinal fluid, days: 0}
  acute: [amphotericin_b (IV), flucytosine]
  support: [Repeat lumbar puncture as needed to control the pressure., 'Check creatinine, potassium, magnesium and blood counts daily.']
  home: [fluconazole (800 mg PO daily) 56d]
  consults: [Infectious Disease]
  advice: [A lower maintenance dose must follow this course for at least a year., Any new antiretroviral treatment should wait four to six weeks.]
  return_for: headache, vomiting, confusion or a change in vision
  stay: 15
  course: The pressure came down and the symptoms slowly eased.
  outlook: controlled
  follow_up: Infectious Disease 14d
  progress: Alert, with no return of fever.
  monitor: [hepatic function panel, basic metabolic panel]
diphtheria:
  tests: [ecg, troponin]
  confirm: {test: culture of the lesion, shows: toxigenic Corynebacterium diphtheriae, days: 3}
  acute: [diphtheria_antitoxin once, erythromycin|penicillin_g 14d]
  support: ['Droplet and contact isolation, with airway and cardiac monitoring.', 'Notify public health, and culture and treat close contacts.']
  consults: [Infectious Disease]
  advice: ['Complete vaccination after recovery, since the illness may not give immunity.']
  return_for: trouble breathing or swallowing, palpitations or weakness
  stay: 10
  course: The local infection cleared and the airway stayed safe.
  outlook: resolves
  follow_up: Infectious Disease 14d
  progress: Recovering, with no new weakness.
  monitor: [ecg]
actinomycosis:
  tests: [CT of the affected region]
  confirm: {test: anaerobic culture|biopsy, shows: branching gram-positive rods with sulfur granules, days: 7}
  acute: [penicillin_g|ceftriaxone (IV)]
  home: [penicillin_v|doxycycline (500 mg PO QID) 180d]
  consults: [Infectious Disease]
  advice: ['Treatment takes months, and stopping early invites relapse.']
  return_for: fever, increasing swelling or new drainage
  outlook: resolves
  follow_up: Infectious Disease 21d
  progress: The infection is slowly receding.
plague:
  tests: [blood_culture, complete blood count, creatinine, chest_x_ray]
  confirm: {test: culture of blood or aspirate, shows: Yersinia pestis, days: 3}
  acute: [gentamicin|ciprofloxacin (IV)]
  support: [Droplet isolation until pneumonia is excluded or treated for two days., Notify public health and warn the laboratory.]
  home: [doxycycline|ciprofloxacin 7d]
  consults: [Infectious Disease]
  advice: [Avoid rodents and treat pets for fleas.]
  return_for: fever, cough or severe headache
  stay: 7
  course: The fever settled over several days.
  outlook: resolves
  follow_up: Infectious Disease 10d
  progress: No fever, and strength is returning.
viral_meningitis:
  tests: [lumbar_puncture, CSF enterovirus and HSV PCR, blood_culture]
  acute: [intravenous_fluids, acetaminophen]
  support: [Neurologic checks every four hours until bacterial infection is excluded.]
  home: [acetaminophen 5d]
  advice: ['Rest, drink fluids and wash hands well.']
  return_for: confusion, a seizure, a rash or worsening headache
  stay: 2
  course: The symptoms eased and bacterial cultures stayed sterile.
  outlook: resolves
  follow_up: Primary Care 10d
  progress: Alert and well, with no fever.
legionnaires_disease:
  tests: [chest_x_ray, basic metabolic panel, hepatic function panel]
  confirm: {test: Legionella urinary antigen, shows: Legionella pneumophila antigen, days: 1}
  acute: [levofloxacin|azithromycin (IV)]
  support: [Notify public health so that the source can be found.]
  home: [levofloxacin|azithromycin 5d]
  return_for: breathlessness, confusion or returning fever
  stay: 5
  course: The fever settled and the breathing improved.
  outlook: resolves
  follow_up: Primary Care 14d
  progress: The cough is fading and energy is returning.
staphylococcal_food_poisoning:
  tests: []
  home: [oral_rehydration_solution 2d]
  advice: ['Take small frequent drinks, and expect recovery within two days without antibiotics.']
  return_for: faintness, bloody stools or inability to keep fluids down
  outlook: resolves
  follow_up: Primary Care 7d
  progress: Eating and drinking normally.
roseola:
  home: [acetaminophen 3d]
  advice: ['Offer plenty of fluids, and expect the rash to fade by itself.']
  return_for: a seizure, drowsiness or poor drinking
  outlook: resolves
  follow_up: Primary Care 7d
  progress: Playful again, with no fever or rash.
cerebral_toxoplasmosis:
  tests: [Toxoplasma IgG, HIV test, CD4 count, complete blood count]
  confirm: {test: brain_mri|head_ct, shows: ring-enhancing lesions, days: 0}
  acute: [pyrimethamine 42d, sulfadiazine|clindamycin 42d, leucovorin 42d]
  support: [Neurologic checks and seizure precautions.]
  consults: [Infectious Disease]
  advice: [Maintenance treatment must follow until immunity recovers.]
  return_for: a seizure, new weakness, confusion or a rash
  stay: 10
  course: The neurologic signs began to improve.
  outlook: controlled
  follow_up: Infectious Disease 14d
  progress: Improving, with no new deficit.
  monitor: [complete blood count, brain_mri]
lyme_arthritis:
  tests: [arthrocentesis]
  confirm: {test: Lyme serology, shows: IgG antibodies to Borrelia burgdorferi, days: 3}
  home: [doxycycline|amoxicillin 28d unless child|pregnant, amoxicillin|cefuroxime 28d if child|pregnant, ibuprofen|acetaminophen 7d]
  advice: ['Rest the joint, and check for ticks after time outdoors.']
  return_for: fever, fainting, facial weakness or a hot joint
  outlook: resolves
  follow_up: Primary Care 28d
  progress: The swelling has gone down.
ramsay_hunt_syndrome:
  tests: [audiometry]
  home: [valacyclovir|acyclovir (1000 mg PO TID) 7d, prednisone (60 mg PO daily) 5d, artificial_tears 30d]
  consults: [Otolaryngology]
  advice: [Tape the eye shut at night if it does not close.]
  return_for: eye pain, worsening hearing or confusion
  outlook: persists
  follow_up: Otolaryngology 10d
  progress: The rash has crusted, and facial recovery is slow.
amebiasis:
  admit_if: [amebic_liver_abscess, dehydration]
  tests: [complete blood count, hepatic function panel, Entamoeba stool antigen and serology]
  home: [metronidazole (750 mg PO TID) 10d]
  avoid: [loperamide, diphenoxylate_atropine]
  advice: ["A week of paromomycin must follow the first antibiotic, to clear cysts from the bowel.", Drink safe water and wash the hands carefully.]
  return_for: fever, worsening abdominal pain or bloody stools
  stay: 4
  outlook: resolves
  follow_up: Primary Care 10d
  progress: Symptoms have settled and the appetite is back.
adenovirus_infection:
  admit_if: [respiratory_distress, dehydration]
  home: [acetaminophen 5d]
  advice: [Rest and drink fluids., Wash the hands often and do not share towels.]
  return_for: trouble breathing, poor drinking or a change in vision
  stay: 3
  outlook: resolves
  follow_up: Primary Care 14d
  progress: The symptoms have cleared.
oral_candidiasis:
  home: [nystatin 10d unless hiv_infection, fluconazole (100 mg PO daily) 10d if hiv_infection]
  advice: ["Keep the mouth, and anything that goes in it, clean.", Rinse the mouth after any inhaled steroid.]
  return_for: painful swallowing or poor intake
  outlook: resolves
  follow_up: Primary Care 14d
  progress: The mouth has cleared.
latent_tuberculosis_infection:
  tests: [chest_x_ray, hepatic function panel, HIV test]
  home: [isoniazid 270d unless pregnant|cirrhosis, pyridoxine (25 mg PO daily) 270d unless pregnant|cirrhosis]
  advice: [Latent infection is not contagious., Avoid alcohol during preventive treatment.]
  return_for: jaundice, persistent nausea, cough or fever
  outlook: controlled
  follow_up: Primary Care 28d
  progress: There are no symptoms of hepatitis or active tuberculosis.
  monitor: [hepatic function panel]
giardiasis:
  tests: [stool Giardia antigen]
  home: [tinidazole (2 g PO once) once unless child|pregnant, metronidazole (250 mg PO TID) 7d if child|pregnant]
  advice: ["Drink plenty of fluid, and boil or filter untreated water.", Avoid swimming until the diarrhea has stopped.]
  return_for: dehydration or continuing weight loss
  outlook: resolves
  follow_up: Primary Care 21d
  progress: Stools are back to normal.
mycoplasma_pneumonia:
  tests: [chest_x_ray, Mycoplasma PCR]
  acute: [azithromycin|doxycycline 5d]
  home: [azithromycin|doxycycline 5d]
  advice: [Rest and drink fluids., The cough may last several weeks.]
  return_for: breathlessness, a blistering rash or persistent fever
  stay: 3
  outlook: resolves
  follow_up: Primary Care 14d
  progress: There is no fever and the cough is fading.
cytomegalovirus_retinitis:
  tests: [funduscopy, CD4 count, complete blood count, creatinine]
  acute: [ganciclovir (IV)]
  home: [valganciclovir (900 mg PO BID) 21d]
  consults: [Ophthalmology, Infectious Disease]
  advice: [An eye specialist must examine the retina within a day., "Treatment continues at a lower dose after three weeks, until immunity recovers."]
  return_for: new floaters, flashes or loss of vision
  outlook: persists
  follow_up: Ophthalmology 7d
  progress: The retinitis is less active and vision has not worsened.
  monitor: [complete blood count, creatinine]
primary_syphilis:
  tests: [RPR titer with treponemal antibody, HIV test, gonorrhea and chlamydia testing]
  home: [benzathine_penicillin_g (2.4 million units IM once) once]
  consults: [Public Health]
  advice: [Partners need treatment; avoid sex until the sore has healed and a week has passed., Fever and aches may follow the first dose., Titers are repeated at 6 and 12 months.]
  return_for: rash, headache or a change in vision or hearing
  outlook: resolves
  follow_up: Primary Care 28d
  progress: The sore has healed.
pneumococcal_meningitis:
  support: [Frequent neurologic checks.]
  advice: ["A hearing test is needed after recovery, and pneumococcal vaccination should be brought up to date."]
  monitor: [audiometry]
coccidioidomycosis:
  admit_if: [respiratory_distress, neck_stiffness]
  tests: [chest_x_ray, complete blood count, hepatic function panel]
  confirm: {test: Coccidioides serology, shows: antibodies to Coccidioides, days: 4}
  home: [fluconazole (400 mg PO daily) 90d unless pregnant]
  advice: ["The infection is not contagious, and tiredness may last for months."]
  return_for: persistent headache, new skin lesions or bone pain
  stay: 5
  outlook: resolves
  follow_up: Infectious Disease 21d
  progress: Symptoms are slowly improving.
  monitor: [Coccidioides serology]
histoplasmosis:
  admit_if: [respiratory_distress, pancytopenia]
  tests: [chest_x_ray, complete blood count, hepatic function panel, HIV test]
  confirm: {test: Histoplasma antigen|biopsy|lung_biopsy, shows: evidence of Histoplasma infection, days: 3}
  acute: [amphotericin_b (IV) if hiv_infection|pancytopenia|respiratory_distress]
  home: [itraconazole 84d unless pregnant|heart_failure]
  avoid: [simvastatin, lovastatin]
  consults: [Infectious Disease]
  advice: [Avoid caves and dust from bird or bat droppings., Disseminated disease needs at least a year of treatment.]
  return_for: breathlessness, persistent fever or jaundice
  stay: 8
  outlook: resolves
  follow_up: Infectious Disease 21d
  progress: Symptoms are slowly improving.
  monitor: [hepatic function panel]
cryptosporidiosis:
  admit_if: [dehydration]
  tests: [stool Cryptosporidium antigen, basic metabolic panel]
  acute: [lactated_ringer_solution]
  home: [oral_rehydration_solution 7d, nitazoxanide 3d unless infant]
  advice: ["Wash the hands with soap, and do not swim until two weeks after the diarrhea ends.", "If immunity is weak, restoring it is the main treatment."]
  return_for: dizziness, less urine or jaundice
  stay: 3
  outlook: resolves
  follow_up: Primary Care 14d
  progress: The diarrhea is settling.
rotavirus_gastroenteritis:
  admit_if: [lethargy, sunken_fontanelle]
  acute: [normal_saline if dehydration]
  home: [oral_rehydration_solution 5d]
  avoid: [loperamide]
  advice: [Give small frequent drinks and continue normal feeding., Wash the hands carefully.]
  return_for: drowsiness, little urine or bloody stools
  stay: 2
  outlook: resolves
  follow_up: Primary Care 7d
  progress: Drinking well, and the stools are back to normal.
chancroid:
  tests: [syphilis serology, HSV PCR of the ulcer, HIV test]
  home: [azithromycin (1 g PO once) once]
  advice: [Recent partners need treatment., Avoid sex until the ulcers have healed.]
  return_for: a groin swelling that grows or drains
  outlook: resolves
  follow_up: Primary Care 7d
  progress: The ulcers are healing and less painful.
norovirus_gastroenteritis:
  acute: [normal_saline if dehydration, ondansetron if vomiting unless infant]
  home: [oral_rehydration_solution 3d]
  advice: ["Wash the hands with soap, and stay home until two days after the symptoms end."]
  return_for: inability to keep fluids down, little urine or bloody stools
  stay: 2
  outlook: resolves
  follow_up: Primary Care 7d
  progress: Eating and drinking normally.
travelers_diarrhea:
  acute: [normal_saline if dehydration]
  home: [oral_rehydration_solution 3d, azithromycin (500 mg PO daily) 3d if fever|dehydration]
  advice: [Drink plenty of safe fluid and wash the hands carefully.]
  return_for: bloody stools, high fever or diarrhea lasting two weeks
  stay: 2
  outlook: resolves
  follow_up: Primary Care 10d
  progress: Stools are back to normal.
rabies:
  tests: [brain_mri, lumbar_puncture]
  confirm: {test: rabies PCR of saliva and nuchal skin, shows: rabies virus RNA, days: 2}
  acute: [lorazepam (IV), morphine (IV)]
  support: ["Nurse in a quiet dark room, with barrier precautions.", Notify the health department and assess contacts for prophylaxis.]
  home: []
  consults: [Infectious Disease, Palliative Care]
  stay: 10
  course: The encephalitis progressed, and care was directed to comfort.
  outlook: grave
poliomyelitis:
  tests: [lumbar_puncture, spine_mri]
  confirm: {test: stool poliovirus PCR, shows: poliovirus, days: 4}
  acute: [acetaminophen]
  support: ["Contact isolation, with frequent checks of breathing and swallowing.", Notify the health department at once.]
  consults: [Neurology, Infectious Disease, Physical Therapy]
  advice: [Household contacts should have their vaccination checked.]
  return_for: trouble breathing or swallowing
  stay: 14
  course: The weakness stopped progressing and rehabilitation began.
  outlook: persists
  follow_up: Neurology 21d
  progress: Some weakness remains, and therapy continues.
sporotrichosis:
  tests: [hepatic function panel]
  confirm: {test: fungal culture|skin_biopsy, shows: Sporothrix, days: 10}
  home: [itraconazole|terbinafine (200 mg PO daily) 120d unless pregnant]
  avoid: [simvastatin, lovastatin]
  advice: [Continue treatment for two to four weeks after the lesions heal., Wear gloves when handling plants and soil.]
  return_for: joint pain, fever or jaundice
  outlook: resolves
  follow_up: Primary Care 35d
  progress: The lesions are shrinking.
  monitor: [hepatic function panel]
scarlet_fever:
  tests: [rapid streptococcal antigen test]
  home: [amoxicillin|penicillin_v 10d, acetaminophen 5d]
  advice: ["Finish all ten days of the antibiotic, and stay home for the first day of it.", The skin may peel as the rash fades.]
  return_for: trouble swallowing, joint pain or dark urine
  outlook: resolves
  follow_up: Primary Care 14d
  progress: The fever and rash have gone.
tetanus:
  tests: [creatine kinase, basic metabolic panel]
  acute: [tetanus_immune_globulin (500 units IM once) once, metronidazole (IV) 7d, diazepam (IV), tetanus_vaccine once unless infant]
  support: ["Nurse in a quiet dark room, ready to secure the airway.", Clean and debride any wound.]
  home: []
  consults: [Infectious Disease]
  advice: ["The illness gives no immunity, so complete the vaccine series."]
  return_for: spasms or trouble breathing or swallowing
  stay: 24
  course: The spasms slowly subsided and feeding resumed.
  outlook: resolves
  follow_up: Primary Care 14d
  progress: There are no spasms, and the stiffness is easing.
central_line_associated_bloodstream_infection:
  tests: [complete blood count, lactate, creatinine]
  confirm: {test: blood_culture, shows: the same organism in catheter and peripheral samples, days: 2}
  acute: [vancomycin (IV) 14d, cefepime (IV) 3d]
  support: [Remove the infected catheter., "Repeat blood cultures until they clear, and narrow treatment to the organism."]
  home: []
  consults: [Infectious Disease]
  return_for: fever, chills or new back pain
  stay: 7
  course: The fever settled and repeat blood cultures were sterile.
  outlook: resolves
  follow_up: Infectious Disease 14d
  progress: There has been no further fever.
erythema_infectiosum:
  home: [acetaminophen 5d if fever|arthralgia]
  advice: ["The illness is no longer contagious once the rash appears, and the rash may come and go for weeks.", Pregnant contacts should tell their doctor.]
  return_for: marked pallor or breathlessness
  outlook: resolves
  follow_up: Primary Care 21d
  progress: The rash has faded.
