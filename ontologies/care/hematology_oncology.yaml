# Care plans for the diagnoses of ontologies/hematology_oncology.yaml. Model-written; docs/care.md has the format.

aplastic_anemia:
  tests: [reticulocyte_count, type and screen]
  confirm: {test: bone_marrow_biopsy, shows: a hypocellular and fatty marrow, days: 3}
  acute: [cefepime (IV) if fever]
  support: [Transfuse irradiated blood products as needed.]
  avoid: [carbamazepine, chloramphenicol, methimazole, propylthiouracil, nsaid]
  consults: [Hematology and Oncology]
  return_for: any fever or bleeding
  stay: 6
  outlook: persists
  follow_up: Hematology and Oncology 5d
  monitor: [complete blood count]
thrombotic_thrombocytopenic_purpura:
  tests: [ADAMTS13 activity, peripheral_blood_smear]
  acute: [plasmapheresis, prednisone 28d]
  consults: [Hematology and Oncology]
  stay: 10
  course: The platelet count recovered.
  follow_up: Hematology and Oncology 5d
  monitor: [complete blood count]
microangiopathic_hemolytic_anemia:
  tests: [ADAMTS13 activity, peripheral_blood_smear, coagulation studies]
  support: [Start plasma exchange at once if thrombotic thrombocytopenic purpura is likely.]
  consults: [Hematology and Oncology]
  stay: 6
disseminated_intravascular_coagulation:
  tests: [fibrinogen, coagulation studies]
  acute: [fresh_frozen_plasma once if bleeding]
  support: ["Treat the cause, and replace platelets and fibrinogen as needed."]
  consults: [Hematology and Oncology]
  stay: 8
sickle_cell_vaso_occlusive_crisis:
  acute: [morphine (IV), normal_saline 2d, ceftriaxone (IV) if fever]
  support: [Incentive spirometry every 2 hours while awake.]
  stay: 4
  course: The pain came under control.
  outlook: controlled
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
folate_deficiency_anemia:
  tests: [complete blood count, folate level, vitamin B12]
  home: [folic_acid 120d]
  advice: ['Eat leafy greens and legumes, and avoid alcohol.']
  return_for: breathlessness, numbness or unsteadiness
  outlook: resolves
  follow_up: Primary Care 28d
  progress: Energy is improving.
  monitor: [complete blood count]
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
leukemoid_reaction:
  tests: [complete blood count, peripheral_blood_smear, blood_culture if fever]
  advice: ['The high white count is a reaction, and should fall as its cause is treated.']
  return_for: fever, bleeding or weight loss
  outlook: resolves
  follow_up: Primary Care 14d
  monitor: [complete blood count]
sezary_syndrome:
  confirm: {test: flow_cytometry|skin_biopsy, shows: a clone of atypical T cells, days: 5}
  outlook: grave
  follow_up: Hematology and Oncology 10d
  progress: The skin is still troublesome, and systemic treatment was discussed.
autoimmune_hemolytic_anemia:
  tests: [complete blood count, reticulocyte count, direct antiglobulin test, LDH, haptoglobin, peripheral_blood_smear]
  acute: [prednisone (60 mg PO daily) 56d]
  support: ["Check the hemoglobin daily, and tell the blood bank early that crossmatching may be difficult."]
  home: [folic_acid long]
  avoid: [methyldopa]
  consults: [Hematology and Oncology]
  advice: [Do not stop the steroid suddenly.]
  return_for: breathlessness, dark urine, jaundice or leg swelling
  stay: 5
  course: The hemolysis slowed and the hemoglobin stabilized.
  outlook: controlled
  follow_up: Hematology and Oncology 7d
  progress: Energy is improving.
  monitor: [complete blood count, reticulocyte count]
vitamin_k_deficiency_coagulopathy:
  admit_if: [infant, intracranial_hemorrhage, melena, hematemesis]
  tests: [coagulation studies, complete blood count, hepatic function panel]
  acute: [vitamin_k (IV), fresh_frozen_plasma if intracranial_hemorrhage|hematemesis]
  support: [Repeat the prothrombin time in 6 to 12 hours.]
  home: [vitamin_k 3d unless infant]
  avoid: [nsaid]
  return_for: any bleeding, black stools or unusual drowsiness
  stay: 3
  course: The clotting times corrected and there was no further bleeding.
  outlook: resolves
  follow_up: Primary Care 7d
  progress: There is no new bruising or bleeding.
  monitor: [inr]
