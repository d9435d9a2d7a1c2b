# Care plans for the diagnoses of ontologies/immunology.yaml.
# Model-written; not clinically reviewed. Format: docs/care.md
primary_immunodeficiency:
  admit_if: [fever, pneumonia]
  tests:
    - lymphocyte subsets and immunoglobulins = an abnormal pattern
    - HIV test = negative
    - blood_culture if fever = no growth
  confirm: {test: genetic_testing, shows: a pathogenic variant in an immune gene, days: 21}
  acute: [ceftriaxone|levofloxacin (IV) 7d if fever|pneumonia]
  home: [trimethoprim_sulfamethoxazole|atovaquone (160-800 mg PO three times weekly) long]
  avoid: [live_vaccine]
  consults: [Allergy and Immunology, Genetic Counseling]
  advice: [Any fever is an emergency and needs same-day assessment., Avoid live vaccines.]
  return_for: fever, cough, a skin abscess or persistent diarrhea
  stay: 6
  course: There was no uncontrolled infection by discharge.
  outlook: controlled
  follow_up: Allergy and Immunology 14d
  progress: Has had no new infection.
  monitor: [complete blood count = stable counts]
  every: 180
  reviews:
    - Has had only minor infections, and weight is on track.
    - No admission or chronic cough since the last visit.
x_linked_agammaglobulinemia:
  admit_if: [fever, pneumonia]
  tests: [igg = very low, genetic_testing = a pathogenic BTK variant, blood_culture if fever = no growth]
  confirm: {test: flow_cytometry, shows: absent B cells with normal T cells, days: 3}
  acute: [ceftriaxone|levofloxacin (IV) 7d if fever|pneumonia]
  avoid: [live_vaccine]
  later: [intravenous_immunoglobulin (0.4 g/kg IV every 4 weeks) long]
  consults: [Allergy and Immunology, Genetic Counseling]
  advice: [Any fever is an emergency and needs same-day assessment., Avoid live vaccines.]
  return_for: fever, cough, a skin abscess or persistent diarrhea
  stay: 6
  course: There was no uncontrolled infection by discharge.
  outlook: controlled
  follow_up: Allergy and Immunology 7d
  progress: Has had no new infection.
  monitor: [igg = a protective trough level]
  every: 180
  reviews:
    - Infections are far fewer since the infusions began.
    - No chronic cough or diarrhea, and weight is on track.
common_variable_immunodeficiency:
  admit_if: [fever, pneumonia]
  tests: [igg = low, HIV test = negative, chest_ct unless bronchiectasis = mild airway thickening]
  confirm: {test: vaccine antibody titers, shows: a poor response to vaccination, days: 28}
  acute: [ceftriaxone|levofloxacin (IV) 7d if fever|pneumonia]
  avoid: [live_vaccine]
  later: [intravenous_immunoglobulin (0.4 g/kg IV every 4 weeks) long]
  consults: [Allergy and Immunology]
  advice: [Any fever is an emergency and needs same-day assessment., Avoid live vaccines.]
  return_for: fever, cough, a skin abscess or persistent diarrhea
  stay: 6
  course: There was no uncontrolled infection by discharge.
  outlook: controlled
  follow_up: Allergy and Immunology 30d
  progress: Has had no new infection.
  monitor: [igg = a protective trough level]
  every: 180
  reviews: [Infections are far fewer since the infusions began., "No swollen lymph nodes, weight loss or chronic diarrhea."]
selective_iga_deficiency:
  tests: [igg = normal, IgG-based celiac serology unless celiac_disease = negative]
  confirm: {test: iga, shows: an undetectable level, days: 3}
  later: [pneumococcal_vaccine once]
  consults: [Allergy and Immunology]
  advice:
    - Blood products can cause a severe reaction, so wear a medical alert bracelet.
    - Have sinus, chest and bowel infections treated promptly.
  return_for: fever with cough, or persistent diarrhea
  outlook: controlled
  follow_up: Allergy and Immunology 42d
  progress: Has had no new infection.
  monitor: [igg = normal]
  every: 365
  reviews: [Has had only an occasional sinus infection., No chronic diarrhea or joint pain.]
