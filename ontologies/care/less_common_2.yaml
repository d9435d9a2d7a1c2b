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
  home: [prednisone (60 mg PO daily) 56d, cholecalciferol long]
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
  home: [prednisone (60 mg PO daily) 56d, cholecalciferol long]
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
  home: [nystatin 10d unless hiv_infection, fluconazole (100 mg PO daily) 10d if hiv_infection]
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
langerhans_cell_histiocytosis:
  tests: [complete blood count, hepatic function panel, skeletal_survey, chest_x_ray, urine osmolality]
  confirm: {test: biopsy|bone_biopsy|skin_biopsy, shows: CD1a-positive Langerhans cells, days: 7}
  consults: [Hematology and Oncology]
  advice: [Treatment will depend on which organs are involved.]
  return_for: marked thirst, new bone pain or breathlessness
  outlook: persists
  follow_up: Hematology and Oncology 14d
  progress: There are no new lesions, and the staging was reviewed.
mcardle_disease:
  admit_if: [rhabdomyolysis]
  tests: [creatine kinase, creatinine, urinalysis]
  confirm: {test: genetic_testing|muscle_biopsy, shows: findings of muscle glycogen phosphorylase deficiency, days: 21}
  home: []
  avoid: [statin]
  consults: [Neurology]
  advice: [Warm up gradually and take a sugary drink shortly before exercise., Avoid sprinting and heavy lifting.]
  return_for: dark urine or severe muscle pain
  outlook: controlled
  follow_up: Neurology 35d
  progress: Cramps are fewer with pacing.
  monitor: [creatine kinase]
tumor_lysis_syndrome:
  tests: [basic metabolic panel, uric acid, phosphate, calcium, ecg, G6PD level]
  acute: [normal_saline (200 mL/h IV continuous) 3d, rasburicase (IV) once unless g6pd_deficiency]
  support: ["Continuous cardiac monitoring, with electrolytes and uric acid every 6 hours.", Record urine output and keep potassium out of all fluids.]
  home: []
  avoid: [nsaid, potassium_chloride, potassium_phosphate, potassium_sparing_diuretic, thiazide]
  consults: [Nephrology, Hematology and Oncology]
  advice: [Drink plenty of fluid., Preventive treatment is needed before further cancer therapy.]
  return_for: less urine, palpitations or cramps
  stay: 6
  course: The electrolytes and uric acid improved and urine output was maintained.
  outlook: resolves
  follow_up: Hematology and Oncology 5d
  progress: Drinking well and passing urine normally.
  monitor: [basic metabolic panel, uric acid]
pneumococcal_meningitis:
  support: [Frequent neurologic checks.]
  advice: ["A hearing test is needed after recovery, and pneumococcal vaccination should be brought up to date."]
  monitor: [audiometry]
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
opioid_withdrawal:
  tests: [urine drug screen, basic metabolic panel, HIV and hepatitis C testing]
  acute: [ondansetron unless infant]
  support: [Score the withdrawal every 4 hours.]
  home: [buprenorphine_naloxone|buprenorphine long unless child|methadone, naloxone (4 mg intranasal PRN) long unless infant]
  avoid: [naltrexone]
  consults: [Social Work]
  advice: ["Tolerance falls quickly after withdrawal, which raises the risk of overdose."]
  return_for: unusual drowsiness, slow breathing or persistent vomiting
  stay: 4
  course: The signs of withdrawal eased steadily.
  outlook: controlled
  follow_up: Primary Care 5d
  progress: The withdrawal symptoms have settled.
dermatitis_herpetiformis:
  tests: [tissue transglutaminase IgA, G6PD level, complete blood count]
  confirm: {test: skin_biopsy, shows: granular IgA deposits in the dermal papillae, days: 7}
  home: [clobetasol 14d]
  consults: [Dermatology, Nutrition]
  advice: [Follow a strict gluten-free diet for life., Dapsone can be started once the G6PD level is known to be normal.]
  outlook: controlled
  follow_up: Dermatology 10d
  progress: The itch is easing.
  monitor: [complete blood count]
coccidioidomycosis:
  admit_if: [respiratory_distress, neck_stiffness]
  tests: [chest_x_ray, complete blood count, hepatic function panel]
  confirm: {test: Coccidioides serology, shows: antibodies to Coccidioides, days: 4}
  home: [fluconazole (400 mg PO daily) 90d unless pregnant]
  advice: ["The infection is not contagious, and tiredness may last for months."]
  return_for: persistent headache, new skin lesions or bone pain
  stay: 5
  outlook: resolves
  follow_up: Infectious Disease 21d
  progress: Symptoms are slowly improving.
  monitor: [Coccidioides serology]
granulomatosis_with_polyangiitis:
  tests: [ANCA, urinalysis, creatinine, chest_ct, hepatitis B serology]
  confirm: {test: biopsy|kidney_biopsy|lung_biopsy, shows: necrotizing pauci-immune vasculitis, days: 3}
  acute: [methylprednisolone (1 g IV daily) 3d, rituximab (1000 mg IV once) once]
  home: [prednisone (60 mg PO daily) 56d, trimethoprim_sulfamethoxazole|atovaquone (80-400 mg PO daily) 180d]
  avoid: [nsaid]
  consults: [Rheumatology, Nephrology]
  advice: [Induction infusions continue in the clinic., Do not stop the steroid suddenly.]
  return_for: fever, coughing up blood or less urine
  stay: 8
  course: The inflammation subsided and kidney function was stable.
  outlook: controlled
  follow_up: Rheumatology 7d
  progress: Symptoms have eased, with no sign of infection.
  monitor: [creatinine, urinalysis, complete blood count]
breast_fat_necrosis:
  tests: [breast_ultrasound, mammography]
  advice: [The lump is benign and usually shrinks by itself.]
  return_for: a lump that grows, skin changes or nipple discharge
  outlook: resolves
  follow_up: Primary Care 60d
  progress: The lump is smaller.
atopic_dermatitis:
  home: [emollient long, topical_hydrocortisone 14d if child, triamcinolone (0.1% topical BID) 14d unless child]
  advice: ["Moisturize after short lukewarm baths, and avoid fragrances and other irritants."]
  return_for: crusting, painful blisters or fever
  outlook: controlled
  follow_up: Primary Care 28d
  progress: The skin is less itchy and inflamed.
inferior_myocardial_infarction:
  tests: [ecg, ECG with right-sided leads, serial troponin, lipid panel, echocardiography]
  support: ["Continuous cardiac monitoring, watching for heart block.", Give fluid for low blood pressure if the right ventricle is involved.]
  avoid: [nitrate, ibuprofen, naproxen, diclofenac, celecoxib, triptan]
granulosa_cell_tumor:
  tests: [inhibin B, estradiol level, endometrial_biopsy unless child|male|pregnant]
  confirm: {test: pelvic_ultrasound|transvaginal_ultrasound|pelvic_mri, shows: an ovarian mass, days: 4}
  avoid: [estrogen_therapy]
  operation: oophorectomy 21d if female
  operation_note: The affected ovary and tube were removed, with surgical staging.
  consults: [Obstetrics and Gynecology]
  advice: ["The tumor can recur years later, so surveillance is lifelong."]
  return_for: sudden pelvic pain or heavy bleeding
  stay: 2
  outlook: controlled
  follow_up: Obstetrics and Gynecology 14d
  progress: There are no new symptoms.
  monitor: [inhibin B]
barrett_esophagus:
  confirm: {test: upper_endoscopy, shows: intestinal metaplasia of the lower esophagus on biopsy, days: 14}
  home: [omeprazole long]
  advice: ["Surveillance endoscopy is needed every 3 to 5 years, or sooner if there is dysplasia.", Avoid tobacco and late meals.]
  return_for: trouble swallowing, weight loss or black stools
  outlook: controlled
  follow_up: Gastroenterology 42d
  progress: Reflux is controlled and swallowing is normal.
alcoholic_cirrhosis:
  acute: [thiamine (IV), paracentesis if ascites]
  support: [Watch for alcohol withdrawal.]
  home: [thiamine long, folic_acid long, spironolactone long if ascites unless hyperkalemia|acute_kidney_injury, lactulose long if asterixis|hepatic_encephalopathy]
  advice: ["Lifelong abstinence from alcohol is essential, and addiction treatment was offered.", Limit salt and eat enough protein., A liver ultrasound is needed every 6 months.]
