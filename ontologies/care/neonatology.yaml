# Care plans for the diagnoses of ontologies/neonatology.yaml.
# Model-written; not clinically reviewed. Format: docs/care.md

# Breathing
neonatal_respiratory_distress_syndrome:
  tests: [chest_x_ray = low lung volumes with a fine granular pattern, &gas arterial_blood_gas_analysis = hypoxemia that improved with support, &culture blood_culture = no growth]
  acute: [noninvasive_ventilation unless mechanical_ventilation|endotracheal_intubation, beractant once, &ampicillin ampicillin (IV) 2d, &gentamicin gentamicin (IV) 2d, caffeine_citrate 14d if prematurity]
  support: &intensive [Continuous cardiorespiratory monitoring in an incubator., "Intravenous dextrose at first, then tube feeds of breast milk."]
  consults: [Neonatology]
  advice: &newborn_advice ["Put the baby to sleep on the back, and keep the home free of smoke."]
  return_for: &newborn_signs "fever, poor feeding, unusual sleepiness or labored breathing"
  stay: 28
  course: &weaned "Breathing support was weaned, and full feeds were reached."
  outlook: resolves
  follow_up: Primary Care 3d
  progress: &thriving Feeding well and growing steadily.

transient_tachypnea_of_the_newborn:
  tests: [chest_x_ray = perihilar streaking with fluid in the fissures, glucose = normal]
  acute: [supplemental_oxygen]
  support: [Continuous pulse oximetry., Feed by tube while the breathing is fast.]
  advice: *newborn_advice
  return_for: *newborn_signs
  stay: 3
  course: The breathing was normal in room air within two days.
  outlook: resolves
  follow_up: Primary Care 3d
  progress: *thriving

meconium_aspiration_syndrome:
  tests: [chest_x_ray = coarse patchy opacities with hyperinflation, *gas, *culture]
  acute: [noninvasive_ventilation unless mechanical_ventilation|endotracheal_intubation, beractant once, *ampicillin, *gentamicin]
  support: *intensive
  consults: [Neonatology]
  advice: *newborn_advice
  return_for: *newborn_signs
  stay: 10
  course: *weaned
  outlook: resolves
  follow_up: Primary Care 3d
  progress: *thriving

persistent_pulmonary_hypertension_of_the_newborn:
  tests: [*gas, *culture]
  confirm: {test: echocardiography, shows: a high pulmonary pressure with right-to-left shunting in a normally formed heart, days: 0}
  acute: [mechanical_ventilation, inhaled_nitric_oxide 5d, *ampicillin, *gentamicin]
  support: ["Monitor the saturation above and below the duct, and keep handling to a minimum."]
  consults: [Neonatology, Cardiology]
  advice: *newborn_advice
  return_for: *newborn_signs
  stay: 16
  course: *weaned
  outlook: resolves
  follow_up: Primary Care 3d
  progress: *thriving

bronchopulmonary_dysplasia:
  admit_if: [respiratory_distress]
  tests: [chest_x_ray = coarse opacities with areas of hyperinflation, echocardiography = no pulmonary hypertension]
  acute: [supplemental_oxygen, furosemide 3d]
  support: [Fortified feeds with modest fluid restriction.]
  therapy: [low-flow home oxygen 120d if infant = normal saturations in room air]
  consults: [Pulmonology, Nutrition]
  advice: [Keep the home free of smoke and away from people with colds.]
  return_for: *newborn_signs
  stay: 21
  course: The oxygen need fell, and weight gain was steady.
  outlook: persists
  follow_up: Pulmonology 21d
  progress: Breathing comfortably and gaining weight.
  every: 180
  reviews: [Is growing steadily., Has wheezing with colds but is well between them.]

apnea_of_prematurity:
  tests: [*culture, glucose = normal, cranial_ultrasound = no hemorrhage]
  acute: [caffeine_citrate 14d]
  support: *intensive
  advice: *newborn_advice
  return_for: a pause in breathing, blue lips or limpness
  stay: 24
  course: The pauses stopped, with none in the last week of the stay.
  outlook: resolves
  follow_up: Primary Care 3d
  progress: *thriving

pulmonary_hypoplasia:
  tests: [chest_x_ray = small lungs, *gas, echocardiography = an elevated pulmonary artery pressure]
  acute: [mechanical_ventilation]
  support: *intensive
  therapy: [low-flow home oxygen 180d]
  consults: [Neonatology, Pulmonology]
  advice: *newborn_advice
  return_for: *newborn_signs
  stay: 42
  course: Ventilation was slowly weaned.
  outlook: persists
  follow_up: Pulmonology 14d
  progress: Growing slowly.
  every: 180
  reviews: [Growing along a low centile., Tires with exertion but is comfortable at rest.]

congenital_lung_cyst:
  admit_if: [respiratory_distress]
  confirm: {test: chest_ct, shows: a thin-walled cyst, days: 5}
  operation: thoracoscopy 42d = thoracoscopic cyst removal
  operation_note: The cyst was removed intact.
  consults: [Pediatric Surgery]
  return_for: fever or labored breathing
  stay: 4
  outlook: resolves
  follow_up: Pediatric Surgery 21d
  when:
    adult: {consults: [Thoracic Surgery], follow_up: Thoracic Surgery 21d}

