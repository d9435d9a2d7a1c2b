# Model-written; not clinically reviewed. Format: docs/care.md
acute_pancreatitis:
  tests: [lipase, hepatic function panel, triglycerides, abdominal_ultrasound]
  acute: [lactated_ringer_solution, hydromorphone|morphine (IV), ondansetron (IV)]
  support: [Start a low-fat diet as soon as it is tolerated.]
  home: [acetaminophen 5d]
  operation: laparoscopic_cholecystectomy 3d if cholelithiasis
  operation_note: The gallbladder held several stones and was removed intact.
  advice: [Eat small low-fat meals and avoid alcohol.]
  return_for: fever, jaundice or worsening pain
  stay: 4
  course: The pain settled and the diet was advanced without difficulty.
  outlook: resolves
  follow_up: Primary Care 14d
  progress: Eating normally, with no further abdominal pain.
colorectal_cancer:
  admit_if: [abdominal_distension]
  tests: [complete blood count, cea, CT of the chest and abdomen for staging]
  confirm: {test: colonoscopy, shows: a mass that is adenocarcinoma on biopsy, days: 10}
  operation: colectomy 28d unless multiple_liver_lesions
  operation_note: The segment with the tumor was resected with its lymph nodes, and the bowel was joined.
  consults: [Hematology and Oncology, General Surgery]
  advice: [First-degree relatives should have early screening colonoscopy.]
  return_for: heavy bleeding, vomiting or inability to pass stool
  stay: 4
  outlook: grave
  follow_up: Hematology and Oncology 21d
  progress: Tires easily but manages daily activities.
  monitor: [cea, complete blood count]
asthma:
  admit_if: [respiratory_distress]
  tests: [spirometry unless infant]
  acute: [albuterol (nebulized), ipratropium (nebulized), prednisone (40 mg PO daily) 5d]
  home: [albuterol (inhaled) long, fluticasone (inhaled) long]
  avoid: [propranolol, nadolol, timolol]
  advice: [Inhaler technique and a written action plan were reviewed., Avoid smoke and known triggers.]
  return_for: breathlessness that the rescue inhaler does not relieve
  stay: 2
  course: The wheeze eased and the bronchodilator treatments were spaced out.
  outlook: controlled
  follow_up: Primary Care 28d
  progress: Needs the rescue inhaler less than twice a week and sleeps through the night.
