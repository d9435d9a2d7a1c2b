# Model-written; not clinically reviewed. Format: docs/care.md
somatic_dysfunction:
  home: []
  advice: [Osteopathic manipulative treatment was offered., Stay active and stretch gently each day.]
  return_for: new weakness, numbness, fever or worsening pain
  outlook: resolves
  follow_up: Primary Care 14d
  progress: Moving more freely, with less discomfort.
renal_artery_stenosis:
  tests: [basic metabolic panel, urinalysis, lipid panel]
  confirm: {test: doppler_ultrasound|ct_angiography|mr_angiography|angiography, shows: narrowing of the renal artery, days: 7}
  home: [amlodipine|nifedipine long, atorvastatin long if elderly|hyperlipidemia|coronary_artery_disease|peripheral_artery_disease]
  avoid: [nsaid]
  consults: [Nephrology]
  advice: ['Limit salt, avoid tobacco and keep a log of home blood pressures.']
  return_for: severe headache, breathlessness or passing less urine
  outlook: controlled
  follow_up: Nephrology 14d
  progress: Home pressures are lower, and the place of revascularization was discussed.
  monitor: [basic metabolic panel]
diabetic_nephropathy:
  tests: [basic metabolic panel, urine albumin-to-creatinine ratio, hemoglobin A1c]
  home: [lisinopril|losartan long unless hyperkalemia|acute_kidney_injury]
  avoid: [nsaid]
  advice: ['Limit salt, and keep the glucose and blood pressure at goal.']
  return_for: swelling, breathlessness or passing less urine
  outlook: persists
  follow_up: Nephrology 14d
  progress: Keeping to the diet and checking the blood pressure at home.
  monitor: [basic metabolic panel]
allergic_rhinitis:
  home: [fluticasone long unless infant, loratadine|cetirizine long unless infant]
  advice: [Avoid known allergens and rinse the nose with saline.]
  return_for: wheezing, fever or facial pain
  outlook: controlled
  follow_up: Primary Care 42d
  progress: The nasal symptoms are much less troublesome.
von_willebrand_disease:
  tests: [complete blood count, PT and aPTT, ferritin]
  confirm: {test: von Willebrand factor panel, shows: reduced von Willebrand factor activity, days: 5}
  home: []
  avoid: [aspirin, nsaid]
  consults: [Hematology and Oncology]
  advice: ['Arrange cover against bleeding before any surgery, dental work or delivery.', Close relatives should be offered testing.]
  return_for: bleeding that does not stop or any head injury
  outlook: controlled
  follow_up: Hematology and Oncology 14d
  progress: No serious bleeding, and a plan for procedures is in place.
  monitor: [complete blood count]
sjogren_syndrome:
  tests: [anti-Ro and anti-La antibodies, complete blood count, Schirmer test]
  home: [artificial_tears long]
  avoid: [diphenhydramine, oxybutynin]
  consults: [Rheumatology]
  advice: ['Sip water often, use sugar-free gum and see a dentist regularly.']
  return_for: eye pain, a change in vision or lasting swelling of a gland
  outlook: persists
  follow_up: Rheumatology 28d
  progress: The dryness continues but is easier to manage.
chronic_myeloid_leukemia:
  tests: [complete blood count, peripheral_blood_smear, uric acid, BCR-ABL1 PCR]
  confirm: {test: bone_marrow_biopsy|karyotyping|genetic_testing, shows: myeloid proliferation with the BCR-ABL1 fusion, days: 5}
  acute: []
  home: [imatinib long]
  consults: [Hematology and Oncology]
  advice: ['Do not miss doses, and avoid contact sports while the spleen is large.']
  return_for: fever, bleeding, breathlessness or sudden abdominal pain
  stay: 4
  course: The blood counts were followed daily and there were no complications.
  outlook: controlled
  follow_up: Hematology and Oncology 14d
  progress: Tolerating treatment, and energy is improving.
  monitor: [complete blood count, hepatic function panel]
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
autosomal_dominant_polycystic_kidney_disease:
  tests: [basic metabolic panel, urinalysis]
  confirm: {test: renal_ultrasound|abdominal_ultrasound|abdominal_ct, shows: many cysts in both kidneys, days: 5}
  home: [lisinopril|losartan long if hypertension unless hyperkalemia|acute_kidney_injury]
  avoid: [nsaid]
  consults: [Nephrology]
  advice: [Drink plenty of water and limit salt., Adult relatives should be offered screening.]
  return_for: a sudden severe headache, fever with flank pain or blood in the urine
  outlook: persists
  follow_up: Nephrology 28d
  progress: Checking the blood pressure at home, with no new symptoms.
  monitor: [basic metabolic panel]
alcoholic_chronic_pancreatitis:
  tests: [lipase, fecal elastase, hemoglobin A1c]
  confirm: {test: abdominal_ct|mrcp|abdominal_x_ray, shows: calcification of the pancreas, days: 5}
  home: [pancrelipase long, thiamine long]
  consults: [Gastroenterology]
  advice: ['Stop alcohol and tobacco, and eat small frequent meals.']
  return_for: severe pain, vomiting, jaundice or fever
  outlook: persists
  follow_up: Gastroenterology 28d
  progress: Meals are better tolerated and the weight is steady.
genital_herpes:
  tests: [HSV PCR of a lesion, HIV test, syphilis serology]
  acute: []
  home: [valacyclovir|acyclovir 10d]
  advice: ['Avoid sex during outbreaks, use condoms and tell partners.', The virus stays in the body and outbreaks may recur.]
  return_for: inability to pass urine, severe headache or a stiff neck
  outlook: controlled
  follow_up: Primary Care 21d
  progress: The sores have healed.
wilson_disease:
  admit_if: [acute_liver_failure, asterixis]
  tests: [ceruloplasmin, hepatic function panel, complete blood count, slit_lamp_examination]
  confirm: {test: 24-hour urine copper|liver_biopsy, shows: an excess of copper, days: 7}
  home: [penicillamine|trientine long, pyridoxine (25 mg PO daily) long]
  consults: [Gastroenterology]
  advice: ['Avoid liver, shellfish, nuts, chocolate and alcohol, and never stop treatment.', Siblings should be screened.]
  return_for: jaundice, confusion, fever or worsening tremor
  outlook: controlled
  follow_up: Gastroenterology 14d
  progress: Tolerating treatment, and understands that improvement takes months.
  monitor: [complete blood count, hepatic function panel, urinalysis]
postsurgical_hypoparathyroidism:
  admit_if: [tetany, seizure, stridor, prolonged_qt]
  tests: [calcium, magnesium, phosphate, parathyroid hormone, ecg]
  acute: [calcium_gluconate (IV)]
  support: ['Cardiac monitoring, with the calcium checked every 6 hours.']
  home: [calcium_carbonate long, calcitriol long]
  avoid: [bisphosphonate, denosumab, cinacalcet]
  consults: [Endocrinology]
  return_for: tingling, spasms, noisy breathing or a seizure
  stay: 2
  course: The calcium rose and stayed steady on oral treatment.
  outlook: controlled
  follow_up: Endocrinology 7d
  progress: No tingling or cramps.
  monitor: [calcium, phosphate]
hashimoto_thyroiditis:
  tests: [TSH, free T4, thyroid peroxidase antibodies]
  home: [levothyroxine long unless hyperthyroidism]
  advice: ['Thyroid hormone is taken on an empty stomach, apart from calcium and iron.']
  return_for: palpitations, marked drowsiness or a fast-growing neck swelling
  outlook: controlled
  follow_up: Primary Care 42d
  progress: Feeling better, with steadier energy.
  monitor: [TSH]
conversion_disorder:
  home: []
  consults: [Psychiatry, Neurology]
  advice: ['The symptoms are real and can improve, and they do not reflect damage to the nervous system.', Physical therapy and cognitive behavioral therapy were recommended.]
  return_for: new neurologic symptoms or thoughts of self-harm
  stay: 2
  course: Function began to return with explanation and therapy.
  outlook: controlled
  follow_up: Psychiatry 14d
  progress: Function is improving with therapy.
narcolepsy:
  confirm: {test: polysomnography, shows: short sleep latency with early REM sleep, days: 21}
  home: [modafinil long]
  consults: [Neurology]
  advice: [Keep regular sleep hours and take short planned naps., Do not drive or use machinery until the sleepiness is controlled.]
  return_for: a rash, a change in mood or injury from falling asleep
  outlook: controlled
  follow_up: Neurology 28d
  progress: More alert by day.
epididymitis:
  tests: [urinalysis, urine_culture, gonorrhea and chlamydia NAAT, scrotal_ultrasound]
  acute: [ceftriaxone (500 mg IM once) once unless elderly|benign_prostatic_hyperplasia]
  home: [doxycycline 10d unless elderly|benign_prostatic_hyperplasia, levofloxacin (500 mg PO daily) 10d if elderly|benign_prostatic_hyperplasia, ibuprofen|acetaminophen 5d]
  advice: [Rest with the scrotum supported., 'If the cause is sexually transmitted, partners need treatment and sex should wait until it is finished.']
  return_for: sudden severe pain, fever or no improvement in three days
  outlook: resolves
  follow_up: Primary Care 14d
  progress: The pain has gone and the swelling is settling.
acute_sinusitis:
  home: [amoxicillin_clavulanate|doxycycline 7d, acetaminophen 5d]
  advice: [Rinse the nose with saline and drink plenty of fluids.]
  return_for: swelling around an eye, a change in vision, severe headache or a stiff neck
  outlook: resolves
  follow_up: Primary Care 14d
  progress: The congestion and discomfort have cleared.
neuroblastoma:
  tests: [urine HVA and VMA, complete blood count, MRI of the primary tumor, MIBG scan]
  confirm: {test: biopsy|core_needle_biopsy|bone_marrow_biopsy, shows: small round blue cells of neuroblastoma, days: 4}
  support: [Check the blood pressure and the strength of the legs every shift.]
  consults: [Hematology and Oncology, Pediatric Surgery]
  advice: [Treatment will depend on the stage and the biology of the tumor.]
  return_for: fever, leg weakness, trouble breathing or poor feeding
  stay: 6
  course: Staging was completed and the findings were discussed with the family.
  outlook: grave
  follow_up: Hematology and Oncology 7d
  progress: The family has reviewed the risk group and the plan of treatment.
  monitor: [complete blood count]
urge_incontinence:
  tests: [urinalysis, postvoid residual]
  home: []
  avoid: [bethanechol]
  advice: ['Practice bladder training and timed voiding, and cut down on caffeine and alcohol.', A drug can be added if six weeks of training is not enough.]
  return_for: painful urination, blood in the urine or inability to void
  outlook: controlled
  follow_up: Primary Care 42d
  progress: Leaks are fewer and the time between voids is longer.
meniere_disease:
  tests: [audiometry]
  home: [hydrochlorothiazide long, meclizine 7d]
  consults: [Otolaryngology]
  advice: ['Limit salt, caffeine and alcohol, and do not drive when dizzy.']
  return_for: sudden hearing loss, weakness, double vision or slurred speech
  outlook: persists
  follow_up: Otolaryngology 28d
  progress: Attacks are less frequent.
  monitor: [basic metabolic panel]
stress_incontinence:
  tests: [urinalysis, postvoid residual]
  home: []
  advice: [Do pelvic floor exercises three times a day., A support device or a sling can be considered if leakage continues.]
  return_for: painful urination, blood in the urine or inability to void
  outlook: controlled
  follow_up: Primary Care 56d
  progress: Leaking less with regular exercises.
mucormycosis:
  tests: [CT of the affected region, basic metabolic panel, complete blood count]
  confirm: {test: biopsy, shows: broad nonseptate hyphae invading tissue, days: 1}
  acute: [amphotericin_b (1 mg/kg IV q24h)]
  support: ['Correct hyperglycemia and acidosis, and reduce immunosuppression where possible.', 'Check creatinine, potassium and magnesium daily.']
  home: [posaconazole 90d]
  avoid: [deferoxamine]
  operation: debridement 0d
  operation_note: Necrotic tissue was removed back to bleeding margins and sent for histology and culture.
  consults: [Infectious Disease]
  return_for: fever, new black tissue, headache or a change in vision
  stay: 21
  course: The spread of infection was halted and recovery was slow.
  outlook: persists
  follow_up: Infectious Disease 7d
  progress: Healing slowly, with no sign of further spread.
  monitor: [basic metabolic panel, hepatic function panel]
