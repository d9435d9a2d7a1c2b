# Care plans for the diagnoses of ontologies/emergency_medicine.yaml. Model-written; not clinically reviewed.
# Format: docs/care.md

drug_overdose:
  tests:
    - ecg = no significant arrhythmia
    - acetaminophen_level = not in the toxic range
    - salicylate_level = not in the toxic range
    - comprehensive metabolic panel = no kidney or liver failure
  acute: [normal_saline]
  support:
    - Continuous cardiac monitoring, with frequent checks of the airway and alertness.
    - Establish before discharge whether the exposure was deliberate.
  consults: [Poison Control, Social Work]
  advice:
    - Medicines and chemicals at home are to be locked away, and the poison control number was given.
  return_for: vomiting, drowsiness, palpitations or any thoughts of self-harm
  stay: 2
  course: The toxic effects wore off under observation.
  outlook: resolves
  follow_up: Primary Care 5d
  progress: Has recovered, with no late effects.
  when:
    self_harm|suicidal_ideation|prior_suicide_attempt|major_depressive_disorder|depressed_mood|life_stressor:
      support:
        - Continuous cardiac monitoring, with frequent checks of the airway and alertness.
        - Establish before discharge whether the exposure was deliberate.
        - One-to-one observation until Psychiatry has assessed the risk of suicide.
      therapy: [cognitive_behavioral_therapy 84d = better coping and no further self-harm]
      consults: [Poison Control, Social Work, Psychiatry]
      advice:
        - A safety plan was reviewed, and the crisis line number was given.
        - Medicines, poisons and firearms at home are to be locked away.
      follow_up: Psychiatry 7d
      progress: Has recovered physically and has no present thoughts of suicide.
    adult:
      consults: [Poison Control, Social Work, Psychiatry]
acetaminophen_overdose:
  tests:
    - acetaminophen_level = undetectable by the end of treatment
    - hepatic function panel = no ongoing rise by the end of treatment
    - inr = no worsening on serial checks
    - creatinine = no worsening on serial checks
    - salicylate_level = not in the toxic range
  acute:
    - n_acetylcysteine (150 mg/kg IV over 1 hour, then by the 21-hour protocol)
    - ondansetron (IV)
  avoid: [acetaminophen]
  return_for: jaundice, confusion, vomiting, bleeding or any thoughts of self-harm
  stay: 3
  course: The antidote was continued until the drug was undetectable and the liver tests were reassuring.
  monitor: [hepatic function panel = normal or nearly so]
  when:
    self_harm|suicidal_ideation|prior_suicide_attempt|major_depressive_disorder|depressed_mood|life_stressor:
      support:
        - Continuous cardiac monitoring, with frequent checks of the airway and alertness.
        - Establish before discharge whether the exposure was deliberate.
        - One-to-one observation until Psychiatry has assessed the risk of suicide.
      therapy: [cognitive_behavioral_therapy 84d = better coping and no further self-harm]
      consults: [Poison Control, Social Work, Psychiatry]
      advice:
        - A safety plan was reviewed, and the crisis line number was given.
        - Medicines, poisons and firearms at home are to be locked away.
      follow_up: Psychiatry 7d
      progress: Has recovered physically and has no present thoughts of suicide.
    adult:
      consults: [Poison Control, Social Work, Psychiatry]
salicylate_poisoning:
  tests:
    - salicylate level every 2 hours = falling with treatment
    - arterial_blood_gas_analysis = a mixed acid-base disturbance
    - basic metabolic panel = no worsening on serial checks
    - acetaminophen_level = not in the toxic range
  acute:
    - sodium_bicarbonate (150 mEq/L IV continuous)
    - activated_charcoal once unless altered_mental_status|somnolence|coma
    - dextrose once if altered_mental_status|confusion
    - potassium_chloride (IV)
    - hemodialysis if altered_mental_status|seizure|pulmonary_edema|coma
  support:
    - Keep the urine pH above 7.5 and the potassium normal.
    - Avoid sedation that would slow the breathing.
    - Establish before discharge whether the exposure was deliberate.
  avoid: [aspirin, bismuth_subsalicylate, acetazolamide]
  stay: 3
  course: The salicylate level fell, and the acid-base balance returned to normal.
  when:
    self_harm|suicidal_ideation|prior_suicide_attempt|major_depressive_disorder|depressed_mood|life_stressor:
      support:
        - Keep the urine pH above 7.5 and the potassium normal.
        - Avoid sedation that would slow the breathing.
        - Establish before discharge whether the exposure was deliberate.
        - One-to-one observation until Psychiatry has assessed the risk of suicide.
      therapy: [cognitive_behavioral_therapy 84d = better coping and no further self-harm]
      consults: [Poison Control, Social Work, Psychiatry]
      advice:
        - A safety plan was reviewed, and the crisis line number was given.
        - Medicines, poisons and firearms at home are to be locked away.
      follow_up: Psychiatry 7d
      progress: Has recovered physically and has no present thoughts of suicide.
    adult:
      consults: [Poison Control, Social Work, Psychiatry]
tricyclic_overdose:
  tests:
    - serial ECGs = a narrowing QRS complex with treatment
    - arterial_blood_gas_analysis = no worsening on serial checks
    - acetaminophen_level = not in the toxic range
  acute: [sodium_bicarbonate (IV), normal_saline, lorazepam (IV) if seizure|agitation]
  support:
    - Continuous cardiac monitoring, with repeat bicarbonate for a QRS over 100 ms and a target pH of 7.50 to 7.55.
    - Seizure precautions.
    - Establish before discharge whether the exposure was deliberate.
  avoid: [tricyclic_antidepressant, physostigmine, flumazenil, procainamide, flecainide]
  stay: 4
  course: The ECG and mental status returned to normal.
  when:
    self_harm|suicidal_ideation|prior_suicide_attempt|major_depressive_disorder|depressed_mood|life_stressor:
      support:
        - Continuous cardiac monitoring, with repeat bicarbonate for a QRS over 100 ms and a target pH of 7.50 to 7.55.
        - Seizure precautions.
        - Establish before discharge whether the exposure was deliberate.
        - One-to-one observation until Psychiatry has assessed the risk of suicide.
      therapy: [cognitive_behavioral_therapy 84d = better coping and no further self-harm]
      consults: [Poison Control, Social Work, Psychiatry]
      advice:
        - A safety plan was reviewed, and the crisis line number was given.
        - Medicines, poisons and firearms at home are to be locked away.
      follow_up: Psychiatry 7d
      progress: Has recovered physically and has no present thoughts of suicide.
    adult:
      consults: [Poison Control, Social Work, Psychiatry]
anticholinergic_toxicity:
  tests:
    - ecg = no significant arrhythmia
    - acetaminophen_level = not in the toxic range
    - creatine_kinase = no severe rhabdomyolysis
    - bladder scan = no significant retention
  acute:
    - lorazepam (IV) if agitation|seizure
    - normal_saline
    - urinary_catheterization if urinary_retention|distended_bladder|inability_to_void
  support:
    - Cardiac monitoring in a quiet room, with cooling for a high temperature.
    - Establish before discharge whether the exposure was deliberate.
  avoid: [diphenhydramine, oxybutynin, amitriptyline, hydroxyzine, benztropine, scopolamine, dicyclomine]
  consults: [Poison Control, Social Work]
  advice:
    - Avoid sedating antihistamines and other drying medicines or plants.
    - The poison control number was given.
  return_for: confusion, fever, palpitations or inability to urinate
  stay: 2
  course: The pulse and mental status returned to normal as the drug wore off.
  outlook: resolves
  follow_up: Primary Care 5d
  progress: Has recovered, with no late effects.
  when:
    self_harm|suicidal_ideation|prior_suicide_attempt|major_depressive_disorder|depressed_mood|life_stressor:
      support:
        - Cardiac monitoring in a quiet room, with cooling for a high temperature.
        - Establish before discharge whether the exposure was deliberate.
        - One-to-one observation until Psychiatry has assessed the risk of suicide.
      therapy: [cognitive_behavioral_therapy 84d = better coping and no further self-harm]
      consults: [Poison Control, Social Work, Psychiatry]
      advice:
        - A safety plan was reviewed, and the crisis line number was given.
        - Medicines, poisons and firearms at home are to be locked away.
      follow_up: Psychiatry 7d
      progress: Has recovered physically and has no present thoughts of suicide.
    adult:
      consults: [Poison Control, Social Work, Psychiatry]
antihistamine_adverse_effect:
  disposition: home
  admit_if: [confusion, altered_mental_status, urinary_retention, inability_to_void, distended_bladder]
  tests: []
  acute: []
  support: []
  home: [loratadine|fexofenadine 30d if allergic_rhinitis|urticaria|sneezing]
  avoid: [diphenhydramine, chlorpheniramine, hydroxyzine, doxylamine, dimenhydrinate, promethazine]
  consults: []
  advice:
    - The symptoms are side effects of a sedating antihistamine.
    - Check the labels of sleep and cold remedies, and do not drive while drowsy.
  return_for: confusion, eye pain or inability to urinate
  stay: 2
  course: The symptoms cleared once the drug was stopped.
  outlook: resolves
  follow_up: Primary Care 10d
  progress: The side effects have resolved.
organophosphate_poisoning:
  tests:
    - red cell cholinesterase activity = reduced
    - ecg = no significant arrhythmia
    - chest_x_ray = no pneumothorax
  acute: [atropine (2 mg IV q5min PRN), pralidoxime (IV), supplemental_oxygen, diazepam (IV) if seizure]
  support:
    - Remove the clothing and wash the skin, with staff in protective equipment.
    - Repeat atropine every 5 minutes, doubling the dose until the lungs are clear, then run it as an infusion.
    - Watch for delayed weakness of the neck and breathing muscles.
    - Establish before discharge whether the exposure was deliberate.
  avoid: [succinylcholine, cholinesterase_inhibitor]
  consults: [Poison Control, Social Work]
  advice:
    - Avoid any further exposure until cleared, and discard contaminated clothing.
    - Lock pesticides away, and wear protective equipment to handle them.
  return_for: weakness, trouble breathing or numbness of the feet
  stay: 5
  course: The secretions dried, and no delayed weakness developed.
  outlook: resolves
  follow_up: Primary Care 5d
  progress: Feels much better and has had no new weakness.
  when:
    self_harm|suicidal_ideation|prior_suicide_attempt|major_depressive_disorder|depressed_mood|life_stressor:
      support:
        - Remove the clothing and wash the skin, with staff in protective equipment.
        - Repeat atropine every 5 minutes, doubling the dose until the lungs are clear, then run it as an infusion.
        - Watch for delayed weakness of the neck and breathing muscles.
        - Establish before discharge whether the exposure was deliberate.
        - One-to-one observation until Psychiatry has assessed the risk of suicide.
      therapy: [cognitive_behavioral_therapy 84d = better coping and no further self-harm]
      consults: [Poison Control, Social Work, Psychiatry]
      advice:
        - A safety plan was reviewed, and the crisis line number was given.
        - Medicines, poisons and firearms at home are to be locked away.
      follow_up: Psychiatry 7d
      progress: Has recovered physically and has no present thoughts of suicide.
carbon_monoxide_poisoning:
  tests: [ecg = no ST elevation, troponin = not rising, lactate = falling with treatment]
  confirm: {test: carboxyhemoglobin, shows: an elevated carboxyhemoglobin level, days: 0}
  acute:
    - supplemental_oxygen (15 L/min inhaled continuous)
    - hyperbaric_oxygen_therapy if loss_of_consciousness|coma|pregnant|seizure|confusion|unresponsiveness
  support:
    - Non-rebreather mask until the carboxyhemoglobin is normal, with a level every 2 hours.
    - Establish before discharge whether the exposure was deliberate.
  consults: [Poison Control, Social Work]
  advice:
    - Do not return to the building until the source has been found and made safe.
    - Install carbon monoxide alarms, and have others who were exposed checked.
  return_for: trouble with memory, mood or walking in the coming weeks
  stay: 2
  course: The carboxyhemoglobin fell to normal, and the symptoms cleared.
  outlook: resolves
  follow_up: Primary Care 14d
  progress: Has recovered, with no late effects.
  when:
    self_harm|suicidal_ideation|prior_suicide_attempt|major_depressive_disorder|depressed_mood|life_stressor:
      support:
        - Non-rebreather mask until the carboxyhemoglobin is normal, with a level every 2 hours.
        - Establish before discharge whether the exposure was deliberate.
        - One-to-one observation until Psychiatry has assessed the risk of suicide.
      therapy: [cognitive_behavioral_therapy 84d = better coping and no further self-harm]
      consults: [Poison Control, Social Work, Psychiatry]
      advice:
        - A safety plan was reviewed, and the crisis line number was given.
        - Medicines, poisons and firearms at home are to be locked away.
      follow_up: Psychiatry 7d
      progress: Has recovered physically and has no present thoughts of suicide.
