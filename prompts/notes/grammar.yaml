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
parity: '(\d+-year-old )?((woman|female),? )?\(?(gravida|para|G\d|P\d)([-, ()\d]|gravida|para|[GP](?=\d)|woman|female)*'
gestation: '(at )?\d+([- ]weeks?''?)( of)? (gestation|gestational age|pregnant)'
arrival: '^((is|was|has been) )?(presents?|presented|comes?|came|brought|visits|goes|returns|arrives|seen|evaluated|rushes|rushed|taken)\b'
escort: '\bby (?:(?:his|her|their|an?|the) )?([a-z-]+(?: and (?:his |her )?[a-z]+| (?!to\b|in\b|into\b|at\b|for\b)[a-z]+){0,2})'

# Rules that turn a phrase into chart shorthand, in order. A test runs each example.
shorthand:
  - {find: '^(an?|the|his|her|their) (?!few|lot|little|(day|night|week|month|year)\b)', put: '', example: [a painless mass, painless mass]}
  - {find: '^((presence|evidence|complaints?|history) of|due to) (an? |the )?', put: '', example: [presence of a thrill, thrill]}
  - {find: '^(exhibits|reveals|shows|demonstrates) (an? |the )?', put: '', example: [exhibits petechiae, petechiae]}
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
  - find: '\b(in|on|of|at|to|from|with|over|under|around|about|behind|across|both|and|into|for|by) (her|their) (?!own|to\b|and\b|that\b|for\b|with\b|in\b)'
    put: '\1 '
    example: [rash on her arms, rash on arms]
  - {find: ' ?\(\d[\d.,]*( x [\d.]+)?[ -]?(lb|lbs|in|oz|ft|°F|°C|kg|cm)\b[^()]*\)', put: '', example: [lost 5 kg (11 lb), lost 5 kg]}
  - {find: ' \((?-i:[A-Z]{2,6})\)', put: '', example: [electrocardiogram (ECG), electrocardiogram]}
  - {find: '\bpacks? of cigarettes (a|per) day\b', put: ppd, example: [2 packs of cigarettes a day, 2 ppd]}
  - {find: '\bto (palpation|auscultation) of the\b', put: 'to \1 of', example: [tender to palpation of the calf, tender to palpation of calf]}
  - {find: '\b(approximately|roughly)\b', put: about, example: [roughly 3 cm, about 3 cm]}
  - {find: '\bwithin (the )?(normal|reference) (range|limits?)\b', put: within normal limits, example: [within the reference range, within normal limits]}
  - {find: '\bexamination\b', put: exam, example: [pelvic examination, pelvic exam]}
  - {find: ' (that|which) (is|are) (?=[a-z]+ed\b|worse\b|clear\b)', put: ' ', example: [pain that is relieved by rest, pain relieved by rest]}
  - {find: '\b(in|on|of|at|over|to|from|along|around|across|below|above|into|throughout|under|with) the (?!same|most|past|last|next|other|day|time|point|age|end)', put: '\1 ', example: [mass in the left breast, mass in left breast]}

numbers: {one: 1, two: 2, three: 3, four: 4, five: 5, six: 6, seven: 7, eight: 8, nine: 9, ten: 10, eleven: 11, twelve: 12, fifteen: 15, twenty: 20, thirty: 30}
# A number is written in digits before one of these words.
counted: >-
  seconds? minutes? hours? days? nights? weeks? months? years? times packs? glass(es)? beers? drinks? episodes? cups? bottles?
  cans? cigarettes? pillows? blocks? flights? children partners? doses?

# A time that is over, so that its symptom is told in the past tense.
dated: '^(?!starting|since|for|x\d|over)[^,]*\b(ago|prior|earlier|yesterday|last \w+)\b'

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

# Words that speak to an exam's reader. A phrase with them is a scrap, and a circumstance is left out.
exam_wording: '\byour?\b|\b(likely|confirms the|suggests the) diagnosis|\b(figures?|images?|photograph|picture|exhibit|shown)\b|\bseen below\b'

# A phrase or attribute that ends like this was cut off before its last words.
cut_short: '\b(an?|the|and|or|but|of|for|with|from|than|between|among|into|toward|towards|upon|despite|as|as soon|such|because|while|when|alternating|including|causing|recognizing|preparing|numerous small|(spy|spying|depends?|based) on|(due|able|unable|prior|tried|began|started|used) to|occurring|^not|an? healthy|test results|^well|^born|^first-trimester|in front|^menses|any|pain scale|multiple (tender|non-bloody)|(?<!\d )in(?<!sleep in)(?<!breathing in))$(?<!(?-i: A))'

