# Minor illnesses and injuries, keyed by the diagnosis's id in the packs.
# Model-written; not clinically reviewed. Format: docs/routine-care.md
upper_respiratory_infection:
  weight: 4
  ages: [0.4, 200]
  days: 10
  about: &frail [recurrent_infections, immunosuppression, immunosuppressant, chemotherapy, primary_immunodeficiency, hiv_infection, asplenia, splenectomy, sickle_cell_disease,
    neutropenia, cystic_fibrosis, cirrhosis, end_stage_renal_disease]
  complaint: {has: nasal_congestion, say: (nasal congestion|stuffy nose), when: for (3|4|5) days}
  history:
    - {has: rhinorrhea, say: (runny nose|clear nasal discharge)}
    - {has: cough, severity: mild, worse_with: lying down, chance: 0.8}
    - {has: sore_throat, say: scratchy throat, ages: [5, 200], chance: 0.6}
    - {denies: dyspnea, ages: [5, 200]}
    - {denies: ear_pain, ages: [3, 200], chance: 0.6}
    - (Several people at home have|A close contact has|A friend has|A relative has) (had |just had |)(a cold|the same symptoms|something similar).
    - {say: "(Still drinking well|Taking fluids well|Feeding a little less than usual), with (normal|the usual number of) wet diapers.", ages: [0, 2.5]}
    - {say: "(Has tried|Has been using) (tea with honey|throat lozenges|steam and saline spray), with (some|a little|brief) relief.", ages: [10, 200]}
  exam:
    - {system: head_and_neck, say: (nasal mucosa swollen with clear discharge|congested nose with clear drainage)}
    - {system: head_and_neck, say: (tympanic membranes normal|tympanic membranes gray and mobile)}
    - {system: head_and_neck, has: pharyngeal_erythema, say: mild pharyngeal erythema without exudate, chance: 0.7}
    - {system: respiratory, say: (lungs clear to auscultation|lungs clear with easy breathing), about: [crackles, wheezing]}
  results: {temperature: 36.8-37.6}
  plan:
    - (This is viral|The course fits a virus), (so antibiotics would not help|and no antibiotic is needed); (expect|should see) improvement (within a week|in 7 to 10 days).
    - {say: "(Fluids, rest and saline spray|Rest, fluids and honey for cough|Saline rinses, a humidifier and rest).", ages: [2, 200]}
    - {say: Saline drops and bulb suction before feeds; no cough or cold medicines., ages: [0, 2]}
    - {drug: acetaminophen, days: 5, chance: 0.6}
    - (Return|Come back|Call) for (trouble breathing|labored breathing), (high fever|fever for more than 3 days) or symptoms beyond 10 days.
  call:
    course: improving
    history:
      - (Congestion is|The cold is) (clearing|much better|easing), (though some cough lingers at night|and sleep is back to normal|and appetite is back).
      - {denies: fever}
    plan: [(No further treatment is needed|Continue home care); (call|come in) if it worsens again.]

acute_bronchitis:
  weight: 1.5
  ages: [16, 75]
  days: 21
  about: [recurrent_infections, immunosuppression, immunosuppressant, hiv_infection, copd, asthma, heart_failure, hemoptysis, cystic_fibrosis]
  complaint: {has: cough, when: for (8|9|10|12) days, worse_with: (cold air|talking|lying down)}
  history:
    - (It began with|It started as|This followed) a head cold, (which has cleared|now gone), and brings up (a little clear|some white|scant yellow) sputum.
    - {denies: fever}
    - {denies: dyspnea}
    - {denies: hemoptysis, chance: 0.6}
  exam:
    - {system: respiratory, has: rhonchi, say: a few scattered rhonchi that clear with coughing}
    - {system: respiratory, denies: crackles}
    - {system: head_and_neck, say: oropharynx clear, chance: 0.7}
  results: {temperature: 36.6-37.3, oxygen_saturation: 96-99}
  plan:
    - (With normal vital signs and no focal findings|With no fever and no focal chest signs), (neither a chest x-ray nor an antibiotic is needed|pneumonia is unlikely and antibiotics are not indicated).
    - (Honey, fluids and lozenges|Warm fluids and a humidifier); the cough (may last|often takes) (up to |about )3 weeks.
    - (Return|Come back) for fever, shortness of breath or (blood in the sputum|a cough that outlasts a month).

