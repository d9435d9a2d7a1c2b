# Care plans for the diagnoses of ontologies/obstetrics_gynecology.yaml.
# Model-written; not clinically reviewed. Format: docs/care.md

normal_pregnancy:
  tests:
    - prenatal laboratory panel unless late_pregnancy = no abnormality
    - obstetric_ultrasound unless late_pregnancy = a live intrauterine pregnancy
  home: [prenatal_vitamin 270d, pyridoxine (25 mg PO TID) 28d if nausea|vomiting unless late_pregnancy]
  avoid: [renin_angiotensin_blocker, ace_inhibitor, angiotensin_receptor_blocker, statin, retinoid]
  later:
    - influenza_vaccine
    - tetanus_vaccine if third_trimester
    - rho_d_immune_globulin once if rh_negative_mother unless first_trimester|anti_d_antibodies
  consults: [Obstetrics and Gynecology]
  advice:
    - Avoid alcohol, tobacco, raw meat and unpasteurized food.
    - Maintain moderate exercise, and check before taking any new medicine.
  return_for: vaginal bleeding, leaking fluid, severe headache or abdominal pain
  outlook: controlled
  follow_up: Obstetrics and Gynecology 28d
  progress: The pregnancy is progressing, with no bleeding or pain.
  reviews: ["No bleeding, leaking fluid or contractions.", "Feels well, with no headache or visual symptom."]
  when:
    anticonvulsant|epilepsy:
      home: [prenatal_vitamin 270d, folic_acid (4 mg PO daily) 180d]
      consults: [Maternal-Fetal Medicine, Neurology]
      advice:
        - Do not stop seizure medicine without advice.
        - Avoid alcohol, tobacco, raw meat and unpasteurized food.

ectopic_pregnancy:
  tests: [hcg = elevated, type and crossmatch = compatible units reserved]
  confirm: {test: transvaginal_ultrasound, shows: an adnexal pregnancy with an empty uterus, days: 0}
  acute:
    - lactated_ringer_solution|normal_saline
    - rho_d_immune_globulin once if rh_negative_mother unless anti_d_antibodies
    - hydromorphone|morphine (IV)
  support:
    - Nothing by mouth, with two IV lines and vital signs every 30 minutes.
    - Give anti-D immune globulin if the blood type is Rh negative.
  home: [acetaminophen 5d]
  operation: salpingectomy 0d
  operation_note: The ectopic pregnancy was removed with the affected tube, and hemostasis was secured.
  consults: [Obstetrics and Gynecology]
  advice:
    - Counseled on the risk of another ectopic pregnancy and the need for an early scan in any future pregnancy.
  return_for: heavy bleeding, severe abdominal pain, fever or faintness
  stay: 1
  course: The vital signs and hemoglobin were stable by discharge.
  outlook: resolves
  follow_up: Obstetrics and Gynecology 7d
  progress: Has had no fever or faintness, and is coping with support.
  monitor: [hcg = undetectable]

spontaneous_abortion:
  admit_if: [heavy_vaginal_bleeding, fever]
  tests: [pelvic_ultrasound = no viable pregnancy, blood type and Rh today unless rh_negative_mother = Rh positive]
  home: [rho_d_immune_globulin once if rh_negative_mother unless anti_d_antibodies, acetaminophen 5d]
  consults: [Obstetrics and Gynecology]
  advice:
    - Counseled that nothing she did caused the loss, and grief support was offered.
    - Put nothing in the vagina for 2 weeks.
  return_for: heavy bleeding, severe abdominal pain, fever or faintness
  stay: 1
  course: The bleeding slowed and the hemoglobin was stable.
  outlook: resolves
  follow_up: Obstetrics and Gynecology 7d
  progress: Has had no fever or faintness, and is coping with support.
  monitor: [hcg = undetectable]

threatened_abortion:
  tests: [pelvic_ultrasound = a live intrauterine pregnancy, blood type and Rh today unless rh_negative_mother = Rh positive]
  home: [rho_d_immune_globulin once if rh_negative_mother unless anti_d_antibodies, prenatal_vitamin 270d]
  consults: [Obstetrics and Gynecology]
  advice:
    - Explained that the pregnancy is likely to continue and that bed rest is not needed.
    - Avoid intercourse until the bleeding stops.
  return_for: heavier bleeding, passing tissue, severe cramps or fever
  outlook: resolves
  follow_up: Obstetrics and Gynecology 7d
  progress: Has had no further vaginal bleeding.
  monitor: [obstetric_ultrasound = a live pregnancy with normal growth]

incomplete_abortion:
  operation: dilation_and_curettage 0d
  operation_note: The retained tissue was removed by suction, and the uterus contracted well.
  outlook: resolves

missed_abortion:
  operation: dilation_and_curettage 2d
  operation_note: The uterus was emptied by suction, with little blood loss.
  outlook: resolves

septic_abortion:
  tests:
    - blood_culture = pansensitive Escherichia coli
    - pelvic_ultrasound = retained tissue in the uterus
    - lactate = normal by discharge
  acute:
    - lactated_ringer_solution|normal_saline
    - piperacillin_tazobactam|meropenem (IV)
    - clindamycin (IV)
    - rho_d_immune_globulin once if rh_negative_mother unless anti_d_antibodies
  support: [Hourly vital signs and urine output.]
  home: [amoxicillin_clavulanate|clindamycin 10d]
  operation: dilation_and_curettage 0d
  operation_note: Infected tissue was removed by suction and sent for culture, with no perforation.
  consults: [Obstetrics and Gynecology]
  advice: [Put nothing in the vagina for 2 weeks., Contraception was discussed.]
  return_for: heavy bleeding, severe abdominal pain, fever or faintness
  stay: 4
  course: The fever and uterine tenderness subsided.
  outlook: resolves
  follow_up: Obstetrics and Gynecology 7d
  progress: No fever, and the bleeding has nearly stopped.

intrauterine_fetal_demise:
  tests: [fibrinogen = normal, Kleihauer-Betke test = no large fetomaternal bleed]
  confirm: {test: obstetric_ultrasound, shows: no fetal cardiac activity, days: 0}
  acute: [rho_d_immune_globulin once if rh_negative_mother unless anti_d_antibodies]
  support: [Provide a private room and bereavement support.]
  operation: induction_of_labor 1d
  operation_note: Labor was induced and a stillborn infant was delivered vaginally. The placenta was sent for examination.
  consults: [Obstetrics and Gynecology, Social Work]
  advice: [Autopsy and genetic testing were discussed., Use a firm bra and cold packs for breast fullness.]
  return_for: heavy bleeding, fever, severe headache, leg swelling, shortness of breath or low mood
  stay: 2
  course: Bleeding after delivery was normal, and the family had time with the baby.
  outlook: resolves
  follow_up: Obstetrics and Gynecology 14d
  progress: Physically recovering and grieving, with support at home and no thoughts of self-harm.

hydatidiform_mole:
  tests:
    - hcg = markedly elevated
    - chest_x_ray = no metastases
    - type and crossmatch = compatible units reserved
    - tsh = mildly suppressed, as expected with a high hCG
  confirm: {test: pelvic_ultrasound, shows: a cystic intrauterine mass typical of molar pregnancy, days: 0}
  acute: [rho_d_immune_globulin once if rh_negative_mother unless anti_d_antibodies]
  support: [Give anti-D immune globulin if the blood type is Rh negative.]
  operation: dilation_and_curettage 1d
  operation_note: Vesicular tissue was removed by suction and sent to pathology, and the uterus contracted well.
  later: [combined_oral_contraceptive|norethindrone 180d]
  consults: [Obstetrics and Gynecology]
  advice:
    - Have hCG drawn weekly until it is undetectable, then monthly for 6 months.
    - Use reliable birth control until hCG follow-up is complete.
  return_for: heavy bleeding, shortness of breath, coughing up blood or severe headache
  stay: 2
  course: The uterus stayed firm after the evacuation, with little blood loss.
  outlook: cured
  follow_up: Obstetrics and Gynecology 7d
  progress: Is using birth control and having the weekly hCG drawn.
  monitor: [hcg = undetectable]
  every: 120
  reviews:
    - No abnormal bleeding or cough, and birth control is in use.
    - Periods are regular, and every monthly hCG has been undetectable.

choriocarcinoma:
  tests:
    - hcg = markedly elevated
    - pelvic_ultrasound = no intrauterine pregnancy
    - brain_mri = no metastases
    - CT of the chest and abdomen = small nodules in both lungs
  therapy: [EMA-CO chemotherapy 98d = a normal hCG]
  later: [combined_oral_contraceptive|norethindrone 365d]
  consults: [Gynecologic Oncology]
  advice: [Use reliable birth control during treatment and for a year afterward.]
  return_for: heavy bleeding, fever, shortness of breath or severe headache
  stay: 5
  course: Staging was completed, with no major bleeding.
  outlook: cured
  follow_up: Gynecologic Oncology 7d
  progress: No heavy bleeding since discharge.
  monitor: [hcg = undetectable]
  every: 90
  reviews:
    - No abnormal bleeding, cough or headache.
    - No new pain, lump or weight loss.
    - Energy is good, and daily activities are not limited.
    - Remains well, with no symptom that suggests recurrence.

hyperemesis_gravidarum:
  tests:
    - urinalysis unless ketonuria = ketones
    - tsh = low normal
    - obstetric_ultrasound = a live intrauterine pregnancy with no mole
  acute: [thiamine (IV), lactated_ringer_solution|normal_saline 2d, metoclopramide|ondansetron (IV)]
  support: ["Weigh daily, with strict intake and output."]
  home: [pyridoxine (25 mg PO TID) 42d, doxylamine 42d, ondansetron|promethazine 14d]
  consults: [Obstetrics and Gynecology]
  advice: ["Eat small, bland meals and sip fluids between them."]
  return_for: inability to keep fluids down, dizziness or weight loss
  stay: 2
  course: Oral intake resumed, and the electrolytes were normal by discharge.
  outlook: resolves
  follow_up: Obstetrics and Gynecology 7d
  progress: Is keeping food and fluids down, and weight is steady.

gestational_hypertension:
  tests:
    - urine_protein_creatinine_ratio = normal
    - platelet count and liver enzymes = normal
    - obstetric_ultrasound = normal fetal growth and fluid
    - creatinine = normal
    - nonstress test every week until delivery unless at_term = reactive
  avoid: [renin_angiotensin_blocker, ace_inhibitor, angiotensin_receptor_blocker, statin]
  consults: [Obstetrics and Gynecology]
  advice:
    - Check the blood pressure at home twice a day, and count fetal movements daily.
    - Come in every week until delivery for a blood pressure check, urine protein, platelets and liver enzymes.
  return_for: a blood pressure of 160/110 or more, severe headache, a change in vision, upper abdominal pain or reduced fetal movement
  outlook: controlled
  follow_up: Obstetrics and Gynecology 3d
  progress: Home pressures are below the severe range.
  monitor: [nonstress_test = reactive, urine_protein_creatinine_ratio = normal]
  reviews:
    - Has had no bleeding, leaking fluid or regular contractions.
    - No headache, visual symptom or abdominal pain.
  when:
    at_term:
      disposition: admit
      support: [Continuous fetal heart rate and contraction monitoring.]
      operation: induction_of_labor 1d
      operation_note: Labor was induced, and a live infant was delivered vaginally.
      advice: [Check the blood pressure at home twice a day.]
      return_for: heavy bleeding, fever, severe headache, leg swelling, shortness of breath or low mood
      stay: 3
      course: The mother recovered well.
      outlook: resolves
      follow_up: Obstetrics and Gynecology 3d
      progress: Recovering well since the delivery, with light lochia and no fever.
      monitor: []
      reviews: []

preeclampsia:
  tests:
    - serial platelet count and liver enzymes = stable by discharge
    - urine_protein_creatinine_ratio = elevated
    - nonstress_test if pregnant = reactive
  acute: [magnesium_sulfate|levetiracetam (IV) 2d, labetalol|hydralazine (IV) 2d]
  support:
    - Check the blood pressure every 15 minutes until it is below 160/110, and treat any reading at or above that.
    - Load with magnesium sulfate 4 g IV at once, before the infusion.
    - Check reflexes, breathing and urine output every hour, with calcium gluconate at the bedside.
  home: [nifedipine|labetalol 42d]
  avoid: [methylergonovine]
  operation: induction_of_labor 1d if late_pregnancy
  operation_note: Labor was induced under seizure prophylaxis, and a live infant was delivered.
  consults: [Obstetrics and Gynecology]
  advice:
    - Check the blood pressure at home twice a day.
    - Counseled to take low-dose aspirin in any future pregnancy.
  return_for: severe headache, a change in vision, upper abdominal pain, shortness of breath or a pressure of 160/110 or more
  stay: 4
  course: The blood pressure came under control, and there was no seizure.
  outlook: resolves
  follow_up: Obstetrics and Gynecology 5d
  progress: Home pressures are improving, with no headache or visual symptom.
  when:
    second_trimester:
      acute: [magnesium_sulfate|levetiracetam (IV) 2d, labetalol|hydralazine (IV) 2d, betamethasone (IM) 2d]
      operation: null
      operation_note: null
      consults: [Maternal-Fetal Medicine]
      advice:
        - Check the blood pressure twice a day.
        - Explained that delivery will be needed early if either mother or fetus worsens.
      stay: 7
      outlook: controlled
      follow_up: Maternal-Fetal Medicine 3d
      reviews:
        - Pressures are below the severe range, with no headache or visual symptom.
        - Fetal surveillance is reassuring.

eclampsia:
  tests: [serial platelet count and liver enzymes = stable by discharge, glucose = normal]
  acute: [magnesium_sulfate|levetiracetam (IV) 2d, labetalol|hydralazine (IV) 2d]
  support:
    - Seizure precautions, with the patient on the left side and the airway protected.
    - Check the blood pressure every 15 minutes until it is below 160/110, and treat any reading at or above that.
    - Load with magnesium sulfate 4 g IV at once, before the infusion.
    - Check reflexes, breathing and urine output every hour, with calcium gluconate at the bedside.
    - Continuous fetal heart rate monitoring until the birth.
  home: [nifedipine|labetalol 42d]
  avoid: [methylergonovine]
  operation: induction_of_labor 0d if pregnant
  operation_note: Once the mother was stable, labor was induced and the infant was delivered.
  consults: [Obstetrics and Gynecology]
  advice:
    - Check the blood pressure at home twice a day.
    - Counseled to take low-dose aspirin in any future pregnancy.
  return_for: a seizure, severe headache, a change in vision or shortness of breath
  stay: 5
  course: There was no further seizure, and the blood pressure came under control.
  outlook: resolves
  follow_up: Obstetrics and Gynecology 5d
  progress: Home pressures are improving, with no headache or visual symptom.

hellp_syndrome:
  tests:
    - serial liver enzymes and LDH = recovering by discharge
    - coagulation studies = normal
    - type and crossmatch = compatible units reserved
  operation: cesarean_delivery 0d if pregnant
  operation_note: The infant was delivered through a low transverse incision, and the uterus was closed with good hemostasis.
  stay: 5
  course: The platelet count and liver enzymes were recovering by discharge.
  outlook: resolves
  monitor: [complete blood count = normal platelet count, hepatic function panel = normal]