langerhans_cell_histiocytosis:
  tests: [complete blood count, hepatic function panel, skeletal_survey, chest_x_ray, urine osmolality]
  confirm: {test: biopsy|bone_biopsy|skin_biopsy, shows: CD1a-positive Langerhans cells, days: 7}
  consults: [Hematology and Oncology]
  advice: [Treatment will depend on which organs are involved.]
  return_for: marked thirst, new bone pain or breathlessness
  outlook: persists
  follow_up: Hematology and Oncology 14d
  progress: There are no new lesions, and the staging was reviewed.
tumor_lysis_syndrome:
  tests: [basic metabolic panel, uric acid, phosphate, calcium, ecg, G6PD level]
  acute: [normal_saline (200 mL/h IV continuous) 3d, rasburicase (IV) once unless g6pd_deficiency]
  support: ["Continuous cardiac monitoring, with electrolytes and uric acid every 6 hours.", Record urine output and keep potassium out of all fluids.]
  home: []
  avoid: [nsaid, potassium_chloride, potassium_phosphate, potassium_sparing_diuretic, thiazide]
  consults: [Nephrology, Hematology and Oncology]
  advice: [Drink plenty of fluid., Preventive treatment is needed before further cancer therapy.]
  return_for: less urine, palpitations or cramps
  stay: 6
  course: The electrolytes and uric acid improved and urine output was maintained.
  outlook: resolves
  follow_up: Hematology and Oncology 5d
  progress: Drinking well and passing urine normally.
  monitor: [basic metabolic panel, uric acid]
acute_myeloid_leukemia:
  tests: [peripheral_blood_smear, flow_cytometry, coagulation studies, uric acid, basic metabolic panel, echocardiography]
  confirm: {test: bone_marrow_biopsy, shows: a marrow infiltrated by myeloid blasts, days: 2}
  acute: [normal_saline 3d, allopurinol (300 mg PO daily) 7d, cefepime (2 g IV q8h) if fever]
  support: ["Neutropenic and bleeding precautions, with tumor lysis tests every 8 hours.", "Oncology will choose the induction regimen, and start retinoic acid at once if promyelocytic leukemia is suspected."]
  home: []
  avoid: [nsaid, live_vaccine]
  consults: [Hematology and Oncology]
  advice: [Avoid crowds and people who are ill.]
  return_for: any fever or bleeding
  stay: 28
  course: Induction was given with transfusion support, and the counts began to recover.
  outlook: grave
  follow_up: Hematology and Oncology 5d
  progress: Tires easily, with no fever or bleeding.
  monitor: [complete blood count]
bernard_soulier_syndrome:
  tests: [complete blood count, peripheral_blood_smear, platelet aggregation studies]
  confirm: {test: flow_cytometry|platelet aggregation studies, shows: a defect of platelet glycoprotein Ib, days: 7}
  home: [tranexamic_acid 5d if epistaxis|menorrhagia]
  avoid: [nsaid, antiplatelet]
  consults: [Hematology and Oncology]
  advice: ["Avoid contact sports, and tell the hematologist before any surgery or dental work."]
  return_for: bleeding that does not stop, or any head injury
  outlook: persists
  follow_up: Hematology and Oncology 21d
  progress: There has been no serious bleeding.
  monitor: [complete blood count]
follicular_lymphoma:
  tests: [complete blood count, LDH, pet_scan, hepatitis B serology]
  confirm: {test: lymph_node_biopsy|excisional_biopsy, shows: follicular lymphoma, days: 7}
  acute: []
  home: []
  consults: [Hematology and Oncology]
  advice: ["The disease is usually slow, and may be watched until it causes symptoms."]
  return_for: fever, night sweats, weight loss or a fast-growing node
  outlook: persists
  follow_up: Hematology and Oncology 14d
  progress: The nodes are unchanged, and the staging was reviewed.
  monitor: [complete blood count, LDH]
anemia_of_chronic_disease:
  tests: [iron studies, reticulocyte count, CRP, creatinine]
  home: []
  advice: [The anemia improves as the underlying disease is controlled; iron helps only if stores are low.]
  return_for: breathlessness, chest pain or black stools
  outlook: persists
  follow_up: Primary Care 42d
  progress: Energy is about the same.
  monitor: [complete blood count]
