# Model-written; not clinically reviewed. Format: docs/cohorts.md

osteoporosis:
  age: 62-82
  female: 100%
  reason: review of a bone density scan
  family: hip fracture 30%
  symptoms: no back pain 80%
  story: has lost <2-4> cm in height = height_loss 55%
  vitals: bmi 19-23
  labs: calcium normal; vitamin_d_level 31-45; creatinine normal
  studies:
    DEXA scan: t_score -3.4 to -2.6

vertebral_compression_fracture:
  age: 68-88
  female: 80%
  onset: 2d-8d
  history: osteoporosis
  symptoms: sudden mid back pain [worse with (standing|movement)]; no leg weakness; no urinary incontinence 70%; no fever 60%
  story: first felt the pain while (bending over|lifting groceries)
  exam:
    musculoskeletal: midline spinal tenderness at the thoracolumbar junction; kyphosis 55%
    neurologic: normal leg strength
  studies:
    spine x-ray: anterior wedging of (T11|T12|L1) with <20-35>% compression

paget_disease_of_bone:
  age: 60-84
  female: 40%
  onset: 8mo-3y
  symptoms: deep aching bone pain in the <side> thigh; hearing loss 35%; no weight loss 70%
  story: has needed a larger hat size 40%
  labs: alkaline_phosphatase 320-880; calcium normal; ggt normal; creatinine normal
  studies:
    femur x-ray: mixed lytic and sclerotic bone with cortical thickening and coarse trabeculae

osteomyelitis:
  age: 5-13
  female: 35%
  setting: ed
  onset: 3d-7d
  symptoms: <side> shin pain; fever; a limp
  misleading: bumped the leg while playing last week
  vitals: temperature 38.5-39.4; heart_rate high
  exam:
    musculoskeletal: focal bone tenderness over the <side> proximal tibia; full range of motion of the knee 70%
  labs: esr 48-92; crp 55-150; leukocyte_count 14500-19500
  studies:
    leg MRI: bone marrow edema in the proximal tibial metaphysis; periosteal reaction 55%

vertebral_osteomyelitis:
  age: 48-78
  female: 35%
  setting: ed
  onset: 2w-6w
  symptoms: constant low back pain [worse at night]; fever; no leg weakness; no urinary retention 70%
  vitals: temperature 38.0-38.8
  exam:
    musculoskeletal: focal spinal tenderness over L3
    neurologic: normal leg strength
  labs: esr 72-115; crp 70-180; creatinine normal
  studies:
    spine MRI: bone marrow edema and endplate erosion at L3 and L4; no epidural collection

septic_arthritis:
  age: 42-80
  setting: ed
  onset: 1d-3d
  symptoms: severe <side> knee pain; fever; inability to bear weight 80%; no trauma 70%
  vitals: temperature 38.4-39.3; heart_rate 96-112
  exam:
    musculoskeletal: hot, swollen <side> knee; severe pain with passive motion
  labs: synovial_wbc 62000-140000; crp 90-220; creatinine normal
  studies:
    joint aspiration: turbid synovial fluid; gram-positive cocci in clusters on Gram stain 65%; no crystals

transient_synovitis:
  age: 3-8
  female: 32%
  onset: 1d-3d
  symptoms: a limp = limp; <side> hip pain; no fever
  story: had a cold [1w-2w ago]; is still able to bear weight
  exam:
    musculoskeletal: mild pain with rotation of the <side> hip
  labs: leukocyte_count normal; esr 5-14; crp 1-7
  studies:
    hip ultrasound 70%: small effusion

avascular_necrosis:
  age: 32-56
  female: 30%
  onset: 2mo-8mo
  social: drinks <5-8> beers a day
  symptoms: <side> groin pain [worse with weight bearing]; a limp 70%; no fever 60%; no trauma 70%
  exam:
    musculoskeletal: painful, limited internal rotation of the <side> hip
  studies:
    hip x-ray: subchondral crescent sign with flattening of the femoral head = femoral_head_collapse; preserved joint space

