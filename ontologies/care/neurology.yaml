# Care plans for the diagnoses of ontologies/neurology.yaml. Model-written; docs/care.md has the format.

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
status_epilepticus:
  tests: [glucose, basic metabolic panel, head_ct, eeg]
  acute: [lorazepam (IV) once, levetiracetam]
  home: [levetiracetam long]
  consults: [Neurology]
  advice: ["No driving, climbing or swimming alone until cleared."]
  stay: 4
  course: The seizures stopped and did not recur.
  outlook: controlled
  follow_up: Neurology 14d
transient_ischemic_attack:
  tests: [brain_mri, ct_angiography, ecg, lipid panel]
  home: [aspirin|clopidogrel (81 mg PO daily) long unless atrial_fibrillation|anticoagulant, apixaban long if atrial_fibrillation, atorvastatin long]
  consults: [Neurology]
  return_for: any weakness, numbness or trouble with speech
  stay: 1
  course: The symptoms did not recur.
  outlook: resolves
  follow_up: Neurology 14d
intracerebral_hemorrhage:
  tests: [head_ct, coagulation studies]
  acute: [nicardipine (IV) 2d if elevated_blood_pressure, prothrombin_complex_concentrate once if warfarin]
  support: ["Hourly neurologic checks, with the head raised and the systolic pressure near 140 mm Hg."]
  home: [amlodipine long if hypertension|elevated_blood_pressure]
  avoid: [anticoagulant, antiplatelet]
  consults: [Neurosurgery, Physical Therapy]
  stay: 10
  outlook: persists
subdural_hematoma:
  tests: [head_ct, coagulation studies]
  support: ["Head of the bed raised, with hourly neurologic checks."]
  avoid: [anticoagulant, antiplatelet]
  operation: craniotomy 0d if midline_shift|hemiparesis|altered_mental_status|coma
  consults: [Neurosurgery]
  return_for: headache, drowsiness or weakness
  stay: 6
  follow_up: Neurosurgery 14d
cauda_equina_syndrome:
  confirm: {test: spine_mri, shows: compression of the cauda equina, days: 0}
  acute: [urinary_catheterization]
  operation: laminectomy 0d
  operation_note: The nerve roots were decompressed.
  consults: [Neurosurgery, Physical Therapy]
  stay: 5
  outlook: persists
  follow_up: Neurosurgery 14d
wernicke_encephalopathy:
  acute: [thiamine (500 mg IV TID) 3d, folic_acid]
  home: [thiamine (PO) long]
  advice: [Avoid alcohol and eat regular meals.]
  stay: 6
  outlook: persists
narcolepsy:
  confirm: {test: polysomnography, shows: short sleep latency with early REM sleep, days: 21}
  home: [modafinil long]
  consults: [Neurology]
  advice: [Keep regular sleep hours and take short planned naps., Do not drive or use machinery until the sleepiness is controlled.]
  return_for: a rash, a change in mood or injury from falling asleep
  outlook: controlled
  follow_up: Neurology 28d
  progress: More alert by day.
duchenne_muscular_dystrophy:
  tests: [creatine kinase, ecg, echocardiography]
  confirm: {test: genetic_testing|muscle_biopsy, shows: a defect of dystrophin, days: 21}
  home: [cholecalciferol long]
  avoid: [succinylcholine, inhaled_anesthetic]
  consults: [Neurology, Medical Genetics]
  advice: ['Stretch daily with physical therapy, and tell any anesthetist of the diagnosis.', Neurology will time the start of steroid treatment once vaccinations are complete.]
  return_for: trouble breathing, dark urine or a fall with injury
  outlook: grave
  follow_up: Neurology 28d
  progress: Strength is little changed, and the family has been counseled.
lateral_medullary_syndrome:
  support: [Nothing by mouth until swallowing is assessed., 'Neurologic checks, cardiac monitoring and fall precautions.']
  outlook: persists
  progress: Balance is slowly improving with rehabilitation.
