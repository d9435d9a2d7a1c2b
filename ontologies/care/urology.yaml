# Care plans for the diagnoses of ontologies/urology.yaml. Model-written; not clinically reviewed.
# Format: docs/care.md

urinary_tract_infection:
  tests: [urinalysis = pyuria and bacteriuria, urine_culture = pansensitive Escherichia coli]
  acute: [ceftriaxone|gentamicin (IV) if fever]
  home: [nitrofurantoin|trimethoprim_sulfamethoxazole|cephalexin 5d]
  advice:
    - Drink plenty of fluids, and finish the antibiotic.
  return_for: fever, flank pain or vomiting
  stay: 3
  course: The infection responded to antibiotics.
  outlook: resolves
  follow_up: Primary Care 10d
  progress: The urinary symptoms have cleared.
  when:
    newborn:
      disposition: admit
      tests: [urine_culture, blood_culture, renal_ultrasound]
      acute: [ampicillin (IV) 10d, gentamicin|cefotaxime (IV) 10d]
      home: []
      advice: []
      stay: 10
    pregnant:
      home: [cephalexin|nitrofurantoin|fosfomycin 7d]
      monitor: [urine_culture = no growth]
    child:
      tests:
        - urinalysis = pyuria and bacteriuria
        - urine_culture = pansensitive Escherichia coli
        - renal_ultrasound if infant|fever = no obstruction
      home: [cephalexin|trimethoprim_sulfamethoxazole 10d]
      follow_up: Primary Care 3d
    male|fever|urinary_catheterization:
      home: [trimethoprim_sulfamethoxazole|ciprofloxacin|cefpodoxime 7d]
acute_cystitis:
  when:
    newborn:
      disposition: admit
      tests: [urine_culture, blood_culture, renal_ultrasound]
      acute: [ampicillin (IV) 10d, gentamicin|cefotaxime (IV) 10d]
      home: []
      advice: []
      stay: 10
    pregnant:
      home: [cephalexin|nitrofurantoin|fosfomycin 7d]
      monitor: [urine_culture = no growth]
    child:
      tests:
        - urinalysis = pyuria and bacteriuria
        - urine_culture = pansensitive Escherichia coli
        - renal_ultrasound if infant|fever = no obstruction
      home: [cephalexin|trimethoprim_sulfamethoxazole 10d]
      follow_up: Primary Care 3d
    male|fever|urinary_catheterization:
      home: [trimethoprim_sulfamethoxazole|ciprofloxacin|cefpodoxime 7d]
urinary_tract_infection_in_pregnancy:
  admit_if: [fever, costovertebral_angle_tenderness]
  tests: [urinalysis = pyuria and bacteriuria, urine_culture = pansensitive Escherichia coli]
  acute: [ceftriaxone|gentamicin (IV) if fever]
  home: [cephalexin|nitrofurantoin|fosfomycin 7d]
  advice:
    - Drink plenty of fluids, and finish the antibiotic.
  return_for: fever, flank pain, contractions or leaking fluid
  stay: 3
  course: The infection responded to antibiotics.
  outlook: resolves
  follow_up: Obstetrics and Gynecology 14d
  progress: The urinary symptoms have cleared.
  monitor: [urine_culture = no growth]
acute_pyelonephritis:
  tests:
    - urinalysis = pyuria and bacteriuria
    - urine_culture = pansensitive Escherichia coli
    - blood_culture = no growth
    - creatinine = no worsening on serial checks
    - renal_ultrasound = no abscess
  acute: [ceftriaxone|ciprofloxacin|gentamicin (IV), normal_saline, acetaminophen, ondansetron (IV)]
  home: [ciprofloxacin|cefpodoxime|trimethoprim_sulfamethoxazole 7d]
  course: The infection responded, and oral fluids and medications were tolerated.
  progress: Has no fever or flank pain.
  when:
    pregnant:
      acute: [ceftriaxone|aztreonam (IV), normal_saline, acetaminophen]
      home: [cephalexin|cefpodoxime 10d]
      consults: [Obstetrics and Gynecology]
      monitor: [urine_culture = no growth]
    child:
      home: [cefixime|cephalexin|trimethoprim_sulfamethoxazole 8d]
pyelonephritis_in_pregnancy:
  acute: [ceftriaxone|aztreonam (IV), normal_saline, acetaminophen]
  support:
    - Monitor the fetal heart rate, contractions and the mother's oxygen saturation.
  home: [cephalexin|cefpodoxime 10d]
  later: [cephalexin|nitrofurantoin (250 mg PO nightly) 140d]
  consults: [Obstetrics and Gynecology]
  return_for: fever, flank pain, shortness of breath, contractions or leaking fluid
  follow_up: Obstetrics and Gynecology 10d
  monitor: [urine_culture = no growth]
asymptomatic_bacteriuria:
  advice: [Explained that no antibiotic is needed while there are no symptoms.]
  return_for: fever, flank pain or burning on passing urine
  outlook: normal
  when:
    pregnant:
      home: [cephalexin|nitrofurantoin 7d]
      advice:
        - Finish the antibiotic, even without symptoms, to prevent a kidney infection.
      outlook: resolves
      follow_up: Obstetrics and Gynecology 14d
      progress: Has no urinary symptoms.
      monitor: [urine_culture = no growth]
bacteriuria_in_pregnancy:
  acute: [ceftriaxone|gentamicin (IV) if fever]
  home: [cephalexin|nitrofurantoin|fosfomycin 7d]
  advice:
    - Finish the antibiotic, even without symptoms, to prevent a kidney infection.
  return_for: fever, flank pain, contractions or leaking fluid
  stay: 3
  course: The infection responded to antibiotics.
  outlook: resolves
  follow_up: Obstetrics and Gynecology 14d
  progress: Has no urinary symptoms.
  monitor: [urine_culture = no growth]
chronic_pyelonephritis:
  tests:
    - urine_culture = no resistant organisms
    - creatinine = mildly elevated
    - voiding_cystourethrography = low-grade reflux
  confirm: {test: renal_ultrasound, shows: scarred kidneys with blunted calyces, days: 5}
  home: [lisinopril|amlodipine long if hypertension|proteinuria]
  avoid: [nsaid]
  consults: [Nephrology, Urology]
  advice:
    - Empty the bladder regularly, and seek treatment early for any urinary infection.
  return_for: fever, flank pain or vomiting
  outlook: persists
  follow_up: Nephrology 28d
  progress: Has had no new infection.
  monitor: [creatinine = stable]
  every: 365
  reviews: [No fever or flank pain since the last visit., Checks the blood pressure at home.]
renal_abscess:
  tests: [urine_culture = pansensitive Escherichia coli, blood_culture = no growth]
  confirm: {test: abdominal_ct, shows: a rim-enhancing collection in or around the kidney, days: 0}
  acute: [piperacillin_tazobactam|meropenem (IV), normal_saline, acetaminophen]
  home: [ciprofloxacin|amoxicillin_clavulanate 21d]
  operation: percutaneous_drainage 1d
  operation_note: A drain was placed under imaging guidance, and the pus was cultured.
  consults: [Urology, Infectious Disease]
  return_for: fever, flank pain or vomiting
  stay: 7
  course: The fever subsided after drainage.
  outlook: resolves
  follow_up: Urology 14d
  progress: Has no fever or flank pain.
  monitor: [renal_ultrasound = resolution of the collection]
