# Chart shorthand for the checker of a model's notes. The concept packs' own synonyms and
# abbreviations count too, and so do an item's initials ("RLQ") and its clipped words ("abd").

# The words on the left replace each phrase on the right, in an item and in a note alike.
expansions:
  # Grammar
  with: w/
  without: w/o
  history of: h/o
  history: hx, pmh, pmhx, hpi
  family history: fh, fhx
  complains of: c/o
  consistent with: c/w
  concern for: c/f
  complicated by: c/b
  secondary to: 2/2
  obstetric: ob
  hematology and oncology: heme/onc, hem/onc
  intravenous lines: ivs
  high power field: hpf
  due to: d/t
  after: s/p, status post
  follow-up: f/u, followup
  return to clinic: rtc
  patient: pt
  diagnosis: dx
  differential: ddx
  treatment: tx
  symptoms: sx
  workup: w/u
  disposition: dispo
  medications: meds, med
  continue: cont
  negative: neg
  positive: pos
  normal: wnl, nl, within normal limits
  review of systems: ros
  year old: yo, y/o, y.o.
  year old female: yof
  year old male: yom
  emergency department: ed, er, emergency room
  intensive care unit: icu, micu
  primary care: pcp
  operating room: operating theater
  # Sides
  bilateral: b/l, bilat, bl
  right upper quadrant: ruq
  right lower quadrant: rlq
  left upper quadrant: luq
  left lower quadrant: llq
  right upper extremity: rue
  right lower extremity: rle
  left upper extremity: lue
  left lower extremity: lle
  bilateral lower extremity: ble
  bilateral upper extremity: bue
  lower extremity: le
  upper extremity: ue
  right upper lobe: rul
  right lower lobe: rll
  left upper lobe: lul
  left lower lobe: lll
  # Doses and times
  by mouth: po, p.o.
  intravenous: iv, i.v., by vein
  intramuscular: im
  subcutaneous: sc, sq, subq, subcut
  sublingual: sl
  as needed: prn
  1 day: daily, qd, qday, once daily, once a day, once per day, every day, each day, a day, per day, /day, yesterday
  1 week: weekly, once weekly, once a week, once per week, each week, qweek, qwk, /wk, every week, a week, per week, /week
  1 month: monthly, once a month, each month, /mo, /month, every month, a month, per month
  1 year: yearly, annually, annual, once a year, each year, /yr, /year, every year, a year, per year
  1 hour: hourly, an hour, per hour, /h, /hr, /hour, each hour, every hour
  2 times: twice
  3 times: thrice
  2 times 1 day: bid, b.i.d.
  3 times 1 day: tid, t.i.d.
  4 times 1 day: qid, q.i.d.
  at bedtime: qhs, hs
  every morning: qam
  every: q
  pack 1 day: ppd, pk/day
  gravida 0: g0, nulligravid, nulligravida, never been pregnant, never pregnant
  gravida 1: g1, primigravid, primigravida
  gravida 2: g2
  gravida 3: g3
  gravida 4: g4
  gravida 5: g5
  para 0: p0, nulliparous
  para 1: p1
  para 2: p2
  para 3: p3
  para 4: p4
  # Words that deny
  no fever: afebrile
  no symptoms: asymptomatic
  non icteric: anicteric
  non traumatic: atraumatic
  non pain: painless, painlessly
  non complicated: uncomplicated, uneventful, uneventfully
  non responsive: unresponsive
  non conscious: unconscious
  non labored: unlabored
  non intentional: unintentional, unintentionally, unintended
  non controlled: uncontrolled
  non treated: untreated
  non protected: unprotected
  non regular: irregular
  non reducible: irreducible
  non stable: unstable
  non tender: nt
  non distended: nd
  non tender, non distended: ntnd
  no acute distress: nad
  no known drug allergies: nkda
  nothing by mouth: npo
  no longer able: can no longer
  # Examination
  clear to auscultation bilaterally: ctab
  lungs clear to auscultation: lungs cta
  regular rate and rhythm: rrr
  murmurs, rubs or gallops: m/r/g, mrg
  wheezes, rales or rhonchi: w/r/r
  clubbing, cyanosis or edema: c/c/e
  nausea or vomiting: n/v
  nausea, vomiting or diarrhea: n/v/d
  fever or chills: f/c
  pupils equal, round and reactive to light: perrl, perrla
  extraocular movements intact: eomi
  alert and oriented: a&o, a/o, aao, ao
  alert and oriented x: a&ox, aaox, aox
  normocephalic, non traumatic: ncat, nc/at
  moist mucous membranes: mmm
  warm and well perfused: wwp
  tender to palpation: ttp
  range of motion: rom
  hepatosplenomegaly: hsm
  tympanic membranes: tm, tms
  cranial nerves: cn, cns ii
  deep tendon reflexes: dtr, dtrs
  work of breathing: wob
  shortness of breath: sob
  dyspnea on exertion: doe
  last menstrual period: lmp
  blood pressure: bp, bps
  respiratory rate: rr
  alcohol: etoh
  # Headings
  general: gen, const
  head, eyes, ears, nose and throat: heent
  cardiovascular: cv, cvs, cardio
  respiratory: resp, pulm
  abdomen: abd
  gastrointestinal: gi
  genitourinary: gu
  musculoskeletal: msk
  extremities: ext, extr
  neurologic: neuro
  psychiatric: psych
  skin: derm
  hematologic: heme
  # Tests and drugs
  chest x-ray: cxr
  x-ray: xr, xray
  electrocardiogram: ecg, ekg
  urinalysis: ua
  aspirin: asa
  acetaminophen: apap
  antibiotics: abx
  # Names with a digit or a denial in them
  oxygen: o2
  water: h2o
  oxygen saturation: spo2, sao2
  carbon dioxide: co2
  bicarbonate: hco3
  hemoglobin a1c: hba1c, hgba1c, hb a1c, hgb a1c
  type 1 diabetes: t1dm, dm1, t1d
  type 2 diabetes: t2dm, dm2, t2d, dmii, type ii diabetes
  st elevation myocardial infarction: stemi
  non st elevation myocardial infarction: nstemi
  no growth to date: ngtd
  no evidence of disease: ned
  no known allergies: nka
  non bloody, non bilious: nbnb
  non weight bearing: nwb
  do not resuscitate: dnr
  do not intubate: dni
  without contrast: noncon, non-con
  non provoked: unprovoked
  non vaccinated: unvaccinated, unimmunized
  non employed: unemployed
  non known: unknown
  non explained: unexplained
  non affected: unaffected
  non aware: unaware
  non assisted: unassisted, unaided
  non relieved: unrelieved
  non related: unrelated
  non successful: unsuccessful
  non detectable: undetectable
  non willing: unwilling
  non married: unmarried
  non mobile: immobile
  non active: inactive
  non adequate: inadequate
  non effective: ineffective
  non cooperative: uncooperative
  non steady: unsteady
  non cyanotic: acyanotic
  # Germs
  clostridioides difficile: c. difficile, c. diff, c diff, c difficile, clostridium difficile
  escherichia coli: e. coli, e coli
  helicobacter pylori: h. pylori, h pylori
  staphylococcus aureus: s. aureus
  streptococcus pneumoniae: s. pneumoniae
  haemophilus influenzae: h. influenzae
  neisseria gonorrhoeae: n. gonorrhoeae
  # Numbers
  half: 1/2, ½, one half, one-half
  first: 1st
  second: 2nd
  third: 3rd
  "4": 4th
  "5": 5th
  "6": 6th
  "7": 7th
  "8": 8th
  "9": 9th
  "10": 10th
  every other day: qod
  every evening: qpm
  # More shorthand that has one reading
  rule out: r/o
  brought by: bib
  brought by ambulance: biba
  oriented to person, place and time: oriented x3
  alert and oriented to person, place and time: a&ox3, aaox3, aox3, alert and oriented x3
  signs and symptoms: s/s, s/sx
  associated with: a/w
  presents with: p/w
  evidence of: e/o
  in the setting of: i/s/o, iso
  notable for: n/f
  significant for: s/f
  discussed with: d/w
  followed by: f/b
  because: b/c
  hepatitis b and c: hep b/c, hepatitis b/c
  with and without: w/wo
  within: w/in
  especially: esp
  including: incl
  for example: e.g.
  that is: i.e.
  and: "&"
  increased: ↑, incr
  decreased: ↓, decr
  discontinued: d/c'd, dc'd, d/ced
  continued: cont'd
  diagnosed: dx'd, dxd
  treated: tx'd
  recommend: rec, recs
  appointment: appt, appts
  evaluation: eval
  social history: shx
  surgical history: psh, pshx
  months old: m/o
  percent: "%"
  obstetrics and gynecology: ob/gyn, ob-gyn, obgyn
  nausea, vomiting, diarrhea or constipation: n/v/d/c
  fever, chills or sweats: f/c/s
  rubs or gallops: r/g
  clean, dry and intact: c/d/i, cdi
  right middle lobe: rml
  right eye: o.d.
  left eye: o.s.
  left ventricular: lv
  right ventricular: rv
  left ventricular ejection fraction: lvef
  upper respiratory infection: uri, urti
  bilateral lower extremities: bles
  lower extremities: les

