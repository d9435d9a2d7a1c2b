# Care plans for the diagnoses of ontologies/hematology_oncology.yaml.
# Model-written; not clinically reviewed. Format: docs/care.md
anemia:
  tests: [reticulocyte_count = low for the degree of anemia, peripheral_blood_smear = no blasts]
  return_for: shortness of breath, chest pain, fainting or bleeding
  stay: 2
  course: The hemoglobin was stable by discharge.
  outlook: controlled
  follow_up: Primary Care 21d
  progress: Energy is unchanged, and there has been no bleeding.
  monitor: [hemoglobin = improved]
  reviews: ["Energy is better, with no shortness of breath.", No bleeding or black stools.]
iron_deficiency_anemia:
  tests:
    - ferritin = low
    - tissue transglutaminase antibodies unless child|celiac_disease|menorrhagia|pregnant|postpartum|uterine_leiomyoma|positive_fecal_occult_blood|melena|hematochezia = negative
    - colonoscopy if male|elderly|postmenopausal unless child|colorectal_cancer = no cancer
    - upper_endoscopy if male|elderly|postmenopausal|melena unless child = no cancer or active bleeding
    - repeat hemoglobin = rising
  home: [ferrous_sulfate 120d, tranexamic_acid (1300 mg PO TID during menses) 120d if menorrhagia]
  advice:
    - Take iron separately from milk, tea and antacids, and expect dark stools.
    - Eat iron-rich foods, and keep the iron away from small children.
  return_for: worsening shortness of breath, chest pain, leg swelling, fainting or heavy bleeding
  outlook: resolves
  follow_up: Primary Care 42d
  progress: Energy is much better.
  monitor: [hemoglobin = normal, ferritin = normal]
  reviews: []
  when:
    child:
      tests: [ferritin = low, repeat hemoglobin = rising, lead_level unless lead_poisoning = not elevated]
      advice: [Limit cow's milk and offer iron-rich foods., Keep the iron locked away from children.]
      follow_up: Primary Care 28d
    menorrhagia|uterine_leiomyoma:
      consults: [Obstetrics and Gynecology]
microcytic_anemia:
  tests:
    - ferritin = low
    - tissue transglutaminase antibodies unless child|celiac_disease|menorrhagia|pregnant = negative
    - colonoscopy if male|elderly|postmenopausal unless child|colorectal_cancer = no cancer
    - upper_endoscopy if male|elderly|postmenopausal|melena unless child = no cancer or active bleeding
  home: [ferrous_sulfate 120d, tranexamic_acid (1300 mg PO TID during menses) 120d if menorrhagia]
  advice:
    - Take iron separately from milk, tea and antacids, and expect dark stools.
    - Eat iron-rich foods, and keep the iron away from small children.
  return_for: shortness of breath, chest pain, fainting or bleeding
  stay: 2
  course: The hemoglobin was stable by discharge.
  outlook: resolves
  follow_up: Primary Care 42d
  progress: Energy is much better.
  monitor: [hemoglobin = improved, ferritin = normal]
  reviews: []
  when:
    child:
      tests: [ferritin = low, lead_level unless lead_poisoning = not elevated]
      advice: [Limit cow's milk and offer iron-rich foods., Keep the iron locked away from children.]
      follow_up: Primary Care 28d
anemia_of_chronic_disease:
  tests:
    - ferritin = normal or elevated
    - tibc = low
    - crp = elevated
    - vitamin_b12_level = normal
    - peripheral_blood_smear = no blasts or dysplasia
  advice:
    - Explained that the anemia should improve as the underlying illness is controlled.
    - Do not take over-the-counter iron.
  outlook: controlled
  follow_up: Primary Care 42d
  monitor: [hemoglobin = stable]
  when:
    rheumatoid_arthritis:
      consults: [Rheumatology]
anemia_of_chronic_kidney_disease:
  tests: [transferrin saturation = adequate, vitamin_b12_level = normal]
  home: [ferrous_sulfate long]
  therapy: [monthly hemoglobin and blood pressure checks long]
  later: [epoetin_alfa|darbepoetin_alfa long]
  consults: [Nephrology]
  advice: ["Check blood pressure at home, and avoid NSAIDs."]
  outlook: controlled
  follow_up: Nephrology 14d
  monitor: [hemoglobin = in the target range, ferritin = adequate]
  every: 120
vitamin_b12_deficiency:
  tests:
    - vitamin_b12_level = low
    - methylmalonic_acid = elevated
    - folate_level = normal
    - repeat hemoglobin if anemia = rising
  home: [cyanocobalamin (1000 mcg IM three times weekly) 14d then 1000 mcg weekly 28d then 1000 mcg monthly long]
  avoid: [nitrous_oxide]
  advice: [Continue vitamin B12 even when feeling well.]
  return_for: numbness that spreads, falls, confusion or shortness of breath
  stay: 2
  course: The hemoglobin was stable by discharge.
  outlook: controlled
  follow_up: Primary Care 42d
  progress: Energy is much better.
  monitor: [hemoglobin = normal, vitamin_b12_level = normal]
  reviews: ["Energy is good, with no new numbness or unsteadiness.", No sore tongue or new trouble with memory.]
pernicious_anemia:
  tests:
    - vitamin_b12_level = low
    - methylmalonic_acid = elevated
    - folate_level = normal
    - intrinsic factor antibodies = positive
    - upper_endoscopy = atrophic gastritis with no tumor
    - repeat hemoglobin if anemia = rising
  home: [cyanocobalamin (1000 mcg IM three times weekly) 14d then 1000 mcg weekly 28d then 1000 mcg monthly long]
  avoid: [nitrous_oxide]
  advice: [Explained that vitamin B12 replacement is lifelong.]
  return_for: numbness that spreads, falls, confusion or shortness of breath
  stay: 2
  course: The hemoglobin was stable by discharge.
  outlook: controlled
  follow_up: Primary Care 42d
  progress: Energy is much better.
  monitor: [hemoglobin = normal, vitamin_b12_level = normal]
  reviews: ["Energy is good, with no new numbness or unsteadiness.", No sore tongue or new trouble with memory.]
folate_deficiency_anemia:
  tests: [folate_level = low, vitamin_b12_level = normal, repeat hemoglobin if anemia = rising]
  home:
    - folic_acid 120d
    - thiamine 120d if heavy_alcohol_use|alcohol_use_disorder
    - naltrexone|acamprosate 180d if alcohol_use_disorder unless cirrhosis|opioid
  advice: ["Eat leafy vegetables, legumes and fortified grains, and avoid alcohol."]
  return_for: shortness of breath, chest pain, fainting or bleeding
  stay: 2
  course: The hemoglobin was stable by discharge.
  outlook: resolves
  follow_up: Primary Care 42d
  progress: Energy is much better.
  monitor: [hemoglobin = normal, mcv = normal]
drug_induced_folate_deficiency_anemia:
  tests: [folate_level = low, vitamin_b12_level = normal]
  home: [folic_acid long, leucovorin 7d if methotrexate|pyrimethamine|trimethoprim_sulfamethoxazole]
  advice: ["Eat leafy vegetables, legumes and fortified grains, and avoid alcohol."]
  return_for: shortness of breath, chest pain, fainting or bleeding
  stay: 2
  course: The hemoglobin was stable by discharge.
  outlook: resolves
  follow_up: Primary Care 42d
  progress: Energy is much better.
  monitor: [complete blood count = a rising hemoglobin and a falling MCV]
  reviews: []
megaloblastic_anemia:
  tests: [peripheral_blood_smear = oval macrocytes and hypersegmented neutrophils, homocysteine = elevated]
  home: [cyanocobalamin (1000 mcg IM weekly) 56d then 1000 mcg monthly long, folic_acid 120d]
  advice: ["Eat leafy vegetables, legumes and fortified grains, and avoid alcohol."]
  return_for: shortness of breath, chest pain, fainting or bleeding
  stay: 2
  course: The hemoglobin was stable by discharge.
  outlook: resolves
  follow_up: Primary Care 42d
  progress: Energy is much better.
  monitor: [complete blood count = a rising hemoglobin and a falling MCV]
  reviews: []
hemolytic_anemia:
  tests:
    - hemoglobin = low
    - reticulocyte_count = elevated
    - ldh = elevated
    - haptoglobin = low
    - direct antiglobulin test unless positive_direct_coombs_test = negative
  home: [folic_acid long]
  consults: [Hematology and Oncology]
  return_for: dark urine, jaundice, shortness of breath or fainting
  outlook: controlled
  follow_up: Hematology and Oncology 7d
  progress: Energy is unchanged, with no new symptoms.
  monitor: [hemoglobin = improved, ldh = lower than at diagnosis]
  reviews: [No jaundice or dark urine., "Energy is good, with no shortness of breath."]
sideroblastic_anemia:
  tests:
    - iron studies = elevated iron and ferritin
    - lead_level unless lead_poisoning|lead_level_high = not elevated
    - copper = normal
  confirm: {test: bone_marrow_biopsy, shows: ring sideroblasts, days: 7}
  home: [pyridoxine (100 mg PO daily) long]
  avoid: [ferrous_sulfate]
  consults: [Hematology and Oncology]
  advice: [Avoid alcohol and iron supplements.]
  outlook: controlled
  follow_up: Hematology and Oncology 28d
  monitor: [hemoglobin = improved, ferritin = stable]
  every: 180
drug_induced_sideroblastic_anemia:
  tests: [iron studies = elevated iron and ferritin]
  home: [pyridoxine (100 mg PO daily) 270d]
  consults: []
  outlook: resolves
  follow_up: Primary Care 28d
  every: null
  reviews: []
beta_thalassemia_minor:
  confirm: {test: hemoglobin_electrophoresis unless hemoglobin_a2_high, shows: an elevated hemoglobin A2, days: 5}
  outlook: normal
beta_thalassemia:
  confirm: {test: hemoglobin_electrophoresis, shows: an elevated hemoglobin A2, days: 5}
  outlook: normal
  when:
    transfusion_dependence|maxillary_overgrowth|crew_cut_skull|frontal_bossing|splenomegaly|hepatomegaly|failure_to_thrive|jaundice|marrow_space_expansion|infant:
      tests: [ferritin = not low, extended red cell typing]
      confirm: {test: hemoglobin_electrophoresis, shows: "mostly fetal hemoglobin, with little hemoglobin A", days: 4}
      home: [folic_acid long]
      avoid: [ferrous_sulfate]
      therapy:
        - regular red cell transfusions 365d = a steady pretransfusion hemoglobin
        - regular transfusions with iron chelation long
      consults: [Hematology and Oncology, Genetic Counseling]
      advice: [Avoid iron supplements., Advised that parents and siblings should be offered carrier testing.]
      return_for: fever, shortness of breath or marked pallor
      stay: 3
      course: The hemoglobin was stable by discharge.
      outlook: persists
      follow_up: Hematology and Oncology 10d
      progress: Color and energy are better.
      monitor: [hemoglobin = at the pretransfusion target, ferritin = elevated but stable]
      every: 90
      reviews:
        - Tolerates the transfusions, with good energy between them.
        - No shortness of breath or palpitations, and iron monitoring is up to date.
thalassemia:
  tests: [ferritin = normal]
  confirm: {test: hemoglobin_electrophoresis, shows: an elevated hemoglobin A2, days: 5}
  home: [folic_acid 270d if pregnant]
  consults: [Genetic Counseling]
  advice:
    - Advised that this carrier state needs no treatment, and iron should be taken only for proven deficiency.
    - Advised that a partner should be tested before any pregnancy.
  outlook: normal
  when:
    transfusion_dependence|maxillary_overgrowth|crew_cut_skull|frontal_bossing|splenomegaly|hepatomegaly|failure_to_thrive|jaundice|marrow_space_expansion:
      tests: [ferritin = not low, extended red cell typing]
      confirm: {test: hemoglobin_electrophoresis, shows: a pattern of severe thalassemia, days: 4}
      home: [folic_acid long]
      avoid: [ferrous_sulfate]
      therapy:
        - regular red cell transfusions 365d = a steady pretransfusion hemoglobin
        - regular transfusions with iron chelation long
      consults: [Hematology and Oncology, Genetic Counseling]
      advice: [Avoid iron supplements., Advised that parents and siblings should be offered carrier testing.]
      return_for: fever, shortness of breath or marked pallor
      stay: 3
      course: The hemoglobin was stable by discharge.
      outlook: persists
      follow_up: Hematology and Oncology 10d
      progress: Color and energy are better.
      monitor: [hemoglobin = at the pretransfusion target, ferritin = elevated but stable]
      every: 90
      reviews:
        - Tolerates the transfusions, with good energy between them.
        - No shortness of breath or palpitations, and iron monitoring is up to date.
alpha_thalassemia:
  confirm: {test: genetic_testing, shows: deletion of alpha-globin genes, days: 14}
  outlook: normal
  when:
    hemoglobin_barts_or_h_on_electrophoresis|splenomegaly|jaundice:
      home: [folic_acid long]
      consults: [Hematology and Oncology, Genetic Counseling]
      advice: [Avoid iron supplements and oxidant drugs., Advised that a partner should be tested before any pregnancy.]
      return_for: fever, dark urine or marked pallor
      outlook: persists
      follow_up: Hematology and Oncology 28d
      progress: Energy is steady.
      monitor: [hemoglobin = stable, ferritin = stable]
      every: 365
      reviews: [Has mild fatigue and has needed no transfusion., No abdominal pain or worsening jaundice.]
sickle_cell_disease:
  admit_if: [fever, chest_pain, dactylitis, priapism, bone_pain, hemiparesis, dyspnea, prolonged_erection]
  tests:
    - reticulocyte_count = elevated
    - blood_culture if fever unless osteomyelitis|sepsis = no growth
    - chest_x_ray if fever|chest_pain|dyspnea|cough unless pneumonia = no new infiltrate
  confirm: {test: hemoglobin_electrophoresis unless hemoglobin_s_high, shows: predominantly hemoglobin S, days: 2}
  acute:
    - morphine|hydromorphone (IV) if pain|bone_pain|back_pain|chest_pain|abdominal_pain|leg_pain|arm_pain|shoulder_pain|hand_pain|hip_pain|dactylitis|priapism|prolonged_erection
    - half_normal_saline (IV) 2d if pain|bone_pain|back_pain|chest_pain|abdominal_pain|leg_pain|arm_pain|shoulder_pain|hand_pain|hip_pain|dactylitis|fever
    - ceftriaxone|levofloxacin (IV) 2d if fever
  support: ["Incentive spirometry while awake, with frequent pain scores and pulse oximetry."]
  home: [folic_acid long, penicillin_v|erythromycin (250 mg PO BID) 1825d if child, acetaminophen 7d if pain|bone_pain|back_pain|chest_pain|abdominal_pain|leg_pain|arm_pain|shoulder_pain|hand_pain|hip_pain]
  avoid: [meperidine]
  later: [hydroxyurea long unless pregnant, pneumococcal_vaccine once, meningococcal_vaccine once]
  consults: [Hematology and Oncology]
  advice:
    - Go to the emergency department right away for any fever.
    - Drink plenty of fluids, and avoid cold and overexertion.
  return_for: fever, chest pain, shortness of breath, weakness of a limb or pain not controlled at home
  stay: 4
  course: The hemoglobin was stable, and comfort was maintained on oral treatment.
  outlook: persists
  follow_up: Hematology and Oncology 10d
  progress: Is comfortable and back to usual activities.
  monitor:
    - complete blood count = a hemoglobin at baseline and an adequate neutrophil count
    - transcranial Doppler ultrasound if child unless infant|stroke = normal velocities
  every: 120
  reviews:
    - Had one mild pain episode that was managed at home.
    - No fever, chest symptoms or new weakness.
    - Vaccines and screening for complications are up to date.
sickle_cell_vaso_occlusive_crisis:
  acute:
    - morphine|hydromorphone (IV)
    - ketorolac (IV) 3d
    - half_normal_saline (IV) 2d
    - ceftriaxone|levofloxacin (IV) 2d if fever
  home:
    - folic_acid long
    - oxycodone 5d
    - polyethylene_glycol 7d
    - penicillin_v|erythromycin (250 mg PO BID) 1825d if child
  course: The pain eased, and no acute chest syndrome developed.
  outlook: persists
acute_chest_syndrome:
  tests:
    - chest_x_ray = a new pulmonary infiltrate
    - blood_culture = no growth
    - type and crossmatch = matched units reserved
    - reticulocyte_count = elevated
  acute:
    - supplemental_oxygen
    - ceftriaxone|levofloxacin (IV) 7d
    - azithromycin 5d
    - morphine|hydromorphone (IV)
    - packed_red_blood_cells once
    - exchange_transfusion once if respiratory_distress|refractory_hypoxemia
  support:
    - Continuous pulse oximetry, and incentive spirometry every 2 hours while awake.
    - Limit fluids to the maintenance rate.
  home:
    - folic_acid long
    - oxycodone 5d
    - polyethylene_glycol 7d
    - penicillin_v|erythromycin (250 mg PO BID) 1825d if child
  stay: 6
  course: Oxygenation improved after transfusion.
  outlook: persists
splenic_sequestration_crisis:
  admit_if: [fever, chest_pain, dactylitis, priapism, bone_pain, hemiparesis, dyspnea, prolonged_erection]
  tests: [reticulocyte_count = elevated, type and crossmatch = matched units reserved, blood_culture if fever = no growth]
  confirm: {test: hemoglobin_electrophoresis, shows: predominantly hemoglobin S, days: 2}
  acute: [normal_saline (IV) once, packed_red_blood_cells once, ceftriaxone|levofloxacin (IV) 2d if fever]
  support: ["Transfuse in small aliquots, and check the spleen size and hemoglobin every 6 hours."]
  home: [folic_acid long, penicillin_v|erythromycin (250 mg PO BID) 1825d if child, acetaminophen 7d if pain|abdominal_pain]
  avoid: [meperidine]
  later: [hydroxyurea long unless pregnant, pneumococcal_vaccine once, meningococcal_vaccine once]
  consults: [Hematology and Oncology]
  advice:
    - Go to the emergency department right away for any fever.
    - Drink plenty of fluids, and avoid cold and overexertion.
    - The family was taught to feel for the spleen.
  return_for: pallor, a swollen abdomen, lethargy or fever
  stay: 3
  course: The spleen shrank, and the hemoglobin held after transfusion.
  outlook: persists
  follow_up: Hematology and Oncology 10d
  progress: Is comfortable and back to usual activities.
  monitor: [complete blood count = a hemoglobin at baseline and an adequate neutrophil count]
  every: 120
  reviews:
    - Had one mild pain episode that was managed at home.
    - No fever, chest symptoms or new weakness.
    - Vaccines and screening for complications are up to date.
aplastic_crisis:
  tests: [reticulocyte_count = very low, parvovirus B19 PCR = positive]
  acute: [packed_red_blood_cells once, ceftriaxone|levofloxacin (IV) 2d if fever]
  support: ["Droplet precautions, with no pregnant caregivers and a daily reticulocyte count."]
  home: [folic_acid long]
  consults: [Hematology and Oncology]
  advice: [Keep away from pregnant women and others with blood disorders for a week.]
  return_for: pallor, shortness of breath, fever or fainting
  stay: 4
  course: The reticulocytes returned, and the hemoglobin held steady.
  outlook: resolves
  follow_up: Hematology and Oncology 7d
  progress: Color and energy are back to baseline.
  monitor: [hemoglobin = back to baseline]
sickle_cell_aplastic_crisis:
  home: [folic_acid long, penicillin_v|erythromycin (250 mg PO BID) 1825d if child]
  advice:
    - Keep away from pregnant women and others with blood disorders for a week.
    - Go to the emergency department right away for any fever.
  outlook: persists
  every: 120
  reviews: ["No fever, chest symptoms or severe pain episode.", "Energy is at baseline, and vaccines are up to date."]
sickle_cell_trait:
  tests: [renal_ultrasound if hematuria = no renal mass]
  confirm: {test: hemoglobin_electrophoresis, shows: hemoglobin A with a smaller share of hemoglobin S, days: 4}
  consults: [Genetic Counseling]
  advice:
    - Stay well hydrated, and take care with extreme exertion and high altitude.
    - Advised that a partner should be tested before any pregnancy.
  return_for: blood in the urine or pain under the ribs
  outlook: normal
hemoglobin_c_disease:
  tests: [reticulocyte_count = mildly elevated]
  confirm: {test: hemoglobin_electrophoresis, shows: predominantly hemoglobin C, days: 4}
  home: [folic_acid long]
  consults: [Hematology and Oncology]
  advice: [Explained that the anemia is usually mild., Advised that a partner should be tested before any pregnancy.]
  return_for: dark urine, jaundice, shortness of breath or fainting
  stay: 2
  course: The hemoglobin was stable by discharge.
  outlook: controlled
  follow_up: Hematology and Oncology 42d
  progress: Energy is unchanged, with no new symptoms.
  monitor: [hemoglobin = stable]
  every: 365
  reviews: [No jaundice or dark urine., "Energy is good, with no shortness of breath."]
g6pd_deficiency:
  admit_if: [hemoglobinuria, elevated_creatinine, infant, syncope]
  tests:
    - reticulocyte_count = elevated
    - haptoglobin = low
    - direct antiglobulin test = negative
    - creatinine = no marked rise
    - repeat hemoglobin = no further fall
  acute: [normal_saline (IV) once, phototherapy if infant]
  support: [Follow the hemoglobin and urine output twice a day.]
  home: [folic_acid 30d]
  avoid:
    - dapsone
    - primaquine
    - nitrofurantoin
    - sulfonamide
    - trimethoprim_sulfamethoxazole
    - rasburicase
    - methylene_blue
    - phenazopyridine
  advice:
    - Avoid fava beans, mothballs and oxidant drugs for life; a written list was provided.
    - Advised that relatives be tested.
  return_for: darker urine, worsening jaundice, shortness of breath or fainting
  stay: 3
  course: The hemolysis stopped, and kidney function was preserved.
  outlook: controlled
  follow_up: Primary Care 2d
  progress: Energy is returning, with no new symptoms.
  monitor: [hemoglobin = improved, G6PD activity = low]
  reviews:
    - Has avoided the triggers, with no jaundice or dark urine.
    - Energy is normal, and new medicines are checked against the list.
pyruvate_kinase_deficiency:
  tests:
    - reticulocyte_count = elevated
    - ldh = elevated
    - haptoglobin = low
    - direct antiglobulin test unless positive_direct_coombs_test = negative
  confirm: {test: red cell enzyme assay, shows: low pyruvate kinase activity, days: 7}
  acute: [phototherapy if infant]
  home: [folic_acid long]
  consults: [Hematology and Oncology, Genetic Counseling]
  advice: [Avoid iron supplements., Explained that viral illnesses can cause a sudden fall in the blood count.]
  return_for: dark urine, jaundice, shortness of breath or fainting
  stay: 2
  course: The hemoglobin was stable by discharge.
  outlook: persists
  follow_up: Hematology and Oncology 14d
  progress: Energy is unchanged, with no new symptoms.
  monitor: [hemoglobin = low but stable, ferritin = stable]
  every: 180
  reviews: ["Has mild jaundice at times, with steady energy.", No abdominal pain or sudden pallor.]
pyrimidine_nucleotidase_deficiency:
  tests:
    - reticulocyte_count = elevated
    - ldh = elevated
    - haptoglobin = low
    - direct antiglobulin test unless positive_direct_coombs_test = negative
    - lead_level = not elevated
  confirm: {test: red cell enzyme assay, shows: low pyrimidine nucleotidase activity, days: 10}
  acute: [phototherapy if infant]
  home: [folic_acid long]
  consults: [Hematology and Oncology, Genetic Counseling]
  advice: [Avoid iron supplements., Explained that viral illnesses can cause a sudden fall in the blood count.]
  return_for: dark urine, jaundice, shortness of breath or fainting
  stay: 2
  course: The hemoglobin was stable by discharge.
  outlook: persists
  follow_up: Hematology and Oncology 14d
  progress: Energy is unchanged, with no new symptoms.
  monitor: [hemoglobin = low but stable, ferritin = stable]
  every: 180
  reviews: ["Has mild jaundice at times, with steady energy.", No abdominal pain or sudden pallor.]
hereditary_spherocytosis:
  tests:
    - reticulocyte_count = elevated
    - direct antiglobulin test = negative
    - abdominal_ultrasound unless infant = an enlarged spleen
  confirm: {test: eosin-5-maleimide binding test, shows: reduced binding, days: 5}
  acute: [phototherapy if infant]
  home: [folic_acid long]
  consults: [Hematology and Oncology, Genetic Counseling]
  advice: [Avoid iron supplements., Call the same day for pallor or marked fatigue during a viral illness.]
  return_for: dark urine, worsening jaundice, shortness of breath or fainting
  stay: 2
  course: The hemoglobin was stable by discharge.
  outlook: controlled
  follow_up: Hematology and Oncology 14d
  progress: Energy is unchanged, with no new symptoms.
  monitor: [hemoglobin = stable]
  every: 365
  reviews: ["Has mild jaundice at times, with steady energy.", No abdominal pain or sudden pallor.]
  when:
    cholelithiasis|transfusion_dependence:
      home:
        - folic_acid long
        - pneumococcal_vaccine once
        - meningococcal_vaccine once
        - haemophilus_influenzae_type_b_vaccine once
      operation: splenectomy 56d
      operation_note: The spleen was removed laparoscopically, and the gallbladder was removed with it.
      advice:
        - Avoid iron supplements.
        - Call the same day for pallor or marked fatigue during a viral illness.
        - Once the spleen is removed, any fever is an emergency.
      monitor: [hemoglobin = normal]
      reviews: ["Energy is good, with no jaundice.", Has had no serious infection and knows the fever plan.]
hereditary_elliptocytosis:
  tests: [reticulocyte_count = mildly elevated]
  confirm: {test: peripheral_blood_smear, shows: many elliptocytes, days: 1}
  home: [folic_acid long]
  consults: [Hematology and Oncology]
  advice: [Explained that the condition is usually mild., Explained that relatives may have it too.]
  return_for: dark urine, jaundice, shortness of breath or fainting
  stay: 2
  course: The hemoglobin was stable by discharge.
  outlook: controlled
  follow_up: Hematology and Oncology 42d
  progress: Energy is unchanged, with no new symptoms.
  monitor: [hemoglobin = stable]
  every: 365
  reviews: [No jaundice or dark urine., "Energy is good, with no shortness of breath."]
autoimmune_hemolytic_anemia:
  tests:
    - reticulocyte_count = elevated
    - haptoglobin = low
    - type and crossmatch = an autoantibody that complicates matching
  confirm: {test: direct antiglobulin test, shows: antibody on the red cells, days: 0}
  support: [Check the hemoglobin twice a day.]
  home:
    - prednisone (60 mg PO daily) 21d then 40 mg 14d then 20 mg 21d then 10 mg 28d then 5 mg 28d
    - folic_acid 180d
    - omeprazole 56d
    - cholecalciferol 120d
  advice: [Do not stop the steroid suddenly.]
  return_for: darker urine, worsening jaundice, shortness of breath or fainting
  stay: 5
  course: The hemolysis slowed.
  outlook: controlled
  progress: Energy is better.
  every: 42
  when:
    cold_agglutinins:
      support: ["Keep the patient warm, and give all fluids and blood through a warmer."]
      home: [folic_acid long]
      advice: ["Keep warm, especially the hands, feet and face."]
cold_agglutinin_disease:
  disposition: home
  tests: [direct antiglobulin test = positive for complement, haptoglobin = low]
  confirm: {test: cold agglutinin titer, shows: a high titer, days: 3}
  support: ["Keep the patient warm, and give all fluids and blood through a warmer."]
  home: [folic_acid long]
  therapy: [rituximab 28d if elderly|lymphoma|chronic_lymphocytic_leukemia|monoclonal_igm = less hemolysis]
  advice: ["Keep warm, especially the hands, feet and face, and avoid cold drinks."]
  stay: 2
  course: The hemoglobin was stable by discharge.
  outlook: controlled
  follow_up: Hematology and Oncology 10d
  progress: Energy is unchanged, with no new symptoms.
  when:
    cough|pneumonia|infectious_mononucleosis:
      home: [folic_acid 60d, azithromycin|doxycycline 5d if cough|pneumonia]
      therapy: []
      outlook: resolves
      every: null
      reviews: []
drug_induced_hemolytic_anemia:
  disposition: admit
  confirm: {test: direct antiglobulin test, shows: antibody on the red cells, days: 0}
  acute: [normal_saline (IV) once]
  home: [folic_acid 30d]
  advice: [Advised that the drug that caused the hemolysis must never be taken again.]
  stay: 4
  course: The hemolysis subsided once the drug was withdrawn.
  outlook: resolves
  every: null
  reviews: []
paroxysmal_nocturnal_hemoglobinuria:
  admit_if:
    - abdominal_pain
    - budd_chiari_syndrome
    - headache
    - chest_pain
    - dyspnea
    - ascites
    - thrombus
    - deep_vein_thrombosis
    - pulmonary_embolism
  tests:
    - ldh = markedly elevated
    - INR if warfarin
    - direct antiglobulin test = negative
    - Doppler ultrasound of the abdominal veins if abdominal_pain|ascites|hepatomegaly = venous thrombosis
    - MR venography of the head if headache = patent venous sinuses
  confirm: {test: flow_cytometry, shows: a large clone that lacks CD55 and CD59, days: 3}
  home:
    - folic_acid long
    - meningococcal_vaccine once
    - warfarin|enoxaparin long if hepatic_vein_occlusion_on_imaging|abdominal_pain|budd_chiari_syndrome|ascites|hepatomegaly|thrombus|deep_vein_thrombosis|pulmonary_embolism|recurrent_thrombosis
  avoid: [oral_contraceptive, estrogen_therapy]
  later: [eculizumab long, penicillin_v|azithromycin long]
  consults: [Hematology and Oncology]
  advice: ["Complement blockade raises the risk of meningitis, so any fever is an emergency."]
  return_for: fever, severe headache, abdominal pain, leg swelling or shortness of breath
  stay: 5
  course: The hemoglobin was stable, and there was no new thrombosis.
  outlook: controlled
  follow_up: Hematology and Oncology 16d
  progress: Energy is unchanged, with no new symptoms.
  monitor: [hemoglobin = improved, ldh = lower than at diagnosis]
  every: 120
  reviews: [No jaundice or dark urine., "Energy is good, with no shortness of breath."]
microangiopathic_hemolytic_anemia:
  tests:
    - peripheral_blood_smear = schistocytes
    - ldh = elevated
    - direct antiglobulin test = negative
    - ADAMTS13 activity = not severely reduced
    - coagulation studies unless warfarin = no consumptive coagulopathy
  support: ["Check the blood count, LDH and creatinine daily."]
  stay: 5
  course: The hemolysis slowed, and the hemoglobin was stable.
  outlook: controlled
  when:
    valve_replacement|aortic_valve_replacement|mitral_valve_replacement|aortic_stenosis|heart_murmur:
      tests:
        - peripheral_blood_smear = schistocytes
        - ldh = elevated
        - direct antiglobulin test = negative
        - ADAMTS13 activity = not severely reduced
        - coagulation studies unless warfarin = no consumptive coagulopathy
        - echocardiography = a high-velocity jet at the valve
      home: [folic_acid long, ferrous_sulfate 180d]
      consults: [Hematology and Oncology, Cardiology]
      follow_up: Cardiology 14d
      every: 180
aplastic_anemia:
  tests:
    - reticulocyte_count = very low
    - flow_cytometry = no leukemia or large PNH clone
    - HLA typing
  confirm: {test: bone_marrow_biopsy, shows: a markedly hypocellular marrow without blasts, days: 3}
  acute: [platelet_concentrate once if bleeding|mucosal_bleeding|epistaxis|oozing_from_puncture_sites, cefepime|meropenem (IV) 7d if fever]
  support: ["Neutropenic and bleeding precautions, with irradiated blood products only."]
  home: [acyclovir (400 mg PO BID) 180d, posaconazole|fluconazole 90d]
  avoid: [nsaid, aspirin, chloramphenicol, carbamazepine, methimazole, propylthiouracil]
  therapy: [antithymocyte globulin once, cyclosporine treatment 365d = recovery of the counts without transfusion]
  consults: [Hematology and Oncology]
  advice: [Go to the emergency department right away for any fever., Avoid contact sports and people who are ill.]
  return_for: fever, bleeding or a severe headache
  stay: 12
  course: The counts were supported by transfusion, and there was no uncontrolled infection or bleeding.
  outlook: controlled
  follow_up: Hematology and Oncology 5d
  progress: Has had no fever or serious bleeding.
  monitor: [complete blood count = improved counts]
  every: 120
  reviews: ["Energy is better, with no bleeding or infection.", Has needed no recent transfusion.]
fanconi_anemia:
  tests:
    - bone_marrow_biopsy = a hypocellular marrow without leukemia
    - renal_ultrasound = no obstruction
    - HLA typing
  confirm: {test: chromosome breakage test, shows: increased breakage, days: 10}
  avoid: [nsaid]
  therapy:
    - transfusion support 120d = a match in the donor search
    - reduced-intensity stem cell transplantation once
  later: [hpv_vaccine once]
  consults: [Hematology and Oncology, Genetic Counseling]
  advice:
    - Go to the emergency department right away for any fever.
    - Advised that lifelong cancer screening is needed, and siblings should be tested.
  return_for: fever, bleeding or marked pallor
  outlook: persists
  follow_up: Hematology and Oncology 14d
  progress: Has had no fever or serious bleeding.
  monitor: [complete blood count = stable counts]
  every: 120
  reviews:
    - Energy is fair, with no bleeding or serious infection.
    - No mouth sores or lumps, and cancer screening is up to date.
diamond_blackfan_anemia:
  tests: [reticulocyte_count = very low, erythrocyte adenosine deaminase = elevated, parvovirus B19 PCR = negative]
  confirm: {test: bone_marrow_biopsy, shows: a near absence of red cell precursors, days: 5}
  therapy:
    - regular red cell transfusions 270d if infant = steady growth
    - a corticosteroid trial tapered to a low alternate-day dose 120d = a stable hemoglobin without transfusion
  consults: [Hematology and Oncology, Genetic Counseling]
  return_for: pallor, poor feeding, fast breathing or fever
  stay: 2
  course: The hemoglobin was stable by discharge.
  outlook: controlled
  follow_up: Hematology and Oncology 7d
  progress: Energy is unchanged, and there has been no bleeding.
  monitor: [hemoglobin = stable]
  every: 120
  reviews: ["Is active, with good color.", Growth is being watched and is steady.]
pure_red_cell_aplasia:
  tests: [reticulocyte_count = very low, chest_ct unless thymoma|mediastinal_mass = no thymoma]
  confirm: {test: bone_marrow_biopsy, shows: a near absence of red cell precursors, days: 5}
  operation: thymectomy 21d if thymoma|mediastinal_mass
  operation_note: The thymus and its tumor were removed intact.
  therapy: [cyclosporine with transfusion support 180d = return of the reticulocytes]
  consults: [Hematology and Oncology]
  return_for: shortness of breath, chest pain, fainting or bleeding
  stay: 2
  course: The hemoglobin was stable by discharge.
  outlook: controlled
  follow_up: Hematology and Oncology 10d
  progress: Energy is unchanged, and there has been no bleeding.
  monitor: [hemoglobin = improved]
  every: 180
  reviews: ["Energy is better, with no shortness of breath.", No bleeding or black stools.]
transient_erythroblastopenia_of_childhood:
  tests: [reticulocyte_count = very low, peripheral_blood_smear = no blasts]
  advice: [Explained that the marrow recovers by itself within one or two months.]
  return_for: worsening pallor, fast breathing or unusual fatigue
  stay: 2
  course: The hemoglobin was stable by discharge.
  outlook: resolves
  follow_up: Primary Care 14d
  progress: Color and energy are improving.
  monitor: [hemoglobin = improved, reticulocyte_count = rising]
acute_intermittent_porphyria:
  tests: [sodium = low normal, pregnancy test if female unless pregnant|elderly = negative]
  confirm: {test: urine porphobilinogen, shows: a markedly elevated level, days: 1}
  acute: [hemin 4d, morphine|hydromorphone (IV), ondansetron (IV)]
  support:
    - High-carbohydrate intake with intravenous dextrose.
    - Check the sodium, limb strength and vital capacity daily.
  avoid: [barbiturate, phenytoin, carbamazepine, valproate, sulfonamide, rifampin, griseofulvin, hormonal_contraceptive]
  consults: [Hematology and Oncology, Genetic Counseling]
  advice: ["Avoid fasting, alcohol and tobacco, and check every new medicine against a porphyria list."]
  return_for: abdominal pain, weakness, confusion or a seizure
  stay: 6
  course: The attack subsided, with no respiratory weakness.
  outlook: controlled
  follow_up: Hematology and Oncology 14d
  progress: Is eating normally, with no pain.
  monitor: [creatinine = stable]
  every: 365
  reviews: [Has had no further attack., Eats regularly and avoids the unsafe drugs.]
porphyria_cutanea_tarda:
  tests:
    - ferritin = elevated
    - hepatitis C and HIV tests unless hepatitis_c|hiv_infection|hepatitis_c_antibody_positive = negative
  confirm: {test: urine porphyrins, shows: markedly elevated uroporphyrin, days: 7}
  avoid: [estrogen_therapy, oral_contraceptive, ferrous_sulfate]
  therapy:
    - phlebotomy every two weeks 120d = a low-normal ferritin and no new blisters
    - antiviral treatment of hepatitis C 84d if hepatitis_c|hepatitis_c_antibody_positive = an undetectable viral load
  consults: [Dermatology]
  advice:
    - Avoid alcohol, tobacco and iron supplements.
    - Cover the skin, because ordinary sunscreen does not protect against this.
  return_for: infected blisters or jaundice
  outlook: controlled
  follow_up: Dermatology 21d
  progress: Has fewer new blisters with sun protection.
  monitor: [ferritin = lower than at diagnosis, hepatic function panel = improved]
  every: 365
  reviews: ["No new blisters, and the skin is less fragile.", Avoids alcohol and covers up outdoors.]
thrombocytopenia:
  tests: ["peripheral_blood_smear = true thrombocytopenia, with no blasts"]
  avoid: [nsaid]
  advice: [Avoid contact sports and NSAIDs until the count recovers.]
  return_for: bleeding that does not stop, black stools or a severe headache
  stay: 3
  course: The platelet count began to rise, with no serious bleeding.
  outlook: resolves
  follow_up: Primary Care 7d
  progress: Has had no new bruising or bleeding.
  monitor: [platelet_count = rising]
immune_thrombocytopenia:
  tests:
    - peripheral_blood_smear = isolated thrombocytopenia with large platelets
    - HIV and hepatitis C tests unless hiv_infection|hepatitis_c|child = negative
    - repeat blood count = a rising platelet count
  acute:
    - intravenous_immunoglobulin (1 g/kg IV once) once if bleeding|epistaxis|menorrhagia|gingival_bleeding|prolonged_bleeding|mucosal_bleeding
  home:
    - prednisone (60 mg PO daily) 14d then 40 mg 5d then 20 mg 5d then 10 mg 7d then 5 mg 7d if bleeding|epistaxis|menorrhagia|gingival_bleeding|prolonged_bleeding|mucosal_bleeding|petechiae|purpura|ecchymosis|easy_bruising
  avoid: [nsaid, aspirin]
  consults: [Hematology and Oncology]
  outlook: controlled
  follow_up: Hematology and Oncology 7d
  monitor: [platelet_count = at a safe level]
  every: 21
  reviews: ["No bruising, petechiae or gum bleeding.", "Is fully active, with no bleeding."]
  when:
    child:
      acute:
        - intravenous_immunoglobulin (1 g/kg IV once) once if epistaxis|gingival_bleeding|mucosal_bleeding|menorrhagia
      home: [prednisolone 5d if epistaxis|gingival_bleeding|mucosal_bleeding|menorrhagia]
      outlook: resolves
      monitor: [platelet_count = rising]
      every: null
      reviews: []
thrombotic_thrombocytopenic_purpura:
  tests:
    - peripheral_blood_smear = schistocytes
    - ldh = markedly elevated
    - troponin = mildly elevated
    - head_ct if confusion|headache|seizure|hemiparesis|altered_mental_status = no hemorrhage
  confirm: {test: ADAMTS13 activity, shows: severely reduced activity, days: 3}
  acute: [central_venous_catheter_placement once, plasmapheresis 7d]
  support:
    - Start daily plasma exchange without waiting for the ADAMTS13 result.
    - Neurologic checks and cardiac monitoring, with no platelet transfusion except for life-threatening bleeding.
  home: [prednisone (80 mg PO daily) 14d then 40 mg 7d then 20 mg 7d then 10 mg 7d, folic_acid 60d]
  avoid: [clopidogrel, ticlopidine, quinine, platelet_concentrate]
  therapy: [weekly rituximab 28d = recovery of ADAMTS13 activity]
  consults: [Hematology and Oncology]
  advice: ["The disease can relapse, so any bruising or neurologic symptom needs a same-day blood count."]
  return_for: bruising, headache, confusion or dark urine
  stay: 10
  course: The platelet count and LDH returned to normal with daily exchange.
  outlook: controlled
  follow_up: Hematology and Oncology 5d
  progress: Is thinking clearly, with no new bruising.
  monitor: [platelet_count = normal, ADAMTS13 activity = recovered]
  every: 180
  reviews: ["No bruising, headache or confusion.", "Energy is back to normal, with no sign of relapse."]
hemolytic_uremic_syndrome:
  tests:
    - peripheral_blood_smear = schistocytes
    - stool Shiga toxin test if child|diarrhea|bloody_diarrhea = positive
    - ldh = elevated
    - urinalysis = blood and protein
  acute: [normal_saline (IV) once unless anuria|edema, dialysis if anuria|hyperkalemia|pulmonary_edema]
  support:
    - Match fluids to losses, with daily weights and twice-daily electrolytes and blood counts.
    - Contact precautions, and no platelet transfusion except for serious bleeding.
  home: [amlodipine 60d if hypertension|elevated_blood_pressure, folic_acid 30d]
  avoid: [nsaid, loperamide, diphenoxylate_atropine]
  consults: [Nephrology]
  advice: ["Wash hands carefully, and avoid undercooked meat and unpasteurized drinks."]
  return_for: decreased urination, swelling, pallor or a seizure
  stay: 10
  course: The platelet count recovered first, followed by the urine output and creatinine.
  outlook: controlled
  follow_up: Nephrology 10d
  progress: Energy is returning, and urine output is normal.
  monitor: [creatinine = back to normal, complete blood count = improved counts, urinalysis = no significant protein]
  every: 28
  reviews: ["Is fully active, with no swelling.", Blood pressure checks have been normal.]
heparin_induced_thrombocytopenia:
  tests:
    - doppler_ultrasound unless deep_vein_thrombosis|pulmonary_embolism|recurrent_thrombosis|leg_vein_thrombus|noncompressible_vein|unilateral_leg_swelling|thrombus = no new deep vein thrombosis
  confirm: {test: platelet factor 4 antibody test, shows: a high antibody level, days: 1}
  acute: [argatroban|fondaparinux 5d]
  support: ["Remove all heparin, including flushes and coated catheters.", Check the platelet count daily.]
  home: [apixaban|fondaparinux 90d]
  avoid: [heparin, low_molecular_weight_heparin, warfarin, platelet_concentrate]
  consults: [Hematology and Oncology]
  advice: ["Advised that heparin must be avoided in future, and a medical alert bracelet is advised."]
  return_for: limb pain or swelling, shortness of breath or bleeding
  stay: 7
  course: The platelet count recovered, with no further thrombosis.
  outlook: resolves
  follow_up: Hematology and Oncology 14d
  progress: Has had no new clot or bleeding.
  monitor: [platelet_count = normal]
disseminated_intravascular_coagulation:
  tests: [fibrinogen = low, d_dimer = markedly elevated, peripheral_blood_smear = schistocytes]
  acute:
    - fresh_frozen_plasma once
    - cryoprecipitate once
    - platelet_concentrate once
    - piperacillin_tazobactam|meropenem (IV) 7d if fever|sepsis
    - vancomycin (IV) 3d if fever|sepsis
  support:
    - Check the platelets, fibrinogen and clotting times every 6 hours.
    - Bleeding precautions, with no intramuscular injections.
  avoid: [nsaid, antiplatelet]
  consults: [Hematology and Oncology]
  return_for: bleeding, fever or a swollen limb
  stay: 10
  course: The clotting tests recovered as the underlying illness came under control.
  outlook: resolves
  follow_up: Primary Care 10d
  progress: Strength is returning, with no bleeding.
  monitor: [platelet_count = normal, inr = normal]
dilutional_coagulopathy:
  tests: [fibrinogen = low, ionized_calcium = low]
  acute: [fresh_frozen_plasma once, platelet_concentrate once, cryoprecipitate once, calcium_gluconate (IV) once]
  support:
    - Warm the patient and all fluids, and give blood products in a balanced ratio.
    - Repeat the clotting tests after each round.
  avoid: [nsaid, antiplatelet]
  consults: [Hematology and Oncology]
  return_for: bleeding, fever or a swollen limb
  stay: 7
  course: The oozing stopped once the clotting factors were replaced.
  outlook: resolves
  follow_up: Primary Care 10d
  progress: Strength is returning, with no bleeding.
  monitor: [platelet_count = normal, inr = normal]
von_willebrand_disease:
  admit_if: [gastrointestinal_bleeding, hematochezia, melena, hematemesis]
  tests: [ferritin = low normal, desmopressin trial unless infant = a good rise in factor levels]
  confirm: {test: von_willebrand_factor, shows: low antigen and activity, days: 5}
  acute:
    - desmopressin (0.3 mcg/kg IV once) once if bleeding|epistaxis|menorrhagia|gingival_bleeding|prolonged_bleeding|mucosal_bleeding|hematochezia|melena|hematemesis unless infant
  home: [tranexamic_acid (1300 mg PO TID) 5d unless menorrhagia, tranexamic_acid (1300 mg PO TID during menses) long if menorrhagia, ferrous_sulfate 90d if anemia|microcytosis]
  avoid: [nsaid, antiplatelet]
  consults: [Hematology and Oncology]
  advice:
    - Avoid aspirin and NSAIDs.
    - Tell every surgeon and dentist about the disorder beforehand.
  return_for: bleeding that does not stop, or any head injury
  stay: 2
  course: The bleeding stopped, and the hemoglobin was stable.
  outlook: controlled
  follow_up: Hematology and Oncology 21d
  progress: Has had no significant bleeding.
  monitor: [hemoglobin = normal]
  every: 365
  reviews: [Has had only minor bruising., One minor bleed subsided quickly with treatment at home.]
hemophilia:
  admit_if: [bleeding, epistaxis, hematuria, hemarthrosis, joint_swelling, head_trauma, deep_muscle_hematoma]
  tests:
    - factor inhibitor screen = negative
    - head_ct if head_trauma|headache unless intracranial_hemorrhage = no hemorrhage
  confirm: {test: factor_viii, shows: a very low level, days: 1}
  acute: [factor_viii_concentrate (IV)]
  avoid: [nsaid, antiplatelet]
  later: [factor_viii_concentrate (25 units/kg IV three times weekly) long]
  consults: [Hematology and Oncology, Genetic Counseling]
  advice: [Avoid contact sports and intramuscular injections., Call the hemophilia team before any procedure or dental work.]
  return_for: any head injury, a swollen joint or bleeding that does not stop
  stay: 2
  course: There was no further bleeding once the factor level was restored.
  outlook: controlled
  follow_up: Hematology and Oncology 7d
  progress: No new bleeding. Home infusion was taught.
  monitor: [factor inhibitor screen = negative]
  every: 365
  reviews:
    - The infusion log shows few missed doses and no joint bleed.
    - One bruise after a knock subsided with an extra dose at home.
    - Stays active, and dental care is up to date.
  when:
    factor_ix_low:
      confirm: {test: factor_ix, shows: a very low level, days: 1}
      acute: [factor_ix_concentrate (IV)]
      later: [factor_ix_concentrate (40 units/kg IV twice weekly) long]
hemophilia_b:
  confirm: {test: factor_ix, shows: a very low level, days: 1}
  acute: [factor_ix_concentrate (IV)]
  later: [factor_ix_concentrate (40 units/kg IV twice weekly) long]
  outlook: controlled
factor_xi_deficiency:
  tests: [mixing study = full correction of the PTT]
  confirm: {test: factor XI assay, shows: low activity, days: 4}
  acute:
    - fresh_frozen_plasma once if bleeding|epistaxis|menorrhagia|gingival_bleeding|prolonged_bleeding|mucosal_bleeding
  home: [tranexamic_acid (1300 mg PO TID) 5d, ferrous_sulfate 90d if anemia|microcytosis]
  avoid: [nsaid, antiplatelet]
  consults: [Hematology and Oncology]
  advice:
    - Avoid aspirin and NSAIDs.
    - Tell every surgeon and dentist about the disorder beforehand.
  return_for: bleeding that does not stop, or any head injury
  stay: 2
  course: The bleeding stopped, and the hemoglobin was stable.
  outlook: controlled
  follow_up: Hematology and Oncology 21d
  progress: Has had no significant bleeding.
  monitor: [hemoglobin = normal]
  every: 365
  reviews: [Has had only minor bruising., One minor bleed subsided quickly with treatment at home.]
factor_xiii_deficiency:
  tests: [coagulation studies = normal PT and PTT]
  confirm: {test: factor XIII assay, shows: very low activity, days: 4}
  acute:
    - cryoprecipitate once if bleeding|epistaxis|menorrhagia|gingival_bleeding|prolonged_bleeding|mucosal_bleeding|umbilical_stump_bleeding
  avoid: [nsaid, antiplatelet]
  therapy: [monthly factor XIII concentrate long]
  consults: [Hematology and Oncology]
  advice:
    - Avoid aspirin and NSAIDs.
    - Tell every surgeon and dentist about the disorder beforehand.
  return_for: bleeding that does not stop, or any head injury
  stay: 2
  course: The bleeding stopped, and the hemoglobin was stable.
  outlook: controlled
  follow_up: Hematology and Oncology 21d
  progress: Has had no significant bleeding.
  monitor: [hemoglobin = normal]
  every: 365
  reviews: [Has had only minor bruising., One minor bleed subsided quickly with treatment at home.]
acquired_hemophilia:
  tests: [mixing study = no correction of the PTT, factor_viii = very low]
  confirm: {test: Bethesda assay, shows: a factor VIII inhibitor, days: 2}
  support: [Treat active bleeding with recombinant factor VIIa., Avoid intramuscular injections and arterial punctures.]
  home: [prednisone (60 mg PO daily) 21d then 40 mg 14d then 20 mg 21d then 10 mg 28d then 5 mg 28d, omeprazole 56d]
  avoid: [nsaid, antiplatelet, anticoagulant]
  therapy: [weekly rituximab 28d = disappearance of the inhibitor]
  consults: [Hematology and Oncology]
  advice: ["Avoid injury, and postpone any dental work or surgery."]
  return_for: new bruising, a swollen limb or any head injury
  stay: 9
  course: The bleeding was controlled, and the factor level began to rise.
  outlook: controlled
  follow_up: Hematology and Oncology 7d
  progress: The bruises are fading, with no new bleeding.
  monitor: [factor_viii = normal]
  every: 180
  reviews: [No new bruising or bleeding., Is back to usual activities.]
bernard_soulier_syndrome:
  tests: [peripheral_blood_smear = giant platelets, platelet aggregation studies = no response to ristocetin]
  confirm: {test: flow_cytometry, shows: absent platelet glycoprotein Ib, days: 5}
  acute:
    - platelet_concentrate once if bleeding|epistaxis|menorrhagia|gingival_bleeding|prolonged_bleeding|mucosal_bleeding
  home: [tranexamic_acid (1300 mg PO TID) 5d, ferrous_sulfate 90d if anemia|microcytosis]
  avoid: [nsaid, antiplatelet]
  consults: [Hematology and Oncology]
  advice:
    - Avoid aspirin and NSAIDs.
    - Tell every surgeon and dentist about the disorder beforehand.
  return_for: bleeding that does not stop, or any head injury
  stay: 2
  course: The bleeding stopped, and the hemoglobin was stable.
  outlook: controlled
  follow_up: Hematology and Oncology 21d
  progress: Has had no significant bleeding.
  monitor: [hemoglobin = normal]
  every: 365
  reviews: [Has had only minor bruising., One minor bleed subsided quickly with treatment at home.]
glanzmann_thrombasthenia:
  tests: [platelet aggregation studies = a response to ristocetin only]
  confirm: {test: flow_cytometry, shows: absent platelet glycoprotein IIb/IIIa, days: 5}
  acute:
    - platelet_concentrate once if bleeding|epistaxis|menorrhagia|gingival_bleeding|prolonged_bleeding|mucosal_bleeding
  home: [tranexamic_acid (1300 mg PO TID) 5d, ferrous_sulfate 90d if anemia|microcytosis]
  avoid: [nsaid, antiplatelet]
  consults: [Hematology and Oncology]
  advice:
    - Avoid aspirin and NSAIDs.
    - Tell every surgeon and dentist about the disorder beforehand.
  return_for: bleeding that does not stop, or any head injury
  stay: 2
  course: The bleeding stopped, and the hemoglobin was stable.
  outlook: controlled
  follow_up: Hematology and Oncology 21d
  progress: Has had no significant bleeding.
  monitor: [hemoglobin = normal]
  every: 365
  reviews: [Has had only minor bruising., One minor bleed subsided quickly with treatment at home.]
uremic_platelet_dysfunction:
  admit_if: [bleeding]
  tests: [coagulation studies = normal PT and PTT, urea_nitrogen = markedly elevated]
  acute: [desmopressin (0.3 mcg/kg IV once) once, hemodialysis]
  home: [epoetin_alfa long if anemia]
  avoid: [nsaid, antiplatelet]
  therapy: [maintenance hemodialysis long]
  consults: [Nephrology]
  advice: ["Attend every dialysis session, and avoid aspirin."]
  return_for: bleeding that does not stop, or black stools
  stay: 4
  course: The bleeding stopped after heparin-free dialysis.
  outlook: controlled
  follow_up: Nephrology 7d
  progress: Has had no further bleeding.
  monitor: [hemoglobin = stable]
  every: 90
  reviews: ["Attends dialysis regularly, with only minor bruising.", The access site stops bleeding promptly.]
thrombophilia:
  confirm: {test: thrombophilia panel, shows: an inherited tendency to clot, days: 14}
  home:
    - apixaban|enoxaparin (10 mg PO BID) 7d then 5 mg long if deep_vein_thrombosis|pulmonary_embolism|recurrent_thrombosis|leg_vein_thrombus|noncompressible_vein|unilateral_leg_swelling|thrombus unless pregnant
    - enoxaparin (40 mg SC daily) 240d if pregnant unless deep_vein_thrombosis|pulmonary_embolism|recurrent_thrombosis|leg_vein_thrombus|noncompressible_vein|unilateral_leg_swelling|thrombus
  avoid: [combined_oral_contraceptive, oral_contraceptive, estrogen_therapy]
  consults: [Hematology and Oncology]
  advice:
    - Avoid estrogen and tobacco, and move often on long trips.
    - Explained that clot prevention is needed around surgery and pregnancy.
  return_for: limb swelling, chest pain, shortness of breath or bleeding
  outlook: controlled
  follow_up: Hematology and Oncology 21d
  progress: Has had no new clot or bleeding.
  every: 365
  reviews: ["No limb swelling, chest pain or shortness of breath.", Stays active and takes precautions when traveling.]
  when:
    pregnant:
      home:
        - enoxaparin 240d if deep_vein_thrombosis|pulmonary_embolism|recurrent_thrombosis|leg_vein_thrombus|noncompressible_vein|unilateral_leg_swelling|thrombus
        - enoxaparin (40 mg SC daily) 240d unless deep_vein_thrombosis|pulmonary_embolism|recurrent_thrombosis|leg_vein_thrombus|noncompressible_vein|unilateral_leg_swelling|thrombus
      consults: [Hematology and Oncology, Obstetrics and Gynecology]
factor_v_leiden:
  confirm: {test: genetic_testing, shows: the factor V Leiden variant, days: 10}
  outlook: controlled
  when:
    pregnant:
      home:
        - enoxaparin 240d if deep_vein_thrombosis|pulmonary_embolism|recurrent_thrombosis|leg_vein_thrombus|noncompressible_vein|unilateral_leg_swelling|thrombus
        - enoxaparin (40 mg SC daily) 240d unless deep_vein_thrombosis|pulmonary_embolism|recurrent_thrombosis|leg_vein_thrombus|noncompressible_vein|unilateral_leg_swelling|thrombus
      consults: [Hematology and Oncology, Obstetrics and Gynecology]
prothrombin_gene_mutation:
  confirm: {test: genetic_testing, shows: the prothrombin G20210A variant, days: 10}
  outlook: controlled
  when:
    pregnant:
      home:
        - enoxaparin 240d if deep_vein_thrombosis|pulmonary_embolism|recurrent_thrombosis|leg_vein_thrombus|noncompressible_vein|unilateral_leg_swelling|thrombus
        - enoxaparin (40 mg SC daily) 240d unless deep_vein_thrombosis|pulmonary_embolism|recurrent_thrombosis|leg_vein_thrombus|noncompressible_vein|unilateral_leg_swelling|thrombus
      consults: [Hematology and Oncology, Obstetrics and Gynecology]
protein_c_deficiency:
  confirm: {test: protein C activity, shows: a low level, days: 10}
  advice:
    - Avoid estrogen and tobacco, and move often on long trips.
    - Explained that clot prevention is needed around surgery and pregnancy.
    - Advised that warfarin must never be started without heparin cover.
  outlook: controlled
  when:
    pregnant:
      home:
        - enoxaparin 240d if deep_vein_thrombosis|pulmonary_embolism|recurrent_thrombosis|leg_vein_thrombus|noncompressible_vein|unilateral_leg_swelling|thrombus
        - enoxaparin (40 mg SC daily) 240d unless deep_vein_thrombosis|pulmonary_embolism|recurrent_thrombosis|leg_vein_thrombus|noncompressible_vein|unilateral_leg_swelling|thrombus
      consults: [Hematology and Oncology, Obstetrics and Gynecology]
protein_s_deficiency:
  confirm: {test: free protein S antigen, shows: a low level, days: 10}
  advice:
    - Avoid estrogen and tobacco, and move often on long trips.
    - Explained that clot prevention is needed around surgery and pregnancy.
    - Advised that warfarin must never be started without heparin cover.
  outlook: controlled
  when:
    pregnant:
      home:
        - enoxaparin 240d if deep_vein_thrombosis|pulmonary_embolism|recurrent_thrombosis|leg_vein_thrombus|noncompressible_vein|unilateral_leg_swelling|thrombus
        - enoxaparin (40 mg SC daily) 240d unless deep_vein_thrombosis|pulmonary_embolism|recurrent_thrombosis|leg_vein_thrombus|noncompressible_vein|unilateral_leg_swelling|thrombus
      consults: [Hematology and Oncology, Obstetrics and Gynecology]
antithrombin_deficiency:
  confirm: {test: antithrombin, shows: low activity, days: 7}
  outlook: controlled
  when:
    pregnant:
      home:
        - enoxaparin 240d if deep_vein_thrombosis|pulmonary_embolism|recurrent_thrombosis|leg_vein_thrombus|noncompressible_vein|unilateral_leg_swelling|thrombus
        - enoxaparin (40 mg SC daily) 240d unless deep_vein_thrombosis|pulmonary_embolism|recurrent_thrombosis|leg_vein_thrombus|noncompressible_vein|unilateral_leg_swelling|thrombus
      consults: [Hematology and Oncology, Obstetrics and Gynecology]
warfarin_induced_skin_necrosis:
  tests: [protein C activity = low, platelet_count = no fall to suggest a heparin reaction]
  acute: [vitamin_k (IV) once, fresh_frozen_plasma once, heparin (IV) 5d, morphine (IV)]
  support: ["Mark the edges of the lesions, with daily wound care."]
  home: [apixaban|enoxaparin long]
  avoid: [warfarin]
  operation: debridement 5d
  operation_note: The necrotic skin was excised down to healthy tissue.
  consults: [Hematology and Oncology, General Surgery]
  advice: [Do not take warfarin again.]
  return_for: new painful or dark skin, fever or bleeding
  stay: 9
  course: The necrosis stopped spreading, and the wounds were clean.
  outlook: resolves
  follow_up: Hematology and Oncology 14d
  progress: The wounds are healing, with no new lesions.
anticoagulant_associated_bleeding:
  tests:
    - type and crossmatch = compatible units reserved
    - creatinine = no acute rise
    - head_ct if headache|head_trauma|confusion unless intracranial_hemorrhage = no hemorrhage
  acute:
    - vitamin_k (IV) once if warfarin
    - prothrombin_complex_concentrate|fresh_frozen_plasma once if warfarin|apixaban|rivaroxaban
    - idarucizumab once if dabigatran
    - protamine once if heparin|enoxaparin
  support: ["Two IV lines, with the hemoglobin and clotting tests checked every 6 hours."]
  avoid: [anticoagulant, nsaid]
  consults: [Hematology and Oncology]
  advice: [Check with a clinician before taking any new medicine or supplement.]
  return_for: bleeding, black stools, a severe headache or sudden weakness
  stay: 3
  course: The bleeding stopped, and the hemoglobin was stable.
  outlook: resolves
  follow_up: Primary Care 5d
  progress: Has had no further bleeding.
  monitor: [hemoglobin = stable]
vitamin_k_deficiency_coagulopathy:
  disposition: home
  admit_if: [intracranial_hemorrhage, gastrointestinal_bleeding, hematemesis, melena]
  home:
    - vitamin_k (5 mg PO daily) 5d unless cystic_fibrosis|crohn_disease|celiac_disease|chronic_pancreatitis
    - vitamin_k (5 mg PO twice weekly) long if cystic_fibrosis|crohn_disease|celiac_disease|chronic_pancreatitis
  advice: ["Eat leafy green vegetables, and avoid NSAIDs."]
  outlook: resolves
  follow_up: Primary Care 4d
acute_lymphoblastic_leukemia:
  tests:
    - flow_cytometry = a clonal lymphoblast population
    - bone marrow aspirate and biopsy = sheets of lymphoblasts
    - uric_acid = elevated
    - coagulation studies = no overt DIC
    - chest_x_ray unless mediastinal_mass = no mediastinal mass
    - echocardiography unless heart_failure = a normal ejection fraction
    - lumbar_puncture unless headache = no blasts in the spinal fluid
    - TPMT genotype = normal metabolizer
  confirm: {test: bone_marrow_biopsy, shows: sheets of lymphoblasts, days: 2}
  home:
    - trimethoprim_sulfamethoxazole|atovaquone (160-800 mg PO three times weekly) 900d if adult
    - atovaquone 900d if child
  therapy:
    - induction with vincristine, dexamethasone, asparaginase and intrathecal methotrexate 29d = a complete remission
    - consolidation and intensification chemotherapy 196d = no measurable residual disease
    - monthly cycles of maintenance chemotherapy with mercaptopurine and methotrexate 600d = a continuing remission
  stay: 14
  course: A central line was placed, and there was no serious tumor lysis.
  outlook: cured
acute_myeloid_leukemia:
  tests:
    - flow_cytometry = a clonal myeloblast population
    - bone marrow aspirate and biopsy = sheets of myeloblasts
    - uric_acid = elevated
    - coagulation studies = no overt DIC
    - echocardiography unless heart_failure = a normal ejection fraction
  confirm: {test: bone_marrow_biopsy, shows: sheets of myeloblasts, days: 2}
  home: [acyclovir (400 mg PO BID) 180d, posaconazole|fluconazole 150d]
  therapy:
    - induction with cytarabine and daunorubicin 28d = a complete remission
    - outpatient consolidation chemotherapy with cytarabine 120d = a continuing remission
  stay: 30
  course: Transfusion support was given until the counts recovered.
  outlook: cured
  when:
    t_15_17|abnormal_promyelocytes|disseminated_intravascular_coagulation:
      tests: [fibrinogen = low, PML-RARA testing = positive, ecg = a normal QT interval]
      acute:
        - normal_saline (IV) 4d
        - allopurinol (300 mg PO daily) 7d
        - cefepime|meropenem (IV) 7d if fever
        - platelet_concentrate once if bleeding|mucosal_bleeding|epistaxis|oozing_from_puncture_sites
        - all_trans_retinoic_acid
        - cryoprecipitate once
      home: [acyclovir (400 mg PO BID) 240d]
      therapy:
        - induction with all-trans retinoic acid and arsenic trioxide 42d = a complete remission
        - consolidation with retinoic acid and arsenic trioxide 196d = a molecular remission
    elderly:
      therapy: [azacitidine-based chemotherapy 252d = a temporary response]
      stay: 10
      course: Treatment began with transfusion support, and there was no serious tumor lysis.
      outlook: grave
      survival_months: 12
      monitor: [complete blood count = persistent cytopenias]
      every: null
      reviews: [Tires easily and needs regular transfusions., Is weaker and spends more of the day resting.]
acute_promyelocytic_leukemia:
  tests: [fibrinogen = low, PML-RARA testing = positive, ecg = a normal QT interval]
  confirm: {test: bone_marrow_biopsy, shows: abnormal promyelocytes with Auer rods, days: 2}
  acute:
    - all_trans_retinoic_acid
    - cryoprecipitate once
    - platelet_concentrate once
    - allopurinol (300 mg PO daily) 7d
    - cefepime|meropenem (IV) 7d if fever
  support:
    - Start retinoic acid without waiting for genetic confirmation.
    - Check the platelets and fibrinogen every 6 hours, and watch the weight and breathing for differentiation syndrome.
  home: [acyclovir (400 mg PO BID) 240d]
  therapy:
    - induction with all-trans retinoic acid and arsenic trioxide 42d = a complete remission
    - consolidation with retinoic acid and arsenic trioxide 196d = a molecular remission
  course: The coagulopathy resolved, and the counts began to recover.
  outlook: cured
  monitor: [complete blood count = no blasts, PML-RARA testing = negative]
leukemia:
  tests:
    - flow_cytometry = a clonal blast population
    - uric_acid = elevated
    - coagulation studies = no overt DIC
    - echocardiography unless heart_failure = a normal ejection fraction
  confirm: {test: bone_marrow_biopsy, shows: replacement of the marrow by leukemic cells, days: 2}
  acute:
    - normal_saline (IV) 4d
    - allopurinol (300 mg PO daily) 7d
    - cefepime|meropenem (IV) 7d if fever
    - platelet_concentrate once if bleeding|mucosal_bleeding|epistaxis|oozing_from_puncture_sites
  support:
    - Neutropenic and bleeding precautions, with irradiated blood products.
    - Check tumor lysis labs every 8 hours.
  home: [acyclovir (400 mg PO BID) 180d]
  avoid: [nsaid, live_vaccine]
  therapy: [induction chemotherapy 28d = a complete remission, consolidation chemotherapy 150d = a continuing remission]
  consults: [Hematology and Oncology, Social Work]
  advice: [Go to the emergency department right away for any fever., Avoid people who are ill.]
  return_for: fever, bleeding, shortness of breath or a severe headache
  stay: 21
  course: Induction was given with transfusion support, and there was no serious tumor lysis.
  outlook: cured
  follow_up: Hematology and Oncology 5d
  progress: Appetite is fair, and there has been no bleeding.
  monitor: [complete blood count = no blasts]
  every: 90
  reviews:
    - Energy is good, with no fever, bruising or bone pain.
    - No swollen lymph nodes or night sweats.
    - Is back to usual activities, with no sign of relapse.
  when:
    child:
      tests:
        - flow_cytometry = a clonal blast population
        - uric_acid = elevated
        - coagulation studies = no overt DIC
        - echocardiography unless heart_failure = a normal ejection fraction
        - lumbar_puncture unless headache = no blasts in the spinal fluid
      confirm: {test: bone_marrow_biopsy, shows: sheets of lymphoblasts, days: 2}
      home: [atovaquone 900d]
      therapy:
        - induction with vincristine, dexamethasone, asparaginase and intrathecal methotrexate 29d = a complete remission
        - consolidation and intensification chemotherapy 196d = no measurable residual disease
        - monthly cycles of maintenance chemotherapy with mercaptopurine and methotrexate 600d = a continuing remission
      stay: 14
      course: A central line was placed, and there was no serious tumor lysis.
chronic_myeloid_leukemia:
  disposition: home
  tests: [BCR-ABL1 testing = positive, bone_marrow_biopsy = a hypercellular marrow with granulocytic expansion, uric_acid = elevated]
  confirm: {test: BCR-ABL1 testing, shows: the BCR-ABL1 fusion, days: 4}
  acute: []
  support: []
  home: [allopurinol (300 mg PO daily) 28d]
  avoid: []
  therapy: ["monthly blood count monitoring long"]
  later: [imatinib|interferon_alfa long]
  consults: [Hematology and Oncology]
  advice:
    - Explained that the disease is controlled with long-term daily treatment.
    - Avoid contact sports while the spleen is large.
  return_for: fever, bleeding, shortness of breath or sudden pain under the ribs
  stay: 4
  course: The white count began to fall, with no leukostasis.
  outlook: controlled
  follow_up: Hematology and Oncology 7d
  progress: Symptoms are unchanged.
  monitor: [complete blood count = normal counts, quantitative BCR-ABL1 PCR = a falling transcript level]
  every: 120
  reviews:
    - Energy is good, with no night sweats or abdominal fullness.
    - Has mild puffiness around the eyes and occasional cramps.
    - Misses no doses and feels well.
chronic_lymphocytic_leukemia:
  disposition: home
  tests: [peripheral_blood_smear = small mature lymphocytes with smudge cells, igg = low normal]
  confirm: {test: flow_cytometry, shows: a clonal B-cell population that bears CD5 and CD23, days: 4}
  acute: []
  support: []
  home: []
  avoid: [live_vaccine]
  therapy: []
  later: [pneumococcal_vaccine once, influenza_vaccine once]
  consults: [Hematology and Oncology]
  advice:
    - Explained that early disease is watched without treatment.
    - Have infections treated promptly, and protect the skin from the sun.
  return_for: fever, drenching sweats, weight loss or rapidly growing lymph nodes
  stay: null
  course: null
  outlook: controlled
  follow_up: Hematology and Oncology 21d
  progress: Has no new symptoms.
  monitor: ["complete blood count = a stable lymphocyte count, hemoglobin and platelet count"]
  every: 180
  reviews: ["No fever, night sweats or weight loss.", No growing lymph nodes or serious infection.]
  when:
    anemia|thrombocytopenia|b_symptoms|night_sweats|weight_loss|massive_splenomegaly:
      tests:
        - peripheral_blood_smear = small mature lymphocytes with smudge cells
        - igg = low normal
        - hepatitis B and HIV screen unless hiv_infection|hepatitis_b = negative
      home:
        - allopurinol (300 mg PO daily) 28d
        - acyclovir (400 mg PO BID) 365d
        - prednisone (60 mg PO daily) 21d then 40 mg 14d then 20 mg 21d then 10 mg 28d then 5 mg 28d if autoimmune_hemolytic_anemia|positive_direct_coombs_test
      therapy: [rituximab-based chemoimmunotherapy 168d = a good response with recovery of the counts]
      advice: [Go to the emergency department right away for any fever.]
      follow_up: Hematology and Oncology 10d
      every: 120
hairy_cell_leukemia:
  disposition: home
  tests:
    - flow_cytometry = clonal B cells that bear CD11c, CD25 and CD103
    - hepatitis B and HIV screen unless hiv_infection|hepatitis_b = negative
  confirm: {test: bone_marrow_biopsy, shows: infiltration by hairy cells, days: 7}
  acute: []
  support: []
  home:
    - acyclovir (400 mg PO BID) 180d
    - trimethoprim_sulfamethoxazole|atovaquone (160-800 mg PO three times weekly) 180d
  avoid: [live_vaccine]
  therapy: [cladribine chemotherapy 7d = falling numbers of hairy cells]
  later: [pneumococcal_vaccine once, influenza_vaccine once]
  consults: [Hematology and Oncology]
  advice: [Go to the emergency department right away for any fever.]
  return_for: fever, drenching sweats, weight loss or rapidly growing lymph nodes
  stay: null
  course: null
  outlook: controlled
  follow_up: Hematology and Oncology 10d
  progress: Has no new symptoms.
  monitor: [complete blood count = improved counts]
  every: 180
  reviews: ["Energy is good, with no infection or bruising.", No abdominal fullness or weight loss.]
lymphoma:
  admit_if: [superior_vena_cava_syndrome, facial_and_arm_swelling, stridor]
  tests:
    - ldh = elevated
    - pet_scan = FDG-avid disease at several sites
    - hepatitis B and HIV screen unless hiv_infection|hepatitis_b = negative
    - echocardiography unless heart_failure = a normal ejection fraction
    - complete blood count = adequate counts
    - comprehensive metabolic panel = adequate kidney and liver function
  confirm: {test: lymph_node_biopsy|excisional_biopsy|biopsy, shows: lymphoma, days: 7}
  home: [allopurinol (300 mg PO daily) 21d]
  avoid: [live_vaccine]
  therapy: [combination chemotherapy 126d = a complete response on PET]
  consults: [Hematology and Oncology]
  advice: [Go to the emergency department right away for any fever.]
  return_for: fever, shortness of breath, facial swelling or leg weakness
  stay: 5
  course: Staging was completed, and there was no tumor lysis.
  outlook: cured
  follow_up: Hematology and Oncology 10d
  progress: Symptoms are unchanged.
  monitor: [complete blood count = adequate counts, ldh = normal]
  every: 120
  reviews:
    - No fever, night sweats or new lumps.
    - Energy has returned, and weight is steady.
    - Is back to usual activities, with no sign of relapse.
hodgkin_lymphoma:
  admit_if: [superior_vena_cava_syndrome, facial_and_arm_swelling, stridor]
  tests:
    - esr = elevated
    - pet_scan = FDG-avid lymph nodes
    - hepatitis B and HIV screen unless hiv_infection|hepatitis_b = negative
    - echocardiography unless heart_failure = a normal ejection fraction
    - pulmonary_function_testing = a normal diffusing capacity
    - complete blood count = adequate counts
    - comprehensive metabolic panel = adequate kidney and liver function
  confirm: {test: lymph_node_biopsy|excisional_biopsy, shows: classic Hodgkin lymphoma with Reed-Sternberg cells, days: 7}
  home: []
  therapy: [ABVD chemotherapy 168d = a complete response on PET]
  advice: [Go to the emergency department right away for any fever., Fertility preservation was discussed.]
  outlook: cured
  monitor: [complete blood count = adequate counts, esr = normal]
non_hodgkin_lymphoma:
  admit_if: [superior_vena_cava_syndrome, facial_and_arm_swelling, stridor]
  confirm: {test: lymph_node_biopsy|excisional_biopsy|biopsy, shows: a B-cell non-Hodgkin lymphoma, days: 7}
  therapy: [R-CHOP chemotherapy 126d = a complete response on PET]
  outlook: cured
diffuse_large_b_cell_lymphoma:
  admit_if: [superior_vena_cava_syndrome, facial_and_arm_swelling, stridor]
  confirm: {test: lymph_node_biopsy|excisional_biopsy|biopsy, shows: diffuse large B-cell lymphoma, days: 7}
  outlook: cured
follicular_lymphoma:
  tests:
    - pet_scan = mildly avid nodes at several sites
    - hepatitis B and HIV screen unless hiv_infection|hepatitis_b = negative
  confirm: {test: lymph_node_biopsy|excisional_biopsy, shows: low-grade follicular lymphoma, days: 7}
  home: []
  therapy:
    - rituximab-based chemoimmunotherapy 168d if b_symptoms|night_sweats|weight_loss|anemia|splenomegaly = a complete response on PET
  advice: [Explained that this lymphoma grows slowly and is treated only when it causes symptoms.]
  outlook: controlled
  follow_up: Hematology and Oncology 14d
  every: 180
  reviews: ["No fever, night sweats or weight loss.", "No rapidly growing lymph node, and energy is good."]
burkitt_lymphoma:
  tests:
    - ldh = elevated
    - pet_scan = FDG-avid disease at several sites
    - hepatitis B and HIV screen unless hiv_infection|hepatitis_b = negative
    - echocardiography unless heart_failure = a normal ejection fraction
    - uric_acid = elevated
    - lumbar_puncture = no malignant cells
  confirm: {test: biopsy|lymph_node_biopsy, shows: Burkitt lymphoma with a MYC rearrangement, days: 2}
  acute: [normal_saline (IV) 5d, rasburicase once]
  support: ["Check the tumor lysis labs every 6 hours, with strict intake and output."]
  home: [trimethoprim_sulfamethoxazole|atovaquone (160-800 mg PO three times weekly) 180d]
  therapy: [intensive rituximab-based chemotherapy with intrathecal methotrexate 126d = a complete response on PET]
  stay: 14
  course: The first cycle was given, and the tumor shrank quickly without kidney failure.
  outlook: cured
  follow_up: Hematology and Oncology 5d
  progress: Is tired but eating, with no fever.
  every: 90
mantle_cell_lymphoma:
  confirm: {test: lymph_node_biopsy, shows: mantle cell lymphoma with cyclin D1 expression, days: 7}
  therapy:
    - rituximab-based chemoimmunotherapy 168d = a complete response on PET
    - autologous stem cell transplantation once unless elderly
    - rituximab maintenance 730d = a continuing remission
  outlook: controlled
malt_lymphoma:
  tests:
    - CT of the chest and abdomen = no distant disease
    - hepatitis B and HIV screen unless hiv_infection|hepatitis_b = negative
  confirm: {test: biopsy|upper_endoscopy, shows: extranodal marginal zone lymphoma, days: 7}
  home: []
  therapy:
    - Helicobacter pylori eradication therapy 14d unless sjogren_syndrome|hashimoto_thyroiditis = clearance of the infection
    - involved-site radiation 21d if sjogren_syndrome|hashimoto_thyroiditis = a complete response
  advice: [Explained that this lymphoma grows slowly and usually responds to local treatment.]
  return_for: black stools, weight loss or a new lump
  outlook: cured
  follow_up: Hematology and Oncology 21d
  monitor: [upper_endoscopy unless sjogren_syndrome|hashimoto_thyroiditis = regression of the lymphoma, ldh = normal]
  every: 180
adult_t_cell_leukemia_lymphoma:
  admit_if: [hypercalcemia]
  tests:
    - ldh = elevated
    - pet_scan = FDG-avid disease at several sites
    - hepatitis B and HIV screen unless hiv_infection|hepatitis_b = negative
    - echocardiography unless heart_failure = a normal ejection fraction
    - HTLV-1 serology = positive
    - Strongyloides serology = negative
  confirm: {test: flow_cytometry|lymph_node_biopsy, shows: a clonal CD4 and CD25 T-cell population, days: 4}
  acute: [normal_saline (200 mL/h IV continuous) 2d if hypercalcemia, zoledronic_acid (4 mg IV once) once if hypercalcemia]
  home:
    - allopurinol (300 mg PO daily) 21d
    - trimethoprim_sulfamethoxazole|atovaquone (160-800 mg PO three times weekly) long
  avoid: [live_vaccine]
  therapy: [CHOP-based chemotherapy 126d = a brief partial response]
  consults: [Hematology and Oncology]
  advice: [Go to the emergency department right away for any fever.]
  return_for: fever, shortness of breath, facial swelling or leg weakness
  stay: 5
  course: Staging was completed, and there was no tumor lysis.
  outlook: grave
  survival_months: 10
  follow_up: Hematology and Oncology 7d
  progress: Symptoms are unchanged.
  monitor: [calcium = near normal, ldh = elevated]
  reviews: [Tires easily and has lost weight., Is weaker and needs more help at home.]
mycosis_fungoides:
  tests: [flow_cytometry = no significant blood involvement]
  confirm: {test: skin_biopsy, shows: atypical T cells in the epidermis, days: 10}
  home: [clobetasol 84d, emollient long]
  avoid: []
  therapy: [narrowband ultraviolet B phototherapy 120d = clearing of most lesions]
  later: [triamcinolone (0.1% topical BID PRN) long]
  consults: [Dermatology, Hematology and Oncology]
  advice: [Explained that the condition usually progresses very slowly., Moisturize daily.]
  return_for: skin lumps, ulcers, swollen lymph nodes or widespread redness
  stay: null
  course: null
  outlook: controlled
  follow_up: Dermatology 21d
  progress: The itch is a little better.
  monitor: [complete blood count = no atypical lymphocytosis]
  every: 180
  reviews: ["A few thin patches remain, with little itch.", No skin tumors or swollen lymph nodes.]
sezary_syndrome:
  tests: [skin_biopsy = cutaneous T-cell lymphoma, pet_scan = mildly avid lymph nodes]
  confirm: {test: flow_cytometry, shows: a large clone of circulating Sezary cells, days: 5}
  home: [triamcinolone long, emollient long, hydroxyzine|gabapentin long]
  therapy: [extracorporeal photopheresis with interferon long]
  later: []
  advice: ["Moisturize often, and have any skin infection treated promptly."]
  return_for: fever or weeping, painful skin
  outlook: grave
  survival_months: 36
  follow_up: Hematology and Oncology 14d
  monitor: [flow_cytometry = a persistent clone]
  every: 90
  reviews: ["The skin is less red, but itch still disturbs sleep.", Tires easily and feels the cold.]
primary_cns_lymphoma:
  tests:
    - brain_mri = an enhancing deep brain lesion
    - CT of the chest and abdomen = no systemic lymphoma
    - slit_lamp_examination = no ocular involvement
  confirm: {test: stereotactic brain biopsy, shows: diffuse large B-cell lymphoma, days: 4}
  support: [Neurologic checks every 4 hours., Hold steroids until the biopsy unless herniation threatens.]
  home:
    - levetiracetam long if seizure
    - trimethoprim_sulfamethoxazole|atovaquone (160-800 mg PO three times weekly) 365d
  therapy:
    - high-dose methotrexate-based chemotherapy 112d = a good response on MRI
    - antiretroviral therapy long if hiv_infection
  consults: [Neurosurgery, Hematology and Oncology]
  return_for: a seizure, worsening headache, weakness or fever
  stay: 10
  course: The neurologic state was stable after the biopsy.
  outlook: grave
  follow_up: Hematology and Oncology 7d
  progress: The neurologic symptoms are no worse.
  monitor: [brain_mri = no new lesion]
  every: 90
  reviews:
    - Thinking is slower than before the illness, with no new weakness.
    - Needs some help with daily tasks and has had no recent seizure.
post_transplant_lymphoproliferative_disorder:
  tests: [EBV viral load = elevated, pet_scan = FDG-avid nodal and extranodal disease, ldh = elevated]
  confirm: {test: biopsy|lymph_node_biopsy, shows: an EBV-positive B-cell proliferation, days: 5}
  home: [allopurinol (300 mg PO daily) 21d]
  avoid: [live_vaccine]
  therapy: [reduced immunosuppression with weekly rituximab 56d = a complete response on PET]
  consults: [Hematology and Oncology, Transplant Surgery]
  advice: [Change the transplant medicines only as the transplant team directs.]
  return_for: fever, shortness of breath, facial swelling or leg weakness
  stay: 5
  course: Staging was completed, and there was no tumor lysis.
  outlook: cured
  follow_up: Hematology and Oncology 10d
  progress: Symptoms are unchanged.
  monitor: [EBV viral load = undetectable, creatinine = stable]
  every: 120
  reviews:
    - No fever, night sweats or new lumps.
    - Energy has returned, and weight is steady.
    - Is back to usual activities, with no sign of relapse.
multiple_myeloma:
  admit_if: [hypercalcemia, acute_kidney_injury, oliguria, altered_mental_status]
  tests:
    - serum_protein_electrophoresis = a monoclonal protein
    - serum free light chains = an abnormal ratio
    - skeletal_survey = lytic lesions
    - beta_2_microglobulin = elevated
    - spine MRI if back_pain unless spinal_cord_compression|leg_weakness = no cord compression
  confirm: {test: bone_marrow_biopsy, shows: sheets of clonal plasma cells, days: 5}
  acute: [normal_saline (150 mL/h IV continuous) 2d if hypercalcemia, normal_saline (IV) 2d if elevated_creatinine unless hypercalcemia|edema|dyspnea, pamidronate|zoledronic_acid (IV) once if hypercalcemia, hydromorphone|morphine (IV) if bone_pain|back_pain]
  support: ["Strict intake and output, with daily calcium and creatinine."]
  later: [zoledronic_acid|denosumab (4 mg IV every 3 months) 730d]
  home: [aspirin (81 mg PO daily) long unless anticoagulant|thrombocytopenia, acyclovir (400 mg PO BID) 365d, oxycodone 21d if bone_pain|back_pain, senna 21d if bone_pain|back_pain]
  avoid: [nsaid]
  therapy:
    - bortezomib-lenalidomide-dexamethasone chemotherapy 168d = a very good partial response
    - autologous stem cell transplantation once unless elderly
    - lenalidomide maintenance with monthly blood counts long
  consults: [Hematology and Oncology]
  advice: ["Drink plenty of water, and avoid NSAIDs and heavy lifting."]
  return_for: fever, new back pain, leg weakness, confusion or decreased urination
  stay: 5
  course: The calcium and creatinine were stable by discharge.
  outlook: persists
  follow_up: Hematology and Oncology 7d
  progress: Has no new symptoms.
  monitor: [serum_protein_electrophoresis = a much smaller monoclonal band, calcium = normal, creatinine = stable]
  every: 90
  reviews:
    - No new bone pain, and energy is better.
    - Has mild tingling in the feet and no recent infection.
    - Manages daily activities, with no sign of progression.
mgus:
  tests: [serum free light chains = a near-normal ratio, calcium = normal, skeletal_survey = no lytic lesions]
  confirm: {test: serum_protein_electrophoresis, shows: a small monoclonal band, days: 3}
  advice:
    - Advised that no treatment is needed, but the protein must be watched, because about one in a hundred cases a year progresses.
  return_for: bone pain, marked fatigue or weight loss
  outlook: controlled
  follow_up: Hematology and Oncology 180d
  progress: Has no bone pain or new fatigue.
  monitor: [serum_protein_electrophoresis = an unchanged band, creatinine = stable, hemoglobin = stable]
  every: 365
  reviews: ["No bone pain, weight loss or repeated infections.", "Feels well, with no numbness or swelling."]
waldenstrom_macroglobulinemia:
  admit_if: [blurred_vision, epistaxis, engorged_retinal_veins, altered_mental_status]
  tests:
    - serum_protein_electrophoresis = a monoclonal IgM
    - serum viscosity = elevated
    - hepatitis B and HIV screen unless hiv_infection|hepatitis_b = negative
  confirm: {test: bone_marrow_biopsy, shows: lymphoplasmacytic lymphoma, days: 5}
  acute: [plasmapheresis 3d if blurred_vision|engorged_retinal_veins|confusion|headache|epistaxis]
  home: [acyclovir (400 mg PO BID) 365d]
  avoid: [live_vaccine]
  therapy: [rituximab-based chemoimmunotherapy 168d = a major fall in IgM]
  consults: [Hematology and Oncology]
  advice: [Go to the emergency department right away for any fever.]
  return_for: blurred vision, headache, nosebleeds or fever
  stay: 4
  course: The serum viscosity fell.
  outlook: controlled
  follow_up: Hematology and Oncology 10d
  progress: Symptoms are unchanged.
  monitor: [igm = much lower, hemoglobin = improved]
  every: 120
  reviews: ["No headache, blurred vision or nosebleeds.", "Energy is better, with no night sweats."]
hyperviscosity_syndrome:
  admit_if: [blurred_vision, engorged_retinal_veins, altered_mental_status]
  tests:
    - serum viscosity = markedly elevated
    - serum_protein_electrophoresis = a large monoclonal band
    - funduscopy = engorged retinal veins
  confirm: {test: bone_marrow_biopsy, shows: a clonal plasma cell or lymphoplasmacytic infiltrate, days: 4}
  acute: [normal_saline (IV) 2d, plasmapheresis 3d]
  support: ["Neurologic checks every 4 hours, and no red cell transfusion before plasma exchange."]
  home: [acyclovir (400 mg PO BID) 365d]
  avoid: [live_vaccine]
  therapy: [chemotherapy for the underlying clone 168d = a major fall in the paraprotein]
  consults: [Hematology and Oncology]
  advice: [Go to the emergency department right away for any fever.]
  return_for: blurred vision, headache, nosebleeds or fever
  stay: 4
  course: The serum viscosity fell.
  outlook: controlled
  follow_up: Hematology and Oncology 10d
  progress: Symptoms are unchanged.
  monitor: [serum viscosity = normal]
  every: 120
  reviews: ["No headache, blurred vision or nosebleeds.", "Energy is better, with no night sweats."]
amyloidosis:
  tests:
    - echocardiography = mildly thickened ventricular walls
    - urine_protein_creatinine_ratio = elevated
    - serum free light chains = an abnormal ratio
  confirm: {test: biopsy|kidney_biopsy, shows: amyloid on Congo red staining, days: 7}
  home: [furosemide long if edema|peripheral_edema|heart_failure, acyclovir (400 mg PO BID) 365d]
  avoid: [nsaid, digoxin, verapamil, diltiazem]
  therapy: ["bortezomib, cyclophosphamide and dexamethasone 168d = a partial hematologic response"]
  consults: [Hematology and Oncology]
  advice: ["Limit salt, record the weight daily and rise slowly."]
  return_for: shortness of breath, fainting or increasing swelling
  outlook: grave
  follow_up: Hematology and Oncology 14d
  progress: The weight is steady, and energy remains low.
  monitor: [creatinine = stable, nt_probnp = stable]
  every: 90
  reviews: [Has mild ankle swelling and tires easily., Is lightheaded on standing at times but has not fainted.]
  when:
    rheumatoid_arthritis|crohn_disease|ankylosing_spondylitis|bronchiectasis|osteomyelitis|tuberculosis:
      tests: [urine_protein_creatinine_ratio = elevated, crp = elevated, serum free light chains = no clonal excess]
      home: [furosemide long if edema|peripheral_edema, lisinopril|losartan long]
      therapy: [intensified treatment of the underlying inflammation long]
      consults: [Nephrology]
      outlook: persists
      follow_up: Nephrology 14d
      monitor: [creatinine = stable, crp = lower]
      every: 120
    hemodialysis|dialysis|end_stage_renal_disease:
      tests: [beta_2_microglobulin = markedly elevated]
      home: [acetaminophen long]
      therapy: [high-flux hemodialysis long]
      consults: [Nephrology]
      outlook: persists
      follow_up: Nephrology 14d
      monitor: [beta_2_microglobulin = lower]
      every: 120
      reviews: [Joint stiffness persists but is manageable., Attends dialysis regularly.]
myelodysplastic_syndrome:
  tests:
    - peripheral_blood_smear = dysplastic cells
    - vitamin_b12_level = normal
    - karyotyping = a clonal abnormality
    - erythropoietin_level if anemia = mildly elevated
  confirm: {test: bone_marrow_biopsy, shows: dysplasia in the myeloid lines, days: 7}
  avoid: [nsaid]
  therapy: [azacitidine chemotherapy long if pancytopenia|neutropenia, monthly blood count monitoring long]
  later: [epoetin_alfa (40000 units SC weekly) long if anemia]
  consults: [Hematology and Oncology]
  advice: [Go to the emergency department right away for any fever.]
  return_for: fever, bleeding or shortness of breath
  stay: 3
  course: The counts were stable by discharge.
  outlook: grave
  follow_up: Hematology and Oncology 14d
  progress: Is tired but has had no fever or bleeding.
  monitor: [complete blood count = persistent cytopenias]
  every: 90
  reviews: [Tires easily but manages daily activities., Has easy bruising but has had no serious infection.]
myeloproliferative_neoplasm:
  tests: [bone_marrow_biopsy = a hypercellular marrow with atypical megakaryocytes, BCR-ABL1 testing = negative]
  confirm: {test: "JAK2, CALR and MPL testing", shows: a driver mutation, days: 10}
  home:
    - aspirin (81 mg PO daily) long unless bleeding|epistaxis|menorrhagia|gingival_bleeding|prolonged_bleeding|mucosal_bleeding
  avoid: [oral_contraceptive, estrogen_therapy]
  later:
    - hydroxyurea|interferon_alfa (500 mg PO BID) long if elderly|stroke|deep_vein_thrombosis|pulmonary_embolism|recurrent_thrombosis|leg_vein_thrombus|noncompressible_vein|unilateral_leg_swelling|thrombus|bleeding|epistaxis|menorrhagia|gingival_bleeding|prolonged_bleeding|mucosal_bleeding|erythromelalgia
  consults: [Hematology and Oncology]
  advice: ["Avoid tobacco and stay active, because the main risk is a blood clot."]
  return_for: chest pain, sudden weakness, limb swelling or bleeding
  outlook: controlled
  follow_up: Hematology and Oncology 14d
  progress: Has had no clot or bleeding.
  monitor: [complete blood count = stable counts]
  every: 120
  reviews:
    - No headache, burning of the hands or feet, or bleeding.
    - No night sweats, weight loss or abdominal fullness.
essential_thrombocythemia:
  tests:
    - bone_marrow_biopsy = a hypercellular marrow with atypical megakaryocytes
    - BCR-ABL1 testing = negative
    - ferritin = normal
  confirm: {test: "JAK2, CALR and MPL testing", shows: a driver mutation, days: 10}
  outlook: controlled
polycythemia_vera:
  tests: [erythropoietin_level = low]
  confirm: {test: JAK2 testing, shows: a JAK2 mutation, days: 7}
  home:
    - aspirin (81 mg PO daily) long
    - hydroxyurea|interferon_alfa (500 mg PO BID) long if elderly|stroke|deep_vein_thrombosis|pulmonary_embolism|recurrent_thrombosis|leg_vein_thrombus|noncompressible_vein|unilateral_leg_swelling|thrombus
  avoid: [oral_contraceptive, estrogen_therapy, ferrous_sulfate, testosterone]
  therapy: [phlebotomy to a hematocrit goal below 45% long]
  later: []
  outlook: controlled
  follow_up: Hematology and Oncology 3d
  monitor: [hematocrit = at goal]
  every: 56
primary_myelofibrosis:
  tests:
    - peripheral_blood_smear = teardrop cells with a leukoerythroblastic picture
    - JAK2, CALR and MPL testing = a driver mutation
  confirm: {test: bone_marrow_biopsy, shows: dense fibrosis with atypical megakaryocytes, days: 7}
  home: [folic_acid long]
  later: [ruxolitinib|hydroxyurea long]
  advice: ["Eat small frequent meals, and avoid blows to the abdomen."]
  return_for: fever, bleeding or sudden pain under the ribs
  outlook: grave
  monitor: ["complete blood count = persistent anemia, with no rise in blasts"]
  every: 90
  reviews:
    - Abdominal fullness has eased, though fatigue persists.
    - Needs an occasional transfusion and manages light activity.
secondary_polycythemia:
  tests:
    - erythropoietin_level = not suppressed
    - JAK2 testing = negative
    - renal_ultrasound unless renal_mass|renal_cell_carcinoma = no renal mass
  home: [nicotine_replacement_therapy (21 mg transdermal daily) 42d then 14 mg 14d then 7 mg 14d if smoking unless former_smoker|child]
  avoid: [testosterone, epoetin_alfa]
  advice: [Avoid tobacco and stay well hydrated.]
  return_for: chest pain, sudden weakness or limb swelling
  outlook: controlled
  follow_up: Primary Care 42d
  progress: Has had no headache or dizziness.
  monitor: [hematocrit = lower]
  reviews: [No headache or visual symptoms., No limb swelling or chest pain.]
leukemoid_reaction:
  admit_if: [fever]
  tests:
    - peripheral_blood_smear = mature neutrophils with toxic granulation and no blasts
    - BCR-ABL1 testing = negative
    - blood_culture if fever unless sepsis = no growth
  acute: [ceftriaxone|levofloxacin (IV) 5d if fever]
  advice: [Explained that the high white count is a reaction to the illness and is not leukemia.]
  return_for: fever, bruising or weight loss
  stay: 5
  course: The white count fell as the underlying illness improved.
  outlook: resolves
  follow_up: Primary Care 14d
  progress: Is feeling better, with no fever.
  monitor: [leukocyte_count = back to normal]
langerhans_cell_histiocytosis:
  tests:
    - skeletal_survey = lytic bone disease
    - abdominal_ultrasound unless hepatomegaly|splenomegaly = a normal liver and spleen
    - urine_osmolality unless polyuria|diabetes_insipidus = normal
  confirm: {test: biopsy|bone_biopsy|skin_biopsy, shows: Langerhans cells that stain for CD1a, days: 7}
  home:
    - desmopressin long if diabetes_insipidus|polyuria
    - trimethoprim_sulfamethoxazole|atovaquone (160-800 mg PO three times weekly) 365d if child
    - nicotine_replacement_therapy (21 mg transdermal daily) 42d then 14 mg 14d then 7 mg 14d if smoking unless former_smoker|child
  therapy:
    - vinblastine and prednisone chemotherapy 365d if child = no active disease
    - cytarabine chemotherapy 365d unless child = no active disease
  consults: [Hematology and Oncology]
  advice: [Go to the emergency department right away for any fever.]
  return_for: fever, new bone pain or marked thirst
  outlook: cured
  follow_up: Hematology and Oncology 14d
  progress: Has no new symptoms.
  monitor: [complete blood count = adequate counts]
  every: 180
  reviews: ["No new bone pain, rash or ear discharge.", "Energy is good, with no new thirst."]
hemophagocytic_lymphohistiocytosis:
  tests: [ferritin = extremely high, triglycerides = elevated, fibrinogen = low, soluble interleukin-2 receptor = elevated]
  confirm: {test: bone_marrow_biopsy, shows: hemophagocytosis, days: 2}
  acute: [dexamethasone (20 mg IV daily), cefepime|meropenem (IV) 7d]
  support: ["Neutropenic and bleeding precautions, with daily counts, ferritin and fibrinogen."]
  home: [trimethoprim_sulfamethoxazole|atovaquone (160-800 mg PO three times weekly) 120d, fluconazole 60d]
  therapy:
    - etoposide with tapering dexamethasone 56d = a remission
    - allogeneic stem cell transplantation once if infant
  consults: [Hematology and Oncology, Infectious Disease]
  advice: [Go to the emergency department right away for any fever.]
  return_for: fever, bleeding or confusion
  stay: 21
  course: The fever subsided, and the ferritin and counts improved.
  outlook: controlled
  follow_up: Hematology and Oncology 5d
  progress: Has had no fever, and appetite is returning.
  monitor: [ferritin = much lower, complete blood count = improved counts]
  every: 120
  reviews: [No fever or bruising., "Energy is good, with no sign of relapse."]
systemic_mastocytosis:
  tests: [tryptase = persistently elevated, bone_densitometry = reduced bone density]
  confirm: {test: bone_marrow_biopsy, shows: clusters of spindle-shaped mast cells with a KIT mutation, days: 10}
  home: [cetirizine long, famotidine long, epinephrine (0.3 mg IM PRN) long]
  avoid: [morphine, codeine, nsaid]
  consults: [Hematology and Oncology, Allergy and Immunology]
  advice: [Carry two epinephrine injectors., "Avoid alcohol, sudden heat and insect stings, and warn any anesthesiologist."]
  return_for: fainting, wheezing or throat swelling
  outlook: controlled
  follow_up: Hematology and Oncology 21d
  progress: Flushing and itching are less frequent.
  monitor: [tryptase = stable, complete blood count = stable counts]
  every: 180
  reviews: [Has had occasional flushing and no anaphylaxis., "The injectors are in date, and weight is steady."]
neutropenia:
  admit_if: [fever]
  tests: [peripheral_blood_smear = few neutrophils and no blasts, vitamin_b12_level = normal]
  acute: [cefepime|meropenem (IV) if fever]
  advice: [Go to the emergency department right away for any fever., Maintain careful mouth care.]
  return_for: fever, mouth ulcers or a sore throat
  stay: 4
  course: The temperature was normal, and the neutrophil count was rising.
  outlook: resolves
  follow_up: Primary Care 14d
  progress: Has had no fever or mouth ulcers.
  monitor: [absolute_neutrophil_count = recovering]
febrile_neutropenia:
  tests: [blood_culture = no growth, chest_x_ray unless cough|pneumonia = no infiltrate, lactate = not markedly elevated]
  acute: [cefepime|meropenem|aztreonam (IV), vancomycin (IV) 3d if hypotension|cellulitis|pneumonia, acetaminophen]
  support:
    - Give the first antibiotic dose within an hour, after cultures.
    - Neutropenic precautions, with no rectal temperatures and a daily blood count.
  consults: [Hematology and Oncology]
  stay: 5
  course: The fever subsided, and the neutrophil count recovered.
  outlook: resolves
  follow_up: Hematology and Oncology 5d
agranulocytosis:
  tests: [blood_culture if fever = no growth, peripheral_blood_smear = almost no neutrophils and no blasts]
  acute: [cefepime|meropenem|aztreonam (IV) if fever|sore_throat, filgrastim 5d]
  support: ["Neutropenic precautions, with mouth care and a daily blood count."]
  avoid: [methimazole, propylthiouracil, clozapine, carbamazepine, ticlopidine, sulfasalazine, dapsone]
  consults: [Hematology and Oncology]
  stay: 7
  course: The neutrophil count recovered, and there was no uncontrolled infection.
  outlook: resolves
  follow_up: Hematology and Oncology 5d
  when:
    antithyroid_drug:
      home: [propranolol|atenolol|metoprolol 90d]
      therapy: [radioactive iodine ablation once unless pregnant]
      later: [levothyroxine long unless pregnant]
      consults: [Hematology and Oncology, Endocrinology]
      advice: [Explained that no antithyroid tablet may be taken again., Go to the emergency department right away for any fever.]
      outlook: controlled
      follow_up: Endocrinology 7d
      monitor: [absolute_neutrophil_count = recovering, free_t4 = approaching normal]
      reviews: [No fever or sore throat., Weight and pulse are steady.]
    clozapine:
      home: [olanzapine|aripiprazole long]
      consults: [Hematology and Oncology, Psychiatry]
      advice: [Advised that clozapine must not be taken again., Go to the emergency department right away for any fever.]
      follow_up: Psychiatry 5d
drug_induced_agranulocytosis:
  disposition: admit
  outlook: resolves
  when:
    antithyroid_drug:
      home: [propranolol|atenolol|metoprolol 90d]
      therapy: [radioactive iodine ablation once unless pregnant]
      later: [levothyroxine long unless pregnant]
      consults: [Hematology and Oncology, Endocrinology]
      advice: [Explained that no antithyroid tablet may be taken again., Go to the emergency department right away for any fever.]
      outlook: controlled
      follow_up: Endocrinology 7d
      monitor: [absolute_neutrophil_count = recovering, free_t4 = approaching normal]
      reviews: [No fever or sore throat., Weight and pulse are steady.]
    clozapine:
      home: [olanzapine|aripiprazole long]
      consults: [Hematology and Oncology, Psychiatry]
      advice: [Advised that clozapine must not be taken again., Go to the emergency department right away for any fever.]
      follow_up: Psychiatry 5d
chronic_benign_neutropenia:
  advice: [Reassured that the low count is harmless in itself and needs no treatment., Have a blood count checked with any high fever.]
  outlook: controlled
  follow_up: Primary Care 90d
  monitor: [absolute_neutrophil_count = no lower than before]
  reviews: [Has had no serious infection., No mouth ulcers or unexplained fever.]
cyclic_neutropenia:
  tests: [twice-weekly blood counts = neutrophil troughs about three weeks apart]
  confirm: {test: genetic_testing, shows: a pathogenic ELANE variant, days: 28}
  later: [filgrastim (2 mcg/kg SC three times weekly) long]
  consults: [Hematology and Oncology]
  outlook: controlled
  follow_up: Hematology and Oncology 35d
  monitor: [absolute_neutrophil_count = shallower troughs]
  every: 180
  reviews: [Mouth ulcers and fevers are now rare., Dental care is up to date.]
tumor_lysis_syndrome:
  tests: [ecg = no sustained arrhythmia, uric_acid = markedly elevated, G6PD activity unless g6pd_deficiency = normal]
  acute:
    - normal_saline (200 mL/h IV continuous) 3d unless crackles|pulmonary_edema|jugular_venous_distension|anuria|heart_failure
    - rasburicase|allopurinol once
    - hemodialysis if anuria|pulmonary_edema|crackles
  support:
    - Cardiac monitoring and hourly urine output, with potassium, phosphate, calcium and uric acid every 6 hours.
    - Give rasburicase only once G6PD deficiency is excluded.
  home: [allopurinol 14d, sevelamer 5d]
  avoid: [nsaid, potassium_chloride, potassium_sparing_diuretic, ace_inhibitor]
  therapy: [chemotherapy with tumor lysis prophylaxis 126d = a good response]
  consults: [Nephrology, Hematology and Oncology]
  advice: [Drink plenty of water around each treatment.]
  return_for: decreased urination, palpitations, cramps or fever
  stay: 6
  course: The electrolytes and creatinine improved.
  outlook: resolves
  follow_up: Hematology and Oncology 5d
  progress: Urine output is normal, with no cramps.
  monitor: [creatinine = near baseline, uric_acid = normal]
superior_vena_cava_syndrome:
  tests: [chest_ct = obstruction of the superior vena cava by a mediastinal mass]
  confirm: {test: biopsy|bronchoscopy, shows: a malignant tumor, days: 3}
  acute: [supplemental_oxygen, dexamethasone (IV) 3d if stridor]
  support: ["Keep the head of the bed elevated, with no IV lines in the arms."]
  operation: angioplasty 1d if stridor|confusion|respiratory_distress
  operation_note: A stent was placed in the superior vena cava, restoring flow.
  therapy: [chemotherapy with radiation to the chest 84d = relief of the obstruction]
  consults: [Hematology and Oncology, Pulmonology]
  advice: [Sleep with the head elevated.]
  return_for: noisy breathing, confusion or increasing facial swelling
  stay: 6
  course: The swelling eased, and the airway stayed clear.
  outlook: grave
  survival_months: 14
  follow_up: Hematology and Oncology 7d
  progress: The face and arms are less swollen.
  monitor: [chest_ct = residual tumor with a patent vena cava]
  reviews: ["Breathing is comfortable at rest, but energy is low.", Has lost weight and needs more help at home.]
bone_metastases:
  admit_if: [leg_weakness, urinary_retention, hypercalcemia, inability_to_void, distended_bladder]
  tests:
    - bone_scan = several areas of increased uptake
    - CT of the chest, abdomen and pelvis = metastatic disease
    - spine_mri if back_pain unless leg_weakness = no cord compression
  confirm: {test: bone_biopsy|biopsy, shows: metastatic carcinoma, days: 7}
  home: [oxycodone long, senna long, zoledronic_acid (4 mg IV every 12 weeks) long]
  therapy:
    - palliative radiation to the painful site 14d = good pain relief
    - systemic treatment for the primary cancer long
  consults: [Hematology and Oncology, Radiation Oncology]
  advice: ["Avoid heavy lifting, and have a dental check before bone-protective treatment."]
  return_for: leg weakness, trouble passing urine, confusion or sudden bone pain
  stay: 5
  course: The pain was controlled on oral treatment.
  outlook: grave
  survival_months: 24
  follow_up: Hematology and Oncology 10d
  progress: The pain is better controlled.
  monitor: [calcium = normal]
  every: 90
  reviews: ["Walks short distances, with pain mostly controlled.", Is more tired and needs more help at home.]
thymoma:
  tests: [acetylcholine receptor antibodies unless myasthenia_gravis|ptosis|diplopia = negative, afp = normal]
  confirm: {test: chest_ct, shows: a well-defined anterior mediastinal mass, days: 2}
  home: [pyridostigmine long if myasthenia_gravis|ptosis|diplopia]
  operation: thymectomy 21d
  operation_note: The thymus and its tumor were removed intact, with grossly clear margins.
  consults: [Thoracic Surgery]
  return_for: weakness, double vision, or trouble swallowing or breathing
  stay: 4
  outlook: cured
  follow_up: Thoracic Surgery 14d
  progress: Breathing and swallowing are no worse.
  monitor: [chest_ct = no recurrence]
  every: 365
  reviews: ["No chest pain, cough or new weakness.", Is back to usual activities.]
benign_thymoma:
  confirm: {test: chest_ct, shows: a well-defined anterior mediastinal mass, days: 2}
  outlook: cured
acute_hemolytic_transfusion_reaction:
  tests:
    - direct antiglobulin test = positive
    - repeat typing and crossmatch = incompatibility with the transfused unit
    - haptoglobin = low
    - fibrinogen = adequate
  acute: [normal_saline (IV) 2d]
  support:
    - Stop the transfusion, and return the unit and tubing to the blood bank.
    - Keep the urine output brisk, and check the potassium, creatinine and clotting tests every 6 hours.
  avoid: [nsaid]
  consults: [Hematology and Oncology]
  advice: [Advised that the reaction is recorded with the blood bank and should be mentioned before any transfusion.]
  return_for: dark urine, decreased urination or shortness of breath
  stay: 5
  course: The hemolysis stopped, and kidney function was stable by discharge.
  outlook: resolves
  follow_up: Primary Care 7d
  progress: The urine is clear, and energy is returning.
  monitor: [creatinine = at baseline, hemoglobin = stable]
delayed_hemolytic_transfusion_reaction:
  admit_if: [elevated_creatinine, oliguria]
  tests: [direct antiglobulin test = positive, red cell antibody screen = a new alloantibody]
  support: [Use only antigen-negative blood.]
  home: [folic_acid 30d]
  avoid: [nsaid]
  consults: [Hematology and Oncology]
  advice: ["Carry the antibody card, and show it before any transfusion."]
  return_for: dark urine, decreased urination or shortness of breath
  stay: 5
  course: The hemolysis stopped, and kidney function was stable by discharge.
  outlook: resolves
  follow_up: Primary Care 7d
  progress: The urine is clear, and energy is returning.
  monitor: [creatinine = at baseline, hemoglobin = stable]
febrile_nonhemolytic_transfusion_reaction:
  tests: [direct antiglobulin test = negative, blood_culture = no growth]
  acute: [acetaminophen 1d]
  support: ["Stop the transfusion until hemolysis is excluded, and use leukocyte-reduced products from now on."]
  advice: [Reassured that the reaction is harmless and does not prevent future transfusion.]
  return_for: fever, dark urine or shortness of breath
  stay: 2
  course: The temperature normalized within hours, with no sign of hemolysis.
  outlook: resolves
  follow_up: Primary Care 14d
  progress: Has had no further fever.
allergic_transfusion_reaction:
  acute: [diphenhydramine 1d]
  support: ["Pause the transfusion, and resume it slowly once the hives have cleared."]
  advice: [Mention the reaction before any transfusion.]
  return_for: wheezing, throat swelling or a spreading rash
  stay: 1
  course: The reaction cleared, with no airway or circulatory involvement.
  outlook: resolves
  follow_up: Primary Care 14d
  progress: Has had no further rash.
anaphylactic_transfusion_reaction:
  tests: [tryptase = elevated, iga = undetectable, direct antiglobulin test = negative]
  acute:
    - epinephrine (0.5 mg IM once) once
    - normal_saline (IV) once
    - supplemental_oxygen
    - diphenhydramine (IV) 1d
    - albuterol (nebulized) 1d if wheezing
  support:
    - Stop the transfusion and notify the blood bank.
    - Monitor the airway and blood pressure continuously for a second wave.
  consults: [Allergy and Immunology]
  advice: [Explained that only washed or IgA-deficient blood products may be given in future., Wear a medical alert bracelet.]
  stay: 3
  course: Breathing and blood pressure recovered, with no second reaction.
  outlook: resolves
  follow_up: Allergy and Immunology 21d
  progress: Has had no further reaction.
transfusion_related_acute_lung_injury:
  tests:
    - chest_x_ray = bilateral infiltrates with a normal heart size
    - bnp = not elevated
    - direct antiglobulin test = negative
  acute: [supplemental_oxygen, mechanical_ventilation if refractory_hypoxemia|respiratory_distress]
  support:
    - Stop the transfusion, and notify the blood bank so that the donor is traced.
    - Continuous oximetry, with cautious fluids.
  return_for: shortness of breath or fever
  stay: 5
  course: The lungs cleared over three days.
  outlook: resolves
  follow_up: Primary Care 14d
  progress: Breathing is back to normal.
transfusion_associated_circulatory_overload:
  tests: [chest_x_ray = pulmonary edema, bnp = elevated, ecg = no acute ischemic change]
  acute: [furosemide (IV) 2d, supplemental_oxygen]
  support: ["Stop the transfusion and sit the patient upright, with strict intake and output."]
  advice: ["Advised that future transfusions should be given slowly, one unit at a time."]
  return_for: shortness of breath or leg swelling
  stay: 3
  course: Breathing improved promptly with diuresis.
  outlook: resolves
  follow_up: Primary Care 14d
  progress: Breathing is back to normal.
asplenia:
  admit_if: [fever]
  tests: [peripheral_blood_smear = Howell-Jolly bodies]
  acute: [ceftriaxone|levofloxacin (2 g IV q24h) if fever, vancomycin (IV) 2d if fever]
  home:
    - pneumococcal_vaccine once
    - meningococcal_vaccine once
    - haemophilus_influenzae_type_b_vaccine once
    - penicillin_v|azithromycin (250 mg PO BID) long
  advice:
    - Go to the emergency department right away for any fever.
    - Wear a medical alert bracelet, and seek advice after animal bites and before travel.
  return_for: any fever or shaking chill
  outlook: controlled
  follow_up: Primary Care 56d
  progress: Has had no fever.
  reviews: ["Has had no serious infection, and boosters are up to date.", Knows the fever plan.]
hypersplenism:
  tests: [abdominal_ultrasound = an enlarged spleen, peripheral_blood_smear = no blasts]
  avoid: [nsaid]
  consults: [Hematology and Oncology]
  advice: [Avoid contact sports and blows to the abdomen.]
  return_for: sudden pain under the ribs, bleeding or fever
  outlook: persists
  follow_up: Hematology and Oncology 21d
  progress: Has had no bleeding or infection.
  monitor: [complete blood count = low but stable counts]
  every: 180
  reviews: [Has mild abdominal fullness and bruises easily., Has had no serious bleeding or infection.]
splenic_infarction:
  tests:
    - blood_culture unless infective_endocarditis = no growth
    - echocardiography unless infective_endocarditis = no vegetation
  confirm: {test: abdominal_ct, shows: a wedge-shaped defect in the spleen, days: 0}
  acute: [morphine (IV), normal_saline (IV) 1d]
  home: [acetaminophen 5d, apixaban|warfarin|enoxaparin long if atrial_fibrillation|thrombophilia]
  consults: [Hematology and Oncology]
  advice: [Avoid contact sports for two months.]
  return_for: fever, worsening pain or lightheadedness
  stay: 3
  course: The pain eased, with no abscess or rupture.
  outlook: resolves
  follow_up: Primary Care 14d
  progress: The pain has almost resolved.
splenic_abscess:
  tests: [blood_culture = bacterial growth, echocardiography unless infective_endocarditis = no vegetation]
  confirm: {test: abdominal_ct, shows: a rim-enhancing collection in the spleen, days: 0}
  acute: [piperacillin_tazobactam|meropenem (IV), vancomycin (IV)]
  home: [amoxicillin_clavulanate|levofloxacin 14d]
  operation: splenectomy 2d
  operation_note: The spleen was removed with its abscess, and the area was washed out.
  consults: [General Surgery, Infectious Disease]
  advice: ["Without a spleen, any fever is an emergency."]
  return_for: fever or worsening abdominal pain
  stay: 9
  course: The fever subsided once the source was removed.
  outlook: resolves
  follow_up: General Surgery 14d
  progress: Has had no fever and is eating well.
  monitor: [leukocyte_count = near normal]
rhabdomyosarcoma:
  tests: [mri = a soft tissue mass, chest_ct = no lung metastases, bone_marrow_biopsy = no tumor cells]
  confirm: {test: biopsy, shows: rhabdomyosarcoma, days: 5}
  home: [trimethoprim_sulfamethoxazole|atovaquone (160-800 mg PO three times weekly) 365d]
  before_operation: ["vincristine, dactinomycin and cyclophosphamide chemotherapy 84d = shrinkage of the tumor"]
  operation: surgical_excision 98d = wide resection of the tumor
  operation_note: The residual tumor was excised, preserving the nearby organs.
  therapy: [radiation with further chemotherapy 196d = no evidence of disease on imaging]
  consults: [Hematology and Oncology, Pediatric Surgery]
  advice: [Go to the emergency department right away for any fever.]
  return_for: fever, bleeding or a rapidly growing lump
  outlook: cured
  follow_up: Hematology and Oncology 7d
  progress: Has no new symptoms.
  monitor: [mri = no local recurrence, chest_x_ray = clear lungs]
  every: 120
  reviews: [No new lump or pain., "Is active, and weight is recovering."]
  when:
    spread:
      tests: [mri = a soft tissue mass]
      before_operation: []
      operation: null
      operation_note: null
      therapy: [multi-agent chemotherapy with radiation 365d = a partial response]
      outlook: grave
      survival_months: 24
      monitor: [CT of the chest and abdomen = residual disease]
      every: null
      reviews: ["Tires easily, and pain is controlled.", Has lost weight and rests more.]
liposarcoma:
  tests: [mri = a large fatty mass with solid areas, chest_ct = no lung metastases]
  confirm: {test: core_needle_biopsy, shows: liposarcoma, days: 7}
  operation: surgical_excision 28d = wide resection of the tumor
  operation_note: The tumor was removed in one piece with a margin of normal tissue.
  therapy: [postoperative radiation 42d = no evidence of disease on imaging]
  consults: [General Surgery, Hematology and Oncology]
  return_for: a rapidly growing lump, numbness or worsening pain
  outlook: cured
  follow_up: Hematology and Oncology 14d
  progress: The mass is unchanged, and the treatment was explained.
  monitor: [mri = no local recurrence, chest_ct = no metastases]
  every: 180
  reviews: [No new lump or pain., The treated area is a little stiff but does not limit activity.]
  when:
    spread:
      tests: [mri = a large fatty mass with solid areas]
      operation: null
      operation_note: null
      therapy: [palliative doxorubicin chemotherapy 126d = stable disease on CT]
      outlook: grave
      survival_months: 18
      monitor: [CT of the chest and abdomen = slow progression]
      every: null
      reviews: ["Tires easily, and pain is controlled.", Has lost weight and rests more.]