hemorrhagic_cystitis:
  admit_if: [inability_to_void, chemotherapy, urinary_retention, distended_bladder]
  tests: [urine_culture = no bacterial growth, complete blood count = no need for transfusion]
  acute: [normal_saline, urinary_catheterization if inability_to_void|urinary_retention|distended_bladder]
  support:
    - Keep the urine output high, and irrigate the bladder for clots.
  advice:
    - Drink plenty of fluids, and empty the bladder often.
  return_for: clots, inability to urinate, fever or faintness
  stay: 3
  course: The urine cleared.
  outlook: resolves
  follow_up: Primary Care 10d
  progress: The urine is clear.
  monitor: [urinalysis = no blood]
interstitial_cystitis:
  tests: [urine_culture = no growth, postvoid_residual = normal]
  home: [amitriptyline|hydroxyzine long]
  therapy: [pelvic floor therapy with bladder training 84d = less pain and frequency]
  consults: [Urology]
  advice:
    - Avoid caffeine, alcohol, citrus and other foods that bring on symptoms.
  return_for: fever or blood in the urine
  outlook: persists
  follow_up: Urology 42d
  progress: Is a little more comfortable.
  reviews: [Flares are shorter and less frequent., Sleeps with fewer trips to the toilet.]
nephrolithiasis:
  admit_if: [fever, acute_kidney_injury, oliguria]
  tests:
    - urinalysis unless hematuria = red cells
    - urine_culture if hematuria = no growth
    - creatinine = no severe kidney injury
    - calcium unless hypercalcemia|primary_hyperparathyroidism = normal
  confirm: {test: abdominal_ct, shows: a urinary stone, days: 0}
  acute: [ketorolac|morphine (IV), ondansetron (IV), normal_saline]
  home: [ibuprofen|acetaminophen 7d, tamsulosin 28d]
  advice:
    - Strain the urine and keep any stone.
    - Drink enough to make over 2 liters of urine a day, limit salt and keep a normal calcium intake.
  return_for: fever, uncontrolled pain, vomiting or decreased urination
  stay: 2
  course: The pain was controlled, and urine flowed freely.
  outlook: resolves
  follow_up: Urology 21d
  progress: The pain has eased, with no fever or vomiting.
  monitor: [renal_ultrasound = no obstruction]
  when:
    fever:
      tests:
        - urinalysis = red cells
        - creatinine = no severe kidney injury
        - calcium unless hypercalcemia|primary_hyperparathyroidism = normal
        - urine_culture = pansensitive Escherichia coli
      acute: [ceftriaxone|gentamicin (IV), morphine|hydromorphone (IV), normal_saline]
      home: [cefpodoxime|ciprofloxacin 10d, acetaminophen 7d]
      operation: ureteral_stent_placement 0d
      operation_note: A stent was passed beyond the stone, and cloudy urine drained.
      therapy: [ureteroscopic stone removal once = clearance of the stone and removal of the stent]
      consults: [Urology]
      stay: 4
      course: The fever subsided once the kidney was drained.
      progress: Has no fever, and the stent is tolerated.
    pregnant|child:
      confirm: {test: renal_ultrasound, shows: a urinary stone, days: 0}
      acute: [morphine|hydromorphone (IV), ondansetron (IV), normal_saline]
      home: [acetaminophen 7d]
uric_acid_stone:
  tests:
    - urinalysis = red cells
    - creatinine = no severe kidney injury
    - calcium unless hypercalcemia|primary_hyperparathyroidism = normal
    - uric_acid = high normal
    - urine_ph = acidic
  confirm: {test: abdominal_ct, shows: a urinary stone, days: 0}
  home: [ibuprofen|acetaminophen 7d, tamsulosin 28d, potassium_citrate long]
  advice:
    - Drink enough to make over 2 liters of urine a day, and eat less meat and shellfish.
  when:
    fever:
      tests:
        - urinalysis = red cells
        - creatinine = no severe kidney injury
        - calcium unless hypercalcemia|primary_hyperparathyroidism = normal
        - uric_acid = high normal
        - urine_ph = acidic
        - urine_culture = pansensitive Escherichia coli
      acute: [ceftriaxone|gentamicin (IV), morphine|hydromorphone (IV), normal_saline]
      home: [cefpodoxime|ciprofloxacin 10d, acetaminophen 7d]
      operation: ureteral_stent_placement 0d
      operation_note: A stent was passed beyond the stone, and cloudy urine drained.
      therapy: [ureteroscopic stone removal once = clearance of the stone and removal of the stent]
      consults: [Urology]
      stay: 4
      course: The fever subsided once the kidney was drained.
      progress: Has no fever, and the stent is tolerated.
    pregnant|child:
      confirm: {test: renal_ultrasound, shows: a urinary stone, days: 0}
      acute: [morphine|hydromorphone (IV), ondansetron (IV), normal_saline]
      home: [acetaminophen 7d]
struvite_stone:
  tests: [urine_culture = Proteus mirabilis, creatinine = no severe kidney injury]
  confirm: {test: abdominal_ct, shows: a branching stone in the renal pelvis, days: 0}
  acute: [ceftriaxone|gentamicin (IV), morphine|hydromorphone (IV)]
  home: [cefpodoxime|ciprofloxacin 14d, acetaminophen 7d]
  operation: lithotripsy 21d
  operation_note: The stone was broken up and removed through a percutaneous tract.
  consults: [Urology]
  advice:
    - Drink plenty of fluids.
    - Explained that the whole stone must be removed to clear the infection.
  stay: 4
  course: The infection responded to antibiotics.
  follow_up: Urology 10d
  progress: Has no fever, and the pain is controlled.
cystinuria:
  admit_if: [fever, acute_kidney_injury, oliguria]
  tests: [renal_ultrasound = no severe obstruction, creatinine = no severe kidney injury]
  confirm: {test: 24-hour urine cystine, shows: markedly elevated cystine excretion, days: 7}
  acute: [ketorolac|morphine (IV), ondansetron (IV), normal_saline]
  home: [potassium_citrate long, ibuprofen|acetaminophen 5d]
  consults: [Urology, Nephrology]
  advice:
    - Drink enough to keep the urine pale day and night, and limit salt and animal protein.
    - Advised testing of siblings.
  return_for: fever, uncontrolled pain, vomiting or decreased urination
  stay: 2
  course: The pain was controlled, and urine flowed freely.
  outlook: controlled
  follow_up: Urology 21d
  progress: The pain has resolved, and fluid intake is higher.
  monitor: [renal_ultrasound = no new stone, urine_ph = in the alkaline target range]
  every: 365
  reviews:
    - Has had no colic since the last visit.
    - Continues the fluids, including at night.
hydronephrosis:
  admit_if: [fever, acute_kidney_injury, oliguria]
  tests:
    - creatinine = mildly elevated
    - urinalysis = no further abnormality
    - postvoid_residual = no significant retention
    - CT urography unless child = a dilated collecting system above the obstruction
  confirm: {test: renal_ultrasound, shows: a dilated collecting system, days: 0}
  acute:
    - urinary_catheterization if distended_bladder|urinary_retention|inability_to_void
    - ceftriaxone|gentamicin (IV) if fever
  avoid: [nsaid]
  operation: ureteral_stent_placement 1d if fever|acute_kidney_injury|elevated_creatinine unless distended_bladder|benign_prostatic_hyperplasia|infant
  operation_note: A stent was placed, and the kidney drained well.
  consults: [Urology]
  return_for: fever, flank pain or decreased urination
  stay: 3
  course: Urine flowed freely once the obstruction was relieved.
  outlook: resolves
  follow_up: Urology 10d
  progress: Is passing urine normally, with no fever.
  monitor: [renal_ultrasound = less dilation, creatinine = stable]
