# Care plans for the diagnoses of ontologies/medical_genetics.yaml.
# Model-written; not clinically reviewed. Format: docs/care.md
down_syndrome:
  tests:
    - echocardiography unless heart_murmur|congenital_heart_disease|cyanosis = no major heart defect
    - tsh unless hypothyroidism = normal
    - complete blood count unless leukemia = no blasts
    - hearing screen = adequate hearing
  confirm: {test: karyotyping, shows: trisomy 21, days: 7}
  home: [levetiracetam long if seizure]
  therapy:
    - repair of the duodenal obstruction once if duodenal_atresia
    - surgical repair of the heart defect once if congenital_heart_disease
    - physical, occupational and speech therapy long
  consults: [Medical Genetics, Genetic Counseling, Cardiology, Ophthalmology]
  advice: ["The diagnosis, the outlook and family support groups were discussed."]
  return_for: vomiting, shortness of breath, unusual bruising, neck pain or a change in walking
  stay: 5
  course: Breathing and feeding were stable by discharge.
  outlook: persists
  follow_up: Medical Genetics 30d
  progress: The results were reviewed with the family, and support services are in place.
  monitor: [tsh = normal, complete blood count = normal counts]
  every: 365
  reviews:
    - Is making slow, steady progress with therapy.
    - Hearing and vision checks are up to date.
    - The family is coping well with support.
  when:
    pregnant:
      tests:
        - obstetric_ultrasound = markers of trisomy 21 in the fetus
        - fetal echocardiography = no critical heart defect
      confirm: {test: amniocentesis|chorionic_villus_sampling, shows: fetal trisomy 21, days: 14}
      home: [prenatal_vitamin 270d]
      therapy: []
      consults: [Obstetrics and Gynecology, Genetic Counseling]
      advice: [The meaning of the result and all options for the pregnancy were discussed without direction.]
      return_for: bleeding, leaking fluid or contractions
      outlook: resolves
      follow_up: Obstetrics and Gynecology 14d
      progress: Has had counseling and feels supported in the decision.
      monitor: []
      every: null
      reviews: []
trisomy_18:
  tests: [echocardiography = a structural heart defect, renal_ultrasound = a renal anomaly without obstruction]
  confirm: {test: karyotyping, shows: trisomy 18, days: 4}
  support: ["Warmth, tube feeding and comfort measures, with the parents at the bedside."]
  home: [levetiracetam long if seizure]
  therapy: [supportive care with feeding assistance and physical therapy long]
  consults: [Medical Genetics, Palliative Care, Genetic Counseling]
  advice:
    - The poor outlook and the family's wishes for care were discussed.
    - The risk in future pregnancies was explained.
  return_for: trouble breathing, a seizure, choking or distress
  stay: 8
  course: Tube feeding was taught, and the family chose care focused on comfort.
  outlook: grave
  survival_months: 3
  follow_up: Palliative Care 7d
  progress: Is comfortable at home, with support for the family.
  reviews: [Has pauses in breathing and takes feeds by tube., Sleeps most of the time and appears comfortable.]
trisomy_13:
  tests:
    - echocardiography = a structural heart defect
    - renal_ultrasound = a renal anomaly without obstruction
    - cranial_ultrasound = a midline brain malformation
  confirm: {test: karyotyping, shows: trisomy 13, days: 4}
  support: ["Warmth, tube feeding and comfort measures, with the parents at the bedside."]
  home: [levetiracetam long if seizure]
  therapy: [supportive care with feeding assistance and physical therapy long]
  consults: [Medical Genetics, Palliative Care, Genetic Counseling]
  advice:
    - The poor outlook and the family's wishes for care were discussed.
    - The risk in future pregnancies was explained.
  return_for: trouble breathing, a seizure, choking or distress
  stay: 8
  course: Tube feeding was taught, and the family chose care focused on comfort.
  outlook: grave
  survival_months: 2
  follow_up: Palliative Care 7d
  progress: Is comfortable at home, with support for the family.
  reviews: [Has pauses in breathing and takes feeds by tube., Sleeps most of the time and appears comfortable.]
turner_syndrome:
  tests:
    - echocardiography unless coarctation_of_aorta|heart_murmur|bicuspid_aortic_valve = no coarctation or aortic dilation
    - renal_ultrasound = no obstruction
    - tsh unless hypothyroidism = normal
    - audiometry = adequate hearing
  confirm: {test: karyotyping, shows: loss of all or part of one X chromosome, days: 10}
  home: [cholecalciferol long]
  therapy:
    - growth hormone treatment 2190d unless infant = a gain in height
    - estrogen replacement from the usual age of puberty long
  consults: [Endocrinology, Cardiology, Genetic Counseling]
  advice:
    - Lifelong checks of the aorta, blood pressure, thyroid and hearing are needed.
    - Fertility and the cardiac risk of pregnancy were discussed.
  return_for: sudden chest or back pain
  outlook: persists
  follow_up: Endocrinology 21d
  progress: The results and the plan for hormone treatment were reviewed.
  monitor: [tsh = normal, echocardiography = a stable aortic diameter]
  every: 365
  reviews:
    - Feels well, with no chest pain or change in hearing.
    - Is doing well with treatment, and blood pressure checks are up to date.
  when:
    adult|primary_amenorrhea|amenorrhea|delayed_puberty|absent_secondary_sexual_characteristics:
      tests:
        - echocardiography unless coarctation_of_aorta|heart_murmur|bicuspid_aortic_valve = no coarctation or aortic dilation
        - renal_ultrasound = no obstruction
        - tsh unless hypothyroidism = normal
        - audiometry = adequate hearing
        - fsh = elevated
      therapy: []
      later:
        - estradiol (0.5 mg PO daily) 180d then 1 mg 180d then 2 mg long
        - progesterone (200 mg PO nightly for 12 days each month) long
    infant:
      therapy:
        - early developmental support 1095d = steady progress
        - growth hormone treatment 2920d = a gain in height
        - estrogen replacement from the usual age of puberty long
klinefelter_syndrome:
  tests: [testosterone_level = low, fsh = elevated, bone_densitometry unless child = mildly reduced bone density]
  confirm: {test: karyotyping, shows: "a 47,XXY karyotype", days: 10}
  therapy: [surgical sperm retrieval for assisted reproduction once if infertility]
  later: [testosterone long if adult|gynecomastia|small_testes unless infant]
  consults: [Endocrinology, Genetic Counseling]
  advice: [Fertility options should be explored before testosterone is started., Report any breast lump.]
  outlook: controlled
  follow_up: Endocrinology 21d
  progress: The results and the treatment were reviewed.
  monitor: [testosterone_level = in the target range, hematocrit = normal]
  every: 365
  reviews: [Energy and mood are good., No breast lump or leg swelling.]
xyy_syndrome:
  confirm: {test: karyotyping, shows: "a 47,XYY karyotype", days: 10}
  home: [levetiracetam long if seizure]
  therapy: [speech and learning support 730d if child = good progress]
  consults: [Medical Genetics, Genetic Counseling]
  advice: [Health and fertility are usually normal.]
  return_for: new difficulty with learning or behavior
  stay: 5
  course: Breathing and feeding were stable by discharge.
  outlook: controlled
  follow_up: Primary Care 42d
  progress: The result was explained, and there is no new concern.
  reviews: [Is doing well day to day., Mood and behavior are steady.]
triple_x_syndrome:
  confirm: {test: karyotyping, shows: "a 47,XXX karyotype", days: 10}
  home: [levetiracetam long if seizure]
  therapy: [speech and learning support 730d if child = good progress]
  consults: [Medical Genetics, Genetic Counseling]
  advice: [Health and fertility are usually normal.]
  return_for: new difficulty with learning or behavior
  stay: 5
  course: Breathing and feeding were stable by discharge.
  outlook: controlled
  follow_up: Primary Care 42d
  progress: The result was explained, and there is no new concern.
  reviews: [Is doing well day to day., Mood and behavior are steady.]
fragile_x_syndrome:
  confirm: {test: genetic_testing, shows: a full CGG repeat expansion in FMR1, days: 14}
  home: [levetiracetam long if seizure]
  therapy: ["speech, behavioral and educational therapy long"]
  consults: [Medical Genetics, Genetic Counseling]
  advice:
    - The diagnosis, the outlook and family support groups were discussed.
    - Relatives on the mother's side should be offered carrier testing.
  return_for: a seizure or behavior that is unsafe
  stay: 5
  course: Breathing and feeding were stable by discharge.
  outlook: persists
  follow_up: Medical Genetics 30d
  progress: The results were reviewed with the family, and support services are in place.
  every: 365
  reviews:
    - Is making slow, steady progress with therapy.
    - Hearing and vision checks are up to date.
    - The family is coping well with support.
cri_du_chat_syndrome:
  tests: [echocardiography unless heart_murmur|congenital_heart_disease|cyanosis = no major heart defect]
  confirm: {test: karyotyping|genetic_testing, shows: a deletion of the short arm of chromosome 5, days: 10}
  home: [levetiracetam long if seizure]
  therapy: ["physical, occupational and speech therapy long"]
  consults: [Medical Genetics, Genetic Counseling]
  advice: ["The diagnosis, the outlook and family support groups were discussed."]
  return_for: a seizure, trouble feeding or breathing, or loss of skills
  stay: 5
  course: Breathing and feeding were stable by discharge.
  outlook: persists
  follow_up: Medical Genetics 30d
  progress: The results were reviewed with the family, and support services are in place.
  every: 365
  reviews:
    - Is making slow, steady progress with therapy.
    - Hearing and vision checks are up to date.
    - The family is coping well with support.
wolf_hirschhorn_syndrome:
  tests:
    - echocardiography unless heart_murmur|congenital_heart_disease|cyanosis = no major heart defect
    - eeg = epileptiform discharges
  confirm: {test: genetic_testing, shows: a deletion of the short arm of chromosome 4, days: 10}
  home: [levetiracetam long if seizure]
  therapy: ["physical, occupational and speech therapy long"]
  consults: [Medical Genetics, Genetic Counseling, Neurology]
  advice: ["The diagnosis, the outlook and family support groups were discussed."]
  return_for: a seizure, trouble feeding or breathing, or loss of skills
  stay: 5
  course: Breathing and feeding were stable by discharge.
  outlook: persists
  follow_up: Medical Genetics 30d
  progress: The results were reviewed with the family, and support services are in place.
  every: 365
  reviews:
    - Is making slow, steady progress with therapy.
    - Hearing and vision checks are up to date.
    - The family is coping well with support.
chromosomal_translocation:
  tests: [echocardiography unless heart_murmur|congenital_heart_disease|cyanosis = no major heart defect]
  confirm: {test: karyotyping, shows: an unbalanced translocation, days: 10}
  home: [levetiracetam long if seizure]
  therapy: ["physical, occupational and speech therapy long"]
  consults: [Medical Genetics, Genetic Counseling]
  advice:
    - The diagnosis, the outlook and family support groups were discussed.
    - Both parents should have their chromosomes tested.
  return_for: a seizure, trouble feeding or breathing, or loss of skills
  stay: 5
  course: Breathing and feeding were stable by discharge.
  outlook: persists
  follow_up: Medical Genetics 30d
  progress: The results were reviewed with the family, and support services are in place.
  every: 365
  reviews:
    - Is making slow, steady progress with therapy.
    - Hearing and vision checks are up to date.
    - The family is coping well with support.
