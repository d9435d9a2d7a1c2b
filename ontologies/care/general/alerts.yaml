# Emergencies that need treatment whatever the diagnosis. Model-written; not clinically reviewed.
# Format: docs/alerts.md. Values are in each lab's own unit (labs.yaml).

# ---- The early-warning score, and results that nothing below deals with
critical_vitals:
  name: severely abnormal vital signs
  last_resort: true
  when: [{lab: warning_score, above: 9}]
  merges: in_grave_illness
  plan:
    disposition: icu
    support: [Continuous cardiac monitoring and pulse oximetry.]
abnormal_vitals:
  name: abnormal vital signs
  last_resort: true
  when:
    - {lab: warning_score, above: 4, unless: [long_standing]}
    - {lab: warning_score, above: 4, needs: [[tachycardia, fever]]}
    - {lab: warning_score, above: 6}
    - {lab: heart_rate, above: 139, age: [13, 200]}
    - {lab: heart_rate, above: 179, age: [5, 13]}
    - {lab: heart_rate, above: 210}
    - {lab: respiratory_rate, above: 29, age: [13, 200]}
    - {lab: respiratory_rate, above: 60, age: [0.01, 1], score: 3}
    - {lab: temperature, above: 39.9, age: [16, 200]}
    - {has: [tachycardia], unmeasured: heart_rate, needs: [[tachypnea], [fever, hypoxemia, pallor, jaundice]]}
  not_for: [panic_disorder, febrile_seizure, F41]
  merges: in_grave_illness
  plan:
    disposition: admit
    tests: [complete blood count, basic metabolic panel, ecg unless child]
    support: [Vital signs every hour until stable.]
critical_value:
  name: critical {test} result
  last_resort: true
  when: [{critical: true}]
  not_for: [I]
  if_typical: drop
  recheck: 3
  plan:
    tests: [urgent repeat testing]

# ---- Circulation
cardiac_arrest:
  name: cardiac arrest, resuscitated
  when:
    - {has: [cardiopulmonary_resuscitation, defibrillation, cardiac_arrest, unresponsive_pulseless], not_words: [fluid, volume]}
    - {event: resuscitation, name: collapse that needed resuscitation, age: [0.1, 200], needs: [[syncope, collapse, collapse_event, collapse_during_exertion]], unless: [hypotension, trauma, shock, intravenous_fluids], not_words: [fluid, volume, blood]}
    - {words: [chest compressions, external defibrillator, shock is delivered, pulseless and], emergency: true}
  part_of: [cardiac_arrest]
  covers: [syncope, exertional_syncope]
  plan:
    disposition: icu
    tests: [ecg, troponin, basic metabolic panel, echocardiography]
    support: [Keep defibrillator pads in place., Continuous cardiac monitoring., "Support the airway, with oxygen titrated to a saturation of 92 to 98%."]
    avoid: [supplemental_oxygen]
    consults: [Cardiology]
    advice: [No driving or strenuous exercise until cleared by Cardiology.]
    stay: 6
    course: There was no further arrest.
shock:
  resumes: true
  name: marked hypotension
  when:
    - {lab: systolic_blood_pressure, below: 85, age: [13, 200], unless: [anorexia_nervosa]}
    - {lab: systolic_blood_pressure, below: 70, age: [1, 13]}
    - {lab: systolic_blood_pressure, below: 70, age: [0.1, 1], score: 3}
    - {lab: systolic_blood_pressure, below: 50}
    - {lab: shock_index, above: 1.4, name: low blood pressure with tachycardia, age: [16, 200], score: 7, unless: &fast_rhythms [supraventricular_tachycardia, atrial_fibrillation, irregularly_irregular_rhythm]}
    - {has: [shock], name: shock}
    - {has: [hypotension_refractory_to_fluids]}
  part_of: [shock, anaphylaxis, toxic_shock_syndrome, cardiac_tamponade, tension_pneumothorax]
  covers: [hypotension, possible_sepsis]
  merges: in_grave_illness
  plan:
    disposition: icu
    tests: [lactate, complete blood count, basic metabolic panel, blood_culture if fever]
    acute:
      # With a fever, crackles are more likely pneumonia than fluid.
      - &dry_lungs normal_saline unless crackles|heart_failure|pulmonary_edema|mitral_stenosis|end_stage_renal_disease|anorexia_nervosa
      - &septic normal_saline if fever unless heart_failure|pulmonary_edema|mitral_stenosis|end_stage_renal_disease|anorexia_nervosa
      - cefepime|meropenem|aztreonam (IV) if fever
    support: [Secure IV access and follow the urine output., Add a vasopressor if hypotension persists.]
    avoid: &lower_pressure [antihypertensive, renin_angiotensin_blocker, beta_blocker, calcium_channel_blocker, alpha_blocker, nitrate, diuretic, pde5_inhibitor, nsaid, metformin]
    stay: 5
    course: The blood pressure recovered.
hypotension:
  resumes: true
  name: low blood pressure
  when:
    - {lab: systolic_blood_pressure, below: 90, age: [10, 200]}
    - {lab: systolic_blood_pressure, below: 97, age: [13, 200], score: 5}
    - {lab: systolic_blood_pressure, below: 100, age: [65, 200], score: 3}
    - {lab: systolic_blood_pressure, below: 75, age: [1, 10]}
    - {lab: shock_index, above: 1.25, name: low blood pressure with tachycardia, age: [16, 200], unless: *fast_rhythms}
    - {has: [hypotension, hemodynamic_instability], emergency: true, examined: true, unmeasured: systolic_blood_pressure}
  part_of: [shock, anaphylaxis, dehydration, orthostatic_hypotension]
  merges: in_grave_illness
  plan:
    disposition: admit
    tests: [lactate, complete blood count, basic metabolic panel]
    acute: [*dry_lungs, *septic]
    support: [Recheck the blood pressure every hour until it is stable.]
    avoid: *lower_pressure
    course: The blood pressure recovered.
hemorrhagic_shock:
  name: bleeding with unstable vital signs
  when:
    - {has: [hemorrhagic_shock]}
    - {lab: systolic_blood_pressure, below: 93, age: [10, 200], score: 4, needs: [&blood_loss [bleeding, epistaxis, vaginal_bleeding, hematemesis, melena, hematochezia, hemoperitoneum, positive_fast, postpartum_hemorrhage, placental_abruption]], unless: [fever, bloody_diarrhea]}
    - {lab: systolic_blood_pressure, below: 85, age: [10, 200], needs: [*blood_loss], unless: [fever, bloody_diarrhea]}
    - {lab: shock_index, above: 1.2, age: [16, 200], needs: [*blood_loss], unless: [fever, bloody_diarrhea]}
    - {lab: shock_index, above: 1.3, name: shock after injury, age: [13, 200], emergency: true, needs: [[trauma]], unless: [fever, pneumothorax, tension_pneumothorax, cardiac_tamponade, spinal_cord_injury, thermal_burn, blunt_cardiac_injury, cardiogenic_shock, jugular_venous_distension]}
  part_of: [hemorrhagic_shock, postpartum_hemorrhage, gastrointestinal_bleeding]
  covers: [hemorrhage]
  merges: in_grave_illness
  plan:
    disposition: icu
    tests: [type and crossmatch, complete blood count, coagulation studies]
    acute: [packed_red_blood_cells once]
    support: ["Two large-bore IV lines; control the bleeding, and give plasma and platelets if more blood is needed."]
    avoid: &thin_blood [anticoagulant, antiplatelet, nsaid, thrombolytic]
    course: The bleeding was controlled.
hemorrhage:
  name: bleeding
  when:
    - {has: [postpartum_hemorrhage]}
    - {has: &bleeds [bleeding, epistaxis, prolonged_bleeding, heavy_vaginal_bleeding, hemoptysis, hemarthrosis, deep_muscle_hematoma, oozing_from_puncture_sites], score: 4, unless: [fever, hemoptysis]}
    - {has: [hemoptysis], name: hemoptysis, emergency: true, score: 4, unless: [fever]}
    - {has: *bleeds, name: bleeding with impaired clotting, emergency: true, needs: [[hemophilia, von_willebrand_disease, prolonged_prothrombin_time, prolonged_ptt, anticoagulant]]}
  part_of: [postpartum_hemorrhage, gastrointestinal_bleeding, D65, D66, D67, D68, R04]
  covers: [hemoptysis]
  plan:
    disposition: admit
    tests: [type and screen, complete blood count, coagulation studies]
    support: ["Control the bleeding at its source, and correct any clotting defect."]
    avoid: *thin_blood
    course: The bleeding was controlled.
