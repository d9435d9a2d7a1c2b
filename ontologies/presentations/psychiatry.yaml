# Model-written; not clinically reviewed. Format: docs/cohorts.md

major_depressive_disorder:
  age: 19-68
  female: 64%
  onset: 5w-5mo
  symptoms: depressed mood; anhedonia; (insomnia|early morning awakening|hypersomnia); (feelings of worthlessness|excessive guilt); (fatigue|poor concentration); (loss of appetite|weight loss|weight gain) 70%; (hopelessness|tearfulness|social withdrawal|irritability) 70%; no suicidal ideation
  story: has had no periods of elevated mood
  misleading: has been busier than usual
  exam:
    psychiatric: constricted affect; psychomotor retardation 40%
  labs: tsh normal 70%

seasonal_affective_disorder:
  age: 20-48
  female: 72%
  onset: 4w-9w
  symptoms: depressed mood; increased sleep; fatigue; anhedonia; craving for carbohydrates 80%; poor concentration; no suicidal ideation
  story: has had low mood each winter for <3-5> years = winter_mood_pattern; recovers every spring
  exam:
    psychiatric: constricted affect; linear thought process

persistent_depressive_disorder:
  age: 24-58
  female: 62%
  onset: 3y-7y
  symptoms: low mood on most days = long_standing_low_mood; low self-esteem; fatigue; poor sleep 60%; no suicidal ideation
  story: is still able to work
  exam:
    psychiatric: constricted affect; linear thought process
  labs: tsh normal 70%

postpartum_depression:
  age: 20-40
  postpartum: 6w-14w
  onset: 3w-5w
  symptoms: depressed mood; anhedonia; feelings of guilt; insomnia; fatigue; no suicidal ideation; no hallucinations
  story: has had no thoughts of harming the baby
  exam:
    psychiatric: constricted affect; linear thought process
  labs: tsh normal

postpartum_blues:
  age: 19-39
  postpartum: 5d-9d
  onset: 2d-4d
  symptoms: tearfulness; mood swings; irritability 55%; no suicidal ideation
  story: is caring well for the baby
  exam:
    psychiatric: full range of affect; linear thought process

bipolar_1_disorder:
  age: 19-36
  setting: ed
  onset: 8d-3w
  symptoms: elevated mood; decreased need for sleep; excessive spending; hypersexuality 50%; no suicidal ideation
  story: has quit <his> job to start several businesses at once 55%
  exam:
    psychiatric: pressured speech; grandiose delusions; flight of ideas; agitation 60%
  labs: negative urine drug screen; tsh normal; creatinine normal; negative urine pregnancy test if female

adjustment_disorder:
  age: 19-58
  onset: 3w-8w
  symptoms: low mood; worry 65%; trouble concentrating at work 70%; no anhedonia; no suicidal ideation
  story: (went through a breakup|was passed over for a promotion|had a falling-out with a close friend) [9w-11w ago] = life_stressor; has missed several days of work; eats and sleeps normally
  exam:
    psychiatric: full range of affect; linear thought process

schizophrenia:
  age: 19-30
  female: 38%
  onset: 8mo-18mo
  symptoms: auditory hallucinations; paranoia; social withdrawal; no depressed mood 70%; no suicidal ideation; no homicidal ideation
  story: has (dropped out of school|stopped working)
  exam:
    psychiatric: flat affect; disorganized speech 65%
  labs: negative urine drug screen; negative urine pregnancy test if female

delusional_disorder:
  age: 38-64
  onset: 4mo-2y
  symptoms: a fixed belief that (a neighbor is spying on <him>|<his> spouse is unfaithful) = delusions; no hallucinations; no suicidal ideation; no homicidal ideation
  story: works and manages daily life as usual
  exam:
    psychiatric: organized speech; normal affect
  labs: negative urine drug screen

generalized_anxiety_disorder:
  age: 22-58
  female: 66%
  onset: 8mo-3y
  symptoms: excessive worry about work, health and money; anxiety; muscle tension; insomnia; irritability 65%; fatigue; no panic attacks 70%; no suicidal ideation
  misleading: drinks two cups of coffee a day
  exam:
    psychiatric: anxious affect; linear thought process
  labs: tsh normal 70%

