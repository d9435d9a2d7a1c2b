# Words that the checker of a model's notes lets stand for each other, in any inflection.
# A word may be on several lines. Only words on the same line are alike.

synonyms:
  # Studies and care
  - x-ray, radiograph, radiography, radiographic, film, plain film
  - ultrasound, ultrasonography, sonography, sonogram, sonographic
  - echocardiogram, echocardiography, echo
  - electrocardiogram, electrocardiography
  - angiogram, angiography
  - mammogram, mammography
  - ct, ct scan, computed tomography
  - urinalysis, urine analysis, urine test
  - pathology, histology, histopathology, histologic
  - microscopy, microscopic
  - specimen, sample
  - serum, blood
  - glucose, sugar, blood sugar
  - leukocyte, white cell, white blood cell
  - erythrocyte, red cell, red blood cell
  - lipids, lipid panel, lipid profile
  - panel, profile
  - hemoglobin a1c, a1c
  - oxygen saturation, saturation, saturating, pulse oximetry
  - pulse, heart rate
  - blood pressure, pressure
  - respiratory rate, respirations
  - vital signs, vitals
  - admit, admission, inpatient
  - vaccine, vaccination, immunization, immunized, vaccinated, shot
  - up to date, current
  - operation, surgery, operative, surgical, operate, surgically
  - postoperative, postoperatively, after surgery, after the operation
  - preoperative, preoperatively, before surgery
  - remove, removal, excise, excision, resect, resection, take out
  - insert, insertion, placement, place
  - stitch, suture
  - inject, injection, shot
  - infusion, infuse, drip, continuous
  - transfuse, transfusion
  - pill, tablet
  - painkiller, analgesic, analgesia, pain medicine, pain medication, pain reliever
  - anticoagulant, anticoagulation, blood thinner
  - steroid, corticosteroid, glucocorticoid
  - antibiotic, antimicrobial
  - birth control, contraception, contraceptive
  - radiation, radiotherapy
  - prevent, prevention, preventive, prophylaxis, prophylactic
  - monitor, watch, surveillance, trend, observe, observation, follow, check, watch for
  - repeat, recheck, again, retest, reassess, reevaluate, redraw
  - tolerate, tolerance, tolerant
  - adherent, adherence, adhere, compliant, compliance
  - side effect, adverse effect, adverse reaction
  - refill, renew, renewal
  - taper, wean
  - titrate, adjust
  - checkup, check-up, physical, wellness visit, health maintenance, well visit, examination
  - screen, screening
  - pending, awaited, outstanding
  - wait, await
  - dietitian, nutrition, nutritionist
  - physical therapy, physiotherapy
  - psychotherapy, talk therapy
  - gastrointestinal, gastroenterology
  - neurologic, neurology, neurological, neurologist, neurologically
  - psychiatric, psychiatry, psychiatrist
  - hematologic, hematology
  - respiratory, pulmonology
  - skin, dermatology
  - cardiovascular, cardiology
  - obstetric, obstetrics, obstetrician
  - ambulance, paramedics, emergency medical services
  - emergency, emergent
  - surgeon, surgery
  - pediatrics, pediatrician
  - internal medicine, internist
  - mucus, mucous
  - reconcile, reconciliation
  # The body
  - leg, lower extremity, lower limb
  - arm, upper extremity, upper limb
  - limb, extremity
  - kidney, renal
  - liver, hepatic
  - mouth, oral
  - heart, cardiac, cardiovascular
  - lung, pulmonary, respiratory
  - chest, thorax, thoracic
  - belly, abdomen, abdominal, tummy
  - stomach, gastric
  - bowel, intestine, intestinal, gut
  - brain, cerebral
  - skull, cranial
  - neck, cervical
  - cervix, cervical
  - spine, spinal
  - low back, lower back, lumbar
  - skin, cutaneous
  - eye, ocular, ophthalmic
  - ear, otic
  - nose, nasal
  - throat, pharynx, pharyngeal
  - tooth, dental, dentition
  - gum, gingiva, gingival
  - face, facial
  - armpit, axilla, axillary, underarm
  - groin, inguinal
  - navel, umbilicus, umbilical
  - collarbone, clavicle
  - breastbone, sternum, sternal
  - kneecap, patella
  - foot, pedal
  - palm, palmar
  - sole, plantar
  - bone, bony, osseous
  - muscle, muscular
  - joint, articular
  - nerve, neural
  - vein, venous
  - artery, arterial
  - vessel, vascular
  - aorta, aortic
  - atrium, atrial, atria
  - ventricle, ventricular
  - valve, valvular
  - apex, apical
  - base, basal, basilar
  - lobe, lobar
  - womb, uterus, uterine
  - ovary, ovarian
  - testis, testes, testicle, testicular
  - penis, penile
  - scrotum, scrotal
  - rectum, rectal, rectally
  - anus, anal
  - pelvis, pelvic
  - spleen, splenic
  - pancreas, pancreatic
  - bile, biliary
  - eardrum, tympanic membrane
  - mucosa, mucous membrane, mucosal
  - sclera, scleral
  - pupil, pupillary
  - lymph node, node, nodal
  - trunk, truncal, torso
  - fetus, fetal
  - epigastrium, epigastric
  - lid, eyelid
  - larynx, laryngeal
  # Symptoms and signs
  - fever, febrile, pyrexia, feverish
  - pain, painful, ache, aching, achy, hurt, sore, soreness
  - tender, tenderness
  - trouble, difficulty, difficult, hard, struggle, problem
  - tired, fatigue, tiredness, fatigued, tire, weary
  - exhausted, exhaustion
  - sleepy, sleepiness, drowsy, drowsiness, somnolent, somnolence
  - lethargy, lethargic
  - swelling, swollen, edema, edematous, swell
  - red, redness, erythema, erythematous, reddened, reddish
  - yellow, yellowish, yellowing
  - blue, bluish
  - green, greenish
  - white, whitish
  - gray, grey, grayish
  - brown, brownish
  - dark, darken, darker
  - color, coloring, coloration, discoloration, colored, discolored
  - pale, pallor, paleness
  - jaundice, icterus, icteric
  - cyanosis, cyanotic
  - bleed, bleeding, hemorrhage
  - blood, bloody
  - bruise, ecchymosis, contusion
  - clot, thrombus, thrombosis, blood clot
  - itch, itchy, pruritus, pruritic
  - hives, urticaria
  - rash, eruption
  - lump, mass
  - blister, vesicle
  - pus, purulent, purulence
  - drainage, discharge
  - sweat, sweaty, diaphoresis, diaphoretic, perspiration
  - dyspnea, dyspneic, shortness of breath, short of breath, breathless, breathlessness, winded, trouble breathing, difficulty breathing
  - breath, breathe, breathing, respiration, respiratory
  - inhalation, inspiration, inspiratory, breathing in
  - exhalation, expiration, expiratory, breathing out
  - sputum, phlegm
  - crackles, rales
  - runny nose, rhinorrhea
  - stuffy, congested, congestion
  - nosebleed, epistaxis
  - hoarse, hoarseness
  - vomit, emesis, throw up
  - nausea, nauseated, nauseous, queasy
  - stool, bowel movement, feces, fecal
  - distended, distension, distention
  - heartburn, pyrosis
  - dysphagia, difficulty swallowing, trouble swallowing
  - urinate, urination, void, micturition, pass urine
  - urine, urinary
  - dysuria, painful urination, pain with urination, burning with urination
  - hematuria, blood in the urine, bloody urine
  - hemoptysis, coughing up blood, coughing blood
  - hematemesis, vomiting blood
  - faint, fainting, fainted, syncope, syncopal, pass out
  - dizzy, dizziness
  - lightheaded, light-headed, lightheadedness
  - seizure, convulsion
  - tremor, tremulous, shake, shaky, tremble
  - tingling, paresthesia, pins and needles
  - myalgia, muscle pain, muscle ache
  - arthralgia, joint pain
  - otalgia, ear pain, earache
  - stiff, stiffness
  - blurry, blurred, blurring
  - vision, visual, sight, eyesight
  - double vision, diplopia
  - hearing, auditory
  - tinnitus, ringing
  - sensation, sensory, feeling
  - strength, power, strong
  - speech, speak, talk
  - confused, confusion
  - anxious, anxiety
  - worry, concern, worried
  - sad, sadness
  - depressed, depression, depressive
  - irritable, irritability, fussy, fussiness
  - angry, anger
  - afraid, fear, fearful, scared, frightened
  - suicidal, suicide
  - ideation, thought
  - insomnia, trouble sleeping, difficulty sleeping
  - thirst, thirsty
  - hunger, hungry
  - ill, sick, unwell, illness, sickness
  - healthy, good health, well
  - appear, appearing, look
  - comfortable, comfortably, comfort
  - obese, obesity
  - enlarged, enlargement
  - tachycardia, tachycardic
  - bradycardia, bradycardic
  - tachypnea, tachypneic
  - hypoxia, hypoxic, hypoxemia, hypoxemic
  - sepsis, septic
  - anemia, anemic
  - diabetes, diabetic, diabetes mellitus
  - allergy, allergic
  - inflamed, inflammation, inflammatory
  - infected, infection, infectious
  - virus, viral
  - bacteria, bacterial
  - fungus, fungal
  - cancer, malignancy, malignant
  - tumor, neoplasm
  - metastasis, metastases, metastatic, metastasize
  - stone, calculus, calculi
  - fracture, break, broken
  - injury, injure, trauma, traumatic
  - cut, laceration
  - scrape, abrasion
  - blockage, obstruction, block, obstruct
  - narrowing, stenosis, stenotic
  - dilated, dilation, dilatation
  - radiate, radiation, spread, extend, travel, move
  - exertion, exertional, effort, activity, exert
  - symmetric, symmetrical, symmetrically, equal, equally
  - diffuse, diffusely, generalized, widespread, throughout
  - localized, focal, local
  - flare, flare-up, exacerbation
  - attack, spell, bout, episode
  - foul, malodorous, foul-smelling
  - smell, odor
  - wet, moist
  - warm, warmth
  - heat, hot
  - cold, cool
  - hypertension, high blood pressure, hypertensive
  - hypotension, low blood pressure, hypotensive
  - heart attack, myocardial infarction
  - common cold, cold
  - react, reactive, reaction
  - respond, response, responsive
  - distress, distressed
  # Life and habits
  - smoke, smoker, smoking, tobacco, cigarette
  - drink, alcohol, drinker, alcoholic beverage, alcoholic drink
  - drink, beverage
  - illicit, recreational, illegal, street
  - marijuana, cannabis
  - intake, ingestion, consumption, ingest, consume, eat, drink
  - eat, diet, dietary, food, meal
  - feed, feeding, eat
  - breastfeed, breastfed, breast-feed, nurse
  - fluid, liquid
  - hydrate, hydration, fluids
  - salt, sodium
  - fat, fatty
  - job, employed, employment, occupation, work, worker
  - retire, retirement
  - live, reside, resident
  - house, home, household
  - apartment, flat
  - school, class
  - college, university
  - student, attend school
  - daycare, day care
  - married, marriage
  - spouse, partner
  - coworker, colleague
  - child, kid
  - relative, family member, family
  - sex, sexual, intercourse, sexually, coitus
  - exercise, physical activity, workout, work out, active, activity
  - walk, ambulate, ambulation, ambulatory, gait
  - run, jog, runner
  - bike, bicycle, cycling
  - car, vehicle, motor vehicle, automobile
  - accident, collision, crash
  - trip, travel, journey
  - vacation, holiday
  - immigrate, emigrate, move
  - sleep, asleep
  - wake, awake, awaken, up
  - lie, lying, supine, recumbent
  - born, birth, deliver, delivery
  - die, death, dead, deceased, passed away, expired, pass away
  - pregnant, pregnancy, gestation, gestational
  - period, menses, menstruation, menstrual, menstrual period, menstrual cycle
  - miscarriage, spontaneous abortion
  - preterm, premature, prematurely
  - term, full-term
  - cesarean, cesarean section, cesarean delivery
  - postpartum, after delivery
  - prenatal, antenatal
  - weigh, weight
  - tall, height
  - potty, toilet
  - gun, firearm
  - seat belt, seatbelt
  - sunscreen, sunblock
  - behave, behavior, act
  - stress, stressful, stressor
  # Time and degree
  - night, nightly, nighttime, nocturnal, overnight, bedtime, tonight
  - day, daytime
  - tomorrow, 1 day, next day
  - lifetime, life, lifelong
  - childhood, child
  - infancy, infant
  - adolescence, adolescent, teenager, teen
  - older, elderly
  - bilateral, bilaterally, both
  - better, help, relief, helpful, benefit, beneficial, beneficially, improve
  - less, fewer, lower, decreased, reduced, down, gone down, come down, lessen, cut back, cut down, fall
  - less, milder, better, improved, improving, easier, lessen
  - more, higher, increased, greater, up, gone up
  - limit, restrict, restriction, limitation, minimize, reduce, cut back, cut down
  - settle, subside, resolve, clear up, go away, remit, abate, disappear
  - resolved on their own, resolved on its own, self-resolved, self-limited, resolved spontaneously
  - on its own, on their own, by itself, spontaneous, spontaneously
  - recur, recurrent, recurrence, come back, return, relapse, repeated, repeatedly
  - persist, persistent, continue, ongoing, linger, last, lasting, persistently
  - big, large
  - bigger, larger, grow, enlarge, growth
  - small, little, tiny
  - shrink, smaller, regress
  - fast, rapid, quick, quickly, rapidly, brisk
  - short, brief, transient
  - long, prolonged, extended
  - many, multiple, numerous, several
  - plenty, ample, liberal, a lot, lots
  - enough, adequate, sufficient, adequately
  - full, complete, entire, whole, fully, completely, entirely
  - partial, partly, partially
  - poor, poorly, bad, badly
  - fine, well, okay, ok, good
  - heavy, heavily, profuse, copious
  - strenuous, vigorous
  - serious, major, grave
  - regular, regularly, routinely, consistently
  - similar, same, alike, like
  - different, differ
  - strange, odd, bizarre, unusual, peculiar, oddly, strangely
  - close, closely, careful, carefully
  - maximal, maximum, peak, greatest
  - loud, loudest, best heard
  - near, next to, adjacent, beside
  - middle, mid, center, central
  - under, less than, <
  - over, more than, greater than, >
  - under, beneath, below, underneath
  - alone, by herself, by himself, on her own, on his own
  - independent, independently, on her own, on his own
  - immediately, right away, promptly, without delay
  - early, earlier
  - a bit, a little, slight, slightly, mildly, somewhat
  - formerly, former, previously, in the past, used to, prior, retired
  # Everyday verbs and nouns
  - lose, loss
  - gain, put on
  - finish, complete, end, done
  - start, begin, onset
  - resume, restart, go back, return to, back to, back on
  - copy, imitate, mimic
  - shift, fluctuate, vary, alternate, wander, change
  - hit, strike, bump, knock
  - lift, raise, elevate
  - bend, flex, flexion
  - twist, rotate, rotation
  - move, movement, motion, mobility
  - climb, go up, ascend
  - stairs, steps
  - stand, upright
  - sit, sat, seated
  - cry, tearful, weep
  - shout, yell, scream
  - forget, forgetful, forgetfulness
  - remember, recall, memory
  - focus, concentrate, concentration, attention
  - choose, choice, elect, opt, prefer, preference
  - decide, decision
  - refuse, decline, refusal
  - miss, skip
  - willing, agreeable, amenable, agree, open to, ready
  - interest, interested
  - enjoy, like, pleasure
  - buy, purchase
  - wash, clean, cleanse, hygiene
  - bathe, bath
  - wear, dressed
  - clothes, clothing
  - teach, educate, instruct, show
  - protect, protection, protective
  - safe, safety, safely
  - harm, hurt, injure
  - danger, dangerous, hazard
  - risk, chance, likelihood
  - expose, exposure, contact
  - provoke, trigger, bring on, precipitate, induce, set off, cause
  - allow, permit, let
  - expect, anticipate, expectation
  - reassure, reassurance
  - warn, warning, caution
  - warning signs, red flags, alarm symptoms
  - control, controlled
  - goal, target
  - heal, healing
  - reply, answer, response, respond
  - conversation, discussion, interview
  - log, diary, record, journal
  - written, write, in writing
  - assist, assistance, help, aid, support
  - depend, dependent, dependence, rely
  - effect, impact, affect
  - effective, work, efficacy
  - size, diameter, measure
  - shape, shaped
  - border, margin, edge
  - spot, macule
  - confidential, private, confidentially, privately
  - separate, apart
  - fix, repair
  - replace, replacement, replete, repletion
  - supplement, supplemental, supplementation
  - deficiency, deficient
  - impair, impairment, impaired
  - function, functional, functioning
  - disease, disorder, illness, condition
  - inherit, hereditary, familial, inheritance
  - gene, genetic
  - mutation, variant
  - lifestyle, habits
  - transfer, transport
  - discharge, release, leave
  - try, tried, attempt
  - stay away, avoid
  - consent, permission
  - outlook, prognosis

