# Model-written; not clinically reviewed. Format: docs/cohorts.md

rheumatoid_arthritis:
  age: 30-66
  female: 75%
  onset: 2mo-8mo
  symptoms: joint pain in both hands; morning stiffness lasting over an hour; fatigue 70%; pain in the balls of the feet 45%; no rash 70%
  misleading: does a lot of typing if under 62
  exam:
    musculoskeletal: symmetric swelling of the MCP and PIP joints; tender wrists 70%
    skin: rheumatoid nodules at the elbows 15%
  labs: positive anti-CCP antibody; positive rheumatoid factor 80%; esr 34-76; creatinine normal; negative urine pregnancy test unless male or over 50
  studies:
    hand x-ray 60%: periarticular osteopenia; marginal erosions 45%

osteoarthritis:
  age: 56-82
  female: 72%
  onset: 1y-5y
  symptoms: finger joint pain [worse with use]; morning stiffness lasting about (10|15) minutes 70%; no rash 50%
  exam:
    musculoskeletal: Heberden nodes; Bouchard nodes 55%; no synovitis
  labs: esr normal 50%
  studies:
    hand x-ray: osteophytes; joint space narrowing; no erosions 70%

knee_osteoarthritis:
  age: 52-82
  female: 60%
  onset: 8mo-4y
  history: obesity 50%
  symptoms: <side> knee pain [worse with (stairs|walking|standing)] [better with rest]; morning stiffness lasting about (10|15) minutes 70%; no locking 60%; no fever 40%
  exam:
    musculoskeletal: crepitus of the <side> knee; medial joint line tenderness 75%; no joint warmth 70%
  studies:
    knee x-ray: medial joint space narrowing; osteophytes; subchondral sclerosis 60%

hip_osteoarthritis:
  age: 56-84
  onset: 8mo-4y
  symptoms: <side> hip pain [radiating to the groin] [worse with walking]; stiffness after sitting 70%; no back pain 50%
  story: has trouble putting on socks 60%
  exam:
    musculoskeletal: limited internal rotation of the <side> hip; antalgic gait 55%
  studies:
    hip x-ray: joint space narrowing; osteophytes; subchondral cysts 45%

gout:
  age: 36-72
  female: 14%
  onset: 8h-2d
  history: hypertension 45%; obesity 40%
  medications: amlodipine if hypertension
  symptoms: (sudden|severe) pain in the <side> big toe; swelling of the toe 85%; no fever 80%; no trauma 70%
  story: had (steak and beer|a seafood dinner with beer) the night before the symptoms began 60%; had a similar attack last year 40%
  misleading: wore new shoes this week
  exam:
    musculoskeletal: erythematous, hot, swollen <side> first metatarsophalangeal joint = podagra
  labs: uric_acid 8.0-11.2; creatinine normal
  studies:
    joint aspiration 60%: needle-shaped negatively birefringent crystals; no organisms

calcium_pyrophosphate_deposition_disease:
  age: 66-88
  onset: 1d-3d
  symptoms: <side> knee pain; swelling of the <side> knee; no fever 80%; no trauma 70%
  exam:
    musculoskeletal: warm <side> knee with an effusion
  labs: synovial_wbc 12000-28000; uric_acid normal; creatinine normal
  studies:
    knee x-ray: chondrocalcinosis
    joint aspiration: rhomboid positively birefringent crystals; no organisms

drug_induced_lupus:
  age: 52-76
  onset: 1mo-3mo
  history: hypertension
  medications: hydralazine [for 10mo-2y]; amlodipine
  symptoms: joint pain; myalgia 70%; fatigue 75%; no oral ulcers 60%
  exam:
    musculoskeletal: tender wrists and knees
    skin: no malar rash 70%
  labs: positive antinuclear antibody; positive antihistone antibody; negative anti-dsDNA antibody; creatinine normal

antiphospholipid_syndrome:
  age: 26-40
  female: 100%
  reason: evaluation of recurrent pregnancy loss
  symptoms: no leg swelling; no joint pain 70%
  story: has had three consecutive miscarriages = recurrent_pregnancy_loss; had a positive lupus anticoagulant test [4mo-5mo ago]
  exam:
    skin: livedo reticularis 40%
  labs: positive (lupus anticoagulant|anticardiolipin antibodies); ptt 44-58; platelet_count 115000-190000; negative urine pregnancy test

