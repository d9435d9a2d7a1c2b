# Model-written; not clinically reviewed. Format: docs/cohorts.md

ectopic_pregnancy:
  age: 20-40
  setting: ed
  pregnant: 6-8
  onset: 1d-3d
  symptoms: <side> lower abdominal pain; vaginal spotting; no fever 70%; no syncope 70%
  exam:
    genitourinary: <side> adnexal tenderness; closed cervical os
  labs: hcg 3600-7800; hemoglobin normal
  studies:
    transvaginal ultrasound: empty uterus; <2.0-3.4> cm <side> adnexal mass with a yolk sac = extrauterine_gestational_sac

threatened_abortion:
  age: 20-40
  setting: ed
  pregnant: 7-11
  onset: 5h-2d
  symptoms: light vaginal bleeding; mild cramping 55%; no passage of tissue; no fever 60%
  exam:
    genitourinary: closed cervical os; no adnexal tenderness
  labs: hemoglobin 12.0-13.6
  studies:
    transvaginal ultrasound: single intrauterine pregnancy; fetal cardiac activity present

incomplete_abortion:
  age: 20-42
  setting: ed
  pregnant: 8-12
  onset: 4h-1d
  symptoms: vaginal bleeding; crampy pelvic pain; passage of tissue; no fever
  exam:
    genitourinary: dilated cervix
  labs: hemoglobin 10.8-12.6
  studies:
    transvaginal ultrasound: heterogeneous, vascular tissue in the endometrial cavity; no gestational sac

missed_abortion:
  age: 24-42
  pregnant: 9-12
  reason: a prenatal visit
  symptoms: no vaginal bleeding; no pelvic pain
  story: has noticed that her nausea has resolved 70%
  exam:
    genitourinary: closed cervical os
  studies:
    transvaginal ultrasound: intrauterine embryo with a crown-rump length of <10-18> mm; absent fetal cardiac activity

hydatidiform_mole:
  age: 17-42
  setting: ed
  pregnant: 10-14
  onset: 2d-8d
  symptoms: vaginal bleeding; severe nausea 80%; no fever 60%
  exam:
    genitourinary: uterus large for dates
  labs: hcg 160000-420000; hemoglobin 10.4-12.2
  studies:
    transvaginal ultrasound: heterogeneous, multicystic endometrial contents with a snowstorm pattern; no fetal pole

hyperemesis_gravidarum:
  age: 19-36
  setting: ed
  pregnant: 8-12
  onset: 1w-3w
  symptoms: persistent vomiting; nausea; weight loss; no abdominal pain; no vaginal bleeding
  vitals: heart_rate 100-114
  exam:
    head_and_neck: dry mucous membranes
  labs: ketonuria; potassium 3.0-3.4
  studies:
    pelvic ultrasound: single intrauterine pregnancy

gestational_hypertension:
  age: 20-40
  pregnant: 30-35
  reason: a prenatal visit
  symptoms: no headache; no blurred vision; no epigastric pain
  story: had normal blood pressure until this month
  vitals: blood_pressure 142-152/91-98
  exam:
    fetal: fetal_heart_rate 128-155
  labs: urine_protein_creatinine_ratio 0.08-0.14; platelet_count normal; ast normal

eclampsia:
  age: 17-38
  setting: ed
  pregnant: 34-38
  onset: 30min-1h
  symptoms: a generalized seizure [at onset]; severe headache; blurred vision 65%; no fever
  vitals: blood_pressure 168-192/108-120
  exam:
    neurologic: hyperreflexia; drowsiness
    fetal: fetal_heart_rate 120-150
  labs: urine_protein_creatinine_ratio 1.2-4.0; glucose 84-116; creatinine 0.7-1.0

hellp_syndrome:
  age: 22-41
  setting: ed
  pregnant: 34-37
  onset: 8h-2d
  symptoms: right upper quadrant pain; nausea; headache 55%; no vaginal bleeding
  vitals: blood_pressure 148-172/96-110
  exam:
    abdomen: right upper quadrant tenderness
    fetal: fetal_heart_rate 125-152
  labs: platelet_count 42000-88000; ast 160-480 & alt 140-420; ldh 680-1300; creatinine 0.7-1.0; schistocytes on blood smear

intrahepatic_cholestasis_of_pregnancy:
  age: 22-40
  pregnant: 30-35
  onset: 1w-3w
  symptoms: itching of the palms and soles [worse at night]; no rash; no abdominal pain 70%
  story: feels normal fetal movement
  exam:
    skin: excoriations 70%
    fetal: fetal_heart_rate 128-155
  labs: bile_acids 18-62; alt 48-130 60%

