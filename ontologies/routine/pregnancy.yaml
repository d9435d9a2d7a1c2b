# Prenatal visits, and the visit after the birth. Model-written; not clinically reviewed.
# Format: docs/routine-care.md
heading: prenatal care
postpartum_heading: postpartum care
# The results that the examination gives, each with its body system.
examined: {fetal_heart_rate: fetal, fundal_height: fetal}
# The procedures that end a pregnancy.
endings: [cesarean_delivery, vaginal_delivery, operative_vaginal_delivery, induction_of_labor, dilation_and_curettage, hysterectomy]

# An uncomplicated pregnancy that is drawn.
share: 0.7
sex: F
ages: [21, 35]
organ: uterus
concept: normal_pregnancy
department: Obstetrics and Gynecology
about: [infertility, amenorrhea, tubal_ligation, oophorectomy, salpingectomy, cesarean_delivery, preeclampsia, gestational_diabetes, ectopic_pregnancy, deep_vein_thrombosis,
  pulmonary_embolism, substance_use_disorder]
harmless: [allergic_rhinitis, atopic_dermatitis, acne_vulgaris, myopia, migraine, tension_headache, irritable_bowel_syndrome, lactose_intolerance, fibroadenoma,
  fibrocystic_breast_changes, primary_dysmenorrhea, gilbert_syndrome]
traits: [menopause, children, parenthood]
words: [preterm, stillb]
visits:
  - weeks: 9
    gain_kg: 0.5
    reason: first prenatal visit$weeks
    history:
      - She had a positive home pregnancy test (3|4) weeks ago, and (is happy about the pregnancy|had been trying to conceive for a few months).
      - {has: nausea, severity: mild, worse_with: (hunger|strong smells), chance: 0.8}
      - &bleeding {denies: vaginal_bleeding}
      - An ultrasound earlier today showed a single live intrauterine pregnancy, with a size consistent with her dates.
    exam:
      - {system: genitourinary, say: uterine size consistent with dates}
    results: {fetal_heart_rate: 150-160, systolic_blood_pressure: 104-120, diastolic_blood_pressure: 62-76}
    plan:
      - Continue routine prenatal care, with an estimated due date of $due.
      - {drug: prenatal_vitamin}
      - {kind: order, say: "prenatal panel (blood type, antibody screen, blood count, infection screen and urine culture)"}
      - We (reviewed|discussed) foods and medicines to avoid, and the options for genetic screening.
    follow_up: at 15 weeks
  - weeks: 15
    gain_kg: 2
    reason: prenatal visit$weeks
    history:
      - (Her appetite and energy are better|She feels better than in the first trimester). Prenatal labs were normal.
      - *bleeding
    results: {fetal_heart_rate: 140-158, systolic_blood_pressure: 102-118, diastolic_blood_pressure: 60-74}
    plan:
      - {kind: order, concept: obstetric_ultrasound, say: anatomy ultrasound at 19 weeks}
      - We (reviewed|discussed) expected weight gain and safe exercise.
    follow_up: at 20 weeks
  - weeks: 20
    gain_kg: 4
    reason: prenatal visit$weeks
    history:
      - She began to feel movement (this week|two weeks ago). The anatomy scan was normal, with (an anterior|a posterior|a fundal) placenta.
      - *bleeding
      - &contractions {denies: uterine_contractions, say: contractions}
    results: {fundal_height: 19-21, fetal_heart_rate: 136-156, systolic_blood_pressure: 102-118, diastolic_blood_pressure: 60-74}
    plan:
      - {kind: order, say: one-hour glucose screen and blood count at 26 weeks}
      - &precautions She will call for bleeding, leaking fluid or regular contractions.
    follow_up: at 28 weeks
  - weeks: 28
    gain_kg: 7.5
    reason: prenatal visit$weeks
    history:
      - The baby is (active|moving well). Her one-hour glucose screen and blood count were normal.
      - {has: low_back_pain, severity: mild, worse_with: standing, chance: 0.5}
      - *bleeding
      - *contractions
    results: {fundal_height: 27-29, fetal_heart_rate: 134-154, hemoglobin: 12.0-12.8, systolic_blood_pressure: 104-120, diastolic_blood_pressure: 62-76}
    plan:
      - {kind: immunization, concept: tdap_vaccine, since: 2013}
      - We (reviewed|went over) the signs of preterm labor and preeclampsia, and how to count kicks.
    follow_up: at 32 weeks
  - weeks: 32
    gain_kg: 9.5
    reason: prenatal visit$weeks
    history:
      - She feels the baby move every day, and (is sleeping on her side with a pillow|has signed up for a childbirth class).
      - *bleeding
      - *contractions
    results: {fundal_height: 31-33, fetal_heart_rate: 130-152, systolic_blood_pressure: 106-122, diastolic_blood_pressure: 64-78}
    plan:
      - We discussed her preferences for labor, pain relief and feeding the baby.
      - *precautions
    follow_up: at 36 weeks
  - weeks: 36
    gain_kg: 11.5
    reason: prenatal visit$weeks
    history:
      - Fetal movement is good. She has occasional painless tightenings that pass with rest, and no leaking of fluid.
      - *bleeding
    exam:
      - {system: abdomen, say: "gravid and nontender, with the fetus head down"}
    results: {fundal_height: 35-37, fetal_heart_rate: 128-150, systolic_blood_pressure: 108-124, diastolic_blood_pressure: 66-80}
    plan:
      - {kind: order, say: group B streptococcus culture}
      - She will go to Labor and Delivery for contractions every 5 minutes, leaking fluid, bleeding or decreased fetal movement.
      - Continue weekly visits until delivery.