transient_hypogammaglobulinemia_of_infancy:
  tests: [flow_cytometry = normal B and T cell numbers, vaccine antibody titers = protective]
  consults: [Allergy and Immunology]
  advice: [Antibody levels usually catch up in early childhood., Keep routine vaccinations up to date.]
  return_for: fever, fast breathing or poor feeding
  outlook: resolves
  follow_up: Allergy and Immunology 180d
  progress: Is growing well, with only ordinary colds.
  monitor: [igg = rising]
severe_combined_immunodeficiency:
  admit_if: [fever, pneumonia]
  tests: [HIV PCR = negative, igg = low, HLA typing, blood_culture if fever = no growth]
  confirm: {test: flow_cytometry, shows: almost no T cells, days: 2}
  acute: [cefepime|meropenem (IV) 7d if fever|pneumonia]
  support: ["Protective isolation, with only irradiated, CMV-negative blood products."]
  home:
    - trimethoprim_sulfamethoxazole|atovaquone (160-800 mg PO three times weekly) 365d
    - fluconazole 180d
    - intravenous_immunoglobulin (0.4 g/kg IV every 4 weeks) 540d
  avoid: [live_vaccine]
  therapy:
    - protective isolation 42d = a match in the donor search
    - allogeneic stem cell transplantation once
  consults: [Allergy and Immunology, Genetic Counseling]
  advice:
    - Any fever is an emergency and needs same-day assessment.
    - Avoid live vaccines.
    - Keep away from crowds and anyone who is ill.
  return_for: fever, cough, a skin abscess or persistent diarrhea
  stay: 21
  course: Infection was controlled, and weight gain began.
  outlook: controlled
  follow_up: Allergy and Immunology 7d
  progress: Has had no new infection.
  monitor: [flow_cytometry = rising T-cell numbers]
  every: 120
  reviews: ["Is gaining weight, with no serious infection.", No rash or diarrhea to suggest graft-versus-host disease.]
adenosine_deaminase_deficiency:
  tests:
    - HIV PCR = negative
    - igg = low
    - HLA typing
    - blood_culture if fever = no growth
    - red cell adenosine deaminase activity = absent
  confirm: {test: flow_cytometry, shows: almost no T cells, days: 2}
  therapy:
    - enzyme replacement with pegylated adenosine deaminase 90d = a rising lymphocyte count
    - allogeneic stem cell transplantation once
  outlook: controlled
bare_lymphocyte_syndrome:
  disposition: admit
  admit_if: [fever, pneumonia]
  tests: [HIV PCR = negative, igg = low, HLA typing, blood_culture if fever = no growth]
  confirm: {test: flow_cytometry, shows: absent HLA expression on lymphocytes, days: 3}
  acute: [cefepime|meropenem (IV) 7d if fever|pneumonia]
  support: ["Protective isolation, with only irradiated, CMV-negative blood products."]
  home:
    - trimethoprim_sulfamethoxazole|atovaquone (160-800 mg PO three times weekly) 365d
    - fluconazole 180d
    - intravenous_immunoglobulin (0.4 g/kg IV every 4 weeks) 540d
  avoid: [live_vaccine]
  therapy:
    - protective isolation 42d = a match in the donor search
    - allogeneic stem cell transplantation once
  consults: [Allergy and Immunology, Genetic Counseling]
  advice:
    - Any fever is an emergency and needs same-day assessment.
    - Avoid live vaccines.
    - Keep away from crowds and anyone who is ill.
  return_for: fever, cough, a skin abscess or persistent diarrhea
  stay: 21
  course: Infection was controlled, and weight gain began.
  outlook: controlled
  follow_up: Allergy and Immunology 7d
  progress: Has had no new infection.
  monitor: [flow_cytometry = rising T-cell numbers]
  every: 120
  reviews: ["Is gaining weight, with no serious infection.", No rash or diarrhea to suggest graft-versus-host disease.]