williams_syndrome:
  tests: [echocardiography = supravalvular aortic narrowing, renal_ultrasound = no obstruction]
  confirm: {test: genetic_testing, shows: a 7q11.23 deletion, days: 14}
  home: [levetiracetam long if seizure]
  avoid: [cholecalciferol, calcium_supplement]
  therapy: ["physical, occupational and speech therapy long"]
  consults: [Medical Genetics, Genetic Counseling, Cardiology]
  advice:
    - The diagnosis, the outlook and family support groups were discussed.
    - Avoid extra vitamin D and calcium.
    - Anesthesia carries a special cardiac risk.
  return_for: fainting, chest pain or persistent vomiting
  stay: 5
  course: Breathing and feeding were stable by discharge.
  outlook: persists
  follow_up: Medical Genetics 30d
  progress: The results were reviewed with the family, and support services are in place.
  monitor: [calcium = normal, echocardiography = a stable gradient]
  every: 365
  reviews:
    - Is making slow, steady progress with therapy.
    - Hearing and vision checks are up to date.
    - The family is coping well with support.
prader_willi_syndrome:
  tests: [polysomnography = no severe sleep apnea, tsh = normal]
  confirm: {test: genetic_testing, shows: loss of the paternal 15q11-q13 region on methylation testing, days: 14}
  home: [somatropin long if child unless obesity]
  therapy: ["physical, occupational and speech therapy long"]
  consults: [Medical Genetics, Genetic Counseling, Endocrinology, Nutrition]
  advice: ["Stick to a structured meal plan with daily activity, and secure access to food once appetite increases."]
  return_for: vomiting, abdominal swelling or pauses in breathing
  stay: 5
  course: Breathing and feeding were stable by discharge.
  outlook: persists
  follow_up: Medical Genetics 30d
  progress: The results were reviewed with the family, and support services are in place.
  monitor: [hemoglobin_a1c = stable]
  every: 365
  reviews:
    - Weight is steady with close supervision of food.
    - Is making progress with therapy, and behavior is manageable with routine.
angelman_syndrome:
  tests: [eeg = high-amplitude slow waves]
  confirm: {test: genetic_testing, shows: loss of maternal UBE3A function, days: 14}
  home: [levetiracetam long if seizure, melatonin long if sleep_abnormality]
  avoid: [carbamazepine, vigabatrin]
  therapy: ["physical, occupational and speech therapy long"]
  consults: [Medical Genetics, Genetic Counseling, Neurology]
  advice: ["The diagnosis, the outlook and family support groups were discussed."]
  return_for: a seizure, trouble feeding or breathing, or loss of skills
  stay: 5
  course: Breathing and feeding were stable by discharge.
  outlook: persists
  follow_up: Medical Genetics 30d
  progress: The results were reviewed with the family, and support services are in place.
  every: 365
  reviews:
    - Communicates with gestures and pictures, and has had no prolonged seizure.
    - Sleep is broken at times, and mobility is stable.
rett_syndrome:
  tests: [ecg = no marked QT prolongation, eeg = background slowing]
  confirm: {test: genetic_testing, shows: a pathogenic MECP2 variant, days: 21}
  home: [levetiracetam long if seizure]
  therapy: ["physical, occupational and speech therapy long"]
  consults: [Medical Genetics, Genetic Counseling, Neurology, Nutrition]
  advice: ["The diagnosis, the outlook and family support groups were discussed."]
  return_for: a seizure, trouble feeding or breathing, or loss of skills
  stay: 5
  course: Breathing and feeding were stable by discharge.
  outlook: persists
  follow_up: Neurology 30d
  progress: The results were reviewed with the family, and support services are in place.
  every: 180
  reviews:
    - Hand movements persist, and eye contact is better.
    - Needs help with all daily care, and weight and the spine are being watched.
beckwith_wiedemann_syndrome:
  admit_if: [hypoglycemia, omphalocele]
  tests: [abdominal_ultrasound = enlarged organs with no tumor, afp = in the range for age]
  confirm: {test: genetic_testing, shows: an imprinting defect at 11p15, days: 14}
  acute: [dextrose (IV) once if hypoglycemia]
  support: [Check the glucose before feeds.]
  home: [levetiracetam long if seizure]
  therapy:
    - repair of the abdominal wall once if omphalocele
    - tumor screening with ultrasound every three months 2555d = no tumor
  consults: [Medical Genetics, Genetic Counseling]
  advice: ["The diagnosis, the outlook and family support groups were discussed."]
  return_for: an abdominal lump, blood in the urine or jitteriness
  stay: 5
  course: Breathing and feeding were stable by discharge.
  outlook: controlled
  follow_up: Medical Genetics 21d
  progress: The results were reviewed with the family, and support services are in place.
  monitor: [abdominal_ultrasound = no kidney or liver tumor]
  every: 120
  reviews:
    - Is eating and growing well, with no abdominal lump.
    - Breathing is quiet in sleep, and development is on track.
wagr_syndrome:
  tests: [renal_ultrasound unless abdominal_mass|wilms_tumor = no tumor, tonometry = normal pressure]
  confirm: {test: genetic_testing, shows: an 11p13 deletion that includes WT1 and PAX6, days: 14}
  home: [levetiracetam long if seizure]
  operation: nephrectomy 7d if abdominal_mass|wilms_tumor
  operation_note: The tumor was removed, sparing as much kidney as possible.
  therapy:
    - vincristine and dactinomycin chemotherapy 126d if abdominal_mass|wilms_tumor = no evidence of disease
    - physical, occupational and speech therapy long
  consults: [Medical Genetics, Genetic Counseling, Ophthalmology, Hematology and Oncology]
  advice: ["The diagnosis, the outlook and family support groups were discussed."]
  return_for: an abdominal lump, blood in the urine or eye pain
  stay: 5
  course: Breathing and feeding were stable by discharge.
  outlook: persists
  follow_up: Medical Genetics 21d
  progress: The results were reviewed with the family, and support services are in place.
  monitor: [renal_ultrasound = no new tumor, creatinine = stable]
  every: 90
  reviews:
    - Is making slow, steady progress with therapy.
    - Hearing and vision checks are up to date.
    - The family is coping well with support.
noonan_syndrome:
  tests: [echocardiography = mild pulmonary valve stenosis, coagulation studies = no major defect]
  confirm: {test: genetic_testing, shows: a pathogenic variant in the RAS pathway, days: 21}
  home: [levetiracetam long if seizure]
  therapy: ["physical, occupational and speech therapy long"]
  consults: [Medical Genetics, Genetic Counseling, Cardiology]
  advice: ["The diagnosis, the outlook and family support groups were discussed."]
  return_for: shortness of breath, fainting or unusual bleeding
  stay: 5
  course: Breathing and feeding were stable by discharge.
  outlook: persists
  follow_up: Medical Genetics 30d
  progress: The results were reviewed with the family, and support services are in place.
  monitor: [echocardiography = stable findings]
  every: 365
  reviews:
    - Is making slow, steady progress with therapy.
    - Hearing and vision checks are up to date.
    - The family is coping well with support.
charge_syndrome:
  admit_if: [respiratory_distress, cyanosis, choanal_atresia]
  tests:
    - echocardiography unless heart_murmur|congenital_heart_disease|cyanosis = no major heart defect
    - audiometry = hearing loss
    - renal_ultrasound = no obstruction
  confirm: {test: genetic_testing, shows: a pathogenic CHD7 variant, days: 21}
  home: [levetiracetam long if seizure]
  therapy:
    - repair of the choanal atresia once if choanal_atresia
    - surgical repair of the heart defect once if congenital_heart_disease
    - hearing aids with developmental therapy long
  consults: [Medical Genetics, Genetic Counseling, Otolaryngology, Ophthalmology]
  advice: ["The diagnosis, the outlook and family support groups were discussed."]
  return_for: a seizure, trouble feeding or breathing, or loss of skills
  stay: 5
  course: Breathing and feeding were stable by discharge.
  outlook: persists
  follow_up: Medical Genetics 30d
  progress: The results were reviewed with the family, and support services are in place.
  every: 365
  reviews:
    - Is making slow, steady progress with therapy.
    - Hearing and vision checks are up to date.
    - The family is coping well with support.
vacterl_association:
  admit_if: [infant]
  tests:
    - echocardiography unless heart_murmur|congenital_heart_disease|cyanosis = no major heart defect
    - renal_ultrasound = no obstruction
    - spine_x_ray = vertebral anomalies
    - chromosomal microarray = normal
  support: ["Nothing by mouth, with intravenous fluids, until the esophagus and anus are known to be patent."]
  home: [levetiracetam long if seizure]
  operation: thoracotomy 1d if esophageal_atresia = repair of the esophageal atresia
  operation_note: The fistula was divided, and the ends of the esophagus were joined.
  therapy: [staged repair of the remaining malformations 365d = good function]
  consults: [Pediatric Surgery, Medical Genetics]
  advice: ["The diagnosis, the outlook and family support groups were discussed."]
  return_for: choking, vomiting, a swollen abdomen or fever
  stay: 18
  course: Feeds were advanced, and stooling was established.
  outlook: persists
  follow_up: Pediatric Surgery 14d
  progress: The results were reviewed with the family, and support services are in place.
  monitor: [renal_ultrasound = stable kidneys]
  every: 180
  reviews: [Is eating and growing steadily., "Bowel habit is manageable, with no urinary infection."]
pierre_robin_sequence:
  admit_if: [infant]
  tests: [polysomnography = obstruction that improves with positioning, genetic_testing = no associated syndrome]
  support: ["Prone positioning with continuous oximetry, and feeding with a cleft bottle."]
  home: [levetiracetam long if seizure]
  therapy: [airway positioning and feeding support 300d = steady growth, palate repair once if cleft_palate]
  consults: [Otolaryngology, Plastic Surgery, Speech Therapy]
  advice: ["The diagnosis, the outlook and family support groups were discussed."]
  return_for: noisy breathing, blue spells or poor feeding
  stay: 5
  course: Breathing and feeding were stable by discharge.
  outlook: controlled
  follow_up: Otolaryngology 10d
  progress: The results were reviewed with the family, and support services are in place.
  every: 180
  reviews:
    - Breathing is quiet, and weight gain is good.
    - The jaw is catching up, and hearing checks are up to date.
treacher_collins_syndrome:
  admit_if: [respiratory_distress, stridor]
  tests: [audiometry = conductive hearing loss, polysomnography = no severe obstruction]
  confirm: {test: genetic_testing, shows: a pathogenic TCOF1 variant, days: 21}
  home: [levetiracetam long if seizure]
  therapy: [bone-conduction hearing aids with staged facial reconstruction long]
  consults: [Medical Genetics, Otolaryngology, Plastic Surgery]
  advice: ["The diagnosis, the outlook and family support groups were discussed."]
  return_for: noisy breathing or trouble feeding
  stay: 5
  course: Breathing and feeding were stable by discharge.
  outlook: persists
  follow_up: Medical Genetics 30d
  progress: The results were reviewed with the family, and support services are in place.
  every: 365
  reviews: ["Hears well with the aids, and speech is clear.", Breathing in sleep is quiet.]
