# Care plans for the diagnoses of ontologies/obstetrics_gynecology.yaml. Model-written; docs/care.md has the format.

uterine_rupture:
  acute: [lactated_ringer_solution 2d]
  tests: [type and crossmatch]
  operation: cesarean_delivery 0d unless postpartum
  stay: 5
  outlook: resolves
vasa_previa:
  support: [Continuous fetal monitoring until delivery.]
  operation: cesarean_delivery 0d if vaginal_bleeding
  stay: 4
arrest_of_labor:
  operation: cesarean_delivery 0d
  home: [acetaminophen 5d]
  stay: 3
  outlook: resolves
chorioamnionitis:
  acute: [ampicillin (IV) 2d, gentamicin (IV) 2d, acetaminophen]
  support: [Continuous fetal monitoring until delivery.]
  operation: vaginal_delivery 0d unless postpartum
  stay: 3
  outlook: resolves
hydatidiform_mole:
  tests: [quantitative hCG, chest_x_ray, type and screen]
  operation: dilation_and_curettage 1d
  advice: [Use contraception until the hCG has been negative for six months.]
  stay: 2
  outlook: resolves
  follow_up: Obstetrics and Gynecology 7d
  monitor: [quantitative hCG]
suspected_fetal_trisomy_21:
  consults: [Maternal-Fetal Medicine, Genetic Counseling]
  advice: [Diagnostic testing and the options that follow it were discussed.]
  outlook: persists
  follow_up: Obstetrics and Gynecology 14d
  progress: Counseling continues and the pregnancy is being followed closely.
pelvic_inflammatory_disease:
  admit_if: [pregnant, vomiting]
  tests: [pregnancy test, gonorrhea and chlamydia NAAT, HIV test]
  home: [ceftriaxone (500 mg IM once) once, doxycycline|azithromycin 14d, metronidazole (500 mg PO BID) 14d]
  advice: ["Partners need treatment, and sex should wait until both have finished it."]
  return_for: fever, vomiting or worsening pain
  outlook: resolves
  follow_up: Obstetrics and Gynecology 3d
  progress: The pelvic pain is easing.
uterine_leiomyoma:
  tests: [complete blood count]
  confirm: {test: pelvic_ultrasound|transvaginal_ultrasound|pelvic_mri, shows: a well-defined fibroid of the uterus, days: 5}
  home: [ferrous_sulfate 90d if iron_deficiency_anemia]
  consults: [Obstetrics and Gynecology]
  advice: ['Observation, medical treatment, embolization and surgery were discussed, with their effects on fertility.']
  return_for: heavy bleeding, faintness or severe pelvic pain
  outlook: persists
  follow_up: Obstetrics and Gynecology 28d
  progress: No worse, and the options for treatment were reviewed.
  monitor: [complete blood count]
trichomoniasis:
  tests: [Trichomonas NAAT, gonorrhea and chlamydia NAAT, HIV test, syphilis serology]
  home: [metronidazole (500 mg PO BID) 7d]
  advice: ['Partners need treatment, and sex should wait until everyone has finished it.', Retest in three months.]
  return_for: fever, pelvic pain or symptoms that persist
  outlook: resolves
  follow_up: Primary Care 21d
  progress: The symptoms have cleared.
rh_alloimmunization:
  tests: [blood type and antibody screen with titer, obstetric_ultrasound if pregnant]
  home: []
  advice: [Anti-D prophylaxis prevents sensitization but does not help once antibodies have formed., A sensitized pregnancy needs serial titers and fetal Doppler studies.]
  return_for: bleeding, abdominal injury or reduced fetal movement in pregnancy
  outlook: persists
  follow_up: Obstetrics and Gynecology 14d
  progress: The antibody results and their meaning for pregnancy were reviewed.
adenomyosis:
  tests: [complete blood count, pregnancy test]
  confirm: {test: transvaginal_ultrasound|pelvic_ultrasound|pelvic_mri, shows: 'a globular uterus with a thickened, uneven myometrium', days: 7}
  home: [naproxen|acetaminophen 7d]
  consults: [Obstetrics and Gynecology]
  advice: ['A hormonal intrauterine device was discussed, as was hysterectomy once childbearing is complete.']
  return_for: heavy bleeding, faintness or severe pain
  outlook: persists
  follow_up: Obstetrics and Gynecology 42d
  progress: The pain is more manageable, and longer-term options were reviewed.
bartholin_cyst:
  home: []
  advice: [Take warm sitz baths several times a day., Drainage is needed only if the cyst is painful or infected.]
  return_for: fever, increasing pain or rapid swelling
  outlook: resolves
  follow_up: Obstetrics and Gynecology 14d
  progress: The swelling has gone down.
