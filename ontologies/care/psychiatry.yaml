# Care plans for the diagnoses of ontologies/psychiatry.yaml. Model-written; not clinically reviewed.
# Format: docs/care.md

major_depressive_disorder:
  tests: [tsh unless hypothyroidism = normal]
  support:
    - Safety checks every 15 minutes, with daily individual and group therapy.
  home: [sertraline|escitalopram|mirtazapine long unless child, fluoxetine|escitalopram long if child]
  therapy: [cognitive_behavioral_therapy 84d = a clear improvement in mood]
  advice:
    - Screening for past mania was negative.
    - Counseled that treatment takes 4 to 6 weeks to work fully and should not be stopped suddenly.
    - A safety plan was reviewed, and the crisis line number was given.
    - Advised to secure any firearms and unused medications.
  return_for: any thoughts of self-harm, new agitation, or high energy with little need for sleep
  stay: 7
  course: Mood began to improve, and there was no suicidal intent at discharge.
  outlook: controlled
  follow_up: Psychiatry 14d
  progress: Mood is starting to lift, and there are no thoughts of suicide.
  monitor: [PHQ-9 = in the minimal range]
  reviews:
    - Mood, sleep and interest are much better, with no thoughts of suicide.
    - Remains in remission and is keeping up with daily responsibilities.
    - No return of low mood.
recurrent_major_depressive_disorder:
  advice:
    - Screening for past mania was negative.
    - Counseled that treatment takes 4 to 6 weeks to work fully and should not be stopped suddenly.
    - A safety plan was reviewed, and the crisis line number was given.
    - Advised to secure any firearms and unused medications.
    - Long-term maintenance treatment was recommended to prevent another episode.
  every: 180
atypical_depression:
  home: [sertraline|bupropion long unless child, fluoxetine|escitalopram long if child]
seasonal_affective_disorder:
  therapy: [morning bright light therapy 84d = a clear improvement in mood]
  advice:
    - Screening for past mania was negative.
    - Get outdoors in daylight every day.
    - A safety plan was reviewed, and the crisis line number was given.
psychotic_depression:
  tests:
    - tsh unless hypothyroidism = normal
    - urine drug screen = no drug that explains the psychosis
    - ecg = a normal QT interval
  home: [sertraline|fluoxetine long, olanzapine|aripiprazole 180d]
  consults: [Psychiatry]
  stay: 14
  course: The psychotic symptoms faded and mood began to lift, with no suicidal intent at discharge.
  follow_up: Psychiatry 7d
  monitor: [PHQ-9 = in the minimal range, hemoglobin_a1c unless diabetes_mellitus = normal]
  every: 120
postpartum_depression:
  admit_if: [homicidal_ideation]
  home: [sertraline|escitalopram 365d]
  therapy: [weekly cognitive behavioral therapy 84d = a clear improvement in mood]
  consults: [Social Work]
  advice:
    - Screening for past mania was negative.
    - The safety of treatment during breastfeeding was discussed.
    - Arrange help with night feedings to protect sleep.
    - A safety plan was reviewed, and the crisis line number was given.
  return_for: thoughts of self-harm or of harming the baby, confusion or hearing voices
  outlook: resolves
  follow_up: Psychiatry 7d
  progress: Mood is starting to lift, with no thoughts of harm to self or the baby.
  monitor: [Edinburgh Postnatal Depression Scale = below the screening cutoff]
  reviews: []
persistent_depressive_disorder:
  tests: [tsh unless hypothyroidism = normal]
  support:
    - Safety checks every 15 minutes, with daily individual and group therapy.
  home: [sertraline|escitalopram|mirtazapine long unless child, fluoxetine|escitalopram long if child]
  therapy: [cognitive_behavioral_therapy 84d = a clear improvement in mood]
  advice:
    - Screening for past mania was negative.
    - Counseled that treatment takes 4 to 6 weeks to work fully and should not be stopped suddenly.
    - A safety plan was reviewed, and the crisis line number was given.
    - Advised to secure any firearms and unused medications.
  return_for: any thoughts of self-harm, new agitation, or high energy with little need for sleep
  stay: 7
  course: Mood began to improve, and there was no suicidal intent at discharge.
  outlook: controlled
  follow_up: Psychiatry 21d
  progress: Mood and energy are a little better, with no thoughts of suicide.
  monitor: [PHQ-9 = in the minimal range]
  reviews:
    - Has more good days than bad for the first time in years.
    - Mood remains steady, with no thoughts of suicide.
postpartum_blues:
  advice:
    - Reassured that these feelings are common after a birth and pass within 2 weeks.
    - Rest when the baby sleeps, and accept help from others.
  return_for: low mood beyond 2 weeks, or any thought of self-harm or of harming the baby
  outlook: resolves
  follow_up: Obstetrics and Gynecology 10d
  progress: Mood is back to normal, and care of the baby is going well.
postpartum_psychosis:
  tests:
    - tsh = normal
    - urine drug screen = no drug that explains the psychosis
    - comprehensive metabolic panel = no significant abnormality
  acute: [olanzapine|risperidone 365d, lorazepam (1 mg PO q6h PRN)]
  support: [One-to-one observation., All contact with the baby is supervised., Protect sleep at night.]
  home: [olanzapine|risperidone 365d]
  consults: [Psychiatry, Social Work]
  advice:
    - Another adult is to be present for care of the baby until the psychiatrist agrees otherwise.
    - Counseled that the illness can recur after a later birth.
    - A safety plan was reviewed, and the crisis line number was given.
  return_for: sleeplessness, confusion, or any thought of self-harm or of harming the baby
  stay: 14
  course: Sleep returned and the psychosis cleared, with no thoughts of harm at discharge.
  outlook: controlled
  follow_up: Psychiatry 5d
  progress: Is thinking clearly and caring for the baby with the family's help.
  reviews:
    - Mood is even, with no psychotic symptoms.
    - Is sleeping well and has a good bond with the child.
premenstrual_dysphoric_disorder:
  disposition: null
  admit_if: []
  tests: [daily symptom diary over two cycles = symptoms confined to the luteal phase, tsh = normal]
  acute: []
  support: []
  home: [sertraline|fluoxetine long]
  avoid: []
  before_operation: []
  operation: null
  operation_note: null
  therapy: []
  later: []
  consults: []
  advice:
    - Regular exercise and sleep help, as does less caffeine and alcohol.
  return_for: any thoughts of self-harm
  stay: null
  course: null
  outlook: controlled
  follow_up: Primary Care 56d
  progress: The week before the period is much easier.
  monitor: []
  every: null
  reviews: [Premenstrual symptoms no longer disrupt work or relationships., Mood is steady through the cycle.]
disruptive_mood_dysregulation_disorder:
  tests: [parent and teacher rating scales = severe irritability in more than one setting]
  therapy: [cognitive behavioral therapy with parent training 112d = fewer and shorter outbursts]
  consults: [Psychiatry]
  advice:
    - Keep routines predictable, and respond to outbursts calmly and consistently.
  return_for: aggression that endangers anyone, or talk of self-harm
  outlook: persists
  follow_up: Psychiatry 21d
  progress: The family has begun to track triggers, and no one has been hurt.
  reviews:
    - Outbursts are less frequent at home and at school.
    - Is still easily irritated but recovers faster.
bipolar_disorder:
  admit_if: [grandiosity, delusions, psychosis]
  tests:
    - mood stabilizer level in 5 days unless pregnant|chronic_kidney_disease = in the therapeutic range
    - urine drug screen = no stimulant that explains the episode
    - tsh = normal
    - creatinine unless chronic_kidney_disease = normal
    - hcg if female unless pregnant|elderly = negative
    - ecg = a normal QT interval
  acute: [olanzapine|haloperidol (10 mg IM once) once if agitation|aggression, lorazepam (1 mg PO q6h PRN)]
  support:
    - Low-stimulation setting, with safety checks every 15 minutes.
  home:
    - lithium|valproate (300 mg PO TID) long unless valproate|lamotrigine
    - quetiapine|aripiprazole (100 mg PO nightly) 3d then 300 mg long
  avoid: [antidepressant, stimulant]
  therapy: [psychoeducation and family-focused therapy 84d = better recognition of early warning signs]
  consults: [Psychiatry]
  advice:
    - Keep regular hours of sleep, and avoid alcohol and drugs.
    - Stay well hydrated, and do not take NSAIDs without asking.
    - A safety plan was reviewed, and the crisis line number was given.
  return_for: sleeplessness, any thoughts of self-harm, coarse tremor, vomiting or confusion
  stay: 10
  course: Sleep returned and the mood steadied.
  outlook: controlled
  follow_up: Psychiatry 7d
  progress: The mood is more even, and sleep is regular.
  monitor:
    - lithium_level if lithium = in the therapeutic range
    - creatinine = stable
    - tsh = normal
    - hemoglobin_a1c unless diabetes_mellitus = normal
  every: 120
  reviews:
    - No episode of mania or depression, and no thoughts of suicide.
    - Sleep is regular, and daily responsibilities are being met.
    - A brief dip in mood passed without a change in treatment.
  when:
    pregnant|chronic_kidney_disease:
      home: [quetiapine|olanzapine (100 mg PO nightly) 3d then 300 mg long]
      avoid: [antidepressant, stimulant, valproate, carbamazepine]
      advice:
        - Keep regular hours of sleep, and avoid alcohol and drugs.
        - A safety plan was reviewed, and the crisis line number was given.
      return_for: sleeplessness or any thoughts of self-harm
      monitor: [hemoglobin_a1c unless diabetes_mellitus = normal]
bipolar_1_disorder:
  home:
    - lithium|valproate (300 mg PO TID) long unless valproate|lamotrigine
    - risperidone|aripiprazole (2 mg PO nightly) long unless depressed_mood
    - quetiapine|aripiprazole (100 mg PO nightly) 3d then 300 mg long if depressed_mood
  when:
    pregnant|chronic_kidney_disease:
      home: [quetiapine|olanzapine (100 mg PO nightly) 3d then 300 mg long]
      avoid: [antidepressant, stimulant, valproate, carbamazepine]
      advice:
        - Keep regular hours of sleep, and avoid alcohol and drugs.
        - A safety plan was reviewed, and the crisis line number was given.
      return_for: sleeplessness or any thoughts of self-harm
      monitor: [hemoglobin_a1c unless diabetes_mellitus = normal]
bipolar_2_disorder:
  admit_if: [psychosis]
  tests:
    - tsh = normal
    - urine drug screen = no stimulant that explains the episodes
    - hemoglobin_a1c unless diabetes_mellitus = normal
  home:
    - quetiapine|lurasidone (50 mg PO nightly) 3d then 150 mg 4d then 300 mg long unless lithium|lamotrigine
  advice:
    - Keep regular hours of sleep and a mood chart, and avoid alcohol and drugs.
    - A safety plan was reviewed, and the crisis line number was given.
  return_for: sleeplessness, reckless behavior or any thoughts of self-harm
  follow_up: Psychiatry 14d
  monitor: [hemoglobin_a1c unless diabetes_mellitus = normal]
