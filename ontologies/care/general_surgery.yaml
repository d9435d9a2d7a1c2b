# Care plans for the diagnoses of ontologies/general_surgery.yaml.
# Model-written; not clinically reviewed. Format: docs/care.md

acute_appendicitis:
  tests: [complete blood count = an elevated leukocyte count, pregnancy test if female unless child|elderly|pregnant = negative]
  confirm: {test: abdominal_ultrasound|abdominal_ct, shows: "an enlarged, inflamed appendix", days: 0}
  acute: [ceftriaxone|ciprofloxacin|gentamicin (IV) 1d, metronidazole (IV) 1d, lactated_ringer_solution 1d, morphine (IV) 1d]
  support: [Nothing by mouth before the operation.]
  home: [acetaminophen 5d]
  operation: appendectomy 0d
  operation_note: An inflamed appendix was removed laparoscopically.
  consults: [General Surgery]
  advice: [&no_lifting Avoid heavy lifting and strenuous exercise for four weeks.]
  return_for: &after_surgery "fever, vomiting, worsening pain or redness of the wound"
  stay: 2
  course: A normal diet was resumed.
  outlook: resolves
  follow_up: General Surgery 14d
  progress: &recovered "Eating normally, with regular stools."
  when:
    intra_abdominal_abscess|intra_abdominal_fluid_collection:
      acute: [piperacillin_tazobactam|meropenem (IV), lactated_ringer_solution 2d, morphine (IV) 2d]
      support: [Clear liquids at first.]
      home: [amoxicillin_clavulanate|moxifloxacin 7d, acetaminophen 5d]
      operation: percutaneous_drainage 1d
      operation_note: A drain was placed in the abscess under imaging guidance.
      therapy: [interval appendectomy once]
      stay: 5

acute_cholecystitis:
  tests:
    - alt = near normal
    - alkaline_phosphatase unless jaundice = near normal
    - bilirubin unless jaundice = normal
    - lipase = normal
  confirm: {test: abdominal_ultrasound|hida_scan, shows: gallstones and a thickened gallbladder wall, days: 0}
  acute: [ceftriaxone|ciprofloxacin (IV) 2d, metronidazole (IV) 2d, lactated_ringer_solution 2d, morphine (IV) 2d]
  support: [Nothing by mouth before the operation.]
  home: [acetaminophen 5d]
  operation: laparoscopic_cholecystectomy 1d
  operation_note: An inflamed gallbladder was removed intact.
  consults: [General Surgery]
  advice: [Eat low-fat meals at first., *no_lifting]
  return_for: fever, jaundice or worsening pain
  stay: 3
  course: A normal diet was resumed.
  outlook: resolves
  follow_up: General Surgery 14d
  progress: *recovered

acalculous_cholecystitis:
  tests: [blood_culture = no growth, lipase = normal]
  confirm: {test: abdominal_ultrasound|hida_scan, shows: "a distended, thick-walled gallbladder without stones", days: 0}
  acute: [piperacillin_tazobactam|meropenem (IV) 7d, lactated_ringer_solution 2d, morphine (IV) 2d]
  support: [Nothing by mouth until the gallbladder is drained.]
  operation: percutaneous_drainage 0d = percutaneous cholecystostomy
  operation_note: A drain was placed in the gallbladder under ultrasound guidance.
  advice: [Care of the drain was taught.]
  stay: 8
  follow_up: General Surgery 28d
  progress: "Eating normally, and the drain has been removed."

chronic_cholecystitis:
  tests: [hepatic function panel = normal]
  confirm: {test: abdominal_ultrasound, shows: gallstones in a thick-walled gallbladder, days: 3}
  home: [acetaminophen 7d]
  operation: laparoscopic_cholecystectomy 28d
  operation_note: A scarred gallbladder with stones was removed intact.
  consults: [General Surgery]
  advice: [Avoid fatty meals.]
  return_for: fever, jaundice or pain that lasts more than six hours
  outlook: resolves
  follow_up: General Surgery 14d

porcelain_gallbladder:
  confirm: {test: abdominal_ct|abdominal_ultrasound|abdominal_x_ray, shows: a calcified gallbladder wall, days: 3}
  operation: laparoscopic_cholecystectomy 28d
  operation_note: A calcified gallbladder was removed intact, with no tumor in its wall.
  consults: [General Surgery]
  advice: [Discussed the risk of cancer in a calcified gallbladder.]
  return_for: fever, jaundice, weight loss or severe pain
  outlook: resolves
  follow_up: General Surgery 14d

