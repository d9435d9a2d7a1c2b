# Model-written; not clinically reviewed. Format: docs/coding.md
# How a question words what the titles of ICD-10-CM say. Patterns are those of the packs.

cues:
  # Words that may be dropped from the front of a name, or after a comma, to look it up.
  qualifier: [acute, subacute, chronic, mild, moderate, severe, early, late, advanced, classic, classical,
    typical, localized, generalized, disseminated, diffuse, focal, solitary, multiple, recurrent, new onset,
    iatrogenic, idiopathic, left, right, bilateral, unilateral, sided, uncomplicated, untreated, active,
    probable, likely, most likely, presumed, linear, giant, inflamed, irritated, ulcerated, simple, common,
    segmental, zosteriform, adult onset, extensive, widespread, pigmented, hypertrophic, annular]
  # A name is never looked up without one of these, and one of them makes a disease another disease.
  changes_meaning: [congenital, neonatal, newborn, gestational, pregnancy, postpartum, pseudo, no, not, non,
    ruled, excluded, history, family, carrier, risk, screening, exposure, resolved, false, factitious,
    like, malignant, suspected, possible]
  # A name with one word of a pair never finds a disease with the other.
  opposites: [acute chronic, left right, localized generalized, localized disseminated, early late]
  # Where the phrase that names a diagnosis ends.
  ends_a_name: [has, had, have, is, was, are, for, and, or, but, which, that, who, after, because, presents, comes]
  denies_what_follows: [no, not, without, denies, denied, never, neither, nor, negative for, free of, absence of]
  denies_next_word: [non, crypt, normal, spares, sparing, unaffected, contralateral, former]
  denies_what_precedes: [(is|are|was|were|appears|appear|remains) (otherwise |)(normal|unremarkable|intact|clear|negative|absent|spared|unaffected),
    within normal limits, (shows|show|reveals) no (abnormalities|abnormality)]
  # A sentence with one of these is more likely than others to tell where the disease is.
  abnormal: [lesion, mass, nodule, lump, tumor, ulcer, ulcerated, rash, plaque, papule, mole, growth, swelling, swollen, tender,
    tenderness, pain, painful, deformity, fracture, thrombus, stone, polyp, wound, redness, erythema, numbness, weakness]
  negative_stem: [(is|are|would|does|should) not, except, least likely, contraindicated]
  pregnant: [(is|currently|months|weeks|days) pregnant, pregnant (woman|patient|female), weeks (of |)gestation,
    primigravid(a|), multigravid(a|), prenatal (visit|checkup|appointment|evaluation), (for|routine) prenatal care,
    in ... (first|second|third) trimester]
  postpartum: [postpartum, (hours|days|weeks) (after|following) ... (delivery|giving birth|cesarean|childbirth|delivering)]
  self_harm: [suicide (attempt|note|gesture), (attempted|attempting|commit|committing) suicide, suicidal (attempt|intent|gesture),
    (kill|harm|hurt) (herself|himself|myself), (end|take) (own |my |)life, (wanted|wants|wanting) to die,
    (intentional|intentionally|deliberate|deliberately|purposely) ... (overdose|overdosed|ingestion|ingested|took|swallowed|drank),
    (took|swallowed|ingested|overdosed) ... on purpose]
  # A drug that was taken wrongly poisons. One that was taken as prescribed has an adverse effect.
  misuse: [overdose, overdosed, ingestion, ingested, swallowed, empty ... (bottle|container|pack), (pill|medication) bottle,
    (extra|double|doubled|doubling|additional) ... (dose|pills|tablets), too (many|much), more than ... (prescribed|directed),
    accidentally, by mistake, (was|is|being) found, found (him|down|unconscious|unresponsive), recreational, party, heroin,
    track marks, (entire|whole) bottle, handful, (plant|berries|seeds|garden|gardening)]
  proper_use: [as (prescribed|directed), (was|were|been|is|recently) (started|prescribed|given|administered|added),
    (takes|taking|treated with|managed with|controlled with|maintained on|started on), (new|current|home) medication,
    medications (include|are), (therapy|treatment) with]
  # Phrases in which a part of the body is not where the disease is.
  not_a_site: [on other hand, by hand, (chest|head) (x ray|ct|radiograph|pain), neck (is |)supple,
    (comes|came|come|went|goes|grew|brought) back, (right|left) hand dominant, (right|left) handed, face mask, (hand|foot) washing]
  not_a_side: [(right|left) hand dominant, (right|left) (ventricle|ventricular|atrium|atrial|heart|sternal|axis),
    (lateralizes|lateralization|lateralized|localizes|deviated|deviation|shift|shifted) ... (right|left), (has|had|he|she) left,
    (loudest|louder) ... (right|left) ear, acuity ... both eyes, (right|left) and (right|left) eyes respectively, (pulses|reflexes) ... bilaterally]