cyclothymic_disorder:
  admit_if: [psychosis]
  tests: [tsh = normal, urine drug screen = no stimulant that explains the mood swings]
  acute: [olanzapine|haloperidol (10 mg IM once) once if agitation|aggression, lorazepam (1 mg PO q6h PRN)]
  support:
    - Low-stimulation setting, with safety checks every 15 minutes.
  home: [lamotrigine|quetiapine (25 mg PO daily) 14d then 50 mg 14d then 100 mg long]
  avoid: [antidepressant, stimulant]
  therapy: [cognitive_behavioral_therapy 84d = smaller swings of mood]
  consults: [Psychiatry]
  advice:
    - Keep regular hours of sleep and a mood chart, and avoid alcohol and drugs.
    - A safety plan was reviewed, and the crisis line number was given.
  return_for: any rash, several nights without sleep, or any thoughts of self-harm
  stay: 10
  course: Sleep returned and the mood steadied.
  outlook: controlled
  follow_up: Psychiatry 21d
  progress: The mood is more even, and sleep is regular.
  reviews: [The highs and lows are milder and shorter., Has had no full episode of mania or depression.]
substance_induced_mood_disorder:
  tests: [tsh = normal, urine drug screen = consistent with the reported use]
  therapy: [supportive psychotherapy 56d = a return to the usual mood]
  consults: [Psychiatry]
  advice:
    - Counseled that the mood change is caused by the substance or medicine and should lift within weeks of its withdrawal.
    - A safety plan was reviewed, and the crisis line number was given.
  return_for: any thoughts of self-harm, sleeplessness or hallucinations
  stay: 4
  course: The mood steadied.
  outlook: resolves
  follow_up: Psychiatry 10d
  progress: Mood is returning to normal, with no thoughts of suicide.
adjustment_disorder:
  therapy: [psychotherapy 56d = better coping and a return to usual activities]
  advice:
    - Suicide risk was assessed.
    - Maintain regular sleep, exercise and contact with supportive people.
    - The crisis line number was given.
  return_for: any thoughts of self-harm or inability to manage daily tasks
  outlook: resolves
  follow_up: Primary Care 21d
  progress: Is coping better and has no thoughts of self-harm.
normal_grief:
  advice:
    - Reassured that these reactions are a normal part of grief and need no medicine.
    - Support from family, friends and a bereavement group was encouraged.
  return_for: any thoughts of self-harm, feelings of worthlessness or inability to manage daily tasks
  outlook: resolves
  follow_up: Primary Care 28d
  progress: Still has waves of sadness but is managing daily life.
prolonged_grief_disorder:
  therapy: [grief-focused psychotherapy 112d = renewed interest in daily life]
  consults: [Psychiatry]
  advice:
    - Suicide risk was assessed.
    - A safety plan was reviewed, and the crisis line number was given.
  return_for: any thoughts of self-harm
  outlook: controlled
  follow_up: Psychiatry 21d
  progress: Has begun to talk about the loss, with no thoughts of suicide.
  reviews:
    - Can think of the loss without being overwhelmed.
    - Has resumed social activities, though anniversaries are hard.
normal_stress_reaction:
  advice:
    - Reassured that this is an expected response to stress and not an illness.
    - Sleep, exercise and talking with supportive people were encouraged.
  return_for: symptoms that disrupt daily life, or any thoughts of self-harm
  outlook: normal
psychosis:
  admit_if: [agitation, aggression, catatonia, homicidal_ideation]
  tests:
    - urine drug screen unless antipsychotic = no drug that explains the psychosis
    - tsh unless antipsychotic = normal
    - comprehensive metabolic panel = no significant abnormality
    - ecg = a normal QT interval
    - hemoglobin_a1c unless diabetes_mellitus = normal
  acute: [olanzapine|haloperidol (10 mg IM once) once if agitation|aggression]
  support:
    - Calm, secure setting, with safety checks every 15 minutes.
  home: [risperidone|aripiprazole long]
  therapy:
    - family psychoeducation and cognitive behavioral therapy 112d = better insight
  consults: [Psychiatry, Social Work]
  advice:
    - Take the medicine every day, and avoid cannabis and stimulants.
    - A crisis plan was made, and the crisis line number was given.
  return_for: thoughts of harming self or others, fever with stiffness, or abnormal movements
  stay: 10
  course: Thinking became more organized, and there were no thoughts of harm at discharge.
  outlook: controlled
  follow_up: Psychiatry 7d
  progress: The psychotic symptoms are less intrusive, with no thoughts of harm.
  monitor:
    - hemoglobin_a1c unless diabetes_mellitus = normal
    - abnormal involuntary movement scale unless tardive_dyskinesia = no abnormal movements
  every: 90
  reviews:
    - Thinking is organized, and self-care is good.
    - No relapse, and no thoughts of harming self or others.
schizophrenia:
  outlook: persists
  reviews:
    - The psychotic symptoms are mild and no longer affect behavior.
    - Motivation remains low, but a daily routine is kept with support.
    - No relapse or admission, and no thoughts of harming self or others.
schizophreniform_disorder:
  home: [risperidone|aripiprazole 365d]
  every: null
brief_psychotic_disorder:
  home: [risperidone|aripiprazole 90d]
  therapy: [supportive psychotherapy 56d = a full return to usual function]
  stay: 6
  course: The psychosis cleared, and there were no thoughts of harm at discharge.
  outlook: resolves
  progress: Thinking is back to normal.
  monitor: []
  every: null
  reviews: []
schizoaffective_disorder:
  admit_if: [agitation, aggression, catatonia, homicidal_ideation]
  tests:
    - urine drug screen unless antipsychotic = no drug that explains the psychosis
    - tsh unless antipsychotic = normal
    - comprehensive metabolic panel = no significant abnormality
    - ecg = a normal QT interval
  acute: [olanzapine|haloperidol (10 mg IM once) once if agitation|aggression]
  support:
    - Calm, secure setting, with safety checks every 15 minutes.
  home:
    - paliperidone|risperidone|aripiprazole long
    - lithium|valproate long if elevated_mood|grandiosity|decreased_need_for_sleep unless pregnant
    - sertraline long if depressed_mood unless elevated_mood|grandiosity|decreased_need_for_sleep
  therapy:
    - family psychoeducation and cognitive behavioral therapy 112d = better insight
  consults: [Psychiatry, Social Work]
  advice:
    - Take the medicine every day, and avoid cannabis and stimulants.
    - A crisis plan was made, and the crisis line number was given.
  return_for: thoughts of harming self or others, fever with stiffness, or abnormal movements
  stay: 10
  course: Thinking became more organized, and there were no thoughts of harm at discharge.
  outlook: persists
  follow_up: Psychiatry 7d
  progress: The psychotic symptoms are less intrusive, with no thoughts of harm.
  monitor:
    - hemoglobin_a1c unless diabetes_mellitus = normal
    - abnormal involuntary movement scale unless tardive_dyskinesia = no abnormal movements
    - lithium_level if lithium = in the therapeutic range
  every: 90
  reviews:
    - Mood is even, and the psychotic symptoms are faint.
    - Keeps a daily routine with support, and has no thoughts of suicide.
delusional_disorder:
  admit_if: [homicidal_ideation, aggression]
  tests: [urine drug screen = no drug that explains the beliefs, tsh = normal]
  acute: [olanzapine|haloperidol (10 mg IM once) once if agitation|aggression]
  support:
    - Calm, secure setting, with safety checks every 15 minutes.
  home: [aripiprazole|risperidone long]
  therapy: [supportive psychotherapy 168d = less distress about the belief]
  consults: [Psychiatry]
  advice:
    - The risk of harm to others was assessed.
    - The family was advised neither to argue with the belief nor to endorse it.
    - The crisis line number was given.
  return_for: thoughts of harming self or others, fever with stiffness, or abnormal movements
  stay: 10
  course: Thinking became more organized, and there were no thoughts of harm at discharge.
  outlook: persists
  follow_up: Psychiatry 14d
  progress: Still holds the belief but is willing to continue treatment.
  monitor:
    - hemoglobin_a1c unless diabetes_mellitus = normal
    - abnormal involuntary movement scale unless tardive_dyskinesia = no abnormal movements
  every: 180
  reviews:
    - The belief persists but is less preoccupying and has not been acted on.
    - Is managing daily life, with no thoughts of harming anyone.
substance_induced_psychosis:
  admit_if: [agitation, aggression, catatonia, homicidal_ideation]
  tests:
    - urine drug screen = consistent with the reported use
    - comprehensive metabolic panel = no significant abnormality
    - ecg = a normal QT interval
  acute: [olanzapine|haloperidol (10 mg IM once) once if agitation|aggression]
  support:
    - Calm, secure setting, with safety checks every 15 minutes.
  home: [risperidone|quetiapine 28d]
  therapy:
    - relapse prevention counseling 84d if illicit_drug_use|cannabis_use|heavy_alcohol_use = sustained abstinence
  consults: [Psychiatry, Social Work]
  advice:
    - Counseled that the psychosis was caused by a drug and can return with further exposure.
    - The crisis line number was given.
  return_for: thoughts of harming self or others, fever with stiffness, or abnormal movements
  stay: 4
  course: The psychosis cleared, and there were no thoughts of harm at discharge.
  outlook: resolves
  follow_up: Psychiatry 7d
  progress: Thinking is back to normal.
  monitor: []
  every: null
  reviews: []
catatonia:
  tests:
    - creatine_kinase = not markedly elevated
    - comprehensive metabolic panel = no significant abnormality
    - eeg = no seizure activity
  acute:
    - lorazepam (2 mg IV TID)
    - normal_saline
    - enoxaparin|heparin (40 mg SC daily) unless child|anticoagulant
  support:
    - Record food and fluid intake, and turn every 2 hours.
    - Check the temperature and muscle tone every 4 hours.
  home: [lorazepam (1 mg PO TID) 14d then 0.5 mg 14d]
  avoid: [typical_antipsychotic]
  consults: [Psychiatry]
  advice: [Do not stop the medicine suddenly or take it with alcohol.]
  return_for: not eating, not speaking, fever or stiffness
  stay: 10
  course: Speech, movement and eating returned with treatment.
  outlook: controlled
  follow_up: Psychiatry 7d
  progress: Is moving, speaking and eating normally.
  reviews:
    - No return of catatonia, and the underlying illness is under regular care.
    - Self-care and sleep are good.
anxiety_disorder:
  tests: [tsh = normal]
  home: [sertraline|escitalopram long unless child]
  therapy: [cognitive_behavioral_therapy 84d = much less anxiety]
  advice:
    - Limit caffeine and alcohol, and exercise regularly.
    - Counseled that improvement takes several weeks.
  return_for: any thoughts of self-harm or anxiety that prevents daily activities
  outlook: controlled
  follow_up: Primary Care 21d
  progress: Symptoms are a little less intense, and there are no thoughts of self-harm.
  reviews:
    - The anxiety is mild and no longer limits daily life.
    - Uses the skills from therapy at stressful times and sleeps well.
generalized_anxiety_disorder:
  home: [escitalopram|sertraline|buspirone long unless child]
  monitor: [GAD-7 = below the screening cutoff]
