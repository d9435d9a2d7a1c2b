# Model-written; not clinically reviewed. Format: docs/cohorts.md

iron_deficiency_anemia:
  age: 18-46
  female: 100%
  onset: 2mo-8mo
  symptoms: fatigue; heavy menstrual bleeding; dyspnea on exertion 55%; craving for ice = pica 40%; no black stools
  misleading: has been sleeping poorly
  exam:
    eyes: conjunctival pallor 80%
    skin: koilonychia 15%
  labs: hemoglobin 8.4-10.6 & mcv 66-77; ferritin 3-10; tibc 430-520 70%; negative urine pregnancy test

anemia_of_chronic_disease:
  age: 44-74
  female: 72%
  onset: 2mo-7mo
  history: rheumatoid arthritis
  medications: hydroxychloroquine
  symptoms: fatigue; no black stools
  exam:
    eyes: conjunctival pallor 55%
  labs: hemoglobin 9.4-10.9; mcv 81-89; ferritin 340-620; tibc 160-225; iron_level 20-42; creatinine normal

anemia_of_chronic_kidney_disease:
  age: 56-82
  onset: 2mo-7mo
  history: chronic kidney disease; hypertension
  medications: amlodipine
  symptoms: fatigue; dyspnea on exertion 50%; no black stools
  labs: hemoglobin 8.6-9.8; mcv 84-93; ferritin 160-290; reticulocyte_count 0.4-0.9; creatinine 2.6-3.4

vitamin_b12_deficiency:
  age: 30-66
  onset: 3mo-10mo
  social: has followed a vegan diet for <6-10> years
  symptoms: fatigue; tingling in both feet 75%; a sore tongue 45%
  exam:
    neurologic: decreased vibration sense in the toes if tingling
  labs: hemoglobin 9.2-11.2; mcv 106-118; vitamin_b12_level 70-150; methylmalonic_acid 0.9-3.2 70%; hypersegmented neutrophils on blood smear 70%

pernicious_anemia:
  age: 52-80
  female: 65%
  onset: 3mo-10mo
  symptoms: fatigue; tingling in both feet 65%; a sore tongue 55%; no diarrhea 60%
  story: eats meat regularly
  exam:
    head_and_neck: smooth red tongue 60%
  labs: hemoglobin 8.4-10.8; mcv 110-124; vitamin_b12_level 55-130; positive intrinsic factor antibodies; hypersegmented neutrophils on blood smear 75%

folate_deficiency_anemia:
  age: 44-82
  onset: 2mo-5mo
  social: eats a poor diet with almost no fresh vegetables
  symptoms: fatigue; a sore tongue 45%; no numbness of the feet
  exam:
    neurologic: normal vibration sense
  labs: hemoglobin 8.8-10.8; mcv 106-118; folate_level 0.9-1.9; vitamin_b12_level 340-620; hypersegmented neutrophils on blood smear 75%

beta_thalassemia_minor:
  age: 16-36
  reason: review of an abnormal blood count
  family: anemia in (mother|father) 55%
  symptoms: no fatigue 70%; no black stools 60%
  labs: hemoglobin 10.2-11.6; mcv 60-68; ferritin 50-140; hemoglobin_a2 4.4-6.4; target cells on blood smear 75%

sickle_cell_disease:
  age: 7mo-2y
  onset: 5d-8d
  symptoms: painful swelling of the hands and feet; irritability; no fever
  story: was born abroad without newborn screening
  exam:
    musculoskeletal: dactylitis
    eyes: conjunctival pallor
  labs: hemoglobin 7.6-8.8; reticulocyte_count 8-14; hemoglobin_s 72-88

sickle_cell_vaso_occlusive_crisis:
  age: 16-38
  setting: ed
  onset: 6h-2d
  history: sickle cell disease
  medications: hydroxyurea; folic acid
  symptoms: severe pain in the (back and thighs|arms and legs|hips and back); no fever; no chest pain; no shortness of breath
  story: has had similar pain crises before; (was out in the cold|had poor fluid intake) before the symptoms began 65%
  vitals: heart_rate 98-112
  exam:
    respiratory: clear lungs
  labs: hemoglobin 7.8-9.2; reticulocyte_count 7-14; creatinine normal

