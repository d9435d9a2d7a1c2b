# Model-written; not clinically reviewed. Format: docs/care.md
major_depressive_disorder:
  tests: [tsh]
  home: [sertraline|escitalopram long unless child, fluoxetine long if child]
  advice: [Psychotherapy was recommended and the crisis line number was given.]
  return_for: any thoughts of self-harm, or a sudden lift in mood with little need for sleep
  stay: 7
  course: Mood and sleep improved with treatment and daily therapy.
  outlook: controlled
  follow_up: Psychiatry 14d
  progress: Mood is starting to lift, though it is not yet back to normal.
persistent_depressive_disorder:
  home: [sertraline|fluoxetine long]
  advice: [Psychotherapy was recommended.]
  return_for: any thoughts of self-harm
  outlook: controlled
  follow_up: Psychiatry 28d
  progress: Mood and energy are somewhat better.
schizophrenia: &psychosis
  tests: [urine drug screen, lipid panel, hemoglobin_a1c]
  home: [risperidone|aripiprazole long]
  consults: [Psychiatry]
  advice: [The illness and a crisis plan were discussed.]
  return_for: thoughts of harming self or others, fever or stiffness
  stay: 10
  course: Thinking became more organized and behavior was calm.
  outlook: persists
  follow_up: Psychiatry 7d
  progress: The psychotic symptoms are less intrusive but have not gone.
schizoaffective_disorder: *psychosis
schizophreniform_disorder: *psychosis
delusional_disorder:
  home: [risperidone|aripiprazole long]
  outlook: persists
  follow_up: Psychiatry 14d
bipolar_1_disorder:
  tests: [urine drug screen, tsh, creatinine]
  home: [lithium long, quetiapine long]
  avoid: [antidepressant, stimulant]
  consults: [Psychiatry]
  advice: [Keep regular hours of sleep and avoid alcohol and drugs.]
  return_for: sleeplessness, thoughts of self-harm, tremor or confusion
  stay: 9
  course: Sleep returned and the mood steadied.
  outlook: controlled
  follow_up: Psychiatry 7d
  progress: The mood has been even and sleep is regular.
  monitor: [creatinine, tsh]
anxiety_disorder: &anxiety
  tests: [tsh]
  home: [sertraline|escitalopram long]
  advice: [Cognitive behavioral therapy was recommended; limit caffeine.]
  outlook: controlled
  follow_up: Primary Care 28d
  progress: The anxiety is less frequent and less intense.
panic_disorder: {tests: [tsh, ecg]}
generalized_anxiety_disorder: *anxiety
obsessive_compulsive_disorder:
  home: [fluoxetine|sertraline long]
  advice: [Therapy with exposure and response prevention was recommended.]
  outlook: persists
  follow_up: Psychiatry 28d
  progress: The rituals take up less of the day.
post_traumatic_stress_disorder:
  home: [sertraline long unless child]
  advice: [Trauma-focused psychotherapy was recommended.]
  return_for: any thoughts of self-harm
  outlook: persists
  follow_up: Psychiatry 21d
attention_deficit_hyperactivity_disorder:
  home: [methylphenidate|atomoxetine long]
  advice: [Behavioral strategies and regular routines were discussed.]
  outlook: controlled
  follow_up: Primary Care 28d
  progress: Attention is better, and appetite and sleep are acceptable.
autism_spectrum_disorder:
  tests: [audiometry]
  consults: [Developmental Pediatrics, Speech Therapy]
  advice: [Start early behavioral intervention and ask for an educational assessment.]
  outlook: persists
  follow_up: Developmental Pediatrics 56d
  progress: Therapy has begun and the family is working on routines.
conduct_disorder:
  advice: [Family therapy and parent management training were recommended.]
  outlook: persists
  follow_up: Psychiatry 21d
anorexia_nervosa:
  admit_if: [bradycardia, hypotension, hypothermia]
  tests: [ecg, basic metabolic panel, phosphate, magnesium]
  support: ["Supervised meals with slow refeeding, and daily weight and electrolytes."]
  avoid: [bupropion]
  consults: [Psychiatry, Nutrition]
  advice: [Follow the meal plan and avoid exercise until cleared.]
  stay: 12
  course: The weight rose slowly with no refeeding syndrome.
  outlook: persists
  follow_up: Psychiatry 7d
bulimia_nervosa:
  tests: [basic metabolic panel, ecg]
  home: [fluoxetine long]
  avoid: [bupropion]
  advice: [Cognitive behavioral therapy and regular meals were recommended.]
  outlook: controlled
  follow_up: Psychiatry 21d
  progress: Binges are less frequent.
phencyclidine_intoxication: &stimulant
  tests: [urine drug screen, creatine kinase, ecg]
  acute: [lorazepam (IV) 1d, normal_saline 1d]
  support: ["Quiet room, with close observation and cardiac monitoring."]
  advice: [Treatment for substance use was offered.]
  stay: 2
  course: The agitation cleared as the drug wore off.
  outlook: resolves