postpartum:
  reason: postpartum visit
  history:
    - She had an uncomplicated vaginal delivery of a healthy (boy|girl) at term $weeks weeks ago. Her group B streptococcus culture had been negative.
    - The bleeding has stopped, and she is (breastfeeding without difficulty|feeding the baby breast milk and formula).
    - &mood {say: "She has help at home, and her Edinburgh depression score is (3|4|5|6).", about: [depressed_mood, major_depressive_disorder, bipolar_disorder, schizophrenia]}
  exam:
    - &involuted {system: genitourinary, say: uterus involuted and nontender}
  plan: &after_birth
    - We discussed contraception and the spacing of pregnancies.
    - She may return to her usual activities, and will call for heavy bleeding, fever or low mood.

# A pregnancy that a question tells of. These lines must hold whatever is wrong with mother or baby.
results_reviewed: She has had the $tests, and we went over the results.
told_visits:
  - weeks: 16
    reason: prenatal visit$weeks
    history: [&reviewed "We went over the course of the pregnancy so far and answered her questions.", *bleeding]
    exam: &heard [{system: abdomen, say: fetal heart tones present by Doppler}]
    plan:
      - {kind: order, concept: obstetric_ultrasound, say: anatomy ultrasound}
      - *precautions
  - weeks: 24
    reason: prenatal visit$weeks
    history: [She has been feeling the baby move and has had no leaking of fluid., *bleeding, *contractions]
    exam: *heard
    plan:
      - {kind: order, say: one-hour glucose screen and blood count, about: [diabetes_mellitus, gestational_diabetes, pregestational_diabetes]}
      - We reviewed the signs of preterm labor.
  - weeks: 30
    reason: prenatal visit$weeks
    history: [She feels fetal movement every day and has had no leaking of fluid., *bleeding, *contractions]
    exam: *heard
    plan:
      - {kind: order, concept: obstetric_ultrasound, say: ultrasound for fetal growth}
      - She will count kicks daily, and come in the same day if the baby moves less.
  - weeks: 35
    reason: prenatal visit$weeks
    history: [Fetal movement is unchanged. She has questions about the delivery., *bleeding, *contractions]
    exam: *heard
    plan:
      - We discussed the timing and the route of delivery, and what to expect in the hospital.
      - She will go to Labor and Delivery for regular contractions, leaking fluid, bleeding or decreased fetal movement.
told_postpartum:
  reason: postpartum visit
  history:
    - She gave birth $weeks weeks ago, and I reviewed the delivery record. Her own recovery has been uncomplicated, and the bleeding has stopped.
  exam: [*involuted]
  plan: *after_birth
