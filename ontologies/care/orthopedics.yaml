# Care plans for the diagnoses of ontologies/orthopedics.yaml. Model-written; not clinically reviewed.
# Format: docs/care.md

osteoporosis:
  tests:
    - calcium = normal
    - vitamin_d_level unless vitamin_d_deficiency = normal
    - creatinine unless chronic_kidney_disease = normal
    - tsh = normal
  confirm: {test: bone_densitometry, shows: bone density in the osteoporotic range, days: 7}
  home: [alendronate|denosumab 1825d, calcium_supplement long, cholecalciferol long]
  advice:
    - Take alendronate on an empty stomach with water, and stay upright for 30 minutes.
    - Do weight-bearing exercise, and clear the home of fall hazards.
  return_for: a fall, sudden back pain, thigh pain or pain on swallowing
  outlook: controlled
  follow_up: Primary Care 56d
  progress: Has had no fall or new fracture.
  reviews:
    - No new fracture or loss of height.
    - Walks regularly, with no thigh or jaw pain.
osteopenia:
  tests:
    - vitamin_d_level unless vitamin_d_deficiency = normal
    - fracture risk score = below the threshold for drug treatment
  home: [calcium_supplement long, cholecalciferol long]
  advice:
    - Do weight-bearing exercise, limit alcohol and do not smoke.
  return_for: a fracture or sudden back pain
  outlook: controlled
  follow_up: Primary Care 180d
  progress: Has had no fall or fracture.
  reviews: [Exercises regularly., No fracture or loss of height.]
osteoporotic_fracture:
  tests:
    - calcium = normal
    - vitamin_d_level unless vitamin_d_deficiency = normal
    - creatinine unless chronic_kidney_disease = normal
    - tsh = normal
    - bone_densitometry = low bone density
    - serum_protein_electrophoresis = no monoclonal protein
  home: [alendronate|denosumab 1825d, calcium_supplement long, cholecalciferol long, acetaminophen 21d]
  therapy:
    - physical_therapy 42d = a return to independent walking
  consults: [Orthopedics]
  stay: 4
  course: Pain was controlled, and walking was resumed with help.
  follow_up: Orthopedics 14d
  progress: The fracture pain is easing.
vertebral_compression_fracture:
  tests:
    - bone_densitometry = low bone density
    - calcium = normal
    - creatinine unless chronic_kidney_disease = normal
    - vitamin_d_level unless vitamin_d_deficiency = normal
    - serum_protein_electrophoresis = no monoclonal protein
  confirm: {test: spine_x_ray, shows: a wedge compression of a vertebral body, days: 0}
  home:
    - acetaminophen 21d
    - oxycodone (2.5 mg PO q6h PRN) 3d if elderly
    - oxycodone 3d unless child|elderly
    - calcium_supplement long
    - cholecalciferol long
  therapy: [physical_therapy 42d = good relief of the pain]
  later: [alendronate|denosumab 1825d if elderly|osteoporosis|systemic_corticosteroid]
  advice:
    - Keep walking, avoid bending and lifting, and clear the home of fall hazards.
  return_for: a fall, drowsiness, new leg weakness or loss of bladder or bowel control
  stay: 3
  course: Pain was controlled, and walking was resumed.
  outlook: resolves
  follow_up: Primary Care 14d
  progress: The back pain is easing.
paget_disease_of_bone:
  tests:
    - alkaline_phosphatase = elevated
    - calcium = normal
    - creatinine unless chronic_kidney_disease = normal
    - vitamin_d_level = normal
    - bone_scan = increased uptake in the affected bone
  home: [calcium_supplement long, cholecalciferol long, acetaminophen 14d]
  later: [zoledronic_acid|risedronate (5 mg IV once) once]
  consults: [Endocrinology]
  advice:
    - Have any dental work done before bisphosphonate treatment begins.
  return_for: new or sharply worse bone pain, swelling or a change in hearing
  outlook: controlled
  follow_up: Endocrinology 21d
  progress: The symptoms are unchanged so far.
  monitor: [alkaline_phosphatase = normal]
  every: 365
  reviews:
    - Has no bone pain at rest.
    - No fracture, new deformity or change in hearing.
osteopetrosis:
  tests: [complete blood count = anemia, calcium = low normal, skeletal_survey = diffusely dense bones]
  confirm: {test: genetic_testing, shows: a variant that causes osteopetrosis, days: 21}
  avoid: [bisphosphonate, denosumab]
  therapy:
    - hematopoietic stem cell transplantation once if infant|pancytopenia|hepatosplenomegaly = engraftment
  consults: [Hematology and Oncology, Ophthalmology, Orthopedics, Genetic Counseling]
  advice:
    - Avoid contact sports, and maintain careful dental care.
  return_for: a fracture, a change in vision or hearing, fever or bruising
  outlook: persists
  follow_up: Hematology and Oncology 14d
  progress: Has had no new fracture.
  monitor: [complete blood count = stable]
  every: 365
  reviews:
    - No new fracture, and vision and hearing are stable.
    - Dental care is up to date, with no jaw infection.
osteomyelitis:
  tests:
    - esr = elevated
    - crp = elevated
    - blood_culture = no growth
    - bone_biopsy unless child = acute inflammation and necrosis consistent with osteomyelitis
  confirm: {test: mri, shows: marrow edema and enhancement of osteomyelitis, days: 1}
  acute: [vancomycin|daptomycin (IV) 42d, ceftriaxone|ciprofloxacin (2 g IV q24h) 42d, acetaminophen]
  support:
    - Obtain cultures before the first dose, and narrow antibiotics based on the results.
  operation: debridement 2d if sequestrum|probe_to_bone|diabetes_mellitus|involucrum
  operation_note: Dead and infected bone was removed back to bleeding bone, and cultures were sent.
  consults: [Orthopedics, Infectious Disease]
  advice:
    - Finish the whole course of antibiotics, and avoid loading the affected bone.
  return_for: fever, more pain, drainage, or redness at the intravenous line
  stay: 7
  course: The pain eased, and the inflammatory markers began to fall.
  outlook: resolves
  follow_up: Infectious Disease 14d
  progress: Has no fever, and the pain is much less.
  monitor: [crp = normal, creatinine = stable]
  when:
    sickle_cell_disease:
      acute:
        - vancomycin|clindamycin (IV) 42d
        - ceftriaxone|ciprofloxacin (2 g IV q24h) 42d
        - morphine|hydromorphone (IV)
    child:
      acute: [vancomycin|clindamycin (IV), cefazolin (IV), acetaminophen]
      home: [clindamycin|cephalexin (PO) 28d]
      return_for: fever, worsening pain, swelling or severe diarrhea
      stay: 5
vertebral_osteomyelitis:
  tests:
    - esr = elevated
    - crp = elevated
    - blood_culture = no growth
    - bone_biopsy = acute inflammation and necrosis consistent with osteomyelitis
    - echocardiography = no vegetation
  confirm: {test: spine_mri, shows: infection of a disc and the adjacent vertebrae, days: 0}
  support:
    - Obtain cultures before the first dose, and narrow antibiotics based on the results.
    - Check the strength and sensation of the legs every 4 hours.
  operation: null
  operation_note: null
  consults: [Infectious Disease, Neurosurgery]
  advice:
    - Finish the whole course of antibiotics, and avoid bending and lifting.
  return_for: fever, leg weakness or loss of bladder or bowel control
septic_arthritis:
  tests:
    - operative cultures = an organism susceptible to the antibiotics given
    - blood_culture = no growth
    - crp = elevated
    - esr = elevated
  confirm: {test: arthrocentesis, shows: purulent fluid with bacteria, days: 0}
  acute:
    - vancomycin|daptomycin (IV) 21d
    - ceftriaxone|aztreonam (2 g IV q24h) 21d
    - morphine|hydromorphone (IV)
  support:
    - Obtain blood cultures before the first dose, and narrow antibiotics based on the results.
  home: [acetaminophen 7d]
  operation: arthroscopy 0d = joint washout
  operation_note: Pus was drained and sent for culture, and the joint was irrigated until the fluid ran clear.
  therapy: [physical_therapy 28d = improved range of motion]
  consults: [Orthopedics, Infectious Disease]
  advice:
    - Finish the whole course of antibiotics, and move the joint gently every day.
  return_for: fever, a hot swollen joint or worsening pain
  stay: 6
  course: The joint became less painful after drainage, and the inflammatory markers fell.
  outlook: resolves
  follow_up: Orthopedics 10d
  progress: Has no fever, and the joint moves more freely.
  monitor: [crp = normal, creatinine = stable]