# A site as the titles word it, with the words for it. An entry that is itself a site stands for
# all of that site's words. A side is added by `regions`.
sites:
  # Skin and limbs
  nose: [nose, nasal (ala|tip|bridge|dorsum)]
  lip: [lip]
  eyelid: [eyelid, upper eyelid, lower eyelid, lid, canthus]
  upper eyelid: [upper (left |right |)(eyelid|lid)]
  lower eyelid: [lower (left |right |)(eyelid|lid)]
  external auricular canal: [pinna, helix, earlobe, auricle, (on|of) (left |right |)ear]
  other parts of face: [cheek, forehead, temple, chin, jaw, eyebrow, nasolabial]
  face: [face, facial, other parts of face, nose, lip]
  scalp and neck: [scalp, neck]
  scalp: [scalp, vertex]
  neck: [neck, nape, cervical (lymph|node|lymphadenopathy)]
  head, face and neck: [face, scalp and neck]
  face, head and neck: [face, scalp and neck, submandibular]
  chest wall: [chest wall, (on|over) (upper |anterior |)chest]
  abdominal wall: [abdominal wall, (on|over) (lower |upper |)abdomen]
  back: [(on|over|of|across) (upper |lower |mid |left |right |)back, scapula]
  buttock: [buttock, gluteal]
  groin: [groin]
  perineum: [perineum, perineal]
  axilla: [axilla, armpit, axillary]
  other part of trunk: [chest wall, abdominal wall, back, buttock, trunk]
  trunk: [trunk, torso, chest wall, abdominal wall, back, buttock]
  shoulder: [shoulder, glenohumeral]
  upper arm: [upper arm, biceps, humerus]
  humerus: [humerus, humeral]
  elbow: [elbow, olecranon, antecubital]
  forearm: [forearm, radius, ulna]
  radius: [radius, radial (head|styloid|shaft), colles]
  ulna: [ulna]
  wrist: [wrist, carpal]
  finger: [finger, thumb, fingertip, fingernail]
  thumb: [thumb]
  index finger: [index finger]
  middle finger: [middle finger]
  ring finger: [ring finger]
  little finger: [(little|fifth|small) finger]
  hand: [hand, palm, finger, knuckle, metacarpophalangeal, metacarpal]
  arm: [arm, upper (limb|extremity), shoulder, upper arm, elbow, forearm, wrist, hand]
  upper limb: [arm, axilla]
  hip: [hip, femoral (head|neck), acetabulum]
  femur: [femur, femoral (head|neck|shaft|metaphysis|diaphysis|condyle)]
  thigh: [thigh, quadriceps, femur]
  knee: [knee, kneecap, patella, patellar, popliteal fossa]
  tibia: [tibia, tibial, shin]
  fibula: [fibula]
  tibia and fibula: [tibia, fibula]
  lower leg: [lower leg, calf, pretibial, tibia and fibula]
  ankle: [ankle, malleolus, achilles]
  toe: [toe, hallux, toenail]
  heel: [heel, calcaneus]
  foot: [foot, sole, plantar surface, plantar aspect, heel, toe, forefoot, midfoot, metatarsal, metatarsophalangeal]
  ankle and foot: [ankle, foot]
  leg: [leg, lower (limb|extremity), hip, thigh, knee, lower leg, ankle and foot]
  lower limb: [leg]
  long bones of upper limb: [humerus, radius, ulna]
  scapula and long bones of upper limb: [humerus, radius, ulna, scapula, upper arm]
  long bones of lower limb: [femur, tibia and fibula, knee, thigh]
  sacral region: [sacrum, sacral, coccyx, coccygeal]
  skull: [skull, calvarium, hat size]
  # Spine
  cervical region: [cervical (spine|vertebra|vertebrae|region), c (3|4|5|6|7)]
  thoracic region: [thoracic (spine|vertebra|vertebrae|region|curve|scoliosis), t (5|6|7|8|9|10|11|12)]
  thoracolumbar region: [thoracolumbar]
  lumbar region: [lumbar, l (1|2|3|4|5)]
  vertebra: [vertebra, vertebrae, vertebral]
  # Veins and arteries
  femoral vein: [femoral (vein|venous)]
  popliteal vein: [popliteal (vein|venous)]
  iliac vein: [iliac (vein|venous), iliofemoral]
  tibial vein: [tibial vein]
  peroneal vein: [peroneal vein]
  middle cerebral artery: [middle cerebral, mca]
  anterior cerebral artery: [anterior cerebral, aca]
  posterior cerebral artery: [posterior cerebral]
  anterior communicating artery: [anterior communicating]
  posterior communicating artery: [posterior communicating]
  basilar artery: [basilar artery]
  # Lung and airway
  upper lobe: [upper (lobe|lung), (lung|pulmonary) apex, apex of (right |left |)lung, apical (mass|lesion|nodule), superior sulcus]
  middle lobe: [middle lobe]
  lower lobe: [lower (lobe|lung), lung base, base of (right |left |)lung]
  main bronchus: [(main|mainstem|main stem) bronchus, (hilar|perihilar) (mass|lesion|tumor), mass ... hilum]
  glottis: [glottis, glottic, vocal (cord|fold)]
  supraglottis: [supraglottic, epiglottis]
  subglottis: [subglottic]
  border of tongue: [(lateral|border|side|edge|margin|tip|apex) ... tongue]
  maxillary: [maxillary (sinus|sinuses|tenderness|pain|pressure), (over|tender) ... (cheek|maxilla|maxillary)]
  frontal: [frontal (sinus|sinuses)]
  # Gut
  upper third of esophagus: [(upper|proximal) (third of |)esophagus]
  middle third of esophagus: [(middle|mid) (third of |)esophagus, midesophagus]
  lower third of esophagus: [(lower|distal) (third of |one third of |)(esophagus|esophageal), (above|proximal to) gastroesophageal junction]
  cardia: [cardia]
  pyloric antrum: [antrum, antral]
  lesser curvature of stomach: [lesser curvature]
  greater curvature of stomach: [greater curvature]
  cecum: [(in|of|at|from) cecum, cecal]
  ascending colon: [ascending colon]
  hepatic flexure: [hepatic flexure]
  transverse colon: [transverse colon]
  splenic flexure: [splenic flexure]
  descending colon: [descending colon]
  sigmoid colon: [sigmoid]
  rectum: [(in|of) (distal |proximal |upper |lower |)rectum, rectal (mass|polyp|tumor)]
  large intestine: [colon, colonic, sigmoid, cecum, colitis]
  small intestine: [ileum, ileal, ileitis, jejunum, small (bowel|intestine)]
  head of pancreas: [head of pancreas, pancreatic head]
  body of pancreas: [body of pancreas, pancreatic body]
  tail of pancreas: [tail of pancreas, pancreatic tail]
  # Breast, genitals and urinary tract
  upper-outer quadrant: [(upper outer|outer upper|upper lateral|superolateral) quadrant]
  upper-inner quadrant: [(upper inner|inner upper|upper medial) quadrant]
  lower-outer quadrant: [(lower outer|outer lower) quadrant]
  lower-inner quadrant: [(lower inner|inner lower) quadrant]
  labium majus: [(labium|labia) (majus|majora)]
  labium minus: [(labium|labia) (minus|minora)]
  glans penis: [glans]
  prepuce: [(on|of) (foreskin|prepuce)]
  # Brain
  frontal lobe: [frontal (lobe|mass|cortex)]
  temporal lobe: [temporal (lobe|mass|cortex)]
  parietal lobe: [parietal (lobe|mass|cortex)]
  occipital lobe: [occipital (lobe|mass|cortex)]
  cerebellum: [cerebellum, cerebellar (mass|hemisphere|hemorrhage|tumor|lesion)]
  brain stem: [brainstem, brain stem, pons, pontine]
  infratentorial: [infratentorial, cerebellum, brain stem, posterior fossa]
  cerebral ventricle: [(in|within|from) (lateral|third) ventricle]