acute_diverticulitis:
  tests: [complete blood count = an elevated leukocyte count]
  confirm: {test: abdominal_ct, shows: inflamed diverticula with stranding of the fat, days: 0}
  acute: [ceftriaxone|ciprofloxacin (IV), metronidazole (IV) 3d, lactated_ringer_solution 2d, acetaminophen]
  support: ["Clear liquids, advancing as the pain allows."]
  home: [amoxicillin_clavulanate|moxifloxacin 5d]
  avoid: [nsaid]
  advice: [Move to a high-fiber diet once the pain has resolved.]
  return_for: fever, vomiting or worsening pain
  stay: 3
  course: The abdomen softened, and the diet was advanced.
  outlook: resolves
  follow_up: Primary Care 14d
  progress: *recovered
  monitor: [colonoscopy = diverticula and no tumor]
  when:
    pneumoperitoneum|abdominal_rigidity:
      acute: &perforated [piperacillin_tazobactam|meropenem (IV) 5d, lactated_ringer_solution 3d, morphine (IV) 3d]
      support: [Nothing by mouth before the operation.]
      home: [acetaminophen 7d]
      operation: colectomy 0d
      operation_note: The perforated segment was resected, and the abdomen was washed out.
      consults: [General Surgery]
      stay: 8
    intra_abdominal_abscess|intra_abdominal_fluid_collection:
      operation: percutaneous_drainage 1d
      operation_note: A drain was placed in the abscess under CT guidance.
      consults: [General Surgery]
      stay: 6

colovesical_fistula:
  tests: [urine_culture = mixed bowel organisms, colonoscopy = no tumor]
  confirm: {test: abdominal_ct, shows: air in the bladder beside a thickened loop of bowel, days: 3}
  home: [amoxicillin_clavulanate|ciprofloxacin 10d]
  operation: colectomy 35d
  operation_note: The diseased bowel was resected, and the bladder was repaired.
  consults: [General Surgery]
  return_for: fever, flank pain or worsening abdominal pain
  stay: 5
  outlook: resolves
  follow_up: General Surgery 14d

# Obstruction
bowel_obstruction:
  tests: [lactate = normal, basic metabolic panel = mild dehydration]
  confirm: {test: abdominal_ct|abdominal_x_ray, shows: dilated bowel above a point of obstruction, days: 0}
  acute: [nasogastric_tube_placement, lactated_ringer_solution 3d, ondansetron (IV) 3d, morphine (IV) 2d]
  support: ["Nothing by mouth, with serial abdominal examinations.", Strict intake and output.]
  home: []
  avoid: [loperamide, diphenoxylate_atropine, dicyclomine, metoclopramide]
  operation: laparotomy 0d if fever|rebound_tenderness|peritoneal_signs|abdominal_guarding|abdominal_rigidity|pneumoperitoneum|irreducible_bulge
  operation_note: The obstruction was relieved, and the bowel was viable.
  consults: [General Surgery]
  advice: ["Eat small, well-chewed meals for two weeks."]
  return_for: vomiting, abdominal swelling or inability to pass gas
  stay: 5
  course: &bowel_works "Bowel function returned, and the diet was advanced."
  outlook: resolves
  follow_up: General Surgery 14d
  progress: *recovered

small_bowel_obstruction:
  confirm: {test: abdominal_ct|abdominal_x_ray, shows: dilated small bowel with a transition point, days: 0}

large_bowel_obstruction:
  confirm: {test: abdominal_ct|contrast_enema, shows: a dilated colon above a point of obstruction, days: 0}
  operation: colectomy 1d
  operation_note: The obstructed segment of colon was resected.
  stay: 8

gallstone_ileus:
  confirm: {test: abdominal_ct|abdominal_x_ray, shows: a stone in the ileum and air in the bile ducts, days: 0}
  operation: laparotomy 0d = enterolithotomy
  operation_note: The stone was removed through an enterotomy.
  stay: 7