sjogren_syndrome:
  age: 40-66
  female: 92%
  onset: 8mo-3y
  symptoms: dry eyes; dry mouth; fatigue 65%; joint pain 45%
  story: needs water to swallow dry food 65%
  misleading: spends long hours at a screen
  exam:
    head_and_neck: dental caries 50%; parotid enlargement 35%
    eyes: reduced tear production on Schirmer testing
  labs: positive anti-Ro antibody; positive anti-La antibody 50%; positive antinuclear antibody 80%

systemic_sclerosis:
  age: 34-60
  female: 80%
  onset: 6mo-2y
  symptoms: skin tightening of the hands and forearms; Raynaud phenomenon; heartburn 70%; joint pain 45%
  exam:
    skin: thickened skin of the fingers, arms and chest; abnormal nailfold capillaries 80%; digital ulcers 30%
  labs: positive anti-Scl-70 antibody; creatinine normal; negative urine pregnancy test unless male or over 50

limited_cutaneous_systemic_sclerosis:
  age: 42-68
  female: 88%
  onset: 2y-8y
  symptoms: Raynaud phenomenon; heartburn 75%; dysphagia 40%; no shortness of breath 70%
  exam:
    skin: sclerodactyly; facial telangiectasias 80%; calcinosis of the fingertips 45%
  labs: positive anticentromere antibody; creatinine normal

raynaud_phenomenon:
  age: 16-32
  female: 82%
  onset: 6mo-3y
  symptoms: episodic blanching and bluish discoloration of the fingers in the cold = cold_induced_finger_color_change; tingling on rewarming 70%; no joint pain; no dysphagia 60%
  exam:
    skin: normal nailfold capillaries; no digital ulcers
  labs: negative antinuclear antibody; esr normal 60%

dermatomyositis:
  age: 38-68
  female: 68%
  onset: 6w-5mo
  symptoms: proximal muscle weakness; rash; fatigue 65%; no dysphagia 70%
  story: has trouble (climbing stairs|rising from a chair|combing <his> hair)
  exam:
    skin: Gottron papules; heliotrope rash 75%; rash over the shoulders and upper back 50%
    neurologic: 4/5 strength in the shoulders and hips
  labs: creatine_kinase 1200-4600; tsh normal 60%; creatinine normal

polymyositis:
  age: 38-66
  female: 66%
  onset: 2mo-7mo
  symptoms: proximal muscle weakness; myalgia 40%; no rash; no double vision 60%
  story: has trouble (climbing stairs|rising from a chair|lifting things overhead)
  exam:
    neurologic: 4/5 strength in the shoulders and hips; normal reflexes 70%
  labs: creatine_kinase 1600-4800; tsh normal; creatinine normal
  studies:
    muscle biopsy: endomysial inflammation with CD8 T cells invading non-necrotic fibers

polymyalgia_rheumatica:
  age: 62-86
  female: 68%
  onset: 3w-10w
  symptoms: pain and stiffness in both shoulders and hips; morning stiffness lasting over an hour; fatigue 65%; no headache; no jaw claudication; no vision loss 80%
  misleading: did some heavy gardening when the symptoms began
  exam:
    musculoskeletal: painful shoulder abduction
    neurologic: normal strength
  labs: esr 54-98; crp 24-80; creatine_kinase normal

fibromyalgia:
  age: 28-56
  female: 85%
  onset: 8mo-4y
  symptoms: widespread muscle pain; fatigue; unrefreshing sleep 90%; poor concentration 65%; headache 40%; no joint swelling
  exam:
    musculoskeletal: multiple tender points above and below the waist; no synovitis
  labs: esr normal; tsh normal; creatine_kinase normal 70%

