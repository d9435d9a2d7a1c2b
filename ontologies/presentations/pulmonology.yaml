# Model-written; not clinically reviewed. Format: docs/cohorts.md

asthma:
  age: 8-38
  onset: 3mo-14mo
  history: allergic rhinitis 45%
  family: asthma 45%
  symptoms: episodes of wheezing [worse with (cold air|exercise|dust|cats)]; (nocturnal cough|dry cough) 75%; chest tightness 60%; shortness of breath 50%; no fever 60%; no heartburn 40%
  misleading: often takes weeks to get over colds
  exam:
    respiratory: (faint|scattered) expiratory wheezes; no crackles 60%
  studies:
    spirometry: fev1_fvc_ratio 62-69; reversible airflow obstruction after a bronchodilator

asthma_exacerbation:
  age: 16-50
  female: 58%
  setting: ed
  onset: 1d-3d
  history: asthma
  medications: albuterol
  symptoms: (worsening|increasing) shortness of breath; wheezing; dry cough 75%; chest tightness 70%; no fever 70%
  story: (caught a cold a few days ago|spent a night in a house with cats|was cleaning a dusty basement); has needed the inhaler every <3-4> hours
  vitals: respiratory_rate 21-24; heart_rate 96-110; oxygen_saturation 94-96
  exam:
    respiratory: diffuse expiratory wheezes; prolonged expiration 65%; no crackles 60%

exercise_induced_bronchoconstriction:
  age: 12-26
  onset: 2mo-12mo
  symptoms: shortness of breath with exercise [peaking <5-10> minutes after stopping]; wheezing after running; cough 65%; no nocturnal cough; no syncope 70%
  story: has more symptoms when training in cold air 65%
  exam:
    respiratory: clear lungs
    cardiovascular: no murmur 70%
  studies:
    spirometry: fev1_fvc_ratio 80-88; <16-26>% fall in FEV1 after an exercise challenge

copd:
  age: 55-80
  onset: 1y-4y
  social: has smoked <20-40> cigarettes a day for <30-38> years
  symptoms: (progressive|worsening) dyspnea on exertion; morning cough 80%; wheezing 45%; no orthopnea 60%; no hemoptysis 60%
  misleading: had attributed the dyspnea to being out of shape
  vitals: oxygen_saturation 93-95
  exam:
    respiratory: prolonged expiration; decreased breath sounds 65%; barrel chest 40%
  studies:
    spirometry: obstructive pattern that persists after a bronchodilator; fev1_fvc_ratio 48-64; fev1 44-68
    chest x-ray 70%: hyperinflated lungs

copd_exacerbation:
  age: 58-84
  setting: ed
  onset: 2d-5d
  history: chronic obstructive pulmonary disease
  medications: tiotropium; albuterol
  social: has smoked <15-40> cigarettes a day for <30-40> years
  symptoms: worsening shortness of breath; increased sputum; purulent sputum 75%; wheezing 80%; no chest pain 60%; no leg swelling 50%
  story: caught a cold [1w-2w ago] 50%
  vitals: respiratory_rate 24-28; oxygen_saturation 86-89; heart_rate 96-112
  exam:
    respiratory: diffuse expiratory wheezes; prolonged expiration 80%; accessory muscle use 50%
  labs: arterial_ph 7.35-7.38; pco2 47-54
  studies:
    chest x-ray: hyperinflated lungs; no consolidation

emphysema:
  age: 56-80
  female: 42%
  onset: 1y-5y
  social: has smoked <20-40> cigarettes a day for <32-40> years
  symptoms: progressive dyspnea on exertion; weight loss 35%; no productive cough 70%; no orthopnea 50%
  vitals: oxygen_saturation 93-95; bmi 18.6-21.5
  exam:
    respiratory: barrel chest 80%; pursed-lip breathing 60%; decreased breath sounds
  studies:
    pulmonary function testing: fev1_fvc_ratio 42-58; dlco 35-55
    chest CT: upper-lobe-predominant centrilobular lucencies = lucency; small apical bullae = pulmonary_bullae; hyperinflated lungs

