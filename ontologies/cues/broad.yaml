# The words that give an item one of the concepts of broad_findings.yaml, where no other concept
# fits it. The format is that of context.yaml. The first cue that fits wins, and its name ends in
# the concept's id.

# A phrase with one of these is plainly abnormal.
plainly_abnormal: |
  abnormal\w*|atypical|unusual\w*|odd|strange\w*|bizarre|erratic|irregular\w*|asymmetr\w+|unequal|disorganized|nonsensical|funny|wrong|bad|foul\S*
  impair\w+|difficult\w*|trouble|problems?|unable|inability|cannot|can't|no longer|struggl\w+|fail(?:s|ed|ure)|refus\w+|poor\w*|weak\w*|loss|los[te]s?|losing|lack\w*|absen(?:t|ce)|deficits?|defects?|deficien\w+|dysfunction\w*
  decreas\w+|reduc(?:ed|tion)|diminish\w+|limit(?:ed|ation)|restrict(?:ed|ion)|delay(?:s|ed)?|slow(?:ed|ing|ness)|sluggish|increas(?:e|ed)|elevat(?:ed|ion)|excess\w*|exaggerated|prolonged|prominen(?:t|ce)|worse\w*|declin\w+|deteriorat\w+|altered|involuntary|uncontroll\w+
  hyper\w{4,}|hypo(?!thalam|gastri|glossal|thenar)\w{4,}|dys\w{4,}|mal(?:form|align|rotat|posit)\w+|\w{3,}(?:megaly|plasia|plastic|trophy|ectasia|malacia)|pleomorphic|multinucleated|giant|immature|proliferat\w+|infiltrat\w+|invad\w+|invasion|destr\w+|disrupt\w+|damage[ds]?|distort\w+|obliterat\w+
  short(?:ened|ening)|elongat\w+|widen\w+|thinn\w+|flatten\w+|blunt(?:ed|ing)|bulg\w+|protru\w+|droop\w*|sunken|retract\w+|disten(?:ded|[st]ion)|engorged|congest\w+|compress(?:ed|ion)|collaps\w+|fused|fusion|cleft|shrunken|tortuous|constrict\w+|contracted|wedg\w+|bow(?:ed|ing)
  red(?:dened|dish|dening)?(?! blood| cell| reflex)|bluish|yellow(?:ish|ing)|purple|purplish|black(?:ened)?|discolored|dusky|mottled|cloudy|turbid|hazy|bloody|blood-\w+|mucoid|greasy|puffy|swollen|sore|painful|hurt\w*|numb|stiff|rigid|tense|boggy|fluctuant|friable|indurated|lumpy|nodular\w*|coarse|brittle|cracked|rough|scaly|shiny|inflamed|irritated|injected
  labored|muffled|inaudible|unsteady|clumsy|jerk\w+|shak(?:y|ing)|spasms?|flaccid|floppy|immobile|(?:ex|in)ternally rotated|held in|not (?:seem to )?(?:speak|talk|walk|understand|remember|sleep|feed|move|react)\b|minimally|20/(?:[4-9]0|[1-8]00)
# A phrase with one of these may be saying that all is well, or getting better, or not yet known.
reassuring: |
  normal\w*|unremarkable|intact|good|full(?!ness)|well|healthy|no(?! longer)|not(?! (?:seem to )?(?:speak|talk|walk|understand|remember|sleep|feed|move|react)\b)|never|without|negative|none|non(?!sensical)-?\w+|free|improv\w+|better|resolv\w+|relie\w+|stable|unchanged|preserved|appropriate\w*|pending|concerning|suspicious|suggestive|likely|reference|risk|screening|test(?:s|ing)? for

# These are no part of the name of the thing that follows them.
no_modifier: |
  @idle_word|after|before|following|due|since|despite|until|under\w+|yields?|contains?|causes?|having|undergoing|\w+ed|\w+ly|other|similar