panic_disorder:
  tests: [tsh = normal, ecg = no ischemia or arrhythmia]
  acute: [lorazepam (1 mg PO once) once unless child|pregnant|substance_use_disorder|heavy_alcohol_use]
  home: [sertraline|escitalopram (25 mg PO daily) 7d then 50 mg long unless child]
  advice:
    - Reassured that the attacks are not dangerous, and taught slow breathing.
    - Limit caffeine and alcohol.
  return_for: fainting, chest pain on exertion or any thoughts of self-harm
  progress: The attacks are less frequent, and there are no thoughts of self-harm.
  reviews: [Has had no full panic attack for weeks., Goes about as usual without fear of an attack.]
agoraphobia:
  therapy: [exposure-based cognitive behavioral therapy 112d = much less avoidance]
  reviews: [Goes to stores and uses public transportation with little distress., Avoids few places now.]
social_anxiety_disorder:
  tests: []
  home: [sertraline|venlafaxine long unless child|propranolol]
  reviews: [Speaks up in groups with manageable anxiety., No longer avoids social occasions.]
specific_phobia:
  tests: []
  home: []
  therapy: [graded exposure therapy 56d = little remaining fear]
  advice:
    - The role of avoidance in keeping the fear going was explained.
  outlook: resolves
  follow_up: Primary Care 42d
  progress: Is working through the exposure exercises in small steps.
  reviews: []
separation_anxiety_disorder:
  tests: []
  home: []
  therapy: [family-based cognitive behavioral therapy 84d = no further distress at separation]
  advice:
    - Keep goodbyes short and calm, and keep up the usual daily routine.
  return_for: any thoughts of self-harm or anxiety that prevents daily activities
  outlook: resolves
  follow_up: Primary Care 42d
  progress: Separations are becoming a little easier.
  reviews: []
selective_mutism:
  tests: [audiometry = normal hearing]
  therapy: [behavioral therapy with support at school 168d = speech in the classroom]
  consults: [Speech Therapy]
  advice:
    - Do not press the child to speak, and praise any attempt to communicate.
  return_for: refusal to go to school or loss of speech at home
  outlook: resolves
  follow_up: Primary Care 42d
  progress: Has begun to nod and whisper outside the home.
obsessive_compulsive_disorder:
  home: [sertraline|fluoxetine (50 mg PO daily) 14d then 100 mg 14d then 150 mg long]
  therapy: [exposure and response prevention therapy 112d = far less time spent on rituals]
  consults: [Psychiatry]
  advice:
    - Counseled that improvement takes 8 to 12 weeks.
    - The family was advised not to join in rituals or give repeated reassurance.
  return_for: any thoughts of self-harm
  outlook: controlled
  follow_up: Psychiatry 21d
  progress: The symptoms take up slightly less of the day, and there are no thoughts of self-harm.
  reviews:
    - Intrusive thoughts still occur but are easier to dismiss.
    - Rituals take under an hour a day and flare only with stress.
body_dysmorphic_disorder:
  home: [fluoxetine|sertraline (20 mg PO daily) 28d then 40 mg long]
  therapy: [cognitive_behavioral_therapy 112d = fewer concerns about appearance]
  consults: [Psychiatry]
  advice:
    - Suicide risk was assessed.
    - Advised against cosmetic procedures.
    - A safety plan was reviewed, and the crisis line number was given.
  return_for: any thoughts of self-harm
  outlook: controlled
  follow_up: Psychiatry 21d
  progress: The symptoms take up slightly less of the day, and there are no thoughts of self-harm.
  reviews:
    - Spends much less time checking appearance.
    - Goes out socially and has not sought a cosmetic procedure.
hoarding_disorder:
  therapy: [cognitive behavioral therapy for hoarding 182d = usable living space]
  consults: [Psychiatry, Social Work]
  advice:
    - Keep the exits, stairs and stove clear, and fit smoke alarms.
  return_for: a fall, unsafe living conditions or low mood
  outlook: persists
  follow_up: Psychiatry 28d
  progress: Has agreed to begin with one room.
  reviews:
    - Brings home fewer things, and the exits are clear.
    - Discarding is still hard, but the home remains safe.
trichotillomania:
  therapy: [habit reversal training 84d = much less pulling]
  consults: [Psychiatry]
  advice:
    - Keep a record of when the pulling happens, and keep the hands busy at those times.
  return_for: abdominal pain, vomiting or low mood
  outlook: controlled
  follow_up: Psychiatry 28d
  progress: Notices the urge sooner.
  reviews:
    - The hair is growing back.
    - Pulls only occasionally, at stressful times.
excoriation_disorder:
  home: [fluoxetine|sertraline long unless child]
  therapy: [habit reversal training 84d = much less picking]
  consults: [Psychiatry]
  advice: [Keep the nails short and cover healing spots.]
  return_for: spreading redness, pus or low mood
  outlook: controlled
  follow_up: Psychiatry 28d
  progress: Notices the urge sooner.
  reviews:
    - The sores have healed, with few new ones.
    - Picks only occasionally, at stressful times.
post_traumatic_stress_disorder:
  home: [sertraline|venlafaxine long unless child, prazosin long if nightmares unless child|pregnant]
  therapy: [trauma-focused cognitive behavioral therapy 84d = fewer intrusive memories]
  consults: [Psychiatry]
  advice:
    - Suicide risk was assessed.
    - Avoid alcohol and sedatives.
    - A safety plan was reviewed, and the crisis line number was given.
  return_for: any thoughts of self-harm or thoughts of harming others
  outlook: controlled
  follow_up: Psychiatry 14d
  progress: Is sleeping somewhat better and has no thoughts of suicide.
  reviews:
    - Reminders cause less distress and are seldom avoided.
    - Sleep is sound on most nights, and relationships are better.
acute_stress_disorder:
  therapy: [trauma-focused cognitive behavioral therapy 42d = resolution of the symptoms]
  consults: [Psychiatry]
  advice:
    - Suicide risk was assessed.
    - Avoid alcohol and sedatives.
    - A safety plan was reviewed, and the crisis line number was given.
  return_for: any thoughts of self-harm or thoughts of harming others
  outlook: resolves
  follow_up: Psychiatry 10d
  progress: Is sleeping somewhat better and has no thoughts of suicide.
dissociative_amnesia:
  tests:
    - urine drug screen = no drug that explains the amnesia
    - brain_mri = no structural lesion
    - eeg = no epileptiform activity
  support: [Provide a calm and safe setting while memory returns.]
  therapy: [psychotherapy 84d = the return of most memories]
  consults: [Psychiatry, Social Work]
  advice:
    - Stay with a trusted person, and let memories return at their own pace.
    - A safety plan was reviewed, and the crisis line number was given.
  return_for: any thoughts of self-harm, wandering or new gaps in memory
  outlook: resolves
  follow_up: Psychiatry 7d
  progress: Some memories have returned, and there are no new gaps.
dissociative_identity_disorder:
  tests:
    - urine drug screen = no drug that explains the amnesia
    - brain_mri = no structural lesion
    - eeg = no epileptiform activity
  therapy: [phased trauma-focused psychotherapy long]
  consults: [Psychiatry, Social Work]
  advice:
    - Grounding techniques were taught.
    - A safety plan was reviewed, and the crisis line number was given.
  return_for: any thoughts of self-harm, wandering or new gaps in memory
  outlook: persists
  follow_up: Psychiatry 14d
  progress: Is using the grounding techniques and has stayed safe.
  every: 180
  reviews:
    - Loses time less often.
    - Daily life is more stable, with no self-harm.
depersonalization_disorder:
  tests: [urine drug screen = no drug that explains the symptoms, eeg = no epileptiform activity]
  therapy: [cognitive_behavioral_therapy 112d = fewer and shorter episodes]
  consults: [Psychiatry]
  advice: [Grounding techniques were taught., Avoid cannabis and loss of sleep.]
  return_for: any thoughts of self-harm or blackouts
  outlook: controlled
  follow_up: Psychiatry 28d
  progress: The episodes are less frightening now that they have been explained.
  reviews:
    - Feels detached only briefly, when tired.
    - The episodes no longer interfere with daily life.
somatic_symptom_disorder:
  therapy: [cognitive_behavioral_therapy 84d = better daily function]
  advice:
    - Counseled that the symptoms are real, and no significant disease has been found.
    - Care will be through brief regular visits with one clinician, without repeated testing.
    - Increase activity gradually.
  return_for: fever, weight loss, bleeding or any thoughts of self-harm
  outlook: persists
  follow_up: Primary Care 28d
  progress: The symptoms continue, with no new finding and no urgent visits.
  every: 90
  reviews:
    - Is more active despite the symptoms.
    - Is less worried about the symptoms and has kept to the scheduled visits.
illness_anxiety_disorder:
  therapy: [cognitive_behavioral_therapy 84d = less worry about health]
  advice:
    - Reassured that no serious disease has been found; no further testing is planned.
    - Care will be through regular visits with one clinician.
    - Limit self-checking and reading about illness.
  return_for: fever, weight loss, bleeding or any thoughts of self-harm
  outlook: persists
  follow_up: Primary Care 28d
  progress: Remains worried about health but has not sought more tests.
  every: 90
  reviews: [Spends less time checking for signs of illness., Can set health worries aside between visits.]
conversion_disorder:
  therapy: [cognitive behavioral therapy with physical retraining 84d = a return of normal function]
  consults: [Neurology, Psychiatry]
  advice:
    - The symptoms were explained as a real and reversible problem of nervous system function, without structural damage.
    - Return to normal activity in steps.
  return_for: a new kind of neurologic symptom or any thoughts of self-harm
  stay: 2
  course: Function began to return after the diagnosis was explained.
  outlook: resolves
  follow_up: Psychiatry 14d
  progress: Function is improving, and the diagnosis is better understood.
psychogenic_nonepileptic_seizures:
  confirm: {test: video EEG monitoring, shows: a typical event with no epileptic activity, days: 7}
  therapy: [cognitive_behavioral_therapy 84d = far fewer events]
  advice:
    - Counseled that the events are real but are not epilepsy, and seizure medicines do not help them.
    - No driving or swimming alone until they stop.
  return_for: an injury, a different kind of event or any thoughts of self-harm
  outlook: controlled
  progress: The events are less frequent since the diagnosis was explained.
  reviews: [Recognizes the warning signs and can often avert an event., Has needed no emergency visit.]
factitious_disorder:
  support:
    - Observe closely, and keep medicines and sharps out of the room.
    - One clinician coordinates all care.
  therapy: [supportive psychotherapy 168d = irregular attendance but fewer hospital visits]
  consults: [Psychiatry]
  advice:
    - Suicide risk was assessed.
    - The findings were discussed without blame, and help was offered.
    - Care is to go through one clinician, with no invasive test unless there are objective findings.
  return_for: any thoughts of self-harm or any self-inflicted illness or injury
  stay: 3
  course: The condition improved under observation.
  outlook: persists
  follow_up: Primary Care 14d
  progress: Is reluctant to discuss the diagnosis but has kept the appointment.
  reviews: [No new unexplained illness has come to light., Continues to see one clinician.]
