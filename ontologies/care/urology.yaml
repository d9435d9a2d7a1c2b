# Care plans for the diagnoses of ontologies/urology.yaml. Model-written; docs/care.md has the format.

testicular_torsion:
  acute: [morphine (IV) once]
  home: [ibuprofen 5d]
  operation: orchiopexy 0d
  operation_note: The testis was untwisted and both sides were fixed.
  consults: [Urology]
  stay: 1
  outlook: resolves
  follow_up: Urology 14d
urethral_injury:
  tests: [retrograde_urethrography]
  support: [No urethral catheter; Urology is to drain the bladder by a suprapubic route.]
  consults: [Urology]
  follow_up: Urology 14d
urinary_tract_infection:
  tests: [urinalysis, urine_culture]
  home: [nitrofurantoin|cephalexin 5d if female unless child, cephalexin|trimethoprim_sulfamethoxazole 7d if child, trimethoprim_sulfamethoxazole|ciprofloxacin 7d if male unless child]
  return_for: fever, flank pain or vomiting
  outlook: resolves
  progress: The urinary symptoms have cleared.
acute_pyelonephritis:
  tests: [urine_culture, blood_culture, creatinine]
  acute: [ceftriaxone|ciprofloxacin (IV), normal_saline 1d, acetaminophen]
  home: [ciprofloxacin|cefpodoxime|cephalexin 7d]
  stay: 3
  course: The fever and the flank pain settled.
nephrolithiasis:
  admit_if: [fever]
  tests: [urinalysis, creatinine]
  confirm: {test: abdominal_ct|renal_ultrasound|abdominal_x_ray, shows: a urinary stone, days: 0}
  acute: [ketorolac|morphine (IV) once, ondansetron (IV) once if nausea|vomiting, ceftriaxone (IV) if fever]
  home: [ibuprofen 5d, tamsulosin 28d unless child|pregnant]
  advice: [Drink plenty of water and strain the urine.]
  return_for: fever, vomiting or uncontrolled pain
  outlook: resolves
  follow_up: Urology 21d
  progress: The pain has gone.
epididymitis:
  tests: [urinalysis, urine_culture, gonorrhea and chlamydia NAAT, scrotal_ultrasound]
  acute: [ceftriaxone (500 mg IM once) once unless elderly|benign_prostatic_hyperplasia]
  home: [doxycycline 10d unless elderly|benign_prostatic_hyperplasia, levofloxacin (500 mg PO daily) 10d if elderly|benign_prostatic_hyperplasia, ibuprofen|acetaminophen 5d]
  advice: [Rest with the scrotum supported., 'If the cause is sexually transmitted, partners need treatment and sex should wait until it is finished.']
  return_for: sudden severe pain, fever or no improvement in three days
  outlook: resolves
  follow_up: Primary Care 14d
  progress: The pain has gone and the swelling is settling.
urge_incontinence:
  tests: [urinalysis, postvoid residual]
  home: []
  avoid: [bethanechol]
  advice: ['Practice bladder training and timed voiding, and cut down on caffeine and alcohol.', A drug can be added if six weeks of training is not enough.]
  return_for: painful urination, blood in the urine or inability to void
  outlook: controlled
  follow_up: Primary Care 42d
  progress: Leaks are fewer and the time between voids is longer.
stress_incontinence:
  tests: [urinalysis, postvoid residual]
  home: []
  advice: [Do pelvic floor exercises three times a day., A support device or a sling can be considered if leakage continues.]
  return_for: painful urination, blood in the urine or inability to void
  outlook: controlled
  follow_up: Primary Care 56d
  progress: Leaking less with regular exercises.
testicular_cancer:
  tests: [scrotal_ultrasound, 'AFP, hCG and LDH', CT of the chest and abdomen for staging]
  operation: orchiectomy 7d
  operation_note: The testis and cord were removed through an inguinal incision and sent to pathology.
  consults: [Urology, Hematology and Oncology]
  advice: [Sperm banking should be considered before treatment.]
  return_for: breathlessness, severe pain or wound redness
  stay: 1
  outlook: controlled
  follow_up: Hematology and Oncology 21d
  progress: The stage and the need for further treatment were reviewed.
  monitor: ['AFP, hCG and LDH']
cystinuria:
  tests: [urinalysis, 24-hour urine cystine, creatinine, renal_ultrasound]
  home: [potassium_citrate long]
  consults: [Nephrology]
  advice: ['Drink enough to keep the urine pale day and night, and limit salt and animal protein.']
  return_for: fever with flank pain, uncontrolled pain or inability to pass urine
  outlook: controlled
  follow_up: Nephrology 28d
  progress: Drinking much more, with no further colic.
  monitor: [urinalysis, basic metabolic panel]
acute_bacterial_prostatitis:
  admit_if: [hypotension, urinary_retention]
  tests: [urinalysis, urine_culture, gonorrhea and chlamydia NAAT]
  acute: [ceftriaxone (IV)]
  support: ['Avoid prostatic massage, and check for urinary retention.']
  home: [ciprofloxacin|trimethoprim_sulfamethoxazole 28d]
  avoid: [oxybutynin, pseudoephedrine]
  return_for: inability to pass urine or fever beyond two days
  outlook: resolves
  follow_up: Primary Care 7d
  progress: No fever, and passing urine more easily.
