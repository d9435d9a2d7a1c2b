# The normal findings that a note may be completed with. Model-written. Format: docs/charts.md
# `about` lists the concepts that a line speaks against. The line is left out wherever the record
# or the graph ties one of them to the patient. `absent` is the concept that the line denies.

ros:
  - {system: general, phrase: fever, absent: fever}
  - {system: general, phrase: chills, absent: chills, about: [fever], from_age: 6}
  - {system: general, phrase: night sweats, absent: night_sweats, about: [fever, weight_loss], from_age: 12}
  - {system: eyes, phrase: blurred vision, absent: blurred_vision, about: [vision_loss, diplopia], from_age: 8}
  - {system: head_and_neck, phrase: sore throat, absent: sore_throat, from_age: 4}
  - {system: head_and_neck, phrase: runny nose, absent: rhinorrhea, about: [cough]}
  - {system: cardiovascular, phrase: chest pain, absent: chest_pain, from_age: 10}
  - {system: cardiovascular, phrase: palpitations, absent: palpitations, about: [tachycardia], from_age: 12}
  - {system: respiratory, phrase: cough, absent: cough, about: [hemoptysis]}
  - {system: respiratory, phrase: shortness of breath, absent: dyspnea, about: [tachypnea, hypoxemia], from_age: 5}
  - {system: abdomen, phrase: nausea, absent: nausea, about: [vomiting], from_age: 5}
  - {system: abdomen, phrase: vomiting, absent: vomiting, about: [nausea]}
  - {system: abdomen, phrase: diarrhea, absent: diarrhea}
  - {system: abdomen, phrase: constipation, absent: constipation}
  - {system: genitourinary, phrase: dysuria, absent: dysuria, about: [urinary_frequency], from_age: 5}
  - {system: genitourinary, phrase: hematuria, absent: hematuria, from_age: 18}
  - {system: musculoskeletal, phrase: joint swelling, absent: joint_swelling, about: [arthralgia], from_age: 4}
  - {system: skin, phrase: rash, absent: rash, about: [pruritus]}
  - {system: neurologic, phrase: headache, absent: headache, from_age: 6}
  - {system: neurologic, phrase: dizziness, absent: dizziness, about: [syncope, vertigo], from_age: 10}

exam:
  - {system: general, phrase: in no acute distress, about: [ill_appearance, toxic_appearance, respiratory_distress, lethargy, altered_mental_status], when_well: true}
  - {system: eyes, phrase: sclerae anicteric, about: [jaundice]}
  - {system: eyes, phrase: conjunctivae clear, about: [red_eye, pallor, jaundice]}
  - {system: head_and_neck, phrase: mucous membranes moist, about: [dry_mucous_membranes, vomiting, diarrhea, polyuria], when_well: true}
  - {system: head_and_neck, phrase: oropharynx clear, about: [pharyngeal_erythema, sore_throat]}
  - {system: head_and_neck, phrase: neck supple, about: [neck_stiffness, headache], from_age: 2}
  - {system: lymphatic, phrase: cervical lymphadenopathy, absent: cervical_lymphadenopathy, about: [lymphadenopathy]}
  - {system: cardiovascular, phrase: regular rate and rhythm, about: [tachycardia, bradycardia, irregular_pulse, palpitations], when_well: true}
  - {system: cardiovascular, phrase: murmur, absent: heart_murmur}
  - {system: cardiovascular, phrase: peripheral edema, absent: peripheral_edema, about: [edema], from_age: 18}
  - {system: respiratory, phrase: breathing unlabored, about: [dyspnea, tachypnea, respiratory_distress, hypoxemia], when_well: true}
  - {system: respiratory, phrase: lungs clear to auscultation bilaterally, about: [crackles, wheezing, dyspnea, cough, hypoxemia]}
  - {system: abdomen, phrase: "soft, nontender and nondistended", about: [abdominal_tenderness, abdominal_pain, abdominal_distension, pregnancy, postpartum]}
  - {system: abdomen, phrase: bowel sounds normal, about: [abdominal_pain, constipation, diarrhea, vomiting]}
  - {system: skin, phrase: warm and dry, about: [diaphoresis, fever, hypotension], when_well: true}
  - {system: neurologic, phrase: alert and oriented, about: [confusion, altered_mental_status, lethargy], from_age: 8, when_well: true}
  - {system: neurologic, phrase: alert and active, about: [lethargy, hypotonia, poor_feeding], until_age: 8, when_well: true}

# A disease of one of these specialties leaves that system to the question.
specialties:
  Cardiology: [cardiovascular]
  Dermatology: [skin]
  Gastroenterology: [abdomen]
  General_Surgery: [abdomen]
  Hematology_Oncology: [lymphatic]
  Medical_Genetics: [neurologic, cardiovascular]
  Neonatology: [general, neurologic, respiratory, skin]
  Nephrology: [genitourinary]
  Neurology: [neurologic]
  Obstetrics_Gynecology: [genitourinary, abdomen]
  Ophthalmology: [eyes]
  Orthopedics: [musculoskeletal]
  Otolaryngology: [head_and_neck]
  Psychiatry: [neurologic, general]
  Pulmonology: [respiratory]
  Rheumatology: [musculoskeletal]
  Urology: [genitourinary]

# `usual` is an adult's; a child's value lies mid-way in the range for that age.
vitals:
  temperature: {usual: [36.4, 37.1], decimals: 1, about: [chills], if_high: [38.2, 39.0]}
  heart_rate: {usual: [62, 88], about: [palpitations, fever, irregular_pulse], if_high: [104, 118]}
  systolic_blood_pressure: {usual: [108, 130], from_age: 3}
  diastolic_blood_pressure: {usual: [66, 80], from_age: 3}
  respiratory_rate: {usual: [13, 18], about: [dyspnea, respiratory_distress]}
  oxygen_saturation: {usual: [96, 99], about: [dyspnea, cyanosis, respiratory_distress]}

# Tests that an adult in hospital has as a matter of course. A panel is given whole or not at all.
panels:
  - sodium: {usual: [137, 142], about: [vomiting, diarrhea, polyuria, confusion]}
    potassium: {usual: [3.7, 4.6], decimals: 1}
  - urea_nitrogen: {usual: [9, 18], about: [oliguria, melena, hematemesis, hypotension]}
    creatinine: {usual: [0.7, 1.1], decimals: 1, about: [proteinuria, hematuria]}

# These come and go. They keep a normal value out of a note only within a question's story.
passing: [fever, chills, hypothermia, tachycardia, bradycardia, palpitations, hypotension, tachypnea, dyspnea, respiratory_distress, weight_loss, weight_gain, edema]

# The concepts that make a weight or a height part of the story.
weight: [weight_loss, weight_gain, obesity, underweight, failure_to_thrive, pregnancy, prematurity, edema]
height: [short_stature, tall_stature, failure_to_thrive, prematurity]
