# How diagnoses present, for sampling cohorts. docs/cohorts.md explains the format.
# Presentations are model-written, and have not been clinically reviewed.

acute_appendicitis:
  age: 8-50
  female: 45%
  setting: ed
  onset: 8h-2d
  symptoms: (constant|worsening|sharp) right lower quadrant pain [worse with (movement|coughing|walking)]; nausea 75%; vomiting if nausea 60% else no; loss of appetite 80%; fever 45%; no diarrhea 60%; no dysuria 50%
  story: first felt the pain around the umbilicus before it moved to the right lower quadrant = migration_of_pain_to_the_right_lower_quadrant 60%
  misleading: ate at a buffet the day before the symptoms began; has a friend who was recently sick
  vitals: temperature 38.0-38.8 if fever; temperature 37.0-37.8; heart_rate high 55%
  exam:
    abdomen: (tenderness at McBurney point|right lower quadrant tenderness); rebound tenderness 55% else no; guarding 50%; positive Rovsing sign 40%; positive psoas sign 25%
  labs: leukocyte_count 11500-18500 & neutrophils 76-89 85% else normal; crp 15-90 60%; negative urine pregnancy test if female
  studies:
    abdominal CT if adult: dilated appendix measuring <9-15> mm; periappendiceal fat stranding 85%; appendicolith 30%; no free air 50%
    abdominal ultrasound if child: noncompressible dilated appendix measuring <8-12> mm

systemic_lupus_erythematosus:
  age: 17-48
  female: 90%
  onset: 6w-8mo
  family: (autoimmune thyroid disease|rheumatoid arthritis) 20%
  symptoms: joint pain in the (hands|hands and wrists|wrists and knees) [worse with (rest|inactivity)]; fatigue 85%; facial rash 65%; photosensitivity 55%; hair loss 35%; weight loss 25%; Raynaud phenomenon 25%; no chest pain 50%
  misleading: went camping shortly before the symptoms began; has been under stress at work if over 22
  vitals: temperature 37.5-38.1 30%
  exam:
    skin: malar rash [sparing the nasolabial folds] if facial rash else no
    head_and_neck: oral ulcers 35% else no
    musculoskeletal: (tenderness|mild swelling) of the wrists and MCP joints 75%; no joint deformity 50%
  labs: positive antinuclear antibody at 1:(320|640|1280); positive anti-dsDNA antibody 75%; positive anti-Smith antibody 30%; c3 42-80 & c4 4-9 65% else normal; hemoglobin 9.8-11.6 50% else normal; leukocyte_count 2700-3900 45% else normal; platelet_count 98000-142000 20% else normal; esr 35-85 85%; creatinine normal

hypertrophic_pyloric_stenosis:
  age: 3w-8w
  female: 20%
  setting: ed
  onset: 3d-9d
  born_at: 38-41
  symptoms: (projectile|nonbilious projectile) vomiting [after (every feeding|most feedings)]; fewer wet diapers 55%; poor weight gain 50%; no fever 70%; no diarrhea 60%
  story: is hungry after vomiting 85%
  misleading: was switched to a different formula without improvement
  vitals: heart_rate high 35%
  exam:
    head_and_neck: dry mucous membranes 55%; sunken anterior fontanelle if dry mucous membranes 50%
    abdomen: olive-shaped mass in the (epigastrium|right upper quadrant) 50%; visible peristalsis 35%; no abdominal tenderness 60%
  labs: sodium 132-138; potassium 3.0-3.4 & chloride 86-94 & bicarbonate 29-35 65% else normal
  studies:
    abdominal ultrasound: pyloric muscle thickness <4.0-6.0> mm; channel length <17-22> mm

preeclampsia:
  age: 18-42
  setting: ed|outpatient
  onset: 1d-4d
  pregnant: 34-38
  history: obesity 25%
  symptoms: (frontal|persistent|throbbing) headache; blurred vision 40% else no; swelling of the hands and face 55%; epigastric pain 20% else no; no vaginal bleeding 80%; no contractions 70%
  story: feels normal fetal movement 80%
  misleading: has been sleeping poorly
  vitals: blood_pressure 148-172/96-112
  exam:
    cardiovascular: (1+|2+) pitting edema of both legs 70%
    neurologic: hyperreflexia 45%; no clonus 60%
    fetal: fetal_heart_rate 125-155
  labs: urine_protein_creatinine_ratio 0.5-2.8; platelet_count 155000-260000; creatinine 0.6-1.0; ast normal & alt normal; uric_acid 5.8-8.0 50%

deep_vein_thrombosis:
  age: 30-82
  setting: ed|ed|outpatient
  onset: 2d-7d
  vary: {trigger: travel|immobility|unprovoked, vein: popliteal|femoral}
  history: hypertension if over 50 35%; obesity 30%
  medications: (lisinopril|amlodipine) if hypertension
  social: smokes <5-20> cigarettes a day 25%
  symptoms: (aching|cramping|dull) <side> calf pain [worse with (walking|standing)]; swelling of the <side> leg = unilateral_leg_swelling; no chest pain; no shortness of breath; no fever 50%
  story: returned on a <9-14>-hour flight [journey] [8d-2w ago] = long_distance_travel if travel; was bedridden for a week with a viral illness [2w-3w ago] if immobility
  misleading: wonders whether <he> pulled a muscle
  exam:
    musculoskeletal: <side> calf <3-5> cm larger than the <other side>; <side> calf tenderness 80%; positive Homans sign 30%
    skin: (warmth|erythema) over the <side> calf 55%
    cardiovascular: pitting edema of the <side> leg 65%; palpable pedal pulses 60%
  labs: d_dimer 900-4800 75%; creatinine normal; platelet_count normal
  studies:
    venous duplex ultrasound: noncompressible <side> <vein> vein with absent flow = noncompressible_vein
