# Model-written; not clinically reviewed. Format: docs/packs.md
specialty: Medical_Genetics

findings:
  dysmorphic_features:
    name: dysmorphic features
    type: sign
    synonyms: [dysmorphic, dysmorphism, (abnormal|unusual|distinctive) (facies|facial features),
      (facial|craniofacial) (anomalies|abnormalities|deformities)]
  upslanting_palpebral_fissures:
    name: upslanting palpebral fissures
    type: sign
    synonyms: [(eyes|fissures) ... slant upward,
      (upward|upturned|up) ... (slant|slanting|slanted) ... (eyes|palpebral|eyelids),
      (upslanting|upslanted|up slanting|upward slanting|upward slanted|upwardly slanted) (palpebral fissures|eyes|eyelids),
      palpebral fissures ... (upslanting|upward)]
    clues: [(upslanting|upslanted|up slanting|upward slanting|upward slanted|upwardly slanted|slanted|slanting|oblique) (palpebral fissures|eyes|eyelids),
      palpebral fissures ... (upslanting|upward|slanted)]
    hpo: HP:0000582
  downslanting_palpebral_fissures:
    name: downslanting palpebral fissures
    hpo: HP:0000494
    type: sign
    synonyms: [(downslanting|down slanting|downward slanting|downward slanted) (palpebral fissures|eyes),
      palpebral fissures are (down slanting|downslanting)]
  short_palpebral_fissures:
    name: short palpebral fissures
    hpo: HP:0012745
    snomed: 246802000
    type: sign
    synonyms: [(small|narrow|shortened) (palpebral fissures|eye openings)]
  epicanthal_folds:
    name: epicanthal folds
    type: sign
    synonyms: [epicanthus, epicanthic folds, skin ... (covering|covers) ... inner corner,
      (skin folds|folds of skin|fold of skin) ... (inner|medial) (corner|canthus|canthi|eye)]
    hpo: HP:0000286
  hypertelorism:
    name: hypertelorism
    hpo: HP:0000316
    type: sign
    synonyms: [(wide set|widely spaced|wide spaced|widely set) eyes]
    clues: [telecanthus, dystopia canthorum]
  brushfield_spots:
    name: Brushfield spots
    hpo: HP:0001088
    snomed: 400960002
    type: sign
    synonyms: [(white|whitish|gray|grayish) spots ... (iris|irises|irides)]
  microphthalmia:
    name: microphthalmia
    hpo: HP:0000568
    snomed: 204108000
    type: sign
    synonyms: [(small|underdeveloped) eyes, microphthalmos]
    clues: [cyclopia]
  coloboma:
    name: coloboma
    hpo: HP:0000589
    snomed: 93390002
    type: sign
    synonyms: [keyhole (pupil|shaped pupil)]
  heterochromia:
    name: heterochromia iridis
    hpo: HP:0001100
    snomed: 247033008
    type: sign
    synonyms: [heterochromia, (different|differently) colored (eyes|irises)]
  blue_sclerae:
    name: blue sclerae
    hpo: HP:0000592
    snomed: 204164000
    type: sign
    synonyms: [(blue|bluish) (tint|tinge|discoloration|hue) ... eyes,
      (blue|bluish) (colored|tinged|tinted|gray|) sclera, sclera ... (blue|bluish),
      (blue|bluish) (tint|tinge|discoloration|hue) ... sclera]
    clues: [(blue|bluish) ~ sclera]
  upward_lens_dislocation:
    name: upward lens dislocation
    type: sign
    synonyms: [(upward|superior|superotemporal) ... (dislocation|subluxation|displacement) ... (lens|lenses),
      (lens|lenses) ... (dislocated|displaced|subluxed|subluxated) (upward|superiorly),
      (upward|superior|superotemporal) (lens|lenticular) (subluxation|dislocation), subluxated lens superior]
    is_a: [lens_dislocation]
  downward_lens_dislocation:
    name: downward lens dislocation
    type: sign
    synonyms: [(downward|inferior|inferonasal) ... (dislocation|subluxation|displacement) ... (lens|lenses),
      (lens|lenses) ... (dislocated|displaced|subluxed|subluxated) (downward|inferiorly),
      (downward|inferior|inferonasal) (lens|lenticular) (subluxation|dislocation)]
    clues: [(downward|inferior|inferonasal|inward) (lens|lenticular) (subluxation|dislocation)]
    is_a: [lens_dislocation]
  flat_facial_profile:
    name: flat facial profile
    type: sign
    synonyms: [(flat|flattened) (face|facies|facial features|midface), flattening of ... (face|midface)]
    clues: [(flat|flattened|depressed|low) nasal bridge, (midface|midfacial) (hypoplasia|retrusion),
      (broad|wide) (flat|) nasal bridge, flat (occiput|nose), flattening of ... (face|nasal bridge|midface)]
    hpo: HP:0012368
  low_set_ears:
    name: low-set ears
    hpo: HP:0000369
    snomed: 95515009
    type: sign
    synonyms: [low set ... ears, ears ... low set, low lying ears]
    clues: [(low lying|posteriorly rotated) ears]
  malformed_ears:
    name: malformed ears
    hpo: HP:0000377
    type: sign
    synonyms: [microtia, anotia, (small|dysplastic|misshapen|deformed) (ears|auricles|pinnae)]
    clues: [preauricular (tag|pit|skin tag)]
  large_ears:
    name: large or prominent ears
    type: sign
    synonyms: [(large|prominent|protruding|big|enlarged) (everted|protruding|) ears, macrotia, large (jaw|mandible) and ears,
      (large|long) ... protruding ears, large ears, ears (are|appear|were) ... (large|prominent|protruding), ears protrude,
      ears (are|appear) (large|prominent|protruding)]
    clues: [ears ... (large|prominent|protruding|protrude)]
  long_face:
    name: long face
    type: sign
    synonyms: [(long|elongated) (narrow|and narrow|thin) face, elongated (face|facies),
      face (is|appears|was) ... (long|elongated), long facies, (long|elongated) facial features,
      face (is|appears) (long|elongated)]
    clues: [face ... (long|elongated), (long|narrow) facies]
    hpo: HP:0000276
  micrognathia:
    name: micrognathia
    hpo: HP:0000347
    snomed: 32958008
    type: sign
    synonyms: [mandibular hypoplasia, (small|underdeveloped|hypoplastic) (lower|) (jaw|chin|mandible)]
    clues: [retrognathia, (small|receding|underdeveloped|hypoplastic|retracted|recessed) (lower|) (jaw|chin|mandible)]
  cleft_palate:
    name: cleft lip or palate
    type: sign
    synonyms: [cleft (lip|palate), cleft (lip and palate|soft palate|hard palate), (orofacial|palatal) cleft]
    clues: [bifid uvula]
  high_arched_palate:
    name: high-arched palate
    hpo: HP:0000218
    type: sign
    synonyms: [(high|arched|highly arched) palate, palate ... high arched]
  smooth_philtrum:
    name: smooth philtrum
    hpo: HP:0000319
    type: sign
    synonyms: [(flat|flattened|indistinct|absent|hypoplastic) philtrum]
    clues: [thin (upper lip|vermilion|vermillion)]
  elfin_facies:
    name: elfin facies
    hpo: HP:0004428
    snomed: 69288002
    type: sign
    synonyms: [(elfin|elf like) (face|features|facial|appearance)]
    clues: [stellate (iris|irides), long philtrum]
  glossoptosis:
    name: glossoptosis
    hpo: HP:0000162
    snomed: 3639002
    type: sign
    synonyms: [(posterior|posteriorly) (displaced|displacement) ... tongue, tongue ... displaced posteriorly]
  zygomatic_hypoplasia:
    name: zygomatic hypoplasia
    type: sign
    synonyms: [malar hypoplasia, (hypoplastic|underdeveloped) (zygomatic|cheekbones|zygoma), hypoplasia ... zygomatic]
  prominent_occiput:
    name: prominent occiput
    hpo: HP:0000269
    type: sign
    synonyms: [occiput ... prominent, prominent ... back of head]
  cutis_aplasia:
    name: aplasia cutis
    hpo: HP:0001057
    type: sign
    synonyms: [cutis aplasia, scalp defect, (absent|missing|absence of) skin ... scalp, punched out ... scalp]
  webbed_neck:
    name: webbed neck
    snomed: 11731003
    type: sign
    synonyms: [webbing ~ neck, pterygium colli, neck ... webbed]
    clues: [broad neck, (excess|redundant|extra|excessive) (nuchal skin|skin folds),
      (excess|redundant|extra|excessive) skin ... (neck|nape), (short and wide|short broad|short and broad) neck]
    hpo: HP:0000465
  low_posterior_hairline:
    name: low posterior hairline
    hpo: HP:0002162
    type: sign
    synonyms: [low (set|) (hairline|hair line), low set posterior hairline]
  shield_chest:
    name: broad chest
    type: sign
    synonyms: [(broad|shield shaped|shield like) chest, wide chest, shield chest]
    clues: [(widely spaced|wide spaced|widely set|wide set) nipples, nipples ... (widely|wide|far) (spaced|set|apart)]
  cubitus_valgus:
    name: cubitus valgus
    hpo: HP:0002967
    snomed: 54583007
    type: sign
    synonyms: [(wide|increased) carrying angle]
  streak_gonads:
    name: streak gonads
    hpo: HP:0025733
    type: imaging
    synonyms: [(streak|streaked|rudimentary) (ovaries|gonads)]
  barr_body:
    name: Barr body
    type: lab
    synonyms: [sex chromatin body]
  eunuchoid_habitus:
    name: eunuchoid habitus
    type: sign
    synonyms: [eunuchoid]
    clues: [long (legs|extremities|limbs|arms and legs|lower extremities),
      (female|feminine|gynecoid) (body habitus|fat distribution|hair distribution),
      long (and|) (slender|thin) (upper|lower|) (extremities|limbs|arms),
      (elongated|disproportionately long) (limbs|extremities|arms|legs), (increased|long|wide|large) arm span]
    hpo: HP:0003782
  macroorchidism:
    name: macroorchidism
    type: sign
    synonyms: [macro orchidism, (large|enlarged) (testes|testicles) bilaterally,
      (bilaterally enlarged|large) (testes|testicles), bilateral testicular enlargement,
      (testes|testicles) (are|appear) (large|enlarged), enlarged testes,
      (testes|testicles) ... larger than (expected|normal)]
    hpo: HP:0000053
  single_palmar_crease:
    name: single palmar crease
    type: sign
    synonyms: [simian crease, single transverse palmar crease, (one|single) ... crease ... palm,
      palm ... (single|one) ... crease, (single|transverse) ... (palmar|palm|hand) ... crease, single transverse crease,
      (single|transverse) ... crease ... palms]
    clues: [(single|transverse) ... crease]
    hpo: HP:0000954
  sandal_gap:
    name: sandal gap
    type: sign
    synonyms: [(gap|space) between ... (first|1st|big|great) ... toe, (widely|wide) (spaced|separated) ... (first|great|big) ... toe,
      (first|1st) and (second|2nd) toes ... (gap|space|separated)]
    hpo: HP:0001852
  clinodactyly:
    name: clinodactyly
    hpo: HP:0030084
    snomed: 17268007
    type: sign
    synonyms: [(incurved|curved) (fifth|little|5th) (finger|digit)]
  polydactyly:
    name: polydactyly
    hpo: HP:0010442
    snomed: 367506006
    type: sign
    synonyms: [(extra|supernumerary|six|6) (fingers|toes|digits), (seven|7) (fingers|toes)]
  syndactyly:
    name: syndactyly
    hpo: HP:0001159
    type: sign
    synonyms: [(fused|webbed) (fingers|toes|digits)]
  overlapping_fingers:
    name: overlapping fingers
    type: sign
    synonyms: [(overriding|overlapping|overlapped) (flexed|) (fingers|digits),
      (fingers|digits) ... (overlap|overlapping|overriding)]
    clues: [clenched (fists|hands), (fists|hands) ... clenched]
    hpo: HP:0010557
  rocker_bottom_feet:
    name: rocker-bottom feet
    hpo: HP:0001838
    type: sign
    synonyms: [rocker bottom, (convex|rounded) ~ (soles|sole of foot)]
    clues: [prominent heels]
  small_hands_and_feet:
    name: small hands and feet
    type: sign
    synonyms: [hands and feet ... small]
  almond_shaped_eyes:
    name: almond-shaped eyes
    hpo: HP:0007874
    type: sign
    synonyms: [almond shaped palpebral fissures]
    clues: [narrow (bifrontal diameter|forehead|temples)]
  arachnodactyly:
    name: arachnodactyly
    snomed: 62250003
    type: sign
    synonyms: [long (thin|slender|tapering|and thin|and slender|) fingers, fingers ... long and (thin|slender),
      (spider like|elongated|slender) fingers, (fingers|digits) ... long and (tapered|tapering|narrow),
      long ... (fingers and toes|digits), (long|thin) (tapered|spidery) fingers, fingers are (long|slender)]
    clues: [positive (thumb|wrist) sign, thumb ... overlap]
    hpo: HP:0001166
  pectus_deformity:
    name: pectus deformity
    type: sign
    synonyms: [pectus (excavatum|carinatum), (sunken|concave|depressed|protruding) (sternum|chest),
      (funnel|pigeon) chest, (sternum|breastbone) ... (sunken|depressed|protrudes|protruding|concave|caved),
      (depression|protrusion|indentation|concavity) of (sternum|anterior chest|chest wall)]
    clues: [chest wall deformity]
    is_a: [chest_wall_deformity]
  joint_hypermobility:
    name: joint hypermobility
    type: sign
    synonyms: [(hypermobile|hyperextensible|hyperflexible|lax|loose|flexible) joints,
      (hypermobility|hyperlaxity|hyperextensibility) ... joints, joint (laxity|hyperlaxity|hyperextensibility),
      joints ... (hypermobile|hyperextensible|hyperflexible), double jointed,
      (increased|excessive) (joint|) (range of motion|flexibility), range of motion is increased, genu recurvatum,
      thumb ... touch ... forearm, (very|extremely|unusually) flexible, ligamentous laxity,
      (elbows|knees|fingers|joints|thumbs) ... (be hyperextended|hyperextend|hyperextensible),
      (hypermobile|hypermobility) ~ (joint|fingers|elbows|knees|wrists|thumbs|digits|shoulders), generalized hypermobility,
      hypermobile (joints|fingers|elbows), (elbows|knees|fingers|joints|thumbs) (are|can be) (hyperextended|hyperextensible)]
    clues: [(recurrent|multiple|frequent) (joint|shoulder|) dislocations, hypermobile, hypermobility,
      (elbows|knees|fingers|joints|thumbs) ... (hyperextended|hyperextend|hyperextensible)]
    hpo: HP:0001382
  hyperextensible_skin:
    name: hyperextensible skin
    type: sign
    synonyms: [(hyperelastic|stretchy|elastic|stretchable) skin,
      skin ... (hyperextensible|hyperelastic|stretchy|hyperextensibility|hyperelasticity),
      skin ... (stretched|stretches|extends|pulled) ... (further|easily|more than|far|cm), increased skin elasticity,
      skin elasticity is increased, (velvety|doughy) ... (elastic|stretchy) skin]
    clues: [(atrophic|cigarette paper) (scars|scarring), skin (laxity|elasticity is increased),
      (wide|widened|papyraceous|thin) ... scars, (velvety|doughy) ... (fragile|elastic|stretchy) skin]
    hpo: HP:0000974
  cystic_medial_degeneration:
    name: cystic medial degeneration
    type: pathology
    synonyms: [cystic medial necrosis]
    clues: [(fragmentation|fragmented) ~ elastic (fibers|tissue|lamellae)]
  dentinogenesis_imperfecta:
    name: dentinogenesis imperfecta
    snomed: 196286005
    type: sign
    clues: [(opalescent|translucent) teeth,
      (discolored|brownish|gray|worn|brittle|misshapen|small) ... teeth ... (blue|translucent|opalescent),
      (blue gray|bluish|amber) teeth]
    hpo: HP:0000703
  wormian_bones:
    name: Wormian bones
    hpo: HP:0002645
    snomed: 113194005
    type: imaging
    synonyms: [intrasutural bones]
  rhizomelic_shortening:
    name: short limbs
    type: sign
    synonyms: [rhizomelia, rhizomelic,
      (short|shortened) (extremities|arms and legs|proximal limbs|upper and lower extremities),
      shortening of ... (arms and legs|limbs|extremities|long bones|femur and humerus),
      (extremities|limbs|arms and legs) (are|appear) (short|shortened|disproportionately short), short limbed,
      short ... (relative|compared) to (trunk|torso)]
    clues: [trident hand, disproportionate short stature, (narrow|narrowed|narrowing) ... interpedicular]
  hemihyperplasia:
    name: hemihyperplasia
    type: sign
    synonyms: [hemihypertrophy, (asymmetric|asymmetrical) ... (overgrowth|limb size|leg size),
      (left|right) (leg|arm|lower extremity) ... (larger|bigger) than ... (since birth|congenital)]
    clues: [(leg|arm|extremity|side) ... larger than ... (left|right),
      (left|right) (leg|arm|side|lower extremity) ... (larger|bigger|longer) than]
  joint_contractures:
    name: joint contractures
    snomed: 7890003
    type: sign
    synonyms: [arthrogryposis, (flexion|multiple) contractures, contracted joints, contractures]
    clues: [claw (hand deformity|shaped hands), (restricted|limited) joint (movement|mobility),
      (restricted|limited) movement ... (shoulders|joints), (stiff|contracted) joints]
    hpo: HP:0034392
  dysostosis_multiplex:
    name: dysostosis multiplex
    hpo: HP:0000943
    type: imaging
    clues: [oar shaped ribs, j shaped sella, beaking ~ (vertebrae|vertebral), gibbus]
  erlenmeyer_flask_deformity:
    name: Erlenmeyer flask deformity
    type: imaging
    synonyms: [erlenmeyer flask]
  white_forelock:
    name: white forelock
    hpo: HP:0002211
    snomed: 247564004
    type: sign
    synonyms: [poliosis, white (patch|streak|lock|tuft) of hair]
  kinky_hair:
    name: kinky hair
    type: sign
    synonyms: [pili torti, (kinked|steely|twisted|wiry) hair, kinky ... hair]
  fair_complexion:
    name: fair complexion
    type: sign
    synonyms: [light (skin|skinned|complexion), fair (skin|skinned),
      (fairer|lighter) (skin|complexion) ... than ... (siblings|parents|family), light colored skin]
    clues: [fair (skin|skinned|hair), (blond|blonde) hair, (fairer|lighter) ... than ... (siblings|parents|family)]
  early_freckling:
    name: extensive freckling
    type: sign
    synonyms: [(numerous|multiple|dense|heavy|many|diffuse) (freckles|freckling|lentigines)]
    clues: [(severe|blistering) sunburns ... minimal]
  angiokeratomas:
    name: angiokeratomas
    snomed: 254788004
    type: sign
    clues: [(dark red|red purple|purple|reddish purple) ... papules ... (umbilicus|groin|buttocks|scrotum|periumbilical),
      bathing trunk distribution,
      (dark red|purple|red blue|nonblanching|non blanching) ... (papules|macules|spots) ... (lower abdomen|groin|thighs|umbilicus)]
    hpo: HP:0001014
  acroparesthesia:
    name: acroparesthesia
    type: symptom
    synonyms: [burning ... hands and feet, burning ... palms and soles]
    clues: [(pain|tingling) ... (hands and feet|palms and soles) ... (exercise|heat|fever|stress)]
    is_a: [paresthesia, burning_pain]
    hpo: HP:0031006
  oculocutaneous_telangiectasia:
    name: ocular telangiectasia
    type: sign
    synonyms: [(conjunctival|scleral|oculocutaneous) telangiectasia,
      (telangiectasia|dilated blood vessels|dilated vessels) ... (conjunctiva|sclera|eyes),
      (spider angiomas|spider veins|spider like vessels) ... (eyes|sclera|conjunctiva)]
    clues: [(dilated|tortuous|prominent) ... (conjunctival|scleral) (blood|) vessels]
    is_a: [telangiectasia]
  mucosal_telangiectasia:
    name: mucosal telangiectasia
    hpo: HP:0100579
    type: sign
    synonyms: [(oral|mucocutaneous|lip) telangiectasia, telangiectasia ... (lips|tongue|oral mucosa|nasal mucosa)]
    clues: [(telangiectasia|red macules|red papules|red spots) ... (lips|tongue|oral mucosa|nasal mucosa)]
    is_a: [telangiectasia]
  trichilemmomas:
    name: trichilemmomas
    hpo: HP:0012844
    type: sign
    clues: [oral papillomas, cobblestone ... (gingiva|oral mucosa)]
  osteomas:
    name: osteomas
    hpo: HP:0100246
    snomed: 302858007
    type: sign
    clues: [supernumerary teeth, desmoid tumor, hypertrophy of retinal pigment epithelium]
  odontogenic_keratocysts:
    name: odontogenic keratocysts
    type: imaging
    clues: [jaw cysts, palmar pits, (calcification|calcified) ~ falx]
    is_a: [jaw_cysts]
  angioid_streaks:
    name: angioid streaks
    hpo: HP:0001102
    type: sign
    clues: [plucked chicken]
  cat_like_cry:
    name: cat-like cry
    hpo: HP:0200046
    type: sign
    synonyms: [(mewing|meowing|catlike|kitten like) (cry|crying), (cry|cries) ... (cat|kitten)]
  inappropriate_happy_demeanor:
    name: happy demeanor or frequent laughter
    type: sign
    synonyms: [(happy|excitable) (demeanor|disposition), (frequent|unprovoked|paroxysmal) (laughter|laughing|smiling),
      (laughs|smiles) (frequently|constantly|often), (bouts|outbursts|bursts|fits) of laughter,
      (inappropriate|inappropriately|spontaneous) ~ (laughter|laughs|smiling),
      (laughs|laughing) ... no (apparent|) reason, (always|constantly) (happy|smiling|laughing),
      happy demeanor with frequent laughter]
    clues: [fascination with water]
  hand_wringing:
    name: stereotyped hand movements
    type: sign
    synonyms: [(wringing|wrings) ... hands, (stereotypic|stereotyped|repetitive) hand (movements|motions|rubbing),
      (rubbing|rubs|twisting|clasping|squeezing) hands together,
      (repetitive|stereotyped|stereotypical) ... movements ... hands, hand wringing]
    clues: [(loss of|lost) purposeful hand, loss of purposeful hand use]
  head_growth_deceleration:
    name: deceleration of head growth
    hpo: HP:0005484
    type: sign
    synonyms: [head growth ~ (slowed|decelerated|deceleration|slowing), acquired microcephaly]
  self_mutilation:
    name: self-mutilation
    type: sign
    synonyms: [self (mutilation|mutilating|biting),
      (bites|biting|chewing|chews|bitten|chewed) (own|on|) (lips|fingers|fingertips),
      (biting|bites|bite|bit) (himself|herself), self injur(ious|y) ... (biting|lips|fingers),
      (mutilated|chewed|scarred) (lips|fingers|fingertips), self-mutilating biting,
      (bites|biting|chews) (own|) (arms|hands)]
    clues: [(bite|bites|biting|chews) ... (arms|hands|fingers|lips)]
  exaggerated_startle:
    name: exaggerated startle response
    snomed: 19557000
    type: sign
    synonyms: [(increased|exaggerated) startle (reflex|reaction), startles ... (noise|sound), startle ... (exaggerated|loud),
      startles (very|) easily, easily startled, startle (response|reflex) ... (exaggerated|increased)]
    hpo: HP:0002267
  food_seeking:
    name: insatiable food seeking
    type: symptom
    synonyms: [food seeking, (steals|stealing|hoards|hoarding|sneaking) food, lock ... (refrigerator|cabinets|pantry),
      obsess(ed|ion) with food, (always|constantly) (asking|looking|searching) for food,
      (eat|eats|eating) (constantly|excessively)]
    clues: [(eat|eats|eating) (everything|constantly|excessively|anything)]
    is_a: [increased_appetite]
  musty_odor:
    name: musty body odor
    hpo: HP:0410021
    type: sign
    synonyms: [(musty|mousy|mousey) ~ (odor|smell|smelling|urine)]
  maple_syrup_odor:
    name: sweet-smelling urine
    type: sign
    synonyms: [(sweet smelling|sweet odor|sweet smell) ~ (urine|diaper),
      (urine|diaper) ... (smells|smell|smelled) ... (sweet|syrup),
      (burnt sugar|burned sugar|caramel|maple syrup) ~ (urine|diaper)]
    clues: [(burnt sugar|burned sugar|caramel), maple syrup odor]
  sweaty_feet_odor:
    name: sweaty feet odor
    type: sign
    synonyms: [(odor|smell) ... sweaty (feet|socks)]
  cabbage_odor:
    name: cabbage-like odor
    type: sign
    synonyms: [(odor|smell|smells) ... cabbage]
    clues: [(boiled|cooked) cabbage, succinylacetone]
  urine_turning_black:
    name: urine that turns black
    type: sign
    synonyms: [urine ... (turns|turned|turning|becomes) ... black, urine ... black ... (standing|air|sitting), black ... diapers,
      black urine]
  ochronosis:
    name: ochronosis
    type: sign
    clues: [(blue black|bluish black|blue gray|bluish gray|black|dark) ... (cartilage|ear helices|helix|pinnae),
      (calcification|calcified) ~ intervertebral (discs|disks),
      (blue black|bluish black|blue gray|brown|dark|black) ... (pigmentation|discoloration|spots|deposits) ... (sclera|ears|auricles)]
    hpo: HP:0030764
  orange_diaper_crystals:
    name: crystals in the diaper
    type: sign
    synonyms: [(sand|crystals) ... diaper, orange crystals in the diaper, orange ... (sand|crystals) ... diaper,
      orange (colored|) sand]
    clues: [orange ... (sand|crystals)]
  orange_tonsils:
    name: orange tonsils
    hpo: HP:0030814
    type: sign
    synonyms: [(yellow orange|orange) ... tonsils]
  doll_like_face:
    name: doll-like face
    type: sign
    synonyms: [(doll like|cherubic) (facies|face|appearance)]
    clues: [(fat|chubby|rounded) cheeks]
  symptoms_after_fructose:
    name: symptoms after fruit or sucrose
    type: history
    synonyms: [(after|since) ... (fruit juice|fruits|juice|sucrose|fructose)]
    clues: [(introduced|introduction|introducing|weaning|weaned|started) ~ (fruit|juice)]
  second_wind:
    name: second-wind phenomenon
    type: symptom
    synonyms: [second wind, (resume|continue) ... (exercise|exercising|activity) after ... rest]
  exertional_cramps:
    name: muscle cramps with exercise
    type: symptom
    synonyms: [(cramps|cramping) ... (exercise|exercising|exertion|lifting|sprinting),
      (exercise|exertion|exercising|sprinting|practice|gym) ... (cramps|cramping), exercise induced (muscle|) cramps]
    clues: [exercise induced (cramps|myalgia|muscle), (muscle pain|myalgia|muscle stiffness) ... (exercise|exertion)]
    is_a: [muscle_cramps]
  flat_lactate_curve:
    name: no rise in lactate with exercise
    type: lab
    synonyms: [flat ... lactate curve, lactate ... (does not|did not|fails to|failed to) (rise|increase), no (rise|increase) in ... lactate]
  hypoketotic_hypoglycemia:
    name: hypoketotic hypoglycemia
    type: lab
    synonyms: [(nonketotic|non ketotic) hypoglycemia, hypoglycemia without (ketones|ketosis),
      (absent|absence of|no) (serum|urine|urinary|) ketones ... (hypoglycemia|glucose),
      (hypoglycemia|low glucose) ... (absent|no|negative|low) ketones]
    clues: [hypoketosis, (low|decreased|undetectable) (serum|plasma|) ketones, inappropriately low ketone]
    is_a: [hypoglycemia]
    hpo: HP:0001985
  dicarboxylic_aciduria:
    name: dicarboxylic aciduria
    hpo: HP:0003215
    type: lab
    synonyms: [dicarboxylic acids ~ (urine|urinary)]
    clues: [dicarboxylic acids, octanoylcarnitine, (elevated|increased) ... acylcarnitine]
  low_carnitine:
    name: low carnitine level
    type: lab
    synonyms: [(low|decreased|reduced) ... carnitine, carnitine ... (low|decreased|reduced)]
  urine_reducing_substances:
    name: reducing substances in urine
    type: lab
    synonyms: [positive (clinitest|copper reduction test|benedict test),
      reducing (substances|sugars) ~ (urine|urinalysis|urinary)]
    clues: [reducing (substances|sugars)]
  elevated_branched_chain_amino_acids:
    name: elevated branched-chain amino acids
    type: lab
    synonyms: [(elevated|increased|high) ... (leucine|isoleucine|branched chain), alloisoleucine]
  elevated_propionic_acid:
    name: elevated propionic acid or its metabolites
    type: lab
    synonyms: [(elevated|increased|high) ... (propionic acid|propionate|propionylcarnitine|methylcitrate),
      propionic acid ... (elevated|increased), elevated propionic acid]
  neutral_aminoaciduria:
    name: neutral aminoaciduria
    type: lab
    synonyms: [neutral amino acids ~ (urine|urinary|urinalysis)]
    clues: [neutral amino acids]
    is_a: [aminoaciduria]
  elevated_very_long_chain_fatty_acids:
    name: elevated very-long-chain fatty acids
    type: lab
    synonyms: [very long chain fatty acids ~ (elevated|increased|high|accumulation)]
    clues: [very long chain fatty acids]
  elevated_phytanic_acid:
    name: elevated phytanic acid
    type: lab
    synonyms: [phytanic acid ~ (elevated|increased|high|accumulation)]
    clues: [phytanic acid]
  urinary_glycosaminoglycans:
    name: urinary glycosaminoglycans
    type: lab
    synonyms: [(urine|urinary) ~ (glycosaminoglycans|mucopolysaccharides),
      (heparan|dermatan) sulfate ~ (urine|urinary|urinalysis)]
    clues: [(heparan|dermatan) sulfate]
  elevated_plasma_lysosomal_enzymes:
    name: elevated lysosomal enzymes
    type: lab
    synonyms: [(elevated|increased|high) ... (lysosomal enzymes|acid hydrolases|lysosomal hydrolases),
      (elevated|increased|high|higher) ... (glucuronidase|glucosaminidase|hexosaminidase|hydrolases),
      elevated plasma lysosomal enzymes]
    clues: [(lysosomal enzymes|acid hydrolases) ... (serum|plasma)]
  gaucher_cells:
    name: Gaucher cells
    type: pathology
    synonyms: [(macrophages|cells|cytoplasm|inclusions) ~ (crumpled|wrinkled|crinkled) (tissue|) (paper|silk),
      (macrophages|cytoplasm) ... tissue paper]
    clues: [(crumpled|wrinkled|crinkled) (tissue|) (paper|silk),
      (macrophages|cells|cytoplasm) ... (tissue paper|wrinkled|crumpled)]
    hpo: HP:6000893
  foam_cells:
    name: lipid-laden foam cells
    type: pathology
    synonyms: [foam cells, (lipid laden|foamy) (macrophages|histiocytes)]
    clues: [zebra bodies]
    hpo: HP:0003651
  onion_skin_lysosomes:
    name: onion-skin lysosomes
    type: pathology
    synonyms: [lysosomes ~ (onion skin|onion skinning|whorled)]
  globoid_cells:
    name: globoid cells
    type: pathology
    synonyms: [globoid (macrophages|bodies)]
  glycogen_accumulation:
    name: glycogen accumulation
    type: pathology
    synonyms: [(accumulation|deposits|excess|increased) ... glycogen, glycogen (deposits|filled|laden|granules)]
    clues: [(pas|periodic acid schiff) positive ... (granules|vacuoles|material) ... (muscle|hepatocytes|lysosomes)]
  limit_dextrin_accumulation:
    name: limit dextrin accumulation
    type: pathology
    synonyms: [limit dextrin, glycogen ... short (outer|) (chains|branches)]
  adrenal_calcification:
    name: adrenal calcification
    hpo: HP:0010512
    snomed: 12286000
    type: imaging
    synonyms: [(calcified|calcification of) (both|) adrenal]
  microsatellite_instability:
    name: microsatellite instability
    type: pathology
    clues: [mismatch repair (deficient|deficiency)]
  cgg_repeat_expansion:
    name: CGG repeat expansion
    type: lab
    synonyms: [cgg ... repeat, repeats of cgg]
  increased_nuchal_translucency:
    name: increased nuchal translucency
    hpo: HP:0010880
    type: imaging
    synonyms: [nuchal translucency ... (increased|thickened),
      (increased|thickened|enlarged) nuchal (translucency|lucency)]
    clues: [(increased|thickened|enlarged) nuchal (fold|thickness|lucency), (absent|hypoplastic) nasal bone]
  abnormal_newborn_screen:
    name: abnormal newborn screen
    type: lab
    synonyms: [(abnormal|positive) newborn screening, newborn (screen|screening) ... (abnormal|positive)]
  xy_karyotype:
    name: '46,XY karyotype'
    type: lab
    synonyms: [46 xy, (xy|male) karyotype, karyotype ... xy]
    clues: [karyotype ... (xy|y chromosome), presence of y chromosome]
  vertebral_anomalies:
    name: vertebral anomalies
    hpo: HP:0003468
    type: imaging
    synonyms: [hemivertebra, (butterfly|fused|malformed) vertebrae, vertebral (defects|malformation)]
  tall_for_growth_chart:
    name: height at the top of the growth chart
    type: sign
    synonyms: [(95th|96th|97th|98th|99th) percentile for (height|length), height ... (97th|98th|99th) percentile]
    clues: [tall (and|) (thin|slender|lanky|slim), (is|appears|very|unusually) tall,
      tall (man|woman|male|female|boy|girl|individual|adolescent)]
    is_a: [tall_stature]
  short_for_growth_chart:
    name: height at the bottom of the growth chart
    type: sign
    synonyms: [(3rd|4th|5th|third|fifth) percentile for length, (4th|5th|fifth) percentile for height,
      height (is|) (at|in) (1st|2nd|3rd|third) percentile]
    is_a: [short_stature]
  long_slender_limbs:
    name: long limbs
    type: sign
    synonyms: [long (and|) (slender|thin) (upper|lower|) (extremities|limbs|arms),
      (elongated|disproportionately long) (limbs|extremities|arms|legs), (increased|long|wide|large) arm span,
      dolichostenomelia, (decreased|reduced|low) upper to lower ... ratio, long slender limbs,
      long (legs|extremities|limbs|arms and legs|lower extremities)]
    clues: [arm span to height]
  repeated_long_bone_fractures:
    name: history of several fractures
    type: history
    synonyms: [(multiple|several|recurrent|numerous|previous|prior) ... (long bone|healed|healing) fractures,
      (2|3|4|5|two|three|four|five|six) (previous|prior|other|) fractures, repeated long-bone fractures]
    clues: [fractures (in utero|at birth|during delivery)]
    is_a: [recurrent_fractures]
  pigmented_lip_macules:
    name: pigmented macules of the lips
    type: sign
    synonyms: [(blue gray|bluish|blue black) (maculae|macules|spots) ... (lips|buccal|perioral),
      (hyperpigmented|pigmented) maculae ... (lips|buccal), (freckles|freckling|lentigines) ... (lips|around mouth),
      lips ... (hyperpigmented|pigmented|dark) (macules|spots)]
    is_a: [mucocutaneous_pigmented_macules]
  elevated_alanine:
    name: elevated alanine or pyruvate
    type: lab
    synonyms: [(alanine|pyruvate) levels ... (elevated|increased),
      (elevated|increased|high) (serum|plasma|levels of|) (pyruvate|alanine level)]
    clues: [lactate and (alanine|pyruvate),
      (elevated|increased|high) (serum|plasma|levels of|) (alanine and|pyruvate|alanine level), elevated alanine]
  mismatch_repair_mutation:
    name: mismatch repair gene mutation
    type: lab
    synonyms: [(mutation|defect) ... mismatch repair, (mlh1|msh2|msh6|pms2) ~ (mutation|mutated|variant)]
    clues: [mlh1, msh2, msh6, pms2]
  fibrillin_mutation:
    name: fibrillin gene mutation
    type: lab
    synonyms: [(mutation|defect|defective) ~ fibrillin, fbn1 ~ (mutation|mutated|variant|defect)]
    clues: [fbn1]
  chromosome_7q_deletion:
    name: chromosome 7q deletion
    type: lab
    synonyms: [(deletion|microdeletion) ... (long arm of chromosome 7|7q|7q11)]
  absent_muscle_phosphorylase:
    name: absent muscle phosphorylase
    type: pathology
    synonyms: [(lack|absence|absent|deficient|decreased) ... (myophosphorylase|muscle glycogen phosphorylase|muscle phosphorylase)]
  reduced_cps_activity:
    name: reduced carbamoyl phosphate synthetase activity
    type: lab
    synonyms: [(reduced|decreased|absent|deficient|deficiency) ... carbamoyl phosphate (synthetase|synthase)]
  absent_cervix:
    name: cervix not seen
    type: sign
    synonyms: [(no|absent) (visible|) (cervix|cervical os|cervical canal),
      cervix ... (not|cannot be) (visible|visualized|seen|palpated), vagina without a cervix]
  internal_testes:
    name: internal testes
    type: sign
    synonyms: [(intra abdominal|intraabdominal|abdominal|inguinal|labial) (testes|gonads)]
    clues: [(masses|mass) (in|within) ... labia majora, bilateral (inguinal|labial) masses]
    is_a: [cryptorchidism]
  low_maternal_screen_markers:
    name: abnormal inhibin A or PAPP-A
    type: lab
    synonyms: [(increased|elevated|high) ... inhibin a,
      (decreased|low) ... (papp a|pregnancy associated plasma protein), maternal serum markers of aneuploidy]
  slanted_palpebral_fissures:
    name: slanted palpebral fissures
    type: sign
    synonyms: [(slanted|slanting|oblique) (palpebral fissures|eyes|eyelids)]
  telecanthus:
    name: telecanthus
    type: sign
    synonyms: [dystopia canthorum]
    hpo: HP:0000506
  cyclopia:
    name: cyclopia
    type: sign
    hpo: HP:0009914
  flat_nasal_bridge:
    name: flat nasal bridge
    type: sign
    synonyms: [flattening of ... nasal bridge, (flat|flattened|depressed|low) nasal bridge]
    hpo: HP:0005280
  broad_nasal_bridge:
    name: broad nasal bridge
    type: sign
    synonyms: [(broad|wide) (flat|) nasal bridge]
    hpo: HP:0000431
  midface_hypoplasia:
    name: midface hypoplasia
    type: sign
    synonyms: [(midface|midfacial) (hypoplasia|retrusion)]
    hpo: HP:0011800
  flat_occiput:
    name: flat occiput
    type: sign
    hpo: HP:0005469
  flat_nose:
    name: flat nose
    type: sign
    synonyms: [flattened nose]
  posteriorly_rotated_ears:
    name: posteriorly rotated ears
    type: sign
    hpo: HP:0000358
  preauricular_tag_or_pit:
    name: preauricular tag or pit
    type: sign
    synonyms: [preauricular (tag|pit|skin tag)]
  retrognathia:
    name: retrognathia
    type: sign
    synonyms: [(receding|retracted|recessed) (lower|) (jaw|chin|mandible)]
    hpo: HP:0000278
  bifid_uvula:
    name: bifid uvula
    type: sign
    hpo: HP:0000193
  thin_upper_lip:
    name: thin upper lip
    type: sign
    synonyms: [thin (upper lip|vermilion|vermillion)]
    hpo: HP:0000219
  stellate_iris:
    name: stellate iris
    type: sign
    synonyms: [stellate (iris|irides)]
    hpo: HP:0012775
  long_philtrum:
    name: long philtrum
    type: sign
    hpo: HP:0000343
  broad_neck:
    name: broad neck
    type: sign
    synonyms: [(short and wide|short broad|short and broad) neck]
    hpo: HP:0000475
  redundant_neck_skin:
    name: redundant neck skin
    type: sign
    synonyms: [(excess|redundant|extra|excessive) nuchal skin, (excess|redundant|extra|excessive) skin ... (neck|nape)]
    hpo: HP:0005989
  widely_spaced_nipples:
    name: widely spaced nipples
    type: sign
    synonyms: [(widely spaced|wide spaced|widely set|wide set) nipples,
      nipples ... (widely|wide|far) (spaced|set|apart)]
    hpo: HP:0006610
  gynecoid_habitus:
    name: female pattern of body shape or hair
    type: sign
    synonyms: [(female|feminine|gynecoid) (body habitus|fat distribution|hair distribution)]
  clenched_fists:
    name: clenched fists
    type: sign
    synonyms: [clenched (fists|hands), (fists|hands) (are|were|remain|held) (tightly|) clenched,
      (fists|hands) (are|were) clenched]
  prominent_heels:
    name: prominent heels
    type: sign
  narrow_forehead:
    name: narrow forehead
    type: sign
    synonyms: [narrow (bifrontal diameter|forehead|temples)]
    hpo: HP:0000341
  positive_thumb_or_wrist_sign:
    name: positive thumb or wrist sign
    type: sign
    synonyms: [positive (thumb|wrist) sign]
  chest_wall_deformity:
    name: chest wall deformity
    type: sign
  recurrent_dislocations:
    name: recurrent joint dislocations
    type: history
    synonyms: [(recurrent|multiple|frequent) (joint|shoulder|) dislocations]
    hpo: HP:0031869
  atrophic_scars:
    name: atrophic or widened scars
    type: sign
    synonyms: [(atrophic|cigarette paper) (scars|scarring), (wide|widened|papyraceous|thin) ... scars]
  lax_skin:
    name: lax skin
    type: sign
    synonyms: [skin laxity, loose skin]
  elastic_fiber_fragmentation:
    name: elastic fiber fragmentation
    type: pathology
    synonyms: [(fragmentation|fragmented) ~ elastic (fibers|tissue|lamellae)]
  opalescent_teeth:
    name: opalescent or discolored teeth
    type: sign
    synonyms: [(opalescent|translucent) teeth,
      (discolored|brownish|gray|worn|brittle|misshapen|small) ... teeth ... (blue|translucent|opalescent),
      (blue gray|bluish|amber) teeth]
  trident_hand:
    name: trident hand
    type: sign
    hpo: HP:0004060
  limb_size_asymmetry:
    name: limb size asymmetry
    type: sign
    synonyms: [(left|right) (leg|arm|lower extremity) ... (larger|bigger|longer) than]
  fair_hair:
    name: fair hair
    type: sign
    synonyms: [(blond|blonde) hair]
    hpo: HP:0002286
  red_mucosal_spots:
    name: red spots on the lips or mucosa
    type: sign
    synonyms: [(red macules|red papules|red spots) ... (lips|tongue|oral mucosa|nasal mucosa)]
  oral_papillomas:
    name: oral papillomas
    type: sign
  supernumerary_teeth:
    name: supernumerary teeth
    type: sign
    hpo: HP:0011069
  desmoid_growth:
    name: desmoid tumor
    type: sign
  retinal_pigment_epithelium_hypertrophy:
    name: retinal pigment epithelium hypertrophy
    type: sign
    synonyms: [hypertrophy of retinal pigment epithelium]
  jaw_cysts:
    name: jaw cysts
    type: imaging
  palmar_pits:
    name: palmar pits
    type: sign
    hpo: HP:0010610
  falx_calcification:
    name: falx calcification
    type: imaging
    synonyms: [(calcification|calcified) ~ falx]
  loss_of_purposeful_hand_use:
    name: loss of purposeful hand use
    type: symptom
    synonyms: [(loss of|lost) purposeful hand]
  pigmented_ear_cartilage_or_sclera:
    name: 'dark pigment in cartilage, ears or sclerae'
    type: sign
    synonyms: [(blue black|bluish black|blue gray|bluish gray|black|dark) ... (cartilage|ear helices|helix|pinnae),
      (blue black|bluish black|blue gray|brown|dark|black) ... (pigmentation|discoloration|spots|deposits) ... (sclera|ears|auricles)]
  intervertebral_disc_calcification:
    name: intervertebral disc calcification
    type: imaging
    synonyms: [(calcification|calcified) ~ intervertebral (discs|disks)]
    hpo: HP:0005645
  full_cheeks:
    name: full cheeks
    type: sign
    synonyms: [(fat|chubby|rounded) cheeks]
    hpo: HP:0000293
  introduction_of_fruit:
    name: fruit or juice added to the diet
    type: history
    synonyms: [(introduced|introduction|introducing|weaning|weaned|started) ~ (fruit|juice)]
  exertional_myalgia:
    name: muscle pain or stiffness with exercise
    type: symptom
    synonyms: [exercise induced myalgia, (muscle pain|myalgia|muscle stiffness) ... (exercise|exertion)]
  low_ketones:
    name: low ketones
    type: lab
    synonyms: [hypoketosis, (low|decreased|undetectable) (serum|plasma|) ketones, inappropriately low ketone]
  elevated_acylcarnitines:
    name: elevated acylcarnitines
    type: lab
    synonyms: [(elevated|increased) ... acylcarnitine]
  mismatch_repair_deficiency:
    name: mismatch repair deficiency
    type: pathology
    synonyms: [mismatch repair (deficient|deficiency)]
  thickened_nuchal_fold:
    name: thickened nuchal fold
    type: imaging
    synonyms: [(increased|thickened|enlarged) nuchal (fold|thickness)]
  fetal_nasal_bone_hypoplasia:
    name: absent or hypoplastic nasal bone
    type: imaging
    synonyms: [(absent|hypoplastic) nasal bone]
  labial_masses:
    name: masses in the labia
    type: sign
    synonyms: [bilateral labial masses, (masses|mass) (in|within) ... labia majora]
    is_a: [vulvar_lesion]
  abnormal_karyotype:
    name: abnormal karyotype
    type: lab
    synonyms: [karyotype ... abnormal, chromosomal (abnormality|anomaly|deletion|microdeletion)]
  xx_karyotype:
    name: '46,XX karyotype'
    type: lab
    synonyms: [46 xx, (xx|female) karyotype]
  gene_mutation:
    name: gene mutation
    type: lab
    synonyms: [(point|missense|nonsense|frameshift|germline|genetic|splice site) mutation, mutation (in|of) ... gene,
      (gene|genetic) (test|testing) (is|was|returns|comes back) (abnormal|positive)]
  short_neck:
    name: short neck
    type: sign
    synonyms: [neck (is|appears) short]
    hpo: HP:0000470
  short_fingers:
    name: short fingers
    type: sign
    synonyms: [brachydactyly, (short|stubby) (broad|) (fingers|digits)]
    hpo: HP:0009381
  short_nose:
    name: short or upturned nose
    type: sign
    synonyms: [(short|upturned) nose, anteverted nares]
  small_mouth:
    name: small mouth
    type: sign
    hpo: HP:0000160
  triangular_face:
    name: triangular face
    type: sign
    synonyms: [triangular facies]
    hpo: HP:0000325
  deep_set_eyes:
    name: deep-set eyes
    type: sign
    hpo: HP:0000490
  congenital_anomalies:
    name: congenital anomalies
    type: sign
    synonyms: [congenital (malformation|abnormality), birth defect]
  micropenis:
    name: micropenis
    type: sign
    hpo: HP:0000054
  bifid_scrotum:
    name: bifid scrotum
    type: sign
    hpo: HP:0000048
  brachycephaly:
    name: brachycephaly
    type: sign
    hpo: HP:0000248
  plagiocephaly:
    name: plagiocephaly
    type: sign
    hpo: HP:0001357
  hypotelorism:
    name: hypotelorism
    type: sign
    hpo: HP:0000601
  synophrys:
    name: synophrys
    type: sign
    hpo: HP:0000664
  hypodontia:
    name: hypodontia
    type: sign
    hpo: HP:0000668
    synonyms: [oligodontia]
  dental_crowding:
    name: dental crowding
    type: sign
    hpo: HP:0000678
    synonyms: [crowded teeth]
  enamel_hypoplasia:
    name: enamel hypoplasia
    type: sign
    hpo: HP:0006297
  camptodactyly:
    name: camptodactyly
    type: sign
    hpo: HP:0012385
  broad_thumb:
    name: broad thumb
    type: sign
    hpo: HP:0011304
  lissencephaly:
    name: lissencephaly
    type: imaging
    hpo: HP:0001339
  agenesis_of_corpus_callosum:
    name: agenesis of corpus callosum
    type: imaging
    hpo: HP:0001274
    synonyms: [absent corpus callosum]
  cerebellar_hypoplasia:
    name: cerebellar hypoplasia
    type: imaging
    hpo: HP:0001321

