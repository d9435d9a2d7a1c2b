# Care plans for the diagnoses of ontologies/rheumatology.yaml. Model-written; docs/care.md has the format.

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
knee_osteoarthritis:
  tests: [extremity_x_ray]
  home: [naproxen|acetaminophen 14d unless elderly, acetaminophen long if elderly]
  advice: ['Strengthen the thigh muscles with physical therapy, stay active and keep to a healthy weight.']
  return_for: a hot swollen knee or inability to bear weight
  outlook: persists
  follow_up: Primary Care 42d
  progress: Walking more comfortably, though some pain remains.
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
behcet_disease:
  tests: [ESR, complete blood count, slit_lamp_examination]
  home: [colchicine long, prednisone 28d if uveitis]
  consults: [Rheumatology, Ophthalmology]
  return_for: a red eye, a change in vision, severe headache, a swollen leg or coughing blood
  outlook: controlled
  follow_up: Rheumatology 21d
  progress: The ulcers are healing and are less frequent.
  monitor: [complete blood count]
calcium_pyrophosphate_deposition_disease:
  tests: [extremity_x_ray, calcium, magnesium, ferritin]
  confirm: {test: arthrocentesis, shows: 'rhomboid, weakly positively birefringent crystals', days: 0}
  home: [colchicine|prednisone 7d]
  advice: [Rest and ice the joint during a flare.]
  return_for: fever or a joint that grows hotter or more swollen
  outlook: controlled
  follow_up: Primary Care 14d
  progress: The joint pain and swelling have settled.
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
osteoarthritis:
  home: [acetaminophen long]
  advice: ['Stay active, begin physical therapy and keep to a healthy weight.']
  return_for: a hot swollen joint or a sudden loss of function
  outlook: persists
  follow_up: Primary Care 42d
  progress: Daily activities are easier, though some pain remains.
raynaud_phenomenon:
  tests: [antinuclear antibody, nailfold capillaroscopy]
  home: [nifedipine|amlodipine long unless child|hypotension]
  avoid: [pseudoephedrine, ergotamine, triptan]
  advice: ['Keep the hands and body warm, and avoid nicotine.']
  return_for: a fingertip sore or a finger that stays discolored
  outlook: controlled
  follow_up: Primary Care 42d
  progress: Attacks are fewer and shorter.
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
eosinophilic_granulomatosis_with_polyangiitis:
  admit_if: [respiratory_distress, hemoptysis]
  tests: [complete blood count, ANCA, urinalysis, creatinine, ecg, echocardiography, chest_ct]
  confirm: {test: biopsy|skin_biopsy|lung_biopsy|kidney_biopsy, shows: eosinophilic vasculitis, days: 7}
  home: [prednisone (60 mg PO daily) 56d, cholecalciferol long]
  consults: [Rheumatology]
  advice: [Do not stop the steroid suddenly; the clinic will lower the dose.]
  return_for: chest pain, breathlessness, new weakness or fever
  stay: 5
  outlook: controlled
  follow_up: Rheumatology 14d
  progress: Symptoms have eased and no new organ is involved.
  monitor: [complete blood count, urinalysis]
polymyositis:
  tests: [creatine kinase, myositis antibody panel, TSH, electromyography, chest_x_ray]
  confirm: {test: muscle_biopsy, shows: endomysial inflammation with T cells invading muscle fibers, days: 10}
  home: [prednisone (60 mg PO daily) 56d, cholecalciferol long]
  avoid: [statin]
  consults: [Rheumatology, Physical Therapy]
  advice: [Do not stop the steroid suddenly; the clinic will lower the dose., Keep cancer screening up to date.]
  return_for: trouble swallowing or breathing
  outlook: controlled
  follow_up: Rheumatology 21d
  progress: Strength is slowly returning.
  monitor: [creatine kinase]
antiphospholipid_syndrome:
  tests: [lupus anticoagulant, anticardiolipin and beta-2 glycoprotein antibodies, complete blood count, ANA]
  home: [enoxaparin (40 mg SC daily) long if pregnant unless deep_vein_thrombosis|pulmonary_embolism, warfarin long if deep_vein_thrombosis|pulmonary_embolism, aspirin (81 mg PO daily) long unless deep_vein_thrombosis|pulmonary_embolism|warfarin]
  avoid: [estrogen_therapy, combined_oral_contraceptive, direct_oral_anticoagulant]
  consults: [Hematology and Oncology]
  advice: [The antibody tests must be repeated in 12 weeks., "Anyone who has had a clot needs long-term anticoagulation, with heparin cover until the INR is 2 to 3.", Avoid estrogen and smoking.]
  return_for: leg swelling, chest pain, breathlessness or signs of a stroke
  outlook: controlled
  follow_up: Hematology and Oncology 5d
  progress: There has been no new clot or bleeding.
  monitor: [complete blood count]
systemic_sclerosis:
  tests: [ANA with scleroderma antibodies, creatinine, urinalysis, pulmonary_function_testing, chest_ct, echocardiography]
  home: [nifedipine|amlodipine long if raynaud_phenomenon, omeprazole long if heartburn|dysphagia|gastroesophageal_reflux_disease]
  consults: [Rheumatology]
  advice: [Keep the hands warm and avoid smoking., Check the blood pressure at home several times a week.]
  return_for: a sudden rise in blood pressure, breathlessness or a finger ulcer
  outlook: persists
  follow_up: Rheumatology 21d
  progress: Symptoms are about the same and home pressures are steady.
  monitor: [creatinine]