anticoagulated_bleeding:
  name: major bleeding on an anticoagulant
  when:
    - {lab: systolic_blood_pressure, below: 90, age: [10, 200], needs: [&reversible [warfarin, apixaban, rivaroxaban, dabigatran], *blood_loss], unless: [fever, bloody_diarrhea]}
    - {has: [hemorrhagic_shock, post_catheterization_retroperitoneal_hematoma, ruptured_abdominal_aortic_aneurysm, hemoperitoneum, hemothorax], emergency: true, needs: [*reversible]}
  not_for: [anticoagulant_associated_bleeding]
  merges: in_grave_illness
  plan:
    disposition: admit
    tests: [coagulation studies]
    acute:
      - vitamin_k (IV) once if warfarin
      - prothrombin_complex_concentrate|fresh_frozen_plasma once if warfarin|apixaban|rivaroxaban
      - idarucizumab once if dabigatran
    avoid: *thin_blood
gastrointestinal_bleeding:
  name: gastrointestinal bleeding
  when:
    - {has: [hematemesis, large_volume_rectal_bleeding]}
    - {has: [melena], needs: [[tachycardia, hypotension, syncope, dizziness, anticoagulant, cirrhosis]]}
    - {has: [melena, hematochezia], emergency: true, needs: [[anemia, tachycardia, anticoagulant]], unless: [bloody_diarrhea, diarrhea, currant_jelly_stool, blood_on_toilet_paper]}
    - {has: [hematochezia, positive_fecal_occult_blood], lasting: true, needs: [[diverticulosis], [anemia]]}
  part_of: [gastrointestinal_bleeding, I85, K57, Q43, peptic_ulcer_disease, mallory_weiss_syndrome]
  covers: [blood_in_stool, anemia]
  plan:
    disposition: admit
    tests: [hemoglobin every 6 hours, type and crossmatch]
    acute: [pantoprazole|famotidine (IV) if hematemesis|melena]
    avoid: *thin_blood
    consults: [Gastroenterology]
    course: The bleeding did not recur.
myocardial_injury:
  name: elevated cardiac markers
  when:
    - {has: [st_elevation], name: ST-segment elevation, unless: [diffuse_st_elevation, brugada_pattern]}
    - {has: [troponin_high, cardiac_enzymes_high, ck_mb_high]}
    - {has: [st_depression, t_wave_inversion], name: chest pain with ECG changes, emergency: true, needs: [[chest_pain]]}
    - {has: [transient_st_elevation], name: transient ST-segment elevation, emergency: true}
  not_for: [I21, I22, I23, I200, I20.0, I24, I30, I49, M33, M60, M62, G71]
  part_of: [I20, I25, I26, I40, I42, I51]
  covers: [chest_pain]
  plan:
    disposition: admit
    tests: [serial troponin, repeat ECG, echocardiography]
    support: [Continuous cardiac monitoring.]
    consults: [Cardiology]
dangerous_rhythm:
  name: ventricular arrhythmia
  when:
    - {has: [wide_complex_tachycardia], name: wide-complex tachycardia}
    - {has: [twisting_qrs, chaotic_ventricular_rhythm, ventricular_tachycardia, ventricular_fibrillation, torsades_de_pointes]}
  part_of: [I47, I49]
  plan:
    disposition: icu
    tests: [basic metabolic panel, magnesium]
    support: [Continuous cardiac monitoring., Keep defibrillator pads in place.]
    consults: [Cardiology]
rapid_atrial_fibrillation:
  name: rapid atrial fibrillation
  when:
    - {lab: heart_rate, above: 119, needs: [[atrial_fibrillation]], lists: atrial_fibrillation}
    - {lab: heart_rate, above: 119, name: rapid atrial flutter, needs: [[atrial_flutter, sawtooth_waves]]}
    - {lab: heart_rate, above: 119, name: rapid irregular rhythm, needs: [[irregularly_irregular_rhythm, irregular_rr_intervals]], unless: [varying_p_waves]}
    - {has: [rapid_ventricular_response]}
  not_for: [I48, I47, I49, I45]
  covers: [atrial_fibrillation]
  plan:
    disposition: admit
    tests: [ecg, tsh, magnesium, echocardiography]
    # A pulse that is fast from shock or infection must not be slowed.
    acute: [metoprolol|diltiazem unless hypotension|shock|sepsis|fever|bleeding|delta_wave|wide_qrs|pulmonary_edema|acute_decompensated_heart_failure|cocaine|pheochromocytoma, heparin if mitral_stenosis|valve_replacement unless anticoagulant|bleeding|infective_endocarditis]
    support: [Continuous cardiac monitoring., "Cardiovert if the rhythm causes instability, and decide on anticoagulation with Cardiology."]
    consults: [Cardiology]
    course: The heart rate came under control.
bradycardia:
  name: marked bradycardia
  when:
    - {has: [av_dissociation, constant_pr_with_dropped_beats, complete_heart_block, mobitz_2_block], name: high-grade heart block}
    - {lab: heart_rate, below: 40}
    - {lab: heart_rate, below: 50, needs: [[syncope, hypotension, dizziness, confusion, anorexia_nervosa]]}
  part_of: [complete_heart_block, second_degree_av_block]
  merges: in_grave_illness
  plan:
    disposition: admit
    tests: [ecg]
    support: [Continuous cardiac monitoring., Keep pacing pads at hand.]
    avoid: [beta_blocker, diltiazem, verapamil, digoxin]
    course: The heart rate recovered.
fluid_overload:
  resumes: true
  name: signs of fluid overload
  when:
    - {has: [pulmonary_edema, kerley_b_lines], name: pulmonary edema}
    - {has: [crackles], needs: [[jugular_venous_distension, s3_gallop, bnp_high]], emergency: true}
    - {has: [crackles], needs: [[jugular_venous_distension, s3_gallop, bnp_high]], score: 2}
    - {has: [dyspnea, chest_tightness], name: shortness of breath with known heart failure, needs: [[heart_failure], [tachypnea, crackles, hypoxemia]], unless: [fever, wheezing, pulmonary_fibrosis]}
  not_for: [T70, J80, I31, I71, J93]
  part_of: [I50, I11, I13, I42, J81, E877, E87.7]
  covers: [heart_failure_signs, hypotension]
  merges: in_grave_illness
  plan:
    disposition: admit
    tests: [bnp, ecg, chest_x_ray, echocardiography]
    acute: [furosemide (IV) unless anuria]
    support: ["Daily weights, with strict intake and output."]
    avoid: [intravenous_fluids, nsaid]
    course: The congestion cleared with diuresis.
hypertensive_emergency:
  name: severe hypertension
  when:
    - {lab: systolic_blood_pressure, above: 179, needs: [[chest_pain, confusion, papilledema, seizure, pulmonary_edema]], unless: [stroke, trauma, bradycardia, brain_mass, intracranial_hemorrhage]}
    - {lab: systolic_blood_pressure, above: 159, needs: [[pregnant, postpartum]]}
    - {lab: diastolic_blood_pressure, above: 109, needs: [[pregnant, postpartum]]}
    - {lab: diastolic_blood_pressure, above: 119, age: [13, 200], needs: [[headache, blurred_vision, retinal_hemorrhages, elevated_creatinine, proteinuria, hematuria]], unless: [stroke, trauma, bradycardia, brain_mass, intracranial_hemorrhage]}
    - {lab: diastolic_blood_pressure, above: 129, unless: [trauma, bradycardia, brain_mass, stroke]}
    - {lab: systolic_blood_pressure, above: 219, unless: [trauma, bradycardia, brain_mass]}
  part_of: [hypertension, preeclampsia, eclampsia, aortic_dissection, pheochromocytoma]
  covers: [high_pressure, high_pressure_in_hospital, pressure_in_pregnancy]
  not_for: [I60, I61, I62]
  plan:
    disposition: admit
    tests: [ecg, creatinine, urinalysis, troponin if chest_pain]
    acute: [nicardipine|hydralazine (IV) unless pregnant|postpartum|aortic_dissection, labetalol|hydralazine (IV) if pregnant|postpartum]
    support: ["Lower the pressure gradually, by no more than a quarter in the first hour."]
    course: The blood pressure came under control.
exertional_syncope:
  name: syncope on exertion
  when:
    - {has: [exertional_syncope, collapse_during_exertion], emergency: true}
    - {has: [syncope, loss_of_consciousness, coma, collapse], name: loss of consciousness with heart disease, emergency: true, needs: [[hypertrophic_cardiomyopathy, aortic_stenosis, long_qt_syndrome, brugada_pattern, delta_wave]]}
  covers: [syncope]
  if_typical: merge
  plan:
    disposition: admit
    tests: [ecg, echocardiography]
    support: [Continuous cardiac monitoring.]
    advice: [No sports or strenuous exercise until cleared by Cardiology.]
