# Minor illnesses and injuries, keyed by the diagnosis's id in the packs.
# Model-written; not clinically reviewed. Format: docs/routine-care.md
upper_respiratory_infection:
  weight: 4
  ages: [0.4, 200]
  days: 10
  about: &frail [recurrent_infections, immunosuppression, immunosuppressant, chemotherapy, primary_immunodeficiency, hiv_infection, asplenia, splenectomy, sickle_cell_disease,
    neutropenia, cystic_fibrosis, cirrhosis, end_stage_renal_disease, adrenal_insufficiency, hypopituitarism, methimazole, propylthiouracil, clozapine]
  complaint: {has: nasal_congestion, when: for (3|4|5) days}
  history:
    - {has: rhinorrhea, say: clear nasal discharge}
    - {has: cough, severity: mild, worse_with: lying down, chance: 0.8}
    - {has: sore_throat, say: sore throat, severity: mild, ages: [5, 200], chance: 0.6}
    - {denies: dyspnea, ages: [5, 200]}
    - {denies: ear_pain, ages: [3, 200], chance: 0.6}
    - (A close contact|A relative) (has a cold|had the same symptoms last week|has similar symptoms).
    - {say: "$he is (still drinking well|taking fluids well) and has the usual number of wet diapers.", ages: [0, 2.5]}
    - {say: "$he has (tried|been using) (tea with honey|throat lozenges|steam and saline spray), with (some|a little|brief) relief.", ages: [10, 200]}
  exam:
    - {system: head_and_neck, say: (nasal mucosa swollen with clear discharge|congested nose with clear drainage)}
    - {system: head_and_neck, say: (tympanic membranes normal|tympanic membranes gray and mobile)}
    - {system: head_and_neck, has: pharyngeal_erythema, say: mild pharyngeal erythema without exudate, chance: 0.7}
    - {system: respiratory, say: (lungs clear to auscultation|lungs clear bilaterally), topic: lungs, about: [crackles, wheezing]}
  results: {temperature: 36.8-37.6}
  plan:
    - (This is most likely viral|The course fits a viral infection), so (antibiotics would not help|no antibiotic is needed). I expect improvement (within a week|in 7 to 10 days).
    - {say: "I recommended (fluids, rest and saline spray|rest and plenty of fluids|saline rinses, a humidifier and rest).", ages: [2, 200]}
    - {say: Use saline drops and bulb suction before feeds. Do not give cough or cold medicines., ages: [0, 2]}
    - {drug: acetaminophen, days: 5, chance: 0.6}
    - (Return|Call) for trouble breathing, (high fever|fever for more than 3 days) or symptoms that last beyond 10 days.
  call:
    course: improving
    history:
      - The congestion is (clearing|much better|easing), and there are no new symptoms.
      - {denies: fever}
    plan: [(No further treatment is needed|Continue home care). (Call|Come in) if symptoms worsen.]

acute_bronchitis:
  weight: 1.5
  ages: [16, 75]
  days: 21
  about: [recurrent_infections, immunosuppression, immunosuppressant, hiv_infection, copd, asthma, heart_failure, hemoptysis, cystic_fibrosis]
  complaint: {has: cough, when: for (8|9|10|12) days, worse_with: (cold air|talking|lying down)}
  history:
    - It (began with|followed) a head cold that has since cleared, and $he brings up (a little clear|some white|scant yellow) sputum.
    - {denies: fever}
    - {denies: dyspnea}
    - {denies: hemoptysis, chance: 0.6}
  exam:
    - {system: respiratory, has: rhonchi, say: a few scattered rhonchi that clear with coughing}
    - {system: respiratory, denies: crackles}
    - {system: head_and_neck, say: oropharynx clear, chance: 0.7}
  results: {temperature: 36.6-37.3, oxygen_saturation: 96-99}
  plan:
    - With no fever and no focal chest findings, (neither a chest x-ray nor an antibiotic is needed|pneumonia is unlikely and antibiotics are not indicated).
    - I recommended (honey, fluids and lozenges|warm fluids and a humidifier) and explained that the cough (may last|often lasts) about 3 weeks.
    - (Return|Come back) for fever, shortness of breath or (blood in the sputum|a cough that outlasts a month).

