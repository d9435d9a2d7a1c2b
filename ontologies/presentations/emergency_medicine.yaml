# Model-written; not clinically reviewed. Format: docs/cohorts.md

carbon_monoxide_poisoning:
  age: 22-68
  setting: ed
  onset: 5h-2d
  symptoms: headache; dizziness; nausea 80%; no fever; no chest pain 70%
  story: has been running a (kerosene heater|generator) indoors [exposure] = combustion_exposure; reports that others in the building have the same symptoms 70%
  vitals: heart_rate 96-112
  exam:
    neurologic: normal mental status; no focal deficits
  labs: carboxyhemoglobin 16-24; troponin normal; negative urine pregnancy test if female

organophosphate_poisoning:
  age: 22-60
  female: 18%
  setting: ed
  onset: 1h-4h
  symptoms: shortness of breath; vomiting; diarrhea 75%; sweating
  story: was soaked with pesticide while spraying fruit trees [exposure] [at onset]
  vitals: heart_rate 46-56; respiratory_rate 24-30; oxygen_saturation 88-92
  exam:
    eyes: pinpoint pupils; lacrimation
    respiratory: copious secretions; diffuse wheezes
    neurologic: fasciculations 65%

digoxin_toxicity:
  age: 72-90
  female: 58%
  setting: ed
  onset: 3d-8d
  history: heart failure
  medications: digoxin; furosemide
  symptoms: nausea; loss of appetite; yellow-tinged vision 55%; fatigue 80%
  vitals: heart_rate 48-58
  exam:
    cardiovascular: no leg edema
  labs: digoxin_level 2.8-3.9; potassium 4.4-5.0; creatinine 1.5-1.9
  studies:
    ECG: sinus bradycardia

lithium_toxicity:
  age: 36-70
  setting: ed
  onset: 2d-5d
  history: bipolar disorder
  medications: lithium
  symptoms: coarse tremor; unsteady gait; vomiting 70%; confusion 45%
  story: has had poor fluid intake in the recent hot weather; has taken only the prescribed dose
  exam:
    neurologic: ataxia; hyperreflexia 60%
  labs: lithium_level 2.0-2.9; creatinine 1.4-1.8

anaphylaxis:
  age: 14-58
  setting: ed
  onset: 20min-50min
  symptoms: hives; shortness of breath; swelling of the lips; lightheadedness 70%; vomiting 35%
  story: (was stung by a wasp|ate a dish with peanuts) [at onset]
  vitals: heart_rate 112-130; blood_pressure 80-94/46-58; respiratory_rate 24-30
  exam:
    skin: generalized urticaria
    respiratory: diffuse wheezes

ace_inhibitor_angioedema:
  age: 46-78
  setting: ed
  onset: 2h-8h
  history: hypertension
  medications: lisinopril
  symptoms: swelling of the lips; no itching; no shortness of breath
  story: has had no new foods
  exam:
    head_and_neck: swelling of the lips and anterior tongue
    skin: no urticaria
    respiratory: no stridor

heat_stroke:
  age: 18-40
  female: 20%
  setting: ed
  onset: 30min-1h
  symptoms: confusion; vomiting 55%
  story: collapsed while (running a race|marching|working on a roof) in extreme heat [collapse] [at onset] = heat_exposure
  vitals: temperature 40.6-41.6; heart_rate 132-152; respiratory_rate 26-32
  exam:
    skin: hot, flushed skin
    neurologic: disorientation; no neck stiffness
  labs: glucose 88-130; sodium 138-146; creatine_kinase 900-3800; creatinine 1.0-1.2

heat_exhaustion:
  age: 18-58
  setting: ed
  onset: 1h-3h
  symptoms: lightheadedness; heavy sweating; nausea 75%; headache 65%; no confusion
  story: (worked outdoors|played tennis) for hours in extreme heat = heat_exposure
  vitals: temperature 37.9-38.7; heart_rate 100-112
  exam:
    neurologic: normal mental status
  labs: sodium 136-143; creatinine normal

frostbite:
  age: 22-60
  female: 25%
  setting: ed
  onset: 2h-8h
  symptoms: numbness of the <side> fingers
  story: spent hours outdoors in freezing weather without gloves [exposure] = cold_exposure
  exam:
    skin: firm, white, waxy fingertips on the <side> = frozen_skin; clear blisters 45%

acute_mountain_sickness:
  age: 20-60
  onset: 8h-1d
  symptoms: headache; nausea; fatigue 80%; poor sleep 65%; no shortness of breath at rest
  story: ascended to <10-12>,000 feet in one day = high_altitude_exposure
  exam:
    neurologic: no ataxia
    respiratory: clear lungs

splenic_injury:
  age: 18-52
  female: 30%
  setting: ed
  onset: 45min-2h
  symptoms: left upper quadrant pain; left shoulder pain = kehr_sign 60%; no head injury; no neck pain
  story: fell onto the handlebar of a bicycle [injury] [at onset]
  vitals: heart_rate 98-110
  exam:
    abdomen: left upper quadrant tenderness; no rigidity
  labs: hemoglobin 11.2-12.8
  studies:
    abdominal CT: <2-3> cm linear parenchymal hypodensity in the spleen without active extravasation; small amount of perisplenic free fluid = intraperitoneal_free_fluid
