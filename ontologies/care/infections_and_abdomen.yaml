# Model-written; not clinically reviewed. Format: docs/care.md
urinary_tract_infection:
  tests: [urinalysis, urine_culture]
  home: [nitrofurantoin|cephalexin 5d if female unless child, cephalexin|trimethoprim_sulfamethoxazole 7d if child, trimethoprim_sulfamethoxazole|ciprofloxacin 7d if male unless child]
  return_for: fever, flank pain or vomiting
  outlook: resolves
  progress: The urinary symptoms have cleared.
acute_pyelonephritis:
  tests: [urine_culture, blood_culture, creatinine]
  acute: [ceftriaxone|ciprofloxacin (IV), normal_saline 1d, acetaminophen]
  home: [ciprofloxacin|cefpodoxime|cephalexin 7d]
  stay: 3
  course: The fever and the flank pain settled.
pelvic_inflammatory_disease:
  admit_if: [pregnant, vomiting]
  tests: [pregnancy test, gonorrhea and chlamydia NAAT, HIV test]
  home: [ceftriaxone (500 mg IM once) once, doxycycline|azithromycin 14d, metronidazole (500 mg PO BID) 14d]
  advice: ["Partners need treatment, and sex should wait until both have finished it."]
  return_for: fever, vomiting or worsening pain
  outlook: resolves
  follow_up: Obstetrics and Gynecology 3d
  progress: The pelvic pain is easing.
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
acute_otitis_media:
  home: [amoxicillin|cefdinir|azithromycin 10d, acetaminophen 3d]
  return_for: swelling behind the ear, or a fever that lasts three more days
  outlook: resolves
  progress: The ear pain has gone.
cellulitis:
  admit_if: [hypotension, confusion]
  acute: [cefazolin|clindamycin (IV) if fever]
  home: [cephalexin|clindamycin 7d]
  advice: [Keep the area raised; its edge was marked.]
  return_for: spreading redness, fever or severe pain
  outlook: resolves
  follow_up: Primary Care 3d
  progress: The redness is receding.
septic_arthritis:
  tests: [blood_culture, arthrocentesis]
  acute: [vancomycin (IV) 21d, ceftriaxone (IV)]
  operation: arthroscopy 0d
  operation_note: The joint was washed out and fluid was sent for culture.
  consults: [Orthopedics, Infectious Disease]
  stay: 6
  course: The fever settled and the joint moved more freely.
  outlook: resolves
  follow_up: Orthopedics 10d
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
acute_appendicitis:
  tests: [complete blood count, pregnancy test if female unless child|elderly|pregnant]
  confirm: {test: abdominal_ultrasound|abdominal_ct, shows: an enlarged and inflamed appendix, days: 0}
  acute: [ceftriaxone|ciprofloxacin (IV) 1d, metronidazole (IV) 1d, lactated_ringer_solution 1d, morphine (IV) 1d]
  support: [Nothing by mouth before the operation.]
  home: [acetaminophen 5d]
  operation: appendectomy 0d
  operation_note: An inflamed appendix was removed.
  consults: [General Surgery]
  stay: 2
  course: A normal diet was resumed and the pain was controlled.
  outlook: resolves
  follow_up: General Surgery 14d
acute_cholecystitis:
  tests: [hepatic function panel, lipase]
  confirm: {test: abdominal_ultrasound|hida_scan, shows: a thickened and inflamed gallbladder, days: 0}
  acute: [ceftriaxone|ciprofloxacin (IV) 2d, metronidazole (IV) 2d, lactated_ringer_solution 2d, morphine (IV) 2d]
  home: [acetaminophen 5d]
  operation: laparoscopic_cholecystectomy 1d
  operation_note: An inflamed gallbladder was removed intact.
  consults: [General Surgery]
  stay: 3
  course: A normal diet was resumed and the pain was controlled.
  outlook: resolves
  follow_up: General Surgery 14d
biliary_colic:
  tests: [hepatic function panel]
  confirm: {test: abdominal_ultrasound, shows: gallstones with a normal gallbladder wall, days: 1}
  acute: [ketorolac (IV) once]
  operation: laparoscopic_cholecystectomy 28d
  operation_note: The gallbladder held stones and was removed intact.
  consults: [General Surgery]
  advice: [Avoid fatty meals.]
  return_for: fever, jaundice or pain that lasts more than six hours
  outlook: resolves
  follow_up: General Surgery 14d
acute_cholangitis:
  tests: [blood_culture, hepatic function panel, abdominal_ultrasound]
  acute: [piperacillin_tazobactam|meropenem (IV), lactated_ringer_solution 2d]
  support: [Urgent drainage of the bile duct by ERCP.]
  consults: [Gastroenterology]
  stay: 5
  course: The duct was drained, and the fever and jaundice subsided.
  outlook: resolves
