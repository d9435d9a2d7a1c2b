# Model-written; not clinically reviewed. Format: docs/cohorts.md

hypertension:
  age: 34-72
  reason: (a blood pressure check|a recheck of blood pressure)
  history: obesity 35%
  social: smokes <5-15> cigarettes a day 20%; eats mostly restaurant and processed food 35%
  family: hypertension 60%
  symptoms: no headache 70%; no chest pain 80%; no palpitations 50%; no snoring 40%
  story: had high blood pressure readings (twice|three times) at a pharmacy = repeated_high_blood_pressure; reports home readings around 150 systolic 50%
  vitals: blood_pressure 144-166/90-102
  exam:
    cardiovascular: no murmur; no leg edema 50%
    abdomen: no abdominal bruit 50%
  labs: potassium 3.9-4.7; creatinine normal; fasting_glucose 82-99 60%

hypertensive_emergency:
  age: 40-75
  setting: ed
  onset: 5h-2d
  history: hypertension
  symptoms: (severe|throbbing|worsening) headache; blurred vision 75%; nausea 50%; no chest pain 70%; no focal weakness
  story: ran out of blood pressure medication [2w-6w ago] = medication_nonadherence
  misleading: has been under stress at home
  vitals: blood_pressure 208-242/122-142
  exam:
    eyes: bilateral optic disc swelling; flame-shaped retinal hemorrhages 80%
    cardiovascular: S4 gallop 45%
    neurologic: no focal deficits
  labs: creatinine 1.4-2.1 60% else normal; troponin normal
  studies:
    head CT: no intracranial hemorrhage

orthostatic_hypotension:
  age: 62-88
  onset: 3w-4mo
  symptoms: dizziness on standing [better with (sitting down|lying down)]; blurred vision on standing 35%; no syncope 70%; no palpitations 70%; no black stools 50%
  story: drinks little fluid during the day 45%
  misleading: wonders whether the dizziness is an inner ear problem
  exam:
    cardiovascular: <24-38> mm Hg drop in systolic pressure after 3 minutes of standing; no murmur 60%
    neurologic: no nystagmus 60%
  labs: hemoglobin normal; sodium normal 70%
  studies:
    ECG: normal sinus rhythm

vasovagal_syncope:
  age: 15-40
  female: 60%
  setting: ed
  onset: 1h-5h
  symptoms: an episode of syncope [at onset]; lightheadedness beforehand 85%; nausea 60%; sweating 55%; no palpitations; no tongue biting 70%; no chest pain 60%
  story: fainted (while having blood drawn|after prolonged standing in a hot room|at the sight of blood) = vasovagal_trigger; was fully alert within a minute
  misleading: had a few brief jerks of the arms while unconscious
  exam:
    cardiovascular: no murmur
    neurologic: no focal deficits
  labs: glucose 80-108; hemoglobin normal 60%; negative urine pregnancy test if female
  studies:
    ECG: normal sinus rhythm; qtc_interval 385-430

stable_angina:
  age: 48-78
  female: 35%
  onset: 2mo-8mo
  history: hypertension 55%; hyperlipidemia 55%
  medications: (lisinopril|amlodipine) if hypertension; atorvastatin if hyperlipidemia
  social: smokes <10-20> cigarettes a day 35%
  family: coronary artery disease 40%
  symptoms: exertional chest (pressure|pain|tightness) [better with rest]; dyspnea on exertion 45%; no chest pain at rest; no syncope 60%
  story: gets the discomfort after (walking uphill|two flights of stairs|walking <3-6> blocks); reports that it resolves with rest within <3-5> minutes
  misleading: has tried antacids without relief
  exam:
    cardiovascular: no murmur
  labs: troponin normal; hemoglobin normal 60%
  studies:
    ECG: normal sinus rhythm
    exercise stress test: ST-segment depression of <1.5-2.0> mm at peak exercise = positive_stress_test

