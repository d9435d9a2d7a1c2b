# Model-written; not clinically reviewed. Format: docs/coding.md
# The code that a disease takes in a pregnant woman or a newborn. The trimester is added afterwards.

# Chapter 15 has a code that names the disease.
pregnancy:
  A15-A19: O98.019
  A51-A53: O98.119
  A54: O98.219
  B15-B19: O98.419
  B20: O98.719
  D50-D53: O99.019
  D64.9: O99.019
  E10: O24.019
  E11: O24.119
  E40-E46: O25.10
  I10: O10.019
  I26: O88.219
  I80.0: O22.20
  I80.9: O22.20
  I82.4: O22.30
  I83: O22.00
  K64: O22.40
  N10: O23.00
  N30: O23.10
  N34: O23.20
  N39.0: O23.40
  R82.71: O23.40
  Z00.00: Z34.90

# Chapter 15 has only a code for a whole body system, which would not say what the patient has.
# The disease keeps its own code, and this one is listed among the other codings.
beside_pregnancy:
  A55-A64: O98.319
  A80-B09: O98.519
  B25-B34: O98.519
  B50-B64: O98.619
  A00-B99: O98.819
  C00-C96: O9A.119
  D55-D64: O99.019
  D65-D89: O99.119
  E00-E89: O99.280
  F10: O99.310
  F11-F16: O99.320
  F17: O99.330
  F20-F99: O99.340
  G00-G99: O99.350
  I00-I99: O99.419
  J00-J99: O99.519
  K70-K77: O26.619
  K00-K95: O99.619
  L00-L99: O99.719
  M00-N99: O99.891
  S00-T88: O9A.219

puerperium:
  I26: O88.23
  I80.0: O87.0
  I82.4: O87.1
  I42.0: O90.3
  N10: O86.21
  N30: O86.22
  N39.0: O86.20
  N61.1: O91.12
  N71: O86.12

# The first 28 days of life.
newborn:
  A32: P37.2
  A35: A33
  A40-A41: P36.9
  B00: P35.2
  B06: P35.0
  B25: P35.1
  B37.0: P37.5
  B58: P37.1
  D65: P60
  D68.4: P53
  D69.6: P61.0
  D75.1: P61.1
  E05: P72.1
  E16.2: P70.4
  E56.1: P53
  E83.51: P71.1
  E86.0: P74.1
  E87.0: P74.21
  E87.1: P74.22
  G70.0: P94.0
  H10: P39.1
  I10: P29.2
  I27.2: P29.30
  I50: P29.0
  J12-J18: P23.9
  J80: P22.0
  J93: P25.1
  J96: P28.5
  K21.9: P78.83
  N39.0: P39.3
  N43.3: P83.5
  R56.9: P90
  S42.0: P13.4