renal_cell_carcinoma:
  tests: [abdominal_ct, chest_ct, complete blood count, comprehensive metabolic panel]
  confirm: {test: abdominal_ct|abdominal_mri|kidney_biopsy, shows: a solid renal tumor typical of renal cell carcinoma, days: 4}
  avoid: [nsaid]
  operation: nephrectomy 28d unless bone_metastases|lung_metastases|brain_metastases|liver_metastases
  operation_note: The tumor was removed with a margin and sent to pathology.
  consults: [Urology, Hematology and Oncology]
  advice: [Avoid tobacco and drugs that harm the kidneys.]
  return_for: heavy blood in the urine, bone pain or breathlessness
  stay: 3
  outlook: persists
  follow_up: Urology 14d
  progress: There are no new symptoms, and the schedule of scans was reviewed.
  monitor: [creatinine]
histoplasmosis:
  admit_if: [respiratory_distress, pancytopenia]
  tests: [chest_x_ray, complete blood count, hepatic function panel, HIV test]
  confirm: {test: Histoplasma antigen|biopsy|lung_biopsy, shows: evidence of Histoplasma infection, days: 3}
  acute: [amphotericin_b (IV) if hiv_infection|pancytopenia|respiratory_distress]
  home: [itraconazole 84d unless pregnant|heart_failure]
  avoid: [simvastatin, lovastatin]
  consults: [Infectious Disease]
  advice: [Avoid caves and dust from bird or bat droppings., Disseminated disease needs at least a year of treatment.]
  return_for: breathlessness, persistent fever or jaundice
  stay: 8
  outlook: resolves
  follow_up: Infectious Disease 21d
  progress: Symptoms are slowly improving.
  monitor: [hepatic function panel]
chronic_granulomatous_disease:
  admit_if: [fever]
  tests: [complete blood count, CRP]
  confirm: {test: dihydrorhodamine test|flow_cytometry|genetic_testing, shows: a defect of the neutrophil oxidative burst, days: 5}
  home: [trimethoprim_sulfamethoxazole long, itraconazole (200 mg PO daily) long]
  avoid: [bcg_vaccine]
  consults: [Allergy and Immunology]
  advice: ["Avoid mulch, hay and compost.", Interferon gamma and a stem cell transplant will be considered.]
  return_for: any fever, cough or skin abscess
  stay: 7
  outlook: persists
  follow_up: Allergy and Immunology 14d
  progress: There has been no new infection.
  monitor: [complete blood count, hepatic function panel]
cryptosporidiosis:
  admit_if: [dehydration]
  tests: [stool Cryptosporidium antigen, basic metabolic panel]
  acute: [lactated_ringer_solution]
  home: [oral_rehydration_solution 7d, nitazoxanide 3d unless infant]
  advice: ["Wash the hands with soap, and do not swim until two weeks after the diarrhea ends.", "If immunity is weak, restoring it is the main treatment."]
  return_for: dizziness, less urine or jaundice
  stay: 3
  outlook: resolves
  follow_up: Primary Care 14d
  progress: The diarrhea is settling.
rotavirus_gastroenteritis:
  admit_if: [lethargy, sunken_fontanelle]
  acute: [normal_saline if dehydration]
  home: [oral_rehydration_solution 5d]
  avoid: [loperamide]
  advice: [Give small frequent drinks and continue normal feeding., Wash the hands carefully.]
  return_for: drowsiness, little urine or bloody stools
  stay: 2
  outlook: resolves
  follow_up: Primary Care 7d
  progress: Drinking well, and the stools are back to normal.
lumbar_strain:
  home: [naproxen 10d]
  advice: [Stay active and use heat; imaging is not needed.]
  return_for: leg weakness, fever or loss of bladder or bowel control
  outlook: resolves
  follow_up: Primary Care 28d
  progress: The back pain has eased and usual activities have resumed.
obstructive_sleep_apnea:
  confirm: {test: polysomnography, shows: repeated obstructive apneas and hypopneas, days: 21}
  home: []
  avoid: [benzodiazepine, zolpidem]
  operation: tonsillectomy 42d if adenotonsillar_hypertrophy unless adult
  advice: ["Treatment, such as positive airway pressure, is guided by the sleep study.", Keep to a healthy weight and avoid sedatives.]
  return_for: sleepiness that makes daily activities unsafe
  outlook: controlled
  follow_up: Pulmonology 56d
  progress: Sleep is more refreshing with treatment.
chancroid:
  tests: [syphilis serology, HSV PCR of the ulcer, HIV test]
  home: [azithromycin (1 g PO once) once]
  advice: [Recent partners need treatment., Avoid sex until the ulcers have healed.]
  return_for: a groin swelling that grows or drains
  outlook: resolves
  follow_up: Primary Care 7d
  progress: The ulcers are healing and less painful.
primary_sclerosing_cholangitis:
  admit_if: [fever]
  tests: [hepatic function panel, IgG4, CA 19-9, colonoscopy]
  confirm: {test: mrcp|ercp, shows: multifocal strictures and beading of the bile ducts, days: 7}
  home: [cholestyramine long if pruritus]
  consults: [Gastroenterology]
  advice: [Avoid alcohol., Regular screening for bile duct and colon cancer is needed.]
  return_for: fever, deepening jaundice or weight loss
  outlook: persists
  follow_up: Gastroenterology 28d
  progress: Symptoms are stable, with no episodes of fever.
  monitor: [hepatic function panel]
homocystinuria:
  tests: [vitamin B12 level, slit_lamp_examination]
  confirm: {test: plasma homocysteine and methionine|genetic_testing, shows: findings diagnostic of homocystinuria, days: 7}
  home: [pyridoxine long, folic_acid long]
  avoid: [combined_oral_contraceptive, nitrous_oxide]
  consults: [Medical Genetics, Ophthalmology, Nutrition]
  advice: ["Follow a diet low in methionine, and avoid dehydration and long immobility."]
  return_for: leg swelling, chest pain, signs of a stroke or a change in vision
  outlook: persists
  follow_up: Medical Genetics 28d
  progress: Keeping to the diet, with no sign of a clot.
  monitor: [plasma homocysteine]
seminoma:
  tests: [AFP with hCG and LDH, abdominal_ct, chest_x_ray]
  confirm: {test: scrotal_ultrasound, shows: a solid testicular mass, days: 1}
  operation: orchiectomy 7d
  operation_note: The testis and cord were removed through an inguinal incision.
  consults: [Urology, Hematology and Oncology]
  advice: [Sperm banking was offered before treatment.]
  return_for: back pain, breathlessness or a new lump
  outlook: controlled
  follow_up: Urology 21d
  progress: Feels well, and the surveillance schedule was reviewed.
  monitor: [AFP with hCG and LDH]
acute_myeloid_leukemia:
  tests: [peripheral_blood_smear, flow_cytometry, coagulation studies, uric acid, basic metabolic panel, echocardiography]
  confirm: {test: bone_marrow_biopsy, shows: a marrow infiltrated by myeloid blasts, days: 2}
  acute: [normal_saline 3d, allopurinol (300 mg PO daily) 7d, cefepime (2 g IV q8h) if fever]
  support: ["Neutropenic and bleeding precautions, with tumor lysis tests every 8 hours.", "Oncology will choose the induction regimen, and start retinoic acid at once if promyelocytic leukemia is suspected."]
  home: []
  avoid: [nsaid, live_vaccine]
  consults: [Hematology and Oncology]
  advice: [Avoid crowds and people who are ill.]
  return_for: any fever or bleeding
  stay: 28
  course: Induction was given with transfusion support, and the counts began to recover.
  outlook: grave
  follow_up: Hematology and Oncology 5d
  progress: Tires easily, with no fever or bleeding.
  monitor: [complete blood count]
cyclothymic_disorder:
  tests: [TSH]
  home: []
  advice: ["Psychotherapy, a daily mood chart and regular sleep are recommended.", Avoid alcohol and drugs.]
  return_for: several days with little sleep, deep depression or thoughts of suicide
  outlook: persists
  follow_up: Psychiatry 28d
  progress: Mood still varies, but less disruptively.
normal_pressure_hydrocephalus:
  tests: [brain_mri, vitamin B12 level, TSH]
  confirm: {test: lumbar_puncture, shows: better walking after removal of a large volume of fluid, days: 10}
  home: []
  avoid: [oxybutynin, diphenhydramine]
  operation: ventriculoperitoneal_shunt 35d
  operation_note: A programmable shunt was placed, with good flow of fluid.
  consults: [Neurosurgery, Physical Therapy]
  advice: [Use a walking aid and remove tripping hazards at home.]
  return_for: falls, headache or drowsiness
  stay: 2
  outlook: persists
  follow_up: Neurosurgery 21d
  progress: There have been no falls, and memory is about the same.