amphetamine_intoxication: *stimulant
cocaine_intoxication: *stimulant
alcohol_withdrawal:
  tests: [basic metabolic panel, magnesium, hepatic function panel]
  acute: [lorazepam (IV), thiamine (IV), folic_acid]
  support: ["Score the withdrawal every 2 hours and dose by symptoms, with seizure precautions."]
  home: [thiamine (PO) 30d]
  advice: [Abstinence and treatment for alcohol use were discussed.]
  stay: 4
  course: The withdrawal subsided over several days.
  follow_up: Primary Care 7d
opioid_overdose:
  tests: [ecg, acetaminophen level]
  acute: [naloxone (IV) once]
  support: [Continuous oximetry and capnography; repeat the naloxone if the breathing slows.]
  avoid: [opioid]
  advice: [A naloxone kit was provided and its use was taught.]
  stay: 2
  course: Alertness and breathing returned to normal.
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
neuroleptic_malignant_syndrome:
  tests: [creatine kinase, basic metabolic panel]
  acute: [normal_saline, lorazepam (IV) 3d, dantrolene (IV) 3d]
  support: [Active cooling and cardiac monitoring.]
  avoid: [antipsychotic, metoclopramide]
  consults: [Psychiatry]
  stay: 8
  course: The fever and rigidity resolved.
  outlook: resolves
  follow_up: Psychiatry 7d
delirium:
  tests: [complete blood count, basic metabolic panel, urinalysis]
  support: ["Reorient often, protect sleep, mobilize early and avoid restraints."]
  avoid: [diphenhydramine, oxybutynin, zolpidem]
  stay: 4
  course: The confusion gradually cleared.
  outlook: resolves
stroke:
  tests: [head_ct, ecg, glucose]
  support: ["Frequent neurologic checks, and nothing by mouth until a swallow screen is passed."]
  consults: [Neurology, Physical Therapy]
  return_for: any new weakness, numbness or trouble with speech
  stay: 5
  course: The deficits were stable and rehabilitation was begun.
  outlook: persists
  follow_up: Neurology 21d
  progress: Working with therapy; some deficit remains.
ischemic_stroke:
  tests: [head_ct, brain_mri, ct_angiography, echocardiography, lipid panel]
  acute: [atorvastatin (80 mg PO daily) long]
  support: ["Stroke team to assess for reperfusion now; start an antiplatelet once hemorrhage is excluded.", "Frequent neurologic checks, and nothing by mouth until a swallow screen is passed."]
  home: [aspirin|clopidogrel (81 mg PO daily) long unless atrial_fibrillation, apixaban long if atrial_fibrillation]
  avoid: [combined_oral_contraceptive, estrogen_therapy]
subarachnoid_hemorrhage:
  tests: [head_ct, ct_angiography]
  acute: [nimodipine 21d, acetaminophen]
  support: ["Hourly neurologic checks, with the systolic pressure under 160 mm Hg."]
  avoid: [anticoagulant, antiplatelet]
  operation: aneurysm_clipping 1d unless trauma
  consults: [Neurosurgery]
  return_for: sudden headache, weakness or confusion
  stay: 14
  outlook: persists
  follow_up: Neurosurgery 14d
epidural_hematoma:
  tests: [head_ct, coagulation studies]
  support: ["Head of the bed raised, with hourly neurologic checks."]
  avoid: [anticoagulant, antiplatelet]
  operation: craniotomy 0d
  operation_note: The clot was evacuated and the bleeding vessel was controlled.
  consults: [Neurosurgery]
  stay: 7
  follow_up: Neurosurgery 14d
migraine:
  acute: [ketorolac (IV) once, metoclopramide (IV) once]
  home: [sumatriptan|ibuprofen long unless pregnant, acetaminophen 14d if pregnant]
  advice: [Keep a headache diary and limit pain relievers to two days a week.]
  return_for: a sudden severe headache, fever or weakness
  outlook: controlled
  follow_up: Primary Care 42d
  progress: Attacks are shorter and less disabling.
cluster_headache:
  tests: [ecg]
  acute: [supplemental_oxygen once]
  home: [sumatriptan (SC) long, verapamil long]
  advice: [Avoid alcohol during a bout.]
  outlook: controlled
  follow_up: Neurology 21d
  progress: The attacks have become less frequent.
trigeminal_neuralgia:
  tests: [brain_mri, complete blood count]
  home: [carbamazepine|oxcarbazepine long]
  return_for: rash, fever or unsteadiness
  outlook: controlled
  follow_up: Neurology 28d
  progress: The attacks of facial pain are much less frequent.
  monitor: [sodium]
epilepsy: &epilepsy
  tests: [eeg, brain_mri]
  home: [levetiracetam long]
  avoid: [bupropion, tramadol]
  consults: [Neurology]
  advice: ["No driving, climbing or swimming alone until cleared."]
  return_for: a seizure that lasts more than five minutes
  outlook: controlled
  follow_up: Neurology 21d
  progress: No seizure since the last visit.