acute_sinusitis:
  weight: 1.5
  ages: [14, 80]
  about: *frail
  complaint: {has: facial_pain, say: (facial pressure|pain over the cheeks), when: for (4|5|6) days, worse_with: bending forward}
  history:
    - (A cold that began|Cold symptoms from) (11|12|13) days ago (had started to improve and then got worse|eased and then came back worse).
    - {has: purulent_nasal_discharge, say: thick (yellow|green) nasal discharge}
    - {has: toothache, say: aching upper teeth, chance: 0.4}
    - {denies: blurred_vision, chance: 0.6}
    - {denies: neck_stiffness, chance: 0.5}
  exam:
    - {system: head_and_neck, has: sinus_tenderness, say: tenderness over the $side maxillary sinus}
    - {system: head_and_neck, say: swollen turbinates with purulent drainage}
    - {system: eyes, denies: periorbital_edema, say: periorbital swelling}
  results: {temperature: 37.1-37.8}
  plan:
    - {drug: [amoxicillin_clavulanate, doxycycline], days: 7, required: true}
    - Saline (irrigation|rinses) (twice a day|two or three times a day).
    - (Seek care at once|Go to the emergency department) for swelling around the eye, a change in vision or severe headache.
  call:
    course: improving
    history:
      - (Facial pressure|Sinus pain) is (much less|nearly gone|easing) on the antibiotic, (with no rash or diarrhea|which has caused no stomach upset).
    plan: [(Finish|Complete) the (full |)course.]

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
    - (Is able to drink|Is managing liquids|Can swallow fluids), (and the voice is normal|with no drooling).
    - {say: "(A friend|A close contact) (had|was treated for) strep (last week|recently).", chance: 0.6}
  exam:
    - {system: head_and_neck, has: tonsillar_exudate, say: red tonsils with exudate}
    - {system: head_and_neck, say: uvula midline}
    - {system: lymphatic, has: tender_lymphadenopathy, say: tender anterior cervical nodes}
  results: {temperature: 38.1-38.8}
  plan:
    - (Rapid strep test|The rapid antigen test) in the office (is|was) positive.
    - {drug: [amoxicillin, clindamycin], days: 10, required: true}
    - {drug: [ibuprofen, acetaminophen], days: 3}
    - (Stay home|Avoid close contact) until (a full day of antibiotics is in and the fever is gone|fever-free and 24 hours into treatment).
    - (Return|Come back) (at once |)for drooling, a muffled voice or inability to drink.
  call:
    course: improving
    history: ["(Fever broke|The fever ended) (within two days|the day after the visit), and (eating is back to normal|the throat is much less sore)."]
    plan: [(Finish|Complete) all 10 days of the antibiotic.]

acute_otitis_media:
  weight: 4
  ages: [0.5, 7]
  about: *frail
  complaint: {has: ear_tugging, say: pulling at the $side ear, when: (for 2 days|since yesterday|for 3 days)}
  history:
    - {has: fever}
    - (Has had a cold|Has been congested) for (about a week|5 days|several days), and (was up crying last night|slept poorly last night|has been clingy).
    - {denies: otorrhea, say: ear drainage}
    - {denies: vomiting, chance: 0.6}
  exam:
    - {system: head_and_neck, has: bulging_tympanic_membrane, say: red and bulging $side tympanic membrane}
    - {system: head_and_neck, say: the other tympanic membrane is normal}
    - {system: head_and_neck, say: mastoids nontender}
    - {system: respiratory, say: lungs clear, about: [crackles, wheezing]}
  results: {temperature: 38.1-39.0}
  plan:
    - {drug: [amoxicillin, cefdinir], days: 10, required: true}
    - {drug: [acetaminophen, ibuprofen], days: 3}
    - (Return|Call) if (fever or pain lasts|there is no improvement) (beyond|after) (48 to 72 hours|3 days), or for swelling behind the ear.
  call:
    course: improving
    history: ["(Family reports|Per family,) (no fever for two days|the fever is gone) and (sleep is back to normal|the child is playful again)."]
    plan: [(Finish|Complete) the (full |)course of the antibiotic.]