cyanide_poisoning:
  tests:
    - lactate = markedly elevated
    - arterial_blood_gas_analysis = metabolic acidosis
    - carboxyhemoglobin if fire_exposure|smoke_exposure = falling on oxygen
    - ecg = no ST elevation
  acute:
    - hydroxocobalamin|sodium_thiosulfate (IV) once
    - supplemental_oxygen (15 L/min inhaled continuous)
    - normal_saline
  support:
    - Give the antidote without waiting for a level.
    - Continuous cardiac monitoring, with the lactate checked every 2 hours.
  avoid: [nitroprusside]
  consults: [Poison Control]
  advice: [The antidote turns the skin and urine red for some days.]
  return_for: confusion, tremor, slowness or shortness of breath
  stay: 4
  course: The acidosis cleared after the antidote.
  outlook: resolves
  follow_up: Primary Care 10d
  progress: Has recovered, with no late effects.
  when:
    self_harm|suicidal_ideation|prior_suicide_attempt|major_depressive_disorder|depressed_mood|life_stressor:
      support:
        - Give the antidote without waiting for a level.
        - Continuous cardiac monitoring, with the lactate checked every 2 hours.
        - One-to-one observation until Psychiatry has assessed the risk of suicide.
      therapy: [cognitive_behavioral_therapy 84d = better coping and no further self-harm]
      consults: [Poison Control, Psychiatry]
      advice:
        - A safety plan was reviewed, and the crisis line number was given.
        - Medicines, poisons and firearms at home are to be locked away.
      follow_up: Psychiatry 7d
      progress: Has recovered physically and has no present thoughts of suicide.
methanol_poisoning:
  tests:
    - osmolar_gap = no worsening on serial checks
    - arterial_blood_gas_analysis = metabolic acidosis
    - ecg = no significant arrhythmia
    - acetaminophen_level = not in the toxic range
  confirm: {test: serum methanol level, shows: a toxic concentration, days: 1}
  acute:
    - fomepizole (15 mg/kg IV q12h) 2d
    - sodium_bicarbonate (IV)
    - leucovorin (50 mg IV q6h)
    - hemodialysis
    - thiamine (IV)
  support:
    - Continuous cardiac monitoring, with frequent checks of the airway and alertness.
    - Establish before discharge whether the exposure was deliberate.
  therapy:
    - alcohol relapse prevention counseling 84d if heavy_alcohol_use|alcohol_use_disorder = sustained abstinence
  consults: [Poison Control, Nephrology, Ophthalmology, Social Work]
  advice: [Never drink homemade spirits or solvents., Chemicals at home are to be locked away.]
  return_for: any change in vision, tremor, confusion or any thoughts of self-harm
  stay: 5
  course: The acidosis cleared with the antidote and dialysis.
  outlook: resolves
  follow_up: Primary Care 7d
  progress: Has had no further loss of vision and no new neurologic symptom.
  when:
    self_harm|suicidal_ideation|prior_suicide_attempt|major_depressive_disorder|depressed_mood|life_stressor:
      support:
        - Continuous cardiac monitoring, with frequent checks of the airway and alertness.
        - Establish before discharge whether the exposure was deliberate.
        - One-to-one observation until Psychiatry has assessed the risk of suicide.
      therapy: [cognitive_behavioral_therapy 84d = better coping and no further self-harm]
      consults: [Poison Control, Nephrology, Ophthalmology, Social Work, Psychiatry]
      advice:
        - A safety plan was reviewed, and the crisis line number was given.
        - Medicines, poisons and firearms at home are to be locked away.
      follow_up: Psychiatry 7d
      progress: Has recovered physically and has no present thoughts of suicide.
    adult:
      consults: [Poison Control, Nephrology, Ophthalmology, Social Work, Psychiatry]
ethylene_glycol_poisoning:
  tests:
    - osmolar_gap = no worsening on serial checks
    - arterial_blood_gas_analysis = metabolic acidosis
    - ecg = no significant arrhythmia
    - acetaminophen_level = not in the toxic range
    - calcium = no worsening on serial checks
    - creatinine = no worsening on serial checks
  confirm: {test: serum ethylene glycol level, shows: a toxic concentration, days: 1}
  acute: [fomepizole (15 mg/kg IV q12h) 2d, sodium_bicarbonate (IV), thiamine (IV), pyridoxine, hemodialysis]
  support:
    - Continuous cardiac monitoring, with frequent checks of the airway and alertness.
    - Establish before discharge whether the exposure was deliberate.
  therapy:
    - alcohol relapse prevention counseling 84d if heavy_alcohol_use|alcohol_use_disorder = sustained abstinence
  consults: [Poison Control, Nephrology, Social Work]
  advice: [Antifreeze and other chemicals at home are to be locked away.]
  return_for: less urine, swelling, confusion or any thoughts of self-harm
  stay: 5
  course: The acidosis cleared with the antidote and dialysis.
  outlook: resolves
  follow_up: Nephrology 7d
  progress: Is passing urine normally and feels well.
  monitor: [creatinine = near the baseline]
  when:
    self_harm|suicidal_ideation|prior_suicide_attempt|major_depressive_disorder|depressed_mood|life_stressor:
      support:
        - Continuous cardiac monitoring, with frequent checks of the airway and alertness.
        - Establish before discharge whether the exposure was deliberate.
        - One-to-one observation until Psychiatry has assessed the risk of suicide.
      therapy: [cognitive_behavioral_therapy 84d = better coping and no further self-harm]
      consults: [Poison Control, Nephrology, Social Work, Psychiatry]
      advice:
        - A safety plan was reviewed, and the crisis line number was given.
        - Medicines, poisons and firearms at home are to be locked away.
      follow_up: Psychiatry 7d
      progress: Has recovered physically and has no present thoughts of suicide.
    adult:
      consults: [Poison Control, Nephrology, Social Work, Psychiatry]
isopropanol_poisoning:
  tests: [osmolar_gap = elevated, glucose = no hypoglycemia, methanol and ethylene glycol levels = not detected]
  acute: [normal_saline, thiamine (IV), pantoprazole (IV)]
  support:
    - Continuous cardiac monitoring, with frequent checks of the airway and alertness.
    - Establish before discharge whether the exposure was deliberate.
  consults: [Poison Control, Social Work]
  advice:
    - Medicines and chemicals at home are to be locked away, and the poison control number was given.
  return_for: vomiting, drowsiness, palpitations or any thoughts of self-harm
  stay: 2
  course: The toxic effects wore off under observation.
  outlook: resolves
  follow_up: Primary Care 5d
  progress: Has recovered, with no late effects.
  when:
    self_harm|suicidal_ideation|prior_suicide_attempt|major_depressive_disorder|depressed_mood|life_stressor:
      support:
        - Continuous cardiac monitoring, with frequent checks of the airway and alertness.
        - Establish before discharge whether the exposure was deliberate.
        - One-to-one observation until Psychiatry has assessed the risk of suicide.
      therapy: [cognitive_behavioral_therapy 84d = better coping and no further self-harm]
      consults: [Poison Control, Social Work, Psychiatry]
      advice:
        - A safety plan was reviewed, and the crisis line number was given.
        - Medicines, poisons and firearms at home are to be locked away.
      follow_up: Psychiatry 7d
      progress: Has recovered physically and has no present thoughts of suicide.
    adult:
      consults: [Poison Control, Social Work, Psychiatry]
iron_poisoning:
  tests:
    - iron_level = in the toxic range
    - abdominal_x_ray = no remaining tablets on repeat
    - hepatic function panel = no worsening on serial checks
    - arterial_blood_gas_analysis = no acidosis after treatment
  acute: [deferoxamine (IV) 1d, normal_saline]
  support:
    - Whole-bowel irrigation for tablets seen on the x-ray.
    - Watch for shock and liver injury after any apparent recovery.
    - Establish before discharge whether the exposure was deliberate.
  avoid: [ferrous_sulfate]
  consults: [Poison Control, Social Work]
  advice:
    - Medicines and chemicals at home are to be locked away, and the poison control number was given.
  return_for: vomiting in the coming weeks, black stools or jaundice
  stay: 4
  course: The iron level fell, and no liver failure developed.
  outlook: resolves
  follow_up: Primary Care 5d
  progress: Has recovered, with no late effects.
  when:
    self_harm|suicidal_ideation|prior_suicide_attempt|major_depressive_disorder|depressed_mood|life_stressor:
      support:
        - Whole-bowel irrigation for tablets seen on the x-ray.
        - Watch for shock and liver injury after any apparent recovery.
        - Establish before discharge whether the exposure was deliberate.
        - One-to-one observation until Psychiatry has assessed the risk of suicide.
      therapy: [cognitive_behavioral_therapy 84d = better coping and no further self-harm]
      consults: [Poison Control, Social Work, Psychiatry]
      advice:
        - A safety plan was reviewed, and the crisis line number was given.
        - Medicines, poisons and firearms at home are to be locked away.
      follow_up: Psychiatry 7d
      progress: Has recovered physically and has no present thoughts of suicide.
    adult:
      consults: [Poison Control, Social Work, Psychiatry]
lead_poisoning:
  admit_if: [seizure, altered_mental_status, confusion, somnolence]
  tests:
    - lead_level = elevated
    - complete blood count = mild microcytic anemia
    - ferritin = low normal
    - creatinine = no kidney failure
  confirm: {test: lead_level, shows: an elevated venous lead level, days: 2}
  acute:
    - dimercaprol 5d if seizure|altered_mental_status
    - calcium_disodium_edetate 5d if seizure|altered_mental_status
  home:
    - succimer 19d if abdominal_pain|wrist_drop|foot_drop|basophilic_stippling|gingival_lead_line|constipation|anemia unless pregnant
  consults: [Public Health, Poison Control]
  advice:
    - Stay away from the source of lead until it has been made safe.
    - Others in the household should be tested.
    - Eat a diet rich in iron and calcium.
  return_for: vomiting, drowsiness, a seizure or new weakness
  stay: 6
  course: The lead level fell, and a lead-safe place to stay was confirmed.
  outlook: controlled
  follow_up: Primary Care 14d
  progress: The source of exposure has been addressed.
  monitor: [lead_level = falling]
  reviews:
    - There has been no further exposure and no new symptom.
    - Appetite, energy and concentration are good.
arsenic_poisoning:
  tests:
    - ecg = no worsening on serial checks
    - complete blood count = no worsening on serial checks
    - creatinine = no kidney failure
  confirm: {test: 24-hour urine arsenic, shows: an elevated inorganic arsenic level, days: 3}
  acute: [dimercaprol|succimer 3d, normal_saline]
  support:
    - Continuous cardiac monitoring, with frequent checks of the airway and alertness.
    - Establish before discharge whether the exposure was deliberate.
  home: [succimer 14d]
  consults: [Poison Control, Public Health]
  advice:
    - Avoid the source, and have the drinking water and others in the household tested.
  return_for: numbness, weakness, palpitations or a changing skin lesion
  stay: 5
  course: The heart rhythm stayed stable during chelation.
  outlook: resolves
  follow_up: Primary Care 14d
  progress: Has recovered, with no late effects.
  monitor: [24-hour urine arsenic = falling]
  when:
    self_harm|suicidal_ideation|prior_suicide_attempt|major_depressive_disorder|depressed_mood|life_stressor:
      support:
        - Continuous cardiac monitoring, with frequent checks of the airway and alertness.
        - Establish before discharge whether the exposure was deliberate.
        - One-to-one observation until Psychiatry has assessed the risk of suicide.
      therapy: [cognitive_behavioral_therapy 84d = better coping and no further self-harm]
      consults: [Poison Control, Public Health, Psychiatry]
      advice:
        - A safety plan was reviewed, and the crisis line number was given.
        - Medicines, poisons and firearms at home are to be locked away.
      follow_up: Psychiatry 7d
      progress: Has recovered physically and has no present thoughts of suicide.
mercury_poisoning:
  tests: [urinalysis = no heavy proteinuria, creatinine = no kidney failure]
  confirm: {test: blood and urine mercury levels, shows: an elevated mercury level, days: 4}
  home: [succimer 19d]
  consults: [Poison Control, Public Health]
  advice:
    - Avoid the source, and never vacuum spilled mercury.
    - Others who were exposed should be tested.
  return_for: shortness of breath, worse tremor or decreased urination
  outlook: resolves
  follow_up: Primary Care 21d
  progress: The symptoms are slowly easing.
  monitor: [blood and urine mercury levels = falling]