# The words for a title's "with ..." or "due to ...". A "with" that is not listed needs its own words
# in the case. A "due to" that is not listed, or an empty list, needs them in the diagnosis's name.
clauses:
  with hemorrhage: [hematemesis, melena, hematochezia, (vaginal|gastrointestinal|rectal|active|actively) bleeding, bleeding ulcer,
    coffee ground, (black|tarry) ... stool, blood (per|from|in) (rectum|vagina|vaginal), bright red blood]
  with bleeding: [hematemesis, melena, hematochezia, (gastrointestinal|rectal|active|actively) bleeding, coffee ground, bright red blood]
  with rectal bleeding: []
  with perforation: [perforation, perforated, pneumoperitoneum, free (intraperitoneal |)air]
  with abscess: [abscess, rim enhancing ... collection]
  with fistula: [fistula]
  with coma: [coma, comatose]
  with ascites: [ascites, shifting dullness, fluid wave]
  with hematuria: []
  with hyperglycemia: []
  with hypoglycemia: []
  with pneumonia: [pneumonia]
  with myopathy: [proximal muscle weakness, weakness, myopathy]
  with renal involvement: [hematuria, (red blood cell|red cell|rbc) casts, glomerulonephritis]
  with lung involvement: [(pulmonary|interstitial) fibrosis, interstitial lung disease]
  with keratoconjunctivitis: [(sand|gritty|grit) ~ eye, keratoconjunctivitis, schirmer, corneal (ulceration|erosions), punctate]
  with neurogenic claudication: [claudication, (worse|worsens|worsened) ... (walking|standing), (leaning|leans|bending|bends|lean) (forward|over), shopping cart, uphill]
  with hydrocephalus: [hydrocephalus, ventriculomegaly, (dilated|enlarged) (lateral |)ventricles]
  with spina bifida: [myelomeningocele, meningomyelocele, spina bifida]
  with cataplexy: [cataplexy, (laughs|laughing|laughter|joke)]
  with acute cor pulmonale: [cor pulmonale, right (heart|ventricular) (strain|failure|dilation|dilatation), (dilated|enlarged) right ventricle]
  with depressed mood: [depressed mood, (feels|feeling|felt) (very |)(sad|down|depressed|hopeless), sadness, tearful, crying]
  with anxiety: &anxiety [anxious, anxiety, nervous, worried, worry]
  with mixed anxiety: *anxiety
  with diarrhea: [diarrhea, (loose|watery) stools]
  with constipation: [constipation]
  with exacerbation: [(acute|asthma|copd) exacerbation]
  with status asthmaticus: [status asthmaticus]
  with spontaneous rupture of ear drum: [(perforated|ruptured|perforation) ~ (tympanic|eardrum)]
  with obstruction: [obstruction]
  with perforation or abscess: [abscess, perforation, perforated]
  with intoxication: []
  with withdrawal: []
  with delirium: [delirium]
  with anemia: []
  with agitation: []
  with complication: []
  with complications: []
  due to plants: [poison (ivy|oak|sumac), toxicodendron, urushiol, (hiking|camping|woods|gardening)]
  due to metals: [nickel, (belt buckle|jewelry|earrings|necklace|bracelet|watch|wristwatch)]
  due to cosmetics: [cosmetics, makeup, perfume]
  due to dyes: [hair dye, henna]
  due to adhesives: [adhesive]
  due to detergents: [detergent, dishwasher]
  due to respiratory syncytial virus: [respiratory syncytial virus, rsv, paramyxovirus, palivizumab]
  due to bordetella pertussis: [(bordetella|b) pertussis, bordetella]
  due to cold and heat: [(after|with|following) ... (cold|hot shower)]
  due to wuchereria bancrofti: [wuchereria]
  due to thrombosis: []
  due to embolism: []