# These state the concept by themselves.
states_genetic_variant: |
  mutat(?:ions?|ed)|(?:micro)?deletions?|translocations?|(?:repeat|trinucleotide) expansions?|frameshift|missense
states_neoplasm_found: |
  tumou?rs?(?! markers?| necrosis| suppressor)|cancers?(?! screening| risk)|neoplas(?:ms?|ia|tic)|malignan(?:cy|t cells)|\w*(?:carcinoma|sarcoma|adenoma|blastoma|teratoma)s?|metasta(?:s[ie]s|tic)
states_infection_found: |
  infections?|infected
states_inflammatory_disease: |
  \w{3,}itis(?<!meningitidis)(?! [A-E]\b| panel| serolog)
states_organ_failure: |
  (?:liver|hepatic|renal|kidney|respiratory|adrenal|ovarian|marrow|organ) (?:failure|insufficiency)
states_organ_disease: |
  (?:@part|@partly) (?:diseases?|disorders?|dysfunction|conditions?|problems?|defects?)|\w{3,}opathy(?<!homeopathy)(?<!osteopathy)(?<!naturopathy)
states_operation_done: |
  \w{3,}(?:ectomy|otomy|ostomy|plasty|pexy|desis|rrhaphy)(?<!phlebotomy)|resections?|amputations?|operations?
states_microorganism_found: |
  bacteri(?:a|um)|cocci|bacilli|rods|organisms?|virus(?:es)?|viral (?:RNA|DNA|particles)|fung(?:us|i)|yeasts?|hyphae|parasites?|(?<!erythroid )(?<!myeloid )colonies|larvae
states_antibody_found: |
  (?:auto)?antibod(?:y|ies)(?! (?:test|screen|panel))
states_blockage: |
  obstruct(?:ions?|ed|ing)|occlu(?:sion|ded)|blockage
states_tissue_tear: |
  ruptured?(?! of membranes| easily)|perforat(?:ion|ed)|torn|tear of|dehiscence
states_displacement: |
  displace(?:d|ment)|dislocat(?:ed|ion)|sublux\w+|herniat(?:ed|ion)|prolapsed?|deviat(?:ed|ion)
states_abnormal_deposit: |
  deposit(?:s|ion)|accumulations?|crystals|vacuoles|globules
states_exudate_found: |
  exudates?|pseudomembran\w+|(?:white|gray|yellow|thick) (?:film|coating|membrane)
states_leakage_found: |
  leak(?:age|ing|s)|ooz(?:es|ing)|(?<!requiring )(?<!required )(?<!and )(?<!surgical )(?<!for )drainage|draining
states_skin_mark: |
  spots|dots|blotch(?:es)?|patch(?:es)?(?! test)|plaques?|bumps?|welts?|streaks?|marks|sores|(?<=\ba )sore(?= on| in| around| over)
states_sensation_of_pressure: |
  tightness|fullness|heaviness|pressure-like|(?:feeling|sensation) of pressure|cramp(?:s|ing)
states_growth_in_size: |
  (?:increas(?:e[ds]?|ing)|grow(?:n|s|ing)|grew) in size|enlarging|(?:getting|gotten|grown|become|became) (?:larger|bigger)
states_similar_illness: |
  similar (?:\w+ )?(?:symptoms|episodes?|illness(?:es)?|conditions?|complaints|problems?|findings|lesions|rash|pain|attacks?)
states_intensive_care_stay: |
  intensive care(?: unit)?|[MPS]?ICU
states_fluid_filled_lesion: |
  fluid-filled(?! (?:loops?|bowel|bladder))|filled with (?:an? )?(?:clear|serous|cloudy|yellow) fluid

# These name a part or a function of the body. The item must also be plainly abnormal, or be what
# the patient came for.
affects_retina_abnormality: |
  retina[ls]?|macula[er]?(?! rash| lesion| erupt)|fovea|fundoscop\w+|optic (?:discs?|disks?)
affects_cornea_abnormality: |
  cornea[ls]?