zenker_diverticulum:
  confirm: {test: barium_swallow, shows: a posterior pouch above the cricopharyngeus, days: 7}
  consults: [Otolaryngology]
  advice: [Eat soft food slowly and stay upright after meals., Myotomy was discussed as the lasting treatment.]
  return_for: choking, fever with cough or inability to swallow
  outlook: persists
  follow_up: Otolaryngology 21d
  progress: Managing soft food while repair is planned.
trichomoniasis:
  tests: [Trichomonas NAAT, gonorrhea and chlamydia NAAT, HIV test, syphilis serology]
  home: [metronidazole (500 mg PO BID) 7d]
  advice: ['Partners need treatment, and sex should wait until everyone has finished it.', Retest in three months.]
  return_for: fever, pelvic pain or symptoms that persist
  outlook: resolves
  follow_up: Primary Care 21d
  progress: The symptoms have cleared.
laryngeal_cancer:
  admit_if: [stridor, respiratory_distress]
  tests: [neck_ct, chest_ct]
  confirm: {test: laryngoscopy|biopsy, shows: a laryngeal lesion that is squamous cell carcinoma on biopsy, days: 7}
  consults: [Otolaryngology, Hematology and Oncology]
  advice: [Avoid tobacco and alcohol., The tumor board will advise on radiation or surgery.]
  return_for: noisy breathing, coughing blood or inability to swallow
  outlook: grave
  follow_up: Otolaryngology 14d
  progress: The airway is adequate, and the stage and treatment were discussed.
scabies:
  home: [permethrin (topical)]
  advice: ['Leave the cream on overnight and repeat it in one week, and treat all close contacts at the same time.', Wash bedding and clothes in hot water., Itching can last for weeks after a cure.]
  return_for: new burrows, pus or spreading redness
  outlook: resolves
  follow_up: Primary Care 28d
  progress: No new lesions, and the itch is fading.
limited_cutaneous_systemic_sclerosis:
  tests: [anticentromere antibody, creatinine, pulmonary_function_testing, echocardiography]
  home: [nifedipine|amlodipine long, omeprazole long]
  avoid: [pseudoephedrine, ergotamine]
  consults: [Rheumatology]
  advice: ['Keep the hands warm, avoid tobacco and raise the head of the bed.']
  return_for: a fingertip ulcer, breathlessness or a sharp rise in blood pressure
  outlook: persists
  follow_up: Rheumatology 28d
  progress: The symptoms are easier to manage and the skin is unchanged.
asbestosis:
  tests: [pulmonary_function_testing]
  confirm: {test: chest_ct, shows: fibrosis at the lung bases, days: 7}
  home: []
  consults: [Pulmonology]
  advice: ['Avoid tobacco and further asbestos exposure, and keep vaccinations up to date.']
  return_for: worsening breathlessness, chest pain, coughing blood or weight loss
  outlook: persists
  follow_up: Pulmonology 28d
  progress: Breathing is about the same, and surveillance for cancer was discussed.
mallory_weiss_syndrome:
  tests: [complete blood count, basic metabolic panel, type and screen]
  confirm: {test: upper_endoscopy, shows: a mucosal tear at the gastroesophageal junction, days: 0}
  acute: [normal_saline, pantoprazole (IV), ondansetron (IV)]
  support: ['Nothing by mouth until endoscopy, with serial hemoglobin checks.']
  home: [pantoprazole 14d]
  avoid: [nsaid]
  consults: [Gastroenterology]
  advice: [Avoid alcohol.]
  return_for: vomiting blood, black stools, chest pain or faintness
  stay: 2
  course: There was no further bleeding and the diet was advanced.
  outlook: resolves
  follow_up: Primary Care 14d
  progress: No further vomiting or bleeding.
  monitor: [complete blood count]
bullous_pemphigoid:
  confirm: {test: skin_biopsy, shows: a subepidermal blister with linear IgG and C3 along the basement membrane, days: 7}
  home: [clobetasol (topical) 90d]
  avoid: [dpp4_inhibitor]
  consults: [Dermatology]
  advice: [Leave the roofs of blisters in place and cover raw skin with nonstick dressings.]
  return_for: fever, pus or rapidly spreading blisters
  outlook: controlled
  follow_up: Dermatology 14d
  progress: Few new blisters, and the old ones are healing.
knee_osteoarthritis:
  tests: [extremity_x_ray]
  home: [naproxen|acetaminophen 14d unless elderly, acetaminophen long if elderly]
  advice: ['Strengthen the thigh muscles with physical therapy, stay active and keep to a healthy weight.']
  return_for: a hot swollen knee or inability to bear weight
  outlook: persists
  follow_up: Primary Care 42d
  progress: Walking more comfortably, though some pain remains.
staphylococcal_scalded_skin_syndrome:
  tests: [complete blood count, basic metabolic panel, cultures of the nose and any infected site]
  acute: [nafcillin|cefazolin|vancomycin (IV), intravenous_fluids, acetaminophen]
  support: ['Handle gently, use nonstick dressings and watch the temperature and fluid balance.']
  home: [cephalexin|clindamycin 7d, emollient 14d]
  avoid: [nsaid]
  consults: [Dermatology]
  return_for: fever, new peeling or poor drinking
  stay: 5
  course: The peeling stopped and new skin began to form.
  outlook: resolves
  follow_up: Primary Care 10d
  progress: The skin has healed without scars.
rh_alloimmunization:
  tests: [blood type and antibody screen with titer, obstetric_ultrasound if pregnant]
  home: []
  advice: [Anti-D prophylaxis prevents sensitization but does not help once antibodies have formed., A sensitized pregnancy needs serial titers and fetal Doppler studies.]
  return_for: bleeding, abdominal injury or reduced fetal movement in pregnancy
  outlook: persists
  follow_up: Obstetrics and Gynecology 14d
  progress: The antibody results and their meaning for pregnancy were reviewed.
beta_thalassemia:
  tests: [complete blood count, ferritin]
  confirm: {test: hemoglobin_electrophoresis, shows: reduced hemoglobin A with raised hemoglobin A2 or F, days: 5}
  home: [folic_acid long]
  avoid: [ferrous_sulfate, iron_sucrose]
  consults: [Hematology and Oncology]
  advice: [Take no iron unless a deficiency is proven., Genetic counseling was offered to the family.]
  return_for: fever, worsening pallor or breathlessness
  outlook: persists
  follow_up: Hematology and Oncology 21d
  progress: Stable, and the need for transfusion and iron monitoring was reviewed.
  monitor: [complete blood count, ferritin]
beta_thalassemia_minor:
  tests: [complete blood count, ferritin]
  confirm: {test: hemoglobin_electrophoresis, shows: a raised hemoglobin A2, days: 5}
  home: []
  avoid: []
  consults: []
  advice: ['The trait needs no treatment, and iron helps only if a deficiency is proven.', A partner should be tested before a pregnancy.]
  return_for: new fatigue or breathlessness
  outlook: controlled
  follow_up: Primary Care 42d
  progress: Well, and understands the trait and how it is inherited.
  monitor: []
thalassemia:
  tests: [complete blood count, ferritin, hemoglobin_electrophoresis]
  home: []
  advice: [Take no iron unless a deficiency is proven., Genetic counseling was offered.]
  return_for: worsening pallor, jaundice or breathlessness
  outlook: persists
  follow_up: Hematology and Oncology 28d
  progress: Stable, and the inheritance of the condition was explained.
  monitor: [complete blood count]
nephrotic_syndrome:
  tests: [urine protein-to-creatinine ratio, albumin, basic metabolic panel, lipid panel]
  home: [furosemide 30d unless child]
  avoid: [nsaid]
  consults: [Nephrology]
  advice: [Limit salt and record the weight every morning.]
  return_for: fever, abdominal or flank pain, a painful leg or breathlessness
  outlook: persists
  follow_up: Nephrology 10d
  progress: The swelling is no worse, and treatment of the cause was reviewed.
  monitor: [basic metabolic panel, urinalysis]
pemphigus_vulgaris:
  tests: [complete blood count, desmoglein antibodies, hepatitis B and tuberculosis screening]
  confirm: {test: skin_biopsy, shows: suprabasal acantholysis with intercellular IgG, days: 3}
  acute: [prednisone (60 mg PO daily) 56d]
  support: ['Nonstick dressings, mouth care and a soft diet.']
  home: [prednisone (60 mg PO daily) 56d]
  avoid: [penicillamine, captopril]
  consults: [Dermatology]
  advice: [Do not stop the steroid suddenly., Steroid-sparing treatment will follow screening for infection.]
  return_for: fever, spreading erosions or inability to drink
  stay: 5
  course: New blisters stopped forming and the erosions began to heal.
  outlook: controlled
  follow_up: Dermatology 14d
  progress: The erosions are healing, and a taper was planned.
  monitor: [complete blood count, glucose]
campylobacter_enteritis:
  tests: [basic metabolic panel]
  confirm: {test: stool culture, shows: Campylobacter, days: 2}
  home: [oral_rehydration_solution 3d, azithromycin (500 mg PO daily) 3d if bloody_diarrhea|fever|pregnant|elderly|hiv_infection]
  avoid: [loperamide, diphenoxylate_atropine]
  advice: ['Drink plenty of fluids, wash hands well and cook poultry through.']
  return_for: dehydration, joint swelling, or tingling or weakness of the legs
  outlook: resolves
  follow_up: Primary Care 14d
  progress: The stools are back to normal.
polyarteritis_nodosa:
  tests: [hepatitis B and C serology, ANCA, creatinine, urinalysis, ESR]
  confirm: {test: angiography|ct_angiography|biopsy, shows: arteritis of medium-sized vessels, days: 3}
  acute: [prednisone (60 mg PO daily) 56d]
  support: ['Check the blood pressure, abdomen and limb strength every shift.']
  home: [prednisone (60 mg PO daily) 56d]
  consults: [Rheumatology]
  advice: [Do not stop the steroid suddenly., Further treatment depends on the organs involved and on hepatitis B status.]
  return_for: severe abdominal pain, chest pain, fever or new weakness
  stay: 6
  course: The inflammation eased and no new organ was affected.
  outlook: controlled
  follow_up: Rheumatology 14d
  progress: Feeling stronger, with no new symptoms.
  monitor: [ESR, creatinine, complete blood count]
scurvy:
  tests: [vitamin C level, complete blood count, ferritin]
  home: [vitamin_c 90d, multivitamin 90d]
  advice: [Eat fruit and vegetables every day.]
  return_for: bleeding or a painful swollen joint
  outlook: resolves
  follow_up: Primary Care 28d
  progress: Energy is better and there is no new bruising or bleeding.
paroxysmal_nocturnal_hemoglobinuria:
  tests: [complete blood count, LDH, reticulocyte count, creatinine]
  confirm: {test: flow_cytometry, shows: blood cells that lack CD55 and CD59, days: 3}
  home: [folic_acid long]
  avoid: [combined_oral_contraceptive, estrogen_therapy]
  consults: [Hematology and Oncology]
  advice: ['Meningococcal vaccination is needed before complement blockade, which Hematology will arrange.']
  return_for: fever, severe headache, abdominal pain or a swollen limb
  outlook: persists
  follow_up: Hematology and Oncology 10d
  progress: No new clot, and complement blockade was discussed.
  monitor: [complete blood count, LDH]
