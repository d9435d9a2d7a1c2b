# Model-written; not clinically reviewed. Format: docs/packs.md
specialty: Rheumatology

findings:
  arthralgia:
    name: Arthralgia
    type: symptom
    synonyms: [joint (pain|ache|aching|discomfort), (pain|ache|aching) ... joints, (painful|achy|sore|tender) ... joint, polyarthralgia,
      joints ... (hurt|ache|painful), joint tenderness]
    hpo: HP:0002829
  myalgia:
    name: Myalgia
    type: symptom
    synonyms: [(muscle|muscular|body) (pain|ache|aching|soreness|tenderness), (sore|aching|tender|painful) muscle,
      (pain|ache) in ... muscle, muscle and joint (pain|ache)]
    hpo: HP:0003326
  joint_swelling:
    name: Joint swelling
    type: sign
    synonyms: [(swollen|swelling) ~ joint, (swollen|swelling) ~ (knee|wrist|elbow), synovitis, synovial thickening]
    snomed: 271771009
    hpo: HP:0001386
  joint_effusion:
    name: Joint effusion
    type: sign
    synonyms: [effusion ~ (knee|joint|hip|elbow), (ballottable|ballotable) patella, suprapatellar effusion]
    is_a: [joint_swelling]
    snomed: 387637008
  hot_swollen_joint:
    name: Hot swollen joint
    type: sign
    synonyms: [(joint|knee|ankle|wrist|elbow|toe) ... (warm|erythematous|red|hot) ... (swollen|tender),
      (joint|knee|ankle|wrist|elbow|toe) ... swollen ... (warm|erythematous|red|hot),
      (warm|hot|warmth|erythema) ... (swollen|swelling) ... (joint|knee), monoarthritis, monoarticular]
    is_a: [joint_swelling]
  joint_stiffness:
    name: Joint stiffness
    type: symptom
    synonyms: [(stiff|stiffness) ~ (joint|knee|finger|hand)]
    snomed: 84445001
    hpo: HP:0001387
  morning_stiffness:
    name: Morning stiffness
    type: symptom
    synonyms: [(stiff|stiffness) ~ (morning|waking|awakening), stiffness ... (wakes|wake) up]
    is_a: [joint_stiffness]
  prolonged_morning_stiffness:
    name: Prolonged morning stiffness
    type: symptom
    synonyms: [stiffness ... (lasts|lasting|for) ... (hour|60 minutes|45 minutes|90 minutes),
      stiffness ... improves ... (activity|use|throughout day|movement)]
    is_a: [joint_stiffness]
  joint_pain_worse_with_use:
    name: Joint pain worse with use
    type: symptom
    synonyms: [pain ... (worse|worsens|increases) ... (end of day|evening|climbing stairs|with use|prolonged standing),
      stiffness ... (10|15|less than 30|few) minutes]
  polyarthritis:
    name: Polyarthritis
    type: sign
    synonyms: [polyarticular, (swelling|pain) ... (multiple|several) joints, (symmetric|symmetrical) ... (arthritis|joint swelling)]
  migratory_arthritis:
    name: Migratory arthritis
    type: symptom
    synonyms: [(migratory|migrating) ... (arthritis|polyarthritis|arthralgia|joint pain|polyarthralgia)]
    is_a: [arthralgia]
    hpo: HP:0033037
  asymmetric_oligoarthritis:
    name: Asymmetric oligoarthritis
    type: sign
    synonyms: [oligoarthritis, oligoarticular, (asymmetric|asymmetrical) ... arthritis]
  mcp_pip_involvement:
    name: Metacarpophalangeal and proximal interphalangeal synovitis
    type: sign
    synonyms: [(metacarpophalangeal|mcp) ~ (swelling|swollen|tender|tenderness|pain|boggy),
      (metacarpophalangeal|mcp) ... (proximal interphalangeal|pip), (proximal interphalangeal|pip) ... (metacarpophalangeal|mcp),
      small joints ... hand]
  distal_interphalangeal_joint_involvement:
    name: Distal interphalangeal joint involvement
    type: sign
    synonyms: [(distal interphalangeal|dip joint)]
  rheumatoid_hand_deformity:
    name: Rheumatoid hand deformity
    type: sign
    synonyms: [ulnar (deviation|drift), swan neck, boutonniere]
  rheumatoid_nodules:
    name: Rheumatoid nodules
    type: sign
    synonyms: [(subcutaneous|firm|nontender) ... nodule ... (elbow|extensor|olecranon|forearm)]
    hpo: HP:6000418
  heberden_and_bouchard_nodes:
    name: Heberden and Bouchard nodes
    type: sign
    synonyms: [heberden, bouchard, (bony|hard) (enlargement|nodule|swelling|outgrowth) ... (interphalangeal|dip|pip|joint),
      nodule ... distal interphalangeal]
  joint_crepitus:
    name: Joint crepitus
    type: sign
    synonyms: [(crepitus|crepitation|grinding|creaking) ~ (knee|joint|movement|motion|flexion)]
    hpo: HP:0034431
  osteophytes:
    name: Osteophytes
    type: imaging
    synonyms: [bone spur, subchondral (sclerosis|cyst), osteophytic]
  joint_space_narrowing:
    name: Joint space narrowing
    type: imaging
    synonyms: [joint space ~ (narrowed|narrowing|loss|decreased|reduced)]
  marginal_erosions:
    name: Marginal erosions
    type: imaging
    synonyms: [(periarticular|juxta articular) (osteopenia|erosion|osteoporosis|demineralization), (bony|bone|joint) erosion, pannus]
  podagra:
    name: Podagra
    type: sign
    synonyms: [(first|1st) (metatarsophalangeal|mtp), (great|big) toe ~ (pain|painful|swollen|swelling|red|tender|erythematous)]
    hpo: HP:0001854
  tophi:
    name: Tophi
    type: sign
    synonyms: [tophus, chalky ... (nodule|deposit|material), overhanging (edge|margin), rat bite erosion]
  negatively_birefringent_crystals:
    name: Negatively birefringent crystals
    type: lab
    synonyms: [(negative|negatively) (birefringent|birefringence), needle (shaped|like) ... crystal, monosodium urate, yellow ... parallel]
  positively_birefringent_crystals:
    name: Positively birefringent crystals
    type: lab
    synonyms: [(positive|positively) (birefringent|birefringence), (rhomboid|rhomboidal) ... crystal, calcium pyrophosphate crystal,
      blue ... parallel]
  chondrocalcinosis:
    name: Chondrocalcinosis
    type: imaging
    synonyms: [(calcification|calcified) ~ (meniscus|menisci|cartilage|meniscal)]
    snomed: 239832006
    hpo: HP:0000934
  dactylitis:
    name: Dactylitis
    type: sign
    synonyms: [sausage ... (digit|finger|toe), (painful|tender) swelling ... hands and feet]
  enthesitis:
    name: Enthesitis
    type: sign
    synonyms: [(tenderness|pain|tender) ... (insertion|insertion site) ... achilles, enthesopathy]
    snomed: 359643005
    hpo: HP:0100686
  pencil_in_cup_deformity:
    name: Pencil-in-cup deformity
    type: imaging
    synonyms: [pencil in cup, arthritis mutilans]
  inflammatory_back_pain:
    name: Inflammatory back pain
    type: symptom
    synonyms: [back (pain|stiffness) ... (improves|better|relieved) ... (exercise|activity|movement),
      back ... (stiffness|pain) ... worse ... morning, morning stiffness ... back]
    is_a: [back pain]
  sacroiliitis:
    name: Sacroiliitis
    type: imaging
    synonyms: [sacroiliac ~ (tenderness|tender|fusion|sclerosis|erosion|inflammation|narrowing|pain)]
    hpo: HP:0012317
  bamboo_spine:
    name: Bamboo spine
    type: imaging
    synonyms: [syndesmophyte, (fusion|fused|squaring) ~ (vertebrae|vertebral bodies)]
  reduced_spinal_mobility:
    name: Reduced spinal mobility
    type: sign
    synonyms: [schober, (limited|reduced|decreased|restricted) ... (lumbar|spine|spinal|forward) flexion,
      (limited|reduced|decreased) chest (wall|) expansion, (flexion|mobility) ... spine ... (limited|reduced|decreased)]
  hla_b27_positive:
    name: HLA-B27 positive
    type: lab
    synonyms: [hla b27, b27]
  keratoderma_blennorrhagicum:
    name: Keratoderma blennorrhagicum
    type: sign
    synonyms: [keratoderma blennorrhagica, circinate balanitis, (hyperkeratotic|waxy) ... (papule|lesion) ... sole]
  malar_rash:
    name: Malar rash
    type: sign
    synonyms: [butterfly ... (rash|erythema|distribution), malar (erythema|distribution),
      (rash|erythema|redness) ... (cheek|face) ... (nose|nasal bridge), (spares|sparing) ... nasolabial]
    is_a: [rash]
    hpo: HP:0025300
  discoid_rash:
    name: Discoid rash
    type: sign
    synonyms: [discoid (lesion|plaque), follicular plugging]
    is_a: [rash]
  sclerodactyly:
    name: Sclerodactyly
    type: sign
    synonyms: [skin ... (finger|hand) ... (tight|thickened|shiny|taut),
      (tight|thickened|thickening|tightening|tightness|shiny|taut|hardening) ... skin ... (finger|hand), puffy fingers, tapered fingers]
    hpo: HP:0011838
  diffuse_skin_thickening:
    name: Diffuse skin thickening
    type: sign
    synonyms: [(tight|thickened|thickening|tightening|taut|hardening) ... skin ... (trunk|chest|face|arm|forearm),
      skin (tightening|tightness), microstomia, (loss|absence) of ... wrinkles]
  calcinosis_cutis:
    name: Calcinosis cutis
    type: sign
    synonyms: [calcinosis, (calcium deposit|calcification) ~ (skin|subcutaneous|fingertip|finger),
      (white|hard) ... nodule ... (fingertip|finger)]
    hpo: HP:0025520
  digital_ulcers:
    name: Digital ulcers
    type: sign
    synonyms: [(ulcer|ulceration|pitting) ~ (fingertip|finger tip|digital)]
    hpo: HP:0031917
  abnormal_nailfold_capillaries:
    name: Abnormal nailfold capillaries
    type: sign
    synonyms: [(nailfold|nail fold|periungual) ~ (dilated|telangiectasia|capillary)]
  cold_induced_finger_color_change:
    name: Cold-induced finger color change
    type: symptom
    synonyms: [(finger|fingertip|hand|digit) ... (turn|turning|become|turned) ... (white|blue|pale),
      (finger|fingertip|hand) ... (color|discoloration|blanching) ... cold, (discoloration|color change|blanching) ... (finger|fingertip)]
  heliotrope_rash:
    name: Heliotrope rash
    type: sign
    synonyms: [heliotrope, (violaceous|purple|lilac|purplish) ... (eyelid|periorbital|around eyes), (rash|erythema) ... upper eyelid]
    is_a: [rash]
    hpo: HP:0040324
  gottron_papules:
    name: Gottron papules
    type: sign
    synonyms: [gottron, (papule|plaque|rash) ... (knuckle|metacarpophalangeal|interphalangeal), mechanic hands]
    hpo: HP:0025508
  shawl_sign:
    name: Shawl sign
    type: sign
    synonyms: [(rash|erythema) ... (shoulder|neck) ... upper (back|chest), v sign]
    is_a: [rash]
    hpo: HP:0025535
  perifascicular_atrophy:
    name: Perifascicular atrophy
    type: pathology
    synonyms: [perifascicular, perimysial ... (inflammation|infiltrate|infiltration)]
  endomysial_inflammation:
    name: Endomysial inflammation
    type: pathology
    synonyms: [endomysial ... (infiltrate|infiltration|cd8|lymphocyte)]
  rimmed_vacuoles:
    name: Rimmed vacuoles
    type: pathology
    synonyms: [vacuole ... basophilic rim]
    hpo: HP:0003805
  finger_flexor_weakness:
    name: Finger flexor weakness
    type: sign
    synonyms: [finger flexor ~ (weak|weakness)]
  shoulder_and_hip_girdle_stiffness:
    name: Shoulder and hip girdle stiffness
    type: symptom
    synonyms: [(stiffness|pain|aching|stiff) ... shoulder ... (hip|pelvic girdle), (stiffness|aching|stiff) ... hip ... shoulder,
      shoulder and hip (pain|stiffness)]
  jaw_claudication:
    name: Jaw claudication
    type: symptom
    synonyms: [jaw ... (pain|ache|fatigue|tired|hurts) ... (chewing|eating|chew|eat), pain ... jaw ... (chewing|eating|chew),
      pain (with|on|while|when) chewing]
    snomed: 43922008
    hpo: HP:0030164
  temporal_artery_tenderness:
    name: Temporal artery tenderness
    type: sign
    synonyms: [(tender|tenderness) ~ (temple|temporal|scalp), temporal artery ~ (thickened|nodular|prominent|indurated),
      (pain|hurts) ... (combing|brushing) hair]
  temporal_headache:
    name: Temporal headache
    type: symptom
    synonyms: [(headache|pain) ... (temple|temporal region|temporal area)]
    is_a: [headache]
  granulomatous_arteritis:
    name: Granulomatous arteritis
    type: pathology
    synonyms: [granulomatous ... (media|aorta|artery|arteries), (fragmentation|disruption|fragmented) ... internal elastic]
  diminished_upper_extremity_pulses:
    name: Diminished upper extremity pulses
    type: sign
    synonyms: [(radial|brachial|upper extremity) pulse ~ (weak|diminished|decreased|absent|faint|unequal), subclavian ~ bruit]
  aortic_arch_branch_narrowing:
    name: Aortic arch branch narrowing
    type: imaging
    synonyms: [(narrowing|stenosis|stenoses|thickening) ... (aortic arch|subclavian arteries)]
  visceral_microaneurysms:
    name: Visceral microaneurysms
    type: imaging
    synonyms: [(renal|mesenteric) ... microaneurysm, (multiple|small) aneurysm ... (renal|mesenteric),
      (aneurysm|dilation) ... (constriction|spasm)]
  transmural_necrotizing_arteritis:
    name: Transmural necrotizing arteritis
    type: pathology
    synonyms: [transmural ... (inflammation|necrosis) ... (artery|arterial|arteries|vessel), fibrinoid necrosis ... (medium|muscular)]
  mononeuritis_multiplex:
    name: Mononeuritis multiplex
    type: sign
    synonyms: [mononeuropathy multiplex, asymmetric ... neuropathy]
    snomed: 30292005
    hpo: HP:0032018
  rash_on_buttocks_and_legs:
    name: Rash on buttocks and legs
    type: sign
    synonyms: [(rash|purpura|lesion|papule) ... buttock ... (leg|lower extremities|thigh),
      (rash|purpura|lesion|papule) ... (leg|lower extremities|thigh) ... buttock]
    is_a: [rash]
  leukocytoclastic_vasculitis_on_biopsy:
    name: Leukocytoclastic vasculitis on biopsy
    type: pathology
    synonyms: [leukocytoclasia, leukocytoclastic]
  saddle_nose_deformity:
    name: Saddle nose deformity
    type: sign
    synonyms: [saddle nose, (depressed|collapsed) ... bridge of nose, nasal (crusting|ulcer|ulceration),
      (bloody|blood tinged) nasal discharge]
  necrotizing_granulomatous_vasculitis:
    name: Necrotizing granulomatous vasculitis
    type: pathology
    synonyms: [necrotizing granuloma ... (vasculitis|vessel), granulomatous vasculitis]
  auricular_chondritis:
    name: Auricular chondritis
    type: sign
    synonyms: [(ear|pinna|auricle) ... (spares|sparing) ... (lobe|earlobe|lobule), (floppy|cauliflower) ear]
  pathergy:
    name: Pathergy
    type: sign
    synonyms: [(pustule|papule) ... (needle|venipuncture) (prick|stick|site)]
  oral_and_genital_ulcers:
    name: Oral and genital ulcers
    type: sign
    synonyms: [(oral|mouth) ... genital (ulcer|sore|ulceration|lesion), (ulcer|sore) ... (mouth|oral) ... (genital|scrotum|vulva|labia)]
    is_a: [oral ulcer, genital ulcer]
  evanescent_salmon_colored_rash:
    name: Evanescent salmon-colored rash
    type: sign
    synonyms: [(evanescent|salmon pink|salmon colored) ... (rash|macule), rash ... (appears|comes|coincides) ... fever]
    is_a: [rash]
  quotidian_fever:
    name: Quotidian fever
    type: symptom
    synonyms: [daily ... (fever spike|spiking fever|high fever), fever ... (every|each) (evening|afternoon)]
    is_a: [fever]
    hpo: HP:0033087
  fever_for_five_days_or_more:
    name: Fever for five days or more
    type: symptom
    synonyms: [fever ... (5|6|7|five|six|seven) days, (5|6|7|five|six|seven) day ... fever]
    is_a: [fever]
  red_cracked_lips:
    name: Red cracked lips
    type: sign
    synonyms: [lip ~ (cracked|fissured|fissuring|cracking)]
  swollen_red_hands_and_feet:
    name: Swollen red hands and feet
    type: sign
    synonyms: [(edema|swelling|erythema|swollen|edematous) ... (hands and feet|palms and soles),
      hands and feet ... (swollen|edematous|erythematous), periungual ~ (desquamation|peeling)]
  coronary_artery_aneurysm_on_imaging:
    name: Coronary artery aneurysm on imaging
    type: imaging
    synonyms: [coronary ... (aneurysm|ectasia)]
  recurrent_febrile_serositis:
    name: Recurrent febrile serositis
    type: history
    synonyms: [(recurrent|periodic) ... fever ... (abdominal pain|serositis|peritonitis)]
  widespread_tender_points:
    name: Widespread tender points
    type: sign
    synonyms: [tender point, (widespread|diffuse|generalized) (musculoskeletal|body|) pain,
      (multiple|symmetric) ... (points|areas|spots) ... tenderness, pain all over]
  sicca_symptoms:
    name: Sicca symptoms
    type: symptom
    synonyms: [dry eyes and (dry|) mouth, dry mouth and (dry|) eyes, dryness ... eyes and mouth, dryness ... mouth and eyes]
    is_a: [dry eyes, dry mouth]
  abnormal_schirmer_test:
    name: Abnormal Schirmer test
    type: study
    synonyms: [schirmer ~ (positive|abnormal|decreased|reduced)]
    is_a: [dry eyes]
  lymphocytic_sialadenitis:
    name: Lymphocytic sialadenitis
    type: pathology
    synonyms: [(lip|salivary gland|labial) ... lymphocytic]
  storiform_fibrosis:
    name: Storiform fibrosis
    type: pathology
    synonyms: [igg4 ~ (elevated|increased|positive), obliterative phlebitis]
  false_positive_syphilis_test:
    name: False-positive syphilis test
    type: lab
    synonyms: [false positive ... (vdrl|rpr|syphilis|rapid plasma reagin)]
  positive_antinuclear_antibody:
    name: Positive antinuclear antibody
    type: lab
    synonyms: [(antinuclear|anti nuclear) (antibody|antibodies), ana ~ positive]
    abbreviations: [ANA]
    hpo: HP:0003493
  anti_dsdna_antibody:
    name: Anti-dsDNA antibody
    type: lab
    synonyms: [dsdna, ds dna, anti double stranded dna, antibody ... double stranded dna, double stranded dna antibody]
  anti_smith_antibody:
    name: Anti-Smith antibody
    type: lab
    synonyms: [anti (smith|sm), smith (antigen|antibody)]
  antihistone_antibody:
    name: Antihistone antibody
    type: lab
    synonyms: [anti histone, antihistone, antibody ... histone]
  anti_ro_antibody:
    name: Anti-Ro antibody
    type: lab
    synonyms: [anti (ro|ssa|ss a), (ssa|ss a) antibody]
  anti_la_antibody:
    name: Anti-La antibody
    type: lab
    synonyms: [anti (la|ssb|ss b), (ssb|ss b) antibody]
  anticentromere_antibody:
    name: Anticentromere antibody
    type: lab
    synonyms: [anti centromere, anticentromere, centromere (antibody|pattern)]
  anti_scl_70_antibody:
    name: Anti-Scl-70 antibody
    type: lab
    synonyms: [scl 70, scl70, (anti|antibody) ... topoisomerase, antitopoisomerase, anti rna polymerase 3]
  anti_u1_rnp_antibody:
    name: Anti-U1 RNP antibody
    type: lab
    synonyms: [u1 (rnp|ribonucleoprotein), u1rnp, anti (rnp|ribonucleoprotein)]
  anti_jo_1_antibody:
    name: Anti-Jo-1 antibody
    type: lab
    synonyms: [jo 1, jo1, histidyl trna synthetase, anti (synthetase|srp|signal recognition particle)]
  anti_mi_2_antibody:
    name: Anti-Mi-2 antibody
    type: lab
    synonyms: [anti mi 2, anti helicase]
  positive_rheumatoid_factor:
    name: Positive rheumatoid factor
    type: lab
    synonyms: [(rheumatoid factor|rf) ~ (positive|elevated|present)]
    snomed: 165839004
    hpo: HP:0002923
  anti_ccp_antibody:
    name: Anti-CCP antibody
    type: lab
    synonyms: [anti ccp, citrullinated, anticitrullinated]
    abbreviations: [ACPA]
  c_anca:
    name: Positive c-ANCA
    type: lab
    synonyms: [c anca, pr3, proteinase 3, antiproteinase 3, cytoplasmic (antineutrophil|anti neutrophil)]
  p_anca:
    name: Positive p-ANCA
    type: lab
    synonyms: [p anca, mpo anca, (anti myeloperoxidase|antimyeloperoxidase), myeloperoxidase (antibody|antineutrophil),
      perinuclear ... (antineutrophil|anti neutrophil|anca), antibody ... myeloperoxidase]
  antiphospholipid_antibodies:
    name: Antiphospholipid antibodies
    type: lab
    synonyms: [lupus anticoagulant, anticardiolipin, cardiolipin antibody, anti cardiolipin, beta 2 glycoprotein,
      anti phospholipid antibody, russell viper]
    hpo: HP:0003613
  cryoglobulins:
    name: Cryoglobulins
    type: lab
    synonyms: [cryocrit, (protein|immunoglobulin) ... precipitate ... (cold|cooling)]
  palpable_purpura:
    name: Palpable purpura
    type: sign
    synonyms: [(palpable|raised) ... (purpura|purpuric|nonblanching|non blanching|nonblanchable),
      (nonblanching|non blanching|nonblanchable) ... (papule|palpable|raised), purpuric papule]
    is_a: [purpura, rash]
  postexertional_malaise:
    name: Post-exertional malaise
    hpo: HP:0030973
    type: symptom
    synonyms: [postexertional (malaise|fatigue), post exertional fatigue]

