# Rules for the care that follows a source visit, whatever the diagnosis. Model-written; not
# clinically reviewed. Format: docs/aftercare.md. A list of words is searched at the starts of words.

# What an operation, or any kind of it, makes necessary.
after_operation:
  thyroidectomy:
    home: [levothyroxine (100 mcg PO daily) long]
    monitor: [tsh = within the target range]
    advice: &calcium [Call the same day for tingling of the lips or fingers or for muscle cramps., Seek emergency care for neck swelling or trouble breathing.]
  parathyroidectomy:
    home: [calcium_carbonate 14d]
    advice: *calcium
  tonsillectomy:
    advice: [Seek emergency care for any bleeding from the throat.]
  cataract_surgery:
    home: [prednisolone_acetate 28d]
    advice: [Call the same day for eye pain or loss of vision.]
  ventriculoperitoneal_shunt:
    advice: ["Seek emergency care for headache, vomiting, drowsiness or fever, which can mean a shunt problem."]
  induction_of_labor: &birth
    advice: ["Seek emergency care for heavy bleeding, fever, severe headache or a change in vision after the birth."]
  cesarean_delivery: *birth
  splenectomy:
    home: [pneumococcal_vaccine, meningococcal_vaccine, haemophilus_influenzae_type_b_vaccine, penicillin_v long if child]
    advice: ["Without a spleen, any fever needs urgent assessment and antibiotics."]
  total_gastrectomy: &no_stomach
    home: [cyanocobalamin long]
  gastric_bypass: *no_stomach
  pancreatectomy: &no_pancreas
    home: [pancrelipase long]
  pancreaticoduodenectomy: *no_pancreas
  adrenalectomy: &cortisol_falls
    home: [hydrocortisone (10 mg PO BID) 180d then 5 mg 120d if cushing_syndrome|cushing_disease]
  transsphenoidal_resection: *cortisol_falls
  percutaneous_coronary_intervention:
    home: [aspirin long, clopidogrel|ticagrelor 365d]
  coronary_artery_bypass_grafting: &artery
    home: [aspirin long, atorvastatin long]
  carotid_endarterectomy: *artery
  peripheral_bypass: *artery
  valve_replacement:
    home: [aspirin long unless anticoagulant]
    advice: [Antibiotic prophylaxis is needed before dental work.]
  joint_replacement:
    home: [enoxaparin (40 mg SC daily) 28d if adult]
  open_reduction_and_internal_fixation:
    home: [enoxaparin (40 mg SC daily) 28d if hip_fracture]

# The family is spoken to in place of a patient with one of these: always, or early in the stay.
unable: [dementia]
unable_for_now: [coma, confusion, delirium]

# Given on going home after surgery.
after_surgery: acetaminophen 5d unless infant|cirrhosis|acute_liver_failure

# An antithrombotic that was held for the visit's own diagnosis is restarted for one of `needed_for`,
# but not after one of `not_after`, and only 8 weeks after one of `late_after` (starts of codes).
restart:
  needed_for: [atrial_fibrillation, valve_replacement, deep_vein_thrombosis, pulmonary_embolism, coronary_artery_disease, percutaneous_coronary_intervention, antiphospholipid_syndrome, ischemic_stroke]
  not_after: [I68, I71, I85, C, D6, D75, L, T88]
  late_after: [I60, I61, I62, S06]