unstable_angina:
  age: 50-82
  female: 38%
  setting: ed
  onset: 2d-8d
  history: hypertension 60%; hyperlipidemia 55%
  medications: lisinopril if hypertension; atorvastatin if hyperlipidemia
  social: smokes <10-20> cigarettes a day 35%
  symptoms: episodes of chest pain at rest [radiating to the (left arm|jaw)]; shortness of breath 45%; sweating 35%; no cough 50%
  story: has had chest pain of increasing frequency with less and less exertion; had an episode today that lasted (20|25|30) minutes
  misleading: ate a large meal before the latest episode
  exam:
    cardiovascular: no murmur
    respiratory: no crackles 60%
  labs: troponin normal; creatinine normal
  studies:
    ECG: ST-segment depression in (V4 to V6|the lateral leads); no ST-segment elevation

vasospastic_angina:
  age: 35-60
  female: 55%
  onset: 3w-3mo
  social: smokes <10-25> cigarettes a day 70%
  symptoms: chest pain at night [lasting (5|10|15) minutes at a time]; sweating 35%; palpitations 25%; no exertional chest pain
  story: exercises without any discomfort 70%
  misleading: often eats shortly before bed
  exam:
    cardiovascular: no murmur
  labs: troponin normal
  studies:
    Holter monitor: transient ST-segment elevation during symptoms
    coronary angiography: no coronary artery stenosis

stemi:
  age: 45-80
  female: 30%
  setting: ed
  onset: 45min-5h
  history: hypertension 55%; hyperlipidemia 45%
  medications: lisinopril if hypertension; atorvastatin if hyperlipidemia
  social: smokes <10-30> cigarettes a day 50%
  symptoms: (crushing|pressure-like|squeezing) chest pain [radiating to the (left arm|jaw|left shoulder)]; sweating 75%; shortness of breath 55%; nausea 45%
  misleading: has tried antacids without relief
  vitals: heart_rate 84-108; blood_pressure 128-162/78-96
  exam:
    respiratory: no crackles
    general: diaphoresis if sweating
    cardiovascular: S4 gallop 35%; no murmur
  labs: troponin 0.6-9.0; creatinine normal
  studies:
    ECG: ST-segment elevation of <2-4> mm in leads I, aVL and V6; reciprocal ST-segment depression 70%

inferior_myocardial_infarction:
  age: 48-82
  female: 35%
  setting: ed
  onset: 1h-5h
  history: hypertension 50%; type 2 diabetes mellitus 30%
  medications: lisinopril if hypertension; metformin if diabetes
  social: smokes <10-30> cigarettes a day 45%
  symptoms: (pressure-like|crushing|heavy) chest pain [radiating to the (jaw|left arm|epigastrium)]; nausea 70%; sweating 70%; lightheadedness 30%
  misleading: initially thought the pain was indigestion
  vitals: heart_rate 58-76; blood_pressure 112-138/68-86
  exam:
    cardiovascular: no murmur
    general: diaphoresis if sweating
    respiratory: no crackles
  labs: troponin 0.5-8.0; creatinine normal
  studies:
    ECG: ST-segment elevation in leads II, III and aVF; reciprocal ST-segment depression in aVL 70%

anterior_myocardial_infarction:
  age: 44-80
  female: 28%
  setting: ed
  onset: 40min-4h
  history: hypertension 55%; hyperlipidemia 45%
  medications: amlodipine if hypertension; atorvastatin if hyperlipidemia
  social: smokes <10-30> cigarettes a day 50%
  symptoms: (crushing|pressure-like|squeezing) chest pain [radiating to the (left arm|neck|jaw)]; sweating 80%; shortness of breath 65%; nausea 30%
  misleading: was lifting boxes when the symptoms began
  vitals: heart_rate 90-110; blood_pressure 122-158/76-96
  exam:
    respiratory: no crackles
    general: diaphoresis if sweating
    cardiovascular: S4 gallop 45%; no murmur
  labs: troponin 0.8-14.0; creatinine normal
  studies:
    ECG: ST-segment elevation in leads (V1 to V4|V2 to V5) = anterior_st_elevation

