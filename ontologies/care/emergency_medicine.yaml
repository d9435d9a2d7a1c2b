# Care plans for the diagnoses of ontologies/emergency_medicine.yaml. Model-written; docs/care.md has the format.

organophosphate_poisoning:
  acute: [atropine (IV) 2d, pralidoxime (IV) 2d]
  support: ["Remove the clothing and wash the skin, and titrate the atropine until the secretions dry."]
  stay: 5
  course: The secretions dried and strength returned.
  outlook: resolves
anticholinergic_toxicity:
  tests: [ecg]
  acute: [lorazepam (IV) once if agitation|seizure, normal_saline 1d]
  support: ["Cardiac monitoring, with cooling and bladder drainage as needed."]
  avoid: [anticholinergic, antihistamine, tricyclic_antidepressant]
  stay: 2
  course: The toxic effects wore off.
traumatic_aortic_injury:
  tests: [ct_angiography, type and crossmatch]
  acute: [esmolol (IV) 2d, fentanyl (IV) 2d]
  operation: aortic_repair 0d
  consults: [Vascular Surgery]
  stay: 10
  follow_up: Vascular Surgery 14d
acetaminophen_overdose:
  tests: [acetaminophen level, hepatic function panel, inr]
  acute: [n_acetylcysteine (IV) 2d]
  support: ["Load the antidote with 150 mg/kg over 1 hour and 50 mg/kg over 4 hours, then infuse it until acetaminophen is undetectable and the liver tests are improving."]
  avoid: [acetaminophen]
  stay: 3
  outlook: resolves
salicylate_poisoning:
  tests: [salicylate level every 2 hours, arterial_blood_gas_analysis]
  acute: [sodium_bicarbonate (IV) 1d]
  support: [Dialyze for confusion or a rising level.]
  avoid: [aspirin]
  outlook: resolves
tricyclic_overdose:
  tests: [ecg]
  acute: [sodium_bicarbonate (IV) 1d]
  support: [Continuous cardiac monitoring until the QRS is narrow.]
  avoid: [tricyclic_antidepressant]
  consults: [Psychiatry]
  stay: 4
  outlook: resolves
methanol_poisoning:
  tests: [serum osmolality, arterial_blood_gas_analysis]
  acute: [fomepizole 2d, hemodialysis, folic_acid]
  consults: [Nephrology, Ophthalmology]
  stay: 5
heat_stroke:
  tests: [creatine kinase, comprehensive metabolic panel, coagulation studies]
  acute: [normal_saline 2d]
  support: ["Cool rapidly with ice water or evaporation, to 39 °C."]
  stay: 4
  course: The temperature and the mental status returned to normal.
  outlook: resolves
hemothorax:
  tests: [chest_x_ray, complete blood count, type and crossmatch]
  acute: [morphine (IV)]
  operation: chest_tube_placement 0d
  consults: [General Surgery]
  stay: 5
  course: The drainage tapered and the tube was removed.
anaphylaxis:
  acute: [epinephrine (IM) once, normal_saline 1d, diphenhydramine (IV) once]
  support: [Observe for a second wave and repeat the epinephrine if it comes.]
  advice: [Carry two epinephrine autoinjectors at all times and avoid the trigger.]
  return_for: swelling of the throat, wheeze or faintness
  stay: 1
  course: The reaction resolved and did not recur.
  outlook: resolves
  follow_up: Allergy and Immunology 21d
  progress: No further reaction.
splenic_injury:
  tests: [fast_examination, hemoglobin every 6 hours, type and crossmatch]
  acute: [lactated_ringer_solution 2d, morphine (IV) 2d]
  operation: splenectomy 0d if hypotension|shock
  consults: [General Surgery]
  advice: [No contact sports for three months.]
  stay: 5
  follow_up: General Surgery 14d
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
facial_fracture:
  tests: [CT of the facial bones]
  home: [acetaminophen 7d]
  consults: [Otolaryngology]
  advice: ['Do not blow the nose, eat soft food and sleep with the head raised.']
  return_for: double or reduced vision, clear nasal drainage or fever
  outlook: resolves
  follow_up: Otolaryngology 5d
  progress: The swelling is going down, and the need for repair was reviewed.
cyanide_poisoning:
  tests: [lactate, arterial_blood_gas_analysis, carboxyhemoglobin, ecg]
  acute: [hydroxocobalamin (5 g IV once) once, normal_saline]
  support: [Give 100% oxygen., "Continuous cardiac monitoring, with lactate every 2 hours until it is normal."]
  home: []
  avoid: [nitroprusside]
  consults: [Poison Control]
  advice: [The antidote can turn the skin and urine red for days.]
  return_for: confusion, tremor or trouble walking
  stay: 4
  course: The acidosis cleared and the circulation stayed stable.
  outlook: resolves
  follow_up: Primary Care 10d
  progress: No delayed neurologic symptoms have appeared.
tyramine_reaction:
  tests: [ecg, troponin, basic metabolic panel]
  acute: [phentolamine|nicardipine (IV) 1d]
  support: [Continuous cardiac and blood pressure monitoring.]
  home: []
  avoid: [maoi, decongestant, stimulant, meperidine]
  advice: ["Avoid aged cheese, cured meat, tap beer and fermented foods while on a monoamine oxidase inhibitor and for two weeks after."]
  return_for: severe headache, chest pain or weakness
  stay: 2
  course: The blood pressure came down and stayed steady.
  outlook: resolves
  follow_up: Primary Care 7d
  progress: There have been no further episodes.
elder_abuse:
  disposition: admit
  tests: [complete blood count, comprehensive metabolic panel, creatine kinase]
  support: [Interview in private and document all injuries., "Assess decision-making capacity, and do not discharge until a safe place is arranged."]
  consults: [Social Work, Adult Protective Services]
  advice: ["A report was made to adult protective services, and a safety plan was reviewed."]
  return_for: any new injury or feeling unsafe
  stay: 3
  course: A safe living arrangement was made with social work.
  outlook: persists
  follow_up: Primary Care 7d
  progress: There are no new injuries, and the safety plan was reviewed.
ace_inhibitor_angioedema:
  support: ["Watch the airway closely, with intubation equipment at the bedside."]
  avoid: [ace_inhibitor]
  return_for: swelling of the tongue or throat
  stay: 1
  course: The swelling subsided.
  outlook: resolves
  follow_up: Primary Care 7d
lead_poisoning:
  confirm: {test: blood lead level, shows: a raised level, days: 2}
  advice: [The source must be found and removed; the health department will inspect., Chelation will depend on the level.]
  return_for: vomiting, drowsiness or a seizure
  outlook: persists
  follow_up: Primary Care 14d
  monitor: [blood lead level]
child_abuse:
  tests: [skeletal_survey if infant|fracture, head_ct if infant]
  advice: [The injuries were documented and reported to child protective services.]
  stay: 3
  outlook: persists
  follow_up: Primary Care 7d
