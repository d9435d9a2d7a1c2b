# Care plans for the diagnoses of ontologies/endocrinology.yaml.
# Model-written; not clinically reviewed. Format: docs/care.md
type_2_diabetes_mellitus:
  confirm: {test: hemoglobin_a1c|fasting_glucose|glucose, shows: a level in the diabetic range, days: 1}
  later: [atorvastatin long unless child|pregnant|statin]
  outlook: controlled
  when:
    pregnant:
      home: [insulin_glargine long, insulin_lispro long]
      consults: [Obstetrics and Gynecology, Nutrition, Ophthalmology]
      follow_up: Obstetrics and Gynecology 7d
diabetes_mellitus:
  tests:
    - urine_albumin_creatinine_ratio unless diabetic_nephropathy|proteinuria = not elevated
    - creatinine unless chronic_kidney_disease = normal
    - lipid panel unless statin = LDL cholesterol above goal
    - lipid panel if statin = LDL cholesterol at goal
  confirm: {test: hemoglobin_a1c|fasting_glucose|glucose, shows: a level in the diabetic range, days: 1}
  home:
    - metformin|sitagliptin|insulin_glargine (500 mg PO BID) 14d then 1000 mg long
    - atorvastatin long if hypertension|hyperlipidemia|coronary_artery_disease|elderly unless child
    - lisinopril|losartan long if hypertension|albuminuria
  consults: [Nutrition, Ophthalmology]
  advice: ["Cut out sugary drinks, walk most days and check the feet daily.", Home glucose testing was taught.]
  return_for: vomiting, drowsiness, very high readings or a sore on the foot
  stay: 3
  course: The glucose came down, and diabetes teaching was completed.
  outlook: controlled
  follow_up: Primary Care 28d
  progress: Home glucose readings are coming down.
  monitor: [hemoglobin_a1c = near goal]
  reviews:
    - Home readings are mostly in range, with no hypoglycemia.
    - Checks the feet daily and has no sores.
    - Follows the meal plan, and the eye examination is up to date.
  when:
    child|islet_autoantibodies|ketonuria:
      home: [insulin_glargine long, insulin_lispro long, glucagon (1 mg IM PRN) long]
      consults: [Endocrinology, Nutrition]
      advice: ["Insulin injection, glucose testing and the treatment of low readings were taught."]
      follow_up: Endocrinology 3d
      every: 120
    pregnant:
      home: [insulin_glargine long, insulin_lispro long]
      consults: [Obstetrics and Gynecology, Nutrition, Ophthalmology]
      follow_up: Obstetrics and Gynecology 7d
type_1_diabetes_mellitus:
  admit_if: [child, vomiting, ketonuria, dehydration, decreased_skin_turgor, sunken_eyes, sunken_fontanelle]
  tests:
    - islet autoantibodies = positive
    - hemoglobin_a1c = elevated
    - venous_ph = no severe acidosis
    - tsh unless hypothyroidism|hyperthyroidism = normal
  support: [Check the glucose before meals and at bedtime.]
  home: [insulin_glargine long, insulin_lispro long, glucagon (1 mg IM PRN) long]
  consults: [Endocrinology, Nutrition]
  advice:
    - Insulin injection, carbohydrate counting and the treatment of low readings were taught.
    - Never skip the long-acting insulin, and check ketones when ill.
  return_for: vomiting, ketones, drowsiness or a severe low reading
  course: The glucose came under control, and diabetes teaching was completed.
  outlook: controlled
  follow_up: Endocrinology 7d
  progress: Is managing the injections, and most readings are in range.
  every: 120
  reviews:
    - Has had a few mild lows, all recognized and treated promptly.
    - No ketones or severe hypoglycemia, and injection sites are rotated.
    - Counts carbohydrates confidently, and eye and kidney screening is up to date.
maturity_onset_diabetes_of_the_young:
  tests: [islet autoantibodies = negative, c_peptide = preserved]
  confirm: {test: genetic_testing, shows: a pathogenic HNF1A variant, days: 21}
  home: []
  later: [glipizide|insulin_glargine (2.5 mg PO daily) long]
  consults: [Endocrinology, Genetic Counseling, Nutrition]
  advice:
    - Cut out sugary drinks, walk most days and check the feet daily.
    - Home glucose testing was taught.
    - Advised genetic testing for relatives with diabetes.
  outlook: controlled
  follow_up: Endocrinology 28d
  every: 180
drug_induced_diabetes:
  tests: [creatinine unless chronic_kidney_disease = normal]
  confirm: {test: hemoglobin_a1c|fasting_glucose|glucose, shows: a level in the diabetic range, days: 1}
  home: [metformin|insulin_glargine long]
  outlook: controlled
  follow_up: Primary Care 14d
prediabetes:
  tests: [hemoglobin_a1c = in the prediabetic range]
  consults: [Nutrition]
  advice: ["Aim for modest weight loss and brisk walking on most days, and cut out sugary drinks."]
  outlook: controlled
  follow_up: Primary Care 120d
  progress: Has changed to a healthier diet and is more active.
  monitor: [hemoglobin_a1c = below the diabetic range]
  reviews:
    - Is keeping up regular exercise, with no thirst or frequent urination.
    - Weight is a little lower, and the diet is better.
diabetic_ketoacidosis:
  tests: [beta_hydroxybutyrate = markedly elevated, venous_ph = low, hemoglobin_a1c = elevated, ecg = sinus rhythm]
  acute: [normal_saline (IV), regular_insulin (IV) 1d, potassium_chloride (IV) 2d]
  support:
    - Continue isotonic fluid, titrated to perfusion and urine output, and add dextrose once the glucose is below 250.
    - Check the glucose hourly and the electrolytes every 2 to 4 hours, with hourly neurologic checks.
    - Add potassium to the fluids when the level is below 5.0, and hold insulin if it is below 3.5.
    - Overlap subcutaneous insulin with the infusion once the anion gap closes.
  home: [insulin_glargine long, insulin_lispro long, glucagon (1 mg IM PRN) long]
  avoid: [sglt2_inhibitor]
  consults: [Endocrinology, Nutrition]
  advice:
    - Insulin injection, carbohydrate counting and the treatment of low readings were taught.
    - Never skip the long-acting insulin, and check ketones when ill.
  return_for: vomiting, ketones, drowsiness or a severe low reading
  course: The anion gap closed, and subcutaneous insulin and meals were tolerated.
  outlook: controlled
  follow_up: Endocrinology 7d
  progress: Is managing the injections, and most readings are in range.
  every: 120
  reviews:
    - Has had a few mild lows, all recognized and treated promptly.
    - No ketones or severe hypoglycemia, and injection sites are rotated.
    - Counts carbohydrates confidently, and eye and kidney screening is up to date.
type_2_diabetic_ketoacidosis:
  home: [insulin_glargine long, insulin_lispro long]
  outlook: controlled
  reviews:
    - Home readings are mostly in range, with no ketones.
    - No severe hypoglycemia, and the feet are free of sores.
hyperosmolar_hyperglycemic_state:
  tests:
    - osmolality = markedly elevated
    - hemoglobin_a1c = elevated
    - ecg = no acute infarct pattern
    - blood_culture = no growth
  acute: [normal_saline (IV), regular_insulin (IV) 1d, potassium_chloride (IV) 2d, heparin (5000 units SC q8h)]
  support:
    - Continue isotonic fluid, titrated to perfusion and urine output.
    - Check the glucose hourly and the electrolytes every 4 hours, and lower the osmolality gradually.
    - Hold insulin if the potassium is below 3.5.
  home: [insulin_glargine long, insulin_lispro long, glucagon (1 mg IM PRN) long]
  avoid: [sglt2_inhibitor]
  consults: [Endocrinology, Nutrition]
  advice: [Insulin injection and glucose testing were taught., Drink extra water and test more often when ill.]
  return_for: drowsiness, confusion or very high readings
  stay: 5
  course: The glucose and osmolality came down gradually with rehydration, and kidney function was at baseline by discharge.
  outlook: controlled
  follow_up: Endocrinology 7d
  progress: Is managing the injections, and most readings are in range.
  every: 120
  reviews:
    - Home readings are mostly in range, with no ketones.
    - No severe hypoglycemia, and the feet are free of sores.
hypoglycemia:
  admit_if: [sulfonylurea, seizure, coma, unresponsiveness]
  tests: [glucose = back in the normal range after treatment]
  acute: [dextrose (IV) once]
  support: ["Give a meal once alert, and check the glucose hourly until it is stable."]
  advice: ["Eat regular meals, avoid alcohol on an empty stomach and carry glucose tablets."]
  return_for: confusion, sweating or fainting
  stay: 2
  course: The glucose stayed normal on a regular diet.
  outlook: resolves
  follow_up: Primary Care 7d
  progress: Has had no further low readings.
diabetic_hypoglycemia:
  tests: [hemoglobin_a1c = at or below the goal, creatinine = no acute rise]
  acute: [dextrose (IV) once, octreotide (50 mcg SC q6h) 1d if sulfonylurea]
  home: [glucagon (1 mg IM PRN) long]
  avoid: [sulfonylurea]
  advice:
    - Check the glucose before meals and at bedtime, and call for any reading below 70.
    - Do not skip meals, carry glucose tablets and test before driving or exercise.
  outlook: controlled
  follow_up: Primary Care 5d
  monitor: [hemoglobin_a1c = at the individualized goal]
  reviews:
    - Has had no severe hypoglycemia, and recognizes the warning symptoms.
    - Eats regularly and carries glucose tablets.
type_1_diabetic_hypoglycemia:
  advice:
    - The insulin doses were lowered, and dosing around meals and exercise was reviewed.
    - Carry glucose tablets, and test before driving or exercise.
  outlook: controlled
  follow_up: Endocrinology 7d
  every: 120
insulinoma:
  admit_if: [seizure, syncope, altered_mental_status]
  tests:
    - sulfonylurea screen = negative
    - c_peptide = inappropriately high during hypoglycemia
    - abdominal_ct = no liver metastases
  confirm: {test: endoscopic_ultrasound, shows: a small neuroendocrine tumor of the pancreas, days: 5}
  acute: [dextrose (IV) once if hypoglycemia]
  support: ["Check the glucose every 2 hours, with frequent snacks."]
  home: [diazoxide 21d if hypoglycemia]
  operation: laparotomy 21d = enucleation of the insulinoma
  operation_note: The tumor was located by ultrasound and removed with a limited resection, sparing most of the pancreas.
  consults: [Endocrinology, General Surgery]
  advice: ["Eat small frequent meals and a bedtime snack, carry glucose, and do not drive until the tumor is removed."]
  return_for: confusion, fainting or a seizure
  stay: 4
  course: The glucose stayed in a safe range.
  outlook: cured
  follow_up: Endocrinology 10d
  progress: Frequent meals have kept the glucose up.
  monitor: [fasting_glucose = normal]
  every: 365
  reviews: [Can fast overnight without symptoms., "No spells of sweating or confusion, and weight is steady."]
factitious_hypoglycemia:
  tests:
    - insulin_level = inappropriately high during hypoglycemia
    - c_peptide unless sulfonylurea|c_peptide_high = suppressed
  acute: [dextrose (IV) once]
  support:
    - Dextrose infusion with hourly glucose checks.
    - Constant observation, with belongings checked for insulin and tablets.
    - Assess suicide risk in a private, nonjudgmental conversation.
  therapy: [psychotherapy 180d = no further self-induced hypoglycemia]
  consults: [Psychiatry, Social Work]
  advice: ["A safety plan was made, including removal of access to insulin and diabetes tablets."]
  return_for: confusion, fainting or thoughts of self-harm
  stay: 3
  course: The glucose stayed normal under observation, and outpatient psychiatric care was accepted.
  outlook: controlled
  follow_up: Psychiatry 7d
  progress: Has had no further episode and denies thoughts of self-harm.
  reviews:
    - Is coping better with stress and has had no hypoglycemia.
    - Denies thoughts of self-harm and follows the safety plan.
diabetic_foot_ulcer:
  admit_if: [fever, osteomyelitis, skin_necrosis]
  tests:
    - foot x-ray unless osteomyelitis = no bone destruction or gas
    - ankle_brachial_index unless peripheral_artery_disease = near normal
    - hemoglobin_a1c = above goal
  acute: [vancomycin (IV) if fever, piperacillin_tazobactam|meropenem (IV) if fever]
  home:
    - amoxicillin_clavulanate|clindamycin 14d if fever|purulent_wound_drainage|purulent_discharge|skin_erythema|cellulitis
    - sitagliptin|insulin_glargine long if metformin unless insulin|sulfonylurea|glp1_agonist|hypoglycemia
  operation: debridement 1d if fever|osteomyelitis|skin_necrosis|purulent_wound_drainage|purulent_discharge
  operation_note: Callus and dead tissue were removed down to a healthy, bleeding base.
  therapy: [weekly wound care and off-loading 56d = closure of the ulcer]
  consults: [Podiatry]
  advice: ["Keep weight off the ulcer in a protective boot, never walk barefoot and inspect both feet daily."]
  return_for: fever, spreading redness, drainage or black skin
  stay: 5
  course: The wound bed was clean by discharge.
  outlook: controlled
  follow_up: Primary Care 7d
  progress: Is keeping weight off the foot, and has had no fever.
  monitor: [hemoglobin_a1c = near goal]
  reviews: [The skin of both feet is intact., Wears protective shoes and checks the feet daily.]
  when:
    peripheral_artery_disease|skin_necrosis:
      consults: [Vascular Surgery, Podiatry]
glucagonoma:
  tests: [glucagon_level = markedly elevated, abdominal_ct = a pancreatic mass, zinc_level = low]
  confirm: {test: endoscopic_ultrasound, shows: a well-differentiated pancreatic neuroendocrine tumor on biopsy, days: 7}
  home:
    - octreotide 35d
    - zinc_sulfate 60d
    - insulin_glargine long if hyperglycemia|diabetes_mellitus
    - enoxaparin (40 mg SC daily) 56d
  operation: pancreatectomy 28d = distal pancreatectomy
  operation_note: The part of the pancreas that held the tumor was resected with its lymph nodes.
  consults: [Endocrinology, General Surgery, Nutrition]
  advice: [Eat a high-protein diet and check the glucose at home.]
  return_for: leg swelling, shortness of breath or very high glucose readings
  stay: 6
  course: Intake and fluid balance were adequate by discharge.
  outlook: cured
  follow_up: Hematology and Oncology 14d
  progress: Appetite is a little better.
  monitor: [glucagon_level = normal, abdominal_ct = no recurrence]
  every: 180
  reviews: ["The skin is clear, and weight is recovering.", "No diarrhea, abdominal pain or leg swelling."]
  when:
    spread:
      home:
        - octreotide long
        - zinc_sulfate 60d
        - insulin_glargine long if hyperglycemia|diabetes_mellitus
        - enoxaparin (40 mg SC daily) long
      operation: null
      operation_note: null
      therapy: [hepatic artery embolization once]
      outlook: grave
      monitor: [abdominal_ct = slowly growing metastases]
      every: 90
      reviews:
        - Hormonal symptoms are partly controlled, though energy is low.
        - Weight is slowly falling despite supplements.