schizotypal_personality_disorder:
  home: []
  advice: [Supportive psychotherapy and social skills training were offered., Avoid cannabis and stimulants.]
  return_for: hallucinations or thoughts of self-harm
  outlook: persists
  follow_up: Psychiatry 35d
  progress: The traits are unchanged, with no sign of psychosis.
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
hemorrhoids:
  tests: [anoscopy, complete blood count if hematochezia]
  home: [psyllium long]
  advice: ["Eat more fiber, drink plenty of fluid, take sitz baths and avoid straining.", Bleeding needs a colonoscopy if it persists or screening is due.]
  return_for: heavy bleeding, severe pain or weight loss
  outlook: resolves
  follow_up: Primary Care 42d
  progress: Stools are softer and the symptoms have eased.
cancer_cachexia:
  tests: [comprehensive metabolic panel, complete blood count]
  consults: [Nutrition, Palliative Care]
  advice: ["Take small, frequent, high-calorie meals as wished.", The goals of care were discussed.]
  return_for: uncontrolled pain, vomiting or inability to drink
  outlook: grave
  follow_up: Hematology and Oncology 14d
  progress: Appetite and strength remain poor.
dressler_syndrome:
  tests: [ecg, troponin, CRP, echocardiography]
  home: [aspirin (650 mg PO TID) 14d, colchicine 90d unless chronic_kidney_disease, pantoprazole 28d]
  avoid: [ibuprofen, naproxen, indomethacin]
  advice: [Return to the usual low dose of aspirin when the high-dose course ends., Avoid strenuous exercise until the pain has gone.]
bernard_soulier_syndrome:
  tests: [complete blood count, peripheral_blood_smear, platelet aggregation studies]
  confirm: {test: flow_cytometry|platelet aggregation studies, shows: a defect of platelet glycoprotein Ib, days: 7}
  home: [tranexamic_acid 5d if epistaxis|menorrhagia]
  avoid: [nsaid, antiplatelet]
  consults: [Hematology and Oncology]
  advice: ["Avoid contact sports, and tell the hematologist before any surgery or dental work."]
  return_for: bleeding that does not stop, or any head injury
  outlook: persists
  follow_up: Hematology and Oncology 21d
  progress: There has been no serious bleeding.
  monitor: [complete blood count]
spontaneous_bacterial_peritonitis:
  tests: [blood_culture, comprehensive metabolic panel, inr]
  confirm: {test: paracentesis, shows: at least 250 neutrophils per cubic millimeter of ascitic fluid, days: 0}
  acute: [ceftriaxone|cefotaxime (2 g IV daily) 5d, albumin_infusion (1.5 g/kg IV once) once]
  support: ["Check the creatinine daily, and give 1 g/kg of albumin on the third day."]
  home: [ciprofloxacin|trimethoprim_sulfamethoxazole (500 mg PO daily) long if cirrhosis]
  avoid: [nsaid, aminoglycoside, ace_inhibitor]
  consults: [Gastroenterology]
  advice: [Limit salt and avoid alcohol.]
  return_for: fever, abdominal pain or confusion
  stay: 6
  course: The infection cleared and kidney function was stable.
  outlook: resolves
  follow_up: Gastroenterology 10d
  progress: There has been no further fever or abdominal pain.
  monitor: [comprehensive metabolic panel]
fat_embolism:
  tests: [arterial_blood_gas_analysis, chest_x_ray, complete blood count, coagulation studies]
  acute: [supplemental_oxygen, lactated_ringer_solution]
  support: ["Continuous pulse oximetry and frequent neurologic checks, with ventilation if needed.", Stabilize any fracture early.]
  home: []
  consults: [Pulmonology]
  return_for: breathlessness or confusion
  stay: 9
  course: Oxygenation and alertness recovered with supportive care.
  outlook: resolves
  follow_up: Primary Care 14d
  progress: Breathing and thinking are back to normal.
gaucher_disease:
  tests: [complete blood count, hepatic function panel, abdominal_mri, bone_densitometry unless infant]
  confirm: {test: glucocerebrosidase assay|genetic_testing, shows: findings of glucocerebrosidase deficiency, days: 10}
  home: []
  consults: [Medical Genetics, Hematology and Oncology]
  advice: [Enzyme replacement will be arranged once the type is known., Avoid contact sports while the spleen is large.]
  return_for: severe bone pain, bleeding or abdominal pain
  outlook: persists
  follow_up: Medical Genetics 21d
  progress: Symptoms are stable, and enzyme treatment was discussed.
  monitor: [complete blood count]
gastroparesis:
  admit_if: [dehydration]
  tests: [basic metabolic panel, hemoglobin A1c, upper_endoscopy, ecg]
  confirm: {test: gastric_emptying_study, shows: delayed emptying of solids, days: 10}
  home: [metoclopramide (5 mg PO TID) 28d unless parkinson_disease|tardive_dyskinesia]
  avoid: [glp1_agonist, pramlintide, opioid, dicyclomine]
  consults: [Nutrition]
  advice: [Eat small meals that are low in fat and fiber.]
  return_for: persistent vomiting or involuntary movements
  stay: 3
  outlook: persists
  follow_up: Gastroenterology 28d
  progress: Small meals are better tolerated.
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
contact_dermatitis:
  home: [triamcinolone (0.1% topical BID) 14d unless infant, topical_hydrocortisone 7d if infant, emollient 21d]
  advice: ["Avoid the trigger, and wash anything that touched it.", Keep strong steroid creams off the face and skin folds.]
  return_for: spreading rash, facial swelling or pus
  outlook: resolves
  follow_up: Primary Care 21d
  progress: The rash has faded.
alopecia_areata:
  tests: [TSH]
  home: [clobetasol|fluocinonide (0.05% topical daily) 42d]
  consults: [Dermatology]
  advice: ["Hair often regrows within a year, but patches can recur."]
  outlook: persists
  follow_up: Dermatology 56d
  progress: Fine hairs have begun to regrow.
follicular_lymphoma:
  tests: [complete blood count, LDH, pet_scan, hepatitis B serology]
  confirm: {test: lymph_node_biopsy|excisional_biopsy, shows: follicular lymphoma, days: 7}
  acute: []
  home: []
  consults: [Hematology and Oncology]
  advice: ["The disease is usually slow, and may be watched until it causes symptoms."]
  return_for: fever, night sweats, weight loss or a fast-growing node
  outlook: persists
  follow_up: Hematology and Oncology 14d
  progress: The nodes are unchanged, and the staging was reviewed.
  monitor: [complete blood count, LDH]
branchial_cleft_cyst:
  tests: [fine_needle_aspiration if adult]
  confirm: {test: ultrasound|neck_ct, shows: a well-defined cyst in the side of the neck, days: 5}
  operation: surgical_excision 42d
  operation_note: The cyst and its tract were removed intact.
  consults: [Otolaryngology]
  return_for: redness, rapid swelling or trouble swallowing
  outlook: resolves
  follow_up: Otolaryngology 14d
  progress: There is no sign of infection in the neck.
vasospastic_angina:
  tests: [ecg, troponin, holter_monitoring, coronary_angiography]
  home: [diltiazem|amlodipine long, nitroglycerin (SL) long]
  avoid: [propranolol, nadolol, triptan, ergotamine, pseudoephedrine]
  consults: [Cardiology]
  advice: ["Avoid tobacco, cocaine and other stimulants."]
  return_for: chest pain lasting more than 10 minutes, or fainting
  stay: 2
  outlook: controlled
  follow_up: Cardiology 14d
  progress: Attacks are much less frequent.
lesch_nyhan_syndrome:
  tests: [uric acid, creatinine, renal_ultrasound]
  confirm: {test: genetic_testing|HPRT enzyme assay, shows: findings of HPRT deficiency, days: 21}
  home: [allopurinol long]
  avoid: [probenecid]
  consults: [Medical Genetics, Neurology, Physical Therapy]
  advice: ["Give plenty of fluid, and use dental guards and padding to prevent self-injury."]
  return_for: blood in the urine, less urine or an infected wound
  outlook: grave
  follow_up: Medical Genetics 28d
  progress: The neurologic features are unchanged.
  monitor: [uric acid, creatinine]
hepatitis_a:
  admit_if: [confusion, asterixis]
  tests: [hepatic function panel, inr]
  confirm: {test: hepatitis A IgM, shows: antibodies of acute hepatitis A, days: 2}
  home: []
  consults: [Public Health]
  advice: ["Rest, drink fluids, and avoid alcohol and acetaminophen.", Wash the hands carefully and do not prepare food for others., Close contacts need vaccine or immune globulin within two weeks.]
  return_for: confusion, bleeding or persistent vomiting
  stay: 4
  outlook: resolves
  follow_up: Primary Care 14d
  progress: Appetite and energy are returning.
  monitor: [hepatic function panel]
norovirus_gastroenteritis:
  acute: [normal_saline if dehydration, ondansetron if vomiting unless infant]
  home: [oral_rehydration_solution 3d]
  advice: ["Wash the hands with soap, and stay home until two days after the symptoms end."]
  return_for: inability to keep fluids down, little urine or bloody stools
  stay: 2
  outlook: resolves
  follow_up: Primary Care 7d
  progress: Eating and drinking normally.