diagnoses:
  rheumatoid_arthritis:
    name: Rheumatoid arthritis
    synonyms: [rheumatoid disease]
    snomed: 69896004
    icd10cm: M06.9
    also: [M05.9]
    course: chronic
    rarity: common
    age: [16, 120]
    typical_age: [25, 80]
    findings:
      highly_suggestive: [anti ccp antibody, mcp_pip_involvement, rheumatoid hand deformity, rheumatoid nodules,
        prolonged morning stiffness, marginal erosions, positive rheumatoid factor]
      commonly_seen: [arthralgia, joint swelling, morning stiffness, polyarthritis, fatigue, high esr, high crp, anemia, hand pain,
        wrist pain]
    pointers:
      gene: [dr4]
      antibody: [citrullinated, anti ccp, rheumatoid factor, igm ... (fc|igg)]
      lesion: [pannus, synovial (hyperplasia|proliferation), atlantoaxial]
      treatment: [methotrexate, etanercept, disease modifying]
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
    name: Osteoarthritis
    synonyms: [degenerative (joint disease|arthritis), osteoarthrosis]
    snomed: 396275006
    icd10cm: M19.90
    also: [M17.9, M16.9]
    course: chronic
    rarity: common
    background: true
    typical_age: [45, 100]
    specialties: [Rheumatology, Orthopedics]
    risk_factors: [obesity]
    findings:
      highly_suggestive: [heberden and bouchard nodes, osteophytes, joint crepitus, joint pain worse with use, joint space narrowing]
      commonly_seen: [knee pain, hip pain, arthralgia, joint stiffness, limited range of motion, obesity,
        distal interphalangeal joint involvement]
    pointers:
      lesion: [osteophyte, cartilage ~ (degeneration|degradation|loss|breakdown), joint space narrowing, subchondral, wear and tear]
      treatment: [weight loss, acetaminophen, arthroplasty]
    plan: Exercise, weight management and physical therapy. Orthopedic referral if function declines.
    drugs: [acetaminophen]
  gout:
    name: Gout
    synonyms: [gouty (arthritis|arthropathy|attack|flare)]
    snomed: 190828008
    icd10cm: M10.9
    course: chronic
    rarity: common
    typical_age: [30, 90]
    risk_factors: [hydrochlorothiazide, obesity, chronic kidney disease]
    findings:
      pathognomonic: [negatively birefringent crystals]
      highly_suggestive: [podagra, tophi, high uric acid]
      commonly_seen: [hot swollen joint, arthralgia, joint swelling, hydrochlorothiazide, alcohol use, obesity, ankle pain, knee pain]
    pointers:
      lesion: [monosodium urate, (negatively|negative) birefringen(t|ce), needle shaped, uric acid]
      treatment: [colchicine, allopurinol, febuxostat, indomethacin, xanthine oxidase, probenecid, microtubule]
    plan: Treat the flare, rest the joint and limit alcohol and purines. Recheck uric acid and consider urate lowering.
    drugs: [colchicine]
  calcium_pyrophosphate_deposition_disease:
    name: Calcium pyrophosphate deposition disease
    synonyms: [pseudogout, calcium pyrophosphate (dihydrate|) (crystal|) (deposition|arthritis|arthropathy)]
    abbreviations: [CPPD]
    snomed: 239832006
    icd10cm: M11.20
    also: [M11.80]
    course: chronic
    rarity: uncommon
    typical_age: [50, 100]
    risk_factors: [hemochromatosis, hyperparathyroidism]
    findings:
      pathognomonic: [positively birefringent crystals]
      highly_suggestive: [chondrocalcinosis]
      commonly_seen: [hot swollen joint, knee pain, joint effusion, wrist pain, hemochromatosis, hyperparathyroidism]
    pointers:
      lesion: [calcium pyrophosphate, rhomboid, (positively|positive) birefringen(t|ce), chondrocalcinosis]
    plan: Aspirate and rest the joint. Check calcium, magnesium and iron studies.
    drugs: [colchicine]
  systemic_lupus_erythematosus:
    name: Systemic lupus erythematosus
    synonyms: [lupus, systemic lupus, lupus erythematosus]
    abbreviations: [SLE]
    snomed: 55464009
    icd10cm: M32.9
    course: chronic
    rarity: common
    typical_age: [12, 55]
    complications: [lupus nephritis, antiphospholipid syndrome]
    findings:
      pathognomonic: [anti smith antibody]
      highly_suggestive: [malar rash, anti dsdna antibody, positive antinuclear antibody, photosensitivity, discoid rash, low c3]
      commonly_seen: [arthralgia, fatigue, fever, oral ulcer, proteinuria, anemia, thrombocytopenia, leukopenia, alopecia,
        pleuritic chest pain, joint swelling, false positive syphilis test]
    pointers:
      antibody: [dsdna, double stranded dna, anti (smith|sm), antinuclear, anti nuclear, small nuclear ribonucleoprotein]
      treatment: [hydroxychloroquine]
      mechanism: [immune complex, type 3 hypersensitivity, (decreased|low) ... (c3|complement)]
    plan: Sun protection and rheumatology follow-up. Monitor blood counts, complement, creatinine and urinalysis.
    drugs: [hydroxychloroquine]
  drug_induced_lupus:
    name: Drug-induced lupus
    synonyms: [drug induced (systemic|) lupus erythematosus, lupus like syndrome]
    abbreviations: [DILE]
    snomed: 80258006
    icd10cm: M32.0
    course: acute
    rarity: uncommon
    days: 90
    requires: [hydralazine, procainamide, isoniazid, minocycline, phenytoin, quinidine, methyldopa, infliximab, etanercept,
      antihistone antibody]
    findings:
      pathognomonic: [antihistone antibody]
      highly_suggestive: [hydralazine, procainamide, positive antinuclear antibody]
      commonly_seen: [arthralgia, fever, myalgia, rash, malar rash, pleuritic chest pain, isoniazid]
    pointers:
      antibody: [histone, antihistone]
      mechanism: [acetylation, acetylator]
    plan: Stop the offending drug and treat symptoms. Expect resolution within weeks.
  antiphospholipid_syndrome:
    name: Antiphospholipid syndrome
    synonyms: [(antiphospholipid|anti phospholipid) (antibody|) syndrome]
    snomed: 26843008
    icd10cm: D68.61
    course: chronic
    rarity: uncommon
    typical_age: [15, 60]
    specialties: [Rheumatology, Hematology_Oncology]
    risk_factors: [systemic lupus erythematosus]
    findings:
      highly_suggestive: [antiphospholipid antibodies, recurrent pregnancy loss, false positive syphilis test, recurrent thrombosis,
        uncorrected mixing study]
      commonly_seen: [high ptt, deep vein thrombosis, livedo reticularis, thrombocytopenia, miscarriage, systemic lupus erythematosus]
    pointers:
      antibody: [anticardiolipin, cardiolipin, lupus anticoagulant, beta 2 glycoprotein, antiphospholipid, phospholipid]
    plan: Antithrombotic therapy guided by the clotting and obstetric history. Avoid estrogens and repeat antibodies in 12 weeks.
  sjogren_syndrome:
    name: Sjogren syndrome
    synonyms: [sjogren (disease|), sicca syndrome, sjoegren syndrome]
    snomed: 83901003
    icd10cm: M35.00
    course: chronic
    rarity: uncommon
    typical_age: [30, 80]
    findings:
      highly_suggestive: [sicca symptoms, anti ro antibody, anti la antibody, abnormal schirmer test, lymphocytic sialadenitis, dry eyes,
        dry mouth]
      commonly_seen: [poor dental hygiene, parotid swelling, arthralgia, positive antinuclear antibody, positive rheumatoid factor, fatigue,
        vaginal dryness]
    pointers:
      antibody: [anti (ro|la), ssa, ssb, ss a, ss b]
      test: [schirmer, (salivary gland|lip) biopsy]
      treatment: [pilocarpine, cevimeline]
    plan: Eye and mouth lubrication with regular dental care. Monitor for lymphoma.
    drugs: [artificial tears]
  systemic_sclerosis:
    name: Systemic sclerosis
    synonyms: [scleroderma, (diffuse|progressive) (cutaneous|) systemic sclerosis, diffuse scleroderma]
    snomed: 89155008
    icd10cm: M34.9
    also: [M34.0]
    course: chronic
    rarity: uncommon
    typical_age: [25, 70]
    findings:
      pathognomonic: [anti scl 70 antibody]
      highly_suggestive: [sclerodactyly, diffuse skin thickening, digital ulcers, abnormal nailfold capillaries,
        cold induced finger color change]
      commonly_seen: [raynaud phenomenon, dysphagia, heartburn, dyspnea, telangiectasia, arthralgia, positive antinuclear antibody,
        interstitial lung disease]
    pointers:
      antibody: [topoisomerase, scl 70, rna polymerase 3]
      lesion: [collagen deposition, (fibrosis|atrophy) ... smooth muscle]
    plan: Screen for lung disease and pulmonary hypertension. Home blood pressure checks and cold avoidance.
  limited_cutaneous_systemic_sclerosis:
    name: Limited cutaneous systemic sclerosis
    synonyms: [crest syndrome, limited (systemic sclerosis|scleroderma)]
    abbreviations: [CREST]
    is_a: [systemic_sclerosis]
    snomed: 298285004
    icd10cm: M34.1
    course: chronic
    rarity: uncommon
    typical_age: [30, 75]
    findings:
      pathognomonic: [anticentromere antibody]
      highly_suggestive: [calcinosis cutis, sclerodactyly, telangiectasia, cold induced finger color change]
      commonly_seen: [raynaud phenomenon, dysphagia, heartburn, digital ulcers, pulmonary hypertension]
      rules_out: [anti scl 70 antibody]
    pointers:
      antibody: [anticentromere, centromere]
    plan: Cold avoidance and reflux control. Annual echocardiogram and lung function tests.
    drugs: [nifedipine, omeprazole]
  scleroderma_renal_crisis:
    name: Scleroderma renal crisis
    is_a: [systemic_sclerosis]
    icd10cm: M34.89
    course: acute
    rarity: rare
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
    synonyms: [raynaud (disease|syndrome|)]
    snomed: 266261006
    icd10cm: I73.00
    course: chronic
    rarity: common
    nonspecific: true
    findings:
      highly_suggestive: [cold induced finger color change]
      commonly_seen: [numbness, paresthesia, hand pain]
    pointers:
      treatment: [nifedipine, amlodipine, calcium channel blocker]
      mechanism: [vasospasm]
    plan: Keep the hands warm and avoid nicotine and vasoconstrictors. Screen for connective tissue disease.
    drugs: [nifedipine]
  mixed_connective_tissue_disease:
    name: Mixed connective tissue disease
    abbreviations: [MCTD]
    snomed: 398049005
    icd10cm: M35.1
    course: chronic
    rarity: rare
    typical_age: [15, 55]
    findings:
      pathognomonic: [anti u1 rnp antibody]
      commonly_seen: [raynaud phenomenon, arthralgia, myalgia, sclerodactyly, positive antinuclear antibody, proximal muscle weakness]
    pointers:
      antibody: [u1 (rnp|ribonucleoprotein)]
    plan: Treat by organ involvement and screen for pulmonary hypertension.
    drugs: [hydroxychloroquine]
  dermatomyositis:
    name: Dermatomyositis
    synonyms: [juvenile dermatomyositis]
    snomed: 396230008
    icd10cm: M33.10
    also: [M33.90]
    course: chronic
    rarity: uncommon
    findings:
      pathognomonic: [gottron papules, heliotrope rash]
      highly_suggestive: [shawl sign, perifascicular atrophy, anti mi 2 antibody, anti jo 1 antibody, proximal muscle weakness]
      commonly_seen: [high creatine kinase, high aldolase, rash, myalgia, dysphagia, positive antinuclear antibody]
    pointers:
      antibody: [jo 1, mi 2]
      lesion: [perimysial, perifascicular]
      test: [muscle biopsy]
    plan: Start immunosuppression, sun protection and physical therapy. Screen for malignancy and lung disease.
    drugs: [prednisone]
  polymyositis:
    name: Polymyositis
    synonyms: [inflammatory myopathy, antisynthetase syndrome]
    snomed: 31384009
    icd10cm: M33.20
    course: chronic
    rarity: uncommon
    typical_age: [25, 75]
    findings:
      highly_suggestive: [endomysial inflammation, anti jo 1 antibody, proximal muscle weakness, high creatine kinase]
      commonly_seen: [high aldolase, myalgia, dysphagia, positive antinuclear antibody, high esr]
      rules_out: [heliotrope rash, gottron papules]
    pointers:
      antibody: [jo 1, trna synthetase]
      lesion: [endomysial]
      test: [muscle biopsy]
    plan: Start immunosuppression and physical therapy. Follow strength and creatine kinase.
    drugs: [prednisone]
  inclusion_body_myositis:
    name: Inclusion body myositis
    snomed: 72315009
    icd10cm: G72.41
    course: chronic
    rarity: rare
    typical_age: [50, 90]
    findings:
      highly_suggestive: [rimmed vacuoles, finger flexor weakness]
      commonly_seen: [weakness, dysphagia, high creatine kinase, endomysial inflammation]
    plan: Physical therapy, fall prevention and swallowing assessment.
  polymyalgia_rheumatica:
    name: Polymyalgia rheumatica
    abbreviations: [PMR]
    snomed: 65323003
    icd10cm: M35.3
    course: chronic
    rarity: uncommon
    age: [45, 120]
    typical_age: [55, 95]
    complications: [giant cell arteritis]
    findings:
      highly_suggestive: [shoulder and hip girdle stiffness, high esr]
      commonly_seen: [morning stiffness, shoulder pain, hip pain, fatigue, weight loss, high crp, myalgia, fever]
      rules_out: [high creatine kinase]
    pointers:
      treatment: [low dose (prednisone|corticosteroid|glucocorticoid)]
    plan: Low-dose steroid with a slow taper and bone protection. Report headache, jaw pain or visual change at once.
    drugs: [prednisone]
  fibromyalgia:
    name: Fibromyalgia
    snomed: 203082005
    icd10cm: M79.7
    course: chronic
    rarity: common
    typical_age: [20, 65]
    findings:
      highly_suggestive: [widespread tender points]
      commonly_seen: [fatigue, insomnia, myalgia, poor concentration, headache, morning stiffness, depressed mood]
      rules_out: [high creatine kinase, joint swelling]
    pointers:
      treatment: [amitriptyline, duloxetine, milnacipran, pregabalin, (aerobic|regular) exercise, exercise program]
    plan: Education, graded aerobic exercise and sleep hygiene.
    drugs: [duloxetine]
  giant_cell_arteritis:
    name: Giant cell arteritis
    synonyms: [temporal arteritis, cranial arteritis]
    abbreviations: [GCA]
    snomed: 400130008
    icd10cm: M31.6
    also: [M31.5]
    course: chronic
    rarity: uncommon
    age: [45, 120]
    typical_age: [55, 95]
    risk_factors: [polymyalgia rheumatica]
    findings:
      highly_suggestive: [jaw claudication, temporal artery tenderness, temporal headache, granulomatous arteritis]
      commonly_seen: [headache, high esr, vision loss, fever, shoulder and hip girdle stiffness, high crp, fatigue, weight loss,
        blurred vision]
    pointers:
      test: [temporal artery biopsy, biopsy ... temporal artery, sedimentation rate]
      treatment: [prednisone, methylprednisolone, corticosteroid, glucocorticoid, tocilizumab]
    plan: Start high-dose steroids at once and arrange temporal artery biopsy. Urgent eye examination for visual symptoms.
    drugs: [prednisone]
    disposition: admit
  takayasu_arteritis:
    name: Takayasu arteritis
    synonyms: [takayasu (disease|), pulseless disease, aortic arch syndrome]
    snomed: 239937004
    icd10cm: M31.4
    course: chronic
    rarity: rare
    typical_age: [10, 45]
    findings:
      highly_suggestive: [diminished upper extremity pulses, arm_claudication, aortic arch branch narrowing, granulomatous arteritis]
      commonly_seen: [fever, weight loss, high esr, arthralgia, fatigue, night sweats, hypertension, carotid bruit, myalgia]
    pointers:
      lesion: [granulomatous ... (aorta|aortic|large)]
    plan: Start immunosuppression and image the aorta and its branches.
    drugs: [prednisone]
  polyarteritis_nodosa:
    name: Polyarteritis nodosa
    synonyms: [periarteritis nodosa]
    snomed: 155441006
    icd10cm: M30.0
    course: chronic
    rarity: rare
    typical_age: [25, 70]
    risk_factors: [hepatitis b]
    findings:
      highly_suggestive: [visceral microaneurysms, transmural necrotizing arteritis, mononeuritis multiplex, hepatitis b,
        livedo reticularis]
      commonly_seen: [fever, weight loss, abdominal pain, hypertension, myalgia, arthralgia, high esr, high creatinine, foot drop,
        testicular pain, melena]
      rules_out: [c_anca, hemoptysis]
    pointers:
      lesion: [transmural inflammation, fibrinoid necrosis]
    plan: Start immunosuppression, test for hepatitis B and control blood pressure.
    drugs: [prednisone, cyclophosphamide]
  kawasaki_disease:
    name: Kawasaki disease
    synonyms: [kawasaki (syndrome|), mucocutaneous lymph node syndrome]
    snomed: 75053002
    icd10cm: M30.3
    course: acute
    rarity: uncommon
    days: 60
    age: [0, 18]
    typical_age: [0.3, 8]
    findings:
      highly_suggestive: [strawberry tongue, swollen red hands and feet, red cracked lips, fever for five days or more,
        conjunctival injection, coronary artery aneurysm on imaging]
      commonly_seen: [fever, rash, cervical lymphadenopathy, desquamation, conjunctivitis, irritability, thrombocytosis, high esr]
    pointers:
      lesion: [coronary (artery|) aneurysm]
      test: [echocardiogra(m|phy)]
      treatment: [(intravenous|iv) (immunoglobulin|immune globulin), ivig, aspirin]
    plan: Treat within 10 days of fever onset. Echocardiogram now and at 2 and 6 weeks; defer live vaccines.
    drugs: [intravenous immunoglobulin, aspirin]
    procedures: [echocardiogram]
    disposition: admit
  granulomatosis_with_polyangiitis:
    name: Granulomatosis with polyangiitis
    synonyms: [wegener (granulomatosis|disease|)]
    abbreviations: [GPA]
    snomed: 195353004
    icd10cm: M31.30
    also: [M31.31]
    course: chronic
    rarity: rare
    typical_age: [25, 80]
    findings:
      pathognomonic: [c_anca]
      highly_suggestive: [saddle nose deformity, nasal_septal_perforation, necrotizing granulomatous vasculitis, hemoptysis, sinusitis]
      commonly_seen: [hematuria, red cell casts, high creatinine, cough, epistaxis, multiple_pulmonary_nodules, cavitary lesion,
        otitis media, fever, weight loss]
    pointers:
      antibody: [c anca, proteinase 3, pr3, cytoplasmic antineutrophil, (antineutrophil|anti neutrophil) cytoplasmic]
      treatment: [cyclophosphamide]
    plan: Induce remission with immunosuppression. Follow creatinine, urinalysis and chest imaging.
    drugs: [prednisone, rituximab]
    disposition: admit
  microscopic_polyangiitis:
    name: Microscopic polyangiitis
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
    plan: Induce remission with immunosuppression. Follow creatinine and urinalysis.
    drugs: [prednisone, rituximab]
    disposition: admit
  eosinophilic_granulomatosis_with_polyangiitis:
    name: Eosinophilic granulomatosis with polyangiitis
    synonyms: [churg strauss (syndrome|), allergic granulomatosis]
    abbreviations: [EGPA]
    snomed: 82275008
    icd10cm: M30.1
    course: chronic
    rarity: rare
    typical_age: [20, 70]
    requires: [asthma, eosinophilia]
    findings:
      highly_suggestive: [eosinophilia, p_anca, mononeuritis multiplex, asthma]
      commonly_seen: [sinusitis, palpable purpura, high ige, foot drop, nasal polyps, wheezing, peripheral neuropathy]
    pointers:
      antibody: [p anca, myeloperoxidase]
    plan: Start immunosuppression and assess cardiac, renal and nerve involvement.
    drugs: [prednisone]
  iga_vasculitis:
    name: IgA vasculitis
    synonyms: [henoch (schonlein|schoenlein) (purpura|), immunoglobulin a vasculitis, anaphylactoid purpura]
    abbreviations: [HSP]
    snomed: 191306005
    icd10cm: D69.0
    course: acute
    rarity: uncommon
    days: 42
    typical_age: [2, 16]
    complications: [intussusception]
    findings:
      highly_suggestive: [palpable purpura, rash on buttocks and legs]
      commonly_seen: [abdominal pain, arthralgia, hematuria, upper respiratory infection, purpura, proteinuria, joint swelling,
        leukocytoclastic vasculitis on biopsy, knee pain]
      rules_out: [thrombocytopenia]
    pointers:
      mechanism: [iga ~ (deposition|deposit|immune complex)]
    plan: Hydration and analgesia. Check urinalysis and blood pressure regularly for 6 months.
    drugs: [acetaminophen]
  cryoglobulinemia:
    name: Cryoglobulinemia
    synonyms: [mixed cryoglobulinemia, cryoglobulinemic vasculitis]
    snomed: 30911005
    icd10cm: D89.1
    course: chronic
    rarity: rare
    typical_age: [35, 80]
    findings:
      pathognomonic: [cryoglobulins]
      highly_suggestive: [palpable purpura, hepatitis c, low c4]
      commonly_seen: [arthralgia, peripheral neuropathy, hematuria, proteinuria, positive rheumatoid factor, fatigue]
    plan: Test for and treat hepatitis C. Avoid cold and monitor renal function.
  cutaneous_small_vessel_vasculitis:
    name: Cutaneous small-vessel vasculitis
    synonyms: [hypersensitivity (vasculitis|angiitis), cutaneous leukocytoclastic (vasculitis|angiitis)]
    snomed: 718217000
    icd10cm: M31.0
    course: acute
    rarity: uncommon
    findings:
      highly_suggestive: [leukocytoclastic vasculitis on biopsy, palpable purpura]
      commonly_seen: [arthralgia, fever]
    plan: Stop possible triggers, elevate the legs and check urinalysis.
  behcet_disease:
    name: Behcet disease
    synonyms: [behcet (syndrome|)]
    snomed: 310701003
    icd10cm: M35.2
    course: chronic
    rarity: rare
    typical_age: [15, 50]
    findings:
      highly_suggestive: [oral and genital ulcers, pathergy, uveitis, genital ulcer, oral ulcer]
      commonly_seen: [erythema nodosum, arthralgia, deep vein thrombosis, blurred vision]
    pointers:
      gene: [b51]
      test: [pathergy]
    plan: Treat ulcers, arrange an eye examination and monitor for thrombosis.
    drugs: [colchicine]
  ankylosing_spondylitis:
    name: Ankylosing spondylitis
    synonyms: [axial (spondyloarthritis|spondyloarthropathy), bechterew disease]
    snomed: 9631008
    icd10cm: M45.9
    course: chronic
    rarity: uncommon
    typical_age: [15, 45]
    findings:
      pathognomonic: [bamboo spine]
      highly_suggestive: [inflammatory back pain, sacroiliitis, reduced spinal mobility, hla b27 positive]
      commonly_seen: [low back pain, morning stiffness, prolonged morning stiffness, uveitis, enthesitis, high esr, heel pain]
    pointers:
      gene: [b27]
      lesion: [(fusion|fused) ~ (vertebrae|vertebral|spine), bamboo]
      test: [sacroiliac]
    plan: Daily spinal exercise and physical therapy. Escalate to biologic therapy if disease stays active.
    drugs: [naproxen]
  psoriatic_arthritis:
    name: Psoriatic arthritis
    synonyms: [psoriatic arthropathy]
    snomed: 156370009
    icd10cm: L40.50
    course: chronic
    rarity: uncommon
    typical_age: [25, 65]
    requires: [arthralgia, joint swelling, dactylitis, joint stiffness, hand pain, distal interphalangeal joint involvement,
      pencil in cup deformity]
    findings:
      pathognomonic: [pencil in cup deformity]
      highly_suggestive: [dactylitis, nail pitting, distal interphalangeal joint involvement, psoriasis, silvery scale]
      commonly_seen: [arthralgia, morning stiffness, joint swelling, onycholysis, asymmetric oligoarthritis, enthesitis]
    pointers:
      lesion: [pencil in cup]
    plan: Start disease-modifying therapy and coordinate with dermatology.
    drugs: [methotrexate, folic acid]
  reactive_arthritis:
    name: Reactive arthritis
    synonyms: [reiter (syndrome|disease)]
    snomed: 129133005
    icd10cm: M02.30
    also: [M02.9]
    course: acute
    rarity: uncommon
    days: 120
    typical_age: [15, 50]
    requires: [arthralgia, joint swelling, knee pain, ankle pain, back pain, heel pain, asymmetric oligoarthritis]
    findings:
      highly_suggestive: [keratoderma blennorrhagicum, conjunctivitis, urethritis, asymmetric oligoarthritis, hla b27 positive]
      commonly_seen: [arthralgia, dysuria, knee pain, diarrhea, enthesitis, joint swelling, conjunctival injection, heel pain,
        urethral discharge]
    pointers:
      gene: [b27]
    plan: Anti-inflammatory therapy and treatment of any persisting infection. Eye examination if symptomatic.
    drugs: [naproxen]
  enteropathic_arthritis:
    name: Enteropathic arthritis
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
    name: Juvenile idiopathic arthritis
    synonyms: [juvenile (rheumatoid|chronic) arthritis]
    abbreviations: [JIA, JRA]
    snomed: 410502007
    icd10cm: M08.90
    also: [M08.00, M08.20]
    course: chronic
    rarity: uncommon
    age: [0.3, 30]
    typical_age: [1, 16]
    findings:
      highly_suggestive: [evanescent salmon colored rash, quotidian fever, uveitis]
      commonly_seen: [joint swelling, morning stiffness, arthralgia, limp, positive antinuclear antibody, high esr, fever, lymphadenopathy]
    pointers:
      test: [slit lamp]
    plan: Pediatric rheumatology follow-up, physical therapy and regular slit-lamp screening.
    drugs: [naproxen]
  adult_onset_still_disease:
    name: Adult-onset Still disease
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
    name: Relapsing polychondritis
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
    name: Familial Mediterranean fever
    snomed: 12579009
    icd10cm: M04.1
    course: chronic
    rarity: rare
    typical_age: [2, 30]
    findings:
      highly_suggestive: [recurrent febrile serositis]
      commonly_seen: [fever, abdominal pain, arthralgia, pleuritic chest pain, high crp]
    pointers:
      gene: [mefv, pyrin]
    plan: Lifelong prophylaxis and yearly urinalysis for amyloidosis.
    drugs: [colchicine]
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
    name: Vasculitis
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
    name: Arthritis
    synonyms: [inflammatory arthritis]
    is_a: [arthralgia]
    snomed: 3723001
    icd10cm: M19.90
    also: [M13.80]
    course: chronic
    rarity: common
    nonspecific: true
    background: true
    findings:
      commonly_seen: [joint swelling, joint stiffness]
    plan: Examine joint fluid if there is an effusion. Check inflammatory markers and radiographs.
  statin_myopathy:
    name: Statin-induced myopathy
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
      commonly_seen: [proximal_muscle_weakness, muscle_cramps, dark_urine, new_medication]
    pointers:
      mechanism: [hmg coa reductase]
    plan: Hold the causative drug, check creatine kinase and TSH, and review interactions before a rechallenge.
  glucocorticoid_myopathy:
    name: Glucocorticoid-induced myopathy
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
    name: Chronic fatigue syndrome
    snomed: 52702003
    synonyms: [myalgic encephalomyelitis, systemic exertion intolerance disease]
    icd10cm: G93.32
    course: chronic
    rarity: uncommon
    typical_age: [15, 60]
    requires: [postexertional_malaise]
    findings:
      highly_suggestive: [postexertional_malaise]
      commonly_seen: [fatigue, poor_concentration, myalgia, insomnia_symptom, headache]
    plan: Exclude other causes. Activity pacing, with treatment of sleep disturbance and pain.