digeorge_syndrome:
  admit_if: [fever, pneumonia]
  tests:
    - ionized_calcium = low
    - flow_cytometry = reduced T-cell numbers
    - echocardiography unless heart_murmur|cyanosis|congenital_heart_disease = no critical heart defect
    - renal_ultrasound = no obstruction
  confirm: {test: genetic_testing, shows: a 22q11.2 deletion, days: 7}
  acute: [calcium_gluconate (IV) once if hypocalcemia|seizure|tetany, ceftriaxone|cefotaxime (IV) 7d if fever]
  support: ["Cardiac monitoring, with the calcium checked every 6 hours.", Use only irradiated blood products.]
  home:
    - calcitriol long
    - calcium_carbonate long
    - trimethoprim_sulfamethoxazole|atovaquone (160-800 mg PO three times weekly) 365d if recurrent_infections|absent_t_cells
  avoid: [live_vaccine]
  therapy:
    - surgical repair of the heart defect once if cyanosis|congenital_heart_disease
    - palate repair once if cleft_palate
    - speech and developmental therapy long
  consults: [Allergy and Immunology, Endocrinology, Cardiology, Genetic Counseling]
  advice: [Any fever is an emergency and needs same-day assessment., Avoid live vaccines.]
  return_for: twitching, a seizure, blue color or fever
  stay: 7
  course: The calcium was stable on oral treatment.
  outlook: persists
  follow_up: Allergy and Immunology 10d
  progress: Has had no twitching or fever.
  monitor: [calcium = low normal, flow_cytometry = stable T-cell numbers]
  every: 180
  reviews: ["No seizure, cramps or serious infection.", Is making steady progress with speech and learning support.]
wiskott_aldrich_syndrome:
  admit_if: [fever, pneumonia]
  tests: ["peripheral_blood_smear = few, small platelets", igm = low]
  confirm: {test: genetic_testing, shows: a pathogenic WAS variant, days: 14}
  acute: [ceftriaxone|levofloxacin (IV) 7d if fever|pneumonia]
  home:
    - trimethoprim_sulfamethoxazole|atovaquone (160-800 mg PO three times weekly) 540d
    - intravenous_immunoglobulin (0.4 g/kg IV every 4 weeks) 540d
    - triamcinolone 28d
    - emollient long
  avoid: [live_vaccine, nsaid]
  therapy:
    - protective isolation 120d = a match in the donor search
    - allogeneic stem cell transplantation once
  consults: [Allergy and Immunology, Genetic Counseling, Hematology and Oncology]
  advice: [Any fever is an emergency and needs same-day assessment., Avoid live vaccines., Protect against head injury.]
  return_for: fever, bleeding or any head injury
  stay: 6
  course: There was no uncontrolled infection by discharge.
  outlook: controlled
  follow_up: Allergy and Immunology 14d
  progress: Has had no new infection.
  monitor: [platelet_count = improved]
  every: 180
  reviews: [Has had no serious infection or bleeding., "The skin is clearer, and weight is on track."]
hyper_igm_syndrome:
  admit_if: [fever, pneumonia]
  tests: [igg = very low, igm = normal or elevated]
  confirm: {test: flow_cytometry, shows: absent CD40 ligand on activated T cells, days: 5}
  acute: [ceftriaxone|levofloxacin (IV) 7d if fever|pneumonia]
  home:
    - trimethoprim_sulfamethoxazole|atovaquone (160-800 mg PO three times weekly) long
    - intravenous_immunoglobulin (0.4 g/kg IV every 4 weeks) long
  avoid: [live_vaccine]
  consults: [Allergy and Immunology, Genetic Counseling]
  advice:
    - Any fever is an emergency and needs same-day assessment.
    - Avoid live vaccines.
    - Drink only boiled or filtered water.
  return_for: fever, cough, a skin abscess or persistent diarrhea
  stay: 6
  course: There was no uncontrolled infection by discharge.
  outlook: controlled
  follow_up: Allergy and Immunology 14d
  progress: Has had no new infection.
  monitor: [igg = a protective trough level, hepatic function panel = normal]
  every: 180
  reviews:
    - Has had only minor infections, and weight is on track.
    - No admission or chronic cough since the last visit.
