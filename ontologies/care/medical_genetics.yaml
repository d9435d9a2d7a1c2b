# Care plans for the diagnoses of ontologies/medical_genetics.yaml. Model-written; docs/care.md has the format.

williams_syndrome:
  tests: [calcium, echocardiography, renal_ultrasound]
  confirm: {test: genetic_testing, shows: a deletion at 7q11.23, days: 21}
  consults: [Medical Genetics, Cardiology]
  advice: ['Avoid extra vitamin D, and have the heart assessed before any anesthetic.', Developmental and educational support was recommended.]
  return_for: fainting, chest pain or persistent vomiting
  outlook: persists
  follow_up: Medical Genetics 35d
  progress: Stable, with support services being arranged.
  monitor: [calcium]
peutz_jeghers_syndrome:
  tests: [complete blood count, upper_endoscopy, colonoscopy, genetic_testing]
  consults: [Gastroenterology, Medical Genetics]
  advice: ['Lifelong surveillance for polyps and cancers is needed, and relatives should be offered testing.']
  return_for: severe abdominal pain, vomiting or blood in the stool
  outlook: persists
  follow_up: Gastroenterology 28d
  progress: Stable, and the schedule of surveillance was reviewed.
androgen_insensitivity_syndrome:
  tests: [testosterone level, LH, pelvic_ultrasound]
  confirm: {test: karyotyping, shows: 'a 46,XY karyotype', days: 14}
  home: []
  consults: [Endocrinology, Medical Genetics]
  advice: ['Counseling was offered, and any removal of the gonads is usually left until after puberty.']
  return_for: pain or a growing lump in the groin or abdomen
  outlook: persists
  follow_up: Endocrinology 28d
  progress: The diagnosis and the choices ahead were discussed.
klinefelter_syndrome:
  tests: [morning testosterone with LH and FSH unless infant, bone_densitometry if adult]
  confirm: {test: karyotyping, shows: "a 47,XXY karyotype", days: 14}
  home: []
  consults: [Endocrinology, Genetic Counseling]
  advice: ["Testosterone is replaced from puberty onward, after the options for fertility have been discussed."]
  outlook: persists
  follow_up: Endocrinology 28d
  progress: The diagnosis, hormone treatment and fertility were discussed.
turner_syndrome:
  tests: [echocardiography, renal_ultrasound, TSH, audiometry]
  confirm: {test: karyotyping, shows: loss of all or part of one X chromosome, days: 14}
  consults: [Endocrinology, Cardiology, Genetic Counseling]
  advice: [Growth hormone and estrogen are timed to growth and puberty., The heart and aorta need lifelong checks.]
  return_for: chest or back pain
  outlook: persists
  follow_up: Endocrinology 28d
  progress: Growth, hormone treatment and heart surveillance were reviewed.
lynch_syndrome:
  tests: [colonoscopy]
  confirm: {test: genetic_testing, shows: a pathogenic variant in a mismatch repair gene, days: 21}
  consults: [Gastroenterology, Genetic Counseling]
  advice: ["Colonoscopy is needed every 1 to 2 years, with screening for related cancers.", First-degree relatives should be offered testing.]
  return_for: any abnormal bleeding, weight loss or a change in bowel habit
  outlook: persists
  follow_up: Gastroenterology 35d
  progress: The surveillance schedule and testing of relatives were reviewed.
rett_syndrome:
  tests: [ecg, eeg]
  confirm: {test: genetic_testing, shows: a pathogenic MECP2 variant, days: 21}
  consults: [Neurology, Physical Therapy, Speech Therapy, Genetic Counseling]
  advice: ["Growth, feeding and the spine need regular checks."]
  return_for: seizures, choking or weight loss
  outlook: persists
  follow_up: Neurology 35d
  progress: Abilities are unchanged, and therapies have begun.
mcardle_disease:
  admit_if: [rhabdomyolysis]
  tests: [creatine kinase, creatinine, urinalysis]
  confirm: {test: genetic_testing|muscle_biopsy, shows: findings of muscle glycogen phosphorylase deficiency, days: 21}
  home: []
  avoid: [statin]
  consults: [Neurology]
  advice: [Warm up gradually and take a sugary drink shortly before exercise., Avoid sprinting and heavy lifting.]
  return_for: dark urine or severe muscle pain
  outlook: controlled
  follow_up: Neurology 35d
  progress: Cramps are fewer with pacing.
  monitor: [creatine kinase]