obstructive_uropathy:
  admit_if: [fever, acute_kidney_injury, oliguria]
  tests:
    - creatinine = mildly elevated
    - urinalysis = no further abnormality
    - postvoid_residual = no significant retention
    - CT urography unless child = a dilated collecting system above the obstruction
  confirm: {test: renal_ultrasound, shows: a dilated collecting system, days: 0}
  acute: [urinary_catheterization, ceftriaxone|gentamicin (IV) if fever]
  support:
    - Record the urine output hourly, and follow the electrolytes for a diuresis after drainage.
  home: [tamsulosin long if benign_prostatic_hyperplasia|enlarged_prostate]
  avoid: [nsaid]
  operation: ureteral_stent_placement 1d if fever|acute_kidney_injury|elevated_creatinine unless distended_bladder|benign_prostatic_hyperplasia|infant
  operation_note: A stent was placed, and the kidney drained well.
  consults: [Urology]
  return_for: fever, flank pain or decreased urination
  stay: 3
  course: Urine flowed freely once the obstruction was relieved.
  outlook: resolves
  follow_up: Urology 10d
  progress: Is passing urine normally, with no fever.
  monitor: [renal_ultrasound = less dilation, creatinine = stable]
ureteropelvic_junction_obstruction:
  tests: [renal_ultrasound = a dilated renal pelvis with a normal ureter, creatinine = normal for age]
  confirm: {test: diuretic renography, shows: delayed drainage at the ureteropelvic junction, days: 10}
  operation: pyeloplasty 42d
  operation_note: The narrow segment was removed, and the ureter was rejoined to the pelvis over a stent.
  consults: [Urology]
  return_for: fever, flank pain or vomiting
  outlook: resolves
  follow_up: Urology 21d
  progress: Has had no fever or severe pain.
  monitor: [renal_ultrasound = less dilation]
vesicoureteral_reflux:
  tests:
    - renal_ultrasound = no obstruction
    - creatinine unless chronic_kidney_disease = normal
    - urine_culture = no resistant organisms
  confirm: {test: voiding_cystourethrography, shows: reflux of urine into the ureter, days: 14}
  home: [cefixime|cephalexin 10d if fever|dysuria]
  later: [nitrofurantoin|cephalexin (50 mg PO nightly) 365d if child]
  consults: [Urology]
  advice:
    - Get a urine test within a day of any fever.
    - Encourage regular voiding, and prevent constipation.
  return_for: fever, flank pain or vomiting
  outlook: controlled
  follow_up: Urology 21d
  progress: Has had no new fever.
  monitor: [renal_ultrasound = no new scarring]
  every: 365
  reviews: [No urinary infection since the last visit., Bladder and bowel habits are regular.]
duplicated_collecting_system:
  tests: [voiding_cystourethrography = low-grade reflux, creatinine = normal for age]
  confirm: {test: renal_ultrasound, shows: a duplex kidney, days: 5}
  home: [cefixime|cephalexin 10d if fever|dysuria]
  therapy:
    - ureteral reimplantation once if continuous_urine_leakage|urinary_incontinence|hydronephrosis = good drainage and continence
  consults: [Urology]
  advice:
    - Get a urine test within a day of any fever.
    - Encourage regular voiding, and prevent constipation.
  return_for: fever, flank pain or vomiting
  outlook: controlled
  follow_up: Urology 21d
  progress: Has had no new fever.
  monitor: [renal_ultrasound = no new scarring]
  every: 365
  reviews: [No urinary infection since the last visit., Bladder and bowel habits are regular.]
posterior_urethral_valves:
  tests:
    - renal_ultrasound = a thick bladder with dilated ureters
    - basic metabolic panel = no worsening on serial checks
    - urine_culture = no further abnormality
  confirm: {test: voiding_cystourethrography, shows: a dilated posterior urethra above obstructing valves, days: 1}
  acute: [urinary_catheterization, ampicillin (IV) if fever, gentamicin|cefotaxime (IV) if fever]
  support:
    - Record the urine output hourly, and replace the losses of any diuresis.
  avoid: [nsaid]
  operation: surgical_excision 4d = endoscopic valve ablation
  operation_note: The valves were ablated through a cystoscope, and the stream was good.
  therapy: [low-dose antibiotic prophylaxis 90d = no urinary infection]
  consults: [Urology, Nephrology]
  advice: [Any fever needs a urine test the same day.]
  return_for: fever, a weak stream or poor feeding
  stay: 8
  course: The bladder drained well, and kidney function was stable after ablation.
  outlook: persists
  follow_up: Urology 14d
  progress: The stream is good, and there has been no fever.
  monitor: [creatinine = stable, renal_ultrasound = less dilation]
  every: 180
  reviews: [Voids with a good stream and has had no infection., Growth is steady.]
urinary_retention:
  tests: [postvoid_residual = a large volume, urinalysis = no infection, creatinine = no kidney failure]
  acute: [urinary_catheterization]
  support:
    - Record the urine output, and watch for a diuresis after drainage.
  home: [tamsulosin 30d if male unless child]
  avoid: [diphenhydramine, oxybutynin, amitriptyline, hydroxyzine, decongestant]
  advice:
    - The bladder was drained, and catheter care was taught.
    - Avoid cold remedies and sedating antihistamines.
  return_for: a blocked catheter, fever, leg weakness or numbness in the groin
  stay: 2
  course: The bladder was drained, and the discomfort resolved.
  outlook: resolves
  follow_up: Urology 5d
  progress: Has passed a trial of voiding without the catheter.
  monitor: [postvoid_residual = normal]
neurogenic_bladder:
  tests:
    - postvoid_residual = mildly elevated
    - renal_ultrasound = no severe hydronephrosis
    - creatinine unless chronic_kidney_disease = normal
    - urodynamic_testing = neurogenic dysfunction of the bladder
  acute: [urinary_catheterization if distended_bladder|urinary_retention|inability_to_void]
  home:
    - oxybutynin|mirabegron long if detrusor_overactivity|urinary_urgency unless elevated_postvoid_residual|urinary_retention|distended_bladder
  therapy: [timed voiding with clean intermittent catheterization long]
  consults: [Urology]
  advice:
    - Empty the bladder by the clock, and prevent constipation.
  return_for: inability to urinate, fever or blood in the urine
  outlook: persists
  follow_up: Urology 14d
  progress: Is following the bladder schedule, with less leakage.
  monitor: [renal_ultrasound = no new dilation, creatinine = stable]
  every: 365
  reviews: [Stays mostly dry on the schedule., Has had no febrile infection.]
