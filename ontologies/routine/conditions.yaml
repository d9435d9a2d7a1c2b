# Chronic conditions: how common each is, how it is found, and how it is followed.
# Model-written; not clinically reviewed. Format: docs/routine-care.md
# The first line of a review's history comes first in the note, and makes plain what it is about.
hypertension:
  share: 0.55
  ages: [30, 78]
  drawn_from: 42
  about: [hypotension, left_ventricular_hypertrophy]
  words: [normotensive]
  drugs: [lisinopril, amlodipine, losartan, hydrochlorothiazide]
  treated_by: [antihypertensive, renin_angiotensin_blocker, thiazide, calcium_channel_blocker, beta_blocker]
  months_between: 6
  recheck_weeks: 4
  monitoring: {sodium: 137-142, potassium: 3.8-4.7, creatinine: 0.70-1.10}
  panel: basic metabolic panel
  onset:
    reason: high blood pressure readings
    history:
      - $his blood pressure was high (at a pharmacy kiosk|at the dentist|at a health fair|on a relative's cuff) (last month|several weeks ago|two months ago), and home readings since then have (averaged|been around) (146/92|148/94|150/90|152/94|144/92).
      - {denies: headache, chance: 0.6}
      - {denies: chest_pain, chance: 0.6}
      - {say: "$he (eats out|has canned or packaged meals|has takeout) (most days|several times a week).", chance: 0.6, traits: [diet], topic: diet}
    exam:
      - &rhythm {system: cardiovascular, say: "(regular rate and rhythm|regular rhythm with normal S1 and S2)", about: [irregular_pulse, atrial_fibrillation]}
      - {system: cardiovascular, denies: carotid_bruit, about: [stroke, atherosclerosis], chance: 0.5}
    results: {systolic_blood_pressure: 146-162, diastolic_blood_pressure: 90-98}
    plan:
      - (Our goal|The target) is a blood pressure (below|under) 140/90.
      - I recommended (a low-sodium diet|the DASH diet|a diet with less salt) and (a daily walk|regular exercise|30 minutes of activity on most days).
      - $he will (keep a log of|write down) home readings (twice a day|each morning|three times a week) and bring the numbers to the next visit.
  review:
    ages: [18, 200]
    history:
      - (Regarding $his hypertension, $he|$he|$he) checks $his blood pressure (at home a few times a week|at home about once a week|at home most mornings).
      - {denies: chest_pain, chance: 0.45}
      - {denies: dizziness, say: lightheadedness, chance: 0.4}
      - {denies: headache, chance: 0.3}
      - {say: "$he (has stopped adding salt at the table|reads labels for sodium|still eats some canned soup and deli food|finds salt hard to avoid when eating out).", traits: [diet], topic: diet, chance: 0.5}
    exam:
      - *rhythm
      - &no_edema {system: cardiovascular, denies: peripheral_edema, about: ankle_swelling, chance: 0.7}
    plan:
      - {say: "$he will keep checking $his blood pressure at home and call if it stays (above|over) (150/95|150/90|160/100).", chance: 0.6}
      - {say: "We (reviewed|went over) (salt restriction|a low-sodium diet|how to read labels for sodium).", chance: 0.4}
  at_goal:
    course: at goal
    history:
      - (The readings|$his numbers) (run|have been|are mostly) (in the 120s over 70s|in the 120s to low 130s|around 128/78|about 130/80|near 124/76|around 126/80).
    results: {systolic_blood_pressure: 118-136, diastolic_blood_pressure: 70-84}
  above_goal:
    course: above goal
    history:
      - (The readings|$his numbers) (run|have been|are mostly) (in the 140s over 90s|in the 140s to 150s|around 146/90|about 148/92|near 150/88).
    results: {systolic_blood_pressure: 142-158, diastolic_blood_pressure: 86-96}
  untreated_above_goal: 0.7
  otherwise:
    plan:
      - &lifestyle I (recommended|advised) stepping up treatment with medication. $he (declines for now|would like to wait) and will work on diet and activity until the next visit.

hyperlipidemia:
  also: [hypercholesterolemia]
  share: 0.5
  ages: [30, 75]
  drawn_from: 42
  words: [cholesterol, lipid]
  drugs: [atorvastatin, rosuvastatin]
  treated_by: [lipid_lowering_drug, statin]
  recheck_weeks: 12
  monitoring: {alt: 15-36}
  # LDL does not swing on a steady dose, and a doubled dose lowers it little.
  treated_above_goal: 0
  strict_with: [coronary_artery_disease, acute_coronary_syndrome, myocardial_infarction, ischemic_stroke, transient_ischemic_attack, peripheral_artery_disease]
  strict_results: {ldl: 54-68}
  onset:
    reason: review of lab results
    history:
      - $he had a fasting lipid panel (last week|a few days ago) and (wants to go over it|saw that $his cholesterol was high).
      - {say: "($his diet is heavy in|$he admits to eating a lot of) (cheese and butter|fried food|fast food|baked goods).", traits: [diet], topic: diet, chance: 0.7}
    results: {ldl: 162-184, hdl: 38-58, triglycerides: 110-210}
    plan:
      - We discussed ($his cardiovascular risk|the long-term risk of heart attack and stroke), and I recommended (a diet low in saturated fat|a Mediterranean diet).
      - {kind: order, say: lipid panel before the next visit}
  review:
    ages: [18, 200]
    history:
      - {say: "(Regarding $his cholesterol, $he|To lower $his cholesterol, $he) (has cut back on|is trying to limit|has been eating less) (red meat|processed meat|ice cream)."}
      - {denies: myalgia, say: (muscle aches|muscle pain), about: [low_back_pain, shoulder_pain], chance: 0.7}
    plan:
      - {say: "I encouraged (a heart-healthy diet|a diet low in saturated fat|more fiber and less saturated fat).", chance: 0.5}
  at_goal:
    course: controlled
    results: {ldl: 82-99, hdl: 42-60, triglycerides: 90-148}
    plan:
      - We will (repeat|recheck) the lipid panel in (a year|12 months).
  above_goal:
    course: above goal
    results: {ldl: 122-152, hdl: 38-58, triglycerides: 115-205}
  untreated_above_goal: 1
  otherwise: {plan: [*lifestyle, {kind: order, say: lipid panel in 3 months}]}

type_2_diabetes_mellitus:
  also: [diabetes_mellitus]
  called: diabetes
  share: 0.2
  ages: [30, 75]
  drawn_from: 45
  about: [hypoglycemia, prediabetes, weight_loss]
  words: [glucose, diabet]
  drugs: [metformin]
  treated_by: [antidiabetic, insulin]
  months_between: 6
  recheck_weeks: 13
  monitoring: {creatinine: 0.70-1.10}
  panel: basic metabolic panel
  onset:
    reason: review of lab results
    about: [type_1_diabetes_mellitus, diabetic_neuropathy, diabetic_retinopathy, diabetic_nephropathy]
    history:
      - (Screening blood work|Blood work before this visit) showed a high fasting glucose, (and a repeat test confirmed it|which was high again on repeat).
      - {denies: polyuria}
      - {denies: polydipsia, chance: 0.7}
      - {say: "$he drinks (soda|sweet tea|juice) (daily|with most meals|most days).", chance: 0.6, topic: diet}
    exam:
      - &feet {system: neurologic, say: monofilament sensation intact in both feet, about: [numbness, peripheral_neuropathy, diabetic_neuropathy, amputation]}
    results: {hemoglobin_a1c: 7.1-8.2, fasting_glucose: 138-172}
    plan:
      - I explained the diagnosis, and we (set|agreed on) an A1c goal of under 7%.
      - {kind: referral, say: Diabetes Education}
      - {kind: order, say: urine albumin-to-creatinine ratio}
      - $he (needs|should have) a dilated eye exam (this year|in the next few months).
  review:
    ages: [18, 200]
    history:
      - (Regarding $his diabetes, $he|$he) checks $his blood sugar (most mornings|a few times a week|before breakfast).
      - {say: "$he (has had|reports) no (low blood sugars|episodes of hypoglycemia).", about: hypoglycemia, chance: 0.7}
      - {denies: polyuria, chance: 0.4}
    exam:
      - {system: skin, say: "(feet without ulcers or calluses|skin of both feet intact)", about: [diabetic_foot_ulcer, peripheral_artery_disease, amputation, toe_web_maceration], chance: 0.7}
      - *feet
    plan:
      - {say: "(I reminded $him about|$he will schedule) the yearly (dilated |)eye exam.", chance: 0.4}
      - {say: "We (reviewed|went over) (daily foot checks|foot care|carbohydrate portions|meal planning).", chance: 0.6}
      - {kind: order, say: urine albumin-to-creatinine ratio, chance: 0.35}
  at_goal:
    course: at goal
    history:
      - (Fasting readings|The morning readings) (run|have been|are mostly) (100 to 130|110 to 130|around 120|in the 110s|under 135).
    results: {hemoglobin_a1c: 6.3-6.9}
  above_goal:
    course: above goal
    history:
      - (Fasting readings|The morning readings) (run|have been|are mostly) (150 to 180|140 to 170|around 160|in the 150s and 160s)(, and $he has been snacking more|, and $his meals have been irregular|).
    results: {hemoglobin_a1c: 7.3-8.4}
  otherwise: {plan: [*lifestyle, {kind: order, say: hemoglobin A1c in 3 months}]}

hypothyroidism:
  share: 0.18
  sex: F
  ages: [22, 72]
  drawn_from: 32
  about: [hyperthyroidism, goiter, thyroid_nodule, atrial_fibrillation, amiodarone, lithium]
  words: [thyroid]
  organ: thyroid
  drugs: [levothyroxine]
  treated_by: [levothyroxine]
  recheck_weeks: 8
  onset:
    about: thyroidectomy
    history:
      - {has: fatigue, say: (fatigue|low energy), when: for (3|4|several) months}
      - {has: cold_intolerance, chance: 0.7}
      - {has: dry_skin, chance: 0.6}
    exam:
      - {system: head_and_neck, say: thyroid not enlarged and without nodules, topic: thyroid, about: thyroid_nodule}
    results: {tsh: 10.5-18.0, free_t4: 0.5-0.7}
    plan:
      - I advised taking thyroid hormone on an empty stomach, 4 hours apart from calcium and iron.
      - {kind: order, say: TSH before the next visit}
  review:
    ages: [18, 200]
    about: [thyroid_cancer]
    history:
      - $he had $his thyroid level (checked|drawn) (last week|a few days ago|before this visit).
      - {denies: palpitations, chance: 0.5}
    exam:
      - {system: head_and_neck, say: thyroid not enlarged, topic: thyroid, about: [thyroid_nodule, thyroidectomy, hashimoto_thyroiditis], chance: 0.7}
  at_goal:
    course: controlled
    history:
      - {say: "$his energy (is|has been) (good|normal|steady).", about: fatigue, when_well: true}
      - {denies: cold_intolerance, chance: 0.6}
    results: {tsh: 0.9-3.6}
    plan:
      - {say: "We will (repeat|recheck) the TSH in (a year|12 months).", chance: 0.8}
  above_goal:
    course: undertreated
    history:
      - {has: fatigue, severity: mild, when: for (a few|6|8) weeks, chance: 0.7}
    results: {tsh: 5.8-8.9}
    plan:
      - We reviewed taking thyroid hormone on an empty stomach, apart from calcium and iron.
      - {kind: order, say: TSH in 6 to 8 weeks}
  treated_above_goal: 0.08

gastroesophageal_reflux_disease:
  called: reflux
  share: 0.25
  ages: [20, 72]
  drawn_from: 28
  about: [chest_pain, epigastric_pain, dysphagia, melena]
  drugs: [omeprazole, famotidine, pantoprazole]
  treated_by: [proton_pump_inhibitor, h2_blocker, antacid]
  recheck_weeks: 8
  onset:
    history:
      - {has: heartburn, when: for (2|3|4) months, worse_with: (large meals|late meals|coffee|spicy food), better_with: antacids}
      - {has: sour_taste, say: a sour taste in the mouth, chance: 0.5}
      - {denies: dysphagia}
      - {denies: weight_loss}
      - {denies: melena, chance: 0.6}
    exam:
      - {system: abdomen, say: soft and nontender, about: [abdominal_tenderness]}
    plan:
      - I recommended (eating smaller meals|avoiding trigger foods) and not eating within 3 hours of bedtime.
      - I will refer $him for endoscopy if symptoms persist on treatment or swallowing becomes difficult.
  review:
    ages: [18, 200]
    about: [dysphagia, barrett_esophagus]
    history:
      - ($his reflux is well controlled, except after (late meals|spicy food)|Heartburn now comes only once or twice a month and does not disturb $his sleep|$he rarely has heartburn unless dinner is late|$his reflux has been quiet lately).
      - {denies: dysphagia, chance: 0.7}
      - {denies: melena, chance: 0.3}
    plan:
      - {say: "(Continue to avoid|I reminded $him to avoid) (late meals|trigger foods|lying down after meals).", chance: 0.7}
  at_goal: {course: controlled}

allergic_rhinitis:
  called: seasonal allergies
  share: 0.25
  ages: [6, 45]
  about: [wheezing, eosinophilia, recurrent_infections]
  drugs: [loratadine, cetirizine]
  treated_by: [antihistamine]
  recheck_weeks: 12
  onset:
    months: [3, 4, 5, 6, 8, 9, 10]
    history:
      - {has: sneezing, when: for (3|4|6) weeks, worse_with: (outdoor activity|pollen exposure)}
      - {has: itchy_eyes, chance: 0.8}
      - {has: rhinorrhea, say: clear nasal discharge}
      - (The same thing happened|$he had similar symptoms) at this time last year.
      - {denies: fever}
    exam:
      - {system: head_and_neck, has: pale_boggy_turbinates, say: pale and boggy nasal turbinates}
    plan:
      - (Keep windows closed|Limit time outdoors|Use saline rinses) (when pollen counts are high|during pollen season).
  review:
    history:
      - $his nasal allergies (flare|are worst|act up) (in pollen season|outdoors|around cut grass|on windy days) (but are manageable|and are otherwise mild|but do not disturb $his sleep).
    exam:
      - {system: head_and_neck, has: pale_boggy_turbinates, say: mildly pale nasal turbinates, chance: 0.5}
    plan:
      - $he can (add|use) (saline rinses|saline nasal spray) (on bad days|during flares).
  at_goal: {course: controlled}

knee_osteoarthritis:
  called: knee arthritis
  share: 0.25
  ages: [50, 82]
  drawn_from: 56
  about: [arthralgia, joint_swelling, arthritis, knee_replacement]
  words: [knee]
  drugs: [acetaminophen]
  treated_by: [acetaminophen, nsaid]
  recheck_weeks: 12
  onset:
    history:
      - {has: knee_pain, say: bilateral knee pain, when: for (6|8|several) months, quality: aching, worse_with: (stairs|long walks|kneeling), better_with: rest}
      - Morning stiffness wears off in (about 10|5 to 10|under 15) minutes.
      - {denies: knee_locking, say: locking}
    exam:
      - {system: musculoskeletal, has: joint_crepitus, say: crepitus in both knees}
      - {system: musculoskeletal, say: "mild medial joint line tenderness, without warmth or effusion"}
    plan:
      - {kind: referral, say: Physical Therapy}
      - I encouraged low-impact exercise such as (cycling|swimming|water aerobics|level walking).
  review:
    about: knee_replacement
    history:
      - $his knees (ache|are sore) (on stairs|after long walks|in cold weather|at the end of the day), (about the same as before|but no more than before|but not at rest).
    exam:
      - {system: musculoskeletal, has: joint_crepitus, say: crepitus in both knees without effusion, chance: 0.8}
    plan:
      - Continue (quadriceps exercises|home strengthening exercises|low-impact exercise).
  at_goal: &stable {course: stable}

osteoarthritis:
  called: arthritis
  treated_by: [acetaminophen, nsaid]
  review:
    ages: [18, 200]
    about: [joint_swelling, arthralgia]
    history:
      - $his arthritis is (unchanged|about the same|manageable). The aching (is worse with activity and better with rest|is worst at the end of the day|does not wake $him at night).
    plan:
      - (Continue|I encouraged) (gentle daily exercise|range-of-motion exercises|low-impact exercise), with heat as needed.
  at_goal: *stable

benign_prostatic_hyperplasia:
  called: urinary symptoms
  share: 0.35
  sex: M
  ages: [50, 82]
  drawn_from: 58
  organ: prostate
  about: [hematuria, dysuria, urinary_frequency, prostate_cancer, hydronephrosis]
  words: [prostat, rectal exam]
  drugs: [tamsulosin]
  treated_by: [alpha_blocker, finasteride]
  recheck_weeks: 8
  onset:
    history:
      - {has: weak_urinary_stream, when: for (6 months|about a year|8 months)}
      - {has: nocturia}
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
      - His urinary stream (is|has been) (adequate|fair|steady), and he gets up (once|once or twice) a night to void.
      - {denies: hematuria, chance: 0.5}
    plan:
      - (Continue|I reminded him) to limit evening fluids and avoid decongestants.
  at_goal: *stable

atopic_dermatitis:
  called: eczema
  share: 0.25
  ages: [0.4, 6]
  about: [rash, pruritus, recurrent_infections, wheezing, thrombocytopenia]
  words: [skin]
  treated_by: [topical_corticosteroid, emollient]
  recheck_weeks: 8
  onset:
    history:
      - {has: pruritic_rash, say: dry and itchy skin, when: for (3|4|6) weeks, worse_with: (bathing|scratching|sweating)}
      - There has been no change in (soap or detergent|detergent or diet).
    exam:
      - {system: skin, has: eczematous_rash, say: "dry, pink, scaly patches on the arms and legs, without crusting"}
    plan:
      - {drug: topical_hydrocortisone, days: 7}
      - Use (short lukewarm baths|a fragrance-free soap), and apply (a thick moisturizer|petroleum jelly) twice a day.
  review:
    about: [rash]
    history:
      - $his eczema (flares|acts up) (in winter|in dry weather|now and then) and (subsides|clears) with regular moisturizer.
    exam:
      - {system: skin, has: dry_skin, say: mildly dry skin at the elbows and knees, chance: 0.7}
    plan:
      - Continue to (moisturize daily|moisturize after baths) and use (fragrance-free products|a mild soap).
  at_goal: {course: controlled}

prediabetes:
  share: 0.2
  ages: [35, 72]
  about: [diabetes_mellitus, hypoglycemia, antidiabetic, underweight]
  words: [glucose, diabet]
  recheck_weeks: 26
  onset:
    reason: review of lab results
    history:
      - (Blood work before this visit|Screening blood work) showed an elevated A1c, and $he (has questions about it|wants to know what it means).
      - {denies: polyuria}
    results: {hemoglobin_a1c: 6.1-6.4}
    plan:
      - We discussed the risk of diabetes and how (diet and activity|daily walking and fewer sweet drinks) can lower it.
  review:
    about: diabetes_mellitus
    history:
      - Because of $his prediabetes, $he (has cut down on|is trying to limit) (sweet drinks|desserts|white bread and rice).
    plan: [(Continue the changes in diet and activity|Continue to limit sugar and starch). We will repeat the A1c in a year.]
  at_goal:
    course: stable
    results: {hemoglobin_a1c: 6.1-6.3}

acne_vulgaris:
  called: acne
  share: 0.25
  ages: [13, 20]
  about: [hirsutism, rash, polycystic_ovary_syndrome, amenorrhea, systemic_corticosteroid]
  drugs: [benzoyl_peroxide]
  treated_by: [benzoyl_peroxide, retinoid]
  recheck_weeks: 12
  onset:
    history:
      - {has: facial_papules_and_pustules, say: facial (pimples|breakouts), when: for (6 months|about a year|several months)}
      - (A drugstore scrub|Washing more often) (made no difference|only dried $his skin).
    exam:
      - {system: skin, has: comedones, say: "comedones and a few inflamed papules on the face, without nodules or scars"}
    plan:
      - (Use a gentle cleanser twice a day|Use oil-free products), and avoid picking at the skin. I explained that improvement takes 8 to 12 weeks.
  review:
    ages: [12, 30]
    history:
      - $his acne is (better|mostly clear|about the same), with (a few spots at times of stress|an occasional breakout).
    exam:
      - {system: skin, has: comedones, say: (a few|scattered) comedones on the (forehead|chin) without scarring}
    plan:
      - Continue gentle skin care and (an oil-free moisturizer|sunscreen).
  at_goal: *stable

dry_eye_syndrome:
  called: dry eyes
  share: 0.1
  ages: [42, 85]
  about: [dry_mouth, arthralgia, vision_loss, proptosis, eye_pain]
  drugs: [artificial_tears]
  treated_by: [artificial_tears]
  recheck_weeks: 26
  onset:
    history:
      - {has: foreign_body_sensation, say: gritty eyes, when: for (3|4|several) months, worse_with: (reading|screen use|wind exposure)}
      - {denies: dry_mouth}
      - {denies: eye_pain}
    exam:
      - {system: eyes, say: thin tear film with clear corneas}
    plan:
      - (Take breaks from screens|Use a humidifier) and (try warm compresses|avoid sitting in front of fans).
  review:
    history:
      - $his eyes (feel gritty|get dry) (by evening|after a lot of reading|in heated rooms), but $his vision is not affected.
    plan:
      - (Continue|$he can also use) warm compresses (as needed|at bedtime).
  at_goal: *stable

# The conditions below are diagnosed or followed when a question's history has them, and are never drawn.
type_1_diabetes_mellitus:
  called: type 1 diabetes
  treated_by: [insulin]
  months_between: 4
  recheck_weeks: 13
  review:
    history:
      - (Regarding $his diabetes, $he|$he) checks $his blood sugar (before meals and at bedtime|about four times a day) and (counts carbohydrates|rotates $his injection sites).
    exam:
      - {system: skin, say: injection sites without lipohypertrophy, chance: 0.7}
    plan:
      - We (reviewed|went over) (sick-day rules and when to check ketones|how to recognize and treat a low blood sugar|carbohydrate counting).
  at_goal:
    course: near goal
    results: {hemoglobin_a1c: 6.8-7.5}
  above_goal:
    course: above goal
    results: {hemoglobin_a1c: 8.2-9.4}
  otherwise: {plan: [I asked $him to bring a two-week glucose log to the diabetes team so that the insulin doses can be adjusted.]}

asthma:
  ages: [4, 60]
  drugs: [albuterol, beta_agonist]
  treated_by: [beta_agonist, inhaled_corticosteroid, bronchodilator, montelukast]
  months_between: 6
  recheck_weeks: 8
  onset:
    history:
      - {has: wheezing, say: intermittent wheezing, when: for (2|3|4) months, worse_with: (exercise|cold air|dust)}
      - {has: nocturnal_cough, say: nighttime cough, chance: 0.7}
      - {denies: fever}
      - {say: Spirometry before this visit showed mild obstruction that reversed after a bronchodilator., ages: [6, 200]}
    exam:
      - {system: respiratory, topic: lungs, say: faint end-expiratory wheezes with good air movement}
    plan:
      - We went over triggers and inhaler technique, and I gave a written action plan.
  review:
    about: [asthma_exacerbation]
    history:
      - $his asthma symptoms come (about once a week|once or twice a month|only with colds|mainly with exercise or cold air) and (do not wake $him at night|have not limited $his activity|pass quickly).
      - {say: "$he has needed no (urgent visits|oral steroids) for it (in recent months|lately).", about: systemic_corticosteroid, chance: 0.6}
    exam:
      - {system: respiratory, say: (good air movement without wheezes|lungs clear with no wheezing), topic: lungs, about: [crackles]}
    plan:
      - We (reviewed|went over) ($his triggers|the asthma action plan|$his triggers and the action plan).
  at_goal: {course: controlled}

copd:
  also: [emphysema, chronic_bronchitis]
  treated_by: [bronchodilator, beta_agonist, inhaled_corticosteroid, tiotropium, ipratropium]
  months_between: 6
  review:
    ages: [18, 200]
    history:
      - $his breathing is (at baseline|unchanged|about the same). $he (gets short of breath on hills|gets short of breath after a flight of stairs|has to slow down on inclines), and there is no change in $his sputum.
      - {denies: hemoptysis, chance: 0.6}
    exam:
      - {system: respiratory, say: mildly diminished breath sounds throughout, topic: lungs}
    results: {oxygen_saturation: 93-96}
    plan:
      - (Call|Come in) (promptly|early) for (more shortness of breath or a change in sputum|worse breathing, fever or colored sputum).
  at_goal: *stable

coronary_artery_disease:
  treated_by: [antiplatelet, nitrate, beta_blocker, statin]
  months_between: 6
  review:
    ages: [18, 200]
    about: [angina_pectoris]
    history:
      - (Regarding $his coronary disease, $he|From a cardiac standpoint, $he|$he) (has had|reports) no (chest pressure|chest discomfort|angina) with (usual activity|daily activities|housework).
      - {denies: orthopnea, chance: 0.5}
    exam: [*rhythm]
    plan:
      - (Call 911|Seek emergency care) for chest pain (at rest or lasting over 5 minutes|that does not ease with rest).
  at_goal: *stable

heart_failure:
  treated_by: [loop_diuretic, beta_blocker, renin_angiotensin_blocker, potassium_sparing_diuretic, digoxin]
  months_between: 4
  monitoring: {sodium: 136-140, potassium: 4.0-4.9}
  panel: basic metabolic panel
  review:
    ages: [18, 200]
    history:
      - Regarding $his heart failure, $his home weight has been steady, and $he (can walk a block or two|can manage a flight of stairs) before $he needs to rest.
      - {denies: orthopnea, chance: 0.7}
    exam:
      - {system: cardiovascular, say: (jugular venous pressure not elevated|trace ankle edema)}
    plan:
      - Continue daily weights and salt restriction, and call for a gain of more than 3 pounds in 2 days.
  at_goal: {course: compensated}

atrial_fibrillation:
  treated_by: [anticoagulant, beta_blocker, diltiazem, verapamil, digoxin, antiarrhythmic]
  months_between: 6
  review:
    ages: [18, 200]
    about: [stroke]
    history:
      - $his atrial fibrillation has (not been bothering $him|caused no new symptoms).
      - {denies: palpitations}
      - {denies: syncope, chance: 0.6}
      - {say: "$he has had no (bleeding or falls|falls, nosebleeds or dark stools).", about: [melena, fall], topic: falls}
    results: {heart_rate: 66-88}
    plan:
      - We (reviewed|went over) the warning signs of stroke and when to call 911.
  at_goal: {course: rate controlled}

chronic_kidney_disease:
  called: kidney disease
  treated_by: [renin_angiotensin_blocker]
  months_between: 6
  review:
    ages: [18, 200]
    about: [end_stage_renal_disease, nsaid]
    history:
      - Because of $his kidney disease, $he (avoids anti-inflammatory drugs|watches $his salt intake), and $he has noticed no change in $his urine output.
    plan:
      - {kind: order, say: basic metabolic panel and urine albumin-to-creatinine ratio}
      - Continue to avoid NSAIDs. New medicines should be dosed for $his kidney function.

major_depressive_disorder:
  called: depression
  ages: [16, 80]
  drugs: [sertraline, antidepressant]
  treated_by: [antidepressant]
  months_between: 6
  recheck_weeks: 4
  onset:
    about: [bipolar_disorder]
    history:
      - {has: depressed_mood, say: low mood, when: for (2|3|4) months}
      - {has: anhedonia, say: loss of interest in usual activities}
      - {say: "$he has been sleeping poorly and has trouble concentrating. $his PHQ-9 score is (12|13|14|16), and $he has never had a manic episode.", topic: sleep}
      - {denies: suicidal_ideation}
    exam:
      - {system: psychiatric, say: subdued affect with linear thought}
    plan:
      - {kind: referral, say: Behavioral Health}
      - We discussed the treatment options, and I gave $him the crisis line number.
  review:
    ages: [16, 200]
    about: [suicidal_ideation, bipolar_disorder]
    history:
      - (Regarding $his depression, $his|$his) mood (has been|is) (steady|fairly good|better than it was), and $he (is sleeping and eating normally|enjoys $his usual activities|is sleeping adequately).
      - {denies: suicidal_ideation}
      - $his PHQ-9 score (today |)is (3|4|5|6).
    exam:
      - {system: psychiatric, say: (affect full and appropriate|well groomed with a full affect)}
    plan:
      - $he will (call|get in touch) if $his mood worsens, and knows to seek help immediately for thoughts of self-harm.
  at_goal: *stable

generalized_anxiety_disorder:
  also: [anxiety_disorder]
  called: anxiety
  treated_by: [antidepressant, buspirone]
  months_between: 6
  review:
    ages: [18, 200]
    about: [suicidal_ideation]
    history:
      - $his anxiety is (manageable|milder than it was|still present but not getting in the way), and $his GAD-7 score (today |)is (3|4|5|6).
    exam:
      - {system: psychiatric, say: calm with normal speech}
    plan:
      - I encouraged (regular sleep and less caffeine|breathing exercises and regular activity).
  at_goal: *stable

schizophrenia:
  also: [bipolar_disorder, bipolar_1_disorder]
  treated_by: [antipsychotic, mood_stabilizer, lithium, valproate, lamotrigine]
  months_between: 6
  review:
    history:
      - $he (sees|is followed by) a psychiatrist for $condition and (has an appointment next month|was last seen a few weeks ago).
      - {denies: suicidal_ideation}
    exam:
      - {system: psychiatric, say: calm and cooperative}
    plan:
      - Psychiatry manages $his treatment. We (reviewed $his crisis plan|went over the early signs of a relapse).

alcohol_use_disorder:
  called: alcohol use
  ages: [21, 75]
  drugs: [naltrexone]
  treated_by: [naltrexone]
  months_between: 4
  recheck_weeks: 6
  onset:
    reason: concern about alcohol use
    history:
      - $he has been drinking (five or six|six or more) drinks on most days for the past several months, and has tried to cut down without success. $his AUDIT score is (18|20|22).
    plan:
      - I explained the diagnosis and advised $him not to stop abruptly without supervision, because of the risk of withdrawal.
      - {kind: referral, say: Addiction Medicine}
      - {kind: order, say: liver panel and complete blood count}
  review:
    history:
      - (Regarding $his alcohol use, $he|We talked about $his drinking. $he) (has had some sober weeks and some lapses|has cut down at times but has not stopped|has been going to a support group on and off).
    plan:
      - I (advised abstinence and offered counseling and medication|again offered treatment through Addiction Medicine), and we reviewed the signs of withdrawal.
  at_goal: {course: ongoing}

opioid_use_disorder:
  also: [substance_use_disorder, cocaine_use_disorder, cannabis_use_disorder]
  months_between: 4
  review:
    history:
      - We talked about $his $condition, and $he (is willing to hear about treatment|is not ready for a treatment program|has been thinking about counseling).
    plan:
      - I offered a referral to Addiction Medicine, and we went over ways to reduce harm.

epilepsy:
  treated_by: [anticonvulsant]
  months_between: 6
  review:
    about: [status_epilepticus]
    history:
      - $he is followed by a neurologist for epilepsy, and there has been no recent change in $his seizure pattern.
    plan:
      - We (reviewed|went over) seizure precautions, including (regular sleep|not swimming alone).

attention_deficit_hyperactivity_disorder:
  called: ADHD
  treated_by: [stimulant]
  months_between: 6
  review:
    history:
      - Regarding $his ADHD, $he (does better with a steady routine|still loses focus late in the day|does best with tasks broken into short steps).
    plan:
      - Continue (behavioral strategies and a regular sleep schedule|structured routines and written reminders).

obstructive_sleep_apnea:
  called: sleep apnea
  review:
    ages: [18, 200]
    history:
      - We reviewed $his sleep apnea, and $he reports no drowsiness while driving.
    plan:
      - I advised (sleeping on $his side and avoiding sedatives|weight control and avoiding sedatives at night).

migraine:
  also: [migraine_with_aura]
  ages: [12, 50]
  drugs: [sumatriptan, triptan]
  treated_by: [triptan, topiramate, propranolol, amitriptyline]
  recheck_weeks: 12
  onset:
    history:
      - {has: headache, say: recurrent headaches, when: for (4|6|8) months, quality: throbbing}
      - They come about twice a month, are on one side, and last most of a day, with nausea and sensitivity to light.
    exam:
      - {system: neurologic, say: "cranial nerves, strength and gait normal", about: [weakness, ataxia]}
    plan:
      - There are no red flags, so imaging is not needed. $he will keep a headache diary.
  review:
    history:
      - $his migraines come (about once a month|every month or two|once or twice a month), (usually after poor sleep|often after a skipped meal|mostly at times of stress), and their pattern has not changed.
    plan:
      - (Keep a headache diary|Keep sleep and meals regular), and limit pain relievers to 2 days a week.
  at_goal: *stable

gout:
  ages: [30, 85]
  drugs: [allopurinol]
  treated_by: [allopurinol, febuxostat, colchicine, probenecid]
  monitoring: {creatinine: 0.70-1.10}
  panel: basic metabolic panel
  recheck_weeks: 8
  onset:
    reason: recurrent toe pain
    history:
      - In the past few months $he has had two attacks of severe pain, redness and swelling at the base of the $side great toe. Each came on overnight and subsided within a week.
      - {denies: fever}
    exam:
      - {system: musculoskeletal, say: "$side first metatarsophalangeal joint slightly tender, without warmth or tophi"}
    results: {uric_acid: 8.6-10.2}
    plan:
      - We went over the foods and drinks that provoke gout. $he will call at the start of the next attack.
  review:
    about: [joint_swelling]
    history:
      - $he has had no gout (flare|attack) in (the past two months|recent weeks).
    plan:
      - We (reviewed|went over) (dietary triggers|the foods that provoke gout) and the importance of drinking enough water.
  at_goal: *stable

osteoporosis:
  also: [osteopenia]
  treated_by: [bisphosphonate, cholecalciferol, calcium_carbonate, denosumab]
  monitoring: {calcium: 8.9-9.9, vitamin_d_level: 28-46}
  review:
    ages: [18, 200]
    about: [fracture]
    history:
      - {say: "Regarding $his bone health, $he has had no (recent falls|falls in recent months) and no new back pain.", topic: falls}
    plan:
      - I encouraged weight-bearing exercise, adequate calcium and vitamin D, and fall precautions at home.
      - {say: "We discussed $his fracture risk, and I recommended a repeat bone density scan to guide drug treatment.", once: true}

obesity:
  called: weight
  review:
    ages: [18, 75]
    about: [weight_loss, weight_gain, bariatric_surgery]
    history:
      - To bring $his weight down, $he has been trying to (cut portion sizes|cook at home more|give up sweet drinks|snack less in the evening), with (mixed|limited) success.
    plan:
      - We set a goal of (losing 5% of $his body weight|keeping a daily food diary|losing 1 to 2 pounds a month).
  at_goal: {course: unchanged}
