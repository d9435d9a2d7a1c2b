# Model-written; not clinically reviewed. Format: docs/care.md
vulvovaginal_candidiasis:
  tests: [vaginal pH and wet mount]
  home: [fluconazole (150 mg PO once) once unless pregnant, clotrimazole (1% vaginal nightly) 7d if pregnant]
  advice: [Avoid douching and scented products.]
  return_for: symptoms that persist or recur
  outlook: resolves
  follow_up: Primary Care 21d
  progress: The irritation has cleared.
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
eosinophilic_granulomatosis_with_polyangiitis:
  admit_if: [respiratory_distress, hemoptysis]
  tests: [complete blood count, ANCA, urinalysis, creatinine, ecg, echocardiography, chest_ct]
  confirm: {test: biopsy|skin_biopsy|lung_biopsy|kidney_biopsy, shows: eosinophilic vasculitis, days: 7}
  home: [prednisone (60 mg PO daily) long, cholecalciferol long]
  consults: [Rheumatology]
  advice: [Do not stop the steroid suddenly; the clinic will lower the dose.]
  return_for: chest pain, breathlessness, new weakness or fever
  stay: 5
  outlook: controlled
  follow_up: Rheumatology 14d
  progress: Symptoms have eased and no new organ is involved.
  monitor: [complete blood count, urinalysis]
amebiasis:
  admit_if: [amebic_liver_abscess, dehydration]
  tests: [complete blood count, hepatic function panel, Entamoeba stool antigen and serology]
  home: [metronidazole (750 mg PO TID) 10d]
  avoid: [loperamide, diphenoxylate_atropine]
  advice: ["A week of paromomycin must follow the first antibiotic, to clear cysts from the bowel.", Drink safe water and wash the hands carefully.]
  return_for: fever, worsening abdominal pain or bloody stools
  stay: 4
  outlook: resolves
  follow_up: Primary Care 10d
  progress: Symptoms have settled and the appetite is back.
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
polymyositis:
  tests: [creatine kinase, myositis antibody panel, TSH, electromyography, chest_x_ray]
  confirm: {test: muscle_biopsy, shows: endomysial inflammation with T cells invading muscle fibers, days: 10}
  home: [prednisone (60 mg PO daily) long, cholecalciferol long]
  avoid: [statin]
  consults: [Rheumatology, Physical Therapy]
  advice: [Do not stop the steroid suddenly; the clinic will lower the dose., Keep cancer screening up to date.]
  return_for: trouble swallowing or breathing
  outlook: controlled
  follow_up: Rheumatology 21d
  progress: Strength is slowly returning.
  monitor: [creatine kinase]
patellofemoral_pain_syndrome:
  home: [ibuprofen 10d]
  consults: [Physical Therapy]
  advice: ["Cut back on activities that hurt, and strengthen the thigh and hip muscles."]
  return_for: swelling, locking or giving way of the knee
  outlook: resolves
  follow_up: Primary Care 42d
  progress: The knee hurts less with regular exercises.
benign_prostatic_hyperplasia:
  tests: [urinalysis, creatinine, postvoid residual volume]
  acute: [urinary_catheterization if urinary_retention]
  home: [tamsulosin long]
  avoid: [diphenhydramine, pseudoephedrine]
  advice: ["Limit evening fluids, caffeine and alcohol.", "Stand up slowly, since treatment can cause dizziness."]
  return_for: inability to urinate, fever or blood in the urine
  outlook: controlled
  follow_up: Primary Care 35d
  progress: Urinary symptoms are less bothersome.
pineal_tumor:
  tests: [serum AFP and hCG, spine_mri]
  confirm: {test: brain_mri, shows: a mass in the pineal region, days: 1}
  acute: [dexamethasone (IV) if papilledema|hydrocephalus|headache]
  support: ["Neurologic checks every 4 hours, watching for hydrocephalus."]
  home: []
  operation: null
  consults: [Neurosurgery, Hematology and Oncology]
  advice: [Treatment will depend on the tumor markers and tissue type.]
  return_for: worsening headache, vomiting or drowsiness
  stay: 5
  course: The neurologic examination stayed stable while the tumor was staged.
  outlook: persists
  follow_up: Neurosurgery 10d
  progress: There are no new neurologic symptoms.
  monitor: [brain_mri]