hyper_ige_syndrome:
  admit_if: [fever, pneumonia]
  tests: [ige = markedly elevated, chest_x_ray unless pneumonia = no cavity]
  confirm: {test: genetic_testing, shows: a pathogenic STAT3 variant, days: 21}
  acute: [vancomycin (IV) 7d if fever|pneumonia, incision_and_drainage once if skin_abscess|fluctuant_mass]
  home: [trimethoprim_sulfamethoxazole|cephalexin long, emollient long, triamcinolone 14d]
  consults: [Allergy and Immunology, Genetic Counseling]
  advice: [Use dilute bleach baths twice a week., Infections can be serious with little fever or pain.]
  return_for: fever, cough, a skin abscess or persistent diarrhea
  stay: 6
  course: There was no uncontrolled infection by discharge.
  outlook: controlled
  follow_up: Allergy and Immunology 14d
  progress: Has had no new infection.
  monitor: [complete blood count = stable counts]
  every: 180
  reviews: [Skin abscesses are much less frequent., "No chronic cough or new fracture, and dental care is up to date."]
chronic_granulomatous_disease:
  admit_if: [fever, pneumonia]
  tests: [genetic_testing = a pathogenic variant in an NADPH oxidase gene, blood_culture if fever = no growth]
  confirm: {test: dihydrorhodamine test, shows: an absent neutrophil oxidative burst, days: 3}
  acute:
    - vancomycin (IV) 10d if fever|pneumonia|skin_abscess
    - meropenem (IV) 10d if fever|pneumonia
    - incision_and_drainage once if skin_abscess|fluctuant_mass
  home: [trimethoprim_sulfamethoxazole long, itraconazole (200 mg PO daily) long]
  avoid: [bcg_vaccine]
  later: [interferon_gamma_1b long]
  consults: [Allergy and Immunology, Genetic Counseling]
  advice: [Any fever is an emergency and needs same-day assessment., "Avoid mulch, hay, compost and swimming in ponds."]
  return_for: fever, cough, a skin abscess or persistent diarrhea
  stay: 10
  course: There was no uncontrolled infection by discharge.
  outlook: controlled
  follow_up: Allergy and Immunology 14d
  progress: Has had no new infection.
  monitor: [esr = normal, hepatic function panel = normal]
  every: 180
  reviews:
    - Has had no abscess or pneumonia on prophylaxis.
    - No abdominal pain or bloody stools, and weight is on track.
leukocyte_adhesion_deficiency:
  admit_if: [fever, omphalitis]
  tests: [absolute_neutrophil_count = markedly elevated, HLA typing]
  confirm: {test: flow_cytometry, shows: absent CD18 on neutrophils, days: 3}
  acute: [vancomycin (IV) 10d if fever|omphalitis, cefepime (IV) 10d if fever|omphalitis]
  home: [trimethoprim_sulfamethoxazole|amoxicillin_clavulanate 540d]
  therapy:
    - protective isolation 90d = a match in the donor search
    - allogeneic stem cell transplantation once
  consults: [Allergy and Immunology, Genetic Counseling]
  advice:
    - Any fever is an emergency and needs same-day assessment.
    - Clean every wound promptly, and maintain careful mouth care.
  return_for: fever, cough, a skin abscess or persistent diarrhea
  stay: 6
  course: There was no uncontrolled infection by discharge.
  outlook: controlled
  follow_up: Allergy and Immunology 14d
  progress: Has had no new infection.
  monitor: [leukocyte_count = closer to normal]
  every: 180
  reviews: ["Wounds heal normally, with no serious infection.", "The gums are healthy, and weight is on track."]
