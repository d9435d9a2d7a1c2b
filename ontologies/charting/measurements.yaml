# The vital signs and tests that a note may be completed with. Model-written. Format: docs/charts.md
# `usual` is an adult's; a child's value lies mid-way in the range for that age. `about` lists more
# concepts that a normal value speaks against. `if_high` is the value that follows a stated finding.
# `if_known` is the value of an adult whose lasting disease gives one of the `known` findings, and
# `if_untreated` replaces it if the question's own value was high and the patient takes no drug.
# `when_ill` leaves it out of check-ups and reviews, unless the patient has a `known` finding.
vitals:
  temperature: {usual: [36.4, 37.1], when_ill: true, decimals: 1, about: [chills], if_high: [38.2, 39.0]}
  heart_rate: {usual: [62, 88], about: [palpitations, fever, irregular_pulse, hypotension], if_high: [104, 118]}
  systolic_blood_pressure: {usual: [106, 128], from_age: 3, about: [hypertension], known: &pressure [hypertension, elevated_blood_pressure], if_known: [122, 139], if_untreated: [142, 156]}
  diastolic_blood_pressure: {usual: [64, 80], from_age: 3, about: [hypertension], known: *pressure, if_known: [72, 86], if_untreated: [86, 96]}
  respiratory_rate: {usual: [13, 18], when_ill: true, about: [dyspnea, respiratory_distress, hypotension, hypoxemia]}
  oxygen_saturation: {usual: [96, 99], when_ill: true, about: [dyspnea, cyanosis, respiratory_distress], known: [hypoxemia, copd], if_known: [93, 96]}

# No normal value is given to someone whose lasting disease has one of these findings.
never_normal:
  oxygen_saturation: [cyanosis]
  heart_rate: [bradycardia]

# Tests that an adult in hospital has as a matter of course. A panel is given whole or not at all.
panels:
  - sodium: {usual: [137, 142], about: [vomiting, diarrhea, polyuria, confusion]}
    potassium: {usual: [3.7, 4.6], decimals: 1}
  - urea_nitrogen: {usual: [9, 18], about: [oliguria, melena, hematemesis, hypotension]}
    creatinine: {usual: [0.7, 1.1], decimals: 1, about: [proteinuria, hematuria, chronic_kidney_disease, end_stage_renal_disease]}

# These come and go, so a normal value years before a diagnosis says nothing of it.
passing: [fever, chills, hypothermia, tachycardia, bradycardia, palpitations, irregular_pulse, hypotension, tachypnea, dyspnea, respiratory_distress, hypoxemia]

# The concepts that make a weight or a height part of the story.
weight: [weight_loss, weight_gain, obesity, underweight, failure_to_thrive, pregnancy, prematurity, edema]
height: [short_stature, tall_stature, failure_to_thrive, prematurity]