antiphospholipid_syndrome:
  tests: [lupus anticoagulant, anticardiolipin and beta-2 glycoprotein antibodies, complete blood count, ANA]
  home: [enoxaparin (40 mg SC daily) long if pregnant unless deep_vein_thrombosis|pulmonary_embolism, warfarin long if deep_vein_thrombosis|pulmonary_embolism, aspirin (81 mg PO daily) long unless deep_vein_thrombosis|pulmonary_embolism|warfarin]
  avoid: [estrogen_therapy, combined_oral_contraceptive, direct_oral_anticoagulant]
  consults: [Hematology and Oncology]
  advice: [The antibody tests must be repeated in 12 weeks., "Anyone who has had a clot needs long-term anticoagulation, with heparin cover until the INR is 2 to 3.", Avoid estrogen and smoking.]
  return_for: leg swelling, chest pain, breathlessness or signs of a stroke
  outlook: controlled
  follow_up: Hematology and Oncology 5d
  progress: There has been no new clot or bleeding.
  monitor: [complete blood count]
abnormal_cervical_cytology_result:
  tests: [high-risk HPV test]
  home: []
  operation: null
  advice: ["The need for colposcopy depends on the cytology, the HPV result and age.", "Keep every follow-up test, and avoid smoking."]
  return_for: bleeding after intercourse or between periods
  outlook: controlled
  follow_up: Obstetrics and Gynecology 28d
  progress: Feels well, and the schedule of further testing was reviewed.
insomnia_disorder:
  advice: [Cognitive behavioral therapy for insomnia is the first treatment., "Keep a sleep diary and a fixed waking time, and avoid naps, late caffeine and alcohol."]
  return_for: low mood or sleepiness while driving
  outlook: controlled
  follow_up: Primary Care 35d
  progress: Sleep is more regular and daytime energy is better.
common_peroneal_neuropathy:
  tests: [nerve_conduction_study]
  consults: [Physical Therapy]
  advice: ["Avoid crossing the legs, squatting and pressure on the outer knee.", Wear an ankle brace while the foot is weak.]
  return_for: spreading weakness, back pain or bladder trouble
  outlook: resolves
  follow_up: Neurology 42d
  progress: Strength and feeling in the foot are slowly returning.
hereditary_hemochromatosis:
  tests: [iron studies, hepatic function panel, hemoglobin A1c, ecg]
  confirm: {test: genetic_testing|liver_biopsy, shows: findings diagnostic of hereditary hemochromatosis, days: 10}
  avoid: [ferrous_sulfate, iron_sucrose, vitamin_c]
  consults: [Gastroenterology]
  advice: [Regular phlebotomy will bring the ferritin down to between 50 and 100 ng/mL., "Avoid alcohol, iron supplements and raw shellfish.", First-degree relatives should be screened.]
  return_for: jaundice, breathlessness or palpitations
  outlook: controlled
  follow_up: Gastroenterology 21d
  progress: Symptoms are stable, and the phlebotomy schedule was reviewed.
  monitor: [ferritin, complete blood count]
systemic_sclerosis:
  tests: [ANA with scleroderma antibodies, creatinine, urinalysis, pulmonary_function_testing, chest_ct, echocardiography]
  home: [nifedipine|amlodipine long if raynaud_phenomenon, omeprazole long if heartburn|dysphagia|gastroesophageal_reflux_disease]
  consults: [Rheumatology]
  advice: [Keep the hands warm and avoid smoking., Check the blood pressure at home several times a week.]
  return_for: a sudden rise in blood pressure, breathlessness or a finger ulcer
  outlook: persists
  follow_up: Rheumatology 21d
  progress: Symptoms are about the same and home pressures are steady.
  monitor: [creatinine]
primary_biliary_cholangitis:
  tests: [antimitochondrial antibody, hepatic function panel, abdominal_ultrasound, vitamin D level, bone_densitometry]
  home: [ursodiol (500 mg PO BID) long, cholestyramine long if pruritus]
  consults: [Gastroenterology]
  advice: ["Avoid alcohol, and take any bile acid resin four hours apart from other medicines."]
  return_for: deepening jaundice, abdominal swelling or vomiting blood
  outlook: controlled
  follow_up: Gastroenterology 42d
  progress: Treatment is well tolerated, though some tiredness remains.
  monitor: [hepatic function panel]
