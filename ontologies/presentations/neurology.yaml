# Model-written; not clinically reviewed. Format: docs/cohorts.md

middle_cerebral_artery_stroke:
  age: 56-86
  setting: ed
  onset: 26h-2d
  history: hypertension; hyperlipidemia 55%
  medications: amlodipine; atorvastatin if hyperlipidemia
  symptoms: sudden weakness of the right arm and face; difficulty speaking; no headache 70%; no seizure 60%
  vitals: blood_pressure 152-182/84-100
  exam:
    neurologic: expressive aphasia; right hemiparesis [worse in the arm]; right lower facial droop
  labs: glucose 92-138; platelet_count normal
  studies:
    head CT: wedge-shaped left frontal hypodensity with loss of gray-white differentiation = acute_infarct_on_imaging; no intracranial hemorrhage

posterior_cerebral_artery_stroke:
  age: 58-84
  setting: ed
  onset: 26h-3d
  history: hypertension
  medications: lisinopril
  symptoms: sudden loss of vision on the <side> side; mild headache 45%; no limb weakness
  vitals: blood_pressure 148-176/84-98
  exam:
    neurologic: <side> homonymous hemianopia with macular sparing
  labs: glucose 92-138
  studies:
    head CT: <other side> occipital hypodensity with sulcal effacement = acute_infarct_on_imaging; no intracranial hemorrhage

lacunar_stroke:
  age: 54-82
  setting: ed
  onset: 26h-2d
  history: hypertension; type 2 diabetes mellitus 45%
  medications: amlodipine; metformin if diabetes
  symptoms: sudden weakness of the <side> arm and leg; no numbness; no headache 70%
  vitals: blood_pressure 158-186/88-102
  exam:
    neurologic: pure motor <side> hemiparesis; normal sensation; no aphasia; full visual fields
  labs: glucose 96-150
  studies:
    brain MRI: <other side> internal capsule diffusion restriction [measuring <6-12> mm] = acute_infarct_on_imaging

transient_ischemic_attack:
  age: 56-84
  setting: ed
  onset: 2h-6h
  history: hypertension; hyperlipidemia 55%
  medications: lisinopril; atorvastatin if hyperlipidemia
  symptoms: an episode of <side> arm weakness and slurred speech [at onset]; no headache 70%; no seizure 60%
  story: recovered completely within (15|20|30|40) minutes = transient_neurologic_deficit
  vitals: blood_pressure 144-168/80-94
  exam:
    cardiovascular: <other side> carotid bruit 35%
    neurologic: no focal deficits
  labs: glucose 88-126
  studies:
    head CT: no intracranial hemorrhage
    ECG: normal sinus rhythm

intracerebral_hemorrhage:
  age: 50-80
  setting: ed
  onset: 45min-3h
  history: hypertension
  symptoms: sudden weakness of the <side> arm and leg; headache; vomiting 65%
  vitals: blood_pressure 192-228/104-124
  exam:
    neurologic: <side> hemiparesis; drowsiness 60%
  labs: inr normal; ptt normal; platelet_count normal; glucose 104-160
  studies:
    head CT: <2-4> cm hyperdense collection in the <other side> basal ganglia with surrounding edema = parenchymal_hyperdensity

subarachnoid_hemorrhage:
  age: 38-66
  female: 62%
  setting: ed
  onset: 1h-5h
  social: smokes <10-25> cigarettes a day 55%
  symptoms: sudden severe headache; vomiting 75%; photophobia 55%; no fever; no head injury
  vitals: blood_pressure 156-184/90-104
  exam:
    neurologic: glasgow_coma_scale 15-15; neck stiffness 75%; no focal deficits
  labs: inr normal; ptt normal
  studies:
    head CT: diffuse basal cistern blood [extending into the sylvian fissures] = subarachnoid_blood
    CT angiography: <5-9> mm saccular outpouching of the anterior communicating artery

subdural_hematoma:
  age: 70-90
  female: 35%
  setting: ed
  onset: 5d-2w
  symptoms: worsening headache; confusion; unsteady gait 65%; no fever
  story: had a fall with a blow to the head [injury] [3w-6w ago]
  exam:
    neurologic: glasgow_coma_scale 14-14; mild weakness of the <side> arm 55%
  labs: inr normal; ptt normal; platelet_count normal; sodium normal
  studies:
    head CT: <10-18> mm crescentic extra-axial collection over the <other side> convexity = crescent_shaped_hematoma