chronic_bronchitis:
  age: 48-72
  onset: 2y-5y
  social: has smoked <20-35> cigarettes a day for <25-30> years
  symptoms: chronic productive cough [on most days for over three months each year]; wheezing 40%; no hemoptysis; no weight loss 70%
  exam:
    respiratory: scattered rhonchi; no digital clubbing 50%
  studies:
    chest x-ray: increased bronchial markings; no lung mass

alpha_1_antitrypsin_deficiency:
  age: 32-50
  onset: 1y-3y
  family: (emphysema|cirrhosis) 60%
  symptoms: progressive dyspnea on exertion; wheezing 55%; cough 45%
  misleading: was told that the symptoms might be allergies
  exam:
    respiratory: decreased breath sounds at the bases; prolonged expiration 70%
  labs: alpha_1_antitrypsin 12-38; alt 48-85 40%
  studies:
    spirometry: fev1_fvc_ratio 48-62
    chest CT: lower-lobe emphysema

bronchiectasis:
  age: 48-78
  female: 65%
  onset: 1y-5y
  symptoms: chronic cough with copious sputum; dyspnea on exertion 55%; fatigue 45%; no fever 60%
  story: has had recurrent respiratory infections
  exam:
    respiratory: coarse crackles at the bases; rhonchi 50%; digital clubbing 20%
  studies:
    chest CT: dilated bronchi with thickened walls in the lower lobes; mucus plugging 55%

cystic_fibrosis:
  age: 8mo-3y
  onset: 3mo-7mo
  symptoms: chronic cough; greasy, foul-smelling stools; poor weight gain
  story: has had recurrent respiratory infections; has salty-tasting skin per the parents 40%
  exam:
    respiratory: scattered crackles
    abdomen: mild abdominal distension 45%
  labs: sweat_chloride 78-112; fecal_elastase 15-90 70%

acute_bronchitis:
  age: 19-62
  onset: 5d-12d
  symptoms: productive cough; mild wheezing 40%; chest soreness with coughing 45%; fatigue 45%; no fever; no shortness of breath 80%
  story: had a cold when the cough began = recent_viral_illness
  misleading: has noticed that the sputum is yellow
  exam:
    respiratory: scattered rhonchi that clear with coughing 55%; no crackles

bronchiolitis:
  age: 2mo-14mo
  female: 42%
  setting: ed
  onset: 3d-5d
  symptoms: cough; runny nose; wheezing 80%; poor feeding 70%; fever 50%
  story: has an older sibling with a cold 50%
  vitals: respiratory_rate 54-66; oxygen_saturation 88-91; temperature 38.0-38.6 if fever
  exam:
    respiratory: diffuse wheezes; subcostal retractions; nasal flaring 55%; scattered crackles 55%

community_acquired_pneumonia:
  age: 24-64
  setting: outpatient|ed
  onset: 2d-6d
  vary: {lobe: lower|upper}
  symptoms: productive cough; fever; (purulent|rust-colored) sputum 75%; <side> pleuritic chest pain 50%; chills 55%; shortness of breath 45%
  misleading: has a coworker with the flu
  vitals: temperature 38.3-39.2; heart_rate 92-106; respiratory_rate 18-22; oxygen_saturation 94-96
  exam:
    respiratory: focal crackles over the <side> <lobe> lung field; bronchial breath sounds 45%; egophony 35%
  labs: leukocyte_count 12000-17500 80%; urea_nitrogen 10-18 60%
  studies:
    chest x-ray: consolidation of the <side> <lobe> lobe; no pleural effusion 60%

atypical_pneumonia:
  age: 16-38
  onset: 8d-18d
  symptoms: persistent dry cough; low-grade fever; headache 60%; malaise 75%; sore throat 40%
  story: has kept up most daily activities 60%; has a household contact with a similar cough 45%
  vitals: temperature 37.8-38.3; oxygen_saturation 95-97
  exam:
    respiratory: scattered crackles
  labs: leukocyte_count normal 70%
  studies:
    chest x-ray: bilateral patchy interstitial infiltrates; no lobar consolidation