acute_fatty_liver_of_pregnancy:
  tests:
    - serial glucose and coagulation studies = corrected with treatment
    - type and crossmatch = compatible units reserved
  acute: [dextrose once if hypoglycemia, fresh_frozen_plasma once if prolonged_prothrombin_time|bleeding]
  support: [Check the glucose every hour and the mental status every 2 hours.]
  operation: cesarean_delivery 0d if pregnant
  operation_note: The infant was delivered through a low transverse incision, and the uterus was closed with good hemostasis.
  consults: [Maternal-Fetal Medicine, Gastroenterology]
  advice:
    - Advised that the infant should be tested for a fatty acid oxidation disorder.
    - Counseled that the illness can recur in another pregnancy.
  return_for: heavy bleeding, fever, severe headache, leg swelling, shortness of breath or low mood
  stay: 8
  course: Liver function and clotting recovered after delivery.
  outlook: resolves
  follow_up: Obstetrics and Gynecology 14d
  progress: Recovering well since the delivery, with light lochia and no fever.
  monitor: [hepatic function panel = near normal]

intrahepatic_cholestasis_of_pregnancy:
  tests:
    - hepatic function panel unless elevated_transaminases = mildly elevated transaminases
    - nonstress test every week until delivery unless at_term = reactive
  confirm: {test: bile_acids, shows: elevated bile acids, days: 2}
  home: [ursodiol 42d]
  consults: [Maternal-Fetal Medicine]
  advice:
    - Count fetal movements every day.
    - Have bile acids drawn weekly until delivery, which will be moved up if they reach 100.
  return_for: vaginal bleeding, leaking fluid, regular contractions, severe headache or reduced fetal movement
  outlook: controlled
  follow_up: Obstetrics and Gynecology 7d
  progress: Has less itching, and feels normal fetal movement.
  monitor: [bile_acids = lower, nonstress_test = reactive]
  reviews:
    - Has had no bleeding, leaking fluid or regular contractions.
    - No headache, visual symptom or abdominal pain.
  when:
    at_term:
      disposition: admit
      support: [Continuous fetal heart rate and contraction monitoring.]
      operation: induction_of_labor 1d
      operation_note: Labor was induced, and a live infant was delivered vaginally.
      advice: [Avoid heavy lifting and intercourse for 6 weeks.]
      return_for: heavy bleeding, fever, severe headache, leg swelling, shortness of breath or low mood
      stay: 3
      course: The mother recovered well.
      outlook: resolves
      follow_up: Obstetrics and Gynecology 14d
      progress: Recovering well since the delivery, with light lochia and no fever.
      monitor: []
      reviews: []
      home: []

gestational_diabetes:
  tests: [obstetric_ultrasound = normal fetal growth and fluid]
  home: [prenatal_vitamin 180d]
  avoid: [sglt2_inhibitor, glp1_agonist]
  consults: [Obstetrics and Gynecology, Nutrition]
  advice:
    - Follow the meal plan, walk after meals and check the glucose four times a day.
    - Aim for readings below 95 fasting and below 140 one hour after meals, and send in the log every week.
    - Counseled on the need for a glucose tolerance test 4 to 12 weeks after delivery.
  return_for: reduced fetal movement, severe headache or readings that stay above target
  outlook: controlled
  follow_up: Obstetrics and Gynecology 7d
  progress: Most readings in the home log are on target.
  reviews:
    - Fasting and after-meal readings remain on target.
    - The fetus is active, with no bleeding or contractions.

placenta_previa:
  tests: [type and crossmatch = compatible units reserved, serial hemoglobin = stable by discharge]
  confirm: {test: obstetric_ultrasound, shows: a placenta that covers the internal os, days: 0}
  acute:
    - lactated_ringer_solution|normal_saline
    - betamethasone (IM) 2d if late_pregnancy unless at_term
    - rho_d_immune_globulin once if rh_negative_mother unless anti_d_antibodies
  support:
    - Continuous fetal heart rate and contraction monitoring.
    - No digital vaginal examination.
    - Keep two IV lines in place and count pads.
  home: [ferrous_sulfate 60d]
  consults: [Maternal-Fetal Medicine]
  advice:
    - Avoid intercourse and strenuous activity, and stay close to the hospital.
    - Counseled that the birth must be by cesarean.
  return_for: any bleeding, contractions or reduced fetal movement
  stay: 3
  course: There was no bleeding for 48 hours, and the fetal tracing was reassuring.
  outlook: controlled
  follow_up: Obstetrics and Gynecology 7d
  progress: No further bleeding, and fetal movement is normal.
  reviews: [No bleeding or contractions., "Maintains pelvic rest, and fetal movement is normal."]
  when:
    at_term|in_labor|hypotension|heavy_vaginal_bleeding|nonreassuring_fetal_heart_tracing|fetal_bradycardia|fetal_heart_rate_decelerations:
      operation: cesarean_delivery 0d
      operation_note: The infant was delivered through a low transverse incision, and the uterus was closed with good hemostasis.
      advice: [Avoid heavy lifting and intercourse for 6 weeks.]
      return_for: heavy bleeding, fever, severe headache, leg swelling, shortness of breath or low mood
      stay: 4
      course: The bleeding was controlled after delivery.
      outlook: resolves
      follow_up: Obstetrics and Gynecology 14d
      progress: Recovering well since the delivery, with light lochia and no fever.
      reviews: []

placental_abruption:
  tests:
    - type and crossmatch = compatible units reserved
    - serial hemoglobin and fibrinogen = stable by discharge
  acute:
    - lactated_ringer_solution|normal_saline
    - packed_red_blood_cells once if hypotension|shock|cool_extremities|clammy_skin
    - rho_d_immune_globulin once if rh_negative_mother unless anti_d_antibodies
  support:
    - Continuous fetal heart rate and contraction monitoring.
    - Keep two large-bore IV lines in place and measure the urine output every hour.
  home: [ferrous_sulfate 60d, acetaminophen 5d]
  operation: cesarean_delivery 0d
  operation_note: The infant was delivered urgently, and a clot was found behind the separated placenta.
  consults: [Obstetrics and Gynecology]
  advice:
    - Avoid heavy lifting and intercourse for 6 weeks.
    - Counseled on the risk of recurrence in a future pregnancy, and to avoid smoking and stimulants.
  return_for: heavy bleeding, fever, severe headache, leg swelling, shortness of breath or low mood
  stay: 4
  course: Blood loss was controlled at delivery, and clotting was normal by discharge.
  outlook: resolves
  follow_up: Obstetrics and Gynecology 14d
  progress: Recovering well since the delivery, with light lochia and no fever.
  monitor: [hemoglobin = improved]
  when:
    absent_fetal_cardiac_activity:
      operation: induction_of_labor 0d
      operation_note: A stillborn infant was delivered vaginally, followed by the placenta and a large clot.
      consults: [Obstetrics and Gynecology, Social Work]

vasa_previa:
  tests: [type and crossmatch = compatible units reserved]
  acute:
    - lactated_ringer_solution|normal_saline
    - rho_d_immune_globulin once if rh_negative_mother unless anti_d_antibodies
  support:
    - Continuous fetal heart rate and contraction monitoring.
    - No digital vaginal examination.
    - Have the neonatal team and blood for the infant at the delivery.
  home: [acetaminophen 5d]
  operation: cesarean_delivery 0d
  operation_note: The infant was delivered urgently, and unprotected fetal vessels were found in the membranes.
  consults: [Obstetrics and Gynecology]
  advice: [Avoid heavy lifting and intercourse for 6 weeks.]
  return_for: heavy bleeding, fever, severe headache, leg swelling, shortness of breath or low mood
  stay: 3
  course: The mother's bleeding after delivery was normal.
  outlook: resolves
  follow_up: Obstetrics and Gynecology 14d
  progress: Recovering well since the delivery, with light lochia and no fever.

placenta_accreta:
  tests: [type and crossmatch = compatible units reserved, serial hemoglobin = stable by discharge]
  acute:
    - lactated_ringer_solution|normal_saline
    - tranexamic_acid once if postpartum|vaginal_bleeding
    - packed_red_blood_cells once if heavy_vaginal_bleeding|hypotension
  support: ["Keep two large-bore IV lines in place, and make no attempt to pull the placenta free."]
  home: [ferrous_sulfate 60d]
  operation: hysterectomy 0d
  operation_note: The placenta was invading the uterine wall, and the uterus was removed with it in place.
  consults: [Maternal-Fetal Medicine]
  advice: [Avoid heavy lifting and intercourse for 6 weeks.]
  return_for: heavy bleeding, fever, severe headache, leg swelling, shortness of breath or low mood
  stay: 5
  course: The bleeding was controlled and the hemoglobin stabilized.
  outlook: resolves
  follow_up: Obstetrics and Gynecology 14d
  progress: Recovering well since the delivery, with light lochia and no fever.
  when:
    pregnant:
      operation: cesarean_delivery 1d if in_labor|vaginal_bleeding
      operation_note: The infant was delivered through a fundal incision, and the uterus was removed with the placenta in place.
      advice: [Counseled on cesarean hysterectomy and the likely need for transfusion.]
      stay: 4
      course: Mother and baby were stable.
      follow_up: Maternal-Fetal Medicine 7d
      progress: No heavy bleeding or pain.

uterine_rupture:
  tests: [type and crossmatch = compatible units reserved, serial hemoglobin = stable by discharge]
  acute:
    - lactated_ringer_solution|normal_saline
    - packed_red_blood_cells once
    - cefazolin|clindamycin (IV) once
  support: ["Two large-bore IV lines, with immediate transfer to the operating room."]
  home: [ferrous_sulfate 60d, acetaminophen 5d]
  avoid: [misoprostol, dinoprostone]
  operation: cesarean_delivery 0d
  operation_note: The infant was delivered at emergency laparotomy, and a full-thickness uterine tear was repaired.
  consults: [Obstetrics and Gynecology]
  advice:
    - Avoid heavy lifting and intercourse for 6 weeks.
    - Counseled that any future birth must be by planned cesarean before labor.
  return_for: heavy bleeding, fever, severe headache, leg swelling, shortness of breath or low mood
  stay: 5
  course: The bleeding was controlled and the hemoglobin stabilized.
  outlook: resolves
  follow_up: Obstetrics and Gynecology 14d
  progress: Recovering well since the delivery, with light lochia and no fever.
  when:
    postpartum:
      operation: laparotomy 0d = laparotomy with uterine repair
      operation_note: A full-thickness uterine tear was found and repaired.

postpartum_hemorrhage:
  tests:
    - type and crossmatch = compatible units reserved
    - serial hemoglobin and fibrinogen = stable by discharge
  acute:
    - oxytocin (IM)
    - tranexamic_acid (IV) once
    - methylergonovine|carboprost once
    - lactated_ringer_solution|normal_saline
    - packed_red_blood_cells once if hypotension|shock
  support:
    - Massage the uterus, empty the bladder and inspect the birth canal and placenta.
    - Keep two large-bore IV lines in place and weigh all blood loss.
  home: [ferrous_sulfate 60d]
  consults: [Obstetrics and Gynecology]
  advice: ["Hemorrhage can recur at a future birth, so tell the delivery team."]
  return_for: heavy bleeding, faintness, fever or failure of the milk to come in
  stay: 3
  course: The bleeding was controlled, and the uterus stayed firm.
  outlook: resolves
  follow_up: Obstetrics and Gynecology 14d
  progress: Recovering well since the delivery, with light lochia and no fever.
  monitor: [hemoglobin = improved]

uterine_atony:
  outlook: resolves

retained_placenta:
  tests:
    - type and crossmatch = compatible units reserved
    - serial hemoglobin and fibrinogen = stable by discharge
    - pelvic_ultrasound = retained tissue in the uterine cavity
  acute:
    - oxytocin (10 units IM once)
    - lactated_ringer_solution|normal_saline
    - cefazolin|clindamycin (IV) once
  support: [Keep two IV lines in place and weigh all blood loss.]
  home: [ferrous_sulfate 60d]
  operation: dilation_and_curettage 0d
  operation_note: Retained placental tissue was removed under ultrasound guidance.
  consults: [Obstetrics and Gynecology]
  advice: ["Hemorrhage can recur at a future birth, so tell the delivery team."]
  return_for: heavy bleeding, faintness, fever or failure of the milk to come in
  stay: 2
  course: The bleeding was controlled, and the uterus stayed firm.
  outlook: resolves
  follow_up: Obstetrics and Gynecology 14d
  progress: Recovering well since the delivery, with light lochia and no fever.
  monitor: [hemoglobin = improved]

uterine_inversion:
  tests:
    - type and crossmatch = compatible units reserved
    - serial hemoglobin and fibrinogen = stable by discharge
  acute:
    - lactated_ringer_solution|normal_saline
    - oxytocin (10 units IM once)
    - cefazolin|clindamycin (IV) once
    - packed_red_blood_cells once if hypotension|shock
  support:
    - Replace the uterus by hand immediately, and hold uterotonics until it is back in place.
    - Keep two large-bore IV lines in place and weigh all blood loss.
  home: [ferrous_sulfate 60d]
  consults: [Obstetrics and Gynecology]
  advice: ["Hemorrhage can recur at a future birth, so tell the delivery team."]
  return_for: heavy bleeding, faintness, fever or failure of the milk to come in
  stay: 3
  course: The uterus was replaced and stayed firm, and the bleeding stopped.
  outlook: resolves
  follow_up: Obstetrics and Gynecology 14d
  progress: Recovering well since the delivery, with light lochia and no fever.
  monitor: [hemoglobin = improved]

postpartum_endometritis:
  tests:
    - complete blood count = leukocytosis
    - urine_culture = no growth
    - blood_culture = no growth
    - pelvic_ultrasound = no retained tissue or abscess
  acute:
    - clindamycin (IV)
    - gentamicin|ampicillin_sulbactam (IV)
    - acetaminophen
    - lactated_ringer_solution|normal_saline
  home: []
  advice: [Put nothing in the vagina until the postpartum visit.]
  return_for: fever, foul discharge, heavy bleeding or worsening pain
  stay: 3
  course: The uterine tenderness subsided, and there was no fever for 24 hours before antibiotics were stopped.
  outlook: resolves
  follow_up: Obstetrics and Gynecology 14d
  progress: Recovering well since the delivery, with light lochia and no fever.

chronic_endometritis:
  confirm: {test: endometrial_biopsy, shows: plasma cells in the endometrial stroma, days: 7}
  home: [doxycycline 14d]
  outlook: resolves
  follow_up: Obstetrics and Gynecology 28d
  progress: The bleeding and discomfort have resolved.

septic_pelvic_thrombophlebitis:
  tests: [CT of the abdomen and pelvis = no abscess, blood_culture = no growth]
  acute: [piperacillin_tazobactam|meropenem (IV), enoxaparin 42d]
  consults: [Obstetrics and Gynecology]
  return_for: fever, chest pain, shortness of breath or heavy bleeding
  stay: 5
  course: The fever subsided within three days of anticoagulation.
  outlook: resolves
  follow_up: Obstetrics and Gynecology 14d
  progress: Recovering well since the delivery, with light lochia and no fever.

chorioamnionitis:
  tests: [complete blood count = leukocytosis, type and screen = no unexpected antibody, lactate = normal]
  acute:
    - piperacillin_tazobactam|meropenem|clindamycin (IV) 2d
    - acetaminophen
    - lactated_ringer_solution|normal_saline
  support: [Continuous fetal heart rate and contraction monitoring., Have the neonatal team at the delivery.]
  operation: induction_of_labor 0d if pregnant
  operation_note: Labor was induced under antibiotic coverage, and a live infant was delivered vaginally.
  consults: [Obstetrics and Gynecology]
  return_for: heavy bleeding, fever, severe headache, leg swelling, shortness of breath or low mood
  stay: 3
  course: The fever subsided after delivery.
  outlook: resolves
  follow_up: Obstetrics and Gynecology 14d
  progress: Recovering well since the delivery, with light lochia and no fever.

