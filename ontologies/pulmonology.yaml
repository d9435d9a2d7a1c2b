# Model-written; not clinically reviewed. Format: docs/packs.md
specialty: Pulmonology

findings:
  dyspnea:
    name: dyspnea
    snomed: 267036007
    type: symptom
    synonyms: [(shortness|short) of breath, breathless(ness|), dyspneic, (difficulty|trouble|difficulties|problems) (with|in|) breathing,
      out of breath, (catch|catching) breath, air hunger, breathing (difficulty|problems), (hard|difficult|unable|struggling) to breathe,
      gasping for (air|breath), (cannot|can t) breathe, difficulty catching breath]
    abbreviations: [SOB]
    hpo: HP:0002094
  exertional_dyspnea:
    name: dyspnea on exertion
    snomed: 60845006
    type: symptom
    synonyms: [exertional (dyspnea|shortness of breath|breathlessness),
      (dyspnea|shortness of breath|short of breath|breathless|breathlessness|out of breath) ... (exertion|exercise|walking|walks|climbing|climbs|stairs|activity),
      winded, (difficulty breathing|trouble breathing) ... (exertion|exercise|walking|climbing|stairs|activity),
      (exertion|exercise|walking|climbing|stairs) ... (short of breath|out of breath|breathless)]
    is_a: [dyspnea]
    hpo: HP:0002875
  sudden_dyspnea:
    name: acute-onset dyspnea
    type: symptom
    synonyms: [(sudden|suddenly|abrupt|acute onset) ... (dyspnea|shortness of breath|short of breath|difficulty breathing),
      (dyspnea|shortness of breath) ... (suddenly|abruptly), acute (dyspnea|shortness of breath|breathlessness),
      acutely (short of breath|dyspneic),
      (sudden|suddenly|abruptly) ... (breathless|breathlessness|dyspneic|trouble breathing|respiratory distress),
      sudden-onset dyspnea]
    is_a: [dyspnea]
  progressive_dyspnea:
    name: progressive dyspnea
    type: symptom
    synonyms: [(progressive|progressively|worsening|increasing) ... (dyspnea|shortness of breath|short of breath|breathlessness),
      (progressive|worsening|increasing|increasingly) ... (difficulty breathing|breathless|dyspneic),
      (dyspnea|shortness of breath|breathlessness) ... (has worsened|gradually worsened|worsening|progressed|progressively|getting worse|gotten worse)]
    clues: [(dyspnea|shortness of breath|breathlessness) ... (worsened|worsening|progressed|progressively)]
    is_a: [dyspnea]
  respiratory_distress:
    name: respiratory distress
    snomed: 271825005
    type: sign
    synonyms: [labored (breathing|respirations), increased work of breathing, accessory (respiratory|) muscle,
      (breathing|respirations) (is|are) labored, (unable|inability) to (speak|complete|talk) ... sentences,
      (barely|cannot|difficulty) (complete|completing|finish|speak in|speaking in) ... sentences,
      (contraction|use) of ... (scalene|sternocleidomastoid) ... inspiration,
      (speaks|speaking|speak|talks|talking) in (short|broken|incomplete) sentences, respiratory difficulty,
      increased respiratory effort, labored breaths]
    clues: [(short|broken|incomplete) sentences]
    hpo: HP:0002098
    needs_admission: true
  retractions:
    name: chest retractions
    type: sign
    synonyms: [(intercostal|subcostal|suprasternal|substernal|supraclavicular|sternal) (retractions|recession|indrawing),
      retractions (of|in) ... (ribs|chest|intercostal), intercostal respiratory retractions]
    is_a: [respiratory_distress]
  nasal_flaring:
    name: nasal flaring
    hpo: HP:0030863
    type: sign
    synonyms: [flaring ... (nostrils|nares)]
    is_a: [respiratory_distress]
  grunting:
    name: grunting
    type: sign
  expiratory_grunting:
    name: expiratory grunting
    type: sign
    synonyms: [expiratory grunt, grunting (respirations|breathing|breaths), respiratory grunting,
      grunting (on|with|during) (expiration|exhalation|breathing)]
    is_a: [grunting, respiratory_distress]
  apnea:
    name: apnea
    hpo: HP:0002104
    snomed: 1023001
    type: sign
    synonyms: [apneic (episodes|spells|), (stops|stopped|stop) breathing, (pauses|cessation) (in|of) breathing]
  cough:
    name: cough
    hpo: HP:0012735
    snomed: 49727002
    type: symptom
    synonyms: [cough(ing|ed)]
  dry_cough:
    name: dry cough
    hpo: HP:0031246
    snomed: 11833005
    type: symptom
    synonyms: [(dry|nonproductive|non productive|hacking|unproductive) ... cough, cough ... (dry|nonproductive|non productive)]
    is_a: [cough]
  productive_cough:
    name: productive cough
    hpo: HP:0031245
    snomed: 28743005
    type: symptom
    synonyms: [cough ... (productive|sputum|phlegm|mucus), (wet|productive) ... cough, sputum production,
      coughing up ... (sputum|phlegm|mucus), expectoration, (white|clear|mucoid|whitish) (sputum|phlegm),
      (produces|producing|brings up|bringing up) ... (sputum|phlegm)]
    is_a: [cough]
  chronic_cough:
    name: chronic cough
    snomed: 68154008
    type: symptom
    synonyms: [(chronic|longstanding) ... cough, smoker cough, cough for ... years,
      cough ... (for|over) (past|last) ... years,
      (2|3|4|5|6|7|8|9|10|two|three|four|five|six|eight|several) (month|year) history of ... cough,
      year history of ... cough, cough for (past|last|) (2|3|4|5|6|7|8|9|10|two|three|four|five|six|eight|several) months]
    clues: [(chronic|persistent|longstanding) ... cough, (month|year) history of ... cough, (smoker|morning|daily) cough,
      cough for ... (months|years), cough ... (for|over) (past|last) ... (months|years),
      cough ... (months|years) (ago|duration)]
    is_a: [cough]
    hpo: HP:0034315
  persistent_cough:
    name: persistent cough
    type: symptom
    synonyms: [persistent ... cough, cough ... (persisted|persistent)]
    is_a: [cough]
  nocturnal_cough:
    name: nocturnal cough
    snomed: 62548007
    type: symptom
    synonyms: [(nighttime|night time) cough, cough(ing|) ... at night, cough ... worse ... night,
      (wakes|waking|awakens|awakened|woken) ... (coughing|cough)]
    clues: [(wakes|waking|awakens|awakened|woken) ... (coughing|cough|wheezing)]
    is_a: [cough]
  purulent_sputum:
    name: purulent sputum
    hpo: HP:0034777
    type: symptom
    synonyms: [(purulent|yellow|green|yellowish|greenish|mucopurulent) ... (sputum|phlegm), sputum ... (purulent|yellow|green|purulence),
      purulent (tracheal|) secretions]
    is_a: [productive_cough]
  rusty_sputum:
    name: rust-colored sputum
    type: symptom
    synonyms: [(rusty|rust) ... sputum]
    is_a: [productive_cough]
  foul_sputum:
    name: foul-smelling sputum
    type: symptom
    synonyms: [(foul|malodorous|putrid|fetid|bad smelling) ... (sputum|phlegm), sputum ... (foul|malodorous)]
    is_a: [productive_cough]
  copious_sputum:
    name: copious sputum
    type: symptom
    synonyms: [(copious|large amounts|large volumes|cupfuls|large quantities) ... (sputum|phlegm)]
    is_a: [productive_cough]
  frothy_sputum:
    name: frothy sputum
    type: symptom
    synonyms: [pink frothy sputum, (frothy|foamy) ... sputum]
    clues: [(frothy|foamy) ... (sputum|secretions)]
  hemoptysis:
    name: hemoptysis
    snomed: 66857006
    type: symptom
    synonyms: [cough(ing|ed|s) (up|) ... blood, (bloody|blood tinged|blood streaked|blood stained) ... (sputum|phlegm),
      blood in ... (sputum|phlegm), sputum ... (streaks of|streaked with|tinged with) blood, bloody cough,
      blood ... (after|when|while|with) coughing, sputum ... (blood|bloody), (spitting|expectorating|expectorated) (up|) blood]
    hpo: HP:0002105
  pleuritic_chest_pain:
    name: pleuritic chest pain
    type: symptom
    synonyms: [chest pain ... (inspiration|deep breath|deep breathing), pleuritic ... chest pain, chest pain ... pleuritic,
      chest pain ... (worse|worsens|worsened|increases|exacerbated|aggravated) ... (inspiration|deep breath|breathing|inhalation),
      chest pain ... breathes deeply]
    clues: [pain ... (worse|worsens|worsened|increases|exacerbated|aggravated) ... (inspiration|deep breath|breathing|inhalation),
      pain ... (when|on|with) ... (deep breath|deep inspiration|breathes in|inhales),
      (hurts|painful) to (breathe|take deep breath),
      (inspiration|deep breath|deep breathing) ... (worsens|aggravates|exacerbates) ... pain,
      (worse|worsens|worsened|increases) (when|with|on) (taking|) deep (breath|inspiration|breathing), pleuritic ... pain,
      pain ... pleuritic]
    is_a: [chest_pain]
    hpo: HP:0033771
  pleuritic_pain:
    name: pain on inspiration
    type: symptom
    synonyms: [pleuritic ... pain, pain ... pleuritic,
      pain ... (worse|worsens|worsened|increases|exacerbated|aggravated) ... (inspiration|deep breath|breathing|inhalation),
      pain ... (when|on|with) ... (deep breath|deep inspiration|breathes in|inhales),
      (hurts|painful) to (breathe|take deep breath),
      (inspiration|deep breath|deep breathing) ... (worsens|aggravates|exacerbates) ... pain,
      (worse|worsens|worsened|increases) (when|with|on) (taking|) deep (breath|inspiration|breathing),
      pain (with|on|during|upon) (inspiration|inhalation|breathing)]
  chest_tightness:
    name: chest tightness
    hpo: HP:0031352
    type: symptom
    synonyms: [(tightness|tight) (in|of) chest, chest ... tight,
      tight chest, chest (feels|felt) tight]
  wheezing:
    name: wheezing
    hpo: HP:0030828
    snomed: 56018004
    type: sign
    synonyms: [wheez(e|es|y), whistling ... (breathing|breathes)]
  localized_wheeze:
    name: localized wheeze
    type: sign
    synonyms: [(unilateral|localized|focal|monophonic|right sided|left sided) ... (wheeze|wheezing),
      (wheeze|wheezing) (over|in|on) (right|left) (lung|side|upper|middle|lower)]
    is_a: [wheezing]
    clues: [(wheeze|wheezing) (over|in|on) right]
  episodic_triggered_symptoms:
    name: episodic or triggered breathing symptoms
    type: history
    synonyms: [(episodic|intermittent|recurrent|episodes of) ... (wheezing|chest tightness),
      (episodic|intermittent|recurrent episodes of) (shortness of breath|dyspnea|breathlessness|cough),
      (cough|wheezing|shortness of breath|dyspnea) ... (cold air|cold weather|pollen|dust|cat|perfume),
      episodic breathing symptoms with triggers]
    clues: [(worse|worsen|worsens|triggered|exacerbated) ... (cold air|pollen|dust|cats|allergens|spring)]
  prolonged_expiration:
    name: prolonged expiration
    type: sign
    synonyms: [prolonged (expiratory|exhalation), (expiratory phase|expiration) ... prolonged, decreased inspiratory to expiratory ratio,
      prolonged (end|) expiration]
  crackles:
    name: crackles
    hpo: HP:0030830
    type: sign
    synonyms: [rales, (inspiratory|basal|basilar|fine|coarse|lung|pulmonary) crepitations,
      (fine|coarse|basal|basilar|inspiratory|bilateral) crepitations, crepitations (are|were) heard, (fine|coarse) rattles,
      crepitations ... (lung|bases|auscultation), (coarse|fine) crepitus ... (bilaterally|lung|bases),
      crepitus over ... (lung|lungs)]
    clues: [crepitations]
  bibasilar_crackles:
    name: bilateral crackles
    type: sign
    synonyms: [bibasilar crackles, (bibasilar|bibasal|bilateral) ... (crackles|rales|crepitations),
      (crackles|rales|crepitations) ... (bilaterally|both lung|both lower|both bases|bilateral lung|bilateral lower|bilateral bases),
      (crackles|rales|crepitations) ... (at|in|over) (lung|) bases]
    clues: [(bibasilar|bibasal|basilar|basal|bilateral) ... (crackles|rales|crepitations),
      (crackles|rales|crepitations) ... (bases|bilaterally|both lung|both lower)]
    is_a: [crackles]
  focal_crackles:
    name: focal crackles
    type: sign
    synonyms: [(crackles|rales) ... (right|left) (lower|middle|upper|lung|base), (right|left) (sided|lower lobe|basilar) (crackles|rales)]
    is_a: [crackles]
  fine_inspiratory_crackles:
    name: fine crackles
    type: sign
    synonyms: [fine ... inspiratory (crackles|rales),
      (velcro|dry|end inspiratory|late inspiratory|fine inspiratory) (like|) (crackles|rales), fine inspiratory crackles]
    clues: [(velcro|dry|end inspiratory|late inspiratory|fine inspiratory) ... (crackles|rales)]
    is_a: [crackles]
  rhonchi:
    name: rhonchi
    hpo: HP:0030831
    type: sign
    synonyms: [ronchi]
    clues: [coarse breath sounds]
  coarse_breath_sounds:
    name: coarse breath sounds
    type: sign
  decreased_breath_sounds:
    name: decreased breath sounds
    hpo: HP:4000214
    snomed: 58840004
    type: sign
    synonyms: [(decreased|diminished|reduced|absent|distant) ... (breath sounds|air entry|lung sounds|air movement),
      (breath sounds|air entry) ... (decreased|diminished|reduced|absent|distant),
      (minimal|faint|absence of|quiet) breath sounds, (diminished|decreased|reduced) (respiratory|vesicular) sounds]
  unilateral_decreased_breath_sounds:
    name: unilaterally decreased breath sounds
    type: sign
    synonyms: [(decreased|diminished|reduced|absent) (breath sounds|air entry) ... (right|left),
      breath sounds ... (decreased|diminished|absent) ... (right|left)]
    is_a: [decreased_breath_sounds]
  bronchial_breath_sounds:
    name: signs of lung consolidation
    type: sign
    synonyms: [bronchial (breath sounds|breathing), bronchophony, whispered pectoriloquy]
    clues: [egophony, increased (tactile|vocal|) fremitus, fremitus ... increased]
  egophony:
    name: egophony
    type: sign
  increased_fremitus:
    name: increased tactile fremitus
    type: sign
    synonyms: [increased (tactile|vocal|) fremitus, fremitus ... increased, increased vocal resonance]
  decreased_fremitus:
    name: decreased tactile fremitus
    type: sign
    synonyms: [(decreased|reduced|diminished|absent) ~ fremitus]
  dullness_to_percussion:
    name: dullness to chest percussion
    type: sign
    synonyms: [stony dull(ness|),
      (dull|dullness) (to|on) percussion ~ (lung|lobe|chest|hemithorax|thorax|base|bases|breath sounds|fremitus),
      percussion ... (lung|chest|hemithorax|thorax) ... (dull|dullness)]
    clues: [(dull|dullness) (to|on) percussion, percussion ... (dull|dullness)]
  percussion_dullness:
    name: dullness on percussion
    type: sign
    synonyms: [(dull|dullness) (to|on) percussion, percussion ... (dull|dullness), decreased resonance (on|to) percussion]
  hyperresonance:
    name: hyperresonance to percussion
    type: sign
    synonyms: [hyperresonan(t|ce), hyper resonan(t|ce)]
  shallow_breathing:
    name: shallow breathing
    type: sign
    synonyms: [shallow (breaths|respirations), (breathing|respirations|breaths) (is|are) (rapid and|slow and|) shallow]
  irregular_breathing:
    name: irregular breathing
    type: sign
    synonyms: [irregular respirations, (breathing|respirations) (is|are) (slow and|shallow and|) irregular]
  asymmetric_chest_movement:
    name: asymmetric chest movement
    type: sign
    synonyms: [(asymmetric|asymmetrical|unequal) chest (wall|) (rise|expansion|movement|excursion)]
  chest_congestion:
    name: chest congestion
    type: symptom
  respiratory_symptoms:
    name: respiratory symptoms
    type: symptom
    synonyms: [(upper respiratory|breathing) symptoms]
  cold_symptoms:
    name: cold-like symptoms
    type: symptom
    synonyms: [(cold|coryzal) symptoms]
  mucus_plugging:
    name: mucus plugging
    type: pathology
    synonyms: [(mucus|mucous) plugs]
  pleural_fluid:
    name: fluid in the pleural space
    type: imaging
    synonyms: [fluid in (left|right|) pleural (space|cavity), pleural fluid collection]
  air_fluid_level:
    name: air-fluid level
    type: imaging
    synonyms: [(fluid air|hydro aerial) levels]
  lung_scarring:
    name: lung scarring
    type: imaging
    synonyms: [(pulmonary|lung|apical|pleural) scarring, fibrotic changes ... (lung|lobe)]
    is_a: [scar]
  tracheal_deviation:
    name: tracheal deviation
    type: sign
    synonyms: [(trachea|tracheal) ~ (deviated|deviation|shifted|shift|displaced)]
    clues: [mediastinal (shift|deviation), (shift|shifted) ~ mediastinum]
  mediastinal_shift:
    name: mediastinal shift
    type: imaging
    synonyms: [mediastinal (shift|deviation), (shift|shifted) ~ mediastinum]
  pleural_rub:
    name: pleural friction rub
    hpo: HP:0032000
    type: sign
    synonyms: [pleural rub]
  barrel_chest:
    name: barrel chest
    type: sign
    synonyms: [barrel (shaped|chested), increased (anteroposterior|ap|anterior posterior) ... diameter,
      (anteroposterior|ap|anterior posterior) ... diameter ... increased, barrelshaped chest]
    hpo: HP:0001552
    clues: [(large|hyperexpanded) chested]
  pursed_lip_breathing:
    name: pursed-lip breathing
    type: sign
    synonyms: [pursed lips]
  cyanosis:
    name: cyanosis
    snomed: 3415004
    type: sign
    synonyms: [cyanotic, (blue|bluish) ~ (lips|tongue), (turns|turned|turning|appears) blue, (bluish|blue) skin,
      (bluish|blue) (discoloration|hue|tinge) ... (lips|skin|face|fingers|extremities|mouth|nail beds|hands|tongue),
      (appears|is|becomes|turns) dusky, cyanosed]
    clues: [(bluish|blue) (discoloration|skin), dusky, bluish (hue|tinge|gray|color)]
    hpo: HP:0000961
  bluish_discoloration:
    name: bluish discoloration
    type: sign
    synonyms: [(bluish|blue) (discoloration|hue|tinge), dusky]
  clubbing:
    name: digital clubbing
    snomed: 367004
    type: sign
    synonyms: [clubbing, clubbed (fingers|nails|digits), (bulbous|enlarged) (fingertips|distal phalanges),
      increased nail (curvature|convexity), (fingertips|distal phalanges|tips of fingers) ... (enlarged|bulbous|widened),
      drumstick fingers, (enlargement|swelling) of (fingertips|terminal phalanges|distal phalanges),
      bulbous (enlargement|swelling) ... (fingers|fingertips|digits),
      (fingers|fingernails|nails|digits) (are|were|appear) clubbed, clubbed (fingernails|nails|digits)]
    clues: [clubbed, nails ... (curved|convex)]
    hpo: HP:0001217
  subcutaneous_emphysema:
    name: subcutaneous emphysema
    type: sign
    synonyms: [(crepitus|crepitation|crackling) ... (neck|chest wall|chest|supraclavicular), subcutaneous (air|crepitus),
      (neck|chest wall|supraclavicular) ... (crepitus|crepitation), air ... subcutaneous ... (neck|chest),
      (crepitus|crepitation) ... (thorax|suprasternal|sternum)]
    hpo: HP:6001021
  hamman_sign:
    name: Hamman sign
    type: sign
    synonyms: [mediastinal crunch, (clicking|crackling|crunching|rasping) ... (heartbeat|heart beat|systole),
      (precordial|mediastinal) (crunch|crackles|crackling), (crackling|crackle|rasping) ... (heartbeat|heart beat),
      (crunching|crunch) ... heartbeat, crunching ... sound ... (heart|precordium|chest|auscultation)]
    clues: [air in mediastinum, (air|gas|lucency) ... (mediastinum|mediastinal|around heart), mediastinal (lucency|air|gas),
      (crunching|crunch) ... (sound|heartbeat)]
  mediastinal_air:
    name: mediastinal air
    type: imaging
    synonyms: [air in mediastinum, (air|gas|lucency) ... (mediastinum|mediastinal|around heart),
      mediastinal (lucency|air|gas)]
  snoring:
    name: snoring
    hpo: HP:0025267
    snomed: 72863001
    type: symptom
    synonyms: [snore(s|d|)]
  witnessed_apneas:
    name: apneas or gasping during sleep
    type: symptom
    synonyms: [witnessed apnea, (sleep|asleep|sleeping) ... (stops breathing|gasps|gasping),
      apnea ... (sleep|asleep|sleeping),
      (stops breathing|gasping|gasps|choking|chokes|pauses in breathing) ... (sleep|asleep|sleeping|night)]
    clues: [(stops breathing|gasping|gasps|choking|chokes|pauses) ... (sleep|asleep|sleeping|night)]
  large_neck_circumference:
    name: thick neck
    type: sign
    synonyms: [(thick|large|wide) neck, (large|increased) neck circumference]
    clues: [crowded (oropharynx|airway), neck circumference, mallampati, thick neck or crowded oropharynx]
  crowded_oropharynx:
    name: crowded oropharynx
    type: sign
    synonyms: [mallampati (class|score|score of|) (3|4|iv), crowded (oropharynx|airway)]
  cheyne_stokes_respiration:
    name: Cheyne-Stokes respiration
    hpo: HP:0012196
    type: sign
    synonyms: [cheyne stokes, crescendo decrescendo (breathing|respiration)]
    clues: [periodic breathing]
  periodic_breathing:
    name: periodic breathing
    type: sign
  choking_episode:
    name: choking episode
    type: history
    synonyms: [choked, (sudden|suddenly|episode of|began|begins|started) choking, (choking|choke) on,
      (is|was|began|started) choking, choking spells]
    clues: [playing with ... (small toys|beads|legos|marbles),
      (eating|ate) ... (peanuts|popcorn|nuts|seeds|grapes) ~ (coughing|cough),
      playing ... (toys|coins) ... (coughing|cough), (sudden|suddenly|episode of) ... (choking|gagging)]
    hpo: HP:0030842
  aspiration_risk:
    name: aspiration event
    type: history
    synonyms: [(witnessed|recurrent) aspiration, aspirated ... (vomit|gastric contents|food)]
    clues: [(coughs|coughing|chokes|choking) ... (eating|meals|swallowing|drinking), (pool of|covered in) vomit,
      (woken|woke|awakened) ... (choking|coughing) ... lying, vomitus ... (mouth|oropharynx|airway|clothes),
      aspiration or risk of it]
  coughing_with_meals:
    name: coughing or choking with meals
    type: symptom
    synonyms: [(coughs|coughing|chokes|choking) ... (eating|meals|swallowing|drinking)]
  recurrent_pneumonia:
    name: recurrent respiratory infections
    type: history
    synonyms: [(recurrent|frequent|repeated|multiple) ... (pneumonia|respiratory infections|respiratory tract infections|pulmonary infections|lung infections|chest infections|sinopulmonary infections),
      (several|numerous|many|three|four|five|3|4|5) (episodes|bouts) of (pneumonia|bronchitis),
      (recurrent|frequent|repeated) bronchitis,
      (times|several admissions|multiple admissions|hospitalizations) (for|with) ... pneumonia]
    hpo: HP:0002205
  pulmonary_infiltrate:
    name: pulmonary opacity
    type: imaging
    synonyms: [pulmonary infiltrate, (lung|pulmonary|airspace|alveolar) (infiltrate|opacity|opacification),
      patchy (opacity|opacification), (chest x ray|chest radiograph|cxr|x ray of chest) ... (infiltrate|opacity),
      (x ray|radiograph) ... infiltrate, (infiltrate|opacity|opacification|density) ... (lung|upper lobe), lobe ... density]
    clues: [(x ray|radiograph|cxr) ... (infiltrate|opacity),
      (lung|pulmonary|airspace|alveolar|patchy) (infiltrate|opacity|opacification)]
  lobar_consolidation:
    name: lung consolidation
    type: imaging
    synonyms: [consolidation, air bronchograms, lobar consolidation, (lobe|lobar) consolidation,
      consolidation ... (lower|middle|upper) lobe]
    clues: [(lobe|lobar) (infiltrate|opacity|opacification|consolidation),
      (infiltrate|opacity|consolidation) ... (lower|middle) lobe]
    is_a: [pulmonary_infiltrate]
  lobar_opacity:
    name: lobar opacity
    type: imaging
    synonyms: [(lobe|lobar) (infiltrate|opacity|opacification), (infiltrate|opacity) ... (lower|middle) lobe]
    is_a: [pulmonary_infiltrate]
  dependent_lobe_infiltrate:
    name: infiltrate in a dependent lung segment
    type: imaging
    synonyms: [(infiltrate|opacity|consolidation) ... (superior|posterior) segment ... lobe,
      (infiltrate|opacity|consolidation) ... dependent (lung|lobes|segments)]
    clues: [(superior|posterior) segment ... lobe, dependent (lung|lobes|segments)]
    is_a: [pulmonary_infiltrate]
  bilateral_infiltrates:
    name: bilateral pulmonary infiltrates
    type: imaging
    synonyms: [(infiltrates|opacities) ... (bilaterally|both lungs|both lung fields), bilateral ... (infiltrates|opacities),
      diffuse (pulmonary|lung|alveolar|patchy) (infiltrates|opacities)]
    clues: [(bilateral|diffuse) ... (infiltrates|opacities), white out]
    is_a: [pulmonary_infiltrate]
  interstitial_infiltrates:
    name: interstitial infiltrates
    type: imaging
    synonyms: [interstitial ... (infiltrates|opacities|markings|pattern),
      (reticular|reticulonodular) ... (opacities|infiltrates|markings|densities|changes), reticulonodular, reticulation,
      (x ray|radiograph|ct|lung|lungs) ... reticular pattern]
    is_a: [pulmonary_infiltrate]
  ground_glass_opacities:
    name: ground-glass opacities
    hpo: HP:0025179
    type: imaging
    synonyms: [ground glass ... (opacities|opacification|infiltrates|attenuation), ground glass (appearance|pattern|changes)]
    is_a: [pulmonary_infiltrate]
  honeycombing:
    name: honeycombing
    hpo: HP:0025175
    type: imaging
    synonyms: [honeycomb]
    clues: [subpleural ... (cysts|cystic|reticular|fibrosis), traction bronchiectasis]
  traction_bronchiectasis:
    name: traction bronchiectasis
    type: imaging
  crazy_paving:
    name: crazy-paving pattern
    hpo: HP:0025391
    type: imaging
    synonyms: [crazy paving]
    clues: [milky ... (lavage|bal), (pas|periodic acid schiff) positive ... (lipoproteinaceous|proteinaceous)]
  cavitary_lung_lesion:
    name: cavitary lung lesion
    type: imaging
    synonyms: [cavitary ... (lesion|mass|nodule|infiltrate|opacity), cavitation, cavitating, (cavity|cavities) ... (lobe|lung),
      (lobe|lung) cavity]
  cavity_with_air_fluid_level:
    name: lung cavity with an air-fluid level
    type: imaging
    synonyms: [(cavity|cavitary|cavitation|lobe|lung) ~ air fluid level]
    is_a: [cavitary_lung_lesion]
  lung_mass:
    name: lung mass
    snomed: 309529002
    type: imaging
    synonyms: [(pulmonary|lobe) mass, (mass|tumor) ... (lung|upper lobe|lower lobe|middle lobe),
      (lung|lobe) ... (spiculated|irregular) (mass|lesion|opacity), spiculated ... (nodule|lesion) ... (lung|lobe)]
    clues: [spiculated ... (nodule|lesion)]
  central_lung_mass:
    name: central lung mass
    type: imaging
    synonyms: [(hilar|perihilar|endobronchial) ... (mass|tumor|lesion), (mass|tumor) ... (hilum|bronchus),
      (central|centrally located) ... lung mass]
    clues: [(central|centrally located) ... (lung mass|mass)]
    is_a: [lung_mass]
  peripheral_lung_mass:
    name: peripheral lung mass or nodule
    type: imaging
    synonyms: [(mass|nodule|lesion) ... periphery ... (lung|lobe), peripheral lung mass,
      (peripheral|peripherally located) ... (lung|pulmonary) (mass|nodule), subpleural ... (mass|nodule)]
    clues: [(peripheral|peripherally located|subpleural) ... (mass|nodule)]
    is_a: [lung_mass]
  apical_lung_mass:
    name: apical lung mass
    type: imaging
    synonyms: [(apical|superior sulcus) ... mass, (mass|tumor) ... (apex of|lung apex|superior sulcus)]
    clues: [(apical|superior sulcus) ... (mass|opacity), (mass|opacity|tumor) ... (apex of|lung apex|superior sulcus)]
    is_a: [lung_mass]
  multiple_pulmonary_nodules:
    name: multiple pulmonary nodules
    type: imaging
    synonyms: [(multiple|bilateral|numerous|scattered) ... (pulmonary|lung) nodules, nodules ... both lungs, cannonball]
  popcorn_calcification:
    name: popcorn calcification
    hpo: HP:6000871
    type: imaging
    synonyms: [popcorn ... calcification]
    clues: [disorganized ... cartilage]
  hilar_lymphadenopathy:
    name: hilar lymphadenopathy
    hpo: HP:0034388
    snomed: 87500009
    type: imaging
    synonyms: [hilar (lymphadenopathy|adenopathy), (enlarged|enlargement) ~ hilar (lymph|) nodes]
    clues: [(hilar|mediastinal|paratracheal) (lymphadenopathy|adenopathy),
      (enlarged|enlargement) ~ (hilar|mediastinal) (lymph|) nodes, hilar (enlargement|fullness|prominence)]
  mediastinal_lymphadenopathy:
    name: mediastinal lymphadenopathy
    type: imaging
    synonyms: [(mediastinal|paratracheal) (lymphadenopathy|adenopathy),
      (enlarged|enlargement) ~ (mediastinal|paratracheal) (lymph|) nodes]
  hilar_enlargement:
    name: hilar enlargement
    type: imaging
    synonyms: [hilar (enlargement|fullness|prominence)]
  bilateral_hilar_lymphadenopathy:
    name: bilateral hilar lymphadenopathy
    type: imaging
    synonyms: [hilar (lymphadenopathy|adenopathy) bilaterally, bihilar,
      bilateral ... hilar (lymphadenopathy|adenopathy|lymph nodes)]
    clues: [bilateral ... hilar (lymphadenopathy|adenopathy|enlargement|fullness|lymph nodes)]
    is_a: [hilar_lymphadenopathy]
  anterior_mediastinal_mass:
    name: anterior mediastinal mass
    type: imaging
    synonyms: [(anterior|anterosuperior) mediastin(al|um) ~ (mass|tumor)]
    clues: [mediastinal mass, mass ... mediastinum]
    hpo: HP:0033827
    is_a: [mediastinal_mass]
  mediastinal_mass:
    name: mediastinal mass
    type: imaging
    synonyms: [mass ... mediastinum]
  hyperinflation:
    name: lung hyperinflation
    type: imaging
    synonyms: [hyperinflat(ed|ion), hyperexpan(ded|sion), increased retrosternal, (increased|large) lung volumes,
      overinflat(ed|ion)]
    clues: [(flattened|flattening|flat) ~ (diaphragm|hemidiaphragms), hyperlucent lungs,
      (increased|diffuse) (lung|) (radiolucency|lucency|translucency)]
  flattened_diaphragm:
    name: flattened diaphragm
    type: imaging
    synonyms: [(flattened|flattening|flat) ~ (diaphragm|hemidiaphragms)]
  lung_hyperlucency:
    name: hyperlucent lungs
    type: imaging
    synonyms: [(increased|diffuse) (lung|) (radiolucency|lucency|translucency), hyperlucency]
  unilateral_air_trapping:
    name: unilateral air trapping
    type: imaging
    synonyms: [(unilateral|right|left) ... (hyperinflation|air trapping|hyperlucency),
      (hyperinflation|hyperlucency|hyperinflated) ... (right|left) lung]
  pulmonary_bullae:
    name: pulmonary bullae
    hpo: HP:0032446
    type: imaging
    synonyms: [(apical|subpleural|emphysematous) (bullae|blebs)]
    clues: [emphysematous changes]
  emphysematous_changes:
    name: emphysematous changes
    type: imaging
  basilar_emphysema:
    name: lower-lobe emphysema
    type: imaging
    synonyms: [(basilar|lower lobe|basal|bibasilar) ... (emphysema|emphysematous|bullae),
      (bullae|bullous|emphysema|emphysematous) ... (lower lobes|lower lung|lung bases)]
    clues: [(basilar|lower lobe|basal|bibasilar) ... (emphysema|emphysematous|bullae|hyperlucency|lucency),
      (panacinar|panlobular) (emphysema|),
      (radiolucency|lucency|hyperlucency|hypoattenuating|bullae|bullous|emphysema|emphysematous) ... (lower lobes|lower lung|lung bases|bases)]
  pas_positive_hepatocyte_globules:
    name: PAS-positive globules in hepatocytes
    type: pathology
    synonyms: [hepatocytes ... (pas|periodic acid schiff) positive,
      (pas|periodic acid schiff) positive ... (globules|inclusions|granules) ~ (hepatocytes|liver)]
    clues: [(pas|periodic acid schiff) positive ... (globules|inclusions|granules), diastase resistant,
      (eosinophilic|pink|magenta) ... globules ... hepatocytes, liver biopsy ... periodic acid schiff]
  dilated_bronchi:
    name: dilated bronchi
    type: imaging
    synonyms: [(dilated|dilation|dilatation) ~ (bronchi|airways|bronchial), "dilated, thick-walled bronchi"]
    clues: [signet ring sign, tram track ... (opacities|lines|lung), bronchial wall thickening]
  bronchial_wall_thickening:
    name: bronchial wall thickening
    type: imaging
    synonyms: [tram track ... (opacities|lines|lung), (peribronchial|bronchial) (cuffing|thickening)]
  pleural_line:
    name: visceral pleural line
    type: imaging
    synonyms: [pleural line]
    clues: [deep sulcus sign, (absent|absence of|loss of|no) (peripheral|) (lung|vascular) markings,
      collapsed (right|left|) lung, (absent|absence of) lung sliding, air in pleural (space|cavity)]
  absent_lung_markings:
    name: absent lung markings
    type: imaging
    synonyms: [(absent|absence of|loss of|no) (peripheral|) (lung|vascular) markings]
  collapsed_lung:
    name: collapsed lung
    type: imaging
    synonyms: [collapsed (right|left|) lung, collapse of (left|right|) lung]
  absent_lung_sliding:
    name: absent lung sliding
    type: imaging
    synonyms: [(absent|absence of) lung sliding]
  pleural_air:
    name: air in the pleural space
    type: imaging
    synonyms: [air in pleural (space|cavity)]
  costophrenic_blunting:
    name: blunted costophrenic angle
    type: imaging
    synonyms: [(blunting|blunted|obliteration|obscured) ~ costophrenic]
    clues: [meniscus sign]
  loculated_pleural_fluid:
    name: loculated effusion
    type: imaging
    synonyms: [(loculated|loculations|septated) ~ (pleural|effusion)]
    clues: [(purulent|pus|foul smelling) ~ (pleural|thoracentesis), split pleura, pleural splitting,
      loculated or purulent pleural fluid]
  purulent_pleural_fluid:
    name: purulent pleural fluid
    type: lab
    synonyms: [(purulent|pus|foul smelling) ~ (pleural|thoracentesis)]
  milky_pleural_fluid:
    name: milky pleural fluid
    type: lab
    synonyms: [(milky|chylous) ~ (pleural|thoracentesis|chest tube|effusion)]
    clues: [milky (white|) fluid]
  pleural_plaques:
    name: pleural plaques
    type: imaging
    synonyms: [(pleural|diaphragmatic|supradiaphragmatic) ... (plaques|calcifications), (plaques|calcifications) ... (pleura|diaphragm),
      calcified ... (pleura|pleural)]
    hpo: HP:0033398
  pleural_thickening:
    name: pleural thickening
    hpo: HP:0031944
    type: imaging
    synonyms: [(thickened|thickening) ~ pleura, pleural rind]
    clues: [pleural (mass|rind|nodularity|based mass), (encasing|encases|encasement) ... lung]
  pleural_mass:
    name: pleural mass
    type: imaging
    synonyms: [pleural (nodularity|based mass)]
  eggshell_calcification:
    name: eggshell calcification
    type: imaging
    synonyms: [(eggshell|egg shell) ~ (calcification|calcified), eggshell calcification of hilar nodes]
    clues: [(calcified|calcification) ... hilar (lymph|) nodes]
  calcified_hilar_nodes:
    name: calcified hilar lymph nodes
    type: imaging
    synonyms: [(calcified|calcification) ... hilar (lymph|) nodes]
  upper_lobe_nodules:
    name: upper-lobe opacities
    type: imaging
    synonyms: [(nodular|micronodular) ... upper (lobes|lung|zones),
      (multiple|numerous|bilateral) ... nodules ... upper (lobes|lung|zones), upper (lobe|zone) (fibrosis|predominant),
      (opacities|nodules|fibrosis) ... (both|bilateral) upper (lobes|lung|zones),
      (small|rounded|irregular) opacities ... upper (lobes|lung|zones), upper-lobe nodular opacities]
  kerley_b_lines:
    name: pulmonary vascular congestion
    type: imaging
    synonyms: [kerley (b|) lines, cephalization, pulmonary (venous|) congestion, perihilar (haze|edema),
      (batwing|bat wing|butterfly) ... (opacities|infiltrates), (x ray|radiograph) ... vascular congestion,
      pulmonary venous engorgement]
    clues: [(batwing|bat wing|butterfly) ... (opacities|infiltrates|pattern), vascular congestion]
  pulmonary_artery_filling_defect:
    name: pulmonary artery filling defect
    type: imaging
    synonyms: [(filling defect|thrombus|clot) ... pulmonary (artery|arteries|trunk)]
    clues: [(mismatched|segmental) perfusion defect, hampton hump, westermark sign]
  lung_perfusion_defect:
    name: segmental perfusion defect
    type: imaging
    synonyms: [(mismatched|segmental) perfusion defect]
  wedge_shaped_lung_opacity:
    name: wedge-shaped lung opacity
    type: imaging
    synonyms: [wedge shaped ... (opacity|infiltrate|consolidation)]
  enlarged_pulmonary_arteries:
    name: enlarged pulmonary arteries
    type: imaging
    synonyms: [(enlarged|prominent|dilated|enlargement|dilation) ~ pulmonary (artery|arteries|trunk),
      (pronounced|prominent|enlargement of|enlarged|dilated) (central|main|) pulmonary (arteries|vessels)]
    clues: [pruning, prominent right heart border]
  elevated_pulmonary_artery_pressure:
    name: elevated pulmonary artery pressure
    hpo: HP:0004890
    type: study
    synonyms: [(elevated|increased|high) ~ pulmonary (artery|arterial) (systolic|) pressure]
    clues: [increased pulmonary vascular resistance]
  increased_pulmonary_vascular_resistance:
    name: increased pulmonary vascular resistance
    type: study
  plexiform_lesions:
    name: plexiform lesions
    type: pathology
    synonyms: [plexiform arteriopathy]
    clues: [medial hypertrophy ... pulmonary]
  thin_walled_lung_cysts:
    name: lung cysts
    type: imaging
    synonyms: [thin walled ... cysts ... (lung|lungs), (pulmonary|lung) cysts, diffuse thin-walled lung cysts]
  elevated_hemidiaphragm:
    name: elevated hemidiaphragm
    hpo: HP:6000008
    type: imaging
    synonyms: [(elevated|elevation|raised) ~ (hemidiaphragm|diaphragm)]
  lung_volume_loss:
    name: lung volume loss
    type: imaging
    synonyms: [volume loss ... (lung|lobe)]
    clues: [(linear|platelike|plate like) (opacities|densities),
      (trachea|mediastinum) ... (toward|towards) ... (opacity|affected|opacified)]
  obstructive_spirometry:
    name: obstructive pattern on spirometry
    type: study
    synonyms: [obstructive (pattern|defect|ventilatory|physiology), airflow (obstruction|limitation),
      (decreased|reduced|low) (fev1 fvc|fev1 to fvc)]
    clues: [(decreased|reduced|low) (fev1 fvc|fev1 to fvc|fev1)]
  reduced_fev1:
    name: reduced FEV1
    type: study
    synonyms: [(decreased|reduced|low) fev1]
  restrictive_spirometry:
    name: restrictive pattern on lung function tests
    type: study
    synonyms: [restrictive (pattern|defect|ventilatory|physiology),
      (decreased|reduced|low) (total lung capacity|tlc|lung volumes), restrictive pattern on spirometry]
    clues: [(increased|elevated) fev1 fvc]
  reduced_dlco:
    name: reduced diffusing capacity
    type: study
    synonyms: [(decreased|reduced|low|impaired|diminished) ~ (dlco|diffusing capacity|diffusion capacity)]
  bronchodilator_reversibility:
    name: reversible airflow obstruction
    hpo: HP:0033540
    type: study
    synonyms: [(improves|improvement|increases|increase|reversible|reverses) ... (after|with|following) ... bronchodilator,
      reversible (airway|airflow) obstruction]
    clues: [positive methacholine, methacholine ... (decrease|drop|positive|fall)]
  positive_methacholine_challenge:
    name: positive methacholine challenge
    type: study
    synonyms: [positive methacholine, methacholine ... (decrease|drop|positive|fall)]
  curschmann_spirals:
    name: Curschmann spirals
    type: pathology
    synonyms: [curschmann, (whorled|spiral|spiral shaped) ... (mucus|mucous) (plugs|casts)]
    clues: [charcot leyden, (hexagonal|double pointed|bipyramidal|rhomboid) ... crystals ~ (eosinophilic|sputum),
      eosinophils ... sputum, sputum eosinophil(s|ia), Curschmann spirals or Charcot-Leyden crystals]
  charcot_leyden_crystals:
    name: Charcot-Leyden crystals
    type: pathology
    synonyms: [charcot leyden, (hexagonal|double pointed|bipyramidal|rhomboid) ... crystals ~ (eosinophilic|sputum)]
  sputum_eosinophils:
    name: eosinophils in sputum
    type: lab
    synonyms: [eosinophils ... sputum, sputum eosinophil(s|ia)]
  noncaseating_granulomas:
    name: noncaseating granulomas
    type: pathology
    synonyms: [(noncaseating|non caseating|nonnecrotizing|non necrotizing|noncaseous) ... (granulomas|granulomatous)]
    clues: [(asteroid|schaumann) bodies]
  ferruginous_bodies:
    name: ferruginous bodies
    type: pathology
    synonyms: [asbestos bodies, (iron|prussian blue) ... (coated|positive) ... (fibers|rods|bodies),
      (dumbbell|golden brown) ... (rods|bodies) ~ (sputum|lung|lavage|iron)]
    clues: [(dumbbell|golden brown) ... (rods|bodies|fusiform)]
  birefringent_silica:
    name: silicotic nodules
    type: pathology
    clues: [birefringent ... (particles|silica), whorled ... collagen]
  birefringent_particles:
    name: birefringent particles
    type: pathology
    synonyms: [birefringent ... (particles|silica)]
  carbon_laden_macrophages:
    name: anthracotic pigment
    type: pathology
    synonyms: [(coal|carbon|anthracotic) (macules|pigment|laden), carbon-laden macrophages]
    clues: [black ... (sputum|pigment ... lung)]
  hyaline_membranes:
    name: alveolar hyaline membranes
    hpo: HP:0033363
    type: pathology
    synonyms: [hyaline membranes]
    clues: [diffuse alveolar damage]
  diffuse_alveolar_damage:
    name: diffuse alveolar damage
    type: pathology
  hemosiderin_laden_macrophages:
    name: hemosiderin-laden macrophages
    type: pathology
    synonyms: [heart failure cells, siderophages]
  keratin_pearls:
    name: keratin pearls
    type: pathology
    synonyms: [squamous pearls]
    clues: [intercellular bridges, (keratinization|keratinizing) ... (cells|squamous)]
  intercellular_bridges:
    name: intercellular bridges
    type: pathology
  small_blue_neuroendocrine_cells:
    name: small dark cells on histology
    type: pathology
    synonyms: [small ... (dark|blue|hyperchromatic|basophilic) ... cells, (oat|kulchitsky) cells,
      small ... cells ... scant cytoplasm, small dark neuroendocrine cells]
    clues: [nuclear molding, small dark neuroendocrine cells]
  mucin_producing_glands:
    name: mucin-producing glandular tumor cells
    type: pathology
    clues: [mucin (positive|producing), glandular ... mucin, lepidic, (ttf 1|napsin a) positive,
      along ... alveolar (septa|walls), columnar cells ... (line|lining|along) ... (alveoli|alveolar),
      (glandular|gland forming|acinar) ... (tumor|malignant|neoplastic) cells]
  lepidic_growth:
    name: lepidic growth
    type: pathology
    synonyms: [lepidic, columnar cells ... (line|lining|along) ... (alveoli|alveolar)]
  mucin_production:
    name: mucin production
    type: pathology
    synonyms: [mucin (positive|producing), glandular ... mucin]
  calretinin_positive:
    name: calretinin-positive cells
    type: pathology
    synonyms: [calretinin]
    clues: [long slender microvilli]
  fibroblastic_foci:
    name: fibroblastic foci
    type: pathology
    synonyms: [(fibroblast|fibroblastic) foci]
    clues: [patchy interstitial fibrosis, temporal heterogeneity]
  masson_bodies:
    name: intra-alveolar granulation tissue plugs
    type: pathology
    synonyms: [masson bodies, (plugs|buds) of ... (granulation|fibrous) tissue]
    clues: [(reverse halo|atoll) sign]
  situs_inversus:
    name: situs inversus
    snomed: 24614000
    type: imaging
    clues: [dextrocardia,
      (heart sounds|apical impulse|apex beat|point of maximal impulse|cardiac apex) ... right (side|chest|hemithorax),
      right sided (heart sounds|cardiac apex|gastric bubble),
      (heart|cardiac silhouette|cardiac shadow) (is|) (on|in|to) right (side|),
      (heart sounds|apex beat|apical impulse|pmi) ... right ... (intercostal|midclavicular), liver ... (on|in) left]
  dextrocardia:
    name: dextrocardia
    type: sign
    synonyms: [(heart sounds|apical impulse|apex beat|point of maximal impulse|cardiac apex) ... right (side|chest|hemithorax),
      right sided (heart sounds|cardiac apex|gastric bubble),
      (heart|cardiac silhouette|cardiac shadow) (is|) (on|in|to) right (side|),
      (heart sounds|apex beat|apical impulse|pmi) ... right ... (intercostal|midclavicular)]
  positive_sweat_test:
    name: positive sweat chloride test
    type: lab
    synonyms: [(positive|abnormal) sweat test, sweat (chloride|) test ... (positive|abnormal|elevated),
      (elevated|increased|high) ... sweat chloride]
    clues: [salty (skin|sweat|tasting), (tastes|taste) salty, (skin|sweat) ... salty,
      (elevated|positive) immunoreactive trypsinogen]
  salty_skin:
    name: salty-tasting skin
    type: symptom
    synonyms: [salty (skin|sweat|tasting), (tastes|taste) salty, (skin|sweat) ... salty]
  elevated_immunoreactive_trypsinogen:
    name: elevated immunoreactive trypsinogen
    type: lab
    synonyms: [(elevated|positive) immunoreactive trypsinogen]
  lupus_pernio:
    name: lupus pernio
    type: sign
    clues: [violaceous ... (plaques|nodules|lesions) ... (nose|cheeks)]
  organic_dust_exposure:
    name: organic dust exposure
    type: social
    synonyms: [(baling|stacking|handling) hay, (grain|sugarcane|hay) dust, bagasse, mushroom (farm|worker),
      (pigeon|parakeet) (breeder|breeding|loft)]
  cotton_dust_exposure:
    name: cotton dust exposure
    type: social
    synonyms: [(cotton|hemp|flax) (mill|factory|dust|worker)]
  symptoms_improve_away_from_work:
    name: symptoms that improve away from work
    type: history
    synonyms: [(improve|improves|improved|resolve|resolved|better|disappear|disappeared) ... (weekends|vacation|away from work|days off|holiday)]
  facial_and_arm_swelling:
    name: facial plethora with distended chest veins
    type: sign
    clues: [(swelling|edema|swollen) ... face (and|) (neck|arms|upper extremities),
      (dilated|distended|prominent|engorged) ... veins ... (chest|chest wall), facial (plethora|fullness), pemberton sign]
  face_and_neck_swelling:
    name: swelling of the face with the neck or arms
    type: sign
    is_a: [facial_swelling]
    synonyms: [(swelling|edema|swollen) ... face (and|) (neck|arms|upper extremities)]
  distended_chest_veins:
    name: distended chest veins
    type: sign
    synonyms: [(dilated|distended|prominent|engorged) ... veins ... (chest|chest wall)]
  facial_plethora:
    name: facial plethora or fullness
    type: sign
    synonyms: [facial (plethora|fullness)]
  aspergillus_sensitization:
    name: Aspergillus sensitization
    type: lab
    synonyms: [aspergillus ~ (ige|skin test|precipitins)]
    clues: [(brown|brownish) (mucus|mucous|sputum) plugs, central bronchiectasis]
  posterior_mediastinal_mass:
    name: posterior mediastinal mass
    hpo: HP:0033829
    type: imaging
    synonyms: [(mass|tumor) ... posterior mediastinum]
    clues: [(paravertebral|paraspinal) (thoracic|) mass]
    is_a: [mediastinal_mass]
  paraspinal_mass:
    name: paraspinal mass
    type: imaging
    synonyms: [(paravertebral|paraspinal) (thoracic|) mass]
  cftr_mutation:
    name: CFTR mutation
    type: lab
    synonyms: [(delta|) f508(del|), (mutation|mutated|deletion) ~ cftr, phenylalanine ... 508]
    clues: [(deletion|deleted) ... phenylalanine, phenylalanine ... (508|deletion), (position|codon) 508, 508th, cftr,
      (camp|atp) (activated|gated) (ion|chloride) channel]
  absent_vas_deferens:
    name: absent vas deferens
    hpo: HP:0012873
    type: sign
    synonyms: [(absence|agenesis|absent) (of|) (bilateral|both|) vas(a|) (deferens|deferentia), vas deferens ... (absent|not palpable)]
  thick_secretions:
    name: thick airway secretions
    type: symptom
    synonyms: [(thick|viscous|tenacious|inspissated) ... (secretions|sputum)]
  ciliary_defect:
    name: ciliary defect
    type: lab
    synonyms: [(absent|abnormal|defective|missing) dynein]
    clues: [(low|decreased|reduced) ... (nasal|exhaled) nitric oxide, (immotile|nonmotile) (sperm|spermatozoa)]
  low_nasal_nitric_oxide:
    name: low nasal or exhaled nitric oxide
    type: lab
    synonyms: [(low|decreased|reduced) ... (nasal|exhaled) nitric oxide]
  immotile_sperm:
    name: immotile sperm
    type: lab
    synonyms: [(immotile|nonmotile) (sperm|spermatozoa)]
  bmpr2_mutation:
    name: BMPR2 mutation
    type: lab
    synonyms: [(mutation|mutated) ~ (bmpr2|bone morphogenetic protein receptor)]
    clues: [bmpr2, bone morphogenetic protein receptor]
  appetite_suppressant_use:
    name: appetite suppressant use
    type: history
    synonyms: [(dex|)fenfluramine, fen phen, anorexigen, appetite suppressant]
  refractory_hypoxemia:
    name: hypoxemia refractory to oxygen
    type: sign
    synonyms: [(hypoxemia|hypoxemic|hypoxia|hypoxic) ... (despite|refractory to|unresponsive to|not responsive to) ... (oxygen|o2),
      refractory hypoxia]
    is_a: [hypoxemia]
  inhaler_use:
    name: inhaler use
    type: history
    synonyms: [(uses|using|used|use) ... inhaler, inhaler]
  increased_sputum:
    name: increased or changed sputum
    type: symptom
    synonyms: [(increased|increasing|increase in|more|change in) (amount of|volume of|color of|) (sputum|phlegm),
      increased sputum]
    clues: [(worsening|increased) (productive|) cough]
    is_a: [cough]
  worsening_cough:
    name: worsening cough
    type: symptom
    is_a: [cough]
    synonyms: [(worsening|increased) (productive|) cough]
  malignant_pleural_cytology:
    name: malignant cells in pleural fluid
    type: pathology
    synonyms: [malignant cells ~ (pleural|thoracentesis)]
    clues: [(malignant|atypical) cells ~ (pleural|thoracentesis)]
  exudative_pleural_fluid:
    name: exudative pleural fluid
    type: lab
    synonyms: [(pleural fluid|thoracentesis) ... (exudate|exudative)]
    is_a: [pleural_effusion]
  hyperventilation:
    name: hyperventilation
    type: sign
    hpo: HP:0002883
    synonyms: [hyperventilat(es|ing|ed)]
  hypoventilation:
    name: hypoventilation
    type: sign
    hpo: HP:0002791
  bronchospasm:
    name: bronchospasm
    type: sign
    hpo: HP:4000007
    synonyms: [bronchoconstriction]
  laryngospasm:
    name: laryngospasm
    type: sign
    hpo: HP:0025425
  reticular_pattern:
    name: reticular pattern
    type: imaging
  tree_in_bud_pattern:
    name: tree-in-bud pattern
    type: imaging
    hpo: HP:0032174
    synonyms: [tree in bud]