brief_resolved_unexplained_event:
  admit_if: [prematurity, newborn_period]
  tests: [ecg = a normal rhythm and QT interval]
  support: ["Continuous pulse oximetry, with an observed feed."]
  advice: ["Put the baby to sleep on the back, and keep the home free of smoke.", The caregivers were shown infant resuscitation.]
  return_for: another episode, fever or poor feeding
  stay: 1
  course: There was no further episode.
  outlook: resolves
  follow_up: Primary Care 1d
  progress: There has been no further episode.

sudden_infant_death_syndrome:
  consults: [Social Work]
  advice: ["Safe sleep was reviewed: on the back, on a firm surface, with no loose bedding and no smoke in the home."]
  outlook: normal

# Brain, eyes and nerves
anemia_of_prematurity:
  admit_if: [apnea, bradycardia, poor_feeding]
  tests: [reticulocyte_count = low, direct antiglobulin test = negative]
  acute: [packed_red_blood_cells once if apnea|bradycardia|tachycardia]
  support: [Continuous cardiorespiratory monitoring., Keep blood draws to a minimum.]
  home: [ferrous_sulfate 120d]
  consults: []
  advice: [The blood count recovers as the baby grows.]
  return_for: pauses in breathing, poor feeding or increasing pallor
  stay: 3
  course: Feeding and breathing were steady by discharge.
  outlook: resolves
  follow_up: Primary Care 7d
  progress: Feeds well and is gaining weight.
  monitor: [hemoglobin = rising]
retinopathy_of_prematurity:
  confirm: {test: funduscopy, shows: abnormal new vessels at the edge of the vascular retina, days: 1}
  operation: laser_photocoagulation 3d
  operation_note: The avascular retina was treated with laser.
  consults: [Ophthalmology]
  return_for: a white pupil or a wandering eye
  outlook: controlled
  follow_up: Ophthalmology 7d
  monitor: [funduscopy = regressed vessels and an attached retina]
  every: 365
  reviews: [Fixes and follows well., "The eyes are straight, with mild myopia."]

neonatal_intraventricular_hemorrhage:
  tests: [coagulation studies = normal for age, *culture]
  confirm: {test: cranial_ultrasound, shows: blood in the lateral ventricles, days: 0}
  acute: [phenobarbital (IV) 7d if seizure, packed_red_blood_cells once if anemia|pallor]
  support: ["Keep the head midline and the blood pressure steady, and measure the head daily.", Continuous cardiorespiratory monitoring in an incubator.]
  consults: [Neonatology, Neurology]
  advice: *newborn_advice
  return_for: a bulging fontanelle, vomiting, a seizure or unusual sleepiness
  stay: 42
  course: The ventricles stayed stable in size, and full feeds were reached.
  outlook: persists
  follow_up: Neurology 28d
  progress: "Feeding well, and the head is growing at a normal rate."
  monitor: [cranial_ultrasound = stable ventricles]
  reviews: &developing [Is gaining skills slowly with therapy., Growth is steady.]

hypoxic_ischemic_encephalopathy_of_newborn:
  tests: [eeg = a depressed background, brain_mri = hypoxic injury of the deep gray matter, *culture]
  acute: [phenobarbital (IV) 7d if seizure, *ampicillin, *gentamicin]
  support: ["Continuous cardiorespiratory monitoring, with glucose kept in the normal range."]
  therapy: [therapeutic hypothermia 3d, &early_intervention early intervention therapy long]
  consults: [Neonatology, Neurology]
  return_for: a seizure, poor feeding or unusual sleepiness
  stay: 14
  course: Alertness and feeding slowly improved.
  outlook: persists
  follow_up: Neurology 28d
  progress: Feeding slowly but gaining weight.
  every: 180
  reviews: *developing

kernicterus:
  tests: [direct Coombs test, brain_mri = abnormal signal in the globus pallidus, auditory brainstem response = auditory neuropathy]
  acute: [phototherapy if jaundice|hyperbilirubinemia, exchange_transfusion if jaundice|hyperbilirubinemia]
  support: [Continuous cardiorespiratory monitoring.]
  therapy: [*early_intervention]
  avoid: [ceftriaxone, sulfonamide]
  consults: [Neurology, Audiology]
  return_for: a seizure, arching or poor feeding
  stay: 10
  course: Feeding slowly improved.
  outlook: persists
  follow_up: Neurology 28d
  every: 180
  reviews: *developing

