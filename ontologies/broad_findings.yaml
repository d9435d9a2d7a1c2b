# Broad concepts for the items of a case record that no other concept fits. They are never matched
# by name: cues/broad.yaml says which words state each, and docs/case-record.md gives the rules.
findings:
  retina_abnormality:
    name: abnormality of the retina
    type: sign
    hpo: HP:0000479
    derived: true
  cornea_abnormality:
    name: abnormality of the cornea
    type: sign
    hpo: HP:0000481
    derived: true
  pupil_abnormality:
    name: abnormality of the pupil
    type: sign
    derived: true
  eye_movement_abnormality:
    name: abnormal eye movement
    type: sign
    hpo: HP:0000496
    derived: true
  vision_abnormality:
    name: abnormal vision
    type: symptom
    hpo: HP:0000504
    derived: true
  eye_abnormality:
    name: abnormality of the eye
    type: sign
    hpo: HP:0000478
    derived: true
  hearing_abnormality:
    name: abnormal hearing
    type: symptom
    hpo: HP:0000364
    derived: true
  ear_abnormality:
    name: abnormality of the ear
    type: sign
    hpo: HP:0000598
    derived: true
  nose_abnormality:
    name: abnormality of the nose
    type: sign
    hpo: HP:0000366
    derived: true
  voice_abnormality:
    name: abnormal voice
    type: sign
    hpo: HP:0001608
    derived: true
  speech_abnormality:
    name: abnormal speech
    type: sign
    hpo: HP:0002167
    derived: true
  gait_abnormality:
    name: abnormal gait
    type: sign
    derived: true
  reflexes_abnormality:
    name: abnormal reflexes
    type: sign
    hpo: HP:0031826
    derived: true
  sensation_abnormality:
    name: abnormal sensation
    type: sign
    hpo: HP:0003474
    derived: true
  cognition_abnormality:
    name: abnormal cognition
    type: sign
    hpo: HP:0011446
    derived: true
  mood_abnormality:
    name: abnormal mood
    type: sign
    derived: true
  behavior_abnormality:
    name: abnormal behavior
    type: symptom
    hpo: HP:0000708
    derived: true
  sleep_abnormality:
    name: abnormal sleep
    type: symptom
    hpo: HP:0002360
    derived: true
  feeding_abnormality:
    name: abnormal feeding
    type: symptom
    derived: true
  urination_abnormality:
    name: abnormal urination
    type: symptom
    derived: true
  urine_abnormality:
    name: abnormal urine
    type: sign
    derived: true
  stool_abnormality:
    name: abnormal stool
    type: symptom
    derived: true
  menstruation_abnormality:
    name: abnormal menstruation
    type: symptom
    hpo: HP:0000140
    derived: true
  breathing_abnormality:
    name: abnormal breathing
    type: sign
    derived: true
  movement_abnormality:
    name: abnormal movement
    type: sign
    hpo: HP:0100022
    derived: true
  ecg_abnormality:
    name: abnormal ECG
    type: study
    hpo: HP:0003115
    derived: true
  pulse_abnormality:
    name: abnormal pulse
    type: sign
    derived: true
  heart_abnormality:
    name: abnormality of the heart
    type: sign
    derived: true
  blood_vessels_abnormality:
    name: abnormality of the blood vessels
    type: sign
    hpo: HP:0002597
    derived: true
  lung_abnormality:
    name: abnormality of the lung
    type: sign
    derived: true
  teeth_abnormality:
    name: abnormality of the teeth
    type: sign
    hpo: HP:0000164
    derived: true
  mouth_abnormality:
    name: abnormality of the mouth
    type: sign
    hpo: HP:0000153
    derived: true
  throat_abnormality:
    name: abnormality of the throat
    type: sign
    derived: true
  thyroid_abnormality:
    name: abnormality of the thyroid
    type: sign
    hpo: HP:0000820
    derived: true
  hair_abnormality:
    name: abnormality of the hair
    type: sign
    hpo: HP:0001595
    derived: true
  nails_abnormality:
    name: abnormality of the nails
    type: sign
    hpo: HP:0001597
    derived: true
  breast_abnormality:
    name: abnormality of the breast
    type: sign
    hpo: HP:0000769
    derived: true
  liver_abnormality:
    name: abnormality of the liver
    type: sign
    hpo: HP:0001392
    derived: true
  biliary_tract_abnormality:
    name: abnormality of the biliary tract
    type: sign
    hpo: HP:0004297
    derived: true
  pancreas_abnormality:
    name: abnormality of the pancreas
    type: sign
    hpo: HP:0001732
    derived: true
  spleen_abnormality:
    name: abnormality of the spleen
    type: sign
    hpo: HP:0001743
    derived: true
  digestive_tract_abnormality:
    name: abnormality of the digestive tract
    type: sign
    hpo: HP:0011024
    derived: true
  kidney_abnormality:
    name: abnormality of the kidney
    type: sign
    hpo: HP:0000077
    derived: true
  urinary_tract_abnormality:
    name: abnormality of the urinary tract
    type: sign
    hpo: HP:0000079
    derived: true
  genital_organs_abnormality:
    name: abnormality of the genital organs
    type: sign
    hpo: HP:0000078
    derived: true
  brain_abnormality:
    name: abnormality of the brain
    type: sign
    derived: true
  nerves_abnormality:
    name: abnormality of the nerves
    type: sign
    derived: true
  lymph_nodes_abnormality:
    name: abnormality of the lymph nodes
    type: sign
    hpo: HP:0002733
    derived: true
  blood_cells_abnormality:
    name: abnormal blood cells
    type: lab
    derived: true
  cells_abnormality:
    name: abnormal cells
    type: pathology
    derived: true
  spine_abnormality:
    name: abnormality of the spine
    type: sign
    hpo: HP:0000925
    derived: true
  joint_abnormality:
    name: abnormality of the joint
    type: sign
    derived: true
  bone_abnormality:
    name: abnormality of the bone
    type: sign
    derived: true
  muscle_abnormality:
    name: abnormality of the muscle
    type: sign
    hpo: HP:0003011
    derived: true
  skin_abnormality:
    name: abnormality of the skin
    type: sign
    hpo: HP:0000951
    derived: true
  face_abnormality:
    name: abnormality of the face
    type: sign
    hpo: HP:0000271
    derived: true
  neck_abnormality:
    name: abnormality of the neck
    type: sign
    hpo: HP:0000464
    derived: true
  head_abnormality:
    name: abnormality of the head
    type: sign
    hpo: HP:0000234
    derived: true
  chest_abnormality:
    name: abnormality of the chest
    type: sign
    derived: true
  abdomen_abnormality:
    name: abnormality of the abdomen
    type: sign
    derived: true
  arm_or_hand_abnormality:
    name: abnormality of the arm or hand
    type: sign
    hpo: HP:0002817
    derived: true
  leg_or_foot_abnormality:
    name: abnormality of the leg or foot
    type: sign
    hpo: HP:0002814
    derived: true
  limbs_abnormality:
    name: abnormality of the limbs
    type: sign
    hpo: HP:0040064
    derived: true
  genetic_variant:
    name: genetic variant
    type: lab
    derived: true
  neoplasm_found:
    name: neoplasm
    type: history
    hpo: HP:0002664
    derived: true
  infection_found:
    name: infection
    type: history
    derived: true
  inflammatory_disease:
    name: inflammatory disease
    type: history
    derived: true
  organ_failure:
    name: failure of an organ
    type: history
    derived: true
  organ_disease:
    name: disease of an organ
    type: history
    derived: true
  operation_done:
    name: operation
    type: history
    derived: true
  microorganism_found:
    name: microorganism in a specimen
    type: lab
    derived: true
  antibody_found:
    name: antibody in a specimen
    type: lab
    derived: true
  blockage:
    name: obstruction
    type: sign
    derived: true
  tissue_tear:
    name: tear or rupture
    type: sign
    derived: true
  displacement:
    name: displacement
    type: sign
    derived: true
  abnormal_deposit:
    name: abnormal deposit
    type: pathology
    derived: true
  exudate_found:
    name: exudate or film
    type: sign
    derived: true
  leakage_found:
    name: leakage or drainage
    type: sign
    derived: true
  skin_mark:
    name: spot or mark
    type: sign
    derived: true
  sensation_of_pressure:
    name: feeling of pressure or tightness
    type: symptom
    derived: true
  unexpected_test_result:
    name: abnormal test result
    type: lab
    derived: true
  overdose_event:
    name: overdose or poisoning
    type: history
    derived: true
  self_harm_event:
    name: act of self-harm
    type: history
    derived: true
  resuscitation_event:
    name: arrest or resuscitation
    type: history
    derived: true
  injury_event:
    name: injury or accident
    type: history
    derived: true
  collapse_event:
    name: episode of collapse
    type: history
    derived: true
  exposure_event:
    name: exposure
    type: history
    derived: true
  journey_event:
    name: journey
    type: history
    derived: true
  death_event:
    name: death
    type: history
    derived: true
  growth_in_size:
    name: increase in size
    type: sign
    derived: true
  similar_illness:
    name: similar illness
    type: history
    derived: true
  intensive_care_stay:
    name: stay in intensive care
    type: history
    derived: true
  fluid_filled_lesion:
    name: fluid-filled lesion
    type: sign
    derived: true
  aggressive_behavior:
    name: aggressive or disruptive behavior
    type: symptom
    derived: true
  keeping_apart:
    name: keeping apart from others
    type: symptom
    derived: true
  work_or_school_trouble:
    name: trouble at work or school
    type: history
    derived: true
  functional_difficulty:
    name: difficulty with an activity
    type: symptom
    derived: true
  bleeding_seen:
    name: visible blood
    type: sign
    derived: true
  unpleasant_sensation:
    name: unpleasant sensation
    type: symptom
    derived: true
  worsening_course:
    name: worsening course
    type: symptom
    derived: true
  ill_contact:
    name: illness in people nearby
    type: history
    derived: true
  selective_diet:
    name: selective diet
    type: history
    derived: true
  device_in_place:
    name: placement of a device
    type: history
    derived: true
  unexpected_study_finding:
    name: abnormal finding of a study
    type: sign
    derived: true
  unexpected_exam_finding:
    name: abnormal finding on examination
    type: sign
    derived: true
  drug_treatment:
    name: treatment with a drug
    type: history
    derived: true
  distension:
    name: distension
    type: sign
    derived: true
  bulge:
    name: bulge or protrusion
    type: sign
    derived: true
  asymmetry:
    name: asymmetry
    type: sign
    derived: true
  irregular_border:
    name: irregular or indistinct border
    type: sign
    derived: true
  malformation:
    name: malformation
    type: sign
    derived: true
  hernia_found:
    name: hernia
    type: sign
    hpo: HP:0100790
    derived: true
  blood_clot:
    name: blood clot
    type: sign
    derived: true
  animal_bite_event:
    name: bite or scratch by an animal
    type: history
    derived: true
  positive_marker_stain:
    name: cells that stain for a marker
    type: pathology
    derived: true
  sudden_onset:
    name: sudden onset
    type: symptom
    derived: true
  gradual_onset:
    name: gradual onset
    type: symptom
    hpo: HP:0003587
    derived: true
  episodic_course:
    name: episodic course
    type: symptom
    hpo: HP:0025303
    derived: true
  spontaneous_resolution:
    name: resolution without treatment
    type: symptom
    derived: true
  lack_of_improvement:
    name: lack of improvement
    type: symptom
    derived: true
  given_up_activity:
    name: giving up an activity
    type: symptom
    derived: true
  refusal:
    name: refusal
    type: symptom
    derived: true
  uncooperative_behavior:
    name: uncooperative or evasive manner
    type: sign
    derived: true
  unusual_for_self:
    name: change from usual behavior
    type: symptom
    derived: true
  inability:
    name: inability to do something
    type: symptom
    derived: true
  suspicion_of_others:
    name: suspicion of others
    type: symptom
    derived: true
  firm_belief:
    name: firmly held belief
    type: symptom
    derived: true
  fear:
    name: fear
    type: symptom
    derived: true
  preoccupation:
    name: preoccupation
    type: symptom
    derived: true
  shame:
    name: shame or embarrassment
    type: symptom
    derived: true
  emotional_distress:
    name: emotional distress
    type: symptom
    derived: true
  avoidance:
    name: avoidance
    type: symptom
    derived: true
  repetitive_behavior:
    name: repetitive behavior
    type: symptom
    derived: true
  waking_from_sleep:
    name: waking from sleep
    type: symptom
    derived: true
  interference_with_life:
    name: interference with daily life
    type: symptom
    derived: true
  rule_breaking:
    name: breaking of rules
    type: history
    derived: true
  increasing_frequency:
    name: increase in frequency or severity
    type: symptom
    derived: true
  unusual_smell_or_taste:
    name: unusual smell or taste
    type: symptom
    derived: true
  abnormal_posture:
    name: abnormal posture
    type: sign
    derived: true
  provoked_by_maneuver:
    name: sign or symptom on a maneuver
    type: sign
    derived: true
  cold_part:
    name: coldness of a part
    type: sign
    derived: true
  warm_part:
    name: warmth of a part
    type: sign
    derived: true
  change_of_color:
    name: change of color
    type: sign
    derived: true
  firm_consistency:
    name: firm or rubbery consistency
    type: sign
    derived: true
  fixed_to_tissue:
    name: fixation to nearby tissue
    type: sign
    derived: true
  added_sound:
    name: added sound on auscultation
    type: sign
    derived: true
  abnormal_size:
    name: abnormal size or proportion
    type: sign
    derived: true
  pupil_size:
    name: size of the pupil
    type: sign
    derived: true
  burned_area_share:
    name: share of the body surface affected
    type: sign
    derived: true
  named_appearance:
    name: characteristic appearance
    type: sign
    derived: true
  abnormal_echo_or_signal:
    name: "altered echo, density or signal"
    type: imaging
    derived: true
  abnormal_cell_form:
    name: cells of abnormal form
    type: pathology
    derived: true
  cell_population:
    name: predominant cell type in a specimen
    type: pathology
    derived: true
  invasion:
    name: invasion of nearby tissue
    type: pathology
    derived: true
  compression:
    name: compression of a structure
    type: imaging
    derived: true
  gas_or_fluid_found:
    name: collection of gas or fluid
    type: imaging
    derived: true
  abnormal_rhythm:
    name: abnormal heart rhythm
    type: study
    derived: true
  occupation:
    name: occupation
    type: social
    derived: true
  sport_played:
    name: playing of a sport
    type: social
    derived: true
  dietary_habit:
    name: dietary habit
    type: social
    derived: true
  food_eaten:
    name: food or drink taken
    type: history
    derived: true
  condom_use:
    name: use of condoms
    type: social
    derived: true
  vaccinations_current:
    name: vaccinations up to date
    type: history
    derived: true
  last_menstrual_period:
    name: last menstrual period
    type: history
    derived: true
  gravidity_and_parity:
    name: gravidity and parity
    type: history
    derived: true
  milestone_reached:
    name: age at a milestone
    type: history
    derived: true
  hospital_stay:
    name: stay in hospital
    type: history
    derived: true
  supplemental_oxygen_given:
    name: oxygen given
    type: history
    derived: true
  mental_disorder:
    name: mental disorder
    type: history
    derived: true
  genetic_disorder:
    name: genetic disorder
    type: history
    derived: true
  blood_disorder:
    name: disorder of the blood
    type: history
    derived: true
  immune_deficiency_told:
    name: immune deficiency
    type: history
    derived: true
  bloody_fluid:
    name: blood in a fluid or discharge
    type: sign
    derived: true
  cloudy_fluid:
    name: cloudy fluid
    type: sign
    derived: true
  vaccination_given:
    name: vaccination
    type: history
    derived: true
  abuse_or_neglect:
    name: abuse or neglect
    type: history
    derived: true
  drug_resistance:
    name: resistance to a drug
    type: lab
    derived: true
  intensity_rating:
    name: rated intensity of a symptom
    type: symptom
    derived: true
  relieving_factor:
    name: relief by a remedy or a position
    type: symptom
    derived: true
  aggravating_factor:
    name: symptom with a trigger or an aggravating factor
    type: symptom
    derived: true
  onset_after_event:
    name: onset during or after an event
    type: history
    derived: true
  radiation_of_symptom:
    name: radiation of a symptom or sound
    type: symptom
    derived: true
  spreading_course:
    name: spread to other parts
    type: symptom
    derived: true
  episode_length:
    name: length of an episode
    type: symptom
    derived: true
  constant_course:
    name: constant course
    type: symptom
    derived: true
  recurrent_course:
    name: recurrence
    type: symptom
    derived: true
  sparing:
    name: sparing of a part
    type: sign
    derived: true
  symmetric_distribution:
    name: symmetric distribution
    type: sign
    derived: true
  mobile_lesion:
    name: mobility of a mass or an organ
    type: sign
    derived: true
  sharp_border:
    name: sharp or smooth border
    type: sign
    derived: true
  reducible_lesion:
    name: reducibility of a swelling
    type: sign
    derived: true
  lesion_surface:
    name: surface or form of a lesion
    type: sign
    derived: true
  lesion_arrangement:
    name: arrangement of lesions
    type: sign
    derived: true
  blanching:
    name: blanching on pressure
    type: sign
    derived: true
  normal_sensation:
    name: normal sensation
    type: sign
    is_a: [normal_finding]
    derived: true
  normal_strength:
    name: normal strength
    type: sign
    is_a: [normal_finding]
    derived: true
  normal_reflexes:
    name: normal reflexes
    type: sign
    is_a: [normal_finding]
    derived: true
  normal_cranial_nerves:
    name: normal cranial nerves or eye movements
    type: sign
    is_a: [normal_finding]
    derived: true
  normal_pupils:
    name: normal pupils
    type: sign
    is_a: [normal_finding]
    derived: true
  normal_orientation:
    name: normal alertness and orientation
    type: sign
    is_a: [normal_finding]
    derived: true
  normal_thought:
    name: normal thought or cognition
    type: sign
    is_a: [normal_finding]
    derived: true
  clear_lungs:
    name: clear lungs
    type: sign
    is_a: [normal_finding]
    derived: true
  palpable_pulses:
    name: palpable pulses
    type: sign
    is_a: [normal_finding]
    derived: true
  full_range_of_motion:
    name: full range of motion
    type: sign
    is_a: [normal_finding]
    derived: true
  normal_vision:
    name: normal visual acuity or fundus
    type: sign
    is_a: [normal_finding]
    derived: true
  normal_genitalia:
    name: normal genital organs
    type: sign
    is_a: [normal_finding]
    derived: true
  normal_rhythm:
    name: normal heart sounds or rhythm
    type: sign
    is_a: [normal_finding]
    derived: true
  normal_development:
    name: normal growth or development
    type: history
    is_a: [normal_finding]
    derived: true
  normal_test_result:
    name: normal test result
    type: lab
    is_a: [normal_finding]
    derived: true
  normal_finding:
    name: normal finding
    type: sign
    derived: true
  tissue_necrosis:
    name: death of tissue
    type: pathology
    derived: true
  tissue_overgrowth:
    name: overgrowth of tissue
    type: pathology
    derived: true
  tissue_loss:
    name: loss or degeneration of tissue
    type: pathology
    derived: true
  scar_tissue:
    name: fibrosis or scarring
    type: pathology
    derived: true
  abnormal_connection:
    name: abnormal passage or connection
    type: sign
    derived: true
  backflow:
    name: backflow
    type: sign
    derived: true
  cystic_space:
    name: cyst or cavity
    type: imaging
    derived: true
  enzyme_deficiency:
    name: deficiency of an enzyme or a nutrient
    type: lab
    derived: true
  implanted_device:
    name: implanted or indwelling device
    type: history
    derived: true
  mobility_aid:
    name: use of a walking aid or a wheelchair
    type: history
    derived: true
  adverse_reaction:
    name: adverse reaction
    type: history
    derived: true
  skin_growth:
    name: mole, wart or tag
    type: sign
    derived: true
  abnormal_stool_quality:
    name: abnormal look or smell of the stool
    type: symptom
    derived: true
  pelvic_station:
    name: station of the presenting part
    type: sign
    derived: true
  missed_care:
    name: missed or unavailable care
    type: history
    derived: true
  lack_of_concern:
    name: lack of concern or remorse
    type: sign
    derived: true
  loss_of_control:
    name: feeling of lost control
    type: symptom
    derived: true
  need_for_exactness:
    name: need for order or exactness
    type: symptom
    derived: true
  sense_of_entitlement:
    name: entitled or demeaning manner
    type: sign
    derived: true
  odd_behavior:
    name: odd behavior or dress
    type: sign
    derived: true
  unusual_speech:
    name: unusual manner of speech
    type: sign
    derived: true
  repeated_visits:
    name: repeated visits for care
    type: history
    derived: true
  excess_sleep:
    name: more sleep than usual
    type: symptom
    derived: true
  restricted_intake:
    name: restriction of food or drink
    type: history
    derived: true
  forgotten_task:
    name: lapse of memory in daily life
    type: symptom
    derived: true
  soiling:
    name: wetting or soiling
    type: symptom
    derived: true
  exertional_limit:
    name: need to stop and rest
    type: symptom
    derived: true
  medication_stopped:
    name: stopping or change of a medication
    type: history
    derived: true
  wood_lamp_fluorescence:
    name: fluorescence under a Wood lamp
    type: sign
    derived: true
  response_to_maneuver:
    name: response to a maneuver or a stimulus
    type: sign
    derived: true
  skin_texture:
    name: altered texture of the skin
    type: sign
    derived: true
  tissue_architecture:
    name: arrangement of cells in a tissue
    type: pathology
    derived: true
  organism_trait:
    name: trait of a microorganism
    type: lab
    derived: true
  staining_reaction:
    name: staining reaction
    type: pathology
    derived: true
  abnormal_wall_motion:
    name: abnormal motion of a heart wall or valve
    type: imaging
    derived: true
  abnormal_waveform:
    name: abnormal waveform
    type: study
    derived: true
  age_at_menarche:
    name: age at menarche or puberty
    type: history
    derived: true
  living_situation:
    name: living situation
    type: social
    derived: true
  recent_move:
    name: move to a new place or school
    type: social
    derived: true
  long_work_hours:
    name: long or irregular working hours
    type: social
    derived: true
  repetitive_strain:
    name: heavy or repeated physical strain
    type: history
    derived: true
  corrective_lenses:
    name: use of glasses
    type: history
    derived: true
  adopted:
    name: adoption
    type: social
    derived: true
  ancestry_told:
    name: ancestry
    type: history
    derived: true
  time_since_event:
    name: time since an earlier event
    type: history
    derived: true
  frequency_of_episodes:
    name: frequency of a symptom or a habit
    type: symptom
    derived: true
  gestational_size:
    name: stated length of a pregnancy
    type: history
    derived: true
  day_and_night:
    name: symptom by day and by night
    type: symptom
    derived: true
  quality_of_pain:
    name: quality of a pain
    type: symptom
    derived: true
  stay_in_a_place:
    name: stay in or journey to a named place
    type: social
    derived: true
  unusual_energy:
    name: unusually high energy or activity
    type: symptom
    derived: true
  unawareness:
    name: lack of awareness of surroundings
    type: symptom
    derived: true
  tripping_or_bumping:
    name: tripping or bumping into things
    type: symptom
    derived: true
  suicidal_threat:
    name: threat of or thought about ending life
    type: symptom
    derived: true
  teased:
    name: teasing by others
    type: social
    derived: true
  change_in_fit_of_clothes:
    name: change in how clothes fit
    type: symptom
    derived: true
  response_to_treatment:
    name: improvement of symptoms
    type: symptom
    derived: true
  tuning_fork_result:
    name: result of a tuning fork test
    type: sign
    derived: true
  primitive_reflex:
    name: primitive reflex elicited
    type: sign
    derived: true
  dependent_on_position:
    name: sign that changes with position or straining
    type: sign
    derived: true
  color_of_lesion:
    name: color of a lesion or part
    type: sign
    derived: true
  measured_flow_or_valve:
    name: measured valve area, gradient or flow velocity
    type: imaging
    derived: true
  cavity_in_lesion:
    name: cavitation
    type: imaging
    derived: true
  student:
    name: student
    type: social
    derived: true
  regular_exercise:
    name: regular exercise
    type: social
    derived: true
  bedwetting_alarm:
    name: use of a bedwetting alarm
    type: history
    derived: true
  time_outdoors:
    name: much time spent outdoors
    type: social
    derived: true
  paradoxical_movement:
    name: paradoxical movement of the chest or abdomen
    type: sign
    derived: true
  bone_age_measured:
    name: bone age
    type: imaging
    derived: true
