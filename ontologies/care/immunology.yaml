# Care plans for the diagnoses of ontologies/immunology.yaml. Model-written; docs/care.md has the format.

hereditary_angioedema:
  tests: [C4 and C1 inhibitor levels]
  acute: [c1_esterase_inhibitor_concentrate|icatibant once]
  avoid: [ace_inhibitor, estrogen_therapy, combined_oral_contraceptive]
  advice: [Carry on-demand treatment and seek care at once for any swelling of the throat.]
  outlook: controlled
  follow_up: Allergy and Immunology 14d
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
chronic_transplant_rejection:
  tests: [immunosuppressant trough levels, donor-specific antibodies, basic metabolic panel]
  confirm: {test: biopsy, shows: fibrosis and chronic injury of the graft, days: 5}
  home: []
  avoid: [nsaid, live_vaccine]
  advice: [Take every dose of the transplant drugs and stay in close touch with the transplant team.]
  return_for: fever, swelling, jaundice or breathlessness
  outlook: persists
  progress: Graft function remains reduced, and the long-term options were discussed.
severe_combined_immunodeficiency:
  tests: [complete blood count, flow_cytometry, immunoglobulin levels, HIV PCR]
  confirm: {test: genetic_testing, shows: a variant that causes severe combined immunodeficiency, days: 14}
  acute: [intravenous_immunoglobulin (400 mg/kg IV once) once]
  support: [Protective isolation., "Give only irradiated, CMV-safe blood products."]
  home: [trimethoprim_sulfamethoxazole long, fluconazole long]
  avoid: [live_vaccine]
  consults: [Allergy and Immunology, Hematology and Oncology]
  advice: [No live vaccines may be given., Immunoglobulin infusions continue monthly until a stem cell transplant.]
  return_for: any fever, cough or diarrhea
  stay: 14
  course: No new infection arose in isolation, and a donor search began.
  outlook: grave
  follow_up: Allergy and Immunology 7d
  progress: Remains in protective isolation while the transplant is arranged.
  monitor: [complete blood count]
chronic_granulomatous_disease:
  admit_if: [fever]
  tests: [complete blood count, CRP]
  confirm: {test: dihydrorhodamine test|flow_cytometry|genetic_testing, shows: a defect of the neutrophil oxidative burst, days: 5}
  home: [trimethoprim_sulfamethoxazole long, itraconazole (200 mg PO daily) long]
  avoid: [bcg_vaccine]
  consults: [Allergy and Immunology]
  advice: ["Avoid mulch, hay and compost.", Interferon gamma and a stem cell transplant will be considered.]
  return_for: any fever, cough or skin abscess
  stay: 7
  outlook: persists
  follow_up: Allergy and Immunology 14d
  progress: There has been no new infection.
  monitor: [complete blood count, hepatic function panel]
hyper_igm_syndrome:
  admit_if: [fever, respiratory_distress]
  tests: [immunoglobulin levels, complete blood count, hepatic function panel]
  confirm: {test: genetic_testing|flow_cytometry, shows: a defect of immunoglobulin class switching, days: 14}
  home: [intravenous_immunoglobulin (400 mg/kg IV monthly) long, trimethoprim_sulfamethoxazole long]
  avoid: [live_vaccine]
  consults: [Allergy and Immunology]
  advice: ["Drink only boiled or filtered water, and take no live vaccines.", A stem cell transplant will be considered.]
  return_for: fever, cough or lasting diarrhea
  outlook: persists
  follow_up: Allergy and Immunology 14d
  progress: There has been no new serious infection.
  monitor: [immunoglobulin levels, complete blood count]
wiskott_aldrich_syndrome:
  tests: [complete blood count, peripheral_blood_smear, immunoglobulin levels]
  confirm: {test: genetic_testing, shows: a pathogenic variant in the WAS gene, days: 21}
  home: [intravenous_immunoglobulin (400 mg/kg IV monthly) long, trimethoprim_sulfamethoxazole long, emollient long]
  avoid: [nsaid, antiplatelet, live_vaccine]
  consults: [Allergy and Immunology, Hematology and Oncology]
  advice: [Protect the head from injury and take no live vaccines., A stem cell transplant will be considered.]
  return_for: fever, bleeding or any head injury
  outlook: persists
  follow_up: Allergy and Immunology 14d
  progress: There has been no serious bleeding or infection.
  monitor: [complete blood count]