# The result of a common test for which no plan gives one. The first entry that holds is used.
# `admitted` and `cancer` keep an entry to a stay in hospital, or to the work-up of a cancer.
# `unless` has ids of what the patient has, and starts of the codes of any of their diseases, in this
# question or a later one. A test that no entry covers is named, and no result is given.
usual_results:
  - {tests: [lactate], shows: normal by discharge, admitted: true, unless: [E7, E88, G31, G71]}
  - tests: [basic metabolic panel, comprehensive metabolic panel, creatinine, complete blood count]
    shows: stable by discharge
    admitted: true
  - {tests: [repeat potassium, repeat sodium, repeat calcium], shows: improved, unless: [C, E21, E83]}
  - {tests: [INR twice weekly until stable], shows: in the target range}
  - {tests: [repeat creatinine], shows: no further rise}
  - {tests: [repeat blood count], shows: improved, unless: [C, D46, D47, D56, D57, D58, D61, D63, K7, N18]}
  - {tests: [repeat blood count], shows: stable at discharge, admitted: true}
  - {tests: [repeat blood count], shows: stable, unless: [C]}
  - tests: [basic metabolic panel, creatinine]
    shows: normal
    unless: [C, D59, E, F50, I12, I13, I5, K7, M3, N, Q6, R, T, elevated_creatinine, hyperkalemia, hypokalemia, hyponatremia, hypernatremia]
  - tests: [complete blood count]
    shows: no cytopenia
    unless: [A, B, C, D, E5, E6, E7, K, M0, M3, N, O, P, R, S, T, anemia, pallor, thrombocytopenia, leukopenia, neutropenia]
  - tests: [hepatic function panel]
    shows: normal
    unless: [A, B, C, D5, E7, E8, F10, I5, K7, K8, O, P, T, jaundice, hepatomegaly, elevated_transaminases]
  - tests: [coagulation studies]
    shows: normal PT and aPTT
    unless: [A, B1, C9, D6, E56, E7, E8, F10, K7, K9, M32, O, P, R57, R65, T, anticoagulant, bleeding, jaundice]
  - tests: [urinalysis]
    shows: no blood, protein or leukocytes
    unless: [A, B, C6, C9, D5, D6, D8, E, I1, I33, K7, K8, M3, M62, N, O, Q6, R3, R8, S3, T, dysuria, hematuria, dark_urine]
  - {tests: [glucose], shows: normal, unless: [E, O24, P7, K7, hypoglycemia, hyperglycemia]}
  - {tests: [magnesium], shows: normal, unless: [E2, E4, E83, F10, F50, N1, N2, O1, hypomagnesemia]}
  - {tests: [thyroid-stimulating hormone, TSH], shows: normal, unless: [E0, E2, E89, C73, O]}
  - tests: [troponin, serial troponin]
    shows: not elevated
    unless: [A, I2, I3, I4, I5, I7, N1, R57, T, cardiac_arrest]
  - {tests: [acetaminophen and salicylate levels], shows: not in the toxic range, unless: [T39, K7]}
  - tests: [blood culture]
    shows: no growth
    unless: [A, B, G0, I33, I38, K75, K83, M00, M46, M72, M86, O85, P3, R65, R78, T8, positive_blood_culture]
  - {tests: [HIV test, HIV antigen and antibody test], shows: negative, unless: [B2, B45, B58, B59, C46, O98, Z21, hiv_infection]}
  - {tests: [hepatitis C antibody], shows: negative, unless: [B1, C22, D89, K7, hepatitis_c]}
  - {tests: [hepatitis B serology, hepatitis B and C serology], shows: negative, unless: [B1, C22, D89, K7, M30, hepatitis_b, hepatitis_c]}
  - {tests: [pregnancy test], shows: negative, unless: [O, Z3, C, pregnancy]}
  - tests: [ECG]
    shows: sinus rhythm with no ischemic change
    unless: [I0, I2, I3, I4, I5, Q2, R00, T, E83, E87, bradycardia, atrial_fibrillation, irregular_pulse, cardiac_arrest]
  - tests: [chest x-ray]
    shows: clear lungs
    unless: [A, B, C, D57, D86, E84, I0, I1, I2, I3, I4, I5, J, M3, P, Q, S2, T, crackles, hypoxemia, hemoptysis, cough, dyspnea, pleural_effusion, lung_mass, mechanical_ventilation]
  - tests: [head CT]
    shows: no hemorrhage or mass
    unless: [A, B, C, D3, D4, G0, G9, I6, P, Q0, Q8, S0, T7, papilledema]
  - {tests: [renal ultrasound], shows: no hydronephrosis, unless: [C, N13, N2, N3, N4, Q6, R33, hydronephrosis]}
  - tests: [venous Doppler ultrasound of the leg today, CT pulmonary angiography]
    shows: no thrombus
    unless: [C, D6, I26, I27, I8, O2, O8]
  - {tests: [PET scan, brain MRI, bone scan], shows: no distant metastases, cancer: true, unless: [C7, C8, C9]}
  - tests: [biopsy of the lesion, core needle biopsy, fine-needle aspiration, endometrial biopsy, colonoscopy, upper endoscopy, cystoscopy]
    shows: no malignancy
    unless: [C, D0, D1, D3, D4, E16, E31, Q85, Z15]