vipoma:
  tests: [vasoactive intestinal peptide level = markedly elevated, abdominal_ct = a pancreatic mass]
  confirm: {test: endoscopic_ultrasound, shows: a well-differentiated pancreatic neuroendocrine tumor on biopsy, days: 7}
  acute: [lactated_ringer_solution (IV), potassium_chloride (IV) 3d]
  support:
    - Continue isotonic fluid, titrated to perfusion and urine output.
    - Strict intake and output, with electrolytes twice a day and cardiac monitoring.
  home: [octreotide 35d, potassium_chloride 28d]
  operation: pancreatectomy 28d = distal pancreatectomy
  operation_note: The part of the pancreas that held the tumor was resected with its lymph nodes.
  consults: [Endocrinology, General Surgery, Nutrition]
  advice: [Drink oral rehydration solution to keep up with losses.]
  return_for: worsening diarrhea, weakness or lightheadedness
  stay: 6
  course: The stool volume fell, and the electrolytes were corrected.
  outlook: cured
  follow_up: Hematology and Oncology 14d
  progress: Stools are fewer, and strength is returning.
  monitor: [potassium = normal, abdominal_ct = no recurrence]
  every: 180
  reviews: ["Stools are formed, with no flushing.", Weight and energy are back to normal.]
  when:
    spread:
      home: [octreotide long, potassium_chloride long]
      operation: null
      operation_note: null
      therapy: [hepatic artery embolization once]
      outlook: grave
      monitor: [potassium = normal, abdominal_ct = slowly growing metastases]
      every: 90
      reviews: ["Stools are loose but manageable, and energy is low.", Weight is slowly falling despite supplements.]
somatostatinoma:
  tests: [somatostatin level = markedly elevated, abdominal_ct = a mass in the region of the pancreatic head]
  confirm: {test: endoscopic_ultrasound, shows: a well-differentiated pancreatic neuroendocrine tumor on biopsy, days: 7}
  home: [pancrelipase long, insulin_glargine long if hyperglycemia|diabetes_mellitus]
  operation: pancreaticoduodenectomy 28d
  operation_note: The tumor was resected with the pancreatic head, duodenum and gallbladder.
  consults: [Endocrinology, General Surgery, Nutrition]
  advice: [Eat a high-protein diet and check the glucose at home.]
  return_for: jaundice, fever or vomiting
  stay: 6
  course: Intake and fluid balance were adequate by discharge.
  outlook: cured
  follow_up: Hematology and Oncology 14d
  progress: Appetite is a little better.
  monitor: [abdominal_ct = no recurrence]
  every: 180
  reviews: ["Weight is recovering, and stools are formed.", No abdominal pain or jaundice.]
  when:
    spread:
      operation: null
      operation_note: null
      therapy: [palliative capecitabine and temozolomide chemotherapy 168d = stable disease on CT]
      outlook: grave
      monitor: [abdominal_ct = slowly growing metastases]
      every: 90
      reviews: ["Energy is low, but daily activities are manageable.", Weight is slowly falling despite supplements.]
hypothyroidism:
  tests: [free_t4 = low, repeat TSH every 6 weeks until stable = improved]
  confirm: {test: tsh, shows: an elevated level, days: 1}
  home: [levothyroxine (75 mcg PO daily) long]
  advice: ["Take the thyroid hormone on an empty stomach, four hours apart from calcium or iron."]
  return_for: palpitations, chest pain or marked drowsiness
  outlook: controlled
  follow_up: Primary Care 42d
  progress: Energy is improving.
  monitor: [tsh = in the target range]
  reviews: ["Energy and weight are steady, with no cold intolerance.", "No palpitations, tremor or constipation."]
  when:
    pregnant:
      home: [levothyroxine (125 mcg PO daily) long]
      follow_up: Obstetrics and Gynecology 28d
    elderly|coronary_artery_disease:
      home: [levothyroxine (25 mcg PO daily) 42d then 50 mcg 42d then 75 mcg long]
hashimoto_thyroiditis:
  tests: [free_t4 = low, thyroid peroxidase antibodies = positive, repeat TSH every 6 weeks until stable = improved]
  confirm: {test: tsh, shows: an elevated level, days: 1}
  outlook: controlled
  when:
    pregnant:
      home: [levothyroxine (125 mcg PO daily) long]
      follow_up: Obstetrics and Gynecology 28d
    elderly|coronary_artery_disease:
      home: [levothyroxine (25 mcg PO daily) 42d then 50 mcg 42d then 75 mcg long]
drug_induced_hypothyroidism:
  confirm: {test: tsh, shows: an elevated level, days: 1}
  outlook: controlled
  when:
    pregnant:
      home: [levothyroxine (125 mcg PO daily) long]
      follow_up: Obstetrics and Gynecology 28d
    elderly|coronary_artery_disease:
      home: [levothyroxine (25 mcg PO daily) 42d then 50 mcg 42d then 75 mcg long]
postprocedural_hypothyroidism:
  confirm: {test: tsh, shows: an elevated level, days: 1}
  home: [levothyroxine (112 mcg PO daily) long]
  outlook: controlled
subclinical_hypothyroidism:
  tests: [free_t4 = normal, tsh = mildly elevated]
  home: [levothyroxine long if pregnant|infertility|goiter|thyroid_peroxidase_antibody]
  return_for: marked fatigue, weight gain or a neck swelling
  outlook: controlled
  follow_up: Primary Care 84d
  progress: Has no new fatigue or cold intolerance.
  monitor: [tsh = no higher than before]
  reviews: [Energy and weight are steady., No cold intolerance or constipation.]
congenital_hypothyroidism:
  tests: [free_t4 = low, hearing screen = passed]
  confirm: {test: tsh, shows: a markedly elevated level, days: 0}
  home: [levothyroxine long]
  consults: [Endocrinology]
  advice:
    - Give the crushed tablet every day in a little milk or water, apart from soy and iron.
    - Explained that daily treatment protects brain development.
    - Have TSH and free T4 drawn in 2 weeks, then every 1 to 3 months through the first 3 years.
  return_for: poor feeding, unusual sleepiness or irritability
  outlook: controlled
  follow_up: Endocrinology 14d
  progress: Is more alert and feeding better.
  every: 120
  reviews:
    - Is growing along the curve and gaining new skills.
    - No doses are missed, and the dose has kept pace with growth.
myxedema_coma:
  tests:
    - tsh = markedly elevated
    - free_t4 = very low
    - cortisol = normal
    - blood_culture = no growth
  acute: [hydrocortisone (100 mg IV q8h) 3d, levothyroxine (200 mcg IV once) once]
  support:
    - Passive rewarming, with cardiac monitoring and ventilatory support.
    - Follow the sodium and glucose, and avoid sedatives.
  consults: [Endocrinology]
  advice:
    - Take the thyroid hormone on an empty stomach, four hours apart from calcium or iron.
    - Never stop the thyroid hormone.
  stay: 9
  course: The temperature, heart rate and alertness slowly recovered.
  outlook: controlled
  follow_up: Endocrinology 14d
euthyroid_sick_syndrome:
  tests: [free_t3 = low, reverse T3 = elevated]
  support: [No thyroid hormone is indicated.]
  advice: [Explained that the thyroid test changes reflect the recent illness and need no treatment.]
  stay: 5
  course: The underlying illness improved without thyroid treatment.
  outlook: resolves
  follow_up: Primary Care 42d
  progress: Strength is returning.
  monitor: [tsh = normal, free_t4 = normal]
hyperthyroidism:
  tests:
    - free_t4 = elevated
    - complete blood count = a normal neutrophil count
    - hepatic function panel unless cirrhosis = normal
    - thyroid_scan unless pregnant|child = increased uptake
    - ecg if palpitations|tachycardia unless atrial_fibrillation|irregular_pulse = sinus rhythm
    - repeat free T4 every 4 weeks until stable = improved
  confirm: {test: tsh, shows: a suppressed level, days: 1}
  home: [methimazole (20 mg PO daily) 42d then 10 mg 84d then 5 mg 414d, propranolol|atenolol|metoprolol 56d]
  consults: [Endocrinology]
  advice:
    - For any fever or sore throat, stop the antithyroid drug and get a blood count the same day.
    - Avoid iodine supplements and tobacco.
  return_for: fever, sore throat, jaundice, a racing pulse or confusion
  stay: 3
  course: The heart rate improved with treatment.
  outlook: controlled
  follow_up: Endocrinology 35d
  progress: Feels better, with no fever or sore throat.
  monitor: [free_t4 = normal]
  every: 180
  reviews:
    - Weight is steady, with no palpitations or heat intolerance.
    - Sleeps well, and has had no sore throat or jaundice.
    - No tremor or new eye symptoms.
  when:
    late_pregnancy:
      home: [propylthiouracil (50 mg PO TID) 180d, propranolol|metoprolol 14d]
      consults: [Endocrinology, Obstetrics and Gynecology]
      follow_up: Endocrinology 14d
    pregnant:
      home: [propylthiouracil (50 mg PO TID) 270d, propranolol|metoprolol 14d]
      consults: [Endocrinology, Obstetrics and Gynecology]
      follow_up: Endocrinology 14d
graves_disease:
  tests:
    - free_t4 = elevated
    - TSH receptor antibodies = positive
    - complete blood count = a normal neutrophil count
    - hepatic function panel unless cirrhosis = normal
    - ecg if palpitations|tachycardia unless atrial_fibrillation|irregular_pulse = sinus rhythm
    - repeat free T4 every 4 weeks until stable = improved
  confirm: {test: tsh, shows: a suppressed level, days: 1}
  home:
    - methimazole (20 mg PO daily) 42d then 10 mg 84d then 5 mg 414d
    - propranolol|atenolol|metoprolol 56d
    - artificial_tears 180d if proptosis
  outlook: controlled
  when:
    late_pregnancy:
      home: [propylthiouracil (50 mg PO TID) 180d, propranolol|metoprolol 14d]
      consults: [Endocrinology, Obstetrics and Gynecology]
      follow_up: Endocrinology 14d
    pregnant:
      home: [propylthiouracil (50 mg PO TID) 270d, propranolol|metoprolol 14d]
      consults: [Endocrinology, Obstetrics and Gynecology]
      follow_up: Endocrinology 14d
toxic_multinodular_goiter:
  tests:
    - free_t4 = elevated
    - thyroid_scan = patchy uptake in several nodules
    - thyroid_ultrasound = no suspicious nodule
    - complete blood count = a normal neutrophil count
    - hepatic function panel unless cirrhosis = normal
    - ecg if palpitations|tachycardia unless atrial_fibrillation|irregular_pulse = sinus rhythm
    - repeat free T4 every 4 weeks until stable = normal
  confirm: {test: tsh, shows: a suppressed level, days: 1}
  home: [methimazole 42d, propranolol|atenolol|metoprolol 90d]
  operation: null
  operation_note: null
  therapy:
    - radioactive iodine ablation after a negative pregnancy test once if female unless pregnant|child|elderly|menopause|postmenopausal|hysterectomy
    - radioactive iodine ablation once if male|elderly|menopause|postmenopausal|hysterectomy unless child
  consults: [Endocrinology]
  advice:
    - For any fever or sore throat, stop the antithyroid drug and get a blood count the same day.
    - Avoid iodine supplements and tobacco.
  return_for: fever, sore throat, jaundice, a racing pulse or confusion
  stay: 3
  course: The heart rate improved with treatment.
  outlook: controlled
  follow_up: Endocrinology 42d
  progress: Feels better, with no fever or sore throat.
  monitor: [tsh = in the target range]
  every: 180
  reviews: ["Weight is steady, with no palpitations.", "No neck pressure, cold intolerance or fatigue."]
toxic_thyroid_adenoma:
  tests:
    - free_t4 = elevated
    - thyroid_scan = a single hot nodule with the rest of the gland suppressed
    - complete blood count = a normal neutrophil count
    - hepatic function panel unless cirrhosis = normal
    - ecg if palpitations|tachycardia unless atrial_fibrillation|irregular_pulse = sinus rhythm
    - repeat free T4 every 4 weeks until stable = normal
  confirm: {test: tsh, shows: a suppressed level, days: 1}
  home: [methimazole 42d, propranolol|atenolol|metoprolol 90d]
  therapy:
    - radioactive iodine ablation after a negative pregnancy test once if female unless pregnant|child|elderly|menopause|postmenopausal|hysterectomy
    - radioactive iodine ablation once if male|elderly|menopause|postmenopausal|hysterectomy unless child
  outlook: controlled
  follow_up: Endocrinology 42d
  monitor: [tsh = in the target range]
  reviews: ["Weight is steady, with no palpitations.", "No neck pressure, cold intolerance or fatigue."]
iodine_induced_hyperthyroidism:
  tests: [free_t4 = elevated, urine iodine = elevated]
  confirm: {test: tsh, shows: a suppressed level, days: 1}
  home: [methimazole (20 mg PO daily) 42d then 10 mg 90d, propranolol|atenolol|metoprolol 90d]
  avoid: [potassium_iodide]
  outlook: controlled
  follow_up: Endocrinology 28d
  every: null
thyroid_storm:
  tests:
    - tsh = suppressed
    - free_t4 = markedly elevated
    - ecg = a fast rhythm without infarction
    - blood_culture = no growth
  acute:
    - propranolol|esmolol (60 mg PO q4h) 3d
    - propylthiouracil (250 mg PO q4h) 3d
    - potassium_iodide 4d
    - hydrocortisone (100 mg IV q8h) 3d
    - acetaminophen
    - normal_saline (IV) 2d
  support:
    - Give the iodide at least an hour after the first antithyroid dose.
    - Cooling blankets and continuous cardiac monitoring.
  home: [methimazole (20 mg PO daily) 70d, propranolol|atenolol|metoprolol 70d]
  avoid: [aspirin]
  operation: total_thyroidectomy 70d unless pregnant
  operation_note: The gland was removed, with the parathyroids and recurrent laryngeal nerves preserved.
  stay: 7
  course: The temperature and heart rate came down, and the thyroid hormone levels fell.
  outlook: controlled
  follow_up: Endocrinology 10d