legg_calve_perthes_disease:
  age: 4-9
  female: 18%
  onset: 1mo-4mo
  symptoms: a limp = limp; mild <side> (hip|thigh|knee) pain [worse with activity]; no fever
  exam:
    musculoskeletal: limited internal rotation of the <side> hip
  labs: esr normal 60%
  studies:
    hip x-ray: flattened, fragmented <side> femoral head = femoral_head_collapse

slipped_capital_femoral_epiphysis:
  age: 11-14
  female: 35%
  setting: ed
  onset: 3w-3mo
  history: obesity
  symptoms: <side> (hip|thigh|knee) pain; a limp; no fever; no trauma 70%
  exam:
    musculoskeletal: limited internal rotation of the <side> hip; obligate external rotation with hip flexion
  studies:
    hip x-ray: posteroinferior displacement of the <side> femoral head with a widened physis = displaced_femoral_epiphysis

developmental_dysplasia_of_the_hip:
  age: 2w-8w
  female: 82%
  born_at: 38-41
  reason: a well-baby visit
  story: was born in breech position 55%
  exam:
    musculoskeletal: positive Ortolani test on the <side>; asymmetric thigh folds 55%

osgood_schlatter_disease:
  age: 11-15
  female: 35%
  onset: 1mo-6mo
  symptoms: <side> anterior knee pain [worse with (jumping|running|kneeling)]; no night pain 70%; no trauma 70%
  story: plays (basketball|soccer|volleyball) most days
  exam:
    musculoskeletal: tenderness over the <side> tibial tubercle; no knee effusion

patellofemoral_pain_syndrome:
  age: 15-34
  female: 70%
  onset: 1mo-6mo
  symptoms: <side> anterior knee pain; knee pain with stairs and prolonged sitting; no locking; no trauma 70%
  story: recently increased <his> running 60%
  exam:
    musculoskeletal: pain with compression of the <side> patella; no knee effusion; negative Lachman test 70%

anterior_cruciate_ligament_tear:
  age: 16-36
  onset: 3h-2d
  symptoms: <side> knee pain; rapid swelling of the knee; a popping sensation at the time of injury 85%; knee instability 70%
  story: twisted the knee while (playing soccer|playing basketball|skiing) [injury] [at onset]
  exam:
    musculoskeletal: positive Lachman test on the <side>; knee effusion; no valgus laxity 70%
  studies:
    knee x-ray 70%: no fracture

posterior_cruciate_ligament_tear:
  age: 18-42
  female: 28%
  onset: 1d-4d
  symptoms: <side> knee pain; mild swelling of the knee 75%
  story: fell hard onto the bent knee [injury] [at onset]
  exam:
    musculoskeletal: positive posterior drawer test on the <side>; negative Lachman test; palpable pedal pulses
  studies:
    knee x-ray: no fracture

medial_collateral_ligament_injury:
  age: 16-42
  female: 35%
  onset: 5h-3d
  symptoms: <side> medial knee pain; no locking 70%
  story: was struck on the lateral side of the knee during a game [injury] [at onset]
  exam:
    musculoskeletal: valgus laxity of the <side> knee; negative Lachman test; no knee effusion 60%

meniscal_tear:
  age: 20-55
  female: 32%
  onset: 4d-3w
  symptoms: <side> knee pain [worse with squatting]; knee locking 70%; delayed swelling of the knee 70%
  story: twisted the knee with the foot planted [injury] [at onset]
  exam:
    musculoskeletal: medial joint line tenderness; positive McMurray test on the <side>; negative Lachman test

prepatellar_bursitis:
  age: 30-62
  female: 25%
  onset: 5d-3w
  social: kneels for hours at work
  symptoms: swelling over the <side> kneecap; pain on kneeling 85%; no fever
  exam:
    musculoskeletal: soft prepatellar swelling; full range of motion of the knee; no erythema 70%

