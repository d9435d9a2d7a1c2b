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
  \w{3,}(?:penia|osis(?<!diagnosis)(?<!prognosis)(?<!mitosis)(?<!meiosis)(?<!anastomosis)(?<!lordosis)(?<!kyphosis)(?<!phagocytosis)(?<!apoptosis)|algia|paresis|plegia|rrhea)|atypia|necrotic|fibrotic|sclerotic|atrophi\w+|erosions?|eroded|ulcerat\w+|thicken\w+|narrow(?:ed|ing)|enlarge\w+|dilat(?:ed|ation)|degenerat\w+|deform\w+|engorgement|mottling|rigidity|shifted|obscured|blurr\w+|missing|underdeveloped|depleted|fragmented|scarr\w+|calcifi\w+|regurgitation|pitting|peeling|crust\w+|pale(?! (?:\w+ )?(?:zone|pink|yellow))|inverted|widely (?:spaced|separated)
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

# The cues below are tried last, on a whole item. A phrase with one of these tells of a plan, a
# mechanism or a wish, and not of something found.
not_found: |
  if|would|could(?! not)|can(?!not|'t| no longer)|may|might|will|should|to be|plan\w*|consider\w*|recommend\w*|advis\w+|discuss\w*|wants?|wish\w*|asks?|learns?|physician|inhibit\w*|drugs?|study|studies|den(?:y|ies|ied)|avoid\w*|prevent\w*|stopp\w+|quit|discontinu\w+|hesitant|allerg\w+|to (?:help|reduce|decrease|increase)|rule out|possib\w+|(?:in|de)creases
  you|stimul(?:us|i)|prognosis|medications?|this problem|capnography|exam\w* is limited|refus\w+|absence of|codes? for|difficult to (?:assess|examine|obtain|determine)|^(?:more|less) \w+$

# What a symptom, a finding or a piece of history tells by its own words.
tells_aggressive_behavior: |
  (?:act|behav)\w+ aggressively|aggression|aggressive (?:to|toward|towards|with|behavior)|violent(?:ly)? (?:to|toward|towards|with)|combative|belligerent|hostile|(?:yell|scream|shout|curs|swear)\w* at|tantrums?|outbursts?|(?:into|in|starts?|starting) fights|bull(?:ies|ying)|act(?:s|ed|ing) out|disrupti\w+ in class|threaten(?:s|ed|ing) to (?:harm|hurt|kill|assault|hit)(?! (?:him|her)self)|steal(?:s|ing)|shoplift\w+|vandal\w+
tells_keeping_apart: |
  withdrawn(?= from (?:his|her|friends|family|social)|$)|solitary (?:child|life\w*|activities)|loner|reclusive|socially (?:isolated|awkward)|isolat\w+ (?:him|her)self|keeps to (?:him|her)self|few (?:close )?friends|prefer\w* (?:to )?(?:play|be|work)\w* alone
tells_work_or_school_trouble: |
  (?:poor\w*|declin\w+|fail\w+|struggl\w+|trouble|difficult\w+|problems?|miss(?:ed|es|ing)|suspended|expelled|fired|dropp\w+|worsen\w+)(?: \w+){0,3} (?:school|class(?:es)?|grades|job|work(?![ -]?up| of))|(?:grades|performance)(?: \w+){0,3} (?:dropp|declin|slipp|suffer|worsen|deteriorat|fall)\w+|lost (?:his|her) (?:\w+ )?job
tells_functional_difficulty: |
  (?:difficult(?:y|ies)|trouble|problems|hard time)(?: with| in)? (?:self-)?(?!during|including|\w*thing|morning|evening)\w{2,}ing|(?:unable|inability|struggl\w+|(?:difficult|hard)(?= for (?:him|her))|it (?:more )?(?:difficult|hard))(?: for (?:him|her))? to (?!obtain|assess|palpate|visuali|control|determine|be\b|appreciate|examine|elicit|afford)\w+|can no longer \w+|(?:needs|requires) (?:help|assistance)
tells_bleeding_seen: |
  (?:streaked|tinged|stained|mixed|soaked) with blood|(?:amounts?|volume|streaks?|drops?|specks?|traces?) of (?:\w+ )?blood(?! pressure| flow)|blood (?:on|in|at|from) (?:the|his|her)|blood-(?:tinged|stained|streaked)
tells_unpleasant_sensation: |
  (?:stinging|burning|crawling|prickling|electric\w*|shock-like|tearing|gritty|pulling|popping|grinding|foreign body) (?:sensation|feeling)s?
tells_worsening_course: |
  worsen(?:s|ed|ing)(?! (?:with|by|when|on|after|at|in|during|upon)\b)|deteriorat\w+|(?:gotten|getting|become|becoming|became|got|progressively) worse|(?:become|becoming|became|occurring) more (?:frequent(?:ly)?|severe|intense)
tells_ill_contact: |
  (?:children|kids|classmates?|co-?workers?|friends?|roommates?|others|people)(?: [\w']+){0,6} (?:sick|ill)
tells_selective_diet: |
  vegan|vegetarian|(?:strict|restrictive|restricted|fad|crash|ketogenic|liquid) diet
tells_device_in_place: |
  (?:catheters?|(?:nasogastric|feeding|chest|endotracheal|NG|gastrostomy) tube|shunt|stent|central line|drain|splint|cast|binder) (?:is|are|was|were|has been) (?:placed|inserted|applied)

# Marks of disease in a picture or under the microscope, which name no part of the body.
abnormal_in_study: |
  (?:low|high)[ -](?:attenuation|signal|density)|heterogene\w+|cystic (?:spaces?|areas?|components?|changes?|structures?)|collections?|foc(?:i|us)|\w*(?:densities|lucenc(?:y|ies)(?<!translucency)|opacit(?:y|ies))|reticular|inclusions?|(?!vertebral|foreign|ciliary|mammillary|carotid)\w+ bodies|inflammatory cells|immune complexes|halos?|whorl\w*|rosettes?|palisad\w+|nests|sheets of|malignant|spiculated|foamy|\w+-laden

# Endings that the names of drugs share.
drug_name: |
  \w{2,}(?:mab|[ai]nib|fungin|statin|cillin|[mv]ycin|micin|cycline|floxacin|azole|vir|virine|vudine|pril|sartan|olol|dipine|tidine|gliptin|gliflozin|glitazone|glutide|parin|xaban|triptan|setron|azepam|zolam|oxetine|triptyline|pramine|apine|peridone|azine(?<!magazine)|caine(?<!cocaine)|platin|rubicin|taxel|dronate|poietin|penem|semide|thiazide|terol|asone|olone|profen|coxib|afil|osin)|cef\w{4,}