syringomyelia:
  confirm: {test: spine_mri|mri, shows: a fluid-filled cavity within the spinal cord, days: 7}
  consults: [Neurosurgery]
  advice: ['Protect numb skin from burns and cuts, and avoid straining and heavy lifting.']
  return_for: new weakness, trouble swallowing or loss of bladder control
  outlook: persists
  follow_up: Neurosurgery 21d
  progress: The deficits are unchanged, and surgery was discussed.
charcot_marie_tooth_disease:
  tests: [nerve_conduction_study, genetic_testing]
  home: []
  avoid: [vincristine]
  consults: [Neurology]
  advice: [Physical therapy and ankle braces help walking., 'Check the feet daily, and consider genetic counseling.']
  return_for: falls, a foot sore or rapidly worsening weakness
  outlook: persists
  follow_up: Neurology 42d
  progress: Strength is unchanged and walking is safer.
tuberous_sclerosis:
  tests: [brain_mri, eeg, echocardiography, renal_ultrasound, genetic_testing]
  consults: [Neurology, Medical Genetics]
  advice: ['The brain, kidneys, heart and eyes need regular checks.']
  return_for: a seizure, headache with vomiting or blood in the urine
  outlook: persists
  follow_up: Neurology 14d
  progress: Stable, and the schedule of surveillance was reviewed.
neurofibromatosis_type_1:
  tests: [slit_lamp_examination]
  home: []
  consults: [Medical Genetics, Ophthalmology]
  advice: ['Have the skin, eyes, spine and blood pressure checked every year.']
  return_for: a painful or fast-growing lump, a change in vision or new weakness
  outlook: persists
  follow_up: Medical Genetics 42d
  progress: Stable, and surveillance and inheritance were discussed.
frontotemporal_dementia:
  tests: [brain_mri, TSH, vitamin B12, neuropsychological testing]
  home: []
  avoid: [cholinesterase_inhibitor]
  consults: [Neurology]
  advice: ['Keep a steady routine, and supervise driving, money and meals.', Advance care planning and support for caregivers were discussed.]
  return_for: unsafe behavior, choking or falls
  outlook: grave
  follow_up: Neurology 42d
  progress: The changes persist, and more support has been arranged.
pineal_tumor:
  tests: [serum AFP and hCG, spine_mri]
  confirm: {test: brain_mri, shows: a mass in the pineal region, days: 1}
  acute: [dexamethasone (IV) if papilledema|hydrocephalus|headache]
  support: ["Neurologic checks every 4 hours, watching for hydrocephalus."]
  home: []
  operation: null
  consults: [Neurosurgery, Hematology and Oncology]
  advice: [Treatment will depend on the tumor markers and tissue type.]
  return_for: worsening headache, vomiting or drowsiness
  stay: 5
  course: The neurologic examination stayed stable while the tumor was staged.
  outlook: persists
  follow_up: Neurosurgery 10d
  progress: There are no new neurologic symptoms.
  monitor: [brain_mri]
benign_paroxysmal_positional_vertigo:
  acute: [epley_maneuver]
  home: []
  advice: [Do the repositioning maneuver at home as shown., Rise slowly and take care to avoid falls.]
  return_for: constant vertigo, hearing loss, double vision or weakness
  outlook: resolves
  follow_up: Primary Care 21d
  progress: The spells of vertigo have stopped.
lacunar_stroke:
  confirm: {test: brain_mri, shows: a small deep infarct, days: 1}
friedreich_ataxia:
  tests: [ecg, echocardiography, hemoglobin A1c, spine_x_ray]
  confirm: {test: genetic_testing, shows: a GAA repeat expansion in the frataxin gene, days: 21}
  consults: [Neurology, Cardiology, Physical Therapy, Genetic Counseling]
  advice: ["The heart, glucose and spine need yearly checks.", Use walking aids as needed to prevent falls.]
  return_for: palpitations, breathlessness or fainting
  outlook: grave
  follow_up: Neurology 35d
  progress: Unsteadiness persists, and therapy is helping with daily tasks.