hyper_igm_syndrome:
  admit_if: [fever, respiratory_distress]
  tests: [immunoglobulin levels, complete blood count, hepatic function panel]
  confirm: {test: genetic_testing|flow_cytometry, shows: a defect of immunoglobulin class switching, days: 14}
  home: [intravenous_immunoglobulin (400 mg/kg IV monthly) long, trimethoprim_sulfamethoxazole long]
  avoid: [live_vaccine]
  consults: [Allergy and Immunology]
  advice: ["Drink only boiled or filtered water, and take no live vaccines.", A stem cell transplant will be considered.]
  return_for: fever, cough or lasting diarrhea
  outlook: persists
  follow_up: Allergy and Immunology 14d
  progress: There has been no new serious infection.
  monitor: [immunoglobulin levels, complete blood count]
primary_ciliary_dyskinesia:
  tests: [chest_ct, sputum culture, sweat chloride test, audiometry]
  confirm: {test: genetic_testing|nasal ciliary biopsy, shows: findings diagnostic of a ciliary defect, days: 21}
  avoid: [dextromethorphan]
  consults: [Pulmonology, Otolaryngology]
  advice: ["Do airway clearance every day, avoid smoke and keep vaccinations up to date."]
  return_for: fever, more sputum or breathlessness
  outlook: persists
  follow_up: Pulmonology 35d
  progress: Breathing is stable with daily airway clearance.
imperforate_hymen:
  tests: [pelvic_ultrasound]
  operation: surgical_excision 3d unless infant
  operation_note: The hymen was opened, its excess tissue was excised and the vagina was drained.
  consults: [Obstetrics and Gynecology]
  return_for: fever, worsening pain or inability to urinate
  outlook: resolves
  follow_up: Obstetrics and Gynecology 21d
  progress: There is no pelvic pain.
otitis_externa:
  home: [ofloxacin (10 drops otic daily) 7d, acetaminophen 5d]
  advice: [Keep the ear dry for 10 days and put nothing else in it.]
  return_for: fever, severe pain, swelling behind the ear or facial weakness
  outlook: resolves
  follow_up: Primary Care 14d
  progress: The ear is no longer painful and the canal is clear.
urinary_retention:
  tests: [bladder scan, urinalysis, basic metabolic panel]
  acute: [urinary_catheterization]
  support: ["Record urine output, watching for diuresis after drainage."]
  home: [tamsulosin long if benign_prostatic_hyperplasia|enlarged_prostate]
  avoid: [oxybutynin, tolterodine, solifenacin, diphenhydramine, chlorpheniramine, amitriptyline, pseudoephedrine, scopolamine]
  advice: [A voiding trial is needed within a week if a catheter is in place.]
  return_for: inability to urinate, fever or leg weakness
  stay: 2
  outlook: resolves
  follow_up: Urology 5d
  progress: The bladder is emptying adequately.
adult_health_examination:
  home: []
  advice: [Keep screening and vaccinations up to date., "Diet, exercise, alcohol and tobacco were discussed."]
anemia_of_chronic_disease:
  tests: [iron studies, reticulocyte count, CRP, creatinine]
  home: []
  advice: [The anemia improves as the underlying disease is controlled; iron helps only if stores are low.]
  return_for: breathlessness, chest pain or black stools
  outlook: persists
  follow_up: Primary Care 42d
  progress: Energy is about the same.
  monitor: [complete blood count]
drug_induced_lupus:
  tests: [ANA, antihistone and anti-dsDNA antibodies, complete blood count, urinalysis]
  home: [naproxen 14d]
  avoid: [hydralazine, procainamide, isoniazid, minocycline, quinidine, methyldopa]
  advice: [Do not take the responsible drug again., Symptoms should fade over several weeks.]
  return_for: chest pain or breathlessness
  outlook: resolves
  follow_up: Primary Care 21d
  progress: The symptoms are fading.
varicocele:
  tests: [scrotal_ultrasound, semen_analysis if infertility]
  consults: [Urology]
  advice: [Wear supportive underwear., "Repair is considered for pain, a shrinking testis or infertility."]
  return_for: sudden pain, or swelling that does not ease when lying down
  outlook: persists
  follow_up: Urology 42d
  progress: The swelling is unchanged.
wiskott_aldrich_syndrome:
  tests: [complete blood count, peripheral_blood_smear, immunoglobulin levels]
  confirm: {test: genetic_testing, shows: a pathogenic variant in the WAS gene, days: 21}
  home: [intravenous_immunoglobulin (400 mg/kg IV monthly) long, trimethoprim_sulfamethoxazole long, emollient long]
  avoid: [nsaid, antiplatelet, live_vaccine]
  consults: [Allergy and Immunology, Hematology and Oncology]
  advice: [Protect the head from injury and take no live vaccines., A stem cell transplant will be considered.]
  return_for: fever, bleeding or any head injury
  outlook: persists
  follow_up: Allergy and Immunology 14d
  progress: There has been no serious bleeding or infection.
  monitor: [complete blood count]
acute_cystitis:
  tests: [urinalysis, urine_culture if male|child|pregnant|elderly]
  advice: [Drink plenty of fluid and finish the antibiotic.]
  return_for: fever, flank pain or vomiting
plummer_vinson_syndrome:
  tests: [complete blood count, iron studies, celiac serology]
  confirm: {test: upper_endoscopy|barium_swallow, shows: a web in the upper esophagus, days: 10}
  home: [ferrous_sulfate 120d]
  consults: [Gastroenterology]
  advice: [Chew food well; the web can be dilated if swallowing does not improve., "The risk of throat and esophageal cancer is raised, so keep up follow-up."]
  return_for: food that sticks, or weight loss
  outlook: resolves
  follow_up: Gastroenterology 35d
  progress: Swallowing and energy are improving.
  monitor: [complete blood count, ferritin]
acute_intermittent_porphyria:
  tests: [basic metabolic panel, magnesium]
  confirm: {test: urine porphobilinogen, shows: a markedly raised level, days: 2}
  acute: [hemin (IV) 4d, morphine|hydromorphone (IV), ondansetron (IV)]
  support: [Give at least 300 g of carbohydrate a day., "Check the sodium, strength and vital capacity daily."]
  home: []
  avoid: [barbiturate, phenytoin, carbamazepine, valproate, sulfonamide, rifampin, griseofulvin, hormonal_contraceptive, progesterone]
  consults: [Hematology and Oncology]
  advice: ["Avoid fasting, alcohol and smoking, and check every new drug for safety in porphyria.", Relatives should be offered testing.]
  return_for: abdominal pain, weakness or confusion
  stay: 6
  course: The attack subsided, with no breathing weakness.
  outlook: controlled
  follow_up: Hematology and Oncology 21d
  progress: There has been no further attack.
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
tyramine_reaction:
  tests: [ecg, troponin, basic metabolic panel]
  acute: [phentolamine|nicardipine (IV) 1d]
  support: [Continuous cardiac and blood pressure monitoring.]
  home: []
  avoid: [maoi, decongestant, stimulant, meperidine]
  advice: ["Avoid aged cheese, cured meat, tap beer and fermented foods while on a monoamine oxidase inhibitor and for two weeks after."]
  return_for: severe headache, chest pain or weakness
  stay: 2
  course: The blood pressure came down and stayed steady.
  outlook: resolves
  follow_up: Primary Care 7d
  progress: There have been no further episodes.
anabolic_steroid_misuse:
  tests: [lipid panel, complete blood count, hepatic function panel, testosterone level with LH]
  avoid: [androgen]
  advice: [Stop all anabolic steroids; hormone levels may take months to recover., Counseling was offered.]
  return_for: low mood, thoughts of suicide, chest pain or jaundice
  outlook: persists
  follow_up: Primary Care 28d
  progress: Mood is stable, and staying off steroids was discussed.
  monitor: [hepatic function panel, complete blood count]
fragile_x_syndrome:
  tests: [developmental assessment]
  confirm: {test: genetic_testing, shows: a full CGG repeat expansion in FMR1, days: 21}
  consults: [Medical Genetics, Speech Therapy, Occupational Therapy]
  advice: [Educational and behavioral support is recommended., Relatives should be offered carrier testing.]
  return_for: seizures or self-injury
  outlook: persists
  follow_up: Medical Genetics 42d
  progress: Abilities are unchanged, and support services are being arranged.
unstable_angina:
  tests: [ecg, serial troponin, lipid panel, echocardiography, coronary_angiography]
  home: [aspirin (81 mg PO daily) long, clopidogrel|ticagrelor 365d, metoprolol long, nitroglycerin (SL) long]
  stay: 3