herpes_zoster:
  home: [valacyclovir|acyclovir (1000 mg PO TID) 7d, acetaminophen 7d]
  advice: ['Keep the rash covered, and stay away from newborns and pregnant or immunocompromised people until it crusts.']
  return_for: a rash near the eye, spreading blisters, facial weakness or confusion
  outlook: resolves
  follow_up: Primary Care 21d
  progress: The rash has crusted and the pain is fading.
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
hyperlipidemia:
  tests: [lipid panel, hepatic function panel, TSH, hemoglobin A1c]
  home: [atorvastatin long unless child]
  advice: [Eat less saturated fat and exercise on most days.]
  return_for: chest pain, muscle pain or dark urine
  outlook: controlled
  follow_up: Primary Care 56d
  progress: Keeping to the diet and feeling well.
  monitor: [lipid panel]
hypercholesterolemia:
  home: [atorvastatin long unless child]
  outlook: controlled
duchenne_muscular_dystrophy:
  tests: [creatine kinase, ecg, echocardiography]
  confirm: {test: genetic_testing|muscle_biopsy, shows: a defect of dystrophin, days: 21}
  home: [cholecalciferol long]
  avoid: [succinylcholine, inhaled_anesthetic]
  consults: [Neurology, Medical Genetics]
  advice: ['Stretch daily with physical therapy, and tell any anesthetist of the diagnosis.', Neurology will time the start of steroid treatment once vaccinations are complete.]
  return_for: trouble breathing, dark urine or a fall with injury
  outlook: grave
  follow_up: Neurology 28d
  progress: Strength is little changed, and the family has been counseled.
acne_vulgaris:
  home: [benzoyl_peroxide (topical) long, adapalene (topical) long unless pregnant|infant]
  advice: ['Wash gently, do not pick, and allow two to three months for improvement.']
  return_for: painful nodules or scarring
  outlook: controlled
  follow_up: Primary Care 84d
  progress: There are fewer new lesions.
rocky_mountain_spotted_fever:
  tests: [complete blood count, basic metabolic panel, hepatic function panel, Rickettsia serology]
  acute: [doxycycline 7d]
  support: ['Treat without waiting for serology, and follow the platelets and sodium daily.']
  home: [doxycycline 7d]
  consults: [Infectious Disease]
  advice: [Use repellent and check for ticks after time outdoors.]
  return_for: fever, confusion, bleeding or breathlessness
  stay: 4
  course: The fever settled within three days of treatment.
  outlook: resolves
  follow_up: Primary Care 14d
  progress: No fever, and energy is returning.
  monitor: [complete blood count]
nephrogenic_diabetes_insipidus:
  tests: [basic metabolic panel, serum and urine osmolality, calcium]
  acute: []
  home: [amiloride long if lithium unless hyperkalemia, hydrochlorothiazide long unless lithium|hypercalcemia|hypokalemia|dehydration]
  avoid: [demeclocycline, tolvaptan]
  consults: [Nephrology]
  advice: ['Always keep water within reach, drink to thirst and limit salt.']
  return_for: vomiting, confusion or inability to keep up with fluids
  outlook: persists
  follow_up: Nephrology 10d
  progress: Keeping up with fluids, and passing somewhat less urine.
  monitor: [basic metabolic panel]
behcet_disease:
  tests: [ESR, complete blood count, slit_lamp_examination]
  home: [colchicine long, prednisone 28d if uveitis]
  consults: [Rheumatology, Ophthalmology]
  return_for: a red eye, a change in vision, severe headache, a swollen leg or coughing blood
  outlook: controlled
  follow_up: Rheumatology 21d
  progress: The ulcers are healing and are less frequent.
  monitor: [complete blood count]
allergic_contact_dermatitis:
  home: [triamcinolone (topical) 14d]
  advice: ['Avoid the allergen, wash anything that touched it and use cool compresses.', Keep strong steroid creams off the face and skin folds.]
  return_for: facial swelling, pus or a spreading rash
  outlook: resolves
  follow_up: Primary Care 21d
  progress: The rash and itch have cleared.
digeorge_syndrome:
  tests: [calcium, parathyroid hormone, lymphocyte subsets, echocardiography]
  confirm: {test: genetic_testing, shows: a deletion at 22q11.2, days: 7}
  acute: [calcium_gluconate (IV) if hypocalcemia|tetany]
  support: [Use only irradiated blood products.]
  home: [calcium_carbonate long if hypocalcemia|tetany, calcitriol long if hypocalcemia|tetany]
  avoid: [live_vaccine]
  consults: [Medical Genetics, Allergy and Immunology]
  advice: [No live vaccines until T-cell function is known.]
  return_for: fever, twitching, a seizure or a blue color
  stay: 6
  course: The calcium was followed closely, and the heart and immune system were assessed.
  outlook: persists
  follow_up: Allergy and Immunology 14d
  progress: Stable, with specialist and developmental care arranged.
  monitor: [calcium]
lateral_medullary_syndrome:
  support: [Nothing by mouth until swallowing is assessed., 'Neurologic checks, cardiac monitoring and fall precautions.']
  outlook: persists
  progress: Balance is slowly improving with rehabilitation.
calcium_pyrophosphate_deposition_disease:
  tests: [extremity_x_ray, calcium, magnesium, ferritin]
  confirm: {test: arthrocentesis, shows: 'rhomboid, weakly positively birefringent crystals', days: 0}
  home: [colchicine|prednisone 7d]
  advice: [Rest and ice the joint during a flare.]
  return_for: fever or a joint that grows hotter or more swollen
  outlook: controlled
  follow_up: Primary Care 14d
  progress: The joint pain and swelling have settled.
skin_abscess:
  tests: [wound culture]
  acute: [incision_and_drainage]
  home: [trimethoprim_sulfamethoxazole|clindamycin 7d]
  advice: ['Keep the wound clean and covered, and do not share towels or razors.']
  return_for: fever, spreading redness or a new collection
  outlook: resolves
  follow_up: Primary Care 3d
  progress: The wound is clean and the redness is receding.
influenza:
  admit_if: [respiratory_distress]
  tests: [influenza PCR]
  acute: [oseltamivir 5d]
  support: [Droplet precautions.]
  home: [oseltamivir 5d, acetaminophen 5d]
  advice: ['Rest, drink fluids and stay home until a day after the fever ends.', Have the influenza vaccine every year.]
  return_for: breathlessness, confusion or a fever that comes back
  stay: 3
  course: The fever settled and the breathing was comfortable.
  outlook: resolves
  follow_up: Primary Care 14d
  progress: No fever, and energy is returning.
bartholin_cyst:
  home: []
  advice: [Take warm sitz baths several times a day., Drainage is needed only if the cyst is painful or infected.]
  return_for: fever, increasing pain or rapid swelling
  outlook: resolves
  follow_up: Obstetrics and Gynecology 14d
  progress: The swelling has gone down.
drug_induced_agranulocytosis:
  tests: [complete blood count, blood_culture if fever]
  acute: [cefepime|meropenem (IV) if fever, filgrastim]
  support: [Neutropenic precautions and a daily neutrophil count.]
  home: []
  avoid: [clozapine, methimazole, propylthiouracil, ticlopidine]
  consults: [Hematology and Oncology]
  advice: [Never take the responsible drug again.]
  return_for: fever, sore throat or mouth ulcers
  stay: 7
  course: The neutrophil count recovered after the cause was withdrawn.
  outlook: resolves
  follow_up: Primary Care 7d
  progress: No fever or sign of infection.
  monitor: [complete blood count]
anal_cancer:
  tests: [HIV test, pelvic_mri, CT of the chest and abdomen for staging]
  confirm: {test: biopsy, shows: squamous cell carcinoma, days: 7}
  consults: [Hematology and Oncology, General Surgery]
  advice: [Combined chemotherapy and radiation is the usual treatment and often avoids surgery.]
  return_for: heavy bleeding, fever or inability to pass stool
  outlook: persists
  follow_up: Hematology and Oncology 14d
  progress: The stage and the plan of treatment were reviewed.
  monitor: [complete blood count]
rotator_cuff_tear:
  confirm: {test: extremity_mri|mri|ultrasound, shows: a tear of the rotator cuff, days: 10}
  home: [naproxen|acetaminophen 14d]
  consults: [Orthopedics]
  advice: ['Avoid overhead lifting, keep the shoulder moving gently and begin physical therapy.']
  return_for: increasing weakness, numbness or fever
  outlook: persists
  follow_up: Orthopedics 21d
  progress: The pain is easing, and the place of repair was discussed.
alcoholic_pancreatitis:
  acute: [lactated_ringer_solution, hydromorphone|morphine (IV), ondansetron (IV), thiamine (IV)]
  support: [Monitor for alcohol withdrawal., Start a low-fat diet as soon as it is tolerated.]
  home: [thiamine 30d, folic_acid 30d]
  advice: ['Stop alcohol completely, and take up the offer of addiction treatment.', Eat small low-fat meals.]
emergency_contraception:
  tests: [pregnancy test]
  home: [levonorgestrel|ulipristal once unless pregnant|intrauterine_device_placement|ulipristal]
  advice: [Use condoms until an ongoing method is effective., Take a pregnancy test if there is no period within three weeks.]
  return_for: vomiting within three hours of a dose, or severe lower abdominal pain
  outlook: resolves
  follow_up: Primary Care 28d
  progress: Well, and ongoing contraception was reviewed.
polycythemia_vera:
  tests: [complete blood count, erythropoietin, uric acid]
  confirm: {test: JAK2 mutation testing|bone_marrow_biopsy, shows: findings of a clonal myeloproliferative neoplasm, days: 7}
  home: [aspirin (81 mg PO daily) long, hydroxyurea long if elderly|deep_vein_thrombosis|budd_chiari_syndrome]
  avoid: [ferrous_sulfate, testosterone, epoetin_alfa]
  consults: [Hematology and Oncology]
  advice: [Regular phlebotomy will keep the hematocrit under 45%., Avoid tobacco and iron supplements.]
  return_for: chest pain, a swollen leg, bleeding or signs of a stroke
  outlook: controlled
  follow_up: Hematology and Oncology 10d
  progress: No clot or bleeding, and the schedule of phlebotomy was reviewed.
  monitor: [complete blood count]
syringomyelia:
  confirm: {test: spine_mri|mri, shows: a fluid-filled cavity within the spinal cord, days: 7}
  consults: [Neurosurgery]
  advice: ['Protect numb skin from burns and cuts, and avoid straining and heavy lifting.']
  return_for: new weakness, trouble swallowing or loss of bladder control
  outlook: persists
  follow_up: Neurosurgery 21d
  progress: The deficits are unchanged, and surgery was discussed.
whipple_disease:
  tests: [complete blood count, albumin, Tropheryma whipplei PCR]
  confirm: {test: small_bowel_biopsy|upper_endoscopy, shows: PAS-positive macrophages in the lamina propria, days: 5}
  home: [ceftriaxone (2 g IV daily) 14d]
  avoid: [tnf_inhibitor]
  consults: [Gastroenterology, Infectious Disease]
  advice: ['A year of oral antibiotic must follow the infusions, and will be prescribed at the next visit.']
  return_for: fever, confusion or abnormal eye movements
  outlook: controlled
  follow_up: Infectious Disease 12d
  progress: The symptoms are easing, and the year of oral treatment was planned.
vitiligo:
  tests: [TSH]
  home: [topical_tacrolimus 180d]
  consults: [Dermatology]
  advice: ['Protect the pale skin from the sun, and expect color to return only slowly.']
  return_for: rapid spread of the patches
  outlook: persists
  follow_up: Dermatology 84d
  progress: The patches have not spread.
enterobiasis:
  home: [albendazole|pyrantel_pamoate (400 mg PO once) once]
  advice: ['Treat the whole household, and repeat the dose in two weeks.', 'Wash bedding in hot water, wash hands often and keep nails short.']
  return_for: abdominal pain or itching that continues after the second dose
  outlook: resolves
  follow_up: Primary Care 21d
  progress: The itching has stopped.
pernicious_anemia:
  tests: [complete blood count, vitamin B12, intrinsic factor antibodies, TSH]
  home: [cyanocobalamin (1000 mcg IM weekly) long]
  avoid: [nitrous_oxide]
  advice: ['Injections are needed for life, and become monthly once the stores are full.', Upper endoscopy is advised because of the risk of gastric tumors.]
  return_for: breathlessness, worsening numbness or unsteadiness
  outlook: controlled
  follow_up: Primary Care 28d
  progress: Energy is improving.
  monitor: [complete blood count]