emergency_contraception:
  tests: [pregnancy test]
  home: [levonorgestrel|ulipristal once unless pregnant|intrauterine_device_placement|ulipristal]
  advice: [Use condoms until an ongoing method is effective., Take a pregnancy test if there is no period within three weeks.]
  return_for: vomiting within three hours of a dose, or severe lower abdominal pain
  outlook: resolves
  follow_up: Primary Care 28d
  progress: Well, and ongoing contraception was reviewed.
menopause:
  home: []
  advice: [Hormonal and nonhormonal treatments for symptoms were reviewed., 'Keep up weight-bearing exercise, calcium and vitamin D.']
  return_for: any vaginal bleeding after a year without periods
  outlook: controlled
  follow_up: Primary Care 56d
  progress: The symptoms are manageable.
intraductal_papilloma:
  tests: [breast_ultrasound, mammography unless child|pregnant]
  confirm: {test: core_needle_biopsy|breast_biopsy, shows: a benign papillary growth within a duct, days: 10}
  operation: surgical_excision 28d
  operation_note: The affected duct was excised and sent to pathology.
  consults: [General Surgery]
  return_for: a new lump, redness or fever
  stay: 1
  outlook: resolves
  follow_up: General Surgery 14d
  progress: No further nipple discharge.
fibroadenoma:
  confirm: {test: breast_ultrasound|core_needle_biopsy, shows: a well-circumscribed mass with benign features, days: 7}
  home: []
  advice: [The lump needs removal only if it grows or is troublesome.]
  return_for: growth of the lump, skin changes or nipple discharge
  outlook: controlled
  follow_up: Primary Care 90d
  progress: The lump has not grown.
abnormal_maternal_serum_screen:
  tests: [obstetric_ultrasound]
  home: []
  advice: ['A screening result is not a diagnosis, and wrong dates or twins often explain it.', Genetic counseling and diagnostic testing were offered.]
  return_for: bleeding, leaking fluid or abdominal pain
  outlook: persists
  follow_up: Obstetrics and Gynecology 7d
  progress: The results and the choices for further testing were reviewed.
cervical_insufficiency:
  tests: [transvaginal_ultrasound]
  operation: cervical_cerclage 2d if pregnant unless late_pregnancy
  operation_note: A purse-string suture was placed high around the cervix.
  consults: [Obstetrics and Gynecology]
  return_for: pelvic pressure, contractions, bleeding, leaking fluid or fever
  outlook: controlled
  follow_up: Obstetrics and Gynecology 7d
  progress: No bleeding, contractions or leak of fluid.
threatened_abortion:
  tests: [transvaginal_ultrasound, complete blood count, blood type and antibody screen]
  home: [prenatal_vitamin long]
  avoid: [nsaid]
  advice: ['Many such pregnancies continue normally, and bed rest does not change the outcome.', Anti-D prophylaxis is considered if the blood type is Rh negative.]
  return_for: heavy bleeding, severe pain, fever or passage of tissue
  outlook: resolves
  follow_up: Obstetrics and Gynecology 7d
  progress: The bleeding has stopped.
gestational_diabetes:
  tests: [obstetric_ultrasound]
  home: []
  avoid: [sglt2_inhibitor, glp1_agonist]
  advice: ['Follow the meal plan, walk after meals and check the glucose four times a day.', 'Insulin is added if the readings stay high, and a glucose test is due after delivery.']
  return_for: reduced fetal movement, severe headache or persistently high readings
  outlook: controlled
  follow_up: Obstetrics and Gynecology 7d
  progress: The home glucose log was reviewed.
pregestational_diabetes:
  tests: [hemoglobin A1c, creatinine, urine protein-to-creatinine ratio, funduscopy, obstetric_ultrasound if pregnant]
  home: [prenatal_vitamin long]
  avoid: [sglt2_inhibitor, glp1_agonist, ace_inhibitor, angiotensin_receptor_blocker]
  consults: [Endocrinology]
  advice: ['Check the glucose before and after meals, as insulin needs change through pregnancy.', Low-dose aspirin is advised from 12 weeks.]
  return_for: vomiting, ketones, a severe low or reduced fetal movement
  outlook: controlled
  follow_up: Obstetrics and Gynecology 7d
  progress: Treatment was adjusted to the home glucose log.
pelvic_organ_prolapse:
  tests: [urinalysis, postvoid residual]
  home: []
  consults: [Obstetrics and Gynecology]
  advice: ['Do pelvic floor exercises, and avoid straining and heavy lifting.', A pessary and surgical repair were discussed.]
  return_for: bleeding or inability to pass urine
  outlook: persists
  follow_up: Obstetrics and Gynecology 42d
  progress: The symptoms are manageable.