# The care of a cancer with metastases, where its plan has no case for `spread`.
spread:
  operation: null
  before_operation: []
  therapy: [palliative systemic therapy 168d = stable disease on imaging]
  later: []
  outlook: grave
  survival_months: 24
  progress: null
  monitor: []
  reviews: [Tires easily but manages daily activities.]
# The treatment of a cancer whose plan names none.
cancer_therapy: stage-directed cancer therapy 126d

# The doses, in mg, through which each steroid is tapered, and the mg of prednisone that 1 mg equals.
steroids:
  prednisone: {doses: [60, 40, 20, 10, 5], potency: 1}
  prednisolone: {doses: [60, 40, 20, 10, 5], potency: 1}
  methylprednisolone: {doses: [48, 32, 16, 8, 4], potency: 1.25}
  dexamethasone: {doses: [4, 2, 1, 0.5], potency: 6.7}
# Given while the dose equals 20 mg of prednisone or more, if that lasts four weeks.
against_pneumocystis: trimethoprim_sulfamethoxazole|atovaquone (160-800 mg PO three times weekly) if adult
# Given beside a steroid that is taken for three months or more.
for_bones: cholecalciferol if adult
# These end with the stay, by any route.
hospital_only: [heparin]
# So do these, unless they are taken for good.
weaned: [supplemental_oxygen]
# After a loading dose of one of these, the daily dose starts on admission.
loaded: [antiplatelet, aspirin]
# These are for a disease of pregnancy, and end with the birth.
until_birth: [ursodiol]
# These are given as a regimen, and are in no list of home drugs unless they are taken by mouth.
cytotoxic: [chemotherapy]

