# Care plans for the diagnoses of ontologies/neurology.yaml. Model-written; not clinically reviewed.
# Format: docs/care.md

stroke:
  tests:
    - head_ct = no hemorrhage
    - ct_angiography = no severe carotid stenosis
    - ecg = no acute ischemic change
    - echocardiography = no thrombus in the left ventricle
    - lipid panel unless child = LDL above goal
  confirm: {test: brain_mri, shows: an infarct that accounts for the deficit, days: 1}
  acute:
    - aspirin (325 mg PO daily) unless alteplase|anticoagulant
    - atorvastatin|rosuvastatin (80 mg PO daily) long unless child
  support:
    - Stroke team to assess immediately.
    - Frequent neurologic checks and cardiac telemetry.
    - Swallow screen before any food or oral medication.
    - Avoid rapid lowering of the blood pressure, per stroke protocol.
    - Compression devices on both legs.
  home:
    - aspirin|clopidogrel (81 mg PO daily) long unless anticoagulant
    - atorvastatin|rosuvastatin (80 mg PO daily) long unless child
  avoid: [oral_contraceptive, estrogen_therapy]
  therapy: [stroke rehabilitation 84d = partial recovery of function]
  consults: [Neurology, Physical Therapy, Occupational Therapy, Speech Therapy]
  advice:
    - Call 911 for new weakness, facial droop, trouble speaking or loss of vision.
    - No driving until cleared.
  return_for: bleeding, black stools or a fall
  stay: 5
  course: The deficit did not progress, and rehabilitation was started in the hospital.
  outlook: persists
  follow_up: Neurology 28d
  progress: Is slowly regaining function and has had no new neurologic symptom.
  monitor: [lipid panel unless child = LDL at goal]
  reviews:
    - A mild residual deficit remains, with no new episode of weakness or speech difficulty.
    - Function has reached a plateau, and the home exercises continue.
    - No further stroke symptoms and no abnormal bleeding.
  when:
    atrial_fibrillation:
      home: [apixaban|warfarin long unless anticoagulant, atorvastatin|rosuvastatin (80 mg PO daily) long]
    sickle_cell_disease:
      acute: [exchange_transfusion, normal_saline]
      home: [folic_acid long]
      therapy: [monthly exchange transfusion long]
      consults: [Neurology, Hematology and Oncology, Physical Therapy]
      advice: [Stay well hydrated and do not miss a transfusion.]
      monitor: [hemoglobin_s = within the target range]
ischemic_stroke:
  confirm: {test: brain_mri, shows: an infarct that accounts for the deficit, days: 1}
  when:
    atrial_fibrillation:
      home: [apixaban|warfarin long unless anticoagulant, atorvastatin|rosuvastatin (80 mg PO daily) long]
    sickle_cell_disease:
      acute: [exchange_transfusion, normal_saline]
      home: [folic_acid long]
      therapy: [monthly exchange transfusion long]
      consults: [Neurology, Hematology and Oncology, Physical Therapy]
      advice: [Stay well hydrated and do not miss a transfusion.]
      monitor: [hemoglobin_s = within the target range]
middle_cerebral_artery_stroke:
  confirm: {test: brain_mri, shows: an infarct in the territory of the middle cerebral artery, days: 1}
  when:
    atrial_fibrillation:
      home: [apixaban|warfarin long unless anticoagulant, atorvastatin|rosuvastatin (80 mg PO daily) long]
    sickle_cell_disease:
      acute: [exchange_transfusion, normal_saline]
      home: [folic_acid long]
      therapy: [monthly exchange transfusion long]
      consults: [Neurology, Hematology and Oncology, Physical Therapy]
      advice: [Stay well hydrated and do not miss a transfusion.]
      monitor: [hemoglobin_s = within the target range]
anterior_cerebral_artery_stroke:
  confirm: {test: brain_mri, shows: an infarct in the territory of the anterior cerebral artery, days: 1}
  when:
    atrial_fibrillation:
      home: [apixaban|warfarin long unless anticoagulant, atorvastatin|rosuvastatin (80 mg PO daily) long]
    sickle_cell_disease:
      acute: [exchange_transfusion, normal_saline]
      home: [folic_acid long]
      therapy: [monthly exchange transfusion long]
      consults: [Neurology, Hematology and Oncology, Physical Therapy]
      advice: [Stay well hydrated and do not miss a transfusion.]
      monitor: [hemoglobin_s = within the target range]
posterior_cerebral_artery_stroke:
  tests:
    - head_ct = no hemorrhage
    - ct_angiography = no severe carotid stenosis
    - ecg = no acute ischemic change
    - echocardiography = no thrombus in the left ventricle
    - lipid panel unless child = LDL above goal
    - formal visual field testing = a homonymous field defect
  confirm: {test: brain_mri, shows: an infarct in the territory of the posterior cerebral artery, days: 1}
  when:
    atrial_fibrillation:
      home: [apixaban|warfarin long unless anticoagulant, atorvastatin|rosuvastatin (80 mg PO daily) long]
    sickle_cell_disease:
      acute: [exchange_transfusion, normal_saline]
      home: [folic_acid long]
      therapy: [monthly exchange transfusion long]
      consults: [Neurology, Hematology and Oncology, Physical Therapy]
      advice: [Stay well hydrated and do not miss a transfusion.]
      monitor: [hemoglobin_s = within the target range]
lacunar_stroke:
  confirm: {test: brain_mri, shows: a small deep infarct, days: 1}
  advice:
    - Call 911 for new weakness, facial droop, trouble speaking or loss of vision.
    - No driving until cleared.
    - Check the blood pressure at home, with a goal below 130/80.
  stay: 3
  when:
    atrial_fibrillation:
      home: [apixaban|warfarin long unless anticoagulant, atorvastatin|rosuvastatin (80 mg PO daily) long]
    sickle_cell_disease:
      acute: [exchange_transfusion, normal_saline]
      home: [folic_acid long]
      therapy: [monthly exchange transfusion long]
      consults: [Neurology, Hematology and Oncology, Physical Therapy]
      advice: [Stay well hydrated and do not miss a transfusion.]
      monitor: [hemoglobin_s = within the target range]
lateral_medullary_syndrome:
  confirm: {test: brain_mri, shows: an infarct of the lateral medulla, days: 1}
  advice:
    - Call 911 for new weakness, facial droop, trouble speaking or loss of vision.
    - No driving until cleared.
    - Eat upright and stick to the food textures that the speech therapist advised.
  when:
    atrial_fibrillation:
      home: [apixaban|warfarin long unless anticoagulant, atorvastatin|rosuvastatin (80 mg PO daily) long]
    sickle_cell_disease:
      acute: [exchange_transfusion, normal_saline]
      home: [folic_acid long]
      therapy: [monthly exchange transfusion long]
      consults: [Neurology, Hematology and Oncology, Physical Therapy]
      advice: [Stay well hydrated and do not miss a transfusion.]
      monitor: [hemoglobin_s = within the target range]
brainstem_stroke:
  confirm: {test: brain_mri, shows: an infarct in the brainstem, days: 1}
  stay: 7
  course: The airway and swallowing were watched closely, and the deficit did not progress.
  when:
    atrial_fibrillation:
      home: [apixaban|warfarin long unless anticoagulant, atorvastatin|rosuvastatin (80 mg PO daily) long]
    sickle_cell_disease:
      acute: [exchange_transfusion, normal_saline]
      home: [folic_acid long]
      therapy: [monthly exchange transfusion long]
      consults: [Neurology, Hematology and Oncology, Physical Therapy]
      advice: [Stay well hydrated and do not miss a transfusion.]
      monitor: [hemoglobin_s = within the target range]
cerebellar_stroke:
  confirm: {test: brain_mri, shows: a cerebellar infarct, days: 1}
  stay: 6
  course: There was no swelling of the posterior fossa or hydrocephalus, and rehabilitation was begun.
  when:
    atrial_fibrillation:
      home: [apixaban|warfarin long unless anticoagulant, atorvastatin|rosuvastatin (80 mg PO daily) long]
    sickle_cell_disease:
      acute: [exchange_transfusion, normal_saline]
      home: [folic_acid long]
      therapy: [monthly exchange transfusion long]
      consults: [Neurology, Hematology and Oncology, Physical Therapy]
      advice: [Stay well hydrated and do not miss a transfusion.]
      monitor: [hemoglobin_s = within the target range]
locked_in_syndrome:
  tests: [ct_angiography = no aneurysm or vascular malformation, eeg = a normal waking rhythm]
  confirm: {test: brain_mri, shows: a lesion of the ventral pons, days: 1}
  acute: [enoxaparin|heparin (40 mg SC daily) unless child|anticoagulant]
  support:
    - Protect the airway, and turn every 2 hours.
    - The patient is aware, so explain all care and communicate by eye movements.
  operation: gastrostomy 7d
  operation_note: A feeding tube was placed in the stomach under endoscopic guidance.
  therapy: [neurologic rehabilitation with an eye-gaze communication device 180d = reliable communication]
  consults: [Neurology, General Surgery, Speech Therapy, Physical Therapy, Palliative Care]
  advice:
    - Caregivers were taught suctioning, tube feeding and skin care.
  return_for: fever, labored breathing or skin breakdown
  stay: 21
  course: Awareness was preserved, with little return of movement. The patient took part in decisions by eye signals.
  outlook: grave
  follow_up: Neurology 28d
  progress: Remains dependent for all care and communicates with the eyes.
  every: 180
  reviews:
    - Uses the communication device daily, and the skin is intact.
    - Tolerates tube feeds and has had no pneumonia.
transient_ischemic_attack:
  tests:
    - brain_mri = no acute infarct
    - ct_angiography = no large-vessel occlusion or severe carotid stenosis
    - ecg = no acute ischemic change
    - echocardiography = no thrombus in the left ventricle
    - lipid panel = LDL above goal
  acute: [aspirin (325 mg PO daily) unless anticoagulant, clopidogrel (300 mg PO once) once unless anticoagulant|atrial_fibrillation]
  support:
    - Neurologic checks every 4 hours, with cardiac telemetry.
  home:
    - aspirin long unless anticoagulant
    - clopidogrel 21d unless anticoagulant
    - atorvastatin|rosuvastatin (80 mg PO daily) long
  avoid: [oral_contraceptive]
  consults: [Neurology]
  advice:
    - Call 911 for new weakness, facial droop, trouble speaking or loss of vision.
    - Blood pressure, diet and exercise goals were reviewed.
  return_for: bleeding, black stools or a fall
  stay: 1
  course: There was no further neurologic episode.
  outlook: controlled
  follow_up: Neurology 14d
  progress: Has had no further episode.
  monitor: [lipid panel = LDL at goal]
  reviews:
    - No episode of weakness, speech difficulty or loss of vision.
    - Stays active and has had no abnormal bleeding.
  when:
    atrial_fibrillation:
      home: [apixaban|warfarin long unless anticoagulant, atorvastatin|rosuvastatin (80 mg PO daily) long]
    carotid_artery_stenosis:
      tests:
        - brain_mri = no acute infarct
        - ct_angiography unless doppler_ultrasound = severe stenosis of the internal carotid artery
        - ecg = no acute ischemic change
        - lipid panel = LDL above goal
      operation: carotid_endarterectomy 4d
      operation_note: Plaque was removed from the carotid bifurcation, and the artery was closed with a patch.
      consults: [Neurology, Vascular Surgery]
vertebrobasilar_insufficiency:
  tests:
    - brain_mri = no acute infarct
    - ecg = no acute ischemic change
    - lipid panel = LDL above goal
  confirm: {test: ct_angiography, shows: narrowing in the vertebrobasilar circulation, days: 0}
  advice:
    - Call 911 for new weakness, facial droop, trouble speaking or loss of vision.
    - Blood pressure, diet and exercise goals were reviewed.
    - Rise slowly and avoid extreme turning of the neck.
cervical_artery_dissection:
  tests: [brain_mri = no hemorrhage]
  confirm: {test: ct_angiography, shows: dissection of a cervical artery, days: 0}
  acute: [aspirin|clopidogrel 180d, acetaminophen]
  support: [Neurologic checks every 2 hours.]
  home: [aspirin|clopidogrel 180d]
  consults: [Neurology]
  advice:
    - Avoid neck manipulation, contact sports and heavy lifting for 3 months.
  return_for: new weakness, facial droop, trouble speaking or loss of vision
  stay: 3
  course: No new neurologic deficit developed.
  outlook: resolves
  follow_up: Neurology 28d
  progress: Has had no new neurologic symptom.
  monitor: [ct_angiography = healing of the dissected artery]
intracranial_hemorrhage:
  tests:
    - coagulation studies unless anticoagulant = no coagulopathy
    - ct_angiography = no active extravasation
    - repeat CT of the head in 6 hours = no enlargement of the hemorrhage
  confirm: {test: head_ct, shows: acute intracranial blood, days: 0}
  acute:
    - nicardipine|labetalol (IV) if hypertension|elevated_blood_pressure
    - prothrombin_complex_concentrate once if warfarin|direct_oral_anticoagulant
    - vitamin_k (IV) once if warfarin
    - levetiracetam (IV) if seizure
  support:
    - Hourly neurologic checks, with the head of the bed at 30 degrees.
    - Keep the systolic pressure below 160 and avoid hypotension.
    - Swallow screen before any food or oral medication.
    - Compression devices on both legs.
  avoid: [anticoagulant, antiplatelet, nsaid, thrombolytic]
  therapy: [neurologic rehabilitation 84d = partial recovery of function]
  consults: [Neurosurgery, Neurology, Physical Therapy, Speech Therapy]
  advice: [No driving or heavy lifting until cleared.]
  return_for: worsening headache, vomiting, drowsiness, a seizure or new weakness
  stay: 9
  course: The hemorrhage did not enlarge on repeat imaging, and rehabilitation was begun.
  outlook: persists
  follow_up: Neurology 28d
  progress: Is slowly regaining function, with no new neurologic symptom.
  monitor: [brain_mri = no new hemorrhage or underlying mass]
  reviews:
    - A mild residual deficit remains, with no new headache or seizure.
    - Function is steady, and there has been no further bleeding.
intracerebral_hemorrhage:
  tests:
    - coagulation studies unless anticoagulant = no coagulopathy
    - ct_angiography = no active extravasation
    - repeat CT of the head in 6 hours = no enlargement of the hemorrhage
  confirm: {test: head_ct, shows: an acute hemorrhage within the brain, days: 0}
  acute:
    - nicardipine|labetalol (IV) if hypertension|elevated_blood_pressure
    - prothrombin_complex_concentrate once if warfarin|direct_oral_anticoagulant
    - vitamin_k (IV) once if warfarin
    - levetiracetam (IV) if seizure
  support:
    - Hourly neurologic checks, with the head of the bed at 30 degrees.
    - Check the blood pressure every 15 minutes, and titrate treatment to a systolic pressure of 130 to 150.
    - Swallow screen before any food or oral medication.
    - Compression devices on both legs.
  home: [amlodipine|lisinopril long if hypertension|elevated_blood_pressure]
  avoid: [anticoagulant, antiplatelet, nsaid, thrombolytic]
  therapy: [neurologic rehabilitation 84d = partial recovery of function]
  consults: [Neurosurgery, Neurology, Physical Therapy, Speech Therapy]
  advice:
    - Call 911 for new weakness, facial droop, trouble speaking or a sudden severe headache.
    - No driving or heavy lifting until cleared.
    - Check the blood pressure at home, with a goal below 130/80.
  return_for: vomiting, a fall or home blood pressures that stay above goal
  stay: 9
  course: The hemorrhage did not enlarge on repeat imaging, and rehabilitation was begun.
  outlook: persists
  follow_up: Neurology 28d
  progress: Is slowly regaining function, with no new neurologic symptom.
  monitor: [brain_mri = no new hemorrhage or underlying mass]
  reviews:
    - A mild residual deficit remains, with no new headache or seizure.
    - Function is steady, and there has been no further bleeding.
cerebral_amyloid_angiopathy:
  admit_if: [lobar_hemorrhages, parenchymal_hyperdensity, hemiparesis]
  tests: [cognitive screening = mild impairment]
  confirm: {test: brain_mri, shows: multiple lobar microhemorrhages, days: 3}
  avoid: [anticoagulant, antiplatelet, nsaid, thrombolytic]
  consults: [Neurology]
  advice:
    - Keep the blood pressure below 130/80, avoid alcohol and guard against falls.
  return_for: worsening headache, vomiting, drowsiness, a seizure or new weakness
  stay: 6
  course: There was no further bleeding.
  outlook: persists
  follow_up: Neurology 28d
  progress: Has had no new neurologic symptom.
  every: 365
  reviews:
    - No sudden headache or new weakness.
    - The family notices some slowing of memory, and the home is kept free of fall hazards.
subarachnoid_hemorrhage:
  tests:
    - ct_angiography = a ruptured saccular aneurysm
    - coagulation studies unless anticoagulant = no coagulopathy
    - daily transcranial Doppler = no severe vasospasm
  confirm: {test: head_ct, shows: blood in the subarachnoid space, days: 0}
  acute:
    - nimodipine 21d
    - labetalol|hydralazine (10 mg IV q1h PRN)
    - morphine|hydromorphone (IV)
    - normal_saline
    - prothrombin_complex_concentrate once if warfarin|direct_oral_anticoagulant
    - docusate
  support:
    - Hourly neurologic checks, with bed rest and the head of the bed at 30 degrees.
    - Check the blood pressure hourly, with a systolic goal below 160 and no hypotension.
    - Keep the fluid balance even and check the sodium daily.
  home: [acetaminophen 7d]
  avoid: [anticoagulant, antiplatelet, nsaid, thrombolytic]
  operation: aneurysm_clipping 1d
  operation_note: The aneurysm was clipped at its neck, and the parent artery remained patent.
  therapy: []
  consults: [Neurosurgery, Physical Therapy]
  advice:
    - Call 911 for a sudden severe headache, drowsiness, a seizure or new weakness.
    - Do not smoke, and keep the blood pressure controlled.
    - No driving or heavy lifting until cleared.
  return_for: fever, vomiting or drainage from the wound
  stay: 14
  course: There was no rebleeding, and the period of risk for vasospasm passed without a new deficit.
  outlook: cured
  follow_up: Neurosurgery 21d
  progress: Tires easily but is improving week by week.
  monitor: [ct_angiography = no residual or new aneurysm]
  reviews:
    - Stamina and concentration have largely returned.
    - No sudden headache, seizure or new weakness.