paget_disease_of_breast:
  tests: [mammography, breast_ultrasound]
  confirm: {test: skin_biopsy|breast_biopsy|biopsy, shows: malignant Paget cells in the epidermis of the nipple, days: 7}
  home: []
  avoid: [estrogen_therapy]
  operation: null
  consults: [General Surgery, Hematology and Oncology]
  advice: ['An underlying breast cancer is common, and its extent decides the operation.']
  return_for: a new lump, bleeding or spreading redness
  outlook: persists
  follow_up: General Surgery 14d
  progress: The results and the plan for surgery were reviewed.
ovarian_fibroma:
  tests: [pelvic_ultrasound, CA-125]
  operation: oophorectomy 28d if elderly|ascites|pleural_effusion|menopause
  operation_note: A firm white ovarian mass was removed intact and sent to pathology.
  consults: [Obstetrics and Gynecology]
  return_for: sudden pelvic pain or breathlessness
  stay: 2
  outlook: controlled
  follow_up: Obstetrics and Gynecology 21d
vulvovaginal_candidiasis:
  tests: [vaginal pH and wet mount]
  home: [fluconazole (150 mg PO once) once unless pregnant, clotrimazole (1% vaginal nightly) 7d if pregnant]
  advice: [Avoid douching and scented products.]
  return_for: symptoms that persist or recur
  outlook: resolves
  follow_up: Primary Care 21d
  progress: The irritation has cleared.
abnormal_cervical_cytology_result:
  tests: [high-risk HPV test]
  home: []
  operation: null
  advice: ["The need for colposcopy depends on the cytology, the HPV result and age.", "Keep every follow-up test, and avoid smoking."]
  return_for: bleeding after intercourse or between periods
  outlook: controlled
  follow_up: Obstetrics and Gynecology 28d
  progress: Feels well, and the schedule of further testing was reviewed.
primary_ovarian_insufficiency:
  tests: [pregnancy test, repeat FSH and estradiol, TSH, karyotyping, FMR1 premutation test, bone_densitometry]
  home: [estradiol (2 mg PO daily) long unless breast_cancer|deep_vein_thrombosis|pulmonary_embolism, progesterone (200 mg PO nightly) long unless hysterectomy|breast_cancer|deep_vein_thrombosis|pulmonary_embolism, cholecalciferol long]
  advice: ["Hormone replacement, where safe, continues until the usual age of menopause and is not a contraceptive.", Options for fertility were discussed.]
  return_for: leg swelling, chest pain or unexpected bleeding
  outlook: controlled
  follow_up: Obstetrics and Gynecology 56d
  progress: Feels better and is adjusting to the diagnosis.
bacterial_vaginosis:
  tests: [gonorrhea and chlamydia testing]
  home: [metronidazole|clindamycin (500 mg PO BID) 7d]
  advice: [Avoid douching.]
  return_for: pelvic pain, fever or recurrent discharge
  outlook: resolves
  follow_up: Primary Care 21d
  progress: The discharge has cleared.
sertoli_leydig_cell_tumor:
  tests: [testosterone level, DHEA sulfate, inhibin and AFP]
  confirm: {test: pelvic_ultrasound|transvaginal_ultrasound|pelvic_mri, shows: a solid ovarian mass, days: 4}
  operation: oophorectomy 21d if female
  operation_note: The affected ovary and tube were removed, and the abdomen was inspected for spread.
  consults: [Obstetrics and Gynecology]
  return_for: sudden pelvic pain or abdominal swelling
  stay: 2
  outlook: controlled
  follow_up: Obstetrics and Gynecology 14d
  progress: There are no new symptoms.
  monitor: [testosterone level]
breast_fat_necrosis:
  tests: [breast_ultrasound, mammography]
  advice: [The lump is benign and usually shrinks by itself.]
  return_for: a lump that grows, skin changes or nipple discharge
  outlook: resolves
  follow_up: Primary Care 60d
  progress: The lump is smaller.
granulosa_cell_tumor:
  tests: [inhibin B, estradiol level, endometrial_biopsy unless child|male|pregnant]
  confirm: {test: pelvic_ultrasound|transvaginal_ultrasound|pelvic_mri, shows: an ovarian mass, days: 4}
  avoid: [estrogen_therapy]
  operation: oophorectomy 21d if female
  operation_note: The affected ovary and tube were removed, with surgical staging.
  consults: [Obstetrics and Gynecology]
  advice: ["The tumor can recur years later, so surveillance is lifelong."]
  return_for: sudden pelvic pain or heavy bleeding
  stay: 2
  outlook: controlled
  follow_up: Obstetrics and Gynecology 14d
  progress: There are no new symptoms.
  monitor: [inhibin B]