apert_syndrome:
  tests: [head_ct = fusion of the coronal sutures, polysomnography = no severe obstruction]
  confirm: {test: genetic_testing, shows: a pathogenic FGFR2 variant, days: 21}
  home: [levetiracetam long if seizure]
  operation: craniotomy 150d if infant = cranial vault remodeling
  operation_note: The fused sutures were released, and the forehead was advanced.
  therapy:
    - staged release of the fused fingers 365d if child = a useful grasp
    - physical, occupational and speech therapy long
  consults: [Medical Genetics, Genetic Counseling, Neurosurgery, Plastic Surgery]
  advice: ["The diagnosis, the outlook and family support groups were discussed."]
  return_for: vomiting, headache, drowsiness or noisy breathing
  stay: 5
  course: Breathing and feeding were stable by discharge.
  outlook: persists
  follow_up: Medical Genetics 30d
  progress: The results were reviewed with the family, and support services are in place.
  every: 365
  reviews:
    - Is making slow, steady progress with therapy.
    - Hearing and vision checks are up to date.
    - The family is coping well with support.
waardenburg_syndrome:
  tests: [audiometry = sensorineural hearing loss]
  confirm: {test: genetic_testing, shows: a pathogenic variant for Waardenburg syndrome, days: 21}
  home: [levetiracetam long if seizure]
  therapy: [hearing amplification with speech therapy long]
  consults: [Medical Genetics, Otolaryngology, Audiology]
  advice: [Protect pale skin from the sun., First-degree relatives should be offered genetic testing.]
  return_for: severe constipation or a change in hearing
  stay: 5
  course: Breathing and feeding were stable by discharge.
  outlook: persists
  follow_up: Medical Genetics 30d
  progress: The results were reviewed with the family, and support services are in place.
  every: 365
  reviews: [Communicates well with hearing support., "Hearing is stable, and bowel habit is normal."]
holt_oram_syndrome:
  tests: [echocardiography = a septal defect, ecg = no high-grade block, extremity_x_ray = radial ray anomalies]
  confirm: {test: genetic_testing, shows: a pathogenic TBX5 variant, days: 21}
  home: [levetiracetam long if seizure]
  therapy: [closure of the septal defect once, hand therapy 365d = better grasp]
  consults: [Cardiology, Orthopedics, Genetic Counseling]
  advice: [First-degree relatives should be offered genetic testing.]
  return_for: fainting, palpitations or shortness of breath
  stay: 5
  course: Breathing and feeding were stable by discharge.
  outlook: controlled
  follow_up: Cardiology 21d
  progress: The results were reviewed with the family, and support services are in place.
  monitor: [ecg = stable conduction]
  every: 365
  reviews: [No fainting or shortness of breath., Manages daily tasks well with adaptations.]
alagille_syndrome:
  tests: [ggt = elevated, echocardiography = branch pulmonary artery stenosis, spine_x_ray = butterfly vertebrae]
  confirm: {test: genetic_testing, shows: a pathogenic JAG1 variant, days: 21}
  home: [ursodiol long, multivitamin long, cholecalciferol long, rifampin (150 mg PO BID) long if pruritus unless child]
  consults: [Gastroenterology, Cardiology, Nutrition]
  advice: [Maintain a high-calorie diet and the fat-soluble vitamins.]
  return_for: bleeding, deepening jaundice or a severe headache
  stay: 5
  course: Breathing and feeding were stable by discharge.
  outlook: persists
  follow_up: Gastroenterology 21d
  progress: The results were reviewed with the family, and support services are in place.
  monitor: [hepatic function panel = stable cholestasis, inr = normal]
  every: 180
  reviews: ["Itching is manageable, and weight gain is slow but steady.", No bleeding or abdominal swelling.]
bardet_biedl_syndrome:
  tests: [renal_ultrasound = no obstruction, electroretinography = rod-cone dystrophy]
  confirm: {test: genetic_testing, shows: pathogenic variants in a BBS gene, days: 21}
  home: [levetiracetam long if seizure]
  therapy: [low-vision and learning support with a weight program long]
  consults: [Medical Genetics, Genetic Counseling, Ophthalmology, Nutrition]
  advice: ["The diagnosis, the outlook and family support groups were discussed."]
  return_for: marked thirst, swelling or a sudden loss of vision
  stay: 5
  course: Breathing and feeding were stable by discharge.
  outlook: persists
  follow_up: Medical Genetics 30d
  progress: The results were reviewed with the family, and support services are in place.
  monitor: [creatinine = stable, hemoglobin_a1c = stable]
  every: 365
  reviews: ["Night vision is slowly declining, and low-vision aids help.", Weight is steady on the meal plan.]
marfan_syndrome:
  tests:
    - echocardiography = a dilated aortic root below the size for repair
    - slit_lamp_examination unless upward_lens_dislocation|lens_dislocation = no retinal tear or glaucoma
    - genetic_testing = a pathogenic FBN1 variant
  home: [atenolol|metoprolol|losartan long]
  avoid: [fluoroquinolone]
  consults: [Cardiology, Ophthalmology, Genetic Counseling]
  advice:
    - Avoid contact sports, heavy lifting and straining.
    - First-degree relatives should be offered genetic testing.
  return_for: sudden chest or back pain, shortness of breath or a change in vision
  outlook: controlled
  follow_up: Cardiology 28d
  progress: Has changed activities as advised, with no chest pain.
  monitor: [echocardiography = a stable aortic root diameter]
  every: 365
  reviews: ["No chest or back pain, and vision is stable.", "Does light exercise, and eye checks are up to date."]
  when:
    aortic_regurgitation|thoracic_aortic_aneurysm:
      tests:
        - echocardiography = a markedly dilated aortic root with regurgitation
        - genetic_testing = a pathogenic FBN1 variant
      operation: aortic_repair 28d
      operation_note: The aortic root was replaced with a graft, sparing the valve.
      consults: [Cardiology, Ophthalmology, Genetic Counseling, Cardiothoracic Surgery]
      follow_up: Cardiology 10d
      monitor: [echocardiography = an intact root repair]
loeys_dietz_syndrome:
  tests: [echocardiography = a dilated aortic root, mr_angiography = tortuous arteries without dissection]
  confirm: {test: genetic_testing, shows: a pathogenic variant in the TGF-beta pathway, days: 21}
  home: [losartan|metoprolol long]
  avoid: [fluoroquinolone]
  consults: [Cardiology, Genetic Counseling]
  advice:
    - Avoid contact sports, heavy lifting and straining.
    - First-degree relatives should be offered genetic testing.
  return_for: sudden chest or back pain, shortness of breath or a change in vision
  outlook: controlled
  follow_up: Cardiology 28d
  progress: Has changed activities as advised, with no chest pain.
  monitor: [echocardiography = a stable aortic root diameter, mr_angiography = no new aneurysm]
  every: 365
  reviews: ["No chest or back pain, and vision is stable.", "Does light exercise, and eye checks are up to date."]
ehlers_danlos_syndrome:
  tests: [echocardiography unless aortic_root_dilation = a normal aortic root]
  home: [acetaminophen 14d if arthralgia]
  avoid: [fluoroquinolone]
  therapy: [joint-stabilizing physical therapy 84d = better joint control]
  consults: [Medical Genetics, Physical Therapy]
  advice: ["Choose low-impact exercise, and avoid overstretching.", Wounds need careful closure and longer to heal.]
  return_for: a dislocation, or sudden chest or abdominal pain
  outlook: persists
  follow_up: Medical Genetics 42d
  progress: Has started the strengthening exercises.
  reviews: [Has occasional joint aches and no recent dislocation., Continues the exercises and protects the skin.]
vascular_ehlers_danlos_syndrome:
  tests: [mr_angiography = no lesion that needs repair]
  confirm: {test: genetic_testing, shows: a pathogenic COL3A1 variant, days: 21}
  home: [metoprolol long]
  avoid: [fluoroquinolone, antiplatelet]
  therapy: []
  consults: [Medical Genetics, Vascular Surgery]
  advice:
    - Avoid contact sports, heavy lifting and unnecessary invasive procedures, and wear a medical alert bracelet.
    - First-degree relatives should be offered genetic testing.
  return_for: any sudden severe pain in the head, chest or abdomen
  outlook: persists
  follow_up: Vascular Surgery 28d
  progress: Has changed activities as advised, with no chest pain.
  monitor: [mr_angiography = no new aneurysm or dissection]
  every: 365
  reviews: [Has easy bruising but has had no sudden pain., Home blood pressures are at goal.]
osteogenesis_imperfecta:
  tests:
    - skeletal_survey = thin bones with fractures of different ages
    - audiometry unless hearing_loss|infant = adequate hearing
  confirm: {test: genetic_testing, shows: a pathogenic variant in a type I collagen gene, days: 21}
  acute: [splinting if fracture|multiple_fractures, acetaminophen if fracture|multiple_fractures]
  home: [cholecalciferol long, acetaminophen 7d if fracture|pain|bone_pain|leg_pain|arm_pain|multiple_fractures]
  therapy: [cyclic intravenous bisphosphonate with physical therapy 1095d = better bone density]
  consults: [Medical Genetics, Orthopedics, Physical Therapy]
  advice:
    - Gentle handling and safe activity were taught.
    - Avoid contact sports, and maintain dental and hearing checks.
  return_for: limb pain, swelling or deformity
  outlook: persists
  follow_up: Orthopedics 21d
  progress: Is comfortable, with no new fracture.
  monitor: [bone_densitometry = improving density]
  every: 365
  reviews:
    - Has had no new fracture and stays active with low-impact exercise.
    - Hearing and dental checks are up to date.
achondroplasia:
  tests:
    - skeletal_survey = short long bones and a narrow spinal canal
    - brain_mri if infant = no cord compression at the foramen magnum
    - polysomnography if child = no severe sleep apnea
  confirm: {test: genetic_testing, shows: a pathogenic FGFR3 variant, days: 14}
  consults: [Medical Genetics, Genetic Counseling]
  advice:
    - Intelligence and life span are usually normal.
    - Avoid trampolines and collision sports, and keep weight in check.
  return_for: weakness, numbness, pauses in breathing or loss of bladder control
  outlook: persists
  follow_up: Medical Genetics 42d
  progress: Has no weakness or breathing trouble in sleep.
  every: 365
  reviews: ["No limb weakness or numbness, and sleep is quiet.", Manages daily activities well with adaptations.]
cleidocranial_dysplasia:
  tests:
    - skeletal_survey = small or absent clavicles with open skull sutures
    - dental radiographs unless infant = extra, unerupted teeth
  confirm: {test: genetic_testing, shows: a pathogenic RUNX2 variant, days: 21}
  therapy: [staged dental and orthodontic treatment 730d unless infant = a functional bite]
  consults: [Medical Genetics, Genetic Counseling]
  advice: [Protect the head during sports., First-degree relatives should be offered genetic testing.]
  return_for: ear pain or a change in hearing
  outlook: persists
  follow_up: Medical Genetics 42d
  progress: Has no new concern.
  every: 365
  reviews: ["Chews comfortably, and dental care is up to date.", "Hearing is stable, with no limit on activity."]