nstemi:
  age: 52-86
  female: 40%
  setting: ed
  onset: 3h-14h
  history: hypertension 65%; type 2 diabetes mellitus 35%; hyperlipidemia 50%
  medications: lisinopril if hypertension; metformin if diabetes; atorvastatin if hyperlipidemia
  symptoms: (pressure-like|squeezing|heavy) chest pain [radiating to the (left arm|jaw|neck)]; shortness of breath 55%; sweating 45%; nausea 30%; no leg swelling 40%
  misleading: did heavy yard work the day before
  vitals: blood_pressure 132-160/78-94
  exam:
    respiratory: no crackles
    cardiovascular: no murmur
  labs: troponin 0.3-5.5; creatinine normal; hemoglobin normal 60%
  studies:
    ECG: ST-segment depression in (V4 to V6|the lateral leads); T-wave inversion 45%; no ST-segment elevation

systolic_heart_failure:
  age: 52-84
  female: 35%
  onset: 6w-5mo
  history: hypertension 70%
  medications: lisinopril if hypertension
  symptoms: (worsening|progressive) dyspnea on exertion; orthopnea 80%; paroxysmal nocturnal dyspnea 50%; ankle swelling 75%; fatigue 60%; no chest pain 70%
  story: has gained <2-5> kg 50%
  misleading: had attributed the dyspnea to age
  exam:
    cardiovascular: S3 gallop 60%; jugular venous distension 70%; (1+|2+) pitting edema of both legs if ankle
    respiratory: bibasilar crackles 50%
  labs: bnp 420-1300; creatinine normal; potassium 3.9-4.7
  studies:
    echocardiogram: ejection_fraction 22-37; global hypokinesis

diastolic_heart_failure:
  age: 64-88
  female: 65%
  onset: 3mo-10mo
  history: hypertension; obesity 45%
  medications: (amlodipine|losartan)
  symptoms: dyspnea on exertion; ankle swelling 70%; orthopnea 60%; fatigue 55%; no chest pain 70%
  misleading: has been less active lately
  vitals: blood_pressure 128-142/70-84
  exam:
    cardiovascular: S4 gallop 65%; jugular venous distension 55%; 1+ pitting edema of both legs if ankle
  labs: bnp 190-560; creatinine normal
  studies:
    echocardiogram: ejection_fraction 56-66; grade (2|3) diastolic dysfunction; concentric left ventricular hypertrophy; left atrial enlargement 70%

acute_decompensated_heart_failure:
  age: 58-88
  female: 45%
  setting: ed
  onset: 2d-8d
  history: heart failure; hypertension 70%
  medications: furosemide; lisinopril
  symptoms: (worsening|severe) shortness of breath; orthopnea; leg swelling 85%; paroxysmal nocturnal dyspnea 60%; no fever 70%; no chest pain 60%
  story: (has eaten salty food all week|has skipped several doses of <his> diuretic); has gained <3-6> kg 70%
  vitals: respiratory_rate 24-30; oxygen_saturation 87-91; heart_rate 94-112; blood_pressure 138-172/82-98
  exam:
    cardiovascular: jugular venous distension; S3 gallop 65%; (2+|3+) pitting edema of both legs if leg swelling
    respiratory: bibasilar crackles
  labs: bnp 900-2600; troponin normal; creatinine 1.0-1.3; potassium 3.8-4.7
  studies:
    chest x-ray: pulmonary vascular congestion; cardiomegaly 80%; Kerley B lines 45%

dilated_cardiomyopathy:
  age: 28-58
  female: 35%
  onset: 2mo-7mo
  symptoms: (worsening|progressive) dyspnea on exertion; fatigue 75%; orthopnea 50%; palpitations 30%; no chest pain 70%
  misleading: stopped exercising last year
  exam:
    cardiovascular: S3 gallop 75%; laterally displaced apical impulse 70%; 1+ pitting edema of both legs 45%
  labs: bnp 300-900; tsh normal 60%; creatinine normal; potassium 3.9-4.7
  studies:
    echocardiogram: dilated left ventricle with global hypokinesis; ejection_fraction 20-35
    coronary angiography 60%: no coronary artery stenosis