factitious_disorder_imposed_on_another:
  tests: [review of all earlier records = illness reported by one caregiver and not seen by others]
  support:
    - Continuous observation, with all caregiver visits supervised.
    - Stop tests and treatments that have no objective basis.
    - Report to protective services today.
  therapy: [family psychotherapy under protective supervision 168d = no further fabricated illness]
  consults: [Child Protective Services, Social Work, Psychiatry]
  advice:
    - Contact with the caregiver follows the protective services plan, and all care goes through one clinician.
  return_for: any concern for safety
  stay: 5
  course: No symptoms occurred under observation, and protective services agreed on a safe plan.
  outlook: controlled
  follow_up: Primary Care 7d
  progress: There has been no unexplained illness under the protection plan.
  reviews: [No new unexplained symptom has been reported., Protective services remain involved.]
malingering:
  consults: [Social Work]
  advice:
    - The examination does not support a medical illness, and this was explained without accusation.
    - No further test or medicine is indicated.
    - Help with the underlying difficulties was offered.
  outlook: normal
anorexia_nervosa:
  admit_if:
    - bradycardia
    - hypotension
    - syncope
    - hypothermia
    - hypokalemia
    - hypophosphatemia
    - orthostatic_hypotension
  tests:
    - ecg = no significant QT prolongation
    - basic metabolic panel = no life-threatening disturbance
    - phosphorus = low normal
    - tsh = normal
    - bone_densitometry = low bone density for age
  acute: [thiamine, multivitamin]
  support:
    - Supervised meals, with calories increased in steps.
    - Check the phosphorus, potassium and magnesium daily for refeeding syndrome.
    - Cardiac telemetry, with a weight each morning.
  home: [multivitamin 365d, cholecalciferol 365d]
  avoid: [bupropion, stimulant, laxative]
  therapy:
    - weekly family-based treatment and weight checks 270d if child = more regular eating
    - weekly cognitive behavioral therapy and weight checks 270d unless child = more regular eating
  consults: [Psychiatry, Nutrition]
  advice:
    - Follow the meal plan with supervision, and do not exercise until cleared.
    - A safety plan was reviewed, and the crisis line number was given.
  return_for: fainting, palpitations, swelling, refusal of food or any thoughts of self-harm
  stay: 14
  course: Supervised meals were advanced without refeeding syndrome, and the electrolytes and heart rhythm were stable at discharge.
  outlook: controlled
  follow_up: Psychiatry 7d
  progress: Is completing most meals under supervision.
  monitor: [basic metabolic panel = normal, phosphorus = normal]
  every: 120
  reviews:
    - Eats regular meals, and the fear of weight gain has lessened.
    - Body image is still a struggle at times, without a return to restriction.
    - No fainting, purging or thoughts of self-harm.
bulimia_nervosa:
  admit_if: [syncope]
  tests:
    - basic metabolic panel = no life-threatening disturbance
    - magnesium = low normal
    - ecg = no significant QT prolongation
  support:
    - Supervised meals, with observation for an hour afterward.
  home:
    - fluoxetine|sertraline (20 mg PO daily) 7d then 40 mg 7d then 60 mg long
    - potassium_chloride 7d if hypokalemia
  avoid: [bupropion]
  therapy: [cognitive behavioral therapy for eating disorders 140d = far fewer binges and purges]
  consults: [Psychiatry, Nutrition, Dentistry]
  advice:
    - Eat three planned meals and two snacks a day.
    - Avoid laxatives and diuretics.
    - A safety plan was reviewed, and the crisis line number was given.
  return_for: fainting, palpitations, vomiting blood or any thoughts of self-harm
  stay: 4
  course: The electrolytes were stable, and meals were kept down.
  outlook: controlled
  follow_up: Psychiatry 14d
  progress: Binges and purges are less frequent.
  monitor: [basic metabolic panel = normal]
  reviews:
    - Eats regular meals, with only a rare lapse.
    - No purging, and mood is steady.
binge_eating_disorder:
  tests: [hemoglobin_a1c unless diabetes_mellitus = below the diabetic range]
  therapy: [cognitive behavioral therapy for eating disorders 140d = only rare binges]
  consults: [Psychiatry, Nutrition]
  advice:
    - Eat regular planned meals, and avoid strict diets.
  return_for: purging, low mood or any thoughts of self-harm
  outlook: controlled
  follow_up: Psychiatry 28d
  progress: Keeps a food record and binges a little less.
  reviews:
    - Meals are regular, and binges are rare.
    - Feels in control of eating.
avoidant_restrictive_food_intake_disorder:
  admit_if: [bradycardia, syncope, dehydration, decreased_skin_turgor, sunken_eyes, sunken_fontanelle]
  tests: [complete blood count = no severe anemia, basic metabolic panel = normal, celiac serology = negative]
  acute: [normal_saline if dehydration|decreased_skin_turgor|sunken_eyes|sunken_fontanelle]
  home: [multivitamin 365d]
  therapy: [feeding therapy with graded exposure to foods 168d = a wider diet]
  consults: [Psychiatry, Nutrition]
  advice:
    - Keep meals calm and regular, with a supplement drink each day.
  return_for: fainting, weight loss or refusal of fluids
  stay: 7
  course: Intake improved with structured meals.
  outlook: controlled
  follow_up: Psychiatry 21d
  progress: Is taking the supplement drinks and has tried a new food.
  reviews:
    - Accepts more kinds of food.
    - Intake is adequate, and meals are less stressful.
diuretic_misuse:
  admit_if: [syncope]
  tests:
    - basic metabolic panel = no life-threatening disturbance
    - magnesium = low normal
    - ecg = no significant QT prolongation
    - urine diuretic screen = positive
  acute: [normal_saline]
  support:
    - Supervised meals, with observation for an hour afterward.
  home: [potassium_chloride 14d if hypokalemia]
  avoid: [diuretic, bupropion]
  therapy: [cognitive_behavioral_therapy 112d = no further use of diuretics]
  consults: [Psychiatry, Nutrition, Dentistry]
  advice:
    - Stop all diuretics, and expect some swelling for a week or two.
    - A safety plan was reviewed, and the crisis line number was given.
  return_for: fainting, palpitations, weakness or any thoughts of self-harm
  stay: 4
  course: The electrolytes were stable, and meals were kept down.
  outlook: controlled
  follow_up: Psychiatry 14d
  progress: Reports no further use of diuretics.
  monitor: [basic metabolic panel = normal]
  reviews:
    - Has taken no diuretics and eats regular meals.
    - No cramps, fainting or palpitations.
paranoid_personality_disorder:
  therapy: [supportive psychotherapy 365d = modest improvement]
  consults: [Psychiatry]
  advice: [The assessment and the treatment options were discussed., No medication is indicated.]
  return_for: thoughts of harming self or others, or hearing voices
  outlook: persists
  follow_up: Psychiatry 28d
  progress: Remains guarded but kept the appointment.
  reviews:
    - Is still slow to trust, with fewer open conflicts.
    - No delusions or thoughts of harming anyone.
schizoid_personality_disorder:
  therapy: [supportive psychotherapy 168d = no decline in daily functioning]
  consults: [Psychiatry]
  advice: [Low-intensity supportive follow-up was offered., No medication is indicated.]
  return_for: low mood, self-neglect or hearing voices
  outlook: persists
  follow_up: Psychiatry 28d
  progress: Is content with a solitary routine.
  reviews: [Spends most of the time alone and manages daily life., No depression or psychotic symptoms.]
schizotypal_personality_disorder:
  therapy: [psychotherapy with social skills training 365d = somewhat easier social contact]
  consults: [Psychiatry]
  advice:
    - Avoid cannabis and stimulants, which can bring on psychosis.
  return_for: low mood, self-neglect or hearing voices
  outlook: persists
  follow_up: Psychiatry 28d
  progress: The unusual beliefs continue and cause little distress.
  reviews: [Remains eccentric but manages daily life., No hallucinations or fixed delusions.]
antisocial_personality_disorder:
  tests: [substance use screen = no significant findings]
  therapy: [structured group therapy for anger and impulse control 182d = irregular attendance]
  consults: [Psychiatry]
  advice:
    - The risk of harm to others was assessed.
    - Clear limits and expectations for care were agreed.
    - Avoid alcohol and drugs.
  return_for: thoughts of harming self or others
  outlook: persists
  follow_up: Psychiatry 28d
  progress: Sees little need for change but kept the appointment.
  reviews:
    - Conflicts with others continue, with no recent violence.
    - Accepts little responsibility but follows the clinic's limits.
borderline_personality_disorder:
  support:
    - Safety checks every 15 minutes, with one consistent plan across the team.
  avoid: [tricyclic_antidepressant]
  therapy: [dialectical_behavior_therapy 365d = better emotional control]
  consults: [Psychiatry]
  advice:
    - Suicide risk was assessed.
    - A safety plan was reviewed, and the crisis line number was given.
    - Advised to secure unused medications and sharp objects.
  return_for: urges to self-harm that feel unmanageable, or thoughts of suicide
  stay: 3
  course: The crisis subsided, and there was no suicidal intent at discharge.
  outlook: persists
  follow_up: Psychiatry 7d
  progress: Emotions remain intense, and the safety plan is in place.
  every: 180
  reviews:
    - Uses distress tolerance skills, with no recent self-harm.
    - Relationships are steadier, and crises are rare.
histrionic_personality_disorder:
  therapy: [psychotherapy 365d = steadier relationships]
  consults: [Psychiatry]
  advice: [The personality pattern and its effect on relationships were discussed., No medication is needed.]
  return_for: low mood or any thoughts of self-harm
  outlook: persists
  follow_up: Psychiatry 28d
  progress: Is willing to try therapy.
  reviews: [Reacts less dramatically to setbacks., Relationships are somewhat steadier.]
narcissistic_personality_disorder:
  therapy: [psychotherapy 365d = steadier relationships]
  consults: [Psychiatry]
  advice: [The personality pattern and its effect on relationships were discussed., No medication is needed.]
  return_for: low mood or any thoughts of self-harm
  outlook: persists
  follow_up: Psychiatry 28d
  progress: Is doubtful of the need for therapy but kept the appointment.
  reviews: [Tolerates criticism a little better., Conflicts with others are less frequent.]
avoidant_personality_disorder:
  therapy: [cognitive behavioral therapy and social skills training 182d = less social avoidance]
  consults: [Psychiatry]
  advice: [The personality pattern and its effect on relationships were discussed., No medication is needed.]
  return_for: low mood or any thoughts of self-harm
  outlook: persists
  follow_up: Psychiatry 28d
  progress: Is willing to try therapy.
  reviews: [Has taken up a regular social activity., Still fears criticism but avoids less.]
dependent_personality_disorder:
  therapy: [cognitive behavioral therapy with assertiveness training 182d = more independent decisions]
  consults: [Psychiatry]
  advice:
    - Screened for abuse at home.
    - The personality pattern and its effect on relationships were discussed.
    - No medication is needed.
  return_for: low mood or any thoughts of self-harm
  outlook: persists
  follow_up: Psychiatry 28d
  progress: Is willing to try therapy.
  reviews: [Makes everyday decisions with less reassurance., Tolerates time alone better.]
