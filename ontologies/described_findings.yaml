# Model-written; not clinically reviewed. Format: docs/packs.md
# What a vignette's words state where they only hint at a telling finding: "uses his hands to stand up" is
# a clue to the Gowers sign, and states the finding of that name here. No diagnosis refers to these.
procedures:
  oxidative_burst_test:
    name: neutrophil oxidative burst test
    type: study
    synonyms: [(nitroblue|nitro blue) tetrazolium, dihydrorhodamine]
  osmotic_fragility_test:
    name: osmotic fragility test
    type: study
    synonyms: [osmotic fragility, eosin 5 maleimide]
  special_stain:
    name: special stain
    type: pathology
    synonyms: [ziehl neelsen, auramine, carbol fuchsin, india ink, mucicarmine, methenamine silver, prussian blue,
      tzanck (smear|test|preparation), hansel (stain|solution), (dark field|darkfield) microscopy]
  provocation_test:
    name: provocation test
    type: study
    synonyms: [(ergonovine|acetylcholine) (provocation|challenge), ice pack test, tourniquet test, whiff test, q tip test,
      hair pull test, forward bend(ing|) test, cover test, talar tilt, (seated|standing) flexion test]
findings:
  # Tests and what they show
  selective_culture_medium:
    name: culture on a selective medium
    type: lab
    synonyms: [lowenstein jensen, thayer martin, bile esculin,
      (tellurite|loeffler|skirrow|sabouraud|eaton|hektoen|chocolate|bordet gengou) (medium|agar)]
  microbial_antigen:
    name: microbial antigen
    type: lab
    synonyms: [(cryptococcal|legionella|giardia|histoplasma|p24|glutamate dehydrogenase) (urinary|urine|stool|capsular|polysaccharide|) antigen,
      galactomannan, beta d glucan]
  colony_appearance:
    name: appearance of colonies
    type: lab
    synonyms: [(pink|golden|golden yellow|mucoid|black|green|gray|white|metallic|swarming) colonies,
      swarming (motility|growth), double zone of hemolysis]
  lancet_shaped_cocci:
    name: lancet-shaped cocci
    type: lab
    synonyms: [lancet shaped]
  no_growth_in_culture:
    name: no growth in culture
    type: lab
    synonyms: [no (bacterial|) growth (after|on|in|at), cultures (show|showed|reveal|yield|have) no growth,
      cultures (are|were|remain) sterile, no growth (noted|seen|observed), culture no growth]
  abnormal_metabolite:
    name: abnormal metabolite
    type: lab
    synonyms: [dicarboxylic acids, octanoylcarnitine, succinylacetone, phytanic acid, very long chain fatty acids,
      neutral amino acids, (heparan|dermatan) sulfate, reducing (substances|sugars)]
  low_c1_inhibitor:
    name: low C1 inhibitor
    type: lab
    synonyms: [(low|decreased|reduced) (levels of|) c 1 (esterase|) inhibitor,
      c 1 (esterase|) inhibitor ... (low|decreased|reduced|less than)]
  racket_shaped_organelles:
    name: racket-shaped organelles
    type: pathology
    synonyms: [tennis (racket|racquet) (shaped|like), (shaped like|resembling|resemble) tennis (racket|racquet)]
  mucin_filled_cells:
    name: mucin-filled cells
    type: pathology
    synonyms: [mucin (filled|containing|laden) cells]
  cytoplasmic_projections:
    name: cytoplasmic projections
    type: pathology
    synonyms: [cytoplasmic projection, hair like (projection|process)]
  wrinkled_cytoplasm:
    name: cytoplasm like wrinkled paper
    type: pathology
    synonyms: [(crumpled|wrinkled|crinkled) (tissue|) (paper|silk)]
  clock_face_chromatin:
    name: clock-face chromatin
    type: pathology
    synonyms: [clock face (chromatin|nuclei|pattern|appearance)]
  cerebriform_nuclei:
    name: cerebriform nuclei
    type: pathology
    synonyms: [cerebriform (nuclei|nucleus)]
  needle_shaped_clefts:
    name: needle-shaped clefts
    type: pathology
    synonyms: [(needle shaped|biconvex|spindle shaped) ... (clefts|vacuoles|spaces)]
  dumbbell_shaped_bodies:
    name: golden-brown rod-shaped bodies
    type: pathology
    synonyms: [(dumbbell|golden brown) ... (rods|bodies)]
  pas_positive_material:
    name: PAS-positive material
    type: pathology
    synonyms: [(pas|periodic acid schiff) positive, diastase resistant]
  named_inclusion_bodies:
    name: named inclusion bodies
    type: pathology
    synonyms: [(asteroid|schaumann|russell|dutcher|zebra|elementary|reticulate|sclerotic) bodies]
  primitive_tubules:
    name: primitive glomeruli or tubules
    type: pathology
    synonyms: [(primitive|abortive|immature) (glomeruli|tubules)]
  palisading_histiocytes:
    name: palisading histiocytes
    type: pathology
    synonyms: [palisading (histiocyte|macrophage|epithelioid)]
  keratinization:
    name: keratinization
    type: pathology
    synonyms: [keratinizing]
  columnar_epithelium_seen:
    name: columnar epithelium
    type: pathology
    synonyms: [columnar (epithelium|cells|mucosa)]
  fatty_replacement:
    name: replacement by fat
    type: pathology
    synonyms: [(fibrofatty|fibro fatty) (replacement|infiltration), replaced (by|with) (fat|adipose|adipocytes)]
  spike_and_dome_pattern:
    name: spike-and-dome pattern
    type: pathology
    synonyms: [spike and dome]
  granular_immune_pattern:
    name: granular pattern of deposits
    type: pathology
    synonyms: [lumpy bumpy, full house (pattern|staining|immunofluorescence)]
  intraerythrocytic_forms:
    name: forms within red cells
    type: lab
    synonyms: [intraerythrocytic]
  follicular_plugging:
    name: follicular plugging
    type: sign
    synonyms: [plugged follicles]
  cobblestone_appearance:
    name: cobblestone appearance
    type: sign
    synonyms: [cobblestone (appearance|pattern)]
  named_imaging_sign:
    name: named imaging sign
    type: imaging
    synonyms: [(triangular cord|meniscus|water lily|reverse halo|atoll|deep sulcus|westermark|neuhauser|square root|split pleura|double ring|double rim|fallen lung) sign,
      hampton hump, chain of lakes, (stepladder|step ladder|soap bubble|apple peel|leather bottle) (pattern|appearance),
      scott(y|ie) dog]
  snowstorm_pattern:
    name: snowstorm or grape-like pattern
    type: imaging
    synonyms: [(bunch|cluster) of grapes, (snowstorm|snow storm) (pattern|appearance)]
  gray_white_junction_site:
    name: location at the gray-white junction
    type: imaging
    synonyms: [(gray|grey) white (matter|) (junction|interface), junction of (gray|grey) and white]
  collapsed_distal_bowel:
    name: collapsed distal bowel
    type: imaging
    synonyms: [(collapsed|decompressed) (distal bowel|distal colon|colon|distal small bowel)]
  vertebral_squaring:
    name: squaring of the vertebrae
    type: imaging
    synonyms: [squaring ~ (vertebrae|vertebral bodies)]
  thickened_trabeculae:
    name: coarse trabeculae
    type: imaging
    synonyms: [(coarse|coarsened|thickened) trabeculae]
  thick_septations:
    name: thick septations
    type: imaging
    synonyms: [thick (internal|) (septa|septae)]
  retained_gastric_food:
    name: food retained in the stomach
    type: study
    synonyms: [(retained|undigested|residual) food ... stomach]
  low_lying_placental_edge:
    name: position of the placental edge
    type: imaging
    synonyms: [placental edge, edge of placenta]
  reduced_fetal_heart_variability:
    name: minimal or absent fetal heart rate variability
    type: study
    synonyms: [(minimal|absent|decreased|reduced) (baseline|beat to beat|) variability]
  beat_to_beat_variation:
    name: beat-to-beat variation
    type: study
    synonyms: [beat to beat (variation|alternation)]
  # Examination
  outstretched_hand_landing:
    name: landing on an outstretched hand
    type: history
    synonyms: [(on|onto) outstretched (right|left|) (hand|arm|wrist)]
  deep_voice:
    name: deep voice
    type: sign
    synonyms: [(deepening|deeper|deepened) (of|) voice, voice ... (deeper|deepened|deepening)]
  facial_hair_growth:
    name: hair on the face
    type: sign
    synonyms: [hair (growing|growth|) (on|over|above) ... (upper lip|chin|cheeks)]
  tortuous_conjunctival_vessels:
    name: dilated conjunctival vessels
    type: sign
    synonyms: [(dilated|tortuous) conjunctival (blood|) vessels]
  small_joint_involvement:
    name: involvement of the small joints of the hand
    type: sign
    synonyms: [(in|at|over|of) (bilateral|both|) (distal|proximal|) (metacarpophalangeal|mcp|interphalangeal|pip|dip) joints,
      (metacarpophalangeal|mcp) and (proximal interphalangeal|pip)]
  flexural_distribution:
    name: flexural distribution
    type: sign
    synonyms: [flexural (areas|surfaces|regions|creases), antecubital and popliteal, (elbow|knee) (creases|folds),
      flexor (surfaces|aspects|creases) of ... (elbows|knees)]
  extensor_distribution:
    name: extensor distribution
    type: sign
    synonyms: [extensor (surfaces|aspects) of]
  interdigital_distribution:
    name: distribution between the fingers or toes
    type: sign
    synonyms: [(finger|toe) (webs|webspaces), (interdigital|web) (spaces|folds|areas), (webbing|webs) between,
      between (fingers|toes)]
  skin_fold_distribution:
    name: distribution in the skin folds
    type: sign
    synonyms: [(in|within|involving) (abdominal|skin|inframammary|inguinal|intertriginous|axillary) folds]
  tree_like_distribution:
    name: tree-like distribution
    type: sign
    synonyms: [(christmas|fir) tree (pattern|distribution|like)]
  shawl_distribution:
    name: shawl-like distribution
    type: sign
    synonyms: [(shawl|cape) (like|) (distribution|pattern)]
  single_first_lesion:
    name: onset as a single lesion
    type: history
    synonyms: [(began|started) (as|with) (single|solitary|one)]
  violaceous_border:
    name: violaceous or undermined border
    type: sign
    synonyms: [(violaceous|purple|undermined|purplish) (border|edge|margin)]
  stuck_on_appearance:
    name: stuck-on appearance
    type: sign
    synonyms: [stuck on (appearance|appearing|lesion|papule|plaque), (appear|appears|look|looks) ... stuck on]
  sandpaper_texture:
    name: sandpaper texture
    type: sign
    synonyms: [(feel|feels|felt) like sandpaper]
  variegated_color:
    name: uneven color of a lesion
    type: sign
    synonyms: [(variegated|uneven|variable|irregular|nonuniform|non uniform) (color|pigmentation|coloration),
      color (variegation|variation), (varying|varied|different|multiple|mixed) shades]
  central_dimple:
    name: central dimple
    type: sign
    synonyms: [dimpled center, central (dimple|depression|punctum|pore)]
  hair_tuft:
    name: tuft of hair
    type: sign
    synonyms: [hair tuft]
  hair_shedding:
    name: hair falling out in clumps
    type: symptom
    synonyms: [clumps of hair]
  cottage_cheese_appearance:
    name: cottage-cheese appearance
    type: sign
    synonyms: [cottage cheese (like|appearance|consistency|discharge), (like|resembling|resembles) cottage cheese]
  scrapable_lesion:
    name: lesion that can be scraped off
    type: sign
    synonyms: [(easily|can be) (scraped|wiped) (off|away)]
  unscrapable_lesion:
    name: lesion that cannot be scraped off
    type: sign
    synonyms: [(cannot|can not|does not|unable to) (be|) (easily|) (scraped|scrape|wiped) off]
  chalky_material:
    name: chalky material
    type: sign
    synonyms: [chalky (white|) (material|substance|discharge|deposits)]
  ulnar_deviation_seen:
    name: ulnar deviation
    type: sign
    synonyms: [(deviated|deviation) ... ulnar (side|direction)]
  bony_step_off:
    name: step-off
    type: sign
    synonyms: [palpable step off]
  prominent_acromion:
    name: prominent acromion or lost shoulder contour
    type: sign
    synonyms: [loss of ... (deltoid|shoulder) contour, prominent acromion]
  snuffbox_symptom:
    name: pain at the anatomical snuffbox
    type: sign
    synonyms: [(pain|swelling|fullness) ... snuffbox]
  tibial_tubercle_finding:
    name: pain or swelling at the tibial tubercle
    type: sign
    synonyms: [(pain|swelling|prominence|lump|prominent) ... tibial (tubercle|tuberosity)]
  pain_on_resisted_movement:
    name: pain on resisted movement
    type: sign
    synonyms: [(pain|painful|discomfort) ~ against resistance, pain (with|on|upon) resisted]
  cord_like_scrotal_structures:
    name: cord-like structures in the scrotum
    type: sign
    synonyms: [(cord like|cordlike) (strands|bands|structures) ... (testis|testicle|scrotum)]
  palpable_gonads:
    name: palpable testes
    type: sign
    synonyms: [testes (are|were) palpable]
  uterine_size_discrepancy:
    name: uterus of unexpected size
    type: sign
    synonyms: [(uterus|uterine size|fundal height|fundus) (is|measures|appears) (larger|greater|smaller) than,
      (large|small) for dates]
  urine_in_vagina:
    name: urine in the vagina
    type: sign
    synonyms: [urine ... (pooling|pooled) ... (vagina|vaginal), urine ... (from|through) vagina]
  pelvic_floor_tightening:
    name: tightening of the pelvic floor
    type: sign
    synonyms: [pelvic floor muscles ... (tighten|tense|contract|spasm)]
  intolerance_of_examination:
    name: intolerance of the examination
    type: sign
    synonyms: [(unable to|cannot|not) tolerate ... (speculum|examination|exam),
      (examination|exam) (is|was) (aborted|too painful|not tolerated)]
  palpable_liver_edge:
    name: palpable liver
    type: sign
    synonyms: [liver (edge|) is palpable]
  palpable_spleen_tip:
    name: palpable spleen tip
    type: sign
    synonyms: [(splenic|spleen) tip]
  milky_fluid:
    name: milky fluid
    type: sign
    synonyms: [milky (white|) (fluid|lavage)]
  speaking_in_short_sentences:
    name: speech limited by breathlessness
    type: sign
    synonyms: [(speak|speaks|speaking|talk|talks) (only|) in (short|broken|incomplete) (sentences|phrases)]
  weak_carotid_upstroke:
    name: weak carotid upstroke
    type: sign
    synonyms: [(diminished|weak|slow) carotid (upstroke|pulses)]
  purposeless_movements:
    name: purposeless movements
    type: sign
    synonyms: [(nonrhythmic|non rhythmic|random|purposeless|aimless|flailing) ... movement]
  chewing_movements:
    name: chewing movements
    type: sign
    synonyms: [chewing (movement|motion), repetitive swallowing]
  repeated_blinking:
    name: repeated blinking or shrugging
    type: sign
    synonyms: [(repetitive|repeated|frequent|excessive|involuntary|repeatedly|frequently) (eye|) (blinking|blinks|shrugging|shrugs),
      shoulder shrugging]
  involuntary_noises:
    name: repeated noises
    type: sign
    synonyms: [(grunting|barking|sniffing|snorting) (noises|sounds), (repeatedly|frequently) (grunts|sniffs)]
  forced_eye_closure:
    name: forced eye closure
    type: sign
    synonyms: [eyes ... (tightly|forcefully) (closed|shut), resists eye opening]
  veering_to_one_side:
    name: veering to one side
    type: sign
    synonyms: [(falls|veers|veering|sways|leans) (to|toward|towards) (left|right|one side)]
  use_of_hands_to_rise:
    name: use of the hands to stand up
    type: sign
    synonyms: [(uses|using|use) (hands|arms) to (stand|rise|push|get up|help), walks (himself|herself) up]
  delayed_grip_release:
    name: difficulty letting go
    type: symptom
    synonyms: [(cannot|can not|unable to|difficulty|trouble) (let go|letting go|loosen|loosening)]
  small_handwriting:
    name: small handwriting
    type: sign
    synonyms: [(writing|handwriting) (is|has become|became) (small|smaller)]
  blank_look:
    name: blank look
    type: sign
    synonyms: [(vacant|blank) (look|gaze|expression)]
  floppiness:
    name: floppiness
    type: sign
    synonyms: [floppy (infant|baby|limbs|arms|legs|head), frog leg (posture|position)]
  fixed_posture:
    name: holding one posture
    type: sign
    synonyms: [(maintains|holds|remains in|stays in|holding) same (position|posture)]
  clutching_the_chest:
    name: clutching the chest
    type: sign
    synonyms: [(clutching|clutches|clutched) chest]
  airway_or_skin_soot:
    name: soot
    type: sign
    synonyms: [soot]
  flushed_appearance:
    name: flushed appearance
    type: sign
    synonyms: [flushed (face|skin|cheeks|and)]
  yellow_skin_or_eyes:
    name: yellow skin or eyes
    type: sign
    synonyms: [(eyes|sclera|sclerae) (are|have|appear|look|turned|were|had) ... (yellow|yellowish)]
  dry_conjunctivae:
    name: dry conjunctivae
    type: sign
    synonyms: [(sclera|sclerae|conjunctiva|conjunctivae) (is|are|appear) dry]
  smooth_tongue:
    name: smooth tongue
    type: sign
    synonyms: [tongue (is|appears) (smooth|beefy)]
    hpo: HP:0010298
  tan_macules:
    name: tan macules
    type: sign
    synonyms: [tan (macule|patch|spot)]
  pale_skin_patches:
    name: pale patches of skin
    type: sign
    synonyms: [(light|lighter|pale) colored (patches|spots|macules)]
  one_side_larger:
    name: one side larger than the other
    type: sign
    synonyms: [(larger|bigger|smaller|longer|shorter) than (left|right|other)]
  # Complaints
  sharp_pain:
    name: sharp pain
    type: symptom
    synonyms: [pain (is|as|was|being) (severe|) (sharp|stabbing|knife like|piercing)]
    is_a: [pain]
  dull_pain_quality:
    name: dull pain
    type: symptom
    synonyms: [pain (is|as|was|being) (dull|achy|gnawing)]
    is_a: [pain]
  band_like_tightness:
    name: band-like tightness
    type: symptom
    synonyms: [tight (band|cap|headband), band ... squeezing]
  flashing_lights:
    name: flashing lights
    type: symptom
    synonyms: [(sees|seeing|saw|noticed) flashing light]
  whooshing_sound_heard:
    name: whooshing sound in the ear
    type: symptom
    synonyms: [(hears|hearing|heard) ... (whooshing|swishing|swoosh)]
  sensation_in_eye:
    name: feeling of something in the eye
    type: symptom
    synonyms: [(feels|feeling|felt|sensation) ... something ... in (left|right|) eye]
  distorted_lines:
    name: lines that look bent
    type: symptom
    synonyms: [lines (appear|look|seem|are) (curved|bent|distorted)]
  poor_face_recognition:
    name: trouble recognizing people
    type: symptom
    synonyms: [(difficulty|trouble) (recognizing|seeing) faces,
      (does not|did not|cannot) recognize ... (family|wife|husband|daughter|son)]
  raised_volume:
    name: need for a higher volume
    type: symptom
    synonyms: [(turns|turning|turn) up ... (volume|television|tv)]
  spilling_drinks:
    name: spilling drinks
    type: symptom
    synonyms: [(spills|spilling) ... (coffee|drink|tea|soup)]
  change_in_fit:
    name: change in how rings, shoes or hats fit
    type: symptom
    synonyms: [(ring|shoe|hat|glove) ... (no longer fit|not fit|too tight),
      (increase|increased|larger|bigger) ... (shoe|hat|ring|glove) size, (shoe|hat|ring|glove) size ... (increased|larger)]
  tighter_clothes:
    name: tighter-fitting clothes
    type: symptom
    synonyms: [clothes ... (tight|tighter)]
  needing_to_sit_up:
    name: inability to lie flat
    type: symptom
    synonyms: [(unable|inability) to lie flat, (difficulty|trouble|cannot) (lying|lie) flat]
  waking_drenched:
    name: waking up drenched
    type: symptom
    synonyms: [(wakes|waking|woken) ... (drenched|soaked)]
  spitting_up:
    name: spitting up
    type: symptom
    synonyms: [(spits|spit) up]
  coffee_ground_material:
    name: coffee-ground material
    type: sign
    synonyms: [coffee ground]
  red_stool:
    name: red stool
    type: symptom
    synonyms: [(bright red|red|reddish|maroon) colored stool]
  small_volume_stools:
    name: small stools
    type: symptom
    synonyms: [small (quantities|amounts|volumes) of stool]
  change_in_stool_caliber:
    name: change in stool caliber
    type: symptom
    synonyms: [(decreased|decrease in|change in|reduced|narrowed) (stool caliber|caliber of stool)]
  time_of_last_stool:
    name: time of the last bowel movement
    type: history
    synonyms: [last bowel movement]
  upset_stomach:
    name: upset stomach
    type: symptom
    synonyms: [stomach upset]
  small_portions:
    name: eating small portions
    type: history
    synonyms: [(eating|eats|eat) ... small(er|) (portions|meals|amounts), (cut|cutting|cuts) ... food ... small pieces]
  unable_to_reach_toilet:
    name: not reaching the toilet in time
    type: symptom
    synonyms: [(reach|reaching|make it to|get to) (bathroom|toilet|restroom) in time,
      before (reaching|she reaches|she can reach) (bathroom|toilet)]
  continuous_leakage:
    name: continuous leakage
    type: symptom
    synonyms: [(continuous|constant|continuously|constantly) (leakage|dribbling|leaking)]
  never_dry_at_night:
    name: never dry at night
    type: history
    synonyms: [never been dry]
  light_bleeding_spots:
    name: spotting
    type: symptom
    synonyms: [(has|had|noticed|reports|some|occasional|light|intermittent) spotting]
  premenstrual_timing:
    name: symptoms before menses
    type: symptom
    synonyms: [(week|days) (before|prior to|preceding) (onset of|) (menses|period|menstruation|menstrual period)]
  midcycle_timing:
    name: midcycle symptoms
    type: symptom
    synonyms: [(middle of|midway through) (menstrual|) cycle]
  same_time_each_day:
    name: same-hour symptoms
    type: symptom
    synonyms: [(occur|occurs|occurring|happen|begin|start) ... (around|at) same time]
  daily_pattern:
    name: symptoms that change over the day
    type: symptom
    synonyms: [(improve|improves|better|worse|worsen|worsens) (in|by|toward|towards|at|throughout) (afternoon|evening|end of day|day),
      (improves|better|worse|worsens) as day (progresses|goes on)]
  positional_trigger:
    name: positional symptoms
    type: symptom
    synonyms: [(rolls|rolling|turning|turns) over in bed, (suddenly|quickly) (turns|turning|moves) head]
  relief_by_leaning_forward:
    name: relief on leaning forward
    type: symptom
    synonyms: [(improvement|relief|better|improves) ... (leaning|leans|lean) forward,
      (improvement|relief|relieved|better|improves) ... sitting up and leaning forward,
      (improvement|relief|relieved|subsides) (when|with|by|on) ... leaning forward]
  trigger_by_meal:
    name: symptom after a rich meal
    type: symptom
    synonyms: [after eating ... (hamburger|cheeseburger|pizza|fast food|fried chicken|french fries),
      (after|following) (large|heavy|fatty|greasy|fried) (meal|food|dinner)]
  need_for_dark_room:
    name: resting in a dark room
    type: symptom
    synonyms: [(lie|lying|lies|lay|rest|resting|sleep|sleeping) ... (dark|darkened) room]
  resolved_symptoms:
    name: resolution of the symptoms
    type: history
    synonyms: [symptoms (have|had|) (completely|fully|since|now) resolved, symptoms (have|had) (resolved|subsided),
      symptoms (resolve|subside|resolved)]
  nonhealing_lesion:
    name: failure to heal
    type: symptom
    synonyms: [(nonhealing|non healing), (has|have|had) not healed, (does|will) not heal]
  recent_loss_of_skills:
    name: loss of an ability
    type: symptom
    synonyms: [lost ability to (walk|speak|talk|stand|hold|sit)]
  few_words:
    name: few words for age
    type: symptom
    synonyms: [(says|speaks|uses|knows) only ... words]
  fluctuating_course:
    name: fluctuating course
    type: symptom
    synonyms: [(good|bad) days and (bad|good) days, ups and downs, highs and lows]
  blacking_out:
    name: blackout
    type: symptom
    synonyms: [(blacked|blacking|blacks) out]
  # Mind and behavior
  checking_or_cleaning:
    name: repeated checking, counting or cleaning
    type: symptom
    synonyms: [(checks|checking|rechecks|recheck) ... (locks|stove|oven|locked), (counts|counting) ... (steps|tiles|objects),
      (showers|showering|cleaning|cleans|washes|rechecks) ... (times per day|times day|times daily|for hours|over and over),
      hours ... (cleaning|washing|checking|showering), (feels|feeling|felt) compelled to]
  contamination_worry:
    name: worry about dirt or germs
    type: symptom
    synonyms: [(thoughts|fear|fears|worried|worries|concerns) (of|about) ... (dirtiness|dirt|germs|contamination)]
  worry_about_daily_matters:
    name: worry about everyday matters
    type: symptom
    synonyms: [(worries|worrying|worried|anxious) about ... (finances|bills|money|future|grades|performance)]
  worry_about_being_judged:
    name: worry about being judged
    type: symptom
    synonyms: [(judging|laughing at|laugh at|make fun of|making fun of) (him|them), will (make fun|laugh at|judge),
      (embarrass|humiliate|fool of) (himself|herself),
      (anxious|nervous|anxiety|avoids|dreads|terrified|fear) ... (public speaking|presentations|speeches)]
  worry_about_being_left:
    name: fear of being left alone
    type: symptom
    synonyms: [(fear|afraid|fears|terrified|worried) ... being alone]
  worry_about_looks:
    name: worry about looks
    type: symptom
    synonyms: [(nose|ears|chin|jaw|forehead) (is|are) (too big|too large|ugly|hideous), (hours|checks|checking) ... mirror]
  searching_for_illness:
    name: searching for an illness
    type: symptom
    synonyms: [(hours|time) ... (researching|searching) ... (symptoms|internet|online),
      (requests|demands|insists on) (another|additional|further|repeat|more) (tests|testing|ct|mri|colonoscopy|imaging),
      (not|never) (reassured|convinced) by, (research|researching|reading) (on|) (internet|online)]
  feeling_of_being_watched:
    name: belief of being watched or harmed
    type: symptom
    synonyms: [being (followed|monitored|watched) by (government|fbi|cia|people|someone|agents|strangers),
      (government|intelligence service) ... (watching|tracking|monitoring|following),
      (secret|government|federal|foreign) agents, under surveillance]
  mind_reading_belief:
    name: belief in mind reading or control
    type: symptom
    synonyms: [(control|controls|reading|read) (mind|thoughts)]
  messages_from_media:
    name: belief in personal messages from the media
    type: symptom
    synonyms: [(receiving|sending|sends|receives) ... messages ... (television|tv|radio|newspaper|billboards|songs|news)]
  belief_in_special_gifts:
    name: belief in special gifts
    type: symptom
    synonyms: [(special|supernatural|super) powers, (secret|special|divine) mission,
      (brilliant|revolutionary|genius|groundbreaking) (ideas|plan|invention), (win|deserves) nobel,
      (best|smartest|greatest) ... in world]
  occult_interest:
    name: interest in the occult
    type: history
    synonyms: [(tarot|astrology|horoscope), (predict|foresee) future]
  feeling_unreal:
    name: feeling unreal or outside the body
    type: symptom
    synonyms: [(outside|out) of own body, (watching|observing) (himself|herself|myself) from,
      (living|being) in (dream|fog|movie)]
  feeling_unusually_well:
    name: feeling unusually well
    type: symptom
    synonyms: [never (felt|been) better, (feels|feeling) (fantastic|amazing|invincible)]
  burst_of_activity:
    name: burst of activity
    type: symptom
    synonyms: [(very|unusually|extremely|highly) productive, goal directed activit(y|ies),
      (stays|staying|stayed) up all night]
  expensive_purchases:
    name: expensive purchases
    type: history
    synonyms: [(bought|purchased|buying) ... (expensive|luxury|sports car), credit card debt]
  little_interest:
    name: little interest or pleasure
    type: symptom
    synonyms: [little (interest|pleasure), (does not|not) (enjoy|enjoying), disinterest(ed|)]
  staying_in_bed:
    name: staying in bed
    type: symptom
    synonyms: [(difficulty|trouble|hard time) getting out of bed, (will|does|would) not get out of bed,
      (stays|staying) in bed (all|most of) day]
  staying_alone:
    name: staying alone
    type: symptom
    synonyms: [(stays|staying) (alone|to himself|to herself), (rarely|no longer) (spends|spend) time with,
      (difficulty|trouble) (making|keeping) friends]
  holding_grudges:
    name: holding grudges
    type: symptom
    synonyms: [(holds|bears) grudges, (hidden|ulterior) (motives|agenda)]
  blaming_others:
    name: blaming others
    type: symptom
    synonyms: [(blames|blaming) (others|siblings|classmates|teacher|sister|brother)]
  theft_or_vandalism:
    name: theft or vandalism
    type: history
    synonyms: [(vandalism|vandalizing|vandalized|shoplifting|shoplifted), (caught|arrested for) stealing]
  staying_out_at_night:
    name: staying out against rules
    type: history
    synonyms: [(stays|staying|sneaks|sneaking) out (late|at night|all night), (violations of|breaks|misses) curfew]
  public_nudity:
    name: nakedness in public
    type: history
    synonyms: [naked (in|on|through|around) ... (street|public|park|traffic), (running|walking|found) ... naked]
  eating_large_amounts:
    name: eating large amounts
    type: symptom
    synonyms: [uncomfortably full, (eats|eating) (in secret|secretly)]
  strict_dieting:
    name: strict dieting
    type: history
    synonyms: [strict(ly|) dieting]
  startle_response:
    name: exaggerated startle
    type: symptom
    synonyms: [startled by, (startles|jumps) (at|when)]
  giving_away_possessions:
    name: giving away possessions or writing a farewell note
    type: history
    synonyms: [(giving|gave) away ... (possessions|belongings), suicide note]
  seeking_benefit:
    name: request for a benefit or an excuse
    type: history
    synonyms: [(disability|workers|worker) (benefits|compensation|claim|paperwork|payments),
      (requests|asks for|demands|requesting|asking for|wants) ... (work excuse|time off|sick leave|sick note|note for work|doctor note),
      (apply|applying|applied|filed) for disability]
  early_refill_request:
    name: request for early refills
    type: history
    synonyms: [early refills, (lost|stolen) prescriptions]
  stacking_objects:
    name: stacking or arranging of objects
    type: symptom
    synonyms: [(stacking|arranging|arranges|lines up|lining up) ... (toys|cars|objects), (spins|spinning) in circles]
  missed_social_cues:
    name: trouble with social cues
    type: symptom
    synonyms: [(misses|miss|understand|understanding|read|reading|pick up on) social cues, in own world]
  making_up_stories:
    name: making up stories
    type: symptom
    synonyms: [(makes|making|made) up (story|answer), (fabricates|fabricated|invents) ... (story|memory|event)]
  rhyming_speech:
    name: rhyming speech
    type: sign
    synonyms: [(speaks|talks|responds|answers) in rhymes, clang associations]
  mind_going_blank:
    name: mind going blank
    type: symptom
    synonyms: [mind (goes|going|went) blank]
  recurring_thoughts:
    name: recurring thoughts
    type: symptom
    synonyms: [(overwhelmed|bothered|troubled|plagued) by ... thoughts]
  # History and exposures
  treatment_not_followed:
    name: not following treatment
    type: history
    synonyms: [non(compliant|compliance|adherent|adherence), non (compliant|compliance|adherent|adherence),
      (poor|poorly) (compliant|compliance|adherent|adherence), inconsistently (taking|takes)]
  abrupt_stop:
    name: abrupt stop of a drug
    type: history
    synonyms: [(abruptly|suddenly) (discontinued|stopped taking), abrupt (discontinuation|cessation), cold turkey]
  pill_containers_found:
    name: pill containers nearby
    type: history
    synonyms: [pill bottles, got into ... (pills|medications|cabinet|purse), playing with ... (pills|medications),
      (unlabeled|unmarked|half empty) (bottle|container)]
  small_object_play:
    name: play with small objects
    type: history
    synonyms: [playing with ... (small toys|beads|legos|marbles|coins)]
  combustion_source:
    name: source of combustion fumes
    type: social
    synonyms: [(faulty|old|broken|malfunctioning) (furnace|heater|heating), (closed|enclosed) garage]
  scald:
    name: scald
    type: history
    synonyms: [(spilled|splashed|poured) ... (boiling|hot) (water|grease|oil|coffee|soup)]
  splash_in_eye:
    name: splash in the eye
    type: history
    synonyms: [(splashed|sprayed) ... eye]
  pivoting_injury:
    name: pivoting movement
    type: history
    synonyms: [(pivoting|pivoted), (suddenly|abruptly) (changed|changing) direction]
  dashboard_impact:
    name: impact inside a vehicle
    type: history
    synonyms: [(hit|struck|hitting|against) ... (dashboard|steering wheel|handlebars), ejected from]
  rusty_object_wound:
    name: wound from a rusty object
    type: history
    synonyms: [rusty (nail|metal|wire|fence)]
  rolled_off_furniture:
    name: reported roll off furniture
    type: history
    synonyms: [(rolled|rolling) off ... (bed|couch|sofa|changing table)]
  risky_food:
    name: food with a known risk
    type: history
    synonyms: [(potato|egg|macaroni|bean) salad, cookie dough, (barbecued|undercooked|pink) chicken, (homemade|pork) sausage,
      (wild|unknown) (berries|mushrooms), (bulging|dented) cans, trail mix, custard]
  unpasteurized_product:
    name: unpasteurized food or drink
    type: social
    synonyms: [unpasteurized]
  beach_exposure:
    name: time on a beach
    type: social
    synonyms: [(on|at|to|along|frequented) (tropical|sandy|) (beach|beaches)]
  woodland_exposure:
    name: time in the woods
    type: social
    synonyms: [(in|through) (woods|forest|jungle), (woodpile|wood pile)]
  unprotected_sun:
    name: no sun protection
    type: social
    synonyms: [not (wear|use|apply) (sunscreen|sunblock), (never|rarely) (wears|uses|wore|used) (sunscreen|sunblock)]
  crop_spraying:
    name: spraying of crops
    type: social
    synonyms: [(spraying|sprayed|dusting) ... (crops|fields|plants)]
  paint_or_battery_work:
    name: work with old paint or batteries
    type: social
    synonyms: [(stripping|sanding|scraping) paint, radiator repair, (firing|shooting) range]
  military_deployment:
    name: military deployment
    type: social
    synonyms: [(deployed|deployment) (to|in) (iraq|afghanistan|vietnam|middle east|combat|overseas)]
  exam_stress:
    name: examinations at school
    type: social
    synonyms: [(final|upcoming) exams, exam weeks]
  new_romantic_partner:
    name: new romantic partner
    type: social
    synonyms: [new (boyfriend|girlfriend)]
  blood_product_refusal:
    name: Jehovah's Witness
    type: social
    synonyms: [jehovah witness]
  abortion_request:
    name: request for an abortion
    type: history
    synonyms: [(requests|requesting|wants|desires|seeking) ... abortion, (wants|wishes|like) to terminate pregnancy]
  manual_placenta_removal:
    name: manual removal of the placenta
    type: history
    synonyms: [manual (extraction|removal) of placenta, placenta ... (extracted|removed) manually]
  late_bloomer:
    name: late bloomer
    type: history
    synonyms: [late bloomers]
  unrevealing_workup:
    name: unrevealing earlier workup
    type: history
    synonyms: [no (organic|medical) (cause|explanation),
      (extensive|multiple|repeated|numerous|previous|prior) ... (tests|testing|evaluations|workup) ... (negative|unremarkable|unrevealing)]
  wild_animal_encounter:
    name: encounter with a wild animal
    type: social
    synonyms: [(raccoon|skunk|armadillo|squirrel|opossum|possum|coyote|prairie dog|bison|elk|chipmunk),
      (rodent|rat|mouse|bat) (droppings|infested|infestation|urine)]
  pet_at_home:
    name: pet at home
    type: social
    synonyms: [(has|have|owns|own|keeps|got|adopted|new|pet|family) (new|pet|) (dog|puppy|kitten|parrot|parakeet|turtle|iguana|lizard|snake|hamster|rabbit|guinea pig|ferret|bird)]
  household_chemical:
    name: household or industrial chemical
    type: history
    synonyms: [paint (thinner|stripper|remover), (windshield|wiper) (washer|washing|) fluid,
      (gasoline|kerosene|turpentine|mothballs|nail polish remover|lighter fluid|weed killer|rat poison|fertilizer|varnish|benzene|vinyl chloride|aniline dye),
      (drain|oven|toilet|household) cleaner, cleaning (products|supplies|solution|fluid|agents)]
  animal_liver_intake:
    name: eating of animal liver
    type: history
    synonyms: [(bear|seal|walrus) liver]
  betting:
    name: betting
    type: history
    synonyms: [(placing|places|placed|making|makes) bets, (win|wins|winning) ... money back,
      (poker|blackjack|slot machines|casino|lottery tickets|horse races)]
  money_trouble:
    name: money trouble
    type: social
    synonyms: [(borrowed|borrowing|borrows) ... money, (in|into|large|significant|mounting) debt,
      financial (problems|difficulties|trouble|stress|hardship|strain), (bankrupt|bankruptcy|evicted|eviction|foreclosure)]
  crime_committed:
    name: crime
    type: history
    synonyms: [(fraud|forgery|burglary|arson|embezzlement|armed robbery), on (parole|probation),
      (imprisoned|jailed|convicted), legal (trouble|problems), drunk driving]
  unsteady_employment:
    name: frequent changes of job
    type: social
    synonyms: [(had|held) (4|5|6|7|8|four|five|six|several|multiple|many) (different|) jobs, quit (each|every|several) job,
      (cannot|unable to|trouble|difficulty|never) (hold|keep|maintain|holding|keeping|held) (down|) (steady|) job]
  relationship_breakup:
    name: end of a relationship
    type: social
    synonyms: [(broke|broken|breaking) up with, (breakup|break up), recently (divorced|separated|widowed)]
  conflict_with_others:
    name: quarrel
    type: history
    synonyms: [(argument|quarrel|altercation|fight|conflict) with]
  # More of the examination and of studies
  granulation_tissue:
    name: granulation tissue
    type: sign
    synonyms: [granulating]
  cd_marker_profile:
    name: cells with a CD marker
    type: pathology
    synonyms: [cd (1|2|3|5|7|10|11|13|15|19|20|21|22|23|25|30|33|34|45|56|68|99|103|117|138) ... positive,
      (positive for|express|expressing|expresses|positivity for) cd]
  palpable_nodes:
    name: palpable lymph nodes
    type: sign
    synonyms: [nodes (are|were) (palpated|palpable|felt|enlarged)]
  abnormal_opening:
    name: abnormal opening
    type: sign
    synonyms: [(small|tiny|pinpoint|abnormal|draining) (opening|hole|pit|orifice)]
  murmur_change_with_maneuver:
    name: change of a sign with a maneuver
    type: sign
    synonyms: [(louder|softer|increases|decreases|intensifies|diminishes|disappears|accentuated) ... (squats|squatting|valsalva|handgrip|hand grip|leg raise|leg raising),
      (increases|decreases) in intensity (when|with|on|during) ... (squatting|squats|standing|valsalva|handgrip),
      valsalva ... (becomes|gets) (louder|softer)]
  murmur_location:
    name: place where a sound is heard best
    type: sign
    synonyms: [(best|loudest) (heard|appreciated|auscultated) (at|over|in|along) ... (border|apex|space|base|area),
      (heard|appreciated|auscultated) (best|loudest) (at|over|in|along) ... (border|apex|space|base|area)]
  varying_size:
    name: change in size from time to time
    type: sign
    synonyms: [(varies|varied|varying|fluctuates|fluctuated) in size]
  lesion_center:
    name: distinct center of a lesion
    type: sign
    synonyms: [(dark|dusky|blue|black|purple|pale|clear|white|necrotic|depressed|ulcerated|crusted|violaceous) center]
  contraction_pattern:
    name: contractions at intervals
    type: sign
    synonyms: [contractions ... (minutes apart|every), (minutes|minute) apart, regular (uterine|painful|) contractions]
  size_for_dates:
    name: uterus of the size expected for its dates
    type: sign
    synonyms: [uterus (is|) consistent (in size|) with]
  moist_mucous_membranes:
    name: moist mucous membranes
    type: sign
    synonyms: [mucous membranes (are|were|appear) (pink and|) moist]
    is_a: [normal_finding]
  preserved_fev1_ratio:
    name: normal or raised FEV1/FVC ratio
    type: study
    synonyms: [preserved fev 1 fvc]
  bilious_material:
    name: bilious vomitus or drainage
    type: sign
    synonyms: [(is|was|became|turned) (now|) bilious]
  unrelieved_by_treatment:
    name: no relief from treatment
    type: history
    synonyms: [(with|has had|had|noticed|was|provided|gave) no (improvement|relief|success), refractory to,
      (failed|fails) to respond, (does|did|do|has|have) not (improve|improved|respond adequately|helped|help),
      (without|little) (improvement|relief|success)]
  stays_on_scraping:
    name: lesion that stays when scraped
    type: sign
    synonyms: [not come off]
  contrast_held_up:
    name: contrast held up
    type: imaging
    synonyms: [(failure|absence) of (passage of|) contrast, contrast (does|did) not (pass|enter|fill|reach),
      no passage of contrast]
  no_lateralization:
    name: no lateralization on the Weber test
    type: sign
    synonyms: [(no|without) lateralization, does not lateralize]
  not_speaking:
    name: not speaking
    type: symptom
    synonyms: [(does|did|has|will) not (yet|) (speak|spoken|talk)]
  not_understanding:
    name: trouble understanding speech
    type: symptom
    synonyms: [not (seem to|appear to|) understand (simple|questions|commands|instructions|what)]
  not_using_limb:
    name: not using a limb
    type: sign
    synonyms: [(not|refuses to|refusing to|reluctant to|stopped) (use|using|move|moving) (left|right|affected|) (arm|leg|hand)]
  not_bearing_weight:
    name: not bearing weight
    type: sign
    synonyms: [(not|refuses to|refusing to|unable to|cannot) (bear|put|bearing) (any|) weight]
  involuntary_contractions:
    name: involuntary contractions
    type: sign
    synonyms: [(uninhibited|spontaneous) (detrusor|bladder|muscle) contractions]
  # Timing, and what the patient can still do
  seasonal_timing:
    name: seasonal symptoms
    type: symptom
    synonyms: [every (spring|summer|fall|autumn|winter|march|april|may|september|october),
      (same time|this time) (every|each) year]
  morning_timing:
    name: morning symptoms
    type: symptom
    synonyms: [(occur|occurs|occurring|happen|happens) ... (every|each|in) morning]
  symptom_with_feeding:
    name: symptoms during feeding
    type: symptom
    synonyms: [(episodes|sweats|sweating|tires|blue|cyanosis|chokes|coughs) ... (during|while|with) (feeding|feeds|breastfeeding|nursing)]
  able_to_bear_weight:
    name: ability to bear weight
    type: sign
    synonyms: [(is|was|still) able to bear weight]
    is_a: [normal_finding]
  absent_doppler_flow:
    name: absent flow on Doppler
    type: imaging
    synonyms: [absent (venous|arterial|doppler) (signal|flow)]
  misshapen_red_cells:
    name: misshapen red cells
    type: lab
    synonyms: [(abnormally|irregularly|oddly) shaped (red blood cells|red cells|erythrocytes|rbcs)]
  shaped_skin_mark:
    name: skin mark of a distinct shape
    type: sign
    synonyms: [(rectangular|circular|loop|hand|teardrop|drop|coin|ring|horseshoe) (shape|shaped) ... (mark|discoloration|bruise|burn|over|on),
      droplike]
  clerical_error:
    name: clerical error
    type: history
    synonyms: [(labeling|labelling) error]
  high_milk_intake:
    name: milk as a main food
    type: social
    synonyms: [(loves|drinks|drinking|consumes|diet) ... (whole|cow|goat) milk]
  home_renovation_work:
    name: renovation of the home
    type: social
    synonyms: [(renovating|remodeling) ... (home|house|apartment)]
  medication_not_taken:
    name: not taking the medication
    type: history
    synonyms: [(does|did|has) not (been|) (take|taking|taken) (prescribed|) (medications|medicines|pills) (regularly|as prescribed|consistently),
      (rarely|seldom|irregularly) takes (medications|medicines|pills)]
  contraception_stopped:
    name: stopping contraception
    type: history
    synonyms: [(stopped|discontinued) (using|taking|) (birth control|contraception|contraceptives)]
  poor_word_recall:
    name: poor recall of words
    type: sign
    synonyms: [(recall|recalls|remembers) only (one|two|1|2) (word|of|object|item)]
  dreamlike_state:
    name: dreamlike state
    type: symptom
    synonyms: [dream like state]
  hard_to_control:
    name: condition that is hard to control
    type: history
    synonyms: [(difficult|hard) to control with]
  seeing_lights:
    name: seeing lights
    type: symptom
    synonyms: [(sees|seeing|saw) (shiny|bright|shimmering|colored|flickering) lights]
  respiratory_virus_named:
    name: respiratory virus
    type: lab
    synonyms: [parainfluenza, metapneumovirus, rhinovirus]