hypertrophic_cardiomyopathy:
  age: 16-42
  female: 35%
  onset: 2mo-9mo
  family: sudden cardiac death 50%
  symptoms: dyspnea on exertion; lightheadedness during exercise 55%; palpitations 45%; no wheezing 50%
  misleading: has been training harder than usual
  exam:
    cardiovascular: harsh systolic murmur that increases with Valsalva; S4 gallop 55%
  studies:
    ECG: left ventricular hypertrophy; deep T-wave inversion 50%
    echocardiogram: asymmetric septal hypertrophy measuring <18-26> mm; systolic anterior motion of the mitral valve 75%; ejection_fraction 66-75

myocarditis:
  age: 18-42
  female: 30%
  setting: ed
  onset: 2d-6d
  symptoms: shortness of breath; chest pain 80%; fatigue 80%; palpitations 45%; no leg swelling 50%
  story: had a viral respiratory infection [1w-3w ago]
  vitals: heart_rate 104-120; temperature 37.5-38.2 55%
  exam:
    cardiovascular: S3 gallop 45%; no friction rub 60%
  labs: troponin 0.6-7.0; crp 22-90; bnp 220-780 70%; creatinine normal; negative urine pregnancy test if female
  studies:
    ECG: sinus tachycardia
    echocardiogram: ejection_fraction 32-44; global hypokinesis
    cardiac MRI: subepicardial late gadolinium enhancement with myocardial edema

acute_pericarditis:
  age: 19-58
  female: 35%
  setting: ed
  onset: 1d-4d
  symptoms: sharp pleuritic chest pain [worse with lying flat]; myalgia 30%; no cough 50%; no leg swelling 50%
  story: notes that the pain is relieved by leaning forward; had a cold [1w-2w ago] 65%
  misleading: lifted weights the day before the symptoms began
  vitals: temperature 37.2-37.8
  exam:
    cardiovascular: pericardial friction rub 75%; no jugular venous distension 70%
  labs: troponin normal; crp 25-110; creatinine normal
  studies:
    ECG: diffuse ST-segment elevation; PR-segment depression 75%
    echocardiogram: no pericardial effusion; no wall motion abnormality

cardiac_tamponade:
  age: 40-76
  setting: ed
  onset: 2d-7d
  symptoms: (worsening|severe) shortness of breath; lightheadedness 70%; chest discomfort 55%; no cough 50%
  vitals: heart_rate 114-132; blood_pressure 80-92/58-68; respiratory_rate 22-28
  exam:
    cardiovascular: jugular venous distension; muffled heart sounds 80%; pulsus paradoxus [of <16-26> mm Hg]
    respiratory: clear lungs
  studies:
    ECG: low voltage; electrical alternans 55%
    echocardiogram: large pericardial effusion; diastolic collapse of the right ventricle

infective_endocarditis:
  age: 38-76
  female: 33%
  setting: ed
  onset: 2w-6w
  symptoms: fever; night sweats 65%; fatigue 80%; weight loss 40%; no cough 50%; no dysuria 40%
  story: had a tooth extracted [7w-10w ago] 45%
  misleading: initially attributed the symptoms to the flu
  vitals: temperature 38.2-39.2; heart_rate 96-112
  exam:
    cardiovascular: new grade (2|3)/6 holosystolic murmur at the apex = new_murmur
    skin: splinter hemorrhages 50%; Janeway lesions 25%; Osler nodes 20%
  labs: leukocyte_count 11500-16500; esr 55-100; creatinine normal; blood cultures positive for viridans streptococci
  studies:
    echocardiogram: <6-9> mm mobile vegetation on the mitral valve

acute_rheumatic_fever:
  age: 6-15
  setting: ed
  onset: 4d-10d
  symptoms: migratory joint pain [in the knees and ankles]; fever; fatigue 60%
  story: had an untreated sore throat [3w-4w ago]
  misleading: fell while playing last week
  vitals: temperature 38.3-39.2; heart_rate high
  exam:
    musculoskeletal: warm, swollen <side> (knee|ankle)
    cardiovascular: grade (2|3)/6 holosystolic murmur at the apex [not previously noted]
    skin: erythema marginatum 30%
  labs: aso_titer 480-1200; esr 60-105; crp 40-120

