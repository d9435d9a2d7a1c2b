# Model-written; not clinically reviewed. Format: docs/cohorts.md

type_1_diabetes_mellitus:
  age: 8-24
  onset: 2w-5w
  symptoms: polyuria; polydipsia; weight loss despite a good appetite; fatigue 70%; blurred vision 25%; no vomiting; no abdominal pain 70%
  misleading: has been playing more sports in hot weather
  labs: glucose 240-340; hemoglobin_a1c 9.2-12.0; bicarbonate 22-26; ketonuria

type_2_diabetes_mellitus:
  age: 38-72
  onset: 2mo-8mo
  history: obesity 75%; hypertension 45%
  medications: lisinopril if hypertension
  family: type 2 diabetes mellitus 60%
  symptoms: (polyuria|polydipsia); fatigue 65%; nocturia 55%; blurred vision 30%; no numbness of the feet 50%
  misleading: drinks several cups of coffee a day
  vitals: bmi 30-38 if obesity; bmi 26-29
  exam:
    skin: acanthosis nigricans 45%
  labs: hemoglobin_a1c 7.2-8.9 & fasting_glucose 142-205; creatinine normal

diabetic_ketoacidosis:
  age: 15-38
  setting: ed
  onset: 1d-2d
  history: type 1 diabetes mellitus
  medications: insulin glargine; insulin lispro
  symptoms: vomiting; diffuse abdominal pain 75%; polyuria 85%; polydipsia 80%; no fever 70%
  story: has missed insulin doses for <2-3> days
  vitals: heart_rate 110-126; respiratory_rate 26-32
  exam:
    respiratory: Kussmaul respirations 80%
    head_and_neck: dry mucous membranes; fruity breath odor 70%
  labs: glucose 380-620; arterial_ph 7.10-7.24 & bicarbonate 7-12; anion_gap 22-30; potassium 4.4-5.3; sodium 131-136; creatinine 1.0-1.2; beta_hydroxybutyrate 4.5-8.0

hyperosmolar_hyperglycemic_state:
  age: 62-86
  setting: ed
  onset: 3d-8d
  history: type 2 diabetes mellitus
  medications: metformin
  symptoms: confusion; polyuria; generalized weakness 80%; no abdominal pain 60%
  story: has had poor fluid intake
  vitals: heart_rate 106-120; blood_pressure 98-112/58-68
  exam:
    head_and_neck: dry mucous membranes
    neurologic: lethargy; no focal deficits
  labs: glucose 760-1080 & osmolality 328-356 & sodium 136-141; bicarbonate 21-25; potassium 4.1-5.0; creatinine 1.5-2.0; negative serum ketones

diabetic_foot_ulcer:
  age: 52-78
  female: 35%
  onset: 2w-6w
  history: type 2 diabetes mellitus
  medications: metformin
  symptoms: a painless ulcer on the sole of the <side> foot; numbness of the feet; no fever
  story: noticed the wound after wearing new shoes 45%
  exam:
    skin: <1.0-2.2> cm plantar ulcer under the <side> first metatarsal head; surrounding callus; no purulent drainage
    neurologic: decreased monofilament sensation in both feet
    cardiovascular: palpable pedal pulses
  labs: hemoglobin_a1c 8.2-9.8

hypothyroidism:
  age: 32-70
  female: 82%
  onset: 3mo-12mo
  symptoms: fatigue; cold intolerance 80%; weight gain 75%; constipation 60%; dry skin 60%; no snoring 40%
  misleading: had attributed the fatigue to long work hours if under 62
  vitals: heart_rate 54-64
  exam:
    neurologic: delayed relaxation of the ankle reflexes 55%
    skin: coarse hair 45%
    head_and_neck: no goiter
  labs: tsh 16-62; free_t4 0.3-0.6; hemoglobin normal 50%

hashimoto_thyroiditis:
  age: 26-60
  female: 88%
  onset: 4mo-14mo
  family: autoimmune thyroid disease 40%
  symptoms: fatigue; weight gain 70%; cold intolerance 65%; constipation 50%; hair loss 40%; no neck pain 60%
  exam:
    head_and_neck: firm nontender goiter
    skin: dry skin 55%
  labs: tsh 12-48; free_t4 0.4-0.7; positive thyroid peroxidase antibody