transient_neonatal_myasthenia:
  tests: [acetylcholine receptor antibody = positive]
  acute: [pyridostigmine 14d]
  support: ["Continuous cardiorespiratory monitoring, with tube feeds until the suck is strong."]
  avoid: [aminoglycoside, magnesium_sulfate]
  consults: [Neurology]
  advice: [The weakness fades as the mother's antibodies clear.]
  return_for: *newborn_signs
  stay: 14
  course: Strength and feeding steadily improved.
  outlook: resolves
  follow_up: Primary Care 7d
  progress: *thriving

# Infection
neonatal_sepsis:
  tests: [blood_culture = positive with susceptibility to the current regimen, lumbar_puncture unless bulging_fontanelle|seizure|meningitis = no sign of meningitis, crp = elevated]
  acute: [ampicillin (IV) 10d, gentamicin|cefotaxime (IV) 10d, cefotaxime (IV) 10d if bulging_fontanelle|seizure|meningitis|csf_pleocytosis, normal_saline once if hypotension]
  support: [Continuous cardiorespiratory monitoring.]
  home: []
  consults: [Neonatology]
  advice: *newborn_advice
  return_for: *newborn_signs
  stay: 10
  course: Feeding and activity returned to normal.
  outlook: resolves
  follow_up: Primary Care 3d
  progress: *thriving
  monitor: []

neonatal_pneumonia:
  tests: [chest_x_ray = patchy opacities in both lungs, *culture]
  acute: [supplemental_oxygen, ampicillin (IV) 7d, gentamicin (IV) 7d]
  support: [Continuous cardiorespiratory monitoring.]
  home: []
  advice: *newborn_advice
  return_for: *newborn_signs
  stay: 8
  course: *weaned
  follow_up: Primary Care 3d
  progress: *thriving
  when:
    conjunctivitis|eye_discharge|eosinophilia:
      tests: [chest_x_ray = hyperinflation with interstitial opacities, nasopharyngeal chlamydia testing = positive]
      acute: [azithromycin|erythromycin 3d]
      advice: [&parents_too The mother and her partner need testing and treatment.]
      stay: 4

omphalitis:
  tests: [*culture, umbilical swab culture = Staphylococcus aureus]
  acute: [vancomycin|nafcillin (IV) 10d, gentamicin (IV) 10d]
  support: ["Mark the edge of the redness, and check the abdominal wall every four hours."]
  advice: [Keep the navel clean and dry.]
  return_for: *newborn_signs
  stay: 10
  course: The infection cleared without spreading.
  outlook: resolves
  follow_up: Primary Care 3d
  progress: *thriving

neonatal_conjunctivitis:
  tests: [conjunctival Gram stain, gonorrhea and chlamydia testing]
  acute: [cefotaxime (IV) once, azithromycin|erythromycin (PO) 3d]
  support: [Irrigate the eyes with saline until they are clear.]
  home: []
  consults: [Ophthalmology]
  advice: [*parents_too]
  return_for: eyelid swelling, cough, fever or forceful vomiting
  stay: 3
  course: The eyes cleared, and the corneas stayed healthy.
  outlook: resolves
  follow_up: Primary Care 7d
  progress: "The eyes are clear, and feeding is normal."

neonatal_herpes:
  tests: [lumbar_puncture unless seizure|lethargy|bulging_fontanelle = no sign of brain involvement, *culture]
  confirm: {test: herpes simplex PCR, shows: herpes simplex virus DNA, days: 1}
  acute: [acyclovir (IV) 21d, phenobarbital (IV) 7d if seizure]
  support: [Contact precautions and continuous cardiorespiratory monitoring.]
  home: [acyclovir (PO) 180d]
  consults: [Infectious Disease, Ophthalmology]
  advice: *newborn_advice
  return_for: new blisters, fever, a seizure or poor feeding
  stay: 21
  course: The infection came under control, and full feeds were reached.
  outlook: controlled
  follow_up: Infectious Disease 21d
  progress: *thriving
  monitor: [absolute_neutrophil_count = normal]
  reviews: ["No new blisters, and growth is steady."]

congenital_cytomegalovirus_infection:
  disposition: home
  admit_if: [seizure, petechiae, jaundice]
  tests: [cranial_ultrasound if infant = periventricular calcifications, &hearing auditory brainstem response unless hearing_loss|failed_hearing_screen = a mild sensorineural loss]
  confirm: {test: urine cytomegalovirus PCR, shows: cytomegalovirus DNA, days: 2}
  acute: [phenobarbital (IV) 7d if seizure]
  support: []
  home: [valganciclovir 180d if infant]
  therapy: [*early_intervention]
  consults: [Infectious Disease, Audiology, Ophthalmology]
  advice: ["Wash hands after diaper changes, especially around anyone who is pregnant."]
  return_for: &infant_brain_signs "a seizure, fever or poor feeding"
  stay: 7
  course: &fed Feeding was established before discharge.
  outlook: persists
  follow_up: Infectious Disease 14d
  progress: &gaining Growing slowly.
  monitor: [absolute_neutrophil_count = adequate, hearing test = unchanged]
  every: 180
  reviews: *developing

congenital_toxoplasmosis:
  tests: [head_ct = scattered calcifications, funduscopy = chorioretinitis]
  confirm: {test: Toxoplasma IgM and IgA, shows: positive titers, days: 3}
  acute: [pyrimethamine 365d, sulfadiazine 365d, leucovorin 372d, phenobarbital (IV) 7d if seizure]
  support: [Measure the head daily.]
  home: []
  therapy: [*early_intervention]
  later: []
  consults: [Infectious Disease, Ophthalmology]
  advice: [Treatment lasts a full year.]
  return_for: a seizure, a bulging fontanelle, rash or fever
  stay: 7
  course: *fed
  outlook: persists
  follow_up: Infectious Disease 14d
  progress: *gaining
  monitor: [absolute_neutrophil_count = adequate, funduscopy = no active lesion]
  every: 180
  reviews: *developing

congenital_rubella_syndrome:
  tests: [echocardiography = a patent ductus arteriosus, *hearing]
  confirm: {test: rubella IgM, shows: a positive titer, days: 3}
  acute: []
  support: [Contact precautions.]
  home: []
  operation: cataract_surgery 35d if cataract|white_lenses|leukocoria
  operation_note: The cloudy lens material was removed.
  therapy: [*early_intervention]
  consults: [Cardiology, Ophthalmology, Audiology, Public Health]
  advice: ["The baby may shed the virus for a year, so keep away from anyone pregnant and not immune."]
  return_for: poor feeding, sweating with feeds or labored breathing
  course: *fed
  outlook: persists
  follow_up: Cardiology 14d
  progress: *gaining
  every: 180
  reviews: *developing

congenital_syphilis:
  tests: [lumbar_puncture = a nonreactive CSF VDRL, long-bone x-rays if infant = periostitis, HIV test = negative]
  confirm: {test: quantitative RPR, shows: a high titer, days: 1}
  acute: [penicillin_g (IV) 10d]
  support: []
  home: []
  consults: [Infectious Disease, Public Health]
  advice: [*parents_too]
  return_for: fever, rash or a change in hearing or vision
  stay: 10
  course: The full course was given with no missed dose.
  outlook: resolves
  follow_up: Infectious Disease 60d
  progress: Is growing steadily.
  monitor: [quantitative RPR = a fourfold fall in titer]

congenital_varicella_syndrome:
  tests: [brain_mri = cortical atrophy, funduscopy = chorioretinal scars]
  therapy: [*early_intervention]
  consults: [Neurology, Ophthalmology]
  return_for: *infant_brain_signs
  outlook: persists
  follow_up: Neurology 28d
  progress: *gaining
  every: 180
  reviews: *developing

congenital_zika_syndrome:
  tests: [brain_mri = a thin cortex with subcortical calcifications, *hearing]
  confirm: {test: Zika virus PCR and IgM, shows: evidence of Zika virus infection, days: 5}
  home: []
  therapy: [*early_intervention]
  consults: [Neurology, Ophthalmology, Public Health]
  advice: []
  return_for: *infant_brain_signs
  outlook: persists
  follow_up: Neurology 28d
  progress: *gaining
  every: 180
  reviews: *developing

# Jaundice and blood
neonatal_jaundice:
  admit_if: [jaundice_on_first_day, lethargy]
  tests: [total and direct bilirubin unless hyperbilirubinemia = an unconjugated rise, direct Coombs test = negative]
  acute: [phototherapy]
  support: ["Feed every two to three hours, with daily weights."]
  home: []
  consults: []
  advice: ["Feed 8 to 12 times a day, and count the wet diapers."]
  return_for: deepening jaundice, pale stools, poor feeding or unusual sleepiness
  stay: 2
  course: The bilirubin fell and did not rebound.
  outlook: resolves
  follow_up: Primary Care 2d
  progress: "The jaundice is fading, and feeding is going well."
  monitor: [bilirubin = falling]

physiologic_neonatal_jaundice:
  advice: [This jaundice is harmless and fades within two weeks., "Feed 8 to 12 times a day, and count the wet diapers."]

breastfeeding_jaundice:
  consults: [Lactation]
  advice: ["Breastfeed 8 to 12 times a day, and top up with expressed milk or formula until weight is rising."]

breast_milk_jaundice:
  advice: ["Keep breastfeeding; the jaundice is harmless and fades by three months."]
  follow_up: Primary Care 7d

hemolytic_disease_of_the_newborn:
  tests: [direct Coombs test = positive, reticulocyte_count = elevated, serial bilirubin = a steady fall with treatment]
  acute: [phototherapy, exchange_transfusion if hydrops_fetalis|ascites|fluid_wave|anasarca, packed_red_blood_cells once if anemia|pallor unless hydrops_fetalis|ascites|fluid_wave|anasarca]
  support: ["Feed every two to three hours, with daily weights."]
  home: [folic_acid 60d]
  avoid: [ceftriaxone, sulfonamide]
  advice: [Anemia can appear in the first two months.]
  return_for: pallor, deepening jaundice, poor feeding or unusual sleepiness
  stay: 5
  course: The bilirubin fell and stayed down.
  outlook: resolves
  follow_up: Primary Care 3d
  progress: *thriving
  monitor: [hemoglobin = stable, bilirubin = falling]

biliary_atresia:
  tests: [abdominal_ultrasound = a small or absent gallbladder, ggt = markedly elevated, alpha_1_antitrypsin = normal]
  confirm: {test: liver_biopsy|hida_scan, shows: bile duct proliferation with bile plugs, days: 3}
  acute: [vitamin_k once]
  home: [ursodiol long, multivitamin long]
  operation: kasai_portoenterostomy 5d
  operation_note: The fibrous ducts were removed, and a loop of jejunum was joined to the liver hilum.
  later: [trimethoprim_sulfamethoxazole 365d]
  consults: [Pediatric Surgery, Gastroenterology, Nutrition]
  advice: [Check the color of the stools every day., Many children need a liver transplant in time.]
  return_for: fever, pale stools, deepening jaundice or bleeding
  stay: 12
  course: The stools became pigmented, and full feeds were reached.
  outlook: persists
  follow_up: Gastroenterology 14d
  progress: *thriving
  monitor: [direct_bilirubin = much lower, inr = normal]
  every: 120
  reviews: ["Stools are pigmented, with no bout of cholangitis.", "Growing along a low centile, with no bleeding."]

neonatal_polycythemia:
  tests: [venous hematocrit unless erythrocytosis = elevated, glucose unless hypoglycemia = normal]
  acute: [normal_saline 1d, exchange_transfusion if respiratory_distress|lethargy|seizure|cyanosis|hypoglycemia]
  support: ["Feed every two to three hours, with glucose checks before feeds."]
  return_for: jaundice, poor feeding or unusual sleepiness
  stay: 3
  course: The hematocrit fell, and feeding was established.
  outlook: resolves
  follow_up: Primary Care 3d
  progress: *thriving

vitamin_k_deficiency_bleeding:
  disposition: admit
  tests: [prothrombin_time = prolonged at first and normal after treatment, platelet_count = normal, cranial_ultrasound unless intracranial_hemorrhage|bulging_fontanelle|seizure|lethargy = no hemorrhage]
  acute: [vitamin_k (IV) once, fresh_frozen_plasma once if intracranial_hemorrhage|hypotension|bulging_fontanelle|seizure]
  home: []
  advice: [Any future baby should have vitamin K at birth.]
  return_for: any bleeding, pallor or unusual sleepiness
  stay: 3
  course: Clotting was normal within a day, and there was no further bleeding.
  outlook: resolves
  follow_up: Primary Care 5d
  progress: "Feeding well, with no bleeding."
  monitor: []

neonatal_dic:
  tests: [fibrinogen = low, *culture, cranial_ultrasound = no hemorrhage]
  acute: [fresh_frozen_plasma once, platelet_concentrate once, vitamin_k once, ampicillin (IV) 7d, gentamicin (IV) 7d]
  support: *intensive
  home: []
  consults: [Neonatology]
  advice: *newborn_advice
  return_for: any bleeding, fever or poor feeding
  stay: 14
  course: Clotting recovered, and full feeds were reached.
  outlook: resolves
  follow_up: Primary Care 3d
  progress: *thriving

# Metabolism, and the mother's drugs and diseases
neonatal_hypoglycemia:
  tests: [glucose checks before feeds = normal by discharge]
  acute: [dextrose once]
  support: ["Feed every two to three hours, with a dextrose infusion until the glucose holds, and keep the baby warm."]
  home: []
  consults: []
  advice: [&feed_often "Feed at least every three hours, day and night."]
  return_for: &jittery "jitteriness, poor feeding, unusual sleepiness or a seizure"
  stay: 3
  course: The glucose stayed normal on feeds alone.
  outlook: resolves
  follow_up: Primary Care 2d
  progress: *thriving
  monitor: []

infant_of_diabetic_mother:
  tests: [glucose checks before feeds = normal by discharge, calcium unless hypocalcemia = normal, echocardiography if heart_murmur|respiratory_distress = a thickened ventricular septum]
  acute: [dextrose once if hypoglycemia|jitteriness|seizure, calcium_gluconate (IV) 2d if hypocalcemia]
  support: [Feed every two to three hours.]
  advice: [*feed_often]
  return_for: *jittery
  stay: 3
  course: The glucose stayed normal on feeds alone.
  outlook: resolves
  follow_up: Primary Care 2d
  progress: *thriving

neonatal_hypocalcemia:
  tests: [magnesium = normal, glucose unless hypoglycemia = normal, ecg = a mildly prolonged QT interval]
  acute: [calcium_gluconate (IV) 2d]
  support: [Continuous cardiac monitoring during calcium infusions.]
  home: [cholecalciferol 180d]
  consults: []
  advice: [Feed only breast milk or infant formula.]
  return_for: *jittery
  stay: 4
  course: The calcium stayed normal on feeds alone.
  outlook: resolves
  follow_up: Primary Care 3d
  progress: *thriving
  monitor: [calcium = normal]

neonatal_abstinence_syndrome:
  tests: [meconium drug screen = positive for opioids, glucose = normal]
  acute: [morphine (PO) 12d]
  support: ["Score withdrawal every three hours, and wean the dose as the scores fall.", "Swaddle in a quiet room, with small, frequent feeds."]
  avoid: [naloxone]
  consults: [Social Work]
  advice: ["A plan of safe care was agreed with the family.", "Put the baby to sleep on the back, and keep the home free of smoke."]
  return_for: *jittery
  stay: 15
  course: The signs of withdrawal subsided and did not return after weaning.
  outlook: resolves
  follow_up: Primary Care 3d
  progress: *thriving

fetal_alcohol_syndrome:
  tests: [echocardiography if heart_murmur = a small ventricular septal defect, hearing and vision screening = passed]
  therapy: &developmental_therapy [developmental therapy long]
  consults: [Medical Genetics, Social Work]
  advice: [Steady routines and early support improve learning and behavior.]
  return_for: a seizure or loss of skills
  outlook: persists
  follow_up: Primary Care 42d
  progress: Support services are in place.
  reviews: *developing

fetal_hydantoin_syndrome:
  tests: [echocardiography unless heart_murmur = a normally formed heart, hearing screening = passed]
  therapy: *developmental_therapy
  consults: [Medical Genetics]
  advice: [The mother's seizure medicine should be reviewed before another pregnancy.]
  return_for: *infant_brain_signs
  outlook: persists
  follow_up: Primary Care 28d
  reviews: *developing

warfarin_embryopathy:
  tests: [skeletal_survey = stippled epiphyses, cranial_ultrasound if infant = no hemorrhage]
  therapy: *developmental_therapy
  consults: [Medical Genetics, Otolaryngology]
  advice: [The mother's anticoagulant should be reviewed before another pregnancy.]
  return_for: noisy breathing or poor feeding
  outlook: persists
  follow_up: Primary Care 28d
  reviews: *developing

neonatal_lupus:
  tests: [anti-Ro and anti-La antibodies unless anti_ro_antibody = positive, ecg = normal conduction]
  advice: ["Protect the skin from the sun; the rash fades by eight months."]
  return_for: poor feeding, pallor or bruising
  outlook: resolves
  follow_up: Primary Care 28d
  progress: *thriving
  when:
    bradycardia|complete_heart_block|fetal_bradycardia:
      disposition: icu
      tests: [anti-Ro and anti-La antibodies unless anti_ro_antibody = positive, ecg = complete heart block, echocardiography = a normally formed heart]
      support: [Continuous cardiac monitoring.]
      operation: pacemaker_placement 3d
      operation_note: An epicardial pacemaker was placed.
      consults: [Cardiology]
      advice: []
      stay: 10
      outlook: controlled
      follow_up: Cardiology 14d
      monitor: [pacemaker check = normal function]
      every: 180
      reviews: ["Is growing steadily, with normal energy."]

gray_baby_syndrome:
  tests: [chloramphenicol level = in the toxic range, *culture]
  acute: [supplemental_oxygen, normal_saline 2d, exchange_transfusion]
  support: *intensive
  avoid: [chloramphenicol]
  consults: [Neonatology]
  return_for: *newborn_signs
  stay: 10
  course: Color and circulation recovered, and full feeds were reached.
  outlook: resolves
  follow_up: Primary Care 3d
  progress: *thriving

# Gut and abdominal wall
necrotizing_enterocolitis:
  tests: [*culture, platelet_count = mildly reduced]
  confirm: {test: abdominal_x_ray, shows: gas in the bowel wall, days: 0}
  acute: [nasogastric_tube_placement, ampicillin (IV) 10d, gentamicin (IV) 10d, metronidazole (IV) 10d]
  support: ["Stop feeds and give parenteral nutrition, with serial abdominal examinations."]
  operation: laparotomy 0d if pneumoperitoneum
  operation_note: The perforated segment was resected.
  consults: [Pediatric Surgery]
  return_for: &gut_signs "green vomit, a swollen abdomen, bloody stool or fever"
  stay: 28
  course: &full_feeds Feeds were advanced slowly to full volume.
  outlook: resolves
  follow_up: Primary Care 3d
  progress: *thriving

esophageal_atresia:
  tests: [&heart echocardiography unless heart_murmur = a normally formed heart, &kidneys renal_ultrasound = two normal kidneys,
    echocardiography if heart_murmur]
  confirm: {test: chest_x_ray, shows: a feeding tube coiled in the upper pouch, days: 0}
  acute: [*ampicillin, *gentamicin]
  support: ["Nothing by mouth, with intravenous dextrose, the head elevated and continuous suction of the pouch."]
  home: [omeprazole|famotidine 365d]
  operation: thoracotomy 2d = repair of the esophageal atresia
  operation_note: The fistula was divided, and the ends of the esophagus were joined.
  consults: [Pediatric Surgery]
  advice: [Feed slowly and upright.]
  return_for: choking, blue spells or refusal of feeds
  stay: 21
  course: A contrast study showed no leak, and feeds were advanced to full volume.
  outlook: controlled
  follow_up: Pediatric Surgery 14d
  progress: *thriving
  reviews: ["Swallows without choking, and growth is steady.", No chest infection since the last visit.]

duodenal_atresia:
  tests: [*heart, karyotyping unless down_syndrome|upslanting_palpebral_fissures|single_palmar_crease|hypotonia = normal]
  confirm: {test: abdominal_x_ray, shows: a double bubble with no gas beyond it, days: 0}
  acute: &decompress [nasogastric_tube_placement, normal_saline once]
  support: &gut_rest ["Nothing by mouth, with parenteral nutrition and replacement of gastric losses."]
  operation: laparotomy 2d = duodenoduodenostomy
  operation_note: The atretic segment was bypassed with a duodenoduodenostomy.
  consults: [Pediatric Surgery]
  return_for: *gut_signs
  stay: 16
  course: *full_feeds
  outlook: resolves
  follow_up: Pediatric Surgery 14d
  progress: *thriving

jejunoileal_atresia: &atresia
  tests: [contrast_enema = an unused microcolon]
  confirm: {test: abdominal_x_ray, shows: dilated loops of bowel with no gas in the rectum, days: 0}
  acute: *decompress
  support: *gut_rest
  operation: bowel_resection 1d
  operation_note: The atretic segment was resected, and an anastomosis was made.
  consults: [Pediatric Surgery]
  return_for: *gut_signs
  stay: 21
  course: *full_feeds
  outlook: resolves
  follow_up: Pediatric Surgery 14d
  progress: *thriving

colonic_atresia: *atresia

meconium_ileus:
  tests: [abdominal_x_ray = dilated loops with a soap-bubble appearance, CFTR genetic testing = two disease-causing variants]
  confirm: {test: contrast_enema, shows: a microcolon with pellets of meconium in the ileum, days: 0}
  acute: *decompress
  support: *gut_rest
  home: [pancrelipase long, multivitamin long]
  consults: [Pediatric Surgery, Pulmonology]
  advice: ["Nearly all such babies have cystic fibrosis, which needs lifelong care."]
  return_for: *gut_signs
  stay: 12
  course: The obstruction cleared with contrast enemas, and feeds were advanced.
  outlook: resolves
  follow_up: Pulmonology 14d
  progress: *thriving

imperforate_anus:
  tests: [*heart, *kidneys, spinal ultrasound = no tethered cord]
  acute: *decompress
  support: *gut_rest
  operation: colostomy 1d
  operation_note: A divided colostomy was made.
  therapy: [posterior sagittal anorectoplasty once, closure of the stoma once]
  consults: [Pediatric Surgery]
  advice: [Care of the stoma was taught.]
  return_for: *gut_signs
  stay: 8
  course: *full_feeds
  outlook: controlled
  follow_up: Pediatric Surgery 60d
  progress: *thriving
  reviews: ["Passes soft stool daily, and growth is steady."]

gastroschisis:
  acute: &open_abdomen [nasogastric_tube_placement, normal_saline once, *ampicillin, *gentamicin]
  support: ["Cover the bowel with a sterile bag, and keep the baby warm.", "Nothing by mouth, with parenteral nutrition."]
  operation: laparotomy 0d = closure of the abdominal wall
  operation_note: The bowel was inspected and returned to the abdomen, and the defect was closed.
  consults: [Pediatric Surgery]
  return_for: *gut_signs
  stay: 30
  course: *full_feeds
  outlook: resolves
  follow_up: Pediatric Surgery 14d
  progress: *thriving

omphalocele:
  tests: [*heart, glucose unless macroglossia|macrosomia = normal, karyotyping]
  acute: *open_abdomen
  support: ["Cover the sac with a moist sterile dressing, and keep the baby warm.", "Nothing by mouth, with parenteral nutrition."]
  operation: laparotomy 2d = closure of the abdominal wall
  operation_note: The sac was removed, the organs were returned and the defect was closed.
  consults: [Pediatric Surgery, Medical Genetics]
  return_for: *gut_signs
  stay: 21
  course: *full_feeds
  outlook: resolves
  follow_up: Pediatric Surgery 14d
  progress: *thriving

congenital_diaphragmatic_hernia:
  tests: [*gas, echocardiography = an elevated pulmonary artery pressure]
  confirm: {test: chest_x_ray, shows: loops of bowel in the chest, days: 0}
  acute: [endotracheal_intubation, mechanical_ventilation, nasogastric_tube_placement]
  support: ["Ventilate at low pressures, and avoid mask ventilation.", "Nothing by mouth, with parenteral nutrition."]
  operation: laparotomy 4d = repair of the diaphragm
  operation_note: The organs were returned to the abdomen, and the diaphragm was repaired.
  consults: [Pediatric Surgery, Neonatology]
  return_for: labored breathing, vomiting or poor feeding
  stay: 35
  course: *weaned
  outlook: controlled
  follow_up: Pediatric Surgery 14d
  progress: *gaining
  monitor: [chest_x_ray = an intact repair]
  reviews: ["Breathing comfortably, and growth is steady."]

# Other malformations
potter_sequence:
  tests: [renal_ultrasound = no normal kidney tissue, chest_x_ray = small lungs]
  acute: [supplemental_oxygen]
  support: [&comfort "Keep the baby warm and comfortable, with the family present."]
  consults: [Neonatology, Palliative Care, Genetic Counseling]
  stay: 2
  outlook: grave
  survival_months: 1

anencephaly:
  support: [*comfort]
  consults: [Palliative Care, Genetic Counseling]
  advice: [High-dose folic acid before another conception lowers the risk of recurrence.]
  stay: 1
  outlook: grave
  survival_months: 1

holoprosencephaly:
  admit_if: [newborn_period, seizure]
  tests: [chromosomal microarray, sodium = normal]
  confirm: {test: brain_mri|cranial_ultrasound, shows: incomplete separation of the cerebral hemispheres, days: 2}
  home: [levetiracetam long if seizure]
  therapy: [*early_intervention]
  consults: [Neurology, Medical Genetics]
  return_for: a seizure, choking or fewer wet diapers
  stay: 10
  outlook: grave
  follow_up: Neurology 21d
  progress: *gaining
  every: 120
  reviews: ["Development is severely delayed, and feeding needs much help.", Is comfortable and cared for at home.]

craniosynostosis:
  confirm: {test: head_ct|skull_x_ray, shows: early fusion of a cranial suture, days: 7}
  operation: craniotomy 60d = cranial vault remodeling
  operation_note: The fused suture was released, and the skull was reshaped.
  consults: [Neurosurgery]
  return_for: vomiting, a bulging fontanelle or unusual sleepiness
  stay: 4
  outlook: controlled
  follow_up: Neurosurgery 21d
  reviews: [The head is growing along its curve with a good shape.]

cystic_hygroma:
  admit_if: [stridor, respiratory_distress]
  tests: [karyotyping, *heart]
  confirm: {test: ultrasound|mri, shows: a multiloculated cystic mass, days: 3}
  therapy: [sclerotherapy once = a much smaller mass]
  consults: [Pediatric Surgery]
  return_for: sudden swelling, fever or trouble breathing or feeding
  outlook: controlled
  follow_up: Pediatric Surgery 21d
  reviews: [The swelling has not come back.]

isolated_orofacial_cleft:
  tests: [hearing screening = passed]
  therapy: [surgical repair of the cleft once]
  consults: [Plastic Surgery, Speech Therapy]
  advice: ["Feed upright with a cleft bottle, and burp often."]
  return_for: poor weight gain, choking or fever
  outlook: controlled
  follow_up: Plastic Surgery 70d
  progress: *thriving
  reviews: ["The repair has healed, and growth is steady."]

# Birth injuries
caput_succedaneum:
  advice: [The swelling is harmless and goes within a few days.]
  return_for: &scalp_signs "a growing swelling, jaundice, pallor or poor feeding"
  stay: 2
  outlook: resolves
  follow_up: Primary Care 3d
  progress: "The swelling has resolved, and feeding is going well."

cephalohematoma:
  tests: [bilirubin = below the level for treatment]
  advice: [The swelling goes by itself over several weeks and should not be drained.]
  return_for: *scalp_signs
  stay: 2
  outlook: resolves
  follow_up: Primary Care 3d
  progress: "The swelling is no larger, and feeding is going well."

subgaleal_hemorrhage:
  tests: [serial hematocrit = stable after treatment, coagulation studies = mildly prolonged, cranial_ultrasound = blood beneath the aponeurosis]
  acute: [normal_saline once, packed_red_blood_cells once, vitamin_k once]
  support: ["Continuous cardiorespiratory monitoring, with hourly head circumference."]
  consults: [Neonatology]
  return_for: *scalp_signs
  stay: 7
  course: The bleeding stopped, and the swelling began to recede.
  outlook: resolves
  follow_up: Primary Care 3d
  progress: *thriving

erb_palsy: &plexus
  tests: [x-ray of the clavicle and arm unless clavicle_fracture = no fracture]
  therapy: [physical_therapy 90d = better movement of the arm]
  advice: ["Support the arm when lifting, and move its joints gently every day."]
  return_for: labored breathing or loss of movement
  stay: 2
  outlook: resolves
  follow_up: Primary Care 28d
  progress: The arm is moving more.
  when:
    adult:
      tests: [electromyography = a brachial plexus injury]
      consults: [Neurology]
      advice: [Move the joints of the arm through their range every day.]
      return_for: worsening weakness or pain
      outlook: persists
      follow_up: Neurology 28d

klumpke_palsy: *plexus

birth_clavicle_fracture:
  tests: []
  confirm: {test: x_ray, shows: a fracture of the clavicle, days: 0}
  acute: []
  home: []
  operation: null
  therapy: []
  consults: []
  advice: ["Lift the baby gently, and pin the sleeve to the shirt for ten days.", A lump will form as the bone heals.]
  return_for: an arm that does not move
  stay: 2
  outlook: resolves
  follow_up: Primary Care 14d
  progress: Moves both arms equally.
  monitor: []

# Harmless states
erythema_toxicum_neonatorum:
  advice: [The rash is harmless and fades within two weeks without treatment.]
  return_for: fever, blisters or poor feeding
  outlook: normal

congenital_dermal_melanocytosis:
  advice: ["The patch is a harmless birthmark and not a bruise, and it usually fades in childhood."]
  outlook: normal

nevus_simplex:
  advice: [The mark is harmless and usually fades in the first two years.]
  outlook: normal

neonatal_withdrawal_bleeding:
  advice: [The bleeding comes from the fall in the mother's hormones and stops within days.]
  return_for: heavy bleeding, bruising or bleeding elsewhere
  outlook: normal

infantile_colic:
  advice: ["Colic is harmless and subsides by four months; swaddling and gentle motion may help.", "Never shake a baby: put the baby down safely and take a break."]
  return_for: fever, vomiting, bloody stool or poor weight gain
  outlook: resolves
  follow_up: Primary Care 21d
  progress: Crying less and gaining weight.