aortic_stenosis:
  age: 68-88
  female: 42%
  onset: 3mo-10mo
  symptoms: dyspnea on exertion; exertional chest tightness 45%; lightheadedness on exertion 40%; no orthopnea 60%
  misleading: had attributed the symptoms to age
  exam:
    cardiovascular: harsh systolic murmur at the right upper sternal border [radiating to the carotids]; weak and delayed carotid pulses 70%; soft S2 60%
  studies:
    echocardiogram: calcified aortic valve with a valve area of <0.6-0.9> cm2; mean gradient <42-58> mm Hg; left ventricular hypertrophy 80%; ejection_fraction 55-65

aortic_regurgitation:
  age: 38-74
  female: 30%
  onset: 3mo-12mo
  symptoms: dyspnea on exertion; pounding heartbeat 65%; fatigue 45%; no fever; no chest pain 60%
  misleading: drinks several cups of coffee a day
  vitals: blood_pressure 146-164/42-56
  exam:
    cardiovascular: early diastolic decrescendo murmur at the left sternal border; bounding pulses 85%; laterally displaced apical impulse 55%
  labs: creatinine normal; potassium 3.9-4.7
  studies:
    echocardiogram: wide regurgitant jet in the LVOT with a vena contracta of <7-9> mm; holodiastolic flow reversal in the descending aorta; ejection_fraction 52-62

mitral_stenosis:
  age: 35-62
  female: 72%
  onset: 4mo-14mo
  symptoms: dyspnea on exertion; fatigue 60%; orthopnea 40%; no fever 60%
  history: rheumatic fever 55%
  exam:
    cardiovascular: opening snap; low-pitched diastolic rumble at the apex; loud S1 70%
  studies:
    ECG: normal sinus rhythm
    echocardiogram: thickened mitral leaflets with a valve area of <1.0-1.4> cm2; left atrial enlargement

mitral_regurgitation:
  age: 50-80
  onset: 3mo-12mo
  symptoms: dyspnea on exertion; fatigue 65%; palpitations 30%; no fever 70%; no chest pain 60%
  misleading: has been less active lately
  exam:
    cardiovascular: grade (3|4)/6 holosystolic murmur at the apex [radiating to the axilla]; S3 gallop 25%
  labs: creatinine normal; potassium 3.9-4.7
  studies:
    echocardiogram: large holosystolic jet in the left atrium with a regurgitant volume of <62-80> mL; left atrial enlargement; ejection_fraction 58-66

mitral_valve_prolapse:
  age: 18-42
  female: 70%
  onset: 1mo-8mo
  symptoms: (intermittent|occasional) palpitations; fatigue 25%; no syncope; no dyspnea on exertion 70%
  misleading: drinks <2-4> cups of coffee a day
  exam:
    cardiovascular: midsystolic click; late systolic murmur at the apex 60%
  labs: tsh normal 60%
  studies:
    ECG: normal sinus rhythm
    echocardiogram: myxomatous posterior mitral leaflet with <3-5> mm of systolic displacement beyond the annulus; ejection_fraction 58-68

bicuspid_aortic_valve:
  age: 17-40
  female: 28%
  reason: evaluation of a heart murmur
  symptoms: no chest pain; no syncope 80%; no dyspnea on exertion 70%
  exam:
    cardiovascular: ejection click; grade 2/6 systolic murmur at the right upper sternal border; no radiofemoral delay 60%
  studies:
    echocardiogram: fusion of the right and left coronary cusps with a raphe and systolic doming; ejection_fraction 58-68

innocent_murmur:
  age: 3-8
  reason: evaluation of a heart murmur
  symptoms: no shortness of breath; no syncope 70%; no cyanosis 70%
  story: keeps up with other children at play
  exam:
    cardiovascular: grade (1|2)/6 vibratory systolic murmur at the left lower sternal border [that softens on standing]; normal femoral pulses 80%; no thrill 70%