congenital_hypothyroidism:
  age: 5w-10w
  female: 65%
  onset: 2w-4w
  born_at: 39-42
  symptoms: poor feeding; constipation; excessive sleepiness 80%; hoarse cry 60%
  story: was born at home and missed newborn screening
  exam:
    head_and_neck: macroglossia 75%; large anterior fontanelle 70%
    abdomen: umbilical hernia 60%
    neurologic: hypotonia 70%
  labs: tsh 85-320; free_t4 0.2-0.5

graves_disease:
  age: 22-52
  female: 85%
  onset: 6w-6mo
  symptoms: palpitations; heat intolerance 85%; weight loss despite a good appetite 80%; tremor 65%; anxiety 50%; frequent stools 35%
  misleading: has been under stress at work
  vitals: heart_rate 98-108
  exam:
    head_and_neck: diffuse nontender goiter; thyroid bruit 35%
    eyes: proptosis 45%; lid lag 60%
    skin: warm moist skin 65%
  labs: tsh 0.01-0.03; free_t4 2.8-5.2; positive TSH receptor antibody; negative urine pregnancy test if female

toxic_multinodular_goiter:
  age: 58-82
  female: 78%
  onset: 4mo-14mo
  symptoms: palpitations; weight loss 75%; heat intolerance 55%; insomnia 40%; no neck pain 60%
  vitals: heart_rate 90-102
  exam:
    head_and_neck: enlarged thyroid with multiple nodules
    eyes: no proptosis
  labs: tsh 0.01-0.06; free_t4 2.0-3.2
  studies:
    thyroid scan: patchy tracer uptake in both lobes

toxic_thyroid_adenoma:
  age: 32-62
  female: 75%
  onset: 3mo-10mo
  symptoms: palpitations; heat intolerance 70%; weight loss 65%; tremor 45%
  vitals: heart_rate 90-102
  exam:
    head_and_neck: <3-4> cm <side> thyroid nodule
    eyes: no proptosis
  labs: tsh 0.01-0.05; free_t4 2.0-3.2
  studies:
    thyroid scan: single hot nodule in the <side> lobe [with suppression of the remaining gland]

subacute_granulomatous_thyroiditis:
  age: 30-55
  female: 80%
  onset: 1w-3w
  symptoms: anterior neck pain [radiating to the (jaw|ear)]; palpitations 65%; fatigue 70%; heat intolerance 45%
  story: had a viral respiratory infection [4w-6w ago]
  vitals: heart_rate 90-104; temperature 37.3-37.9
  exam:
    head_and_neck: firm, tender thyroid
  labs: tsh 0.01-0.08; free_t4 2.0-3.4; esr 55-100
  studies:
    thyroid scan 75%: low radioiodine uptake

postpartum_thyroiditis:
  age: 22-40
  postpartum: 10w-20w
  onset: 2w-5w
  symptoms: palpitations; anxiety 65%; heat intolerance 60%; fatigue 70%; no neck pain
  misleading: is up several times a night with the baby
  vitals: heart_rate 92-104
  exam:
    head_and_neck: small nontender goiter
    eyes: no proptosis
  labs: tsh 0.01-0.08; free_t4 1.9-2.8; positive thyroid peroxidase antibody; negative TSH receptor antibody

thyroid_nodule:
  age: 32-68
  female: 80%
  onset: 3w-5mo
  symptoms: a painless lump in the neck; no hoarseness; no dysphagia 70%; no palpitations 60%
  exam:
    head_and_neck: <1.6-2.6> cm smooth <side> neck mass that moves with swallowing
    lymphatic: no cervical lymphadenopathy
  labs: tsh normal
  studies:
    thyroid ultrasound: well-circumscribed solid isoechoic mass in the <side> lobe, TI-RADS 3; no microcalcifications

papillary_thyroid_carcinoma:
  age: 24-56
  female: 76%
  onset: 1mo-7mo
  symptoms: a painless lump in the neck; no hoarseness 70%; no palpitations 60%
  exam:
    head_and_neck: <1.6-3.2> cm firm <side> thyroid nodule
    lymphatic: <side> cervical lymphadenopathy 30%
  labs: tsh normal
  studies:
    thyroid ultrasound: solid hypoechoic nodule with microcalcifications in the <side> lobe, TI-RADS 5
    fine-needle aspiration: malignant cells with nuclear clearing, grooves and pseudoinclusions = orphan_annie_nuclei; psammoma bodies 55%

