# Model-written; not clinically reviewed. Format: docs/packs.md
specialty: Orthopedics

findings:
  back_pain:
    name: Back pain
    type: symptom
    synonyms: [backache, back (ache|discomfort), pain ... (in|of) ... back, back ... hurts]
    hpo: HP:0003418
  low_back_pain:
    name: Low back pain
    type: symptom
    synonyms: [lower back (pain|ache), (lumbar|lumbosacral) pain, pain ... (lower|low) back, lumbago]
    is_a: [back_pain]
    snomed: 279039007
    hpo: HP:0003419
  neck_pain:
    name: Neck pain
    type: symptom
    synonyms: [pain (in|of) ... neck, cervicalgia, neck ... (hurts|sore)]
    snomed: 81680005
    hpo: HP:0030833
  shoulder_pain:
    name: Shoulder pain
    type: symptom
    synonyms: [pain (in|of|over) ... shoulder, painful ... shoulder, shoulder ... (hurts|painful)]
    snomed: 45326000
    hpo: HP:0030834
  elbow_pain:
    name: Elbow pain
    type: symptom
    synonyms: [pain (in|of|over) ... elbow, painful ... elbow]
    hpo: HP:0030835
  wrist_pain:
    name: Wrist pain
    type: symptom
    synonyms: [pain (in|of|over) ... wrist, painful ... wrist]
    hpo: HP:0030836
  hand_pain:
    name: Hand pain
    type: symptom
    synonyms: [pain (in|of) ... (hand|finger), finger pain]
    snomed: 53057004
    hpo: HP:0046505
  hip_pain:
    name: Hip pain
    type: symptom
    synonyms: [pain (in|of|over) ... hip, painful ... hip, hip ... (hurts|painful)]
    snomed: 49218002
    hpo: HP:0030838
  knee_pain:
    name: Knee pain
    type: symptom
    synonyms: [pain (in|of|over|around) ... knee, painful ... knee, knee ... (hurts|painful)]
    snomed: 30989003
    hpo: HP:0030839
  ankle_pain:
    name: Ankle pain
    type: symptom
    synonyms: [pain (in|of|over) ... ankle, painful ... ankle]
    snomed: 247373008
    hpo: HP:0030840
  foot_pain:
    name: Foot pain
    type: symptom
    synonyms: [pain (in|of) ... (foot|feet|forefoot), forefoot pain]
    snomed: 47933007
    hpo: HP:0025238
  heel_pain:
    name: Heel pain
    type: symptom
    synonyms: [pain ... heel]
    is_a: [foot_pain]
    snomed: 2733002
  leg_pain:
    name: Leg pain
    type: symptom
    synonyms: [pain (in|of) ... (leg|thigh|lower extremity), (thigh|lower extremity) pain]
    hpo: HP:0012514
  arm_pain:
    name: Arm pain
    type: symptom
    synonyms: [pain (in|of) ... (arm|forearm), forearm pain]
  bone_pain:
    name: Bone pain
    type: symptom
    synonyms: [(bony|skeletal) (pain|tenderness), bone (tenderness|ache), (pain|ache|aching) ... bones]
    snomed: 12584003
    hpo: HP:0002653
  focal_bone_tenderness:
    name: Focal bone tenderness
    type: sign
    synonyms: [(point|focal|localized|pinpoint) tenderness ... (tibia|femur|bone|metatarsal|humerus|shin|metaphysis),
      (tender|tenderness) ... (tibia|femur|metatarsal)]
  spinal_tenderness:
    name: Spinal tenderness
    type: sign
    synonyms: [(vertebral|midline spinal) tenderness, (tender|tenderness) ... (spinous process|vertebra|vertebrae|spine)]
  paraspinal_tenderness:
    name: Paraspinal tenderness
    type: sign
    synonyms: [(paraspinal|paravertebral) ~ (tenderness|tender|spasm|tightness)]
  limp:
    name: Limping
    type: sign
    synonyms: [antalgic, (with|has|developed|of|painful|painless|progressive|intermittent|sided|noticeable|slight) limp,
      (began|started|begun) to limp, limp ... (walking|walks)]
  inability_to_bear_weight:
    name: Inability to bear weight
    type: symptom
    synonyms: [(unable|inability|refuses|refusal|refusing|cannot|refused) ... (bear weight|weight bear|put weight),
      (refuses|refusal|refusing) to (walk|stand)]
  limited_range_of_motion:
    name: Limited range of motion
    type: sign
    synonyms: [(range of motion|range of movement|rom) ~ (limited|decreased|reduced|restricted|limitation)]
  pain_with_passive_joint_motion:
    name: Pain with passive joint motion
    type: sign
    synonyms: [(pain|painful) ~ passive (movement|motion|range of motion)]
  limb_deformity:
    name: Limb deformity
    type: sign
    synonyms: [(obvious|gross|visible|angular) deformity, (deformity|deformed) ~ (arm|leg|forearm|wrist|thigh)]
  fall_on_outstretched_hand:
    name: Fall on outstretched hand
    type: history
    synonyms: [outstretched ... (hand|arm|wrist), foosh]
  twisting_knee_injury:
    name: Twisting knee injury
    type: history
    synonyms: [(twisted|twisting|twist) ~ knee, pivoting, pivoted, (sudden|suddenly|abruptly) ... (changed|changing|change) ... direction]
  popping_sensation:
    name: Popping sensation
    type: symptom
    synonyms: [(heard|felt|hearing|feeling|audible|loud) ... (pop|popping|snap), popping (sound|noise)]
  knee_instability:
    name: Knee instability
    type: symptom
    synonyms: [knee ~ (gives way|giving way|gave way|buckling|buckles|unstable|gave out|giving out|gives out)]
  knee_locking:
    name: Knee locking
    type: symptom
    synonyms: [knee ~ (locks|locking|catching|catches|clicking|locked)]
  positive_lachman_test:
    name: Positive Lachman test
    type: sign
    synonyms: [lachman, anterior drawer, anterior (translation|displacement|laxity) ... tibia, tibia ... (anteriorly|forward)]
  positive_posterior_drawer_test:
    name: Positive posterior drawer test
    type: sign
    synonyms: [posterior (drawer|sag), posterior (translation|displacement|laxity) ... tibia, tibia ... (posteriorly|backward)]
  valgus_laxity:
    name: Valgus laxity
    type: sign
    synonyms: [valgus (stress|force|instability), medial joint ... (widening|opening|gapping)]
  varus_laxity:
    name: Varus laxity
    type: sign
    synonyms: [varus (stress|force|instability)]
  positive_mcmurray_test:
    name: Positive McMurray test
    type: sign
    synonyms: [mcmurray, thessaly, apley (grind|compression), (click|pop|clicking) ... rotation ... (knee|tibia)]
  joint_line_tenderness:
    name: Joint line tenderness
    type: sign
    synonyms: [joint line ~ (tender|tenderness|pain)]
  tibial_tubercle_tenderness:
    name: Tibial tubercle tenderness
    type: sign
    synonyms: [tibial (tubercle|tuberosity)]
  anterior_knee_pain:
    name: Anterior knee pain
    type: symptom
    synonyms: [(retropatellar|peripatellar) pain, pain ... (behind|around|under) ... (kneecap|patella), patellar (grind|compression),
      patellofemoral compression]
    is_a: [knee_pain]
    snomed: 239733006
  prepatellar_swelling:
    name: Prepatellar swelling
    type: sign
    synonyms: [(swelling|fluctuant) ... (over|anterior to|front of) ... (patella|kneecap), kneeling]
  popliteal_mass:
    name: Popliteal mass
    type: sign
    synonyms: [(mass|swelling|fullness|bulge) ... (popliteal|behind knee|back of knee), popliteal (swelling|fullness)]
  lateral_hip_tenderness:
    name: Lateral hip tenderness
    type: sign
    synonyms: [greater trochanter ~ (tender|tenderness|pain), lateral hip pain, pain ... (lying|sleeping) on ... affected side]
  lateral_femoral_epicondyle_tenderness:
    name: Lateral femoral epicondyle tenderness
    type: sign
    synonyms: [lateral femoral (epicondyle|condyle), (ober|noble) test, lateral knee pain]
  shortened_externally_rotated_leg:
    name: Shortened externally rotated leg
    type: sign
    synonyms: [(shortened|shorter|shortening) ~ (externally rotated|external rotation)]
  shortened_internally_rotated_leg:
    name: Shortened internally rotated leg
    type: sign
    synonyms: [(shortened|shorter|adducted) ~ internally rotated]
  limited_hip_internal_rotation:
    name: Limited hip internal rotation
    type: sign
    synonyms: [internal rotation ~ (limited|decreased|restricted|reduced|loss), (obligate|obligatory) external rotation,
      (externally rotates|external rotation) ... (flexed|flexion), drehmann]
  displaced_femoral_epiphysis:
    name: Displaced femoral epiphysis
    type: imaging
    synonyms: [(displacement|displaced|slippage) ~ (femoral epiphysis|femoral head), ice cream ... cone, klein line]
  femoral_head_collapse:
    name: Femoral head collapse
    type: imaging
    synonyms: [femoral (head|epiphysis) ~ (collapse|flattening|flattened|fragmented|fragmentation|sclerosis|necrosis),
      crescent sign ... (femoral|hip), subchondral (collapse|lucency)]
  positive_ortolani_or_barlow_test:
    name: Positive Ortolani or Barlow test
    type: sign
    synonyms: [ortolani, barlow (test|maneuver|sign), (clunk|click) ~ hip, palpable clunk, galeazzi (sign|test),
      (asymmetric|asymmetrical|uneven) ... (gluteal|thigh|inguinal) ... (fold|crease)]
  trendelenburg_sign:
    name: Trendelenburg sign
    type: sign
    synonyms: [trendelenburg gait, (pelvis|hip) ... (drops|tilts|sags|droops)]
  anatomical_snuffbox_tenderness:
    name: Anatomical snuffbox tenderness
    type: sign
    synonyms: [snuffbox, snuff box]
  dinner_fork_deformity:
    name: Dinner fork deformity
    type: sign
    synonyms: [dinner fork, dorsal(ly|) (displaced|displacement|angulation|angulated) ... (radius|radial)]
  posterior_fat_pad_sign:
    name: Posterior fat pad sign
    type: imaging
    synonyms: [posterior fat pad, sail sign ... elbow]
  arm_pulled_by_the_hand:
    name: Arm pulled by the hand
    type: history
    synonyms: [(pulled|yanked|swung|swinging|lifted|pulling|tugged) ... by ... (arm|hand|wrist|forearm), (pulled|yanked) ... (arm|forearm)]
  arm_held_pronated:
    name: Arm held pronated
    type: sign
    synonyms: [(holds|held|holding|keeps) ... (pronated|pronation), (refuses|refusing|unwilling) to (use|move) ... arm]
  flattened_deltoid_contour:
    name: Flattened deltoid contour
    type: sign
    synonyms: [(flattening|flattened|loss) ... (deltoid|shoulder contour|contour of shoulder), (squared|square) ... shoulder,
      prominent acromion, humeral head ... (anterior|anteriorly|below coracoid)]
  painful_arc:
    name: Painful arc
    type: sign
    synonyms: [(neer|hawkins) (test|sign|impingement|kennedy), pain ... (overhead|above head),
      pain ... (abduction|abducting|abducted) ... (arm|shoulder)]
  positive_drop_arm_test:
    name: Positive drop arm test
    type: sign
    synonyms: [drop arm, empty can, jobe test, (weakness|weak) ~ shoulder abduction, thumb ... (pointing|pointed) (down|downward)]
  loss_of_active_and_passive_shoulder_motion:
    name: Loss of active and passive shoulder motion
    type: sign
    synonyms: [(active and passive|passive and active) ... (shoulder|abduction|external rotation), shoulder stiffness, stiff shoulder]
  popeye_deformity:
    name: Popeye deformity
    type: sign
    synonyms: [popeye, bulge ... (upper arm|biceps)]
  lateral_epicondyle_tenderness:
    name: Lateral epicondyle tenderness
    type: sign
    synonyms: [lateral (epicondyle|elbow) ~ (tender|tenderness|pain), pain ... resisted wrist extension,
      pain ... extension ... wrist ... resistance]
  medial_epicondyle_tenderness:
    name: Medial epicondyle tenderness
    type: sign
    synonyms: [medial (epicondyle|elbow) ~ (tender|tenderness|pain), pain ... resisted wrist flexion,
      pain ... flexion ... wrist ... resistance]
  olecranon_swelling:
    name: Olecranon swelling
    type: sign
    synonyms: [(swelling|fluctuant) ... (olecranon|posterior elbow|tip of elbow)]
  positive_finkelstein_test:
    name: Positive Finkelstein test
    type: sign
    synonyms: [finkelstein, eichhoff, radial styloid ~ (pain|tender|tenderness), thumb ... fist ... (ulnar|pain)]
  positive_phalen_test:
    name: Positive Phalen test
    type: sign
    synonyms: [phalen, (flexion|flexing|flexed) ... wrist ... (tingling|paresthesia|numbness|reproduces), dorsal ... hands ... together]
    hpo: HP:0033673
  positive_tinel_sign:
    name: Positive Tinel sign
    type: sign
    synonyms: [tinel, (tapping|percussion) ... (wrist|median nerve|flexor retinaculum)]
  median_nerve_distribution_paresthesia:
    name: Median nerve distribution paresthesia
    type: symptom
    synonyms: [(numbness|tingling|paresthesia|sensation) ... thumb ... (index|middle),
      (numbness|tingling|paresthesia) ... (first|lateral|radial) (three|3) ... (finger|digit), (numbness|tingling) ... hand ... night]
  thenar_atrophy:
    name: Thenar atrophy
    type: sign
    synonyms: [thenar ~ (atrophy|wasting|flattening|weakness), weak ... thumb (opposition|abduction)]
    hpo: HP:0003393
  ulnar_nerve_distribution_paresthesia:
    name: Ulnar nerve distribution paresthesia
    type: symptom
    synonyms: [(numbness|tingling|paresthesia|sensation) ... (fourth|4th|ring) and (fifth|5th|little|small),
      (numbness|tingling|paresthesia|sensation) ... (little finger|fifth digit|fifth finger|pinky)]
  palmar_cord:
    name: Palmar cord
    type: sign
    synonyms: [(nodule|cord|thickening) ~ palmar fascia, (cord|band|nodule) ... palm ... (ring|fourth),
      flexion contracture ... (ring|fourth|fifth) (finger|digit)]
  finger_locking:
    name: Finger locking
    type: symptom
    synonyms: [(finger|thumb) ~ (locks|locking|catches|catching|snapping|locked)]
  transilluminating_wrist_mass:
    name: Transilluminating wrist mass
    type: sign
    synonyms: [(mass|lump|swelling|nodule) ... (dorsal|dorsum|back) ... wrist, wrist (mass|lump)]
  positive_straight_leg_raise:
    name: Positive straight leg raise
    type: sign
    synonyms: [straight leg (raise|raising), lasegue, (raising|elevation|lifting|elevating) ... (extended|straightened|straight) ... leg]
  radicular_leg_pain:
    name: Radicular leg pain
    type: symptom
    synonyms: [(radiates|radiating|shooting|shoots|radiation) (down|to|into|along) ... (leg|posterior thigh|foot|calf|buttock)]
  radicular_arm_pain:
    name: Radicular arm pain
    type: symptom
    synonyms: [neck pain ... (radiates|radiating) ... (arm|hand|shoulder), spurling]
  neurogenic_claudication:
    name: Neurogenic claudication
    type: symptom
    synonyms: [pseudoclaudication, shopping cart, (leg|back|buttock) pain ... (relieved|improves|better) ... (leaning|bending) forward,
      (better|improves|relieved|less) ... walking uphill, worse ... walking downhill]
    snomed: 303081002
    hpo: HP:0031952
  vertebral_step_off:
    name: Vertebral step-off
    type: sign
    synonyms: [step off ~ (lumbar|lumbosacral|spinous|palpable),
      (anterior|forward) (slippage|displacement|slip) ... (l4|l5|vertebra|vertebral), pars interarticularis, scott(y|ie) dog]
  onset_after_heavy_lifting:
    name: Onset after heavy lifting
    type: history
    synonyms: [(lifting|lifted|moving|carrying) ... (heavy|boxes|furniture)]
  rib_hump:
    name: Rib hump
    type: sign
    synonyms: [forward bend test, cobb angle, (thoracic|rib|scapular) prominence, lateral curvature ... spine]
  kyphosis:
    name: Kyphosis
    type: sign
    synonyms: [kyphotic, dowager hump]
    hpo: HP:0002808
  height_loss:
    name: Height loss
    type: sign
    synonyms: [(loss|lost|decrease) (of|in) height, lost ... (inches|cm) ... height, (become|getting|gotten) shorter]
  low_bone_density:
    name: Low bone density
    type: imaging
    synonyms: [bone (mineral|) density ~ (low|decreased|reduced), (decreased|reduced|low) bone mass, trabecular thinning]
  fragility_fracture:
    name: Fragility fracture
    type: history
    synonyms: [(pathologic|pathological|low trauma|low impact|low energy) fracture, fracture ... (minor|minimal|trivial) (trauma|fall)]
  recurrent_fractures:
    name: Recurrent fractures
    type: history
    synonyms: [(multiple|frequent|repeated|several) (bone|) fractures]
    hpo: HP:0002757
  increased_hat_size:
    name: Increased hat size
    type: symptom
    synonyms: [hat ~ (size|fit), (enlarging|enlarged) skull]
  mixed_lytic_and_sclerotic_bone:
    name: Mixed lytic and sclerotic bone
    type: imaging
    synonyms: [(lytic|osteolytic) and (sclerotic|blastic|osteoblastic), sclerotic and lytic, cotton wool ~ skull, cortical thickening,
      thickened (cortex|cortices|calvarium), mosaic ... (bone|lamellar), lamellar bone ... mosaic]
  diffusely_dense_bones:
    name: Diffusely dense bones
    type: imaging
    synonyms: [bone (in|within) bone, (diffuse|generalized) ... (osteosclerosis|bone sclerosis), (dense|sclerotic) bones, marble bone]
  sunburst_periosteal_reaction:
    name: Sunburst periosteal reaction
    type: imaging
    synonyms: [sunburst, sun burst, codman triangle, spiculated periosteal]
  onion_skin_periosteal_reaction:
    name: Onion-skin periosteal reaction
    type: imaging
    synonyms: [(onion skin|onion skinning|lamellated|layered|concentric layers) ~ (periosteal|periosteum|bone)]
  periosteal_reaction:
    name: Periosteal reaction
    type: imaging
    synonyms: [periosteal (elevation|thickening|new bone), (elevated|elevation|lifting) ... periosteum]
    hpo: HP:0031485
  small_round_blue_cells:
    name: Small round blue cells
    type: pathology
    synonyms: [small ... blue cell, small blue round cell, sheets of ... small round cell]
  malignant_osteoid:
    name: Malignant osteoid
    type: pathology
    synonyms: [(pleomorphic|malignant|atypical|anaplastic|spindle) ... osteoid, lacelike osteoid]
  soap_bubble_bone_lesion:
    name: Soap-bubble bone lesion
    type: imaging
    synonyms: [soap bubble ... (appearance|lesion) ... (epiphysis|femur|tibia|bone|radius),
      (lytic|osteolytic|eccentric) ... (epiphysis|epiphyseal), osteoclast like giant cell, soap bubble appearance]
  radiolucent_nidus:
    name: Radiolucent nidus
    type: imaging
    synonyms: [nidus, (radiolucent|lucent|lucency) ... (surrounded|surrounding) ... (sclerosis|sclerotic|reactive bone)]
  night_pain_relieved_by_nsaids:
    name: Night pain relieved by NSAIDs
    type: symptom
    synonyms: [(relieved|resolves|improves|responds|relief) ... (aspirin|ibuprofen|nsaid|naproxen) ... night,
      night ... (relieved|resolves|improves|responds|relief) ... (aspirin|ibuprofen|nsaid|naproxen)]
  cartilage_capped_exostosis:
    name: Cartilage-capped exostosis
    type: imaging
    synonyms: [(cartilage|cartilaginous) (cap|capped),
      (bony|bone) (outgrowth|projection|stalk|protuberance) ... (metaphysis|femur|tibia|continuous), pedunculated ... (bony|bone)]
  chondroid_calcification:
    name: Chondroid calcification
    type: imaging
    synonyms: [rings and arcs, ring and arc, (atypical|malignant|neoplastic) chondrocyte, endosteal scalloping]
  sequestrum:
    name: Sequestrum
    type: imaging
    synonyms: [involucrum, sequestra, probe(s|) to bone, bone ... (probe|probing), brodie abscess]
  bone_marrow_edema:
    name: Bone marrow edema
    type: imaging
    synonyms: [marrow (edema|enhancement), cortical (destruction|erosion)]
    hpo: HP:6000917
  purulent_synovial_fluid:
    name: Purulent synovial fluid
    type: lab
    synonyms: [(synovial|joint) (fluid|aspirate) ~ (purulent|turbid|cloudy|pus|opaque),
      (arthrocentesis|aspiration) ... (purulent|turbid|cloudy) ... fluid]
    hpo: HP:0034939
  pain_on_passive_stretch:
    name: Pain on passive stretch
    type: sign
    synonyms: [(pain|painful) ~ passive (stretch|stretching|dorsiflexion|extension), passive(ly|) (dorsiflexing|extending) ... pain]
  tense_compartment:
    name: Tense compartment
    type: sign
    synonyms: [(tense|woody|wood like) ~ (compartment|calf|forearm|leg), compartment pressure ~ (elevated|increased)]
  first_step_heel_pain:
    name: First-step heel pain
    type: symptom
    synonyms: [first (few|) steps ~ (pain|worse|worst|morning),
      (tenderness|tender|pain) ... (plantar|medial calcaneal) ... (heel|tubercle|calcaneus|tuberosity)]
  positive_thompson_test:
    name: Positive Thompson test
    type: sign
    synonyms: [thompson (test|sign), (squeezing|squeeze) ... calf ... (plantar flexion|plantarflexion), (gap|defect) ... achilles]
  ankle_inversion_injury:
    name: Ankle inversion injury
    type: history
    synonyms: [(inversion|inverted|twisted|rolled|twisting) ~ ankle, foot ... (inverted|rolled inward)]
  interdigital_forefoot_pain:
    name: Interdigital forefoot pain
    type: symptom
    synonyms: [mulder, (third and fourth|3rd and 4th) (toe|metatarsal), walking on ... (pebble|marble), third (web|intermetatarsal) space]
  recent_increase_in_training:
    name: Recent increase in training
    type: history
    synonyms: [(increased|increase|intensified) ... (training|mileage|running), training for ... marathon]
  sternocleidomastoid_mass:
    name: Sternocleidomastoid mass
    type: sign
    synonyms: [(mass|lump|swelling) ... sternocleidomastoid, head ... tilted ... chin]
  wrist_drop:
    name: Wrist drop
    type: sign
    synonyms: [wristdrop, (unable|inability|cannot) ... extend ... wrist, (weak|weakness) ~ wrist extension]
  winged_scapula:
    name: Winged scapula
    hpo: HP:0003691
    type: sign
    synonyms: [winging ~ scapula, scapular winging, scapula ... (protrudes|protrusion)]
  lateral_thigh_paresthesia:
    name: Lateral thigh paresthesia
    type: symptom
    synonyms: [(numbness|burning|tingling|decreased sensation) ... (lateral|outer|anterolateral) ... thigh]
    is_a: [paresthesia]
  lateral_shoulder_numbness:
    name: Numbness over the lateral shoulder
    type: sign
    synonyms: [(numbness|sensation) ... (deltoid|lateral shoulder|lateral aspect of shoulder)]
    is_a: [numbness]
  dorsal_foot_numbness:
    name: Numbness of the dorsum of the foot
    type: sign
    synonyms: [(numbness|sensation) ... (dorsum|dorsal|top) ... foot]
    is_a: [numbness]
  cervical_rib:
    name: Cervical rib
    hpo: HP:0000891
    type: imaging
    synonyms: [(anomalous|extra|accessory) (first|cervical|) rib, positive (adson|roos) (test|maneuver|sign)]

