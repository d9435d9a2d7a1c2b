# Words for parts of the body, by body system. They give an item its site and its system.
# The format is that of context.yaml. `part_*` are nouns; `partly_*` are their adjectives.

part_head_and_neck: |
  head|scalp|skull|face|forehead|temples?|cheeks?|chin|jaw|mandible|maxilla|occiput|fontanell?es?|neck|throat|thyroid(?: gland)?
  ears?|auricles?|pinna|(?:ear|auditory) canals?|tympanic membranes?|eardrums?|mastoid|nose|nares|nostrils?|turbinates?|sinus(?:es)?
  mouth|lips?|tongue|gums?|gingivae?|teeth|tooth|palate|uvula|tonsils?|(?:oro|naso)?pharynx|larynx|trachea|vocal cords?
  oral cavity|mucous membranes?|mucosae?|parotid(?: glands?)?|hyoid(?: bone)?
partly_head_and_neck: |
  facial|nasal|oral|buccal|tonsillar|(?:oro)?pharyngeal|laryngeal|submandibular|(?:pre|post|peri)auricular|gingival|maxillary|occipital
part_eyes: |
  eyes?|eyeballs?|eyelids?|eyebrows?|pupils?|sclerae?|conjunctivae?|corneas?|iris|lens(?:es)?|retinas?|maculae?|optic (?:discs?|disks?|nerves?)
  orbits?|visual fields?|anterior chamber|fundi
partly_eyes: |
  ocular|scleral|conjunctival|corneal|retinal|periorbital|pupillary|extraocular
part_cardiovascular: |
  heart|precordium|apex|sternal (?:border|edge)|intercostal space|ventricles?|atri(?:um|a)|valves?|aorta|arter(?:y|ies)|veins?|vessels?
  pericardium|myocardium
partly_cardiovascular: |
  cardiac|precordial|apical|jugular|carotid|aortic|mitral|tricuspid|pedal|coronary|ventricular|atrial|pericardial
part_respiratory: |
  chest(?: wall)?|thorax|hemithorax|lungs?|lung (?:fields?|bases?|zones?)|bases|lobes?|airways?|bronch(?:us|i)|pleura|diaphragm|mediastinum
  hil(?:um|a)|ribs?|sternum|apices
partly_respiratory: |
  pulmonary|pleural|bronchial|hilar|mediastinal|bibasilar|basilar|(?:sub|retro|para)sternal|intercostal|subcostal
part_abdomen: |
  abdomen|abdominal wall|belly|quadrants?|[RL][UL]Q|epigastrium|hypochondrium|umbilicus|flanks?|groin|costal margin|costovertebral angles?|iliac fossa
  liver|spleen|gall ?bladder|pancreas|stomach|esophagus|duodenum|jejunum|ileum|cecum|colon|appendix|rectum|anus|bowel|intestines?|bile ducts?
  peritoneum|antrum
partly_abdomen: |
  abdominal|epigastric|(?:peri)?umbilical|suprapubic|hepatic|splenic|gastric|pancreatic|esophageal|duodenal|rectal|perianal|anal|inguinal
part_genitourinary: |
  kidneys?|ureters?|bladder|urethra|pelvis|prostate|penis|glans|scrotum|test(?:is|es|icles?)|epididymis|perineum|genital(?:s|ia)
  uterus|cervix|vagina|vulva|labia|ovar(?:y|ies)|adnexae?|fallopian tubes?|introitus|os
part_breast: |
  breasts?|nipples?|areolae?
partly_genitourinary: |
  renal|urethral|pelvic|penile|scrotal|testicular|genital|pubic|uterine|vaginal|vulvar|ovarian|adnexal|perineal
part_extremities: |
  extremit(?:y|ies)|limbs?|arms?|forearms?|shoulders?|elbows?|wrists?|hands?|palms?|fingers?|fingertips?|thumbs?|knuckles?|digits?
  legs?|hips?|thighs?|knees?|shins?|calf|calves|ankles?|foot|feet|heels?|soles?|toes?
part_musculoskeletal: |
  buttocks?|back|spine|vertebrae?|sacrum
  joints?|muscles?|bones?|tendons?|femur|tibia|fibula|humerus|radius|ulna|patella|clavicles?|scapulae?|epicondyle|malleolus
partly_extremities: |
  radial|femoral|tibial|palmar|thenar|plantar|popliteal|antecubital|pretibial
partly_musculoskeletal: |
  lumbar|spinal|vertebral|paraspinal|sacral|gluteal|thoracic|interphalangeal
  metacarpophalangeal|metatarsophalangeal|sacroiliac
part_neurologic: |
  brain|cerebellum|brainstem|cortex|spinal cord|nerves?|hemispheres?|basal ganglia|white matter|pituitary(?: gland)?|meninges