acute_intermittent_porphyria:
  tests: [basic metabolic panel, magnesium]
  confirm: {test: urine porphobilinogen, shows: a markedly raised level, days: 2}
  acute: [hemin (IV) 4d, morphine|hydromorphone (IV), ondansetron (IV)]
  support: [Give at least 300 g of carbohydrate a day., "Check the sodium, strength and vital capacity daily."]
  home: []
  avoid: [barbiturate, phenytoin, carbamazepine, valproate, sulfonamide, rifampin, griseofulvin, hormonal_contraceptive, progesterone]
  consults: [Hematology and Oncology]
  advice: ["Avoid fasting, alcohol and smoking, and check every new drug for safety in porphyria.", Relatives should be offered testing.]
  return_for: abdominal pain, weakness or confusion
  stay: 6
  course: The attack subsided, with no breathing weakness.
  outlook: controlled
  follow_up: Hematology and Oncology 21d
  progress: There has been no further attack.
acute_hemolytic_transfusion_reaction:
  tests: [direct antiglobulin test, repeat type and crossmatch, LDH, haptoglobin, coagulation studies, basic metabolic panel, urinalysis]
  acute: [normal_saline 2d]
  support: [Stop the transfusion and return the unit to the blood bank., "Keep the urine output above 1 mL/kg/h, and watch for hyperkalemia and bleeding."]
  home: []
  avoid: [nsaid]
  consults: [Hematology and Oncology]
  advice: [Mention this reaction before any future transfusion.]
  return_for: dark urine, less urine or jaundice
  stay: 5
  course: The hemolysis stopped and urine output was maintained.
  outlook: resolves
  follow_up: Primary Care 7d
  progress: The urine is clear and energy is returning.
  monitor: [complete blood count, creatinine]
essential_thrombocythemia:
  tests: [peripheral_blood_smear, iron studies, JAK2 with CALR and MPL testing, von Willebrand factor activity]
  confirm: {test: bone_marrow_biopsy, shows: increased numbers of large mature megakaryocytes, days: 10}
  home: [hydroxyurea long if elderly|deep_vein_thrombosis|stroke unless pregnant]
  avoid: [combined_oral_contraceptive]
  consults: [Hematology and Oncology]
  advice: [Low-dose aspirin is considered once acquired von Willebrand disease has been excluded., Avoid smoking.]
  return_for: bleeding, chest pain, leg swelling or signs of a stroke
  outlook: controlled
  follow_up: Hematology and Oncology 14d
  progress: There has been no new clot or bleeding.
  monitor: [complete blood count]
cold_agglutinin_disease:
  disposition: home
  tests: [complete blood count, reticulocyte count, direct antiglobulin test, cold agglutinin titer, serum_protein_electrophoresis]
  acute: []
  support: ["Keep the patient warm, and warm all fluids and blood."]
  home: [folic_acid long]
  consults: [Hematology and Oncology]
  advice: ["Keep warm, especially the hands, feet and face, and avoid iced drinks."]
  return_for: dark urine, breathlessness or painful blue fingers
  outlook: controlled
  follow_up: Hematology and Oncology 10d
  progress: Symptoms are milder with avoidance of cold.
  monitor: [complete blood count]
hereditary_spherocytosis:
  tests: [complete blood count, reticulocyte count, peripheral_blood_smear, direct antiglobulin test, abdominal_ultrasound]
  confirm: {test: eosin-5-maleimide binding test|flow_cytometry, shows: reduced dye binding to the red cells, days: 5}
  home: [folic_acid long]
  consults: [Hematology and Oncology]
  advice: ["Splenectomy, after vaccination, is considered only if the hemolysis is severe.", Relatives should be screened.]
  return_for: sudden pallor, fever or upper abdominal pain
  outlook: controlled
  follow_up: Hematology and Oncology 21d
  progress: Energy is steady.
  monitor: [complete blood count, reticulocyte count]
drug_induced_hemolytic_anemia:
  acute: []
  home: [folic_acid 60d]
  advice: [Do not take the responsible drug again.]
  outlook: resolves
iron_deficiency_anemia:
  tests: [iron studies, colonoscopy if elderly|male unless child]
  home: [ferrous_sulfate 90d]
  advice: ["Take the iron apart from milk, tea and antacids."]
  return_for: bleeding, chest pain or fainting
  outlook: resolves
  follow_up: Primary Care 28d
  progress: Energy is improving.
  monitor: [complete blood count]