atrial_fibrillation:
  age: 56-86
  female: 45%
  onset: 1w-6w
  history: hypertension 70%
  medications: (lisinopril|losartan) if hypertension
  symptoms: (irregular|intermittent) palpitations; fatigue 60%; dyspnea on exertion 45%; no chest pain 80%; no syncope 70%
  misleading: drinks <3-5> cups of coffee a day
  vitals: heart_rate 92-108
  exam:
    cardiovascular: irregularly irregular rhythm; no leg edema 60%
  labs: tsh normal; potassium normal; creatinine normal; hemoglobin normal 60%
  studies:
    ECG: irregularly irregular rhythm with absent P waves; narrow QRS complexes

atrial_flutter:
  age: 55-82
  female: 30%
  onset: 4d-3w
  history: hypertension 60%
  medications: lisinopril if hypertension
  symptoms: palpitations; fatigue 60%; dyspnea on exertion 50%; no chest pain 80%; no syncope 70%
  vitals: heart_rate 72-78
  exam:
    cardiovascular: no murmur
  labs: tsh normal; potassium normal; creatinine normal
  studies:
    ECG: sawtooth flutter waves in the inferior leads [with 4:1 AV conduction]

supraventricular_tachycardia:
  age: 18-52
  female: 65%
  onset: 1mo-9mo
  symptoms: palpitations of abrupt onset [lasting (10|15|20|30) minutes at a time]; lightheadedness 45%; pounding in the neck 40%; no syncope; no chest pain 60%
  story: can sometimes end an episode by bearing down 55%
  misleading: has wondered whether the episodes are panic attacks
  exam:
    cardiovascular: no murmur
  labs: tsh normal; hemoglobin normal 60%
  studies:
    ECG: normal sinus rhythm; no delta wave
    Holter monitor: runs of regular narrow-complex tachycardia at <17-20>0 bpm

wolff_parkinson_white_syndrome:
  age: 14-35
  female: 38%
  onset: 1mo-10mo
  symptoms: episodes of palpitations [lasting (5|10|15|20) minutes at a time]; lightheadedness 50%; no syncope; no chest pain 60%
  misleading: uses energy drinks
  exam:
    cardiovascular: no murmur
  studies:
    ECG: delta wave; pr_interval 84-108; qrs_duration 118-136

ventricular_tachycardia:
  age: 55-80
  female: 22%
  setting: ed
  onset: 30min-3h
  history: coronary artery disease
  medications: aspirin; atorvastatin
  symptoms: palpitations; lightheadedness 80%; shortness of breath 50%; no syncope 60%
  vitals: heart_rate 158-186; blood_pressure 102-118/64-76
  exam:
    respiratory: no crackles
    cardiovascular: cannon A waves 40%; no murmur
  labs: potassium 3.8-4.6; magnesium normal; creatinine normal
  studies:
    ECG: regular monomorphic wide-complex tachycardia; fusion beats 45%

mobitz_1_block:
  age: 20-55
  female: 35%
  reason: evaluation of an irregular pulse
  social: runs <20-45> miles a week 60%
  symptoms: no lightheadedness; no syncope; no dyspnea on exertion 60%
  vitals: heart_rate 52-62
  exam:
    cardiovascular: no murmur
  studies:
    ECG: progressive PR prolongation before a dropped beat; qrs_duration 80-98

mobitz_2_block:
  age: 64-88
  setting: ed
  onset: 3d-3w
  symptoms: episodes of lightheadedness; fatigue 65%; dyspnea on exertion 40%; no chest pain 70%
  vitals: heart_rate 44-54
  exam:
    cardiovascular: no murmur
  labs: potassium normal; troponin normal; tsh normal 60%
  studies:
    ECG: intermittent nonconducted P waves; constant PR interval