sigmoid_volvulus:
  confirm: {test: abdominal_x_ray|abdominal_ct, shows: "a dilated, twisted sigmoid loop", days: 0}
  acute: [sigmoidoscopy unless peritoneal_signs|rebound_tenderness|pneumoperitoneum, lactated_ringer_solution 3d, ondansetron (IV) 2d]
  support:
    - Endoscopic detorsion immediately, leaving a rectal tube in place.
    - Nothing by mouth, with serial abdominal examinations.
  home: [polyethylene_glycol 30d]
  operation: colectomy 2d = sigmoid colectomy
  operation_note: The redundant sigmoid colon was resected, and an anastomosis was made.
  stay: 8
  course: The volvulus was reduced endoscopically on the day of admission, and bowel function returned after the resection.
  when:
    peritoneal_signs|rebound_tenderness|pneumoperitoneum:
      acute: *perforated
      support: [Nothing by mouth before the operation.]
      operation: colectomy 0d = sigmoid colectomy
      course: *bowel_works

paralytic_ileus:
  tests: [magnesium = normal, abdominal_x_ray = gas throughout the small and large bowel]
  acute: [lactated_ringer_solution 3d, nasogastric_tube_placement if vomiting, potassium_chloride (IV) if hypokalemia, acetaminophen]
  support: [Nothing by mouth until the bowel recovers., Keep opioids to a minimum and encourage walking.]
  home: []
  avoid: &slow_the_bowel [loperamide, diphenoxylate_atropine, dicyclomine, oxybutynin]
  advice: [Eat small meals and walk every day.]
  return_for: vomiting, abdominal swelling or inability to pass gas
  stay: 4
  course: *bowel_works
  outlook: resolves
  follow_up: Primary Care 14d
  progress: *recovered

acute_colonic_pseudo_obstruction:
  tests: [magnesium = normal, lactate = normal]
  confirm: {test: abdominal_ct, shows: a dilated colon with no mechanical obstruction, days: 0}
  acute: [nasogastric_tube_placement, lactated_ringer_solution 3d, potassium_chloride (IV) if hypokalemia]
  support: ["Nothing by mouth, with a rectal tube and serial abdominal examinations.", Keep opioids to a minimum.]
  home: [polyethylene_glycol 30d]
  avoid: *slow_the_bowel
  consults: [General Surgery]
  return_for: abdominal swelling, fever or severe pain
  stay: 5
  course: The colon decompressed, and the diet was advanced.
  outlook: resolves
  follow_up: Primary Care 14d
  progress: *recovered

superior_mesenteric_artery_syndrome:
  admit_if: [bilious_vomiting, dehydration, decreased_skin_turgor, sunken_eyes, sunken_fontanelle]
  tests: [phosphorus = normal]
  confirm: {test: abdominal_ct|barium_swallow, shows: compression of the duodenum at a narrow aortomesenteric angle, days: 2}
  acute: [nasogastric_tube_placement, normal_saline 2d]
  therapy: [high-calorie nutritional support 56d = steady weight gain]
  consults: [General Surgery, Nutrition]
  advice: ["Eat small, frequent meals, and lie on the left side afterward."]
  return_for: repeated vomiting or further weight loss
  stay: 6
  outlook: resolves
  follow_up: General Surgery 21d
  progress: Meals are staying down.

# Children
malrotation_with_midgut_volvulus:
  tests: [type and screen = no unexpected antibody]
  confirm: {test: upper gastrointestinal contrast study|barium_swallow, shows: a malpositioned duodenum with a corkscrew twist, days: 0}
  acute: [nasogastric_tube_placement, normal_saline 3d, piperacillin_tazobactam|ampicillin (IV) 2d]
  support: [Nothing by mouth before the operation.]
  operation: ladd_procedure 0d
  operation_note: The bowel was untwisted and was viable, the bands were divided and the appendix was removed.
  consults: [Pediatric Surgery]
  return_for: green vomit, a swollen abdomen or bloody stool
  stay: 7
  course: Bowel function returned, and feeds were advanced.
  outlook: resolves
  follow_up: Pediatric Surgery 14d
  progress: &feeding_well Feeding well and growing steadily.