benign_prostatic_hyperplasia:
  tests: [urinalysis, creatinine, postvoid residual volume]
  acute: [urinary_catheterization if urinary_retention]
  home: [tamsulosin long]
  avoid: [diphenhydramine, pseudoephedrine]
  advice: ["Limit evening fluids, caffeine and alcohol.", "Stand up slowly, since treatment can cause dizziness."]
  return_for: inability to urinate, fever or blood in the urine
  outlook: controlled
  follow_up: Primary Care 35d
  progress: Urinary symptoms are less bothersome.
urinary_tract_infection_in_pregnancy:
  admit_if: [costovertebral_angle_tenderness, fever]
  tests: [urinalysis, urine_culture]
  acute: [ceftriaxone (IV) if fever|costovertebral_angle_tenderness]
  home: [cephalexin|nitrofurantoin (500 mg PO QID) 7d]
  avoid: [fluoroquinolone, tetracycline_class]
  advice: [Drink plenty of fluid and finish the antibiotic.]
  return_for: fever, flank pain or contractions
  stay: 3
  outlook: resolves
  follow_up: Obstetrics and Gynecology 14d
  progress: There are no urinary symptoms.
  monitor: [urine_culture]
renal_cell_carcinoma:
  tests: [abdominal_ct, chest_ct, complete blood count, comprehensive metabolic panel]
  confirm: {test: abdominal_ct|abdominal_mri|kidney_biopsy, shows: a solid renal tumor typical of renal cell carcinoma, days: 4}
  avoid: [nsaid]
  operation: nephrectomy 28d unless bone_metastases|lung_metastases|brain_metastases|liver_metastases
  operation_note: The tumor was removed with a margin and sent to pathology.
  consults: [Urology, Hematology and Oncology]
  advice: [Avoid tobacco and drugs that harm the kidneys.]
  return_for: heavy blood in the urine, bone pain or breathlessness
  stay: 3
  outlook: persists
  follow_up: Urology 14d
  progress: There are no new symptoms, and the schedule of scans was reviewed.
  monitor: [creatinine]
seminoma:
  tests: [AFP with hCG and LDH, abdominal_ct, chest_x_ray]
  confirm: {test: scrotal_ultrasound, shows: a solid testicular mass, days: 1}
  operation: orchiectomy 7d
  operation_note: The testis and cord were removed through an inguinal incision.
  consults: [Urology, Hematology and Oncology]
  advice: [Sperm banking was offered before treatment.]
  return_for: back pain, breathlessness or a new lump
  outlook: controlled
  follow_up: Urology 21d
  progress: Feels well, and the surveillance schedule was reviewed.
  monitor: [AFP with hCG and LDH]
urinary_retention:
  tests: [bladder scan, urinalysis, basic metabolic panel]
  acute: [urinary_catheterization]
  support: ["Record urine output, watching for diuresis after drainage."]
  home: [tamsulosin long if benign_prostatic_hyperplasia|enlarged_prostate]
  avoid: [oxybutynin, tolterodine, solifenacin, diphenhydramine, chlorpheniramine, amitriptyline, pseudoephedrine, scopolamine]
  advice: [A voiding trial is needed within a week if a catheter is in place.]
  return_for: inability to urinate, fever or leg weakness
  stay: 2
  outlook: resolves
  follow_up: Urology 5d
  progress: The bladder is emptying adequately.
varicocele:
  tests: [scrotal_ultrasound, semen_analysis if infertility]
  consults: [Urology]
  advice: [Wear supportive underwear., "Repair is considered for pain, a shrinking testis or infertility."]
  return_for: sudden pain, or swelling that does not ease when lying down
  outlook: persists
  follow_up: Urology 42d
  progress: The swelling is unchanged.
acute_cystitis:
  tests: [urinalysis, urine_culture if male|child|pregnant|elderly]
  advice: [Drink plenty of fluid and finish the antibiotic.]
  return_for: fever, flank pain or vomiting
bladder_cancer:
  tests: [urine cytology, CT urography, creatinine]
  confirm: {test: cystoscopy, shows: a bladder tumor that is carcinoma on biopsy, days: 7}
  avoid: [pioglitazone]
  operation: transurethral_resection_of_bladder_tumor 21d
  operation_note: The visible tumor was resected, with muscle sampled for staging.
  consults: [Urology]
  advice: [Avoid tobacco., Regular cystoscopy is needed because the tumor often recurs.]
  return_for: clots in the urine or inability to urinate
  outlook: persists
  follow_up: Urology 14d
  progress: The findings and further treatment were discussed.
vesicovaginal_fistula:
  tests: [urine_culture, CT urography]
  confirm: {test: cystoscopy|bladder dye test, shows: a tract between the bladder and vagina, days: 5}
  acute: [urinary_catheterization]
  consults: [Urology]
  advice: [A small fistula may close with catheter drainage; otherwise it is repaired surgically., Protect the skin with a barrier cream.]
  return_for: fever or flank pain
  outlook: persists
  follow_up: Urology 14d
  progress: Some leakage continues, and repair was discussed.
prostate_cancer:
  tests: [psa, bone_scan]
  confirm: {test: prostate_biopsy, shows: adenocarcinoma of the prostate, days: 14}
  home: [leuprolide long if bone_metastases|back_pain|bone_pain]
  consults: [Urology]
  return_for: leg weakness or inability to pass urine
  outlook: persists
  follow_up: Urology 21d
  progress: The options for treatment were reviewed again.
  monitor: [psa]