diagnoses:
  osteoporosis:
    name: Osteoporosis
    synonyms: [(postmenopausal|senile) osteoporosis, osteoporotic]
    snomed: 64859006
    icd10cm: M81.0
    course: chronic
    rarity: common
    background: true
    typical_age: [50, 100]
    specialties: [Orthopedics, Endocrinology]
    risk_factors: [menopause, prednisone]
    complications: [vertebral compression fracture, hip fracture]
    findings:
      highly_suggestive: [low bone density, low t_score, fragility fracture, height loss]
      commonly_seen: [kyphosis, back pain, menopause, prednisone, vertebral compression fracture]
    pointers:
      test: [dexa, dxa, absorptiometry]
      treatment: [alendronate, bisphosphonate, risedronate, denosumab, teriparatide, raloxifene]
      mechanism: [osteoclast ~ (increased|inhibition|activity), rankl, trabecular]
    plan: Weight-bearing exercise, fall prevention and adequate calcium and vitamin D. Repeat bone density in 2 years.
    drugs: [alendronate]
  osteopenia:
    name: Osteopenia
    snomed: 312894000
    icd10cm: M85.80
    course: chronic
    rarity: common
    background: true
    nonspecific: true
    findings:
      commonly_seen: [low bone density]
    plan: Weight-bearing exercise and adequate calcium and vitamin D. Assess fracture risk.
  vertebral_compression_fracture:
    name: Vertebral compression fracture
    synonyms: [compression fracture, vertebral (body|) fracture, wedge fracture]
    snomed: 42942008
    icd10cm: M48.50XA
    also: [M80.08XA]
    course: acute
    rarity: common
    days: 90
    typical_age: [55, 100]
    requires: [back pain]
    risk_factors: [osteoporosis]
    findings:
      highly_suggestive: [spinal tenderness, height loss, osteoporosis]
      commonly_seen: [back pain, kyphosis, onset after heavy lifting, prednisone]
    plan: Analgesia and early mobilization. Evaluate bone density and exclude malignancy.
    drugs: [acetaminophen]
  paget_disease_of_bone:
    name: Paget disease of bone
    synonyms: [osteitis deformans]
    snomed: 2089002
    icd10cm: M88.9
    course: chronic
    rarity: uncommon
    typical_age: [50, 100]
    complications: [osteosarcoma]
    findings:
      highly_suggestive: [increased hat size, mixed lytic and sclerotic bone, high alkaline phosphatase]
      commonly_seen: [bone pain, hearing loss, headache, bowed legs, fragility fracture, frontal bossing]
    pointers:
      lesion: [mosaic, woven ... bone, disorganized ... (bone|remodeling)]
      treatment: [bisphosphonate, alendronate, zoledron(ate|ic acid), calcitonin]
      mechanism: [osteoclast]
    plan: Antiresorptive therapy if symptomatic. Follow alkaline phosphatase and check hearing.
    drugs: [zoledronic acid]
  osteopetrosis:
    name: Osteopetrosis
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
    name: Osteomyelitis
    synonyms: [bone infection, infection of bone]
    snomed: 60168000
    icd10cm: M86.9
    also: [M86.10]
    course: acute
    rarity: common
    days: 60
    specialties: [Orthopedics, Infectious_Disease]
    risk_factors: [diabetes mellitus, sickle cell disease, intravenous drug use]
    findings:
      highly_suggestive: [sequestrum, focal bone tenderness, bone marrow edema, periosteal reaction]
      commonly_seen: [fever, bone pain, high esr, high crp, leukocytosis, limp, leg pain, inability to bear weight, foot ulcer,
        sickle cell disease]
    pointers:
      pathogen: [staphylococcus aureus, salmonella]
      test: [bone biopsy, mri]
    plan: MRI and bone or blood cultures, then about 6 weeks of targeted antibiotics. Debride dead bone.
    drugs: [vancomycin, ceftriaxone]
    disposition: admit
  vertebral_osteomyelitis:
    name: Vertebral osteomyelitis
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
    name: Septic arthritis
    synonyms: [(infectious|bacterial|pyogenic|suppurative) arthritis, septic (joint|hip|knee), joint infection]
    snomed: 396234004
    icd10cm: M00.9
    course: acute
    rarity: common
    days: 42
    specialties: [Orthopedics, Infectious_Disease, Rheumatology]
    findings:
      highly_suggestive: [purulent synovial fluid, hot swollen joint, pain with passive joint motion]
      commonly_seen: [high synovial_wbc, fever, inability to bear weight, leukocytosis, high esr, joint effusion, limited range of motion,
        knee pain, hip pain, high crp]
      rules_out: [negatively birefringent crystals, positively birefringent crystals]
    pointers:
      pathogen: [staphylococcus aureus]
      test: [arthrocentesis, joint aspiration, synovial fluid]
      treatment: [(drainage|irrigation|washout) ~ (joint|hip|knee|surgical)]
    plan: Urgent joint aspiration and drainage with IV antibiotics guided by culture.
    drugs: [vancomycin, ceftriaxone]
    procedures: [arthrocentesis]
    disposition: admit
  prosthetic_joint_infection:
    name: Prosthetic joint infection
    synonyms: [periprosthetic (joint|) infection, infected (joint|knee|hip) prosthesis]
    snomed: 213121005
    icd10cm: T84.50XA
    course: acute
    rarity: uncommon
    days: 90
    requires: [arthroplasty]
    findings:
      highly_suggestive: [arthroplasty, purulent synovial fluid]
      commonly_seen: [hot swollen joint, fever, high esr, knee pain]
    pointers:
      pathogen: [staphylococcus epidermidis, biofilm]
    plan: Aspirate the joint and consult orthopedics for debridement or exchange.
    drugs: [vancomycin]
    disposition: admit
  transient_synovitis:
    name: Transient synovitis
    synonyms: [toxic synovitis]
    snomed: 202924004
    icd10cm: M67.359
    also: [M67.30]
    course: acute
    rarity: uncommon
    days: 14
    age: [0.5, 18]
    typical_age: [2, 10]
    requires: [limp, hip pain]
    findings:
      highly_suggestive: [upper respiratory infection, limp]
      commonly_seen: [hip pain, joint effusion, limited hip internal rotation]
      rules_out: [purulent synovial fluid]
    plan: Rest and analgesia. Recheck in 48 hours, sooner for fever or refusal to bear weight.
    drugs: [ibuprofen]
  avascular_necrosis:
    name: Avascular necrosis
    synonyms: [osteonecrosis, (aseptic|ischemic) (bone|) necrosis of ... (bone|femoral head|hip)]
    abbreviations: [AVN]
    snomed: 397758007
    icd10cm: M87.9
    also: [M87.059]
    course: chronic
    rarity: uncommon
    typical_age: [18, 70]
    risk_factors: [prednisone, sickle cell disease, heavy_alcohol_use]
    findings:
      highly_suggestive: [femoral head collapse]
      commonly_seen: [hip pain, groin pain, prednisone, sickle cell disease, limited hip internal rotation, limp, heavy_alcohol_use]
    pointers:
      lesion: [medial (femoral circumflex|circumflex femoral)]
      test: [mri ... hip]
    plan: Protected weight bearing, MRI staging and orthopedic referral.
  legg_calve_perthes_disease:
    name: Legg-Calve-Perthes disease
    synonyms: [legg calve perthes, perthes disease, idiopathic (avascular necrosis|osteonecrosis)]
    is_a: [avascular_necrosis]
    snomed: 15739006
    icd10cm: M91.10
    course: chronic
    rarity: uncommon
    age: [1, 18]
    typical_age: [3, 11]
    findings:
      highly_suggestive: [femoral head collapse, limp, limited hip internal rotation]
      commonly_seen: [hip pain, knee pain, groin pain, trendelenburg sign]
      rules_out: [fever]
    plan: Limit impact activity, maintain hip motion and refer to pediatric orthopedics.
  slipped_capital_femoral_epiphysis:
    name: Slipped capital femoral epiphysis
    synonyms: [slipped (upper|) femoral epiphysis]
    abbreviations: [SCFE]
    snomed: 26460006
    icd10cm: M93.003
    course: acute
    rarity: uncommon
    days: 120
    age: [6, 21]
    typical_age: [9, 17]
    findings:
      pathognomonic: [displaced femoral epiphysis]
      highly_suggestive: [limited hip internal rotation, obesity, limp]
      commonly_seen: [hip pain, knee pain, groin pain, leg pain]
    pointers:
      lesion: [(displacement|displaced|slippage) ~ (epiphysis|femoral head)]
      treatment: [(surgical|in situ|screw) (pinning|fixation), pinning]
    plan: No weight bearing. Urgent orthopedic pinning and imaging of the other hip.
    disposition: admit
  developmental_dysplasia_of_the_hip:
    name: Developmental dysplasia of the hip
    synonyms: [(developmental|congenital) hip (dysplasia|dislocation), hip dysplasia, congenital dislocation of hip]
    abbreviations: [DDH]
    snomed: 52781008
    icd10cm: Q65.89
    course: congenital
    rarity: uncommon
    typical_age: [0, 2]
    findings:
      pathognomonic: [positive ortolani or barlow test]
      commonly_seen: [breech presentation, limp, trendelenburg sign]
    pointers:
      test: [(ultrasound|ultrasonography) ~ hip]
      treatment: [pavlik, harness]
    plan: Hip imaging and pediatric orthopedic referral for abduction bracing.
  osgood_schlatter_disease:
    name: Osgood-Schlatter disease
    synonyms: [osgood schlatter, (tibial tubercle|traction) apophysitis]
    snomed: 430506003
    icd10cm: M92.529
    course: chronic
    rarity: uncommon
    typical_age: [9, 17]
    findings:
      highly_suggestive: [tibial tubercle tenderness]
      commonly_seen: [knee pain, anterior knee pain]
    pointers:
      lesion: [tibial (tubercle|tuberosity), apophysitis]
    plan: Activity as tolerated, ice and quadriceps stretching.
    drugs: [ibuprofen]
  patellofemoral_pain_syndrome:
    name: Patellofemoral pain syndrome
    synonyms: [patellofemoral (syndrome|pain), runner knee, chondromalacia patellae]
    snomed: 430725003
    icd10cm: M22.2X9
    course: chronic
    rarity: common
    typical_age: [12, 40]
    findings:
      highly_suggestive: [anterior knee pain]
      commonly_seen: [knee pain, joint crepitus, recent increase in training]
    pointers:
      treatment: [quadriceps ~ strengthening]
    plan: Modify activity and strengthen the quadriceps and hip abductors.
  anterior_cruciate_ligament_tear:
    name: Anterior cruciate ligament tear
    synonyms: [(anterior cruciate ligament|acl) ~ (tear|injury|rupture|torn|sprain)]
    snomed: 239725005
    icd10cm: S83.519A
    course: acute
    rarity: common
    days: 180
    typical_age: [12, 55]
    findings:
      pathognomonic: [positive lachman test]
      highly_suggestive: [popping sensation, twisting knee injury, knee instability]
      commonly_seen: [knee pain, joint effusion, hemarthrosis, joint swelling]
    pointers:
      lesion: [anterior cruciate]
    plan: Brace, ice and crutches. Knee MRI, physical therapy and orthopedic referral.
    drugs: [ibuprofen]
  posterior_cruciate_ligament_tear:
    name: Posterior cruciate ligament tear
    synonyms: [(posterior cruciate ligament|pcl) ~ (tear|injury|rupture|torn)]
    snomed: 239727002
    icd10cm: S83.529A
    course: acute
    rarity: uncommon
    days: 180
    findings:
      pathognomonic: [positive posterior drawer test]
      commonly_seen: [knee pain, joint effusion, knee instability]
    pointers:
      lesion: [posterior cruciate]
    plan: Brace in extension and arrange knee MRI and physical therapy.
    drugs: [ibuprofen]
  medial_collateral_ligament_injury:
    name: Medial collateral ligament injury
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
    name: Lateral collateral ligament injury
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
    name: Meniscal tear
    synonyms: [(meniscus|meniscal) ~ (tear|injury|torn)]
    snomed: 239720000
    icd10cm: S83.209A
    course: acute
    rarity: common
    days: 90
    findings:
      highly_suggestive: [positive mcmurray test, knee locking, joint line tenderness, twisting knee injury]
      commonly_seen: [knee pain, joint effusion, popping sensation]
    pointers:
      lesion: [meniscus]
    plan: Rest, ice and physical therapy. MRI and orthopedic referral if locking persists.
    drugs: [ibuprofen]
  prepatellar_bursitis:
    name: Prepatellar bursitis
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
    name: Pes anserine bursitis
    synonyms: [(pes anserinus|anserine) (bursitis|pain syndrome)]
    snomed: 73105000
    icd10cm: M70.50
    course: acute
    rarity: uncommon
    findings:
      commonly_seen: [knee pain, obesity]
    pointers:
      lesion: [anserine bursa, pes anserinus]
    plan: Rest, ice and hamstring stretching.
    drugs: [ibuprofen]
  baker_cyst:
    name: Baker cyst
    synonyms: [popliteal (synovial|) cyst]
    snomed: 82675004
    icd10cm: M71.20
    course: chronic
    rarity: uncommon
    findings:
      highly_suggestive: [popliteal mass]
      commonly_seen: [knee pain, calf pain, osteoarthritis, rheumatoid arthritis]
    plan: Ultrasound to exclude thrombosis. Treat the underlying knee disease.
  iliotibial_band_syndrome:
    name: Iliotibial band syndrome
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
    name: Greater trochanteric pain syndrome
    synonyms: [trochanteric bursitis]
    snomed: 7674000
    icd10cm: M70.60
    course: acute
    rarity: uncommon
    days: 60
    findings:
      highly_suggestive: [lateral hip tenderness]
      commonly_seen: [hip pain, obesity]
    plan: Avoid lying on the affected side and begin physical therapy.
    drugs: [naproxen]
  hip_fracture:
    name: Hip fracture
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
    name: Posterior hip dislocation
    synonyms: [hip dislocation, dislocat(ion|ed) (of|) hip]
    icd10cm: S73.016A
    also: [S73.006A]
    course: acute
    rarity: rare
    days: 60
    findings:
      highly_suggestive: [shortened internally rotated leg]
      commonly_seen: [hip pain, motor vehicle collision, inability to bear weight]
    plan: Urgent closed reduction with sciatic nerve checks and post-reduction CT.
    disposition: admit
  fracture:
    name: Fracture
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
  femoral_shaft_fracture:
    name: Femoral shaft fracture
    synonyms: [(femur|femoral) fracture, fracture(d|) (of|) (right|left|) (femur|femoral shaft)]
    is_a: [fracture]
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
    name: Tibial fracture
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
    name: Ankle fracture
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
    name: Scaphoid fracture
    synonyms: [fracture(d|) (of|) (right|left|) scaphoid]
    is_a: [fracture]
    snomed: 31975004
    icd10cm: S62.009A
    course: acute
    rarity: uncommon
    days: 90
    complications: [avascular necrosis]
    findings:
      pathognomonic: [anatomical snuffbox tenderness]
      highly_suggestive: [fall on outstretched hand]
      commonly_seen: [wrist pain]
    pointers:
      lesion: [scaphoid]
      treatment: [thumb spica]
    plan: Thumb spica immobilization with repeat imaging in 10 to 14 days.
    drugs: [acetaminophen]
  distal_radius_fracture:
    name: Distal radius fracture
    synonyms: [(colles|distal radial|wrist) fracture, fracture of ... distal radius]
    is_a: [fracture]
    snomed: 263199001
    icd10cm: S52.509A
    also: [S52.539A]
    course: acute
    rarity: common
    days: 60
    findings:
      highly_suggestive: [dinner fork deformity, fall on outstretched hand]
      commonly_seen: [wrist pain, limb deformity, osteoporosis]
    plan: Reduce and splint, check median nerve function and arrange orthopedic follow-up.
    drugs: [acetaminophen]
  lunate_dislocation:
    name: Lunate dislocation
    synonyms: [dislocat(ion|ed) (of|) lunate, perilunate dislocation]
    icd10cm: S63.096A
    course: acute
    rarity: rare
    days: 60
    findings:
      commonly_seen: [fall on outstretched hand, wrist pain, median nerve distribution paresthesia]
    pointers:
      lesion: [lunate]
    plan: Urgent reduction and hand surgery consultation.
  hook_of_hamate_fracture:
    name: Hook of hamate fracture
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
    name: Fifth metacarpal neck fracture
    synonyms: [boxer fracture]
    is_a: [fracture]
    icd10cm: S62.338A
    also: [S62.339A]
    course: acute
    rarity: uncommon
    days: 45
    findings:
      commonly_seen: [hand pain]
    plan: Ulnar gutter splint after checking for rotation and bite wounds.
  supracondylar_humerus_fracture:
    name: Supracondylar humerus fracture
    synonyms: [supracondylar (humeral|) fracture]
    is_a: [fracture]
    snomed: 58580000
    icd10cm: S42.413A
    course: acute
    rarity: uncommon
    days: 60
    typical_age: [2, 12]
    findings:
      highly_suggestive: [posterior fat pad sign, fall on outstretched hand]
      commonly_seen: [elbow pain, limb deformity]
    pointers:
      lesion: [brachial artery]
    plan: Splint with serial neurovascular checks. Orthopedic consultation for pinning if displaced.
    drugs: [acetaminophen]
    disposition: admit
  humeral_shaft_fracture:
    name: Humeral shaft fracture
    synonyms: [(midshaft|mid shaft) (humerus|humeral) fracture, (midshaft|mid shaft) fracture ... humerus,
      fracture ... (shaft|midshaft) ... humerus]
    is_a: [fracture]
    icd10cm: S42.309A
    course: acute
    rarity: uncommon
    days: 90
    requires: [arm pain, fall, fracture, motor vehicle collision]
    findings:
      highly_suggestive: [wrist drop]
      commonly_seen: [arm pain, limb deformity, fall]
    plan: Coaptation splint and radial nerve checks. Orthopedic follow-up.
    drugs: [acetaminophen]
  proximal_humerus_fracture:
    name: Proximal humerus fracture
    synonyms: [surgical neck ~ fracture, fracture ... proximal humerus]
    is_a: [fracture]
    icd10cm: S42.209A
    course: acute
    rarity: uncommon
    days: 90
    findings:
      commonly_seen: [shoulder pain, fall, osteoporosis]
    plan: Sling and axillary nerve checks, with early pendulum exercises.
    drugs: [acetaminophen]
  clavicle_fracture:
    name: Clavicle fracture
    synonyms: [clavicular fracture, fracture(d|) ... clavicle, broken collarbone]
    is_a: [fracture]
    snomed: 58150001
    icd10cm: S42.009A
    course: acute
    rarity: common
    days: 60
    findings:
      commonly_seen: [shoulder pain, fall, fall on outstretched hand]
    plan: Sling, neurovascular checks and repeat radiographs in 2 weeks.
    drugs: [acetaminophen]
  greenstick_fracture:
    name: Greenstick fracture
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
    name: Stress fracture
    synonyms: [(march|fatigue|hairline) fracture]
    is_a: [fracture]
    snomed: 240197007
    icd10cm: M84.30XA
    course: acute
    rarity: common
    days: 60
    typical_age: [12, 50]
    findings:
      highly_suggestive: [recent increase in training, focal bone tenderness]
      commonly_seen: [strenuous_exercise, foot pain, leg pain, amenorrhea]
      rules_out: [fever]
    plan: Stop impact activity for 6 weeks and review nutrition and training load.
    drugs: [acetaminophen]
  medial_tibial_stress_syndrome:
    name: Medial tibial stress syndrome
    synonyms: [shin splints]
    icd10cm: S86.899A
    also: [M76.819]
    course: acute
    rarity: uncommon
    days: 45
    findings:
      commonly_seen: [recent increase in training, leg pain]
    plan: Relative rest, ice and a gradual return to running.
  anterior_shoulder_dislocation:
    name: Anterior shoulder dislocation
    synonyms: [(shoulder|glenohumeral) dislocation, dislocat(ion|ed) (of|) (right|left|) (shoulder|glenohumeral joint),
      anterior dislocation ... (shoulder|humerus|humeral)]
    icd10cm: S43.016A
    also: [S43.006A]
    course: acute
    rarity: common
    days: 45
    findings:
      highly_suggestive: [flattened deltoid contour]
      commonly_seen: [shoulder pain, fall, limited range of motion]
    pointers:
      lesion: [axillary nerve, bankart, hill sachs]
      treatment: [closed reduction]
    plan: Closed reduction with axillary nerve checks, then a sling and physical therapy.
    drugs: [ibuprofen]
  posterior_shoulder_dislocation:
    name: Posterior shoulder dislocation
    synonyms: [posterior dislocation ... (shoulder|humerus|humeral)]
    icd10cm: S43.026A
    course: acute
    rarity: rare
    days: 45
    requires: [shoulder pain]
    findings:
      commonly_seen: [shoulder pain, seizure, limited range of motion]
    plan: Axillary-view radiographs, closed reduction and immobilization.
  radial_head_subluxation:
    name: Radial head subluxation
    synonyms: [(nursemaid|pulled) elbow, subluxation of radial head]
    snomed: 417109008
    icd10cm: S53.033A
    course: acute
    rarity: common
    days: 3
    age: [0, 10]
    typical_age: [0.5, 5]
    findings:
      highly_suggestive: [arm pulled by the hand, arm held pronated]
      commonly_seen: [elbow pain, arm pain]
    pointers:
      lesion: [annular ligament]
      treatment: [hyperpronation, supination ~ flexion]
    plan: Reduce by hyperpronation and confirm use of the arm. Advise against pulling on the arm.
  rotator_cuff_tear:
    name: Rotator cuff tear
    synonyms: [(rotator cuff|supraspinatus) ~ (tear|injury|rupture|torn)]
    icd10cm: M75.100
    also: [S46.019A]
    course: chronic
    rarity: common
    typical_age: [35, 90]
    findings:
      highly_suggestive: [positive drop arm test]
      commonly_seen: [shoulder pain, painful arc, weakness, fall]
    pointers:
      lesion: [supraspinatus]
    plan: Physical therapy and shoulder MRI. Orthopedic referral for a full-thickness tear.
    drugs: [naproxen]
  shoulder_impingement_syndrome:
    name: Shoulder impingement syndrome
    synonyms: [subacromial (impingement|bursitis), rotator cuff (tendinitis|tendinopathy|tendonitis|impingement),
      supraspinatus (tendinitis|tendinopathy)]
    snomed: 202849001
    icd10cm: M75.40
    course: chronic
    rarity: common
    findings:
      highly_suggestive: [painful arc]
      commonly_seen: [shoulder pain, positive drop arm test]
    pointers:
      lesion: [supraspinatus]
    plan: Limit overhead activity and begin physical therapy.
    drugs: [naproxen]
  adhesive_capsulitis:
    name: Adhesive capsulitis
    synonyms: [frozen shoulder]
    snomed: 399114005
    icd10cm: M75.00
    course: chronic
    rarity: uncommon
    typical_age: [40, 70]
    findings:
      highly_suggestive: [loss of active and passive shoulder motion]
      commonly_seen: [shoulder pain, limited range of motion, diabetes mellitus]
    plan: Range-of-motion exercises, with joint injection if pain persists.
    drugs: [naproxen]
  biceps_tendon_rupture:
    name: Biceps tendon rupture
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
    name: Lateral epicondylitis
    synonyms: [tennis elbow]
    snomed: 202855006
    icd10cm: M77.10
    course: chronic
    rarity: common
    findings:
      highly_suggestive: [lateral epicondyle tenderness]
      commonly_seen: [elbow pain]
    pointers:
      lesion: [extensor carpi radialis, wrist extens(ion|or)]
    plan: Modify activity, use a counterforce brace and begin eccentric exercises.
    drugs: [ibuprofen]
  medial_epicondylitis:
    name: Medial epicondylitis
    synonyms: [golfer elbow]
    snomed: 53286005
    icd10cm: M77.00
    course: chronic
    rarity: uncommon
    findings:
      highly_suggestive: [medial epicondyle tenderness]
      commonly_seen: [elbow pain]
    pointers:
      lesion: [flexor carpi radialis, wrist flex(ion|or)]
    plan: Modify activity and begin stretching and eccentric exercises.
    drugs: [ibuprofen]
  olecranon_bursitis:
    name: Olecranon bursitis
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
    name: Carpal tunnel syndrome
    synonyms: [median nerve (entrapment|compression), median neuropathy at wrist]
    snomed: 57406009
    icd10cm: G56.00
    course: chronic
    rarity: common
    typical_age: [25, 80]
    specialties: [Orthopedics, Neurology]
    risk_factors: [pregnancy, hypothyroidism, rheumatoid arthritis, diabetes mellitus]
    findings:
      highly_suggestive: [positive phalen test, positive tinel sign, median nerve distribution paresthesia, thenar atrophy]
      commonly_seen: [paresthesia, numbness, wrist pain, hand pain]
    pointers:
      lesion: [median nerve, transverse carpal ligament, flexor retinaculum, carpal tunnel]
      test: [nerve conduction]
      treatment: [(wrist|night) splint(ing|)]
    plan: Neutral wrist splint at night and activity changes. Nerve conduction studies if symptoms persist.
  cubital_tunnel_syndrome:
    name: Cubital tunnel syndrome
    synonyms: [ulnar nerve (entrapment|compression), guyon canal syndrome]
    snomed: 56177003
    icd10cm: G56.20
    course: chronic
    rarity: uncommon
    specialties: [Orthopedics, Neurology]
    findings:
      highly_suggestive: [ulnar nerve distribution paresthesia]
      commonly_seen: [paresthesia, elbow pain, numbness]
    pointers:
      lesion: [ulnar nerve, guyon canal]
    plan: Avoid pressure on the nerve and splint at night. Nerve conduction studies if weakness develops.
  de_quervain_tenosynovitis:
    name: De Quervain tenosynovitis
    synonyms: [de quervain (tendinopathy|tendinitis), radial styloid tenosynovitis]
    snomed: 21794005
    icd10cm: M65.4
    course: chronic
    rarity: uncommon
    findings:
      pathognomonic: [positive finkelstein test]
      commonly_seen: [wrist pain]
    pointers:
      lesion: [abductor pollicis longus, extensor pollicis brevis]
    plan: Thumb spica splint and activity changes.
    drugs: [ibuprofen]
  dupuytren_contracture:
    name: Dupuytren contracture
    synonyms: [dupuytren disease, palmar fibromatosis]
    snomed: 274142002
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
    name: Trigger finger
    synonyms: [stenosing (flexor|) tenosynovitis]
    snomed: 1539003
    icd10cm: M65.30
    course: chronic
    rarity: uncommon
    findings:
      highly_suggestive: [finger locking]
      commonly_seen: [hand pain, diabetes mellitus]
    plan: Splint the finger, with tendon sheath injection if it persists.
  ganglion_cyst:
    name: Ganglion cyst
    snomed: 445008009
    icd10cm: M67.40
    course: chronic
    rarity: common
    findings:
      highly_suggestive: [transilluminating wrist mass]
      commonly_seen: [wrist pain]
    plan: Observe. Aspirate or excise if symptomatic.
  lumbar_disc_herniation:
    name: Lumbar disc herniation
    synonyms: [(herniated|prolapsed|slipped|ruptured) (lumbar|intervertebral|) (disc|disk), (disc|disk) (herniation|prolapse|protrusion),
      herniat(ed|ion) (of|) nucleus pulposus, herniation ... (disc|disk)]
    snomed: 202708005
    icd10cm: M51.26
    also: [M51.16]
    course: acute
    rarity: common
    days: 90
    typical_age: [20, 65]
    specialties: [Orthopedics, Neurology]
    findings:
      highly_suggestive: [positive straight leg raise, radicular leg pain, onset after heavy lifting]
      commonly_seen: [low back pain, back pain, paresthesia, numbness, hyporeflexia]
    pointers:
      lesion: [nucleus pulposus, (l4|l5|s1) ... (root|nerve), l4 l5, l5 s1]
    plan: Stay active and begin physical therapy. MRI for progressive deficit; return at once for bladder or saddle symptoms.
    drugs: [naproxen]
  lumbar_radiculopathy:
    name: Lumbar radiculopathy
    synonyms: [sciatica, (lumbosacral|l4|l5|s1) radiculopathy]
    snomed: 128196005
    icd10cm: M54.16
    also: [M54.30]
    course: acute
    rarity: common
    nonspecific: true
    days: 60
    specialties: [Orthopedics, Neurology]
    findings:
      highly_suggestive: [radicular leg pain, positive straight leg raise]
      commonly_seen: [low back pain, paresthesia]
    plan: Stay active and begin physical therapy. Image if a deficit develops or pain lasts beyond 6 weeks.
    drugs: [naproxen]
  cervical_radiculopathy:
    name: Cervical radiculopathy
    synonyms: [(c5|c6|c7|c8) radiculopathy, cervical (disc|disk) herniation]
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
    name: Cervical spondylosis
    synonyms: [cervical (osteoarthritis|degenerative disc disease)]
    snomed: 387800004
    icd10cm: M47.812
    course: chronic
    rarity: common
    typical_age: [45, 95]
    requires: [neck pain]
    findings:
      commonly_seen: [neck pain, osteophytes, limited range of motion, radicular arm pain]
    plan: Physical therapy and posture training. MRI if signs of myelopathy appear.
    drugs: [acetaminophen]
  lumbar_spinal_stenosis:
    name: Lumbar spinal stenosis
    synonyms: [spinal (canal|) stenosis, lumbar stenosis]
    snomed: 18347007
    icd10cm: M48.061
    also: [M48.062]
    course: chronic
    rarity: common
    typical_age: [50, 95]
    findings:
      highly_suggestive: [neurogenic claudication]
      commonly_seen: [low back pain, leg pain, paresthesia, numbness, radicular leg pain]
    pointers:
      lesion: [ligamentum flavum, narrowing ... spinal canal]
      test: [mri ... spine]
    plan: Flexion-based physical therapy. MRI and surgical referral if walking stays limited.
    drugs: [acetaminophen]
  lumbar_strain:
    name: Lumbar strain
    synonyms: [(lumbosacral|back|paraspinal muscle|lumbar muscle) (strain|sprain), mechanical (low|) back pain]
    snomed: 300956001
    icd10cm: S39.012A
    course: acute
    rarity: common
    days: 28
    requires: [back pain]
    findings:
      highly_suggestive: [paraspinal tenderness, onset after heavy lifting]
      commonly_seen: [low back pain, back pain]
      rules_out: [positive straight leg raise, fever]
    plan: Stay active and apply heat. No imaging unless red flags appear.
    drugs: [naproxen]
  spondylolisthesis:
    name: Spondylolisthesis
    synonyms: [spondylolysis]
    snomed: 274152003
    icd10cm: M43.10
    course: chronic
    rarity: uncommon
    findings:
      highly_suggestive: [vertebral step off]
      commonly_seen: [low back pain, radicular leg pain]
    plan: Limit extension activities and strengthen the core. Surgical referral for progression or deficit.
  scoliosis:
    name: Scoliosis
    synonyms: [(adolescent|) idiopathic scoliosis, kyphoscoliosis]
    snomed: 298382003
    icd10cm: M41.9
    also: [M41.129]
    course: chronic
    rarity: common
    background: true
    findings:
      highly_suggestive: [rib hump]
      commonly_seen: [back pain]
    plan: Measure the Cobb angle on standing radiographs. Observe, brace or refer by curve size.
  compartment_syndrome:
    name: Compartment syndrome
    synonyms: [acute compartment syndrome]
    snomed: 111245009
    icd10cm: T79.A0XA
    course: acute
    rarity: uncommon
    days: 21
    specialties: [Orthopedics, Emergency_Medicine]
    findings:
      highly_suggestive: [high compartment_pressure, pain on passive stretch, tense compartment]
      commonly_seen: [paresthesia, leg pain, arm pain, fracture, high creatine kinase, leg swelling]
    pointers:
      test: [compartment pressure]
      treatment: [fasciotomy]
    plan: Remove constricting dressings and perform emergency fasciotomy. Follow creatine kinase and renal function.
    procedures: [fasciotomy]
    disposition: admit
  plantar_fasciitis:
    name: Plantar fasciitis
    synonyms: [plantar fasciopathy]
    snomed: 202882003
    icd10cm: M72.2
    course: chronic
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
    synonyms: [achilles ~ (rupture|ruptured|tear|torn), calcaneal tendon rupture]
    snomed: 429513001
    icd10cm: S86.019A
    course: acute
    rarity: uncommon
    days: 120
    risk_factors: [ciprofloxacin, levofloxacin]
    findings:
      pathognomonic: [positive thompson test]
      highly_suggestive: [popping sensation]
      commonly_seen: [heel pain, calf pain, ankle pain, fluoroquinolone]
    plan: Splint in plantar flexion, avoid weight bearing and refer to orthopedics.
    drugs: [acetaminophen]
  achilles_tendinopathy:
    name: Achilles tendinopathy
    synonyms: [achilles (tendinitis|tendonitis)]
    snomed: 11654001
    icd10cm: M76.60
    course: chronic
    rarity: uncommon
    findings:
      commonly_seen: [heel pain, enthesitis, fluoroquinolone, recent increase in training]
    plan: Reduce loading and begin eccentric calf exercises. Review medications.
  ankle_sprain:
    name: Ankle sprain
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
    synonyms: [(interdigital|intermetatarsal) neuroma]
    snomed: 30085007
    icd10cm: G57.60
    course: chronic
    rarity: uncommon
    findings:
      highly_suggestive: [interdigital forefoot pain]
      commonly_seen: [foot pain, numbness]
    plan: Wide, low-heeled shoes with a metatarsal pad.
  costochondritis:
    name: Costochondritis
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
    name: Osteosarcoma
    synonyms: [osteogenic sarcoma]
    snomed: 307576001
    icd10cm: C41.9
    also: [C40.20]
    course: chronic
    rarity: rare
    typical_age: [8, 30]
    specialties: [Orthopedics, Hematology_Oncology]
    risk_factors: [paget disease of bone, retinoblastoma]
    findings:
      pathognomonic: [malignant osteoid]
      highly_suggestive: [sunburst periosteal reaction, retinoblastoma]
      commonly_seen: [bone pain, knee pain, leg pain, high alkaline phosphatase, periosteal reaction, lytic bone lesions, joint swelling]
    pointers:
      gene: [rb, rb1, retinoblastoma]
      lesion: [osteoid, codman, sunburst]
    plan: MRI, chest CT and biopsy at a sarcoma center, then chemotherapy and resection.
  ewing_sarcoma:
    name: Ewing sarcoma
    synonyms: [ewing tumor]
    snomed: 307608006
    icd10cm: C41.9
    course: chronic
    rarity: rare
    typical_age: [4, 25]
    specialties: [Orthopedics, Hematology_Oncology]
    findings:
      highly_suggestive: [onion skin periosteal reaction, small round blue cells]
      commonly_seen: [bone pain, fever, leg pain, lytic bone lesions, weight loss, high esr]
    pointers:
      gene: [11 22, ews, fli1, ewsr1]
      lesion: [small ... blue cell, onion skin]
    plan: Stage and biopsy at a sarcoma center, then chemotherapy with local control.
  chondrosarcoma:
    name: Chondrosarcoma
    snomed: 443520009
    icd10cm: C41.9
    course: chronic
    rarity: rare
    typical_age: [35, 85]
    specialties: [Orthopedics, Hematology_Oncology]
    findings:
      highly_suggestive: [chondroid calcification]
      commonly_seen: [bone pain, hip pain, lytic bone lesions]
    plan: Stage and refer to orthopedic oncology for wide resection.
  giant_cell_tumor_of_bone:
    name: Giant cell tumor of bone
    synonyms: [osteoclastoma, giant cell tumor]
    snomed: 697970009
    icd10cm: D48.0
    course: chronic
    rarity: rare
    typical_age: [18, 45]
    findings:
      highly_suggestive: [soap bubble bone lesion]
      commonly_seen: [knee pain, bone pain, joint swelling, lytic bone lesions]
    plan: Orthopedic oncology referral for biopsy and curettage. Image the chest.
  osteoid_osteoma:
    name: Osteoid osteoma
    snomed: 302859004
    icd10cm: D16.9
    course: chronic
    rarity: rare
    typical_age: [5, 30]
    findings:
      highly_suggestive: [radiolucent nidus, night pain relieved by nsaids]
      commonly_seen: [bone pain, leg pain]
    pointers:
      mechanism: [prostaglandin]
    plan: Analgesia and observation, with ablation if pain persists.
    drugs: [naproxen]
  osteoblastoma:
    name: Osteoblastoma
    snomed: 55333008
    icd10cm: D16.9
    course: chronic
    rarity: rare
    typical_age: [10, 35]
    findings:
      highly_suggestive: [radiolucent nidus]
      commonly_seen: [back pain, bone pain]
      rules_out: [night pain relieved by nsaids]
    plan: Orthopedic oncology referral for curettage.
  osteochondroma:
    name: Osteochondroma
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
    name: Clubfoot
    synonyms: [talipes equinovarus, club (foot|feet), clubfeet]
    snomed: 397932003
    icd10cm: Q66.89
    also: [Q66.00]
    course: congenital
    rarity: uncommon
    pointers:
      treatment: [serial casting, ponseti]
    plan: Early orthopedic referral for serial casting.
  congenital_muscular_torticollis:
    name: Congenital muscular torticollis
    synonyms: [congenital torticollis]
    snomed: 268240006
    icd10cm: Q68.0
    course: congenital
    rarity: uncommon
    typical_age: [0, 1]
    findings:
      highly_suggestive: [sternocleidomastoid mass]
    pointers:
      lesion: [sternocleidomastoid]
    plan: Passive stretching and positioning. Screen for hip dysplasia.
  growing_pains:
    name: Growing pains
    snomed: 102482005
    icd10cm: R29.898
    also: [M79.606]
    course: chronic
    rarity: uncommon
    age: [2, 14]
    findings:
      commonly_seen: [leg pain]
      rules_out: [limp, fever, joint swelling]
    plan: Reassurance, massage and stretching. Return for limp, fever or daytime pain.
  radial_nerve_palsy:
    name: Radial nerve palsy
    synonyms: [radial (neuropathy|nerve injury|nerve compression), saturday night palsy]
    icd10cm: G56.30
    course: acute
    days: 90
    rarity: uncommon
    specialties: [Orthopedics, Neurology]
    findings:
      highly_suggestive: [wrist_drop]
      commonly_seen: [numbness, arm_weakness, humeral_shaft_fracture, alcohol_intoxication]
    pointers:
      lesion: [radial nerve, (spiral|radial) groove]
    plan: Wrist splint and hand therapy. Nerve studies if there is no recovery in 6 weeks.
  axillary_nerve_injury:
    name: Axillary nerve injury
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
      lesion: [axillary nerve]
    plan: Physical therapy, with nerve studies if there is no recovery in 6 weeks.
  long_thoracic_nerve_injury:
    name: Long thoracic nerve injury
    synonyms: [long thoracic (neuropathy|nerve palsy), serratus anterior (palsy|paralysis)]
    icd10cm: G58.8
    course: acute
    days: 180
    rarity: rare
    specialties: [Orthopedics, Neurology]
    findings:
      highly_suggestive: [winged_scapula]
      commonly_seen: [mastectomy, lymph_node_dissection, shoulder_pain, arm_weakness]
    pointers:
      lesion: [long thoracic, serratus anterior]
    plan: Scapular stabilization therapy and avoidance of overhead loading.
  common_peroneal_neuropathy:
    name: Common peroneal neuropathy
    snomed: 399081005
    synonyms: [(common|) (peroneal|fibular) nerve (palsy|injury|compression|entrapment), (peroneal|fibular) neuropathy]
    icd10cm: G57.30
    course: acute
    days: 90
    rarity: uncommon
    specialties: [Orthopedics, Neurology]
    findings:
      highly_suggestive: [foot_drop, dorsal_foot_numbness]
      commonly_seen: [numbness, gait_disturbance, paresthesia]
    pointers:
      lesion: [common (peroneal|fibular), (fibular|fibula) ~ (neck|head)]
    plan: Relieve pressure at the fibular head. Ankle-foot orthosis and physical therapy.
  meralgia_paresthetica:
    name: Meralgia paresthetica
    snomed: 85007004
    synonyms: [lateral femoral cutaneous (neuropathy|nerve entrapment)]
    icd10cm: G57.10
    course: chronic
    rarity: uncommon
    specialties: [Orthopedics, Neurology]
    findings:
      highly_suggestive: [lateral_thigh_paresthesia]
      commonly_seen: [obesity, burning_pain, pregnancy]
    pointers:
      lesion: [lateral femoral cutaneous]
    plan: Loose clothing and weight reduction. Nerve block if it persists.
  thoracic_outlet_syndrome:
    name: Thoracic outlet syndrome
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
    name: Fibrous dysplasia of bone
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