digoxin_toxicity:
  tests:
    - digoxin_level = above the therapeutic range
    - potassium = no worsening on serial checks
    - magnesium = no severe deficiency
    - creatinine = stable on repeat
    - serial ECGs = no sustained arrhythmia after treatment
  acute: [digoxin_immune_fab once, atropine (IV) if hypotension|syncope|atrioventricular_block]
  support:
    - Continuous cardiac monitoring, with pacing pads at hand.
  avoid: [digoxin]
  consults: [Cardiology, Poison Control]
  advice:
    - Do not restart digoxin, and bring all medicines to the next visit.
  return_for: fainting, palpitations, vomiting or a change in vision
  stay: 3
  course: The rhythm was stable, and the symptoms cleared.
  outlook: resolves
  follow_up: Cardiology 7d
  progress: Has recovered, with no late effects.
  when:
    self_harm|suicidal_ideation|prior_suicide_attempt|major_depressive_disorder|depressed_mood|life_stressor:
      support:
        - Continuous cardiac monitoring, with pacing pads at hand.
        - One-to-one observation until Psychiatry has assessed the risk of suicide.
      therapy: [cognitive_behavioral_therapy 84d = better coping and no further self-harm]
      consults: [Cardiology, Poison Control, Psychiatry]
      advice:
        - A safety plan was reviewed, and the crisis line number was given.
        - Medicines, poisons and firearms at home are to be locked away.
      follow_up: Psychiatry 7d
      progress: Has recovered physically and has no present thoughts of suicide.
lithium_toxicity:
  tests:
    - serial lithium levels = falling with treatment
    - basic metabolic panel = no worsening on serial checks
    - ecg = no significant arrhythmia
    - tsh = normal
  acute: [normal_saline (200 mL/h IV continuous), hemodialysis if seizure|coma|altered_mental_status]
  support:
    - Continuous cardiac monitoring, with frequent checks of the airway and alertness.
    - Establish before discharge whether the exposure was deliberate.
  avoid: [lithium, thiazide, nsaid]
  later: [quetiapine|aripiprazole (100 mg PO nightly) 4d then 300 mg long if bipolar_disorder]
  consults: [Nephrology, Psychiatry, Poison Control]
  advice:
    - Take no lithium unless the psychiatrist restarts it, and stay well hydrated.
  return_for: tremor, unsteadiness, confusion, sleeplessness or any thoughts of self-harm
  stay: 4
  course: The lithium level fell, and the neurologic signs cleared.
  outlook: resolves
  follow_up: Psychiatry 7d
  progress: Has recovered, with no late effects.
beta_blocker_overdose:
  tests:
    - serial ECGs = improving rate and conduction
    - glucose = no worsening on serial checks
    - potassium = no worsening on serial checks
    - acetaminophen_level = not in the toxic range
  acute:
    - atropine (IV)
    - glucagon (5 mg IV once) once
    - normal_saline
    - calcium_gluconate (IV) once
    - norepinephrine 1d if hypotension
  support:
    - Continuous cardiac monitoring, with pacing pads in place.
    - High-dose insulin with dextrose by protocol for shock that does not respond.
    - Establish before discharge whether the exposure was deliberate.
  avoid: [beta_blocker, diltiazem, verapamil]
  stay: 3
  course: The heart rate and blood pressure recovered, and support was withdrawn.
  when:
    self_harm|suicidal_ideation|prior_suicide_attempt|major_depressive_disorder|depressed_mood|life_stressor:
      support:
        - Continuous cardiac monitoring, with pacing pads in place.
        - High-dose insulin with dextrose by protocol for shock that does not respond.
        - Establish before discharge whether the exposure was deliberate.
        - One-to-one observation until Psychiatry has assessed the risk of suicide.
      therapy: [cognitive_behavioral_therapy 84d = better coping and no further self-harm]
      consults: [Poison Control, Social Work, Psychiatry]
      advice:
        - A safety plan was reviewed, and the crisis line number was given.
        - Medicines, poisons and firearms at home are to be locked away.
      follow_up: Psychiatry 7d
      progress: Has recovered physically and has no present thoughts of suicide.
    adult:
      consults: [Poison Control, Social Work, Psychiatry]
calcium_channel_blocker_overdose:
  tests:
    - serial ECGs = improving rate and conduction
    - glucose = no worsening on serial checks
    - potassium = no worsening on serial checks
    - acetaminophen_level = not in the toxic range
  acute: [calcium_gluconate (3 g IV once) once, atropine (IV), normal_saline, norepinephrine 2d]
  support:
    - Continuous cardiac monitoring, with pacing pads in place.
    - High-dose insulin with dextrose by protocol, with hourly glucose and potassium checks.
    - Establish before discharge whether the exposure was deliberate.
  avoid: [calcium_channel_blocker, beta_blocker]
  consults: [Poison Control, Social Work]
  advice:
    - Medicines and chemicals at home are to be locked away, and the poison control number was given.
  return_for: vomiting, drowsiness, palpitations or any thoughts of self-harm
  stay: 3
  course: The heart rate and blood pressure recovered, and support was withdrawn.
  outlook: resolves
  follow_up: Primary Care 5d
  progress: Has recovered, with no late effects.
  when:
    self_harm|suicidal_ideation|prior_suicide_attempt|major_depressive_disorder|depressed_mood|life_stressor:
      support:
        - Continuous cardiac monitoring, with pacing pads in place.
        - High-dose insulin with dextrose by protocol, with hourly glucose and potassium checks.
        - Establish before discharge whether the exposure was deliberate.
        - One-to-one observation until Psychiatry has assessed the risk of suicide.
      therapy: [cognitive_behavioral_therapy 84d = better coping and no further self-harm]
      consults: [Poison Control, Social Work, Psychiatry]
      advice:
        - A safety plan was reviewed, and the crisis line number was given.
        - Medicines, poisons and firearms at home are to be locked away.
      follow_up: Psychiatry 7d
      progress: Has recovered physically and has no present thoughts of suicide.
    adult:
      consults: [Poison Control, Social Work, Psychiatry]
theophylline_toxicity:
  tests:
    - theophylline level every 4 hours = falling with treatment
    - potassium = no worsening on serial checks
    - ecg = no sustained ventricular arrhythmia
  acute:
    - activated_charcoal once unless seizure|altered_mental_status
    - normal_saline
    - lorazepam (IV) if seizure|agitation
    - hemodialysis if seizure|ventricular_tachycardia
  support:
    - Continuous cardiac monitoring, with frequent checks of the airway and alertness.
    - Establish before discharge whether the exposure was deliberate.
  avoid: [theophylline, ciprofloxacin, cimetidine, erythromycin]
  consults: [Poison Control, Social Work]
  advice:
    - Take no more theophylline, and check new medicines with a pharmacist.
  return_for: vomiting, drowsiness, palpitations or any thoughts of self-harm
  stay: 2
  course: The toxic effects wore off under observation.
  outlook: resolves
  follow_up: Primary Care 5d
  progress: Has recovered, with no late effects.
  when:
    self_harm|suicidal_ideation|prior_suicide_attempt|major_depressive_disorder|depressed_mood|life_stressor:
      support:
        - Continuous cardiac monitoring, with frequent checks of the airway and alertness.
        - Establish before discharge whether the exposure was deliberate.
        - One-to-one observation until Psychiatry has assessed the risk of suicide.
      therapy: [cognitive_behavioral_therapy 84d = better coping and no further self-harm]
      consults: [Poison Control, Social Work, Psychiatry]
      advice:
        - A safety plan was reviewed, and the crisis line number was given.
        - Medicines, poisons and firearms at home are to be locked away.
      follow_up: Psychiatry 7d
      progress: Has recovered physically and has no present thoughts of suicide.
phenytoin_toxicity:
  tests:
    - phenytoin_level = above the therapeutic range
    - albumin = normal
    - ecg = no heart block
  acute: [normal_saline]
  support:
    - Fall and seizure precautions, with a daily drug level.
  home: [levetiracetam long if epilepsy|seizure]
  avoid: [phenytoin]
  consults: [Neurology]
  advice:
    - Do not drive until steady, and check new medicines with a pharmacist.
  return_for: a seizure, unsteadiness or confusion
  stay: 2
  course: The toxic effects wore off under observation.
  outlook: resolves
  follow_up: Neurology 10d
  progress: Has recovered, with no late effects.
  when:
    self_harm|suicidal_ideation|prior_suicide_attempt|major_depressive_disorder|depressed_mood|life_stressor:
      support:
        - Fall and seizure precautions, with a daily drug level.
        - One-to-one observation until Psychiatry has assessed the risk of suicide.
      therapy: [cognitive_behavioral_therapy 84d = better coping and no further self-harm]
      consults: [Neurology, Psychiatry]
      advice:
        - A safety plan was reviewed, and the crisis line number was given.
        - Medicines, poisons and firearms at home are to be locked away.
      follow_up: Psychiatry 7d
      progress: Has recovered physically and has no present thoughts of suicide.
local_anesthetic_toxicity:
  tests:
    - serial ECGs = a return to normal conduction
    - arterial_blood_gas_analysis = no acidosis after treatment
  acute: [lipid_emulsion once, supplemental_oxygen, midazolam|lorazepam (IV) once if seizure]
  support:
    - Stop the injection and protect the airway, with continuous cardiac monitoring.
  avoid: [lidocaine, bupivacaine]
  consults: [Anesthesiology]
  advice: [Mention this reaction before any future anesthetic.]
  return_for: palpitations, fainting or a seizure
  stay: 2
  course: The toxic effects wore off under observation.
  outlook: resolves
  follow_up: Primary Care 5d
  progress: Has recovered, with no late effects.
tyramine_reaction:
  tests: [ecg = no ST elevation, troponin = not rising, head_ct if headache = no hemorrhage]
  acute: [phentolamine|nicardipine (IV)]
  support:
    - Check the blood pressure every 15 minutes, with cardiac monitoring.
  avoid: [decongestant, stimulant, meperidine]
  consults: [Psychiatry]
  advice:
    - Avoid aged cheese, cured meat, tap beer and fermented foods during treatment with an MAO inhibitor and for 2 weeks after.
  return_for: a severe headache, chest pain or weakness
  stay: 1
  course: The blood pressure returned to its usual level.
  outlook: resolves
  follow_up: Psychiatry 7d
  progress: Has recovered, with no late effects.
caustic_ingestion:
  tests: [chest_x_ray = no free air]
  confirm: {test: upper_endoscopy, shows: caustic injury of the esophagus, days: 1}
  acute: [pantoprazole (IV), morphine|hydromorphone (IV), normal_saline]
  support:
    - Nothing by mouth until endoscopy, with close watch on the airway.
    - No emetics, charcoal, neutralizing agents or blind tube placement.
    - Establish before discharge whether the exposure was deliberate.
  home: [omeprazole 56d]
  consults: [Gastroenterology, Poison Control, Social Work]
  advice:
    - Medicines and chemicals at home are to be locked away, and the poison control number was given.
  return_for: trouble swallowing, chest pain, fever or vomiting blood
  stay: 5
  course: There was no perforation, and the diet was advanced slowly.
  outlook: resolves
  follow_up: Gastroenterology 21d
  progress: Is swallowing soft food comfortably.
  monitor: [barium_swallow = no stricture]
  when:
    self_harm|suicidal_ideation|prior_suicide_attempt|major_depressive_disorder|depressed_mood|life_stressor:
      support:
        - Nothing by mouth until endoscopy, with close watch on the airway.
        - No emetics, charcoal, neutralizing agents or blind tube placement.
        - Establish before discharge whether the exposure was deliberate.
        - One-to-one observation until Psychiatry has assessed the risk of suicide.
      therapy: [cognitive_behavioral_therapy 84d = better coping and no further self-harm]
      consults: [Gastroenterology, Poison Control, Social Work, Psychiatry]
      advice:
        - A safety plan was reviewed, and the crisis line number was given.
        - Medicines, poisons and firearms at home are to be locked away.
      follow_up: Psychiatry 7d
      progress: Has recovered physically and has no present thoughts of suicide.
    adult:
      consults: [Gastroenterology, Poison Control, Social Work, Psychiatry]
hydrocarbon_poisoning:
  tests: [chest x-ray at 6 hours = mild pneumonitis, ecg = no significant arrhythmia]
  acute: [supplemental_oxygen]
  support:
    - Remove soiled clothing and wash the skin.
    - Continuous oximetry, with no emetics, lavage or charcoal.
    - Establish before discharge whether the exposure was deliberate.
  consults: [Poison Control, Social Work]
  advice:
    - Medicines and chemicals at home are to be locked away, and the poison control number was given.
  return_for: cough, fever or fast breathing
  stay: 2
  course: The toxic effects wore off under observation.
  outlook: resolves
  follow_up: Primary Care 5d
  progress: Has recovered, with no late effects.
  when:
    self_harm|suicidal_ideation|prior_suicide_attempt|major_depressive_disorder|depressed_mood|life_stressor:
      support:
        - Remove soiled clothing and wash the skin.
        - Continuous oximetry, with no emetics, lavage or charcoal.
        - Establish before discharge whether the exposure was deliberate.
        - One-to-one observation until Psychiatry has assessed the risk of suicide.
      therapy: [cognitive_behavioral_therapy 84d = better coping and no further self-harm]
      consults: [Poison Control, Social Work, Psychiatry]
      advice:
        - A safety plan was reviewed, and the crisis line number was given.
        - Medicines, poisons and firearms at home are to be locked away.
      follow_up: Psychiatry 7d
      progress: Has recovered physically and has no present thoughts of suicide.
    adult:
      consults: [Poison Control, Social Work, Psychiatry]
