# Findings and states that must not go unaddressed, though they do not by themselves need a hospital.
# Model-written; not clinically reviewed. Format: docs/alerts.md

# ---- Every stay, and every patient who goes home
baseline_tests:
  name: admission
  only: admitted
  when: [{known: [adult]}]
  not_for: [F, O8]
  merges: always
  plan:
    tests: [complete blood count, basic metabolic panel]
unsettled_vitals:
  name: abnormal vital signs
  only: home
  when:
    - {lab: warning_score, above: 2, unless: [altered_mental_status, somnolence, lethargy]}
    - {lab: heart_rate, above: 109, age: [13, 200]}
  not_for: [F4]
  merges: always
  recheck: 4
  plan:
    advice: ["Recheck vital signs before discharge."]

# ---- Heart and lungs
coronary_disease:
  name: coronary artery disease
  when: [{has: [myocardial_infarction, coronary_artery_bypass_grafting, percutaneous_coronary_intervention], past: true, within_days: 365, age: [30, 200], unless: [antiplatelet, anticoagulant, bleeding]}]
  not_for: [I21, I22, I23, I6, I71, K, S]
  plan:
    home: [aspirin|clopidogrel (81 mg PO daily) long, atorvastatin long]
    avoid: [ibuprofen, naproxen, indomethacin, ketorolac, diclofenac]
chest_pain:
  name: chest pain
  when:
    - {has: [chest_pain, chest_tightness], emergency: true, age: [35, 200], unless: [trauma]}
    - {has: [chest_pain], emergency: true, needs: [[cocaine, cocaine_intoxication, methamphetamine]]}
    - {has: [chest_pain], within_days: 3, needs: [[coronary_artery_disease, diabetes_mellitus, heart_failure, elderly]]}
    - {has: [chest_pain_at_rest, crushing_chest_pain, crescendo_chest_pain], age: [35, 200], unless: [stable_angina]}
  not_for: [I21, I22, I23, S]
  part_of: [I]
  if_typical: merge
  covers: [chest_symptoms]
  merges: in_grave_illness
  plan:
    tests: [ecg, troponin]
chest_pain_at_home:
  name: chest pain
  when: [{has: [chest_pain], emergency: true, age: [35, 200], unless: [trauma]}]
  only: home
  not_for: [S]
  part_of: [I]
  if_typical: merge
  plan:
    advice: [Discharge only once the ECG and troponin show no cardiac injury.]
chest_symptoms:
  name: chest pain
  when: [{has: [chest_pain], lasting: true}]
  if_typical: drop
  not_for: [I, S, J, K2, C34]
  merges: in_grave_illness
  plan:
    tests: [ecg, chest_x_ray]
pericardial_rub:
  name: pericardial rub
  when: [{has: [pericardial_friction_rub], examined: true}]
  not_for: [I30, I31, I32, I24.1, I241]
  part_of: [I]
  recheck: 3
  plan:
    tests: [ecg, troponin, echocardiography]
aorta_in_pregnancy:
  name: Marfan syndrome in pregnancy
  when: [{known: [marfan_syndrome], needs: [[pregnant]]}]
  part_of: [marfan_syndrome]
  plan:
    tests: [echocardiography]
    support: ["Keep the blood pressure and pulse controlled, and image the aorta immediately for chest or back pain."]
    consults: [Cardiology]
heart_failure_signs:
  name: signs of heart failure
  when:
    - {has: [bnp_high, reduced_ejection_fraction, ventricular_dysfunction], needs: [[dyspnea, peripheral_edema, crackles]]}
    - {has: [s3_gallop, jugular_venous_distension, orthopnea, paroxysmal_nocturnal_dyspnea], lasting: true, needs: [[dyspnea], [peripheral_edema, pitting_edema, crackles, s3_gallop]]}
  not_for: [I50, I11, I13, I21, I26, I31, J93]
  part_of: [I]
  recheck: 7
  plan:
    tests: [echocardiography, ecg, bnp, basic metabolic panel]
    home:
      # Swollen legs and a third heart sound can be normal in pregnancy.
      - furosemide long if peripheral_edema|pitting_edema unless hypotension|hypokalemia|pregnant|crackles
      - furosemide long if crackles unless hypotension|hypokalemia
    avoid: [nsaid, thiazolidinedione]
    consults: [Cardiology]
atrial_fibrillation:
  name: atrial fibrillation
  when:
    - {has: [atrial_fibrillation], examined: true, lists: atrial_fibrillation}
    - {has: [atrial_flutter], name: atrial flutter, examined: true}
    - {has: [irregularly_irregular_rhythm], name: irregularly irregular rhythm, unless: [atrial_fibrillation]}
    - {has: [absent_p_waves], name: possible atrial fibrillation, needs: [[tachycardia]], unless: [hyperkalemia, wide_complex_tachycardia]}
  not_for: [I48, I47, I49]
  recheck: 7
  plan:
    tests: [ecg, tsh, echocardiography]
    consults: [Cardiology]
    advice: [Review rate control and the need for anticoagulation within the week.]
long_qt:
  name: prolonged QT interval
  when: [{has: [prolonged_qt]}, {lab: qtc_interval, above: 499}]
  not_for: [long_qt_syndrome]
  if_typical: merge
  plan:
    tests: [basic metabolic panel, magnesium, repeat ECG]
    avoid: [macrolide, fluoroquinolone, ondansetron, haloperidol, ziprasidone, citalopram, sotalol, methadone]