acute_sinusitis:
  weight: 1.5
  ages: [14, 80]
  about: *frail
  complaint: {has: facial_pain, say: (facial pressure|facial pain), when: for (4|5|6) days, worse_with: bending forward}
  history:
    - $he caught a cold (11|12|13) days ago, which (started to improve and then got worse|eased and then came back worse).
    - {has: purulent_nasal_discharge, say: thick (yellow|green) nasal discharge}
    - {has: toothache, say: upper tooth pain, chance: 0.4}
    - {denies: blurred_vision, chance: 0.6}
    - {denies: neck_stiffness, chance: 0.5}
  exam:
    - {system: head_and_neck, has: sinus_tenderness, say: tenderness over the $side maxillary sinus}
    - {system: head_and_neck, say: swollen turbinates with purulent drainage}
    - {system: eyes, denies: periorbital_edema, say: periorbital swelling}
  results: {temperature: 37.1-37.8}
  plan:
    - {drug: [amoxicillin_clavulanate, doxycycline], days: 7, required: true}
    - Use saline rinses (twice a day|two or three times a day).
    - (Seek care immediately|Go to the emergency department) for swelling around the eye, a change in vision or severe headache.
  call:
    course: improving
    history:
      - The facial pressure is (much better|nearly gone|easing), and the antibiotic has caused no (rash or diarrhea|stomach upset).
    plan: [(Finish|Complete) the (full |)course of the antibiotic.]

streptococcal_pharyngitis:
  weight: 1.5
  ages: [4, 30]
  days: 10
  organ: tonsils
  about: [recurrent_infections, immunosuppression, acute_rheumatic_fever, heart_murmur, hematuria, splenectomy, sickle_cell_disease]
  complaint: {has: sore_throat, when: for (2|3) days, worse_with: swallowing}
  history:
    - {has: fever}
    - {denies: cough}
    - {denies: rhinorrhea, say: runny nose, chance: 0.7}
    - $he (is able to drink|can swallow fluids), and (there is no change in $his voice|there has been no drooling).
    - {say: "(A friend|A close contact) (had|was treated for) strep (last week|recently).", chance: 0.6}
  exam:
    - {system: head_and_neck, has: tonsillar_exudate, say: red tonsils with exudate}
    - {system: head_and_neck, say: uvula midline}
    - {system: lymphatic, has: tender_lymphadenopathy, say: tender anterior cervical nodes}
  office_tests:
    - rapid strep test positive
  results: {temperature: 38.1-38.8}
  plan:
    - {drug: [amoxicillin, clindamycin], days: 10, required: true}
    - {drug: [ibuprofen, acetaminophen], days: 3}
    - $he should stay home until the fever is gone and $he has had 24 hours of the antibiotic.
    - (Return|Come back) (immediately |)for drooling, a muffled voice or inability to drink.
  call:
    course: improving
    history: ["The fever (broke|ended) (within two days|the day after the visit), and ($he is eating normally again|$his throat is much less sore)."]
    plan: [(Finish|Complete) all 10 days of the antibiotic.]

acute_otitis_media:
  weight: 4
  ages: [0.5, 7]
  about: *frail
  complaint: {has: ear_pain, say: $side ear pain, when: (for 2 days|since yesterday|for 3 days)}
  history:
    - {has: fever}
    - $he has (had a cold|been congested) for (about a week|5 days|several days) and (was up crying last night|slept poorly last night|keeps pulling at the ear).
    - {denies: otorrhea, say: ear drainage}
    - {denies: vomiting, chance: 0.6}
  exam:
    - {system: head_and_neck, has: bulging_tympanic_membrane, say: red and bulging $side tympanic membrane}
    - {system: head_and_neck, say: opposite tympanic membrane normal}
    - {system: head_and_neck, say: mastoids nontender}
    - {system: respiratory, say: lungs clear, topic: lungs, about: [crackles, wheezing]}
  results: {temperature: 38.1-39.0}
  plan:
    - {drug: [amoxicillin, cefdinir], days: 10, required: true}
    - {drug: [acetaminophen, ibuprofen], days: 3}
    - (Return|Call) if (fever or pain lasts beyond|there is no improvement in) (48 to 72 hours|3 days), or if there is swelling behind the ear.
  call:
    course: improving
    history: ["The family reports that the fever is gone and that $he is (sleeping normally|playful) again."]
    plan: [(Finish|Complete) the (full |)course of the antibiotic.]