overflow_incontinence:
  tests: [postvoid_residual = a large volume, urinalysis = no infection, creatinine = no kidney failure]
  acute: [urinary_catheterization]
  home: [tamsulosin long if male unless child]
  avoid: [diphenhydramine, oxybutynin, amitriptyline, hydroxyzine, tolterodine, solifenacin, decongestant]
  therapy: [timed voiding with clean intermittent catheterization long]
  consults: [Urology]
  advice:
    - Empty the bladder by the clock, and prevent constipation.
  return_for: inability to urinate, fever or blood in the urine
  outlook: controlled
  follow_up: Urology 14d
  progress: Is following the bladder schedule, with less leakage.
  monitor: [renal_ultrasound = no new dilation, creatinine = stable]
  every: 365
  reviews: [Stays mostly dry on the schedule., Has had no febrile infection.]
stress_incontinence:
  tests: [urinalysis = no infection, postvoid_residual = normal]
  therapy: [pelvic floor muscle training 84d = much less leakage]
  advice:
    - Do the pelvic floor exercises three times a day, limit caffeine and maintain a healthy weight.
  return_for: burning, blood in the urine or trouble emptying the bladder
  outlook: controlled
  follow_up: Primary Care 56d
  progress: Has fewer leaks with the exercises.
  reviews: [Has leaks only with a hard cough or sneeze., Continues the exercises and seldom needs a pad.]
urge_incontinence:
  tests: [urinalysis = no infection, postvoid_residual = normal]
  home: [oxybutynin|mirabegron long unless elderly|dementia, mirabegron long if elderly|dementia]
  therapy: [bladder training 42d = longer intervals between voids]
  advice:
    - Void on a schedule, lengthening the interval each week.
    - Limit caffeine, alcohol and evening fluids.
  return_for: burning, blood in the urine or trouble emptying the bladder
  outlook: controlled
  follow_up: Primary Care 42d
  progress: Reaches the toilet in time more often.
  reviews:
    - Urgency is mild, and accidents are rare.
    - Empties the bladder without difficulty.
vesicovaginal_fistula:
  tests: [CT urography = intact ureters, urine_culture = no growth]
  confirm: {test: cystoscopy, shows: a fistula between the bladder and the vagina, days: 7}
  acute: [urinary_catheterization]
  therapy: [continuous catheter drainage 28d, surgical repair of the fistula once = a watertight closure]
  consults: [Urology]
  advice:
    - Protect the skin with a barrier cream, and avoid intercourse until healed.
  return_for: fever, flank pain or vomiting
  outlook: resolves
  follow_up: Urology 10d
  progress: The leakage continues, and the skin is intact.
benign_prostatic_hyperplasia:
  tests:
    - urinalysis = no infection
    - psa = not suggestive of cancer
    - postvoid_residual = mildly elevated
    - creatinine = no kidney failure
  acute: [urinary_catheterization if inability_to_void|distended_bladder|urinary_retention]
  home: [tamsulosin|alfuzosin long]
  avoid: [diphenhydramine, oxybutynin, decongestant]
  later: [finasteride long if enlarged_prostate]
  advice:
    - Limit evening fluids, caffeine and alcohol.
    - Rise slowly from sitting or lying to avoid dizziness.
  return_for: inability to urinate, fever or blood in the urine
  stay: 2
  course: The bladder drained well.
  outlook: controlled
  follow_up: Primary Care 28d
  progress: The stream is stronger, with fewer trips at night.
  reviews:
    - The urinary symptoms are mild, with no retention.
    - Sleeps better and has no dizziness on standing.
  when:
    hydronephrosis|urinary_retention|inability_to_void|distended_bladder:
      operation: transurethral_resection_of_the_prostate 42d if hydronephrosis|elevated_creatinine
      operation_note: The obstructing tissue was resected, leaving a wide channel.
      consults: [Urology]
      follow_up: Urology 7d
      progress: The bladder is draining well.
prostate_cancer:
  tests:
    - psa = elevated
    - bone_scan = no metastases
    - pelvic_mri = a tumor of the prostate with no enlarged nodes
  confirm: {test: prostate_biopsy, shows: adenocarcinoma of the prostate, days: 14}
  avoid: [androgen]
  operation: prostatectomy 56d unless elderly
  operation_note: The prostate and seminal vesicles were removed with the pelvic nodes.
  therapy: [external beam radiation with a short course of androgen deprivation 180d if elderly = a marked fall in PSA]
  consults: [Urology, Radiation Oncology]
  advice: [The effects of treatment on continence and erections were discussed.]
  return_for: bone pain, leg weakness or inability to urinate
  stay: 4
  course: Pain and voiding were controlled.
  outlook: cured
  follow_up: Urology 21d
  progress: Has had no new symptoms.
  monitor: [psa = very low]
  every: 180
  reviews:
    - Urinary control is good, with no bone pain.
    - Erections are weaker since treatment, and energy is normal.
  when:
    spread|osteoblastic_lesions|back_pain|bone_pain:
      tests:
        - psa = markedly elevated
        - bone_scan = multiple bone metastases
        - spine_mri if back_pain = vertebral metastases
      home:
        - bicalutamide 28d
        - acetaminophen long
        - oxycodone 14d
        - cholecalciferol long
        - calcium_supplement long
      operation: null
      therapy: []
      later: [leuprolide (22.5 mg IM every 3 months) long]
      consults: [Urology, Hematology and Oncology, Radiation Oncology]
      advice:
        - Explained that hormone treatment controls the cancer without curing it, and causes hot flashes.
      outlook: grave
      follow_up: Hematology and Oncology 18d
      monitor: [psa = much lower than at diagnosis]
      every: 90
      reviews:
        - The bone pain is controlled, with some hot flashes.
        - Tires more easily, with no leg weakness.
acute_bacterial_prostatitis:
  admit_if: [urinary_retention, inability_to_void, hypotension, distended_bladder]
  tests:
    - urine_culture = pansensitive Escherichia coli
    - postvoid_residual = no significant retention
    - gonorrhea and chlamydia NAAT unless elderly|gonorrhea|chlamydia_infection = negative
  acute: [ceftriaxone|gentamicin (IV)]
  support: [No prostate massage.]
  home: [ciprofloxacin|trimethoprim_sulfamethoxazole 28d, ibuprofen|acetaminophen 7d]
  advice:
    - Drink plenty of fluids, and finish all 4 weeks of the antibiotic.
  return_for: inability to urinate, shaking chills or a fever that lasts 2 more days
  stay: 3
  course: The fever subsided, and the bladder emptied well.
  outlook: resolves
  follow_up: Urology 7d
  progress: The fever has resolved, and voiding is easier.
  monitor: [urine_culture = no growth]
chronic_prostatitis:
  tests:
    - urine_culture unless bacteriuria|positive_leukocyte_esterase = no growth
    - postvoid_residual = normal
    - gonorrhea and chlamydia NAAT unless elderly|gonorrhea|chlamydia_infection = negative
  home:
    - tamsulosin 84d
    - naproxen|acetaminophen 14d
    - ciprofloxacin|trimethoprim_sulfamethoxazole 42d if bacteriuria|recurrent_urinary_infections|positive_leukocyte_esterase
  therapy: [pelvic floor therapy 56d = less pain]
  consults: [Urology]
  advice:
    - Take warm baths, and limit caffeine, alcohol and prolonged sitting.
  return_for: inability to urinate, fever or blood in the urine
  outlook: persists
  follow_up: Urology 42d
  progress: Is a little more comfortable.
  reviews: [Has occasional mild flares., Voids without difficulty.]
