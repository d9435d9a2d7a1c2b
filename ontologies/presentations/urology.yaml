# Model-written; not clinically reviewed. Format: docs/cohorts.md

acute_cystitis:
  age: 18-58
  female: 100%
  onset: 1d-4d
  symptoms: dysuria; urinary frequency; urinary urgency 75%; suprapubic pain 55%; (cloudy urine|blood in the urine|foul-smelling urine) 40%; no fever; no flank pain; no vaginal discharge 70%
  exam:
    abdomen: suprapubic tenderness if suprapubic
    genitourinary: no costovertebral angle tenderness
  labs: positive urine leukocyte esterase; positive urine nitrite 70%; urine_wbc 20-80; negative urine pregnancy test if under 50

acute_pyelonephritis:
  age: 19-62
  female: 100%
  setting: ed
  onset: 1d-4d
  symptoms: <side> flank pain; fever; vomiting; chills 75%; dysuria 70%
  vitals: temperature 38.7-39.7; heart_rate 100-116
  exam:
    genitourinary: <side> costovertebral angle tenderness
  labs: urine_wbc 40-100; positive urine nitrite 80%; leukocyte_count 13000-19000; creatinine normal; negative urine pregnancy test if under 50

interstitial_cystitis:
  age: 30-58
  female: 100%
  onset: 7mo-2y
  symptoms: bladder pain that is relieved by voiding = pain_with_bladder_filling; urinary frequency; urinary urgency 70%; dyspareunia 45%; no fever 60%
  story: has had antibiotics without benefit 55%
  exam:
    abdomen: mild suprapubic tenderness
    genitourinary: postvoid_residual 5-30
  labs: negative urine culture; urine_rbc 0-2

nephrolithiasis:
  age: 24-62
  female: 33%
  setting: ed
  onset: 2h-10h
  symptoms: severe colicky <side> flank pain [radiating to the groin]; nausea 80%; vomiting if nausea 50%; no fever
  misleading: moved boxes yesterday
  vitals: heart_rate 88-104
  exam:
    genitourinary: <side> costovertebral angle tenderness 65%
    abdomen: no guarding 70%
  labs: urine_rbc 15-80; negative urine nitrite; creatinine normal; negative urine pregnancy test if female
  studies:
    abdominal CT: <3-5> mm calculus in the <side> distal ureter = urinary_calculus_on_imaging

vesicoureteral_reflux:
  age: 14mo-5y
  female: 80%
  reason: evaluation of recurrent urinary tract infections
  symptoms: no fever; no constipation 60%
  story: has had <2-3> febrile urinary infections = recurrent_urinary_infections
  labs: negative urine culture
  studies:
    voiding cystourethrogram: retrograde flow of contrast into the <side> ureter and renal pelvis = reflux_on_cystourethrogram

stress_incontinence:
  age: 42-70
  female: 100%
  onset: 6mo-3y
  symptoms: urine leakage with (coughing|sneezing|lifting); no urinary urgency; no dysuria
  exam:
    genitourinary: urethral hypermobility; postvoid_residual 5-35
  labs: negative urine leukocyte esterase

urge_incontinence:
  age: 52-82
  female: 78%
  onset: 5mo-3y
  social: drinks <3-5> cups of coffee a day 45%
  symptoms: urine leakage after a sudden urge; urinary frequency; nocturia 80%; no dysuria
  exam:
    genitourinary: postvoid_residual 5-40
  labs: negative urine leukocyte esterase; glucose 82-104 60%

benign_prostatic_hyperplasia:
  age: 56-82
  onset: 8mo-3y
  symptoms: a weak urinary stream; nocturia; urinary hesitancy 80%; incomplete emptying 60%; no dysuria 70%; no hematuria
  exam:
    genitourinary: smooth, symmetrically enlarged prostate; postvoid_residual 30-90
  labs: psa 1.4-3.6; creatinine normal; negative urine leukocyte esterase 70%

prostate_cancer:
  age: 58-76
  reason: review of a prostate biopsy
  family: prostate cancer 30%
  symptoms: no bone pain; no hematuria 70%; no weight loss 70%
  exam:
    genitourinary: hard nodule in the <side> lobe of the prostate
  labs: psa 8.5-19.0; alkaline_phosphatase normal 60%
  studies:
    prostate biopsy: acinar carcinoma in <3-7> of 12 cores, Gleason score (3+4|4+3)

acute_bacterial_prostatitis:
  age: 38-70
  onset: 1d-4d
  symptoms: perineal pain; fever; dysuria; urinary frequency 80%; no urinary retention
  vitals: temperature 38.2-38.9
  exam:
    genitourinary: tender, boggy prostate; no costovertebral angle tenderness 70%
  labs: urine_wbc 30-90; positive urine nitrite 70%; creatinine normal

chronic_prostatitis:
  age: 28-54
  onset: 4mo-14mo
  symptoms: perineal pain; pain with ejaculation 65%; urinary frequency 60%; no fever
  exam:
    genitourinary: normal-sized prostate; no testicular tenderness; postvoid_residual 5-30
  labs: negative urine culture; negative urine leukocyte esterase

renal_cell_carcinoma:
  age: 52-78
  female: 35%
  onset: 1mo-4mo
  social: smokes <10-30> cigarettes a day 50%
  symptoms: blood in the urine; dull <side> flank pain 60%; weight loss 55%; no dysuria 70%
  exam:
    abdomen: palpable <side> flank mass 25%; soft and nondistended
  labs: creatinine normal
  studies:
    abdominal CT: <5-9> cm enhancing solid <side> renal mass