otitis_externa:
  ages: [6, 60]
  months: [5, 6, 7, 8, 9]
  days: 10
  about: [diabetes_mellitus, immunosuppression, hearing_loss]
  complaint: {has: ear_pain, say: $side ear pain, when: for (2|3|4) days, worse_with: (touch|chewing)}
  history:
    - $he (has been swimming most days this week|swam in a lake last weekend|has been in a pool several times lately), and the ear (itched|felt blocked) before it began to hurt.
    - {denies: fever}
  exam:
    - {system: head_and_neck, has: tragal_tenderness, say: $side tragal tenderness}
    - {system: head_and_neck, has: ear_canal_inflammation, say: red and swollen ear canal with scant debris}
    - {system: head_and_neck, say: tympanic membrane intact}
  plan:
    - {drug: [ofloxacin, ciprofloxacin], route: otic, days: 7, required: true}
    - Keep the ear dry for (a week|7 to 10 days), and (avoid|do not use) cotton swabs.
    - (Return|Call) if (the pain is no better in 3 days|the pain spreads or fever develops).

cerumen_impaction:
  weight: 1.5
  ages: [25, 200]
  days: 1
  about: [hearing_loss, vertigo, tinnitus]
  complaint: {has: ear_fullness, say: $side ear fullness, when: for (a week|10 days|2 weeks)}
  history:
    - $his hearing is muffled on that side, (more so after showering|and cotton swabs made it worse).
    - {denies: ear_pain}
    - {denies: otorrhea, say: ear drainage}
  exam:
    - {system: head_and_neck, has: impacted_cerumen_seen, say: $side ear canal occluded by cerumen}
    - {system: head_and_neck, say: tympanic membrane intact and hearing restored after irrigation}
  plan:
    - I removed the cerumen in the office today by warm-water irrigation.
    - Avoid cotton swabs. $he may use (mineral oil|wax-softening) drops once a week to prevent a recurrence.

viral_conjunctivitis:
  weight: 0.6
  ages: [2, 65]
  about: [vision_loss, photophobia, eye_pain]
  complaint: {has: red_eye, say: $side eye redness, when: for (2|3) days}
  history:
    - {has: lacrimation, say: watery eye discharge}
    - $his lashes are (a little crusted|stuck together) on waking.( A close contact had pink eye last week.|)
    - {denies: eye_pain, ages: [5, 200]}
    - {denies: photophobia, ages: [5, 200]}
    - {say: $he does not wear contact lenses., chance: 0.7, ages: [12, 200], words: [contact lens]}
  exam:
    - {system: eyes, has: conjunctival_follicles, say: diffuse conjunctival injection with follicles}
    - {system: eyes, say: cornea clear and pupils equal and reactive}
  plan:
    - {drug: artificial_tears, days: 7}
    - I recommended cool compresses, (frequent|careful) hand washing and separate towels, and explained that it may spread to the other eye.
    - (Return|Seek same-day care) for eye pain, light sensitivity or a change in vision.

hordeolum:
  weight: 0.35
  ages: [8, 75]
  complaint: {has: eyelid_swelling, say: $side (upper|lower) eyelid swelling, when: for (2|3|4) days}
  history:
    - (It began as|It started as) (a sore spot|an itch) at the lash line and (has grown a little each day|came to a head this morning).
    - {denies: blurred_vision}
    - {denies: fever}
  exam:
    - {system: eyes, has: tender_eyelid_nodule, say: (3|4) mm tender red nodule at the lid margin}
    - {system: eyes, say: no spreading redness and full eye movements}
  plan:
    - Apply warm compresses for (10|10 to 15) minutes (four|three or four) times a day, and do not squeeze the stye.
    - (Return|Call) if the whole lid swells or the bump is still there in 2 weeks.