syncope:
  name: syncope
  when: [{has: [syncope], lasting: true}]
  if_typical: merge
  plan:
    tests: [ecg]
weak_heart:
  name: low ejection fraction
  last_resort: true
  when: [{lab: ejection_fraction, below: 36, unless: [heart_failure]}]
  not_for: [I]
  plan:
    consults: [Cardiology]
new_murmur:
  name: heart murmur
  when:
    - {has: [new_murmur, diastolic_murmur, holosystolic_murmur, continuous_murmur]}
    - {has: [heart_murmur], examined: true, age: [0, 1]}
    - {has: [heart_murmur], examined: true, where: [harsh, carotid, "3/6", "4/6"]}
  not_for: [I, Q2, R01]
  plan:
    tests: [echocardiography, blood_culture if fever]
high_pressure:
  name: high blood pressure
  only: home
  when:
    - {lab: systolic_blood_pressure, above: 159, age: [13, 200]}
    - {lab: diastolic_blood_pressure, above: 99, age: [13, 200]}
    - {lab: systolic_blood_pressure, above: 139, age: [1, 18]}
    - {lab: systolic_blood_pressure, above: 139, age: [18, 200], needs: [[elevated_creatinine, proteinuria, chronic_kidney_disease]]}
    - {lab: systolic_blood_pressure, above: 145, age: [18, 200], needs: [[hyperglycemia, hypokalemia]]}
    - {has: [resistant_hypertension], lasting: true}
  not_for: [I1, O1, F41, pheochromocytoma]
  part_of: [E26, I35.1, I70.1, I77.3, N0, Q25.1, Q61]
  yields_to: [antihypertensive]
  recheck: 14
  plan:
    tests: [basic metabolic panel, urinalysis]
    home: [amlodipine long if hypertension|chronic_kidney_disease|elevated_creatinine|cushing_syndrome unless pregnant|child|heart_failure]
    advice: [Check the blood pressure at home and bring the readings to the next visit.]
high_pressure_in_hospital:
  name: high blood pressure
  only: admitted
  when: [{lab: systolic_blood_pressure, above: 179}]
  not_for: [I1, I6, I71, O1, S0]
  if_typical: merge
  plan:
    support: ["Recheck the blood pressure every 2 hours, and treat it if it stays above 180 mm Hg."]
pressure_in_pregnancy:
  name: elevated blood pressure in pregnancy
  when:
    - {lab: systolic_blood_pressure, above: 139, needs: [[pregnant]]}
    - {lab: diastolic_blood_pressure, above: 89, needs: [[pregnant]]}
  not_for: [O1]
  covers: [high_pressure]
  recheck: 3
  plan:
    tests: [urine_protein_creatinine_ratio, complete blood count, comprehensive metabolic panel]
swollen_leg:
  name: swelling of one leg
  when: [{has: [unilateral_leg_swelling, homans_sign]}]
  not_for: [I8, I26, S, M, O22, O87, B74]
  if_typical: merge
  plan:
    tests: [venous Doppler ultrasound of the leg today]
cyanosis:
  name: cyanosis
  when: [{has: [cyanosis], examined: true, unmeasured: oxygen_saturation}]
  not_for: [I73, T33]
  if_typical: merge
  recheck: 7
  plan:
    tests: [pulse oximetry now, chest_x_ray]
low_saturation:
  name: low oxygen saturation
  only: home
  when: [{lab: oxygen_saturation, below: 93}]
  if_typical: merge
  recheck: 7
  plan:
    tests: [chest_x_ray, oximetry on walking]
hemoptysis:
  name: hemoptysis
  when: [{has: [hemoptysis], lasting: true}]
  not_for: [C]
  if_typical: drop
  plan:
    tests: [chest_ct, complete blood count]
    consults: [Pulmonology]
effusion:
  name: pleural effusion
  when: [{has: [pleural_effusion, pleural_fluid], examined: true}]
  not_for: [I5, J, C, N04, K]
  if_typical: drop
  plan:
    tests: [chest ultrasound with sampling of the fluid]
aneurysm:
  name: pulsatile abdominal mass
  when: [{has: [pulsatile_abdominal_mass]}, {has: [aortic_root_dilation, widened_mediastinum], name: widened aorta or mediastinum}]
  not_for: [I7, S, A22, K22]
  if_typical: drop
  plan:
    tests: [ct_angiography]
    consults: [Vascular Surgery]

# ---- Masses, and other signs of cancer
lung_mass:
  name: lung mass
  when:
    - {has: [lung_mass]}
    - {has: [mediastinal_mass, anterior_mediastinal_mass, posterior_mediastinal_mass], name: mediastinal mass}
    - {words: [hilar mass, mass in the right hilum, mass in the left hilum], name: hilar mass, examined: true}
    - {has: [pulmonary_nodule, multiple_pulmonary_nodules], name: nodule on lung imaging, examined: true, needs: [[smoking]], unless: [fever]}
  not_for: &tumors [C, D0, D1, D2, D3, D4]
  covers: [lung_opacity]
  plan:
    tests: [chest_ct, biopsy of the lesion]
    consults: [Pulmonology]