aspiration_pneumonia:
  age: 72-90
  setting: ed
  onset: 2d-5d
  symptoms: productive cough; fever; foul-smelling sputum 55%; shortness of breath 70%; difficulty swallowing
  story: choked on food at a meal [6d-8d ago] = aspiration_risk
  vitals: temperature 38.2-39.0; respiratory_rate 22-26; oxygen_saturation 89-92; heart_rate 94-108
  exam:
    head_and_neck: poor dentition 60%
    respiratory: crackles at the right base
  labs: leukocyte_count 12500-18000; creatinine normal
  studies:
    chest x-ray: infiltrate in the superior segment of the right lower lobe

lung_abscess:
  age: 42-70
  female: 25%
  setting: ed
  onset: 2w-5w
  symptoms: cough with foul-smelling sputum; fever; night sweats 70%; weight loss 55%
  vitals: temperature 38.2-39.0; heart_rate 94-108
  exam:
    head_and_neck: poor dentition
    respiratory: crackles at the right base
  labs: leukocyte_count 13500-19500; creatinine normal
  studies:
    chest x-ray: <3-5> cm thick-walled cavity with an air-fluid level in the right lower lobe

empyema:
  age: 35-75
  female: 35%
  setting: ed
  onset: 8d-18d
  symptoms: <side> pleuritic chest pain; fever; cough 85%; shortness of breath 75%
  vitals: temperature 38.5-39.3; heart_rate 100-114; respiratory_rate 21-25; oxygen_saturation 92-94
  exam:
    respiratory: dullness to percussion at the <side> base; decreased breath sounds at the <side> base
  labs: leukocyte_count 15000-23000; pleural_ph 6.85-7.12; pleural_glucose 12-38; pleural_ldh 1400-4800
  studies:
    chest CT: loculated <side> pleural effusion with thickened pleura
    thoracentesis: thick, purulent fluid

spontaneous_pneumothorax:
  age: 17-32
  female: 18%
  setting: ed
  onset: 1h-10h
  social: smokes <5-20> cigarettes a day if over 18 55%
  symptoms: sudden <side> pleuritic chest pain; sudden shortness of breath; no fever 60%; no trauma
  misleading: went to the gym the day before
  vitals: heart_rate 92-108; respiratory_rate 20-24; oxygen_saturation 93-96; bmi 18.5-21.0
  exam:
    respiratory: decreased breath sounds on the <side>; hyperresonance to percussion on the <side> 80%; no tracheal deviation
  studies:
    chest x-ray: visceral pleural line <3-4> cm from the <side> chest wall; no mediastinal shift 70%

tension_pneumothorax:
  age: 19-55
  female: 22%
  setting: ed
  onset: 20min-50min
  symptoms: severe shortness of breath; <side> chest pain
  story: fell from a ladder onto the <side> side of the chest [injury] [at onset]
  vitals: heart_rate 124-142; blood_pressure 76-88/44-56; respiratory_rate 30-36; oxygen_saturation 82-88
  exam:
    respiratory: absent breath sounds on the <side>; hyperresonance to percussion on the <side>; tracheal deviation to the <other side>
    cardiovascular: jugular venous distension 85%

pulmonary_embolism:
  age: 30-80
  female: 55%
  setting: ed
  onset: 3h-2d
  symptoms: sudden shortness of breath; <side> pleuritic chest pain 75%; cough 25%; no fever 60%
  story: returned on a <9-14>-hour flight [journey] [4d-10d ago] = long_distance_travel
  misleading: has been under stress lately if under 65
  vitals: heart_rate 102-116; respiratory_rate 22-26; oxygen_saturation 90-93
  exam:
    respiratory: clear lungs
    cardiovascular: swelling of the (left|right) calf = unilateral_leg_swelling 40%
  labs: d_dimer 1400-6500 80%; troponin normal; creatinine normal; hemoglobin normal; platelet_count normal
  studies:
    ECG: sinus tachycardia
    CT pulmonary angiography: filling defect in the <side> (lower lobe|interlobar) pulmonary artery