benign_paroxysmal_positional_vertigo:
  acute: [epley_maneuver]
  home: []
  advice: [Do the repositioning maneuver at home as shown., Rise slowly and take care to avoid falls.]
  return_for: constant vertigo, hearing loss, double vision or weakness
  outlook: resolves
  follow_up: Primary Care 21d
  progress: The spells of vertigo have stopped.
diverticulosis:
  admit_if: [hematochezia]
  tests: [complete blood count]
  confirm: {test: colonoscopy|abdominal_ct|contrast_enema, shows: diverticula of the colon, days: 2}
  support: [Follow the hemoglobin and watch the stools for blood.]
  home: [psyllium long]
  avoid: [nsaid]
  advice: [Eat a high-fiber diet and drink plenty of fluid.]
  return_for: rectal bleeding, abdominal pain or fever
  stay: 3
  course: There was no bleeding by discharge and the hemoglobin was stable.
  outlook: controlled
  follow_up: Primary Care 21d
  progress: Stools are regular, with no bleeding.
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
adenovirus_infection:
  admit_if: [respiratory_distress, dehydration]
  home: [acetaminophen 5d]
  advice: [Rest and drink fluids., Wash the hands often and do not share towels.]
  return_for: trouble breathing, poor drinking or a change in vision
  stay: 3
  outlook: resolves
  follow_up: Primary Care 14d
  progress: The symptoms have cleared.
autoimmune_hemolytic_anemia:
  tests: [complete blood count, reticulocyte count, direct antiglobulin test, LDH, haptoglobin, peripheral_blood_smear]
  acute: [prednisone (60 mg PO daily) 56d]
  support: ["Check the hemoglobin daily, and tell the blood bank early that crossmatching may be difficult."]
  home: [folic_acid long]
  avoid: [methyldopa]
  consults: [Hematology and Oncology]
  advice: [Do not stop the steroid suddenly.]
  return_for: breathlessness, dark urine, jaundice or leg swelling
  stay: 5
  course: The hemolysis slowed and the hemoglobin stabilized.
  outlook: controlled
  follow_up: Hematology and Oncology 7d
  progress: Energy is improving.
  monitor: [complete blood count, reticulocyte count]
klinefelter_syndrome:
  tests: [morning testosterone with LH and FSH unless infant, bone_densitometry if adult]
  confirm: {test: karyotyping, shows: "a 47,XXY karyotype", days: 14}
  home: []
  consults: [Endocrinology, Genetic Counseling]
  advice: ["Testosterone is replaced from puberty onward, after the options for fertility have been discussed."]
  outlook: persists
  follow_up: Endocrinology 28d
  progress: The diagnosis, hormone treatment and fertility were discussed.
oral_candidiasis:
  home: ["nystatin (500,000 units PO QID) 10d unless hiv_infection", fluconazole (100 mg PO daily) 10d if hiv_infection]
  advice: ["Keep the mouth, and anything that goes in it, clean.", Rinse the mouth after any inhaled steroid.]
  return_for: painful swallowing or poor intake
  outlook: resolves
  follow_up: Primary Care 14d
  progress: The mouth has cleared.
lacunar_stroke:
  confirm: {test: brain_mri, shows: a small deep infarct, days: 1}
squamous_cell_lung_cancer:
  tests: [chest_ct, pet_scan, brain_mri, calcium, pulmonary_function_testing]
  confirm: {test: lung_biopsy|biopsy|bronchoscopy, shows: squamous cell carcinoma, days: 7}
  consults: [Hematology and Oncology, Pulmonology]
  advice: [Avoid tobacco., The tumor board will choose treatment once staging is complete.]
  return_for: coughing up blood, breathlessness or confusion
  outlook: grave
  follow_up: Hematology and Oncology 14d
  progress: Tires easily, and the stage and treatment options were discussed.
vitamin_k_deficiency_coagulopathy:
  admit_if: [infant, intracranial_hemorrhage, melena, hematemesis]
  tests: [coagulation studies, complete blood count, hepatic function panel]
  acute: [vitamin_k (IV), fresh_frozen_plasma if intracranial_hemorrhage|hematemesis]
  support: [Repeat the prothrombin time in 6 to 12 hours.]
  home: [vitamin_k 3d unless infant]
  avoid: [nsaid]
  return_for: any bleeding, black stools or unusual drowsiness
  stay: 3
  course: The clotting times corrected and there was no further bleeding.
  outlook: resolves
  follow_up: Primary Care 7d
  progress: There is no new bruising or bleeding.
  monitor: [inr]
