# States that need treatment whatever the diagnosis. Model-written; not clinically reviewed.
# Format: docs/care.md. Values are in each lab's own unit (labs.yaml).
cardiac_arrest:
  name: cardiac arrest, resuscitated
  when:
    - {event: resuscitation, age: [0.1, 200], unless: [hypotension, trauma, shock]}
    - {has: [cardiopulmonary_resuscitation, defibrillation, cardiac_arrest, unresponsive_pulseless]}
  part_of: [cardiac_arrest]
  plan:
    disposition: icu
    tests: [ecg, troponin, basic metabolic panel, echocardiography]
    support: [Continuous cardiac monitoring with defibrillator pads in place., "Support the airway, with oxygen titrated to a saturation of 92 to 98%."]
    consults: [Cardiology]
    advice: [No driving or strenuous exercise until cleared by Cardiology.]
    stay: 6
    course: There was no further arrest.
shock:
  resumes: true
  name: hypotension with poor perfusion
  when:
    - {lab: systolic_blood_pressure, below: 85, age: [13, 200], unless: [anorexia_nervosa]}
    - {lab: systolic_blood_pressure, below: 70, age: [0.1, 13]}
    - {lab: systolic_blood_pressure, below: 50}
    - {lab: shock_index, above: 1.25, age: [16, 200], unless: [supraventricular_tachycardia, atrial_fibrillation]}
    - {has: [shock, hypotension_refractory_to_fluids]}
  part_of: [shock, anaphylaxis, toxic_shock_syndrome, cardiac_tamponade, tension_pneumothorax]
  covers: [hypotension, tachycardia]
  plan:
    disposition: icu
    tests: [lactate, complete blood count, basic metabolic panel, blood_culture if fever]
    acute:
      - &fluids lactated_ringer_solution|normal_saline unless heart_failure|cardiogenic_shock|pulmonary_edema|crackles|end_stage_renal_disease
      - cefepime|meropenem|aztreonam (IV) if fever
    support: ["Secure IV access and follow the urine output; add a vasopressor if the pressure does not recover."]
    avoid: &lower_pressure [antihypertensive, renin_angiotensin_blocker, beta_blocker, calcium_channel_blocker, alpha_blocker, nitrate, diuretic, pde5_inhibitor, nsaid, metformin]
    stay: 5
    course: The blood pressure recovered.
hypotension:
  resumes: true
  name: hypotension
  when:
    - {lab: systolic_blood_pressure, below: 90, age: [10, 200]}
    - {lab: systolic_blood_pressure, below: 100, age: [65, 200], needs: [[tachycardia, confusion, fever, dizziness, syncope]]}
    - {lab: systolic_blood_pressure, below: 75, age: [1, 10]}
    - {lab: shock_index, above: 1.1, age: [16, 200], needs: [[fever, bleeding, trauma, vomiting, diarrhea]]}
    - {has: [hypotension], emergency: true, unmeasured: systolic_blood_pressure}
  part_of: [shock, anaphylaxis, dehydration, orthostatic_hypotension]
  covers: [tachycardia]
  plan:
    disposition: admit
    tests: [lactate, complete blood count, basic metabolic panel]
    acute: [*fluids]
    support: [Recheck the blood pressure every hour until it is stable.]
    avoid: *lower_pressure
    course: The blood pressure recovered.
ventilated:
  name: need for mechanical ventilation
  when: [{has: [endotracheal_intubation, mechanical_ventilation], emergency: true}]
  part_of: [acute_respiratory_distress_syndrome]
  covers: [respiratory_failure, hypoxemia, respiratory_distress]
  plan:
    disposition: icu
    tests: [arterial_blood_gas_analysis, chest_x_ray]
    support: ["Lung-protective ventilation, with oxygen titrated to the saturation and a daily check of readiness to wean."]
    stay: 8