wilms_tumor:
  age: 2-5
  onset: 4d-3w
  symptoms: an abdominal lump; no fever 70%; no weight loss 60%
  story: has been playing and eating as usual
  exam:
    abdomen: smooth, firm <side> abdominal mass that does not cross the midline
  labs: urine_rbc 8-25 35%
  studies:
    abdominal ultrasound: <7-11> cm solid <side> renal mass

bladder_cancer:
  age: 58-82
  female: 22%
  onset: 1w-8w
  social: has smoked <20-40> cigarettes a day for <30-38> years
  symptoms: painless gross hematuria; no dysuria 70%; no flank pain
  labs: creatinine normal; negative urine culture
  studies:
    cystoscopy: <1-3> cm papillary bladder mass

testicular_torsion:
  age: 12-19
  setting: ed
  onset: 1h-5h
  symptoms: sudden severe <side> testicular pain; nausea 85%; vomiting if nausea 60%; no dysuria; no fever 70%
  misleading: played soccer earlier in the day
  exam:
    genitourinary: high-riding <side> testis; absent <side> cremasteric reflex; scrotal swelling 70%

epididymitis:
  age: 19-34
  onset: 2d-6d
  social: has had unprotected sex with a new partner
  symptoms: gradually worsening <side> testicular pain; dysuria 65%; no nausea 60%
  exam:
    genitourinary: tender, swollen <side> epididymis; pain relieved by scrotal elevation 70%; normal cremasteric reflex
  labs: urine_wbc 12-45
  studies:
    scrotal ultrasound 70%: enlarged, hyperemic <side> epididymis; normal testicular flow

varicocele:
  age: 15-32
  onset: 2mo-12mo
  symptoms: a dull ache in the left scrotum [worse with standing] [better with lying down]; no dysuria 60%
  exam:
    genitourinary: soft left scrotal mass with a bag of worms texture [that decompresses when supine]; no transillumination 70%

hydrocele:
  age: 42-76
  onset: 3mo-2y
  symptoms: painless <side> scrotal swelling; scrotal heaviness 55%; no fever 60%
  exam:
    genitourinary: smooth scrotal swelling; positive transillumination; no inguinal bulge 70%
  studies:
    scrotal ultrasound: simple anechoic fluid surrounding a normal <side> testis

cryptorchidism:
  age: 6mo-11mo
  reason: a well-baby visit
  symptoms: no vomiting 50%
  exam:
    genitourinary: empty <side> hemiscrotum = nonpalpable_testis; normal <other side> testis; normal urethral meatus 70%

testicular_cancer:
  age: 19-38
  onset: 3w-3mo
  symptoms: a painless <side> testicular mass; scrotal heaviness 55%; no dysuria 70%; no back pain 60%
  misleading: noticed the mass after a minor sports injury
  exam:
    genitourinary: <2-4> cm firm mass in the <side> testis; no transillumination
  studies:
    scrotal ultrasound: solid hypoechoic intratesticular mass

priapism:
  age: 24-56
  setting: ed
  onset: 4h-9h
  history: insomnia
  medications: trazodone [for 1w-4w]
  symptoms: a painful prolonged erection; no trauma
  exam:
    genitourinary: rigid, tender corpora with a soft glans

peyronie_disease:
  age: 46-68
  onset: 4mo-14mo
  symptoms: curvature of the penis; pain with erections 60%; no dysuria 60%
  exam:
    genitourinary: <1-2> cm firm dorsal penile plaque

urethral_stricture:
  age: 26-52
  onset: 5mo-2y
  symptoms: a weak urinary stream; spraying of urine 70%; incomplete emptying 70%; no fever 60%
  story: had a straddle injury [3y-6y ago]
  exam:
    genitourinary: normal-sized prostate; postvoid_residual 70-140
  studies:
    retrograde urethrogram: <1.0-1.8> cm tight luminal narrowing in the bulbar segment

urinary_tract_infection_in_pregnancy:
  age: 19-38
  pregnant: 14-26
  onset: 1d-3d
  symptoms: dysuria; urinary frequency; no fever; no flank pain; no contractions 70%
  exam:
    genitourinary: no costovertebral angle tenderness
    fetal: fetal_heart_rate 135-158
  labs: positive urine leukocyte esterase; positive urine nitrite 75%

pyelonephritis_in_pregnancy:
  age: 18-38
  setting: ed
  pregnant: 16-27
  onset: 1d-3d
  symptoms: right flank pain; fever; nausea 75%; dysuria 60%; no vaginal bleeding; no contractions 70%
  vitals: temperature 38.6-39.5; heart_rate 104-118
  exam:
    genitourinary: right costovertebral angle tenderness
    fetal: fetal_heart_rate 148-160
  labs: urine_wbc 40-100; positive urine nitrite; creatinine 0.5-0.8

psychogenic_erectile_dysfunction:
  age: 22-44
  onset: 1mo-6mo
  symptoms: difficulty keeping an erection = erectile_dysfunction; no decreased libido 70%
  story: still has normal morning erections = preserved_nocturnal_erections; (began a new relationship|lost his job) when the problem started
  exam:
    genitourinary: normal external genitalia
  labs: testosterone_level 420-720; fasting_glucose normal 60%