prelabor_rupture_of_membranes:
  tests:
    - obstetric_ultrasound = reduced amniotic fluid
    - group B streptococcus culture = negative
  acute:
    - ampicillin|cefazolin|clindamycin (IV) 2d
    - azithromycin (1 g PO once) once
    - betamethasone (IM) 2d
  support:
    - Continuous fetal heart rate and contraction monitoring.
    - Avoid digital examinations, and check the temperature every 4 hours.
  operation: induction_of_labor 2d
  operation_note: Labor was induced, and a live infant was delivered vaginally.
  consults: [Obstetrics and Gynecology]
  return_for: heavy bleeding, fever, severe headache, leg swelling, shortness of breath or low mood
  stay: 4
  course: No intrauterine infection developed.
  outlook: resolves
  follow_up: Obstetrics and Gynecology 14d
  progress: Recovering well since the delivery, with light lochia and no fever.
  when:
    at_term:
      acute: [penicillin_g|cefazolin|clindamycin (IV) 1d if group_b_streptococcus|maternal_gbs_colonization|group_b_streptococcus_carrier]
      tests:
        - nonstress_test = reactive
        - rapid group B streptococcus PCR unless group_b_streptococcus|maternal_gbs_colonization|group_b_streptococcus_carrier = negative
      operation: induction_of_labor 0d
      stay: 3
    second_trimester:
      home: [amoxicillin|erythromycin 5d]
      operation: null
      operation_note: null
      consults: [Maternal-Fetal Medicine]
      return_for: fever, contractions, bleeding or reduced fetal movement
      stay: 14
      follow_up: Maternal-Fetal Medicine 3d
      progress: No fever or contractions, and fetal movement is normal.

preterm_labor:
  tests:
    - urine_culture = no growth
    - group B streptococcus culture = negative
    - obstetric_ultrasound = a live fetus with no sign of abruption
  acute: [betamethasone (IM) 2d, nifedipine (10 mg PO q6h) 2d, ampicillin|cefazolin|clindamycin (IV) 2d]
  support: [Continuous fetal heart rate and contraction monitoring.]
  consults: [Maternal-Fetal Medicine]
  advice: ["Come in every week for the rest of the pregnancy, and count fetal movements daily."]
  return_for: vaginal bleeding, leaking fluid, regular contractions, severe headache or reduced fetal movement
  stay: 3
  course: The contractions stopped, with no further cervical change.
  outlook: controlled
  follow_up: Obstetrics and Gynecology 7d
  progress: No bleeding, leaking fluid or contractions.
  reviews:
    - Has had no bleeding, leaking fluid or regular contractions.
    - No headache, visual symptom or abdominal pain.

normal_labor:
  tests: [type and screen = no unexpected antibody]
  acute:
    - penicillin_g|cefazolin|clindamycin (IV) 1d if group_b_streptococcus|maternal_gbs_colonization|group_b_streptococcus_carrier
    - rho_d_immune_globulin once if rh_negative_mother unless anti_d_antibodies
  support: [Monitor the fetal heart rate and the progress of labor.]
  home: [acetaminophen 5d]
  operation: vaginal_delivery 0d
  operation_note: A vigorous infant was delivered, followed by an intact placenta, with normal blood loss.
  consults: [Obstetrics and Gynecology]
  advice: ["Feeding, safe infant sleep and contraception were discussed."]
  return_for: heavy bleeding, fever, severe headache, leg swelling, shortness of breath or low mood
  stay: 2
  course: The uterus stayed firm, and lochia was normal.
  outlook: resolves
  follow_up: Obstetrics and Gynecology 42d
  progress: Recovering well since the delivery, with light lochia and no fever.

false_labor:
  tests: [nonstress_test = reactive]
  advice: [Reassured that these contractions are not changing the cervix., "Rest, drink fluids and try a warm bath."]
  return_for: vaginal bleeding, leaking fluid, regular contractions, severe headache or reduced fetal movement
  outlook: resolves
  follow_up: Obstetrics and Gynecology 7d
  progress: No regular contractions, and fetal movement is normal.

arrest_of_labor:
  tests: [type and screen = no unexpected antibody]
  acute:
    - lactated_ringer_solution|normal_saline
    - cefazolin|clindamycin (IV) once
    - rho_d_immune_globulin once if rh_negative_mother unless anti_d_antibodies
  support: [Continuous fetal heart rate and contraction monitoring.]
  home: [acetaminophen 5d]
  operation: cesarean_delivery 0d
  operation_note: The infant was delivered through a low transverse incision, and the uterus was closed with good hemostasis.
  consults: [Obstetrics and Gynecology]
  advice: [Avoid heavy lifting and intercourse for 6 weeks.]
  return_for: heavy bleeding, fever, severe headache, leg swelling, shortness of breath or low mood
  stay: 3
  course: The uterus stayed firm, and lochia was normal.
  outlook: resolves
  follow_up: Obstetrics and Gynecology 14d
  progress: Recovering well since the delivery, with light lochia and no fever.

cervical_insufficiency:
  tests: ["transvaginal_ultrasound = a live fetus and a short cervix"]
  home: [progesterone (200 mg vaginal nightly) 112d if pregnant]
  operation: cervical_cerclage 2d if pregnant unless third_trimester|in_labor|leakage_of_amniotic_fluid
  operation_note: A purse-string suture was placed high on the cervix, and the membranes stayed intact.
  consults: [Maternal-Fetal Medicine]
  advice:
    - Avoid intercourse and heavy lifting.
    - Explained that a cervical stitch must come out at 36 to 37 weeks, or at the onset of labor.
  return_for: pelvic pressure, contractions, bleeding, leaking fluid or fever
  outlook: controlled
  follow_up: Maternal-Fetal Medicine 14d
  progress: No bleeding, leaking fluid or contractions.
  reviews:
    - Has had no bleeding, leaking fluid or regular contractions.
    - No headache, visual symptom or abdominal pain.

shoulder_dystocia:
  tests: [type and screen = no unexpected antibody]
  acute:
    - penicillin_g|cefazolin|clindamycin (IV) 1d if group_b_streptococcus|maternal_gbs_colonization|group_b_streptococcus_carrier
    - rho_d_immune_globulin once if rh_negative_mother unless anti_d_antibodies
  support:
    - Call for help, flex the hips sharply and apply suprapubic pressure, with no fundal pressure.
    - Examine the newborn's arms and clavicles.
  home: [acetaminophen 5d]
  operation: vaginal_delivery 0d if pregnant
  operation_note: The shoulder was freed with the McRoberts maneuver and suprapubic pressure, and the infant was delivered.
  consults: [Obstetrics and Gynecology]
  advice: ["Shoulder dystocia can recur, so tell the team at any future birth."]
  return_for: heavy bleeding, fever, severe headache, leg swelling, shortness of breath or low mood
  stay: 2
  course: The uterus stayed firm, and lochia was normal.
  outlook: resolves
  follow_up: Obstetrics and Gynecology 42d
  progress: Recovering well since the delivery, with light lochia and no fever.

umbilical_cord_prolapse:
  tests: [type and screen = no unexpected antibody]
  acute:
    - lactated_ringer_solution|normal_saline
    - cefazolin|clindamycin (IV) once
    - rho_d_immune_globulin once if rh_negative_mother unless anti_d_antibodies
  support:
    - Lift the presenting part off the cord by hand, with the patient in the knee-chest position, until delivery.
  home: [acetaminophen 5d]
  avoid: [oxytocin]
  operation: cesarean_delivery 0d
  operation_note: The infant was delivered through a low transverse incision, and the uterus was closed with good hemostasis.
  consults: [Obstetrics and Gynecology]
  advice: [Avoid heavy lifting and intercourse for 6 weeks.]
  return_for: heavy bleeding, fever, severe headache, leg swelling, shortness of breath or low mood
  stay: 3
  course: The uterus stayed firm, and lochia was normal.
  outlook: resolves
  follow_up: Obstetrics and Gynecology 14d
  progress: Recovering well since the delivery, with light lochia and no fever.

umbilical_cord_compression:
  tests: [type and screen = no unexpected antibody]
  acute: [lactated_ringer_solution|normal_saline]
  support:
    - Continuous fetal heart rate and contraction monitoring.
    - Turn the patient onto the side and stop any oxytocin.
  home: [acetaminophen 5d]
  operation: vaginal_delivery 0d
  operation_note: The tracing recovered with a change of position, and a vigorous infant was delivered.
  consults: [Obstetrics and Gynecology]
  advice: ["Feeding, safe infant sleep and contraception were discussed."]
  return_for: heavy bleeding, fever, severe headache, leg swelling, shortness of breath or low mood
  stay: 2
  course: The uterus stayed firm, and lochia was normal.
  outlook: resolves
  follow_up: Obstetrics and Gynecology 42d
  progress: Recovering well since the delivery, with light lochia and no fever.

placental_insufficiency:
  tests: [umbilical artery Doppler = elevated resistance, biophysical_profile = reassuring]
  support: [Continuous fetal heart rate and contraction monitoring., Keep the patient on the left side.]
  consults: [Maternal-Fetal Medicine]
  advice: [Count fetal movements every day., Explained that early delivery will be needed for any sign of fetal compromise.]
  return_for: vaginal bleeding, leaking fluid, regular contractions, severe headache or reduced fetal movement
  stay: 3
  course: Fetal testing remained stable.
  outlook: controlled
  follow_up: Maternal-Fetal Medicine 3d
  progress: The fetus is active.
  monitor: [biophysical_profile = reassuring]
  reviews:
    - Has had no bleeding, leaking fluid or regular contractions.
    - No headache, visual symptom or abdominal pain.
  when:
    in_labor|fetal_heart_rate_decelerations|nonreassuring_fetal_heart_tracing|fetal_bradycardia:
      tests: [type and screen = no unexpected antibody]
      acute: [lactated_ringer_solution|normal_saline]
      operation: cesarean_delivery 0d
      operation_note: The infant was delivered through a low transverse incision, and the uterus was closed with good hemostasis.
      advice: [Avoid heavy lifting and intercourse for 6 weeks.]
      return_for: heavy bleeding, fever, severe headache, leg swelling, shortness of breath or low mood
      stay: 3
      course: The mother recovered well.
      outlook: resolves
      follow_up: Obstetrics and Gynecology 14d
      progress: Recovering well since the delivery, with light lochia and no fever.
      monitor: []
      reviews: []

breech_presentation:
  tests: [obstetric_ultrasound = a breech fetus with normal fluid]
  consults: [Obstetrics and Gynecology]
  advice:
    - Explained that the baby may still turn before 37 weeks.
    - External version at term and planned cesarean birth were discussed.
    - Come in immediately when labor starts.
  return_for: vaginal bleeding, leaking fluid, regular contractions, severe headache or reduced fetal movement
  outlook: controlled
  follow_up: Obstetrics and Gynecology 7d
  progress: No bleeding, leaking fluid or contractions.
  reviews:
    - Has had no bleeding, leaking fluid or regular contractions.
    - No headache, visual symptom or abdominal pain.
  when:
    in_labor:
      disposition: admit
      operation: cesarean_delivery 0d
      operation_note: The infant was delivered through a low transverse incision, and the uterus was closed with good hemostasis.
      advice: [Avoid heavy lifting and intercourse for 6 weeks.]
      return_for: heavy bleeding, fever, severe headache, leg swelling, shortness of breath or low mood
      stay: 3
      course: The mother recovered well.
      outlook: resolves
      follow_up: Obstetrics and Gynecology 14d
      progress: Recovering well since the delivery, with light lochia and no fever.
      reviews: []
    at_term:
      advice: [External version and planned cesarean birth were discussed., Come in immediately when labor starts.]
      follow_up: Obstetrics and Gynecology 3d

multiple_gestation:
  tests: ["obstetric_ultrasound = live twins"]
  home: [prenatal_vitamin 180d, ferrous_sulfate 150d]
  later: [aspirin 140d unless third_trimester]
  consults: [Maternal-Fetal Medicine]
  advice: ["Counseled on the risks of preterm birth and preeclampsia, and the need for extra calories and iron."]
  return_for: vaginal bleeding, leaking fluid, regular contractions, severe headache or reduced fetal movement
  outlook: controlled
  follow_up: Maternal-Fetal Medicine 21d
  progress: No bleeding, leaking fluid or contractions.
  monitor: [obstetric_ultrasound = concordant growth]
  reviews:
    - Has had no bleeding, leaking fluid or regular contractions.
    - No headache, visual symptom or abdominal pain.

twin_twin_transfusion_syndrome:
  tests: [fetal Doppler studies and echocardiography = forward flow in both twins]
  therapy: [fetoscopic laser ablation of the placental anastomoses once]
  consults: [Maternal-Fetal Medicine]
  return_for: rapid abdominal swelling, contractions, leaking fluid or reduced fetal movement
  outlook: controlled
  follow_up: Maternal-Fetal Medicine 3d
  progress: No bleeding, leaking fluid or contractions.
  monitor: [obstetric_ultrasound = more even fluid volumes]
  reviews:
    - Has had no bleeding, leaking fluid or regular contractions.
    - No headache, visual symptom or abdominal pain.

fetal_growth_restriction:
  tests: [umbilical artery Doppler = forward end-diastolic flow, biophysical_profile = reassuring]
  consults: [Maternal-Fetal Medicine]
  advice: ["Count fetal movements every day, and avoid tobacco, alcohol and drugs."]
  return_for: vaginal bleeding, leaking fluid, regular contractions, severe headache or reduced fetal movement
  outlook: controlled
  follow_up: Obstetrics and Gynecology 7d
  progress: No bleeding, leaking fluid or contractions.
  monitor: [umbilical artery Doppler = forward end-diastolic flow]
  reviews:
    - Has had no bleeding, leaking fluid or regular contractions.
    - No headache, visual symptom or abdominal pain.
  when:
    at_term:
      disposition: admit
      support: [Continuous fetal heart rate and contraction monitoring.]
      operation: induction_of_labor 1d
      operation_note: Labor was induced, and a live infant was delivered vaginally.
      advice: [Avoid heavy lifting and intercourse for 6 weeks.]
      return_for: heavy bleeding, fever, severe headache, leg swelling, shortness of breath or low mood
      stay: 3
      course: The mother recovered well.
      outlook: resolves
      follow_up: Obstetrics and Gynecology 14d
      progress: Recovering well since the delivery, with light lochia and no fever.
      monitor: []
      reviews: []

oligohydramnios:
  tests: [test for ruptured membranes = negative, biophysical_profile = reassuring apart from the low fluid]
  avoid: [nsaid, renin_angiotensin_blocker, ace_inhibitor, angiotensin_receptor_blocker, statin]
  consults: [Maternal-Fetal Medicine]
  advice: [Drink plenty of fluids and count fetal movements every day.]
  return_for: vaginal bleeding, leaking fluid, regular contractions, severe headache or reduced fetal movement
  outlook: controlled
  follow_up: Maternal-Fetal Medicine 4d
  progress: No bleeding, leaking fluid or contractions.
  monitor: [amniotic_fluid_index = stable]
  reviews:
    - Has had no bleeding, leaking fluid or regular contractions.
    - No headache, visual symptom or abdominal pain.
  when:
    at_term:
      disposition: admit
      support: [Continuous fetal heart rate and contraction monitoring.]
      operation: induction_of_labor 1d
      operation_note: Labor was induced, and a live infant was delivered vaginally.
      advice: [Avoid heavy lifting and intercourse for 6 weeks.]
      return_for: heavy bleeding, fever, severe headache, leg swelling, shortness of breath or low mood
      stay: 3
      course: The mother recovered well.
      outlook: resolves
      follow_up: Obstetrics and Gynecology 14d
      progress: Recovering well since the delivery, with light lochia and no fever.
      monitor: []
      reviews: []