lung_opacity:
  name: opacity on chest imaging
  when: [{has: [lobar_opacity, pulmonary_infiltrate, opacity, hilar_enlargement], age: [45, 200], needs: [[smoking], [weight_loss, hemoptysis]], unless: [fever]}]
  not_for: [C, D3, J, A1, H, M3, N0, D86]
  if_typical: drop
  plan:
    tests: [chest_ct]
    consults: [Pulmonology]
liver_lesion:
  name: liver lesion
  when:
    - {has: [lesion, mass, nodule, neoplasm_found], imaged: true, unsampled: true, where: [liver, hepat], needs: [&scarred_liver [cirrhosis, hepatitis_b, hepatitis_c, hereditary_hemochromatosis]]}
    - {has: [liver_mass, arterial_enhancement_with_washout], unsampled: true, needs: [*scarred_liver]}
  not_for: [C, D1, K75.0, K750, A06, B67]
  covers: [abdominal_mass]
  recheck: 14
  plan:
    tests: [afp, multiphase MRI of the liver]
    consults: [Gastroenterology]
abdominal_mass:
  name: abdominal mass
  when:
    - {has: [renal_mass], name: renal mass, unsampled: true}
    - {has: [liver_mass, multiple_liver_lesions], name: liver lesion, unsampled: true}
    - {has: [pancreatic_mass], name: pancreatic mass}
    - {has: [colonic_mass, gastric_mass, esophageal_mass], name: mass in the digestive tract, unsampled: true}
    - {has: [abdominal_mass, flank_mass, retroperitoneal_mass], lasting: true}
  not_for: [C, D1, D2, D3, D4, K, Q4, Q6, I71, O, N13]
  if_typical: drop
  plan:
    tests: [abdominal_ct|abdominal_ultrasound unless child, abdominal_ultrasound if child]
    consults: [General Surgery]
adrenal_mass:
  name: adrenal mass
  when: [{has: [adrenal_mass], examined: true}]
  not_for: [C, D3, D4, E2]
  if_typical: drop
  plan:
    tests: [metanephrines, dexamethasone_suppression_test]
    consults: [Endocrinology]
pelvic_mass:
  name: pelvic mass
  when: [{has: [adnexal_mass, pelvic_mass, complex_ovarian_mass], lasting: true}]
  not_for: [C, D2, D3, N7, N8, O]
  if_typical: drop
  plan:
    tests: [pelvic_ultrasound]
    consults: [Obstetrics and Gynecology]
breast_mass:
  name: breast mass
  when: [{has: [breast_mass, bloody_nipple_discharge], lasting: true}]
  not_for: [C, D0, D2, D4, N6, O9]
  if_typical: drop
  plan:
    tests: [breast_ultrasound, core_needle_biopsy]
    consults: [General Surgery]
neck_mass:
  name: neck mass
  when:
    - {has: [thyroid_nodule, cold_thyroid_nodule], name: thyroid nodule, lasting: true}
    - {has: [neck_mass], lasting: true, unless: [fever]}
    - {has: [supraclavicular_lymphadenopathy, virchow_node, fixed_lymph_nodes], name: suspicious lymph node, lasting: true}
  not_for: [C, D, E0, Q, A, B, K]
  if_typical: drop
  plan:
    tests: [neck ultrasound, fine_needle_aspiration]
testicular_mass:
  name: testicular mass
  when: [{has: [testicular_mass], lasting: true}]
  not_for: [C, D, N4, N5]
  plan:
    tests: [scrotal_ultrasound]
    consults: [Urology]
brain_lesion:
  name: intracranial mass
  when: [{has: [brain_mass, sellar_mass], examined: true}]
  not_for: [C, D3, D4, E2, G06, B]
  plan:
    tests: [brain_mri]
    consults: [Neurosurgery]
bone_lesion:
  name: bone lesions
  when: [{has: [lytic_bone_lesions, osteoblastic_lesions, cortical_destruction]}]
  not_for: [C, D, M, E]
  if_typical: drop
  plan:
    tests: [serum_protein_electrophoresis unless child, calcium, bone_scan]
    consults: [Hematology and Oncology]
skin_lesion:
  name: atypical pigmented lesion
  when:
    - {has: [atypical_pigmented_lesion], lasting: true}
    - {has: [nonhealing_oral_lesion], name: oral lesion that does not heal, lasting: true, age: [25, 200], unless: [fever, rash, bullae, arthralgia, stevens_johnson_syndrome, systemic_lupus_erythematosus]}
  not_for: *tumors
  if_typical: drop
  plan:
    tests: [biopsy of the lesion]
imaged_growth:
  name: mass on imaging
  last_resort: true
  when: [{has: [mass, neoplasm_found], imaged: true, unsampled: true}]
  not_for: [C, D0, D1, D2, D3, D4, E0, E2, Q, O, A, B, K, N, G06, J85]
  if_typical: drop
  recheck: 14
  plan:
    tests: [dedicated imaging of the mass with contrast]
imaged_clot:
  name: clot on imaging
  last_resort: true
  when: [{has: [thrombus, jugular_vein_thrombosis], imaged: true}]
  not_for: [I, K55, N28, G08, O]
  if_typical: drop
  recheck: 3
  plan:
    tests: [complete blood count, coagulation studies]
    consults: [Hematology and Oncology]
