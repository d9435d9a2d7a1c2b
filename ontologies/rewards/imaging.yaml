# Model-written; not clinically reviewed. Format: docs/tasks.md
# What an imaging study is ordered to find, and how a clinical question is worded.

# By body region, the ICD-10-CM codes of the diseases that a study there is ordered to find.
# A study with no region may be of any.
finds:
  head: [A17, B00.4, B58.2, B69, A81.2, C69-C72, C75.1, C75.3, C79.3, C83.390, C85, D18.02, D32, D33, D35.2, D43, D44.3, D44.4, D49.6, E22.0, E23, E24.0,
    E51.2, G04-G10, G30, G31, G35-G37, G45, G46, G91, G93, G95.0, H05, H46, H70, I60-I68, J01, J32, M88, P10, P12, P52, P91, Q00-Q07, Q28, Q75, Q85, S02, S06, T74, T76]
  neck: [C01-C14, C32, C73, C81-C85, D34, D35.1, E04-E06, E21, I65, I77.7, J05, J36, J39, K11, Q18, Q89.2, S10-S19, T17, T18.1]
  chest: [A15, A19, A22.1, A31.0, A43.0, A48.1, B25.0, B38-B40, B44, B59, C15, C33-C39, C45, C78.0, C81-C85, D15, D38, D57.01, D86, E84, E88.01, I26, I27, I30, I31, I50, I11.0, I71,
    J12-J18, J43, J44, J47, J60-J70, J80-J98, K22, K44, M31.3, O88, P22-P28, Q20-Q26, Q33, Q39, Q79.0, S20-S29, T17, T18.1]
  heart: [B33.2, D15.1, D86.85, E85, I01, I05-I09, I11, I20-I27, I30-I43, I50, I51, I71, O90.3, P29.3, Q20-Q26, S26]
  breast: [C50, D05, D24, D48.6, N60-N64, O91]
  abdomen: [A06.4, B67, C16-C26, C48, C56, C64-C67, C74, C78.6, C78.7, C7A, D13, D17.7, D18.03, D30, D35.0, D3A, D73, E16.4, E24, E26.0, E34.0, I70.1, I15.0, I71, I77.3, I81, I82.0, I82.3,
    K25-K28, K31, K35-K46, K50, K51, K55-K57, K59.3, K63, K65, K68, K70, K74-K76, K80-K86, N10-N15, N20-N21, N28, N32, N83, O00, P76-P78, Q40-Q45, Q60-Q64, Q79, R33, S30-S39, T18, T86.1]
  pelvis: [C53-C57, C61, C62, C67, D25-D27, D39, E28.2, I86.1, K35, M16, M45, M87, M91, M93.0, N13, N20, N21, N43-N45, N50, N70, N73, N80, N83-N85, N97, O00-O03, O20, O30, O35, O40-O45, O72, O73,
    Q50-Q53, Q62-Q65, S32, S37, S72]
  spine: [A18.0, C41, C72, C79.5, C90, D32.1, G06.1, G35-G37, G83.4, G95, M40-M54, M80, M88, Q05, Q06, S12-S14, S22-S24, S32-S34]
  extremity: [C40, C41, C49, C79.5, C90, D16, D48.0, E55.0, E83.3, I70.2, I73.9, I74, I80, I82.4, I82.6, M00, M05-M25, M65-M77, M80-M94, O22.2, O22.3, Q65, Q77, Q78, S40-S99, T74, T76, T84]

# A study that is named without a region is of the one whose words its report has most. Regular expressions.
region_words:
  head: '\b((?<!femoral )(?<!humeral )(?<!radial )(?<!pancreatic )head(?! of)|brain|skull|cerebr\w+|cerebell\w+|(intra)?cranial|pituitary|sella|orbit\w*|(frontal|temporal|parietal|occipital) lobes?|periventricular|white matter|basal ganglia)\b'
  neck: '\b((?<!femoral )neck(?! of)|(para)?thyroid|carotid|laryn\w+|epiglottis|retropharyngeal)\b'
  chest: '\b(chest|thorax|lungs?|pulmonary|pleura\w*|mediastin\w+|hilar|bronch\w+|ribs?|(upper|middle|lower) lobes?|esophag\w+)\b'
  heart: '\b(ventricular (wall|septum|hypertrophy)|atri(um|al)|mitral|tricuspid|ejection fraction|coronary|pericardi\w+)\b'
  breast: '\bbreasts?\b'
  abdomen: '\b(abd|abdom\w+|RUQ|liver|hepatic|gallbladder|bile|biliary|pancrea\w+|spleen|kidneys?|renal|adrenals?|bowel|ileum|colon|appendix|pylor\w+|stomach|duoden\w+|mesenter\w+|retroperitoneal)\b'
  pelvis: '\b(pelvi[cs]|uter(us|ine)|intrauterine|endometri\w+|ovar\w+|adnex\w+|fet(us|al)|placenta\w*|amniotic|gestation\w*|prostate|testi\w+|scrot\w+|hips?|femoral (head|neck))\b'
  spine: '\b(spine|spinal|vertebra\w*|lumbar|sacroiliac|intervertebral)\b'
  extremity: '\b(arms?|legs?|thigh|calf|knees?|ankles?|foot|hands?|wrists?|elbows?|shoulders?|femur|tibia\w*|fibula\w*|humer\w+|radius|ulna\w*|scaphoid|popliteal|metaphys\w+|diaphys\w+)\b'