polyhydramnios:
  tests:
    - oral_glucose_tolerance_test unless diabetes_mellitus|gestational_diabetes = normal
    - detailed fetal ultrasound = increased amniotic fluid
  consults: [Maternal-Fetal Medicine]
  advice: ["Come in immediately if the water breaks, because the cord can slip down."]
  return_for: vaginal bleeding, leaking fluid, regular contractions, severe headache or reduced fetal movement
  outlook: controlled
  follow_up: Obstetrics and Gynecology 7d
  progress: No bleeding, leaking fluid or contractions.
  monitor: [amniotic_fluid_index = stable]
  reviews:
    - Has had no bleeding, leaking fluid or regular contractions.
    - No headache, visual symptom or abdominal pain.

rh_alloimmunization:
  tests: [anti-D antibody screen and titer = positive, paternal Rh typing = Rh positive]
  home: [rho_d_immune_globulin once if rh_negative_mother unless anti_d_antibodies, prenatal_vitamin 180d]
  consults: [Maternal-Fetal Medicine]
  advice:
    - Explained that Rh status matters in this and every future pregnancy.
    - Report any bleeding or abdominal injury the same day.
  return_for: vaginal bleeding, leaking fluid, regular contractions, severe headache or reduced fetal movement
  outlook: controlled
  follow_up: Maternal-Fetal Medicine 14d
  progress: No bleeding, leaking fluid or contractions.
  monitor: [fetal middle cerebral artery Doppler if anti_d_antibodies = no sign of severe anemia]
  reviews:
    - Has had no bleeding, leaking fluid or regular contractions.
    - No headache, visual symptom or abdominal pain.

amniotic_fluid_embolism:
  tests:
    - serial coagulation studies and fibrinogen = corrected with blood products
    - echocardiography = acute right ventricular strain
    - type and crossmatch = compatible units reserved
  acute:
    - endotracheal_intubation
    - norepinephrine 2d
    - packed_red_blood_cells once
    - fresh_frozen_plasma once
    - cryoprecipitate once
    - tranexamic_acid (IV) once
  support: ["Activate the massive transfusion protocol, with continuous arterial pressure monitoring."]
  operation: cesarean_delivery 0d if pregnant unless postpartum
  operation_note: The infant was delivered urgently during maternal resuscitation.
  consults: [Maternal-Fetal Medicine]
  return_for: heavy bleeding, fever, severe headache, leg swelling, shortness of breath or low mood
  stay: 10
  course: Circulation, oxygenation and clotting gradually recovered.
  outlook: resolves
  follow_up: Obstetrics and Gynecology 14d
  progress: Recovering well since the delivery, with light lochia and no fever.

pelvic_inflammatory_disease:
  admit_if: [pregnant, vomiting, tubo_ovarian_abscess]
  tests:
    - urine pregnancy test unless pregnant|postpartum|elderly|hysterectomy|menopause = negative
    - gonorrhea and chlamydia NAAT = positive for chlamydia
    - HIV antigen and antibody test unless hiv_infection = negative
    - syphilis serology = nonreactive
  acute: [ceftriaxone|gentamicin (IV), doxycycline|azithromycin 14d, metronidazole 14d]
  home: [ceftriaxone (500 mg IM once), doxycycline|azithromycin 14d, metronidazole 14d]
  advice:
    - Avoid sex until treatment is complete and partners have been treated.
    - Finish all 14 days of treatment, and be retested for chlamydia and gonorrhea in 3 months.
  return_for: fever, vomiting or pain that is no better in 3 days
  stay: 3
  course: The fever and pelvic tenderness subsided.
  outlook: resolves
  follow_up: Obstetrics and Gynecology 3d
  progress: The pain is much better, with no fever.

tubo_ovarian_abscess:
  confirm: {test: pelvic_ultrasound, shows: a thick-walled adnexal collection, days: 0}
  home: []
  operation: percutaneous_drainage 2d
  operation_note: The collection was drained under image guidance, and pus was cultured.
  consults: [Obstetrics and Gynecology]
  stay: 5
  outlook: resolves
  follow_up: Obstetrics and Gynecology 10d
  monitor: [pelvic_ultrasound = a resolving collection]

fitz_hugh_curtis_syndrome:
  tests:
    - urine pregnancy test unless pregnant|postpartum|elderly|hysterectomy|menopause = negative
    - gonorrhea and chlamydia NAAT = positive for chlamydia
    - HIV antigen and antibody test unless hiv_infection = negative
    - syphilis serology = nonreactive
    - abdominal_ultrasound = a normal gallbladder
  outlook: resolves

cervicitis:
  tests:
    - gonorrhea and chlamydia NAAT = positive for chlamydia
    - urine pregnancy test unless pregnant|postpartum|elderly|hysterectomy|menopause = negative
    - HIV antigen and antibody test unless hiv_infection = negative
    - syphilis serology = nonreactive
  home:
    - ceftriaxone|gentamicin (500 mg IM once)
    - doxycycline 7d unless pregnant
    - azithromycin (1 g PO once) if pregnant
  advice: ["Avoid sex until 7 days after treatment, and until partners have been treated.", Use condoms.]
  return_for: pelvic pain or fever
  outlook: resolves
  follow_up: Primary Care 21d
  progress: The discharge has cleared.

bacterial_vaginosis:
  tests: [vaginal wet mount = clue cells, gonorrhea and chlamydia NAAT = negative]
  home: [metronidazole|clindamycin 7d]
  advice: [Avoid douching and scented washes.]
  return_for: pelvic pain, fever or discharge that comes back
  outlook: resolves
  follow_up: Primary Care 21d
  progress: The discharge and odor have cleared.

vulvovaginal_candidiasis:
  tests: [vaginal wet mount = budding yeast and pseudohyphae]
  home: [fluconazole once]
  advice: [Wear loose cotton underwear and avoid douching.]
  return_for: symptoms that last a week or keep coming back
  outlook: resolves
  follow_up: Primary Care 21d
  progress: The itching and discharge have cleared.
  when:
    pregnant:
      home: [nystatin (100000 units vaginal nightly) 14d]

trichomoniasis:
  tests:
    - vaginal wet mount = motile trichomonads
    - gonorrhea and chlamydia NAAT = negative
    - HIV antigen and antibody test unless hiv_infection = negative
    - syphilis serology = nonreactive
  home: [metronidazole|tinidazole 7d]
  advice: ["Avoid sex until 7 days after treatment, and until partners have been treated.", Use condoms.]
  return_for: pelvic pain, fever or discharge that comes back
  outlook: resolves
  follow_up: Primary Care 90d
  progress: No discharge, and partners have been treated.
  monitor: [Trichomonas NAAT = negative]

atrophic_vaginitis:
  home: [vaginal_estrogen long]
  advice: [Use a vaginal moisturizer regularly and a lubricant for intercourse.]
  return_for: any vaginal bleeding
  outlook: controlled
  follow_up: Primary Care 60d
  progress: Is more comfortable, with no vaginal bleeding.
  reviews: ["Is comfortable, with no bleeding.", No dryness or urinary symptom.]

vaginal_foreign_body:
  therapy: [removal of the foreign body with warm saline irrigation once]
  advice: [Explained that the discharge should clear within a few days of removal.]
  return_for: fever, bleeding or discharge that lasts
  outlook: resolves
  follow_up: Primary Care 7d
  progress: No fever or pain.

lichen_sclerosus:
  home: [clobetasol (0.05% topical nightly) 84d, emollient long]
  later: [clobetasol (0.05% topical twice weekly) long]
  consults: [Obstetrics and Gynecology]
  advice:
    - Avoid soap on the area.
    - Counseled on the small risk of vulvar cancer and the need for a yearly examination.
  return_for: a lump, an ulcer or a thickened patch
  outlook: controlled
  follow_up: Obstetrics and Gynecology 84d
  progress: The itching has resolved.
  every: 365
  reviews: ["No itch, ulcer or new scarring.", Continues maintenance treatment.]

bartholin_cyst:
  advice: [Take warm sitz baths three times a day.]
  return_for: increasing pain, swelling or fever
  outlook: resolves
  follow_up: Obstetrics and Gynecology 14d
  progress: The swelling has gone down.
  when:
    fluctuant_mass|fever|dyspareunia|pain:
      tests: [gonorrhea and chlamydia NAAT = negative]
      home: [ibuprofen|acetaminophen 5d]
      operation: incision_and_drainage 0d
      operation_note: The gland was drained, and a Word catheter was left in place.

vulvar_cancer:
  tests: [pelvic_mri = no spread beyond the vulva]
  confirm: {test: vulvar biopsy, shows: invasive squamous cell carcinoma, days: 7}
  operation: surgical_excision 21d = radical local excision
  operation_note: The tumor was removed by radical local excision, with sampling of the groin nodes.
  consults: [Gynecologic Oncology]
  return_for: bleeding, a new lump or a swollen leg
  outlook: cured
  follow_up: Gynecologic Oncology 14d
  progress: Has had no new symptoms.
  every: 180
  reviews:
    - No new vulvar lesion or groin lump.
    - No new pain, lump or weight loss.
    - Energy is good, and daily activities are not limited.
    - Remains well, with no symptom that suggests recurrence.
  when:
    spread:
      tests: [CT of the chest and abdomen = metastatic disease]
      operation: null
      operation_note: null
      therapy: [palliative cisplatin chemoradiation 42d = relief of local symptoms]
      outlook: grave
      survival_months: 15
      monitor: []
      every: 60
      reviews:
        - Tires easily but manages daily activities.
        - Has lost more weight and rests for much of the day.
        - Needs more help at home, and comfort is the main goal of care.

vaginal_cancer:
  tests: [pelvic_mri = a vaginal tumor with no distant spread]
  confirm: {test: vaginal biopsy, shows: invasive carcinoma, days: 7}
  therapy: [cisplatin chemoradiation and brachytherapy 56d = no residual tumor]
  consults: [Gynecologic Oncology]
  return_for: bleeding, a new lump or a swollen leg
  outlook: cured
  follow_up: Gynecologic Oncology 14d
  progress: Has had no new symptoms.
  every: 180
  reviews:
    - No bleeding, pelvic pain or leg swelling.
    - No new pain, lump or weight loss.
    - Energy is good, and daily activities are not limited.
    - Remains well, with no symptom that suggests recurrence.
  when:
    spread:
      tests: [CT of the chest and abdomen = metastatic disease]
      operation: null
      operation_note: null
      therapy: [palliative cisplatin chemoradiation 42d = relief of local symptoms]
      outlook: grave
      survival_months: 15
      monitor: []
      every: 60
      reviews:
        - Tires easily but manages daily activities.
        - Has lost more weight and rests for much of the day.
        - Needs more help at home, and comfort is the main goal of care.

sarcoma_botryoides:
  tests: [pelvic_mri = a tumor confined to the vagina, chest_ct = no metastases]
  confirm: {test: vaginal biopsy, shows: embryonal rhabdomyosarcoma, days: 7}
  therapy: [VAC chemotherapy 280d = a complete response, vaginal brachytherapy once]
  consults: [Hematology and Oncology, Pediatric Surgery]
  return_for: fever, bleeding or trouble passing urine
  outlook: cured
  follow_up: Hematology and Oncology 10d
  progress: Has had no new symptoms.
  monitor: [pelvic_mri = no recurrence]
  every: 180
  reviews:
    - No bleeding or discharge, and growth is on track.
    - Active and well, with no sign of recurrence.

cervical_dysplasia:
  tests: [urine pregnancy test unless pregnant|postpartum|elderly|hysterectomy|menopause = negative]
  confirm: {test: colposcopy, shows: "a high-grade squamous lesion on biopsy, with no invasion", days: 10}
  operation: cervical_conization 28d unless pregnant
  operation_note: The transformation zone was excised with a loop, and the specimen was sent to pathology.
  consults: [Obstetrics and Gynecology]
  advice:
    - Explained that this is a precancerous change, and that screening must continue for at least 25 years.
    - Avoid tobacco.
  return_for: heavy bleeding, fever or foul discharge
  outlook: cured
  follow_up: Obstetrics and Gynecology 21d
  progress: No abnormal bleeding.
  monitor: [cervical cytology with HPV testing = negative]
  every: 365
  reviews: [No bleeding between periods or after intercourse., Is keeping up with surveillance.]

cervical_cancer:
  tests:
    - pelvic_mri = an enhancing mass of the cervix
    - pet_scan = no distant metastases
    - HIV antigen and antibody test unless hiv_infection = negative
    - complete blood count = adequate for treatment
    - creatinine = normal
  confirm: {test: cervical biopsy, shows: invasive carcinoma of the cervix, days: 7}
  therapy: [cisplatin chemoradiation and brachytherapy 56d = a complete clinical response]
  consults: [Gynecologic Oncology]
  advice: [The effects of treatment on fertility and sexual health were discussed.]
  return_for: heavy bleeding, flank pain, fever or a swollen leg
  stay: 4
  course: The bleeding was controlled and staging was begun.
  outlook: cured
  follow_up: Gynecologic Oncology 14d
  progress: Has had no new symptoms.
  monitor: [cervical cytology = no malignant cells]
  every: 120
  reviews:
    - No bleeding, pelvic pain or leg swelling.
    - No new pain, lump or weight loss.
    - Energy is good, and daily activities are not limited.
    - Remains well, with no symptom that suggests recurrence.
  when:
    spread:
      tests: [CT of the chest and abdomen = metastatic disease]
      therapy: [palliative cisplatin and paclitaxel chemotherapy 126d = a partial response]
      outlook: grave
      survival_months: 15
      monitor: []
      every: 60
      reviews:
        - Tires easily but manages daily activities.
        - Has lost more weight and rests for much of the day.
        - Needs more help at home, and comfort is the main goal of care.
    pregnant:
      tests: ["pelvic_mri = an enhancing mass of the cervix"]
      therapy:
        - surveillance by Gynecologic Oncology until delivery 180d
        - cisplatin chemoradiation and brachytherapy 56d = a complete clinical response
      consults: [Gynecologic Oncology, Maternal-Fetal Medicine]

endometriosis:
  tests:
    - urine pregnancy test unless pregnant|postpartum|elderly|hysterectomy|menopause = negative
    - pelvic_ultrasound = no suspicious mass
  home:
    - naproxen (500 mg PO BID PRN) 90d
    - combined_oral_contraceptive|norethindrone long unless infertility|planning_pregnancy
  consults: [Obstetrics and Gynecology]
  advice: [Discussed the long-term course and the possible effect on fertility.]
  return_for: sudden severe pelvic pain or fever
  outlook: controlled
  follow_up: Obstetrics and Gynecology 60d
  progress: Symptoms are milder.
  reviews:
    - The pain is manageable, and does not limit daily activities.
    - No new bowel or bladder symptom.
  when:
    infertility|planning_pregnancy:
      operation: laparoscopy 35d
      operation_note: Endometriotic implants were excised, and adhesions were divided.