well_child_examination:
  home: []
  advice: [Keep vaccinations up to date., "Nutrition, sleep and safety were discussed."]
  return_for: any concern about growth or development
turner_syndrome:
  tests: [echocardiography, renal_ultrasound, TSH, audiometry]
  confirm: {test: karyotyping, shows: loss of all or part of one X chromosome, days: 14}
  consults: [Endocrinology, Cardiology, Genetic Counseling]
  advice: [Growth hormone and estrogen are timed to growth and puberty., The heart and aorta need lifelong checks.]
  return_for: chest or back pain
  outlook: persists
  follow_up: Endocrinology 28d
  progress: Growth, hormone treatment and heart surveillance were reviewed.
pulmonary_arterial_hypertension:
  admit_if: [syncope]
  tests: [echocardiography, ecg, BNP, pulmonary_function_testing, ventilation_perfusion_scan]
  confirm: {test: right_heart_catheterization, shows: raised pulmonary artery pressure with a normal wedge pressure, days: 10}
  home: [furosemide long if edema]
  avoid: [phentermine, pseudoephedrine]
  consults: [Pulmonology]
  advice: [The specialist will choose a pulmonary vasodilator from the catheter findings., Avoid heavy exertion and high altitude.]
  return_for: fainting, chest pain or worsening breathlessness
  stay: 4
  outlook: grave
  follow_up: Pulmonology 14d
  progress: Exertion is still limited by breathlessness.
  monitor: [BNP]
primary_ovarian_insufficiency:
  tests: [pregnancy test, repeat FSH and estradiol, TSH, karyotyping, FMR1 premutation test, bone_densitometry]
  home: [estradiol (2 mg PO daily) long unless breast_cancer|deep_vein_thrombosis|pulmonary_embolism, progesterone (200 mg PO nightly) long unless hysterectomy|breast_cancer|deep_vein_thrombosis|pulmonary_embolism, cholecalciferol long]
  advice: ["Hormone replacement, where safe, continues until the usual age of menopause and is not a contraceptive.", Options for fertility were discussed.]
  return_for: leg swelling, chest pain or unexpected bleeding
  outlook: controlled
  follow_up: Obstetrics and Gynecology 56d
  progress: Feels better and is adjusting to the diagnosis.
cyanide_poisoning:
  tests: [lactate, arterial_blood_gas_analysis, carboxyhemoglobin, ecg]
  acute: [hydroxocobalamin (5 g IV once) once, normal_saline]
  support: [Give 100% oxygen., "Continuous cardiac monitoring, with lactate every 2 hours until it is normal."]
  home: []
  avoid: [nitroprusside]
  consults: [Poison Control]
  advice: [The antidote can turn the skin and urine red for days.]
  return_for: confusion, tremor or trouble walking
  stay: 4
  course: The acidosis cleared and the circulation stayed stable.
  outlook: resolves
  follow_up: Primary Care 10d
  progress: No delayed neurologic symptoms have appeared.
bacterial_vaginosis:
  tests: [gonorrhea and chlamydia testing]
  home: [metronidazole|clindamycin (500 mg PO BID) 7d]
  advice: [Avoid douching.]
  return_for: pelvic pain, fever or recurrent discharge
  outlook: resolves
  follow_up: Primary Care 21d
  progress: The discharge has cleared.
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
gilbert_syndrome:
  tests: [fractionated bilirubin, complete blood count, reticulocyte count]
  home: []
  advice: [The condition is harmless and needs no treatment., "Fasting, illness or hard exercise may bring on mild jaundice."]
  return_for: dark urine, pale stools or abdominal pain
  outlook: controlled
  follow_up: Primary Care 60d
  progress: Feels well.
ischemic_colitis:
  tests: [complete blood count, lactate, abdominal_ct, stool studies]
  confirm: {test: colonoscopy|sigmoidoscopy, shows: segmental ischemic injury of the colon, days: 2}
  acute: [lactated_ringer_solution, ceftriaxone (IV), metronidazole (IV)]
  support: [Bowel rest and serial abdominal examinations.]
  home: []
  avoid: [nsaid, pseudoephedrine, triptan, loperamide]
  operation: colectomy 0d if rebound_tenderness|peritonitis|pneumoperitoneum
  operation_note: The nonviable segment of colon was resected.
  consults: [Gastroenterology, General Surgery]
  advice: [Keep well hydrated and avoid constipation.]
  return_for: abdominal pain, fever or bloody stools
  stay: 5
  course: The pain and bleeding settled and the diet was advanced.
  outlook: resolves
  follow_up: Gastroenterology 21d
  progress: Eating normally, with no further bleeding.