prosthetic_joint_infection:
  tests: [blood_culture = no growth, crp = elevated, esr = elevated]
  confirm: {test: arthrocentesis, shows: purulent fluid with bacteria, days: 0}
  acute:
    - vancomycin|daptomycin (IV) 42d
    - cefepime|aztreonam (IV) 3d
    - morphine|hydromorphone (IV)
    - enoxaparin|heparin (40 mg SC daily) unless child|anticoagulant
  support:
    - Aspirate the joint before the first dose, and narrow the antibiotics by the culture.
  home: [acetaminophen 7d]
  operation: debridement 2d = removal of the prosthesis with spacer placement
  operation_note: The infected tissue and the prosthesis were removed, cultures were sent, and an antibiotic spacer was placed.
  therapy:
    - intravenous antibiotic treatment with the spacer in place 56d = a sterile repeat aspirate
    - second-stage revision arthroplasty once
    - physical_therapy 42d = a return to daily activities
  consults: [Orthopedics, Infectious Disease]
  advice:
    - Finish the whole course of antibiotics, and move the joint gently every day.
  return_for: fever, a hot swollen joint or worsening pain
  stay: 8
  course: The joint became less painful after drainage, and the inflammatory markers fell.
  outlook: resolves
  follow_up: Orthopedics 10d
  progress: Has no fever, and the joint moves more freely.
  monitor: [crp = normal]
transient_synovitis:
  tests: [crp = not markedly elevated, ultrasound = a small hip effusion]
  home: [ibuprofen|acetaminophen 5d]
  advice:
    - Rest until walking is comfortable, which usually takes about a week.
  return_for: fever, refusal to bear weight or worsening pain
  outlook: resolves
  follow_up: Primary Care 3d
  progress: Is walking more comfortably and has no fever.
avascular_necrosis:
  confirm: {test: mri, shows: osteonecrosis of the subchondral bone, days: 7}
  home:
    - naproxen|acetaminophen 14d unless heavy_alcohol_use|alcohol_use_disorder
    - acetaminophen (500 mg PO q6h PRN) 14d if heavy_alcohol_use|alcohol_use_disorder
  operation: joint_replacement 84d unless child|scaphoid_fracture|wrist_pain
  operation_note: The joint surface had collapsed over dead bone and was replaced with a prosthesis.
  therapy: [physical_therapy 42d = a return to daily activities]
  consults: [Orthopedics]
  advice:
    - Limit loading of the joint, avoid tobacco and limit alcohol.
  return_for: a sudden increase in pain, or pain in another joint
  outlook: controlled
  follow_up: Orthopedics 21d
  progress: The pain is unchanged, and is worse with use.
  reviews:
    - The joint is much more comfortable.
    - Manages daily activities, with no pain in other joints.
  when:
    hip_pain|groin_pain|femoral_head_collapse:
      operation: hip_replacement 84d unless child
legg_calve_perthes_disease:
  confirm: {test: pelvic_x_ray, shows: flattening and fragmentation of the femoral head, days: 1}
  home: [ibuprofen|acetaminophen 14d]
  operation: null
  operation_note: null
  therapy: [physical therapy with protected weight bearing 365d = improvement in the limp]
  advice:
    - No running or jumping, though swimming is encouraged.
    - Discussed that the hip takes 2 to 3 years to heal.
  return_for: more pain, a stiffer hip or refusal to walk
  progress: The limp has improved with restricted activity.
  monitor: [pelvic_x_ray = a contained femoral head that is reossifying]
  every: 180
  reviews:
    - Hip motion is well kept, with little pain.
    - Limps only when tired.
slipped_capital_femoral_epiphysis:
  tests: [tsh = normal]
  confirm: {test: pelvic_x_ray, shows: posterior displacement of the femoral epiphysis, days: 0}
  acute: [acetaminophen]
  support: [Strict non-weight-bearing precautions on the affected leg.]
  home: [acetaminophen 7d]
  operation: open_reduction_and_internal_fixation 1d = in situ screw fixation
  operation_note: The epiphysis was fixed in place with a single cannulated screw, without forced reduction.
  consults: [Orthopedics]
  advice: [Use crutches for 6 weeks.]
  return_for: new pain in either hip, thigh or knee
  stay: 3
  course: Crutch walking was safe after fixation.
  outlook: controlled
  follow_up: Orthopedics 14d
  progress: The hip is comfortable, and the other hip has no symptoms.
  monitor: [pelvic_x_ray = stable fixation with no slip of the other hip]
  every: 180
  reviews:
    - Walks without crutches, with no pain in either hip.
    - Is back to usual activities, with no limp.
  when:
    # A chronic slip is stable, but it is still fixed during this admission.
    long_standing:
      operation: open_reduction_and_internal_fixation 2d = in situ screw fixation
developmental_dysplasia_of_the_hip:
  confirm: {test: pelvic_x_ray, shows: a shallow acetabulum with a displaced femoral head, days: 3}
  therapy:
    - reduction of the hip with casting 90d unless adult = a concentric, stable hip
    - physical_therapy 84d if adult = partial relief of the pain
  consults: [Orthopedics]
  return_for: increasing pain or a worse limp
  outlook: controlled
  follow_up: Orthopedics 10d
  progress: There has been no change in the hip.
  monitor: [pelvic_x_ray = a well-seated femoral head]
  every: 365
  reviews: [The hip moves freely and without pain., The legs are of equal length.]
  when:
    infant:
      confirm: {test: ultrasound, shows: a shallow acetabulum with an unstable femoral head, days: 3}
      therapy:
        - a trial of the Pavlik harness 21d = reduction of the hip on ultrasound
        - maintenance treatment in the harness 63d
      advice: [Do not swaddle the legs straight.]
      return_for: reduced movement of either leg
      follow_up: Orthopedics 7d
osgood_schlatter_disease:
  home: [ibuprofen|acetaminophen 7d]
  advice:
    - Ice the knee after activity, and stretch the thigh muscles.
    - Continue sports as pain allows.
  return_for: pain at night, swelling of the joint or inability to straighten the knee
  outlook: resolves
  follow_up: Primary Care 42d
  progress: The pain is mild and occurs only after strenuous activity.
calcaneal_apophysitis:
  home: [ibuprofen|acetaminophen 7d]
  advice:
    - Use heel cups, stretch the calves and cut back on running until the pain eases.
  return_for: pain at night, swelling or fever
  outlook: resolves
  follow_up: Primary Care 42d
  progress: The pain is mild and occurs only after strenuous activity.
patellofemoral_pain_syndrome:
  home: [naproxen|acetaminophen 14d]
  therapy: [quadriceps and hip strengthening therapy 42d = a return to usual activity]
  advice:
    - Cut back on the activities that hurt, and build up again gradually.
  return_for: swelling, locking or giving way of the knee
  outlook: resolves
  follow_up: Primary Care 42d
  progress: The pain is much less with the exercises.
patellar_tendinopathy:
  home: [naproxen|acetaminophen 14d]
  therapy: [eccentric strengthening therapy 84d = a return to sport]
  advice:
    - Cut back on the activities that hurt, and build up again gradually.
  return_for: swelling, locking or giving way of the knee
  outlook: resolves
  follow_up: Primary Care 42d
  progress: The pain is much less with the exercises.
iliotibial_band_syndrome:
  home: [naproxen|acetaminophen 14d]
  therapy: [stretching and hip strengthening therapy 42d = a return to usual activity]
  advice:
    - Cut back on the activities that hurt, and build up again gradually.
  return_for: swelling, locking or giving way of the knee
  outlook: resolves
  follow_up: Primary Care 42d
  progress: The pain is much less with the exercises.
pes_anserine_bursitis:
  home: [naproxen|acetaminophen 14d]
  therapy: [hamstring stretching and quadriceps strengthening 42d = good relief of the pain]
  advice:
    - Ice the inner knee, and sleep with a pillow between the knees.
  return_for: swelling, locking or giving way of the knee
  outlook: resolves
  follow_up: Primary Care 42d
  progress: The pain is much less with the exercises.
greater_trochanteric_pain_syndrome:
  home: [naproxen|acetaminophen 14d]
  therapy: [hip abductor strengthening therapy 56d = good relief of the pain]
  advice: [Avoid crossing the legs or lying on the painful side.]
  return_for: groin pain, fever or inability to bear weight
  outlook: resolves
  follow_up: Primary Care 42d
  progress: The pain is much less with the exercises.
anterior_cruciate_ligament_tear:
  tests: [extremity_x_ray = no displaced fracture]
  confirm: {test: extremity_mri, shows: a tear of the anterior cruciate ligament, days: 7}
  home: [ibuprofen|acetaminophen 7d]
  operation: arthroscopy 42d unless elderly = anterior cruciate ligament reconstruction
  operation_note: The torn ligament was reconstructed with a tendon graft, and the knee was stable.
  therapy: [physical_therapy 180d = no further instability]
  consults: [Orthopedics]
  advice:
    - Use ice, a brace and crutches, and avoid pivoting sports.
  return_for: a locked knee, calf swelling or numbness of the foot
  outlook: resolves
  follow_up: Orthopedics 10d
  progress: The knee is less painful, and motion is returning.
posterior_cruciate_ligament_tear:
  tests: [extremity_x_ray = no displaced fracture, ankle_brachial_index = normal]
  confirm: {test: extremity_mri, shows: a tear of the posterior cruciate ligament, days: 7}
  home: [ibuprofen|acetaminophen 7d]
  therapy: [bracing with quadriceps strengthening 84d = no further instability]
  consults: [Orthopedics]
  advice:
    - Use ice, a brace and crutches, and avoid pivoting sports.
  return_for: a locked knee, calf swelling or numbness of the foot
  outlook: resolves
  follow_up: Orthopedics 10d
  progress: The knee is less painful, and motion is returning.