adenomyosis:
  tests:
    - urine pregnancy test unless pregnant|postpartum|elderly|hysterectomy|menopause = negative
    - pelvic_ultrasound = a globular uterus with heterogeneous myometrium
    - ferritin if anemia = low
    - endometrial_biopsy if menorrhagia|heavy_vaginal_bleeding unless pregnant = benign endometrium
  home: [naproxen (500 mg PO BID PRN) 90d, ferrous_sulfate 90d if anemia|ferritin_low]
  later: [levonorgestrel_intrauterine_device long unless planning_pregnancy|infertility]
  consults: [Obstetrics and Gynecology]
  advice: [Explained that the condition is benign and subsides after menopause.]
  return_for: soaking a pad every hour or faintness
  outlook: controlled
  follow_up: Obstetrics and Gynecology 28d
  progress: Symptoms are somewhat better.
  monitor: [hemoglobin = normal]
  reviews: [Periods are much lighter and less painful., No bleeding between periods.]
  when:
    hysterectomy:
      tests: []
      home: []
      later: []
      advice: ["The condition was benign, and the hysterectomy has cured it."]
      return_for: fever, bleeding or pelvic pain
      outlook: resolves
      progress: Has no pelvic pain.
      monitor: []
      reviews: []

uterine_leiomyoma:
  tests:
    - urine pregnancy test unless pregnant|postpartum|elderly|hysterectomy|menopause = negative
    - hemoglobin = mildly reduced
  confirm: {test: pelvic_ultrasound, shows: well-defined fibroids in the uterine wall, days: 3}
  home: [ferrous_sulfate 90d if menorrhagia|anemia|heavy_vaginal_bleeding]
  operation: myomectomy 56d if menorrhagia|anemia|heavy_vaginal_bleeding|infertility|pelvic_pain unless pregnant|menopause
  operation_note: All visible fibroid tissue was removed, and the uterine wall was repaired in layers.
  consults: [Obstetrics and Gynecology]
  advice: ["Explained that fibroids are benign, and reviewed medical and surgical options."]
  return_for: soaking a pad every hour, faintness or severe pain
  outlook: controlled
  follow_up: Obstetrics and Gynecology 28d
  progress: Symptoms are unchanged.
  monitor: [hemoglobin = normal]
  reviews: [No heavy bleeding or pelvic pressure., No new urinary symptom or abdominal swelling.]

uterine_leiomyosarcoma:
  tests: [chest_ct = no metastases]
  confirm: {test: pelvic_mri, shows: a necrotic uterine mass typical of sarcoma, days: 4}
  avoid: [estrogen_therapy]
  operation: total_hysterectomy 18d
  operation_note: The uterus was removed intact, and the specimen was sent to pathology.
  consults: [Gynecologic Oncology]
  return_for: heavy bleeding, abdominal swelling or a swollen leg
  stay: 2
  outlook: cured
  follow_up: Gynecologic Oncology 10d
  progress: Has had no new symptoms.
  monitor: [CT of the chest and abdomen = no recurrence]
  every: 120
  reviews:
    - No bleeding, pelvic pain or leg swelling.
    - No new pain, lump or weight loss.
    - Energy is good, and daily activities are not limited.
    - Remains well, with no symptom that suggests recurrence.
  when:
    spread:
      tests: [CT of the chest and abdomen = metastatic disease]
      operation: null
      operation_note: null
      therapy: [palliative doxorubicin chemotherapy 126d = stable disease]
      outlook: grave
      survival_months: 15
      monitor: []
      every: 60
      reviews:
        - Tires easily but manages daily activities.
        - Has lost more weight and rests for much of the day.
        - Needs more help at home, and comfort is the main goal of care.

endometrial_hyperplasia:
  tests: [pelvic_ultrasound = a thickened endometrium]
  confirm: {test: endometrial_biopsy, shows: hyperplasia without atypia, days: 7}
  home: [medroxyprogesterone|progesterone 180d]
  avoid: [conjugated_estrogens, estradiol]
  consults: [Obstetrics and Gynecology]
  advice: [Counseled on the role of unopposed estrogen and excess weight.]
  return_for: heavy or new bleeding
  outlook: cured
  follow_up: Obstetrics and Gynecology 28d
  progress: The bleeding has lessened.
  monitor: [endometrial_biopsy = no remaining hyperplasia]
  every: 180
  reviews: [No abnormal bleeding., No pelvic pain or discharge.]

endometrial_cancer:
  tests: [pelvic_ultrasound = a thickened endometrium, chest_x_ray = no metastases]
  confirm: {test: endometrial_biopsy, shows: endometrioid adenocarcinoma, days: 7}
  avoid: [estrogen_therapy]
  operation: total_hysterectomy 28d
  operation_note: The uterus, tubes and ovaries were removed, with sampling of the sentinel nodes.
  therapy: [vaginal brachytherapy 21d = no evidence of disease]
  consults: [Gynecologic Oncology]
  return_for: heavy bleeding, abdominal swelling or a swollen leg
  stay: 2
  outlook: cured
  follow_up: Gynecologic Oncology 14d
  progress: Has had no new symptoms.
  every: 180
  reviews:
    - No bleeding, pelvic pain or leg swelling.
    - No new pain, lump or weight loss.
    - Energy is good, and daily activities are not limited.
    - Remains well, with no symptom that suggests recurrence.
  when:
    spread:
      tests: [CT of the chest and abdomen = metastatic disease]
      operation: null
      operation_note: null
      therapy: [palliative carboplatin and paclitaxel chemotherapy 126d = a partial response]
      outlook: grave
      survival_months: 15
      monitor: []
      every: 60
      reviews:
        - Tires easily but manages daily activities.
        - Has lost more weight and rests for much of the day.
        - Needs more help at home, and comfort is the main goal of care.

endometrial_polyp:
  confirm: {test: transvaginal_ultrasound, shows: a focal endometrial polyp, days: 3}
  operation: hysteroscopy 21d = hysteroscopic polypectomy
  operation_note: The polyp was removed whole, and the specimen was sent to pathology.
  consults: [Obstetrics and Gynecology]
  return_for: heavy bleeding or fever
  outlook: resolves
  follow_up: Obstetrics and Gynecology 35d
  progress: No further abnormal bleeding.

asherman_syndrome:
  tests: [urine pregnancy test unless pregnant|postpartum|elderly|hysterectomy|menopause = negative]
  confirm: {test: saline infusion sonography, shows: adhesions in the uterine cavity, days: 7}
  operation: hysteroscopy 28d = hysteroscopic lysis of adhesions
  operation_note: The adhesions were divided, and the cavity was restored.
  later: [estradiol (2 mg PO BID) 28d]
  consults: [Obstetrics and Gynecology]
  return_for: fever or severe pelvic pain
  outlook: resolves
  follow_up: Obstetrics and Gynecology 42d
  progress: No pelvic pain or fever.

abnormal_uterine_bleeding:
  admit_if: [hypotension]
  tests:
    - urine pregnancy test unless pregnant|postpartum|elderly|hysterectomy|menopause = negative
    - complete blood count = mild anemia
    - tsh = normal
    - von Willebrand panel if child = normal
    - pelvic_ultrasound unless child = no structural cause
    - endometrial_biopsy if obesity|menopause unless child = no hyperplasia or cancer
  home:
    - combined_oral_contraceptive|medroxyprogesterone 180d unless smoking
    - medroxyprogesterone 90d if smoking
    - ferrous_sulfate 90d
  advice: [Keep a record of bleeding days.]
  return_for: soaking a pad every hour, dizziness or faintness
  stay: 2
  course: The bleeding slowed and the hemoglobin was stable.
  outlook: resolves
  follow_up: Obstetrics and Gynecology 42d
  progress: The bleeding is lighter and more regular.

primary_dysmenorrhea:
  home: [naproxen|acetaminophen (500 mg PO BID PRN) 180d]
  advice:
    - Start the medicine at the first sign of a period, and take it with food.
    - Use a heating pad, and exercise regularly.
  return_for: pain between periods, fever or pain that treatment does not relieve
  outlook: controlled
  follow_up: Primary Care 90d
  progress: The cramps are milder.
  reviews: [Periods no longer interfere with daily activities., No pain between periods.]

premenstrual_syndrome:
  later: [sertraline 365d unless child]
  advice:
    - Keep a daily symptom diary for two cycles.
    - Exercise regularly, keep steady sleep hours and limit caffeine.
  return_for: thoughts of self-harm or symptoms that last all month
  outlook: controlled
  follow_up: Primary Care 60d
  progress: The diary shows symptoms only in the days before each period. Denies thoughts of self-harm.
  reviews: [Premenstrual symptoms are milder., Mood is steady through the month.]

mittelschmerz:
  tests: [urine pregnancy test unless pregnant|postpartum|elderly|hysterectomy|menopause = negative]
  home: [ibuprofen|acetaminophen 3d]
  advice: [Reassured that this is the harmless pain of ovulation.]
  return_for: severe or lasting pain, fever or faintness
  outlook: normal

polycystic_ovary_syndrome:
  tests:
    - urine pregnancy test unless pregnant|postpartum|elderly|hysterectomy|menopause = negative
    - tsh = normal
    - prolactin = normal
    - hydroxyprogesterone_17 = normal
    - hemoglobin_a1c unless diabetes_mellitus = below the diabetic range
  home: [combined_oral_contraceptive|medroxyprogesterone long unless pregnant]
  consults: [Nutrition]
  advice:
    - Exercise regularly and keep a healthy weight to lower the risk of diabetes.
    - Explained that hair and skin changes take about six months to improve.
  return_for: leg swelling, chest pain or very heavy bleeding
  outlook: controlled
  follow_up: Obstetrics and Gynecology 90d
  progress: Cycles are more predictable.
  monitor: [hemoglobin_a1c unless diabetes_mellitus = below the diabetic range]
  reviews: [Cycles are regular on treatment., "Stays active, with no new hair growth or acne."]
  when:
    infertility|planning_pregnancy|fertility_evaluation:
      home: [folic_acid 365d]
      therapy: [ovulation induction with letrozole 120d = ovulatory cycles]
      consults: [Obstetrics and Gynecology, Nutrition]
      follow_up: Obstetrics and Gynecology 28d
      progress: The results and the plan for fertility were reviewed.
      reviews: [Is tracking the cycles and keeping active., No heavy or prolonged bleeding.]

menopause:
  tests: [screening mammogram if hot_flashes|night_sweats unless breast_cancer|mastectomy = no suspicious finding]
  home:
    - estradiol 730d if hot_flashes|night_sweats unless elderly|breast_cancer|deep_vein_thrombosis|stroke|coronary_artery_disease|pulmonary_embolism|endometrial_cancer|cirrhosis
    - progesterone (100 mg PO nightly) 730d if hot_flashes|night_sweats unless elderly|hysterectomy|breast_cancer|deep_vein_thrombosis|stroke|coronary_artery_disease|pulmonary_embolism|endometrial_cancer|cirrhosis
  advice:
    - Dress in layers, maintain weight-bearing exercise and get enough calcium and vitamin D.
    - Use contraception until a year after the last period.
  return_for: bleeding after a year without periods, leg swelling or a breast lump
  outlook: controlled
  follow_up: Primary Care 90d
  progress: Feeling and sleeping better.
  reviews: ["Symptoms are mild, with no vaginal bleeding.", Breast screening is up to date.]

primary_ovarian_insufficiency:
  tests:
    - urine pregnancy test unless pregnant|postpartum|elderly|hysterectomy|menopause = negative
    - fsh = in the menopausal range
    - tsh = normal
    - bone_densitometry if amenorrhea = mildly low bone density
    - karyotype and FMR1 premutation testing unless turner_syndrome|chemotherapy|oophorectomy = normal
  home:
    - estradiol (2 mg PO daily) long if amenorrhea|irregular_menses|hot_flashes|fsh_high
    - progesterone (200 mg PO nightly) long if amenorrhea|irregular_menses|hot_flashes|fsh_high unless hysterectomy
    - cholecalciferol long
  consults: [Obstetrics and Gynecology]
  advice:
    - Keep up weight-bearing exercise and dietary calcium.
    - Fertility options, including donor eggs, were discussed.
  return_for: leg swelling, chest pain or unexpected bleeding
  outlook: controlled
  follow_up: Obstetrics and Gynecology 60d
  progress: Feels better on hormone replacement.
  every: 365
  reviews: [No hot flashes or vaginal dryness., Continues weight-bearing exercise and has had no fracture.]

functional_hypothalamic_amenorrhea:
  tests:
    - urine pregnancy test unless pregnant|postpartum|elderly|hysterectomy|menopause = negative
    - tsh = normal
    - prolactin = normal
    - bone_densitometry = mildly low bone density
    - basic metabolic panel = normal
  home: [cholecalciferol 365d]
  therapy: [nutritional counseling and cognitive behavioral therapy 112d]
  consults: [Nutrition]
  advice: [Eat more and cut back on training., Counseled that pregnancy is possible even without periods.]
  return_for: fainting, bone pain or weight loss
  outlook: cured
  follow_up: Primary Care 42d
  progress: Is eating more and resting more.
  reviews: [Periods have returned., Is eating regular meals and has had no stress fracture.]

ovarian_cyst:
  tests: [urine pregnancy test unless pregnant|postpartum|elderly|hysterectomy|menopause = negative]
  confirm: {test: pelvic_ultrasound, shows: a benign-appearing ovarian cyst with normal blood flow, days: 0}
  home: [acetaminophen 5d]
  advice: [Explained that the cyst is likely to go away within two or three cycles.]
  return_for: sudden severe pelvic pain, vomiting or faintness
  outlook: resolves
  follow_up: Obstetrics and Gynecology 56d
  progress: No pelvic pain.
  monitor: [pelvic_ultrasound = normal ovaries]

ruptured_ovarian_cyst:
  admit_if: [hypotension, hemoperitoneum]
  tests:
    - urine pregnancy test unless pregnant|postpartum|elderly|hysterectomy|menopause = negative
    - serial hemoglobin = stable
  confirm: {test: pelvic_ultrasound, shows: a collapsed cyst with free pelvic fluid and normal ovarian flow, days: 0}
  acute: [lactated_ringer_solution|normal_saline, hydromorphone|morphine (IV)]
  operation: laparoscopy 0d if hypotension|shock
  operation_note: Blood was cleared from the pelvis, and the bleeding cyst was controlled.
  advice: [Explained that the pain should ease over a few days.]
  stay: 2
  course: The pain eased and the hemoglobin was stable.
  outlook: resolves
  follow_up: Obstetrics and Gynecology 14d

theca_lutein_cyst:
  tests: [hcg = elevated]
  confirm: {test: pelvic_ultrasound, shows: enlarged ovaries with many thin-walled cysts, days: 0}
  advice: [Explained that the cysts shrink as the hCG falls., Avoid vigorous exercise until then.]
  outlook: resolves

ovarian_hyperstimulation_syndrome:
  tests:
    - daily hematocrit and creatinine = improving with fluids
    - pelvic_ultrasound = enlarged cystic ovaries with ascites
  acute: [normal_saline, enoxaparin (40 mg SC daily) 14d, ondansetron (IV), acetaminophen]
  support: ["Record weight, girth and urine output daily."]
  avoid: [nsaid, clomiphene]
  consults: [Obstetrics and Gynecology]
  advice: ["Drink to thirst, and avoid intercourse and strenuous activity."]
  return_for: shortness of breath, leg swelling, severe pain or decreased urination
  stay: 4
  course: The distension eased and the urine output rose.
  outlook: resolves
  follow_up: Obstetrics and Gynecology 7d
  progress: The bloating has nearly resolved.