epidural_hematoma:
  age: 16-38
  female: 20%
  setting: ed
  onset: 1h-3h
  symptoms: worsening headache; vomiting; increasing drowsiness
  story: was struck on the <side> temple [injury] [at onset]; seemed well for a time after a brief loss of consciousness = lucid_interval
  exam:
    neurologic: glasgow_coma_scale 10-12; sluggish <side> pupil 55%
  studies:
    head CT: hyperdense biconvex extra-axial collection over the <side> temporal lobe = biconvex_hematoma

idiopathic_intracranial_hypertension:
  age: 19-40
  female: 100%
  onset: 1mo-4mo
  history: obesity
  symptoms: daily headache [worse with lying down]; pulsatile tinnitus 70%; brief dimming of vision 55%; no fever 60%
  vitals: bmi 32-39
  exam:
    eyes: bilateral papilledema; full visual fields 70%
  labs: csf_opening_pressure 29-42; csf_wbc 0-3; negative urine pregnancy test
  studies:
    brain MRI: partially empty sella; no intracranial mass

normal_pressure_hydrocephalus:
  age: 68-85
  onset: 8mo-2y
  symptoms: difficulty walking; urinary incontinence; memory loss 85%; no tremor 70%; no headache 60%
  exam:
    neurologic: broad-based magnetic gait; no rigidity 70%
  studies:
    brain MRI: ventriculomegaly out of proportion to sulcal atrophy

migraine:
  age: 16-46
  female: 76%
  onset: 6mo-4y
  family: migraine 55%
  symptoms: recurrent throbbing headache on one side; nausea; photophobia; phonophobia 80%; no visual aura 70%
  story: has <2-4> attacks a month that last up to a day; gets relief by lying in a dark room 75%
  misleading: had attributed the headaches to sinus trouble
  exam:
    neurologic: no focal deficits
    eyes: no papilledema 70%

migraine_with_aura:
  age: 16-44
  female: 72%
  onset: 6mo-4y
  symptoms: recurrent throbbing headache; nausea 85%; photophobia; no limb weakness
  story: sees shimmering zigzag lines for (15|20|30|40) minutes before each headache = aura; has <2-3> attacks a month
  exam:
    neurologic: no focal deficits

tension_headache:
  age: 20-55
  female: 58%
  onset: 2mo-12mo
  symptoms: a band-like headache [worse with stress]; neck tightness 55%; no nausea; no photophobia
  story: is able to continue <his> usual activities
  exam:
    musculoskeletal: tender trapezius muscles 65%
    neurologic: no focal deficits

cluster_headache:
  age: 24-50
  female: 18%
  onset: 1w-4w
  symptoms: severe headache around the <side> eye [lasting (30|45|60|90) minutes at a time] = periorbital_headache; tearing and nasal congestion on the same side = cranial_autonomic_symptoms; no nausea 60%
  story: has the attacks at the same hour each night = clockwork_headaches; paces the room during them 70%
  exam:
    neurologic: no focal deficits
  studies:
    ECG: normal sinus rhythm

trigeminal_neuralgia:
  age: 52-82
  female: 62%
  onset: 3w-5mo
  symptoms: electric shock-like pain in the <side> cheek [lasting seconds at a time] = lancinating_facial_pain; no facial numbness; no rash 60%
  story: gets the pain with (chewing|brushing the teeth|cold wind)
  misleading: had an unremarkable dental evaluation
  exam:
    neurologic: normal facial sensation

epilepsy:
  age: 14-40
  onset: 2mo-8mo
  symptoms: recurrent seizures; tongue biting 70%; no fever; no headache 50%
  story: has had <2-3> unprovoked convulsions with confusion afterward
  exam:
    neurologic: no focal deficits
  labs: sodium normal; creatinine normal; glucose 82-104; negative urine pregnancy test if female
  studies:
    EEG: interictal epileptiform discharges

focal_impaired_awareness_seizure:
  age: 18-50
  onset: 3mo-14mo
  symptoms: staring spells [lasting about 2 minutes each]; lip smacking during the spells = automatisms; confusion afterward = postictal_state
  story: has a rising feeling in the stomach beforehand = temporal_lobe_aura 70%
  exam:
    neurologic: no focal deficits
  labs: negative urine pregnancy test if female
  studies:
    EEG: <side> temporal epileptiform discharges