acute_hepatitis_b:
  admit_if: [asterixis, confusion, acute_liver_failure]
  tests: [hepatic function panel, INR, hepatitis B serology, HIV and hepatitis C and D tests]
  acute: []
  home: []
  advice: ['Avoid alcohol, use condoms and do not share razors or needles.', 'Contacts need testing and vaccination, and serology is repeated in six months.']
  return_for: confusion, bleeding or persistent vomiting
  outlook: resolves
  follow_up: Primary Care 10d
  progress: Appetite and energy are slowly returning.
  monitor: [hepatic function panel, INR]
mitral_regurgitation:
  admit_if: [pulmonary_edema, respiratory_distress]
  tests: [ecg]
  confirm: {test: echocardiography, shows: a regurgitant jet across the mitral valve, days: 5}
  home: [furosemide long if crackles|orthopnea|pulmonary_edema]
  consults: [Cardiology]
  return_for: breathlessness, palpitations or leg swelling
  outlook: persists
  follow_up: Cardiology 21d
  progress: Exercise tolerance is steady, and the timing of repair was discussed.
dengue_fever:
  admit_if: [hypotension, ascites, pleural_effusion, hematemesis, lethargy, pregnant, infant]
  tests: [complete blood count, hepatic function panel, dengue NS1 antigen and IgM, malaria smear]
  acute: [acetaminophen]
  support: ['Careful fluid replacement, guided by the hematocrit and urine output.']
  home: [acetaminophen 5d]
  avoid: [nsaid, aspirin]
  advice: [Drink plenty of fluids and avoid mosquito bites., The riskiest time is the two days after the fever falls.]
  return_for: abdominal pain, repeated vomiting, bleeding or drowsiness
  stay: 4
  course: The critical phase passed and the platelet count began to rise.
  outlook: resolves
  follow_up: Primary Care 2d
  progress: Drinking well, with no warning signs.
  monitor: [complete blood count]
testicular_cancer:
  tests: [scrotal_ultrasound, 'AFP, hCG and LDH', CT of the chest and abdomen for staging]
  operation: orchiectomy 7d
  operation_note: The testis and cord were removed through an inguinal incision and sent to pathology.
  consults: [Urology, Hematology and Oncology]
  advice: [Sperm banking should be considered before treatment.]
  return_for: breathlessness, severe pain or wound redness
  stay: 1
  outlook: controlled
  follow_up: Hematology and Oncology 21d
  progress: The stage and the need for further treatment were reviewed.
  monitor: ['AFP, hCG and LDH']
pressure_ulcer:
  support: [Reposition every two hours on a pressure-relieving surface.]
  advice: [Keep pressure off the wound and change position every two hours., Keep the dressing clean and eat enough protein.]
  return_for: fever, pus, a foul smell or spreading redness
  outlook: persists
  follow_up: Primary Care 10d
  progress: The wound is clean and healing slowly.
glucagonoma:
  tests: [glucagon level, hemoglobin A1c, zinc]
  confirm: {test: abdominal_ct|abdominal_mri, shows: an enhancing tumor of the pancreas, days: 5}
  home: [octreotide (SC) long]
  consults: [Endocrinology, General Surgery]
  advice: [Eat a high-protein diet and check the glucose at home.]
  return_for: a swollen leg, breathlessness or very high glucose readings
  outlook: persists
  follow_up: Endocrinology 14d
  progress: The symptoms are easing, and resection was discussed.
menopause:
  home: []
  advice: [Hormonal and nonhormonal treatments for symptoms were reviewed., 'Keep up weight-bearing exercise, calcium and vitamin D.']
  return_for: any vaginal bleeding after a year without periods
  outlook: controlled
  follow_up: Primary Care 56d
  progress: The symptoms are manageable.
strongyloidiasis:
  tests: [complete blood count, Strongyloides serology, stool ova and parasites]
  home: [ivermectin|albendazole (0.2 mg/kg PO daily) 2d]
  advice: ['Wear shoes outdoors, and mention this infection before taking any steroid.']
  return_for: fever, breathlessness or severe abdominal pain
  outlook: resolves
  follow_up: Primary Care 28d
  progress: The symptoms have cleared.
  monitor: [complete blood count, stool ova and parasites]
mitral_valve_prolapse:
  tests: [ecg]
  confirm: {test: echocardiography, shows: systolic bowing of a mitral leaflet into the atrium, days: 10}
  home: []
  advice: [The condition is usually harmless and is followed with occasional echocardiograms.]
  return_for: fainting, sustained palpitations, breathlessness or unexplained fever
  outlook: controlled
  follow_up: Primary Care 42d
  progress: Active, with no new symptoms.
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
cholera:
  tests: [basic metabolic panel, glucose]
  confirm: {test: stool culture, shows: Vibrio cholerae, days: 2}
  acute: [lactated_ringer_solution, oral_rehydration_solution, doxycycline|azithromycin (300 mg PO once) once]
  support: [Measure stool losses and replace them in full., 'Contact precautions, and notify public health.']
  home: [oral_rehydration_solution 3d]
  avoid: [loperamide, diphenoxylate_atropine]
  advice: [Drink only safe water and wash hands well.]
  return_for: faintness, little urine or inability to drink
  stay: 3
  course: Hydration was restored and the diarrhea slowed.
  outlook: resolves
  follow_up: Primary Care 7d
  progress: The stools are back to normal.
diffuse_esophageal_spasm:
  tests: [ecg, upper_endoscopy]
  confirm: {test: esophageal_manometry|barium_swallow, shows: 'premature, uncoordinated contractions of the esophagus', days: 14}
  home: [diltiazem long]
  consults: [Gastroenterology]
  advice: [Eat slowly and avoid very hot or cold drinks.]
  return_for: food that sticks, weight loss or chest pain on exertion
  outlook: controlled
  follow_up: Gastroenterology 28d
  progress: Episodes are less frequent.
analgesic_nephropathy:
  tests: [basic metabolic panel, urinalysis, renal_ultrasound]
  home: []
  avoid: [nsaid]
  consults: [Nephrology]
  advice: ['Stop anti-inflammatory and combination painkillers, including those sold over the counter.']
  return_for: flank pain, blood in the urine or passing less urine
  outlook: persists
  follow_up: Nephrology 21d
  progress: Managing without the painkillers that caused the damage.
  monitor: [basic metabolic panel]
medullary_thyroid_carcinoma:
  tests: [calcitonin level, cea, calcium, plasma metanephrines, RET gene testing, thyroid_ultrasound]
  confirm: {test: fine_needle_aspiration|biopsy, shows: malignant cells that stain for calcitonin, days: 7}
  home: []
  avoid: [glp1_agonist]
  operation: total_thyroidectomy 28d unless pheochromocytoma
  operation_note: The thyroid and central neck nodes were removed, and the recurrent laryngeal nerves were preserved.
  consults: [Endocrinology, General Surgery]
  advice: ['Pheochromocytoma must be excluded before surgery, and thyroid hormone is needed for life after it.', Relatives need testing if a RET mutation is found.]
  return_for: trouble breathing, neck swelling or tingling around the mouth
  stay: 2
  outlook: persists
  follow_up: Endocrinology 14d
  progress: The plan for treatment and surveillance was reviewed.
  monitor: [calcium, TSH, calcitonin level]
acromegaly:
  tests: [IGF-1, oral_glucose_tolerance_test, prolactin, visual fields, echocardiography]
  confirm: {test: brain_mri, shows: a pituitary adenoma, days: 10}
  avoid: [somatropin]
  operation: transsphenoidal_resection 42d
  operation_note: The adenoma was removed through the sphenoid sinus, and the normal gland was preserved.
  consults: [Endocrinology, Neurosurgery]
  advice: [Screening for sleep apnea and colon polyps is advised.]
  return_for: a sudden severe headache or a change in vision
  stay: 3
  outlook: controlled
  follow_up: Endocrinology 21d
  progress: No new symptoms, and the hormone results were reviewed.
  monitor: [IGF-1]
dermatomyositis:
  admit_if: [respiratory_distress]
  tests: [creatine kinase, myositis antibody panel, pulmonary_function_testing, CT of the chest and abdomen for occult cancer unless child]
  confirm: {test: muscle_biopsy|skin_biopsy, shows: inflammation typical of dermatomyositis, days: 7}
  home: [prednisone (60 mg PO daily) 56d, cholecalciferol long]
  consults: [Rheumatology]
  advice: ['Protect the skin from the sun, begin physical therapy and do not stop the steroid suddenly.']
  return_for: trouble swallowing, breathlessness or fever
  outlook: controlled
  follow_up: Rheumatology 14d
  progress: Strength is slowly returning, and steroid-sparing treatment was discussed.
  monitor: [creatine kinase, glucose]
fibroadenoma:
  confirm: {test: breast_ultrasound|core_needle_biopsy, shows: a well-circumscribed mass with benign features, days: 7}
  home: []
  advice: [The lump needs removal only if it grows or is troublesome.]
  return_for: growth of the lump, skin changes or nipple discharge
  outlook: controlled
  follow_up: Primary Care 90d
  progress: The lump has not grown.
dissociative_amnesia:
  tests: [urine drug screen, basic metabolic panel]
  home: []
  consults: [Psychiatry]
  advice: ['Stay with trusted people in a safe place, and begin supportive psychotherapy.']
  return_for: wandering, new confusion or thoughts of self-harm
  outlook: controlled
  follow_up: Psychiatry 7d
  progress: Safe and supported, and some memories are returning.
adjustment_disorder:
  home: []
  advice: [Brief psychotherapy was recommended., 'Keep regular sleep, activity and contact with others.']
  return_for: worsening mood or thoughts of self-harm
  outlook: resolves
  follow_up: Primary Care 21d
  progress: Coping better, with no thoughts of self-harm.
osteoarthritis:
  home: [acetaminophen long]
  advice: ['Stay active, begin physical therapy and keep to a healthy weight.']
  return_for: a hot swollen joint or a sudden loss of function
  outlook: persists
  follow_up: Primary Care 42d
  progress: Daily activities are easier, though some pain remains.
akathisia:
  home: [propranolol (10 mg PO BID) 30d unless asthma|copd|bradycardia|hypotension]
  avoid: [metoclopramide, prochlorperazine]
  advice: ['The restlessness is a drug effect, and the prescriber should lower or change the drug responsible.']
  return_for: unbearable restlessness, fever with stiffness or thoughts of self-harm
  outlook: resolves
  follow_up: Psychiatry 7d
  progress: Able to sit still more comfortably.
chronic_lymphocytic_leukemia:
  disposition: home
  tests: [complete blood count, peripheral_blood_smear, direct antiglobulin test, immunoglobulin levels]
  confirm: {test: flow_cytometry, shows: clonal B cells that express CD5 and CD23, days: 4}
  acute: []
  home: []
  avoid: [live_vaccine]
  consults: [Hematology and Oncology]
  advice: [Treatment is needed only when the disease causes symptoms or low counts., Keep inactivated vaccines and skin checks up to date.]
  return_for: fever, drenching sweats, bleeding or fast-growing nodes
  course: The blood counts were followed daily and stayed stable.
  outlook: persists
  follow_up: Hematology and Oncology 14d
  progress: Stable, and the stage and the reasons to treat were reviewed.
  monitor: [complete blood count]
shoulder_impingement_syndrome:
  home: [naproxen|acetaminophen 14d]
  advice: [Limit overhead activity and begin physical therapy.]
  return_for: new weakness or a hot swollen shoulder
  outlook: resolves
  follow_up: Primary Care 42d
  progress: The shoulder moves more freely and hurts less.
cyclic_vomiting_syndrome:
  tests: [basic metabolic panel, glucose]
  acute: [intravenous_fluids, ondansetron (IV)]
  home: [ondansetron 5d]
  advice: ['Keep regular sleep and meals, avoid known triggers and treat an attack early.']
  return_for: dehydration, green or bloody vomit, or severe headache
  stay: 2
  course: The vomiting stopped and fluids were tolerated.
  outlook: controlled
  follow_up: Primary Care 28d
  progress: Well between attacks, and keeping a diary of triggers.
