# Care plans for the diagnoses of ontologies/gastroenterology.yaml. Model-written; docs/care.md has the format.

gallstone_pancreatitis:
  operation: laparoscopic_cholecystectomy 3d
  consults: [General Surgery]
  follow_up: General Surgery 14d
choledocholithiasis:
  tests: [hepatic function panel, lipase]
  acute: [lactated_ringer_solution 2d, morphine (IV) 2d]
  support: [Clear the duct by ERCP before the operation.]
  operation: laparoscopic_cholecystectomy 3d
  consults: [Gastroenterology, General Surgery]
  stay: 4
  course: The duct was cleared and the liver tests improved.
  outlook: resolves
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
alcoholic_chronic_pancreatitis:
  tests: [lipase, fecal elastase, hemoglobin A1c]
  confirm: {test: abdominal_ct|mrcp|abdominal_x_ray, shows: calcification of the pancreas, days: 5}
  home: [pancrelipase long, thiamine long]
  consults: [Gastroenterology]
  advice: ['Stop alcohol and tobacco, and eat small frequent meals.']
  return_for: severe pain, vomiting, jaundice or fever
  outlook: persists
  follow_up: Gastroenterology 28d
  progress: Meals are better tolerated and the weight is steady.
wilson_disease:
  admit_if: [acute_liver_failure, asterixis]
  tests: [ceruloplasmin, hepatic function panel, complete blood count, slit_lamp_examination]
  confirm: {test: 24-hour urine copper|liver_biopsy, shows: an excess of copper, days: 7}
  home: [penicillamine|trientine long, pyridoxine (25 mg PO daily) long]
  consults: [Gastroenterology]
  advice: ['Avoid liver, shellfish, nuts, chocolate and alcohol, and never stop treatment.', Siblings should be screened.]
  return_for: jaundice, confusion, fever or worsening tremor
  outlook: controlled
  follow_up: Gastroenterology 14d
  progress: Tolerating treatment, and understands that improvement takes months.
  monitor: [complete blood count, hepatic function panel, urinalysis]
zenker_diverticulum:
  confirm: {test: barium_swallow, shows: a posterior pouch above the cricopharyngeus, days: 7}
  consults: [Otolaryngology]
  advice: [Eat soft food slowly and stay upright after meals., Myotomy was discussed as the lasting treatment.]
  return_for: choking, fever with cough or inability to swallow
  outlook: persists
  follow_up: Otolaryngology 21d
  progress: Managing soft food while repair is planned.
mallory_weiss_syndrome:
  tests: [complete blood count, basic metabolic panel, type and screen]
  confirm: {test: upper_endoscopy, shows: a mucosal tear at the gastroesophageal junction, days: 0}
  acute: [normal_saline, pantoprazole (IV), ondansetron (IV)]
  support: ['Nothing by mouth until endoscopy, with serial hemoglobin checks.']
  home: [pantoprazole 14d]
  avoid: [nsaid]
  consults: [Gastroenterology]
  advice: [Avoid alcohol.]
  return_for: vomiting blood, black stools, chest pain or faintness
  stay: 2
  course: There was no further bleeding and the diet was advanced.
  outlook: resolves
  follow_up: Primary Care 14d
  progress: No further vomiting or bleeding.
  monitor: [complete blood count]
anal_cancer:
  tests: [HIV test, pelvic_mri, CT of the chest and abdomen for staging]
  confirm: {test: biopsy, shows: squamous cell carcinoma, days: 7}
  consults: [Hematology and Oncology, General Surgery]
  advice: [Combined chemotherapy and radiation is the usual treatment and often avoids surgery.]
  return_for: heavy bleeding, fever or inability to pass stool
  outlook: persists
  follow_up: Hematology and Oncology 14d
  progress: The stage and the plan of treatment were reviewed.
  monitor: [complete blood count]
alcoholic_pancreatitis:
  acute: [lactated_ringer_solution, hydromorphone|morphine (IV), ondansetron (IV), thiamine (IV)]
  support: [Monitor for alcohol withdrawal., Start a low-fat diet as soon as it is tolerated.]
  home: [thiamine 30d, folic_acid 30d]
  advice: ['Stop alcohol completely, and take up the offer of addiction treatment.', Eat small low-fat meals.]