renal_cell_carcinoma:
  tests: [chest_ct = no lung metastases, creatinine unless chronic_kidney_disease = normal, calcium unless hypercalcemia = normal]
  confirm: {test: abdominal_ct, shows: an enhancing solid mass of the kidney, days: 3}
  avoid: [nsaid]
  operation: nephrectomy 24d = radical nephrectomy
  operation_note: The kidney was removed with its tumor, and the specimen was sent to pathology.
  consults: [Urology]
  advice:
    - Avoid tobacco and NSAIDs.
  return_for: clots in the urine, bone pain or shortness of breath
  stay: 4
  course: Pain and bleeding were controlled.
  outlook: cured
  follow_up: Urology 12d
  progress: Has had no new symptoms.
  monitor: [CT of the chest and abdomen = no recurrence, creatinine = stable]
  every: 180
  reviews:
    - Feels well and is back to usual activities.
    - No blood in the urine, cough or bone pain.
  when:
    spread:
      tests: [creatinine = stable, calcium = not significantly elevated]
      confirm: {test: biopsy, shows: metastatic renal cell carcinoma, days: 7}
      operation: null
      therapy: [palliative targeted therapy with sunitinib 270d = a partial response on CT]
      consults: [Hematology and Oncology, Urology]
      outlook: grave
      survival_months: 26
      follow_up: Hematology and Oncology 12d
      monitor: [CT of the chest and abdomen = persistent metastases]
      every: 90
      reviews:
        - Tires easily but manages daily activities.
        - Has lost some weight, and the pain is controlled.
renal_oncocytoma:
  tests: [creatinine unless chronic_kidney_disease = normal]
  confirm: {test: abdominal_ct, shows: an enhancing solid mass of the kidney, days: 3}
  avoid: [nsaid]
  operation: nephrectomy 35d
  operation_note: The tumor was removed, and the specimen was sent to pathology.
  consults: [Urology]
  advice:
    - Avoid tobacco and NSAIDs.
  return_for: clots in the urine, bone pain or shortness of breath
  stay: 4
  course: Pain and bleeding were controlled.
  outlook: resolves
  follow_up: Urology 14d
  progress: Has had no new symptoms.
  monitor: [creatinine = stable]
renal_angiomyolipoma:
  admit_if: [hypotension, perirenal_hematoma]
  tests: [creatinine unless chronic_kidney_disease = normal]
  confirm: {test: abdominal_ct, shows: a fat-containing mass of the kidney, days: 3}
  avoid: [estrogen_therapy]
  operation: embolization 21d if flank_pain|hematuria|flank_mass
  operation_note: The vessels that feed the tumor were occluded, and the rest of the kidney was spared.
  consults: [Urology]
  advice:
    - The tumor is benign but can bleed, so avoid contact sports.
  return_for: sudden flank pain, faintness or blood in the urine
  stay: 3
  course: The hemoglobin was stable.
  outlook: controlled
  follow_up: Urology 14d
  progress: Has had no sudden pain or bleeding.
  monitor: [renal_ultrasound = no growth of the tumor]
  every: 365
  reviews: [No flank pain or blood in the urine., Usual activities are not limited.]
wilms_tumor:
  tests:
    - chest_ct = no lung metastases
    - doppler_ultrasound = no tumor in the vena cava
    - creatinine = normal for age
  confirm: {test: abdominal_ct, shows: a solid mass that arises from the kidney, days: 1}
  support:
    - Do not palpate the abdomen, and check the blood pressure every 4 hours.
  avoid: [nsaid]
  operation: nephrectomy 3d
  operation_note: The kidney and tumor were removed without spillage, and the nodes were sampled.
  therapy: [vincristine and dactinomycin-based chemotherapy 133d = no evidence of disease on imaging]
  consults: [Pediatric Surgery, Hematology and Oncology]
  advice: [Go to the emergency department for any fever once chemotherapy begins.]
  return_for: fever, vomiting or a swollen abdomen
  stay: 8
  course: Feeding resumed after the operation, and pathology confirmed a Wilms tumor.
  outlook: cured
  follow_up: Hematology and Oncology 7d
  progress: Is eating and playing again.
  monitor: [abdominal_ultrasound = no recurrence, chest_x_ray = no metastases, creatinine = normal for age]
  every: 120
  reviews: [Is active and growing well., No abdominal swelling or blood in the urine.]
bladder_cancer:
  tests: [CT urography = no tumor of the upper tracts, urine cytology = atypical urothelial cells]
  confirm: {test: cystoscopy, shows: a bladder tumor that is carcinoma on biopsy, days: 10}
  avoid: [pioglitazone]
  operation: transurethral_resection_of_bladder_tumor 24d
  operation_note: All visible tumor was resected, with muscle in the specimen.
  therapy: [intravesical BCG 42d = no tumor on cystoscopy]
  consults: [Urology]
  advice: [Do not smoke.]
  return_for: clots, inability to urinate or fever
  stay: 3
  course: The urine cleared.
  outlook: cured
  follow_up: Urology 14d
  progress: Is voiding without clots.
  monitor: [cystoscopy = no recurrence]
  every: 120
  reviews:
    - No blood in the urine.
    - Voids comfortably, and weight is steady.
  when:
    spread:
      therapy: [palliative gemcitabine and cisplatin chemotherapy 126d = a partial response on CT]
      consults: [Urology, Hematology and Oncology]
      outlook: grave
      survival_months: 14
      follow_up: Hematology and Oncology 14d
      monitor: []
      every: 60
      reviews:
        - Tires easily, and the pain is controlled.
        - Needs more help at home.
testicular_torsion:
  acute: [morphine|hydromorphone (IV)]
  support:
    - Nothing by mouth before the operation.
  home: [ibuprofen|acetaminophen 7d]
  operation: orchiopexy 0d = emergency detorsion and bilateral orchiopexy
  operation_note: The cord was untwisted and the testis regained its color. Both testes were fixed in place.
  consults: [Urology]
  advice:
    - Wear scrotal support, and avoid sports for 4 weeks.
  return_for: new scrotal pain, swelling or fever
  stay: 1
  course: The pain resolved after the operation.
  outlook: resolves
  follow_up: Urology 14d
  progress: The scrotum is comfortable and healing.
torsion_of_testicular_appendage:
  tests: [scrotal_ultrasound = normal blood flow to the testis]
  home: [ibuprofen|acetaminophen 7d]
  advice:
    - Rest, with scrotal support and ice.
    - Expect the pain to ease in about a week.
  return_for: sudden severe pain, vomiting or fever
  outlook: resolves
  follow_up: Primary Care 10d
  progress: The pain and swelling have resolved.
epididymitis:
  tests:
    - urine_culture = no growth
    - gonorrhea and chlamydia NAAT = positive for chlamydia only
    - HIV and syphilis serology unless hiv_infection|syphilis|child = negative
    - scrotal_ultrasound = increased blood flow with no torsion
  home: [ceftriaxone (500 mg IM once) once, doxycycline 10d, ibuprofen|acetaminophen 7d]
  advice:
    - Rest with scrotal support.
    - Avoid sex until treatment is complete and any partners have been treated, and get retested in 3 months.
  return_for: sudden severe pain, fever or more swelling
  outlook: resolves
  follow_up: Primary Care 7d
  progress: The pain and swelling are much less.
  when:
    elderly|benign_prostatic_hyperplasia|urinary_catheterization:
      tests: [urine_culture = Escherichia coli, scrotal_ultrasound = increased blood flow with no torsion]
      home: [levofloxacin|trimethoprim_sulfamethoxazole (500 mg PO daily) 10d, acetaminophen 7d]
      advice: [Rest with scrotal support and ice.]