mushroom_poisoning:
  tests:
    - hepatic function panel = no worsening on serial checks
    - inr = no worsening on serial checks
    - creatinine = no worsening on serial checks
  acute: [activated_charcoal once, n_acetylcysteine (IV), normal_saline, penicillin_g (IV) 3d]
  support:
    - Check the glucose and mental status every 4 hours, and keep a liver transplant center informed.
  avoid: [acetaminophen]
  consults: [Poison Control, Gastroenterology]
  advice:
    - Never eat wild mushrooms, and have anyone who shared the meal checked.
  return_for: jaundice, confusion or bleeding
  stay: 7
  course: The liver tests were improving by discharge.
  outlook: resolves
  follow_up: Primary Care 5d
  progress: Has recovered, with no late effects.
  monitor: [hepatic function panel = normal or nearly so]
rodenticide_poisoning:
  tests: [inr = no worsening on serial checks, complete blood count = no worsening on serial checks]
  acute: [vitamin_k (IV) once, prothrombin_complex_concentrate|fresh_frozen_plasma once if bleeding]
  support:
    - Continuous cardiac monitoring, with frequent checks of the airway and alertness.
    - Establish before discharge whether the exposure was deliberate.
  home: [vitamin_k (25 mg PO BID) 90d]
  avoid: [anticoagulant, antiplatelet, nsaid]
  consults: [Poison Control, Social Work]
  advice:
    - Medicines and chemicals at home are to be locked away, and the poison control number was given.
  return_for: any bleeding, black stools or a severe headache
  stay: 4
  course: The INR was corrected, and there was no further bleeding.
  outlook: resolves
  follow_up: Primary Care 5d
  progress: Has recovered, with no late effects.
  monitor: [inr = normal on treatment]
  when:
    self_harm|suicidal_ideation|prior_suicide_attempt|major_depressive_disorder|depressed_mood|life_stressor:
      support:
        - Continuous cardiac monitoring, with frequent checks of the airway and alertness.
        - Establish before discharge whether the exposure was deliberate.
        - One-to-one observation until Psychiatry has assessed the risk of suicide.
      therapy: [cognitive_behavioral_therapy 84d = better coping and no further self-harm]
      consults: [Poison Control, Social Work, Psychiatry]
      advice:
        - A safety plan was reviewed, and the crisis line number was given.
        - Medicines, poisons and firearms at home are to be locked away.
      follow_up: Psychiatry 7d
      progress: Has recovered physically and has no present thoughts of suicide.
    adult:
      consults: [Poison Control, Social Work, Psychiatry]
scombroid_poisoning:
  acute: [diphenhydramine (IV) once, famotidine once]
  home: [cetirizine 2d]
  consults: [Public Health]
  advice: [The reaction came from histamine in spoiled fish and is not an allergy.]
  return_for: wheezing, faintness or swelling of the throat
  outlook: resolves
  follow_up: Primary Care 7d
  progress: The symptoms cleared within a day.
ciguatera_poisoning:
  admit_if: [dehydration, decreased_skin_turgor, sunken_eyes, sunken_fontanelle]
  acute: [normal_saline, ondansetron (IV)]
  home: [gabapentin 14d]
  consults: [Public Health]
  advice:
    - Avoid reef fish, alcohol and nuts for several months, since they can bring the symptoms back.
  return_for: fainting, weakness or trouble breathing
  outlook: resolves
  follow_up: Primary Care 7d
  progress: The abnormal sensations are fading.
tetrodotoxin_poisoning:
  tests: [ecg = no significant arrhythmia, bedside vital capacity = no worsening on serial checks]
  acute: [activated_charcoal once unless vomiting|paralysis|altered_mental_status, normal_saline]
  support:
    - Watch the breathing continuously, and intubate at the first sign of respiratory weakness.
  consults: [Poison Control, Public Health]
  advice:
    - Never eat pufferfish, and have anyone who shared the meal checked.
  return_for: weakness or trouble breathing
  stay: 3
  course: Strength returned fully as the toxin cleared.
  outlook: resolves
  follow_up: Primary Care 5d
  progress: Has recovered, with no late effects.
anaphylaxis:
  tests: [tryptase = elevated]
  acute:
    - epinephrine (0.5 mg IM once) once
    - normal_saline
    - supplemental_oxygen
    - diphenhydramine (IV) once
    - albuterol (nebulized) if wheezing
  support:
    - Keep supine with the legs elevated.
    - Repeat the epinephrine every 5 minutes until the airway and blood pressure recover.
    - Observe overnight for a biphasic reaction.
  home: [epinephrine (0.3 mg IM PRN) long, cetirizine 3d]
  therapy:
    - venom skin testing once if insect_sting = a positive result
    - venom immunotherapy 1095d if insect_sting = no systemic reactions
  consults: [Allergy and Immunology]
  advice:
    - Auto-injector use was taught. Carry two at all times, and call 911 after using one.
    - Avoid the trigger strictly, and wear a medical alert bracelet.
  return_for: recurrent hives or swelling
  stay: 1
  course: The reaction resolved and did not recur.
  outlook: resolves
  follow_up: Allergy and Immunology 28d
  progress: Has had no further reaction and carries the auto-injectors.
angioedema:
  admit_if: [stridor, dyspnea, hoarseness, drooling]
  tests: [c4 = normal]
  acute:
    - diphenhydramine (IV) once
    - methylprednisolone (IV) once
    - epinephrine once if stridor|dyspnea|urticaria
  support:
    - Watch the airway closely, with intubation equipment at the bedside.
  home: [cetirizine 7d]
  avoid: [ace_inhibitor]
  consults: [Allergy and Immunology]
  advice: [Call 911 for any swelling of the tongue or throat.]
  return_for: swelling of the tongue or throat, or trouble breathing
  stay: 1
  course: The swelling subsided.
  outlook: resolves
  follow_up: Primary Care 7d
  progress: Has had no further swelling.
ace_inhibitor_angioedema:
  tests:
    - laryngoscopy if stridor|hoarseness|dyspnea|drooling = supraglottic swelling
    - laryngoscopy unless stridor|hoarseness|dyspnea|drooling = a widely patent airway
  acute: [endotracheal_intubation if stridor]
  home: [amlodipine long if hypertension unless heart_failure]
  avoid: [ace_inhibitor, sacubitril_valsartan]
  consults: [Otolaryngology]
  advice:
    - Never take an ACE inhibitor again.
    - Call 911 for trouble breathing or any swelling of the tongue or throat.
  return_for: any new swelling of the lips or face
food_allergy:
  confirm: {test: food-specific IgE testing, shows: sensitization to the suspected food, days: 7}
  home: [epinephrine (0.3 mg IM PRN) long, cetirizine (10 mg PO daily PRN) 30d]
  consults: [Allergy and Immunology]
  advice:
    - Avoid the food strictly and read labels.
    - A written emergency plan was given, and use of the auto-injector was taught.
  return_for: hives with vomiting, wheezing or swelling of the throat
  outlook: controlled
  follow_up: Allergy and Immunology 28d
  progress: Has avoided the food and had no reaction.
  every: 365
  reviews:
    - No accidental exposure, and the auto-injectors are in date.
    - The emergency plan was reviewed.
insect_sting_reaction:
  home: [cetirizine 5d, ibuprofen|acetaminophen 3d]
  advice: [Use cold packs and raise the part., The swelling peaks at about 2 days.]
  return_for: hives away from the sting, wheezing, faintness or fever
  outlook: resolves
  follow_up: Primary Care 7d
  progress: The swelling has resolved.
vancomycin_infusion_reaction:
  acute: [diphenhydramine (IV) once, famotidine once]
  support:
    - Pause the infusion, and restart it at half the rate once the flushing clears.
  advice:
    - This was a reaction to the speed of the infusion and not an allergy.
    - Future doses should run slowly, after an antihistamine.
  return_for: wheezing, swelling or a blistering rash
  stay: 2
  course: The flushing cleared and did not recur at the slower rate.
  outlook: resolves
  follow_up: Primary Care 14d
  progress: Has had no further reaction.
disulfiram_like_reaction:
  acute: [normal_saline, ondansetron (IV) once]
  advice: [Avoid alcohol with this medicine or for 3 days after the last dose.]
  return_for: chest pain, fainting or persistent vomiting
  outlook: resolves
  follow_up: Primary Care 10d
  progress: Has had no further reaction.
heat_stroke:
  tests:
    - serial creatine kinase = falling after an early peak
    - comprehensive metabolic panel = no worsening on serial checks
    - coagulation studies = no worsening on serial checks
    - ecg = no significant arrhythmia
  acute: [normal_saline 2d, lorazepam (IV) if seizure|agitation]
  support:
    - Cool immediately with ice water or mist and fans, to a core temperature of 39 °C.
    - Record the core temperature continuously and the urine output hourly.
  avoid: [nsaid, diphenhydramine, oxybutynin]
  advice:
    - Avoid heat and hard exercise until cleared, then return gradually with plenty of fluids.
  return_for: confusion, dark urine or decreased urination
  stay: 4
  course: The temperature came down with cooling, and the mental status and organ function recovered.
  outlook: resolves
  follow_up: Primary Care 7d
  progress: Is thinking clearly and regaining stamina.
  monitor: [comprehensive metabolic panel = back to baseline]
heat_exhaustion:
  tests: [basic metabolic panel = no severe electrolyte disturbance]
  acute: [normal_saline]
  advice:
    - Rest somewhere cool for 2 days, and drink fluids with salt.
    - Take breaks in the shade in hot weather.
  return_for: confusion, fainting or dark urine
  stay: 1
  course: The symptoms cleared with cooling and fluids.
  outlook: resolves
  follow_up: Primary Care 7d
  progress: Feels back to normal.
accidental_hypothermia:
  tests:
    - ecg = no ventricular arrhythmia
    - glucose = no hypoglycemia
    - basic metabolic panel = no worsening on serial checks
    - creatine_kinase = no severe rhabdomyolysis
    - tsh = normal
  acute: [normal_saline, thiamine (IV) if heavy_alcohol_use|alcohol_use_disorder|homelessness]
  support:
    - Remove wet clothing, and rewarm the trunk with forced air and warmed fluids.
    - Handle gently, with continuous cardiac and core temperature monitoring.
  consults: [Social Work]
  advice: [Warm shelter and clothing were confirmed before discharge.]
  return_for: confusion, or numb or discolored fingers or toes
  stay: 3
  course: The core temperature returned to normal without a dangerous arrhythmia.
  outlook: resolves
  follow_up: Primary Care 7d
  progress: Has recovered and is keeping warm.
frostbite:
  tests: [bone_scan = patchy distal hypoperfusion]
  acute: [morphine|hydromorphone (IV), tetanus_vaccine once, ibuprofen]
  support:
    - Rewarm in water at 37 to 39 °C, without rubbing.
    - Elevate, and apply loose, dry dressings.
  home: [ibuprofen|acetaminophen 14d]
  therapy: [wound care 42d = good healing]
  consults: [Burn Surgery]
  advice:
    - Protect the injured skin from cold, and avoid nicotine.
  return_for: fever, pus or darkening skin
  stay: 4
  course: Rewarming was completed, and no infection developed.
  outlook: resolves
  follow_up: Burn Surgery 7d
  progress: The skin is healing and is sensitive to cold.
drowning:
  tests:
    - chest_x_ray = mild aspiration
    - arterial_blood_gas_analysis = adequate oxygenation on support
    - ecg = a normal QT interval
  acute: [supplemental_oxygen]
  support: [Continuous oximetry and neurologic checks., Remove wet clothing and rewarm.]
  advice:
    - Water safety was reviewed, including supervision, fences and life jackets.
  return_for: cough, fever or fast breathing
  stay: 2
  course: The breathing improved, and oxygen was weaned.
  outlook: resolves
  follow_up: Primary Care 7d
  progress: Is breathing normally.
electrical_injury:
  tests:
    - ecg = no significant arrhythmia
    - creatine_kinase = falling after an early peak
    - urinalysis = no heavy myoglobinuria
  acute: [lactated_ringer_solution, morphine|hydromorphone (IV), tetanus_vaccine once]
  support:
    - Cardiac monitoring for 24 hours.
    - Check the limb compartments every 2 hours, and keep the urine output brisk.
  home: [acetaminophen 7d]
  consults: [Burn Surgery]
  return_for: dark urine, palpitations, weakness or a change in vision
  stay: 3
  course: The rhythm and kidney function remained stable.
  outlook: resolves
  follow_up: Burn Surgery 7d
  progress: Is healing, with no late neurologic symptom.