hemorrhage:
  name: major bleeding
  when:
    - {has: [hemorrhagic_shock, postpartum_hemorrhage]}
    - {lab: systolic_blood_pressure, below: 90, age: [10, 200], needs: [[bleeding, vaginal_bleeding, hematemesis, melena, hematochezia]], unless: [fever]}
  part_of: [hemorrhagic_shock, postpartum_hemorrhage, gastrointestinal_bleeding]
  plan:
    disposition: admit
    tests: [type and crossmatch, complete blood count]
    support: ["Two large-bore IV lines; control the bleeding, and transfuse if it continues or the pressure stays low."]
brain_mass:
  name: intracranial mass with neurologic signs
  when: [{has: [brain_mass, posterior_fossa_mass], needs: [[seizure, somnolence, confusion, vomiting, hemiparesis]]}]
  part_of: [C70, C71, D32, D33, D43, G06]
  plan:
    disposition: admit
    tests: [brain_mri]
    support: [Frequent neurologic checks.]
    consults: [Neurosurgery]
respiratory_failure:
  name: acute hypoxic respiratory failure
  when:
    - {lab: oxygen_saturation, below: 85, age: [0.1, 200], unless: [copd, tetralogy_of_fallot]}
    - {lab: po2, below: 50}
    - {has: [refractory_hypoxemia], emergency: true, needs: [[hypoxemia, respiratory_distress]]}
  part_of: [acute_respiratory_distress_syndrome]
  covers: [hypoxemia, respiratory_distress]
  plan:
    disposition: icu
    tests: [arterial_blood_gas_analysis, chest_x_ray]
    acute: [supplemental_oxygen]
    support: ["Continuous oximetry, with ventilatory support if the work of breathing increases."]
    stay: 5
    course: Oxygen was weaned as the breathing improved.
hypoxemia:
  name: hypoxemia
  when:
    - {lab: oxygen_saturation, below: 92, emergency: true, unless: [copd]}
    - {lab: oxygen_saturation, below: 90, unless: [copd]}
    - {lab: oxygen_saturation, below: 88}
    - {lab: po2, below: 60}
    - {has: [cyanosis], emergency: true}
  covers: [respiratory_distress]
  plan:
    disposition: admit
    tests: [chest_x_ray]
    acute: [supplemental_oxygen]
    support: [Continuous pulse oximetry.]
    course: Oxygen was weaned as the breathing improved.
respiratory_distress:
  name: respiratory distress
  when:
    - {has: [respiratory_distress, grunting, retractions]}
    - {has: [stridor], emergency: true}
    - {lab: respiratory_rate, above: 29, age: [13, 200], unless: [panic_disorder]}
    - {lab: respiratory_rate, above: 45, age: [2, 13]}
    - {lab: respiratory_rate, above: 65}
  part_of: [asthma, copd, croup, bronchiolitis, pneumonia, heart_failure, diabetic_ketoacidosis]
  plan:
    disposition: admit
    support: ["Continuous pulse oximetry, with oxygen if the saturation falls."]
    course: The breathing eased.
hypoventilation:
  resumes: true
  name: respiratory depression
  when:
    - {lab: respiratory_rate, below: 10}
    - {lab: pco2, above: 60, needs: [[acidemia]]}
  part_of: [opioid_overdose, benzodiazepine_overdose, barbiturate_overdose]
  plan:
    disposition: icu
    support: ["Support the airway and ventilation, with continuous capnography."]
    avoid: [opioid, benzodiazepine, barbiturate]
unresponsive:
  name: depressed level of consciousness
  when:
    - {has: [coma]}
    - {has: [unresponsiveness], emergency: true, unless: [seizure, syncope, catatonia]}
    - {lab: glasgow_coma_scale, below: 9}
  covers: [confusion]
  plan:
    disposition: icu
    tests: [glucose]
    support: ["Nothing by mouth, with hourly neurologic checks; intubate if the airway is not protected."]
    stay: 5
    course: The level of consciousness improved.
