# Words around a pack's wording that change which concept it states. The format is that of
# context.yaml, and docs/packs.md gives the rules.

# After a disease, a symptom or a state, these name another thing: a "pregnancy test", a "pain clinic".
another_thing: |
  test(?:s|ing)?(?![\w ]{0,20}(?:positive|negative|reactive))|clinics?|(?<!care )units?|wards?|floor|services?|teams?|specialists?|doctors?|nurses?|surgeons?|centers?|hotlines?
  carriers?|genes?|scales?|questionnaires?|reflex(?:es)?(?! (?:is |are )?(?:present|positive))|lighters?|research|education|counsell?ors?|losses
# After one, these name its remedy. The words point to it, and do not state it: "seizure medication".
its_remedy: |
  medications?|medicines?|drugs?|pills?|tablets?|syrups?|drops|lozenges|suppressants?|relievers?|remed(?:y|ies)|shampoos?|creams?|preparations?
# After a drug, these tell of a microbe or a test, and nobody takes the drug.
not_taken: |
  resistan(?:t|ce)|sensitiv(?:e|ity|ities)|susceptib\w+|monophosphate|triphosphate|diphosphate|deaminase|receptors?|salt agar|dis[ck]s?|deficien\w+|synthesis|secretion|production
  agar|test|stain(?:ing)?|secretagogues?|concentrations?|antibod(?:y|ies)
# So do these before a drug, or before a list of drugs.
tested_against: |
  (?:sensitive|susceptible|susceptibility) to(?: [\w-]+,| [\w-]+,? (?:and|or))*|(?:serum|plasma)(?: [\w-]+,)*

# Within these, a pack's words have another sense.
other_sense: |
  (?:low|high|reduced)[- ](?:sodium|potassium|protein|calcium|cholesterol|phosph\w+|iron|glucose)(?:,? (?:and )?(?:low|high)-\w+)* (?:diets?|foods?|meals?|intake|formula|snacks?)
  (?:sensation|sensitivity|insensitive|sense|perception|touch|pinprick|pain|vibration),? (?:to |of |and |or )*temperatures?(?! (?:is |was |of )?\d)|temperatures? (?:sensation|sense|perception|discrimination)|(?:high|low|extreme|warm|cold|hot) temperatures
  (?:\w+ in )?labor (?:and|&) delivery|regular physical (?=activit|exercis|therap)\w+|being the restrained
  and (?:an? |the )?collapsed (?:\w+ )?(?:lungs?|lobes?|bowel|colon|veins?|vertebrae?|alveoli)|and an? (?:pale|painful)|shak(?:es|ing) (?:his|her) hands?(?= (?:for|to|out|relieves|helps))
  (?:which|that|it) (?:is|was|has been|remains) asymptomatic|chill (?:down|out)|swollen cells|adhesion (?:molecules?|deficiency|defects?|failure)|(?:hotel|cruise) (?:manager|bellhop|worker|clerk|receptionist)
  (?:gained|gaining) (?:very )?little weight|lower weight
  with (?:an? )?(?:lit )?cigarettes?(?=[.,;]| and)
  immun(?:e|ity) (?:to|against) \w+(?: [A-C]\b)?|(?<=increases with )coughing|(?<=increased by )coughing|bed[- ]?wetting(?= alarm)|(?<=interest in )(?:swimming|gardening)
  (?:nursing home|assisted[- ]living)(?=(?: facility)?,? where s?he (?:works|volunteers))|(?<=works at a )nursing home|(?<=works in a )nursing home
  (?<=in size with a )\d\d?-weeks? gestation|(?<=heel-to-)toe walking|(?<=leukocyte )alkaline phosphatase|(?<=placental )alkaline phosphatase|(?<=difficulty )belching
  (?<!only )speak in short sentences|hyperactivity(?= disorder)|hurt(?:s|ing)?(?= (?:himself|herself|others|someone|anyone|people|the (?:hospital )?staff))
  with honey(?=[- ](?:colou?red|like|yellow|crust))|not yet had her period(?= (?:this|since|after))
  (?:decreased|reduced|poor|impaired|limited) mobility(?= (?:on|with) pneum| of (?:the|his|her))|ascitic(?= fluid analysis)|(?<=feelings of being )overweight|(?<=feels )overweight
  (?<=resistant to )(?:vancomycin|methicillin|oxacillin|penicillin|ampicillin|isoniazid|rifampin)

# No finding is made with any of these words: "ear, nose and throat examination shows erythema".
borrowed_words: |
  (?:eyes?, )?ears?, nose,? and throat|(?<=\b1 cm )below|(?<=respirations are \d\d/)min|apex of (?:the|his|her) (?:tongue|heart|bladder)