pulmonary_arterial_hypertension:
  age: 26-52
  female: 80%
  onset: 6mo-2y
  symptoms: progressive dyspnea on exertion; fatigue 80%; lightheadedness on exertion 40%; no orthopnea 70%; no wheezing 50%
  misleading: has tried an inhaler without benefit
  exam:
    cardiovascular: loud P2; parasternal heave 60%
    respiratory: clear lungs
  studies:
    chest x-ray 70%: enlarged pulmonary arteries
    cardiac catheterization: pulmonary_artery_pressure 38-56; pulmonary_capillary_wedge_pressure 7-12

acute_respiratory_distress_syndrome:
  age: 30-70
  setting: ed
  onset: 1d-3d
  symptoms: severe shortness of breath; dry cough 60%; no orthopnea 50%
  story: aspirated while vomiting [4d-5d ago] = aspiration_risk
  vitals: respiratory_rate 32-38; oxygen_saturation 80-86; heart_rate 112-126
  exam:
    respiratory: diffuse crackles; accessory muscle use; hypoxemia refractory to oxygen
    cardiovascular: no jugular venous distension
  labs: pao2_fio2_ratio 90-170; bnp 25-80
  studies:
    chest x-ray: diffuse bilateral infiltrates; normal heart size

idiopathic_pulmonary_fibrosis:
  age: 60-82
  female: 28%
  onset: 8mo-2y
  symptoms: progressive dyspnea on exertion; dry cough 85%; no joint pain 70%; no orthopnea 60%
  story: has had no occupational dust or bird exposure
  vitals: oxygen_saturation 94-96
  exam:
    respiratory: fine bibasilar crackles; digital clubbing 55%
  studies:
    pulmonary function testing: fvc 58-74; fev1_fvc_ratio 82-90; dlco 40-58
    chest CT: subpleural basal honeycombing; traction bronchiectasis 60%

sarcoidosis:
  age: 25-52
  female: 58%
  onset: 2mo-7mo
  symptoms: dry cough; dyspnea on exertion 65%; fatigue 75%; ankle pain 30%; no hemoptysis 60%
  misleading: moved into an old house last year
  exam:
    skin: erythema nodosum on the shins 35%
    respiratory: clear lungs
  labs: ace_level 78-160 70%; calcium 9.4-10.2
  studies:
    chest x-ray: bilateral hilar lymphadenopathy
    transbronchial biopsy: noncaseating granulomas; no acid-fast bacilli

asbestosis:
  age: 64-84
  female: 6%
  onset: 1y-3y
  social: worked with asbestos (in a shipyard|as a pipe insulator|as a boilermaker) for <15-30> years
  symptoms: progressive dyspnea on exertion; dry cough 65%; no weight loss 70%; no hemoptysis 60%
  exam:
    respiratory: fine bibasilar crackles; digital clubbing 35%
  studies:
    spirometry: fvc 58-74; fev1_fvc_ratio 80-88
    chest CT: calcified pleural plaques; lower-lobe reticular opacities

small_cell_lung_cancer:
  age: 56-78
  onset: 5w-3mo
  social: has smoked <20-40> cigarettes a day for <32-40> years
  symptoms: (worsening|persistent) cough; weight loss; dyspnea on exertion 70%; fatigue 70%; hemoptysis 30%
  exam:
    respiratory: decreased breath sounds on the <side>
  labs: sodium 131-139
  studies:
    chest CT: <4-7> cm central <side> hilar mass; bulky mediastinal lymphadenopathy
    bronchoscopic biopsy: high-grade neuroendocrine tumor with scant cytoplasm, nuclear molding and crush artifact = small_blue_neuroendocrine_cells; diffuse synaptophysin and TTF-1 staining