acute_mountain_sickness:
  admit_if: [ataxia, crackles]
  home: [acetazolamide|dexamethasone 3d, ibuprofen|acetaminophen 3d]
  advice:
    - Go no higher until the symptoms have resolved, and descend if they worsen.
    - Avoid alcohol and sedatives.
  return_for: shortness of breath at rest, unsteadiness or confusion
  outlook: resolves
  follow_up: Primary Care 7d
  progress: The symptoms have cleared.
high_altitude_pulmonary_edema:
  tests: [chest_x_ray = patchy infiltrates with a normal heart size]
  acute: [supplemental_oxygen (4 L/min inhaled continuous), nifedipine (30 mg PO BID) 3d]
  support:
    - Descend or evacuate to low altitude immediately.
    - Keep warm and at rest, with continuous oximetry.
  avoid: [loop_diuretic]
  advice:
    - Do not go back up until fully recovered, and ascend slowly in future.
  return_for: shortness of breath, cough or confusion
  stay: 2
  course: The breathing recovered with descent and oxygen.
  outlook: resolves
  follow_up: Primary Care 10d
  progress: Is breathing normally at low altitude.
high_altitude_cerebral_edema:
  tests: [glucose = no hypoglycemia, head_ct = no hemorrhage]
  acute: [dexamethasone (4 mg IV q6h), supplemental_oxygen (4 L/min inhaled continuous)]
  support:
    - Descend or evacuate to low altitude immediately.
    - Hourly neurologic checks, with the head elevated.
  avoid: [loop_diuretic]
  advice:
    - Do not go back up until fully recovered, and ascend slowly in future.
  return_for: headache, unsteadiness or confusion
  stay: 3
  course: Alertness and balance recovered with descent and treatment.
  outlook: resolves
  follow_up: Primary Care 10d
  progress: Is thinking clearly and walking steadily.
decompression_sickness:
  tests: [chest_x_ray = no pneumothorax]
  acute: [supplemental_oxygen (15 L/min inhaled continuous), normal_saline, hyperbaric_oxygen_therapy]
  support:
    - Keep the patient lying flat, with neurologic checks before and after recompression.
  advice:
    - No flying for at least 3 days, and no diving until cleared by a diving physician.
  return_for: joint pain, numbness, weakness or shortness of breath
  stay: 2
  course: The symptoms resolved with recompression.
  outlook: resolves
  follow_up: Primary Care 14d
  progress: Has had no return of the symptoms.
acute_radiation_syndrome:
  tests: [serial lymphocyte counts = an early fall, HLA typing]
  acute: [ondansetron (IV), normal_saline, filgrastim 14d, levofloxacin|cefepime 14d]
  support:
    - Survey for contamination, and decontaminate before admission.
    - Protective isolation, with irradiated blood products only.
  consults: [Hematology and Oncology]
  advice: [Avoid crowds and people who are ill until the counts recover.]
  return_for: fever, bleeding or diarrhea
  stay: 21
  course: The blood counts reached their lowest point and began to recover.
  outlook: controlled
  follow_up: Hematology and Oncology 7d
  progress: Is regaining strength, with no fever or bleeding.
  monitor: [complete blood count = improved counts]
  every: 365
  reviews: [Has had no serious infection or bleeding., No new lump or change in vision.]
snakebite:
  tests:
    - coagulation studies = no worsening on serial checks
    - fibrinogen = no worsening on serial checks
    - platelet_count = no worsening on serial checks
    - creatine_kinase = no severe rhabdomyolysis
  acute: [antivenom once, morphine|hydromorphone (IV), tetanus_vaccine once]
  support:
    - Immobilize the limb, and mark the edge of the swelling every 30 minutes.
    - Watch the breathing, and use no tourniquet, ice or incision.
  home: [acetaminophen 7d]
  avoid: [nsaid]
  consults: [Poison Control]
  return_for: bleeding, more swelling, or fever with rash and joint pain
  stay: 2
  course: The effects of the venom stopped advancing after antivenom.
  outlook: resolves
  follow_up: Primary Care 3d
  progress: The limb is recovering, with no bleeding.
  monitor: [coagulation studies = normal]
black_widow_bite:
  tests: [ecg = no ischemic change]
  acute: [morphine|hydromorphone (IV), lorazepam (IV), tetanus_vaccine once]
  support: [Check the blood pressure and breathing every hour.]
  home: [ibuprofen|acetaminophen 7d]
  consults: [Poison Control]
  return_for: worsening cramps, chest pain or trouble breathing
  stay: 1
  course: The cramps and pain subsided.
  outlook: resolves
  follow_up: Primary Care 7d
  progress: The symptoms have resolved.
scorpion_sting:
  tests: [ecg = no ischemic change]
  acute: [fentanyl|morphine (IV), midazolam (IV) once, tetanus_vaccine once]
  support:
    - Watch the airway and secretions, with cardiac monitoring.
  home: [ibuprofen|acetaminophen 7d]
  consults: [Poison Control]
  return_for: drooling, jerking or trouble breathing
  stay: 1
  course: The effects of the venom wore off.
  outlook: resolves
  follow_up: Primary Care 7d
  progress: The symptoms have resolved.
brown_recluse_bite:
  tests: [complete blood count = no hemolysis]
  home: [acetaminophen 7d, tetanus_vaccine once]
  advice:
    - Clean the wound daily, use cool packs and raise the part.
  return_for: fever, dark urine or a spreading wound
  outlook: resolves
  follow_up: Primary Care 3d
  progress: The wound has stopped enlarging.
animal_bite:
  admit_if: [fever, lymphangitis]
  acute: [ampicillin_sulbactam|levofloxacin (IV) if fever|lymphangitis]
  home:
    - amoxicillin_clavulanate|doxycycline 5d
    - tetanus_vaccine once
    - rabies_immune_globulin once if bat_exposure
    - rabies_vaccine once if bat_exposure
  therapy: [the rabies vaccine series 14d if bat_exposure]
  consults: [Public Health]
  advice:
    - The wound was irrigated and left open.
    - The bite was reported so that the animal's rabies risk can be established.
  return_for: spreading redness, pus, fever or pain on moving a joint
  outlook: resolves
  follow_up: Primary Care 2d
  progress: The wound is clean, with no sign of spreading infection.
laceration:
  acute: [laceration_repair]
  home: [acetaminophen 3d, tetanus_vaccine once]
  advice: [Keep the wound clean and dry for 2 days.]
  return_for: redness, pus, fever or numbness
  outlook: resolves
  follow_up: Primary Care 10d
  progress: The wound has closed, with no infection.
thermal_burn:
  tests:
    - basic metabolic panel = no worsening on serial checks
    - carboxyhemoglobin if fire_exposure|smoke_exposure = falling on oxygen
  acute:
    - lactated_ringer_solution
    - morphine|hydromorphone (IV)
    - tetanus_vaccine once
    - bacitracin
    - enoxaparin|heparin (40 mg SC daily) unless child|anticoagulant
  support:
    - Map the burned area, and titrate fluids to the urine output.
    - Keep the patient warm, with daily dressings and early feeding.
    - Check the circulation beyond any circumferential burn every hour.
  home: [acetaminophen 10d, oxycodone 5d unless child, bacitracin 14d]
  operation: skin_graft 4d if fire_exposure
  operation_note: The deep burn was excised and covered with split-thickness skin grafts.
  therapy: [scar and range-of-motion therapy 84d = good motion]
  consults: [Burn Surgery, Occupational Therapy]
  advice:
    - Change the dressings daily, and protect the healed skin from the sun.
  return_for: fever, spreading redness or a foul-smelling wound
  stay: 10
  course: The wounds stayed clean and began to heal.
  outlook: resolves
  follow_up: Burn Surgery 7d
  progress: The burns are healing, with no infection.
burn_of_trunk:
  outlook: resolves
burn_of_upper_limb:
  disposition: home
  admit_if: [fire_exposure]
  tests: []
  acute: [morphine|hydromorphone (IV), lactated_ringer_solution if fire_exposure]
  home: [acetaminophen 7d, ibuprofen 5d, bacitracin 14d, tetanus_vaccine once]
  therapy: []
  consults: [Burn Surgery]
  advice:
    - The burn was cooled, cleaned and dressed.
    - Change the dressing daily, raise the limb and keep the joints moving.
  stay: 5
  follow_up: Burn Surgery 3d
burn_of_lower_limb:
  disposition: home
  admit_if: [fire_exposure]
  tests: []
  acute: [morphine|hydromorphone (IV), lactated_ringer_solution if fire_exposure]
  support:
    - Map the burned area, and titrate fluids to the urine output.
    - Keep the patient warm, with daily dressings and early feeding.
    - Check the circulation beyond any circumferential burn every hour.
  home: [acetaminophen 7d, ibuprofen 5d, bacitracin 14d, tetanus_vaccine once]
  operation: skin_graft 4d if fire_exposure
  operation_note: The deep burn was excised and covered with split-thickness skin grafts.
  therapy: []
  consults: [Burn Surgery]
  advice:
    - The burn was cooled, cleaned and dressed.
    - Change the dressing daily, raise the limb and keep the joints moving.
  return_for: fever, spreading redness or a foul-smelling wound
  stay: 5
  course: The wounds stayed clean and began to heal.
  outlook: resolves
  follow_up: Burn Surgery 3d
  progress: The burns are healing, with no infection.
burn_of_hand:
  disposition: home
  admit_if: [fire_exposure]
  tests: []
  acute: [morphine|hydromorphone (IV), lactated_ringer_solution if fire_exposure]
  support:
    - Map the burned area, and titrate fluids to the urine output.
    - Keep the patient warm, with daily dressings and early feeding.
    - Check the circulation beyond any circumferential burn every hour.
  home: [acetaminophen 7d, ibuprofen 5d, bacitracin 14d, tetanus_vaccine once]
  operation: skin_graft 4d if fire_exposure
  operation_note: The deep burn was excised and covered with split-thickness skin grafts.
  therapy: [hand therapy 28d = full motion]
  consults: [Burn Surgery]
  advice:
    - The burn was cooled, cleaned and dressed.
    - Change the dressing daily, raise the limb and keep the joints moving.
  return_for: fever, spreading redness or a foul-smelling wound
  stay: 5
  course: The wounds stayed clean and began to heal.
  outlook: resolves
  follow_up: Burn Surgery 3d
  progress: The burns are healing, with no infection.
chemical_burn:
  disposition: admit
  tests: [basic metabolic panel = no electrolyte disturbance, calcium = normal, ecg = a normal QT interval]
  acute: [morphine|hydromorphone (IV), tetanus_vaccine once, bacitracin]
  support:
    - Remove the clothing, brush off any powder and irrigate with water for at least 30 minutes.
    - Reassess the depth of the burn the next day.
  home: [acetaminophen 7d, bacitracin 14d]
  consults: [Burn Surgery, Poison Control]
  advice:
    - Change the dressing daily, and wear protective equipment with chemicals.
  return_for: fever, spreading redness or deepening pain
  stay: 2
  course: The burn did not deepen after irrigation.
  outlook: resolves
  follow_up: Burn Surgery 5d
  progress: The burn is healing, with no infection.
smoke_inhalation_injury:
  tests:
    - carboxyhemoglobin = normal after oxygen
    - lactate = falling with treatment
    - chest_x_ray = no pneumothorax
    - bronchoscopy = soot and inflammation of the airway
  acute:
    - supplemental_oxygen (15 L/min inhaled continuous)
    - endotracheal_intubation if stridor|hoarseness|airway_soot|coma|unresponsiveness
    - albuterol (nebulized)
    - hydroxocobalamin once if altered_mental_status|coma|hypotension
  support:
    - Watch the airway continuously, with humidified oxygen and frequent suctioning.
  consults: [Burn Surgery, Pulmonology]
  advice:
    - Avoid smoke, and fit smoke alarms at home.
  return_for: shortness of breath, hoarseness or fever
  stay: 7
  course: The airway swelling subsided, and oxygen was weaned.
  outlook: resolves
  follow_up: Pulmonology 21d
  progress: The breathing is nearly back to normal.
multiple_trauma:
  tests:
    - fast_examination = no pericardial fluid
    - CT of the head, spine, chest, abdomen and pelvis = no further injury
    - type and crossmatch = compatible units available
    - serial hemoglobin = stable after resuscitation
  acute:
    - morphine|hydromorphone (IV)
    - lactated_ringer_solution
    - packed_red_blood_cells once if hypotension|shock
    - tranexamic_acid (IV) once if hypotension|shock
    - tetanus_vaccine once
  support:
    - Full trauma survey, with the cervical spine immobilized and two large-bore IV lines.
    - Keep the patient warm, and repeat the survey the next day.
    - Compression devices on the legs.
  home: [acetaminophen 10d, oxycodone 5d unless child]
  therapy: [physical_therapy 84d = independent daily activity]
  consults: [Trauma Surgery, Physical Therapy]
  advice: [No driving or lifting until cleared.]
  return_for: fever, shortness of breath, leg swelling or worsening pain
  stay: 10
  course: The injuries were stabilized, and mobilization was begun.
  outlook: resolves
  follow_up: Trauma Surgery 14d
  progress: Is regaining strength, and the pain is improving.
