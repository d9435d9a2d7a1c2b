# Model-written; not clinically reviewed. Format: docs/coding.md
# The fields of a diagnosis that no pack has, by range of codes. A later range overrides an earlier.

# Nothing says how such a disease goes on. `life_changing` keeps clustering from adding a later
# visit, so that no chart claims that it lasted or that it resolved.
A00-Z99:
  course: chronic
  life_changing: true
  rarity: rare
  disposition: home
  plan: Diagnosis discussed. Treatment and follow-up to be arranged with the appropriate specialist.

A00-B99: {course: acute, life_changing: false, specialties: [Infectious_Disease]}
C00-D89: {specialties: [Hematology_Oncology]}
E00-E89: {specialties: [Endocrinology]}
F01-F99: {specialties: [Psychiatry]}
G00-G99: {specialties: [Neurology]}
H00-H59: {specialties: [Ophthalmology]}
H60-H95: {specialties: [Otolaryngology]}
I00-I99: {specialties: [Cardiology]}
J00-J99: {specialties: [Pulmonology]}
K00-K95: {specialties: [Gastroenterology]}
L00-L99: {specialties: [Dermatology]}
M00-M36: {specialties: [Rheumatology]}
M40-M99: {specialties: [Orthopedics]}
N00-N29: {specialties: [Nephrology]}
N30-N53: {specialties: [Urology]}
N70-N98: {sex: F, specialties: [Obstetrics_Gynecology]}
O00-O9A: {course: acute, life_changing: false, sex: F, specialties: [Obstetrics_Gynecology]}
P00-P96: {course: acute, life_changing: false, age: [0, 1], specialties: [Neonatology]}
Q00-Q99: {course: congenital, specialties: [Medical_Genetics]}
R00-R99: {course: acute, life_changing: false, nonspecific: true}
S00-T88: {course: acute, life_changing: false, specialties: [Emergency_Medicine]}
Z00-Z99: {course: acute, life_changing: false, nonspecific: true}

# Organs that one sex has.
C51-C58: {sex: F}
C60-C63: {sex: M}
D25-D28: {sex: F}
D29: {sex: M}
N40-N53: {sex: M}
O00-O48: {pregnancy: pregnant}
O85-O92: {pregnancy: postpartum}

# Other diseases that come on suddenly.
J00-J22: {course: acute, life_changing: false}
L00-L08: {course: acute, life_changing: false}
L22-L27: {course: acute, life_changing: false}
L50-L56: {course: acute, life_changing: false}
M27.2-M27.3: {course: acute, life_changing: false}

# Diseases that are treated in hospital.
A39-A41: {disposition: admit}
A83-A87: {course: acute, disposition: admit}
G00-G08: {course: acute, disposition: admit}
I21-I24: {course: acute, disposition: admit}
I26: {course: acute, disposition: admit}
I30-I33: {course: acute, disposition: admit}
I40: {course: acute, disposition: admit}
I46: {course: acute, disposition: icu}
I60-I63: {course: acute, disposition: admit}
I71.0-I71.1: {course: acute, disposition: icu}
I74: {course: acute, disposition: admit}
J80-J81: {course: acute, disposition: admit}
J85-J86: {course: acute, disposition: admit}
J96: {disposition: admit}
K35-K37: {course: acute, disposition: admit}
K55.0: {course: acute, disposition: admit}
K56: {course: acute, disposition: admit}
K65: {course: acute, disposition: admit}
K85: {course: acute, disposition: admit}
N17: {course: acute, disposition: admit}
O14-O15: {disposition: admit}
O60-O88: {disposition: admit}
P20-P29: {disposition: admit}
P35-P36: {disposition: admit}
R57: {disposition: icu}
S06.1-S06.9: {disposition: admit}
S12-S15: {disposition: admit}
S24-S27: {disposition: admit}
S34-S37: {disposition: admit}
S72: {disposition: admit}
T36-T60: {disposition: admit}