pseudoxanthoma_elasticum:
  tests: [funduscopy = angioid streaks, ankle_brachial_index = no critical ischemia]
  confirm: {test: skin_biopsy, shows: "calcified, fragmented elastic fibers", days: 10}
  avoid: [nsaid]
  consults: [Ophthalmology, Cardiology, Genetic Counseling]
  advice: ["Avoid tobacco and blows to the eyes, and check central vision weekly with a grid."]
  return_for: distorted vision, black stools or chest pain
  outlook: persists
  follow_up: Medical Genetics 42d
  progress: Vision is unchanged.
  monitor: [lipid panel = LDL cholesterol at goal]
  every: 365
  reviews: [No distortion of vision or calf pain., "The skin changes are stable, with no bleeding."]
menkes_disease:
  tests: [copper = low, ceruloplasmin = low]
  confirm: {test: genetic_testing, shows: a pathogenic ATP7A variant, days: 14}
  home: [levetiracetam long if seizure]
  therapy: [copper histidine injections with supportive care long]
  consults: [Medical Genetics, Palliative Care, Genetic Counseling]
  advice:
    - The poor outlook and the family's wishes for care were discussed.
    - The risk in future pregnancies was explained.
  return_for: trouble breathing, a seizure, choking or distress
  stay: 5
  course: Breathing and feeding were stable by discharge.
  outlook: grave
  survival_months: 24
  follow_up: Medical Genetics 21d
  progress: Is comfortable at home, with support for the family.
  every: 90
  reviews:
    - Is less responsive and needs more help with feeding.
    - Has trouble clearing secretions, and care is focused on comfort.
phenylketonuria:
  tests: [urine pterins = no cofactor defect]
  confirm: {test: phenylalanine, shows: a markedly elevated level, days: 2}
  therapy: [a phenylalanine-restricted diet with medical formula long]
  consults: [Medical Genetics, Nutrition, Genetic Counseling]
  advice:
    - The diet must be followed for life.
    - The risk in future pregnancies was explained, and siblings should be tested.
    - Avoid aspartame.
  return_for: a seizure or a change in behavior
  stay: 6
  course: The metabolic state was corrected, and the special feeds were tolerated.
  outlook: controlled
  follow_up: Medical Genetics 10d
  progress: The diet is established, and intake is good.
  monitor: [phenylalanine = in the target range]
  every: 180
  reviews: [Follows the diet and takes the formula daily., "Weight is on track, with no loss of skills."]
maple_syrup_urine_disease:
  disposition: icu
  tests: [urine_ketones = positive, ammonia = not markedly elevated]
  confirm: {test: plasma amino acids, shows: elevated branched-chain amino acids with alloisoleucine, days: 1}
  acute: [hemodialysis once if coma|seizure|unresponsiveness]
  support:
    - Stop natural protein, and give high-rate intravenous dextrose with a formula free of branched-chain amino acids.
    - Neurologic checks and sodium every 4 hours.
  home: [thiamine 28d]
  therapy: [a diet restricted in branched-chain amino acids long]
  consults: [Medical Genetics, Nutrition, Genetic Counseling]
  advice:
    - The diet must be followed for life.
    - The risk in future pregnancies was explained, and siblings should be tested.
    - Start the sick-day plan at the first sign of illness.
  return_for: vomiting, poor intake, drowsiness or a seizure
  stay: 12
  course: The leucine level fell, and alertness and feeding improved.
  outlook: controlled
  follow_up: Medical Genetics 10d
  progress: The diet is established, and intake is good.
  monitor: [plasma amino acids = leucine in the target range]
  every: 180
  reviews:
    - Follows the diet, and weight is on track.
    - Has had no metabolic crisis.
homocystinuria:
  tests:
    - homocysteine = markedly elevated
    - slit_lamp_examination unless downward_lens_dislocation|lens_dislocation = no glaucoma
  confirm: {test: plasma amino acids, shows: elevated methionine and homocystine, days: 4}
  home: [pyridoxine (200 mg PO daily) long, folic_acid long, cyanocobalamin (1000 mcg PO daily) long]
  avoid: [oral_contraceptive, estrogen_therapy, nitrous_oxide]
  therapy: [a methionine-restricted diet with betaine long]
  consults: [Medical Genetics, Nutrition, Genetic Counseling, Ophthalmology]
  advice:
    - The diet must be followed for life.
    - The risk in future pregnancies was explained, and siblings should be tested.
    - Stay well hydrated, because the risk of blood clots is high.
  return_for: chest pain, limb swelling, sudden weakness or eye pain
  stay: 6
  course: The metabolic state was corrected, and the special feeds were tolerated.
  outlook: controlled
  follow_up: Medical Genetics 21d
  progress: The diet is established, and intake is good.
  monitor: [homocysteine = much lower]
  every: 180
  reviews: [No clot or change in vision., Follows the diet and takes the vitamins daily.]
alkaptonuria:
  tests: [echocardiography if adult = no severe valve disease]
  confirm: {test: urine organic acids, shows: a large amount of homogentisic acid, days: 7}
  home: [acetaminophen long if arthralgia|back_pain]
  later: [nitisinone (10 mg PO daily) long if adult]
  consults: [Medical Genetics, Physical Therapy]
  advice: ["Choose low-impact exercise, and avoid a high-protein diet."]
  return_for: flank pain, eye pain or shortness of breath
  outlook: persists
  follow_up: Medical Genetics 28d
  progress: The diagnosis was explained, and there is no new symptom.
  monitor: [creatinine = stable]
  every: 365
  reviews: ["Stays mobile, with no new joint swelling.", No kidney stone or eye discomfort.]
tyrosinemia:
  admit_if: [jaundice, bleeding, infant]
  tests: [afp = markedly elevated, inr = elevated, abdominal_ultrasound = no liver tumor]
  confirm: {test: urine succinylacetone, shows: an elevated level, days: 2}
  acute: [vitamin_k (IV) once]
  home: [nitisinone long]
  therapy: [a diet low in tyrosine and phenylalanine long]
  consults: [Medical Genetics, Nutrition, Genetic Counseling]
  advice:
    - The diet must be followed for life.
    - The risk in future pregnancies was explained, and siblings should be tested.
  return_for: vomiting, poor intake, drowsiness or a seizure
  stay: 6
  course: The metabolic state was corrected, and the special feeds were tolerated.
  outlook: controlled
  follow_up: Medical Genetics 10d
  progress: The diet is established, and intake is good.
  monitor: [afp = lower than at diagnosis, hepatic function panel = improved]
  every: 180
  reviews:
    - Follows the diet, and weight is on track.
    - Has had no metabolic crisis.
hartnup_disease:
  confirm: {test: urine amino acids, shows: excess neutral amino acids, days: 7}
  home: [nicotinamide long]
  consults: [Medical Genetics, Nutrition, Genetic Counseling]
  advice: ["Eat a high-protein diet, and protect the skin from the sun."]
  return_for: unsteadiness, confusion or a new rash
  stay: 6
  course: The metabolic state was corrected, and the special feeds were tolerated.
  outlook: controlled
  follow_up: Medical Genetics 28d
  progress: The skin is healing, and balance is normal.
  every: 365
  reviews: [No rash or unsteadiness., Continues protein intake and sun protection.]
urea_cycle_disorder:
  disposition: icu
  tests: [ammonia = markedly elevated, blood_culture = no growth]
  confirm: {test: plasma amino acids and urine orotic acid, shows: a pattern of a urea cycle defect, days: 2}
  acute: [hemodialysis once if coma|seizure|unresponsiveness]
  support:
    - Stop protein for a day, and give high-rate intravenous dextrose with intravenous nitrogen scavengers and arginine.
    - Check the ammonia and neurologic state every 2 to 4 hours.
  home: [sodium_benzoate long]
  avoid: [valproate]
  therapy: [a protein-restricted diet with citrulline and essential amino acids long]
  consults: [Medical Genetics, Nutrition, Genetic Counseling]
  advice:
    - The diet must be followed for life.
    - The risk in future pregnancies was explained, and siblings should be tested.
    - Start the sick-day plan at the first sign of illness, and carry the emergency letter.
  return_for: vomiting, poor intake, drowsiness or a seizure
  stay: 10
  course: The ammonia returned to normal, and protein was slowly reintroduced.
  outlook: persists
  follow_up: Medical Genetics 7d
  progress: The diet is established, and intake is good.
  monitor: [ammonia = normal]
  every: 90
  reviews:
    - Follows the diet, and weight is on track.
    - Has had no metabolic crisis.
ornithine_transcarbamylase_deficiency:
  disposition: admit
  confirm: {test: plasma amino acids and urine orotic acid, shows: low citrulline with high orotic acid, days: 2}
  outlook: persists
carbamoyl_phosphate_synthetase_deficiency:
  disposition: admit
  confirm: {test: plasma amino acids and urine orotic acid, shows: low citrulline without a rise in orotic acid, days: 2}
  outlook: persists
arginase_deficiency:
  disposition: home
  tests: [ammonia = no more than mildly elevated]
  confirm: {test: plasma amino acids, shows: markedly elevated arginine, days: 4}
  acute: []
  support: []
  home: [sodium_benzoate long, baclofen long if spasticity]
  therapy: [a protein-restricted diet with physical therapy long]
  advice:
    - The diet must be followed for life.
    - The risk in future pregnancies was explained, and siblings should be tested.
  stay: 6
  course: The metabolic state was corrected, and the special feeds were tolerated.
  outlook: persists
  follow_up: Medical Genetics 14d
  monitor: [plasma amino acids = a lower arginine level]
  every: 180
  reviews: [Leg stiffness is no worse with stretching., Follows the diet and has had no crisis.]
organic_acidemia:
  disposition: icu
  tests: [ammonia = elevated, urine_ketones = positive, blood_culture = no growth]
  confirm: {test: urine organic acids, shows: a diagnostic excess of organic acids, days: 2}
  acute:
    - hemodialysis once if coma|seizure|unresponsiveness
    - sodium_bicarbonate (IV) once if acidemia|metabolic_acidosis
  support:
    - Stop protein for a day, and give high-rate intravenous dextrose.
    - Check the blood gas, glucose and ammonia every 4 hours.
  home: [levocarnitine long]
  avoid: [valproate]
  therapy: [a protein-restricted diet with medical formula long]
  consults: [Medical Genetics, Nutrition, Genetic Counseling]
  advice:
    - The diet must be followed for life.
    - The risk in future pregnancies was explained, and siblings should be tested.
    - Start the sick-day plan at the first sign of illness, and carry the emergency letter.
  return_for: vomiting, poor intake, drowsiness or a seizure
  stay: 10
  course: The acidosis cleared, and protein was slowly reintroduced.
  outlook: persists
  follow_up: Medical Genetics 7d
  progress: The diet is established, and intake is good.
  monitor: [bicarbonate = normal, ammonia = normal]
  every: 90
  reviews:
    - Follows the diet, and weight is on track.
    - Has had no metabolic crisis.
propionic_acidemia:
  disposition: icu
  confirm: {test: urine organic acids, shows: elevated 3-hydroxypropionate and methylcitrate, days: 2}
  outlook: persists
  monitor: [bicarbonate = normal, ammonia = normal, echocardiography = normal ventricular function]
methylmalonic_acidemia:
  disposition: icu
  confirm: {test: urine organic acids, shows: markedly elevated methylmalonic acid, days: 2}
  therapy: [a protein-restricted diet with hydroxocobalamin injections long]
  outlook: persists
  monitor: [bicarbonate = normal, ammonia = normal, creatinine = stable]