confusion:
  name: altered mental status
  when:
    - {has: [altered_mental_status, confusion, somnolence], emergency: true, unless: [febrile_seizure, confusion_after_episode]}
    - {has: [altered_mental_status, confusion], within_days: 7, unless: [dementia, confusion_after_episode]}
    - {has: [altered_mental_status, confusion], needs: [[fever, jaundice, asterixis, hyponatremia, hypercalcemia]]}
    - {has: [lethargy], age: [0, 2], needs: [[fever, vomiting, poor_feeding, dehydration]]}
    - {has: [asterixis]}
    - {lab: glasgow_coma_scale, below: 14}
  part_of: [delirium, hepatic_encephalopathy, wernicke_encephalopathy, meningitis, stroke, psychosis]
  plan:
    disposition: admit
    tests: [glucose, basic metabolic panel]
    support: ["Neurologic checks every 4 hours, with fall and aspiration precautions."]
    course: The mental status improved.
liver_failure:
  name: acute liver failure
  when:
    - {lab: inr, above: 1.49, needs: [[asterixis, altered_mental_status, confusion, somnolence], [elevated_transaminases, jaundice]], unless: [cirrhosis, warfarin]}
  part_of: [acute_liver_failure, reye_syndrome]
  covers: [liver_injury, confusion, coagulopathy]
  plan:
    disposition: icu
    tests: [ammonia, INR and glucose every 6 hours]
    support: [Hourly neurologic checks; discuss with a liver transplant center.]
    avoid: [acetaminophen, nsaid, statin, benzodiazepine]
    consults: [Gastroenterology]
    stay: 9
    course: The INR and the mental status slowly improved.
liver_injury:
  resumes: true
  name: severe acute liver injury
  when: [{lab: alt, above: 1000, needs: [[prolonged_prothrombin_time, vomiting, pregnant]]}]
  part_of: [viral_hepatitis, acetaminophen_overdose]
  plan:
    disposition: admit
    tests: [daily INR and hepatic function panel]
    avoid: [acetaminophen, nsaid, statin]
    course: The transaminases fell.
severe_anemia:
  name: severe anemia
  when:
    - {lab: hemoglobin, below: 7}
    - {lab: hematocrit, below: 21}
    - {lab: hemoglobin, below: 8, needs: [[hypotension, syncope, chest_pain, melena, hematemesis, hematochezia]]}
  plan:
    disposition: admit
    tests: [type and crossmatch, hemoglobin after transfusion]
    acute: [packed_red_blood_cells once]
    avoid: [anticoagulant, nsaid]
    course: The hemoglobin rose after transfusion.
gastrointestinal_bleeding:
  name: gastrointestinal bleeding
  when:
    - {has: [hematemesis, large_volume_rectal_bleeding]}
    - {has: [melena], needs: [[tachycardia, hypotension, syncope, dizziness, anticoagulant]]}
  part_of: [gastrointestinal_bleeding, peptic_ulcer_disease, mallory_weiss_syndrome]
  plan:
    disposition: admit
    tests: [hemoglobin every 6 hours, type and crossmatch]
    acute: [pantoprazole|famotidine (IV) if hematemesis|melena]
    avoid: [anticoagulant, antiplatelet, nsaid, thrombolytic]
    consults: [Gastroenterology]
    course: The bleeding did not recur.
thrombocytopenia:
  name: severe thrombocytopenia
  when: [{lab: platelet_count, below: 20000}]
  part_of: [immune_thrombocytopenia, thrombotic_thrombocytopenic_purpura, heparin_induced_thrombocytopenia]
  plan:
    disposition: admit
    tests: [peripheral_blood_smear, daily platelet count]
    support: [Bleeding precautions.]
    avoid: [antiplatelet, nsaid, thrombolytic]
    consults: [Hematology and Oncology]
coagulopathy:
  name: markedly prolonged INR
  when: [{lab: inr, above: 9}, {lab: inr, above: 4.5, needs: [[bleeding]]}]
  part_of: [anticoagulant_associated_bleeding]
  plan:
    disposition: admit
    acute: [vitamin_k once]
    avoid: [anticoagulant, antiplatelet, nsaid]
