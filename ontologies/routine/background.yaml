# Allergies and operations from before the chart begins. Model-written; not clinically reviewed.
# Format: docs/routine-care.md. An operation's `ages` are those at which it is done,
# and `since` is the year from which it was common.
allergies:
  penicillin: {share: 0.1, reaction: rash|hives, about: [urticaria, cephalosporin, carbapenem]}
  trimethoprim_sulfamethoxazole: {share: 0.05, ages: [12, 200], reaction: rash|hives|itching}
  codeine: {share: 0.04, ages: [20, 200], reaction: itching|nausea and vomiting|hives, about: [opioid]}
  erythromycin: {share: 0.02, ages: [30, 200], reaction: vomiting|rash, about: [macrolide]}
  doxycycline: {share: 0.015, ages: [18, 200], reaction: rash|hives}

operations:
  tonsillectomy: {share: 0.13, ages: [4, 11], about: [sore_throat, tonsillar_exudate, tonsillar_enlargement, snoring, easy_bruising], words: [tonsil]}
  appendectomy: {share: 0.09, ages: [9, 32], about: [abdominal_pain, abdominal_distension, easy_bruising], words: [append, scar]}
  laparoscopic_cholecystectomy: {share: 0.07, ages: [38, 62], since: 1991, about: [abdominal_pain, jaundice, diarrhea, cholelithiasis, easy_bruising], words: [gall, scar, murphy]}
  hernia_repair: {share: 0.07, sex: M, ages: [25, 62], about: [abdominal_pain, inguinal_hernia, infertility, easy_bruising], words: [hernia, groin, inguinal, scar]}
  arthroscopy: {share: 0.06, ages: [22, 55], since: 1980, about: [knee_pain, arthralgia, joint_swelling, easy_bruising], words: [knee]}
  carpal_tunnel_release: {share: 0.03, ages: [42, 66], about: [carpal_tunnel_syndrome, paresthesia, hypothyroidism, heart_failure], words: [wrist]}
  cataract_surgery: {share: 0.3, ages: [66, 80], about: [cataract, vision_loss, blurred_vision, red_eye], words: [lens, eye]}

# No routine visit is booked while the patient has one of these, since it would have to deal with it.
# The same holds for a lasting disease that is rare or needs admission.
serious: [hiv_infection, dialysis, end_stage_renal_disease, cirrhosis, dementia, organ_transplantation, carcinoid_syndrome, primary_immunodeficiency, anorexia_nervosa,
  pulmonary_hypertension, pulmonary_arterial_hypertension, interstitial_lung_disease, cystic_fibrosis, cardiomyopathy, muscular_dystrophy, myasthenia_gravis, multiple_sclerosis,
  parkinson_disease, systemic_sclerosis, systemic_lupus_erythematosus, primary_myelofibrosis, sickle_cell_disease]
# A dated statement with a word that starts so tells of a pregnancy, whose months are left free.
birth_words: [deliver, pregnan, cesarean, c-section, gave birth, childbirth, miscarr, abortion, stillb]