seborrheic_dermatitis:
  home: [ketoconazole (2% topical BID) 28d unless infant, emollient 28d if infant]
  advice: [Wash regularly with a gentle shampoo and loosen the scale softly., The rash may come back from time to time.]
  outlook: controlled
  follow_up: Primary Care 35d
  progress: There is much less scale and redness.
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
cubital_tunnel_syndrome:
  tests: [nerve_conduction_study]
  advice: ["Avoid leaning on the elbow, and keep it nearly straight at night with a splint."]
  return_for: increasing weakness or wasting of the hand
  outlook: resolves
  follow_up: Primary Care 42d
  progress: The tingling is less frequent.
psoriatic_arthritis:
  tests: [extremity_x_ray, CRP, complete blood count, comprehensive metabolic panel, hepatitis B and C serology]
  home: [naproxen 28d, methotrexate long unless pregnant|cirrhosis|alcohol_use_disorder|chronic_kidney_disease, folic_acid long]
  consults: [Rheumatology]
  advice: [Keep the joints moving and limit alcohol.]
  return_for: a red painful eye, fever or a hot swollen joint
  outlook: controlled
  follow_up: Rheumatology 21d
  progress: The joints are somewhat less stiff.
  monitor: [complete blood count, hepatic function panel]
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
sertoli_leydig_cell_tumor:
  tests: [testosterone level, DHEA sulfate, inhibin and AFP]
  confirm: {test: pelvic_ultrasound|transvaginal_ultrasound|pelvic_mri, shows: a solid ovarian mass, days: 4}
  operation: oophorectomy 21d if female
  operation_note: The affected ovary and tube were removed, and the abdomen was inspected for spread.
  consults: [Obstetrics and Gynecology]
  return_for: sudden pelvic pain or abdominal swelling
  stay: 2
  outlook: controlled
  follow_up: Obstetrics and Gynecology 14d
  progress: There are no new symptoms.
  monitor: [testosterone level]
oppositional_defiant_disorder:
  tests: [screening for ADHD and mood and learning disorders]
  home: []
  advice: [Parent management training and problem-solving therapy are the main treatment., Keep rules consistent and praise good behavior.]
  return_for: aggression or talk of self-harm
  outlook: persists
  follow_up: Psychiatry 35d
  progress: There are somewhat fewer conflicts with consistent routines.
severe_combined_immunodeficiency:
  tests: [complete blood count, flow_cytometry, immunoglobulin levels, HIV PCR]
  confirm: {test: genetic_testing, shows: a variant that causes severe combined immunodeficiency, days: 14}
  acute: [intravenous_immunoglobulin (400 mg/kg IV once) once]
  support: [Protective isolation., "Give only irradiated, CMV-safe blood products."]
  home: [trimethoprim_sulfamethoxazole long, fluconazole long]
  avoid: [live_vaccine]
  consults: [Allergy and Immunology, Hematology and Oncology]
  advice: [No live vaccines may be given., Immunoglobulin infusions continue monthly until a stem cell transplant.]
  return_for: any fever, cough or diarrhea
  stay: 14
  course: No new infection arose in isolation, and a donor search began.
  outlook: grave
  follow_up: Allergy and Immunology 7d
  progress: Remains in protective isolation while the transplant is arranged.
  monitor: [complete blood count]
lung_adenocarcinoma:
  tests: [chest_ct, pet_scan, brain_mri, pulmonary_function_testing]
  confirm: {test: lung_biopsy|biopsy|bronchoscopy, shows: adenocarcinoma, days: 7}
  consults: [Hematology and Oncology, Pulmonology]
  advice: [Avoid tobacco., Treatment will depend on the stage and on molecular testing of the tumor.]
  return_for: coughing up blood, breathlessness or new weakness
  outlook: grave
  follow_up: Hematology and Oncology 14d
  progress: Tires easily, and the stage and treatment options were discussed.