otitis_externa:
  ages: [6, 60]
  months: [5, 6, 7, 8, 9]
  days: 10
  about: [diabetes_mellitus, immunosuppression, hearing_loss]
  complaint: {has: ear_pain, say: $side ear pain, when: for (2|3|4) days, worse_with: (touching the ear|chewing|lying on that side)}
  history:
    - (Has been swimming|Swam) (most days this week|in a lake last weekend|in a pool several times lately), and the ear (itched first|felt blocked at first).
    - {denies: fever}
  exam:
    - {system: head_and_neck, has: tragal_tenderness, say: $side tragal tenderness}
    - {system: head_and_neck, has: ear_canal_inflammation, say: red and swollen ear canal with scant debris}
    - {system: head_and_neck, say: tympanic membrane intact}
  plan:
    - {drug: [ofloxacin, ciprofloxacin], route: otic, days: 7, required: true}
    - Keep the ear dry for (a week|7 to 10 days), and (avoid|do not use) cotton swabs.
    - (Return|Call) if (no better in 3 days|pain spreads or fever develops).

cerumen_impaction:
  weight: 1.5
  ages: [25, 200]
  days: 1
  about: [hearing_loss, vertigo, tinnitus]
  complaint: {has: ear_fullness, say: fullness in the $side ear, when: for (a week|10 days|2 weeks)}
  history:
    - (Sounds are muffled on that side|Hearing on the phone is muffled on that side), (more so after showering|and cotton swabs made it worse).
    - {denies: ear_pain}
    - {denies: otorrhea, say: ear drainage}
  exam:
    - {system: head_and_neck, has: impacted_cerumen_seen, say: $side ear canal occluded by cerumen}
  plan:
    - (The canal was irrigated|Irrigated the ear) with warm water (and a large plug came out|until clear); the drum is intact and hearing is back to normal.
    - (Avoid|No) cotton swabs; (mineral oil|softening) drops (weekly|now and then) may prevent a recurrence.

viral_conjunctivitis:
  weight: 0.6
  ages: [2, 65]
  about: [vision_loss, photophobia, eye_pain]
  complaint: {has: red_eye, say: redness of the $side eye, when: for (2|3) days}
  history:
    - {has: lacrimation, say: watery discharge}
    - (Lashes are|The lid is) (a little crusted|stuck) on waking(, and a close contact had pink eye last week|, after a recent cold|).
    - {denies: eye_pain, ages: [5, 200]}
    - {denies: photophobia, ages: [5, 200]}
    - {say: (Does not wear|Has never worn|Uses no) contact lenses., chance: 0.7, ages: [12, 200], words: [contact lens]}
  exam:
    - {system: eyes, has: conjunctival_follicles, say: diffuse conjunctival injection with follicles}
    - {system: eyes, say: cornea clear and pupils equal and reactive}
  plan:
    - {drug: artificial_tears, days: 7}
    - Cool compresses, (frequent|careful) hand washing and (no shared towels|separate towels); it (may|often does) spread to the other eye.
    - (Return|Be seen the same day) for eye pain, light sensitivity or a change in vision.

hordeolum:
  weight: 0.35
  ages: [8, 75]
  complaint: {has: eyelid_swelling, say: tender bump on the $side (upper|lower) eyelid, when: for (2|3|4) days}
  history:
    - (It began as|It started as) (a sore spot|an itch) at the lash line and (has grown a little each day|came to a head this morning).
    - {denies: blurred_vision}
    - {denies: fever}
  exam:
    - {system: eyes, has: tender_eyelid_nodule, say: (3|4) mm tender red nodule at the lid margin}
    - {system: eyes, say: no spreading redness and full eye movements}
  plan:
    - Warm compresses for (10|10 to 15) minutes (four|three or four) times a day; do not squeeze it.
    - (Return|Call) if the whole lid swells or it (persists|is still there) in 2 weeks.