traumatic_subarachnoid_hemorrhage:
  tests:
    - spine_ct = no unstable cervical injury
    - repeat CT of the head in 6 hours = no increase in the hemorrhage
    - coagulation studies unless anticoagulant = no coagulopathy
  confirm: {test: head_ct, shows: subarachnoid blood over the convexity, days: 0}
  acute:
    - levetiracetam 7d
    - acetaminophen
    - prothrombin_complex_concentrate once if warfarin|direct_oral_anticoagulant
  support:
    - Hourly neurologic checks, with the head of the bed at 30 degrees.
  home: []
  avoid: [anticoagulant, antiplatelet, nsaid]
  operation: null
  operation_note: null
  therapy: []
  consults: [Neurosurgery, Physical Therapy]
  advice:
    - No driving, alcohol or contact sports until cleared.
  return_for: worsening headache, vomiting, drowsiness, a seizure or new weakness
  stay: 4
  course: The hemorrhage was stable on repeat imaging and needed no operation.
  outlook: resolves
  follow_up: Neurosurgery 21d
  progress: Is returning to usual activities, with no new neurologic symptom.
  monitor: [head_ct = resolution of the hemorrhage]
  reviews: []
cerebral_vasospasm:
  tests: [head_ct = no new hemorrhage or hydrocephalus, sodium = no severe hyponatremia]
  confirm: {test: ct_angiography, shows: narrowing of the cerebral arteries, days: 0}
  acute: [nimodipine 14d, normal_saline, norepinephrine 3d]
  support:
    - Hourly neurologic checks.
    - Keep the fluid balance even, and raise the blood pressure to the neurosurgeon's target.
  therapy: [neurologic rehabilitation 56d = good recovery of function]
  consults: [Neurosurgery, Physical Therapy]
  return_for: new weakness, facial droop, trouble speaking or loss of vision
  stay: 10
  course: The deficit improved as perfusion was supported, and the Doppler velocities fell.
  outlook: resolves
  follow_up: Neurosurgery 21d
  progress: Is regaining function, with no new deficit.
intracranial_aneurysm:
  admit_if: [mydriasis, down_and_out_eye, thunderclap_headache]
  confirm: {test: ct_angiography, shows: an unruptured saccular aneurysm, days: 1}
  operation: aneurysm_clipping 21d
  operation_note: The aneurysm was clipped at its neck, and the parent artery remained patent.
  consults: [Neurosurgery]
  advice:
    - Do not smoke or use stimulants, and keep the blood pressure controlled.
  return_for: a sudden severe headache, double vision or a drooping eyelid
  stay: 4
  course: The aneurysm did not bleed.
  outlook: cured
  follow_up: Neurosurgery 10d
  progress: Has had no sudden headache or new neurologic symptom.
  monitor: [ct_angiography = no residual or new aneurysm]
  reviews: [No sudden headache or double vision., Is back to usual activities.]
  when:
    mydriasis|down_and_out_eye|thunderclap_headache:
      operation: aneurysm_clipping 1d
cerebral_arteriovenous_malformation:
  admit_if: [parenchymal_hyperdensity, subarachnoid_blood, hemiparesis]
  tests: [brain_mri = a tangle of flow voids]
  confirm: {test: angiography, shows: a nidus with early venous drainage, days: 5}
  home: [levetiracetam long if seizure]
  avoid: [anticoagulant]
  operation: craniotomy 35d
  operation_note: The feeding arteries were divided and the nidus was removed whole.
  consults: [Neurosurgery]
  return_for: worsening headache, vomiting, drowsiness, a seizure or new weakness
  stay: 6
  course: The neurologic examination remained stable.
  outlook: cured
  follow_up: Neurosurgery 14d
  progress: Has had no new neurologic symptom.
  monitor: [mr_angiography = no residual malformation]
  reviews: [No seizure or severe headache., Is back to usual activities.]
subdural_hematoma:
  tests:
    - coagulation studies unless anticoagulant = no coagulopathy
    - type and screen = no unexpected antibodies
  confirm: {test: head_ct, shows: a crescent-shaped subdural collection, days: 0}
  acute:
    - levetiracetam 7d
    - prothrombin_complex_concentrate once if warfarin|direct_oral_anticoagulant
    - vitamin_k (IV) once if warfarin
    - acetaminophen
  support:
    - Hourly neurologic checks, with the head of the bed at 30 degrees.
  avoid: [anticoagulant, antiplatelet, nsaid]
  operation: craniotomy 0d
  operation_note: The subdural collection was evacuated, the brain re-expanded, and a drain was left in place.
  therapy: []
  consults: [Neurosurgery, Physical Therapy]
  advice:
    - Fall prevention was reviewed.
    - No alcohol, driving or contact sports until cleared.
  return_for: worsening headache, vomiting, drowsiness, a seizure or new weakness
  stay: 6
  course: The neurologic examination improved, and repeat imaging showed good decompression.
  outlook: resolves
  follow_up: Neurosurgery 14d
  progress: Is alert and steadily returning to usual activities.
  monitor: [head_ct = no reaccumulation]
  reviews: []
  when:
    infant:
      tests:
        - coagulation studies unless anticoagulant = no coagulopathy
        - type and screen = no unexpected antibodies
        - skeletal_survey = no further fracture
        - funduscopy
      consults: [Neurosurgery, Child Protective Services, Social Work]
      advice: [Caregivers were taught safe handling and the signs of elevated pressure in the head.]
epidural_hematoma:
  tests:
    - coagulation studies unless anticoagulant = no coagulopathy
    - type and screen = no unexpected antibodies
    - spine_ct = no unstable cervical injury
  confirm: {test: head_ct, shows: a biconvex epidural collection, days: 0}
  acute:
    - levetiracetam (IV) 7d
    - prothrombin_complex_concentrate once if warfarin|direct_oral_anticoagulant
    - vitamin_k (IV) once if warfarin
    - acetaminophen
    - mannitol once if fixed_dilated_pupil|mydriasis|cushing_triad|coma|unresponsiveness
  support:
    - Hourly neurologic checks, with the head of the bed at 30 degrees.
  avoid: [anticoagulant, antiplatelet, nsaid]
  operation: craniotomy 0d
  operation_note: The epidural clot was evacuated, the bleeding vessel was coagulated, and the bone flap was replaced.
  therapy: []
  consults: [Neurosurgery, Physical Therapy]
  advice:
    - No alcohol, driving or contact sports until cleared.
  return_for: worsening headache, vomiting, drowsiness, a seizure or new weakness
  stay: 6
  course: The neurologic examination improved, and repeat imaging showed good decompression.
  outlook: resolves
  follow_up: Neurosurgery 14d
  progress: Is alert and steadily returning to usual activities.
  monitor: [head_ct = no reaccumulation]
  reviews: []
traumatic_brain_injury:
  tests: [head_ct = no lesion that needs evacuation, spine_ct = no unstable cervical injury]
  acute: [levetiracetam 7d, acetaminophen]
  support:
    - Hourly neurologic checks, with the head of the bed at 30 degrees.
    - Avoid hypoxia, hypotension and fever.
  avoid: [anticoagulant, nsaid]
  therapy: [brain injury rehabilitation 84d = improved attention and independence]
  consults: [Neurosurgery, Physical Therapy, Occupational Therapy]
  advice:
    - No alcohol, driving or contact sports until cleared.
  return_for: worsening headache, vomiting, drowsiness, a seizure or new weakness
  stay: 5
  course: The neurologic examination slowly improved.
  outlook: persists
  follow_up: Neurology 21d
  progress: Tires quickly and needs more time for mental tasks.
  reviews:
    - Concentration has improved, though busy days are still tiring.
    - No seizure, and the daily routine is manageable.
diffuse_axonal_injury:
  disposition: icu
  confirm: {test: brain_mri, shows: punctate hemorrhages at the gray-white junction and in the corpus callosum, days: 2}
  acute: [levetiracetam 7d, acetaminophen, endotracheal_intubation if coma|unresponsiveness]
  therapy: [brain injury rehabilitation 180d = limited recovery of independence]
  advice:
    - Caregivers were taught positioning, feeding and skin care.
  stay: 21
  course: Wakefulness returned slowly, with marked cognitive and motor impairment.
  progress: Is more alert but needs help with most daily tasks.
  reviews:
    - Follows conversation better and still needs daily supervision.
    - Gains are now slow, and the family has regular help.
concussion:
  tests: [head_ct if vomiting|anticoagulant|elderly|seizure = no hemorrhage or fracture]
  acute: []
  support: []
  home: [acetaminophen 5d]
  avoid: []
  therapy: [graded return-to-activity exercises 21d = no symptoms on full exertion]
  consults: []
  advice:
    - Rest for the first 1 to 2 days.
    - No contact sports until free of symptoms and cleared.
    - An adult should stay close by for the first night.
  return_for: worsening headache, vomiting, drowsiness, a seizure or new weakness
  stay: 1
  course: The neurologic checks stayed normal.
  outlook: resolves
  follow_up: Primary Care 7d
  progress: Symptoms are easing, and light activity is tolerated.
  reviews: []
cerebral_venous_thrombosis:
  tests:
    - antiphospholipid antibodies unless antiphospholipid_syndrome = negative
    - complete blood count = a normal platelet count
  confirm: {test: MR venography of the head, shows: thrombosis of a dural venous sinus, days: 0}
  acute: [enoxaparin|heparin, levetiracetam 90d if seizure, acetaminophen]
  support:
    - Neurologic checks every 2 hours, with the head of the bed at 30 degrees.
  home:
    - dabigatran|warfarin 180d unless pregnant|child|postpartum
    - enoxaparin 180d if pregnant|child|postpartum
  avoid: [oral_contraceptive, estrogen_therapy]
  consults: [Neurology]
  advice: [Stay well hydrated and take no estrogen., Bleeding precautions were reviewed.]
  return_for: worsening headache, vomiting, drowsiness, a seizure or new weakness
  stay: 6
  course: The symptoms eased with anticoagulation, and no new deficit appeared.
  outlook: resolves
  follow_up: Neurology 21d
  progress: Has had no new neurologic symptom or bleeding.
  monitor: [MR venography of the head = recanalization of the sinus]
cavernous_sinus_thrombosis:
  tests: [blood_culture = Staphylococcus aureus]
  confirm: {test: MR venography of the head, shows: thrombosis of the cavernous sinus, days: 0}
  acute: [vancomycin|linezolid (IV) 28d, ceftriaxone|meropenem (2 g IV q12h) 28d, metronidazole (IV), heparin]
  support: [Neurologic and vision checks every 2 hours.]
  home: [enoxaparin 42d]
  consults: [Infectious Disease, Ophthalmology, Otolaryngology]
  advice: [Care of the intravenous line and bleeding precautions were taught.]
  return_for: fever, worse headache, eye swelling or a change in vision
  stay: 12
  course: The infection came under control, and the eye findings slowly improved.
  outlook: resolves
  follow_up: Infectious Disease 10d
  progress: Has no fever, and the eye movements are recovering.
  monitor: [crp = falling toward normal]
increased_intracranial_pressure:
  tests: [head_ct = effacement of the sulci, osmolality = within the safe range for osmotic therapy]
  acute: [hypertonic_saline|mannitol once, dexamethasone (IV) 5d if brain_tumor|brain_mass]
  support:
    - Hourly neurologic checks, with the head of the bed at 30 degrees and the neck straight.
    - Avoid fever, hypoxia and hypotonic fluids.
    - No lumbar puncture.
  consults: [Neurosurgery]
  return_for: worsening headache, vomiting, drowsiness, a seizure or new weakness
  stay: 8
  course: The signs of elevated pressure receded.
  outlook: resolves
  follow_up: Neurosurgery 14d
  progress: Is alert, with no sign of elevated pressure.
  monitor: [brain_mri = no remaining swelling]
cerebral_edema:
  tests: [head_ct = swelling of the brain with effaced sulci, sodium = kept in the target range]
  acute: [hypertonic_saline|mannitol once, dexamethasone (IV) 5d if brain_tumor|brain_mass]
  support:
    - Hourly neurologic checks, with the head of the bed at 30 degrees and the neck straight.
    - Avoid fever, hypoxia and hypotonic fluids.
    - No lumbar puncture.
  consults: [Neurosurgery]
  return_for: worsening headache, vomiting, drowsiness, a seizure or new weakness
  stay: 8
  course: The signs of elevated pressure receded.
  outlook: resolves
  follow_up: Neurosurgery 14d
  progress: Is alert, with no sign of elevated pressure.
  monitor: [brain_mri = no remaining swelling]
brain_herniation:
  tests:
    - head_ct = mass effect with effacement of the basal cisterns
    - coagulation studies unless anticoagulant = no coagulopathy
  acute: [endotracheal_intubation, mannitol|hypertonic_saline once, levetiracetam (IV) 7d]
  support:
    - Hourly neurologic checks, with the head of the bed at 30 degrees and the neck straight.
    - Avoid fever, hypoxia and hypotonic fluids.
    - No lumbar puncture.
  avoid: [anticoagulant, antiplatelet]
  operation: craniotomy 0d
  operation_note: The brain was decompressed and was slack and pulsatile at closure.
  therapy: [neurologic rehabilitation 120d = partial recovery of function]
  consults: [Neurosurgery]
  return_for: worsening headache, vomiting, drowsiness, a seizure or new weakness
  stay: 16
  course: The pressure fell after decompression, and wakefulness returned slowly.
  outlook: persists
  follow_up: Neurosurgery 21d
  progress: Is more alert but still needs help with daily tasks.
  monitor: [brain_mri = no remaining swelling]
  reviews:
    - Has regained some independence, with lasting slowness of thought.
    - No seizure or new deficit.
anoxic_brain_injury:
  tests: [eeg = diffuse slowing, brain_mri = diffuse injury of the cortex and deep gray matter]
  acute:
    - levetiracetam (IV) if seizure|myoclonus
    - enoxaparin|heparin (40 mg SC daily) unless child|anticoagulant
  support:
    - Prevent fever, and keep the oxygen, carbon dioxide and blood pressure normal.
    - Defer any prognosis until 72 hours off sedation.
  therapy: [brain injury rehabilitation 120d = small gains in function]
  consults: [Neurology, Palliative Care, Physical Therapy]
  advice:
    - Caregivers were taught positioning, feeding and skin care.
  return_for: fever, a seizure or labored breathing
  stay: 16
  course: Recovery was limited, and the outlook was discussed with the family.
  outlook: persists
  follow_up: Neurology 28d
  progress: Remains dependent for most daily care.
  reviews:
    - Memory and coordination remain badly impaired.
    - Needs full-time care, and the skin is intact.
brain_death:
  tests: [apnea test = no respiratory effort, toxicology screen = no sedative that could explain the coma]
  support:
    - Keep the temperature and blood pressure normal for the formal determination.
    - Notify the organ procurement organization.
    - Offer the family time at the bedside and spiritual care.
  consults: [Neurology, Social Work]
  stay: 1
  course: The formal examination confirmed death by neurologic criteria, and the family was informed.
  outlook: normal
posterior_reversible_encephalopathy:
  tests: [creatinine = no acute rise, urinalysis = no casts]
  confirm: {test: brain_mri, shows: vasogenic edema of the posterior white matter, days: 0}
  acute:
    - nicardipine|labetalol (IV)
    - levetiracetam 60d if seizure
    - magnesium_sulfate (4 g IV once) once if pregnant|postpartum
  support:
    - Lower the pressure by no more than a quarter in the first hours.
    - Hourly neurologic checks, with seizure precautions.
  home: [amlodipine|nifedipine long if hypertension|elevated_blood_pressure]
  consults: [Neurology]
  advice: [Check the blood pressure at home every day.]
  return_for: a severe headache, a change in vision or a seizure
  stay: 5
  course: The neurologic symptoms cleared as the blood pressure was controlled.
  outlook: resolves
  follow_up: Neurology 21d
  progress: Has had no further neurologic symptom.
  monitor: [brain_mri = resolution of the edema]
hypertensive_encephalopathy:
  disposition: null
  admit_if: []
  tests:
    - head_ct = no hemorrhage
    - ecg = no acute ischemic change
    - troponin = not rising
    - urinalysis = no casts
  acute: [nicardipine|labetalol (IV)]
  support:
    - Lower the mean pressure by no more than a quarter in the first hour.
    - Hourly neurologic checks, with an arterial line.
  home: [amlodipine|nifedipine long, lisinopril|labetalol long]
  avoid: [nsaid, decongestant]
  before_operation: []
  operation: null
  operation_note: null
  therapy: []
  later: []
  consults: []
  advice:
    - Take the blood pressure tablets every day, limit salt and keep a home log.
  return_for: a severe headache, confusion, chest pain or a change in vision
  stay: 4
  course: The mental status cleared as the pressure was brought down.
  outlook: controlled
  follow_up: Primary Care 7d
  progress: Is thinking clearly, and the home readings are much lower.
  monitor: [basic metabolic panel = stable kidney function and a normal potassium]
  every: null
  reviews: [No headache or change in vision., Takes the tablets daily and keeps a home log.]
idiopathic_intracranial_hypertension:
  admit_if: [vision_loss]
  tests:
    - MRI of the brain with venography = no mass or venous sinus thrombosis
    - formal visual field testing = enlarged blind spots
  confirm: {test: lumbar_puncture, shows: an elevated opening pressure with normal fluid, days: 1}
  home: [acetazolamide|topiramate (500 mg PO BID) 365d]
  avoid: [tetracycline_class, isotretinoin, vitamin_a]
  consults: [Neurology, Ophthalmology]
  advice: [Weight management was discussed as part of treatment., Avoid vitamin A supplements.]
  return_for: any loss of vision, double vision or a worse headache
  stay: 2
  course: Vision remained stable.
  outlook: controlled
  follow_up: Neurology 14d
  progress: The symptoms are easing, and vision has not worsened.
  monitor:
    - formal visual field testing = no new field loss
    - funduscopy = receding disc swelling
    - potassium = normal
  every: 180
  reviews:
    - Headaches are infrequent, with no dimming of vision.
    - No double vision or pulsing noise in the ears.
hydrocephalus:
  confirm: {test: brain_mri, shows: enlarged ventricles under pressure, days: 0}
  support:
    - Neurologic checks every 2 hours, with the head of the bed elevated.
  operation: ventriculoperitoneal_shunt 1d = ventriculoperitoneal shunt placement
  operation_note: A ventricular catheter was placed with brisk flow of clear fluid and was tunneled to the peritoneum.
  consults: [Neurosurgery]
  advice: [The signs of a blocked or infected shunt were taught.]
  return_for: vomiting, drowsiness, headache, fever or redness along the shunt
  stay: 4
  course: The signs of elevated pressure resolved after shunting.
  outlook: controlled
  follow_up: Neurosurgery 14d
  progress: Is alert and comfortable, with no vomiting.
  monitor: [brain_mri = smaller ventricles with the catheter in good position]
  every: 365
  reviews:
    - No vomiting, drowsiness or other sign of shunt failure.
    - The shunt tract is healthy, and daily activities are unchanged.