lung_cavity:
  name: cavity in the lung
  when: [{has: [cavitary_lung_lesion, upper_lobe_cavitation, miliary_pattern], examined: true}]
  not_for: [A, B, C, J85, J15, M31, I33]
  if_typical: drop
  recheck: 7
  plan:
    tests: [three sputum samples for acid-fast smear and culture, chest_ct]
    support: [Airborne isolation until tuberculosis is excluded.]
    consults: [Pulmonology]
weight_loss:
  name: weight loss
  when: [{has: [unintentional_weight_loss], lasting: true, age: [45, 200]}]
  not_for: [C, F]
  if_typical: drop
  plan:
    tests: [complete blood count, comprehensive metabolic panel, chest_x_ray]
dysphagia:
  name: dysphagia
  when: [{has: [progressive_dysphagia, dysphagia_to_solids], lasting: true}]
  not_for: [C, K2]
  if_typical: merge
  plan:
    tests: [upper_endoscopy]
blood_in_stool:
  name: blood in the stool
  when:
    - {has: [melena], name: melena, lasting: true}
    - {has: [hematochezia, positive_fecal_occult_blood, blood_on_rectal_examination], lasting: true, age: [40, 200], unless: [bloody_diarrhea, diarrhea]}
    - {has: [hematochezia, positive_fecal_occult_blood, blood_on_rectal_examination], lasting: true, age: [16, 40], unless: [bloody_diarrhea, diarrhea, hemorrhoids]}
  not_for: [A0, B, C15, C16, C18, C19, C20, C21, K25, K26, K27, K5, K60, K92]
  if_typical: merge
  recheck: 14
  plan:
    tests: [complete blood count, colonoscopy|sigmoidoscopy unless melena|pregnant, upper_endoscopy if melena]
    avoid: [nsaid]
    consults: [Gastroenterology]
hematuria:
  name: blood in the urine
  when: [{has: [gross_hematuria, painless_hematuria], lasting: true, age: [35, 200]}]
  not_for: [C, N, S]
  if_typical: drop
  plan:
    tests: [urinalysis, cystoscopy, renal_ultrasound]
    consults: [Urology]
nephritis:
  name: dark urine with swelling
  when: [{has: [dark_urine, hematuria], unmeasured: creatinine, needs: [[periorbital_edema, facial_swelling]]}]
  not_for: [N, M3, D]
  recheck: 3
  plan:
    tests: [urinalysis, basic metabolic panel, complement C3]
    avoid: [nsaid]
    consults: [Nephrology]
postmenopausal_bleeding:
  name: postmenopausal bleeding
  when: [{has: [postmenopausal_bleeding], lasting: true}]
  not_for: [C5, N85]
  if_typical: merge
  plan:
    tests: [transvaginal_ultrasound, endometrial_biopsy]

# ---- Nerves, eyes and bladder
old_deficit:
  name: focal neurologic deficit
  when: [{has: [hemiparesis, aphasia, homonymous_hemianopia, bitemporal_hemianopia, upper_motor_neuron_signs], examined: true, unless: [stroke]}]
  not_for: [G, I6, C7, F, S, Q, H8]
  if_typical: drop
  plan:
    tests: [brain_mri]
    consults: [Neurology]
field_loss:
  name: visual field loss
  when: [{has: [bitemporal_hemianopia, homonymous_hemianopia], lasting: true, age: [16, 200]}]
  merges: always
  plan:
    advice: [Do not drive until formal visual field testing shows that it is safe.]
recent_stroke:
  name: recent ischemic stroke
  when: [{has: [ischemic_stroke, transient_ischemic_attack], past: true, within_days: 180, age: [18, 200], unless: [antiplatelet, anticoagulant, intracranial_hemorrhage]}]
  only: home
  not_for: [I6, G45]
  yields_to: [antiplatelet, anticoagulant]
  plan:
    home: [aspirin|clopidogrel (81 mg PO daily) long]
unprovoked_seizure:
  name: seizure
  only: home
  when: [{has: [seizure], age: [1, 200], unless: [febrile_seizure, epilepsy, conversion_disorder, syncope]}]
  not_for: [F, T]
  part_of: [G40, R56]
  recheck: 14
  plan:
    tests: [eeg, brain_mri]
    consults: [Neurology]
tetany:
  name: signs of low calcium
  when: [{has: [tetany, carpopedal_spasm, chvostek_sign], unmeasured: calcium}]
  if_typical: merge
  plan:
    tests: [calcium, magnesium, ecg]
    support: [Give IV calcium immediately if the level is low.]
threat_to_sight:
  name: loss of vision
  when:
    - {has: [sudden_vision_loss, curtain_over_vision]}
    - {has: [vision_loss], emergency: true}
    - {has: [hypopyon, corneal_ulceration, dendritic_ulcer, blood_in_anterior_chamber, leukocoria, hard_globe, retinal_neovascularization], name: finding that threatens sight}
  not_for: [H, G43, G45, F, I6]
  if_typical: merge
  plan:
    consults: [Ophthalmology]
urinary_retention:
  name: distended bladder
  when: [{has: [distended_bladder]}, {has: [inability_to_void, urinary_retention], name: urinary retention}]
  not_for: [R33]
  if_typical: merge
  plan:
    tests: [bladder scan now with a catheter if it is full]
    avoid: [oxybutynin, tolterodine, solifenacin, diphenhydramine, decongestant]
developmental_delay:
  name: developmental delay
  only: home
  when: [{has: [developmental_delay, developmental_regression], age: [0, 8], lasting: true}]
  if_typical: drop
  not_for: [F, Q, G]
  plan:
    tests: [audiometry]
    consults: [Developmental Pediatrics]