acute_diverticulitis:
  tests: [complete blood count]
  confirm: {test: abdominal_ct, shows: inflamed diverticula with stranding of the fat, days: 0}
  acute: [ceftriaxone|ciprofloxacin (IV), metronidazole (IV), lactated_ringer_solution 2d]
  support: ["Clear liquids, advancing as the pain allows."]
  home: [amoxicillin_clavulanate|moxifloxacin 5d]
  advice: [Have a colonoscopy in six to eight weeks.]
  return_for: fever or worsening pain
  stay: 3
  course: The pain eased and the diet was advanced.
  outlook: resolves
esophageal_perforation:
  confirm: {test: barium_swallow|chest_ct, shows: a leak from the esophagus, days: 0}
  acute: [piperacillin_tazobactam|meropenem (IV), pantoprazole (IV), lactated_ringer_solution 4d, morphine (IV) 4d]
  support: [Nothing by mouth.]
  operation: thoracotomy 0d
  operation_note: The tear was repaired and the mediastinum was drained.
  consults: [Thoracic Surgery]
  stay: 12
  course: A repeat swallow study showed no leak and a soft diet was begun.
  outlook: resolves
  follow_up: Thoracic Surgery 14d
acute_mesenteric_ischemia:
  tests: [lactate, ct_angiography]
  acute: [heparin (IV), piperacillin_tazobactam|meropenem (IV), lactated_ringer_solution 3d, morphine (IV) 3d]
  support: [Nothing by mouth.]
  home: [apixaban long if atrial_fibrillation|irregularly_irregular_rhythm, aspirin (81 mg PO daily) long unless atrial_fibrillation|irregularly_irregular_rhythm]
  operation: laparotomy 0d
  operation_note: Flow to the bowel was restored and its viability was checked.
  consults: [General Surgery]
  stay: 10
  follow_up: General Surgery 14d
esophageal_variceal_hemorrhage:
  tests: [complete blood count, inr, type and crossmatch]
  acute: [octreotide (IV) 4d, ceftriaxone (IV) 5d, pantoprazole (IV) 2d]
  home: [nadolol|carvedilol long]
  avoid: [nsaid, anticoagulant]
  operation: variceal_ligation 0d
  operation_note: The varices were banded and the bleeding stopped.
  consults: [Gastroenterology]
  return_for: vomiting blood or black stools
  stay: 6
  course: The bleeding did not recur.
  outlook: persists
  follow_up: Gastroenterology 14d
splenic_injury:
  tests: [fast_examination, hemoglobin every 6 hours, type and crossmatch]
  acute: [lactated_ringer_solution 2d, morphine (IV) 2d]
  operation: splenectomy 0d if hypotension|shock
  consults: [General Surgery]
  advice: [No contact sports for three months.]
  stay: 5
  follow_up: General Surgery 14d
hypertrophic_pyloric_stenosis:
  tests: [basic metabolic panel]
  confirm: {test: abdominal_ultrasound, shows: a thick and elongated pylorus, days: 0}
  acute: [normal_saline 2d]
  support: [Hold feeds and correct the electrolytes before the operation.]
  operation: pyloromyotomy 1d
  operation_note: The pyloric muscle was split, leaving the mucosa intact.
  consults: [Pediatric Surgery]
  stay: 3
  course: Feeds were restarted and were kept down.
  outlook: resolves
  follow_up: Pediatric Surgery 14d
hirschsprung_disease:
  tests: [contrast_enema]
  confirm: {test: rectal_biopsy, shows: no ganglion cells, days: 3}
  acute: [normal_saline 2d]
  support: [Decompress the bowel with rectal irrigations.]
  operation: bowel_resection 5d
  operation_note: The aganglionic segment was removed and normal bowel was pulled through.
  consults: [Pediatric Surgery]
  return_for: fever, a swollen abdomen or explosive diarrhea
  stay: 9
  course: Stools were passed and full feeds were reached.
  outlook: controlled
  follow_up: Pediatric Surgery 14d
meckel_diverticulum:
  tests: [complete blood count]
  confirm: {test: nuclear_scan, shows: ectopic gastric mucosa, days: 1}
  acute: [normal_saline 2d]
  operation: bowel_resection 2d
  operation_note: The diverticulum was resected.
  consults: [General Surgery]
  stay: 5
  outlook: resolves
  follow_up: General Surgery 14d
duodenal_atresia:
  tests: [abdominal_x_ray, echocardiography]
  acute: [nasogastric_tube_placement, normal_saline 3d]
  operation: laparotomy 2d
  operation_note: The atretic segment was bypassed with a duodenoduodenostomy.
  consults: [Pediatric Surgery]
  stay: 16
  course: Feeds were advanced slowly to full volume.
  outlook: controlled
  follow_up: Pediatric Surgery 14d
esophageal_atresia:
  tests: [chest_x_ray, echocardiography, renal_ultrasound]
  acute: [normal_saline 3d]
  support: ["Nothing by mouth, with the head raised and continuous suction of the pouch."]
  operation: thoracotomy 2d
  operation_note: The ends of the esophagus were joined and any fistula was divided.
  consults: [Pediatric Surgery]
  stay: 18
  follow_up: Pediatric Surgery 14d