normal_pressure_hydrocephalus:
  disposition: home
  tests:
    - brain_mri = ventricles enlarged out of proportion to the sulci
    - vitamin_b12_level = normal
    - tsh = normal
  confirm: {test: high-volume lumbar tap test, shows: better walking after the fluid was removed, days: 10}
  operation: ventriculoperitoneal_shunt 35d = ventriculoperitoneal shunt placement
  consults: [Neurosurgery, Physical Therapy]
  advice: [Use a cane or walker and clear the home of fall hazards.]
  return_for: a fall, drowsiness or a new headache
  stay: 3
  course: Walking was assessed, and there were no falls.
  progress: Walking is still slow, and there has been no injury from a fall.
  reviews:
    - Walking is faster and steadier.
    - The gain in walking has held, and memory is about the same.
    - No headache or drowsiness to suggest a shunt problem.
migraine:
  acute: [ketorolac|acetaminophen once, metoclopramide|prochlorperazine (IV) once unless child, normal_saline]
  home: [sumatriptan|rizatriptan long, naproxen|acetaminophen (500 mg PO BID PRN) long]
  advice:
    - Treat each attack early, with at most one repeat dose in 24 hours and on no more than 2 days a week.
    - Keep a headache diary, and keep sleep and meals regular.
  return_for: a sudden severe headache, fever, weakness or a change in the usual pattern
  stay: 1
  course: The headache subsided.
  outlook: controlled
  follow_up: Primary Care 42d
  progress: Attacks respond within about 2 hours when treated early.
  reviews:
    - The diary shows fewer headache days and no new features.
    - Is rarely kept from a day's activities because of headache.
  when:
    pregnant:
      acute: [acetaminophen once, metoclopramide (IV) once, normal_saline]
      home: [acetaminophen 30d, metoclopramide (10 mg PO q8h PRN) 14d]
    child:
      home: [ibuprofen|acetaminophen long]
    aura|photopsia|visual_scintillations:
      avoid: [oral_contraceptive]
migraine_with_aura:
  avoid: [oral_contraceptive]
  advice:
    - Treat each attack early, with at most one repeat dose in 24 hours and on no more than 2 days a week.
    - Keep a headache diary, and keep sleep and meals regular.
    - Advised to avoid smoking and estrogen because of the risk of stroke with aura.
  when:
    pregnant:
      acute: [acetaminophen once, metoclopramide (IV) once, normal_saline]
      home: [acetaminophen 30d, metoclopramide (10 mg PO q8h PRN) 14d]
    child:
      home: [ibuprofen|acetaminophen long]
tension_headache:
  home: [ibuprofen|acetaminophen long]
  advice:
    - Use pain relievers on no more than 2 days a week.
    - Regular sleep, exercise, breaks and relaxation were discussed.
  return_for: a sudden severe headache, fever, weakness or a headache that interrupts sleep
  outlook: controlled
  follow_up: Primary Care 42d
  progress: Headaches are milder and less frequent.
  reviews: [Has an occasional mild headache at stressful times., Needs only an occasional pain reliever.]
sunct_syndrome:
  tests: [brain_mri = no pituitary or posterior fossa lesion]
  home: [lamotrigine|topiramate (25 mg PO daily) 14d then 50 mg 14d then 100 mg long]
  consults: [Neurology]
  advice: [Keep a diary of attacks., Report any rash on the same day.]
  return_for: a rash, fever or a change in the usual pattern
  outlook: controlled
  follow_up: Neurology 21d
  progress: Attacks are less frequent.
  reviews: [Has only a few brief attacks a week., Eats and washes the face without setting off pain.]
cluster_headache:
  tests: [brain_mri = no pituitary or other structural lesion, ecg = no heart block]
  acute: [supplemental_oxygen (12 L/min inhaled PRN), sumatriptan (6 mg SC once) once]
  home:
    - sumatriptan (6 mg SC q1h PRN up to 2 doses a day) long
    - supplemental_oxygen (12 L/min inhaled PRN) 60d
    - verapamil|topiramate long
  consults: [Neurology]
  advice:
    - At the start of an attack, breathe oxygen by non-rebreather mask for 15 minutes, away from any flame.
    - Limit rescue medication to two doses in 24 hours.
    - Avoid alcohol during a cluster period.
  return_for: a new kind of headache, weakness, fainting or thoughts of self-harm
  outlook: controlled
  follow_up: Neurology 14d
  progress: Attacks are fewer and stop quickly with treatment.
  monitor: [ecg = no heart block]
  reviews:
    - The cluster period has ended, and sleep is undisturbed.
    - One short cluster since the last visit responded to the usual treatment.
paroxysmal_hemicrania:
  tests: [brain_mri = no pituitary or other structural lesion]
  home: [indomethacin (25 mg PO TID) 7d then 50 mg long, omeprazole long]
  consults: [Neurology]
  advice: [Take each dose with food.]
  return_for: black stools, stomach pain or a new kind of headache
  outlook: controlled
  follow_up: Neurology 14d
  progress: The attacks stopped within days of starting treatment.
  monitor: [creatinine = stable]
  reviews: [Remains free of attacks unless doses are missed., No stomach pain or black stools.]
medication_overuse_headache:
  home: [topiramate|amitriptyline 180d]
  avoid: [butalbital, ergotamine]
  advice:
    - Stop the daily use of headache medicine, and expect a worse week or two before improvement.
    - Afterward, use it on no more than 2 days a week.
  return_for: a sudden severe headache, fever or weakness
  outlook: resolves
  follow_up: Primary Care 28d
  progress: Has cut back the pain relievers and now has days free of headache.
post_dural_puncture_headache:
  acute: [normal_saline]
  home: [acetaminophen 5d, ibuprofen 5d]
  therapy: [epidural blood patch once = relief of the headache]
  consults: [Anesthesiology]
  advice:
    - Lie flat for comfort, and drink plenty of fluids and some caffeine.
  return_for: fever, a stiff neck, weakness or a headache that no longer eases on lying down
  stay: 1
  course: The headache eased with rest and fluids.
  outlook: resolves
  follow_up: Primary Care 3d
  progress: Can stay upright for longer.
trigeminal_neuralgia:
  tests:
    - brain_mri = no tumor along the nerve
    - complete blood count = normal
    - sodium = normal
  home: [carbamazepine|oxcarbazepine|gabapentin (100 mg PO BID) 7d then 200 mg long]
  consults: [Neurology]
  advice: [Warned that the medicine can cause drowsiness and weakens hormonal contraception.]
  return_for: rash, fever, mouth sores, unsteadiness or pain that prevents eating
  outlook: controlled
  follow_up: Neurology 21d
  progress: The jolts of pain are much less frequent.
  monitor: [sodium = normal, complete blood count = normal]
  reviews:
    - Eats and talks without setting off the pain.
    - Has had only a few brief twinges, with no numbness.
glossopharyngeal_neuralgia:
  tests:
    - brain_mri = no tumor along the nerve
    - complete blood count = normal
    - sodium = normal
    - laryngoscopy = no lesion of the pharynx or larynx
    - ecg = no heart block
  home: [carbamazepine|oxcarbazepine|gabapentin (100 mg PO BID) 7d then 200 mg long]
  consults: [Neurology]
  advice: [Warned that the medicine can cause drowsiness and weakens hormonal contraception.]
  return_for: fainting, rash, fever or pain that prevents swallowing
  outlook: controlled
  follow_up: Neurology 21d
  progress: The jolts of pain are much less frequent.
  monitor: [sodium = normal, complete blood count = normal]
  reviews:
    - Eats and talks without setting off the pain.
    - Has had only a few brief twinges, with no numbness.
seizure:
  tests:
    - glucose = no hypoglycemia
    - basic metabolic panel = no significant abnormality
    - ecg = a normal QT interval
    - brain_mri = no acute lesion
    - eeg = no ongoing seizure activity
  support: [Seizure precautions.]
  avoid: [bupropion, tramadol]
  consults: [Neurology]
  advice:
    - No driving, swimming alone or climbing until cleared.
    - Seizure first aid was taught.
    - Avoid alcohol and loss of sleep.
  return_for: another seizure, confusion or weakness
  stay: 2
  course: There was no further seizure.
  outlook: resolves
  follow_up: Neurology 14d
  progress: Has had no further seizure.
epilepsy:
  tests:
    - brain_mri unless anticonvulsant = no acute lesion
    - basic metabolic panel = no significant abnormality
    - ecg unless anticonvulsant = a normal QT interval
  confirm: {test: eeg, shows: epileptiform discharges, days: 5}
  support: [Seizure precautions.]
  home: [levetiracetam|lamotrigine long unless anticonvulsant, folic_acid long if female unless child|elderly]
  avoid: [bupropion, tramadol]
  consults: [Neurology]
  advice:
    - Do not miss doses, and keep a regular sleep schedule.
    - No driving, swimming alone or climbing until cleared.
    - Seizure first aid was taught.
  return_for: a seizure that lasts over 5 minutes, repeated seizures or an injury
  stay: 2
  course: There was no further seizure.
  outlook: controlled
  follow_up: Neurology 28d
  progress: Has had no seizure since the last visit.
  every: 365
  reviews:
    - Remains free of seizures, with no change in mood or alertness.
    - Takes every dose and has had no seizure.
    - No seizures, staring spells or unexplained injuries.
  when:
    child:
      advice:
        - Do not miss doses.
        - Baths and swimming must be supervised, and seizure first aid was taught.
generalized_tonic_clonic_seizure:
  tests:
    - brain_mri = no acute lesion
    - basic metabolic panel = no significant abnormality
    - eeg = generalized epileptiform discharges
    - ecg = a normal QT interval
  support: [Seizure precautions.]
  home: [levetiracetam|lamotrigine long unless anticonvulsant, folic_acid long if female unless child|elderly]
  avoid: [bupropion, tramadol]
  consults: [Neurology]
  advice:
    - Do not miss doses, and keep a regular sleep schedule.
    - No driving, swimming alone or climbing until cleared.
    - Seizure first aid was taught.
  return_for: a seizure that lasts over 5 minutes, repeated seizures or an injury
  stay: 2
  course: There was no further seizure.
  outlook: controlled
  follow_up: Neurology 28d
  progress: Has had no seizure since the last visit.
  every: 365
  reviews:
    - Remains free of seizures, with no change in mood or alertness.
    - Takes every dose and has had no seizure.
    - No seizures, staring spells or unexplained injuries.
  when:
    child:
      advice:
        - Do not miss doses.
        - Baths and swimming must be supervised, and seizure first aid was taught.
focal_seizure:
  tests: [brain_mri = no acute lesion, basic metabolic panel = no significant abnormality]
  confirm: {test: eeg, shows: focal epileptiform discharges, days: 5}
  support: [Seizure precautions.]
  home: [levetiracetam|lamotrigine long unless anticonvulsant, folic_acid long if female unless child|elderly]
  avoid: [bupropion, tramadol]
  consults: [Neurology]
  advice:
    - Do not miss doses, and keep a regular sleep schedule.
    - No driving, swimming alone or climbing until cleared.
    - Seizure first aid was taught.
  return_for: a seizure that lasts over 5 minutes, repeated seizures or an injury
  stay: 2
  course: There was no further seizure.
  outlook: controlled
  follow_up: Neurology 28d
  progress: Has had no seizure since the last visit.
  every: 365
  reviews:
    - Remains free of seizures, with no change in mood or alertness.
    - Takes every dose and has had no seizure.
    - No seizures, staring spells or unexplained injuries.
  when:
    child:
      advice:
        - Do not miss doses.
        - Baths and swimming must be supervised, and seizure first aid was taught.
focal_impaired_awareness_seizure:
  confirm: {test: eeg, shows: focal epileptiform discharges, days: 5}
  when:
    child:
      advice:
        - Do not miss doses.
        - Baths and swimming must be supervised, and seizure first aid was taught.
focal_to_bilateral_seizure:
  confirm: {test: eeg, shows: focal epileptiform discharges, days: 5}
  when:
    child:
      advice:
        - Do not miss doses.
        - Baths and swimming must be supervised, and seizure first aid was taught.
absence_epilepsy:
  tests: [complete blood count = normal]
  confirm: {test: eeg, shows: generalized 3-Hz spike-and-wave discharges, days: 5}
  home: [ethosuximide|lamotrigine long]
  avoid: [carbamazepine, oxcarbazepine, phenytoin, gabapentin]
  advice:
    - Swimming and cycling must be supervised.
    - Let the school know about the diagnosis.
  return_for: a convulsion, rash, fever or unusual bruising
  progress: The staring spells have become rare.
  monitor: [complete blood count = normal]
  reviews:
    - No staring spells have been seen, and attention is better.
    - Remains free of spells and has never had a prolonged seizure.
juvenile_myoclonic_epilepsy:
  tests: []
  confirm: {test: eeg, shows: generalized polyspike-and-wave discharges, days: 5}
  home:
    - valproate|levetiracetam long if male
    - levetiracetam|lamotrigine long if female
    - folic_acid long if female
  avoid: [carbamazepine, oxcarbazepine, phenytoin, gabapentin, bupropion, tramadol]
  advice:
    - Avoid sleep loss, alcohol and missed doses.
    - No driving, swimming alone or climbing until cleared.
    - Seizure first aid was taught.
  progress: The morning jerks have stopped.
infantile_spasms:
  tests: [brain_mri = no acute lesion, epilepsy gene panel = no significant findings]
  confirm: {test: eeg, shows: hypsarrhythmia, days: 0}
  support:
    - Video EEG, with seizure precautions.
  home: [vigabatrin 180d]
  therapy:
    - high-dose ACTH with a taper 28d unless tuberous_sclerosis = an end to the spasms
    - early intervention therapy long
  advice:
    - Record any spasms on video, and keep away from people who are ill.
  return_for: more spasms, fever, poor feeding or unusual sleepiness
  stay: 4
  course: The clusters became less frequent.
  outlook: persists
  follow_up: Neurology 14d
  progress: The spasms are much less frequent.
  monitor: [eeg = no hypsarrhythmia]
  every: 180
  reviews:
    - No spasms have returned, and development is advancing slowly.
    - Remains behind in milestones and is gaining skills with therapy.
lennox_gastaut_syndrome:
  confirm: {test: eeg, shows: slow spike-and-wave discharges, days: 3}
  home: [valproate|levetiracetam long, topiramate long]
  avoid: [carbamazepine]
  therapy: [a supervised ketogenic diet 365d = fewer drop attacks]
  advice:
    - Wear a protective helmet, and never bathe unattended.
    - Seizure first aid was taught.
  outlook: persists
  follow_up: Neurology 21d
  progress: Seizures are fewer but have not stopped.
  monitor: [hepatic function panel = normal, complete blood count = normal]
  every: 180
  reviews:
    - Brief seizures still occur most weeks, with no serious injury.
    - Needs daily supervision and learning support.
rolandic_epilepsy:
  tests: []
  confirm: {test: eeg, shows: centrotemporal spikes, days: 7}
  support: []
  home: []
  avoid: []
  consults: [Neurology]
  advice:
    - Counseled that these seizures are outgrown by the middle teens and need no daily medicine while they are rare.
    - Seizure first aid and water safety were taught.
  return_for: a seizure that lasts over 5 minutes, repeated seizures or an injury
  stay: null
  course: null
  outlook: resolves
  follow_up: Neurology 42d
  progress: Has had no daytime seizure and is doing well at school.
  every: null
  reviews: []
status_epilepticus:
  tests:
    - glucose = no hypoglycemia
    - basic metabolic panel = no significant abnormality
    - head_ct = no acute hemorrhage
    - eeg = no ongoing seizure activity after treatment
  acute: [lorazepam|midazolam (4 mg IV once) once, fosphenytoin|levetiracetam (IV) once, supplemental_oxygen]
  support:
    - Protect the airway, with continuous cardiac and EEG monitoring.
    - Seizure precautions.
  home: [levetiracetam|lacosamide (1000 mg PO BID) long]
  avoid: [bupropion, tramadol]
  consults: [Neurology]
  advice:
    - Do not miss doses.
    - No driving, swimming alone or climbing until cleared.
    - Seizure first aid was taught.
  return_for: a seizure that lasts over 5 minutes, repeated seizures or an injury
  stay: 4
  course: The seizures stopped, and alertness gradually returned.
  outlook: controlled
  follow_up: Neurology 14d
  progress: Has had no seizure since the last visit.
  every: 365
  reviews:
    - Remains free of seizures, with no change in mood or alertness.
    - Takes every dose and has had no seizure.
    - No seizures, staring spells or unexplained injuries.
febrile_seizure:
  admit_if: [prolonged_seizure, focal_seizure]
  tests: []
  support: []
  home: [acetaminophen 3d]
  avoid: []
  consults: []
  advice:
    - The family was reassured that simple febrile seizures do not harm the brain.
    - For another seizure, lay the child on one side, put nothing in the mouth, and call 911 if it lasts 5 minutes.
  return_for: a second seizure, a stiff neck or unusual sleepiness
  stay: 1
  course: There was no further seizure, and behavior returned to normal.
  outlook: resolves
  follow_up: Primary Care 3d
  progress: The fever has resolved, and there has been no further seizure.
todd_paralysis:
  disposition: admit
  tests:
    - head_ct = no hemorrhage
    - brain_mri = no acute infarct
    - eeg = focal slowing with epileptiform discharges
    - glucose = no hypoglycemia
  support:
    - Neurologic checks every 2 hours, with seizure precautions.
  home: [levetiracetam|lamotrigine long unless anticonvulsant, folic_acid long if female unless child|elderly]
  avoid: [bupropion, tramadol]
  consults: [Neurology]
  advice:
    - Do not miss doses, and keep a regular sleep schedule.
    - No driving, swimming alone or climbing until cleared.
    - Seizure first aid was taught.
  return_for: a seizure that lasts over 5 minutes, repeated seizures or an injury
  stay: 1
  course: The weakness cleared fully, and there was no further seizure.
  outlook: controlled
  follow_up: Neurology 28d
  progress: Has had no seizure since the last visit.
  every: 365
  reviews:
    - Remains free of seizures, with no change in mood or alertness.
    - Takes every dose and has had no seizure.
    - No seizures, staring spells or unexplained injuries.
  when:
    child:
      advice:
        - Do not miss doses.
        - Baths and swimming must be supervised, and seizure first aid was taught.