diagnoses:
  down_syndrome:
    name: Down syndrome
    snomed: 41040004
    synonyms: [trisomy 21]
    icd10cm: Q90.9
    course: congenital
    rarity: common
    typical_age: [0, 40]
    life_changing: true
    risk_factors: [advanced_maternal_age]
    complications: [atrioventricular_septal_defect, duodenal_atresia, hirschsprung_disease, acute_lymphoblastic_leukemia,
      alzheimer_disease, hypothyroidism]
    findings:
      highly_suggestive: [upslanting_palpebral_fissures, single_palmar_crease, brushfield_spots, sandal_gap, macroglossia, epicanthal_folds]
      commonly_seen: [flat_facial_profile, hypotonia, low_set_ears, malformed_ears, clinodactyly, intellectual_disability,
        developmental_delay, atrioventricular_septal_defect, duodenal_atresia, increased_nuchal_translucency, webbed_neck, short_stature,
        heart_murmur, bilious_vomiting, double_bubble_sign, hirschsprung_disease, dysmorphic_features, umbilical_hernia,
        advanced_maternal_age, high inhibin_a, low papp_a, low_maternal_screen_markers]
    pointers:
      gene: [chromosome 21, robertsonian translocation, 47 (xx|xy) 21, trisomy]
      mechanism: [(meiotic|maternal) nondisjunction, nondisjunction]
      lesion: [endocardial cushion, atlantoaxial, (early onset|) alzheimer, amyloid precursor]
    plan: Cardiac, thyroid, hearing and vision surveillance, with developmental services and genetic counseling.
    procedures: [karyotyping]
  trisomy_18:
    name: trisomy 18
    snomed: 51500006
    synonyms: [edwards syndrome]
    icd10cm: Q91.3
    course: congenital
    rarity: rare
    age: [0, 15]
    typical_age: [0, 1]
    life_changing: true
    risk_factors: [advanced_maternal_age]
    findings:
      highly_suggestive: [overlapping_fingers, prominent_occiput, rocker_bottom_feet, micrognathia]
      commonly_seen: [low_set_ears, ventricular_septal_defect, small_for_gestational_age, low birth_weight, microcephaly, horseshoe_kidney,
        omphalocele, polyhydramnios, spasticity, malformed_ears, heart_murmur, fetal_growth_restriction, clubfoot]
    pointers:
      gene: [chromosome 18, 47 (xx|xy) 18]
      mechanism: [nondisjunction]
    plan: Confirm by karyotype and obtain an echocardiogram. Feeding support and a goals-of-care discussion with the family.
    procedures: [karyotyping]
    disposition: admit
  trisomy_13:
    name: trisomy 13
    snomed: 21111006
    synonyms: [patau syndrome]
    icd10cm: Q91.7
    course: congenital
    rarity: rare
    age: [0, 15]
    typical_age: [0, 1]
    life_changing: true
    risk_factors: [advanced_maternal_age]
    findings:
      highly_suggestive: [cutis_aplasia, holoprosencephaly, polydactyly, microphthalmia, cleft_palate]
      commonly_seen: [microcephaly, rocker_bottom_feet, low_set_ears, omphalocele, ventricular_septal_defect, small_for_gestational_age,
        heart_murmur, coloboma, micrognathia, bilateral_renal_cysts]
    pointers:
      gene: [chromosome 13, 47 (xx|xy) 13]
      mechanism: [nondisjunction, prechordal mesoderm]
    plan: Confirm by karyotype, with cardiac and brain imaging. Comfort-focused care and family counseling.
    procedures: [karyotyping]
    disposition: admit
  turner_syndrome:
    name: Turner syndrome
    snomed: 38804009
    synonyms: [monosomy x, 45 (x|xo|x0), ullrich turner syndrome]
    icd10cm: Q96.9
    course: congenital
    rarity: uncommon
    sex: F
    typical_age: [0, 25]
    incompatible: [pregnancy]
    complications: [coarctation_of_aorta, bicuspid_aortic_valve, primary_ovarian_insufficiency, osteoporosis, aortic_dissection]
    findings:
      highly_suggestive: [webbed_neck, shield_chest, streak_gonads, low_posterior_hairline, cubitus_valgus, cystic_hygroma, short_stature,
        primary_amenorrhea, coarctation_of_aorta]
      commonly_seen: [absent_secondary_sexual_characteristics, high fsh, lymphedema, bicuspid_aortic_valve, horseshoe_kidney,
        high_arched_palate, radiofemoral_delay, short_fourth_and_fifth_metacarpals, amenorrhea, delayed_puberty, infertility,
        low estradiol_level, high lh, hypertension, interarm_pressure_difference, ejection_click, nail_hypoplasia]
    pointers:
      gene: [shox, (loss|absence|missing) ... x chromosome]
      lesion: [streak (ovaries|gonads), (ovarian|gonadal) dysgenesis, bicuspid aortic valve, coarctation, horseshoe kidney]
      test: [karyotype, karyotyping]
      mechanism: [nondisjunction, mosaicism]
      treatment: [growth hormone, estrogen (replacement|therapy), (donor|donated) (oocyte|egg)]
    plan: Cardiac and renal surveillance. Endocrine follow-up for growth and puberty.
    procedures: [karyotyping, echocardiography]
  klinefelter_syndrome:
    name: Klinefelter syndrome
    snomed: 22053006
    synonyms: [47 xxy, xxy]
    icd10cm: Q98.4
    also: [Q98.0]
    course: congenital
    rarity: uncommon
    sex: M
    typical_age: [12, 45]
    findings:
      highly_suggestive: [small_testes, gynecomastia, eunuchoid_habitus, barr_body, tall_stature]
      commonly_seen: [infertility, azoospermia, sparse_body_hair, high fsh, high lh, low testosterone_level, academic_skill_difficulty,
        male_hypogonadism, decreased_libido, erectile_dysfunction, specific_learning_disorder, high estradiol_level, delayed_puberty]
    pointers:
      gene: [(extra|additional) x chromosome]
      lesion: [(dysgenesis|fibrosis|hyalinization) ~ seminiferous tubules]
      test: [karyotype, karyotyping]
      mechanism: [nondisjunction, (increased|elevated) (aromatase|estrogen|estradiol), aromatase, barr body, (decreased|low) inhibin,
        primary hypogonadism]
    plan: Hormone replacement, bone health monitoring and fertility counseling.
    procedures: [karyotyping]
  xyy_syndrome:
    name: 47,XYY syndrome
    snomed: 50749006
    synonyms: [47 xyy, xyy, double y (male|syndrome), jacobs syndrome]
    icd10cm: Q98.5
    course: congenital
    rarity: rare
    sex: M
    typical_age: [5, 30]
    requires: [tall_stature]
    findings:
      commonly_seen: [tall_stature, acne_vulgaris, academic_skill_difficulty, aggression]
    pointers:
      gene: [(extra|additional) y chromosome]
    plan: Genetic counseling, with educational and behavioral support as needed.
  triple_x_syndrome:
    name: triple X syndrome
    snomed: 35111009
    synonyms: [47 xxx, trisomy x]
    icd10cm: Q97.0
    course: congenital
    rarity: rare
    sex: F
    requires: [tall_stature]
    findings:
      commonly_seen: [tall_stature, academic_skill_difficulty, epicanthal_folds]
    plan: Genetic counseling and developmental support as needed.
  fragile_x_syndrome:
    name: fragile X syndrome
    snomed: 613003
    synonyms: [fragile x, martin bell syndrome]
    icd10cm: Q99.2
    course: congenital
    rarity: uncommon
    typical_age: [2, 20]
    life_changing: true
    findings:
      pathognomonic: [cgg_repeat_expansion]
      highly_suggestive: [macroorchidism, long_face, large_ears, prognathism]
      commonly_seen: [intellectual_disability, developmental_delay, poor_eye_contact, hyperactivity, stereotypies, joint_hypermobility,
        mitral_valve_prolapse, macrocephaly, high_arched_palate, autism_spectrum_disorder, attention_deficit_hyperactivity_disorder,
        impaired_social_reciprocity, academic_skill_difficulty, frontal_bossing, midsystolic_click, inattention, limited_speech,
        language_disorder]
    pointers:
      gene: [fmr1, cgg]
      mechanism: [trinucleotide repeat, hypermethylation, methylation, x linked dominant]
    plan: Speech, behavioral and educational services, and genetic counseling for the family.
    procedures: [genetic_testing]
  cri_du_chat_syndrome:
    name: cri-du-chat syndrome
    snomed: 70173007
    synonyms: [cri du chat, (cat cry|5p deletion|5p minus) syndrome]
    icd10cm: Q93.4
    course: congenital
    rarity: rare
    typical_age: [0, 5]
    life_changing: true
    findings:
      pathognomonic: [cat_like_cry]
      highly_suggestive: [high_pitched_cry, microcephaly]
      commonly_seen: [epicanthal_folds, hypertelorism, hypotonia, developmental_delay, ventricular_septal_defect, micrognathia, moon_facies]
    pointers:
      gene: [5p, chromosome 5]
    plan: Chromosomal microarray, echocardiogram, feeding support and early intervention.
  wolf_hirschhorn_syndrome:
    name: Wolf-Hirschhorn syndrome
    snomed: 718226002
    synonyms: [4p deletion syndrome]
    icd10cm: Q93.3
    course: congenital
    rarity: rare
    typical_age: [0, 5]
    life_changing: true
    requires: [dysmorphic_features, hypertelorism]
    findings:
      commonly_seen: [hypertelorism, microcephaly, seizure, developmental_delay, cleft_palate, hypotonia]
    pointers:
      gene: [4p]
    plan: Chromosomal microarray, seizure management, feeding support and early intervention.
  williams_syndrome:
    name: Williams syndrome
    snomed: 63247009
    synonyms: [williams beuren syndrome]
    icd10cm: Q93.82
    course: congenital
    rarity: rare
    typical_age: [0, 15]
    life_changing: true
    findings:
      highly_suggestive: [elfin_facies, overfamiliarity, hypercalcemia, aortic_stenosis]
      commonly_seen: [intellectual_disability, developmental_delay, systolic_murmur, short_stature, flat_facial_profile,
        dysmorphic_features, hypertelorism, micrognathia]
      pathognomonic: [chromosome_7q_deletion]
    pointers:
      gene: [7q, chromosome 7, elastin]
      lesion: [supravalvular aortic stenosis]
    plan: Echocardiogram, calcium and blood pressure monitoring, and developmental services.
  prader_willi_syndrome:
    name: Prader-Willi syndrome
    snomed: 89392001
    synonyms: [prader willi]
    icd10cm: Q87.11
    course: congenital
    rarity: rare
    typical_age: [0, 18]
    life_changing: true
    findings:
      highly_suggestive: [food_seeking, almond_shaped_eyes, small_hands_and_feet, increased_appetite, hypotonia, obesity]
      commonly_seen: [intellectual_disability, developmental_delay, short_stature, cryptorchidism, small_testes, temper_outbursts,
        poor_feeding, male_hypogonadism, hypogonadotropic_hypogonadism, weak_cry, skin_picking, smooth_philtrum]
    pointers:
      gene: [paternal ... (15|15q|deletion|allele), (deletion|loss) ... paternal, maternal uniparental disomy, chromosome 15]
      mechanism: [imprinting, uniparental disomy]
    plan: Confirm by methylation testing. Supervised diet, sleep study and endocrine follow-up.
  angelman_syndrome:
    name: Angelman syndrome
    snomed: 76880004
    synonyms: [happy puppet syndrome]
    icd10cm: Q93.51
    course: congenital
    rarity: rare
    typical_age: [1, 15]
    life_changing: true
    findings:
      highly_suggestive: [inappropriate_happy_demeanor, ataxia]
      commonly_seen: [seizure, intellectual_disability, developmental_delay, microcephaly, stereotypies, gait_disturbance, hyperactivity,
        fair_complexion, tremor, limited_speech, language_disorder]
    pointers:
      gene: [ube3a, maternal ... (15|15q|deletion|allele), (deletion|loss) ... maternal, paternal uniparental disomy, chromosome 15]
      mechanism: [imprinting, uniparental disomy]
    plan: Seizure control, communication aids and developmental services.
  rett_syndrome:
    name: Rett syndrome
    snomed: 68618008
    synonyms: [rett disorder]
    icd10cm: F84.2
    course: congenital
    rarity: rare
    sex: F
    typical_age: [0.5, 6]
    specialties: [Medical_Genetics, Neurology, Psychiatry]
    life_changing: true
    findings:
      highly_suggestive: [hand_wringing, head_growth_deceleration, developmental_regression]
      commonly_seen: [seizure, ataxia, gait_disturbance, microcephaly, stereotypies, poor_eye_contact, scoliosis]
    pointers:
      gene: [mecp2, methyl cpg binding]
    plan: Seizure, nutrition and scoliosis surveillance, with developmental therapies.
  beckwith_wiedemann_syndrome:
    name: Beckwith-Wiedemann syndrome
    snomed: 81780002
    synonyms: [beckwith wiedemann]
    icd10cm: Q87.3
    course: congenital
    rarity: rare
    typical_age: [0, 6]
    complications: [wilms_tumor, hepatoblastoma]
    findings:
      highly_suggestive: [hemihyperplasia, macroglossia, omphalocele, macrosomia]
      commonly_seen: [hypoglycemia, umbilical_hernia, high birth_weight, hepatomegaly, enlarged_kidneys, wilms_tumor]
    pointers:
      gene: [11p15, wt2, igf 2]
    plan: Monitor glucose. Tumor surveillance with abdominal ultrasound and alpha-fetoprotein.
  wagr_syndrome:
    name: WAGR syndrome
    snomed: 715215007
    synonyms: [wagr (complex|)]
    icd10cm: Q87.89
    course: congenital
    rarity: rare
    typical_age: [0, 6]
    life_changing: true
    requires: [aniridia]
    findings:
      highly_suggestive: [aniridia, wilms_tumor]
      commonly_seen: [intellectual_disability, cryptorchidism, hypospadias, ambiguous_genitalia, abdominal_mass]
    pointers:
      gene: [11p13, pax6, wt1]
    plan: Renal ultrasound surveillance, with ophthalmology and developmental follow-up.
  noonan_syndrome:
    name: Noonan syndrome
    snomed: 205824006
    icd10cm: Q87.19
    course: congenital
    rarity: rare
    typical_age: [0, 18]
    findings:
      highly_suggestive: [pulmonic_stenosis, webbed_neck, downslanting_palpebral_fissures]
      commonly_seen: [short_stature, hypertelorism, low_set_ears, pectus_deformity, cryptorchidism, hypertrophic_cardiomyopathy, ptosis]
    pointers:
      gene: [ptpn11]
    plan: Echocardiogram, coagulation screen and growth monitoring.
  charge_syndrome:
    name: CHARGE syndrome
    snomed: 47535005
    synonyms: [charge association]
    icd10cm: Q89.89
    course: congenital
    rarity: rare
    typical_age: [0, 5]
    life_changing: true
    findings:
      highly_suggestive: [coloboma, choanal_atresia, malformed_ears]
      commonly_seen: [congenital_heart_disease, hearing_loss, cryptorchidism, developmental_delay, cleft_palate]
    pointers:
      gene: [chd7]
    plan: Secure the airway and feeding. Cardiac, eye, hearing and renal evaluation.
  vacterl_association:
    name: VACTERL association
    snomed: 205830006
    synonyms: [(vacterl|vater) (syndrome|association), vacterl]
    icd10cm: Q87.2
    course: congenital
    rarity: rare
    age: [0, 18]
    typical_age: [0, 1]
    findings:
      highly_suggestive: [imperforate_anus, esophageal_atresia, thumb_and_radial_anomalies, vertebral_anomalies, absent_anal_opening,
        coiled_feeding_tube, renal_agenesis]
      commonly_seen: [ventricular_septal_defect, single_umbilical_artery, choking_with_feeds, heart_murmur, limb_hypoplasia,
        horseshoe_kidney, polydactyly]
    pointers:
      mechanism: [mesoderm(al|)]
    plan: Echocardiogram, renal ultrasound and spine imaging before staged surgical repair.
  pierre_robin_sequence:
    name: Pierre Robin sequence
    snomed: 4602007
    synonyms: [pierre robin (syndrome|), robin sequence]
    icd10cm: Q87.0
    course: congenital
    rarity: rare
    typical_age: [0, 1]
    requires: [micrognathia]
    findings:
      highly_suggestive: [glossoptosis, micrognathia, cleft_palate]
      commonly_seen: [respiratory_distress, poor_feeding, stridor]
    pointers:
      mechanism: [(first|1st) (pharyngeal|branchial) arch, sequence]
    plan: Prone positioning, airway and feeding support, and craniofacial team referral.
  treacher_collins_syndrome:
    name: Treacher Collins syndrome
    snomed: 62767009
    synonyms: [mandibulofacial dysostosis]
    icd10cm: Q75.4
    course: congenital
    rarity: rare
    typical_age: [0, 10]
    findings:
      highly_suggestive: [zygomatic_hypoplasia, malformed_ears, micrognathia, downslanting_palpebral_fissures]
      commonly_seen: [conductive_hearing_loss, coloboma, cleft_palate]
    pointers:
      gene: [tcof1]
      mechanism: [(first|1st) ... (pharyngeal|branchial) arch, neural crest]
    plan: Airway and hearing evaluation, with craniofacial team referral.
  waardenburg_syndrome:
    name: Waardenburg syndrome
    snomed: 715952000
    icd10cm: E70.39
    also: [Q87.89]
    course: congenital
    rarity: rare
    typical_age: [0, 20]
    findings:
      highly_suggestive: [white_forelock, heterochromia]
      commonly_seen: [sensorineural_hearing_loss, hearing_loss, hypertelorism, depigmented_patches]
    pointers:
      gene: [pax3, mitf]
      mechanism: [neural crest]
    plan: Audiology evaluation, sun protection and genetic counseling.
  holt_oram_syndrome:
    name: Holt-Oram syndrome
    snomed: 19092004
    synonyms: [heart hand syndrome]
    icd10cm: Q87.2
    course: congenital
    rarity: rare
    typical_age: [0, 20]
    requires: [thumb_and_radial_anomalies]
    findings:
      highly_suggestive: [thumb_and_radial_anomalies, atrial_septal_defect]
      commonly_seen: [fixed_split_s2, atrioventricular_block]
    pointers:
      gene: [tbx5]
    plan: Echocardiogram, ECG and hand surgery referral.
  alagille_syndrome:
    name: Alagille syndrome
    snomed: 31742004
    synonyms: [arteriohepatic dysplasia]
    icd10cm: Q44.71
    course: congenital
    rarity: rare
    typical_age: [0, 10]
    specialties: [Medical_Genetics, Gastroenterology]
    requires: [jaundice, conjugated_hyperbilirubinemia, pruritus]
    findings:
      highly_suggestive: [vertebral_anomalies, pulmonic_stenosis, conjugated_hyperbilirubinemia]
      commonly_seen: [jaundice, pruritus, xanthomas, failure_to_thrive]
    pointers:
      gene: [jag1]
      lesion: [paucity ... bile ducts]
    plan: Nutritional support with fat-soluble vitamins, and liver and cardiac follow-up.
    drugs: [ursodiol]
  bardet_biedl_syndrome:
    name: Bardet-Biedl syndrome
    snomed: 5619004
    synonyms: [laurence moon (biedl|) syndrome]
    icd10cm: Q87.83
    course: congenital
    rarity: rare
    typical_age: [2, 20]
    life_changing: true
    requires: [polydactyly, retinitis_pigmentosa]
    findings:
      highly_suggestive: [polydactyly, retinitis_pigmentosa]
      commonly_seen: [obesity, intellectual_disability, night_blindness, small_testes]
    plan: Eye, renal and weight surveillance, with developmental support.
  marfan_syndrome:
    name: Marfan syndrome
    snomed: 19346006
    synonyms: [marfan (disease|)]
    icd10cm: Q87.40
    course: congenital
    rarity: uncommon
    typical_age: [5, 45]
    specialties: [Medical_Genetics, Cardiology]
    complications: [aortic_dissection, thoracic_aortic_aneurysm, mitral_valve_prolapse, aortic_regurgitation, spontaneous_pneumothorax]
    findings:
      highly_suggestive: [upward_lens_dislocation, arachnodactyly, marfanoid_habitus, pectus_deformity, aortic_root_dilation,
        lens_dislocation, tall_stature, long_slender_limbs]
      commonly_seen: [joint_hypermobility, high_arched_palate, scoliosis, midsystolic_click, myopia, eunuchoid_habitus,
        cystic_medial_degeneration, early_diastolic_murmur, mitral_valve_prolapse, spontaneous_pneumothorax, kyphosis, thin_habitus,
        family_history_sudden_death, aortic_regurgitation, aortic_dissection]
      rules_out: [downward_lens_dislocation]
      pathognomonic: [fibrillin_mutation]
    pointers:
      gene: [fbn1, fibrillin, chromosome 15]
      lesion: [cystic medial (necrosis|degeneration), aortic (root|aneurysm|dissection), intimal tear, microfibril, elastin]
      mechanism: [(tgf|transforming growth factor) beta]
      test: [echocardiogra(m|phy), slit lamp]
    plan: Echocardiographic surveillance of the aortic root and yearly eye examination. Avoid contact sports and heavy lifting.
    drugs: [atenolol]
    procedures: [echocardiography]
  loeys_dietz_syndrome:
    name: Loeys-Dietz syndrome
    snomed: 446263001
    icd10cm: Q87.89
    course: congenital
    rarity: rare
    typical_age: [2, 40]
    requires: [aortic_root_dilation, aortic_aneurysm, aortic_dissection]
    findings:
      highly_suggestive: [hypertelorism, cleft_palate]
      commonly_seen: [aortic_root_dilation, arachnodactyly, joint_hypermobility, thin_skin]
    pointers:
      gene: [tgfbr]
    plan: Serial imaging of the whole arterial tree and strict blood pressure control.
    drugs: [losartan]
  ehlers_danlos_syndrome:
    name: Ehlers-Danlos syndrome
    snomed: 398114001
    synonyms: [ehlers danlos]
    icd10cm: Q79.60
    course: congenital
    rarity: rare
    typical_age: [3, 45]
    findings:
      highly_suggestive: [hyperextensible_skin, joint_hypermobility]
      commonly_seen: [easy_bruising, poor_wound_healing, skin_fragility, mitral_valve_prolapse, scoliosis, arthralgia, thin_skin,
        ecchymosis, anterior_shoulder_dislocation, midsystolic_click, inguinal_hernia]
    pointers:
      gene: [col5a1, type (v|5|3) collagen, collagen type (v|5|3)]
      enzyme: [procollagen peptidase, lysyl (hydroxylase|oxidase)]
      mechanism: [collagen ~ (synthesis|cross linking|defect|defective), (lysine|hydroxylysine) ... cross link(ing|),
        procollagen ~ cleavage, collagen]
    plan: Joint protection and physical therapy, careful wound closure and a baseline echocardiogram.
  vascular_ehlers_danlos_syndrome:
    name: vascular Ehlers-Danlos syndrome
    snomed: 17025000
    synonyms: [vascular (type|) ehlers danlos, ehlers danlos syndrome vascular type]
    is_a: [ehlers_danlos_syndrome]
    icd10cm: Q79.63
    course: congenital
    rarity: rare
    typical_age: [10, 45]
    requires: [thin_skin, joint_hypermobility, hyperextensible_skin]
    findings:
      highly_suggestive: [thin_skin, easy_bruising]
      commonly_seen: [intracranial_aneurysm, aortic_dissection, gastrointestinal_perforation, uterine_rupture, joint_hypermobility]
    pointers:
      gene: [col3a1, type 3 (collagen|procollagen)]
    plan: Arterial imaging and blood pressure control. Avoid contact sports and elective invasive procedures.
  osteogenesis_imperfecta:
    name: osteogenesis imperfecta
    snomed: 78314001
    synonyms: [brittle bone disease]
    icd10cm: Q78.0
    course: congenital
    rarity: rare
    typical_age: [0, 20]
    specialties: [Medical_Genetics, Orthopedics]
    findings:
      highly_suggestive: [blue_sclerae, recurrent_fractures, dentinogenesis_imperfecta, wormian_bones]
      commonly_seen: [fracture, fragility_fracture, hearing_loss, joint_hypermobility, short_stature, bowed_legs, easy_bruising, scoliosis,
        low_bone_density, limb_deformity, conductive_hearing_loss, poor_dentition, ecchymosis]
    pointers:
      gene: [col1a1, col1a2, type (1|i) collagen, collagen type (1|i)]
      mechanism: [triple helix, bone matrix formation, (glycine|glycosylation) ~ (collagen|procollagen|substitution), collagen]
    plan: Fracture prevention and physical therapy, with hearing and dental surveillance.
  achondroplasia:
    name: achondroplasia
    snomed: 86268005
    synonyms: [achondroplastic (dwarfism|dwarf)]
    icd10cm: Q77.4
    course: congenital
    rarity: rare
    typical_age: [0, 30]
    specialties: [Medical_Genetics, Orthopedics]
    findings:
      highly_suggestive: [frontal_bossing]
      commonly_seen: [short_stature, macrocephaly, flat_facial_profile, bowed_legs, lumbar_spinal_stenosis, developmental_delay, kyphosis,
        hypotonia]
      pathognomonic: [rhizomelic_shortening]
    pointers:
      gene: [fgfr3, fibroblast growth factor receptor, autosomal dominant, (advanced|increased) paternal age]
      mechanism: [endochondral ossification, chondrocyte proliferation]
      lesion: [foramen magnum]
    plan: Follow growth and head size on specific charts. Screen for foramen magnum stenosis and sleep apnea.
  cleidocranial_dysplasia:
    name: cleidocranial dysplasia
    snomed: 65976001
    synonyms: [cleidocranial dysostosis]
    icd10cm: Q74.0
    course: congenital
    rarity: rare
    typical_age: [0, 20]
    findings:
      commonly_seen: [large_fontanelle, retained_primary_teeth, frontal_bossing, short_stature, wormian_bones]
    pointers:
      gene: [runx2, cbfa1]
    plan: Dental and orthopedic follow-up, and genetic counseling.
  pseudoxanthoma_elasticum:
    name: pseudoxanthoma elasticum
    snomed: 7109007
    icd10cm: Q82.8
    course: congenital
    rarity: rare
    typical_age: [10, 50]
    findings:
      highly_suggestive: [angioid_streaks]
      commonly_seen: [papules, claudication, gastrointestinal_bleeding, vision_loss]
    pointers:
      gene: [abcc6]
    plan: Retinal surveillance and control of cardiovascular risk factors.
  menkes_disease:
    name: Menkes disease
    snomed: 59178007
    synonyms: [menkes (syndrome|kinky hair disease), kinky hair (disease|syndrome)]
    icd10cm: E83.09
    course: congenital
    rarity: rare
    age: [0, 10]
    typical_age: [0, 2]
    life_changing: true
    findings:
      highly_suggestive: [kinky_hair, low copper, low ceruloplasmin]
      commonly_seen: [hypotonia, seizure, developmental_delay, failure_to_thrive, hypopigmentation]
    pointers:
      gene: [atp7a]
      enzyme: [lysyl oxidase]
      mechanism: [copper (absorption|transport)]
    plan: Metabolic consultation for replacement therapy, with seizure control and feeding support.
  phenylketonuria:
    name: phenylketonuria
    snomed: 7573000
    synonyms: [hyperphenylalaninemia, phenylalanine hydroxylase deficiency]
    abbreviations: [PKU]
    icd10cm: E70.0
    also: [E70.1]
    course: congenital
    rarity: rare
    typical_age: [0, 10]
    findings:
      pathognomonic: [musty_odor, high phenylalanine]
      highly_suggestive: [fair_complexion]
      commonly_seen: [intellectual_disability, developmental_delay, seizure, eczematous_rash, microcephaly, hypopigmentation,
        abnormal_newborn_screen]
    pointers:
      enzyme: [phenylalanine hydroxylase, tetrahydrobiopterin, dihydropteridine reductase, bh4]
      treatment: [phenylalanine, aspartame, tyrosine]
      mechanism: [phenylalanine to tyrosine, (phenylketones|phenylacetate|phenylpyruvate)]
    plan: Lifelong phenylalanine-restricted diet with level monitoring and a metabolic dietitian.
  maple_syrup_urine_disease:
    name: maple syrup urine disease
    snomed: 27718001
    synonyms: [branched chain ketoaciduria]
    abbreviations: [MSUD]
    icd10cm: E71.0
    course: congenital
    rarity: rare
    typical_age: [0, 1]
    life_changing: true
    findings:
      pathognomonic: [maple_syrup_odor, elevated_branched_chain_amino_acids]
      commonly_seen: [poor_feeding, vomiting, lethargy, seizure, hypotonia, dystonia, ketonuria, fussiness, spasticity, high_pitched_cry,
        developmental_delay]
    pointers:
      enzyme: [branched chain ... dehydrogenase, alpha (ketoacid|keto acid) dehydrogenase]
      treatment: [leucine, isoleucine, valine, branched chain amino acids, thiamine]
    plan: Reverse catabolism and restrict branched-chain amino acids. Follow plasma leucine.
    drugs: [thiamine]
    disposition: admit
  homocystinuria:
    name: homocystinuria
    snomed: 11282001
    synonyms: [cystathionine (beta|) synthase deficiency]
    icd10cm: E72.11
    course: congenital
    rarity: rare
    typical_age: [3, 30]
    findings:
      highly_suggestive: [downward_lens_dislocation, high homocysteine, marfanoid_habitus, lens_dislocation, intellectual_disability]
      commonly_seen: [tall_stature, arachnodactyly, pectus_deformity, deep_vein_thrombosis, stroke, osteoporosis, fair_complexion,
        developmental_delay, myopia, kyphosis, high_arched_palate, pulmonary_embolism, myocardial_infarction, pes_cavus, scoliosis,
        recurrent_thrombosis, academic_skill_difficulty, long_slender_limbs]
      rules_out: [upward_lens_dislocation]
    pointers:
      enzyme: [cystathionine (beta|) (synthase|synthetase), methionine synthase]
      treatment: [pyridoxine, vitamin b6, methionine, cysteine]
    plan: Methionine-restricted diet, homocysteine monitoring and thrombosis precautions.
    drugs: [pyridoxine, folic_acid]
  alkaptonuria:
    name: alkaptonuria
    snomed: 360378009
    synonyms: [alcaptonuria, black urine disease]
    icd10cm: E70.29
    course: congenital
    rarity: rare
    findings:
      pathognomonic: [urine_turning_black]
      highly_suggestive: [ochronosis, port_wine_urine]
      commonly_seen: [arthralgia, back_pain, dark_urine, joint_stiffness, hyperpigmentation]
    pointers:
      enzyme: [homogentisate, homogentisic acid]
      mechanism: [tyrosine ~ (degradation|metabolism|breakdown), maleylacetoacetate]
    plan: Joint care, with surveillance for valve disease and stones.
    drugs: [nitisinone]
  tyrosinemia:
    name: tyrosinemia
    snomed: 190694001
    synonyms: [(hereditary|hepatorenal) tyrosinemia]
    icd10cm: E70.21
    course: congenital
    rarity: rare
    typical_age: [0, 3]
    findings:
      highly_suggestive: [cabbage_odor]
      commonly_seen: [failure_to_thrive, hepatomegaly, jaundice, fanconi_syndrome, rickets, high afp]
    pointers:
      enzyme: [fumarylacetoacetate]
    plan: Restrict tyrosine and phenylalanine, with liver tumor surveillance.
    drugs: [nitisinone]
  hartnup_disease:
    name: Hartnup disease
    snomed: 80902009
    synonyms: [hartnup (disorder|syndrome)]
    icd10cm: E72.02
    course: congenital
    rarity: rare
    typical_age: [1, 20]
    findings:
      pathognomonic: [neutral_aminoaciduria]
      highly_suggestive: [photosensitive_dermatitis_of_the_neck, ataxia, aminoaciduria]
      commonly_seen: [photosensitivity, rash, diarrhea, pellagra]
    pointers:
      mechanism: [tryptophan, neutral amino acid]
    plan: High-protein diet and sun protection.
    drugs: [nicotinamide]
    keeps_drugs: true
  urea_cycle_disorder:
    name: urea cycle disorder
    snomed: 36444000
    synonyms: [urea cycle defect]
    icd10cm: E72.20
    course: congenital
    rarity: rare
    typical_age: [0, 10]
    requires: [hyperammonemia]
    findings:
      highly_suggestive: [hyperammonemia, low urea_nitrogen, respiratory_alkalosis]
      commonly_seen: [vomiting, lethargy, poor_feeding, seizure, tachypnea, cerebral_edema]
    pointers:
      enzyme: [urea cycle, argininosuccinate, n acetylglutamate]
      treatment: [(protein restriction|low protein diet), benzoate, phenylbutyrate, phenylacetate]
    plan: Stop protein, reverse catabolism and follow ammonia closely. Dialyze if it does not fall.
    drugs: [sodium_benzoate, dextrose]
    disposition: admit
  ornithine_transcarbamylase_deficiency:
    name: ornithine transcarbamylase deficiency
    snomed: 80908008
    synonyms: [(otc|ornithine carbamoyltransferase|ornithine transcarbamoylase) deficiency]
    is_a: [urea_cycle_disorder]
    icd10cm: E72.4
    course: congenital
    rarity: rare
    typical_age: [0, 10]
    findings:
      highly_suggestive: [urinary_orotic_acid, hyperammonemia, low urea_nitrogen]
      commonly_seen: [vomiting, lethargy, poor_feeding, seizure, tachypnea, confusion, respiratory_alkalosis]
      rules_out: [megaloblastic_anemia]
    pointers:
      enzyme: [ornithine (transcarbamylase|transcarbamoylase|carbamoyltransferase), carbamoyl phosphate ... citrulline]
      gene: [x linked]
    plan: Stop protein, reverse catabolism and follow ammonia closely. Long-term protein restriction.
    drugs: [sodium_benzoate, dextrose]
    disposition: admit
  carbamoyl_phosphate_synthetase_deficiency:
    name: carbamoyl phosphate synthetase I deficiency
    snomed: 62522004
    synonyms: [carbamoyl phosphate (synthetase|synthase) (1|) deficiency]
    is_a: [urea_cycle_disorder]
    icd10cm: E72.29
    course: congenital
    rarity: rare
    typical_age: [0, 1]
    life_changing: true
    requires: [hyperammonemia, reduced_cps_activity]
    findings:
      commonly_seen: [hyperammonemia, vomiting, lethargy, poor_feeding, low urea_nitrogen]
      rules_out: [urinary_orotic_acid]
      pathognomonic: [reduced_cps_activity]
    pointers:
      enzyme: [carbamoyl phosphate (synthetase|synthase)]
    plan: Stop protein, reverse catabolism and follow ammonia closely. Long-term protein restriction.
    drugs: [sodium_benzoate, dextrose]
    disposition: admit
  arginase_deficiency:
    name: arginase deficiency
    snomed: 23501004
    synonyms: [argininemia, hyperargininemia]
    is_a: [urea_cycle_disorder]
    icd10cm: E72.21
    course: congenital
    rarity: rare
    typical_age: [1, 10]
    life_changing: true
    findings:
      commonly_seen: [spasticity, developmental_delay, chorea, short_stature, hyperreflexia]
    pointers:
      enzyme: [arginase]
    plan: Low-protein diet, with physical therapy for spasticity.
  organic_acidemia:
    name: organic acidemia
    synonyms: [organic aciduria]
    icd10cm: E71.118
    also: [E71.19]
    course: congenital
    rarity: rare
    typical_age: [0, 2]
    requires: [metabolic_acidosis, high anion_gap, acidemia]
    findings:
      commonly_seen: [metabolic_acidosis, hyperammonemia, ketonuria, hypoglycemia, vomiting, lethargy, poor_feeding]
    pointers:
      test: [urine organic acids]
    plan: Stop protein, reverse catabolism and correct acidosis. Send urine organic acids and an acylcarnitine profile.
    drugs: [dextrose, levocarnitine]
    disposition: admit
  propionic_acidemia:
    name: propionic acidemia
    snomed: 69080001
    synonyms: [propionic aciduria, propionyl coa carboxylase deficiency]
    is_a: [organic_acidemia]
    icd10cm: E71.121
    course: congenital
    rarity: rare
    typical_age: [0, 2]
    life_changing: true
    findings:
      highly_suggestive: [elevated_propionic_acid]
      commonly_seen: [metabolic_acidosis, high anion_gap, hyperammonemia, ketonuria, hypoglycemia, vomiting, lethargy, hypotonia,
        poor_feeding]
    pointers:
      enzyme: [propionyl coa]
      treatment: [odd chain fatty acids, threonine, valine]
    plan: Reverse catabolism and correct acidosis, then restrict propiogenic amino acids.
    drugs: [dextrose, levocarnitine]
    disposition: admit
  methylmalonic_acidemia:
    name: methylmalonic acidemia
    snomed: 42393006
    synonyms: [methylmalonic aciduria, methylmalonyl coa mutase deficiency]
    is_a: [organic_acidemia]
    icd10cm: E71.120
    course: congenital
    rarity: rare
    typical_age: [0, 2]
    life_changing: true
    findings:
      highly_suggestive: [high methylmalonic_acid, hyperammonemia]
      commonly_seen: [metabolic_acidosis, high anion_gap, ketonuria, hypoglycemia, vomiting, lethargy, hypotonia, poor_feeding]
    pointers:
      enzyme: [methylmalonyl coa]
    plan: Reverse catabolism and correct acidosis, then a protein-restricted diet with renal monitoring.
    drugs: [hydroxocobalamin, levocarnitine]
    disposition: admit
  isovaleric_acidemia:
    name: isovaleric acidemia
    snomed: 87827003
    is_a: [organic_acidemia]
    icd10cm: E71.110
    course: congenital
    rarity: rare
    typical_age: [0, 2]
    findings:
      pathognomonic: [sweaty_feet_odor]
      commonly_seen: [metabolic_acidosis, vomiting, lethargy, poor_feeding, hyperammonemia]
    pointers:
      enzyme: [isovaleryl coa]
    plan: Reverse catabolism, then a leucine-restricted diet.
    drugs: [levocarnitine]
    disposition: admit
  cystinosis:
    name: cystinosis
    snomed: 190681003
    synonyms: [nephropathic cystinosis]
    icd10cm: E72.04
    course: congenital
    rarity: rare
    typical_age: [0, 10]
    requires: [fanconi_syndrome, glucosuria, aminoaciduria]
    findings:
      commonly_seen: [fanconi_syndrome, photophobia, failure_to_thrive, polyuria, rickets, fair_complexion]
    pointers:
      gene: [ctns, cystinosin]
      treatment: [cysteamine]
    plan: Cystine-depleting therapy and replacement of renal losses, with eye and kidney follow-up.
  galactosemia:
    name: classic galactosemia
    snomed: 10899004
    synonyms: [galactosemia, galactose 1 phosphate (uridyltransferase|uridylyltransferase|uridyl transferase) deficiency]
    icd10cm: E74.21
    course: congenital
    rarity: rare
    typical_age: [0, 0.5]
    findings:
      highly_suggestive: [urine_reducing_substances, cataract, lens_opacity, escherichia_coli, hepatomegaly]
      commonly_seen: [jaundice, vomiting, poor_feeding, failure_to_thrive, lethargy, hypoglycemia, diarrhea, exclusive_breastfeeding]
    pointers:
      enzyme: [galactose 1 phosphate, uridyltransferase, uridylyltransferase]
      treatment: [soy (based|) formula, (galactose|lactose) ~ (free|avoid|avoidance|restriction|exclusion)]
    plan: Stop breast milk and lactose and use a soy formula. Evaluate for sepsis, liver injury and cataracts.
    disposition: admit
  galactokinase_deficiency:
    name: galactokinase deficiency
    snomed: 124302001
    icd10cm: E74.29
    course: congenital
    rarity: rare
    typical_age: [0, 3]
    requires: [cataract, lens_opacity, urine_reducing_substances]
    findings:
      highly_suggestive: [cataract, lens_opacity, urine_reducing_substances]
      rules_out: [hepatomegaly, jaundice]
    pointers:
      enzyme: [galactokinase]
      mechanism: [galactitol]
    plan: Galactose-restricted diet and ophthalmology follow-up.
  hereditary_fructose_intolerance:
    name: hereditary fructose intolerance
    snomed: 20052008
    synonyms: [fructose intolerance, aldolase b deficiency]
    icd10cm: E74.12
    course: congenital
    rarity: rare
    typical_age: [0.3, 3]
    findings:
      highly_suggestive: [symptoms_after_fructose, urine_reducing_substances, hypoglycemia]
      commonly_seen: [vomiting, jaundice, hepatomegaly, lethargy, failure_to_thrive, diaphoresis, seizure]
    pointers:
      enzyme: [aldolase b, fructose 1 phosphate]
      treatment: [(fructose|sucrose) ~ (avoid|avoidance|free|restriction|elimination)]
    plan: Remove fructose, sucrose and sorbitol from the diet.
  essential_fructosuria:
    name: essential fructosuria
    snomed: 40278002
    synonyms: [fructokinase deficiency, benign fructosuria]
    icd10cm: E74.11
    course: congenital
    rarity: rare
    requires: [urine_reducing_substances]
    findings:
      highly_suggestive: [urine_reducing_substances]
      commonly_seen: [asymptomatic, routine_visit]
      rules_out: [hepatomegaly, hypoglycemia, cataract]
    pointers:
      enzyme: [fructokinase, hexokinase]
    plan: Reassurance. No treatment or dietary change is needed.
  glycogen_storage_disease:
    name: glycogen storage disease
    snomed: 267498002
    synonyms: [glycogenosis, glycogen storage disorder]
    icd10cm: E74.00
    course: congenital
    rarity: rare
    typical_age: [0, 20]
    findings:
      highly_suggestive: [glycogen_accumulation]
      commonly_seen: [hepatomegaly, hypoglycemia, failure_to_thrive, hypotonia]
    plan: Avoid fasting. Establish the type by genetic testing, with a metabolic dietitian.
  von_gierke_disease:
    name: von Gierke disease
    snomed: 7265005
    synonyms: [glycogen storage disease type (1|1a), type (1|1a) glycogen storage disease, glucose 6 phosphatase deficiency, von gierke]
    is_a: [glycogen_storage_disease]
    icd10cm: E74.01
    course: congenital
    rarity: rare
    typical_age: [0, 3]
    requires: [hypoglycemia, hepatomegaly]
    findings:
      highly_suggestive: [doll_like_face, hypoglycemia, hepatomegaly, high lactate, hyperuricemia]
      commonly_seen: [high triglycerides, lactic_acidosis, seizure, failure_to_thrive, abdominal_distension, enlarged_kidneys,
        glycogen_accumulation]
    pointers:
      enzyme: [glucose 6 phosphatase]
      treatment: [cornstarch]
      mechanism: [glucose 6 phosphate to glucose, gluconeogenesis and glycogenolysis]
    plan: Frequent feeds with uncooked cornstarch. Avoid fasting, fructose and galactose.
  pompe_disease:
    name: Pompe disease
    snomed: 274864009
    synonyms: [glycogen storage disease type 2, type 2 glycogen storage disease, acid maltase deficiency]
    is_a: [glycogen_storage_disease]
    icd10cm: E74.02
    course: congenital
    rarity: rare
    typical_age: [0, 2]
    life_changing: true
    findings:
      highly_suggestive: [cardiomegaly, hypotonia, macroglossia, glycogen_accumulation]
      commonly_seen: [hepatomegaly, poor_feeding, failure_to_thrive, weakness, high creatine_kinase, heart_failure,
        hypertrophic_cardiomyopathy, respiratory_distress]
    pointers:
      enzyme: [acid maltase, (acid|lysosomal) ... glucosidase, alpha 1 4 glucosidase]
    plan: Enzyme replacement, with cardiac, respiratory and feeding support.
    drugs: [alglucosidase_alfa]
  cori_disease:
    name: Cori disease
    snomed: 66937008
    synonyms: [glycogen storage disease type 3, type 3 glycogen storage disease, forbes disease, debranching enzyme deficiency]
    is_a: [glycogen_storage_disease]
    icd10cm: E74.03
    course: congenital
    rarity: rare
    typical_age: [0, 8]
    findings:
      pathognomonic: [limit_dextrin_accumulation]
      commonly_seen: [hepatomegaly, hypoglycemia, hypotonia, weakness, ketonuria, high creatine_kinase, elevated_transaminases,
        failure_to_thrive]
    pointers:
      enzyme: [debranching, 1 6 glucosidase]
    plan: High-protein diet with frequent feeds, and cardiac surveillance.
  andersen_disease:
    name: Andersen disease
    synonyms: [glycogen storage disease type (iv|4), branching enzyme deficiency]
    is_a: [glycogen_storage_disease]
    icd10cm: E74.09
    course: congenital
    rarity: rare
    typical_age: [0, 3]
    life_changing: true
    findings:
      commonly_seen: [hepatosplenomegaly, cirrhosis, failure_to_thrive, hypotonia]
    pointers:
      enzyme: [branching enzyme]
    plan: Nutritional support and evaluation for liver transplantation.
  mcardle_disease:
    name: McArdle disease
    snomed: 55912009
    synonyms: [glycogen storage disease type (v|5), type (v|5) glycogen storage disease, myophosphorylase deficiency, mcardle syndrome]
    is_a: [glycogen_storage_disease]
    icd10cm: E74.04
    course: congenital
    rarity: rare
    typical_age: [8, 40]
    findings:
      highly_suggestive: [second_wind, flat_lactate_curve, exertional_cramps, myoglobinuria]
      commonly_seen: [exercise_intolerance, myalgia, dark_urine, high creatine_kinase, muscle_cramps, glycogen_accumulation, fatigue,
        cola_colored_urine, rhabdomyolysis, strenuous_exercise, weakness]
      pathognomonic: [absent_muscle_phosphorylase]
    pointers:
      enzyme: [myophosphorylase, glycogen phosphorylase, muscle phosphorylase]
      mechanism: [glycogen to glucose 1 phosphate, glycogenolysis, (breakdown|breaking down) ... glycogen]
    plan: Carbohydrate before exercise and a gradual warm-up. Avoid intense isometric effort.
  hers_disease:
    name: glycogen storage disease type VI
    synonyms: [glycogen storage disease type 6, (liver|hepatic) phosphorylase deficiency]
    is_a: [glycogen_storage_disease]
    icd10cm: E74.09
    course: congenital
    rarity: rare
    typical_age: [0, 8]
    findings:
      commonly_seen: [hepatomegaly, hypoglycemia, short_stature]
    pointers:
      enzyme: [(liver|hepatic) (glycogen|) phosphorylase]
    plan: Frequent meals and growth monitoring.
  pyruvate_dehydrogenase_deficiency:
    name: pyruvate dehydrogenase deficiency
    snomed: 46683007
    synonyms: [pyruvate dehydrogenase complex deficiency]
    icd10cm: E74.4
    course: congenital
    rarity: rare
    typical_age: [0, 3]
    life_changing: true
    requires: [high lactate, lactic_acidosis]
    findings:
      highly_suggestive: [high lactate, lactic_acidosis, elevated_alanine]
      commonly_seen: [hypotonia, developmental_delay, seizure, ataxia, microcephaly, poor_feeding, lethargy, failure_to_thrive,
        metabolic_acidosis]
    pointers:
      enzyme: [pyruvate dehydrogenase]
      treatment: [ketogenic, lysine, high fat diet, leucine]
      mechanism: [pyruvate to acetyl coa]
    plan: Ketogenic diet with lactate monitoring and developmental support.
    drugs: [thiamine]
  mcad_deficiency:
    name: medium-chain acyl-CoA dehydrogenase deficiency
    snomed: 128596003
    synonyms: [(mcad|acyl coa dehydrogenase) deficiency]
    icd10cm: E71.311
    course: congenital
    rarity: rare
    typical_age: [0, 4]
    findings:
      highly_suggestive: [hypoketotic_hypoglycemia, dicarboxylic_aciduria]
      commonly_seen: [hypoglycemia, vomiting, lethargy, seizure, hepatomegaly, hyperammonemia, elevated_transaminases, fasting,
        poor_oral_intake]
    pointers:
      enzyme: [acyl coa dehydrogenase, mcad]
      treatment: [avoid ... fasting, avoidance of fasting]
      mechanism: [beta oxidation, fatty acid oxidation]
    plan: Avoid fasting and give the family an emergency plan for illness.
  primary_carnitine_deficiency:
    name: primary carnitine deficiency
    snomed: 21764004
    synonyms: [(systemic|) carnitine deficiency, carnitine (shuttle|transport|transporter|uptake) (defect|deficiency|disorder),
      defect ... carnitine shuttle]
    icd10cm: E71.41
    also: [E71.40]
    course: congenital
    rarity: rare
    typical_age: [0, 8]
    findings:
      highly_suggestive: [low_carnitine, hypoketotic_hypoglycemia]
      commonly_seen: [hypotonia, weakness, cardiomyopathy, hypoglycemia, hepatomegaly, hyperammonemia]
    pointers:
      mechanism: [carnitine, fatty acid ... mitochondria]
    plan: Lifelong supplementation, avoidance of fasting and cardiac follow-up.
    drugs: [levocarnitine]
  cpt_2_deficiency:
    name: carnitine palmitoyltransferase II deficiency
    snomed: 238002005
    synonyms: [(carnitine palmitoyltransferase|carnitine palmitoyl transferase|carnitine acyltransferase|cpt) (2|) deficiency]
    icd10cm: E71.314
    course: congenital
    rarity: rare
    typical_age: [8, 40]
    findings:
      commonly_seen: [myoglobinuria, myalgia, rhabdomyolysis, high creatine_kinase, strenuous_exercise, fasting]
    pointers:
      enzyme: [carnitine (palmitoyltransferase|palmitoyl transferase|acyltransferase)]
    plan: High-carbohydrate, low-fat diet. Avoid fasting and prolonged exertion.
  lysosomal_storage_disease:
    name: lysosomal storage disease
    snomed: 23585005
    synonyms: [lysosomal storage disorder, sphingolipidosis]
    icd10cm: E75.6
    also: [E75.3]
    course: congenital
    rarity: rare
    typical_age: [0, 20]
    nonspecific: true
    permanent: true
    findings:
      commonly_seen: [developmental_regression, hepatosplenomegaly, coarse_facial_features]
    plan: Enzyme assays and genetic testing, with metabolic genetics follow-up.
  tay_sachs_disease:
    name: Tay-Sachs disease
    snomed: 111385000
    synonyms: [tay sachs, gm2 gangliosidosis, hexosaminidase a deficiency]
    is_a: [lysosomal_storage_disease]
    icd10cm: E75.02
    course: congenital
    rarity: rare
    typical_age: [0.2, 3]
    life_changing: true
    findings:
      highly_suggestive: [cherry_red_spot, exaggerated_startle, onion_skin_lysosomes, developmental_regression]
      commonly_seen: [hypotonia, ashkenazi_ancestry, seizure, macrocephaly, hyperreflexia, developmental_delay, weakness, hyperacusis]
      rules_out: [hepatosplenomegaly, hepatomegaly, splenomegaly]
    pointers:
      enzyme: [hexosaminidase]
      mechanism: [gm2, ganglioside]
      gene: [hexa]
    plan: Seizure control, feeding support and palliative care. Genetic counseling for the family.
  niemann_pick_disease:
    name: Niemann-Pick disease
    snomed: 58459009
    synonyms: [niemann pick, sphingomyelinase deficiency]
    is_a: [lysosomal_storage_disease]
    icd10cm: E75.249
    also: [E75.240]
    course: congenital
    rarity: rare
    typical_age: [0.2, 4]
    life_changing: true
    findings:
      highly_suggestive: [cherry_red_spot, hepatosplenomegaly, foam_cells, developmental_regression]
      commonly_seen: [hypotonia, hepatomegaly, splenomegaly, ashkenazi_ancestry, failure_to_thrive, areflexia, developmental_delay,
        poor_feeding]
    pointers:
      enzyme: [sphingomyelinase]
      mechanism: [sphingomyelin]
    plan: Enzyme assay, nutritional and respiratory support, and genetic counseling.
  gaucher_disease:
    name: Gaucher disease
    snomed: 190794006
    synonyms: [glucocerebrosidase deficiency]
    is_a: [lysosomal_storage_disease]
    icd10cm: E75.22
    course: congenital
    rarity: rare
    typical_age: [1, 50]
    findings:
      pathognomonic: [gaucher_cells]
      highly_suggestive: [erlenmeyer_flask_deformity, hepatosplenomegaly, bone_pain, avascular_necrosis]
      commonly_seen: [splenomegaly, pancytopenia, anemia, thrombocytopenia, easy_bruising, fatigue, ashkenazi_ancestry]
    pointers:
      enzyme: [glucocerebrosidase, beta glucosidase]
      mechanism: [glucocerebroside, glucosylceramide]
    plan: Enzyme replacement, following blood counts, organ volumes and bone density.
    drugs: [imiglucerase]
  fabry_disease:
    name: Fabry disease
    snomed: 16652001
    synonyms: [anderson fabry disease, alpha galactosidase (a|) deficiency]
    is_a: [lysosomal_storage_disease]
    icd10cm: E75.21
    course: congenital
    rarity: rare
    typical_age: [6, 45]
    findings:
      highly_suggestive: [angiokeratomas, acroparesthesia, anhidrosis]
      commonly_seen: [proteinuria, burning_pain, heat_intolerance, corneal_clouding, left_ventricular_hypertrophy, elevated_creatinine,
        peripheral_neuropathy, chronic_kidney_disease, stroke, abdominal_pain, lens_opacity]
    pointers:
      enzyme: [alpha galactosidase]
      mechanism: [ceramide trihexoside, globotriaosylceramide]
    plan: Enzyme replacement, with renal, cardiac and stroke surveillance.
    drugs: [agalsidase_beta]
  krabbe_disease:
    name: Krabbe disease
    snomed: 189979005
    synonyms: [globoid cell leukodystrophy]
    is_a: [lysosomal_storage_disease]
    icd10cm: E75.23
    course: congenital
    rarity: rare
    typical_age: [0, 2]
    life_changing: true
    findings:
      pathognomonic: [globoid_cells]
      highly_suggestive: [optic_atrophy, developmental_regression]
      commonly_seen: [fussiness, spasticity, peripheral_neuropathy, seizure, developmental_delay, vision_loss]
    pointers:
      enzyme: [galactocerebrosidase, galactosylceramidase]
      mechanism: [galactocerebroside, psychosine]
    plan: Supportive neurologic and feeding care, and genetic counseling.
  metachromatic_leukodystrophy:
    name: metachromatic leukodystrophy
    snomed: 238031009
    synonyms: [arylsulfatase a deficiency]
    is_a: [lysosomal_storage_disease]
    icd10cm: E75.25
    course: congenital
    rarity: rare
    typical_age: [1, 10]
    life_changing: true
    findings:
      highly_suggestive: [developmental_regression, white_matter_lesions]
      commonly_seen: [ataxia, hypotonia, frequent_falls, hyporeflexia, cognitive_decline, spasticity, slowed_nerve_conduction]
    pointers:
      enzyme: [arylsulfatase (a|)]
      mechanism: [cerebroside sulfate, sulfatide]
    plan: Transplant evaluation, supportive neurologic care and genetic counseling.
  hurler_syndrome:
    name: Hurler syndrome
    snomed: 65327002
    synonyms: [hurler disease, mucopolysaccharidosis (type 1|1|i)]
    is_a: [lysosomal_storage_disease]
    icd10cm: E76.01
    course: congenital
    rarity: rare
    typical_age: [0.3, 6]
    life_changing: true
    findings:
      highly_suggestive: [corneal_clouding, coarse_facial_features, urinary_glycosaminoglycans, dysostosis_multiplex]
      commonly_seen: [hepatosplenomegaly, developmental_delay, macroglossia, umbilical_hernia, short_stature, joint_contractures,
        macrocephaly]
    pointers:
      enzyme: [iduronidase]
      mechanism: [(heparan|dermatan) sulfate, glycosaminoglycan]
    plan: Enzyme replacement and early transplant evaluation, with airway and cardiac assessment.
    drugs: [laronidase]
  hunter_syndrome:
    name: Hunter syndrome
    snomed: 70737009
    synonyms: [hunter disease, mucopolysaccharidosis (type|) 2]
    is_a: [lysosomal_storage_disease]
    icd10cm: E76.1
    course: congenital
    rarity: rare
    sex: M
    typical_age: [1, 10]
    life_changing: true
    requires: [coarse_facial_features, urinary_glycosaminoglycans, dysostosis_multiplex, hepatosplenomegaly]
    findings:
      highly_suggestive: [coarse_facial_features, urinary_glycosaminoglycans, aggression, dysostosis_multiplex]
      commonly_seen: [hepatosplenomegaly, developmental_delay, hyperactivity, hearing_loss, joint_stiffness, macroglossia]
      rules_out: [corneal_clouding]
    pointers:
      enzyme: [iduronate]
      mechanism: [(heparan|dermatan) sulfate, glycosaminoglycan]
    plan: Enzyme replacement, with airway, cardiac and hearing surveillance.
    drugs: [idursulfase]
  i_cell_disease:
    name: I-cell disease
    synonyms: [inclusion cell disease, mucolipidosis (type|) 2]
    is_a: [lysosomal_storage_disease]
    icd10cm: E77.0
    course: congenital
    rarity: rare
    typical_age: [0, 3]
    life_changing: true
    findings:
      pathognomonic: [elevated_plasma_lysosomal_enzymes]
      highly_suggestive: [coarse_facial_features, corneal_clouding, joint_contractures]
      commonly_seen: [developmental_delay, failure_to_thrive, swollen_gums, limited_range_of_motion, hepatosplenomegaly,
        gingival_overgrowth, joint_stiffness, recurrent_infections, hypotonia, dysostosis_multiplex, clubfoot]
    pointers:
      enzyme: [phosphotransferase]
      mechanism: [mannose 6 phosphate, phosphorylation ~ mannose, golgi, mannose, (trafficking|targeting) ... lysosom(e|al)]
    plan: Supportive feeding, respiratory and orthopedic care, and genetic counseling.
  wolman_disease:
    name: Wolman disease
    snomed: 238074007
    synonyms: [lysosomal acid lipase deficiency]
    is_a: [lysosomal_storage_disease]
    icd10cm: E75.5
    course: congenital
    rarity: rare
    typical_age: [0, 1]
    life_changing: true
    requires: [hepatosplenomegaly, hepatomegaly]
    findings:
      highly_suggestive: [adrenal_calcification]
      commonly_seen: [hepatosplenomegaly, steatorrhea, vomiting, failure_to_thrive]
    pointers:
      enzyme: [acid lipase]
    plan: Enzyme replacement and a low-fat diet, with adrenal function testing.
  adrenoleukodystrophy:
    name: X-linked adrenoleukodystrophy
    snomed: 65389002
    synonyms: [adrenoleukodystrophy, adrenomyeloneuropathy]
    icd10cm: E71.529
    course: congenital
    rarity: rare
    typical_age: [3, 30]
    life_changing: true
    findings:
      highly_suggestive: [elevated_very_long_chain_fatty_acids, adrenal_insufficiency, white_matter_lesions, hyperpigmentation]
      commonly_seen: [cognitive_decline, spasticity, vision_loss, ataxia, developmental_regression, hearing_loss, hyperreflexia,
        babinski_sign, optic_atrophy, dysarthria, gait_disturbance, functional_decline_at_work, poor_concentration, personality_change]
    pointers:
      gene: [abcd1, atp binding cassette, abc transporter]
      mechanism: [peroxisome, peroxisomal, very long chain fatty acid]
    plan: Adrenal testing, serial brain MRI and early transplant evaluation.
  zellweger_syndrome:
    name: Zellweger syndrome
    snomed: 88469006
    synonyms: [cerebrohepatorenal syndrome, zellweger spectrum disorder]
    icd10cm: E71.510
    course: congenital
    rarity: rare
    age: [0, 10]
    typical_age: [0, 1]
    life_changing: true
    findings:
      highly_suggestive: [elevated_very_long_chain_fatty_acids, large_fontanelle]
      commonly_seen: [hypotonia, seizure, hepatomegaly, dysmorphic_features, jaundice, elevated_phytanic_acid, flat_facial_profile]
    pointers:
      gene: [pex]
      mechanism: [peroxisome, peroxisomal]
    plan: Seizure control, feeding support, palliative care and genetic counseling.
  refsum_disease:
    name: Refsum disease
    snomed: 25362006
    icd10cm: G60.1
    course: congenital
    rarity: rare
    typical_age: [5, 40]
    findings:
      highly_suggestive: [elevated_phytanic_acid]
      commonly_seen: [night_blindness, ataxia, peripheral_neuropathy, anosmia, fish_like_scales, hearing_loss, retinitis_pigmentosa]
    pointers:
      mechanism: [alpha oxidation, phytanic acid, peroxisome]
    plan: Diet low in phytanic acid, and avoidance of fasting.
  leigh_syndrome:
    name: Leigh syndrome
    snomed: 29570005
    synonyms: [leigh disease, subacute necrotizing encephalomyelopathy]
    icd10cm: G31.82
    course: congenital
    rarity: rare
    typical_age: [0, 3]
    life_changing: true
    requires: [high lactate, lactic_acidosis]
    findings:
      commonly_seen: [developmental_regression, high lactate, hypotonia, ophthalmoplegia, ataxia, seizure, dystonia]
    plan: Supportive neurologic, respiratory and feeding care, and genetic counseling.
  tangier_disease:
    name: Tangier disease
    snomed: 723579009
    synonyms: [familial alpha lipoprotein deficiency]
    icd10cm: E78.6
    course: congenital
    rarity: rare
    requires: [orange_tonsils, low hdl]
    findings:
      pathognomonic: [orange_tonsils]
      commonly_seen: [low hdl, hepatosplenomegaly, peripheral_neuropathy]
    pointers:
      gene: [abca1]
    plan: Low-fat diet and control of cardiovascular risk factors.
  lesch_nyhan_syndrome:
    name: Lesch-Nyhan syndrome
    snomed: 10406007
    synonyms: [lesch nyhan (disease|), (hgprt|hprt) deficiency]
    icd10cm: E79.1
    course: congenital
    rarity: rare
    sex: M
    typical_age: [0.3, 12]
    life_changing: true
    findings:
      highly_suggestive: [self_mutilation, orange_diaper_crystals, hyperuricemia]
      commonly_seen: [developmental_delay, intellectual_disability, dystonia, chorea, spasticity, aggression, gout, hypotonia, self_harm,
        arthralgia, nephrolithiasis, involuntary_movements, tophi]
    pointers:
      enzyme: [hypoxanthine guanine, hgprt, hprt]
      mechanism: [purine salvage, de novo purine, prpp, phosphoribosyl pyrophosphate, hypoxanthine to (imp|inosine),
        guanine to (gmp|guanosine)]
      gene: [x linked recessive]
      treatment: [allopurinol, xanthine oxidase]
    plan: Lower uric acid, keep well hydrated and protect from self-injury.
    drugs: [allopurinol]
  orotic_aciduria:
    name: hereditary orotic aciduria
    snomed: 47641009
    synonyms: [orotic aciduria]
    icd10cm: E79.89
    also: [D53.0]
    course: congenital
    rarity: rare
    typical_age: [0, 3]
    findings:
      highly_suggestive: [urinary_orotic_acid, megaloblastic_anemia, macrocytosis]
      commonly_seen: [failure_to_thrive, developmental_delay, anemia, hypersegmented_neutrophils, pallor]
      rules_out: [hyperammonemia]
    pointers:
      enzyme: [(ump|uridine monophosphate) synthase, orotate phosphoribosyltransferase]
      treatment: [uridine]
      mechanism: [pyrimidine synthesis]
    plan: Pyrimidine replacement, following blood counts and growth.
  lynch_syndrome:
    name: Lynch syndrome
    snomed: 716318002
    synonyms: [hereditary (nonpolyposis|non polyposis) (colorectal|colon) (cancer|carcinoma)]
    abbreviations: [HNPCC]
    icd10cm: Z15.09
    also: [Z15.060]
    course: congenital
    rarity: uncommon
    typical_age: [25, 60]
    specialties: [Medical_Genetics, Gastroenterology]
    complications: [colorectal_cancer, endometrial_cancer, ovarian_cancer]
    findings:
      highly_suggestive: [microsatellite_instability]
      commonly_seen: [colorectal_cancer, endometrial_cancer, colonic_mass]
      rules_out: [numerous_colonic_polyps]
      pathognomonic: [mismatch_repair_mutation]
    pointers:
      gene: [mlh1, msh2, msh6, pms2]
      mechanism: [mismatch repair, microsatellite instability]
    plan: Colonoscopy every 1 to 2 years, extracolonic cancer surveillance and testing of relatives.
  familial_adenomatous_polyposis:
    name: familial adenomatous polyposis
    snomed: 72900001
    synonyms: [familial polyposis (coli|)]
    abbreviations: [FAP]
    icd10cm: D13.91
    course: congenital
    rarity: rare
    typical_age: [10, 40]
    specialties: [Medical_Genetics, Gastroenterology]
    complications: [colorectal_cancer]
    findings:
      highly_suggestive: [numerous_colonic_polyps]
      commonly_seen: [hematochezia, colonic_polyp, anemia, diarrhea, osteomas]
    pointers:
      gene: [apc, chromosome 5, 5q, adenomatous polyposis coli]
      treatment: [(prophylactic|total) (colectomy|proctocolectomy)]
    plan: Yearly colonoscopy until prophylactic colectomy, upper endoscopy and testing of relatives.
    procedures: [colonoscopy]
  gardner_syndrome:
    name: Gardner syndrome
    snomed: 60876000
    is_a: [familial_adenomatous_polyposis]
    icd10cm: D13.91
    course: congenital
    rarity: rare
    typical_age: [10, 40]
    specialties: [Medical_Genetics, Gastroenterology]
    requires: [osteomas]
    findings:
      highly_suggestive: [osteomas, numerous_colonic_polyps]
      commonly_seen: [epidermoid_cyst, lipoma, hematochezia, colonic_polyp]
    pointers:
      gene: [apc]
    plan: Colonoscopic surveillance and prophylactic colectomy, with screening for desmoid and thyroid tumors.
  turcot_syndrome:
    name: Turcot syndrome
    icd10cm: D13.91
    course: congenital
    rarity: rare
    typical_age: [5, 35]
    requires: [brain_tumor, brain_mass]
    findings:
      highly_suggestive: [numerous_colonic_polyps, medulloblastoma]
      commonly_seen: [brain_mass, glioma, colonic_polyp, hematochezia]
    plan: Colonoscopic surveillance, neuro-oncology follow-up and testing of relatives.
  peutz_jeghers_syndrome:
    name: Peutz-Jeghers syndrome
    snomed: 54411001
    synonyms: [peutz jeghers]
    icd10cm: Q85.89
    course: congenital
    rarity: rare
    typical_age: [5, 35]
    specialties: [Medical_Genetics, Gastroenterology]
    findings:
      highly_suggestive: [hamartomatous_polyps]
      commonly_seen: [intussusception, abdominal_pain, hematochezia, anemia, positive_fecal_occult_blood, colonic_polyp, melena,
        numerous_colonic_polyps]
      pathognomonic: [mucocutaneous_pigmented_macules]
    pointers:
      gene: [stk11, lkb1]
      lesion: [hamartomatous, hamartoma]
    plan: Endoscopic polyp surveillance, with breast, pancreatic and gonadal cancer screening.
  juvenile_polyposis_syndrome:
    name: juvenile polyposis syndrome
    snomed: 9273005
    synonyms: [juvenile polyposis]
    icd10cm: D12.6
    course: congenital
    rarity: rare
    typical_age: [1, 20]
    specialties: [Medical_Genetics, Gastroenterology]
    findings:
      highly_suggestive: [hamartomatous_polyps]
      commonly_seen: [painless_rectal_bleeding, hematochezia, anemia]
      rules_out: [mucocutaneous_pigmented_macules]
    pointers:
      gene: [smad4, bmpr1a]
    plan: Regular upper and lower endoscopy with polypectomy.
  li_fraumeni_syndrome:
    name: Li-Fraumeni syndrome
    snomed: 428850001
    synonyms: [li fraumeni]
    icd10cm: Z15.09
    also: [Z15.01]
    course: congenital
    rarity: rare
    typical_age: [1, 45]
    findings:
      commonly_seen: [osteosarcoma, breast_cancer, adrenocortical_carcinoma, brain_tumor, leukemia]
    pointers:
      gene: [tp53, p53]
    plan: Yearly whole-body MRI and breast screening. Limit radiation and test relatives.
  cowden_syndrome:
    name: Cowden syndrome
    snomed: 58037000
    synonyms: [cowden disease, pten hamartoma (tumor|) syndrome]
    icd10cm: Q85.82
    also: [Q85.81]
    course: congenital
    rarity: rare
    typical_age: [15, 50]
    findings:
      highly_suggestive: [trichilemmomas]
      commonly_seen: [macrocephaly, hamartomatous_polyps, breast_cancer, thyroid_cancer, endometrial_cancer]
    pointers:
      gene: [pten]
    plan: Breast, thyroid, endometrial and colon cancer surveillance.
  hereditary_breast_and_ovarian_cancer_syndrome:
    name: hereditary breast and ovarian cancer syndrome
    snomed: 718220008
    synonyms: [hereditary breast ovarian cancer (syndrome|)]
    icd10cm: Z15.01
    also: [Z15.02]
    course: congenital
    rarity: uncommon
    typical_age: [25, 60]
    requires: [brca_mutation]
    complications: [breast_cancer, ovarian_cancer]
    findings:
      highly_suggestive: [brca_mutation]
    pointers:
      gene: [brca]
    plan: Breast MRI and mammography, counseling on risk-reducing surgery and testing of relatives.
  gorlin_syndrome:
    name: Gorlin syndrome
    synonyms: [(nevoid basal cell carcinoma|basal cell nevus) syndrome]
    icd10cm: Q87.89
    course: congenital
    rarity: rare
    typical_age: [8, 40]
    findings:
      highly_suggestive: [odontogenic_keratocysts]
      commonly_seen: [basal_cell_carcinoma, macrocephaly, medulloblastoma, frontal_bossing]
    pointers:
      gene: [ptch]
    plan: Regular skin and dental examinations. Avoid sun and radiation.
  xeroderma_pigmentosum:
    name: xeroderma pigmentosum
    snomed: 44600005
    icd10cm: Q82.1
    course: congenital
    rarity: rare
    typical_age: [0.5, 20]
    specialties: [Medical_Genetics, Dermatology]
    complications: [skin_cancer]
    findings:
      highly_suggestive: [early_freckling, photosensitivity, sunburn]
      commonly_seen: [skin_cancer, actinic_keratosis, dry_skin, hyperpigmentation, photophobia, sun_exposed_distribution, telangiectasia]
    pointers:
      enzyme: [(uv specific|excision) endonuclease, endonuclease]
      mechanism: [nucleotide excision, (pyrimidine|thymine|thymidine) dimers]
    plan: Strict ultraviolet protection, with frequent skin and eye examinations.
  bloom_syndrome:
    name: Bloom syndrome
    snomed: 4434006
    icd10cm: Q82.8
    course: congenital
    rarity: rare
    typical_age: [0, 20]
    requires: [photosensitivity, malar_rash, telangiectasia]
    findings:
      highly_suggestive: [short_stature, chromosomal_breakage]
      commonly_seen: [photosensitivity, malar_rash, recurrent_infections, telangiectasia, ashkenazi_ancestry]
    pointers:
      gene: [blm]
      enzyme: [helicase]
    plan: Sun protection, cancer surveillance and minimal radiation exposure.
  ataxia_telangiectasia:
    name: ataxia-telangiectasia
    snomed: 68504005
    synonyms: [louis bar syndrome]
    icd10cm: G11.3
    course: congenital
    rarity: rare
    typical_age: [1, 12]
    specialties: [Medical_Genetics, Neurology]
    life_changing: true
    requires: [ataxia, gait_disturbance, frequent_falls]
    findings:
      highly_suggestive: [ataxia, recurrent_sinopulmonary_infections, low iga, high afp, telangiectasia]
      commonly_seen: [gait_disturbance, cerebellar_atrophy, nystagmus, recurrent_infections, frequent_falls, dysarthria,
        developmental_delay, involuntary_movements, red_eye, recurrent_pneumonia, lymphopenia]
      pathognomonic: [oculocutaneous_telangiectasia]
    pointers:
      gene: [atm]
      mechanism: [double (strand|stranded) ... (break|repair), (nonhomologous|non homologous) end joining, dna repair]
      test: [(alpha|) fetoprotein, iga]
    plan: Treat infections early, limit radiation and watch for cancer. Physical therapy.
  hereditary_hemorrhagic_telangiectasia:
    name: hereditary hemorrhagic telangiectasia
    snomed: 21877004
    synonyms: [(osler weber rendu|rendu osler weber) (syndrome|disease|)]
    icd10cm: I78.0
    course: congenital
    rarity: rare
    typical_age: [10, 60]
    specialties: [Medical_Genetics, Hematology_Oncology]
    findings:
      highly_suggestive: [mucosal_telangiectasia, epistaxis, telangiectasia]
      commonly_seen: [iron_deficiency_anemia, gastrointestinal_bleeding, clubbing, hemoptysis, hypoxemia, positive_bubble_study]
    pointers:
      gene: [endoglin, acvrl1]
      lesion: [arteriovenous (malformation|shunt)]
    plan: Screen for lung and brain arteriovenous malformations. Nasal humidification and monitoring for anemia.
  androgen_insensitivity_syndrome:
    name: androgen insensitivity syndrome
    snomed: 12313004
    synonyms: [(complete|) androgen insensitivity, testicular feminization (syndrome|)]
    icd10cm: E34.50
    also: [E34.51]
    course: congenital
    rarity: rare
    typical_age: [12, 32]
    specialties: [Medical_Genetics, Endocrinology, Obstetrics_Gynecology]
    incompatible: [pregnancy]
    findings:
      highly_suggestive: [absent_uterus, sparse_body_hair, blind_vaginal_pouch, high testosterone_level, xy_karyotype, internal_testes]
      commonly_seen: [primary_amenorrhea, groin_bulge, cryptorchidism, high lh, tall_stature, infertility, amenorrhea, inguinal_hernia]
    pointers:
      gene: [androgen receptor, x linked recessive]
      treatment: [gonadectomy, orchiectomy]
      mechanism: [(resistance|insensitivity) ~ (androgen|testosterone)]
    plan: Counseling on gonadectomy after puberty and hormone replacement, with psychological support.
    procedures: [karyotyping]
  five_alpha_reductase_deficiency:
    name: 5-alpha-reductase deficiency
    snomed: 57514000
    synonyms: [5 alpha reductase (type 2|2) deficiency]
    icd10cm: E29.1
    course: congenital
    rarity: rare
    typical_age: [0, 18]
    specialties: [Medical_Genetics, Endocrinology]
    incompatible: [pregnancy]
    findings:
      highly_suggestive: [virilization, ambiguous_genitalia, xy_karyotype, internal_testes]
      commonly_seen: [primary_amenorrhea, absent_uterus, blind_vaginal_pouch, hypospadias, cryptorchidism]
    pointers:
      enzyme: [5 alpha reductase]
      mechanism: [dihydrotestosterone, dht, testosterone to (dihydrotestosterone|dht)]
    plan: Multidisciplinary counseling with endocrine and urology follow-up.
  aromatase_deficiency:
    name: aromatase deficiency
    synonyms: [placental aromatase deficiency]
    icd10cm: E25.8
    course: congenital
    rarity: rare
    typical_age: [0, 20]
    specialties: [Medical_Genetics, Endocrinology]
    findings:
      highly_suggestive: [maternal_virilization, ambiguous_genitalia]
      commonly_seen: [virilization, primary_amenorrhea, tall_stature, osteoporosis, low estradiol_level, high testosterone_level,
        absent_secondary_sexual_characteristics]
    pointers:
      enzyme: [aromatase]
    plan: Hormone replacement and bone density monitoring.
    drugs: [estradiol]
  swyer_syndrome:
    name: Swyer syndrome
    synonyms: [(xy|46 xy|pure) (complete|) gonadal dysgenesis]
    icd10cm: Q99.1
    also: [Q97.3]
    course: congenital
    rarity: rare
    typical_age: [12, 25]
    specialties: [Medical_Genetics, Obstetrics_Gynecology]
    incompatible: [pregnancy]
    requires: [xy_karyotype, streak_gonads]
    findings:
      highly_suggestive: [streak_gonads, xy_karyotype]
      commonly_seen: [primary_amenorrhea, absent_secondary_sexual_characteristics, high fsh, low estradiol_level]
      rules_out: [absent_uterus]
    pointers:
      gene: [sry]
    plan: Removal of the streak gonads, then hormone replacement.
  chromosomal_translocation:
    name: unbalanced chromosomal translocation
    snomed: 444858009
    synonyms: [unbalanced (chromosome|robertsonian|) translocation, partial trisomy]
    icd10cm: Q99.89
    also: [Q92.2]
    course: congenital
    rarity: rare
    typical_age: [0, 15]
    nonspecific: true
    permanent: true
    findings:
      commonly_seen: [dysmorphic_features, developmental_delay, intellectual_disability]
    plan: Chromosomal microarray, parental karyotypes and genetic counseling, with developmental services.
  apert_syndrome:
    name: Apert syndrome
    snomed: 205258009
    synonyms: [acrocephalosyndactyly]
    icd10cm: Q87.0
    course: congenital
    rarity: rare
    typical_age: [0, 5]
    life_changing: true
    requires: [syndactyly]
    findings:
      highly_suggestive: [syndactyly, craniosynostosis, abnormal_head_shape]
      commonly_seen: [flat_facial_profile, proptosis, hypertelorism]
    pointers:
      gene: [fgfr2]
    plan: Craniofacial and hand surgery referral, with airway and hearing assessment.
