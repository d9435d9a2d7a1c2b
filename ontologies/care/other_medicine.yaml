# Model-written; not clinically reviewed. Format: docs/care.md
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
carcinoid_syndrome:
  tests: [abdominal_ct, echocardiography]
  confirm: {test: urine 5-HIAA, shows: a markedly raised level, days: 7}
  home: [octreotide long]
  consults: [Hematology and Oncology]
  outlook: persists
  follow_up: Hematology and Oncology 14d
paget_disease_of_bone:
  tests: [bone_scan, calcium]
  home: [zoledronic_acid once, cholecalciferol long]
  outlook: controlled
  follow_up: Endocrinology 56d
  monitor: [alkaline_phosphatase]
polycystic_ovary_syndrome:
  tests: [hemoglobin_a1c, lipid panel]
  home: [combined_oral_contraceptive|metformin long unless infertility]
  advice: [Diet and exercise were discussed.]
  outlook: controlled
  follow_up: Obstetrics and Gynecology 84d
iron_deficiency_anemia:
  tests: [iron studies, colonoscopy if elderly|male unless child]
  home: [ferrous_sulfate 90d]
  advice: ["Take the iron apart from milk, tea and antacids."]
  return_for: bleeding, chest pain or fainting
  outlook: resolves
  follow_up: Primary Care 28d
  progress: Energy is improving.
  monitor: [complete blood count]
vitamin_b12_deficiency:
  tests: [vitamin B12 level, intrinsic factor antibodies]
  home: [cyanocobalamin long]
  outlook: controlled
  follow_up: Primary Care 28d
  progress: The symptoms are slowly improving.
  monitor: [complete blood count]
g6pd_deficiency:
  tests: [complete blood count, reticulocyte_count]
  advice: [Avoid fava beans and oxidant drugs; a list was provided.]
  return_for: dark urine, jaundice or breathlessness
  stay: 3
  course: The hemolysis subsided.
  outlook: controlled
  follow_up: Primary Care 7d
  progress: The urine is clear and there has been no further hemolysis.
sickle_cell_disease:
  admit_if: [fever, chest_pain]
  tests: [complete blood count, reticulocyte_count, blood_culture if fever]
  acute: [morphine (IV) if pain, normal_saline 2d, ceftriaxone (IV) if fever]
  home: [hydroxyurea long, folic_acid long, penicillin_v long if infant]
  consults: [Hematology and Oncology]
  return_for: any fever, chest pain or weakness
  outlook: persists
  follow_up: Hematology and Oncology 14d
  monitor: [complete blood count]
multiple_myeloma:
  tests: [serum_protein_electrophoresis, serum free light chains, skeletal_survey, creatinine]
  confirm: {test: bone_marrow_biopsy, shows: sheets of clonal plasma cells, days: 7}
  acute: [normal_saline 2d]
  home: [bortezomib 120d, lenalidomide long, dexamethasone (40 mg PO weekly) 120d, acyclovir (400 mg PO BID) 180d]
  avoid: [ibuprofen, naproxen]
  consults: [Hematology and Oncology]
  return_for: fever, new back pain, weakness or less urine
  outlook: grave
  follow_up: Hematology and Oncology 10d
  monitor: [complete blood count, creatinine]
acute_lymphoblastic_leukemia:
  tests: [flow_cytometry, uric_acid, coagulation studies]
  confirm: {test: bone_marrow_biopsy, shows: replacement of the marrow by lymphoblasts, days: 2}
  acute: [normal_saline 4d, allopurinol 7d, cefepime (IV) if fever]
  support: ["Tumor lysis labs every 8 hours, with transfusion as needed."]
  home: [vincristine 28d, prednisone 28d]
  consults: [Hematology and Oncology]
  return_for: any fever or bleeding
  stay: 6
  outlook: persists
  follow_up: Hematology and Oncology 7d
  progress: Treatment goes on by protocol, with the expected fatigue.
  monitor: [complete blood count]
acute_promyelocytic_leukemia:
  tests: [coagulation studies, fibrinogen, bone_marrow_biopsy]
  acute: [all_trans_retinoic_acid 60d, arsenic_trioxide]
  support: ["Keep the platelets and fibrinogen up by transfusion, and watch for differentiation syndrome."]
  consults: [Hematology and Oncology]
  return_for: any fever, bleeding or breathlessness
  stay: 21
  outlook: persists
  follow_up: Hematology and Oncology 7d
  monitor: [complete blood count]
hodgkin_lymphoma:
  tests: [pet_scan, echocardiography]
  confirm: {test: lymph_node_biopsy, shows: Reed-Sternberg cells, days: 10}
  home: [doxorubicin 120d, bleomycin 120d, vinblastine 120d, dacarbazine 120d]
  consults: [Hematology and Oncology]
  outlook: persists
  follow_up: Hematology and Oncology 14d
  monitor: [complete blood count]
