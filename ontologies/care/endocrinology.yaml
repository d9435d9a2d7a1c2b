# Care plans for the diagnoses of ontologies/endocrinology.yaml. Model-written; docs/care.md has the format.

siadh:
  tests: [serum and urine osmolality]
  support: [Restrict fluids to one liter a day.]
  advice: [Keep to the fluid limit.]
  course: The sodium was corrected slowly.
  follow_up: Primary Care 7d
  monitor: [sodium]
hyperosmolar_hyperglycemic_state:
  tests: [basic metabolic panel every 4 hours, hemoglobin_a1c]
  acute: [normal_saline 2d, regular_insulin (IV) 1d, potassium_chloride (IV) 1d]
  home: [insulin_glargine long]
  stay: 5
  course: The glucose and the osmolality were corrected gradually.
  outlook: controlled
  follow_up: Primary Care 7d
postsurgical_hypoparathyroidism:
  admit_if: [tetany, seizure, stridor, prolonged_qt]
  tests: [calcium, magnesium, phosphate, parathyroid hormone, ecg]
  acute: [calcium_gluconate (IV)]
  support: ['Cardiac monitoring, with the calcium checked every 6 hours.']
  home: [calcium_carbonate long, calcitriol long]
  avoid: [bisphosphonate, denosumab, cinacalcet]
  consults: [Endocrinology]
  return_for: tingling, spasms, noisy breathing or a seizure
  stay: 2
  course: The calcium rose and stayed steady on oral treatment.
  outlook: controlled
  follow_up: Endocrinology 7d
  progress: No tingling or cramps.
  monitor: [calcium, phosphate]
hashimoto_thyroiditis:
  tests: [TSH, free T4, thyroid peroxidase antibodies]
  home: [levothyroxine long unless hyperthyroidism]
  advice: ['Thyroid hormone is taken on an empty stomach, apart from calcium and iron.']
  return_for: palpitations, marked drowsiness or a fast-growing neck swelling
  outlook: controlled
  follow_up: Primary Care 42d
  progress: Feeling better, with steadier energy.
  monitor: [TSH]
neuroblastoma:
  tests: [urine HVA and VMA, complete blood count, MRI of the primary tumor, MIBG scan]
  confirm: {test: biopsy|core_needle_biopsy|bone_marrow_biopsy, shows: small round blue cells of neuroblastoma, days: 4}
  support: [Check the blood pressure and the strength of the legs every shift.]
  consults: [Hematology and Oncology, Pediatric Surgery]
  advice: [Treatment will depend on the stage and the biology of the tumor.]
  return_for: fever, leg weakness, trouble breathing or poor feeding
  stay: 6
  course: Staging was completed and the findings were discussed with the family.
  outlook: grave
  follow_up: Hematology and Oncology 7d
  progress: The family has reviewed the risk group and the plan of treatment.
  monitor: [complete blood count]
scurvy:
  tests: [vitamin C level, complete blood count, ferritin]
  home: [vitamin_c 90d, multivitamin 90d]
  advice: [Eat fruit and vegetables every day.]
  return_for: bleeding or a painful swollen joint
  outlook: resolves
  follow_up: Primary Care 28d
  progress: Energy is better and there is no new bruising or bleeding.
hyperlipidemia:
  tests: [lipid panel, hepatic function panel, TSH, hemoglobin A1c]
  home: [atorvastatin long unless child]
  advice: [Eat less saturated fat and exercise on most days.]
  return_for: chest pain, muscle pain or dark urine
  outlook: controlled
  follow_up: Primary Care 56d
  progress: Keeping to the diet and feeling well.
  monitor: [lipid panel]
hypercholesterolemia:
  home: [atorvastatin long unless child]
  outlook: controlled