risky_syncope:
  name: syncope
  when:
    - {has: [syncope], emergency: true, age: [50, 200], needs: [[pallor, positive_fecal_occult_blood, heart_failure, coronary_artery_disease, chest_pain, palpitations]]}
    - {has: [syncope, presyncope, loss_of_consciousness], name: syncope or near-syncope with heart disease, lasting: true, needs: [[atrial_fibrillation, heart_failure, mitral_stenosis, aortic_stenosis, myocardial_infarction, cardiomyopathy]]}
  covers: [syncope]
  if_typical: merge
  plan:
    disposition: admit
    tests: [ecg, complete blood count, troponin]
    support: [Continuous cardiac monitoring.]
thrombosis:
  name: venous thrombosis
  when:
    - {has: [pulmonary_artery_filling_defect, pulmonary_embolism], name: pulmonary embolism, examined: true}
    - {has: [deep_vein_thrombosis, leg_vein_thrombus, noncompressible_vein, hepatic_vein_occlusion_on_imaging, budd_chiari_syndrome, portal_vein_thrombosis, renal_vein_thrombosis, cerebral_venous_thrombosis, empty_delta_sign], examined: true}
    - {has: [deep_vein_thrombosis], within_days: 14, unless: [anticoagulant]}
    - {words: [hepatic vein, hepatic venous], name: abnormal hepatic veins, examined: true, needs: [&clotting_disease [paroxysmal_nocturnal_hemoglobinuria, polycythemia_vera, essential_thrombocythemia, antiphospholipid_syndrome, thrombophilia]], not_words: [normal, patent]}
    - {words: [absent venous signal, vein thrombosis, venous thrombus], examined: true}
  not_for: [I26, I27, I80, I81, I82, I63, I67, O22, O87, O88, heparin_induced_thrombocytopenia]
  covers: [possible_thrombosis, swollen_leg]
  plan:
    disposition: admit
    tests: [complete blood count, coagulation studies, creatinine]
    home: [apixaban|warfarin|enoxaparin 180d]
    acute: [enoxaparin|heparin]
    avoid: [oral_contraceptive, estrogen_therapy]
    consults: [Hematology and Oncology]
possible_thrombosis:
  name: symptoms that could be a thrombosis
  when:
    - {has: [abdominal_pain, hepatomegaly, ascites, chest_pain, sudden_dyspnea], needs: [[paroxysmal_nocturnal_hemoglobinuria, polycythemia_vera, essential_thrombocythemia]]}
  not_for: [I, K]
  plan:
    disposition: admit
    tests: [d_dimer, Doppler ultrasound of the abdominal veins if abdominal_pain|hepatomegaly|ascites, ct_pulmonary_angiography if chest_pain|dyspnea, MR venography of the brain if headache]
    support: [Start anticoagulation immediately if imaging shows a clot.]
threatened_limb:
  name: threatened limb
  when: [{has: [cold_pale_limb, tense_compartment, elevated_compartment_pressure], emergency: true}]
  not_for: [T79, I7, T33, T34, T69]
  plan:
    disposition: admit
    support: [Check the pulses and sensation of the limb every hour.]
    consults: [Vascular Surgery]

# ---- Airway and breathing
ventilated:
  name: mechanical ventilation
  when: [{has: [endotracheal_intubation, mechanical_ventilation], emergency: true}]
  part_of: [acute_respiratory_distress_syndrome]
  covers: [respiratory_failure, hypoxemia, respiratory_distress, airway, weak_breathing, cyanosis]
  merges: in_grave_illness
  plan:
    disposition: icu
    tests: [arterial_blood_gas_analysis, chest_x_ray]
    support: ["Lung-protective ventilation, with oxygen titrated to the saturation and a daily check of readiness to wean."]
    # The formulary's oxygen is by nasal cannula, which is too little here.
    avoid: [supplemental_oxygen]
    stay: 8
    course: The ventilator was weaned and the breathing tube removed.
respiratory_failure:
  name: severe hypoxemia
  when:
    - {lab: oxygen_saturation, below: 85, age: [0.1, 200], unless: [copd, tetralogy_of_fallot]}
    - {lab: po2, below: 50}
    - {has: [refractory_hypoxemia], emergency: true}
    - {has: [noninvasive_ventilation], name: need for noninvasive ventilation, emergency: true, unless: [obstructive_sleep_apnea]}
  part_of: [acute_respiratory_distress_syndrome, respiratory_failure]
  covers: [hypoxemia, respiratory_distress]
  merges: in_grave_illness
  plan:
    disposition: icu
    tests: [arterial_blood_gas_analysis, chest_x_ray]
    acute: [supplemental_oxygen (15 L/min inhaled continuous) unless copd]
    support: ["Titrate the oxygen to the saturation, with ventilatory support if the work of breathing increases.", Continuous pulse oximetry.]
    stay: 5
    course: Oxygen was weaned as the breathing improved.
hypoxemia:
  name: hypoxemia
  when:
    - {lab: oxygen_saturation, below: 92, emergency: true, unless: [copd]}
    - {lab: oxygen_saturation, below: 90, unless: [copd]}
    - {lab: oxygen_saturation, below: 88}
    - {lab: oxygen_saturation, below: 90, emergency: true}
    - {lab: po2, below: 60}
    - {has: [hypoxemia, hypoxia], unmeasured: oxygen_saturation, examined: true, needs: [[tachypnea, tachycardia]]}
    - {has: [cyanosis], name: cyanosis, emergency: true, examined: true, unmeasured: oxygen_saturation}
    - {has: [cyanosis], name: cyanosis, emergency: true, age: [0, 1], unmeasured: oxygen_saturation}
    - {lab: oxygen_saturation, below: 94, emergency: true, needs: [[cyanosis, hemoptysis, respiratory_distress]], unless: [copd]}
  covers: [respiratory_distress, cyanosis]
  merges: in_grave_illness
  plan:
    disposition: admit
    tests: [chest_x_ray]
    acute: [supplemental_oxygen]
    support: [Continuous pulse oximetry.]
    course: Oxygen was weaned as the breathing improved.
respiratory_distress:
  name: respiratory distress
  when:
    - {has: [respiratory_distress], not_words: &at_birth [after birth, following birth, at birth], unless: [grunting, long_standing]}
    - {has: [grunting], age: [0, 3], not_words: *at_birth}
    - {has: [apnea], name: apnea, age: [0, 1]}
  part_of: [asthma, copd, croup, bronchiolitis, pneumonia, heart_failure, diabetic_ketoacidosis]
  if_typical: merge
  merges: in_grave_illness
  plan:
    disposition: admit
    tests: [chest_x_ray unless asthma|croup|bronchiolitis|anaphylaxis]
    support: ["Continuous pulse oximetry, with oxygen if the saturation falls."]
    course: The breathing eased.
airway:
  name: threat to the airway
  when:
    - {has: [angioedema, lip_tongue_swelling, throat_swelling], emergency: true, needs: [[dyspnea, stridor, hoarseness, lip_tongue_swelling, drooling]]}
    - {has: [stridor], name: stridor, emergency: true, not_words: [only when, only with]}
    - {has: [laryngeal_edema, airway_soot, pharyngeal_pseudomembrane]}
    - {has: [drooling], needs: [[fever], [muffled_voice, tripod_position, sniffing_position]]}
    - {has: [stridor], name: mediastinal mass with stridor, lasting: true, needs: [[mediastinal_mass, superior_vena_cava_syndrome]]}
  part_of: [angioedema, anaphylaxis, croup]
  if_typical: merge
  plan:
    disposition: admit
    support: ["Watch the airway closely, with intubation equipment at the bedside."]
    stay: 1
hypoventilation:
  resumes: true
  name: respiratory depression
  when:
    - {lab: respiratory_rate, below: 9}
    - {lab: respiratory_rate, below: 11, needs: [[altered_mental_status]]}
    - {lab: pco2, above: 60, name: hypercapnia with acidemia, needs: [[acidemia]]}
    - {lab: pco2, above: 70, name: hypercapnia}
  part_of: [opioid_overdose, benzodiazepine_overdose, barbiturate_overdose]
  merges: in_grave_illness
  covers: [respiratory_distress]
  plan:
    disposition: icu
    support: ["Support the airway and ventilation, with continuous capnography."]
    avoid: [opioid, benzodiazepine, barbiturate]
    course: The breathing recovered.
weak_breathing:
  name: weakness that threatens breathing
  when:
    - {has: [dyspnea, shallow_breathing, hypoventilation], emergency: true, needs: [[ascending_weakness, descending_paralysis, bulbar_weakness, quadriparesis, myasthenia_gravis, guillain_barre_syndrome]]}
  part_of: [G61, G70, A05]
  plan:
    disposition: icu
    support: ["Measure the vital capacity every 4 hours, and intubate early if it falls."]
pneumothorax:
  name: pneumothorax
  when: [{has: [pleural_air, pneumothorax, absent_lung_sliding], emergency: true}]
  not_for: [J93, S27, P25, J95]
  plan:
    disposition: admit
    acute: [chest_tube_placement]
    support: [Continuous pulse oximetry.]
