# The normal findings that a note may be completed with. Model-written. Format: docs/charts.md
# `about` lists the concepts that a line speaks against. The line is left out wherever the record
# or the graph ties one of them to the patient. `absent` is the concept that the line denies.
# Only a `brief` line is used outside source visits and check-ups. `when_well` keeps a line from a
# patient who is admitted, and `when_comfortable` from one with any word of pain or distress.

ros:
  - {system: general, phrase: fever, absent: fever}
  - {system: general, phrase: chills, absent: chills, about: [fever], from_age: 6}
  - {system: general, phrase: night sweats, absent: night_sweats, about: [fever, weight_loss], from_age: 12}
  - {system: eyes, phrase: blurred vision, absent: blurred_vision, about: [vision_loss, diplopia], from_age: 8}
  - {system: head_and_neck, phrase: sore throat, absent: sore_throat, from_age: 4}
  - {system: head_and_neck, phrase: runny nose, absent: rhinorrhea, about: [cough]}
  - {system: cardiovascular, phrase: chest pain, absent: chest_pain, from_age: 10}
  - {system: cardiovascular, phrase: palpitations, absent: palpitations, about: [tachycardia], from_age: 12}
  - {system: respiratory, phrase: cough, absent: cough, about: [hemoptysis]}
  - {system: respiratory, phrase: shortness of breath, absent: dyspnea, about: [tachypnea, hypoxemia], from_age: 5}
  - {system: abdomen, phrase: nausea, absent: nausea, about: [vomiting], from_age: 5}
  - {system: abdomen, phrase: vomiting, absent: vomiting, about: [nausea]}
  - {system: abdomen, phrase: diarrhea, absent: diarrhea}
  - {system: abdomen, phrase: constipation, absent: constipation}
  - {system: genitourinary, phrase: dysuria, absent: dysuria, about: [urinary_frequency], from_age: 5}
  - {system: genitourinary, phrase: hematuria, absent: hematuria, from_age: 18}
  - {system: musculoskeletal, phrase: joint swelling, absent: joint_swelling, about: [arthralgia], from_age: 4}
  - {system: skin, phrase: rash, absent: rash, about: [pruritus]}
  - {system: neurologic, phrase: headache, absent: headache, from_age: 6}
  - {system: neurologic, phrase: dizziness, absent: dizziness, about: [syncope, vertigo], from_age: 10}

exam:
  - {system: general, phrase: in no acute distress, about: [ill_appearance, toxic_appearance, respiratory_distress, lethargy, altered_mental_status, agitation], when_well: true, when_comfortable: true, brief: true}
  - {system: eyes, phrase: sclerae anicteric, about: [jaundice, cirrhosis, blue_sclerae]}
  - {system: eyes, phrase: conjunctivae clear, about: [red_eye, pallor, jaundice, anemia]}
  - {system: head_and_neck, phrase: mucous membranes moist, about: [dry_mucous_membranes, vomiting, diarrhea, polyuria], when_well: true}
  - {system: head_and_neck, phrase: oropharynx clear, about: [pharyngeal_erythema, sore_throat], when_well: true}
  - {system: head_and_neck, phrase: neck supple, about: [neck_stiffness, headache, trauma, motor_vehicle_collision], from_age: 2, when_well: true}
  - {system: lymphatic, phrase: cervical lymphadenopathy, absent: cervical_lymphadenopathy, about: [lymphadenopathy]}
  - {system: cardiovascular, phrase: regular rate and rhythm, about: [tachycardia, bradycardia, irregular_pulse, palpitations], when_well: true, brief: true}
  - {system: cardiovascular, phrase: murmur, absent: heart_murmur, brief: true}
  - {system: cardiovascular, phrase: peripheral edema, absent: peripheral_edema, about: [edema], from_age: 18}
  - {system: respiratory, phrase: breathing unlabored, about: [dyspnea, tachypnea, respiratory_distress, hypoxemia], when_well: true}
  - {system: respiratory, phrase: lungs clear to auscultation bilaterally, about: [crackles, wheezing, dyspnea, cough, hypoxemia], brief: true}
  - {system: abdomen, phrase: "soft, nontender and nondistended", about: [abdominal_tenderness, abdominal_pain, abdominal_distension, pregnancy, postpartum]}
  - {system: abdomen, phrase: bowel sounds normal, about: [abdominal_pain, constipation, diarrhea, vomiting], when_well: true}
  - {system: skin, phrase: warm and dry, about: [diaphoresis, fever, hypotension], when_well: true}
  - {system: neurologic, phrase: alert and oriented, about: [confusion, altered_mental_status, lethargy, dementia, memory_loss, intellectual_disability, hallucinations], from_age: 8, when_well: true, brief: true}
  - {system: neurologic, phrase: alert and active, about: [lethargy, hypotonia, poor_feeding, developmental_delay], until_age: 8, when_well: true, brief: true}

