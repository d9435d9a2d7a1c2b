# What the note writer knows of English. It uses these lists to tell what kind of phrase an item has,
# and so which sentence can hold it. docs/notes.md explains the four kinds.
# A list is words with spaces between them.

# Skipped at the start of a phrase, as is any word that ends in "ly".
adverbs: >-
  also now then still just even very quite somewhat sometimes often always never not only more less much
  most too almost once already ever otherwise rather later first soon

prepositions: >-
  about above across after against along around as at before behind below between by despite down due during
  except for from in inside into like near of off on onto out outside over per since than through throughout to
  beneath beside beyond underneath via toward towards under until up upon with within without

# A new clause starts here, so a verb after one of these does not make the phrase a statement.
connectives: that which who whom whose when where while if because although whenever what how

determiners: a an the his her their its some any several multiple no him them it himself herself this these

pronouns: you he she it they there this these patient

auxiliaries: >-
  is are was were am has have had does do did can cannot could will would should may might must been
  isn't aren't wasn't hasn't doesn't didn't can't won't

# Verbs in their plain form. The form that ends in "s" is a verb too.
verbs: >-
  catch stop aggravate argue display draw elicit identify interact maintain produce treat
  admit agree allow answer appear ask attend avoid awaken become begin believe belong bother breastfeed breathe bring
  choose come complain consume contain continue correspond cry deny describe develop disappear drink eat
  endorse engage express enjoy enter exhibit extend fail feel find finish forget get give go happen hear improve
  include insist interfere involve keep know leave live look lose make meet mention notice occur own participate
  perform play prefer prevent pursue radiate reach read receive recall recognize refuse remain remember
  require resolve respond reveal say see seek seem sit smoke speak spend stand stay struggle take tell tend think
  tolerate try understand urinate use wake want wear worsen write

# Also nouns ("walks", "needs"), so each is a verb only in the form that ends in "s".
noun_verbs: >-
  act bleed blink cause check cough dance decrease drive exercise experience fall feed help hold hurt
  increase last lie like move need pass plan present report request return run show sleep smell snore start state
  suffer talk travel turn visit void vomit walk work worry

# Forms of the verbs above that are nouns anywhere but at the start: "alcohol use".
also_nouns: use uses smoke drink drinks cry play look feel stand stay wear reach own exhibit notice struggle live lives leaves go

irregular_past: >-
  ate awoke became began begun bit bitten born bought broke brought came caught cut drank drove eaten fed fell
  felt forgot found gave given gone got gotten grew heard held hit kept knew left lost made met put quit ran
  said sat saw seen sent slept spent spoke stood struck stung taken thought threw told took undergone underwent
  went woke woken wore

# These begin a noun phrase when a noun follows: "decreased appetite", "left arm".
modifiers: >-
  left thought altered associated bilateral blurred closed complicated continued cracked decreased delayed depressed
  diminished dilated disorganized displaced distended elevated enlarged exaggerated flattened generalized
  impaired increased inflamed isolated limited localized marked mixed prolonged pressured raised reduced repeated
  retained scattered slurred uncomplicated uncontrolled unexplained unintended unprotected untreated widened
  advanced acquired crusted ulcerated calcified thickened pigmented hyperpigmented hypopigmented scheduled
  suspected ruptured infected affected fixed blunted flushed hooded webbed bowed scalloped

adjectives: >-
  able unable active afebrile afraid alert alive asleep awake aware unaware absent present bloody brisk calm clammy clear cold
  comatose compliant adherent cool cooperative dizzy drowsy dry dull equal febrile fine firm flat full good guilty hard healthy
  heavy hot hungry ill intact irregular itchy large lightheaded low high mobile moist negative nontender normal
  abnormal numb obese overweight pale positive pregnant primigravid nulligravid postmenopausal reactive red
  regular remarkable unremarkable responsive unresponsive restless rigid round sad scaly shy sick sleepy slow small
  smooth soft somnolent sore stable stiff supple swollen symmetric symmetrical tender tense thin thirsty unwell upset warm
  weak well withdrawn worse better yellow fluctuant sensitive aggressive combative sweaty ataxic appropriate
  consistent significant similar difficult happy angry early late short unsteady steady silent dependent independent

# A word with one of these endings is an adjective, unless it is one of `nouns`.
adjective_endings: ed ous ful less ble ic
nouns: >-
  trouble colic clinic tic panic antibiotic diuretic anesthetic analgesic narcotic bleed nosebleed bed need speed
  seed feed mandible table vegetable music traffic family belly anomaly lump bump stool cramp spell episode attack
  spasm itch twitch flash floater spot chill sweat symptom complaint