panic_disorder:
  age: 19-42
  female: 68%
  onset: 2mo-8mo
  symptoms: sudden attacks of palpitations [peaking within minutes]; shortness of breath; sweating; trembling 70%; a sense of impending doom; no syncope 70%; no suicidal ideation
  story: worries constantly about having another attack = fear_of_further_attacks; has the attacks without any trigger
  exam:
    psychiatric: anxious affect; linear thought process
  labs: tsh normal
  studies:
    ECG: normal sinus rhythm

agoraphobia:
  age: 22-50
  female: 70%
  onset: 8mo-3y
  symptoms: fear of crowds and public transportation = fear_of_public_places; anxiety; no suicidal ideation
  story: rarely leaves home alone; fears being unable to escape or get help
  exam:
    psychiatric: anxious affect; linear thought process

social_anxiety_disorder:
  age: 16-32
  onset: 1y-5y
  symptoms: intense fear of being judged by others = fear_of_scrutiny; blushing 65%; sweating in social situations 60%; no suicidal ideation
  story: avoids (parties and speaking in groups|phone calls and meeting new people); would like to have more friends 60%
  exam:
    psychiatric: anxious affect; linear thought process

specific_phobia:
  age: 19-50
  female: 66%
  onset: 2y-9y
  symptoms: intense fear of (flying|heights|dogs|needles) = specific_fear; palpitations when exposed 70%; no depressed mood 70%
  story: goes to great lengths to avoid any exposure; has no other worries
  exam:
    psychiatric: normal affect; linear thought process

separation_anxiety_disorder:
  age: 6-10
  onset: 2mo-6mo
  symptoms: distress when away from <his> parents = separation_fear; stomachaches on school mornings 75%; nightmares 45%
  story: refuses to sleep alone; is well on weekends
  exam:
    abdomen: no abdominal tenderness

obsessive_compulsive_disorder:
  age: 17-38
  onset: 8mo-4y
  symptoms: intrusive thoughts; compulsive (hand washing|checking of locks|counting) [for <2-4> hours a day] = compulsions; anxiety 80%; no suicidal ideation
  story: recognizes that the fears are excessive
  exam:
    psychiatric: anxious affect; linear thought process

body_dysmorphic_disorder:
  age: 17-32
  female: 60%
  onset: 1y-4y
  symptoms: preoccupation with the appearance of <his> (nose|skin|jaw) = appearance_preoccupation; social withdrawal 70%; no suicidal ideation
  story: checks the mirror for hours each day
  exam:
    general: no apparent deformity
    psychiatric: anxious affect; linear thought process

trichotillomania:
  age: 11-26
  female: 86%
  onset: 4mo-2y
  symptoms: patchy hair loss; no itching of the scalp 60%
  story: pulls out <his> hair when tense = hair_pulling; has tried to stop
  exam:
    skin: broken hairs of different lengths; no scale

post_traumatic_stress_disorder:
  age: 21-56
  onset: 3mo-10mo
  symptoms: nightmares; flashbacks; hypervigilance; emotional numbness; insomnia 85%; no suicidal ideation
  story: (was robbed at gunpoint|witnessed a fatal shooting|survived a house fire) [11mo-14mo ago] = traumatic_event; avoids reminders of the event = trauma_avoidance
  exam:
    psychiatric: anxious affect; linear thought process

acute_stress_disorder:
  age: 19-56
  onset: 6d-16d
  symptoms: flashbacks; nightmares; hypervigilance; insomnia; a sense of being in a daze 70%; no suicidal ideation
  story: (was robbed at gunpoint|saw a fatal crash) [at onset] = traumatic_event; avoids the place where the event happened = trauma_avoidance
  exam:
    psychiatric: anxious affect; linear thought process

illness_anxiety_disorder:
  age: 26-56
  onset: 8mo-3y
  symptoms: persistent fear of having cancer = health_preoccupation; no weight loss; no pain; no suicidal ideation
  story: has not been reassured by repeated negative workups elsewhere = repeated_negative_workups; spends hours researching diseases online 70%
  exam:
    psychiatric: anxious affect; linear thought process

anorexia_nervosa:
  age: 15-24
  female: 100%
  onset: 6mo-14mo
  symptoms: weight loss; fear of weight gain; cold intolerance 60%; no suicidal ideation
  story: severely restricts what <he> eats = food_restriction; exercises for hours each day 70%
  vitals: bmi 16.1-17.2; heart_rate 48-52; blood_pressure 94-104/58-66
  exam:
    skin: lanugo 55%
  labs: potassium normal; sodium normal; phosphorus normal; negative urine pregnancy test

