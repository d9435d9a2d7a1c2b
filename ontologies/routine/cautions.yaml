# What keeps a drug out of routine care, beyond the contraindications in the packs. An entry applies
# to every kind of that drug. Model-written; not clinically reviewed. Format: docs/routine-care.md
nsaid:
  until_age: 65
  avoid_with: [anticoagulant, antiplatelet, systemic_corticosteroid, lithium, methotrexate, renin_angiotensin_blocker, chronic_kidney_disease, acute_kidney_injury,
    elevated_creatinine, proteinuria, heart_failure, coronary_artery_disease, cirrhosis, peptic_ulcer_disease, melena, hematemesis, thrombocytopenia, easy_bruising, asthma,
    crohn_disease, ulcerative_colitis, gastroesophageal_reflux_disease]
acetaminophen: {avoid_with: [cirrhosis, alcohol_use_disorder, jaundice, suicidal_ideation]}
antihypertensive: {avoid_with: [hypotension, syncope, orthostatic_hypotension]}
renin_angiotensin_blocker: {avoid_with: [pregnancy, hyperkalemia, elevated_creatinine, acute_kidney_injury, angioedema, lithium, potassium_sparing_diuretic, hypotension, syncope]}
thiazide: {avoid_with: [lithium, gout, hyponatremia, hypokalemia, hypercalcemia, diuretic, elevated_creatinine, hypotension, syncope, pregnancy, digoxin]}
amlodipine: {avoid_with: [heart_failure, edema, aortic_stenosis, hypotension, syncope]}
statin: {avoid_with: [pregnancy, macrolide, azole, protease_inhibitor, fibrate, cyclosporine, colchicine, cirrhosis, jaundice, elevated_transaminases, myalgia, creatine_kinase_high]}
metformin: {avoid_with: [chronic_kidney_disease, elevated_creatinine, acute_kidney_injury, heart_failure, cirrhosis, alcohol_use_disorder, hypotension, vitamin_b12_deficiency]}
omeprazole: {avoid_with: [clopidogrel, methotrexate, osteoporosis, vitamin_b12_deficiency, diarrhea]}
tamsulosin: {avoid_with: [hypotension, syncope, orthostatic_hypotension, pde5_inhibitor]}
nitrofurantoin: {until_age: 70, avoid_with: [chronic_kidney_disease, elevated_creatinine, anemia, jaundice, acute_intermittent_porphyria, g6pd_deficiency]}
antibiotic: {avoid_with: [warfarin, methotrexate]}
valacyclovir: {avoid_with: [chronic_kidney_disease, elevated_creatinine]}
fluticasone: {avoid_with: [protease_inhibitor, glaucoma]}
cholecalciferol: {avoid_with: [hypercalcemia, nephrolithiasis, sarcoidosis]}