# Endings of nouns, less any last "s". A noun phrase may follow a verb such as "reports" only if its main
# word has one, is one of `nouns`, or is the main word of some concept's name.
noun_endings: nes tion sion ment ity ia osi iti ache ance ence

# Words that say no. A denied phrase that matches is printed as it is.
negated: '^(no|not|never|without|denies|negative|absent|un(able|remarkable))\b|\bnon-?(?!specific)[a-z]+$|^non-|\b(negative|absent)$|\b(not|cannot|never)\b|n''t\b|\b(has|have|had|is|are|shows?) no\b'

# The courses and qualities that read well before a noun. Any other follows it.
leading: >-
  acute chronic constant continuous episodic frequent gradual increasing intermittent new occasional persistent
  progressive recurrent sudden worsening mild moderate severe excruciating slight sharp dull burning aching crampy
  unremitting ongoing overlying underlying surrounding colicky throbbing stabbing tearing crushing dry productive watery bloody painless painful itchy purulent

# A `site` that names no part of the body.
not_sites: exam examination

# A side follows a phrase that starts with one of these: "pain on the left".
unsided: worsening palpable pain swelling erythema redness edema tenderness weakness numbness widespread diffuse mild moderate severe decreased increased

# A result that names an assay, and gives no outcome, was positive.
assay: '\bpositive\b|antibod|antigen|^anti-'
outcome: '\d\+|: |\b(numerous|many|positive|negative|none|rare|present|absent|detected|reactive|(ab)?normal|high|low|elevated|increased|decreased|titers?)\b'

# A site that ends in one of these words takes "in".
regions: >-
  quadrant quadrants RUQ RLQ LUQ LLQ region regions area areas lobe lobes extremities extremity mouth vagina
  axilla groin epigastrium artery fossa space

# The preposition before a site, by the phrase's last word. Any other word takes "of".
site_prepositions:
  in: pain pains ache aches aching discomfort tightness pressure numbness tingling stiffness mass lump sensation cramps nodule nodules gain defect defects opacity
  "on": rash lesion lesions ulcer ulcers plaques papules macules vesicles blisters bruises spots patch patches bruising crusting papule plaque pimples
  over: tenderness crackles rales wheezing wheezes rhonchi murmur bruit dullness sounds

# Phrases that the first sentence of a history words for itself.
parity: '(\d+-year-old )?((woman|female),? )?\(?(gravida|para|G\d|P\d)([-, ()\d]|gravida|para|[GP](?=\d)|woman|female)*|(primi|nulli)gravida?'
gestation: '(at )?\d+([- ]weeks?''?)( of)? (gestation|gestational age|pregnant)'
arrival: '^((is|was|has been) )?(presents?|presented|comes?|came|brought|visits|goes|returns|arrives|seen|evaluated|rushes|rushed|taken|being|admitted|referred|transferred|sent|consults|sees|reports|follows)\b|\bbrings?\b'
escort: '\bby (?:(?:his|her|their|an?|the) )?([a-z-]+(?: and (?:his |her )?[a-z]+| (?!to\b|in\b|into\b|at\b|for\b)[a-z]+){0,2})'