blunt_abdominal_trauma:
  tests:
    - fast_examination = no pericardial fluid
    - abdominal_ct unless hypotension|shock = a laceration with no active bleeding
    - type and crossmatch = compatible units available
    - serial hemoglobin = stable after resuscitation
  acute:
    - morphine|hydromorphone (IV)
    - lactated_ringer_solution
    - packed_red_blood_cells once if hypotension|shock
    - tranexamic_acid (IV) once if hypotension|shock
  support:
    - Nothing by mouth, with two large-bore IV lines and serial abdominal examinations.
  home: [acetaminophen 10d, oxycodone 5d unless child]
  avoid: [anticoagulant, nsaid]
  operation: laparotomy 0d if hypotension|shock|peritoneal_signs|rebound_tenderness|abdominal_rigidity
  operation_note: The abdomen was packed and explored, and the bleeding was controlled.
  consults: [Trauma Surgery]
  advice: [No contact sports or heavy lifting for 8 weeks.]
  return_for: worsening abdominal pain, faintness, vomiting or fever
  stay: 5
  course: The hemoglobin stabilized, and the diet was advanced.
  outlook: resolves
  follow_up: Trauma Surgery 14d
  progress: Is eating normally, and the pain is improving.
splenic_injury:
  tests:
    - fast_examination unless abdominal_ct = no pericardial fluid
    - abdominal_ct unless hypotension|shock = a splenic laceration
    - type and crossmatch = compatible units available
    - serial hemoglobin = stable after resuscitation
  acute:
    - morphine|hydromorphone (IV)
    - lactated_ringer_solution
    - packed_red_blood_cells once if hypotension|shock
    - tranexamic_acid (IV) once if hypotension|shock
  support:
    - Nothing by mouth, with two large-bore IV lines and serial abdominal examinations.
  home: [acetaminophen 10d, oxycodone 5d unless child]
  avoid: [anticoagulant, nsaid]
  operation: splenectomy 0d if hypotension|shock|peritoneal_signs|rebound_tenderness|abdominal_rigidity
  operation_note: The spleen was torn and bleeding and was removed.
  consults: [Trauma Surgery]
  advice: [No contact sports or heavy lifting for 8 weeks.]
  return_for: worsening abdominal pain, faintness, vomiting or fever
  stay: 5
  course: The hemoglobin stabilized, and the diet was advanced.
  outlook: resolves
  follow_up: Trauma Surgery 14d
  progress: Is eating normally, and the pain is improving.
liver_laceration:
  tests:
    - fast_examination = no pericardial fluid
    - abdominal_ct unless hypotension|shock = a laceration with no active bleeding
    - type and crossmatch = compatible units available
    - serial hemoglobin = stable after resuscitation
  acute:
    - morphine|hydromorphone (IV)
    - lactated_ringer_solution
    - packed_red_blood_cells once if hypotension|shock
    - tranexamic_acid (IV) once if hypotension|shock
  support:
    - Nothing by mouth, with two large-bore IV lines and serial abdominal examinations.
  home: [acetaminophen 10d, oxycodone 5d unless child]
  avoid: [anticoagulant, nsaid]
  operation: laparotomy 0d if hypotension|shock|peritoneal_signs|rebound_tenderness|abdominal_rigidity
  operation_note: The liver laceration was packed and sutured, and the bleeding was controlled.
  consults: [Trauma Surgery]
  advice: [No contact sports or heavy lifting for 8 weeks.]
  return_for: worsening abdominal pain, faintness, jaundice or black stools
  stay: 5
  course: The hemoglobin stabilized, and the diet was advanced.
  outlook: resolves
  follow_up: Trauma Surgery 14d
  progress: Is eating normally, and the pain is improving.
duodenal_hematoma:
  tests: [lipase = no major pancreatic injury]
  confirm: {test: abdominal_ct, shows: a hematoma of the duodenal wall with no perforation, days: 0}
  acute: [nasogastric_tube_placement, normal_saline, morphine|hydromorphone (IV)]
  support:
    - Nothing by mouth, with gastric suction and parenteral nutrition until the obstruction clears.
  home: [acetaminophen 10d, oxycodone 5d unless child]
  avoid: [anticoagulant, nsaid]
  consults: [Trauma Surgery]
  advice: [No contact sports or heavy lifting for 8 weeks.]
  return_for: worsening abdominal pain, faintness, vomiting or fever
  stay: 10
  course: The obstruction cleared, and the diet was advanced.
  outlook: resolves
  follow_up: Trauma Surgery 14d
  progress: Is eating normally, and the pain is improving.
pancreatic_injury:
  tests: [lipase = elevated, mrcp = an intact main duct]
  confirm: {test: abdominal_ct, shows: injury of the pancreas, days: 0}
  acute:
    - morphine|hydromorphone (IV)
    - lactated_ringer_solution
    - packed_red_blood_cells once if hypotension|shock
    - tranexamic_acid (IV) once if hypotension|shock
  support:
    - Nothing by mouth, with two large-bore IV lines and serial abdominal examinations.
  home: [acetaminophen 10d, oxycodone 5d unless child]
  avoid: [anticoagulant, nsaid]
  operation: laparotomy 0d if hypotension|shock|peritoneal_signs|rebound_tenderness|abdominal_rigidity
  operation_note: The injured pancreas was debrided and widely drained.
  consults: [Trauma Surgery]
  advice: [No contact sports or heavy lifting for 8 weeks.]
  return_for: worsening abdominal pain, faintness, vomiting or fever
  stay: 8
  course: The pain subsided, and the diet was advanced.
  outlook: resolves
  follow_up: Trauma Surgery 14d
  progress: Is eating normally, and the pain is improving.
  monitor: [abdominal_ultrasound = no pseudocyst]
bowel_injury:
  tests:
    - fast_examination = no pericardial fluid
    - abdominal_ct unless hypotension|shock = a laceration with no active bleeding
    - type and crossmatch = compatible units available
    - serial hemoglobin = stable after resuscitation
  acute:
    - morphine|hydromorphone (IV)
    - lactated_ringer_solution
    - packed_red_blood_cells once if hypotension|shock
    - tranexamic_acid (IV) once if hypotension|shock
    - piperacillin_tazobactam|meropenem (IV) 2d
  support:
    - Nothing by mouth, with two large-bore IV lines and serial abdominal examinations.
  home: [acetaminophen 10d, oxycodone 5d unless child]
  avoid: [anticoagulant, nsaid]
  operation: laparotomy 0d
  operation_note: The injured bowel was repaired, and the abdomen was washed out.
  consults: [Trauma Surgery]
  advice: [No contact sports or heavy lifting for 8 weeks.]
  return_for: worsening abdominal pain, faintness, vomiting or fever
  stay: 7
  course: Bowel function returned, and the diet was advanced.
  outlook: resolves
  follow_up: Trauma Surgery 14d
  progress: Is eating normally, and the pain is improving.
diaphragmatic_rupture:
  tests: [type and crossmatch = compatible units available]
  confirm: {test: chest_ct, shows: a tear of the diaphragm with herniation of abdominal organs, days: 0}
  acute:
    - morphine|hydromorphone (IV)
    - lactated_ringer_solution
    - packed_red_blood_cells once if hypotension|shock
    - tranexamic_acid (IV) once if hypotension|shock
    - nasogastric_tube_placement
  support:
    - Nothing by mouth, with two large-bore IV lines and serial abdominal examinations.
  home: [acetaminophen 10d, oxycodone 5d unless child]
  avoid: [anticoagulant, nsaid]
  operation: laparotomy 0d = repair of the diaphragm
  operation_note: The herniated organs were returned to the abdomen, and the diaphragm was repaired.
  consults: [Trauma Surgery]
  advice: [No contact sports or heavy lifting for 8 weeks.]
  return_for: shortness of breath, vomiting, fever or worsening pain
  stay: 7
  course: The lung re-expanded, and the diet was advanced.
  outlook: resolves
  follow_up: Trauma Surgery 14d
  progress: Is eating normally, and the pain is improving.
  monitor: [chest_x_ray = an intact diaphragm]
stab_wound:
  tests:
    - type and crossmatch = compatible units available
    - ct_angiography unless hypotension|shock = no further vascular injury
  acute:
    - morphine|hydromorphone (IV)
    - lactated_ringer_solution
    - packed_red_blood_cells once if hypotension|shock
    - tranexamic_acid (IV) once if hypotension|shock
    - cefazolin|clindamycin (IV) 1d
    - tetanus_vaccine once
  support:
    - Control bleeding with direct pressure, with two large-bore IV lines.
    - Repeat the examination of the wound and the circulation every 2 hours.
  home: [acetaminophen 10d, oxycodone 5d unless child]
  operation: debridement 0d = wound exploration
  operation_note: The wound was explored, the bleeding was controlled, and damaged tissue was removed.
  consults: [Trauma Surgery, Social Work]
  advice: [Safety after discharge and support for traumatic stress were discussed.]
  return_for: bleeding, fever, shortness of breath or worsening pain
  stay: 4
  course: There was no further bleeding or sign of infection.
  outlook: resolves
  follow_up: Trauma Surgery 10d
  progress: The wounds are healing, with no infection.
gunshot_wound:
  tests:
    - type and crossmatch = compatible units available
    - ct_angiography unless hypotension|shock = no further vascular injury
  acute:
    - morphine|hydromorphone (IV)
    - lactated_ringer_solution
    - packed_red_blood_cells once if hypotension|shock
    - tranexamic_acid (IV) once if hypotension|shock
    - cefazolin|clindamycin (IV) 1d
    - tetanus_vaccine once
  support:
    - Control bleeding with direct pressure, with two large-bore IV lines.
    - Repeat the examination of the wound and the circulation every 2 hours.
  home: [acetaminophen 10d, oxycodone 5d unless child]
  operation: debridement 0d = wound exploration
  operation_note: The wound was explored, the bleeding was controlled, and damaged tissue was removed.
  consults: [Trauma Surgery, Social Work]
  advice: [Safety after discharge and support for traumatic stress were discussed.]
  return_for: bleeding, fever, shortness of breath or worsening pain
  stay: 4
  course: There was no further bleeding or sign of infection.
  outlook: resolves
  follow_up: Trauma Surgery 10d
  progress: The wounds are healing, with no infection.
penetrating_abdominal_injury:
  tests: [type and crossmatch = compatible units available, chest_x_ray = no tension pneumothorax]
  acute:
    - morphine|hydromorphone (IV)
    - lactated_ringer_solution
    - packed_red_blood_cells once if hypotension|shock
    - tranexamic_acid (IV) once if hypotension|shock
    - cefoxitin|meropenem (IV) 1d
    - tetanus_vaccine once
  support:
    - Control bleeding with direct pressure, with two large-bore IV lines.
    - Repeat the examination of the wound and the circulation every 2 hours.
  home: [acetaminophen 10d, oxycodone 5d unless child]
  operation: laparotomy 0d
  operation_note: The abdomen was explored, the bleeding was controlled, and the injured organs were repaired.
  consults: [Trauma Surgery, Social Work]
  advice: [Safety after discharge and support for traumatic stress were discussed.]
  return_for: bleeding, fever, shortness of breath or worsening pain
  stay: 7
  course: There was no further bleeding or sign of infection.
  outlook: resolves
  follow_up: Trauma Surgery 10d
  progress: The wounds are healing, with no infection.
penetrating_chest_injury:
  tests:
    - type and crossmatch = compatible units available
    - fast_examination = no pericardial blood
    - chest_x_ray = a well-placed chest tube
  acute:
    - morphine|hydromorphone (IV)
    - lactated_ringer_solution
    - packed_red_blood_cells once if hypotension|shock
    - tranexamic_acid (IV) once if hypotension|shock
    - cefazolin|clindamycin (IV) 1d
    - tetanus_vaccine once
    - supplemental_oxygen
  support:
    - Control bleeding with direct pressure, with two large-bore IV lines.
    - Repeat the examination of the wound and the circulation every 2 hours.
  home: [acetaminophen 10d, oxycodone 5d unless child]
  operation: chest_tube_placement 0d
  operation_note: A chest tube was placed away from the wound and drained air and blood.
  consults: [Trauma Surgery, Social Work]
  advice: [Safety after discharge and support for traumatic stress were discussed.]
  return_for: bleeding, fever, shortness of breath or worsening pain
  stay: 5
  course: The lung re-expanded, and the tube was removed.
  outlook: resolves
  follow_up: Trauma Surgery 10d
  progress: The wounds are healing, with no infection.