medial_collateral_ligament_injury:
  tests: [extremity_x_ray = no fracture]
  home: [ibuprofen|acetaminophen 7d]
  therapy: [hinged bracing with physical therapy 42d = no further instability]
  consults: [Orthopedics]
  advice:
    - Use ice, a brace and crutches, and avoid pivoting sports.
  return_for: a locked knee, calf swelling or numbness of the foot
  outlook: resolves
  follow_up: Orthopedics 10d
  progress: The knee is less painful, and motion is returning.
lateral_collateral_ligament_injury:
  tests: [extremity_x_ray = no fracture]
  confirm: {test: extremity_mri, shows: injury of the lateral collateral ligament, days: 7}
  home: [ibuprofen|acetaminophen 7d]
  therapy: [hinged bracing with physical therapy 42d = no further instability]
  consults: [Orthopedics]
  advice:
    - Use ice, a brace and crutches, and avoid pivoting sports.
  return_for: a locked knee, calf swelling or numbness of the foot
  outlook: resolves
  follow_up: Orthopedics 10d
  progress: The knee is less painful, and motion is returning.
meniscal_tear:
  tests: [extremity_x_ray = no displaced fracture]
  confirm: {test: extremity_mri, shows: a meniscal tear, days: 7}
  home: [ibuprofen|acetaminophen 7d]
  operation: arthroscopy 28d if knee_locking = arthroscopic partial meniscectomy
  operation_note: The unstable part of the meniscus was trimmed to a smooth rim.
  therapy:
    - physical_therapy 42d = good relief of the pain
  consults: [Orthopedics]
  advice:
    - Use ice, and avoid squatting and twisting.
  return_for: a knee that will not straighten, calf swelling or numbness of the foot
  outlook: resolves
  follow_up: Orthopedics 10d
  progress: The pain has improved only slightly.
prepatellar_bursitis:
  tests: [aspiration of the bursa if fever|joint_warmth = no organisms or crystals]
  home: [ibuprofen|acetaminophen 7d, cephalexin|clindamycin 10d if fever]
  advice:
    - Use ice and a compression wrap, and keep pressure off the swelling.
  return_for: fever, spreading redness or pain on moving the joint
  outlook: resolves
  follow_up: Primary Care 14d
  progress: The swelling is going down.
olecranon_bursitis:
  tests: [aspiration of the bursa if fever|joint_warmth = no organisms or crystals]
  home: [ibuprofen|acetaminophen 7d, cephalexin|clindamycin 10d if fever]
  advice:
    - Use ice and a compression wrap, and keep pressure off the swelling.
  return_for: fever, spreading redness or pain on moving the joint
  outlook: resolves
  follow_up: Primary Care 14d
  progress: The swelling is going down.
baker_cyst:
  tests: [doppler_ultrasound = a popliteal cyst with no deep vein thrombosis]
  home: [naproxen|acetaminophen 14d]
  advice:
    - Rest and raise the leg, and use ice.
  return_for: sudden calf pain or swelling, or shortness of breath
  outlook: resolves
  follow_up: Primary Care 28d
  progress: The fullness behind the knee has decreased.
osteochondritis_dissecans:
  confirm: {test: extremity_mri, shows: an osteochondral lesion, days: 7}
  home: [acetaminophen 7d]
  operation: arthroscopy 35d if knee_locking|adult = arthroscopic fixation
  operation_note: The loose osteochondral fragment was fixed in its bed.
  therapy: [protected weight bearing with physical therapy 84d = healing on imaging]
  consults: [Orthopedics]
  advice: [No running or jumping until cleared.]
  return_for: locking or swelling of the joint
  outlook: resolves
  follow_up: Orthopedics 14d
  progress: The pain is less with rest.
fracture:
  confirm: {test: x_ray, shows: a fracture, days: 0}
  acute: [splinting]
  home: [acetaminophen 7d, ibuprofen 5d]
  consults: [Orthopedics]
  advice: [Keep the splint dry and the limb elevated.]
  return_for: worsening pain, numbness, or a cold or discolored limb
  stay: 2
  course: Pain was controlled, and circulation and sensation remained intact.
  outlook: resolves
  follow_up: Orthopedics 7d
  progress: The pain is improving, with no new numbness.
  monitor: [x_ray = healing in good alignment]
femur_fracture:
  tests: [complete blood count = no need for transfusion, type and screen = no unexpected antibodies]
  confirm: {test: extremity_x_ray, shows: a fracture of the femur, days: 0}
  acute:
    - morphine|hydromorphone (IV)
    - splinting
    - enoxaparin|heparin (40 mg SC daily) unless child|anticoagulant
  support:
    - Check the pulses, sensation and compartments every 2 hours.
  home:
    - acetaminophen 14d
    - oxycodone 5d unless child
    - enoxaparin|heparin (40 mg SC daily) 28d unless child|anticoagulant
  operation: open_reduction_and_internal_fixation 1d unless infant
  operation_note: The fracture was reduced and fixed, with good length and alignment on fluoroscopy.
  therapy: [physical_therapy 84d unless infant = a return to independent walking]
  consults: [Orthopedics, Physical Therapy]
  advice:
    - Use the walking aid, and bear weight only as instructed.
  return_for: calf swelling, shortness of breath, fever or wound drainage
  stay: 5
  course: Pain was controlled, and mobilization was begun.
  follow_up: Orthopedics 14d
  when:
    infant:
      tests: [skeletal_survey = no further fracture]
      acute: [morphine|hydromorphone (IV), splinting]
      therapy: [harness or spica cast treatment 35d]
      consults: [Orthopedics, Social Work]
      advice: [Care of the cast was taught.]
      stay: 2
      course: The leg was immobilized, and the safety of the home was assessed.
femoral_shaft_fracture:
  confirm: {test: extremity_x_ray, shows: a fracture of the femoral shaft, days: 0}
  operation_note: The fracture was reduced and fixed with an intramedullary nail.
  when:
    infant:
      tests: [skeletal_survey = no further fracture]
      acute: [morphine|hydromorphone (IV), splinting]
      therapy: [harness or spica cast treatment 35d]
      consults: [Orthopedics, Social Work]
      advice: [Care of the cast was taught.]
      stay: 2
      course: The leg was immobilized, and the safety of the home was assessed.
hip_fracture:
  tests:
    - complete blood count = no need for transfusion
    - type and screen = no unexpected antibodies
    - ecg = no acute ischemic change
  confirm: {test: pelvic_x_ray, shows: a fracture of the proximal femur, days: 0}
  acute:
    - morphine|hydromorphone (IV)
    - acetaminophen
    - enoxaparin|heparin (40 mg SC daily) unless child|anticoagulant
  support: [Delirium and pressure sore precautions., Out of bed on the day after the operation.]
  home:
    - acetaminophen 14d
    - oxycodone 5d unless child
    - enoxaparin|heparin (40 mg SC daily) 28d unless child|anticoagulant
    - cholecalciferol long
    - calcium_supplement long
  operation: hip_replacement 1d
  operation_note: The femoral head was removed and replaced with a prosthesis, and the hip was stable.
  therapy: [physical_therapy 84d unless infant = a return to independent walking]
  later: [alendronate|denosumab 1825d if elderly|osteoporosis]
  consults: [Orthopedics, Physical Therapy]
  advice:
    - Use the walker, and clear the home of fall hazards.
  return_for: calf swelling, shortness of breath, fever or wound drainage
  stay: 5
  course: Pain was controlled, and mobilization was begun.
  outlook: resolves
  follow_up: Orthopedics 14d
  progress: The pain is improving, with no new numbness.
  monitor: [pelvic_x_ray = hardware in good position]
  when:
    child|motor_vehicle_collision:
      operation: open_reduction_and_internal_fixation 0d
      operation_note: The fracture was reduced and fixed with screws.
tibial_fracture:
  confirm: {test: extremity_x_ray, shows: a fracture of the tibia, days: 0}
  acute:
    - morphine|hydromorphone (IV)
    - splinting
    - enoxaparin|heparin (40 mg SC daily) unless child|anticoagulant
  support:
    - Check the pulses, sensation and compartments every 2 hours.
  home:
    - acetaminophen 14d
    - oxycodone 5d unless child
    - enoxaparin (40 mg SC daily) 14d unless child|anticoagulant
  operation: open_reduction_and_internal_fixation 1d unless child
  operation_note: The fracture was reduced and fixed, with good length and alignment on fluoroscopy.
  therapy:
    - cast immobilization 42d if child
    - physical_therapy 84d unless child = a return to independent walking
  consults: [Orthopedics, Physical Therapy]
  advice:
    - Use the walking aid, and bear weight only as instructed.
  return_for: worsening pain, numbness, or a cold or discolored limb
  stay: 3
  course: The compartments stayed soft, and mobilization was begun.
  outlook: resolves
  follow_up: Orthopedics 14d
  progress: The pain is improving, with no new numbness.
  monitor: [x_ray = healing in good alignment]