hemolytic_uremic_syndrome:
  tests: [stool Shiga toxin, daily blood count and creatinine]
  acute: [normal_saline 3d]
  support: ["Strict intake and output, with dialysis if the kidneys fail."]
  avoid: [loperamide, nsaid]
  consults: [Nephrology]
  stay: 9
  course: The platelets and the kidney function recovered.
  outlook: resolves
  follow_up: Nephrology 10d
  monitor: [creatinine, urinalysis]
breast_cancer:
  tests: [mammography]
  confirm: {test: core_needle_biopsy, shows: carcinoma of the breast, days: 7}
  operation: lumpectomy 28d
  operation_note: The tumor was excised with a margin and the sentinel nodes were sampled.
  consults: [General Surgery, Hematology and Oncology]
  outlook: persists
  follow_up: Hematology and Oncology 14d
  progress: Radiation and drug treatment were discussed in light of the pathology.
prostate_cancer:
  tests: [psa, bone_scan]
  confirm: {test: prostate_biopsy, shows: adenocarcinoma of the prostate, days: 14}
  home: [leuprolide long if bone_metastases|back_pain|bone_pain]
  consults: [Urology]
  return_for: leg weakness or inability to pass urine
  outlook: persists
  follow_up: Urology 21d
  progress: The options for treatment were reviewed again.
  monitor: [psa]
ovarian_cancer:
  tests: [CA-125, abdominal_ct]
  consults: [Gynecologic Oncology]
  return_for: vomiting, breathlessness or worsening pain
  outlook: grave
  follow_up: Gynecologic Oncology 14d
melanoma:
  confirm: {test: excisional_biopsy, shows: invasive melanoma, days: 7}
  operation: surgical_excision 21d
  operation_note: The site was widely excised with a margin of normal skin.
  consults: [Dermatology]
  advice: [Protect the skin from the sun and check it every month.]
  outlook: persists
  follow_up: Dermatology 14d
cutaneous_squamous_cell_carcinoma:
  confirm: {test: skin_biopsy, shows: squamous cell carcinoma, days: 7}
  operation: surgical_excision 21d
  operation_note: The lesion was excised with a margin of normal skin.
  consults: [Dermatology]
  advice: [Protect the skin from the sun and check it every month.]
  outlook: resolves
  follow_up: Dermatology 14d
rheumatoid_arthritis:
  tests: [rheumatoid factor and anti-CCP, esr, hepatic function panel]
  home: [methotrexate|hydroxychloroquine long, folic_acid long, naproxen 14d]
  consults: [Rheumatology]
  return_for: fever, mouth ulcers or breathlessness
  outlook: controlled
  follow_up: Rheumatology 28d
  progress: Morning stiffness is shorter and the joints are less swollen.
  monitor: [complete blood count, hepatic function panel]
systemic_lupus_erythematosus:
  tests: [anti-dsDNA and complement, urinalysis, complete blood count]
  home: [hydroxychloroquine long, prednisone (20 mg PO daily) 14d]
  consults: [Rheumatology]
  advice: [Protect the skin from the sun.]
  return_for: fever, chest pain or swelling of the legs
  outlook: controlled
  follow_up: Rheumatology 14d
  progress: The flare has eased.
  monitor: [urinalysis, complete blood count]
gout:
  tests: [uric_acid, creatinine]
  home: [naproxen|prednisone|colchicine 5d]
  advice: ["Limit alcohol, red meat and sweetened drinks."]
  return_for: fever or spreading redness
  outlook: controlled
  follow_up: Primary Care 21d
  progress: The attack has settled.
  monitor: [uric_acid]
ankylosing_spondylitis:
  tests: [pelvic_x_ray, HLA-B27]
  home: [naproxen long]
  consults: [Rheumatology, Physical Therapy]
  return_for: a painful red eye
  outlook: controlled
  follow_up: Rheumatology 42d
  progress: The stiffness is less with daily exercise.
kawasaki_disease:
  tests: [echocardiography, complete blood count]
  acute: [intravenous_immunoglobulin once, aspirin]
  consults: [Cardiology]
  advice: [Low-dose aspirin is to go on for six weeks as Cardiology directs., Live vaccines should wait for 11 months.]
  stay: 4
  course: The fever resolved within two days.
  outlook: resolves
  follow_up: Cardiology 14d
  monitor: [echocardiography]
marfan_syndrome:
  tests: [echocardiography, slit_lamp_examination, genetic_testing]
  home: [atenolol|losartan long]
  consults: [Cardiology]
  advice: [Avoid contact sports and heavy lifting.]
  return_for: sudden chest or back pain, or a change in vision
  outlook: persists
  follow_up: Cardiology 28d