diagnoses:
  asthma:
    name: asthma
    snomed: 195967001
    synonyms: [(bronchial|allergic|atopic|persistent|intermittent|cough variant) asthma, asthmatic, reactive airway disease]
    icd10cm: J45.909
    also: [J45.20, J45.30, J45.40]
    course: chronic
    rarity: common
    typical_age: [2, 50]
    symptom_days: [14, 7300]
    risk_factors: [atopic dermatitis, allergic_rhinitis]
    findings:
      highly_suggestive: [bronchodilator_reversibility, curschmann_spirals, episodic_triggered_symptoms, nocturnal_cough, wheezing]
      commonly_seen: [dyspnea, dry_cough, chest_tightness, prolonged_expiration, obstructive_spirometry, low fev1_fvc_ratio,
        allergic_rhinitis, atopic dermatitis, eosinophilia, inhaler_use, high ige, food_allergy, cough, exertional_dyspnea]
    pointers:
      test: [methacholine, spirometry, peak (expiratory|) flow]
      treatment: [albuterol, inhaled (corticosteroid|glucocorticoid), fluticasone, budesonide, salmeterol, montelukast, zileuton,
        omalizumab, cromolyn, beta 2 (agonist|receptor|adrenergic),
        (formoterol|beclomethasone|mometasone|zafirlukast|theophylline|mepolizumab), long acting beta, (nf kappa b|nf kb),
        (anti ige|binding of ige), phosphodiesterase]
      mechanism: [(bronchial|airway) (hyperresponsiveness|hyperreactivity), leukotriene, charcot leyden, curschmann, (sputum|) eosinophil,
        dust mite, (il|interleukin) (4|5|13), th2, (ige|type 1) (mediated|hypersensitivity),
        mast cell (degranulation|stabilization|stabilizer), smooth muscle (hypertrophy|hyperplasia), bronchoconstriction]
    plan: Review inhaler technique, triggers and the written action plan. Follow control with spirometry.
    drugs: [albuterol, fluticasone]
    quiet: true
  asthma_exacerbation:
    name: acute asthma exacerbation
    snomed: 708038006
    synonyms: [asthma (exacerbation|attack|flare), exacerbation of asthma, acute (severe|) asthma, status asthmaticus,
      (acute|severe) (asthmatic|asthma) (episode|attack), asthmatic (attack|exacerbation)]
    is_a: [asthma]
    icd10cm: J45.901
    also: [J45.902]
    course: acute
    days: 10
    leaves: [asthma]
    rarity: common
    typical_age: [2, 55]
    symptom_days: [0, 14]
    requires: [asthma, wheezing]
    findings:
      highly_suggestive: [wheezing, respiratory_distress, low peak_expiratory_flow, pulsus_paradoxus, asthma]
      commonly_seen: [dyspnea, tachypnea, prolonged_expiration, hypoxemia, cough, upper_respiratory_infection, inhaler_use,
        decreased_breath_sounds, chest_tightness, tachycardia, recent_viral_illness, hypocapnia, hyperresonance, medication_nonadherence]
      rules_out: [insect_sting]
    pointers:
      treatment: [albuterol, ipratropium, (prednisone|methylprednisolone), magnesium sulfate, intubation,
        (cyclic amp|camp|adenylyl cyclase|adenylate cyclase), (muscarinic|vagal|vagally), beta 2,
        (systemic|oral|intravenous) (corticosteroid|glucocorticoid|steroid), bronchial smooth muscle]
    plan: Repeated bronchodilator treatments, a short systemic steroid course and oxygen as needed. Reassess peak flow.
    drugs: [albuterol, ipratropium, prednisone]
  exercise_induced_bronchoconstriction:
    name: exercise-induced bronchoconstriction
    snomed: 31387002
    synonyms: [exercise induced (asthma|bronchospasm)]
    is_a: [asthma]
    icd10cm: J45.990
    course: chronic
    rarity: uncommon
    typical_age: [6, 35]
    requires: [exertional_dyspnea]
    findings:
      commonly_seen: [exertional_dyspnea, wheezing, cough, chest_tightness]
    pointers:
      treatment: [(albuterol|agonist) ... before exercise]
    plan: Warm up gradually and use the reliever inhaler before exercise.
    drugs: [albuterol]
  occupational_asthma:
    name: occupational asthma
    snomed: 57607007
    synonyms: [work related asthma]
    is_a: [asthma]
    icd10cm: J45.909
    course: chronic
    rarity: rare
    typical_age: [18, 65]
    requires: [symptoms_improve_away_from_work]
    findings:
      highly_suggestive: [symptoms_improve_away_from_work]
      commonly_seen: [wheezing, cough, chest_tightness, obstructive_spirometry, low fev1_fvc_ratio]
    plan: Serial peak flows at and away from work. Remove the exposure.
    drugs: [albuterol, fluticasone]
  aspirin_exacerbated_respiratory_disease:
    name: aspirin-exacerbated respiratory disease
    snomed: 407674008
    synonyms: [(aspirin|nsaid) (induced|sensitive|exacerbated|intolerant) (asthma|respiratory disease), samter triad]
    abbreviations: [AERD]
    is_a: [asthma]
    icd10cm: J45.909
    also: [J45.998]
    course: chronic
    rarity: rare
    typical_age: [18, 65]
    requires: [aspirin, nsaid]
    findings:
      highly_suggestive: [nasal_polyps]
      commonly_seen: [asthma, wheezing, nasal_congestion, chronic_sinusitis, anosmia, aspirin]
    pointers:
      treatment: [montelukast, zafirlukast, zileuton]
      mechanism: [leukotriene, pseudoallergic, lipoxygenase, (cyclooxygenase|cox) (1|) inhibit(ion|or), arachidonic acid]
    plan: Avoid cyclooxygenase-1 inhibitors. Optimize asthma and sinus care.
    drugs: [montelukast, fluticasone]
  copd:
    name: chronic obstructive pulmonary disease
    snomed: 13645005
    synonyms: [chronic obstructive (lung|airway) disease]
    abbreviations: [COPD]
    icd10cm: J44.9
    course: chronic
    rarity: common
    typical_age: [45, 95]
    symptom_days: [56, 7300]
    risk_factors: [smoking]
    complications: [cor_pulmonale]
    findings:
      highly_suggestive: [obstructive_spirometry, low fev1_fvc_ratio, barrel_chest, hyperinflation, pursed_lip_breathing,
        prolonged_expiration]
      commonly_seen: [smoking, exertional_dyspnea, chronic_cough, productive_cough, wheezing, decreased_breath_sounds, hypercapnia,
        hypoxemia, inhaler_use, low fev1, high residual_volume, high total_lung_capacity, high bicarbonate, erythrocytosis]
    pointers:
      test: [spirometry, pulmonary function, decreased fev1]
      treatment: [tiotropium, ipratropium, (home|long term) oxygen, smoking cessation, roflumilast, pulmonary rehabilitation,
        (muscarinic|anticholinergic) (antagonist|agent), long acting (muscarinic|beta)]
      mechanism: [air trapping, increased (residual volume|total lung capacity|functional residual), (decreased|reduced|low) fev1 fvc]
    plan: Tobacco avoidance, inhaler teaching, vaccination and pulmonary rehabilitation. Assess the need for home oxygen.
    drugs: [tiotropium, albuterol]
  copd_exacerbation:
    name: acute exacerbation of COPD
    snomed: 195951007
    synonyms: [(copd|chronic obstructive pulmonary disease) (exacerbation|flare),
      exacerbation of (copd|chronic obstructive pulmonary disease|chronic bronchitis)]
    is_a: [copd]
    icd10cm: J44.1
    course: acute
    days: 14
    leaves: [copd]
    rarity: common
    typical_age: [45, 95]
    symptom_days: [0, 14]
    requires: [copd, obstructive_spirometry, barrel_chest, inhaler_use, smoking]
    findings:
      highly_suggestive: [purulent_sputum, wheezing, hypercapnia, increased_sputum]
      commonly_seen: [progressive_dyspnea, productive_cough, respiratory_distress, hypoxemia, tachypnea, prolonged_expiration,
        recent_viral_illness, upper_respiratory_infection, fever, acidemia, confusion, rhonchi, dyspnea, copd]
    pointers:
      pathogen: [haemophilus influenzae, moraxella]
      treatment: [noninvasive ... ventilation, bipap, (prednisone|methylprednisolone), ipratropium,
        (non invasive|bilevel) ... (ventilation|pressure), (systemic|oral|intravenous) (corticosteroid|glucocorticoid)]
    plan: Scheduled bronchodilators, a short steroid course and oxygen titrated to 88-92%. Noninvasive ventilation for respiratory acidosis.
    drugs: [albuterol, ipratropium, prednisone]
    disposition: admit
  emphysema:
    name: emphysema
    snomed: 87433001
    synonyms: [(pulmonary|centriacinar|centrilobular) emphysema]
    is_a: [copd]
    icd10cm: J43.9
    also: [J43.2, J44.9]
    course: chronic
    rarity: common
    typical_age: [45, 95]
    symptom_days: [56, 7300]
    requires: [smoking, hyperinflation, barrel_chest, copd]
    risk_factors: [smoking]
    findings:
      highly_suggestive: [reduced_dlco, low dlco, barrel_chest, pursed_lip_breathing, hyperinflation, pulmonary_bullae]
      commonly_seen: [smoking, exertional_dyspnea, obstructive_spirometry, low fev1_fvc_ratio, decreased_breath_sounds, hyperresonance,
        weight loss]
    pointers:
      lesion: [centriacinar, centrilobular]
      mechanism: [elastase, increased (lung|) compliance, (decreased|loss of) elastic recoil, destruction of alveolar,
        (decreased|reduced|low) (dlco|diffusing capacity|diffusion capacity), (protease|metalloproteinase),
        alveolar (wall|septal) destruction, (enlarged|dilated) (airspaces|air spaces)]
    plan: Tobacco avoidance, inhaled therapy, vaccination and pulmonary rehabilitation.
    drugs: [tiotropium, albuterol]
  chronic_bronchitis:
    name: chronic bronchitis
    snomed: 63480004
    is_a: [copd]
    icd10cm: J42
    also: [J44.89, J41.0]
    course: chronic
    rarity: common
    typical_age: [40, 90]
    symptom_days: [56, 7300]
    requires: [productive_cough, chronic_cough]
    risk_factors: [smoking]
    findings:
      highly_suggestive: [chronic_cough]
      commonly_seen: [smoking, wheezing, rhonchi, cyanosis, exertional_dyspnea, obstructive_spirometry, low fev1_fvc_ratio,
        peripheral_edema, productive_cough, hypoxemia, hemoptysis, recurrent_pneumonia, obesity]
    pointers:
      lesion: [reid index, (mucous|mucus|submucosal) gland ~ (hypertrophy|hyperplasia), goblet cell, squamous metaplasia,
        mucus hypersecretion]
    plan: Tobacco avoidance, vaccination and inhaled therapy.
    drugs: [tiotropium, albuterol]
  alpha_1_antitrypsin_deficiency:
    name: alpha-1 antitrypsin deficiency
    snomed: 30188007
    synonyms: [(antitrypsin|aat|a1at) deficiency, deficiency of alpha 1 antitrypsin]
    icd10cm: E88.01
    course: chronic
    rarity: uncommon
    typical_age: [0, 55]
    specialties: [Pulmonology, Gastroenterology]
    complications: [emphysema, cirrhosis]
    findings:
      pathognomonic: [pas_positive_hepatocyte_globules]
      highly_suggestive: [basilar_emphysema, low alpha_1_antitrypsin, cirrhosis, emphysema, hyperinflation]
      commonly_seen: [exertional_dyspnea, wheezing, obstructive_spirometry, low fev1_fvc_ratio, elevated_transaminases, jaundice, dyspnea,
        chronic_cough, barrel_chest, copd, low dlco, hepatomegaly, ascites, smoking, progressive_dyspnea, decreased_breath_sounds]
    pointers:
      gene: [serpina1, pizz]
      enzyme: [antitrypsin, elastase, protease inhibitor deficiency]
      lesion: [panacinar, (pas|periodic acid schiff) positive]
      mechanism: [misfolded protein, protein misfolding, protein folding,
        (accumulation|polymerization|retention) ... (endoplasmic reticulum|hepatocytes), (protease|antiprotease) (inhibitor|imbalance),
        codominant]
      test: [antitrypsin (level|concentration), liver biopsy]
    plan: Avoid tobacco and alcohol, and monitor lung and liver function. Test relatives.
  bronchiectasis:
    name: bronchiectasis
    snomed: 12295008
    synonyms: [bronchiectatic]
    icd10cm: J47.9
    course: chronic
    rarity: uncommon
    symptom_days: [14, 7300]
    risk_factors: [cystic_fibrosis, primary_ciliary_dyskinesia]
    findings:
      highly_suggestive: [dilated_bronchi, copious_sputum, recurrent_pneumonia]
      commonly_seen: [chronic_cough, purulent_sputum, foul_sputum, hemoptysis, clubbing, crackles, rhonchi, obstructive_spirometry,
        low fev1_fvc_ratio, wheezing, dyspnea, productive_cough]
    pointers:
      lesion: [(dilation|dilatation) of (bronchi|airways), bronchial (arteries|artery|vessels), permanent(ly|) ... (dilated|dilation)]
      test: [high resolution (ct|computed)]
    plan: Daily airway clearance, sputum culture and evaluation for the underlying cause.
  cystic_fibrosis:
    name: cystic fibrosis
    snomed: 190905008
    synonyms: [mucoviscidosis]
    abbreviations: [CF]
    icd10cm: E84.9
    also: [E84.0]
    course: congenital
    rarity: common
    typical_age: [0, 30]
    specialties: [Pulmonology, Medical_Genetics]
    complications: [bronchiectasis, nasal_polyps]
    findings:
      pathognomonic: [positive_sweat_test, high sweat_chloride, cftr_mutation]
      highly_suggestive: [recurrent_pneumonia, steatorrhea, delayed_passage_of_meconium, nasal_polyps, recurrent_sinopulmonary_infections,
        meconium_ileus, absent_vas_deferens, foul_smelling_stool, poor_weight_gain]
      commonly_seen: [failure_to_thrive, chronic_cough, productive_cough, clubbing, bronchiectasis, pseudomonas_aeruginosa, infertility,
        thick_secretions, chronic_sinusitis, short_stature, abnormal_newborn_screen, azoospermia, rectal_prolapse, chronic_diarrhea,
        wheezing, rhonchi, malabsorption, low fecal_elastase]
    pointers:
      pathogen: [pseudomonas, burkholderia]
      gene: [cftr, f508, phe508, transmembrane conductance, chloride (channel|transport|secretion), chromosome 7, phenylalanine deletion,
        in frame, 3 base pair deletion]
      lesion: [(absence|absent|agenesis) ~ vas deferens]
      test: [sweat (chloride|test), pilocarpine iontophoresis, nasal ... potential difference]
      treatment: [dornase, ivacaftor, lumacaftor, (n|) acetylcysteine, pancreatic enzyme, disulfide bonds, tobramycin]
      mechanism: [(epithelial sodium|enac), (exocrine|) pancreatic insufficiency, (protein|) (misfolding|trafficking), atp gated,
        (dehydrated|thick|viscous) (mucus|secretions), fat soluble vitamin]
    plan: Airway clearance, high-calorie diet, fat-soluble vitamins and care at a cystic fibrosis center.
    drugs: [dornase alfa, pancrelipase]
  primary_ciliary_dyskinesia:
    name: primary ciliary dyskinesia
    snomed: 42402006
    synonyms: [kartagener (syndrome|), immotile cilia (syndrome|), ciliary dyskinesia]
    icd10cm: Q34.8
    also: [J98.09, Q89.3]
    course: congenital
    rarity: rare
    typical_age: [0, 40]
    complications: [bronchiectasis]
    findings:
      highly_suggestive: [situs_inversus, recurrent_pneumonia, recurrent_sinopulmonary_infections]
      commonly_seen: [chronic_sinusitis, bronchiectasis, infertility, chronic_cough, acute_otitis_media, clubbing, nasal_polyps,
        otitis_media, nasal_congestion, productive_cough, dilated_bronchi, rhonchi, hearing loss, sinusitis, ectopic pregnancy]
      pathognomonic: [ciliary_defect]
      rules_out: [steatorrhea, foul_smelling_stool, positive_sweat_test, cftr_mutation]
    pointers:
      test: [nasal nitric oxide]
      mechanism: [dynein, (ciliary|cilia) ~ (motility|dysfunction|defect), immotile sperm, sperm motility, microtubule,
        mucociliary (clearance|transport)]
    plan: Daily airway clearance, prompt treatment of infections and hearing surveillance.
  bronchitis:
    name: bronchitis
    snomed: 32398004
    icd10cm: J40
    course: acute
    days: 21
    rarity: common
    findings:
      commonly_seen: [cough, productive_cough]
    plan: Treat the cough and avoid smoke. Chest radiograph if it lasts over three weeks.
  acute_bronchitis:
    name: acute bronchitis
    snomed: 10509002
    synonyms: [(viral bronchitis|chest cold)]
    is_a: [bronchitis]
    icd10cm: J20.9
    also: [J40]
    course: acute
    days: 21
    rarity: common
    symptom_days: [3, 21]
    requires: [cough]
    findings:
      highly_suggestive: [recent_viral_illness]
      commonly_seen: [productive_cough, cough, wheezing, rhonchi, sore_throat, rhinorrhea]
      rules_out: [lobar_consolidation]
    plan: Fluids, rest and symptom relief. Antibiotics are not indicated; cough may last 3 weeks.
  bronchiolitis:
    name: acute bronchiolitis
    snomed: 5505005
    synonyms: [bronchiolitis, (viral|rsv) bronchiolitis]
    icd10cm: J21.9
    also: [J21.0]
    course: acute
    days: 14
    rarity: common
    age: [0, 5]
    typical_age: [0, 2]
    symptom_days: [0, 14]
    findings:
      highly_suggestive: [wheezing, retractions, nasal_flaring]
      commonly_seen: [rhinorrhea, nasal_congestion, cough, fever, tachypnea, crackles, poor feeding, hypoxemia, hyperinflation,
        recent_viral_illness, daycare_attendance, apnea, grunting]
    pointers:
      pathogen: [respiratory syncytial, rsv, pneumovirus]
      treatment: [palivizumab, ribavirin]
    plan: Nasal suction, hydration and oxygen as needed. Monitor work of breathing and feeding.
    disposition: admit
  bronchiolitis_obliterans:
    name: bronchiolitis obliterans
    snomed: 40100001
    synonyms: [(obliterative|constrictive) bronchiolitis, bronchiolitis obliterans syndrome]
    icd10cm: J44.81
    course: chronic
    rarity: rare
    requires: [organ_transplantation]
    findings:
      highly_suggestive: [obstructive_spirometry, low fev1_fvc_ratio]
      commonly_seen: [progressive_dyspnea, dry_cough, organ_transplantation]
    pointers:
      lesion: [(fibrosis|obliteration|scarring) ... (bronchioles|small airways)]
    plan: Serial spirometry and specialist review of immunosuppression.
    drugs: [azithromycin]
  pneumonia:
    name: pneumonia
    snomed: 233604007
    synonyms: [(bacterial|lobar|lobe) pneumonia, bronchopneumonia, (lung|pulmonary|lower respiratory tract) infection]
    icd10cm: J18.9
    also: [J15.9, J18.1]
    course: acute
    days: 21
    rarity: common
    symptom_days: [0, 14]
    specialties: [Pulmonology, Infectious_Disease]
    complications: [sepsis, empyema, parapneumonic_effusion]
    findings:
      highly_suggestive: [lobar_consolidation, bronchial_breath_sounds, focal_crackles, purulent_sputum, rusty_sputum]
      commonly_seen: [fever, productive_cough, dyspnea, pleuritic_chest_pain, crackles, leukocytosis, tachypnea, dullness_to_percussion,
        pulmonary_infiltrate, chills, hypoxemia, tachycardia, rhonchi, cough, neutrophilia, decreased_breath_sounds]
    pointers:
      pathogen: [streptococcus pneumoniae, klebsiella, haemophilus influenzae]
      lesion: [hepatization]
      test: [chest (x ray|radiograph)]
      treatment: [azithromycin, levofloxacin, ceftriaxone]
      mechanism: [(intrapulmonary|right to left) shunt(ing|), alveolar (exudate|consolidation), increased (tactile|) fremitus]
    plan: Empiric antibiotics, fluids and oxygen as needed. Reassess in 48 to 72 hours.
    drugs: [ceftriaxone, azithromycin]
  community_acquired_pneumonia:
    name: community-acquired pneumonia
    snomed: 385093006
    synonyms: [community acquired bacterial pneumonia]
    abbreviations: [CAP]
    is_a: [pneumonia]
    icd10cm: J18.9
    also: [J15.9]
    course: acute
    days: 21
    rarity: common
    symptom_days: [0, 14]
    specialties: [Pulmonology, Infectious_Disease]
    findings:
      highly_suggestive: [lobar_consolidation, bronchial_breath_sounds, focal_crackles, purulent_sputum]
      commonly_seen: [fever, productive_cough, dyspnea, pleuritic_chest_pain, leukocytosis, tachypnea, hypoxemia, chills, tachycardia]
      rules_out: [mechanical_ventilation]
    pointers:
      treatment: [ceftriaxone ... azithromycin, levofloxacin, moxifloxacin]
    plan: Assess severity, start empiric antibiotics and give oxygen as needed. Reassess in 48 to 72 hours.
    drugs: [ceftriaxone, azithromycin]
  atypical_pneumonia:
    name: atypical pneumonia
    snomed: 233606009
    is_a: [pneumonia]
    icd10cm: J18.9
    also: [J15.7]
    course: acute
    days: 21
    rarity: common
    typical_age: [5, 45]
    symptom_days: [3, 21]
    specialties: [Pulmonology, Infectious_Disease]
    findings:
      highly_suggestive: [interstitial_infiltrates]
      commonly_seen: [dry_cough, fever, headache, malaise, sore_throat, bilateral_infiltrates]
    pointers:
      treatment: [azithromycin, macrolide, doxycycline]
    plan: Oral antibiotics with atypical coverage, rest and fluids.
    drugs: [azithromycin]
  viral_pneumonia:
    name: viral pneumonia
    snomed: 75570004
    is_a: [pneumonia]
    icd10cm: J12.9
    course: acute
    rarity: uncommon
    days: 21
    findings:
      commonly_seen: [fever, dry_cough, dyspnea, myalgia, bilateral_infiltrates, interstitial_infiltrates, hypoxemia]
    plan: Respiratory viral testing, isolation, fluids and oxygen as needed.
  hospital_acquired_pneumonia:
    name: hospital-acquired pneumonia
    synonyms: [(nosocomial|healthcare associated|health care associated|postoperative) pneumonia]
    is_a: [pneumonia]
    icd10cm: J18.9
    also: [J15.9]
    course: acute
    days: 21
    rarity: uncommon
    symptom_days: [0, 10]
    requires: [recent_surgery, mechanical ventilation, recent hospitalization]
    findings:
      commonly_seen: [fever, leukocytosis, hypoxemia, pulmonary_infiltrate, productive_cough, lobar_consolidation, purulent_sputum]
      highly_suggestive: [recent_hospitalization]
    pointers:
      pathogen: [pseudomonas, staphylococcus aureus]
      treatment: [piperacillin, cefepime]
    plan: Sputum and blood cultures, then broad empiric antibiotics, narrowed by results.
    drugs: [piperacillin-tazobactam, vancomycin]
    disposition: admit
  ventilator_associated_pneumonia:
    name: ventilator-associated pneumonia
    synonyms: [ventilator (acquired|) pneumonia]
    abbreviations: [VAP]
    is_a: [hospital_acquired_pneumonia]
    icd10cm: J95.851
    course: acute
    days: 21
    rarity: uncommon
    symptom_days: [0, 10]
    requires: [mechanical ventilation, intubation]
    findings:
      highly_suggestive: [purulent_sputum, pulmonary_infiltrate]
      commonly_seen: [fever, leukocytosis, hypoxemia, mechanical ventilation]
    pointers:
      pathogen: [pseudomonas, acinetobacter]
    plan: Lower respiratory cultures, broad empiric antibiotics and daily weaning assessment.
    drugs: [cefepime, vancomycin]
    disposition: icu
  aspiration_pneumonia:
    name: aspiration pneumonia
    snomed: 422588002
    is_a: [pneumonia]
    icd10cm: J69.0
    course: acute
    days: 21
    rarity: common
    symptom_days: [0, 14]
    requires: [aspiration_risk, dysphagia, alcohol use disorder, dementia, stroke, seizure, altered_mental_status, foul_sputum,
      dependent_lobe_infiltrate, vomiting, parkinson_disease, heavy_alcohol_use, poor_dentition, loss_of_consciousness, found_down,
      nursing_home_resident]
    complications: [lung_abscess]
    findings:
      highly_suggestive: [aspiration_risk, dependent_lobe_infiltrate, foul_sputum]
      commonly_seen: [fever, productive_cough, lobar_consolidation, dysphagia, poor_dentition, alcohol use disorder, focal_crackles,
        leukocytosis, heavy_alcohol_use, parkinson_disease, dementia, stroke, nursing_home_resident, found_down, seizure, rhonchi,
        absent_gag_reflex]
    pointers:
      pathogen: [anaerob(es|ic), peptostreptococcus, bacteroides, fusobacterium, oral flora]
      test: [swallow (study|evaluation), swallowing (study|evaluation|assessment), (videofluoroscop|videofluoroscopic), speech and swallow]
      treatment: [clindamycin, ampicillin sulbactam, (elevation|elevate|elevating) ... head, thickened (liquids|fluids)]
      mechanism: [aspiration]
      lesion: [(superior|posterior|basal) segment, right (lower|middle) lobe]
    plan: Antibiotics, swallow evaluation, head-of-bed elevation and oral care.
    drugs: [ampicillin-sulbactam]
    disposition: admit
  aspiration_pneumonitis:
    name: aspiration pneumonitis
    snomed: 155597006
    synonyms: [chemical pneumonitis, mendelson syndrome]
    icd10cm: J69.0
    also: [J95.4]
    course: acute
    days: 7
    rarity: rare
    symptom_days: [0, 4]
    requires: [aspiration_risk, vomiting]
    findings:
      highly_suggestive: [aspiration_risk]
      commonly_seen: [sudden_dyspnea, hypoxemia, dependent_lobe_infiltrate, crackles, vomiting]
    pointers:
      mechanism: [gastric (acid|contents)]
    plan: Airway suction, oxygen and observation. Reassess at 48 hours for infection.
    disposition: admit
  lung_abscess:
    name: lung abscess
    snomed: 73452002
    synonyms: [pulmonary abscess, abscess ... lung]
    icd10cm: J85.2
    also: [J85.1]
    course: acute
    days: 42
    rarity: uncommon
    symptom_days: [6, 90]
    risk_factors: [alcohol use disorder, aspiration_risk, poor_dentition]
    findings:
      highly_suggestive: [cavity_with_air_fluid_level, foul_sputum]
      commonly_seen: [fever, productive_cough, cavitary_lung_lesion, poor_dentition, alcohol use disorder, night sweats, weight loss,
        hemoptysis, leukocytosis, heavy_alcohol_use, purulent_sputum, clubbing, seizure]
    pointers:
      pathogen: [anaerob(es|ic), peptostreptococcus, bacteroides, fusobacterium, prevotella]
      treatment: [clindamycin, ampicillin sulbactam]
      mechanism: [aspiration, liquefactive necrosis]
    plan: Prolonged antibiotics with anaerobic coverage and follow-up imaging. Drain if there is no response.
    drugs: [ampicillin-sulbactam]
    disposition: admit
  pleural_effusion:
    name: pleural effusion
    snomed: 60046008
    synonyms: [(transudative|exudative) (pleural|) effusion, fluid in ... pleural (space|cavity), hydrothorax]
    icd10cm: J90
    also: [J91.8]
    course: acute
    rarity: common
    nonspecific: true
    findings:
      highly_suggestive: [costophrenic_blunting, decreased_fremitus, dullness_to_percussion]
      commonly_seen: [dyspnea, decreased_breath_sounds, unilateral_decreased_breath_sounds, pleuritic_chest_pain, cough]
    pointers:
      test: [thoracentesis, lateral decubitus]
      mechanism: [transudat(e|ive), exudat(e|ive), light criteria]
    plan: Treat the underlying cause. Drain if large, symptomatic or unexplained.
  parapneumonic_effusion:
    name: parapneumonic effusion
    synonyms: [parapneumonic pleural effusion]
    is_a: [pleural_effusion]
    icd10cm: J91.8
    also: [J90]
    course: acute
    rarity: uncommon
    requires: [pleural_effusion, costophrenic_blunting, dullness_to_percussion]
    findings:
      commonly_seen: [pneumonia, pleural_effusion, pleuritic_chest_pain, high pleural_ldh, productive_cough, exudative_pleural_fluid,
        leukocytosis, low pleural_glucose, fever, lobar_consolidation]
      highly_suggestive: [costophrenic_blunting]
    pointers:
      mechanism: [exudat(e|ive), (decreased|low) (pleural|) glucose]
    plan: Antibiotics and diagnostic thoracentesis. Drain if complicated.
    drugs: [ampicillin-sulbactam]
    procedures: [thoracentesis]
    disposition: admit
  malignant_pleural_effusion:
    name: malignant pleural effusion
    snomed: 860792009
    synonyms: [malignant effusion]
    is_a: [pleural_effusion]
    icd10cm: J91.0
    course: chronic
    rarity: uncommon
    typical_age: [45, 100]
    life_changing: true
    requires: [breast_cancer, lung_cancer, ovarian_cancer, lymphoma, lung_mass, malignant_pleural_cytology, weight_loss]
    findings:
      commonly_seen: [weight loss, progressive_dyspnea, lung_mass, high pleural_ldh, breast_cancer, lung_cancer, ovarian_cancer,
        exudative_pleural_fluid]
      pathognomonic: [malignant_pleural_cytology]
      highly_suggestive: [pleural_effusion]
    pointers:
      treatment: [pleurodesis, indwelling pleural catheter]
    plan: Thoracentesis with cytology. Consider an indwelling catheter or pleurodesis if it recurs.
    procedures: [thoracentesis]
  empyema:
    name: pleural empyema
    snomed: 405950009
    synonyms: [empyema, pyothorax]
    icd10cm: J86.9
    course: acute
    days: 42
    rarity: uncommon
    symptom_days: [6, 90]
    risk_factors: [pneumonia]
    findings:
      highly_suggestive: [loculated_pleural_fluid, low pleural_glucose, low pleural_ph]
      commonly_seen: [fever, pleural_effusion, pleuritic_chest_pain, pneumonia, dullness_to_percussion, leukocytosis, pleural_thickening,
        productive_cough, decreased_breath_sounds, dyspnea]
    pointers:
      treatment: [chest tube, thoracostomy, decortication]
    plan: Chest tube drainage and prolonged antibiotics. Thoracic surgery review if loculated.
    drugs: [ampicillin-sulbactam]
    procedures: [chest tube]
    disposition: admit
  chylothorax:
    name: chylothorax
    snomed: 83035003
    synonyms: [chylous effusion]
    is_a: [pleural_effusion]
    icd10cm: J94.0
    also: [I89.8]
    course: acute
    rarity: rare
    findings:
      highly_suggestive: [milky_pleural_fluid, high pleural_triglycerides]
      commonly_seen: [pleural_effusion, dyspnea, dullness_to_percussion, recent_surgery]
    pointers:
      lesion: [thoracic duct]
    plan: Pleural drainage and a low-fat diet. Thoracic duct intervention if the leak persists.
    disposition: admit
  pleurisy:
    name: pleurisy
    snomed: 196075003
    synonyms: [pleuritis]
    icd10cm: R09.1
    course: acute
    rarity: uncommon
    nonspecific: true
    days: 14
    findings:
      highly_suggestive: [pleural_rub]
      commonly_seen: [pleuritic_chest_pain, dry_cough, fever]
    plan: Exclude embolism and pneumonia, then treat pain.
    drugs: [ibuprofen]
  pneumothorax:
    name: pneumothorax
    snomed: 36118008
    synonyms: [pneumothoraces]
    icd10cm: J93.9
    course: acute
    days: 21
    rarity: uncommon
    symptom_days: [0, 4]
    findings:
      highly_suggestive: [pleural_line, hyperresonance, unilateral_decreased_breath_sounds]
      commonly_seen: [sudden_dyspnea, dyspnea, pleuritic_chest_pain, decreased_fremitus, tachypnea, subcutaneous_emphysema]
    pointers:
      treatment: [chest tube, thoracostomy]
    plan: Oxygen and repeat chest radiograph. Drain if large or symptomatic.
    disposition: admit
  spontaneous_pneumothorax:
    name: spontaneous pneumothorax
    snomed: 80423007
    synonyms: [(primary|secondary) (spontaneous|) pneumothorax]
    is_a: [pneumothorax]
    icd10cm: J93.83
    also: [J93.11, J93.12]
    course: acute
    days: 21
    rarity: uncommon
    symptom_days: [0, 4]
    risk_factors: [smoking, copd]
    findings:
      highly_suggestive: [pleural_line, hyperresonance, unilateral_decreased_breath_sounds, sudden_dyspnea]
      commonly_seen: [pleuritic_chest_pain, tall_stature, smoking, decreased_fremitus, pulmonary_bullae, thin_habitus, chest_pain,
        marfanoid_habitus]
      rules_out: [trauma]
    pointers:
      lesion: [(apical|subpleural) ... (bleb|bulla|bullae), (rupture|ruptured) ... (bleb|bulla|bullae)]
      treatment: [(supplemental|100) oxygen, needle aspiration, (chest tube|thoracostomy), pleurodesis]
    plan: Oxygen and repeat chest radiograph, with aspiration or a chest tube if large. Avoid tobacco, flying and diving.
    disposition: admit
  tension_pneumothorax:
    name: tension pneumothorax
    is_a: [pneumothorax]
    icd10cm: J93.0
    also: [S27.0XXA]
    course: acute
    days: 21
    rarity: uncommon
    symptom_days: [0, 4]
    specialties: [Pulmonology, Emergency_Medicine]
    requires: [hypotension, tracheal_deviation, jugular_venous_distension]
    findings:
      highly_suggestive: [tracheal_deviation, hyperresonance, unilateral_decreased_breath_sounds, jugular_venous_distension]
      commonly_seen: [hypotension, tachycardia, respiratory_distress, dyspnea, hypoxemia, trauma, subcutaneous_emphysema]
    pointers:
      treatment: [needle (decompression|thoracostomy|thoracentesis), chest tube]
      mechanism: [decreased venous return]
    plan: Immediate needle decompression followed by a chest tube.
    procedures: [chest tube]
    disposition: icu
  pneumomediastinum:
    name: pneumomediastinum
    snomed: 16838000
    synonyms: [mediastinal emphysema, spontaneous pneumomediastinum]
    icd10cm: J98.2
    course: acute
    days: 14
    rarity: rare
    symptom_days: [0, 4]
    findings:
      highly_suggestive: [hamman_sign, subcutaneous_emphysema]
      commonly_seen: [chest_pain, dyspnea, cough, neck pain, onset_after_heavy_lifting, asthma, soft_tissue_gas, vomiting, cannabis_use,
        pleuritic_chest_pain]
    plan: Exclude esophageal perforation. Rest, oxygen, analgesia and observation.
    disposition: admit
  mediastinitis:
    name: mediastinitis
    snomed: 47597000
    icd10cm: J98.51
    course: acute
    rarity: rare
    days: 42
    requires: [fever]
    findings:
      highly_suggestive: [widened_mediastinum]
      commonly_seen: [fever, chest_pain, leukocytosis, recent_surgery, purulent_wound_drainage, tachycardia]
    pointers:
      treatment: [debridement]
    plan: Chest CT, broad antibiotics and urgent surgical drainage.
    drugs: [vancomycin, piperacillin-tazobactam]
    disposition: icu
  atelectasis:
    name: atelectasis
    snomed: 46621007
    synonyms: [atelectatic, (lobar|alveolar) collapse, (collapsed|collapse of) alveoli,
      (postoperative|resorption|obstructive|compression) atelectasis]
    icd10cm: J98.11
    course: acute
    days: 7
    rarity: common
    symptom_days: [0, 4]
    requires: [recent_surgery, lung_volume_loss, decreased_breath_sounds]
    findings:
      highly_suggestive: [lung_volume_loss, recent_surgery]
      commonly_seen: [decreased_breath_sounds, dullness_to_percussion, hypoxemia, dyspnea, fever, elevated_hemidiaphragm,
        tracheal_deviation, unilateral_decreased_breath_sounds, tachypnea, decreased_fremitus]
    pointers:
      treatment: [incentive spirometry, deep breathing, chest physiotherapy]
      mechanism: [(mucus|mucous) plug(ging|), shallow breathing]
    plan: Incentive spirometry, early mobilization and adequate pain control.
  pulmonary_embolism:
    name: pulmonary embolism
    snomed: 59282003
    synonyms: [pulmonary (embolus|emboli|thromboembolism|thromboembolus|infarction|infarct), saddle (embolus|embolism),
      blood clot in ... lung]
    icd10cm: I26.99
    also: [I26.09]
    course: acute
    days: 90
    rarity: common
    symptom_days: [0, 14]
    requires: [dyspnea, chest_pain, hypoxemia, syncope, tachypnea, hemoptysis, pulmonary_artery_filling_defect, cardiac_arrest]
    risk_factors: [deep_vein_thrombosis, bedbound, long_distance_travel, oral contraceptive, recent_surgery]
    findings:
      pathognomonic: [pulmonary_artery_filling_defect]
      highly_suggestive: [sudden_dyspnea, pleuritic_chest_pain, s1q3t3, unilateral_leg_swelling, bedbound, long_distance_travel,
        high d_dimer, wedge_shaped_lung_opacity, calf_pain, deep_vein_thrombosis]
      commonly_seen: [dyspnea, tachycardia, tachypnea, hypoxemia, hemoptysis, hypocapnia, recent_surgery, oral contraceptive, chest_pain,
        hip_fracture, pelvic_fracture, recent_hospitalization, thrombophilia, factor_v_leiden, syncope, high a_a_gradient, alkalemia,
        postpartum, right_axis_deviation, jugular_venous_distension, pleural_effusion]
    pointers:
      test: [ct (pulmonary|) angiogra(m|phy), (spiral|helical) ct, ventilation perfusion (scan|scintigraphy), v q scan, d dimer,
        fibrin degradation, (ct|computed tomography) ... (angiography|angiogram), (compression|duplex|doppler) ultraso(und|nography)]
      treatment: [heparin, enoxaparin, thrombolysis, vena cava filter, (alteplase|tissue plasminogen|embolectomy),
        (rivaroxaban|apixaban|fondaparinux), anticoagulation]
      mechanism: [dead space, (ventilation perfusion|v q) mismatch, lines of zahn, respiratory alkalosis, (femoral|iliac|popliteal) vein,
        virchow, (hemorrhagic|red) infarct, right (ventricular|heart) strain, alveolar arterial ... gradient, (prolonged|) immobilization,
        venous stasis]
      lesion: [wedge shaped, filling defect]
    plan: Anticoagulation for at least 3 months, oxygen as needed and assessment of right heart strain.
    drugs: [enoxaparin]
    disposition: admit
  fat_embolism:
    name: fat embolism syndrome
    synonyms: [fat (embolism|emboli|embolus|embolization)]
    icd10cm: T79.1XXA
    course: acute
    recurs: false
    days: 14
    rarity: rare
    symptom_days: [0, 4]
    specialties: [Pulmonology, Orthopedics]
    requires: [fracture, trauma, recent_surgery]
    findings:
      highly_suggestive: [petechiae, femur fracture]
      commonly_seen: [fracture, confusion, altered_mental_status, dyspnea, hypoxemia, tachypnea, thrombocytopenia, bilateral_infiltrates,
        femoral_shaft_fracture, pelvic_fracture, tibial_fracture, motor_vehicle_collision]
    pointers:
      lesion: [fat (globules|droplets|microglobules)]
    plan: Oxygen and ventilatory support, with early fracture stabilization.
    disposition: icu
  air_embolism:
    name: venous air embolism
    synonyms: [air (embolism|embolus|emboli)]
    icd10cm: T79.0XXA
    also: [T80.0XXA]
    course: acute
    days: 7
    rarity: rare
    symptom_days: [0, 4]
    requires: [central venous catheter, trauma, recent_surgery]
    findings:
      commonly_seen: [sudden_dyspnea, hypotension, hypoxemia, central venous catheter]
    pointers:
      treatment: [left lateral decubitus]
    plan: Left lateral head-down positioning, high-flow oxygen and hemodynamic support.
    disposition: icu
  pulmonary_hypertension:
    name: pulmonary hypertension
    snomed: 70995007
    icd10cm: I27.20
    course: chronic
    rarity: uncommon
    complications: [cor_pulmonale]
    findings:
      highly_suggestive: [loud_p2, elevated_pulmonary_artery_pressure, high pulmonary_artery_pressure, enlarged_pulmonary_arteries,
        parasternal_heave, high pulmonary_artery_systolic_pressure]
      commonly_seen: [exertional_dyspnea, right_ventricular_hypertrophy, jugular_venous_distension, peripheral_edema, right_axis_deviation,
        fatigue, exertional_syncope, progressive_dyspnea, tricuspid regurgitation, chest_pain]
    pointers:
      test: [right heart catheterization]
      mechanism: [hypoxic (pulmonary|) vasoconstriction,
        (increased|elevated) pulmonary (vascular resistance|arterial pressure|artery pressure),
        coronary sinus ~ (dilation|dilated|dilatation)]
    plan: Echocardiogram and right heart catheterization to define the cause. Treat hypoxemia and volume overload.
  pulmonary_arterial_hypertension:
    name: pulmonary arterial hypertension
    snomed: 11399002
    synonyms: [pulmonary artery hypertension]
    is_a: [pulmonary_hypertension]
    icd10cm: I27.21
    also: [I27.0]
    course: chronic
    rarity: uncommon
    typical_age: [18, 60]
    symptom_days: [56, 7300]
    risk_factors: [systemic sclerosis]
    findings:
      highly_suggestive: [loud_p2, elevated_pulmonary_artery_pressure, high pulmonary_artery_pressure, enlarged_pulmonary_arteries,
        appetite_suppressant_use, systemic sclerosis]
      commonly_seen: [exertional_dyspnea, parasternal_heave, right_ventricular_hypertrophy, fatigue, methamphetamine, cocaine, hiv,
        raynaud phenomenon]
    pointers:
      lesion: [medial hypertrophy, intimal (hyperplasia|fibrosis)]
      treatment: [bosentan, ambrisentan, endothelin, epoprostenol, prostacyclin, sildenafil, nitric oxide, phosphodiesterase (type|) 5,
        (cgmp|riociguat|macitentan|iloprost|treprostinil|tadalafil)]
      test: [right heart catheterization]
    plan: Specialist referral for vasodilator therapy. Treat associated disease and give oxygen as needed.
  idiopathic_pulmonary_arterial_hypertension:
    name: idiopathic pulmonary arterial hypertension
    snomed: 697898008
    synonyms: [(primary|idiopathic|heritable|familial) pulmonary (arterial|) hypertension]
    is_a: [pulmonary_arterial_hypertension]
    icd10cm: I27.0
    course: chronic
    rarity: rare
    typical_age: [18, 55]
    symptom_days: [56, 7300]
    life_changing: true
    findings:
      pathognomonic: [plexiform_lesions, bmpr2_mutation]
      highly_suggestive: [loud_p2, elevated_pulmonary_artery_pressure, high pulmonary_artery_pressure, enlarged_pulmonary_arteries]
      commonly_seen: [exertional_dyspnea, parasternal_heave, right_ventricular_hypertrophy, exertional_syncope, fatigue]
      rules_out: [systemic sclerosis, copd]
    pointers:
      gene: [bmpr2, bone morphogenetic protein]
      lesion: [plexiform, smooth muscle (cell|) proliferation]
      test: [right heart catheterization]
      treatment: [bosentan, endothelin, epoprostenol]
    plan: Right heart catheterization with vasoreactivity testing and specialist vasodilator therapy.
  chronic_thromboembolic_pulmonary_hypertension:
    name: chronic thromboembolic pulmonary hypertension
    snomed: 233947005
    synonyms: [chronic thromboembolic disease]
    abbreviations: [CTEPH]
    is_a: [pulmonary_hypertension]
    icd10cm: I27.24
    course: chronic
    rarity: rare
    requires: [pulmonary_embolism, deep_vein_thrombosis, antiphospholipid_syndrome, thrombophilia]
    findings:
      highly_suggestive: [loud_p2, elevated_pulmonary_artery_pressure, high pulmonary_artery_pressure, pulmonary_embolism,
        antiphospholipid_syndrome]
      commonly_seen: [exertional_dyspnea, right_ventricular_hypertrophy]
    pointers:
      treatment: [thromboendarterectomy]
    plan: Lifelong anticoagulation and referral for pulmonary endarterectomy.
    drugs: [warfarin]
  cor_pulmonale:
    name: cor pulmonale
    snomed: 83291003
    synonyms: [pulmonary heart disease]
    is_a: [right_heart_failure]
    icd10cm: I27.81
    course: chronic
    rarity: uncommon
    typical_age: [45, 95]
    requires: [copd, interstitial_lung_disease, pulmonary_hypertension, obstructive_sleep_apnea, chronic_cough]
    findings:
      highly_suggestive: [loud_p2, right_ventricular_hypertrophy, jugular_venous_distension, copd, peripheral_edema]
      commonly_seen: [hepatomegaly, hepatojugular_reflux, exertional_dyspnea, parasternal_heave, hypoxemia]
    pointers:
      mechanism: [hypoxic (pulmonary|) vasoconstriction, increased pulmonary (vascular resistance|artery pressure),
        coronary sinus ~ (dilation|dilated|dilatation), right ventricular (hypertrophy|dilation|failure)]
    plan: Oxygen, treatment of the lung disease and cautious diuresis.
    drugs: [furosemide]
  pulmonary_edema:
    name: pulmonary edema
    snomed: 19242006
    synonyms: [(cardiogenic|flash|acute) pulmonary edema, (alveolar|lung) edema, fluid in lungs]
    icd10cm: J81.0
    also: [J81.1, I50.1]
    course: acute
    rarity: common
    nonspecific: true
    days: 7
    findings:
      highly_suggestive: [kerley_b_lines, frothy_sputum]
      commonly_seen: [dyspnea, orthopnea, bibasilar_crackles, hypoxemia, bilateral_infiltrates, s3_gallop]
    pointers:
      treatment: [furosemide]
      mechanism: [increased ... hydrostatic pressure, transudat(e|ion)]
    plan: Upright positioning, oxygen and diuresis. Identify and treat the cause.
    drugs: [furosemide]
    disposition: admit
  acute_respiratory_distress_syndrome:
    name: acute respiratory distress syndrome
    snomed: 67782005
    synonyms: [adult respiratory distress syndrome, acute lung injury, noncardiogenic pulmonary edema]
    abbreviations: [ARDS]
    icd10cm: J80
    course: acute
    rarity: uncommon
    symptom_days: [0, 10]
    requires: [sepsis, acute pancreatitis, trauma, pneumonia, aspiration_risk, mechanical ventilation, intubation, hyaline_membranes,
      shock, bilateral_infiltrates]
    findings:
      highly_suggestive: [bilateral_infiltrates, hyaline_membranes, low pao2_fio2_ratio, refractory_hypoxemia]
      commonly_seen: [hypoxemia, respiratory_distress, tachypnea, dyspnea, crackles, sepsis, acute pancreatitis, mechanical ventilation,
        trauma, recent_blood_transfusion, ground_glass_opacities, cyanosis, endotracheal_intubation, shock]
      rules_out: [elevated_wedge_pressure, high pulmonary_capillary_wedge_pressure]
    pointers:
      lesion: [diffuse alveolar damage, hyaline membranes]
      treatment: [low tidal volume, positive end expiratory, peep, prone position(ing|)]
      mechanism: [increased ... (capillary|vascular) permeability, decreased (lung|pulmonary) compliance, intrapulmonary shunt,
        (alveolar capillary|pneumocyte|alveolar) (damage|injury|membrane), (protein rich|proteinaceous) (fluid|exudate),
        normal ... wedge pressure, type 2 pneumocyte]
    plan: Low tidal volume ventilation, conservative fluids and treatment of the cause. Prone positioning if severe.
    procedures: [mechanical ventilation]
    disposition: icu
  respiratory_failure:
    name: acute respiratory failure
    snomed: 65710008
    synonyms: [respiratory (failure|arrest), (hypoxemic|hypercapnic|hypoxic) respiratory failure]
    icd10cm: J96.00
    also: [J96.01, J96.02, J96.90]
    course: acute
    rarity: uncommon
    nonspecific: true
    days: 14
    findings:
      commonly_seen: [hypoxemia, hypercapnia, respiratory_distress, cyanosis, altered_mental_status]
    pointers:
      treatment: [intubation, mechanical ventilation]
    plan: Oxygen and ventilatory support, serial blood gases and treatment of the cause.
    disposition: icu
  interstitial_lung_disease:
    name: interstitial lung disease
    snomed: 233703007
    synonyms: [(diffuse parenchymal|restrictive) lung disease, interstitial pneumonitis, nonspecific interstitial pneumonia]
    abbreviations: [ILD]
    icd10cm: J84.9
    course: chronic
    rarity: uncommon
    typical_age: [35, 95]
    findings:
      highly_suggestive: [fine_inspiratory_crackles, restrictive_spirometry, low total_lung_capacity, interstitial_infiltrates]
      commonly_seen: [progressive_dyspnea, exertional_dyspnea, dry_cough, reduced_dlco, low dlco, clubbing, ground_glass_opacities,
        low fvc, bibasilar_crackles]
    pointers:
      test: [high resolution (ct|computed)]
      mechanism: [decreased (lung|) compliance, decreased diffusing capacity,
        (increased|elevated) (elastic recoil|fev1 fvc|radial traction),
        (decreased|reduced) (total lung capacity|residual volume|lung volumes)]
    plan: Remove harmful exposures, give oxygen as needed and follow lung function. Pulmonology referral.
  pulmonary_fibrosis:
    name: pulmonary fibrosis
    snomed: 51615001
    synonyms: [(lung|interstitial pulmonary) fibrosis, fibrosis of lungs, fibrotic lung disease]
    is_a: [interstitial_lung_disease]
    icd10cm: J84.10
    course: chronic
    rarity: uncommon
    typical_age: [45, 95]
    findings:
      highly_suggestive: [honeycombing, fine_inspiratory_crackles, restrictive_spirometry, low total_lung_capacity]
      commonly_seen: [progressive_dyspnea, dry_cough, reduced_dlco, low dlco, clubbing, interstitial_infiltrates]
    pointers:
      mechanism: [radial traction, (increased|elevated) (elastic recoil|fev1 fvc|radial traction),
        (decreased|reduced) (total lung capacity|residual volume|lung volumes)]
    plan: Serial pulmonary function tests, pulmonary rehabilitation and oxygen as needed.
  idiopathic_pulmonary_fibrosis:
    name: idiopathic pulmonary fibrosis
    snomed: 700250006
    synonyms: [usual interstitial pneumon(ia|itis), cryptogenic fibrosing alveolitis]
    abbreviations: [IPF]
    is_a: [pulmonary_fibrosis]
    icd10cm: J84.112
    course: chronic
    rarity: uncommon
    typical_age: [50, 90]
    symptom_days: [56, 7300]
    life_changing: true
    findings:
      highly_suggestive: [honeycombing, fibroblastic_foci, fine_inspiratory_crackles, clubbing]
      commonly_seen: [progressive_dyspnea, exertional_dyspnea, dry_cough, restrictive_spirometry, low total_lung_capacity, reduced_dlco,
        low dlco, interstitial_infiltrates, bibasilar_crackles]
      rules_out: [asbestos_exposure, amiodarone, bleomycin, silica_exposure, coal_exposure, systemic sclerosis, bird_exposure]
    pointers:
      treatment: [pirfenidone, nintedanib]
      mechanism: [(tgf|transforming growth factor) beta, (increased|elevated) (elastic recoil|fev1 fvc|radial traction),
        (decreased|reduced) (total lung capacity|residual volume|lung volumes)]
      lesion: [honeycomb(ing|), subpleural (cystic|fibrosis), fibroblast (foci|proliferation)]
    plan: Antifibrotic therapy, pulmonary rehabilitation, oxygen as needed and transplant referral.
    drugs: [pirfenidone]
  drug_induced_lung_disease:
    name: drug-induced interstitial lung disease
    synonyms: [(drug|amiodarone|bleomycin|methotrexate|nitrofurantoin) (induced|) (pulmonary fibrosis|pneumonitis|lung toxicity|pulmonary toxicity|lung injury|lung disease)]
    is_a: [interstitial_lung_disease]
    icd10cm: J70.4
    also: [J70.3, J70.2]
    course: chronic
    days: 365
    rarity: uncommon
    requires: [amiodarone, bleomycin, methotrexate, nitrofurantoin, busulfan]
    findings:
      highly_suggestive: [interstitial_infiltrates, fine_inspiratory_crackles, reduced_dlco, low dlco, amiodarone, bleomycin]
      commonly_seen: [progressive_dyspnea, dry_cough, restrictive_spirometry, low total_lung_capacity, ground_glass_opacities,
        honeycombing, bibasilar_crackles, atrial_fibrillation, testicular_cancer, methotrexate, nitrofurantoin]
    pointers:
      mechanism: [amiodarone, bleomycin, busulfan, methotrexate, nitrofurantoin]
    plan: Stop the causative drug and follow imaging and pulmonary function.
    drugs: [prednisone]
  radiation_pneumonitis:
    name: radiation pneumonitis
    snomed: 84004001
    synonyms: [radiation (induced|) (lung injury|pneumonitis)]
    icd10cm: J70.0
    also: [J70.1]
    course: acute
    days: 90
    rarity: rare
    requires: [radiation therapy]
    findings:
      commonly_seen: [dry_cough, dyspnea, fever, ground_glass_opacities, radiation therapy]
    plan: Exclude infection and give a slow steroid taper.
    drugs: [prednisone]
  sarcoidosis:
    name: sarcoidosis
    snomed: 31541009
    synonyms: [(pulmonary|) sarcoid, pulmonary sarcoidosis, (lofgren|loefgren|heerfordt) syndrome]
    icd10cm: D86.9
    also: [D86.0]
    course: chronic
    rarity: common
    typical_age: [20, 60]
    symptom_days: [14, 7300]
    specialties: [Pulmonology, Rheumatology]
    findings:
      highly_suggestive: [bilateral_hilar_lymphadenopathy, noncaseating_granulomas, high ace_level, erythema nodosum, lupus_pernio,
        hilar_lymphadenopathy]
      commonly_seen: [dry_cough, dyspnea, fatigue, hypercalcemia, uveitis, arthralgia, interstitial_infiltrates, tender_shin_nodules,
        restrictive_spirometry, low total_lung_capacity, cough, weight_loss, fever, facial nerve palsy, hypercalciuria,
        high calcitriol_level, lymphadenopathy, night_sweats]
    pointers:
      enzyme: [angiotensin converting enzyme, 1 alpha hydroxylase]
      lesion: [(noncaseating|non caseating|nonnecrotizing) granuloma]
      treatment: [prednisone, (corticosteroids|glucocorticoids)]
      mechanism: [(increased|elevated) ... (calcitriol|1 25 dihydroxyvitamin), cd4 ... cd8 ratio,
        (macrophage|granuloma) ... (vitamin d|hydroxylase|calcitriol), (th1|cd4) (cells|lymphocytes|t cells), (asteroid|schaumann)]
    plan: Pulmonary function tests, ECG, calcium and eye examination. Treat symptomatic or organ-threatening disease.
    drugs: [prednisone]
  hypersensitivity_pneumonitis:
    name: hypersensitivity pneumonitis
    snomed: 37471005
    synonyms: [extrinsic allergic alveolitis, (farmer|bird fancier|pigeon breeder|hot tub) lung]
    is_a: [interstitial_lung_disease]
    icd10cm: J67.9
    also: [J67.0, J67.2]
    course: chronic
    rarity: rare
    findings:
      highly_suggestive: [organic_dust_exposure, bird_exposure, symptoms_improve_away_from_work]
      commonly_seen: [farm_work, dry_cough, dyspnea, fever, ground_glass_opacities, noncaseating_granulomas, restrictive_spirometry,
        low total_lung_capacity, crackles, interstitial_infiltrates]
    pointers:
      pathogen: [thermophilic actinomyc(es|etes)]
      treatment: [(avoid|avoidance) ... (antigen|birds|exposure)]
    plan: Identify and remove the antigen. Follow pulmonary function.
    drugs: [prednisone]
  pneumoconiosis:
    name: pneumoconiosis
    snomed: 40122008
    synonyms: [occupational lung disease]
    is_a: [interstitial_lung_disease]
    icd10cm: J64
    course: chronic
    rarity: rare
    typical_age: [40, 90]
    requires: [asbestos_exposure, silica_exposure, coal_exposure, beryllium_exposure]
    findings:
      commonly_seen: [progressive_dyspnea, dry_cough, restrictive_spirometry, low total_lung_capacity, interstitial_infiltrates]
    plan: End dust exposure, vaccinate and follow pulmonary function.
  asbestosis:
    name: asbestosis
    snomed: 22607003
    synonyms: [asbestos (related|induced) (lung|pulmonary) (disease|fibrosis)]
    is_a: [pneumoconiosis]
    icd10cm: J61
    course: chronic
    rarity: uncommon
    typical_age: [50, 90]
    symptom_days: [56, 7300]
    requires: [asbestos_exposure, pleural_plaques, ferruginous_bodies]
    complications: [lung_cancer, mesothelioma]
    findings:
      highly_suggestive: [ferruginous_bodies, pleural_plaques, asbestos_exposure]
      commonly_seen: [progressive_dyspnea, dry_cough, fine_inspiratory_crackles, clubbing, restrictive_spirometry, low total_lung_capacity,
        interstitial_infiltrates, construction_work, exertional_dyspnea, bibasilar_crackles, pleural_thickening, smoking]
    pointers:
      lesion: [ferruginous, pleural plaques]
      mechanism: [asbestos, (shipbuilding|shipyard|insulation|roofing|plumbing), bronchogenic carcinoma]
    plan: Avoid further exposure and tobacco. Follow pulmonary function and screen for lung cancer.
  silicosis:
    name: silicosis
    snomed: 805002
    is_a: [pneumoconiosis]
    icd10cm: J62.8
    course: chronic
    rarity: rare
    typical_age: [35, 85]
    symptom_days: [56, 7300]
    requires: [silica_exposure, eggshell_calcification, birefringent_silica]
    complications: [tuberculosis]
    findings:
      highly_suggestive: [silica_exposure, eggshell_calcification, birefringent_silica, upper_lobe_nodules]
      commonly_seen: [progressive_dyspnea, dry_cough, restrictive_spirometry, low total_lung_capacity, hilar_lymphadenopathy]
    pointers:
      mechanism: [silica, macrophage ... (dysfunction|impairment), (sandblasting|foundry|quarry), phagolysosome]
    plan: End silica exposure, test for tuberculosis and follow pulmonary function.
  coal_workers_pneumoconiosis:
    name: coal workers' pneumoconiosis
    snomed: 29422001
    synonyms: [black lung (disease|), anthracosis, coal (worker|miner) (lung|pneumoconiosis), caplan syndrome,
      coal (worker|miner) s (lung|pneumoconiosis)]
    is_a: [pneumoconiosis]
    icd10cm: J60
    course: chronic
    rarity: rare
    typical_age: [40, 90]
    symptom_days: [56, 7300]
    requires: [coal_exposure, carbon_laden_macrophages]
    findings:
      highly_suggestive: [coal_exposure, carbon_laden_macrophages, upper_lobe_nodules]
      commonly_seen: [progressive_dyspnea, chronic_cough, restrictive_spirometry, low total_lung_capacity]
    pointers:
      mechanism: [(coal|carbon) (dust|laden)]
    plan: End dust exposure, vaccinate and follow pulmonary function.
  berylliosis:
    name: berylliosis
    snomed: 8247009
    synonyms: [(chronic|) beryllium disease]
    is_a: [pneumoconiosis]
    icd10cm: J63.2
    course: chronic
    rarity: rare
    typical_age: [30, 80]
    requires: [beryllium_exposure]
    findings:
      highly_suggestive: [beryllium_exposure, noncaseating_granulomas]
      commonly_seen: [progressive_dyspnea, dry_cough, hilar_lymphadenopathy, restrictive_spirometry, low total_lung_capacity]
    pointers:
      test: [beryllium lymphocyte]
      mechanism: [aerospace, beryllium]
    plan: End beryllium exposure and follow pulmonary function.
    drugs: [prednisone]
  byssinosis:
    name: byssinosis
    snomed: 13151001
    synonyms: [brown lung]
    icd10cm: J66.0
    course: chronic
    rarity: rare
    requires: [cotton_dust_exposure]
    findings:
      highly_suggestive: [cotton_dust_exposure, symptoms_improve_away_from_work]
      commonly_seen: [chest_tightness, cough, wheezing]
    plan: Reduce dust exposure and follow spirometry.
    drugs: [albuterol]
  cryptogenic_organizing_pneumonia:
    name: cryptogenic organizing pneumonia
    snomed: 719218000
    synonyms: [(bronchiolitis obliterans|) organizing pneumonia]
    abbreviations: [BOOP]
    is_a: [interstitial_lung_disease]
    icd10cm: J84.116
    course: chronic
    days: 365
    rarity: rare
    typical_age: [40, 80]
    findings:
      pathognomonic: [masson_bodies]
      commonly_seen: [dry_cough, dyspnea, fever, bilateral_infiltrates, ground_glass_opacities, weight loss]
    plan: Exclude infection, then give a prolonged steroid taper with follow-up imaging.
    drugs: [prednisone]
  eosinophilic_pneumonia:
    name: eosinophilic pneumonia
    snomed: 367542003
    synonyms: [(loeffler|loffler) syndrome, pulmonary eosinophilia]
    icd10cm: J82.89
    also: [J82.81, J82.82]
    course: acute
    rarity: rare
    requires: [eosinophilia]
    findings:
      highly_suggestive: [eosinophilia]
      commonly_seen: [pulmonary_infiltrate, cough, dyspnea, fever, wheezing]
    plan: Review drugs and exclude parasitic infection before steroid therapy.
    drugs: [prednisone]
    disposition: admit
  pulmonary_alveolar_proteinosis:
    name: pulmonary alveolar proteinosis
    snomed: 10501004
    synonyms: [alveolar proteinosis]
    icd10cm: J84.01
    course: chronic
    rarity: rare
    typical_age: [25, 60]
    findings:
      highly_suggestive: [crazy_paving]
      commonly_seen: [progressive_dyspnea, cough, ground_glass_opacities, bilateral_infiltrates, hypoxemia]
    pointers:
      antibody: [gm csf]
      treatment: [whole lung lavage]
    plan: Bronchoscopy for confirmation. Whole-lung lavage if gas exchange is impaired.
  lymphangioleiomyomatosis:
    name: lymphangioleiomyomatosis
    snomed: 277844007
    icd10cm: J84.81
    course: chronic
    rarity: rare
    sex: F
    typical_age: [20, 50]
    findings:
      highly_suggestive: [thin_walled_lung_cysts]
      commonly_seen: [pneumothorax, progressive_dyspnea, chylothorax, tuberous sclerosis]
    pointers:
      treatment: [sirolimus]
    plan: Follow pulmonary function, avoid estrogen and image the kidneys.
    drugs: [sirolimus]
  diffuse_alveolar_hemorrhage:
    name: diffuse alveolar hemorrhage
    synonyms: [(pulmonary|alveolar) hemorrhage]
    icd10cm: R04.89
    course: acute
    rarity: rare
    nonspecific: true
    findings:
      commonly_seen: [hemoptysis, bilateral_infiltrates, hemosiderin_laden_macrophages, anemia, hypoxemia]
    plan: Respiratory support, bronchoscopy, correction of coagulopathy and vasculitis serology.
    disposition: icu
  lung_cancer:
    name: lung cancer
    snomed: 363358000
    synonyms: [(lung|bronchogenic|pulmonary|bronchial) (carcinoma|malignancy|neoplasm), (cancer|carcinoma) of lung]
    icd10cm: C34.90
    course: chronic
    rarity: common
    typical_age: [45, 95]
    symptom_days: [14, 730]
    specialties: [Pulmonology, Hematology_Oncology]
    risk_factors: [smoking, asbestos_exposure]
    complications: [superior_vena_cava_syndrome, malignant_pleural_effusion]
    findings:
      highly_suggestive: [lung_mass, hemoptysis]
      commonly_seen: [smoking, weight loss, chronic_cough, dyspnea, clubbing, hoarseness, pulmonary_nodule, pleural_effusion,
        supraclavicular_lymphadenopathy, loss_of_appetite, cachexia, former_smoker, hiccups, elevated_hemidiaphragm, chest_pain,
        hilar_lymphadenopathy, central_lung_mass, facial_and_arm_swelling]
    pointers:
      test: [bronchoscopy, (chest ct|ct ... chest), transthoracic ... biopsy]
      treatment: [lobectomy]
      lesion: [(phrenic|recurrent laryngeal) nerve]
    plan: Multidisciplinary oncology review for staging and treatment. Tobacco avoidance.
  non_small_cell_lung_cancer:
    name: non-small cell lung cancer
    snomed: 254637007
    synonyms: [non small cell (lung|) (carcinoma|cancer)]
    abbreviations: [NSCLC]
    is_a: [lung_cancer]
    icd10cm: C34.90
    course: chronic
    rarity: uncommon
    typical_age: [45, 95]
    specialties: [Pulmonology, Hematology_Oncology]
    findings:
      commonly_seen: [lung_mass, smoking, weight loss, chronic_cough, hemoptysis]
    plan: Staging, molecular testing and multidisciplinary review for resection or systemic therapy.
  small_cell_lung_cancer:
    name: small cell lung cancer
    snomed: 254632001
    synonyms: [small cell (lung|bronchogenic|) (carcinoma|cancer), small cell (carcinoma|cancer) of lung, oat cell (carcinoma|cancer)]
    abbreviations: [SCLC]
    is_a: [lung_cancer]
    icd10cm: C34.90
    course: chronic
    rarity: uncommon
    typical_age: [50, 90]
    specialties: [Pulmonology, Hematology_Oncology]
    life_changing: true
    requires: [lung_mass, pulmonary_nodule, hemoptysis, smoking, cough]
    risk_factors: [smoking]
    findings:
      highly_suggestive: [small_blue_neuroendocrine_cells, central_lung_mass, lambert eaton syndrome, hyponatremia, siadh]
      commonly_seen: [smoking, weight loss, chronic_cough, hemoptysis, lung_mass, cushing syndrome, facial_and_arm_swelling,
        hilar_lymphadenopathy]
    pointers:
      gene: [l myc, mycl]
      lesion: [neuroendocrine, kulchitsky, chromogranin, synaptophysin, neuron specific enolase, small (dark|blue|round) ... cells]
      treatment: [etoposide]
      antibody: [anti hu, voltage gated calcium]
    plan: Staging with brain MRI and prompt oncology referral for systemic therapy.
    drugs: [cisplatin, etoposide]
  squamous_cell_lung_cancer:
    name: squamous cell carcinoma of the lung
    snomed: 254634000
    synonyms: [squamous (cell|) lung (carcinoma|cancer), (lung|pulmonary|bronchogenic) squamous cell (carcinoma|cancer)]
    is_a: [non_small_cell_lung_cancer]
    icd10cm: C34.90
    course: chronic
    rarity: uncommon
    typical_age: [50, 90]
    specialties: [Pulmonology, Hematology_Oncology]
    requires: [lung_mass, pulmonary_nodule, hemoptysis, cavitary_lung_lesion, cough]
    risk_factors: [smoking]
    findings:
      highly_suggestive: [keratin_pearls, central_lung_mass, hypercalcemia, high pthrp, cavitary_lung_lesion]
      commonly_seen: [smoking, hemoptysis, weight loss, chronic_cough, lung_mass]
    pointers:
      lesion: [squamous cell carcinoma, keratin pearls, intercellular bridges]
      mechanism: [parathyroid hormone related, pthrp]
    plan: Staging, calcium monitoring and multidisciplinary review for resection or systemic therapy.
  lung_adenocarcinoma:
    name: adenocarcinoma of the lung
    snomed: 254626006
    synonyms: [(lung|pulmonary) adenocarcinoma, (bronchioloalveolar|bronchoalveolar) carcinoma]
    is_a: [non_small_cell_lung_cancer]
    icd10cm: C34.90
    course: chronic
    rarity: uncommon
    typical_age: [40, 90]
    specialties: [Pulmonology, Hematology_Oncology]
    requires: [lung_mass, pulmonary_nodule, hemoptysis, pleural_effusion, cough]
    findings:
      highly_suggestive: [peripheral_lung_mass, mucin_producing_glands]
      commonly_seen: [weight loss, chronic_cough, clubbing, lung_mass, pleural_effusion, hemoptysis, hypertrophic_osteoarthropathy,
        cachexia, dyspnea, pulmonary_nodule]
    pointers:
      gene: [egfr, alk, kras]
      lesion: [adenocarcinoma, (glandular|mucin), lepidic, (club|clara) cells]
      treatment: [erlotinib, osimertinib, crizotinib]
    plan: Staging, molecular testing and multidisciplinary review for resection or systemic therapy.
  large_cell_lung_cancer:
    name: large cell carcinoma of the lung
    snomed: 254629004
    synonyms: [large cell (lung|) (carcinoma|cancer)]
    is_a: [non_small_cell_lung_cancer]
    icd10cm: C34.90
    course: chronic
    rarity: rare
    typical_age: [50, 90]
    requires: [lung_mass]
    findings:
      commonly_seen: [peripheral_lung_mass, smoking, gynecomastia, weight loss, cough]
    pointers:
      lesion: [pleomorphic giant cells]
    plan: Staging and multidisciplinary review for resection or systemic therapy.
  pancoast_tumor:
    name: Pancoast tumor
    snomed: 278065000
    synonyms: [pancoast (syndrome|), (superior|pulmonary) sulcus tumor, apical lung (tumor|cancer|carcinoma)]
    is_a: [lung_cancer]
    icd10cm: C34.10
    course: chronic
    rarity: rare
    typical_age: [45, 90]
    symptom_days: [14, 730]
    life_changing: true
    requires: [apical_lung_mass, horner syndrome, ptosis, miosis, arm_weakness, shoulder pain]
    findings:
      highly_suggestive: [apical_lung_mass, horner syndrome, shoulder pain]
      commonly_seen: [smoking, ptosis, miosis, anhidrosis, arm_weakness, paresthesia, weight loss, cough]
    pointers:
      lesion: [(stellate|cervical sympathetic) ganglion, sympathetic (chain|trunk), brachial plexus]
    plan: Pain control and multidisciplinary review for staging, chemoradiation and resection.
  bronchial_carcinoid:
    name: bronchial carcinoid tumor
    snomed: 254627002
    synonyms: [(bronchial|pulmonary|lung) carcinoid (tumor|)]
    icd10cm: C7A.090
    also: [D3A.090]
    course: chronic
    rarity: rare
    typical_age: [20, 65]
    requires: [lung_mass, hemoptysis, pulmonary_nodule, recurrent_pneumonia]
    findings:
      highly_suggestive: [central_lung_mass, flushing]
      commonly_seen: [hemoptysis, wheezing, recurrent_pneumonia, cough, diarrhea]
    pointers:
      lesion: [chromogranin, neuroendocrine]
    plan: Bronchoscopy, staging and surgical resection.
  lung_metastases:
    name: pulmonary metastases
    snomed: 94391008
    synonyms: [(lung|pulmonary) metasta(sis|ses), metasta(sis|ses|tic|sized) ... to lung]
    icd10cm: C78.00
    course: chronic
    rarity: uncommon
    nonspecific: true
    permanent: true
    life_changing: true
    findings:
      highly_suggestive: [multiple_pulmonary_nodules]
      commonly_seen: [weight loss, cough, dyspnea, hemoptysis]
    plan: Identify and stage the primary tumor. Oncology referral.
  mesothelioma:
    name: malignant mesothelioma
    snomed: 109378008
    synonyms: [(pleural|malignant pleural|) mesothelioma]
    icd10cm: C45.0
    also: [C45.9]
    course: chronic
    rarity: rare
    typical_age: [55, 90]
    symptom_days: [14, 730]
    specialties: [Pulmonology, Hematology_Oncology]
    life_changing: true
    risk_factors: [asbestos_exposure]
    findings:
      pathognomonic: [calretinin_positive]
      highly_suggestive: [pleural_thickening, asbestos_exposure]
      commonly_seen: [pleural_effusion, chest_pain, progressive_dyspnea, weight loss, pleural_plaques, psammoma_bodies,
        dullness_to_percussion, construction_work, exudative_pleural_fluid, decreased_breath_sounds]
    pointers:
      lesion: [calretinin, mesothelial]
    plan: Effusion and pain control. Oncology referral for staging and treatment.
  pulmonary_nodule:
    name: solitary pulmonary nodule
    snomed: 427359005
    synonyms: [(pulmonary|lung) nodule, coin lesion, nodule ... (lung|upper lobe|lower lobe|middle lobe)]
    icd10cm: R91.1
    course: chronic
    rarity: common
    findings:
      commonly_seen: [smoking, asymptomatic, former_smoker]
    pointers:
      test: [(previous|prior|old) ... (x ray|imaging|radiograph), (chest ct|ct ... chest), (pet|positron emission),
        (repeat|follow up|serial) ... (ct|imaging), (wedge resection|excisional biopsy)]
    plan: Compare with earlier imaging. Follow with CT or biopsy according to size and risk.
  pulmonary_hamartoma:
    name: pulmonary hamartoma
    snomed: 254644003
    synonyms: [lung hamartoma]
    icd10cm: Q85.9
    also: [D14.30]
    course: chronic
    rarity: rare
    typical_age: [35, 75]
    requires: [pulmonary_nodule, lung_mass, popcorn_calcification]
    findings:
      highly_suggestive: [popcorn_calcification]
      commonly_seen: [pulmonary_nodule]
    pointers:
      lesion: [hamartoma]
    plan: Reassurance and interval imaging to confirm stability.
  hypertrophic_osteoarthropathy:
    name: hypertrophic pulmonary osteoarthropathy
    snomed: 203357004
    synonyms: [hypertrophic osteoarthropathy]
    icd10cm: M89.40
    course: chronic
    rarity: rare
    typical_age: [45, 85]
    requires: [clubbing]
    findings:
      highly_suggestive: [clubbing]
      commonly_seen: [arthralgia, bone pain, smoking, lung_mass]
    pointers:
      test: [chest (x ray|radiograph)]
    plan: Chest imaging for an underlying tumor and pain control.
    drugs: [naproxen]
  sleep_apnea:
    name: sleep apnea
    snomed: 73430006
    synonyms: [sleep apnea syndrome]
    icd10cm: G47.30
    course: chronic
    rarity: common
    findings:
      commonly_seen: [witnessed_apneas, daytime_sleepiness, fatigue]
    plan: Sleep study to tell obstructive from central apnea. Avoid sedatives and drowsy driving.
  obstructive_sleep_apnea:
    name: obstructive sleep apnea
    snomed: 78275009
    synonyms: [obstructive sleep apnea (hypopnea|syndrome)]
    clues: [sleep disordered breathing]
    abbreviations: [OSA]
    is_a: [sleep_apnea]
    icd10cm: G47.33
    also: [G47.30]
    course: chronic
    rarity: common
    risk_factors: [obesity]
    complications: [pulmonary_hypertension, hypertension]
    findings:
      highly_suggestive: [snoring, witnessed_apneas, daytime_sleepiness, large_neck_circumference]
      commonly_seen: [obesity, fatigue, morning_headache, hypertension, erythrocytosis, tonsillar_enlargement, elevated_blood_pressure,
        erectile dysfunction, nocturia, irritability]
    pointers:
      test: [polysomnogra(m|phy), sleep study]
      treatment: [continuous positive airway, cpap, (adeno|)tonsillectomy]
      mechanism: [upper airway (obstruction|collapse), pharyngeal ... (collapse|tone), hypoglossal nerve,
        (increased|elevated) erythropoietin, (nocturnal|intermittent) hypox(ia|emia), genioglossus]
    plan: Positive airway pressure and weight management. Avoid sedatives and drowsy driving.
  central_sleep_apnea:
    name: central sleep apnea
    snomed: 27405005
    is_a: [sleep_apnea]
    icd10cm: G47.31
    also: [G47.37]
    course: chronic
    rarity: rare
    typical_age: [45, 95]
    findings:
      highly_suggestive: [cheyne_stokes_respiration]
      commonly_seen: [witnessed_apneas, daytime_sleepiness, heart_failure, opioid]
    pointers:
      mechanism: [(decreased|loss of) ... respiratory drive]
    plan: Sleep study, treatment of the cause and review of respiratory depressants.
  obesity_hypoventilation_syndrome:
    name: obesity hypoventilation syndrome
    snomed: 190966007
    synonyms: [pickwickian (syndrome|), obesity hypoventilation]
    abbreviations: [OHS]
    icd10cm: E66.2
    course: chronic
    rarity: uncommon
    typical_age: [30, 75]
    requires: [obesity]
    findings:
      highly_suggestive: [hypercapnia, daytime_sleepiness]
      commonly_seen: [obesity, high bicarbonate, hypoxemia, snoring, erythrocytosis, exertional_dyspnea, peripheral_edema]
    pointers:
      mechanism: [alveolar hypoventilation, chest wall compliance]
      test: [arterial blood gas]
    plan: Nocturnal positive pressure ventilation and weight management. Avoid sedatives.
  foreign_body_aspiration:
    name: foreign body aspiration
    snomed: 262599003
    synonyms: [(aspirated|inhaled|airway|bronchial) foreign (body|object), aspiration of foreign (body|object)]
    icd10cm: T17.908A
    also: [T17.508A, T17.900A]
    course: acute
    days: 7
    rarity: uncommon
    typical_age: [0.5, 5]
    specialties: [Pulmonology, Emergency_Medicine]
    findings:
      highly_suggestive: [choking_episode, unilateral_air_trapping, localized_wheeze]
      commonly_seen: [cough, sudden_dyspnea, unilateral_decreased_breath_sounds, stridor, respiratory_distress, wheezing]
    pointers:
      lesion: [right (main|mainstem|main stem|lower lobe) bronchus, right (lower|middle) lobe, bronchus intermedius]
      treatment: [bronchoscopy]
    plan: Keep fasting, protect the airway and remove the object by rigid bronchoscopy.
    procedures: [bronchoscopy]
    disposition: admit
  diaphragmatic_paralysis:
    name: diaphragmatic paralysis
    snomed: 64228003
    synonyms: [phrenic nerve (palsy|injury|paralysis), (diaphragm|hemidiaphragm) paralysis]
    icd10cm: J98.6
    course: chronic
    rarity: rare
    findings:
      highly_suggestive: [elevated_hemidiaphragm]
      commonly_seen: [dyspnea, orthopnea, restrictive_spirometry, low total_lung_capacity]
    pointers:
      lesion: [phrenic nerve]
      test: [sniff test]
    plan: Confirm with a sniff test and image the course of the phrenic nerve.
  ace_inhibitor_cough:
    name: ACE inhibitor-induced cough
    synonyms: [(ace inhibitor|drug|lisinopril) (induced|associated|related) cough, ace inhibitor cough]
    icd10cm: R05.8
    also: [R05.3]
    course: acute
    rarity: uncommon
    requires: [ace inhibitor, hypertension]
    findings:
      highly_suggestive: [dry_cough, ace inhibitor]
      commonly_seen: [hypertension, new_medication, chronic_cough, elevated_blood_pressure]
      rules_out: [fever, productive_cough, dyspnea]
    pointers:
      treatment: [losartan, valsartan, angiotensin (2|) receptor (blocker|antagonist)]
      mechanism: [bradykinin]
    plan: Stop the causative drug and switch class. Expect resolution within 4 weeks.
  upper_airway_cough_syndrome:
    name: upper airway cough syndrome
    snomed: 75803007
    synonyms: [postnasal drip syndrome]
    icd10cm: R09.82
    also: [R05.3]
    course: chronic
    days: 180
    rarity: uncommon
    requires: [cough]
    findings:
      highly_suggestive: [postnasal_drip]
      commonly_seen: [chronic_cough, rhinorrhea, nasal_congestion]
    pointers:
      treatment: [first generation antihistamine, chlorpheniramine]
    plan: Saline irrigation and a trial of nasal therapy. Reassess in 2 to 4 weeks.
    drugs: [fluticasone]
  allergic_bronchopulmonary_aspergillosis:
    name: allergic bronchopulmonary aspergillosis
    snomed: 37981002
    abbreviations: [ABPA]
    is_a: [aspergillosis]
    icd10cm: B44.81
    course: chronic
    rarity: rare
    requires: [asthma, cystic_fibrosis, wheezing]
    findings:
      highly_suggestive: [aspergillus_sensitization, high ige, eosinophilia, bronchiectasis]
      commonly_seen: [asthma, cystic_fibrosis, wheezing, productive_cough, hemoptysis, pulmonary_infiltrate, fever]
    pointers:
      pathogen: [aspergillus]
    plan: Suppress the allergic response and follow total IgE and chest imaging.
    drugs: [prednisone, itraconazole]
  iatrogenic_pneumothorax:
    name: iatrogenic pneumothorax
    snomed: 441536000
    synonyms: [(postprocedural|postoperative) pneumothorax]
    is_a: [pneumothorax]
    refines: true
    icd10cm: J95.811
    course: acute
    days: 21
    requires: [central venous catheter, lung_biopsy]
    findings:
      rules_out: [trauma]
    plan: Oxygen and repeat chest radiograph. Drain if large or symptomatic.
    disposition: admit
  radiation_pulmonary_fibrosis:
    name: radiation pulmonary fibrosis
    synonyms: [radiation (induced|) (pulmonary|lung) fibrosis]
    is_a: [pulmonary_fibrosis]
    refines: true
    icd10cm: J70.1
    course: chronic
    rarity: rare
    requires: [radiation_therapy]
    plan: Serial pulmonary function tests, pulmonary rehabilitation and oxygen as needed.
  pulmonary_langerhans_cell_histiocytosis:
    name: pulmonary Langerhans cell histiocytosis
    synonyms: [pulmonary (histiocytosis x|eosinophilic granuloma)]
    is_a: [interstitial_lung_disease]
    icd10cm: J84.82
    course: chronic
    rarity: rare
    age: [16, 110]
    typical_age: [20, 65]
    requires: [smoking]
    findings:
      highly_suggestive: [birbeck_granules, thin_walled_lung_cysts, upper_lobe_nodules]
      commonly_seen: [smoking, dry_cough, pneumothorax, pulmonary_nodule]
    pointers:
      lesion: [(langerhans|dendritic) cells, birbeck]
    plan: Tobacco avoidance and serial pulmonary function tests.
  postinfectious_cough:
    name: postinfectious cough
    synonyms: [(post infectious|postviral|post viral) cough]
    icd10cm: R05.2
    course: acute
    days: 56
    symptom_days: [18, 60]
    requires: [cough]
    findings:
      highly_suggestive: [recent_viral_illness]
      commonly_seen: [dry_cough, chronic_cough, rhinorrhea, upper_respiratory_infection]
      rules_out: [dyspnea, weight_loss, hemoptysis, pulmonary_infiltrate]
    pointers:
      treatment: [dextromethorphan, antitussive]
    plan: Reassurance and symptom relief. Image the chest if the cough lasts beyond 8 weeks.
  pulmonary_sequestration:
    name: pulmonary sequestration
    synonyms: [(bronchopulmonary|intralobar|extralobar) sequestration]
    icd10cm: Q33.2
    course: congenital
    days: 180
    rarity: rare
    typical_age: [0, 30]
    requires: [recurrent_pneumonia, lung_mass]
    findings:
      commonly_seen: [recurrent_pneumonia, lung_mass]
    plan: CT angiography to map the feeding vessel and thoracic surgery referral.