whipple_disease:
  tests: [complete blood count, albumin, Tropheryma whipplei PCR]
  confirm: {test: small_bowel_biopsy|upper_endoscopy, shows: PAS-positive macrophages in the lamina propria, days: 5}
  home: [ceftriaxone (2 g IV daily) 14d]
  avoid: [tnf_inhibitor]
  consults: [Gastroenterology, Infectious Disease]
  advice: ['A year of oral antibiotic must follow the infusions, and will be prescribed at the next visit.']
  return_for: fever, confusion or abnormal eye movements
  outlook: controlled
  follow_up: Infectious Disease 12d
  progress: The symptoms are easing, and the year of oral treatment was planned.
acute_hepatitis_b:
  admit_if: [asterixis, confusion, acute_liver_failure]
  tests: [hepatic function panel, INR, hepatitis B serology, HIV and hepatitis C and D tests]
  acute: []
  home: []
  advice: ['Avoid alcohol, use condoms and do not share razors or needles.', 'Contacts need testing and vaccination, and serology is repeated in six months.']
  return_for: confusion, bleeding or persistent vomiting
  outlook: resolves
  follow_up: Primary Care 10d
  progress: Appetite and energy are slowly returning.
  monitor: [hepatic function panel, INR]
diffuse_esophageal_spasm:
  tests: [ecg, upper_endoscopy]
  confirm: {test: esophageal_manometry|barium_swallow, shows: 'premature, uncoordinated contractions of the esophagus', days: 14}
  home: [diltiazem long]
  consults: [Gastroenterology]
  advice: [Eat slowly and avoid very hot or cold drinks.]
  return_for: food that sticks, weight loss or chest pain on exertion
  outlook: controlled
  follow_up: Gastroenterology 28d
  progress: Episodes are less frequent.
cyclic_vomiting_syndrome:
  tests: [basic metabolic panel, glucose]
  acute: [intravenous_fluids, ondansetron (IV)]
  home: [ondansetron 5d]
  advice: ['Keep regular sleep and meals, avoid known triggers and treat an attack early.']
  return_for: dehydration, green or bloody vomit, or severe headache
  stay: 2
  course: The vomiting stopped and fluids were tolerated.
  outlook: controlled
  follow_up: Primary Care 28d
  progress: Well between attacks, and keeping a diary of triggers.
hepatocellular_carcinoma:
  tests: [alpha-fetoprotein, hepatic function panel, INR, hepatitis B and C serology, chest_ct]
  confirm: {test: abdominal_mri|abdominal_ct|liver_biopsy, shows: a liver mass with the features of hepatocellular carcinoma, days: 5}
  avoid: [nsaid]
  consults: [Gastroenterology, Hematology and Oncology]
  advice: [Avoid alcohol., 'The tumor board will advise on resection, ablation, transplant or drug treatment.']
  return_for: sudden abdominal pain, vomiting blood, confusion or jaundice
  outlook: grave
  follow_up: Hematology and Oncology 14d
  progress: Tires easily, and the options and goals of care were discussed.
  monitor: [hepatic function panel]
hepatitis_e:
  admit_if: [pregnant, asterixis, confusion, acute_liver_failure]
  tests: [hepatic function panel, INR, hepatitis E IgM and RNA]
  home: []
  advice: ['Rest, avoid alcohol, drink safe water and wash hands well.']
  return_for: confusion, bleeding or persistent vomiting
  outlook: resolves
  follow_up: Primary Care 10d
  progress: Appetite and energy are returning.
  monitor: [hepatic function panel, INR]
reye_syndrome:
  tests: [glucose, ammonia, hepatic function panel, INR, head_ct, screening for inborn errors of metabolism]
  acute: [dextrose (IV), vitamin_k once]
  support: ['Raise the head of the bed, with hourly neurologic and glucose checks.', 'Avoid hypotonic fluids, and treat any rise in intracranial pressure at once.']
  home: []
  avoid: [aspirin, bismuth_subsalicylate, valproate]
  consults: [Neurology, Gastroenterology]
  advice: [Avoid aspirin and other salicylates.]
  return_for: vomiting, drowsiness, confusion or a seizure
  stay: 9
  course: Alertness and liver function gradually improved.
  outlook: resolves
  follow_up: Neurology 14d
  progress: Alert and returning to usual activities.
  monitor: [hepatic function panel]
constipation:
  home: [polyethylene_glycol 30d unless infant]
  avoid: [loperamide, diphenoxylate_atropine]
  advice: ['Take enough fluid and fiber for age, and keep a regular toilet routine.']
  return_for: vomiting, a swollen abdomen, blood in the stool or weight loss
  outlook: resolves
  follow_up: Primary Care 28d
  progress: The stools are softer and more regular.