# Rules that turn a phrase into chart shorthand, in order. A test runs each example.
shorthand:
  - {find: '^(an?|the|his|her|their) (?!few|lot|little|(day|night|week|month|year)\b)', put: '', example: [a painless mass, painless mass]}
  - {find: '^(presence|complaints?) of (an? |the )?', put: '', example: [presence of a thrill, thrill]}
  - {find: '^(is|was|has been) (?=[a-z]+ed |brought )', put: '', example: [is referred to a surgeon, referred to a surgeon]}
  - {find: '^establish(ing)? (primary )?care$', put: new patient visit, example: [establish care, new patient visit]}
  - {find: '^(\d+|several|few)[- ](hour|day|week|month|year) history of (an? )?(.+)$', put: '\4 for \1 \2s', example: [5-month history of cough, cough for 5 months]}
  - {find: '\bfor 1 (hour|day|week|month|year)s$', put: 'for 1 \1', example: [cough for 1 days, cough for 1 day]}
  - {find: '\b(this|the) patient[''’]s ', put: '', example: ["analysis of this patient's sputum", analysis of sputum]}
  - {find: '^(her |his )?current (?=pap|x-ray|ecg|lab)', put: '', example: [her current Pap smear, Pap smear]}
  - {find: '^\d+-year-old (?!(wo)?man|(fe)?male|boy|girl)(?=[a-z])', put: '', example: [25-year-old athlete, athlete]}
  - {find: '^(\d+)[- ]pack[- ]years?( history)?$', put: '\1 pack-year smoking history', example: [30 pack-year, 30 pack-year smoking history]}
  - {find: '^(ill|toxic)$', put: '\1-appearing', example: [toxic, toxic-appearing]}
  - {find: '^bleed$', put: bleeding, example: [bleed, bleeding]}
  - {find: '^(past )?medical history (is )?(most )?(notable|significant|remarkable) for (an? )?', put: '', example: [past medical history is notable for a stroke, stroke]}
  - {find: '[.,]"$', put: '"', example: ['episodes of "not breathing."', 'episodes of "not breathing"']}
  - {find: ' approx(imately)?$', put: '', example: [sudden bleeding approx, sudden bleeding]}
  - {find: '^results? of (an? |the )?', put: '', example: [results of a biopsy, biopsy]}
  - {find: '\b(his|the patient[''’]s) (?!own)', put: '', example: [pain in his knee, pain in knee]}
  - {find: ' ?\(\d[\d.,]*( x [\d.]+)?[ -]?(lb|lbs|in|oz|ft|°F|°C|kg|cm)\b[^()]*\)', put: '', example: [lost 5 kg (11 lb), lost 5 kg]}
  - {find: ' \((?-i:[A-Z]{2,6})\)', put: '', example: [electrocardiogram (ECG), electrocardiogram]}
  - {find: '\bpacks? of cigarettes (a|per) day\b', put: ppd, example: [2 packs of cigarettes a day, 2 ppd]}
  - {find: '\bto (palpation|auscultation) of the\b', put: 'to \1 of', example: [tender to palpation of the calf, tender to palpation of calf]}
  - {find: '\b(approximately|roughly)\b', put: about, example: [roughly 3 cm, about 3 cm]}
  - {find: '\bwithin (the )?(normal|reference) (range|limits?)\b', put: within normal limits, example: [within the reference range, within normal limits]}
  - {find: '\bfor the (past|last) (?=\d|several)', put: 'for ', example: [tired for the past 3 days, tired for 3 days]}
  - {find: '\b(at|since) the age of (\d+)( years)?', put: '\1 age \2', example: [died at the age of 50 years, died at age 50]}
  - {find: '\bat (\d+) years of age', put: 'at age \1', example: [died at 50 years of age, died at age 50]}
  - {find: '\b(\d[\d–-]*|half an?|one-half|an?) packs? (of cigarettes )?(daily|a day|per day)\b', put: '\1 ppd', example: [smokes 1 pack of cigarettes daily, smokes 1 ppd]}
  - {find: '\b(half an?|one-half) ppd', put: 1/2 ppd, example: [half a ppd, 1/2 ppd]}
  - {find: '\bppd of cigarettes', put: ppd, example: [1 ppd of cigarettes, 1 ppd]}
  - {find: '\ban? ppd', put: 1 ppd, example: [smoked a ppd, smoked 1 ppd]}
  - {find: '\b(as well as|along with)\b', put: and, example: [arms as well as legs, arms and legs]}
  - {find: '(^|(?<=\w) )(that|which) (s?he has had|(has|have) been present) (?=for|since)', put: '\1', example: [cough that he has had for a year, cough for a year]}
  - {find: '(?<=\w) also (?=\w)', put: ' ', example: [is also worse, is worse]}
  - {find: '\b(over|in|during) the past\b(?= \w)', put: over the last, example: [over the past month, over the last month]}
  - {find: '\b(and )?(the )?presence of (an? )?', put: '\1', example: [pus and the presence of blood, pus and blood]}
  - {find: '\bbecause of\b', put: due to, example: [awake because of pain, awake due to pain]}
  - {find: '\b(the|this) patient\b', put: patient, example: [worse when the patient walks, worse when patient walks]}
  - {find: '\b(that|which) (resolved|subsided) (spontaneously|on (its|their) own|without treatment)', put: (self-resolved), example: [rash that resolved on its own, rash (self-resolved)]}
  - {find: '\b(which|that) (started|began) (?=\d|about|a |yesterday|last|this)(?!.*\b(and|but) (has|have|is|\w+ed)\b)', put: 'starting ', example: [cough that began 2 days ago, cough starting 2 days ago]}
  - {find: '\b(sudden|gradual|new|acute) onset of (an? )?', put: '\1-onset ', example: [sudden onset of pain, sudden-onset pain]}
  - {find: ',? (and|but) (also|then)\b', put: ', \2', example: [fell and then cried, 'fell, then cried']}
  - {find: '\bexamination(s?)\b', put: 'exam\1', example: [pelvic examination, pelvic exam]}
  - {find: '(^|(?<=\w) )(that|which) (is|are|was|were|has been|have been) (?=(\w+ly |well |best |not )?([a-z]+ed|worse|better|clear|heard|seen|tender|difficult|refractory|consistent|[a-z]+ing)\b)(?!.*\b(and|but) (is|are|was|were|has|have|does|\w+s)\b)', put: '\1', example: [pain that is relieved by rest, pain relieved by rest]}
  - {find: '\b(when|while) s?he (is|was) (?=(\w+ing|in|at|on|asleep|awake|\w+ed)\b)', put: '\1 ', example: [pain while he was running, pain while running]}
  - {find: '\bfor which s?he (takes|is taking|is on|uses) ', put: 'on ', example: [for which he takes insulin, on insulin]}
  - {find: '\b(says|states|reports|thinks|believes|feels|fears|concerned|worried|convinced|noticed) that (?=s?he |they |it |the |his |her )', put: '\1 ', example: [fears that they spy, fears they spy]}
  - {find: '\b(in|during) the (past|last) (?=\d|several|few)', put: 'over the last ', example: [fell twice in the past 3 days, fell twice over the last 3 days]}
  - {find: '\b(\d[\d–-]*) times (a|per|each) (day|night|week|month|year)', put: '\1x/\3', example: [jogs 3 times a week, jogs 3x/week]}
  - {find: '(?<=\w) (per|each) (day|night|week|month)\b', put: ' a \2', example: [10 stools per day, 10 stools a day]}
  - {find: '(?<=[\w,] )(the|their|its) (?!(same|most|past|last|next|time|point|age|first|day|rest|year)\b|(left|right|other|side)\b(?! \w))', put: '', example: [mass in the left breast, mass in left breast]}
  - {find: '(?<=[\w,] )(?-i:an?) (?!(few|lot|little|day|night|week|month|year|half|time|while|number|couple|bit|hour|minute|long|wave)\b)(?<!such an )(?<!such a )', put: '', example: [mass with a scab, mass with scab]}
  - {find: '^recent history of (an? )?', put: 'recent ', example: [recent history of a fall, recent fall]}
  - {find: '^patient''s |(?<=\w) in (nature|character|quality|intensity|severity)\b', put: '', example: [sharp in nature, sharp]}