hepatocellular_carcinoma:
  tests: [alpha-fetoprotein, hepatic function panel, INR, hepatitis B and C serology, chest_ct]
  confirm: {test: abdominal_mri|abdominal_ct|liver_biopsy, shows: a liver mass with the features of hepatocellular carcinoma, days: 5}
  avoid: [nsaid]
  consults: [Gastroenterology, Hematology and Oncology]
  advice: [Avoid alcohol., 'The tumor board will advise on resection, ablation, transplant or drug treatment.']
  return_for: sudden abdominal pain, vomiting blood, confusion or jaundice
  outlook: grave
  follow_up: Hematology and Oncology 14d
  progress: Tires easily, and the options and goals of care were discussed.
  monitor: [hepatic function panel]
cryptococcal_meningitis:
  tests: [cryptococcal antigen, HIV test, head_ct, basic metabolic panel]
  confirm: {test: lumbar_puncture, shows: Cryptococcus in the cerebrospinal fluid, days: 0}
  acute: [amphotericin_b (IV), flucytosine]
  support: [Repeat lumbar puncture as needed to control the pressure., 'Check creatinine, potassium, magnesium and blood counts daily.']
  home: [fluconazole (800 mg PO daily) 56d]
  consults: [Infectious Disease]
  advice: [A lower maintenance dose must follow this course for at least a year., Any new antiretroviral treatment should wait four to six weeks.]
  return_for: headache, vomiting, confusion or a change in vision
  stay: 15
  course: The pressure came down and the symptoms slowly eased.
  outlook: controlled
  follow_up: Infectious Disease 14d
  progress: Alert, with no return of fever.
  monitor: [hepatic function panel, basic metabolic panel]
idiopathic_pulmonary_arterial_hypertension:
  tests: [echocardiography, ecg, BNP, ventilation_perfusion_scan, pulmonary_function_testing]
  confirm: {test: right_heart_catheterization, shows: a raised pulmonary artery pressure with a normal wedge pressure, days: 10}
  home: []
  avoid: [phentermine, pseudoephedrine]
  consults: [Pulmonology]
  advice: [Vasodilator treatment will be chosen from the results of catheterization., Avoid high altitude and exertion that causes faintness.]
  return_for: fainting, chest pain, leg swelling or worsening breathlessness
  outlook: grave
  follow_up: Pulmonology 14d
  progress: Stamina is still limited, and targeted treatment was discussed.
iron_poisoning:
  tests: [serum iron, basic metabolic panel, hepatic function panel, INR, blood gas, abdominal_x_ray]
  acute: [normal_saline, deferoxamine (IV) 1d]
  support: ['Call poison control, and irrigate the bowel if tablets are seen on the radiograph.']
  home: []
  avoid: [ferrous_sulfate, iron_sucrose]
  advice: [Keep all medicines locked away.]
  return_for: vomiting in the coming weeks, black stools or jaundice
  stay: 3
  course: The iron level fell and there was no late deterioration.
  outlook: resolves
  follow_up: Primary Care 14d
  progress: Eating normally, with no vomiting.
  monitor: [hepatic function panel]
hepatitis_e:
  admit_if: [pregnant, asterixis, confusion, acute_liver_failure]
  tests: [hepatic function panel, INR, hepatitis E IgM and RNA]
  home: []
  advice: ['Rest, avoid alcohol, drink safe water and wash hands well.']
  return_for: confusion, bleeding or persistent vomiting
  outlook: resolves
  follow_up: Primary Care 10d
  progress: Appetite and energy are returning.
  monitor: [hepatic function panel, INR]
raynaud_phenomenon:
  tests: [antinuclear antibody, nailfold capillaroscopy]
  home: [nifedipine|amlodipine long unless child|hypotension]
  avoid: [pseudoephedrine, ergotamine, triptan]
  advice: ['Keep the hands and body warm, and avoid nicotine.']
  return_for: a fingertip sore or a finger that stays discolored
  outlook: controlled
  follow_up: Primary Care 42d
  progress: Attacks are fewer and shorter.
diphtheria:
  tests: [ecg, troponin]
  confirm: {test: culture of the lesion, shows: toxigenic Corynebacterium diphtheriae, days: 3}
  acute: [diphtheria_antitoxin once, erythromycin|penicillin_g 14d]
  support: ['Droplet and contact isolation, with airway and cardiac monitoring.', 'Notify public health, and culture and treat close contacts.']
  consults: [Infectious Disease]
  advice: ['Complete vaccination after recovery, since the illness may not give immunity.']
  return_for: trouble breathing or swallowing, palpitations or weakness
  stay: 10
  course: The local infection cleared and the airway stayed safe.
  outlook: resolves
  follow_up: Infectious Disease 14d
  progress: Recovering, with no new weakness.
  monitor: [ecg]
illness_anxiety_disorder:
  home: []
  advice: [Regular visits with one clinician were arranged in place of further tests., Cognitive behavioral therapy was recommended.]
  return_for: low mood or thoughts of self-harm
  outlook: persists
  follow_up: Primary Care 28d
  progress: Still worries about health, but finds the regular visits helpful.
cystinuria:
  tests: [urinalysis, 24-hour urine cystine, creatinine, renal_ultrasound]
  home: [potassium_citrate long]
  consults: [Nephrology]
  advice: ['Drink enough to keep the urine pale day and night, and limit salt and animal protein.']
  return_for: fever with flank pain, uncontrolled pain or inability to pass urine
  outlook: controlled
  follow_up: Nephrology 28d
  progress: Drinking much more, with no further colic.
  monitor: [urinalysis, basic metabolic panel]
antisocial_personality_disorder:
  home: []
  advice: ['Structured psychotherapy was offered, with clear and consistent limits.', Avoid alcohol and drugs.]
  return_for: thoughts of harming self or others
  outlook: persists
  follow_up: Psychiatry 28d
  progress: The pattern of behavior is little changed, and risk was reviewed.
abnormal_maternal_serum_screen:
  tests: [obstetric_ultrasound]
  home: []
  advice: ['A screening result is not a diagnosis, and wrong dates or twins often explain it.', Genetic counseling and diagnostic testing were offered.]
  return_for: bleeding, leaking fluid or abdominal pain
  outlook: persists
  follow_up: Obstetrics and Gynecology 7d
  progress: The results and the choices for further testing were reviewed.
beta_blocker_overdose:
  tests: [ecg, glucose, basic metabolic panel, acetaminophen and salicylate levels]
  acute: [normal_saline, atropine (IV) once, glucagon (5 mg IV once) once]
  support: [Continuous cardiac monitoring and hourly glucose checks., 'Call poison control, and use high-dose insulin and vasopressors if shock persists.']
  home: []
  avoid: [beta_blocker, verapamil, diltiazem]
  advice: [Keep all medicines locked away.]
  return_for: fainting, a slow pulse or thoughts of self-harm
  stay: 3
  course: The pulse and blood pressure recovered.
  outlook: resolves
  follow_up: Primary Care 7d
  progress: No dizziness or fainting.
febrile_neutropenia:
  tests: [blood_culture, complete blood count, lactate, urinalysis, chest_x_ray]
  acute: [cefepime|piperacillin_tazobactam|meropenem (2 g IV q8h), vancomycin (IV) if hypotension|cellulitis|pneumonia]
  support: [Give the first antibiotic dose within an hour., 'Neutropenic precautions, daily blood counts and no rectal examinations.']
  home: []
  consults: [Hematology and Oncology]
  advice: ['Check the temperature whenever unwell, before taking anything for fever.']
  return_for: any fever or shaking chills
  stay: 5
  course: The fever settled and the neutrophil count began to recover.
  outlook: resolves
  follow_up: Hematology and Oncology 7d
  progress: No further fever.
  monitor: [complete blood count]
actinomycosis:
  tests: [CT of the affected region]
  confirm: {test: anaerobic culture|biopsy, shows: branching gram-positive rods with sulfur granules, days: 7}
  acute: [penicillin_g|ceftriaxone (IV)]
  home: [penicillin_v|doxycycline (500 mg PO QID) 180d]
  consults: [Infectious Disease]
  advice: ['Treatment takes months, and stopping early invites relapse.']
  return_for: fever, increasing swelling or new drainage
  outlook: resolves
  follow_up: Infectious Disease 21d
  progress: The infection is slowly receding.
tricuspid_regurgitation:
  tests: [ecg, blood_culture if fever]
  confirm: {test: echocardiography, shows: a regurgitant jet across the tricuspid valve, days: 5}
  home: [furosemide long if peripheral_edema|ascites|jugular_venous_distension]
  consults: [Cardiology]
  advice: [Limit salt and record the weight every morning.]
  return_for: fever, increasing swelling or breathlessness
  outlook: persists
  follow_up: Cardiology 21d
  progress: The weight and exercise tolerance are steady.
reye_syndrome:
  tests: [glucose, ammonia, hepatic function panel, INR, head_ct, screening for inborn errors of metabolism]
  acute: [dextrose (IV), vitamin_k once]
  support: ['Raise the head of the bed, with hourly neurologic and glucose checks.', 'Avoid hypotonic fluids, and treat any rise in intracranial pressure at once.']
  home: []
  avoid: [aspirin, bismuth_subsalicylate, valproate]
  consults: [Neurology, Gastroenterology]
  advice: [Avoid aspirin and other salicylates.]
  return_for: vomiting, drowsiness, confusion or a seizure
  stay: 9
  course: Alertness and liver function gradually improved.
  outlook: resolves
  follow_up: Neurology 14d
  progress: Alert and returning to usual activities.
  monitor: [hepatic function panel]
type_1_diabetes_mellitus:
  tests: [hemoglobin A1c, basic metabolic panel, ketones, islet autoantibodies, TSH]
  home: [insulin_glargine long, insulin_lispro long]
  avoid: [sglt2_inhibitor, sulfonylurea]
  consults: [Endocrinology]
  advice: ['Injections, glucose checks, carbohydrate counting and the treatment of low glucose were taught.', 'Never omit the basal insulin, and check ketones when ill.']
  return_for: vomiting, ketones, fast breathing or a severe low
  outlook: controlled
  follow_up: Endocrinology 5d
  progress: Managing the injections, and the doses were adjusted to the home readings.
  monitor: [glucose]
constipation:
  home: [polyethylene_glycol 30d unless infant]
  avoid: [loperamide, diphenoxylate_atropine]
  advice: ['Take enough fluid and fiber for age, and keep a regular toilet routine.']
  return_for: vomiting, a swollen abdomen, blood in the stool or weight loss
  outlook: resolves
  follow_up: Primary Care 28d
  progress: The stools are softer and more regular.
williams_syndrome:
  tests: [calcium, echocardiography, renal_ultrasound]
  confirm: {test: genetic_testing, shows: a deletion at 7q11.23, days: 21}
  consults: [Medical Genetics, Cardiology]
  advice: ['Avoid extra vitamin D, and have the heart assessed before any anesthetic.', Developmental and educational support was recommended.]
  return_for: fainting, chest pain or persistent vomiting
  outlook: persists
  follow_up: Medical Genetics 35d
  progress: Stable, with support services being arranged.
  monitor: [calcium]
febrile_nonhemolytic_transfusion_reaction:
  tests: [direct antiglobulin test, plasma free hemoglobin, urinalysis]
  acute: [acetaminophen]
  support: ['Stop the transfusion, recheck the unit and notify the blood bank.']
  home: []
  advice: [Future transfusions should be leukoreduced.]
  return_for: dark urine, jaundice, breathlessness or fever
  stay: 1
  course: The fever settled within hours and there was no hemolysis.
  outlook: resolves
  follow_up: Primary Care 14d
  progress: No further fever.