intussusception:
  confirm: {test: abdominal_ultrasound|abdominal_ct, shows: a target sign, days: 0}
  acute: [normal_saline 1d]
  support: [Nothing by mouth before the procedure.]
  operation: air_enema 0d
  operation_note: The bowel was reduced, and air flowed freely into the ileum.
  consults: [Pediatric Surgery]
  return_for: recurrent pain, vomiting or bloody stool
  stay: 2
  course: Feeding was resumed, and there was no recurrence.
  outlook: resolves
  follow_up: Primary Care 7d
  progress: *recovered
  when:
    adult:
      operation: bowel_resection 0d
      operation_note: The telescoped segment was resected with its lead point.
      consults: [General Surgery]
      stay: 6
      course: *bowel_works
    pneumoperitoneum|peritoneal_signs|rebound_tenderness|iga_vasculitis|meckel_diverticulum:
      acute: *perforated
      operation: laparotomy 0d
      operation_note: The intussusception was reduced by hand, and the bowel was inspected.
      stay: 6

hypertrophic_pyloric_stenosis:
  tests: [electrolytes = a low chloride and a high bicarbonate that corrected with fluids]
  confirm: {test: abdominal_ultrasound, shows: a thick and elongated pylorus, days: 0}
  acute: [normal_saline 2d, potassium_chloride (IV) if hypokalemia]
  support:
    - Correct any dehydration at once with a 20 mL/kg saline bolus.
    - Hold feeds, and check the electrolytes every 6 hours; they must be normal before the operation.
  operation: pyloromyotomy 1d
  operation_note: The pyloric muscle was split, leaving the mucosa intact.
  consults: [Pediatric Surgery]
  advice: [Expect some spitting up for a few days.]
  return_for: forceful vomiting, fever or fewer wet diapers
  stay: 3
  course: The electrolytes were normal by the time of surgery, and feeds were kept down afterward.
  outlook: resolves
  follow_up: Pediatric Surgery 14d
  progress: *feeding_well

meckel_diverticulum:
  tests: [type and screen = no unexpected antibody]
  confirm: {test: nuclear_scan, shows: ectopic gastric mucosa in the lower abdomen, days: 1}
  acute: [normal_saline 2d]
  home: [acetaminophen 5d, ferrous_sulfate 42d if anemia]
  operation: bowel_resection 2d = Meckel diverticulectomy
  operation_note: The diverticulum was resected with the adjacent ileum.
  consults: [General Surgery]
  return_for: bloody stool, vomiting or fever
  stay: 5
  course: *bowel_works
  outlook: resolves
  follow_up: General Surgery 14d
  progress: *recovered
  monitor: [hemoglobin if anemia = normal]
  when:
    child: {consults: [Pediatric Surgery], follow_up: Pediatric Surgery 14d}

hirschsprung_disease:
  tests: [contrast_enema = a narrow distal segment below a dilated colon]
  confirm: {test: rectal_biopsy, shows: no ganglion cells, days: 3}
  acute: [normal_saline 2d, piperacillin_tazobactam|metronidazole (IV) if fever]
  support: [Decompress the bowel with rectal irrigations.]
  operation: bowel_resection 5d = pull-through surgery
  operation_note: The aganglionic segment was removed, and normal bowel was pulled through.
  consults: [Pediatric Surgery]
  advice: [Protect the skin around the anus with a barrier cream.]
  return_for: fever, a swollen abdomen or explosive diarrhea
  stay: 10
  course: Stools were passed, and full feeds were reached.
  outlook: controlled
  follow_up: Pediatric Surgery 14d
  progress: Feeding well and passing stool daily.
  reviews: ["Is growing steadily, with a soft abdomen.", "Passes stool daily, with no bout of enterocolitis."]
  every: 180
  when:
    newborn:
      support: [Hold feeds and decompress the stomach until the distension improves., Rectal irrigations every 8 hours before the operation.]