numbers: {one: 1, two: 2, three: 3, four: 4, five: 5, six: 6, seven: 7, eight: 8, nine: 9, ten: 10, eleven: 11, twelve: 12, fifteen: 15, twenty: 20, thirty: 30}
# A number is written in digits before one of these words.
counted: >-
  partners? units? miles? sexual loose watery stools? seconds? minutes? hours? days? nights? weeks? months? years? times packs? glass(es)? beers? drinks? episodes? cups? bottles?
  cans? cigarettes? pillows? blocks? flights? children doses?

# A time that is over, so that its symptom is told in the past tense.
dated: '^(?!starting|since|for|x\d|over)[^,]*\b(ago|prior|earlier|yesterday|last \w+|in the past$)'

# Rules for an item's `when`, in order.
times:
  - {find: '^((has |have )?been present|persisted|lasted|lasting) (for )?', put: 'for ', example: [persisted for 2 days, for 2 days]}
  - {find: '^(of |an? )?((\d[\d.]*( ?[-–] ?\d+| to \d+)?|several|few)[- ](second|minute|hour|day|week|month|year))s?$', put: 'for \2s', example: [3-week, for 3-weeks]}
  - {find: '^for the (past|last) (hour|day|week|month|year)$', put: 'for 1 \2', example: [for the past week, for 1 week]}
  - {find: '^for the (past|last) (few|couple)', put: 'for a \2', example: [for the past few days, for a few days]}
  - {find: '^for the (past|last) (?=\d|several)', put: 'for ', example: [for the last 6 weeks, for 6 weeks]}
  - {find: '(\d|several|few)-(second|minute|hour|day|week|month|year)s?$', put: '\1 \2s', example: [for 3-weeks, for 3 weeks]}
  - {find: '(?<![\d.–-])(?<!to )1 (second|minute|hour|day|week|month|year)s\b', put: '1 \1', example: [for 1 days, for 1 day]}
  - {find: '^for few', put: for a few, example: [for few days, for a few days]}
  - {find: '^(over|during) the (course of the )?(past|last) ', put: 'over the last ', example: [during the past 2 months, over the last 2 months]}
  - {find: '^(first )?(suddenly |gradually )?(started|began|beginning|appeared|developed) ', put: '\2starting ', example: [began 2 days ago, starting 2 days ago]}
  - {find: '^lasts? (?=for|\d|about|less|several|a few)(for )?', put: 'lasting ', example: [lasts 20 minutes, lasting 20 minutes]}
  - {find: '^occurred ', put: '', example: [occurred 2 days ago, 2 days ago]}
  - {find: '\b(at|since) the age of (\d+)( years)?$', put: '\1 age \2', example: [at the age of 28 years, at age 28]}
  - {find: '^when s?he was (\d+)( years old)?$', put: 'at age \1', example: [when he was 9 years old, at age 9]}
  - {find: '^at (\d+) years of age$', put: 'at age \1', example: [at 40 years of age, at age 40]}