affects_pupil_abnormality: |
  pupils?|pupillary
affects_eye_movement_abnormality: |
  eye movements?|movements? of (?:the|his|her|both) eyes|gaze|extraocular|saccad\w+
affects_vision_abnormality: |
  vision|visual(?! hallucinat| analog)|eyesight|seeing(?= (?:at|in|objects|clearly)|$)
affects_eye_abnormality: |
  @part_eyes|@partly_eyes
affects_hearing_abnormality: |
  hearing(?! voices)
affects_ear_abnormality: |
  ears?|auricles?|pinna|(?:ear|auditory) canals?|tympanic membranes?|eardrums?
affects_nose_abnormality: |
  nose|nasal(?! cannula)|nares|nostrils?|turbinates?
affects_voice_abnormality: |
  voice
affects_speech_abnormality: |
  speech|speak(?:s|ing)?|talk(?:s|ing)|words?|phrases|sentences|language
affects_gait_abnormality: |
  gait|walk(?:s|ing)?|ambulat\w+|balance
affects_reflexes_abnormality: |
  reflex(?:es)?
affects_sensation_abnormality: |
  sensation|sensory|proprioception
affects_cognition_abnormality: |
  memory|cogniti\w+|attention|concentrating|reasoning|recall|remember(?:s|ing)?|understand(?:s|ing)?|thinking|thought process(?:es)?|comprehen\w+|mental status|calculations?
affects_mood_abnormality: |
  mood|affect
affects_behavior_abnormality: |
  behaviou?rs?|behaving|acting
affects_sleep_abnormality: |
  sleep(?:s|ing)?
affects_feeding_abnormality: |
  feed(?:s|ing)?|eat(?:s|ing)?|chew(?:s|ing)?|biting|swallow(?:s|ing)?|appetite
affects_urination_abnormality: |
  urinat\w+|void(?:s|ing)?|urinary stream|micturition
affects_urine_abnormality: |
  urine
affects_stool_abnormality: |
  stools?|bowel (?:movements?|habits?)|feces|defecat\w+
affects_menstruation_abnormality: |
  menses|menstrua\w+
affects_breathing_abnormality: |
  breath(?:e|es|ing)|respirations?|breath sounds?|air (?:entry|movement)|inspiration|expiration
affects_movement_abnormality: |
  movements?|coordination|motor
affects_ecg_abnormality: |
  QRS|(?:ST|PR|QTc?)[ -](?:segments?|intervals?)|[PQRSTU][ -]waves?
affects_pulse_abnormality: |
  pulses?|heartbeat|upstroke
affects_heart_abnormality: |
  heart|cardiac|(?:left|right) (?:ventric\w+|atri\w+)|(?:aortic|mitral|tricuspid|pulmonic|pulmonary) valves?|pericardi\w+|myocardi\w+|S[12]
affects_blood_vessels_abnormality: |
  aorta|aortic|arter(?:y|ies|ioles?)|veins?|vessels?|vascular|capillar(?:y|ies)
affects_lung_abnormality: |
  lungs?|pulmonary|alveol(?:i|ar)(?! ridge| bone)|bronch(?:us|i|ial|ioles?)|pleura[l]?|hil(?:um|a|ar)
affects_teeth_abnormality: |
  teeth|tooth|dental|dentition
affects_mouth_abnormality: |
  mouth|lips?|tongue|gums?|gingiva[el]?|palate|buccal|oral (?:cavity|mucosa)
affects_throat_abnormality: |
  throat|(?:oro|naso)?pharyn(?:x|geal)|tonsil(?:s|lar)?|uvula|laryn(?:x|geal)|vocal cords?|epiglottis
affects_thyroid_abnormality: |
  thyroid(?![ -](?:stimulating|function|hormone))
affects_hair_abnormality: |
  hairs?
affects_nails_abnormality: |
  (?:finger|toe)?nails?
affects_breast_abnormality: |
  breasts?(?! milk|-?feed)|nipples?|areolae?