# Ischemia, perforation and infection
acute_mesenteric_ischemia:
  tests:
    - lactate = elevated
    - type and screen = no unexpected antibody
    - ecg if irregularly_irregular_rhythm|atrial_fibrillation = atrial fibrillation
    - echocardiography if irregularly_irregular_rhythm|atrial_fibrillation = a dilated left atrium
  confirm: {test: ct_angiography|abdominal_ct|angiography, shows: occlusion of the superior mesenteric artery, days: 0}
  acute: [heparin (IV), piperacillin_tazobactam|meropenem (IV) 5d, lactated_ringer_solution 3d, morphine (IV) 3d]
  support: [Nothing by mouth before the operation.]
  home:
    - apixaban|warfarin long if atrial_fibrillation|irregularly_irregular_rhythm
    - aspirin (81 mg PO daily) long unless atrial_fibrillation|irregularly_irregular_rhythm
    - atorvastatin long if adult
  operation: laparotomy 0d = laparotomy with mesenteric revascularization
  operation_note: Flow to the bowel was restored, and a short segment that was not viable was resected.
  consults: [General Surgery, Vascular Surgery]
  advice: [Avoid tobacco., *no_lifting]
  return_for: abdominal pain, bloody stool or fever
  stay: 10
  course: *bowel_works
  outlook: resolves
  follow_up: General Surgery 14d
  progress: "Is eating small meals without pain, and strength is returning."

gastrointestinal_perforation:
  tests: [lactate = mildly elevated, type and screen = no unexpected antibody]
  confirm: &free_air {test: abdominal_ct|chest_x_ray|abdominal_x_ray, shows: free air in the abdomen, days: 0}
  acute: [nasogastric_tube_placement, piperacillin_tazobactam|meropenem (IV) 5d, lactated_ringer_solution 3d, morphine (IV) 3d]
  support: ["Nothing by mouth, with strict intake and output."]
  home: [acetaminophen 7d]
  avoid: [nsaid]
  operation: laparotomy 0d
  operation_note: The perforation was repaired, and the abdomen was washed out.
  consults: [General Surgery]
  advice: [*no_lifting]
  return_for: *after_surgery
  stay: 8
  course: *bowel_works
  outlook: resolves
  follow_up: General Surgery 14d
  progress: *recovered

perforated_peptic_ulcer:
  tests: [lactate = mildly elevated, type and screen = no unexpected antibody, Helicobacter pylori stool antigen = negative]
  confirm: *free_air
  acute: [nasogastric_tube_placement, pantoprazole (IV), piperacillin_tazobactam|meropenem (IV) 5d, lactated_ringer_solution 3d, morphine (IV) 3d]
  support: ["Nothing by mouth, with strict intake and output."]
  home: [pantoprazole|omeprazole (40 mg PO BID) 56d, acetaminophen 7d]
  avoid: [nsaid]
  operation: laparotomy 0d = omental patch repair
  operation_note: The ulcer was closed with an omental patch, and the abdomen was washed out.
  consults: [General Surgery]
  advice: ["Avoid NSAIDs, tobacco and alcohol.", *no_lifting]
  return_for: fever, black stool, vomiting or worsening pain
  stay: 7
  course: *bowel_works
  outlook: resolves
  follow_up: General Surgery 14d
  progress: *recovered
  monitor: [upper_endoscopy = a healed ulcer with benign biopsies]

esophageal_perforation:
  tests: [type and screen = no unexpected antibody]
  confirm: {test: contrast esophagram|barium_swallow|chest_ct, shows: a leak from the esophagus, days: 0}
  acute: [piperacillin_tazobactam|meropenem (IV) 10d, fluconazole (IV) 10d, pantoprazole (IV), lactated_ringer_solution 4d, morphine (IV) 4d]
  support: [Nothing by mouth.]
  home: [pantoprazole|omeprazole 56d]
  operation: thoracotomy 0d = repair of the esophagus
  operation_note: The tear was repaired, and the mediastinum was drained.
  consults: [Thoracic Surgery]
  advice: [Stick to a soft diet for four weeks.]
  return_for: fever, chest pain or trouble swallowing
  stay: 12
  course: A swallow study at one week showed no leak, and a soft diet was begun.
  outlook: resolves
  follow_up: Thoracic Surgery 14d
  progress: Swallowing soft food without difficulty.