dysmorphism:
  name: dysmorphic features
  when:
    - {has: [dysmorphic_features, single_palmar_crease, upslanting_palpebral_fissures, brushfield_spots, webbed_neck], age: [0, 2], unless: [down_syndrome, turner_syndrome]}
  not_for: [Q8, Q9, D82, E7, P04]
  if_typical: drop
  plan:
    tests: [karyotyping, echocardiography]
    consults: [Medical Genetics]

# ---- Blood counts and chemistry
anemia:
  name: anemia
  when: [{lab: hemoglobin, below: 10, age: [0.5, 200], unless: [sickle_cell_disease, thalassemia]}]
  not_for: [D5, D6, D46, C8, C9, S, O]
  if_typical: merge
  recheck: 14
  plan:
    tests: [reticulocyte_count, iron studies, repeat blood count]
    when:
      ferritin_low:
        tests: [colonoscopy if elderly, repeat blood count]
        home: [ferrous_sulfate 90d]
      macrocytosis:
        tests: [vitamin_b12_level, folate_level, repeat blood count]
aplastic_risk:
  name: risk of an aplastic crisis
  when: [{known: [sickle_cell_disease, hereditary_spherocytosis]}]
  only_for: [erythema_infectiosum]
  recheck: 2
  plan:
    tests: [complete blood count today, reticulocyte_count]
low_platelets:
  name: thrombocytopenia
  when: [{lab: platelet_count, below: 50000}]
  not_for: [heparin_induced_thrombocytopenia, I]
  if_typical: merge
  recheck: 7
  plan:
    tests: [peripheral_blood_smear, repeat blood count]
    avoid: [nsaid, antiplatelet, warfarin, direct_oral_anticoagulant]
neutropenia:
  name: neutropenia
  when:
    - {lab: absolute_neutrophil_count, below: 1000}
    - {lab: leukocyte_count, below: 2000, name: leukopenia}
    - {has: [pancytopenia], name: pancytopenia}
  if_typical: merge
  recheck: 7
  plan:
    tests: [peripheral_blood_smear, repeat blood count]
    avoid: [antithyroid_drug, hydroxyurea, methotrexate, azathioprine, mercaptopurine, ticlopidine, sulfasalazine, dapsone, chloramphenicol]
    advice: [Go to the emergency department immediately for any fever.]
blasts:
  name: abnormal blood count
  when: [{has: [blasts], name: blasts in the blood}, {lab: leukocyte_count, above: 50000}, {lab: platelet_count, above: 999999}, {lab: hemoglobin, above: 19, age: [1, 200]}]
  not_for: [C, D4, D7, A37]
  plan:
    tests: [peripheral_blood_smear]
    consults: [Hematology and Oncology]
high_inr:
  resumes: true
  name: high INR
  when: [{lab: inr, above: 4.5}]
  recheck: 2
  plan:
    tests: [INR again in 2 days]
    avoid: [warfarin, nsaid]
slow_clotting:
  name: prolonged prothrombin time
  when:
    - {lab: prothrombin_time, above: 19.9, unless: &explained [anticoagulant, cirrhosis, disseminated_intravascular_coagulation]}
    - {lab: inr, above: 1.79, unless: *explained}
  not_for: [D6, K7, P53, E56, T, O, B1, C9]
  if_typical: merge
  recheck: 7
  plan:
    tests: [hepatic function panel, repeat coagulation studies]
    home: [vitamin_k 3d]
    avoid: [nsaid]
low_cd4:
  name: low CD4 count
  when: [{lab: cd4_count, below: 200}]
  part_of: [hiv_infection]
  plan:
    home: [trimethoprim_sulfamethoxazole|atovaquone (160-800 mg PO daily) 365d unless pneumocystis_pneumonia|nocardiosis|toxoplasmosis]
    consults: [Infectious Disease]
untreated_hiv:
  name: HIV infection
  when:
    - {known: [hiv_infection], unless: [antiretroviral]}
    - {has: [positive_hiv_test], name: positive HIV test, unless: [antiretroviral]}
  not_for: [hiv_infection]
  plan:
    tests: [cd4_count, hiv_viral_load = detectable]
    advice: [Start or resume antiretroviral therapy with Infectious Disease as soon as it is safe.]
    consults: [Infectious Disease]
    later: [tenofovir long, emtricitabine|lamivudine long, dolutegravir|raltegravir|efavirenz long]
viral_hepatitis:
  name: positive hepatitis B serology
  when:
    - {has: [hepatitis_b_surface_antigen_positive, hepatitis_b_dna_detected]}
    - {has: [hepatitis_c_antibody_positive], name: positive hepatitis C serology}
  not_for: [B1]
  plan:
    tests: [hepatitis viral load, hepatic function panel]
    consults: [Gastroenterology]
tuberculosis_test:
  name: positive test for tuberculosis
  when: [{has: [positive_tuberculin_or_interferon_gamma_test]}]
  not_for: [A1, Z22, R76]
  if_typical: drop
  plan:
    tests: [chest_x_ray]
    consults: [Infectious Disease]
urinary_infection:
  name: possible urinary infection
  when: [{has: [positive_urine_nitrite], needs: [[dysuria, suprapubic_tenderness, fever]]}]
  not_for: [N1, N3, N4, A, O23]
  yields_to: [antibiotic]
  plan:
    tests: [urine_culture]
    home: [cephalexin|nitrofurantoin 7d]