necrotizing_enterocolitis:
  tests: [blood_culture, abdominal_x_ray, complete blood count]
  acute: [nasogastric_tube_placement, ampicillin (IV) 10d, gentamicin (IV) 10d, metronidazole (IV) 10d]
  support: [Stop feeds and give parenteral nutrition.]
  consults: [Pediatric Surgery]
  stay: 24
  course: Feeds were slowly reintroduced.
  outlook: resolves
neonatal_respiratory_distress_syndrome:
  tests: [chest_x_ray, arterial_blood_gas_analysis, blood_culture]
  acute: [noninvasive_ventilation, beractant once]
  stay: 21
  course: Respiratory support was weaned and full feeds were reached.
  outlook: resolves
  follow_up: Primary Care 3d
crohn_disease:
  tests: [complete blood count, fecal calprotectin, stool culture]
  confirm: {test: colonoscopy, shows: patchy ulcers with granulomas on biopsy, days: 10}
  acute: [lactated_ringer_solution 2d]
  home: [budesonide (9 mg PO daily) 56d, adalimumab|infliximab long]
  avoid: [ibuprofen, naproxen]
  consults: [Gastroenterology]
  return_for: fever, vomiting or severe abdominal pain
  outlook: controlled
  follow_up: Gastroenterology 21d
  progress: The bowel symptoms have eased.
  monitor: [complete blood count]
ulcerative_colitis:
  tests: [complete blood count, stool culture]
  confirm: {test: colonoscopy, shows: continuous mucosal inflammation from the rectum, days: 7}
  home: [mesalamine long]
  avoid: [ibuprofen, naproxen]
  consults: [Gastroenterology]
  return_for: fever, a swollen abdomen or heavy bleeding
  outlook: controlled
  follow_up: Gastroenterology 21d
  progress: Stools are fewer, with less blood.
celiac_disease:
  tests: [tissue transglutaminase IgA, iron studies]
  confirm: {test: small_bowel_biopsy, shows: villous atrophy with crypt hyperplasia, days: 14}
  consults: [Gastroenterology, Nutrition]
  advice: ["Follow a strict gluten-free diet for life, once testing is complete."]
  outlook: controlled
  follow_up: Gastroenterology 42d
  progress: Feels better on the gluten-free diet.
gastroesophageal_reflux_disease:
  home: [omeprazole 56d unless infant]
  advice: [Take smaller meals and stay upright after them.]
  return_for: trouble swallowing, weight loss or black stools
  outlook: controlled
  follow_up: Primary Care 42d
  progress: The reflux symptoms are much better.
zollinger_ellison_syndrome:
  tests: [upper_endoscopy, calcium, abdominal_ct]
  confirm: {test: gastrin, shows: a markedly raised fasting level, days: 5}
  home: [omeprazole (60 mg PO daily) long]
  avoid: [nsaid]
  consults: [Gastroenterology]
  return_for: black stools, vomiting blood or severe pain
  outlook: controlled
  follow_up: Gastroenterology 21d
  progress: The pain and the other digestive symptoms have eased.
lactose_intolerance:
  advice: ["Limit lactose, or take lactase with dairy foods, and keep up the calcium intake."]
  outlook: controlled
  follow_up: Primary Care 42d
  progress: Symptoms are rare now that dairy is limited.
irritable_bowel_syndrome:
  tests: [complete blood count, tissue transglutaminase IgA]
  home: [psyllium long, dicyclomine 30d unless constipation]
  advice: [Try a low-FODMAP diet and keep a symptom diary.]
  return_for: weight loss, bleeding or symptoms at night
  outlook: persists
  follow_up: Primary Care 42d
cirrhosis:
  tests: [hepatic function panel, inr, abdominal_ultrasound, upper_endoscopy]
  home: [spironolactone long if ascites]
  avoid: [nsaid]
  consults: [Gastroenterology]
  advice: [Avoid alcohol completely and limit salt.]
  return_for: confusion, fever, black stools or vomiting blood
  outlook: grave
  follow_up: Gastroenterology 14d
  monitor: [comprehensive metabolic panel, inr]
nephrolithiasis:
  admit_if: [fever]
  tests: [urinalysis, creatinine]
  confirm: {test: abdominal_ct|renal_ultrasound|abdominal_x_ray, shows: a urinary stone, days: 0}
  acute: [ketorolac|morphine (IV) once, ondansetron (IV) once if nausea|vomiting, ceftriaxone (IV) if fever]
  home: [ibuprofen 5d, tamsulosin 28d unless child|pregnant]
  advice: [Drink plenty of water and strain the urine.]
  return_for: fever, vomiting or uncontrolled pain
  outlook: resolves
  follow_up: Urology 21d
  progress: The pain has gone.