ovarian_torsion:
  tests:
    - urine pregnancy test unless pregnant|postpartum|elderly|hysterectomy|menopause = negative
    - pelvic_ultrasound = an enlarged, edematous ovary with reduced flow
  acute: [lactated_ringer_solution|normal_saline, hydromorphone|morphine (IV), ondansetron (IV)]
  support: [Nothing by mouth before surgery.]
  home: [acetaminophen 5d]
  operation: laparoscopy 0d = laparoscopic detorsion
  operation_note: The ovary was untwisted, regained its color and was preserved.
  consults: [Obstetrics and Gynecology]
  return_for: sudden pelvic pain, vomiting or fever
  stay: 1
  course: The pain was relieved by the operation.
  outlook: resolves
  follow_up: Obstetrics and Gynecology 14d
  progress: Eating normally, and the incisions are healing well.
  when:
    adnexal_mass|pelvic_mass|ovarian_cyst|mature_cystic_teratoma:
      operation: laparoscopy 0d = laparoscopic detorsion and ovarian cystectomy
      operation_note: The ovary was untwisted and regained its color. A benign-appearing cyst was removed, and the ovary was preserved.

ovarian_cancer:
  tests:
    - ca_125 = elevated
    - CT of the chest, abdomen and pelvis = a complex ovarian mass
    - germline BRCA testing unless brca_mutation = no pathogenic variant
  operation: total_hysterectomy 18d = total hysterectomy with BSO and debulking
  operation_note: The uterus, tubes, ovaries and omentum were removed, leaving no visible tumor. The specimen was sent to pathology.
  therapy: [carboplatin and paclitaxel chemotherapy 126d = a complete clinical response]
  consults: [Gynecologic Oncology, Genetic Counseling]
  return_for: vomiting, increasing abdominal swelling, shortness of breath or fever
  stay: 5
  course: Symptoms were controlled and staging was completed.
  outlook: cured
  follow_up: Gynecologic Oncology 10d
  progress: Has had no new symptoms.
  monitor: [ca_125 = normal]
  every: 120
  reviews:
    - No bloating, early fullness or pelvic pain.
    - Mild tingling in the feet remains from treatment.
    - Appetite and weight are steady.
  when:
    spread:
      operation: null
      operation_note: null
      therapy: [palliative carboplatin and paclitaxel chemotherapy 126d = a partial response]
      outlook: grave
      survival_months: 26
      monitor: [ca_125 = still elevated]
      reviews:
        - Tires easily but manages daily activities.
        - Has lost more weight and rests for much of the day.
        - Needs more help at home, and comfort is the main goal of care.
    child:
      tests:
        - tumor markers for germ cell tumors = normal
        - pelvic_mri = a mass confined to one ovary
      operation: oophorectomy 10d
      operation_note: The affected ovary was removed intact, and the uterus and other ovary were preserved.
      therapy: [BEP chemotherapy 63d = no evidence of disease]
      monitor: [tumor markers = normal]
      reviews:
        - No new pain, lump or weight loss.
        - Energy is good, and daily activities are not limited.
        - Remains well, with no symptom that suggests recurrence.

ovarian_cystadenoma:
  tests: [ca_125 = not markedly elevated]
  confirm: {test: pelvic_ultrasound, shows: a smooth-walled ovarian cyst with no solid part, days: 2}
  operation: ovarian_cystectomy 35d
  operation_note: The cyst was removed intact, and the specimen was sent to pathology.
  consults: [Obstetrics and Gynecology]
  return_for: sudden severe pelvic pain or vomiting
  outlook: resolves
  follow_up: Obstetrics and Gynecology 14d
  progress: Has had no sudden pain or vomiting.

mature_cystic_teratoma:
  tests: [urine pregnancy test unless pregnant|postpartum|elderly|hysterectomy|menopause = negative]
  confirm: {test: pelvic_ultrasound, shows: an ovarian cyst that holds fat and calcification, days: 2}
  operation: ovarian_cystectomy 35d
  operation_note: The cyst was removed intact, and the specimen was sent to pathology.
  consults: [Obstetrics and Gynecology]
  return_for: sudden severe pelvic pain or vomiting
  outlook: resolves
  follow_up: Obstetrics and Gynecology 14d
  progress: Has had no sudden pain or vomiting.

struma_ovarii:
  tests: [thyroid function tests]
  confirm: {test: pelvic_ultrasound, shows: a complex ovarian mass, days: 2}
  home:
    - propranolol|metoprolol 35d if hyperthyroidism|palpitations|tachycardia
    - methimazole 35d if hyperthyroidism|tsh_low
  operation: oophorectomy 35d
  operation_note: The ovary was removed intact, and the specimen was sent to pathology.
  consults: [Obstetrics and Gynecology]
  return_for: sudden severe pelvic pain or vomiting
  outlook: resolves
  follow_up: Obstetrics and Gynecology 49d
  progress: No pelvic pain or bloating.
  monitor: [tsh = normal]

granulosa_cell_tumor:
  tests:
    - inhibin B = elevated
    - pelvic_ultrasound = a solid and cystic ovarian mass
    - endometrial_biopsy unless child|pregnant = no carcinoma
  operation: oophorectomy 21d
  operation_note: The ovarian tumor was removed intact with surgical staging, and no spread was found.
  consults: [Gynecologic Oncology]
  advice: ["Counseled that this tumor can come back after many years, so surveillance is lifelong."]
  return_for: sudden pelvic pain, abdominal swelling or abnormal bleeding
  stay: 2
  outlook: cured
  follow_up: Gynecologic Oncology 14d
  progress: Has had no new symptoms.
  monitor: [inhibin B = normal]
  every: 180
  reviews:
    - No abnormal bleeding or pelvic pain.
    - No new pain, lump or weight loss.
    - Energy is good, and daily activities are not limited.
    - Remains well, with no symptom that suggests recurrence.
  when:
    menopause|postmenopausal|elderly|last_period_years_ago:
      operation: total_hysterectomy 21d
      operation_note: The uterus, tubes and ovaries were removed with surgical staging, and no spread was found.

sertoli_leydig_cell_tumor:
  tests: [testosterone_level = markedly elevated, dheas = normal, pelvic_ultrasound = a solid ovarian mass]
  operation: oophorectomy 21d
  operation_note: The ovarian tumor was removed intact with surgical staging, and no spread was found.
  consults: [Gynecologic Oncology]
  advice: ["Explained that acne and hair growth improve after surgery, but a deepened voice may not."]
  return_for: sudden pelvic pain, abdominal swelling or abnormal bleeding
  stay: 2
  outlook: cured
  follow_up: Gynecologic Oncology 14d
  progress: Has had no new symptoms.
  monitor: [testosterone_level = normal]
  every: 180
  reviews:
    - No new hair growth or acne.
    - No new pain, lump or weight loss.
    - Energy is good, and daily activities are not limited.
    - Remains well, with no symptom that suggests recurrence.
  when:
    menopause|postmenopausal|elderly|last_period_years_ago:
      operation: total_hysterectomy 21d
      operation_note: The uterus, tubes and ovaries were removed with surgical staging, and no spread was found.

dysgerminoma:
  tests: [ldh = elevated, CT of the chest and abdomen = an ovarian mass with no distant spread]
  operation: oophorectomy 14d
  operation_note: The affected ovary and tube were removed intact, and the uterus and other ovary were preserved.
  therapy: []
  consults: [Gynecologic Oncology]
  outlook: cured
  monitor: [ldh = normal, pelvic_ultrasound = no recurrence]
  reviews:
    - No new pain, lump or weight loss.
    - Energy is good, and daily activities are not limited.
    - Remains well, with no symptom that suggests recurrence.
  when:
    spread:
      therapy: [BEP chemotherapy 84d = a complete response]

ovarian_yolk_sac_tumor:
  tests:
    - afp = markedly elevated
    - CT of the chest and abdomen = a complex ovarian mass
  operation: oophorectomy 14d
  operation_note: The affected ovary and tube were removed intact, and the uterus and other ovary were preserved.
  therapy: [BEP chemotherapy 84d = a normal AFP]
  consults: [Gynecologic Oncology]
  outlook: cured
  monitor: [afp = normal]
  reviews:
    - No new pain, lump or weight loss.
    - Energy is good, and daily activities are not limited.
    - Remains well, with no symptom that suggests recurrence.

ovarian_fibroma:
  tests: [ca_125 = not markedly elevated]
  confirm: {test: pelvic_ultrasound, shows: a solid ovarian mass, days: 2}
  operation: oophorectomy 21d
  operation_note: A firm white ovarian tumor was removed intact, and the specimen was sent to pathology.
  consults: [Obstetrics and Gynecology]
  return_for: sudden pelvic pain, abdominal swelling or shortness of breath
  outlook: resolves
  follow_up: Obstetrics and Gynecology 35d
  progress: No pelvic pain or bloating.

brenner_tumor:
  tests: [ca_125 = not markedly elevated]
  confirm: {test: pelvic_ultrasound, shows: a solid ovarian mass, days: 2}
  operation: oophorectomy 21d
  operation_note: A firm white ovarian tumor was removed intact, and the specimen was sent to pathology.
  consults: [Obstetrics and Gynecology]
  return_for: sudden pelvic pain, abdominal swelling or shortness of breath
  outlook: resolves
  follow_up: Obstetrics and Gynecology 35d
  progress: No pelvic pain or bloating.

krukenberg_tumor:
  tests: ["CT of the chest and abdomen = ovarian metastases", cea = elevated]
  confirm: {test: upper_endoscopy, shows: signet ring cell carcinoma of the stomach on biopsy, days: 7}
  home: [ondansetron 60d]
  therapy: [palliative FOLFOX chemotherapy 140d = stable disease]
  later: [oxycodone long, senna long]
  consults: [Hematology and Oncology, Palliative Care]
  return_for: vomiting, abdominal swelling or uncontrolled pain
  outlook: grave
  survival_months: 12
  follow_up: Hematology and Oncology 14d
  progress: Appetite and energy remain poor.
  reviews:
    - Has lost more weight and rests for much of the day.
    - Needs more help at home, and comfort is the main goal of care.

mullerian_agenesis:
  tests: ["karyotyping = 46,XX", renal_ultrasound = two normal kidneys]
  confirm: {test: pelvic_mri, shows: an absent uterus with normal ovaries, days: 7}
  therapy: [vaginal dilator therapy with counseling 180d = a functional vaginal length]
  consults: [Obstetrics and Gynecology]
  advice: [Reassured that the ovaries work normally., Surrogacy and adoption were discussed as ways to have children.]
  return_for: cyclic pelvic pain or low mood
  outlook: persists
  follow_up: Obstetrics and Gynecology 28d
  progress: Is adjusting to the diagnosis with support.
  reviews: ["Coping well, with no pelvic pain.", No urinary symptom.]

uterine_anomaly:
  tests: [renal_ultrasound = two normal kidneys]
  confirm: {test: pelvic_mri, shows: a congenital anomaly of uterine shape, days: 7}
  consults: [Obstetrics and Gynecology]
  advice: [Counseled that any pregnancy needs early specialist care because of the risk of loss and preterm birth.]
  return_for: severe cyclic pain
  outlook: persists
  follow_up: Obstetrics and Gynecology 28d
  progress: Has had no new symptoms.
  reviews: [No new pelvic pain., The menstrual pattern is unchanged.]

imperforate_hymen:
  tests: [pelvic_ultrasound = a fluid-filled vagina with a normal uterus]
  home: [acetaminophen 5d]
  operation: surgical_excision 3d = hymenectomy
  operation_note: The hymen was opened and trimmed, and the retained fluid drained freely.
  consults: [Obstetrics and Gynecology]
  return_for: fever, severe pain or inability to urinate
  outlook: resolves
  follow_up: Obstetrics and Gynecology 21d
  progress: The pain has resolved, and the opening is healing.

pelvic_organ_prolapse:
  tests: [postvoid_residual = not significantly elevated]
  therapy: [a pessary trial 84d = good relief of symptoms]
  consults: [Obstetrics and Gynecology, Physical Therapy]
  advice: [Avoid straining and heavy lifting.]
  return_for: inability to urinate, bleeding or foul discharge
  outlook: controlled
  follow_up: Obstetrics and Gynecology 21d
  progress: Has had no bleeding or trouble voiding.
  every: 180
  reviews: ["The pessary is comfortable, with no bleeding or erosion.", The bladder and bowel empty well.]

genitopelvic_pain_disorder:
  therapy: [pelvic floor physical therapy with graded dilators and sex therapy 112d = much less pain]
  consults: [Obstetrics and Gynecology, Physical Therapy]
  advice:
    - Explained that the muscle tightening is involuntary and treatable.
    - Use a lubricant, and stop any activity that hurts.
  return_for: bleeding, discharge or low mood
  outlook: controlled
  follow_up: Obstetrics and Gynecology 42d
  progress: Is less anxious about the symptoms.
  reviews: [Penetration is now possible with little discomfort., Continues the home exercises.]

breast_cancer:
  tests: [mammography unless lumpectomy|mastectomy = a suspicious mass, tumor receptor testing = hormone receptor positive]
  confirm: {test: core_needle_biopsy, shows: invasive carcinoma of the breast, days: 7}
  avoid: [estrogen_therapy, hormonal_contraceptive]
  operation: lumpectomy 28d
  operation_note: The tumor was removed with grossly clear margins, and the sentinel nodes were sampled.
  therapy: [whole-breast radiation 35d = no evidence of disease]
  later:
    - anastrozole 1825d if menopause|postmenopausal|elderly|last_period_years_ago
    - tamoxifen 1825d unless menopause|postmenopausal|elderly|last_period_years_ago
  consults: [General Surgery, Hematology and Oncology]
  return_for: a new lump, a skin change, bone pain or shortness of breath
  stay: 2
  outlook: cured
  follow_up: Hematology and Oncology 14d
  progress: Has had no new symptoms.
  monitor: [mammography = no sign of recurrence]
  every: 180
  reviews:
    - No new breast lump, bone pain or shortness of breath.
    - Has no pain at the scar or arm swelling.
    - Energy is good.
  when:
    spread:
      tests:
        - tumor receptor testing = hormone receptor positive
        - CT of the chest and abdomen = metastatic disease
      operation: null
      operation_note: null
      therapy: [palliative paclitaxel chemotherapy 126d = a partial response]
      later:
        - letrozole long if menopause|postmenopausal|elderly|last_period_years_ago
        - tamoxifen long unless menopause|postmenopausal|elderly|last_period_years_ago
        - zoledronic_acid (4 mg IV every 3 months) long if bone_metastases
      consults: [Hematology and Oncology]
      outlook: grave
      survival_months: 32
      monitor: [CT of the chest and abdomen = persistent metastatic disease]
      every: 90
      reviews:
        - Tires easily but manages daily activities.
        - Pain is controlled.
        - Has lost more weight and rests for much of the day.
        - Needs more help at home, and comfort is the main goal of care.
    axillary_lymphadenopathy|lymph_node_metastasis:
      tests:
        - mammography = a suspicious mass
        - tumor receptor testing = hormone receptor positive
        - CT of the chest and abdomen = no distant metastases
      before_operation: [neoadjuvant AC-T chemotherapy 140d = a smaller tumor]
      operation: mastectomy 28d
      operation_note: The breast and the axillary nodes were removed, with grossly clear margins.
      therapy: [chest wall and nodal radiation 35d = no evidence of disease]

