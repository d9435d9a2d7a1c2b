# Care plans for the diagnoses of ontologies/orthopedics.yaml. Model-written; docs/care.md has the format.

carpal_tunnel_syndrome:
  advice: [Wear a neutral wrist splint at night and limit repetitive wrist movement.]
  return_for: weakness of the hand or constant numbness
  outlook: controlled
  follow_up: Primary Care 42d
  progress: Night symptoms are milder with the splint.
slipped_capital_femoral_epiphysis:
  support: [Strictly no weight bearing.]
  operation: open_reduction_and_internal_fixation 1d
  operation_note: The epiphysis was pinned where it lay.
  home: [acetaminophen 7d]
  consults: [Orthopedics]
  advice: [Use crutches until cleared.]
  follow_up: Orthopedics 14d
septic_arthritis:
  tests: [blood_culture, arthrocentesis]
  acute: [vancomycin (IV) 21d, ceftriaxone (IV)]
  operation: arthroscopy 0d
  operation_note: The joint was washed out and fluid was sent for culture.
  consults: [Orthopedics, Infectious Disease]
  stay: 6
  course: The fever settled and the joint moved more freely.
  outlook: resolves
  follow_up: Orthopedics 10d
somatic_dysfunction:
  home: []
  advice: [Osteopathic manipulative treatment was offered., Stay active and stretch gently each day.]
  return_for: new weakness, numbness, fever or worsening pain
  outlook: resolves
  follow_up: Primary Care 14d
  progress: Moving more freely, with less discomfort.
rotator_cuff_tear:
  confirm: {test: extremity_mri|mri|ultrasound, shows: a tear of the rotator cuff, days: 10}
  home: [naproxen|acetaminophen 14d]
  consults: [Orthopedics]
  advice: ['Avoid overhead lifting, keep the shoulder moving gently and begin physical therapy.']
  return_for: increasing weakness, numbness or fever
  outlook: persists
  follow_up: Orthopedics 21d
  progress: The pain is easing, and the place of repair was discussed.
shoulder_impingement_syndrome:
  home: [naproxen|acetaminophen 14d]
  advice: [Limit overhead activity and begin physical therapy.]
  return_for: new weakness or a hot swollen shoulder
  outlook: resolves
  follow_up: Primary Care 42d
  progress: The shoulder moves more freely and hurts less.
radial_head_subluxation:
  tests: []
  acute: [closed_reduction]
  home: []
  advice: [Do not lift or swing the child by the hands or forearms.]
  return_for: swelling or refusal to use the arm
  outlook: resolves
  follow_up: Primary Care 7d
  progress: Using the arm normally.
de_quervain_tenosynovitis:
  home: [naproxen|acetaminophen 14d]
  advice: [Wear a thumb spica splint and limit repeated gripping and lifting.]
  return_for: numbness, redness or pain that persists
  outlook: resolves
  follow_up: Primary Care 42d
  progress: Gripping is much less painful.
osgood_schlatter_disease:
  home: [ibuprofen|acetaminophen 7d]
  advice: ['Stay active as pain allows, ice after sport and stretch the thigh muscles.', The pain usually ends when growth does.]
  return_for: night pain, fever or inability to bear weight
  outlook: controlled
  follow_up: Primary Care 56d
  progress: Active, with less pain.
anterior_shoulder_dislocation:
  tests: [extremity_x_ray]
  acute: [fentanyl|morphine (IV) once, closed_reduction]
  home: [ibuprofen|acetaminophen 7d]
  advice: ['Wear the sling until review, and avoid raising the arm outward and back.']
  return_for: numbness, weakness, a cold hand or another dislocation
  outlook: resolves
  follow_up: Orthopedics 10d
  progress: The shoulder has stayed in place, and exercises have begun.
scoliosis:
  tests: [spine_x_ray]
  home: []
  consults: [Orthopedics]
  advice: ['Stay active, as the size of the curve and the growth that remains decide whether a brace or surgery is needed.']
  return_for: night pain, weakness or breathlessness
  outlook: persists
  follow_up: Orthopedics 42d
  progress: Active, and the plan for watching the curve was reviewed.
ewing_sarcoma_of_limb:
  tests: [extremity_mri, chest_ct, pet_scan, LDH]
  confirm: {test: bone_biopsy|biopsy, shows: small round blue cells with an EWSR1 rearrangement, days: 7}
  consults: [Hematology and Oncology, Orthopedics]
  advice: [Protect the limb from weight and impact., 'Chemotherapy comes before surgery or radiation, and fertility preservation was discussed.']
  return_for: sudden severe pain, fever or breathlessness
  outlook: grave
  follow_up: Hematology and Oncology 10d
  progress: The stage and the plan of treatment were reviewed.
  monitor: [complete blood count]
posterior_cruciate_ligament_tear:
  tests: [extremity_x_ray]
  confirm: {test: extremity_mri|mri, shows: a tear of the posterior cruciate ligament, days: 7}
  home: [ibuprofen|acetaminophen 10d]
  consults: [Orthopedics]
  advice: ['Use the brace and crutches, ice the knee and begin quadriceps exercises.']
  return_for: a cold or numb foot, or calf swelling
  outlook: resolves
  follow_up: Orthopedics 14d
  progress: The swelling is down and walking is easier.
avascular_necrosis:
  confirm: {test: extremity_mri|mri|pelvic_mri, shows: osteonecrosis beneath the joint surface, days: 7}
  home: [acetaminophen 30d]
  consults: [Orthopedics]
  advice: [Keep weight off the joint and avoid alcohol and tobacco.]
  return_for: a sudden increase in pain or fever
  outlook: persists
  follow_up: Orthopedics 14d
  progress: Some pain remains, and the surgical options were discussed.