immune_thrombocytopenia:
  admit_if: [melena, hematemesis, hematuria]
  tests: [complete blood count, peripheral_blood_smear, HIV and hepatitis C tests unless child]
  home: []
  avoid: [nsaid, aspirin]
  consults: [Hematology and Oncology]
  advice: [Avoid contact sports., 'Treatment is needed for bleeding or, in adults, a platelet count under 30,000.']
  return_for: bleeding that does not stop, severe headache or any head injury
  outlook: controlled
  follow_up: Hematology and Oncology 3d
  progress: No serious bleeding, and the need for treatment was reviewed.
  monitor: [complete blood count]
plague:
  tests: [blood_culture, complete blood count, creatinine, chest_x_ray]
  confirm: {test: culture of blood or aspirate, shows: Yersinia pestis, days: 3}
  acute: [gentamicin|ciprofloxacin (IV)]
  support: [Droplet isolation until pneumonia is excluded or treated for two days., Notify public health and warn the laboratory.]
  home: [doxycycline|ciprofloxacin 7d]
  consults: [Infectious Disease]
  advice: [Avoid rodents and treat pets for fleas.]
  return_for: fever, cough or severe headache
  stay: 7
  course: The fever settled over several days.
  outlook: resolves
  follow_up: Infectious Disease 10d
  progress: No fever, and strength is returning.
radial_head_subluxation:
  tests: []
  acute: [closed_reduction]
  home: []
  advice: [Do not lift or swing the child by the hands or forearms.]
  return_for: swelling or refusal to use the arm
  outlook: resolves
  follow_up: Primary Care 7d
  progress: Using the arm normally.
kaposi_sarcoma:
  tests: [HIV test, CD4 count, chest_x_ray]
  confirm: {test: skin_biopsy|biopsy, shows: a spindle-cell vascular tumor that stains for HHV-8, days: 7}
  consults: [Hematology and Oncology, Infectious Disease]
  advice: [Restoring immune function is the main treatment where it is impaired.]
  return_for: breathlessness, coughing blood, black stools or limb swelling
  outlook: persists
  follow_up: Hematology and Oncology 21d
  progress: The lesions are stable, and treatment was reviewed.
cholesteatoma:
  tests: [audiometry, CT of the temporal bones]
  operation: mastoidectomy 42d
  operation_note: The keratin sac was removed and the eardrum was repaired.
  consults: [Otolaryngology]
  advice: [Keep the ear dry.]
  return_for: vertigo, facial weakness, fever or severe headache
  stay: 1
  outlook: controlled
  follow_up: Otolaryngology 21d
  progress: The ear is dry, and the need for long-term checks was explained.
viral_meningitis:
  tests: [lumbar_puncture, CSF enterovirus and HSV PCR, blood_culture]
  acute: [intravenous_fluids, acetaminophen]
  support: [Neurologic checks every four hours until bacterial infection is excluded.]
  home: [acetaminophen 5d]
  advice: ['Rest, drink fluids and wash hands well.']
  return_for: confusion, a seizure, a rash or worsening headache
  stay: 2
  course: The symptoms eased and bacterial cultures stayed sterile.
  outlook: resolves
  follow_up: Primary Care 10d
  progress: Alert and well, with no fever.
trichotillomania:
  home: []
  advice: [Habit reversal training was recommended.]
  return_for: abdominal pain, vomiting or low mood
  outlook: controlled
  follow_up: Psychiatry 28d
  progress: Pulling less often and more aware of the triggers.
age_related_cataract:
  tests: [slit_lamp_examination]
  operation: cataract_surgery 42d
  operation_note: The cloudy lens was removed and an intraocular lens was placed.
  consults: [Ophthalmology]
  advice: [Avoid driving while glare or blur is troublesome.]
  return_for: eye pain, redness or sudden loss of vision
  outlook: resolves
  follow_up: Ophthalmology 21d
basal_cell_carcinoma:
  confirm: {test: skin_biopsy|excisional_biopsy, shows: nests of basaloid cells with peripheral palisading, days: 7}
  operation: mohs_surgery|surgical_excision 28d
  operation_note: The tumor was removed with clear margins and the wound was closed.
  consults: [Dermatology]
  advice: [Protect the skin from the sun and have it checked every year.]
  return_for: a new or bleeding skin lesion
  outlook: controlled
  follow_up: Dermatology 14d
  progress: No new lesions.
achalasia:
  tests: [barium_swallow, upper_endoscopy]
  confirm: {test: esophageal_manometry, shows: absent peristalsis and incomplete relaxation of the lower sphincter, days: 14}
  consults: [Gastroenterology]
  advice: ['Eat soft food slowly with water, and sleep with the head raised.', Dilation and myotomy were discussed.]
  return_for: inability to swallow liquids, chest pain or fever with cough
  outlook: persists
  follow_up: Gastroenterology 21d
  progress: Managing soft food while definitive treatment is planned.
streptococcal_pharyngitis:
  tests: [rapid strep test]
  home: [amoxicillin|cephalexin|azithromycin 10d, acetaminophen 3d]
  advice: ['Finish the whole course, and stay home for the first day of it.']
  return_for: drooling, trouble breathing, dark urine or joint swelling
  outlook: resolves
  follow_up: Primary Care 14d
  progress: The throat is back to normal.
acute_bacterial_prostatitis:
  admit_if: [hypotension, urinary_retention]
  tests: [urinalysis, urine_culture, gonorrhea and chlamydia NAAT]
  acute: [ceftriaxone (IV)]
  support: ['Avoid prostatic massage, and check for urinary retention.']
  home: [ciprofloxacin|trimethoprim_sulfamethoxazole 28d]
  avoid: [oxybutynin, pseudoephedrine]
  return_for: inability to pass urine or fever beyond two days
  outlook: resolves
  follow_up: Primary Care 7d
  progress: No fever, and passing urine more easily.
ace_inhibitor_cough:
  home: [losartan long]
  avoid: [ace_inhibitor]
  advice: [The cough usually fades within a month of the change.]
  return_for: swelling of the lips or tongue, or breathlessness
  outlook: resolves
  follow_up: Primary Care 28d
  progress: The cough has nearly gone.
  monitor: [basic metabolic panel]
legionnaires_disease:
  tests: [chest_x_ray, basic metabolic panel, hepatic function panel]
  confirm: {test: Legionella urinary antigen, shows: Legionella pneumophila antigen, days: 1}
  acute: [levofloxacin|azithromycin (IV)]
  support: [Notify public health so that the source can be found.]
  home: [levofloxacin|azithromycin 5d]
  return_for: breathlessness, confusion or returning fever
  stay: 5
  course: The fever settled and the breathing improved.
  outlook: resolves
  follow_up: Primary Care 14d
  progress: The cough is fading and energy is returning.
staphylococcal_food_poisoning:
  tests: []
  home: [oral_rehydration_solution 2d]
  advice: ['Take small frequent drinks, and expect recovery within two days without antibiotics.']
  return_for: faintness, bloody stools or inability to keep fluids down
  outlook: resolves
  follow_up: Primary Care 7d
  progress: Eating and drinking normally.
de_quervain_tenosynovitis:
  home: [naproxen|acetaminophen 14d]
  advice: [Wear a thumb spica splint and limit repeated gripping and lifting.]
  return_for: numbness, redness or pain that persists
  outlook: resolves
  follow_up: Primary Care 42d
  progress: Gripping is much less painful.
roseola:
  home: [acetaminophen 3d]
  advice: ['Offer plenty of fluids, and expect the rash to fade by itself.']
  return_for: a seizure, drowsiness or poor drinking
  outlook: resolves
  follow_up: Primary Care 7d
  progress: Playful again, with no fever or rash.
osgood_schlatter_disease:
  home: [ibuprofen|acetaminophen 7d]
  advice: ['Stay active as pain allows, ice after sport and stretch the thigh muscles.', The pain usually ends when growth does.]
  return_for: night pain, fever or inability to bear weight
  outlook: controlled
  follow_up: Primary Care 56d
  progress: Active, with less pain.
dubin_johnson_syndrome:
  tests: [hepatic function panel]
  home: []
  advice: ['The condition is harmless and needs no treatment, though illness or hormones may deepen the jaundice.']
  return_for: itching, pale stools, fever or abdominal pain
  outlook: controlled
  follow_up: Primary Care 56d
  progress: Well, with no new symptoms.
chronic_bronchitis:
  home: [tiotropium long, albuterol (inhaled) long]
  advice: ['Avoid all smoke, keep vaccinations up to date and attend pulmonary rehabilitation.']
  outlook: persists
emphysema:
  home: [tiotropium long, albuterol (inhaled) long]
  advice: ['Avoid all smoke, keep vaccinations up to date and attend pulmonary rehabilitation.']
  outlook: persists
cah_21_hydroxylase_deficiency:
  admit_if: [hyponatremia, hyperkalemia, hypotension, dehydration]
  tests: [basic metabolic panel, glucose, plasma renin]
  confirm: {test: 17-hydroxyprogesterone, shows: a raised level, days: 2}
  acute: [normal_saline, hydrocortisone (IV)]
  home: [hydrocortisone (PO) long if child, fludrocortisone long if infant|hyponatremia|hyperkalemia]
  consults: [Endocrinology]
  advice: ['Steroid replacement, where needed, must never be missed and is increased during illness.', Genetic counseling was offered.]
  return_for: vomiting, drowsiness or inability to keep medicine down
  stay: 5
  course: Hydration and the electrolytes were stable by discharge.
  outlook: controlled
  follow_up: Endocrinology 10d
  progress: Well, and the plan for sick days was reviewed.
  monitor: [basic metabolic panel, 17-hydroxyprogesterone]
aspiration_pneumonia:
  tests: [chest_x_ray, complete blood count, swallowing assessment]
  acute: [ampicillin_sulbactam|clindamycin (IV)]
  support: ['Raise the head of the bed, and give nothing by mouth until swallowing is assessed.']
  home: [amoxicillin_clavulanate|clindamycin 5d]
  advice: [Sit upright for meals and keep the mouth and teeth clean.]
  return_for: fever, choking or breathlessness
  stay: 5
  course: The fever settled and the breathing improved.
  outlook: resolves
  follow_up: Primary Care 14d
  progress: The cough is fading and there is no fever.
anemia_of_chronic_kidney_disease:
  tests: [complete blood count, ferritin, transferrin saturation, vitamin B12]
  home: []
  avoid: [nsaid]
  consults: [Nephrology]
  advice: ['Iron stores and blood pressure are corrected first, and erythropoietin is added if the hemoglobin stays low.']
  return_for: chest pain, breathlessness or black stools
  outlook: persists
  follow_up: Nephrology 14d
  progress: The iron results and the need for erythropoietin were reviewed.
  monitor: [complete blood count]
nasal_foreign_body:
  home: []
  advice: ['Keep small objects, magnets and button batteries out of reach.']
  return_for: bleeding, foul discharge, fever or trouble breathing
  outlook: resolves
  follow_up: Otolaryngology 2d
  progress: The nose is clear on examination.
indirect_inguinal_hernia:
  operation: hernia_repair 21d
  operation_note: The sac was dissected from the inguinal canal and the defect was repaired.
  consults: [General Surgery]
  return_for: a painful bulge that will not go back, or vomiting
  stay: 1
  outlook: resolves
  follow_up: General Surgery 14d
pyogenic_liver_abscess:
  tests: [blood_culture, hepatic function panel, Entamoeba serology]
  confirm: {test: abdominal_ct|abdominal_ultrasound, shows: an abscess in the liver, days: 0}
  acute: [ceftriaxone (2 g IV daily), metronidazole (IV), percutaneous_drainage]
  home: [amoxicillin_clavulanate|moxifloxacin 28d]
  consults: [Infectious Disease]
  return_for: fever, jaundice or worsening pain
  stay: 8
  course: The fever settled and the collection shrank.
  outlook: resolves
  follow_up: Infectious Disease 14d
  progress: No fever, and the appetite is back.
  monitor: [abdominal_ultrasound, complete blood count]
