# The prenatal visits of an uncomplicated pregnancy. Model-written; not clinically reviewed.
# Format: docs/routine-care.md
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
traits: [menopause]
words: [preterm, stillb]
visits:
  - weeks: 9
    reason: first prenatal visit at $weeks
    history:
      - (Had a positive home pregnancy test|A home pregnancy test was positive) (3|4) weeks ago, and (the pregnancy is welcome|had been trying for a few months).
      - {has: nausea, severity: mild, worse_with: (an empty stomach|strong smells), chance: 0.8}
      - {denies: vaginal_bleeding}
    exam:
      - {system: genitourinary, say: uterus consistent with dates}
    results: {fetal_heart_rate: 150-160, systolic_blood_pressure: 104-120, diastolic_blood_pressure: 62-76}
    plan:
      - Office ultrasound shows a single live intrauterine pregnancy that agrees with her dates; due $due.
      - {drug: prenatal_vitamin}
      - {kind: order, say: "prenatal panel (blood type, antibody screen, blood count, infection screen and urine culture)"}
      - (Reviewed|Discussed) foods and medicines to avoid, and the options for genetic screening.
    follow_up: at 15 weeks
  - weeks: 15
    reason: prenatal visit at $weeks
    history:
      - (Appetite and energy are better|Feels better than in the first trimester). Prenatal labs were normal, and she is Rh positive.
      - {denies: vaginal_bleeding}
    results: {fetal_heart_rate: 140-158, systolic_blood_pressure: 102-118, diastolic_blood_pressure: 60-74}
    plan:
      - {kind: order, concept: obstetric_ultrasound, say: anatomy ultrasound at 19 weeks}
      - (Reviewed|Discussed) expected weight gain and safe exercise.
    follow_up: at 20 weeks
  - weeks: 20
    reason: prenatal visit at $weeks
    history:
      - (Began to feel movement|Has felt flutters) (this week|in the past two weeks). The anatomy scan was normal, with (an anterior|a posterior|a fundal) placenta.
      - {denies: vaginal_bleeding}
      - {denies: uterine_contractions}
    results: {fundal_height: 19-21, fetal_heart_rate: 136-156, systolic_blood_pressure: 102-118, diastolic_blood_pressure: 60-74}
    plan:
      - {kind: order, say: one-hour glucose screen and blood count at 24 weeks}
      - Call for bleeding, leaking fluid or regular contractions.
    follow_up: at 25 weeks
  - weeks: 25
    reason: prenatal visit at $weeks
    history:
      - The baby is (active|moving well). The one-hour glucose screen was normal.
      - {has: low_back_pain, severity: mild, worse_with: standing, chance: 0.5}
      - {denies: vaginal_bleeding}
      - {denies: uterine_contractions}
    results: {fundal_height: 24-26, fetal_heart_rate: 134-154, hemoglobin: 11.1-12.4, systolic_blood_pressure: 104-120, diastolic_blood_pressure: 62-76}
    plan:
      - (Reviewed|Went over) the signs of preterm labor and preeclampsia; Tdap at the next visit.
    follow_up: in 3 weeks
