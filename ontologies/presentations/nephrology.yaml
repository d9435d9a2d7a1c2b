# Model-written; not clinically reviewed. Format: docs/cohorts.md

prerenal_azotemia:
  age: 58-86
  setting: ed
  onset: 1d-3d
  symptoms: decreased urine output; lightheadedness 75%; thirst 70%; no flank pain 60%
  story: has had poor oral intake (during a heat wave|for the past week)
  vitals: heart_rate 98-110; blood_pressure 100-112/58-68
  exam:
    head_and_neck: dry mucous membranes
    skin: decreased skin turgor 60%
  labs: creatinine 1.7-2.4 & urea_nitrogen 48-72; fena 0.2-0.7; urine_sodium 6-16; potassium 4.0-4.9; hyaline casts on urine microscopy 60%

acute_tubular_necrosis:
  age: 50-80
  setting: ed
  onset: 2d-4d
  symptoms: decreased urine output; fatigue 80%; nausea 55%; no flank pain 60%
  story: had severe diarrhea with marked lightheadedness [6d-9d ago]; has been drinking normally since then
  exam:
    cardiovascular: no peripheral edema
  labs: creatinine 3.0-4.4 & urea_nitrogen 36-54; fena 2.4-4.2; potassium 4.6-5.3; muddy brown casts on urine microscopy
  studies:
    renal ultrasound: no hydronephrosis

acute_interstitial_nephritis:
  age: 40-76
  setting: ed
  onset: 3d-7d
  history: osteoarthritis
  medications: naproxen [for 2w-4w]
  symptoms: malaise; rash 70%; fever 55%; decreased urine output 45%; no dysuria 70%
  vitals: temperature 37.9-38.4 if fever
  exam:
    skin: maculopapular rash on the trunk if rash
  labs: creatinine 2.1-3.3; eosinophils 8-14; potassium 4.3-5.0; white blood cell casts on urine microscopy; eosinophils in the urine; negative urine nitrite

chronic_kidney_disease:
  age: 56-82
  reason: review of recent lab results
  history: hypertension
  medications: amlodipine
  symptoms: no hematuria 70%; no leg swelling 60%; no nausea 50%
  story: had a similar creatinine at another clinic [4mo-7mo ago]
  vitals: blood_pressure 134-150/80-90
  labs: creatinine 1.7-1.9; gfr 31-38; urine_albumin_creatinine_ratio 60-260; potassium 4.2-4.9
  studies:
    renal ultrasound: small echogenic kidneys; no hydronephrosis

minimal_change_disease:
  age: 2-8
  female: 35%
  onset: 4d-12d
  symptoms: swelling around the eyes; leg swelling 80%; frothy urine 60%; no blood in the urine
  story: had a cold [2w-3w ago] 55%
  misleading: was thought at first to have allergies
  exam:
    eyes: periorbital edema
    cardiovascular: pitting edema of both legs if leg swelling
  labs: albumin 1.5-2.3; urine_protein_creatinine_ratio 5.0-12.0; cholesterol 290-420; c3 normal; creatinine 0.3-0.5; 4+ protein on urine dipstick

focal_segmental_glomerulosclerosis:
  age: 22-55
  female: 38%
  onset: 1mo-4mo
  symptoms: leg swelling; frothy urine 85%; weight gain 60%; no rash 50%
  vitals: blood_pressure 140-158/88-98
  exam:
    cardiovascular: (2+|3+) pitting edema of both legs
  labs: urine_protein_24h 4200-8800; albumin 2.3-3.0; creatinine 1.1-1.5; potassium normal; negative urine pregnancy test if female
  studies:
    renal biopsy: segmental sclerosis and hyalinosis in <3-6> of <16-22> glomeruli = segmental_glomerular_sclerosis; diffuse foot process effacement on electron microscopy; no immune deposits

membranous_nephropathy:
  age: 42-70
  female: 33%
  onset: 2mo-6mo
  symptoms: leg swelling; frothy urine 85%; weight gain 65%; no shortness of breath 60%
  exam:
    cardiovascular: (2+|3+) pitting edema of both legs
  labs: urine_protein_24h 4800-9500; albumin 2.3-2.9; creatinine normal; positive anti-PLA2R antibodies 75%; potassium normal
  studies:
    renal biopsy: diffusely thickened capillary walls with spikes on silver stain = spike_and_dome; subepithelial immune deposits on electron microscopy

