# The word lists of the summary rewards in `mode="reference"`, after Synthetic Hospital (Park, Chen
# and Dettmers, 2026). Its table of analytes is not published in the paper, so that one is our own.
stop_words: [a, an, the, of, and, or, with, without, due, to, in, "on", for, by, at, as, is, was, are, patient, history, status, post,
  type, unspecified, other, nos, disease, disorder, syndrome, chronic, acute, left, right, bilateral]
negations: ["no ", "not ", "without ", "denies ", "denied ", "negative for ", "absence of ", "absent ", "r/o ", "free of ",
  "no evidence of ", "resolution of ", ruled out, resolved]
abstentions: [no active, no relevant, no involvement, no significant, no specialty, no findings, not applicable, none identified]
high: [elevated, increased, raised, high, elevation, elevations]
low: [decreased, reduced, low, depressed, suppressed, deficiency, deficient, diminished]
abbreviations: {t1dm: type 1 diabetes mellitus, t2dm: type 2 diabetes mellitus, dm: diabetes mellitus, dm2: type 2 diabetes mellitus,
  htn: hypertension, ckd: chronic kidney disease, esrd: end stage renal disease, aki: acute kidney injury, cad: coronary artery disease,
  chf: congestive heart failure, hfref: heart failure with reduced ejection fraction, hfpef: heart failure with preserved ejection fraction,
  chb: complete heart block, mi: myocardial infarction, stemi: st elevation myocardial infarction,
  nstemi: non st elevation myocardial infarction, afib: atrial fibrillation, af: atrial fibrillation, aflutter: atrial flutter,
  svt: supraventricular tachycardia, vt: ventricular tachycardia, vf: ventricular fibrillation, pe: pulmonary embolism,
  dvt: deep vein thrombosis, vte: venous thromboembolism, copd: chronic obstructive pulmonary disease, ild: interstitial lung disease,
  osa: obstructive sleep apnea, ards: acute respiratory distress syndrome, uri: upper respiratory infection, uti: urinary tract infection,
  cap: community acquired pneumonia, hap: hospital acquired pneumonia, gerd: gastroesophageal reflux disease,
  ibd: inflammatory bowel disease, ibs: irritable bowel syndrome, uc: ulcerative colitis, gib: gastrointestinal bleeding,
  ugib: upper gastrointestinal bleeding, lgib: lower gastrointestinal bleeding, nash: nonalcoholic steatohepatitis,
  nafld: nonalcoholic fatty liver disease, cva: cerebrovascular accident, tia: transient ischemic attack, sah: subarachnoid hemorrhage,
  ich: intracerebral hemorrhage, ms: multiple sclerosis, sz: seizure, ra: rheumatoid arthritis, sle: systemic lupus erythematosus,
  oa: osteoarthritis, hld: hyperlipidemia, dlp: dyslipidemia, hypothyroid: hypothyroidism, dka: diabetic ketoacidosis,
  dki: diabetic ketoacidosis, hhs: hyperosmolar hyperglycemic state, ods: osmotic demyelination syndrome,
  bph: benign prostatic hyperplasia, aaa: abdominal aortic aneurysm, pad: peripheral artery disease, pvd: peripheral vascular disease,
  ida: iron deficiency anemia, sob: shortness of breath, doe: dyspnea on exertion, cp: chest pain, abd: abdominal,
  loc: loss of consciousness, ams: altered mental status, fx: fracture, ca: cancer, mets: metastases, ln: lymph node,
  wbc: white blood cell count, hgb: hemoglobin, hct: hematocrit, plt: platelet count, cr: creatinine, bun: blood urea nitrogen,
  na: sodium, k: potassium, hco3: bicarbonate, ldl: low density lipoprotein, hdl: high density lipoprotein, tg: triglycerides,
  a1c: hemoglobin a1c, hba1c: hemoglobin a1c, bnp: brain natriuretic peptide, trop: troponin, lfts: liver function tests,
  tsh: thyroid stimulating hormone, egfr: estimated glomerular filtration rate, gfr: glomerular filtration rate, bp: blood pressure,
  hr: heart rate, rr: respiratory rate, ef: ejection fraction}
# An analyte's names, then its terms for too much and for too little.
analytes:
  - [[potassium], [hyperkalemia], [hypokalemia]]
  - [[sodium], [hypernatremia], [hyponatremia]]
  - [[calcium], [hypercalcemia], [hypocalcemia]]
  - [[magnesium], [hypermagnesemia], [hypomagnesemia]]
  - [[phosphate, phosphorus], [hyperphosphatemia], [hypophosphatemia]]
  - [[chloride], [hyperchloremia], [hypochloremia]]
  - [[glucose], [hyperglycemia], [hypoglycemia]]
  - [[bilirubin], [hyperbilirubinemia], []]
  - [[albumin], [], [hypoalbuminemia]]
  - [[uric acid], [hyperuricemia], [hypouricemia]]
  - [[cholesterol], [hypercholesterolemia], []]
  - [[triglycerides], [hypertriglyceridemia], []]
  - [[ammonia], [hyperammonemia], []]
  - [[bicarbonate], [], []]
  - [[creatinine], [], []]
  - [[urea nitrogen, bun], [], []]
  - [[hemoglobin], [], []]
  - [[platelet, platelets], [], []]
  - [[leukocyte, white blood cell, wbc], [], []]
  - [[troponin], [], []]
  - [[lactate], [], []]
  - [[tsh], [], []]
  - [[ast], [], []]
  - [[alt], [], []]
  - [[alkaline phosphatase], [], []]
  - [[lipase], [], []]
  - [[ferritin], [], []]