orchitis:
  tests:
    - urine_culture = no resistant organisms
    - gonorrhea and chlamydia NAAT unless elderly|gonorrhea|chlamydia_infection = negative
    - scrotal_ultrasound = increased blood flow with no torsion
  home: [ceftriaxone (500 mg IM once) once, doxycycline 10d, ibuprofen|acetaminophen 7d]
  advice:
    - Rest with scrotal support.
    - Avoid sex until treatment is complete and any partners have been treated.
  return_for: sudden severe pain, fever or more swelling
  outlook: resolves
  follow_up: Primary Care 7d
  progress: The pain and swelling are much less.
  when:
    elderly|benign_prostatic_hyperplasia|urinary_catheterization:
      home: [levofloxacin|trimethoprim_sulfamethoxazole (500 mg PO daily) 10d, acetaminophen 7d]
      advice: [Rest with scrotal support and ice.]
    parotid_swelling|mumps|unvaccinated:
      tests:
        - scrotal_ultrasound = increased blood flow with no torsion
        - mumps PCR = reported to Public Health
      home: [ibuprofen|acetaminophen 7d]
      advice:
        - Rest with scrotal support and ice, and stay home for 5 days.
urethritis:
  tests:
    - gonorrhea and chlamydia testing = negative for gonorrhea
    - HIV and syphilis serology unless hiv_infection|syphilis = negative
  home: [ceftriaxone|gentamicin (500 mg IM once) once, doxycycline|azithromycin 7d]
  advice: [Avoid sex for 7 days and until partners have been treated., Use condoms.]
  return_for: fever, pelvic or testicular pain, or a swollen joint
  outlook: resolves
  follow_up: Primary Care 21d
  progress: The symptoms have cleared, and partners have been told.
varicocele:
  tests:
    - scrotal_ultrasound = dilated veins with no testicular mass
    - semen_analysis if infertility = reduced count and motility
    - renal_ultrasound if elderly|hematuria|flank_pain = no kidney mass
  therapy: [varicocele ligation once if infertility|small_testes|oligospermia = decompression of the veins]
  consults: [Urology]
  advice: [Wear supportive underwear.]
  return_for: sudden pain, a hard lump or a shrinking testis
  outlook: controlled
  follow_up: Urology 42d
  progress: The scrotum is comfortable with support.
  reviews: [Has little or no ache., The size of the testes is unchanged.]
hydrocele:
  tests: [scrotal_ultrasound unless infant = simple fluid around a normal testis]
  advice: [Reassured that the fluid is harmless and often clears on its own.]
  return_for: pain, redness, vomiting or a bulge in the groin
  when:
    adult:
      advice: ["Reassured that it is benign; will observe, with surgery only if it becomes bothersome."]
      outlook: controlled
      progress: The swelling is unchanged and painless.
      reviews: [The swelling is no larger and does not limit activity., No pain or new lump in the scrotum.]
  outlook: resolves
  follow_up: Primary Care 90d
  progress: The swelling is smaller and painless.
spermatocele:
  tests: [scrotal_ultrasound = a simple cyst of the epididymis]
  advice: [Reassured that the cyst is harmless and needs no treatment.]
  return_for: pain, growth or a hard lump in the testis
  outlook: controlled
  follow_up: Primary Care 180d
  progress: The cyst is unchanged.
  reviews: [The cyst is painless., No new lump has been felt.]
cryptorchidism:
  operation: orchiopexy 42d
  operation_note: The testis was brought down and fixed in the scrotum without tension.
  consults: [Urology]
  advice: [Discussed the risks of infertility and cancer if the testis is left undescended.]
  return_for: groin pain or swelling
  outlook: resolves
  follow_up: Urology 21d
  progress: The position of the testis is unchanged so far.
  when:
    infant:
      operation: orchiopexy 180d
      follow_up: Urology 120d
testicular_cancer:
  tests:
    - afp = normal
    - hcg = normal
    - ldh = normal
    - CT of the chest, abdomen and pelvis = no distant metastases
  confirm: {test: scrotal_ultrasound, shows: a solid mass within the testis, days: 1}
  operation: orchiectomy 7d = radical inguinal orchiectomy
  operation_note: The testis and cord were removed through the groin, and the specimen was sent to pathology.
  consults: [Urology, Hematology and Oncology]
  advice: [Sperm banking before treatment was discussed., Examine the other testis every month.]
  return_for: back pain, shortness of breath or a new lump
  stay: 3
  course: Staging was completed.
  outlook: cured
  follow_up: Urology 14d
  progress: Is comfortable, with no new symptoms.
  monitor: [afp = normal, hcg = normal, abdominal_ct = no recurrence]
  every: 120
  reviews:
    - Feels well, with no back pain or cough.
    - No lump in the remaining testis.
  when:
    spread|multiple_pulmonary_nodules|retroperitoneal_mass|hemoptysis:
      tests:
        - afp
        - hcg = mildly elevated
        - CT of the chest, abdomen and pelvis = metastatic disease
        - pulmonary_function_testing = normal
      therapy: [BEP chemotherapy 84d = normal markers and no active disease]
      follow_up: Hematology and Oncology 14d
seminoma:
  confirm: {test: scrotal_ultrasound, shows: a solid mass within the testis, days: 1}
  operation_note: The testis and cord were removed through the groin, and the specimen was sent to pathology.
  therapy: [a single cycle of adjuvant carboplatin once = no evidence of disease]
  when:
    spread|multiple_pulmonary_nodules|retroperitoneal_mass|hemoptysis:
      tests:
        - afp = normal
        - hcg = not markedly elevated
        - CT of the chest, abdomen and pelvis = metastatic disease
        - pulmonary_function_testing = normal
      therapy: [BEP chemotherapy 84d = normal markers and no active disease]
      follow_up: Hematology and Oncology 14d
nonseminomatous_germ_cell_tumor:
  tests:
    - afp
    - hcg = mildly elevated
    - ldh = mildly elevated
    - CT of the chest, abdomen and pelvis = no distant metastases
  confirm: {test: scrotal_ultrasound, shows: a solid mass within the testis, days: 1}
  operation_note: The testis and cord were removed through the groin, and the specimen was sent to pathology.
  therapy: [adjuvant BEP chemotherapy 42d = normal tumor markers]
  when:
    spread|multiple_pulmonary_nodules|retroperitoneal_mass|hemoptysis:
      tests:
        - afp = mildly elevated
        - hcg = mildly elevated
        - CT of the chest, abdomen and pelvis = metastatic disease
        - pulmonary_function_testing = normal
      therapy: [BEP chemotherapy 84d = normal markers and no active disease]
      follow_up: Hematology and Oncology 14d