subacute_granulomatous_thyroiditis:
  tests: [esr = markedly elevated, tsh = suppressed, thyroid_scan unless pregnant = very low uptake]
  home: [naproxen 14d, propranolol|atenolol|metoprolol 28d if palpitations|tachycardia|tremor]
  advice:
    - Explained that the inflammation subsides over weeks, and that a brief underactive phase may follow.
    - Have TSH and free T4 drawn every 4 to 6 weeks until they stay normal.
  return_for: high fever, trouble swallowing or a racing pulse
  outlook: resolves
  follow_up: Primary Care 28d
  progress: The neck is comfortable again.
  monitor: [tsh = normal, free_t4 = normal]
painless_thyroiditis:
  tests:
    - tsh = suppressed
    - TSH receptor antibodies = negative
    - thyroid_scan unless pregnant|postpartum = very low uptake
  home: [propranolol|atenolol|metoprolol 42d]
  advice: ["Explained that the inflammation subsides over weeks, and that a brief underactive phase may follow."]
  return_for: a racing pulse, or marked fatigue and weight gain
  outlook: resolves
  follow_up: Primary Care 56d
  progress: Is feeling better.
  monitor: [tsh = normal, free_t4 = normal]
postpartum_thyroiditis:
  tests: [thyroid peroxidase antibodies = positive, TSH receptor antibodies = negative]
  home: [propranolol|metoprolol 42d if palpitations|tachycardia|tremor|tsh_low, levothyroxine 270d if tsh_high]
  advice:
    - Explained that an underactive phase may follow, and that the problem can return after another pregnancy.
    - Have TSH and free T4 drawn every 6 to 8 weeks until they stay normal.
  return_for: a racing pulse, or marked fatigue and weight gain
  outlook: resolves
  follow_up: Primary Care 56d
  progress: Is feeling better.
  monitor: [tsh = normal, free_t4 = normal]
riedel_thyroiditis:
  tests: [neck_ct = a dense thyroid mass extending into nearby tissue, calcium = normal]
  confirm: {test: open thyroid biopsy, shows: dense fibrosis with no malignancy, days: 10}
  home: [levothyroxine long if hypothyroidism|tsh_high]
  later: [prednisone (40 mg PO daily) 28d then 20 mg 28d then 10 mg 56d then 5 mg 90d, tamoxifen 365d]
  consults: [Endocrinology, Otolaryngology]
  return_for: noisy breathing or trouble swallowing
  outlook: persists
  follow_up: Endocrinology 14d
  progress: Breathing is comfortable, and the neck is unchanged.
  monitor: [tsh = in the target range]
  every: 180
  reviews: ["The neck feels less tight, and swallowing is manageable.", No stridor or change in the voice.]
factitious_thyrotoxicosis:
  tests: [thyroglobulin = low, tsh = suppressed, ecg = sinus rhythm]
  home: [propranolol|atenolol|metoprolol 21d]
  avoid: [levothyroxine, liothyronine]
  therapy: [psychotherapy 120d = no further misuse of thyroid hormone]
  consults: [Psychiatry]
  advice:
    - Stop all thyroid hormone and weight-loss supplements, which can harm the heart and bones.
    - Mood, eating and body image were discussed.
  return_for: chest pain, a racing pulse or thoughts of self-harm
  stay: null
  course: null
  outlook: resolves
  follow_up: Primary Care 42d
  progress: Reports taking no thyroid hormone, and the pulse has slowed.
  every: null
  reviews: []
  when:
    dementia|alzheimer_disease|medication_error|hypothyroidism:
      therapy: []
      consults: []
      advice: ["Thyroid hormone is to be kept apart from other tablets, and a caregiver is to check each dose."]
      return_for: chest pain or a racing pulse
      progress: The pulse has slowed.
goiter:
  tests: [tsh = normal, thyroid_ultrasound = an enlarged gland with no suspicious nodule]
  operation: total_thyroidectomy 42d if dysphagia|stridor|dyspnea
  operation_note: The enlarged gland was removed, with the parathyroids and recurrent laryngeal nerves preserved.
  return_for: trouble breathing or swallowing, or hoarseness
  outlook: controlled
  follow_up: Endocrinology 30d
  progress: The neck swelling has not grown.
  monitor: [tsh = in the target range]
  reviews: ["No neck pressure, hoarseness or trouble swallowing.", Weight and energy are steady.]
iodine_deficiency:
  tests: [urine iodine = low, thyroid_ultrasound = a diffusely enlarged gland]
  home: [potassium_iodide (150 mcg PO daily) 180d unless child, levothyroxine 180d if hypothyroidism|tsh_high]
  advice: ["Use iodized salt, and eat dairy products, eggs and fish."]
  outlook: resolves
  follow_up: Primary Care 84d
  progress: Is using iodized salt, and energy is good.
  monitor: [tsh = normal]
thyroid_nodule:
  tests:
    - tsh = normal
    - thyroid_ultrasound = a solid thyroid nodule
    - fine_needle_aspiration = benign follicular cells (Bethesda II)
  return_for: trouble breathing or swallowing, or hoarseness
  outlook: controlled
  follow_up: Endocrinology 28d
  progress: Has noticed no change in the neck.
  monitor: [thyroid_ultrasound = no significant growth of the nodule]
  reviews: ["No neck pressure, hoarseness or trouble swallowing.", Weight and energy are steady.]
follicular_thyroid_adenoma:
  tests: [tsh = normal, thyroid_ultrasound = a solid thyroid nodule]
  confirm: {test: fine_needle_aspiration, shows: a follicular neoplasm, days: 10}
  operation: thyroidectomy 35d
  operation_note: The affected lobe was removed, and the tumor had an intact capsule with no invasion.
  return_for: trouble breathing or swallowing, or hoarseness
  outlook: cured
  follow_up: Endocrinology 21d
  progress: The neck swelling has not grown.
  monitor: [tsh = normal]
  reviews: ["No neck pressure, hoarseness or trouble swallowing.", Weight and energy are steady.]
thyroid_cancer:
  tests: [thyroid_ultrasound = a suspicious solid nodule, laryngoscopy unless hoarseness = normal vocal cord movement]
  confirm: {test: fine_needle_aspiration, shows: thyroid carcinoma, days: 7}
  operation: total_thyroidectomy 28d
  operation_note: The thyroid and central neck nodes were removed, with the parathyroids and recurrent laryngeal nerves preserved.
  therapy:
    - radioactive iodine ablation after a negative pregnancy test once if female unless pregnant|elderly|menopause|postmenopausal|hysterectomy
    - radioactive iodine ablation once if male|elderly|menopause|postmenopausal|hysterectomy
  consults: [Endocrinology, General Surgery]
  return_for: hoarseness, a growing neck lump, or trouble breathing or swallowing
  stay: 2
  outlook: cured
  follow_up: Endocrinology 14d
  progress: Has had no new symptoms.
  monitor: [thyroglobulin = undetectable, tsh = in the target range, thyroid_ultrasound = no recurrence in the neck]
  every: 180
  reviews: ["No new neck lump, hoarseness or trouble swallowing.", "Energy is good, with no palpitations or tingling."]
  when:
    spread:
      outlook: persists
      monitor: [thyroglobulin = detectable but stable, tsh = in the target range]
      every: 120
papillary_thyroid_carcinoma:
  confirm: {test: fine_needle_aspiration, shows: papillary thyroid carcinoma, days: 7}
  outlook: cured
  when:
    spread:
      outlook: persists
      monitor: [thyroglobulin = detectable but stable, tsh = in the target range]
      every: 120
follicular_thyroid_carcinoma:
  confirm: {test: fine_needle_aspiration, shows: a follicular neoplasm with malignant features, days: 7}
  operation_note: The thyroid was removed, and the tumor had invaded its capsule and vessels.
  outlook: cured
  when:
    spread:
      outlook: persists
      monitor: [thyroglobulin = detectable but stable, tsh = in the target range]
      every: 120
medullary_thyroid_carcinoma:
  tests:
    - calcitonin_level = elevated
    - metanephrines unless pheochromocytoma|paroxysmal_hypertension|adrenal_mass|adrenergic_spells = normal
    - thyroid_ultrasound = a suspicious solid nodule
  confirm: {test: fine_needle_aspiration, shows: medullary thyroid carcinoma, days: 7}
  therapy: []
  consults: [Endocrinology, General Surgery, Genetic Counseling]
  advice: [Discussed what a RET variant would mean for the family.]
  outlook: cured
  monitor: [calcitonin_level = undetectable, cea = normal, tsh = in the target range]
  when:
    pheochromocytoma|paroxysmal_hypertension|adrenal_mass|adrenergic_spells|metanephrines_high:
      tests:
        - calcitonin_level = elevated
        - metanephrines unless pheochromocytoma|paroxysmal_hypertension|adrenal_mass|adrenergic_spells = normal
        - thyroid_ultrasound = a suspicious solid nodule
        - metanephrines = elevated
        - abdominal_ct = an adrenal mass
      home: [phenoxybenzamine|doxazosin 21d]
      before_operation:
        - alpha blockade with salt loading 18d = a controlled blood pressure
        - laparoscopic adrenalectomy once
      operation: total_thyroidectomy 56d
      operation_note: The thyroid and central neck nodes were removed, with the recurrent laryngeal nerves preserved.
    spread:
      therapy: [kinase inhibitor therapy long]
      outlook: grave
      follow_up: Hematology and Oncology 14d
      monitor: [calcitonin_level = still elevated, tsh = in the target range]
      every: 90
      reviews: [Tires easily but manages daily activities., "Has loose stools at times, and weight is slowly falling."]
anaplastic_thyroid_carcinoma:
  tests: [neck_ct = an invasive thyroid mass that narrows the trachea, laryngoscopy = a narrowed airway]
  confirm: {test: core_needle_biopsy|fine_needle_aspiration, shows: anaplastic carcinoma, days: 3}
  acute: [dexamethasone (IV) 3d]
  support: ["Keep the head of the bed elevated, with close watch on the airway."]
  operation: tracheostomy 1d if stridor|respiratory_distress
  operation_note: A tracheostomy was placed to secure the airway.
  therapy: [palliative radiation with weekly paclitaxel 42d = brief control of the neck mass]
  later: [morphine long, senna long]
  consults: [Otolaryngology, Hematology and Oncology, Palliative Care]
  return_for: noisy breathing, choking or uncontrolled pain
  stay: 6
  course: The airway was stable, and goals of care were discussed.
  outlook: grave
  survival_months: 5
  follow_up: Hematology and Oncology 7d
  progress: Swallowing is slow, and energy is poor.
  monitor: []
  every: null
  reviews: [Is weaker and takes only soft food., Rests for most of the day and needs help at home.]
primary_hyperparathyroidism:
  admit_if: [hydronephrosis, oliguria, altered_mental_status]
  confirm: {test: pth, shows: a level that is inappropriately high for the calcium, days: 2}
  outlook: cured
hyperparathyroidism:
  tests:
    - urine_calcium = not low
    - bone_densitometry = reduced density at the forearm
    - sestamibi parathyroid scan = a single adenoma
    - vitamin_d_level = adequate
  confirm: {test: pth, shows: a level that is inappropriately high for the calcium, days: 2}
  avoid: [thiazide, calcium_supplement, calcium_carbonate]
  operation: parathyroidectomy 35d
  operation_note: An enlarged parathyroid gland was removed, and the hormone level fell during the operation.
  consults: [Endocrinology, General Surgery]
  advice:
    - Drink plenty of water and stay active.
    - Have the calcium drawn a week after any parathyroid surgery, and report tingling or cramps the same day.
  return_for: confusion, vomiting or flank pain
  stay: 3
  course: The calcium came down with hydration.
  outlook: cured
  follow_up: Endocrinology 14d
  progress: Is drinking plenty of water, and symptoms are no worse.
  monitor: [calcium = normal, pth = normal]
  reviews: ["Energy is better, with no stones or bone pain.", "No tingling, cramps or constipation."]
  when:
    chronic_kidney_disease|end_stage_renal_disease:
      tests: [phosphorus = elevated, vitamin_d_level = low]
      confirm: {test: pth, shows: an elevated level, days: 2}
      home: [sevelamer long, calcitriol long unless hypercalcemia]
      avoid: []
      operation: null
      operation_note: null
      consults: [Nephrology, Nutrition]
      advice: ["Limit phosphate in the diet, and take the binder with meals."]
      outlook: controlled
      follow_up: Nephrology 28d
      monitor: [phosphorus = near the target range, pth = in the target range]
      every: 120
      reviews: [No new bone pain or itching., Takes the binder with meals and follows the diet.]
secondary_hyperparathyroidism:
  tests: [vitamin_d_level = low]
  confirm: {test: pth, shows: an elevated level, days: 2}
  home: [ergocalciferol 56d, calcium_carbonate long]
  avoid: []
  operation: null
  operation_note: null
  later: [cholecalciferol long]
  consults: []
  advice: [Maintain calcium in the diet.]
  return_for: bone pain, cramps or tingling
  stay: null
  course: null
  outlook: controlled
  follow_up: Endocrinology 56d
  progress: Has no new bone pain.
  monitor: [calcium = normal, pth = lower than at diagnosis]
  reviews: [No new bone pain or fracture., "Muscle strength is good, with no cramps."]
  when:
    chronic_kidney_disease|end_stage_renal_disease|elevated_creatinine:
      tests: [vitamin_d_level = low, phosphorus = elevated]
      home: [sevelamer long, calcitriol long unless hypercalcemia]
      later: []
      consults: [Nephrology, Nutrition]
      advice: ["Limit phosphate in the diet, and take the binder with meals."]
      follow_up: Nephrology 28d
      monitor: [calcium = normal, pth = lower than at diagnosis, phosphorus = near the target range]
      every: 120