psoriatic_arthritis:
  tests: [extremity_x_ray, CRP, complete blood count, comprehensive metabolic panel, hepatitis B and C serology]
  home: [naproxen 28d, methotrexate long unless pregnant|cirrhosis|alcohol_use_disorder|chronic_kidney_disease, folic_acid long]
  consults: [Rheumatology]
  advice: [Keep the joints moving and limit alcohol.]
  return_for: a red painful eye, fever or a hot swollen joint
  outlook: controlled
  follow_up: Rheumatology 21d
  progress: The joints are somewhat less stiff.
  monitor: [complete blood count, hepatic function panel]
reactive_arthritis:
  tests: [gonorrhea and chlamydia testing, CRP, HIV test, arthrocentesis if joint_effusion]
  home: [naproxen 28d]
  consults: [Rheumatology]
  advice: ["Any remaining infection needs treatment, as do partners if it was sexually acquired.", Keep the joints moving gently.]
  return_for: a painful eye, blurred vision or fever
  outlook: resolves
  follow_up: Rheumatology 28d
  progress: The joints are less painful and swollen.
granulomatosis_with_polyangiitis:
  tests: [ANCA, urinalysis, creatinine, chest_ct, hepatitis B serology]
  confirm: {test: biopsy|kidney_biopsy|lung_biopsy, shows: necrotizing pauci-immune vasculitis, days: 3}
  acute: [methylprednisolone (1 g IV daily) 3d, rituximab (1000 mg IV once) once]
  home: [prednisone (60 mg PO daily) 56d, trimethoprim_sulfamethoxazole|atovaquone (80-400 mg PO daily) 180d]
  avoid: [nsaid]
  consults: [Rheumatology, Nephrology]
  advice: [Induction infusions continue in the clinic., Do not stop the steroid suddenly.]
  return_for: fever, coughing up blood or less urine
  stay: 8
  course: The inflammation subsided and kidney function was stable.
  outlook: controlled
  follow_up: Rheumatology 7d
  progress: Symptoms have eased, with no sign of infection.
  monitor: [creatinine, urinalysis, complete blood count]
drug_induced_lupus:
  tests: [ANA, antihistone and anti-dsDNA antibodies, complete blood count, urinalysis]
  home: [naproxen 14d]
  avoid: [hydralazine, procainamide, isoniazid, minocycline, quinidine, methyldopa]
  advice: [Do not take the responsible drug again., Symptoms should fade over several weeks.]
  return_for: chest pain or breathlessness
  outlook: resolves
  follow_up: Primary Care 21d
  progress: The symptoms are fading.
fibromyalgia:
  tests: [complete blood count, CRP, TSH]
  home: [duloxetine|amitriptyline long unless child|pregnant]
  consults: [Physical Therapy]
  advice: [Build up aerobic exercise gradually and keep regular sleep hours., The condition does not damage the joints or muscles.]
  outlook: persists
  follow_up: Primary Care 42d
  progress: Pain persists, but sleep and activity are a little better.
scleroderma_renal_crisis:
  disposition: admit
  tests: [basic metabolic panel, urinalysis, complete blood count, peripheral_blood_smear]
  acute: [captopril long]
  support: ["Check the blood pressure hourly, and raise the ACE inhibitor until it is controlled, even if the creatinine rises."]
  home: []
  avoid: [nsaid]
  consults: [Nephrology, Rheumatology]
  stay: 7
  course: The blood pressure came down and kidney function leveled off.
  follow_up: Nephrology 7d
rheumatoid_arthritis:
  tests: [rheumatoid factor and anti-CCP, esr, hepatic function panel]
  home: [methotrexate|hydroxychloroquine long, folic_acid long, naproxen 14d]
  consults: [Rheumatology]
  return_for: fever, mouth ulcers or breathlessness
  outlook: controlled
  follow_up: Rheumatology 28d
  progress: Morning stiffness is shorter and the joints are less swollen.
  monitor: [complete blood count, hepatic function panel]
systemic_lupus_erythematosus:
  tests: [anti-dsDNA and complement, urinalysis, complete blood count]
  home: [hydroxychloroquine long, prednisone (20 mg PO daily) 14d]
  consults: [Rheumatology]
  advice: [Protect the skin from the sun.]
  return_for: fever, chest pain or swelling of the legs
  outlook: controlled
  follow_up: Rheumatology 14d
  progress: The flare has eased.
  monitor: [urinalysis, complete blood count]
gout:
  tests: [uric_acid, creatinine]
  home: [naproxen|prednisone|colchicine 5d]
  advice: ["Limit alcohol, red meat and sweetened drinks."]
  return_for: fever or spreading redness
  outlook: controlled
  follow_up: Primary Care 21d
  progress: The attack has settled.
  monitor: [uric_acid]
ankylosing_spondylitis:
  tests: [pelvic_x_ray, HLA-B27]
  home: [naproxen long]
  consults: [Rheumatology, Physical Therapy]
  return_for: a painful red eye
  outlook: controlled
  follow_up: Rheumatology 42d
  progress: The stiffness is less with daily exercise.
kawasaki_disease:
  tests: [echocardiography, complete blood count]
  acute: [intravenous_immunoglobulin once, aspirin]
  consults: [Cardiology]
  advice: [Low-dose aspirin is to go on for six weeks as Cardiology directs., Live vaccines should wait for 11 months.]
  stay: 4
  course: The fever resolved within two days.
  outlook: resolves
  follow_up: Cardiology 14d
  monitor: [echocardiography]