invasive_lobular_carcinoma:
  confirm: {test: core_needle_biopsy, shows: invasive lobular carcinoma, days: 7}
  outlook: cured
  when:
    spread:
      tests:
        - tumor receptor testing = hormone receptor positive
        - CT of the chest and abdomen = metastatic disease
      operation: null
      operation_note: null
      therapy: [palliative paclitaxel chemotherapy 126d = a partial response]
      later:
        - letrozole long if menopause|postmenopausal|elderly|last_period_years_ago
        - tamoxifen long unless menopause|postmenopausal|elderly|last_period_years_ago
        - zoledronic_acid (4 mg IV every 3 months) long if bone_metastases
      consults: [Hematology and Oncology]
      outlook: grave
      survival_months: 32
      monitor: [CT of the chest and abdomen = persistent metastatic disease]
      every: 90
      reviews:
        - Tires easily but manages daily activities.
        - Pain is controlled.
        - Has lost more weight and rests for much of the day.
        - Needs more help at home, and comfort is the main goal of care.
    axillary_lymphadenopathy|lymph_node_metastasis:
      tests:
        - mammography = a suspicious mass
        - tumor receptor testing = hormone receptor positive
        - CT of the chest and abdomen = no distant metastases
      before_operation: [neoadjuvant AC-T chemotherapy 140d = a smaller tumor]
      operation: mastectomy 28d
      operation_note: The breast and the axillary nodes were removed, with grossly clear margins.
      therapy: [chest wall and nodal radiation 35d = no evidence of disease]

inflammatory_breast_cancer:
  tests:
    - mammography = diffuse skin thickening
    - tumor receptor testing = hormone receptor negative
    - pet_scan = no distant metastases
  confirm: {test: core_needle_biopsy, shows: invasive carcinoma with dermal lymphatic invasion, days: 5}
  before_operation: [neoadjuvant AC-T chemotherapy 140d = clearing of the skin changes]
  operation: mastectomy 28d
  operation_note: A modified radical mastectomy was done, with grossly clear margins.
  therapy: [chest wall and nodal radiation 42d = no evidence of disease]
  later: []
  outlook: cured
  follow_up: Hematology and Oncology 7d
  every: 120
  when:
    spread:
      tests: [tumor receptor testing = hormone receptor negative]
      before_operation: []
      operation: null
      operation_note: null
      therapy: [palliative paclitaxel chemotherapy 126d = a partial response]
      outlook: grave
      survival_months: 15
      monitor: []
      every: 60
      reviews:
        - Tires easily but manages daily activities.
        - Has lost more weight and rests for much of the day.
        - Needs more help at home, and comfort is the main goal of care.

ductal_carcinoma_in_situ:
  tests: [mammography = clustered microcalcifications]
  confirm: {test: core_needle_biopsy, shows: ductal carcinoma in situ, days: 7}
  avoid: [estrogen_therapy, hormonal_contraceptive]
  operation: lumpectomy 28d
  operation_note: The wire-localized lesion was removed with grossly clear margins.
  therapy: [whole-breast radiation 35d = no evidence of disease]
  later:
    - anastrozole 1825d if menopause|postmenopausal|elderly|last_period_years_ago
    - tamoxifen 1825d unless menopause|postmenopausal|elderly|last_period_years_ago
  consults: [General Surgery, Hematology and Oncology]
  return_for: a new lump, a skin change, bone pain or shortness of breath
  stay: 2
  outlook: cured
  follow_up: Hematology and Oncology 14d
  progress: Has had no new symptoms.
  monitor: [mammography = no sign of recurrence]
  every: 180
  reviews:
    - No new breast lump, bone pain or shortness of breath.
    - Has no pain at the scar or arm swelling.
    - Energy is good.

lobular_carcinoma_in_situ:
  avoid: [estrogen_therapy]
  later: [tamoxifen|raloxifene 1825d unless deep_vein_thrombosis|pulmonary_embolism|stroke]
  consults: [General Surgery]
  advice: [Explained that this is a marker of elevated risk in both breasts and is not itself an invasive cancer.]
  return_for: a new lump, leg swelling or abnormal vaginal bleeding
  outlook: controlled
  follow_up: General Surgery 21d
  progress: The options for lowering the risk were reviewed.
  monitor: [mammography = no suspicious change]
  every: 365
  reviews: [No new lump or nipple change., Is keeping up with screening.]

paget_disease_of_breast:
  tests: [mammography = calcifications behind the nipple]
  confirm: {test: nipple biopsy, shows: Paget cells in the epidermis, days: 7}
  operation_note: The nipple, areola and underlying tumor were removed with grossly clear margins, and the sentinel nodes were sampled.
  later: []
  outlook: cured

fibroadenoma:
  confirm: {test: breast_ultrasound, shows: a well-defined oval mass with benign features, days: 3}
  advice: [Reassured that the lump has benign features and can be watched.]
  return_for: a growing lump, a skin change or bloody nipple discharge
  outlook: controlled
  follow_up: Primary Care 180d
  progress: The lump has not grown.
  monitor: [breast_ultrasound = no growth]
  reviews: ["No change in the lump, and no new one.", No breast pain or nipple discharge.]

phyllodes_tumor:
  tests: [breast_ultrasound = a large lobulated solid mass]
  confirm: {test: core_needle_biopsy, shows: a phyllodes tumor, days: 7}
  operation: lumpectomy 21d
  operation_note: The tumor was removed with a wide margin.
  consults: [General Surgery]
  return_for: a growing lump, a skin change or bloody nipple discharge
  outlook: cured
  follow_up: General Surgery 14d
  progress: Has had no new symptoms.
  monitor: [breast_ultrasound = no recurrence]
  every: 180
  reviews: [No new lump at the scar., "Is comfortable, with no breast symptom."]

fibrocystic_breast_changes:
  tests: [breast_ultrasound = small cysts with no solid mass]
  home: [ibuprofen|acetaminophen 7d]
  advice: [Reassured that these changes are benign and vary with the cycle., Wear a supportive bra.]
  return_for: a lump that stays after a period, a skin change or bloody discharge
  outlook: controlled
  follow_up: Primary Care 60d
  progress: Symptoms are milder, with no new lump.
  reviews: [Has only mild tenderness before periods., No lasting lump.]

breast_cyst:
  confirm: {test: breast_ultrasound, shows: a simple cyst, days: 2}
  advice: [Reassured that simple cysts are benign and often go away.]
  return_for: a growing lump, a skin change or bloody nipple discharge
  outlook: resolves
  follow_up: Primary Care 42d
  progress: The lump is smaller and painless.

intraductal_papilloma:
  tests:
    - breast_ultrasound = a small mass within a dilated duct
    - mammography unless child|pregnant = no suspicious calcification
  confirm: {test: core_needle_biopsy, shows: an intraductal papilloma without atypia, days: 7}
  operation: surgical_excision 28d = duct excision
  operation_note: The affected duct was excised, and the specimen was sent to pathology.
  consults: [General Surgery]
  return_for: a new lump, a skin change or fever
  outlook: resolves
  follow_up: General Surgery 14d
  progress: Has noticed no new lump or skin change.

mammary_duct_ectasia:
  tests: [mammography = dilated ducts with no suspicious mass, breast_ultrasound = dilated subareolar ducts]
  home: [acetaminophen 5d]
  advice: [Reassured that the condition is benign., "Use warm compresses, avoid squeezing the nipple and do not smoke."]
  return_for: redness, fever, a lump or bloody discharge
  outlook: resolves
  follow_up: Primary Care 42d
  progress: The breast symptoms have resolved.

breast_fat_necrosis:
  tests: [breast_ultrasound = changes typical of fat necrosis]
  confirm: {test: core_needle_biopsy, shows: fat necrosis with no malignancy, days: 7}
  advice: [Reassured that the lump is benign and usually softens over some months.]
  return_for: a growing lump, a skin change or bloody nipple discharge
  outlook: resolves
  follow_up: Primary Care 90d
  progress: The lump is smaller and softer.

mastitis:
  tests: [breast_ultrasound = no abscess or mass]
  home: [amoxicillin_clavulanate|clindamycin 10d, ibuprofen|acetaminophen 5d]
  advice: [Use compresses for comfort.]
  return_for: a lump, spreading redness or fever that lasts 48 hours
  outlook: resolves
  follow_up: Primary Care 10d
  progress: Is much more comfortable, with no fever.

lactational_mastitis:
  tests: []
  home: [dicloxacillin|cephalexin|clindamycin 10d, ibuprofen|acetaminophen 5d]
  consults: [Lactation]
  advice: [Continue breastfeeding from both breasts., Rest and drink plenty of fluids.]
  outlook: resolves

breast_abscess:
  tests: [breast_ultrasound = a fluid collection, culture of the pus = Staphylococcus aureus]
  home: [clindamycin|cephalexin 10d, ibuprofen|acetaminophen 5d]
  operation: incision_and_drainage 0d
  operation_note: The abscess was drained under local anesthesia, and pus was sent for culture.
  advice: [Use compresses for comfort.]
  return_for: fever, spreading redness or a lump that refills
  outlook: resolves
  follow_up: General Surgery 4d
  progress: The pain and swelling are much less.

galactocele:
  confirm: {test: breast_ultrasound, shows: a milk-filled cyst, days: 2}
  advice: ["Reassured that the cyst is harmless, and breastfeeding can continue."]
  return_for: redness, fever or a growing lump
  outlook: resolves
  follow_up: Primary Care 42d
  progress: The lump is smaller and painless.

breast_engorgement:
  home: [ibuprofen|acetaminophen 3d]
  consults: [Lactation]
  advice:
    - Use cold packs and a supportive bra.
    - When breastfeeding, feed often and express a little milk first to soften the breast.
  return_for: fever or a red, painful area
  outlook: resolves
  follow_up: Primary Care 7d
  progress: The breasts are soft and comfortable.

male_breast_cancer:
  tests:
    - mammography = a suspicious mass
    - tumor receptor testing = hormone receptor positive
    - germline BRCA testing
  confirm: {test: core_needle_biopsy, shows: invasive carcinoma of the breast, days: 7}
  avoid: [androgen]
  operation: mastectomy 28d
  operation_note: The breast was removed with grossly clear margins, and the sentinel nodes were sampled.
  later: [tamoxifen 1825d]
  consults: [General Surgery, Hematology and Oncology]
  return_for: a new lump, bone pain, shortness of breath or a swollen arm
  stay: 2
  outlook: cured
  follow_up: Hematology and Oncology 14d
  progress: Has had no new symptoms.
  every: 180
  reviews:
    - No new breast lump, bone pain or shortness of breath.
    - Has no pain at the scar or arm swelling.
    - Energy is good.
  when:
    spread:
      operation: null
      operation_note: null
      later: [tamoxifen long]
      outlook: grave
      survival_months: 30
      monitor: []
      every: 60
      reviews:
        - Tires easily but manages daily activities.
        - Has lost more weight and rests for much of the day.
        - Needs more help at home, and comfort is the main goal of care.

lactational_breast_abscess:
  consults: [Lactation]
  advice: ["Keep the breast drained by feeding or pumping, because the milk is safe for the baby."]
  outlook: resolves

chronic_hypertension_in_pregnancy:
  disposition: home
  admit_if: []
  tests:
    - urine_protein_creatinine_ratio = normal
    - creatinine unless chronic_kidney_disease = normal
    - obstetric_ultrasound = a live intrauterine pregnancy
  acute: []
  support: []
  home:
    - labetalol|nifedipine|methyldopa long
    - prenatal_vitamin 180d
    - aspirin 150d unless first_trimester|third_trimester
  avoid: [renin_angiotensin_blocker, ace_inhibitor, angiotensin_receptor_blocker, statin, atenolol, spironolactone]
  before_operation: []
  operation: null
  operation_note: null
  therapy: []
  later: [aspirin 150d if first_trimester]
  consults: [Maternal-Fetal Medicine]
  advice: ["Check the blood pressure at home every day, aiming below 140/90."]
  return_for: severe headache, a change in vision, upper abdominal pain or a pressure of 160/110 or more
  stay: null
  course: null
  outlook: controlled
  follow_up: Obstetrics and Gynecology 14d
  progress: Home pressures are below 140/90.
  monitor: []
  every: null
  reviews: [Home pressures remain on target., "No headache, visual symptom or new swelling."]

pregestational_diabetes:
  disposition: home
  admit_if: []
  tests:
    - hemoglobin_a1c = above goal
    - urine_protein_creatinine_ratio = normal
    - funduscopy = no change that needs treatment
    - obstetric_ultrasound = a live intrauterine pregnancy
  acute: []
  support: []
  home:
    - insulin_glargine|nph_insulin long unless insulin
    - insulin_lispro long unless insulin
    - prenatal_vitamin 180d
    - aspirin 150d unless first_trimester|third_trimester
  avoid: [sglt2_inhibitor, glp1_agonist, sulfonylurea, renin_angiotensin_blocker, ace_inhibitor, angiotensin_receptor_blocker, statin]
  before_operation: []
  operation: null
  operation_note: null
  therapy: []
  later: []
  consults: [Maternal-Fetal Medicine, Endocrinology, Nutrition]
  advice:
    - Check the glucose before and after meals, and carry fast sugar.
    - Explained that insulin needs rise through pregnancy and fall sharply after delivery.
  return_for: reduced fetal movement, severe headache or readings that stay above target
  stay: null
  course: null
  outlook: controlled
  follow_up: Obstetrics and Gynecology 7d
  progress: Most readings in the home log are on target.
  monitor: []
  every: null
  reviews: ["Most readings are on target, with no severe low.", Insulin doses were reviewed against the log.]

hypothyroidism_in_pregnancy:
  disposition: home
  admit_if: []
  tests: [free_t4 = low normal]
  acute: []
  support: []
  home: [levothyroxine (100 mcg PO daily) long, prenatal_vitamin 180d]
  avoid: []
  before_operation: []
  operation: null
  operation_note: null
  therapy: []
  later: []
  consults: [Obstetrics and Gynecology, Endocrinology]
  advice:
    - Explained that the need for levothyroxine rises by about a third in pregnancy.
    - Take it 4 hours apart from prenatal vitamins and iron.
  return_for: palpitations, bleeding or abdominal pain
  stay: null
  course: null
  outlook: controlled
  follow_up: Obstetrics and Gynecology 28d
  progress: Energy is good, and no dose has been missed.
  monitor: [tsh = in the target range]
  every: null
  reviews: [No symptom of too much or too little thyroid hormone., Takes each dose on an empty stomach.]

hiv_in_pregnancy:
  tests:
    - hiv_viral_load = detectable
    - cd4_count = mildly reduced
    - hepatitis B serology = no active infection
  home:
    - dolutegravir|raltegravir|efavirenz long unless antiretroviral
    - tenofovir|zidovudine long unless antiretroviral
    - emtricitabine|lamivudine long unless antiretroviral
    - prenatal_vitamin 180d
  later: []
  consults: [Maternal-Fetal Medicine, Infectious Disease]
  advice:
    - Counseled that daily treatment makes transmission to the baby very unlikely.
    - Explained that the viral load near term decides the route of birth, and the newborn needs preventive medicine.
    - Infant feeding options were discussed.
  return_for: fever, leaking fluid, bleeding or contractions
  outlook: controlled
  follow_up: Obstetrics and Gynecology 14d
  progress: Has missed no doses.
  monitor: [hiv_viral_load = suppressed, cd4_count = higher than before treatment]
  every: 120