enuresis:
  tests: [urinalysis]
  home: []
  advice: ["Bedwetting is common, is nobody's fault and usually stops with time.", "Limit evening drinks, urinate before bed and reward effort.", A bedwetting alarm helps if it persists.]
  return_for: daytime wetting, painful urination or marked thirst
  outlook: resolves
  follow_up: Primary Care 60d
  progress: There are more dry nights.
alcohol_use_disorder:
  tests: [hepatic function panel, complete blood count, basic metabolic panel, magnesium]
  acute: [thiamine (IV)]
  support: [Score for alcohol withdrawal every 4 hours.]
  home: [thiamine long, folic_acid 90d, naltrexone long unless opioid|opioid_use_disorder|cirrhosis|jaundice|alcoholic_hepatitis|pregnant|child]
  consults: [Social Work]
  advice: [Counseling and peer support were offered., Stopping heavy drinking suddenly can be dangerous without supervision.]
  return_for: shaking, hallucinations or a seizure
  outlook: persists
  follow_up: Primary Care 14d
  progress: Is drinking less and considering further support.
  monitor: [hepatic function panel]
vaginal_cancer:
  tests: [pelvic_mri, pet_scan, colposcopy]
  confirm: {test: biopsy, shows: a malignant tumor of the vagina, days: 7}
  consults: [Obstetrics and Gynecology, Hematology and Oncology]
  advice: [Gynecologic oncology will choose treatment once staging is complete.]
  return_for: heavy bleeding or trouble urinating
  outlook: grave
  follow_up: Hematology and Oncology 14d
  progress: Symptoms are about the same, and the treatment options were discussed.
drug_induced_neuropathy:
  tests: [vitamin B12 level, hemoglobin A1c]
  home: [pyridoxine long if isoniazid]
  advice: [The prescriber will review the responsible drug., Check the feet daily and take care to avoid falls and burns.]
  return_for: weakness, falls or a foot wound
  outlook: persists
  follow_up: Primary Care 28d
  progress: The symptoms have stopped spreading.
fibromyalgia:
  tests: [complete blood count, CRP, TSH]
  home: [duloxetine|amitriptyline long unless child|pregnant]
  consults: [Physical Therapy]
  advice: [Build up aerobic exercise gradually and keep regular sleep hours., The condition does not damage the joints or muscles.]
  outlook: persists
  follow_up: Primary Care 42d
  progress: Pain persists, but sleep and activity are a little better.
erythema_multiforme:
  home: [triamcinolone (0.1% topical BID) 10d unless infant, cetirizine 10d]
  advice: [The rash usually clears in two to four weeks., Frequent recurrences can be prevented with an antiviral.]
  return_for: peeling skin, eye pain or inability to drink
  outlook: resolves
  follow_up: Primary Care 14d
  progress: The lesions are fading.
elder_abuse:
  disposition: admit
  tests: [complete blood count, comprehensive metabolic panel, creatine kinase]
  support: [Interview in private and document all injuries., "Assess decision-making capacity, and do not discharge until a safe place is arranged."]
  consults: [Social Work, Adult Protective Services]
  advice: ["A report was made to adult protective services, and a safety plan was reviewed."]
  return_for: any new injury or feeling unsafe
  stay: 3
  course: A safe living arrangement was made with social work.
  outlook: persists
  follow_up: Primary Care 7d
  progress: There are no new injuries, and the safety plan was reviewed.
coarctation_of_aorta:
  admit_if: [infant]
  tests: [blood pressure in all four limbs, ecg]
  confirm: {test: echocardiography|ct_angiography|mr_angiography, shows: a narrowed segment of the aorta, days: 1}
  support: ["In a newborn, keep the ductus open with prostaglandin until the repair."]
  operation: aortic_repair 21d unless infant
  operation_note: The narrowed segment was repaired, and the pressure gradient fell.
  consults: [Cardiology, Cardiothoracic Surgery]
  advice: [The blood pressure and aorta need lifelong checks.]
  return_for: chest pain, severe headache or breathlessness
  stay: 7
  outlook: controlled
  follow_up: Cardiology 10d
  progress: There are no new symptoms, and the limb pressures were compared.
  monitor: [echocardiography]
drug_induced_gingival_hyperplasia:
  advice: [The prescriber will consider another drug; do not stop the present one without advice., Brush and floss carefully and see a dentist for cleaning.]
  outlook: resolves
  follow_up: Primary Care 42d
  progress: The gums are less swollen.
torsades_de_pointes:
  tests: [ecg, basic metabolic panel, magnesium, calcium, echocardiography]
  acute: [magnesium_sulfate (2 g IV once) once, potassium_chloride if hypokalemia]
  support: [Continuous cardiac monitoring with defibrillator pads in place., "Keep the potassium at 4.5 to 5 mEq/L, and pace if the arrhythmia recurs."]
  home: []
  avoid: [macrolide, fluoroquinolone, ondansetron, haloperidol, ziprasidone, thioridazine, chlorpromazine, citalopram, escitalopram, methadone, sotalol, dofetilide, ibutilide, quinidine, procainamide, disopyramide, amiodarone]
  operation: null
  consults: [Cardiology]
  advice: [Check every new drug for its effect on the QT interval.]
  return_for: fainting or palpitations
  stay: 4
  course: The QT interval shortened and the arrhythmia did not recur.
  outlook: controlled
  follow_up: Cardiology 10d
  progress: There has been no fainting or palpitation.
  monitor: [ecg, basic metabolic panel]
aspirin_exacerbated_respiratory_disease:
  home: [albuterol (inhaled) long, fluticasone (inhaled) long, montelukast long]
  avoid: [aspirin, ibuprofen, naproxen, indomethacin, ketorolac, diclofenac, meloxicam, propranolol, nadolol, timolol]
  consults: [Allergy and Immunology]
  advice: [Avoid aspirin and other anti-inflammatory painkillers., Inhaler technique and a written action plan were reviewed.]
vasovagal_syncope:
  disposition: home
  tests: [ecg, orthostatic vital signs]
  home: []
  advice: [Drink enough fluid and avoid known triggers., "At the first warning, lie down or tense the legs and arms."]
  return_for: fainting during exercise or without warning
  outlook: resolves
  follow_up: Primary Care 21d
  progress: There has been no further fainting.
travelers_diarrhea:
  acute: [normal_saline if dehydration]
  home: [oral_rehydration_solution 3d, azithromycin (500 mg PO daily) 3d if fever|dehydration]
  advice: [Drink plenty of safe fluid and wash the hands carefully.]
  return_for: bloody stools, high fever or diarrhea lasting two weeks
  stay: 2
  outlook: resolves
  follow_up: Primary Care 10d
  progress: Stools are back to normal.
avoidant_personality_disorder:
  home: []
  advice: [Cognitive behavioral therapy and social skills training were offered.]
  return_for: low mood or thoughts of self-harm
  outlook: persists
  follow_up: Psychiatry 35d
  progress: Is still uneasy with others, but is taking small steps in therapy.
rabies:
  tests: [brain_mri, lumbar_puncture]
  confirm: {test: rabies PCR of saliva and nuchal skin, shows: rabies virus RNA, days: 2}
  acute: [lorazepam (IV), morphine (IV)]
  support: ["Nurse in a quiet dark room, with barrier precautions.", Notify the health department and assess contacts for prophylaxis.]
  home: []
  consults: [Infectious Disease, Palliative Care]
  stay: 10
  course: The encephalitis progressed, and care was directed to comfort.
  outlook: grave
angelman_syndrome:
  tests: [eeg]
  confirm: {test: genetic_testing, shows: loss of maternal UBE3A function, days: 21}
  home: [levetiracetam long if seizure]
  avoid: [carbamazepine, vigabatrin]
  consults: [Neurology, Medical Genetics, Speech Therapy, Physical Therapy]
  advice: ["Communication aids, therapies and a regular sleep routine are recommended."]
  return_for: a seizure lasting more than 5 minutes
  outlook: persists
  follow_up: Neurology 35d
  progress: Abilities are unchanged, and therapies have begun.
body_dysmorphic_disorder:
  tests: [suicide risk screening]
  home: [fluoxetine|sertraline long]
  advice: [Cognitive behavioral therapy is recommended., Cosmetic procedures are unlikely to help.]
  return_for: thoughts of self-harm
  outlook: persists
  follow_up: Psychiatry 21d
  progress: The preoccupation persists but takes up a little less of the day.
contraceptive_counseling:
  tests: [pregnancy test if female]
  advice: [The effectiveness and risks of each method were reviewed., Condoms also protect against infection.]
normal_child_development:
  advice: ["Development is normal for age, and no treatment is needed.", Keep the usual well visits and vaccinations.]