viral_gastroenteritis:
  weight: 2
  ages: [1, 64]
  days: 7
  about: [recurrent_infections, immunosuppression, diuretic, insulin, lithium, chronic_kidney_disease, crohn_disease, ulcerative_colitis, adrenal_insufficiency, hypoglycemia, renin_angiotensin_blocker, metformin]
  complaint: {has: watery_diarrhea, when: (for 2 days|since yesterday)}
  history:
    - {has: vomiting, say: vomiting (twice|three times) on the first day}
    - {has: abdominal_cramps, severity: mild, ages: [5, 200], chance: 0.7}
    - {denies: hematochezia, say: blood in the stool}
    - (Is keeping|Has kept) (fluids|sips of fluid) down (today|since this morning) and (is urinating normally|urine output is normal).
    - (Others at home had|A close contact had|Two friends had) the same (earlier this week|a few days ago|over the weekend).
  exam:
    - {system: head_and_neck, say: mucous membranes moist}
    - {system: abdomen, say: soft and nontender with active bowel sounds}
  results: {temperature: 36.9-37.7}
  plan:
    - (Small, frequent sips of|Push) oral rehydration solution, (then|and return to) a normal diet as tolerated.
    - (Wash hands with soap and water|Careful hand washing), and stay home until (a day|48 hours) after symptoms end.
    - (Return|Be seen) for blood in the stool, (severe|localized) abdominal pain or (little urine|signs of dehydration).
  call:
    course: resolving
    history: ["(Stools are formed again|Diarrhea stopped yesterday), and (appetite is coming back|meals are back to normal)."]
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
  results: {temperature: 36.6-37.2}
  plan:
    - (Urine dipstick|Office urinalysis) is positive for leukocyte esterase( and nitrite|).
    - {drug: [nitrofurantoin, cephalexin], days: 5, required: true}
    - (Drink plenty of fluids|Increase fluids); (return|call) for fever, flank pain or symptoms that outlast treatment.
  call:
    course: resolving
    history: [(Burning|Dysuria) (stopped|was gone) (after two days|by the second day) of the antibiotic., {denies: fever}]
    plan: [(Finish the course|Complete the antibiotic); no repeat urine test is needed.]

ankle_sprain:
  weight: 2.5
  ages: [9, 62]
  days: 28
  about: &fragile [recurrent_fractures, recurrent_dislocations, easy_bruising, child_abuse, joint_swelling, ataxia, anticoagulant, osteoporosis, amputation]
  complaint: {has: ankle_pain, say: $side ankle pain, when: (since yesterday|for 2 days|for 3 days)}
  history:
    - (Rolled|Twisted|Turned) the ankle inward (stepping off a curb|on an uneven path|on the last stair|on wet grass|getting out of a car).
    - (Could walk on it right away|Was able to bear weight at once), (with a limp|though it was sore), and (has used ice|has kept it raised|swelling came on overnight).
    - {denies: numbness, chance: 0.6}
  exam:
    - {system: musculoskeletal, has: ankle_swelling, say: mild swelling of the lateral $side ankle}
    - {system: musculoskeletal, say: tender over the anterior talofibular ligament}
    - {system: musculoskeletal, say: "no bony tenderness at the malleoli, navicular or fifth metatarsal"}
    - {system: musculoskeletal, say: (bears weight for four steps|walks with a slight limp)}
  plan:
    - (No x-ray is needed by the Ottawa rules|Ottawa ankle rules are negative, so no x-ray).
    - (Ice, elevation and a lace-up brace|Ice, compression and elevation), with (weight bearing as tolerated|range-of-motion exercises once the pain eases).
    - {drug: [ibuprofen, acetaminophen], days: 7}
    - (Return|Recheck) if (not walking comfortably|no better) in (2 weeks|10 days).
  call:
    course: improving
    history: ["Ankle swelling is (down|much less), and (walking is easier|the limp is nearly gone)."]
    plan: [(Begin|Start) (balance|range-of-motion and balance) exercises.]

