# Model-written; not clinically reviewed. Format: docs/packs.md
specialty: Rheumatology

findings:
  arthralgia:
    name: arthralgia
    type: symptom
    synonyms: [joint (pain|ache|aching|discomfort), (pain|ache|aching) ... joints, (painful|achy|sore) ... joint,
      polyarthralgia, joints ... (hurt|ache|painful),
      (pain|painful) ... (wrists and|knees and|ankles and|elbows and) (wrist|knee|ankle|hand|finger|elbow),
      joint and muscle (pain|ache), pain ... (multiple|several) joints]
    clues: [tender ... joint, joint tenderness, tenderness ... joints,
      (tender|tenderness) ... (wrists and|knees and|ankles and|elbows and) (wrist|knee|ankle|hand|finger|elbow)]
    hpo: HP:0002829
  joint_tenderness:
    name: joint tenderness
    type: sign
    synonyms: [joint (is|are) (swollen and|warm and|) tender,
      (tender|tenderness) (of|over|in|) (left|right|both|) (knee|wrist|ankle|elbow),
      (hip|knee|wrist|ankle|elbow|shoulder) tenderness,
      tenderness (to|on) palpation (of|over) (left|right|both|) (knee|wrist|ankle|elbow|hip|shoulder), tender ... joint,
      tenderness ... joints,
      (tender|tenderness) ... (wrists and|knees and|ankles and|elbows and) (wrist|knee|ankle|hand|finger|elbow),
      (metatarsophalangeal|mtp) ~ tender]
  myalgia:
    name: myalgia
    type: symptom
    synonyms: [(muscle|muscular|body) (pain|ache|aching|soreness), (sore|aching|painful) muscle, (pain|ache) in ... muscle,
      muscle and joint (pain|ache), (widespread|diffuse) (muscle|muscular|soft tissue) ache, (generalized|diffuse) aches]
    clues: [(muscle|muscular|body) tenderness, tender muscle]
    hpo: HP:0003326
  muscle_tenderness:
    name: muscle tenderness
    type: sign
    synonyms: [muscles are tender, tenderness (of|over|in) ... muscles, (muscle|muscular|body) tenderness, tender muscle]
  joint_swelling:
    name: joint swelling
    snomed: 271771009
    type: sign
    synonyms: [(swollen|swelling) ~ joint, (swollen|swelling) ~ (knee|wrist|elbow), synovitis, synovial thickening,
      (swollen|swelling) ~ (knuckle|finger joint), boggy ... joint, (metatarsophalangeal|mtp) ~ swollen]
    hpo: HP:0001386
  joint_effusion:
    name: joint effusion
    type: sign
    synonyms: [effusion ~ (knee|joint|hip|elbow), (ballottable|ballotable) patella, suprapatellar effusion]
    is_a: [joint_swelling]
    snomed: 387637008
  hot_swollen_joint:
    name: "inflamed, swollen joint"
    type: sign
    synonyms: [(joint|knee|ankle|wrist|elbow|toe) ... (warm|erythematous|red|hot) ... swollen,
      (joint|knee|ankle|wrist|elbow|toe) ... swollen ... (warm|erythematous|red|hot),
      (warm|hot|warmth|erythema) ... (swollen|swelling) ... (joint|knee),
      (warmth|warm) ... (erythema|erythematous|swelling|effusion) ... (knee|ankle|joint|wrist|toe),
      (erythema|erythematous|redness|swelling|edema) ... (warmth|warm) ... (knee|ankle|joint|wrist|toe), hot swollen joint]
    clues: [(joint|knee|ankle|wrist|elbow|toe) ... (warm|erythematous|red|hot) ... tender,
      (swollen|red) ... (painful|tender) (knee|joint|ankle|toe), monoarthritis, monoarticular]
    is_a: [joint_swelling]
  monoarthritis:
    name: monoarthritis
    type: sign
    synonyms: [monoarticular]
  joint_stiffness:
    name: joint stiffness
    type: symptom
    synonyms: [(stiff|stiffness) ~ (joint|knee|finger|hand)]
    snomed: 84445001
    hpo: HP:0001387
  morning_stiffness:
    name: morning stiffness
    type: symptom
    synonyms: [(stiff|stiffness) ~ (morning|waking|awakening), stiffness ... (wakes|wake) up]
    is_a: [joint_stiffness]
  prolonged_morning_stiffness:
    name: prolonged joint stiffness
    type: symptom
    synonyms: [stiffness ... (lasts|lasting|for) ... (hour|60 minutes|45 minutes|90 minutes),
      (stiff|stiffness) ... (more than|over|at least|about|several) ... hour, (hour|hours) ... morning stiffness,
      prolonged (morning|) stiffness, prolonged morning stiffness]
    clues: [prolonged ... stiffness, stiffness ... improves ... (activity|use|throughout day|movement),
      (stiff|stiffness) ... (improves|better|resolves|eases) ... (day|activity|exercise|moves)]
    is_a: [joint_stiffness]
  stiffness_easing_with_activity:
    name: stiffness that eases with activity
    type: symptom
    synonyms: [stiffness ... improves ... (activity|use|throughout day|movement),
      (stiff|stiffness) ... (improves|better|resolves|eases) ... (day|activity|exercise|moves)]
    is_a: [joint_stiffness]
  joint_pain_worse_with_use:
    name: joint pain worse with use
    type: symptom
    synonyms: [(knee|hip|joint) pain ... (worse|worsens|aggravated|exacerbated) ... (activity|movement|walking|use|weight bearing|exercise)]
    clues: [pain ... (worse|worsens|increases) ... (end of day|evening), pain ... worsens ... (throughout|during) day,
      pain ... (worse|worsens|increases) ... (climbing stairs|with use|prolonged standing),
      stiffness ... (10|15|less than 30|few) minutes, stiffness ... (5|20|five|ten) minutes]
  pain_worse_late_in_day:
    name: pain worse later in the day
    type: symptom
    synonyms: [pain ... (worse|worsens|increases) ... (end of day|evening), pain ... worsens ... (throughout|during) day]
  pain_worse_with_activity:
    name: pain worse with activity
    type: symptom
    synonyms: [pain ... (worse|worsens|increases) ... (climbing stairs|with use|prolonged standing)]
  brief_stiffness:
    name: short-lived stiffness
    type: symptom
    synonyms: [stiffness ... (10|15|less than 30|few) minutes, stiffness ... (5|20|five|ten) minutes]
    is_a: [joint_stiffness]
  polyarthritis:
    name: polyarthritis
    type: sign
    synonyms: [polyarticular, swelling ... (multiple|several) joints, (symmetric|symmetrical) ... (arthritis|joint swelling)]
    clues: [(symmetric|symmetrical|bilateral) ... (swelling|pain|tenderness) ... (wrists|hands|fingers),
      (swelling|swollen|stiffness) ... wrists ... (hands|fingers),
      (swelling|swollen|stiffness) ... (hands|fingers) ... wrists, pain ... (multiple|several) joints]
  migratory_arthritis:
    name: migratory joint pain
    type: symptom
    synonyms: [(migratory|migrating) ... (arthritis|polyarthritis|arthralgia|joint pain|polyarthralgia), migratory arthritis]
    is_a: [arthralgia]
  asymmetric_oligoarthritis:
    name: asymmetric arthritis
    type: sign
    synonyms: [(asymmetric|asymmetrical) ... arthritis, asymmetric oligoarthritis]
    clues: [right (knee|ankle|wrist) and left (knee|ankle|wrist|elbow),
      left (knee|ankle|wrist) and right (knee|ankle|wrist|elbow), oligoarthritis, oligoarticular]
  oligoarthritis:
    name: oligoarthritis
    type: sign
    synonyms: [oligoarticular]
    hpo: HP:0040313
  mcp_pip_involvement:
    name: inflamed small joints of the hand
    type: sign
    synonyms: [(metacarpophalangeal|mcp) ~ (swelling|swollen|tender|tenderness|boggy),
      proximal interphalangeal ~ (swelling|swollen|tender|tenderness),
      metacarpophalangeal and proximal interphalangeal synovitis,
      (swelling|swollen|tender|tenderness|pain|synovitis) ... small joints ... hand]
    clues: [(metacarpophalangeal|mcp) ... (proximal interphalangeal|pip),
      (proximal interphalangeal|pip) ... (metacarpophalangeal|mcp), small joints ... hand, (metacarpophalangeal|mcp) joints,
      (metacarpophalangeal|mcp) ~ pain]
  distal_interphalangeal_joint_involvement:
    name: distal interphalangeal joint involvement
    type: sign
    synonyms: [(distal interphalangeal|dip joint) ~ (swelling|swollen|tender|tenderness|pain|painful|arthritis)]
    clues: [(distal interphalangeal|dip joint)]
  rheumatoid_hand_deformity:
    name: hand joint deformity
    type: sign
    synonyms: [ulnar drift, swan neck, boutonniere, deformity ... joints ... hands, ulnar deviation of fingers,
      rheumatoid hand deformity, ulnar deviation ... (digits|metacarpophalangeal|mcp)]
    clues: [ulnar deviation, (deviated|deviation) ... ulnar,
      (flexion|hyperextension) ... (pip|proximal interphalangeal) ... (hyperextension|flexion)]
  rheumatoid_nodules:
    name: rheumatoid nodules
    type: sign
    clues: [palisading (histiocyte|macrophage|epithelioid),
      (subcutaneous|firm|nontender) ... nodule ... (elbow|extensor|olecranon|forearm),
      nodule (on|over) ... (elbow|extensor|olecranon)]
    hpo: HP:6000418
  extensor_nodules:
    name: nodules over the elbow or extensor surfaces
    type: sign
    synonyms: [(subcutaneous|firm|nontender) ... nodule ... (elbow|extensor|olecranon|forearm),
      nodule (on|over) ... (elbow|extensor|olecranon)]
    is_a: [skin_nodules]
  heberden_and_bouchard_nodes:
    name: bony nodules of the finger joints
    type: sign
    synonyms: [heberden, bouchard, (bony|hard) (enlargement|nodule|swelling|outgrowth) ... (interphalangeal|dip|pip),
      nodule ... distal interphalangeal, (firm|hard|bony) ... (nodule|node|bump) ... (dip|distal interphalangeal),
      Heberden and Bouchard nodes]
    clues: [(bony|hard) (enlargement|nodule|swelling|outgrowth) ... joint, (first|1st) carpometacarpal]
  joint_crepitus:
    name: joint crepitus
    type: sign
    synonyms: [(crepitus|crepitation|grinding|creaking) ~ (knee|joint|movement|motion|flexion),
      (crepitus|crepitation) ~ (hip|patella|patellofemoral|extension), bony crepitus]
    clues: [(palpable|bony|audible|coarse) crepitus]
    hpo: HP:0034431
  osteophytes:
    name: osteophytes
    type: imaging
    synonyms: [bone spur, osteophytic]
    clues: [subchondral (sclerosis|cyst)]
  subchondral_changes:
    name: subchondral sclerosis or cysts
    type: imaging
    synonyms: [subchondral (sclerosis|cyst)]
  joint_space_narrowing:
    name: joint space narrowing
    type: imaging
    synonyms: [joint space ~ (narrowed|narrowing|loss|decreased|reduced)]
  marginal_erosions:
    name: bone erosions
    type: imaging
    synonyms: [(periarticular|juxta articular) erosion, (bony|bone|joint) erosion, marginal erosions,
      overhanging (edge|margin), rat bite erosion, punched out erosion]
    clues: [(periarticular|juxta articular) (osteopenia|osteoporosis|demineralization), pannus]
  periarticular_osteopenia:
    name: periarticular osteopenia
    type: imaging
    synonyms: [(periarticular|juxta articular) (osteopenia|osteoporosis|demineralization)]
  pannus:
    name: synovial pannus
    type: pathology
    synonyms: [pannus]
  podagra:
    name: podagra
    type: sign
    clues: [(first|1st) (metatarsophalangeal|mtp), base of ... (great|big|first) toe,
      (first|1st) (metatarsophalangeal|mtp) ~ (pain|painful|swollen|swelling|tender|tenderness|erythema|erythematous),
      (severe|intense|excruciating|sudden) pain (in|of) (left|right|) (great|big) toe,
      (great|big) toe ~ (pain|painful|swollen|swelling|red|tender|erythematous),
      (first|1st) toe ~ (pain|painful|swollen|swelling|red|tender|erythema|warmth),
      (great|big) toe ~ (erythema|warmth|tenderness|inflamed|redness), (inflamed|swollen) toe,
      (metatarsophalangeal|mtp) ~ (swollen|erythematous|erythema|warm|tender),
      (intense|severe|excruciating|sudden) ... pain ... toe]
    hpo: HP:0001854
  great_toe_pain:
    name: great toe pain
    type: sign
    synonyms: [(first|1st) (metatarsophalangeal|mtp) ~ (pain|painful|tender|tenderness),
      (severe|intense|excruciating|sudden) pain (in|of) (left|right|) (great|big) toe,
      (great|big) toe ~ (pain|painful|tender), (first|1st) toe ~ (pain|painful|tender), (great|big) toe ~ tenderness]
    is_a: [toe_pain]
  toe_pain:
    name: toe pain
    type: sign
    synonyms: [pain (in|of) ... toe, (intense|severe|excruciating|sudden) ... pain ... toe]
    hpo: HP:0030841
  toe_swelling:
    name: swelling of a toe
    type: sign
    synonyms: [(great|big) toe ~ (swollen|swelling), (first|1st) toe ~ (swollen|swelling),
      (first|1st) (metatarsophalangeal|mtp) ~ (swollen|swelling), (inflamed|swollen) toe]
  toe_erythema:
    name: redness of a toe
    type: sign
    synonyms: [(great|big) toe ~ (red|erythematous), (first|1st) toe ~ (red|erythema),
      (great|big) toe ~ (erythema|inflamed|redness), (first|1st) (metatarsophalangeal|mtp) ~ (erythema|erythematous)]
  tophi:
    name: tophi
    type: sign
    synonyms: [tophus, chalky ... (nodule|deposit), tophaceous]
    clues: [(nodule|deposit) ... (helix|pinna|external ear), chalky ... material, overhanging (edge|margin),
      rat bite erosion, punched out erosion]
  negatively_birefringent_crystals:
    name: negatively birefringent crystals
    type: lab
    synonyms: [(negative|negatively) (birefringent|birefringence)]
    clues: [yellow ... parallel, needle (shaped|like) ... crystal, crystal ... needle (shaped|like), monosodium urate,
      urate crystal ~ (joint|synovial|arthrocentesis|aspirate|toe), (arthrocentesis|synovial fluid) ... uric acid crystal]
  needle_shaped_crystals:
    name: needle-shaped crystals
    type: lab
    synonyms: [needle (shaped|like) ... crystal, crystal ... needle (shaped|like)]
  urate_crystals:
    name: monosodium urate crystals
    type: lab
    synonyms: [monosodium urate, urate crystal ~ (joint|synovial|arthrocentesis|aspirate|toe),
      (arthrocentesis|synovial fluid) ... uric acid crystal]
  positively_birefringent_crystals:
    name: positively birefringent crystals
    type: lab
    synonyms: [(positive|positively) (birefringent|birefringence), calcium pyrophosphate crystal]
    clues: [blue ... parallel, weakly birefringent, (rhomboid|rhomboidal) ... crystal, crystal ... (rhomboid|rhomboidal)]
  rhomboid_crystals:
    name: rhomboid crystals
    type: lab
    synonyms: [(rhomboid|rhomboidal) ... crystal, crystal ... (rhomboid|rhomboidal)]
  chondrocalcinosis:
    name: chondrocalcinosis
    type: imaging
    synonyms: [(calcification|calcified) ~ (meniscus|menisci|cartilage|meniscal),
      (linear|punctate) ... (calcification|radiodensity) ... cartilage]
    clues: [(linear|punctate) ... (calcification|radiodensity) ... (joint|knee)]
    hpo: HP:0000934
  dactylitis:
    name: dactylitis
    type: sign
    synonyms: [sausage ... (digit|finger|toe), (finger|toe|digit) ... sausage,
      (diffuse|diffusely|entire) ... (swelling|swollen) ... (finger|toe|digit)]
    clues: [hand foot syndrome, (painful|tender) swelling ... hands and feet,
      (painful|tender) ... swollen (hands|fingers) and (feet|toes), (dorsum|dorsa) ... hands ... (swollen|swelling)]
  swollen_hands_or_feet:
    name: swelling of the distal limbs
    type: sign
    synonyms: [(painful|tender) swelling ... hands and feet, (painful|tender) ... swollen (hands|fingers) and (feet|toes),
      (dorsum|dorsa) ... hands ... (swollen|swelling)]
    is_a: [edema]
  enthesitis:
    name: enthesitis
    snomed: 359643005
    type: sign
    clues: [enthesopathy, (tenderness|pain|tender) ... (insertion|insertion site) ... achilles,
      achilles ~ (tenderness|tender)]
    hpo: HP:0100686
  pencil_in_cup_deformity:
    name: pencil-in-cup deformity
    type: imaging
    synonyms: [pencil in cup]
    clues: [arthritis mutilans]
  inflammatory_back_pain:
    name: back pain that eases with activity
    type: symptom
    synonyms: [back pain ... (improves|better|relieved) ... (exercise|activity|movement),
      back ... pain ... (improves|better|improved) ... (day|exercise|activity), inflammatory back pain]
    clues: [back stiffness ... (improves|better|relieved) ... (exercise|activity|movement),
      back ... stiffness ... (improves|better|improved) ... (day|exercise|activity),
      back ... (stiffness|pain) ... worse ... morning, morning stiffness ... back, back (stiffness|stiff) ~ morning]
    is_a: [back pain]
  morning_back_symptoms:
    name: back pain or stiffness in the morning
    type: symptom
    synonyms: [back ... (stiffness|pain) ... worse ... morning, morning stiffness ... back, back (stiffness|stiff) ~ morning]
  sacroiliitis:
    name: sacroiliitis
    type: imaging
    synonyms: [sacroiliac ~ (fusion|sclerosis|erosion|inflammation|narrowing)]
    clues: [sacroiliac ~ (tenderness|tender|pain)]
    hpo: HP:0012317
  sacroiliac_tenderness:
    name: sacroiliac pain
    type: sign
    synonyms: [sacroiliac ~ (tenderness|tender|pain)]
  bamboo_spine:
    name: bamboo spine
    type: imaging
    clues: [squaring ~ (vertebrae|vertebral bodies), vertebral squaring,
      (calcification|ossification) ... (spinal|longitudinal) ligament, syndesmophyte,
      (fusion|fused) ~ (vertebrae|vertebral bodies), vertebral fusion]
    synonyms: [bamboo (stick|) appearance]
  syndesmophytes:
    name: syndesmophytes
    type: imaging
    synonyms: [syndesmophyte]
  vertebral_fusion:
    name: vertebral fusion
    type: imaging
    synonyms: [(fusion|fused) ~ (vertebrae|vertebral bodies)]
    hpo: HP:0002948
  reduced_spinal_mobility:
    name: reduced spinal mobility
    type: sign
    synonyms: [schober, (limited|reduced|decreased|restricted) ... (lumbar|spine|spinal) flexion,
      (flexion|mobility) ... spine ... (limited|reduced|decreased),
      (limited|reduced|decreased) ... (mobility|motion) ... (spine|lumbar),
      (limited|reduced|decreased|restricted) forward flexion ... (spine|back|lumbar)]
    clues: [(difficulty|unable) ... (bending|bend) forward, loss of ... lordosis,
      (limited|reduced|decreased|restricted) ... forward flexion, (limited|reduced|decreased) chest (wall|) expansion,
      chest expansion ... (decreased|limited|reduced)]
  reduced_chest_expansion:
    name: reduced chest expansion
    type: sign
    synonyms: [(limited|reduced|decreased) chest (wall|) expansion, chest expansion ... (decreased|limited|reduced)]
  hla_b27_positive:
    name: HLA-B27 positive
    type: lab
    synonyms: [hla b27, b27]
  keratoderma_blennorrhagicum:
    name: keratoderma blennorrhagicum
    type: sign
    synonyms: [keratoderma blennorrhagica]
    clues: [(hyperkeratotic|waxy) ... (papule|lesion) ... sole, circinate balanitis]
  circinate_balanitis:
    name: circinate balanitis
    type: sign
  malar_rash:
    name: malar rash
    type: sign
    synonyms: [butterfly ... (rash|erythema|distribution), malar (erythema|distribution),
      (rash|erythema|redness) ... (cheek|face) ... (nose|nasal bridge), (rash|erythema) ... malar]
    clues: [(spares|sparing) ... nasolabial, nasolabial fold ... spared, (rash|erythema|redness) (on|over|across) ... cheeks,
      (facial|face) rash ... (sun|sunlight)]
    is_a: [facial_rash]
    hpo: HP:0025300
  discoid_rash:
    name: discoid rash
    type: sign
    synonyms: [discoid (lesion|plaque)]
    clues: [follicular plugging, (scaly|scaling|erythematous) ... (plaque|patch) ... (central|atrophic) scarring]
    is_a: [rash]
  sclerodactyly:
    name: "tight, thickened skin of the hands"
    type: sign
    synonyms: [skin ... (finger|hand) ... (tight|thickened|taut),
      (tight|thickened|thickening|tightening|tightness|taut|hardening) ... skin ... (finger|hand),
      (finger|hand) ... (thickening|tightening|tightness|thickened|tight) ... skin,
      skin ... (thickening|tightening) ... (finger|hand), sclerodactyly]
    clues: [tapered fingers, (waxy|wax like) ... (skin|thickening), (smooth|shiny) ... (finger|fingers),
      claw like (hand|finger), skin ... (finger|hand) ... shiny, shiny ... skin ... (finger|hand),
      (finger|hand) ... (shiny|waxy) ... skin, puffy fingers]
  puffy_fingers:
    name: puffy fingers
    type: sign
  diffuse_skin_thickening:
    name: skin tightening or thickening
    type: sign
    synonyms: [(tight|thickened|thickening|tightening|taut|hardening) ... skin ... (trunk|chest|face|arm|forearm),
      skin (tightening|tightness), skin ... (face|arm|trunk|forearm) ... (tight|taut|thickened), (taut|tight) ... skin,
      diffuse skin thickening]
    clues: [(loss|absence) of ... wrinkles, (perioral|radial) (furrow|furrowing),
      skin ... (face|arm|trunk|forearm) ... shiny, microstomia, (small|narrow|reduced) (oral|mouth) (aperture|opening)]
  microstomia:
    name: microstomia
    type: sign
    synonyms: [(small|narrow|reduced) (oral|mouth) (aperture|opening)]
    hpo: HP:0000160
  calcinosis_cutis:
    name: calcinosis cutis
    type: sign
    synonyms: [calcinosis, (calcium deposit|calcification) ~ (skin|subcutaneous|fingertip|finger),
      deposits of calcium ... finger]
    clues: [(white|hard) ... nodule ... (fingertip|finger)]
    hpo: HP:0025520
  digital_ulcers:
    name: digital ulcers
    type: sign
    synonyms: [(ulcer|ulceration) ~ (fingertip|finger tip|digital), (ulcer|ulceration) on tip of ... finger]
    clues: [pitting ~ (fingertip|finger tip|digital)]
    hpo: HP:0031917
  digital_pitting:
    name: fingertip pitting
    type: sign
    synonyms: [pitting ~ (fingertip|finger tip|digital)]
  abnormal_nailfold_capillaries:
    name: abnormal nailfold capillaries
    type: sign
    synonyms: [(nailfold|nail fold|periungual) ~ (dilated|telangiectasia|capillary)]
  cold_induced_finger_color_change:
    name: color change of the fingers
    type: symptom
    synonyms: [(finger|fingertip|hand|digit) ... (turn|turning|become|turned) ... (white|blue|pale),
      (finger|fingertip|hand) ... (color|discoloration|blanching) ... cold,
      (discoloration|color change) ... (finger|fingertip),
      (finger|fingertip|hand|digit) ... (becomes|go|get|change|changes) ... (white|blue|pale|color),
      cold ... (finger|fingertip) ... (white|blue|pale), (pallor|whitening) ... (finger|fingertip) ... cold,
      cold-induced finger color change, blanching of ... (finger|fingertip)]
    clues: [white ... blue ... red, blanching ... (finger|fingertip)]
  heliotrope_rash:
    name: heliotrope rash
    type: sign
    synonyms: [heliotrope, (violaceous|purple|lilac|purplish) ... (eyelid|periorbital|around eyes),
      (eyelid|periorbital) ... (violaceous|purple|lilac|purplish)]
    clues: [(rash|erythema) ... upper eyelid, rash (around|on|over) ... (eyes|eyelid), (eyelid|periorbital) ... rash]
    is_a: [periorbital_rash]
    hpo: HP:0040324
  periorbital_rash:
    name: periorbital rash
    type: sign
    synonyms: [(rash|erythema) ... upper eyelid, rash (around|on|over) ... (eyes|eyelid), (eyelid|periorbital) ... rash]
    is_a: [rash]
  gottron_papules:
    name: Gottron papules
    type: sign
    synonyms: [gottron]
    clues: [(papule|plaque|rash) ... (knuckle|metacarpophalangeal|interphalangeal),
      (violaceous|scaly|erythematous|flat topped) ... (papule|plaque) ... (dorsum|dorsal|back) ... (hand|finger),
      (knuckle) ... (papule|plaque|rash|scaly), mechanic hands]
    is_a: [knuckle_rash]
    hpo: HP:0025508
  knuckle_rash:
    name: rash over the knuckles or back of the hands
    type: sign
    synonyms: [(papule|plaque|rash) ... (knuckle|metacarpophalangeal|interphalangeal),
      (violaceous|scaly|erythematous|flat topped) ... (papule|plaque) ... (dorsum|dorsal|back) ... (hand|finger),
      (knuckle) ... (papule|plaque|rash|scaly)]
    is_a: [rash]
  mechanics_hands:
    name: mechanic's hands
    type: sign
    synonyms: [mechanic hands]
    hpo: HP:6001013
  shawl_sign:
    name: rash over the upper trunk
    type: sign
    synonyms: [(rash|erythema) ... (shoulder|neck) ... upper (back|chest), v sign,
      (rash|erythema) ... upper (back|chest) ... (shoulder|neck), v shaped ... rash, shawl sign,
      shawl (distribution|pattern|like) ~ (rash|erythema)]
    clues: [shawl]
    is_a: [rash]
  perifascicular_atrophy:
    name: perifascicular atrophy
    type: pathology
    synonyms: [perifascicular ... atrophy]
    clues: [perifascicular, perimysial ... (inflammation|infiltrate|infiltration)]
  perimysial_inflammation:
    name: perimysial inflammation
    type: pathology
    synonyms: [perifascicular (inflammation|infiltrate), perimysial ... (inflammation|infiltrate|infiltration)]
  endomysial_inflammation:
    name: endomysial inflammation
    type: pathology
    synonyms: [endomysial ... (infiltrate|infiltration|cd8|lymphocyte), endomysium ~ (inflammation|infiltrate|lymphocyte|cd8)]
  rimmed_vacuoles:
    name: rimmed vacuoles
    type: pathology
    synonyms: [vacuole ... basophilic rim]
    hpo: HP:0003805
  finger_flexor_weakness:
    name: finger flexor weakness
    hpo: HP:0031177
    type: sign
    synonyms: [finger flexor ~ (weak|weakness)]
  shoulder_and_hip_girdle_stiffness:
    name: shoulder and hip girdle pain or stiffness
    type: symptom
    synonyms: [(stiffness|pain|aching|stiff) ... shoulder ... (hip|pelvic girdle),
      (stiffness|aching|stiff) ... hip ... shoulder, shoulder and hip (pain|stiffness),
      (shoulder|shoulders) ... (hip|hips) ... (stiff|stiffness|ache|aching), pain ... hips ... shoulders,
      shoulder and hip girdle stiffness]
    clues: [(stiffness|stiff|aching) ... (neck and shoulders|both shoulders|shoulder girdle),
      bilateral shoulder (pain|stiffness)]
  jaw_claudication:
    name: jaw pain or fatigue with chewing
    type: symptom
    synonyms: [jaw ... (pain|ache|fatigue|tired|hurts) ... (chewing|eating|chew|eat), pain ... jaw ... (chewing|eating|chew),
      (chewing|chew|eating) ... jaw ... (pain|ache|tired|hurts),
      jaw (stiffness|cramping|discomfort) ... (chewing|eating|meal), jaw claudication]
    clues: [pain (with|on|while|when) chewing, (difficulty|fatigue|discomfort) ... chewing ... (jaw|pain)]
    is_a: [pain_with_chewing]
  pain_with_chewing:
    name: pain with chewing
    type: symptom
    synonyms: [pain (with|on|while|when) chewing, (difficulty|fatigue|discomfort) ... chewing ... (jaw|pain)]
  temporal_artery_tenderness:
    name: temporal artery tenderness
    type: sign
    synonyms: [temporal artery ~ tender, tenderness ... temporal artery]
    clues: [(pain|hurts) ... (combing|brushing) hair, (tender|tenderness) ~ (temple|temporal|scalp),
      (temple|scalp) ... (sensitive|painful) ... touch, temporal artery ~ (thickened|nodular|prominent|indurated),
      temporal artery ~ (cord|pulseless|enlarged)]
  scalp_tenderness:
    name: scalp or temple tenderness
    type: sign
    synonyms: [(tender|tenderness) ~ (temple|temporal|scalp), (temple|scalp) ... (sensitive|painful) ... touch]
  abnormal_temporal_artery:
    name: abnormal temporal artery on palpation
    type: sign
    synonyms: [temporal artery ~ (thickened|nodular|prominent|indurated), temporal artery ~ (cord|pulseless|enlarged)]
  temporal_headache:
    name: temporal headache
    type: symptom
    synonyms: [(headache|pain) ... (temple|temporal region|temporal area)]
    is_a: [headache]
  granulomatous_arteritis:
    name: granulomatous arteritis
    type: pathology
    synonyms: [granulomatous ... (media|aorta|artery|arteries), (artery|arterial|aorta) ... granulomatous inflammation]
    clues: [(fragmentation|disruption|fragmented) ... internal elastic]
  elastic_lamina_fragmentation:
    name: fragmented internal elastic lamina
    type: pathology
    synonyms: [(fragmentation|disruption|fragmented) ... internal elastic]
  diminished_upper_extremity_pulses:
    name: diminished upper extremity pulses
    type: sign
    synonyms: [(weak|diminished|absent|decreased) pulse ... (arm|upper extremity|upper limb),
      (radial|brachial) pulse ... not palpable,
      (radial|brachial|upper extremity) pulse ... (weak|diminished|decreased|absent|faint|unequal|barely palpable),
      (weak|diminished|decreased|absent|faint|unequal) (left|right|bilateral|) (radial|brachial|upper extremity) pulse,
      (weak|diminished|decreased|absent) (radial|brachial) and (radial|brachial) pulse]
    clues: [subclavian ~ bruit]
  subclavian_bruit:
    name: subclavian bruit
    type: sign
    synonyms: [subclavian ~ bruit]
  aortic_arch_branch_narrowing:
    name: narrowing of the aortic arch or its branches
    type: imaging
    synonyms: [(narrowing|stenosis|stenoses) ... (aortic arch|subclavian arteries), aortic arch branch narrowing]
    clues: [thickening ... (aortic arch|subclavian arteries)]
  visceral_microaneurysms:
    name: multiple small arterial aneurysms
    type: imaging
    synonyms: [(renal|mesenteric) ... microaneurysm, (multiple|small) aneurysm ... (renal|mesenteric),
      (angiography|arteriography|angiogram) ... (microaneurysm|multiple aneurysm), visceral microaneurysms]
    clues: [(aneurysm|dilation) ... (constriction|spasm)]
  transmural_necrotizing_arteritis:
    name: transmural necrotizing arteritis
    type: pathology
    synonyms: [transmural ... necrosis ... (artery|arterial|arteries|vessel), fibrinoid necrosis ... (medium|muscular),
      (artery|arteries|arterial) ... transmural ... necrosis, (segmental|transmural) ... fibrinoid necrosis]
    clues: [transmural ... inflammation ... (artery|arterial|arteries|vessel),
      (artery|arteries|arterial) ... transmural ... inflammation]
    is_a: [transmural_arteritis]
  transmural_arteritis:
    name: transmural arterial inflammation
    type: pathology
    synonyms: [transmural ... inflammation ... (artery|arterial|arteries|vessel),
      (artery|arteries|arterial) ... transmural ... inflammation]
  mononeuritis_multiplex:
    name: mononeuritis multiplex
    snomed: 30292005
    type: sign
    synonyms: [mononeuropathy multiplex]
    clues: [asymmetric ... neuropathy]
    hpo: HP:0032018
  rash_on_buttocks_and_legs:
    name: rash on buttocks and legs
    type: sign
    synonyms: [(rash|purpura|lesion|papule) ... buttock ... (leg|lower extremities|thigh),
      (rash|purpura|lesion|papule) ... (leg|lower extremities|thigh) ... buttock]
    clues: [(purpura|purpuric|petechiae|nonblanching|non blanching) ... buttock]
    is_a: [rash]
  leukocytoclastic_vasculitis_on_biopsy:
    name: leukocytoclastic vasculitis on biopsy
    type: pathology
    synonyms: [leukocytoclasia, leukocytoclastic]
    clues: [neutrophil ... vessel wall, nuclear dust, perivascular neutrophil]
  saddle_nose_deformity:
    name: saddle nose deformity
    type: sign
    synonyms: [saddle nose, (depressed|collapsed) ... bridge of nose, nasal bridge ... (collapse|depression)]
    clues: [nasal crusting, nasal (ulcer|ulceration), (bloody|blood tinged) nasal discharge,
      crust ... (nasal mucosa|nasal septum|nasopharynx), (ulcer|ulceration) ... (nasal mucosa|nasal septum|nasopharynx)]
  nasal_crusting:
    name: nasal crusting
    type: sign
    synonyms: [crust ... (nasal mucosa|nasal septum|nasopharynx)]
  nasal_ulceration:
    name: nasal or nasopharyngeal ulceration
    type: sign
    synonyms: [nasal (ulcer|ulceration), (ulcer|ulceration) ... (nasal mucosa|nasal septum|nasopharynx)]
  bloody_nasal_discharge:
    name: bloody nasal discharge
    type: symptom
    synonyms: [(bloody|blood tinged) nasal discharge]
    is_a: [rhinorrhea]
  necrotizing_granulomatous_vasculitis:
    name: granulomatous vasculitis
    type: pathology
    synonyms: [necrotizing granuloma ... (vasculitis|vessel), necrotizing granulomatous vasculitis]
  auricular_chondritis:
    name: auricular chondritis
    type: sign
    synonyms: [(ear|pinna|auricle) ... (spares|sparing) ... (lobe|earlobe|lobule)]
    clues: [(floppy|cauliflower) ear]
  pathergy:
    name: pathergy
    type: sign
    synonyms: [(pustule|papule) ... (needle|venipuncture) (prick|stick|site)]
  oral_and_genital_ulcers:
    name: oral and genital ulcers
    type: sign
    synonyms: [(oral|mouth) ... genital (ulcer|sore|ulceration|lesion), (ulcer|sore) ... (mouth|oral) ... (genital|scrotum|vulva|labia),
      (genital|scrotal|vulvar) and (oral|mouth) (ulcer|sore|lesion)]
    is_a: [oral ulcer, genital ulcer]
  evanescent_salmon_colored_rash:
    name: salmon-colored rash
    type: sign
    synonyms: [(salmon pink|salmon colored) ... (rash|macule), evanescent salmon-colored rash]
    clues: [rash ... (appears|comes|coincides) ... fever, evanescent ... (rash|macule)]
    is_a: [rash]
  evanescent_rash:
    name: evanescent rash
    type: sign
    synonyms: [(fleeting|transient) rash, evanescent ... (rash|macule)]
    is_a: [rash]
  quotidian_fever:
    name: quotidian fever
    type: symptom
    synonyms: [daily ... (fever spike|spiking fever|high fever), fever ... (every|each) (evening|afternoon)]
    is_a: [fever]
    hpo: HP:0033087
  fever_for_five_days_or_more:
    name: fever for five days or more
    type: symptom
    synonyms: [fever (for|of|lasting|over) (past|last|) (5|6|7|8|9|10|five|six|seven|eight|nine|ten) days,
      (5|6|7|8|9|10|five|six|seven|eight|nine|ten) day (history|) of ... fever]
    clues: [fever ... (5|6|7|five|six|seven) days, (5|6|7|five|six|seven) day ... fever,
      fever ... (8|9|10|eight|nine|ten) days]
    is_a: [fever]
  red_cracked_lips:
    name: cracked lips
    type: sign
    synonyms: [lip ~ (cracked|fissured|fissuring|cracking), lip ~ fissure, red cracked lips]
    clues: [lip ~ (bright red|erythematous)]
  red_lips:
    name: red lips
    type: sign
    synonyms: [lip ~ (bright red|erythematous)]
  swollen_red_hands_and_feet:
    name: swelling of the hands and feet
    type: sign
    synonyms: [(edema|swelling|swollen|edematous) ... (hands and feet|palms and soles),
      hands and feet ... (swollen|edematous), palms and soles ... (swollen|edematous), swollen red hands and feet]
    clues: [periungual ~ (desquamation|peeling), (peeling|desquamation) ... (fingertip|fingers and toes|hands and feet),
      erythema ... (hands and feet|palms and soles), hands and feet ... erythematous, palms and soles ... (red|erythematous)]
  acral_erythema:
    name: redness of the hands and feet
    type: sign
    synonyms: [erythema ... (hands and feet|palms and soles), hands and feet ... erythematous,
      palms and soles ... (red|erythematous)]
    is_a: [skin_erythema]
  acral_peeling:
    name: peeling of the hands or feet
    type: sign
    synonyms: [periungual ~ (desquamation|peeling), (peeling|desquamation) ... (fingertip|fingers and toes|hands and feet)]
    is_a: [desquamation]
  coronary_artery_aneurysm_on_imaging:
    name: coronary artery aneurysm on imaging
    type: imaging
    synonyms: [coronary ... (aneurysm|ectasia)]
  recurrent_febrile_serositis:
    name: recurrent febrile serositis
    type: history
    synonyms: [(recurrent|periodic) ... fever ... (serositis|peritonitis)]
    clues: [(recurrent|periodic) ... fever ... abdominal pain]
  widespread_tender_points:
    name: widespread tender points
    type: sign
    synonyms: [(multiple|symmetric) ... (points|areas|spots) ... tenderness,
      (tenderness|tender) ... (multiple|several|numerous) (point|site|spot|location),
      (tenderness|tender) ... (trapezius|occiput) ... (epicondyle|knee|gluteal|trochanter),
      (widespread|diffuse) (muscle|muscular|soft tissue) tenderness, (multiple|several|numerous) tender points]
    clues: [tender point, point tenderness ... (occiput|trapezius|both), (ache|aching|hurts) all over,
      (widespread|diffuse|generalized) (musculoskeletal|body|) pain, pain all over,
      (widespread|diffuse) (muscle|muscular|soft tissue) ache]
  widespread_pain:
    name: widespread pain
    type: symptom
    synonyms: [(widespread|diffuse|generalized) (musculoskeletal|body|) pain, pain all over]
  sicca_symptoms:
    name: sicca symptoms
    type: symptom
    synonyms: [dry eyes and (dry|) mouth, dry mouth and (dry|) eyes, dryness ... eyes and mouth, dryness ... mouth and eyes,
      dry ... eyes ... mouth, dry ... mouth ... eyes]
    is_a: [dry eyes, dry mouth]
  abnormal_schirmer_test:
    name: reduced tear production
    type: study
    synonyms: [schirmer ~ (positive|abnormal|decreased|reduced), (decreased|reduced|poor) (tear production|lacrimation),
      abnormal Schirmer test]
    is_a: [dry eyes]
  lymphocytic_sialadenitis:
    name: lymphocytic sialadenitis
    type: pathology
    synonyms: [(lip|salivary gland|labial) ... lymphocytic]
  storiform_fibrosis:
    name: storiform fibrosis
    type: pathology
    clues: [igg4 ~ (elevated|increased|positive), obliterative phlebitis]
  elevated_igg4:
    name: increased IgG4
    type: lab
    synonyms: [igg4 ~ (elevated|increased|positive)]
  obliterative_phlebitis:
    name: obliterative phlebitis
    type: pathology
  false_positive_syphilis_test:
    name: false-positive syphilis test
    type: lab
    synonyms: [false positive ... (vdrl|rpr|syphilis|rapid plasma reagin),
      (vdrl|rpr|rapid plasma reagin) ... positive ... (fta|treponemal) ... negative]
  positive_antinuclear_antibody:
    name: positive antinuclear antibody
    type: lab
    synonyms: [(antinuclear|anti nuclear) (antibody|antibodies), ana ~ positive]
    abbreviations: [ANA]
    hpo: HP:0003493
  anti_dsdna_antibody:
    name: anti-dsDNA antibody
    type: lab
    synonyms: [anti double stranded dna, antibody ... double stranded dna, double stranded dna antibody, anti dna, antidsdna,
      (anti|antibody) ... (dsdna|ds dna), (dsdna|ds dna) ... (antibody|positive|titer)]
    clues: [dsdna, ds dna]
  anti_smith_antibody:
    name: anti-Smith antibody
    type: lab
    synonyms: [anti (smith|sm), smith (antigen|antibody)]
  antihistone_antibody:
    name: antihistone antibody
    type: lab
    synonyms: [anti histone, antihistone, antibody ... histone]
  anti_ro_antibody:
    name: anti-Ro antibody
    type: lab
    synonyms: [anti (ro|ssa|ss a), (ssa|ss a) antibody, ro ssa, antibody ... (ro|ssa)]
  anti_la_antibody:
    name: anti-La antibody
    type: lab
    synonyms: [anti (la|ssb|ss b), (ssb|ss b) antibody]
  anticentromere_antibody:
    name: anticentromere antibody
    type: lab
    synonyms: [anti centromere, anticentromere, centromere (antibody|pattern)]
  anti_scl_70_antibody:
    name: anti-Scl-70 antibody
    type: lab
    synonyms: [scl 70, scl70, (anti|antibody) ... topoisomerase, antitopoisomerase]
    clues: [anti rna polymerase 3]
  anti_rna_polymerase_3_antibody:
    name: anti-RNA polymerase III antibody
    type: lab
    synonyms: [anti rna polymerase 3]
  anti_u1_rnp_antibody:
    name: anti-U1 RNP antibody
    type: lab
    synonyms: [u1 (rnp|ribonucleoprotein), u1rnp, anti (rnp|ribonucleoprotein), antibody ... (ribonucleoprotein|rnp), antiribonucleoprotein]
  anti_jo_1_antibody:
    name: anti-Jo-1 antibody
    type: lab
    synonyms: [jo 1, jo1, histidyl trna synthetase]
    clues: [anti synthetase, anti (srp|signal recognition particle)]
  anti_srp_antibody:
    name: anti-SRP antibody
    type: lab
    synonyms: [anti (srp|signal recognition particle)]
  anti_mi_2_antibody:
    name: anti-Mi-2 antibody
    type: lab
    synonyms: [anti mi 2, anti helicase]
  positive_rheumatoid_factor:
    name: positive rheumatoid factor
    type: lab
    synonyms: [(rheumatoid factor|rf) ~ (positive|elevated|present)]
    snomed: 165839004
    hpo: HP:0002923
  anti_ccp_antibody:
    name: anti-CCP antibody
    type: lab
    synonyms: [anti ccp, anticitrullinated, citrullinated ~ (antibody|anti)]
    abbreviations: [ACPA]
    clues: [citrullinated]
  c_anca:
    name: positive c-ANCA
    type: lab
    synonyms: [c anca, pr3, proteinase 3, antiproteinase 3, cytoplasmic (antineutrophil|anti neutrophil)]
  p_anca:
    name: positive p-ANCA
    type: lab
    synonyms: [p anca, mpo anca, (anti myeloperoxidase|antimyeloperoxidase), myeloperoxidase (antibody|antineutrophil),
      perinuclear ... (antineutrophil|anti neutrophil|anca), antibody ... myeloperoxidase]
  antiphospholipid_antibodies:
    name: antiphospholipid antibodies
    type: lab
    synonyms: [lupus anticoagulant, anticardiolipin, cardiolipin antibody, anti cardiolipin, beta 2 glycoprotein,
      anti phospholipid antibody]
    clues: [russell viper]
    hpo: HP:0003613
  cryoglobulins:
    name: cryoglobulins
    type: lab
    synonyms: [cryocrit, (protein|immunoglobulin) ... precipitate ... (cold|cooling)]
  palpable_purpura:
    name: palpable purpura
    hpo: HP:0031363
    type: sign
    synonyms: [(palpable|raised) ... (purpura|purpuric|nonblanching|non blanching|nonblanchable),
      (nonblanching|non blanching|nonblanchable) ... (papule|palpable|raised), purpuric papule]
    is_a: [purpura, rash]
  postexertional_malaise:
    name: post-exertional malaise
    hpo: HP:0030973
    type: symptom
    synonyms: [postexertional (malaise|fatigue), post exertional fatigue]
  pain_that_eases_with_activity:
    name: pain that eases with activity
    type: symptom
    synonyms: [pain ... (worse|worst) ... morning ... (improves|better|improving),
      pain ... (improves|better|improved|lessens) (with|after) (exercise|activity|physical activity|movement)]
    clues: [(improves|better) as day (progresses|goes on)]
  gritty_eyes:
    name: dry ocular surface
    type: symptom
    clues: [(sclera|sclerae|conjunctiva|conjunctivae) ... dry, (sclera|sclerae|conjunctiva|conjunctivae) (is|are|appear) dry]
    is_a: [dry_eyes]
  difficulty_swallowing_dry_food:
    name: difficulty swallowing dry food
    type: symptom
    synonyms: [(difficulty|trouble|hard|unable) ... (swallow|swallowing|eating|eat) ... (dry food|cracker)]
    clues: [(swallow|swallowing|eating|eat) ... (dry food|cracker), (decreased|reduced|little|scant) saliva]
  reduced_saliva:
    name: reduced saliva
    type: sign
    synonyms: [(decreased|reduced|little|scant) saliva]
    is_a: [dry_mouth]
  polarized_light_joint_fluid_study:
    name: joint fluid examined under polarized light
    type: study
    synonyms: [(synovial|joint) fluid ... (polarized|polarizing), (polarized|polarizing) ... (synovial|joint) fluid]
  purine_rich_intake:
    name: purine-rich food or drink
    type: social
    synonyms: [(alcohol|beer|wine) and ... (meat|steak|seafood), (meat|steak|seafood) and ... (alcohol|beer|wine), organ meat, purine rich]
  knee_joint_complaint:
    name: painful stiff or swollen knee
    type: symptom
    synonyms: [(pain|ache) and (stiffness|swelling) ... knee]
    is_a: [knee_pain]