obsessive_compulsive_personality_disorder:
  therapy: [cognitive_behavioral_therapy 182d = some improvement in perfectionism]
  consults: [Psychiatry]
  advice: [The personality pattern and its effect on relationships were discussed., No medication is needed.]
  return_for: low mood or any thoughts of self-harm
  outlook: persists
  follow_up: Psychiatry 28d
  progress: Is willing to try therapy.
  reviews: [Finishes tasks more readily and delegates a few., Is still exacting but makes time for leisure.]
attention_deficit_hyperactivity_disorder:
  tests:
    - baseline Vanderbilt rating scales if child = elevated parent and teacher scores
    - hearing and vision screening if child = normal
  home:
    - methylphenidate|atomoxetine long unless substance_use_disorder|atomoxetine|guanfacine|clonidine
    - atomoxetine long if substance_use_disorder
  therapy: [family behavioral therapy 84d if child = improvement at home and at school]
  advice:
    - The personal and family cardiac history was reviewed before treatment.
    - Keep regular routines and sleep, and break tasks into short steps.
    - Store the medicine securely.
  return_for: chest pain, fainting, weight loss or a marked change in mood
  outlook: controlled
  follow_up: Primary Care 28d
  progress: Attention is better, with a slightly smaller appetite at midday.
  every: 180
  reviews:
    - Finishes tasks more reliably, and sleep is unaffected.
    - The improvement has been sustained, with no palpitations or change in mood.
    - Appetite is adequate, and daily routines run smoothly.
autism_spectrum_disorder:
  tests: [audiometry = normal hearing, chromosomal microarray with fragile X testing = no pathogenic finding]
  confirm: {test: structured developmental assessment, shows: findings that meet the criteria for autism, days: 35}
  therapy:
    - behavioral, speech and occupational therapy long
  consults: [Developmental Pediatrics, Speech Therapy]
  advice:
    - Keep routines predictable, and secure the home against wandering.
    - Educational supports and family resources were discussed.
  return_for: loss of skills, a seizure or self-injury
  outlook: persists
  follow_up: Developmental Pediatrics 42d
  progress: The family has begun to use visual schedules and set routines.
  every: 365
  reviews:
    - Communication is improving with therapy.
    - Changes of routine are still hard, and supports are in place.
    - Is gaining daily living skills, with no self-injury.
  when:
    adult:
      tests: []
      therapy: [social skills and vocational support long]
      consults: [Psychiatry]
      advice: [Workplace supports and community resources were discussed.]
      return_for: low mood or any thoughts of self-harm
      follow_up: Psychiatry 42d
      progress: Finds the diagnosis a helpful explanation.
oppositional_defiant_disorder:
  tests: [parent and teacher rating scales = disruptive behavior with no separate mood disorder]
  therapy: [family-based behavioral therapy 112d = fewer conflicts at home]
  advice:
    - Set a few clear rules with calm, consistent consequences, and praise cooperation.
  return_for: aggression that endangers anyone, or talk of self-harm
  outlook: controlled
  follow_up: Primary Care 42d
  progress: Arguments continue, and the caregivers are responding more consistently.
  reviews:
    - Follows requests more often, and school reports are better.
    - Outbursts are brief, with no aggression.
conduct_disorder:
  tests: [parent and teacher rating scales = disruptive behavior with no separate mood disorder]
  therapy: [multisystemic family therapy 140d = fewer serious incidents]
  consults: [Psychiatry, Social Work]
  advice:
    - Screened for abuse at home and for substance use.
    - The family was advised to supervise closely and keep consequences consistent.
    - Lock away weapons, lighters and medicines.
  return_for: aggression that endangers anyone, or talk of self-harm
  outlook: persists
  follow_up: Psychiatry 14d
  progress: Rule-breaking continues, and supervision has been tightened.
  reviews:
    - Attendance at school is better, with no new legal trouble.
    - Still tests limits, but there has been no serious aggression.
intermittent_explosive_disorder:
  home: [fluoxetine|sertraline long]
  therapy: [cognitive behavioral therapy for anger 84d = fewer outbursts]
  consults: [Psychiatry]
  advice:
    - The risk of harm to others was assessed.
    - Leave the situation at the first sign of anger.
    - Avoid alcohol, and remove weapons from the home.
  return_for: thoughts of harming self or others
  outlook: controlled
  follow_up: Psychiatry 21d
  progress: The outbursts are less intense.
  reviews: [Walks away from provocations more often., No assault or damage to property.]
kleptomania:
  therapy: [cognitive_behavioral_therapy 112d = good control of the urges]
  consults: [Psychiatry]
  advice:
    - Shop with a companion and a list, and keep a record of urges.
  return_for: low mood or any thoughts of self-harm
  outlook: controlled
  follow_up: Psychiatry 28d
  progress: The urges continue but are more often resisted.
  reviews: [Has not stolen since the last visit., The urges are weaker and pass quickly.]
pyromania:
  therapy: [cognitive_behavioral_therapy 112d = good control of the urges]
  consults: [Psychiatry]
  advice:
    - Remove lighters, matches and fuels from the home, and check the smoke alarms.
  return_for: an urge to set a fire that feels unmanageable
  outlook: controlled
  follow_up: Psychiatry 7d
  progress: The urges continue but are more often resisted.
  reviews: [Has set no fires since the last visit., The urges are weaker and pass quickly.]
gambling_disorder:
  avoid: [dopamine_agonist]
  therapy: [cognitive_behavioral_therapy 112d = good control of the urges]
  consults: [Psychiatry]
  advice:
    - Suicide risk was assessed.
    - Self-exclusion, handing over control of money and Gamblers Anonymous were discussed.
  return_for: low mood or any thoughts of self-harm
  outlook: controlled
  follow_up: Psychiatry 28d
  progress: The urges continue but are more often resisted.
  reviews:
    - Has not gambled and is repaying debts.
    - Attends a support group, and mood is steady.
tic_disorder:
  therapy: [comprehensive behavioral intervention for tics 70d = clear improvement]
  advice:
    - Counseled that tics wax and wane and often fade with age.
    - Family and teachers were advised not to draw attention to them.
  return_for: tics that cause pain or distress, or new rituals
  outlook: controlled
  follow_up: Primary Care 56d
  progress: The tics come and go and cause little distress.
  reviews:
    - The tics are mild and do not interfere with daily life.
    - No new problems with attention or rituals.
tourette_syndrome:
  tests:
    - screening for attention deficit and obsessive-compulsive symptoms = no significant findings
  home: [guanfacine|clonidine long unless antipsychotic]
  consults: [Neurology]
  follow_up: Neurology 42d
  every: 365
intellectual_disability:
  tests:
    - audiometry = normal hearing
    - chromosomal microarray with fragile X testing = no significant findings
    - cognitive and adaptive testing = impairment in both areas
  therapy: [special education and life skills training long]
  consults: [Medical Genetics, Speech Therapy, Social Work]
  advice:
    - Educational rights, safety and community services were discussed.
  return_for: loss of skills, a seizure or a sudden change in behavior
  outlook: persists
  follow_up: Primary Care 56d
  progress: Support services are being put in place.
  reviews:
    - Is slowly gaining daily living skills.
    - Behavior is calmer, and supports are adequate.
specific_learning_disorder:
  tests: [hearing and vision screening = normal]
  confirm: {test: psychoeducational testing, shows: a specific academic weakness with normal intelligence, days: 35}
  therapy: [structured remedial teaching 270d = steady academic gains]
  advice:
    - Counseled that the difficulty does not reflect intelligence or effort.
    - Accommodations for study and tests were discussed.
  return_for: low mood or avoidance of school
  outlook: persists
  follow_up: Primary Care 56d
  progress: Accommodations are being put in place.
  reviews: [Is making progress with extra teaching., Confidence has improved.]
language_disorder:
  tests: [audiometry = normal hearing, autism screening = negative]
  therapy: [speech and language therapy 182d = a much larger vocabulary]
  consults: [Speech Therapy]
  advice:
    - Talk and read together every day, and limit screen time.
  return_for: loss of words or other skills
  outlook: resolves
  follow_up: Primary Care 84d
  progress: Is using more words.
childhood_onset_fluency_disorder:
  therapy: [speech therapy for fluency 182d = smoother speech]
  consults: [Speech Therapy]
  advice: [Listeners should allow time and not finish sentences.]
  return_for: avoidance of speaking or low mood
  outlook: controlled
  follow_up: Primary Care 84d
  progress: Is speaking a little more freely.
  reviews: [Stutters mainly when tired or excited., Takes part in conversation with confidence.]
enuresis:
  tests: [urinalysis = no glucose or sign of infection]
  therapy: [bedwetting alarm training 84d unless desmopressin|imipramine = no wet nights in the past month]
  advice:
    - The family was reassured that bedwetting is involuntary and is usually outgrown.
    - Limit evening fluids, and empty the bladder at bedtime.
  return_for: daytime wetting, painful urination or marked thirst
  outlook: resolves
  follow_up: Primary Care 42d
  progress: Has more dry nights than before.
encopresis:
  home: [polyethylene_glycol 180d]
  advice:
    - Sit on the toilet for 5 minutes after meals, with praise and no punishment.
    - Give more fiber and water.
  return_for: vomiting, a swollen abdomen or leg weakness
  outlook: resolves
  follow_up: Primary Care 28d
  progress: Passes a soft stool daily, with much less soiling.
reactive_attachment_disorder:
  tests: [developmental screening = mild social and language delay]
  therapy: [attachment-focused caregiver and child therapy 270d = more seeking of comfort]
  consults: [Psychiatry, Social Work]
  advice:
    - Counseled that a stable, warm and predictable caregiver is the main treatment.
  return_for: self-injury, poor growth or any concern for safety
  outlook: persists
  follow_up: Psychiatry 28d
  progress: The home routine is established.
  reviews: [Turns to the caregiver more often when upset., Shows more pleasure in play.]
disinhibited_social_engagement_disorder:
  tests: [developmental screening = mild social and language delay]
  therapy: [attachment-focused caregiver and child therapy 270d = more caution with strangers]
  consults: [Psychiatry, Social Work]
  advice:
    - Counseled that a stable, warm and predictable caregiver is the main treatment.
    - Supervise closely in public.
  return_for: self-injury, poor growth or any concern for safety
  outlook: persists
  follow_up: Psychiatry 28d
  progress: The home routine is established.
  reviews: [Checks back with the caregiver more often., Is still overly friendly but has not wandered off.]
gender_dysphoria:
  therapy: [supportive psychotherapy with a gender specialist 182d = less distress]
  consults: [Psychiatry]
  advice:
    - Mood and suicide risk were assessed.
    - The patient's name, pronouns and goals were discussed, along with sources of support.
    - The crisis line number was given.
  return_for: low mood, harassment or any thoughts of self-harm
  outlook: controlled
  follow_up: Psychiatry 28d
  progress: Feels relieved to have talked about it.
  reviews:
    - Feels better supported, and mood is good.
    - Goals for further care were reviewed.