# After "and" or a comma, one of these describes the noun that follows it, and not the one before.
leading_adjective: |
  (?:decreased|increased|reduced|diminished|elevated|absent|enlarged|impaired) (?!(?:@idle_word|\w+ly|throughout|compared|due|after|since|below|above|upon|up|despite)\b)[a-z]+

# A pattern's gap does not run over these, which begin another statement.
ends_gap: |
  present(?:s|ed)|comes|complain(?:s|ing)|reports|(?<!-)(?<!gram )negative|neither|prior to
# A word that denies the rest of itself, where a pack names the finding and its site.
denies_own_stem: |
  non(?:tender|distended|erythematous|palpable|edematous|injected)
# These say that a test found nothing.
test_negative: |
  negative|nonreactive
# After "3+ protein", one of these shows that the grade belongs to the test before.
own_grade: |
  [1-4]\+|\+[1-4]|negative|positive|trace|none|absent
# These tell how many cells a slide or a fluid has, and are no blood count.
many_cells: |
  numerous|many

# A finding that names no site gets the concept that the packs call "<site> <form>", if there is one.
# Each of these names a form, and matches the ids of the findings that are of that form.
form_pain: |
  (?:\w+_)?pain|arthralgia|myalgia|headache
form_tenderness: |
  (?:\w+_)?tenderness
form_swelling: |
  (?:\w+_)?(?:swelling|edema)
form_mass: |
  mass|nodule|fluctuant_mass|subcutaneous_nodule
form_rash: |
  (?:\w+_)?rash|wheals|urticaria
form_lesion: |
  (?:\w+_)?(?:lesions?|papules?|macules|pustules|bullae|vesicles|plaques?|patches|purpura|petechiae)|skin_nodules|ulceration|skin_ulcer|ulcerated_lesion|erosion|excoriations|eschar|telangiectasia
form_erythema: |
  skin_erythema
form_bruising: |
  ecchymosis|multiple_bruises
form_injury: |
  trauma|wound|open_wound|laceration|abrasion|puncture_wound|burned_skin
form_numbness: |
  (?:\w+_)?numbness
form_paresthesia: |
  (?:\w+_)?paresthesia
form_itching: |
  pruritus
form_weakness: |
  (?:arm_|leg_)?weakness
form_stiffness: |
  stiffness

# Between a finding and its site: "tenderness is noted on palpation over".
towards_site: |
  is|are|was|were|has|have|been|that|which|also|first|\w+ly|present|noted|seen|felt|found|observed|visible|palpable|palpated|elicited|located|localize[ds]|confined|limited
  mostly|worst|most (?:prominent|severe|intense)|spread|now|initially|distributed|scattered|presents?|appear(?:s|ed)?|started|began|developed|(?:to|on|upon|with) (?:deep |light )?(?:palpation|percussion|touch|pinprick)
opens_site: |
  in|on|over|of|at|along|across|around|involving|affecting|covering|overlying|within|throughout|(?:(?<=localized )|(?<=localizes )|(?<=confined )|(?<=limited )|(?<=trauma )|(?<=wound )|(?<=wounds )|(?<=laceration )|(?<=lacerations ))to|beneath|under|behind|near
# These may stand before the site's own word: "the medial aspect of her left".
within_site: |
  the|his|her|an?|both|each|one|all|of|left|right|bilateral|upper and|left and|right and|upper|lower|mid|middle|anterior|posterior|lateral|medial|proximal|distal|superior|inferior|inner|outer|central|entire
  dorsal|ventral|volar|palmar|plantar|extensor|flexor|radial|ulnar|anterolateral|posterolateral|anteromedial|index|ring|little|great|big|first|second|third|fourth|fifth|\d(?:st|nd|rd|th)(?: and)?
  sides?|aspects?|surfaces?|areas?|part|portion|half|base|tip|top|front|back(?= of)|dorsum|corner|floor|roof|nape|angle|border|edge|shaft|head(?= of)|bridge|center|skin|patient's|child's
# A site's word is followed by one of these or by a mark. Otherwise it describes another thing: "on chest x-ray".
after_site_word: |
  and|or|but|that|which|with|without|for|since|over|after|when|while|during|in|on|at|to|as|is|are|was|were|has|have|from|near|just|below|above|because|this|last|today|yesterday|an?|the|\d+|\w+ly|\w+ed|radiating|starting|extending|measuring
around_site: |
  regions?|areas?|walls?|joints?|folds?|creases?