anterior_shoulder_dislocation:
  tests: [extremity_x_ray]
  acute: [fentanyl|morphine (IV) once, closed_reduction]
  home: [ibuprofen|acetaminophen 7d]
  advice: ['Wear the sling until review, and avoid raising the arm outward and back.']
  return_for: numbness, weakness, a cold hand or another dislocation
  outlook: resolves
  follow_up: Orthopedics 10d
  progress: The shoulder has stayed in place, and exercises have begun.
scoliosis:
  tests: [spine_x_ray]
  home: []
  consults: [Orthopedics]
  advice: ['Stay active, as the size of the curve and the growth that remains decide whether a brace or surgery is needed.']
  return_for: night pain, weakness or breathlessness
  outlook: persists
  follow_up: Orthopedics 42d
  progress: Active, and the plan for watching the curve was reviewed.
basilar_skull_fracture:
  tests: [ct_angiography]
  confirm: {test: head_ct, shows: a fracture of the skull base, days: 0}
  acute: [acetaminophen]
  support: ['Frequent neurologic checks, with the head of the bed raised.', 'Pass no tube through the nose, and watch for a leak of cerebrospinal fluid.']
  home: [acetaminophen 7d]
  avoid: [nsaid, anticoagulant]
  consults: [Neurosurgery]
  advice: [Do not blow the nose or strain.]
  return_for: clear fluid from the nose or ear, fever, drowsiness or facial weakness
  stay: 5
  course: There was no neurologic decline or sign of meningitis.
  outlook: resolves
  follow_up: Neurosurgery 14d
  progress: Recovering, with no leak of fluid.
cerebral_toxoplasmosis:
  tests: [Toxoplasma IgG, HIV test, CD4 count, complete blood count]
  confirm: {test: brain_mri|head_ct, shows: ring-enhancing lesions, days: 0}
  acute: [pyrimethamine 42d, sulfadiazine|clindamycin 42d, leucovorin 42d]
  support: [Neurologic checks and seizure precautions.]
  consults: [Infectious Disease]
  advice: [Maintenance treatment must follow until immunity recovers.]
  return_for: a seizure, new weakness, confusion or a rash
  stay: 10
  course: The neurologic signs began to improve.
  outlook: controlled
  follow_up: Infectious Disease 14d
  progress: Improving, with no new deficit.
  monitor: [complete blood count, brain_mri]
charcot_marie_tooth_disease:
  tests: [nerve_conduction_study, genetic_testing]
  home: []
  avoid: [vincristine]
  consults: [Neurology]
  advice: [Physical therapy and ankle braces help walking., 'Check the feet daily, and consider genetic counseling.']
  return_for: falls, a foot sore or rapidly worsening weakness
  outlook: persists
  follow_up: Neurology 42d
  progress: Strength is unchanged and walking is safer.
hairy_cell_leukemia:
  tests: [complete blood count, peripheral_blood_smear, hepatitis B serology]
  confirm: {test: bone_marrow_biopsy|flow_cytometry, shows: clonal B cells with the markers of hairy cells, days: 5}
  acute: []
  home: []
  consults: [Hematology and Oncology]
  advice: ['Treatment is given for symptoms or low counts, once any infection has cleared.', Avoid contact sports while the spleen is large.]
  return_for: fever, bleeding or sudden abdominal pain
  outlook: controlled
  follow_up: Hematology and Oncology 10d
  progress: Free of infection, and the timing of treatment was reviewed.
  monitor: [complete blood count]
takayasu_arteritis:
  tests: [ESR, C-reactive protein, creatinine, echocardiography]
  confirm: {test: mr_angiography|ct_angiography|angiography, shows: wall thickening and narrowing of the aorta or its branches, days: 2}
  home: [prednisone (60 mg PO daily) 56d]
  consults: [Rheumatology]
  advice: ['Do not stop the steroid suddenly, and measure the blood pressure in an unaffected limb.']
  return_for: chest pain, loss of vision or signs of a stroke
  outlook: controlled
  follow_up: Rheumatology 14d
  progress: Feeling better, and steroid-sparing treatment was discussed.
  monitor: [ESR]
tuberous_sclerosis:
  tests: [brain_mri, eeg, echocardiography, renal_ultrasound, genetic_testing]
  consults: [Neurology, Medical Genetics]
  advice: ['The brain, kidneys, heart and eyes need regular checks.']
  return_for: a seizure, headache with vomiting or blood in the urine
  outlook: persists
  follow_up: Neurology 14d
  progress: Stable, and the schedule of surveillance was reviewed.
iga_vasculitis:
  admit_if: [melena, hematochezia, intussusception, acute_kidney_injury]
  tests: [urinalysis, creatinine, complete blood count]
  home: [acetaminophen 7d]
  advice: [The urine and blood pressure need checking for six months.]
  return_for: severe abdominal pain, bloody stools, swelling or dark urine
  outlook: resolves
  follow_up: Primary Care 7d
  progress: The rash is fading.
  monitor: [urinalysis]
bacterial_keratitis:
  tests: [slit_lamp_examination, corneal culture]
  home: [ofloxacin|tobramycin (ophthalmic) 14d]
  avoid: [prednisolone_acetate, tetracaine]
  consults: [Ophthalmology]
  advice: [Do not wear contact lenses or patch the eye.]
  return_for: worsening pain or vision
  outlook: resolves
  follow_up: Ophthalmology 1d
  progress: The infiltrate has not enlarged.
cervical_insufficiency:
  tests: [transvaginal_ultrasound]
  operation: cervical_cerclage 2d if pregnant unless late_pregnancy
  operation_note: A purse-string suture was placed high around the cervix.
  consults: [Obstetrics and Gynecology]
  return_for: pelvic pressure, contractions, bleeding, leaking fluid or fever
  outlook: controlled
  follow_up: Obstetrics and Gynecology 7d
  progress: No bleeding, contractions or leak of fluid.
autoimmune_hepatitis:
  admit_if: [acute_liver_failure, asterixis]
  tests: [hepatic function panel, INR, IgG, smooth muscle and antinuclear antibodies, viral hepatitis serology, TPMT activity]
  confirm: {test: liver_biopsy, shows: interface hepatitis with plasma cells, days: 5}
  home: [prednisone (40 mg PO daily) 56d]
  avoid: [nitrofurantoin, minocycline]
  consults: [Gastroenterology]
  advice: [Avoid alcohol and do not stop the steroid suddenly.]
  return_for: worsening jaundice, confusion, bleeding or fever
  outlook: controlled
  follow_up: Gastroenterology 14d
  progress: Energy is improving, and steroid-sparing treatment was discussed.
  monitor: [hepatic function panel]
serum_sickness:
  tests: [complete blood count, urinalysis, complement levels]
  home: [cetirizine 7d, ibuprofen|acetaminophen 7d]
  advice: [Avoid the responsible drug from now on.]
  return_for: trouble breathing, blisters, mouth sores or dark urine
  outlook: resolves
  follow_up: Primary Care 10d
  progress: The rash and joint pain have settled.
selective_iga_deficiency:
  confirm: {test: quantitative immunoglobulins, shows: very low IgA with normal IgG and IgM, days: 3}
  home: []
  avoid: [intravenous_immunoglobulin]
  consults: [Allergy and Immunology]
  advice: ['Wear a medical alert, since blood products can cause a severe reaction.']
  return_for: fever, a persistent cough or lasting diarrhea
  outlook: persists
  follow_up: Allergy and Immunology 42d
  progress: Well, with no new infection.
peutz_jeghers_syndrome:
  tests: [complete blood count, upper_endoscopy, colonoscopy, genetic_testing]
  consults: [Gastroenterology, Medical Genetics]
  advice: ['Lifelong surveillance for polyps and cancers is needed, and relatives should be offered testing.']
  return_for: severe abdominal pain, vomiting or blood in the stool
  outlook: persists
  follow_up: Gastroenterology 28d
  progress: Stable, and the schedule of surveillance was reviewed.
androgen_insensitivity_syndrome:
  tests: [testosterone level, LH, pelvic_ultrasound]
  confirm: {test: karyotyping, shows: 'a 46,XY karyotype', days: 14}
  home: []
  consults: [Endocrinology, Medical Genetics]
  advice: ['Counseling was offered, and any removal of the gonads is usually left until after puberty.']
  return_for: pain or a growing lump in the groin or abdomen
  outlook: persists
  follow_up: Endocrinology 28d
  progress: The diagnosis and the choices ahead were discussed.
drug_induced_parkinsonism:
  home: []
  avoid: [metoclopramide, prochlorperazine]
  advice: ['The prescriber should lower or change the drug responsible, and recovery can take months.']
  return_for: falls, trouble swallowing or fever with stiffness
  outlook: resolves
  follow_up: Primary Care 21d
  progress: Movement is gradually becoming easier.
wolff_parkinson_white_syndrome:
  tests: [ecg, echocardiography, holter_monitoring]
  home: []
  avoid: [digoxin, verapamil, diltiazem]
  consults: [Cardiology]
  advice: [Avoid stimulants and competitive sport until the pathway has been assessed for ablation.]
  return_for: fainting, chest pain or sustained palpitations
  outlook: controlled
  follow_up: Cardiology 10d
  progress: No fainting, and ablation was discussed.
folate_deficiency_anemia:
  tests: [complete blood count, folate level, vitamin B12]
  home: [folic_acid 120d]
  advice: ['Eat leafy greens and legumes, and avoid alcohol.']
  return_for: breathlessness, numbness or unsteadiness
  outlook: resolves
  follow_up: Primary Care 28d
  progress: Energy is improving.
  monitor: [complete blood count]
chronic_transplant_rejection:
  tests: [immunosuppressant trough levels, donor-specific antibodies, basic metabolic panel]
  confirm: {test: biopsy, shows: fibrosis and chronic injury of the graft, days: 5}
  home: []
  avoid: [nsaid, live_vaccine]
  advice: [Take every dose of the transplant drugs and stay in close touch with the transplant team.]
  return_for: fever, swelling, jaundice or breathlessness
  outlook: persists
  progress: Graft function remains reduced, and the long-term options were discussed.
threatened_abortion:
  tests: [transvaginal_ultrasound, complete blood count, blood type and antibody screen]
  home: [prenatal_vitamin long]
  avoid: [nsaid]
  advice: ['Many such pregnancies continue normally, and bed rest does not change the outcome.', Anti-D prophylaxis is considered if the blood type is Rh negative.]
  return_for: heavy bleeding, severe pain, fever or passage of tissue
  outlook: resolves
  follow_up: Obstetrics and Gynecology 7d
  progress: The bleeding has stopped.
toxic_multinodular_goiter:
  tests: [TSH, free T4, complete blood count, hepatic function panel, thyroid_scan unless pregnant]
  home: [methimazole long, atenolol|propranolol 30d unless asthma|pregnant]
  avoid: [potassium_iodide]
  consults: [Endocrinology]
  advice: [Avoid iodine supplements., Radioiodine and surgery were discussed as lasting treatments.]
  return_for: fever, sore throat, jaundice or palpitations
  outlook: controlled
  follow_up: Endocrinology 28d
  progress: The symptoms are settling.
  monitor: [TSH, free T4]
neurofibromatosis_type_1:
  tests: [slit_lamp_examination]
  home: []
  consults: [Medical Genetics, Ophthalmology]
  advice: ['Have the skin, eyes, spine and blood pressure checked every year.']
  return_for: a painful or fast-growing lump, a change in vision or new weakness
  outlook: persists
  follow_up: Medical Genetics 42d
  progress: Stable, and surveillance and inheritance were discussed.
hepatitis_c:
  tests: [hepatic function panel, INR, hepatitis B and HIV tests, liver elastography]
  confirm: {test: hepatitis C RNA, shows: detectable virus, days: 4}
  home: []
  consults: [Gastroenterology]
  advice: [Avoid alcohol and do not share needles or razors., Antiviral treatment cures most people and will be chosen once the tests are back.]
  return_for: jaundice, confusion, abdominal swelling or vomiting blood
  outlook: controlled
  follow_up: Gastroenterology 14d
  progress: The results and the course of antiviral treatment were reviewed.
  monitor: [hepatic function panel]