neutropenic_fever:
  name: fever with neutropenia
  when:
    - {lab: absolute_neutrophil_count, below: 500, needs: [[fever]]}
    - {lab: leukocyte_count, below: 1500, needs: [[fever]]}
    - {has: [neutropenia], needs: [[fever]], unless: [cyclic_neutropenia]}
  part_of: [febrile_neutropenia]
  plan:
    disposition: admit
    tests: [blood_culture]
    acute: [cefepime|meropenem|aztreonam (IV)]
    stay: 5
    course: The fever settled.
newborn_fever:
  name: fever in a young infant
  when: [{lab: temperature, above: 37.95, age: [0, 0.16]}]
  part_of: [sepsis, meningitis]
  plan:
    disposition: admit
    tests: [blood_culture, urine_culture, lumbar_puncture]
    acute: [ampicillin (IV), gentamicin|cefotaxime (IV)]
    course: The fever settled.
hyperthermia:
  name: hyperthermia
  when: [{lab: temperature, above: 40.9}]
  part_of: [heat_stroke, malignant_hyperthermia, neuroleptic_malignant_syndrome, serotonin_syndrome]
  plan:
    disposition: admit
    support: [Active cooling with continuous temperature monitoring.]
hypothermia:
  name: hypothermia
  when: [{lab: temperature, below: 35}]
  part_of: [myxedema_coma]
  plan:
    disposition: admit
    support: [Rewarm with blankets and warmed fluids on a cardiac monitor.]
hyperkalemia:
  name: severe hyperkalemia
  when: [{lab: potassium, above: 5.99, age: [0.1, 200]}, {lab: potassium, above: 6.9}]
  plan:
    disposition: admit
    tests: [ecg, potassium again in 2 hours]
    acute:
      - calcium_gluconate (IV) once unless digoxin
      - regular_insulin (10 units IV once) once unless child|hypoglycemia
      - dextrose (25 g IV once) once unless child|hyperglycemia|diabetic_ketoacidosis
      - albuterol (nebulized) once if child
    support: [Continuous cardiac monitoring.]
    avoid: [renin_angiotensin_blocker, potassium_sparing_diuretic, potassium_chloride, nsaid, trimethoprim_sulfamethoxazole]
    course: The potassium returned to a safe level.
hypokalemia:
  resumes: true
  name: severe hypokalemia
  when: [{lab: potassium, below: 2.8}]
  plan:
    disposition: admit
    tests: [ecg, magnesium, potassium again in 4 hours]
    acute: [potassium_chloride]
    support: [Continuous cardiac monitoring.]
    avoid: [loop_diuretic, thiazide]
    course: The potassium returned to a safe level.
hyponatremia:
  name: severe hyponatremia
  when: [{lab: sodium, below: 125, unless: [diabetic_ketoacidosis, hyperglycemia]}]
  plan:
    disposition: admit
    tests: [serum and urine osmolality, sodium every 4 hours]
    acute: [hypertonic_saline once if seizure|coma|altered_mental_status|confusion]
    support: [Raise the sodium by no more than 8 mEq/L in 24 hours.]
    avoid: [thiazide, desmopressin]
    course: The sodium was corrected slowly.
hypernatremia:
  name: severe hypernatremia
  when: [{lab: sodium, above: 154}]
  plan:
    disposition: admit
    tests: [sodium every 6 hours]
    support: ["Replace free water, lowering the sodium by no more than 10 mEq/L in 24 hours."]
    course: The sodium was corrected slowly.
hypoglycemia:
  resumes: true
  name: hypoglycemia
  when: [{lab: glucose, below: 55, age: [0.01, 200]}, {lab: glucose, below: 40}]
  part_of: [hypoglycemia]
  plan:
    disposition: admit
    acute: [dextrose (25 g IV once) once]
    support: [Check the glucose every hour until it is stable.]
    avoid: [sulfonylurea, insulin]
    course: The glucose stayed in a safe range.