absence_epilepsy:
  age: 5-9
  female: 60%
  onset: 2mo-8mo
  symptoms: staring spells [lasting <5-15> seconds each]; eyelid fluttering 65%; no confusion afterward
  misleading: was thought to be daydreaming at school
  exam:
    neurologic: brief staring spell provoked by hyperventilation 75%; no focal deficits
  studies:
    EEG: generalized 3-Hz spike-and-wave discharges

juvenile_myoclonic_epilepsy:
  age: 13-19
  onset: 3mo-12mo
  symptoms: jerks of the arms on waking = morning_myoclonus; no headache 60%
  story: had one generalized seizure after a night without sleep
  exam:
    neurologic: no focal deficits
  labs: negative urine pregnancy test if female
  studies:
    EEG: generalized polyspike-and-wave discharges

febrile_seizure:
  age: 9mo-3y
  setting: ed
  onset: 1h-3h
  symptoms: a generalized seizure [at onset]; fever; runny nose; no vomiting 70%
  story: stopped jerking after <2-4> minutes; is now back to <his> usual self
  vitals: temperature 39.0-39.9; heart_rate high
  exam:
    neurologic: no neck stiffness; no focal deficits
    head_and_neck: normal tympanic membranes

narcolepsy:
  age: 15-32
  onset: 8mo-3y
  symptoms: excessive daytime sleepiness; knee buckling with laughter = cataplexy 70%; sleep paralysis 55%; no snoring 70%
  story: feels refreshed after short naps 70%
  exam:
    neurologic: no focal deficits
  labs: negative urine pregnancy test if female
  studies:
    polysomnography: no sleep apnea
    multiple sleep latency test: <2-4> sleep-onset REM periods

restless_legs_syndrome:
  age: 34-72
  female: 65%
  onset: 6mo-3y
  symptoms: an urge to move the legs at night [better with walking]; difficulty falling asleep 85%; no leg cramps 60%
  exam:
    neurologic: normal sensation in the feet
  labs: ferritin 80-140; creatinine normal 60%

alzheimer_disease:
  age: 68-88
  female: 62%
  onset: 1y-3y
  symptoms: progressive memory loss; word-finding difficulty 55%; no hallucinations 70%; no depressed mood 60%
  story: got lost on a familiar route 70%; (has left bills unpaid|repeats the same questions)
  exam:
    neurologic: delayed recall of 0/3 words; no focal deficits; MoCA score of <15-20>/30 = low_cognitive_screening_score
  labs: tsh normal; vitamin_b12_level normal
  studies:
    brain MRI 75%: hippocampal atrophy

vascular_dementia:
  age: 68-88
  onset: 1y-3y
  history: hypertension; hyperlipidemia 60%
  medications: lisinopril; atorvastatin if hyperlipidemia
  symptoms: memory loss; difficulty with planning; unsteady gait 55%
  story: has had a stepwise decline; now needs help with bills and medications
  exam:
    neurologic: brisk reflexes on the <side> 70%; MoCA score of <15-20>/30 = low_cognitive_screening_score
  labs: tsh normal; vitamin_b12_level normal
  studies:
    brain MRI: multiple old infarcts in both hemispheres = old_infarcts

lewy_body_dementia:
  age: 66-85
  female: 35%
  onset: 8mo-2y
  symptoms: cognitive decline; visual hallucinations; fluctuating cognition; frequent falls 45%
  story: acts out <his> dreams 70%
  exam:
    neurologic: mild symmetric rigidity; bradykinesia 65%; MoCA score of <15-20>/30 = low_cognitive_screening_score
  labs: tsh normal; vitamin_b12_level normal

frontotemporal_dementia:
  age: 50-66
  onset: 1y-2y
  symptoms: personality change; disinhibition; apathy 70%; craving for sweets = hyperorality 65%; no hallucinations 60%
  exam:
    neurologic: preserved recall; poor verbal fluency
  studies:
    brain MRI: frontotemporal atrophy

wernicke_encephalopathy:
  age: 40-66
  female: 30%
  setting: ed
  onset: 2d-6d
  history: alcohol use disorder
  symptoms: confusion; unsteady gait; double vision 45%; no fever 70%
  story: has eaten very little for weeks
  exam:
    neurologic: horizontal nystagmus; ophthalmoplegia 65%; ataxic gait
  labs: glucose 78-110; mcv 101-109 65%
  studies:
    head CT: no intracranial hemorrhage

