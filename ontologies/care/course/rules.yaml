# Rules for the care that follows a source visit, whatever the diagnosis. Model-written; not
# clinically reviewed. Format: docs/aftercare.md. A list of words is searched at the starts of words.

# What an operation, or any kind of it, makes necessary.
after_operation:
  thyroidectomy:
    home: [levothyroxine (100 mcg PO daily) long]
    monitor: [TSH = within the target range]
  parathyroidectomy:
    home: [calcium_carbonate 14d]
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
    home: [hydrocortisone 270d if cushing_syndrome|cushing_disease]
  transsphenoidal_resection: *cortisol_falls
  percutaneous_coronary_intervention:
    home: [aspirin long, clopidogrel|ticagrelor 365d]
  coronary_artery_bypass_grafting: &artery
    home: [aspirin long, atorvastatin long]
  carotid_endarterectomy: *artery
  peripheral_bypass: *artery
  valve_replacement:
    home: [warfarin long unless elderly, aspirin long if elderly]
    advice: [Antibiotic prophylaxis is needed before dental work.]
  joint_replacement:
    home: [enoxaparin (40 mg SC daily) 28d if adult]
  open_reduction_and_internal_fixation:
    home: [enoxaparin (40 mg SC daily) 28d if hip_fracture]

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
# These are given as a regimen, and are in no list of home drugs unless they are taken by mouth.
cytotoxic: [chemotherapy]

words:
  # The section in which a test's result is printed, if the packs do not know the test.
  pathology: [biops, cytolog, histolog, patholog]
  imaging: [CT, MRI, MR angio, PET, x-ray, radiograph, ultrasound, sonogra, scan, imaging, echocardio, angiogra, mammogra, doppler, skeletal survey]
  labs: [panel, count, level, culture, antibod, antigen, serolog, serum, urin, blood, plasma, stool, PCR, assay, titer, electrolyte, coagulation, iron studies, type and, toxicology, gene, karyotyp, smear, stain, swab, NAAT, TSH, T4, HIV, hepatitis, CSF, pregnancy test, hormone, factor, activity, acid, enzyme, immunoglobulin, complement, IgA, IgG, IgM, IgE, ANA, ANCA, HLA, HPV, LDH, AFP, ESR, CRP, PSA]
  # Tests whose results take ten days or more. Those of `booked` do so only for an outpatient.
  slow: [genetic, gene panel, gene test, sequenc, karyotyp, microarray, chromosom, polysomno, sleep study]
  booked: [colonoscop, endoscop, cystoscop, MRI, biops, holter, stress test, electromyo, nerve conduction, neuropsych]
  # An order that only repeats a test has no result of its own.
  repeated: [again, every, serial, daily, repeat]
  denial: ["no ", without, "not ", negative, normal, denies, "free of", "nor "]
  # A sentence with one of these supposes that the operation is over, or that it is still to come.
  after_operation: [wound, incision, scar, postoperativ, after surgery, after the operation, since surgery, since the operation, from surgery, anastomos, resection]
  before_operation: [await, before surgery, before the operation, is scheduled, is planned]
  # A single treatment with one of these waits for a donor.
  waits: [transplant]
  # Symptoms that ease as an illness is treated, and those that come as single events.
  easing: [pain, headache, fever, chills, nausea, vomiting, diarrhea, dyspnea, shortness of breath, cough, wheez, dizziness, vertigo, palpitation, malaise, itch, pruritus, sore throat, dysuria, myalgia, arthralgia, chest tightness, cramp, rash, photophobia, nasal congestion, urinary frequency]
  events: [seizure, syncope, hematemesis, melena, hemoptysis, epistaxis, hematochezia]

# By the start of the diagnosis's code: addiction and intoxication; pregnancies that end early.
addictions: [F10, F11, F12, F13, F14, F15, F16, F18, F19, T40, T51, K70]
early_losses: [O00, O01, O02, O03, O04, O07, O08, D39]