sickle_emergency:
  name: chest symptoms in sickle cell disease
  when:
    - {has: [chest_pain, dyspnea, hypoxemia, pulmonary_infiltrate], needs: [[sickle_cell_disease]]}
    - {lab: temperature, above: 38.4, name: fever in sickle cell disease, needs: [[sickle_cell_disease]]}
  part_of: [acute_chest_syndrome]
  plan:
    disposition: admit
    tests: [chest_x_ray, complete blood count, reticulocyte_count, blood_culture if fever]
    acute: [ceftriaxone (IV) if fever]
    support: [Continuous pulse oximetry.]
    consults: [Hematology and Oncology]

# ---- Brain, cord and eye
brain_swelling:
  name: signs of brain swelling
  when:
    - {has: [cushing_triad, brain_herniation]}
    - {has: [altered_mental_status, headache], name: possible cerebral edema, needs: [[diabetic_ketoacidosis], [bradycardia, papilledema, irregular_breathing, fixed_dilated_pupil]]}
    - {has: [fixed_dilated_pupil, posturing], emergency: true, needs: [[coma, unresponsiveness, somnolence]], unless: [brain_death]}
  covers: [raised_intracranial_pressure, confusion, hypertensive_emergency, high_pressure_in_hospital, bradycardia]
  part_of: [cerebral_edema, brain_herniation]
  plan:
    disposition: icu
    tests: [head_ct]
    acute: [mannitol|hypertonic_saline once unless hypotension]
    support: [Head of the bed elevated., Hourly neurologic checks.]
    consults: [Neurosurgery]
unresponsive:
  name: depressed level of consciousness
  when:
    - {has: [coma], emergency: true, unless: [syncope, return_of_consciousness], not_words: &passing [episode, brief, transient, momentar]}
    - {has: [unresponsiveness], emergency: true, unless: [seizure, syncope, catatonia, return_of_consciousness], not_words: *passing}
    - {lab: glasgow_coma_scale, below: 9}
  covers: [confusion]
  merges: in_grave_illness
  plan:
    disposition: icu
    tests: [glucose, head_ct if trauma]
    support: [Nothing by mouth., Hourly neurologic checks., Intubate if the airway is not protected.]
    stay: 5
    course: The level of consciousness improved.
confusion:
  name: altered mental status
  when:
    - {has: [altered_mental_status], emergency: true, unless: [febrile_seizure, confusion_after_episode, syncope, return_of_consciousness], not_words: *passing}
    - {has: [altered_mental_status], within_days: 7, unless: [dementia, confusion_after_episode, syncope], not_words: *passing}
    - {has: [altered_mental_status], needs: [[fever, jaundice, asterixis, hyponatremia, hypercalcemia]]}
    - {has: [lethargy], name: lethargy, age: [0, 1], emergency: true}
    - {has: [lethargy], name: lethargy, age: [0, 2], needs: [[fever, vomiting, poor_feeding, dehydration]]}
    - {has: [asterixis], name: asterixis, age: [10, 200]}
    - {lab: glasgow_coma_scale, below: 14}
  not_for: [F2, F3, F44]
  part_of: [delirium, hepatic_encephalopathy, wernicke_encephalopathy, meningitis, stroke, psychosis]
  if_typical: merge
  merges: in_grave_illness
  plan:
    disposition: admit
    tests: [glucose, basic metabolic panel, head_ct if head_trauma|anticoagulant]
    acute: [lactulose if cirrhosis]
    support: [Neurologic checks every 4 hours., Fall and aspiration precautions.]
brain_mass:
  name: intracranial mass with neurologic signs
  when: [{has: [brain_mass, ring_enhancing_lesion], needs: [[seizure, somnolence, confusion, vomiting, hemiparesis]]}]
  part_of: [C70, C71, D32, D33, D43, G06]
  if_typical: merge
  covers: [brain_lesion]
  plan:
    disposition: admit
    tests: [brain_mri]
    support: [Frequent neurologic checks.]
    consults: [Neurosurgery]
raised_intracranial_pressure:
  name: signs of elevated intracranial pressure
  when:
    - {has: [papilledema, midline_shift, bulging_fontanelle, sunsetting_eyes], lasting: true}
    - {words: [papilledema], lasting: true}
  not_for: [idiopathic_intracranial_hypertension, meningitis, G0, A32, P3, I1, H46]
  merges: in_grave_illness
  plan:
    disposition: admit
    tests: [head_ct|brain_mri]
    support: [Head of the bed elevated., Frequent neurologic checks.]
    consults: [Neurosurgery]
meningism:
  name: fever with meningeal signs
  when: [{has: [meningeal_signs, neck_stiffness], examined: true, needs: [[fever]]}]
  not_for: [G0, A39, A8, A17, A32, A33, A35, B45, I60, J36, J39, T]
  plan:
    disposition: admit
    tests: [blood_culture, lumbar_puncture]
    acute: [ceftriaxone|cefotaxime (2 g IV q12h), vancomycin (IV)]
    support: [Narrow or stop the antibiotics by the result of the spinal fluid.]
scan_before_puncture:
  name: risk of herniation
  when: [{has: [papilledema, hemiparesis, coma, seizure], unmeasured: csf_protein, unless: [head_ct, brain_mri, infant]}]
  only_for: [meningitis]
  merges: always
  plan:
    tests: [head_ct]
    support: ["Review the head CT before any lumbar puncture, but do not delay the antimicrobials for it."]
thunderclap:
  name: sudden severe headache
  when: [{has: [thunderclap_headache], within_days: 14}, {has: [thunderclap_headache], emergency: true}]
  not_for: [I6, G44]
  plan:
    disposition: admit
    tests: [head_ct]
    support: [Frequent neurologic checks.]
head_injury:
  name: head injury
  when:
    - {has: [head_trauma, battle_sign, raccoon_eyes, hemotympanum], emergency: true, needs: [[anticoagulant, hemophilia, altered_mental_status, seizure, battle_sign, raccoon_eyes, hemotympanum]]}
    - {has: [trauma], emergency: true, examined: true, where: &head [head, scalp, forehead, temple, occip, skull], needs: [[anticoagulant, altered_mental_status, inability_to_answer_questions, inability_to_follow_commands, loss_of_consciousness, vomiting, alcohol_intoxication, fracture]]}
    - {has: [hematoma, ecchymosis, head_bruising], emergency: true, where: *head, needs: [[anticoagulant, altered_mental_status, loss_of_consciousness, seizure, alcohol_intoxication]]}
    - {has: [head_trauma], within_days: 30, needs: [[anticoagulant, hemophilia]]}
  part_of: [S0, I62, T74]
  plan:
    disposition: admit
    tests: [head_ct]
    support: [Frequent neurologic checks.]
cord_compression:
  name: possible compression of the spinal cord
  when:
    - {has: [saddle_anesthesia, sensory_level], lasting: true}
    - {has: [leg_weakness, paraparesis, weakness], lasting: true, needs: [[back_pain], [urinary_incontinence, urinary_retention, fecal_incontinence, osteoblastic_lesions, bone_metastases]]}
    - {has: [paraparesis, leg_weakness], lasting: true, needs: [[back_pain], [multiple_myeloma, prostate_cancer, lung_cancer, breast_cancer, spread, fever]]}
  not_for: [G35, G36, G37, G04]
  part_of: [G83, G95, G06, S14, S24, S34]
  plan:
    disposition: admit
    tests: [emergency spine MRI]
    acute: [dexamethasone (IV) if spread|osteoblastic_lesions|lytic_bone_lesions|prostate_cancer|breast_cancer|lung_cancer|multiple_myeloma]
    support: [Frequent neurologic checks., Scan the bladder for retention.]
    consults: [Neurosurgery]
    stay: 5
focal_deficit:
  name: focal neurologic deficit
  when:
    - {has: &focal [hemiparesis, aphasia, hemineglect, hemisensory_loss, pronator_drift, homonymous_hemianopia], within_days: 7}
    - {has: *focal, emergency: true}
    - {has: [hemiparesis], needs: [[seizure], [headache, vomiting]]}
    - {has: [arm_weakness, leg_weakness, facial_droop, dysarthria, focal_neurologic_deficit], needs: [[schistocytes, thrombotic_thrombocytopenic_purpura, infective_endocarditis, sickle_cell_disease, atrial_fibrillation]]}
    - {has: [hemiparesis, aphasia], age: [0, 18], examined: true, unless: [cerebral_palsy, stroke, sturge_weber_syndrome]}
    - {has: [facial_droop], needs: [[arm_weakness, leg_weakness], [babinski_sign, aphasia]], unless: [stroke, amyotrophic_lateral_sclerosis]}
  not_for: [conversion_disorder, migraine, F, G80]
  part_of: [stroke, G45, I6, S06]
  covers: [old_deficit]
  merges: in_grave_illness
  plan:
    disposition: admit
    tests: [head_ct|brain_mri]
    support: [Frequent neurologic checks.]
    consults: [Neurology]