tertiary_hyperparathyroidism:
  tests: [sestamibi parathyroid scan = enlargement of all four glands]
  confirm: {test: pth, shows: a level that is inappropriately high for the calcium, days: 2}
  home: [cinacalcet 42d]
  avoid: [thiazide]
  operation: parathyroidectomy 42d
  operation_note: Three and a half enlarged glands were removed.
  later: [calcium_carbonate 90d, calcitriol 90d]
  outlook: controlled
  follow_up: Nephrology 14d
  monitor: [calcium = normal, pth = much lower]
  every: 180
familial_hypocalciuric_hypercalcemia:
  tests: [urine_calcium = low]
  confirm: {test: genetic_testing, shows: a variant in the calcium-sensing receptor gene, days: 21}
  advice:
    - Explained that this inherited trait is harmless, and that parathyroid surgery would not help.
    - Advised that relatives may have the same finding.
  outlook: controlled
  follow_up: Primary Care 180d
  progress: Feels well.
  monitor: [calcium = mildly elevated and unchanged]
  reviews: [No kidney stones or bone pain., "Feels well, with no thirst or constipation."]
hypoparathyroidism:
  admit_if: [tetany, seizure, carpopedal_spasm, prolonged_qt, stridor]
  tests: [pth = inappropriately low, magnesium = not low enough to be the cause, ecg = no arrhythmia]
  acute: [calcium_gluconate (IV) once]
  support: ["Cardiac monitoring, with the calcium checked every 6 hours."]
  home: [calcium_carbonate (1000 mg PO TID) long, calcitriol (0.25 mcg PO BID) long]
  consults: [Endocrinology]
  advice:
    - Take the calcium with meals, and do not miss doses.
    - Have the blood calcium drawn every week until the doses are settled.
  return_for: tingling, muscle spasms, a seizure or trouble breathing
  stay: 3
  course: The calcium rose and held steady on oral treatment.
  outlook: controlled
  follow_up: Endocrinology 7d
  progress: Has had no tingling or cramps.
  monitor: [calcium = low normal, urine_calcium = not elevated]
  every: 180
  reviews: ["No tingling, cramps or spasms.", "No kidney stones, and doses are rarely missed."]
postsurgical_hypoparathyroidism:
  admit_if: [tetany, seizure, carpopedal_spasm, prolonged_qt, stridor]
  tests: [pth = inappropriately low, magnesium = not low enough to be the cause, ecg = no arrhythmia]
  acute: [calcium_gluconate (IV) once]
  support: ["Cardiac monitoring, with the calcium checked every 6 hours."]
  home:
    - calcium_carbonate (1000 mg PO TID) long
    - calcitriol (0.25 mcg PO BID) long
    - levothyroxine (100 mcg PO daily) long if thyroidectomy
  consults: [Endocrinology]
  advice:
    - Take the calcium with meals, 4 hours apart from any thyroid hormone, and do not miss doses.
    - Have the blood calcium drawn every week until the doses are settled.
  return_for: tingling, muscle spasms, a seizure or trouble breathing
  stay: 3
  course: The calcium rose and held steady on oral treatment.
  outlook: controlled
  follow_up: Endocrinology 7d
  progress: Has had no further tingling or cramps.
  monitor: [calcium = low normal, urine_calcium = not elevated]
  every: 180
  reviews: ["No tingling, cramps or spasms.", "No kidney stones, and doses are rarely missed."]
pseudohypoparathyroidism:
  admit_if: [tetany, seizure, carpopedal_spasm, prolonged_qt, stridor]
  tests: [pth = elevated, phosphorus = elevated, genetic_testing = a GNAS defect]
  acute: [calcium_gluconate (IV) once]
  support: ["Cardiac monitoring, with the calcium checked every 6 hours."]
  home: [calcium_carbonate (1000 mg PO TID) long, calcitriol (0.25 mcg PO BID) long]
  consults: [Endocrinology, Genetic Counseling]
  advice:
    - Take the calcium with meals, and do not miss doses.
    - Have the blood calcium drawn every week until the doses are settled.
  return_for: tingling, muscle spasms, a seizure or trouble breathing
  stay: 3
  course: The calcium rose and held steady on oral treatment.
  outlook: controlled
  follow_up: Endocrinology 7d
  progress: Has had no tingling or cramps.
  monitor: [calcium = low normal, urine_calcium = not elevated]
  every: 180
  reviews: ["No tingling, cramps or spasms.", "No kidney stones, and doses are rarely missed."]
cushing_syndrome:
  tests:
    - urine_cortisol = elevated
    - acth = not suppressed
    - pituitary MRI unless adrenal_mass|acth_low = a microadenoma
    - bone_densitometry = reduced bone density
    - hemoglobin_a1c unless diabetes_mellitus|hyperglycemia = below the diabetic range
  confirm: {test: dexamethasone_suppression_test unless cortisol_not_suppressed_by_low_dose_dexamethasone, shows: cortisol that fails to suppress, days: 5}
  home:
    - amlodipine long if hypertension|elevated_blood_pressure
    - metformin|insulin_glargine long if hyperglycemia|diabetes_mellitus
    - cholecalciferol long
  operation: transsphenoidal_resection 42d if pituitary_adenoma|sellar_mass
  operation_note: The pituitary adenoma was removed, with no leak of spinal fluid.
  # Otherwise the operation is chosen once the tests have shown the source.
  therapy: [transsphenoidal resection once]
  later: [hydrocortisone (10 mg PO BID) 180d then 5 mg 120d]
  consults: [Endocrinology, Neurosurgery]
  advice: ["Check the blood pressure at home, and keep a log."]
  return_for: fever, leg swelling, severe headache, vomiting or fainting
  stay: 4
  outlook: cured
  follow_up: Endocrinology 14d
  progress: Symptoms are unchanged.
  monitor: [urine_cortisol = normal]
  every: 180
  reviews:
    - Is feeling stronger, carries a steroid card and knows the sick-day rules.
    - Has no dizziness or nausea, and energy is good.
    - Has no symptom that suggests a recurrence.
  when:
    # Not the whole class, since dexamethasone is given as a test.
    prednisone|prednisolone|methylprednisolone:
      tests: [bone_densitometry = reduced bone density, hemoglobin_a1c = mildly elevated]
      confirm: null
      operation: null
      operation_note: null
      therapy: [a gradual steroid taper to the lowest effective dose 120d = no adrenal crisis]
      later: []
      consults: [Endocrinology]
      advice: ["Never stop the steroid suddenly, and take extra during illness."]
      outlook: controlled
      follow_up: Endocrinology 21d
      monitor: []
      every: null
      reviews: ["Weight is coming down, and strength is returning.", No dizziness or nausea on the lower steroid dose.]
    lung_cancer|lung_mass|small_cell_lung_cancer|hemoptysis:
      tests:
        - urine_cortisol = markedly elevated
        - acth = markedly elevated
        - chest_ct = a central lung mass with enlarged nodes
        - bronchoscopy unless lung_cancer = small cell carcinoma on biopsy
      home:
        - amlodipine long if hypertension|elevated_blood_pressure
        - metformin|insulin_glargine long if hyperglycemia|diabetes_mellitus
        - cholecalciferol long
        - ketoconazole|metyrapone (200 mg PO BID) long
        - spironolactone long
        - trimethoprim_sulfamethoxazole (160-800 mg PO daily) 120d
      operation: null
      operation_note: null
      therapy: [platinum and etoposide chemotherapy 84d = a partial response on CT]
      later: []
      consults: [Endocrinology, Hematology and Oncology]
      advice: [Check the glucose and blood pressure at home.]
      outlook: grave
      survival_months: 10
      follow_up: Hematology and Oncology 7d
      monitor: [potassium = normal, urine_cortisol = lower]
      every: null
      reviews: [Remains weak and needs help with stairs., Appetite and energy are declining.]
    adrenal_mass|acth_low:
      tests: [urine_cortisol = elevated, acth = suppressed, abdominal_ct = an adrenal adenoma]
      operation: adrenalectomy 35d
      operation_note: The adrenal gland with the tumor was removed laparoscopically under steroid cover.
      therapy: []
      consults: [Endocrinology, General Surgery]
cushing_disease:
  tests:
    - urine_cortisol = elevated
    - acth = not suppressed
    - brain_mri = a pituitary adenoma
    - bone_densitometry = reduced bone density
  confirm: {test: dexamethasone_suppression_test, shows: cortisol that fails to suppress, days: 5}
  operation: transsphenoidal_resection 42d
  therapy: []
  advice:
    - Counseled that steroid replacement will be needed for months after the operation, with extra doses during illness.
  outlook: cured
iatrogenic_cushing_syndrome:
  tests: [bone_densitometry = reduced bone density]
  home:
    - cholecalciferol long
    - calcium_carbonate long
    - amlodipine long if hypertension|elevated_blood_pressure
    - metformin|insulin_glargine long if hyperglycemia
  operation: null
  operation_note: null
  therapy: [a gradual steroid taper to the lowest effective dose 120d = no adrenal crisis]
  later: []
  consults: [Endocrinology]
  advice: ["Never stop the steroid suddenly, and take extra during illness."]
  return_for: vomiting, fainting or fever
  stay: null
  outlook: controlled
  follow_up: Endocrinology 21d
  progress: Is tolerating the taper without dizziness.
  monitor: []
  every: null
  reviews: ["Weight is coming down, and strength is returning.", No dizziness or nausea on the lower steroid dose.]
ectopic_acth_syndrome:
  admit_if: [hypokalemia]
  tests: [urine_cortisol = markedly elevated, acth = markedly elevated, chest_ct = a lung mass]
  confirm: {test: biopsy, shows: an ACTH-producing neuroendocrine carcinoma, days: 7}
  home:
    - ketoconazole|metyrapone (200 mg PO BID) long
    - spironolactone long
    - insulin_glargine long if hyperglycemia
    - trimethoprim_sulfamethoxazole (160-800 mg PO daily) 120d
  operation: null
  operation_note: null
  therapy: [platinum and etoposide chemotherapy 84d = a partial response on CT]
  later: []
  consults: [Endocrinology, Hematology and Oncology]
  advice: [Check the glucose and blood pressure at home.]
  return_for: fever, shortness of breath, vomiting or fainting
  stay: 5
  course: The potassium and blood pressure were controlled.
  outlook: grave
  survival_months: 10
  follow_up: Hematology and Oncology 7d
  progress: Is still weak, and the blood pressure is better.
  monitor: [potassium = normal, urine_cortisol = lower]
  every: null
  reviews: [Remains weak and needs help with stairs., Appetite and energy are declining.]
pituitary_adenoma:
  tests:
    - pituitary hormone panel = no deficiency that needs urgent replacement
    - formal visual field testing unless visual_field_defect|bitemporal_hemianopia = full fields
  confirm: {test: brain_mri, shows: a pituitary adenoma, days: 5}
  operation: transsphenoidal_resection 21d if visual_field_defect|bitemporal_hemianopia|headache
  operation_note: The adenoma was removed through the sphenoid sinus, with no leak of spinal fluid.
  consults: [Endocrinology, Neurosurgery]
  return_for: sudden severe headache, loss of vision or double vision
  stay: 3
  outlook: controlled
  follow_up: Endocrinology 14d
  progress: Has had no sudden headache or new visual loss.
  monitor: [brain_mri = no tumor growth]
  every: 365
  reviews: [No new headache or change in vision., "Energy is good, with no excess thirst."]
nelson_syndrome:
  tests: [acth = markedly elevated]
  confirm: {test: brain_mri, shows: an enlarging pituitary adenoma, days: 5}
  home: [hydrocortisone (10 mg PO BID) long, fludrocortisone long]
  operation: transsphenoidal_resection 21d
  operation_note: The adenoma was removed through the sphenoid sinus, with no leak of spinal fluid.
  therapy: [pituitary radiation 35d = a falling ACTH level]
  consults: [Endocrinology, Neurosurgery]
  advice:
    - Double or triple the steroid dose during fever or illness, and never stop it.
    - Carry an emergency injection kit and wear a medical alert bracelet.
  return_for: sudden severe headache, loss of vision or double vision
  stay: 3
  outlook: controlled
  follow_up: Endocrinology 14d
  progress: Has had no sudden headache or new visual loss.
  monitor: [brain_mri = no tumor growth]
  every: 365
  reviews: [No new headache or change in vision., "Energy is good, with no excess thirst."]
prolactinoma:
  tests: [prolactin = markedly elevated, tsh = normal, pregnancy test if female unless pregnant|elderly = negative]
  confirm: {test: brain_mri, shows: a pituitary adenoma, days: 5}
  home: [cabergoline|bromocriptine (0.25 mg PO twice weekly) long]
  avoid: [metoclopramide]
  operation: null
  operation_note: null
  consults: [Endocrinology]
  advice:
    - Take the medicine at bedtime with food, and report any compulsive behavior.
    - Counseled that fertility can return quickly.
  outlook: controlled
  follow_up: Endocrinology 35d
  progress: Symptoms are beginning to ease.
  monitor: [prolactin = normal, brain_mri = a smaller adenoma]
  reviews: ["No headache, visual change or nipple discharge.", No compulsive behavior or dizziness on treatment.]
hyperprolactinemia:
  tests:
    - prolactin = elevated on a repeat fasting sample
    - tsh unless hypothyroidism = normal
    - pregnancy test if female unless pregnant|elderly = negative
    - brain_mri = no large pituitary mass
  home:
    - cabergoline|bromocriptine (0.25 mg PO twice weekly) 730d unless antipsychotic|hypothyroidism|metoclopramide|pregnant
    - levothyroxine long if hypothyroidism
  avoid: [metoclopramide]
  return_for: headache or a change in vision
  outlook: controlled
  follow_up: Endocrinology 42d
  progress: The symptoms are easing.
  monitor: [prolactin = normal]
  reviews: [No nipple discharge or headache., "Vision is unchanged, and energy is good."]