high_glucose:
  name: hyperglycemia
  only: home
  when:
    - {lab: glucose, above: 199}
    - {lab: hemoglobin_a1c, above: 8.9, name: high hemoglobin A1c}
    - {lab: hemoglobin_a1c, above: 6.4, name: high hemoglobin A1c, unless: [diabetes_mellitus]}
  not_for: [E08, E09, E10, E11, E13, O24]
  recheck: 14
  plan:
    tests: [hemoglobin_a1c]
    home: [metformin|glipizide long unless antidiabetic|insulin|child|pregnant|type_1_diabetes_mellitus]
    advice: ["Check the glucose at home twice a day, and call if it stays above 300 mg/dL."]
uncontrolled_diabetes:
  name: poor glucose control
  only: home
  when: [{lab: hemoglobin_a1c, above: 9.9}]
  # A complication's plan does not treat the diabetes itself.
  only_for: [E10.2, E10.3, E10.4, E10.5, E10.6, E11.2, E11.3, E11.4, E11.5, E11.6]
  recheck: 14
  plan:
    home: [insulin_glargine long unless insulin]
    consults: [Endocrinology]
high_glucose_in_hospital:
  name: hyperglycemia
  only: admitted
  when: [{lab: glucose, above: 199, unless: [insulin]}]
  not_for: [E08, E09, E10, E11, E13, O24]
  plan:
    tests: [hemoglobin_a1c]
    support: ["Check the glucose every 6 hours, with correction doses of insulin."]
ketones:
  name: ketones in diabetes
  when: [{has: [ketonuria, fruity_breath], needs: [[diabetes_mellitus]], unmeasured: bicarbonate}]
  not_for: [diabetic_ketoacidosis]
  part_of: [diabetes_mellitus]
  plan:
    tests: [basic metabolic panel, serum ketones]
high_potassium:
  name: hyperkalemia
  when: [{lab: potassium, above: 5.49, age: [0.1, 200]}]
  not_for: [diabetic_ketoacidosis]
  if_typical: merge
  recheck: 7
  plan:
    tests: [ecg, repeat potassium]
    avoid: [potassium_sparing_diuretic, potassium_chloride, nsaid]
low_potassium:
  name: hypokalemia
  when: [{lab: potassium, below: 3.2}]
  if_typical: merge
  recheck: 7
  plan:
    tests: [ecg, magnesium, repeat potassium]
    home: [potassium_chloride (40 mEq PO daily) 7d unless potassium_sparing_diuretic|elevated_creatinine]
low_sodium:
  name: hyponatremia
  when: [{lab: sodium, below: 130, unless: [hyperglycemia]}]
  if_typical: merge
  recheck: 7
  plan:
    tests: [serum and urine osmolality, repeat sodium]
    avoid: [thiazide]
high_calcium:
  name: hypercalcemia
  when: [{lab: calcium, above: 11.4}]
  if_typical: merge
  recheck: 7
  plan:
    tests: [pth, repeat calcium]
    avoid: [thiazide, calcium_supplement, calcium_carbonate, cholecalciferol, calcitriol]
    advice: ["Drink plenty of fluids, and do not take calcium or vitamin D."]
low_magnesium:
  name: hypomagnesemia
  when: [{has: [hypomagnesemia], examined: true}]
  if_typical: merge
  plan:
    home: [magnesium_oxide 14d unless elevated_creatinine]
raised_creatinine:
  name: elevated creatinine
  when: [{lab: creatinine, above: 1.6, unless: [chronic_kidney_disease, end_stage_renal_disease, dialysis]}]
  not_for: [N0, N1, N2]
  if_typical: merge
  recheck: 14
  plan:
    tests: [urinalysis, repeat creatinine]
    avoid: [nsaid, lithium]
liver_tests:
  name: elevated transaminases
  when: [{lab: alt, above: 199}, {lab: ast, above: 299}, {has: [jaundice], name: jaundice, examined: true, age: [0.1, 200], unless: [cirrhosis, sickle_cell_disease]}]
  not_for: [K7, K8, B1, C2, D5, E80, E83, Q44, O]
  if_typical: drop
  plan:
    tests: [hepatic function panel, inr, abdominal_ultrasound]
low_vitamin_b12:
  name: low vitamin B12
  when: [{has: [vitamin_b12_level_low]}]
  not_for: [D51, E53, G32]
  plan:
    home: [cyanocobalamin 180d]

# ---- Pregnancy
pregnancy:
  name: pregnancy
  when: [{known: [pregnant]}]
  not_for: [Z3, O0, O1, O3, O4, O6, O7, O8]
  part_of: [O2]
  plan:
    support: [Obstetric review daily during the stay.]
    advice: ["Continue prenatal care, and ask before taking any new medicine."]
possible_ectopic:
  name: pain or bleeding in early pregnancy
  when:
    - {has: [abdominal_pain, pelvic_pain, vaginal_bleeding], needs: [[positive_pregnancy_test]], unless: [late_pregnancy, fetal_cardiac_activity]}
  not_for: [O0, O2, C58, D39]
  plan:
    tests: [transvaginal_ultrasound, type and screen]