breath_holding_spell:
  tests: [hemoglobin = normal for age, ferritin = adequate iron stores, ecg = a normal QT interval]
  advice:
    - The family was reassured that the spells are harmless and are outgrown.
    - During a spell, lay the child on one side and stay calm.
  return_for: a spell with no trigger, prolonged jerking or slow recovery
  outlook: cured
  follow_up: Primary Care 42d
  progress: The family is handling the spells calmly, and recovery is always quick.
  reviews:
    - Has had no spell since the last visit.
    - Development is on track, with no further spells.
narcolepsy:
  tests: [polysomnography = no sleep apnea]
  confirm: {test: multiple sleep latency test, shows: a short sleep latency with sleep-onset REM periods, days: 14}
  home: [modafinil|methylphenidate long]
  later: [venlafaxine|fluoxetine long if cataplexy]
  consults: [Neurology]
  advice:
    - Keep a regular sleep schedule and take one or two short planned naps.
    - No driving or machinery until the sleepiness is controlled.
  return_for: rash, palpitations or an injury from falling asleep
  outlook: controlled
  follow_up: Neurology 28d
  progress: Stays awake through most of the day.
  every: 365
  reviews:
    - Planned naps help, and there have been no accidents.
    - Alertness is adequate for daily activities.
restless_legs_syndrome:
  tests:
    - ferritin unless iron_deficiency_anemia = adequate iron stores
    - creatinine unless chronic_kidney_disease = normal
  home:
    - gabapentin|pramipexole (300 mg PO nightly) long unless pregnant
    - ferrous_sulfate 90d if iron_deficiency_anemia|pregnant
  avoid: [diphenhydramine, metoclopramide]
  advice:
    - Cut down on caffeine and alcohol, and walk or stretch in the evening.
  return_for: symptoms that start earlier in the day or spread to the arms
  outlook: controlled
  follow_up: Primary Care 42d
  progress: The evening symptoms are milder, and sleep is better.
  reviews:
    - Gets to sleep without needing to move the legs on most nights.
    - The symptoms have not spread or moved earlier in the day.
rem_sleep_behavior_disorder:
  confirm: {test: polysomnography, shows: REM sleep without atonia, days: 21}
  home: [melatonin|clonazepam (6 mg PO nightly) long]
  consults: [Neurology]
  advice:
    - Pad the bedside, remove weapons and sharp objects, and sleep apart from a partner until the episodes subside.
  return_for: an injury in sleep, tremor, slowness or memory trouble
  outlook: controlled
  follow_up: Neurology 42d
  progress: The night episodes are fewer and gentler.
  every: 365
  reviews:
    - No injuries in sleep.
    - No tremor, slowness or decline in memory.
delirium:
  tests:
    - complete blood count = no severe anemia
    - comprehensive metabolic panel = no new organ failure
    - urinalysis = no further abnormality
    - ecg = no QT prolongation
    - bladder scan unless urinary_retention|distended_bladder = no retention
  acute:
    - haloperidol|quetiapine (0.5 mg PO q6h PRN) if agitation|aggression unless parkinson_disease|lewy_body_dementia|child
  support:
    - Reorient often, with daylight by day and quiet at night.
    - Keep glasses and hearing aids in reach, and encourage family visits.
    - Mobilize daily with fall precautions, and avoid restraints.
    - Review every medicine for sedative and anticholinergic effects.
  avoid: [diphenhydramine, oxybutynin, amitriptyline, hydroxyzine, zolpidem, meperidine]
  advice: [Counseled that thinking can take several weeks to clear fully., Avoid over-the-counter sleep aids.]
  return_for: new confusion, fever or a fall
  stay: 5
  course: Attention and orientation gradually returned toward baseline.
  outlook: resolves
  follow_up: Primary Care 10d
  progress: Thinking is back to its usual level, according to those who know the patient.
dementia:
  tests:
    - vitamin_b12_level = normal
    - tsh = normal
    - brain_mri = no mass, hematoma or hydrocephalus
  avoid: [diphenhydramine, oxybutynin, amitriptyline, hydroxyzine, zolpidem]
  consults: [Neurology, Social Work]
  advice:
    - Stop driving, and have a caregiver supervise cooking, medications and finances.
    - Advance directives and support for the caregiver were discussed.
    - Keep a regular routine with daily activity.
  return_for: a sudden worsening of confusion, a fall, wandering or behavior that is unsafe
  stay: 4
  course: Cognition stayed at its recent baseline, and a safe discharge was arranged.
  outlook: persists
  follow_up: Neurology 42d
  progress: Cognition is about the same, and supervision at home is in place.
  every: 180
  reviews:
    - Needs more reminders but still dresses and eats independently.
    - Has declined slowly and now needs help with bathing and medicines.
    - The caregiver has regular respite, and there has been no wandering or injury.
alzheimer_disease:
  tests:
    - vitamin_b12_level = normal
    - tsh = normal
    - brain_mri = atrophy of the medial temporal lobes with no mass
    - ecg = no heart block
  home: [donepezil|memantine (5 mg PO nightly) 28d then 10 mg long]
  outlook: grave
vascular_dementia:
  tests:
    - vitamin_b12_level = normal
    - tsh = normal
    - brain_mri = old infarcts and white matter disease
    - lipid panel = LDL above goal
    - ecg = no acute ischemic change
    - carotid ultrasound = no severe stenosis
  home: [aspirin|clopidogrel long unless anticoagulant, atorvastatin (40 mg PO daily) long]
  advice:
    - Stop driving, and have a caregiver supervise cooking, medications and finances.
    - Advance directives and support for the caregiver were discussed.
    - Keep a regular routine with daily activity.
    - Call 911 for new weakness, facial droop, trouble speaking or loss of vision.
  return_for: a sudden worsening of confusion, a fall, wandering or bleeding
  monitor: [lipid panel = LDL at goal]
lewy_body_dementia:
  tests:
    - vitamin_b12_level = normal
    - tsh = normal
    - brain_mri = no mass, hematoma or hydrocephalus
    - ecg = no heart block
  home:
    - rivastigmine|donepezil (1.5 mg PO BID) 28d then 3 mg long
    - melatonin long if dream_enactment|violent_sleep_movements
  avoid:
    - diphenhydramine
    - oxybutynin
    - amitriptyline
    - hydroxyzine
    - zolpidem
    - typical_antipsychotic
    - risperidone
    - olanzapine
    - metoclopramide
    - prochlorperazine
  advice:
    - Stop driving, and have a caregiver supervise cooking, medications and finances.
    - Advance directives and support for the caregiver were discussed.
    - Keep a regular routine with daily activity.
    - The family was warned to avoid antipsychotic drugs, which can cause severe reactions.
  outlook: grave
  progress: Is somewhat more alert, though there are still good and bad days.
frontotemporal_dementia:
  tests: [vitamin_b12_level = normal, tsh = normal, brain_mri = atrophy of the frontal and temporal lobes]
  home: [sertraline|trazodone long]
  avoid: [diphenhydramine, oxybutynin, amitriptyline, hydroxyzine, zolpidem, cholinesterase_inhibitor]
  consults: [Neurology, Social Work, Speech Therapy]
  outlook: grave
  progress: The family is managing with a fixed routine and calm redirection.
  reviews:
    - Speaks less and needs prompting for personal care.
    - Needs supervision through the day, and the caregiver has regular respite.
mild_cognitive_impairment:
  tests:
    - vitamin_b12_level = normal
    - tsh = normal
    - brain_mri = no mass, hematoma or hydrocephalus
    - neuropsychological testing = mild impairment with preserved daily function
  avoid: [diphenhydramine, oxybutynin, amitriptyline, hydroxyzine]
  advice:
    - Stay physically and socially active, and use lists and a pill organizer.
  return_for: getting lost or trouble with bills or medicines
  outlook: persists
  follow_up: Primary Care 90d
  progress: Remains independent in daily tasks.
  reviews:
    - Memory is about the same, and lists help.
    - Manages money and medicines without help.
age_related_cognitive_decline:
  advice:
    - Reassured that the lapses are of the kind expected with age and are not dementia.
    - Keep physically, mentally and socially active.
  return_for: getting lost or trouble with bills or medicines
  outlook: normal
creutzfeldt_jakob_disease:
  tests:
    - brain_mri = restricted diffusion in the cortex and basal ganglia
    - eeg = periodic sharp wave complexes
    - vitamin_b12_level = normal
    - tsh = normal
  confirm: {test: RT-QuIC assay of the spinal fluid, shows: prion seeding activity, days: 7}
  support: [Fall and aspiration precautions., Use prion precautions for spinal fluid and instruments.]
  home: [clonazepam|levetiracetam long if myoclonus|startle_myoclonus]
  consults: [Neurology, Palliative Care, Social Work]
  advice:
    - Counseled that no treatment slows this disease, and care is aimed at comfort.
    - Counseled that ordinary household contact carries no risk.
  return_for: distress, choking or needs that cannot be met at home
  stay: 6
  course: No reversible cause was found, and cognition continued to decline.
  outlook: grave
  survival_months: 4
  follow_up: Neurology 14d
  progress: Has declined further and needs help with all daily care.
  reviews: [Speaks little and spends most of the day in bed., Appears comfortable with full-time care.]
transient_global_amnesia:
  tests: [brain_mri = no territorial infarct or mass, glucose = no hypoglycemia]
  advice:
    - Reassured that the episode is benign and rarely recurs, though the gap in memory will remain.
    - Stay with a companion until memory is back to normal.
  return_for: weakness, trouble speaking, a seizure or another episode
  stay: 1
  course: The ability to form new memories returned within a day.
  outlook: resolves
  follow_up: Neurology 21d
  progress: Memory is normal apart from the hours of the episode.
wernicke_encephalopathy:
  tests:
    - magnesium = low normal
    - glucose = no hypoglycemia
    - brain_mri = signal change in the mammillary bodies and medial thalami
  acute:
    - thiamine (500 mg IV TID)
    - magnesium_sulfate once
    - folic_acid
    - lorazepam (IV) if heavy_alcohol_use|alcohol_use_disorder
  support:
    - Fall precautions, with daily electrolytes during refeeding.
  home: [thiamine (100 mg PO daily) long, multivitamin long]
  therapy:
    - alcohol relapse prevention counseling 84d if heavy_alcohol_use|alcohol_use_disorder = sustained abstinence
  consults: [Neurology, Nutrition, Physical Therapy]
  advice:
    - Avoid alcohol, and eat regular balanced meals.
  return_for: confusion, double vision, falls or persistent vomiting
  stay: 6
  course: Alertness and coordination improved over several days of treatment.
  outlook: persists
  follow_up: Neurology 21d
  progress: Thinking is clearer, and meals are regular.
  reviews: [Mild unsteadiness and forgetfulness remain., Is eating well and taking no alcohol.]
korsakoff_syndrome:
  tests: [vitamin_b12_level = normal, tsh = normal, brain_mri = atrophy of the mammillary bodies]
  acute:
    - thiamine (500 mg IV TID)
    - magnesium_sulfate once
    - folic_acid
    - lorazepam (IV) if heavy_alcohol_use|alcohol_use_disorder
  support:
    - Fall precautions, with daily electrolytes during refeeding.
  home: [thiamine (100 mg PO daily) long, multivitamin long]
  therapy:
    - alcohol relapse prevention counseling 84d if heavy_alcohol_use|alcohol_use_disorder = sustained abstinence
  consults: [Neurology, Social Work, Occupational Therapy]
  advice:
    - Avoid alcohol.
    - Daily supervision, a fixed routine and written reminders are needed.
  return_for: confusion, double vision, falls or persistent vomiting
  stay: 6
  course: Nutrition improved, but new learning remained poor.
  outlook: persists
  follow_up: Neurology 21d
  progress: New learning remains poor, and supervision is in place.
  reviews:
    - Manages a familiar routine with written reminders.
    - Memory is unchanged, and there has been no drinking.
alcoholic_cerebellar_degeneration:
  tests:
    - brain_mri = atrophy of the superior vermis
    - vitamin_b12_level = normal
    - hepatic function panel = no evidence of liver failure
  home: [thiamine long, folic_acid long, naltrexone|acamprosate 180d]
  therapy: [physical_therapy 56d = safer walking]
  consults: [Neurology, Addiction Medicine]
  advice:
    - Counseled that stopping alcohol halts the damage, and must be done under medical supervision.
    - Use a cane or walker.
  return_for: a fall, confusion, shaking or a seizure
  outlook: persists
  follow_up: Neurology 28d
  progress: Has stopped drinking, and walking is no worse.
  reviews: [The gait is still wide but there have been no falls., Remains abstinent and eats regular meals.]
parkinson_disease:
  home: [carbidopa_levodopa|pramipexole long]
  avoid: [typical_antipsychotic, risperidone, metoclopramide, prochlorperazine, promethazine]
  therapy: [physical_therapy 56d = better gait and balance]
  consults: [Neurology]
  advice:
    - Take the doses on time and never stop them suddenly.
    - Exercise daily and clear the home of fall hazards.
  return_for: falls, hallucinations, fainting or trouble swallowing
  stay: 3
  course: Mobility was stable with the doses given on time.
  outlook: persists
  follow_up: Neurology 42d
  progress: Moves more freely since treatment began.
  every: 180
  reviews:
    - Remains independent, with no falls or hallucinations.
    - Symptoms are controlled between doses, with no dyskinesia.
    - Walking is slower than last year, and swallowing is safe.
parkinsonism:
  tests: [brain_mri = no mass or hydrocephalus]
  home: [carbidopa_levodopa|pramipexole long]
  avoid: [typical_antipsychotic, risperidone, metoclopramide, prochlorperazine, promethazine]
  therapy: [physical_therapy 56d = better gait and balance]
  consults: [Neurology]
  advice:
    - Take the doses on time and never stop them suddenly.
    - Exercise daily and clear the home of fall hazards.
  return_for: falls, hallucinations, fainting or trouble swallowing
  stay: 3
  course: Mobility was stable with the doses given on time.
  outlook: persists
  follow_up: Neurology 42d
  progress: Moves a little more freely.
  every: 180
  reviews:
    - Remains independent, with no falls or hallucinations.
    - Symptoms are controlled between doses, with no dyskinesia.
    - Walking is slower than last year, and swallowing is safe.
progressive_supranuclear_palsy:
  tests:
    - brain_mri = atrophy of the midbrain
    - swallow study = slow swallowing that is safe with modified textures
  home: [carbidopa_levodopa 90d]
  avoid: [typical_antipsychotic, risperidone, metoclopramide, prochlorperazine, promethazine]
  therapy: [gait and swallowing therapy 84d = safer transfers and meals]
  consults: [Neurology, Physical Therapy, Speech Therapy]
  advice:
    - Use a weighted walker, and have help on stairs.
    - Advance directives were discussed.
  return_for: a fall with injury, choking or fever
  outlook: grave
  follow_up: Neurology 42d
  progress: Has had little benefit from medicine, and balance remains poor.
  every: 180
  reviews:
    - Uses a wheelchair outside the home.
    - Speech is slower, and meals need supervision.
multiple_system_atrophy:
  tests:
    - brain_mri = atrophy of the pons and putamen
    - postvoid_residual = elevated
    - autonomic testing = neurogenic orthostatic hypotension
  home: [carbidopa_levodopa 90d, midodrine|fludrocortisone long]
  avoid: [typical_antipsychotic, risperidone, metoclopramide, prochlorperazine, promethazine]
  therapy: [gait and swallowing therapy 84d = safer transfers and meals]
  consults: [Neurology, Physical Therapy, Speech Therapy]
  advice:
    - Rise slowly, take extra salt and fluid, and sleep with the head of the bed elevated.
    - Advance directives were discussed.
  return_for: fainting, noisy breathing in sleep, choking or inability to urinate
  outlook: grave
  follow_up: Neurology 42d
  progress: Has had little benefit from medicine, and balance remains poor.
  every: 180
  reviews:
    - Uses a wheelchair outside the home.
    - Speech is slower, and meals need supervision.
huntington_disease:
  tests: [brain_mri = atrophy of the caudate nuclei, genetic_testing = an expanded CAG repeat in the HTT gene]
  confirm: {test: genetic_testing, shows: an expanded CAG repeat in the HTT gene, days: 21}
  home:
    - risperidone|olanzapine long if depressed_mood|major_depressive_disorder|suicidal_ideation
    - sertraline long if depressed_mood|major_depressive_disorder
  later:
    - tetrabenazine|risperidone (12.5 mg PO daily) long if chorea|involuntary_movements unless depressed_mood|major_depressive_disorder|suicidal_ideation
  consults: [Neurology, Genetic Counseling, Psychiatry, Social Work]
  advice:
    - Mood and suicide risk were assessed, and the risk to relatives was discussed.
    - Driving safety and advance directives were discussed.
  return_for: low mood, thoughts of suicide, falls or choking
  outlook: grave
  follow_up: Neurology 28d
  progress: Symptoms are unchanged, and there are no thoughts of self-harm.
  every: 180
  reviews:
    - Needs more help with planning and household tasks, with no thoughts of self-harm.
    - Walking and speech have slowly worsened, and mood is steady.
    - Needs daily supervision, with no thoughts of self-harm.
essential_tremor:
  tests: [tsh = normal]
  home: [propranolol|primidone (40 mg PO BID) long]
  advice:
    - Limit caffeine, and do not use alcohol to steady the hands.
  return_for: faintness, wheezing, slowness or a tremor at rest
  outlook: controlled
  follow_up: Primary Care 42d
  progress: The tremor is milder, and fine tasks are easier.
  reviews:
    - Writes and drinks from a cup with little trouble.
    - The tremor shows under stress, with no stiffness or slowness.
enhanced_physiologic_tremor:
  tests: [tsh = normal, glucose = no hypoglycemia]
  advice:
    - Cut down on caffeine and other stimulants, and get enough sleep.
  return_for: a tremor at rest, weight loss or palpitations
  outlook: resolves
  follow_up: Primary Care 42d
  progress: The tremor is barely noticeable now.
hemiballismus:
  tests: [glucose unless diabetes_mellitus = no marked hyperglycemia, ecg = a normal QT interval]
  confirm: {test: brain_mri, shows: a lesion in the region of the subthalamic nucleus, days: 1}
  support:
    - Pad the bed rails, with fall precautions.
  home:
    - risperidone|tetrabenazine (1 mg PO BID) 60d
    - aspirin long if ischemic_stroke|hypertension|diabetes_mellitus unless anticoagulant|intracranial_hemorrhage
    - atorvastatin long if ischemic_stroke|hypertension|diabetes_mellitus
  consults: [Neurology, Physical Therapy]
  return_for: new weakness, facial droop, trouble speaking or loss of vision
  stay: 4
  course: The movements became smaller, and there was no injury.
  outlook: resolves
  follow_up: Neurology 28d
  progress: The movements have largely subsided.
