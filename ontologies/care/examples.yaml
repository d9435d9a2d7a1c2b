# Model-written; not clinically reviewed. Format: docs/care.md
acute_pancreatitis:
  tests:
    - lipase = more than three times the upper limit
    - triglycerides unless hypertriglyceridemia = not high enough to be the cause
    - abdominal_ultrasound = a swollen pancreas with no fluid collection
  acute: [lactated_ringer_solution 2d, hydromorphone|morphine (IV), ondansetron (IV)]
  support: [Start a low-fat diet as soon as it is tolerated.]
  home: [acetaminophen 5d]
  operation: laparoscopic_cholecystectomy 3d if cholelithiasis
  operation_note: The gallbladder held several stones and was removed intact.
  advice: [Eat small low-fat meals and avoid alcohol.]
  return_for: fever, jaundice or worsening pain
  stay: 4
  course: The diet was advanced without difficulty, and no organ failure developed.
  outlook: resolves
  follow_up: Primary Care 14d
  progress: Eating normally again.
colorectal_cancer:
  admit_if: [abdominal_distension]
  tests: [cea = elevated, CT of the chest and abdomen = no distant metastases]
  confirm: {test: colonoscopy, shows: a mass that is adenocarcinoma on biopsy, days: 10}
  operation: colectomy 28d
  operation_note: The segment with the tumor was resected with its lymph nodes, and an anastomosis was made.
  therapy: [adjuvant FOLFOX chemotherapy 168d = no evidence of disease on CT]
  consults: [Hematology and Oncology, General Surgery]
  advice: [First-degree relatives should have early screening colonoscopy.]
  return_for: heavy bleeding, vomiting or inability to pass stool
  stay: 4
  outlook: cured
  follow_up: Hematology and Oncology 21d
  monitor: [cea = normal, CT of the chest and abdomen = no recurrence]
  every: 180
  reviews:
    - Bowel habit is regular, with no bleeding, and weight is steady.
    - Mild tingling in the fingertips remains from treatment and does not limit daily tasks.
    - Surveillance colonoscopy showed a healthy anastomosis and no new polyps.
  when:
    spread:
      tests: [cea = elevated, tumor testing for RAS and mismatch repair = a KRAS mutation with intact mismatch repair]
      operation: null
      therapy: [palliative FOLFOX chemotherapy 168d = a partial response on CT]
      outlook: grave
      survival_months: 24
      monitor: [cea = still elevated]
      reviews: [Tires easily but manages daily activities.]
pancreatic_cancer:
  tests: [ca_19_9 = markedly elevated, abdominal_ct = a pancreatic mass that encases the nearby vessels]
  confirm: {test: endoscopic ultrasound with biopsy, shows: adenocarcinoma of the pancreas, days: 7}
  home: [pancrelipase long]
  operation: ercp 5d if jaundice|conjugated_hyperbilirubinemia = ERCP with biliary stenting
  operation_note: A stent was placed across the narrowed bile duct, with good drainage.
  therapy: [palliative gemcitabine-based chemotherapy 112d = progression on CT]
  later: [oxycodone long, senna long]
  consults: [Hematology and Oncology]
  return_for: fever, vomiting or uncontrolled pain
  outlook: grave
  survival_months: 9
  follow_up: Hematology and Oncology 14d
  progress: Appetite and energy remain poor.
  reviews: [Has lost more weight and rests for much of the day.]
giant_cell_arteritis:
  tests: [esr = markedly elevated, crp = elevated]
  confirm: {test: temporal_artery_biopsy, shows: granulomatous arteritis, days: 5}
  home:
    - prednisone (60 mg PO daily) 28d then 40 mg 28d then 20 mg 56d then 10 mg 120d then 5 mg 180d
    - cholecalciferol 412d
  later: [alendronate 400d]
  consults: [Rheumatology, Ophthalmology]
  return_for: any change in vision
  outlook: controlled
  follow_up: Rheumatology 10d
  progress: Felt much better within days of starting treatment.
  monitor: [esr = normal, crp = normal]
  every: 180
  reviews:
    - No new headache, jaw pain on chewing or change in vision.
    - No shoulder or hip stiffness in the morning, and no arm pain with use.
hemophilia_a:
  admit_if: [bleeding, epistaxis, hematuria, hemarthrosis, joint_swelling]
  tests: [factor VIII inhibitor screen = negative]
  confirm: {test: factor_viii, shows: low factor VIII activity, days: 1}
  acute: [factor_viii_concentrate (25 units/kg IV q12h) 2d]
  later: [factor_viii_concentrate (25 units/kg IV three times weekly) long]
  avoid: [nsaid, antiplatelet]
  consults: [Hematology and Oncology]
  advice: [Avoid contact sports and intramuscular injections., Call the hemophilia team before any procedure or dental work.]
  return_for: any head injury, a swollen joint or bleeding that does not stop
  stay: 2
  course: There was no further bleeding once the factor level was restored.
  outlook: controlled
  follow_up: Hematology and Oncology 7d
  progress: No new bleeding. Home infusion was taught.
  monitor: [factor VIII inhibitor screen = negative]
  every: 365
  reviews:
    - The infusion log shows few missed doses and no joint bleed.
    - One bruise after a knock subsided with an extra dose at home.
    - Stays active with swimming, and dental care is up to date.
asthma:
  admit_if: [respiratory_distress]
  tests: [spirometry unless infant|methacholine_challenge = airflow obstruction that reverses with a bronchodilator]
  acute: [albuterol (nebulized), ipratropium (nebulized), prednisone (40 mg PO daily) 5d]
  home: [albuterol (inhaled) long, fluticasone (inhaled) long]
  avoid: [propranolol, nadolol, timolol]
  advice: [Inhaler technique and a written action plan were reviewed., Avoid smoke and known triggers.]
  return_for: shortness of breath that the rescue inhaler does not relieve
  stay: 2
  course: The bronchodilator treatments were spaced out as the breathing eased.
  outlook: controlled
  follow_up: Primary Care 28d
  progress: Needs the rescue inhaler less than twice a week and sleeps through the night.
  reviews: [No attack has needed urgent care since the last visit., Exercises without limit and uses the inhaler correctly.]
