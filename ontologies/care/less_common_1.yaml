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
  home: [fluticasone (2 sprays intranasal daily) long unless child, loratadine|cetirizine long unless infant]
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
  admit_if: [tetany, seizure, stridor]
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
  acute: [amphotericin_b (IV)]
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
  acute: [prednisone (60 mg PO daily) long]
  support: ['Nonstick dressings, mouth care and a soft diet.']
  home: [prednisone (60 mg PO daily) long]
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
  acute: [prednisone (60 mg PO daily) long]
  support: ['Check the blood pressure, abdomen and limb strength every shift.']
  home: [prednisone (60 mg PO daily) long]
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