acute_hemolytic_transfusion_reaction:
  tests: [direct antiglobulin test, repeat type and crossmatch, LDH, haptoglobin, coagulation studies, basic metabolic panel, urinalysis]
  acute: [normal_saline 2d]
  support: [Stop the transfusion and return the unit to the blood bank., "Keep the urine output above 1 mL/kg/h, and watch for hyperkalemia and bleeding."]
  home: []
  avoid: [nsaid]
  consults: [Hematology and Oncology]
  advice: [Mention this reaction before any future transfusion.]
  return_for: dark urine, less urine or jaundice
  stay: 5
  course: The hemolysis stopped and urine output was maintained.
  outlook: resolves
  follow_up: Primary Care 7d
  progress: The urine is clear and energy is returning.
  monitor: [complete blood count, creatinine]
lichen_planus:
  tests: [hepatitis C antibody]
  home: [clobetasol|triamcinolone 21d, cetirizine 21d if pruritus]
  consults: [Dermatology]
  advice: [Avoid scratching., The lesions may take a year or more to clear and can leave dark marks.]
  return_for: a sore that does not heal
  outlook: persists
  follow_up: Dermatology 35d
  progress: The lesions are flatter and less bothersome.
inflammatory_breast_cancer:
  tests: [mammography, breast_ultrasound, pet_scan]
  confirm: {test: core_needle_biopsy|breast_biopsy|skin_biopsy, shows: invasive carcinoma, days: 4}
  operation: null
  consults: [Hematology and Oncology, General Surgery]
  advice: ["Chemotherapy comes first, followed by mastectomy and radiation."]
  outlook: grave
  follow_up: Hematology and Oncology 7d
  progress: The staging and the order of treatment were reviewed.
uterine_atony:
  tests: [complete blood count, coagulation studies, fibrinogen, type and crossmatch]
  acute: [oxytocin (10 units IM once) once, tranexamic_acid (1 g IV once) once, lactated_ringer_solution, methylergonovine|carboprost (0.2 mg IM once) once unless hypertension|preeclampsia|asthma]
  support: ["Massage the uterus, empty the bladder and measure the blood loss.", Use balloon tamponade or surgery if the bleeding continues.]
  home: [ferrous_sulfate 60d]
  operation: null
  consults: [Obstetrics and Gynecology]
  return_for: soaking a pad in an hour, dizziness or fever
  stay: 3
  course: The uterus became firm and the bleeding stopped.
  outlook: resolves
  follow_up: Obstetrics and Gynecology 14d
  progress: Bleeding is light and energy is returning.
  monitor: [complete blood count]
osteogenesis_imperfecta:
  tests: [skeletal_survey if child, vitamin D level, audiometry]
  confirm: {test: genetic_testing, shows: a pathogenic variant affecting type I collagen, days: 21}
  home: [cholecalciferol long]
  consults: [Medical Genetics, Orthopedics, Physical Therapy]
  advice: [Avoid contact sports and rough handling., Hearing and teeth need regular checks.]
  return_for: new bone pain, swelling or deformity
  outlook: persists
  follow_up: Medical Genetics 28d
  progress: There has been no new fracture.
paralytic_ileus:
  tests: [basic metabolic panel, magnesium, abdominal_x_ray]
  acute: [lactated_ringer_solution, nasogastric_tube_placement if vomiting, potassium_chloride (IV) if hypokalemia]
  support: [Nothing by mouth until the bowel recovers., Keep opioids to a minimum and encourage walking.]
  home: []
  avoid: [loperamide, diphenoxylate_atropine, dicyclomine, oxybutynin]
  advice: [Eat small meals and walk every day.]
  return_for: vomiting, distension or inability to pass gas
  stay: 4
  course: Bowel function returned and the diet was advanced.
  outlook: resolves
  follow_up: Primary Care 14d
  progress: Eating normally, with regular stools.
essential_thrombocythemia:
  tests: [peripheral_blood_smear, iron studies, JAK2 with CALR and MPL testing, von Willebrand factor activity]
  confirm: {test: bone_marrow_biopsy, shows: increased numbers of large mature megakaryocytes, days: 10}
  home: [hydroxyurea long if elderly|deep_vein_thrombosis|stroke unless pregnant]
  avoid: [combined_oral_contraceptive]
  consults: [Hematology and Oncology]
  advice: [Low-dose aspirin is considered once acquired von Willebrand disease has been excluded., Avoid smoking.]
  return_for: bleeding, chest pain, leg swelling or signs of a stroke
  outlook: controlled
  follow_up: Hematology and Oncology 14d
  progress: There has been no new clot or bleeding.
  monitor: [complete blood count]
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
chronic_hypertension_in_pregnancy:
  tests: [urine protein-to-creatinine ratio, complete blood count, comprehensive metabolic panel, obstetric_ultrasound]
  home: [labetalol|nifedipine (200 mg PO BID) long]
  avoid: [ace_inhibitor, angiotensin_receptor_blocker, aliskiren, spironolactone, atenolol]
  advice: [Check the blood pressure at home., Low-dose aspirin is advised from 12 weeks of pregnancy to lower the risk of preeclampsia.]
  return_for: severe headache, visual changes, upper abdominal pain or less fetal movement
  outlook: controlled
  follow_up: Obstetrics and Gynecology 10d
  progress: Home readings are at goal, with no symptoms of preeclampsia.
greater_trochanteric_pain_syndrome:
  home: [naproxen 14d]
  consults: [Physical Therapy]
  advice: ["Avoid lying on the painful side, and strengthen the hip muscles."]
  return_for: fever or inability to bear weight
  outlook: resolves
  follow_up: Primary Care 42d
  progress: The hip is less painful.
riboflavin_deficiency:
  tests: [complete blood count, vitamin B12 and folate levels]
  home: [riboflavin (10 mg PO daily) 60d, multivitamin 90d]
  consults: [Nutrition]
  advice: ["Eat dairy foods, eggs or fortified grains."]
  outlook: resolves
  follow_up: Primary Care 35d
  progress: The mouth and skin are healing.
social_anxiety_disorder:
  tests: []
  advice: [Cognitive behavioral therapy with gradual exposure is recommended., Do not use alcohol to cope.]
  return_for: worsening mood or thoughts of self-harm
  progress: Feared situations are a little easier to face.
tardive_dyskinesia:
  tests: [AIMS examination, ecg]
  home: [valbenazine|deutetrabenazine long]
  avoid: [metoclopramide, prochlorperazine, benztropine, trihexyphenidyl]
  consults: [Psychiatry]
  advice: [Do not stop an antipsychotic suddenly; the prescriber will lower or change it.]
  return_for: trouble swallowing or breathing, or low mood
  outlook: persists
  follow_up: Psychiatry 21d
  progress: The movements persist but have not worsened.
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
actinic_keratosis:
  home: [fluorouracil (5% topical BID) 21d unless pregnant|child]
  advice: ["Use sunscreen and a hat, and have the skin checked yearly.", Treated skin becomes red and crusted before it heals.]
  return_for: a lesion that grows, bleeds or becomes tender
  outlook: resolves
  follow_up: Dermatology 56d
  progress: The treated skin has healed.
poliomyelitis:
  tests: [lumbar_puncture, spine_mri]
  confirm: {test: stool poliovirus PCR, shows: poliovirus, days: 4}
  acute: [acetaminophen]
  support: ["Contact isolation, with frequent checks of breathing and swallowing.", Notify the health department at once.]
  consults: [Neurology, Infectious Disease, Physical Therapy]
  advice: [Household contacts should have their vaccination checked.]
  return_for: trouble breathing or swallowing
  stay: 14
  course: The weakness stopped progressing and rehabilitation began.
  outlook: persists
  follow_up: Neurology 21d
  progress: Some weakness remains, and therapy continues.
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
cholelithiasis:
  tests: [hepatic function panel, lipase if abdominal_pain]
  confirm: {test: abdominal_ultrasound|abdominal_ct, shows: stones in the gallbladder, days: 2}
  operation: laparoscopic_cholecystectomy 28d if abdominal_pain unless pregnant
  operation_note: The gallbladder held stones and was removed intact.
  advice: [Avoid fatty meals., Stones that cause no symptoms usually need no treatment.]
  return_for: fever, jaundice or pain lasting more than 6 hours
  outlook: controlled
  follow_up: Primary Care 21d
  progress: Eating normally, with no attacks of pain.
meniscal_tear:
  confirm: {test: extremity_mri|mri|arthroscopy, shows: a tear of the meniscus, days: 10}
  home: [ibuprofen 10d]
  consults: [Orthopedics, Physical Therapy]
  advice: ["Rest and ice the knee, and avoid twisting and deep squats."]
  return_for: a knee that locks or cannot bear weight
  outlook: resolves
  follow_up: Orthopedics 21d
  progress: The knee is less painful and swollen.
