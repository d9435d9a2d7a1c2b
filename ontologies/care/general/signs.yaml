# Findings that point to a second disease, keyed by that disease, whose own care plan then gives the
# first steps. Model-written; not clinically reviewed. Format: docs/alerts.md
# A finding that the packs call pathognomonic needs no entry.

# ---- Heart and vessels
cardiac_tamponade:
  when:
    - {has: [pulsus_paradoxus, electrical_alternans, muffled_heart_sounds, pericardial_effusion], needs: [[jugular_venous_distension, electrical_alternans], [hypotension, tachycardia]], unless: [wheezing]}
  not_for: [I31.1, I311, J93, S26]
pericardial_effusion:
  when: [{has: [water_bottle_heart, electrical_alternans]}]
  not_for: [I30, I31]
aortic_dissection:
  when:
    - {has: [false_lumen, tearing_chest_pain]}
    - {has: [interarm_pressure_difference, pulse_deficit, widened_mediastinum], emergency: true, needs: [[chest_pain]], unless: [trauma, fever]}
  not_for: [I71, S25, K22, A22]
traumatic_aortic_injury:
  when: [{has: [widened_mediastinum], emergency: true, needs: [[trauma]]}]
  not_for: [I71]
ruptured_abdominal_aortic_aneurysm:
  when:
    - {has: [pulsatile_abdominal_mass], needs: [[hypotension, syncope]]}
    - {has: [back_pain, abdominal_pain, flank_pain], emergency: true, needs: [[abdominal_aortic_aneurysm], [hypotension, syncope]]}
  treated: true
infective_endocarditis:
  when: [{has: [valvular_vegetation, janeway_lesions, osler_nodes, roth_spots], needs: [[fever]]}]
  not_for: [I33, I38, I39, M32, T82, I0, C9]
  treated: true
cardiac_myxoma:
  when: [{has: [left_atrial_mass]}]
  not_for: [D15, I, Q85]
wolff_parkinson_white_syndrome:
  when: [{has: [delta_wave]}]
brugada_syndrome:
  when: [{has: [brugada_pattern]}]
superior_vena_cava_syndrome:
  when: [{has: [facial_and_arm_swelling, face_and_neck_swelling, distended_chest_veins], lasting: true, needs: [[lung_mass, mediastinal_mass, lung_cancer, lymphoma]]}]

# ---- Airway and chest
tension_pneumothorax:
  when: [{has: [tracheal_deviation, mediastinal_shift], emergency: true, needs: [[hyperresonance], [hypotension]]}]
  treated: true
pneumothorax:
  when:
    - {has: [pleural_line, absent_lung_markings]}
    - {has: [hyperresonance], emergency: true, needs: [[unilateral_decreased_breath_sounds]]}
  not_for: [J93, S27, P25, J95, T17]
hemothorax:
  when: [{has: [dullness_to_percussion, pleural_fluid, pleural_effusion], emergency: true, needs: [[trauma], [decreased_breath_sounds]], unless: [fever]}]
  not_for: [S27, J, I, C]
pneumomediastinum:
  when: [{has: [mediastinal_air, hamman_sign]}]
  not_for: [K22, S27, J93]
pulmonary_embolism:
  when:
    - {has: [s1q3t3, s1q3t3_pattern, lung_perfusion_defect]}
    - {has: [sudden_dyspnea, pleuritic_chest_pain], needs: [[unilateral_leg_swelling, deep_vein_thrombosis]]}
  not_for: [I26, I27, O88, T79]
empyema:
  when: [{has: [loculated_pleural_fluid], needs: [[fever]]}]
  not_for: [J9, A15]
smoke_inhalation_injury:
  when: [{has: [singed_hair, airway_or_skin_soot], emergency: true}]
  treated: true
anaphylaxis:
  when: [{has: [urticaria, lip_tongue_swelling], emergency: true, needs: [[wheezing, stridor, hypotension], [urticaria]], unless: [fever]}]
  not_for: [T78, T80, T88, T61, D84, D47]
  treated: true