# A short form may stand for any one of its readings. The readings do not stand for each other.
abbreviations:
  # Vital signs and measures
  t, temp: temperature
  hr: heart rate, pulse
  p: pulse
  sbp: systolic blood pressure, systolic pressure
  dbp: diastolic blood pressure, diastolic pressure
  map: mean arterial pressure
  vs: vital signs, vitals
  sat, sats, satting: oxygen saturation, saturation
  pulse ox: pulse oximetry, oxygen saturation
  wt: weight
  ht: height
  hc, ofc: head circumference
  bmi: body mass index
  bsa, tbsa: body surface area
  ra: room air, rheumatoid arthritis, right atrium
  nc: nasal cannula, normocephalic
  hfnc: high flow nasal cannula
  nrb: nonrebreather
  uop: urine output
  i/o, i&o: intake and output
  gcs: glasgow coma scale
  f: fahrenheit
  c: celsius
  bpm: beats, beats per minute, breaths per minute
  mmhg: mm hg
  l: left, liter, low
  h: high
  pip, ip: interphalangeal
  mcp: metacarpophalangeal
  mtp: metatarsophalangeal
  dip: distal interphalangeal
  r: right
  u: units
  iu: units, international units
  tab: tablet
  cap: capsule, capillary, community acquired pneumonia
  gtt: drops, infusion, drip, glucose tolerance test
  oz: ounce
  ft: feet, full term
  pk: pack
  py: pack years
  max: maximum, maximal
  avg: average
  am: morning
  pm: evening, afternoon
  # Laboratory tests
  cbc: complete blood count, blood count
  diff: differential, difficile
  bmp: basic metabolic panel
  cmp: comprehensive metabolic panel
  lft: liver function tests, hepatic function panel, liver tests, liver enzymes, liver panel
  tft: thyroid function tests, thyroid tests
  lytes: electrolytes
  coags: coagulation studies, coagulation panel
  hb, hgb: hemoglobin
  hct: hematocrit
  h/h, h&h: hemoglobin and hematocrit
  wbc: white blood cells, white blood cell count, white count, white cells, leukocytes, leukocyte count
  rbc: red blood cells, red cells, erythrocytes
  prbc: packed red blood cells, packed red cells
  plt: platelets, platelet count
  anc: absolute neutrophil count, absolute neutrophils
  pmn: neutrophils
  eos: eosinophils
  retic: reticulocytes, reticulocyte count
  ffp: fresh frozen plasma
  na: sodium
  k: potassium
  cl: chloride
  ca: calcium, cancer, carcinoma
  mag, mg: magnesium
  phos: phosphorus, phosphate, phosphatase
  fe: iron, ferrous
  bicarb: bicarbonate
  bun: blood urea nitrogen, urea nitrogen
  cr, creat, scr: creatinine
  crcl: creatinine clearance
  gfr, egfr: glomerular filtration rate
  glu, bg, bgl, fsbg: glucose, blood glucose, blood sugar
  bs: bowel sounds, breath sounds, blood sugar
  ast: aspartate aminotransferase
  alt: alanine aminotransferase
  alp, alk phos: alkaline phosphatase
  bili: bilirubin
  tbili: total bilirubin
  ldh: lactate dehydrogenase
  ck, cpk: creatine kinase
  trop, tn, tni: troponin
  bnp: natriuretic peptide
  crp: c-reactive protein
  esr, sed rate: erythrocyte sedimentation rate, sedimentation rate
  inr: international normalized ratio
  ptt, aptt: partial thromboplastin time
  tsh: thyroid-stimulating hormone, thyrotropin
  pth: parathyroid hormone
  acth: adrenocorticotropic hormone, corticotropin
  fsh: follicle-stimulating hormone
  lh: luteinizing hormone
  prl: prolactin
  hcg: human chorionic gonadotropin, pregnancy test
  upt: urine pregnancy test
  afp: alpha-fetoprotein
  psa: prostate-specific antigen
  cea: carcinoembryonic antigen, carotid endarterectomy
  tg, trig: triglycerides
  chol: cholesterol
  ldl: low-density lipoprotein, ldl cholesterol
  hdl: high-density lipoprotein, hdl cholesterol
  flp: lipid panel
  tibc: total iron-binding capacity
  abg: arterial blood gas
  vbg: venous blood gas
  ag: antigen, anion gap
  ab: antibody, abortion
  ig: immunoglobulin, immune globulin
  ivig: intravenous immune globulin, intravenous immunoglobulin
  ana: antinuclear antibody
  rf: rheumatoid factor, risk factor
  ttg: tissue transglutaminase
  dat: direct antiglobulin test
  cx: culture
  bcx: blood culture
  ucx: urine culture
  c&s: culture and sensitivity
  o&p: ova and parasites
  afb: acid-fast bacilli
  pcr: polymerase chain reaction
  naat: nucleic acid amplification test
  gc: gonorrhea
  ct: computed tomography, chlamydia, cardiothoracic
  uds, utox: urine drug screen, urine toxicology
  tox: toxicology
  upcr, upc: urine protein-creatinine ratio, urine protein to creatinine ratio
  uacr: urine albumin-creatinine ratio, urine albumin to creatinine ratio
  osm: osmolality
  csf: cerebrospinal fluid
  spep: serum protein electrophoresis
  t&s: type and screen
  t&c: type and crossmatch
  fobt: fecal occult blood test
  ogtt: oral glucose tolerance test
  vl: viral load
  vit: vitamin
  hep: hepatitis
  strep: streptococcus, streptococcal
  staph: staphylococcus, staphylococcal
  gbs: group b streptococcus, guillain-barre syndrome
  # Studies and procedures
  mri, mr: magnetic resonance imaging
  cta: ct angiography, ct angiogram, clear to auscultation
  ctpa, ctpe: ct pulmonary angiography
  cth, hct: head ct, ct of the head
  a/p, ap: abdomen and pelvis
  mra: mr angiography, magnetic resonance angiography
  us, u/s, sono: ultrasound, ultrasonography
  tvus: transvaginal ultrasound
  kub, axr: abdominal x-ray
  tte: transthoracic echocardiography, echocardiography, echocardiogram
  tee: transesophageal echocardiography
  ef: ejection fraction
  nsr: normal sinus rhythm
  eeg: electroencephalography, electroencephalogram
  emg: electromyography
  ncs: nerve conduction studies
  pft: pulmonary function tests
  psg: polysomnography, sleep study
  dexa, dxa: bone densitometry, bone density scan
  egd: upper endoscopy, esophagogastroduodenoscopy
  lp: lumbar puncture
  bx: biopsy
  fna: fine-needle aspiration
  pvr: postvoid residual
  mammo: mammogram, mammography
  cath: catheter, catheterization
  pci: percutaneous coronary intervention
  cabg: coronary artery bypass grafting, coronary bypass
  i&d: incision and drainage
  d&c: dilation and curettage
  orif: open reduction and internal fixation
  appy: appendectomy
  chole: cholecystectomy
  lap: laparoscopic, laparotomy
  ex lap: exploratory laparotomy
  ng, ngt: nasogastric, nasogastric tube
  ett: endotracheal tube
  vent: ventilator, ventilation, ventilatory
  hd: hemodialysis, hospital day
  pod: postoperative day
  ebl: estimated blood loss
  postop, post-op: postoperative, after surgery
  preop, pre-op: preoperative, before surgery
  intraop, intra-op: intraoperative, during surgery, during the operation
  op: operation, oropharynx, outpatient
  cpr: cardiopulmonary resuscitation
  xrt, rt: radiation, radiotherapy, radiation therapy
  chemo: chemotherapy
  cbt: cognitive behavioral therapy
  dbt: dialectical behavior therapy
  ect: electroconvulsive therapy
  # Drugs and fluids
  ns: normal saline, saline
  lr: lactated ringer, lactated ringer solution
  ivf: intravenous fluids, in vitro fertilization
  ors: oral rehydration solution
  kcl: potassium chloride
  tpn: parenteral nutrition
  nsaid: anti-inflammatory, anti-inflammatory painkillers, nonsteroidal anti-inflammatory
  ppi: proton pump inhibitor
  acei: ace inhibitor
  arb: angiotensin receptor blocker
  bb: beta blocker
  ccb: calcium channel blocker
  hctz: hydrochlorothiazide
  ntg: nitroglycerin
  tmp: trimethoprim
  smx, smz: sulfamethoxazole
  pip: piperacillin, proximal interphalangeal
  tazo: tazobactam
  vanc, vanco: vancomycin
  ctx: ceftriaxone, contractions
  pcn: penicillin
  mtx: methotrexate
  hcq: hydroxychloroquine
  inh: isoniazid, inhaled
  nac: acetylcysteine
  epi: epinephrine
  lmwh: low molecular weight heparin
  ac: anticoagulation, anticoagulant, before meals
  dapt: dual antiplatelet therapy
  art: antiretroviral therapy
  ics: inhaled corticosteroid, intercostal space
  mdi: inhaler
  neb: nebulizer, nebulized
  ocp, coc: oral contraceptive, oral contraceptive pills, birth control pills
  iud: intrauterine device
  hrt: hormone replacement therapy
  nrt: nicotine replacement
  pnv: prenatal vitamin
  mvi: multivitamin
  otc: over the counter
  ppx: prophylaxis, prophylactic
  rx: prescription, prescribe, treatment
  inj: injection
  soln: solution
  supp: supplement, supplemental, suppository
  pr: rectally, per rectum
  se, ae: side effects, adverse effects
  vax, imms: vaccine, immunizations
  utd: up to date
  flu: influenza
  td: tetanus-diphtheria
  tdap, dtap: tetanus-diphtheria-pertussis, diphtheria-tetanus-pertussis
  ipv: polio vaccine
  pcv: pneumococcal conjugate vaccine, pneumococcal conjugate
  rzv: recombinant zoster vaccine, zoster vaccine
  d/c, dc: discontinue, discharge, stop
  # Services and places
  ent: otolaryngology, ears nose and throat
  cards: cardiology
  id: infectious disease
  endo: endocrinology, endoscopy
  ortho: orthopedics, orthopedic surgery
  ophtho, optho: ophthalmology
  nsgy: neurosurgery
  gyn: gynecology, gynecologic
  mfm: maternal-fetal medicine
  onc: oncology
  rheum: rheumatology
  nephro, renal: nephrology
  uro: urology
  peds: pediatrics, pediatric
  surg: surgery
  fm: family medicine, fetal movement
  ir: interventional radiology
  ot: occupational therapy
  slp: speech therapy
  sw: social work
  rd: dietitian
  rehab: rehabilitation
  snf: skilled nursing facility
  nicu: neonatal intensive care unit
  picu: pediatric intensive care unit
  ccu: coronary care unit
  l&d: labor and delivery
  ems: emergency medical services, paramedics, ambulance
  osh: outside hospital
  obs: observation
  tele: telemetry
  outpt: outpatient
  inpt: inpatient
  wcc, wcv: well-child visit, well-child check
  hm, hcm: health maintenance
  # History
  cp: chest pain, cerebral palsy
  ha, h/a: headache
  lbp: low back pain
  pnd: paroxysmal nocturnal dyspnea, postnasal drip
  loc: loss of consciousness, level of consciousness
  ams: altered mental status
  sz: seizure
  fx: fracture
  bm: bowel movement
  brbpr: bright red blood per rectum
  luts: lower urinary tract symptoms
  si: suicidal ideation, suicidal thoughts, thoughts of suicide, sacroiliac
  hi: homicidal ideation
  ah: auditory hallucinations
  vh: visual hallucinations
  avh: auditory or visual hallucinations
  adl: activities of daily living, daily activities
  mva, mvc: motor vehicle collision, motor vehicle accident, car accident
  gsw: gunshot wound
  ivdu, ivda: intravenous drug use, injection drug use
  thc, mj: marijuana, cannabis
  tob: tobacco
  cig: cigarette
  pta: prior to arrival
  dz: disease
  d/o: disorder
  abnl: abnormal
  mod: moderate
  sev: severe
  prev: previous, previously
  freq: frequent, frequency
  infxn: infection
  rxn: reaction
  fxn: function
  mgmt: management
  hosp: hospital, hospitalization
  sib: sibling
  mgm, pgm: grandmother
  mgf, pgf: grandfather
  # Diagnoses
  htn: hypertension
  hld: hyperlipidemia
  dm: diabetes, diabetes mellitus
  dka: diabetic ketoacidosis
  cad: coronary artery disease, coronary disease
  mi: myocardial infarction, heart attack
  chf, hf: heart failure
  af, afib, a-fib: atrial fibrillation
  pe: pulmonary embolism, physical exam
  dvt: deep vein thrombosis, deep venous thrombosis
  vte: venous thromboembolism
  cva: stroke, costovertebral angle
  pna: pneumonia
  ptx: pneumothorax
  tb: tuberculosis
  osa: obstructive sleep apnea, sleep apnea
  gerd: gastroesophageal reflux disease, reflux
  gib: gastrointestinal bleeding
  sbo: small bowel obstruction
  uti: urinary tract infection, urinary infection
  aki: acute kidney injury
  ckd: chronic kidney disease
  esrd: end-stage renal disease
  sti, std: sexually transmitted infection, sexually transmitted disease
  oa: osteoarthritis
  sle: lupus, systemic lupus erythematosus
  mdd: major depressive disorder, major depression
  aom: acute otitis media
  ida: iron deficiency anemia
  mets: metastases, metastatic
  hbv: hepatitis b
  hcv: hepatitis c
  hsv: herpes simplex
  cmv: cytomegalovirus
  # Examination
  lad: lymphadenopathy, left anterior descending
  ln: lymph nodes
  jvd: jugular venous distention, jugular venous distension
  jvp: jugular venous pressure
  sem: systolic ejection murmur
  rusb: right upper sternal border
  lusb: left upper sternal border
  llsb: left lower sternal border
  lsb: left sternal border
  pmi: point of maximal impulse
  dp: dorsalis pedis
  crt: capillary refill
  cvat: costovertebral angle tenderness
  nabs: normal bowel sounds, normoactive bowel sounds
  cmt: cervical motion tenderness
  dre: digital rectal exam, rectal exam
  eom: extraocular movements
  iop: intraocular pressure
  va: visual acuity
  ou: both eyes, bilaterally, each eye
  od: right eye, overdose
  os: left eye
  mm: mucous membranes
  slr: straight leg raise
  silt: sensation intact to light touch
  wdwn, wd/wn: well developed well nourished
  mse: mental status exam
  c-spine: cervical spine
  l-spine: lumbar spine
  t-spine: thoracic spine
  b: bilateral, bilaterally
  lt: left
  rt: right
  ant: anterior
  lat: lateral
  prox: proximal
  reg: regular
  # Obstetrics
  iup: intrauterine pregnancy
  ga, ega, wga: gestation, gestational age
  edd: estimated due date, due date
  fhr, fht: fetal heart rate, fetal heart tones
  fundal ht: fundal height
  lof: leakage of fluid, loss of fluid, leaking fluid
  vb: vaginal bleeding
  svd, nsvd: spontaneous vaginal delivery, vaginal delivery
  c/s, c-section: cesarean, cesarean section, cesarean delivery
  nst: nonstress test
  bpp: biophysical profile
  afi: amniotic fluid index
  gdm: gestational diabetes
  pp: postpartum
  sab: spontaneous abortion, miscarriage
  aub: abnormal uterine bleeding