gestational_diabetes:
  age: 25-42
  pregnant: 25-29
  reason: a prenatal visit
  family: type 2 diabetes mellitus 55%
  symptoms: no vaginal bleeding; no contractions 70%
  story: feels normal fetal movement
  exam:
    fetal: fetal_heart_rate 132-156
  labs: abnormal three-hour glucose tolerance test = abnormal_glucose_challenge; fasting_glucose 96-104

placenta_previa:
  age: 27-42
  setting: ed
  pregnant: 30-35
  onset: 1h-4h
  symptoms: painless vaginal bleeding; no contractions
  story: feels normal fetal movement
  exam:
    abdomen: no uterine tenderness
    fetal: fetal_heart_rate 130-154
  labs: hemoglobin 10.4-11.8
  studies:
    pelvic ultrasound: placental tissue covering the internal os = placenta_over_os

placental_abruption:
  age: 22-41
  setting: ed
  pregnant: 34-38
  onset: 40min-3h
  social: smokes <5-15> cigarettes a day 40%
  symptoms: sudden abdominal pain; dark vaginal bleeding; frequent contractions
  vitals: heart_rate 100-116
  exam:
    abdomen: rigid uterus; uterine tenderness
    fetal: fetal_heart_rate 162-176
  labs: hemoglobin 9.4-10.8; platelet_count normal

postpartum_endometritis:
  age: 19-40
  setting: ed
  postpartum: 3d-8d
  onset: 1d-2d
  symptoms: fever; lower abdominal pain; foul-smelling lochia; no dysuria 70%; no breast pain 70%
  vitals: temperature 38.5-39.3; heart_rate 102-116
  exam:
    genitourinary: uterine tenderness
  labs: leukocyte_count 16500-23000; creatinine normal

chorioamnionitis:
  age: 19-39
  setting: ed
  pregnant: 37-40
  onset: 4h-10h
  symptoms: fever; lower abdominal pain; leakage of fluid [for 1d-2d] = leakage_of_amniotic_fluid
  vitals: temperature 39.0-39.5; heart_rate 108-122
  exam:
    genitourinary: uterine tenderness; foul-smelling amniotic fluid 70%
    fetal: fetal_heart_rate 168-184
  labs: leukocyte_count 17000-24000

prelabor_rupture_of_membranes:
  age: 19-40
  setting: ed
  pregnant: 37-40
  onset: 1h-5h
  symptoms: a gush of clear fluid from the vagina [at onset] = leakage_of_amniotic_fluid; no contractions; no fever; no vaginal bleeding
  exam:
    genitourinary: pooling of fluid in the vagina
    fetal: fetal_heart_rate 128-154
  labs: positive fern test

preterm_labor:
  age: 18-39
  setting: ed
  pregnant: 32-33
  onset: 2h-8h
  symptoms: (regular|painful) contractions [every <4-7> minutes] = uterine_contractions; pelvic pressure 70%; no leakage of fluid; no vaginal bleeding; no fever
  exam:
    genitourinary: cervix dilated to <2-3> cm
    fetal: fetal_heart_rate 132-156

pelvic_inflammatory_disease:
  age: 18-32
  onset: 3d-10d
  social: has had unprotected sex with a new partner
  symptoms: lower abdominal pain; vaginal discharge; dyspareunia 55%; no vomiting
  vitals: temperature 37.6-38.2
  exam:
    genitourinary: cervical motion tenderness; purulent cervical discharge 80%; bilateral adnexal tenderness 80%; no adnexal mass
  labs: negative urine pregnancy test

bacterial_vaginosis:
  age: 19-44
  onset: 5d-3w
  symptoms: thin gray vaginal discharge; a fishy odor; no itching 70%; no pelvic pain
  exam:
    genitourinary: vaginal_ph 4.9-5.8; no cervical motion tenderness 70%
  labs: clue cells on wet mount

vulvovaginal_candidiasis:
  age: 18-46
  onset: 2d-6d
  symptoms: vulvar itching; thick white vaginal discharge; vulvar burning 55%; no pelvic pain 70%
  story: finished a course of antibiotics [1w-2w ago] 40%
  exam:
    genitourinary: vulvar erythema; vaginal_ph 3.9-4.4
  labs: pseudohyphae on KOH preparation; negative urine pregnancy test

trichomoniasis:
  age: 19-44
  female: 100%
  onset: 4d-2w
  social: has had unprotected sex with a new partner
  symptoms: frothy yellow-green vaginal discharge; vulvar itching 70%; dysuria 40%; no pelvic pain
  exam:
    genitourinary: strawberry cervix 35%; vaginal_ph 5.2-6.2
  labs: motile trichomonads on wet mount = motile_trichomonads