nephrogenic_diabetes_insipidus:
  tests: [basic metabolic panel, serum and urine osmolality, calcium]
  acute: []
  home: [amiloride long if lithium unless hyperkalemia, hydrochlorothiazide long unless lithium|hypercalcemia|hypokalemia|dehydration]
  avoid: [demeclocycline, tolvaptan]
  consults: [Nephrology]
  advice: ['Always keep water within reach, drink to thirst and limit salt.']
  return_for: vomiting, confusion or inability to keep up with fluids
  outlook: persists
  follow_up: Nephrology 10d
  progress: Keeping up with fluids, and passing somewhat less urine.
  monitor: [basic metabolic panel]
glucagonoma:
  tests: [glucagon level, hemoglobin A1c, zinc]
  confirm: {test: abdominal_ct|abdominal_mri, shows: an enhancing tumor of the pancreas, days: 5}
  home: [octreotide (SC) long]
  consults: [Endocrinology, General Surgery]
  advice: [Eat a high-protein diet and check the glucose at home.]
  return_for: a swollen leg, breathlessness or very high glucose readings
  outlook: persists
  follow_up: Endocrinology 14d
  progress: The symptoms are easing, and resection was discussed.
medullary_thyroid_carcinoma:
  tests: [calcitonin level, cea, calcium, plasma metanephrines, RET gene testing, thyroid_ultrasound]
  confirm: {test: fine_needle_aspiration|biopsy, shows: malignant cells that stain for calcitonin, days: 7}
  home: []
  avoid: [glp1_agonist]
  operation: total_thyroidectomy 28d unless pheochromocytoma
  operation_note: The thyroid and central neck nodes were removed, and the recurrent laryngeal nerves were preserved.
  consults: [Endocrinology, General Surgery]
  advice: ['Pheochromocytoma must be excluded before surgery, and thyroid hormone is needed for life after it.', Relatives need testing if a RET mutation is found.]
  return_for: trouble breathing, neck swelling or tingling around the mouth
  stay: 2
  outlook: persists
  follow_up: Endocrinology 14d
  progress: The plan for treatment and surveillance was reviewed.
  monitor: [calcium, TSH, calcitonin level]
acromegaly:
  tests: [IGF-1, oral_glucose_tolerance_test, prolactin, visual fields, echocardiography]
  confirm: {test: brain_mri, shows: a pituitary adenoma, days: 10}
  avoid: [somatropin]
  operation: transsphenoidal_resection 42d
  operation_note: The adenoma was removed through the sphenoid sinus, and the normal gland was preserved.
  consults: [Endocrinology, Neurosurgery]
  advice: [Screening for sleep apnea and colon polyps is advised.]
  return_for: a sudden severe headache or a change in vision
  stay: 3
  outlook: controlled
  follow_up: Endocrinology 21d
  progress: No new symptoms, and the hormone results were reviewed.
  monitor: [IGF-1]
type_1_diabetes_mellitus:
  tests: [hemoglobin A1c, basic metabolic panel, ketones, islet autoantibodies, TSH]
  home: [insulin_glargine long, insulin_lispro long]
  avoid: [sglt2_inhibitor, sulfonylurea]
  consults: [Endocrinology]
  advice: ['Injections, glucose checks, carbohydrate counting and the treatment of low glucose were taught.', 'Never omit the basal insulin, and check ketones when ill.']
  return_for: vomiting, ketones, fast breathing or a severe low
  outlook: controlled
  follow_up: Endocrinology 5d
  progress: Managing the injections, and the doses were adjusted to the home readings.
  monitor: [glucose]
cah_21_hydroxylase_deficiency:
  admit_if: [hyponatremia, hyperkalemia, hypotension, dehydration]
  tests: [basic metabolic panel, glucose, plasma renin]
  confirm: {test: 17-hydroxyprogesterone, shows: a raised level, days: 2}
  acute: [normal_saline, hydrocortisone (IV)]
  home: [hydrocortisone (PO) long if child, fludrocortisone long if infant|hyponatremia|hyperkalemia]
  consults: [Endocrinology]
  advice: ['Steroid replacement, where needed, must never be missed and is increased during illness.', Genetic counseling was offered.]
  return_for: vomiting, drowsiness or inability to keep medicine down
  stay: 5
  course: Hydration and the electrolytes were stable by discharge.
  outlook: controlled
  follow_up: Endocrinology 10d
  progress: Well, and the plan for sick days was reviewed.
  monitor: [basic metabolic panel, 17-hydroxyprogesterone]