isovaleric_acidemia:
  disposition: icu
  confirm: {test: urine organic acids, shows: elevated isovalerylglycine, days: 2}
  therapy: [a leucine-restricted diet with glycine long]
  outlook: persists
cystinosis:
  tests: [slit_lamp_examination = corneal crystals, urinalysis = glucose and protein]
  confirm: {test: leukocyte cystine level, shows: a markedly elevated level, days: 7}
  home: [potassium_citrate long, potassium_phosphate (PO) long, calcitriol long]
  therapy: [oral cysteamine with cysteamine eye drops long]
  consults: [Nephrology, Ophthalmology, Genetic Counseling]
  advice:
    - Allow free access to water at all times.
    - The risk in future pregnancies was explained, and siblings should be tested.
  return_for: vomiting, poor intake, drowsiness or a seizure
  stay: 6
  course: The metabolic state was corrected, and the special feeds were tolerated.
  outlook: persists
  follow_up: Nephrology 14d
  progress: Intake is better, and the medicines are tolerated.
  monitor: [leukocyte cystine level = in the target range, creatinine = stable]
  every: 90
  reviews: [Growth is slow but steady., "Thirst remains high, and light sensitivity is mild."]
galactosemia:
  tests: [blood_culture = no growth, inr = elevated, slit_lamp_examination = early lens changes]
  confirm: {test: red cell GALT activity, shows: almost no activity, days: 3}
  acute: [cefotaxime (IV) 2d, vitamin_k (IV) once]
  support: ["Stop breast milk and ordinary formula immediately, and feed a soy formula.", Check the glucose before feeds.]
  later: [cholecalciferol long]
  consults: [Medical Genetics, Nutrition, Genetic Counseling]
  advice:
    - Milk and other sources of galactose must be avoided for life.
    - The risk in future pregnancies was explained, and siblings should be tested.
  return_for: vomiting, poor intake, drowsiness or a seizure
  stay: 7
  course: Liver function and feeding improved on the soy formula.
  outlook: controlled
  follow_up: Medical Genetics 10d
  progress: The diet is established, and intake is good.
  monitor: [red cell galactose-1-phosphate = in the target range]
  every: 180
  reviews: ["Follows the diet, and growth is on track.", "Speech, learning and eye checks are up to date."]
galactokinase_deficiency:
  tests: [slit_lamp_examination = cataracts]
  confirm: {test: red cell galactokinase activity, shows: very low activity, days: 7}
  therapy: [a galactose-restricted diet long]
  consults: [Medical Genetics, Nutrition, Genetic Counseling, Ophthalmology]
  advice:
    - The diet must be followed for life.
    - The risk in future pregnancies was explained, and siblings should be tested.
  return_for: worsening vision
  stay: 6
  course: The metabolic state was corrected, and the special feeds were tolerated.
  outlook: controlled
  follow_up: Medical Genetics 21d
  progress: The diet is established, and intake is good.
  every: 365
  reviews: ["Vision is stable, and the lenses are being watched.", Follows the diet and is growing well.]
hereditary_fructose_intolerance:
  admit_if: [hypoglycemia, jaundice, lethargy]
  tests: [hepatic function panel = elevated transaminases]
  confirm: {test: genetic_testing, shows: pathogenic ALDOB variants, days: 14}
  acute: [dextrose (IV) once if hypoglycemia]
  home: [multivitamin long]
  consults: [Medical Genetics, Nutrition, Genetic Counseling]
  advice:
    - Avoid fructose, sucrose and sorbitol for life, including in medicines.
    - The risk in future pregnancies was explained, and siblings should be tested.
  return_for: vomiting, poor intake, drowsiness or a seizure
  stay: 6
  course: The metabolic state was corrected, and the special feeds were tolerated.
  outlook: controlled
  follow_up: Medical Genetics 10d
  progress: The diet is established, and intake is good.
  monitor: [hepatic function panel = normal]
  every: 180
  reviews: ["Follows the diet, with no vomiting or hypoglycemia.", Weight is on track.]
essential_fructosuria:
  advice: [The finding is harmless and is not diabetes., No diet or treatment is needed.]
  outlook: normal
glycogen_storage_disease:
  admit_if: [hypoglycemia, seizure]
  tests: [abdominal_ultrasound = an enlarged liver with no mass]
  confirm: {test: genetic_testing, shows: pathogenic variants in a gene of glycogen metabolism, days: 14}
  acute: [dextrose (IV) once if hypoglycemia]
  support: ["Give continuous glucose by vein or tube, and check the glucose every 3 hours."]
  therapy: [frequent feeds with overnight glucose or uncooked cornstarch long]
  consults: [Medical Genetics, Nutrition, Genetic Counseling]
  advice:
    - Never fast, and check the glucose at home.
    - The risk in future pregnancies was explained, and siblings should be tested.
  return_for: vomiting, poor intake, drowsiness or a seizure
  stay: 6
  course: The metabolic state was corrected, and the special feeds were tolerated.
  outlook: controlled
  follow_up: Medical Genetics 10d
  progress: The diet is established, and intake is good.
  monitor: [glucose = stable between feeds, hepatic function panel = improved]
  every: 180
  reviews: ["Home glucose readings are steady, including overnight.", "Growth is improving, with no seizure."]
von_gierke_disease:
  tests:
    - abdominal_ultrasound = an enlarged liver with no mass
    - lactate = elevated
    - uric_acid = elevated
    - triglycerides = elevated
  confirm: {test: genetic_testing, shows: pathogenic variants for glucose-6-phosphatase deficiency, days: 14}
  advice:
    - Never fast, and check the glucose at home.
    - The risk in future pregnancies was explained, and siblings should be tested.
    - Limit fructose and galactose.
  outlook: controlled
  monitor: [glucose = stable between feeds, hepatic function panel = improved, abdominal_ultrasound = no liver adenoma]
cori_disease:
  tests:
    - abdominal_ultrasound = an enlarged liver with no mass
    - creatine_kinase = elevated
    - echocardiography = no outflow obstruction
  confirm: {test: genetic_testing, shows: pathogenic AGL variants, days: 14}
  therapy: [a high-protein diet with uncooked cornstarch long]
  outlook: controlled
hers_disease:
  confirm: {test: genetic_testing, shows: pathogenic PYGL variants, days: 14}
  outlook: controlled
andersen_disease:
  confirm: {test: liver_biopsy, shows: cirrhosis with abnormal glycogen, days: 7}
  therapy: [nutritional support 180d = a place on the waiting list, liver transplantation once]
  later: [tacrolimus long]
  consults: [Medical Genetics, Nutrition, Genetic Counseling, Gastroenterology]
  return_for: vomiting blood, abdominal swelling or drowsiness
  outlook: persists
  follow_up: Gastroenterology 14d
  monitor: [hepatic function panel = stable]
  every: 90
  reviews: ["Weight gain is steady, with no bleeding.", Muscle strength and heart function are being watched.]
pompe_disease:
  admit_if: [infant, respiratory_distress]
  tests:
    - creatine_kinase = elevated
    - echocardiography if infant = marked ventricular hypertrophy
    - spirometry unless child = a reduced vital capacity
  confirm: {test: acid alpha-glucosidase assay, shows: very low activity, days: 5}
  acute: []
  support: ["Cardiorespiratory monitoring, with help for feeding."]
  avoid: [digoxin]
  therapy: []
  later: [alglucosidase_alfa long]
  consults: [Medical Genetics, Cardiology, Physical Therapy]
  advice:
    - Chest infections need early treatment.
    - The risk in future pregnancies was explained, and siblings should be tested.
  return_for: trouble breathing, choking or fever
  stay: 8
  course: Breathing and feeding were stable by discharge.
  outlook: persists
  follow_up: Medical Genetics 7d
  progress: Breathing is no worse, and enzyme treatment was explained.
  monitor: [creatine_kinase = stable, echocardiography = no increase in wall thickness]
  every: 90
  reviews: ["Tolerates the infusions, and strength is stable.", "Weakness remains, with no recent chest infection."]
mcardle_disease:
  admit_if: [myoglobinuria, rhabdomyolysis]
  tests: [creatine_kinase = elevated, creatinine = no marked rise]
  confirm: {test: genetic_testing|muscle_biopsy, shows: two disease-causing PYGM variants, days: 14}
  acute: [normal_saline (IV) 2d if myoglobinuria|rhabdomyolysis]
  support: []
  avoid: [statin]
  therapy: []
  consults: [Medical Genetics, Physical Therapy]
  advice:
    - Warm up slowly, take a sugary drink before exercise and stop at the first cramp.
    - Avoid sprinting and heavy lifting.
  return_for: dark urine or severe muscle swelling
  stay: 3
  course: The creatine kinase fell, and kidney function was preserved.
  outlook: controlled
  follow_up: Medical Genetics 28d
  progress: Is pacing activity, with fewer cramps.
  monitor: [creatine_kinase = at its usual baseline]
  every: 365
  reviews: [Manages moderate exercise after a warm-up., Has had no dark urine.]
cpt_2_deficiency:
  admit_if: [myoglobinuria, rhabdomyolysis]
  tests: [creatine_kinase = elevated, creatinine = no marked rise, plasma acylcarnitines = elevated long-chain species]
  confirm: {test: genetic_testing, shows: pathogenic CPT2 variants, days: 14}
  acute: [normal_saline (IV) 2d if myoglobinuria|rhabdomyolysis]
  avoid: [valproate]
  consults: [Medical Genetics, Nutrition]
  advice: ["Eat frequent high-carbohydrate, low-fat meals.", "Avoid fasting, prolonged exercise and cold."]
  return_for: dark urine or severe muscle swelling
  stay: 3
  course: The creatine kinase fell, and kidney function was preserved.
  outlook: controlled
  follow_up: Medical Genetics 28d
  progress: Is pacing activity, with fewer cramps.
  monitor: [creatine_kinase = at its usual baseline]
  every: 365
  reviews: [Manages moderate exercise after a warm-up., Has had no dark urine.]
pyruvate_dehydrogenase_deficiency:
  admit_if: [lethargy, metabolic_acidosis, seizure]
  tests: [lactate = elevated, brain_mri = structural changes of the brain]
  confirm: {test: genetic_testing, shows: a pathogenic variant in the pyruvate dehydrogenase complex, days: 14}
  support: ["Follow the lactate and blood gas, and avoid large glucose loads."]
  home: [thiamine long, levetiracetam long if seizure]
  therapy: [a ketogenic diet with developmental therapy long]
  consults: [Medical Genetics, Nutrition, Genetic Counseling]
  advice:
    - The diet must be followed for life.
    - The risk in future pregnancies was explained, and siblings should be tested.
  return_for: vomiting, poor intake, drowsiness or a seizure
  stay: 6
  course: The metabolic state was corrected, and the special feeds were tolerated.
  outlook: grave
  follow_up: Medical Genetics 10d
  progress: The diet is established, and intake is good.
  monitor: [lactate = lower]
  every: 90
  reviews:
    - Is more alert on the diet, though development remains very delayed.
    - Needs help with feeding and all daily care.