parkinson_disease:
  age: 56-80
  female: 38%
  onset: 8mo-2y
  symptoms: resting tremor of the <side> hand; slowness of movement; small handwriting 55%; constipation 50%; no falls 70%
  exam:
    neurologic: cogwheel rigidity of the <side> arm; bradykinesia; reduced arm swing 75%; masked facies 60%

huntington_disease:
  age: 35-54
  onset: 1y-3y
  family: dementia
  symptoms: involuntary jerking movements; irritability 80%; poor concentration 70%; no depressed mood; no suicidal ideation
  exam:
    neurologic: chorea of the limbs and face
  studies:
    brain MRI: caudate atrophy

essential_tremor:
  age: 42-78
  onset: 2y-8y
  family: tremor 65%
  symptoms: tremor of both hands [worse when (writing|holding a cup)]; no slowness of movement 70%
  story: notes that the tremor improves with alcohol 60%
  exam:
    neurologic: symmetric action tremor; no rigidity; no resting tremor
  labs: tsh normal

multiple_sclerosis:
  age: 22-42
  female: 74%
  onset: 5d-3w
  symptoms: numbness of the <side> leg; fatigue 70%; urinary urgency 40%; an electric sensation down the spine on bending the neck = lhermitte_sign 45%
  story: recovered from an episode of painful loss of vision in one eye [10mo-2y ago]; has more numbness after hot showers = uhthoff_phenomenon 55%
  exam:
    neurologic: hyperreflexia of the <side> leg
  labs: oligoclonal bands in the CSF 75%; negative urine pregnancy test if female
  studies:
    brain MRI: multiple ovoid periventricular white matter lesions [some enhancing]

amyotrophic_lateral_sclerosis:
  age: 52-74
  female: 40%
  onset: 5mo-14mo
  symptoms: progressive weakness of the <side> hand; muscle twitching; muscle cramps 60%; slurred speech 35%; no numbness
  exam:
    neurologic: fasciculations in both arms and the <side> leg; atrophy of the hand muscles; hyperreflexia; normal sensation
  studies:
    electromyography: active and chronic denervation in the cervical, thoracic and lumbosacral segments

guillain_barre_syndrome:
  age: 22-70
  female: 40%
  setting: ed
  onset: 2d-6d
  symptoms: ascending weakness of both legs; tingling in the feet 85%; back pain 40%; no urinary retention; no shortness of breath
  story: had (diarrhea|a respiratory infection) [2w-3w ago]
  exam:
    neurologic: areflexia; 3/5 strength in both legs; no sensory level
  labs: csf_protein 78-190; csf_wbc 0-4

myasthenia_gravis:
  age: 24-70
  onset: 1mo-5mo
  symptoms: drooping eyelids [worse in the evening]; double vision 75%; fatigable chewing 40%; no shortness of breath; no dysphagia 70%
  exam:
    eyes: ptosis that worsens on sustained upgaze; normal pupils
    neurologic: fatigable weakness of the shoulders 55%; normal reflexes
  labs: positive acetylcholine receptor antibodies

duchenne_muscular_dystrophy:
  age: 4-6
  female: 0%
  onset: 6mo-18mo
  symptoms: difficulty climbing stairs; frequent falls; toe walking 50%
  exam:
    neurologic: positive Gowers sign; waddling gait
    musculoskeletal: calf pseudohypertrophy
  labs: creatine_kinase 9000-26000

myotonic_dystrophy:
  age: 22-44
  onset: 1y-5y
  symptoms: difficulty releasing <his> grip; weakness of the hands 80%; daytime sleepiness 45%
  exam:
    neurologic: grip myotonia; temporal wasting = temporal_wasting 70%
    skin: frontal balding if male 75%

diabetic_neuropathy:
  age: 52-78
  onset: 6mo-2y
  history: type 2 diabetes mellitus
  medications: metformin
  symptoms: burning pain in the feet [worse at night]; numbness of both feet; no back pain 60%
  exam:
    neurologic: stocking-glove sensory loss; absent ankle reflexes 70%; reduced monofilament sensation in both feet
    skin: no foot ulcer
  labs: hemoglobin_a1c 8.0-9.6; vitamin_b12_level normal; creatinine normal