leydig_cell_tumor:
  tests:
    - afp = normal
    - hcg = normal
    - testosterone_level
    - estradiol_level
  confirm: {test: scrotal_ultrasound, shows: a solid mass within the testis, days: 1}
  operation: orchiectomy 14d
  operation_note: The testis was removed through the groin, and the specimen was sent to pathology.
  consults: [Urology, Endocrinology]
  advice: [The hormonal effects usually recede after the tumor is removed.]
  return_for: back pain, shortness of breath or a new lump
  stay: 3
  course: Staging was completed.
  outlook: cured
  follow_up: Urology 10d
  progress: Is comfortable, with no new symptoms.
  monitor: [testosterone_level = normal for age]
  every: 365
  reviews:
    - Feels well, with no back pain or cough.
    - No lump in the remaining testis.
erectile_dysfunction:
  tests:
    - testosterone_level = normal
    - hemoglobin_a1c unless diabetes_mellitus = normal
    - lipid panel = a mildly elevated LDL
  home: [sildenafil|tadalafil long unless nitrate]
  advice:
    - Never combine an erection medicine with nitrates.
    - Exercise regularly and avoid tobacco.
  return_for: an erection that lasts over 4 hours, chest pain or a change in vision
  outlook: controlled
  follow_up: Primary Care 42d
  progress: Erections are more reliable.
  reviews: [Is satisfied with sexual function., No chest pain on exertion.]
psychogenic_erectile_dysfunction:
  tests: [depression and anxiety screen = no significant findings]
  home: []
  therapy: [psychosexual therapy 84d = good results]
  advice:
    - Reassured that no physical cause was found, and that stress or anxiety is the usual cause.
  return_for: low mood or loss of morning erections
  outlook: resolves
  reviews: []
priapism:
  tests: [cavernosal blood gas = an ischemic pattern, complete blood count = normal leukocyte and platelet counts]
  acute: [morphine|hydromorphone (IV), normal_saline if sickle_cell_disease]
  support: [Cardiac and blood pressure monitoring during the procedure.]
  avoid: [trazodone, pde5_inhibitor, alprostadil]
  operation: incision_and_drainage 0d = corporal aspiration and phenylephrine injection
  operation_note: Under a penile block, dark blood was aspirated and dilute phenylephrine was injected until the erection subsided.
  consults: [Urology]
  return_for: any erection that lasts over 2 hours
  stay: 1
  course: The erection did not recur.
  outlook: resolves
  follow_up: Urology 10d
  progress: Has had no further episode.
peyronie_disease:
  home: [naproxen|acetaminophen 14d if penile_pain]
  therapy:
    - penile traction therapy 180d = some straightening
  consults: [Urology]
  advice:
    - Reassured that the plaque is not cancer.
  return_for: worsening curvature or trouble with intercourse
  outlook: persists
  follow_up: Urology 56d
  progress: The curvature is unchanged.
  reviews: [The curve is stable and painless., Intercourse is possible.]
penile_fracture:
  tests:
    - retrograde_urethrography if blood_at_urethral_meatus|hematuria|inability_to_void|urinary_retention|distended_bladder = no complete disruption of the urethra
  acute: [morphine|hydromorphone (IV), cefazolin|clindamycin (IV) once]
  support:
    - Nothing by mouth, for emergency repair.
  home: [ibuprofen|acetaminophen 7d]
  consults: [Urology]
  advice: [No sexual activity for 6 weeks.]
  return_for: trouble passing urine, fever or more swelling
  stay: 1
  course: The tear in the tunica was repaired in the operating room on the day of admission.
  outlook: resolves
  follow_up: Urology 14d
  progress: The swelling has resolved, and voiding is normal.
penile_cancer:
  tests:
    - CT of the abdomen and pelvis = no distant metastases
    - HIV test unless hiv_infection = negative
  confirm: {test: biopsy, shows: squamous cell carcinoma, days: 7}
  operation: surgical_excision 24d
  operation_note: The tumor was removed with grossly clear margins, and the inguinal nodes were sampled.
  consults: [Urology]
  advice:
    - Do not smoke, and check the groins for lumps every month.
  return_for: bleeding, a groin lump or trouble passing urine
  outlook: cured
  follow_up: Urology 14d
  progress: The lesion is unchanged.
  every: 120
  reviews: [No new lesion or groin lump., Voids without difficulty.]
phimosis:
  home: [triamcinolone|clobetasol 42d]
  advice:
    - Apply the cream to the tight ring, and ease the foreskin back gently without force.
  return_for: a foreskin stuck behind the glans, redness or trouble passing urine
  outlook: resolves
  follow_up: Primary Care 56d
  progress: The foreskin retracts more easily.
paraphimosis:
  acute: [lidocaine (2% gel topical once) once]
  home: [acetaminophen 3d]
  consults: [Urology]
  advice: [The foreskin was reduced at this visit., Always return it forward after washing or catheter care.]
  return_for: a foreskin stuck again, dark skin or trouble passing urine
  outlook: resolves
  follow_up: Urology 10d
  progress: The swelling has resolved.
penile_lichen_sclerosus:
  tests: [biopsy = lichen sclerosus with no cancer]
  home: [clobetasol (0.05% topical daily) 84d, emollient long]
  consults: [Urology]
  advice:
    - Avoid soap, and dry the skin after passing urine.
  return_for: an ulcer, a lump or a weak stream
  outlook: controlled
  follow_up: Urology 56d
  progress: The skin is softer and less irritated.
  every: 365
  reviews:
    - No ulcer or lump, and the stream is good.
    - The skin stays comfortable with the emollient.
hypospadias:
  tests: [karyotyping if cryptorchidism|nonpalpable_testis = no abnormality]
  therapy:
    - observation 150d if infant
    - surgical repair of the urethra once = a straight stream from the tip
  consults: [Urology]
  advice:
    - Do not circumcise, since the foreskin is used for the repair.
  return_for: a weak stream or fever
  outlook: resolves
  follow_up: Urology 56d
  progress: Is voiding well.
epispadias:
  tests: [renal_ultrasound = normal kidneys, pelvic_x_ray = mild separation of the pubic bones]
  therapy:
    - observation 150d if infant
    - surgical reconstruction of the urethra once = a good stream
  consults: [Urology]
  advice:
    - Keep the skin clean and dry, and have no genital surgery before the repair.
  return_for: a weak stream or fever
  outlook: resolves
  follow_up: Urology 56d
  progress: Is voiding well.
patent_urachus:
  tests: [voiding_cystourethrography = no obstruction of the bladder outlet]
  confirm: {test: ultrasound, shows: a tract from the bladder to the umbilicus, days: 3}
  operation: surgical_excision 28d = excision of the urachus
  operation_note: The tract was removed with a cuff of bladder, and the bladder was closed.
  consults: [Urology]
  advice: [Keep the navel clean and dry.]
  return_for: fever, or redness or pus at the navel
  outlook: resolves
  follow_up: Urology 14d
  progress: The navel is still moist, with no infection.