diabetic_nephropathy:
  age: 50-74
  reason: review of abnormal urine tests
  history: type 2 diabetes mellitus; diabetic retinopathy 65%
  medications: metformin
  symptoms: no hematuria; no dysuria 60%
  story: had albumin in the urine at another clinic last year
  vitals: blood_pressure 136-150/82-92
  labs: urine_albumin_creatinine_ratio 320-900; creatinine 1.0-1.3; hemoglobin_a1c 7.8-9.0; potassium 4.0-4.7

poststreptococcal_glomerulonephritis:
  age: 5-12
  female: 35%
  onset: 3d-6d
  symptoms: cola-colored urine; swelling around the eyes 85%; no dysuria 70%; no fever 60%
  story: had a sore throat [2w-3w ago]
  vitals: blood_pressure 118-128/76-84
  exam:
    eyes: periorbital edema if swelling
  labs: red blood cell casts on urine microscopy; c3 18-48; aso_titer 420-980; creatinine 0.6-0.8; potassium normal

iga_nephropathy:
  age: 16-36
  female: 30%
  onset: 4mo-14mo
  symptoms: episodes of gross hematuria; flank discomfort during the episodes 35%; no dysuria 80%
  story: notices blood in the urine with respiratory infections
  labs: red blood cell casts on urine microscopy 70%; urine_protein_creatinine_ratio 0.6-1.4; c3 normal; creatinine 0.9-1.2; potassium normal; negative urine pregnancy test if female
  studies:
    renal biopsy: dominant mesangial IgA deposits on immunofluorescence; mesangial proliferation 75%

lupus_nephritis:
  age: 19-44
  female: 90%
  onset: 2w-6w
  history: systemic lupus erythematosus
  medications: hydroxychloroquine
  symptoms: leg swelling; frothy urine 75%; fatigue 80%; joint pain 55%; no fever 60%
  vitals: blood_pressure 142-160/90-102
  exam:
    cardiovascular: 2+ pitting edema of both legs
  labs: creatinine 1.4-1.8; urine_protein_creatinine_ratio 2.0-4.5; red blood cell casts on urine microscopy; c3 34-62; positive anti-dsDNA antibody; potassium normal; negative urine pregnancy test if female
  studies:
    renal biopsy: diffuse endocapillary proliferation with wire-loop lesions; full-house staining on immunofluorescence

autosomal_dominant_polycystic_kidney_disease:
  age: 30-52
  onset: 2mo-10mo
  family: kidney failure
  symptoms: dull flank pain; blood in the urine 35%; no fever 70%; no headache 50%
  vitals: blood_pressure 142-158/90-100
  exam:
    abdomen: palpable kidneys 55%
  labs: creatinine 1.0-1.4; potassium normal; negative urine pregnancy test if female
  studies:
    renal ultrasound: enlarged kidneys; innumerable bilateral renal cysts

renal_artery_stenosis:
  age: 60-82
  reason: evaluation of difficult-to-control blood pressure
  history: hypertension; hyperlipidemia
  medications: amlodipine; chlorthalidone; atorvastatin
  social: smokes <10-25> cigarettes a day 55%
  symptoms: no headache 60%; no chest pain 70%
  vitals: blood_pressure 158-176/90-102
  exam:
    abdomen: abdominal bruit to the <side> of the midline
  labs: creatinine 1.2-1.5; renin 6-16 70%; potassium normal
  studies:
    renal ultrasound: asymmetric kidney size; peak systolic velocity of <28-38>0 cm/s at the origin of the <side> renal artery

rhabdomyolysis:
  age: 19-42
  female: 25%
  setting: ed
  onset: 1d-2d
  symptoms: severe muscle pain in the thighs; cola-colored urine; muscle weakness 60%; no fever 60%
  story: (took an intense spin class for the first time|ran a long race in the heat|did hundreds of squats) [2d-3d ago]
  exam:
    musculoskeletal: tender thigh muscles; soft compartments
  labs: creatine_kinase 18000-68000; creatinine 1.1-1.6; potassium 4.4-5.2; positive urine myoglobin = myoglobinuria

diuretic_induced_hypokalemia:
  age: 48-78
  female: 60%
  onset: 1w-4w
  history: hypertension
  medications: (hydrochlorothiazide|chlorthalidone) [for 6w-3mo]
  symptoms: muscle cramps; fatigue 70%; no palpitations 70%; no diarrhea; no vomiting 70%
  labs: potassium 3.0-3.2; bicarbonate 28-31; magnesium normal; creatinine normal
  studies:
    ECG 60%: U waves