primary_hyperparathyroidism:
  age: 48-76
  female: 75%
  onset: 4mo-18mo
  symptoms: fatigue; constipation 60%; bone pain 40%; polyuria 40%; no weight loss 70%
  exam:
    head_and_neck: no neck mass 60%
  labs: calcium 10.9-11.8 & pth 88-175; phosphorus 2.0-2.6; creatinine normal; urine_calcium 310-460 65%

postsurgical_hypoparathyroidism:
  age: 30-66
  female: 78%
  onset: 1w-4w
  history: thyroidectomy; hypothyroidism
  medications: levothyroxine
  symptoms: perioral tingling; muscle cramps 80%; tingling of the fingers 75%; no seizure 70%
  exam:
    neurologic: positive Chvostek sign
  labs: calcium 7.6-8.0; phosphorus 4.9-6.0; pth 3-8; magnesium normal; albumin normal

cushing_syndrome:
  age: 26-54
  female: 78%
  onset: 8mo-2y
  symptoms: weight gain; easy bruising 75%; proximal muscle weakness 60%; low mood 35%
  story: has had no exogenous steroid use
  vitals: blood_pressure 144-162/90-100
  exam:
    general: moon facies; dorsocervical fat pad 70%; central obesity
    skin: wide purple striae on the abdomen 80%
  labs: urine_cortisol 190-520; cortisol not suppressed by low-dose dexamethasone

primary_adrenal_insufficiency:
  age: 24-55
  female: 65%
  onset: 3mo-10mo
  symptoms: fatigue; weight loss; salt craving 65%; dizziness on standing 60%; nausea 45%; no vomiting 70%
  misleading: has been told that <he> looks tanned
  vitals: blood_pressure 98-108/60-68
  exam:
    skin: generalized hyperpigmentation [most marked in the palmar creases]
  labs: cortisol 1.2-2.9; sodium 131-134; potassium 5.1-5.4

adrenal_crisis:
  age: 26-66
  female: 60%
  setting: ed
  onset: 1d-2d
  history: primary adrenal insufficiency
  medications: hydrocortisone; fludrocortisone
  symptoms: vomiting; severe weakness; abdominal pain 70%; lightheadedness 85%
  story: has been unable to keep <his> medications down
  vitals: blood_pressure 72-86/40-52; heart_rate 112-128
  exam:
    skin: generalized hyperpigmentation 75%
    head_and_neck: dry mucous membranes
  labs: sodium 125-130; potassium 5.3-5.8; glucose 56-68; creatinine 1.0-1.2; cortisol 0.8-2.6

primary_hyperaldosteronism:
  age: 34-60
  onset: 2mo-9mo
  history: hypertension
  medications: amlodipine; losartan
  symptoms: muscle cramps; fatigue 60%; headache 45%; nocturia 35%; no palpitations 50%
  vitals: blood_pressure 152-172/94-106
  exam:
    abdomen: no abdominal bruit 70%
  labs: potassium 3.0-3.3; aldosterone 26-48; renin 0.1-0.4; creatinine normal
  studies:
    abdominal CT 70%: <1.2-2.0> cm <side> adrenal mass

pheochromocytoma:
  age: 28-58
  onset: 2mo-10mo
  symptoms: episodes of pounding headache; palpitations; sweating; pallor during attacks 50%; weight loss 30%
  story: has recorded episodic high blood pressure at home during the attacks
  misleading: has wondered whether the episodes are panic attacks
  vitals: blood_pressure 150-174/92-106; heart_rate 88-104
  labs: metanephrines 2.8-9.5; tsh normal 60%
  studies:
    abdominal CT: <3-6> cm <side> adrenal mass

prolactinoma:
  age: 22-42
  female: 100%
  onset: 5mo-14mo
  symptoms: amenorrhea; galactorrhea; headache 40%; decreased libido 35%; no vision loss 70%
  exam:
    eyes: full visual fields
  labs: prolactin 130-240; tsh normal; negative urine pregnancy test
  studies:
    brain MRI: <6-9> mm hypoenhancing sellar mass

