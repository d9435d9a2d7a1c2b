# Care plans for the diagnoses of ontologies/psychiatry.yaml. Model-written; docs/care.md has the format.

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
serotonin_syndrome:
  tests: [creatine kinase]
  acute: [lorazepam (IV) 2d, normal_saline 2d]
  avoid: [antidepressant, tramadol, linezolid, meperidine, dextromethorphan, triptan, st_johns_wort]
  stay: 3
  course: The fever and the clonus resolved.
  outlook: resolves
conversion_disorder:
  home: []
  consults: [Psychiatry, Neurology]
  advice: ['The symptoms are real and can improve, and they do not reflect damage to the nervous system.', Physical therapy and cognitive behavioral therapy were recommended.]
  return_for: new neurologic symptoms or thoughts of self-harm
  stay: 2
  course: Function began to return with explanation and therapy.
  outlook: controlled
  follow_up: Psychiatry 14d
  progress: Function is improving with therapy.
dissociative_amnesia:
  tests: [urine drug screen, basic metabolic panel]
  home: []
  consults: [Psychiatry]
  advice: ['Stay with trusted people in a safe place, and begin supportive psychotherapy.']
  return_for: wandering, new confusion or thoughts of self-harm
  outlook: controlled
  follow_up: Psychiatry 7d
  progress: Safe and supported, and some memories are returning.
adjustment_disorder:
  home: []
  advice: [Brief psychotherapy was recommended., 'Keep regular sleep, activity and contact with others.']
  return_for: worsening mood or thoughts of self-harm
  outlook: resolves
  follow_up: Primary Care 21d
  progress: Coping better, with no thoughts of self-harm.
akathisia:
  home: [propranolol (10 mg PO BID) 30d unless asthma|copd|bradycardia|hypotension]
  avoid: [metoclopramide, prochlorperazine]
  advice: ['The restlessness is a drug effect, and the prescriber should lower or change the drug responsible.']
  return_for: unbearable restlessness, fever with stiffness or thoughts of self-harm
  outlook: resolves
  follow_up: Psychiatry 7d
  progress: Able to sit still more comfortably.
illness_anxiety_disorder:
  home: []
  advice: [Regular visits with one clinician were arranged in place of further tests., Cognitive behavioral therapy was recommended.]
  return_for: low mood or thoughts of self-harm
  outlook: persists
  follow_up: Primary Care 28d
  progress: Still worries about health, but finds the regular visits helpful.
antisocial_personality_disorder:
  home: []
  advice: ['Structured psychotherapy was offered, with clear and consistent limits.', Avoid alcohol and drugs.]
  return_for: thoughts of harming self or others
  outlook: persists
  follow_up: Psychiatry 28d
  progress: The pattern of behavior is little changed, and risk was reviewed.
trichotillomania:
  home: []
  advice: [Habit reversal training was recommended.]
  return_for: abdominal pain, vomiting or low mood
  outlook: controlled
  follow_up: Psychiatry 28d
  progress: Pulling less often and more aware of the triggers.
drug_induced_parkinsonism:
  home: []
  avoid: [metoclopramide, prochlorperazine]
  advice: ['The prescriber should lower or change the drug responsible, and recovery can take months.']
  return_for: falls, trouble swallowing or fever with stiffness
  outlook: resolves
  follow_up: Primary Care 21d
  progress: Movement is gradually becoming easier.
dependent_personality_disorder:
  home: []
  advice: [Psychotherapy was recommended to build confidence in making decisions.]
  return_for: feeling unsafe at home or thoughts of self-harm
  outlook: persists
  follow_up: Psychiatry 28d
  progress: Attending therapy, with slow progress.
psychogenic_nonepileptic_seizures:
  confirm: {test: eeg, shows: a typical event with no epileptic activity, days: 7}
  advice: ['The events are real and treatable, and are not epilepsy.', 'Cognitive behavioral therapy was recommended, and driving should wait until the events stop.']
  course: The diagnosis was explained and the events became less frequent.
  progress: The events are less frequent with therapy.
insomnia_disorder:
  advice: [Cognitive behavioral therapy for insomnia is the first treatment., "Keep a sleep diary and a fixed waking time, and avoid naps, late caffeine and alcohol."]
  return_for: low mood or sleepiness while driving
  outlook: controlled
  follow_up: Primary Care 35d
  progress: Sleep is more regular and daytime energy is better.
oppositional_defiant_disorder:
  tests: [screening for ADHD and mood and learning disorders]
  home: []
  advice: [Parent management training and problem-solving therapy are the main treatment., Keep rules consistent and praise good behavior.]
  return_for: aggression or talk of self-harm
  outlook: persists
  follow_up: Psychiatry 35d
  progress: There are somewhat fewer conflicts with consistent routines.
opioid_withdrawal:
  tests: [urine drug screen, basic metabolic panel, HIV and hepatitis C testing]
  acute: [ondansetron unless infant]
  support: [Score the withdrawal every 4 hours.]
  home: [buprenorphine_naloxone|buprenorphine long unless child|methadone, naloxone (4 mg intranasal PRN) long unless infant]
  avoid: [naltrexone]
  consults: [Social Work]
  advice: ["Tolerance falls quickly after withdrawal, which raises the risk of overdose."]
  return_for: unusual drowsiness, slow breathing or persistent vomiting
  stay: 4
  course: The signs of withdrawal eased steadily.
  outlook: controlled
  follow_up: Primary Care 5d
  progress: The withdrawal symptoms have settled.
