# Model-written; not clinically reviewed. Format: docs/packs.md
findings:
  fever:
    name: fever
    hpo: HP:0001945
    snomed: 386661006
    type: sign
    synonyms: [febrile, feverish, pyrexia, pyrexial, (high|low) grade (fever|temperature), subjective fever, (running|ran|spiked|spiking) temperature,
      hyperpyrexia]
    clues: [(felt|feels|feeling) (hot|warm) to touch, hyperthermia, hyperthermic]
  hyperthermia: {name: hyperthermia, type: sign, synonyms: [hyperthermic]}
  hypothermia:
    name: hypothermia
    hpo: HP:0002045
    snomed: 386689009
    type: sign
    synonyms: [hypothermic, subnormal temperature]
  tachycardia:
    name: tachycardia
    hpo: HP:0001649
    snomed: 3424008
    type: sign
    synonyms: [tachycardic, (rapid|fast) (pulse|heart rate), (pulse|heart rate) is (rapid|fast), rapid (and |)(weak|thready) pulse]
  bradycardia:
    name: bradycardia
    hpo: HP:0001662
    snomed: 48867003
    type: sign
    synonyms: [bradycardic, (slow|slowed) (pulse|heart rate|heartbeat), (pulse|heart rate) is slow]
  tachypnea:
    name: tachypnea
    hpo: HP:0002789
    snomed: 271823003
    type: sign
    synonyms: [tachypneic, (rapid|fast) (shallow |)(breathing|respirations|breaths), breathing (rapidly|fast|quickly|faster), (breathing|respirations) (is|are) (rapid|fast)]
  bradypnea:
    name: bradypnea
    hpo: HP:0046507
    type: sign
    synonyms: [bradypneic, (slow|slowed) (and shallow |shallow |)(breathing|respirations), breathing slowly,
      (breathing|respirations) (is|are) slow]
    clues: [respiratory depression, depressed (respirations|breathing)]
  respiratory_depression: {name: respiratory depression, type: sign, synonyms: [depressed (respirations|breathing)]}
  hypotension:
    name: hypotension
    type: sign
    synonyms: [hypotensive, blood pressure is (unmeasurable|undetectable|unrecordable)]
    hpo: HP:0002615
    needs_admission: true
    clues: [(drop|fall) in blood pressure, blood pressure (drops|dropped|falls|fell), hemodynamically unstable, hemodynamic instability]
  hemodynamic_instability: {name: hemodynamic instability, type: sign, synonyms: [hemodynamically unstable], needs_admission: true}
  elevated_blood_pressure:
    name: elevated blood pressure
    type: sign
    synonyms: [raised blood pressure, (is|was|remains|appears) hypertensive]
  hypoxemia:
    name: hypoxemia
    snomed: 389087006
    type: sign
    synonyms: [hypoxemic, (oxygen |)desaturation, desaturat(es|ed|ing)]
    hpo: HP:0012418
    needs_admission: true
    clues: [hypoxia, hypoxic]
  hypoxia: {name: hypoxia, type: sign, synonyms: [hypoxic], needs_admission: true}
  underweight:
    name: underweight
    snomed: 248342006
    type: sign
  fetal_tachycardia: {name: fetal tachycardia, type: sign, hpo: "HP:6000264"}
  fetal_bradycardia: {name: fetal bradycardia, type: sign}
  leukocytosis:
    name: leukocytosis
    hpo: HP:0001974
    snomed: 111583006
    type: lab
    synonyms: [leucocytosis, hyperleukocytosis]
  leukopenia:
    name: leukopenia
    hpo: HP:0001882
    snomed: 84828003
    type: lab
    synonyms: [leucopenia, leukocytopenia, leukopenic]
  neutrophilia:
    name: neutrophilia
    hpo: HP:0011897
    snomed: 165518003
    type: lab
    clues: [(neutrophilic|neutrophil) predominance, granulocytosis, predominance of neutrophils]
  neutrophilic_leukocytosis:
    name: neutrophilic leukocytosis
    type: lab
    synonyms: [polymorphonuclear leukocytosis]
    is_a: [neutrophilia, leukocytosis]
  left_shift:
    name: left shift
    hpo: HP:0032239
    type: lab
    synonyms: [bandemia, shift to left, leftward shift, left shifted]
  lymphocytosis:
    name: lymphocytosis
    hpo: HP:0100827
    snomed: 67023009
    type: lab
    synonyms: [lymphocytic leukocytosis]
  lymphopenia:
    name: lymphopenia
    hpo: HP:0001888
    snomed: 48813009
    type: lab
    synonyms: [lymphocytopenia]
  monocytosis:
    name: monocytosis
    hpo: HP:0012311
    snomed: 19636003
    type: lab
  eosinophilia:
    name: eosinophilia
    hpo: HP:0001880
    type: lab
    synonyms: [hypereosinophilia, peripheral (blood |)eosinophilia]
  basophilia:
    name: basophilia
    hpo: HP:0031807
    type: lab
  erythrocytosis:
    name: erythrocytosis
    hpo: HP:0001901
    snomed: 127062003
    type: lab
    synonyms: [polycythemia]
    clues: [hemoconcentration]
  thrombocytosis:
    name: thrombocytosis
    hpo: HP:0001894
    snomed: 6631009
    type: lab
  microcytosis:
    name: microcytosis
    type: lab
    synonyms: [microcytic, microcytes, small (red blood cells|red cells|erythrocytes|rbcs),
      small pale (red blood cells|red cells|erythrocytes)]
  macrocytosis:
    name: macrocytosis
    type: lab
    synonyms: [macrocytic, macrocytes, macro ovalocytes, macroovalocytes,
      (large|enlarged) (red blood cells|red cells|erythrocytes), macrocytic anemia]
  reticulocytosis:
    name: reticulocytosis
    hpo: HP:0001923
    snomed: 46049004
    type: lab
    synonyms: [increased number of reticulocytes]
  reticulocytopenia:
    name: reticulocytopenia
    hpo: HP:0001896
    snomed: 124961001
    type: lab
  prolonged_prothrombin_time:
    name: prolonged prothrombin time
    hpo: HP:0008151
    snomed: 409674002
    type: lab
    synonyms: [prolonged (pt|inr), (prothrombin time|pt) ... prolonged, prolongation of (pt|prothrombin time), supratherapeutic inr]
  prolonged_ptt:
    name: prolonged partial thromboplastin time
    hpo: HP:0003645
    type: lab
    synonyms: [prolonged (ptt|aptt|activated partial thromboplastin time), (partial thromboplastin time|ptt|aptt) ... prolonged,
      prolongation of (ptt|aptt), prolonged (pt|prothrombin time) and (ptt|aptt|partial thromboplastin time)]
  prolonged_bleeding_time:
    name: prolonged bleeding time
    hpo: HP:0003010
    type: lab
    synonyms: [bleeding time ... prolonged]
  hyperchloremia:
    name: hyperchloremia
    hpo: HP:0011423
    snomed: 74450001
    type: lab
    synonyms: [hyperchloremic]
  hypochloremia:
    name: hypochloremia
    hpo: HP:0003113
    snomed: 10399008
    type: lab
    synonyms: [hypochloremic]
  elevated_creatinine:
    name: elevated creatinine
    hpo: HP:0003259
    type: lab
    synonyms: [(rising|rise in|increase in) (serum |)creatinine]
    clues: [azotemia, (impaired|worsening|abnormal|decreased|reduced) (renal|kidney) function]
  impaired_kidney_function:
    name: impaired kidney function
    type: lab
    synonyms: [azotemia, (impaired|worsening|abnormal|decreased|reduced) (renal|kidney) function]
  hyperuricemia:
    name: hyperuricemia
    hpo: HP:0002149
    snomed: 35885006
    type: lab
  hyperammonemia:
    name: hyperammonemia
    hpo: HP:0001987
    snomed: 9360008
    type: lab
  hyperglycemia:
    name: hyperglycemia
    hpo: HP:0003074
    snomed: 80394007
    type: lab
    synonyms: [hyperglycemic]
  ketonemia:
    name: ketonemia
    hpo: HP:0410175
    type: lab
    synonyms: [ketones in (blood|serum), (elevated|increased|positive) (serum|blood|plasma) ketones, (in|into) ketosis]
    clues: [ketosis]
  elevated_transaminases:
    name: elevated transaminases
    hpo: HP:0002910
    type: lab
    synonyms: [transaminitis,
      (elevated|increased|raised|high|abnormal) (serum |liver |hepatic |)(transaminases|aminotransferases),
      (transaminases|aminotransferases) ... (elevated|increased|raised), elevation (of|in) (transaminases|aminotransferases),
      elevated levels of transaminases]
    clues: [(elevated|increased|raised|abnormal) (liver|hepatic) (enzymes|function tests), (elevated|abnormal) lfts,
      liver enzymes ... (elevated|increased|raised), elevation (of|in) liver enzymes]
  abnormal_liver_tests:
    name: abnormal liver tests
    type: lab
    synonyms: [(elevated|increased|raised|abnormal) (liver|hepatic) (enzymes|function tests), (elevated|abnormal) lfts,
      liver enzymes ... (elevated|increased|raised), elevation (of|in) liver enzymes]
  hyperbilirubinemia:
    name: hyperbilirubinemia
    hpo: HP:0002904
    snomed: 14783006
    type: lab
  conjugated_hyperbilirubinemia:
    name: conjugated hyperbilirubinemia
    hpo: HP:0002908
    snomed: 9326001
    type: lab
    synonyms: [direct hyperbilirubinemia]
    is_a: [hyperbilirubinemia]
  unconjugated_hyperbilirubinemia:
    name: unconjugated hyperbilirubinemia
    hpo: HP:0008282
    snomed: 7752002
    type: lab
    synonyms: [indirect hyperbilirubinemia]
    is_a: [hyperbilirubinemia]
  hypoalbuminemia:
    name: hypoalbuminemia
    hpo: HP:0003073
    snomed: 119247004
    type: lab
  hypocomplementemia:
    name: hypocomplementemia
    type: lab
    synonyms: [(low|decreased|reduced) (serum |)complement, complement (levels |)(is|are) (low|decreased|reduced)]
  acidemia:
    name: acidemia
    hpo: HP:0032368
    type: lab
    synonyms: [acidemic, (is|was|becomes) acidotic]
    clues: [acidotic]
  alkalemia:
    name: alkalemia
    hpo: HP:0032369
    type: lab
    synonyms: [alkalemic]
    clues: [alkalotic]
  hypercapnia:
    name: hypercapnia
    hpo: HP:0012416
    snomed: 29596007
    type: lab
    synonyms: [hypercarbia, hypercapnic, (co2|carbon dioxide) retention]
  hypocapnia:
    name: hypocapnia
    hpo: HP:0012417
    snomed: 61031008
    type: lab
    synonyms: [hypocarbia]
  proteinuria:
    name: proteinuria
    hpo: HP:0000093
    snomed: 29738008
    type: lab
    synonyms: [protein in urine, (urine|urinalysis|dipstick) ... positive for protein]
  albuminuria:
    name: albuminuria
    hpo: HP:0012592
    snomed: 274769005
    type: lab
    synonyms: [microalbuminuria, macroalbuminuria, albumin in urine]
    is_a: [proteinuria]
  pyuria:
    name: pyuria
    hpo: HP:0012085
    snomed: 4800001
    type: lab
    synonyms: [leukocyturia, (white blood cells|leukocytes|wbcs|pus) in urine,
      (urinalysis|urine) ... (numerous|many) (wbcs|leukocytes|white blood cells),
      urinalysis (shows|reveals|demonstrates) (white blood cells|wbcs|leukocytes)]
  glucosuria:
    name: glucosuria
    hpo: HP:0003076
    type: lab
    synonyms: [glycosuria, (glucose|sugar) in urine, (urine|urinalysis|dipstick) ... positive for glucose]
  ketonuria:
    name: ketonuria
    hpo: HP:0002919
    type: lab
    synonyms: [ketones in urine, (urine|urinalysis|dipstick) ... positive for ketones, positive urine ketones]
    clues: [ketones (positive|present), positive ketones]
  hypercalciuria:
    name: hypercalciuria
    hpo: HP:0002150
    snomed: 71938000
    type: lab
  hypocalciuria:
    name: hypocalciuria
    hpo: HP:0003127
    snomed: 86353007
    type: lab
  csf_pleocytosis:
    name: CSF pleocytosis
    hpo: HP:0012229
    snomed: 91454002
    type: lab
    synonyms: [pleocytosis]

