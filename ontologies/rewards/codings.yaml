# Model-written from the ICD-10-CM guidelines; not clinically reviewed. Format: docs/tasks.md
# The codings that the diagnosis reward allows beside a label's own. A code stands for all below it.
# The obstetric and newborn codes are in coding/chapters.yaml, and the tabular gives its own notes.

# Each code of `accept` earns what the label does. With `beside`, the patient must also have one
# condition from each of those lists.
alternatives:
  # Hypertension with heart or kidney disease (I.C.9.a)
  - {label: [I50], beside: [&hypertension [I10-I16]], accept: [I11.0]}
  - {label: [I51.4-I51.7, I51.89, I51.9], beside: [*hypertension], accept: [I11]}
  - {label: [N18], beside: [*hypertension], accept: [I12]}
  - {label: [I50], beside: [*hypertension, [N18, I12]], accept: [I13.0, I13.2]}
  - {label: [N18], beside: [*hypertension, [I50, I51, I11]], accept: [I13]}
  - {label: [I10], beside: [[I50]], accept: [I11.0]}
  - {label: [I10], beside: [[N18]], accept: [I12]}
  - {label: [I11.0, I13.0, I13.2], accept: [I50.9]}
  - {label: [I50], beside: [[I05-I09]], accept: [I09.81]}
  # Coronary disease with angina (I.C.9.b)
  - {label: [I20.0], accept: [I25.110]}
  - {label: [I20.89, I20.9], accept: [I20.89, I20.9, I25.118, I25.119]}
  - {label: [I25.10], beside: [[I20]], accept: [I25.11]}
  # Diabetes "with" a complication (I.A.15, I.C.4.a)
  - {label: [N18], beside: [&type_1 [E10]], accept: [E10.22]}
  - {label: [N18], beside: [&type_2 [E11]], accept: [E11.22]}
  - {label: [G62.9, G63], beside: [*type_1], accept: [E10.40, E10.42]}
  - {label: [G62.9, G63], beside: [*type_2], accept: [E11.40, E11.42]}
  - {label: [K31.84], beside: [*type_1], accept: [E10.43]}
  - {label: [K31.84], beside: [*type_2], accept: [E11.43]}
  - {label: [I73.9, I70.2], beside: [*type_1], accept: [E10.51, E10.52]}
  - {label: [I73.9, I70.2], beside: [*type_2], accept: [E11.51, E11.52]}
  - {label: [L97.4, L97.5], beside: [*type_1], accept: [E10.621]}
  - {label: [L97.4, L97.5], beside: [*type_2], accept: [E11.621]}
  - {label: [M14.6], beside: [*type_1], accept: [E10.610]}
  - {label: [M14.6], beside: [*type_2], accept: [E11.610]}
  - {label: [H25, H26.9], beside: [*type_1], accept: [E10.36]}
  - {label: [H25, H26.9], beside: [*type_2], accept: [E11.36]}
  - {label: [E16.0-E16.2], beside: [*type_1], accept: [E10.64]}
  - {label: [E16.0-E16.2], beside: [*type_2], accept: [E11.64]}
  - {label: [E10.9], accept: [E10.65]}
  - {label: [E11.9], accept: [E11.65]}
  # Other combination codes
  - {label: [J45], beside: [[J44]], accept: [J44.89]}
  - {label: [J44.9], accept: [J43.9, J44.89]}
  - {label: [J43.9], accept: [J44.9, J43.2]}
  - {label: [K81.0], accept: [K80.00, K80.01]}
  - {label: [K80.00], accept: [K81.0]}
  - {label: [K83.09], accept: [K80.30-K80.33]}
  - {label: [K80.20], accept: [K80.50]}
  - {label: [N20.0, N20.1, N20.9], accept: [N20.0-N20.2, N20.9, N13.2]}
  - {label: [K74.60], beside: [[F10]], accept: [K70.3]}
  - {label: [I85.00], beside: [&cirrhosis [K70, K74, K76.6]], accept: [I85.10]}
  - {label: [I85.01], beside: [*cirrhosis], accept: [I85.11]}
  - {label: [D63.8, D64.9], beside: [[N18]], accept: [D63.1]}
  - {label: [D63.8, D64.9], beside: [[C00-C96]], accept: [D63.0]}
  - {label: [R65.2], accept: [A41.9]}
  - {label: [N40.0], accept: [N40.1]}
  # The same disease, as another category has it: a nerve's lesion and its injury...
  - {label: [G56.1], accept: [S44.1, S54.1, S64.1]}
  - {label: [G56.2], accept: [S44.0, S54.0, S64.0]}
  - {label: [G56.3], accept: [S44.2, S54.2, S64.2]}
  - {label: [G57.0], accept: [S74.0]}
  - {label: [G57.2], accept: [S74.1]}
  - {label: [G57.3], accept: [S84.1]}
  - {label: [G57.4], accept: [S84.0]}
  - {label: [G54.0], accept: [S14.3]}
  - {label: [S44.1, S54.1, S64.1], accept: [G56.1]}
  - {label: [S44.0, S54.0, S64.0], accept: [G56.2]}
  - {label: [S44.2, S54.2, S64.2], accept: [G56.3]}
  - {label: [S74.0], accept: [G57.0]}
  - {label: [S74.1], accept: [G57.2]}
  - {label: [S84.1], accept: [G57.3]}
  - {label: [S84.0], accept: [G57.4]}
  - {label: [S14.3], accept: [G54.0]}
  # ...a disease and the state that it brings...
  - {label: [M19.90], accept: [M15.0, M15.9]}
  - {label: [D3A, C7A], accept: [E34.00]}
  - {label: [E34.00], accept: [C7A.00, D3A.00]}
  - {label: [E53.8], accept: [D51.3, D51.8, D51.9, D52.0, D52.9]}
  - {label: [D51.3, D51.8, D51.9, D52.0, D52.9], accept: [E53.8]}
  - {label: [I77.3, I70.1], accept: [I15.0]}
  - {label: [I15.0], accept: [I70.1]}
  - {label: [D57.1], accept: [D57.00, D57.09]}
  - {label: [O36.01], accept: [O36.09]}
  # ...and a complication of a procedure, coded without its cause
  - {label: [I97.63], accept: [K68.3]}
  - {label: [J95.811], accept: [J93.83, J93.9]}
  - {label: [E89.0], accept: [E03.9]}
  - {label: [E89.2], accept: [E20.9]}
  - {label: [K91.3], accept: [K56.609]}
  - {label: [K91.89], accept: [K56.0, K56.7]}
  - {label: [I97.2], accept: [I89.0]}
  # A detail that is the clinician's to judge, where the label leaves it unspecified
  - {label: [F32.9], accept: [F32.0-F32.2]}
  - {label: [F33.9], accept: [F33.0-F33.2]}
  - {label: [F31.10], accept: [F31.11-F31.13]}
  - {label: [F50.20], accept: [F50.21-F50.24]}
  - {label: [F50.00], accept: [F50.01]}
  - {label: [F90.9], accept: [F90.0-F90.2]}
  - {label: [F43.10], accept: [F43.11, F43.12]}
  - {label: [F43.20], accept: [F43.21-F43.25]}
  - {label: [F10.10, F10.20], accept: [F10.10, F10.20]}
  - {label: [F10.239], accept: [F10.230, F10.130, F10.139, F10.930, F10.939]}
  - {label: [F10.929, F10.129], accept: [F10.120, F10.129, F10.220, F10.229, F10.920, F10.929]}
  - {label: [F11.23, F11.93], accept: [F11.13, F11.23, F11.93]}
  - {label: [G30.9], accept: [G30.0, G30.1]}
  - {label: [G43.909], accept: [G43.009]}
  - {label: [G44.009, G44.019], accept: [G44.009, G44.019]}
  - {label: [G44.209], accept: [G44.219, G44.229]}
  - {label: [I48.91], accept: [I48.0, I48.19]}
  - {label: [I50.9], accept: [I50.1, I50.20, I50.21, I50.23]}
  - {label: [I50.20], accept: [I50.21-I50.23]}
  - {label: [I50.30], accept: [I50.31-I50.33]}
  - {label: [J45.909], accept: [J45.20, J45.30, J45.40, J45.50]}
  - {label: [J45.901], accept: [J45.21, J45.31, J45.41, J45.51]}
  - {label: [K35.80], accept: [K35.30, K35.890]}
  - {label: [M32.9], accept: [M32.10, M32.19]}

