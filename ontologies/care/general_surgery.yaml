# Care plans for the diagnoses of ontologies/general_surgery.yaml. Model-written; docs/care.md has the format.

small_bowel_obstruction:
  tests: [abdominal_ct, lactate, basic metabolic panel]
  acute: [nasogastric_tube_placement, lactated_ringer_solution 3d, ondansetron (IV)]
  support: ["Nothing by mouth, with serial abdominal examinations."]
  operation: laparotomy 0d if fever|rebound_tenderness|peritoneal_signs|abdominal_guarding
  consults: [General Surgery]
  return_for: vomiting, swelling or pain in the abdomen
  stay: 5
  course: Bowel function returned and the diet was advanced.
  outlook: resolves
sigmoid_volvulus:
  acute: [lactated_ringer_solution 3d]
  support: [Nothing by mouth; urgent endoscopic detorsion unless there is peritonitis.]
  operation: colectomy 2d
  operation_note: The redundant sigmoid colon was resected.
  consults: [General Surgery]
  stay: 7
  follow_up: General Surgery 14d
gallstone_ileus:
  acute: [nasogastric_tube_placement, lactated_ringer_solution 3d]
  operation: laparotomy 0d
  operation_note: The stone was removed through an enterotomy.
  consults: [General Surgery]
  stay: 7
  outlook: resolves
intussusception:
  confirm: {test: abdominal_ultrasound, shows: a target sign, days: 0}
  acute: [normal_saline 1d]
  operation: air_enema 0d unless adult|pneumoperitoneum|peritoneal_signs
  operation_note: The bowel was reduced and air flowed freely into the ileum.
  consults: [General Surgery]
  return_for: recurrent pain, vomiting or bloody stool
  stay: 2
  course: Feeding was resumed and the pain did not recur.
  outlook: resolves
acalculous_cholecystitis:
  acute: [piperacillin_tazobactam|meropenem (IV)]
  operation: percutaneous_drainage 0d
  operation_note: A drain was placed in the gallbladder.
  stay: 8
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
indirect_inguinal_hernia:
  operation: hernia_repair 21d
  operation_note: The sac was dissected from the inguinal canal and the defect was repaired.
  consults: [General Surgery]
  return_for: a painful bulge that will not go back, or vomiting
  stay: 1
  outlook: resolves
  follow_up: General Surgery 14d
hemorrhoids:
  tests: [anoscopy, complete blood count if hematochezia]
  home: [psyllium long]
  advice: ["Eat more fiber, drink plenty of fluid, take sitz baths and avoid straining.", Bleeding needs a colonoscopy if it persists or screening is due.]
  return_for: heavy bleeding, severe pain or weight loss
  outlook: resolves
  follow_up: Primary Care 42d
  progress: Stools are softer and the symptoms have eased.
paralytic_ileus:
  tests: [basic metabolic panel, magnesium, abdominal_x_ray]
  acute: [lactated_ringer_solution, nasogastric_tube_placement if vomiting, potassium_chloride (IV) if hypokalemia]
  support: [Nothing by mouth until the bowel recovers., Keep opioids to a minimum and encourage walking.]
  home: []
  avoid: [loperamide, diphenoxylate_atropine, dicyclomine, oxybutynin]
  advice: [Eat small meals and walk every day.]
  return_for: vomiting, distension or inability to pass gas
  stay: 4
  course: Bowel function returned and the diet was advanced.
  outlook: resolves
  follow_up: Primary Care 14d
  progress: Eating normally, with regular stools.