complete_heart_block:
  age: 66-90
  setting: ed
  onset: 1d-6d
  symptoms: lightheadedness; fatigue 80%; dyspnea on exertion 55%; no chest pain 70%
  vitals: heart_rate 30-40; blood_pressure 104-142/52-66
  exam:
    cardiovascular: cannon A waves 60%
  labs: potassium normal; troponin normal
  studies:
    ECG: atrioventricular dissociation; wide ventricular escape rhythm

aortic_dissection:
  age: 50-78
  female: 32%
  setting: ed
  onset: 45min-4h
  history: hypertension
  medications: amlodipine
  social: smokes <10-25> cigarettes a day 40%
  symptoms: sudden tearing chest pain [radiating to the back]; sweating 60%; no focal weakness 70%
  vitals: blood_pressure 172-202/94-112; heart_rate 96-114
  exam:
    cardiovascular: unequal blood pressures in the arms 65%; early diastolic murmur 35%
  labs: troponin normal; creatinine normal
  studies:
    chest x-ray 70%: widened mediastinum
    CT angiography: intimal flap in the ascending aorta

abdominal_aortic_aneurysm:
  age: 65-82
  female: 15%
  reason: review of a screening ultrasound
  history: hypertension 60%
  medications: lisinopril if hypertension
  social: smokes <10-30> cigarettes a day
  symptoms: no abdominal pain; no back pain
  exam:
    abdomen: pulsatile abdominal mass above the umbilicus; no abdominal tenderness
  studies:
    abdominal ultrasound: maximal infrarenal aortic diameter of <5.6-6.6> cm; mural thrombus 50%

peripheral_artery_disease:
  age: 55-82
  female: 38%
  onset: 3mo-14mo
  history: hypertension 55%; type 2 diabetes mellitus 35%
  medications: lisinopril if hypertension; metformin if diabetes
  social: smokes <10-30> cigarettes a day 80%
  symptoms: cramping <side> calf pain on walking [better with rest] = claudication; no pain at rest 80%; no back pain 50%
  story: has to stop after <2-4> blocks
  misleading: had attributed the pain to arthritis
  exam:
    cardiovascular: diminished <side> pedal pulses; femoral bruit 35%; ankle_brachial_index 0.52-0.78
    skin: shiny, hairless skin over the <side> shin 55%; no foot ulcer 70%

acute_limb_ischemia:
  age: 62-86
  setting: ed
  onset: 1h-5h
  history: peripheral artery disease
  medications: aspirin; atorvastatin
  symptoms: sudden severe pain in the <side> leg; numbness of the <side> foot 75%; no chest pain 60%
  vitals: heart_rate 88-106
  exam:
    cardiovascular: cold, pale <side> foot; absent <side> pedal pulses; normal <other side> femoral pulse 60%
  labs: creatinine normal; platelet_count normal
  studies:
    CT angiography: abrupt occlusion of the <side> (popliteal|superficial femoral) artery

carotid_artery_stenosis:
  age: 62-82
  female: 38%
  reason: evaluation of a neck bruit
  history: hypertension 70%; hyperlipidemia 60%
  medications: lisinopril if hypertension; atorvastatin if hyperlipidemia
  social: smokes <10-20> cigarettes a day 45%
  symptoms: no focal weakness; no vision loss; no speech difficulty 70%
  exam:
    cardiovascular: <side> carotid bruit; no murmur 70%
  studies:
    carotid ultrasound: plaque at the <side> carotid bulb with a peak systolic velocity of <15-21>0 cm/s

superficial_thrombophlebitis:
  age: 38-76
  female: 65%
  onset: 2d-6d
  history: varicose veins 75%
  symptoms: pain along the inner <side> calf; redness of the calf 80%; no fever 70%; no shortness of breath
  misleading: was gardening the day before the symptoms began
  exam:
    skin: tender palpable cord along the <side> great saphenous vein; overlying erythema
  studies:
    venous duplex ultrasound: occlusive thrombus in a <3-4> cm segment of the <side> great saphenous vein below the knee; patent deep veins