peritonitis:
  tests: [blood_culture = no growth, lactate = mildly elevated]
  confirm: {test: abdominal_ct, shows: free fluid with an inflamed peritoneum, days: 0}
  acute: *perforated
  support: ["Nothing by mouth, with strict intake and output."]
  home: [acetaminophen 7d]
  operation: laparotomy 0d
  operation_note: The source of the infection was controlled, and the abdomen was washed out.
  consults: [General Surgery]
  return_for: fever, vomiting or worsening pain
  stay: 8
  course: The infection cleared, and the diet was advanced.
  outlook: resolves
  follow_up: General Surgery 14d
  progress: *recovered
  when:
    peritoneal_dialysis:
      tests: [dialysate culture = coagulase-negative staphylococci]
      confirm: {test: dialysate cell count, shows: many neutrophils, days: 0}
      acute: [vancomycin (IV), ceftazidime (IV)]
      support: []
      operation: null
      therapy: [intraperitoneal antibiotics 14d = clear dialysate]
      consults: [Nephrology]
      stay: 4
      follow_up: Nephrology 7d

intra_abdominal_abscess:
  tests: [blood_culture = no growth]
  confirm: {test: abdominal_ct|abdominal_ultrasound, shows: a walled-off fluid collection, days: 0}
  acute: [piperacillin_tazobactam|meropenem (IV), lactated_ringer_solution 2d, acetaminophen]
  home: [amoxicillin_clavulanate|moxifloxacin 5d]
  operation: percutaneous_drainage 1d
  operation_note: A drain was placed under imaging guidance, and pus was sent for culture.
  consults: [General Surgery]
  return_for: fever, vomiting or worsening pain
  stay: 6
  course: The drainage decreased, and the drain was removed.
  outlook: resolves
  follow_up: General Surgery 14d
  progress: *recovered

# Hernias
inguinal_hernia:
  operation: hernia_repair 28d
  operation_note: The hernia was reduced, and the inguinal floor was reinforced with mesh.
  consults: [General Surgery]
  advice: [Avoid heavy lifting and straining.]
  return_for: &stuck "a painful bulge that will not go back, or vomiting"
  stay: 1
  outlook: resolves
  follow_up: General Surgery 14d
  when: &child_hernia
    child:
      operation: hernia_repair 14d
      operation_note: The sac was separated and tied off at the internal ring.
      consults: [Pediatric Surgery]
      advice: []
      follow_up: Pediatric Surgery 7d

indirect_inguinal_hernia:
  operation_note: The sac was reduced through the internal ring, and the floor was reinforced with mesh.
  when: *child_hernia

direct_inguinal_hernia:
  admit_if: [obstipation]
  operation_note: The defect medial to the epigastric vessels was repaired with mesh.

femoral_hernia:
  admit_if: [irreducible_bulge, vomiting]
  operation: hernia_repair 10d
  operation_note: The hernia was reduced, and the femoral canal was closed with mesh.
  consults: [General Surgery]
  advice: [Avoid heavy lifting and straining.]
  return_for: *stuck
  stay: 2
  outlook: resolves
  follow_up: General Surgery 5d
  when:
    irreducible_bulge|vomiting:
      acute: &before_repair [lactated_ringer_solution 2d, morphine (IV) 2d, cefazolin|clindamycin (IV) once, nasogastric_tube_placement if vomiting]
      support: [Nothing by mouth before the operation.]
      operation: hernia_repair 0d
      follow_up: General Surgery 14d

incarcerated_hernia: &incarcerated
  tests: [lactate = normal, type and screen = no unexpected antibody]
  acute: *before_repair
  support: [Nothing by mouth before the operation.]
  home: [acetaminophen 5d]
  operation: hernia_repair 0d
  operation_note: The trapped contents were released and were viable, and the defect was repaired.
  consults: [General Surgery]
  advice: [*no_lifting]
  return_for: *after_surgery
  stay: 3
  course: A normal diet was resumed.
  outlook: resolves
  follow_up: General Surgery 14d
  progress: *recovered

incarcerated_inguinal_hernia: *incarcerated

umbilical_hernia:
  operation: hernia_repair 42d unless cirrhosis|ascites
  operation_note: The hernia was reduced, and the fascial defect was closed.
  consults: [General Surgery]
  advice: [Avoid heavy lifting and straining.]
  return_for: *stuck
  outlook: resolves
  follow_up: General Surgery 21d
  when:
    child:
      operation: null
      consults: []
      advice: ["Reassured that it should close on its own by age 5, and advised against taping it."]
      follow_up: Primary Care 180d
      progress: The bulge is smaller and goes back easily.