# Codes that are reported with a label, and neither earn nor cost (I.B.7, I.C.1, I.C.2, I.C.19, I.C.20).
additional:
  S00-T88: [V00-Y99]
  A00-B99: [Z16]
  A40-A41: [R65.2, R57, N17, J96, N39.0, J18.9]
  C00-C96: [C77-C79, Z17, D63.0]
  C77-C79: [C00-C75, C80.1]
  G00-G09: &organisms [B95-B97]
  H60-H70: *organisms
  I30-I41: *organisms
  J00-J22: *organisms
  K65: *organisms
  L00-L08: *organisms
  M86: [B95-B97, E10.69, E11.69]
  N10-N12: *organisms
  N30-N39: *organisms
  I60-I63: [G81, R47, R29.7, R29.810]
  B37.2: [L22, L30.4]
  E84: [K86.81, J47]
  T74: [S00-T34, Y07]
  T76: [S00-T34, Y07]

# The codes that a chart shows, by a concept that it affirms...
shown_by_concept:
  smoking: [F17.2, Z72.0, Z87.891, Z71.6, O99.33]
  former_smoker: [Z87.891]
  smokeless_tobacco: [F17.22, Z72.0]
  secondhand_smoke: [Z77.22]
  heavy_alcohol_use: [F10.1, F10.2, F10.9]
  illicit_drug_use: [F11-F16, F18, F19]
  injection_drug_use: [F11, F19]
  homelessness: [Z59.0]
  bmi: [Z68]
  obesity: [E66, Z68]
  medication_nonadherence: [Z91.1]
  unvaccinated: [Z28]
  vaccination_given: [Z23]
  prematurity: [P07]
  low_birth_weight: [P05, P07]
  hiv_infection: [B20, Z21]