talus_fracture:
  tests: [CT of the ankle = a displaced fracture of the talus]
  confirm: {test: extremity_x_ray, shows: a fracture of the talus, days: 0}
  acute:
    - morphine|hydromorphone (IV)
    - splinting
    - enoxaparin|heparin (40 mg SC daily) unless child|anticoagulant
  support:
    - Check the pulses, sensation and compartments every 2 hours.
  home:
    - acetaminophen 14d
    - oxycodone 5d unless child
    - enoxaparin (40 mg SC daily) 14d unless child|anticoagulant
  operation: open_reduction_and_internal_fixation 1d
  operation_note: The fracture was reduced and fixed, with good length and alignment on fluoroscopy.
  therapy: [protected weight bearing with physical therapy 84d]
  consults: [Orthopedics, Physical Therapy]
  advice:
    - Put no weight on the foot until cleared, and keep it elevated.
  return_for: worsening pain, numbness, or a cold or discolored limb
  stay: 3
  course: The compartments stayed soft, and mobilization was begun.
  outlook: resolves
  follow_up: Orthopedics 14d
  progress: The pain is improving, with no new numbness.
  monitor: [x_ray = healing in good alignment]
ankle_fracture:
  confirm: {test: extremity_x_ray, shows: a fracture of the ankle, days: 0}
  therapy: [ankle immobilization 42d, physical_therapy 28d = improved strength and range of motion]
  advice:
    - Use crutches, and keep the splint dry and the leg elevated.
calcaneal_fracture:
  tests: [spine_x_ray = no vertebral fracture, CT of the foot = no major displacement of the joint surface]
  confirm: {test: extremity_x_ray, shows: a fracture of the calcaneus, days: 0}
  acute: [splinting]
  home: [acetaminophen 7d, ibuprofen 5d]
  therapy:
    - immobilization without weight bearing 56d
    - physical_therapy 42d = a return to independent walking
  consults: [Orthopedics]
  advice:
    - Use crutches, and keep the splint dry and the leg elevated.
  return_for: worsening pain, numbness, or a cold or discolored limb
  stay: 2
  course: Pain was controlled, and circulation and sensation remained intact.
  outlook: resolves
  follow_up: Orthopedics 7d
  progress: The pain is improving, with no new numbness.
  monitor: [x_ray = healing in good alignment]
scaphoid_fracture:
  confirm: {test: extremity_mri, shows: a fracture of the scaphoid, days: 5}
  therapy: [thumb spica casting 56d]
  advice:
    - Wear a thumb spica splint at all times, and avoid lifting with that hand.
distal_radius_fracture:
  tests:
    - x-ray of the wrist after reduction if limb_deformity|dinner_fork_deformity = acceptable alignment
    - bone_densitometry if elderly = low bone density
    - creatinine if elderly unless chronic_kidney_disease = normal
  confirm: {test: extremity_x_ray, shows: a fracture of the distal radius, days: 0}
  acute:
    - fentanyl|morphine (IV) once if limb_deformity|dinner_fork_deformity
    - closed_reduction if limb_deformity|dinner_fork_deformity
    - splinting
  therapy: [wrist immobilization 42d]
  later: [alendronate 1825d if elderly, cholecalciferol long if elderly]
  advice:
    - Keep the splint dry and the hand elevated, and move the fingers often.
greenstick_fracture:
  confirm: {test: extremity_x_ray, shows: an incomplete fracture through one cortex, days: 0}
  therapy: [immobilization 35d]
hook_of_hamate_fracture:
  confirm: {test: CT of the wrist, shows: a fracture of the hook of the hamate, days: 3}
  therapy: [cast immobilization 42d = good relief of the pain]
boxer_fracture:
  confirm: {test: extremity_x_ray, shows: a fracture of the neck of the fifth metacarpal, days: 0}
  acute: []
  home: [acetaminophen 7d, ibuprofen 5d, amoxicillin_clavulanate|doxycycline 5d if laceration|wound]
  therapy: [ulnar gutter splinting 28d]
  advice: [Keep the splint dry and the hand elevated.]
  return_for: worsening pain, numbness, or cold or discolored fingers
supracondylar_humerus_fracture:
  confirm: {test: extremity_x_ray, shows: a supracondylar fracture of the humerus, days: 0}
  acute: [morphine|hydromorphone (IV), splinting]
  support:
    - Check the radial pulse, hand function and forearm compartments every hour.
    - Nothing by mouth.
  operation: open_reduction_and_internal_fixation 0d = closed reduction and percutaneous pinning
  operation_note: The fracture was reduced and held with pins, and the arm was splinted. The hand was well perfused.
  therapy: [long arm casting 21d]
  advice: [Keep the splint dry and the arm elevated.]
  return_for: worsening pain, numbness, or cold or discolored fingers
  monitor: [x_ray = healing in good alignment after removal of the pins]
humeral_shaft_fracture:
  confirm: {test: extremity_x_ray, shows: a fracture of the humeral shaft, days: 0}
  home: [acetaminophen 7d, ibuprofen 5d, oxycodone 3d unless child]
  therapy: [functional bracing 70d, physical_therapy 42d = improved use of the arm]
  advice:
    - Sleep propped up, and move the wrist and fingers often.
  return_for: worsening pain, new weakness of the wrist or a cold hand
proximal_humerus_fracture:
  tests: [bone_densitometry if elderly = low bone density]
  confirm: {test: extremity_x_ray, shows: a fracture of the proximal humerus, days: 0}
  acute: []
  home: [acetaminophen 7d, ibuprofen 5d, oxycodone 3d unless child]
  therapy: [physical_therapy 42d = improved range of motion]
  advice:
    - Wear the sling, and move the elbow and hand every day.
clavicle_fracture:
  confirm: {test: x_ray, shows: a fracture of the clavicle, days: 0}
  acute: []
  advice:
    - Wear the sling for comfort, and avoid contact sports for 3 months.
  return_for: shortness of breath, tenting of the skin or numbness of the arm
stress_fracture:
  tests: [vitamin_d_level = low normal]
  confirm: {test: extremity_mri, shows: a stress fracture, days: 5}
  acute: []
  home: [acetaminophen 14d, cholecalciferol 56d]
  advice:
    - Stop impact exercise for 6 weeks, and protect the limb until walking is painless.
    - Eat enough to match the training load.
  return_for: a sudden increase in pain or inability to bear weight
  follow_up: Orthopedics 21d
  progress: Walking is much less painful.
  monitor: [x_ray = a healing fracture]
medial_tibial_stress_syndrome:
  tests: [extremity_x_ray = no stress fracture]
  home: [ibuprofen|acetaminophen 7d]
  advice:
    - Rest from running, ice the shins and return gradually in supportive shoes.
  return_for: pain at one spot on the bone, or pain at rest
  outlook: resolves
  follow_up: Primary Care 28d
  progress: The shin pain has resolved with rest.
posterior_hip_dislocation:
  tests: [CT of the pelvis after reduction = a concentric joint with no loose fragment]
  confirm: {test: pelvic_x_ray, shows: posterior dislocation of the femoral head, days: 0}
  acute:
    - morphine|hydromorphone (IV)
    - closed_reduction
    - enoxaparin|heparin (40 mg SC daily) unless child|anticoagulant
  support:
    - Reduce the hip immediately under sedation, and check the sciatic nerve before and after.
  home: [acetaminophen 7d, oxycodone 3d unless child]
  therapy: [physical_therapy 42d = a return to independent walking]
  consults: [Orthopedics, Physical Therapy]
  advice:
    - Use crutches, and avoid deep bending of the hip and crossing the legs.
  return_for: new hip pain, foot weakness or calf swelling
  stay: 2
  course: The hip was reduced and remained stable.
  outlook: resolves
  follow_up: Orthopedics 14d
  progress: The hip is stable and less painful.
  monitor: [pelvic_x_ray = a concentric hip with no osteonecrosis]
lunate_dislocation:
  confirm: {test: extremity_x_ray, shows: volar dislocation of the lunate, days: 0}
  acute: [morphine|hydromorphone (IV), closed_reduction, splinting]
  support:
    - Raise the hand, and check the median nerve every 2 hours.
  home: [acetaminophen 7d, oxycodone 3d unless child]
  operation: open_reduction_and_internal_fixation 1d
  operation_note: The lunate was reduced and pinned, and the torn ligaments were repaired.
  therapy: [cast immobilization 56d, hand therapy 56d = improved grip strength]
  consults: [Orthopedics]
  return_for: worsening pain, numbness, or a cold or discolored limb
  stay: 2
  course: The wrist was stable after repair, and the hand was well perfused.
  outlook: resolves
  follow_up: Orthopedics 10d
  progress: The pain is improving, and the fingers move well.