chediak_higashi_syndrome:
  admit_if: [fever, omphalitis]
  tests:
    - genetic_testing = pathogenic LYST variants
    - ferritin = no sign of the accelerated phase
    - HLA typing
  confirm: {test: peripheral_blood_smear, shows: giant granules in the neutrophils, days: 1}
  acute: [vancomycin (IV) 10d if fever|omphalitis, cefepime (IV) 10d if fever|omphalitis]
  home: [trimethoprim_sulfamethoxazole|amoxicillin_clavulanate 540d]
  avoid: [nsaid]
  therapy:
    - protective isolation 90d = a match in the donor search
    - allogeneic stem cell transplantation once
  consults: [Allergy and Immunology, Genetic Counseling, Hematology and Oncology, Ophthalmology]
  advice: [Any fever is an emergency and needs same-day assessment., Protect the skin and eyes from the sun.]
  return_for: fever, cough, a skin abscess or persistent diarrhea
  stay: 6
  course: There was no uncontrolled infection by discharge.
  outlook: persists
  follow_up: Allergy and Immunology 14d
  progress: Has had no new infection.
  monitor: [complete blood count = stable counts]
  every: 120
  reviews: [Has had no serious infection or bleeding., Balance and sensation are being watched and are unchanged.]
myeloperoxidase_deficiency:
  confirm: {test: neutrophil myeloperoxidase stain, shows: absent staining, days: 5}
  home: [fluconazole 14d if candidiasis|recurrent_candidiasis]
  advice: [Most people with this deficiency stay well and need no preventive treatment.]
  return_for: fever or a yeast infection that does not clear
  outlook: controlled
  follow_up: Primary Care 28d
  progress: Has no active infection.
  reviews: [Has had no serious infection., No thrush or skin infection since the last visit.]
chronic_mucocutaneous_candidiasis:
  tests:
    - fungal culture = Candida albicans
    - HIV test = negative
    - calcium and morning cortisol unless hypocalcemia|adrenal_insufficiency = normal
  home: [fluconazole|nystatin (200 mg PO daily) 28d then 200 mg three times weekly long]
  consults: [Allergy and Immunology]
  advice: [Maintain good mouth and nail care.]
  return_for: painful swallowing, cramps, or vomiting with faintness
  outlook: controlled
  follow_up: Allergy and Immunology 28d
  progress: The mouth and skin are clearing.
  monitor: [hepatic function panel = normal, calcium = normal]
  every: 180
  reviews: [Has had only a brief recurrence of thrush., "No trouble swallowing, cramps or dizziness."]
interleukin_12_receptor_deficiency:
  admit_if: [fever, pneumonia]
  tests:
    - mycobacterial cultures if fever|lymphadenopathy|severe_mycobacterial_infection|disseminated_infection_after_bcg = mycobacterial growth
    - HIV test = negative
  confirm: {test: genetic_testing, shows: pathogenic IL12RB1 variants, days: 21}
  acute: [ceftriaxone|levofloxacin (IV) 7d if fever|pneumonia]
  home:
    - interferon_gamma_1b 365d
    - rifampin 365d if fever|lymphadenopathy|severe_mycobacterial_infection|disseminated_infection_after_bcg|tuberculosis
    - isoniazid 365d if fever|lymphadenopathy|severe_mycobacterial_infection|disseminated_infection_after_bcg|tuberculosis
    - ethambutol 365d if fever|lymphadenopathy|severe_mycobacterial_infection|disseminated_infection_after_bcg|tuberculosis
  avoid: [bcg_vaccine]
  consults: [Allergy and Immunology, Genetic Counseling, Infectious Disease]
  advice: ["Avoid the BCG vaccine, raw eggs and undercooked poultry."]
  return_for: fever, swollen lymph nodes or weight loss
  stay: 6
  course: There was no uncontrolled infection by discharge.
  outlook: controlled
  follow_up: Allergy and Immunology 14d
  progress: Has had no new infection.
  monitor: [hepatic function panel = normal]
  every: 180
  reviews:
    - Has had only minor infections, and weight is on track.
    - No admission or chronic cough since the last visit.