central_diabetes_insipidus:
  age: 20-55
  onset: 3w-3mo
  symptoms: polyuria; polydipsia; nocturia 90%; a preference for cold drinks 55%; no weight loss 60%
  labs: sodium 143-145 & osmolality 296-302; urine_osmolality 70-160; glucose normal; calcium normal
  studies:
    water deprivation test: persistently dilute urine, with a <110-240>% rise in osmolality after desmopressin

nephrogenic_diabetes_insipidus:
  age: 36-66
  onset: 3mo-12mo
  history: bipolar disorder
  medications: lithium [for 6y-14y]
  symptoms: polyuria; polydipsia; nocturia 85%
  labs: sodium 143-145 & osmolality 296-302; urine_osmolality 110-210; glucose normal; potassium normal; creatinine normal; calcium normal; lithium_level 0.6-1.0
  studies:
    water deprivation test: persistently dilute urine, with a rise in osmolality of only <3-9>% after desmopressin

central_precocious_puberty:
  age: 5-7
  female: 100%
  onset: 4mo-9mo
  symptoms: early breast development; early pubic hair 70%; rapid growth 85%; no headache 80%
  exam:
    breast: Tanner stage (2|3) breast development
    skin: no cafe-au-lait spots 70%
  labs: pubertal rise in luteinizing hormone after GnRH = lh_high
  studies:
    hand x-ray: advanced bone age

premature_adrenarche:
  age: 6-7
  female: 85%
  onset: 2mo-8mo
  symptoms: early pubic hair; adult body odor 80%; no growth spurt 80%
  exam:
    skin: early axillary hair 55%; mild acne 25%
    genitourinary: no virilization
  studies:
    hand x-ray: bone age concordant with chronological age

constitutional_growth_delay:
  age: 14-15
  female: 0%
  onset: 1y-3y
  family: late puberty
  symptoms: slow growth with short stature; delayed puberty; no headache 70%; no diarrhea 60%
  story: has grown about 5 cm a year along a low percentile; has a normal sense of smell 60%
  labs: tsh normal; hemoglobin 13.5-14.2 70%
  studies:
    hand x-ray: delayed bone age

male_hypogonadism:
  age: 42-68
  onset: 8mo-2y
  symptoms: decreased libido; fatigue 80%; erectile dysfunction 70%; no headache 60%
  story: had a low morning testosterone at another clinic last month
  exam:
    genitourinary: small, soft testes 55%
  labs: testosterone_level 110-220; prolactin normal; hematocrit 41-45; psa 0.5-1.4

pubertal_gynecomastia:
  age: 12-15
  onset: 1mo-5mo
  symptoms: tender breast enlargement; no nipple discharge; no weight loss 50%
  story: uses no anabolic steroids, marijuana or supplements
  exam:
    breast: <1.5-3.0> cm rubbery subareolar tissue (bilaterally|on the <side>) = gynecomastia
    genitourinary: no testicular mass

hypercholesterolemia:
  age: 42-70
  reason: review of screening blood tests
  social: eats a diet high in red meat and fried food 50%
  symptoms: no chest pain; no leg pain on walking 60%
  exam:
    skin: no xanthomas 70%
  labs: ldl 168-188 & cholesterol 246-272; triglycerides 90-145; tsh normal 60%

hypertriglyceridemia:
  age: 32-60
  female: 32%
  reason: review of fasting blood tests
  history: obesity 55%
  symptoms: no abdominal pain; no chest pain 60%
  exam:
    skin: eruptive xanthomas on the elbows 30%
  labs: triglycerides 560-920; fasting_glucose 86-99; tsh normal 60%

familial_hypercholesterolemia:
  age: 22-42
  reason: review of screening blood tests
  family: premature myocardial infarction
  symptoms: no chest pain
  exam:
    musculoskeletal: Achilles tendon xanthomas
    eyes: corneal arcus 50%
  labs: ldl 245-340 & cholesterol 320-420; triglycerides 70-140; tsh normal 60%