atrophic_vaginitis:
  age: 55-76
  onset: 5mo-2y
  symptoms: vaginal dryness; dyspareunia 80%; vaginal burning 50%; no vaginal bleeding
  exam:
    genitourinary: pale, thin vaginal mucosa with loss of rugae = vaginal_atrophy_signs; vaginal_ph 5.5-6.8

lichen_sclerosus:
  age: 54-78
  onset: 4mo-2y
  symptoms: vulvar itching; dyspareunia 55%; no vaginal discharge
  exam:
    genitourinary: thin, wrinkled white vulvar plaques; no ulcer

bartholin_cyst:
  age: 20-36
  onset: 1w-5w
  symptoms: a lump at the vaginal opening; vulvar discomfort when sitting 55%; no fever
  exam:
    genitourinary: <2-4> cm soft mass at the <side> posterior introitus = posterior_introital_mass; no erythema

cervical_cancer:
  age: 35-58
  onset: 2mo-6mo
  symptoms: postcoital bleeding; watery vaginal discharge 60%; pelvic pain 30%
  story: has not had a Pap test in <8-14> years
  exam:
    genitourinary: <2-3> cm friable cervical mass = cervical_lesion
  labs: creatinine normal
  studies:
    cervical biopsy: invasive nonkeratinizing squamous carcinoma; diffuse p16 staining

endometriosis:
  age: 22-38
  onset: 1y-4y
  symptoms: worsening dysmenorrhea; deep dyspareunia 80%; painful defecation during menses 55%; no fever 50%
  story: has had little relief from ibuprofen 55%
  exam:
    genitourinary: uterosacral nodularity; fixed retroverted uterus 55%
  labs: negative urine pregnancy test

adenomyosis:
  age: 38-49
  onset: 8mo-3y
  symptoms: heavy menstrual bleeding; dysmenorrhea; no intermenstrual bleeding 60%
  exam:
    genitourinary: uniformly enlarged, boggy uterus
  labs: negative urine pregnancy test; hemoglobin normal
  studies:
    pelvic ultrasound: globular uterus with small myometrial cysts

uterine_leiomyoma:
  age: 33-49
  onset: 6mo-2y
  symptoms: heavy menstrual bleeding; pelvic pressure 70%; urinary frequency 40%
  exam:
    genitourinary: firm, irregularly enlarged uterus
  labs: hemoglobin 10.4-12.6; negative urine pregnancy test
  studies:
    pelvic ultrasound: <4-8> cm well-defined hypoechoic myometrial mass

endometrial_cancer:
  age: 56-76
  onset: 3w-4mo
  history: obesity 70%
  symptoms: postmenopausal bleeding; no pelvic pain 70%; no weight loss 60%
  studies:
    transvaginal ultrasound: endometrial_thickness 12-24
    endometrial biopsy: confluent, back-to-back malignant glands of endometrioid type, FIGO grade (1|2)

primary_dysmenorrhea:
  age: 14-22
  onset: 8mo-2y
  symptoms: crampy pelvic pain on the first days of each period = dysmenorrhea; nausea 50%; no pain between periods; no heavy menstrual bleeding 70%
  story: has regular cycles
  exam:
    abdomen: no abdominal tenderness

premenstrual_syndrome:
  age: 22-42
  onset: 8mo-3y
  symptoms: irritability and bloating in the week before menses = premenstrual_symptoms; breast tenderness 75%; no depressed mood
  story: feels well once the period starts

mittelschmerz:
  age: 16-30
  onset: 4mo-12mo
  symptoms: one-sided pelvic pain at mid-cycle [lasting less than a day each time] = midcycle_pain; no fever; no vaginal discharge 70%
  exam:
    abdomen: no guarding
  labs: negative urine pregnancy test

polycystic_ovary_syndrome:
  age: 18-34
  onset: 1y-4y
  history: obesity 55%
  symptoms: irregular menses; hirsutism; acne 60%; no galactorrhea 70%
  exam:
    skin: acanthosis nigricans 35%
    genitourinary: no clitoromegaly 60%
  labs: testosterone_level 62-98; tsh normal; prolactin normal; negative urine pregnancy test
  studies:
    pelvic ultrasound 65%: over 20 small peripheral follicles in each ovary = polycystic_ovaries_on_imaging

menopause:
  age: 49-55
  onset: 8mo-2y
  symptoms: hot flashes; night sweats 75%; amenorrhea [for 13mo-20mo]; poor sleep 60%; vaginal dryness 45%; no weight loss 60%
  labs: tsh normal 50%

primary_ovarian_insufficiency:
  age: 27-38
  onset: 5mo-12mo
  symptoms: amenorrhea; hot flashes; vaginal dryness 55%; no galactorrhea 70%
  labs: fsh 48-105; estradiol_level 6-18; tsh normal; negative urine pregnancy test