terminal_complement_deficiency:
  admit_if: [fever, pneumonia]
  tests: [blood_culture if fever = growth of Neisseria]
  confirm: {test: ch50, shows: almost no activity, days: 4}
  acute: [ceftriaxone (2 g IV q12h) 7d if fever]
  home: [pneumococcal_vaccine once, meningococcal_vaccine once, penicillin_v|azithromycin long]
  consults: [Allergy and Immunology, Genetic Counseling]
  advice:
    - Any fever is an emergency and needs same-day assessment.
    - Wear a medical alert bracelet, and have siblings tested.
  return_for: fever, headache, a stiff neck or a rash
  stay: 6
  course: There was no uncontrolled infection by discharge.
  outlook: controlled
  follow_up: Allergy and Immunology 21d
  progress: Has had no new infection.
  every: 365
  reviews: ["Has had no serious infection, and boosters are up to date.", Knows the fever plan.]
early_complement_deficiency:
  admit_if: [fever, pneumonia]
  tests: [urinalysis unless proteinuria|hematuria = no protein or blood]
  confirm: {test: ch50, shows: almost no activity, days: 4}
  acute: [ceftriaxone (2 g IV q12h) 7d if fever]
  home:
    - pneumococcal_vaccine once
    - meningococcal_vaccine once
    - penicillin_v|azithromycin long
    - haemophilus_influenzae_type_b_vaccine once
  consults: [Allergy and Immunology, Genetic Counseling]
  advice:
    - Any fever is an emergency and needs same-day assessment.
    - Wear a medical alert bracelet, and have siblings tested.
  return_for: fever, a rash or joint swelling
  stay: 6
  course: There was no uncontrolled infection by discharge.
  outlook: controlled
  follow_up: Allergy and Immunology 21d
  progress: Has had no new infection.
  every: 365
  reviews: ["Has had no serious infection, and boosters are up to date.", Knows the fever plan.]
ipex_syndrome:
  disposition: admit
  admit_if: [fever, pneumonia]
  tests: [flow_cytometry = few regulatory T cells, ige = elevated]
  confirm: {test: genetic_testing, shows: a pathogenic FOXP3 variant, days: 10}
  acute: [normal_saline (IV) once]
  support: ["Nutritional support with an elemental formula, with daily weights and glucose checks."]
  home:
    - tacrolimus 365d
    - trimethoprim_sulfamethoxazole|atovaquone (160-800 mg PO three times weekly) 365d
    - insulin_glargine long if hyperglycemia|diabetes_mellitus
    - emollient long
  avoid: [live_vaccine]
  therapy: [immunosuppression 90d = less diarrhea, allogeneic stem cell transplantation once]
  consults: [Allergy and Immunology, Genetic Counseling, Gastroenterology]
  advice: [Any fever is an emergency and needs same-day assessment., Avoid live vaccines.]
  return_for: fever, cough, a skin abscess or persistent diarrhea
  stay: 21
  course: The stool losses slowed, and weight gain began.
  outlook: controlled
  follow_up: Allergy and Immunology 14d
  progress: Has had no new infection.
  monitor: [complete blood count = stable counts]
  every: 180
  reviews: ["Stools are more formed, and weight is rising.", "The skin is clearer, with no serious infection."]