shoulder_dislocation:
  tests: [x-ray of the shoulder after reduction = a reduced joint with no displaced fracture]
  acute: [fentanyl|morphine (IV) once, closed_reduction]
  home: [ibuprofen|acetaminophen 7d]
  therapy: [physical_therapy 42d = no further dislocation]
  consults: [Orthopedics]
  advice:
    - Wear the sling for 2 weeks, and avoid overhead movements.
  return_for: another dislocation, numbness or weakness of the arm
  outlook: resolves
  follow_up: Orthopedics 7d
  progress: The shoulder has stayed in place and is less painful.
anterior_shoulder_dislocation:
  outlook: resolves
posterior_shoulder_dislocation:
  outlook: resolves
acromioclavicular_separation:
  tests: [x_ray = widening of the acromioclavicular joint with no fracture]
  home: [ibuprofen|acetaminophen 7d]
  therapy: [physical_therapy 42d = improved range of motion]
  advice:
    - Wear the sling for comfort, and use ice.
  return_for: numbness of the arm or tenting of the skin
  outlook: resolves
  follow_up: Orthopedics 14d
  progress: The shoulder is less painful.
radial_head_subluxation:
  acute: [closed_reduction]
  advice:
    - The elbow was reduced at this visit, and use of the arm returned.
    - Do not lift or swing the child by the hands.
  return_for: swelling or refusal to use the arm
  outlook: resolves
  follow_up: Primary Care 14d
  progress: Is using the arm normally.
shoulder_impingement_syndrome:
  home: [naproxen|acetaminophen 14d]
  therapy: [rotator cuff strengthening therapy 56d = good relief of the pain]
  advice:
    - Avoid painful overhead work, but keep the shoulder moving.
  return_for: sudden weakness of the arm or fever
  outlook: resolves
  follow_up: Primary Care 42d
  progress: The shoulder is less painful, including at night.
rotator_cuff_tear:
  confirm: {test: extremity_mri, shows: a tear of the rotator cuff, days: 10}
  home: [naproxen|acetaminophen 14d]
  operation: arthroscopy 42d unless elderly = arthroscopic rotator cuff repair
  operation_note: The torn tendon was repaired to the bone with suture anchors.
  therapy: [physical_therapy 112d = improved strength and range of motion]
  consults: [Orthopedics]
  advice:
    - Avoid painful overhead work, but keep the shoulder moving.
  return_for: a sudden increase in weakness or pain
  outlook: resolves
  follow_up: Orthopedics 21d
  progress: The pain is a little less, and the weakness is unchanged.
adhesive_capsulitis:
  tests: [hemoglobin_a1c unless diabetes_mellitus = normal, x_ray = no arthritis of the shoulder]
  home: [naproxen|acetaminophen 14d]
  therapy:
    - a glenohumeral steroid injection once = partial relief of the pain
    - stretching therapy 168d = much improved range of motion
  advice: [Stretch gently every day., Discussed that recovery can take over a year.]
  return_for: sudden weakness of the arm or fever
  outlook: resolves
  follow_up: Primary Care 42d
  progress: The pain is a little less, and the shoulder is still stiff.
biceps_tendon_rupture:
  tests: [ultrasound = a ruptured biceps tendon]
  home: [ibuprofen|acetaminophen 7d]
  therapy: [physical_therapy 42d = improved arm strength]
  consults: [Orthopedics]
  advice:
    - Use ice and a sling for comfort, and avoid lifting.
  return_for: worsening pain, numbness, or a cold or discolored limb
  outlook: resolves
  follow_up: Orthopedics 7d
  progress: The pain is improving.
lateral_epicondylitis:
  home: [naproxen|acetaminophen 14d]
  therapy: [eccentric forearm strengthening 56d = good relief of the pain]
  advice:
    - Wear a counterforce strap, and cut back on repeated gripping.
  return_for: numbness or weakness of the hand
  outlook: resolves
  follow_up: Primary Care 42d
  progress: The elbow is less painful.
medial_epicondylitis:
  home: [naproxen|acetaminophen 14d]
  therapy: [eccentric forearm strengthening 56d = good relief of the pain]
  advice:
    - Wear a counterforce strap, and cut back on repeated gripping.
  return_for: numbness or weakness of the hand
  outlook: resolves
  follow_up: Primary Care 42d
  progress: The elbow is less painful.
carpal_tunnel_syndrome:
  tests:
    - nerve_conduction_study = slowing of the median nerve at the wrist
    - tsh unless hypothyroidism|pregnant = normal
  operation: carpal_tunnel_release 42d if thenar_atrophy|median_motor_deficit unless pregnant
  operation_note: The transverse carpal ligament was divided, and the median nerve was freed.
  advice:
    - Wear a neutral wrist splint at night, and take breaks from repeated hand work.
  return_for: constant numbness or a weaker grip
  outlook: controlled
  follow_up: Orthopedics 28d
  progress: The splint has reduced the symptoms at night.
  reviews: [Sleeps without tingling in the hand., Grip and fine movements are adequate for daily tasks.]
  when:
    pregnant:
      tests: []
      outlook: resolves
      follow_up: Primary Care 42d
      reviews: []
cubital_tunnel_syndrome:
  tests: [nerve_conduction_study = slowing of the ulnar nerve across the elbow]
  therapy:
    - ulnar nerve decompression once if interosseous_weakness|muscle_atrophy = improvement in the symptoms
  advice:
    - Avoid leaning on the elbow, and splint it nearly straight at night.
  return_for: constant numbness or increasing hand weakness
  outlook: controlled
  follow_up: Orthopedics 35d
  progress: The tingling has improved slightly.
  reviews: [Has tingling only with prolonged elbow flexion., The grip is steady.]
de_quervain_tenosynovitis:
  home: [naproxen|acetaminophen 14d]
  advice:
    - Wear a thumb spica splint, and avoid lifting with the thumb spread.
  return_for: numbness, redness or fever
  outlook: resolves
  follow_up: Primary Care 28d
  progress: The wrist is much less painful.
dupuytren_contracture:
  therapy:
    - limited palmar fasciectomy once if finger_contracture = good correction of the contracture
    - hand therapy 42d if finger_contracture = improved use of the hand
  consults: [Orthopedics]
  advice: [Check every month whether the hand lies flat on a table.]
  return_for: a finger that bends further
  outlook: persists
  follow_up: Orthopedics 42d
  progress: The hand is unchanged.
  reviews: [Uses the hand for daily tasks without difficulty., No further contracture has developed.]
trigger_finger:
  therapy: [a steroid injection of the tendon sheath once = resolution of the catching]
  advice:
    - Splint the finger at night, and avoid repeated gripping.
  return_for: redness or a finger that stays locked
  outlook: resolves
  follow_up: Orthopedics 21d
  progress: The finger still catches.
ganglion_cyst:
  advice: [Reassured that the cyst is benign; will observe.]
  return_for: increasing pain, numbness or rapid growth
  outlook: resolves
  follow_up: Primary Care 84d
  progress: The cyst is smaller and painless.
lumbar_strain:
  home: [naproxen|acetaminophen 10d, cyclobenzaprine 5d unless elderly|child|pregnant]
  advice:
    - Stay active, use heat and avoid bed rest.
    - No imaging is needed.
  return_for: fever, new leg weakness, numbness in the groin or loss of bladder control
  outlook: resolves
  follow_up: Primary Care 28d
  progress: The back pain has largely resolved, and usual activities have resumed.
nonspecific_low_back_pain:
  home: [naproxen|acetaminophen 10d, cyclobenzaprine 5d unless elderly|child|pregnant]
  therapy: [physical_therapy 42d = a return to usual activity]
  advice:
    - Stay active, use heat and avoid bed rest.
    - No imaging is needed.
  return_for: fever, new leg weakness, numbness in the groin or loss of bladder control
  outlook: resolves
  follow_up: Primary Care 28d
  progress: The back pain has largely resolved, and usual activities have resumed.
lumbar_radiculopathy:
  tests: [spine_mri if foot_drop|leg_weakness|dorsiflexion_weakness = compression of a lumbar nerve root]
  home: [naproxen|acetaminophen 14d]
  therapy: [physical_therapy 42d = relief of the leg pain]
  advice:
    - Stay active, and avoid heavy lifting and prolonged sitting.
    - Discussed that the pain usually subsides within 6 weeks.
  return_for: fever, new leg weakness, numbness in the groin or loss of bladder control
  outlook: resolves
  follow_up: Primary Care 21d
  progress: The pain is easing, with no new weakness.
lumbar_disc_herniation:
  tests: [spine_mri if foot_drop|leg_weakness|dorsiflexion_weakness = compression of a lumbar nerve root]
  home: [naproxen|acetaminophen 14d]
  therapy: [physical_therapy 42d = relief of the leg pain]
  advice:
    - Stay active, and avoid heavy lifting and prolonged sitting.
    - Discussed that the pain usually subsides within 6 weeks.
  return_for: fever, new leg weakness, numbness in the groin or loss of bladder control
  outlook: resolves
  follow_up: Primary Care 21d
  progress: The pain is easing, with no new weakness.