pes_anserine_bursitis:
  age: 48-74
  female: 78%
  onset: 3w-3mo
  history: obesity 60%
  symptoms: <side> medial knee pain [worse with stairs]; no locking 70%
  exam:
    musculoskeletal: medial tibial tenderness 5 cm below the joint line = pes_anserine_tenderness; no knee effusion

baker_cyst:
  age: 48-74
  onset: 3w-4mo
  history: osteoarthritis 60%
  symptoms: fullness behind the <side> knee [worse with bending]; no calf pain 70%
  exam:
    musculoskeletal: soft nonpulsatile <side> popliteal mass
  studies:
    knee ultrasound: <3-5> cm anechoic fluid collection between the medial gastrocnemius and semimembranosus; patent deep veins

iliotibial_band_syndrome:
  age: 20-46
  onset: 2w-3mo
  social: runs <20-40> miles a week
  symptoms: <side> lateral knee pain [worse with running downhill]; no locking; no swelling of the knee 70%
  exam:
    musculoskeletal: tenderness over the <side> lateral femoral epicondyle

greater_trochanteric_pain_syndrome:
  age: 44-70
  female: 78%
  onset: 1mo-6mo
  symptoms: <side> lateral hip pain [worse with lying on that side]; no groin pain 70%; no numbness 60%
  exam:
    musculoskeletal: tenderness over the <side> greater trochanter; full range of motion of the hip

hip_fracture:
  age: 72-92
  female: 72%
  setting: ed
  onset: 1h-6h
  symptoms: severe <side> hip pain; inability to bear weight; no head injury; no lightheadedness 70%
  story: tripped and fell at home [injury] [at onset]
  exam:
    musculoskeletal: shortened, externally rotated <side> leg; palpable pedal pulses
  labs: hemoglobin normal; creatinine normal
  studies:
    <side> hip x-ray: displaced (subcapital|transcervical) fracture

scaphoid_fracture:
  age: 16-36
  female: 28%
  onset: 3h-2d
  symptoms: <side> wrist pain [worse with gripping]; no numbness 70%
  story: fell on an outstretched <side> hand [injury] [at onset]
  exam:
    musculoskeletal: anatomical snuffbox tenderness; no deformity
  studies:
    wrist x-ray: normal carpal alignment; no acute osseous abnormality

distal_radius_fracture:
  age: 52-80
  female: 78%
  setting: ed
  onset: 1h-5h
  symptoms: <side> wrist pain; swelling of the wrist; no numbness; no head injury 70%
  story: slipped and fell on an outstretched <side> hand [injury] [at onset]
  exam:
    musculoskeletal: dinner fork deformity of the <side> wrist; normal radial pulse; intact skin
  studies:
    wrist x-ray: extra-articular fracture through the radial metaphysis with <15-30> degrees of dorsal angulation

boxer_fracture:
  age: 16-32
  female: 10%
  setting: ed
  onset: 2h-20h
  symptoms: <side> hand pain; swelling of the hand
  story: punched a wall [injury] [at onset]
  exam:
    musculoskeletal: tenderness over the <side> fifth metacarpal; no rotational deformity; intact skin
  studies:
    hand x-ray: transverse fracture with <15-30> degrees of volar angulation at the neck of the fifth metacarpal

supracondylar_humerus_fracture:
  age: 4-9
  setting: ed
  onset: 1h-3h
  symptoms: <side> elbow pain; swelling of the elbow; no numbness 70%
  story: fell from the monkey bars on an outstretched <side> hand [injury] [at onset]
  exam:
    musculoskeletal: tenderness above the <side> elbow; normal radial pulse; soft forearm compartments
    neurologic: intact motor function and sensation in the hand
  studies:
    elbow x-ray: posteriorly displaced transverse fracture of the distal humerus

clavicle_fracture:
  age: 12-38
  female: 28%
  setting: ed
  onset: 1h-6h
  symptoms: <side> shoulder pain; no shortness of breath; no numbness 70%
  story: fell from a bicycle onto the <side> shoulder [injury] [at onset]
  exam:
    musculoskeletal: tenderness over the <side> clavicle; intact overlying skin without tenting; normal radial pulse
  studies:
    <side> clavicle x-ray = extremity_x_ray: minimally displaced (transverse|oblique) midshaft fracture; normal acromioclavicular alignment