viral_gastroenteritis:
  weight: 2
  ages: [1, 64]
  days: 7
  about: [recurrent_infections, immunosuppression, diuretic, insulin, lithium, chronic_kidney_disease, crohn_disease, ulcerative_colitis, adrenal_insufficiency, hypoglycemia, renin_angiotensin_blocker, metformin]
  complaint: {has: watery_diarrhea, when: (for 2 days|since yesterday)}
  history:
    - {has: vomiting, severity: mild}
    - {has: abdominal_cramps, severity: mild, ages: [5, 200], chance: 0.7}
    - {denies: hematochezia, say: blood in the stool}
    - $he has kept (fluids|sips of fluid) down (today|since this morning) and is urinating normally.
    - (A close contact|A relative) had the same symptoms (earlier this week|a few days ago).
  exam:
    - {system: head_and_neck, say: mucous membranes moist}
    - {system: abdomen, say: soft and nontender with active bowel sounds}
  results: {temperature: 36.9-37.7}
  plan:
    - Take small, frequent sips of oral rehydration solution, and return to a normal diet as tolerated.
    - Wash hands with soap and water, and stay home until (a day|48 hours) after symptoms end.
    - (Return|Come back) for blood in the stool, (severe|localized) abdominal pain or (low urine output|signs of dehydration).
  call:
    course: resolving
    history: ["($his stools are formed again|The diarrhea stopped yesterday), and $his appetite is (coming back|back to normal)."]
    plan: [No (further visit|testing) is needed.]

acute_cystitis:
  weight: 2
  sex: F
  ages: [19, 70]
  days: 7
  about: [recurrent_urinary_infections, immunosuppression, nephrolithiasis, hematuria, diabetes_mellitus]
  complaint: {has: dysuria, say: (burning with urination|dysuria), when: for (2|3) days}
  history:
    - {has: urinary_frequency}
    - {has: urinary_urgency, chance: 0.7}
    - {denies: fever}
    - {denies: flank_pain}
    - {denies: vaginal_discharge}
  exam:
    - {system: abdomen, has: suprapubic_pain, say: mild suprapubic tenderness}
    - {system: genitourinary, denies: costovertebral_angle_tenderness}
  office_tests:
    - urine dipstick positive for leukocyte esterase( and nitrite|)
  results: {temperature: 36.6-37.2}
  plan:
    - {drug: [nitrofurantoin, cephalexin], days: 5, required: true}
    - (Drink plenty of fluids|Increase fluids). (Return|Call) for fever, flank pain or symptoms that outlast treatment.
  call:
    course: resolving
    history: [The burning (stopped|was gone) (after two days|by the second day) of the antibiotic., {denies: fever}]
    plan: [(Finish the course|Complete the antibiotic); no repeat urine test is needed.]

ankle_sprain:
  weight: 2.5
  ages: [9, 62]
  days: 28
  about: &fragile [recurrent_fractures, recurrent_dislocations, easy_bruising, child_abuse, joint_swelling, ataxia, anticoagulant, osteoporosis, amputation]
  complaint: {has: ankle_pain, say: $side ankle pain, when: (since yesterday|for 2 days|for 3 days)}
  history:
    - $he (rolled|twisted) the ankle inward (while stepping off a curb|on an uneven path|on the last stair|on wet grass).
    - $he (could walk on it right away|was able to bear weight immediately), (with a limp|though it was sore). (Ice has helped a little|The swelling came on overnight|$he has been keeping it elevated).
    - {denies: numbness, chance: 0.6}
  exam:
    - {system: musculoskeletal, has: ankle_swelling, say: mild swelling of the lateral $side ankle}
    - {system: musculoskeletal, say: tender over the anterior talofibular ligament}
    - {system: musculoskeletal, say: "no bony tenderness at the malleoli, navicular or fifth metatarsal"}
    - {system: musculoskeletal, say: (bears weight for four steps|walks with a slight limp)}
  plan:
    - (By the Ottawa ankle rules, no x-ray is needed|The Ottawa ankle rules are negative, so I do not think an x-ray is needed).
    - I recommended (ice, elevation and a lace-up brace|ice, compression and elevation), with (weight bearing as tolerated|range-of-motion exercises once the pain eases).
    - {drug: [ibuprofen, acetaminophen], days: 7}
    - Return if ($he is not walking comfortably|the ankle is no better) in (2 weeks|10 days).
  call:
    course: improving
    history: ["The ankle swelling is (down|much better), and walking is (easier|more comfortable)."]
    plan: [(Begin|Start) (balance|range-of-motion and balance) exercises.]