words:
  # The section in which a test's result is printed, if the packs do not know the test.
  pathology: [biops, cytolog, histolog, patholog]
  imaging: [CT, MRI, MR angio, PET, x-ray, radiograph, ultrasound, sonogra, scan, imaging, echocardio, angiogra, mammogra, doppler, skeletal survey]
  labs: [panel, count, level, culture, antibod, antigen, serolog, serum, urin, blood, plasma, stool, PCR, assay, titer, electrolyte, coagulation, iron studies, type and, toxicology, gene, karyotyp, smear, stain, swab, NAAT, TSH, T4, HIV, hepatitis, CSF, pregnancy test, hormone, factor, activity, acid, enzyme, immunoglobulin, complement, IgA, IgG, IgM, IgE, ANA, ANCA, HLA, HPV, LDH, AFP, ESR, CRP, PSA]
  # Tests whose results take ten days or more. Those of `booked` do so only for an outpatient.
  slow: [genetic, gene panel, gene test, sequenc, karyotyp, microarray, chromosom, polysomno, sleep study, until stable]
  booked: [colonoscop, endoscop, cystoscop, MRI, biops, holter, stress test, electromyo, nerve conduction, neuropsych]
  # An order that only repeats a test has no result of its own.
  repeated: [again, every, serial, daily, repeat]
  # Tests whose results are still awaited when the admission note is written.
  awaited: [culture, biops, cytolog, antibod, serolog, PCR, MRI, echocardio, endoscop, genetic]
  # A result with one of these tells of the whole stay, and not of the first sample.
  trend: [discharge, serial, falling, fell, rising, rose, stable, improv, followed, until, after, then, recover, corrected, worsening, return, cleared, treatment, days, hours, growth, repeat]
  # An order with one of `standing` goes on in the admission note, unless it was `done_at_once`.
  standing: [monitor, precaution, check, every, daily, hourly, isolation, nothing by mouth, diet, feed, intake, output, observ, telemetry, watch, serial, ventilation, oximetry, hold, avoid, "no ", dose all, steroid, compression, spirometry, fluid, rest]
  done_at_once: [activate, without waiting, before glucose, at once, secure IV, large-bore, immediate, "now,", now., minutes until, before the first, stop the, cool, check for, cardioversion]
  # An order with one of these goes on after the operation.
  postoperative: [neurologic check, neurovascular check, head of the bed, cardiac monitoring, telemetry]
  # An order with one of these holds even if the operation can wait.
  protective: [weight on, weight-bearing, spinal precautions, bed rest]
  # What follows a comma in a diagnosis's name, and is out of date at a later visit.
  passing_detail: [trimester, episode, exacerbation]
  # Therapies that wait until the patient has left the hospital.
  outpatient: [outpatient, speech, home, counseling, psychotherapy, behavio, psychoeducation, rehabilitation, program, monitoring, surveillance]
  chemotherapy: [chemo, cisplatin, carboplatin, vincristine, cytarabine, mercaptopurine, temozolomide]
  # The outcome of a therapy is told by the patient if it has one of these, and is otherwise found.
  felt: [relief, avoidance, distress, comfortabl, pain, return to, return of periods, abstinence, coping, fitness, walking, stamina, anxiety, mood, worry, fear, fewer, few wet, less leakage, less time, less pulling, less self-harm, urges, routine, sleep, ability to, symptoms, bingeing, erections, stream, voids, social, separations]
  # A test with one of these is a part of the visit, so its result is known at once.
  in_office: [risk screen, risk assessment, concussion assessment, monofilament, movement scale]
  # Warning signs with one of these cannot wait for an appointment.
  emergency: [facial droop, trouble speaking, slurred speech, sudden chest, chest pain, swelling of the lips, vomiting blood, trouble breathing]
  # A result with one of these is a step toward normal, which is told once.
  on_the_way: [improving, falling, rising, recovering]
  # Problems that a stay does not improve.
  never_better: [abuse, violence, arrest]
  # A review with one of these has already said how the drugs are taken.
  adherence: [regularly, doses, takes, taking, tolerat, adheren, side effect]
  # A follow-up's sentence with one of these supposes that the patient has a drug.
  on_drugs: [home treatment, treatment at home, rescue, the treatment every, daily treatment, doses, refills, inhaler, injections, infusions, the medicine, the supplements, side effect]
  # A plan's sentence with one of these would disagree with the weight that the note records.
  weight_falls: [lost weight, losing weight, weight has fallen, weight is falling, weight is down, weight is coming down, lost more weight, lost some weight, lost a little weight, growth has stalled, growth has slowed]
  # A disease is not called stable in a note that says one of these.
  decline: [declin, worsened, worsening, progressed, progressing, now needs, needs more, more reminders, weaker, wheelchair]
  # Nor is it called improving in a note that says one of these.
  gone: [has cleared, have cleared, has resolved, have resolved, has healed, have healed, fully healed, is gone, are gone, has gone, have gone, recovered fully, fully recovered]
  # Nor is it called resolved in one that says one of these.
  not_yet: [nearly, almost, is improving, are improving, is settling, is easing, is fading, is returning, is receding, is going down, is much less]
  # Advice with one of these ends with the pregnancy.
  prenatal: [prenatal]
  # So does an order in hospital with one of these.
  until_birth: [fetal, contraction, digital exam, the delivery]
  # Of a plan for a pregnancy that goes on, only advice with one of these holds after the birth.
  after_birth: [after delivery, after the birth, later pregnanc, future pregnanc]
  # With one of these, a course denies only what came after the arrival.
  since_arrival: [further, recur, new, again, more, discharge, hours, days, until, once, resolved, remain]
  denial: ["no ", without, "not ", negative, normal, preserved, denies, "free of", "nor "]
  # A sentence with one of these supposes that the operation is over, or that it is still to come.
  after_operation: [wound, incision, scar, postoperativ, after surgery, after the operation, since surgery, since the operation, from surgery, anastomos, resection]
  before_operation: [await, before surgery, before the operation, is scheduled, is planned]
  # Advice with one of these is out of date once the operation is done.
  until_operation: [the procedure, before ERCP, before endoscopy, is secured, before surgery, before the operation, until surgery, until the operation, is replaced, has been treated, is repaired, is drained]
  # A single treatment with one of these waits for a donor.
  waits: [transplant]
  # The last words of symptoms that ease as an illness is treated, and of those that come as single events.
  easing: [pain, headache, fever, chills, nausea, vomiting, diarrhea, dyspnea, cough, wheez, dizziness, vertigo, palpitation, malaise, itch, pruritus, throat, dysuria, myalgia, arthralgia, tightness, cramp, rash, photophobia, congestion, frequency]
  # Symptoms that the examination goes on to describe.
  visible: [rash, lesion, bump, lump, bulge, growth, patch, spot, sore, blister, mole, swelling, redness, eyelid]
  # Findings that only describe another, and are not retold by themselves.
  describing: [onset, BMI, body mass, weight percentile, height, symptoms, skin lesion, involvement]
  events: [seizure, syncope, hematemesis, melena, hemoptysis, epistaxis, hematochezia]