# Inflections that a stemmer does not find.
irregular:
  bear: bore, borne
  become: became
  begin: began, begun
  believe: belief, beliefs
  bend: bent
  bite: bit, bitten
  bleed: bled
  blow: blew, blown
  break: broke, broken
  bring: brought
  build: built
  burn: burnt
  buy: bought
  catch: caught
  child: children
  choose: chose, chosen
  come: came
  deal: dealt
  die: died, dying
  draw: drew, drawn
  drink: drank, drunk
  drive: drove, driven
  eat: ate, eaten
  fall: fell, fallen
  feed: fed
  feel: felt
  fight: fought
  find: found
  fly: flew, flown
  foot: feet
  forget: forgot, forgotten
  freeze: froze, frozen
  get: got, gotten
  give: gave, given
  go: goes, went, gone
  grow: grew, grown
  hang: hung
  hear: heard
  hide: hid, hidden
  hold: held
  keep: kept
  know: knew, known
  lie: lay, lain, lying
  lose: lost
  louse: lice
  make: made
  man: men
  mean: meant
  meet: met
  pay: paid
  person: people
  receive: receipt
  ride: rode, ridden
  ring: rang, rung
  rise: rose, risen
  run: ran
  say: said
  see: saw, seen
  seek: sought
  sell: sold
  send: sent
  shake: shook, shaken
  shrink: shrank, shrunk
  sleep: slept
  speak: spoke, spoken
  spend: spent
  spin: spun
  spit: spat
  stand: stood
  steal: stole, stolen
  stick: stuck
  sting: stung
  strike: struck
  swim: swam, swum
  take: took, taken
  teach: taught
  tear: tore, torn
  tell: told
  think: thought, thoughts
  throw: threw, thrown
  tooth: teeth
  understand: understood
  wake: woke, woken, awoke
  wear: wore, worn
  withdraw: withdrew, withdrawn, withdrawal
  woman: women
  write: wrote, written
  diagnosis: diagnoses
  calf: calves
  nevus: nevi
  focus: foci
  embolus: emboli
  thrombus: thrombi
  bronchus: bronchi
  fundus: fundi
  diverticulum: diverticula