stress_fracture:
  tests: [extremity_x_ray, vitamin D level]
  home: [acetaminophen 10d]
  advice: ['Stop impact exercise for six to eight weeks, and keep weight off the bone while it hurts.', 'Eat enough, with adequate calcium and vitamin D.']
  return_for: a sudden increase in pain or inability to bear weight
  outlook: resolves
  follow_up: Orthopedics 14d
  progress: The pain is easing with rest.
patellofemoral_pain_syndrome:
  home: [ibuprofen 10d]
  consults: [Physical Therapy]
  advice: ["Cut back on activities that hurt, and strengthen the thigh and hip muscles."]
  return_for: swelling, locking or giving way of the knee
  outlook: resolves
  follow_up: Primary Care 42d
  progress: The knee hurts less with regular exercises.
common_peroneal_neuropathy:
  tests: [nerve_conduction_study]
  consults: [Physical Therapy]
  advice: ["Avoid crossing the legs, squatting and pressure on the outer knee.", Wear an ankle brace while the foot is weak.]
  return_for: spreading weakness, back pain or bladder trouble
  outlook: resolves
  follow_up: Neurology 42d
  progress: Strength and feeling in the foot are slowly returning.
cubital_tunnel_syndrome:
  tests: [nerve_conduction_study]
  advice: ["Avoid leaning on the elbow, and keep it nearly straight at night with a splint."]
  return_for: increasing weakness or wasting of the hand
  outlook: resolves
  follow_up: Primary Care 42d
  progress: The tingling is less frequent.
lumbar_disc_herniation:
  admit_if: [saddle_anesthesia, urinary_retention]
  tests: [spine_mri if saddle_anesthesia|urinary_retention|foot_drop]
  home: [naproxen 14d]
  consults: [Physical Therapy]
  advice: ["Stay active, but avoid heavy lifting."]
  return_for: leg weakness, groin numbness or loss of bladder or bowel control
  outlook: resolves
  follow_up: Primary Care 28d
  progress: The pain is easing, with no new weakness.
lumbar_strain:
  home: [naproxen 10d]
  advice: [Stay active and use heat; imaging is not needed.]
  return_for: leg weakness, fever or loss of bladder or bowel control
  outlook: resolves
  follow_up: Primary Care 28d
  progress: The back pain has eased and usual activities have resumed.
legg_calve_perthes_disease:
  confirm: {test: pelvic_x_ray|extremity_x_ray|extremity_mri|pelvic_mri, shows: osteonecrosis of the femoral head, days: 1}
  home: [ibuprofen 10d]
  operation: null
  consults: [Orthopedics, Physical Therapy]
  advice: ["Avoid running and jumping, and keep the hip moving with gentle exercises."]
  return_for: fever or inability to bear weight
  outlook: persists
  follow_up: Orthopedics 14d
  progress: The hip hurts less with restricted activity.
  monitor: [pelvic_x_ray]
greater_trochanteric_pain_syndrome:
  home: [naproxen 14d]
  consults: [Physical Therapy]
  advice: ["Avoid lying on the painful side, and strengthen the hip muscles."]
  return_for: fever or inability to bear weight
  outlook: resolves
  follow_up: Primary Care 42d
  progress: The hip is less painful.
prosthetic_joint_infection:
  tests: [ESR, CRP, blood_culture, extremity_x_ray]
  confirm: {test: arthrocentesis, shows: infected joint fluid, days: 2}
  acute: [vancomycin (IV) 42d, cefepime (IV) 3d]
  support: ["Aspirate the joint before antibiotics unless there is sepsis, and narrow treatment to the cultures."]
  home: []
  operation: debridement 2d
  operation_note: The joint was washed out, infected tissue was removed and deep cultures were sent.
  consults: [Orthopedics, Infectious Disease]
  advice: [The implant may need to be exchanged if the infection persists.]
  return_for: fever, wound drainage or worsening joint pain
  stay: 7
  course: The pain and inflammation eased, and home infusion was arranged.
  outlook: controlled
  follow_up: Infectious Disease 14d
  progress: There is no fever and the joint is less painful.
  monitor: [CRP, creatinine, complete blood count]
meniscal_tear:
  confirm: {test: extremity_mri|mri|arthroscopy, shows: a tear of the meniscus, days: 10}
  home: [ibuprofen 10d]
  consults: [Orthopedics, Physical Therapy]
  advice: ["Rest and ice the knee, and avoid twisting and deep squats."]
  return_for: a knee that locks or cannot bear weight
  outlook: resolves
  follow_up: Orthopedics 21d
  progress: The knee is less painful and swollen.
transient_synovitis:
  tests: [complete blood count, CRP, ultrasound of the hip]
  home: [ibuprofen 7d]
  advice: [Rest until the limp has gone.]
  return_for: fever, worsening pain or refusal to bear weight
  outlook: resolves
  follow_up: Primary Care 2d
  progress: There is no fever and walking is easier.
morton_neuroma:
  advice: ["Wear wide, low-heeled shoes with a metatarsal pad.", An injection can help if the pain persists.]
  outlook: controlled
  follow_up: Primary Care 42d
  progress: Walking is more comfortable in wider shoes.
paget_disease_of_bone:
  tests: [bone_scan, calcium]
  home: [zoledronic_acid once, cholecalciferol long]
  outlook: controlled
  follow_up: Endocrinology 56d
  monitor: [alkaline_phosphatase]