penetrating_neck_injury:
  tests:
    - type and crossmatch = compatible units available
    - ct_angiography unless hypotension|shock = no further vascular injury
  acute:
    - morphine|hydromorphone (IV)
    - lactated_ringer_solution
    - packed_red_blood_cells once if hypotension|shock
    - tranexamic_acid (IV) once if hypotension|shock
    - cefazolin|clindamycin (IV) 1d
    - tetanus_vaccine once
  support:
    - Watch the airway continuously, and control bleeding with direct pressure.
    - Nothing by mouth.
  home: [acetaminophen 10d, oxycodone 5d unless child]
  operation: debridement 0d = neck exploration
  operation_note: The neck was explored, and the injured structures were repaired.
  consults: [Trauma Surgery, Social Work]
  advice: [Safety after discharge and support for traumatic stress were discussed.]
  return_for: bleeding, fever, shortness of breath or worsening pain
  stay: 4
  course: There was no further bleeding or sign of infection.
  outlook: resolves
  follow_up: Trauma Surgery 10d
  progress: The wounds are healing, with no infection.
penetrating_cardiac_injury:
  tests: [type and crossmatch = compatible units available, fast_examination = blood in the pericardium]
  acute:
    - morphine|hydromorphone (IV)
    - lactated_ringer_solution
    - packed_red_blood_cells once if hypotension|shock
    - tranexamic_acid (IV) once if hypotension|shock
    - cefazolin|clindamycin (IV) 1d
    - tetanus_vaccine once
  support:
    - Go directly to the operating room, with the massive transfusion protocol active.
  home: [acetaminophen 10d, oxycodone 5d unless child]
  operation: thoracotomy 0d
  operation_note: The pericardium was opened, the clot was removed, and the cardiac wound was sutured.
  consults: [Cardiothoracic Surgery, Social Work]
  advice: [Safety after discharge and support for traumatic stress were discussed.]
  return_for: bleeding, fever, shortness of breath or worsening pain
  stay: 8
  course: The circulation was stable after repair.
  outlook: resolves
  follow_up: Cardiothoracic Surgery 14d
  progress: The wounds are healing, with no infection.
  monitor:
    - echocardiography = no effusion, shunt or valve injury
rib_fracture:
  admit_if: [elderly]
  tests: [chest_x_ray = no pneumothorax or hemothorax]
  acute: [morphine|hydromorphone (IV)]
  support: [Incentive spirometry every hour while awake.]
  home: [acetaminophen 14d, ibuprofen 10d, oxycodone 3d unless child]
  consults: []
  advice:
    - Take ten deep breaths every hour, and do not bind the chest.
  return_for: shortness of breath, fever or coughing up blood
  stay: 3
  course: Pain was controlled well enough for deep breathing.
  outlook: resolves
  follow_up: Primary Care 10d
  progress: Breathes deeply with less pain.
  monitor: []
pulmonary_contusion:
  tests: [arterial_blood_gas_analysis = adequate oxygenation on support, ecg = no arrhythmia]
  confirm: {test: chest_ct, shows: patchy consolidation that does not follow the lobes, days: 0}
  acute:
    - supplemental_oxygen
    - morphine|hydromorphone (IV)
  support:
    - Continuous oximetry, with hourly incentive spirometry.
    - Avoid excess fluid.
    - Compression devices on both legs.
  home: [acetaminophen 10d, oxycodone 5d unless child]
  consults: [Trauma Surgery]
  advice:
    - Continue the breathing exercises, and do not smoke.
  return_for: shortness of breath, fever or coughing up blood
  stay: 5
  course: Oxygenation improved, and oxygen was weaned.
  outlook: resolves
  follow_up: Trauma Surgery 14d
  progress: Is breathing comfortably.
  monitor: [chest_x_ray = clear lungs]
flail_chest:
  tests: [arterial_blood_gas_analysis = adequate oxygenation on support, ecg = no arrhythmia]
  confirm: {test: chest_ct, shows: adjacent ribs each broken in two places, days: 0}
  acute:
    - supplemental_oxygen
    - morphine|hydromorphone (IV)
    - enoxaparin|heparin (40 mg SC daily) unless hypotension|head_trauma|child|anticoagulant
    - epidural_anesthesia
    - noninvasive_ventilation unless endotracheal_intubation|mechanical_ventilation|pneumothorax
  support:
    - Continuous oximetry, with hourly incentive spirometry.
    - Avoid excess fluid.
  home: [acetaminophen 10d, oxycodone 5d unless child]
  consults: [Trauma Surgery]
  advice:
    - Continue the breathing exercises, and do not smoke.
  return_for: shortness of breath, fever or coughing up blood
  stay: 10
  course: Oxygenation improved, and oxygen was weaned.
  outlook: resolves
  follow_up: Trauma Surgery 14d
  progress: Is breathing comfortably.
  monitor: [chest_x_ray = clear lungs]
hemothorax:
  tests: [type and crossmatch = compatible units available, serial hemoglobin = stable after drainage]
  confirm: {test: chest_x_ray, shows: fluid in the pleural space, days: 0}
  acute:
    - supplemental_oxygen
    - morphine|hydromorphone (IV)
    - lactated_ringer_solution
    - packed_red_blood_cells once if hypotension|shock
    - tranexamic_acid (IV) once if hypotension|shock
  support:
    - Record the tube output hourly, and call the surgeon for over 1,500 mL immediately or 200 mL an hour.
  home: [acetaminophen 10d, oxycodone 5d unless child]
  avoid: [anticoagulant]
  operation: chest_tube_placement 0d
  operation_note: A large chest tube was placed and drained blood, and the lung re-expanded.
  consults: [Trauma Surgery]
  advice:
    - Continue the breathing exercises, and do not smoke.
  return_for: shortness of breath, fever or coughing up blood
  stay: 5
  course: The drainage tapered, and the tube was removed.
  outlook: resolves
  follow_up: Trauma Surgery 14d
  progress: Is breathing comfortably.
  monitor: [chest_x_ray = clear lungs]
traumatic_pneumothorax:
  disposition: null
  admit_if: []
  tests: []
  confirm: {test: chest_x_ray, shows: a pneumothorax, days: 0}
  acute: [supplemental_oxygen, morphine|hydromorphone (IV)]
  support:
    - Keep the tube on suction, with continuous oximetry.
  home: [acetaminophen 10d, oxycodone 5d unless child]
  avoid: []
  before_operation: []
  operation: chest_tube_placement 0d
  operation_note: A chest tube was placed with a rush of air, and the lung re-expanded.
  therapy: []
  later: []
  consults: [Trauma Surgery]
  advice:
    - No flying until the x-ray is clear, and no diving until cleared.
  return_for: shortness of breath, fever or coughing up blood
  stay: 4
  course: The air leak stopped, and the tube was removed.
  outlook: resolves
  follow_up: Trauma Surgery 14d
  progress: Is breathing comfortably.
  monitor: [chest_x_ray = clear lungs]
  every: null
  reviews: []
tracheobronchial_injury:
  tests: [chest_ct = air in the mediastinum]
  confirm: {test: bronchoscopy, shows: a tear of the major airway, days: 0}
  acute:
    - supplemental_oxygen
    - chest_tube_placement
    - morphine|hydromorphone (IV)
    - cefazolin|clindamycin (IV) 1d
  support:
    - Secure the airway under bronchoscopic guidance, and keep airway pressures low.
  home: [acetaminophen 10d, oxycodone 5d unless child]
  operation: thoracotomy 0d
  operation_note: The torn airway was repaired, with no leak on testing.
  consults: [Thoracic Surgery]
  advice:
    - Continue the breathing exercises, and do not smoke.
  return_for: shortness of breath, fever or coughing up blood
  stay: 10
  course: The air leak stopped, and the lung stayed expanded.
  outlook: resolves
  follow_up: Thoracic Surgery 14d
  progress: Is breathing comfortably.
  monitor: [chest_x_ray = clear lungs]
blunt_cardiac_injury:
  tests:
    - ecg = no sustained arrhythmia
    - troponin = mildly elevated
    - echocardiography = no tamponade or valve rupture
  acute: [morphine|hydromorphone (IV)]
  support: [Continuous cardiac monitoring for 48 hours.]
  home: [acetaminophen 7d]
  consults: [Trauma Surgery, Cardiology]
  advice: [No strenuous exercise until cleared.]
  return_for: palpitations, fainting or shortness of breath
  stay: 3
  course: The rhythm and blood pressure were stable by discharge.
  outlook: resolves
  follow_up: Cardiology 21d
  progress: Has had no palpitations or shortness of breath.
traumatic_aortic_injury:
  tests: [type and crossmatch = compatible units available]
  confirm: {test: ct_angiography, shows: a contained tear of the aortic isthmus, days: 0}
  acute:
    - esmolol|nicardipine (IV) 2d unless hypotension|shock
    - morphine|hydromorphone (IV)
    - packed_red_blood_cells once if hypotension|shock
  support:
    - Keep the systolic pressure near 100 and the pulse below 100, with an arterial line.
  home: [acetaminophen 10d, oxycodone 5d unless child]
  operation: aortic_repair 0d
  operation_note: A stent graft was placed across the tear, with no leak on the final angiogram.
  consults: [Vascular Surgery, Trauma Surgery]
  advice: [No heavy lifting for 8 weeks.]
  return_for: chest or back pain, fainting or leg weakness
  stay: 9
  course: The repair was intact, and the legs remained well perfused.
  outlook: controlled
  follow_up: Vascular Surgery 28d
  progress: Is regaining strength, with no new chest or back pain.
  monitor: [ct_angiography = an intact repair with no leak]
  every: 365
  reviews: [No chest or back pain., Is back to usual activities.]
crush_injury:
  tests:
    - creatine_kinase = markedly elevated
    - potassium = no worsening on serial checks
    - creatinine = no worsening on serial checks
    - ecg = no worsening on serial checks
  acute: [normal_saline (500 mL/h IV continuous) 2d, morphine|hydromorphone (IV), tetanus_vaccine once]
  support:
    - Titrate fluids to a brisk urine output, with cardiac monitoring.
    - Check the limb compartments every hour.
  home: [acetaminophen 7d]
  avoid: [nsaid, succinylcholine, potassium_chloride]
  therapy: [physical_therapy 56d = good limb function]
  consults: [Trauma Surgery, Nephrology]
  return_for: dark urine, less urine, or more pain or numbness in the limb
  stay: 8
  course: The creatine kinase fell, and kidney function was stable by discharge.
  outlook: resolves
  follow_up: Trauma Surgery 10d
  progress: The limb is recovering, and urine output is normal.
  monitor: [creatinine = near the baseline]
skull_fracture:
  tests: [spine_ct = no unstable cervical injury]
  confirm: {test: head_ct, shows: a fracture of the skull, days: 0}
  acute: [acetaminophen]
  support:
    - Neurologic checks every 2 hours, with the head of the bed elevated.
  home: [acetaminophen 7d]
  avoid: [anticoagulant, nsaid]
  consults: [Neurosurgery]
  advice: [No contact sports until cleared.]
  return_for: worsening headache, vomiting, drowsiness, a seizure or new weakness
  stay: 2
  course: The neurologic examination remained stable.
  outlook: resolves
  follow_up: Neurosurgery 14d
  progress: Has had no new neurologic symptom.
  monitor: []
basilar_skull_fracture:
  tests:
    - spine_ct = no unstable cervical injury
    - ct_angiography = no injury of the carotid or vertebral arteries
    - audiometry = a mild conductive loss
  confirm: {test: head_ct, shows: a fracture of the skull base, days: 0}
  acute: [acetaminophen]
  support:
    - Neurologic checks every 2 hours, with the head of the bed elevated.
    - Pass no tube through the nose, and watch for leakage of spinal fluid.
  home: [acetaminophen 7d]
  avoid: [anticoagulant, nsaid]
  consults: [Neurosurgery, Otolaryngology]
  advice:
    - Do not blow the nose or strain, and keep the ears dry.
  return_for: fever, a stiff neck, clear fluid from the nose or ear, or facial weakness
  stay: 4
  course: The neurologic examination remained stable, with no leak or meningitis at discharge.
  outlook: resolves
  follow_up: Neurosurgery 14d
  progress: Has had no new neurologic symptom.
  monitor: []
facial_fracture:
  tests: [head_ct = no intracranial hemorrhage, spine_ct = no unstable cervical injury]
  confirm: {test: CT of the face, shows: a fracture of the facial skeleton, days: 0}
  acute: [morphine|hydromorphone (IV), ampicillin_sulbactam|clindamycin (IV) 2d, tetanus_vaccine once]
  support:
    - Watch the airway, and check the vision every 4 hours, with the head elevated.
  home: [acetaminophen 10d, oxycodone 5d unless child]
  operation: open_reduction_and_internal_fixation 2d
  operation_note: The fracture was reduced and plated, and the bite and facial contour were restored.
  consults: [Otolaryngology]
  advice:
    - Eat soft food for 6 weeks, and do not blow the nose.
  return_for: a change in vision, fever, clear nasal fluid or a change in the bite
  stay: 4
  course: The airway and vision remained safe, and the swelling began to subside.
  outlook: resolves
  follow_up: Otolaryngology 7d
  progress: The swelling is subsiding.
  monitor: []