# A concept's name that is not printed for a question's words: it may say more than they do, or far less.
vague: ' or |^relief with|^abnormal|^other |\b(symptom|finding|problem|organ|specimen|activity|attained)s?$|^(operation|death|exposure|journey|displacement|obstruction|infection|neoplasm|increase in size|past pregnancy)$'

# What an examination denies of everything that it does not mention.
blanket: '((significant|notable|obvious|gross) )?(abnormalit(y|ies)|(abnormal )?findings)'

# A time that only follows a denial: "has had no vaccines in over 20 years". An affirmed item with one was misread.
lapse: '^in (over|more than|many|several|years|decades|months)\b'

# Said of a relative who is not named, this is said of the mother.
maternal: 'pregnan|prenatal|\bbirth\b|deliver|gravida|\bG\d'

# A phrase that takes no side unless it has a site.
sideless: '^(difficulty|trouble|similar|surgery|operation|episode)'

# A name for a visit.
visit: '^(an? |his |her )?(routine|annual|follow-up|regular|wellness|well-child|yearly|prenatal|health maintenance)( [\w-]+){0,2} (visit|exam(ination)?|check-?up|physical|appointment)$'

# A scrap with these words states nothing, so its concept's name is not printed either.
supposed: '\b(may|might|would|should|could(?! not)|will|seems? like)\b'

# A phrase that starts with one of these hangs on another clause.
dependent: since following out with from after before between throughout during for by despite about like of to as until because if although

# What a history can deny, beside the main word of any concept's name.
deniable: '\b(alcohol|tobacco|smoking|drugs?|medications?|illness(es)?|diagnoses|diseases?|history|travel|contacts?|trauma|injur(y|ies)|surger(y|ies)|allergies|mucus|blood|flashes|tearing|urgency|radiation)$'

# Verb forms that need "has" or "was" before them.
participles: sent brought been seen known begun bitten eaten gone gotten taken thought woken undergone said told evaluated agreed noted made

# An attribute from a question is printed only if it fits its pattern.
attributes:
  when: '^(?!until |for the same|later$|recent(ly)?$|now$|currently$|then$|initially$).'
  circumstance: '^(?!after which|when (asked|questioned))(\S+ ){0,4}(after|before|during|while|when|whenever|with|without|on|upon|at|in|following|despite|since|from|throughout|until) \S'
  course: '^(\S+ ){0,2}\S+$|^(worse|better|continuous|constant|progressively) '
  quality: '^(?!.*\b(is|are|as|was|were|frequency|ranges)\b)(\S+ ){0,3}\S+$'
  worse_with: '.'
  better_with: '.'
  radiation: '.'

# A phrase that was cut from a question may be a scrap of a sentence. One that matches a rule here is
# replaced by its concept's name. If it has no concept, it is left out unless it is key.
scraps:
  - {find: '\b(an?|the|and|or|but|of|for|with|at|by|from|than|during|where|when|whenever|that|which|as|both|his|is|are|was|were|has|either|very|about|despite|ever)$', example: using a diary for}
  - {find: '^(and|or|but|that|which|who|when|while|where|like|about|over both|instead|given|upon|off|ever|himself|herself|part of|others?$|such|same|says)\b', example: like his heart is racing}
  - {find: '^[^()]*\)|\([^()]*$|^[^"]*"[^"]*$|^\(.*\)$', example: 'made him feel better"'}
  - {find: '^((\d+|one|two|three|several|few) )?(second|minute|hour|day|week|month|year)s?\b(?! of\b|-|''| gestation| pregnant)', example: weeks after hospitalization}
  - {find: '^(past )?(medical|family) history$|^[\w-]+( [\w-]+)? exam(ination)?s?$', example: cardiac examination}
  - {find: '^(other \w+ (is|are) [a-z]+ed$|they|it|these|may|might|would|could(?! not)|should|will|kind of|no (identify|show|reveal))\b|\b(might|would|should)\b', example: kind of behavior might continue}
  - {find: '^(?!tried|started|began)\w+ (him|them)\b|\b(causing|leading|prompting) (him|her)\b', example: spinning causing him to vomit}
  - {find: '^(occurs?|occurred|happens?|happened|exacerbates?|continued|lasted|(diffusely |mostly )?(located|localized))\b(?! [a-z]+(ing|ion)\b)', example: occurs after he eats}
  - {find: '^\w+ as \d', example: pain as 10 out of 10}
  - {find: '^(half|one|some|each) of\b|\b(them|details)\b|\b(started|began) and\b', example: does not enjoy them anymore}
  - {find: '^(his |her |the )?(mother|father)[''’]s ', example: "mother's pregnancy"}