# A label with a code for two diseases at once is asked for by either.
parts:
  S27.2: [pneumothorax, hemothorax]
  K80.0-K80.1: [cholelithiasis, acute_cholecystitis]
  K80.3: [choledocholithiasis, acute_cholangitis]
  K85.1: [cholelithiasis, choledocholithiasis]
  N13.2: [nephrolithiasis, hydronephrosis]
  I11.0: [heart_failure]

# A question that names one of these has asked for any kind of it: images seldom tell the kinds apart.
specific_enough: [pneumonia, ischemic_stroke, stroke, lung_cancer, brain_tumor, interstitial_lung_disease, heart_failure, pneumothorax, acute_pancreatitis,
  myocardial_infarction, tuberculosis, pleural_effusion, thyroid_cancer, bowel_obstruction, copd, cirrhosis, osteoarthritis, osteomyelitis, breast_cancer, ovarian_cancer,
  testicular_cancer]

# A study for the first is as well ordered for any of these, which is what it would show.
also_asked_as:
  heart_failure: [cardiomyopathy]
  biliary_colic: [cholelithiasis]
  cholelithiasis: [biliary_colic]
  parapneumonic_effusion: [empyema]
  carcinoid_syndrome: [carcinoid_tumor]
  hydronephrosis: [obstructive_uropathy]
  angina_pectoris: [coronary_artery_disease]
  transient_ischemic_attack: [carotid_artery_stenosis]
  acromegaly: [pituitary_adenoma]

# What any study looks for beside the disease itself.
complications: [intra_abdominal_abscess, gastrointestinal_perforation, bowel_obstruction, peritonitis, hydronephrosis, obstructive_uropathy, ascites, pleural_effusion,
  pericardial_effusion, pulmonary_edema, hydrocephalus, brain_herniation, cerebral_edema, increased_intracranial_pressure, intracranial_hemorrhage, liver_metastases,
  lung_metastases, bone_metastases, portal_hypertension, pulmonary_hypertension, heart_failure, fracture, sepsis, shock]

# Each line's words mean the same in a disease's name.
same_words:
  - [cancer, carcinoma, adenocarcinoma, malignancy, malignant, neoplasm, tumor]
  - [kidney, renal]
  - [liver, hepatic]
  - [lung, pulmonary, bronchogenic]
  - [heart, cardiac]
  - [stomach, gastric]
  - [brain, cerebral, intracranial]
  - [bowel, intestine, intestinal]
  - [colon, colonic, colorectal]
  - [spine, spinal, vertebra, vertebral]
  - [bone, osseous, bony]
  - [ovary, ovarian]
  - [testis, testicle, testicular]
  - [uterus, uterine]
  - [aorta, aortic]
  - [artery, arterial]
  - [vein, venous]
  - [femur, femoral]
  - [radius, radial]
  - [tibia, tibial]
  - [spleen, splenic]
  - [bile, biliary]
  - [stone, calculus, calculi]
  - [hemorrhage, bleed, bleeding, hematoma]
  - [infarct, infarction, stroke]
  - [embolism, embolus, thromboembolism]
  - [thrombosis, thrombus, thrombosed, clot]
  - [regurgitation, insufficiency, incompetence, regurgitant]
  - [stenosis, stenotic, narrowing]
  - [rupture, ruptured, tear, torn]
  - [fracture, fractured, broken]
  - [injury, trauma, traumatic, laceration]
  - [metastasis, metastatic]
  - [torsion, torsed]

# These words do not change which disease a name means, unless the label has the opposite.
qualifiers: [acute, subacute, chronic, decompensated, congestive, severe, mild, moderate, early, advanced, recurrent, new, left, right, bilateral, sided, classical, primary,
  secondary, disease, disorder, syndrome, valve, valvular, unspecified, of, in, "on", "to", with, and, due, first, second, third, trimester]
opposites: [[acute, chronic], [left, right], [primary, secondary]]

# Regular expressions. These deny the disease that follows them...
denies_next: '\b(no|not|never|neither|nor|without|cannot be|rather than|instead of|other than|anything but|doubt\w*|unlikely|negative for|free of|absence of|argues? against|inconsistent with|ruled out|excluded|excludes|rules out|ignore|disregard|(low|little|zero) (suspicion|concern|likelihood|probability|chance)|family history of)\b|n[''’]t\b'
# ...and these the one just before them, unless the sentence is a question.
denies_last: '\W*(\w+\s+){0,2}?((is|was|are|were|has|have|had|seems?|appears?|can|would)\s+(\w+\s+){0,2}?(not|never|unlikely|improbable|impossible|doubtful|ruled out|excluded|absent|wrong)|(is|was|has)n[''’]t|cannot be)\b|\W*(unlikely|ruled out|excluded|absent|not (present|seen|suspected|likely))\b|\s*[?:]\s*((\w+ly|of course) )?(no|not)\s*([.,!]|$)'
# These only look like a denial.
denies_nothing: '\b(can ?not|can[''’]t|could not|not|unable to|must|should|needs? to|has to|yet to)( yet)?( be| been)? (rul(e|ed) out|exclud(e|ed))\b|\b(or not|not (be missed|to miss)|not only|no doubt|not sure|not certain|not unlikely|or without|and without|without (iv )?contrast|or absence of|or absent|not (improv|respond|resolv|reliev)\w*|no (improvement|relief|response))\b'
# These end a denial's reach.
turns: '\b(but|however|so|therefore|thus|instead|whereas|although|yet|and (now|is|has|with))\b|[:—]| - '
asks: '\b(evaluate|assess|rule out|r/o|exclude|look(ing)? for|confirm|suspect\w*|suspicio\w+|concern\w*|query|likely|is (there|this|it)|does|could|consistent with|suggest\w*)\b'
question: '\s*(is|are|was|has|have|can|could|does|do|should|would)\b'