focal_impaired_awareness_seizure: *epilepsy
absence_epilepsy:
  tests: [eeg]
  home: [ethosuximide long]
  advice: [Supervise swimming and bathing.]
  progress: The staring spells have become rare.
myasthenia_gravis:
  admit_if: [dyspnea]
  tests: [chest_ct]
  confirm: {test: acetylcholine receptor antibody test, shows: a positive titer, days: 7}
  home: [pyridostigmine long]
  consults: [Neurology]
  return_for: any trouble with breathing or swallowing
  outlook: controlled
  follow_up: Neurology 14d
  progress: Strength holds up better through the day.
guillain_barre_syndrome:
  tests: [lumbar_puncture, nerve_conduction_study]
  acute: [intravenous_immunoglobulin 5d]
  support: ["Measure the vital capacity every 4 hours, on a cardiac monitor."]
  consults: [Neurology, Physical Therapy]
  stay: 12
  course: The weakness reached a plateau and began to improve.
  outlook: persists
  follow_up: Neurology 21d
  progress: Strength is slowly returning with therapy.
dementia:
  tests: [tsh, vitamin B12 level, brain_mri|head_ct]
  avoid: [diphenhydramine, oxybutynin]
  advice: ["Safety at home, driving, caregiver support and advance directives were discussed."]
  outlook: grave
  follow_up: Neurology 42d
  progress: Memory continues to decline slowly, and reminders are needed.
alzheimer_disease: {home: [donepezil long unless bradycardia]}
vascular_dementia: {home: [aspirin (81 mg PO daily) long unless anticoagulant, atorvastatin long]}
parkinson_disease:
  home: [carbidopa_levodopa long]
  consults: [Neurology, Physical Therapy]
  advice: [Exercise regularly and take precautions against falls.]
  outlook: persists
  follow_up: Neurology 42d
  progress: Moves more easily between doses, though the disease is still evident.
amyotrophic_lateral_sclerosis:
  tests: [brain_mri, pulmonary_function_testing]
  confirm: {test: electromyography, shows: widespread denervation, days: 14}
  home: [riluzole long]
  consults: [Neurology, Physical Therapy]
  return_for: choking or breathlessness
  outlook: grave
  follow_up: Neurology 21d
  progress: The weakness has slowly progressed.
huntington_disease:
  confirm: {test: genetic_testing, shows: an expanded CAG repeat in the HTT gene, days: 21}
  consults: [Neurology, Genetic Counseling]
  return_for: falls, choking or thoughts of self-harm
  outlook: grave
  follow_up: Neurology 28d
creutzfeldt_jakob_disease:
  tests: [brain_mri, eeg, lumbar_puncture]
  consults: [Neurology, Palliative Care]
  stay: 6
  course: The decline continued, and care was directed toward comfort.
  outlook: grave
  follow_up: Palliative Care 7d
  progress: The decline has continued and full-time care is needed.
multiple_sclerosis:
  tests: [spine_mri]
  confirm: {test: brain_mri, shows: demyelinating plaques of different ages, days: 5}
  acute: [methylprednisolone (1 g IV daily) 3d]
  home: [interferon_beta|glatiramer long]
  consults: [Neurology]
  return_for: new weakness or loss of vision
  outlook: persists
  follow_up: Neurology 14d
idiopathic_intracranial_hypertension:
  tests: [brain_mri, lumbar_puncture, visual field testing]
  home: [acetazolamide long]
  avoid: [tetracycline_class, isotretinoin, vitamin_a]
  consults: [Ophthalmology, Neurology]
  return_for: any loss of vision
  outlook: controlled
  follow_up: Neurology 14d
  progress: The headaches are milder and vision is stable.
brain_tumor:
  tests: [brain_mri]
  acute: [dexamethasone (IV)]
  support: [Frequent neurologic checks.]
  consults: [Neurosurgery, Hematology and Oncology]
  return_for: worsening headache, vomiting, drowsiness or a seizure
  stay: 7
  follow_up: Neurosurgery 10d
medulloblastoma:
  operation: craniotomy 2d
  operation_note: The tumor in the posterior fossa was resected.
  outlook: grave
  follow_up: Hematology and Oncology 10d
carpal_tunnel_syndrome:
  advice: [Wear a neutral wrist splint at night and limit repetitive wrist movement.]
  return_for: weakness of the hand or constant numbness
  outlook: controlled
  follow_up: Primary Care 42d
  progress: Night symptoms are milder with the splint.
bacterial_meningitis:
  tests: [blood_culture, lumbar_puncture]
  acute: [ceftriaxone|meropenem (2 g IV q12h) 10d, vancomycin (IV) 3d, dexamethasone (IV) 4d unless infant, ampicillin (IV) 3d if elderly]
  support: [Droplet isolation and frequent neurologic checks.]
  consults: [Infectious Disease]
  advice: [Have a hearing test within a month.]
  stay: 10
  course: The fever and the meningeal signs resolved.
  outlook: resolves
meningococcal_meningitis:
  support: [Droplet isolation and frequent neurologic checks., Notify the health department; close contacts need prophylaxis.]