drug_induced_lung_disease:
  admit_if: [respiratory_distress]
  tests: [chest_ct, pulmonary_function_testing, complete blood count, BNP]
  home: [prednisone (40 mg PO daily) 56d]
  avoid: [amiodarone, bleomycin, nitrofurantoin, methotrexate, busulfan]
  consults: [Pulmonology]
  advice: ["Do not take the responsible drug again, and avoid smoke."]
  return_for: worsening breathlessness or fever
  stay: 5
  outlook: persists
  follow_up: Pulmonology 21d
  progress: Breathing is somewhat easier.
  monitor: [pulmonary_function_testing]
cold_agglutinin_disease:
  disposition: home
  tests: [complete blood count, reticulocyte count, direct antiglobulin test, cold agglutinin titer, serum_protein_electrophoresis]
  acute: []
  support: ["Keep the patient warm, and warm all fluids and blood."]
  home: [folic_acid long]
  consults: [Hematology and Oncology]
  advice: ["Keep warm, especially the hands, feet and face, and avoid iced drinks."]
  return_for: dark urine, breathlessness or painful blue fingers
  outlook: controlled
  follow_up: Hematology and Oncology 10d
  progress: Symptoms are milder with avoidance of cold.
  monitor: [complete blood count]
hypothyroidism_in_pregnancy:
  tests: [TSH, free T4, thyroid peroxidase antibodies]
  advice: ["Take thyroid hormone four hours apart from iron, calcium and prenatal vitamins.", "The need for it rises in pregnancy, so the TSH is checked every 4 weeks."]
  follow_up: Obstetrics and Gynecology 28d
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
sporotrichosis:
  tests: [hepatic function panel]
  confirm: {test: fungal culture|skin_biopsy, shows: Sporothrix, days: 10}
  home: [itraconazole|terbinafine (200 mg PO daily) 120d unless pregnant]
  avoid: [simvastatin, lovastatin]
  advice: [Continue treatment for two to four weeks after the lesions heal., Wear gloves when handling plants and soil.]
  return_for: joint pain, fever or jaundice
  outlook: resolves
  follow_up: Primary Care 35d
  progress: The lesions are shrinking.
  monitor: [hepatic function panel]
scarlet_fever:
  tests: [rapid streptococcal antigen test]
  home: [amoxicillin|penicillin_v 10d, acetaminophen 5d]
  advice: ["Finish all ten days of the antibiotic, and stay home for the first day of it.", The skin may peel as the rash fades.]
  return_for: trouble swallowing, joint pain or dark urine
  outlook: resolves
  follow_up: Primary Care 14d
  progress: The fever and rash have gone.
brown_sequard_syndrome:
  confirm: {test: spine_mri, shows: a lesion of one half of the spinal cord, days: 0}
  support: [Spinal precautions and frequent neurologic checks., Check for urinary retention and prevent pressure injury and clots.]
  consults: [Neurosurgery, Physical Therapy, Occupational Therapy]
  advice: [Protect numb skin from burns and pressure.]
  return_for: worsening weakness or loss of bladder or bowel control
  stay: 9
  course: The deficits stabilized and rehabilitation began.
  outlook: persists
  follow_up: Neurosurgery 21d
  progress: Strength is slowly improving, though sensation is still altered.
tetanus:
  tests: [creatine kinase, basic metabolic panel]
  acute: [tetanus_immune_globulin (500 units IM once) once, metronidazole (IV) 7d, diazepam (IV), tetanus_vaccine once unless infant]
  support: ["Nurse in a quiet dark room, ready to secure the airway.", Clean and debride any wound.]
  home: []
  consults: [Infectious Disease]
  advice: ["The illness gives no immunity, so complete the vaccine series."]
  return_for: spasms or trouble breathing or swallowing
  stay: 24
  course: The spasms slowly subsided and feeding resumed.
  outlook: resolves
  follow_up: Primary Care 14d
  progress: There are no spasms, and the stiffness is easing.
bell_palsy:
  home: [prednisone (60 mg PO daily) 7d, artificial_tears 42d]
  advice: [Lubricate the eye and tape it shut at night until it closes fully., Most people recover within three months.]
  return_for: eye pain, limb weakness or slurred speech
  outlook: resolves
  follow_up: Primary Care 28d
  progress: Facial movement is returning and the eye is comfortable.
central_line_associated_bloodstream_infection:
  tests: [complete blood count, lactate, creatinine]
  confirm: {test: blood_culture, shows: the same organism in catheter and peripheral samples, days: 2}
  acute: [vancomycin (IV) 14d, cefepime (IV) 3d]
  support: [Remove the infected catheter., "Repeat blood cultures until they clear, and narrow treatment to the organism."]
  home: []
  consults: [Infectious Disease]
  return_for: fever, chills or new back pain
  stay: 7
  course: The fever settled and repeat blood cultures were sterile.
  outlook: resolves
  follow_up: Infectious Disease 14d
  progress: There has been no further fever.
reinfarction:
  tests: [ecg, serial troponin, CK-MB, echocardiography, coronary_angiography]
chalazion:
  home: []
  advice: ["Apply warm compresses for 10 minutes four times a day, and massage the lid gently."]
  return_for: spreading redness, a change in vision or a lump that persists or recurs
  outlook: resolves
  follow_up: Primary Care 35d
  progress: The lump has shrunk.
cervical_cancer:
  tests: [pelvic_mri, pet_scan, complete blood count, creatinine, HIV test]
  confirm: {test: biopsy|colposcopy|cervical_conization, shows: invasive carcinoma of the cervix, days: 7}
  consults: [Obstetrics and Gynecology, Hematology and Oncology]
  advice: [Gynecologic oncology will choose surgery or chemoradiation once staging is complete., Avoid tobacco.]
  return_for: heavy bleeding, flank pain or leg swelling
  outlook: persists
  follow_up: Hematology and Oncology 14d
  progress: The stage and the treatment options were discussed.
anterior_cerebral_artery_stroke:
  confirm: {test: brain_mri|head_ct, shows: an infarct in the anterior cerebral artery territory, days: 1}
tinea_capitis:
  tests: [fungal culture of the scalp]
  home: [griseofulvin|terbinafine 56d unless pregnant, selenium_sulfide 28d]
  advice: ["Do not share combs or hats, and have household members examined."]
  return_for: a painful boggy swelling of the scalp
  outlook: resolves
  follow_up: Primary Care 35d
  progress: The scaling has lessened and hair is regrowing.
mammary_duct_ectasia:
  tests: [breast_ultrasound, mammography if adult unless pregnant]
  advice: ["Use warm compresses, do not squeeze the nipple, and avoid smoking."]
  return_for: bloody discharge, a new lump or fever
  outlook: resolves
  follow_up: Primary Care 42d
  progress: The symptoms have lessened.
hereditary_spherocytosis:
  tests: [complete blood count, reticulocyte count, peripheral_blood_smear, direct antiglobulin test, abdominal_ultrasound]
  confirm: {test: eosin-5-maleimide binding test|flow_cytometry, shows: reduced dye binding to the red cells, days: 5}
  home: [folic_acid long]
  consults: [Hematology and Oncology]
  advice: ["Splenectomy, after vaccination, is considered only if the hemolysis is severe.", Relatives should be screened.]
  return_for: sudden pallor, fever or upper abdominal pain
  outlook: controlled
  follow_up: Hematology and Oncology 21d
  progress: Energy is steady.
  monitor: [complete blood count, reticulocyte count]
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
bladder_cancer:
  tests: [urine cytology, CT urography, creatinine]
  confirm: {test: cystoscopy, shows: a bladder tumor that is carcinoma on biopsy, days: 7}
  avoid: [pioglitazone]
  operation: transurethral_resection_of_bladder_tumor 21d
  operation_note: The visible tumor was resected, with muscle sampled for staging.
  consults: [Urology]
  advice: [Avoid tobacco., Regular cystoscopy is needed because the tumor often recurs.]
  return_for: clots in the urine or inability to urinate
  outlook: persists
  follow_up: Urology 14d
  progress: The findings and further treatment were discussed.
chronic_venous_insufficiency:
  tests: [doppler_ultrasound, ankle-brachial index]
  home: [emollient long]
  advice: [Raise the legs and walk daily., Wear compression stockings once the arterial supply is known to be adequate.]
  return_for: a new ulcer, spreading redness or sudden swelling of one leg
  outlook: controlled
  follow_up: Primary Care 42d
  progress: The legs are less swollen and heavy.