incisional_hernia:
  admit_if: [obstipation]
  tests: [abdominal_ct = a fascial defect with no obstruction]
  operation: hernia_repair 42d
  operation_note: The hernia was reduced, and the fascia was closed over mesh.
  consults: [General Surgery]
  advice: ["Avoid heavy lifting and tobacco, and maintain a healthy weight."]
  return_for: *stuck
  stay: 2
  outlook: resolves
  follow_up: General Surgery 21d

# Anus and rectum
hemorrhoids:
  tests: [anoscopy = enlarged hemorrhoidal cushions, colonoscopy if elderly|anemia|weight_loss = no tumor or other source of bleeding]
  home: [psyllium 90d, topical_hydrocortisone 7d]
  advice: [&soft_stools "Eat more fiber, drink plenty of fluids, take sitz baths and avoid straining."]
  return_for: heavy bleeding, severe pain or weight loss
  outlook: resolves
  follow_up: Primary Care 42d
  progress: "Stools are soft, and the symptoms have eased."

thrombosed_external_hemorrhoid:
  tests: []
  home: [psyllium 42d, lidocaine (5% topical TID PRN) 7d, ibuprofen|acetaminophen 5d]
  operation: hemorrhoidectomy 0d unless pregnant = external hemorrhoidectomy
  operation_note: The hemorrhoid and its clot were excised under local anesthesia.
  follow_up: Primary Care 14d
  return_for: fever, heavy bleeding or worsening pain

anal_fissure:
  home: [polyethylene_glycol|psyllium 56d, lidocaine (5% topical TID PRN) 14d if adult]
  therapy: [topical nifedipine therapy 56d if adult]
  advice: [*soft_stools]
  return_for: fever, swelling or heavy bleeding
  outlook: resolves
  follow_up: Primary Care 56d
  progress: Stools are soft and pass without pain.

perianal_abscess:
  admit_if: [neutropenia]
  home: [amoxicillin_clavulanate|clindamycin 5d, acetaminophen 5d, psyllium 21d if adult]
  operation: incision_and_drainage 0d
  operation_note: The abscess was opened close to the anal verge and drained.
  consults: [General Surgery]
  advice: [Take sitz baths three times a day.]
  return_for: fever, spreading redness or drainage that does not stop
  stay: 2
  outlook: resolves
  follow_up: General Surgery 14d
  progress: The pain has eased, and the drainage has nearly stopped.

anal_fistula:
  tests: [pelvic_mri = a single tract with no abscess]
  home: [psyllium 56d]
  operation: fistulotomy 28d unless crohn_disease
  operation_note: The tract was laid open, sparing the sphincter.
  therapy: [placement of a draining seton once if crohn_disease]
  consults: [General Surgery]
  advice: ["Take sitz baths, and keep the area clean and dry."]
  return_for: fever, swelling or worsening pain
  outlook: resolves
  follow_up: General Surgery 14d

rectal_prolapse:
  tests: [colonoscopy = no tumor]
  home: [psyllium long]
  operation: laparotomy 42d = rectopexy
  operation_note: The rectum was mobilized and fixed to the sacrum.
  stay: 3
  consults: [General Surgery]
  advice: ["Eat more fiber, drink plenty of fluids and avoid straining."]
  return_for: a prolapse that will not go back or turns dark
  outlook: resolves
  follow_up: General Surgery 21d
  progress: The prolapse still occurs with straining and goes back easily.
  when:
    child:
      tests: [sweat_chloride unless cystic_fibrosis = normal]
      home: [polyethylene_glycol 90d]
      operation: null
      consults: []
      follow_up: Primary Care 28d
      progress: "Stools are soft, and the prolapse has not come back."

pilonidal_disease:
  home: [ibuprofen|acetaminophen 5d, amoxicillin_clavulanate|clindamycin 7d if fever]
  operation: incision_and_drainage 0d
  operation_note: The cavity was opened beside the midline and cleared of hair and debris.
  consults: [General Surgery]
  advice: ["Keep the cleft clean, dry and free of hair."]
  return_for: fever or spreading redness
  outlook: resolves
  follow_up: General Surgery 14d
  progress: The area is healing well.