giant_cell_arteritis:
  age: 64-86
  female: 72%
  setting: ed
  onset: 1w-4w
  symptoms: <side> temporal headache; jaw claudication 75%; scalp tenderness 65%; fatigue 65%; shoulder stiffness 40%; brief blurring of vision 30%
  exam:
    head_and_neck: tender, thickened <side> temporal artery
  labs: esr 72-118; crp 45-140; platelet_count 420000-560000 50%

kawasaki_disease:
  age: 14mo-5y
  female: 40%
  setting: ed
  onset: 5d-8d
  symptoms: fever; rash; irritability 85%; no cough 60%
  misleading: attends day care
  vitals: temperature 39.0-39.9; heart_rate high
  exam:
    eyes: bilateral conjunctival injection without discharge
    head_and_neck: strawberry tongue; cracked lips
    skin: polymorphous rash on the trunk; swelling of the hands and feet
    lymphatic: <side> cervical lymphadenopathy 55%
  labs: crp 70-170; esr 55-95; leukocyte_count 15500-21000

iga_vasculitis:
  age: 4-10
  female: 42%
  onset: 2d-6d
  symptoms: a rash on the buttocks and legs; ankle pain 80%; mild crampy abdominal pain 55%; no blood in the stool
  story: had a cold [1w-3w ago] 70%
  exam:
    skin: palpable purpura on the buttocks and legs
    abdomen: soft and nondistended
  labs: platelet_count normal; creatinine 0.3-0.5

ankylosing_spondylitis:
  age: 19-38
  female: 28%
  onset: 8mo-4y
  symptoms: low back pain [better with (exercise|activity)]; morning stiffness lasting over an hour; buttock pain 60%; heel pain 30%; no rash 50%
  misleading: lifts weights
  exam:
    musculoskeletal: reduced lumbar flexion; sacroiliac tenderness 70%
  labs: positive HLA-B27 90%; crp 12-42
  studies:
    pelvic x-ray: bilateral sacroiliitis

psoriatic_arthritis:
  age: 30-58
  onset: 2mo-10mo
  history: psoriasis
  symptoms: finger joint pain; morning stiffness 80%; heel pain 35%
  exam:
    musculoskeletal: swelling of the distal interphalangeal joints; dactylitis of the <side> (index finger|second toe) 65%
    skin: nail pitting 80%; plaques with silvery scale on the elbows
  labs: negative rheumatoid factor; crp 10-38; negative urine pregnancy test unless male or over 50

reactive_arthritis:
  age: 19-40
  female: 20%
  onset: 5d-14d
  symptoms: <side> knee pain; red eyes 65%; heel pain 50%; no fever 70%
  story: (was treated for chlamydial urethritis|had a bout of bloody diarrhea) [3w-5w ago]
  exam:
    musculoskeletal: asymmetric arthritis of the <side> knee and <other side> ankle
    eyes: conjunctivitis if red eyes
  labs: positive HLA-B27 65%; crp 22-70
  studies:
    joint aspiration: no crystals; no organisms

juvenile_idiopathic_arthritis:
  age: 2-6
  female: 80%
  onset: 7w-4mo
  symptoms: a limp = limp; morning stiffness; swelling of the <side> knee; no fever; no night pain 70%
  misleading: had a minor fall at the playground
  exam:
    musculoskeletal: warm, swollen <side> knee with limited extension
  labs: positive antinuclear antibody; negative rheumatoid factor; esr 18-38; leukocyte_count normal

statin_myopathy:
  age: 50-78
  onset: 2w-6w
  history: hyperlipidemia
  medications: (simvastatin|atorvastatin) [for 2mo-4mo]
  symptoms: aching muscle pain in both thighs; muscle cramps 45%; no dark urine; no rash 60%
  misleading: recently took up walking
  exam:
    musculoskeletal: mild tenderness of the thigh muscles
  labs: creatine_kinase 420-950; creatinine normal; tsh normal

chronic_fatigue_syndrome:
  age: 24-52
  female: 75%
  onset: 8mo-2y
  symptoms: disabling fatigue; post-exertional malaise; unrefreshing sleep; poor concentration; no snoring 60%; no depressed mood 70%
  story: had a flu-like illness when the fatigue began 60%
  labs: tsh normal; esr normal
