# What a diagnosis weighs in the patient_diagnosis reward, as in Synthetic Hospital (Park, Chen and Dettmers, 2026).
# These categories weigh 3.
critical_categories: [A41, I21, I26, I60, I61, I63, J96, N17, K72, E87, T78]
# Any other weighs 1, plus 1 if its code starts with one of these letters, plus 1 if it is not chronic.
serious_letters: [A, B, C, D, I, J, S, T]
# Codes that start with these match on five characters, not three.
injury_letters: [S, T]