affects_liver_abnormality: |
  liver|hepatic|hepatocytes?
affects_biliary_tract_abnormality: |
  gall ?bladder|bile ducts?|biliary
affects_pancreas_abnormality: |
  pancrea(?:s|tic)
affects_spleen_abnormality: |
  spleen|splenic(?! flexure)
affects_digestive_tract_abnormality: |
  stomach|gastric|esophag\w+|duoden\w+|jejun\w+|ile(?:um|al)|cec(?:um|al)|colon(?:ic)?|appendix|rect(?:um|al)|anus|anal|bowel|intestin\w+
affects_kidney_abnormality: |
  kidneys?|renal|glomerul\w+
affects_urinary_tract_abnormality: |
  bladder|ureter(?:s|al)?|urethral?
affects_genital_organs_abnormality: |
  prostate|penis|penile|glans|scrot(?:um|al)|test(?:is|es|icles?|icular)|epididym\w+|genital(?:s|ia)?|uter(?:us|ine)|endometri(?:um|al)|cervix|vagina[l]?|vulvar?|labial?|ovar(?:y|ies|ian)|adnexa[el]?
affects_brain_abnormality: |
  brain|cerebr(?:um|al)|cerebell\w+|brainstem|basal ganglia|white matter|thalam\w+|hippocamp\w+|(?:frontal|temporal|parietal|occipital) (?:lobes?|cortex)|caudate|putamen
affects_nerves_abnormality: |
  nerves?|spinal cord|neurons?|axons?
affects_lymph_nodes_abnormality: |
  lymph nodes?
affects_blood_cells_abnormality: |
  (?:red|white)(?: blood)? cells?|RBCs?|WBCs?|erythrocytes?|platelets?|lymphocytes?|neutrophils?|leukocytes?|granulocytes?|(?:bone )?marrow
affects_cells_abnormality: |
  cells?|cellular|nucle(?:us|i|ar)|cytoplasm\w*|epitheli\w+|macrophages?|keratinocytes?|chromatin|stromal?|mucosa[el]?
affects_spine_abnormality: |
  spine|vertebra[el]?|lordosis|lumbar
affects_joint_abnormality: |
  joints?|range of motion|flexion|extension|abduction|adduction|rotation|pronation|supination
affects_bone_abnormality: |
  bon(?:es?|y)|femur|tibia|fibula|humerus|radius|ulna|patella|clavicles?|ribs?|skull|mandible|maxilla|(?:epi|meta|dia)phys\w+
affects_muscle_abnormality: |
  muscles?|muscular|strength|tone|tendons?
affects_skin_abnormality: |
  skin|cutaneous|(?:epi)?derm(?:is|al)|scalp
affects_face_abnormality: |
  face|facial|facies|cheeks?|chin|jaw|forehead
affects_neck_abnormality: |
  neck
affects_head_abnormality: |
  head|fontanell?es?|occiput
affects_chest_abnormality: |
  chest|thora(?:x|cic)|mediastin\w+|diaphragm\w*|sternum
affects_abdomen_abnormality: |
  abdom(?:en|inal)|belly|quadrants?|epigastri\w+|umbilic(?:us|al)|flanks?|groin
affects_arm_or_hand_abnormality: |
  upper (?:extremit\w+|limbs?)|(?:fore)?arms?|shoulders?|elbows?|wrists?|hands?|palms?|fingers?|thumbs?
affects_leg_or_foot_abnormality: |
  lower (?:extremit\w+|limbs?)|legs?|hips?|thighs?|knees?|shins?|calf|calves|ankles?|foot|feet|heels?|soles?|toes?
affects_limbs_abnormality: |
  extremit(?:y|ies)|limbs?

# A test's result that is told in words, of a test that no pack has.
abnormal_result: |
  positive|elevated|elevation|increased?|raised|high|low|decreased?|reduced|prolonged|abnormal|deficien\w+|undetectable|[1-4]\+
