# The words of a note that are not an item's own. docs/notes.md explains each part.

# Each clinician draws one value of each option, and keeps it. Repeat a value to make it commoner.
styles:
  terse: [true, true, true, true, false]
  headings: [short, short, capitals, title]
  bullets: [true, true, false]
  lab_rows: [true, false, false, false]
  first_person: [true, false]
  numbered: [true, true, false]
  voice: [0, 1, 2, 3, 4, 5]

# A chart's words for a question's. Every clinician uses them.
vocabulary:
  a matter of minutes: minutes
  a prolonged period of time: a long time
  aggravated by: worse with
  alanine aminotransferase: ALT
  alcoholic drinks: drinks
  alkaline phosphatase: alk phos
  alleviated by: better with
  alpha-fetoprotein: AFP
  as a result of: from
  aspartate aminotransferase: AST
  associated with feelings of: with feelings of
  at the same time: simultaneously
  at this moment: currently
  at this time: currently
  attempted to: tried to
  attempting to: trying to
  atypical squamous cells of undetermined significance: ASC-US
  best heard: loudest
  bright red blood per rectum: BRBPR
  capillary refill time: capillary refill
  cesarean deliveries: C-sections
  cesarean delivery: C-section
  cesarean section: C-section
  characterized by: with
  complete blood count: CBC
  concentration is: is
  consisted of: involved
  continues to have: still has
  continuous positive airway pressure: CPAP
  CT scan: CT
  dairy products: dairy
  demonstrated: showed
  demonstrates: shows
  difficulty breathing: trouble breathing
  difficulty concentrating: trouble concentrating
  difficulty sleeping: trouble sleeping
  difficulty speaking: trouble speaking
  difficulty swallowing: trouble swallowing
  difficulty walking: trouble walking
  disclosed: showed
  discloses: shows
  during these episodes: during episodes
  during this period: over this period
  during this time frame: over this period
  during this time period: over this period
  during this time: over this period
  echocardiography: echocardiogram
  electrocardiogram: ECG
  electrocardiography: ECG
  emergency department: ED
  emergency medical services: EMS
  emergency room: ED
  equal, round, and reactive to light and accommodation: equal and reactive
  equal, round, and reactive to light: equal and reactive
  erythrocyte sedimentation rate: ESR
  esophagogastroduodenoscopy: EGD
  ever since: since
  exacerbated by: worse with
  except for: apart from
  for the duration of: throughout
  for the first time: for first time
  for the past month: for 1 month
  for the past week: for 1 week
  for the past year: for 1 year
  gets out of breath: gets winded
  gram-negative rods: GNRs
  gram-positive cocci: GPCs
  has no association with: is unrelated to
  heard best: loudest
  hepatitis B core antibody: anti-HBc
  hepatitis B e antigen: HBeAg
  hepatitis B envelope antigen: HBeAg
  hepatitis B surface antibody: anti-HBs
  hepatitis B surface antigen: HBsAg
  human chorionic gonadotropin: hCG
  illicit drugs: recreational drugs
  immediately after: right after
  immediately before: just before
  in addition to: besides
  in diameter: across
  in order to: to
  intensive care unit: ICU
  intravenous: IV
  intravenously: IV
  is able to: can
  is accompanied by: comes with
  is associated with: comes with
  is not associated with: is unrelated to
  is unable to: cannot
  leukocyte count: WBC
  mean corpuscular volume: MCV
  MRI scan: MRI
  on a daily basis: daily
  on a regular basis: regularly
  on both sides: bilaterally
  on many occasions: many times
  on multiple occasions: several times
  on several occasions: several times
  not oriented to person, place, and time: disoriented x3
  not oriented to time, place, and person: disoriented x3
  oral contraceptive pills: OCPs
  oriented to person, place and time: oriented x3
  oriented to person, place, and time: oriented x3
  oriented to time, place, and person: oriented x3
  over-the-counter: OTC
  over the counter: OTC
  packed red blood cells: PRBCs
  particularly: especially
  passed away: died
  peripheral blood smear: peripheral smear
  polymerase chain reaction: PCR
  predominantly: mainly
  premature rupture of membranes: PROM
  primary care provider: PCP
  prior to: before
  progressively worsening: worsening
  prostate specific antigen: PSA
  prostate-specific antigen: PSA
  range of motion: ROM
  range of movement: ROM
  rapid plasma reagin: RPR
  red blood cells: RBCs
  regarding: about
  relieved by: eased by
  relieved with: eased by
  remainder: rest
  revealed: showed
  reveals: shows
  shortly after: soon after
  skilled nursing facility: SNF
  smoke cigarettes: smoke
  subsequently: then
  sudden infant death syndrome: SIDS
  tender to palpation: tender
  tenderness on palpation: tenderness
  tenderness to palpation: tenderness
  test of the stool for occult blood: stool occult blood test
  that is accompanied by: with
  threw up: vomited
  thyroid stimulating hormone: TSH
  thyroid-stimulating hormone: TSH
  trimethoprim-sulfamethoxazole: TMP-SMX
  ultrasonography: ultrasound
  upon: "on"
  was not associated with: was unrelated to
  weight loss regimen: weight loss plan
  white blood cells: WBCs
  within the past: in the last
  x-ray of the abdomen: abdominal x-ray
  x-ray of the chest: chest x-ray