partly_neurologic: |
  cerebral|cerebellar|cranial|frontal|temporal|parietal|cortical
part_skin: |
  skin|trunk|torso|nails?|fingernails?|toenails?|nail ?beds?|hair|hairline|axillae?|armpits?|dermis|epidermis
partly_skin: |
  cutaneous|subcutaneous|truncal|intertriginous
part_lymphatic: |
  lymph nodes?|nodes?(?! on)|bone marrow
partly_lymphatic: |
  axillary|(?:supra|infra)clavicular

# The eye and the uterus each have a fundus, and "cervical" is of the neck or of the cervix.
part: |
  @part_head_and_neck|@part_eyes|@part_cardiovascular|@part_respiratory|@part_abdomen|@part_genitourinary
  @part_breast|@part_extremities|@part_musculoskeletal|@part_neurologic|@part_skin|@part_lymphatic|fundus|body
partly: |
  @partly_head_and_neck|@partly_eyes|@partly_cardiovascular|@partly_respiratory|@partly_abdomen|@partly_genitourinary
  @partly_extremities|@partly_musculoskeletal|@partly_neurologic|@partly_skin|@partly_lymphatic|cervical
# Words that place a site within a part, or pick one of a pair.
position: |
  left|right|both|bilateral|upper|lower|mid(?:dle)?|anterior|posterior|lateral|medial|proximal|distal|superior|inferior|inner|outer
  dorsal|ventral|extensor|flexor|central|peripheral|entire|whole|all|each|small|large|great|big|index|ring|little|affected|dominant|flexural|other
  first|second|third|fourth|fifth|\d+(?:st|nd|rd|th)|ascending|descending|transverse|sigmoid|terminal|external|internal|hard|soft|low
# Words that are a site only with a position or a part: "the left side", "the base of the thumb".
zone: |
  sides?|floor|roof|arch|groups?|areas?|regions?|aspects?|surfaces?|base|tip|top|front|dorsum|midline|pole|wall|creases?|folds?|cleft|fossa|half|portion|part|line

# These settle a finding's system, whatever else its words say: "edema of the lips".
belongs_fetal: |
  fetal|fetus|contractions (?:every|occur\w*)
belongs_breast: |
  breasts?|nipples?|areolae?|gynecomastia
belongs_head_and_neck: |
  lips?|tongue|gums|gingiva[el]?|palate|uvula|tonsil\w*|(?:oro)?pharyn\w+|tympanic|(?:oral|buccal|nasal) mucosa|turbinates?|ear canals?|Rinne|Weber|temporal (?:wasting|balding|arter\w+)
  thyroid (?:gland|nodules?|mass)|nodules? (?:in|on|of) the (?:\w+ ){0,4}thyroid
belongs_eyes: |
  pupillary|eyelids?|periorbital|conjunctiva[el]?|cornea[ls]?|retina[ls]?|optic dis[ck]s?|fovea|(?:left|right|ocular|pale) fundus
  scleral|(?:an)?icteric sclerae?|sclerae? (?:is|are) (?:\w+ly )?(?:icteric|jaundiced)|vitreous
belongs_genitourinary: |
  test[ie]s|testicles?|rectovaginal|bimanual|speculum|prostate|cervix|cervical (?:motion(?= tenderness)|os|discharge|dilat\w+|effacement|friability)|vaginal?|vulvar?|labia|scrot(?:um|al)|penis|fundal|pelvic floor|costovertebral|fundus is (?:firm|boggy|soft|palpa\w+)
belongs_lymphatic: |
  lymph glands?
belongs_skin: |
  vesicular (?:rash|clusters|lesions?)|telangiectasias?|spider (?:angioma\w*|nevi)|eschar|palmar erythema
  (?:scattered|generalized|multiple|numerous) (?:[\w-]+,? ){0,3}maculae
belongs_musculoskeletal: |
  (?:humeral|femoral|radial|fibular|metacarpal|metatarsal) (?:heads?|necks?)|(?:head|neck) of the (?:left |right )?(?:humerus|femur|radius|fibula)|axial load(?:ing)?
belongs_abdomen: |
  abdominal(?! reflex| bruit| skin| striae)
belongs_neurologic: |
  somnolen\w+|drowsy|obtunded|stupor\w*|comatose|Glasgow|GCS|cranial nerves?|dysarthri\w+|aphasi\w+|mini-mental|MMSE|foot drop
  (?:lateral|third|fourth|cerebral) ventricles?|paraphasi\w+|(?:non-?fluent|stuttering|garbled) speech|(?:repeat|comprehend|understand) (?:speech|words|phrases|sentences)
# A finding that is also in one of these has no sure system.
widespread: |
  skin|extremit\w+|legs?|ankles?|trunk