piriformis_syndrome:
  home: [naproxen|acetaminophen 14d]
  therapy: [physical_therapy 42d = relief of the leg pain]
  advice:
    - Stretch the hip daily, and avoid prolonged sitting on hard surfaces.
  return_for: fever, new leg weakness, numbness in the groin or loss of bladder control
  outlook: resolves
  follow_up: Primary Care 21d
  progress: The pain is easing, with no new weakness.
cervical_radiculopathy:
  tests: [spine_mri if arm_weakness|weakness = compression of a cervical nerve root]
  home: [naproxen|acetaminophen 14d]
  therapy: [physical_therapy 42d = relief of the arm pain]
  advice:
    - Keep the neck moving gently, and avoid overhead work and neck manipulation.
  return_for: new or worsening weakness, clumsy hands, unsteady walking or loss of bladder control
  outlook: resolves
  follow_up: Primary Care 21d
  progress: The pain is easing, with no new weakness.
cervical_spondylosis:
  tests:
    - spine_x_ray = degenerative change of the cervical spine
    - spine_mri if hyperreflexia|arm_weakness|babinski_sign = spondylotic narrowing of the canal
  home: [naproxen|acetaminophen 14d]
  therapy: [physical_therapy 42d = improved range of motion]
  advice:
    - Keep the neck moving gently, and avoid overhead work and neck manipulation.
  return_for: new or worsening weakness, clumsy hands, unsteady walking or loss of bladder control
  outlook: persists
  follow_up: Primary Care 42d
  progress: The pain is easing, with no new weakness.
  reviews:
    - The neck is stiff at times, with no weakness.
    - Hand function and walking are steady.
spinal_stenosis:
  confirm: {test: spine_mri, shows: narrowing of the spinal canal, days: 10}
  home: [naproxen|acetaminophen 14d]
  therapy: [physical_therapy 56d = improved walking tolerance]
  advice: [Stay active with cycling or short walks.]
  return_for: new or worsening leg weakness, numbness in the groin or loss of bladder or bowel control
  outlook: persists
  follow_up: Orthopedics 42d
  progress: The symptoms are slightly better with rest breaks.
  reviews: [Manages daily errands with rests., No new weakness or bladder symptoms.]
lumbar_spinal_stenosis:
  confirm: {test: spine_mri, shows: narrowing of the lumbar canal, days: 10}
spondylolisthesis:
  tests:
    - spine_mri if urinary_incontinence|leg_weakness|radicular_leg_pain = narrowing at the level of the slip
  confirm: {test: spine_x_ray, shows: forward slip of a lumbar vertebra, days: 1}
  home: [naproxen|acetaminophen 14d]
  therapy: [core strengthening therapy 84d = good relief of the pain]
  advice: [Avoid arching the back and heavy lifting.]
  return_for: new or worsening leg weakness, numbness in the groin or loss of bladder or bowel control
  outlook: controlled
  follow_up: Orthopedics 21d
  progress: The back pain is slightly better with rest.
  monitor: [spine_x_ray = no further slip]
  reviews: ["The back is comfortable with daily activity, and the legs are strong.", Continues the core exercises.]
scoliosis:
  confirm: {test: spine_x_ray, shows: a lateral curvature of the spine with rotation, days: 3}
  therapy: [bracing 540d if child = no progression of the curve]
  consults: [Orthopedics]
  advice: [Sports and usual activities may continue.]
  return_for: back pain at night, weakness or shortness of breath
  outlook: controlled
  follow_up: Orthopedics 28d
  progress: The back is unchanged.
  monitor: [spine_x_ray = a stable curve]
  every: 180
  reviews:
    - Is fully active, with no back pain.
    - Posture is unchanged, and breathing is normal.
compartment_syndrome:
  tests: [creatine_kinase = elevated, creatinine = stable on serial checks]
  acute: [morphine|hydromorphone (IV), normal_saline]
  support:
    - Keep the limb level with the heart, with nothing tight around it.
    - Nothing by mouth.
  home: [acetaminophen 7d, oxycodone 3d unless child]
  operation: fasciotomy 0d
  operation_note: All compartments were opened. The muscle bulged and regained its color, and the wounds were left open.
  therapy: [physical_therapy 56d = improved strength and range of motion]
  consults: [Orthopedics]
  return_for: worsening pain, numbness, or a cold or discolored limb
  stay: 6
  course: The muscle remained viable, and the incisions were closed at a second operation.
  outlook: resolves
  follow_up: Orthopedics 10d
  progress: The incisions are healing, and strength is returning.
  monitor: [creatine_kinase = normal]
plantar_fasciitis:
  home: [naproxen|acetaminophen 14d]
  advice:
    - Stretch the calf and sole every morning, use cushioned heel inserts and avoid walking barefoot.
  return_for: numbness, swelling or inability to bear weight
  outlook: resolves
  follow_up: Primary Care 56d
  progress: The first steps of the day hurt much less.
achilles_tendon_rupture:
  tests: [ultrasound of the Achilles tendon = a full-thickness tear]
  acute: []
  home: [acetaminophen 7d]
  avoid: [fluoroquinolone]
  therapy:
    - functional bracing in a heel-wedge boot 56d
    - physical_therapy 84d = a return to normal walking
  consults: [Orthopedics]
  advice:
    - Wear the boot day and night, and use crutches.
  return_for: calf swelling, shortness of breath or another pop
  outlook: resolves
  follow_up: Orthopedics 5d
  progress: The pain is improving.
spontaneous_achilles_rupture:
  advice:
    - Wear the boot day and night, and use crutches.
    - Never take a fluoroquinolone antibiotic again.
achilles_tendinopathy:
  home: [ibuprofen|acetaminophen 7d]
  avoid: [fluoroquinolone]
  therapy: [eccentric calf strengthening 84d = a return to usual activity]
  advice:
    - Rest from running and jumping, and use a heel lift.
  return_for: a sudden snap or inability to push off
  outlook: resolves
  follow_up: Primary Care 42d
  progress: The tendon is less painful.
  when:
    # The drug weakens the tendon, and loading it risks a rupture.
    fluoroquinolone:
      tests: [ultrasound of the Achilles tendon = a thickened tendon with no tear]
      therapy: []
      advice: ["Rest the tendon, with a heel lift and no exercise until the pain has resolved."]
      follow_up: Primary Care 7d
ankle_sprain:
  home: [ibuprofen|acetaminophen 7d]
  advice:
    - Use ice, elevation and a brace, and walk as pain allows.
    - Begin balance exercises once the swelling subsides.
  return_for: inability to bear weight or numbness
  outlook: resolves
  follow_up: Primary Care 14d
  progress: Walks comfortably, with little swelling.
morton_neuroma:
  home: [ibuprofen|acetaminophen 7d]
  advice:
    - Wear wide, low-heeled shoes with a metatarsal pad.
  return_for: constant numbness or pain at rest
  outlook: controlled
  follow_up: Primary Care 42d
  progress: The forefoot is less painful in wider shoes.
  reviews: [Walks comfortably with the pad., Has only an occasional twinge.]
costochondritis:
  tests: [ecg unless child = no ischemic change]
  home: [ibuprofen|acetaminophen 7d]
  advice:
    - Use heat, and avoid movements that strain the chest wall.
  return_for: shortness of breath, fever or chest pain on exertion
  outlook: resolves
  follow_up: Primary Care 21d
  progress: The chest wall pain has resolved.
osteosarcoma:
  tests:
    - mri = an aggressive bone tumor with a soft tissue mass
    - chest_ct = no lung metastases
    - bone_scan = no other bone lesion
    - echocardiography = normal function before chemotherapy
  confirm: {test: bone_biopsy, shows: high-grade osteosarcoma, days: 7}
  home: [acetaminophen 28d, oxycodone 14d]
  before_operation:
    - neoadjuvant methotrexate, doxorubicin and cisplatin chemotherapy 70d unless elderly = a smaller tumor on MRI
  operation: surgical_excision 84d = wide resection with reconstruction
  operation_note: The tumor was removed in one piece with wide margins, and the bone was reconstructed.
  therapy: [adjuvant doxorubicin and cisplatin-based chemotherapy 126d = no evidence of disease on imaging]
  consults: [Orthopedics, Hematology and Oncology]
  advice:
    - Limit loading of the affected bone because of the risk of fracture.
  return_for: sudden severe pain, fever or shortness of breath
  stay: 5
  course: Pain was controlled, and staging was begun.
  outlook: cured
  follow_up: Hematology and Oncology 10d
  progress: The pain is controlled.
  monitor: [chest_ct = no lung metastases, x_ray = no local recurrence]
  every: 120
  reviews:
    - Function is improving with therapy, with no new pain or lump.
    - Is back to most daily activities, with no cough or shortness of breath.
  when:
    spread:
      tests:
        - mri = an aggressive bone tumor with a soft tissue mass
        - echocardiography = normal function before chemotherapy
      before_operation: []
      operation: null
      therapy: [palliative doxorubicin-based chemotherapy 168d = a partial response on CT]
      outlook: grave
      survival_months: 18
      monitor: [chest_ct = persistent metastases]
      every: 60
      reviews:
        - Tires easily, and the pain is controlled.
        - Needs more help with daily activities.
