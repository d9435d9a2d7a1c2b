# Words that say nearly the same, for telling whether a retelling states a finding. They find no
# concept by themselves. Each phrase on the right counts as the words on the left, in any inflection;
# "no" on the left makes it a denial.

# Degree and course
high: elevated, elevation, increased, raised, rise, rising, risen, rose, up, above, excess, excessive, higher, greater, gain, gained, heightened, brisk, hyperactive, exaggerated, put on
low: decreased, reduced, reduction, diminished, depressed, down, below, under, drop, dropped, less, lessened, limited, restricted, poor, poorly, impaired, impairment, loss, lost, lose, losing, decline, deficit, deficient, lowered, blunted, shed, fallen off
large: enlarged, enlargement, big, bigger, larger, grown, grew, growing, dilated, dilatory, dilation, dilatation, widened, wide, broad, bulky, expanding, distended, distention, distension, engorged, engorgement
small: tiny, little, smaller, shrunken, minute
worse: worsening, worsened, progressive, progressively, progressed, aggravated, exacerbated, intensify, mounting, deteriorating, escalating
better: improve, improved, improvement, relieved, relief, ease, eased, eases, alleviated, settle, subside, helps, helped, resolve, abate, lets up, goes away
sudden: abruptly, acute, acutely, at once
gradual: insidious, slowly, slow, crept
episodic: intermittent, intermittently, on and off, off and on, recurrent, recurring, repeated, bouts, episodes, attacks, spells, comes and goes, come and go, occasional, at times, now and then, periodic, paroxysmal, paroxysms, frequent, frequently, often
varying: variation, varied, varies, fluctuating, waxed and waned, waxing and waning, waxes and wanes, changing, variable
constant: continuous, continuously, persistent, persist, unremitting, steady, ongoing
severe: intense, marked, markedly, excruciating, profound, exquisite, extreme, significant, pronounced, agonizing, heavy, heavily, profuse
mild: faint, slight, slightly, minor, minimal, subtle
diffuse: generalized, widespread, throughout, all over, whole, scattered, global
many: multiple, numerous, several, multifocal
start: began, begun, begin, onset, initiated, commenced, set in, came on, developed, arose, new
stop: quit, ceased, discontinued, gave up, former, ex
past: prior, previous, previously, earlier, ago, before, back in, preceded, preceding, recent, recently, history
after: following, followed, post, since, afterward
difficulty: trouble, hard to, unable, inability, cannot, can not, could not, struggle, struggling, problem, difficult, not able, effortful, fails to, failure to
prolonged: longer, delayed, lengthened, sluggish
radiating: radiates, radiation, spreads, spread, extends, extending, travels, shoots, reaches, tracks, referred, migrating, moves to, moved to
normal: unremarkable, intact, preserved, preservation, within normal limits, wnl
exertion: exercise, exertional, effort, activity, exerting
night: nocturnal, nighttime, overnight
meal: eating, ate, eat, eats, food, prandial, dinner, lunch, breakfast, feeds, feeding, intake
after meal: postprandial