transplant_rejection:
  tests:
    - immunosuppressant trough level = below the target range
    - doppler_ultrasound = patent graft vessels
    - CMV PCR = negative
  confirm: {test: biopsy|kidney_biopsy|liver_biopsy, shows: acute cellular rejection of the graft, days: 1}
  acute: [methylprednisolone (500 mg IV q24h) 3d]
  support: ["Follow graft function, weight and fluid balance daily."]
  home:
    - prednisone (40 mg PO daily) 7d then 20 mg 14d then 10 mg 14d then 5 mg long
    - tacrolimus long unless cyclosporine
    - mycophenolate long unless azathioprine
    - trimethoprim_sulfamethoxazole|atovaquone (160-800 mg PO three times weekly) 180d
    - valganciclovir (450 mg PO daily) 90d
  avoid: [nsaid, live_vaccine]
  consults: [Transplant Surgery]
  advice: ["Take the transplant medicines at the same times every day, and never miss a dose."]
  return_for: fever, pain over the graft, swelling or shortness of breath
  stay: 6
  course: Graft function improved with treatment.
  outlook: controlled
  follow_up: Transplant Surgery 7d
  progress: Feels better and has missed no doses.
  monitor: [graft function tests = stable, immunosuppressant trough level = in the target range]
  every: 120
  reviews: ["No fever or graft tenderness, and no missed doses.", Weight and blood pressure are steady.]
acute_transplant_rejection:
  confirm: {test: biopsy|kidney_biopsy|liver_biopsy, shows: acute cellular rejection of the graft, days: 1}
  outlook: controlled
chronic_transplant_rejection:
  disposition: home
  tests: [donor-specific antibodies = present, doppler_ultrasound = patent graft vessels]
  confirm: {test: biopsy|kidney_biopsy|liver_biopsy|lung_biopsy, shows: chronic rejection with fibrosis, days: 5}
  acute: []
  home: [tacrolimus long unless cyclosporine, mycophenolate long unless azathioprine]
  therapy: [evaluation for a second transplant 90d = a place on the waiting list]
  stay: 4
  course: Graft function was stable by discharge.
  outlook: persists
  follow_up: Transplant Surgery 14d
  progress: Symptoms are unchanged, and no doses have been missed.
  monitor: [graft function tests = a slow decline, immunosuppressant trough level = in the target range]
  every: 90
  reviews: [Tires more easily but manages daily activities., "No fever, and the wait for a new graft continues."]
hyperacute_transplant_rejection:
  tests: [repeat crossmatch = preformed antibodies against the donor, fibrinogen = adequate]
  acute: [hemodialysis]
  home: [acetaminophen 7d]
  operation: nephrectomy 0d
  operation_note: The mottled, thrombosed graft was removed.
  therapy: [maintenance hemodialysis long]
  consults: [Transplant Surgery, Nephrology]
  advice: [Attend every dialysis session., Another transplant remains possible with a closely matched donor.]
  return_for: fever, wound drainage or shortness of breath
  stay: 8
  course: The circulation was stable after the graft was removed, and dialysis was resumed.
  outlook: persists
  follow_up: Nephrology 7d
  progress: The wound is healing, and dialysis is going smoothly.
  monitor: [potassium = mildly elevated]
  every: 90
  reviews: [Attends dialysis three times a week., "Remains on the transplant list, and mood is improving."]
graft_versus_host_disease:
  tests: [stool tests for infection if diarrhea = negative, CMV PCR = negative]
  confirm: {test: skin_biopsy|biopsy, shows: epithelial apoptosis typical of graft-versus-host disease, days: 2}
  acute: [methylprednisolone (1 mg/kg IV q12h) 5d]
  support: ["Record stool volumes and weight daily, with irradiated blood products only."]
  home:
    - prednisone (60 mg PO daily) 21d then 40 mg 14d then 20 mg 21d then 10 mg 28d then 5 mg 28d
    - tacrolimus 270d unless cyclosporine
    - trimethoprim_sulfamethoxazole|atovaquone (160-800 mg PO three times weekly) 365d
    - acyclovir (400 mg PO BID) 365d
    - fluconazole 120d
  avoid: [live_vaccine]
  consults: [Hematology and Oncology]
  advice:
    - Any fever is an emergency and needs same-day assessment.
    - Protect the skin from the sun, and do not stop the steroid suddenly.
  return_for: fever, worsening diarrhea, jaundice or blistering
  stay: 12
  course: The disease responded to treatment, and oral intake was adequate.
  outlook: controlled
  follow_up: Hematology and Oncology 5d
  progress: The skin is improving, and appetite is better.
  monitor: [hepatic function panel = improved, CMV PCR = negative]
  every: 90
  reviews: ["No new rash, diarrhea or jaundice.", "Has mild dryness of the eyes and mouth, with no skin tightening."]
