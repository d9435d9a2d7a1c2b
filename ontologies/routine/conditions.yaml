# Chronic conditions: how common each is, how it is found, and how it is followed.
# Model-written; not clinically reviewed. Format: docs/routine-care.md
hypertension:
  share: 0.55
  ages: [42, 78]
  about: [hypotension, left_ventricular_hypertrophy]
  words: [normotensive]
  drugs: [lisinopril, amlodipine, losartan, hydrochlorothiazide]
  treated_by: [antihypertensive, renin_angiotensin_blocker, thiazide, calcium_channel_blocker, beta_blocker]
  months_between: 6
  recheck_weeks: 4
  monitoring: {sodium: 137-142, potassium: 3.8-4.7, creatinine: 0.70-1.10}
  onset:
    history:
      - (Blood pressure|BP) was (high|raised|elevated) (at a pharmacy kiosk|at the dentist|at a health fair|on a relative's cuff) (last month|several weeks ago|two months ago), and home readings since have (averaged|been around|run near) (146/92|148/94|150/90|152/94|144/92).
      - {denies: headache, chance: 0.6}
      - {denies: chest_pain, chance: 0.6}
      - {say: "(Eats out|Has canned or packaged meals|Has takeout) (most days|several times a week|often).", chance: 0.6, traits: [diet]}
    exam:
      - {system: cardiovascular, say: "(regular rate and rhythm|regular rhythm with normal S1 and S2)", about: [irregular_pulse, atrial_fibrillation]}
      - {system: cardiovascular, denies: carotid_bruit, chance: 0.5}
    results: {systolic_blood_pressure: 146-162, diastolic_blood_pressure: 90-98}
    plan:
      - (Goal|Target|The aim) is (a blood pressure |)(below|under) 140/90.
      - (Advised|Discussed|Recommended) (a low-sodium diet|the DASH diet|cutting back on salt) and (a daily walk|regular exercise|30 minutes of activity on most days).
      - (Keep a log of|Record|Write down) home readings (twice a day|each morning|three times a week) and bring (them|the numbers) to the next visit.
  review:
    ages: [18, 200]
    history:
      - {denies: chest_pain, chance: 0.45}
      - {denies: dizziness, say: lightheadedness, chance: 0.4}
      - {denies: headache, chance: 0.3}
      - {denies: dyspnea, chance: 0.3}
      - {say: "(Has stopped adding salt at the table|Reads labels for sodium|Still eats canned soup and deli food|Finds salt hard to avoid when eating out), and (has one or two cups of coffee a day|avoids decongestants|keeps a log of readings).", traits: [diet], chance: 0.5}
    exam:
      - {system: cardiovascular, say: "(regular rate and rhythm|regular rhythm with normal S1 and S2)", about: [irregular_pulse, atrial_fibrillation], chance: 0.8}
      - {system: cardiovascular, denies: peripheral_edema, chance: 0.7}
      - {system: cardiovascular, denies: carotid_bruit, about: [stroke, atherosclerosis], chance: 0.3}
    plan:
      - {say: "(Continue|Keep up|Encouraged) (home blood pressure checks|checking blood pressure at home) (weekly|twice a week|a few times a month), and call if readings stay (above|over) (150/95|150/90|160/100).", chance: 0.6}
      - {say: "(Reviewed|Reinforced|Went over) (salt restriction|a low-sodium diet|reading labels for sodium).", chance: 0.4}
  at_goal:
    course: at goal
    history:
      - (Home blood pressures|Home readings|Blood pressures on a home cuff|Pharmacy blood pressure checks) (run|have been|are mostly|average) (in the 120s over 70s|in the 120s to low 130s|around 128/78|about 130/80|near 124/76|around 126/80).
    results: {systolic_blood_pressure: 118-136, diastolic_blood_pressure: 70-84}
  above_goal:
    course: above goal
    history:
      - (Home blood pressures|Home readings|Blood pressures on a home cuff) (run|have been|are mostly|have crept up and are) (in the 140s over 90s|in the 140s to 150s|around 146/90|about 148/92|near 150/88).
    results: {systolic_blood_pressure: 142-158, diastolic_blood_pressure: 86-96}
  untreated_above_goal: 0.7
  otherwise:
    plan:
      - &lifestyle (Discussed the options, and|Reviewed the numbers together;|After discussion,) the patient (prefers|would like|wants) to (work on diet and activity|try lifestyle changes) (first|for a few months|before any new prescription).

hyperlipidemia:
  also: [hypercholesterolemia]
  share: 0.5
  ages: [42, 75]
  words: [cholesterol, lipid]
  drugs: [atorvastatin, rosuvastatin, pravastatin]
  treated_by: [lipid_lowering_drug, statin]
  recheck_weeks: 12
  monitoring: {alt: 15-36}
  onset:
    history:
      - (Had|Came in for) a fasting lipid panel (last week|a few days ago|before this visit) and (wants to go over it|is here to review it too|has seen the result on the portal).
      - {say: "(Diet is heavy in|Admits to a lot of|Eats a good deal of) (cheese and butter|fried food|fast food|baked goods).", traits: [diet], chance: 0.7}
    results: {ldl: 166-198, hdl: 38-58, triglycerides: 110-210}
    plan:
      - (Discussed|Reviewed|Went over) (cardiovascular risk|the long-term risk of heart attack and stroke), and (a diet low in saturated fat|a Mediterranean diet|swapping saturated fats for olive oil and nuts).
      - {kind: order, say: lipid panel before the next visit}
  review:
    ages: [18, 200]
    history:
      - {denies: myalgia, say: (muscle aches|myalgias|muscle pain), chance: 0.7}
      - {say: "(Has cut back on|Is trying to limit|Has been eating less) (fried food|fast food|cheese|takeout)( since the last visit| this year|).", traits: [diet], chance: 0.4}
    plan:
      - {say: "(Encouraged|Continue|Reinforced) (a heart-healthy diet|a diet low in saturated fat|more fiber and less saturated fat).", chance: 0.5}
  at_goal:
    course: controlled
    results: {ldl: 68-99, hdl: 40-60, triglycerides: 95-175}
    plan:
      - {say: "(Repeat|Recheck) (lipids|the lipid panel) (in a year|yearly|in 12 months).", chance: 0.7}
  above_goal:
    course: above goal
    results: {ldl: 122-152, hdl: 38-58, triglycerides: 115-205}
  untreated_above_goal: 1
  otherwise: {plan: [*lifestyle]}

type_2_diabetes_mellitus:
  also: [diabetes_mellitus]
  called: diabetes
  share: 0.2
  ages: [45, 75]
  about: [hypoglycemia, prediabetes, weight_loss]
  words: [glucose, diabet]
  drugs: [metformin]
  treated_by: [antidiabetic, insulin]
  months_between: 6
  recheck_weeks: 13
  monitoring: {creatinine: 0.70-1.10}
  onset:
    about: [type_1_diabetes_mellitus, diabetic_neuropathy, diabetic_retinopathy, diabetic_nephropathy]
    history:
      - (Screening blood work|Blood drawn before this visit|A routine panel) showed a high fasting glucose, (and a repeat test confirmed it|which was high again on repeat).
      - {denies: polyuria}
      - {denies: polydipsia, chance: 0.7}
      - {say: "(Drinks|Has) (soda|sweet tea|juice) (daily|with most meals|most days).", chance: 0.6}
    exam:
      - {system: neurologic, say: monofilament sensation intact in both feet, about: [numbness, peripheral_neuropathy]}
    results: {hemoglobin_a1c: 7.1-8.2, fasting_glucose: 138-172}
    plan:
      - (Explained the diagnosis|Went over what diabetes means) and (set a goal A1c of|agreed on an A1c goal of) (under|below) 7%.
      - {kind: referral, say: Diabetes Education}
      - {kind: order, say: urine albumin-to-creatinine ratio}
      - (Needs|Should have|Advised) a dilated eye exam (this year|in the next few months).
  review:
    ages: [18, 200]
    history:
      - {say: "(No|Has had no|Reports no) (low blood sugars|episodes of hypoglycemia|shaky or sweaty spells).", about: hypoglycemia, chance: 0.7}
      - {denies: polyuria, chance: 0.4}
    exam:
      - {system: skin, say: "(feet without ulcers or calluses|skin of both feet intact)", about: [diabetic_foot_ulcer, peripheral_artery_disease, amputation], chance: 0.7}
      - {system: neurologic, say: monofilament sensation intact in both feet, about: [numbness, peripheral_neuropathy, diabetic_neuropathy, amputation], chance: 0.6}
    plan:
      - {say: "(Reminded about|Due for|Should book) the yearly (dilated |)eye exam.", chance: 0.4}
      - {say: "(Reviewed|Reinforced|Went over) (daily foot checks|foot care|carbohydrate portions|meal planning).", chance: 0.6}
      - {kind: order, say: urine albumin-to-creatinine ratio, chance: 0.35}
  at_goal:
    course: at goal
    history:
      - (Fasting sugars|Morning fingersticks|Home glucose readings) (run|have been|are mostly) (100 to 130|110 to 130|around 120|in the 110s|under 135).
    results: {hemoglobin_a1c: 6.3-6.9}
  above_goal:
    course: above goal
    history:
      - (Fasting sugars|Morning fingersticks|Home glucose readings) (run|have been|are mostly) (150 to 180|140 to 170|around 160|in the 150s and 160s)(, with more snacking lately|, and meals have been irregular|).
    results: {hemoglobin_a1c: 7.3-8.2}
  otherwise: {plan: [*lifestyle, {kind: order, say: hemoglobin A1c in 3 months}]}

hypothyroidism:
  share: 0.18
  sex: F
  ages: [32, 72]
  about: [hyperthyroidism, goiter, thyroid_nodule, atrial_fibrillation, amiodarone, lithium]
  words: [thyroid]
  organ: thyroid
  drugs: [levothyroxine]
  treated_by: [levothyroxine]
  recheck_weeks: 8
  onset:
    about: thyroidectomy
    history:
      - {has: fatigue, say: (fatigue|low energy|tiredness), when: for (3|4|several) months}
      - {has: cold_intolerance, chance: 0.7}
      - {has: dry_skin, chance: 0.6}
    exam:
      - {system: head_and_neck, say: thyroid not enlarged and without nodules, about: thyroid_nodule}
    results: {tsh: 10.5-18.0, free_t4: 0.5-0.7}
    plan:
      - (Thyroid hormone is best taken|Advised taking thyroid hormone) on an empty stomach, (apart from|4 hours apart from) calcium and iron.
      - {kind: order, say: TSH before the next visit}
  review:
    ages: [18, 200]
    about: [thyroid_cancer]
    history:
      - {denies: palpitations, chance: 0.5}
    exam:
      - {system: head_and_neck, say: "(thyroid not enlarged|thyroid smooth and not enlarged)", about: [thyroid_nodule, thyroidectomy, hashimoto_thyroiditis], chance: 0.7}
  at_goal:
    course: controlled
    history:
      - {say: "(Energy is|Energy level has been) (good|normal|steady) (on the current thyroid dose|with thyroid replacement).", about: fatigue, when_well: true}
      - {denies: cold_intolerance, chance: 0.6}
    results: {tsh: 0.9-3.6}
    plan:
      - {say: "(Repeat|Recheck) TSH (in a year|yearly|in 12 months).", chance: 0.8}
  above_goal:
    course: undertreated
    history:
      - {has: fatigue, severity: mild, when: for (a few|6|8) weeks, chance: 0.7}
    results: {tsh: 5.8-8.9}

gastroesophageal_reflux_disease:
  called: reflux
  share: 0.25
  ages: [28, 72]
  about: [chest_pain, epigastric_pain, dysphagia, melena]
  drugs: [omeprazole, famotidine, pantoprazole]
  treated_by: [proton_pump_inhibitor, h2_blocker, antacid]
  onset:
    history:
      - {has: heartburn, when: for (2|3|4) months, worse_with: (large meals|late meals|coffee|spicy food), better_with: antacids}
      - {has: sour_taste, say: sour taste in the mouth, chance: 0.5}
      - {denies: dysphagia}
      - {denies: weight_loss}
      - {denies: melena, chance: 0.6}
    exam:
      - {system: abdomen, say: soft and nontender, about: [abdominal_tenderness]}
    plan:
      - (Advised|Recommended) (smaller meals|avoiding trigger foods) and nothing to eat (within|for) 3 hours (of|before) bedtime.
      - (Endoscopy if|Will refer for endoscopy if) symptoms persist on treatment or swallowing becomes difficult.
  review:
    ages: [18, 200]
    about: [dysphagia, barrett_esophagus]
    history:
      - (Reflux|Heartburn) (is well controlled|is rare now|comes only once or twice a month|has been quiet), (apart from after late meals|except after spicy food|unless dinner is late|and does not disturb sleep).
      - {denies: dysphagia, chance: 0.7}
      - {denies: melena, chance: 0.3}
    plan:
      - {say: "(Continue to avoid|Keep avoiding|Reminded to avoid) (late meals|trigger foods|lying down after meals).", chance: 0.7}
  at_goal: {course: controlled}

allergic_rhinitis:
  called: allergies
  share: 0.25
  ages: [6, 45]
  about: [wheezing, eosinophilia, recurrent_infections]
  drugs: [loratadine, cetirizine]
  treated_by: [antihistamine]
  onset:
    months: [3, 4, 5, 6, 8, 9, 10]
    history:
      - {has: sneezing, when: for (3|4|6) weeks, worse_with: (time outdoors|windy days|cut grass)}
      - {has: itchy_eyes, chance: 0.8}
      - {has: rhinorrhea, say: clear runny nose}
      - (The same thing happened|Had similar symptoms) (at this time last year|in the same season last year).
      - {denies: fever}
    exam:
      - {system: head_and_neck, has: pale_boggy_turbinates, say: pale and boggy nasal turbinates}
    plan:
      - (Keep windows closed|Shower after time outdoors|Use saline rinses) (when pollen counts are high|during pollen season).
  review:
    history:
      - (Nasal allergies|Allergy symptoms|Sneezing and itchy eyes) (flare|are worst|act up) (in pollen season|outdoors|around cut grass|on windy days) (but are manageable|and are otherwise mild|and do not disturb sleep).
    exam:
      - {system: head_and_neck, has: pale_boggy_turbinates, say: mildly pale nasal turbinates, chance: 0.5}
    plan:
      - {say: "(Saline rinses|Saline nasal spray) (as needed|on bad days|during flares).", chance: 0.6}
  at_goal: {course: controlled}

knee_osteoarthritis:
  called: knee arthritis
  share: 0.25
  ages: [56, 82]
  about: [arthralgia, joint_swelling, arthritis, knee_replacement]
  words: [knee]
  drugs: [acetaminophen]
  treated_by: [acetaminophen, nsaid]
  onset:
    history:
      - {has: knee_pain, say: pain in both knees, when: for (6|8|several) months, quality: aching, worse_with: (stairs|long walks|getting up from a chair), better_with: rest}
      - Stiffness (in the morning|on waking) (lasts|wears off in) (about 10|5 to 10|under 15) minutes.
      - {denies: knee_locking, say: locking}
    exam:
      - {system: musculoskeletal, has: joint_crepitus, say: crepitus in both knees}
      - {system: musculoskeletal, say: "mild medial joint line tenderness, without warmth or effusion"}
    plan:
      - {kind: referral, say: Physical Therapy}
      - (Encouraged|Advised) low-impact exercise such as (cycling|swimming|water aerobics|level walking).
  review:
    about: knee_replacement
    history:
      - (Knees ache|Knee pain comes|The knees are sore) (on stairs|after long walks|in cold weather|at the end of the day), (about the same as before|no worse than last year|but not at rest).
    exam:
      - {system: musculoskeletal, has: joint_crepitus, say: crepitus in both knees without effusion, chance: 0.8}
    plan:
      - (Continue|Keep up) (quadriceps exercises|home strengthening exercises|low-impact exercise).

osteoarthritis:
  called: arthritis
  treated_by: [acetaminophen, nsaid]
  review:
    ages: [18, 200]
    about: [joint_swelling, arthralgia]
    history:
      - (Joint aches|Arthritis symptoms) are (unchanged|about the same|manageable), (worse with activity and better with rest|and worst at the end of the day|and do not wake the patient at night).
    plan:
      - (Continue|Encouraged|Keep up) (gentle daily exercise|range-of-motion exercises|low-impact exercise), with heat as needed.

benign_prostatic_hyperplasia:
  called: urinary symptoms
  share: 0.35
  sex: M
  ages: [58, 82]
  organ: prostate
  about: [hematuria, dysuria, urinary_frequency, prostate_cancer, hydronephrosis]
  words: [prostat, rectal exam]
  drugs: [tamsulosin]
  treated_by: [alpha_blocker, finasteride]
  onset:
    history:
      - {has: weak_urinary_stream, when: for (6 months|about a year|8 months), course: gradual}
      - {has: nocturia, say: nocturia (twice|two or three times) a night}
      - {denies: dysuria}
      - {denies: hematuria}
    exam:
      - {system: genitourinary, has: enlarged_prostate, say: "prostate smooth and symmetrically enlarged, without nodules"}
    plan:
      - {kind: order, say: urinalysis}
      - (Limit|Cut back on) (evening fluids and caffeine|fluids after dinner).
  review:
    organ: prostate
    about: [urinary_retention, prostate_cancer]
    history:
      - (Urinary stream is|Stream has been) (adequate|fair|steady), and he gets up (once|once or twice|about once) (a|each) night to void.
      - {denies: hematuria, chance: 0.5}
    plan:
      - {say: "(Continue to limit|Reminded to limit) evening fluids, and to avoid decongestants.", chance: 0.6}

atopic_dermatitis:
  called: eczema
  share: 0.25
  ages: [0.4, 6]
  about: [rash, pruritus, recurrent_infections, wheezing, thrombocytopenia]
  words: [skin]
  treated_by: [topical_corticosteroid, emollient]
  onset:
    history:
      - {has: pruritic_rash, say: (itchy rash|dry and itchy skin), when: for (3|4|6) weeks, worse_with: (baths|dry weather|wool clothing)}
      - (No|There has been no) change in (soap or detergent|detergent or diet).
    exam:
      - {system: skin, has: eczematous_rash, say: "dry, pink, scaly patches on the arms and legs, without crusting"}
    plan:
      - {drug: topical_hydrocortisone, days: 7}
      - (Short lukewarm baths|Fragrance-free soap), and (a thick moisturizer|petroleum jelly) twice a day.
  review:
    about: [rash]
    history:
      - Eczema (flares|acts up) (in winter|in dry weather|now and then) and (settles|clears) with (regular moisturizer|a few days of cream).
    exam:
      - {system: skin, has: dry_skin, say: mildly dry skin at the elbows and knees, chance: 0.7}
    plan:
      - (Continue|Keep up) (daily moisturizer|moisturizing after baths) and (fragrance-free products|mild soap).
  at_goal: {course: controlled}

prediabetes:
  share: 0.2
  ages: [35, 72]
  about: [diabetes_mellitus, hypoglycemia, antidiabetic, underweight]
  words: [glucose, diabet]
  onset:
    history:
      - (Blood work before this visit|Screening blood work) showed (a raised|a borderline) A1c, and the patient (has questions about it|wants to know what it means).
      - {denies: polyuria}
    results: {hemoglobin_a1c: 5.8-6.3}
    plan:
      - (Explained|Discussed) the risk of diabetes, and how (diet and activity|daily walking and fewer sweet drinks) lower it.
      - Repeat the A1c (in a year|yearly).
  review:
    about: diabetes_mellitus
    history:
      - (Has cut down on|Is trying to limit|Still has a weakness for) (sweet drinks|desserts|white bread and rice) since (learning of the prediabetes|the raised A1c was found).
    plan: [(Continue|Reinforced) (diet and activity changes|limits on sugar and starch); repeat the A1c (in a year|yearly).]
  at_goal:
    results: {hemoglobin_a1c: 5.7-6.2}

acne_vulgaris:
  called: acne
  share: 0.25
  ages: [13, 20]
  about: [hirsutism, rash, polycystic_ovary_syndrome, amenorrhea, systemic_corticosteroid]
  drugs: [benzoyl_peroxide]
  treated_by: [benzoyl_peroxide, retinoid]
  onset:
    history:
      - {has: facial_papules_and_pustules, say: pimples on the (forehead and chin|cheeks and forehead), when: for (6 months|about a year|several months)}
      - (Drugstore scrubs|Washing more often) (made no difference|only dried the skin).
    exam:
      - {system: skin, has: comedones, say: "comedones and a few inflamed papules on the face, without nodules or scars"}
    plan:
      - (Gentle cleanser twice a day|Use oil-free products), and do not pick; (allow|it takes) (8|8 to 12) weeks to see a change.
  review:
    ages: [12, 30]
    history:
      - Acne is (better|mostly clear|about the same), with (a few spots at times of stress|an occasional breakout|some dryness of the skin).
    exam:
      - {system: skin, has: comedones, say: (a few|scattered) comedones on the (forehead|chin) without scarring}
    plan:
      - {say: "(Continue|Reviewed) gentle skin care and (an oil-free moisturizer|sunscreen).", chance: 0.7}

dry_eye_syndrome:
  called: dry eyes
  share: 0.1
  ages: [42, 85]
  about: [dry_mouth, arthralgia, vision_loss, proptosis, eye_pain]
  drugs: [artificial_tears]
  treated_by: [artificial_tears]
  onset:
    history:
      - {has: foreign_body_sensation, say: gritty feeling in both eyes, when: for (3|4|several) months, worse_with: (reading|screens|wind)}
      - {denies: dry_mouth}
      - {denies: eye_pain}
    exam:
      - {system: eyes, say: thin tear film with clear corneas}
    plan:
      - (Take breaks from screens|Use a humidifier) and (try warm compresses|avoid direct fans).
  review:
    history:
      - (Eyes|The eyes) (feel gritty|get dry) (by evening|after long reading|in heated rooms), and drops (help|relieve it).

# The conditions below are followed when a question's history has them, and are never drawn.
asthma:
  treated_by: [beta_agonist, inhaled_corticosteroid, bronchodilator, montelukast]
  months_between: 6
  review:
    about: [asthma_exacerbation]
    history:
      - Asthma symptoms come (about once a week|once or twice a month|only with colds|mainly with exercise or cold air), (with no night waking|and have not limited activity|and pass quickly).
      - {say: "(Has needed no|No) (urgent visits|oral steroids) for asthma (in recent months|lately).", about: systemic_corticosteroid, chance: 0.6}
    exam:
      - {system: respiratory, say: (good air movement without wheezes|lungs clear with no wheezing), about: [crackles]}
    plan:
      - (Reviewed|Went over) (asthma triggers|the asthma action plan|triggers and the action plan).
  at_goal: {course: controlled}

copd:
  also: [emphysema, chronic_bronchitis]
  treated_by: [bronchodilator, beta_agonist, inhaled_corticosteroid, tiotropium, ipratropium]
  months_between: 6
  review:
    ages: [18, 200]
    history:
      - Breathing is (at baseline|unchanged|about the same), with (breathlessness on hills|breathlessness after a flight of stairs|a need to slow down on inclines) and no change in sputum.
      - {denies: hemoptysis, chance: 0.6}
    exam:
      - {system: respiratory, has: decreased_breath_sounds, say: mildly diminished breath sounds throughout}
    results: {oxygen_saturation: 93-96}
    plan:
      - (Call|Come in) (promptly|early) for (more breathlessness or a change in sputum|worse breathing, fever or colored sputum).

coronary_artery_disease:
  treated_by: [antiplatelet, nitrate, beta_blocker, statin]
  months_between: 6
  review:
    ages: [18, 200]
    about: [angina_pectoris]
    history:
      - (No|Has had no|Reports no) (chest pressure|chest discomfort|angina) (with usual activity|on daily walks|with housework or stairs).
      - {denies: orthopnea, chance: 0.5}
    exam:
      - {system: cardiovascular, say: regular rate and rhythm, about: [irregular_pulse, atrial_fibrillation]}
    plan:
      - (Call 911|Seek emergency care) for chest pain (at rest or lasting over 5 minutes|that does not ease with rest).

atrial_fibrillation:
  treated_by: [anticoagulant, beta_blocker, diltiazem, verapamil, digoxin, antiarrhythmic]
  months_between: 6
  review:
    ages: [18, 200]
    about: [stroke]
    history:
      - {denies: palpitations}
      - {denies: syncope, chance: 0.6}
      - {say: "(No|Has had no) (bleeding or falls|falls, nosebleeds or dark stools).", about: [melena, fall]}
    results: {heart_rate: 66-88}
    plan:
      - (Reviewed|Went over) (the warning signs of stroke|stroke symptoms and when to call 911).

major_depressive_disorder:
  called: depression
  treated_by: [antidepressant]
  months_between: 6
  review:
    ages: [18, 200]
    about: [depressed_mood, suicidal_ideation, bipolar_disorder]
    history:
      - Mood (has been|is) (steady|fairly good|stable), and (sleep and appetite are normal|interest in usual activities is intact|sleep is adequate).
      - {denies: suicidal_ideation}
      - PHQ-9 (today is|score is) (2|3|4|5).
    exam:
      - {system: psychiatric, say: (affect full and appropriate|well groomed with a full affect)}
    plan:
      - (Call|Get in touch) (early|promptly) if (mood worsens|low mood returns), and seek help at once for thoughts of self-harm.

generalized_anxiety_disorder:
  also: [anxiety_disorder]
  called: anxiety
  treated_by: [antidepressant, buspirone]
  months_between: 6
  review:
    ages: [18, 200]
    about: [anxiety, suicidal_ideation]
    history:
      - (Worry|Anxiety) is (manageable|milder than it was|present but not getting in the way), and GAD-7 (today is|is) (3|4|5|6).
    exam:
      - {system: psychiatric, say: calm with normal speech}
    plan:
      - (Encouraged|Discussed) (regular sleep and less caffeine|breathing exercises and regular activity).

migraine:
  also: [migraine_with_aura]
  treated_by: [triptan, topiramate, propranolol, amitriptyline]
  review:
    about: [headache]
    history:
      - Migraines come (about once a month|every month or two|once or twice a month), (usually after poor sleep|often after a skipped meal|mostly at times of stress), and their pattern has not changed.
    plan:
      - (Keep a headache diary|Keep regular sleep and meals), and limit pain relievers to 2 days a week.

gout:
  treated_by: [allopurinol, febuxostat, colchicine, probenecid]
  review:
    about: [joint_swelling, hyperuricemia]
    history:
      - (No|Has had no) gout (flare|attack) in (the past few months|recent months).
    plan:
      - (Reviewed|Went over) (dietary triggers|foods that provoke gout) and (good hydration|drinking enough water).

osteoporosis:
  also: [osteopenia]
  treated_by: [bisphosphonate, cholecalciferol, calcium_carbonate, denosumab]
  monitoring: {calcium: 8.9-9.9, vitamin_d_level: 28-46}
  review:
    ages: [18, 200]
    about: [fracture]
    history:
      - (No|Has had no) (recent falls|falls in recent months) and no new back pain.
    plan:
      - (Encouraged|Reviewed) (weight-bearing exercise|enough dietary calcium) and (fall precautions at home|removing loose rugs).

obesity:
  called: weight
  review:
    ages: [18, 75]
    about: [weight_loss, weight_gain, bariatric_surgery]
    history:
      - (Is trying|Has been trying|Would like) to (cut portion sizes|cook at home more|give up sweet drinks|snack less in the evening), with (mixed|some|limited) success.
    plan:
      - (Set a goal of|Agreed to aim for) (losing 5% of body weight|a food diary and three walks a week|no sweet drinks and smaller portions).
  at_goal: {course: unchanged}