insomnia_disorder:
  tests: [two-week sleep diary = reduced sleep efficiency]
  therapy: [cognitive behavioral therapy for insomnia 42d = longer and sounder sleep]
  advice:
    - Get up at the same time every day, and leave the bed when unable to sleep.
    - Avoid naps, evening screens, alcohol and late caffeine.
    - Do not drive when drowsy.
  return_for: low mood, or snoring with pauses in breathing
  outlook: resolves
  follow_up: Primary Care 28d
  progress: Spends less time awake in bed.
circadian_rhythm_sleep_disorder:
  tests: [two-week sleep diary = normal sleep at a shifted time]
  home: [melatonin 56d unless advanced_sleep_timing|early_morning_awakening|elderly]
  therapy: [timed bright light therapy 28d = sleep at the desired hours]
  advice:
    - Keep the same sleep schedule every day, with bright light after waking and dim light before bed.
    - Do not drive when drowsy.
  return_for: low mood or falling asleep at unsafe times
  outlook: resolves
  follow_up: Primary Care 35d
  progress: Sleep is moving toward the desired hours.
  when:
    advanced_sleep_timing|early_morning_awakening|elderly:
      therapy: [evening bright light therapy 28d = a later bedtime and waking]
      advice:
        - Seek bright light and activity in the evening, and move bedtime later in small steps.
sleep_terror_disorder:
  advice:
    - Reassured that the episodes are harmless and usually pass with time.
    - Keep the surroundings safe, do not force waking during an episode, and keep a regular, early bedtime.
  return_for: injury, stiffening or jerking, or daytime sleepiness
  outlook: resolves
  follow_up: Primary Care 56d
  progress: The episodes are less frequent.
sleepwalking:
  avoid: [zolpidem]
  advice:
    - Lock outside doors and windows, block the stairs, and gently redirect to bed during an episode.
    - Keep a regular bedtime with enough sleep.
  return_for: injury, stiffening or jerking, or daytime sleepiness
  outlook: resolves
  follow_up: Primary Care 56d
  progress: The episodes are less frequent.
nightmare_disorder:
  therapy: [imagery rehearsal therapy 42d = fewer nightmares]
  advice:
    - Keep a calm, regular bedtime, and avoid frightening media in the evening.
  return_for: daytime distress or fear of going to sleep
  outlook: resolves
  follow_up: Primary Care 56d
  progress: The episodes are less frequent.
substance_use_disorder:
  tests:
    - urine drug screen = consistent with the reported use
    - HIV and hepatitis C screening if injection_drug_use|track_marks unless hiv_infection|hepatitis_c = negative
  therapy: [intensive outpatient addiction treatment 84d = sustained abstinence]
  consults: [Addiction Medicine]
  advice:
    - Triggers, peer support and the risk of fentanyl in street drugs were discussed.
    - The crisis line number was given.
  return_for: an overdose, chest pain, fever or any thoughts of self-harm
  outlook: controlled
  follow_up: Addiction Medicine 7d
  progress: Has cut down and is willing to continue treatment.
  monitor: [urine drug screen = no unprescribed drug]
  reviews:
    - Reports no use and attends a support group.
    - Had cravings under stress and managed them without a lapse.
cocaine_use_disorder:
  tests:
    - urine drug screen = consistent with the reported use
    - HIV and hepatitis C screening if injection_drug_use|track_marks unless hiv_infection|hepatitis_c = negative
    - ecg = no acute ischemic change
  therapy: [contingency management with cognitive behavioral therapy 84d = sustained abstinence]
cannabis_use_disorder:
  therapy: [motivational and cognitive behavioral therapy 84d = sustained abstinence]
  consults: [Addiction Medicine]
  advice: [Counseled that irritability and poor sleep are usual for 2 weeks after stopping., Do not drive after use.]
  return_for: repeated vomiting, paranoia or low mood
  outlook: controlled
  follow_up: Addiction Medicine 21d
  progress: Has cut down and is willing to continue treatment.
  monitor: [urine drug screen = no unprescribed drug]
  reviews:
    - Reports no use and attends a support group.
    - Had cravings under stress and managed them without a lapse.
opioid_use_disorder:
  home:
    - buprenorphine_naloxone|buprenorphine (8-2 mg SL BID) long unless methadone|naltrexone
    - naloxone (4 mg intranasal PRN) long
  advice:
    - Take the first dose only once withdrawal has begun.
    - Warned that tolerance falls quickly, so a return to the old amount can be fatal.
    - The use of naloxone was taught.
  return_for: an overdose, fever, uncontrolled withdrawal or any thoughts of self-harm
  follow_up: Addiction Medicine 5d
  progress: Cravings are much less, and there has been no overdose.
  every: 90
opioid_withdrawal:
  tests:
    - urine drug screen = positive for opioids
    - HIV and hepatitis C screening unless hiv_infection|hepatitis_c = negative
  acute: [buprenorphine (4 mg SL once) once unless methadone, ondansetron (IV), normal_saline]
  support: [Score the withdrawal every 4 hours.]
  home:
    - buprenorphine_naloxone|buprenorphine (8-2 mg SL BID) long unless methadone|naltrexone
    - naloxone (4 mg intranasal PRN) long
    - ondansetron 3d
  therapy: [intensive outpatient treatment and weekly medication visits 84d = sustained abstinence]
  consults: [Addiction Medicine]
  advice:
    - Warned that tolerance falls quickly, so a return to the old amount can be fatal.
    - The use of naloxone was taught.
  return_for: an overdose, fever, uncontrolled withdrawal or any thoughts of self-harm
  stay: 2
  course: The withdrawal subsided with treatment.
  outlook: controlled
  follow_up: Addiction Medicine 5d
  progress: Cravings are much less, and there has been no overdose.
  monitor: [urine drug screen = no unprescribed drug]
  every: 90
  reviews:
    - Reports no use and attends a support group.
    - Had cravings under stress and managed them without a lapse.
opioid_overdose:
  tests:
    - ecg = no significant QT prolongation
    - acetaminophen_level = not in the toxic range
    - glucose = no hypoglycemia
    - HIV and hepatitis C screening if injection_drug_use|track_marks unless hiv_infection|hepatitis_c = negative
  acute: [naloxone (IV), supplemental_oxygen]
  support:
    - Continuous oximetry and capnography, since sedation can return as naloxone wears off.
    - Establish before discharge whether the overdose was deliberate.
  home: [naloxone (4 mg intranasal PRN) long]
  later:
    - buprenorphine_naloxone long if heroin|injection_drug_use|opioid_use_disorder|track_marks unless methadone
  consults: [Addiction Medicine, Social Work]
  advice:
    - The use of naloxone was taught.
    - Never combine opioids with alcohol or sedatives, and keep them locked away.
  return_for: drowsiness, slow breathing, cough with fever or any thoughts of self-harm
  stay: 2
  course: Breathing and alertness remained normal after the antidote had worn off.
  outlook: resolves
  follow_up: Addiction Medicine 5d
  progress: Has had no further overdose and keeps naloxone at hand.
  when:
    heroin|injection_drug_use|opioid_use_disorder|track_marks:
      outlook: controlled
      follow_up: Addiction Medicine 3d
      every: 90
      reviews:
        - Reports no opioid use outside treatment and attends counseling.
        - Cravings are controlled, and there has been no overdose.
    self_harm|suicidal_ideation|prior_suicide_attempt|major_depressive_disorder|depressed_mood|life_stressor:
      support:
        - Continuous oximetry and capnography, since sedation can return as naloxone wears off.
        - Establish before discharge whether the overdose was deliberate.
        - One-to-one observation until Psychiatry has assessed the risk of suicide.
      therapy: [cognitive_behavioral_therapy 84d = better coping and no further self-harm]
      consults: [Addiction Medicine, Social Work, Psychiatry]
      advice:
        - A safety plan was reviewed, and the crisis line number was given.
        - Medicines, poisons and firearms at home are to be locked away.
      follow_up: Psychiatry 7d
      progress: Has recovered physically and has no present thoughts of suicide.
    child:
      home: []
      consults: [Social Work, Poison Control]
      advice:
        - All medicines at home must be locked away, and the poison control number was given.
      follow_up: Primary Care 3d
      progress: Is fully recovered, and the medicines at home are locked away.
alcohol_use_disorder:
  tests: [hepatic function panel = preserved liver synthetic function, complete blood count = no severe anemia]
  home: [naltrexone|acamprosate 365d unless opioid|cirrhosis|pregnant|child, thiamine 90d, folic_acid 90d]
  therapy: [alcohol relapse prevention counseling 84d = sustained abstinence]
  consults: [Addiction Medicine]
  advice:
    - Call 911 for a seizure or confusion while cutting down.
    - A mutual support group was recommended.
    - Never drive after drinking.
  return_for: shaking, hallucinations, vomiting blood or any thoughts of self-harm
  outlook: controlled
  follow_up: Addiction Medicine 7d
  progress: Is drinking much less and wants to continue treatment.
  monitor: [hepatic function panel = stable]
  reviews:
    - Remains abstinent and attends a support group.
    - Sleep and mood are better, and cravings are manageable.
alcohol_intoxication:
  tests:
    - glucose = no hypoglycemia
    - ethanol_level = elevated
    - head_ct if head_trauma|fall|found_down = no hemorrhage
    - alcohol use screening when sober = hazardous drinking
  acute: [thiamine (IV) once, normal_saline]
  support:
    - Nurse on the side, with frequent checks of the airway and alertness.
    - Watch for withdrawal as the level falls.
  home: [thiamine 30d if heavy_alcohol_use|alcohol_use_disorder]
  therapy: [brief alcohol counseling 28d = less drinking]
  consults: [Social Work]
  advice:
    - Leave only when sober and with a responsible adult.
    - The risks of heavy drinking and the options for treatment were discussed.
  return_for: shaking, confusion, a seizure or vomiting blood
  stay: 1
  course: Alertness and gait returned to normal.
  outlook: resolves
  follow_up: Primary Care 7d
  progress: Has had no further episode of intoxication.
alcohol_withdrawal:
  tests: [comprehensive metabolic panel = preserved liver synthetic function, magnesium = low normal, glucose = no hypoglycemia]
  acute:
    - lorazepam|diazepam (2 mg IV q1h PRN)
    - thiamine (IV)
    - folic_acid
    - normal_saline
    - magnesium_sulfate once
  support:
    - Dose the benzodiazepine by the CIWA-Ar score, and hold it for sedation.
    - Seizure and fall precautions.
  home: [naltrexone|acamprosate 365d unless opioid|cirrhosis|pregnant|child, thiamine 90d, folic_acid 90d]
  therapy: [alcohol relapse prevention counseling 84d = sustained abstinence]
  consults: [Addiction Medicine, Social Work]
  advice: [Avoid alcohol., A mutual support group was recommended.]
  return_for: shaking, hallucinations, a seizure, vomiting blood or any thoughts of self-harm
  stay: 4
  course: The withdrawal subsided, and the sedative was tapered off before discharge.
  outlook: controlled
  follow_up: Addiction Medicine 7d
  progress: Has had no alcohol since discharge.
  monitor: [hepatic function panel = stable]
  reviews:
    - Remains abstinent and attends a support group.
    - Sleep and mood are better, and cravings are manageable.