lumbar_strain:
  weight: 2.5
  ages: [19, 64]
  days: 28
  about: [back_pain, aortic_aneurysm, osteoporosis, weight_loss, immunosuppression, systemic_corticosteroid]
  complaint: {has: low_back_pain, when: for (2|3|4|5) days, quality: (aching|dull), worse_with: (bending|twisting|lifting), better_with: (heat|rest)}
  history:
    - (It began|The pain started|It came on) (after|the morning after) (moving furniture|lifting a heavy box|carrying groceries upstairs|lifting a suitcase|a day of yard work).
    - The pain does not (go down $his legs|radiate below the buttocks), and $he has had no trouble with bladder or bowel control.
    - {denies: numbness}
    - {denies: fever, chance: 0.7}
  exam:
    - {system: musculoskeletal, has: paraspinal_tenderness, say: $side lumbar paraspinal tenderness}
    - {system: musculoskeletal, say: no midline tenderness}
    - {system: neurologic, say: straight leg raise negative on both sides}
    - {system: neurologic, say: leg strength and reflexes normal, about: [weakness, hyporeflexia, hyperreflexia]}
  plan:
    - (There are no red flags|Nothing suggests nerve root compression or serious disease), so imaging is not needed.
    - {drug: [naproxen, acetaminophen], days: 7}
    - (Stay active|Keep moving), use heat, and avoid heavy lifting for (2 weeks|a week or two).
    - (Seek care immediately|Return urgently) for leg weakness, saddle numbness or loss of bladder control.
  call:
    course: improving
    history: ["The back pain is (about half of what it was|much better|easing), and $he is (sleeping well|back to most activities)."]
    plan: [(Add|Start) gentle (stretching|core exercises). We will arrange physical therapy if the pain lasts more than a month.]

plantar_fasciitis:
  weight: 1.5
  ages: [32, 70]
  days: 90
  about: [arthralgia, morning_stiffness, peripheral_neuropathy, peripheral_artery_disease, amputation]
  complaint: {has: heel_pain, say: $side heel pain, when: for (3|4|6) weeks, quality: (sharp|stabbing), worse_with: (weight bearing after rest|prolonged standing)}
  history:
    - (It began|It started) after (a change to flat shoes|several long days on $his feet|a week of walking in sandals), with no injury.
    - {denies: numbness}
  exam:
    - {system: musculoskeletal, say: tender at the medial calcaneal tubercle}
    - {system: musculoskeletal, say: heel squeeze painless and Achilles tendon nontender}
  plan:
    - I recommended calf and plantar fascia stretches (twice|three times) a day, (heel cups|supportive shoes) and ice massage. $he should avoid walking barefoot.
    - {drug: [ibuprofen, acetaminophen], days: 10, chance: 0.7}
    - Recovery often takes (2 to 3|several) months. I will refer $him to (podiatry|physical therapy) if the pain does not subside.

lateral_epicondylitis:
  weight: 1.2
  ages: [32, 62]
  days: 90
  about: [arthralgia, joint_swelling]
  complaint: {has: elbow_pain, say: $side elbow pain, when: for (3|4|5) weeks, worse_with: (gripping|lifting)}
  history:
    - (It started|It came on) after (painting a room|a weekend of pruning|assembling furniture|scrubbing floors), with no fall or blow.
    - {denies: paresthesia, say: hand tingling}
  exam:
    - {system: musculoskeletal, has: lateral_epicondyle_tenderness, say: tenderness at the $side lateral epicondyle}
    - {system: musculoskeletal, has: pain_with_resisted_wrist_extension}
    - {system: musculoskeletal, say: full elbow motion without swelling}
  plan:
    - I recommended a forearm strap, ice and (less repetitive gripping|lifting with the palm up), and showed $him eccentric wrist exercises.
    - {drug: [naproxen, acetaminophen], days: 10, chance: 0.7}
    - We will try physical therapy if the pain (is no better|has not eased) in (6|6 to 8) weeks.

patellofemoral_pain_syndrome:
  weight: 1.3
  ages: [13, 40]
  days: 60
  about: [arthralgia, joint_swelling, bone_pain]
  words: [knee]
  complaint: {has: anterior_knee_pain, say: anterior $side knee pain, when: for (3|4|6) weeks, quality: aching, worse_with: (stairs|squatting|prolonged sitting)}
  history:
    - (It came on gradually|It built up slowly) after $he began (walking on hills|climbing more stairs|kneeling more than usual), with no injury.
    - {denies: knee_locking, say: locking}
    - {denies: knee_instability, say: giving way}
  exam:
    - {system: musculoskeletal, say: mild tenderness around the $side patella}
    - {system: musculoskeletal, say: full knee motion with no effusion}
    - {system: musculoskeletal, say: ligaments stable}
  plan:
    - I gave $him home exercises for the quadriceps and hips, and advised (avoiding deep squats|icing after activity).
    - {drug: [ibuprofen, acetaminophen], days: 7, chance: 0.6}
    - Return for swelling, locking or pain (at night|that lasts 6 more weeks).