vitamin_b12_deficiency:
  tests: [vitamin B12 level, intrinsic factor antibodies]
  home: [cyanocobalamin long]
  outlook: controlled
  follow_up: Primary Care 28d
  progress: The symptoms are slowly improving.
  monitor: [complete blood count]
g6pd_deficiency:
  tests: [complete blood count, reticulocyte_count]
  advice: [Avoid fava beans and oxidant drugs; a list was provided.]
  return_for: dark urine, jaundice or breathlessness
  stay: 3
  course: The hemolysis subsided.
  outlook: controlled
  follow_up: Primary Care 7d
  progress: The urine is clear and there has been no further hemolysis.
sickle_cell_disease:
  admit_if: [fever, chest_pain]
  tests: [complete blood count, reticulocyte_count, blood_culture if fever]
  acute: [morphine (IV) if pain, normal_saline 2d, ceftriaxone (IV) if fever]
  home: [hydroxyurea long, folic_acid long, penicillin_v long if infant]
  consults: [Hematology and Oncology]
  return_for: any fever, chest pain or weakness
  outlook: persists
  follow_up: Hematology and Oncology 14d
  monitor: [complete blood count]
multiple_myeloma:
  tests: [serum_protein_electrophoresis, serum free light chains, skeletal_survey, creatinine]
  confirm: {test: bone_marrow_biopsy, shows: sheets of clonal plasma cells, days: 7}
  acute: [normal_saline 2d]
  home: [bortezomib 120d, lenalidomide long, dexamethasone (40 mg PO weekly) 120d, acyclovir (400 mg PO BID) 180d]
  avoid: [ibuprofen, naproxen]
  consults: [Hematology and Oncology]
  return_for: fever, new back pain, weakness or less urine
  outlook: grave
  follow_up: Hematology and Oncology 10d
  monitor: [complete blood count, creatinine]
acute_lymphoblastic_leukemia:
  tests: [flow_cytometry, uric_acid, coagulation studies]
  confirm: {test: bone_marrow_biopsy, shows: replacement of the marrow by lymphoblasts, days: 2}
  acute: [normal_saline 4d, allopurinol 7d, cefepime (IV) if fever]
  support: ["Tumor lysis labs every 8 hours, with transfusion as needed."]
  home: [vincristine 28d, prednisone 28d]
  consults: [Hematology and Oncology]
  return_for: any fever or bleeding
  stay: 6
  outlook: persists
  follow_up: Hematology and Oncology 7d
  progress: Treatment goes on by protocol, with the expected fatigue.
  monitor: [complete blood count]
acute_promyelocytic_leukemia:
  tests: [coagulation studies, fibrinogen, bone_marrow_biopsy]
  acute: [all_trans_retinoic_acid 60d, arsenic_trioxide]
  support: ["Keep the platelets and fibrinogen up by transfusion, and watch for differentiation syndrome."]
  consults: [Hematology and Oncology]
  return_for: any fever, bleeding or breathlessness
  stay: 21
  outlook: persists
  follow_up: Hematology and Oncology 7d
  monitor: [complete blood count]
hodgkin_lymphoma:
  tests: [pet_scan, echocardiography]
  confirm: {test: lymph_node_biopsy, shows: Reed-Sternberg cells, days: 10}
  home: [doxorubicin 120d, bleomycin 120d, vinblastine 120d, dacarbazine 120d]
  consults: [Hematology and Oncology]
  outlook: persists
  follow_up: Hematology and Oncology 14d
  monitor: [complete blood count]
hemolytic_uremic_syndrome:
  tests: [stool Shiga toxin, daily blood count and creatinine]
  acute: [normal_saline 3d]
  support: ["Strict intake and output, with dialysis if the kidneys fail."]
  avoid: [loperamide, nsaid]
  consults: [Nephrology]
  stay: 9
  course: The platelets and the kidney function recovered.
  outlook: resolves
  follow_up: Nephrology 10d
  monitor: [creatinine, urinalysis]
hemophilia:
  admit_if: [bleeding, hemarthrosis, joint_swelling]
  tests: [factor VIII and IX levels]
  support: [Replace the deficient factor now and repeat it until the bleeding has stopped.]
  avoid: [nsaid, antiplatelet]
  consults: [Hematology and Oncology]
  advice: [Avoid contact sports and intramuscular injections.]
  return_for: any head injury, a swollen joint or bleeding that does not stop
  stay: 2
  course: The bleeding was controlled.
  outlook: persists
  follow_up: Hematology and Oncology 7d