stress_fracture:
  age: 17-34
  female: 62%
  onset: 2w-6w
  symptoms: <side> forefoot pain [worse with running]; no trauma
  story: recently doubled <his> running mileage = recent_increase_in_training
  exam:
    musculoskeletal: focal bone tenderness over the <side> second metatarsal
  studies:
    foot x-ray: faint periosteal reaction along the second metatarsal shaft

medial_tibial_stress_syndrome:
  age: 15-32
  onset: 2w-6w
  symptoms: shin pain in both legs [worse with running] [better with rest]; no night pain; no numbness 70%
  story: took up running this season
  exam:
    musculoskeletal: diffuse tenderness along the posteromedial border of both shins; no swelling 70%

anterior_shoulder_dislocation:
  age: 17-38
  female: 22%
  setting: ed
  onset: 40min-3h
  symptoms: severe <side> shoulder pain; inability to move the arm
  story: fell with the arm abducted and externally rotated [injury] [at onset]
  exam:
    musculoskeletal: flattened <side> deltoid contour; normal radial pulse
    neurologic: numbness over the lateral shoulder 20% else no
  studies:
    shoulder x-ray: humeral head displaced anteroinferiorly to a subcoracoid position; no fracture

radial_head_subluxation:
  age: 14mo-4y
  female: 58%
  setting: ed|outpatient
  onset: 1h-4h
  symptoms: refusal to use the <side> arm; no fever 60%
  story: was pulled up by the hand [injury] [at onset] = arm_pulled_by_the_hand
  exam:
    musculoskeletal: <side> arm held pronated and slightly flexed = arm_held_pronated; no swelling; no bony tenderness 70%

rotator_cuff_tear:
  age: 52-76
  onset: 2w-3mo
  symptoms: <side> shoulder pain [worse with (reaching overhead|lying on that side)]; weakness lifting the arm; no neck pain 60%
  exam:
    musculoskeletal: positive drop arm test on the <side>; full passive range of motion of the shoulder
  studies:
    shoulder MRI 65%: full-thickness defect of the supraspinatus tendon with <1-2> cm of retraction

shoulder_impingement_syndrome:
  age: 32-60
  onset: 1mo-5mo
  symptoms: <side> shoulder pain [worse with reaching overhead]; no neck pain 60%; no trauma 70%
  story: (recently painted several ceilings|swims most days|plays tennis) 70%
  exam:
    musculoskeletal: painful arc on the <side>; positive Hawkins test 80%; negative drop arm test

adhesive_capsulitis:
  age: 44-64
  female: 68%
  onset: 3mo-8mo
  history: type 2 diabetes mellitus 35%
  medications: metformin if diabetes
  symptoms: <side> shoulder stiffness; aching shoulder pain [worse at night]; no trauma 70%
  exam:
    musculoskeletal: loss of active and passive motion of the <side> shoulder = loss_of_active_and_passive_shoulder_motion
  studies:
    shoulder x-ray 60%: preserved joint space

lateral_epicondylitis:
  age: 34-58
  onset: 3w-4mo
  symptoms: <side> elbow pain [worse with gripping]; no numbness 70%
  story: (plays tennis|does woodworking on most days) 75%
  exam:
    musculoskeletal: tenderness over the <side> lateral epicondyle; pain with resisted wrist extension

medial_epicondylitis:
  age: 36-60
  onset: 3w-4mo
  symptoms: <side> elbow pain [worse with gripping]; no numbness
  story: (plays golf|does a lot of hammering at work) 75%
  exam:
    musculoskeletal: tenderness over the <side> medial epicondyle; pain with resisted wrist flexion

