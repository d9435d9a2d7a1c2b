# Care plans for the diagnoses of ontologies/neonatology.yaml. Model-written; docs/care.md has the format.

neonatal_sepsis:
  tests: [blood_culture, urine_culture, lumbar_puncture]
  acute: [ampicillin (IV), gentamicin|cefotaxime (IV)]
  support: [Continuous cardiorespiratory monitoring.]
  stay: 10
  course: Feeding and activity returned to normal.
  follow_up: Primary Care 3d
hemolytic_disease_of_the_newborn:
  tests: [bilirubin every 6 hours, direct Coombs test]
  acute: [phototherapy]
  stay: 5
  course: The bilirubin fell and stayed down.
  outlook: resolves
  follow_up: Primary Care 2d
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
vitamin_k_deficiency_bleeding:
  disposition: admit
  tests: [PT and aPTT, complete blood count, cranial_ultrasound]
  acute: [vitamin_k (IV) once, fresh_frozen_plasma once if intracranial_hemorrhage|hypotension|bulging_fontanelle]
  home: []
neonatal_hypocalcemia:
  tests: [ionized calcium, magnesium, phosphate, glucose, ecg]
  acute: [calcium_gluconate (IV)]
  home: []
  return_for: jitteriness, poor feeding or a seizure
  outlook: resolves
  progress: Feeding well, with no jitteriness.