imperforate_hymen:
  tests: [pelvic_ultrasound]
  operation: surgical_excision 3d unless infant
  operation_note: The hymen was opened, its excess tissue was excised and the vagina was drained.
  consults: [Obstetrics and Gynecology]
  return_for: fever, worsening pain or inability to urinate
  outlook: resolves
  follow_up: Obstetrics and Gynecology 21d
  progress: There is no pelvic pain.
vaginal_cancer:
  tests: [pelvic_mri, pet_scan, colposcopy]
  confirm: {test: biopsy, shows: a malignant tumor of the vagina, days: 7}
  consults: [Obstetrics and Gynecology, Hematology and Oncology]
  advice: [Gynecologic oncology will choose treatment once staging is complete.]
  return_for: heavy bleeding or trouble urinating
  outlook: grave
  follow_up: Hematology and Oncology 14d
  progress: Symptoms are about the same, and the treatment options were discussed.
contraceptive_counseling:
  tests: [pregnancy test if female]
  advice: [The effectiveness and risks of each method were reviewed., Condoms also protect against infection.]
inflammatory_breast_cancer:
  tests: [mammography, breast_ultrasound, pet_scan]
  confirm: {test: core_needle_biopsy|breast_biopsy|skin_biopsy, shows: invasive carcinoma, days: 4}
  operation: null
  consults: [Hematology and Oncology, General Surgery]
  advice: ["Chemotherapy comes first, followed by mastectomy and radiation."]
  outlook: grave
  follow_up: Hematology and Oncology 7d
  progress: The staging and the order of treatment were reviewed.
uterine_atony:
  tests: [complete blood count, coagulation studies, fibrinogen, type and crossmatch]
  acute: [oxytocin (10 units IM once) once, tranexamic_acid (1 g IV once) once, lactated_ringer_solution, methylergonovine|carboprost (0.2 mg IM once) once unless hypertension|preeclampsia|asthma]
  support: ["Massage the uterus, empty the bladder and measure the blood loss.", Use balloon tamponade or surgery if the bleeding continues.]
  home: [ferrous_sulfate 60d]
  operation: null
  consults: [Obstetrics and Gynecology]
  return_for: soaking a pad in an hour, dizziness or fever
  stay: 3
  course: The uterus became firm and the bleeding stopped.
  outlook: resolves
  follow_up: Obstetrics and Gynecology 14d
  progress: Bleeding is light and energy is returning.
  monitor: [complete blood count]
chronic_hypertension_in_pregnancy:
  tests: [urine protein-to-creatinine ratio, complete blood count, comprehensive metabolic panel, obstetric_ultrasound]
  home: [labetalol|nifedipine (200 mg PO BID) long]
  avoid: [ace_inhibitor, angiotensin_receptor_blocker, aliskiren, spironolactone, atenolol]
  advice: [Check the blood pressure at home., Low-dose aspirin is advised from 12 weeks of pregnancy to lower the risk of preeclampsia.]
  return_for: severe headache, visual changes, upper abdominal pain or less fetal movement
  outlook: controlled
  follow_up: Obstetrics and Gynecology 10d
  progress: Home readings are at goal, with no symptoms of preeclampsia.
hypothyroidism_in_pregnancy:
  tests: [TSH, free T4, thyroid peroxidase antibodies]
  advice: ["Take thyroid hormone four hours apart from iron, calcium and prenatal vitamins.", "The need for it rises in pregnancy, so the TSH is checked every 4 weeks."]
  follow_up: Obstetrics and Gynecology 28d
cervical_cancer:
  tests: [pelvic_mri, pet_scan, complete blood count, creatinine, HIV test]
  confirm: {test: biopsy|colposcopy|cervical_conization, shows: invasive carcinoma of the cervix, days: 7}
  consults: [Obstetrics and Gynecology, Hematology and Oncology]
  advice: [Gynecologic oncology will choose surgery or chemoradiation once staging is complete., Avoid tobacco.]
  return_for: heavy bleeding, flank pain or leg swelling
  outlook: persists
  follow_up: Hematology and Oncology 14d
  progress: The stage and the treatment options were discussed.
mammary_duct_ectasia:
  tests: [breast_ultrasound, mammography if adult unless pregnant]
  advice: ["Use warm compresses, do not squeeze the nipple, and avoid smoking."]
  return_for: bloody discharge, a new lump or fever
  outlook: resolves
  follow_up: Primary Care 42d
  progress: The symptoms have lessened.