lambert_eaton_syndrome:
  tests: [voltage-gated calcium channel antibodies, chest_ct]
  confirm: {test: electromyography|nerve_conduction_study, shows: an incremental response to rapid stimulation, days: 7}
  home: [pyridostigmine long]
  avoid: [aminoglycoside, magnesium_sulfate]
  consults: [Neurology]
  advice: [Screening for lung cancer must be repeated for two years if none is found., Neurology will consider amifampridine.]
  return_for: trouble breathing or swallowing
  outlook: persists
  follow_up: Neurology 14d
  progress: Weakness persists but has not worsened.
normal_pressure_hydrocephalus:
  tests: [brain_mri, vitamin B12 level, TSH]
  confirm: {test: lumbar_puncture, shows: better walking after removal of a large volume of fluid, days: 10}
  home: []
  avoid: [oxybutynin, diphenhydramine]
  operation: ventriculoperitoneal_shunt 35d
  operation_note: A programmable shunt was placed, with good flow of fluid.
  consults: [Neurosurgery, Physical Therapy]
  advice: [Use a walking aid and remove tripping hazards at home.]
  return_for: falls, headache or drowsiness
  stay: 2
  outlook: persists
  follow_up: Neurosurgery 21d
  progress: There have been no falls, and memory is about the same.
drug_induced_neuropathy:
  tests: [vitamin B12 level, hemoglobin A1c]
  home: [pyridoxine long if isoniazid]
  advice: [The prescriber will review the responsible drug., Check the feet daily and take care to avoid falls and burns.]
  return_for: weakness, falls or a foot wound
  outlook: persists
  follow_up: Primary Care 28d
  progress: The symptoms have stopped spreading.
brown_sequard_syndrome:
  confirm: {test: spine_mri, shows: a lesion of one half of the spinal cord, days: 0}
  support: [Spinal precautions and frequent neurologic checks., Check for urinary retention and prevent pressure injury and clots.]
  consults: [Neurosurgery, Physical Therapy, Occupational Therapy]
  advice: [Protect numb skin from burns and pressure.]
  return_for: worsening weakness or loss of bladder or bowel control
  stay: 9
  course: The deficits stabilized and rehabilitation began.
  outlook: persists
  follow_up: Neurosurgery 21d
  progress: Strength is slowly improving, though sensation is still altered.
bell_palsy:
  home: [prednisone (60 mg PO daily) 7d, artificial_tears 42d]
  advice: [Lubricate the eye and tape it shut at night until it closes fully., Most people recover within three months.]
  return_for: eye pain, limb weakness or slurred speech
  outlook: resolves
  follow_up: Primary Care 28d
  progress: Facial movement is returning and the eye is comfortable.
anterior_cerebral_artery_stroke:
  confirm: {test: brain_mri|head_ct, shows: an infarct in the anterior cerebral artery territory, days: 1}
cavernous_sinus_thrombosis:
  tests: [blood_culture, complete blood count, coagulation studies]
  confirm: {test: brain_mri|mr_angiography|ct_angiography, shows: thrombus in the cavernous sinus, days: 0}
  acute: [vancomycin (IV) 28d, ceftriaxone|meropenem (2 g IV q12h) 28d, metronidazole (IV), heparin (IV)]
  support: [Frequent neurologic and eye checks., Find and drain the source of infection.]
  home: [enoxaparin (1 mg/kg SC q12h) 42d]
  avoid: [combined_oral_contraceptive]
  consults: [Neurology, Infectious Disease, Otolaryngology, Ophthalmology]
  return_for: fever, headache, bleeding or a change in vision
  stay: 14
  course: The fever and swelling subsided, and home infusion was arranged.
  outlook: resolves
  follow_up: Infectious Disease 10d
  progress: There is no fever, and eye movement is improving.
  monitor: [complete blood count, creatinine]