acute_chest_syndrome:
  age: 16-36
  setting: ed
  onset: 1d-3d
  history: sickle cell disease
  medications: hydroxyurea; folic acid
  symptoms: chest pain; fever; cough; shortness of breath
  vitals: temperature 38.5-39.2; respiratory_rate 24-30; oxygen_saturation 87-91; heart_rate 106-120
  exam:
    respiratory: crackles at the <side> base
  labs: hemoglobin 7.1-8.2; leukocyte_count 15000-22000
  studies:
    chest x-ray: new <side> lower lobe infiltrate

g6pd_deficiency:
  age: 16-42
  female: 3%
  onset: 1d-3d
  symptoms: jaundice; dark urine; fatigue; back pain 40%
  story: ate fava beans [4d-5d ago]
  exam:
    eyes: scleral icterus
  labs: hemoglobin 9.0-10.6; indirect_bilirubin 2.4-4.6; reticulocyte_count 5-10; bite cells on blood smear; Heinz bodies 70%; negative direct Coombs test

hereditary_spherocytosis:
  age: 8-30
  onset: 2mo-10mo
  family: anemia in (mother|father) 70%
  symptoms: fatigue; intermittent jaundice 80%
  exam:
    abdomen: splenomegaly
  labs: hemoglobin 9.6-11.2; mchc 36.6-38.4; reticulocyte_count 5-11; indirect_bilirubin 1.4-2.3; spherocytes on blood smear; negative direct Coombs test; increased osmotic fragility 70%

autoimmune_hemolytic_anemia:
  age: 35-76
  female: 62%
  setting: ed
  onset: 1w-3w
  symptoms: fatigue; dyspnea on exertion; jaundice 75%; dark urine 55%; no black stools
  vitals: heart_rate 98-112
  exam:
    abdomen: splenomegaly 55%
    eyes: conjunctival pallor
  labs: hemoglobin 6.4-7.8; reticulocyte_count 9-18; ldh 480-920; haptoglobin 2-9; positive direct Coombs test; spherocytes on blood smear 75%

immune_thrombocytopenia:
  age: 20-48
  female: 72%
  onset: 1w-4w
  symptoms: easy bruising; nosebleeds 35%; no fever; no weight loss 70%
  exam:
    skin: petechiae on the shins
    abdomen: no splenomegaly
    lymphatic: no lymphadenopathy 70%
  labs: platelet_count 21000-29000; hemoglobin normal; leukocyte_count normal; inr normal; negative urine pregnancy test if female

hemolytic_uremic_syndrome:
  age: 2-7
  setting: ed
  onset: 1d-3d
  symptoms: decreased urine output; pallor; lethargy 65%
  story: had bloody diarrhea [6d-9d ago]
  vitals: heart_rate high
  exam:
    eyes: periorbital edema 50%
  labs: hemoglobin 6.8-8.4; platelet_count 32000-72000; creatinine 1.9-3.6; sodium normal; potassium 4.3-5.0; schistocytes on blood smear

von_willebrand_disease:
  age: 14-32
  female: 100%
  onset: 1y-2y
  family: easy bruising in (mother|father) 65%
  symptoms: heavy menstrual bleeding; easy bruising; frequent nosebleeds 65%; no joint swelling 70%
  story: had prolonged bleeding after a tooth extraction 55%
  labs: von_willebrand_factor 14-28; platelet_count normal; inr normal; low ristocetin cofactor activity = abnormal_ristocetin_test 70%

hemophilia_a:
  age: 1-5
  female: 0%
  onset: 1d-2d
  symptoms: painful swelling of the <side> knee; easy bruising; no fever
  story: had prolonged bleeding after circumcision 55%
  exam:
    musculoskeletal: hemarthrosis of the <side> knee
  labs: ptt 62-92; inr normal; platelet_count normal; factor_viii 1-4

acute_lymphoblastic_leukemia:
  age: 2-8
  setting: ed|outpatient
  onset: 2w-5w
  symptoms: fatigue; bone pain in the legs; easy bruising 80%; pallor 80%
  exam:
    skin: petechiae 65%
    abdomen: hepatosplenomegaly 70%
    lymphatic: generalized lymphadenopathy 65%
  labs: hemoglobin 7.1-8.8; platelet_count 22000-62000; leukocyte_count 18000-48000; lymphoblasts on blood smear; potassium normal; creatinine normal; uric_acid 5.2-6.8 50%

acute_myeloid_leukemia:
  age: 48-78
  setting: ed
  onset: 2w-5w
  symptoms: fatigue; easy bruising; bleeding gums 55%; dyspnea on exertion 60%; no fever 60%
  exam:
    skin: petechiae 70%
    eyes: conjunctival pallor
  labs: hemoglobin 7.1-8.8; platelet_count 18000-52000; leukocyte_count 22000-62000; blast_percentage 38-80; Auer rods on blood smear