labs:
  # Vital signs
  temperature:
    name: temperature
    synonyms: [body temperature, temp, (oral|rectal|core|axillary|tympanic) temperature]
    abbreviations: [Tmax]
    specimen: body
    vital: true
    loinc: 8310-5
    unit: Cel
    ranges: [{low: 35.1, high: 37.9}]
    critical:
      - {age: [0, 0.25], low: 35, high: 37.9}
      - {low: 34, high: 39.9}
    possible: [13, 47]
    high: fever
    low: hypothermia
  heart_rate:
    name: heart rate
    synonyms: [pulse, pulse rate, ventricular rate, resting heart rate]
    abbreviations: [HR]
    specimen: body
    vital: true
    loinc: 8867-4
    unit: /min
    ranges:
      - {age: [0, 0.1], low: 100, high: 180}
      - {age: [0.1, 1], low: 100, high: 160}
      - {age: [1, 3], low: 80, high: 150}
      - {age: [3, 6], low: 70, high: 130}
      - {age: [6, 12], low: 65, high: 115}
      - {low: 60, high: 100}
    critical:
      - {age: [0, 1], low: 80, high: 200}
      - {age: [1, 6], low: 60, high: 180}
      - {age: [6, 12], low: 50, high: 160}
      - {low: 41, high: 130}
    possible: [0, 350]
    high: tachycardia
    low: bradycardia
  respiratory_rate:
    name: respiratory rate
    synonyms: [respirations, (respiration|breathing|resp) rate, rate of (breathing|respiration)]
    abbreviations: [RR]
    specimen: body
    vital: true
    loinc: 9279-1
    unit: /min
    ranges:
      - {age: [0, 0.1], low: 30, high: 60}
      - {age: [0.1, 1], low: 24, high: 55}
      - {age: [1, 3], low: 20, high: 40}
      - {age: [3, 6], low: 18, high: 32}
      - {age: [6, 12], low: 14, high: 26}
      - {low: 12, high: 20}
    critical:
      - {age: [0, 1], low: 20, high: 69}
      - {age: [1, 6], low: 14, high: 50}
      - {age: [6, 12], low: 10, high: 39}
      - {low: 9, high: 29}
    possible: [0, 150]
    high: tachypnea
    low: bradypnea
  systolic_blood_pressure:
    name: systolic blood pressure
    synonyms: [blood pressure, systolic (pressure|bp), arterial blood pressure]
    abbreviations: [BP, SBP]
    specimen: body
    vital: true
    loinc: 8480-6
    unit: "mm[Hg]"
    ranges:
      - {age: [0, 0.1], low: 55, high: 95}
      - {age: [0.1, 1], low: 70, high: 105}
      - {age: [1, 6], low: 74, high: 114}
      - {age: [6, 12], low: 82, high: 124}
      - {low: 90, high: 139}
    critical:
      - {age: [0, 0.1], low: 50, high: 120}
      - {age: [0.1, 1], low: 65, high: 130}
      - {age: [1, 12], low: 70, high: 150}
      - {low: 90, high: 179}
    possible: [20, 350]
    high: elevated_blood_pressure
    low: hypotension
  diastolic_blood_pressure:
    name: diastolic blood pressure
    synonyms: [diastolic (pressure|bp)]
    abbreviations: [DBP]
    specimen: body
    vital: true
    loinc: 8462-4
    unit: "mm[Hg]"
    ranges:
      - {age: [0, 1], low: 25, high: 70}
      - {age: [1, 6], low: 35, high: 76}
      - {age: [6, 12], low: 40, high: 82}
      - {low: 50, high: 89}
    critical:
      - {age: [0, 12], high: 99}
      - {high: 119}
    possible: [0, 220]
    high: elevated_blood_pressure
  oxygen_saturation:
    name: oxygen saturation
    synonyms: [(o2|oxygen) (sat|sats), o2 saturation, saturation, saturating, satting, pulse (oximetry|oximeter|ox), oximetry, spo2, sao2, so2,
      arterial oxygen saturation, oxyhemoglobin saturation]
    abbreviations: [Sat, Sats]
    specimen: body
    vital: true
    loinc: 59408-5
    unit: "%"
    ranges: [{low: 94}]
    critical: [{low: 90}]
    possible: [10, 100]
    low: hypoxemia
  height:
    name: height
    synonyms: [body (height|length), crown heel length]
    abbreviations: [Ht]
    specimen: body
    vital: true
    loinc: 8302-2
    unit: cm
    conversions: {m: 100, "[in_i]": 2.54}
    possible: [20, 260]
  weight:
    name: weight
    synonyms: [body weight, weigh(s|ed|ing)]
    abbreviations: [Wt]
    specimen: body
    vital: true
    loinc: 29463-7
    unit: kg
    conversions: {g: 0.001, "[lb_av]": 0.4536}
    possible: [0.25, 500]
  bmi:
    name: BMI
    synonyms: [body mass index]
    specimen: body
    vital: true
    loinc: 39156-5
    unit: kg/m2
    ranges:
      - {age: [0, 12], low: 13, high: 25}
      - {age: [12, 17], low: 16, high: 29.9}
      - {low: 18.5, high: 29.9}
    possible: [7, 150]
    high: obesity
    low: underweight
  height_percentile:
    name: height percentile
    synonyms: [height, length, stature]
    specimen: body
    vital: true
    unit: "{percentile}"
    ranges: [{low: 3, high: 97}]
    possible: [0, 100]
  weight_percentile:
    name: weight percentile
    synonyms: [weight]
    specimen: body
    vital: true
    unit: "{percentile}"
    ranges: [{low: 3, high: 97}]
    possible: [0, 100]
  bmi_percentile:
    name: BMI percentile
    synonyms: [bmi, body mass index]
    specimen: body
    vital: true
    unit: "{percentile}"
    ranges: [{low: 5, high: 94}]
    possible: [0, 100]
  head_circumference_percentile:
    name: head circumference percentile
    synonyms: [head circumference]
    specimen: body
    vital: true
    unit: "{percentile}"
    ranges: [{low: 3, high: 97}]
    possible: [0, 100]
  # Other measurements of the patient
  fetal_heart_rate:
    name: fetal heart rate
    synonyms: [fetal (pulse|pulse rate), baseline fetal heart rate]
    abbreviations: [FHR]
    specimen: body
    unit: /min
    ranges: [{low: 110, high: 160}]
    critical: [{low: 100, high: 180}]
    possible: [0, 320]
    high: fetal tachycardia
    low: fetal bradycardia
  atrial_rate:
    name: atrial rate
    specimen: body
    unit: /min
    ranges: [{low: 60, high: 100}]
  birth_weight:
    name: birth weight
    synonyms: [birthweight, weight at birth, at birth ... weighed]
    specimen: body
    unit: g
    conversions: {kg: 1000, "[lb_av]": 453.6}
    ranges: [{low: 2500, high: 4000}]
    possible: [250, 7500]
  head_circumference:
    name: head circumference
    synonyms: [occipitofrontal circumference]
    specimen: body
    unit: cm
    conversions: {"[in_i]": 2.54}
    possible: [15, 80]
  waist_circumference:
    name: waist circumference
    specimen: body
    unit: cm
    conversions: {"[in_i]": 2.54}
    ranges:
      - {sex: F, high: 88}
      - {high: 102}
  fundal_height:
    name: fundal height
    specimen: body
    unit: cm
    possible: [5, 60]
  cervical_length:
    name: cervical length
    synonyms: [length of cervix]
    specimen: body
    unit: mm
    conversions: {cm: 10}
    ranges: [{low: 25}]
    possible: [0, 70]
    low: short_cervix
  endometrial_thickness:
    name: endometrial thickness
    synonyms: [endometrial (stripe|lining)]
    specimen: body
    unit: mm
    conversions: {cm: 10}
    possible: [0.5, 60]
  liver_span:
    name: liver span
    specimen: body
    unit: cm
    ranges: [{age: [16, 120], low: 6, high: 12}]
    possible: [2, 35]
    high: hepatomegaly
  cup_to_disc_ratio:
    name: cup-to-disc ratio
    synonyms: [cup (to|) (disk|disc) ratio]
    specimen: body
    unit: "1"
    ranges: [{high: 0.5}]
    possible: [0, 1]
    high: optic_disc_cupping
  amniotic_fluid_index:
    name: amniotic fluid index
    abbreviations: [AFI]
    specimen: body
    unit: cm
    ranges: [{low: 5, high: 24}]
    high: polyhydramnios
    low: oligohydramnios
  capillary_refill_time:
    name: capillary refill time
    synonyms: [capillary refill]
    specimen: body
    unit: s
    ranges: [{high: 3}]
    high: delayed capillary refill
  glasgow_coma_scale:
    name: Glasgow Coma Scale score
    synonyms: [glasgow coma (scale|score)]
    abbreviations: [GCS]
    specimen: body
    unit: "1"
    ranges: [{low: 15}]
    critical: [{low: 9}]
    possible: [3, 15]
  ejection_fraction:
    name: ejection fraction
    synonyms: [(left ventricular|left ventricle|lv) ejection fraction]
    abbreviations: [EF, LVEF]
    specimen: body
    unit: "%"
    ranges: [{low: 50, high: 75}]
    critical: [{low: 21}]
    possible: [3, 95]
    low: reduced_ejection_fraction
  qtc_interval:
    name: QTc interval
    synonyms: [corrected qt (interval|), qt interval corrected for heart rate]
    abbreviations: [QTc]
    clues: [qt interval]
    specimen: body
    loinc: 8636-3
    unit: ms
    conversions: {s: 1000}
    ranges:
      - {sex: F, low: 350, high: 460}
      - {low: 350, high: 450}
    critical: [{high: 499}]
    possible: [200, 900]
    high: prolonged qt interval
  qt_interval:
    name: QT interval
    abbreviations: [QT]
    specimen: body
    unit: ms
    conversions: {s: 1000}
    ranges: [{low: 320, high: 460}]
    critical: [{high: 519}]
    possible: [150, 900]
    high: prolonged qt interval
  pr_interval:
    name: PR interval
    abbreviations: [PR]
    specimen: body
    unit: ms
    conversions: {s: 1000}
    ranges: [{low: 120, high: 200}]
    possible: [40, 700]
    high: prolonged pr interval
    low: short pr interval
  qrs_duration:
    name: QRS duration
    synonyms: [qrs (interval|width),
      qrs complex (width|duration), (width|duration) of qrs (complex|)]
    abbreviations: [QRS]
    specimen: body
    unit: ms
    conversions: {s: 1000}
    ranges: [{high: 119}]
    critical: [{high: 129}]
    possible: [30, 350]
    high: wide qrs
  mean_arterial_pressure:
    name: mean arterial pressure
    synonyms: [mean (arterial |)blood pressure]
    abbreviations: [MAP]
    specimen: body
    loinc: 8478-0
    unit: "mm[Hg]"
    ranges:
      - {age: [0, 1], low: 35, high: 80}
      - {age: [1, 12], low: 50, high: 95}
      - {low: 65, high: 110}
    critical:
      - {age: [0, 1], low: 30}
      - {age: [1, 12], low: 45}
      - {low: 60}
    low: hypotension
  central_venous_pressure:
    name: central venous pressure
    synonyms: [right atrial pressure]
    abbreviations: [CVP]
    specimen: body
    unit: "mm[Hg]"
    conversions: {"cm[H2O]": 0.7356}
    ranges: [{low: 2, high: 8}]
  jugular_venous_pressure:
    name: jugular venous pressure
    abbreviations: [JVP]
    specimen: body
    unit: "cm[H2O]"
    conversions: {cm: 1, "mm[Hg]": 1.36}
    ranges: [{high: 8}]
    high: jugular venous distention
    synonyms: [jugular (venous|) pulsations]
  pulmonary_capillary_wedge_pressure:
    name: pulmonary capillary wedge pressure
    synonyms: [wedge pressure, pulmonary (artery|arterial) (wedge|occlusion) pressure]
    abbreviations: [PCWP, PAWP]
    specimen: body
    unit: "mm[Hg]"
    ranges: [{low: 4, high: 15}]
    high: elevated_wedge_pressure
  pulmonary_artery_pressure:
    name: mean pulmonary artery pressure
    synonyms: [mean pulmonary (artery|arterial) pressure]
    abbreviations: [mPAP]
    clues: [pulmonary (artery|arterial) pressure]
    specimen: body
    loinc: 8414-5
    unit: "mm[Hg]"
    ranges: [{high: 20}]
    high: elevated_pulmonary_artery_pressure
  pulmonary_artery_systolic_pressure:
    name: pulmonary artery systolic pressure
    synonyms: [pulmonary arterial systolic pressure, systolic pulmonary (artery|arterial) pressure]
    abbreviations: [PASP]
    clues: [right ventricular systolic pressure, RVSP]
    specimen: body
    loinc: 8440-0
    unit: "mm[Hg]"
    ranges: [{high: 35}]
    high: elevated_pulmonary_artery_pressure
  cardiac_output:
    name: cardiac output
    specimen: body
    unit: L/min
    ranges: [{low: 4, high: 8}]
  cardiac_index:
    name: cardiac index
    specimen: body
    unit: L/min/m2
    ranges: [{low: 2.5, high: 4}]
    high: cardiac_output_high
    low: cardiac_output_low
  systemic_vascular_resistance:
    name: systemic vascular resistance
    synonyms: [(total |)peripheral (vascular |)resistance]
    abbreviations: [SVR]
    specimen: body
    unit: dyn.s/cm5
    ranges: [{low: 800, high: 1200}]
  ankle_brachial_index:
    name: ankle-brachial index
    synonyms: [ankle brachial pressure index]
    abbreviations: [ABI]
    specimen: body
    unit: "1"
    ranges: [{low: 0.91, high: 1.4}]
    low: low_ankle_brachial_index
  fev1_fvc_ratio:
    name: FEV1/FVC ratio
    synonyms: [fev1 (to |)fvc (ratio|), ratio of fev1 to fvc]
    specimen: body
    unit: "%"
    conversions: {"1": 100}
    ranges: [{low: 70}]
    low: obstructive_spirometry
  fev1:
    name: FEV1
    synonyms: [forced expiratory volume (in 1 second|in one second|)]
    specimen: body
    unit: "%"
    ranges: [{low: 80}]
  fvc:
    name: FVC
    synonyms: [(forced |)vital capacity]
    specimen: body
    unit: "%"
    ranges: [{low: 80}]
  total_lung_capacity:
    name: total lung capacity
    abbreviations: [TLC]
    specimen: body
    unit: "%"
    ranges: [{low: 80, high: 120}]
    low: restrictive_spirometry
  residual_volume:
    name: residual volume
    specimen: body
    unit: "%"
    ranges: [{low: 75, high: 125}]
  dlco:
    name: DLCO
    synonyms: [(diffusing|diffusion) capacity, (diffusing|diffusion) capacity ... carbon monoxide]
    specimen: body
    unit: "%"
    ranges: [{low: 75, high: 125}]
    low: reduced_dlco
  peak_expiratory_flow:
    name: peak expiratory flow
    synonyms: [peak (expiratory |)flow rate, peak flow]
    abbreviations: [PEFR, PEF]
    specimen: body
    unit: L/min
  fio2:
    name: FiO2
    synonyms: [fraction of inspired oxygen]
    specimen: body
    loinc: 3150-0
    unit: "%"
    conversions: {"1": 100}
    possible: [20, 100]
  peep:
    name: positive end-expiratory pressure
    abbreviations: [PEEP]
    specimen: body
    loinc: 20077-4
    unit: "cm[H2O]"
  end_tidal_co2:
    name: end-tidal CO2
    synonyms: [end tidal carbon dioxide, etco2]
    specimen: body
    loinc: 19891-1
    unit: "mm[Hg]"
    ranges: [{low: 35, high: 45}]
  intraocular_pressure:
    name: intraocular pressure
    synonyms: [(eye|ocular) pressure]
    abbreviations: [IOP]
    specimen: body
    unit: "mm[Hg]"
    ranges: [{low: 10, high: 21}]
    critical: [{high: 39}]
  intracranial_pressure:
    name: intracranial pressure
    abbreviations: [ICP]
    specimen: body
    unit: "mm[Hg]"
    conversions: {"cm[H2O]": 0.7356}
    ranges: [{high: 20}]
    critical: [{high: 22}]
  compartment_pressure:
    name: compartment pressure
    synonyms: [(intracompartmental|compartmental) pressure]
    specimen: body
    unit: "mm[Hg]"
    ranges: [{high: 29}]
    critical: [{high: 29}]
  urine_output:
    name: urine output
    synonyms: [urinary output]
    specimen: body
    unit: mL/h
    conversions: {mL/d: 0.04167}
    ranges:
      - {age: [0, 12], high: 125}
      - {low: 21, high: 125}
    high: polyuria
    low: oliguria
  postvoid_residual:
    name: postvoid residual volume
    synonyms: [(postvoid|post void|postvoidal) residual (volume|urine|urine volume|)]
    specimen: body
    unit: mL
    ranges: [{high: 100}]
  t_score:
    name: bone density T-score
    synonyms: [t score]
    specimen: body
    unit: "1"
    ranges: [{low: -1}]
  vaginal_ph:
    name: vaginal pH
    synonyms: [vaginal (fluid|discharge|secretion) ph, ph of vaginal (fluid|discharge|secretion),
      ph of (vaginal|) (discharge|secretions)]
    specimen: body
    unit: "1"
    ranges: [{low: 3.8, high: 4.5}]
    possible: [2, 10]
  gastric_ph:
    name: gastric pH
    synonyms: [stomach ph]
    specimen: body
    unit: "1"
    possible: [0.5, 9]
  # Blood count
  hemoglobin:
    name: hemoglobin
    synonyms: [hemoglobin (count|concentration), hgb]
    abbreviations: [Hb, HB]
    loinc: 718-7
    unit: g/dL
    conversions: {g/L: 0.1, mmol/L: 1.611}
    ranges:
      - {age: [0, 0.1], low: 13.5, high: 22}
      - {age: [0.1, 0.5], low: 9.5, high: 14.5}
      - {age: [0.5, 6], low: 11, high: 14}
      - {age: [6, 12], low: 11.5, high: 15.5}
      - {sex: F, low: 12, high: 16}
      - {sex: M, low: 13.5, high: 17.5}
      - {low: 12, high: 17.5}
    critical:
      - {age: [0, 0.1], low: 9.5, high: 23}
      - {low: 7, high: 20}
    possible: [1, 27]
    high: erythrocytosis
    low: anemia
  hematocrit:
    name: hematocrit
    synonyms: [hct, packed cell volume]
    loinc: 4544-3
    unit: "%"
    conversions: {"1": 100}
    ranges:
      - {age: [0, 0.1], low: 42, high: 65}
      - {age: [0.1, 0.5], low: 29, high: 43}
      - {age: [0.5, 12], low: 33, high: 45}
      - {sex: F, low: 36, high: 46}
      - {sex: M, low: 41, high: 53}
      - {low: 36, high: 53}
    critical:
      - {age: [0, 0.1], low: 28, high: 69}
      - {low: 21, high: 60}
    possible: [3, 85]
    high: erythrocytosis
    low: anemia
  erythrocyte_count:
    name: erythrocyte count
    synonyms: [erythrocytes, red (blood |)(cell|cell count), rbc count, total rbc]
    abbreviations: [RBC, RBCs]
    loinc: 789-8
    unit: 10*6/uL
    conversions: {10*12/L: 1, /uL: 0.000001}
    ranges:
      - {age: [0, 12], low: 3.7, high: 6}
      - {sex: F, low: 3.5, high: 5.5}
      - {sex: M, low: 4.3, high: 5.9}
      - {low: 3.5, high: 5.9}
    possible: [0.3, 10]
  leukocyte_count:
    name: leukocyte count
    synonyms: [(leukocytes|leucocytes), leucocyte count, white (blood |)(cell|cell count), white (blood |)count, wbc count,
      total (leukocyte|leucocyte|wbc|white cell) count, total count]
    abbreviations: [WBC, WBCs]
    loinc: 6690-2
    unit: /uL
    conversions: {10*9/L: 1000, 10*3/uL: 1000}
    ranges:
      - {age: [0, 0.1], low: 9000, high: 30000}
      - {age: [0.1, 2], low: 6000, high: 17500}
      - {age: [2, 6], low: 5000, high: 15500}
      - {age: [6, 12], low: 4500, high: 13500}
      - {low: 4500, high: 11000}
    critical: [{low: 2000, high: 35000}]
    possible: [50, 1000000]
    high: leukocytosis
    low: leukopenia
  platelet_count:
    name: platelet count
    synonyms: [platelets, thrombocytes, thrombocyte count, plt]
    loinc: 777-3
    unit: /uL
    conversions: {10*9/L: 1000, 10*3/uL: 1000}
    ranges: [{low: 150000, high: 400000}]
    critical: [{low: 30000, high: 1000000}]
    possible: [900, 5000000]
    high: thrombocytosis
    low: thrombocytopenia
  mcv:
    name: mean corpuscular volume
    synonyms: [mean (cell|red cell) volume]
    abbreviations: [MCV]
    loinc: 787-2
    unit: fL
    ranges:
      - {age: [0, 0.1], low: 95, high: 120}
      - {age: [0.1, 6], low: 72, high: 95}
      - {age: [6, 12], low: 77, high: 95}
      - {low: 80, high: 100}
    possible: [40, 160]
    high: macrocytosis
    low: microcytosis
  mch:
    name: mean corpuscular hemoglobin
    synonyms: [mean cell hemoglobin]
    abbreviations: [MCH]
    loinc: 785-6
    unit: pg
    ranges: [{low: 25.4, high: 34.6}]
  mchc:
    name: mean corpuscular hemoglobin concentration
    synonyms: [mean cell hemoglobin concentration]
    abbreviations: [MCHC]
    loinc: 786-4
    unit: g/dL
    conversions: {"%": 1, g/L: 0.1}
    ranges: [{low: 31, high: 36}]
  rdw:
    name: red cell distribution width
    synonyms: [(red blood cell|rbc|erythrocyte) distribution width]
    abbreviations: [RDW]
    loinc: 788-0
    unit: "%"
    ranges: [{low: 11.5, high: 14.5}]
  mpv:
    name: mean platelet volume
    abbreviations: [MPV]
    loinc: 32623-1
    unit: fL
    ranges: [{low: 7, high: 12}]
  reticulocyte_count:
    name: reticulocyte count
    synonyms: [reticulocytes, reticulocyte percentage, retic count]
    clues: [reticulocyte index]
    loinc: 4679-7
    unit: "%"
    ranges:
      - {age: [0, 0.1], low: 2, high: 6}
      - {low: 0.5, high: 1.5}
    possible: [0, 100]
    high: reticulocytosis
    low: reticulocytopenia
  corrected_reticulocyte_count:
    name: corrected reticulocyte count
    unit: "%"
    ranges: [{low: 0.5, high: 2}]
    high: reticulocytosis
    low: reticulocytopenia
  reticulocyte_production_index:
    name: reticulocyte production index
    synonyms: [reticulocyte index]
    unit: "1"
    possible: [0, 20]
  absolute_reticulocyte_count:
    name: absolute reticulocyte count
    synonyms: [reticulocytes, reticulocyte count]
    loinc: 14196-0
    unit: /uL
    conversions: {10*9/L: 1000, 10*3/uL: 1000}
    ranges: [{low: 25000, high: 100000}]
    high: reticulocytosis
    low: reticulocytopenia
  neutrophils:
    name: neutrophils
    synonyms: [segmented neutrophils, neutrophil count, segs, segmented, polymorphonuclear (cells|leukocytes|neutrophils)]
    abbreviations: [PMN, PMNs]
    clues: [granulocytes]
    loinc: 770-8
    unit: "%"
    ranges:
      - {age: [0, 6], low: 20, high: 70}
      - {low: 40, high: 70}
    possible: [0, 100]
    high: neutrophilia
  absolute_neutrophil_count:
    name: absolute neutrophil count
    synonyms: [neutrophils, segmented neutrophils, neutrophil count]
    abbreviations: [ANC]
    clues: [granulocytes]
    loinc: 751-8
    unit: /uL
    conversions: {10*9/L: 1000, 10*3/uL: 1000}
    ranges: [{low: 1500, high: 8000}]
    critical: [{low: 500}]
    high: neutrophilia
    low: neutropenia
  bands:
    name: bands
    synonyms: [band (forms|cells|neutrophils)]
    loinc: 26508-2
    unit: "%"
    ranges: [{high: 5}]
    possible: [0, 100]
    high: left_shift
  lymphocytes:
    name: lymphocytes
    synonyms: [lymphocyte count, lymphs]
    loinc: 736-9
    unit: "%"
    ranges:
      - {age: [0, 6], low: 25, high: 70}
      - {low: 20, high: 45}
    possible: [0, 100]
    high: lymphocytosis
  absolute_lymphocyte_count:
    name: absolute lymphocyte count
    synonyms: [lymphocytes, lymphocyte count]
    loinc: 731-0
    unit: /uL
    conversions: {10*9/L: 1000, 10*3/uL: 1000}
    ranges:
      - {age: [0, 6], low: 2500, high: 10000}
      - {low: 1000, high: 4800}
    high: lymphocytosis
    low: lymphopenia
  monocytes:
    name: monocytes
    synonyms: [monocyte count]
    loinc: 5905-5
    unit: "%"
    ranges: [{high: 10}]
    possible: [0, 100]
    high: monocytosis
  absolute_monocyte_count:
    name: absolute monocyte count
    synonyms: [monocytes, monocyte count]
    loinc: 742-7
    unit: /uL
    conversions: {10*9/L: 1000, 10*3/uL: 1000}
    ranges: [{high: 1000}]
    high: monocytosis
  eosinophils:
    name: eosinophils
    synonyms: [eosinophil (cell |)count]
    loinc: 713-8
    unit: "%"
    ranges: [{high: 5}]
    possible: [0, 100]
    high: eosinophilia
  absolute_eosinophil_count:
    name: absolute eosinophil count
    synonyms: [eosinophils, eosinophil (cell |)count]
    loinc: 711-2
    unit: /uL
    conversions: {10*9/L: 1000, 10*3/uL: 1000}
    ranges: [{high: 500}]
    high: eosinophilia
  basophils:
    name: basophils
    synonyms: [basophil count]
    loinc: 706-2
    unit: "%"
    ranges: [{high: 2}]
    possible: [0, 100]
    high: basophilia
  absolute_basophil_count:
    name: absolute basophil count
    synonyms: [basophils, basophil count]
    loinc: 704-7
    unit: /uL
    conversions: {10*9/L: 1000, 10*3/uL: 1000}
    ranges: [{high: 200}]
    high: basophilia
  blast_percentage:
    name: blast percentage
    synonyms: [blast count, blasts]
    loinc: 26446-5
    unit: "%"
    ranges: [{high: 0}]
  metamyelocytes:
    name: metamyelocytes
    loinc: 28541-1
    unit: "%"
    ranges: [{high: 0}]
    high: left_shift
  myelocytes:
    name: myelocytes
    loinc: 26498-6
    unit: "%"
    ranges: [{high: 0}]
    high: left_shift
  cd4_count:
    name: CD4 count
    synonyms: [cd4 (t |)(cell|lymphocyte) (count|), cd4 t (lymphocyte cell |)count, cd4 t (cell|lymphocyte) count]
    abbreviations: [CD4]
    loinc: 24467-3
    unit: /uL
    conversions: {10*9/L: 1000, 10*3/uL: 1000}
    ranges: [{low: 500}]
  cd8_count:
    name: CD8 count
    synonyms: [cd8 (t |)(cell|lymphocyte) count]
    loinc: 14135-8
    unit: /uL
    conversions: {10*9/L: 1000, 10*3/uL: 1000}
    ranges: [{low: 150, high: 1000}]
  esr:
    name: erythrocyte sedimentation rate
    synonyms: [(sedimentation|sed) rate]
    abbreviations: [ESR]
    loinc: 4537-7
    unit: mm/h
    conversions: {mm: 1}
    ranges:
      - {sex: M, high: 15}
      - {high: 20}
  hemoglobin_a:
    name: hemoglobin A
    abbreviations: [HbA, HbA1]
    loinc: 4546-8
    unit: "%"
    ranges: [{age: [1, 120], low: 95}]
    possible: [0, 100]
  hemoglobin_a2:
    name: hemoglobin A2
    synonyms: [hb a2]
    abbreviations: [HbA2]
    loinc: 4551-8
    unit: "%"
    ranges: [{low: 1.5, high: 3.5}]
    possible: [0, 100]
  hemoglobin_f:
    name: hemoglobin F
    synonyms: [fetal hemoglobin, hb f]
    abbreviations: [HbF]
    loinc: 4576-5
    unit: "%"
    ranges:
      - {age: [0, 1], high: 90}
      - {high: 2}
    possible: [0, 100]
  hemoglobin_s:
    name: hemoglobin S
    abbreviations: [HbS]
    loinc: 4625-0
    unit: "%"
    ranges: [{high: 0}]
    possible: [0, 100]
  carboxyhemoglobin:
    name: carboxyhemoglobin
    abbreviations: [COHb]
    loinc: 20563-3
    unit: "%"
    ranges: [{high: 3}]
    critical: [{high: 15}]
    possible: [0, 100]
  methemoglobin:
    name: methemoglobin
    abbreviations: [MetHb]
    loinc: 2614-6
    unit: "%"
    ranges: [{high: 1.5}]
    critical: [{high: 15}]
    possible: [0, 100]
  haptoglobin:
    name: haptoglobin
    loinc: 4542-7
    unit: mg/dL
    conversions: {g/L: 100}
    ranges: [{low: 41, high: 165}]
  erythropoietin_level:
    name: erythropoietin
    abbreviations: [EPO]
    loinc: 15061-5
    unit: "m[IU]/mL"
    conversions: {"[IU]/L": 1, U/L: 1}
    ranges: [{low: 4, high: 26}]
  # Coagulation
  prothrombin_time:
    name: prothrombin time
    synonyms: [protime]
    abbreviations: [PT]
    loinc: 5902-2
    unit: s
    ranges: [{low: 11, high: 15}]
    critical: [{high: 40}]
    possible: [5, 300]
    high: prolonged_prothrombin_time
  inr:
    name: INR
    synonyms: [international normalized ratio, prothrombin time inr]
    loinc: 6301-6
    unit: "1"
    ranges: [{high: 1.2}]
    critical: [{high: 4.9}]
    possible: [0.5, 30]
    high: prolonged_prothrombin_time
  ptt:
    name: partial thromboplastin time
    synonyms: [activated partial thromboplastin time, partial thromboplastin time activated, aptt]
    abbreviations: [PTT]
    loinc: 14979-9
    unit: s
    ranges: [{low: 25, high: 40}]
    critical: [{high: 99}]
    possible: [10, 300]
    high: prolonged_ptt
  thrombin_time:
    name: thrombin time
    loinc: 3243-3
    unit: s
    ranges: [{high: 20}]
  bleeding_time:
    name: bleeding time
    loinc: 11067-6
    unit: min
    ranges: [{low: 2, high: 7}]
    high: prolonged_bleeding_time
  fibrinogen:
    name: fibrinogen
    loinc: 3255-7
    unit: mg/dL
    conversions: {g/L: 100}
    ranges: [{low: 200, high: 400}]
    critical: [{low: 100}]
  d_dimer:
    name: D-dimer
    loinc: 48065-7
    unit: ng/mL
    conversions: {ug/mL: 1000, mg/L: 1000, ug/L: 1}
    ranges: [{high: 500}]
  fibrin_degradation_products:
    name: fibrin degradation products
    synonyms: [fibrin split products, fibrinogen degradation products]
    abbreviations: [FDP]
    loinc: 30226-5
    unit: ug/mL
    conversions: {mg/L: 1}
    ranges: [{high: 10}]
    high: d_dimer_high
  factor_viii:
    name: factor VIII activity
    synonyms: [factor viii]
    loinc: 3209-4
    unit: "%"
    conversions: {"[IU]/dL": 1}
    ranges: [{low: 50, high: 150}]
  factor_ix:
    name: factor IX activity
    synonyms: [factor ix]
    loinc: 3187-2
    unit: "%"
    conversions: {"[IU]/dL": 1}
    ranges: [{low: 50, high: 150}]
  von_willebrand_factor:
    name: von Willebrand factor antigen
    synonyms: [von willebrand factor, vwf antigen]
    abbreviations: [vWF, VWF]
    loinc: 27816-8
    unit: "%"
    conversions: {"[IU]/dL": 1}
    ranges: [{low: 50, high: 150}]
  antithrombin:
    name: antithrombin activity
    synonyms: [antithrombin (iii|)]
    loinc: 27811-9
    unit: "%"
    ranges: [{low: 80, high: 120}]
  # Electrolytes and kidney
  sodium:
    name: sodium
    abbreviations: [Na]
    loinc: 2951-2
    unit: meq/L
    conversions: {mmol/L: 1}
    ranges: [{low: 135, high: 146}]
    critical: [{low: 121, high: 159}]
    possible: [90, 210]
    high: hypernatremia
    low: hyponatremia
  potassium:
    name: potassium
    abbreviations: [K]
    loinc: 2823-3
    unit: meq/L
    conversions: {mmol/L: 1}
    ranges:
      - {age: [0, 0.1], low: 3.7, high: 6}
      - {low: 3.5, high: 5.0}
    critical:
      - {age: [0, 0.1], low: 2.8, high: 6.9}
      - {low: 2.8, high: 5.9}
    possible: [1, 12]
    high: hyperkalemia
    low: hypokalemia
  chloride:
    name: chloride
    abbreviations: [Cl, CL]
    loinc: 2075-0
    unit: meq/L
    conversions: {mmol/L: 1}
    ranges: [{low: 95, high: 105}]
    possible: [50, 160]
    high: hyperchloremia
    low: hypochloremia
  bicarbonate:
    name: bicarbonate
    synonyms: [bicarb, (total |)carbon dioxide, total co2, (co2|carbon dioxide) content, tco2]
    abbreviations: [HCO3, CO2]
    loinc: 1963-8
    unit: meq/L
    conversions: {mmol/L: 1}
    ranges: [{low: 22, high: 28}]
    critical: [{low: 11, high: 40}]
    possible: [1, 70]
  anion_gap:
    name: anion gap
    loinc: 33037-3
    unit: meq/L
    conversions: {mmol/L: 1}
    ranges: [{low: 6, high: 14}]
    critical: [{high: 24}]
  urea_nitrogen:
    name: urea nitrogen
    synonyms: [blood urea nitrogen]
    abbreviations: [BUN]
    loinc: 3094-0
    unit: mg/dL
    conversions: {mmol/L: 2.801}
    ranges: [{low: 7, high: 20}]
    critical: [{high: 99}]
    possible: [1, 400]
  urea:
    name: urea
    synonyms: [blood urea]
    unit: mg/dL
    conversions: {mmol/L: 6.006}
    ranges: [{high: 43}]
    high: urea_nitrogen_high
  creatinine:
    name: creatinine
    synonyms: [creat]
    abbreviations: [Cr, SCr]
    loinc: 2160-0
    molar_loinc: 14682-9
    unit: mg/dL
    conversions: {umol/L: 0.0113}
    ranges:
      - {age: [0, 0.1], low: 0.2, high: 1.0}
      - {age: [0.1, 12], low: 0.2, high: 0.7}
      - {low: 0.6, high: 1.2}
    critical:
      - {age: [0, 12], high: 2}
      - {high: 5}
    possible: [0.05, 40]
    high: elevated_creatinine
  bun_creatinine_ratio:
    name: BUN/creatinine ratio
    synonyms: [(bun|urea nitrogen) (to |)(creatinine|cr) ratio]
    loinc: 3097-3
    unit: "1"
    ranges: [{low: 10, high: 20}]
  gfr:
    name: glomerular filtration rate
    synonyms: [estimated (gfr|glomerular filtration rate)]
    abbreviations: [GFR, eGFR]
    loinc: 33914-3
    unit: "mL/min/{1.73_m2}"
    conversions: {mL/min: 1}
    ranges: [{low: 60}]
  creatinine_clearance:
    name: creatinine clearance
    abbreviations: [CrCl]
    loinc: 2164-2
    unit: mL/min
    conversions: {"mL/min/{1.73_m2}": 1}
    ranges: [{low: 80, high: 140}]
    low: gfr_low
  calcium:
    name: calcium
    synonyms: [total (serum |)calcium, corrected calcium]
    abbreviations: [Ca]
    loinc: 17861-6
    unit: mg/dL
    conversions: {mmol/L: 4.008, meq/L: 2.004}
    ranges:
      - {age: [0, 0.1], low: 7.6, high: 11}
      - {age: [0.1, 12], low: 8.6, high: 10.8}
      - {low: 8.4, high: 10.2}
    critical: [{low: 6.5, high: 12.9}]
    possible: [2.5, 25]
    high: hypercalcemia
    low: hypocalcemia
  ionized_calcium:
    name: ionized calcium
    synonyms: [free calcium, calcium ionized, ionized (ca|ca2)]
    loinc: 1994-3
    mass_loinc: 38230-9
    unit: mmol/L
    conversions: {mg/dL: 0.2495, meq/L: 0.5}
    ranges: [{low: 1.1, high: 1.35}]
    critical: [{low: 0.8, high: 1.6}]
    high: hypercalcemia
    low: hypocalcemia
  magnesium:
    name: magnesium
    abbreviations: [Mg]
    loinc: 19123-9
    molar_loinc: 2601-3
    unit: mg/dL
    conversions: {meq/L: 1.215, mmol/L: 2.431}
    ranges: [{low: 1.5, high: 2.5}]
    critical: [{low: 1, high: 4.9}]
    possible: [0.2, 20]
    high: hypermagnesemia
    low: hypomagnesemia
  phosphorus:
    name: phosphorus
    synonyms: [phosphate, phosphorous, inorganic (phosphorus|phosphate), phosphorus inorganic, phos]
    abbreviations: [PO4, PO43]
    loinc: 2777-1
    unit: mg/dL
    conversions: {mmol/L: 3.097}
    ranges:
      - {age: [0, 12], low: 4, high: 7}
      - {low: 2.5, high: 4.5}
    critical: [{low: 1.1, high: 9}]
    possible: [0.2, 30]
    high: hyperphosphatemia
    low: hypophosphatemia
  osmolality:
    name: serum osmolality
    synonyms: [osmolality, osmolarity, plasma osmolality]
    loinc: 2692-2
    unit: mosm/kg
    conversions: {mosm/L: 1, mmol/kg: 1}
    ranges: [{low: 275, high: 295}]
    critical: [{low: 250, high: 325}]
    possible: [180, 500]
  osmolar_gap:
    name: osmolar gap
    synonyms: [(osmolal|osmol) gap]
    unit: mosm/kg
    conversions: {mosm/L: 1, mmol/kg: 1}
    ranges: [{high: 10}]
  uric_acid:
    name: uric acid
    synonyms: [urate]
    loinc: 3084-1
    unit: mg/dL
    conversions: {umol/L: 0.0168}
    ranges: [{low: 3, high: 8.2}]
    possible: [0.1, 60]
    high: hyperuricemia
  lactate:
    name: lactate
    synonyms: [lactic acid]
    loinc: 2524-7
    mass_loinc: 14118-4
    unit: mmol/L
    conversions: {meq/L: 1, mg/dL: 0.111}
    ranges: [{high: 2.2}]
    critical: [{high: 3.9}]
    possible: [0.1, 45]
  ammonia:
    name: ammonia
    abbreviations: [NH3]
    loinc: 16362-6
    mass_loinc: 22763-7
    unit: umol/L
    conversions: {ug/dL: 0.587}
    ranges:
      - {age: [0, 0.1], high: 100}
      - {high: 50}
    critical:
      - {age: [0, 0.1], high: 150}
      - {high: 100}
    high: hyperammonemia
  # Glucose and lipids
  glucose:
    name: glucose
    synonyms: [(blood|serum|plasma) (glucose|sugar), random (blood |serum |plasma |)(glucose|sugar), glucose random,
      (postprandial|post prandial|nonfasting) (blood |)(glucose|sugar)]
    abbreviations: [Glu]
    loinc: 2345-7
    unit: mg/dL
    conversions: {mmol/L: 18.016}
    ranges:
      - {age: [0, 0.1], low: 45, high: 140}
      - {low: 70, high: 140}
    critical:
      - {age: [0, 0.1], low: 40, high: 300}
      - {low: 54, high: 400}
    possible: [5, 2700]
    high: hyperglycemia
    low: hypoglycemia
  fasting_glucose:
    name: fasting glucose
    synonyms: [fasting (blood|serum|plasma) (glucose|sugar), (serum |blood |)glucose fasting]
    abbreviations: [FBS, FPG]
    loinc: 1558-6
    unit: mg/dL
    conversions: {mmol/L: 18.016}
    ranges: [{low: 70, high: 110}]
    critical:
      - {age: [0, 0.1], low: 40, high: 300}
      - {low: 54, high: 400}
    possible: [5, 2700]
    high: hyperglycemia
    low: hypoglycemia
  fingerstick_glucose:
    name: fingerstick glucose
    synonyms: [(fingerstick|finger stick|capillary|bedside|point of care) (blood |)(glucose|sugar)]
    loinc: 41653-7
    unit: mg/dL
    conversions: {mmol/L: 18.016}
    ranges:
      - {age: [0, 0.1], low: 45, high: 140}
      - {low: 70, high: 140}
    critical:
      - {age: [0, 0.1], low: 40, high: 300}
      - {low: 54, high: 400}
    possible: [5, 2700]
    high: hyperglycemia
    low: hypoglycemia
  hemoglobin_a1c:
    name: hemoglobin A1c
    synonyms: [a1c, hba1c, hgba1c, (hb|hgb) a1c, (glycated|glycosylated) hemoglobin, glycohemoglobin]
    loinc: 4548-4
    unit: "%"
    conversions: {mmol/mol: [0.09148, 2.152]}
    ranges: [{high: 6}]
    possible: [2, 25]
  beta_hydroxybutyrate:
    name: beta-hydroxybutyrate
    clues: [(serum|blood|plasma) ketones]
    loinc: 6873-4
    mass_loinc: 29512-1
    unit: mmol/L
    conversions: {mg/dL: 0.096}
    ranges: [{high: 0.6}]
    high: ketonemia
  insulin_level:
    name: insulin level
    synonyms: [insulin, (serum|plasma|fasting) insulin, insulin concentration]
    loinc: 20448-7
    unit: "u[IU]/mL"
    conversions: {"m[IU]/L": 1, pmol/L: 0.144}
    ranges: [{low: 2, high: 25}]
  c_peptide:
    name: C-peptide
    loinc: 1986-9
    unit: ng/mL
    conversions: {nmol/L: 3.02, pmol/L: 0.00302}
    ranges: [{low: 0.8, high: 3.1}]
  proinsulin:
    name: proinsulin
    loinc: 27882-0
    unit: pmol/L
    ranges: [{high: 20}]
  glucagon_level:
    name: glucagon level
    synonyms: [glucagon, (serum|plasma) glucagon]
    unit: pg/mL
    conversions: {ng/L: 1}
    ranges: [{high: 150}]
  cholesterol:
    name: total cholesterol
    synonyms: [cholesterol, cholesterol total]
    loinc: 2093-3
    unit: mg/dL
    conversions: {mmol/L: 38.67}
    ranges: [{high: 200}]
    possible: [15, 3000]
  ldl:
    name: LDL cholesterol
    synonyms: [low density lipoprotein (cholesterol|), ldl c, low density lipoprotein ldl cholesterol]
    abbreviations: [LDL]
    loinc: 2089-1
    unit: mg/dL
    conversions: {mmol/L: 38.67}
    ranges: [{high: 160}]
  hdl:
    name: HDL cholesterol
    synonyms: [high density lipoprotein (cholesterol|), hdl c]
    abbreviations: [HDL]
    loinc: 2085-9
    unit: mg/dL
    conversions: {mmol/L: 38.67}
    ranges: [{low: 40}]
  triglycerides:
    name: triglycerides
    abbreviations: [TG]
    loinc: 2571-8
    unit: mg/dL
    conversions: {mmol/L: 88.57}
    ranges: [{high: 150}]
  # Liver, pancreas and proteins
  alt:
    name: alanine aminotransferase
    synonyms: [alanine (transaminase|amino transferase)]
    abbreviations: [ALT, SGPT, GPT]
    loinc: 1742-6
    unit: U/L
    conversions: {"[IU]/L": 1}
    ranges: [{high: 40}]
    critical: [{high: 999}]
    high: elevated_transaminases
  ast:
    name: aspartate aminotransferase
    synonyms: [aspartate (transaminase|amino transferase)]
    abbreviations: [AST, SGOT, GOT]
    loinc: 1920-8
    unit: U/L
    conversions: {"[IU]/L": 1}
    ranges: [{high: 40}]
    critical: [{high: 999}]
    high: elevated_transaminases
  alkaline_phosphatase:
    name: alkaline phosphatase
    synonyms: [alk phos, alkaline phosphatase activity]
    abbreviations: [ALP]
    loinc: 6768-6
    unit: U/L
    conversions: {"[IU]/L": 1}
    ranges:
      - {age: [0, 16], low: 80, high: 420}
      - {low: 25, high: 120}
  ggt:
    name: gamma-glutamyltransferase
    synonyms: [gamma glutamyl (transferase|transpeptidase), gamma gt, gamma glutamyltranspeptidase]
    abbreviations: [GGT, GGTP]
    loinc: 2324-2
    unit: U/L
    conversions: {"[IU]/L": 1}
    ranges:
      - {age: [0, 0.3], high: 200}
      - {high: 50}
  bilirubin:
    name: total bilirubin
    synonyms: [bilirubin, bilirubin total, total serum bilirubin, t bili]
    loinc: 1975-2
    unit: mg/dL
    conversions: {umol/L: 0.0585}
    ranges:
      - {age: [0, 0.04], high: 5}
      - {high: 1.2}
    critical: [{age: [0, 0.1], high: 17}]
    possible: [0, 90]
    high: hyperbilirubinemia
  direct_bilirubin:
    name: direct bilirubin
    synonyms: [conjugated bilirubin, bilirubin (direct|conjugated), direct (serum bilirubin|fraction), direct]
    loinc: 1968-7
    unit: mg/dL
    conversions: {umol/L: 0.0585}
    ranges:
      - {age: [0, 0.1], high: 1}
      - {high: 0.3}
    high: conjugated_hyperbilirubinemia
  indirect_bilirubin:
    name: indirect bilirubin
    synonyms: [unconjugated bilirubin, bilirubin (indirect|unconjugated), indirect]
    loinc: 1971-1
    unit: mg/dL
    conversions: {umol/L: 0.0585}
    ranges:
      - {age: [0, 0.04], high: 5}
      - {high: 1}
    high: unconjugated_hyperbilirubinemia
  bile_acids:
    name: bile acids
    synonyms: [total bile acids]
    loinc: 14628-2
    unit: umol/L
    ranges: [{high: 10}]
  albumin:
    name: albumin
    loinc: 1751-7
    unit: g/dL
    conversions: {g/L: 0.1}
    ranges: [{low: 3.5, high: 5.5}]
    possible: [0.4, 7.5]
    low: hypoalbuminemia
  total_protein:
    name: total protein
    synonyms: [protein, protein total, total serum protein]
    loinc: 2885-2
    unit: g/dL
    conversions: {g/L: 0.1}
    ranges: [{low: 6, high: 7.8}]
    possible: [1.5, 18]
  globulin:
    name: globulin
    loinc: 10834-0
    unit: g/dL
    conversions: {g/L: 0.1}
    ranges: [{low: 2.3, high: 3.5}]
  prealbumin:
    name: prealbumin
    loinc: 14338-8
    unit: mg/dL
    ranges: [{low: 16, high: 40}]
  amylase:
    name: amylase
    loinc: 1798-8
    unit: U/L
    conversions: {"[IU]/L": 1}
    ranges: [{low: 25, high: 125}]
  lipase:
    name: lipase
    loinc: 3040-3
    unit: U/L
    conversions: {"[IU]/L": 1}
    ranges: [{high: 160}]
  ldh:
    name: lactate dehydrogenase
    synonyms: [lactic (acid |)dehydrogenase]
    abbreviations: [LDH]
    loinc: 2532-0
    unit: U/L
    conversions: {"[IU]/L": 1}
    ranges: [{low: 45, high: 250}]
  ceruloplasmin:
    name: ceruloplasmin
    loinc: 2064-4
    unit: mg/dL
    conversions: {mg/L: 0.1, g/L: 100}
    ranges: [{low: 20, high: 50}]
  copper:
    name: serum copper
    synonyms: [copper]
    loinc: 5631-7
    unit: ug/dL
    conversions: {umol/L: 6.355}
    ranges: [{low: 70, high: 155}]
  alpha_1_antitrypsin:
    name: alpha-1 antitrypsin
    loinc: 1825-9
    unit: mg/dL
    conversions: {g/L: 100}
    ranges: [{low: 90, high: 200}]
  # Heart and muscle
  troponin:
    name: troponin
    synonyms: [(cardiac |)troponin (i|)]
    abbreviations: [cTnI, TnI]
    clues: [cardiac (enzymes|biomarkers|markers)]
    loinc: 10839-9
    unit: ng/mL
    conversions: {ng/L: 0.001, ug/L: 1, pg/mL: 0.001}
    ranges: [{high: 0.04}]
    critical: [{high: 0.1}]
  cardiac_enzymes:
    name: cardiac enzymes
    synonyms: [cardiac (biomarkers|markers)]
    unit: "1"
  troponin_t:
    name: troponin T
    synonyms: [cardiac troponin t]
    abbreviations: [cTnT, TnT]
    loinc: 6598-7
    unit: ng/mL
    conversions: {ng/L: 0.001, ug/L: 1, pg/mL: 0.001}
    ranges: [{high: 0.03}]
    critical: [{high: 0.1}]
    high: troponin_high
  creatine_kinase:
    name: creatine kinase
    synonyms: [(creatine|creatinine) phosphokinase, creatinine kinase]
    abbreviations: [CK, CPK]
    clues: [muscle enzymes]
    loinc: 2157-6
    unit: U/L
    conversions: {"[IU]/L": 1}
    ranges: [{high: 200}]
    critical: [{high: 5000}]
  ck_mb:
    name: CK-MB
    synonyms: [creatine kinase mb]
    loinc: 13969-1
    unit: ng/mL
    conversions: {ug/L: 1}
    ranges: [{high: 5}]
  bnp:
    name: B-type natriuretic peptide
    synonyms: [(brain|b type) natriuretic (peptide|protein)]
    abbreviations: [BNP]
    loinc: 30934-4
    unit: pg/mL
    conversions: {ng/L: 1}
    ranges: [{high: 100}]
  nt_probnp:
    name: NT-proBNP
    synonyms: [nt pro bnp, n terminal pro (bnp|b type natriuretic peptide|brain natriuretic peptide), probnp]
    loinc: 33762-6
    unit: pg/mL
    conversions: {ng/L: 1}
    ranges: [{high: 300}]
    high: bnp_high
  myoglobin:
    name: myoglobin
    loinc: 2639-3
    unit: ng/mL
    conversions: {ug/L: 1}
    ranges: [{high: 90}]
  aldolase:
    name: aldolase
    loinc: 1761-6
    unit: U/L
    conversions: {"[IU]/L": 1}
    ranges: [{high: 8}]
  # Iron, vitamins and metabolites
  iron_level:
    name: serum iron
    synonyms: [iron, (total|free) iron]
    abbreviations: [Fe]
    loinc: 2498-4
    unit: ug/dL
    conversions: {umol/L: 5.585}
    ranges: [{low: 50, high: 170}]
  ferritin:
    name: ferritin
    loinc: 2276-4
    unit: ng/mL
    conversions: {ug/L: 1}
    ranges:
      - {age: [0, 12], low: 10, high: 150}
      - {sex: F, low: 12, high: 150}
      - {low: 15, high: 250}
  tibc:
    name: total iron-binding capacity
    synonyms: [iron binding capacity]
    abbreviations: [TIBC]
    loinc: 2500-7
    unit: ug/dL
    conversions: {umol/L: 5.585}
    ranges: [{low: 250, high: 400}]
  transferrin:
    name: transferrin
    loinc: 3034-6
    unit: mg/dL
    conversions: {g/L: 100}
    ranges: [{low: 200, high: 360}]
    high: tibc_high
    low: tibc_low
  transferrin_saturation:
    name: transferrin saturation
    synonyms: [iron saturation, saturation of transferrin]
    abbreviations: [TSAT]
    loinc: 2502-3
    unit: "%"
    ranges: [{low: 20, high: 50}]
    possible: [0, 100]
  vitamin_b12_level:
    name: vitamin B12 level
    synonyms: [vitamin b12, b12, cobalamin]
    loinc: 2132-9
    unit: pg/mL
    conversions: {ng/L: 1, pmol/L: 1.355}
    ranges: [{low: 200, high: 900}]
  folate_level:
    name: folate level
    synonyms: [folate, (serum|plasma) folic acid, folic acid level]
    loinc: 2284-8
    unit: ng/mL
    conversions: {nmol/L: 0.441, ug/L: 1}
    ranges: [{low: 2.5, high: 20}]
  methylmalonic_acid:
    name: methylmalonic acid
    synonyms: [methylmalonate]
    abbreviations: [MMA]
    loinc: 13964-2
    unit: umol/L
    conversions: {nmol/L: 0.001}
    ranges: [{high: 0.4}]
  homocysteine:
    name: homocysteine
    loinc: 13965-9
    mass_loinc: 2428-1
    unit: umol/L
    ranges: [{high: 15}]
  vitamin_d_level:
    name: 25-hydroxyvitamin D
    synonyms: [25 (oh|hydroxy) vitamin (d|d3), 25 oh d, 25 hydroxyvitamin d3, 25 hydroxycholecalciferol, calcidiol, vitamin d]
    loinc: 62292-8
    unit: ng/mL
    conversions: {nmol/L: 0.4}
    ranges: [{low: 20, high: 100}]
  calcitriol_level:
    name: "1,25-dihydroxyvitamin D"
    synonyms: [1 25 dihydroxycholecalciferol, 1 25 (dihydroxy|oh 2|oh2) vitamin (d|d3), 1 25 dihydroxyvitamin d3, calcitriol]
    loinc: 1649-3
    unit: pg/mL
    conversions: {pmol/L: 0.417}
    ranges: [{low: 18, high: 72}]
  zinc_level:
    name: serum zinc
    synonyms: [zinc]
    loinc: 5763-8
    unit: ug/dL
    ranges: [{low: 60, high: 130}]
  phenylalanine:
    name: phenylalanine
    loinc: 14875-9
    unit: umol/L
    conversions: {mg/dL: 60.5}
    ranges: [{high: 120}]
  # Hormones
  tsh:
    name: thyroid-stimulating hormone
    synonyms: [thyrotropin]
    abbreviations: [TSH]
    loinc: 3016-3
    unit: "u[IU]/mL"
    conversions: {"m[IU]/L": 1}
    ranges:
      - {age: [0, 0.1], low: 0.7, high: 15}
      - {low: 0.4, high: 5}
  t4:
    name: thyroxine (T4)
    synonyms: [thyroxine, total (t4|thyroxine)]
    abbreviations: [T4]
    loinc: 3026-2
    unit: ug/dL
    conversions: {nmol/L: 0.0777}
    ranges: [{low: 5, high: 12}]
  free_t4:
    name: free T4
    synonyms: [free thyroxine, free thyroxine t4, t4 free, thyroxine free, ft4]
    loinc: 3024-7
    unit: ng/dL
    conversions: {pmol/L: 0.0777}
    ranges: [{low: 0.8, high: 1.8}]
    high: t4_high
    low: t4_low
  t3:
    name: triiodothyronine (T3)
    synonyms: [triiodothyronine, total (t3|triiodothyronine)]
    abbreviations: [T3]
    loinc: 3053-6
    unit: ng/dL
    conversions: {nmol/L: 65.1, ng/mL: 100}
    ranges: [{low: 80, high: 200}]
  free_t3:
    name: free T3
    synonyms: [free triiodothyronine, t3 free, ft3]
    loinc: 3051-0
    unit: pg/mL
    conversions: {pmol/L: 0.651}
    ranges: [{low: 2.3, high: 4.2}]
    high: t3_high
    low: t3_low
  thyroglobulin:
    name: thyroglobulin
    loinc: 3013-0
    unit: ng/mL
    conversions: {ug/L: 1}
    ranges: [{low: 3, high: 40}]
  calcitonin_level:
    name: calcitonin
    loinc: 1992-7
    unit: pg/mL
    conversions: {ng/L: 1}
    ranges: [{high: 10}]
  pth:
    name: parathyroid hormone
    synonyms: [intact (pth|parathyroid hormone), parathormone]
    abbreviations: [PTH, iPTH]
    loinc: 2731-8
    unit: pg/mL
    conversions: {ng/L: 1, pmol/L: 9.43}
    ranges: [{low: 10, high: 65}]
  pthrp:
    name: parathyroid hormone-related peptide
    synonyms: [(pth|parathyroid hormone) related (protein|peptide)]
    abbreviations: [PTHrP]
    unit: pmol/L
    ranges: [{high: 2.5}]
  cortisol:
    name: cortisol
    synonyms: [(morning|am) cortisol]
    loinc: 2143-6
    unit: ug/dL
    conversions: {nmol/L: 0.03625}
    ranges: [{low: 5, high: 23}]
  acth:
    name: adrenocorticotropic hormone
    synonyms: [corticotropin, adrenocorticotropin]
    abbreviations: [ACTH]
    loinc: 2141-0
    unit: pg/mL
    conversions: {pmol/L: 4.54, ng/L: 1}
    ranges: [{low: 7, high: 60}]
  aldosterone:
    name: aldosterone
    loinc: 1763-2
    unit: ng/dL
    conversions: {pmol/L: 0.036}
    ranges: [{low: 3, high: 30}]
  renin:
    name: plasma renin activity
    synonyms: [renin (activity|)]
    loinc: 2915-7
    unit: ng/mL/h
    ranges: [{low: 0.6, high: 4.3}]
  aldosterone_renin_ratio:
    name: aldosterone-to-renin ratio
    synonyms: [aldosterone (to |)(plasma |)renin (activity |)ratio]
    unit: "1"
    ranges: [{high: 20}]
  metanephrines:
    name: plasma metanephrines
    synonyms: [(plasma free |free |)metanephrines]
    loinc: 25474-8
    unit: nmol/L
    ranges: [{high: 0.9}]
  prolactin:
    name: prolactin
    loinc: 2842-3
    unit: ng/mL
    conversions: {ug/L: 1}
    ranges:
      - {sex: M, high: 20}
      - {high: 25}
  growth_hormone_level:
    name: growth hormone
    abbreviations: [GH]
    loinc: 2963-7
    unit: ng/mL
    conversions: {ug/L: 1}
    ranges: [{high: 5}]
  igf_1:
    name: insulin-like growth factor 1
    synonyms: [igf 1, somatomedin c, insulin like growth factor (i|)]
    abbreviations: [IGF1]
    loinc: 2484-4
    unit: ng/mL
    conversions: {ug/L: 1}
    ranges:
      - {age: [0, 18], low: 50, high: 600}
      - {low: 70, high: 300}
  adh:
    name: antidiuretic hormone
    abbreviations: [ADH]
    loinc: 3126-0
    unit: pg/mL
    ranges: [{low: 1, high: 5}]
  fsh:
    name: follicle-stimulating hormone
    abbreviations: [FSH]
    loinc: 15067-2
    unit: "m[IU]/mL"
    conversions: {"[IU]/L": 1, U/L: 1}
    ranges:
      - {age: [0, 9], high: 4}
      - {sex: M, low: 2, high: 15}
      - {low: 3, high: 30}
  lh:
    name: luteinizing hormone
    abbreviations: [LH]
    loinc: 10501-5
    unit: "m[IU]/mL"
    conversions: {"[IU]/L": 1, U/L: 1}
    ranges:
      - {age: [0, 9], high: 1}
      - {sex: M, low: 2, high: 12}
      - {low: 2, high: 30}
  lh_fsh_ratio:
    name: LH/FSH ratio
    synonyms: [lh (to |)fsh ratio]
    unit: "1"
    ranges: [{high: 2}]
  estradiol_level:
    name: estradiol
    clues: [estrogen (level|concentration), serum estrogen]
    loinc: 2243-4
    unit: pg/mL
    conversions: {pmol/L: 0.272}
    ranges:
      - {age: [0, 9], high: 20}
      - {sex: M, low: 10, high: 45}
      - {low: 25, high: 400}
  estrogen_level:
    name: estrogen level
    synonyms: [estrogen concentration, serum estrogen, level of estrogen]
    unit: pg/mL
  estriol:
    name: estriol
    synonyms: [unconjugated estriol]
    loinc: 2250-9
    unit: ng/mL
  progesterone_level:
    name: progesterone
    loinc: 2839-9
    unit: ng/mL
    conversions: {nmol/L: 0.314}
  testosterone_level:
    name: testosterone
    synonyms: [total testosterone]
    loinc: 2986-8
    unit: ng/dL
    conversions: {nmol/L: 28.84, ng/mL: 100}
    ranges:
      - {age: [0, 9], high: 20}
      - {sex: F, high: 70}
      - {sex: M, low: 280, high: 1100}
  free_testosterone:
    name: free testosterone
    loinc: 2991-8
    unit: pg/mL
    conversions: {ng/dL: 10}
    ranges:
      - {sex: F, high: 6.5}
      - {sex: M, low: 45, high: 250}
    high: testosterone_level_high
    low: testosterone_level_low
  dheas:
    name: dehydroepiandrosterone sulfate
    synonyms: [dhea (s|sulfate)]
    abbreviations: [DHEAS]
    clues: [dehydroepiandrosterone, DHEA]
    loinc: 2191-5
    unit: ug/dL
    conversions: {umol/L: 36.85, ug/mL: 100}
    ranges:
      - {sex: F, high: 380}
      - {high: 560}
  dhea_level:
    name: dehydroepiandrosterone
    abbreviations: [DHEA]
    unit: ng/dL
  androstenedione:
    name: androstenedione
    loinc: 1854-9
    unit: ng/dL
    conversions: {ng/mL: 100}
    ranges: [{high: 250}]
  hydroxyprogesterone_17:
    name: 17-hydroxyprogesterone
    synonyms: [17 (oh|hydroxy) progesterone, 17 ohp, 17 alpha hydroxyprogesterone]
    loinc: 1668-3
    unit: ng/dL
    conversions: {nmol/L: 33, ng/mL: 100}
    ranges: [{high: 200}]
  hcg:
    name: beta-hCG
    synonyms: [(beta |)human chorionic gonadotropin, (b|ß) hcg, hcg]
    loinc: 21198-7
    unit: "m[IU]/mL"
    conversions: {"[IU]/L": 1, U/L: 1, "[IU]/mL": 1000}
    ranges: [{high: 5}]
  inhibin_a:
    name: inhibin A
    clues: [inhibin]
    loinc: 23883-2
    unit: pg/mL
  papp_a:
    name: pregnancy-associated plasma protein A
    synonyms: [papp a]
    loinc: 32046-5
    unit: "m[IU]/L"
  gastrin:
    name: gastrin
    loinc: 2333-3
    unit: pg/mL
    conversions: {ng/L: 1}
    ranges: [{high: 100}]
  # Inflammation and immunity
  crp:
    name: C-reactive protein
    abbreviations: [CRP]
    loinc: 1988-5
    unit: mg/L
    conversions: {mg/dL: 10}
    ranges: [{high: 10}]
  procalcitonin:
    name: procalcitonin
    unit: ng/mL
    conversions: {ug/L: 1}
    ranges: [{high: 0.25}]
  c3:
    name: complement C3
    synonyms: [c3 (complement|level|concentration), serum c3]
    abbreviations: [C3]
    loinc: 4485-9
    unit: mg/dL
    conversions: {g/L: 100}
    ranges: [{low: 80, high: 180}]
    low: hypocomplementemia
  c4:
    name: complement C4
    synonyms: [c4 (complement|level|concentration), serum c4]
    abbreviations: [C4]
    loinc: 4498-2
    unit: mg/dL
    conversions: {g/L: 100}
    ranges: [{low: 12, high: 45}]
    low: hypocomplementemia
  ch50:
    name: total hemolytic complement
    abbreviations: [CH50]
    loinc: 4532-8
    unit: U/mL
    ranges: [{low: 30, high: 90}]
    low: hypocomplementemia
  igg:
    name: immunoglobulin G
    abbreviations: [IgG]
    loinc: 2465-3
    unit: mg/dL
    conversions: {g/L: 100}
    ranges:
      - {age: [0, 1], low: 200, high: 1200}
      - {age: [1, 6], low: 400, high: 1300}
      - {low: 650, high: 1500}
  iga:
    name: immunoglobulin A
    abbreviations: [IgA]
    loinc: 2458-8
    unit: mg/dL
    conversions: {g/L: 100}
    ranges:
      - {age: [0, 1], low: 5, high: 90}
      - {age: [1, 6], low: 20, high: 200}
      - {low: 76, high: 390}
  igm:
    name: immunoglobulin M
    abbreviations: [IgM]
    loinc: 2472-9
    unit: mg/dL
    conversions: {g/L: 100}
    ranges:
      - {age: [0, 1], low: 15, high: 150}
      - {low: 40, high: 345}
  ige:
    name: immunoglobulin E
    abbreviations: [IgE]
    loinc: 19113-0
    unit: "[IU]/mL"
    conversions: {U/mL: 1, "k[IU]/L": 1}
    ranges: [{high: 380}]
  rheumatoid_factor_level:
    name: rheumatoid factor level
    synonyms: [rheumatoid factor]
    abbreviations: [RF]
    loinc: 11572-5
    unit: "[IU]/mL"
    conversions: {U/mL: 1, "k[IU]/L": 1}
    ranges: [{high: 14}]
    high: positive rheumatoid factor
  aso_titer:
    name: antistreptolysin O titer
    synonyms: [(antistreptolysin|anti streptolysin) o]
    abbreviations: [ASO]
    loinc: 5370-2
    unit: "[IU]/mL"
    conversions: {U/mL: 1}
    ranges: [{high: 200}]
  ace_level:
    name: angiotensin-converting enzyme level
    synonyms: [angiotensin converting enzyme]
    abbreviations: [ACE]
    loinc: 2742-5
    unit: U/L
    conversions: {"[IU]/L": 1}
    ranges: [{low: 8, high: 53}]
  tryptase:
    name: tryptase
    loinc: 21582-2
    unit: ng/mL
    conversions: {ug/L: 1}
    ranges: [{high: 11.4}]
  beta_2_microglobulin:
    name: beta-2 microglobulin
    loinc: 1952-1
    unit: mg/L
    conversions: {ug/mL: 1}
    ranges: [{high: 2.5}]
  hiv_viral_load:
    name: HIV viral load
    synonyms: [hiv (1 |)rna]
    clues: [viral load]
    loinc: 20447-9
    unit: "{copies}/mL"
    ranges: [{high: 50}]
  viral_load:
    name: viral load
    unit: "{copies}/mL"
    ranges: [{high: 50}]
  # Tumor markers
  psa:
    name: prostate-specific antigen
    abbreviations: [PSA]
    loinc: 2857-1
    unit: ng/mL
    conversions: {ug/L: 1}
    ranges: [{high: 4}]
  afp:
    name: alpha-fetoprotein
    synonyms: [alpha feto protein]
    abbreviations: [AFP, MSAFP]
    loinc: 1834-1
    unit: ng/mL
    conversions: {ug/L: 1}
    ranges: [{age: [1, 120], high: 10}]
  cea:
    name: carcinoembryonic antigen
    abbreviations: [CEA]
    loinc: 2039-6
    unit: ng/mL
    conversions: {ug/L: 1}
    ranges: [{high: 5}]
  ca_125:
    name: CA-125
    synonyms: [cancer antigen 125]
    abbreviations: [CA125]
    loinc: 10334-1
    unit: U/mL
    conversions: {"[IU]/mL": 1}
    ranges: [{high: 35}]
  ca_19_9:
    name: CA 19-9
    synonyms: [(cancer|carbohydrate) antigen 19 9, ca19 9]
    loinc: 24108-3
    unit: U/mL
    conversions: {"[IU]/mL": 1}
    ranges: [{high: 37}]
  chromogranin_a:
    name: chromogranin A
    loinc: 9811-1
    unit: ng/mL
    ranges: [{high: 100}]
  # Drug and toxin levels
  ethanol_level:
    name: blood alcohol level
    synonyms: [(blood|serum) (alcohol|ethanol), (alcohol|ethanol) (level|concentration)]
    abbreviations: [BAC]
    loinc: 5643-2
    unit: mg/dL
    conversions: {"%": 1000, g/dL: 1000, mmol/L: 4.607}
    ranges: [{high: 10}]
    critical: [{high: 300}]
  acetaminophen_level:
    name: acetaminophen level
    synonyms: [serum acetaminophen, acetaminophen concentration]
    loinc: 3298-7
    unit: ug/mL
    conversions: {mg/L: 1}
    ranges: [{high: 30}]
    critical: [{high: 150}]
  salicylate_level:
    name: salicylate level
    synonyms: [serum salicylate, salicylate concentration]
    loinc: 4024-6
    unit: mg/dL
    conversions: {mg/L: 0.1}
    ranges: [{high: 30}]
    critical: [{high: 40}]
  lithium_level:
    name: lithium level
    synonyms: [serum lithium, lithium concentration]
    loinc: 14334-7
    mass_loinc: 3719-2
    unit: mmol/L
    conversions: {meq/L: 1}
    ranges: [{low: 0.6, high: 1.2}]
    critical: [{high: 1.5}]
  digoxin_level:
    name: digoxin level
    synonyms: [serum digoxin, digoxin concentration]
    loinc: 10535-3
    unit: ng/mL
    ranges: [{low: 0.5, high: 2}]
    critical: [{high: 2.4}]
  phenytoin_level:
    name: phenytoin level
    synonyms: [serum phenytoin, phenytoin concentration]
    loinc: 3968-5
    unit: ug/mL
    conversions: {mg/L: 1}
    ranges: [{low: 10, high: 20}]
    critical: [{high: 30}]
  valproate_level:
    name: valproate level
    synonyms: [valproic acid level, serum (valproate|valproic acid)]
    loinc: 4086-5
    unit: ug/mL
    conversions: {mg/L: 1}
    ranges: [{low: 50, high: 100}]
    critical: [{high: 150}]
  theophylline_level:
    name: theophylline level
    synonyms: [serum theophylline]
    loinc: 4049-3
    unit: ug/mL
    conversions: {mg/L: 1}
    ranges: [{low: 10, high: 20}]
    critical: [{high: 25}]
  lead_level:
    name: blood lead level
    synonyms: [(blood|serum|venous) lead, lead (level|concentration)]
    loinc: 5671-3
    unit: ug/dL
    ranges: [{high: 3.5}]
    critical: [{high: 44}]
  # Blood gases
  arterial_ph:
    name: arterial pH
    synonyms: [blood ph, serum ph]
    abbreviations: [pH, PH]
    specimen: arterial
    loinc: 2744-1
    unit: "1"
    ranges: [{low: 7.35, high: 7.45}]
    critical: [{low: 7.21, high: 7.59}]
    possible: [6.3, 8]
    high: alkalemia
    low: acidemia
  pco2:
    name: PaCO2
    synonyms: [pco2, carbon dioxide, partial pressure of (carbon dioxide|co2), carbon dioxide (tension|partial pressure), arterial (co2|carbon dioxide)]
    abbreviations: [CO2]
    specimen: arterial
    loinc: 2019-8
    unit: "mm[Hg]"
    conversions: {kPa: 7.5}
    ranges: [{low: 33, high: 45}]
    critical: [{low: 20, high: 65}]
    possible: [5, 250]
    high: hypercapnia
    low: hypocapnia
  po2:
    name: PaO2
    synonyms: [po2, partial pressure of (oxygen|o2), oxygen (tension|partial pressure)]
    abbreviations: [O2]
    specimen: arterial
    loinc: 2703-7
    unit: "mm[Hg]"
    conversions: {kPa: 7.5}
    ranges: [{low: 75}]
    critical: [{low: 55}]
    possible: [10, 760]
    low: hypoxemia
  base_excess:
    name: base excess
    specimen: arterial
    loinc: 1925-7
    unit: mmol/L
    conversions: {meq/L: 1}
    ranges: [{low: -2, high: 2}]
  a_a_gradient:
    name: alveolar-arterial gradient
    synonyms: [alveolar arterial (oxygen|o2) (gradient|difference)]
    abbreviations: [Aa gradient]
    specimen: arterial
    loinc: 19991-9
    unit: "mm[Hg]"
    ranges: [{high: 20}]
  pao2_fio2_ratio:
    name: PaO2/FiO2 ratio
    synonyms: [pao2 (to |)fio2 (ratio|)]
    specimen: arterial
    unit: "mm[Hg]"
    conversions: {"1": 1}
    ranges: [{low: 300}]
  # Venous gases
  venous_ph:
    name: venous pH
    synonyms: [ph vbg, venous blood ph]
    loinc: 2746-6
    unit: "1"
    ranges: [{low: 7.31, high: 7.41}]
    critical: [{low: 7.2, high: 7.59}]
    possible: [6.3, 8]
    high: alkalemia
    low: acidemia
  mixed_venous_oxygen_saturation:
    name: mixed venous oxygen saturation
    synonyms: [mixed venous (o2 |)saturation, svo2]
    loinc: 2711-0
    unit: "%"
    ranges: [{low: 60, high: 80}]
  # Urine
  urine_ph:
    name: urine pH
    synonyms: [urinary ph]
    abbreviations: [pH, PH]
    specimen: urine
    loinc: 2756-5
    unit: "1"
    ranges: [{low: 4.5, high: 8}]
    possible: [3.5, 10]
  urine_specific_gravity:
    name: urine specific gravity
    synonyms: [specific gravity]
    specimen: urine
    loinc: 2965-2
    unit: "1"
    ranges: [{low: 1.005, high: 1.03}]
    possible: [1, 1.1]
  urine_osmolality:
    name: urine osmolality
    synonyms: [osmolality, osmolarity, urinary osmolality, urine osmolarity]
    specimen: urine
    loinc: 2695-5
    unit: mosm/kg
    conversions: {mosm/L: 1, mmol/kg: 1}
    ranges: [{low: 300, high: 900}]
  urine_sodium:
    name: urine sodium
    synonyms: [sodium, urinary sodium, urine na]
    abbreviations: [Na]
    specimen: urine
    loinc: 2955-3
    unit: meq/L
    conversions: {mmol/L: 1}
    ranges: [{low: 20, high: 40}]
  urine_potassium:
    name: urine potassium
    synonyms: [potassium, urinary potassium, urine k]
    abbreviations: [K]
    specimen: urine
    loinc: 2828-2
    unit: meq/L
    conversions: {mmol/L: 1}
    ranges: [{low: 15, high: 60}]
  urine_chloride:
    name: urine chloride
    synonyms: [chloride, urinary chloride, urine cl]
    abbreviations: [Cl]
    specimen: urine
    loinc: 2078-4
    unit: meq/L
    conversions: {mmol/L: 1}
    ranges: [{low: 20, high: 40}]
  urine_creatinine:
    name: urine creatinine
    synonyms: [creatinine, urinary creatinine]
    abbreviations: [Cr]
    specimen: urine
    loinc: 2161-8
    unit: mg/dL
    conversions: {mmol/L: 11.31}
  urine_urea_nitrogen:
    name: urine urea nitrogen
    synonyms: [urea nitrogen]
    specimen: urine
    loinc: 3095-7
    unit: mg/dL
  fena:
    name: fractional excretion of sodium
    synonyms: [fractional (sodium excretion|excretion of na)]
    abbreviations: [FENa, FeNa, FENA]
    specimen: urine
    unit: "%"
    ranges: [{low: 1, high: 2}]
  urine_glucose:
    name: urine glucose
    synonyms: [glucose, urinary glucose]
    specimen: urine
    loinc: 2350-7
    unit: mg/dL
    ranges: [{high: 15}]
    high: glucosuria
  urine_ketones:
    name: urine ketones
    synonyms: [ketones, urinary ketones]
    specimen: urine
    loinc: 5797-6
    unit: mg/dL
    ranges: [{high: 5}]
    high: ketonuria
  urine_protein:
    name: urine protein
    synonyms: [protein, total protein, urinary protein]
    specimen: urine
    loinc: 2888-6
    unit: mg/dL
    conversions: {g/L: 100, mg/L: 0.1}
    ranges: [{high: 15}]
    high: proteinuria
  urine_protein_24h:
    name: 24-hour urine protein
    synonyms: [protein, (urine|urinary) protein (excretion|), protein excretion, 24 (hour|h) urinary protein]
    specimen: urine
    loinc: 2889-4
    unit: mg/d
    conversions: {g/d: 1000, g: 1000}
    ranges: [{high: 150}]
    high: proteinuria
  urine_protein_creatinine_ratio:
    name: urine protein/creatinine ratio
    synonyms: [protein (to |)creatinine ratio]
    abbreviations: [UPCR]
    specimen: urine
    loinc: 2890-2
    unit: mg/mg
    conversions: {"1": 1, mg/g: 0.001}
    ranges: [{high: 0.2}]
    high: proteinuria
  urine_albumin:
    name: urine albumin
    synonyms: [albumin, urinary albumin, microalbumin]
    specimen: urine
    loinc: 14957-5
    unit: mg/L
    conversions: {mg/dL: 10}
    ranges: [{high: 30}]
    high: albuminuria
  urine_albumin_24h:
    name: 24-hour urine albumin
    synonyms: [albumin, (urine|urinary) albumin, albumin excretion]
    specimen: urine
    loinc: 14956-7
    unit: mg/d
    conversions: {g/d: 1000}
    ranges: [{high: 30}]
    high: albuminuria
  urine_albumin_creatinine_ratio:
    name: urine albumin/creatinine ratio
    synonyms: [(albumin|microalbumin) (to |)creatinine ratio]
    abbreviations: [UACR]
    specimen: urine
    loinc: 14959-1
    unit: mg/g
    ranges: [{high: 30}]
    high: albuminuria
  urine_wbc:
    name: urine leukocytes
    synonyms: [leukocytes, leukocyte count, white (blood |)cells, pus cells, (urine|urinary) wbc]
    abbreviations: [WBC, WBCs]
    specimen: urine
    loinc: 5821-4
    unit: "/[HPF]"
    ranges: [{high: 5}]
    high: pyuria
  urine_rbc:
    name: urine erythrocytes
    synonyms: [erythrocytes, red (blood |)cells, (urine|urinary) rbc]
    abbreviations: [RBC, RBCs]
    specimen: urine
    loinc: 13945-1
    unit: "/[HPF]"
    ranges: [{high: 3}]
    high: hematuria
  urine_squamous_cells:
    name: urine squamous epithelial cells
    synonyms: [(squamous |)epithelial cells]
    specimen: urine
    loinc: 11277-1
    unit: "/[HPF]"
    ranges: [{high: 5}]
  urine_urobilinogen:
    name: urine urobilinogen
    synonyms: [urobilinogen]
    specimen: urine
    loinc: 3107-0
    unit: mg/dL
    ranges: [{low: 0.1, high: 1}]
  urine_colony_count:
    name: urine colony count
    synonyms: [colony count]
    specimen: urine
    unit: "[CFU]/mL"
    ranges: [{high: 10000}]
  urine_calcium:
    name: 24-hour urine calcium
    synonyms: [calcium, (urine|urinary) calcium (excretion|), calcium excretion]
    specimen: urine
    loinc: 6874-2
    unit: mg/d
    ranges: [{low: 100, high: 300}]
    high: hypercalciuria
    low: hypocalciuria
  urine_cortisol:
    name: 24-hour urine free cortisol
    synonyms: [cortisol, free cortisol, (urine|urinary) (free |)cortisol]
    specimen: urine
    loinc: 2147-7
    unit: ug/d
    ranges: [{high: 50}]
    high: cortisol_high
  urine_metanephrines:
    name: 24-hour urine metanephrines
    synonyms: [metanephrines, (urine|urinary) metanephrines]
    clues: [(urine|urinary) catecholamines]
    specimen: urine
    loinc: 2609-6
    unit: ug/d
    conversions: {mg/d: 1000}
    ranges: [{high: 900}]
    high: metanephrines_high
  urine_vma:
    name: urine vanillylmandelic acid
    synonyms: [vanillylmandelic acid]
    abbreviations: [VMA]
    specimen: urine
    loinc: 3122-9
    unit: mg/d
    ranges: [{high: 7}]
  urine_hva:
    name: urine homovanillic acid
    synonyms: [homovanillic acid]
    abbreviations: [HVA]
    specimen: urine
    unit: mg/d
    ranges: [{high: 9}]
  urine_5_hiaa:
    name: urine 5-hydroxyindoleacetic acid
    synonyms: [5 hydroxyindoleacetic acid, 5 hiaa]
    specimen: urine
    loinc: 1695-6
    unit: mg/d
    ranges: [{high: 8}]
  urine_copper:
    name: 24-hour urine copper
    synonyms: [copper, (urine|urinary) copper (excretion|)]
    specimen: urine
    unit: ug/d
    ranges: [{high: 40}]
  # Cerebrospinal fluid
  csf_opening_pressure:
    name: CSF opening pressure
    synonyms: [opening pressure, (csf|cerebrospinal fluid) pressure]
    specimen: csf
    unit: "cm[H2O]"
    conversions: {"mm[H2O]": 0.1, "mm[Hg]": 1.36}
    ranges: [{low: 6, high: 20}]
  csf_glucose:
    name: CSF glucose
    synonyms: [glucose, cerebrospinal fluid glucose]
    specimen: csf
    loinc: 2342-4
    unit: mg/dL
    conversions: {mmol/L: 18.016}
    ranges: [{low: 40, high: 80}]
    critical: [{low: 30}]
  csf_protein:
    name: CSF protein
    synonyms: [protein, total protein, cerebrospinal fluid protein]
    specimen: csf
    loinc: 2880-3
    unit: mg/dL
    conversions: {g/L: 100}
    ranges:
      - {age: [0, 0.1], high: 120}
      - {high: 45}
  csf_wbc:
    name: CSF leukocyte count
    synonyms: [leukocytes, leukocyte count, white (blood |)(cell|cell count), wbc count, cell count,
      csf (wbc|leukocytes|white blood cells|cell count)]
    abbreviations: [WBC, WBCs]
    specimen: csf
    loinc: 806-0
    unit: /uL
    conversions: {10*9/L: 1000, 10*3/uL: 1000}
    ranges:
      - {age: [0, 0.1], high: 20}
      - {high: 5}
    high: csf_pleocytosis
  csf_rbc:
    name: CSF erythrocyte count
    synonyms: [erythrocytes, erythrocyte count, red (blood |)(cell|cell count), rbc count, csf (rbc|red blood cells)]
    abbreviations: [RBC, RBCs]
    specimen: csf
    loinc: 26454-9
    unit: /uL
    conversions: {10*9/L: 1000, 10*3/uL: 1000}
    ranges: [{high: 5}]
  csf_neutrophils:
    name: CSF neutrophils
    synonyms: [(segmented |)neutrophils, polymorphonuclear (cells|leukocytes)]
    abbreviations: [PMN, PMNs]
    specimen: csf
    loinc: 26512-4
    unit: "%"
    ranges: [{high: 50}]
  csf_lymphocytes:
    name: CSF lymphocytes
    synonyms: [lymphocytes]
    specimen: csf
    loinc: 26479-6
    unit: "%"
    ranges: [{high: 70}]
  csf_lactate:
    name: CSF lactate
    synonyms: [lactate, lactic acid]
    specimen: csf
    unit: mmol/L
    conversions: {mg/dL: 0.111}
    ranges: [{high: 2.8}]
  # Pleural fluid
  pleural_protein:
    name: pleural fluid protein
    synonyms: [protein, total protein, pleural protein]
    specimen: pleural
    loinc: 2882-9
    unit: g/dL
    conversions: {g/L: 0.1}
    ranges: [{high: 3}]
  pleural_ldh:
    name: pleural fluid LDH
    synonyms: [lactate dehydrogenase, pleural ldh]
    abbreviations: [LDH]
    specimen: pleural
    loinc: 2530-4
    unit: U/L
    conversions: {"[IU]/L": 1}
    ranges: [{high: 200}]
  pleural_glucose:
    name: pleural fluid glucose
    synonyms: [glucose, pleural glucose]
    specimen: pleural
    loinc: 2346-5
    unit: mg/dL
    conversions: {mmol/L: 18.016}
    ranges: [{low: 60}]
  pleural_ph:
    name: pleural fluid pH
    synonyms: [pleural ph]
    abbreviations: [pH]
    specimen: pleural
    loinc: 2748-2
    unit: "1"
    ranges: [{low: 7.3}]
  pleural_wbc:
    name: pleural fluid leukocyte count
    synonyms: [leukocytes, leukocyte count, white (blood |)(cell|cell count), wbc count, cell count]
    abbreviations: [WBC, WBCs]
    specimen: pleural
    loinc: 52819-0
    unit: /uL
    conversions: {10*9/L: 1000, 10*3/uL: 1000}
    ranges: [{high: 1000}]
  pleural_triglycerides:
    name: pleural fluid triglycerides
    synonyms: [triglycerides]
    specimen: pleural
    loinc: 9619-8
    unit: mg/dL
    ranges: [{high: 110}]
  pleural_ada:
    name: pleural fluid adenosine deaminase
    synonyms: [adenosine deaminase]
    specimen: pleural
    unit: U/L
    conversions: {"[IU]/L": 1}
    ranges: [{high: 40}]
  # Ascitic fluid
  ascitic_albumin:
    name: ascitic fluid albumin
    synonyms: [albumin, ascitic albumin]
    specimen: ascitic
    loinc: 1749-1
    unit: g/dL
    conversions: {g/L: 0.1}
  ascitic_protein:
    name: ascitic fluid protein
    synonyms: [protein, total protein, ascitic protein]
    specimen: ascitic
    loinc: 2883-7
    unit: g/dL
    conversions: {g/L: 0.1}
    ranges: [{high: 2.5}]
  ascitic_glucose:
    name: ascitic fluid glucose
    synonyms: [glucose]
    specimen: ascitic
    loinc: 2347-3
    unit: mg/dL
    conversions: {mmol/L: 18.016}
    ranges: [{low: 50}]
  ascitic_wbc:
    name: ascitic fluid leukocyte count
    synonyms: [leukocytes, leukocyte count, white (blood |)(cell|cell count), wbc count, cell count]
    abbreviations: [WBC, WBCs]
    specimen: ascitic
    loinc: 51926-4
    unit: /uL
    conversions: {10*9/L: 1000, 10*3/uL: 1000}
    ranges: [{high: 500}]
  ascitic_neutrophils:
    name: ascitic fluid neutrophil count
    synonyms: [neutrophils, (absolute |)neutrophil count, polymorphonuclear (cell|leukocyte) (count|), pmn count]
    abbreviations: [PMN, PMNs]
    specimen: ascitic
    loinc: 35005-8
    unit: /uL
    conversions: {10*9/L: 1000, 10*3/uL: 1000}
    ranges: [{high: 249}]
  saag:
    name: serum-ascites albumin gradient
    synonyms: [serum (to |)(ascites|ascitic|ascitic fluid) albumin gradient]
    abbreviations: [SAAG]
    specimen: ascitic
    unit: g/dL
    conversions: {g/L: 0.1, "1": 1}
    ranges: [{low: 1.05, high: 1.09}]
  # Synovial fluid
  synovial_wbc:
    name: synovial fluid leukocyte count
    synonyms: [leukocytes, leukocyte count, white (blood |)(cell|cell count), wbc count, cell count,
      (synovial|synovial fluid|joint fluid) (wbc|wbc count|white blood cell count)]
    abbreviations: [WBC, WBCs]
    specimen: synovial
    loinc: 53557-5
    unit: /uL
    conversions: {10*9/L: 1000, 10*3/uL: 1000}
    ranges: [{high: 2000}]
  synovial_neutrophils:
    name: synovial fluid neutrophils
    synonyms: [(segmented |)neutrophils, polymorphonuclear (cells|leukocytes)]
    abbreviations: [PMN, PMNs]
    specimen: synovial
    loinc: 26522-3
    unit: "%"
    ranges: [{high: 25}]
  synovial_glucose:
    name: synovial fluid glucose
    synonyms: [glucose]
    specimen: synovial
    loinc: 2348-1
    unit: mg/dL
    ranges: [{low: 50}]
  # Stool
  fecal_fat:
    name: fecal fat
    synonyms: [(fecal|stool) fat (content|excretion|)]
    specimen: stool
    loinc: 16142-2
    unit: g/d
    ranges: [{high: 7}]
    high: steatorrhea
  fecal_calprotectin:
    name: fecal calprotectin
    synonyms: [calprotectin]
    specimen: stool
    loinc: 38445-3
    unit: ug/g
    ranges: [{high: 50}]
  fecal_elastase:
    name: fecal elastase
    synonyms: [(stool |)elastase]
    specimen: stool
    loinc: 25907-7
    unit: ug/g
    ranges: [{low: 200}]
  stool_osmotic_gap:
    name: stool osmotic gap
    synonyms: [(stool|fecal) (osmotic|osmolar|osmolal) gap]
    specimen: stool
    unit: mosm/kg
    conversions: {mosm/L: 1, mmol/kg: 1}
    ranges: [{low: 50, high: 125}]
  stool_ph:
    name: stool pH
    synonyms: [fecal ph]
    abbreviations: [pH]
    specimen: stool
    loinc: 2755-7
    unit: "1"
    ranges: [{low: 6}]
  # Sweat
  sweat_chloride:
    name: sweat chloride
    synonyms: [chloride, sweat (chloride |)test, sweat chloride concentration]
    abbreviations: [Cl]
    specimen: sweat
    loinc: 2077-6
    unit: mmol/L
    conversions: {meq/L: 1}
    ranges: [{high: 59}]