shoulder_impingement_syndrome:
  weight: 1.5
  ages: [38, 78]
  days: 60
  about: [arthralgia, myalgia, weakness]
  words: [shoulder]
  complaint: {has: shoulder_pain, say: $side shoulder pain, when: for (3|4|6) weeks, worse_with: (reaching overhead|overhead lifting)}
  history:
    - (It began|It started) after (cleaning high shelves|painting a ceiling|washing windows|trimming a hedge), with no fall.
    - {denies: neck_pain}
    - {denies: numbness, chance: 0.7}
  exam:
    - {system: musculoskeletal, has: painful_arc, say: painful arc of the $side shoulder}
    - {system: musculoskeletal, say: positive Hawkins test}
    - {system: musculoskeletal, say: rotator cuff strength and passive motion normal}
  plan:
    - {kind: referral, say: Physical Therapy}
    - {drug: [naproxen, acetaminophen], days: 10}
    - (Limit|Avoid) overhead work for now. I will offer a subacromial injection if the pain is no better in 6 weeks.

ganglion_cyst:
  weight: 0.6
  ages: [16, 50]
  days: 90
  about: [arthralgia, joint_swelling]
  complaint: {say: dorsal $side wrist swelling, when: for (a month|6 weeks|2 months)}
  history:
    - It (changes in size|is bigger on some days) and (aches only when leaning on the hand|does not limit use of the hand).
    - {denies: numbness}
  exam:
    - {system: musculoskeletal, has: transilluminating_wrist_mass, say: (1|1.5) cm smooth dorsal wrist mass that transilluminates}
    - {system: musculoskeletal, say: wrist motion and grip normal}
  plan:
    - I explained that the cyst is benign and that many go away untreated. We can aspirate it if it becomes painful.

allergic_contact_dermatitis:
  weight: 1.5
  ages: [6, 78]
  months: [4, 5, 6, 7, 8, 9, 10]
  complaint: {has: pruritic_rash, say: itchy $side forearm rash, when: for (2|3|4) days}
  history:
    - (It appeared|It came up) (two days|a day or two) after (pulling weeds|a walk through brush|clearing vines from a fence|a picnic by the woods).
    - {say: "(Calamine lotion|A cool cloth|An oatmeal bath) (helps briefly|has helped a little).", chance: 0.7}
    - {denies: fever}
  exam:
    - {system: skin, has: linear_vesicular_rash, say: streaks of small vesicles on a red base on the $side forearm}
    - {system: skin, say: no sign of infection}
  plan:
    - {drug: [triamcinolone, topical_hydrocortisone], days: 10, required: true}
    - (This is most likely|The pattern suggests) poison ivy. Wash the clothes (and shoes |)worn that day.
    - (Call|Return) if the rash (spreads to the face|becomes widespread) or (drains pus|looks infected).
  call:
    course: improving
    history: ["The rash is (drying up|fading) with treatment, and (it itches much less|no new spots have appeared)."]
    plan: [Stop the topical steroid once the skin is (flat|clear).]

tinea_pedis:
  weight: 0.6
  ages: [14, 80]
  days: 28
  about: [immunosuppression, diabetic_foot_ulcer, cellulitis, amputation]
  complaint: {has: pruritus, say: $side foot itching, when: for (2|3|4) weeks}
  history:
    - The itching is between the toes. ($he wears closed shoes all day|$his feet are often damp|$he has been using a shared shower), and (powder has not helped|$he has tried nothing for it|moisturizer made no difference).
  exam:
    - {system: skin, has: toe_web_maceration, say: scale and maceration in the lateral toe webs}
    - {system: skin, say: no spreading redness or drainage}
  plan:
    - {drug: clotrimazole, days: 28, required: true}
    - Dry (well |)between the toes, (change socks daily|rotate shoes) and wear sandals in shared showers.