hyperglycemia:
  name: severe hyperglycemia
  when: [{lab: glucose, above: 449}]
  part_of: [diabetes_mellitus, diabetic_ketoacidosis, hyperosmolar_hyperglycemic_state]
  plan:
    disposition: admit
    tests: [basic metabolic panel, serum ketones]
    acute: [*fluids, regular_insulin (IV)]
    support: [Check the glucose every hour and replace potassium as it falls.]
    course: The glucose came under control.
hypercalcemia:
  name: severe hypercalcemia
  when: [{lab: calcium, above: 13.4}, {lab: calcium, above: 11.9, needs: [[confusion, somnolence, vomiting]]}]
  plan:
    disposition: admit
    tests: [ecg, pth]
    acute: [normal_saline, calcitonin 2d]
    avoid: [thiazide, calcium_supplement, calcium_carbonate, cholecalciferol, calcitriol]
    course: The calcium fell.
hypocalcemia:
  name: severe hypocalcemia
  when: [{lab: calcium, below: 7, above: 3}]
  plan:
    disposition: admit
    tests: [ecg, magnesium]
    acute: [calcium_gluconate (IV) once]
    course: The calcium rose to a safe level.
acidosis:
  resumes: true
  name: severe acidosis
  when: [{lab: arterial_ph, below: 7.2}, {lab: bicarbonate, below: 12}, {lab: lactate, above: 4}]
  part_of: [diabetic_ketoacidosis, lactic_acidosis, shock]
  plan:
    disposition: admit
    tests: [blood gas again in 2 hours]
    avoid: [metformin]
    course: The acidosis cleared.
kidney_failure:
  name: kidney failure
  when: [{lab: creatinine, above: 3.9, unless: [chronic_kidney_disease, end_stage_renal_disease, dialysis]}, {lab: creatinine, above: 2.4, emergency: true, unless: [chronic_kidney_disease, end_stage_renal_disease, dialysis]}]
  part_of: [acute_kidney_injury]
  plan:
    disposition: admit
    tests: [urinalysis, renal_ultrasound, daily basic metabolic panel]
    support: ["Strict intake and output, with drugs dosed for the kidney function."]
    avoid: [nsaid, metformin]
    consults: [Nephrology]
hypertensive_emergency:
  name: severe hypertension
  when:
    - {lab: systolic_blood_pressure, above: 179, needs: [[chest_pain, confusion, papilledema, seizure, pulmonary_edema]], unless: [stroke, trauma, bradycardia]}
    - {lab: systolic_blood_pressure, above: 159, needs: [[pregnant]]}
    - {lab: systolic_blood_pressure, above: 219, unless: [trauma, bradycardia]}
  part_of: [hypertension, preeclampsia, eclampsia, aortic_dissection, pheochromocytoma]
  plan:
    disposition: admit
    tests: [ecg, creatinine, urinalysis]
    acute: [nicardipine|hydralazine (IV) unless pregnant|aortic_dissection, labetalol|hydralazine (IV) if pregnant]
    support: ["Lower the pressure gradually, by no more than a quarter in the first hour."]
    course: The blood pressure came under control.
tachycardia:
  name: marked tachycardia
  when: [{lab: heart_rate, above: 139, age: [13, 200], unless: [supraventricular_tachycardia, panic_disorder]}, {lab: heart_rate, above: 210}]
  part_of: [atrial_fibrillation, ventricular_tachycardia, supraventricular_tachycardia, thyroid_storm]
  plan:
    disposition: admit
    tests: [ecg]
    support: [Continuous cardiac monitoring.]
bradycardia:
  name: marked bradycardia
  when:
    - {lab: heart_rate, below: 40}
    - {lab: heart_rate, below: 50, needs: [[syncope, hypotension, dizziness, confusion, anorexia_nervosa]]}
  part_of: [complete_heart_block, second_degree_av_block]
  plan:
    disposition: admit
    tests: [ecg]
    support: [Continuous cardiac monitoring with pacing pads at hand.]
    avoid: [beta_blocker, diltiazem, verapamil, digoxin]