chronic_myeloid_leukemia:
  age: 42-70
  female: 42%
  onset: 2mo-6mo
  symptoms: fatigue; early satiety 70%; night sweats 55%; weight loss 50%; no fever 60%
  exam:
    abdomen: marked splenomegaly
  labs: leukocyte_count 58000-96000; basophils 4-9; platelet_count 460000-720000; immature granulocytes on blood smear; positive BCR-ABL1 by PCR = philadelphia_chromosome

chronic_lymphocytic_leukemia:
  age: 60-84
  female: 38%
  reason: review of an abnormal blood count
  symptoms: no fever; no night sweats; no weight loss 80%
  exam:
    lymphatic: mild painless cervical lymphadenopathy 55%
  labs: leukocyte_count 24000-62000 & lymphocytes 78-90; smudge cells on blood smear; hemoglobin normal; platelet_count normal; clonal CD5-positive B cells on flow cytometry 70%

hodgkin_lymphoma:
  age: 17-34
  onset: 6w-4mo
  symptoms: a painless lump in the neck; night sweats 65%; weight loss 55%; pruritus 35%; no sore throat 60%
  misleading: had a cold when <he> first noticed the lump
  exam:
    lymphatic: rubbery, painless <side> cervical lymphadenopathy
  labs: esr 38-85 70%
  studies:
    chest x-ray 60%: anterior mediastinal mass
    lymph node biopsy: CD15- and CD30-positive Reed-Sternberg cells in a mixed inflammatory background

diffuse_large_b_cell_lymphoma:
  age: 54-80
  onset: 4w-10w
  vary: {site: neck|armpit|groin}
  symptoms: a rapidly growing lump in the <side> <site>; night sweats 55%; weight loss 55%
  exam:
    lymphatic: firm, painless <side> cervical lymphadenopathy measuring <4-6> cm if neck; firm, painless <side> axillary lymphadenopathy measuring <4-6> cm if armpit; firm, painless <side> inguinal lymphadenopathy measuring <4-6> cm if groin
  labs: ldh 340-720
  studies:
    lymph node biopsy: nodal effacement by sheets of large CD20-positive lymphoid cells = sheets_of_large_b_cells

follicular_lymphoma:
  age: 52-76
  onset: 8mo-2y
  symptoms: painless lumps in the neck and groin; no fever; no weight loss 80%
  story: reports waxing and waning lymphadenopathy
  exam:
    lymphatic: rubbery, nontender cervical and inguinal lymphadenopathy
  labs: ldh normal; hemoglobin normal
  studies:
    lymph node biopsy: crowded follicles of small cleaved cells; IGH-BCL2 rearrangement on FISH = t_14_18

multiple_myeloma:
  age: 58-82
  female: 44%
  onset: 2mo-6mo
  symptoms: back pain; fatigue; weight loss 40%; no leg weakness
  misleading: had attributed the pain to arthritis
  exam:
    musculoskeletal: spinal tenderness 60%
  labs: hemoglobin 9.0-10.8; calcium 10.5-11.3; creatinine 1.3-1.7; monoclonal IgG protein on serum electrophoresis; rouleaux formation on blood smear 60%
  studies:
    skeletal survey: lytic bone lesions in the skull and spine

myelodysplastic_syndrome:
  age: 66-86
  female: 40%
  onset: 3mo-10mo
  symptoms: fatigue; dyspnea on exertion 60%; easy bruising 40%; no fever 70%
  labs: hemoglobin 8.4-9.9; mcv 102-110; platelet_count 72000-125000; vitamin_b12_level normal; pseudo-Pelger-Huet cells on blood smear 70%
  studies:
    bone marrow biopsy: hypercellular marrow with erythroid and megakaryocytic dysplasia = marrow_dysplasia; ringed sideroblasts 50%

polycythemia_vera:
  age: 52-76
  female: 42%
  onset: 3mo-10mo
  symptoms: headache; itching after a hot shower = aquagenic_pruritus 75%; dizziness 50%; no snoring 60%
  exam:
    skin: facial plethora
    abdomen: splenomegaly 60%
  labs: hemoglobin 18.6-20.6 & hematocrit 56-62; platelet_count 460000-680000; erythropoietin_level 0.8-2.2; positive JAK2 V617F mutation = jak2_mutation