cutaneous_warts:
  ages: [5, 35]
  days: 84
  about: [immunosuppression, recurrent_infections]
  complaint: {has: skin_lesion, say: $side (index finger|thumb|hand) lesion, when: for (2|3|4) months}
  history:
    - The lesion is a rough bump that (has grown slowly|catches on things) but (does not hurt|has not bled).
  exam:
    - {system: skin, has: verrucous_lesion, say: (4|5|6) mm verrucous papule with pinpoint black dots}
  plan:
    - {drug: salicylic_acid, days: 56, required: true}
    - Soak and file the wart before each application. We can freeze it if it is still there in (2|3) months.

impetigo:
  ages: [2, 10]
  days: 10
  about: [recurrent_infections, hematuria, immunosuppression]
  complaint: {has: skin_lesion, say: (facial|perioral) sores, when: for (3|4|5) days}
  history:
    - (They began around a scratch|They started as one red spot) and (have spread a little|now ooze and crust).
    - {denies: fever}
  exam:
    - {system: skin, has: honey_colored_crust, say: (two|three|four) small erosions with honey-colored crust}
    - {system: skin, say: no bullae or surrounding cellulitis}
  plan:
    - {drug: mupirocin, days: 5, required: true}
    - Wash the sores gently, keep nails short and do not share towels. (Return|Call) if the sores spread or fever develops.

hand_foot_and_mouth_disease:
  weight: 1.5
  ages: [0.8, 5]
  months: [5, 6, 7, 8, 9, 10]
  days: 10
  about: *frail
  complaint: {has: rash, say: hand and foot rash, when: (since yesterday|for 2 days)}
  history:
    - {has: fever, say: low-grade fever}
    - $he (is eating less but drinking well|refuses solids but takes cold drinks), and $his urine output is normal.
    - {say: A playmate had the same illness (last week|recently)., chance: 0.7}
  exam:
    - {system: skin, has: vesicles_on_hands_and_feet, say: small oval vesicles on the palms and soles}
    - {system: head_and_neck, has: oral_ulcers, say: a few shallow ulcers on the soft palate}
    - {system: head_and_neck, say: mucous membranes moist}
  results: {temperature: 37.6-38.3}
  plan:
    - {drug: acetaminophen, days: 4}
    - Offer (cold fluids and soft foods|cool drinks often). The illness clears on its own in 7 to 10 days.
    - (Return|Call) for poor fluid intake, low urine output or unusual sleepiness.

diaper_dermatitis:
  weight: 2
  ages: [0.15, 2]
  days: 10
  about: [recurrent_infections, diarrhea]
  complaint: {has: diaper_area_rash, say: diaper rash, when: for (3|4|5) days}
  history:
    - (It began after|It followed) (a change of wipes|a long car trip|a switch of diaper brand), and (diaper changes are uncomfortable|a thin lotion has not helped).
    - {denies: fever}
  exam:
    - {system: skin, has: skin_erythema, say: redness of the buttocks that spares the skin folds}
    - {system: skin, say: no satellite lesions or erosions}
  plan:
    - Apply a thick zinc oxide paste at every change, change diapers often, and allow some time without one.
    - (Call|Return) if the rash (spreads into the folds|blisters) or is no better in a week.

pediculosis:
  weight: 0.7
  ages: [4, 12]
  complaint: {has: pruritus, say: scalp itching, when: for (a week|10 days)}
  history: ["(A playmate|A friend) was (found to have|treated for) lice (last week|recently)."]
  exam:
    - {system: skin, has: nits, say: nits close to the scalp behind the ears and one live louse}
  plan:
    - Apply over-the-counter permethrin 1% rinse today and again in 9 days, with wet combing.
    - Wash bedding and hats in hot water, and check everyone at home.

herpes_zoster:
  weight: 0.6
  ages: [52, 85]
  days: 28
  about: *frail
  complaint: {has: painful_rash, say: painful $side-sided rash, when: for 2 days}
  history:
    - The skin there (tingled|felt sore to the touch) for (two|a few) days before the rash appeared.
    - {denies: fever}
  exam:
    - {system: skin, has: dermatomal_rash, say: grouped vesicles in the $side (T6|T8|T10) dermatome that do not cross the midline}
  plan:
    - {drug: valacyclovir, days: 7, required: true}
    - {drug: acetaminophen, days: 10}
    - Keep the rash covered, and avoid infants and anyone pregnant or immunosuppressed until it crusts.
    - (Call|Return) if pain is not controlled or the rash spreads.
  call:
    course: improving
    history: ["No new blisters have appeared( in the last two days|), and the pain is (tolerable|easing)."]
    plan: [Finish the antiviral; call if pain outlasts the rash.]