obesity:
  age: 24-60
  onset: 3y-10y
  symptoms: gradual weight gain; no snoring 50%; no cold intolerance 60%
  story: has made several failed attempts to lose weight; gets little exercise 70%
  vitals: bmi 32-39
  exam:
    skin: no purple striae 70%
  labs: tsh normal; hemoglobin_a1c 5.1-5.6

metabolic_syndrome:
  age: 38-64
  reason: review of screening blood tests
  history: obesity
  symptoms: no chest pain 70%; no polyuria 60%
  vitals: bmi 31-37; blood_pressure 132-139/85-89
  exam:
    general: central obesity; waist_circumference 106-122
  labs: triglycerides 185-290; hdl 28-37; fasting_glucose 103-119

scurvy:
  age: 48-80
  female: 35%
  onset: 1mo-3mo
  social: eats almost no fruit or vegetables
  symptoms: bleeding gums; easy bruising; fatigue 85%; leg pain 55%
  exam:
    skin: corkscrew hairs; perifollicular hemorrhages on the legs
    head_and_neck: swollen gums
  labs: platelet_count normal; inr normal; hemoglobin 10.4-11.8 60%

vitamin_d_deficiency:
  age: 28-76
  female: 65%
  onset: 3mo-12mo
  social: gets little sun exposure = little_sunlight
  symptoms: fatigue; aching bone pain in the shins; no joint swelling 60%
  labs: vitamin_d_level 7-15; calcium 8.6-9.2; tsh normal 60%; alkaline_phosphatase normal

rickets:
  age: 13mo-30mo
  onset: 2mo-6mo
  symptoms: bowed legs; irritability 40%
  story: was breastfed without vitamin supplements; gets little sun exposure = little_sunlight
  exam:
    musculoskeletal: widened wrists; rachitic rosary 65%
    head_and_neck: frontal bossing 45%
  labs: vitamin_d_level 4-10; alkaline_phosphatase 680-1400; phosphorus 2.2-3.2; calcium 8.4-9.0
  studies:
    wrist x-ray: metaphyseal cupping and fraying

osteomalacia:
  age: 42-76
  female: 70%
  onset: 6mo-2y
  social: gets little sun exposure = little_sunlight
  symptoms: diffuse bone pain; proximal muscle weakness 75%; fatigue 55%
  exam:
    musculoskeletal: bilateral tibial tenderness; waddling gait 50%
  labs: vitamin_d_level 4-9; alkaline_phosphatase 190-380; phosphorus 1.8-2.4; calcium 8.1-8.6; pth 95-190
  studies:
    pelvic x-ray: Looser zones in the pubic rami

siadh:
  age: 58-84
  setting: ed
  onset: 4d-12d
  symptoms: nausea; headache 65%; fatigue 75%; no diarrhea; no seizure 70%
  exam:
    general: euvolemic appearance
    cardiovascular: no leg edema
  labs: sodium 121-126 & osmolality 252-263; urine_osmolality 420-640; urine_sodium 48-95; tsh normal; cortisol 12-19; creatinine normal

hypercalcemia_of_malignancy:
  age: 58-80
  setting: ed
  onset: 5d-14d
  history: lung cancer
  symptoms: confusion; constipation 80%; nausea 70%; polyuria 60%
  exam:
    head_and_neck: dry mucous membranes
  labs: calcium 13.2-14.8; pth 4-9; creatinine 1.2-1.5

diabetic_hypoglycemia:
  age: 48-74
  onset: 1w-3w
  history: type 2 diabetes mellitus
  medications: insulin glargine; metformin
  symptoms: episodes of shakiness and sweating; palpitations 60%; hunger during the episodes 60%; no loss of consciousness
  story: has had home glucose readings of <52-62> mg/dL during the episodes = hypoglycemia; notes that the symptoms resolve with juice; has been skipping lunch 70%
  labs: hemoglobin_a1c 6.7-7.2; creatinine normal

drug_induced_hyperprolactinemia:
  age: 22-42
  female: 100%
  onset: 2mo-4mo
  history: schizophrenia
  medications: risperidone [for 5mo-9mo]
  symptoms: galactorrhea; irregular menses 85%; no headache 80%; no vision loss 70%
  labs: prolactin 62-120; tsh normal; negative urine pregnancy test