thrombolysis:
  name: stroke within the window for thrombolysis
  when: [{known: [just_begun], emergency: true, age: [18, 200], unless: [anticoagulant, recent_surgery, head_trauma, intracranial_hemorrhage, gastrointestinal_bleeding, thrombocytopenia, pregnant, infective_endocarditis, aortic_dissection, sickle_cell_disease, seizure]}]
  only_for: [I63]
  merges: always
  yields_to: [thrombolytic, antiplatelet, anticoagulant]
  resumes: true
  covers: [stroke_before_imaging]
  plan:
    disposition: icu
    tests: [glucose]
    acute: [alteplase once]
    support: ["Give the thrombolytic only once CT has excluded hemorrhage and the blood pressure is below 185/110 mm Hg.", No antiplatelet or anticoagulant for 24 hours after thrombolysis., Refer for thrombectomy immediately if angiography shows a large-vessel occlusion.]
    avoid: [antiplatelet, anticoagulant]
stroke_before_imaging:
  name: stroke that has not been imaged
  when: [{known: [stroke], unless: [head_ct, brain_mri, thrombolytic]}]
  only_for: [I63, G46]
  only: admitted
  merges: always
  plan:
    support: [Give no antiplatelet or anticoagulant until CT has excluded hemorrhage.]
infant_seizure:
  name: seizure in an infant
  when: [{has: [seizure], age: [0, 1], unless: [febrile_seizure]}]
  part_of: [G40, P90]
  plan:
    disposition: admit
    tests: [glucose, calcium, eeg]
    consults: [Neurology]
new_seizure:
  name: seizure
  when: [{has: [seizure], age: [1, 200], unless: [febrile_seizure, epilepsy, conversion_disorder, syncope]}]
  part_of: [G40, R56, O15, F44]
  merges: in_grave_illness
  plan:
    tests: [glucose, basic metabolic panel]
    acute: [levetiracetam long if brain_mass|ring_enhancing_lesion]
    support: [Seizure precautions.]
    advice: ["After a seizure, avoid heights and swimming alone.", No driving until cleared.]

# ---- Abdomen, injury and pregnancy
perforation:
  name: free air in the abdomen
  when:
    - {has: [pneumoperitoneum], unless: &let_in [laparoscopy, peritoneal_dialysis]}
    - {words: [peritoneal cavity], imaged: true, where: [gas, air], not_words: [fluid, "no "], unless: *let_in}
  covers: [acute_abdomen]
  if_typical: merge
  plan:
    disposition: admit
    acute: [piperacillin_tazobactam|meropenem (IV)]
    support: [Nothing by mouth.]
    operation: laparotomy 0d
    consults: [General Surgery]
    stay: 7
acute_abdomen:
  name: peritoneal signs
  when:
    - {has: [rebound_tenderness, abdominal_rigidity, peritoneal_signs]}
    - {has: [transition_point, bowel_air_fluid_levels, dilated_small_bowel_loops], name: signs of bowel obstruction, needs: [[vomiting, abdominal_distension]]}
    - {has: [abdominal_tenderness], name: abdominal tenderness with low blood pressure, emergency: true, needs: [[hypotension], [abdominal_distension]], unless: [ascites]}
  part_of: [acute_appendicitis, peritonitis, acute_cholecystitis, acute_diverticulitis, K56, Q4]
  if_typical: merge
  plan:
    disposition: admit
    support: [Nothing by mouth., Serial abdominal examinations.]
    consults: [General Surgery]
infant_obstruction:
  name: possible bowel obstruction
  when: [{has: [bilious_vomiting], age: [0, 2]}]
  not_for: [K56, P77, Q4]
  covers: [acute_abdomen]
  plan:
    disposition: admit
    tests: [abdominal_x_ray, emergency upper GI contrast study]
    acute: [nasogastric_tube_placement, normal_saline]
    support: ["Nothing by mouth, with an operation as soon as an obstruction is shown."]
    consults: [Pediatric Surgery]
    stay: 10
    course: Pediatric Surgery directed the care of the bowel, and full feeds were reached before discharge.
major_injury:
  name: serious injury
  when:
    - {has: [positive_fast, hemoperitoneum, intraperitoneal_free_fluid, unstable_pelvis, seat_belt_sign, paradoxical_chest_movement], needs: [[trauma]]}
    - {has: [gunshot_wound, stab_wound, chest_wound, abdominal_wound, neck_wound], emergency: true}
    - {has: [motor_vehicle_collision], emergency: true, needs: [[coma, unresponsiveness, loss_of_consciousness, hypotension]], unless: [recent_hospitalization]}
    - {has: [multiple_fractures], name: multiple fractures, emergency: true}
  part_of: [S, T0]
  merges: in_grave_illness
  plan:
    disposition: admit
    tests: [type and crossmatch, complete blood count, trauma CT when stable unless child]
    support: ["Primary and secondary survey, with spinal precautions, continuous monitoring and hourly neurologic checks."]
    consults: [General Surgery]
abdominal_wound:
  name: penetrating wound of the abdomen with instability or peritoneal signs
  when: [{has: [abdominal_wound], emergency: true, needs: [[hypotension, shock, rebound_tenderness, abdominal_rigidity, peritoneal_signs]]}]
  # The plans of these chest injuries have a procedure of their own, which does not treat the abdomen.
  only_for: [S2, J93, J94]
  plan:
    disposition: icu
    acute: [laparotomy, cefoxitin|meropenem (IV) 1d]
    support: ["Go to the operating room as soon as the chest is treated, without waiting for CT."]
    consults: [Trauma Surgery]
    stay: 7
open_fracture:
  name: open fracture
  when:
    - {has: [fracture], where: [open, compound], not_words: [reduction]}
    - {words: [open fracture, compound fracture, exposed bone, bone protrud, bone is protrud, protruding bone, bone fragment protrud], emergency: true, needs: [[trauma, fracture]], not_words: [reduction]}
  part_of: [fracture]
  plan:
    disposition: admit
    acute: [cefazolin|clindamycin (IV) 3d]
    support: ["Cover and splint the fracture, with washout in the operating room within 24 hours.", Update the tetanus vaccination if it is due.]
    consults: [Orthopedics]
neck_injury:
  name: possible injury of the cervical spine
  when:
    - {has: [neck_tenderness, spinal_tenderness, neck_pain], emergency: true, where: [neck, cervical], needs: [[motor_vehicle_collision, fall, bicycle_accident, head_trauma]]}
    - {has: [motor_vehicle_collision, fall, head_trauma], emergency: true, within_days: 1, needs: [[coma, unresponsiveness, quadriparesis]]}
  not_for: [S1, M, I, G0]
  merges: in_grave_illness
  plan:
    tests: [CT of the cervical spine]
    support: [Keep the neck in a collar until the spine is cleared.]
deep_burn:
  name: full-thickness burn
  when:
    - {words: [full-thickness burn, third-degree burn, charred], emergency: true}
    - {words: [leathery], emergency: true, needs: [[burned_skin, fire_exposure]]}
  part_of: [T2, T3]
  plan:
    disposition: admit
    consults: [Burn Surgery]
    stay: 7
priapism:
  name: priapism
  when: [{has: [prolonged_erection, priapism], emergency: true}]
  not_for: [N48]
  plan:
    disposition: admit
    support: ["Aspirate the corpora now, and inject phenylephrine if the erection persists."]
    consults: [Urology]
    stay: 1
bleeding_in_pregnancy:
  resumes: true
  name: bleeding in pregnancy
  when: [{has: [vaginal_bleeding], needs: [[pregnant], [tachycardia, hypotension, syncope, heavy_vaginal_bleeding, late_pregnancy, fever, thrombocytopenia, anticoagulant, antiphospholipid_syndrome]], unless: [in_labor, postpartum]}]
  part_of: [O]
  plan:
    disposition: admit
    tests: [complete blood count, type and screen, obstetric_ultrasound]
    support: [Give anti-D immune globulin if the blood type is Rh negative.]
    avoid: [anticoagulant]
    consults: [Obstetrics and Gynecology]
fetal_distress:
  name: abnormal fetal heart rate
  when:
    - {has: [fetal_bradycardia, nonreassuring_fetal_heart_tracing], needs: [[late_pregnancy]], unless: [congenital_heart_block]}
  part_of: [O]
  plan:
    disposition: admit
    support: ["Continuous fetal monitoring, with delivery immediately if the heart rate does not recover."]
    consults: [Obstetrics and Gynecology]
fetal_movement:
  name: reduced fetal movement
  when: [{has: [decreased_fetal_movement], needs: [[late_pregnancy]]}, {has: [trauma], name: injury in pregnancy, emergency: true, needs: [[late_pregnancy]]}]
  not_for: [O3, O4, O7]
  plan:
    tests: [nonstress test today, obstetric_ultrasound]
    consults: [Obstetrics and Gynecology]