toxic_multinodular_goiter:
  tests: [TSH, free T4, complete blood count, hepatic function panel, thyroid_scan unless pregnant]
  home: [methimazole long, atenolol|propranolol 30d unless asthma|pregnant]
  avoid: [potassium_iodide]
  consults: [Endocrinology]
  advice: [Avoid iodine supplements., Radioiodine and surgery were discussed as lasting treatments.]
  return_for: fever, sore throat, jaundice or palpitations
  outlook: controlled
  follow_up: Endocrinology 28d
  progress: The symptoms are settling.
  monitor: [TSH, free T4]
vitamin_a_deficiency:
  tests: [serum retinol, slit_lamp_examination]
  home: [vitamin_a unless pregnant]
  advice: ['Eat eggs, dairy foods and orange and green vegetables.']
  return_for: eye pain, worsening vision or severe headache
  outlook: resolves
  follow_up: Primary Care 14d
  progress: The symptoms are improving.
vitamin_k_deficiency:
  admit_if: [infant]
  tests: [PT and aPTT, complete blood count, hepatic function panel]
  acute: [vitamin_k (IV) once]
  home: [vitamin_k 3d unless infant]
  avoid: [nsaid]
  return_for: bleeding, black stools or drowsiness
  stay: 2
  course: The clotting times corrected and there was no further bleeding.
  outlook: resolves
  follow_up: Primary Care 5d
  progress: No new bruising or bleeding.
  monitor: [INR]
hypertriglyceridemia:
  home: [fenofibrate long if acute_pancreatitis unless child, atorvastatin long unless child|acute_pancreatitis]
  advice: ['Avoid alcohol, cut down on sugar and fat, and exercise on most days.']
  return_for: severe abdominal pain, chest pain or muscle pain
vipoma:
  tests: [basic metabolic panel, magnesium, plasma VIP level]
  confirm: {test: abdominal_ct|abdominal_mri|endoscopic_ultrasound, shows: a mass consistent with a neuroendocrine tumor, days: 2}
  acute: [lactated_ringer_solution, potassium_chloride if hypokalemia, octreotide (SC)]
  support: [Measure stool output and check electrolytes twice daily.]
  home: [octreotide long]
  consults: [Endocrinology, General Surgery]
  advice: [Resection will be considered once staging is complete.]
  return_for: heavy diarrhea, weakness or palpitations
  stay: 6
  course: The diarrhea slowed and the electrolytes were corrected.
  outlook: persists
  follow_up: Endocrinology 14d
  progress: Stools are less frequent and the weight is steady.
  monitor: [basic metabolic panel]
prolactinoma:
  tests: [prolactin, TSH, IGF-1, visual field testing]
  confirm: {test: brain_mri, shows: a pituitary adenoma, days: 7}
  home: [cabergoline|bromocriptine long unless pregnant]
  avoid: [metoclopramide]
  operation: null
  consults: [Endocrinology]
  advice: [Fertility may return quickly with treatment.]
  return_for: sudden severe headache or a change in vision
  outlook: controlled
  follow_up: Endocrinology 28d
  progress: Symptoms are easing and vision has not worsened.
  monitor: [prolactin]
insulinoma:
  admit_if: [confusion, seizure]
  tests: [fasting glucose with insulin and C-peptide, sulfonylurea screen, calcium]
  confirm: {test: abdominal_ct|endoscopic_ultrasound|abdominal_mri, shows: a small pancreatic tumor, days: 4}
  support: [Check the glucose every 2 to 4 hours and treat any low value at once.]
  avoid: [sulfonylurea, insulin]
  operation: pancreatectomy 21d unless liver_metastases|multiple_liver_lesions
  operation_note: The tumor was located by ultrasound and removed, sparing the rest of the pancreas.
  consults: [Endocrinology, General Surgery]
  advice: ["Eat frequent meals, carry glucose, and do not drive until the episodes have stopped."]
  return_for: confusion, fainting or a seizure
  stay: 4
  outlook: resolves
  follow_up: Endocrinology 14d
  progress: There has been no severe hypoglycemia.
  monitor: [glucose]
