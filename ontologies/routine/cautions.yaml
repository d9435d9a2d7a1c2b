# What keeps a drug out of routine care, beyond the contraindications in the packs, and what goes with
# starting it. An entry applies to every kind of that drug.
# Model-written; not clinically reviewed. Format: docs/routine-care.md
nsaid:
  until_age: 65
  avoid_with: [anticoagulant, antiplatelet, systemic_corticosteroid, lithium, methotrexate, renin_angiotensin_blocker, diuretic, chronic_kidney_disease, acute_kidney_injury,
    elevated_creatinine, proteinuria, heart_failure, coronary_artery_disease, cirrhosis, peptic_ulcer_disease, melena, hematemesis, thrombocytopenia, easy_bruising, asthma,
    crohn_disease, ulcerative_colitis, gastroesophageal_reflux_disease]
acetaminophen: {avoid_with: [cirrhosis, alcohol_use_disorder, jaundice, suicidal_ideation]}
antihypertensive: {avoid_with: [hypotension, syncope, orthostatic_hypotension]}
renin_angiotensin_blocker:
  avoid_with: [pregnancy, hyperkalemia, elevated_creatinine, acute_kidney_injury, angioedema, lithium, potassium_sparing_diuretic, hypotension, syncope]
  women_from_age: 52
  starting:
    plan:
      - {say: "Confirm a negative pregnancy test before the first dose. I advised reliable contraception, because $drug can harm a fetus.", sex: F, ages: [12, 52], organ: uterus}
  dosing: {plan: [Recheck potassium and creatinine in 2 weeks.]}
thiazide:
  avoid_with: [lithium, gout, hyponatremia, hypokalemia, hypercalcemia, diuretic, elevated_creatinine, hypotension, syncope, pregnancy, digoxin]
  dosing: {plan: [Recheck electrolytes and creatinine in 2 weeks.]}
amlodipine: {avoid_with: [heart_failure, edema, aortic_stenosis, hypotension, syncope]}
statin:
  starting:
    plan:
      - $he will report any unexplained muscle pain or weakness.
      - {say: She should stop $drug if she plans a pregnancy or becomes pregnant., sex: F, ages: [12, 50], organ: uterus}
  avoid_with: [pregnancy, macrolide, azole, protease_inhibitor, fibrate, cyclosporine, colchicine, cirrhosis, jaundice, elevated_transaminases, myalgia, creatine_kinase_high]
metformin: {avoid_with: [chronic_kidney_disease, diabetic_nephropathy, elevated_creatinine, acute_kidney_injury, heart_failure, cirrhosis, alcohol_use_disorder, hypotension, vitamin_b12_deficiency]}
omeprazole: {avoid_with: [clopidogrel, methotrexate, osteoporosis, vitamin_b12_deficiency, diarrhea]}
tamsulosin:
  avoid_with: [hypotension, syncope, orthostatic_hypotension, pde5_inhibitor]
  starting: {plan: ["I warned $him that $drug can cause dizziness on standing."]}
sumatriptan:
  starting: {plan: ["The dose may be repeated once after 2 hours, up to 200 mg in 24 hours."]}
antidepressant:
  starting: {plan: ["$he will call at once for agitation, worsening mood or thoughts of self-harm."]}
allopurinol:
  starting: {plan: [Stop $drug and call the same day if a rash appears.]}
nitrofurantoin: {until_age: 70, avoid_with: [chronic_kidney_disease, elevated_creatinine, anemia, jaundice, acute_intermittent_porphyria, g6pd_deficiency]}
antibiotic: {avoid_with: [warfarin, methotrexate]}
valacyclovir: {avoid_with: [chronic_kidney_disease, elevated_creatinine]}
fluticasone: {avoid_with: [protease_inhibitor, glaucoma]}
cholecalciferol: {avoid_with: [hypercalcemia, nephrolithiasis, sarcoidosis]}