mcad_deficiency:
  admit_if: [hypoglycemia, lethargy, vomiting, seizure]
  tests: [ammonia = no more than mildly elevated, plasma carnitine = low]
  confirm: {test: plasma acylcarnitines, shows: elevated octanoylcarnitine, days: 3}
  acute: [dextrose (IV) once]
  support: ["Continuous 10% dextrose until eating normally, with glucose checks every 2 hours."]
  avoid: [valproate]
  consults: [Medical Genetics, Nutrition, Genetic Counseling]
  advice:
    - Never fast, and give sugary drinks during any illness.
    - Avoid medium-chain triglyceride products, and carry the emergency letter.
    - The risk in future pregnancies was explained, and siblings should be tested.
  return_for: vomiting, poor intake, drowsiness or a seizure
  stay: 3
  course: The glucose stayed normal, and regular feeds were resumed.
  outlook: controlled
  follow_up: Medical Genetics 10d
  progress: Is eating regularly and is fully alert.
  every: 180
  reviews: [Eats regularly and has had no hypoglycemia., The sick-day plan worked well during a minor illness.]
primary_carnitine_deficiency:
  admit_if: [hypoglycemia, lethargy, vomiting, seizure]
  tests:
    - echocardiography unless cardiomyopathy|cardiomegaly = preserved ventricular function
    - creatine_kinase = elevated
  confirm: {test: plasma carnitine, shows: a very low level, days: 3}
  acute: [dextrose (IV) once]
  support: ["Continuous 10% dextrose until eating normally, with glucose checks every 2 hours."]
  home: [levocarnitine long]
  avoid: [valproate]
  consults: [Medical Genetics, Nutrition, Genetic Counseling]
  advice:
    - Never fast, and never stop the carnitine.
    - The risk in future pregnancies was explained, and siblings should be tested.
  return_for: vomiting, poor intake, drowsiness or a seizure
  stay: 3
  course: The glucose stayed normal, and regular feeds were resumed.
  outlook: controlled
  follow_up: Medical Genetics 10d
  progress: Is eating regularly and is fully alert.
  monitor: [plasma carnitine = near normal]
  every: 180
  reviews: [Eats regularly and has had no hypoglycemia., The sick-day plan worked well during a minor illness.]
lysosomal_storage_disease:
  confirm: {test: lysosomal enzyme panel, shows: deficiency of one enzyme, days: 10}
  home: [levetiracetam long if seizure]
  therapy: ["physical, occupational and speech therapy long"]
  consults: [Medical Genetics, Genetic Counseling]
  advice:
    - The diagnosis, the outlook and family support groups were discussed.
    - The risk in future pregnancies was explained, and siblings should be tested.
  return_for: a seizure, trouble feeding or breathing, or loss of skills
  stay: 5
  course: Breathing and feeding were stable by discharge.
  outlook: grave
  follow_up: Medical Genetics 21d
  progress: The results were reviewed with the family, and support services are in place.
  every: 120
  reviews: [Needs increasing help with daily care., Feeding and breathing are being watched closely.]
tay_sachs_disease:
  confirm: {test: hexosaminidase A assay, shows: almost no activity, days: 7}
  therapy: [supportive care with feeding assistance and physical therapy long]
  consults: [Medical Genetics, Palliative Care, Genetic Counseling, Neurology]
  advice:
    - The poor outlook and the family's wishes for care were discussed.
    - The risk in future pregnancies was explained.
  return_for: trouble breathing, a seizure, choking or distress
  outlook: grave
  survival_months: 30
  progress: Is comfortable at home, with support for the family.
  every: 90
  reviews:
    - Is less responsive and needs more help with feeding.
    - Has trouble clearing secretions, and care is focused on comfort.
niemann_pick_disease:
  tests: [abdominal_ultrasound = an enlarged liver and spleen]
  confirm: {test: acid sphingomyelinase assay, shows: very low activity, days: 7}
  therapy: [supportive care with feeding assistance and physical therapy long]
  consults: [Medical Genetics, Palliative Care, Genetic Counseling, Neurology]
  advice:
    - The poor outlook and the family's wishes for care were discussed.
    - The risk in future pregnancies was explained.
  return_for: trouble breathing, a seizure, choking or distress
  outlook: grave
  survival_months: 24
  progress: Is comfortable at home, with support for the family.
  every: 90
  reviews:
    - Is less responsive and needs more help with feeding.
    - Has trouble clearing secretions, and care is focused on comfort.
krabbe_disease:
  tests: [brain_mri = widespread white matter disease]
  confirm: {test: galactocerebrosidase assay, shows: very low activity, days: 7}
  home: [levetiracetam long if seizure, baclofen long if spasticity]
  therapy: [supportive care with feeding assistance and physical therapy long]
  consults: [Medical Genetics, Palliative Care, Genetic Counseling, Neurology]
  advice:
    - The poor outlook and the family's wishes for care were discussed.
    - The risk in future pregnancies was explained.
  return_for: trouble breathing, a seizure, choking or distress
  outlook: grave
  survival_months: 15
  progress: Is comfortable at home, with support for the family.
  every: 90
  reviews:
    - Is less responsive and needs more help with feeding.
    - Has trouble clearing secretions, and care is focused on comfort.
metachromatic_leukodystrophy:
  tests: [brain_mri = widespread white matter disease, nerve_conduction_study = a demyelinating neuropathy]
  confirm: {test: arylsulfatase A assay, shows: very low activity, days: 7}
  home: [levetiracetam long if seizure, baclofen long if spasticity]
  therapy: [supportive care with feeding assistance and physical therapy long]
  consults: [Medical Genetics, Palliative Care, Genetic Counseling, Neurology]
  advice:
    - The poor outlook and the family's wishes for care were discussed.
    - The risk in future pregnancies was explained.
  return_for: trouble breathing, a seizure, choking or distress
  outlook: grave
  progress: Is comfortable at home, with support for the family.
  every: 90
  reviews:
    - Is less responsive and needs more help with feeding.
    - Has trouble clearing secretions, and care is focused on comfort.
i_cell_disease:
  tests: [skeletal_survey = dysostosis multiplex, echocardiography = thickened valves]
  confirm: {test: plasma lysosomal enzymes, shows: markedly elevated activities, days: 7}
  therapy: [supportive care with feeding assistance and physical therapy long]
  consults: [Medical Genetics, Palliative Care, Genetic Counseling]
  advice:
    - The poor outlook and the family's wishes for care were discussed.
    - The risk in future pregnancies was explained.
  return_for: trouble breathing, a seizure, choking or distress
  outlook: grave
  progress: Is comfortable at home, with support for the family.
  every: 90
  reviews: ["Growth has stalled, and the joints are stiff.", Has frequent chest infections and needs help with feeding.]
wolman_disease:
  disposition: admit
  tests: [abdominal_ct = calcified adrenal glands and a large liver, cortisol = low]
  confirm: {test: lysosomal acid lipase assay, shows: almost no activity, days: 5}
  home: [hydrocortisone long]
  therapy: [a very low-fat formula with enzyme replacement long]
  consults: [Medical Genetics, Gastroenterology, Nutrition]
  advice:
    - The poor outlook and the family's wishes for care were discussed.
    - The risk in future pregnancies was explained.
  return_for: trouble breathing, a seizure, choking or distress
  outlook: grave
  progress: Is comfortable at home, with support for the family.
  every: 90
  reviews: ["Weight gain is poor, and stools remain loose.", Needs tube feeding and close support at home.]
gaucher_disease:
  tests: [abdominal_mri = an enlarged spleen and liver, bone_densitometry = reduced bone density]
  confirm: {test: glucocerebrosidase assay, shows: very low activity, days: 7}
  home: [cholecalciferol long]
  avoid: [nsaid]
  therapy: []
  later: [imiglucerase long]
  consults: [Medical Genetics, Hematology and Oncology, Genetic Counseling]
  advice: [Avoid contact sports while the spleen is large., Siblings should be tested.]
  return_for: severe bone pain, bleeding or sudden abdominal pain
  stay: null
  course: null
  outlook: controlled
  progress: Symptoms are unchanged, and enzyme treatment was explained.
  monitor: [complete blood count = improving hemoglobin and platelet counts]
  every: 180
  reviews:
    - Energy is better, with less bruising and abdominal fullness.
    - Tolerates the infusions and has had no bone crisis.
fabry_disease:
  tests: [urine_protein_creatinine_ratio = elevated, echocardiography = no outflow obstruction]
  confirm: {test: alpha-galactosidase A assay, shows: very low activity, days: 7}
  home: [gabapentin long if acroparesthesia|burning_pain|pain|foot_pain|leg_pain|hand_pain, lisinopril|losartan long if proteinuria]
  avoid: [nsaid]
  therapy: []
  later: [agalsidase_beta long]
  consults: [Medical Genetics, Nephrology, Cardiology]
  advice: [Avoid overheating., First-degree relatives should be offered genetic testing.]
  return_for: sudden weakness, chest pain or fainting
  stay: null
  course: null
  outlook: controlled
  progress: Symptoms are unchanged, and enzyme treatment was explained.
  monitor: [creatinine = stable, echocardiography = stable wall thickness]
  every: 180
  reviews: [Burning in the hands and feet is infrequent., "Tolerates the infusions, with no palpitations or swelling."]
hurler_syndrome:
  tests:
    - urine glycosaminoglycans = elevated
    - echocardiography = thickened valves
    - skeletal_survey = dysostosis multiplex
  confirm: {test: alpha-L-iduronidase assay, shows: almost no activity, days: 7}
  home: []
  therapy:
    - weekly laronidase infusions 90d = less airway obstruction
    - allogeneic stem cell transplantation once if child
    - physical, occupational and speech therapy long
  consults: [Medical Genetics, Genetic Counseling, Cardiology, Otolaryngology]
  advice:
    - Anesthesia carries a special airway risk.
    - The risk in future pregnancies was explained, and siblings should be tested.
  return_for: noisy breathing, weakness or vomiting with drowsiness
  outlook: persists
  follow_up: Medical Genetics 14d
  monitor: [echocardiography = stable valve disease]
  reviews: ["Joint stiffness persists, and breathing in sleep is quieter.", Is making slow progress with therapy.]
hunter_syndrome:
  tests:
    - urine glycosaminoglycans = elevated
    - echocardiography = thickened valves
    - skeletal_survey = dysostosis multiplex
  confirm: {test: iduronate-2-sulfatase assay, shows: almost no activity, days: 7}
  home: []
  therapy: []
  later: [idursulfase long]
  consults: [Medical Genetics, Genetic Counseling, Cardiology, Otolaryngology, Physical Therapy]
  advice: [Anesthesia carries a special airway risk., Female relatives should be offered carrier testing.]
  return_for: noisy breathing, weakness or vomiting with drowsiness
  outlook: grave
  follow_up: Medical Genetics 14d
  monitor: [echocardiography = stable valve disease]
  reviews: ["Joint stiffness persists, and breathing in sleep is quieter.", Is making slow progress with therapy.]
adrenoleukodystrophy:
  tests: [brain_mri = white matter demyelination, acth_stimulation_test = a low cortisol response]
  confirm: {test: very long-chain fatty acids, shows: elevated levels, days: 10}
  home: [levetiracetam long if seizure, hydrocortisone (10 mg PO BID) long]
  therapy: ["physical, occupational and speech therapy long"]
  consults: [Neurology, Endocrinology, Genetic Counseling]
  advice: ["Triple the steroid dose during illness, and never stop it.", Male relatives need prompt testing.]
  return_for: vomiting, fainting, a seizure or trouble swallowing
  stay: 5
  course: Breathing and feeding were stable by discharge.
  outlook: grave
  follow_up: Neurology 14d
  progress: The results were reviewed with the family, and support services are in place.
  monitor: [brain_mri = progression of the white matter disease]
  every: 120
  reviews:
    - Walking is harder, and more help is needed.
    - Swallowing is being watched, and there has been no adrenal crisis.