# ...by a section that affirms anything...
shown_by_section:
  medications: [Z79]
  family_history: [Z80-Z84]
  pmh: [Z85-Z87]
  psh: [Z89, Z90, Z93-Z98]
  allergies: [Z88, Z91.0]
# ...and by the patient's state at a visit.
shown_by_state:
  pregnancy: [Z3A, Z33.1, Z37, O09]
  puerperium: [Z37, Z39]
  newborn: [Z38]

# How a history words the age of a newborn, and the weeks of a pregnancy.
newborn: '\b(newborn|neonate)\b|\b(\d+[- ](minute|hour)|(1?\d|2[0-8])[- ]day|[1-3][- ]week)s?[- ]old\b'
weeks: '\b(\d{1,2})[- ](?:weeks?|wks?)\b[^.]{0,20}(?:gestation|pregnan)'

# Words of a code's title that a chart need not have.
filler: [acute, and, at, by, classified, due, elsewhere, encounter, for, idiopathic, in, initial, nos, not, of, "on", or, other, primary,
  region, site, specified, to, unspecified, with]

# A code with one of these details is right only if the visit states it.
must_be_stated: [left, right, bilateral, first, second, third, remission, relapse, intractable, recurrent, subsequent, sequela, induced, secondary, congenital]

# A chart states a title's word by any of these.
stated_as:
  large: [colon, colonic, cecum, sigmoid, rectum, colitis]
  small: [ileum, ileal, jejunum, duodenum, ileitis]
  intestine: [colon, colonic, cecum, sigmoid, rectum, colitis, ileum, ileal, jejunum, duodenum, ileitis, bowel]
  vertebrae: [vertebra, vertebral, spine, spinal]
  kidney: [renal]
  lung: [pulmonary]
  liver: [hepatic]
  hemorrhage: [bleeding, hematemesis, melena, hematochezia]
  bleeding: [hemorrhage, hematemesis, melena, hematochezia, bloody]