pelvic_osteosarcoma:
  confirm: {test: bone_biopsy, shows: high-grade osteosarcoma, days: 7}
  operation_note: The tumor was removed with the involved part of the pelvis, with wide margins.
  when:
    spread:
      tests:
        - mri = an aggressive bone tumor with a soft tissue mass
        - echocardiography = normal function before chemotherapy
      before_operation: []
      operation: null
      therapy: [palliative doxorubicin-based chemotherapy 168d = a partial response on CT]
      outlook: grave
      survival_months: 18
      monitor: [chest_ct = persistent metastases]
      every: 60
      reviews:
        - Tires easily, and the pain is controlled.
        - Needs more help with daily activities.
ewing_sarcoma:
  tests:
    - mri = an aggressive bone tumor with a soft tissue mass
    - chest_ct = no lung metastases
    - bone_scan = no other bone lesion
    - echocardiography = normal function before chemotherapy
  confirm: {test: bone_biopsy, shows: Ewing sarcoma with an EWSR1 rearrangement, days: 7}
  home: [acetaminophen 28d, oxycodone 14d]
  before_operation: [neoadjuvant VDC and IE chemotherapy 84d = a smaller tumor on MRI]
  operation: surgical_excision 98d = wide resection with reconstruction
  operation_note: The tumor was removed in one piece with wide margins, and the bone was reconstructed.
  therapy: [adjuvant VDC and IE chemotherapy 154d = no evidence of disease on imaging]
  consults: [Orthopedics, Hematology and Oncology]
  advice:
    - Limit loading of the affected bone because of the risk of fracture.
  return_for: sudden severe pain, fever or shortness of breath
  stay: 5
  course: Pain was controlled, and staging was begun.
  outlook: cured
  follow_up: Hematology and Oncology 10d
  progress: The pain is controlled.
  monitor: [chest_ct = no lung metastases, x_ray = no local recurrence]
  every: 120
  reviews:
    - Function is improving with therapy, with no new pain or lump.
    - Is back to most daily activities, with no cough or shortness of breath.
  when:
    spread:
      tests:
        - mri = an aggressive bone tumor with a soft tissue mass
        - echocardiography = normal function before chemotherapy
      before_operation: []
      operation: null
      therapy: [palliative doxorubicin-based chemotherapy 168d = a partial response on CT]
      outlook: grave
      survival_months: 18
      monitor: [chest_ct = persistent metastases]
      every: 60
      reviews:
        - Tires easily, and the pain is controlled.
        - Needs more help with daily activities.
ewing_sarcoma_of_limb:
  confirm: {test: bone_biopsy, shows: Ewing sarcoma with an EWSR1 rearrangement, days: 7}
  when:
    spread:
      tests:
        - mri = an aggressive bone tumor with a soft tissue mass
        - echocardiography = normal function before chemotherapy
      before_operation: []
      operation: null
      therapy: [palliative doxorubicin-based chemotherapy 168d = a partial response on CT]
      outlook: grave
      survival_months: 18
      monitor: [chest_ct = persistent metastases]
      every: 60
      reviews:
        - Tires easily, and the pain is controlled.
        - Needs more help with daily activities.
chondrosarcoma:
  tests: [mri = a lobulated cartilage tumor that erodes the cortex, chest_ct = no lung metastases]
  confirm: {test: bone_biopsy, shows: chondrosarcoma, days: 7}
  home: [acetaminophen 28d, oxycodone 14d]
  operation: surgical_excision 28d = wide resection with reconstruction
  operation_note: The tumor was removed in one piece with wide margins, and the bone was reconstructed.
  therapy: [physical_therapy 84d = a return to daily activities]
  consults: [Orthopedics, Hematology and Oncology]
  advice:
    - Limit loading of the affected bone because of the risk of fracture.
  return_for: sudden severe pain, fever or shortness of breath
  stay: 5
  course: Pain was controlled, and staging was begun.
  outlook: cured
  follow_up: Orthopedics 10d
  progress: The pain is controlled.
  monitor: [chest_ct = no lung metastases, x_ray = no local recurrence]
  every: 180
  reviews:
    - Function is improving with therapy, with no new pain or lump.
    - Is back to most daily activities, with no cough or shortness of breath.
giant_cell_tumor_of_bone:
  tests: [chest_x_ray = no lung nodules, calcium = normal]
  confirm: {test: bone_biopsy, shows: a giant cell tumor of bone, days: 7}
  home: [acetaminophen 14d]
  operation: surgical_excision 28d = curettage of the tumor
  operation_note: The tumor was curetted, and the cavity was burred and filled with cement.
  therapy: [physical_therapy 42d = improved range of motion]
  consults: [Orthopedics]
  advice: [Keep load off the affected bone.]
  return_for: sudden severe pain or a growing lump
  outlook: cured
  follow_up: Orthopedics 14d
  progress: The pain is unchanged, and there has been no fracture.
  monitor: [extremity_x_ray = no recurrence]
  every: 180
  reviews:
    - The joint moves well, with no new pain.
    - No swelling at the site.
osteoblastoma:
  tests: [ct_scan = an expansile bone-forming lesion]
  confirm: {test: bone_biopsy, shows: an osteoblastoma, days: 7}
  home: [acetaminophen 14d]
  operation: surgical_excision 28d = curettage of the tumor
  operation_note: The tumor was curetted, and the cavity was filled with bone graft.
  consults: [Orthopedics]
  advice: [Keep load off the affected bone.]
  return_for: sudden severe pain or a growing lump
  outlook: cured
  follow_up: Orthopedics 14d
  progress: The pain is unchanged, and there has been no fracture.
  monitor: [x_ray = no recurrence]
  every: 180
  reviews: [The pain has resolved., No swelling or neurologic symptom.]
osteoid_osteoma:
  confirm: {test: ct_scan, shows: a small nidus within sclerotic bone, days: 5}
  home: [naproxen|ibuprofen 42d]
  therapy: [radiofrequency ablation of the nidus once = relief of the pain]
  consults: [Orthopedics]
  return_for: swelling, fever or pain that no longer responds
  outlook: resolves
  follow_up: Orthopedics 28d
  progress: The pain responds to medicine and returns between doses.
osteochondroma:
  confirm: {test: x_ray, shows: a bony outgrowth continuous with the marrow cavity, days: 1}
  advice: [Reassured that the growth is benign; will observe.]
  return_for: new pain, growth of the lump or numbness
  outlook: controlled
  follow_up: Orthopedics 90d
  progress: The lump is unchanged.
  reviews: [The lump is painless and has not grown., Activities are not limited.]
fibrous_dysplasia:
  tests: [alkaline_phosphatase = mildly elevated, phosphorus = normal, bone_scan = uptake in the affected bone]
  confirm: {test: x_ray, shows: a ground-glass lesion of bone, days: 1}
  home: [cholecalciferol long]
  advice:
    - Avoid contact sports because of the risk of fracture.
  return_for: sudden pain, a new deformity or a change in vision
  outlook: controlled
  follow_up: Orthopedics 90d
  progress: Has had no new pain or fracture.
  reviews: [No fracture or increase in deformity., Daily activities are not limited.]
clubfoot:
  therapy:
    - Ponseti serial casting 42d = correction of the foot
    - Achilles tenotomy once = full dorsiflexion
    - foot abduction bracing 1095d = a lasting correction
  consults: [Orthopedics]
  advice: [Discussed the course of casting and bracing with the family.]
  return_for: cold or swollen toes, or a slipped cast
  outlook: controlled
  follow_up: Orthopedics 7d
  progress: The foot is unchanged, and the skin is healthy.
  every: 180
  reviews: [The foot is flexible and sits flat., There is no sign of relapse.]
congenital_muscular_torticollis:
  tests: [ultrasound of the hips = no dysplasia]
  therapy: [neck stretching therapy 112d = improved range of motion]
  advice:
    - Give supervised tummy time, and place toys so that the head turns to the less favored side.
  return_for: a growing lump or abnormal eye movements
  outlook: resolves
  follow_up: Primary Care 42d
  progress: The head turns more freely.
torticollis:
  home: [ibuprofen|acetaminophen 7d]
  advice: [Use heat and gentle movement.]
  return_for: fever, trouble swallowing, weakness or numbness
  outlook: resolves
  follow_up: Primary Care 10d
  progress: The neck moves freely again.
growing_pains:
  home: [acetaminophen 5d]
  advice:
    - Reassured the family that the pains are benign.
    - Use massage, warmth and stretching, with no limit on activity.
  return_for: a limp, swelling, fever or pain by day
  outlook: resolves
  follow_up: Primary Care 84d
  progress: The pains are infrequent, and play is normal.
physiologic_genu_varum:
  advice:
    - Reassured the family that the bowing is normal for age and needs no brace.
  return_for: bowing that worsens, affects one leg or lasts past the third birthday
  outlook: normal