zellweger_syndrome:
  tests: [brain_mri = abnormal neuronal migration, hepatic function panel = cholestasis]
  confirm: {test: very long-chain fatty acids, shows: markedly elevated levels, days: 7}
  home: [levetiracetam long if seizure]
  therapy: [supportive care with feeding assistance and physical therapy long]
  consults: [Medical Genetics, Palliative Care, Genetic Counseling]
  advice:
    - The poor outlook and the family's wishes for care were discussed.
    - The risk in future pregnancies was explained.
  return_for: trouble breathing, a seizure, choking or distress
  stay: 5
  course: Breathing and feeding were stable by discharge.
  outlook: grave
  survival_months: 6
  follow_up: Medical Genetics 21d
  progress: Is comfortable at home, with support for the family.
  every: 90
  reviews:
    - Is less responsive and needs more help with feeding.
    - Has trouble clearing secretions, and care is focused on comfort.
refsum_disease:
  tests: [ecg = no conduction block, nerve_conduction_study = a demyelinating neuropathy]
  confirm: {test: plasma phytanic acid, shows: a markedly elevated level, days: 10}
  consults: [Neurology, Ophthalmology, Nutrition]
  advice: ["Avoid dairy fat, beef, lamb and fatty fish.", Do not fast or lose weight quickly.]
  return_for: palpitations, fainting or rapidly increasing weakness
  stay: 6
  course: The metabolic state was corrected, and the special feeds were tolerated.
  outlook: persists
  follow_up: Neurology 28d
  progress: The diet is established, and intake is good.
  monitor: [plasma phytanic acid = much lower]
  every: 365
  reviews: [Strength and the skin are better on the diet., Night vision and hearing are unchanged.]
leigh_syndrome:
  tests: [lactate = elevated, brain_mri = symmetric lesions of the basal ganglia and brainstem]
  confirm: {test: genetic_testing, shows: a pathogenic variant affecting mitochondrial energy production, days: 21}
  home: [levetiracetam long if seizure, thiamine long, biotin long]
  avoid: [valproate]
  therapy: [supportive care with feeding assistance and physical therapy long]
  consults: [Medical Genetics, Palliative Care, Genetic Counseling, Neurology]
  advice:
    - The poor outlook and the family's wishes for care were discussed.
    - The risk in future pregnancies was explained.
  return_for: trouble breathing, a seizure, choking or distress
  stay: 5
  course: Breathing and feeding were stable by discharge.
  outlook: grave
  survival_months: 24
  follow_up: Medical Genetics 21d
  progress: Is comfortable at home, with support for the family.
  every: 90
  reviews:
    - Is less responsive and needs more help with feeding.
    - Has trouble clearing secretions, and care is focused on comfort.
tangier_disease:
  tests: [lipid panel = almost no HDL cholesterol, nerve_conduction_study = a mild neuropathy]
  confirm: {test: genetic_testing, shows: pathogenic ABCA1 variants, days: 21}
  home: [atorvastatin long if adult]
  consults: [Medical Genetics, Cardiology]
  advice: ["Eat a low-fat diet, avoid tobacco and avoid blows to the abdomen."]
  return_for: chest pain or new weakness
  outlook: persists
  follow_up: Medical Genetics 42d
  progress: Has no new symptoms.
  monitor: [lipid panel = LDL cholesterol at goal]
  every: 365
  reviews: [No chest pain or new numbness., Follows the diet and stays active.]
lesch_nyhan_syndrome:
  tests: [uric_acid = elevated, renal_ultrasound = no obstructing stone]
  confirm: {test: HPRT enzyme assay, shows: almost no activity, days: 10}
  home: [allopurinol long, baclofen long]
  therapy: [behavioral and physical therapy with protective equipment long]
  consults: [Medical Genetics, Genetic Counseling, Neurology]
  advice:
    - Maintain a high fluid intake, and use a mouth guard and soft splints to prevent injury.
    - Female relatives should be offered carrier testing.
  return_for: blood in the urine, a swollen joint or an infected wound
  stay: 5
  course: Breathing and feeding were stable by discharge.
  outlook: persists
  follow_up: Neurology 21d
  progress: The results were reviewed with the family, and support services are in place.
  monitor: [uric_acid = normal, creatinine = stable]
  every: 180
  reviews:
    - Self-injury is less frequent with protective measures.
    - Needs help with all daily care, and has had no kidney stone.
orotic_aciduria:
  tests: [ammonia = normal, vitamin_b12_level = normal]
  confirm: {test: urine orotic acid, shows: a markedly elevated level, days: 5}
  therapy: [uridine replacement long]
  consults: [Medical Genetics, Nutrition, Genetic Counseling]
  advice:
    - The treatment is needed for life.
    - The risk in future pregnancies was explained, and siblings should be tested.
  return_for: pallor, fever or blood in the urine
  stay: 6
  course: The metabolic state was corrected, and the special feeds were tolerated.
  outlook: controlled
  follow_up: Medical Genetics 10d
  progress: Color and intake are improving.
  monitor: [complete blood count = a rising hemoglobin]
  every: 180
  reviews: ["Is growing well, with good color.", Is gaining new skills and misses no doses.]
lynch_syndrome:
  tests:
    - colonoscopy unless colorectal_cancer|colonic_mass = an adenoma, which was removed
    - endometrial_biopsy if female unless endometrial_cancer|hysterectomy|child|pregnant = no malignancy
  confirm: {test: genetic_testing, shows: a pathogenic variant in a mismatch repair gene, days: 21}
  consults: [Gastroenterology, Genetic Counseling]
  advice:
    - Regular screening finds tumors while they are curable.
    - First-degree relatives should be offered genetic testing.
  return_for: rectal bleeding, abnormal vaginal bleeding or weight loss
  outlook: controlled
  follow_up: Gastroenterology 30d
  progress: The results and the screening schedule were reviewed.
  monitor: [lower endoscopic surveillance = no new tumor]
  every: 365
  reviews: ["No new lump, bleeding or weight loss.", "Screening is up to date."]
  when:
    colorectal_cancer|colonic_mass|iron_deficiency_anemia:
      tests: [colonoscopy = a colonic adenocarcinoma, CT of the chest and abdomen = no distant metastases]
      operation: colectomy 28d
      operation_note: An extended colectomy was done with its lymph nodes, and an anastomosis was made.
      consults: [Gastroenterology, Genetic Counseling, General Surgery, Hematology and Oncology]
      monitor: [lower endoscopic surveillance = no new tumor, cea = normal]
familial_adenomatous_polyposis:
  tests:
    - colonoscopy = a carpet of adenomatous polyps
    - upper_endoscopy = small duodenal adenomas
    - thyroid_ultrasound = no suspicious nodule
  confirm: {test: genetic_testing, shows: a pathogenic APC variant, days: 21}
  operation: total_colectomy 90d
  operation_note: The colon and rectum were removed, and an ileal pouch was made.
  consults: [Gastroenterology, General Surgery, Genetic Counseling]
  advice:
    - Colon cancer is almost certain unless the colon is removed.
    - First-degree relatives should be offered genetic testing.
  return_for: rectal bleeding, vomiting or an abdominal lump
  stay: 6
  outlook: controlled
  follow_up: Gastroenterology 30d
  progress: The results and the screening schedule were reviewed.
  monitor: [endoscopy of the pouch and duodenum = no advanced adenoma]
  every: 365
  reviews: ["Passes several stools a day, with good control.", "No bleeding or abdominal lump, and weight is steady."]
gardner_syndrome:
  tests:
    - colonoscopy = a carpet of adenomatous polyps
    - upper_endoscopy = small duodenal adenomas
    - thyroid_ultrasound = no suspicious nodule
    - dental radiographs = osteomas of the jaw
  confirm: {test: genetic_testing, shows: a pathogenic APC variant, days: 21}
  outlook: controlled
turcot_syndrome:
  tests:
    - colonoscopy = multiple adenomatous polyps
    - brain_mri unless brain_mass|posterior_fossa_mass|headache|seizure|ataxia = no new brain tumor
  confirm: {test: genetic_testing, shows: a pathogenic variant in APC or a mismatch repair gene, days: 21}
  operation: total_colectomy 90d
  operation_note: The colon and rectum were removed, and an ileal pouch was made.
  consults: [Gastroenterology, General Surgery, Genetic Counseling]
  advice:
    - Colon cancer is almost certain unless the colon is removed.
    - First-degree relatives should be offered genetic testing.
  return_for: headache, vomiting, a seizure or rectal bleeding
  stay: 6
  outlook: controlled
  follow_up: Gastroenterology 30d
  progress: The results and the screening schedule were reviewed.
  monitor: [endoscopy of the pouch and duodenum = no advanced adenoma, brain_mri = no new tumor]
  every: 365
  reviews: ["Passes several stools a day, with good control.", "No bleeding or abdominal lump, and weight is steady."]
  when:
    brain_mass|posterior_fossa_mass|medulloblastoma:
      disposition: admit
      acute: [dexamethasone (IV) 5d]
      operation: craniotomy 3d
      operation_note: The brain tumor was resected.
      therapy: [radiation with chemotherapy 270d = no residual tumor on MRI, total colectomy once]
      consults: [Neurosurgery, Hematology and Oncology, Gastroenterology, Genetic Counseling]
      stay: 8
      course: The neurologic state was stable after the resection.
      outlook: persists
      follow_up: Hematology and Oncology 14d
      every: 120
peutz_jeghers_syndrome:
  tests:
    - colonoscopy = hamartomatous polyps, which were removed
    - upper_endoscopy = small hamartomatous polyps
    - capsule_endoscopy = no obstructing polyp
  confirm: {test: genetic_testing, shows: a pathogenic STK11 variant, days: 21}
  home: [ferrous_sulfate 90d if anemia]
  consults: [Gastroenterology, Genetic Counseling]
  advice:
    - Regular screening finds tumors while they are curable.
    - First-degree relatives should be offered genetic testing.
  return_for: cramping pain with vomiting, or bloody stools
  outlook: controlled
  follow_up: Gastroenterology 30d
  progress: The results and the screening schedule were reviewed.
  monitor: [hemoglobin = normal, "surveillance endoscopy = a few small polyps, which were removed"]
  every: 365
  reviews: ["No new lump, bleeding or weight loss.", "Screening is up to date."]
juvenile_polyposis_syndrome:
  tests: ["colonoscopy = multiple juvenile polyps, which were removed", upper_endoscopy = no large gastric polyp]
  confirm: {test: genetic_testing, shows: a pathogenic SMAD4 or BMPR1A variant, days: 21}
  home: [ferrous_sulfate 90d if anemia]
  consults: [Gastroenterology, Genetic Counseling]
  advice:
    - Regular screening finds tumors while they are curable.
    - First-degree relatives should be offered genetic testing.
  return_for: cramping pain with vomiting, or bloody stools
  outlook: controlled
  follow_up: Gastroenterology 30d
  progress: The results and the screening schedule were reviewed.
  monitor: [hemoglobin = normal, "surveillance endoscopy = a few small polyps, which were removed"]
  every: 365
  reviews: ["No new lump, bleeding or weight loss.", "Screening is up to date."]