achalasia:
  tests: [barium_swallow, upper_endoscopy]
  confirm: {test: esophageal_manometry, shows: absent peristalsis and incomplete relaxation of the lower sphincter, days: 14}
  consults: [Gastroenterology]
  advice: ['Eat soft food slowly with water, and sleep with the head raised.', Dilation and myotomy were discussed.]
  return_for: inability to swallow liquids, chest pain or fever with cough
  outlook: persists
  follow_up: Gastroenterology 21d
  progress: Managing soft food while definitive treatment is planned.
dubin_johnson_syndrome:
  tests: [hepatic function panel]
  home: []
  advice: ['The condition is harmless and needs no treatment, though illness or hormones may deepen the jaundice.']
  return_for: itching, pale stools, fever or abdominal pain
  outlook: controlled
  follow_up: Primary Care 56d
  progress: Well, with no new symptoms.
pyogenic_liver_abscess:
  tests: [blood_culture, hepatic function panel, Entamoeba serology]
  confirm: {test: abdominal_ct|abdominal_ultrasound, shows: an abscess in the liver, days: 0}
  acute: [ceftriaxone (2 g IV daily), metronidazole (IV), percutaneous_drainage]
  home: [amoxicillin_clavulanate|moxifloxacin 28d]
  consults: [Infectious Disease]
  return_for: fever, jaundice or worsening pain
  stay: 8
  course: The fever settled and the collection shrank.
  outlook: resolves
  follow_up: Infectious Disease 14d
  progress: No fever, and the appetite is back.
  monitor: [abdominal_ultrasound, complete blood count]
autoimmune_hepatitis:
  admit_if: [acute_liver_failure, asterixis]
  tests: [hepatic function panel, INR, IgG, smooth muscle and antinuclear antibodies, viral hepatitis serology, TPMT activity]
  confirm: {test: liver_biopsy, shows: interface hepatitis with plasma cells, days: 5}
  home: [prednisone (40 mg PO daily) 56d]
  avoid: [nitrofurantoin, minocycline]
  consults: [Gastroenterology]
  advice: [Avoid alcohol and do not stop the steroid suddenly.]
  return_for: worsening jaundice, confusion, bleeding or fever
  outlook: controlled
  follow_up: Gastroenterology 14d
  progress: Energy is improving, and steroid-sparing treatment was discussed.
  monitor: [hepatic function panel]
hepatitis_c:
  tests: [hepatic function panel, INR, hepatitis B and HIV tests, liver elastography]
  confirm: {test: hepatitis C RNA, shows: detectable virus, days: 4}
  home: []
  consults: [Gastroenterology]
  advice: [Avoid alcohol and do not share needles or razors., Antiviral treatment cures most people and will be chosen once the tests are back.]
  return_for: jaundice, confusion, abdominal swelling or vomiting blood
  outlook: controlled
  follow_up: Gastroenterology 14d
  progress: The results and the course of antiviral treatment were reviewed.
  monitor: [hepatic function panel]
acute_hepatitis_c:
  confirm: {test: hepatitis C RNA, shows: detectable virus, days: 4}
  home: []
  outlook: controlled
hereditary_hemochromatosis:
  tests: [iron studies, hepatic function panel, hemoglobin A1c, ecg]
  confirm: {test: genetic_testing|liver_biopsy, shows: findings diagnostic of hereditary hemochromatosis, days: 10}
  avoid: [ferrous_sulfate, iron_sucrose, vitamin_c]
  consults: [Gastroenterology]
  advice: [Regular phlebotomy will bring the ferritin down to between 50 and 100 ng/mL., "Avoid alcohol, iron supplements and raw shellfish.", First-degree relatives should be screened.]
  return_for: jaundice, breathlessness or palpitations
  outlook: controlled
  follow_up: Gastroenterology 21d
  progress: Symptoms are stable, and the phlebotomy schedule was reviewed.
  monitor: [ferritin, complete blood count]
primary_biliary_cholangitis:
  tests: [antimitochondrial antibody, hepatic function panel, abdominal_ultrasound, vitamin D level, bone_densitometry]
  home: [ursodiol (500 mg PO BID) long, cholestyramine long if pruritus]
  consults: [Gastroenterology]
  advice: ["Avoid alcohol, and take any bile acid resin four hours apart from other medicines."]
  return_for: deepening jaundice, abdominal swelling or vomiting blood
  outlook: controlled
  follow_up: Gastroenterology 42d
  progress: Treatment is well tolerated, though some tiredness remains.
  monitor: [hepatic function panel]