# A phrase from a question that names no concept, and is not key, is printed only if a rule here fits it.
# A rule with no `kinds`, `forms` or `find` fits any. A denied phrase is read with "no" before it.
sound:
  - {kinds: [study, person, allergy], example: [study, blood cultures]}
  - {kinds: [encounter], forms: [noun], find: 'visit|check|follow|exam|physical|evaluation|appointment|care|screening|consult|referral|admission|hospitali', example: [encounter, routine visit]}
  - {kinds: [encounter], find: '^(was |been )?(admitted|hospitalized|discharged|referred|transferred) ', example: [encounter, admitted to the ICU]}
  - {kinds: [study_finding], find: '^(?!no \w+$).+[ -]|abnormalit|normal|negative|positive', example: [study_finding, low echogenicity]}
  - {kinds: [result], find: '[a-z].*\d|\d.* [a-z]{4}|normal|negative|positive|none|unremarkable|creased|elevated|^no |cells|numerous', example: [result, HBsAg negative]}
  - {forms: [statement], kinds: [result], find: '^(\S+ ){1,3}(is|are) \w+( and \w+)?$', example: [result, synovial fluid is bloody]}
  - {forms: [noun], kinds: [exam_finding], find: '^(delayed|impaired|reduced|prolonged|enlarged|limited|widened|flattened|brisk|weak) \w+', example: [exam_finding, delayed relaxation]}
  - {forms: [statement], kinds: [symptom, exam_finding, social_history, obstetric_history, birth_history, medication], find: '^(?!it |they )(\S+ ){2}', example: [exam_finding, gait is normal]}
  - {forms: [verb], kinds: [symptom, exam_finding, event, medication, birth_history, obstetric_history], find: '(\S+ ){3}|^(fell|lasts?) ', example: [event, fell during football practice]}
  - {forms: [verb], kinds: [social_history], find: ' |^quit', example: [social_history, works as a waiter]}
  - {forms: [adjective], kinds: [symptom], find: '^(un)?able to \w+|^(relieved|refractory|unresponsive|unrelieved) \w+ \w+', example: [symptom, unable to walk]}
  - {forms: [adjective], kinds: [exam_finding], find: '^(?!(well|normal|healthy|red)$|(sometimes|not to|expected|on|in|to|at|for)\b)|^in (no|mild|moderate|severe|acute|pain)', example: [exam_finding, oriented to time]}
  - {forms: [noun], kinds: [exam_finding], find: '\d|\b(normal|intact|clear|regular|irregular|soft|firm|tender|nontender|decreased|increased|diminished|absent|mild|moderate|severe|systolic|diastolic|good|poor|full|bilateral)\b.* ', example: [exam_finding, normal anteverted uterus]}
  - {forms: [noun], kinds: [symptom], find: '^(difficulty|trouble|inability|problems?) (\w+ing|to \w+|with \w+)|^(changes?|episodes?|increasing|decreasing) (in|of|to) ', example: [symptom, difficulty sucking]}
  - {forms: [noun, adjective], find: '^no (?!(past|such|exertion|time|day|moment|avail|success|complications?$|motor function|identify)\b)', example: [symptom, no other symptoms]}
  - {kinds: [social_history], find: 'partner|active|smok|alcohol|drink|driver|student|married|single|divorced|employed|retired|homeless|profession|\buser?\b', example: [social_history, one male partner]}
  - {kinds: [family_history], find: '^(died|committed|passed away)\b|(disease|cancer|disorder|problems|symptoms|illness|impairment)s?$', example: [family_history, died of breast cancer]}
  - {kinds: [obstetric_history, birth_history], find: '^(gravida|para|G\d)|period$|menarche|gestation|\bborn\b|delivered|milestone|uncomplicated', example: [obstetric_history, last menstrual period]}
  - {kinds: [condition], find: '^up.to.date|(disease|disorder|syndrome|itis|osis)$', example: [condition, up to date on vaccinations]}
  - {forms: [noun], kinds: [medication, procedure], find: '(supplement|vitamin|antibiotic|medication|therapy|radiation|surgery|repair|tomy|plasty|ine|ol|il|in|ide|ate|on|ab)s?$', example: [medication, whey protein supplement]}

# A sentence that starts with one of these can go on from the patient's age and sex.
continuing: admitted sent seen returns discharged underwent presented came transferred