functional_hypothalamic_amenorrhea:
  age: 17-27
  onset: 5mo-12mo
  social: trains <12-20> hours a week as a competitive (runner|gymnast) = athlete
  symptoms: amenorrhea; no hot flashes; no galactorrhea; no fear of weight gain
  vitals: bmi 17.4-18.4
  labs: fsh 1.5-3.4; estradiol_level 10-24; prolactin normal; tsh normal; negative urine pregnancy test

ovarian_cyst:
  age: 20-42
  onset: 1w-4w
  symptoms: a dull <side> pelvic ache; no fever; no vomiting
  exam:
    genitourinary: mild <side> adnexal tenderness
  labs: negative urine pregnancy test
  studies:
    pelvic ultrasound: <3.2-4.8> cm thin-walled anechoic <side> adnexal structure = simple_ovarian_cyst_on_imaging; normal blood flow

ovarian_torsion:
  age: 18-40
  setting: ed
  onset: 2h-8h
  symptoms: sudden severe <side> lower abdominal pain; vomiting; no fever 70%; no vaginal bleeding 70%
  vitals: heart_rate 98-114
  exam:
    genitourinary: <side> adnexal tenderness
  labs: negative urine pregnancy test
  studies:
    pelvic ultrasound: <6-8> cm <side> adnexal mass; reduced ovarian blood flow

ovarian_cancer:
  age: 54-78
  onset: 2mo-6mo
  symptoms: bloating; early satiety; pelvic pressure 65%; weight loss 45%
  misleading: has tried a change of diet without benefit
  exam:
    genitourinary: fixed <side> adnexal mass
  labs: ca_125 280-1600
  studies:
    pelvic ultrasound: <7-12> cm complex ovarian mass with solid components; ascites 65%

mature_cystic_teratoma:
  age: 18-36
  onset: 1mo-5mo
  symptoms: a dull <side> pelvic ache; no fever 60%; no weight loss 60%
  exam:
    genitourinary: mobile <side> adnexal mass
  labs: negative urine pregnancy test
  studies:
    pelvic ultrasound: <5-8> cm ovarian mass with fat and calcification = ovarian_mass_with_teeth_or_fat

pelvic_organ_prolapse:
  age: 56-82
  onset: 6mo-3y
  symptoms: a vaginal bulge [worse with standing]; pelvic pressure; no vaginal bleeding
  exam:
    genitourinary: descent of the anterior vaginal wall to the hymen with Valsalva; postvoid_residual 20-70

breast_cancer:
  age: 46-76
  onset: 3w-4mo
  family: breast cancer 25%
  symptoms: a painless lump in the <side> breast; no nipple discharge 70%; no bone pain 70%
  exam:
    breast: <1.6-3.4> cm hard, irregular <side> breast mass
    lymphatic: <side> axillary lymphadenopathy 30% else no
  studies:
    mammogram: spiculated breast mass on the <side>, BI-RADS 5
    core biopsy: invasive carcinoma of no special type, grade (2|3); estrogen receptor staining in <80-95>% of cells; no HER2 overexpression

ductal_carcinoma_in_situ:
  age: 48-72
  reason: review of an abnormal screening mammogram
  symptoms: no breast lump; no nipple discharge 70%
  studies:
    mammogram: clustered microcalcifications in the <side> breast
    core biopsy: high-grade intraductal epithelial proliferation with comedo necrosis; no stromal invasion

fibroadenoma:
  age: 17-30
  onset: 1mo-6mo
  symptoms: a painless lump in the <side> breast; no nipple discharge 70%
  exam:
    breast: <1.2-2.4> cm rubbery, mobile <side> breast mass
    lymphatic: no axillary lymphadenopathy
  studies:
    breast ultrasound 75%: oval, well-circumscribed solid mass

fibrocystic_breast_changes:
  age: 28-46
  onset: 4mo-2y
  symptoms: pain in both breasts before menses = premenstrual_symptoms; no nipple discharge
  exam:
    breast: diffusely nodular breasts; no dominant mass

intraductal_papilloma:
  age: 35-54
  onset: 2w-3mo
  symptoms: bloody discharge from the <side> nipple = bloody_nipple_discharge; no breast lump
  exam:
    lymphatic: no axillary lymphadenopathy
  studies:
    breast ultrasound: <3-7> mm solid nodule within a dilated subareolar duct

lactational_mastitis:
  age: 21-40
  postpartum: 2w-8w
  onset: 1d-3d
  symptoms: <side> breast pain; fever; myalgia 70%
  story: is breastfeeding
  vitals: temperature 38.3-39.0
  exam:
    breast: wedge-shaped erythema of the <side> breast = breast_erythema; cracked nipple 60%; no fluctuance