# A concept's name that is not printed for a question's words: it may say more than they do, or far less.
vague: ' or |^relief with|^abnormal|^other |\b(symptom|finding|problem|organ|specimen|activity|attained)s?$|^(operation|death|exposure|journey|displacement|obstruction|infection|neoplasm|increase in size|past pregnancy)$'

# What an examination denies of everything that it does not mention.
blanket: '((significant|notable|obvious|gross) )?(abnormalit(y|ies)|(abnormal )?findings)'

# Said of a relative who is not named, this is said of the mother.
maternal: 'pregnan|prenatal|\bbirth\b|deliver|gravida|\bG\d'

# A phrase that takes no side unless it has a site.
sideless: '^(difficulty|trouble|similar|surgery|operation|episode)'

# A name for a visit.
visit: '^(an? |his |her )?(routine|annual|follow-up|regular|wellness|well-child|yearly|prenatal|health maintenance)( [\w-]+){0,2} (visit|exam(ination)?|check-?up|physical|appointment)$'

# A sentence that starts with one of these can go on from the patient's age and sex.
continuing: admitted sent seen returns discharged underwent presented came transferred

# After these verbs, "her" may be the patient and not her belonging: "gave her aspirin".
takes_person: 'g[ia]v(es?|en|ing)|ma[kd](es?|ing)|caus(es?|ed|ing)|f(ou|i)nds?|le(aves?|ft|ts?)|ke(eps?|pt)|t(ells?|old|elling)|s(aw|ees?|een)|wakes?|woke|br(ings?|ought)|offer\w*|prescribed|feeds?|fed|sen[td]s?|prevent\w*|call\w*|heard?s?|help\w*'

# Beside one of these, "he" or "she" may not be the patient.
somebody_else: '"|\b(mother|father|wife|husband|sister|brother|daughter|son|friend|partner|parent|aunt|uncle|grand\w+|teacher|nurse|doctor|physician|neighbor|roommate|visitor|colleague|(boy|girl)friend)s?\b'

# Words that go on from a phrase after a comma.
aside: '(which|who|where|for which|in which|including|especially|particularly|mainly|mostly|most|but|consistent|suggest\w+|with (the|a|an) \w+ (being|measuring))\b'

# An examination's name that says no more than its heading, or than the label of its `system`.
names_system: '((physical|clinical|general|further|initial|routine|complete|thorough|focused|his|her) )*((?P<system>cardi\w*c|cardiovascular|heart|pulmonary|respiratory|lung|chest|abdominal|neurologic(al)?|skin|dermatologic|eye|ocular|ophthalmologic|musculoskeletal|mental status) )?(exam|auscultation|inspection|assessment)( findings| today| of (heart|lungs|abdomen|skin|eyes))?'