# The sites, each before any that holds it. The rest of a cue's name is the site as the packs word it.
sited_right_upper_quadrant: |
  right upper (?:quadrant(?: of (?:the|his|her) abdomen)?|abdomen)|RUQ
sited_left_upper_quadrant: |
  left upper (?:quadrant(?: of (?:the|his|her) abdomen)?|abdomen)|LUQ
sited_right_lower_quadrant: |
  right (?:lower (?:quadrant(?: of (?:the|his|her) abdomen)?|abdomen)|iliac fossa)|RLQ
sited_left_lower_quadrant: |
  left (?:lower (?:quadrant(?: of (?:the|his|her) abdomen)?|abdomen)|iliac fossa)|LLQ
sited_epigastric: |
  epigastri(?:um|c)
sited_suprapubic: |
  suprapubic|hypogastri(?:um|c)
sited_periumbilical: |
  (?:peri)?umbilical|umbilicus|navel
sited_costovertebral_angle: |
  costovertebral(?: angles?)?
sited_flank: |
  flanks?
sited_lower_abdominal: |
  lower (?:abdomen|abdominal|quadrants)
sited_upper_abdominal: |
  upper (?:abdomen|abdominal|quadrants)
sited_abdominal: |
  abdomen|abdominal|belly|@sited_epigastric|@sited_suprapubic|@sited_periumbilical|@sited_flank|(?:right|left) (?:upper|lower) quadrant|iliac fossa
sited_pelvic: |
  pelvis|pelvic
sited_breast: |
  breasts?|nipples?|areolae?
sited_chest: |
  chest|(?:hemi)?thorax|sternum|ribs?|precordium
sited_low_back: |
  low(?:er)? back|lumbar(?: spine)?|lumbosacral
sited_spinal: |
  (?:lumbar |thoracic |cervical )?(?:spine|vertebrae?|spinous process(?:es)?)
sited_back: |
  back|@sited_low_back|scapulae?|shoulder blades?|(?:inter)?scapular|sacrum|sacral
sited_truncal: |
  trunk|torso
sited_scalp: |
  scalp
sited_jaw: |
  jaw|mandible|mandibular
sited_eyelid: |
  eyelids?
sited_ear: |
  ears?|auricles?|pinna|earlobes?
sited_tongue: |
  tongue
sited_oral: |
  mouth|oral (?:cavity|mucosa)|buccal mucosa|(?:hard |soft )?palate|gums?|gingivae?|tongue|lips?
sited_facial: |
  face|forehead|cheeks?|chin|nose|nasolabial|@sited_jaw|@sited_eyelid
sited_head: |
  head|scalp|skull|temples?|occiput|(?:fronto)?temporal|parietal|occipital
sited_neck: |
  neck|nape|submandibular|supraclavicular
sited_axillary: |
  axillae?|axillary|armpits?|underarms?
sited_groin: |
  groins?|inguinal
sited_scrotal: |
  scrotum|scrotal
sited_testicular: |
  test(?:is|es|icles?)
sited_penile: |
  penis|glans(?: penis)?|penile shaft|foreskin
sited_vulvar: |
  vulva|labi(?:a|um)(?: m(?:ajora|inora|ajus|inus))?|vulvar
sited_genital: |
  genital(?:s|ia)?|@sited_scrotal|@sited_penile|@sited_vulvar
sited_perianal: |
  anus|(?:peri)?anal
sited_buttock: |
  buttocks?|gluteal(?: cleft)?
sited_shoulder: |
  shoulders?
sited_elbow: |
  elbows?
sited_wrist: |
  wrists?
sited_finger: |
  fingers?|fingertips?|thumbs?
sited_hand: |
  hands?|palms?|knuckles?|(?:metacarpo|inter)phalangeal|@sited_finger
sited_arm: |
  (?:fore)?arms?|upper (?:extremit(?:y|ies)|limbs?)|antecubital fossae?|@sited_shoulder|@sited_elbow|@sited_wrist
sited_hip: |
  hips?
sited_knee: |
  knees?|kneecaps?|patella
sited_calf: |
  calf
sited_ankle: |
  ankles?|malleol(?:us|i)
sited_heel: |
  heels?
sited_toe: |
  toes?|hallux
sited_foot: |
  foot|feet|soles?|forefoot|midfoot|@sited_heel|@sited_toe
sited_leg: |
  legs?|thighs?|shins?|tibia|lower (?:extremit(?:y|ies)|limbs?)|popliteal fossae?|@sited_hip|@sited_knee|calf|calves|@sited_ankle
sited_limb: |
  extremit(?:y|ies)|limbs?