bulimia_nervosa:
  age: 17-28
  female: 92%
  onset: 6mo-3y
  symptoms: binge eating [<2-5> times a week]; self-induced vomiting; preoccupation with weight; no suicidal ideation
  vitals: bmi 20.5-24.5
  exam:
    head_and_neck: dental enamel erosion 75%; parotid swelling 55%
    skin: calluses on the dorsum of the hand 55%
  labs: potassium 3.6-4.0; creatinine normal; negative urine pregnancy test if female

binge_eating_disorder:
  age: 22-52
  female: 62%
  onset: 8mo-4y
  symptoms: binge eating [<2-4> times a week]; weight gain; shame after eating; no self-induced vomiting; no suicidal ideation
  story: feels unable to stop once <he> starts
  vitals: bmi 29-37

paranoid_personality_disorder:
  age: 30-58
  female: 32%
  onset: 10y-12y
  symptoms: distrust of others; conflict at work; no hallucinations; no homicidal ideation
  story: reads threats into harmless remarks; holds grudges for years
  exam:
    psychiatric: guarded manner; linear thought process

schizoid_personality_disorder:
  age: 26-54
  female: 30%
  reason: evaluation of social isolation at the urging of a relative
  symptoms: no hallucinations; no depressed mood
  story: has always preferred to be alone = prefers_solitude; has no close friends and wants none
  exam:
    psychiatric: detached manner; organized speech

borderline_personality_disorder:
  age: 19-34
  female: 76%
  onset: 3y-5y
  symptoms: mood swings; fear of abandonment; feelings of emptiness; intense anger; no suicidal ideation
  story: has had a series of unstable relationships; spends and drives impulsively 75%
  exam:
    psychiatric: labile affect; linear thought process

avoidant_personality_disorder:
  age: 24-44
  onset: 8y-10y
  symptoms: fear of rejection = rejection_sensitivity; feelings of inadequacy; loneliness; no hallucinations 60%; no suicidal ideation
  story: avoids new people although <he> wants friends = social_inhibition; has turned down promotions for fear of criticism 65%
  exam:
    psychiatric: anxious affect; linear thought process

obsessive_compulsive_personality_disorder:
  age: 28-56
  female: 38%
  reason: evaluation of rigid behavior at the urging of a partner
  symptoms: no intrusive thoughts; no depressed mood 70%
  story: misses deadlines because of perfectionism; is unable to delegate and is preoccupied with lists; does not see these habits as a problem
  exam:
    psychiatric: normal affect; linear thought process

attention_deficit_hyperactivity_disorder:
  age: 7-11
  female: 30%
  onset: 1y-2y
  symptoms: inattention; hyperactivity; no staring spells 60%; no snoring 50%; no syncope
  story: makes careless mistakes and leaves work unfinished = careless_schoolwork; interrupts others; has the same trouble at home and at school

autism_spectrum_disorder:
  age: 2-4
  female: 22%
  onset: 8mo-14mo
  symptoms: delayed speech = limited_speech; poor eye contact; hand flapping 70%
  story: shows no interest in other children = impaired_social_reciprocity; lines up toys for hours and insists on routines
  studies:
    audiometry 70%: normal hearing

oppositional_defiant_disorder:
  age: 7-12
  female: 35%
  onset: 8mo-2y
  symptoms: defiant behavior = defiance; irritability; no inattention 60%
  story: argues with parents and teachers; blames others for <his> mistakes; has never stolen or hurt anyone

conduct_disorder:
  age: 12-16
  female: 22%
  onset: 14mo-3y
  symptoms: aggressive behavior; truancy; no depressed mood 60%; no suicidal ideation
  story: has been arrested for (theft|vandalism) = law_breaking; has been cruel to animals 55%; shows no remorse

gambling_disorder:
  age: 26-58
  female: 28%
  onset: 14mo-4y
  symptoms: uncontrolled gambling; no decreased need for sleep; no suicidal ideation
  story: bets ever larger sums to win back losses; has lied to family and borrowed money; has made several unsuccessful attempts to stop
  exam:
    psychiatric: normal affect; linear thought process