laceration:
  weight: 1.5
  ages: [14, 85]
  days: 10
  about: [easy_bruising, anticoagulant, thrombocytopenia, suicidal_ideation, poor_wound_healing, child_abuse]
  traits: [self_harm]
  words: [tetanus, vaccin, immuniz, unvaccin, unimmuniz]
  reason: $side (index|middle) finger laceration
  history:
    - $he cut the finger (with a kitchen knife while slicing (bread|an apple)|on the lid of a can|with a box cutter) (about an hour ago|about 2 hours ago|earlier today). The bleeding stopped with pressure.
    - $his tetanus immunization is (current|up to date).
    - {denies: numbness}
  exam:
    - {system: skin, say: (1|1.5) cm superficial laceration of the $side (fingertip|finger pad) with no foreign body}
    - {system: musculoskeletal, say: "tendon function, sensation and capillary refill intact"}
  plan:
    - I irrigated the wound in the office today and closed it with (adhesive strips|tissue adhesive).
    - Keep the wound dry for (2|two) days. (Return|Call) for redness, pus or fever.

aphthous_stomatitis:
  weight: 0.7
  ages: [10, 45]
  days: 10
  about: [diarrhea, arthralgia, immunosuppression, methotrexate, anemia]
  complaint: {has: oral_ulcers, say: (lower lip|inner cheek) soreness, when: for (3|4) days, worse_with: (acidic food|salty food|eating)}
  history:
    - A small sore appeared (after $he bit the spot|during a week of poor sleep), and there are no sores elsewhere.
    - {denies: fever}
  exam:
    - {system: head_and_neck, say: single (3|4|5) mm round ulcer with a red rim}
  plan:
    - I recommended salt-water rinses and bland food. It should heal (in 7 to 10 days|within 2 weeks), and I would like to see it again if it does not.

# Found at a check-up.
seborrheic_keratosis:
  incidental: true
  weight: 2
  ages: [48, 200]
  about: [melanoma, weight_loss]
  history: ["$he also (asks about|mentions|points out) a (brown|rough) spot on the upper back that (catches on clothing|has been there for years|was noticed by a relative)."]
  exam: [{system: skin, has: stuck_on_lesion, say: (6|8|9) mm waxy stuck-on brown papule on the upper back}]
  plan: ["I reassured $him that the lesion is benign. (No treatment is needed|It can be frozen if it becomes irritated)."]
cherry_angioma:
  incidental: true
  ages: [35, 200]
  about: [petechiae, telangiectasia, cirrhosis]
  exam: [{system: skin, has: bright_red_papule, say: (a few|several|three) 2 mm bright red papules on the trunk}]
  plan: [The angiomas are (harmless|benign) and need no treatment.]
lipoma:
  incidental: true
  ages: [30, 75]
  about: [lymphadenopathy, skin_nodules]
  history: ["$he also (has|mentions) a painless lump on the $side upper arm, unchanged for (a year or two|years)."]
  exam: [{system: skin, has: soft_mobile_subcutaneous_mass, say: (2|1.5|2.5) cm soft and mobile subcutaneous mass on the $side upper arm}]
  plan: ["We will observe the lipoma, and I will refer $him for excision if it grows or hurts."]
varicose_veins:
  incidental: true
  ages: [42, 200]
  about: [deep_vein_thrombosis, peripheral_edema, peripheral_artery_disease, amputation]
  exam: [{system: cardiovascular, has: tortuous_leg_veins, say: small varicosities of the $side calf without skin changes}]
  plan: ["The varicosities cause no symptoms. $he can try (compression stockings|leg elevation) if the leg begins to ache."]
onychomycosis:
  incidental: true
  ages: [45, 200]
  about: [psoriasis, immunosuppression, amputation]
  exam: [{system: skin, has: thickened_nails, say: thick and yellow $side great toenail}]
  plan: ["The nail (is painless|does not bother $him), and $he (prefers no treatment|declines oral treatment). $he will keep it trimmed."]
melanocytic_nevus:
  incidental: true
  ages: [8, 50]
  about: [melanoma]
  exam: [{system: skin, say: (3|4) mm evenly brown and symmetric mole on the $side (shoulder|forearm|calf)}]
  plan: ["The mole (looks benign|has no worrying features). $he should (report|come back for) any change in its size, shape or color."]