diverticulosis:
  admit_if: [hematochezia]
  tests: [complete blood count]
  confirm: {test: colonoscopy|abdominal_ct|contrast_enema, shows: diverticula of the colon, days: 2}
  support: [Follow the hemoglobin and watch the stools for blood.]
  home: [psyllium long]
  avoid: [nsaid]
  advice: [Eat a high-fiber diet and drink plenty of fluid.]
  return_for: rectal bleeding, abdominal pain or fever
  stay: 3
  course: There was no bleeding by discharge and the hemoglobin was stable.
  outlook: controlled
  follow_up: Primary Care 21d
  progress: Stools are regular, with no bleeding.
gilbert_syndrome:
  tests: [fractionated bilirubin, complete blood count, reticulocyte count]
  home: []
  advice: [The condition is harmless and needs no treatment., "Fasting, illness or hard exercise may bring on mild jaundice."]
  return_for: dark urine, pale stools or abdominal pain
  outlook: controlled
  follow_up: Primary Care 60d
  progress: Feels well.
ischemic_colitis:
  tests: [complete blood count, lactate, abdominal_ct, stool studies]
  confirm: {test: colonoscopy|sigmoidoscopy, shows: segmental ischemic injury of the colon, days: 2}
  acute: [lactated_ringer_solution, ceftriaxone (IV), metronidazole (IV)]
  support: [Bowel rest and serial abdominal examinations.]
  home: []
  avoid: [nsaid, pseudoephedrine, triptan, loperamide]
  operation: colectomy 0d if rebound_tenderness|peritonitis|pneumoperitoneum
  operation_note: The nonviable segment of colon was resected.
  consults: [Gastroenterology, General Surgery]
  advice: [Keep well hydrated and avoid constipation.]
  return_for: abdominal pain, fever or bloody stools
  stay: 5
  course: The pain and bleeding settled and the diet was advanced.
  outlook: resolves
  follow_up: Gastroenterology 21d
  progress: Eating normally, with no further bleeding.
barrett_esophagus:
  confirm: {test: upper_endoscopy, shows: intestinal metaplasia of the lower esophagus on biopsy, days: 14}
  home: [omeprazole long]
  advice: ["Surveillance endoscopy is needed every 3 to 5 years, or sooner if there is dysplasia.", Avoid tobacco and late meals.]
  return_for: trouble swallowing, weight loss or black stools
  outlook: controlled
  follow_up: Gastroenterology 42d
  progress: Reflux is controlled and swallowing is normal.
alcoholic_cirrhosis:
  acute: [thiamine (IV), paracentesis if ascites]
  support: [Watch for alcohol withdrawal.]
  home: [thiamine long, folic_acid long, spironolactone long if ascites unless hyperkalemia|acute_kidney_injury, lactulose long if asterixis|hepatic_encephalopathy]
  advice: ["Lifelong abstinence from alcohol is essential, and addiction treatment was offered.", Limit salt and eat enough protein., A liver ultrasound is needed every 6 months.]
primary_sclerosing_cholangitis:
  admit_if: [fever]
  tests: [hepatic function panel, IgG4, CA 19-9, colonoscopy]
  confirm: {test: mrcp|ercp, shows: multifocal strictures and beading of the bile ducts, days: 7}
  home: [cholestyramine long if pruritus]
  consults: [Gastroenterology]
  advice: [Avoid alcohol., Regular screening for bile duct and colon cancer is needed.]
  return_for: fever, deepening jaundice or weight loss
  outlook: persists
  follow_up: Gastroenterology 28d
  progress: Symptoms are stable, with no episodes of fever.
  monitor: [hepatic function panel]