exertional_syncope:
  name: syncope on exertion
  when: [{has: [exertional_syncope, collapse_during_exertion], emergency: true}]
  plan:
    disposition: admit
    tests: [ecg, echocardiography]
    support: [Continuous cardiac monitoring.]
    advice: [No sports or strenuous exercise until cleared by Cardiology.]
perforation:
  name: perforated viscus
  when: [{has: [pneumoperitoneum], unless: [laparoscopy, peritoneal_dialysis]}]
  covers: [acute_abdomen]
  plan:
    disposition: admit
    acute: [piperacillin_tazobactam|meropenem (IV)]
    support: [Nothing by mouth.]
    operation: laparotomy 0d
    consults: [General Surgery]
    stay: 7
acute_abdomen:
  name: peritoneal signs
  when: [{has: [rebound_tenderness, abdominal_rigidity, peritoneal_signs]}]
  part_of: [acute_appendicitis, peritonitis, acute_cholecystitis, acute_diverticulitis]
  plan:
    disposition: admit
    support: ["Nothing by mouth, with serial abdominal examinations."]
    consults: [General Surgery]
raised_intracranial_pressure:
  name: signs of raised intracranial pressure
  when: [{has: [papilledema, midline_shift], unless: [idiopathic_intracranial_hypertension]}]
  plan:
    disposition: admit
    tests: [head_ct|brain_mri]
    support: ["Head of the bed raised, with frequent neurologic checks."]
airway_swelling:
  name: swelling that threatens the airway
  when:
    - {has: [angioedema, lip_tongue_swelling], emergency: true, needs: [[dyspnea, stridor, hoarseness, lip_tongue_swelling, drooling]]}
  part_of: [angioedema, anaphylaxis]
  plan:
    disposition: admit
    support: ["Watch the airway closely, with intubation equipment at the bedside."]
    stay: 1
    course: The swelling subsided.
cord_compression:
  name: possible compression of the spinal cord
  when:
    - {has: [saddle_anesthesia]}
    - {has: [leg_weakness, weakness], needs: [[back_pain], [urinary_incontinence, urinary_retention, fecal_incontinence]]}
  part_of: [G83, G95]
  plan:
    disposition: admit
    tests: [spine_mri]
    support: ["Image the spine at once, with frequent neurologic checks and a bladder scan."]
    consults: [Neurosurgery]
    stay: 5
focal_deficit:
  name: new focal neurologic deficit
  when:
    - {has: [hemiparesis, aphasia], within_days: 3, unless: [conversion_disorder, migraine]}
    - {has: [hemiparesis], needs: [[seizure], [headache, vomiting]]}
  part_of: [stroke, G45]
  plan:
    disposition: admit
    tests: [head_ct|brain_mri]
    support: [Frequent neurologic checks.]
    consults: [Neurology]
infant_seizure:
  name: seizures in an infant
  when: [{has: [seizure], age: [0, 1], unless: [febrile_seizure]}]
  part_of: [G40, P90]
  plan:
    disposition: admit
    tests: [glucose, eeg]
    consults: [Neurology]
new_seizure:
  name: seizure
  when: [{has: [seizure], age: [1, 200], emergency: true, unless: [febrile_seizure, epilepsy, conversion_disorder, syncope]}]
  part_of: [G40, R56, O15, F44]
  plan:
    tests: [glucose, basic metabolic panel]
    support: [Seizure precautions.]
    advice: ["After a seizure, avoid heights, swimming alone and driving until cleared."]
bleeding_in_pregnancy:
  name: bleeding in pregnancy
  when: [{has: [vaginal_bleeding], needs: [[pregnant], [tachycardia, hypotension, syncope, heavy_vaginal_bleeding, late_pregnancy]], unless: [in_labor, postpartum]}]
  part_of: [O]
  plan:
    disposition: admit
    tests: [complete blood count, type and screen]
