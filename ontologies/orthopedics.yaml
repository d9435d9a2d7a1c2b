# Model-written; not clinically reviewed. Format: docs/packs.md
specialty: Orthopedics

findings:
  back_pain:
    name: back pain
    type: symptom
    synonyms: [backache, back (ache|discomfort), back ... hurts,
      pain (in|of|across|over) (lower|upper|mid|middle|left|right|) (lower|upper|) back]
    clues: [pain ... (in|of) ... back]
    hpo: HP:0003418
  low_back_pain:
    name: low back pain
    type: symptom
    synonyms: [lower back (pain|ache), (lumbar|lumbosacral) pain, lumbago, pain (in|of|over|across|at) ... (lower|low) back,
      pain (is|was) ... in (lower|low) back]
    is_a: [back_pain]
    snomed: 279039007
    hpo: HP:0003419
    clues: [pain ... (lower|low) back]
  neck_pain:
    name: neck pain
    snomed: 81680005
    type: symptom
    synonyms: [cervicalgia, neck ... (hurts|sore),
      pain (in|of) (back of|side of|left|right|posterior|anterior|lower|upper|) neck,
      pain in (back|head|jaw|shoulders) and neck]
    clues: [pain (in|of) ... neck]
    hpo: HP:0030833
  shoulder_pain:
    name: shoulder pain
    snomed: 45326000
    type: symptom
    synonyms: [pain (in|of|over) ... shoulder, shoulder ... (hurts|painful), (discomfort|ache|soreness) ... shoulder,
      painful (left|right|) shoulder]
    clues: [painful ... shoulder]
    hpo: HP:0030834
  elbow_pain:
    name: elbow pain
    type: symptom
    synonyms: [pain (in|of|over) ... elbow, pain ... (side|aspect) of ... elbow,
      painful (swollen|swelling of|) (left|right|) elbow]
    clues: [painful ... elbow]
    hpo: HP:0030835
  wrist_pain:
    name: wrist pain
    type: symptom
    synonyms: [pain (in|of|over) ... wrist, pain ... (side|aspect) of ... wrist,
      painful (swollen|swelling of|) (left|right|) wrist]
    clues: [painful ... wrist]
    hpo: HP:0030836
  hand_pain:
    name: hand pain
    snomed: 53057004
    type: symptom
    synonyms: [pain (in|of) ... (hand|finger), finger pain, (metacarpophalangeal|mcp) ~ pain]
    hpo: HP:0046505
  hip_pain:
    name: hip pain
    snomed: 49218002
    type: symptom
    synonyms: [pain (in|of|over) ... hip, hip ... (hurts|painful), hip and (buttock|thigh|groin|knee) pain,
      painful (left|right|) hip, hip and (back|leg|shoulder) pain, (pain|painful) ~ internal rotation ... hip]
    clues: [painful ... hip, groin and (buttock|thigh|groin|knee) pain, hip and ... pain]
    hpo: HP:0030838
  knee_pain:
    name: knee pain
    snomed: 30989003
    type: symptom
    synonyms: [pain (in|of|over|around) ... knee, knee ... (hurts|painful), knee (discomfort|ache|soreness),
      pain ... (side|aspect|front|back) of ... knee, painful (swollen|swelling of|) (left|right|) knee, lateral knee pain]
    clues: [painful ... knee]
    hpo: HP:0030839
  ankle_pain:
    name: ankle pain
    snomed: 247373008
    type: symptom
    synonyms: [pain (in|of|over) ... ankle, painful (swollen|swelling of|) (left|right|) ankle]
    clues: [painful ... ankle]
    hpo: HP:0030840
  foot_pain:
    name: foot pain
    snomed: 47933007
    type: symptom
    synonyms: [pain (in|of) ... (foot|feet|forefoot), forefoot pain, pain ... (bottom|sole|ball|arch) of ... (foot|feet)]
    hpo: HP:0025238
  heel_pain:
    name: heel pain
    type: symptom
    synonyms: [pain ... heel]
    is_a: [foot_pain]
    snomed: 2733002
  leg_pain:
    name: leg pain
    type: symptom
    synonyms: [pain (in|of) ... (leg|thigh|lower extremity), (thigh|lower extremity) pain]
    hpo: HP:0012514
  arm_pain:
    name: arm pain
    type: symptom
    synonyms: [pain (in|of) ... (arm|forearm), forearm pain, painful (left|right) arm]
  finger_swelling:
    name: finger swelling
    type: sign
    synonyms: [(swelling|swollen) (of|in|) (left|right|) finger, finger ... (swell|is swollen|are swollen)]
    hpo: HP:0025131
  pain_waking_from_sleep:
    name: pain that wakes from sleep
    type: symptom
    synonyms: [pain ... (wakes|woken|woke|awakens|awoken|awakened) ... (sleep|night)]
  difficulty_bending_forward:
    name: difficulty bending forward
    type: symptom
    synonyms: [(unable to|cannot) bend forward]
  bone_deformity:
    name: bone deformity
    type: sign
    synonyms: [(bony|skeletal) deformity]
  bone_pain:
    name: bone pain
    snomed: 12584003
    type: symptom
    synonyms: [(bony|skeletal) pain, bone ache, (pain|ache|aching) (in|of) ... bones]
    clues: [(pain|ache|aching) ... bones, (bony|skeletal) tenderness, bone tenderness]
    hpo: HP:0002653
  focal_bone_tenderness:
    name: bone tenderness
    type: sign
    synonyms: [(point|focal|localized|pinpoint) tenderness ... (tibia|femur|bone|metatarsal|humerus|shin|metaphysis),
      (tender|tenderness) ... (tibia|femur|metatarsal), focal bone tenderness, (bony|skeletal) tenderness]
  spinal_tenderness:
    name: spinal tenderness
    type: sign
    synonyms: [(vertebral|midline spinal) tenderness, (tender|tenderness) ... (spinous process|vertebra|vertebrae|spine),
      midline ... tenderness ... (back|lumbar|thoracic), (tender|tenderness) (over|at) (t10|t11|t12|l1|l2|l3|l4|l5)]
  paraspinal_tenderness:
    name: paraspinal tenderness
    type: sign
    synonyms: [(paraspinal|paravertebral) ~ (tenderness|tender), tenderness ... (lumbar|back) (musculature|muscles)]
    clues: [(paraspinal|paravertebral) ~ (spasm|tightness), (spasm|hypertonicity) ... (lumbar|back) (musculature|muscles)]
  paraspinal_spasm:
    name: paraspinal muscle spasm
    type: sign
    synonyms: [(paraspinal|paravertebral) ~ (spasm|tightness), (spasm|hypertonicity) ... (lumbar|back) (musculature|muscles)]
  limp:
    name: limping
    snomed: 16973004
    type: sign
    synonyms: [(with|has|developed|of|painful|painless|progressive|intermittent|sided|noticeable|slight) limp,
      (began|started|begun) to limp, limp ... (walking|walks), antalgic (gait|limp|walk), gait is antalgic]
    clues: [antalgic, antalgic (gait|limp|walk), gait is antalgic]
  inability_to_bear_weight:
    name: difficulty bearing weight
    type: symptom
    synonyms: [(unable|inability|refuses|refusal|refusing|cannot|refused) ... (bear weight|weight bear|put weight),
      (avoids|avoiding) (putting|bearing) weight, (could|will|does) not (bear|put) weight,
      (difficulty|trouble) bearing weight, inability to bear weight]
    clues: [(refuses|refusal|refusing) to (walk|stand)]
  refusal_to_walk:
    name: refusal to walk or stand
    type: symptom
    synonyms: [(refuses|refusal|refusing) to (walk|stand)]
  limited_range_of_motion:
    name: limited range of motion
    type: sign
    synonyms: [(range of motion|range of movement|rom) ~ (limited|decreased|reduced|restricted|limitation),
      impaired range of motion, (flexion|extension|abduction|movement|motion) ... limited (by|due to) pain,
      diminished range of (motion|movement),
      (restricted|limited) (movement|mobility) (in|of|at) ... (shoulder|hip|knee|elbow|wrist|ankle|joint),
      limitations of ... (abduction|flexion|extension|rotation|motion|movement)]
  pain_with_movement:
    name: pain with movement
    type: symptom
    synonyms: [pain ... (worse|worsens|exacerbated|aggravated|increases) (with|by|on) (movement|motion),
      painful range of motion]
  externally_rotated_leg:
    name: externally rotated leg
    type: sign
    synonyms: [(leg|lower extremity) is externally rotated, external rotation of (left|right) leg]
  joint_warmth:
    name: warm joint
    type: sign
    synonyms: [(joint|knee|ankle|wrist|elbow) is (warm|hot), joint warmth]
  ankle_swelling:
    name: swelling of one ankle
    type: sign
    synonyms: [swelling of (left|right) ankle, swollen (left|right) ankle, (left|right) ankle (swelling|is swollen)]
  pain_with_passive_joint_motion:
    name: pain with passive joint motion
    type: sign
    synonyms: [(pain|painful) ~ passive (movement|motion|range of motion)]
    clues: [resists ... (movement|motion) ~ (hip|knee|joint), hip ... flexed ... externally rotated]
  limb_deformity:
    name: limb deformity
    type: sign
    synonyms: [(obvious|gross|visible|angular) deformity, (deformity|deformed) ~ (arm|leg|forearm|wrist|thigh)]
  fall_on_outstretched_hand:
    name: fall on outstretched hand
    type: history
    synonyms: [foosh,
      (fell|fall|falling|falls|landed|landing|lands|slipped|tripped|caught himself|caught herself) ... outstretched ... (hand|arm|wrist)]
    clues: [outstretched ... (hand|arm|wrist)]
  twisting_knee_injury:
    name: twisting knee injury
    type: history
    synonyms: [(twisted|twisting|twist) ~ knee]
    clues: [pivoting, pivoted, (sudden|suddenly|abruptly) ... (changed|changing|change) ... direction]
  popping_sensation:
    name: popping sensation
    type: symptom
    synonyms: [(heard|felt|hearing|feeling|audible|loud) ... (pop|popping), popping (sound|noise),
      (heard|felt|audible) (loud|sudden|) snap]
    clues: [(heard|felt|hearing|feeling|audible|loud) ... snap]
  knee_instability:
    name: knee instability
    type: symptom
    synonyms: [knee ~ (gives way|giving way|gave way|buckling|buckles|unstable|gave out|giving out|gives out)]
  knee_locking:
    name: knee locking or catching
    type: symptom
    synonyms: [knee ~ (locks|locking|catching|catches|locked), knee locking]
    clues: [knee ~ clicking]
  joint_clicking:
    name: joint clicking
    type: sign
    synonyms: [knee ~ clicking, click ~ hip]
  positive_lachman_test:
    name: anterior laxity on Lachman or drawer testing
    type: sign
    synonyms: [lachman, anterior drawer, anterior (translation|displacement|laxity) ... tibia,
      (forward|anterior) (translation|movement|glide|gliding) ... (tibia|foreleg|lower leg), pivot shift,
      positive Lachman test, tibia ... (translates|moves|slides|displaced|glides) (anteriorly|forward)]
    clues: [tibia ... (anteriorly|forward)]
  positive_posterior_drawer_test:
    name: positive posterior drawer test
    type: sign
    synonyms: [posterior (drawer|sag), posterior (translation|displacement|laxity) ... tibia,
      (backward|posterior) (translation|movement|glide) ... (leg|foreleg|lower leg),
      tibia ... (translates|moves|slides|displaced|sags) (posteriorly|backward)]
    clues: [tibia ... (posteriorly|backward), knee ~ dashboard]
  valgus_laxity:
    name: valgus laxity
    type: sign
    synonyms: [valgus instability, medial joint ... (widening|opening|gapping), abnormal passive abduction,
      valgus (stress|force) ~ (laxity|gapping|widening|opening|positive)]
    clues: [valgus (stress|force), (blow|struck|hit|tackled|force) ... (lateral|outside|outer) ... knee]
  varus_laxity:
    name: varus laxity
    type: sign
    synonyms: [varus instability, varus (stress|force) ~ (laxity|gapping|widening|opening|positive)]
    clues: [varus (stress|force)]
  positive_mcmurray_test:
    name: positive meniscal provocation test
    type: sign
    synonyms: [mcmurray, thessaly, apley (grind|compression), (click|pop|clicking) ... rotation ... (knee|tibia),
      positive McMurray test]
  joint_line_tenderness:
    name: joint line tenderness
    type: sign
    synonyms: [joint line ~ (tender|tenderness|pain)]
  tibial_tubercle_tenderness:
    name: tibial tubercle tenderness
    type: sign
    synonyms: [(tender|tenderness|pain) ~ tibial (tubercle|tuberosity)]
    clues: [tibial (tubercle|tuberosity)]
  anterior_knee_pain:
    name: anterior knee pain
    snomed: 239733006
    type: symptom
    synonyms: [(retropatellar|peripatellar) pain, pain ... (behind|around|under) ... (kneecap|patella),
      pain ... (over|behind|around) patella, pain ... (front|anterior aspect) of (right|left|) (knee|kneecap)]
    clues: [(front|anterior aspect) of (right|left|) (knee|kneecap), patellar (grind|compression),
      patellofemoral compression]
    is_a: [knee_pain]
  patellar_grind:
    name: pain on patellar compression
    type: sign
    synonyms: [patellar (grind|compression), patellofemoral compression]
  prepatellar_swelling:
    name: prepatellar swelling
    type: sign
    synonyms: [(swelling|fluctuant) ... (over|anterior to|front of) ... (patella|kneecap)]
    clues: [kneeling]
  frequent_kneeling:
    name: kneeling
    type: social
  popliteal_mass:
    name: popliteal swelling
    type: sign
    synonyms: [(mass|swelling|fullness|bulge) ... (popliteal|behind knee|back of knee), popliteal (swelling|fullness),
      (swelling|mass|lump|fullness) ... (back of|behind) (right|left) knee, popliteal mass]
  lateral_hip_tenderness:
    name: lateral hip pain
    type: sign
    synonyms: [greater trochanter ~ (tender|tenderness|pain), (tender|tenderness) ... (lateral|outer) ... (hip|upper thigh),
      (tender|tenderness) ... upper lateral ... thigh, lateral hip tenderness]
    clues: [pain ... (lying|sleeping) on ... affected side, lying on (right|left|that) side ... (aggravates|worsens)]
  lateral_femoral_epicondyle_tenderness:
    name: lateral femoral epicondyle tenderness
    type: sign
    synonyms: [(tender|tenderness) ... lateral femoral (epicondyle|condyle)]
    clues: [lateral femoral (epicondyle|condyle), (ober|noble) test, lateral knee pain]
  shortened_externally_rotated_leg:
    name: shortened externally rotated leg
    type: sign
    synonyms: [(shortened|shorter|shortening) ~ (externally rotated|external rotation)]
  shortened_internally_rotated_leg:
    name: shortened internally rotated leg
    type: sign
    synonyms: [(shortened|shorter|adducted) ~ internally rotated]
  limited_hip_internal_rotation:
    name: limited hip internal rotation
    type: sign
    synonyms: [(limited|decreased|restricted|reduced) ... internal rotation ... hip]
    clues: [(obligate|obligatory) external rotation, (externally rotates|external rotation) ... (flexed|flexion), drehmann,
      internal rotation ~ (limited|decreased|restricted|reduced|loss), (pain|painful) ~ internal rotation ... hip]
    is_a: [limited_internal_rotation]
  limited_internal_rotation:
    name: limited internal rotation
    type: sign
    synonyms: [internal rotation ~ (limited|decreased|restricted|reduced|loss)]
    is_a: [limited_range_of_motion]
  displaced_femoral_epiphysis:
    name: displaced femoral epiphysis
    type: imaging
    synonyms: [(displacement|displaced|slippage) ~ femoral epiphysis, ice cream ... cone]
    clues: [(displacement|displaced|slippage) ~ femoral head, klein line]
  femoral_head_collapse:
    name: femoral head necrosis or deformity
    type: imaging
    synonyms: [femoral (head|epiphysis) ~ (collapse|flattening|flattened|fragmented|fragmentation|sclerosis|necrosis),
      crescent sign ... (femoral|hip), femoral head collapse]
    clues: [subchondral (collapse|lucency)]
  positive_ortolani_or_barlow_test:
    name: hip instability on Ortolani or Barlow testing
    type: sign
    synonyms: [ortolani, barlow (test|maneuver|sign), clunk ~ hip, palpable clunk, positive Ortolani or Barlow test]
    clues: [click ~ hip, galeazzi (sign|test),
      (asymmetric|asymmetrical|uneven) ... (gluteal|thigh|inguinal) ... (fold|crease)]
  galeazzi_sign:
    name: Galeazzi sign
    type: sign
    synonyms: [galeazzi (sign|test)]
  asymmetric_skin_folds:
    name: asymmetric thigh or gluteal folds
    type: sign
    synonyms: [(asymmetric|asymmetrical|uneven) ... (gluteal|thigh|inguinal) ... (fold|crease)]
  trendelenburg_sign:
    name: Trendelenburg sign
    type: sign
    synonyms: [trendelenburg gait, (pelvis|hip) ... (drops|tilts|sags|droops)]
  anatomical_snuffbox_tenderness:
    name: anatomical snuffbox tenderness
    type: sign
    synonyms: [(tender|tenderness|pain) ~ (snuffbox|snuff box)]
    clues: [snuffbox, snuff box]
  dinner_fork_deformity:
    name: dinner fork deformity
    type: sign
    synonyms: [dinner fork]
    clues: [dorsal(ly|) (displaced|displacement|angulation|angulated) ... (radius|radial)]
  posterior_fat_pad_sign:
    name: posterior fat pad sign
    type: imaging
    synonyms: [posterior fat pad, sail sign ... elbow]
  arm_pulled_by_the_hand:
    name: arm pulled by the hand
    type: history
    synonyms: [(pulled|yanked|swung|swinging|lifted|pulling|tugged) ... by ... (arm|hand|wrist|forearm),
      (pulled|yanked|tugged) (on|) (left|right|) (arm|forearm)]
    clues: [(pulled|yanked) ... (arm|forearm)]
  arm_held_pronated:
    name: arm held pronated
    type: sign
    synonyms: [(holds|held|holding|keeps) ... (pronated|pronation)]
    clues: [(refuses|refusing|unwilling) to (use|move) ... arm]
  refusal_to_use_arm:
    name: refusal to use the arm
    type: sign
    synonyms: [refusal to (use|move) (left|right|) arm, (refuses|refusing|unwilling) to (use|move) ... arm]
  flattened_deltoid_contour:
    name: flattened deltoid contour
    type: sign
    synonyms: [(flattening|flattened) ... (deltoid|shoulder contour|contour of shoulder), (squared|square) ... shoulder,
      loss of (normal|rounded|) (deltoid|shoulder) contour]
    clues: [loss ... (deltoid|shoulder contour|contour of shoulder), prominent acromion,
      humeral head ... (anterior|anteriorly|below coracoid),
      arm ... (abducted and externally rotated|abduction and external rotation), (empty|hollow) ... (glenoid|below acromion)]
  painful_arc:
    name: painful arc
    type: sign
    clues: [(tender|tenderness) ... greater (tubercle|tuberosity),
      (difficulty|pain|trouble) ... (reaching overhead|combing hair|brushing hair) ~ shoulder,
      (neer|hawkins) (test|sign|impingement|kennedy), pain ... (overhead|above head),
      pain ... (abduction|abducting|abducted) ... (arm|shoulder), painful abduction]
  impingement_sign:
    name: positive shoulder impingement test
    type: sign
    synonyms: [(neer|hawkins) (test|sign|impingement|kennedy)]
  painful_arm_elevation:
    name: pain on raising the arm
    type: sign
    synonyms: [pain ... (overhead|above head), pain ... (abduction|abducting|abducted) ... (arm|shoulder), painful abduction]
  positive_drop_arm_test:
    name: positive drop arm test
    type: sign
    synonyms: [drop arm, (unable|inability|cannot) ... slowly lower, arm (drops|falls) ... side]
    clues: [thumb ... (pointing|pointed) (down|downward), empty can, jobe test,
      (resisted|resists|resist) ... (abduction|downward pressure) ... thumbs down, (weakness|weak) ~ shoulder abduction,
      (unable|inability|cannot) ... initiate abduction]
  empty_can_test:
    name: positive empty can test
    type: sign
    synonyms: [empty can, jobe test, (resisted|resists|resist) ... (abduction|downward pressure) ... thumbs down]
  weak_shoulder_abduction:
    name: weak shoulder abduction
    type: sign
    synonyms: [(weakness|weak) ~ shoulder abduction, (unable|inability|cannot) ... initiate abduction]
    is_a: [weakness]
  loss_of_active_and_passive_shoulder_motion:
    name: loss of active and passive shoulder motion
    type: sign
    synonyms: [(limited|decreased|reduced|restricted|loss of) ... (active and passive|passive and active) ... shoulder]
    clues: [(active and passive|passive and active) ... (shoulder|abduction|external rotation), shoulder stiffness,
      stiff shoulder]
  shoulder_stiffness:
    name: shoulder stiffness
    type: symptom
    synonyms: [stiffness (in|of) (left|right|both|) shoulder, stiff shoulder]
    is_a: [joint_stiffness]
  popeye_deformity:
    name: Popeye deformity
    type: sign
    synonyms: [popeye]
    clues: [bulge ... (upper arm|biceps)]
  lateral_epicondyle_tenderness:
    name: lateral elbow pain
    type: sign
    synonyms: [lateral (epicondyle|elbow) ~ (tender|tenderness|pain), pain ... (outer|lateral|outside) ... elbow,
      (tender|tenderness) ... lateral ... distal humerus, lateral epicondyle tenderness]
    clues: [(supinating|supination) ... against resistance, pain ... resisted wrist extension,
      pain ... extension ... wrist ... resistance]
  pain_with_resisted_wrist_extension:
    name: pain with resisted wrist extension
    type: sign
    synonyms: [pain ... resisted wrist extension, pain ... extension ... wrist ... resistance]
  medial_epicondyle_tenderness:
    name: medial elbow pain
    type: sign
    synonyms: [medial (epicondyle|elbow) ~ (tender|tenderness|pain), pain ... (inner|medial|inside) ... elbow,
      medial epicondyle tenderness]
    clues: [(pronating|pronation) ... against resistance, pain ... resisted wrist flexion,
      pain ... flexion ... wrist ... resistance]
  pain_with_resisted_wrist_flexion:
    name: pain with resisted wrist flexion
    type: sign
    synonyms: [pain ... resisted wrist flexion, pain ... flexion ... wrist ... resistance]
  olecranon_swelling:
    name: olecranon swelling
    type: sign
    synonyms: [(swelling|fluctuant) ... (olecranon|posterior elbow|tip of elbow)]
  positive_finkelstein_test:
    name: positive Finkelstein test
    type: sign
    synonyms: [finkelstein, eichhoff]
    clues: [thumb ... fist ... (ulnar|pain), ulnar deviation ... thumb,
      thumb ... (clenched|flexed|tucked|grasped) ... (palm|fist|ulnar), radial styloid ~ (pain|tender|tenderness),
      pain ... radial (side|aspect) of ... wrist]
  radial_wrist_pain:
    name: radial wrist pain or tenderness
    type: symptom
    synonyms: [radial styloid ~ (pain|tender|tenderness), pain ... radial (side|aspect) of ... wrist, radial wrist pain]
    is_a: [wrist_pain]
  positive_phalen_test:
    name: positive Phalen test
    type: sign
    synonyms: [phalen, (flexion|flexing|flexed) ... wrist ... (tingling|paresthesia|numbness|reproduces)]
    clues: [dorsal ... hands ... together]
    hpo: HP:0033673
  positive_tinel_sign:
    name: positive Tinel sign
    type: sign
    synonyms: [tinel,
      (tapping|percussion) ... (wrist|median nerve|flexor retinaculum) ... (tingling|paresthesia|reproduces|shooting),
      tapping ... (leads to|causes|produces|reproduces|elicits) (tingling|paresthesia)]
    clues: [(tapping|percussion) ... (wrist|median nerve|flexor retinaculum), wrist ... (percussed|tapped)]
  median_nerve_distribution_paresthesia:
    name: sensory disturbance in the median nerve distribution
    type: symptom
    synonyms: [(numbness|tingling|paresthesia|sensation) ... thumb ... (index|middle),
      (numbness|tingling|paresthesia) ... (first|lateral|radial) (three|3) ... (finger|digit),
      (sensory|sensation|numbness) ... first (3|three) (digits|fingers),
      (numbness|tingling|paresthesia) ... (index and middle|first second and third), median nerve distribution paresthesia]
    clues: [(relieved|improves|relief|better) ... shaking ... (hand|wrist),
      (shakes|shaking) (out|) (hand|wrist) ... (relieves|relief|relieve), (numbness|tingling) ... hand ... night]
  thenar_atrophy:
    name: thenar atrophy
    type: sign
    synonyms: [thenar ~ (atrophy|wasting|flattening)]
    clues: [thenar ~ weakness, weak ... thumb (opposition|abduction)]
    hpo: HP:0003393
  ulnar_nerve_distribution_paresthesia:
    name: sensory disturbance in the ulnar nerve distribution
    type: symptom
    synonyms: [(numbness|tingling|paresthesia|sensation) ... (fourth|4th|ring) and (fifth|5th|little|small),
      (numbness|tingling|paresthesia|sensation) ... (little finger|fifth digit|fifth finger|pinky),
      (sensation|numbness|tingling) ... (small finger|hypothenar|medial one and half),
      (numbness|tingling|sensation) ... (ulnar|medial) (side|aspect|border) of ... hand,
      ulnar nerve distribution paresthesia]
  palmar_cord:
    name: palmar cord or nodule
    type: sign
    synonyms: [(nodule|cord|thickening) ~ palmar fascia, (cord|band|nodule) ... palm ... (ring|fourth), palmar cord]
    clues: [flexion contracture ... (ring|fourth|fifth) (finger|digit)]
  finger_contracture:
    name: flexion contracture of a finger
    type: sign
    synonyms: [flexion contracture ... (ring|fourth|fifth) (finger|digit)]
    hpo: HP:0012785
  finger_locking:
    name: finger locking
    type: symptom
    synonyms: [(finger|thumb) ~ (locks|locking|catches|catching|snapping|locked)]
  transilluminating_wrist_mass:
    name: wrist mass
    type: sign
    synonyms: [(mass|lump|nodule) ... (dorsal|dorsum|back) ... wrist, wrist (mass|lump), transilluminating wrist mass]
    clues: [swelling ... (dorsal|dorsum|back) ... wrist]
  positive_straight_leg_raise:
    name: positive straight leg raise
    type: sign
    synonyms: [straight leg (raise|raising), lasegue,
      (raising|elevation|lifting|elevating) ... (extended|straightened|straight) ... leg ... (pain|reproduces)]
    clues: [(raising|elevation|lifting|elevating) ... (extended|straightened|straight) ... leg]
  radicular_leg_pain:
    name: radiation of pain into the lower limb
    type: symptom
    synonyms: [(radiates|radiating|shooting|shoots|radiation) (down|to|into|along) ... (leg|posterior thigh|foot|calf|buttock),
      radicular leg pain]
  radicular_arm_pain:
    name: radiation of pain down the arm
    type: symptom
    synonyms: [neck pain ... (radiates|radiating) ... (arm|hand),
      (radiating|radiates|shooting|shoots) from (neck|shoulder) ... (arm|hand|thumb|fingers), radicular arm pain]
    clues: [neck pain ... (radiates|radiating) ... shoulder, spurling]
  spurling_sign:
    name: positive Spurling test
    type: sign
    synonyms: [spurling]
  neurogenic_claudication:
    name: neurogenic claudication
    snomed: 303081002
    type: symptom
    synonyms: [pseudoclaudication]
    clues: [shopping cart, (better|improves|relieved|less) ... walking uphill, worse ... walking downhill,
      (worse|worsens) ... (walks|walking) downhill, (bike|bicycle|cycling) ... (relieves|without pain),
      (worse|worsens) ... (lumbar|back|spinal) extension,
      (leg|back|buttock) pain ... (relieved|improves|better) ... (leaning|bending) forward,
      (relieved|improves|better|relief) ... (leaning|leans|bending|bends) (forward|over) ~ (walking|cart|walker)]
    hpo: HP:0031952
  relief_with_spinal_flexion:
    name: relief on bending forward
    type: symptom
    synonyms: [(leg|back|buttock) pain ... (relieved|improves|better) ... (leaning|bending) forward,
      (relieved|improves|better|relief) ... (leaning|leans|bending|bends) (forward|over) ~ (walking|cart|walker)]
  vertebral_step_off:
    name: vertebral step-off
    type: sign
    synonyms: [step off ~ (lumbar|lumbosacral|spinous)]
    clues: [step off ~ palpable, pars interarticularis, scott(y|ie) dog,
      (anterior|forward) (slippage|displacement|slip) ... (l4|l5|vertebra|vertebral)]
  vertebral_slip:
    name: forward displacement of a vertebra
    type: imaging
    synonyms: [anterolisthesis, (anterior|forward) (slippage|displacement|slip) ... (l4|l5|vertebra|vertebral)]
  onset_after_heavy_lifting:
    name: lifting or moving a heavy load
    type: history
    synonyms: [(lifting|lifted|moving|carrying) ... (heavy|boxes|furniture), onset after heavy lifting]
  rib_hump:
    name: rib hump
    type: sign
    synonyms: [(thoracic|rib) prominence]
    clues: [forward bend test, cobb angle, adams ... test, scapular prominence, lateral curvature ... spine,
      (curvature|curve) ... (thoracic|lumbar|thoracolumbar) spine, (scapula|shoulder) ... higher than,
      (uneven|asymmetric|asymmetrical) (shoulders|scapulae|waist)]
  spinal_curvature:
    name: curvature of the spine
    type: sign
    synonyms: [lateral curvature ... spine, (curvature|curve) ... (thoracic|lumbar|thoracolumbar) spine]
  shoulder_asymmetry:
    name: asymmetry of the trunk or shoulders
    type: sign
    synonyms: [(scapula|shoulder) ... higher than, (uneven|asymmetric|asymmetrical) (shoulders|scapulae|waist)]
  kyphosis:
    name: kyphosis
    type: sign
    synonyms: [kyphotic, dowager hump]
    hpo: HP:0002808
  height_loss:
    name: height loss
    type: sign
    synonyms: [(loss|lost|decrease) (of|in) height, lost ... (inches|cm) ... height]
    clues: [(become|getting|gotten) shorter]
  low_bone_density:
    name: low bone density
    type: imaging
    synonyms: [bone (mineral|) density ~ (low|decreased|reduced), (decreased|reduced|low) bone mass, trabecular thinning]
  fragility_fracture:
    name: pathologic or low-trauma fracture
    type: history
    synonyms: [(pathologic|pathological|low trauma|low impact|low energy) fracture,
      fracture ... (minor|minimal|trivial) (trauma|fall), fragility fracture]
    clues: [(fall|fell|falling) from (standing|seated|sitting) (height|position)]
  recurrent_fractures:
    name: recurrent fractures
    type: history
    synonyms: [(frequent|repeated) (bone|) fractures]
    clues: [(multiple|several) (bone|) fractures]
    is_a: [multiple_fractures]
    hpo: HP:0002757
  multiple_fractures:
    name: multiple fractures
    type: history
    synonyms: [(multiple|several) (bone|) fractures]
  increased_hat_size:
    name: increased hat size
    type: symptom
    synonyms: [(increase in|larger|increasing) hat size, hat size ... increased]
    clues: [hat ~ (size|fit), (enlarging|enlarged) skull]
  mixed_lytic_and_sclerotic_bone:
    name: mixed lytic and sclerotic bone
    type: imaging
    synonyms: [(lytic|osteolytic) and (sclerotic|blastic|osteoblastic), sclerotic and lytic, cotton wool ~ skull]
    clues: [(coarse|coarsened|thickened) trabeculae, cement lines, osteoporosis circumscripta, cortical thickening,
      thickened (cortex|cortices|calvarium), (thickening|thickened) ~ (skull|calvarium|calvaria), mosaic ... (bone|lamellar),
      lamellar bone ... mosaic]
  bone_thickening:
    name: bone thickening
    type: imaging
    synonyms: [cortical thickening, thickened (cortex|cortices|calvarium),
      (thickening|thickened) ~ (skull|calvarium|calvaria)]
  mosaic_bone:
    name: mosaic pattern of lamellar bone
    type: pathology
    synonyms: [mosaic ... (bone|lamellar), lamellar bone ... mosaic]
  diffusely_dense_bones:
    name: increased bone density
    type: imaging
    synonyms: [bone (in|within) bone, (diffuse|generalized) ... (osteosclerosis|bone sclerosis), (dense|sclerotic) bones,
      marble bone, diffusely dense bones]
  sunburst_periosteal_reaction:
    name: sunburst periosteal reaction
    type: imaging
    synonyms: [sunburst, sun burst, spiculated periosteal]
    clues: [codman triangle]
    is_a: [periosteal_reaction]
  codman_triangle:
    name: Codman triangle
    type: imaging
    synonyms: [codman triangle]
    is_a: [periosteal_reaction]
  onion_skin_periosteal_reaction:
    name: onion-skin periosteal reaction
    type: imaging
    synonyms: [(onion skin|onion skinning|lamellated|layered|concentric layers) ~ (periosteal|periosteum|bone),
      layers of (new|reactive) bone]
  periosteal_reaction:
    name: periosteal reaction
    type: imaging
    synonyms: [periosteal (elevation|thickening|new bone), (elevated|elevation|lifting) ... periosteum]
    hpo: HP:0031485
  small_round_blue_cells:
    name: small round blue cells
    type: pathology
    synonyms: [small ... blue cell, small blue round cell, sheets of ... small round cell]
  malignant_osteoid:
    name: malignant osteoid
    type: pathology
    synonyms: [(pleomorphic|malignant|atypical|anaplastic|spindle) ... osteoid, lacelike osteoid]
  soap_bubble_bone_lesion:
    name: soap-bubble bone lesion
    type: imaging
    synonyms: [soap bubble ... (appearance|lesion) ... (epiphysis|femur|tibia|bone|radius)]
    clues: [soap bubble appearance, (lytic|osteolytic|eccentric) ... (epiphysis|epiphyseal), osteoclast like giant cell]
  epiphyseal_lesion:
    name: epiphyseal bone lesion
    type: imaging
    synonyms: [(lytic|osteolytic|eccentric) ... (epiphysis|epiphyseal)]
  osteoclast_like_giant_cells:
    name: osteoclast-like giant cells
    type: pathology
    synonyms: [osteoclast like giant cell]
  radiolucent_nidus:
    name: radiolucent nidus
    type: imaging
    synonyms: [(radiolucent|lucent|lucency) ... (surrounded|surrounding) ... (sclerosis|sclerotic|reactive bone),
      (lucent|central) nidus]
    clues: [nidus]
  night_pain_relieved_by_nsaids:
    name: night pain relieved by NSAIDs
    type: symptom
    synonyms: [(relieved|resolves|improves|responds|relief) ... (aspirin|ibuprofen|nsaid|naproxen) ... night,
      night ... (relieved|resolves|improves|responds|relief) ... (aspirin|ibuprofen|nsaid|naproxen)]
    clues: [(promptly|rapidly|dramatically|completely) (relieved|resolves|responds) ... (aspirin|ibuprofen|nsaid|naproxen)]
  cartilage_capped_exostosis:
    name: cartilage-capped exostosis
    type: imaging
    synonyms: [(cartilage|cartilaginous) (cap|capped)]
    clues: [(bony|bone) (outgrowth|projection|stalk|protuberance) ... (metaphysis|femur|tibia|continuous),
      pedunculated ... (bony|bone)]
    is_a: [bony_outgrowth]
  bony_outgrowth:
    name: bony outgrowth
    type: imaging
    synonyms: [(bony|bone) (outgrowth|projection|stalk|protuberance) ... (metaphysis|femur|tibia|continuous),
      pedunculated ... (bony|bone)]
  chondroid_calcification:
    name: chondroid calcification
    type: imaging
    synonyms: [rings and arcs, ring and arc]
    clues: [(atypical|malignant|neoplastic) chondrocyte, endosteal scalloping]
  atypical_chondrocytes:
    name: atypical chondrocytes
    type: pathology
    synonyms: [(atypical|malignant|neoplastic) chondrocyte]
  endosteal_scalloping:
    name: endosteal scalloping
    type: imaging
    hpo: HP:0034969
  sequestrum:
    name: sequestrum
    type: imaging
    synonyms: [sequestra]
    clues: [brodie abscess, involucrum, probe(s|) to bone, bone ... (probe|probing)]
  involucrum:
    name: involucrum
    type: imaging
  probe_to_bone:
    name: wound that probes to bone
    type: sign
    synonyms: [probe(s|) to bone, bone ... (probe|probing)]
  bone_marrow_edema:
    name: bone marrow edema
    type: imaging
    synonyms: [marrow edema]
    clues: [marrow enhancement, cortical (destruction|erosion)]
    hpo: HP:6000917
  cortical_destruction:
    name: cortical bone destruction
    type: imaging
    synonyms: [(bone|bony|osseous) destruction, cortical (destruction|erosion)]
  purulent_synovial_fluid:
    name: turbid synovial fluid
    type: lab
    synonyms: [(synovial|joint) (fluid|aspirate) ~ (purulent|turbid|cloudy|pus|opaque),
      (arthrocentesis|aspiration) ... (purulent|turbid|cloudy) ... fluid, purulent synovial fluid]
  pain_on_passive_stretch:
    name: pain on passive stretch
    type: sign
    synonyms: [(pain|painful) ~ passive (stretch|stretching|dorsiflexion|extension), passive(ly|) (dorsiflexing|extending) ... pain]
  tense_compartment:
    name: tense compartment
    type: sign
    synonyms: [(tense|woody|wood like) ~ (compartment|calf|forearm|leg)]
    clues: [compartment pressure ~ (elevated|increased)]
  elevated_compartment_pressure:
    name: elevated compartment pressure
    type: study
    synonyms: [compartment pressure ~ (elevated|increased)]
  first_step_heel_pain:
    name: pain with the first steps
    type: symptom
    synonyms: [first (few|) steps ~ (pain|worse|worst), first-step heel pain]
    clues: [first (few|) steps ~ morning,
      (tenderness|tender|pain) ... (plantar|medial calcaneal) ... (heel|tubercle|calcaneus|tuberosity)]
  heel_tenderness:
    name: plantar heel pain
    type: sign
    synonyms: [(tenderness|tender|pain) ... (plantar|medial calcaneal) ... (heel|tubercle|calcaneus|tuberosity)]
    is_a: [heel_pain]
  positive_thompson_test:
    name: positive Thompson test
    type: sign
    synonyms: [thompson (test|sign),
      calf (squeeze|compression) ... (not|no|fails|without) ... (plantar flexion|plantarflexion),
      (no|absent) (plantar flexion|plantarflexion) ... (squeeze|squeezing|squeezed|compression), simmonds]
    clues: [(squeezing|squeeze) ... calf ... (plantar flexion|plantarflexion), (gap|defect) ... achilles]
  achilles_gap:
    name: gap in the Achilles tendon
    type: sign
    synonyms: [(gap|defect) ... achilles]
  ankle_inversion_injury:
    name: twisting injury of the ankle
    type: history
    synonyms: [(inversion|inverted|twisted|rolled|twisting) ~ ankle, foot ... rolled inward, ankle inversion injury]
    clues: [foot ... inverted]
  interdigital_forefoot_pain:
    name: interdigital forefoot pain
    type: symptom
    synonyms: [(pain|tenderness) ... (third and fourth|3rd and 4th) (toe|metatarsal),
      (pain|tenderness) ... third (web|intermetatarsal) space]
    clues: [mulder, (third and fourth|3rd and 4th) (toe|metatarsal), walking on ... (pebble|marble),
      third (web|intermetatarsal) space]
  recent_increase_in_training:
    name: recent increase in training
    type: history
    synonyms: [(increased|increase|intensified) ... (training|mileage|running)]
    clues: [training for ... marathon]
  sternocleidomastoid_mass:
    name: sternocleidomastoid mass
    type: sign
    synonyms: [(mass|lump|swelling) (in|within|of|on|over) ... sternocleidomastoid]
    clues: [(mass|lump|swelling) ... sternocleidomastoid, head ... tilted ... chin]
  wrist_drop:
    name: weak wrist extension
    type: sign
    synonyms: [wristdrop, (unable|inability|cannot) ... extend ... wrist, (weak|weakness) ~ wrist extension, wrist drop]
  winged_scapula:
    name: winged scapula
    hpo: HP:0003691
    type: sign
    synonyms: [winging ~ scapula, scapular winging, scapula ... (protrudes|protrusion)]
  lateral_thigh_paresthesia:
    name: sensory disturbance of the lateral thigh
    type: symptom
    synonyms: [(numbness|burning|tingling|decreased sensation) ... (lateral|outer|anterolateral) ... thigh,
      (lateral|outer) (aspect|side|part) of (right|left|) (anterior|upper|) thigh ~ (numbness|sensation|tingling|decreased),
      lateral thigh paresthesia]
    is_a: [paresthesia]
  lateral_shoulder_numbness:
    name: numbness over the lateral shoulder
    type: sign
    synonyms: [numbness ... (deltoid|lateral shoulder|lateral aspect of shoulder),
      (decreased|reduced|diminished|loss of|absent|impaired) sensation ... (deltoid|lateral shoulder|lateral aspect of shoulder),
      sensation ... (decreased|reduced|diminished|absent) ... (deltoid|lateral shoulder)]
    clues: [sensation ... (deltoid|lateral shoulder|lateral aspect of shoulder)]
    is_a: [numbness]
  dorsal_foot_numbness:
    name: numbness of the dorsum of the foot
    type: sign
    synonyms: [numbness ... (dorsum|dorsal|top) ... foot,
      (decreased|reduced|diminished|loss of|absent|impaired) sensation ... (dorsum|dorsal|top) ... foot,
      sensation ... (decreased|reduced|diminished|absent) ... (dorsum|dorsal|top) ... foot]
    clues: [sensation ... (dorsum|dorsal|top) ... foot]
    is_a: [numbness]
  cervical_rib:
    name: cervical rib
    type: imaging
    synonyms: [(anomalous|extra|accessory) cervical rib]
    clues: [(anomalous|extra|accessory) (first|cervical|) rib, positive (adson|roos) (test|maneuver|sign)]
    hpo: HP:0000891
  thoracic_outlet_provocation:
    name: positive thoracic outlet provocation test
    type: sign
    synonyms: [positive (adson|roos) (test|maneuver|sign)]
  knee_pain_with_stairs_or_sitting:
    name: knee pain with stairs or sitting
    type: symptom
    synonyms: [knee pain ... (worse|worsens|aggravated|exacerbated) ... (squatting|prolonged sitting|stairs|downstairs)]
    clues: [(worse|worsens|aggravated|exacerbated) ... (squatting|prolonged sitting|descending stairs|down stairs|downstairs)]
  hand_paresthesia:
    name: hand numbness or tingling
    snomed: 309086004
    type: symptom
    synonyms: [(numbness|tingling|pins and needles) (in|of) (right|left|both|) (hand|fingers),
      hand (numbness|tingling|paresthesia), (numbness|tingling) ... hand ... night]
    is_a: [paresthesia]
    hpo: HP:0033660
  pain_worse_at_night:
    name: pain worse at night
    type: symptom
    synonyms: [pain ... (worse|worsens|worst) (at|during) night, (nocturnal|night|nighttime) pain]
    clues: [(it|symptoms) ... (worse|worsens|worst) (at|during) night]
  symptoms_worse_at_night:
    name: symptoms worse at night
    type: history
    synonyms: [(it|symptoms) ... (worse|worsens|worst) (at|during) night, (worse|worsens|worst) (at|during) night]
  interosseous_weakness:
    name: weakness of the intrinsic hand muscles
    type: sign
    synonyms: [(weak|weakness|impaired) ... (finger|digit) (abduction|adduction),
      (unable|inability|cannot) ... (adduct|abduct|spread|cross) ... fingers, froment, weak thumb adduction,
      (interosseous|interossei|hypothenar) ~ weakness, weak finger abduction and adduction]
    clues: [ulnar claw, (interosseous|interossei|hypothenar) ~ (atrophy|wasting)]
    is_a: [weakness]
  finger_extension_weakness:
    name: weak finger extension
    type: sign
    synonyms: [(weakness|unable|inability) ... extend ... (finger|thumb), (weak|weakness|impaired) ... (finger|thumb) extension,
      finger drop]
    is_a: [weakness]
  dorsal_hand_numbness:
    name: numbness of the back of the hand
    type: sign
    synonyms: [numbness ... (dorsum|dorsal|back) ... (hand|thumb),
      (decreased|reduced|diminished|loss of|absent|impaired) sensation ... (dorsum|dorsal|back) ... (hand|thumb),
      sensation ... (decreased|reduced|diminished|absent) ... (dorsum|dorsal|back) ... (hand|thumb)]
    clues: [sensation ... (dorsum|dorsal|back) ... (hand|thumb), (numbness|sensation) ... first (dorsal|) web space]
    is_a: [numbness]
  median_motor_deficit:
    name: median nerve motor deficit
    type: sign
    synonyms: [(hand of benediction|benediction sign|ape hand|pope blessing),
      (unable|inability|cannot) ... (oppose|opposition) ... thumb,
      (unable|inability|cannot) ... flex ... (index|second) (and middle|and third|finger),
      (unable|inability|cannot) ... ok sign, thenar ~ weakness, weak ... thumb (opposition|abduction)]
    is_a: [weakness]
  plantar_paresthesia:
    name: sensory disturbance of the sole
    type: symptom
    synonyms: [(numbness|tingling|burning) ... (plantar surface|plantar aspect|sole|bottom) of ... foot,
      numbness of the sole,
      (decreased|reduced|diminished|loss of) sensation ... (plantar surface|plantar aspect|sole) of ... foot]
    clues: [(tapping|percussion|tinel) ... medial malleolus,
      sensation ... (plantar surface|plantar aspect|sole|bottom) of ... foot]
    is_a: [paresthesia]
  anterior_thigh_numbness:
    name: numbness of the anterior thigh or medial leg
    type: sign
    synonyms: [numbness ... (anteromedial|anterior) (right|left|) thigh, numbness ... medial (lower leg|leg|calf),
      numbness of the anterior thigh and medial leg,
      (decreased|reduced|diminished|loss of) sensation ... (anteromedial|anterior) (right|left|) thigh,
      (decreased|reduced|diminished|loss of) sensation ... medial (lower leg|leg|calf)]
    clues: [(sensation|tingling) ... (anteromedial|anterior) (right|left|) thigh, sensation ... medial (lower leg|leg|calf)]
    is_a: [numbness]
  knee_extension_weakness:
    name: weak knee extension
    type: sign
    synonyms: [quadriceps weakness, (weak|weakness) ... knee extension]
    clues: [(impaired|decreased) ... knee extension, (unable|inability|cannot) ... (extend|straighten) ... knee,
      quadriceps (atrophy|wasting)]
    is_a: [weakness]
  inability_to_extend_knee:
    name: inability to extend the knee
    type: sign
    synonyms: [(unable|inability|cannot) ... (extend|straighten) ... knee]
  fibular_neck_injury:
    name: injury at the fibular neck
    type: history
    synonyms: [(fracture|injury|trauma|blow) ... (neck|head) of (right|left|) fibula,
      (fracture|injury|trauma|blow) ~ (fibular neck|proximal fibula|fibular head)]
    clues: [(neck|head) of (right|left|) fibula, fibular neck, proximal (fibula|fibular), (crossing|crosses|crossed) legs]
  achilles_tendon_pain:
    name: posterior heel pain
    type: sign
    synonyms: [pain ... (achilles|calcaneal tendon),
      (pain|tender|tenderness) ... (posterior calcaneus|posterior heel|back of heel|posterior ankle), Achilles tendon pain,
      (tenderness|pain|tender) ... (insertion|insertion site) ... achilles, achilles ~ (tenderness|tender)]
    clues: [swelling ... (achilles|calcaneal tendon),
      swelling ... (posterior calcaneus|posterior heel|back of heel|posterior ankle)]
  osteopathic_structural_findings:
    name: osteopathic structural findings
    type: sign
    synonyms: [tissue texture, (restrictive|restricted|motion) barrier, (sidebent|side bent),
      (restricted|translatory) ... (translation|motion) ... segment,
      (boggy|ropy|ropey) ... (paraspinal|paravertebral|muscles|tissue), (deep|deeper) ~ sacral sulcus,
      (posterior|prominent) transverse process]
    clues: [(osteopathic|structural) (structural|) (exam|examination), (seated|standing) flexion test, end feel,
      inferior lateral angle, sphenobasilar, (bucket handle|pump handle|caliper) motion, (sidebending|side bending)]
  osteopathic_manipulation:
    name: osteopathic manipulation
    type: history
    synonyms: [osteopathic manipulative, counterstrain, muscle energy, high velocity low amplitude, myofascial release,
      facilitated positional release, balanced ligamentous]
    abbreviations: [HVLA, OMT, OMM]
  head_tilt:
    name: head tilt
    snomed: 370532003
    type: sign
    synonyms: [head ... (tilted|tilting|tilts) ... (right|left|side), compensatory head tilt, head ... tilted ... chin]
    clues: [(prefers|preference) ... (turn|turning|looking) ... (head|side)]
  pain_in_an_amputated_limb:
    name: pain or sensation in an amputated limb
    type: symptom
    synonyms: [(pain|sensation|tingling|burning) ... (amputated|missing) (limb|leg|arm|foot|hand), pain ... after amputation,
      pain in an amputated limb]
  intramuscular_bony_mass:
    name: soft-tissue calcification
    type: sign
    synonyms: [(calcified|calcification|ossification|ossified) ... (within|in) ... (muscle|quadriceps|soft tissue),
      calcified mass in a muscle]
    clues: [(firm|hard) mass ... (quadriceps|deltoid|deltopectoral|brachialis|anterior thigh)]
  metaphyseal_bone_lesion:
    name: lesion near the end of a long bone
    type: imaging
    synonyms: [(lesion|mass|tumor) ... (metaphysis|distal femur|proximal tibia), (metaphyseal|distal femoral) (lesion|mass),
      destructive metaphyseal lesion]
  diaphyseal_bone_lesion:
    name: diaphyseal bone lesion
    type: imaging
    synonyms: [(lesion|mass|tumor) ... diaphysis, diaphyseal (lesion|mass), destructive diaphyseal lesion,
      (lesion|mass|tumor) ... (midshaft|shaft) of (left|right|) (femur|tibia|humerus|fibula|radius|ulna)]
    clues: [(lesion|mass|tumor) ... (midshaft|shaft of), moth eaten]
  moth_eaten_appearance:
    name: moth-eaten appearance
    type: sign
    synonyms: [moth eaten]
  punching_injury:
    name: punching injury
    type: history
    synonyms: [(punched|punching) (wall|door|window)]
    clues: [closed fist, (fourth|fifth|4th|5th) metacarpal]
  inferior_patellar_tenderness:
    name: pain at the patellar tendon
    type: sign
    synonyms: [(tender|tenderness|pain) ... patellar tendon, (tender|tenderness|pain) ... (inferior|lower) pole ... patella,
      tenderness at the lower pole of the patella]
    clues: [(tender|tenderness|pain) ... (inferior pole|lower pole)]
    is_a: [knee_pain]
  high_riding_patella:
    name: displaced patella
    type: sign
    synonyms: [(high riding|low lying|superiorly displaced) patella, patella (alta|baja),
      displaced patella with a tendon gap]
    clues: [(gap|defect) ... (above|below) patella]
  pes_anserine_tenderness:
    name: pes anserine tenderness
    type: sign
    synonyms: [(tender|tenderness) ... (anteromedial|proximal medial|medial proximal) ... tibia,
      (tender|tenderness) ... (below|distal to) medial joint line]
    clues: [(below|distal to) medial joint line]
  shin_pain:
    name: shin pain
    type: symptom
    synonyms: [(pain|tender|tenderness) ... (shin|posteromedial tibia)]
    is_a: [leg_pain]
  acromioclavicular_tenderness:
    name: acromioclavicular tenderness
    type: sign
    synonyms: [(tender|tenderness) ... (acromioclavicular|distal clavicle)]
    clues: [(step off|prominence) ... (acromioclavicular|distal clavicle), (cross body|cross arm) adduction]
  clavicular_tenderness:
    name: tenderness over the clavicle
    type: sign
    synonyms: [(tender|tenderness) ... (clavicle|collarbone|midclavicle)]
    clues: [(deformity|swelling) ... (clavicle|collarbone|midclavicle), crepitus ... (clavicle|collarbone)]
  clavicular_deformity:
    name: abnormal clavicle on palpation
    type: sign
    synonyms: [(deformity|swelling) ... (clavicle|collarbone|midclavicle), crepitus ... (clavicle|collarbone)]
  pelvic_bone_lesion:
    name: pelvic bone lesion
    type: imaging
    synonyms: [(lesion|mass|tumor) ... (ilium|iliac wing|iliac bone|ischium|acetabulum)]
  antalgic_gait:
    name: antalgic gait
    type: sign
    hpo: HP:0031955
    is_a: [gait_disturbance]
  limb_shortening:
    name: limb shortening
    type: sign
    synonyms: [shortening of (left|right|) (arm|leg|limb), (arm|leg|limb) (is|appears) (shortened|shorter)]
  vertebral_wedging:
    name: vertebral wedging
    type: imaging
    synonyms: [anterior wedging, wedging of ... (vertebra|vertebral)]
  flat_feet:
    name: flat feet
    type: sign
    hpo: HP:0001763
    synonyms: [pes planus, flat foot, flat medial arch]
  genu_valgum:
    name: genu valgum
    type: sign
    hpo: HP:0002857
    synonyms: [knock knees]
  lumbar_hyperlordosis:
    name: lumbar hyperlordosis
    type: sign
    hpo: HP:0002938
    synonyms: [(increased|exaggerated|excessive) (lumbar|) lordosis]
  osteolysis:
    name: osteolysis
    type: imaging
    hpo: HP:0002797