delirium_tremens:
  acute:
    - lorazepam|diazepam (4 mg IV q15min PRN)
    - thiamine (500 mg IV TID)
    - folic_acid
    - normal_saline
    - magnesium_sulfate once
  support:
    - Titrate the benzodiazepine to light sedation, with continuous cardiac and airway monitoring.
    - Seizure and fall precautions.
  stay: 7
  course: The delirium cleared, and the sedative was tapered off before discharge.
alcoholic_hallucinosis:
  course: The hallucinations stopped, and the sedative was tapered off before discharge.
cocaine_intoxication:
  tests:
    - ecg = no ST elevation
    - troponin = not rising on repeat
    - creatine_kinase = no severe rhabdomyolysis
    - urine drug screen = positive for cocaine
  acute:
    - lorazepam|diazepam (IV)
    - normal_saline
    - aspirin (325 mg PO once) once if chest_pain
    - nitroglycerin (SL) if chest_pain
  support:
    - Cardiac monitoring in a quiet room, with hourly temperature checks.
  avoid: [beta_blocker]
  therapy: [outpatient addiction counseling 84d = sustained abstinence]
  consults: [Addiction Medicine]
  advice:
    - The risks of heart attack, stroke and fentanyl contamination were discussed.
    - The crisis line number was given.
  return_for: chest pain, a severe headache, dark urine or any thoughts of self-harm
  stay: 2
  course: The vital signs and behavior returned to normal as the drug wore off.
  outlook: resolves
  follow_up: Addiction Medicine 7d
  progress: Reports no further use and is willing to continue counseling.
amphetamine_intoxication:
  tests:
    - ecg = no ST elevation
    - creatine_kinase = no severe rhabdomyolysis
    - basic metabolic panel = no kidney injury
    - urine drug screen = positive for amphetamines
  acute: [lorazepam|diazepam (IV), normal_saline]
  support:
    - Cardiac monitoring in a quiet room, with hourly temperature checks.
  avoid: [stimulant]
  therapy: [outpatient addiction counseling 84d = sustained abstinence]
  consults: [Addiction Medicine]
  advice:
    - The risks of heart attack, stroke and fentanyl contamination were discussed.
    - The crisis line number was given.
  return_for: chest pain, a severe headache, dark urine or any thoughts of self-harm
  stay: 2
  course: The vital signs and behavior returned to normal as the drug wore off.
  outlook: resolves
  follow_up: Addiction Medicine 7d
  progress: Reports no further use and is willing to continue counseling.
mdma_intoxication:
  tests:
    - sodium = no worsening on serial checks
    - creatine_kinase = falling after an early peak
    - ecg = no significant arrhythmia
    - hepatic function panel = preserved liver synthetic function
  acute: [lorazepam|diazepam (IV), normal_saline unless hyponatremia|seizure]
  support:
    - Cardiac monitoring, with active cooling for a high temperature.
    - Restrict free water until the sodium is known to be normal.
  avoid: [maoi]
  therapy: [brief drug counseling 28d = no further use]
  consults: [Addiction Medicine]
  advice:
    - The risks of overheating, low sodium and contaminated pills were discussed.
  return_for: chest pain, a severe headache, dark urine or any thoughts of self-harm
  stay: 2
  course: The vital signs and behavior returned to normal as the drug wore off.
  outlook: resolves
  follow_up: Addiction Medicine 7d
  progress: Reports no further use and is willing to continue counseling.
phencyclidine_intoxication:
  tests:
    - creatine_kinase = falling after an early peak
    - glucose = no hypoglycemia
    - ecg = no significant arrhythmia
    - urine drug screen = positive for phencyclidine
  acute: [lorazepam|diazepam (IV), normal_saline]
  support:
    - Quiet, dimly lit room, with constant observation and cardiac monitoring.
    - Check for injuries, since pain may not be felt.
  therapy: [outpatient addiction counseling 84d = sustained abstinence]
  consults: [Addiction Medicine]
  advice:
    - The risks of injury, psychosis and seizures with this drug were discussed.
    - The crisis line number was given.
  return_for: hallucinations, a seizure, dark urine or any thoughts of self-harm
  stay: 2
  course: The vital signs and behavior returned to normal as the drug wore off.
  outlook: resolves
  follow_up: Addiction Medicine 7d
  progress: Reports no further use and is willing to continue counseling.
hallucinogen_intoxication:
  tests: [glucose = no hypoglycemia, ecg = no significant arrhythmia]
  acute: [lorazepam (1 mg PO once) once if agitation|anxiety]
  support:
    - Quiet room, with calm reassurance.
  advice:
    - Stay with a sober adult, and do not drive for a day.
    - The risks of further use were discussed.
  return_for: lasting hallucinations, paranoia or any thoughts of self-harm
  stay: 1
  course: Perception and behavior returned to normal.
  outlook: resolves
  follow_up: Primary Care 14d
  progress: Has had no further symptoms and reports no further use.
cannabis_intoxication:
  tests: [urine drug screen = positive for cannabinoids]
  acute: [lorazepam (1 mg PO once) once if agitation|anxiety]
  support:
    - Quiet room, with calm reassurance.
  advice:
    - Stay with a sober adult, and do not drive for a day.
    - The risks of further use were discussed.
  return_for: repeated vomiting, chest pain or lasting paranoia
  stay: 1
  course: Perception and behavior returned to normal.
  outlook: resolves
  follow_up: Primary Care 14d
  progress: Has had no further symptoms and reports no further use.
inhalant_intoxication:
  tests:
    - ecg = no significant arrhythmia
    - basic metabolic panel = no severe acidosis or hypokalemia
    - hepatic function panel = normal
  acute: [supplemental_oxygen]
  support: [Cardiac monitoring in a calm room.]
  therapy: [outpatient addiction counseling 84d = no further use]
  consults: [Addiction Medicine, Social Work]
  advice: [Warned that inhalants can cause sudden death at any use., Solvents and aerosols at home should be locked away.]
  return_for: fainting, palpitations, numbness or any thoughts of self-harm
  stay: 1
  course: Perception and behavior returned to normal.
  outlook: resolves
  follow_up: Addiction Medicine 7d
  progress: Has had no further symptoms and reports no further use.
caffeine_intoxication:
  tests: [ecg = no significant arrhythmia, potassium = no severe hypokalemia]
  acute: [lorazepam (1 mg PO once) once if agitation|anxiety]
  support:
    - Quiet room, with calm reassurance.
  advice:
    - Stop energy drinks and caffeine tablets, and cut other caffeine down over a week.
  return_for: palpitations, chest pain or a seizure
  stay: 1
  course: The tachycardia and restlessness subsided.
  outlook: resolves
  follow_up: Primary Care 14d
  progress: The symptoms have resolved with less caffeine.
ketamine_emergence_reaction:
  acute: [midazolam|lorazepam (IV) once]
  support:
    - Quiet, dimly lit room, with oximetry until fully awake.
  advice: [Reassured that the reaction is a passing effect of the anesthetic., Mention it before any future sedation.]
  return_for: confusion or hallucinations that return
  stay: 1
  course: The reaction passed within hours.
  outlook: resolves
  follow_up: Primary Care 14d
  progress: Has had no further symptoms.
stimulant_withdrawal:
  therapy: [intensive outpatient addiction treatment 84d = sustained abstinence]
  consults: [Addiction Medicine]
  advice:
    - Suicide risk was assessed.
    - Counseled that fatigue, hunger and low mood are usual for a week or two.
    - A safety plan was reviewed, and the crisis line number was given.
  return_for: an overdose, chest pain, fever or any thoughts of self-harm
  outlook: controlled
  follow_up: Addiction Medicine 7d
  progress: Sleep and mood are returning to normal.
  monitor: [urine drug screen = no unprescribed drug]
  reviews:
    - Reports no use and attends a support group.
    - Had cravings under stress and managed them without a lapse.
cannabis_withdrawal:
  therapy: [motivational and cognitive behavioral therapy 84d = sustained abstinence]
  consults: [Addiction Medicine]
  advice: [Counseled that irritability and poor sleep are usual for 2 weeks after stopping., Do not drive after use.]
  return_for: repeated vomiting, paranoia or low mood
  outlook: resolves
  follow_up: Primary Care 14d
  progress: Sleep and appetite are returning to normal.
benzodiazepine_overdose:
  tests:
    - glucose = no hypoglycemia
    - ecg = normal intervals
    - acetaminophen_level = not in the toxic range
    - ethanol_level = not significantly elevated
  acute: [supplemental_oxygen, normal_saline]
  support:
    - Protect the airway, with continuous oximetry and capnography.
    - Watch for withdrawal on waking.
    - Establish before discharge whether the exposure was deliberate.
  consults: [Poison Control, Social Work]
  advice:
    - Never combine sedatives with alcohol or opioids, and keep them locked away.
  return_for: drowsiness, shaking, a seizure or any thoughts of self-harm
  stay: 2
  course: Alertness returned as the drug wore off.
  outlook: resolves
  follow_up: Primary Care 5d
  progress: Is fully alert, and the medicines at home are locked away.
  when:
    self_harm|suicidal_ideation|prior_suicide_attempt|major_depressive_disorder|depressed_mood|life_stressor:
      support:
        - Protect the airway, with continuous oximetry and capnography.
        - Watch for withdrawal on waking.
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
barbiturate_overdose:
  tests:
    - glucose = no hypoglycemia
    - ecg = normal intervals
    - acetaminophen_level = not in the toxic range
    - ethanol_level = not significantly elevated
  acute: [supplemental_oxygen, normal_saline, endotracheal_intubation if coma|unresponsiveness]
  support:
    - Protect the airway, with continuous oximetry and capnography.
    - Watch for withdrawal on waking.
    - Establish before discharge whether the exposure was deliberate.
  consults: [Poison Control, Social Work]
  advice:
    - Never combine sedatives with alcohol or opioids, and keep them locked away.
  return_for: drowsiness, shaking, a seizure or any thoughts of self-harm
  stay: 4
  course: Alertness returned as the drug wore off.
  outlook: resolves
  follow_up: Primary Care 5d
  progress: Is fully alert, and the medicines at home are locked away.
  when:
    self_harm|suicidal_ideation|prior_suicide_attempt|major_depressive_disorder|depressed_mood|life_stressor:
      support:
        - Protect the airway, with continuous oximetry and capnography.
        - Watch for withdrawal on waking.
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
sedative_withdrawal:
  tests: [basic metabolic panel = no significant abnormality, urine drug screen = consistent with the reported use]
  acute: [diazepam|lorazepam (IV)]
  support:
    - Score the withdrawal every 4 hours, with seizure precautions.
  home: [diazepam (10 mg PO BID) 14d then 7.5 mg 14d then 5 mg 14d then 2 mg 14d]
  avoid: [flumazenil, bupropion, tramadol]
  therapy: [cognitive_behavioral_therapy 84d = manageable anxiety without sedatives]
  consults: [Addiction Medicine]
  advice:
    - Follow the taper exactly, and take no alcohol or other sedative.
    - Do not drive while drowsy.
  return_for: a seizure, confusion or hallucinations
  stay: 4
  course: The withdrawal subsided on a long-acting replacement.
  outlook: resolves
  follow_up: Addiction Medicine 7d
  progress: Is following the taper, with only mild anxiety.