lumbar_strain:
  weight: 2.5
  ages: [19, 64]
  days: 28
  about: [back_pain, osteoporosis, weight_loss, immunosuppression, systemic_corticosteroid]
  complaint: {has: low_back_pain, when: for (2|3|4|5) days, quality: (aching|tight|dull), worse_with: (bending|twisting|getting out of a chair), better_with: (heat|lying flat|gentle walking)}
  history:
    - (It began|Pain started|It came on) (after|the morning after) (moving furniture|lifting a heavy box|carrying groceries upstairs|lifting a suitcase|a day of yard work).
    - (It does not go|There is no radiation|Nothing travels) (down the legs|below the buttocks), and bladder and bowel control are normal.
    - {denies: numbness}
    - {denies: fever, chance: 0.7}
  exam:
    - {system: musculoskeletal, has: paraspinal_tenderness, say: $side lumbar paraspinal tenderness}
    - {system: musculoskeletal, say: no midline tenderness}
    - {system: neurologic, say: straight leg raise negative on both sides}
    - {system: neurologic, say: leg strength and reflexes normal, about: [weakness, hyporeflexia, hyperreflexia]}
  plan:
    - (No red flags|Nothing suggests nerve root or serious disease), so (no imaging|imaging is not needed).
    - {drug: [naproxen, acetaminophen], days: 7}
    - (Stay active|Keep moving), use heat, and avoid heavy lifting for (2 weeks|a week or two).
    - (Seek care at once|Return urgently) for leg weakness, saddle numbness or loss of bladder control.
  call:
    course: improving
    history: ["Back pain is (about half of what it was|much better|easing), and (sleep is undisturbed|usual activities are possible again)."]
    plan: [(Add|Start) gentle (stretching|core exercises); physical therapy if it lingers past a month.]

plantar_fasciitis:
  weight: 1.5
  ages: [32, 70]
  days: 90
  about: [arthralgia, morning_stiffness, peripheral_neuropathy, peripheral_artery_disease, amputation]
  complaint: {has: heel_pain, say: $side heel pain, when: for (3|4|6) weeks, quality: (sharp|stabbing), worse_with: (the first steps in the morning|standing up after sitting)}
  history:
    - (It began|It started) after (a change to flat shoes|several long days on foot|a week of walking in sandals), with no injury.
    - {denies: numbness}
  exam:
    - {system: musculoskeletal, say: tender at the medial calcaneal tubercle}
    - {system: musculoskeletal, say: heel squeeze painless and Achilles tendon nontender}
  plan:
    - (Calf and plantar fascia stretches|Stretching) (twice|three times) a day, (heel cups|supportive shoes) and (ice massage|no barefoot walking).
    - {drug: [ibuprofen, acetaminophen], days: 10, chance: 0.7}
    - (Recovery often takes|Expect improvement over) (2 to 3 months|several months); (podiatry|physical therapy) if it does not settle.

lateral_epicondylitis:
  weight: 1.2
  ages: [32, 62]
  days: 90
  about: [arthralgia, joint_swelling]
  complaint: {has: elbow_pain, say: $side elbow pain, when: for (3|4|5) weeks, worse_with: (gripping|lifting a kettle|opening jars|turning a doorknob)}
  history:
    - (It started|It came on) after (painting a room|a weekend of pruning|assembling furniture|scrubbing floors), with no fall or blow.
    - {denies: paresthesia, say: tingling in the hand}
  exam:
    - {system: musculoskeletal, has: lateral_epicondyle_tenderness, say: tenderness at the $side lateral epicondyle}
    - {system: musculoskeletal, has: pain_with_resisted_wrist_extension}
    - {system: musculoskeletal, say: full elbow motion without swelling}
  plan:
    - (Counterforce strap|A forearm strap), ice and (less repetitive gripping|lifting with the palm up); (gave a sheet of|showed) eccentric wrist exercises.
    - {drug: [naproxen, acetaminophen], days: 10, chance: 0.7}
    - Physical therapy if (no better|it has not eased) in (6|6 to 8) weeks.