cervical_dystonia:
  avoid: [metoclopramide, prochlorperazine]
  therapy: [botulinum toxin injections every 12 weeks long]
  consults: [Neurology, Physical Therapy]
  advice: [Counseled that heat and gentle stretching ease the spasm.]
  return_for: trouble swallowing or weakness of the limbs
  outlook: controlled
  follow_up: Neurology 21d
  progress: The pulling of the neck is unchanged so far.
  every: 180
  reviews:
    - The head stays straighter for about 10 weeks after each treatment.
    - Neck pain is mild, and swallowing is normal.
friedreich_ataxia:
  tests:
    - ecg = T-wave inversion
    - echocardiography = thickening of the left ventricular wall
    - hemoglobin_a1c unless diabetes_mellitus = normal
    - vitamin E level = normal
  confirm: {test: genetic_testing, shows: expanded GAA repeats in both copies of the FXN gene, days: 21}
  therapy: [physical and occupational therapy long]
  consults: [Neurology, Cardiology, Orthopedics, Genetic Counseling]
  advice:
    - Use a cane or walker, and keep as active as balance allows.
  return_for: palpitations, fainting, shortness of breath or marked thirst
  outlook: persists
  follow_up: Neurology 35d
  progress: Balance is unchanged, and there has been no injury from a fall.
  monitor:
    - echocardiography = stable wall thickness and function
    - hemoglobin_a1c unless diabetes_mellitus = normal
  every: 365
  reviews:
    - Walking has slowly worsened, and a walker is used.
    - Uses a wheelchair for distances, with no palpitations or fainting.
spinocerebellar_ataxia:
  tests: [brain_mri = cerebellar atrophy, vitamin_b12_level = normal, vitamin E level = normal]
  confirm: {test: genetic_testing, shows: a repeat expansion in a spinocerebellar ataxia gene, days: 28}
  therapy: [physical and occupational therapy long]
  consults: [Neurology, Genetic Counseling, Speech Therapy]
  advice:
    - Use a cane or walker, and keep as active as balance allows.
  return_for: a fall with injury or choking
  outlook: persists
  follow_up: Neurology 35d
  progress: Balance is unchanged, and there has been no injury from a fall.
  every: 365
  reviews:
    - Walking has slowly worsened, and a walker is used.
    - Speech is more slurred, and swallowing is still safe.
multiple_sclerosis:
  admit_if: [vision_loss, paraparesis, leg_weakness, hemiparesis, inability_to_walk]
  tests:
    - spine_mri unless interferon_beta|natalizumab|ocrelizumab|fingolimod|glatiramer = no compression of the cord
    - vitamin_b12_level = normal
    - hepatic function panel = normal
  confirm: {test: brain_mri, shows: demyelinating lesions of different ages in typical sites, days: 3}
  acute: [methylprednisolone (1000 mg IV q24h) 3d]
  home: [cholecalciferol long, baclofen long if spasticity]
  avoid: [tnf_inhibitor]
  later:
    - glatiramer|dimethyl_fumarate long unless interferon_beta|natalizumab|ocrelizumab|fingolimod|dimethyl_fumarate
  consults: [Neurology, Physical Therapy]
  advice: [Counseled that heat and infection can briefly bring back old symptoms., Stay active and do not smoke.]
  return_for: new weakness, numbness or loss of vision that lasts over a day
  stay: 4
  course: The neurologic symptoms began to improve.
  outlook: controlled
  follow_up: Neurology 14d
  progress: Has had no new neurologic symptom since the last visit.
  monitor: [brain_mri = no new or enhancing lesion]
  every: 180
  reviews:
    - No relapse, though fatigue is noticeable in hot weather.
    - Walking and vision are stable.
    - Has had no new symptom that lasted more than a day.
internuclear_ophthalmoplegia:
  admit_if: [elderly, hypertension, diabetes_mellitus]
  confirm: {test: brain_mri, shows: a lesion of the medial longitudinal fasciculus, days: 1}
  home: [aspirin|clopidogrel long if elderly unless anticoagulant, atorvastatin long if elderly]
  consults: [Neurology, Ophthalmology]
  advice:
    - Patch one eye for double vision, and do not drive until it clears.
  return_for: new weakness, facial droop, trouble speaking or loss of vision
  stay: 3
  course: No further brainstem sign appeared.
  outlook: persists
  follow_up: Neurology 14d
  progress: The eye movements are beginning to improve.
  monitor: [brain_mri = no new lesion]
  reviews:
    - Has double vision only on looking far to the side.
    - No new weakness, numbness or loss of vision.
neuromyelitis_optica:
  tests:
    - spine_mri = no compressive lesion
    - brain_mri = no lesions typical of multiple sclerosis
    - hepatitis B serology = no infection
  confirm: {test: aquaporin-4 antibody test, shows: aquaporin-4 IgG, days: 4}
  acute: [methylprednisolone (1000 mg IV q24h) 5d, plasmapheresis]
  support:
    - Neurologic and vision checks every 4 hours, with bladder scans.
  home: [prednisone (60 mg PO daily) 14d then 40 mg 14d then 20 mg 28d then 10 mg 28d]
  avoid: [interferon_beta, natalizumab, fingolimod]
  later: [rituximab|azathioprine long]
  consults: [Neurology, Ophthalmology, Physical Therapy]
  return_for: loss of vision, new weakness, persistent hiccups or fever
  stay: 10
  course: The deficits improved in part.
  outlook: persists
  follow_up: Neurology 14d
  progress: Is slowly recovering, with no new attack.
  monitor: [complete blood count = normal]
  every: 180
  reviews:
    - No relapse, and the residual deficit is stable.
    - No serious infection and no new loss of vision.
acute_disseminated_encephalomyelitis:
  tests:
    - lumbar_puncture = a mild lymphocytic pleocytosis with no organisms
    - herpes simplex PCR of the spinal fluid = negative
  confirm: {test: brain_mri, shows: "large, poorly defined white matter lesions of the same age", days: 1}
  acute: [methylprednisolone (1000 mg IV q24h) 5d, acyclovir (IV) 2d]
  support:
    - Neurologic checks every 2 hours, with seizure precautions.
  home: [prednisone (40 mg PO daily) 7d then 20 mg 7d then 10 mg 7d then 5 mg 7d]
  consults: [Neurology, Physical Therapy]
  return_for: drowsiness, a seizure or new weakness
  stay: 8
  course: Alertness and strength improved steadily.
  outlook: resolves
  follow_up: Neurology 21d
  progress: Is close to the usual level of function.
  monitor: [brain_mri = fading lesions and no new ones]
transverse_myelitis:
  tests:
    - lumbar_puncture = a lymphocytic pleocytosis
    - brain_mri = no acute lesion
    - aquaporin-4 antibody test = negative
  confirm: {test: spine_mri, shows: an inflammatory lesion of the cord with no compression, days: 0}
  acute:
    - methylprednisolone (1000 mg IV q24h) 5d
    - enoxaparin|heparin (40 mg SC daily) unless child|anticoagulant
    - urinary_catheterization if urinary_retention|distended_bladder|inability_to_void
  support:
    - Check strength and breathing every 4 hours, with bladder scans and skin care.
  therapy: [spinal cord rehabilitation 84d = partial return of strength]
  consults: [Neurology, Physical Therapy]
  return_for: rising numbness, worse weakness, trouble breathing or inability to urinate
  stay: 8
  course: The deficit stopped advancing and began to recede.
  outlook: persists
  follow_up: Neurology 21d
  progress: Strength is slowly returning.
  reviews: [Walks with some stiffness and has mild residual numbness., Has had no new neurologic attack.]
osmotic_demyelination_syndrome:
  tests: [sodium every 4 hours = no further rapid rise]
  confirm: {test: brain_mri, shows: demyelination of the central pons, days: 1}
  acute: [enoxaparin|heparin (40 mg SC daily) unless child|anticoagulant]
  support:
    - Allow no further rapid rise in the sodium.
    - Aspiration precautions, with tube feeding until swallowing is safe.
  therapy: [neurologic rehabilitation 120d = partial recovery of speech and movement]
  consults: [Neurology, Nephrology, Speech Therapy, Physical Therapy]
  return_for: choking, fever or worse weakness
  stay: 18
  course: The deficits stabilized and began slowly to improve.
  outlook: persists
  follow_up: Neurology 28d
  progress: Speech and movement are slowly improving.
  monitor: [sodium = normal]
  reviews:
    - Needs some help with walking, and speech is understandable.
    - Swallows safely, and function has reached a plateau.
anti_nmda_receptor_encephalitis:
  tests:
    - brain_mri = no mass or infarct
    - eeg = diffuse slowing
    - herpes simplex PCR of the spinal fluid = negative
    - pelvic_ultrasound if female unless mature_cystic_teratoma|adnexal_mass = no ovarian mass
  confirm: {test: NMDA receptor antibody test of the spinal fluid, shows: antibodies to the NMDA receptor, days: 5}
  acute:
    - methylprednisolone (1000 mg IV q24h) 5d
    - intravenous_immunoglobulin 5d
    - acyclovir (IV) 2d
    - lorazepam (IV)
  support:
    - Cardiac and respiratory monitoring, with seizure precautions.
  home: [prednisone (40 mg PO daily) 14d then 20 mg 14d then 10 mg 14d, levetiracetam 180d if seizure]
  avoid: [typical_antipsychotic]
  operation: ovarian_cystectomy 3d if mature_cystic_teratoma|adnexal_mass
  operation_note: The ovarian teratoma was removed intact.
  therapy: [cognitive rehabilitation 120d = a return to most usual activities]
  consults: [Neurology]
  return_for: confusion, a change in behavior or a seizure
  stay: 21
  course: Behavior and alertness improved slowly with immunotherapy.
  outlook: controlled
  follow_up: Neurology 21d
  progress: Is calmer and clearer, with little memory of the illness.
  reviews: [Memory and concentration continue to improve., No relapse of confusion or seizures.]
  when:
    mature_cystic_teratoma|adnexal_mass:
      consults: [Neurology, Obstetrics and Gynecology]
paraneoplastic_cerebellar_degeneration:
  disposition: admit
  tests:
    - brain_mri = no metastasis or infarct
    - CT of the chest, abdomen and pelvis = a tumor that accounts for the syndrome
  confirm: {test: paraneoplastic antibody panel, shows: an onconeural antibody, days: 5}
  acute: [intravenous_immunoglobulin 5d]
  support: [Fall and aspiration precautions.]
  therapy: [treatment of the underlying tumor 126d = no further neurologic decline]
  consults: [Neurology, Hematology and Oncology, Physical Therapy]
  advice:
    - Use a walker, and have help on stairs.
  return_for: a fall with injury or choking
  stay: 6
  course: The unsteadiness stopped advancing but did not improve.
  outlook: grave
  follow_up: Hematology and Oncology 10d
  progress: Remains very unsteady and needs help to walk.
  every: 120
  reviews:
    - Uses a wheelchair for most distances.
    - Coordination is unchanged, and meals need supervision.
amyotrophic_lateral_sclerosis:
  admit_if: [respiratory_distress, hypercapnia]
  tests:
    - spine_mri = no compression of the cord
    - spirometry = a mildly reduced vital capacity
    - vitamin_b12_level = normal
    - hepatic function panel = normal
  confirm: {test: electromyography, shows: widespread denervation with normal sensory responses, days: 10}
  home: [riluzole long, baclofen long if spasticity]
  therapy:
    - physical and occupational therapy 84d = safer use of adaptive equipment
    - nighttime noninvasive ventilation long
  consults: [Neurology, Physical Therapy, Speech Therapy, Nutrition, Palliative Care]
  advice:
    - The course of the disease and advance directives were discussed.
    - Eat high-calorie meals to maintain weight.
  return_for: shortness of breath, morning headaches, choking or falls
  stay: 4
  course: Breathing and swallowing were assessed, and equipment was arranged for home.
  outlook: grave
  survival_months: 30
  follow_up: Neurology 21d
  progress: The weakness is slightly worse, and breathing is comfortable.
  monitor: [spirometry = a further fall in the vital capacity, hepatic function panel = normal]
  every: 90
  reviews:
    - The weakness has spread, and more help is needed with dressing.
    - Uses a wheelchair and takes softer food.
    - Speech is harder to understand. A feeding tube and invasive ventilation were discussed and declined.
spinal_muscular_atrophy:
  admit_if: [respiratory_distress, hypercapnia]
  tests: [swallow study = mild aspiration, overnight oximetry = no hypoventilation]
  confirm: {test: genetic_testing, shows: loss of both copies of the SMN1 gene, days: 10}
  later: [nusinersen long]
  consults: [Neurology, Pulmonology, Nutrition, Physical Therapy, Genetic Counseling]
  advice: [The family was taught airway clearance and safe positioning for feeds.]
  return_for: labored breathing, fever or choking
  stay: 6
  course: Breathing and feeding were supported.
  outlook: grave
  follow_up: Neurology 14d
  progress: Remains weak, and feeding is being watched closely.
  every: 120
  reviews:
    - Motor function is about the same, with daily airway clearance.
    - Needs supportive seating and has had no recent chest infection.
guillain_barre_syndrome:
  tests:
    - lumbar_puncture = elevated protein with a normal cell count
    - bedside vital capacity = adequate on serial checks
  confirm: {test: nerve_conduction_study, shows: an acute polyradiculoneuropathy, days: 2}
  acute:
    - intravenous_immunoglobulin (0.4 g/kg IV q24h) 5d
    - enoxaparin|heparin (40 mg SC daily) unless child|anticoagulant
    - gabapentin
  support:
    - Check the vital capacity and inspiratory force every 4 hours, and intubate for a vital capacity below 20 mL/kg.
    - Cardiac telemetry, with frequent blood pressure checks.
    - Swallow screen and bladder scans.
  avoid: [succinylcholine]
  therapy: [physical_therapy 84d = a return to independent walking]
  consults: [Neurology, Physical Therapy, Occupational Therapy]
  advice:
    - Counseled that recovery takes weeks to months, and fatigue is usual.
  return_for: worsening weakness, trouble breathing or trouble swallowing
  stay: 12
  course: The weakness reached a plateau and then began to improve.
  outlook: resolves
  follow_up: Neurology 28d
  progress: Strength is returning steadily.
peripheral_neuropathy:
  tests:
    - hemoglobin_a1c unless diabetes_mellitus = normal
    - vitamin_b12_level = normal
    - tsh = normal
    - serum_protein_electrophoresis = no monoclonal protein
    - nerve_conduction_study = a length-dependent polyneuropathy
  home: [gabapentin|duloxetine long if burning_feet|burning_sensation|allodynia|pain|burning_pain|foot_pain|leg_pain|hand_pain]
  advice:
    - Check the feet every day, wear well-fitting shoes and use a night light.
  return_for: a foot sore, a fall or spreading weakness
  outlook: persists
  follow_up: Primary Care 42d
  progress: The symptoms are no worse, and the skin of the feet is intact.
  reviews:
    - The numbness has not spread, and there have been no falls.
    - Checks the feet daily and has had no sores.
diabetic_neuropathy:
  tests: [vitamin_b12_level = normal, tsh = normal, creatinine = stable]
  home:
    - pregabalin|duloxetine|gabapentin long
    - linagliptin|glipizide long if hyperglycemia|hemoglobin_a1c_high unless type_1_diabetes_mellitus|insulin|sulfonylurea|child
  consults: [Podiatry]
  advice:
    - Check the feet every day, wear well-fitting shoes and use a night light.
    - Glucose goals and their role in protecting the nerves were reviewed.
  monitor: [hemoglobin_a1c = near goal]
drug_induced_neuropathy:
  tests: [hemoglobin_a1c unless diabetes_mellitus = normal, vitamin_b12_level = normal]
  home: [pyridoxine (100 mg PO daily) 180d if isoniazid, duloxetine|gabapentin 90d unless isoniazid|child]
  advice:
    - Check the feet every day, wear well-fitting shoes and use a night light.
    - Counseled that the nerves recover slowly, over months.
  follow_up: Primary Care 21d
  reviews:
    - The symptoms have receded, leaving slight numbness.
    - Balance is good, and there have been no falls.
alcoholic_neuropathy:
  home:
    - gabapentin|duloxetine long if burning_feet|burning_sensation|allodynia|pain|burning_pain|foot_pain|leg_pain|hand_pain
    - thiamine long
    - folic_acid long
    - naltrexone|acamprosate 180d
  consults: [Addiction Medicine]
  advice:
    - Check the feet every day, wear well-fitting shoes and use a night light.
    - Counseled that stopping alcohol halts the damage, and must be done under medical supervision.
chronic_inflammatory_demyelinating_polyneuropathy:
  admit_if: [inability_to_walk, respiratory_distress]
  tests:
    - lumbar_puncture = elevated protein with a normal cell count
    - serum_protein_electrophoresis = no monoclonal protein
  confirm: {test: nerve_conduction_study, shows: demyelination with conduction block, days: 7}
  later: [intravenous_immunoglobulin (1 g/kg IV every 3 weeks) long]
  consults: [Neurology, Physical Therapy]
  outlook: controlled
  follow_up: Neurology 14d
  every: 180
  reviews: [Strength and walking have improved on the infusions., No relapse between treatments.]
charcot_marie_tooth_disease:
  tests: [nerve_conduction_study = a symmetric motor and sensory neuropathy]
  confirm: {test: genetic_testing, shows: a variant that causes Charcot-Marie-Tooth disease, days: 28}
  home: []
  avoid: [vincristine]
  therapy: [physical therapy with fitting of ankle-foot orthoses 56d = steadier walking]
  consults: [Neurology, Orthopedics, Genetic Counseling]
  follow_up: Neurology 42d
  every: 365
  reviews:
    - Walks well in the braces and seldom trips.
    - The weakness is advancing very slowly, and the skin of the feet is intact.