# Symptoms
pain: painful, ache, aching, achy, hurt, hurts, sore, soreness, discomfort
no pain: painless, pain free
no tender: nontender, non tender
no fever: afebrile, apyrexial
no large: nondistended, non distended
no sputum: nonproductive, non productive, dry cough
no blood: nonbloody, non bloody
no itch: nonpruritic, non pruritic
no compress: noncompressible, non compressible, incompressible
no blanch: nonblanching, non blanching, nonblanchable
no smoke: never smoker, nonsmoker, non smoker
no symptom: asymptomatic
no yellow: anicteric
no heal: nonhealing, non healing
no response: unresponsive, nonresponsive
no palpable: impalpable, nonpalpable, non palpable
no reactive: nonreactive, unreactive, non reactive
no allergy: nkda
no intentional: unintentional, unintended, involuntary, without trying, not tried, not been trying, not trying
low conscious: unconscious, passed out, passing out, blacked out, fainted, fainting, syncope, syncopal, loc, knocked out
fever: febrile, pyrexia, feverish
tired: fatigue, fatigued, tires, tiredness, exhausted, exhaustion, worn out, weary, low energy, fatigability
drowsy: lethargic, lethargy, somnolent, somnolence, sleepy, sleepier, sleepiness, obtunded, listless
confused: confusion, disoriented, disorientation, muddled, altered mental status, ams
dizzy: dizziness, lightheaded, light headed, lightheadedness, giddy
dyspnea: short of breath, shortness of breath, breathless, breathlessness, sob, winded, out of breath, difficulty breathing, trouble breathing, labored breathing, dyspneic
dyspnea exertion: doe
breath: breathing, respiration, respiratory, inspiration, inspiratory, inhale, inhalation, breathe
exhale: expiration, expiratory, exhalation
sputum: phlegm, productive, expectoration, bringing up, brings up
cough blood: hemoptysis
vomit: emesis, throwing up, threw up, thrown up
vomit blood: hematemesis
nausea: nauseated, nauseous, queasy
difficulty swallow: dysphagia
pain swallow: odynophagia
pain urine: dysuria
blood urine: hematuria
high urine: polyuria
night urine: nocturia
low urine: oliguria
urine: urinary, urination, urinate, void, voiding, micturition, urinalysis, ua, passing water, pass water
thirst: thirsty, polydipsia
low appetite: anorexia
stool: bowel movement, feces, fecal, defecation, defecate, motions
diarrhea: loose stool, watery stool
muscle pain: myalgia
joint pain: arthralgia
chest pain: cp
head pain: headache
ear pain: otalgia, earache
itch: itchy, pruritus, pruritic
sweat: sweaty, diaphoresis, diaphoretic, perspiration, clammy
tingling: paresthesia, pins and needles, prickling
numb: numbness, hypoesthesia
sensation: sensory, sensitivity, sense, feel
weak: weaker, weakened, weakness, paresis, paretic, feeble
strength: power, motor
double vision: diplopia, seeing double
vision: visual, sight, eyesight, see, seeing, acuity
blurred: blurry, blurring, hazy
tear: lacrimation, tearing, watery eyes, watering
light sensation: photophobia, photophobic
ringing: tinnitus
nose discharge: rhinorrhea, runny nose, coryza
nose blood: epistaxis, nosebleed
congestion: stuffy, blocked, blockage
discharge: drainage, draining, oozing, secretion, exudate, weeping, leaking
pus: purulent, suppurative
blood: bleeding, bleed, bled, bloody, hemorrhage, hemorrhagic, sanguineous
bruise: ecchymosis, ecchymotic, contusion
smell: odor, smelling, malodorous, foul, offensive, halitosis
fatty: greasy, oily, steatorrhea, fat
menses: period, menstrual, menstruation, cycles, lmp
no menses: amenorrhea
pregnant: pregnancy, gestation, gestational, prenatal, gravid
birth: born, delivery, delivered, childbirth
intercourse: sex, sexual, sexually, coitus, coital
sleep: asleep, dozed off, slept, insomnia, bedtime
wake: waking, woke, awake, awaken, awoke, woken
sad: low mood, sadness, depressed mood, tearful
anxious: anxiety, jittery, jitteriness, nervous, nervousness, worried, worry, on edge
agitated: restless, agitation, fidgety
irritable: fussy, cranky
memory: forgetful, forget, forgot, recall, remember
seizure: convulsion, convulsing, fits
tremor: shaking, shaky, trembling, tremulous
walk: gait, ambulate, ambulation
unsteady: ataxic, ataxia, imbalance, off balance, wobbly, staggering
stand: rise from, get up, getting up, standing, upright, arise
lying: supine, recumbent, lie, lies, lying down, lay
bend: flexion, flex, bent, leaning, lean
move: movement, motion, mobility, mobile, rom
injury: trauma, traumatic, struck, blow, hit
fall: fallen, fell, tumble
smoke: smoker, tobacco, cigarette, pack, ppd
alcohol: drink, drank, drunk, beer, wine, etoh, liquor, whiskey, vodka
take: took, taken, use, using
vaccine: vaccination, immunization, immunized, vaccinated, shots
allergy: allergic
travel: trip, returned from, visited, vacation, journey
sick: ill, illness, unwell