homocystinuria:
  tests: [vitamin B12 level, slit_lamp_examination]
  confirm: {test: plasma homocysteine and methionine|genetic_testing, shows: findings diagnostic of homocystinuria, days: 7}
  home: [pyridoxine long, folic_acid long]
  avoid: [combined_oral_contraceptive, nitrous_oxide]
  consults: [Medical Genetics, Ophthalmology, Nutrition]
  advice: ["Follow a diet low in methionine, and avoid dehydration and long immobility."]
  return_for: leg swelling, chest pain, signs of a stroke or a change in vision
  outlook: persists
  follow_up: Medical Genetics 28d
  progress: Keeping to the diet, with no sign of a clot.
  monitor: [plasma homocysteine]
gaucher_disease:
  tests: [complete blood count, hepatic function panel, abdominal_mri, bone_densitometry unless infant]
  confirm: {test: glucocerebrosidase assay|genetic_testing, shows: findings of glucocerebrosidase deficiency, days: 10}
  home: []
  consults: [Medical Genetics, Hematology and Oncology]
  advice: [Enzyme replacement will be arranged once the type is known., Avoid contact sports while the spleen is large.]
  return_for: severe bone pain, bleeding or abdominal pain
  outlook: persists
  follow_up: Medical Genetics 21d
  progress: Symptoms are stable, and enzyme treatment was discussed.
  monitor: [complete blood count]
lesch_nyhan_syndrome:
  tests: [uric acid, creatinine, renal_ultrasound]
  confirm: {test: genetic_testing|HPRT enzyme assay, shows: findings of HPRT deficiency, days: 21}
  home: [allopurinol long]
  avoid: [probenecid]
  consults: [Medical Genetics, Neurology, Physical Therapy]
  advice: ["Give plenty of fluid, and use dental guards and padding to prevent self-injury."]
  return_for: blood in the urine, less urine or an infected wound
  outlook: grave
  follow_up: Medical Genetics 28d
  progress: The neurologic features are unchanged.
  monitor: [uric acid, creatinine]
fragile_x_syndrome:
  tests: [developmental assessment]
  confirm: {test: genetic_testing, shows: a full CGG repeat expansion in FMR1, days: 21}
  consults: [Medical Genetics, Speech Therapy, Occupational Therapy]
  advice: [Educational and behavioral support is recommended., Relatives should be offered carrier testing.]
  return_for: seizures or self-injury
  outlook: persists
  follow_up: Medical Genetics 42d
  progress: Abilities are unchanged, and support services are being arranged.
angelman_syndrome:
  tests: [eeg]
  confirm: {test: genetic_testing, shows: loss of maternal UBE3A function, days: 21}
  home: [levetiracetam long if seizure]
  avoid: [carbamazepine, vigabatrin]
  consults: [Neurology, Medical Genetics, Speech Therapy, Physical Therapy]
  advice: ["Communication aids, therapies and a regular sleep routine are recommended."]
  return_for: a seizure lasting more than 5 minutes
  outlook: persists
  follow_up: Neurology 35d
  progress: Abilities are unchanged, and therapies have begun.
osteogenesis_imperfecta:
  tests: [skeletal_survey if child, vitamin D level, audiometry]
  confirm: {test: genetic_testing, shows: a pathogenic variant affecting type I collagen, days: 21}
  home: [cholecalciferol long]
  consults: [Medical Genetics, Orthopedics, Physical Therapy]
  advice: [Avoid contact sports and rough handling., Hearing and teeth need regular checks.]
  return_for: new bone pain, swelling or deformity
  outlook: persists
  follow_up: Medical Genetics 28d
  progress: There has been no new fracture.
marfan_syndrome:
  tests: [echocardiography, slit_lamp_examination, genetic_testing]
  home: [atenolol|losartan long]
  consults: [Cardiology]
  advice: [Avoid contact sports and heavy lifting.]
  return_for: sudden chest or back pain, or a change in vision
  outlook: persists
  follow_up: Cardiology 28d
