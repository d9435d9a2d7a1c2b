# Model-written; not clinically reviewed. Format: docs/packs.md
specialty: Cardiology

findings:
  chest_pain:
    name: chest pain
    hpo: HP:0100749
    snomed: 29857009
    type: symptom
    synonyms: [chest (discomfort|ache|soreness), (pain|discomfort) (in|over|across|on) ... chest,
      (thoracic|precordial|parasternal) pain, chest hurts,
      chest and (back|abdominal|arm|shoulder|neck|jaw|epigastric|left arm|left shoulder) pain]
    clues: [chest and ... pain]
  substernal_chest_pain:
    name: substernal chest pain
    type: symptom
    synonyms: [(substernal|retrosternal|midsternal) ... (pain|discomfort|pressure), pain (behind|under|beneath) (sternum|breastbone),
      central chest pain, (sub sternal|retro sternal|mid sternal|midchest|mid chest) ... (pain|discomfort|pressure),
      (pain|discomfort|pressure) (is|was) ... (substernal|retrosternal), (substernal|retrosternal) ... (tightness|heaviness),
      (pain|pressure) ... (center|middle) of chest]
    is_a: [chest_pain]
  crushing_chest_pain:
    name: pressure-like chest pain
    type: symptom
    synonyms: [(crushing|squeezing|pressure like) ... chest pain, chest (pressure|heaviness),
      (pressure|heaviness|squeezing) ... (in|on) chest, sitting on chest,
      (crushing|squeezing|pressure like|heavy|constricting) ... (substernal|retrosternal|chest discomfort),
      (substernal|retrosternal) (pressure|heaviness|tightness), (elephant|weight) ... on chest,
      chest (pain|discomfort) ... (crushing|squeezing|pressure like)]
    clues: [pain ... (crushing|squeezing), (clutching|clutches|clutched) chest]
    is_a: [chest_pain]
  squeezing_pain:
    name: crushing or squeezing pain
    type: symptom
    synonyms: [pain ... (crushing|squeezing), (crushing|squeezing) pain]
  exertional_chest_pain:
    name: exertional chest pain
    type: symptom
    synonyms: [exertional ... chest (pain|discomfort|pressure|tightness),
      chest (pain|discomfort|pressure|tightness) ... (exertion|exercise|walking|walks|climbing|climbs|stairs|running|jogging|physical activity),
      exertional (substernal|retrosternal) pain,
      chest (pain|discomfort|pressure|tightness) ... (exercising|exercises|walk|climb|uphill|activity|shoveling|mowing|exerts|exerting),
      (substernal|retrosternal) (pain|pressure|discomfort|tightness) ... (exertion|exercise|walks|walking|climbs|climbing|stairs),
      (exertion|exercise) (induced|related) chest (pain|discomfort),
      chest (pain|discomfort|pressure|tightness) ... (occurs|comes|brought|triggered|worse|when) ... (exertion|exercise|walking|walks|climbing|climbs|stairs|activity)]
    is_a: [chest_pain]
  chest_pain_at_rest:
    name: chest pain at rest
    type: symptom
    synonyms: [chest (pain|discomfort|pressure) ... at rest, rest angina,
      chest (pain|discomfort|pressure|tightness) ... (while resting|watching television|watching tv|while sitting)]
    clues: [pain ... (occurs|occurring|occurred) at rest, (pain|episodes) ... (even|now|also) at rest,
      pain ... (unrelated to|regardless of|independent of) (exertion|activity|exercise)]
    is_a: [chest_pain]
  pain_at_rest:
    name: pain at rest
    type: symptom
    synonyms: [rest pain, pain ... (occurs|occurring|occurred) at rest, (pain|episodes) ... (even|now|also) at rest]
  nocturnal_chest_pain:
    name: chest pain at night
    type: symptom
    synonyms: [chest (pain|discomfort|tightness) ... (at night|early morning|from sleep), (nocturnal|nighttime) chest pain,
      (awakened|woken|wakes|woke) ... chest pain]
    is_a: [chest_pain]
  relief_with_rest:
    name: relief with rest
    type: symptom
    synonyms: [(relieved|resolves|resolve|subsides|subside|improves|alleviated|goes away) (by|with|after|on|upon) (rest|resting),
      (resolves|subsides|relieved|disappears) ... minutes of rest,
      (relieved|resolves|resolve|resolved|subsides|subside|subsided|improves|improve|disappears|disappear|remits|abates|goes away|go away|better) ... (with rest|by rest|after rest|resting|rests|after stopping|stops walking|stop walking|sits down),
      (rest|resting) (relieves|alleviates|improves|resolves)]
  relief_with_nitroglycerin:
    name: relief with nitroglycerin
    type: symptom
    synonyms: [(relieved|resolves|resolved|improves|responds|subsides) ... (nitroglycerin|nitrates),
      nitroglycerin ... (relieves|relieved|relief|resolves|resolved|alleviates)]
  pain_radiating_to_arm_or_jaw:
    name: pain radiating to the arm or jaw
    type: symptom
    synonyms: [(radiates|radiating|radiated|radiation|spreads|spreading) ... (left arm|jaw|both arms),
      (radiates|radiating|radiated|radiation) ... (left upper extremity|left shoulder and arm|neck and left|left hand),
      pain radiating to the left arm or jaw]
  tearing_chest_pain:
    name: tearing chest pain
    type: symptom
    synonyms: [(tearing|ripping) ... chest pain, chest pain ... (tearing|ripping)]
    clues: [(tearing|ripping) ~ (pain|sensation), (tearing|ripping) (in|) (quality|nature|character),
      chest pain ... (radiates|radiating|radiation) ... (back|scapulae|shoulder blades), interscapular pain,
      pain ... between (shoulder blades|scapulae|scapulas), tearing chest or back pain]
    is_a: [chest_pain]
  tearing_pain:
    name: tearing pain
    type: symptom
    synonyms: [(tearing|ripping) (pain|sensation),
      pain (is|was|as|feels|felt) (sharp and|severe and|like|) (tearing|ripping),
      (tearing|ripping) (in|) (quality|nature|character), (tearing|ripping) (back|abdominal) pain]
  chest_pain_radiating_to_back:
    name: chest pain radiating to the back
    type: symptom
    is_a: [chest_pain]
    synonyms: [chest pain ... (radiates|radiating|radiation) ... (back|scapulae|shoulder blades)]
  interscapular_pain:
    name: interscapular pain
    type: symptom
    synonyms: [pain ... between (shoulder blades|scapulae|scapulas)]
  pain_relieved_leaning_forward:
    name: pain relieved by leaning forward
    type: symptom
    synonyms: [(relieved|improves|improved|better|alleviated|relief|eases|decreases|lessens) ~ (leaning|leans|lean|sitting|bending) forward,
      (relieved|improves|improved|better|alleviated|relief|eases|decreases|lessens) ... (leans|lean|leaning|bends|bending|sits|sitting) ... forward,
      pain ... (relieved|improves|better) ... (sitting|sits) (up|upright) and (leaning|leans) forward]
    clues: [chest pain ... (worse|worsens|worsened|exacerbated) ... (lying|supine|lies),
      pain ... (relieved|improves|better) ... (sitting|sits) (up|upright)]
  chest_pain_lying_down:
    name: chest pain worse when lying down
    type: symptom
    is_a: [chest_pain]
    synonyms: [chest pain ... (worse|worsens|worsened|exacerbated) ... (lying|supine|lies)]
  chest_wall_tenderness:
    name: chest wall tenderness
    type: sign
    synonyms: [(tender|tenderness) ~ (chest wall|costochondral|costosternal|sternocostal|sternum), reproducible chest pain,
      palpation ... (reproduces|elicits) ... chest pain, chest pain ... (reproducible|reproduced) ... palpation]
    clues: [pain ... (reproducible|reproduced) ... palpation]
  palpitations:
    name: palpitations
    snomed: 80313002
    type: symptom
    synonyms: [heart ... (racing|pounding|fluttering|races), (racing|pounding|fluttering) (heart|heartbeat),
      (fluttering|pounding) ... chest, (skipped|skipping) (beats|heartbeats), heart ... beating (fast|rapidly|out), (rapid|fast) heartbeat,
      heart ... (skips|skipping|skipped|flutters|thumping), awareness of heartbeat]
    hpo: HP:0001962
  syncope:
    name: syncope
    hpo: HP:0001279
    snomed: 271594007
    type: symptom
    synonyms: [(passed|passing|passes) out, syncopal (episode|event|attack|spell), faint(ed|ing), (he|she|patient) faints,
      (blacked|blacking) out for ... (seconds|minutes)]
    clues: [faint(ed|ing|s), (blacked|blacking) out]
  exertional_syncope:
    name: exertional syncope
    type: symptom
    synonyms: [exercise induced syncope,
      (syncope|fainted|fainting|passed out|passing out|passes out|syncopal episode|lost consciousness|loss of consciousness|loses consciousness|losing consciousness) (while|during|on|with|when) ... (exertion|exercise|exercising|running|playing|practice|game|match|swimming|climbing|training|jogging|race)]
    clues: [(syncope|fainted|fainting|passed out|collapsed|collapses|lost consciousness|loss of consciousness) (while|during|on|with) ... (exertion|exercise|exercising|running|playing|practice|game|swimming|climbing),
      (collapsing|collapse|fainting|faints|passing out|passes out|unconscious|loses consciousness|losing consciousness|syncopal episode) (while|during|on|with|when) ... (exertion|exercise|exercising|running|playing|practice|game|match|swimming|training|jogging),
      (collapsed|collapses|fainted|syncope|passed out) (while|during|on|at) ... (match|training|jogging|race|basketball|soccer|football|field|court)]
    is_a: [syncope]
  collapse_during_exertion:
    name: collapse during exertion
    type: history
    synonyms: [(collapsed|collapses|collapsing|collapse) (while|during|on|at|when) ... (exertion|exercise|exercising|running|playing|practice|game|match|swimming|training|jogging|race|basketball|soccer|football|field|court)]
  presyncope:
    name: lightheadedness
    hpo: HP:0031972
    snomed: 386705008
    type: symptom
    synonyms: [presyncope, light headed(ness|), lightheaded, near (syncope|fainting), (almost|nearly) (fainted|passed out),
      (feels|felt|feeling) faint, (going|about) to (faint|pass out)]
  postural_lightheadedness:
    name: dizziness on standing
    type: symptom
    synonyms: [(lightheaded|lightheadedness|dizzy|dizziness|light headed) ... (standing|stands|stood|getting up|gets up|rising),
      lightheadedness on standing, (postural|orthostatic) (dizziness|lightheadedness)]
    clues: [(postural|orthostatic) (dizziness|lightheadedness|symptoms)]
    is_a: [dizziness]
  vasovagal_trigger:
    name: faint after a vasovagal trigger
    type: history
    synonyms: [(fainted|syncope|passed out|lost consciousness|collapsed) ... (venipuncture|injection|vaccination|urinating|micturition|defecating|defecation|prolonged standing|standing in line|church|ceremony)]
    clues: [sight of (blood|needle), (while|during|after) ... blood (draw|drawn), (warm|hot|crowded) (room|church),
      (felt|feeling) (warm|hot) and (nauseated|nauseous|sweaty|dizzy|lightheaded)]
  carotid_pressure_trigger:
    name: symptoms on neck pressure
    type: history
    synonyms: [(syncope|fainted|fainting|passed out|dizzy|dizziness|lightheaded|lightheadedness|lost consciousness) ... (shaving|collar|necktie)]
    clues: [(while|when|during) shaving, tight (collar|necktie|tie), (buttoning|tying|adjusting) ... (collar|tie|necktie),
      (shaves|shaving|shave) ~ (tie|necktie|collar|neck), (puts|putting) on (tie|necktie),
      (tight|tightly) ... (collared|necktie|neckwear)]
  family_history_sudden_death:
    name: sudden death in a relative
    snomed: 430283008
    type: history
    synonyms: [(father|mother|brother|sister|uncle|aunt|cousin|sibling|grandfather|grandmother) ... (sudden cardiac death|sudden death|suddenly died|died suddenly|died unexpectedly|passed away suddenly|dropped dead),
      family history of sudden ... death]
    clues: [died (suddenly|unexpectedly), sudden (unexplained|unexpected) death, history of sudden ... death,
      passed away (suddenly|unexpectedly),
      (father|mother|brother|sister|uncle|aunt|cousin|sibling) ... (sudden cardiac|sudden death|suddenly died|dropped dead|died in sleep|drowned|unexplained death)]
  sudden_death:
    name: sudden death
    type: history
    synonyms: [died (suddenly|unexpectedly), sudden (unexplained|unexpected) death, passed away (suddenly|unexpectedly)]
  edema:
    name: edema
    hpo: HP:0000969
    snomed: 267038008
    type: sign
    synonyms: [edematous, fluid retention]
  peripheral_edema:
    name: peripheral edema
    snomed: 271809000
    type: sign
    synonyms: [edema ... (legs|ankles|feet|lower extremities|lower limbs|shins), (leg|ankle|lower extremity) swelling,
      swelling (of|in) (both|bilateral) (legs|ankles|feet|lower extremities), swollen (legs|ankles|feet),
      swelling (of|in) (legs|ankles|feet|lower extremities|lower limbs|lower legs),
      (legs|ankles|feet) (are|were|have been|became) ... swollen, swollen lower (legs|extremities|limbs),
      (pedal|ankle|leg|lower extremity|lower limb|pretibial|dependent) edema,
      pitting (pedal|ankle|leg|lower extremity|lower limb|pretibial|peripheral) edema,
      pitting edema ... (legs|ankles|feet|lower extremities|lower limbs|shins|knees|calves)]
    clues: [(pitting|pedal|ankle|leg|lower extremity|lower limb|pretibial|dependent) edema]
    is_a: [edema]
    hpo: HP:0012398
  pitting_edema:
    name: pitting edema
    type: sign
    synonyms: [edema ... pitting]
    is_a: [edema]
  anasarca:
    name: anasarca
    hpo: HP:0012050
    snomed: 442433009
    type: sign
    synonyms: [diffuse (body|pitting) (edema|swelling), (generalized|total body) edema,
      (total|whole|generalized) body swelling]
    clues: [(generalized|diffuse|total body) (edema|swelling)]
    is_a: [edema]
  nonpitting_edema:
    name: nonpitting edema
    type: sign
    synonyms: [non pitting ... (edema|swelling), nonpitting ... (edema|swelling)]
    clues: [stemmer sign]
    is_a: [edema]
  unilateral_leg_swelling:
    name: unilateral leg swelling
    type: sign
    synonyms: [(left|right) (leg|calf|lower extremity|lower leg) ... (swollen|swelling|edematous|larger),
      (swelling|edema|swollen) ... (left|right) (leg|calf|lower extremity|lower leg), swollen calf, calf swelling,
      unilateral (leg|calf|lower extremity|lower limb|ankle) (edema|swelling),
      increased circumference of (left|right) (calf|leg|thigh)]
    clues: [calf (swelling|circumference), unilateral ... (edema|swelling)]
  calf_pain:
    name: calf pain
    type: symptom
    synonyms: [(pain|painful|cramping) ~ calf]
    clues: [(pain|tenderness|tender|painful|cramping) ~ (calf|calves)]
  calf_tenderness:
    name: calf tenderness
    type: sign
    synonyms: [(tenderness|tender) ~ calf]
    is_a: [calf_pain]
  homans_sign:
    name: Homans sign
    type: sign
    synonyms: [homan sign, dorsiflexion ~ calf pain, dorsiflexion ... pain in ... calf]
  palpable_cord:
    name: palpable venous cord
    type: sign
    synonyms: [cord ... along ... vein, cordlike (structure|vein|induration),
      tender ... (cord|cords) ... (leg|arm|calf|thigh),
      (tender|palpable|indurated|erythematous) ... cord like (structure|vein|induration),
      cord (like|shaped) (vein|induration), palpable cord]
    clues: [(tender|palpable|indurated|erythematous) ... cord like, cord (like|shaped) (structure|vein|mass|induration)]
  noncompressible_vein:
    name: noncompressible vein on ultrasound
    type: imaging
    synonyms: [(noncompressible|non compressible|incompressible|incompressibility) ~ vein,
      (inability|unable|failure) to ... compress ... vein]
    clues: [thrombus in ... (femoral|popliteal) vein]
  leg_vein_thrombus:
    name: thrombus in a leg vein
    type: imaging
    synonyms: [thrombus in ... (femoral|popliteal) vein]
  orthopnea:
    name: orthopnea
    snomed: 62744007
    type: symptom
    synonyms: [(breath|dyspnea|breathing|breathless) ... (lying|lies|lie|lays|laying) (flat|down|supine),
      (breath|dyspnea|breathing|breathless) ... (when|while|in) (supine|recumbent), (two|three|four|2|3|4) pillow orthopnea,
      (difficulty|trouble) breathing ... (lying|lies|lie) (flat|down)]
    clues: [(unable|inability) to lie flat, (difficulty|trouble|cannot) (lying|lie) flat,
      (two|three|four|2|3|4|several|multiple|extra|more) pillows,
      (sleep|sleeps|sleeping) ... (recliner|upright|sitting up|propped), (prop|props|propping) ... pillows,
      (sleep|sleeps|sleeping) in (chair|armchair)]
    is_a: [dyspnea]
    hpo: HP:0012764
  sleeping_propped_up:
    name: sleeping propped up
    type: symptom
    synonyms: [(two|three|four|2|3|4|several|multiple|extra|more) pillows,
      (sleep|sleeps|sleeping) ... (recliner|upright|sitting up|propped), (prop|props|propping) ... pillows,
      (sleep|sleeps|sleeping) in (chair|armchair)]
  paroxysmal_nocturnal_dyspnea:
    name: paroxysmal nocturnal dyspnea
    type: symptom
    synonyms: [(wakes|waking|awakens|woke|awakening) ... (short of breath|shortness of breath|gasping|breathless),
      nocturnal dyspnea, (wakes|waking|awakens|woke|awakening|wake) ... night ... (breath|air|breathless|suffocating),
      (shortness of breath|dyspnea|difficulty breathing|breathlessness) ... (wakes|awakens),
      (awakened|woken) ... by (shortness of breath|dyspnea|breathlessness)]
    clues: [(shortness of breath|dyspnea) ... (wakes|awakens|at night),
      (difficulty breathing|breathlessness) ... (wakes|awakens|at night)]
    abbreviations: [PND]
    is_a: [dyspnea]
    hpo: HP:0034807
  dyspnea_at_night:
    name: dyspnea at night
    type: symptom
    synonyms: [(shortness of breath|dyspnea|difficulty breathing|breathlessness) ... at night]
    is_a: [dyspnea]
  exercise_intolerance:
    name: exercise intolerance
    snomed: 267044007
    type: symptom
    synonyms: [(decreased|reduced|poor|declining|decreasing|diminished) exercise (tolerance|capacity),
      exercise (tolerance|capacity) ... (reduced|decreased|declined|worsened),
      (unable|trouble|difficulty) ... (keep|keeping) up with ... (sports|running|playing|teammates|playground),
      inability to exercise, (unable|cannot) to keep up]
    clues: [(unable|trouble|difficulty) ... (keep|keeping) up with]
    hpo: HP:0003546
  feeding_diaphoresis:
    name: sweating or tiring with feeds
    type: symptom
    synonyms: [(sweats|sweating|sweaty|diaphoresis|diaphoretic|tires|tiring|fatigue) (with|during|while|when) (feeds|feeding|breastfeeding|nursing),
      (sweats|sweating|sweaty|diaphoresis|diaphoretic|tires|tiring|breathless) ... (feeds|feeding|breastfeeding|breastfed)]
  jugular_venous_distension:
    name: jugular venous distension
    type: sign
    synonyms: [jugular (venous|vein) (distention|distension),
      (distended|engorged|dilated|distention|distension|prominent) ~ (neck veins|jugular veins),
      (elevated|raised|increased|elevation) ~ jugular venous (pressure|pulse|pulsation), (elevated|raised|increased) jvp,
      (distended|engorged|distention|distension) ~ (jugular vein|veins in neck|veins of neck|external jugular),
      (jvp|jugular venous pulse) ... (elevated|raised), jugular (venous|) engorgement]
    abbreviations: [JVD]
  hepatojugular_reflux:
    name: hepatojugular reflux
    snomed: 72196001
    type: sign
    synonyms: [(abdominojugular|hepatojugular) (reflux|reflex|test),
      (pressure|pressing|compression) ... (liver|right upper quadrant|abdomen) ... (jugular|neck veins),
      hepato jugular reflux]
    hpo: HP:0030849
  kussmaul_sign:
    name: Kussmaul sign
    type: sign
    synonyms: [(jugular|jvp|jvd|neck veins) ... (increases|rises|increase|rise|worsens) ... inspiration,
      (increase|rise) in jugular ... inspiration,
      (jugular|jvp|jvd|neck veins) ... (increases|increased|rises|prominent|prominently|pronounced|fails to|does not) ... (inspiration|inhales|inhalation)]
  cannon_a_waves:
    name: cannon A waves
    type: sign
    synonyms: [cannon waves]
  prominent_v_waves:
    name: prominent jugular V waves
    type: sign
    synonyms: [(prominent|large|giant) (v|cv) waves]
    clues: [pulsatile liver]
  pulsatile_liver:
    name: pulsatile liver
    type: sign
  pulsus_paradoxus:
    name: pulsus paradoxus
    hpo: HP:6000046
    type: sign
    synonyms: [paradoxical pulse, pressure ... (drops|falls|decreases|decrease|drop) ... inspiration,
      (drop|decrease|fall) in ... pressure ... inspiration, pulse ... (disappears|weakens|weaker|diminishes|fades) ... inspiration]
  pulsus_parvus_et_tardus:
    name: pulsus parvus et tardus
    type: sign
    synonyms: [parvus (et|and) tardus, (delayed|slow rising|weak and delayed) ... carotid (pulse|upstroke),
      carotid (pulse|upstroke) ... (delayed|slow), slow rising pulse,
      (weak|diminished|low amplitude|low volume) ... delayed (carotid|radial|peripheral|arterial|) pulses,
      (carotid|radial|peripheral|arterial) pulses ... (weak|diminished) and delayed]
    clues: [(diminished|weak|slow) carotid (upstroke|pulses)]
  bounding_pulses:
    name: bounding pulses
    type: sign
    synonyms: [bounding ~ pulse, (water hammer|corrigan|collapsing|hyperdynamic) pulse,
      pulse ... (rapid|brisk|abrupt) ... (rise|upstroke) ... (fall|collapse)]
    clues: [(rapid|brisk) rise and (fall|collapse)]
    hpo: HP:0032555
  aortic_runoff_signs:
    name: peripheral signs of aortic runoff
    type: sign
    synonyms: [head (bobbing|bobs), bobbing ... head, (de musset|quincke|duroziez|traube) (sign|pulse),
      (pulsation|pulsating|pulsatile) ~ (nail bed|uvula|fingernails), pistol shot, (capillary|nailbed) pulsations,
      nail bed ... (flushing|blanching), (nodding|nods) ... (heartbeat|pulse)]
  wide_pulse_pressure:
    name: wide pulse pressure
    type: sign
    synonyms: [(widened|increased|large) pulse pressure]
  irregular_pulse:
    name: irregular pulse
    snomed: 61086009
    type: sign
    synonyms: [irregular (heartbeat|heart beat|heart rate|heart rhythm|rhythm), (pulse|rhythm) ... irregular,
      min and irregular, heart (sounds|rate|beat) (is|are) irregular, rapid irregular (pulse|heartbeat|rhythm|heart rate)]
    clues: [rapid irregular]
  irregularly_irregular_rhythm:
    name: irregularly irregular rhythm
    type: sign
    synonyms: [irregularly irregular (pulse|rhythm|)]
    clues: [irregular (rr|r r) intervals, irregularly spaced qrs, (varying|variable) (rr|r r) intervals]
    is_a: [irregular_pulse]
  irregular_rr_intervals:
    name: irregular RR intervals
    type: study
    is_a: [irregular_pulse]
    synonyms: [irregular (rr|r r) intervals, irregularly spaced qrs, (varying|variable) (rr|r r) intervals]
  diminished_pulses:
    name: diminished peripheral pulses
    type: sign
    synonyms: [pulses ... (diminished|decreased|weak|faint|absent|thready|not palpable),
      (diminished|decreased|weak|faint|absent|reduced|thready|nonpalpable) (peripheral|distal|radial|brachial|bilateral|left|right|left radial|right radial|arterial|thready|rapid|and thready|and rapid|) pulses,
      pulse (cannot|could not) be (palpated|felt)]
    clues: [(diminished|decreased|weak|faint|absent|reduced|thready|nonpalpable) ... pulses, pulselessness]
  diminished_pedal_pulses:
    name: diminished pedal pulses
    type: sign
    synonyms: [(diminished|decreased|weak|faint|absent|reduced) ... (pedal|dorsalis pedis|posterior tibial|popliteal) pulses,
      (pedal|dorsalis pedis|tibial|popliteal) pulses ... (diminished|decreased|weak|absent|not palpable),
      (diminished|decreased|weak|absent|nonpalpable) ... (dorsalis pedis|posterior tibial),
      (diminished|decreased|weak|absent) ... pulses in ... (foot|feet|leg), pedal pulses ... barely palpable]
    is_a: [diminished_pulses]
  radiofemoral_delay:
    name: weak or delayed femoral pulses
    type: sign
    synonyms: [(radiofemoral|radio femoral|brachiofemoral|brachial femoral|radial femoral) (pulse|) delay,
      (weak|delayed|diminished|decreased|absent) ~ femoral pulses, delay ... (radial|brachial) ... femoral,
      femoral pulses ... (weak|diminished|delayed|decreased|difficult to palpate), femoral pulses ... (reduced|absent)]
    clues: [(weak|delayed|diminished) ... lower extremity pulses,
      pulses ... (lower extremities|legs) ... (weak|diminished|delayed|decreased),
      (weak|diminished|delayed) pulses in ... (lower extremities|both legs), upper extremity hypertension,
      pressure ... (higher|greater) in (arms|upper extremities), pressure ... lower in (legs|lower extremities),
      hg in ... (arm|upper extremity) ... hg in ... (leg|lower extremity),
      (lower extremity|femoral) pulses ... (weak|diminished|delayed|decreased|difficult to palpate)]
  diminished_leg_pulses:
    name: diminished leg pulses
    type: sign
    synonyms: [lower extremity pulses ... (weak|diminished|delayed|decreased|difficult to palpate),
      (weak|delayed|diminished) ... lower extremity pulses,
      pulses ... (lower extremities|legs) ... (weak|diminished|delayed|decreased),
      (weak|diminished|delayed) pulses in ... (lower extremities|both legs)]
    is_a: [diminished_pulses]
  arm_leg_pressure_gradient:
    name: blood pressure higher in the arms than the legs
    type: sign
    synonyms: [upper extremity hypertension, pressure ... (higher|greater) in (arms|upper extremities),
      pressure ... lower in (legs|lower extremities)]
  interarm_pressure_difference:
    name: unequal arm blood pressures or pulses
    type: sign
    synonyms: [(asymmetric|unequal|asymmetrical|discrepant) ... (blood pressures|pulses),
      pressure (difference|discrepancy) ... between ... arms,
      (difference|discrepancy) in (blood pressure|pulses) between ... arms]
    clues: [hg in (right|left) arm and, pulse deficit, (difference|discrepancy) ... between ... arms]
  pulse_deficit:
    name: pulse deficit
    type: sign
  cool_extremities:
    name: cool extremities
    type: sign
    synonyms: [(cool|cold|clammy) extremities, extremities ... (cool|cold|clammy)]
    clues: [(cool|cold|clammy) (skin|extremities), (extremities|skin) ... (cool|cold|clammy), mottled (skin|extremities),
      (cool|cold) (and|) (clammy|mottled)]
  cool_skin:
    name: cool skin
    type: sign
    synonyms: [(cool|cold) (and|) (clammy|mottled|pale|dry|moist|) skin,
      skin (is|was|feels|appears) (pale|dry|moist|) (and|) (cool|cold), (cool|cold) (and|) clammy, (cool|cold) to touch,
      (decreased|reduced) skin temperature, skin is (cool|cold) and (clammy|damp|moist), cool damp skin]
  clammy_skin:
    name: clammy skin
    type: sign
    synonyms: [clammy]
  mottled_skin:
    name: mottled skin
    type: sign
    synonyms: [mottled (skin|extremities), (skin|extremities) ... mottled, mottling of (skin|extremities|legs),
      skin mottling]
  warm_extremities:
    name: "warm, flushed skin"
    type: sign
    synonyms: [warm (and|) flushed, (extremities|skin) ... warm and flushed]
    clues: ["warm, flushed extremities"]
  cold_pale_limb:
    name: cold or pale limb
    type: sign
    synonyms: [(left|right) (leg|foot|lower extremity|arm|hand) ... (cold|cool|mottled|pale),
      (cold|cool|pulseless) ... (left|right) (leg|foot|lower extremity),
      (leg|foot|limb) (is|was|appears|feels) (cold|cool|pale) and (cold|cool|pale|pulseless|mottled), "cold, pale limb"]
    clues: [poikilothermia]
  delayed_capillary_refill:
    name: delayed capillary refill
    type: sign
    synonyms: [(delayed|prolonged|slow|sluggish|poor) capillary refill,
      capillary refill ... (delayed|prolonged|slow|sluggish|poor)]
    clues: [(delayed|prolonged|slow|sluggish|poor) ~ capillary refill]
  claudication:
    name: intermittent claudication
    snomed: 63491006
    type: symptom
    synonyms: [claudication]
    clues: [(calf|calves|leg|thigh) (pain|cramping|cramps) ... (walking|walks|exertion|blocks),
      (pain|cramping|cramps) in ... (calf|calves|legs) ... (walking|walks|walk|blocks),
      (calf|calves|leg|thigh) (pain|cramping|cramps|discomfort) ... (walk|exercise|climbing|stairs|ambulation),
      (pain|cramping|cramps) in ... (calf|calves|legs|thighs) ... (when|after|while|with) ... (walking|walks|walk|exertion|ambulation)]
    hpo: HP:0004417
  leg_pain_on_walking:
    name: leg pain on walking
    type: symptom
    is_a: [leg_pain]
    synonyms: [(calf|calves|leg|thigh) (pain|cramping|cramps) ... (walking|walks|exertion|blocks),
      (pain|cramping|cramps) in ... (calf|calves|legs) ... (walking|walks|walk|blocks),
      (calf|calves|leg|thigh) (pain|cramping|cramps|discomfort) ... (walk|exercise|climbing|stairs|ambulation),
      (pain|cramping|cramps) in ... (calf|calves|legs|thighs) ... (when|after|while|with) ... (walking|walks|walk|exertion|ambulation)]
  buttock_claudication:
    name: buttock or hip claudication
    type: symptom
    synonyms: [(buttock|hip|gluteal) claudication, buttock and thigh claudication]
    clues: [(pain|cramping) ~ (buttocks and thighs|thighs and buttocks|hips and buttocks)]
    is_a: [claudication]
  ischemic_skin_changes:
    name: "shiny, hairless leg skin"
    type: sign
    synonyms: [shiny (and|) hairless]
    clues: [shiny ~ (skin|hairless),
      (loss of hair|hair loss|decreased hair|sparse hair|hairless) ... (legs|shins|feet|lower extremities), dependent rubor]
  shiny_skin:
    name: shiny skin
    type: sign
    synonyms: [skin ... shiny]
  leg_hair_loss:
    name: hair loss on the legs
    type: sign
    synonyms: [(loss of hair|hair loss|decreased hair|sparse hair|hairless) ... (legs|shins|feet|lower extremities)]
  dependent_rubor:
    name: dependent rubor
    type: sign
  low_ankle_brachial_index:
    name: low ankle-brachial index
    type: study
    synonyms: [(decreased|reduced|abnormal|low) ~ ankle brachial index]
  arterial_ulcer:
    name: ischemic ulcer
    type: sign
    synonyms: [(arterial|ischemic) ulcer, punched-out ischemic ulcer]
    clues: [punched out ulcer, ulcer ... (tip of|lateral malleolus)]
  punched_out_ulcer:
    name: punched-out ulcer
    type: sign
    is_a: [ulceration]
  medial_malleolar_ulcer:
    name: ulcer of the medial ankle
    type: sign
    synonyms: [(ulcer|ulceration|wound) ... medial (malleolus|ankle), ulcer above the medial malleolus]
  stasis_pigmentation:
    name: brown discoloration of the lower legs
    type: sign
    synonyms: [(brown|brownish|brawny|hyperpigmentation|hyperpigmented) ... (ankles|lower legs|shins)]
    clues: [hemosiderin staining, lipodermatosclerosis]
  lipodermatosclerosis:
    name: lipodermatosclerosis
    type: sign
  tortuous_leg_veins:
    name: "dilated, tortuous leg veins"
    type: sign
    synonyms: [(tortuous|dilated) ... veins ... (leg|lower extremities|calf|calves|thigh)]
    clues: [tortuous (superficial|) veins, varicosities]
  varicosities:
    name: "dilated, tortuous veins"
    type: sign
    synonyms: [varicosities, tortuous (superficial|) veins]
  blue_toes:
    name: blue toes
    type: sign
    synonyms: [(blue|purple|cyanotic|bluish) ~ toes]
  cholesterol_clefts:
    name: cholesterol clefts
    type: pathology
    synonyms: [cholesterol clefts in arterioles, (needle shaped|biconvex|spindle shaped) ... clefts]
    clues: [(needle shaped|biconvex|spindle shaped) ... (clefts|vacuoles|spaces)]
  carotid_bruit:
    name: carotid bruit
    snomed: 419642000
    type: sign
    synonyms: [bruit ~ carotid]
    clues: [bruit ~ (carotid|neck)]
  neck_bruit:
    name: neck bruit
    type: sign
    synonyms: [bruit ~ neck]
    is_a: [bruit]
  bruit:
    name: bruit
    type: sign
  abdominal_bruit:
    name: abdominal bruit
    snomed: 249590007
    type: sign
    synonyms: [bruit ~ (abdomen|abdominal|flank|epigastric|epigastrium|periumbilical|umbilicus|renal),
      (abdomen|abdominal) ... (reveals|shows) ... bruit, bruit ... (upper quadrant|costovertebral)]
  pulsatile_abdominal_mass:
    name: pulsatile abdominal mass
    type: sign
    synonyms: [(pulsatile|pulsating) ... mass ... (abdomen|umbilicus|epigastrium),
      (pulsatile|pulsating) ... (abdominal|epigastric|periumbilical|supraumbilical|midline) mass,
      (pulsatile|pulsating|expansile) mass ... (periumbilical|epigastric|abdominal|midline|umbilical|supraumbilical),
      (abdominal|epigastric|periumbilical|abdomen) ... (pulsatile|pulsating|expansile) ... mass,
      (abdominal|epigastric|periumbilical) mass ... (pulsatile|pulsates|pulsating)]
    clues: [(prominent|widened) aortic pulsation]
  pulsatile_limb_mass:
    name: pulsatile groin or popliteal mass
    type: sign
    synonyms: [(pulsatile|pulsating) ... (groin|popliteal|inguinal|femoral), (groin|popliteal|inguinal) ... (pulsatile|pulsating),
      (pulsatile|pulsating) (mass|swelling) ... (midinguinal|knee|thigh|puncture site|access site)]
  continuous_bruit:
    name: continuous bruit
    type: sign
    synonyms: [(continuous|machinery) bruit, continuous (murmur|bruit) ... over (mass|swelling|fistula|scar)]
    clues: [thrill and bruit, bruit and ... thrill]
  arm_claudication:
    name: arm pain or fatigue with use
    type: symptom
    synonyms: [(arm|upper extremity) claudication, arm (pain|fatigue|cramping) ... (exercise|exertion|use)]
    clues: [(retrograde|reversed|reversal) ... flow ... vertebral artery, arm pain or dizziness with arm use]
  reversed_vertebral_flow:
    name: reversed flow in the vertebral artery
    type: imaging
    synonyms: [(retrograde|reversed|reversal) ... flow ... vertebral artery, reverse flow ... vertebral artery]
  heart_murmur:
    name: heart murmur
    hpo: HP:0030148
    snomed: 88610006
    type: sign
    synonyms: [murmur, cardiac murmur]
  new_murmur:
    name: new heart murmur
    type: sign
    synonyms: [(new|changing) ... murmur, murmur ... not (previously|present),
      murmur ... (was not|not) (heard|noted|appreciated) ... (previous|prior|before|admission)]
    is_a: [heart_murmur]
  systolic_murmur:
    name: systolic murmur
    snomed: 31574009
    type: sign
    synonyms: [systolic ... murmur]
    is_a: [heart_murmur]
  systolic_ejection_murmur:
    name: systolic ejection murmur
    type: sign
    synonyms: [crescendo decrescendo ... murmur, ejection ... murmur, (midsystolic|mid systolic|late peaking|diamond shaped) ... murmur,
      systolic (crescendo decrescendo|ejection) murmur, crescendo decrescendo systolic (ejection|) murmur]
    is_a: [systolic_murmur]
  holosystolic_murmur:
    name: holosystolic murmur
    hpo: HP:0031667
    type: sign
    synonyms: [(holosystolic|pansystolic|holo systolic|pan systolic) ... murmur, murmur throughout systole]
    is_a: [systolic_murmur]
  diastolic_murmur:
    name: diastolic murmur
    type: sign
    synonyms: [diastolic ... murmur]
    is_a: [heart_murmur]
  aortic_area_systolic_murmur:
    name: systolic murmur at the right upper sternal border
    type: sign
    synonyms: [systolic murmur ... right upper parasternal,
      (systolic|ejection|crescendo decrescendo|midsystolic) murmur ... (right upper sternal|upper right sternal|right second|second right|right 2nd|2nd right|aortic area),
      (systolic|ejection|crescendo decrescendo|midsystolic) murmur ... (heard|best|loudest|audible|appreciated|present) ... (right upper sternal|upper right sternal|right second|second right|right 2nd|2nd right|aortic area|right upper parasternal)]
    clues: [(systolic|ejection|decrescendo|midsystolic) murmur ... (right upper sternal|upper right sternal|right second|second right|right 2nd|2nd right|aortic area|right sternal border),
      (systolic|ejection|decrescendo|midsystolic) murmur ... (heard|best|loudest|audible|appreciated|present) ... (right upper sternal|upper right sternal|right second|second right|right 2nd|2nd right|aortic area|right upper parasternal),
      murmur ... (second|2nd) intercostal space ... right]
    is_a: [systolic_murmur]
  murmur_radiating_to_carotids:
    name: murmur radiating to the neck
    type: sign
    synonyms: [(radiates|radiating|radiation|transmitted) ... (carotids|carotid arteries),
      murmur ... (radiates|radiating|radiation) ... neck, murmur radiating to the carotids]
    is_a: [heart_murmur]
  apical_holosystolic_murmur:
    name: holosystolic murmur at the apex
    type: sign
    synonyms: [(holosystolic|pansystolic|holo systolic) ... murmur ... (heard|best|loudest|audible|appreciated|present) ... (apex|mitral area|midclavicular|mid clavicular),
      (holosystolic|pansystolic) ... murmur ... (apex|left fifth|left 5th|fifth left|5th left),
      (holosystolic|pansystolic) murmur ~ (apex|apical|mitral area|midclavicular line)]
    clues: [(holosystolic|pansystolic|systolic) murmur ~ (apex|apical|mitral area|midclavicular line)]
    is_a: [holosystolic_murmur]
  apical_systolic_murmur:
    name: systolic murmur at the apex
    type: sign
    synonyms: [systolic murmur ~ (apex|apical|mitral area|midclavicular line)]
    is_a: [systolic_murmur]
  murmur_radiating_to_axilla:
    name: murmur radiating to the axilla
    type: sign
    synonyms: [(radiates|radiating|radiation|transmitted) ... axilla]
    is_a: [heart_murmur]
  lower_sternal_holosystolic_murmur:
    name: holosystolic murmur at the left sternal border
    type: sign
    synonyms: [(holosystolic|pansystolic) murmur ... (left lower sternal|lower left sternal|left sternal border|tricuspid area|left sternal edge),
      (holosystolic|pansystolic|holo systolic) ... murmur ... (heard|best|loudest|audible|appreciated|present) ... (left lower sternal|lower left sternal|left sternal|tricuspid area|left parasternal),
      (holosystolic|pansystolic) murmur ... (left third|left fourth|left 3rd|left 4th|third left|fourth left|lower sternal|xiphoid),
      holosystolic murmur at the left lower sternal border]
    clues: [harsh ... (holosystolic|pansystolic) murmur]
    is_a: [holosystolic_murmur]
  pulmonic_area_systolic_murmur:
    name: systolic murmur at the left upper sternal border
    type: sign
    synonyms: [(systolic|ejection|midsystolic) murmur ... (left upper sternal|upper left sternal|left second|second left|left 2nd|2nd left|pulmonic area|pulmonary area),
      (systolic|ejection|crescendo decrescendo|midsystolic) murmur ... (heard|best|loudest|audible|appreciated|present) ... (left upper sternal|upper left sternal|left second|second left|left 2nd|2nd left|pulmonic area)]
    clues: [(systolic|ejection|decrescendo|midsystolic) murmur ... (heard|best|loudest|audible|appreciated|present) ... (left upper sternal|upper left sternal|left second|second left|left 2nd|2nd left|pulmonic area),
      decrescendo murmur ... (left upper sternal|upper left sternal)]
    is_a: [systolic_murmur]
  early_diastolic_murmur:
    name: early diastolic murmur
    type: sign
    synonyms: [decrescendo ... diastolic ... murmur, diastolic ... decrescendo ... murmur, murmur ... early diastole,
      early diastolic decrescendo murmur, (early diastolic|decrescendo diastolic|diastolic decrescendo) ... murmur]
    clues: [(early diastolic|decrescendo diastolic|diastolic decrescendo|blowing diastolic|high pitched diastolic|holodiastolic) ... murmur,
      austin flint, diastolic murmur ... (left|right) sternal,
      diastolic murmur ... (heard|best|loudest|audible) ... (left sternal|right sternal|right upper sternal|left third|third left|erb point|leaning forward)]
    is_a: [diastolic_murmur]
  sternal_diastolic_murmur:
    name: diastolic murmur at the sternal border
    type: sign
    is_a: [diastolic_murmur]
    synonyms: [diastolic murmur ... (left|right) sternal,
      diastolic murmur ... (heard|best|loudest|audible) ... (left sternal|right sternal|right upper sternal|left third|third left|erb point|leaning forward)]
  diastolic_rumble:
    name: diastolic rumble
    type: sign
    synonyms: [diastolic ~ (rumble|rumbling), rumbling ... murmur, apical diastolic rumble]
    clues: [(mid diastolic|middiastolic|late diastolic|low pitched diastolic) ... murmur, diastolic murmur ~ (apex|apical),
      diastolic murmur ... (heard|best|loudest|audible) ... (apex|mitral area|lateral decubitus), presystolic accentuation]
    is_a: [diastolic_murmur]
  mid_diastolic_murmur:
    name: mid- or late diastolic murmur
    type: sign
    synonyms: [(mid diastolic|middiastolic|late diastolic) ... murmur]
    is_a: [diastolic_murmur]
  apical_diastolic_murmur:
    name: diastolic murmur at the apex
    type: sign
    is_a: [diastolic_murmur]
    synonyms: [diastolic murmur ~ (apex|apical),
      diastolic murmur ... (heard|best|loudest|audible) ... (apex|mitral area|lateral decubitus)]
  opening_snap:
    name: opening snap
    type: sign
    synonyms: [(diastolic|mitral) snap, snap ... after s2, snap ... (diastolic|murmur|second heart sound)]
    clues: [snapping sound]
  midsystolic_click:
    name: mid- or late systolic click
    type: sign
    synonyms: [(mid systolic|midsystolic|late systolic) ... click, click ... late systolic murmur, non ejection click,
      midsystolic click, (clicking sound|click) ... (mid systole|midsystole)]
    clues: [late systolic crescendo murmur, late systolic ... murmur ... apex,
      (clicking sound|click) ... (mid systole|midsystole|apex), click followed by ... murmur]
  late_systolic_murmur:
    name: late systolic murmur
    type: sign
    synonyms: [late systolic ... murmur, late systolic crescendo murmur, late systolic ... murmur ... apex]
    is_a: [systolic_murmur]
  ejection_click:
    name: ejection click
    hpo: HP:0034421
    type: sign
    synonyms: [(early systolic|systolic ejection) click]
  continuous_murmur:
    name: continuous murmur
    type: sign
    synonyms: [(continuous|machine like|machinery|machinelike) ... murmur,
      murmur ... (throughout|both) systole and diastole, continuous machine-like murmur]
    clues: [murmur ... (infraclavicular|below left clavicle), systolic and diastolic ... murmur ... left (upper|second)]
    is_a: [heart_murmur]
  murmur_louder_with_valsalva:
    name: murmur louder with Valsalva or standing
    type: sign
    synonyms: [murmur ... (increases|louder|intensifies) ... (standing|stands),
      murmur ... (increases|louder|intensifies) ... (straining|strains|bears down|bearing down),
      murmur ... (increases|louder|increased|intensifies|accentuated|enhanced) ... valsalva,
      (increases in intensity|louder|intensifies|accentuated) ... valsalva,
      valsalva ... (increases|accentuates|intensifies) ... murmur]
    clues: [(decreases|softer|diminishes|softens) ... (squatting|squats),
      (decreases|softer|diminishes|softens|decreased) ... (handgrip|hand grip|leg raise|leg raising|leg elevation),
      (increases|louder|increased|intensifies|accentuated|worsens|enhanced) ... valsalva,
      valsalva ... (increases|accentuates|intensifies)]
    is_a: [heart_murmur]
  murmur_softer_with_squatting:
    name: "murmur softer with squatting, handgrip or leg raising"
    type: sign
    is_a: [heart_murmur]
    synonyms: [(decreases|softer|diminishes|softens) ... (squatting|squats),
      (decreases|softer|diminishes|softens|decreased) ... (with|during|on) ... (handgrip|hand grip|leg raise|leg raising|leg elevation)]
  murmur_louder_with_inspiration:
    name: murmur louder with inspiration
    type: sign
    synonyms: [murmur ... (increases|louder|accentuated|intensifies) ... inspiration,
      (increases in intensity|louder) (with|on|during) (deep|) inspiration, carvallo sign]
    is_a: [heart_murmur]
  vibratory_murmur:
    name: vibratory or musical murmur
    type: sign
    synonyms: [(vibratory|musical) ... murmur, soft vibratory murmur]
    clues: [murmur ... disappears ... (standing|sitting|upright)]
    is_a: [heart_murmur]
  precordial_thrill:
    name: palpable thrill
    type: sign
    synonyms: [(palpable|systolic) thrill, precordial thrill, thrill]
  s3_gallop:
    name: S3 gallop
    type: sign
    synonyms: [s3, third heart sound, ventricular gallop, (extra|additional) ... sound ... (early diastole|after s2),
      early diastolic (gallop|sound), 3rd heart sound, protodiastolic gallop]
    clues: [sound ... (immediately|just|shortly) (after|following) (s2|second heart sound)]
  s4_gallop:
    name: S4 gallop
    type: sign
    synonyms: [s4, fourth heart sound, (atrial|presystolic) gallop, sound ... (late diastole|before s1),
      (late diastolic|presystolic) sound, sound ... (preceding|precedes|before|prior to) (s1|first heart sound),
      4th heart sound, late diastolic heart sound]
  gallop_rhythm:
    name: gallop rhythm
    type: sign
    synonyms: [gallop]
  extra_heart_sound:
    name: extra heart sound
    type: sign
    synonyms: [(additional|extra) (diastolic|systolic|) heart sounds]
  cardiac_click:
    name: cardiac click
    type: sign
    synonyms: [(systolic|audible) click ... (apex|sternal|auscultation|murmur), systolic click]
  split_s2:
    name: split S2
    type: sign
    synonyms: [(split|splitting of) (s2|second heart sound), (s 2|second heart sound) is split]
  hyperdynamic_precordium:
    name: hyperdynamic precordium
    type: sign
    synonyms: [(hyperdynamic|forceful|sustained|heaving) (apex beat|apical impulse|precordium|point of maximal impulse),
      apical heave]
  nonspecific_st_t_changes:
    name: nonspecific ST-T changes
    type: study
    synonyms: [(nonspecific|non specific) (st|t wave|st t|st segment) ... (changes|abnormalities)]
  rapid_ventricular_response:
    name: rapid ventricular response
    type: study
    synonyms: [rapid ventricular rate]
  valve_regurgitation:
    name: valvular regurgitation
    type: imaging
    synonyms: [regurgitant (jet|flow), regurgitation (of|across|through) ... valve]
  thickened_valve_leaflets:
    name: thickened valve leaflets
    type: imaging
    synonyms: [(thickened|thickening of) (mitral|aortic|tricuspid|) (valve|) leaflets]
  thrombus:
    name: thrombus
    type: imaging
    synonyms: [thrombi, thrombosis, blood clot in ... (vein|artery)]
  vessel_occlusion:
    name: occlusion of a vessel
    type: imaging
    synonyms: [(occlusion|occluded|blockage) ~ (artery|vein|vessel|arterial|venous)]
  arterial_stenosis:
    name: arterial stenosis
    type: imaging
    synonyms: [stenosis (of|in) ... artery]
    is_a: [narrowing]
  ischemic_change:
    name: ischemia
    type: pathology
    synonyms: [ischemic changes]
  upper_limb_swelling:
    name: arm swelling
    type: sign
    synonyms: [(arm|forearm|upper extremity|upper limb) (swelling|edema),
      (swelling|edema) (of|in) (left|right|) (arm|forearm|upper extremity|upper limb), swollen (left|right|) (arm|forearm)]
  left_shoulder_radiation:
    name: pain radiating to the left shoulder
    type: symptom
    synonyms: [(radiates|radiating|radiated|radiation) ... left shoulder]
  pain_radiating_to_back:
    name: pain radiating to the back
    type: symptom
    synonyms: [(radiates|radiating|radiated|radiation) (to|into|toward|towards|through to) (lower|upper|mid|) back]
  collapse:
    name: collapse episode
    type: history
    synonyms: [(he|she|patient|suddenly|and) (collapsed|collapses), (after|before) collapsing, sudden collapse,
      collapses (at|in|on|while|during)]
  fixed_split_s2:
    name: fixed splitting of S2
    type: sign
    synonyms: [fixed ~ (split|splitting),
      (split|splitting) ... (does not|doesn't) (vary|change) ... (respiration|inspiration|breathing),
      (s2|second heart sound) ... split ... (inspiration and expiration|throughout|regardless)]
    clues: [(widely split|wide splitting of) (s2|second heart sound), (s2|second heart sound) ... widely split,
      wide split (s2|second heart sound)]
    hpo: HP:0031662
  wide_split_s2:
    name: wide splitting of S2
    type: sign
    synonyms: [(widely split|wide splitting of) (s2|second heart sound), (s2|second heart sound) ... widely split,
      wide split (s2|second heart sound)]
  loud_p2:
    name: loud P2
    type: sign
    synonyms: [(loud|accentuated|prominent|palpable|increased) ... (p2|pulmonic component|pulmonary component),
      (p2|pulmonic component|pulmonary component) ... (loud|accentuated)]
    clues: [(loud|accentuated) (s2|second heart sound), loud ... split (s2|second heart sound)]
  loud_s2:
    name: loud S2
    type: sign
    synonyms: [(loud|accentuated) (s2|second heart sound), loud ... split (s2|second heart sound)]
  single_s2:
    name: single S2
    type: sign
    synonyms: [single ... (s2|second heart sound), (s2|second heart sound) ... single]
  soft_s2:
    name: soft S2
    type: sign
    synonyms: [(soft|diminished) (s2|a2|second heart sound)]
    clues: [paradoxical(ly|) (split|splitting), soft or paradoxically split S2]
  paradoxical_split_s2:
    name: paradoxical splitting of S2
    type: sign
    synonyms: [paradoxical(ly|) (split|splitting)]
  loud_s1:
    name: loud S1
    type: sign
    synonyms: [(loud|accentuated) (s1|first heart sound), (s1|first heart sound) (is|was) (loud|accentuated)]
  muffled_heart_sounds:
    name: muffled heart sounds
    type: sign
    synonyms: [(muffled|distant|faint|diminished|decreased) ... heart sounds, heart sounds ... (muffled|distant|faint|barely audible),
      beck triad]
  pericardial_friction_rub:
    name: pericardial friction rub
    hpo: HP:0034788
    type: sign
    synonyms: [pericardial rub, triphasic ... rub,
      (scratchy|scratching|grating) ... (sound|rub) ... (sternal border|precordium|systole)]
    clues: [friction rub, (scratchy|scratching|triphasic|grating) ... (sound|rub)]
  friction_rub:
    name: friction rub
    type: sign
    synonyms: [(scratchy|scratching|grating) ... rub, (scratchy|scratching) sound]
  pericardial_knock:
    name: pericardial knock
    type: sign
    synonyms: [diastolic knock, early diastolic knock]
    clues: [square root sign, knocking sound, (prominent|rapid|steep) ... y descent, septal bounce]
  prominent_y_descent:
    name: prominent jugular y descent
    type: sign
    synonyms: [(prominent|rapid|steep) ... y descent]
  septal_bounce:
    name: septal bounce
    type: imaging
  tumor_plop:
    name: tumor plop
    type: sign
    synonyms: [(plop|plopping)]
    clues: [murmur ... (changes|varies) with ... position, (low pitched|low frequency) ... diastolic sound,
      (diastole|diastolic) low pitched sound]
  displaced_apex_beat:
    name: displaced apical impulse
    type: sign
    synonyms: [(displaced|displacement|shifted) ~ (apical impulse|apex beat|point of maximal impulse|point of maximum impulse|pmi),
      (displaced|shifted) ~ (point of maximal impact|cardiac apex|apical beat|cardiac impulse),
      (apex beat|apical impulse|point of maximal impulse|pmi) ... intercostal ... axillary line, displaced apical heartbeat,
      apical (pulse|impulse) is displaced]
  parasternal_heave:
    name: parasternal heave
    type: sign
    synonyms: [(right ventricular|parasternal|precordial|sternal) (heave|lift),
      (impulse|lift|heave) ... left (of sternum|sternal border|parasternal)]
  tet_spells:
    name: hypercyanotic spells
    type: symptom
    synonyms: [(tet|hypercyanotic|cyanotic) spells, cyanotic spells relieved by squatting]
    clues: [(squats|squatting) ... (relieve|relieves|relief|improves),
      (relieved|improve|improves|resolves) ... (squatting|squats|knees to chest),
      (blue|cyanotic|bluish|cyanosis) ... (crying|cries|feeding|feeds|agitated),
      (blue|cyanotic|bluish|cyanosis) ... (while|when|during|with|whenever) ... (playing|plays|cry|cries|crying|fed|feeding|upset),
      (squats|squatting|squat|crouches) ... (playing|play|exercise|running|catch breath|better),
      (playing|running|exercise) ... (squats|squat|crouches)]
    is_a: [cyanosis]
  cyanosis_with_activity:
    name: "cyanosis on crying, feeding or play"
    type: symptom
    is_a: [cyanosis]
    synonyms: [(blue|cyanotic|bluish|cyanosis) ... (crying|cries|feeding|feeds|agitated),
      (blue|cyanotic|bluish|cyanosis) ... (while|when|during|with|whenever) ... (playing|plays|cry|cries|crying|fed|feeding|upset)]
  squatting_during_play:
    name: squatting during play
    type: symptom
    synonyms: [(squats|squatting|squat|crouches) ... (playing|play|exercise|running|catch breath|better),
      (playing|running|exercise) ... (squats|squat|crouches)]
  differential_cyanosis:
    name: differential cyanosis
    type: sign
    synonyms: [(cyanosis|bluish discoloration) ... (toes|feet|lower extremities|lower limbs) ... (sparing|spares)]
    clues: [(cyanosis|cyanotic|clubbing) (of|in) (lower extremities|toes),
      (cyanosis|clubbing|bluish discoloration) ... (toes|feet|lower extremities|lower limbs) ... (not|sparing|spares),
      (clubbing|bulbous enlargement|cyanosis and clubbing) of ... toes, lower extremity cyanosis,
      (lower legs|legs|lower extremities|lower limbs|lower body) ... (cyanotic|bluish|cyanosis)]
    is_a: [cyanosis]
    hpo: HP:0034034
  lower_limb_cyanosis:
    name: cyanosis of the lower limbs
    type: sign
    synonyms: [(cyanosis|cyanotic) (of|in) (lower extremities|toes), lower extremity cyanosis,
      (lower legs|legs|lower extremities|lower limbs|lower body) ... (cyanotic|bluish|cyanosis)]
    is_a: [cyanosis]
  cyanosis_unresponsive_to_oxygen:
    name: no improvement with oxygen
    type: sign
    synonyms: [(does not improve|fails to improve|not improved|unresponsive|no improvement|does not respond) ... oxygen,
      failed hyperoxia test, oxygen ... (does not|did not|fails to|failed to) (improve|correct|resolve),
      (cyanosis|cyanotic|saturation) ... despite ... oxygen, cyanosis unresponsive to oxygen]
  janeway_lesions:
    name: Janeway lesions
    type: sign
    clues: [(nontender|painless|non tender) ... (macules|lesions) ... (palms|soles),
      (nontender|painless|non tender) ... (maculae|spots|macule|papules) ... (palms|soles),
      (palms|soles) ... (nontender|painless) ... (macules|lesions)]
  painless_palm_and_sole_lesions:
    name: painless lesions of the palms or soles
    type: sign
    synonyms: [(nontender|painless|non tender) ... (macules|lesions) ... (palms|soles),
      (nontender|painless|non tender) ... (maculae|spots|macule|papules) ... (palms|soles),
      (palms|soles) ... (nontender|painless) ... (macules|lesions)]
  osler_nodes:
    name: Osler nodes
    type: sign
    clues: [(tender|painful) ... (nodules|nodes|papules) ... (fingers|fingertips|finger pads|toes|pads),
      (tender|painful) ... (lesions|bumps|spots) ... (fingertips|finger pads|pads of)]
  tender_digital_lesions:
    name: tender lesions of the fingers or toes
    type: sign
    synonyms: [(tender|painful) ... (nodules|nodes|papules) ... (fingers|fingertips|finger pads|toes|pads),
      (tender|painful) ... (lesions|bumps|spots) ... (fingertips|finger pads|pads of)]
  splinter_hemorrhages:
    name: splinter hemorrhages
    type: sign
    synonyms: [(subungual|nail bed) hemorrhages,
      (linear|hemorrhages|streaks) ... (under|beneath|underneath) ... (nails|fingernails),
      hemorrhages ... (nail beds|nailbeds|fingernails),
      (linear|thin) (dark|red|brown|reddish) (lines|streaks|lesions) ... (nail beds|nailbeds|fingernails)]
    clues: [(linear|thin|dark|red) ... (lines|streaks|lesions) ... (nail beds|nailbeds|fingernails)]
    hpo: HP:6000139
  roth_spots:
    name: Roth spots
    type: sign
    synonyms: [retinal hemorrhages ... (pale|white|clear) centers, white centered ... hemorrhages]
  valvular_vegetation:
    name: valvular vegetation
    type: imaging
    synonyms: [vegetation]
    clues: [(mobile|oscillating) ... mass ... (valve|leaflet),
      (nodules|masses|growths|mass) ... (mitral|aortic|tricuspid) (valve|leaflet)]
  valve_mass:
    name: mass on a heart valve
    type: imaging
    synonyms: [(mobile|oscillating) ... mass ... (valve|leaflet),
      (nodules|masses|growths|mass) ... (mitral|aortic|tricuspid) (valve|leaflet)]
  sterile_vegetations:
    name: sterile valvular vegetations
    type: pathology
    synonyms: [(sterile|bland) ... thrombi ... valve, (sterile|bland) ... vegetations,
      vegetations ... (without bacteria|no organisms)]
    clues: [vegetations ... both (sides|surfaces), (fibrin|platelet|platelets) ... (vegetations|line of closure),
      (wart like|warty) ... (vegetations|valve), vegetations ... (undersurface|without bacteria|no organisms),
      (sterile|bland|verrucous|platelet rich) ... vegetations]
    is_a: [valvular_vegetation]
  aschoff_bodies:
    name: Aschoff bodies
    type: pathology
    synonyms: [aschoff (nodules|cells)]
    clues: [(granuloma|granulomas|granulomatous) ... myocardium ... (giant cells|histiocytes),
      (wavy|ribbon like) ... (chromatin|nucleus), anitschkow (cells|myocytes), caterpillar (cells|nuclei)]
  anitschkow_cells:
    name: Anitschkow cells
    type: pathology
    synonyms: [anitschkow (cells|myocytes), caterpillar (cells|nuclei)]
  erythema_marginatum:
    name: erythema marginatum
    type: sign
    clues: [(serpiginous|ring shaped|annular) ... (nonpruritic|non pruritic|evanescent) ... rash,
      pink ... rash ... (sharp|raised) (edges|borders),
      (ring shaped|serpiginous|ring like) ... (rash|macules|patches) ... trunk]
    hpo: HP:6001012
  st_elevation:
    name: ST-segment elevation
    hpo: HP:0012251
    snomed: 76388001
    type: study
    synonyms: [st (segment|) elevation, elevat(ed|ion of|ion in) st (segments|), st segments ... elevated,
      persistent st (segment|) elevation]
  inferior_st_elevation:
    name: inferior ST-segment elevation
    type: study
    synonyms: [st (segment|) elevation ... (ii iii|inferior leads), elevation ... iii (and|) avf, inferior st (segment|) elevation,
      st (segment|) elevation ... avf]
    is_a: [st_elevation]
  anterior_st_elevation:
    name: anterior or lateral ST-segment elevation
    type: study
    synonyms: [st (segment|) elevation ... (v1|v2|v3|v4|v5|avl|anterior leads|precordial leads|anterolateral|lateral leads),
      (anterior|anterolateral|anteroseptal) st (segment|) elevation]
    is_a: [st_elevation]
  diffuse_st_elevation:
    name: diffuse ST-segment elevation
    type: study
    synonyms: [st (segment|) elevation ... all leads, (diffuse|widespread|global) ... st (segment|) elevation]
    clues: [(diffuse|widespread|global|concave|saddle shaped) ... st (segment|) elevation,
      pr (segment|interval|) depression]
  pr_depression:
    name: PR-segment depression
    type: study
    synonyms: [pr (segment|interval|) depression]
  transient_st_elevation:
    name: transient ST-segment elevation
    type: study
    synonyms: [transient ... st (segment|) elevation, st (segment|) elevation ... (resolve|resolves|resolved)]
    clues: [(ergonovine|acetylcholine) ... (provocation|spasm|st)]
  st_depression:
    name: ST-segment depression
    snomed: 26141007
    type: study
    synonyms: [st (segment|) depression, depress(ed|ion of) st (segments|), reciprocal ... depression, st segments ... depressed]
    hpo: HP:0012250
  t_wave_inversion:
    name: T-wave inversion
    hpo: HP:0010872
    snomed: 59931005
    type: study
    synonyms: [(inverted|negative|inversion of) t waves, t waves ... inverted]
  peaked_t_waves:
    name: peaked T waves
    type: study
    synonyms: [(peaked|tall|tented|peaking) ~ t waves]
  u_waves:
    name: U waves
    type: study
    clues: [(flattened|flat|flattening of) t waves, t wave flattening]
    synonyms: [(upward|positive) deflection ... after t wave]
  flat_t_waves:
    name: flattened T waves
    type: study
    synonyms: [(flattened|flat|flattening of) t waves, t wave flattening]
  q_waves:
    name: Q waves
    type: study
    synonyms: [q waves, pathologic Q waves]
  prolonged_qt:
    name: prolonged QT interval
    hpo: HP:0001657
    snomed: 111975006
    type: study
    synonyms: [(prolonged|prolongation|lengthened|increased) ~ (qt|qtc), long (qt|qtc) interval]
  short_qt:
    name: short QT interval
    type: study
    synonyms: [(short|shortened|shortening) ~ (qt|qtc)]
  prolonged_pr:
    name: prolonged PR interval
    hpo: HP:0012248
    snomed: 164947007
    type: study
    synonyms: [(prolonged|prolongation|long|increased) ~ pr interval, pr prolongation]
  progressive_pr_prolongation:
    name: progressive PR prolongation
    type: study
    synonyms: [(progressive|progressively|gradual|gradually|increasing) ~ pr (interval|prolongation|lengthening),
      progressive(ly|) (prolonged|prolongation of|lengthening of) pr interval]
  dropped_beats:
    name: nonconducted P waves
    type: study
    synonyms: [(dropped|nonconducted|non conducted) (beats|qrs|p waves), p waves ... not followed by ... qrs]
  constant_pr_with_dropped_beats:
    name: constant PR interval
    type: study
    synonyms: [(constant|fixed|unchanged) ~ pr interval]
  av_dissociation:
    name: atrioventricular dissociation
    snomed: 50799005
    type: study
    synonyms: [av dissociation, p waves ... qrs ... (independent|independently|unrelated|dissociated),
      (dissociation|no relation|no relationship|no association) ... p waves ... qrs, p waves ... independent ... qrs,
      p waves ... qrs ... (occur|occurring|regular) ... (independent|independently),
      (atria|atrial) ... (ventricles|ventricular) ... (independent|independently),
      (dissociation|no correlation) between ... (p waves|atrial)]
    hpo: HP:0011709
  delta_wave:
    name: delta wave
    type: study
    synonyms: [(slurred|slurring) ... (upstroke|qrs), slow ... upstroke ... qrs]
  short_pr:
    name: short PR interval
    type: study
    synonyms: [(short|shortened|decreased) pr (interval|), (short|shortened) p r interval]
  absent_p_waves:
    name: absent P waves
    hpo: HP:0033122
    type: study
    synonyms: [(absence of|no|without|lack of) (discernible|distinct|identifiable|discrete|visible|clear|) p waves, p waves ... absent,
      fibrillatory waves]
  sawtooth_waves:
    name: sawtooth flutter waves
    type: study
    synonyms: [flutter waves, (sawtooth|saw tooth|saw toothed) (waves|p waves|baseline),
      (ecg|ekg|electrocardiogram) ... (sawtooth|saw tooth|saw toothed),
      (sawtooth|saw tooth|saw toothed) (pattern|appearance|p waves|baseline)]
    clues: [sawtooth, saw tooth(ed|)]
  varying_p_waves:
    name: varying P-wave morphology
    type: study
    synonyms: [(different|distinct|varying|variable|multiple) p wave morphologies,
      p waves ... (different|varying|variable) (morphologies|shapes), three or more P-wave morphologies]
  narrow_complex_tachycardia:
    name: narrow-complex tachycardia
    type: study
    synonyms: [narrow (complex|qrs|qrs complex) ... tachycardia, tachycardia ... narrow (qrs|complex)]
    clues: [narrow qrs, regular narrow complex, qrs complexes are narrow, retrograde p waves]
  narrow_qrs:
    name: narrow QRS complexes
    type: study
    synonyms: [narrow qrs, regular narrow complex, qrs complexes are narrow]
  retrograde_p_waves:
    name: retrograde P waves
    type: study
    synonyms: [retrograde p waves]
  wide_complex_tachycardia:
    name: wide-complex tachycardia
    type: study
    synonyms: [(wide|broad) (complex|qrs|qrs complex) ... tachycardia, tachycardia ... (wide|broad) (qrs|complex)]
    clues: [(fusion|capture) beats]
  fusion_beats:
    name: fusion or capture beats
    type: study
    synonyms: [(fusion|capture) beats]
  wide_qrs:
    name: wide QRS complex
    type: study
    synonyms: [(wide|widened|widening of|prolonged|prolongation of|broad) qrs,
      qrs (complex|interval|duration|) (is|are|was|were|) (wide|widened|widening|prolonged|prolongation|broad),
      (wide|widened|broad) (bizarre|monomorphic|irregular|and bizarre) qrs]
    clues: [(wide|widened|widening|prolonged|prolongation|broad) ~ qrs]
  twisting_qrs:
    name: polymorphic QRS complexes
    type: study
    synonyms: [qrs ... (varying|changing|alternating) ... axis, polymorphic qrs,
      (qrs|qt) (amplitude|complexes) ... (vary|varying|oscillate|oscillating|change|changing) ... (height|axis|polarity),
      (shifting|undulating|cyclic) ... (sinusoidal|qrs axis), polymorphic ... (tachycardia|wide complex),
      QRS complexes twisting around the baseline, (twisting|twist|rotating) around ... (baseline|isoelectric)]
    clues: [(twisting|twist|rotating) ... (baseline|isoelectric)]
  chaotic_ventricular_rhythm:
    name: chaotic electrical activity on ECG
    type: study
    synonyms: [(chaotic|erratic|disorganized) ... (waves|waveform|deflections|electrical activity)]
    clues: [no (identifiable|discernible) (qrs|waves), chaotic rhythm without QRS complexes]
  brugada_pattern:
    name: Brugada pattern
    type: study
    synonyms: [coved ... st, brugada pattern, coved ST elevation in V1-V2]
    clues: [pseudo right bundle branch block]
  epsilon_wave:
    name: epsilon wave
    hpo: HP:0034304
    type: study
    clues: [(fibrofatty|fibro fatty) (replacement|infiltration)]
  electrical_alternans:
    name: electrical alternans
    hpo: HP:0025078
    type: study
    synonyms: [(alternating|varying|variation|alternation) ~ (qrs amplitude|amplitude of qrs), alternating ... qrs,
      beat to beat (variation|alternation) ... (qrs|amplitude)]
    clues: [beat to beat (variation|alternation), swinging heart]
  low_voltage_qrs:
    name: low QRS voltage
    type: study
    synonyms: [low (voltage|amplitude) (qrs|ecg|ekg|complexes), low voltage]
  s1q3t3:
    name: right heart strain
    type: study
    synonyms: [right (ventricular|heart) strain, mcconnell sign]
    clues: [s1q3t3, s1 q3 t3]
  s1q3t3_pattern:
    name: S1Q3T3 pattern
    type: study
    synonyms: [s1q3t3, s1 q3 t3]
  right_axis_deviation:
    name: right axis deviation
    type: study
    synonyms: [rightward axis, axis ... (greater than|more than) 90]
    hpo: HP:0033567
  left_axis_deviation:
    name: left axis deviation
    hpo: HP:0033568
    type: study
    synonyms: [(leftward|superior) axis]
  left_ventricular_hypertrophy:
    name: left ventricular hypertrophy
    snomed: 55827005
    type: study
    synonyms: [(concentric|left ventricle) hypertrophy,
      (hypertrophy|thickening|thickened|hypertrophied) ... left (ventricle|ventricular),
      left ventricular wall ... (thickening|thickened)]
    clues: [deep s waves, (tall|large) r waves ... (lateral|v5|v6), (high|increased) qrs voltage]
    abbreviations: [LVH]
    hpo: HP:0001712
  high_qrs_voltage:
    name: high QRS voltage
    type: study
    synonyms: [(tall|large) r waves ... (lateral|v5|v6), (high|increased) qrs voltage,
      (prominent|high|increased) qrs (voltage|amplitude)]
  deep_s_waves:
    name: deep S waves
    type: study
  right_ventricular_hypertrophy:
    name: right ventricular enlargement
    type: study
    synonyms: [right ventricular (hypertrophy|dilation|dilatation), (hypertrophy|dilated|dilation|enlarged|enlargement) ... right ventricle]
    abbreviations: [RVH]
  left_atrial_enlargement:
    name: left atrial enlargement
    hpo: HP:0031295
    type: imaging
    synonyms: [(enlarged|dilated|enlargement|dilation) ~ left atrium, left atrial (dilation|dilatation), p mitrale]
    clues: [straightening of left (heart|cardiac) border]
  right_atrial_enlargement:
    name: right atrial enlargement
    hpo: HP:0030718
    snomed: 67751000119106
    type: imaging
    synonyms: [(enlarged|dilated|enlargement|dilation) ~ right atrium, right atrial (dilation|dilatation), p pulmonale]
  cardiomegaly:
    name: cardiomegaly
    hpo: HP:0001640
    snomed: 8186001
    type: imaging
    synonyms: [(enlarged|enlargement) ~ (cardiac silhouette|cardiac shadow|heart shadow), enlarged heart, cardiac enlargement,
      heart is enlarged, increased cardiothoracic ratio]
  water_bottle_heart:
    name: globular cardiac silhouette
    type: imaging
    synonyms: [(water bottle|globular|flask shaped) ... (heart|silhouette|shadow)]
    is_a: [cardiomegaly]
  boot_shaped_heart:
    name: boot-shaped heart
    type: imaging
    synonyms: [boot shaped, coeur en sabot]
    clues: [upturned ... apex]
  egg_on_string_heart:
    name: egg-shaped heart
    type: imaging
    synonyms: [egg on (string|side|its side), egg shaped (heart|cardiac),
      (egg|oval|oblong) shaped ... (heart|silhouette|shadow), egg-on-a-string heart]
    clues: [narrow (superior|) mediastinum, narrowed (superior|) mediastinum,
      aorta (arising|arises|originating|originates) from ... right ventricle,
      aorta ... anterior ... pulmonary (artery|trunk), parallel (great|) (vessels|arteries|circulations)]
  narrow_mediastinum:
    name: narrow mediastinum
    type: imaging
    synonyms: [narrow (superior|) mediastinum, narrowed (superior|) mediastinum]
  aorta_from_right_ventricle:
    name: aorta arising from the right ventricle
    type: imaging
    synonyms: [aorta (arising|arises|originating|originates) from ... right ventricle]
  snowman_heart:
    name: snowman cardiac silhouette
    type: imaging
    synonyms: [snowman]
    clues: [pulmonary veins ... (drain|draining) ... (right atrium|vena cava|coronary sinus)]
  overriding_aorta:
    name: overriding aorta
    hpo: HP:0002623
    snomed: 63934006
    type: imaging
    synonyms: [aorta ... (overrides|overriding)]
  single_arterial_trunk:
    name: single arterial trunk
    type: imaging
    synonyms: [(single|common) (great vessel|great artery|overriding vessel|arterial trunk), truncal valve]
  atrialized_right_ventricle:
    name: atrialized right ventricle
    type: imaging
    synonyms: [atrialization]
    clues: [(apical|downward|inferior|apically) (displacement|displaced) ~ tricuspid]
  displaced_tricuspid_valve:
    name: apically displaced tricuspid valve
    type: imaging
    synonyms: [(apical|downward|inferior|apically) (displacement|displaced) ~ tricuspid]
  increased_pulmonary_vascularity:
    name: increased pulmonary vascular markings
    type: imaging
    synonyms: [(increased|prominent) pulmonary (vascular markings|vascularity|blood flow|vasculature|markings)]
  decreased_pulmonary_vascularity:
    name: decreased pulmonary vascular markings
    type: imaging
    synonyms: [(decreased|diminished|reduced) pulmonary (vascular markings|vascularity|blood flow|markings), pulmonary oligemia]
  rib_notching:
    name: rib notching
    type: imaging
    synonyms: [(notching|notched|erosions|scalloping) ~ ribs]
    clues: [figure (3|of 3|three) sign, (three|3) sign]
  figure_three_sign:
    name: figure-3 sign of the aorta
    type: imaging
    synonyms: [figure (3|of 3|three) sign]
  widened_mediastinum:
    name: widened mediastinum
    hpo: HP:0034501
    type: imaging
    synonyms: [(widened|widening|wide) ~ (mediastinum|mediastinal)]
  intimal_flap:
    name: intimal flap
    type: imaging
    synonyms: [(intimal|dissection) flap, aortic intimal flap]
    clues: [(false|double) lumen]
  false_lumen:
    name: false lumen
    type: imaging
  aortic_root_dilation:
    name: dilated proximal aorta
    type: imaging
    synonyms: [(dilated|dilation|dilatation|enlarged|widened) ~ (aortic root|ascending aorta|aortic arch),
      aortic root dilation]
  pericardial_calcification:
    name: pericardial calcification
    type: imaging
    synonyms: [calcifications ... (heart|cardiac) (border|silhouette), calcified (cardiac|heart) (silhouette|border|shadow),
      (calcification|calcifications) ... (around|surrounding) heart, (calcification|calcified) ~ (pericardium|pericardial)]
    clues: [(calcification|calcified|thickened|thickening) ~ (pericardium|pericardial),
      pericardial calcification or thickening]
  pericardial_thickening:
    name: pericardial thickening
    type: imaging
    synonyms: [(thickened|thickening) ~ (pericardium|pericardial)]
  diastolic_chamber_collapse:
    name: collapse of the right heart chambers
    type: imaging
    synonyms: [collapse ~ right (ventricle|ventricular|atrium|atrial), diastolic collapse,
      diastolic collapse of the right heart]
    clues: [equalization of ... pressures]
  equal_diastolic_pressures:
    name: equalization of cardiac pressures
    type: study
    synonyms: [equalization of ... pressures, equilibration (of|in) ... pressures]
  reduced_ejection_fraction:
    name: reduced ejection fraction
    hpo: HP:0012664
    type: imaging
    synonyms: [(reduced|decreased|low|depressed|diminished) ... ejection fraction,
      ejection fraction ... (reduced|decreased)]
    clues: [(systolic|left ventricular) dysfunction, global hypokinesis]
  preserved_ejection_fraction:
    name: preserved ejection fraction
    type: imaging
    synonyms: [normal (left ventricular|) ejection fraction]
  ventricular_dysfunction:
    name: ventricular dysfunction
    type: imaging
    synonyms: [(systolic|left ventricular) dysfunction, global hypokinesis,
      (decreased|reduced|impaired|depressed|poor) (left|right|) (ventricular|systolic) function,
      global (akinesis|hypokinesia)]
  diastolic_dysfunction:
    name: diastolic dysfunction
    snomed: 3545003
    type: imaging
    synonyms: [(decreased|reduced) (left|) ventricular compliance, restrictive filling,
      impaired (left|) (ventricular|myocardial|diastolic) (relaxation|filling)]
    clues: [impaired ... (relaxation|diastolic filling|ventricular filling)]
  dilated_ventricles:
    name: ventricular dilation
    type: imaging
    synonyms: [(dilated|dilation|dilatation|enlarged) ~ left ventricle,
      (left ventricular|biventricular|four chamber) (dilation|dilatation|enlargement),
      (dilation|dilated|enlargement) ... (all|four|4) ... chambers, eccentric hypertrophy,
      ventricular dilation on echocardiography]
  asymmetric_septal_hypertrophy:
    name: ventricular septal hypertrophy
    type: imaging
    synonyms: [(septal|septum) ~ (hypertrophy|hypertrophied),
      (thickened|thickening of|thick) (interventricular|ventricular) septum, asymmetric septal hypertrophy]
    clues: [systolic anterior (motion|movement), (myofibrillar|myocyte|myofiber|myocardial) disarray]
  systolic_anterior_motion:
    name: systolic anterior motion of the mitral valve
    type: imaging
    synonyms: [systolic anterior (motion|movement)]
  myocyte_disarray:
    name: myocyte disarray
    type: pathology
    synonyms: [(myofibrillar|myocyte|myofiber|myocardial) disarray]
  wall_motion_abnormality:
    name: wall motion abnormality
    type: imaging
    synonyms: [(hypokinesis|hypokinesia|akinesis|hypokinetic|akinetic) ~ wall, regional wall motion abnormality,
      apical (akinesis|hypokinesis), hypokinesis, akinesis]
  apical_ballooning:
    name: apical ballooning
    type: imaging
    synonyms: [ballooning ... (apex|left ventricle)]
    clues: [apical (akinesis|hypokinesis)]
  dyskinetic_ventricular_wall:
    name: dyskinetic ventricular wall
    type: imaging
    synonyms: [(dyskinetic|dyskinesis) ~ (wall|ventricle|apex), "thin, dyskinetic ventricular wall"]
    clues: [persistent st (segment|) elevation]
  speckled_myocardium:
    name: speckled myocardium
    type: imaging
    synonyms: [(speckled|sparkling|granular) ~ myocardium]
    clues: [apical sparing]
  biatrial_enlargement:
    name: biatrial enlargement
    type: imaging
    synonyms: [(biatrial|bi atrial|bilateral atrial) (enlargement|dilation|dilatation), both atria ... (enlarged|dilated)]
  left_atrial_mass:
    name: left atrial mass
    type: imaging
    synonyms: [(mass|tumor) ... left atrium, (mass|tumor) ... left atria, left atrial (mass|tumor)]
    clues: [pedunculated ... (atrium|atrial), ball valve, (left|) atrial (mass|tumor)]
  cardiac_mass:
    name: cardiac mass
    type: imaging
    synonyms: [(atrial|intracardiac|right atrial|ventricular) tumor, (atrial|intracardiac) mass,
      pedunculated ... (atrium|atrial)]
  myxoid_stroma:
    name: myxoid stroma
    type: pathology
    synonyms: [cells ... (mucopolysaccharide|myxoid) (stroma|matrix)]
    clues: [gelatinous ... (mass|material|tumor), gelatinous myxoid tumor]
  calcified_aortic_valve:
    name: calcified aortic valve
    type: imaging
    synonyms: [(calcified|calcification) ~ aortic valve]
  coronary_stenosis:
    name: coronary artery stenosis
    snomed: 233970002
    type: imaging
    synonyms: [(stenosis|occlusion|narrowing|blockage) ... (left anterior descending|right coronary|circumflex|coronary artery),
      (stenosis|occlusion|narrowing|blockage|thrombus) (of|in) ... (lad|rca|left main),
      (left anterior descending|right coronary|circumflex) artery ... (occluded|occlusion|stenosis|stenosed),
      (complete|total|100) ... (occlusion|blockage) of ... (left anterior descending|right coronary|circumflex)]
    hpo: HP:0005145
  normal_coronary_arteries:
    name: unobstructed coronary arteries
    snomed: 371860003
    type: imaging
    synonyms: [(normal|clean|patent) coronary (arteries|angiogram|angiography)]
  positive_stress_test:
    name: positive cardiac stress test
    type: study
    synonyms: [stress test ... (positive|ischemia|abnormal), (abnormal|positive) (exercise|) stress test,
      (inducible|reversible) (ischemia|perfusion defect)]
  lymphocytic_myocardial_infiltrate:
    name: lymphocytic myocardial infiltrate
    type: pathology
    synonyms: [(lymphocytic|lymphocytes) ~ (myocardium|myocardial|myocyte necrosis)]
  elevated_wedge_pressure:
    name: elevated pulmonary capillary wedge pressure
    type: study
    synonyms: [(elevated|increased|high) ~ (wedge pressure|pcwp)]
  oxygen_step_up:
    name: oxygen step-up in the right heart
    type: study
    synonyms: [step up ~ (oxygen|saturation),
      (increase|increased|higher|rise) ... oxygen ... (right ventricle|pulmonary artery)]
    clues: [left to right shunt(ing|)]
  left_to_right_shunt:
    name: left-to-right shunt
    type: imaging
    synonyms: [left to right shunt(ing|)]
  positive_bubble_study:
    name: positive bubble study
    type: imaging
    synonyms: [(bubbles|microbubbles) ... left (atrium|heart), agitated saline ... (shunt|left atrium)]
    clues: [right to left shunt ... (atrial septum|interatrial|valsalva|coughing)]
  right_to_left_shunt:
    name: right-to-left shunt
    type: imaging
    synonyms: [right to left shunt ... (atrial septum|interatrial|valsalva|coughing)]
  string_of_beads_artery:
    name: string-of-beads artery
    type: imaging
    synonyms: [(string of beads|beaded|beading) ~ (renal|carotid) artery, string of beads]
  unresponsive_pulseless:
    name: pulselessness
    type: sign
    synonyms: [pulseless and (unresponsive|apneic), (no|without) (palpable|detectable|) (carotid|) pulse is,
      found pulseless, (becomes|became|is) pulseless, (unresponsive|unconscious) ... (pulseless|no pulse),
      pulse is no longer (detectable|palpable), not breathing ... no pulse, unresponsive and pulseless]
    needs_admission: true
  resistant_hypertension:
    name: hypertension resistant to treatment
    hpo: HP:0430034
    type: history
    synonyms: [(resistant|refractory) hypertension,
      (hypertension|blood pressure) ... (despite|refractory to|resistant to) ... (medications|antihypertensive|drugs|therapy)]
    is_a: [hypertension]
  arteriovenous_nicking:
    name: arteriovenous nicking
    type: sign
    synonyms: [(av|arteriovenous) (nicking|nipping)]
    clues: [(copper|silver) wiring]
  retinal_arteriolar_wiring:
    name: copper or silver wiring of retinal arterioles
    type: sign
    synonyms: [(copper|silver) wiring]
  corkscrew_collaterals:
    name: corkscrew collateral vessels
    type: imaging
    synonyms: [corkscrew (collaterals|collateral|vessels|arteries)]
    clues: [segmental thrombosing vasculitis]
  murmur_louder_with_handgrip:
    name: murmur louder with handgrip
    type: sign
    synonyms: [(increases|louder|intensifies|accentuated|increased) ... (handgrip|hand grip|clenches|clenching|fists),
      (handgrip|hand grip) ... (increases|increase|accentuates|intensifies)]
    is_a: [heart_murmur]
  normal_cardiac_enzymes:
    name: normal cardiac biomarkers
    type: lab
    synonyms: [(troponin|cardiac enzymes|cardiac biomarkers|cardiac markers) ... (negative|undetectable|not elevated|within normal|are normal|is normal|were normal|remain normal),
      (negative|normal|undetectable) (serial|serum|cardiac|) (troponin|cardiac enzymes|cardiac biomarkers)]
  crescendo_chest_pain:
    name: chest pain in a worsening pattern
    type: symptom
    synonyms: [chest pain ... (more frequent|more frequently|increasing frequency|increased in frequency|less exertion|minimal exertion),
      (increasing|increasingly|more) (frequent|frequency of) ... (chest pain|angina)]
    clues: [pain ... (no longer|not) (relieved|responds|responsive) ... (rest|nitroglycerin)]
    is_a: [chest_pain]
  abrupt_palpitations:
    name: palpitations of abrupt onset
    type: symptom
    synonyms: [(sudden|abrupt) onset (of|) palpitations, palpitations ... (start|begin) and (stop|end) (suddenly|abruptly)]
    clues: [(palpitations|episodes) ... (start|begin) and (stop|end) (suddenly|abruptly),
      (palpitations|episodes|tachycardia) ... (terminated|terminate|stop|resolve|resolves|relieved) ... (valsalva|bearing down|cold water|carotid massage|vagal),
      palpitations that start and stop abruptly]
    is_a: [palpitations]
  repeated_high_blood_pressure:
    name: repeatedly high blood pressure readings
    type: history
    synonyms: [(elevated|high) blood pressure ... (last|previous|prior|two|three|2|3|several|multiple) ... (visit|occasions|appointment|readings),
      (second|third) time ... (elevated|high) blood pressure, (repeat|repeated|home) blood pressure ... (elevated|high),
      (persistently|consistently) (elevated|high) blood pressure]
    clues: [blood pressure ... (previous|last|prior) ... (visit|appointment) was,
      blood pressure ... (separate|different) (occasions|visits), (follow up|followup) ... (elevated|high) blood pressure]
    is_a: [elevated_blood_pressure]
  days_after_infarction:
    name: myocardial infarction days earlier
    type: history
    synonyms: [days (after|following) ... (myocardial infarction|heart attack|stemi),
      days (after|following) being (admitted|hospitalized|treated) ... (myocardial infarction|heart attack|stemi),
      (myocardial infarction|heart attack|stemi) ... days (ago|earlier|prior), days ago ... (myocardial infarction|heart attack|stemi)]
    clues: [onset within days of a myocardial infarction]
    is_a: [myocardial_infarction]
  weeks_after_infarction:
    name: myocardial infarction weeks earlier
    type: history
    synonyms: [weeks (after|following) ... (myocardial infarction|heart attack|stemi),
      (myocardial infarction|heart attack|stemi) ... weeks (ago|earlier|prior), weeks ago ... (myocardial infarction|heart attack|stemi)]
    clues: [onset weeks after a myocardial infarction]
    is_a: [myocardial_infarction]
  coronary_thrombus:
    name: coronary thrombus
    type: pathology
    synonyms: [(thrombus|thrombosis|thrombotic) ... (coronary artery|left anterior descending|circumflex)]
    clues: [(complete|total|100) ... (occlusion|blockage) of ... (left anterior descending|right coronary|circumflex),
      thrombus overlying ... plaque]
    is_a: [coronary_stenosis]
  dependent_leg_symptoms:
    name: dependent swelling or aching
    type: symptom
    synonyms: [(swelling|edema|heaviness|aching) ... (improves|relieved|resolves|decreases|better) ... (elevation|elevating|elevates|overnight),
      (swelling|edema|heaviness) ... (worse|worsens) ... (end of day|evening|standing)]
    clues: [(heavy|heaviness) ~ legs, leg swelling or aching relieved by elevation]
  leg_heaviness:
    name: leg heaviness
    type: symptom
    synonyms: [(heavy|heaviness) ~ legs]
  t_wave_abnormality:
    name: T-wave abnormality
    type: study
    hpo: HP:0005135
    synonyms: [t wave changes]
  fascicular_block:
    name: fascicular block
    type: study
    synonyms: [hemiblock]
  delayed_pulse:
    name: delayed pulse
    type: sign
    synonyms: [pulse (is|was) delayed]

diagnoses:
  hypertension:
    name: hypertension
    snomed: 38341003
    synonyms: [(essential|primary|systemic|arterial) hypertension, high blood pressure,
      (isolated systolic|stage 1|stage 2|benign) hypertension]
    abbreviations: [HTN]
    quiet: true
    icd10cm: I10
    course: chronic
    rarity: common
    background: true
    risk_factors: [obesity, smoking]
    complications: [left_ventricular_hypertrophy, stroke, heart_failure]
    findings:
      highly_suggestive: [elevated_blood_pressure, repeated_high_blood_pressure]
      commonly_seen: [headache, s4_gallop, left_ventricular_hypertrophy, arteriovenous_nicking, obesity]
    pointers:
      lesion: [hyaline arteriolosclerosis]
      test: [ambulatory blood pressure]
      treatment: [hydrochlorothiazide, chlorthalidone, thiazide, lisinopril, amlodipine, losartan, dash diet, antihypertensive,
        (ace|angiotensin converting enzyme) inhibitor, enalapril, captopril, ramipril, valsartan,
        angiotensin (2|) receptor (blocker|antagonist), calcium channel blocker, nifedipine, clonidine, (sodium|salt) restriction,
        dietary (sodium|modification), weight (loss|reduction), lifestyle (modification|changes), aliskiren]
      mechanism: [(decreased|decrease in|reduced) (arterial|aortic) compliance, (arterial|aortic) (stiffening|stiffness),
        increased (peripheral|systemic) vascular resistance, sympathetic outflow]
    plan: Home blood pressure log, sodium restriction and regular exercise. Recheck pressure and basic metabolic panel in 4 weeks.
    drugs: [amlodipine]
  hypertensive_emergency:
    name: hypertensive emergency
    synonyms: [malignant hypertension, hypertensive crisis, accelerated hypertension]
    is_a: [hypertension]
    icd10cm: I16.1
    also: [I16.9]
    course: acute
    days: 7
    leaves: [hypertension]
    rarity: uncommon
    symptom_days: [0, 3]
    requires: [elevated_blood_pressure, hypertension]
    findings:
      highly_suggestive: [papilledema, retinal hemorrhages]
      commonly_seen: [elevated_blood_pressure, headache, blurred vision, confusion, chest_pain, elevated_creatinine, proteinuria,
        cotton wool spots, medication_nonadherence, altered_mental_status, hematuria, dyspnea, nausea, vomiting, schistocytes]
    pointers:
      lesion: [hyperplastic arteriolosclerosis, onion skin, fibrinoid necrosis]
      treatment: [nitroprusside, labetalol, nicardipine, clevidipine, fenoldopam, dopamine (1|d1) ... agonist, d1 (receptor|) agonist]
    plan: Continuous pressure monitoring and titrated IV therapy. Lower mean pressure by no more than 25% in the first hour.
    drugs: [nicardipine]
    disposition: icu
  hypertensive_urgency:
    name: hypertensive urgency
    snomed: 443482000
    synonyms: [severe asymptomatic hypertension]
    is_a: [hypertension]
    icd10cm: I16.0
    course: acute
    days: 7
    leaves: [hypertension]
    rarity: uncommon
    requires: [elevated_blood_pressure]
    findings:
      commonly_seen: [elevated_blood_pressure, headache, hypertension, medication_nonadherence, asymptomatic]
      rules_out: [papilledema]
    pointers:
      treatment: [oral antihypertensive, (gradually|gradual) ~ blood pressure, clonidine, captopril]
    plan: No acute organ injury. Lower pressure gradually with oral therapy and recheck within one week.
    drugs: [amlodipine]
  white_coat_hypertension:
    name: white coat hypertension
    snomed: 697930002
    synonyms: [white coat (syndrome|effect)]
    icd10cm: R03.0
    course: chronic
    rarity: uncommon
    findings:
      commonly_seen: [elevated_blood_pressure]
    pointers:
      test: [ambulatory blood pressure, home blood pressure]
    plan: Confirm with ambulatory monitoring and recheck yearly.
  hypertensive_heart_disease:
    name: hypertensive heart disease
    snomed: 64715009
    synonyms: [hypertensive cardiomyopathy]
    icd10cm: I11.9
    also: [I11.0]
    course: chronic
    rarity: uncommon
    typical_age: [45, 95]
    requires: [hypertension, elevated_blood_pressure]
    findings:
      highly_suggestive: [left_ventricular_hypertrophy, s4_gallop]
      commonly_seen: [hypertension, elevated_blood_pressure, exertional_dyspnea, diastolic_dysfunction, left_axis_deviation]
    pointers:
      mechanism: [concentric hypertrophy, sarcomeres ... parallel, pressure overload, (decreased|reduced) ... compliance ... ventricle,
        (decreased|reduced) (left|) ventricular compliance, stiff ... ventricle, left ventricular hypertrophy, increased afterload]
    plan: Tighten blood pressure control, restrict sodium and follow with echocardiography.
    drugs: [losartan]
  orthostatic_hypotension:
    name: orthostatic hypotension
    snomed: 28651003
    synonyms: [postural hypotension, orthostasis, orthostatic syncope]
    icd10cm: I95.1
    also: [I95.2]
    course: acute
    rarity: common
    findings:
      highly_suggestive: [postural_lightheadedness]
      commonly_seen: [syncope, presyncope, dizziness, dehydration, diuretic, frequent_falls, alpha_blocker, dry_mucous_membranes]
    pointers:
      test: [orthostatic (vital|blood pressure)]
      treatment: [fludrocortisone, midodrine]
      mechanism: [baroreceptor (sensitivity|responsiveness), alpha 1 (blockade|antagonism), autonomic (dysfunction|insufficiency|failure),
        (hypovolemia|volume depletion), prazosin, terazosin, doxazosin]
    plan: Review medications, increase fluids, rise slowly and use compression stockings.
  postural_tachycardia_syndrome:
    name: postural orthostatic tachycardia syndrome
    snomed: 371073003
    synonyms: [postural tachycardia syndrome]
    abbreviations: [POTS]
    icd10cm: G90.A
    course: chronic
    rarity: rare
    typical_age: [13, 45]
    requires: [postural_lightheadedness]
    findings:
      highly_suggestive: [postural_lightheadedness]
      commonly_seen: [palpitations, tachycardia, fatigue, exercise_intolerance]
    pointers:
      test: [tilt table]
    plan: Increase salt and fluids, wear compression garments and begin graded recumbent exercise.
  vasovagal_syncope:
    name: vasovagal syncope
    snomed: 398665005
    synonyms: [(neurocardiogenic|reflex|neurally mediated|situational|micturition|vasodepressor) syncope,
      vasovagal (episode|reaction|attack|response)]
    is_a: [syncope]
    icd10cm: R55
    course: acute
    days: 3
    rarity: common
    typical_age: [10, 50]
    requires: [syncope, loss_of_consciousness, presyncope]
    findings:
      highly_suggestive: [vasovagal_trigger]
      commonly_seen: [syncope, loss_of_consciousness, presyncope, nausea, diaphoresis, pallor, bradycardia, prolonged_standing,
        blurred_vision]
      rules_out: [postictal_state]
    pointers:
      test: [tilt table]
      treatment: [counterpressure]
      mechanism: [(increased|excessive) (vagal|parasympathetic)]
    plan: Reassurance, hydration and trigger avoidance. Teach counterpressure maneuvers.
  carotid_sinus_hypersensitivity:
    name: carotid sinus hypersensitivity
    snomed: 51723007
    synonyms: [carotid sinus (syncope|syndrome), carotid (hypersensitivity|hypersensitivity syndrome), hypersensitive carotid sinus]
    icd10cm: G90.01
    course: chronic
    rarity: rare
    typical_age: [50, 95]
    requires: [carotid_pressure_trigger]
    findings:
      highly_suggestive: [carotid_pressure_trigger]
      commonly_seen: [syncope, presyncope, bradycardia, loss_of_consciousness]
    pointers:
      mechanism: [carotid (sinus|baroreceptor), glossopharyngeal]
      test: [carotid (sinus|) massage]
    plan: Avoid neck pressure. Cardiology review for pacing if episodes recur.
  atherosclerosis:
    name: atherosclerosis
    snomed: 441574008
    synonyms: [atherosclerotic (disease|plaque|vascular disease|cardiovascular disease), atheroma]
    abbreviations: [ASCVD]
    icd10cm: I70.90
    nonspecific: true
    permanent: true
    course: chronic
    rarity: common
    background: true
    typical_age: [45, 100]
    risk_factors: [smoking, hypertension, diabetes mellitus, hyperlipidemia]
    findings:
      commonly_seen: [carotid_bruit, claudication, coronary_stenosis, hyperlipidemia]
    pointers:
      mechanism: [foam cells, fatty streak, endothelial (cell|) (injury|dysfunction), oxidized ldl, fibrous cap,
        smooth muscle ... migration]
    plan: Lipid lowering, blood pressure control, exercise and tobacco avoidance.
    drugs: [atorvastatin]
  coronary_artery_disease:
    name: coronary artery disease
    snomed: 53741008
    synonyms: [(coronary|ischemic|atherosclerotic) heart disease, coronary (atherosclerosis|disease),
      (three|triple|multi|two) vessel disease]
    abbreviations: [CAD]
    icd10cm: I25.10
    also: [I25.9]
    course: chronic
    rarity: common
    typical_age: [40, 100]
    background: true
    risk_factors: [smoking, hypertension, diabetes mellitus, hyperlipidemia]
    complications: [myocardial_infarction, heart_failure]
    findings:
      highly_suggestive: [coronary_stenosis, positive_stress_test]
      commonly_seen: [exertional_chest_pain, exertional_dyspnea, st_depression, hyperlipidemia, wall_motion_abnormality]
    pointers:
      test: [stress test, coronary angiography]
      treatment: [coronary artery bypass]
    plan: Secondary prevention, risk factor control and regular exercise. Cardiology follow-up.
    drugs: [aspirin, atorvastatin]
    quiet: true
  angina_pectoris:
    name: angina pectoris
    snomed: 194828000
    synonyms: [angina, anginal (pain|symptoms|chest pain|episodes), myocardial ischemia, cardiac ischemia]
    is_a: [chest_pain]
    icd10cm: I20.9
    also: [I25.119]
    course: chronic
    rarity: common
    typical_age: [40, 100]
    nonspecific: true
    permanent: true
    findings:
      commonly_seen: [exertional_chest_pain, substernal_chest_pain, relief_with_nitroglycerin, normal_cardiac_enzymes, crushing_chest_pain,
        pain_radiating_to_arm_or_jaw, relief_with_rest, st_depression]
    pointers:
      treatment: [nitroglycerin, nitric oxide, (cgmp|cyclic gmp), guanyl(yl|ate) cyclase, nitrates]
    plan: Ischemic evaluation and risk factor control. Seek emergency care for pain at rest.
    drugs: [aspirin, nitroglycerin]
  stable_angina:
    name: stable angina
    snomed: 233819005
    synonyms: [(stable|exertional|effort|chronic stable) angina (pectoris|), stable ischemic heart disease]
    is_a: [angina_pectoris, coronary_artery_disease]
    icd10cm: I20.89
    also: [I20.9, I25.118]
    course: chronic
    rarity: common
    typical_age: [40, 95]
    symptom_days: [21, 1825]
    requires: [chest_pain, chest_tightness, exertional_dyspnea]
    risk_factors: [smoking, hypertension, diabetes mellitus, hyperlipidemia]
    findings:
      highly_suggestive: [exertional_chest_pain, relief_with_rest, relief_with_nitroglycerin, positive_stress_test]
      commonly_seen: [substernal_chest_pain, crushing_chest_pain, chest_tightness, exertional_dyspnea, pain_radiating_to_arm_or_jaw,
        coronary_stenosis, hypertension, hyperlipidemia, smoking, dyspnea]
      rules_out: [high troponin]
    pointers:
      test: [(exercise|stress) (test|testing|ecg|echocardiography|electrocardiogram), myocardial perfusion,
        (dobutamine|dipyridamole|adenosine|regadenoson|pharmacologic|nuclear|treadmill) ... (stress|test)]
      treatment: [nitroglycerin, isosorbide, nitrates, ranolazine, beta blocker, metoprolol, atenolol, (decreased|reduced) preload,
        venodilation, venous (dilation|pooling), cgmp,
        (decreasing|decreased|reduced|decrease in) ... (contractility|end diastolic volume|oxygen demand), nitric oxide,
        venous capacitance, late ... sodium (current|channel), nitrate free]
      mechanism: [myocardial oxygen (demand|consumption), coronary steal, fixed ... (stenosis|plaque), atherosclerotic (plaque|narrowing),
        (stable|fixed) ... (plaque|atheroma), demand ischemia]
    plan: Risk factor control and antianginal therapy. Seek emergency care for pain at rest.
    drugs: [aspirin, metoprolol, nitroglycerin]
  acute_coronary_syndrome:
    name: acute coronary syndrome
    snomed: 394659003
    abbreviations: [ACS]
    icd10cm: I24.9
    course: acute
    days: 28
    leaves: [coronary_artery_disease]
    rarity: common
    typical_age: [35, 100]
    nonspecific: true
    keeps_drugs: true
    findings:
      commonly_seen: [crushing_chest_pain, substernal_chest_pain, pain_radiating_to_arm_or_jaw, diaphoresis, st_depression]
    pointers:
      test: [troponin, ecg]
    plan: Telemetry, serial ECGs and troponins. Urgent cardiology consultation.
    drugs: [aspirin, heparin, atorvastatin]
    disposition: admit
  unstable_angina:
    name: unstable angina
    snomed: 4557003
    synonyms: [(crescendo|preinfarction) angina, unstable angina pectoris]
    is_a: [acute_coronary_syndrome, angina_pectoris]
    icd10cm: I20.0
    also: [I25.110]
    course: acute
    days: 28
    leaves: [coronary_artery_disease]
    rarity: common
    typical_age: [40, 100]
    symptom_days: [0, 21]
    keeps_drugs: true
    requires: [chest_pain, chest_tightness]
    findings:
      highly_suggestive: [chest_pain_at_rest, st_depression, normal_cardiac_enzymes, crescendo_chest_pain]
      commonly_seen: [substernal_chest_pain, crushing_chest_pain, exertional_chest_pain, t_wave_inversion, pain_radiating_to_arm_or_jaw,
        diaphoresis, coronary_artery_disease]
      rules_out: [high troponin, st_elevation]
    pointers:
      treatment: [heparin, clopidogrel, enoxaparin]
      mechanism: [(partially|incomplete|partial|subtotal) ... (occlusive|occlusion|occluding), nonocclusive thrombus,
        (disruption|disrupted) ... plaque]
    plan: Telemetry, serial ECGs and troponins, and early coronary angiography.
    drugs: [aspirin, heparin, metoprolol]
    disposition: admit
  vasospastic_angina:
    name: vasospastic angina
    snomed: 87343002
    synonyms: [(prinzmetal|variant) angina, prinzmetal, coronary (artery|) (vasospasm|spasm)]
    is_a: [angina_pectoris]
    icd10cm: I20.1
    course: chronic
    rarity: uncommon
    typical_age: [25, 60]
    risk_factors: [smoking, cocaine, sumatriptan]
    findings:
      highly_suggestive: [transient_st_elevation, nocturnal_chest_pain, chest_pain_at_rest]
      commonly_seen: [chest_pain, substernal_chest_pain, normal_coronary_arteries, relief_with_nitroglycerin, smoking, migraine, triptan,
        cocaine, crushing_chest_pain, pain_radiating_to_arm_or_jaw, normal_cardiac_enzymes]
    pointers:
      test: [ergonovine]
      treatment: [diltiazem, calcium channel blocker, amlodipine, nifedipine, verapamil, smoking cessation]
      mechanism: [smooth muscle (hyperreactivity|spasm)]
    plan: Avoid tobacco, stimulants and other vasoconstrictors. Cardiology follow-up.
    drugs: [diltiazem, nitroglycerin]
  myocardial_infarction:
    name: acute myocardial infarction
    snomed: 57054005
    synonyms: [myocardial (infarction|infarct), heart attack]
    abbreviations: [MI, AMI]
    is_a: [acute_coronary_syndrome]
    icd10cm: I21.9
    also: [I21.3]
    course: acute
    days: 28
    leaves: [coronary_artery_disease]
    rarity: common
    typical_age: [35, 100]
    symptom_days: [0, 3]
    keeps_drugs: true
    risk_factors: [smoking, hypertension, diabetes mellitus, hyperlipidemia, coronary_artery_disease]
    complications: [heart_failure, ventricular_fibrillation, cardiogenic_shock, papillary_muscle_rupture, ventricular_free_wall_rupture,
      ventricular_septal_rupture, dressler_syndrome, left_ventricular_aneurysm]
    requires: [high troponin, high ck_mb, cardiac_enzymes_high, st_elevation, st_depression, t_wave_inversion, q_waves, crushing_chest_pain,
      pain_radiating_to_arm_or_jaw, diaphoresis, coronary_thrombus, wall_motion_abnormality, coronary_artery_disease, diabetes mellitus,
      hypertension, hyperlipidemia, smoking]
    findings:
      highly_suggestive: [high troponin, st_elevation, crushing_chest_pain, pain_radiating_to_arm_or_jaw, high ck_mb, coronary_thrombus]
      commonly_seen: [chest_pain, substernal_chest_pain, diaphoresis, nausea, dyspnea, q_waves, s4_gallop, wall_motion_abnormality,
        coronary_stenosis, smoking, hyperlipidemia, epigastric_pain]
      rules_out: [normal_cardiac_enzymes]
    pointers:
      lesion: [left anterior descending, right coronary, circumflex, coagulative necrosis, contraction band, wavy fibers,
        granulation tissue, (neutrophilic|neutrophil) (infiltration|infiltrate), (collagen|collagenous|fibrous|white) scar,
        hypereosinophilic, yellow ... softening]
      test: [troponin, ck mb, coronary angiography, cardiac catheterization, creatine kinase (mb|muscle brain),
        (electrocardiogram|electrocardiography|ecg|ekg)]
      treatment: [percutaneous coronary, aspirin, clopidogrel, angioplasty, ticagrelor, prasugrel, p2y12, (glycoprotein|gp) 2b 3a,
        abciximab, adp receptor]
      mechanism: [(plaque|atheroma) ~ (rupture|ruptured), coronary ... (thrombosis|occlusion), reperfusion injury, metalloproteinases,
        free radical, (thin|rupture of) fibrous cap, cellular swelling, ventricular (fibrillation|arrhythmia)]
    plan: Telemetry, serial ECGs and troponins, urgent coronary angiography and echocardiogram. Cardiac rehabilitation after discharge.
    drugs: [aspirin, heparin, atorvastatin]
    disposition: admit
  stemi:
    name: ST-elevation myocardial infarction
    snomed: 401303003
    synonyms: [st (segment|) (elevation|elevated) (myocardial infarction|mi), transmural (myocardial|) (infarction|infarct)]
    abbreviations: [STEMI]
    is_a: [myocardial_infarction]
    icd10cm: I21.3
    also: [I21.9, I21.19, I21.09]
    course: acute
    days: 28
    leaves: [coronary_artery_disease]
    rarity: common
    typical_age: [35, 100]
    symptom_days: [0, 3]
    keeps_drugs: true
    requires: [st_elevation]
    findings:
      highly_suggestive: [st_elevation, inferior_st_elevation, anterior_st_elevation, high troponin, crushing_chest_pain,
        pain_radiating_to_arm_or_jaw, coronary_thrombus]
      commonly_seen: [chest_pain, substernal_chest_pain, diaphoresis, nausea, dyspnea, q_waves]
      rules_out: [normal_cardiac_enzymes]
    pointers:
      lesion: [left anterior descending, right coronary, circumflex, granulation tissue, coagulative necrosis, contraction band,
        (collagen|collagenous|fibrous|white) scar, transmural]
      test: [coronary angiography, cardiac catheterization]
      treatment: [percutaneous coronary, angioplasty, alteplase, tenecteplase, (thrombolysis|fibrinolysis), plasminogen, streptokinase,
        reteplase]
      mechanism: [(complete|total) ... occlusion, (plaque|atheroma) ~ (rupture|ruptured), free radical, reperfusion injury]
    plan: Activate the catheterization laboratory for primary coronary intervention. Coronary care monitoring and echocardiogram.
    drugs: [aspirin, ticagrelor, heparin]
    procedures: [percutaneous coronary intervention]
    disposition: icu
  inferior_myocardial_infarction:
    name: inferior wall myocardial infarction
    snomed: 73795002
    synonyms: [inferior (wall|) (myocardial infarction|mi|stemi|infarction|infarct),
      inferior (wall|) st (segment|) elevation myocardial infarction]
    is_a: [stemi]
    icd10cm: I21.19
    also: [I21.11]
    course: acute
    days: 28
    leaves: [coronary_artery_disease]
    rarity: uncommon
    typical_age: [35, 100]
    symptom_days: [0, 3]
    keeps_drugs: true
    requires: [inferior_st_elevation]
    findings:
      highly_suggestive: [inferior_st_elevation]
      commonly_seen: [chest_pain, crushing_chest_pain, diaphoresis, nausea, bradycardia, hypotension, high troponin]
    pointers:
      lesion: [right coronary, posterior descending, (av|atrioventricular) node]
    plan: Primary coronary intervention. Obtain right-sided leads and monitor for heart block.
    drugs: [aspirin, ticagrelor, heparin]
    procedures: [percutaneous coronary intervention]
    disposition: icu
  anterior_myocardial_infarction:
    name: anterior wall myocardial infarction
    snomed: 54329005
    synonyms: [(anterior|anteroseptal|anterolateral) (wall|) (myocardial infarction|mi|stemi),
      anterior (wall|) st (segment|) elevation myocardial infarction]
    is_a: [stemi]
    icd10cm: I21.09
    also: [I21.02]
    course: acute
    days: 28
    leaves: [coronary_artery_disease]
    rarity: uncommon
    typical_age: [35, 100]
    symptom_days: [0, 3]
    keeps_drugs: true
    requires: [anterior_st_elevation]
    findings:
      highly_suggestive: [anterior_st_elevation]
      commonly_seen: [chest_pain, crushing_chest_pain, diaphoresis, dyspnea, high troponin]
    pointers:
      lesion: [left anterior descending, circumflex, anterior interventricular]
    plan: Primary coronary intervention. Echocardiogram for ventricular function and apical thrombus.
    drugs: [aspirin, ticagrelor, heparin]
    procedures: [percutaneous coronary intervention]
    disposition: icu
  right_ventricular_infarction:
    name: right ventricular myocardial infarction
    synonyms: [right (ventricular|ventricle|sided) (infarction|infarct|mi|myocardial infarction)]
    is_a: [myocardial_infarction]
    icd10cm: I21.29
    also: [I21.19]
    course: acute
    days: 28
    leaves: [coronary_artery_disease]
    rarity: rare
    typical_age: [40, 100]
    symptom_days: [0, 3]
    keeps_drugs: true
    requires: [inferior_st_elevation]
    findings:
      highly_suggestive: [inferior_st_elevation, jugular_venous_distension, kussmaul_sign]
      commonly_seen: [hypotension, chest_pain, bradycardia, diaphoresis]
      rules_out: [bibasilar_crackles]
    pointers:
      test: [right sided (ecg|leads)]
      treatment: [normal saline, (intravenous|iv) fluid]
    plan: Support preload with IV fluids, avoid venodilators and proceed to urgent reperfusion.
    drugs: [aspirin, heparin]
    disposition: icu
  nstemi:
    name: non-ST-elevation myocardial infarction
    snomed: 401314000
    synonyms: [non st (segment|) (elevation|elevated) (myocardial infarction|mi), subendocardial (myocardial|) (infarction|infarct),
      non stemi]
    abbreviations: [NSTEMI]
    is_a: [myocardial_infarction]
    icd10cm: I21.4
    course: acute
    days: 28
    leaves: [coronary_artery_disease]
    rarity: common
    typical_age: [40, 100]
    symptom_days: [0, 3]
    keeps_drugs: true
    requires: [high troponin, high troponin_t, high ck_mb]
    findings:
      highly_suggestive: [st_depression, high troponin]
      commonly_seen: [chest_pain, crushing_chest_pain, substernal_chest_pain, t_wave_inversion, diaphoresis, pain_radiating_to_arm_or_jaw,
        dyspnea]
      rules_out: [st_elevation, normal_cardiac_enzymes]
    pointers:
      lesion: [subendocardial]
      treatment: [heparin, enoxaparin, clopidogrel]
    plan: Telemetry, serial troponins and coronary angiography within 24 to 48 hours.
    drugs: [aspirin, heparin, atorvastatin]
    disposition: admit
  papillary_muscle_rupture:
    name: papillary muscle rupture
    snomed: 371816003
    synonyms: [(rupture|ruptured) ~ papillary muscle]
    icd10cm: I23.5
    also: [I51.2]
    course: acute
    recurs: false
    leaves: [coronary_artery_disease]
    rarity: rare
    typical_age: [45, 100]
    requires: [myocardial_infarction, st_elevation, percutaneous coronary intervention]
    findings:
      highly_suggestive: [apical_holosystolic_murmur, new_murmur, murmur_radiating_to_axilla, days_after_infarction]
      commonly_seen: [myocardial_infarction, sudden_dyspnea, pulmonary_edema, bibasilar_crackles, hypotension, inferior_st_elevation,
        recent_hospitalization, percutaneous_coronary_intervention, st_elevation, tachycardia]
    pointers:
      lesion: [posteromedial papillary, posterior descending, flail ... leaflet]
      mechanism: [macrophage]
    plan: Afterload reduction, circulatory support and emergency mitral valve surgery.
    disposition: icu
  ventricular_septal_rupture:
    name: ventricular septal rupture
    snomed: 371817007
    synonyms: [(rupture|ruptured) ~ (interventricular|ventricular) septum, (interventricular|) septal rupture]
    icd10cm: I23.2
    also: [I51.0]
    course: acute
    recurs: false
    leaves: [coronary_artery_disease]
    rarity: rare
    typical_age: [45, 100]
    requires: [myocardial_infarction, st_elevation, percutaneous coronary intervention]
    findings:
      highly_suggestive: [lower_sternal_holosystolic_murmur, oxygen_step_up, new_murmur, days_after_infarction]
      commonly_seen: [myocardial_infarction, precordial_thrill, hypotension, dyspnea, jugular_venous_distension, recent_hospitalization,
        percutaneous_coronary_intervention, st_elevation, tachycardia]
    pointers:
      mechanism: [macrophage, left to right shunt]
      test: [holosystolic murmur ... sternal]
    plan: Urgent echocardiogram, mechanical circulatory support and surgical repair.
    disposition: icu
  ventricular_free_wall_rupture:
    name: ventricular free wall rupture
    synonyms: [(free wall|myocardial|cardiac|ventricular|ventricular wall) rupture,
      (rupture|ruptured) ... (free wall|left ventricle|ventricular wall)]
    icd10cm: I23.3
    also: [I23.0]
    course: acute
    recurs: false
    leaves: [coronary_artery_disease]
    rarity: rare
    typical_age: [45, 100]
    life_changing: true
    requires: [myocardial_infarction, st_elevation, percutaneous coronary intervention]
    complications: [cardiac_tamponade]
    findings:
      highly_suggestive: [muffled_heart_sounds, pulseless_electrical_activity, cardiac_tamponade, days_after_infarction]
      commonly_seen: [myocardial_infarction, hypotension, jugular_venous_distension, chest_pain, loss_of_consciousness,
        recent_hospitalization, percutaneous_coronary_intervention, st_elevation, tachycardia, pulsus_paradoxus, unresponsive_pulseless,
        death]
    pointers:
      mechanism: [macrophage]
      lesion: [blood in pericardial, hemopericardium]
    plan: Emergency echocardiogram, pericardial decompression and surgical repair.
    disposition: icu
  left_ventricular_aneurysm:
    name: left ventricular aneurysm
    snomed: 297160003
    synonyms: [ventricular (wall|) aneurysm, aneurysm of ... left ventricle]
    icd10cm: I25.3
    course: chronic
    rarity: rare
    typical_age: [45, 100]
    requires: [myocardial_infarction, q_waves]
    findings:
      highly_suggestive: [dyskinetic_ventricular_wall]
      commonly_seen: [myocardial_infarction, q_waves, st_elevation, dyspnea, s3_gallop, displaced_apex_beat, weeks_after_infarction]
    pointers:
      mechanism: [mural thrombus]
    plan: Echocardiogram to look for mural thrombus. Heart failure therapy and cardiology follow-up.
    drugs: [lisinopril]
  heart_failure:
    name: heart failure
    snomed: 84114007
    synonyms: [(congestive|chronic|biventricular) (heart|cardiac) failure, cardiac (failure|insufficiency)]
    abbreviations: [CHF]
    icd10cm: I50.9
    course: chronic
    rarity: common
    typical_age: [45, 100]
    risk_factors: [hypertension, coronary_artery_disease, myocardial_infarction]
    complications: [pulmonary_edema, pleural_effusion]
    findings:
      highly_suggestive: [orthopnea, paroxysmal_nocturnal_dyspnea, s3_gallop, high bnp, jugular_venous_distension, kerley_b_lines,
        reduced_ejection_fraction, low ejection_fraction]
      commonly_seen: [exertional_dyspnea, dyspnea, peripheral_edema, bibasilar_crackles, cardiomegaly, fatigue, weight gain,
        hepatojugular_reflux, displaced_apex_beat, pleural_effusion, hepatomegaly, exercise_intolerance, crackles, nocturia,
        pulmonary_edema, hemosiderin_laden_macrophages]
    pointers:
      test: [natriuretic peptide, bnp, echocardiogra(m|phy)]
      treatment: [furosemide, loop diuretic, spironolactone, eplerenone, carvedilol, sacubitril, digoxin, neprilysin, hydralazine,
        (mineralocorticoid|aldosterone) (receptor|antagonist), thick ascending, na k 2cl, bumetanide, torsemide, metoprolol succinate,
        (ace|angiotensin converting enzyme) inhibitor, milrinone, na k atpase, ivabradine]
      mechanism: [(increased|elevated) ... hydrostatic pressure, hemosiderin laden macrophages, decreased cardiac output, nutmeg liver,
        natriuretic peptide, cardiac output ... (down|decreased),
        (increased|elevated) ... (wedge pressure|end diastolic pressure|pulmonary capillary pressure), renin angiotensin, transudat(e|ive),
        ventricular (stretch|remodeling)]
    plan: Daily weights, sodium restriction and guideline-directed therapy. Follow renal function and potassium.
    drugs: [furosemide, lisinopril]
  systolic_heart_failure:
    name: heart failure with reduced ejection fraction
    snomed: 417996009
    synonyms: [systolic (congestive|) heart failure]
    abbreviations: [HFrEF]
    is_a: [heart_failure]
    icd10cm: I50.20
    also: [I50.22, I50.9]
    course: chronic
    rarity: common
    typical_age: [45, 100]
    incompatible: [diastolic_heart_failure]
    requires: [reduced_ejection_fraction, low ejection_fraction]
    findings:
      highly_suggestive: [reduced_ejection_fraction, low ejection_fraction, s3_gallop]
      commonly_seen: [exertional_dyspnea, orthopnea, peripheral_edema, bibasilar_crackles, jugular_venous_distension, displaced_apex_beat,
        high bnp]
    pointers:
      treatment: [spironolactone, eplerenone, carvedilol, metoprolol, sacubitril, ace inhibitor, hydralazine,
        (mineralocorticoid|aldosterone) (receptor|antagonist), implantable ... defibrillator, resynchronization, digoxin]
    plan: Titrate guideline-directed therapy, with daily weights and sodium restriction. Repeat echocardiogram in 3 months.
    drugs: [lisinopril, carvedilol, furosemide]
  diastolic_heart_failure:
    name: heart failure with preserved ejection fraction
    snomed: 418304008
    synonyms: [diastolic (congestive|) heart failure]
    abbreviations: [HFpEF]
    is_a: [heart_failure]
    icd10cm: I50.30
    also: [I50.32, I50.9]
    course: chronic
    rarity: common
    typical_age: [55, 100]
    requires: [diastolic_dysfunction, left_ventricular_hypertrophy, s4_gallop]
    findings:
      highly_suggestive: [diastolic_dysfunction]
      commonly_seen: [s4_gallop, left_ventricular_hypertrophy, hypertension, exertional_dyspnea, orthopnea, peripheral_edema,
        bibasilar_crackles]
      rules_out: [reduced_ejection_fraction, low ejection_fraction]
    pointers:
      mechanism: [impaired ... relaxation, (decreased|reduced) ... compliance, (normal|preserved) ejection fraction, concentric hypertrophy]
    plan: Control volume status and blood pressure. Daily weights and sodium restriction.
    drugs: [furosemide, empagliflozin]
  acute_decompensated_heart_failure:
    name: acute decompensated heart failure
    synonyms: [(decompensated|acute) (congestive|) heart failure, (heart failure|chf) exacerbation,
      exacerbation of (congestive|) (heart failure|chf)]
    abbreviations: [ADHF]
    is_a: [heart_failure]
    icd10cm: I50.9
    also: [I50.23, I50.21]
    course: acute
    days: 14
    leaves: [heart_failure]
    rarity: common
    typical_age: [45, 100]
    symptom_days: [0, 21]
    keeps_drugs: true
    requires: [pulmonary_edema, kerley_b_lines, respiratory_distress, hypoxemia, frothy_sputum]
    findings:
      highly_suggestive: [kerley_b_lines, frothy_sputum, orthopnea, s3_gallop, high bnp]
      commonly_seen: [heart_failure, dyspnea, bibasilar_crackles, jugular_venous_distension, peripheral_edema, hypoxemia, pulmonary_edema,
        medication_nonadherence, noninvasive_ventilation, tachypnea, weight_gain]
    pointers:
      treatment: [furosemide, loop diuretic, noninvasive ... ventilation, nitroglycerin, thick ascending, dobutamine, nesiritide, diuresis]
    plan: IV diuresis, oxygen as needed, strict intake and output, and daily weights. Look for the precipitant.
    drugs: [furosemide]
    disposition: admit
  left_heart_failure:
    name: left-sided heart failure
    snomed: 85232009
    synonyms: [left (heart|ventricular|sided cardiac) failure]
    is_a: [heart_failure]
    icd10cm: I50.1
    also: [I50.9]
    course: chronic
    rarity: uncommon
    typical_age: [45, 100]
    findings:
      commonly_seen: [orthopnea, paroxysmal_nocturnal_dyspnea, bibasilar_crackles, s3_gallop, hemosiderin_laden_macrophages,
        elevated_wedge_pressure, high pulmonary_capillary_wedge_pressure]
    plan: Echocardiogram, diuresis, daily weights and sodium restriction.
    drugs: [furosemide, lisinopril]
  right_heart_failure:
    name: right-sided heart failure
    snomed: 128404006
    synonyms: [right (heart|ventricular|sided cardiac) failure]
    is_a: [heart_failure]
    icd10cm: I50.810
    also: [I50.9]
    course: chronic
    rarity: uncommon
    nonspecific: true
    permanent: true
    findings:
      commonly_seen: [jugular_venous_distension, peripheral_edema, hepatojugular_reflux, hepatomegaly, ascites, parasternal_heave]
    pointers:
      lesion: [nutmeg liver, centrilobular congestion]
    plan: Echocardiogram, careful diuresis and treatment of the cause.
    drugs: [furosemide]
  high_output_heart_failure:
    name: high-output heart failure
    snomed: 10091002
    synonyms: [high output (cardiac|) failure]
    is_a: [heart_failure]
    icd10cm: I50.83
    course: chronic
    days: 365
    rarity: rare
    requires: [arteriovenous_fistula, continuous_bruit, bounding_pulses, wide_pulse_pressure, high cardiac_output]
    findings:
      highly_suggestive: [continuous_bruit, high cardiac_output, arteriovenous_fistula]
      commonly_seen: [bounding_pulses, wide_pulse_pressure, dyspnea, peripheral_edema, tachycardia, warm_extremities]
    pointers:
      mechanism: [decreased (systemic|peripheral) vascular resistance, increased venous return]
    plan: Echocardiogram, cautious diuresis and correction of the underlying high-flow state.
    drugs: [furosemide]
    disposition: admit
  cardiomyopathy:
    name: cardiomyopathy
    snomed: 85898001
    icd10cm: I42.9
    course: chronic
    rarity: uncommon
    nonspecific: true
    permanent: true
    findings:
      commonly_seen: [dyspnea, cardiomegaly, reduced_ejection_fraction, low ejection_fraction]
    plan: Echocardiogram, evaluation for the cause and cardiology follow-up.
  dilated_cardiomyopathy:
    name: dilated cardiomyopathy
    snomed: 195021004
    synonyms: [(congestive|nonischemic) cardiomyopathy]
    abbreviations: [DCM]
    is_a: [cardiomyopathy]
    icd10cm: I42.0
    course: chronic
    rarity: uncommon
    risk_factors: [doxorubicin, myocarditis, cocaine]
    complications: [heart_failure]
    findings:
      highly_suggestive: [dilated_ventricles, reduced_ejection_fraction, low ejection_fraction, s3_gallop]
      commonly_seen: [exertional_dyspnea, orthopnea, peripheral_edema, cardiomegaly, displaced_apex_beat, bibasilar_crackles,
        jugular_venous_distension, apical_holosystolic_murmur]
    pointers:
      gene: [titin, ttn]
      mechanism: [eccentric hypertrophy, sarcomeres ... series, decreased ... contractility]
    plan: Guideline-directed heart failure therapy, alcohol avoidance and screening of first-degree relatives.
    drugs: [lisinopril, carvedilol, furosemide]
  alcoholic_cardiomyopathy:
    name: alcoholic cardiomyopathy
    snomed: 83521008
    synonyms: [alcohol (induced|related) (dilated|) cardiomyopathy]
    is_a: [dilated_cardiomyopathy]
    icd10cm: I42.6
    course: chronic
    rarity: rare
    typical_age: [30, 75]
    requires: [alcohol use disorder, heavy alcohol use]
    findings:
      highly_suggestive: [dilated_ventricles]
      commonly_seen: [reduced_ejection_fraction, low ejection_fraction, s3_gallop, exertional_dyspnea, peripheral_edema, macrocytosis]
    pointers:
      treatment: [abstinence]
    plan: Complete alcohol abstinence and heart failure therapy. Repeat echocardiogram in 3 to 6 months.
    drugs: [lisinopril, carvedilol, thiamine]
  drug_induced_cardiomyopathy:
    name: drug-induced cardiomyopathy
    synonyms: [(anthracycline|doxorubicin|trastuzumab|chemotherapy) (induced|) (cardiomyopathy|cardiotoxicity)]
    is_a: [cardiomyopathy]
    icd10cm: I42.7
    course: chronic
    rarity: rare
    requires: [doxorubicin, daunorubicin, trastuzumab, recent_chemotherapy, anthracycline, chemotherapy]
    findings:
      highly_suggestive: [reduced_ejection_fraction, low ejection_fraction, dilated_ventricles, anthracycline, trastuzumab]
      commonly_seen: [exertional_dyspnea, orthopnea, s3_gallop, peripheral_edema, breast_cancer, chemotherapy, cardiomegaly,
        bibasilar_crackles]
    pointers:
      treatment: [dexrazoxane]
      mechanism: [doxorubicin, daunorubicin, trastuzumab, anthracycline, free radical, intercalat(es|ion), her2]
    plan: Hold the cardiotoxic agent, begin heart failure therapy and follow with serial echocardiograms.
    drugs: [lisinopril, carvedilol]
  ischemic_cardiomyopathy:
    name: ischemic cardiomyopathy
    snomed: 426856002
    is_a: [cardiomyopathy]
    icd10cm: I25.5
    course: chronic
    rarity: uncommon
    typical_age: [45, 100]
    requires: [coronary_artery_disease, myocardial_infarction]
    findings:
      commonly_seen: [reduced_ejection_fraction, low ejection_fraction, wall_motion_abnormality, q_waves, exertional_dyspnea]
    pointers:
      mechanism: [hibernating myocardium]
    plan: Heart failure therapy, with assessment for revascularization and a defibrillator.
    drugs: [aspirin, carvedilol, lisinopril]
  hypertrophic_cardiomyopathy:
    name: hypertrophic cardiomyopathy
    snomed: 233873004
    synonyms: [hypertrophic obstructive cardiomyopathy, (idiopathic|) hypertrophic subaortic stenosis]
    abbreviations: [HCM, HOCM]
    is_a: [cardiomyopathy]
    icd10cm: I42.2
    also: [I42.1]
    course: chronic
    rarity: uncommon
    typical_age: [10, 45]
    incompatible: [dilated_cardiomyopathy]
    findings:
      highly_suggestive: [asymmetric_septal_hypertrophy, murmur_louder_with_valsalva, exertional_syncope, family_history_sudden_death]
      commonly_seen: [systolic_ejection_murmur, systolic_murmur, s4_gallop, left_ventricular_hypertrophy, exertional_dyspnea, syncope,
        chest_pain, cardiac_arrest, athlete, death, unresponsive_pulseless, heart_murmur, loss_of_consciousness]
    pointers:
      gene: [myosin heavy chain, myosin binding protein, beta myosin, sarcomere (protein|gene), sarcomeric, myh7, mybpc3, troponin t]
      lesion: [(myofibrillar|myocyte|myofiber) disarray, septal hypertrophy, hypertrophy ... septum, systolic anterior motion,
        left ventricular outflow (tract|) obstruction, asymmetric ... (hypertrophy|thickening),
        (disorganized|disordered|haphazard) ... (myocytes|myofibrils|cardiomyocytes), anterior ... mitral (valve|leaflet),
        (thickened|thickening) ... septum]
      treatment: [beta blocker, metoprolol, myectomy]
      test: [valsalva, (decreased|decreasing|reduced) preload]
    plan: Avoid dehydration, assess sudden death risk before vigorous sport, and screen first-degree relatives.
    drugs: [metoprolol]
    procedures: [echocardiography]
  restrictive_cardiomyopathy:
    name: restrictive cardiomyopathy
    snomed: 415295002
    synonyms: [infiltrative cardiomyopathy]
    is_a: [cardiomyopathy]
    icd10cm: I42.5
    course: chronic
    rarity: rare
    risk_factors: [amyloidosis, sarcoidosis, hemochromatosis]
    findings:
      highly_suggestive: [diastolic_dysfunction, biatrial_enlargement, kussmaul_sign, low_voltage_qrs]
      commonly_seen: [jugular_venous_distension, peripheral_edema, exertional_dyspnea, hepatomegaly, ascites, s4_gallop]
    pointers:
      test: [endomyocardial biopsy]
    plan: Cardiac MRI and evaluation for infiltrative disease. Cautious diuresis.
    drugs: [furosemide]
  cardiac_amyloidosis:
    name: cardiac amyloidosis
    snomed: 16573007
    synonyms: [amyloid (cardiomyopathy|heart disease), senile (cardiac|systemic) amyloidosis]
    is_a: [restrictive_cardiomyopathy, amyloidosis]
    icd10cm: E85.4
    also: [I43, E85.82]
    course: chronic
    rarity: rare
    typical_age: [55, 100]
    life_changing: true
    findings:
      highly_suggestive: [speckled_myocardium, low_voltage_qrs, amyloid_deposits]
      commonly_seen: [diastolic_dysfunction, left_ventricular_hypertrophy, peripheral_edema, exertional_dyspnea, jugular_venous_distension,
        carpal tunnel syndrome]
    pointers:
      mechanism: [transthyretin]
    plan: Determine the amyloid type with light chain studies and cardiac scintigraphy. Cautious diuresis.
    drugs: [furosemide]
  loeffler_endocarditis:
    name: Loeffler endocarditis
    snomed: 449829009
    synonyms: [loffler endocarditis, endomyocardial fibrosis, eosinophilic endomyocardial disease]
    is_a: [restrictive_cardiomyopathy]
    icd10cm: I42.3
    course: chronic
    rarity: rare
    requires: [eosinophilia]
    findings:
      highly_suggestive: [diastolic_dysfunction]
      commonly_seen: [eosinophilia, dyspnea, peripheral_edema, jugular_venous_distension]
    plan: Cardiac MRI, evaluation of eosinophilia and assessment for ventricular thrombus.
    drugs: [prednisone]
    disposition: admit
  takotsubo_cardiomyopathy:
    name: takotsubo cardiomyopathy
    snomed: 441541008
    synonyms: [takotsubo (syndrome|), stress (induced|) cardiomyopathy, broken heart syndrome]
    is_a: [cardiomyopathy]
    icd10cm: I51.81
    course: acute
    days: 60
    rarity: rare
    typical_age: [50, 90]
    symptom_days: [0, 3]
    findings:
      pathognomonic: [apical_ballooning]
      highly_suggestive: [normal_coronary_arteries]
      commonly_seen: [chest_pain, st_elevation, high troponin, dyspnea, reduced_ejection_fraction, low ejection_fraction, t_wave_inversion]
    pointers:
      mechanism: [catecholamine]
    plan: Telemetry and supportive care. Repeat echocardiogram in 4 to 6 weeks.
    drugs: [metoprolol, lisinopril]
    disposition: admit
  arrhythmogenic_right_ventricular_cardiomyopathy:
    name: arrhythmogenic right ventricular cardiomyopathy
    snomed: 281170005
    synonyms: [arrhythmogenic right ventricular dysplasia]
    abbreviations: [ARVC, ARVD]
    is_a: [cardiomyopathy]
    icd10cm: I42.8
    course: chronic
    rarity: rare
    typical_age: [12, 50]
    findings:
      highly_suggestive: [epsilon_wave]
      commonly_seen: [exertional_syncope, palpitations, ventricular_tachycardia, family_history_sudden_death, t_wave_inversion,
        right_ventricular_hypertrophy, syncope]
    pointers:
      gene: [plakophilin, desmoplakin]
      lesion: [(fibrofatty|fibro fatty|fatty) (replacement|infiltration)]
    plan: Restrict endurance exercise, assess for a defibrillator and screen relatives.
    drugs: [metoprolol]
  myocarditis:
    name: myocarditis
    snomed: 50920009
    synonyms: [(viral|acute|lymphocytic) myocarditis, myopericarditis, inflammation of myocardium,
      (acute viral|infectious|coxsackie) myocarditis]
    icd10cm: I40.9
    also: [I40.0, I51.4, B33.22]
    course: acute
    days: 60
    rarity: uncommon
    typical_age: [0, 50]
    symptom_days: [0, 21]
    complications: [dilated_cardiomyopathy]
    findings:
      highly_suggestive: [lymphocytic_myocardial_infiltrate, recent_viral_illness, reduced_ejection_fraction, low ejection_fraction]
      commonly_seen: [high troponin, chest_pain, dyspnea, fever, tachycardia, s3_gallop, cardiomegaly, dilated_ventricles,
        flu_like_illness, hepatomegaly, bibasilar_crackles, peripheral_edema, fatigue, jugular_venous_distension,
        upper_respiratory_infection]
    pointers:
      pathogen: [coxsackie(virus|), enterovirus, picornavirus, adenovirus]
      test: [endomyocardial biopsy, cardiac mri]
      lesion: [lymphocytic infiltrat(e|ion)]
    plan: Telemetry and supportive care. Treat heart failure if present; no strenuous exercise for 3 to 6 months.
    disposition: admit
  acute_pericarditis:
    name: acute pericarditis
    snomed: 15555002
    synonyms: [pericarditis, (viral|idiopathic|fibrinous) pericarditis, inflammation of pericardium, pericardial inflammation]
    icd10cm: I30.9
    also: [I31.9, I30.0, I30.1]
    course: acute
    rarity: common
    symptom_days: [0, 10]
    complications: [pericardial_effusion, cardiac_tamponade, constrictive_pericarditis]
    findings:
      highly_suggestive: [pericardial_friction_rub, diffuse_st_elevation, pain_relieved_leaning_forward]
      commonly_seen: [pleuritic_chest_pain, chest_pain, substernal_chest_pain, fever, recent_viral_illness, pericardial_effusion, high esr,
        tachycardia]
    pointers:
      pathogen: [coxsackie(virus|)]
      test: [diffuse st, pr (segment|) depression]
      treatment: [colchicine, ibuprofen, indomethacin, nsaid]
    plan: Anti-inflammatory therapy and exercise restriction until symptoms resolve. Return for dyspnea or lightheadedness.
    drugs: [ibuprofen, colchicine]
  uremic_pericarditis:
    name: uremic pericarditis
    is_a: [acute_pericarditis]
    icd10cm: I32
    also: [N18.9]
    course: acute
    leaves: [chronic_kidney_disease]
    rarity: rare
    requires: [chronic kidney disease, high urea_nitrogen, missed_dialysis, elevated_creatinine]
    findings:
      highly_suggestive: [pericardial_friction_rub, missed_dialysis]
      commonly_seen: [pleuritic_chest_pain, pain_relieved_leaning_forward, high urea_nitrogen, elevated_creatinine, nausea]
    pointers:
      treatment: [(hemodialysis|dialysis)]
    plan: Urgent dialysis and echocardiogram to assess for effusion.
    procedures: [hemodialysis]
    disposition: admit
  dressler_syndrome:
    name: Dressler syndrome
    snomed: 66189004
    synonyms: [post (myocardial infarction|cardiac injury|pericardiotomy) (syndrome|pericarditis), postpericardiotomy syndrome]
    is_a: [acute_pericarditis]
    icd10cm: I24.1
    course: acute
    leaves: [coronary_artery_disease]
    rarity: rare
    typical_age: [40, 100]
    requires: [myocardial_infarction, coronary artery bypass, percutaneous coronary intervention]
    findings:
      highly_suggestive: [pericardial_friction_rub, pain_relieved_leaning_forward, diffuse_st_elevation, weeks_after_infarction]
      commonly_seen: [myocardial_infarction, pleuritic_chest_pain, fever, leukocytosis, high esr]
      rules_out: [days_after_infarction]
    pointers:
      treatment: [aspirin]
      mechanism: [(autoimmune|immune mediated) ... (pericarditis|inflammation|reaction)]
      antibody: [antimyocardial, antibodies ... (myocardial|cardiac)]
    plan: Echocardiogram and anti-inflammatory therapy. Follow symptoms and inflammatory markers.
    drugs: [aspirin, colchicine]
  constrictive_pericarditis:
    name: constrictive pericarditis
    snomed: 85598007
    synonyms: [pericardial constriction]
    icd10cm: I31.1
    course: chronic
    rarity: rare
    symptom_days: [21, 1825]
    risk_factors: [tuberculosis, radiation therapy]
    findings:
      highly_suggestive: [pericardial_knock, pericardial_calcification, kussmaul_sign]
      commonly_seen: [jugular_venous_distension, peripheral_edema, ascites, hepatomegaly, exertional_dyspnea, hepatojugular_reflux,
        pulsus_paradoxus, tuberculosis, radiation_therapy, cardiac_surgery, abdominal_distension, fatigue]
    pointers:
      lesion: [(thickened|calcified|fibrotic) pericardium, pericardial (calcification|fibrosis)]
      treatment: [pericardiectomy]
      test: [pericardial knock, kussmaul]
    plan: Cautious diuresis and surgical evaluation for pericardiectomy.
    drugs: [furosemide]
    disposition: admit
  pericardial_effusion:
    name: pericardial effusion
    snomed: 373945007
    synonyms: [fluid ... (pericardial space|pericardial sac|pericardium|around heart), pericardial fluid]
    icd10cm: I31.39
    course: acute
    rarity: uncommon
    nonspecific: true
    complications: [cardiac_tamponade]
    findings:
      highly_suggestive: [water_bottle_heart, electrical_alternans, low_voltage_qrs]
      commonly_seen: [muffled_heart_sounds, dyspnea, cardiomegaly, chest_pain]
    pointers:
      test: [echocardiogra(m|phy)]
    plan: Treat the cause and monitor for tamponade. Drain if large or hemodynamically significant.
    disposition: admit
  cardiac_tamponade:
    name: cardiac tamponade
    snomed: 35304003
    synonyms: [pericardial tamponade, tamponade physiology, hemopericardium]
    icd10cm: I31.4
    course: acute
    days: 14
    rarity: uncommon
    findings:
      pathognomonic: [diastolic_chamber_collapse]
      highly_suggestive: [muffled_heart_sounds, pulsus_paradoxus, electrical_alternans, jugular_venous_distension]
      commonly_seen: [hypotension, tachycardia, dyspnea, pericardial_effusion, low_voltage_qrs, water_bottle_heart, chest_pain, trauma,
        pericardial_friction_rub, altered_mental_status, cardiomegaly]
    pointers:
      test: [pulsus paradoxus, electrical alternans, echocardiogra(m|phy)]
      treatment: [pericardiocentesis, pericardial window]
      mechanism: [(decrease|drop|fall) ... pressure ... inspiration, equalization ... pressures,
        (impaired|decreased|reduced|restricted) ... (ventricular|diastolic) filling,
        (compression|collapse) ... (heart|chambers|right ventricle|right atrium), (blood|fluid) in pericardial]
    plan: IV fluids and emergency pericardial drainage. Avoid positive-pressure ventilation if possible.
    procedures: [pericardiocentesis]
    disposition: icu
  infective_endocarditis:
    name: infective endocarditis
    snomed: 233850007
    synonyms: [endocarditis, (bacterial|infectious|subacute bacterial|acute bacterial|subacute|valve) endocarditis,
      (tricuspid|mitral|aortic|prosthetic|native|right sided) (valve|) (infective|bacterial|) endocarditis]
    icd10cm: I33.0
    also: [I38, I33.9]
    course: acute
    days: 60
    rarity: uncommon
    risk_factors: [intravenous drug use, dental procedure, mitral_valve_prolapse, bicuspid_aortic_valve, valve replacement]
    findings:
      highly_suggestive: [valvular_vegetation, janeway_lesions, osler_nodes, splinter_hemorrhages, roth_spots, new_murmur,
        intravenous drug use, dental procedure]
      commonly_seen: [fever, heart_murmur, holosystolic_murmur, positive_blood_culture, chills, night sweats, fatigue, splenomegaly,
        leukocytosis, high esr, track_marks, valve_replacement, hematuria, petechiae, poor_dentition, weight_loss,
        multiple_pulmonary_nodules, malaise, murmur_louder_with_inspiration]
    pointers:
      pathogen: [staphylococcus (aureus|epidermidis), viridans, streptococcus (sanguinis|mutans|mitis|gallolyticus|bovis), enterococcus,
        hacek, eikenella, cardiobacterium, coagulase negative, coxiella, gamma hemolytic, optochin resistant, kingella]
      test: [blood cultures, transesophageal echocardiogra(m|phy), echocardiogra(m|phy), colonoscopy]
      treatment: [vancomycin]
      mechanism: [dextran, septic emboli, tricuspid valve, vegetation]
      lesion: [(perivalvular|paravalvular|valve ring|aortic root) (abscess|thickening), mycotic aneurysm, fibrin platelet]
    plan: Prolonged IV antibiotics guided by cultures, with infectious disease consultation. Surgery for heart failure or uncontrolled infection.
    drugs: [vancomycin, ceftriaxone]
    procedures: [echocardiography]
    disposition: admit
  nonbacterial_thrombotic_endocarditis:
    name: nonbacterial thrombotic endocarditis
    snomed: 57181007
    synonyms: [(marantic|noninfective|non bacterial thrombotic|noninfectious) endocarditis]
    abbreviations: [NBTE]
    icd10cm: I38
    course: chronic
    days: 365
    rarity: rare
    requires: [valvular_vegetation]
    findings:
      highly_suggestive: [sterile_vegetations]
      commonly_seen: [valvular_vegetation, weight loss, stroke, heart_murmur]
      rules_out: [positive_blood_culture]
    pointers:
      mechanism: [hypercoagulab(le|ility)]
    plan: Anticoagulation and evaluation for malignancy or autoimmune disease.
    drugs: [enoxaparin]
    disposition: admit
  libman_sacks_endocarditis:
    name: Libman-Sacks endocarditis
    synonyms: [libman sacks, verrucous endocarditis]
    is_a: [nonbacterial_thrombotic_endocarditis]
    icd10cm: M32.11
    course: chronic
    rarity: rare
    requires: [systemic lupus erythematosus, malar rash, antiphospholipid syndrome]
    findings:
      highly_suggestive: [sterile_vegetations]
      commonly_seen: [valvular_vegetation, apical_holosystolic_murmur, arthralgia, systemic_lupus_erythematosus, malar_rash]
    plan: Echocardiographic follow-up, antiphospholipid testing and control of lupus activity.
    drugs: [hydroxychloroquine]
  acute_rheumatic_fever:
    name: acute rheumatic fever
    snomed: 58718002
    synonyms: [rheumatic fever]
    icd10cm: I00
    also: [I01.9]
    course: acute
    days: 90
    rarity: uncommon
    typical_age: [4, 20]
    specialties: [Cardiology, Rheumatology]
    complications: [rheumatic_heart_disease, mitral_stenosis]
    findings:
      pathognomonic: [aschoff_bodies]
      highly_suggestive: [erythema_marginatum, migratory arthritis, chorea, high aso_titer, skin_nodules, recent_streptococcal_infection]
      commonly_seen: [fever, sore_throat, arthralgia, apical_holosystolic_murmur, high esr, prolonged_pr, joint_swelling, immigrant,
        heart_murmur]
    pointers:
      pathogen: [streptococcus pyogenes, group a ... streptococc(us|i|al)]
      antibody: [antistreptolysin, anti streptolysin, anti dnase, (antistreptococcal|anti streptococcal)]
      treatment: [penicillin]
      mechanism: [molecular mimicry, m protein, type 2 hypersensitivity, cross react(ive|ivity|ing)]
      lesion: [aschoff, anitschkow, mitral (valve|regurgitation|stenosis)]
    plan: Eradicate streptococci, control inflammation and begin long-term secondary prophylaxis. Cardiology follow-up.
    drugs: [penicillin g, aspirin]
    disposition: admit
  rheumatic_heart_disease:
    name: rheumatic heart disease
    snomed: 23685000
    synonyms: [rheumatic (valvular|valve|mitral valve) (heart|) disease]
    icd10cm: I09.9
    course: chronic
    rarity: uncommon
    typical_age: [15, 70]
    findings:
      highly_suggestive: [acute_rheumatic_fever, opening_snap, diastolic_rumble]
      commonly_seen: [exertional_dyspnea, atrial_fibrillation, left_atrial_enlargement, apical_holosystolic_murmur]
    pointers:
      lesion: [commissural fusion, fusion ... commissures]
      mechanism: [molecular mimicry]
    plan: Secondary prophylaxis, dental care and periodic echocardiography.
  aortic_stenosis:
    name: aortic stenosis
    snomed: 60573004
    synonyms: [aortic (valve|valvular) stenosis, (stenosis|stenotic) ~ aortic valve, calcific aortic (stenosis|valve disease)]
    icd10cm: I35.0
    course: chronic
    rarity: common
    typical_age: [50, 100]
    risk_factors: [bicuspid_aortic_valve]
    findings:
      highly_suggestive: [aortic_area_systolic_murmur, murmur_radiating_to_carotids, pulsus_parvus_et_tardus, calcified_aortic_valve,
        soft_s2]
      commonly_seen: [systolic_ejection_murmur, exertional_syncope, syncope, exertional_dyspnea, exertional_chest_pain,
        left_ventricular_hypertrophy, s4_gallop, presyncope, chest_pain, bicuspid_aortic_valve]
    pointers:
      lesion: [(calcification|calcified|calcific) ~ (valve|valvular|leaflets), dystrophic calcification, calcification,
        (age related|degenerative|senile) ... (calcific|calcification|valve)]
      test: [crescendo decrescendo, parvus, echocardiogra(m|phy), (delayed|weak|diminished) ... carotid, paradoxical split(ting|)]
      treatment: [aortic valve replacement]
      mechanism: [concentric hypertrophy, increased afterload, pressure gradient ... aort(a|ic), wear and tear]
    plan: Cardiology follow-up for progression. Refer for valve replacement if severe and symptomatic.
    procedures: [echocardiography]
  aortic_regurgitation:
    name: aortic regurgitation
    snomed: 60234000
    synonyms: [aortic (valve|valvular|) (regurgitation|insufficiency|incompetence)]
    icd10cm: I35.1
    course: chronic
    rarity: uncommon
    risk_factors: [bicuspid_aortic_valve, aortic_root_dilation]
    findings:
      highly_suggestive: [early_diastolic_murmur, aortic_runoff_signs, bounding_pulses, wide_pulse_pressure]
      commonly_seen: [diastolic_murmur, exertional_dyspnea, palpitations, displaced_apex_beat, aortic_root_dilation, dilated_ventricles,
        murmur_louder_with_handgrip]
    pointers:
      test: [(decrescendo|early) diastolic, diastolic decrescendo, (wide|widened) pulse pressure, water hammer, head bobbing, bounding,
        diastolic murmur ... sternal]
      mechanism: [eccentric hypertrophy, aortic root (dilation|dilatation), increased ... end diastolic volume, volume overload]
    plan: Serial echocardiography and blood pressure control. Refer for surgery with symptoms or ventricular dilation.
    procedures: [echocardiography]
  mitral_stenosis:
    name: mitral stenosis
    snomed: 79619009
    synonyms: [mitral (valve|valvular) stenosis, (stenosis|stenotic) ~ mitral valve, rheumatic mitral (valve|) stenosis]
    icd10cm: I05.0
    also: [I34.2]
    course: chronic
    rarity: uncommon
    typical_age: [20, 75]
    risk_factors: [acute_rheumatic_fever, rheumatic_heart_disease]
    complications: [atrial_fibrillation, pulmonary_hypertension]
    findings:
      highly_suggestive: [opening_snap, diastolic_rumble, loud_s1]
      commonly_seen: [left_atrial_enlargement, exertional_dyspnea, orthopnea, hemoptysis, atrial_fibrillation, acute_rheumatic_fever,
        diastolic_murmur, hoarseness, immigrant, palpitations, dyspnea, irregularly_irregular_rhythm, dysphagia,
        paroxysmal_nocturnal_dyspnea]
    pointers:
      test: [opening snap, diastolic (rumble|rumbling), (mid diastolic|middiastolic) ... murmur, a2 ... (snap|os)]
      treatment: [(valvotomy|commissurotomy|valvuloplasty)]
      mechanism: [(increased|elevated) left atrial pressure, left atrial (enlargement|dilation)]
      lesion: [commissural fusion, fish mouth, (enlarged|dilated|dilation of|enlargement of) left atrium]
    plan: Rhythm monitoring, sodium restriction and evaluation for balloon valvotomy.
    procedures: [echocardiography]
  mitral_regurgitation:
    name: mitral regurgitation
    snomed: 48724000
    synonyms: [mitral (valve|valvular|) (regurgitation|insufficiency|incompetence)]
    icd10cm: I34.0
    course: chronic
    rarity: common
    risk_factors: [mitral_valve_prolapse, rheumatic_heart_disease]
    findings:
      highly_suggestive: [apical_holosystolic_murmur, murmur_radiating_to_axilla]
      commonly_seen: [holosystolic_murmur, exertional_dyspnea, s3_gallop, left_atrial_enlargement, displaced_apex_beat, fatigue,
        atrial_fibrillation, murmur_louder_with_handgrip, palpitations, mitral_valve_prolapse, acute_rheumatic_fever]
    pointers:
      test: [holosystolic ... (apex|axilla), hand grip, handgrip]
      treatment: [mitral valve (repair|replacement)]
      mechanism: [(dilation|enlargement|compliance) ~ left (atrium|atrial), regurgitant (volume|fraction), chordae, increased afterload]
    plan: Serial echocardiography. Refer for valve repair with symptoms or ventricular dysfunction.
    procedures: [echocardiography]
  mitral_valve_prolapse:
    name: mitral valve prolapse
    snomed: 409712001
    synonyms: [mitral prolapse, (prolapse|prolapsed|floppy) ~ mitral valve]
    abbreviations: [MVP]
    icd10cm: I34.1
    course: chronic
    rarity: common
    typical_age: [14, 60]
    complications: [mitral_regurgitation]
    findings:
      pathognomonic: [midsystolic_click]
      commonly_seen: [palpitations, chest_pain, systolic_murmur, murmur_louder_with_valsalva, anxiety, marfan_syndrome, asymptomatic]
    pointers:
      lesion: [myxomatous, dermatan sulfate, chordae, (glycosaminoglycan|mucopolysaccharide|proteoglycan) ... (valve|leaflets|spongiosa)]
      test: [(midsystolic|mid systolic) click, (standing|valsalva|squatting), click]
    plan: Reassurance and periodic echocardiography for regurgitation.
  tricuspid_regurgitation:
    name: tricuspid regurgitation
    snomed: 111287006
    synonyms: [tricuspid (valve|) (regurgitation|insufficiency|incompetence)]
    icd10cm: I07.1
    also: [I36.1]
    course: chronic
    rarity: uncommon
    findings:
      highly_suggestive: [murmur_louder_with_inspiration, lower_sternal_holosystolic_murmur, prominent_v_waves]
      commonly_seen: [jugular_venous_distension, peripheral_edema, hepatomegaly, ascites, holosystolic_murmur, injection_drug_use]
    plan: Echocardiogram, volume control and treatment of the cause.
    drugs: [furosemide]
  tricuspid_stenosis:
    name: tricuspid stenosis
    snomed: 49915006
    synonyms: [tricuspid valve stenosis]
    icd10cm: I07.0
    also: [I36.0]
    course: chronic
    rarity: rare
    requires: [diastolic_murmur]
    findings:
      highly_suggestive: [murmur_louder_with_inspiration]
      commonly_seen: [diastolic_rumble, jugular_venous_distension, right_atrial_enlargement, peripheral_edema, hepatomegaly]
    plan: Echocardiogram, sodium restriction and evaluation for valve intervention.
  pulmonic_stenosis:
    name: pulmonic stenosis
    snomed: 56786000
    synonyms: [(pulmonary|pulmonic) (valve|valvular|) stenosis]
    icd10cm: I37.0
    also: [Q22.1]
    course: chronic
    rarity: rare
    findings:
      highly_suggestive: [pulmonic_area_systolic_murmur, ejection_click]
      commonly_seen: [systolic_ejection_murmur, murmur_louder_with_inspiration, right_ventricular_hypertrophy, exertional_dyspnea]
    plan: Echocardiogram to measure the gradient. Balloon valvuloplasty if severe.
  pulmonic_regurgitation:
    name: pulmonic regurgitation
    snomed: 91434003
    synonyms: [(pulmonary|pulmonic) (valve|) regurgitation, (pulmonic|pulmonary valve) insufficiency]
    icd10cm: I37.1
    course: chronic
    rarity: rare
    requires: [diastolic_murmur]
    findings:
      commonly_seen: [early_diastolic_murmur, murmur_louder_with_inspiration, pulmonary_hypertension, right_ventricular_hypertrophy]
    plan: Follow right ventricular size and function with serial imaging.
  bicuspid_aortic_valve:
    name: bicuspid aortic valve
    snomed: 72352009
    synonyms: [aortic valve ... bicuspid, bicuspid valve]
    icd10cm: Q23.81
    course: congenital
    rarity: uncommon
    typical_age: [5, 60]
    complications: [aortic_stenosis, aortic_regurgitation, thoracic_aortic_aneurysm]
    findings:
      highly_suggestive: [ejection_click, aortic_area_systolic_murmur]
      commonly_seen: [systolic_ejection_murmur, early_diastolic_murmur, aortic_root_dilation, calcified_aortic_valve, turner_syndrome,
        coarctation_of_aorta, murmur_radiating_to_carotids]
    pointers:
      lesion: [fusion ... (leaflets|cusps)]
    plan: Periodic imaging of the valve and ascending aorta. Screen first-degree relatives.
  innocent_murmur:
    name: innocent heart murmur
    snomed: 59935001
    synonyms: [(innocent|still|benign|functional|physiologic) (flow|) murmur, venous hum]
    is_a: [heart_murmur]
    icd10cm: R01.0
    course: chronic
    days: 365
    rarity: common
    typical_age: [1, 18]
    requires: [heart_murmur]
    findings:
      highly_suggestive: [vibratory_murmur]
      commonly_seen: [systolic_ejection_murmur, asymptomatic, well_child_examination]
      rules_out: [diastolic_murmur, holosystolic_murmur, cyanosis, precordial_thrill]
    pointers:
      treatment: [reassurance, no further (workup|evaluation|testing)]
    plan: Reassurance. No testing or activity restriction is needed.
  cardiac_myxoma:
    name: atrial myxoma
    snomed: 426191007
    synonyms: [(cardiac|left atrial|) myxoma]
    icd10cm: D15.1
    course: acute
    days: 365
    rarity: rare
    typical_age: [25, 70]
    findings:
      pathognomonic: [tumor_plop]
      highly_suggestive: [left_atrial_mass, myxoid_stroma]
      commonly_seen: [diastolic_rumble, syncope, fever, weight loss, exertional_dyspnea, stroke, fatigue, malaise, presyncope,
        palpitations, diastolic_murmur]
    pointers:
      lesion: [(mucopolysaccharide|myxoid) (stroma|matrix), gelatinous, pedunculated, (tumor|mass) ... left (atrium|atria|atrial),
        left atrial (mass|tumor), (benign|primary) cardiac tumor, scattered ... cells ... (mucopolysaccharide|myxoid)]
    plan: Prompt surgical excision, then surveillance for recurrence.
    disposition: admit
  cardiac_rhabdomyoma:
    name: cardiac rhabdomyoma
    synonyms: [rhabdomyoma]
    icd10cm: D15.1
    course: chronic
    days: 365
    rarity: rare
    typical_age: [0, 10]
    findings:
      commonly_seen: [tuberous sclerosis, heart_murmur, ash_leaf_spots]
    plan: Serial echocardiography and evaluation for tuberous sclerosis.
  cardiac_arrhythmia:
    name: cardiac arrhythmia
    snomed: 698247007
    synonyms: [arrhythmia, dysrhythmia, abnormal heart rhythm, tachyarrhythmia]
    icd10cm: I49.9
    course: chronic
    rarity: common
    nonspecific: true
    findings:
      commonly_seen: [palpitations, syncope, irregular_pulse]
    pointers:
      test: [holter]
    plan: Correct reversible causes and monitor the rhythm. Cardiology follow-up.
  atrial_fibrillation:
    name: atrial fibrillation
    snomed: 49436004
    synonyms: [afib, a fib, (paroxysmal|persistent|chronic|nonvalvular) atrial fibrillation, holiday heart]
    abbreviations: [AF]
    is_a: [cardiac_arrhythmia]
    icd10cm: I48.91
    also: [I48.0, I48.20]
    course: chronic
    rarity: common
    typical_age: [40, 100]
    risk_factors: [hypertension, hyperthyroidism, mitral_stenosis]
    complications: [ischemic stroke, acute_limb_ischemia]
    findings:
      highly_suggestive: [irregularly_irregular_rhythm, absent_p_waves]
      commonly_seen: [palpitations, irregular_pulse, tachycardia, dyspnea, presyncope, fatigue, left_atrial_enlargement,
        narrow_complex_tachycardia, dizziness, binge_drinking, hyperthyroidism]
    pointers:
      lesion: [pulmonary (vein|veins) ostia, left atrial appendage, pulmonary vein (isolation|ablation), pulmonary veins]
      treatment: [warfarin, apixaban, rivaroxaban, dabigatran, anticoagulation, diltiazem, metoprolol, cardioversion, rate control,
        flecainide, propafenone, amiodarone, dofetilide, sotalol, verapamil, digoxin, rhythm control, factor xa, vitamin k epoxide]
      test: [transesophageal echocardiogra(m|phy), absent p waves, irregularly irregular, cha2ds2]
    plan: Rate control and stroke risk assessment. Check thyroid function and obtain an echocardiogram.
    drugs: [metoprolol, apixaban]
  atrial_flutter:
    name: atrial flutter
    snomed: 5370000
    is_a: [cardiac_arrhythmia]
    icd10cm: I48.92
    course: chronic
    rarity: uncommon
    typical_age: [40, 100]
    findings:
      pathognomonic: [sawtooth_waves]
      commonly_seen: [palpitations, tachycardia, narrow_complex_tachycardia, dyspnea, presyncope]
    pointers:
      lesion: [cavotricuspid isthmus, tricuspid annulus]
      test: [sawtooth, saw tooth, flutter waves]
      mechanism: [(macroreentrant|macro reentrant|reentrant|reentry) ... (right atrium|atrial)]
    plan: Rate control, stroke risk assessment and referral for ablation.
    drugs: [metoprolol, apixaban]
  supraventricular_tachycardia:
    name: supraventricular tachycardia
    snomed: 6456007
    synonyms: [paroxysmal (supraventricular|atrial) tachycardia,
      (av|atrioventricular) (nodal|node|) (reentrant|reentry|re entrant|re entry) tachycardia]
    abbreviations: [SVT, PSVT, AVNRT]
    is_a: [cardiac_arrhythmia, tachycardia]
    icd10cm: I47.10
    also: [I47.19]
    course: acute
    days: 7
    rarity: common
    findings:
      highly_suggestive: [narrow_complex_tachycardia, abrupt_palpitations]
      commonly_seen: [palpitations, tachycardia, presyncope, dyspnea, chest_pain, absent_p_waves, caffeine_intake, diaphoresis, dizziness]
      rules_out: [irregularly_irregular_rhythm]
    pointers:
      treatment: [adenosine, vagal maneuvers, carotid (sinus|) massage, valsalva, verapamil, slow pathway]
      mechanism: [(reentry|reentrant|re entry) ~ (av|atrioventricular) node]
    plan: Vagal maneuvers first, with continuous ECG recording. Electrophysiology referral if recurrent.
    drugs: [adenosine]
  multifocal_atrial_tachycardia:
    name: multifocal atrial tachycardia
    snomed: 49982000
    is_a: [cardiac_arrhythmia]
    icd10cm: I47.19
    course: acute
    rarity: rare
    typical_age: [55, 100]
    findings:
      pathognomonic: [varying_p_waves]
      commonly_seen: [copd, irregularly_irregular_rhythm, tachycardia, dyspnea, palpitations]
    plan: Treat the underlying lung disease and correct hypoxemia, potassium and magnesium.
    disposition: admit
  wolff_parkinson_white_syndrome:
    name: Wolff-Parkinson-White syndrome
    snomed: 17869006
    synonyms: [(wolff|wolf) parkinson white (syndrome|), (preexcitation|pre excitation) syndrome,
      ventricular (preexcitation|pre excitation)]
    abbreviations: [WPW]
    is_a: [cardiac_arrhythmia]
    icd10cm: I45.6
    course: congenital
    rarity: uncommon
    typical_age: [5, 45]
    findings:
      pathognomonic: [delta_wave]
      highly_suggestive: [short_pr]
      commonly_seen: [palpitations, wide_qrs, syncope, presyncope, tachycardia, supraventricular_tachycardia]
    pointers:
      lesion: [accessory ... (pathway|tract), bundle of kent, bypass tract]
      treatment: [procainamide, ablation]
      test: [delta wave, (short|shortened) pr, slurred]
    plan: Electrophysiology referral for risk assessment and ablation of the accessory pathway.
  ventricular_tachycardia:
    name: ventricular tachycardia
    snomed: 25569003
    synonyms: [(monomorphic|sustained|nonsustained) ventricular tachycardia, v tach, vtach]
    abbreviations: [VT]
    is_a: [cardiac_arrhythmia]
    icd10cm: I47.20
    also: [I47.29]
    course: acute
    days: 14
    rarity: uncommon
    typical_age: [35, 100]
    risk_factors: [myocardial_infarction, cardiomyopathy]
    findings:
      highly_suggestive: [wide_complex_tachycardia]
      commonly_seen: [palpitations, syncope, hypotension, tachycardia, wide_qrs, av_dissociation, cannon_a_waves, myocardial_infarction,
        presyncope, loss_of_consciousness, reduced_ejection_fraction, cardioversion, diaphoresis]
    pointers:
      treatment: [amiodarone, lidocaine, synchronized cardioversion, implantable ... defibrillator, procainamide, mexiletine]
    plan: Continuous monitoring, with cardioversion if unstable. Correct electrolytes and evaluate for ischemia.
    drugs: [amiodarone]
    disposition: icu
  torsades_de_pointes:
    name: torsades de pointes
    snomed: 31722008
    synonyms: [torsade(s|) (de pointes|), polymorphic ventricular tachycardia]
    is_a: [ventricular_tachycardia]
    icd10cm: I47.21
    course: acute
    days: 7
    rarity: rare
    requires: [twisting_qrs, syncope, palpitations, wide_complex_tachycardia, cardiac_arrest, loss_of_consciousness, dizziness, unresponsiveness]
    findings:
      pathognomonic: [twisting_qrs]
      highly_suggestive: [prolonged_qt]
      commonly_seen: [syncope, palpitations, hypokalemia, hypomagnesemia, wide_complex_tachycardia, macrolide, fluoroquinolone,
        antipsychotic, methadone, sotalol, ibutilide, ondansetron, quinidine]
    pointers:
      treatment: [magnesium]
      mechanism: [early afterdepolarization, (prolonged|prolongation) ~ qt, potassium channel (blockade|blocker), sotalol, quinidine]
    plan: Stop QT-prolonging drugs and correct electrolytes. Defibrillate if pulseless.
    drugs: [magnesium sulfate]
    disposition: icu
  ventricular_fibrillation:
    name: ventricular fibrillation
    snomed: 71908006
    synonyms: [v fib, vfib]
    abbreviations: [VF]
    is_a: [cardiac_arrhythmia]
    icd10cm: I49.01
    course: acute
    days: 14
    rarity: uncommon
    findings:
      highly_suggestive: [chaotic_ventricular_rhythm, unresponsive_pulseless]
      commonly_seen: [cardiac_arrest, loss_of_consciousness, myocardial_infarction, death, crushing_chest_pain, st_elevation]
    pointers:
      treatment: [defibrillation, unsynchronized]
    plan: Immediate defibrillation and resuscitation, then post-arrest care and ischemic evaluation.
    drugs: [epinephrine, amiodarone]
    disposition: icu
  cardiac_arrest:
    name: cardiac arrest
    snomed: 410429000
    synonyms: [(cardiopulmonary|cardiorespiratory|sudden cardiac) arrest, asystole, sudden cardiac death]
    icd10cm: I46.9
    course: acute
    rarity: uncommon
    nonspecific: true
    days: 14
    findings:
      highly_suggestive: [unresponsive_pulseless]
      commonly_seen: [loss_of_consciousness, apnea]
    pointers:
      treatment: [chest compressions, cardiopulmonary resuscitation, cpr]
    plan: Advanced life support, treatment of reversible causes and post-arrest temperature control.
    drugs: [epinephrine]
    disposition: icu
  pulseless_electrical_activity:
    name: pulseless electrical activity
    synonyms: [electromechanical dissociation]
    abbreviations: [PEA]
    is_a: [cardiac_arrest]
    icd10cm: I46.9
    course: acute
    rarity: rare
    nonspecific: true
    days: 14
    findings:
      commonly_seen: [unresponsive_pulseless]
    pointers:
      treatment: [epinephrine, chest compressions]
    plan: Chest compressions and a rapid search for reversible causes.
    drugs: [epinephrine]
    disposition: icu
  long_qt_syndrome:
    name: long QT syndrome
    snomed: 9651007
    synonyms: [(congenital|acquired) long qt (syndrome|), prolonged qt syndrome, romano ward (syndrome|)]
    abbreviations: [LQTS]
    is_a: [cardiac_arrhythmia]
    icd10cm: I45.81
    course: chronic
    rarity: rare
    complications: [torsades_de_pointes]
    findings:
      highly_suggestive: [prolonged_qt, family_history_sudden_death]
      commonly_seen: [syncope, exertional_syncope, palpitations, torsades_de_pointes]
    pointers:
      gene: [kcnq1, kcnh2, potassium channel]
      treatment: [propranolol, nadolol]
      mechanism: [delayed rectifier, (delayed|prolonged) ... repolarization, potassium (current|efflux)]
    plan: Avoid QT-prolonging drugs, keep electrolytes normal and screen first-degree relatives.
    drugs: [propranolol]
  jervell_lange_nielsen_syndrome:
    name: Jervell and Lange-Nielsen syndrome
    snomed: 373905003
    synonyms: [jervell (and|) lange nielsen (syndrome|)]
    is_a: [long_qt_syndrome]
    icd10cm: I45.81
    course: congenital
    rarity: rare
    typical_age: [0, 20]
    requires: [hearing_loss]
    findings:
      highly_suggestive: [prolonged_qt, sensorineural_hearing_loss]
      commonly_seen: [syncope, family_history_sudden_death, hearing_loss]
    pointers:
      gene: [kcnq1, kcne1, potassium channel]
    plan: Avoid QT-prolonging drugs. Defibrillator evaluation, audiology care and genetic counseling.
    drugs: [propranolol]
  brugada_syndrome:
    name: Brugada syndrome
    snomed: 418818005
    synonyms: [brugada]
    is_a: [cardiac_arrhythmia]
    icd10cm: I49.8
    course: chronic
    rarity: rare
    typical_age: [18, 55]
    findings:
      pathognomonic: [brugada_pattern]
      highly_suggestive: [family_history_sudden_death]
      commonly_seen: [syncope, right_bundle_branch_block, anterior_st_elevation, ventricular_fibrillation]
    pointers:
      gene: [scn5a, sodium channel]
      treatment: [implantable ... defibrillator]
    plan: Electrophysiology referral for defibrillator assessment. Treat fever promptly and screen relatives.
  premature_ventricular_contractions:
    name: premature ventricular contractions
    snomed: 17338001
    synonyms: [premature ventricular (beats|complexes|depolarizations), ventricular (premature beats|ectopy|extrasystoles|bigeminy)]
    abbreviations: [PVC, PVCs]
    is_a: [cardiac_arrhythmia]
    icd10cm: I49.3
    course: chronic
    rarity: common
    findings:
      commonly_seen: [palpitations, irregular_pulse, wide_qrs, caffeine_intake, psychosocial_stress]
    pointers:
      treatment: [(avoid|reduce|limit|decrease) ... caffeine]
    plan: Reassurance and reduced caffeine and alcohol. Ambulatory monitoring if frequent.
  premature_atrial_contractions:
    name: premature atrial contractions
    snomed: 284470004
    synonyms: [premature atrial (beats|complexes), atrial premature (beats|complexes)]
    abbreviations: [PACs]
    is_a: [cardiac_arrhythmia]
    icd10cm: I49.1
    course: chronic
    rarity: common
    findings:
      commonly_seen: [palpitations, irregular_pulse, caffeine_intake, psychosocial_stress]
    pointers:
      treatment: [(avoid|reduce|limit|decrease) ... caffeine]
    plan: Reassurance. Reduce caffeine, alcohol and tobacco.
  sick_sinus_syndrome:
    name: sick sinus syndrome
    snomed: 36083008
    synonyms: [(sinus|sinoatrial) node dysfunction, (tachycardia bradycardia|tachy brady|bradycardia tachycardia) syndrome,
      sinus (arrest|pauses)]
    is_a: [cardiac_arrhythmia]
    icd10cm: I49.5
    course: chronic
    rarity: uncommon
    typical_age: [60, 100]
    requires: [bradycardia]
    findings:
      commonly_seen: [bradycardia, syncope, presyncope, fatigue, palpitations]
    pointers:
      lesion: [(sinoatrial|sa|sinus) node]
      treatment: [pacemaker]
      mechanism: [degeneration ... (sinoatrial|sa|sinus|conduction)]
    plan: Stop rate-slowing drugs where possible, monitor rhythm and refer for a pacemaker.
  atrioventricular_block:
    name: atrioventricular block
    snomed: 233917008
    synonyms: [(av|heart|av nodal) block]
    is_a: [cardiac_arrhythmia]
    icd10cm: I44.30
    also: [I45.9]
    course: chronic
    rarity: uncommon
    nonspecific: true
    findings:
      commonly_seen: [bradycardia, prolonged_pr, dropped_beats, syncope, presyncope]
    pointers:
      treatment: [atropine, pacemaker]
    plan: Review nodal blocking drugs, monitor rhythm and assess the need for pacing.
    disposition: admit
  first_degree_av_block:
    name: first-degree atrioventricular block
    snomed: 270492004
    synonyms: [(first|1st) degree (av|heart|atrioventricular) block]
    is_a: [atrioventricular_block]
    icd10cm: I44.0
    course: chronic
    rarity: uncommon
    requires: [prolonged_pr]
    findings:
      highly_suggestive: [prolonged_pr]
      commonly_seen: [bradycardia, beta_blocker, verapamil, diltiazem, athlete]
      rules_out: [dropped_beats]
    pointers:
      treatment: [observation]
    plan: Observation with periodic ECG. Review nodal blocking drugs.
  second_degree_av_block:
    name: second-degree atrioventricular block
    snomed: 195042002
    synonyms: [(second|2nd) degree (av|heart|atrioventricular) block]
    is_a: [atrioventricular_block]
    icd10cm: I44.1
    course: chronic
    rarity: uncommon
    findings:
      highly_suggestive: [dropped_beats]
      commonly_seen: [bradycardia, presyncope, syncope, irregular_pulse]
    plan: Rhythm monitoring and medication review. Define the level of block and the need for pacing.
    disposition: admit
  mobitz_1_block:
    name: Mobitz type I atrioventricular block
    snomed: 54016002
    synonyms: [mobitz (type|) 1, wenckebach, (second|2nd) degree ... block ... type 1]
    is_a: [second_degree_av_block]
    icd10cm: I44.1
    course: chronic
    rarity: uncommon
    findings:
      pathognomonic: [progressive_pr_prolongation]
      commonly_seen: [dropped_beats, bradycardia, irregular_pulse, presyncope, beta_blocker, verapamil, diltiazem, athlete]
    plan: Observation if asymptomatic. Review nodal blocking drugs.
  mobitz_2_block:
    name: Mobitz type II atrioventricular block
    snomed: 28189009
    synonyms: [mobitz (type|) 2, (second|2nd) degree ... block ... type 2]
    is_a: [second_degree_av_block]
    icd10cm: I44.1
    course: chronic
    rarity: uncommon
    typical_age: [50, 100]
    requires: [dropped_beats]
    findings:
      highly_suggestive: [dropped_beats, constant_pr_with_dropped_beats]
      commonly_seen: [bradycardia, syncope, presyncope]
      rules_out: [progressive_pr_prolongation]
    pointers:
      lesion: [his purkinje]
      treatment: [pacemaker, pacing]
    plan: Telemetry with pacing pads in place. Permanent pacemaker placement.
    disposition: admit
  complete_heart_block:
    name: complete heart block
    snomed: 27885002
    synonyms: [(third|3rd) degree (av|heart|atrioventricular) block, complete (av|atrioventricular) block, stokes adams]
    is_a: [atrioventricular_block]
    icd10cm: I44.2
    course: chronic
    rarity: uncommon
    findings:
      highly_suggestive: [av_dissociation, cannon_a_waves]
      commonly_seen: [bradycardia, syncope, presyncope, fatigue, hypotension, wide_qrs, dizziness, loss_of_consciousness]
    pointers:
      treatment: [pacemaker, (transcutaneous|transvenous) pacing]
    plan: Telemetry and temporary pacing if unstable. Exclude reversible causes, then place a permanent pacemaker.
    disposition: icu
  left_bundle_branch_block:
    name: left bundle branch block
    snomed: 63467002
    abbreviations: [LBBB]
    icd10cm: I44.7
    course: chronic
    rarity: uncommon
    nonspecific: true
    permanent: true
    findings:
      commonly_seen: [wide_qrs, soft_s2]
    plan: Echocardiogram and evaluation for ischemic or structural disease.
  right_bundle_branch_block:
    name: right bundle branch block
    snomed: 59118001
    abbreviations: [RBBB]
    icd10cm: I45.10
    course: chronic
    rarity: uncommon
    nonspecific: true
    permanent: true
    findings:
      commonly_seen: [wide_qrs]
    plan: No treatment if isolated. Evaluate further if symptoms develop.
  shock:
    name: circulatory shock
    snomed: 27942005
    synonyms: [(in|into|develops|developed|signs of|state of) shock, circulatory collapse, (obstructive|distributive) shock,
      cardiovascular collapse]
    icd10cm: R57.9
    course: acute
    days: 7
    rarity: uncommon
    nonspecific: true
    findings:
      commonly_seen: [hypotension, tachycardia, high lactate, oliguria, altered_mental_status, cool_extremities]
    pointers:
      mechanism: [(increased|elevated) (blood|serum|) lactate, lactic acidosis]
    plan: Hemodynamic resuscitation, serial lactate and urine output, and urgent search for the cause.
    disposition: icu
  cardiogenic_shock:
    name: cardiogenic shock
    snomed: 89138009
    is_a: [shock]
    icd10cm: R57.0
    course: acute
    days: 14
    rarity: uncommon
    typical_age: [40, 100]
    requires: [hypotension]
    findings:
      highly_suggestive: [elevated_wedge_pressure, high pulmonary_capillary_wedge_pressure, low cardiac_index]
      commonly_seen: [hypotension, myocardial_infarction, st_elevation, jugular_venous_distension, bibasilar_crackles, s3_gallop,
        tachycardia, oliguria, pulmonary_edema, cool_extremities, chest_pain, dyspnea]
    pointers:
      treatment: [dobutamine, milrinone, intra aortic balloon]
      mechanism: [(decreased|reduced) ... contractility, increased ... wedge pressure]
    plan: Inotropic support, invasive monitoring and urgent echocardiogram. Treat the cause and consider mechanical support.
    drugs: [norepinephrine, dobutamine]
    disposition: icu
  hypovolemic_shock:
    name: hypovolemic shock
    snomed: 39419009
    is_a: [shock]
    icd10cm: R57.1
    course: acute
    rarity: uncommon
    nonspecific: true
    days: 7
    specialties: [Cardiology, Emergency_Medicine]
    requires: [hypotension]
    findings:
      highly_suggestive: [cool_extremities, delayed_capillary_refill, low central_venous_pressure]
      commonly_seen: [hypotension, tachycardia, oliguria, dry mucous membranes, altered_mental_status, high lactate, pallor]
      rules_out: [jugular_venous_distension]
    pointers:
      treatment: [fluid resuscitation, normal saline, crystalloid, large bore]
      mechanism: [decreased (preload|venous return)]
    plan: Two large-bore IV lines and rapid volume replacement. Control the source of loss and follow urine output.
    drugs: [normal saline]
    disposition: icu
  hemorrhagic_shock:
    name: hemorrhagic shock
    is_a: [hypovolemic_shock]
    icd10cm: R57.8
    also: [R57.1, T79.4XXA]
    course: acute
    rarity: uncommon
    nonspecific: true
    days: 7
    specialties: [Emergency_Medicine, General_Surgery]
    requires: [trauma, hematemesis, hematochezia, melena, vaginal_bleeding]
    findings:
      commonly_seen: [hypotension, tachycardia, cool_extremities, pallor, delayed_capillary_refill, trauma]
    pointers:
      treatment: [packed red, blood transfusion, massive transfusion]
    plan: Large-bore access, balanced transfusion and immediate control of bleeding.
    procedures: [blood transfusion]
    disposition: icu
  neurogenic_shock:
    name: neurogenic shock
    is_a: [shock]
    icd10cm: R57.8
    also: [T79.4XXA]
    course: acute
    days: 14
    rarity: rare
    specialties: [Emergency_Medicine, Neurology]
    requires: [trauma, spinal cord injury]
    findings:
      highly_suggestive: [warm_extremities, bradycardia, spinal cord injury]
      commonly_seen: [hypotension, flaccid_paralysis, areflexia, quadriparesis, motor_vehicle_collision]
    pointers:
      mechanism: [loss of sympathetic]
    plan: Spinal immobilization, fluids and vasopressor support to maintain cord perfusion.
    drugs: [norepinephrine]
    disposition: icu
  aortic_dissection:
    name: aortic dissection
    snomed: 308546005
    synonyms: [dissect(ion|ing) ... aorta, dissecting (aortic|) aneurysm, (type a|type b|stanford a|stanford b) dissection]
    icd10cm: I71.00
    also: [I71.010, I71.019, I71.012]
    course: acute
    days: 60
    rarity: uncommon
    typical_age: [30, 90]
    symptom_days: [0, 3]
    risk_factors: [hypertension, bicuspid_aortic_valve, cocaine, marfan_syndrome, ehlers_danlos_syndrome]
    complications: [cardiac_tamponade, aortic_regurgitation]
    findings:
      pathognomonic: [intimal_flap]
      highly_suggestive: [tearing_chest_pain, interarm_pressure_difference, widened_mediastinum]
      commonly_seen: [chest_pain, back pain, hypertension, elevated_blood_pressure, early_diastolic_murmur, diaphoresis, syncope,
        marfan_syndrome, cocaine, aortic_root_dilation, cystic_medial_degeneration]
    pointers:
      lesion: [intimal tear, tear ... intima, cystic medial (necrosis|degeneration)]
      test: [ct angiogra(m|phy), transesophageal echocardiogra(m|phy)]
      treatment: [esmolol, labetalol, (intravenous|iv) beta blocker]
    plan: Strict heart rate and pressure control, pain relief and emergency cardiothoracic consultation.
    drugs: [esmolol, morphine]
    disposition: icu
  aortic_aneurysm:
    name: aortic aneurysm
    snomed: 67362008
    synonyms: [aneurysm of aorta]
    icd10cm: I71.9
    course: chronic
    rarity: uncommon
    typical_age: [50, 100]
    findings:
      commonly_seen: [smoking, hypertension, atherosclerosis]
    plan: Surveillance imaging, blood pressure control and tobacco avoidance.
  abdominal_aortic_aneurysm:
    name: abdominal aortic aneurysm
    snomed: 233985008
    synonyms: [(aneurysm|dilation|dilatation|dilated) ~ (abdominal|infrarenal) aorta, infrarenal (aortic|) aneurysm]
    abbreviations: [AAA]
    is_a: [aortic_aneurysm]
    icd10cm: I71.40
    also: [I71.43]
    course: chronic
    rarity: uncommon
    typical_age: [55, 100]
    specialties: [Cardiology, General_Surgery]
    risk_factors: [smoking, hypertension, atherosclerosis]
    findings:
      highly_suggestive: [pulsatile_abdominal_mass]
      commonly_seen: [abdominal_bruit, back pain, abdominal_pain, smoking, hypertension]
    pointers:
      test: [abdominal (ultrasound|ultrasonography), (ultrasound|ultrasonography) ... (abdomen|aorta)]
      treatment: [endovascular ... repair]
      mechanism: [atherosclerosis, elastin (degradation|breakdown), transmural inflammation, foam cells, metalloproteinase,
        (below|inferior to) renal arteries, infrarenal]
    plan: Ultrasound surveillance and tobacco avoidance. Vascular surgery referral for size, rapid growth or symptoms.
    drugs: [atorvastatin]
  ruptured_abdominal_aortic_aneurysm:
    name: ruptured abdominal aortic aneurysm
    snomed: 14336007
    synonyms: [(ruptured|leaking|rupture of) (abdominal|) (aortic aneurysm|aaa), (abdominal aortic aneurysm|aaa) rupture]
    is_a: [abdominal_aortic_aneurysm]
    icd10cm: I71.30
    also: [I71.33]
    course: acute
    recurs: false
    rarity: rare
    typical_age: [55, 100]
    symptom_days: [0, 3]
    specialties: [General_Surgery, Emergency_Medicine]
    requires: [hypotension, syncope]
    findings:
      highly_suggestive: [pulsatile_abdominal_mass, flank_or_periumbilical_ecchymosis]
      commonly_seen: [hypotension, back pain, flank pain, abdominal_pain, tachycardia, syncope, smoking]
    pointers:
      treatment: [emergen(t|cy) ... (repair|laparotomy|surgery)]
    plan: Large-bore access, crossmatch, permissive hypotension and emergency aortic repair.
    disposition: icu
  thoracic_aortic_aneurysm:
    name: thoracic aortic aneurysm
    snomed: 433068007
    synonyms: [(ascending aortic|aortic root|aortic arch) aneurysm, aneurysm ... (ascending|thoracic) aorta]
    is_a: [aortic_aneurysm]
    icd10cm: I71.20
    also: [I71.21]
    course: chronic
    rarity: rare
    findings:
      highly_suggestive: [aortic_root_dilation, widened_mediastinum]
      commonly_seen: [hoarseness, dysphagia, chest_pain, early_diastolic_murmur, hypertension, bicuspid_aortic_valve, marfan_syndrome,
        cystic_medial_degeneration]
    pointers:
      lesion: [cystic medial (necrosis|degeneration), vasa vasorum]
    plan: Serial aortic imaging, strict blood pressure control and surgical review.
    drugs: [metoprolol]
  popliteal_artery_aneurysm:
    name: popliteal artery aneurysm
    snomed: 48273005
    synonyms: [popliteal aneurysm]
    icd10cm: I72.4
    course: chronic
    rarity: rare
    typical_age: [55, 95]
    requires: [pulsatile_limb_mass]
    findings:
      highly_suggestive: [pulsatile_limb_mass]
      commonly_seen: [claudication, smoking, blue_toes]
    plan: Duplex ultrasound of both legs and the aorta. Vascular surgery referral.
  femoral_pseudoaneurysm:
    name: femoral artery pseudoaneurysm
    synonyms: [femoral pseudoaneurysm, pseudoaneurysm ... femoral]
    icd10cm: I72.4
    also: [T81.718A]
    course: acute
    rarity: rare
    requires: [cardiac catheterization, percutaneous coronary intervention, trauma]
    findings:
      highly_suggestive: [pulsatile_limb_mass]
      commonly_seen: [cardiac catheterization, ecchymosis]
    pointers:
      treatment: [thrombin injection]
    plan: Duplex ultrasound, then ultrasound-guided treatment or surgical repair.
  arteriovenous_fistula:
    name: acquired arteriovenous fistula
    synonyms: [(arteriovenous|av) fistula]
    icd10cm: I77.0
    course: chronic
    rarity: rare
    complications: [high_output_heart_failure]
    findings:
      highly_suggestive: [continuous_bruit]
      commonly_seen: [bounding_pulses, wide_pulse_pressure, cardiac catheterization, trauma]
    plan: Duplex ultrasound and vascular surgery review.
  peripheral_artery_disease:
    name: peripheral artery disease
    snomed: 399957001
    synonyms: [peripheral (arterial|vascular|arterial occlusive) disease, (chronic|critical) limb ischemia, arterial insufficiency]
    abbreviations: [PAD, PVD]
    icd10cm: I73.9
    also: [I70.219, I70.209]
    course: chronic
    rarity: common
    typical_age: [50, 100]
    symptom_days: [21, 1825]
    risk_factors: [smoking, diabetes mellitus, hypertension, hyperlipidemia]
    findings:
      highly_suggestive: [claudication, low_ankle_brachial_index, low ankle_brachial_index, diminished_pedal_pulses, ischemic_skin_changes,
        arterial_ulcer]
      commonly_seen: [relief_with_rest, calf_pain, smoking, diminished_pulses, cool_extremities, erectile dysfunction, leg_pain,
        hyperlipidemia, diabetes_mellitus]
    pointers:
      lesion: [(femoral|popliteal|iliac) artery]
      test: [ankle brachial]
      treatment: [cilostazol, (supervised|graded) exercise, pentoxifylline, (exercise|walking) (therapy|program),
        phosphodiesterase (3|) inhibitor]
    plan: Supervised walking program, foot care and tobacco avoidance. Vascular referral if symptoms limit activity.
    drugs: [aspirin, atorvastatin]
  aortoiliac_occlusive_disease:
    name: aortoiliac occlusive disease
    snomed: 307816004
    synonyms: [leriche (syndrome|), aortoiliac (occlusion|disease|stenosis|atherosclerosis)]
    is_a: [peripheral_artery_disease]
    icd10cm: I74.09
    also: [I70.0]
    course: chronic
    rarity: rare
    typical_age: [45, 90]
    requires: [claudication]
    findings:
      highly_suggestive: [buttock_claudication, erectile dysfunction]
      commonly_seen: [radiofemoral_delay, diminished_pulses, smoking]
    pointers:
      lesion: [(aortoiliac|iliac artery)]
    plan: Aortoiliac imaging, risk factor control and vascular surgery referral.
    drugs: [aspirin, atorvastatin]
  acute_limb_ischemia:
    name: acute limb ischemia
    synonyms: [acute (arterial|peripheral arterial) (occlusion|embolism|thrombosis),
      (femoral|popliteal) artery (embolism|embolus|occlusion), acute (lower|) (extremity|leg) ischemia]
    icd10cm: I74.3
    also: [I99.8, I70.229]
    course: acute
    rarity: uncommon
    typical_age: [45, 100]
    symptom_days: [0, 3]
    risk_factors: [atrial_fibrillation, myocardial_infarction, peripheral_artery_disease]
    findings:
      highly_suggestive: [cold_pale_limb, diminished_pedal_pulses]
      commonly_seen: [leg pain, paresthesia, pallor, atrial_fibrillation, irregularly_irregular_rhythm, leg_weakness, diminished_pulses,
        claudication, numbness, cool_extremities, delayed_capillary_refill]
    pointers:
      treatment: [embolectomy, thrombectomy, heparin]
      test: [(digital subtraction|ct) angiogra(m|phy)]
      mechanism: [(arterial|cardiac) (embolism|embolus|emboli), thromboembol(ism|us), left atri(al|um) ... thrombus]
    plan: Immediate anticoagulation and emergency vascular surgery consultation for revascularization.
    drugs: [heparin]
    disposition: admit
  cholesterol_embolism:
    name: cholesterol embolism
    snomed: 307406004
    synonyms: [cholesterol (crystal|) (emboli|embolization|embolus), atheroembol(ism|i|ic), (blue toe|cholesterol embolization) syndrome]
    icd10cm: I75.89
    also: [I75.81, I75.029]
    course: acute
    leaves: [atherosclerosis]
    rarity: rare
    typical_age: [55, 100]
    keeps_drugs: true
    findings:
      pathognomonic: [cholesterol_clefts]
      highly_suggestive: [blue_toes, livedo_reticularis, cardiac catheterization]
      commonly_seen: [elevated_creatinine, eosinophilia, eosinophiluria, hypocomplementemia, percutaneous coronary intervention]
    plan: Supportive care, renal function monitoring and avoidance of further arterial instrumentation.
    drugs: [atorvastatin]
    disposition: admit
  carotid_artery_stenosis:
    name: carotid artery stenosis
    snomed: 64586002
    synonyms: [carotid (stenosis|artery disease|atherosclerosis), (stenosis|narrowing) ... carotid artery]
    icd10cm: I65.29
    course: chronic
    rarity: uncommon
    typical_age: [55, 100]
    complications: [ischemic stroke, transient ischemic attack]
    findings:
      highly_suggestive: [carotid_bruit]
      commonly_seen: [amaurosis fugax, transient_neurologic_deficit, hypertension, smoking, hyperlipidemia]
    pointers:
      test: [carotid (duplex|doppler|ultrasound)]
      treatment: [endarterectomy]
    plan: Carotid duplex and risk factor control. Vascular referral for severe or symptomatic stenosis.
    drugs: [aspirin, atorvastatin]
  subclavian_steal_syndrome:
    name: subclavian steal syndrome
    snomed: 15258001
    synonyms: [subclavian steal, subclavian (artery|) stenosis]
    icd10cm: G45.8
    course: chronic
    rarity: rare
    typical_age: [50, 90]
    findings:
      highly_suggestive: [arm_claudication, interarm_pressure_difference]
      commonly_seen: [dizziness, vertigo, syncope, paresthesia]
    pointers:
      lesion: [subclavian artery]
      mechanism: [(retrograde|reversal|reversed) ... vertebral]
    plan: Duplex ultrasound, risk factor control and vascular referral.
    drugs: [aspirin, atorvastatin]
  deep_vein_thrombosis:
    name: deep vein thrombosis
    snomed: 128053003
    synonyms: [deep (venous|vein) (thrombosis|thromboses|thrombus|clot), (femoral|popliteal|iliofemoral) (vein|venous) thrombosis,
      blood clot in ... leg]
    abbreviations: [DVT]
    icd10cm: I82.409
    also: [I82.90]
    course: acute
    days: 90
    rarity: common
    symptom_days: [0, 21]
    specialties: [Cardiology, Hematology_Oncology]
    risk_factors: [bedbound, long_distance_travel, oral contraceptive, recent_surgery, pregnancy]
    complications: [pulmonary_embolism]
    findings:
      pathognomonic: [noncompressible_vein]
      highly_suggestive: [unilateral_leg_swelling, homans_sign, bedbound, long_distance_travel]
      commonly_seen: [calf_pain, high d_dimer, skin_warmth, skin_erythema, leg pain, recent_surgery, peripheral_edema, oral_contraceptive,
        recent_hospitalization]
    pointers:
      test: [(compression|duplex|doppler|venous) (ultrasound|ultrasonography), d dimer]
      treatment: [heparin, enoxaparin, rivaroxaban, apixaban, warfarin, vena cava filter, antithrombin, factor xa, fondaparinux, dabigatran]
      mechanism: [venous stasis, virchow]
    plan: Anticoagulation for at least 3 months and early ambulation. Return for chest pain or dyspnea.
    drugs: [apixaban]
  superficial_thrombophlebitis:
    name: superficial thrombophlebitis
    snomed: 2477008
    synonyms: [thrombophlebitis, phlebitis, superficial (vein|venous) thrombosis]
    icd10cm: I80.9
    also: [I80.00]
    course: acute
    rarity: uncommon
    findings:
      highly_suggestive: [palpable_cord]
      commonly_seen: [skin_erythema, skin_warmth, varicose_veins, leg pain]
    plan: Warm compresses, elevation and compression. Ultrasound to exclude deep extension.
    drugs: [ibuprofen]
  chronic_venous_insufficiency:
    name: chronic venous insufficiency
    snomed: 20696009
    synonyms: [venous (insufficiency|stasis disease|reflux|valvular incompetence), (postthrombotic|post thrombotic|postphlebitic) syndrome]
    icd10cm: I87.2
    course: chronic
    rarity: common
    typical_age: [45, 100]
    symptom_days: [21, 1825]
    findings:
      highly_suggestive: [stasis_pigmentation, medial_malleolar_ulcer, tortuous_leg_veins, dependent_leg_symptoms]
      commonly_seen: [peripheral_edema, varicose_veins, leg pain, pruritus, obesity, deep_vein_thrombosis, scaling, prolonged_standing,
        hyperpigmentation]
    pointers:
      test: [duplex]
      treatment: [compression (stockings|therapy), leg elevation]
      mechanism: [(incompetent|incompetence) ~ valves, venous hypertension, (valve|valvular) (incompetence|insufficiency|dysfunction),
        (retrograde|reflux) ... (vein|venous), saphenous]
    plan: Leg elevation, compression stockings, walking and skin care.
  varicose_veins:
    name: varicose veins
    snomed: 128060009
    synonyms: [varicose vein]
    icd10cm: I83.90
    course: chronic
    rarity: common
    typical_age: [30, 90]
    symptom_days: [21, 1825]
    findings:
      highly_suggestive: [tortuous_leg_veins]
      commonly_seen: [leg pain, peripheral_edema, dependent_leg_symptoms, prolonged_standing]
    pointers:
      treatment: [sclerotherapy, compression stockings]
      mechanism: [(incompetent|incompetence) ~ valves]
      lesion: [saphenous]
    plan: Compression stockings and leg elevation. Refer for ablation if symptoms persist.
  lymphedema:
    name: lymphedema
    snomed: 234097001
    synonyms: [lymphatic obstruction]
    icd10cm: I89.0
    also: [I97.2]
    course: chronic
    rarity: uncommon
    findings:
      highly_suggestive: [nonpitting_edema]
      commonly_seen: [mastectomy, radiation therapy, unilateral_leg_swelling, lymph_node_dissection, breast_cancer]
    pointers:
      mechanism: [(impaired|decreased) lymphatic (drainage|flow)]
    plan: Compression, manual lymphatic drainage and careful skin care.
  congenital_heart_disease:
    name: congenital heart disease
    snomed: 13213009
    synonyms: [congenital (heart|cardiac) (defect|malformation|anomaly), cyanotic (congenital|) heart (disease|defect)]
    icd10cm: Q24.9
    course: congenital
    rarity: uncommon
    nonspecific: true
    permanent: true
    findings:
      commonly_seen: [heart_murmur, cyanosis, feeding_diaphoresis, failure_to_thrive]
    plan: Congenital cardiology follow-up to plan observation or repair.
  ventricular_septal_defect:
    name: ventricular septal defect
    snomed: 30288003
    synonyms: [(defect|hole|opening) in ... (interventricular|ventricular) septum, interventricular septal defect]
    abbreviations: [VSD]
    is_a: [congenital_heart_disease]
    icd10cm: Q21.0
    course: congenital
    rarity: common
    typical_age: [0, 18]
    complications: [eisenmenger_syndrome]
    findings:
      highly_suggestive: [lower_sternal_holosystolic_murmur]
      commonly_seen: [holosystolic_murmur, precordial_thrill, feeding_diaphoresis, failure_to_thrive, tachypnea, oxygen_step_up,
        increased_pulmonary_vascularity, murmur_louder_with_handgrip, well_child_examination, poor_weight_gain, poor_feeding,
        exertional_dyspnea]
    pointers:
      lesion: [membranous ... septum]
      mechanism: [left to right shunt, pulmonary (artery|arterial|hypertension|vascular), spontaneous closure]
      test: [holosystolic murmur ... sternal, (increased|higher) oxygen ... right ventricle]
    plan: Cardiology follow-up, watching for heart failure. Closure if the shunt is large.
    procedures: [echocardiography]
  atrial_septal_defect:
    name: atrial septal defect
    snomed: 70142008
    synonyms: [(ostium|) secundum defect, (defect|hole|opening) in ... (interatrial|atrial) septum, interatrial septal defect]
    is_a: [congenital_heart_disease]
    icd10cm: Q21.10
    also: [Q21.11]
    course: congenital
    rarity: uncommon
    complications: [eisenmenger_syndrome]
    findings:
      pathognomonic: [fixed_split_s2]
      commonly_seen: [pulmonic_area_systolic_murmur, systolic_ejection_murmur, exertional_dyspnea, right_ventricular_hypertrophy,
        right_bundle_branch_block, parasternal_heave, oxygen_step_up, fatigue, right_atrial_enlargement, right_axis_deviation]
    pointers:
      lesion: [septum (secundum|primum), ostium (secundum|primum)]
      test: [fixed ~ (split|splitting)]
      mechanism: [paradoxical embol(ism|us|i)]
    plan: Cardiology follow-up. Closure if the right heart is enlarged.
    procedures: [echocardiography]
  patent_foramen_ovale:
    name: patent foramen ovale
    snomed: 204317008
    abbreviations: [PFO]
    icd10cm: Q21.12
    course: congenital
    rarity: uncommon
    typical_age: [15, 60]
    findings:
      highly_suggestive: [positive_bubble_study]
      commonly_seen: [stroke, deep_vein_thrombosis, unilateral_leg_swelling, focal_neurologic_deficit, ischemic_stroke,
        long_distance_travel]
    pointers:
      test: [bubble study]
      mechanism: [paradoxical embol(ism|us|i), (fusion|fuse) ... septum primum, septum primum ... (fuse|secundum),
        failure ... (fusion|fuse) ... (septa|septum)]
    plan: Bubble echocardiogram. Consider closure after a cryptogenic stroke.
  atrioventricular_septal_defect:
    name: atrioventricular septal defect
    snomed: 15459006
    synonyms: [endocardial cushion defect, (atrioventricular|av) canal (defect|)]
    abbreviations: [AVSD]
    is_a: [congenital_heart_disease]
    icd10cm: Q21.20
    also: [Q21.23]
    course: congenital
    rarity: rare
    typical_age: [0, 2]
    risk_factors: [down_syndrome]
    findings:
      commonly_seen: [holosystolic_murmur, fixed_split_s2, left_axis_deviation, feeding_diaphoresis, failure_to_thrive]
      highly_suggestive: [down_syndrome]
    pointers:
      lesion: [endocardial cushion]
    plan: Echocardiogram, nutritional support and surgical repair in infancy.
    procedures: [echocardiography]
  patent_ductus_arteriosus:
    name: patent ductus arteriosus
    snomed: 83330001
    synonyms: [persistent ductus (arteriosus|), ductus arteriosus ... (patent|open)]
    is_a: [congenital_heart_disease]
    icd10cm: Q25.0
    course: congenital
    days: 180
    rarity: uncommon
    typical_age: [0, 12]
    risk_factors: [prematurity, congenital_rubella_syndrome]
    findings:
      pathognomonic: [continuous_murmur]
      highly_suggestive: [bounding_pulses, differential_cyanosis]
      commonly_seen: [wide_pulse_pressure, feeding_diaphoresis, tachypnea, failure_to_thrive, prematurity, exertional_dyspnea, clubbing]
    pointers:
      lesion: [(sixth|6th) (aortic|pharyngeal|branchial) arch, ductus arteriosus, between ... pulmonary artery ... aorta,
        between ... aorta ... pulmonary artery]
      treatment: [indomethacin, ibuprofen, (prostaglandin|cyclooxygenase) ~ (inhibitor|inhibition)]
      test: [(continuous|machine like|machinery) ... murmur]
    plan: Cardiology follow-up. Close the duct if it persists or is hemodynamically significant.
    procedures: [echocardiography]
  tetralogy_of_fallot:
    name: tetralogy of Fallot
    snomed: 86299006
    synonyms: [fallot tetralogy]
    abbreviations: [TOF]
    is_a: [congenital_heart_disease]
    icd10cm: Q21.3
    course: congenital
    rarity: uncommon
    typical_age: [0, 8]
    life_changing: true
    findings:
      pathognomonic: [boot_shaped_heart]
      highly_suggestive: [tet_spells, overriding_aorta]
      commonly_seen: [cyanosis, pulmonic_area_systolic_murmur, systolic_ejection_murmur, right_ventricular_hypertrophy, single_s2,
        decreased_pulmonary_vascularity, clubbing, poor_weight_gain, hypoxemia, right_axis_deviation, parasternal_heave, exertional_dyspnea]
    pointers:
      lesion: [infundibular septum, right ventricular outflow (tract|) obstruction, overriding aorta, pulmon(ary|ic) (valve|) stenosis,
        boot shaped, (anterosuperior|anterior|anterocephalad) ... (displacement|deviation|malalignment) ... septum,
        right ventricular hypertrophy, infundibular (stenosis|spasm)]
      treatment: [knee (to|) chest, squatting, phenylephrine]
      mechanism: [increase(d|s|) (in|) systemic vascular resistance, right to left shunt]
      test: [right axis deviation]
    plan: Knee-chest positioning and oxygen for spells. Refer for surgical repair.
    procedures: [echocardiography]
    disposition: admit
  transposition_of_great_arteries:
    name: transposition of the great arteries
    snomed: 204296002
    synonyms: [transposition of great vessels, d transposition]
    abbreviations: [TGA]
    is_a: [congenital_heart_disease]
    icd10cm: Q20.3
    course: congenital
    rarity: uncommon
    typical_age: [0, 0.2]
    life_changing: true
    risk_factors: [diabetes mellitus]
    findings:
      pathognomonic: [egg_on_string_heart]
      highly_suggestive: [cyanosis_unresponsive_to_oxygen, single_s2]
      commonly_seen: [cyanosis, tachypnea, hypoxemia, increased_pulmonary_vascularity, maternal_diabetes, macrosomia, cardiomegaly, loud_p2]
    pointers:
      treatment: [prostaglandin, alprostadil, septostomy]
      mechanism: [(aorticopulmonary|aortopulmonary) septum ... spiral, (spiral|spiraling) ... septum, failure ... spiral,
        aorta ... from right ventricle]
    plan: Maintain ductal patency, with balloon septostomy if needed, before arterial switch repair.
    drugs: [alprostadil]
    procedures: [echocardiography]
    disposition: icu
  truncus_arteriosus:
    name: persistent truncus arteriosus
    snomed: 61959006
    synonyms: [truncus arteriosus]
    is_a: [congenital_heart_disease]
    icd10cm: Q20.0
    course: congenital
    rarity: rare
    typical_age: [0, 0.5]
    life_changing: true
    findings:
      pathognomonic: [single_arterial_trunk]
      commonly_seen: [cyanosis, single_s2, bounding_pulses, feeding_diaphoresis, increased_pulmonary_vascularity, systolic_murmur]
    pointers:
      mechanism: [neural crest, (aorticopulmonary|conotruncal) sept(um|ation)]
    plan: Manage pulmonary overcirculation, test for 22q11 deletion and arrange early repair.
    drugs: [furosemide]
    disposition: admit
  tricuspid_atresia:
    name: tricuspid atresia
    snomed: 63042009
    synonyms: [tricuspid valve atresia, (absent|atretic) tricuspid valve]
    is_a: [congenital_heart_disease]
    icd10cm: Q22.4
    course: congenital
    rarity: rare
    typical_age: [0, 0.5]
    life_changing: true
    requires: [cyanosis]
    findings:
      highly_suggestive: [left_axis_deviation, decreased_pulmonary_vascularity]
      commonly_seen: [cyanosis, single_s2, holosystolic_murmur, right_atrial_enlargement]
    pointers:
      lesion: [hypoplastic right ventricle]
    plan: Maintain ductal patency and arrange staged surgical palliation.
    drugs: [alprostadil]
    disposition: icu
  total_anomalous_pulmonary_venous_return:
    name: total anomalous pulmonary venous return
    snomed: 111323005
    synonyms: [anomalous pulmonary venous (return|connection|drainage)]
    abbreviations: [TAPVR]
    is_a: [congenital_heart_disease]
    icd10cm: Q26.2
    course: congenital
    rarity: rare
    typical_age: [0, 0.5]
    life_changing: true
    findings:
      pathognomonic: [snowman_heart]
      commonly_seen: [cyanosis, respiratory_distress, fixed_split_s2, right_ventricular_hypertrophy, increased_pulmonary_vascularity]
    plan: Respiratory support, echocardiogram and urgent surgical repair.
    disposition: icu
  hypoplastic_left_heart_syndrome:
    name: hypoplastic left heart syndrome
    snomed: 62067003
    synonyms: [hypoplastic left (heart|ventricle)]
    abbreviations: [HLHS]
    is_a: [congenital_heart_disease]
    icd10cm: Q23.4
    course: congenital
    rarity: rare
    typical_age: [0, 0.1]
    life_changing: true
    findings:
      commonly_seen: [cyanosis, single_s2, diminished_pulses, cool_extremities, cyanosis_unresponsive_to_oxygen, hypotension]
    pointers:
      treatment: [prostaglandin, alprostadil]
    plan: Maintain ductal patency and arrange staged surgical palliation.
    drugs: [alprostadil]
    disposition: icu
  ebstein_anomaly:
    name: Ebstein anomaly
    snomed: 204357006
    synonyms: [ebstein (malformation|)]
    is_a: [congenital_heart_disease]
    icd10cm: Q22.5
    course: congenital
    rarity: rare
    risk_factors: [lithium]
    findings:
      pathognomonic: [atrialized_right_ventricle]
      highly_suggestive: [right_atrial_enlargement]
      commonly_seen: [tricuspid_regurgitation, cyanosis, cardiomegaly, lower_sternal_holosystolic_murmur, lithium, bipolar_disorder]
    pointers:
      lesion: [atrialization, atrialized]
      mechanism: [lithium]
    plan: Echocardiogram, rhythm monitoring and congenital cardiology follow-up.
  coarctation_of_aorta:
    name: coarctation of the aorta
    snomed: 7305005
    synonyms: [(aortic|) coarctation, narrowing of (descending|thoracic|) aorta]
    is_a: [congenital_heart_disease]
    icd10cm: Q25.1
    course: congenital
    rarity: uncommon
    typical_age: [0, 40]
    risk_factors: [turner_syndrome]
    findings:
      pathognomonic: [rib_notching]
      highly_suggestive: [radiofemoral_delay, interarm_pressure_difference, differential_cyanosis]
      commonly_seen: [elevated_blood_pressure, claudication, headache, systolic_murmur, bicuspid_aortic_valve,
        left_ventricular_hypertrophy, epistaxis, diminished_pulses, turner_syndrome, cool_extremities, hypertension, poor_feeding]
    pointers:
      test: [rib notching, notching ... ribs, (brachial femoral|radiofemoral) delay, (three|3) sign,
        blood pressure ... (four|all|upper and lower) (extremities|limbs)]
      lesion: [intercostal arter(y|ies), (narrowing|constriction) ... aorta, (preductal|postductal|juxtaductal)]
    plan: Blood pressure monitoring and referral for repair, with lifelong cardiology follow-up.
    procedures: [echocardiography]
  eisenmenger_syndrome:
    name: Eisenmenger syndrome
    snomed: 445928005
    synonyms: [eisenmenger (complex|physiology|)]
    icd10cm: I27.83
    course: chronic
    rarity: rare
    typical_age: [6, 50]
    life_changing: true
    requires: [cyanosis, clubbing]
    findings:
      highly_suggestive: [ventricular_septal_defect, differential_cyanosis, loud_p2]
      commonly_seen: [cyanosis, clubbing, erythrocytosis, exertional_dyspnea, right_ventricular_hypertrophy, pulmonary_hypertension,
        heart_murmur, down_syndrome, fatigue, congenital_heart_disease]
    pointers:
      mechanism: [(reversal|reversed) ~ shunt, right to left shunt,
        pulmonary (vascular|arterial|artery) (remodeling|resistance|sclerosis|hypertension)]
    plan: Specialist pulmonary vascular care. Avoid pregnancy, dehydration and high altitude.
    drugs: [bosentan]
  vascular_ring:
    name: vascular ring
    synonyms: [double aortic arch]
    icd10cm: Q25.45
    also: [Q25.49]
    course: congenital
    days: 180
    rarity: rare
    typical_age: [0, 2]
    findings:
      highly_suggestive: [stridor_relieved_by_extension]
      commonly_seen: [stridor, dysphagia, wheezing, vomiting]
    plan: CT angiography of the chest and surgical division if symptomatic.
  thromboangiitis_obliterans:
    name: thromboangiitis obliterans
    snomed: 52403007
    synonyms: [buerger disease]
    icd10cm: I73.1
    course: chronic
    rarity: rare
    typical_age: [20, 48]
    specialties: [Cardiology, Rheumatology]
    requires: [smoking, tobacco_use_disorder, smokeless_tobacco]
    findings:
      pathognomonic: [corkscrew_collaterals]
      highly_suggestive: [digital_ulcers, superficial_thrombophlebitis, migratory_thrombophlebitis, skin_necrosis]
      commonly_seen: [smoking, claudication, raynaud_phenomenon, cold_induced_finger_color_change, diminished_pulses, foot_pain, hand_pain]
    pointers:
      lesion: [segmental ... (vasculitis|inflammation), contiguous ... (veins|nerves)]
      treatment: [smoking cessation]
    plan: Complete tobacco cessation, wound care and protection from cold.
  fibromuscular_dysplasia:
    name: fibromuscular dysplasia
    snomed: 783729004
    synonyms: [(renal|renal artery) fibromuscular dysplasia]
    icd10cm: I77.3
    course: chronic
    rarity: uncommon
    typical_age: [15, 55]
    specialties: [Cardiology, Nephrology]
    risk_factors: [smoking]
    findings:
      pathognomonic: [string_of_beads_artery]
      highly_suggestive: [abdominal_bruit, resistant_hypertension, carotid_bruit, pulsatile_tinnitus]
      commonly_seen: [hypertension, headache, high renin, hypokalemia, renal_artery_stenosis, elevated_blood_pressure]
    pointers:
      treatment: [angioplasty]
      test: [(ct|mr) angiogra(m|phy), string of beads, renal (artery|) (duplex|doppler)]
    plan: Control blood pressure and follow kidney function. Angioplasty for significant stenosis.
    drugs: [lisinopril]
  peripartum_cardiomyopathy:
    name: peripartum cardiomyopathy
    snomed: 62377009
    synonyms: [postpartum cardiomyopathy]
    is_a: [dilated_cardiomyopathy]
    icd10cm: O90.3
    course: acute
    days: 180
    rarity: rare
    sex: F
    age: [12, 55]
    specialties: [Cardiology, Obstetrics_Gynecology]
    requires: [postpartum, third_trimester]
    findings:
      highly_suggestive: [reduced_ejection_fraction, postpartum, s3_gallop, orthopnea]
      commonly_seen: [dyspnea, peripheral_edema, crackles, jugular_venous_distension, dilated_ventricles, paroxysmal_nocturnal_dyspnea,
        fatigue]
    plan: Echocardiogram and heart failure therapy that is safe in pregnancy and lactation. Counsel on recurrence.
    drugs: [furosemide]
    procedures: [echocardiography]
    disposition: admit
  reinfarction:
    name: myocardial reinfarction
    synonyms: [reinfarction, (recurrent|subsequent) myocardial infarction, (in|) stent thrombosis]
    is_a: [myocardial_infarction]
    icd10cm: I22.9
    also: [I21.9]
    course: acute
    days: 28
    leaves: [coronary_artery_disease]
    rarity: rare
    typical_age: [40, 100]
    keeps_drugs: true
    requires: [days_after_infarction, percutaneous_coronary_intervention]
    findings:
      highly_suggestive: [days_after_infarction]
      commonly_seen: [chest_pain, percutaneous_coronary_intervention, medication_nonadherence, st_elevation]
    pointers:
      test: [ck mb, creatine kinase (mb|muscle brain)]
    plan: Serial ECGs and cardiac markers, and urgent repeat coronary angiography.
    drugs: [aspirin, heparin]
    disposition: icu
  peri_infarction_pericarditis:
    name: early post-infarction pericarditis
    synonyms: [(peri infarction|periinfarction|postinfarction|post infarction) (fibrinous|) pericarditis]
    is_a: [acute_pericarditis]
    icd10cm: I30.8
    also: [I23.8]
    course: acute
    days: 14
    leaves: [coronary_artery_disease]
    rarity: rare
    typical_age: [40, 100]
    requires: [days_after_infarction]
    findings:
      highly_suggestive: [days_after_infarction, pericardial_friction_rub, pain_relieved_leaning_forward]
      commonly_seen: [pleuritic_chest_pain, recent_hospitalization, fever]
    pointers:
      lesion: [fibrinous, neutrophilic]
      treatment: [aspirin]
    plan: Echocardiogram to exclude effusion or rupture. Continue post-infarction care.
    drugs: [aspirin]
    disposition: admit
  rheumatic_carditis:
    name: acute rheumatic carditis
    snomed: 703119002
    synonyms: [rheumatic (carditis|pancarditis|myocarditis), rheumatic fever with carditis]
    is_a: [acute_rheumatic_fever]
    refines: true
    icd10cm: I01.9
    also: [I00]
    course: acute
    days: 90
    leaves: [rheumatic_heart_disease]
    age: [2, 25]
    requires: [holosystolic_murmur, diastolic_murmur, pericardial_friction_rub, s3_gallop, aschoff_bodies]
    plan: Eradicate streptococci, obtain an echocardiogram, treat heart failure and begin long-term secondary prophylaxis.
    drugs: [penicillin g, aspirin]
    disposition: admit
  congenital_heart_block:
    name: congenital heart block
    snomed: 46619002
    synonyms: [congenital (complete|third degree|) (heart|av|atrioventricular) block]
    is_a: [complete_heart_block]
    refines: true
    icd10cm: Q24.6
    also: [I44.2]
    course: congenital
    age: [0, 1]
    plan: Rhythm monitoring, echocardiogram, maternal antibody testing and assessment for pacing.
    disposition: admit
  congenital_pulmonic_stenosis:
    name: congenital pulmonary valve stenosis
    snomed: 67278007
    is_a: [pulmonic_stenosis]
    refines: true
    icd10cm: Q22.1
    also: [I37.0]
    course: congenital
    age: [0, 18]
    plan: Echocardiogram to measure the gradient. Balloon valvuloplasty if severe.
  dvt_in_pregnancy:
    name: deep vein thrombosis in pregnancy
    is_a: [deep_vein_thrombosis]
    refines: true
    icd10cm: O22.30
    also: [I82.409]
    course: acute
    days: 180
    sex: F
    age: [12, 55]
    pregnancy: pregnant
    requires: [pregnancy]
    findings:
      rules_out: [postpartum]
    plan: Anticoagulation that is safe in pregnancy, continued until 6 weeks after delivery.
    drugs: [enoxaparin]
  postmastectomy_lymphedema:
    name: postmastectomy lymphedema
    snomed: 33129002
    is_a: [lymphedema]
    refines: true
    icd10cm: I97.2
    also: [I89.0]
    course: chronic
    requires: [mastectomy]
    plan: Compression sleeve, manual lymphatic drainage and careful skin care.
  drug_induced_hypotension:
    name: drug-induced hypotension
    snomed: 234171009
    synonyms: [(medication|nitrate) induced hypotension, first dose hypotension]
    icd10cm: I95.2
    course: acute
    days: 3
    requires: [pde5_inhibitor, nitrate, alpha_blocker]
    findings:
      highly_suggestive: [pde5_inhibitor, nitrate]
      commonly_seen: [hypotension, syncope, presyncope, tachycardia, erectile_dysfunction, alpha_blocker, new_medication]
    pointers:
      mechanism: [(drug|medication) interaction, (cgmp|cyclic gmp) (elevation|accumulation), increased (cgmp|cyclic gmp),
        (sildenafil|tadalafil|vardenafil), phosphodiesterase]
    plan: Hold the offending drugs, lay the patient flat, give fluids and review all medications for interactions.
  post_catheterization_retroperitoneal_hematoma:
    name: retroperitoneal hematoma
    synonyms: [retroperitoneal (hematoma|hemorrhage|bleed|bleeding), retroperitoneal hematoma after catheterization]
    icd10cm: I97.630
    also: [K68.3]
    course: acute
    rarity: rare
    typical_age: [40, 100]
    requires: [cardiac_catheterization, percutaneous_coronary_intervention, coronary_angiography]
    findings:
      highly_suggestive: [flank_pain, flank_or_periumbilical_ecchymosis]
      commonly_seen: [hypotension, back_pain, tachycardia, anemia, cardiac_catheterization, percutaneous_coronary_intervention]
    pointers:
      lesion: [(femoral|arterial) (artery|) (access|puncture), external iliac]
      test: [ct ... (abdomen|pelvis)]
    plan: Hold anticoagulation, resuscitate, obtain abdominal CT and follow hemoglobin. Vascular consultation.
    disposition: icu
  femoral_artery_aneurysm:
    name: femoral artery aneurysm
    synonyms: [femoral aneurysm]
    icd10cm: I72.4
    course: chronic
    rarity: rare
    typical_age: [55, 95]
    requires: [pulsatile_limb_mass]
    findings:
      highly_suggestive: [pulsatile_limb_mass]
      commonly_seen: [groin_bulge, smoking, hypertension]
    plan: Duplex ultrasound of both legs and the aorta. Vascular surgery referral.