patellofemoral_pain_syndrome:
  weight: 1.3
  ages: [13, 40]
  days: 60
  about: [arthralgia, joint_swelling, bone_pain]
  words: [knee]
  complaint: {has: anterior_knee_pain, say: pain at the front of the $side knee, when: for (3|4|6) weeks, quality: aching, worse_with: (stairs|squatting|sitting for long)}
  history:
    - (It came on gradually|It built up slowly) after (more walking on hills|a spell of climbing more stairs|a lot of kneeling), with no injury.
    - {denies: knee_locking, say: locking}
    - {denies: knee_instability, say: giving way}
  exam:
    - {system: musculoskeletal, say: mild tenderness around the $side patella}
    - {system: musculoskeletal, say: full knee motion with no effusion}
    - {system: musculoskeletal, say: ligaments stable}
  plan:
    - (Quadriceps and hip strengthening|Home exercises for the quadriceps and hips), and (fewer deep squats|ice after activity).
    - {drug: [ibuprofen, acetaminophen], days: 7, chance: 0.6}
    - (Return|Recheck) for swelling, locking or pain (at night|beyond 6 weeks).

shoulder_impingement_syndrome:
  weight: 1.5
  ages: [38, 78]
  days: 60
  about: [arthralgia, myalgia, weakness]
  words: [shoulder]
  complaint: {has: shoulder_pain, say: $side shoulder pain, when: for (3|4|6) weeks, worse_with: (reaching overhead|putting on a coat|reaching behind the back)}
  history:
    - (It began|It started) after (cleaning high shelves|painting a ceiling|washing windows|trimming a hedge), with no fall.
    - {denies: neck_pain}
    - {denies: numbness, chance: 0.7}
  exam:
    - {system: musculoskeletal, has: painful_arc, say: painful arc of the $side shoulder}
    - {system: musculoskeletal, say: Hawkins test positive}
    - {system: musculoskeletal, say: rotator cuff strength and passive motion normal}
  plan:
    - {kind: referral, say: Physical Therapy}
    - {drug: [naproxen, acetaminophen], days: 10}
    - (Limit|Avoid) overhead work for now; (consider|will offer) a subacromial injection if no better in 6 weeks.

ganglion_cyst:
  weight: 0.6
  ages: [16, 50]
  days: 90
  about: [arthralgia, joint_swelling]
  complaint: {say: lump on the back of the $side wrist, when: for (a month|6 weeks|2 months)}
  history:
    - It (changes in size|is bigger on some days) and (aches only when leaning on the hand|does not limit use of the hand).
    - {denies: numbness}
  exam:
    - {system: musculoskeletal, has: transilluminating_wrist_mass, say: (1|1.5) cm smooth dorsal wrist mass that transilluminates}
    - {system: musculoskeletal, say: wrist motion and grip normal}
  plan:
    - (Explained|Reassured) that it is benign and that many go away untreated; aspiration if it becomes painful.

allergic_contact_dermatitis:
  weight: 1.5
  ages: [6, 78]
  months: [4, 5, 6, 7, 8, 9, 10]
  complaint: {has: pruritic_rash, say: itchy rash on the $side forearm, when: for (2|3|4) days}
  history:
    - (It appeared|It came up) (two days|a day or two) after (pulling weeds|a walk through brush|clearing vines from a fence|a picnic by the woods).
    - {say: "(Calamine|A cool cloth|An oatmeal bath) (helps briefly|has helped a little).", chance: 0.7}
    - {denies: fever}
  exam:
    - {system: skin, has: linear_vesicular_rash, say: streaks of small vesicles on a red base on the $side forearm}
    - {system: skin, say: face spared and no sign of infection}
  plan:
    - {drug: [triamcinolone, topical_hydrocortisone], days: 10, required: true}
    - (Likely poison ivy|The pattern suggests poison ivy); wash the clothes (and shoes |)worn that day.
    - (Call|Return) if it (spreads to the face|becomes widespread) or (drains pus|looks infected).
  call:
    course: improving
    history: ["The rash is (drying up|fading) with the cream, and (itches much less|no new spots have come)."]
    plan: [Stop the cream once the skin is (flat|clear).]

tinea_pedis:
  weight: 0.6
  ages: [14, 80]
  days: 28
  about: [immunosuppression, diabetic_foot_ulcer, cellulitis, amputation]
  complaint: {has: pruritus, say: itching between the toes of the $side foot, when: for (2|3|4) weeks}
  history:
    - (Wears closed shoes all day|Feet are often damp|Has used a shared shower lately), and (powder has not helped|has tried nothing for it|moisturizer made no difference).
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
  complaint: {has: skin_lesion, say: rough bump on the $side (index finger|thumb|hand), when: for (2|3|4) months}
  history:
    - It (has grown slowly|catches on things|gets picked at) (but does not hurt|and has not bled).
  exam:
    - {system: skin, has: verrucous_lesion, say: (4|5|6) mm verrucous papule with pinpoint black dots}
  plan:
    - {drug: salicylic_acid, days: 56, required: true}
    - Soak and file it before each application; (freezing|cryotherapy) if it is still there in (2|3) months.