myasthenia_gravis:
  admit_if: [dyspnea, dysphagia, inability_to_walk, bulbar_weakness]
  tests:
    - chest_ct unless thymoma|anterior_mediastinal_mass = no thymoma
    - tsh = normal
    - spirometry unless dyspnea|bulbar_weakness = an adequate vital capacity
  confirm: {test: acetylcholine receptor antibody test, shows: antibodies to the acetylcholine receptor, days: 5}
  acute: [intravenous_immunoglobulin 5d if dyspnea|bulbar_weakness]
  support:
    - Check the vital capacity every 4 hours, with a swallow screen before meals.
  home: [pyridostigmine long]
  avoid: [aminoglycoside, fluoroquinolone, macrolide, magnesium_sulfate, penicillamine]
  operation: thymectomy 42d if thymoma|anterior_mediastinal_mass
  operation_note: The thymus was removed whole with its tumor and the surrounding fat.
  later: [prednisone (20 mg PO daily) 56d then 15 mg 28d then 10 mg 56d then 5 mg long]
  consults: [Neurology]
  advice:
    - Carry the list of drugs that worsen myasthenia, and plan demanding tasks for early in the day.
    - Call 911 for trouble breathing or swallowing.
  return_for: fever, worsening weakness or trouble holding up the head
  stay: 6
  course: Strength improved, and the vital capacity stayed safe.
  outlook: controlled
  follow_up: Neurology 14d
  progress: Symptoms are milder late in the day, and breathing is comfortable.
  every: 180
  reviews:
    - Has only slight fatigue by evening, with normal breathing and swallowing.
    - No double vision, choking or shortness of breath.
    - Has had no exacerbation since the last visit.
  when:
    newborn:
      disposition: admit
      tests: []
      acute: []
      support: [Continuous cardiorespiratory monitoring., Feed by tube until sucking is strong.]
      home: [pyridostigmine 21d]
      operation: null
      later: []
      advice: [Counseled that the weakness passes within weeks as the mother's antibodies clear.]
      outlook: resolves
      progress: Sucks and cries more strongly.
    thymoma|anterior_mediastinal_mass:
      consults: [Thoracic Surgery, Neurology]
myasthenic_crisis:
  tests:
    - bedside vital capacity = reduced
    - arterial_blood_gas_analysis = no worsening on serial checks
    - chest_x_ray = no pneumothorax
  confirm: {test: acetylcholine receptor antibody test, shows: antibodies to the acetylcholine receptor, days: 5}
  acute:
    - noninvasive_ventilation unless endotracheal_intubation|mechanical_ventilation
    - intravenous_immunoglobulin 5d
    - enoxaparin|heparin (40 mg SC daily) unless child|anticoagulant
  support:
    - Check the vital capacity every 2 hours, and intubate for a value below 20 mL/kg or a weak cough.
    - Nothing by mouth until swallowing is safe.
  home: [pyridostigmine long, prednisone (60 mg PO daily) 21d then 40 mg 28d then 20 mg 56d then 10 mg long]
  operation: null
  operation_note: null
  later: [azathioprine|mycophenolate long]
  stay: 12
  course: The breathing muscles recovered, and ventilatory support was withdrawn.
  monitor: [complete blood count = normal, hepatic function panel = normal]
lambert_eaton_syndrome:
  admit_if: [inability_to_walk, respiratory_distress]
  tests: [chest_ct = no additional lesion, electromyography = an incremental response to rapid stimulation]
  confirm: {test: voltage-gated calcium channel antibody test, shows: P/Q-type calcium channel antibodies, days: 7}
  home: [pyridostigmine long]
  avoid: [aminoglycoside, fluoroquinolone, macrolide, magnesium_sulfate, penicillamine]
  therapy:
    - platinum and etoposide chemotherapy 84d if small_cell_lung_cancer|lung_mass = a partial response on CT
    - amifampridine long
  consults: [Neurology, Hematology and Oncology]
  advice:
    - Do not smoke, and use a rail on stairs.
  return_for: trouble breathing or swallowing, or coughing up blood
  outlook: persists
  follow_up: Neurology 14d
  progress: Strength is slightly better.
  monitor: [chest_ct = no new lesion]
  every: 120
  reviews:
    - Rises from a chair more easily.
    - Strength is steady, with no trouble breathing or swallowing.
muscular_dystrophy:
  tests: [creatine_kinase = elevated, ecg = no heart block, echocardiography = preserved ventricular function]
  confirm: {test: genetic_testing, shows: a variant that causes muscular dystrophy, days: 21}
  avoid: [succinylcholine, inhaled_anesthetic]
  therapy: [physical therapy with daily stretching long]
  consults: [Neurology, Cardiology, Genetic Counseling]
  advice: [Stay gently active and avoid exhausting exercise., Tell the anesthesia team about this condition before any procedure.]
  return_for: shortness of breath, fainting, dark urine or a fall with injury
  outlook: persists
  follow_up: Neurology 28d
  progress: Strength is unchanged.
  monitor:
    - echocardiography = stable ventricular function
    - spirometry unless infant = a stable vital capacity
  every: 365
  reviews: [Stairs are slowly becoming harder., Manages daily tasks with some aids and has no shortness of breath.]
duchenne_muscular_dystrophy:
  admit_if: [respiratory_distress, hypercapnia]
  tests:
    - creatine_kinase = markedly elevated
    - ecg = no heart block
    - echocardiography = normal ventricular function
  confirm: {test: genetic_testing, shows: an out-of-frame variant of the dystrophin gene, days: 21}
  home: [cholecalciferol long]
  therapy: [physical therapy with daily stretching long]
  later: [prednisone (0.75 mg/kg PO daily) long unless infant]
  outlook: grave
  monitor: [echocardiography = stable ventricular function]
  every: 180
  reviews:
    - Strength has held steady on treatment.
    - Tires sooner on stairs and long walks.
    - Needs more help on stairs, and breathing in sleep is quiet.
becker_muscular_dystrophy:
  confirm: {test: genetic_testing, shows: an in-frame variant of the dystrophin gene, days: 21}
myotonic_dystrophy:
  tests:
    - ecg = no high-grade heart block
    - echocardiography = preserved ventricular function
    - electromyography = myotonic discharges
    - hemoglobin_a1c unless diabetes_mellitus = normal
  confirm: {test: genetic_testing, shows: an expanded CTG repeat in the DMPK gene, days: 21}
  consults: [Neurology, Cardiology, Genetic Counseling, Ophthalmology]
  return_for: fainting, palpitations, choking or marked sleepiness
  monitor: [ecg = no new conduction delay]
  reviews:
    - The grip is slowly weakening, with no fainting or palpitations.
    - Manages daily tasks and swallows safely.
mitochondrial_myopathy:
  tests:
    - lactate = elevated
    - ecg = no high-grade heart block
    - echocardiography = preserved ventricular function
    - audiometry = a mild sensorineural loss
  confirm: {test: genetic_testing, shows: a pathogenic variant of mitochondrial DNA, days: 28}
  avoid: [valproate, metformin, aminoglycoside, linezolid]
  therapy: [coenzyme Q10 with graded aerobic exercise long]
  consults: [Neurology, Cardiology, Genetic Counseling]
  advice:
    - Avoid fasting and dehydration, and seek care early in any illness.
  return_for: a seizure, new weakness, fainting or vomiting
  outlook: persists
  follow_up: Neurology 28d
  progress: Stamina is unchanged.
  monitor: [ecg = no new conduction delay, hemoglobin_a1c unless diabetes_mellitus = normal]
  every: 365
  reviews: [Stairs are slowly becoming harder., Manages daily tasks with some aids and has no shortness of breath.]
melas_syndrome:
  admit_if: [hemiparesis, seizure, vision_loss]
  tests:
    - lactate = elevated
    - ecg = no high-grade heart block
    - echocardiography = preserved ventricular function
    - audiometry = a mild sensorineural loss
    - brain_mri = cortical lesions that cross vascular territories
  confirm: {test: genetic_testing, shows: a pathogenic variant of mitochondrial DNA, days: 28}
  support:
    - Intravenous arginine by the metabolic protocol, with dextrose-containing fluids.
    - Seizure precautions.
  home: [levetiracetam long if seizure]
  therapy: [oral arginine and coenzyme Q10 long]
  stay: 6
  course: The neurologic symptoms improved in part.
  every: 180
  reviews:
    - Has had no new stroke-like episode, though stamina is poor.
    - Hearing and concentration have slowly declined.
periodic_paralysis:
  admit_if: [flaccid_paralysis, quadriparesis]
  tests: [tsh unless hyperthyroidism = normal, ecg = no ventricular arrhythmia]
  confirm: {test: genetic_testing, shows: a variant of a muscle ion channel gene, days: 28}
  acute: [potassium_chloride (20 mEq PO once) once if hypokalemia]
  support:
    - Cardiac monitoring, with the potassium checked every 2 hours for rebound.
  home: [acetazolamide long]
  consults: [Neurology]
  advice:
    - Avoid large starchy meals, fasting and sudden rest after hard exercise.
  return_for: weakness with palpitations or trouble breathing
  stay: 1
  course: Strength returned fully.
  outlook: controlled
  follow_up: Neurology 28d
  progress: Has had no further severe attack.
  monitor: [basic metabolic panel = a normal potassium]
  reviews: [Attacks are rare and mild., Strength is normal between attacks.]
myotonia_congenita:
  tests: [electromyography = myotonic discharges, ecg = normal conduction]
  confirm: {test: genetic_testing, shows: a variant of the CLCN1 gene, days: 28}
  avoid: [succinylcholine]
  later: [mexiletine|carbamazepine long unless child]
  consults: [Neurology, Genetic Counseling]
  advice: [Warm up before exercise and avoid sudden effort in the cold.]
  return_for: falls or palpitations
  outlook: controlled
  follow_up: Neurology 35d
  progress: The stiffness eases with warming up.
  reviews: [The stiffness seldom limits activity., Strength remains normal.]
bell_palsy:
  home: [prednisone (60 mg PO daily) 7d, valacyclovir (1 g PO TID) 7d unless child, artificial_tears (1 drop ophthalmic q2h PRN) 42d]
  advice:
    - Until the eye closes fully, protect it by day, and tape it shut at night after applying lubricating ointment.
  return_for: eye pain, a rash in the ear, limb weakness or trouble speaking
  outlook: resolves
  follow_up: Primary Care 14d
  progress: Facial movement is returning, and the eye is comfortable.
horner_syndrome:
  admit_if: [neck_pain, headache, trauma]
  tests:
    - CT angiography of the head and neck = no carotid dissection
    - chest_ct = no apical mass
    - brain_mri = no brainstem infarct
  consults: [Neurology, Ophthalmology]
  return_for: neck pain, a severe headache, weakness or trouble speaking
  stay: 2
  course: No further neurologic sign appeared.
  outlook: persists
  follow_up: Neurology 7d
  progress: The eyelid and pupil are unchanged, with no new symptom.
  reviews: [A slight droop of the eyelid remains and does not affect vision., No new neurologic symptom.]
oculomotor_nerve_palsy:
  admit_if: [mydriasis, fixed_dilated_pupil, severe_headache]
  tests:
    - CT angiography of the head unless intracranial_aneurysm = no aneurysm
    - brain_mri = no mass or brainstem lesion
    - esr if elderly = normal
  consults: [Neurology, Ophthalmology]
  advice:
    - Patch one eye for double vision, and do not drive until it clears.
  return_for: a severe headache, a widening pupil or new weakness
  stay: 2
  course: No further neurologic sign appeared.
  outlook: resolves
  follow_up: Ophthalmology 7d
  progress: The eye movements are no worse, and the patch relieves the double vision.
  when:
    mydriasis|fixed_dilated_pupil|intracranial_aneurysm:
      tests: [ct_angiography = an aneurysm of the posterior communicating artery]
      operation: aneurysm_clipping 1d
      operation_note: The aneurysm was clipped and the third nerve was decompressed.
      consults: [Neurosurgery, Ophthalmology]
      stay: 6
      follow_up: Neurosurgery 14d
trochlear_nerve_palsy:
  tests: [brain_mri = no mass or brainstem lesion, esr if elderly = normal]
  therapy: [prism glasses 90d = single vision]
  consults: [Ophthalmology]
  advice:
    - Patch one eye for double vision, and do not drive until it clears.
  return_for: a severe headache, a widening pupil or new weakness
  stay: 2
  course: No further neurologic sign appeared.
  outlook: resolves
  follow_up: Ophthalmology 21d
  progress: The eye movements are no worse, and the patch relieves the double vision.
abducens_nerve_palsy:
  tests:
    - brain_mri = no mass or brainstem lesion
    - esr if elderly = normal
    - funduscopy unless papilledema = no papilledema
  therapy: [prism glasses 90d = single vision]
  consults: [Ophthalmology]
  advice:
    - Patch one eye for double vision, and do not drive until it clears.
  return_for: a severe headache, a widening pupil or new weakness
  stay: 2
  course: No further neurologic sign appeared.
  outlook: resolves
  follow_up: Ophthalmology 21d
  progress: The eye movements are no worse, and the patch relieves the double vision.
complex_regional_pain_syndrome:
  tests: [extremity_x_ray = no new fracture]
  home: [gabapentin|amitriptyline 180d, naproxen 21d]
  therapy: [graded physical and occupational therapy with desensitization 84d = better use of the limb]
  consults: [Pain Medicine]
  advice:
    - Keep using the limb, because rest makes the condition worse.
  return_for: fever, skin breakdown or spreading pain
  outlook: persists
  follow_up: Pain Medicine 21d
  progress: The pain is a little less, and light touch is better tolerated.
  reviews:
    - Uses the limb for most daily tasks, with flares in cold weather.
    - The swelling and color change have largely resolved.
central_post_stroke_pain:
  home: [amitriptyline|gabapentin long unless elderly, gabapentin|pregabalin long if elderly]
  consults: [Neurology]
  advice: [Reassured that the pain comes from the earlier stroke and does not mean new damage.]
  return_for: new weakness, facial droop, trouble speaking or loss of vision
  outlook: persists
  follow_up: Neurology 28d
  progress: The pain is less intense, and sleep is better.
  reviews:
    - The pain persists at a bearable level.
    - No new neurologic symptom, and mood is steady.
post_stroke_dysphagia:
  tests: [videofluoroscopic swallow study = delayed swallowing with aspiration of thin liquids]
  support:
    - Aspiration precautions, with oral care after meals.
  therapy: [swallowing therapy 56d = safe swallowing of a soft diet]
  consults: [Speech Therapy, Nutrition]
  advice:
    - Eat upright in small mouthfuls, with thickened liquids, and clean the mouth after meals.
  return_for: fever, cough, choking or weight loss
  outlook: persists
  follow_up: Primary Care 14d
  progress: Has less coughing at meals with the changed textures.
  reviews:
    - Weight is steady, and there has been no pneumonia.
    - Takes a soft diet without choking.
benign_paroxysmal_positional_vertigo:
  acute: [epley_maneuver]
  advice:
    - The Epley maneuver was performed and taught for use at home.
    - Rise slowly, and do not drive while dizzy.
  return_for: constant vertigo, double vision, slurred speech, weakness or hearing loss
  outlook: resolves
  follow_up: Primary Care 14d
  progress: Changes of position no longer bring on vertigo.
vestibular_neuritis:
  tests:
    - head impulse, nystagmus and skew examination = a peripheral pattern
  acute: [ondansetron (IV), normal_saline]
  home: [meclizine 3d, ondansetron 3d]
  therapy: [vestibular rehabilitation 28d = a return of normal balance]
  advice:
    - Start moving around as soon as possible, and do not drive while dizzy.
  return_for: double vision, slurred speech, weakness, a severe headache or inability to walk
  stay: 2
  course: The vertigo eased enough for safe walking.
  outlook: resolves
  follow_up: Primary Care 10d
  progress: The spinning has stopped, leaving slight unsteadiness on quick turns.
spinal_cord_compression:
  tests: [postvoid_residual = no significant retention]
  confirm: {test: spine_mri, shows: compression of the spinal cord, days: 0}
  acute:
    - dexamethasone (10 mg IV once) once unless fever|trauma
    - morphine|hydromorphone (IV)
    - urinary_catheterization if urinary_retention|distended_bladder|inability_to_void
  support:
    - Spinal precautions, with neurologic checks every 2 hours.
    - Compression devices on both legs.
  home: [acetaminophen 7d, oxycodone 3d unless child]
  operation: laminectomy 0d
  operation_note: The compressing tissue was removed, and the dura was free and pulsatile at closure.
  therapy: [spinal rehabilitation 84d = partial return of strength]
  consults: [Neurosurgery, Physical Therapy]
  advice:
    - No bending, twisting or lifting for 6 weeks.
  return_for: worsening weakness, numbness in the groin or loss of bladder or bowel control
  stay: 7
  course: The deficit stopped advancing after decompression.
  outlook: persists
  follow_up: Neurosurgery 14d
  progress: Strength is slowly improving.
  reviews: [Walks with an aid and has some residual numbness., Strength and bladder function are stable.]
  when:
    prostate_cancer|breast_cancer|lung_cancer|multiple_myeloma|spread|bone_metastases:
      acute:
        - dexamethasone (4 mg IV q6h)
        - morphine|hydromorphone (IV)
        - urinary_catheterization if urinary_retention|distended_bladder|inability_to_void
      home: [dexamethasone (4 mg PO BID) 7d then 2 mg 7d, oxycodone long, senna long]
      therapy: [palliative radiation to the spine 14d = less pain]
      consults: [Neurosurgery, Hematology and Oncology, Radiation Oncology, Physical Therapy]
      outlook: grave
      follow_up: Hematology and Oncology 10d
      every: 90
cauda_equina_syndrome:
  tests: [postvoid_residual unless urinary_retention|postvoid_residual_high = no significant retention]
  confirm: {test: spine_mri, shows: compression of the cauda equina, days: 0}
  acute:
    - dexamethasone (10 mg IV once) once if prostate_cancer|breast_cancer|lung_cancer|multiple_myeloma|bone_metastases
    - morphine|hydromorphone (IV)
    - urinary_catheterization if urinary_retention|distended_bladder|inability_to_void
  support:
    - Spinal precautions, with neurologic checks every 2 hours.
    - Compression devices on both legs.
  home: [acetaminophen 7d, oxycodone 3d unless child]
  operation: laminectomy 0d = lumbar laminectomy
  operation_note: The canal was decompressed, and the nerve roots lay free at closure.
  therapy: [spinal rehabilitation 84d = improved mobility]
  consults: [Neurosurgery, Physical Therapy]
  advice:
    - No bending, twisting or lifting for 6 weeks.
  return_for: worsening weakness, numbness in the groin or loss of bladder or bowel control
  stay: 7
  course: The deficit stopped advancing after decompression, and bladder emptying was checked before discharge.
  outlook: persists
  follow_up: Neurosurgery 14d
  progress: Walking and bladder control are slowly improving.
  reviews:
    - Walks unaided, with a patch of residual numbness.
    - Empties the bladder on a timed schedule and has had no new weakness.
  when:
    prostate_cancer|breast_cancer|lung_cancer|multiple_myeloma|spread|bone_metastases:
      therapy: [palliative radiation to the spine 14d = less pain]
      consults: [Neurosurgery, Hematology and Oncology, Radiation Oncology, Physical Therapy]
      outlook: grave
      follow_up: Hematology and Oncology 10d
      every: 90
conus_medullaris_syndrome:
  tests: [postvoid_residual = no significant retention]
  confirm: {test: spine_mri, shows: compression of the conus medullaris, days: 0}
  acute:
    - dexamethasone (10 mg IV once) once if prostate_cancer|breast_cancer|lung_cancer|multiple_myeloma|bone_metastases
    - morphine|hydromorphone (IV)
    - urinary_catheterization if urinary_retention|distended_bladder|inability_to_void
  support:
    - Spinal precautions, with neurologic checks every 2 hours.
    - Compression devices on both legs.
  home: [acetaminophen 7d, oxycodone 3d unless child]
  operation: laminectomy 0d
  operation_note: The canal was decompressed, and the conus lay free at closure.
  therapy: [spinal rehabilitation 84d = good return of strength]
  consults: [Neurosurgery, Physical Therapy]
  advice:
    - No bending, twisting or lifting for 6 weeks.
  return_for: worsening weakness, numbness in the groin or loss of bladder or bowel control
  stay: 7
  course: The deficit stopped advancing after decompression.
  outlook: persists
  follow_up: Neurosurgery 14d
  progress: Strength is slowly improving.
  reviews:
    - Walks unaided, with a patch of residual numbness.
    - Empties the bladder on a timed schedule and has had no new weakness.
  when:
    prostate_cancer|breast_cancer|lung_cancer|multiple_myeloma|spread|bone_metastases:
      therapy: [palliative radiation to the spine 14d = less pain]
      consults: [Neurosurgery, Hematology and Oncology, Radiation Oncology, Physical Therapy]
      outlook: grave
      follow_up: Hematology and Oncology 10d
      every: 90
cervical_myelopathy:
  disposition: home
  tests: []
  confirm: {test: spine_mri, shows: spondylotic narrowing of the cervical canal with cord compression, days: 5}
  acute: []
  support: []
  home: [acetaminophen 7d]
  operation: spinal_fusion 28d
  operation_note: The cervical cord was decompressed, and the affected levels were fused.
  therapy: [physical_therapy 56d = steadier walking]
  consults: [Neurosurgery]
  advice: [Avoid neck manipulation and activities with a risk of falling.]
  return_for: worsening weakness, numbness in the groin or loss of bladder or bowel control
  stay: 3
  course: The neurologic examination remained stable.
  outlook: persists
  follow_up: Neurosurgery 10d
  progress: The symptoms have not advanced.
  reviews:
    - Hand function and balance are somewhat better.
    - Mild stiffness remains, with no further decline.
spinal_cord_injury:
  tests: [spine_ct = no bone fragment in the canal]
  confirm: {test: spine_mri, shows: injury of the spinal cord, days: 0}
  acute:
    - urinary_catheterization
    - morphine|hydromorphone (IV)
    - norepinephrine if hypotension|neurogenic_shock
  support:
    - Immobilize the spine and log-roll every 2 hours.
    - Keep the mean arterial pressure at 85 or above, and watch the breathing closely.
    - Compression devices on both legs.
  home: [enoxaparin|heparin (40 mg SC daily) 56d unless child, senna long, gabapentin long]
  avoid: [succinylcholine]
  operation: spinal_fusion 1d if blunt_trauma|motor_vehicle_collision|fall|fracture|multiple_fractures
  operation_note: The cord was decompressed, and the injured segment was stabilized with instrumentation.
  therapy: [spinal cord rehabilitation 120d = greater independence in transfers and self-care]
  consults: [Neurosurgery, Physical Therapy, Occupational Therapy]
  advice: [Skin checks and the bladder and bowel routines were taught.]
  return_for: fever, a pressure sore, leg swelling or a pounding headache
  stay: 14
  course: The neurologic level remained stable, and rehabilitation was begun.
  outlook: persists
  follow_up: Neurosurgery 28d
  progress: Is making gains in therapy, and the skin is intact.
  every: 365
  reviews:
    - The deficit is stable, and the bladder and bowel routines work well.
    - No pressure sores or urinary infections.
brown_sequard_syndrome:
  tests: [spine_ct = no bone fragment in the canal]
  confirm: {test: spine_mri, shows: a lesion of one half of the spinal cord, days: 0}
  acute:
    - urinary_catheterization
    - morphine|hydromorphone (IV)
    - norepinephrine if hypotension|neurogenic_shock
  support:
    - Immobilize the spine and log-roll every 2 hours.
    - Keep the mean arterial pressure at 85 or above, and watch the breathing closely.
    - Compression devices on both legs.
  home: [enoxaparin|heparin (40 mg SC daily) 56d unless child, senna long, gabapentin long]
  avoid: [succinylcholine]
  therapy: [spinal cord rehabilitation 120d = enough recovery to walk using an aid]
  consults: [Neurosurgery, Physical Therapy, Occupational Therapy]
  advice: [Skin checks and the bladder and bowel routines were taught.]
  return_for: fever, a pressure sore, leg swelling or a pounding headache
  stay: 14
  course: The neurologic level remained stable, and rehabilitation was begun.
  outlook: persists
  follow_up: Neurosurgery 28d
  progress: Is making gains in therapy, and the skin is intact.
  every: 365
  reviews:
    - Strength has improved, and altered sensation remains.
    - Walks with a cane and checks the skin daily.
central_cord_syndrome:
  tests: [spine_ct = no bone fragment in the canal]
  confirm: {test: spine_mri, shows: signal change in the center of the cervical cord, days: 0}
  acute:
    - urinary_catheterization
    - morphine|hydromorphone (IV)
    - norepinephrine if hypotension|neurogenic_shock
  support:
    - Immobilize the spine and log-roll every 2 hours.
    - Keep the mean arterial pressure at 85 or above, and watch the breathing closely.
    - Compression devices on both legs.
  home: [enoxaparin|heparin (40 mg SC daily) 56d unless child, senna long, gabapentin long]
  avoid: [succinylcholine]
  operation: laminectomy 1d
  operation_note: The cervical canal was widened, and the cord was decompressed.
  therapy: [spinal cord rehabilitation 120d = greater independence in transfers and self-care]
  consults: [Neurosurgery, Physical Therapy, Occupational Therapy]
  advice: [Skin checks and the bladder and bowel routines were taught.]
  return_for: fever, a pressure sore, leg swelling or a pounding headache
  stay: 14
  course: The neurologic level remained stable, and rehabilitation was begun.
  outlook: persists
  follow_up: Neurosurgery 28d
  progress: Is making gains in therapy, and the skin is intact.
  every: 365
  reviews:
    - Walks independently, though fine hand movements remain clumsy.
    - Hand function has reached a plateau.
anterior_cord_syndrome:
  tests: [ct_angiography = no active bleeding]
  confirm: {test: spine_mri, shows: signal change in the anterior two thirds of the cord, days: 0}
  acute:
    - urinary_catheterization
    - morphine|hydromorphone (IV)
    - norepinephrine if hypotension|neurogenic_shock
  support:
    - Immobilize the spine and log-roll every 2 hours.
    - Keep the mean arterial pressure at 85 or above, and watch the breathing closely.
    - Compression devices on both legs.
  home: [enoxaparin|heparin (40 mg SC daily) 56d unless child, senna long, gabapentin long]
  avoid: [succinylcholine]
  operation: spinal_fusion 1d if blunt_trauma|motor_vehicle_collision|fall|fracture|multiple_fractures
  operation_note: The cord was decompressed, and the injured segment was stabilized with instrumentation.
  therapy: [spinal cord rehabilitation 120d = greater independence in transfers and self-care]
  consults: [Neurology, Neurosurgery, Physical Therapy, Occupational Therapy]
  advice: [Skin checks and the bladder and bowel routines were taught.]
  return_for: fever, a pressure sore, leg swelling or a pounding headache
  stay: 14
  course: The neurologic level remained stable, and rehabilitation was begun.
  outlook: persists
  follow_up: Neurology 28d
  progress: Is making gains in therapy, and the skin is intact.
  every: 365
  reviews:
    - The deficit is stable, and the bladder and bowel routines work well.
    - No pressure sores or urinary infections.
  when:
    aortic_dissection|aortic_repair|aortic_aneurysm:
      support: [Turn every 2 hours and check the skin., Compression devices on both legs.]
      home: [senna long, gabapentin long]
      operation: null
autonomic_dysreflexia:
  tests: [urinalysis = no further abnormality, ecg = no acute ischemic change]
  acute: [urinary_catheterization, nitroglycerin (1 inch topical once) once]
  support:
    - Sit the patient upright and loosen all clothing.
    - Drain the bladder, check the rectum and inspect the skin.
    - Check the blood pressure every 5 minutes until it subsides.
  home: [senna long]
  advice:
    - Keep strictly to the bladder and bowel routines, and carry a dysreflexia alert card.
  return_for: a pounding headache, flushing or sweating that does not stop after emptying the bladder
  stay: 1
  course: The blood pressure fell promptly once the trigger was relieved.
  outlook: resolves
  follow_up: Primary Care 10d
  progress: Has had no further episode.
syringomyelia:
  tests: [brain_mri = no hydrocephalus]
  confirm: {test: spine_mri, shows: a fluid-filled cavity within the cord, days: 7}
  home: [gabapentin long if pain|neck_pain|arm_pain|shoulder_pain|burning_sensation]
  therapy: [surgical decompression of the syrinx once = restored flow of spinal fluid]
  consults: [Neurosurgery, Occupational Therapy]
  advice:
    - Protect numb skin from heat and cuts, and avoid straining and heavy lifting.
  return_for: worsening weakness, numbness in the groin or loss of bladder or bowel control
  outlook: persists
  follow_up: Neurosurgery 21d
  progress: The symptoms have not advanced.
  monitor: [spine_mri = a smaller syrinx]
  every: 365
  reviews:
    - The sensory loss is unchanged, with no new burns or injuries.
    - Strength is stable.
subacute_combined_degeneration:
  tests: [methylmalonic_acid = elevated, complete blood count = macrocytosis, copper = normal]
  confirm: {test: vitamin_b12_level, shows: a low vitamin B12 level, days: 1}
  home: [cyanocobalamin (1000 mcg IM weekly) 56d then 1000 mcg monthly long]
  avoid: [nitrous_oxide]
  therapy: [physical_therapy 56d = steadier walking]
  consults: [Neurology]
  advice: [Use a night light and a walking aid until balance returns.]
  return_for: falls, worse weakness or loss of bladder control
  outlook: controlled
  follow_up: Neurology 28d
  progress: The symptoms have stopped advancing.
  monitor: [vitamin_b12_level = normal]
  reviews:
    - Balance is much better, with slight tingling in the feet.
    - Continues the injections and has had no falls.
chiari_malformation:
  tests: [spine_mri unless syringomyelia|spinal_cord_cavity = no syrinx]
  confirm: {test: brain_mri, shows: descent of the cerebellar tonsils below the foramen magnum, days: 7}
  home: [acetaminophen 7d]
  operation: craniotomy 56d if headache|syringomyelia|ataxia = posterior fossa decompression
  operation_note: The foramen magnum was decompressed, and the dura was widened with a patch.
  consults: [Neurosurgery]
  advice: [Avoid straining and heavy lifting.]
  return_for: trouble swallowing, weakness or numbness of the hands
  outlook: controlled
  follow_up: Neurosurgery 21d
  progress: The symptoms are unchanged.
  reviews:
    - Coughing and straining bring on no headache.
    - No numbness, weakness or trouble swallowing.
myelomeningocele:
  tests: [cranial_ultrasound = enlarged ventricles, renal_ultrasound = no hydronephrosis]
  acute: [ampicillin (IV) 3d, gentamicin (IV) 3d, urinary_catheterization]
  support:
    - Nurse prone, with a moist sterile dressing over the defect.
    - Latex precautions.
    - Measure the head circumference daily.
  operation: surgical_excision 1d = closure of the myelomeningocele
  operation_note: The sac was removed, the neural placode was returned to the canal, and the dura and skin were closed over it.
  therapy:
    - ventriculoperitoneal shunt placement once = control of the hydrocephalus
    - intermittent catheterization and physical therapy long
  consults: [Neurosurgery, Urology, Orthopedics, Physical Therapy]
  advice: [Avoid latex., The family was taught skin care and the signs of hydrocephalus.]
  return_for: a bulging fontanelle, vomiting, drowsiness, fever or leakage from the back
  stay: 14
  course: The repair healed without leakage, and head growth was followed daily.
  outlook: persists
  follow_up: Neurosurgery 7d
  progress: The back has healed, and feeding is going well.
  monitor: [renal_ultrasound = no hydronephrosis]
  every: 365
  reviews:
    - Leg function is stable, and the bladder routine is going well.
    - No sign of shunt failure, and the skin is intact.
chiari_ii_malformation:
  tests: [spine_mri = a lumbosacral spinal dysraphism, renal_ultrasound = no hydronephrosis]
  confirm: {test: brain_mri, shows: "descent of the vermis and brainstem through the foramen magnum, with hydrocephalus", days: 1}
  support:
    - Frequent neurologic checks, with monitoring for apnea and stridor.
    - Latex precautions.
  operation: ventriculoperitoneal_shunt 2d unless pregnant = ventriculoperitoneal shunt placement
  operation_note: A ventricular catheter was placed with brisk flow of clear fluid and was tunneled to the peritoneum.
  therapy: [multidisciplinary spina bifida care long]
  consults: [Neurosurgery, Urology, Physical Therapy]
  advice: [The signs of a blocked or infected shunt were taught.]
  return_for: noisy breathing, choking, vomiting, drowsiness or fever
  stay: 8
  course: The signs of elevated pressure subsided, and breathing and swallowing stayed safe.
  outlook: persists
  follow_up: Neurosurgery 14d
  progress: Is alert and comfortable, with no vomiting.
  monitor: [brain_mri = smaller ventricles with the catheter in good position]
  every: 365
  reviews:
    - No vomiting, drowsiness or other sign of shunt failure.
    - The shunt tract is healthy, and daily activities are unchanged.
dandy_walker_malformation:
  admit_if: [bulging_fontanelle, vomiting, sunsetting_eyes]
  tests: [chromosomal microarray = no significant findings, echocardiography = no major defect]
  confirm: {test: brain_mri, shows: a small vermis with a cystic fourth ventricle, days: 3}
  support:
    - Neurologic checks every 2 hours, with the head of the bed elevated.
  operation: ventriculoperitoneal_shunt 7d if hydrocephalus|macrocephaly|ventriculomegaly|increasing_head_circumference|bulging_fontanelle = ventriculoperitoneal shunt placement
  operation_note: A ventricular catheter was placed with brisk flow of clear fluid and was tunneled to the peritoneum.
  therapy: [developmental and physical therapy long]
  consults: [Neurosurgery, Medical Genetics]
  advice: [The signs of elevated pressure in the head were taught.]
  return_for: vomiting, drowsiness, headache, fever or redness along the shunt
  stay: 4
  course: The signs of elevated pressure resolved after shunting.
  outlook: persists
  follow_up: Neurosurgery 14d
  progress: Is alert and comfortable, with no vomiting.
  monitor: [brain_mri = smaller ventricles with the catheter in good position]
  every: 365
  reviews:
    - Motor skills are delayed but advancing.
    - No vomiting, drowsiness or other sign of elevated pressure.
spina_bifida_occulta:
  tests: [spine_mri if sacral_hair_tuft = no tethering of the cord]
  advice: [Reassured that this is a common variation of the spine that needs no treatment or limit on activity.]
  return_for: leg weakness, a change in walking or loss of bladder control
  outlook: normal
tethered_cord_syndrome:
  tests: [urodynamic_testing = an overactive bladder with safe pressures]
  confirm: {test: spine_mri, shows: a low-lying conus with a thickened filum, days: 7}
  operation: laminectomy 35d
  operation_note: The filum was divided, and the cord was released.
  consults: [Neurosurgery, Urology]
  return_for: worsening weakness, numbness in the groin or loss of bladder or bowel control
  outlook: controlled
  follow_up: Neurosurgery 14d
  progress: The symptoms have not advanced.
  every: 365
  reviews: [Walking and bladder control are stable., No new back pain or weakness to suggest retethering.]
cerebral_palsy:
  tests:
    - brain_mri = an old, nonprogressive injury
    - pelvic_x_ray = no dislocation of the hips
    - audiometry = normal hearing
  home: [baclofen long if spasticity|scissoring_gait unless infant]
  therapy:
    - physical, occupational and speech therapy long
  consults: [Neurology, Orthopedics]
  advice:
    - Stretch daily.
    - Counseled that the brain injury does not progress, and therapy improves function.
  return_for: a seizure, choking, hip pain or loss of skills
  outlook: persists
  follow_up: Neurology 56d
  progress: The home stretching program has begun.
  every: 365
  reviews:
    - Is making slow gains with therapy and braces.
    - Tone is manageable, with no new contracture or hip pain.
neurofibromatosis_type_1:
  tests:
    - slit_lamp_examination = Lisch nodules
    - dilated eye examination unless optic_glioma|vision_loss = no sign of an optic glioma
  consults: [Medical Genetics, Ophthalmology, Genetic Counseling]
  advice:
    - Inheritance and the need for yearly blood pressure, skin, spine and eye checks were discussed.
  return_for: a lump that grows or hurts, a change in vision, headaches or weakness
  outlook: persists
  follow_up: Medical Genetics 56d
  progress: The skin findings are unchanged, with no new symptom.
  every: 365
  reviews:
    - No painful or fast-growing lump, and vision is unchanged.
    - The skin findings are stable, with no headaches or weakness.
neurofibromatosis_type_2:
  tests:
    - audiometry = sensorineural hearing loss
    - spine_mri = no compression of the cord
    - slit_lamp_examination = early lens opacities
  confirm: {test: brain_mri, shows: vestibular schwannomas on both sides, days: 5}
  therapy:
    - stereotactic radiosurgery to the larger tumor once = no complications
    - hearing rehabilitation long
  consults: [Neurosurgery, Otolaryngology, Genetic Counseling]
  advice:
    - Do not swim alone, since balance is poor under water.
    - Close relatives should be offered testing.
  return_for: sudden hearing loss, facial weakness, headache or limb weakness
  outlook: persists
  follow_up: Neurosurgery 21d
  progress: Hearing and balance are unchanged.
  monitor: [brain_mri = stable tumors, audiometry = little change]
  every: 365
  reviews: [Manages conversation with hearing aids., No facial weakness or new neurologic symptom.]
tuberous_sclerosis:
  tests:
    - brain_mri = cortical tubers and subependymal nodules
    - renal_ultrasound = no obstruction
    - echocardiography = no obstruction to flow
    - eeg = multifocal epileptiform discharges
  home:
    - vigabatrin 365d if flexor_spasms_in_clusters|infantile_spasms
    - levetiracetam|oxcarbazepine long if seizure|involuntary_movements unless flexor_spasms_in_clusters|infantile_spasms
  consults: [Neurology, Medical Genetics, Ophthalmology]
  advice:
    - Seizure first aid was taught, and close relatives should be examined.
    - Protect the skin from the sun.
  return_for: a seizure, morning headache with vomiting, flank pain or blood in the urine
  stay: 3
  course: The neurologic state was stable.
  outlook: persists
  follow_up: Neurology 28d
  progress: Has had no new neurologic symptom.
  monitor: [brain_mri = no growth of the subependymal nodules, renal_ultrasound = no enlarging mass]
  every: 365
  reviews:
    - No recent seizure, headache or blood in the urine.
    - Learning and behavior are stable with support.
sturge_weber_syndrome:
  tests:
    - tonometry = borderline on the side of the birthmark
    - eeg = reduced voltage over the affected hemisphere
  confirm: {test: brain_mri, shows: a leptomeningeal vascular malformation, days: 5}
  home: [levetiracetam|oxcarbazepine long if seizure|involuntary_movements]
  therapy: [pulsed dye laser treatment of the birthmark 180d = lightening of the stain]
  consults: [Neurology, Ophthalmology, Dermatology]
  advice: [Seizure first aid was taught., Treat fevers early and avoid dehydration.]
  return_for: a seizure, new weakness, or a painful or enlarging eye
  stay: 3
  course: There was no further seizure.
  outlook: persists
  follow_up: Neurology 21d
  progress: Has had no new neurologic symptom.
  monitor: [tonometry = a controlled pressure]
  every: 365
  reviews:
    - No recent seizure or episode of weakness.
    - Vision is stable, and learning is supported.
von_hippel_lindau_disease:
  tests:
    - MRI of the brain and spine = no compression of the brainstem or cord
    - abdominal_mri = no metastatic disease
    - metanephrines unless pheochromocytoma = normal
    - funduscopy = no lesion that threatens the macula
  confirm: {test: genetic_testing, shows: a pathogenic variant of the VHL gene, days: 21}
  operation: craniotomy 28d if posterior_fossa_mass|cystic_cerebellar_lesion|cyst_with_mural_nodule|ataxia
  operation_note: The vascular nodule was removed whole from the cerebellum.
  consults: [Neurosurgery, Medical Genetics, Ophthalmology, Urology]
  advice: [Close relatives should be offered testing., Do not smoke.]
  return_for: headache, unsteadiness, a change in vision, blood in the urine or spells of palpitations
  outlook: persists
  follow_up: Medical Genetics 28d
  progress: Has had no new symptom.
  monitor:
    - abdominal_mri = no lesion large enough to need treatment
    - metanephrines = normal
    - brain_mri = no growing lesion
  every: 365
  reviews:
    - No new headache, unsteadiness or change in vision.
    - Keeps up with yearly surveillance and has had no blood in the urine.
  when:
    pheochromocytoma|metanephrines_high|urine_vma_high|diaphoresis|adrenal_mass:
      tests: [abdominal_mri = an adrenal tumor with no metastatic disease, MRI of the brain and spine = no compression of the brainstem or cord]
      home: [phenoxybenzamine|doxazosin 28d]
      avoid: [beta_blocker]
      operation: adrenalectomy 28d
      operation_note: After alpha blockade the adrenal tumor was removed, and the cortex was spared.
      consults: [General Surgery, Endocrinology, Medical Genetics, Ophthalmology]
      follow_up: Endocrinology 7d
brain_tumor:
  confirm: {test: brain_mri, shows: an intracranial tumor, days: 0}
  acute: [dexamethasone (4 mg IV q6h), famotidine]
  support:
    - Neurologic checks every 2 hours, with the head of the bed elevated.
  home: [dexamethasone (4 mg PO BID) 5d then 2 mg 5d then 1 mg 4d, levetiracetam long if seizure]
  operation: craniotomy 3d
  operation_note: The tumor was removed as fully as was safe and was sent for pathology.
  consults: [Neurosurgery, Hematology and Oncology]
  advice: [No driving or strenuous activity until cleared.]
  return_for: worsening headache, vomiting, drowsiness, a seizure or new weakness
  stay: 7
  course: The neurologic examination was stable, and imaging showed the expected changes after resection.
  outlook: persists
  follow_up: Neurosurgery 14d
  progress: Is regaining energy, with no new neurologic symptom.
  monitor: [brain_mri = no tumor growth]
  every: 180
  reviews:
    - No new headache, seizure or weakness.
    - Manages daily activities, with some fatigue.
glioma:
  confirm: {test: brain_mri, shows: an infiltrating tumor within the brain, days: 0}
  operation_note: The tumor was removed as fully as was safe, and the frozen section showed a glioma.
  therapy:
    - radiation_therapy 42d = stable disease on MRI
    - temozolomide chemotherapy 168d = no progression on MRI
glioblastoma:
  confirm: {test: brain_mri, shows: an irregular enhancing mass with central necrosis, days: 0}
  operation_note: The enhancing tumor was debulked, and the frozen section showed a high-grade glioma.
  therapy:
    - concurrent radiation and temozolomide chemotherapy 42d = stable disease on MRI
    - adjuvant temozolomide chemotherapy 168d = a small area of residual enhancement on MRI
  consults: [Neurosurgery, Hematology and Oncology, Palliative Care]
  outlook: grave
  survival_months: 15
  follow_up: Hematology and Oncology 14d
  monitor: [brain_mri = residual tumor at the margin of the resection]
  every: 60
  reviews:
    - Tires easily and needs help with complex tasks.
    - Is slower and less steady, and needs more help at home.
oligodendroglioma:
  disposition: home
  confirm: {test: brain_mri, shows: a cortical tumor with calcification, days: 3}
  home: [levetiracetam long if seizure]
  operation: craniotomy 21d
  operation_note: The tumor was removed as fully as was safe, and the frozen section showed an oligodendroglioma.
  therapy: [radiation_therapy 42d = stable disease on MRI, PCV chemotherapy 252d = no progression on MRI]
  stay: 4
  course: The neurologic examination remained stable.
  outlook: controlled
  follow_up: Neurosurgery 10d
  progress: Has had no new neurologic symptom.
pilocytic_astrocytoma:
  confirm: {test: brain_mri, shows: a well-defined cystic tumor with an enhancing nodule, days: 0}
  operation_note: The cyst and its nodule were removed completely, and the frozen section showed a pilocytic astrocytoma.
  therapy: []
  advice: [No contact sports or strenuous activity until cleared.]
  outlook: cured
  monitor: [brain_mri = no residual or recurrent tumor]
  every: 365
  reviews:
    - Balance and energy are back to normal.
    - No headache, vomiting or unsteadiness.
optic_glioma:
  disposition: home
  tests: [formal visual field testing = a partial field defect]
  confirm: {test: brain_mri, shows: fusiform enlargement of the optic pathway, days: 5}
  acute: []
  support: []
  home: []
  operation: null
  operation_note: null
  therapy:
    - carboplatin and vincristine chemotherapy 365d if vision_loss|proptosis|blurred_vision = stable vision and tumor size
  consults: [Hematology and Oncology, Ophthalmology]
  advice: []
  return_for: worsening vision, a bulging eye, headache or vomiting
  stay: null
  course: null
  outlook: controlled
  follow_up: Hematology and Oncology 14d
  progress: Vision is unchanged.
  monitor: [brain_mri = no tumor growth]
  every: 180
  reviews: [Vision is stable., No headache or sign of a hormonal problem.]
meningioma:
  disposition: home
  admit_if: [hemiparesis, papilledema]
  confirm: {test: brain_mri, shows: an enhancing mass attached to the dura, days: 3}
  home: [levetiracetam 365d if seizure]
  operation: craniotomy 21d unless incidental_finding|asymptomatic
  operation_note: The tumor was removed with its dural attachment, and the frozen section showed a meningioma.
  consults: [Neurosurgery]
  stay: 4
  course: The neurologic examination remained stable.
  outlook: controlled
  follow_up: Neurosurgery 10d
  progress: Has had no new neurologic symptom.
  monitor: [brain_mri = no new or enlarging tumor]
  every: 365
  reviews:
    - No new headache, seizure or weakness.
    - Is back to usual activities.
medulloblastoma:
  tests: [spine_mri = no drop metastases, audiometry = normal hearing]
  confirm: {test: brain_mri, shows: an enhancing cerebellar mass that compresses the fourth ventricle, days: 0}
  operation: craniotomy 2d
  operation_note: The posterior fossa tumor was removed, and the frozen section showed a medulloblastoma.
  therapy:
    - craniospinal radiation 42d unless infant = no residual tumor on MRI
    - cisplatin, vincristine and cyclophosphamide chemotherapy 280d = no evidence of disease on MRI
  advice: [No contact sports or strenuous activity until cleared.]
  stay: 10
  outlook: cured
  follow_up: Hematology and Oncology 14d
  monitor: [MRI of the brain and spine = no recurrence, tsh = normal, audiometry = mild high-frequency loss]
  reviews:
    - Balance is improving, with no morning headache or vomiting.
    - Has extra help with learning, and energy is good.
ependymoma:
  tests: [spine_mri = no drop metastases]
  confirm: {test: brain_mri, shows: an enhancing tumor that arises from the ventricular lining, days: 0}
  acute: [dexamethasone (4 mg IV q6h), famotidine]
  support:
    - Neurologic checks every 2 hours, with the head of the bed elevated.
  home: [dexamethasone (4 mg PO BID) 5d then 2 mg 5d then 1 mg 4d, levetiracetam long if seizure]
  operation: craniotomy 2d
  operation_note: The tumor was removed from the ventricle, and the frozen section showed an ependymoma.
  therapy: [focal radiation to the tumor bed 42d = no residual tumor on MRI]
  consults: [Neurosurgery, Hematology and Oncology]
  advice: [No contact sports or strenuous activity until cleared.]
  return_for: worsening headache, vomiting, drowsiness, a seizure or new weakness
  stay: 10
  course: The neurologic examination was stable, and imaging showed the expected changes after resection.
  outlook: cured
  follow_up: Hematology and Oncology 14d
  progress: Is regaining energy, with no new neurologic symptom.
  monitor: [MRI of the brain and spine = no recurrence]
  every: 180
  reviews:
    - Balance is improving, with no morning headache or vomiting.
    - Is back to usual activities.
craniopharyngioma:
  disposition: home
  admit_if: [papilledema]
  tests:
    - pituitary hormone panel = partial hypopituitarism
    - formal visual field testing = a partial field defect
    - sodium = no severe disturbance
  confirm: {test: brain_mri, shows: a cystic suprasellar mass, days: 2}
  home: [hydrocortisone (10 mg PO BID) long, levothyroxine long, desmopressin long if polyuria]
  operation: transsphenoidal_resection 14d
  operation_note: The cystic tumor was removed under steroid cover, and the optic chiasm was decompressed.
  later: []
  consults: [Neurosurgery, Endocrinology, Ophthalmology]
  advice:
    - Drink to thirst, and report any change in vision immediately.
  return_for: worsening vision, marked thirst, vomiting or drowsiness
  stay: 5
  course: Vision, urine output and sodium remained stable.
  outlook: controlled
  follow_up: Endocrinology 7d
  progress: Vision has not worsened.
  monitor: [brain_mri = no tumor growth, free_t4 = normal, sodium = normal]
  reviews:
    - Energy is good on hormone replacement.
    - Vision is stable, with no new headache.
pineal_tumor:
  tests: [afp = normal, hcg = not markedly elevated, spine_mri = no drop metastases]
  confirm: {test: brain_mri, shows: a pineal mass that compresses the aqueduct, days: 0}
  operation: craniotomy 2d
  operation_note: A third ventriculostomy was made and the mass was biopsied. The frozen section showed a germinoma.
  therapy:
    - carboplatin and etoposide chemotherapy 84d = a marked response on MRI
    - whole-ventricular radiation 28d = no evidence of disease on MRI
  stay: 6
  course: The pressure was relieved, and the neurologic examination was stable.
  outlook: cured
  follow_up: Hematology and Oncology 14d
  monitor: [brain_mri = no recurrence, afp = normal]
hemangioblastoma:
  disposition: home
  admit_if: [papilledema, vomiting]
  tests:
    - metanephrines = normal
    - abdominal_mri = no tumor that needs treatment now
    - funduscopy = no lesion that threatens the macula
  confirm: {test: brain_mri, shows: a cystic tumor with a vascular mural nodule, days: 2}
  acute: [dexamethasone (4 mg IV q6h), famotidine]
  support:
    - Neurologic checks every 2 hours, with the head of the bed elevated.
  home: [levetiracetam 365d if seizure]
  operation: craniotomy 14d
  operation_note: The vascular nodule was removed whole, and the cyst was drained.
  consults: [Neurosurgery, Genetic Counseling]
  advice: [No driving or strenuous activity until cleared.]
  return_for: worsening headache, vomiting, drowsiness, a seizure or new weakness
  stay: 4
  course: The neurologic examination remained stable.
  outlook: controlled
  follow_up: Neurosurgery 10d
  progress: Has had no new neurologic symptom.
  monitor: [brain_mri = no tumor growth]
  every: 365
  reviews:
    - No new headache, seizure or weakness.
    - Is back to usual activities.
central_neurocytoma:
  disposition: home
  admit_if: [hemiparesis, papilledema]
  confirm: {test: brain_mri, shows: a tumor within the lateral ventricle, days: 2}
  acute: [dexamethasone (4 mg IV q6h), famotidine]
  support:
    - Neurologic checks every 2 hours, with the head of the bed elevated.
  home: [levetiracetam 365d if seizure]
  operation: craniotomy 14d
  operation_note: The tumor was removed from the ventricle, and the flow of spinal fluid was restored.
  consults: [Neurosurgery]
  advice: [No driving or strenuous activity until cleared.]
  return_for: worsening headache, vomiting, drowsiness, a seizure or new weakness
  stay: 4
  course: The neurologic examination remained stable.
  outlook: controlled
  follow_up: Neurosurgery 10d
  progress: Has had no new neurologic symptom.
  monitor: [brain_mri = no tumor growth]
  every: 365
  reviews:
    - No new headache, seizure or weakness.
    - Is back to usual activities.
vestibular_schwannoma:
  disposition: home
  tests: [audiometry = sensorineural hearing loss on the side of the tumor]
  confirm: {test: brain_mri, shows: an enhancing mass of the internal auditory canal and cerebellopontine angle, days: 7}
  acute: []
  support: []
  home: []
  operation: null
  operation_note: null
  therapy: [stereotactic radiosurgery once = no complications]
  consults: [Otolaryngology, Neurosurgery, Audiology]
  advice:
    - Protect the hearing from loud noise, and take care on uneven ground in the dark.
  return_for: facial weakness, sudden hearing loss, headache or worse balance
  stay: null
  course: null
  outlook: controlled
  follow_up: Otolaryngology 21d
  progress: Hearing and balance are unchanged.
  monitor: [brain_mri = no tumor growth, audiometry = stable hearing]
  every: 365
  reviews:
    - The hearing loss remains, and facial movement is unchanged.
    - Balance is adequate, with no new headache.
brain_metastases:
  tests:
    - CT of the chest, abdomen and pelvis = disease outside the brain
  confirm: {test: brain_mri, shows: enhancing metastases with surrounding edema, days: 0}
  operation: null
  operation_note: null
  therapy:
    - radiation to the brain 14d = smaller lesions on MRI
    - palliative systemic therapy 84d = a short-lived response
  consults: [Hematology and Oncology, Radiation Oncology, Neurosurgery, Palliative Care]
  stay: 4
  course: The symptoms eased as the swelling was treated.
  outlook: grave
  survival_months: 8
  follow_up: Hematology and Oncology 7d
  monitor: [brain_mri = persistent metastases]
  every: 60
  reviews: [Tires easily and needs help at home., Is weaker and sleeps for more of the day.]
obturator_neuropathy:
  tests: [electromyography = a partial lesion of the obturator nerve]
  home: [acetaminophen 7d]
  therapy: [physical_therapy 84d = good return of strength]
  consults: [Neurology]
  advice:
    - Counseled that the nerve recovers slowly, over weeks to months.
    - Protect any numb skin.
  return_for: spreading weakness or numbness
  outlook: resolves
  follow_up: Neurology 42d
  progress: Function is beginning to return.
tibial_neuropathy:
  tests: [electromyography = a partial lesion of the tibial nerve]
  home: [acetaminophen 7d]
  therapy: [physical_therapy 84d = good return of strength]
  consults: [Neurology]
  advice:
    - Counseled that the nerve recovers slowly, over weeks to months.
    - Protect any numb skin.
    - Check the sole of the foot every day.
  return_for: spreading weakness or numbness
  outlook: resolves
  follow_up: Neurology 42d
  progress: Function is beginning to return.
musculocutaneous_neuropathy:
  tests: [electromyography = a partial lesion of the musculocutaneous nerve]
  home: [acetaminophen 7d]
  therapy: [physical_therapy 84d = good return of strength]
  consults: [Neurology]
  advice:
    - Counseled that the nerve recovers slowly, over weeks to months.
    - Protect any numb skin.
  return_for: spreading weakness or numbness
  outlook: resolves
  follow_up: Neurology 42d
  progress: Function is beginning to return.
accessory_nerve_palsy:
  tests: [electromyography = a partial lesion of the spinal accessory nerve]
  home: [acetaminophen 7d]
  therapy: [physical_therapy 84d = good return of strength]
  consults: [Neurology]
  advice: [Avoid heavy lifting and overhead work while the nerve recovers.]
  return_for: spreading weakness or numbness
  outlook: resolves
  follow_up: Neurology 42d
  progress: Function is beginning to return.
hypoglossal_nerve_palsy:
  tests: [MRI of the skull base and neck = no mass or arterial dissection]
  therapy: [speech and swallowing therapy 56d = clear speech and safe swallowing]
  consults: [Neurology]
  advice:
    - Eat slowly, in small mouthfuls.
  return_for: choking, a neck lump or new weakness
  outlook: resolves
  follow_up: Neurology 42d
  progress: Function is beginning to return.
trigeminal_neuropathy:
  tests: [brain_mri = no mass along the trigeminal nerve]
  home: [artificial_tears 60d]
  consults: [Neurology]
  advice:
    - Take care with hot food, and protect the eye from dust.
  return_for: a red eye, spreading numbness or double vision
  outlook: resolves
  follow_up: Neurology 42d
  progress: Function is beginning to return.