drug_induced_hyperprolactinemia:
  tests:
    - prolactin = elevated
    - tsh unless hypothyroidism = normal
    - pregnancy test if female unless pregnant|elderly = negative
  home: []
  outlook: resolves
  follow_up: Primary Care 42d
  reviews: []
  when:
    antipsychotic:
      consults: [Psychiatry]
      advice: [Do not stop the antipsychotic without the psychiatrist's guidance.]
      outlook: controlled
      follow_up: Psychiatry 14d
      progress: Mood and thinking are stable.
      monitor: [prolactin = near normal]
      reviews: ["Has no nipple discharge, and no relapse of psychiatric symptoms."]
acromegaly:
  tests:
    - igf_1 = elevated
    - oral_glucose_tolerance_test = growth hormone that fails to suppress
    - echocardiography = preserved ejection fraction
    - colonoscopy unless child = no cancer
  confirm: {test: brain_mri, shows: a pituitary adenoma, days: 5}
  operation: transsphenoidal_resection 35d
  operation_note: The adenoma was removed through the sphenoid sinus, with no leak of spinal fluid.
  consults: [Endocrinology, Neurosurgery]
  return_for: sudden severe headache, loss of vision or double vision
  stay: 3
  outlook: controlled
  follow_up: Endocrinology 14d
  progress: Has had no sudden headache or new visual loss.
  monitor: [igf_1 = normal for age, brain_mri = no tumor regrowth]
  every: 365
  reviews:
    - Sweats less, and the soft tissue swelling has gone down.
    - No new headache or change in vision.
    - Ring and shoe sizes are stable.
pituitary_gigantism:
  tests: [igf_1 = elevated, oral_glucose_tolerance_test = growth hormone that fails to suppress]
  confirm: {test: brain_mri, shows: a pituitary adenoma, days: 5}
  operation: transsphenoidal_resection 35d
  operation_note: The adenoma was removed through the sphenoid sinus, with no leak of spinal fluid.
  consults: [Endocrinology, Neurosurgery]
  return_for: sudden severe headache, loss of vision or double vision
  stay: 3
  outlook: controlled
  follow_up: Endocrinology 14d
  progress: Has had no sudden headache or new visual loss.
  monitor: [igf_1 = normal for age, brain_mri = no tumor regrowth]
  every: 365
  reviews: ["Growth has slowed, and there is less sweating.", No new headache or change in vision.]
primary_adrenal_insufficiency:
  tests:
    - acth = elevated
    - renin = elevated
    - 21-hydroxylase antibodies unless tuberculosis|adrenal_mass|sepsis|hiv_infection = positive
  confirm: {test: acth_stimulation_test|cortisol, shows: a low cortisol level, days: 0}
  home: [hydrocortisone (10 mg PO BID) long, fludrocortisone long]
  outlook: controlled
adrenal_insufficiency:
  admit_if: [hypotension, vomiting, hyperkalemia]
  confirm: {test: acth_stimulation_test|cortisol, shows: a low cortisol level, days: 0}
  acute: [hydrocortisone (IV) 2d, normal_saline (IV)]
  home: [hydrocortisone (10 mg PO BID) long, fludrocortisone long if hyperkalemia|hyperpigmentation|acth_high]
  consults: [Endocrinology]
  advice:
    - Double or triple the steroid dose during fever or illness, and never stop it.
    - Carry an emergency injection kit and wear a medical alert bracelet.
  return_for: vomiting, fainting or being unable to keep pills down
  stay: 3
  course: The blood pressure and electrolytes were stable on oral replacement.
  outlook: controlled
  follow_up: Endocrinology 14d
  progress: Energy and appetite are much better.
  monitor: [basic metabolic panel = normal sodium and potassium]
  every: 180
  reviews:
    - No dizziness or nausea, and weight is steady.
    - Raised the dose correctly during a minor illness.
    - Carries the emergency kit and has had no crisis since the last visit.
secondary_adrenal_insufficiency:
  tests:
    - acth = inappropriately low
    - brain_mri unless systemic_corticosteroid|steroid_withdrawal|pituitary_adenoma = no compressive pituitary mass
  confirm: {test: acth_stimulation_test|cortisol, shows: a low cortisol level, days: 0}
  home: [hydrocortisone (10 mg PO BID) long]
  outlook: controlled
adrenal_crisis:
  tests: [cortisol = inappropriately low, blood_culture unless sepsis = no growth]
  acute: [hydrocortisone (100 mg IV q8h) 3d, normal_saline (IV), dextrose (IV) once if hypoglycemia]
  support:
    - Continue isotonic fluid, titrated to perfusion and urine output.
    - Cardiac monitoring, with the glucose and electrolytes checked every 4 hours.
  stay: 4
  course: The blood pressure recovered, and the steroid was tapered to oral replacement.
  outlook: controlled
  follow_up: Endocrinology 7d
primary_hyperaldosteronism:
  tests:
    - potassium = low
    - ecg = no arrhythmia
    - abdominal_ct unless adrenal_mass = mild thickening of both adrenal glands
  confirm: {test: aldosterone_renin_ratio|aldosterone, shows: elevated aldosterone with suppressed renin, days: 4}
  acute: [potassium_chloride if hypokalemia]
  home: [potassium_chloride 7d if hypokalemia, amlodipine (10 mg PO daily) long]
  avoid: [thiazide]
  later: [spironolactone|eplerenone (50 mg PO daily) long]
  consults: [Endocrinology]
  advice: [Limit salt and keep a log of home blood pressures.]
  return_for: severe headache, palpitations or marked weakness
  outlook: controlled
  follow_up: Endocrinology 10d
  progress: Home blood pressures are a little lower.
  monitor: [potassium = normal, creatinine = stable]
  every: 180
  reviews: ["Home blood pressures are at goal, with no cramps or weakness.", No headache or palpitations.]
  when:
    adrenal_mass:
      tests:
        - potassium = low
        - ecg = no arrhythmia
        - adrenal vein sampling = aldosterone excess from the gland with the mass
      home: [potassium_chloride 42d if hypokalemia, amlodipine (10 mg PO daily) long]
      therapy: [laparoscopic adrenalectomy once]
      later: []
      consults: [Endocrinology, General Surgery]
      advice:
        - Limit salt and keep a log of home blood pressures.
        - Have the potassium drawn every week until it stays normal.
      outlook: cured
      follow_up: Endocrinology 21d
      every: null
secondary_hyperaldosteronism:
  tests: [renin = elevated, aldosterone = elevated]
  home: [spironolactone|eplerenone long]
  advice: [Limit salt and keep a log of weight and blood pressure.]
  return_for: marked weakness, palpitations or swelling
  outlook: controlled
  follow_up: Nephrology 14d
  progress: Weight and blood pressure are steady.
  monitor: [potassium = normal, creatinine = stable]
  reviews: [No cramps or weakness., Home weight and blood pressure are steady.]
pheochromocytoma:
  admit_if: [chest_pain, pulmonary_edema]
  tests: [abdominal_ct|abdominal_mri = an adrenal mass, ecg = no acute infarct pattern]
  confirm: {test: metanephrines|urine_metanephrines, shows: markedly elevated levels, days: 3}
  home: [phenoxybenzamine|doxazosin 24d]
  avoid: [decongestant, metoclopramide, tricyclic_antidepressant, stimulant]
  operation: adrenalectomy 24d
  operation_note: After alpha blockade, the adrenal gland with the tumor was removed, with early control of its vein.
  consults: [Endocrinology, General Surgery, Genetic Counseling]
  advice:
    - Take extra salt and fluid before the operation, rise slowly, and log the blood pressure seated and standing.
    - Take no beta blocker or decongestant unless Endocrinology approves it.
  return_for: severe headache, chest pain or fainting
  stay: 4
  course: The blood pressure was steady by discharge.
  outlook: cured
  follow_up: Endocrinology 10d
  progress: Feels better, apart from mild lightheadedness on standing.
  monitor: [metanephrines = normal]
  every: 365
  reviews: ["No spells of headache, sweating or palpitations.", Home blood pressures are normal.]
neuroblastoma:
  tests:
    - urine_vma = elevated
    - CT of the chest and abdomen = a calcified mass arising from the adrenal or sympathetic chain
    - MIBG scan = uptake in the tumor
  confirm: {test: biopsy, shows: neuroblastoma, days: 4}
  acute: [acetaminophen]
  support: [Check the blood pressure and leg strength every shift.]
  home: [trimethoprim_sulfamethoxazole (160-800 mg PO three times weekly) 240d]
  before_operation:
    - induction chemotherapy with carboplatin, etoposide, cyclophosphamide and doxorubicin 84d = shrinkage of the tumor
  operation: laparotomy 100d = resection of the tumor
  operation_note: The residual tumor was resected, sparing the kidney and great vessels.
  therapy: [consolidation chemotherapy 84d = no evidence of disease on MIBG scan]
  consults: [Hematology and Oncology, Pediatric Surgery, Social Work]
  advice: [Any fever during treatment is an emergency.]
  return_for: fever, leg weakness, vomiting or bleeding
  stay: 7
  course: Staging was completed, and a central line was placed.
  outlook: cured
  follow_up: Hematology and Oncology 7d
  progress: Is comfortable and taking fluids well.
  monitor: [urine_vma = normal, abdominal_ultrasound = no recurrence]
  every: 120
  reviews: [Is active and gaining weight., "No bone pain or abdominal swelling, and development is progressing."]
  when:
    spread:
      therapy:
        - high-dose chemotherapy with autologous stem cell rescue 60d = a good partial response
        - radiation followed by isotretinoin maintenance 180d = no active disease on MIBG scan
      outlook: persists
      every: 90
adrenocortical_carcinoma:
  tests:
    - metanephrines = normal
    - adrenal steroid panel = elevated cortisol and androgens
    - CT of the chest and abdomen = a large, irregular adrenal mass
  operation: adrenalectomy 14d
  operation_note: The tumor was removed intact by open surgery, and the specimen was sent to pathology.
  later: [hydrocortisone (10 mg PO BID) long, mitotane (1000 mg PO TID) 730d]
  consults: [Endocrinology, General Surgery, Hematology and Oncology]
  advice: ["Counseled that steroid replacement is needed after the operation, with extra doses during illness."]
  return_for: vomiting, fainting or worsening pain
  stay: 6
  outlook: cured
  follow_up: Hematology and Oncology 10d
  progress: Symptoms are unchanged.
  monitor: [CT of the chest and abdomen = no recurrence]
  every: 90
  reviews: ["Has mild nausea and fatigue, with steady weight.", No new abdominal pain or hormonal symptoms.]
  when:
    spread:
      confirm: {test: biopsy, shows: adrenocortical carcinoma, days: 7}
      operation: null
      operation_note: null
      therapy: ["etoposide, doxorubicin and cisplatin chemotherapy 168d = stable disease on CT"]
      outlook: grave
      survival_months: 14
      monitor: [CT of the chest and abdomen = slow progression]
      every: null
      reviews: [Tires easily and has lost weight., Needs more help at home.]
congenital_adrenal_hyperplasia:
  admit_if: [vomiting, dehydration, hyponatremia, hyperkalemia, hypotension, decreased_skin_turgor, sunken_eyes, sunken_fontanelle]
  tests: [pelvic_ultrasound if ambiguous_genitalia = a normal uterus, renin = elevated]
  confirm: {test: hydroxyprogesterone_17, shows: a markedly elevated level, days: 1}
  acute: [hydrocortisone (IV) 2d, normal_saline (IV) once, dextrose (IV) once if hypoglycemia]
  support: ["Cardiac monitoring, with the glucose and electrolytes checked every 6 hours."]
  home:
    - hydrocortisone (10 mg PO BID) long
    - fludrocortisone long if infant|hyponatremia|hyperkalemia|hypotension|ambiguous_genitalia
  consults: [Endocrinology, Genetic Counseling]
  advice:
    - Double or triple the steroid dose during fever or illness, and never stop it.
    - Carry an emergency injection kit and wear a medical alert bracelet.
  return_for: vomiting, lethargy or being unable to keep the medicine down
  stay: 5
  course: The electrolytes were normal on oral replacement, and stress dosing was taught.
  outlook: controlled
  follow_up: Endocrinology 10d
  progress: Is eating well, with good energy.
  monitor: [hydroxyprogesterone_17 = in the target range, basic metabolic panel = normal sodium and potassium]
  every: 120
  reviews:
    - Has had no adrenal crisis, and weight is on track.
    - The dose was raised correctly during a minor illness.
    - There is no new sign of androgen excess.
cah_21_hydroxylase_deficiency:
  confirm: {test: hydroxyprogesterone_17, shows: a markedly elevated level, days: 1}
  outlook: controlled
  when:
    hirsutism:
      tests: []
      acute: []
      home:
        - combined_oral_contraceptive|spironolactone long if female unless infertility|precocious_puberty|early_pubic_hair
        - hydrocortisone (10 mg PO BID) long if infertility|precocious_puberty|early_pubic_hair|virilization
      advice:
        - Explained that hair growth improves slowly, over about six months.
        - Advised carrier testing for a partner before a pregnancy.
      return_for: vomiting or fainting during an illness
      follow_up: Endocrinology 60d
      progress: The skin is a little clearer.
      monitor: [testosterone_level = lower]
      every: 365
      reviews: [Unwanted hair growth has slowed., "Energy is good, and weight is steady."]
cah_11_beta_hydroxylase_deficiency:
  tests: [renin = suppressed]
  confirm: {test: 11-deoxycortisol level, shows: a markedly elevated level, days: 4}
  acute: [hydrocortisone (IV) 2d if vomiting|hypotension]
  home: [hydrocortisone (10 mg PO BID) long, amlodipine long if hypertension|elevated_blood_pressure]
  outlook: controlled
  monitor: [potassium = normal, renin = no longer suppressed]
cah_17_alpha_hydroxylase_deficiency:
  tests: [renin = suppressed]
  confirm: {test: adrenal steroid panel, shows: elevated deoxycorticosterone with low cortisol and sex steroids, days: 4}
  acute: [hydrocortisone (IV) 2d if vomiting|hypotension]
  home: [hydrocortisone (10 mg PO BID) long, spironolactone long]
  later: [estradiol long if primary_amenorrhea|absent_secondary_sexual_characteristics|amenorrhea]
  outlook: controlled
  monitor: [potassium = normal, renin = no longer suppressed]
  reviews:
    - Home blood pressures are at goal, with no weakness.
    - The dose was raised correctly during a minor illness.
hypopituitarism:
  admit_if: [hypotension, hyponatremia, hypoglycemia]
  tests: [cortisol = low, free_t4 = low, brain_mri = an abnormal pituitary gland]
  acute: [hydrocortisone (IV) 2d if hypotension|hyponatremia|hypoglycemia]
  home: [hydrocortisone (10 mg PO BID) long]
  operation: transsphenoidal_resection 21d if visual_field_defect|bitemporal_hemianopia
  operation_note: The sellar mass was removed under steroid cover, freeing the optic chiasm.
  later:
    - levothyroxine (75 mcg PO daily) long
    - testosterone long if male unless child
    - combined_oral_contraceptive long if female unless child|elderly|postmenopausal
    - somatropin long if child
  consults: [Endocrinology]
  advice:
    - Double or triple the steroid dose during fever or illness, and never stop it.
    - Carry an emergency injection kit and wear a medical alert bracelet.
  return_for: vomiting, fainting, severe headache or a change in vision
  stay: 4
  course: The blood pressure and sodium were stable on replacement.
  outlook: controlled
  follow_up: Endocrinology 10d
  progress: Energy and appetite are better.
  monitor: [free_t4 = in the target range, sodium = normal]
  every: 180
  reviews: ["Energy is good, with no dizziness or cold intolerance.", Knows the sick-day rules and has had no crisis since the last visit.]
sheehan_syndrome:
  tests: [cortisol = low, free_t4 = low, brain_mri = a small pituitary gland with no mass]
  operation: null
  operation_note: null
  later:
    - levothyroxine (75 mcg PO daily) long
    - estradiol long unless elderly
    - progesterone long unless elderly|hysterectomy
  outlook: controlled
pituitary_apoplexy:
  admit_if: [hypotension, hyponatremia, hypoglycemia]
  tests: [cortisol = low, free_t4 = low]
  confirm: {test: brain_mri|head_ct, shows: hemorrhage into a pituitary adenoma, days: 0}
  acute: [hydrocortisone (IV) 3d, normal_saline (IV) 1d, morphine (IV) 2d]
  support: ["Hourly neurologic and visual checks, with strict intake and output and sodium every 6 hours."]
  home: [hydrocortisone (10 mg PO BID) long]
  operation: transsphenoidal_resection 1d
  operation_note: Clot and necrotic tumor were removed, decompressing the optic chiasm.
  later: [levothyroxine (75 mcg PO daily) long]
  consults: [Neurosurgery, Endocrinology]
  advice:
    - Double or triple the steroid dose during fever or illness, and never stop it.
    - Carry an emergency injection kit and wear a medical alert bracelet.
  return_for: vomiting, fainting, severe headache or a change in vision
  stay: 6
  course: Vision was stable or better after decompression, and the sodium stayed normal.
  outlook: controlled
  follow_up: Endocrinology 10d
  progress: Energy and appetite are better.
  monitor: [free_t4 = in the target range, sodium = normal, brain_mri = no tumor regrowth]
  every: 180
  reviews: ["Energy is good, with no dizziness or cold intolerance.", Knows the sick-day rules and has had no crisis since the last visit.]
growth_hormone_deficiency:
  tests:
    - igf_1 = low
    - bone age radiograph if child = delayed
    - brain_mri unless sellar_mass = no tumor
    - free_t4 = normal
  confirm: {test: growth hormone stimulation test, shows: a low peak response, days: 14}
  later: [somatropin 2190d]
  consults: [Endocrinology]
  return_for: severe headache, a limp or hip pain
  outlook: controlled
  follow_up: Endocrinology 28d
  progress: The results were reviewed, and injection technique was taught.
  monitor: [igf_1 = in the target range]
  every: 180
  reviews: ["Is responding well to treatment, with good energy.", "No headache, hip pain or swelling."]
laron_syndrome:
  tests: [igf_1 = very low, growth_hormone_level = elevated]
  confirm: {test: genetic_testing, shows: pathogenic variants in the growth hormone receptor gene, days: 21}
  therapy: [mecasermin injections with meals long]
  consults: [Endocrinology]
  advice: ["Avoid long fasts, because the blood sugar can fall."]
  return_for: severe headache, a limp or hip pain
  outlook: controlled
  follow_up: Endocrinology 28d
  progress: The results were reviewed, and injection technique was taught.
  monitor: [fasting_glucose = normal]
  every: 180
  reviews: ["Growth is faster, though height remains well below average.", "No hypoglycemia, headache or snoring."]
central_diabetes_insipidus:
  confirm: {test: water_deprivation_test, shows: dilute urine that concentrates after desmopressin, days: 2}
  outlook: controlled
nephrogenic_diabetes_insipidus:
  tests: [urine_osmolality = inappropriately low]
  confirm: {test: water_deprivation_test, shows: dilute urine that does not concentrate after desmopressin, days: 2}
  home: [hydrochlorothiazide (25 mg PO daily) long unless lithium|hypercalcemia, amiloride long if lithium]
  avoid: [demeclocycline]
  consults: [Nephrology]
  advice: ["Keep water within reach at all times, and eat a low-salt diet."]
  outlook: controlled
  follow_up: Nephrology 10d
  progress: Urine volume is lower, though still above normal.
  monitor: [basic metabolic panel = normal sodium and potassium]
  reviews: ["Drinks to thirst, and gets up less at night.", Has had no episode of dehydration.]
  when:
    lithium:
      tests: [urine_osmolality = inappropriately low, lithium_level = not in the toxic range]
      consults: [Nephrology, Psychiatry]
      advice:
        - Keep water within reach at all times, keep salt intake steady, and avoid NSAIDs.
        - Do not change the mood stabilizer without the psychiatrist.
      monitor: [basic metabolic panel = normal sodium and potassium, lithium_level = in the therapeutic range]
diabetes_insipidus:
  admit_if: [hypernatremia]
  tests: [urine_osmolality = inappropriately low, brain_mri = absent posterior pituitary bright spot]
  confirm: {test: water_deprivation_test, shows: dilute urine that concentrates after desmopressin, days: 2}
  acute: [half_normal_saline (IV) 2d if hypernatremia]
  support: ["Free access to water, with strict intake and output and sodium every 6 hours."]
  home: [desmopressin long]
  consults: [Endocrinology]
  advice:
    - Drink only to thirst, and once a week delay a dose until urination picks up.
    - Have the sodium drawn within a week of starting treatment and after any change of dose.
  return_for: headache, confusion, vomiting or being unable to drink
  stay: 3
  course: The urine output fell, and the sodium was normal.
  outlook: controlled
  follow_up: Endocrinology 7d
  progress: Thirst and urine volume are much reduced.
  monitor: [sodium = normal]
  every: 180
  reviews: [Sleeps through the night without passing urine., "No headache or confusion, and thirst is normal."]
  when:
    lithium|no_response_to_desmopressin|hypercalcemia:
      tests: [urine_osmolality = inappropriately low, lithium_level if lithium = in the therapeutic range]
      confirm: {test: water_deprivation_test, shows: dilute urine that does not concentrate after desmopressin, days: 2}
      home: [hydrochlorothiazide (25 mg PO daily) long unless lithium|hypercalcemia, amiloride long if lithium]
      avoid: [demeclocycline]
      consults: [Nephrology]
      advice: ["Keep water within reach at all times, and drink to thirst."]
      follow_up: Nephrology 10d
      progress: Urine volume is lower, though still above normal.
      monitor: [basic metabolic panel = normal sodium and potassium]
      reviews: ["Drinks to thirst, and gets up less at night.", Has had no episode of dehydration.]
primary_polydipsia:
  admit_if: [hyponatremia, seizure, altered_mental_status]
  tests: [urine_osmolality = very low, glucose unless diabetes_mellitus = normal]
  confirm: {test: water_deprivation_test, shows: urine that concentrates normally, days: 3}
  support: ["Supervised fluid restriction, with the sodium checked every 4 hours to avoid overcorrection."]
  avoid: [desmopressin, thiazide]
  consults: [Psychiatry]
  advice: ["Cut fluid intake down gradually, and use sugar-free gum for a dry mouth."]
  return_for: headache, vomiting, confusion or a seizure
  stay: 3
  course: The sodium was normal with fluid restriction.
  outlook: controlled
  follow_up: Primary Care 14d
  progress: Is drinking less and passing less urine.
  monitor: [sodium = normal]
  reviews: [Follows the fluid limit on most days., No headache or confusion.]
siadh:
  tests:
    - urine_osmolality = inappropriately high
    - urine_sodium = elevated
    - tsh = normal
    - cortisol = normal
    - chest_x_ray unless pneumonia|cough = no mass or infiltrate
    - head_ct if headache|confusion|seizure|altered_mental_status = no hemorrhage or mass
  acute: [hypertonic_saline (IV) once if seizure|coma|confusion|altered_mental_status]
  support: [Restrict fluids to under a liter a day., Correct the sodium by no more than 8 mEq/L in 24 hours.]
  consults: [Nephrology]
  advice: ["Keep to 1 liter of fluid a day, and have the sodium drawn weekly until it stays normal."]
  outlook: resolves
  progress: Is alert and steady, and is following the fluid limit.
  monitor: [sodium = normal]
  when:
    lung_mass|lung_cancer|hemoptysis:
      tests:
        - urine_osmolality = inappropriately high
        - urine_sodium = elevated
        - tsh = normal
        - cortisol = normal
        - chest_ct = a central lung mass with enlarged nodes
        - bronchoscopy unless lung_cancer = small cell carcinoma on biopsy
      therapy: [platinum and etoposide chemotherapy 84d = a partial response on CT]
      consults: [Nephrology, Hematology and Oncology]
      outlook: grave
      survival_months: 12
      follow_up: Hematology and Oncology 7d
      monitor: [sodium = near normal]
      reviews: [Tires easily but is thinking clearly., Has lost weight and needs more help at home.]
multiple_endocrine_neoplasia:
  tests:
    - hormone screen with calcium, prolactin, calcitonin and metanephrines
  confirm: {test: genetic_testing, shows: a pathogenic variant for multiple endocrine neoplasia, days: 21}
  consults: [Endocrinology, Genetic Counseling]
  advice: [Counseled on lifelong tumor screening., Advised genetic testing for first-degree relatives.]
  return_for: spells of headache and palpitations, black stools, flank pain or a change in vision
  outlook: controlled
  follow_up: Endocrinology 28d
  progress: Has had no new symptoms.
  monitor: [calcium = normal]
  every: 365
  reviews: ["No new neck lump, spells or kidney stones.", "Tumor screening is up to date, with no new finding."]
multiple_endocrine_neoplasia_type_1:
  tests:
    - pth = elevated
    - abdominal_mri = no liver metastases
    - brain_mri unless pituitary_adenoma|sellar_mass|visual_field_defect|bitemporal_hemianopia = no large pituitary tumor
  confirm: {test: genetic_testing, shows: a pathogenic MEN1 variant, days: 21}
  home:
    - omeprazole (40 mg PO BID) long if peptic_ulcer_disease|gastrin_high|abdominal_pain
    - cabergoline long if prolactin_high|galactorrhea|prolactinoma
  avoid: [thiazide]
  operation: parathyroidectomy 42d
  operation_note: Three and a half enlarged glands were removed.
  outlook: controlled
  monitor: [calcium = normal, prolactin = normal, abdominal_mri = no growing pancreatic tumor]
multiple_endocrine_neoplasia_type_2a:
  tests: [calcitonin_level = elevated, metanephrines = normal, thyroid_ultrasound = a suspicious nodule]
  confirm: {test: genetic_testing, shows: a pathogenic RET variant, days: 14}
  operation: total_thyroidectomy 35d unless total_thyroidectomy|thyroidectomy
  operation_note: The thyroid and central neck nodes were removed, with the recurrent laryngeal nerves preserved.
  consults: [Endocrinology, Genetic Counseling, General Surgery]
  outlook: controlled
  monitor: [calcitonin_level = undetectable, metanephrines = normal, calcium = normal, tsh = in the target range]
  when:
    pheochromocytoma|paroxysmal_hypertension|adrenal_mass|adrenergic_spells|metanephrines_high|diaphoresis|hypertension|elevated_blood_pressure:
      tests:
        - calcitonin_level = elevated
        - metanephrines = elevated
        - abdominal_ct = an adrenal mass
        - thyroid_ultrasound unless thyroidectomy = a suspicious nodule
      home: [phenoxybenzamine|doxazosin 24d]
      operation: adrenalectomy 24d
      operation_note: After alpha blockade, the adrenal gland with the tumor was removed.
      therapy: [total thyroidectomy with central neck dissection once unless thyroidectomy|total_thyroidectomy]
      later: [levothyroxine (112 mcg PO daily) long]
multiple_endocrine_neoplasia_type_2b:
  tests: [calcitonin_level = elevated, metanephrines = normal, thyroid_ultrasound = a suspicious nodule]
  confirm: {test: genetic_testing, shows: a pathogenic RET variant, days: 14}
  operation: total_thyroidectomy 35d unless total_thyroidectomy|thyroidectomy
  operation_note: The thyroid and central neck nodes were removed, with the recurrent laryngeal nerves preserved.
  consults: [Endocrinology, Genetic Counseling, General Surgery]
  outlook: controlled
  monitor: [calcitonin_level = undetectable, metanephrines = normal, calcium = normal, tsh = in the target range]
  when:
    pheochromocytoma|paroxysmal_hypertension|adrenal_mass|adrenergic_spells|metanephrines_high|diaphoresis|hypertension|elevated_blood_pressure:
      tests:
        - calcitonin_level = elevated
        - metanephrines = elevated
        - abdominal_ct = an adrenal mass
        - thyroid_ultrasound unless thyroidectomy = a suspicious nodule
      home: [phenoxybenzamine|doxazosin 24d]
      operation: adrenalectomy 24d
      operation_note: After alpha blockade, the adrenal gland with the tumor was removed.
      therapy: [total thyroidectomy with central neck dissection once unless thyroidectomy|total_thyroidectomy]
      later: [levothyroxine (112 mcg PO daily) long]
autoimmune_polyglandular_syndrome:
  admit_if: [hypotension, vomiting, hyperkalemia]
  tests: [acth = elevated, 21-hydroxylase antibodies = positive, vitamin_b12_level unless pernicious_anemia = normal]
  confirm: {test: acth_stimulation_test|cortisol, shows: a low cortisol level, days: 0}
  acute: [hydrocortisone (IV) 2d, normal_saline (IV)]
  home:
    - hydrocortisone (10 mg PO BID) long
    - fludrocortisone long
    - calcitriol long if hypocalcemia|hypoparathyroidism
    - calcium_carbonate long if hypocalcemia|hypoparathyroidism
    - fluconazole 14d if candidiasis|recurrent_candidiasis
  later: [levothyroxine long if hypothyroidism|tsh_high|hashimoto_thyroiditis]
  consults: [Endocrinology]
  advice:
    - Double or triple the steroid dose during fever or illness, and never stop it.
    - Carry an emergency injection kit and wear a medical alert bracelet.
  return_for: vomiting, fainting or being unable to keep pills down
  stay: 3
  course: The blood pressure and electrolytes were stable on oral replacement.
  outlook: controlled
  follow_up: Endocrinology 14d
  progress: Energy and appetite are much better.
  monitor: [basic metabolic panel = normal sodium and potassium, tsh = in the target range, calcium = normal]
  every: 180
  reviews:
    - No dizziness or nausea, and weight is steady.
    - Raised the dose correctly during a minor illness.
    - Carries the emergency kit and has had no crisis since the last visit.
central_precocious_puberty:
  confirm: {test: GnRH stimulation test, shows: a pubertal rise in LH, days: 7}
  outlook: controlled
precocious_puberty:
  tests: [bone age radiograph = advanced, brain_mri = no tumor]
  confirm: {test: GnRH stimulation test, shows: a pubertal rise in LH, days: 7}
  later: [leuprolide 1095d]
  consults: [Endocrinology]
  advice: [The early changes were explained in terms suited to the child's age.]
  return_for: headache, a change in vision or a seizure
  outlook: controlled
  follow_up: Endocrinology 21d
  progress: The family has noticed no new changes.
  monitor: [bone age radiograph = slower advance]
  every: 180
  reviews:
    - Puberty has not advanced since the last visit.
    - Growth is steady, and the child is doing well socially.
  when:
    lh_low|adrenal_mass|adnexal_mass|testicular_mass|cafe_au_lait_spots:
      tests: [bone age radiograph = advanced]
      confirm: {test: GnRH stimulation test, shows: a suppressed LH response, days: 7}
      operation: surgical_excision 21d if adrenal_mass|adnexal_mass|testicular_mass = resection of the tumor
      operation_note: The hormone-secreting tumor was removed intact.
      therapy:
        - treatment to block sex steroids 730d unless adrenal_mass|adnexal_mass|testicular_mass = slower bone maturation
      later: []
premature_adrenarche:
  tests: [bone age radiograph = close to the actual age, dheas = mildly elevated, hydroxyprogesterone_17 = normal]
  advice: [Reassured the family that this is most likely a benign variant that needs no treatment.]
  return_for: rapid growth or other signs of puberty
  outlook: cured
  follow_up: Primary Care 180d
  progress: Growth is steady, with no other sign of puberty.
  reviews: ["Is growing along the same curve, with no new sign of puberty."]
premature_thelarche:
  tests: [bone age radiograph = matching the actual age]
  advice: [Reassured the family that this is most likely a benign variant that needs no treatment.]
  return_for: rapid growth, pubic hair or vaginal bleeding
  outlook: cured
  follow_up: Primary Care 180d
  progress: Growth is steady, with no other sign of puberty.
  reviews: ["Is growing along the same curve, with no new sign of puberty."]
mccune_albright_syndrome:
  tests:
    - bone age radiograph = advanced
    - bone_scan = foci of fibrous dysplasia
    - thyroid and phosphate screen = no abnormality that needs treatment
  home: [cholecalciferol long]
  therapy: [aromatase inhibitor therapy with letrozole 1095d if child = slower bone maturation]
  consults: [Endocrinology, Orthopedics]
  advice: ["Avoid contact sports, because the affected bones break easily."]
  return_for: bone pain, a limp, or a change in vision or hearing
  outlook: persists
  follow_up: Endocrinology 28d
  progress: Has had no new bone pain.
  monitor: [alkaline_phosphatase = stable, tsh = normal]
  every: 180
  reviews: ["No new fracture, and growth is steady.", "Has occasional bone aches, with normal vision and hearing."]
constitutional_growth_delay:
  tests: ["bone age radiograph = delayed, with a normal predicted height", tsh = normal, igf_1 = normal for bone age]
  advice: [Reassured the family that this is a late but normal pattern of growth.]
  return_for: headache, a change in vision or weight loss
  outlook: controlled
  follow_up: Primary Care 180d
  progress: Is growing at a normal rate along the same curve.
  reviews: ["Continues to grow steadily, and feels well."]
delayed_puberty:
  tests:
    - bone age radiograph = delayed, with a normal predicted height
    - tsh = normal
    - igf_1 = normal for bone age
    - prolactin = normal
  advice: ["Explained that puberty is likely to start by itself over the coming months."]
  return_for: headache, a change in vision or weight loss
  outlook: resolves
  follow_up: Endocrinology 180d
  progress: Early signs of puberty have appeared.
familial_short_stature:
  tests: [bone age radiograph = matching the actual age]
  advice: ["Reassured that height is in keeping with the family's, and no treatment is needed."]
  outlook: normal
hypogonadotropic_hypogonadism:
  tests:
    - lh = inappropriately low
    - prolactin unless prolactin_high|galactorrhea = normal
    - brain_mri unless sellar_mass|visual_field_defect|bitemporal_hemianopia = no pituitary mass
    - bone_densitometry = reduced bone density
  home: [cholecalciferol long]
  therapy: [gonadotropin therapy 540d if infertility = a gonadal response]
  later:
    - testosterone (50 mg IM monthly) 180d then 100 mg every 2 weeks 180d then 100 mg weekly long if male unless infertility
    - estradiol (0.5 mg PO daily) 180d then 1 mg long if female
    - progesterone long if female unless child
  consults: [Endocrinology]
  advice: ["Explained that hormone replacement protects the bones, and that fertility is often possible with treatment."]
  outlook: controlled
  follow_up: Endocrinology 21d
  progress: Symptoms are unchanged.
  monitor:
    - testosterone_level if male = in the target range
    - hematocrit if male = normal
    - estradiol_level if female = in the target range
  every: 180
  reviews:
    - Energy and mood are better on treatment.
    - The expected physical changes are well established, with no side effects.
kallmann_syndrome:
  tests:
    - lh = inappropriately low
    - brain_mri = small or absent olfactory bulbs
    - renal_ultrasound = no obstruction
    - bone_densitometry = reduced bone density
  advice:
    - Explained that hormone replacement protects the bones, and that fertility is often possible with treatment.
    - Fit smoke and gas alarms at home, because the sense of smell will not return.
  outlook: controlled
male_hypogonadism:
  tests: [prolactin unless prolactin_high = normal, hematocrit = not elevated, lh = elevated]
  confirm: {test: testosterone_level, shows: a low morning level on two occasions, days: 7}
  later: [testosterone long unless infertility|child]
  advice:
    - Counseled that testosterone treatment suppresses fertility.
    - Exercise regularly and keep a healthy weight.
  return_for: headache or a change in vision
  outlook: controlled
  follow_up: Endocrinology 21d
  progress: Symptoms are unchanged.
  monitor:
    - testosterone_level unless infertility = in the target range
    - hematocrit = normal
    - psa if adult unless infertility = stable
  every: 365
  reviews: [Energy and libido are better., No urinary symptoms or snoring.]
pubertal_gynecomastia:
  advice:
    - Reassured that this is common in puberty and usually goes away within two years.
    - Avoid cannabis and anabolic steroids.
  return_for: rapid enlargement, nipple discharge or a testicular lump
  outlook: resolves
  follow_up: Primary Care 180d
  progress: The breast tissue is smaller and not tender.
hyperlipidemia:
  tests: [tsh unless hypothyroidism = normal, alt = normal]
  home: [atorvastatin|rosuvastatin (40 mg PO daily) long]
  advice: ["Cut down on saturated fat, exercise on most days and avoid tobacco."]
  return_for: severe muscle pain, dark urine or chest pain
  outlook: controlled
  follow_up: Primary Care 56d
  progress: Has changed to a healthier diet and has no muscle aches.
  monitor: [lipid panel = much improved]
  reviews: [No muscle aches or chest pain., Follows the diet and exercises regularly.]
hypercholesterolemia:
  outlook: controlled
familial_hypercholesterolemia:
  tests:
    - tsh unless hypothyroidism = normal
    - alt = normal
    - genetic_testing = a pathogenic variant in the LDL receptor pathway
  home: [atorvastatin|rosuvastatin (80 mg PO daily) long]
  later: [ezetimibe long unless pregnant]
  consults: [Nutrition, Genetic Counseling]
  advice:
    - Cut down on saturated fat, exercise on most days and avoid tobacco.
    - Advised cholesterol testing for all first-degree relatives.
  outlook: controlled
  follow_up: Cardiology 56d
  every: 365
hypertriglyceridemia:
  tests:
    - tsh unless hypothyroidism = normal
    - hemoglobin_a1c unless diabetes_mellitus = below the diabetic range
    - creatinine unless chronic_kidney_disease = normal
    - alt = normal
  home: [fenofibrate|omega_3_fatty_acids long]
  advice: ["Avoid alcohol, and cut down on sugar and fat."]
  return_for: severe abdominal pain or vomiting
  outlook: controlled
  monitor: [triglycerides = much lower]
  reviews: [No abdominal pain or muscle aches., Avoids alcohol and follows the diet.]
familial_chylomicronemia_syndrome:
  admit_if: [acute_pancreatitis, lipase_high]
  tests: [triglycerides = extremely high]
  confirm: {test: genetic_testing, shows: a defect in the lipoprotein lipase pathway, days: 21}
  acute:
    - lactated_ringer_solution (IV) 2d if acute_pancreatitis|lipase_high
    - morphine (IV) 2d if acute_pancreatitis|lipase_high
  home: [multivitamin long]
  avoid: [estrogen_therapy, oral_contraceptive, isotretinoin]
  therapy: [a very low-fat diet with medium-chain triglycerides long]
  consults: [Endocrinology, Nutrition]
  advice: [Keep to strict fat restriction for life to prevent pancreatitis.]
  outlook: controlled
  follow_up: Endocrinology 21d
  progress: Is keeping to the diet, with no abdominal pain.
  every: 180
  reviews: [Has had no attack of pancreatitis., "Follows the diet, and the skin is clear."]
familial_dysbetalipoproteinemia:
  tests: [tsh unless hypothyroidism = normal, alt = normal, apolipoprotein E genotype = E2/E2]
  advice: ["Cut down on saturated fat, exercise on most days and avoid tobacco.", Avoid alcohol and excess sugar.]
  outlook: controlled
abetalipoproteinemia:
  tests:
    - lipid panel = almost no LDL cholesterol or triglyceride
    - peripheral_blood_smear = acanthocytes
    - vitamin E level = very low
  confirm: {test: genetic_testing, shows: pathogenic MTTP variants, days: 21}
  home:
    - vitamin_e (5000 units PO daily) long
    - vitamin_a long
    - cholecalciferol long
    - vitamin_k (5 mg PO weekly) long unless child
  consults: [Gastroenterology, Ophthalmology, Nutrition]
  advice: ["Stick to a low-fat diet, and take the vitamins for life."]
  return_for: bleeding, worsening balance or poor night vision
  outlook: persists
  follow_up: Gastroenterology 28d
  progress: Stools are less greasy.
  monitor: [vitamin E level = improved, inr = normal]
  every: 180
  reviews: ["Weight is improving, and balance is no worse.", Night vision is stable.]
obesity:
  tests:
    - hemoglobin_a1c unless diabetes_mellitus|hyperglycemia = below the diabetic range
    - tsh unless hypothyroidism = normal
  therapy: [a structured diet and exercise program 180d]
  consults: [Nutrition]
  advice: ["Cut out sugary drinks, reduce portions and be active on most days."]
  outlook: persists
  follow_up: Primary Care 56d
  progress: Is more active and has cut out sugary drinks.
  reviews: [Is working on portion sizes and regular activity., Is active on most days and keeps a food diary.]
metabolic_syndrome:
  tests:
    - hemoglobin_a1c unless diabetes_mellitus = in the prediabetic range
    - lipid panel = high triglycerides and low HDL cholesterol
    - alt = normal
  home: [atorvastatin long unless child, lisinopril|amlodipine long if hypertension]
  therapy: [a structured diet and exercise program 180d]
  consults: [Nutrition]
  advice: ["Cut out sugary drinks, reduce portions and be active on most days."]
  outlook: controlled
  follow_up: Primary Care 56d
  progress: Is more active and has cut out sugary drinks.
  monitor: [lipid panel = improved, hemoglobin_a1c = no higher than before]
  reviews: [Is working on portion sizes and regular activity., Is active on most days and keeps a food diary.]
malnutrition:
  tests: [phosphorus = low normal, magnesium = low normal]
  support: ["Increase calories slowly, with daily weights and electrolytes."]
  home: [thiamine 10d, multivitamin 90d]
  consults: [Nutrition, Social Work]
  advice: ["Eat small, frequent, protein-rich meals with supplement drinks.", Access to food was reviewed.]
  return_for: swelling, fainting or further weight loss
  stay: 6
  course: Intake improved without refeeding syndrome.
  outlook: resolves
  follow_up: Primary Care 14d
  progress: Appetite is better, and weight is rising.
kwashiorkor:
  tests: [glucose = low normal, albumin = very low, stool examination for parasites = negative]
  acute: [amoxicillin 7d]
  support:
    - Keep warm, and give small feeds of therapeutic milk every 2 to 3 hours, advancing slowly.
    - Check the glucose, phosphate and potassium daily, and rehydrate by mouth.
  home: [multivitamin 90d, zinc_sulfate 14d, folic_acid 30d]
  therapy: [ready-to-use therapeutic food 56d = catch-up weight gain]
  advice: [Give frequent protein-rich meals., Access to food was reviewed with the family.]
  return_for: fever, diarrhea, swelling or refusing food
  stay: 14
  course: Appetite returned, and feeds were advanced without refeeding syndrome.
  outlook: resolves
  follow_up: Primary Care 7d
marasmus:
  tests: [glucose = low normal, stool examination for parasites = negative]
  acute: [amoxicillin 7d]
  support:
    - Keep warm, and give small feeds of therapeutic milk every 2 to 3 hours, advancing slowly.
    - Check the glucose, phosphate and potassium daily, and rehydrate by mouth.
  home: [multivitamin 90d, zinc_sulfate 14d, folic_acid 30d]
  therapy: [ready-to-use therapeutic food 56d = catch-up weight gain]
  advice: [Give frequent protein-rich meals., Access to food was reviewed with the family.]
  return_for: fever, diarrhea, swelling or refusing food
  stay: 14
  course: Appetite returned, and feeds were advanced without refeeding syndrome.
  outlook: resolves
  follow_up: Primary Care 7d
refeeding_syndrome:
  tests: [phosphorus = low, magnesium = low, ecg = no sustained arrhythmia]
  acute: [thiamine (IV) 3d, potassium_phosphate|sodium_phosphate (IV) once, magnesium_sulfate (IV) once]
  support:
    - Cut calories back and advance them slowly.
    - Cardiac monitoring, with electrolytes every 8 hours and daily weights.
  home: [thiamine 14d, multivitamin 90d]
  consults: [Nutrition]
  advice: [Follow the meal plan closely.]
  return_for: palpitations, swelling, shortness of breath or confusion
  stay: 7
  course: The electrolytes stayed normal as feeding was advanced.
  outlook: resolves
  follow_up: Primary Care 7d
  progress: Is following the meal plan, and strength is returning.
  monitor: [phosphorus = normal, potassium = normal]
  when:
    anorexia_nervosa:
      therapy: [eating disorder therapy with supervised meals 180d = steady weight gain]
      consults: [Nutrition, Psychiatry]
      outlook: persists
      follow_up: Psychiatry 7d
      reviews: ["Weight is rising slowly, though meals still cause anxiety.", Denies purging and thoughts of self-harm.]
cancer_cachexia:
  tests: [albumin = low, calcium = not high enough to explain the symptoms]
  home: [mirtazapine|megestrol long]
  consults: [Nutrition, Palliative Care]
  advice: ["Eat small, frequent, calorie-dense meals as desired, and stay gently active."]
  return_for: uncontrolled pain, vomiting or being unable to drink
  outlook: grave
  survival_months: 6
  follow_up: Hematology and Oncology 14d
  progress: Appetite is slightly better, but weight has not risen.
  reviews: [Is weaker and rests for much of the day., Eats little and needs help with personal care.]
vitamin_a_deficiency:
  tests: [serum retinol = low]
  home: [vitamin_a 60d]
  consults: [Nutrition, Ophthalmology]
  advice: ["Eat eggs, dairy products, and orange and leafy vegetables."]
  return_for: eye pain or worsening vision
  outlook: resolves
  follow_up: Primary Care 42d
  progress: Vision is steady, and the diet has improved.
  monitor: [serum retinol = normal]
  when:
    corneal_ulceration|bitot_spots:
      home: [vitamin_a (200000 units PO daily) 2d]
      follow_up: Ophthalmology 7d
hypervitaminosis_a:
  tests: [serum retinol = elevated, calcium = not significantly elevated, funduscopy unless papilledema = no disc swelling]
  home: [acetazolamide 28d if papilledema unless pregnant]
  avoid: [vitamin_a, retinoid, multivitamin]
  advice: ["Avoid all sources of extra vitamin A, including supplements and liver."]
  return_for: worsening headache, a change in vision or jaundice
  outlook: resolves
  follow_up: Primary Care 21d
  progress: The symptoms are fading since the excess vitamin A was stopped.
  monitor: [hepatic function panel = improved]
thiamine_deficiency:
  admit_if: [heart_failure, dyspnea, ataxia, altered_mental_status]
  tests: [whole blood thiamine = low, magnesium = low normal]
  acute: [thiamine (200 mg IV TID) 3d, furosemide (IV) if heart_failure|peripheral_edema|pitting_edema]
  support: [Give thiamine before any glucose.]
  home:
    - thiamine 180d
    - multivitamin 180d
    - naltrexone|acamprosate 180d if alcohol_use_disorder|heavy_alcohol_use unless cirrhosis|opioid
  consults: [Nutrition]
  advice: ["Eat whole grains, legumes and meat, and avoid alcohol."]
  return_for: confusion, unsteadiness or shortness of breath
  stay: 4
  course: Strength and appetite improved with replacement.
  outlook: resolves
  follow_up: Primary Care 21d
  progress: Strength and appetite are returning.
riboflavin_deficiency:
  tests: [erythrocyte glutathione reductase activity = low]
  home: [riboflavin 60d, multivitamin 90d]
  consults: [Nutrition]
  advice: ["Eat dairy products, eggs, meat and fortified cereals."]
  outlook: resolves
  follow_up: Primary Care 42d
  progress: The lips and tongue have healed.
pellagra:
  admit_if: [dehydration, altered_mental_status, decreased_skin_turgor, sunken_eyes, sunken_fontanelle]
  tests: [urine niacin metabolites = low]
  acute: [normal_saline if dehydration|decreased_skin_turgor|sunken_eyes|sunken_fontanelle]
  home: [nicotinamide|niacin 28d, multivitamin 180d, thiamine 90d if heavy_alcohol_use|alcohol_use_disorder]
  consults: [Nutrition]
  advice: ["Eat meat, fish, legumes and fortified grains.", "Avoid alcohol, and protect the skin from the sun."]
  return_for: confusion or worsening diarrhea
  stay: 4
  course: Intake and alertness improved with replacement.
  outlook: resolves
  follow_up: Primary Care 21d
  progress: The skin is healing, and stools are formed.
pyridoxine_deficiency:
  tests: [plasma pyridoxal phosphate = low]
  home: [pyridoxine 180d]
  consults: [Nutrition]
  advice: ["Eat poultry, fish, legumes and fortified cereals, and do not exceed the prescribed dose."]
  return_for: a seizure or worsening numbness
  outlook: resolves
  follow_up: Primary Care 42d
  progress: The symptoms are easing with replacement.
biotin_deficiency:
  home: [biotin 90d]
  consults: [Nutrition]
  advice: [Avoid raw egg whites., Tell the laboratory about the biotin before any blood test.]
  outlook: resolves
  follow_up: Primary Care 42d
  progress: The skin is clearing, and hair is regrowing.
scurvy:
  tests: [plasma vitamin C = very low]
  home: [vitamin_c (500 mg PO BID) 14d then 250 mg daily 76d, multivitamin 90d]
  consults: [Nutrition, Social Work]
  advice: [Eat citrus fruit and fresh vegetables every day., Access to food was reviewed.]
  return_for: bleeding that does not stop, or a swollen joint
  outlook: resolves
  follow_up: Primary Care 21d
  progress: Feels better, with no new bruising or gum bleeding.
  monitor: [plasma vitamin C = normal, hemoglobin if anemia = normal]
vitamin_d_deficiency:
  tests: [vitamin_d_level = low]
  home: [ergocalciferol 56d]
  later: [cholecalciferol long]
  advice: ["Eat foods rich in calcium and vitamin D, and spend some time outdoors."]
  return_for: muscle cramps, tingling or a fall
  outlook: resolves
  follow_up: Primary Care 60d
  progress: Feels stronger, with no bone pain.
  monitor: [vitamin_d_level = normal, calcium = normal]
osteomalacia:
  tests:
    - vitamin_d_level = low
    - alkaline_phosphatase = elevated
    - pth = elevated
    - tissue transglutaminase antibodies unless celiac_disease = negative
  home: [ergocalciferol 56d, calcium_carbonate long]
  later: [cholecalciferol (2000 units PO daily) long]
  advice: ["Eat foods rich in calcium and vitamin D, and spend some time outdoors."]
  return_for: muscle cramps, tingling or a fall
  outlook: controlled
  follow_up: Endocrinology 60d
  progress: Bone pain is easing, and walking is steadier.
  monitor: [vitamin_d_level = normal, calcium = normal, alkaline_phosphatase = falling]
  reviews: [No bone pain or new fracture., Rises from a chair and climbs stairs more easily.]
rickets:
  tests: [vitamin_d_level = low, alkaline_phosphatase = elevated, "extremity_x_ray = widened, frayed growth plates"]
  home: [ergocalciferol 90d, calcium_carbonate 90d]
  later: [cholecalciferol (600 units PO daily) 120d]
  consults: [Nutrition]
  advice:
    - Give foods rich in calcium and vitamin D every day.
    - Have the blood calcium drawn in 2 weeks, then monthly during treatment.
  return_for: muscle spasms, a seizure, vomiting or refusal to bear weight
  outlook: resolves
  follow_up: Primary Care 90d
  progress: Is more active and growing, with no bone tenderness.
  monitor: [vitamin_d_level = normal, calcium = normal, wrist x-ray = healing of the metaphyses]
x_linked_hypophosphatemia:
  tests: [phosphorus = low, urine phosphate = inappropriately high, extremity_x_ray = changes of rickets]
  confirm: {test: genetic_testing, shows: a pathogenic PHEX variant, days: 21}
  home: [potassium_phosphate (PO) long, calcitriol long]
  later: []
  consults: [Endocrinology, Orthopedics, Genetic Counseling]
  advice: ["Spread the phosphate doses through the day, and maintain dental care."]
  return_for: bone pain, a dental abscess or flank pain
  outlook: persists
  follow_up: Endocrinology 28d
  progress: Is tolerating the frequent doses.
  monitor: [alkaline_phosphatase = improved, renal_ultrasound = no nephrocalcinosis]
  every: 120
  reviews:
    - Walks comfortably, and the legs are no more bowed.
    - Has occasional bone aches, and dental care is up to date.
hypervitaminosis_d:
  admit_if: [vomiting, elevated_creatinine, altered_mental_status]
  tests: [vitamin_d_level = markedly elevated, pth = suppressed]
  acute: [normal_saline (200 mL/h IV continuous) 2d]
  avoid: [cholecalciferol, ergocalciferol, calcitriol, calcium_carbonate, calcium_supplement, thiazide]
  advice: ["Stop all vitamin D and calcium supplements, and drink plenty of water."]
  return_for: vomiting, confusion or decreased urination
  stay: 4
  course: The calcium fell with hydration.
  outlook: resolves
  follow_up: Primary Care 7d
  progress: Appetite is better, and thirst has eased.
  monitor: [calcium = falling toward normal, creatinine = stable]
vitamin_e_deficiency:
  tests: [vitamin E level = low]
  home: [vitamin_e (800 units PO daily) long]
  consults: [Nutrition]
  advice: [Take the vitamin with a meal that contains some fat.]
  return_for: falls or worsening vision
  outlook: controlled
  follow_up: Primary Care 60d
  progress: Balance is no worse.
  monitor: [vitamin E level = normal]
  reviews: ["Balance is slowly improving, with no falls.", Vision and sensation are stable.]
hypervitaminosis_e:
  tests: [inr = not significantly elevated]
  home: [vitamin_k once if prolonged_prothrombin_time|bleeding]
  avoid: [vitamin_e]
  advice: ["Stop the vitamin E supplement, which promotes bleeding."]
  return_for: bleeding or a severe headache
  outlook: resolves
  follow_up: Primary Care 21d
  progress: Has had no new bruising or bleeding.
zinc_deficiency:
  tests: [zinc_level = low]
  home: [zinc_sulfate 90d]
  consults: [Nutrition]
  advice: ["Eat meat, legumes and nuts."]
  outlook: resolves
  follow_up: Primary Care 42d
  progress: The skin is healing, and appetite is better.
  monitor: [zinc_level = normal]
copper_deficiency:
  tests: [copper = low, ceruloplasmin = low, vitamin_b12_level = normal]
  avoid: [zinc_sulfate]
  therapy: [oral copper replacement 90d = normal blood counts]
  consults: [Nutrition]
  advice: [Avoid zinc supplements and denture creams that contain zinc.]
  return_for: falls or fever
  outlook: resolves
  follow_up: Primary Care 42d
  progress: Energy is better, and balance is no worse.
  monitor: [copper = rising]
selenium_deficiency:
  tests: [serum selenium = low, echocardiography unless cardiomyopathy|heart_failure = normal ventricular function]
  therapy: [selenium replacement 90d = a normal level]
  consults: [Nutrition]
  advice: ["Eat fish, meat, eggs and nuts."]
  return_for: shortness of breath or swelling
  outlook: resolves
  follow_up: Primary Care 42d
  progress: Muscle strength is improving.
vitamin_k_deficiency:
  tests: [inr = elevated, platelet_count = normal]
  acute:
    - vitamin_k (IV) once
    - fresh_frozen_plasma once if intracranial_hemorrhage|gastrointestinal_bleeding|hematemesis|melena|hypotension
  support: ["Bleeding precautions, with the INR repeated after treatment."]
  home: [vitamin_k (5 mg PO daily) 3d unless infant]
  avoid: [nsaid]
  return_for: any new bleeding, vomiting or drowsiness
  stay: 2
  course: The clotting times corrected, and there was no further bleeding.
  outlook: resolves
  follow_up: Primary Care 7d
  progress: Has had no new bruising or bleeding.
  monitor: [inr = normal]
milk_alkali_syndrome:
  admit_if: [vomiting, elevated_creatinine, altered_mental_status]
  tests: [calcium = elevated, creatinine, pth = suppressed, bicarbonate = elevated, vitamin_d_level = not in the toxic range]
  acute: [normal_saline (200 mL/h IV continuous) 2d]
  home: [famotidine 28d if heartburn|gastroesophageal_reflux_disease]
  avoid: [calcium_carbonate, calcium_supplement, antacid, cholecalciferol, calcitriol, thiazide]
  advice: ["Stop calcium supplements and calcium antacids, and drink plenty of water."]
  return_for: vomiting, confusion or decreased urination
  stay: 3
  course: The calcium and creatinine improved with hydration.
  outlook: resolves
  follow_up: Primary Care 7d
  progress: Appetite is better, and thirst has eased.
  monitor: [calcium = normal, creatinine = improved]
hypercalcemia_of_malignancy:
  tests:
    - pth = suppressed
    - ecg = no arrhythmia
    - CT of the chest and abdomen = advanced cancer
    - pthrp unless multiple_myeloma|lymphoma|bone_metastases = elevated
  acute: [normal_saline (200 mL/h IV continuous) 2d, calcitonin 2d, zoledronic_acid|pamidronate (4 mg IV once) once]
  avoid: [thiazide, calcium_supplement, calcium_carbonate, cholecalciferol]
  therapy: [outpatient palliative chemotherapy 56d = little response]
  consults: [Hematology and Oncology, Palliative Care]
  advice: [Drink plenty of water and stay as mobile as possible., Have the calcium and creatinine drawn every week.]
  return_for: confusion, vomiting or drowsiness
  stay: 5
  course: The calcium came down over several days.
  outlook: grave
  survival_months: 6
  follow_up: Hematology and Oncology 7d
  progress: Is alert but tires easily.
  monitor: [calcium = near normal]
  reviews: [Is weaker and eating less., Rests for much of the day and needs help at home.]