# What a terse clinician writes.
abbreviations:
  abdominal: abd
  antibiotics: abx
  appointment: appt
  as needed: PRN
  atrial fibrillation: AFib
  bilateral: b/l
  bilaterally: b/l
  blood pressure: BP
  bowel movement: BM
  bowel movements: BMs
  cerebrospinal fluid: CSF
  chest radiograph: CXR
  chest x-ray: CXR
  chronic kidney disease: CKD
  chronic obstructive pulmonary disease: COPD
  clear to auscultation bilaterally: CTAB
  complains of: c/o
  computed tomography: CT
  congestive heart failure: CHF
  coronary artery disease: CAD
  costovertebral angle: CVA
  deep tendon reflexes: DTRs
  deep vein thrombosis: DVT
  diagnosed w/: dx w/
  diagnosed with: dx w/
  essential hypertension: HTN
  evaluation: eval
  extraocular movements intact: EOMI
  gastroesophageal reflux disease: GERD
  generalized tonic-clonic: GTC
  history of: h/o
  history: hx
  hours: hrs
  hyperlipidemia: HLD
  hypertension: HTN
  intercostal space: ICS
  jugular venous distension: JVD
  jugular venous distention: JVD
  laboratory: lab
  last menstrual period: LMP
  left lower quadrant: LLQ
  left upper and lower extremities: LUE and LLE
  left upper quadrant: LUQ
  loss of consciousness: LOC
  lower and upper extremities: LEs and UEs
  lower extremities: LEs
  lymphadenopathy: LAD
  magnetic resonance imaging: MRI
  maximum: max
  medication: med
  medications: meds
  months: mos
  motor vehicle collision: MVC
  myocardial infarction: MI
  nausea and vomiting: N/V
  nausea or vomiting: N/V
  negative: neg
  no acute distress: NAD
  no known drug allergies: NKDA
  patient: pt
  positive: pos
  pounds: lbs
  primary care physician: PCP
  regular rate and rhythm: RRR
  right and left lower quadrant: RLQ and LLQ
  right and left upper quadrant: RUQ and LUQ
  right lower quadrant: RLQ
  right upper and lower extremities: RUE and RLE
  right upper quadrant: RUQ
  room air: RA
  shortness of breath: SOB
  status post: s/p
  symptoms: sx
  temperature: temp
  this morning: this AM
  treatment: tx
  type 1 diabetes mellitus: T1DM
  type 2 diabetes mellitus: T2DM
  type 2 diabetes: T2DM
  ultrasound: US
  upper and lower extremities: UEs and LEs
  upper extremities: UEs
  upper respiratory infection: URI
  upper respiratory tract infection: URI
  urinalysis: UA
  urinary tract infection: UTI
  weeks: wks
  within normal limits: WNL
  within: w/in
  years: yrs

# Sentences that hold one or more noun phrases, at {}. A frame is named for the items' kind, then
# their status or "denied". A clinician takes the frames of a list in turn. {He} is He or She.
frames:
  symptom: ["Reports {}", "Complains of {}", "Describes {}"]
  symptom_more: ["Also reports {}", "Also notes {}", "Endorses {}"]
  symptom_past: ["History of {}"]
  # For a time that is over, and for the kinds that have no frame of their own.
  had: ["Had {}"]
  has: ["Has {}"]
  has_had: ["Has had {}"]
  noted: ["History notable for {}"]
  symptom_denied: ["Denies {}", "No {}", "{He} denies {}"]
  # For a patient who does not give the history: a young child, or one who was brought in.
  observed: ["Has had {}"]
  observed_more: ["Also with {}", "Has also had {}"]
  condition_past: ["History of {}"]
  social_history_past: ["History of {}"]
  event_past: ["History of {}"]
  procedure_past: ["History of {}"]
  procedure_done: ["Had {}"]
  procedure_given: ["Had {}"]
  procedure_planned: ["Awaiting {}"]
  medication_taken: ["Taking {}", "On {}"]
  medication_past: ["Has taken {}"]
  medication_given: ["Received {}", "Treated with {}"]
  medication_stopped: ["Stopped {}"]
  medication_not_tolerated: ["Did not tolerate {}"]
  allergy: ["Allergic to {}"]
  family_history: ["Family history notable for {}"]
  family_history_denied: ["No family history of {}"]
  denied: ["No {}"]
  denied_past: ["No history of {}"]