# Paired parts. A region applies to its `codes`, or else to a code whose title has one of its `titles`.
regions:
  eye:
    codes: [H00-H59, S05, S02.3, C69, C72.3, D31, T26, E08-E13, Q12]
    words: [eye, eyelid, lid, pupil, cornea, corneal, retina, retinal, fundus, conjunctiva, conjunctival, orbit, orbital,
      periorbital, optic, globe, lens, macula, ptosis, canthus, lacrimal, vision, proptosis, ocular, fovea, visual]
  ear:
    codes: [H60-H95]
    words: [ear, tympanic, eardrum, hearing, tinnitus, mastoid, auricle, pinna, otalgia, earache, auditory, postauricular,
      sensorineural, conductive, dix hallpike, (turn|turned|turns|turning) ... head, head (is |)turned]
  lung:
    codes: [C34, C78.0, D02.2, D14.3, S27.3]
    words: [lung, lobe, lobar, bronchus, hilum, hilar, perihilar, apex, apical, pulmonary (nodule|mass|infiltrate|opacity), hemithorax]
  apex of lung:
    codes: [C34.1]
    words: [ptosis, miosis, pupil, eyelid, arm, shoulder, hand]
  rib:
    codes: [S22.3-S22.4, S21]
    words: [rib, chest, hemithorax]
  breast:
    codes: [C50, D05, D24, D48.6, N60-N64]
    words: [breast, nipple, areola, areolar]
  kidney:
    codes: [C64-C66, C74, C79.7, D30.0, D35.0, D41.0, S37.0]
    words: [kidney, renal, flank, adrenal, suprarenal, ureter, abdominal mass]
  ovary:
    codes: [C56-C57, C79.6, D27, D39.1, N83, O00]
    words: [ovary, ovarian, adnexa, adnexal, fallopian, tube, tubal, lower quadrant]
  testis:
    codes: [C62, D29.2, D40.1]
    words: [testis, testicle, testicular, scrotum, scrotal, hemiscrotum]
  brain:
    codes: [I60-I66, S06]
    words: [cerebral, mca, aca, hemisphere, carotid, cerebellar, (frontal|parietal|temporal|occipital) (lobe|cortex), vertebral artery]
    opposite: [hemiparesis, hemiplegia, weakness, hemianopia, hemianopsia, neglect, arm, leg, face, facial, extremity, hand]
  skull and jaw:
    codes: [S02.1, M26.6]
    words: [mastoid, ear, temporal, jaw, temporomandibular, preauricular]
  hernia:
    codes: [K40-K41]
    words: [groin, inguinal]
  skin of ear:
    titles: [ear and external]
    words: [ear, pinna, helix]
  eyelid:
    titles: [eyelid]
    words: [eyelid, eye]
  upper limb:
    titles: [upper (limb|arm|extremity), arm, shoulder, elbow, forearm, wrist, hand, finger, thumb, humerus, radius, ulna, clavicle, axilla, of (unspecified |right |left |)limb]
    words: [upper limb, clavicle, clavicular, deltoid, epicondyle, thenar, hypothenar, snuffbox, digit, scaphoid]
  lower limb:
    titles: [lower (limb|extremity), leg, hip, thigh, knee, ankle, foot, toe, femur, tibia, fibula, patella, femoral, popliteal, iliac, heel, achilles, talus, calcaneus,
      of (unspecified |right |left |)limb]
    words: [lower limb, groin, femoral, popliteal, iliac, trochanter, buttock, saphenous]