# Words in a finding, or in the name of an examination, that give its system without naming a part.
examines_general: |
  (?:^|(?:patient|child|infant|boy|girl|s?he) )(?:\w+ly )?(?:appears|looks)|appear(?:ing|ance)|distress(?:ed)?|(?:un)?comfortable|(?:wo)?man|boy|girl|habitus|stature|odor|weight (?:gain|loss)|overweight|obes(?:e|ity)|cachexia|frail|lean|thin(?=,)|dehydrat\w+|upright|disheveled|height|tired|sleepy|writhing|crying|restless|thin(?=$| (?:wo)?man| (?:fe)?male| boy| girl)|cachectic|nourished|percentile|letharg(?:ic|y)|physically active|(?:ill|(?<!as )well)(?![ -](?:defined|demarcated|circumscribed|healed|perfused))
examines_cardiovascular: |
  cardi\w+|clicks?|heart sounds?|jugular|murmurs?|gallops?|S[1-4]|[AP]2|pulses?|capillary refill|bruits?|rhythm|rubs?|(?:peripheral|pedal|pitting) edema|edema$|JV[PD]|(?:tachy|brady)cardi\w+|rumble|snap|thrill|heave|orthostatic|(?:hypo|hyper)tensive|impulse
examines_respiratory: |
  respirat\w+|breath\w*|crackles|rales|wheez\w+|rhonchi|stridor|fremitus|retractions|tachypne\w+|cough\w*|inspirat\w+|expirat\w+|egophony|(?:chest|thoracic) expansion|grunting|air entry
examines_eyes: |
  ophthalm\w+|fund[ou]scop\w+|slit[- ]lamp|vis(?:ion|ual)|papilledema|conjunctivitis|uveitis|miosis|mydriasis|upgaze|exophthalmos|(?<!skin )icterus|proptosis|ptosis|hemianop\w+|strabismus|esotropia|cataracts?|red reflex
examines_abdomen: |
  guarding|rebound|hepato\w+|spleno\w+|organomegaly|ascites|fluid wave|shifting dullness|Murphy|McBurney|Rovsing
examines_neurologic: |
  neurolog\w+|reflex\w*|strength|sensation|gait|tone|oriented|alert|tremors?|(?:hyp(?:er|o)|a)reflexia|Babinski|weakness|nystagmus|ataxia|rigidity|spasticity|consciousness|dyskinesias?|tics|fasciculations|vibration|proprioception|memory|Romberg|confused|clonus|aphasia|dysarthria
  sensory|motor|hyp(?:o|er)?esthesia|numbness|\w*(?:paresis|plegia)|paralysis|myoclon\w+|twitch\w*|posturing|(?:painful|noxious) stimul\w+|hyp(?:o|er)toni\w+|balance|facial droop|Phalen|Tinel|heel-to-\w+|tandem|titubation|registers|coordination|dysmetria|asterixis|Chvostek|Trousseau|Kernig|Brudzinski|(?:un)?responsive|arousable|disoriented|responds to (?:questions|commands|voice)|follows? (?:\w+ )?commands|word[- ]finding|find (?:the right )?words|developmental(?:ly)? delay\w*|slurr\w+|attention|concentration|recalls?
examines_psychiatric: |
  mental status|mood|affect(?! (?:the|his|her)\b)|speech(?! is (?:clear|slurred|fluent))|thoughts?|ideation|hallucinations|delusions|insight|eye contact|agitated|demeanor|speaks|anxious|nervous(?! system)|irritable|aggressive|combative|hostile|tearful|(?:un)?cooperative|judge?ment|behavior|answers
examines_skin: |
  dermatolog\w+|nodules?(?= on)|redness(?= on)|rash|lesions?|marks|spots|macules?|papules?|plaques?|vesicles?|pustules?|petechiae|purpura|pallor|pale|jaundiced?|icteric|cyanosis|diaphore\w+|scars?|perspiration
  acne|bruis\w+|ecchymos[ie]s|cyanotic|sweating|(?:hyper|hypo)pigment\w+|(?:widespread|diffuse|generalized) erythema|striae|hirsutism|balding|alopecia|excoriations?|bullae|blisters?
examines_lymphatic: |
  \w*adenopathy
examines_head_and_neck: |
  otoscop\w+|HEENT|goiter|thyromegaly|dentition|mucus membranes|rhinorrhea|trismus|hearing|tuning fork|drooling|facies|facial (?:features|profile)|\w+gnath\w+|tragal|hoarse\w*
examines_musculoskeletal: |
  musculoskeletal|range of motion|(?:in|ex)ternal rotation|(?:seated|standing) flexion|kyphosis|rib hump|scoliosis|lordosis|synovitis
examines_extremities: |
  clubbing