# A finding whose main noun is one of these gets "a" or "an" when it is cited.
countable: [abdomen, abscess, aneurysm, appendix, bruit, bulge, bump, calculus, canal, cavity, cervix, chest, click, collection, cord, crater, curtain, cyst, defect, deformity, density, droop, duct, effusion, episode, fissure, focus, fracture, gait, gallop, goiter, hematoma, hump, hypodensity, infiltrate, interval, knee, leg, lesion, level, line, liver, lump, macule, mass, membrane, murmur, nodule, opacity, papule, patch, pattern, plaque, polyp, prostate, pulse, pupil, rash, rhythm, reflex, rub, rumble, seizure, sella, sign, snap, sore, spleen, stone, stream, stricture, structure, tear, test, testis, tongue, ulcer, uterus, valve, vegetation]

# A plan's sentence that opens with one of `verbs` gets "He" or "She" before it, unless the next word
# is one of `after_noun`: "Feeds well", but not "Feeds are tolerated". One that opens like "Eating
# well" gets "He is" or "She is".
verbs: [Accepts, Aches, Appears, Attends, Avoids, Breathes, Brings, Can, Cannot, Carries, Checks, Chews, Communicates, Continues, Counts, Denies, Eats, Empties, Exercises, Feeds, Feels, Felt, Finds, Finishes, Fixes, Follows, Gains, Gets, Goes, Had, Has, Hears, Is, Keeps, Knows, Limps, Loses, Maintains, Makes, Manages, Misses, Moves, Needs, Notices, Passes, Picks, Plays, Pulls, Raised, Reaches, Reacts, Reads, Recognizes, Remains, Reports, Rests, Rises, Sees, Shaves, Shows, Sleeps, Speaks, Spends, Stands, Stays, Stutters, Swallows, Sweats, Takes, Tires, Tolerates, Travels, Turns, Uses, Voids, Wakes, Walks, Was, Wears, Works, Writes]
after_noun: [are, have, were, remain, take, of, show]

# By the start of the diagnosis's code: addiction and intoxication; pregnancies that end early.
addictions: [F10, F11, F12, F13, F14, F15, F16, F18, F19, T40, T51, K70]
# Strokes, aortic disease and kidney injury, whose lasting drugs are not started on admission.
start_at_discharge: [I6, I7, G45, N17]
early_losses: [O00, O01, O02, O03, O04, O07, O08, D39]