squamous_cell_lung_cancer:
  age: 58-80
  female: 30%
  onset: 2mo-5mo
  social: has smoked <20-40> cigarettes a day for <32-42> years
  symptoms: (worsening|persistent) cough; blood-streaked sputum 70%; weight loss 75%; no fever 60%
  exam:
    respiratory: localized wheeze on the <side>; digital clubbing 25%
  labs: calcium 9.6-10.9
  studies:
    chest CT: <3-6> cm central cavitary mass in the <side> upper lobe
    bronchoscopic biopsy: invasive keratinizing carcinoma = keratin_pearls; diffuse p40 staining

lung_adenocarcinoma:
  age: 50-78
  female: 58%
  onset: 2mo-6mo
  social: has smoked <10-20> cigarettes a day for <20-30> years 55%
  symptoms: persistent dry cough; weight loss 60%; fatigue 50%; no fever 70%
  misleading: had a cold when the cough began
  exam:
    respiratory: clear lungs
  studies:
    chest CT: <3.1-4.4> cm spiculated peripheral lung mass in the <side> upper lobe
    lung biopsy: invasive carcinoma with acinar growth and intracellular mucin = mucin_producing_glands; diffuse TTF-1 and napsin A staining

obstructive_sleep_apnea:
  age: 36-68
  female: 30%
  onset: 1y-4y
  history: obesity; hypertension 50%
  medications: lisinopril if hypertension
  symptoms: excessive daytime sleepiness; loud snoring; morning headache 50%; poor concentration 40%; no cataplexy 40%
  story: has had witnessed apneas during sleep 80%
  misleading: often stays up late
  vitals: bmi 31-39
  exam:
    head_and_neck: thick neck; crowded oropharynx 75%
  studies:
    polysomnography: apnea-hypopnea index of <18-52> per hour, predominantly obstructive; oxygen nadir of <76-86>% during REM sleep

obesity_hypoventilation_syndrome:
  age: 40-66
  onset: 1y-3y
  history: obesity
  symptoms: excessive daytime sleepiness; dyspnea on exertion; morning headache 70%; snoring 80%
  vitals: bmi 43-55; oxygen_saturation 91-93
  exam:
    respiratory: no wheezes
  labs: pco2 51-58 & bicarbonate 30-34; arterial_ph 7.36-7.39; tsh normal 60%
  studies:
    spirometry: fev1_fvc_ratio 78-86
    chest x-ray 60%: clear lung fields

foreign_body_aspiration:
  age: 13mo-3y
  female: 38%
  setting: ed
  onset: 2h-1d
  symptoms: sudden cough; wheezing 70%; no fever; no runny nose 70%
  story: had a choking episode while eating (peanuts|popcorn|raw carrot) [at onset]
  vitals: respiratory_rate high; oxygen_saturation 94-96
  exam:
    respiratory: localized wheeze on the right; decreased breath sounds on the right 75%; no stridor 70%
  studies:
    chest x-ray: unilateral air trapping in the right lung

ace_inhibitor_cough:
  age: 42-76
  female: 62%
  onset: 3w-7w
  history: hypertension
  medications: (lisinopril|enalapril|ramipril) [for 2mo-4mo]
  symptoms: (nagging|persistent) dry cough; no fever; no wheezing 70%; no heartburn 70%; no postnasal drip 60%
  misleading: has tried cough syrup without relief
  exam:
    respiratory: clear lungs
  studies:
    chest x-ray 50%: clear lung fields

upper_airway_cough_syndrome:
  age: 22-62
  onset: 2mo-5mo
  history: allergic rhinitis 50%
  symptoms: cough [worse with lying down]; postnasal drip; frequent throat clearing 80%; nasal congestion 65%; no wheezing 70%; no heartburn 70%
  exam:
    head_and_neck: cobblestoning of the posterior pharynx
    respiratory: clear lungs
  studies:
    chest x-ray 60%: clear lung fields

postinfectious_cough:
  age: 20-62
  onset: 3w-6w
  symptoms: lingering dry cough; no fever; no shortness of breath; no vomiting after coughing 60%
  story: had a viral respiratory infection when the cough began = recent_viral_illness; has otherwise recovered fully
  exam:
    respiratory: clear lungs
  studies:
    chest x-ray 60%: clear lung fields