bladder_exstrophy:
  tests: [renal_ultrasound = no hydronephrosis, pelvic_x_ray = separation of the pubic bones]
  acute: [ampicillin (IV), gentamicin (IV) 3d]
  support:
    - Cover the bladder with a nonstick film, and rinse it with saline at each diaper change.
    - Latex precautions.
  operation: laparotomy 2d = closure of the bladder
  operation_note: The bladder and abdominal wall were closed, and the pubic bones were brought together.
  therapy: [low-dose antibiotic prophylaxis 90d = no urinary infection]
  consults: [Urology, Orthopedics]
  advice: [Avoid latex., Further repairs are usual during childhood.]
  return_for: fever, less urine or opening of the wound
  stay: 21
  course: The closure healed, and the kidneys drained well.
  outlook: persists
  follow_up: Urology 14d
  progress: The repair is intact, and feeding is going well.
  monitor: [renal_ultrasound = no hydronephrosis]
  every: 180
  reviews:
    - Has had no febrile infection.
    - Is growing well, and continence is being followed.
urethral_stricture:
  tests: [postvoid_residual = elevated, urine_culture = no growth]
  confirm: {test: retrograde_urethrography, shows: a narrowed segment of the urethra, days: 10}
  therapy: [endoscopic urethrotomy once = good relief of the obstruction]
  consults: [Urology]
  return_for: inability to urinate, fever or blood in the urine
  outlook: controlled
  follow_up: Urology 21d
  progress: The stream is still weak.
  monitor: [postvoid_residual = normal]
  reviews: [The stream remains good., No infection or retention.]
urethral_injury:
  tests: [CT of the abdomen and pelvis = an intact bladder, type and crossmatch = compatible units available]
  confirm: {test: retrograde_urethrography, shows: leakage of contrast from the urethra, days: 0}
  acute: [morphine|hydromorphone (IV), cefazolin|gentamicin (IV) 1d]
  support: [Pass no urethral catheter blindly., Urology to drain the bladder with a suprapubic tube.]
  home: [acetaminophen 10d, oxycodone 5d unless child]
  therapy: [suprapubic drainage 84d, urethroplasty once = a patent urethra]
  consults: [Urology, Trauma Surgery]
  advice: [Care of the suprapubic tube was taught.]
  return_for: a blocked tube, fever or swelling of the perineum
  stay: 5
  course: A suprapubic tube was placed and drained well.
  outlook: resolves
  follow_up: Urology 14d
  progress: The tube is draining clear urine.
bladder_rupture:
  tests: [type and crossmatch = compatible units available, creatinine = no worsening on serial checks]
  confirm: {test: CT cystography, shows: leakage of contrast from the bladder, days: 0}
  acute:
    - morphine|hydromorphone (IV)
    - urinary_catheterization unless blood_at_urethral_meatus
    - cefazolin|gentamicin (IV) 1d
  support: [Keep the catheter draining freely.]
  home: [acetaminophen 10d, oxycodone 5d unless child]
  operation: laparotomy 0d if intraperitoneal_free_fluid|peritoneal_signs|kehr_sign|positive_fast|abdominal_distension|rebound_tenderness|abdominal_rigidity = repair of the bladder
  operation_note: The tear in the dome of the bladder was closed in two layers.
  consults: [Urology, Trauma Surgery]
  advice: [Catheter care was taught.]
  return_for: a blocked catheter, fever or abdominal pain
  stay: 5
  course: The urine cleared with catheter drainage.
  outlook: resolves
  follow_up: Urology 12d
  progress: The catheter is out, and voiding is normal.
  monitor: [cystography = no leak]
ureteral_injury:
  tests: [creatinine = no worsening on serial checks, urine_culture = no further abnormality]
  confirm: {test: CT urography, shows: a leak or obstruction of the ureter, days: 0}
  acute: [morphine|hydromorphone (IV), ceftriaxone|gentamicin (IV) 2d]
  home: [acetaminophen 7d]
  operation: ureteral_stent_placement 1d
  operation_note: A stent was passed across the injured segment.
  therapy: [stent drainage 42d = a healed ureter and removal of the stent]
  consults: [Urology]
  return_for: fever, flank pain or vomiting
  stay: 4
  course: The kidney drained well through the stent.
  outlook: resolves
  follow_up: Urology 14d
  progress: Has no fever, and the stent is tolerated.
  monitor: [renal_ultrasound = no hydronephrosis]
renal_injury_from_trauma:
  tests:
    - type and crossmatch = compatible units available
    - serial hemoglobin = stable after resuscitation
    - creatinine = no worsening on serial checks
  confirm: {test: abdominal_ct, shows: injury of the kidney, days: 0}
  acute:
    - morphine|hydromorphone (IV)
    - lactated_ringer_solution
    - packed_red_blood_cells once if hypotension|shock
    - tranexamic_acid (IV) once if hypotension|shock
  support:
    - Bed rest until the urine clears, with serial abdominal examinations.
  home: [acetaminophen 10d, oxycodone 5d unless child]
  avoid: [anticoagulant, nsaid]
  operation: embolization 0d if hypotension|shock
  operation_note: The bleeding branch of the renal artery was occluded.
  consults: [Urology, Trauma Surgery]
  advice: [No contact sports or heavy lifting for 8 weeks.]
  return_for: more blood in the urine, flank pain, fever or faintness
  stay: 4
  course: The hemoglobin stabilized, and the urine cleared.
  outlook: resolves
  follow_up: Urology 21d
  progress: Is eating normally, and the pain is improving.
  monitor: [urinalysis = no blood, creatinine = stable]
pelvic_fracture:
  tests:
    - type and crossmatch = compatible units available
    - serial hemoglobin = stable after resuscitation
    - retrograde_urethrography if blood_at_urethral_meatus|high_riding_prostate = no complete disruption of the urethra
  confirm: {test: CT of the pelvis, shows: a fracture of the pelvic ring, days: 0}
  acute:
    - morphine|hydromorphone (IV)
    - lactated_ringer_solution
    - packed_red_blood_cells once if hypotension|shock
    - tranexamic_acid (IV) once if hypotension|shock
    - embolization if hypotension|shock
  support:
    - Bind an unstable pelvis at the level of the trochanters.
    - Pass no catheter until a urethral injury is excluded.
    - Compression devices on the legs.
  home:
    - acetaminophen 10d
    - oxycodone 5d unless child
    - enoxaparin|heparin (40 mg SC daily) 28d unless child|anticoagulant
  operation: open_reduction_and_internal_fixation 2d if unstable_pelvis|motor_vehicle_collision|hypotension
  operation_note: The pelvic ring was reduced and fixed with plates and screws.
  therapy: [physical_therapy 84d = independent walking]
  consults: [Orthopedics, Trauma Surgery, Physical Therapy]
  advice: [Bear weight only as instructed.]
  return_for: leg swelling, shortness of breath, fever or trouble passing urine
  stay: 8
  course: The hemoglobin stabilized, and mobilization was begun.
  outlook: resolves
  follow_up: Orthopedics 14d
  progress: The pain is improving, and transfers are easier.
  monitor: [pelvic_x_ray = healing in good alignment]
male_infertility:
  tests:
    - semen_analysis = abnormal on two samples
    - fsh = not suppressed
    - testosterone_level = normal
    - karyotyping if azoospermia = no additional finding
  avoid: [androgen]
  therapy: [fertility treatment with intracytoplasmic sperm injection 180d]
  consults: [Urology]
  advice:
    - Avoid tobacco, cannabis, hot tubs and testosterone products.
    - The partner should be evaluated too.
  return_for: a testicular lump or pain
  outlook: persists
  follow_up: Urology 42d
  progress: The results and the options were reviewed with the couple.
  reviews: [The couple is considering the next steps., Mood and general health are good.]
