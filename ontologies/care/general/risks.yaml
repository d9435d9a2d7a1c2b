# What a patient brings to a visit that changes its usual plan. Model-written; not clinically
# reviewed. Format: docs/risks.md. A disease is given by its id or by the start of its ICD-10-CM code.

# Lasting diseases that bear on every admission, operation and pregnancy.
governing: [B20, C, D45, D47, D57, D59.5, D61, D66, D67, D68, D69.1, D69.3, D70, D71, D80.0, D81, D82, D83, D84, E10, E23.0, E25, E26.81, E27.1, E31.2, E71, E72.2, E74.0, E84, G12, G70, G71, I05, I27, I35, I42, I44.2, I45.81, I50, I71, J84, K70.3, K74, M31, M32, M33, M34, N04, N18, Q20, Q21.3, Z94]
# So does any disease that leaves the patient on one of these for good.
governing_drugs: [anticoagulant, immunosuppressant, tnf_inhibitor, methotrexate, systemic_corticosteroid, insulin, lithium, clozapine, antiretroviral, maoi, antiarrhythmic]
# A visit for one of these is an infection.
infections: [A, B, G0, I33, J0, J1, J2, K35, K57, K61, L0, M00, M86, N10, N30, N39.0, N41, N45, N7]

# What the plan of a disease that the patient already has says to `avoid` is withheld, or stopped, if
# it is one of these. Any other such drug is given, with a line that names the risk.
withheld: [nsaid, decongestant, triptan, diphenhydramine, hydroxyzine, oxybutynin, metoclopramide, prochlorperazine, loperamide, tramadol, bupropion, oral_contraceptive, estrogen_therapy, thiazolidinedione, live_vaccine]
# A pregnant patient's own drugs of these kinds end after the birth.
for_pregnancy: [prenatal_vitamin, folic_acid, multivitamin, ferrous_sulfate]

# The tests that a drug needs. `tests` are ordered when it starts and in any emergency, and `level`
# only in an emergency. Office notes give both again once `every` days have passed.
monitoring:
  warfarin: {level: INR, every: 20}
  direct_oral_anticoagulant: {tests: [complete blood count, creatinine], every: 300}
  heparin: {tests: [complete blood count, coagulation studies]}
  low_molecular_weight_heparin: {tests: [complete blood count, creatinine], every: 80}
  azathioprine: &marrow {tests: [complete blood count, hepatic function panel], every: 80}
  mercaptopurine: *marrow
  methotrexate: *marrow
  mycophenolate: *marrow
  leflunomide: *marrow
  sulfasalazine: *marrow
  hydroxyurea: *marrow
  dapsone: *marrow
  tyrosine_kinase_inhibitor: *marrow
  clozapine: {tests: [complete blood count], every: 20}
  tacrolimus: {tests: [creatinine], level: tacrolimus level, every: 80}
  cyclosporine: {tests: [creatinine], level: cyclosporine level, every: 80}
  lithium: {tests: [creatinine], level: lithium level, every: 150}
  digoxin: {tests: [basic metabolic panel], level: digoxin level, every: 300}
  valproate: {tests: [complete blood count, hepatic function panel], level: valproate level, every: 300}
  carbamazepine: {tests: [complete blood count, sodium], level: carbamazepine level, every: 300}
  phenytoin: {level: phenytoin level, every: 300}
  amiodarone: {tests: [hepatic function panel, thyroid-stimulating hormone], every: 150}
  bosentan: {tests: [hepatic function panel], every: 20}
  potassium_sparing_diuretic: &salts {tests: [basic metabolic panel], every: 150}
  loop_diuretic: *salts
  thiazide: &yearly {tests: [basic metabolic panel], every: 330}
  ace_inhibitor: *yearly
  angiotensin_receptor_blocker: *yearly
  vancomycin: &kidneys {tests: [creatinine]}
  aminoglycoside: *kidneys
  tricyclic_antidepressant: {tests: [ECG]}

# A test or procedure with one of these words can cause bleeding, so these drugs are timed around it.
invasive: [biops, lumbar puncture, centesis, colonoscop, upper endoscop, ERCP, aspiration, drainage, chest tube, polypectomy, bronchoscop]
bleeding_drugs: [anticoagulant, clopidogrel, prasugrel, ticagrelor]
# A patient with one of these, or of this age, has the heart assessed before surgery.
heart_diseases: [I05, I06, I2, I3, I42, I44, I47, I48, I49, I50, Z95]
assessed_from_age: 70
# These prevent sudden death, so a patient whom an alert admits has them before going home.
before_discharge: [catheter_ablation, implantable_cardioverter_defibrillator_placement, pacemaker_placement]
# The disease kills without one of these, so old age alone does not rule it out.
at_any_age: [aortic_valve_replacement, pacemaker_placement]
# Home drugs that are held during a medical stay, if the plan does not name them.
held_in_hospital: [metformin, sulfonylurea, sglt2_inhibitor]
held_for_low_pressure: [antihypertensive, diuretic, alpha_blocker]
# Who does a procedure, whichever service leads the care.
operators:
  ercp: Gastroenterology
  variceal_ligation: Gastroenterology
  polypectomy: Gastroenterology
  esophageal_dilation: Gastroenterology
  percutaneous_coronary_intervention: Cardiology
  catheter_ablation: Cardiology
  pacemaker_placement: Cardiology
  cardioversion: Cardiology
  right_heart_catheterization: Cardiology
  ureteral_stent_placement: Urology
  lithotripsy: Urology
  percutaneous_drainage: Interventional Radiology
  transjugular_intrahepatic_portosystemic_shunt: Interventional Radiology

# Emergency treatment, which a steady patient with no acute symptom does not get.
resuscitation: [epinephrine, vasopressor, intravenous_fluids, supplemental_oxygen, blood_product, thrombolytic, antidote, octreotide]
# One of these that is over needs no hospital.
passing: [anaphylaxis, angioedema]

# A result outside these limits, in the lab's own unit, is repeated if no alert deals with it.
rechecked:
  hemoglobin: [10.5, 18.5]
  platelet_count: [120000, 550000]
  leukocyte_count: [3200, 25000]
  sodium: [132, 149]
  potassium: [3.3, 5.3]
  calcium: [8, 10.9]
  creatinine: [0, 1.4]
  alt: [0, 90]
  bilirubin: [0, 2.4]
# Such a result gets no heading of its own in a diagnosis whose code starts with one of these.
explained_by:
  bilirubin: [B15, B16, B17, B18, B19, C22, C23, C24, C25, D55, D56, D57, D58, D59, K65, K7, K80, K83]
  alt: [B15, B16, B17, B18, B19, B27, C22, C24, C25, K7, K80, K83]
  creatinine: [N0, N1]
  hemoglobin: [C9, D46, D5, D6]
  platelet_count: [C9, D46, D47, D6, K70, K74]
  leukocyte_count: [C9, D46, D47, D61, D70]