spontaneous_bacterial_peritonitis:
  tests: [blood_culture, comprehensive metabolic panel, inr]
  confirm: {test: paracentesis, shows: at least 250 neutrophils per cubic millimeter of ascitic fluid, days: 0}
  acute: [ceftriaxone|cefotaxime (2 g IV daily) 5d, albumin_infusion (1.5 g/kg IV once) once]
  support: ["Check the creatinine daily, and give 1 g/kg of albumin on the third day."]
  home: [ciprofloxacin|trimethoprim_sulfamethoxazole (500 mg PO daily) long if cirrhosis]
  avoid: [nsaid, aminoglycoside, ace_inhibitor]
  consults: [Gastroenterology]
  advice: [Limit salt and avoid alcohol.]
  return_for: fever, abdominal pain or confusion
  stay: 6
  course: The infection cleared and kidney function was stable.
  outlook: resolves
  follow_up: Gastroenterology 10d
  progress: There has been no further fever or abdominal pain.
  monitor: [comprehensive metabolic panel]
gastroparesis:
  admit_if: [dehydration]
  tests: [basic metabolic panel, hemoglobin A1c, upper_endoscopy, ecg]
  confirm: {test: gastric_emptying_study, shows: delayed emptying of solids, days: 10}
  home: [metoclopramide (5 mg PO TID) 28d unless parkinson_disease|tardive_dyskinesia]
  avoid: [glp1_agonist, pramlintide, opioid, dicyclomine]
  consults: [Nutrition]
  advice: [Eat small meals that are low in fat and fiber.]
  return_for: persistent vomiting or involuntary movements
  stay: 3
  outlook: persists
  follow_up: Gastroenterology 28d
  progress: Small meals are better tolerated.
hepatitis_a:
  admit_if: [confusion, asterixis]
  tests: [hepatic function panel, inr]
  confirm: {test: hepatitis A IgM, shows: antibodies of acute hepatitis A, days: 2}
  home: []
  consults: [Public Health]
  advice: ["Rest, drink fluids, and avoid alcohol and acetaminophen.", Wash the hands carefully and do not prepare food for others., Close contacts need vaccine or immune globulin within two weeks.]
  return_for: confusion, bleeding or persistent vomiting
  stay: 4
  outlook: resolves
  follow_up: Primary Care 14d
  progress: Appetite and energy are returning.
  monitor: [hepatic function panel]
plummer_vinson_syndrome:
  tests: [complete blood count, iron studies, celiac serology]
  confirm: {test: upper_endoscopy|barium_swallow, shows: a web in the upper esophagus, days: 10}
  home: [ferrous_sulfate 120d]
  consults: [Gastroenterology]
  advice: [Chew food well; the web can be dilated if swallowing does not improve., "The risk of throat and esophageal cancer is raised, so keep up follow-up."]
  return_for: food that sticks, or weight loss
  outlook: resolves
  follow_up: Gastroenterology 35d
  progress: Swallowing and energy are improving.
  monitor: [complete blood count, ferritin]
cholelithiasis:
  tests: [hepatic function panel, lipase if abdominal_pain]
  confirm: {test: abdominal_ultrasound|abdominal_ct, shows: stones in the gallbladder, days: 2}
  operation: laparoscopic_cholecystectomy 28d if abdominal_pain unless pregnant
  operation_note: The gallbladder held stones and was removed intact.
  advice: [Avoid fatty meals., Stones that cause no symptoms usually need no treatment.]
  return_for: fever, jaundice or pain lasting more than 6 hours
  outlook: controlled
  follow_up: Primary Care 21d
  progress: Eating normally, with no attacks of pain.
chronic_hepatitis_b:
  tests: [hepatitis B DNA and e antigen, hepatic function panel, HIV and hepatitis C and D serology, abdominal_ultrasound]
  home: [tenofovir|entecavir long if cirrhosis unless hiv_infection]
  consults: [Gastroenterology]
  advice: ["Avoid alcohol, and have household and sexual contacts tested and vaccinated.", Antiviral treatment depends on the viral load and liver tests.]
  return_for: jaundice, abdominal swelling or confusion
  outlook: persists
  follow_up: Gastroenterology 28d
  progress: There are no new symptoms, and screening for liver cancer was discussed.
  monitor: [hepatic function panel]
diverticular_bleeding:
  disposition: admit
  tests: [complete blood count, coagulation studies, type and crossmatch]
  confirm: {test: colonoscopy|ct_angiography, shows: diverticula as the source of the bleeding, days: 1}
  acute: [lactated_ringer_solution]
  consults: [Gastroenterology]
carcinoid_syndrome:
  tests: [abdominal_ct, echocardiography]
  confirm: {test: urine 5-HIAA, shows: a markedly raised level, days: 7}
  home: [octreotide long]
  consults: [Hematology and Oncology]
  outlook: persists
  follow_up: Hematology and Oncology 14d
