# Care plans for the diagnoses of ontologies/nephrology.yaml. Model-written; docs/care.md has the format.

acute_tubular_necrosis:
  tests: [urinalysis, daily basic metabolic panel]
  support: ["Strict intake and output, with dialysis if it is needed."]
  avoid: [nsaid, aminoglycoside, renin_angiotensin_blocker, metformin]
  consults: [Nephrology]
  stay: 7
  course: The urine output and the creatinine began to recover.
  outlook: resolves
  monitor: [creatinine]
renal_artery_stenosis:
  tests: [basic metabolic panel, urinalysis, lipid panel]
  confirm: {test: doppler_ultrasound|ct_angiography|mr_angiography|angiography, shows: narrowing of the renal artery, days: 7}
  home: [amlodipine|nifedipine long, atorvastatin long if elderly|hyperlipidemia|coronary_artery_disease|peripheral_artery_disease]
  avoid: [nsaid]
  consults: [Nephrology]
  advice: ['Limit salt, avoid tobacco and keep a log of home blood pressures.']
  return_for: severe headache, breathlessness or passing less urine
  outlook: controlled
  follow_up: Nephrology 14d
  progress: Home pressures are lower, and the place of revascularization was discussed.
  monitor: [basic metabolic panel]
diabetic_nephropathy:
  tests: [basic metabolic panel, urine albumin-to-creatinine ratio, hemoglobin A1c]
  home: [lisinopril|losartan long unless hyperkalemia|acute_kidney_injury]
  avoid: [nsaid]
  advice: ['Limit salt, and keep the glucose and blood pressure at goal.']
  return_for: swelling, breathlessness or passing less urine
  outlook: persists
  follow_up: Nephrology 14d
  progress: Keeping to the diet and checking the blood pressure at home.
  monitor: [basic metabolic panel]
autosomal_dominant_polycystic_kidney_disease:
  tests: [basic metabolic panel, urinalysis]
  confirm: {test: renal_ultrasound|abdominal_ultrasound|abdominal_ct, shows: many cysts in both kidneys, days: 5}
  home: [lisinopril|losartan long if hypertension unless hyperkalemia|acute_kidney_injury]
  avoid: [nsaid]
  consults: [Nephrology]
  advice: [Drink plenty of water and limit salt., Adult relatives should be offered screening.]
  return_for: a sudden severe headache, fever with flank pain or blood in the urine
  outlook: persists
  follow_up: Nephrology 28d
  progress: Checking the blood pressure at home, with no new symptoms.
  monitor: [basic metabolic panel]
nephrotic_syndrome:
  tests: [urine protein-to-creatinine ratio, albumin, basic metabolic panel, lipid panel]
  home: [furosemide 30d unless child]
  avoid: [nsaid]
  consults: [Nephrology]
  advice: [Limit salt and record the weight every morning.]
  return_for: fever, abdominal or flank pain, a painful leg or breathlessness
  outlook: persists
  follow_up: Nephrology 10d
  progress: The swelling is no worse, and treatment of the cause was reviewed.
  monitor: [basic metabolic panel, urinalysis]
analgesic_nephropathy:
  tests: [basic metabolic panel, urinalysis, renal_ultrasound]
  home: []
  avoid: [nsaid]
  consults: [Nephrology]
  advice: ['Stop anti-inflammatory and combination painkillers, including those sold over the counter.']
  return_for: flank pain, blood in the urine or passing less urine
  outlook: persists
  follow_up: Nephrology 21d
  progress: Managing without the painkillers that caused the damage.
  monitor: [basic metabolic panel]
alport_syndrome:
  tests: [urinalysis, creatinine, audiometry, slit_lamp_examination]
  confirm: {test: genetic_testing|kidney_biopsy, shows: a defect of type IV collagen, days: 21}
  home: [lisinopril|losartan long unless hyperkalemia|infant]
  avoid: [nsaid, aminoglycoside]
  consults: [Nephrology]
  advice: ['Protect the hearing from loud noise, and have relatives screened.']
  return_for: swelling or passing less urine
  outlook: persists
  follow_up: Nephrology 21d
  progress: Stable, with no new symptoms.
  monitor: [basic metabolic panel, urinalysis]
poststreptococcal_glomerulonephritis:
  admit_if: [pulmonary_edema, oliguria]
  tests: [urinalysis, basic metabolic panel, complement C3, antistreptolysin O titer]
  acute: [furosemide (IV) if edema|hypertension]
  support: ["Daily weights, with salt and fluid restriction."]
  home: [furosemide 7d if edema|hypertension]
  avoid: [nsaid]
  consults: [Nephrology]
  advice: [Limit salt until the urine and blood pressure are normal.]
  return_for: severe headache, breathlessness or less urine
  stay: 4
  course: Urine output was good and the blood pressure was controlled.
  outlook: resolves
  follow_up: Nephrology 10d
  progress: The urine is clearing and there is no swelling.
  monitor: [urinalysis, creatinine, complement C3]