olecranon_bursitis:
  age: 30-64
  female: 22%
  onset: 4d-3w
  symptoms: swelling at the tip of the <side> elbow; no fever
  story: often leans on <his> elbows 70%
  exam:
    musculoskeletal: soft swelling over the <side> olecranon; full range of motion of the elbow; no erythema

carpal_tunnel_syndrome:
  age: 32-64
  female: 72%
  onset: 2mo-12mo
  symptoms: tingling in the <side> thumb, index and middle fingers [worse at night] = median_nerve_distribution_paresthesia; dropping things 35%; no neck pain 70%
  story: shakes the hand for relief 70%
  exam:
    musculoskeletal: positive Phalen test; positive Tinel sign at the wrist 65%; no thenar atrophy 70%

cubital_tunnel_syndrome:
  age: 32-62
  female: 35%
  onset: 2mo-8mo
  symptoms: tingling in the <side> ring and little fingers [worse with bending the elbow] = ulnar_nerve_distribution_paresthesia; no neck pain
  story: leans on the elbow at a desk 65%
  exam:
    neurologic: mild weakness of finger abduction = interosseous_weakness 45%; ulnar paresthesias with percussion at the <side> elbow

de_quervain_tenosynovitis:
  age: 26-52
  female: 82%
  onset: 2w-3mo
  symptoms: pain on the thumb side of the <side> wrist [worse with (lifting|gripping)]; no numbness 70%; no trauma 70%
  exam:
    musculoskeletal: positive Finkelstein test; tenderness over the radial styloid

dupuytren_contracture:
  age: 52-78
  female: 18%
  onset: 1y-5y
  symptoms: inability to straighten the <side> ring finger = finger_contracture; no hand pain 70%
  exam:
    musculoskeletal: firm palmar cord; <20-45> degrees of fixed flexion at the MCP joint

trigger_finger:
  age: 46-70
  female: 70%
  onset: 1mo-5mo
  symptoms: locking of the <side> (ring|middle) finger [worse in the morning] = finger_locking; pain in the palm 65%
  exam:
    musculoskeletal: tender nodule over the A1 pulley; palpable catching with extension

ganglion_cyst:
  age: 18-45
  female: 72%
  onset: 2mo-12mo
  symptoms: a lump on the back of the <side> wrist = mass; mild aching of the wrist 45%; no numbness 70%
  story: notes that the lump grows and shrinks 60%
  exam:
    musculoskeletal: <1-2> cm smooth, transilluminating wrist mass = transilluminating_wrist_mass

lumbar_disc_herniation:
  age: 28-55
  female: 38%
  onset: 5d-4w
  symptoms: low back pain [radiating down the <side> leg] [worse with (sitting|coughing)] = radicular_leg_pain; tingling in the <side> foot 65%; no urinary incontinence; no saddle anesthesia
  story: first felt the pain while lifting a heavy box 60%
  exam:
    neurologic: positive straight leg raise on the <side>; reduced <side> ankle reflex 45%; normal leg strength

cervical_radiculopathy:
  age: 38-62
  onset: 1w-6w
  symptoms: neck pain [radiating down the <side> arm] = radicular_arm_pain; tingling in the <side> thumb; no gait disturbance
  exam:
    neurologic: positive Spurling test on the <side>; reduced <side> biceps reflex 55%; normal arm strength; no hyperreflexia 70%

lumbar_spinal_stenosis:
  age: 62-84
  onset: 6mo-3y
  symptoms: pain in both legs on walking [better with (leaning forward|sitting)] = neurogenic_claudication; low back pain 80%; no urinary incontinence
  story: walks farther when pushing a shopping cart 70%
  exam:
    cardiovascular: palpable pedal pulses
    neurologic: normal leg strength; negative straight leg raise 70%

lumbar_strain:
  age: 22-55
  onset: 1d-6d
  symptoms: low back pain [worse with (bending|twisting)]; no leg weakness; no urinary incontinence; no fever 70%
  story: first felt the pain after lifting a heavy (box|sofa|suitcase)
  exam:
    musculoskeletal: lumbar paraspinal tenderness; no midline tenderness
    neurologic: negative straight leg raise