# ---- Infection
neutropenic_fever:
  name: fever with neutropenia
  when:
    - {lab: absolute_neutrophil_count, below: 500, needs: [[fever]]}
    - {lab: leukocyte_count, below: 1501, name: fever with a very low leukocyte count, needs: [[fever]], unmeasured: absolute_neutrophil_count}
    - {has: [neutropenia], needs: [[fever]], unmeasured: absolute_neutrophil_count, unless: [cyclic_neutropenia]}
  part_of: [febrile_neutropenia, D70]
  covers: [agranulocytosis, neutropenia, possible_sepsis]
  plan:
    disposition: admit
    tests: [blood_culture]
    acute: [cefepime|meropenem|aztreonam (IV)]
    avoid: &harm_marrow [antithyroid_drug, hydroxyurea, methotrexate, azathioprine, mercaptopurine, ticlopidine, sulfasalazine, dapsone, chloramphenicol, colchicine]
    stay: 5
    course: The fever subsided.
newborn_fever:
  name: fever in a young infant
  when:
    - {lab: temperature, above: 37.95, age: [0, 0.17]}
    - {has: [fever], age: [0, 0.08], unmeasured: temperature}
  not_for: [meningitis, sepsis]
  covers: [possible_sepsis]
  merges: in_grave_illness
  plan:
    disposition: admit
    tests: [blood_culture, urine_culture, lumbar_puncture]
    acute: [ampicillin (IV), cefotaxime|gentamicin (IV)]
    stay: 7
    course: The fever subsided.
possible_sepsis:
  name: fever with abnormal vital signs
  when:
    - {lab: temperature, above: 38.2, score: 5}
    - {lab: temperature, above: 37.9, name: fever with weakened immunity, needs: [[chemotherapy, organ_transplantation, splenectomy, tnf_inhibitor, chronic_granulomatous_disease, severe_combined_immunodeficiency, wiskott_aldrich_syndrome, leukemia]]}
    - {lab: temperature, above: 38.2, name: fever with a risk of sepsis, emergency: true, score: 2, needs: [[elderly, elevated_creatinine, lactate_high, injection_drug_use, cirrhosis, heavy_alcohol_use]]}
    - {has: [toxic_appearance], name: fever with a toxic appearance, needs: [[fever]]}
    - {has: [nonblanching_rash, petechiae], name: fever with a nonblanching rash, emergency: true, needs: [[fever]]}
    - {has: [positive_blood_culture, yeast_in_blood_culture], name: positive blood culture}
  not_for: [febrile_seizure, serotonin_syndrome, neuroleptic_malignant_syndrome, malignant_hyperthermia, F1, T4, T67]
  part_of: [A, B, J0, J1, K3, K5, K6, K8, N1, N3, N7, L0, M0, G0, I33, T80, T81, O41, O86]
  merges: in_grave_illness
  plan:
    disposition: admit
    tests: [blood_culture, lactate, complete blood count]
untreated_infection:
  name: sepsis
  when:
    - {has: [sepsis, bacteremia], emergency: true}
    - {words: [be septic, is septic, became septic, becomes septic], emergency: true}
    - {lab: temperature, above: 38.9, name: possible sepsis, emergency: true, score: 4, needs: [[elderly, diabetes_mellitus, cirrhosis, chemotherapy, organ_transplantation]], unless: [acute_pancreatitis, gout]}
    - {lab: temperature, above: 38.2, name: possible sepsis, score: 7, needs: [[lactate_high, hypotension, leukocytosis]], unless: [acute_pancreatitis, trauma]}
    - {lab: temperature, above: 38.2, name: possible sepsis, emergency: true, needs: [[altered_mental_status, lethargy, petechiae], [leukocytosis, elderly, infant, tachycardia]], unless: [acute_pancreatitis, gout, trauma]}
    - {lab: temperature, above: 38.2, name: possible sepsis, age: [0, 1], needs: [[respiratory_distress, lethargy]], unless: [bronchiolitis, croup]}
    - {has: [seizure, lethargy, apnea, hypotonia], name: possible sepsis, age: [0, 0.08], needs: [[chorioamnionitis, prematurity]]}
    - {lab: temperature, above: 37.9, name: fever without a spleen, needs: [[splenectomy]]}
    - {lab: temperature, above: 38.4, name: possible septic thrombosis, needs: [[cerebral_venous_thrombosis]]}
  not_for: [A, B, E05, F, G21, J95, T, serotonin_syndrome]
  yields_to: &anti_infectives [antibiotic, antifungal, antiviral, antimalarial, antituberculous_drug]
  covers: [possible_sepsis]
  plan:
    disposition: admit
    tests: [blood_culture, lactate]
    acute: [cefepime|meropenem|aztreonam (IV)]
    support: [Narrow or stop the antibiotic by the culture results.]
    course: The fever subsided.
dialysis_fever:
  name: fever on dialysis
  when: [{lab: temperature, above: 37.9, emergency: true, needs: [[hemodialysis], [tachycardia, hypotension, altered_mental_status]]}]
  not_for: [A, B, T]
  yields_to: *anti_infectives
  covers: [possible_sepsis, untreated_infection]
  plan:
    disposition: admit
    tests: [blood_culture, lactate]
    acute: [vancomycin (IV), cefepime|meropenem|aztreonam (IV)]
    support: ["Examine the dialysis access, and narrow or stop the antibiotics by the culture results."]
    course: The fever subsided.
possible_encephalitis:
  name: fever with altered behavior
  when: [{has: [fever], emergency: true, unmeasured: csf_protein, needs: [[altered_mental_status, agitation, seizure]]}]
  only_for: [A8, G04]
  merges: always
  yields_to: [acyclovir]
  plan:
    disposition: admit
    tests: [head_ct, lumbar_puncture, blood_culture]
    acute: [acyclovir (IV) 3d, ceftriaxone|cefotaxime (2 g IV q12h) 3d]
    support: [Stop the antimicrobials once the spinal fluid excludes a treatable infection.]
resistant_staphylococcus:
  name: methicillin resistance
  when: [{words: [mrsa, methicillin-resistant, resistant to methicillin, resistant to nafcillin, resistant to oxacillin, resistance to methicillin, meca], not_words: [negative, screen]}]
  only_for: [A4, I33, J15, L0, M00, M46, M86, T8]
  merges: always
  plan:
    acute: [vancomycin|linezolid (IV)]
    home: [doxycycline|trimethoprim_sulfamethoxazole|clindamycin 10d unless infective_endocarditis|osteomyelitis]
    avoid: [nafcillin, dicloxacillin, cefazolin, cephalexin, amoxicillin_clavulanate]
chest_infection:
  name: possible pneumonia
  when:
    - {has: [lobar_consolidation], needs: [[fever]]}
    - {has: [productive_cough], needs: [[fever], [crackles, pulmonary_infiltrate, opacity]]}
  not_for: [A, B, J0, J1, J2, J6, M3, D86, I26]
  yields_to: *anti_infectives
  recheck: 3
  plan:
    tests: [chest_x_ray]
    home: [amoxicillin_clavulanate|azithromycin|levofloxacin 7d]
possible_endocarditis:
  name: possible endocarditis
  when: [{has: [fever], lasting: true, needs: [[heart_murmur], [injection_drug_use, track_marks, valve_replacement]]}]
  not_for: [I33, I38, T82]
  covers: [new_murmur]
  plan:
    disposition: admit
    tests: [three sets of blood cultures, echocardiography]
    acute: [vancomycin|daptomycin (IV)]
    consults: [Infectious Disease]
herpes_with_weak_immunity:
  name: weakened immunity
  when: [{known: [herpes_zoster, varicella], needs: [[chemotherapy, organ_transplantation, leukemia]]}]
  plan:
    disposition: admit
    acute: [acyclovir (IV)]
hot_joint:
  name: fever with an inflamed joint
  when: [{has: [hot_swollen_joint, monoarthritis, purulent_synovial_fluid], needs: [[fever]], unless: [negatively_birefringent_crystals, positively_birefringent_crystals, needle_shaped_crystals]}]
  not_for: [M0, M67, A, I0, D6]
  plan:
    disposition: admit
    tests: [joint fluid Gram stain and culture, blood_culture]
    consults: [Orthopedics]
hyperthermia:
  name: hyperthermia
  when: [{lab: temperature, above: 40.9}]
  part_of: [heat_stroke, malignant_hyperthermia, neuroleptic_malignant_syndrome, serotonin_syndrome]
  merges: in_grave_illness
  plan:
    disposition: admit
    support: [Active cooling with continuous temperature monitoring.]
hypothermia:
  name: hypothermia
  when: [{lab: temperature, below: 35}]
  part_of: [myxedema_coma, T68]
  plan:
    disposition: admit
    support: [Rewarm with blankets and warmed fluids., Continuous cardiac monitoring.]