# Signs
swelling: swollen, edema, edematous, puffy, puffiness, swell
red: redness, erythema, erythematous, reddish, reddened, hyperemia, hyperemic, injected, injection, flushed, inflamed
yellow: jaundice, jaundiced, icterus, icteric, yellowish, yellowing
blue: cyanosis, cyanotic, bluish, dusky
pale: pallor, pallid, ashen
purple: violaceous, purplish
white: whitish
dark: darkened, darkening, hyperpigmented, hyperpigmentation, pigmented
warm: warmth, hot, heat
cold: cool, chilly
firm: hard, indurated, induration
stiff: stiffness, rigid, rigidity, tight, tightness
mass: lump, nodule, growth, tumor, bump, bulge, nodular
lesion: spot, patch, area, focus, foci
rash: eruption, exanthem
blister: vesicle, vesicular, bulla, bullous
ulcer: ulcerated, ulceration, erosion
scale: scaly, scaling, flaky, flaking, peeling, desquamation
thin: slender, cachectic, emaciated, wasted, wasting, atrophy, atrophic, atrophied
obese: obesity, overweight
loose: lax, laxity, hypermobile, hypermobility
palpable: palpated, palpation, felt on, pressing
crackle: rales, rattles, crepitations
heard: audible, auscultation, loudest, listening
fast: rapid, racing, quick, pounding
fast heart: tachycardia, tachycardic
fast breath: tachypnea, tachypneic
high blood pressure: hypertension, hypertensive, htn
low blood pressure: hypotension, hypotensive
blood pressure: bp
large node: lymphadenopathy, adenopathy, lad
large liver: hepatomegaly
large spleen: splenomegaly
large liver spleen: hepatosplenomegaly
large heart: cardiomegaly
large thyroid: goiter, thyromegaly
large jugular vein: jvd
jugular vein pressure: jvp
high reflex: hyperreflexia, hyperreflexic
low reflex: hyporeflexia, hyporeflexic
reflex: dtr, jerk
low tone: hypotonia, hypotonic, floppy
droop: ptosis, sagging
opacity: infiltrate, consolidation, opacification, density, shadow
fluid: effusion, collection
stone: calculus, calculi, calculous
narrow: narrowing, stenosis, stenotic, stricture, constricted
obstruction: occlusion, occluded, obstructed
clot: thrombus, thrombosis, thrombi
fracture: broken, fx
outline: border, margin, edge
positive: reactive, detected
light through: transillumination, transilluminates, shine through
died: die, dies, death, deceased, dead, passed away, late
family: relatives
work: job, occupation, employed
shame: ashamed, embarrassed
tease: make fun, bullied, mocked
disease: disorder
thyroid function: tft
liver function: lft
speak: talk, speech
loud: loudness, intensity
first heart sound: s1
every: apart, each
every night: nightly
nausea vomit: n v
acne: pimples
aggressive: combative, violent
odd: unusual, eccentric, bizarre, strange, strangely, oddly, peculiar
disheveled: unkempt
cramp: cramping, crampy, colic, colicky
irregular: erratic
crash: collision, accident, mvc, mva
paralysis: plegia, hemiplegia, paraplegia, palsy
poorly demarcated: ill defined, poorly defined, indistinct
malnutrition: malnourished, undernourished
bilirubin: bili
reticulocyte: retic
fight: altercation
bare foot: barefoot
sublingual: sl
woman: women, female, lady
man: men, male, gentleman
surgery: operation, operative, surgical, procedure
removal: removed, resection, resected, excision, excised, taken out

# Places
leg: lower extremity, lower limb, le, ble, rle, lle, shin, calf, pretibial
arm: upper extremity, upper limb, bue, rue, lue, forearm
limb: extremity
upper quadrant: ruq, luq, hypochondrium
lower quadrant: rlq, llq, iliac fossa
upper lobe: rul, lul
lower lobe: rll, lll
abdomen: abdominal, belly, stomach, abd, tummy
chest: hemithorax, thorax, thoracic
lung: pulmonary
heart: cardiac
kidney: renal
liver: hepatic
spleen: splenic
brain: cerebral, intracranial, cranial
neck: cervical, nuchal
armpit: axilla, axillary, underarm
groin: inguinal
throat: pharynx, pharyngeal, oropharynx, oropharyngeal
mouth: oral, buccal, perioral, circumoral
nose: nasal, nostril, nares
eye: ocular, orbital, periorbital, ophthalmic
eyelid: lid
ear: aural, auricular
face: facial
tongue: lingual
gum: gingiva, gingival
tooth: dental, dentition
skin: dermatologic, dermatological, cutaneous, dermal
joint: articular
muscle: muscular
bone: bony, osseous, skeletal
spine: spinal, vertebra, vertebral, backbone
finger: digit, digital, fingertip
foot: pedal
sole: plantar
palm: palmar
shoulder blade: scapula, scapular
collarbone: clavicle, clavicular
breastbone: sternum, sternal, substernal, retrosternal
navel: umbilicus, umbilical, periumbilical
testis: testicle, testicular
penis: penile
nerve: nervous system, neurologic, neurological, neuro
laceration: cut
house: home, residence
built: constructed
uterus: intrauterine, uterine, womb
anus: anal, perianal
vein: venous
artery: arterial
apex: apical
base: basal, basilar, bibasilar
behind: posterior, posteriorly, back of
front: anterior, anteriorly
outer: lateral, laterally
inner: medial, medially
surface: aspect, side
node: lymph node, gland
costovertebral angle: cva

# Tests
x ray: radiograph, radiography, film, plain film
chest x ray: cxr
ct: computed tomography
mri: magnetic resonance
ultrasound: ultrasonography, sonography, sonogram, sonographic, us, doppler, duplex
echocardiogram: echo, tte, echocardiography
qrs: complexes
ecg: ekg, electrocardiogram, electrocardiography, tracing
biopsy: histology, histologic, histopathology, microscopy, pathology
red cell: rbc, erythrocyte, red blood cell
white cell: wbc, leukocyte, white blood cell, white count
hemoglobin: hgb, hb
glucose: sugar
low albumin: hypoalbuminemia
high sodium: hypernatremia
low sodium: hyponatremia
high potassium: hyperkalemia
low potassium: hypokalemia
high calcium: hypercalcemia
low calcium: hypocalcemia
high glucose: hyperglycemia
low glucose: hypoglycemia
high bilirubin: hyperbilirubinemia
high white cell: leukocytosis
low white cell: leukopenia
low platelet: thrombocytopenia
protein urine: proteinuria
ventricular ejection fraction: lvef
ejection fraction: ef
sepsis: septic
reticular granular: reticulogranular