orbital_floor_fracture:
  admit_if: [diplopia, ophthalmoplegia]
  tests: [slit_lamp_examination = an intact globe]
  confirm: {test: CT of the orbits, shows: a fracture of the orbital floor, days: 0}
  acute: []
  home: [acetaminophen 7d]
  operation: open_reduction_and_internal_fixation 2d if diplopia|ophthalmoplegia|enophthalmos = orbital floor repair
  operation_note: The trapped tissue was freed, and the orbital floor was rebuilt with an implant.
  consults: [Ophthalmology]
  advice:
    - Do not blow the nose for 2 weeks.
    - Use cold packs, and sleep with the head elevated.
  return_for: loss of vision, worse double vision, vomiting or fever
  stay: 3
  course: Vision remained stable, and the eye moved freely.
  outlook: resolves
  follow_up: Ophthalmology 7d
  progress: The swelling is subsiding, and vision is stable.
  monitor: []
foreign_body_ingestion:
  admit_if: [button_battery, drooling, dysphagia]
  tests:
    - x-ray of the neck, chest and abdomen = no sign of perforation
  acute: [upper_endoscopy if button_battery|drooling|dysphagia]
  support:
    - Nothing by mouth until the object is removed, which is an emergency for a battery in the esophagus.
  advice:
    - Keep coins, batteries and magnets out of reach of children.
  return_for: vomiting, abdominal or chest pain, drooling, fever or blood in the stool
  stay: 1
  course: The object was removed endoscopically, and swallowing was normal afterward.
  outlook: resolves
  follow_up: Primary Care 7d
  progress: Is eating normally, with no pain.
child_abuse:
  tests:
    - skeletal_survey = no further fracture
    - head_ct if infant
    - coagulation studies = no bleeding disorder
    - hepatic function panel = no sign of hidden abdominal injury
  acute: [acetaminophen, splinting if fracture|multiple_fractures unless rib_fracture|skull_fracture]
  support:
    - Report to Child Protective Services today.
    - Photograph and record every injury, and supervise all visits.
    - Do not discharge until there is a safe placement.
  therapy: [trauma-focused therapy for the child and caregiver 112d unless infant = better sleep and behavior]
  consults: [Child Protective Services, Social Work]
  advice:
    - Other children in the home are to be examined, and the protection plan must be followed.
  return_for: any new injury or concern for safety
  stay: 3
  course: The injuries were treated, and protective services arranged a safe placement.
  outlook: controlled
  follow_up: Primary Care 10d
  progress: Has no new injury and is safe in the present placement.
  reviews:
    - Is content and developing well, with no new injury.
    - Protective services remain involved.
abusive_head_trauma:
  tests:
    - skeletal_survey = no further fracture
    - funduscopy = retinal hemorrhages
    - brain_mri = subdural blood with injury of the brain
    - coagulation studies = no bleeding disorder
  confirm: {test: head_ct, shows: subdural hemorrhage, days: 0}
  acute: [levetiracetam (IV) 14d, acetaminophen]
  support:
    - Report to Child Protective Services today.
    - Photograph and record every injury, and supervise all visits.
    - Do not discharge until there is a safe placement.
    - Hourly neurologic checks, with seizure precautions.
  therapy: [early intervention therapy long]
  consults: [Neurosurgery, Ophthalmology, Child Protective Services, Social Work]
  return_for: vomiting, a seizure, unusual sleepiness or any concern for safety
  stay: 12
  course: The neurologic state stabilized, and protective services arranged a safe placement.
  outlook: persists
  follow_up: Neurology 14d
  every: 180
  reviews: [Development is delayed but advancing in a safe home., No seizure or new injury.]
child_neglect:
  tests:
    - complete blood count = no severe anemia
    - lead_level = not elevated
    - developmental screening = mild delay
  support:
    - Report to Child Protective Services today.
    - Record intake and weight daily.
    - Do not discharge until there is a safe plan.
  therapy: [home visiting and family support services 182d = consistent care]
  consults: [Child Protective Services, Social Work, Nutrition]
  advice:
    - Other children in the home are to be examined, and the protection plan must be followed.
  return_for: any new injury or concern for safety
  stay: 4
  course: The child fed well in hospital, and protective services agreed on a safe plan.
  outlook: controlled
  follow_up: Primary Care 10d
  progress: Is being fed and cared for reliably.
  reviews:
    - Is content and developing well, with no new injury.
    - Protective services remain involved.
child_sexual_abuse:
  disposition: admit
  tests:
    - gonorrhea and chlamydia testing = negative
    - HIV, syphilis and hepatitis B serology = negative
    - forensic examination by a trained examiner
  support:
    - Report to Child Protective Services and the police today.
    - Leave detailed questioning to a trained interviewer.
    - Do not discharge until the child is safe from the suspected abuser.
  therapy: [trauma-focused cognitive behavioral therapy 112d = better sleep and behavior]
  consults: [Child Protective Services, Social Work]
  advice:
    - Other children in the home are to be examined, and the protection plan must be followed.
  return_for: any new injury or concern for safety
  stay: 1
  course: The examination was completed, and protective services agreed on a safe plan.
  outlook: controlled
  follow_up: Primary Care 10d
  progress: Is safe, with no contact with the suspected abuser.
  monitor: [repeat HIV and syphilis serology = no new infection]
  reviews:
    - Is content and developing well, with no new injury.
    - Protective services remain involved.
intimate_partner_violence:
  tests:
    - danger assessment in private = no significant findings
    - depression and suicide risk screen = no present intent of self-harm
  therapy: [counseling with a domestic violence advocate 84d = a workable safety plan]
  consults: [Social Work]
  advice:
    - A safety plan was made in private, and the hotline number and shelter options were given in a form that is safe to keep.
    - The patient's own decisions were respected.
  return_for: any injury, choking or threat, and call 911 in immediate danger
  stay: 2
  course: The injuries were treated, and a safe place to go was agreed.
  outlook: persists
  follow_up: Primary Care 7d
  progress: Was seen alone, and has no new injury.
  reviews:
    - Reports no new violence and is in touch with the advocate.
    - The safety plan was reviewed in private.
elder_abuse:
  disposition: admit
  tests:
    - complete blood count = no severe anemia
    - comprehensive metabolic panel = no kidney or liver failure
    - cognitive and capacity assessment
  support:
    - Interview the patient alone, and record every injury.
    - Report to Adult Protective Services today.
    - Do not discharge until there is a safe place to go.
  consults: [Adult Protective Services, Social Work]
  advice: [The protection plan and emergency numbers were reviewed with the patient in private.]
  return_for: any new injury, missed care or fear at home
  stay: 3
  course: Immediate needs were met, and protective services agreed on a safe living arrangement.
  outlook: controlled
  follow_up: Primary Care 10d
  progress: Was seen alone, feels safe and has no new injury.
  reviews:
    - Is well cared for and receives medicines and meals reliably.
    - No new injury, and protective services remain in contact.
sexual_assault:
  tests:
    - hcg if female unless pregnant|elderly = negative
    - gonorrhea and chlamydia testing = negative
    - HIV, syphilis and hepatitis B serology = negative
    - forensic examination with consent
  home:
    - ceftriaxone (500 mg IM once) once
    - doxycycline|azithromycin 7d
    - metronidazole 7d if female
    - ulipristal|levonorgestrel once if female unless pregnant|elderly
    - tenofovir 28d unless hiv_infection
    - emtricitabine 28d unless hiv_infection
    - dolutegravir|raltegravir 28d unless hiv_infection
    - hepatitis_b_vaccine once
  therapy: [trauma-focused counseling 84d = less distress]
  consults: [Social Work]
  advice:
    - An advocate was offered, and the options for reporting were explained.
    - A safe place to stay was confirmed, and the crisis line number was given.
  return_for: pelvic pain, fever, bleeding or any thoughts of self-harm
  stay: 1
  course: The injuries were treated, and a safe place to go was confirmed.
  outlook: controlled
  follow_up: Primary Care 7d
  progress: Is safe and has support, though sleep is still disturbed.
  monitor: [repeat HIV and syphilis serology = no new infection]
  reviews:
    - Is sleeping better and has resumed usual activities.
    - Feels safe, with no thoughts of self-harm.
sexual_assault_of_minor:
  consults: [Child Protective Services, Social Work]
  advice:
    - The assault was reported to protective services, as the law requires.
    - A safe place to stay was confirmed, and the crisis line number was given.
occupational_blood_exposure:
  tests:
    - HIV, hepatitis B and hepatitis C serology = negative
    - testing of the source patient = filed with Occupational Health
    - creatinine = normal
  home:
    - tenofovir 28d
    - emtricitabine 28d
    - dolutegravir|raltegravir 28d
    - hepatitis_b_immune_globulin once if unvaccinated
    - hepatitis_b_vaccine once if unvaccinated
  advice:
    - The site was washed, and the exposure was reported.
    - Take the first dose now.
    - Use condoms and do not donate blood until testing is complete.
  return_for: fever, rash, swollen lymph nodes or jaundice
  outlook: resolves
  follow_up: Infectious Disease 14d
  progress: Has had no fever, rash or jaundice.
  monitor: [repeat HIV and hepatitis C testing = negative]
pseudocholinesterase_deficiency:
  tests: [potassium = normal]
  confirm: {test: plasma cholinesterase activity and dibucaine number, shows: low enzyme activity, days: 2}
  support:
    - Keep the patient sedated and ventilated until the block wears off.
    - Follow recovery with a nerve stimulator, and give no further reversal agent.
  avoid: [succinylcholine]
  consults: [Anesthesiology]
  advice: [Tell every anesthesiologist and wear a medical alert bracelet., First-degree relatives should be tested.]
  return_for: weakness or trouble breathing
  stay: 2
  course: Strength returned fully within hours, and breathing needed no further support.
  outlook: controlled
  follow_up: Primary Care 14d
  progress: Strength is normal.
  reviews: [Has no symptoms and carries the anesthetic alert., Has needed no further anesthetic.]
malignant_hyperthermia:
  tests:
    - arterial_blood_gas_analysis = mixed respiratory and metabolic acidosis
    - potassium = no worsening on serial checks
    - creatine_kinase = markedly elevated
    - RYR1 gene testing = no significant findings
  acute: [dantrolene (2.5 mg/kg IV q6h) 2d, normal_saline, sodium_bicarbonate (IV) once]
  support:
    - Stop the triggering anesthetic, and hyperventilate with 100% oxygen.
    - Cool actively to 38 °C, and keep the urine output brisk.
    - Watch for a relapse for 24 hours.
  avoid: [inhaled_anesthetic, succinylcholine, verapamil, diltiazem]
  consults: [Anesthesiology, Genetic Counseling]
  advice: [Wear a medical alert bracelet., Blood relatives must mention this reaction before any anesthetic.]
  return_for: dark urine, muscle pain or fever
  stay: 4
  course: The temperature and muscle tone returned to normal, with no relapse.
  outlook: resolves
  follow_up: Primary Care 14d
  progress: The muscle soreness has resolved.
  monitor: [creatine_kinase = normal or nearly so]
methemoglobinemia:
  tests: [ecg = no ischemic change, complete blood count = no hemolysis]
  confirm: {test: methemoglobin, shows: an elevated methemoglobin level, days: 0}
  acute: [supplemental_oxygen (15 L/min inhaled continuous), methylene_blue|vitamin_c (IV) once]
  support:
    - Follow the level by co-oximetry, since the pulse oximeter is unreliable.
  avoid: [dapsone, benzocaine, phenazopyridine, primaquine]
  consults: [Poison Control]
  advice:
    - Avoid the agent that caused this, and benzocaine products.
  return_for: blue lips, shortness of breath or dark urine
  stay: 2
  course: The color and the level returned to normal.
  outlook: resolves
  follow_up: Primary Care 7d
  progress: Has had no return of the symptoms.
alcoholic_ketoacidosis:
  tests:
    - beta_hydroxybutyrate = elevated
    - osmolar_gap = no sign of a toxic alcohol
    - magnesium = low normal
    - phosphorus = no worsening on serial checks
  acute:
    - thiamine (IV)
    - dextrose (5% at 125 mL/h IV continuous)
    - normal_saline
    - ondansetron (IV)
    - lorazepam (IV)
  support:
    - Give thiamine before glucose, and replace potassium, magnesium and phosphate.
    - CIWA-Ar assessment every 4 hours.
  home: [naltrexone|acamprosate 365d unless opioid|cirrhosis|pregnant|child, thiamine 90d, folic_acid 90d]
  therapy: [alcohol relapse prevention counseling 84d = sustained abstinence]
  consults: [Addiction Medicine, Social Work]
  advice: [Avoid alcohol., A mutual support group was recommended.]
  return_for: shaking, hallucinations, a seizure, vomiting blood or any thoughts of self-harm
  stay: 3
  course: The acidosis cleared with fluids and food.
  outlook: resolves
  follow_up: Addiction Medicine 7d
  progress: Has had no alcohol since discharge.
  monitor: [hepatic function panel = stable]