group_b_streptococcus_carrier:
  advice:
    - Explained that intravenous antibiotics are needed during labor to protect the baby, and none are needed before then.
    - Come in as soon as labor starts or the water breaks.
  return_for: vaginal bleeding, leaking fluid, regular contractions, severe headache or reduced fetal movement
  outlook: controlled
  follow_up: Obstetrics and Gynecology 7d
  progress: No bleeding, leaking fluid or contractions.
  reviews:
    - Has had no bleeding, leaking fluid or regular contractions.
    - No headache, visual symptom or abdominal pain.
  when:
    in_labor|leakage_of_amniotic_fluid:
      disposition: admit
      acute: [penicillin_g|cefazolin|vancomycin (IV) 1d]
      operation: vaginal_delivery 0d
      operation_note: A vigorous infant was delivered after intrapartum antibiotics.
      advice: ["Watch the baby for fever, poor feeding or fast breathing."]
      return_for: heavy bleeding, fever, severe headache, leg swelling, shortness of breath or low mood
      stay: 2
      course: Mother and baby stayed free of fever.
      outlook: resolves
      follow_up: Obstetrics and Gynecology 14d
      progress: Recovering well since the delivery, with light lochia and no fever.
      reviews: []

suspected_fetal_trisomy_21:
  tests: ["detailed fetal ultrasound = a live fetus with soft markers of aneuploidy"]
  confirm: {test: fetal karyotype by invasive testing, shows: trisomy 21, days: 12}
  home: [prenatal_vitamin 180d, rho_d_immune_globulin once if rh_negative_mother unless anti_d_antibodies]
  consults: [Maternal-Fetal Medicine, Genetic Counseling]
  advice:
    - Explained that a screening result is not a diagnosis.
    - The small risk of diagnostic testing and all options for the pregnancy were discussed.
  return_for: bleeding, leaking fluid, cramping or fever
  outlook: persists
  follow_up: Maternal-Fetal Medicine 14d
  progress: Has had genetic counseling and has chosen to continue the pregnancy.
  monitor: [fetal growth ultrasound = continued growth]
  reviews:
    - No bleeding or contractions, and the family has met the pediatric team.
    - Plans for the birth and for newborn heart assessment were reviewed.

suspected_fetal_trisomy_18:
  tests: ["detailed fetal ultrasound = a live fetus with soft markers of aneuploidy"]
  confirm: {test: fetal karyotype by invasive testing, shows: trisomy 18, days: 12}
  home: [prenatal_vitamin 180d, rho_d_immune_globulin once if rh_negative_mother unless anti_d_antibodies]
  consults: [Maternal-Fetal Medicine, Genetic Counseling, Palliative Care]
  advice:
    - Explained that a screening result is not a diagnosis.
    - The small risk of diagnostic testing and all options for the pregnancy were discussed.
  return_for: bleeding, leaking fluid, cramping or fever
  outlook: persists
  follow_up: Maternal-Fetal Medicine 14d
  progress: Has had genetic counseling and has chosen to continue the pregnancy.
  monitor: [fetal growth ultrasound = a growth-restricted fetus]
  reviews:
    - No bleeding or contractions.
    - A birth plan centered on the infant's comfort has been agreed.

abnormal_maternal_serum_screen:
  tests: [detailed fetal ultrasound = a live pregnancy]
  home: [prenatal_vitamin 180d]
  consults: [Maternal-Fetal Medicine, Genetic Counseling]
  advice: ["Explained that a screening result is not a diagnosis, and wrong dates or twins are common causes."]
  return_for: vaginal bleeding, leaking fluid, regular contractions, severe headache or reduced fetal movement
  outlook: resolves
  follow_up: Maternal-Fetal Medicine 14d
  progress: The results and the options for further testing were reviewed.

transverse_lie:
  tests: [obstetric_ultrasound = a transverse fetus with no placenta previa]
  consults: [Obstetrics and Gynecology]
  advice:
    - Explained that the baby may still turn before 37 weeks.
    - External version at term and planned cesarean birth were discussed.
    - Come in immediately when labor starts.
  return_for: vaginal bleeding, leaking fluid, regular contractions, severe headache or reduced fetal movement
  outlook: controlled
  follow_up: Obstetrics and Gynecology 7d
  progress: No bleeding, leaking fluid or contractions.
  reviews:
    - Has had no bleeding, leaking fluid or regular contractions.
    - No headache, visual symptom or abdominal pain.
  when:
    in_labor:
      disposition: admit
      operation: cesarean_delivery 0d
      operation_note: The infant was delivered through a low transverse incision, and the uterus was closed with good hemostasis.
      advice: [Avoid heavy lifting and intercourse for 6 weeks.]
      return_for: heavy bleeding, fever, severe headache, leg swelling, shortness of breath or low mood
      stay: 3
      course: The mother recovered well.
      outlook: resolves
      follow_up: Obstetrics and Gynecology 14d
      progress: Recovering well since the delivery, with light lochia and no fever.
      reviews: []
    at_term:
      advice: [External version and planned cesarean birth were discussed., Come in immediately when labor starts.]
      follow_up: Obstetrics and Gynecology 3d

postterm_pregnancy:
  disposition: admit
  tests: [nonstress_test = reactive, type and screen = no unexpected antibody]
  acute:
    - penicillin_g|cefazolin|clindamycin (IV) 1d if group_b_streptococcus|maternal_gbs_colonization|group_b_streptococcus_carrier
    - rho_d_immune_globulin once if rh_negative_mother unless anti_d_antibodies
  support: [Continuous fetal heart rate and contraction monitoring.]
  home: [acetaminophen 5d]
  operation: induction_of_labor 1d
  operation_note: The cervix was ripened, labor was induced, and a vigorous infant was delivered.
  consults: [Obstetrics and Gynecology]
  advice: ["Feeding, safe infant sleep and contraception were discussed."]
  return_for: heavy bleeding, fever, severe headache, leg swelling, shortness of breath or low mood
  stay: 3
  course: The uterus stayed firm, and lochia was normal.
  outlook: resolves
  follow_up: Obstetrics and Gynecology 42d
  progress: Recovering well since the delivery, with light lochia and no fever.

luteoma_of_pregnancy:
  tests: [testosterone_level = elevated, pelvic_ultrasound = a solid ovarian mass with normal blood flow]
  consults: [Maternal-Fetal Medicine]
  advice: [Explained that the mass is benign and shrinks after delivery., Discussed the risk of virilization of a female fetus.]
  return_for: sudden pelvic pain or vomiting
  outlook: controlled
  follow_up: Obstetrics and Gynecology 28d
  progress: No pelvic pain.
  reviews: [No pelvic pain or new swelling., The skin and hair changes have not progressed.]

obstetric_laceration:
  acute: [laceration_repair]
  home: [ibuprofen|acetaminophen 7d, docusate 14d]
  advice: ["Use ice packs and sitz baths, and put nothing in the vagina for 6 weeks."]
  return_for: worsening pain, fever, an opening wound or leakage of stool
  outlook: resolves
  follow_up: Obstetrics and Gynecology 14d
  progress: The repair is healing, and bowel control is normal.

routine_postpartum_care:
  tests: [Edinburgh Postnatal Depression Scale = below the threshold for depression]
  advice: ["Feeding, sleep, mood, pelvic floor exercises and contraception were discussed."]
  return_for: heavy bleeding, fever, severe headache, leg swelling, shortness of breath or low mood
  outlook: normal

healthy_newborn:
  tests: [newborn metabolic screen = normal, newborn hearing screen = passed]
  home: [cholecalciferol 365d]
  advice:
    - Feed 8 to 12 times a day.
    - Put the baby to sleep on the back in an empty crib, and use a rear-facing car seat.
  return_for: fever, poor feeding, jaundice or fewer wet diapers
  outlook: normal

contraceptive_counseling:
  tests: [urine pregnancy test unless pregnant|postpartum|elderly|hysterectomy|menopause = negative]
  home:
    - norethindrone long unless hormonal_contraceptive|intrauterine_device_placement|breast_cancer|tubal_ligation
  advice:
    - The methods, their failure rates and their side effects were discussed.
    - Use condoms to prevent infection.
  return_for: a missed period, severe pelvic pain, leg swelling or chest pain
  outlook: resolves
  follow_up: Primary Care 90d
  progress: Has no concerns about the chosen method.

emergency_contraception:
  tests:
    - urine pregnancy test unless pregnant|postpartum|elderly|hysterectomy|menopause = negative
    - gonorrhea and chlamydia NAAT = negative
  home: [ulipristal|levonorgestrel once]
  advice: [Use condoms until the next period., Ongoing contraception was discussed.]
  return_for: vomiting within 3 hours of the dose, a period more than a week late or severe abdominal pain
  outlook: resolves
  follow_up: Primary Care 21d
  progress: No pain or abnormal bleeding.
  monitor: [urine pregnancy test = negative]

genetic_counseling_visit:
  home: [folic_acid 180d if female]
  consults: [Genetic Counseling]
  advice:
    - The pattern of inheritance, the risk to each child and the options for carrier and prenatal testing were explained.
  outlook: normal

female_infertility:
  tests:
    - partner's semen analysis = normal
    - tsh = normal
    - hysterosalpingography
  home: [folic_acid 365d]
  therapy: [ovarian stimulation with intrauterine insemination 90d]
  consults: [Obstetrics and Gynecology]
  advice: ["Time intercourse for the days before ovulation, and avoid tobacco and alcohol."]
  return_for: pelvic pain or a positive pregnancy test
  outlook: persists
  follow_up: Obstetrics and Gynecology 35d
  progress: The results and the treatment options were reviewed.
  reviews: ["Has not yet conceived.", "Coping well, with support."]

tubal_infertility:
  tests: [partner's semen analysis = normal, gonorrhea and chlamydia NAAT = negative]
  confirm: {test: hysterosalpingography, shows: blocked fallopian tubes, days: 10}
  operation: laparoscopy 42d
  operation_note: Pelvic adhesions were divided, and the damaged tubes were assessed and treated.
  therapy: [in vitro fertilization 60d]
  advice: [Counseled that any pregnancy needs an early scan because of the risk of an ectopic.]
  outlook: persists
  reviews:
    - No pelvic pain.
    - Coping well, with support.

physiologic_leukorrhea:
  advice: [Reassured that this discharge is normal and needs no treatment., Avoid douching and scented products.]
  return_for: itching, odor, pain or bleeding
  outlook: normal

vulvodynia:
  tests: [vaginal wet mount = no infection]
  home: [lidocaine (topical) 90d, amitriptyline|gabapentin 180d]
  therapy: [pelvic floor physical therapy 84d = less pain]
  consults: [Obstetrics and Gynecology, Physical Therapy]
  advice: [Avoid soap and tight clothing.]
  return_for: bleeding, discharge or low mood
  outlook: controlled
  follow_up: Obstetrics and Gynecology 42d
  progress: Is less anxious about the symptoms.
  reviews: [The burning is milder and less frequent., Sitting and daily activities are comfortable.]

labial_adhesions:
  home: [emollient 60d]
  advice: ["Do not pull the labia apart, and avoid bubble baths.", Reassured that adhesions usually open by puberty.]
  return_for: trouble passing urine or fever
  outlook: resolves
  follow_up: Primary Care 60d
  progress: Passing urine normally, and the adhesion is thinner.

transverse_vaginal_septum:
  tests: [pelvic_ultrasound = a fluid-filled vagina with a normal uterus]
  confirm: {test: pelvic_mri, shows: a transverse vaginal septum, days: 3}
  home: [acetaminophen 5d]
  operation: surgical_excision 14d = resection of the vaginal septum
  operation_note: The septum was excised, and the upper and lower vagina were joined.
  therapy: [vaginal dilator therapy 90d = no narrowing]
  consults: [Obstetrics and Gynecology]
  return_for: fever, severe pain or inability to urinate
  outlook: resolves
  follow_up: Obstetrics and Gynecology 21d
  progress: The pain has resolved, and the opening is healing.

rectovaginal_fistula:
  tests: [pelvic_mri = a tract between the rectum and vagina]
  home: [psyllium 90d]
  operation: surgery 60d = fistula repair
  operation_note: The tract was excised and closed in layers with an advancement flap.
  consults: [General Surgery]
  advice: [Use sitz baths and a barrier cream.]
  return_for: fever or increasing pain
  outlook: controlled
  follow_up: General Surgery 21d
  progress: The skin is less irritated.
  reviews: [Bowel control is better., No fever or perineal pain.]

abnormal_cervical_cytology_result:
  tests: [colposcopy = a low-grade lesion on biopsy]
  operation: null
  operation_note: null
  advice: ["Explained that an abnormal screening result is not cancer, but it needs follow-up until the tests are normal."]
  return_for: bleeding after intercourse or between periods
  outlook: cured
  follow_up: Obstetrics and Gynecology 28d
  progress: No abnormal bleeding or discharge.
  reviews: [No abnormal bleeding., Is keeping up with surveillance.]

endometritis:
  tests: ["gonorrhea and chlamydia NAAT = positive for chlamydia", pelvic_ultrasound = no abscess]
  home: [ceftriaxone (500 mg IM once), doxycycline 14d, metronidazole 14d]
  consults: [Obstetrics and Gynecology]
  advice: [Avoid intercourse until treatment is complete.]
  return_for: heavy bleeding, severe abdominal pain, fever or faintness
  outlook: resolves
  follow_up: Obstetrics and Gynecology 3d
  progress: The pain and discharge are improving.
  when:
    postpartum|cesarean_delivery|foul_lochia:
      disposition: admit
      tests: [complete blood count = leukocytosis]
      acute: [clindamycin (IV), gentamicin|ampicillin_sulbactam (IV)]
      home: []
      stay: 3
      course: The fever and uterine tenderness subsided.
      follow_up: Obstetrics and Gynecology 14d

suspected_fetal_neural_tube_defect:
  confirm: {test: detailed fetal ultrasound, shows: an open neural tube defect, days: 4}
  home: [prenatal_vitamin 180d, rho_d_immune_globulin once if rh_negative_mother unless anti_d_antibodies]
  consults: [Maternal-Fetal Medicine, Genetic Counseling]
  advice:
    - All options for the pregnancy were discussed.
    - Counseled to take folic acid 4 mg daily before any future conception.
  return_for: bleeding, leaking fluid, cramping or fever
  outlook: persists
  follow_up: Maternal-Fetal Medicine 14d
  progress: Has had genetic counseling and has chosen to continue the pregnancy.
  monitor: [fetal growth ultrasound = continued growth]
  reviews:
    - No bleeding or contractions, and the family has met the pediatric team.
    - Delivery at a center with neonatal intensive care was agreed.

abnormal_fetal_heart_rate_in_labor:
  tests: [type and screen = no unexpected antibody]
  acute: [lactated_ringer_solution|normal_saline]
  support:
    - Continuous fetal heart rate and contraction monitoring.
    - Turn the patient onto the side and stop any oxytocin.
  home: [acetaminophen 5d]
  operation: cesarean_delivery 0d
  operation_note: The tracing did not recover with resuscitation, and the infant was delivered through a low transverse incision.
  consults: [Obstetrics and Gynecology]
  advice: [Avoid heavy lifting and intercourse for 6 weeks.]
  return_for: heavy bleeding, fever, severe headache, leg swelling, shortness of breath or low mood
  stay: 3
  course: The uterus stayed firm, and lochia was normal.
  outlook: resolves
  follow_up: Obstetrics and Gynecology 14d
  progress: Recovering well since the delivery, with light lochia and no fever.