bell_palsy:
  age: 22-62
  setting: ed|outpatient
  onset: 8h-2d
  symptoms: <side> facial droop; pain behind the ear 45%; altered taste 40%; no limb weakness; no rash
  exam:
    neurologic: weakness of the <side> forehead = forehead_weakness; incomplete closure of the <side> eye; normal strength in all extremities
    head_and_neck: no vesicles in the ear canal

benign_paroxysmal_positional_vertigo:
  age: 46-80
  female: 68%
  onset: 2d-2w
  symptoms: brief spells of vertigo [worse with (rolling over in bed|looking up)]; nausea 55%; no hearing loss; no tinnitus 70%
  exam:
    neurologic: positive Dix-Hallpike maneuver on the <side>; no focal deficits

vestibular_neuritis:
  age: 28-58
  setting: ed|outpatient
  onset: 1d-3d
  symptoms: constant vertigo; nausea; vomiting 65%; no hearing loss; no headache 70%
  story: had a cold [1w-2w ago] 65%
  exam:
    neurologic: abnormal head impulse test to the <side>; horizontal nystagmus toward the <other side>; no skew deviation; no limb ataxia

cauda_equina_syndrome:
  age: 32-62
  setting: ed
  onset: 1d-2d
  symptoms: severe low back pain [radiating down both legs]; urinary retention; numbness of the perineum; no fever 70%
  exam:
    neurologic: saddle anesthesia; decreased anal sphincter tone; absent ankle reflexes 80%; 4/5 plantar flexion strength in both feet
    genitourinary: postvoid_residual 420-850
  studies:
    spine MRI: large central disc extrusion at (L4-L5|L5-S1) [with severe compression of the thecal sac]

neurofibromatosis_type_1:
  age: 6-16
  onset: 3y-5y
  symptoms: brown spots on the skin; no headache 70%; no vision loss 70%
  exam:
    skin: <7-14> cafe-au-lait spots; axillary freckling; neurofibromas if over 10 65%
    eyes: Lisch nodules 70%

glioblastoma:
  age: 52-76
  female: 40%
  setting: ed
  onset: 3w-8w
  symptoms: worsening headache [worse in the morning]; personality change 60%; weakness of the <side> arm 65%; nausea 45%
  exam:
    eyes: papilledema 50%
    neurologic: <side> pronator drift
  studies:
    brain MRI: <4-6> cm irregularly enhancing mass crossing the corpus callosum = butterfly_lesion; central necrosis

meningioma:
  age: 46-76
  female: 72%
  onset: 5mo-18mo
  symptoms: a dull headache; no seizure 70%; no vomiting 70%
  exam:
    neurologic: no focal deficits
  studies:
    brain MRI: <2-4> cm homogeneously enhancing dural-based mass over the <side> convexity; dural tail

vestibular_schwannoma:
  age: 40-68
  onset: 8mo-3y
  symptoms: gradual hearing loss in the <side> ear; tinnitus 80%; mild imbalance 50%; no ear pain 60%
  exam:
    neurologic: no facial weakness
  studies:
    audiometry: <side> sensorineural hearing loss
    brain MRI: <1.2-2.4> cm enhancing <side> cerebellopontine angle mass

rem_sleep_behavior_disorder:
  age: 56-78
  female: 15%
  onset: 6mo-3y
  symptoms: dream enactment behavior = dream_enactment; no memory loss 70%; no snoring 60%
  story: punches and kicks in the second half of the night; wakes easily and recalls the dream 80%
  exam:
    neurologic: no rigidity

concussion:
  age: 14-30
  female: 38%
  setting: ed
  onset: 1h-6h
  symptoms: headache; dizziness 70%; mental fogginess 75%; nausea 45%; no loss of consciousness 75%; no vomiting; no neck pain
  story: took a blow to the head during a (soccer|football|hockey) game [injury] [at onset] = head_trauma
  exam:
    neurologic: glasgow_coma_scale 15-15; no focal deficits

breath_holding_spell:
  age: 9mo-2y
  onset: 3w-3mo
  symptoms: brief episodes of turning blue and limp; no fever
  story: cries hard and stops breathing before each episode = crying_then_breath_holding; recovers fully within a minute
  exam:
    cardiovascular: no murmur
  labs: hemoglobin normal 60%