impetigo:
  ages: [2, 10]
  days: 10
  about: [recurrent_infections, hematuria, immunosuppression]
  complaint: {has: skin_lesion, say: sores (under the nose|on the chin|beside the mouth), when: for (3|4|5) days}
  history:
    - (They began at a scratch|They started as one red spot) and (have spread a little|now ooze and crust).
    - {denies: fever}
  exam:
    - {system: skin, has: honey_colored_crust, say: (two|three|four) small erosions with honey-colored crust}
    - {system: skin, say: no bullae or surrounding cellulitis}
  plan:
    - {drug: mupirocin, days: 5, required: true}
    - Wash gently, keep nails short and do not share towels; (return|call) if it spreads or fever develops.

hand_foot_and_mouth_disease:
  weight: 1.5
  ages: [0.8, 5]
  months: [5, 6, 7, 8, 9, 10]
  days: 10
  about: *frail
  complaint: {has: rash, say: spots on the hands and feet, when: (since yesterday|for 2 days)}
  history:
    - {has: fever, severity: low-grade}
    - (Is eating less but drinking well|Refuses solids but takes cold drinks), with normal urine output.
    - {say: A playmate had the same (last week|recently)., chance: 0.7}
  exam:
    - {system: skin, has: vesicles_on_hands_and_feet, say: small oval vesicles on the palms and soles}
    - {system: head_and_neck, has: oral_ulcers, say: a few shallow ulcers on the soft palate}
    - {system: head_and_neck, say: mucous membranes moist}
  results: {temperature: 37.6-38.3}
  plan:
    - {drug: acetaminophen, days: 4}
    - (Cold fluids and soft foods|Offer cool drinks often); it clears in 7 to 10 days.
    - (Return|Call) for poor drinking, little urine or unusual sleepiness.

diaper_dermatitis:
  weight: 2
  ages: [0.15, 2]
  days: 10
  about: [recurrent_infections, diarrhea]
  complaint: {has: diaper_area_rash, say: diaper rash, when: for (3|4|5) days}
  history:
    - (It began after|It followed) (a change of wipes|a long car trip|a switch of diaper brand), and (changes are uncomfortable|a thin lotion has not helped).
    - {denies: fever}
  exam:
    - {system: skin, has: skin_erythema, say: redness of the buttocks that spares the skin folds}
    - {system: skin, say: no satellite lesions or erosions}
  plan:
    - (Thick zinc oxide paste|A zinc oxide barrier) at every change, with frequent changes and some time out of the diaper.
    - (Call|Return) if it (spreads into the folds|blisters) or is no better in a week.

pediculosis:
  weight: 0.7
  ages: [4, 12]
  complaint: {has: pruritus, say: itchy scalp, when: for (a week|10 days)}
  history: ["(A playmate|A friend) was (found to have|treated for) lice (last week|recently)."]
  exam:
    - {system: skin, has: nits, say: nits close to the scalp behind the ears and one live louse}
  plan:
    - Over-the-counter permethrin 1% rinse today and again in 9 days, with wet combing.
    - Wash bedding and hats in hot water, and check everyone at home.

herpes_zoster:
  weight: 0.6
  ages: [52, 85]
  days: 28
  about: *frail
  complaint: {has: painful_rash, say: painful rash on the $side side of the trunk, when: for 2 days, quality: burning}
  history:
    - The skin there (tingled|felt sore to the touch) for (two|a few) days before anything showed.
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
    history: ["No new blisters (have come|in the last two days), and the pain is (tolerable|easing)."]
    plan: [Finish the antiviral; call if pain outlasts the rash.]