tourette_syndrome:
  age: 7-13
  female: 22%
  onset: 14mo-3y
  symptoms: repeated blinking and shrugging = motor_tics; throat clearing and grunting = vocal_tics
  story: can briefly suppress the movements; has more of them under stress 70%
  exam:
    neurologic: no focal deficits

enuresis:
  age: 6-10
  female: 33%
  onset: 1y-2y
  symptoms: bedwetting [on <3-6> nights a week]; no dysuria; no polydipsia; no constipation 70%
  story: stays dry during the day
  labs: negative urine glucose; negative urine leukocyte esterase

sleep_terror_disorder:
  age: 3-8
  onset: 1mo-5mo
  symptoms: screaming in <his> sleep = screaming_in_sleep; no daytime sleepiness 70%
  story: has the episodes early in the night and does not respond to comforting; remembers nothing in the morning = no_recall_of_night_episode

sleepwalking:
  age: 6-12
  onset: 2mo-10mo
  symptoms: walking during sleep = walking_in_sleep; no snoring 70%
  story: does not respond during an episode; remembers nothing in the morning = no_recall_of_night_episode

alcohol_use_disorder:
  age: 28-60
  female: 32%
  onset: 2y-6y
  social: drinks <5-9> beers a day = heavy_alcohol_use
  symptoms: trouble controlling <his> drinking; poor sleep 65%; no tremor; no suicidal ideation
  story: has made several failed attempts to cut down; has missed work because of drinking
  labs: ggt 85-210; mcv 98-104 55%; ast 48-78 & alt 28-42; hemoglobin normal; platelet_count normal

alcohol_withdrawal:
  age: 32-62
  female: 25%
  setting: ed
  onset: 8h-20h
  social: has been drinking <10-16> beers a day for years = heavy_alcohol_use
  symptoms: tremor; anxiety; sweating; nausea 70%; no hallucinations; no seizure
  story: stopped drinking [1d-2d ago] = alcohol_cessation
  vitals: heart_rate 106-122; blood_pressure 148-168/90-102
  exam:
    neurologic: coarse tremor of both hands; intact orientation
  labs: glucose 84-122; magnesium 1.5-1.9

opioid_withdrawal:
  age: 21-48
  female: 38%
  setting: ed
  onset: 8h-20h
  social: has used heroin daily for <2-3> years
  symptoms: muscle aches; abdominal cramps; diarrhea 75%; runny nose; yawning
  story: last used heroin [1d-2d ago]
  vitals: heart_rate 94-108
  exam:
    eyes: dilated pupils; lacrimation 70%
    skin: piloerection 75%
  labs: negative urine pregnancy test if female

tobacco_use_disorder:
  age: 30-62
  reason: help with quitting smoking
  social: smokes <15-35> cigarettes a day
  symptoms: no hemoptysis 70%; no dyspnea on exertion 70%
  story: wants to quit smoking; smokes the first cigarette within (5|10|15|20) minutes of waking; has made <2-4> unsuccessful quit attempts

serotonin_syndrome:
  age: 24-60
  setting: ed
  onset: 5h-14h
  history: major depressive disorder
  medications: (sertraline|paroxetine); tramadol [for 1d-2d]
  symptoms: agitation; sweating; tremor; diarrhea 65%
  story: was prescribed the tramadol for back pain
  vitals: temperature 38.1-38.8; heart_rate 112-128; blood_pressure 148-168/88-100
  exam:
    neurologic: ankle clonus; hyperreflexia
    eyes: dilated pupils

acute_dystonic_reaction:
  age: 19-32
  female: 28%
  setting: ed
  onset: 1h-4h
  history: schizophrenia
  medications: haloperidol [for 2d-3d]
  symptoms: painful twisting of the neck; no fever; no shortness of breath
  exam:
    neurologic: sustained spasm of the neck muscles = sustained_neck_spasm; upward deviation of the eyes = oculogyric_crisis 45%

tardive_dyskinesia:
  age: 50-72
  female: 60%
  onset: 3mo-10mo
  history: schizophrenia
  medications: haloperidol [for 8y-16y]
  symptoms: involuntary movements of the mouth; no fever 50%
  exam:
    neurologic: lip smacking and tongue protrusion = orofacial_dyskinesia; no rigidity