acute_hepatitis_c:
  confirm: {test: hepatitis C RNA, shows: detectable virus, days: 4}
  home: []
  outlook: controlled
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
mycosis_fungoides:
  tests: [complete blood count, flow_cytometry, LDH]
  confirm: {test: skin_biopsy, shows: atypical T cells in the epidermis, days: 10}
  acute: []
  home: [clobetasol (topical) 60d, emollient long]
  consults: [Dermatology, Hematology and Oncology]
  return_for: new nodules, swollen nodes, fever or widespread redness
  outlook: persists
  follow_up: Dermatology 21d
  progress: The skin is more comfortable, and the stage was reviewed.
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
lyme_arthritis:
  tests: [arthrocentesis]
  confirm: {test: Lyme serology, shows: IgG antibodies to Borrelia burgdorferi, days: 3}
  home: [doxycycline|amoxicillin 28d unless child|pregnant, amoxicillin|cefuroxime 28d if child|pregnant, ibuprofen|acetaminophen 7d]
  advice: ['Rest the joint, and check for ticks after time outdoors.']
  return_for: fever, fainting, facial weakness or a hot joint
  outlook: resolves
  follow_up: Primary Care 28d
  progress: The swelling has gone down.
ewing_sarcoma_of_limb:
  tests: [extremity_mri, chest_ct, pet_scan, LDH]
  confirm: {test: bone_biopsy|biopsy, shows: small round blue cells with an EWSR1 rearrangement, days: 7}
  consults: [Hematology and Oncology, Orthopedics]
  advice: [Protect the limb from weight and impact., 'Chemotherapy comes before surgery or radiation, and fertility preservation was discussed.']
  return_for: sudden severe pain, fever or breathlessness
  outlook: grave
  follow_up: Hematology and Oncology 10d
  progress: The stage and the plan of treatment were reviewed.
  monitor: [complete blood count]
alport_syndrome:
  tests: [urinalysis, creatinine, audiometry, slit_lamp_examination]
  confirm: {test: genetic_testing|kidney_biopsy, shows: a defect of type IV collagen, days: 21}
  home: [lisinopril|losartan long unless hyperkalemia|infant]
  avoid: [nsaid, aminoglycoside]
  consults: [Nephrology]
  advice: ['Protect the hearing from loud noise, and have relatives screened.']
  return_for: swelling or passing less urine
  outlook: persists
  follow_up: Nephrology 21d
  progress: Stable, with no new symptoms.
  monitor: [basic metabolic panel, urinalysis]
vitamin_a_deficiency:
  tests: [serum retinol, slit_lamp_examination]
  home: [vitamin_a unless pregnant]
  advice: ['Eat eggs, dairy foods and orange and green vegetables.']
  return_for: eye pain, worsening vision or severe headache
  outlook: resolves
  follow_up: Primary Care 14d
  progress: The symptoms are improving.
posterior_cruciate_ligament_tear:
  tests: [extremity_x_ray]
  confirm: {test: extremity_mri|mri, shows: a tear of the posterior cruciate ligament, days: 7}
  home: [ibuprofen|acetaminophen 10d]
  consults: [Orthopedics]
  advice: ['Use the brace and crutches, ice the knee and begin quadriceps exercises.']
  return_for: a cold or numb foot, or calf swelling
  outlook: resolves
  follow_up: Orthopedics 14d
  progress: The swelling is down and walking is easier.
open_angle_glaucoma:
  tests: [tonometry, gonioscopy, visual fields]
  home: [latanoprost|timolol (ophthalmic) long]
  consults: [Ophthalmology]
  advice: ['Use the drops every day, since lost vision does not return.']
  return_for: a painful red eye or sudden loss of vision
  outlook: controlled
  follow_up: Ophthalmology 28d
  progress: Using the drops regularly, and vision is unchanged.
  monitor: [tonometry]
avascular_necrosis:
  confirm: {test: extremity_mri|mri|pelvic_mri, shows: osteonecrosis beneath the joint surface, days: 7}
  home: [acetaminophen 30d]
  consults: [Orthopedics]
  advice: [Keep weight off the joint and avoid alcohol and tobacco.]
  return_for: a sudden increase in pain or fever
  outlook: persists
  follow_up: Orthopedics 14d
  progress: Some pain remains, and the surgical options were discussed.
acute_rheumatic_fever:
  tests: [ecg, echocardiography, antistreptolysin O, ESR, throat culture]
  acute: [naproxen|aspirin 21d]
  home: [penicillin_v|azithromycin (250 mg PO BID) long, naproxen|aspirin 21d]
  consults: [Cardiology]
  advice: [Preventive antibiotics are needed for years to protect the heart valves.]
  return_for: breathlessness, chest pain, sore throat or jerky movements
  stay: 5
  course: The inflammation settled with treatment and rest.
  outlook: controlled
  follow_up: Cardiology 14d
  progress: Feeling better and keeping to prophylaxis.
  monitor: [ESR, echocardiography]
dependent_personality_disorder:
  home: []
  advice: [Psychotherapy was recommended to build confidence in making decisions.]
  return_for: feeling unsafe at home or thoughts of self-harm
  outlook: persists
  follow_up: Psychiatry 28d
  progress: Attending therapy, with slow progress.
carotid_sinus_hypersensitivity:
  tests: [ecg, holter_monitoring]
  home: []
  consults: [Cardiology]
  advice: ['Avoid tight collars and pressure on the neck, and do not drive until cleared.']
  return_for: fainting, a fall or chest pain
  outlook: controlled
  follow_up: Cardiology 14d
  progress: No further fainting, and the place of a pacemaker was discussed.
primary_cns_lymphoma:
  tests: [brain_mri, HIV test, LDH, slit_lamp_examination, pet_scan]
  confirm: {test: biopsy, shows: large B-cell lymphoma, days: 5}
  acute: []
  support: [Neurologic checks and seizure precautions., Withhold steroids before biopsy unless there is dangerous mass effect.]
  home: []
  consults: [Neurosurgery, Hematology and Oncology]
  return_for: a seizure, drowsiness, fever or new weakness
  stay: 8
  course: The neurologic state was stable while treatment was planned.
  outlook: grave
  follow_up: Hematology and Oncology 7d
  progress: The deficits remain, and treatment and goals of care were discussed.
macular_degeneration:
  tests: [funduscopy, optical coherence tomography]
  consults: [Ophthalmology]
  advice: [Avoid tobacco and check each eye with an Amsler grid.]
  return_for: new distortion or sudden loss of vision
  outlook: persists
  follow_up: Ophthalmology 7d
  progress: Vision is about the same, and treatment and visual aids were discussed.
central_retinal_artery_occlusion:
  disposition: admit
  tests: [ESR, C-reactive protein, brain_mri, ct_angiography, ecg, echocardiography]
  support: [Urgent stroke assessment and cardiac monitoring., Exclude giant cell arteritis at once.]
  home: [aspirin (81 mg PO daily) long unless anticoagulant, atorvastatin long]
  consults: [Ophthalmology, Neurology]
  return_for: any change in the other eye or signs of a stroke
  stay: 2
  course: Little vision returned, and there was no further vascular event.
  outlook: persists
  follow_up: Ophthalmology 21d
  progress: Vision in the affected eye remains poor.
stress_fracture:
  tests: [extremity_x_ray, vitamin D level]
  home: [acetaminophen 10d]
  advice: ['Stop impact exercise for six to eight weeks, and keep weight off the bone while it hurts.', 'Eat enough, with adequate calcium and vitamin D.']
  return_for: a sudden increase in pain or inability to bear weight
  outlook: resolves
  follow_up: Orthopedics 14d
  progress: The pain is easing with rest.
optic_neuritis:
  tests: [brain_mri, visual fields, aquaporin-4 and MOG antibodies]
  home: [methylprednisolone (1000 mg IV daily) 3d unless child]
  avoid: [ethambutol, tnf_inhibitor]
  consults: [Neurology, Ophthalmology]
  advice: ['Vision usually improves over weeks, and heat may blur it briefly.']
  return_for: worsening vision, weakness or numbness
  outlook: resolves
  follow_up: Neurology 14d
  progress: Vision is improving, and the risk of multiple sclerosis was discussed.
frontotemporal_dementia:
  tests: [brain_mri, TSH, vitamin B12, neuropsychological testing]
  home: []
  avoid: [cholinesterase_inhibitor]
  consults: [Neurology]
  advice: ['Keep a steady routine, and supervise driving, money and meals.', Advance care planning and support for caregivers were discussed.]
  return_for: unsafe behavior, choking or falls
  outlook: grave
  follow_up: Neurology 42d
  progress: The changes persist, and more support has been arranged.
ovarian_fibroma:
  tests: [pelvic_ultrasound, CA-125]
  operation: oophorectomy 28d if elderly|ascites|pleural_effusion|menopause
  operation_note: A firm white ovarian mass was removed intact and sent to pathology.
  consults: [Obstetrics and Gynecology]
  return_for: sudden pelvic pain or breathlessness
  stay: 2
  outlook: controlled
  follow_up: Obstetrics and Gynecology 21d
vitamin_k_deficiency:
  admit_if: [infant]
  tests: [PT and aPTT, complete blood count, hepatic function panel]
  acute: [vitamin_k (IV) once]
  home: [vitamin_k 3d unless infant]
  avoid: [nsaid]
  return_for: bleeding, black stools or drowsiness
  stay: 2
  course: The clotting times corrected and there was no further bleeding.
  outlook: resolves
  follow_up: Primary Care 5d
  progress: No new bruising or bleeding.
  monitor: [INR]
leukemoid_reaction:
  tests: [complete blood count, peripheral_blood_smear, blood_culture if fever]
  advice: ['The high white count is a reaction, and should fall as its cause is treated.']
  return_for: fever, bleeding or weight loss
  outlook: resolves
  follow_up: Primary Care 14d
  monitor: [complete blood count]
facial_fracture:
  tests: [CT of the facial bones]
  home: [acetaminophen 7d]
  consults: [Otolaryngology]
  advice: ['Do not blow the nose, eat soft food and sleep with the head raised.']
  return_for: double or reduced vision, clear nasal drainage or fever
  outlook: resolves
  follow_up: Otolaryngology 5d
  progress: The swelling is going down, and the need for repair was reviewed.
hypertriglyceridemia:
  home: [fenofibrate long if acute_pancreatitis unless child, atorvastatin long unless child|acute_pancreatitis]
  advice: ['Avoid alcohol, cut down on sugar and fat, and exercise on most days.']
  return_for: severe abdominal pain, chest pain or muscle pain
psychogenic_nonepileptic_seizures:
  confirm: {test: eeg, shows: a typical event with no epileptic activity, days: 7}
  advice: ['The events are real and treatable, and are not epilepsy.', 'Cognitive behavioral therapy was recommended, and driving should wait until the events stop.']
  course: The diagnosis was explained and the events became less frequent.
  progress: The events are less frequent with therapy.
wet_macular_degeneration:
  advice: [Injections into the eye should begin within days to preserve vision., Avoid tobacco and check each eye with an Amsler grid.]
  follow_up: Ophthalmology 3d
vitamin_k_deficiency_bleeding:
  disposition: admit
  tests: [PT and aPTT, complete blood count, cranial_ultrasound]
  acute: [vitamin_k (IV) once, fresh_frozen_plasma once if intracranial_hemorrhage|hypotension|bulging_fontanelle]
  home: []
ramsay_hunt_syndrome:
  tests: [audiometry]
  home: [valacyclovir|acyclovir (1000 mg PO TID) 7d, prednisone (60 mg PO daily) 5d, artificial_tears 30d]
  consults: [Otolaryngology]
  advice: [Tape the eye shut at night if it does not close.]
  return_for: eye pain, worsening hearing or confusion
  outlook: persists
  follow_up: Otolaryngology 10d
  progress: The rash has crusted, and facial recovery is slow.
sezary_syndrome:
  confirm: {test: flow_cytometry|skin_biopsy, shows: a clone of atypical T cells, days: 5}
  outlook: grave
  follow_up: Hematology and Oncology 10d
  progress: The skin is still troublesome, and systemic treatment was discussed.