chronic_hepatitis_b:
  tests: [hepatitis B DNA and e antigen, hepatic function panel, HIV and hepatitis C and D serology, abdominal_ultrasound]
  home: [tenofovir|entecavir long if cirrhosis unless hiv_infection]
  consults: [Gastroenterology]
  advice: ["Avoid alcohol, and have household and sexual contacts tested and vaccinated.", Antiviral treatment depends on the viral load and liver tests.]
  return_for: jaundice, abdominal swelling or confusion
  outlook: persists
  follow_up: Gastroenterology 28d
  progress: There are no new symptoms, and screening for liver cancer was discussed.
  monitor: [hepatic function panel]
schizoid_personality_disorder:
  home: []
  advice: ["Supportive psychotherapy was offered, at the patient's own pace."]
  return_for: low mood or unusual perceptions
  outlook: persists
  follow_up: Primary Care 60d
  progress: The traits are unchanged and daily functioning is stable.
transient_synovitis:
  tests: [complete blood count, CRP, ultrasound of the hip]
  home: [ibuprofen 7d]
  advice: [Rest until the limp has gone.]
  return_for: fever, worsening pain or refusal to bear weight
  outlook: resolves
  follow_up: Primary Care 2d
  progress: There is no fever and walking is easier.
ludwig_angina:
  tests: [neck_ct, blood_culture, complete blood count]
  acute: [ampicillin_sulbactam|clindamycin (IV)]
  support: ["Keep upright with nothing by mouth, ready for awake fiberoptic intubation or a surgical airway.", Drain any collection and remove the dental source.]
  home: [amoxicillin_clavulanate|clindamycin 10d]
  consults: [Otolaryngology]
  advice: [See a dentist promptly.]
  return_for: neck swelling, drooling or trouble breathing
  stay: 7
  course: The swelling subsided and the airway was safe.
  outlook: resolves
  follow_up: Otolaryngology 10d
  progress: Swallowing is normal and the swelling has gone.
bipolar_2_disorder:
  tests: [TSH, urine drug screen, lipid panel, hemoglobin A1c]
  home: [quetiapine long unless lithium|lamotrigine|valproate]
  consults: [Psychiatry]
  advice: ["Keep regular sleep and a mood chart, and avoid alcohol and drugs.", An antidepressant should not be taken on its own.]
  return_for: thoughts of suicide, or several days with little sleep
  outlook: controlled
  follow_up: Psychiatry 14d
  progress: Mood and sleep are steadier.
morton_neuroma:
  advice: ["Wear wide, low-heeled shoes with a metatarsal pad.", An injection can help if the pain persists.]
  outlook: controlled
  follow_up: Primary Care 42d
  progress: Walking is more comfortable in wider shoes.
normal_grief:
  home: []
  advice: [Grief comes in waves and eases with time; it needs no medication., "Keep in touch with family, friends or a support group."]
  return_for: thoughts of suicide or inability to manage daily life
  outlook: resolves
  follow_up: Primary Care 42d
  progress: Is still grieving but is managing daily life.
genitopelvic_pain_disorder:
  home: []
  consults: [Physical Therapy]
  advice: ["Pelvic floor therapy, graded dilators and sex therapy are recommended.", Use a lubricant and stop if there is pain.]
  outlook: controlled
  follow_up: Obstetrics and Gynecology 56d
  progress: The pain is gradually easing with therapy.
acute_stress_disorder:
  tests: [suicide risk screening]
  home: []
  advice: [Trauma-focused cognitive behavioral therapy is recommended., Keep regular routines and avoid alcohol and sedatives.]
  return_for: thoughts of self-harm
  outlook: resolves
  follow_up: Psychiatry 21d
  progress: Sleep is better and the memories intrude less.
borderline_personality_disorder:
  tests: [suicide risk assessment]
  home: []
  consults: [Psychiatry]
  advice: [Dialectical behavior therapy is the main treatment., A written safety plan and crisis contacts were reviewed.]
  return_for: urges to self-harm or thoughts of suicide
  stay: 4
  outlook: persists
  follow_up: Psychiatry 10d
  progress: Emotions are still intense, and the safety plan was reviewed.
erythema_infectiosum:
  home: [acetaminophen 5d if fever|arthralgia]
  advice: ["The illness is no longer contagious once the rash appears, and the rash may come and go for weeks.", Pregnant contacts should tell their doctor.]
  return_for: marked pallor or breathlessness
  outlook: resolves
  follow_up: Primary Care 21d
  progress: The rash has faded.
allergic_conjunctivitis:
  home: [olopatadine 28d, artificial_tears 28d]
  advice: [Avoid the allergen and do not rub the eyes., Cool compresses help.]
  return_for: eye pain or a change in vision
  outlook: controlled
  follow_up: Primary Care 28d
  progress: The eyes are no longer itchy or red.
cavernous_sinus_thrombosis:
  tests: [blood_culture, complete blood count, coagulation studies]
  confirm: {test: brain_mri|mr_angiography|ct_angiography, shows: thrombus in the cavernous sinus, days: 0}
  acute: [vancomycin (IV) 28d, ceftriaxone|meropenem (2 g IV q12h) 28d, metronidazole (IV), heparin (IV)]
  support: [Frequent neurologic and eye checks., Find and drain the source of infection.]
  home: [enoxaparin (1 mg/kg SC q12h) 42d]
  avoid: [combined_oral_contraceptive]
  consults: [Neurology, Infectious Disease, Otolaryngology, Ophthalmology]
  return_for: fever, headache, bleeding or a change in vision
  stay: 14
  course: The fever and swelling subsided, and home infusion was arranged.
  outlook: resolves
  follow_up: Infectious Disease 10d
  progress: There is no fever, and eye movement is improving.
  monitor: [complete blood count, creatinine]
vesicovaginal_fistula:
  tests: [urine_culture, CT urography]
  confirm: {test: cystoscopy|bladder dye test, shows: a tract between the bladder and vagina, days: 5}
  acute: [urinary_catheterization]
  consults: [Urology]
  advice: [A small fistula may close with catheter drainage; otherwise it is repaired surgically., Protect the skin with a barrier cream.]
  return_for: fever or flank pain
  outlook: persists
  follow_up: Urology 14d
  progress: Some leakage continues, and repair was discussed.
shock:
  tests: [lactate, complete blood count, comprehensive metabolic panel, ecg, echocardiography]
  support: ["Continuous monitoring with hourly urine output, and lactate every 2 to 4 hours.", Find and treat the cause urgently.]
scleroderma_renal_crisis:
  disposition: admit
  tests: [basic metabolic panel, urinalysis, complete blood count, peripheral_blood_smear]
  acute: [captopril long]
  support: ["Check the blood pressure hourly, and raise the ACE inhibitor until it is controlled, even if the creatinine rises."]
  home: []
  avoid: [nsaid]
  consults: [Nephrology, Rheumatology]
  stay: 7
  course: The blood pressure came down and kidney function leveled off.
  follow_up: Nephrology 7d
malignant_otitis_externa:
  disposition: admit
  tests: [culture of the ear canal, ESR, CT of the temporal bone, hemoglobin A1c]
  acute: [ciprofloxacin|cefepime (400 mg IV q8h)]
  support: [Check the cranial nerves daily and keep the glucose controlled.]
  home: [ciprofloxacin (750 mg PO BID) 42d]
  consults: [Otolaryngology, Infectious Disease]
  advice: [Keep the ear dry and finish the whole course of antibiotic.]
  stay: 6
  follow_up: Otolaryngology 10d
  progress: The ear is less painful and drains less.
  monitor: [ESR]
hypercalcemia_of_malignancy:
  tests: [parathyroid hormone, PTH-related peptide, basic metabolic panel, ecg]
  acute: [normal_saline (200 mL/h IV continuous) 2d unless heart_failure|end_stage_renal_disease, calcitonin (4 units/kg SC q12h) 2d, zoledronic_acid (4 mg IV once) once]
  consults: [Hematology and Oncology]
  outlook: grave
  follow_up: Hematology and Oncology 7d
  progress: Tires easily, and treatment of the cancer was discussed.
drug_induced_hemolytic_anemia:
  acute: []
  home: [folic_acid 60d]
  advice: [Do not take the responsible drug again.]
  outlook: resolves
diverticular_bleeding:
  disposition: admit
  tests: [complete blood count, coagulation studies, type and crossmatch]
  confirm: {test: colonoscopy|ct_angiography, shows: diverticula as the source of the bleeding, days: 1}
  acute: [lactated_ringer_solution]
  consults: [Gastroenterology]
neonatal_hypocalcemia:
  tests: [ionized calcium, magnesium, phosphate, glucose, ecg]
  acute: [calcium_gluconate (IV)]
  home: []
  return_for: jitteriness, poor feeding or a seizure
  outlook: resolves
  progress: Feeding well, with no jitteriness.