# ---- Blood, liver, kidney and chemistry
liver_failure:
  name: acute liver failure
  when:
    - {lab: inr, above: 1.49, needs: [[asterixis, altered_mental_status], [elevated_transaminases, jaundice]], unless: [cirrhosis, warfarin]}
    - {lab: alt, above: 500, name: liver injury with jaundice and confusion, unmeasured: inr, needs: [[asterixis, altered_mental_status], [jaundice]], unless: [cirrhosis]}
  part_of: [acute_liver_failure, reye_syndrome]
  covers: [liver_injury, confusion, coagulopathy, liver_tests]
  plan:
    disposition: icu
    tests: [ammonia, INR and glucose every 6 hours]
    support: [Hourly neurologic checks., Discuss with a liver transplant center.]
    avoid: [acetaminophen, nsaid, statin, benzodiazepine]
    consults: [Gastroenterology]
    stay: 9
    course: The INR and the mental status slowly improved.
liver_injury:
  resumes: true
  name: severe acute liver injury
  when: [{lab: alt, above: 1000, needs: [[prolonged_prothrombin_time, vomiting, pregnant]]}]
  part_of: [viral_hepatitis, acetaminophen_overdose]
  covers: [liver_tests]
  plan:
    disposition: admit
    tests: [daily INR and hepatic function panel]
    avoid: [acetaminophen, nsaid, statin]
    course: The transaminases fell.
newborn_jaundice:
  name: marked jaundice in a newborn
  when:
    - {lab: bilirubin, above: 17.9, age: [0, 0.08]}
    - {has: [jaundice_on_first_day], name: jaundice on the first day of life}
  part_of: [P5]
  plan:
    disposition: admit
    tests: [bilirubin every 6 hours, direct Coombs test]
    acute: [phototherapy unless conjugated_hyperbilirubinemia]
severe_anemia:
  name: severe anemia
  when:
    - {lab: hemoglobin, below: 7}
    - {lab: hematocrit, below: 21}
    - {lab: hemoglobin, below: 8, needs: [[hypotension, syncope, chest_pain, melena, hematemesis, hematochezia]]}
  covers: [symptomatic_anemia, anemia]
  plan:
    disposition: admit
    tests: [type and crossmatch, hemoglobin after transfusion = an appropriate rise, &b12 vitamin_b12_level if macrocytosis, &iron iron studies if microcytosis]
    acute: [packed_red_blood_cells once]
    avoid: [nsaid]
    course: The hemoglobin rose after transfusion.
symptomatic_anemia:
  name: marked anemia
  when: [{lab: hemoglobin, below: 7.6, needs: [[dyspnea, tachycardia, dizziness, abdominal_pain, jaundice, headache]]}]
  covers: [anemia]
  part_of: [D5, D6]
  plan:
    disposition: admit
    tests: [type and screen, reticulocyte_count, daily blood count, *b12, *iron]
    support: [Transfuse if the hemoglobin falls below 7 g/dL or the symptoms worsen.]
hemolytic_crisis:
  name: signs of acute hemolysis
  when: [{has: [jaundice], unmeasured: hemoglobin, age: [0.1, 200], needs: [[pallor, dark_urine], [fever, dark_urine, dry_mucous_membranes, tachycardia, abdominal_pain]], unless: [long_standing]}]
  only_for: [D55, D56, D57, D58, D59]
  merges: always
  plan:
    disposition: admit
    tests: [complete blood count, type and screen, creatinine]
    acute:
      - &fluids normal_saline unless heart_failure|pulmonary_edema|mitral_stenosis|end_stage_renal_disease|anorexia_nervosa
    support: [Transfuse if the hemoglobin falls below 7 g/dL or the symptoms worsen.]
thrombocytopenia:
  name: severe thrombocytopenia
  when: [{lab: platelet_count, below: 20000}]
  part_of: [immune_thrombocytopenia, thrombotic_thrombocytopenic_purpura, heparin_induced_thrombocytopenia]
  covers: [low_platelets]
  merges: in_grave_illness
  plan:
    disposition: admit
    tests: [peripheral_blood_smear, daily platelet count]
    support: [Bleeding precautions.]
    avoid: [antiplatelet, nsaid, thrombolytic]
    consults: [Hematology and Oncology]
platelet_transfusion:
  name: very low platelet count
  when:
    - {lab: platelet_count, below: 10000}
    - {lab: platelet_count, below: 20000, needs: [[fever, bleeding]]}
  # Platelets feed the clotting in a microangiopathy, and do not last in immune thrombocytopenia.
  only_for: [C, D46, D6, A40, A41]
  not_for: [D69, D68, D64, thrombotic_thrombocytopenic_purpura, hemolytic_uremic_syndrome, heparin_induced_thrombocytopenia]
  merges: always
  plan:
    disposition: admit
    acute: [platelet_concentrate once]
agranulocytosis:
  name: severe neutropenia
  when: [{lab: absolute_neutrophil_count, below: 500, unless: [cyclic_neutropenia, chronic_benign_neutropenia, chemotherapy]}]
  part_of: [D70]
  covers: [neutropenia]
  plan:
    disposition: admit
    tests: [daily blood count, peripheral_blood_smear]
    support: [Stop any drug that can suppress the marrow., Obtain cultures and give antibiotics at the first fever.]
    avoid: *harm_marrow
    consults: [Hematology and Oncology]
leukostasis:
  name: very high leukocyte count
  when: [{lab: leukocyte_count, above: 99999, needs: [[blasts, altered_mental_status, cognition_abnormality, hypoxemia, dyspnea, blurred_vision, prolonged_erection]]}]
  part_of: [C9]
  plan:
    disposition: admit
    tests: [uric_acid, basic metabolic panel]
    acute: [*fluids, allopurinol]
    consults: [Hematology and Oncology]
coagulopathy:
  name: markedly prolonged INR
  when: [{lab: inr, above: 9}, {lab: inr, above: 4.5, needs: [*bleeds]}]
  part_of: [anticoagulant_associated_bleeding]
  covers: [high_inr]
  plan:
    disposition: admit
    acute: [vitamin_k once]
    avoid: [anticoagulant, antiplatelet, nsaid]
consumed_clotting:
  name: disseminated intravascular coagulation
  when: [{has: [disseminated_intravascular_coagulation]}]
  only: admitted
  resumes: true
  plan:
    avoid: [anticoagulant, antiplatelet, nsaid]
hyperkalemia:
  name: severe hyperkalemia
  when: [{lab: potassium, above: 5.99, age: [0.1, 200]}, {lab: potassium, above: 6.9}]
  covers: [high_potassium]
  plan:
    disposition: admit
    tests: [ecg, potassium again in 2 hours]
    acute:
      - calcium_gluconate (IV) once unless digoxin
      - regular_insulin (10 units IV once) once unless child|hypoglycemia
      - dextrose (25 g IV once) once unless child|hyperglycemia|diabetic_ketoacidosis
      - albuterol (nebulized) once if child
    support: [Continuous cardiac monitoring.]
    avoid: [renin_angiotensin_blocker, ace_inhibitor, angiotensin_receptor_blocker, potassium_sparing_diuretic, potassium_chloride, nsaid, trimethoprim_sulfamethoxazole]
    course: The potassium returned to a safe level.
hypokalemia:
  resumes: true
  name: severe hypokalemia
  when: [{lab: potassium, below: 2.8}]
  covers: [low_potassium]
  plan:
    disposition: admit
    tests: [ecg, magnesium, potassium again in 4 hours]
    acute: [potassium_chloride]
    support: [Continuous cardiac monitoring.]
    avoid: [loop_diuretic, thiazide]
    course: The potassium returned to a safe level.
hyponatremia:
  name: severe hyponatremia
  when:
    - {lab: sodium, below: 125, unless: [diabetic_ketoacidosis, hyperosmolar_hyperglycemic_state]}
    - {lab: sodium, below: 128, name: hyponatremia with symptoms, emergency: true, needs: [[syncope, collapse, confusion, seizure, dry_mucous_membranes]], unless: [hyperglycemia]}
  part_of: [E22.2]
  covers: [low_sodium]
  plan:
    disposition: admit
    tests: [serum and urine osmolality, sodium every 4 hours]
    acute: [hypertonic_saline once if seizure|altered_mental_status]
    support: [Correct the sodium by no more than 8 mEq/L in 24 hours.]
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
  covers: [takes_insulin]
  merges: in_grave_illness
  plan:
    disposition: admit
    acute: [dextrose (25 g IV once) once]
    support: [Check the glucose every hour until it is stable.]
    avoid: [sulfonylurea, insulin]
    course: The glucose stayed in a safe range.