# A disease of one of these specialties leaves that system to the question.
specialties:
  Cardiology: [cardiovascular]
  Dermatology: [skin]
  Gastroenterology: [abdomen]
  General_Surgery: [abdomen]
  Hematology_Oncology: [lymphatic]
  Medical_Genetics: [neurologic, cardiovascular]
  Neonatology: [general, neurologic, respiratory, skin]
  Nephrology: [genitourinary]
  Neurology: [neurologic]
  Obstetrics_Gynecology: [genitourinary, abdomen]
  Ophthalmology: [eyes]
  Orthopedics: [musculoskeletal]
  Otolaryngology: [head_and_neck]
  Psychiatry: [neurologic, general]
  Pulmonology: [respiratory]
  Rheumatology: [musculoskeletal]
  Urology: [genitourinary]

# The beginnings of words that touch each system, as regular expressions. A word may touch several.
systems:
  general: |
    fever|a?febrile|chill|rigor|sweat|fatigu|tired|malaise|weight|appetite|energy|letharg|unwell|ill\b|sick|appear|distress|exhaust
    sleep|insomnia|feed|irritab|fuss|cry|thirst|cold\b|heat\b|hot\b|obes|thin\b|cache|flu\b|gain|lost|pound|growth
  eyes: eye|vis(?:ion|ual)|blind|pupil|scler|conjunctiv|icter|jaundic|yellow|pallor|pale|ocul|orbit|ophthalm|retin|cornea|photophob|diplop|ptosis|lens|tear
  head_and_neck: |
    head|face|facial|scalp|neck|nuchal|cervical|throat|pharyn|tonsil|mouth|oral|lips?\b|tongue|gum|gingiv|t[eo]{2}th|dental|jaw|palat|muco
    nose|nasal|rhin|sinus|congest|sneez|epistax|ears?\b|hear(?:ing)?\b|tinnit|tympan|hoarse|voice|swallow|dysphag|drool|thyro|goiter|dehydrat|stridor
  lymphatic: lymph|adenopath|nodes?\b|neck|cervical|gland
  cardiovascular: |
    heart|card|chest|stern|murmur|pulse|palpitat|rhythm|beat|racing|tachyc|bradyc|gallop|S[1-4]\b|jugular|JV|edema|swell|swollen|anasarca|puff
    syncop|faint|collaps|angina|claudicat|orthopnea|cyano|valv|arter|vein|veno|capillary|shock|hypotens|fibrillat|ventric|atri(?:um|al)|mitral|tricuspid|aort
  respiratory: lung|pulmon|pleur|chest|breath|[a-z]*pnea|[a-z]*pneic|respirat|cough|sputum|hemoptys|wheez|crackle|rales|rhonch|stridor|retract|grunt|pneumo|bronch|chok|cyano|winded|asthma
  abdomen: |
    abdom|belly|stomach|[a-z]*gastr|quadrant|[RL][UL]Q|umbilic|flank|groin|inguinal|pelvi|suprapubic|liver|hepat|sple|gall|bil[ei]|pancrea|ascit|hernia
    nause|vomit|[a-z]*emesis|regurg|spit|heartburn|diarrh|constipat|stool|bowel|melena|hematochez|rect|an(?:al|us)\b|bloat|flat|cramp|colic|disten|guard|rebound|uter|gravid|defecat
  genitourinary: |
    [a-z]*uria|urin|void|bladder|kidney|renal|flank|costovert|incontin|wet|vagin|vulv|cervix|uter|ovar|adnex|mens|[a-z]*menorrh|period|pelvi
    peni|scrot|testi|prostat|genital|erect|libido|intercourse|discharge|breast|nipple
  musculoskeletal: |
    joint|arthr|musc|myalg|bone|bony|back|spin|limb|extremit|arms?\b|legs?\b|hand|f[eo]{2}t|finger|thumb|toe|wrist|elbow|shoulder|hips?\b|thigh|knee|calf|ankle
    heel|stiff|limp|fractur|walk|range of motion|deform
  skin: |
    skin|derm|cutan|rash|lesion|itch|prurit|erythem|red|macul|papul|plaque|vesic|bull|blister|pustul|nodul|ulcer|wound|burn|bruis|ecchym|petech|purpur|spot|patch|scal
    hive|urticar|hair|nail|pigment|pallor|pale|flush|sweat|diaphor|clammy|cool|warm|moist|dry|mottl|cyano|jaundic|turgor|acne|mole
  neurologic: |
    neuro|nerv|brain|headache|migrain|dizz|vertig|lighthead|seiz|convuls|conscious|faint|syncop|confus|[a-z]*orient|alert|[a-z]*respons|drows|somnol|letharg|coma|stupor|obtund
    mental|memory|forget|cognit|speech|slur|aphas|weak|[a-z]*pares|paraly|numb|tingl|sens|reflex|tone|[a-z]*tonia|trem|gait|balanc|atax|fall|behav|halluc|develop|intoxic
  psychiatric: mood|affect|depress|sad|anxi|worr|panic|suicid|psych|delus|parano|halluc|voices|agitat|behav|thought|interest|concentrat|mani[ac]|aggress|withdrawn

# Words in a generated history that keep "in no acute distress" out.
discomfort: |
  severe|worse|worsening|breathless|distress|limit|declin|weak