latent_tuberculosis_infection:
  tests: [chest_x_ray, hepatic function panel, HIV test]
  home: [isoniazid 270d unless pregnant|cirrhosis, pyridoxine (25 mg PO daily) 270d unless pregnant|cirrhosis]
  advice: [Latent infection is not contagious., Avoid alcohol during preventive treatment.]
  return_for: jaundice, persistent nausea, cough or fever
  outlook: controlled
  follow_up: Primary Care 28d
  progress: There are no symptoms of hepatitis or active tuberculosis.
  monitor: [hepatic function panel]
lynch_syndrome:
  tests: [colonoscopy]
  confirm: {test: genetic_testing, shows: a pathogenic variant in a mismatch repair gene, days: 21}
  consults: [Gastroenterology, Genetic Counseling]
  advice: ["Colonoscopy is needed every 1 to 2 years, with screening for related cancers.", First-degree relatives should be offered testing.]
  return_for: any abnormal bleeding, weight loss or a change in bowel habit
  outlook: persists
  follow_up: Gastroenterology 35d
  progress: The surveillance schedule and testing of relatives were reviewed.
small_cell_lung_cancer:
  tests: [chest_ct, brain_mri, pet_scan, basic metabolic panel]
  confirm: {test: lung_biopsy|biopsy|bronchoscopy, shows: small cell carcinoma, days: 5}
  home: []
  operation: null
  consults: [Hematology and Oncology]
  advice: [Platinum-based chemotherapy should begin promptly after staging., Avoid tobacco.]
  return_for: breathlessness, facial swelling, confusion or fever
  outlook: grave
  follow_up: Hematology and Oncology 7d
  progress: Tires easily, and the treatment and its goals were discussed.
  monitor: [complete blood count, basic metabolic panel]
thyroglossal_duct_cyst:
  tests: [TSH]
  confirm: {test: thyroid_ultrasound|ultrasound|neck_ct, shows: a midline neck cyst with a normally placed thyroid, days: 5}
  operation: surgical_excision 35d
  operation_note: The cyst was removed with its tract and the middle of the hyoid bone.
  consults: [Otolaryngology]
  return_for: redness, rapid swelling or trouble swallowing
  outlook: resolves
  follow_up: Otolaryngology 14d
  progress: There is no sign of infection in the neck.
reactive_arthritis:
  tests: [gonorrhea and chlamydia testing, CRP, HIV test, arthrocentesis if joint_effusion]
  home: [naproxen 28d]
  consults: [Rheumatology]
  advice: ["Any remaining infection needs treatment, as do partners if it was sexually acquired.", Keep the joints moving gently.]
  return_for: a painful eye, blurred vision or fever
  outlook: resolves
  follow_up: Rheumatology 28d
  progress: The joints are less painful and swollen.
friedreich_ataxia:
  tests: [ecg, echocardiography, hemoglobin A1c, spine_x_ray]
  confirm: {test: genetic_testing, shows: a GAA repeat expansion in the frataxin gene, days: 21}
  consults: [Neurology, Cardiology, Physical Therapy, Genetic Counseling]
  advice: ["The heart, glucose and spine need yearly checks.", Use walking aids as needed to prevent falls.]
  return_for: palpitations, breathlessness or fainting
  outlook: grave
  follow_up: Neurology 35d
  progress: Unsteadiness persists, and therapy is helping with daily tasks.
fibromuscular_dysplasia:
  tests: [basic metabolic panel, one-time imaging of the arteries from head to pelvis]
  confirm: {test: ct_angiography|mr_angiography|angiography, shows: beading of the affected artery, days: 7}
  home: [lisinopril|amlodipine long if hypertension, aspirin (81 mg PO daily) long]
  consults: [Vascular Surgery]
  advice: ["Avoid smoking and neck manipulation, and check the blood pressure at home."]
  return_for: sudden severe headache, neck pain or signs of a stroke
  outlook: controlled
  follow_up: Primary Care 14d
  progress: Home blood pressures are acceptable.
  monitor: [basic metabolic panel]
lambert_eaton_syndrome:
  tests: [voltage-gated calcium channel antibodies, chest_ct]
  confirm: {test: electromyography|nerve_conduction_study, shows: an incremental response to rapid stimulation, days: 7}
  home: [pyridostigmine long]
  avoid: [aminoglycoside, magnesium_sulfate]
  consults: [Neurology]
  advice: [Screening for lung cancer must be repeated for two years if none is found., Neurology will consider amifampridine.]
  return_for: trouble breathing or swallowing
  outlook: persists
  follow_up: Neurology 14d
  progress: Weakness persists but has not worsened.