# After an operation
surgical_site_infection:
  admit_if: [fever]
  tests: [wound culture = Staphylococcus aureus]
  acute: [vancomycin|linezolid (IV)]
  home: [doxycycline|trimethoprim_sulfamethoxazole|clindamycin 7d]
  operation: incision_and_drainage 0d
  operation_note: The wound was opened, washed out and packed, and the deep layers were intact.
  consults: [General Surgery]
  advice: [Change the dressing daily.]
  return_for: fever, spreading redness or more drainage
  stay: 3
  course: The wound became clean, and the infection receded.
  outlook: resolves
  follow_up: General Surgery 7d
  progress: The wound is clean and closing.

wound_dehiscence:
  acute: [cefazolin|clindamycin (IV) 1d, lactated_ringer_solution 2d, morphine (IV) 2d]
  support: ["Cover the wound with moist sterile dressings, and give nothing by mouth."]
  home: [acetaminophen 7d]
  operation: debridement 0d = reclosure of the wound
  operation_note: The wound was explored and cleaned, and the separated layers were closed again.
  consults: [General Surgery]
  advice: [Avoid lifting and straining for six weeks.]
  return_for: fever, drainage or a bulge at the wound
  stay: 5
  course: The new closure stayed intact.
  outlook: resolves
  follow_up: General Surgery 10d
  progress: The wound is healing.

anastomotic_leak:
  tests: [blood_culture = no growth, lactate = mildly elevated]
  confirm: {test: abdominal_ct, shows: fluid and leaking contrast beside the anastomosis, days: 0}
  acute: *perforated
  support: ["Nothing by mouth, with strict intake and output."]
  home: [acetaminophen 7d]
  operation: laparotomy 0d
  operation_note: The leak was controlled, and the abdomen was washed out and drained.
  consults: [General Surgery]
  advice: [*no_lifting]
  return_for: *after_surgery
  stay: 12
  course: *bowel_works
  outlook: resolves
  follow_up: General Surgery 14d
  progress: "Eating better, and strength is returning."

postoperative_bile_leak:
  tests: [abdominal_ultrasound = a fluid collection under the liver]
  confirm: {test: hida_scan|ercp, shows: a bile leak, days: 0}
  acute: [piperacillin_tazobactam|meropenem (IV) 4d, lactated_ringer_solution 2d, morphine (IV) 2d]
  operation: ercp 1d = ERCP with stent placement
  operation_note: A stent was placed in the bile duct across the leak.
  therapy: [removal of the biliary stent once = no remaining leak]
  consults: [General Surgery, Gastroenterology]
  return_for: fever, jaundice or worsening pain
  stay: 5
  course: The leak sealed, and the diet was advanced.
  outlook: resolves
  follow_up: Gastroenterology 28d
  progress: *recovered

postoperative_fever:
  tests: [chest_x_ray = no pneumonia, urinalysis = no sign of infection, blood_culture = no growth]
  acute: [acetaminophen]
  support: ["Incentive spirometry and early walking, with daily checks of the wound, lines and calves."]
  return_for: fever, shortness of breath, a swollen leg or redness of the wound
  stay: 2
  course: The temperature normalized, and no infection was found.
  outlook: resolves
  follow_up: Primary Care 10d
  progress: Recovering well.

abdominal_compartment_syndrome:
  tests: [lactate = elevated]
  confirm: {test: bladder pressure measurement, shows: a pressure above 20 mm Hg, days: 0}
  acute: [nasogastric_tube_placement, urinary_catheterization, fentanyl (IV) 4d]
  support: ["Hourly urine output, with no more fluid than the circulation needs."]
  operation: laparotomy 0d = decompressive laparotomy
  operation_note: The abdomen was opened to relieve the pressure and covered with a temporary dressing.
  consults: [General Surgery]
  advice: [*no_lifting]
  return_for: *after_surgery
  stay: 16
  course: Organ function recovered, and the abdomen was closed.
  outlook: resolves
  follow_up: General Surgery 14d
  progress: Strength is slowly returning.

postoperative_nausea_and_vomiting:
  acute: [ondansetron|prochlorperazine (IV), lactated_ringer_solution 1d]
  support: [Keep opioids to a minimum.]
  home: [ondansetron|prochlorperazine 3d]
  advice: ["Start with sips of clear fluid, and mention this reaction before any future anesthetic."]
  return_for: inability to keep fluids down, or abdominal swelling
  stay: 1
  course: Food and drink were tolerated by the next day.
  outlook: resolves
  follow_up: Primary Care 14d
  progress: Eating normally.