possible_sepsis:
  name: fever with a risk of sepsis
  when:
    - {lab: temperature, above: 38.2, emergency: true, age: [16, 200], needs: [[tachycardia], [tachypnea, elderly, elevated_creatinine, lactate_high]]}
    - {lab: temperature, above: 38.2, needs: [[chemotherapy, recent_chemotherapy, organ_transplantation, splenectomy]]}
  part_of: [A, B, J0, J1, K3, K5, K8, N1, N3, L0, M0, G0, I33]
  plan:
    disposition: admit
    tests: [blood_culture, lactate]
deep_burn:
  name: full-thickness burn
  when: [{words: [leathery, full-thickness burn, third-degree burn, charred], emergency: true}]
  part_of: [T2, T3]
  plan:
    disposition: admit
    consults: [Burn Surgery]
    stay: 7
toxic_appearance:
  name: toxic appearance
  when: [{has: [toxic_appearance], needs: [[fever]]}]
  part_of: [sepsis, meningitis]
  plan:
    disposition: admit
    tests: [blood_culture, lactate]
overdose:
  name: toxic ingestion
  when:
    - {event: overdose}
    - {has: [drug_overdose, toxic_ingestion], emergency: true}
  part_of: [drug_overdose, T3, T4, T5, T6]
  plan:
    disposition: admit
    tests: [ecg, acetaminophen and salicylate levels]
    support: ["Cardiac monitoring, with advice from poison control."]
suicide_risk:
  name: risk of suicide
  when:
    - {event: self_harm, emergency: true}
    - {intent: self_harm, emergency: true}
    - {has: [prior_suicide_attempt], emergency: true, needs: [[drug_overdose, toxic_ingestion]]}
    - {has: [suicidal_ideation], emergency: true}
    - {has: [suicidal_ideation], needs: [[psychosis, hallucinations, delusions, prior_suicide_attempt, postpartum]]}
    - {words: [suicide attempt, attempted suicide, suicide note, plan to kill, plans to kill, suicide plan]}
  covers: [suicidal_thoughts, danger_to_others]
  psychiatric: true
  plan:
    disposition: admit
    support: [One-to-one observation and suicide precautions.]
    consults: [Psychiatry]
    advice: ["A written safety plan was made, and firearms and spare medication are to be removed from the home."]
    avoid: [tricyclic_antidepressant]
    follow_up: Psychiatry 7d
    stay: 6
    course: "By discharge there was no suicidal intent, and Psychiatry agreed with outpatient care."
suicidal_thoughts:
  name: thoughts of suicide or self-harm
  when: [{has: [suicidal_ideation, self_harm_thoughts, self_harm]}, {event: self_harm}]
  psychiatric: true
  plan:
    consults: [Psychiatry]
    advice: ["Same-day psychiatric risk assessment before leaving, with a written safety plan, crisis line numbers and removal of lethal means."]
    avoid: [tricyclic_antidepressant]
    follow_up: Psychiatry 7d
danger_to_others:
  name: risk of harm to others
  when: [{has: [homicidal_ideation]}]
  psychiatric: true
  plan:
    disposition: admit
    support: [Constant observation in a secure setting.]
    consults: [Psychiatry]
    stay: 6
acute_psychosis:
  name: acute psychosis
  when: [{has: [auditory_hallucinations, delusions, psychosis], emergency: true}]
  part_of: [F0, F1, F2, F3, F5]
  psychiatric: true
  plan:
    disposition: admit
    support: [Close observation in a calm and safe setting.]
    consults: [Psychiatry]
abuse:
  name: concern for abuse
  when: [{has: [child_abuse, child_neglect, child_sexual_abuse, sexual_assault_of_minor, elder_abuse]}]
  part_of: [T74, T76]
  plan:
    disposition: admit
    support: ["Report to protective services, and do not discharge until there is a safe place to go."]
    consults: [Social Work]
    course: Protective services agreed on a safe placement before discharge.