giardiasis:
  tests: [stool Giardia antigen]
  home: [tinidazole (2 g PO once) once unless child|pregnant, metronidazole (250 mg PO TID) 7d if child|pregnant]
  advice: ["Drink plenty of fluid, and boil or filter untreated water.", Avoid swimming until the diarrhea has stopped.]
  return_for: dehydration or continuing weight loss
  outlook: resolves
  follow_up: Primary Care 21d
  progress: Stools are back to normal.
rett_syndrome:
  tests: [ecg, eeg]
  confirm: {test: genetic_testing, shows: a pathogenic MECP2 variant, days: 21}
  consults: [Neurology, Physical Therapy, Speech Therapy, Genetic Counseling]
  advice: ["Growth, feeding and the spine need regular checks."]
  return_for: seizures, choking or weight loss
  outlook: persists
  follow_up: Neurology 35d
  progress: Abilities are unchanged, and therapies have begun.
mycoplasma_pneumonia:
  tests: [chest_x_ray, Mycoplasma PCR]
  acute: [azithromycin|doxycycline 5d]
  home: [azithromycin|doxycycline 5d]
  advice: [Rest and drink fluids., The cough may last several weeks.]
  return_for: breathlessness, a blistering rash or persistent fever
  stay: 3
  outlook: resolves
  follow_up: Primary Care 14d
  progress: There is no fever and the cough is fading.
urinary_tract_infection_in_pregnancy:
  admit_if: [costovertebral_angle_tenderness, fever]
  tests: [urinalysis, urine_culture]
  acute: [ceftriaxone (IV) if fever|costovertebral_angle_tenderness]
  home: [cephalexin|nitrofurantoin (500 mg PO QID) 7d]
  avoid: [fluoroquinolone, tetracycline_class]
  advice: [Drink plenty of fluid and finish the antibiotic.]
  return_for: fever, flank pain or contractions
  stay: 3
  outlook: resolves
  follow_up: Obstetrics and Gynecology 14d
  progress: There are no urinary symptoms.
  monitor: [urine_culture]
cytomegalovirus_retinitis:
  tests: [funduscopy, CD4 count, complete blood count, creatinine]
  acute: [ganciclovir (IV)]
  home: [valganciclovir (900 mg PO BID) 21d]
  consults: [Ophthalmology, Infectious Disease]
  advice: [An eye specialist must examine the retina within a day., "Treatment continues at a lower dose after three weeks, until immunity recovers."]
  return_for: new floaters, flashes or loss of vision
  outlook: persists
  follow_up: Ophthalmology 7d
  progress: The retinitis is less active and vision has not worsened.
  monitor: [complete blood count, creatinine]
constrictive_pericarditis:
  tests: [ecg, echocardiography, BNP, tuberculosis testing]
  confirm: {test: cardiac_mri|chest_ct|cardiac_catheterization, shows: a thickened pericardium with constriction, days: 2}
  acute: [furosemide (IV)]
  support: [Daily weights and a low-sodium diet.]
  home: [furosemide long]
  operation: pericardiectomy 28d
  operation_note: The thickened pericardium was stripped, and the heart filled more freely.
  consults: [Cardiology, Cardiothoracic Surgery]
  advice: [Limit salt and record the weight every morning.]
  return_for: worsening swelling or breathlessness
  stay: 5
  course: The congestion eased with gentle diuresis.
  outlook: persists
  follow_up: Cardiology 14d
  progress: There is less swelling, though stamina is limited.
  monitor: [basic metabolic panel]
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
primary_syphilis:
  tests: [RPR titer with treponemal antibody, HIV test, gonorrhea and chlamydia testing]
  home: [benzathine_penicillin_g (2.4 million units IM once) once]
  consults: [Public Health]
  advice: [Partners need treatment; avoid sex until the sore has healed and a week has passed., Fever and aches may follow the first dose., Titers are repeated at 6 and 12 months.]
  return_for: rash, headache or a change in vision or hearing
  outlook: resolves
  follow_up: Primary Care 28d
  progress: The sore has healed.