possible_pregnancy:
  name: possible pregnancy
  when: [{has: [abdominal_pain, pelvic_pain, vaginal_bleeding, syncope], emergency: true, age: [13, 50], needs: [[female]], unless: [pregnant, postpartum]}]
  merges: always
  plan:
    tests: [pregnancy test]
planned_pregnancy:
  name: wish to conceive
  only: home
  when: [{has: [planning_pregnancy, trying_to_conceive], lasting: true, needs: [[female]], unless: [pregnant]}]
  part_of: [N97, Z31]
  plan:
    home: [folic_acid 365d unless prenatal_vitamin]
    avoid: [ace_inhibitor, angiotensin_receptor_blocker, statin, retinoid, methotrexate, mycophenolate, valproate]
rh_negative_pregnancy:
  name: Rh-negative pregnancy
  when: [{has: [rh_negative_mother], lasting: true, past: true, needs: [[late_pregnancy]], unless: [rh_alloimmunization]}]
  only: home
  plan:
    tests: [red cell antibody screen]
    advice: ["Anti-D immune globulin is due at 28 weeks, and again after the birth of an Rh-positive baby."]

# ---- Violence, drink and drugs
sexual_assault:
  name: sexual assault
  when: [{has: [sexual_assault], past: true, within_days: 90}, {has: [sexual_assault], emergency: true}]
  not_for: [T74, T76]
  plan:
    tests: [pregnancy test if female, gonorrhea and chlamydia NAAT, HIV and syphilis tests]
    advice: ["Safety was reviewed, and an advocate and help with reporting were offered."]
open_wound:
  name: wound
  when:
    - {has: [laceration], examined: true, not_words: [heal, scar, old, tongue]}
    - {words: [deep wound, gaping wound], examined: true}
  not_for: [S, T, O, L, A, I]
  plan:
    support: ["Clean and close the wound, and update the tetanus vaccination if it is due."]
    advice: ["The wound was cleaned and dressed, and tetanus vaccination was reviewed.", "Keep the wound dry, and return for redness or pus."]
limb_wound:
  name: gangrene
  when: [{has: [gangrene], examined: true}, {has: [plantar_ulcer], name: foot ulcer, needs: [[diabetes_mellitus]]}]
  not_for: [I7, I96, L, A48, M72, M86, N49, K, T3, E10.6, E11.6, E106, E116]
  if_typical: drop
  recheck: 7
  plan:
    tests: [x-ray of the affected part, arterial Doppler studies]
    consults: [Vascular Surgery]
partner_violence:
  name: concern for violence at home
  when: [{has: [intimate_partner_violence, controlling_partner], lasting: true}]
  not_for: [T74, T76]
  plan:
    advice: ["Safety at home was discussed in private, and shelter and hotline numbers were given."]
    consults: [Social Work]
unknown_intent:
  name: intent of the poisoning
  when:
    - {known: [drug_overdose, methanol_poisoning, ethylene_glycol_poisoning, salicylate_poisoning, toxic_ingestion, pills_found_nearby], age: [11, 200], emergency: true}
    - {event: overdose, age: [11, 200]}
  not_for: [digoxin_toxicity, phenytoin_toxicity, theophylline_toxicity, lithium_toxicity]
  part_of: [T]
  plan:
    support: ["Once awake and stable, assess for self-harm and substance use before any discharge."]
    consults: [Psychiatry]
heavy_drinking:
  name: heavy alcohol use
  when:
    - {has: [heavy_alcohol_use, morning_drinking], lasting: true, age: [13, 200], unless: [binge_drinking]}
    - {has: [alcohol_intoxication, ethanol_level_high, alcohol_on_breath], name: alcohol use, past: true, lasting: true, emergency: true, age: [13, 200]}
    - {has: [alcohol_use_disorder, alcoholic_pancreatitis, alcoholic_hepatitis], name: alcohol use, past: true, lasting: true, emergency: true}
  part_of: [F10, K70, E51]
  plan:
    acute: [thiamine]
    support: ["CIWA-Ar assessment every 4 hours, with symptom-triggered treatment."]
    advice: ["The harms of alcohol were discussed, and treatment was offered, with medical help for any withdrawal."]
smoking:
  name: tobacco use
  when: [{has: [smoking], lasting: true, age: [13, 200], unless: [former_smoker], not_words: [quit, stopped, former, used to, history, ago]}]
  only: home
  not_for: [F17]
  last_resort: true
  plan:
    advice: ["Advised to stop smoking, and offered counseling and nicotine replacement."]
low_mood:
  name: low mood
  when: [{has: [hopelessness, depressed_mood], lasting: true, age: [12, 200], unless: [suicidal_ideation]}]
  not_for: [F2, F3, F4, F5, O90, Z]
  if_typical: merge
  plan:
    tests: [depression and suicide risk screen]
memory_complaint:
  name: memory loss
  when: [{has: [memory_loss], lasting: true, age: [55, 200], unless: [dementia]}]
  not_for: [F, G]
  if_typical: drop
  plan:
    tests: [cognitive screening test]
injection_drug_use:
  name: injection drug use
  when: [{has: [injection_drug_use, track_marks], lasting: true, not_words: [years ago, former]}]
  part_of: [F11, T40]
  plan:
    tests: [HIV test, hepatitis C antibody unless hepatitis_c|hepatitis_c_antibody_positive]
    advice: ["Treatment for drug use, clean needles and take-home naloxone were offered."]