# ---- Brain and eye
intracerebral_hemorrhage:
  when: [{has: [parenchymal_hyperdensity, lobar_hemorrhages], emergency: true}]
  not_for: [I6, S06, P, C7]
ischemic_stroke:
  when: [{has: [acute_infarct_on_imaging, hyperdense_artery_sign]}]
  not_for: [I6, G45]
hydrocephalus:
  when: [{has: [ventriculomegaly], needs: [[vomiting, somnolence, lethargy, increasing_head_circumference]], unless: [elderly]}]
  not_for: [G91, Q0, C7, D3, D4, F]
basilar_skull_fracture:
  when: [{has: [csf_leak_sign], needs: [[trauma]]}]
giant_cell_arteritis:
  when: [{has: [headache, sudden_vision_loss], lasting: true, age: [50, 200], needs: [[polymyalgia_rheumatica, scalp_tenderness], [esr_high]]}]
  treated: true
angle_closure_glaucoma:
  when: [{lab: intraocular_pressure, above: 39}]
  not_for: [H40, Q15]
open_globe_injury:
  when: [{has: [seidel_sign, peaked_pupil]}]
  treated: true
orbital_cellulitis:
  when: [{has: [proptosis], needs: [[fever], [ophthalmoplegia, eyelid_swelling]]}]
  not_for: [B46, G08, E05, C, M31]
  treated: true
wernicke_encephalopathy:
  when: [{has: [ophthalmoplegia, nystagmus], needs: [[confusion], [heavy_alcohol_use, alcohol_use_disorder, hyperemesis_gravidarum]]}]
  not_for: [T, F04]
  treated: true
alcohol_withdrawal:
  when: [{has: [alcohol_cessation], emergency: true, needs: [[tremor, seizure, hallucinations], [tachycardia, diaphoresis]]}]
  not_for: [F10, F13]
  treated: true

# ---- Abdomen and pelvis
toxic_megacolon:
  when: [{has: [colonic_dilation], needs: [[fever], [diarrhea, bloody_diarrhea]]}]
acute_mesenteric_ischemia:
  when: [{has: [mesenteric_artery_occlusion_on_imaging, portal_venous_gas], age: [1, 200]}]
  not_for: [K55]
intussusception:
  when: [{has: [bowel_target_sign, currant_jelly_stool], age: [0.1, 18]}]
malrotation_with_midgut_volvulus:
  when: [{has: [corkscrew_duodenum]}]
duodenal_atresia:
  when: [{has: [double_bubble_sign], age: [0, 0.1]}]
  not_for: [Q4]
hirschsprung_disease:
  when: [{has: [colonic_transition_zone], age: [0, 5]}]
intra_abdominal_abscess:
  when: [{has: [intra_abdominal_fluid_collection], needs: [[fever]]}]
  not_for: [K, N7, N15, A06, D73]
  treated: true
pyogenic_liver_abscess:
  when: [{has: [liver_mass, lesion, fluid_collection], imaged: true, where: [liver, hepat], needs: [[fever], [abdominal_pain]]}]
  not_for: [K75, A06.4, A064, B67, C]
incarcerated_hernia:
  when: [{has: [irreducible_bulge], needs: [[vomiting, abdominal_distension]]}]
  not_for: [K4]
acute_cholangitis:
  when: [{has: [dilated_bile_ducts], needs: [[fever], [jaundice]]}]
  treated: true
spontaneous_bacterial_peritonitis:
  when: [{has: [fever, abdominal_tenderness], needs: [[ascites], [cirrhosis]]}]
  not_for: [K65, I81, I82]
esophageal_variceal_hemorrhage:
  when: [{has: [hematemesis], needs: [[cirrhosis, dilated_esophageal_veins, portal_hypertension]]}]
  not_for: [I85, K22, K25, K26]
  treated: true