goodpasture_syndrome:
  tests: [anti-GBM antibody, ANCA, urinalysis, basic metabolic panel, chest_x_ray]
  confirm: {test: kidney_biopsy, shows: crescentic glomerulonephritis with linear IgG deposits, days: 2}
  acute: [methylprednisolone (1 g IV daily) 3d, plasmapheresis, cyclophosphamide (2 mg/kg PO daily) 90d]
  support: [Watch closely for lung hemorrhage and falling urine output.]
  home: [prednisone (60 mg PO daily) 180d, trimethoprim_sulfamethoxazole (80-400 mg PO daily) 180d]
  avoid: [nsaid]
  consults: [Nephrology]
  advice: [Avoid smoke and solvent fumes.]
  return_for: coughing up blood, breathlessness, fever or less urine
  stay: 14
  course: Antibody levels fell with treatment and kidney function leveled off.
  outlook: persists
  follow_up: Nephrology 7d
  progress: Still tires easily, with no bleeding from the lungs.
  monitor: [creatinine, complete blood count, anti-GBM antibody]
minimal_change_disease:
  tests: [urinalysis, urine protein-to-creatinine ratio, albumin, creatinine, lipid panel, kidney_biopsy if adult]
  home: [prednisone (60 mg PO daily) 84d]
  avoid: [nsaid]
  consults: [Nephrology]
  advice: [Limit salt and test the urine for protein each morning., Avoid live vaccines while on steroids.]
  return_for: fever, abdominal pain, breathlessness or worsening swelling
  outlook: controlled
  follow_up: Nephrology 21d
  progress: The swelling has gone down and there is less protein in the urine.
  monitor: [urinalysis, albumin]
iga_nephropathy:
  tests: [urinalysis, urine protein-to-creatinine ratio, basic metabolic panel, complement C3]
  confirm: {test: kidney_biopsy, shows: mesangial IgA deposits, days: 14}
  home: [lisinopril|losartan long if proteinuria|hypertension unless acute_kidney_injury]
  avoid: [nsaid]
  consults: [Nephrology]
  advice: [Limit salt and check the blood pressure at home.]
  return_for: swelling, less urine or severe headache
  outlook: persists
  follow_up: Nephrology 21d
  progress: Feels well, with no visible blood in the urine.
  monitor: [urinalysis, basic metabolic panel]
membranous_nephropathy:
  tests: [urine protein-to-creatinine ratio, albumin, creatinine, anti-PLA2R antibody, hepatitis B and C serology, ANA, lipid panel]
  confirm: {test: kidney_biopsy, shows: thickened capillary walls with subepithelial deposits, days: 10}
  home: [lisinopril|losartan long unless acute_kidney_injury, furosemide long if edema, atorvastatin long]
  avoid: [nsaid]
  consults: [Nephrology]
  advice: [Limit salt and keep cancer screening up to date.]
  return_for: flank pain, one swollen leg or breathlessness
  outlook: persists
  follow_up: Nephrology 21d
  progress: Swelling is controlled, though protein is still present in the urine.
  monitor: [basic metabolic panel, urine protein-to-creatinine ratio]
hypercalcemia:
  tests: [parathyroid hormone, ionized calcium, phosphate, vitamin D level, basic metabolic panel, ecg]
  acute: [normal_saline (200 mL/h IV continuous) 2d unless heart_failure|end_stage_renal_disease, calcitonin (4 units/kg SC q12h) 2d if confusion|lethargy]
  support: [Check the calcium every 12 hours and record urine output.]
  home: []
  avoid: [thiazide, calcium_carbonate, calcium_supplement, cholecalciferol, ergocalciferol, calcitriol]
  advice: ["Drink plenty of fluid, stay active and avoid calcium and vitamin D supplements."]
  return_for: confusion, vomiting or marked thirst
  stay: 3
  course: The calcium fell and the symptoms eased.
  outlook: controlled
  follow_up: Endocrinology 10d
  progress: Feels better, and the cause was reviewed.
  monitor: [calcium, creatinine]
focal_segmental_glomerulosclerosis:
  tests: [urine protein-to-creatinine ratio, albumin, basic metabolic panel, lipid panel, HIV test]
  confirm: {test: kidney_biopsy, shows: segmental sclerosis of some glomeruli, days: 10}
  home: [lisinopril|losartan long unless acute_kidney_injury, furosemide long if edema]
  avoid: [nsaid]
  consults: [Nephrology]
  advice: [Limit salt., Steroids are considered if no secondary cause is found.]
  return_for: worsening swelling, breathlessness or less urine
  outlook: persists
  follow_up: Nephrology 14d
  progress: Swelling is controlled, though protein is still present in the urine.
  monitor: [basic metabolic panel, urine protein-to-creatinine ratio]
hypocalcemia:
  admit_if: [seizure, tetany, prolonged_qt]
  tests: [ionized calcium, magnesium, phosphate, parathyroid hormone, vitamin D level, creatinine, ecg]
  acute: [calcium_gluconate (2 g IV once) once]
  support: ["Continuous cardiac monitoring, with calcium every 6 hours.", Correct any low magnesium.]
  home: [calcium_carbonate (1250 mg PO TID) 30d, calcitriol long if hypoparathyroidism|thyroidectomy|parathyroidectomy]
  avoid: [bisphosphonate, denosumab, cinacalcet]
  return_for: tingling, spasms or a seizure
  stay: 3
  course: The calcium rose and the symptoms resolved.
  outlook: controlled
  follow_up: Primary Care 7d
  progress: There is no tingling or cramping.
  monitor: [calcium]
acute_interstitial_nephritis:
  tests: [urinalysis, daily basic metabolic panel]
  acute: [normal_saline 2d]
  avoid: [nsaid, beta_lactam, sulfonamide, proton_pump_inhibitor]
  consults: [Nephrology]
  stay: 4
  course: The creatinine began to fall.
  outlook: resolves
  follow_up: Nephrology 10d
  monitor: [creatinine]