hyperglycemia:
  name: severe hyperglycemia
  when: [{lab: glucose, above: 449}, {lab: glucose, above: 249, name: hyperglycemia with ketosis, needs: [[ketonuria, ketonemia], [acidemia, bicarbonate_low, vomiting]]}]
  not_for: [diabetic_ketoacidosis, hyperosmolar_hyperglycemic_state]
  part_of: [diabetes_mellitus]
  covers: [high_glucose, high_glucose_in_hospital, takes_insulin]
  plan:
    disposition: admit
    tests: [basic metabolic panel, serum ketones]
    acute: [*fluids, regular_insulin (IV)]
    support: [Check the glucose every hour and replace potassium as it falls.]
    course: The glucose came under control.
hypercalcemia:
  name: severe hypercalcemia
  when: [{lab: calcium, above: 13.4}, {lab: calcium, above: 11.9, needs: [[confusion, somnolence, vomiting, nausea, dry_mucous_membranes]]}]
  covers: [high_calcium]
  plan:
    disposition: admit
    tests: [ecg, pth]
    acute: [normal_saline, calcitonin 2d]
    avoid: [thiazide, calcium_supplement, calcium_carbonate, cholecalciferol, calcitriol]
    course: The calcium fell.
hypocalcemia:
  name: severe hypocalcemia
  when:
    - {lab: calcium, below: 7, above: 3}
    - {has: [hypocalcemia], name: hypocalcemia with symptoms, needs: [[tetany, seizure, laryngospasm, carpopedal_spasm]]}
  plan:
    disposition: admit
    tests: [ecg, magnesium]
    acute: [calcium_gluconate (IV) once unless hyperphosphatemia, calcium_gluconate (IV) once if tetany|seizure|carpopedal_spasm|laryngospasm|prolonged_qt]
    course: The calcium rose to a safe level.
acidosis:
  resumes: true
  name: severe acidosis
  when: [{lab: arterial_ph, below: 7.2}, {lab: bicarbonate, below: 12}, {lab: lactate, above: 4, name: elevated lactate}]
  part_of: [diabetic_ketoacidosis, lactic_acidosis, shock]
  merges: in_grave_illness
  plan:
    disposition: admit
    tests: [blood gas again in 2 hours]
    avoid: [metformin]
    course: The acidosis cleared.
hyperammonemia:
  name: high ammonia
  when: [{has: [hyperammonemia], age: [0, 13], needs: [[lethargy, vomiting, altered_mental_status, seizure]]}]
  if_typical: merge
  plan:
    disposition: admit
    tests: [ammonia every 6 hours]
muscle_injury:
  resumes: true
  name: very high creatine kinase
  when: [{lab: creatine_kinase, above: 5000, emergency: true}]
  not_for: [G71, M33]
  if_typical: merge
  plan:
    disposition: admit
    tests: [basic metabolic panel, daily creatine kinase]
    acute: [*fluids]
    avoid: [statin, fibrate, nsaid]
kidney_failure:
  name: markedly elevated creatinine
  when:
    - {lab: creatinine, above: 3.9, unless: &old_kidneys [chronic_kidney_disease, end_stage_renal_disease, dialysis]}
    - {lab: creatinine, above: 2.4, emergency: true, unless: *old_kidneys}
    - {lab: creatinine, above: 1.7, name: elevated creatinine, emergency: true, needs: [[proteinuria, hematuria, oliguria, red_cell_casts]], unless: *old_kidneys}
    - {lab: creatinine, above: 1.9, name: elevated creatinine, needs: [[oliguria]], unless: *old_kidneys}
    - {has: [anuria], name: anuria, emergency: true, unless: *old_kidneys}
    - {lab: creatinine, above: 1.9, name: elevated creatinine, needs: [[proteinuria], [hematuria, red_cell_casts]], unless: *old_kidneys}
    - {lab: creatinine, above: 2.7, unless: [chronic_kidney_disease, end_stage_renal_disease, dialysis, diabetic_nephropathy, autosomal_dominant_polycystic_kidney_disease]}
  part_of: [acute_kidney_injury, N0, N1]
  covers: [raised_creatinine]
  plan:
    disposition: admit
    tests: [urinalysis, renal_ultrasound, daily basic metabolic panel]
    support: [Strict intake and output., Dose all drugs for kidney function.]
    avoid: [nsaid, metformin]
    consults: [Nephrology]
drugs_in_kidney_injury:
  name: drugs that strain the kidneys
  when: [{lab: creatinine, above: 1.9, unless: [chronic_kidney_disease, end_stage_renal_disease, dialysis, systemic_sclerosis]}]
  only: admitted
  merges: always
  resumes: true
  plan:
    avoid: [ace_inhibitor, angiotensin_receptor_blocker, renin_angiotensin_blocker, thiazide, potassium_sparing_diuretic]

# ---- Poisoning, mind and safety
overdose:
  name: toxic ingestion
  when:
    - {event: overdose}
    - {has: [drug_overdose, toxic_ingestion], emergency: true}
  part_of: [drug_overdose, T3, T4, T5, T6]
  plan:
    disposition: admit
    tests: [ecg, acetaminophen and salicylate levels]
    support: [Continuous cardiac monitoring., Discuss with poison control.]
swallowed_battery:
  name: swallowed battery
  when: [{has: [button_battery], needs: [[swallowed_object, drooling, dysphagia]]}]
  part_of: [T18]
  plan:
    disposition: admit
    support: ["Nothing by mouth, with endoscopic removal immediately if the battery is in the esophagus."]
    consults: [Gastroenterology]
suicide_risk:
  name: risk of suicide
  when:
    - {event: self_harm, emergency: true}
    - {intent: self_harm, emergency: true}
    - {has: [prior_suicide_attempt], past: true, lasting: true, emergency: true, needs: [[drug_overdose, toxic_ingestion, pills_found_nearby]]}
    - {has: [suicidal_ideation], emergency: true, lasting: true}
    - {has: [suicidal_ideation], lasting: true, needs: [[psychosis, hallucinations, delusions, prior_suicide_attempt, postpartum]]}
    - {words: [suicide attempt, attempted suicide, suicide note, plan to kill, plans to kill, suicide plan, hang herself, hang himself]}
    - {words: [has a plan, a plan to, specific plan, bought a gun, firearm, handgun, to shoot, to hang, to jump], lasting: true, needs: [[suicidal_ideation]], not_words: ["no ", "not ", denies, without]}
  covers: [suicidal_thoughts, danger_to_others, unknown_intent]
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
  when:
    - {has: [suicidal_ideation, self_harm_thoughts, thoughts_of_death], lasting: true}
    - {has: [self_harm], name: self-harm, age: [10, 200], lasting: true}
    - {event: self_harm, name: self-harm, age: [10, 200]}
  psychiatric: true
  plan:
    consults: [Psychiatry]
    support: ["Assess the suicide risk today, and remove any means of self-harm."]
    advice: ["Same-day psychiatric risk assessment before leaving, with a written safety plan, crisis line numbers and removal of lethal means."]
    avoid: [tricyclic_antidepressant]
    follow_up: Psychiatry 7d
danger_to_others:
  name: risk of harm to others
  when:
    - {has: [homicidal_ideation], lasting: true}
    - {has: [aggression], needs: [&psychotic [psychosis, delusions, hallucinations, schizophrenia, schizoaffective_disorder]], unless: [dementia]}
    - {words: [to kill, a knife, a gun, on fire], lasting: true, needs: [*psychotic], not_words: [kill him, kill her, kill me]}
  not_for: [F42]
  psychiatric: true
  plan:
    disposition: admit
    support: [Constant observation in a secure setting.]
    consults: [Psychiatry]
    stay: 6
acute_psychosis:
  name: psychotic symptoms
  when:
    - {has: [auditory_hallucinations, delusions, psychosis], emergency: true}
  part_of: [F0, F1, F2, F3, F5]
  psychiatric: true
  plan:
    disposition: admit
    support: [Close observation in a calm and safe setting.]
    consults: [Psychiatry]
mania:
  name: mania
  when: [{known: [bipolar_disorder], emergency: true}]
  only_for: [F30, F31.1, F31.2, F311, F312]
  merges: always
  psychiatric: true
  plan:
    disposition: admit
abuse:
  name: concern for abuse
  when:
    - {has: [child_abuse, child_neglect, child_sexual_abuse, sexual_assault_of_minor, elder_abuse]}
    - {has: [injuries_of_different_ages, patterned_injury, inconsistent_injury_history, metaphyseal_corner_fracture], age: [0, 13], unless: [osteogenesis_imperfecta]}
    - {has: [retinal_hemorrhages, subdural_hematoma], age: [0.05, 2]}
  part_of: [T74, T76]
  plan:
    disposition: admit
    tests: [skeletal_survey if infant]
    support: ["Report to protective services, and do not discharge until there is a safe place to go."]
    consults: [Social Work]
    course: Protective services agreed on a safe placement before discharge.