cancer_cachexia:
  tests: [comprehensive metabolic panel, complete blood count]
  consults: [Nutrition, Palliative Care]
  advice: ["Take small, frequent, high-calorie meals as wished.", The goals of care were discussed.]
  return_for: uncontrolled pain, vomiting or inability to drink
  outlook: grave
  follow_up: Hematology and Oncology 14d
  progress: Appetite and strength remain poor.
papillary_thyroid_carcinoma:
  tests: [TSH, thyroid_ultrasound]
  confirm: {test: fine_needle_aspiration, shows: papillary carcinoma, days: 7}
  home: []
  operation: thyroidectomy 35d
  operation_note: The tumor-bearing thyroid was removed, sparing the recurrent nerves and parathyroid glands.
  consults: [Endocrinology, General Surgery]
  advice: [Thyroid hormone is started after surgery if the whole gland is removed.]
  return_for: neck swelling, trouble breathing or tingling around the mouth
  stay: 1
  outlook: controlled
  follow_up: Endocrinology 21d
  progress: There is no new neck mass.
  monitor: [TSH, thyroglobulin, calcium]
factitious_thyrotoxicosis:
  tests: [TSH, free T4, thyroglobulin, ecg]
  home: [propranolol|atenolol 21d if tachycardia|palpitations|tremor]
  avoid: [levothyroxine, liothyronine, antithyroid_drug]
  consults: []
  advice: ["Stop taking thyroid hormone that is not needed, including supplements that may contain it.", Counseling was offered.]
  return_for: chest pain, palpitations or fainting
  outlook: resolves
  follow_up: Primary Care 42d
  progress: The symptoms have settled.
  monitor: [TSH, free T4]
riboflavin_deficiency:
  tests: [complete blood count, vitamin B12 and folate levels]
  home: [riboflavin (10 mg PO daily) 60d, multivitamin 90d]
  consults: [Nutrition]
  advice: ["Eat dairy foods, eggs or fortified grains."]
  outlook: resolves
  follow_up: Primary Care 35d
  progress: The mouth and skin are healing.
primary_adrenal_insufficiency:
  admit_if: [hypotension, confusion, vomiting]
  tests: [morning cortisol with ACTH, renin and aldosterone, basic metabolic panel, 21-hydroxylase antibodies]
  confirm: {test: acth_stimulation_test, shows: an inadequate rise in cortisol, days: 1}
  acute: [hydrocortisone (50 mg IV q6h) 2d, normal_saline]
  home: [hydrocortisone (10 mg PO BID) long, fludrocortisone long]
  avoid: [potassium_sparing_diuretic, etomidate]
  consults: [Endocrinology]
  advice: ["Never miss the steroid, and double or triple it during fever or illness.", Carry an emergency injection and wear a medical alert bracelet.]
  return_for: vomiting, fainting or inability to take the tablets
  stay: 3
  course: The blood pressure and electrolytes were stable on replacement.
  outlook: controlled
  follow_up: Endocrinology 14d
  progress: Energy and appetite have improved.
  monitor: [basic metabolic panel]
hypercalcemia_of_malignancy:
  tests: [parathyroid hormone, PTH-related peptide, basic metabolic panel, ecg]
  acute: [normal_saline (200 mL/h IV continuous) 2d unless heart_failure|end_stage_renal_disease, calcitonin (4 units/kg SC q12h) 2d, zoledronic_acid (4 mg IV once) once]
  consults: [Hematology and Oncology]
  outlook: grave
  follow_up: Hematology and Oncology 7d
  progress: Tires easily, and treatment of the cancer was discussed.