cyclothymic_disorder:
  tests: [TSH]
  home: []
  advice: ["Psychotherapy, a daily mood chart and regular sleep are recommended.", Avoid alcohol and drugs.]
  return_for: several days with little sleep, deep depression or thoughts of suicide
  outlook: persists
  follow_up: Psychiatry 28d
  progress: Mood still varies, but less disruptively.
schizotypal_personality_disorder:
  home: []
  advice: [Supportive psychotherapy and social skills training were offered., Avoid cannabis and stimulants.]
  return_for: hallucinations or thoughts of self-harm
  outlook: persists
  follow_up: Psychiatry 35d
  progress: The traits are unchanged, with no sign of psychosis.
anabolic_steroid_misuse:
  tests: [lipid panel, complete blood count, hepatic function panel, testosterone level with LH]
  avoid: [androgen]
  advice: [Stop all anabolic steroids; hormone levels may take months to recover., Counseling was offered.]
  return_for: low mood, thoughts of suicide, chest pain or jaundice
  outlook: persists
  follow_up: Primary Care 28d
  progress: Mood is stable, and staying off steroids was discussed.
  monitor: [hepatic function panel, complete blood count]
enuresis:
  tests: [urinalysis]
  home: []
  advice: ["Bedwetting is common, is nobody's fault and usually stops with time.", "Limit evening drinks, urinate before bed and reward effort.", A bedwetting alarm helps if it persists.]
  return_for: daytime wetting, painful urination or marked thirst
  outlook: resolves
  follow_up: Primary Care 60d
  progress: There are more dry nights.
alcohol_use_disorder:
  tests: [hepatic function panel, complete blood count, basic metabolic panel, magnesium]
  acute: [thiamine (IV)]
  support: [Score for alcohol withdrawal every 4 hours.]
  home: [thiamine long, folic_acid 90d, naltrexone long unless opioid|opioid_use_disorder|cirrhosis|jaundice|alcoholic_hepatitis|pregnant|child]
  consults: [Social Work]
  advice: [Counseling and peer support were offered., Stopping heavy drinking suddenly can be dangerous without supervision.]
  return_for: shaking, hallucinations or a seizure
  outlook: persists
  follow_up: Primary Care 14d
  progress: Is drinking less and considering further support.
  monitor: [hepatic function panel]
avoidant_personality_disorder:
  home: []
  advice: [Cognitive behavioral therapy and social skills training were offered.]
  return_for: low mood or thoughts of self-harm
  outlook: persists
  follow_up: Psychiatry 35d
  progress: Is still uneasy with others, but is taking small steps in therapy.
body_dysmorphic_disorder:
  tests: [suicide risk screening]
  home: [fluoxetine|sertraline long]
  advice: [Cognitive behavioral therapy is recommended., Cosmetic procedures are unlikely to help.]
  return_for: thoughts of self-harm
  outlook: persists
  follow_up: Psychiatry 21d
  progress: The preoccupation persists but takes up a little less of the day.
social_anxiety_disorder:
  tests: []
  advice: [Cognitive behavioral therapy with gradual exposure is recommended., Do not use alcohol to cope.]
  return_for: worsening mood or thoughts of self-harm
  progress: Feared situations are a little easier to face.
tardive_dyskinesia:
  tests: [AIMS examination, ecg]
  home: [valbenazine|deutetrabenazine long]
  avoid: [metoclopramide, prochlorperazine, benztropine, trihexyphenidyl]
  consults: [Psychiatry]
  advice: [Do not stop an antipsychotic suddenly; the prescriber will lower or change it.]
  return_for: trouble swallowing or breathing, or low mood
  outlook: persists
  follow_up: Psychiatry 21d
  progress: The movements persist but have not worsened.
schizoid_personality_disorder:
  home: []
  advice: ["Supportive psychotherapy was offered, at the patient's own pace."]
  return_for: low mood or unusual perceptions
  outlook: persists
  follow_up: Primary Care 60d
  progress: The traits are unchanged and daily functioning is stable.
bipolar_2_disorder:
  tests: [TSH, urine drug screen, lipid panel, hemoglobin A1c]
  home: [quetiapine long unless lithium|lamotrigine|valproate]
  consults: [Psychiatry]
  advice: ["Keep regular sleep and a mood chart, and avoid alcohol and drugs.", An antidepressant should not be taken on its own.]
  return_for: thoughts of suicide, or several days with little sleep
  outlook: controlled
  follow_up: Psychiatry 14d
  progress: Mood and sleep are steadier.
normal_grief:
  home: []
  advice: [Grief comes in waves and eases with time; it needs no medication., "Keep in touch with family, friends or a support group."]
  return_for: thoughts of suicide or inability to manage daily life
  outlook: resolves
  follow_up: Primary Care 42d
  progress: Is still grieving but is managing daily life.
acute_stress_disorder:
  tests: [suicide risk screening]
  home: []
  advice: [Trauma-focused cognitive behavioral therapy is recommended., Keep regular routines and avoid alcohol and sedatives.]
  return_for: thoughts of self-harm
  outlook: resolves
  follow_up: Psychiatry 21d
  progress: Sleep is better and the memories intrude less.
borderline_personality_disorder:
  tests: [suicide risk assessment]
  home: []
  consults: [Psychiatry]
  advice: [Dialectical behavior therapy is the main treatment., A written safety plan and crisis contacts were reviewed.]
  return_for: urges to self-harm or thoughts of suicide
  stay: 4
  outlook: persists
  follow_up: Psychiatry 10d
  progress: Emotions are still intense, and the safety plan was reviewed.