obstructive_uropathy:
  when: [{has: [hydronephrosis, dilated_ureter], examined: true, needs: [[elevated_creatinine, anuria]]}]
  not_for: [N13, N2, Q6]
urethral_injury:
  when: [{has: [blood_at_urethral_meatus], needs: [[trauma]]}]
  not_for: [S37]
testicular_torsion:
  when: [{has: [high_riding_testis, absent_cremasteric_reflex], needs: [[testicular_tenderness, scrotal_tenderness]]}]

# ---- Pregnancy
preeclampsia:
  when: [{has: [proteinuria], needs: [[late_pregnancy], [elevated_blood_pressure]]}]
  not_for: [O1]
preterm_labor:
  when: [{has: [uterine_contractions], needs: [[late_pregnancy], [cervical_dilation, cervical_effacement]], unless: [at_term, postpartum]}]
  not_for: [O]
prelabor_rupture_of_membranes:
  when: [{has: [amniotic_fluid_pooling, leakage_of_amniotic_fluid], needs: [[late_pregnancy]], unless: [postpartum]}]
  not_for: [O]
chorioamnionitis:
  when: [{has: [uterine_tenderness, foul_amniotic_fluid], needs: [[late_pregnancy], [fever]], unless: [postpartum]}]
  not_for: [O8]
  treated: true
umbilical_cord_prolapse:
  when: [{has: [palpable_umbilical_cord], needs: [[pregnant]]}]
  treated: true

# ---- Limbs and soft tissue
necrotizing_fasciitis:
  when: [{has: [soft_tissue_gas]}, {has: [crepitus], needs: [[fever], [cellulitis, bullae, gangrene]]}]
  not_for: [A48, N49, M72, K22, S, J]
  treated: true
osteomyelitis:
  when: [{has: [sequestrum, involucrum]}]
  not_for: [M86, M46, M87]

# ---- Poisons
carbon_monoxide_poisoning:
  when: [{lab: carboxyhemoglobin, above: 15}]
  treated: true
methemoglobinemia:
  when: [{lab: methemoglobin, above: 20}]
  treated: true
acetaminophen_overdose:
  when: [{lab: acetaminophen_level, above: 150}]
  treated: true
salicylate_poisoning:
  when: [{lab: salicylate_level, above: 40}]
  treated: true
malignant_hyperthermia:
  when: [{has: [rigidity, masseter_rigidity], needs: [[fever], [succinylcholine, isoflurane, sevoflurane, halothane]]}]
  treated: true
neuroleptic_malignant_syndrome:
  when: [{has: [rigidity], needs: [[fever], [antipsychotic], [altered_mental_status]]}]
  not_for: [T, G0, serotonin_syndrome]
lithium_toxicity:
  when: [{lab: lithium_level, above: 1.5}]
  treated: true
digoxin_toxicity:
  when: [{lab: digoxin_level, above: 2.4}]
phenytoin_toxicity:
  when: [{lab: phenytoin_level, above: 30}]
theophylline_toxicity:
  when: [{lab: theophylline_level, above: 25}]
hypermagnesemia:
  when: [{lab: magnesium, above: 8.4}, {has: [hyporeflexia, areflexia], needs: [[magnesium_sulfate]], emergency: true}]

# ---- Cancers
prostate_cancer:
  when: [{has: [prostate_nodule]}, {lab: psa, above: 10, unless: [fever, tender_prostate]}]
  not_for: [N41]
bladder_cancer:
  when: [{has: [bladder_mass]}]
  not_for: [C]
gallbladder_cancer:
  when: [{has: [gallbladder_mass]}]
  not_for: [C]
pancreatic_cancer:
  when: [{has: [double_duct_sign, palpable_nontender_gallbladder]}]
  not_for: [C]
mesothelioma:
  when: [{has: [pleural_mass]}]
  not_for: [C]
breast_cancer:
  when: [{has: [peau_d_orange, breast_skin_retraction, breast_microcalcifications]}]
  not_for: [C, D0, D2, N6, O9]