diabetic_ketoacidosis:
  tests: [basic metabolic panel every 4 hours, hemoglobin_a1c, ecg]
  acute: [normal_saline 2d, regular_insulin (IV) 1d, potassium_chloride (IV) 1d]
  support: ["Check the glucose hourly, add dextrose once it is under 250 mg/dL, and give subcutaneous insulin before the infusion ends."]
  home: [insulin_glargine long, insulin_lispro long]
  avoid: [sglt2_inhibitor]
  consults: [Endocrinology]
  advice: [Sick-day rules were taught; never skip the basal insulin.]
  return_for: vomiting, ketones or a glucose that stays high
  stay: 3
  course: The anion gap closed and meals were resumed.
  outlook: controlled
  follow_up: Endocrinology 10d
  progress: Checks the glucose several times a day and has had no ketones.
  monitor: [hemoglobin_a1c]
type_2_diabetes_mellitus:
  tests: [hemoglobin_a1c, lipid panel, urine albumin-creatinine ratio]
  home: [metformin|sitagliptin long]
  advice: ["Diet, exercise, foot care and a yearly eye examination were discussed."]
  outlook: controlled
  follow_up: Primary Care 84d
  progress: Home glucose readings are better.
  monitor: [hemoglobin_a1c]
hypothyroidism:
  tests: [tsh, free T4]
  home: [levothyroxine long]
  advice: ["Take the thyroid tablet on an empty stomach, apart from calcium and iron."]
  outlook: controlled
  follow_up: Primary Care 42d
  progress: Energy is improving.
  monitor: [tsh]
hyperthyroidism:
  confirm: {test: tsh, shows: a suppressed level with a high free T4, days: 2}
  tests: [TSH receptor antibodies, ecg]
  home: [propranolol|atenolol 42d]
  consults: [Endocrinology]
  return_for: fever, sore throat, confusion or a racing pulse
  outlook: controlled
  follow_up: Endocrinology 14d
  progress: The symptoms are easing.
  monitor: [free T4]
graves_disease: {home: [methimazole long, propranolol|atenolol 42d]}
subacute_granulomatous_thyroiditis:
  tests: [tsh, esr]
  home: [ibuprofen 14d, propranolol|atenolol 28d if tachycardia|palpitations]
  outlook: resolves
  follow_up: Primary Care 28d
  progress: The neck pain has eased.
  monitor: [tsh]
cushing_syndrome:
  tests: [acth, hemoglobin_a1c]
  confirm: {test: dexamethasone_suppression_test|cortisol unless systemic_corticosteroid, shows: a cortisol that is not suppressed, days: 7}
  consults: [Endocrinology]
  outlook: persists
  follow_up: Endocrinology 21d
  progress: The features are unchanged, and treatment of the source was discussed.
primary_hyperaldosteronism:
  tests: [basic metabolic panel, abdominal_ct]
  confirm: {test: aldosterone, shows: a high level with a suppressed renin, days: 7}
  home: [spironolactone|eplerenone long]
  consults: [Endocrinology]
  outlook: controlled
  follow_up: Endocrinology 21d
  progress: Home blood pressures are lower.
  monitor: [basic metabolic panel]
pheochromocytoma:
  tests: [abdominal_ct]
  confirm: {test: plasma metanephrines, shows: markedly raised levels, days: 5}
  home: [phenoxybenzamine|doxazosin 28d]
  operation: adrenalectomy 28d
  operation_note: The tumor was removed with the gland, and the pressure was controlled throughout.
  consults: [Endocrinology, General Surgery]
  return_for: severe headache, chest pain or fainting
  stay: 3
  outlook: controlled
  follow_up: Endocrinology 10d
  progress: There have been no further spells.
primary_hyperparathyroidism:
  tests: [pth, bone_densitometry, 24-hour urine calcium]
  avoid: [thiazide]
  operation: parathyroidectomy 42d if nephrolithiasis|osteoporosis|bone_pain
  consults: [Endocrinology]
  advice: [Keep well hydrated.]
  outlook: persists
  follow_up: Endocrinology 21d
  monitor: [calcium]