chronic_venous_insufficiency:
  age: 50-82
  female: 62%
  onset: 8mo-4y
  history: obesity 45%
  symptoms: swelling of both legs [worse with prolonged standing] [better with elevation]; aching in the legs by evening 80%; itching of the shins 40%; no orthopnea 70%
  misleading: eats a high-salt diet
  exam:
    skin: hemosiderin staining of both lower legs; no leg ulcer 60%
    cardiovascular: (1+|2+) pitting edema of both ankles; dilated, tortuous leg veins 70%; palpable pedal pulses; ankle_brachial_index 1.02-1.18; no jugular venous distension 60%

varicose_veins:
  age: 32-68
  female: 72%
  onset: 1y-5y
  family: varicose veins 50%
  symptoms: (aching|heaviness) in the <side> leg [worse with prolonged standing]; itching over the calf 30%; no leg swelling 60%
  exam:
    cardiovascular: dilated, tortuous veins on the <side> (calf|inner thigh and calf); palpable pedal pulses 70%
    skin: no leg ulcer 70%

lymphedema:
  age: 18-45
  female: 80%
  onset: 6mo-3y
  symptoms: painless swelling of the <side> leg = unilateral_leg_swelling; no shortness of breath 60%; no fever 50%
  story: gets little relief from elevating the leg 60%
  exam:
    cardiovascular: nonpitting edema [of the <side> foot and lower leg]
    skin: positive Stemmer sign on the <side>; thickened skin over the dorsum of the foot
  labs: albumin normal 60%; tsh normal 50%
  studies:
    venous duplex ultrasound: patent deep veins
    pelvic ultrasound: no pelvic mass

ventricular_septal_defect:
  age: 4w-10w
  born_at: 38-41
  reason: evaluation of a heart murmur
  symptoms: no cyanosis; no poor feeding 80%
  story: is growing well
  exam:
    cardiovascular: grade (3|4)/6 harsh holosystolic murmur at the left lower sternal border; normal femoral pulses 70%
    abdomen: no hepatomegaly 70%
  studies:
    echocardiogram: restrictive left-to-right shunt through a <2-4> mm defect in the muscular septum = left_to_right_shunt

atrial_septal_defect:
  age: 20-45
  female: 65%
  onset: 4mo-18mo
  symptoms: dyspnea on exertion; fatigue 55%; palpitations 35%; no wheezing 50%
  exam:
    cardiovascular: wide, fixed splitting of S2; grade 2/6 systolic murmur at the left upper sternal border
  studies:
    ECG 70%: incomplete right bundle branch block
    echocardiogram: left-to-right shunt at the level of the fossa ovalis = left_to_right_shunt; right ventricular enlargement

patent_ductus_arteriosus:
  age: 2mo-9mo
  female: 65%
  born_at: 37-40
  reason: evaluation of a heart murmur
  symptoms: no cyanosis; no poor feeding 60%
  exam:
    cardiovascular: continuous machine-like murmur below the left clavicle; bounding pulses 75%
  studies:
    echocardiogram: continuous left-to-right flow from the descending aorta into the main pulmonary artery; left atrial enlargement 50%

coarctation_of_aorta:
  age: 14-30
  female: 33%
  onset: 3mo-2y
  symptoms: leg fatigue with exercise; headache 55%; cold feet 45%; nosebleeds 20%
  misleading: has been spending long hours at a screen
  vitals: blood_pressure 150-170/84-96
  exam:
    cardiovascular: weak femoral pulses with radiofemoral delay; systolic murmur between the scapulae 70%
  studies:
    chest x-ray: inferior rib notching
    echocardiogram: discrete posterior shelf distal to the left subclavian artery with a peak gradient of <28-46> mm Hg

fibromuscular_dysplasia:
  age: 24-50
  female: 92%
  onset: 2mo-10mo
  symptoms: headache; pulsatile tinnitus 50%; no palpitations 60%
  vitals: blood_pressure 154-174/96-108
  exam:
    abdomen: abdominal bruit 70%
  labs: creatinine normal; potassium 3.5-4.0
  studies:
    CT angiography: string-of-beads appearance of the <side> renal artery