tobacco_use_disorder:
  home:
    - varenicline|bupropion (0.5 mg PO daily) 3d then 0.5 mg BID 4d then 1 mg BID 77d unless pregnant|child
  therapy: [smoking cessation counseling 56d = no return to smoking]
  advice:
    - A quit date was set, and the quitline number was given.
  return_for: a change in mood, chest pain or coughing up blood
  outlook: controlled
  follow_up: Primary Care 21d
  progress: Has stopped smoking, with cravings at times.
  reviews: [Remains free of tobacco., Cravings are rare.]
nicotine_withdrawal:
  home: [nicotine_replacement_therapy (21 mg transdermal daily) 42d then 14 mg 14d then 7 mg 14d]
  therapy: [smoking cessation counseling 56d = no return to smoking]
  advice: [Counseled that the symptoms peak in the first week and fade within a month., The quitline number was given.]
  return_for: a change in mood, chest pain or coughing up blood
  outlook: resolves
  follow_up: Primary Care 21d
  progress: Has stopped smoking, with cravings at times.
anabolic_steroid_misuse:
  tests:
    - hepatic function panel = preserved liver synthetic function
    - lipid panel = a low HDL
    - hematocrit = high normal
    - ecg = no acute ischemic change
  avoid: [androgen]
  therapy: [counseling for body image and substance use 84d = no further use]
  consults: [Endocrinology]
  advice:
    - Stop all anabolic steroids.
    - Counseled that low mood and low libido are usual for several months while natural hormones recover.
  return_for: chest pain, jaundice, aggression or any thoughts of self-harm
  outlook: resolves
  follow_up: Primary Care 28d
  progress: Has stopped the steroids, and mood is steady.
  monitor: [lipid panel = improving]
neuroleptic_malignant_syndrome:
  tests:
    - creatine_kinase = markedly elevated
    - basic metabolic panel = stable on serial checks
    - lithium_level if lithium = not in the toxic range
    - blood_culture = no growth
    - ecg = no significant arrhythmia
  acute:
    - normal_saline (200 mL/h IV continuous)
    - lorazepam (IV)
    - dantrolene (IV) once
    - bromocriptine (2.5 mg PO TID) 10d
    - enoxaparin|heparin (40 mg SC daily) unless child|anticoagulant
  support:
    - Active cooling, with continuous temperature and cardiac monitoring.
    - Record the urine output hourly.
  avoid:
    - typical_antipsychotic
    - risperidone
    - paliperidone
    - olanzapine
    - aripiprazole
    - ziprasidone
    - lurasidone
    - clozapine
    - metoclopramide
    - prochlorperazine
    - promethazine
    - lithium
  later:
    - quetiapine (25 mg PO nightly) 7d then 100 mg 7d then 300 mg long if schizophrenia|schizoaffective_disorder|bipolar_disorder
  consults: [Psychiatry]
  advice:
    - Take no antipsychotic for at least 2 weeks after recovery, and tell every prescriber of this reaction.
  return_for: fever, stiffness, confusion or a return of psychiatric symptoms
  stay: 10
  course: The temperature and muscle tone returned to normal, and the creatine kinase fell.
  outlook: resolves
  follow_up: Psychiatry 14d
  progress: Has had no return of fever or stiffness.
  monitor: [creatine_kinase = normal]
serotonin_syndrome:
  tests:
    - creatine_kinase = falling after an early peak
    - basic metabolic panel = no kidney injury
    - ecg = no significant QT prolongation
  acute: [lorazepam|diazepam (IV), normal_saline, cyproheptadine (12 mg PO once) once]
  support:
    - Continuous cardiac and temperature monitoring.
    - Active cooling for a temperature above 39 °C.
    - Avoid physical restraints.
  avoid:
    - ssri
    - snri
    - maoi
    - tricyclic_antidepressant
    - tramadol
    - meperidine
    - linezolid
    - dextromethorphan
    - triptan
    - st_johns_wort
  consults: [Poison Control, Psychiatry]
  advice:
    - Check with a pharmacist before taking any new medicine or supplement.
    - Restart an antidepressant only on the prescriber's instruction.
  later: [bupropion long if major_depressive_disorder unless maoi|seizure|epilepsy|bipolar_disorder|child]
  return_for: fever, agitation, muscle jerks or low mood
  stay: 3
  course: The vital signs and reflexes returned to normal once the drugs were withdrawn.
  outlook: resolves
  follow_up: Psychiatry 7d
  progress: Has had no return of the symptoms, and mood is steady.
antidepressant_discontinuation_syndrome:
  home: [fluoxetine (20 mg PO daily) 14d then 10 mg 14d]
  advice:
    - Reassured that the symptoms come from stopping the antidepressant suddenly and are not dangerous.
    - Any future stop should be gradual.
  return_for: a return of depression or any thoughts of self-harm
  outlook: resolves
  follow_up: Primary Care 14d
  progress: The symptoms have resolved, and mood is steady.
acute_dystonic_reaction:
  acute: [benztropine|diphenhydramine (2 mg IM once) once unless child, diphenhydramine (IV) once if child]
  home: [benztropine|diphenhydramine 3d unless child, diphenhydramine 3d if child]
  avoid: [typical_antipsychotic, metoclopramide, prochlorperazine]
  later:
    - quetiapine|olanzapine (100 mg PO nightly) 4d then 300 mg long if schizophrenia|schizoaffective_disorder|psychosis
  advice:
    - Counseled that the spasm was a drug reaction and can recur over the next few days.
    - Tell every prescriber about this reaction.
  return_for: another spasm, trouble breathing or swallowing, or fever
  stay: 1
  course: The spasm resolved within minutes of treatment.
  outlook: resolves
  follow_up: Primary Care 3d
  progress: Has had no further spasm.
  when:
    schizophrenia|schizoaffective_disorder|psychosis|bipolar_disorder:
      home: [benztropine|diphenhydramine 28d unless child, diphenhydramine 7d if child]
      follow_up: Psychiatry 3d
akathisia:
  home: [propranolol|benztropine (20 mg PO BID) 56d]
  consults: [Psychiatry]
  advice:
    - Suicide risk was assessed.
    - Counseled that the restlessness is a side effect of medicine and not a worsening of the illness.
    - Change the dose only with the prescriber.
  return_for: unbearable restlessness, faintness or any thoughts of self-harm
  outlook: resolves
  follow_up: Psychiatry 7d
  progress: Can sit still comfortably again.
tardive_dyskinesia:
  tests: [abnormal involuntary movement scale = moderate involuntary movements, ecg = a normal QT interval]
  home:
    - valbenazine|tetrabenazine long
    - quetiapine (100 mg PO nightly) 7d then 300 mg long if schizophrenia|schizoaffective_disorder|bipolar_disorder unless clozapine
  avoid: [typical_antipsychotic, metoclopramide, prochlorperazine, benztropine, trihexyphenidyl]
  consults: [Psychiatry]
  advice:
    - Explained that the movements are a drug side effect and may briefly worsen when the dose is lowered.
  return_for: trouble swallowing, low mood or a return of psychiatric symptoms
  outlook: persists
  follow_up: Psychiatry 14d
  progress: The movements are slightly less noticeable.
  monitor: [abnormal involuntary movement scale = improved]
  every: 180
  reviews: [Mild movements remain and do not affect eating or speech., The mental state is stable.]
drug_induced_parkinsonism:
  home:
    - amantadine|benztropine 56d
    - quetiapine (100 mg PO nightly) 7d then 300 mg long if schizophrenia|schizoaffective_disorder|bipolar_disorder
  avoid: [typical_antipsychotic, metoclopramide, prochlorperazine]
  advice:
    - Counseled that the slowness and stiffness are side effects of medicine and fade over weeks to months.
    - Take care to avoid falls.
  return_for: falls, fever with stiffness or trouble swallowing
  outlook: resolves
  follow_up: Primary Care 21d
  progress: Moves more freely.
  when:
    schizophrenia|schizoaffective_disorder|psychosis|bipolar_disorder:
      follow_up: Psychiatry 14d
pseudocyesis:
  tests: [hcg = negative, pelvic_ultrasound = an empty uterus, prolactin = no marked rise]
  therapy: [supportive psychotherapy 84d = acceptance that there was no pregnancy]
  consults: [Psychiatry]
  advice:
    - The results were explained gently, and the sense of loss was acknowledged.
  return_for: low mood or any thoughts of self-harm
  outlook: resolves
  follow_up: Psychiatry 14d
  progress: The bodily symptoms are fading.
premature_ejaculation:
  home: [sertraline|paroxetine 180d unless child]
  advice:
    - The stop-start and squeeze techniques were explained, and involving the partner was encouraged.
  return_for: low mood or trouble with erections
  outlook: controlled
  follow_up: Primary Care 42d
  progress: Control has improved.
  reviews: [Is satisfied with the degree of control., Feels less anxious about sex.]
female_sexual_interest_arousal_disorder:
  tests: [tsh = normal, prolactin = normal]
  therapy: [sex therapy 84d = greater interest and satisfaction]
  advice:
    - The effects of stress, fatigue and relationship strain on desire were discussed.
  return_for: pain with sex or low mood
  outlook: controlled
  follow_up: Primary Care 56d
  progress: Is talking more openly about the problem.
  reviews:
    - Interest has improved, and distress is less.
    - Is content with the present level of intimacy.
antidepressant_sexual_dysfunction:
  home: [bupropion long]
  advice: [Counseled that this is a common and reversible side effect., Do not stop an antidepressant suddenly.]
  return_for: a return of depression or any thoughts of self-harm
  outlook: resolves
  follow_up: Primary Care 28d
  progress: Sexual function has improved, and mood is steady.
paraphilic_disorder:
  therapy: [cognitive behavioral therapy with relapse prevention 182d = better control of the urges]
  consults: [Psychiatry]
  advice:
    - The risk of harm to self and others was assessed.
    - Consent, the law and the limits of confidentiality were discussed.
  return_for: urges that could harm anyone, or any thoughts of self-harm
  outlook: persists
  follow_up: Psychiatry 14d
  progress: Is willing to try therapy.
  reviews:
    - The urges are manageable, and no one has been harmed.
    - Distress is less, and daily life is unaffected.
sexual_masochism_disorder:
  therapy: [cognitive behavioral therapy with relapse prevention 182d = better control of the urges]
  consults: [Psychiatry]
  advice:
    - The risk of harm to self and others was assessed.
    - Warned that any practice that restricts breathing can be fatal.
    - Consent and the prevention of injury were discussed.
  return_for: any injury or any thoughts of self-harm
  outlook: persists
  follow_up: Psychiatry 14d
  progress: Is willing to try therapy.
  reviews:
    - The urges are manageable, and no one has been harmed.
    - Distress is less, and daily life is unaffected.