diagnoses:
  rheumatoid_arthritis:
    name: rheumatoid arthritis
    snomed: 69896004
    synonyms: [rheumatoid disease]
    icd10cm: M06.9
    also: [M05.9]
    course: chronic
    rarity: common
    age: [16, 120]
    typical_age: [25, 80]
    symptom_days: [28, 3650]
    findings:
      highly_suggestive: [mcp_pip_involvement, rheumatoid hand deformity, rheumatoid nodules, prolonged morning stiffness,
        marginal erosions, positive rheumatoid factor, polyarthritis]
      commonly_seen: [arthralgia, joint swelling, morning stiffness, fatigue, high esr, high crp, anemia, hand pain, wrist pain,
        pain_that_eases_with_activity, joint_stiffness, joint_space_narrowing, baker_cyst, limited_range_of_motion]
      pathognomonic: [anti ccp antibody]
    pointers:
      gene: [dr4]
      antibody: [citrullinated, anti ccp, rheumatoid factor, igm ... (fc|igg), citrulline, (antibody|autoantibody) ... fc]
      lesion: [pannus, synovial (hyperplasia|proliferation), atlantoaxial, (synovial|synovium) ~ (inflammation|granulation|hypertrophy),
        cervical spine, palisading, ulnar deviation, (marginal|periarticular) (erosion|osteopenia)]
      treatment: [methotrexate, etanercept, disease modifying, adalimumab, infliximab, (tnf|tumor necrosis factor), leflunomide,
        sulfasalazine, dmard, dihydrofolate reductase, (tuberculin|ppd|interferon gamma release)]
    plan: Start disease-modifying therapy after hepatitis and tuberculosis screening. Monitor blood counts and liver tests.
    drugs: [methotrexate, folic acid]
  felty_syndrome:
    name: Felty syndrome
    is_a: [rheumatoid_arthritis]
    snomed: 57160007
    icd10cm: M05.00
    course: chronic
    rarity: rare
    typical_age: [40, 85]
    requires: [neutropenia, leukopenia]
    findings:
      highly_suggestive: [rheumatoid arthritis, splenomegaly, neutropenia]
      commonly_seen: [recurrent infections, rheumatoid nodules, positive rheumatoid factor]
    plan: Control the arthritis and follow the neutrophil count. Infection precautions.
    drugs: [methotrexate, folic acid]
  osteoarthritis:
    name: osteoarthritis
    snomed: 396275006
    synonyms: [degenerative (joint disease|arthritis), osteoarthrosis]
    icd10cm: M19.90
    also: [M17.9, M16.9]
    course: chronic
    rarity: common
    typical_age: [45, 100]
    symptom_days: [60, 7300]
    specialties: [Rheumatology, Orthopedics]
    background: true
    risk_factors: [obesity]
    findings:
      highly_suggestive: [heberden and bouchard nodes, osteophytes, joint crepitus, joint pain worse with use, joint space narrowing]
      commonly_seen: [knee pain, hip pain, arthralgia, joint stiffness, limited range of motion, obesity,
        distal interphalangeal joint involvement, relief_with_rest, joint_line_tenderness, joint_effusion, hand_pain,
        limited_hip_internal_rotation, groin pain]
      rules_out: [anti_ccp_antibody]
    pointers:
      lesion: [osteophyte, cartilage ~ (degeneration|degradation|loss|breakdown), joint space narrowing, subchondral, wear and tear,
        narrowing ... joint space, heberden, bouchard, eburnation, (degenerative|degeneration) ... (joint|articular)]
      treatment: [weight loss, acetaminophen, arthroplasty, celecoxib, (topical|oral) (diclofenac|nsaid), naproxen, ibuprofen,
        (knee|hip|joint) replacement, intra articular, quadriceps strengthening, duloxetine]
    plan: Exercise, weight management and physical therapy. Orthopedic referral if function declines.
    drugs: [acetaminophen]
    quiet: true
  gout:
    name: gout
    snomed: 190828008
    synonyms: [gouty (arthritis|arthropathy|attack|flare)]
    icd10cm: M10.9
    course: chronic
    rarity: common
    typical_age: [30, 90]
    risk_factors: [hydrochlorothiazide, obesity, chronic kidney disease]
    findings:
      pathognomonic: [negatively birefringent crystals]
      highly_suggestive: [podagra, tophi, high uric acid, hot swollen joint, purine_rich_intake]
      commonly_seen: [arthralgia, joint swelling, hydrochlorothiazide, alcohol use, obesity, ankle pain, knee pain,
        polarized_light_joint_fluid_study, thiazide, loop_diuretic, foot_pain, arthrocentesis, joint_effusion, heavy_alcohol_use,
        allopurinol]
      rules_out: [positively_birefringent_crystals]
    pointers:
      lesion: [monosodium urate, (negatively|negative) birefringen(t|ce), needle shaped, uric acid, urate, tophi, tophus]
      treatment: [colchicine, allopurinol, febuxostat, indomethacin, xanthine oxidase, probenecid, microtubule, naproxen, nsaid,
        (nonsteroidal|non steroidal), intra articular, cyclooxygenase, tubulin, pegloticase, uricosuric]
      test: [arthrocentesis, joint aspiration]
    plan: Treat the flare, rest the joint and limit alcohol and purines. Recheck uric acid and consider urate lowering.
    drugs: [colchicine]
    quiet: true
  calcium_pyrophosphate_deposition_disease:
    name: calcium pyrophosphate deposition disease
    snomed: 239832006
    synonyms: [pseudogout, calcium pyrophosphate (dihydrate|) (crystal|) (deposition|arthritis|arthropathy)]
    abbreviations: [CPPD]
    icd10cm: M11.20
    also: [M11.80]
    course: chronic
    rarity: uncommon
    typical_age: [50, 100]
    risk_factors: [hemochromatosis, hyperparathyroidism]
    findings:
      pathognomonic: [positively birefringent crystals]
      highly_suggestive: [chondrocalcinosis]
      commonly_seen: [hot swollen joint, knee pain, joint effusion, wrist pain, hemochromatosis, hyperparathyroidism,
        polarized_light_joint_fluid_study, arthrocentesis, joint_swelling, hypercalcemia]
      rules_out: [negatively_birefringent_crystals]
    pointers:
      lesion: [calcium pyrophosphate, rhomboid, (positively|positive) birefringen(t|ce), chondrocalcinosis,
        calcification ~ (meniscal|meniscus|cartilage), pyrophosphate]
    plan: Rest the joint and treat the flare. Look for an underlying metabolic cause.
    drugs: [colchicine]
  systemic_lupus_erythematosus:
    name: systemic lupus erythematosus
    snomed: 55464009
    synonyms: [lupus, systemic lupus, lupus erythematosus]
    abbreviations: [SLE]
    icd10cm: M32.9
    course: chronic
    rarity: common
    typical_age: [12, 55]
    requires: [arthralgia, joint_swelling, rash, photosensitivity, positive_antinuclear_antibody, anti_dsdna_antibody, anti_smith_antibody,
      oral_ulcer, hypocomplementemia, pleuritic_chest_pain, proteinuria, alopecia, antiphospholipid_antibodies, hand_pain, knee_pain,
      wrist_pain]
    complications: [lupus nephritis, antiphospholipid syndrome]
    findings:
      pathognomonic: [anti smith antibody]
      highly_suggestive: [malar rash, anti dsdna antibody, positive antinuclear antibody, photosensitivity, discoid rash, low c3]
      commonly_seen: [arthralgia, fatigue, fever, oral ulcer, proteinuria, anemia, thrombocytopenia, leukopenia, alopecia,
        pleuritic chest pain, joint swelling, false positive syphilis test, rash, raynaud_phenomenon, hematuria, pericarditis, high esr,
        antiphospholipid_antibodies, morning_stiffness, weight_loss, sun_exposure, pleural_effusion, mcp_pip_involvement,
        recurrent_pregnancy_loss, african_ancestry]
    pointers:
      antibody: [dsdna, double stranded dna, anti (smith|sm), antinuclear, anti nuclear, small nuclear ribonucleoprotein, snrnp, ds dna,
        smith]
      treatment: [hydroxychloroquine]
      mechanism: [immune complex, type 3 hypersensitivity, (decreased|low) ... (c3|complement)]
      lesion: [libman sacks, wire loop, (sterile|verrucous) vegetation]
    plan: Sun protection and rheumatology follow-up. Monitor blood counts, complement, creatinine and urinalysis.
    drugs: [hydroxychloroquine]
  drug_induced_lupus:
    name: drug-induced lupus
    snomed: 80258006
    synonyms: [drug induced (systemic|) lupus erythematosus, lupus like syndrome]
    abbreviations: [DILE]
    icd10cm: M32.0
    course: acute
    days: 90
    rarity: uncommon
    requires: [hydralazine, procainamide, isoniazid, minocycline, phenytoin, quinidine, methyldopa, infliximab, etanercept,
      antihistone antibody, antiarrhythmic, new_medication, tnf_inhibitor, tuberculosis]
    findings:
      pathognomonic: [antihistone antibody]
      highly_suggestive: [hydralazine, procainamide, positive antinuclear antibody]
      commonly_seen: [arthralgia, fever, myalgia, rash, malar rash, pleuritic chest pain, isoniazid, antiarrhythmic, new_medication,
        tnf_inhibitor, minocycline, fatigue, pericarditis]
    pointers:
      antibody: [histone, antihistone]
      mechanism: [acetylation, acetylator, hydralazine, procainamide, acetyltransferase]
    plan: Stop the offending drug and treat symptoms. Expect resolution within weeks.
  antiphospholipid_syndrome:
    name: antiphospholipid syndrome
    snomed: 26843008
    synonyms: [(antiphospholipid|anti phospholipid) (antibody|) syndrome]
    icd10cm: D68.61
    course: chronic
    rarity: uncommon
    typical_age: [15, 60]
    specialties: [Rheumatology, Hematology_Oncology]
    risk_factors: [systemic lupus erythematosus]
    findings:
      highly_suggestive: [antiphospholipid antibodies, recurrent pregnancy loss, false positive syphilis test, recurrent thrombosis,
        uncorrected mixing study]
      commonly_seen: [high ptt, deep vein thrombosis, livedo reticularis, thrombocytopenia, miscarriage, systemic lupus erythematosus,
        pulmonary_embolism, stroke, positive_antinuclear_antibody, positive_syphilis_serology, unilateral_leg_swelling, malar_rash]
    pointers:
      antibody: [anticardiolipin, cardiolipin, lupus anticoagulant, beta 2 glycoprotein, antiphospholipid, phospholipid]
      treatment: [aspirin ~ (heparin|enoxaparin)]
      test: [russell viper, (prolonged|elevated) ... (ptt|partial thromboplastin), false positive]
    plan: Antithrombotic therapy guided by the clotting and obstetric history. Avoid estrogens and repeat antibodies in 12 weeks.
  sjogren_syndrome:
    name: Sjogren syndrome
    snomed: 83901003
    synonyms: [sjogren (disease|), sicca syndrome, sjoegren syndrome]
    icd10cm: M35.00
    course: chronic
    rarity: uncommon
    typical_age: [30, 80]
    symptom_days: [28, 3650]
    findings:
      highly_suggestive: [sicca symptoms, anti ro antibody, anti la antibody, abnormal schirmer test, lymphocytic sialadenitis, dry eyes,
        dry mouth, parotid swelling, foreign_body_sensation]
      commonly_seen: [poor dental hygiene, arthralgia, positive antinuclear antibody, positive rheumatoid factor, fatigue, vaginal dryness,
        dyspareunia, dysphagia, raynaud_phenomenon, rheumatoid_arthritis, red_eye]
    pointers:
      antibody: [anti (ro|la), ssa, ssb, ss a, ss b]
      test: [schirmer, (salivary gland|lip) biopsy]
      treatment: [pilocarpine, cevimeline, artificial tears]
      mechanism: [exocrine gland, (lymphocytic|autoimmune) ... (salivary|lacrimal), (malt|marginal zone|b cell) lymphoma, dental caries]
    plan: Eye and mouth lubrication with regular dental care. Monitor for lymphoma.
    drugs: [artificial tears]
  systemic_sclerosis:
    name: systemic sclerosis
    snomed: 89155008
    synonyms: [scleroderma, (diffuse|progressive) (cutaneous|) systemic sclerosis, diffuse scleroderma]
    icd10cm: M34.9
    also: [M34.0]
    course: chronic
    rarity: uncommon
    typical_age: [25, 70]
    symptom_days: [28, 3650]
    findings:
      pathognomonic: [anti scl 70 antibody]
      highly_suggestive: [sclerodactyly, diffuse skin thickening, digital ulcers, abnormal nailfold capillaries,
        cold induced finger color change]
      commonly_seen: [raynaud phenomenon, dysphagia, heartburn, dyspnea, telangiectasia, arthralgia, positive antinuclear antibody,
        interstitial lung disease, dry_cough, bibasilar_crackles, pulmonary_hypertension, low dlco, gastroesophageal reflux disease,
        bloating, calcinosis_cutis]
    pointers:
      antibody: [topoisomerase, scl 70, rna polymerase 3]
      lesion: [collagen deposition, (fibrosis|atrophy) ... smooth muscle, (interstitial|pulmonary) fibrosis,
        (esophageal|esophagus) ~ (dysmotility|fibrosis|hypomotility), (decreased|absent) ... peristalsis,
        (excess|excessive|increased) ... collagen, (tgf|transforming growth factor) beta]
    plan: Screen for lung disease and pulmonary hypertension. Home blood pressure checks and cold avoidance.
  limited_cutaneous_systemic_sclerosis:
    name: limited cutaneous systemic sclerosis
    snomed: 298285004
    synonyms: [crest syndrome, limited (systemic sclerosis|scleroderma)]
    abbreviations: [CREST]
    is_a: [systemic_sclerosis]
    icd10cm: M34.1
    course: chronic
    rarity: uncommon
    typical_age: [30, 75]
    symptom_days: [28, 3650]
    findings:
      pathognomonic: [anticentromere antibody]
      highly_suggestive: [calcinosis cutis, sclerodactyly, telangiectasia, cold induced finger color change]
      commonly_seen: [raynaud phenomenon, dysphagia, heartburn, digital ulcers, pulmonary hypertension]
      rules_out: [anti scl 70 antibody]
    pointers:
      antibody: [anticentromere, centromere]
      lesion: [calcinosis, calcium deposit ... skin, esophageal dysmotility, pulmonary (arterial|) hypertension, telangiectasia]
    plan: Cold avoidance and reflux control. Annual echocardiogram and lung function tests.
    drugs: [nifedipine, omeprazole]
    keeps_drugs: true
  scleroderma_renal_crisis:
    name: scleroderma renal crisis
    is_a: [systemic_sclerosis]
    icd10cm: M34.89
    course: acute
    leaves: [systemic_sclerosis]
    rarity: rare
    keeps_drugs: true
    requires: [high creatinine]
    findings:
      highly_suggestive: [systemic sclerosis, sclerodactyly]
      commonly_seen: [high creatinine, hypertension, headache, schistocytes, proteinuria]
    pointers:
      treatment: [captopril, ace inhibitor]
    plan: Lower blood pressure promptly and follow creatinine daily. Avoid high-dose steroids.
    drugs: [captopril]
    disposition: admit
  raynaud_phenomenon:
    name: Raynaud phenomenon
    snomed: 266261006
    synonyms: [raynaud (disease|syndrome|)]
    icd10cm: I73.00
    course: chronic
    rarity: common
    requires: [cold_induced_finger_color_change, cold_induced_acrocyanosis]
    findings:
      highly_suggestive: [cold induced finger color change]
      commonly_seen: [numbness, paresthesia, hand pain, cold_exposure, cold_induced_acrocyanosis]
      rules_out: [sclerodactyly, calcinosis_cutis, diffuse_skin_thickening]
    pointers:
      treatment: [nifedipine, amlodipine, calcium channel blocker, (avoid|avoidance) ... cold, gloves, dihydropyridine]
      mechanism: [vasospasm]
      test: [capillaroscopy]
    plan: Keep the hands warm and avoid nicotine and vasoconstrictors. Screen for connective tissue disease.
    drugs: [nifedipine]
  mixed_connective_tissue_disease:
    name: mixed connective tissue disease
    snomed: 398049005
    abbreviations: [MCTD]
    icd10cm: M35.1
    course: chronic
    rarity: rare
    typical_age: [15, 55]
    findings:
      pathognomonic: [anti u1 rnp antibody]
      commonly_seen: [raynaud phenomenon, arthralgia, myalgia, sclerodactyly, positive antinuclear antibody, proximal muscle weakness,
        cold_induced_finger_color_change, dysphagia, malar_rash, hand_pain, high creatine_kinase]
    pointers:
      antibody: [u1 (rnp|ribonucleoprotein), anti (rnp|ribonucleoprotein), u1]
    plan: Treat by organ involvement and screen for pulmonary hypertension.
    drugs: [hydroxychloroquine]
  dermatomyositis:
    name: dermatomyositis
    snomed: 396230008
    synonyms: [juvenile dermatomyositis]
    icd10cm: M33.13
    also: [M33.90]
    course: chronic
    rarity: uncommon
    symptom_days: [14, 730]
    findings:
      pathognomonic: [gottron papules, heliotrope rash]
      highly_suggestive: [shawl sign, perifascicular atrophy, anti mi 2 antibody, anti jo 1 antibody, proximal muscle weakness]
      commonly_seen: [high creatine kinase, high aldolase, rash, myalgia, dysphagia, positive antinuclear antibody, weakness,
        photosensitivity, malar_rash, weight_loss]
    pointers:
      antibody: [jo 1, mi 2]
      lesion: [perimysial, perifascicular]
      test: [muscle biopsy, (elevated|increased) ... (creatine kinase|aldolase)]
      mechanism: [ca 125, (ovarian|underlying|occult) (cancer|malignancy|adenocarcinoma|carcinoma), paraneoplastic,
        (cancer|malignancy) screening]
    plan: Start immunosuppression, sun protection and physical therapy. Screen for malignancy and lung disease.
    drugs: [prednisone]
    keeps_drugs: true
  polymyositis:
    name: polymyositis
    snomed: 31384009
    synonyms: [inflammatory myopathy, antisynthetase syndrome]
    icd10cm: M33.20
    course: chronic
    rarity: uncommon
    typical_age: [25, 75]
    symptom_days: [14, 730]
    requires: [weakness, high creatine_kinase, endomysial_inflammation, anti_jo_1_antibody]
    findings:
      highly_suggestive: [endomysial inflammation, anti jo 1 antibody, proximal muscle weakness, high creatine kinase]
      commonly_seen: [high aldolase, myalgia, dysphagia, positive antinuclear antibody, high esr, weakness, elevated_transaminases,
        high crp, fatigue, interstitial lung disease]
      rules_out: [heliotrope rash, gottron papules]
    pointers:
      antibody: [jo 1, trna synthetase, histidyl, signal recognition particle]
      lesion: [endomysial, cd8 ... (infiltration|infiltrate|lymphocytic), mhc (class|) (1|i) ... (overexpression|expression), endomysium]
      test: [muscle biopsy]
    plan: Start immunosuppression and physical therapy. Follow strength and creatine kinase.
    drugs: [prednisone]
    keeps_drugs: true
  inclusion_body_myositis:
    name: inclusion body myositis
    snomed: 72315009
    icd10cm: G72.41
    course: chronic
    rarity: rare
    typical_age: [50, 90]
    symptom_days: [180, 3650]
    findings:
      highly_suggestive: [rimmed vacuoles, finger flexor weakness]
      commonly_seen: [weakness, dysphagia, high creatine kinase, endomysial inflammation]
    plan: Physical therapy, fall prevention and swallowing assessment.
  polymyalgia_rheumatica:
    name: polymyalgia rheumatica
    snomed: 65323003
    abbreviations: [PMR]
    icd10cm: M35.3
    course: chronic
    days: 730
    rarity: uncommon
    age: [45, 120]
    typical_age: [55, 95]
    symptom_days: [14, 730]
    requires: [shoulder_and_hip_girdle_stiffness, shoulder_pain, hip_pain, myalgia, joint_stiffness]
    complications: [giant cell arteritis]
    findings:
      highly_suggestive: [shoulder and hip girdle stiffness, high esr, morning stiffness]
      commonly_seen: [shoulder pain, hip pain, fatigue, weight loss, high crp, myalgia, fever, prolonged_morning_stiffness, neck_pain,
        malaise, anemia]
      rules_out: [high creatine kinase]
    pointers:
      treatment: [low dose (prednisone|corticosteroid|glucocorticoid), prednisone, glucocorticoid, corticosteroid]
      test: [sedimentation rate]
    plan: Low-dose steroid with a slow taper and bone protection. Report headache, jaw pain or visual change at once.
    drugs: [prednisone]
  fibromyalgia:
    name: fibromyalgia
    snomed: 203082005
    icd10cm: M79.7
    course: chronic
    rarity: common
    typical_age: [20, 65]
    symptom_days: [60, 7300]
    findings:
      highly_suggestive: [widespread tender points]
      commonly_seen: [fatigue, insomnia, myalgia, poor concentration, headache, morning stiffness, depressed mood,
        irritable_bowel_syndrome, paresthesia, anxiety, neck_pain, back_pain, major_depressive_disorder, insomnia_symptom, anhedonia]
      rules_out: [high creatine kinase, joint swelling, high esr]
    pointers:
      treatment: [amitriptyline, duloxetine, milnacipran, pregabalin, (aerobic|regular) exercise, exercise program, tricyclic,
        serotonin ... norepinephrine, (fluoxetine|paroxetine|venlafaxine), ssri, antidepressant]
    plan: Education, graded aerobic exercise and sleep hygiene.
    drugs: [duloxetine]
  giant_cell_arteritis:
    name: giant cell arteritis
    snomed: 400130008
    synonyms: [temporal arteritis, cranial arteritis]
    abbreviations: [GCA]
    icd10cm: M31.6
    also: [M31.5]
    course: chronic
    rarity: uncommon
    age: [45, 120]
    typical_age: [55, 95]
    requires: [headache, jaw_claudication, temporal_artery_tenderness, vision_loss, granulomatous_arteritis, high esr,
      shoulder_and_hip_girdle_stiffness]
    risk_factors: [polymyalgia rheumatica]
    findings:
      highly_suggestive: [temporal artery tenderness, temporal headache, granulomatous arteritis, high esr, polymyalgia_rheumatica]
      commonly_seen: [headache, vision loss, fever, shoulder and hip girdle stiffness, high crp, fatigue, weight loss, blurred vision,
        unilateral_headache, throbbing_headache, diplopia, anemia, malaise, myalgia, amaurosis fugax]
      pathognomonic: [jaw claudication]
    pointers:
      test: [temporal artery biopsy, biopsy ... temporal artery, sedimentation rate]
      treatment: [prednisone, methylprednisolone, corticosteroid, glucocorticoid, tocilizumab,
        (high dose|systemic|intravenous|oral) steroid]
      lesion: [granulomatous inflammation ... (media|artery|arterial|vessel), multinucleated giant cell, internal elastic,
        ophthalmic artery, ischemic optic neuropathy, thoracic aortic aneurysm, (interleukin|il) 6]
    plan: Start high-dose steroids at once and arrange temporal artery biopsy. Urgent eye examination for visual symptoms.
    drugs: [prednisone]
    disposition: admit
    keeps_drugs: true
  takayasu_arteritis:
    name: Takayasu arteritis
    snomed: 239937004
    synonyms: [takayasu (disease|), pulseless disease, aortic arch syndrome]
    icd10cm: M31.4
    course: chronic
    rarity: rare
    typical_age: [10, 45]
    findings:
      highly_suggestive: [diminished upper extremity pulses, arm_claudication, aortic arch branch narrowing, granulomatous arteritis]
      commonly_seen: [fever, weight loss, high esr, arthralgia, fatigue, night sweats, hypertension, carotid bruit, myalgia, asia_exposure,
        dizziness, syncope, high crp, blurred_vision, malaise]
    pointers:
      lesion: [granulomatous ... (aorta|aortic|large), granulomatous (inflammation|thickening), aortic arch, large vessel]
      treatment: [prednisone, corticosteroid, glucocorticoid]
    plan: Start immunosuppression. Follow blood pressure, pulses and inflammatory markers.
    drugs: [prednisone]
    keeps_drugs: true
  polyarteritis_nodosa:
    name: polyarteritis nodosa
    snomed: 155441006
    synonyms: [periarteritis nodosa]
    icd10cm: M30.0
    course: chronic
    rarity: rare
    typical_age: [25, 70]
    risk_factors: [hepatitis b]
    findings:
      highly_suggestive: [visceral microaneurysms, transmural necrotizing arteritis, mononeuritis multiplex, hepatitis b,
        livedo reticularis]
      commonly_seen: [fever, weight loss, abdominal pain, hypertension, myalgia, arthralgia, high esr, high creatinine, foot drop,
        testicular pain, melena, skin_nodules, skin_ulcer, palpable_purpura, peripheral_neuropathy, wrist_drop, injection_drug_use,
        hematuria, elevated_blood_pressure]
      rules_out: [c_anca, hemoptysis]
    pointers:
      lesion: [transmural inflammation, fibrinoid necrosis, microaneurysm, medium (sized|) (vessel|artery|arteries),
        (pulmonary|lung) (artery|arteries|vessel), string of (beads|pearls)]
      pathogen: [hepatitis b]
    plan: Start immunosuppression, test for hepatitis B and control blood pressure.
    drugs: [prednisone, cyclophosphamide]
    disposition: admit
  kawasaki_disease:
    name: Kawasaki disease
    snomed: 75053002
    synonyms: [kawasaki (syndrome|), mucocutaneous lymph node syndrome]
    icd10cm: M30.3
    course: acute
    days: 60
    rarity: uncommon
    age: [0, 18]
    typical_age: [0.3, 8]
    symptom_days: [4, 21]
    findings:
      highly_suggestive: [strawberry tongue, swollen red hands and feet, red cracked lips, fever for five days or more,
        conjunctival injection, coronary artery aneurysm on imaging]
      commonly_seen: [fever, rash, cervical lymphadenopathy, desquamation, conjunctivitis, irritability, thrombocytosis, high esr, red_eye,
        truncal_rash, maculopapular_rash, rash_on_palms_and_soles, high crp, pyuria, fussiness, leukocytosis]
    pointers:
      lesion: [coronary (artery|) aneurysm, coronary, medium (sized|) (vessel|artery)]
      test: [echocardiogra(m|phy)]
      treatment: [(intravenous|iv) (immunoglobulin|immune globulin), ivig, aspirin, acetylsalicylic]
    plan: Treat within 10 days of fever onset. Echocardiogram now and at 2 and 6 weeks; defer live vaccines.
    drugs: [intravenous immunoglobulin, aspirin]
    procedures: [echocardiogram]
    disposition: admit
  granulomatosis_with_polyangiitis:
    name: granulomatosis with polyangiitis
    snomed: 195353004
    synonyms: [wegener (granulomatosis|disease|)]
    abbreviations: [GPA]
    icd10cm: M31.30
    also: [M31.31]
    course: chronic
    rarity: rare
    typical_age: [25, 80]
    findings:
      pathognomonic: [c_anca]
      highly_suggestive: [saddle nose deformity, nasal_septal_perforation, necrotizing granulomatous vasculitis, hemoptysis, sinusitis]
      commonly_seen: [hematuria, red cell casts, high creatinine, cough, epistaxis, multiple_pulmonary_nodules, cavitary lesion,
        otitis media, fever, weight loss, proteinuria, dyspnea, arthralgia, palpable_purpura, hearing loss, nasal congestion, high esr,
        oral_ulcer]
    pointers:
      antibody: [c anca, proteinase 3, pr3, cytoplasmic antineutrophil, (antineutrophil|anti neutrophil) cytoplasmic]
      treatment: [cyclophosphamide, rituximab]
      lesion: [necrotizing granuloma, necrotizing granulomatous, pauci immune]
    plan: Induce remission with immunosuppression. Follow creatinine, urinalysis and chest imaging.
    drugs: [prednisone, rituximab]
    disposition: admit
  microscopic_polyangiitis:
    name: microscopic polyangiitis
    snomed: 239928004
    icd10cm: M31.7
    course: chronic
    rarity: rare
    typical_age: [35, 85]
    findings:
      highly_suggestive: [p_anca]
      commonly_seen: [hemoptysis, hematuria, red cell casts, high creatinine, palpable purpura, fever, weight loss, mononeuritis multiplex]
      rules_out: [necrotizing granulomatous vasculitis, asthma]
    pointers:
      antibody: [p anca, myeloperoxidase]
      lesion: [pauci immune, perinuclear]
    plan: Induce remission with immunosuppression. Follow creatinine and urinalysis.
    drugs: [prednisone, rituximab]
    disposition: admit
  eosinophilic_granulomatosis_with_polyangiitis:
    name: eosinophilic granulomatosis with polyangiitis
    snomed: 82275008
    synonyms: [churg strauss (syndrome|), allergic granulomatosis]
    abbreviations: [EGPA]
    icd10cm: M30.1
    course: chronic
    rarity: rare
    typical_age: [20, 70]
    requires: [asthma, eosinophilia]
    findings:
      highly_suggestive: [eosinophilia, p_anca, mononeuritis multiplex, asthma]
      commonly_seen: [sinusitis, palpable purpura, high ige, foot drop, nasal polyps, wheezing, peripheral neuropathy, allergic_rhinitis,
        skin_nodules, wrist_drop, paresthesia, pulmonary infiltrate, rash, hematuria]
    pointers:
      antibody: [p anca, myeloperoxidase, perinuclear, (antineutrophil|anti neutrophil)]
      lesion: [eosinophil ~ (granuloma|granulomatous|vasculitis)]
    plan: Start immunosuppression and assess cardiac, renal and nerve involvement.
    drugs: [prednisone]
    keeps_drugs: true
  iga_vasculitis:
    name: IgA vasculitis
    snomed: 191306005
    synonyms: [henoch (schonlein|schoenlein) (purpura|), immunoglobulin a vasculitis, anaphylactoid purpura]
    abbreviations: [HSP]
    icd10cm: D69.0
    course: acute
    days: 42
    rarity: uncommon
    typical_age: [2, 16]
    symptom_days: [0, 30]
    requires: [rash, purpura, petechiae, skin_lesion, ecchymosis, papules]
    complications: [intussusception]
    findings:
      highly_suggestive: [palpable purpura, rash on buttocks and legs, abdominal pain, arthralgia]
      commonly_seen: [hematuria, upper respiratory infection, purpura, proteinuria, joint swelling, leukocytoclastic vasculitis on biopsy,
        knee pain, recent_viral_illness, recent_streptococcal_infection, positive_fecal_occult_blood, hematochezia, ankle_pain, rash,
        skin_lesion, vomiting, scrotal_swelling]
      rules_out: [thrombocytopenia]
    pointers:
      mechanism: [iga ~ (deposition|deposit|immune complex)]
      lesion: [leukocytoclastic, mesangial, small vessel vasculitis, intussusception, iga]
      test: [urinalysis, hematuria]
    plan: Hydration and analgesia. Check urinalysis and blood pressure regularly for 6 months.
    drugs: [acetaminophen]
  cryoglobulinemia:
    name: cryoglobulinemia
    snomed: 30911005
    synonyms: [mixed cryoglobulinemia, cryoglobulinemic vasculitis]
    icd10cm: D89.1
    course: chronic
    rarity: rare
    typical_age: [35, 80]
    findings:
      pathognomonic: [cryoglobulins]
      highly_suggestive: [palpable purpura, hepatitis c, low c4, positive rheumatoid factor]
      commonly_seen: [arthralgia, peripheral neuropathy, hematuria, proteinuria, fatigue, injection_drug_use, elevated_transaminases,
        raynaud_phenomenon, livedo_reticularis, weakness]
    pointers:
      pathogen: [hepatitis c, hcv]
      mechanism: [cryoglobulin, cold precipitable]
    plan: Test for and treat hepatitis C. Avoid cold and monitor renal function.
  cutaneous_small_vessel_vasculitis:
    name: cutaneous small-vessel vasculitis
    snomed: 718217000
    synonyms: [hypersensitivity (vasculitis|angiitis), cutaneous leukocytoclastic (vasculitis|angiitis), leukocytoclastic vasculitis]
    icd10cm: M31.0
    course: acute
    rarity: uncommon
    findings:
      highly_suggestive: [leukocytoclastic vasculitis on biopsy, palpable purpura]
      commonly_seen: [arthralgia, fever, new_medication, recent_antibiotic_use, hepatitis_c, purpura, violaceous_skin_lesions]
    plan: Stop possible triggers, elevate the legs and check urinalysis.
  behcet_disease:
    name: Behcet disease
    snomed: 310701003
    synonyms: [behcet (syndrome|)]
    icd10cm: M35.2
    course: chronic
    rarity: rare
    typical_age: [15, 50]
    findings:
      highly_suggestive: [oral and genital ulcers, pathergy, uveitis, genital ulcer, oral ulcer]
      commonly_seen: [erythema nodosum, arthralgia, deep vein thrombosis, blurred vision, red_eye, tender_shin_nodules, pustules,
        painful_genital_ulcer, middle_east_exposure, mediterranean_ancestry]
    pointers:
      gene: [b51]
      test: [pathergy]
    plan: Treat ulcers, arrange an eye examination and monitor for thrombosis.
    drugs: [colchicine]
    keeps_drugs: true
  ankylosing_spondylitis:
    name: ankylosing spondylitis
    snomed: 9631008
    synonyms: [axial (spondyloarthritis|spondyloarthropathy), bechterew disease]
    icd10cm: M45.9
    course: chronic
    rarity: uncommon
    typical_age: [15, 45]
    symptom_days: [60, 7300]
    findings:
      pathognomonic: [bamboo spine]
      highly_suggestive: [inflammatory back pain, sacroiliitis, reduced spinal mobility, hla b27 positive, pain_that_eases_with_activity]
      commonly_seen: [low back pain, morning stiffness, prolonged morning stiffness, uveitis, enthesitis, high esr, heel pain, neck_pain,
        hip_pain, high crp, kyphosis, limited_range_of_motion, aortic regurgitation, red_eye, fatigue]
    pointers:
      gene: [b27]
      lesion: [(fusion|fused) ~ (vertebrae|vertebral|spine), bamboo, enthesitis, achilles, syndesmophyte, sacroiliitis, anterior uveitis,
        (decreased|reduced|limited) chest ... expansion]
      test: [sacroiliac]
      treatment: [indomethacin, naproxen, nsaid, (tnf|tumor necrosis factor), etanercept]
    plan: Daily spinal exercise and physical therapy. Escalate to biologic therapy if disease stays active.
    drugs: [naproxen]
    keeps_drugs: true
  psoriatic_arthritis:
    name: psoriatic arthritis
    snomed: 156370009
    synonyms: [psoriatic arthropathy]
    icd10cm: L40.50
    course: chronic
    rarity: uncommon
    typical_age: [25, 65]
    symptom_days: [28, 3650]
    requires: [arthralgia, joint swelling, dactylitis, joint stiffness, hand pain, distal interphalangeal joint involvement,
      pencil in cup deformity]
    findings:
      pathognomonic: [pencil in cup deformity]
      highly_suggestive: [dactylitis, nail pitting, distal interphalangeal joint involvement, psoriasis, silvery scale]
      commonly_seen: [arthralgia, morning stiffness, joint swelling, onycholysis, asymmetric oligoarthritis, enthesitis, extensor_rash,
        skin_plaques, scaling, hand_pain, sacroiliitis, thickened_nails]
    pointers:
      lesion: [pencil in cup, nail pitting, dactylitis, distal interphalangeal, dip]
      gene: [b27]
    plan: Start disease-modifying therapy and coordinate with dermatology.
    drugs: [methotrexate, folic acid]
  reactive_arthritis:
    name: reactive arthritis
    snomed: 129133005
    synonyms: [reiter (syndrome|disease)]
    icd10cm: M02.30
    also: [M02.9]
    course: acute
    days: 120
    rarity: uncommon
    typical_age: [15, 50]
    symptom_days: [1, 60]
    requires: [arthralgia, joint swelling, knee pain, ankle pain, back pain, heel pain, asymmetric oligoarthritis]
    findings:
      highly_suggestive: [keratoderma blennorrhagicum, conjunctivitis, urethritis, asymmetric oligoarthritis, hla b27 positive, red_eye,
        chlamydia_infection]
      commonly_seen: [arthralgia, dysuria, knee pain, diarrhea, enthesitis, joint swelling, conjunctival injection, heel pain,
        urethral discharge, infectious_gastroenteritis, bloody diarrhea, ankle_pain, uveitis, dactylitis, oral_ulcer, sacroiliitis,
        unprotected_sex, joint_effusion, low_back_pain, rash_on_palms_and_soles]
    pointers:
      gene: [b27]
      pathogen: [chlamydia, campylobacter, shigella, yersinia]
      treatment: [nsaid, naproxen, indomethacin]
    plan: Anti-inflammatory therapy and treatment of any persisting infection. Eye examination if symptomatic.
    drugs: [naproxen]
  enteropathic_arthritis:
    name: enteropathic arthritis
    synonyms: [(ibd|inflammatory bowel disease) associated arthritis]
    icd10cm: M07.60
    course: chronic
    rarity: rare
    requires: [crohn disease, ulcerative colitis]
    findings:
      highly_suggestive: [sacroiliitis]
      commonly_seen: [arthralgia, inflammatory back pain, asymmetric oligoarthritis]
    plan: Control the bowel disease and begin physical therapy.
    drugs: [sulfasalazine]
  juvenile_idiopathic_arthritis:
    name: juvenile idiopathic arthritis
    snomed: 410502007
    synonyms: [juvenile (rheumatoid|chronic) arthritis]
    abbreviations: [JIA, JRA]
    icd10cm: M08.90
    also: [M08.00, M08.20]
    course: chronic
    rarity: uncommon
    age: [0.3, 30]
    typical_age: [1, 16]
    symptom_days: [28, 3650]
    findings:
      highly_suggestive: [evanescent salmon colored rash, quotidian fever, uveitis, morning stiffness, positive antinuclear antibody]
      commonly_seen: [joint swelling, arthralgia, limp, high esr, fever, lymphadenopathy, knee_pain, hepatosplenomegaly, polyarthritis,
        high crp, anemia, thrombocytosis, joint_stiffness]
    pointers:
      test: [slit lamp]
      lesion: [uveitis, iridocyclitis]
    plan: Pediatric rheumatology follow-up, physical therapy and regular slit-lamp screening.
    drugs: [naproxen]
  adult_onset_still_disease:
    name: adult-onset Still disease
    synonyms: [adult still disease]
    snomed: 239920006
    icd10cm: M06.1
    course: chronic
    rarity: rare
    age: [16, 120]
    findings:
      highly_suggestive: [evanescent salmon colored rash, quotidian fever, high ferritin]
      commonly_seen: [arthralgia, sore throat, leukocytosis, lymphadenopathy, splenomegaly]
    plan: Exclude infection and malignancy, then start anti-inflammatory therapy.
    drugs: [prednisone]
  relapsing_polychondritis:
    name: relapsing polychondritis
    snomed: 72275000
    icd10cm: M94.1
    course: chronic
    rarity: rare
    findings:
      highly_suggestive: [auricular chondritis, saddle nose deformity]
      commonly_seen: [arthralgia, hoarseness, ear pain, high esr]
    plan: Start immunosuppression and assess the airway and aortic root.
    drugs: [prednisone]
  familial_mediterranean_fever:
    name: familial Mediterranean fever
    snomed: 12579009
    icd10cm: M04.1
    course: chronic
    rarity: rare
    typical_age: [2, 30]
    findings:
      highly_suggestive: [recurrent febrile serositis]
      commonly_seen: [fever, abdominal pain, arthralgia, pleuritic chest pain, high crp, mediterranean_ancestry, middle_east_exposure,
        appendectomy, high esr]
    pointers:
      gene: [mefv, pyrin]
      treatment: [colchicine]
    plan: Lifelong prophylaxis and yearly urinalysis for amyloidosis.
    drugs: [colchicine]
    keeps_drugs: true
  igg4_related_disease:
    name: IgG4-related disease
    icd10cm: D89.84
    course: chronic
    rarity: rare
    typical_age: [45, 85]
    findings:
      highly_suggestive: [storiform fibrosis]
      commonly_seen: [parotid swelling, lymphadenopathy, jaundice]
    plan: Start immunosuppression and assess organ involvement.
    drugs: [prednisone]
  vasculitis:
    name: vasculitis
    synonyms: [systemic vasculitis]
    snomed: 31996006
    icd10cm: I77.6
    course: chronic
    rarity: uncommon
    nonspecific: true
    findings:
      commonly_seen: [palpable purpura, fever, weight loss, high esr]
    plan: Define the organs involved with serology, urinalysis and biopsy.
  arthritis:
    name: arthritis
    snomed: 3723001
    synonyms: [inflammatory arthritis]
    is_a: [arthralgia]
    icd10cm: M19.90
    also: [M13.80]
    course: chronic
    rarity: common
    background: true
    nonspecific: true
    findings:
      commonly_seen: [joint swelling, joint stiffness]
    plan: Relieve pain, protect the joint and treat the cause once identified.
  statin_myopathy:
    name: statin-induced myopathy
    synonyms: [statin (myopathy|myalgia|myositis), statin (induced|associated) (myalgia|myositis|muscle symptoms),
      statin associated myopathy]
    icd10cm: G72.0
    course: acute
    days: 60
    rarity: uncommon
    typical_age: [40, 90]
    requires: [statin, hyperlipidemia, hypercholesterolemia, lipid_lowering_drug]
    findings:
      highly_suggestive: [statin, myalgia, high creatine_kinase, fibrate]
      commonly_seen: [proximal_muscle_weakness, muscle_cramps, dark_urine, new_medication, elevated_transaminases, hypercholesterolemia,
        hyperlipidemia, macrolide, weakness]
    pointers:
      mechanism: [hmg coa reductase, statin, atorvastatin, simvastatin, rosuvastatin, pravastatin, lovastatin,
        (cyp3a4|cytochrome p450|cyp450), coenzyme q, mevalonate]
    plan: Hold the causative drug, check creatine kinase and TSH, and review interactions before a rechallenge.
  glucocorticoid_myopathy:
    name: glucocorticoid-induced myopathy
    snomed: 26715006
    synonyms: [(steroid|corticosteroid|glucocorticoid) (induced|) myopathy]
    icd10cm: G72.0
    course: acute
    days: 90
    rarity: uncommon
    requires: [corticosteroid, cushing_syndrome]
    findings:
      highly_suggestive: [proximal_muscle_weakness, systemic_corticosteroid]
      commonly_seen: [muscle_atrophy, moon_facies, weight_gain]
      rules_out: [high creatine_kinase]
    plan: Taper to the lowest effective dose and begin resistance exercise.
  chronic_fatigue_syndrome:
    name: chronic fatigue syndrome
    snomed: 52702003
    synonyms: [myalgic encephalomyelitis, systemic exertion intolerance disease]
    icd10cm: G93.32
    course: chronic
    rarity: uncommon
    typical_age: [15, 60]
    symptom_days: [180, 3650]
    requires: [postexertional_malaise]
    findings:
      highly_suggestive: [postexertional_malaise]
      commonly_seen: [fatigue, poor_concentration, myalgia, insomnia_symptom, headache]
    plan: Exclude other causes. Activity pacing, with treatment of sleep disturbance and pain.
  knee_osteoarthritis:
    name: knee osteoarthritis
    snomed: 239873007
    synonyms: [(osteoarthritis|degenerative joint disease) (of|in) (both|left|right|bilateral|) knee, gonarthrosis]
    is_a: [osteoarthritis]
    refines: true
    icd10cm: M17.9
    course: chronic
    rarity: common
    specialties: [Rheumatology, Orthopedics]
    background: true
    requires: [knee_pain, joint_line_tenderness]
    findings:
      rules_out: [heberden_and_bouchard_nodes]
    plan: Quadriceps strengthening, weight management and physical therapy. Orthopedic referral if function declines.
    drugs: [acetaminophen]
    quiet: true
  hip_osteoarthritis:
    name: hip osteoarthritis
    snomed: 239872002
    synonyms: [(osteoarthritis|degenerative joint disease) (of|in) (both|left|right|bilateral|) hip, coxarthrosis]
    is_a: [osteoarthritis]
    refines: true
    icd10cm: M16.9
    course: chronic
    rarity: common
    specialties: [Rheumatology, Orthopedics]
    background: true
    requires: [hip_pain, limited_hip_internal_rotation]
    findings:
      rules_out: [heberden_and_bouchard_nodes]
    plan: Exercise, weight management and a walking aid. Orthopedic referral if function declines.
    drugs: [acetaminophen]
    quiet: true