genitopelvic_pain_disorder:
  home: []
  consults: [Physical Therapy]
  advice: ["Pelvic floor therapy, graded dilators and sex therapy are recommended.", Use a lubricant and stop if there is pain.]
  outlook: controlled
  follow_up: Obstetrics and Gynecology 56d
  progress: The pain is gradually easing with therapy.
polycystic_ovary_syndrome:
  tests: [hemoglobin_a1c, lipid panel]
  home: [combined_oral_contraceptive|metformin long unless infertility]
  advice: [Diet and exercise were discussed.]
  outlook: controlled
  follow_up: Obstetrics and Gynecology 84d
breast_cancer:
  tests: [mammography]
  confirm: {test: core_needle_biopsy, shows: carcinoma of the breast, days: 7}
  operation: lumpectomy 28d
  operation_note: The tumor was excised with a margin and the sentinel nodes were sampled.
  consults: [General Surgery, Hematology and Oncology]
  outlook: persists
  follow_up: Hematology and Oncology 14d
  progress: Radiation and drug treatment were discussed in light of the pathology.
ovarian_cancer:
  tests: [CA-125, abdominal_ct]
  consults: [Gynecologic Oncology]
  return_for: vomiting, breathlessness or worsening pain
  outlook: grave
  follow_up: Gynecologic Oncology 14d
normal_pregnancy:
  home: [prenatal_vitamin 180d]
  advice: ["Avoid alcohol, tobacco and raw foods."]
  return_for: bleeding, leaking fluid, severe headache or abdominal pain
  outlook: controlled
  follow_up: Obstetrics and Gynecology 28d
  progress: The pregnancy is progressing with no bleeding or pain.
placenta_previa:
  tests: [obstetric_ultrasound, complete blood count, type and screen]
  acute: [lactated_ringer_solution 1d]
  support: ["Continuous fetal monitoring, and no digital vaginal examination."]
  advice: ["Pelvic rest, with cesarean delivery planned at 36 to 37 weeks."]
  return_for: any bleeding or contractions
  stay: 3
  course: The bleeding stopped and the fetal tracing stayed reassuring.
  outlook: persists
  follow_up: Obstetrics and Gynecology 7d
  progress: No further bleeding.
placental_abruption:
  tests: [complete blood count, fibrinogen, type and crossmatch]
  acute: [lactated_ringer_solution 2d]
  support: [Continuous fetal monitoring until delivery.]
  operation: cesarean_delivery 0d
  stay: 4
  outlook: resolves
  follow_up: Obstetrics and Gynecology 14d
preeclampsia:
  tests: [complete blood count, hepatic function panel, creatinine, urine protein-creatinine ratio]
  acute: [magnesium_sulfate (IV) 2d, labetalol|hydralazine (IV) 2d]
  support: ["Fetal monitoring, with delivery at 34 weeks or sooner if either mother or fetus worsens."]
  home: [nifedipine 42d]
  return_for: headache, a change in vision or upper abdominal pain
  stay: 4
  course: The blood pressure came under control.
  outlook: persists
  follow_up: Obstetrics and Gynecology 3d
eclampsia:
  tests: [complete blood count, hepatic function panel, creatinine]
  acute: [magnesium_sulfate (IV) 2d, labetalol|hydralazine (IV) 2d]
  support: ["Left lateral position, with seizure precautions and hourly reflexes."]
  home: [nifedipine 42d]
  operation: cesarean_delivery 0d unless postpartum
  return_for: headache, a change in vision or a seizure
  stay: 5
  course: There was no further seizure and the blood pressure came under control.
  outlook: resolves
  follow_up: Obstetrics and Gynecology 5d
hellp_syndrome:
  support: [Blood counts and liver tests every 6 hours.]
  operation: cesarean_delivery 0d unless postpartum
  stay: 6
  outlook: resolves
ectopic_pregnancy:
  tests: [quantitative hCG, type and screen, transvaginal_ultrasound]
  acute: [lactated_ringer_solution 1d]
  home: [acetaminophen 5d]
  operation: salpingectomy 0d
  operation_note: The affected tube was removed by laparoscopy.
  consults: [Obstetrics and Gynecology]
  return_for: heavy bleeding, fever or fainting
  stay: 1
  outlook: resolves
  follow_up: Obstetrics and Gynecology 7d
endometriosis:
  tests: [pelvic_ultrasound]
  home: [naproxen 30d, combined_oral_contraceptive|norethindrone long unless infertility]
  outlook: controlled
  follow_up: Obstetrics and Gynecology 84d
  progress: The pelvic pain is milder.