# Words that the writer puts around an item's phrase and attributes, at {}.
words:
  and: and
  or: or
  "no": no {}
  not: not {}
  normal: unremarkable
  rest_normal: otherwise unremarkable
  review_normal: negative except as noted
  is: is {}
  these: they
  informant: informant
  does_not: does not {}
  has_not: has not {}
  negative: "{} negative"
  positive: "{} positive"
  untrue: "{}: no"
  latter: the latter {}
  last: the last {}
  past: history of {}
  possible: possible {}
  possibly: possibly {}
  left: left {}
  right: right {}
  both: bilateral {}
  left_after: "{} on the left"
  right_after: "{} on the right"
  both_after: "{} bilaterally"
  radiation: radiating to {}
  worse_with: worse with {}
  worse_in: worse in the {}
  mother: mother
  patient: patient
  worse_on: worse on {}
  worse_at: worse at {}
  worse: worse {}
  better: better {}
  better_with: better with {}
  value: "{test} of {}"
  since: since {}
  grade: grade {}
  duration: for {}
  terse_duration: x{}
  ago: "{} ago"
  showed: "{study} showed {}"
  done: "{} performed"
  sampled: "{} obtained"
  after_treatment: "After initial treatment: {}"
  later: "Course since arrival: {}"
  gestation: at {} weeks
  stopped: stopped
  not_tolerated: not tolerated
  given: given
  planned: planned
  hold: on hold
  family: family
  fetus: fetus
  other: contact

# What a list says when the record has nothing for it.
empty_lists: {pmh: None significant, medications: None, allergies: NKDA}

# The long and the short label of each body system, in the order of an examination.
systems:
  general: [General, Gen]
  head_and_neck: [Head and neck, HEENT]
  eyes: [Eyes, Eyes]
  lymphatic: [Lymph nodes, Lymph]
  cardiovascular: [Cardiovascular, CV]
  respiratory: [Respiratory, Resp]
  breast: [Breasts, Breast]
  abdomen: [Abdomen, Abd]
  gastrointestinal: [Gastrointestinal, GI]
  genitourinary: [Genitourinary, GU]
  fetal: [Obstetric, OB]
  extremities: [Extremities, Ext]
  musculoskeletal: [Musculoskeletal, MSK]
  skin: [Skin, Skin]
  neurologic: [Neurologic, Neuro]
  psychiatric: [Psychiatric, Psych]
  other: [Other, Other]

# Labels that differ in a review of systems.
review_systems:
  general: [Constitutional, Const]
  abdomen: [Gastrointestinal, GI]

# Measurements that share a line, in order, with their labels. Any other has its pack's name.
panels:
  - {temperature: T, heart_rate: HR, systolic_blood_pressure: BP, diastolic_blood_pressure: Diastolic BP,
     respiratory_rate: RR, oxygen_saturation: SpO2, height: Ht, weight: Wt, bmi: BMI, head_circumference: HC}
  - {leukocyte_count: WBC, hemoglobin: Hgb, hematocrit: Hct, platelet_count: Plt, mcv: MCV, mch: MCH, mchc: MCHC,
     rdw: RDW, erythrocyte_count: RBC, reticulocyte_count: reticulocytes, neutrophils: neutrophils, bands: bands,
     lymphocytes: lymphocytes, monocytes: monocytes, eosinophils: eosinophils, basophils: basophils,
     absolute_neutrophil_count: ANC}
  - {sodium: Na, potassium: K, chloride: Cl, bicarbonate: HCO3, urea_nitrogen: BUN, creatinine: Cr, gfr: eGFR,
     glucose: glucose, calcium: Ca, magnesium: Mg, phosphorus: Phos, anion_gap: anion gap}
  - {ast: AST, alt: ALT, alkaline_phosphatase: alk phos, ggt: GGT, bilirubin: total bili, direct_bilirubin: direct bili,
     indirect_bilirubin: indirect bili, albumin: albumin, total_protein: total protein}
  - {prothrombin_time: PT, inr: INR, ptt: PTT}
  - {arterial_ph: arterial pH, pco2: PaCO2, po2: PaO2}
  - {cholesterol: total cholesterol, ldl: LDL, hdl: HDL, triglycerides: triglycerides}
# Labels of measurements that belong to no panel.
labels: {
  hemoglobin_a1c: HbA1c, tsh: TSH, esr: ESR, crp: CRP, ldh: LDH, creatine_kinase: CK, bnp: BNP, psa: PSA, pth: PTH,
  fsh: FSH, lh: LH, acth: ACTH, afp: AFP, cea: CEA, tibc: TIBC, glasgow_coma_scale: GCS, urine_wbc: urine WBC,
  urine_rbc: urine RBC, csf_wbc: CSF WBC, csf_rbc: CSF RBC, iga: IgA, ige: IgE, igg: IgG, igm: IgM}
# On a line of results, these are printed without their unit if it is the one that the pack gives.
without_unit: [
  heart_rate, systolic_blood_pressure, respiratory_rate, bmi, sodium, potassium, chloride, bicarbonate, urea_nitrogen,
  creatinine, glucose, calcium, hemoglobin, mcv, ast, alt, alkaline_phosphatase, pco2, po2, cholesterol, ldl, hdl,
  triglycerides]
flags: {high: H, low: L}