ace_inhibitor_angioedema:
  support: ["Watch the airway closely, with intubation equipment at the bedside."]
  avoid: [ace_inhibitor]
  return_for: swelling of the tongue or throat
  stay: 1
  course: The swelling subsided.
  outlook: resolves
  follow_up: Primary Care 7d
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
lead_poisoning:
  confirm: {test: blood lead level, shows: a raised level, days: 2}
  advice: [The source must be found and removed; the health department will inspect., Chelation will depend on the level.]
  return_for: vomiting, drowsiness or a seizure
  outlook: persists
  follow_up: Primary Care 14d
  monitor: [blood lead level]
hemophilia:
  admit_if: [bleeding, hemarthrosis, joint_swelling]
  tests: [factor VIII and IX levels]
  support: [Replace the deficient factor now and repeat it until the bleeding has stopped.]
  avoid: [nsaid, antiplatelet]
  consults: [Hematology and Oncology]
  advice: [Avoid contact sports and intramuscular injections.]
  return_for: any head injury, a swollen joint or bleeding that does not stop
  stay: 2
  course: The bleeding was controlled.
  outlook: persists
  follow_up: Hematology and Oncology 7d
child_abuse:
  tests: [skeletal_survey if infant|fracture, head_ct if infant]
  advice: [The injuries were documented and reported to child protective services.]
  stay: 3
  outlook: persists
  follow_up: Primary Care 7d
normal_pregnancy:
  home: [prenatal_vitamin 180d]
  advice: ["Avoid alcohol, tobacco and raw foods."]
  return_for: bleeding, leaking fluid, severe headache or abdominal pain
  outlook: controlled
  follow_up: Obstetrics and Gynecology 28d
  progress: The pregnancy is progressing with no bleeding or pain.
placenta_previa:
  tests: [obstetric_ultrasound, complete blood count, type and screen]
  acute: [lactated_ringer_solution 1d]
  support: ["Continuous fetal monitoring, and no digital vaginal examination."]
  advice: ["Pelvic rest, with cesarean delivery planned at 36 to 37 weeks."]
  return_for: any bleeding or contractions
  stay: 3
  course: The bleeding stopped and the fetal tracing stayed reassuring.
  outlook: persists
  follow_up: Obstetrics and Gynecology 7d
  progress: No further bleeding.
placental_abruption:
  tests: [complete blood count, fibrinogen, type and crossmatch]
  acute: [lactated_ringer_solution 2d]
  support: [Continuous fetal monitoring until delivery.]
  operation: cesarean_delivery 0d
  stay: 4
  outlook: resolves
  follow_up: Obstetrics and Gynecology 14d
preeclampsia:
  tests: [complete blood count, hepatic function panel, creatinine, urine protein-creatinine ratio]
  acute: [magnesium_sulfate (IV) 2d, labetalol|hydralazine (IV) 2d]
  support: ["Fetal monitoring, with delivery at 34 weeks or sooner if either mother or fetus worsens."]
  home: [nifedipine 42d]
  return_for: headache, a change in vision or upper abdominal pain
  stay: 4
  course: The blood pressure came under control.
  outlook: persists
  follow_up: Obstetrics and Gynecology 3d
eclampsia:
  tests: [complete blood count, hepatic function panel, creatinine]
  acute: [magnesium_sulfate (IV) 2d, labetalol|hydralazine (IV) 2d]
  support: ["Left lateral position, with seizure precautions and hourly reflexes."]
  home: [nifedipine 42d]
  operation: cesarean_delivery 0d unless postpartum
  return_for: headache, a change in vision or a seizure
  stay: 5
  course: There was no further seizure and the blood pressure came under control.
  outlook: resolves
  follow_up: Obstetrics and Gynecology 5d
hellp_syndrome:
  support: [Blood counts and liver tests every 6 hours.]
  operation: cesarean_delivery 0d unless postpartum
  stay: 6
  outlook: resolves
ectopic_pregnancy:
  tests: [quantitative hCG, type and screen, transvaginal_ultrasound]
  acute: [lactated_ringer_solution 1d]
  home: [acetaminophen 5d]
  operation: salpingectomy 0d
  operation_note: The affected tube was removed by laparoscopy.
  consults: [Obstetrics and Gynecology]
  return_for: heavy bleeding, fever or fainting
  stay: 1
  outlook: resolves
  follow_up: Obstetrics and Gynecology 7d
endometriosis:
  tests: [pelvic_ultrasound]
  home: [naproxen 30d, combined_oral_contraceptive|norethindrone long unless infertility]
  outlook: controlled
  follow_up: Obstetrics and Gynecology 84d
  progress: The pelvic pain is milder.