diagnoses:
  osteoporosis:
    name: osteoporosis
    snomed: 64859006
    synonyms: [(postmenopausal|senile) osteoporosis, osteoporotic]
    icd10cm: M81.0
    course: chronic
    rarity: common
    typical_age: [50, 100]
    specialties: [Orthopedics, Endocrinology]
    background: true
    risk_factors: [menopause, prednisone]
    complications: [vertebral compression fracture, hip fracture]
    findings:
      highly_suggestive: [low bone density, low t_score, fragility fracture, height loss]
      commonly_seen: [kyphosis, back pain, menopause, prednisone, vertebral compression fracture, fracture, postmenopausal, smoking,
        underweight]
    pointers:
      test: [dexa, dxa, absorptiometry]
      treatment: [alendronate, bisphosphonate, risedronate, denosumab, teriparatide, raloxifene, pyrophosphate,
        (rank ligand|rankl) (inhibitor|antibody), calcium and vitamin d, weight bearing exercise, zoledron(ate|ic acid)]
      mechanism: [osteoclast ~ (increased|inhibition|activity), rankl, trabecular, (decreased|loss of|low) estrogen, osteoprotegerin,
        (decreased|reduced) bone (mass|formation), normal ... (calcium|mineralization)]
    plan: Weight-bearing exercise, fall prevention and adequate calcium and vitamin D. Repeat bone density in 2 years.
    drugs: [alendronate]
    quiet: true
  osteopenia:
    name: osteopenia
    snomed: 312894000
    icd10cm: M85.80
    course: chronic
    rarity: common
    background: true
    nonspecific: true
    permanent: true
    findings:
      commonly_seen: [low bone density]
    plan: Weight-bearing exercise and adequate calcium and vitamin D. Assess fracture risk.
    quiet: true
  vertebral_compression_fracture:
    name: vertebral compression fracture
    snomed: 42942008
    synonyms: [compression fracture, vertebral (body|) fracture, wedge fracture]
    icd10cm: M48.50XA
    also: [M80.08XA]
    course: acute
    days: 90
    rarity: common
    typical_age: [55, 100]
    requires: [back pain]
    risk_factors: [osteoporosis]
    findings:
      highly_suggestive: [spinal tenderness, height loss, osteoporosis]
      commonly_seen: [back pain, kyphosis, onset after heavy lifting, prednisone, fall, postmenopausal, low_bone_density, low_back_pain]
    plan: Analgesia and early mobilization. Evaluate bone density and exclude malignancy.
    drugs: [acetaminophen]
  paget_disease_of_bone:
    name: Paget disease of bone
    snomed: 2089002
    synonyms: [osteitis deformans, paget bone disease]
    icd10cm: M88.9
    course: chronic
    rarity: uncommon
    typical_age: [50, 100]
    complications: [osteosarcoma]
    findings:
      highly_suggestive: [increased hat size, mixed lytic and sclerotic bone, high alkaline phosphatase]
      commonly_seen: [bone pain, hearing loss, headache, bowed legs, fragility fracture, frontal bossing, conductive_hearing_loss,
        sensorineural_hearing_loss, hip_pain, leg_pain, back_pain, skull_x_ray, heart_failure]
    pointers:
      lesion: [mosaic, woven ... bone, disorganized ... (bone|remodeling)]
      treatment: [bisphosphonate, alendronate, zoledron(ate|ic acid), calcitonin]
      mechanism: [osteoclast, rankl, nuclear factor kappa b, (increased|excessive) bone (turnover|remodeling),
        arteriovenous (shunt|shunting)]
      test: [alkaline phosphatase, bone scan]
    plan: Antiresorptive therapy if symptomatic. Follow alkaline phosphatase and check hearing.
    drugs: [zoledronic acid]
  osteopetrosis:
    name: osteopetrosis
    synonyms: [marble bone disease, albers schonberg disease]
    snomed: 1926006
    icd10cm: Q78.2
    course: congenital
    rarity: rare
    findings:
      highly_suggestive: [diffusely dense bones]
      commonly_seen: [recurrent fractures, pancytopenia, hepatosplenomegaly, hearing loss, vision loss, anemia]
    pointers:
      enzyme: [carbonic anhydrase 2]
      mechanism: [osteoclast, bone resorption]
    plan: Monitor blood counts, vision and hearing. Evaluate for stem cell transplant.
  osteomyelitis:
    name: osteomyelitis
    snomed: 60168000
    synonyms: [bone infection, infection of bone]
    icd10cm: M86.9
    also: [M86.10]
    course: acute
    days: 60
    rarity: common
    specialties: [Orthopedics, Infectious_Disease]
    risk_factors: [diabetes mellitus, sickle cell disease, intravenous drug use]
    findings:
      highly_suggestive: [sequestrum, focal bone tenderness, bone marrow edema, periosteal reaction]
      commonly_seen: [fever, bone pain, high esr, high crp, leukocytosis, limp, leg pain, inability to bear weight, foot ulcer,
        sickle cell disease, chills, puncture_wound, plantar_ulcer, limited_range_of_motion, animal_bite, shin_pain]
    pointers:
      pathogen: [staphylococcus aureus, salmonella, pseudomonas, pasteurella, kingella]
      test: [bone biopsy, mri, bone (scan|culture), magnetic resonance]
      lesion: [metaphysis, sequestrum, involucrum]
      treatment: [debridement, nafcillin, vancomycin]
    plan: About 6 weeks of antibiotics guided by culture. Debride dead bone.
    drugs: [vancomycin, ceftriaxone]
    disposition: admit
  vertebral_osteomyelitis:
    name: vertebral osteomyelitis
    synonyms: [spondylodiscitis, discitis, diskitis, spinal osteomyelitis]
    is_a: [osteomyelitis]
    snomed: 203241002
    icd10cm: M46.20
    course: acute
    rarity: uncommon
    days: 60
    requires: [back pain, neck pain]
    findings:
      highly_suggestive: [spinal tenderness, intravenous drug use]
      commonly_seen: [back pain, fever, high esr, high crp, leukocytosis]
    pointers:
      test: [mri ... spine, spinal mri]
    plan: Spine MRI, blood cultures and biopsy, then 6 weeks of targeted antibiotics. Serial neurologic checks.
    drugs: [vancomycin, ceftriaxone]
    disposition: admit
  septic_arthritis:
    name: septic arthritis
    snomed: 48245008
    synonyms: [(infectious|bacterial|pyogenic|suppurative) arthritis, septic (joint|hip|knee), joint infection]
    icd10cm: M00.9
    course: acute
    days: 42
    rarity: common
    symptom_days: [0, 10]
    specialties: [Orthopedics, Infectious_Disease, Rheumatology]
    findings:
      highly_suggestive: [purulent synovial fluid, hot swollen joint, pain with passive joint motion, high synovial_wbc]
      commonly_seen: [fever, inability to bear weight, leukocytosis, high esr, joint effusion, limited range of motion, knee pain,
        hip pain, high crp, joint_swelling, chills, injection_drug_use, diabetes_mellitus, limp, high synovial_neutrophils]
      rules_out: [negatively birefringent crystals, positively birefringent crystals]
    pointers:
      pathogen: [staphylococcus aureus]
      test: [arthrocentesis, joint aspiration, synovial fluid]
      treatment: [(drainage|irrigation|washout) ~ (joint|hip|knee|surgical), arthrotomy, vancomycin]
    plan: Urgent joint drainage with IV antibiotics guided by culture.
    drugs: [vancomycin, ceftriaxone]
    procedures: [arthrocentesis]
    disposition: admit
  prosthetic_joint_infection:
    name: prosthetic joint infection
    snomed: 213121005
    synonyms: [periprosthetic (joint|) infection, infected (joint|knee|hip) prosthesis]
    icd10cm: T84.50XA
    course: acute
    days: 90
    rarity: uncommon
    requires: [arthroplasty]
    findings:
      highly_suggestive: [arthroplasty, purulent synovial fluid]
      commonly_seen: [hot swollen joint, fever, high esr, knee pain, joint_swelling, hip_pain, leukocytosis,
        gram_positive_cocci_in_clusters, limited_range_of_motion]
    pointers:
      pathogen: [staphylococcus epidermidis, biofilm, (exopolysaccharide|extracellular polysaccharide|glycocalyx), novobiocin,
        coagulase negative]
    plan: IV antibiotics guided by culture. Consult orthopedics for debridement or exchange.
    drugs: [vancomycin]
    disposition: admit
  transient_synovitis:
    name: transient synovitis
    snomed: 202924004
    synonyms: [toxic synovitis]
    icd10cm: M67.359
    also: [M67.30]
    course: acute
    days: 14
    rarity: uncommon
    age: [0.5, 18]
    typical_age: [2, 10]
    symptom_days: [0, 10]
    requires: [limp, hip pain]
    findings:
      highly_suggestive: [upper respiratory infection, limp, recent_viral_illness]
      commonly_seen: [hip pain, joint effusion, limited hip internal rotation]
      rules_out: [purulent synovial fluid]
    pointers:
      treatment: [ibuprofen, rest, nsaid]
    plan: Rest and analgesia. Recheck in 48 hours, sooner for fever or refusal to bear weight.
    drugs: [ibuprofen]
  avascular_necrosis:
    name: avascular necrosis
    snomed: 397758007
    synonyms: [osteonecrosis, (aseptic|ischemic) (bone|) necrosis of ... (bone|femoral head|hip)]
    abbreviations: [AVN]
    icd10cm: M87.9
    also: [M87.059]
    course: chronic
    rarity: uncommon
    typical_age: [10, 70]
    symptom_days: [14, 1500]
    risk_factors: [prednisone, sickle cell disease, heavy_alcohol_use]
    findings:
      highly_suggestive: [femoral head collapse, sickle cell disease]
      commonly_seen: [hip pain, groin pain, prednisone, limited hip internal rotation, limp, heavy_alcohol_use, hydroxyurea,
        systemic_lupus_erythematosus, hip_fracture, pain_with_passive_joint_motion]
    pointers:
      lesion: [medial (femoral circumflex|circumflex femoral)]
      test: [mri ... hip]
      mechanism: [(disrupted|impaired|interrupted|compromised) ... (blood supply|blood flow|perfusion) ... (bone|femoral)]
    plan: Protected weight bearing and orthopedic referral.
  legg_calve_perthes_disease:
    name: Legg-Calve-Perthes disease
    snomed: 15739006
    synonyms: [legg calve perthes, perthes disease, idiopathic (avascular necrosis|osteonecrosis)]
    is_a: [avascular_necrosis]
    icd10cm: M91.10
    course: chronic
    days: 1095
    rarity: uncommon
    age: [1, 18]
    typical_age: [3, 11]
    symptom_days: [14, 1500]
    findings:
      highly_suggestive: [femoral head collapse, limp, limited hip internal rotation]
      commonly_seen: [hip pain, knee pain, groin pain, trendelenburg sign]
      rules_out: [fever, sickle cell disease, hydroxyurea]
    pointers:
      mechanism: [(avascular necrosis|osteonecrosis) ... femoral]
    plan: Limit impact activity, maintain hip motion and refer to pediatric orthopedics.
  slipped_capital_femoral_epiphysis:
    name: slipped capital femoral epiphysis
    snomed: 26460006
    synonyms: [slipped (upper|) femoral epiphysis]
    abbreviations: [SCFE]
    icd10cm: M93.003
    course: acute
    days: 120
    rarity: uncommon
    age: [6, 21]
    typical_age: [9, 17]
    findings:
      pathognomonic: [displaced femoral epiphysis]
      highly_suggestive: [limited hip internal rotation, obesity, limp]
      commonly_seen: [hip pain, knee pain, groin pain, leg pain]
    pointers:
      lesion: [(displacement|displaced|slippage) ~ (epiphysis|femoral head), (growth plate|physis)]
      treatment: [(surgical|in situ|screw) (pinning|fixation), pinning]
      test: [frog leg]
    plan: No weight bearing. Urgent orthopedic pinning and imaging of the other hip.
    disposition: admit
  developmental_dysplasia_of_the_hip:
    name: developmental dysplasia of the hip
    snomed: 52781008
    synonyms: [(developmental|congenital) hip (dysplasia|dislocation), hip dysplasia, congenital dislocation of hip]
    abbreviations: [DDH]
    icd10cm: Q65.89
    course: congenital
    days: 365
    rarity: uncommon
    typical_age: [0, 2]
    findings:
      pathognomonic: [positive ortolani or barlow test]
      commonly_seen: [breech presentation, limp, trendelenburg sign]
    pointers:
      test: [(ultrasound|ultrasonography) ~ hip]
      treatment: [pavlik, harness]
    plan: Pediatric orthopedic referral for abduction bracing or reduction, according to age.
  osgood_schlatter_disease:
    name: Osgood-Schlatter disease
    snomed: 430506003
    synonyms: [osgood schlatter, tibial tubercle apophysitis]
    clues: [traction apophysitis]
    icd10cm: M92.529
    course: acute
    days: 365
    rarity: uncommon
    typical_age: [9, 17]
    findings:
      highly_suggestive: [tibial tubercle tenderness]
      commonly_seen: [knee pain, anterior knee pain]
    pointers:
      lesion: [tibial (tubercle|tuberosity), apophysitis]
      mechanism: [(traction|avulsion) ... (apophysis|ossification center|patellar tendon), patellar (ligament|tendon)]
    plan: Activity as tolerated, ice and quadriceps stretching.
    drugs: [ibuprofen]
  patellofemoral_pain_syndrome:
    name: patellofemoral pain syndrome
    snomed: 430725003
    synonyms: [patellofemoral (syndrome|pain), runner knee, chondromalacia patellae]
    icd10cm: M22.2X9
    course: acute
    days: 180
    rarity: common
    typical_age: [12, 40]
    requires: [knee_pain]
    findings:
      highly_suggestive: [anterior knee pain, knee_pain_with_stairs_or_sitting]
      commonly_seen: [knee pain, joint crepitus, recent increase in training, strenuous_exercise, athlete]
    pointers:
      treatment: [quadriceps ~ strengthening]
      test: [patellar (compression|grind)]
    plan: Modify activity and strengthen the quadriceps and hip abductors.
  anterior_cruciate_ligament_tear:
    name: anterior cruciate ligament tear
    snomed: 239725005
    synonyms: [(anterior cruciate ligament|acl) ~ (tear|injury|rupture|torn|sprain)]
    icd10cm: S83.519A
    course: acute
    days: 180
    rarity: common
    typical_age: [12, 55]
    findings:
      pathognomonic: [positive lachman test]
      highly_suggestive: [popping sensation, twisting knee injury, knee instability]
      commonly_seen: [knee pain, joint effusion, hemarthrosis, joint swelling]
    pointers:
      lesion: [anterior cruciate]
      test: [lachman, anterior drawer]
    plan: Brace, ice and crutches. Physical therapy and orthopedic referral.
    drugs: [ibuprofen]
  posterior_cruciate_ligament_tear:
    name: posterior cruciate ligament tear
    snomed: 239727002
    synonyms: [(posterior cruciate ligament|pcl) ~ (tear|injury|rupture|torn)]
    icd10cm: S83.529A
    course: acute
    days: 180
    rarity: uncommon
    findings:
      pathognomonic: [positive posterior drawer test]
      commonly_seen: [knee pain, joint effusion, knee instability, joint_swelling, motor_vehicle_collision, fall]
    pointers:
      lesion: [posterior cruciate]
      test: [posterior drawer]
    plan: Brace in extension and arrange physical therapy and orthopedic follow-up.
    drugs: [ibuprofen]
  medial_collateral_ligament_injury:
    name: medial collateral ligament injury
    synonyms: [(medial collateral ligament|mcl) ~ (tear|sprain|rupture|torn)]
    snomed: 81902001
    icd10cm: S83.419A
    course: acute
    rarity: uncommon
    days: 60
    findings:
      highly_suggestive: [valgus laxity]
      commonly_seen: [knee pain, joint line tenderness, knee instability]
    pointers:
      lesion: [(medial|tibial) collateral]
    plan: Hinged brace, ice and early range of motion.
    drugs: [ibuprofen]
  lateral_collateral_ligament_injury:
    name: lateral collateral ligament injury
    synonyms: [(lateral collateral ligament|lcl) ~ (tear|sprain|rupture|torn)]
    snomed: 35726004
    icd10cm: S83.429A
    course: acute
    rarity: rare
    days: 60
    findings:
      highly_suggestive: [varus laxity]
      commonly_seen: [knee pain, knee instability]
    pointers:
      lesion: [(lateral|fibular) collateral]
    plan: Hinged brace, knee MRI and orthopedic referral.
    drugs: [ibuprofen]
  meniscal_tear:
    name: meniscal tear
    snomed: 239720000
    synonyms: [(meniscus|meniscal) ~ (tear|injury|torn)]
    icd10cm: S83.209A
    course: acute
    days: 90
    rarity: common
    findings:
      highly_suggestive: [positive mcmurray test, knee locking, joint line tenderness, twisting knee injury]
      commonly_seen: [knee pain, joint effusion, popping sensation]
    pointers:
      lesion: [meniscus]
      test: [mcmurray]
    plan: Rest, ice and physical therapy. MRI and orthopedic referral if locking persists.
    drugs: [ibuprofen]
  prepatellar_bursitis:
    name: prepatellar bursitis
    synonyms: [housemaid knee]
    snomed: 17059001
    icd10cm: M70.40
    course: acute
    rarity: uncommon
    findings:
      highly_suggestive: [prepatellar swelling]
      commonly_seen: [knee pain, anterior knee pain]
    pointers:
      lesion: [prepatellar bursa]
    plan: Avoid kneeling and apply ice. Aspirate if infection is suspected.
    drugs: [ibuprofen]
  pes_anserine_bursitis:
    name: pes anserine bursitis
    snomed: 73105000
    synonyms: [(pes anserinus|anserine) (bursitis|pain syndrome)]
    icd10cm: M70.50
    course: acute
    rarity: uncommon
    findings:
      commonly_seen: [knee pain, obesity]
      highly_suggestive: [pes_anserine_tenderness]
    pointers:
      lesion: [anserine bursa, pes anserinus]
    plan: Rest, ice and hamstring stretching.
    drugs: [ibuprofen]
  baker_cyst:
    name: Baker cyst
    snomed: 82675004
    synonyms: [popliteal (synovial|) cyst]
    icd10cm: M71.20
    course: acute
    days: 180
    rarity: uncommon
    risk_factors: [meniscal_tear]
    findings:
      commonly_seen: [knee pain, calf pain, osteoarthritis, rheumatoid arthritis, joint_stiffness, joint_swelling]
      highly_suggestive: [popliteal_mass]
    pointers:
      lesion: [(gastrocnemius|gastrocnemio) ~ semimembranosus, popliteal bursa]
    plan: Ultrasound to exclude thrombosis. Treat the underlying knee disease.
  iliotibial_band_syndrome:
    name: iliotibial band syndrome
    synonyms: [(it|iliotibial) band (friction|) syndrome]
    snomed: 423849004
    icd10cm: M76.30
    course: acute
    rarity: uncommon
    days: 60
    findings:
      highly_suggestive: [lateral femoral epicondyle tenderness]
      commonly_seen: [knee pain, recent increase in training]
    pointers:
      lesion: [iliotibial]
    plan: Reduce running and begin stretching and hip strengthening.
    drugs: [ibuprofen]
  greater_trochanteric_pain_syndrome:
    name: greater trochanteric pain syndrome
    snomed: 7674000
    synonyms: [trochanteric bursitis]
    icd10cm: M70.60
    course: acute
    days: 60
    rarity: uncommon
    findings:
      highly_suggestive: [lateral hip tenderness]
      commonly_seen: [hip pain, obesity]
    pointers:
      lesion: [greater trochanter, trochanteric bursa, gluteus medius tendon]
    plan: Avoid lying on the affected side and begin physical therapy.
    drugs: [naproxen]
  hip_fracture:
    name: hip fracture
    synonyms: [(femoral neck|intertrochanteric|neck of femur) fracture, fracture(d|) (of|) (right|left|) (hip|femoral neck), broken hip]
    is_a: [fracture]
    snomed: 263225007
    icd10cm: S72.009A
    course: acute
    rarity: common
    days: 120
    typical_age: [60, 105]
    risk_factors: [osteoporosis]
    findings:
      highly_suggestive: [shortened externally rotated leg]
      commonly_seen: [hip pain, fall, inability to bear weight, groin pain, osteoporosis]
    pointers:
      lesion: [medial (femoral circumflex|circumflex femoral)]
    plan: Analgesia and surgical repair within 48 hours. Thromboprophylaxis and bone health assessment.
    drugs: [acetaminophen, enoxaparin]
    disposition: admit
  posterior_hip_dislocation:
    name: posterior hip dislocation
    synonyms: [hip dislocation, dislocat(ion|ed) (of|) hip]
    icd10cm: S73.016A
    also: [S73.006A]
    course: acute
    days: 60
    rarity: rare
    findings:
      highly_suggestive: [shortened internally rotated leg]
      commonly_seen: [hip pain, motor vehicle collision, inability to bear weight]
    plan: Urgent closed reduction with sciatic nerve checks and post-reduction CT.
    disposition: admit
  fracture:
    name: fracture
    synonyms: [broken bone, fractured]
    snomed: 125605004
    icd10cm: T14.8XXA
    course: acute
    rarity: common
    nonspecific: true
    days: 60
    findings:
      commonly_seen: [limb deformity, focal bone tenderness, fall]
    plan: Immobilize, check neurovascular status and arrange orthopedic follow-up.
    drugs: [acetaminophen]
  femur_fracture:
    name: femur fracture
    snomed: 71620000
    synonyms: [femoral fracture, fracture(d|) (of|) (right|left|) femur]
    icd10cm: S72.90XA
    course: acute
    is_a: [fracture]
    days: 120
    disposition: admit
    findings:
      commonly_seen: [leg pain, limb deformity, inability to bear weight]
    plan: Splint the leg, check its pulses and nerves, and refer for fixation.
  femoral_shaft_fracture:
    name: femoral shaft fracture
    synonyms: [(femur shaft|midshaft femur|midshaft femoral) fracture, fracture(d|) (of|) (right|left|) femoral shaft]
    is_a: [femur_fracture]
    snomed: 54441004
    icd10cm: S72.309A
    also: [S72.90XA]
    course: acute
    rarity: uncommon
    days: 120
    findings:
      commonly_seen: [leg pain, limb deformity, motor vehicle collision, inability to bear weight]
    plan: Traction splint, neurovascular checks and operative fixation.
    drugs: [morphine]
    disposition: admit
  tibial_fracture:
    name: tibial fracture
    synonyms: [(tibia|tibial shaft) fracture, fracture(d|) (of|) (right|left|) tibia]
    is_a: [fracture]
    snomed: 31978002
    icd10cm: S82.209A
    course: acute
    rarity: uncommon
    days: 120
    complications: [compartment syndrome]
    findings:
      commonly_seen: [leg pain, limb deformity, inability to bear weight]
    plan: Splint and elevate, with serial compartment checks and orthopedic consultation.
    drugs: [morphine]
    disposition: admit
  ankle_fracture:
    name: ankle fracture
    synonyms: [(malleolar|malleolus|bimalleolar) fracture, fracture(d|) (of|) (right|left|) ankle]
    is_a: [fracture]
    snomed: 16114001
    icd10cm: S82.899A
    course: acute
    rarity: uncommon
    days: 60
    findings:
      commonly_seen: [ankle pain, inability to bear weight, ankle inversion injury]
    plan: Splint, elevate and avoid weight bearing. Orthopedic follow-up.
    drugs: [acetaminophen]
  scaphoid_fracture:
    name: scaphoid fracture
    snomed: 31975004
    synonyms: [fracture(d|) (of|) (right|left|) scaphoid]
    is_a: [fracture]
    icd10cm: S62.009A
    course: acute
    days: 90
    rarity: uncommon
    requires: [trauma, fall_on_outstretched_hand]
    complications: [avascular necrosis]
    findings:
      pathognomonic: [anatomical snuffbox tenderness]
      highly_suggestive: [fall on outstretched hand]
      commonly_seen: [wrist pain]
    pointers:
      lesion: [scaphoid, (avascular necrosis|nonunion), radial artery]
      treatment: [thumb spica]
    plan: Thumb spica immobilization with repeat imaging in 10 to 14 days.
    drugs: [acetaminophen]
  distal_radius_fracture:
    name: distal radius fracture
    snomed: 263199001
    synonyms: [(colles|distal radial|wrist) fracture, fracture of ... distal radius, fracture ... distal radial (metaphysis|epiphysis),
      smith fracture]
    is_a: [fracture]
    icd10cm: S52.509A
    also: [S52.539A]
    course: acute
    days: 60
    rarity: common
    findings:
      highly_suggestive: [dinner fork deformity, fall on outstretched hand]
      commonly_seen: [wrist pain, limb deformity, osteoporosis]
    plan: Reduce and splint, check median nerve function and arrange orthopedic follow-up.
    drugs: [acetaminophen]
  lunate_dislocation:
    name: lunate dislocation
    synonyms: [dislocat(ion|ed) (of|) lunate, perilunate dislocation]
    icd10cm: S63.096A
    course: acute
    days: 60
    rarity: rare
    findings:
      commonly_seen: [fall on outstretched hand, wrist pain, median nerve distribution paresthesia]
    pointers:
      lesion: [lunate]
    plan: Urgent reduction and hand surgery consultation.
    disposition: admit
  hook_of_hamate_fracture:
    name: hook of hamate fracture
    synonyms: [hamate fracture, fracture ... hamate]
    is_a: [fracture]
    icd10cm: S62.153A
    course: acute
    rarity: rare
    days: 60
    findings:
      commonly_seen: [wrist pain, ulnar nerve distribution paresthesia, fall on outstretched hand]
    pointers:
      lesion: [hamate]
    plan: Immobilize the wrist and refer to hand surgery.
  boxer_fracture:
    name: fifth metacarpal neck fracture
    synonyms: [boxer fracture]
    is_a: [fracture]
    icd10cm: S62.338A
    also: [S62.339A]
    course: acute
    days: 45
    rarity: uncommon
    findings:
      commonly_seen: [hand pain, temper_outbursts]
      highly_suggestive: [punching_injury]
    plan: Ulnar gutter splint after checking for rotation and bite wounds.
  supracondylar_humerus_fracture:
    name: supracondylar humerus fracture
    synonyms: [supracondylar (humeral|) fracture]
    is_a: [fracture]
    icd10cm: S42.413A
    course: acute
    days: 60
    rarity: uncommon
    typical_age: [2, 12]
    findings:
      highly_suggestive: [posterior fat pad sign, fall on outstretched hand]
      commonly_seen: [elbow pain, limb deformity]
    pointers:
      lesion: [brachial artery, (median|anterior interosseous) nerve, volkmann]
    plan: Splint with serial neurovascular checks. Orthopedic consultation for pinning if displaced.
    drugs: [acetaminophen]
    disposition: admit
  humeral_shaft_fracture:
    name: humeral shaft fracture
    synonyms: [(midshaft|mid shaft) (humerus|humeral) fracture, (midshaft|mid shaft) fracture ... humerus,
      fracture ... (shaft|midshaft) ... humerus]
    is_a: [fracture]
    icd10cm: S42.309A
    course: acute
    days: 90
    rarity: uncommon
    requires: [arm pain, fall, fracture, motor vehicle collision]
    findings:
      highly_suggestive: [wrist drop]
      commonly_seen: [arm pain, limb deformity, fall, arm_weakness, motor_vehicle_collision, dorsal_hand_numbness]
    pointers:
      lesion: [radial nerve, (deep brachial|profunda brachii) artery, (radial|spiral) groove]
    plan: Coaptation splint and radial nerve checks. Orthopedic follow-up.
    drugs: [acetaminophen]
  proximal_humerus_fracture:
    name: proximal humerus fracture
    snomed: 127286005
    synonyms: [surgical neck ~ fracture, fracture ... proximal humerus]
    is_a: [fracture]
    icd10cm: S42.209A
    course: acute
    days: 90
    rarity: uncommon
    findings:
      commonly_seen: [shoulder pain, fall, osteoporosis, lateral_shoulder_numbness]
    pointers:
      lesion: [axillary nerve, posterior (circumflex humeral|humeral circumflex)]
    plan: Sling and axillary nerve checks, with early pendulum exercises.
    drugs: [acetaminophen]
  clavicle_fracture:
    name: clavicle fracture
    snomed: 58150001
    synonyms: [clavicular fracture, fracture(d|) ... clavicle, broken collarbone]
    is_a: [fracture]
    icd10cm: S42.009A
    course: acute
    days: 60
    rarity: common
    findings:
      commonly_seen: [shoulder pain, fall, fall on outstretched hand]
      highly_suggestive: [clavicular_tenderness]
    pointers:
      lesion: [middle third ... clavicle]
    plan: Sling, neurovascular checks and repeat radiographs in 2 weeks.
    drugs: [acetaminophen]
  greenstick_fracture:
    name: greenstick fracture
    is_a: [fracture]
    icd10cm: S52.319A
    also: [T14.8XXA]
    course: acute
    rarity: uncommon
    days: 45
    age: [0, 18]
    findings:
      commonly_seen: [fall on outstretched hand, arm pain, wrist pain]
    plan: Reduce if angulated and cast. Repeat radiographs in 1 to 2 weeks.
    drugs: [ibuprofen]
  stress_fracture:
    name: stress fracture
    snomed: 240197007
    synonyms: [(march|fatigue|hairline) fracture]
    is_a: [fracture]
    icd10cm: M84.30XA
    course: acute
    days: 60
    rarity: common
    typical_age: [12, 50]
    findings:
      highly_suggestive: [recent increase in training, focal bone tenderness]
      commonly_seen: [strenuous_exercise, foot pain, leg pain, amenorrhea, shin_pain, athlete, military_service, underweight]
      rules_out: [fever]
    plan: Stop impact activity for 6 weeks and review nutrition and training load.
    drugs: [acetaminophen]
  medial_tibial_stress_syndrome:
    name: medial tibial stress syndrome
    synonyms: [shin splints]
    icd10cm: S86.899A
    also: [M76.819]
    course: acute
    days: 45
    rarity: uncommon
    findings:
      commonly_seen: [recent increase in training, leg pain]
      highly_suggestive: [shin_pain]
    plan: Relative rest, ice and a gradual return to running.
  shoulder_dislocation:
    name: shoulder dislocation
    snomed: 417076003
    synonyms: [glenohumeral dislocation, dislocat(ion|ed) (of|) (right|left|) (shoulder|glenohumeral joint)]
    icd10cm: S43.006A
    course: acute
    days: 45
    rarity: common
    findings:
      commonly_seen: [shoulder pain, limited range of motion]
    plan: Radiographs in two planes, closed reduction with axillary nerve checks, then a sling.
  anterior_shoulder_dislocation:
    name: anterior shoulder dislocation
    synonyms: [anterior glenohumeral dislocation, anterior dislocation ... (shoulder|humerus|humeral)]
    is_a: [shoulder_dislocation]
    icd10cm: S43.016A
    also: [S43.006A]
    course: acute
    days: 45
    rarity: common
    findings:
      highly_suggestive: [flattened deltoid contour, lateral_shoulder_numbness]
      commonly_seen: [shoulder pain, fall, limited range of motion]
    pointers:
      lesion: [axillary nerve, bankart, hill sachs]
      treatment: [closed reduction]
    plan: Closed reduction with axillary nerve checks, then a sling and physical therapy.
    drugs: [ibuprofen]
  posterior_shoulder_dislocation:
    name: posterior shoulder dislocation
    synonyms: [posterior dislocation ... (shoulder|humerus|humeral)]
    is_a: [shoulder_dislocation]
    icd10cm: S43.026A
    course: acute
    rarity: rare
    days: 45
    requires: [shoulder pain]
    findings:
      commonly_seen: [shoulder pain, seizure, limited range of motion]
    plan: Axillary-view radiographs, closed reduction and immobilization.
  radial_head_subluxation:
    name: radial head subluxation
    snomed: 417109008
    synonyms: [(nursemaid|pulled) elbow, subluxation of radial head]
    icd10cm: S53.033A
    course: acute
    days: 3
    rarity: common
    age: [0, 10]
    typical_age: [0.5, 5]
    symptom_days: [0, 4]
    findings:
      highly_suggestive: [arm pulled by the hand, arm held pronated]
      commonly_seen: [elbow pain, arm pain]
    pointers:
      lesion: [annular ligament]
      treatment: [hyperpronation, supination ~ flexion]
    plan: Reduce by hyperpronation and confirm use of the arm. Advise against pulling on the arm.
  rotator_cuff_tear:
    name: rotator cuff tear
    synonyms: [(rotator cuff|supraspinatus) ~ (tear|injury|rupture|torn)]
    icd10cm: M75.100
    also: [S46.019A]
    course: chronic
    days: 365
    rarity: common
    typical_age: [35, 90]
    findings:
      highly_suggestive: [positive drop arm test]
      commonly_seen: [shoulder pain, painful arc, weakness, fall, pain_worse_at_night]
    pointers:
      lesion: [supraspinatus, infraspinatus, subscapularis, teres minor]
    plan: Physical therapy and activity changes. Orthopedic referral for a full-thickness tear.
    drugs: [naproxen]
  shoulder_impingement_syndrome:
    name: shoulder impingement syndrome
    snomed: 202849001
    synonyms: [subacromial (impingement|bursitis), rotator cuff (tendinitis|tendinopathy|tendonitis|impingement),
      supraspinatus (tendinitis|tendinopathy)]
    icd10cm: M75.40
    course: acute
    days: 180
    rarity: common
    findings:
      highly_suggestive: [painful arc]
      commonly_seen: [shoulder pain, positive drop arm test, pain_worse_at_night]
    pointers:
      lesion: [supraspinatus, (acromion|subacromial)]
    plan: Limit overhead activity and begin physical therapy.
    drugs: [naproxen]
  adhesive_capsulitis:
    name: adhesive capsulitis
    snomed: 399114005
    synonyms: [frozen shoulder]
    icd10cm: M75.00
    course: acute
    days: 365
    rarity: uncommon
    typical_age: [40, 70]
    symptom_days: [14, 1500]
    findings:
      highly_suggestive: [loss of active and passive shoulder motion]
      commonly_seen: [shoulder pain, limited range of motion, diabetes mellitus, pain_worse_at_night]
    pointers:
      lesion: [(joint|glenohumeral) capsule]
    plan: Range-of-motion exercises, with joint injection if pain persists.
    drugs: [naproxen]
  biceps_tendon_rupture:
    name: biceps tendon rupture
    synonyms: [rupture ... biceps]
    snomed: 428883008
    icd10cm: S46.219A
    also: [S46.119A]
    course: acute
    rarity: rare
    days: 60
    findings:
      pathognomonic: [popeye deformity]
      commonly_seen: [popping sensation, shoulder pain, arm pain]
    plan: Sling, ice and orthopedic referral.
  lateral_epicondylitis:
    name: lateral epicondylitis
    snomed: 202855006
    synonyms: [tennis elbow]
    icd10cm: M77.10
    course: acute
    days: 180
    rarity: common
    findings:
      highly_suggestive: [lateral epicondyle tenderness]
      commonly_seen: [elbow pain]
    pointers:
      lesion: [extensor carpi radialis, wrist extens(ion|or)]
    plan: Modify activity, use a counterforce brace and begin eccentric exercises.
    drugs: [ibuprofen]
  medial_epicondylitis:
    name: medial epicondylitis
    snomed: 53286005
    synonyms: [golfer elbow]
    icd10cm: M77.00
    course: acute
    days: 180
    rarity: uncommon
    findings:
      highly_suggestive: [medial epicondyle tenderness]
      commonly_seen: [elbow pain]
    pointers:
      lesion: [flexor carpi radialis, wrist flex(ion|or)]
    plan: Modify activity and begin stretching and eccentric exercises.
    drugs: [ibuprofen]
  olecranon_bursitis:
    name: olecranon bursitis
    snomed: 425940002
    icd10cm: M70.20
    course: acute
    rarity: uncommon
    findings:
      highly_suggestive: [olecranon swelling]
      commonly_seen: [elbow pain]
    plan: Compression and elbow padding. Aspirate if infection is suspected.
    drugs: [ibuprofen]
  carpal_tunnel_syndrome:
    name: carpal tunnel syndrome
    snomed: 57406009
    synonyms: [median nerve (entrapment|compression), median neuropathy at wrist]
    icd10cm: G56.00
    course: chronic
    days: 365
    rarity: common
    typical_age: [25, 80]
    specialties: [Orthopedics, Neurology]
    risk_factors: [pregnancy, hypothyroidism, rheumatoid arthritis, diabetes mellitus]
    findings:
      highly_suggestive: [positive phalen test, positive tinel sign, median nerve distribution paresthesia, thenar atrophy]
      commonly_seen: [paresthesia, numbness, wrist pain, hand pain, hand_paresthesia, pain_worse_at_night, arm_weakness, desk_work,
        median_motor_deficit]
    pointers:
      lesion: [median nerve, transverse carpal ligament, flexor retinaculum, carpal tunnel, opponens pollicis, abductor pollicis brevis,
        thenar]
      test: [nerve conduction, (tinel|phalen), wrist ... (percussed|tapped|flexion), electromyography]
      treatment: [(wrist|night) splint(ing|)]
    plan: Neutral wrist splint at night and activity changes. Nerve conduction studies if symptoms persist.
  cubital_tunnel_syndrome:
    name: cubital tunnel syndrome
    snomed: 56177003
    synonyms: [ulnar nerve (entrapment|compression), cubital tunnel (compression|entrapment),
      (compression|entrapment) of ulnar nerve, ulnar (neuropathy|nerve palsy)]
    clues: [guyon canal syndrome]
    icd10cm: G56.20
    course: chronic
    days: 365
    rarity: uncommon
    specialties: [Orthopedics, Neurology]
    findings:
      highly_suggestive: [ulnar nerve distribution paresthesia, interosseous_weakness]
      commonly_seen: [paresthesia, elbow pain, numbness, hand_paresthesia, claw_hand, arm_weakness]
    pointers:
      lesion: [ulnar nerve, guyon canal, cubital tunnel, interosse(i|ous) muscles, adductor pollicis, medial epicondyle]
    plan: Avoid pressure on the nerve and splint at night. Nerve conduction studies if weakness develops.
  de_quervain_tenosynovitis:
    name: de Quervain tenosynovitis
    snomed: 21794005
    synonyms: [de quervain (tendinopathy|tendinitis), radial styloid tenosynovitis]
    icd10cm: M65.4
    course: acute
    days: 180
    rarity: uncommon
    findings:
      pathognomonic: [positive finkelstein test]
      commonly_seen: [wrist pain, anatomical_snuffbox_tenderness, hand_pain]
    pointers:
      lesion: [abductor pollicis longus, extensor pollicis brevis]
    plan: Thumb spica splint and activity changes.
    drugs: [ibuprofen]
  dupuytren_contracture:
    name: Dupuytren contracture
    snomed: 274142002
    synonyms: [dupuytren disease, palmar fibromatosis]
    icd10cm: M72.0
    course: chronic
    rarity: uncommon
    typical_age: [40, 90]
    findings:
      highly_suggestive: [palmar cord]
      commonly_seen: [heavy_alcohol_use, diabetes mellitus]
    pointers:
      lesion: [palmar (fascia|aponeurosis)]
    plan: Observe, with hand surgery referral if the contracture limits function.
  trigger_finger:
    name: trigger finger
    snomed: 1539003
    synonyms: [stenosing (flexor|) tenosynovitis]
    icd10cm: M65.30
    course: acute
    days: 180
    rarity: uncommon
    findings:
      highly_suggestive: [finger locking]
      commonly_seen: [hand pain, diabetes mellitus]
    plan: Splint the finger, with tendon sheath injection if it persists.
  ganglion_cyst:
    name: ganglion cyst
    snomed: 445008009
    icd10cm: M67.40
    course: acute
    days: 365
    rarity: common
    findings:
      highly_suggestive: [transilluminating wrist mass]
      commonly_seen: [wrist pain]
    plan: Observe. Aspirate or excise if symptomatic.
  lumbar_disc_herniation:
    name: lumbar disc herniation
    snomed: 202708005
    synonyms: [(herniated|prolapsed|slipped|ruptured) lumbar (intervertebral|) (disc|disk),
      (lumbar|lumbosacral|l3 l4|l4 l5|l5 s1) (intervertebral|) (disc|disk) (herniation|prolapse|protrusion)]
    clues: [(herniated|prolapsed|slipped|ruptured) (intervertebral|) (disc|disk), (disc|disk) (herniation|prolapse|protrusion),
      herniat(ed|ion) (of|) nucleus pulposus, herniation ... (disc|disk)]
    icd10cm: M51.26
    also: [M51.16]
    course: acute
    days: 90
    rarity: common
    typical_age: [20, 65]
    specialties: [Orthopedics, Neurology]
    findings:
      highly_suggestive: [positive straight leg raise, radicular leg pain]
      commonly_seen: [low back pain, back pain, paresthesia, numbness, hyporeflexia, foot_drop, leg_pain, dorsal_foot_numbness,
        onset_after_heavy_lifting]
    pointers:
      lesion: [nucleus pulposus, (l4|l5|s1) ... (root|nerve), l4 l5, l5 s1, annulus fibrosus, posterior longitudinal ligament]
    plan: Stay active and begin physical therapy. MRI for progressive deficit; return at once for bladder or saddle symptoms.
    drugs: [naproxen]
  lumbar_radiculopathy:
    name: lumbar radiculopathy
    snomed: 128196005
    synonyms: [sciatica, (lumbosacral|l4|l5|s1) radiculopathy]
    icd10cm: M54.16
    also: [M54.30]
    course: acute
    days: 60
    rarity: common
    specialties: [Orthopedics, Neurology]
    nonspecific: true
    findings:
      highly_suggestive: [radicular leg pain, positive straight leg raise]
      commonly_seen: [low back pain, paresthesia, foot_drop, leg_pain, numbness, hyporeflexia]
    pointers:
      lesion: [(l3|l4|l5|s1) (nerve|) root]
    plan: Stay active and begin physical therapy. Image if a deficit develops or pain lasts beyond 6 weeks.
    drugs: [naproxen]
  cervical_radiculopathy:
    name: cervical radiculopathy
    synonyms: [(c5|c6|c7|c8) radiculopathy]
    clues: [cervical (disc|disk) herniation]
    snomed: 54404000
    icd10cm: M54.12
    course: acute
    rarity: uncommon
    days: 60
    specialties: [Orthopedics, Neurology]
    findings:
      highly_suggestive: [radicular arm pain]
      commonly_seen: [neck pain, paresthesia, numbness, arm pain, hyporeflexia]
    pointers:
      lesion: [(c5|c6|c7|c8) ... root]
    plan: Modify activity and begin physical therapy. MRI for weakness or persistent pain.
    drugs: [naproxen]
  cervical_spondylosis:
    name: cervical spondylosis
    snomed: 387800004
    synonyms: [cervical (osteoarthritis|degenerative disc disease), cervical (spine|spinal) (osteoarthritis|degeneration|arthritis),
      osteoarthritis of cervical spine]
    icd10cm: M47.812
    course: chronic
    rarity: common
    typical_age: [45, 95]
    requires: [neck pain, radicular_arm_pain, hand_paresthesia]
    findings:
      commonly_seen: [neck pain, osteophytes, limited range of motion, radicular arm pain]
    plan: Physical therapy and posture training. MRI if signs of myelopathy appear.
    drugs: [acetaminophen]
  spinal_stenosis:
    name: spinal stenosis
    snomed: 76107001
    synonyms: [spinal canal stenosis]
    icd10cm: M48.00
    course: chronic
    rarity: common
    typical_age: [50, 95]
    findings:
      commonly_seen: [paresthesia, numbness]
    plan: Physical therapy. MRI and surgical referral for weakness or limited walking.
  lumbar_spinal_stenosis:
    name: lumbar spinal stenosis
    snomed: 18347007
    synonyms: [lumbar (spine|spinal canal|canal|) stenosis, stenosis of lumbar (spine|spinal canal)]
    is_a: [spinal_stenosis]
    icd10cm: M48.061
    also: [M48.062]
    course: chronic
    rarity: common
    typical_age: [50, 95]
    symptom_days: [14, 1500]
    findings:
      highly_suggestive: [neurogenic claudication]
      commonly_seen: [low back pain, leg pain, paresthesia, numbness, radicular leg pain]
    pointers:
      lesion: [ligamentum flavum, narrowing ... spinal canal]
      test: [mri ... spine, magnetic resonance, mri]
      treatment: [laminectomy]
    plan: Flexion-based physical therapy. MRI and surgical referral if walking stays limited.
    drugs: [acetaminophen]
  lumbar_strain:
    name: lumbar strain
    snomed: 300956001
    synonyms: [(lumbosacral|back|paraspinal muscle|lumbar muscle) (strain|sprain)]
    icd10cm: S39.012A
    course: acute
    days: 28
    rarity: common
    requires: [back pain]
    findings:
      highly_suggestive: [paraspinal tenderness, onset after heavy lifting]
      commonly_seen: [low back pain, back pain]
      rules_out: [positive straight leg raise, fever]
    pointers:
      treatment: [activity as tolerated, (continue|resume|maintain) ... (activity|activities)]
      lesion: [muscle (strain|spasm)]
    plan: Stay active and apply heat. No imaging unless red flags appear.
    drugs: [naproxen]
  spondylolisthesis:
    name: spondylolisthesis
    clues: [spondylolysis]
    snomed: 274152003
    icd10cm: M43.10
    course: chronic
    rarity: uncommon
    findings:
      highly_suggestive: [vertebral step off]
      commonly_seen: [low back pain, radicular leg pain]
    plan: Limit extension activities and strengthen the core. Surgical referral for progression or deficit.
  scoliosis:
    name: scoliosis
    snomed: 298382003
    synonyms: [(adolescent|) idiopathic scoliosis, kyphoscoliosis, dextroscoliosis, levoscoliosis]
    quiet: true
    icd10cm: M41.9
    also: [M41.129]
    course: chronic
    rarity: common
    background: true
    findings:
      highly_suggestive: [rib hump]
      commonly_seen: [back pain]
    pointers:
      treatment: [(brace|bracing)]
      mechanism: [restrictive lung]
    plan: Observe, brace or refer by curve size and remaining growth.
  compartment_syndrome:
    name: compartment syndrome
    snomed: 111245009
    synonyms: [acute compartment syndrome]
    icd10cm: T79.A0XA
    course: acute
    days: 21
    rarity: uncommon
    symptom_days: [0, 4]
    specialties: [Orthopedics, Emergency_Medicine]
    findings:
      highly_suggestive: [high compartment_pressure, pain on passive stretch, tense compartment]
      commonly_seen: [paresthesia, leg pain, arm pain, fracture, high creatine kinase, leg swelling, pain_out_of_proportion, splinting,
        crush_mechanism, tibial_fracture]
    pointers:
      test: [compartment pressure]
      treatment: [fasciotomy]
      lesion: [(anterior|deep posterior) compartment, deep (peroneal|fibular)]
    plan: Remove constricting dressings and perform emergency fasciotomy. Follow creatine kinase and renal function.
    procedures: [fasciotomy]
    disposition: admit
  plantar_fasciitis:
    name: plantar fasciitis
    snomed: 202882003
    synonyms: [plantar fasciopathy]
    icd10cm: M72.2
    course: acute
    days: 365
    rarity: common
    findings:
      highly_suggestive: [first step heel pain]
      commonly_seen: [heel pain, foot pain, obesity, recent increase in training]
    pointers:
      lesion: [plantar (fascia|aponeurosis)]
    plan: Calf and plantar stretching, heel inserts and supportive shoes.
    drugs: [ibuprofen]
  achilles_tendon_rupture:
    name: Achilles tendon rupture
    snomed: 429513001
    synonyms: [achilles ~ (rupture|ruptured|tear|torn), calcaneal tendon rupture]
    icd10cm: S86.019A
    course: acute
    days: 120
    rarity: uncommon
    risk_factors: [ciprofloxacin, levofloxacin]
    findings:
      pathognomonic: [positive thompson test]
      highly_suggestive: [popping sensation]
      commonly_seen: [heel pain, calf pain, ankle pain, fluoroquinolone, achilles_tendon_pain]
    plan: Splint in plantar flexion, avoid weight bearing and refer to orthopedics.
    drugs: [acetaminophen]
  achilles_tendinopathy:
    name: Achilles tendinopathy
    snomed: 11654001
    synonyms: [achilles (tendinitis|tendonitis), fluoroquinolone (induced|associated) (tendinopathy|tendinitis)]
    icd10cm: M76.60
    course: acute
    days: 180
    rarity: uncommon
    requires: [achilles_tendon_pain, heel_pain, ankle_pain, enthesitis]
    findings:
      commonly_seen: [heel pain, enthesitis, recent increase in training, ankle_pain]
      highly_suggestive: [achilles_tendon_pain, fluoroquinolone]
    pointers:
      mechanism: [fluoroquinolone, dna gyrase, topoisomerase]
    plan: Reduce loading and begin eccentric calf exercises. Review medications.
  ankle_sprain:
    name: ankle sprain
    synonyms: [sprained ... ankle]
    snomed: 44465007
    icd10cm: S93.409A
    course: acute
    rarity: common
    days: 28
    findings:
      highly_suggestive: [ankle inversion injury]
      commonly_seen: [ankle pain, ecchymosis]
    pointers:
      lesion: [anterior talofibular]
    plan: Rest, ice, compression and elevation, with early mobilization in a brace.
    drugs: [ibuprofen]
  morton_neuroma:
    name: Morton neuroma
    snomed: 30085007
    synonyms: [(interdigital|intermetatarsal) neuroma, (intermetatarsal|interdigital) ... nerve neuroma, plantar (digital|nerve|) neuroma]
    icd10cm: G57.60
    course: chronic
    days: 365
    rarity: uncommon
    findings:
      highly_suggestive: [interdigital forefoot pain]
      commonly_seen: [foot pain, numbness]
    plan: Wide, low-heeled shoes with a metatarsal pad.
  costochondritis:
    name: costochondritis
    synonyms: [tietze syndrome]
    snomed: 64109004
    icd10cm: M94.0
    course: acute
    rarity: common
    days: 21
    findings:
      highly_suggestive: [chest wall tenderness]
      commonly_seen: [chest pain, pleuritic chest pain]
    plan: Reassurance, local heat and avoidance of aggravating activity.
    drugs: [ibuprofen]
  osteosarcoma:
    name: osteosarcoma
    snomed: 307576001
    synonyms: [osteogenic sarcoma]
    icd10cm: C40.90
    also: [C41.9, C40.20]
    course: chronic
    rarity: rare
    typical_age: [8, 30]
    symptom_days: [14, 1500]
    specialties: [Orthopedics, Hematology_Oncology]
    risk_factors: [paget disease of bone, retinoblastoma]
    findings:
      pathognomonic: [malignant osteoid]
      highly_suggestive: [sunburst periosteal reaction, retinoblastoma, metaphyseal_bone_lesion]
      commonly_seen: [bone pain, knee pain, leg pain, high alkaline phosphatase, periosteal reaction, lytic bone lesions, joint swelling,
        pain_worse_at_night, limp, high ldh]
    pointers:
      gene: [rb, rb1, retinoblastoma]
      lesion: [osteoid, codman, sunburst, metaphysis, osteoblasts, (lung|pulmonary) metastas(is|es)]
    plan: Refer to a sarcoma center for staging, chemotherapy and resection.
  ewing_sarcoma:
    name: Ewing sarcoma
    snomed: 307608006
    synonyms: [ewing tumor]
    icd10cm: C41.9
    course: chronic
    rarity: rare
    typical_age: [4, 25]
    symptom_days: [14, 1500]
    specialties: [Orthopedics, Hematology_Oncology]
    findings:
      highly_suggestive: [onion skin periosteal reaction, small round blue cells, diaphyseal_bone_lesion]
      commonly_seen: [bone pain, fever, leg pain, lytic bone lesions, weight loss, high esr, pain_worse_at_night, focal_bone_tenderness,
        leukocytosis]
    pointers:
      gene: [11 22, ews, fli1, ewsr1]
      lesion: [small ... blue cell, onion skin, neuroectoderm(al|), diaphysis, cd99]
    plan: Stage and biopsy at a sarcoma center, then chemotherapy with local control.
  chondrosarcoma:
    name: chondrosarcoma
    snomed: 443520009
    icd10cm: C41.9
    course: chronic
    rarity: rare
    typical_age: [35, 85]
    specialties: [Orthopedics, Hematology_Oncology]
    findings:
      highly_suggestive: [chondroid calcification, pelvic_bone_lesion]
      commonly_seen: [bone pain, hip pain, lytic bone lesions]
    plan: Stage and refer to orthopedic oncology for wide resection.
  giant_cell_tumor_of_bone:
    name: giant cell tumor of bone
    snomed: 697970009
    synonyms: [osteoclastoma, giant cell tumor]
    icd10cm: D48.0
    course: chronic
    days: 365
    rarity: rare
    typical_age: [18, 45]
    findings:
      highly_suggestive: [soap bubble bone lesion]
      commonly_seen: [knee pain, bone pain, joint swelling, lytic bone lesions]
    pointers:
      lesion: [multinucleated giant cells, epiphysis]
    plan: Orthopedic oncology referral for curettage, then surveillance for recurrence and lung spread.
  osteoid_osteoma:
    name: osteoid osteoma
    snomed: 302859004
    icd10cm: D16.9
    course: acute
    days: 365
    rarity: rare
    typical_age: [5, 30]
    symptom_days: [14, 1500]
    findings:
      highly_suggestive: [radiolucent nidus, night pain relieved by nsaids]
      commonly_seen: [bone pain, leg pain, pain_worse_at_night, shin_pain]
    pointers:
      mechanism: [prostaglandin]
    plan: Analgesia and observation, with ablation if pain persists.
    drugs: [naproxen]
  osteoblastoma:
    name: osteoblastoma
    snomed: 55333008
    icd10cm: D16.9
    course: chronic
    days: 365
    rarity: rare
    typical_age: [10, 35]
    findings:
      highly_suggestive: [radiolucent nidus]
      commonly_seen: [back pain, bone pain]
      rules_out: [night pain relieved by nsaids]
    plan: Orthopedic oncology referral for curettage.
  osteochondroma:
    name: osteochondroma
    synonyms: [osteocartilaginous exostosis]
    snomed: 443093007
    icd10cm: D16.9
    course: chronic
    rarity: uncommon
    typical_age: [6, 30]
    findings:
      highly_suggestive: [cartilage capped exostosis]
      commonly_seen: [knee pain]
    plan: Observe. Excise if it is painful or grows after skeletal maturity.
  clubfoot:
    name: clubfoot
    snomed: 397932003
    synonyms: [talipes equinovarus, club (foot|feet), clubfeet]
    icd10cm: Q66.89
    also: [Q66.00]
    course: congenital
    days: 365
    rarity: uncommon
    pointers:
      treatment: [serial casting, ponseti]
    plan: Early orthopedic referral for serial casting.
  congenital_muscular_torticollis:
    name: congenital muscular torticollis
    snomed: 268240006
    synonyms: [congenital torticollis]
    icd10cm: Q68.0
    course: congenital
    days: 365
    rarity: uncommon
    typical_age: [0, 1]
    findings:
      highly_suggestive: [sternocleidomastoid mass, head_tilt]
      commonly_seen: [breech presentation]
    pointers:
      lesion: [sternocleidomastoid]
      treatment: [stretching]
    plan: Passive stretching and positioning. Screen for hip dysplasia.
  growing_pains:
    name: growing pains
    snomed: 102482005
    icd10cm: R29.898
    also: [M79.606]
    course: acute
    days: 365
    rarity: uncommon
    age: [2, 14]
    requires: [leg_pain, knee_pain]
    findings:
      commonly_seen: [leg pain]
      rules_out: [limp, fever, joint swelling]
      highly_suggestive: [pain_worse_at_night]
    plan: Reassurance, massage and stretching. Return for limp, fever or daytime pain.
  radial_nerve_palsy:
    name: radial nerve palsy
    snomed: 16644004
    synonyms: [radial (neuropathy|nerve injury|nerve compression), saturday night palsy]
    icd10cm: G56.30
    course: acute
    days: 90
    rarity: uncommon
    specialties: [Orthopedics, Neurology]
    findings:
      highly_suggestive: [wrist_drop, finger_extension_weakness, dorsal_hand_numbness]
      commonly_seen: [numbness, arm_weakness, alcohol_intoxication]
      rules_out: [humeral_shaft_fracture]
    pointers:
      lesion: [radial nerve, (spiral|radial) groove, extension of (wrist|fingers), (wrist|finger) (extension|drop), posterior cord]
    plan: Wrist splint and hand therapy. Nerve studies if there is no recovery in 6 weeks.
  axillary_nerve_injury:
    name: axillary nerve injury
    synonyms: [axillary (neuropathy|nerve palsy)]
    icd10cm: S44.30XA
    course: acute
    days: 90
    rarity: rare
    specialties: [Orthopedics, Neurology]
    findings:
      highly_suggestive: [lateral_shoulder_numbness]
      commonly_seen: [flattened_deltoid_contour, arm_weakness, anterior_shoulder_dislocation, proximal_humerus_fracture]
    pointers:
      lesion: [axillary nerve, deltoid, quadrangular space]
    plan: Physical therapy, with nerve studies if there is no recovery in 6 weeks.
  long_thoracic_nerve_injury:
    name: long thoracic nerve injury
    synonyms: [long thoracic (neuropathy|nerve palsy), serratus anterior (palsy|paralysis)]
    icd10cm: G58.8
    course: acute
    days: 180
    rarity: rare
    specialties: [Orthopedics, Neurology]
    findings:
      commonly_seen: [mastectomy, lymph_node_dissection, shoulder_pain, arm_weakness]
      highly_suggestive: [winged_scapula]
    pointers:
      lesion: [long thoracic, serratus anterior]
    plan: Scapular stabilization therapy and avoidance of overhead loading.
  common_peroneal_neuropathy:
    name: common peroneal neuropathy
    snomed: 399081005
    synonyms: [(common|) (peroneal|fibular) nerve (palsy|injury|compression|entrapment), (peroneal|fibular) neuropathy]
    icd10cm: G57.30
    course: acute
    days: 90
    rarity: uncommon
    specialties: [Orthopedics, Neurology]
    findings:
      highly_suggestive: [foot_drop, dorsal_foot_numbness, fibular_neck_injury]
      commonly_seen: [numbness, gait_disturbance, paresthesia, splinting]
    pointers:
      lesion: [common (peroneal|fibular), (fibular|fibula) ~ (neck|head), dorsiflexion, eversion, (deep|superficial) (peroneal|fibular)]
    plan: Relieve pressure at the fibular head. Ankle-foot orthosis and physical therapy.
  meralgia_paresthetica:
    name: meralgia paresthetica
    snomed: 85007004
    synonyms: [lateral femoral cutaneous (neuropathy|nerve entrapment), (compression|entrapment) of lateral femoral cutaneous nerve]
    icd10cm: G57.10
    course: acute
    days: 180
    rarity: uncommon
    specialties: [Orthopedics, Neurology]
    findings:
      highly_suggestive: [lateral_thigh_paresthesia]
      commonly_seen: [obesity, burning_pain, pregnancy, paresthesia, numbness]
    pointers:
      lesion: [lateral femoral cutaneous]
    plan: Loose clothing and weight reduction. Nerve block if it persists.
  thoracic_outlet_syndrome:
    name: thoracic outlet syndrome
    snomed: 128210009
    icd10cm: G54.0
    course: chronic
    rarity: rare
    typical_age: [15, 55]
    specialties: [Orthopedics, Neurology]
    findings:
      highly_suggestive: [cervical_rib]
      commonly_seen: [arm_pain, paresthesia, ulnar_nerve_distribution_paresthesia, thenar_atrophy, diminished_upper_extremity_pulses,
        shoulder_pain]
    pointers:
      lesion: [scalene, cervical rib, lower trunk]
    plan: Postural and shoulder-girdle therapy. Surgical referral for vascular compromise or weakness.
  charcot_arthropathy:
    name: Charcot arthropathy
    snomed: 359554008
    synonyms: [charcot (joint|foot|neuroarthropathy), (neuropathic|neurogenic) (arthropathy|joint)]
    icd10cm: M14.60
    course: chronic
    rarity: rare
    typical_age: [40, 80]
    requires: [diabetes_mellitus, peripheral_neuropathy, neurosyphilis, syringomyelia]
    findings:
      highly_suggestive: [rocker_bottom_feet, limb_deformity]
      commonly_seen: [joint_swelling, diabetic_neuropathy, loss_of_vibration_sense, stocking_glove_sensory_loss, osteophytes]
    plan: Offload in a total contact cast, exclude infection and arrange foot care.
  fibrous_dysplasia:
    name: fibrous dysplasia of bone
    snomed: 10623005
    synonyms: [fibrous dysplasia]
    icd10cm: M85.00
    course: chronic
    rarity: rare
    typical_age: [5, 30]
    findings:
      commonly_seen: [bone_pain, fracture, lytic_bone_lesions, limb_deformity]
    pointers:
      lesion: [chinese (letter|character), woven bone ... fibrous]
    plan: Observe with radiographs and screen for endocrine disease. Surgery for deformity or fracture.
  osteoporotic_fracture:
    name: osteoporosis with pathological fracture
    snomed: 443165006
    synonyms: [osteoporotic (vertebral|compression|vertebral compression|) fracture]
    is_a: [osteoporosis]
    refines: true
    icd10cm: M80.00XA
    also: [M80.08XA, M81.0]
    course: chronic
    days: 180
    leaves: [osteoporosis]
    keeps_drugs: true
    requires: [fracture, fragility_fracture, vertebral_compression_fracture]
    findings:
      highly_suggestive: [fragility_fracture, low_bone_density]
    plan: Analgesia and fracture care. Bone density testing, fall prevention and adequate calcium and vitamin D.
    drugs: [alendronate]
  spontaneous_achilles_rupture:
    name: fluoroquinolone-associated Achilles tendon rupture
    is_a: [achilles_tendon_rupture]
    refines: true
    icd10cm: M66.369
    also: [S86.019A]
    course: acute
    days: 120
    requires: [fluoroquinolone]
    findings:
      highly_suggestive: [positive_thompson_test, fluoroquinolone]
    plan: Stop the causative antibiotic. Splint in plantar flexion, avoid weight bearing and refer to orthopedics.
    drugs: [acetaminophen]
  ewing_sarcoma_of_limb:
    name: Ewing sarcoma of a limb
    is_a: [ewing_sarcoma]
    refines: true
    icd10cm: C40.90
    also: [C40.20, C41.9]
    course: chronic
    rarity: rare
    specialties: [Orthopedics, Hematology_Oncology]
    requires: [leg_pain, knee_pain, arm_pain, diaphyseal_bone_lesion, focal_bone_tenderness, limp]
    findings:
      highly_suggestive: [onion_skin_periosteal_reaction, small_round_blue_cells]
    plan: Refer to a sarcoma center for staging and chemotherapy with local control.
  torticollis:
    name: torticollis
    snomed: 70070008
    synonyms: [wry neck, (acquired|acute) torticollis, sternocleidomastoid (muscle|) spasm]
    icd10cm: M43.6
    course: acute
    days: 21
    nonspecific: true
    findings:
      highly_suggestive: [head_tilt]
      commonly_seen: [neck_pain, neck_stiffness, limited_range_of_motion]
    pointers:
      lesion: [sternocleidomastoid]
    plan: Heat and gentle stretching. Image the neck after trauma or with fever or neurologic signs.
  somatic_dysfunction:
    name: somatic dysfunction
    synonyms: [(segmental|osteopathic) dysfunction, sacral (torsion|shear),
      (innominate|pubic) (shear|rotation|inflare|outflare|dysfunction),
      (anterior|posterior|anteriorly rotated|posteriorly rotated) innominate, (inhalation|exhalation) (rib|somatic|) dysfunction,
      (inhaled|exhaled) rib, cranial strain, unilateral sacral (flexion|extension), (anterior|posterior) (fibular|radial) head dysfunction]
    icd10cm: M99.09
    course: acute
    days: 30
    rarity: common
    requires: [osteopathic_structural_findings, osteopathic_manipulation]
    findings:
      highly_suggestive: [osteopathic_structural_findings, osteopathic_manipulation]
      commonly_seen: [back_pain, low_back_pain, neck_pain, paraspinal_tenderness, limited_range_of_motion, onset_after_heavy_lifting]
    pointers:
      lesion: [(tenderpoint|tender point), (sidebent|sidebending), (superior|inferior) shear, (posterior|anterior) (fibular|radial) head,
        (flexed|extended|neutral) ... rotated, (errsr|erlsl|frrsr|frlsl|nsrrl|nslrr|ersr|ersl|frsr|frsl)]
      treatment: [counterstrain, muscle energy, hvla, thrust, myofascial release]
    plan: Osteopathic manipulative treatment and home stretching. Reassess in 2 weeks.
  cervical_somatic_dysfunction:
    name: cervical somatic dysfunction
    is_a: [somatic_dysfunction]
    refines: true
    icd10cm: M99.01
    course: acute
    requires: [neck_pain]
    findings:
      highly_suggestive: [osteopathic_structural_findings]
    plan: Screen for instability and vascular risk, then gentle manipulative treatment and home stretching.
  ulnar_nerve_injury:
    name: ulnar nerve injury
    snomed: 62745008
    synonyms: [(injury|damage|laceration) (to|of) ulnar nerve]
    icd10cm: S54.00XA
    also: [S64.00XA, G56.20]
    course: acute
    days: 180
    specialties: [Orthopedics, Neurology]
    requires: [trauma, fracture, motor_vehicle_collision]
    findings:
      highly_suggestive: [ulnar_nerve_distribution_paresthesia, interosseous_weakness, claw_hand]
      commonly_seen: [arm_weakness, elbow_pain, numbness]
    pointers:
      lesion: [ulnar nerve, interosse(i|ous) muscles, adductor pollicis]
    plan: Protective splint and hand therapy. Nerve studies and hand surgery referral.
  median_nerve_injury:
    name: median nerve injury
    snomed: 67279004
    synonyms: [(injury|damage|laceration) (to|of) median nerve, anterior interosseous (nerve|) (syndrome|palsy)]
    icd10cm: S54.10XA
    also: [S64.10XA, G56.10]
    course: acute
    days: 180
    rarity: rare
    specialties: [Orthopedics, Neurology]
    requires: [trauma, fracture, motor_vehicle_collision]
    findings:
      highly_suggestive: [median_motor_deficit, median_nerve_distribution_paresthesia]
      commonly_seen: [arm_weakness, thenar_atrophy, numbness]
    pointers:
      lesion: [median nerve, recurrent branch, opponens pollicis]
    plan: Protective splint and hand therapy. Nerve studies and hand surgery referral.
  posterior_interosseous_nerve_syndrome:
    name: posterior interosseous nerve syndrome
    synonyms: [posterior interosseous (nerve|) (palsy|entrapment|neuropathy), (radial tunnel|supinator) syndrome]
    is_a: [radial_nerve_palsy]
    icd10cm: G56.30
    course: acute
    days: 180
    rarity: rare
    specialties: [Orthopedics, Neurology]
    findings:
      highly_suggestive: [finger_extension_weakness]
      commonly_seen: [arm_pain, lateral_epicondyle_tenderness, arm_weakness]
      rules_out: [dorsal_hand_numbness]
    pointers:
      lesion: [posterior interosseous, deep branch of radial, supinator]
    plan: Splint and avoid repeated forearm rotation. Nerve studies, with decompression if weakness persists.
  tarsal_tunnel_syndrome:
    name: tarsal tunnel syndrome
    snomed: 47374004
    synonyms: [(posterior|) tibial nerve (entrapment|compression)]
    icd10cm: G57.50
    course: acute
    days: 180
    rarity: rare
    specialties: [Orthopedics, Neurology]
    findings:
      highly_suggestive: [plantar_paresthesia]
      commonly_seen: [foot_pain, ankle_pain, numbness, burning_pain]
    pointers:
      lesion: [tibial nerve, tarsal tunnel]
    plan: Orthoses and activity changes. Nerve studies if symptoms persist.
  femoral_neuropathy:
    name: femoral neuropathy
    snomed: 25690000
    synonyms: [femoral nerve (injury|palsy|compression|damage)]
    icd10cm: G57.20
    also: [S74.10XA]
    course: acute
    days: 180
    rarity: rare
    specialties: [Orthopedics, Neurology]
    findings:
      highly_suggestive: [anterior_thigh_numbness, knee_extension_weakness]
      commonly_seen: [hyporeflexia, recent_surgery, paresthesia, knee_instability]
    pointers:
      lesion: [femoral nerve]
    plan: Exclude a retroperitoneal hematoma. Knee brace, fall precautions and physical therapy.
  superior_gluteal_nerve_injury:
    name: superior gluteal nerve injury
    synonyms: [superior gluteal (neuropathy|nerve palsy)]
    icd10cm: G57.80
    course: acute
    days: 180
    rarity: rare
    specialties: [Orthopedics, Neurology]
    findings:
      highly_suggestive: [trendelenburg_sign]
      commonly_seen: [gait_disturbance, hip_replacement, limp]
    pointers:
      lesion: [superior gluteal, gluteus (medius|minimus), (superomedial|superolateral) quadrant]
    plan: Hip abductor strengthening and a cane. Nerve studies if there is no recovery.
  piriformis_syndrome:
    name: piriformis syndrome
    snomed: 129179000
    clues: [sciatic (neuropathy|nerve entrapment|nerve compression)]
    icd10cm: G57.00
    course: acute
    days: 90
    rarity: rare
    specialties: [Orthopedics, Neurology]
    findings:
      commonly_seen: [radicular_leg_pain, hip_pain, paresthesia]
    pointers:
      lesion: [piriformis, sciatic nerve, greater sciatic foramen]
    plan: Stretching and physical therapy. Avoid prolonged sitting.
  phantom_limb_pain:
    name: phantom limb pain
    synonyms: [phantom (limb syndrome|pain|limb sensation)]
    icd10cm: G54.6
    course: chronic
    rarity: rare
    specialties: [Orthopedics, Neurology]
    requires: [amputation, pain_in_an_amputated_limb]
    findings:
      highly_suggestive: [pain_in_an_amputated_limb, amputation]
      commonly_seen: [paresthesia, leg_pain, burning_pain]
    pointers:
      treatment: [mirror therapy]
    plan: Examine the stump. Mirror therapy and neuropathic pain treatment.
    drugs: [gabapentin]
  myositis_ossificans:
    name: myositis ossificans
    snomed: 44551007
    clues: [heterotopic ossification]
    icd10cm: M61.00
    course: acute
    days: 180
    rarity: rare
    typical_age: [12, 45]
    findings:
      highly_suggestive: [intramuscular_bony_mass]
      commonly_seen: [trauma, limited_range_of_motion, leg_pain, athlete]
    pointers:
      lesion: [metaplasia ... (bone|muscle)]
    plan: Rest and gentle range of motion. Excise only if a mature lesion limits function.
  physiologic_genu_varum:
    name: physiologic genu varum
    synonyms: [physiologic (bowing|bowlegs)]
    icd10cm: M21.169
    course: acute
    days: 365
    age: [0, 3]
    requires: [bowed_legs]
    findings:
      highly_suggestive: [bowed_legs]
      rules_out: [high alkaline phosphatase, low vitamin_d_level]
    pointers:
      treatment: [reassurance, no treatment, observation]
    plan: Reassurance. Image if bowing is one-sided, worsens or persists beyond age 3.
  patellar_tendinopathy:
    name: patellar tendinopathy
    snomed: 37785001
    synonyms: [patellar (tendinitis|tendonitis), jumper knee]
    icd10cm: M76.50
    course: acute
    days: 120
    typical_age: [14, 40]
    findings:
      highly_suggestive: [inferior_patellar_tenderness]
      commonly_seen: [anterior_knee_pain, athlete]
    plan: Reduce jumping and begin eccentric quadriceps exercises.
  knee_extensor_tendon_rupture:
    name: knee extensor tendon rupture
    synonyms: [(patellar|quadriceps) tendon (rupture|tear)]
    icd10cm: S76.119A
    course: acute
    days: 180
    rarity: rare
    requires: [knee_pain, high_riding_patella]
    findings:
      highly_suggestive: [high_riding_patella, knee_extension_weakness]
      commonly_seen: [popping_sensation, knee_pain, joint_swelling]
    plan: Immobilize in extension and refer for early repair.
    drugs: [acetaminophen]
  acromioclavicular_separation:
    name: acromioclavicular joint separation
    synonyms: [(acromioclavicular|ac) (joint|) (sprain|separation|dislocation|injury), separated shoulder]
    icd10cm: S43.109A
    course: acute
    days: 60
    requires: [trauma]
    findings:
      highly_suggestive: [acromioclavicular_tenderness]
      commonly_seen: [shoulder_pain, fall]
    pointers:
      lesion: [(acromioclavicular|coracoclavicular) ligament]
    plan: Sling and ice with early motion. Orthopedic referral if widely displaced.
    drugs: [acetaminophen]
  calcaneal_apophysitis:
    name: calcaneal apophysitis
    snomed: 23890000
    synonyms: [sever disease]
    icd10cm: M92.60
    course: acute
    days: 180
    age: [6, 17]
    requires: [heel_pain]
    findings:
      highly_suggestive: [heel_pain]
      commonly_seen: [athlete, limp]
    plan: Heel cups, calf stretching and reduced impact activity.
  osteochondritis_dissecans:
    name: osteochondritis dissecans
    snomed: 82562007
    icd10cm: M93.20
    course: acute
    days: 365
    rarity: rare
    typical_age: [10, 25]
    findings:
      commonly_seen: [knee_pain, knee_locking, joint_effusion, athlete]
    plan: Restrict impact activity, obtain MRI and refer to orthopedics.
  talus_fracture:
    name: talus fracture
    snomed: 263246003
    synonyms: [talar (neck|body|dome|) fracture, fracture ... talus]
    is_a: [fracture]
    icd10cm: S92.109A
    course: acute
    days: 120
    rarity: rare
    requires: [trauma]
    findings:
      commonly_seen: [ankle_pain, foot_pain, inability_to_bear_weight]
    plan: Splint, avoid weight bearing, obtain CT and consult orthopedics.
    drugs: [acetaminophen]
    disposition: admit
  calcaneal_fracture:
    name: calcaneal fracture
    snomed: 263247007
    synonyms: [calcaneus fracture, fracture ... calcaneus]
    is_a: [fracture]
    icd10cm: S92.009A
    course: acute
    days: 120
    rarity: rare
    requires: [trauma]
    findings:
      commonly_seen: [heel_pain, fall, inability_to_bear_weight]
    plan: Splint and elevate. Examine the spine, obtain CT and consult orthopedics.
    drugs: [acetaminophen]
  traumatic_finger_amputation:
    name: traumatic finger amputation
    snomed: 95855003
    synonyms: [(finger|digit|thumb|fingertip) ... (severed|sliced off|cut off),
      (severed|amputated) (index|middle|ring|) (finger|digit|thumb)]
    icd10cm: S68.119A
    course: acute
    days: 90
    rarity: rare
    requires: [trauma]
    findings:
      commonly_seen: [hand_pain, trauma]
    pointers:
      treatment: [(moist|moistened|saline) ... gauze, replantation]
    plan: Control bleeding, keep the part cool in moist gauze in a sealed bag, update tetanus and consult hand surgery.
    drugs: [cefazolin]
    disposition: admit
  nonspecific_low_back_pain:
    name: nonspecific low back pain
    snomed: 279040009
    synonyms: [(mechanical|musculoskeletal|uncomplicated) (low|lower|) back pain]
    icd10cm: M54.50
    course: acute
    days: 42
    rarity: common
    typical_age: [18, 65]
    nonspecific: true
    requires: [low_back_pain]
    findings:
      commonly_seen: [low_back_pain, construction_work, desk_work]
      rules_out: [fever, radicular_leg_pain, spinal_tenderness, weight_loss]
    pointers:
      treatment: [activity as tolerated, naproxen, physical therapy]
    plan: Stay active and apply heat. No imaging unless red flags appear.
    drugs: [naproxen]
  pelvic_osteosarcoma:
    name: osteosarcoma of the pelvis
    is_a: [osteosarcoma]
    refines: true
    icd10cm: C41.4
    course: chronic
    rarity: rare
    specialties: [Orthopedics, Hematology_Oncology]
    requires: [pelvic_bone_lesion]
    findings:
      highly_suggestive: [pelvic_bone_lesion]
    plan: MRI, chest CT and biopsy at a sarcoma center, then chemotherapy and resection.