li_fraumeni_syndrome:
  tests: [whole-body MRI = no additional tumor]
  confirm: {test: genetic_testing, shows: a pathogenic TP53 variant, days: 21}
  consults: [Medical Genetics, Genetic Counseling, Hematology and Oncology]
  advice:
    - Regular screening finds tumors while they are curable.
    - First-degree relatives should be offered genetic testing.
    - Avoid unnecessary radiation and tobacco.
  return_for: a new lump, persistent pain, headache or weight loss
  outlook: controlled
  follow_up: Medical Genetics 30d
  progress: The results and the screening schedule were reviewed.
  monitor: [whole-body and brain MRI = no new tumor]
  every: 365
  reviews: ["No new lump, bleeding or weight loss.", "Screening is up to date."]
cowden_syndrome:
  tests:
    - thyroid_ultrasound unless thyroid_cancer = benign-appearing nodules
    - mammography if female unless child|breast_cancer = no suspicious lesion
  confirm: {test: genetic_testing, shows: a pathogenic PTEN variant, days: 21}
  consults: [Medical Genetics, Genetic Counseling]
  advice:
    - Regular screening finds tumors while they are curable.
    - First-degree relatives should be offered genetic testing.
  return_for: a breast or neck lump, or abnormal bleeding
  outlook: controlled
  follow_up: Medical Genetics 30d
  progress: The results and the screening schedule were reviewed.
  monitor: [thyroid_ultrasound = no suspicious change, breast MRI if female unless child = no suspicious lesion]
  every: 365
  reviews: ["No new lump, bleeding or weight loss.", "Screening is up to date."]
hereditary_breast_and_ovarian_cancer_syndrome:
  tests: [breast MRI if female unless breast_cancer|breast_mass = no suspicious lesion]
  confirm: {test: genetic_testing, shows: a pathogenic BRCA variant, days: 21}
  operation: bilateral_oophorectomy 180d if postmenopausal|elderly unless male
  operation_note: Both ovaries and tubes were removed to reduce the risk of cancer.
  consults: [Medical Genetics, Genetic Counseling]
  advice:
    - Risk-reducing surgery and its timing were discussed.
    - First-degree relatives should be offered genetic testing.
  return_for: a breast lump, persistent bloating or pelvic pain
  outlook: controlled
  follow_up: Medical Genetics 30d
  progress: The results and the screening schedule were reviewed.
  monitor: [breast MRI and mammography if female = no suspicious lesion, psa if male = normal]
  every: 365
  reviews: ["No new lump, bleeding or weight loss.", "Screening is up to date."]
gorlin_syndrome:
  tests: [dental radiographs = jaw cysts, skin_biopsy = basal cell carcinoma]
  confirm: {test: genetic_testing, shows: a pathogenic PTCH1 variant, days: 21}
  operation: surgical_excision 28d
  operation_note: The basal cell carcinomas were excised with grossly clear margins.
  consults: [Dermatology, Genetic Counseling]
  advice:
    - Protect the skin from the sun, and avoid unnecessary radiation.
    - First-degree relatives should be offered genetic testing.
  return_for: a new or bleeding skin lesion, jaw swelling or headache
  outlook: persists
  follow_up: Dermatology 30d
  progress: The results and the screening schedule were reviewed.
  every: 180
  reviews: [One small new skin lesion was treated early., "No jaw pain or swelling, and sun protection is consistent."]
xeroderma_pigmentosum:
  tests: [slit_lamp_examination = sun damage to the ocular surface, audiometry = adequate hearing]
  confirm: {test: genetic_testing, shows: pathogenic variants in a nucleotide excision repair gene, days: 21}
  home: [cholecalciferol long, artificial_tears long]
  operation: surgical_excision 21d if skin_cancer|ulcerated_lesion|skin_nodules
  operation_note: The suspicious skin lesions were excised with grossly clear margins.
  consults: [Dermatology, Genetic Counseling, Ophthalmology]
  advice:
    - Avoid all sunlight, with protective clothing, a face shield, sunscreen and window film.
    - The risk in future pregnancies was explained, and siblings should be tested.
  return_for: a new or bleeding skin lesion, or eye pain
  outlook: persists
  follow_up: Dermatology 28d
  progress: The results and the screening schedule were reviewed.
  every: 90
  reviews: ["Uses strict sun protection, and skin checks are up to date.", Hearing and balance are unchanged.]
bloom_syndrome:
  tests: [igg = low]
  confirm: {test: genetic_testing, shows: pathogenic BLM variants, days: 21}
  consults: [Medical Genetics, Genetic Counseling, Hematology and Oncology, Nutrition]
  advice:
    - Protect the skin from the sun, and avoid unnecessary radiation.
    - The risk in future pregnancies was explained, and siblings should be tested.
  return_for: fever, bruising, a new lump or weight loss
  outlook: persists
  follow_up: Medical Genetics 30d
  progress: The results and the screening schedule were reviewed.
  monitor: [complete blood count = no sign of leukemia, abdominal_ultrasound = no tumor]
  every: 180
  reviews: ["No new lump, bleeding or weight loss.", "Screening is up to date."]
ataxia_telangiectasia:
  tests: [afp = elevated, iga = low, brain_mri = cerebellar atrophy]
  confirm: {test: genetic_testing, shows: pathogenic ATM variants, days: 21}
  home:
    - intravenous_immunoglobulin (0.4 g/kg IV every 4 weeks) long if recurrent_infections|recurrent_sinopulmonary_infections
  avoid: [live_vaccine]
  therapy: ["physical, occupational and speech therapy long"]
  consults: [Neurology, Allergy and Immunology, Genetic Counseling]
  advice: [Avoid unnecessary X-rays and CT scans., Carriers in the family have an elevated risk of breast cancer.]
  return_for: fever, cough, choking, bruising or swollen lymph nodes
  stay: 5
  course: Breathing and feeding were stable by discharge.
  outlook: grave
  follow_up: Neurology 30d
  progress: The results were reviewed with the family, and support services are in place.
  monitor: [complete blood count = no sign of leukemia]
  every: 180
  reviews: ["Balance is slowly worsening, and mobility aids help.", "Speech is slower, with no recent chest infection."]
hereditary_hemorrhagic_telangiectasia:
  tests:
    - ferritin = low
    - contrast echocardiography unless cyanosis|clubbing|hypoxemia = no significant pulmonary shunt
    - brain_mri = no vascular malformation that needs treatment
  confirm: {test: genetic_testing, shows: a pathogenic ENG or ACVRL1 variant, days: 21}
  home: [ferrous_sulfate long, tranexamic_acid (1300 mg PO TID) 5d if epistaxis]
  avoid: [nsaid]
  operation: embolization 21d if cyanosis|clubbing|hypoxemia
  operation_note: The pulmonary arteriovenous malformation was closed with coils.
  consults: [Otolaryngology, Genetic Counseling]
  advice: [Keep the nose moist with saline and a humidifier., First-degree relatives should be offered genetic testing.]
  return_for: heavy bleeding, black stools, shortness of breath or a severe headache
  outlook: persists
  follow_up: Hematology and Oncology 30d
  progress: Nosebleeds are shorter and less frequent.
  monitor: [hemoglobin = stable, ferritin = adequate]
  every: 365
  reviews: [Has brief nosebleeds that stop with pressure., No black stools or shortness of breath.]
androgen_insensitivity_syndrome:
  tests: ["pelvic_ultrasound = no uterus, with undescended gonads", testosterone_level = in the usual male range]
  confirm: {test: karyotyping, shows: "a 46,XY karyotype", days: 10}
  consults: [Endocrinology, Obstetrics and Gynecology, Genetic Counseling]
  advice:
    - The diagnosis, fertility and the timing of gonad removal were discussed with care, and peer support was offered.
  return_for: groin or abdominal pain, or a new lump
  outlook: controlled
  follow_up: Endocrinology 21d
  progress: Is adjusting to the diagnosis with counseling.
  every: 365
  reviews: [Feels well and well supported., No pelvic pain or hot flashes.]
  when:
    primary_amenorrhea|amenorrhea|adult:
      operation: laparoscopy 120d = laparoscopic gonadectomy
      operation_note: With puberty complete, both undescended gonads were removed.
      later: [estradiol (2 mg PO daily) long, cholecalciferol long]
      monitor: [bone_densitometry = stable bone density]
five_alpha_reductase_deficiency:
  tests: ["karyotyping = 46,XY", pelvic_ultrasound = testes and no uterus]
  confirm: {test: testosterone to dihydrotestosterone ratio, shows: an elevated ratio, days: 10}
  therapy: [counseling with a team for differences of sex development 365d = an agreed plan of care]
  consults: [Endocrinology, Urology, Genetic Counseling]
  advice:
    - Gender identity, fertility and the options for treatment were discussed.
    - Irreversible surgery can wait until the patient can share in the decision.
  return_for: groin or abdominal pain, or a new lump
  outlook: controlled
  follow_up: Endocrinology 21d
  progress: Is adjusting to the diagnosis with counseling.
  every: 365
  reviews: ["Feels well supported, and mood is good.", No groin pain or urinary trouble.]
aromatase_deficiency:
  tests: [estradiol_level = very low, testosterone_level = elevated, bone age radiograph unless infant = delayed]
  confirm: {test: genetic_testing, shows: pathogenic CYP19A1 variants, days: 21}
  home: [cholecalciferol long]
  later:
    - estradiol (0.5 mg PO daily) 180d then 1 mg long if adult|primary_amenorrhea|amenorrhea|delayed_puberty|tall_stature
    - progesterone (200 mg PO nightly for 12 days each month) long if primary_amenorrhea|amenorrhea
  consults: [Endocrinology, Genetic Counseling]
  advice: [Estrogen replacement from the age of puberty protects the bones.]
  return_for: bone pain or sudden pelvic pain
  outlook: controlled
  follow_up: Endocrinology 21d
  progress: Is adjusting to the diagnosis with counseling.
  monitor: [bone_densitometry unless infant = improving bone density]
  every: 365
  reviews: ["Feels well, with no fracture.", Physical development is progressing as expected with care.]
swyer_syndrome:
  tests: [fsh = elevated, pelvic_ultrasound = a small uterus with streak gonads]
  confirm: {test: karyotyping, shows: "a 46,XY karyotype", days: 10}
  operation: laparoscopy 35d = laparoscopic gonadectomy
  operation_note: Both streak gonads were removed because of the risk of tumor.
  later:
    - estradiol (0.5 mg PO daily) 180d then 1 mg 180d then 2 mg long
    - progesterone (200 mg PO nightly for 12 days each month) long
  consults: [Endocrinology, Obstetrics and Gynecology, Genetic Counseling]
  advice: [Hormone replacement brings on puberty and protects the bones., Pregnancy is possible with donor eggs.]
  return_for: groin or abdominal pain, or a new lump
  outlook: controlled
  follow_up: Endocrinology 21d
  progress: Is adjusting to the diagnosis with counseling.
  monitor: [bone_densitometry = improving bone density]
  every: 365
  reviews: [Feels well and well supported., No pelvic pain or hot flashes.]