# Rules for a phrase that has a verb, in order.
clauses:
  - {find: '^(also|currently|subsequently|then) ', put: '', example: [also smokes, smokes]}
  - {find: '^(was|were|has been|had been) (?=(\w+ly )?(\w+ed|born|found|given|seen|struck|bitten|stung|hit|shot|brought|taken|put|sent)\b)', put: '', example: [was treated with rest, treated with rest]}
  - {find: '\b(is|are) (?=(then |also )?(performed|obtained|done|drawn|placed|inserted|administered|given|started|sent|heard|noted|seen|present|palpated|observed|appreciated|auscultated|elicited)\b)', put: '', example: [a murmur is heard at the apex, a murmur heard at the apex]}
  - {find: '^has been (?=(\w+ly )?(\w+ing|unable|sexually)\b)(?!.*\b(and|but) (has|is|was)\b)', put: '', example: [has been limping, limping]}
  - {find: '^has (?=(\w+ly |also )?(\w+ed|lost)\b)(?!smoked|worked|lived|used|\w+ (for|since)\b)(?!.*\b(for|since) (the (past|last)|\d|several|age))', put: '', example: [has lost 3 kg, lost 3 kg]}
  - {find: '^there (is|are) ', put: '', example: [there is swelling on both sides, swelling on both sides]}
  - find: '^((?:the|his|her|these) (?:(?!that|which|when|who)[\w-]+ ){1,4}|pregnancy (?:and delivery )?)(?:is|are|was|were|(?:has|have) (?:also )?been) (?=(\w+ly |also |now |not |more |less )?(worse|better|\w+ed|\w+ing|\w+er|dull|sharp|constant|severe|mild|intermittent|normal|regular|irregular|up.to.date|present|non-?\w+)\b)'
    put: '\1'
    example: [the pain is worse at night, the pain worse at night]
  - {find: '^((?:the|his|her|these) (?:[\w-]+ ){1,3})(?:has|have) (?=(\w+ly |also |not |since )?(\w+ed|grown)\b)', put: '\1', example: [the rash has improved, the rash improved]}
# Further rules for what an examination or a test finds.
observations:
  - {find: '^(?!(it|they|this|these)\b)((?:(?!\b(?:that|which|when|while|who|if|as|after)\b).)+?) (is|are) (?!an? |the )(?!.*\b(?:is|are|does|do|has|have)\b)', put: '\2 ', example: [the abdomen is soft, the abdomen soft]}
# A question tells an event in the present tense, and a chart in the past.
past_tenses: {
  develops: developed, sustains: sustained, undergoes: underwent, collapses: collapsed, becomes: became, suffers: suffered,
  receives: received, delivers: delivered, returns: returned, begins: began, starts: started, dies: died, calls: called,
  manages: managed, experiences: experienced, arrives: arrived}

# Further rules for a terse clinician.
terse:
  - {find: '(?<=\w)(?<!\bago)(, (?:[\w/-]+ ){0,2}[\w/-]+),? and (?=\w)', put: '\1, ', example: ['neck, back, and arms', 'neck, back, arms']}
  - {find: '(?<=\w )for (\d[\d–-]*) (?=(hour|day|week|month|year)s?\b(?! (a|per|at a)\b))', put: 'x\1 ', example: [smoked for 20 years, smoked x20 years]}
  - {find: '\bover the last\b', put: over last, example: [worse over the last week, worse over last week]}
  - {find: '^in no acute distress', put: NAD, example: [in no acute distress, NAD]}
  - {find: '(?<=[\w,] )with\b(?! (which|whom))', put: w/, example: [mass with scab, mass w/ scab]}
  - {find: '\bleft(?= (upper |lower |anterior |posterior )?(arm|leg|knee|hip|foot|hand|eye|ear|shoulder|elbow|wrist|ankle|thigh|calf|breast|lung|lobe|kidney|flank|groin|extremity|forearm|sternal|costal|testicle|ovary|side|chest|hemithorax|cheek|thumb|great|big|femur|tibia|pupil)\b)', put: L, example: [left knee, L knee]}
  - {find: '\bright(?= (upper |lower |anterior |posterior )?(arm|leg|knee|hip|foot|hand|eye|ear|shoulder|elbow|wrist|ankle|thigh|calf|breast|lung|lobe|kidney|flank|groin|extremity|forearm|sternal|costal|testicle|ovary|side|chest|hemithorax|cheek|thumb|great|big|femur|tibia|pupil)\b)', put: R, example: [right knee, R knee]}
  - {find: '(?<=\w )without\b', put: w/o, example: [mass without tenderness, mass w/o tenderness]}
  - {find: '\bbecause\b(?! of)', put: b/c, example: [stopped because it hurt, stopped b/c it hurt]}