homelessness:
  name: homelessness
  when: [{has: [homelessness], lasting: true}]
  plan:
    consults: [Social Work]
unvaccinated:
  name: missed vaccinations
  when: [{has: [unvaccinated], lasting: true, age: [0.2, 18], not_words: [influenza, flu, hpv]}]
  plan:
    advice: [A schedule of catch-up vaccinations was offered.]

# ---- What must go on during a stay
takes_steroid:
  name: long-term steroid use
  only: admitted
  when: [{known: [prednisone, prednisolone, hydrocortisone, methylprednisolone, adrenal_insufficiency], unless: [cushing_syndrome]}]
  not_for: [E27, E25, E24]
  continues: [systemic_corticosteroid, fludrocortisone]
  plan:
    acute: [hydrocortisone (IV) 2d if hypotension|shock|sepsis|adrenal_insufficiency]
    support: ["The steroid must not be missed: give it by vein while fasting, and in stress doses for any operation or fall in blood pressure."]
takes_insulin:
  name: diabetes
  only: admitted
  when: [{known: [insulin]}]
  not_for: [diabetic_ketoacidosis, hyperosmolar_hyperglycemic_state, hypoglycemia]
  part_of: [diabetes_mellitus]
  continues: [insulin]
  plan:
    support: ["Check the glucose every 6 hours; while fasting, go on with basal insulin and omit mealtime doses."]
takes_vital_drugs:
  name: long-term treatment that must not be missed
  only: admitted
  when:
    - {known: [epilepsy], name: epilepsy, needs: [[anticonvulsant]]}
    - {known: [organ_transplantation], name: transplanted organ, needs: [[immunosuppressant]]}
    - {known: [hiv_infection], name: HIV infection, needs: [[antiretroviral]]}
    - {known: [parkinson_disease], name: Parkinson disease, needs: [[carbidopa_levodopa]]}
  not_for: [G40, T86, B20, G20]
  continues: [anticonvulsant, tacrolimus, cyclosporine, antiretroviral, carbidopa_levodopa]
  plan: {}
unlisted_antirejection_drugs:
  name: transplanted organ
  only: admitted
  when: [{known: [kidney_transplantation, liver_transplantation, heart_transplantation, lung_transplantation], unless: [immunosuppressant, tacrolimus, cyclosporine, mycophenolate, azathioprine]}]
  not_for: [T86]
  plan:
    support: ["No antirejection drug is listed: confirm the regimen with the transplant team today, so that no dose is missed."]
lithium_interaction:
  name: lithium with a drug that raises its level
  when: [{known: [lithium], needs: [[thiazide, loop_diuretic, ace_inhibitor, angiotensin_receptor_blocker]]}]
  not_for: [lithium_toxicity]
  recheck: 7
  plan:
    tests: [lithium level, basic metabolic panel]
    advice: ["Diuretics and some blood pressure drugs raise the lithium level, so report tremor, vomiting, unsteadiness or confusion immediately."]
premature_newborn:
  name: prematurity
  only: admitted
  when: [{known: [prematurity], age: [0, 0.08]}]
  merges: always
  plan:
    support: ["Discharge only once feeding by mouth, gaining weight, keeping warm in a crib and free of apnea."]
takes_oral_antidiabetics:
  name: diabetes
  only: admitted
  when: [{known: [metformin, sulfonylurea, sglt2_inhibitor], needs: [[diabetes_mellitus]]}]
  not_for: [F]
  part_of: [diabetes_mellitus]
  covers: [high_glucose_in_hospital]
  resumes: true
  plan:
    support: ["Check the glucose every 6 hours, with correction doses of insulin."]
    avoid: [metformin, sulfonylurea, sglt2_inhibitor]
takes_immunosuppressant:
  name: immunosuppressive treatment
  only: admitted
  when: [{known: [methotrexate, tnf_inhibitor, leflunomide, tofacitinib]}]
  only_for: [A, B, G0, I33, J1, J85, K65, L03, M00, M86, N10]
  merges: always
  resumes: true
  plan:
    avoid: [methotrexate, tnf_inhibitor, leflunomide, tofacitinib]
bleeding_disorder:
  name: bleeding disorder
  only: admitted
  when: [{known: [hemophilia, von_willebrand_disease]}]
  not_for: [D66, D67, D68]
  plan:
    support: ["Give clotting factor before any procedure, and no intramuscular injections."]
    consults: [Hematology and Oncology]
takes_dialysis:
  name: end-stage renal disease
  only: admitted
  when: [{known: [end_stage_renal_disease], unless: [organ_transplantation]}]
  not_for: [N18, N19, T82]
  plan:
    support: [Dose all drugs for kidney function., Nephrology to decide on dialysis during the stay.]
    consults: [Nephrology]
recent_operation:
  name: recent operation
  only: admitted
  when: [{has: [joint_replacement, open_reduction_and_internal_fixation], within_days: 14, age: [18, 200], unless: [anticoagulant]}]
  plan:
    support: ["Go on with thrombosis prophylaxis and wound care, as the surgeon directs."]
    consults: [Orthopedics, Physical Therapy]
paracentesis:
  name: paracentesis
  when: [{has: [paracentesis], needs: [[cirrhosis]], emergency: true}]
  part_of: [K7, K65, R18]
  plan:
    support: ["If more than 5 liters of ascites are removed, give 8 g of albumin for each liter."]