spondylolisthesis:
  age: 13-19
  onset: 2mo-8mo
  symptoms: low back pain [worse with arching backward]; no leg weakness; no urinary incontinence 70%
  story: trains in (gymnastics|diving|weightlifting)
  exam:
    musculoskeletal: palpable step-off at the lumbosacral junction; tight hamstrings 60%
    neurologic: normal leg strength
  studies:
    spine x-ray: bilateral L5 pars defects; <15-30>% anterior translation of L5 on S1 = vertebral_slip

scoliosis:
  age: 11-15
  female: 82%
  reason: evaluation of uneven shoulders
  symptoms: no back pain; no leg weakness 70%
  exam:
    musculoskeletal: right rib hump on forward bending
    skin: no cafe-au-lait spots 60%
  studies:
    spine x-ray: right thoracic curve with a Cobb angle of <25-36> degrees

compartment_syndrome:
  age: 18-45
  female: 18%
  setting: ed
  onset: 4h-9h
  symptoms: severe, worsening pain in the <side> lower leg; tingling in the <side> foot 75%
  story: had <his> leg pinned under a pallet [injury] [at onset] = crush_mechanism
  vitals: heart_rate 100-116
  exam:
    musculoskeletal: tense <side> calf; severe pain on passive stretch of the toes; compartment_pressure 44-66; palpable pedal pulses 70%
  labs: creatine_kinase 1200-4200; creatinine normal
  studies:
    leg x-ray: no fracture

plantar_fasciitis:
  age: 34-62
  female: 60%
  onset: 1mo-6mo
  history: obesity 40%
  symptoms: <side> heel pain with the first steps of the morning = first_step_heel_pain; no numbness 70%; no trauma 60%
  story: stands all day at work 55%
  exam:
    musculoskeletal: tenderness at the <side> medial plantar heel = heel_tenderness; pain with dorsiflexion of the toes 65%

achilles_tendon_rupture:
  age: 30-54
  female: 18%
  setting: ed
  onset: 1h-8h
  symptoms: sudden pain behind the <side> ankle; a popping sensation at the time of injury; difficulty walking
  story: pushed off hard during a game of (basketball|tennis|squash) [injury] [at onset]
  exam:
    musculoskeletal: positive Thompson test on the <side>; palpable gap <3-5> cm above the calcaneus 75%

achilles_tendinopathy:
  age: 30-58
  female: 35%
  onset: 1mo-5mo
  social: runs <15-30> miles a week
  symptoms: <side> posterior heel pain [worse with running]; morning stiffness of the ankle 50%
  exam:
    musculoskeletal: tender thickening of the <side> Achilles tendon <3-5> cm above its insertion = tenderness; negative Thompson test

ankle_sprain:
  age: 14-48
  setting: ed|outpatient
  onset: 2h-1d
  symptoms: <side> ankle pain; swelling over the lateral malleolus
  story: rolled the ankle inward (stepping off a curb|landing from a jump) [injury] [at onset] = ankle_inversion_injury; was able to walk afterward
  exam:
    musculoskeletal: tenderness over the <side> anterior talofibular ligament; no bony tenderness; lateral ankle ecchymosis 55%

morton_neuroma:
  age: 38-62
  female: 82%
  onset: 2mo-10mo
  symptoms: burning pain between the third and fourth toes of the <side> foot [worse with tight shoes] = interdigital_forefoot_pain
  story: feels as if walking on a pebble 65%
  exam:
    musculoskeletal: painful Mulder click in the third web space

costochondritis:
  age: 18-42
  female: 65%
  onset: 3d-3w
  symptoms: sharp <side> chest pain [worse with (movement|deep breaths)]; no shortness of breath; no fever 60%
  story: (moved furniture|started a rowing class) before the symptoms began 60%
  exam:
    musculoskeletal: chest wall tenderness at the <side> sternal border [reproducing the pain]
  studies:
    ECG 70%: normal sinus rhythm