laceration:
  weight: 1.5
  ages: [14, 85]
  days: 10
  about: [easy_bruising, anticoagulant, thrombocytopenia, suicidal_ideation, poor_wound_healing, child_abuse]
  traits: [self_harm]
  words: [tetanus, vaccin, immuniz]
  complaint: {say: laceration of the $side (index finger|thumb), when: (since this morning|for about 2 hours)}
  history:
    - (A kitchen knife slipped while slicing (bread|an onion|an apple)|Caught it on (the lid of a can|a box cutter while opening a package)); bleeding stopped with (pressure|a few minutes of pressure).
    - {denies: numbness}
  exam:
    - {system: skin, say: (1|1.5) cm clean and shallow cut on the finger pad}
    - {system: musculoskeletal, say: "tendon function, sensation and capillary refill intact"}
  plan:
    - (Irrigated|Cleaned under running water and explored), with no foreign body; closed with (adhesive strips|tissue adhesive).
    - (Checked that tetanus immunization is|Tetanus immunization is) (current|up to date).
    - Keep it dry for (2|two) days; (return|call) for redness, pus or fever.

aphthous_stomatitis:
  weight: 0.7
  ages: [10, 45]
  days: 10
  about: [diarrhea, arthralgia, immunosuppression, methotrexate, anemia]
  complaint: {has: oral_ulcers, say: sore inside the (lower lip|cheek), when: for (3|4) days, worse_with: (citrus|salty food|brushing)}
  history:
    - (It came after biting the spot|It appeared during a week of poor sleep), and there are no sores elsewhere.
    - {denies: fever}
  exam:
    - {system: head_and_neck, say: single (3|4|5) mm round ulcer with a red rim}
  plan:
    - Salt-water rinses and bland food; it should heal in (7 to 10 days|under 2 weeks), and needs another look if it does not.

# Found at a check-up.
seborrheic_keratosis:
  incidental: true
  weight: 2
  ages: [48, 200]
  about: [melanoma, weight_loss]
  history: ["(Asks about|Mentions|Points out) a (brown|rough) spot on the upper back that (catches on clothing|has been there for years|a relative noticed)."]
  exam: [{system: skin, has: stuck_on_lesion, say: (6|8|9) mm waxy stuck-on brown papule on the upper back}]
  plan: ["(Benign|Reassured); (no treatment is needed|can be frozen if it becomes irritated)."]
cherry_angioma:
  incidental: true
  ages: [35, 200]
  about: [petechiae, telangiectasia, cirrhosis]
  exam: [{system: skin, has: bright_red_papule, say: (a few|several|three) 2 mm bright red papules on the trunk}]
  plan: [(Harmless|Benign); (reassured|no treatment is needed).]
lipoma:
  incidental: true
  ages: [30, 75]
  about: [lymphadenopathy, skin_nodules]
  history: ["(Has noticed|Mentions) a painless lump on the $side upper arm, unchanged for (a year or two|years)."]
  exam: [{system: skin, has: soft_mobile_subcutaneous_mass, say: (2|1.5|2.5) cm soft and mobile subcutaneous mass on the $side upper arm}]
  plan: ["(Observe|No treatment now); (excise|will refer for excision) if it grows or hurts."]
varicose_veins:
  incidental: true
  ages: [42, 200]
  about: [deep_vein_thrombosis, peripheral_edema, peripheral_artery_disease, amputation]
  exam: [{system: cardiovascular, has: tortuous_leg_veins, say: small varicosities of the $side calf without skin changes}]
  plan: ["(They cause no symptoms|Asymptomatic); (compression stockings|leg elevation) if the leg begins to ache."]
onychomycosis:
  incidental: true
  ages: [45, 200]
  about: [psoriasis, immunosuppression, amputation]
  exam: [{system: skin, has: thickened_nails, say: thick and yellow $side great toenail}]
  plan: ["(Painless|Not bothersome), and the patient (prefers no treatment|declines tablets); keep the nail trimmed."]
melanocytic_nevus:
  incidental: true
  ages: [8, 50]
  about: [melanoma]
  exam: [{system: skin, say: (3|4) mm evenly brown and symmetric mole on the $side (shoulder|forearm|calf)}]
  plan: ["(Looks benign|No worrying features); (report|come back for) any change in size, shape or color."]