radial_nerve_palsy:
  tests: [extremity_x_ray if trauma|fall = no further bony injury]
  acute: [splinting]
  therapy: [splinting with hand therapy 84d = a return of wrist and finger extension]
  advice:
    - Wear the splint, and move the joints through their range every day.
    - Discussed that recovery can take weeks to months.
  return_for: spreading weakness or numbness
  outlook: resolves
  follow_up: Orthopedics 21d
  progress: Function is beginning to return, and the joints are supple.
  monitor: [electromyography = signs of reinnervation]
posterior_interosseous_nerve_syndrome:
  therapy: [splinting with hand therapy 84d = a return of finger extension]
ulnar_nerve_injury:
  tests: [extremity_x_ray if trauma|fall = no further bony injury]
  acute: [splinting]
  therapy: [splinting with hand therapy 112d = improved grip strength]
  consults: [Orthopedics]
  advice:
    - Wear the splint, and move the joints through their range every day.
    - Discussed that recovery can take weeks to months.
  return_for: spreading weakness or numbness
  outlook: resolves
  follow_up: Orthopedics 7d
  progress: Function is beginning to return, and the joints are supple.
  monitor: [electromyography = signs of reinnervation]
median_nerve_injury:
  tests: [extremity_x_ray if trauma|fall = no further bony injury]
  acute: [splinting]
  therapy: [splinting with hand therapy 112d = improved grip strength]
  consults: [Orthopedics]
  advice:
    - Wear the splint, and move the joints through their range every day.
    - Discussed that recovery can take weeks to months.
  return_for: spreading weakness or numbness
  outlook: resolves
  follow_up: Orthopedics 7d
  progress: Function is beginning to return, and the joints are supple.
  monitor: [electromyography = signs of reinnervation]
axillary_nerve_injury:
  tests: [extremity_x_ray if trauma|fall = no further bony injury]
  therapy: [physical_therapy 84d = a return of shoulder strength]
  advice:
    - Move the shoulder through its range every day, and avoid heavy lifting.
    - Discussed that recovery can take months.
  return_for: spreading weakness or numbness
  outlook: resolves
  follow_up: Orthopedics 21d
  progress: Function is beginning to return, and the joints are supple.
  monitor: [electromyography = signs of reinnervation]
long_thoracic_nerve_injury:
  therapy: [scapular stabilizing therapy 168d = improved shoulder strength]
  advice:
    - Move the shoulder through its range every day, and avoid heavy lifting.
    - Discussed that recovery can take months.
  return_for: spreading weakness or numbness
  outlook: resolves
  follow_up: Orthopedics 21d
  progress: Function is beginning to return, and the joints are supple.
  monitor: [electromyography = signs of reinnervation]
common_peroneal_neuropathy:
  tests:
    - extremity_x_ray if trauma|fall = no further bony injury
    - nerve_conduction_study = a lesion of the peroneal nerve at the fibular neck
  therapy: [an ankle-foot orthosis with physical therapy 84d = a return of ankle strength]
  advice:
    - Avoid crossing the legs and any pressure on the outer knee, and take care not to trip.
  return_for: spreading weakness or numbness
  outlook: resolves
  follow_up: Neurology 28d
  progress: Function is beginning to return, and the joints are supple.
femoral_neuropathy:
  tests: [abdominal_ct if anticoagulant = no retroperitoneal hematoma]
  therapy: [quadriceps strengthening with a knee brace 84d = improved walking]
  advice:
    - Use a cane or walker, since the knee may give way.
  return_for: spreading weakness or numbness
  outlook: resolves
  follow_up: Neurology 28d
  progress: Function is beginning to return, and the joints are supple.
  monitor: [electromyography = signs of reinnervation]
superior_gluteal_nerve_injury:
  therapy: [hip abductor strengthening 84d = improved walking]
  advice: [Use a cane in the opposite hand.]
  return_for: spreading weakness or numbness
  outlook: resolves
  follow_up: Neurology 28d
  progress: Function is beginning to return, and the joints are supple.
  monitor: [electromyography = signs of reinnervation]
meralgia_paresthetica:
  advice: [Avoid tight belts and waistbands.]
  return_for: leg weakness or back pain
  outlook: resolves
  follow_up: Primary Care 56d
  progress: The thigh symptoms are fading.
tarsal_tunnel_syndrome:
  tests: [nerve_conduction_study = slowing of the tibial nerve at the ankle]
  home: [naproxen|acetaminophen 14d]
  therapy: [orthotic support with physical therapy 56d = relief of the symptoms]
  advice:
    - Wear supportive shoes, and limit long standing.
  return_for: weakness of the toes or a foot sore
  outlook: resolves
  follow_up: Orthopedics 42d
  progress: The symptoms in the sole are less.
thoracic_outlet_syndrome:
  tests:
    - chest_x_ray = no apical mass
    - doppler_ultrasound = no thrombosis or aneurysm of the subclavian vessels
  home: [naproxen|acetaminophen 14d]
  therapy: [postural and shoulder girdle therapy 84d = improvement in the symptoms]
  advice: [Avoid long overhead work and heavy shoulder bags.]
  return_for: a swollen, blue or cold arm, or wasting of the hand
  outlook: controlled
  follow_up: Primary Care 42d
  progress: The arm symptoms are less frequent.
  reviews: [Has symptoms only with long overhead work., Hand strength is steady.]
charcot_arthropathy:
  tests: [crp = not markedly elevated, extremity_mri = neuropathic joint destruction with no abscess]
  therapy:
    - total contact casting 112d = resolution of the swelling
    - custom protective footwear long
  consults: [Orthopedics, Podiatry]
  advice:
    - Keep all weight off the foot, and inspect both feet every day.
  return_for: an ulcer, fever or more swelling
  outlook: persists
  follow_up: Orthopedics 7d
  progress: The swelling is less with offloading, and the skin is intact.
  every: 180
  reviews:
    - The shape of the foot is stable, with no ulcer.
    - Wears the protective footwear daily.
somatic_dysfunction:
  home: [acetaminophen 5d]
  therapy: [osteopathic manipulative treatment 21d = improvement in the symptoms]
  advice:
    - Stay active, with daily stretching and attention to posture.
  return_for: fever, weakness, numbness or worsening pain
  outlook: resolves
  follow_up: Primary Care 14d
  progress: Is more comfortable and moves more freely.
cervical_somatic_dysfunction:
  therapy: [gentle osteopathic soft tissue and muscle energy treatment 21d = improved range of motion]
  return_for: dizziness, a severe headache, weakness or numbness
phantom_limb_pain:
  home: [gabapentin|amitriptyline long]
  therapy: [mirror therapy 42d = partial relief of the pain]
  consults: [Pain Medicine]
  advice:
    - Check the stump daily, and have the fit of any prosthesis reviewed.
  return_for: redness or breakdown of the stump, or low mood
  outlook: persists
  follow_up: Pain Medicine 28d
  progress: The pain is less intense.
  reviews: [The episodes are shorter and seldom disturb sleep., The stump is healthy.]
myositis_ossificans:
  confirm: {test: extremity_x_ray, shows: peripheral ossification within the muscle, days: 1}
  home: [naproxen|acetaminophen 14d]
  therapy: [gentle range-of-motion therapy 56d = improved range of motion]
  advice: [Avoid massage and forceful stretching of the muscle.]
  return_for: growth of the lump or pain at night
  outlook: resolves
  follow_up: Orthopedics 42d
  progress: The lump is smaller and less tender.
knee_extensor_tendon_rupture:
  tests: [extremity_x_ray = an abnormal height of the patella]
  confirm: {test: ultrasound, shows: a complete tear of the extensor tendon, days: 1}
  acute: [splinting]
  home: [acetaminophen 7d, oxycodone 3d unless child]
  avoid: [fluoroquinolone]
  therapy:
    - surgical repair of the tendon once
    - physical_therapy 112d = improved knee strength
  consults: [Orthopedics]
  advice:
    - Keep the knee straight in the brace, and use crutches.
  return_for: calf swelling or shortness of breath
  outlook: resolves
  follow_up: Orthopedics 3d
  progress: The pain is controlled in the brace.
traumatic_finger_amputation:
  tests: [extremity_x_ray = no retained foreign body]
  acute: [cefazolin|clindamycin (IV), tetanus_vaccine once, morphine|hydromorphone (IV)]
  support:
    - Wrap the amputated part in moist gauze, seal it in a bag and keep the bag on ice.
    - Nothing by mouth.
  home: [acetaminophen 7d, aspirin 28d]
  operation: open_reduction_and_internal_fixation 0d = replantation
  operation_note: The digit was replanted, with fixation of the bone and repair of the tendons, vessels and nerves.
  therapy: [hand therapy 84d = improved grip strength]
  consults: [Orthopedics, Occupational Therapy]
  advice:
    - Keep the hand warm and elevated, and avoid nicotine.
  return_for: a pale, blue or cold finger, or fever
  stay: 5
  course: The digit remained well perfused.
  outlook: resolves
  follow_up: Orthopedics 7d
  progress: The digit is pink and healing.