serum_sickness:
  tests: [urinalysis unless proteinuria|hematuria = no blood or casts, esr = elevated]
  home: [cetirizine 10d, naproxen 7d, prednisone (40 mg PO daily) 7d if fever]
  advice: [The reaction fades within two weeks., The drug that caused it must be avoided.]
  return_for: shortness of breath, facial swelling, dark urine or blistering
  outlook: resolves
  follow_up: Primary Care 7d
  progress: The rash has faded, and the joints are comfortable.
arthus_reaction:
  home: [ibuprofen 3d]
  advice: [Use cold compresses and raise the limb., Leave at least ten years before another dose of the same vaccine.]
  return_for: fever, spreading redness or skin breakdown
  outlook: resolves
  follow_up: Primary Care 7d
  progress: The swelling at the injection site has resolved.
hereditary_angioedema:
  admit_if: [stridor, dyspnea, hoarseness, lip_tongue_swelling]
  tests: [c4 = low]
  confirm: {test: C1 inhibitor level and function, shows: low function, days: 5}
  acute: [c1_esterase_inhibitor_concentrate|icatibant|fresh_frozen_plasma once]
  support: ["Watch the airway closely, with equipment for a difficult intubation at the bedside."]
  home:
    - icatibant (30 mg SC PRN) long unless child
    - c1_esterase_inhibitor_concentrate (20 units/kg IV PRN) long if child
  avoid: [ace_inhibitor, estrogen_therapy, oral_contraceptive, sacubitril_valsartan]
  before_operation: []
  therapy: []
  later: []
  consults: [Allergy and Immunology]
  advice:
    - Treat attacks early, and seek emergency care for any throat symptom.
    - Preventive treatment is needed before dental work or surgery, and relatives should be tested.
  return_for: throat tightness, a change in the voice or severe abdominal pain
  stay: 2
  course: The swelling subsided, and the airway stayed clear.
  outlook: controlled
  follow_up: Allergy and Immunology 14d
  progress: The swelling has resolved, and home treatment was taught.
  monitor: []
  every: 180
  reviews:
    - Had one mild attack that subsided quickly with home treatment.
    - No throat swelling, and the rescue medicine is in date.
vaccine_anaphylaxis:
  admit_if: []
  tests: [tryptase = elevated]
  acute:
    - epinephrine (IM) once
    - normal_saline (IV) once
    - diphenhydramine (IV) 1d
    - albuterol (nebulized) 1d if wheezing
    - supplemental_oxygen if hypoxemia|respiratory_distress
  support: [Monitor the airway and blood pressure overnight for a second wave.]
  home: [epinephrine (0.3 mg IM PRN) long, cetirizine 3d]
  avoid: []
  before_operation: []
  therapy: []
  later: []
  consults: [Allergy and Immunology]
  advice:
    - No further dose of this vaccine should be given before allergy testing.
    - Use of the epinephrine injector was taught.
  return_for: wheezing, throat swelling or faintness
  stay: 1
  course: The reaction resolved and did not recur.
  outlook: resolves
  follow_up: Allergy and Immunology 28d
  progress: Has had no further reaction.
  monitor: [skin testing with the vaccine components = a positive reaction to one component]
  reviews: []
